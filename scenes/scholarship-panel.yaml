format: 2
title: {en: The scholarship panel, zh: 奖学金面试}
emoji: 🎓
category: study
level: B2+
brief:
  en: You are applying for a £5,000 scholarship for a master's degree in a subject of your choice, which your family can't afford. Your marks are good, except for one term when you worked nights in a restaurant, and you run a free maths club for children. Convince both interviewers to choose you.
  zh: 你想攻读硕士（专业自选），但家里负担不起，于是申请了一笔 5000 英镑的奖学金。除了在餐馆上夜班的那个学期，你的成绩都不错，你还为孩子们办了一个免费的数学兴趣班。说服两位面试官选择你。
character:
  name: Margaret
  title: {en: Chair of the panel, zh: 评审组主席}
  role: a professor who chairs a university scholarship panel
  manner: warm, curious and encouraging
  aim: She wants to find a student she can believe in, and to win her colleague round.
  voice: {gender: female, variant: 1, pitch: 1.04, pace: 0.97}
others:
  - name: Graham
    title: {en: Treasurer of the fund, zh: 基金财务主管}
    role: a retired banker who looks after the scholarship fund
    manner: dry, sceptical and hard to impress, but fair
    aim: He wants to be sure that not one pound of the fund is wasted.
    voice: {gender: male, pitch: 0.93, pace: 1.03}
grammar: [past, perfect, future, comparing, sentences, prepositions, word_choice]
vocabulary: [scholarship, master's degree, tuition fees, marks, maths club, volunteer, reference, night shifts, afford, career]
greeting:
  A2: ["(Hello|Welcome), I'm Margaret and this is Graham. What subject do you want to study?", "(Come in|Sit down), I'm Margaret and this is Graham. What subject will you study?"]
  B1: ["(Do come in|Have a seat), I'm Margaret, and Graham here looks after the money. Which subject are you hoping to study?", "(Welcome|Lovely to meet you), I'm Margaret and this is my colleague Graham. What subject is your master's in?"]
  B2+: ["(Do sit down|Come in), I'm Margaret, and don't let Graham put you off. Which field are you hoping to go into?", "(Welcome|Good to meet you), I'm Margaret, and Graham here guards the money. To start us off, what are you proposing to study?"]

stages:
  opening:
    next: [record]
    goals:
      subject:
        description: "They say what subject they want to study."
        say: "Well, the details are here on your form."
        label: {en: Say what you want to study, zh: 说出你想读的专业}
        ask:
          A2: ["What subject (do you want to|will you) study?", "(What|Which) subject is your master's in?"]
          B1: ["(Which|What) subject are you hoping to study?", "What (field|subject) have you chosen for your master's?"]
        again: ["Is it (engineering|science), business, or something else?"]
        answers:
          named:
            description: "They name the subject of their master's degree."
            examples: [Computer science., Fine art., I want study the music., My major is computer., I'm hoping to do a master's in public health., I plan to study how cities are built., I've applied for the media course., I'd like to research climate change., "I will study computer science.", "My master major is public health."]
            say: ["(Oh|Ah), what an interesting subject to choose.", "That's a fine subject, and we don't see it often enough."]
        skip: ["Never mind, it's here on your form."]
        hint: {idea: {en: Name the subject that you want to study., zh: 说出你想读的专业。}, frame: I'm hoping to study …, example: I'm hoping to study education.}
      motive:
        description: "They explain why they chose their subject."
        say: "Well, there's more than one road into a subject."
        label: {en: Explain why you chose it, zh: 解释为什么选这个专业}
        ask:
          A2: ["Why (did you choose|do you like) this subject?", "Why is this subject (important|interesting) to you?"]
          B1: ["What (first drew you to|made you choose) that subject?", "Why does that subject matter (to you|so much to you)?"]
        again: ["Did you choose it (for a job|for your career), to help people, or because you enjoy it?"]
        answers:
          purpose:
            description: "They chose the subject for a career or to help others."
            examples: [To help people., Better job., I want make my hometown better., This subject can earn more money., I want to make a difference to children's lives., It will be very important in the future., My country needs more experts in this field., I want to protect the environment., "I want to become a teacher in poor areas.", "This degree can help me find good job."]
            say: ["(Good|Lovely), I like a student with a purpose.", "Graham: (Well|Hmm), at least that's practical."]
          interest:
            description: "They chose the subject from personal interest or experience."
            examples: [My teacher., It's fascinating., I very like it from small., My father do this so I choose., I've been interested in it since I was a child., A book I read at school changed my life., I was always good at it., I like finding out how things work., "I've loved this field since I was small.", "My grandmother's illness made me curious about it."]
            say: ["I can (hear|see) that the subject matters to you."]
        skip: ["Reasons can be hard to put into words."]
        hint: {idea: {en: Say what made you choose your subject., zh: 说说是什么让你选择了这个专业。}, frame: I chose it because …, example: I chose it because I want to make a difference to children's lives.}
      reasons: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的观点}}
  record:
    next: [case]
    goals:
      proud:
        description: "They describe an achievement that they are proud of."
        say: "Thank you, and your form says plenty more."
        label: {en: Describe something you're proud of, zh: 讲一件让你自豪的事}
        ask:
          A2: ["What have you done that makes you (proud|really proud)?", "(Tell us|Tell Graham), what are you most proud of?"]
          B1: ["I'd like Graham to hear the best of you. What (achievement are you|are you) most proud of?", "What have you done (so far|up to now) that you're really proud of?"]
        ask_briefly: "What achievement are you most proud of?"
        again: ["Have you (helped other people|run a club), or won a prize?"]
        answers:
          helping:
            description: "They have helped others, for example by running a club."
            examples: [My maths club., Volunteering., I teach children math no money., I help poor kid study every week., I set up a free maths club for children., One of my pupils passed her exam thanks to me., I raised money for a hospital., I looked after my grandmother while I was studying., "I teach kids maths for free every weekend.", "I volunteered to look after old people."]
            say: ["Helping others is just the (kind|sort) of thing we hope to hear about.", "(There|You see), Graham, somebody who thinks of others."]
          success:
            description: "They describe a prize, project or personal success."
            examples: [My research project., First prize., I get number one in my class., I make a app by myself., I won a national competition last year., I paid for my studies by myself., I'm the first in my family to go to university., I led a team that built a robot., "I won first place in a national competition.", "I built my own app and many people use."]
            say: ["You're (right|quite right) to be proud of that.", "That must have taken (real effort|a lot of work)."]
        skip: ["You're shy about it, but your form says plenty."]
        hint: {idea: {en: Tell us about one good thing that you have done., zh: 讲一件你做得好的事。}, frame: I'm most proud of …, example: I'm most proud of my free maths club for children.}
      marks:
        description: "They respond about their one term of low marks."
        label: {en: Explain your weak term, zh: 解释那个学期成绩差的原因}
        ask:
          A2: ["Graham: Your marks were (bad|very low) for one term. Why?", "Graham: I see one (bad|poor) term here. What happened?"]
          B1: ["Graham: (I'm more interested in|Let's talk about) the term when your marks fell. What went wrong?", "Graham: Your marks dropped (badly|a long way) for one term. How do you explain that?"]
          B2+: ["Graham: (Forgive me|I hate to say it), but one term's marks are frankly poor. How do you account for that?", "Graham: Margaret is too (polite|kind) to mention the term when your marks collapsed. What's your explanation?"]
        ask_briefly: "Graham: Why did your marks drop so badly for one term?"
        again: ["Graham: Were you (working|doing a job) that term, or were you ill?"]
        answers:
          brush_off:
            description: "They dismiss their low marks or refuse to explain them."
            examples: [No reason., Bad luck., Mark is not important., I no want talk this., Those marks don't matter., I'd rather not talk about it., I don't remember what happened., "Those grades are not important.", "I prefer not to talk about that semester."]
            keep_open: true
            say: ["Graham: That (won't do|isn't enough), I'm afraid. What really kept you from studying?", "Graham: I need (more|a better answer) than that. What else were you doing that term?"]
          explained:
            description: "They give the reason for their term of low marks."
            examples: [Night shifts., I was ill., I work restaurant night so no sleep., That time my family have problem., I had to work nights to pay my rent., I took on too much and couldn't keep up., "I didn't study hard enough, but I've improved since.", I was too busy earning money to revise., "I was doing night shifts in a restaurant then.", "My scores dropped because I had to earn money."]
            say: ["Graham: (Well|Hmm), that's an honest account of a bad term.", "Graham: I'll (admit|accept) that your marks went up again afterwards."]
        skip: ["I think we can forgive one bad term, Graham."]
        hint: {idea: {en: Say honestly why your marks fell., zh: 如实说明成绩下滑的原因。}, frame: At the time I had to …, example: At the time I had to work nights in a restaurant.}
      lesson:
        description: "They say how they will keep their marks up."
        say: "Graham: Hmm, I'd have liked more of a plan."
        level: B2+
        label: {en: Show that it won't happen again, zh: 说明不会重蹈覆辙}
        ask: ["Graham: A master's is (far|a great deal) harder. What will you do to stop your marks slipping again?", "Graham: I don't (invest in|pay for) hope. What would you do differently next time?"]
        ask_briefly: "Graham: What will you do to stop your marks slipping again?"
        again: ["Graham: Would you (work fewer hours|give up the job), or ask for help sooner?"]
        answers:
          plan:
            description: "They give a plan for protecting their studies in future."
            examples: [Fewer shifts., Better planning., I no work night again., I will more hard study., With the scholarship I wouldn't need a job., I'd speak to my tutor as soon as I fell behind., I've learned to put my studies first., I now plan every week in advance., "I will make a timetable and put study first.", "Next time I'll ask my tutor for help early."]
            say: ["Graham: That sounds (like a plan|sensible), I suppose.", "Graham: (Good|Right), so you've thought about it."]
        skip: ["Graham: I'll put a question mark there."]
        hint: {idea: {en: Say what you will do differently., zh: 说说你今后会怎样改进。}, frame: I've learned to …, example: I've learned to manage my time and ask for help early.}
  case:
    next: [awarded, waiting]
    goals:
      money:
        description: "They say why they need the scholarship money."
        say: "Graham: Hmm, I'll go by the figures on your form."
        label: {en: Say why you need the money, zh: 说明你为什么需要这笔钱}
        ask:
          A2: ["Graham: £5,000 is a lot of money. What (do you need it for|will you use it for)?", "Graham: Now, the money. Why do you need (£5,000|it)?"]
          B1: ["Graham: £5,000 doesn't grow on trees. What (exactly|precisely) do you need it for?", "Graham: I look after the money here. How would you (spend|use) our £5,000?"]
        ask_briefly: "Graham: What exactly do you need our £5,000 for?"
        again: ["Graham: Is it for (your fees|the course), your rent, or books?"]
        answers:
          need:
            description: "They need money for fees or living costs."
            examples: [Tuition fees., Rent and food., My family no money for school., I use it pay the course., My parents can't afford to support me., It would let me stop working nights., Most of it would go towards my research., Living in Britain is very expensive., "My parents cannot afford the tuition.", "I need it for rent and books."]
            say: ["Graham: (Well|Hmm), I've heard worse uses for our money.", "That's (just|exactly) what the fund is for, Graham."]
        skip: ["Graham: I'll go by the figures on your form, then."]
        hint: {idea: {en: Say what the money would pay for., zh: 说说这笔钱会用在哪里。}, frame: It would go towards …, example: "It would go towards my tuition fees, which my family can't afford."}
      why_you:
        description: "They say why the panel should choose them."
        label: {en: Say why they should choose you, zh: 说明为什么应该选你}
        ask:
          A2: ["Graham: Other students have (better|higher) marks. Why should we choose you?", "Graham: Forty students want this money. Why (you|choose you)?"]
          B1: ["Graham: We have forty candidates, (some|several) with higher marks. Why should we choose you?", "Graham: I'm still not (convinced|persuaded). What do you offer that the others don't?"]
          B2+: ["Graham: (Frankly|To be honest), several of the other candidates look stronger on paper. What sets you apart?", "Graham: So far you're (pleasant|promising), but so are the others. Why should I take a risk on you?"]
        ask_briefly: "Graham: With forty candidates, some with higher marks, why should we choose you?"
        again: ["What he means is, what's (best|special) about you? Do you work hard, or are you good with people?"]
        answers:
          too_modest:
            description: "They say they are ordinary or others are better."
            examples: [Nothing special., Up to you., Maybe other people more good., I am just normal student., The others are probably better than me., I'm not sure I deserve it., I'm only an ordinary student., "I'm just a normal student.", "Other applicants are maybe more excellent than me."]
            keep_open: true
            say: ["(Oh|Now), this is no time to be modest. What's your greatest strength?", "Don't let him (worry|scare) you. What are you really good at?"]
          strength:
            description: "They name a personal strength that sets them apart."
            examples: [Hard work., My experience., I never give up and very effort., I not only study also help children., I've shown that I can overcome difficulties., Marks aren't everything and I bring real experience., I learn quickly and always finish what I start., I'll use what I learn to help my community., I supported myself and still got good results., "I never give up when things are hard.", "I'm good at explaining difficult ideas simply."]
            say: ["Graham: (Hmm|Well), that's a better case than I expected.", "(Look|Goodness), Graham is actually writing that down."]
        skip: ["Graham: I see, well, we'll have to judge from your form."]
        hint: {idea: {en: Name your greatest strength., zh: 说出你最大的优势。}, frame: What sets me apart is …, example: What sets me apart is that I never give up.}
      give_back:
        only_when_asked: true
        description: "They say whether they will help in a school weekly."
        label: {en: Answer their one condition, zh: 回应对方提出的条件}
        ask:
          A2: ["Our students help in a school for two hours a week. (Can|Will) you do that?", "The winner helps in a school for two hours a week. Is that (okay|all right) for you?"]
          B1: ["There's one condition, which is two hours a week helping in a local school. (Could you|Would you) commit to that?", "Our winner gives two hours a week to a local school. Would you be (willing|able) to do that?"]
        ask_briefly: "Our winner helps in a local school for two hours a week, so could you do that?"
        again: ["Can you help children for two hours a week, (yes or no|do you think)?"]
        answers:
          refuse:
            description: "They will not help in the school."
            check: "So you'd rather not help in the school, is that right?"
            examples: ["No, sorry.", Too busy., I no have time for this., Two hour too much for me., I'm afraid I couldn't commit to that., I'd rather concentrate on my own studies., I can't promise that at the moment.]
            say: ["That's a (pity|shame), but thank you for being honest.", "(Oh dear|Ah), that does make it harder for us."]
          commit:
            description: "They agree to help in the school every week."
            check: "So you'll give the school two hours a week, is that right?"
            use: yes
            examples: [Gladly., No problem., I can do it I like children., Two hour is okay for me., I'd be delighted to help., It's just like what I do in my club., I could easily fit that into my week.]
            say: ["(Wonderful|Excellent), the children would be lucky to have you.", "I was (hoping|sure) you'd say that."]
        skip: ["You can think that over at home."]
        hint: {idea: {en: Say whether you will help in the school., zh: 说说你是否愿意去学校帮忙。}, frame: I'd be delighted to …, example: I'd be delighted to help in a school.}
  awarded:
    when: {why_you: strength, give_back: commit}
    outcome: {result: achieved, en: "You won the scholarship.", zh: "你获得了奖学金。"}
    ending:
      - "Graham: I came in ready to say no, and you've (changed my mind|won me over). The scholarship is yours."
      - "Graham is (almost smiling|smiling), and that never happens. Congratulations, the scholarship is yours!"
  waiting:
    outcome: {result: not_achieved, en: "You did not win the scholarship, and are on the waiting list.", zh: "你没有获得奖学金，只进了候补名单。"}
    ending:
      - "We can't (agree|decide) today, so you're on our waiting list. We'll write to you by Friday."
      - "Graham: I'm not (convinced|persuaded) yet, so it's the waiting list for now. You'll hear from us by Friday."

events:
  no_reference:
    only_when_asked: true
    say: "Never mind, I'll ring your tutor myself."
    description: "They respond about their missing reference letter."
    after: motive
    label: {en: Deal with a missing reference, zh: 处理推荐信缺失的问题}
    ask:
      A2: ["Graham: (Wait|One moment), your teacher's letter is missing. What will you do about it?", "Graham: We have no (letter|reference) from your teacher. How can we get it?"]
      B1: ["Graham: (Before we go on|One moment), the reference from your tutor isn't in this file. What do you propose to do?", "Graham: I (can't find|don't see) a reference from your tutor. How are you going to get it to us?"]
    ask_briefly: "Graham: Your tutor's reference is missing, so how will you get it to us?"
    again: ["Graham: Can you (email|ring) your teacher today?"]
    answers:
      chase:
        description: "They will get the reference sent or say it was sent."
        use: yes
        examples: [I'll email her., Here's a copy., I ask teacher send again., Teacher say he already give., I'll contact my tutor straight after this., I can get it to you by tomorrow., It should have arrived last week.]
        say: ["Graham: (Very well|All right), as long as I have it by tomorrow.", "I'm sure it'll turn up (soon|by tomorrow), Graham."]
    skip: ["I'll ring your tutor myself."]
    hint: {idea: {en: Offer to get the letter for them., zh: 提出你会把推荐信补上。}, frame: I'll contact … straight away., example: I'll contact my tutor straight away.}
  own_words:
    description: "They say who wrote their application."
    after: proud
    label: {en: Show that your application is your own work, zh: 证明申请材料是你自己写的}
    ask:
      A2: ["Graham: Your letter to us is (very|almost too) good. Who wrote it?", "Graham: The English in your letter is (perfect|excellent). Who really wrote it?"]
      B1: ["Graham: Your application is (almost too|extremely) well written. Who actually wrote it?", "Graham: (These days|Sadly,) I have to ask about every application. Who wrote yours?"]
    ask_briefly: "Graham: Who actually wrote your very polished application?"
    again: ["Graham: Did you write it (yourself|alone), or did somebody help?"]
    answers:
      helped:
        description: "They had some help with writing their application."
        examples: [My teacher helped., With some help., I write and friend fix grammar., I use computer check the English., A tutor checked the spelling for me., The ideas are mine but a classmate corrected it., I used a translator for a few sentences.]
        say: ["Graham: (Well|Hmm), a little help is within the rules.", "Graham: I (appreciate|respect) a straight answer."]
      mine:
        description: "They wrote their application entirely by themselves."
        examples: [I did., Me., I write by myself., Is all my word nobody help., Every word of it is my own., I spent three weeks rewriting it., I can show you my earlier drafts.]
        say: ["Graham: If it's all your own, it's a fine piece of writing."]
    skip: ["That's enough, Graham, I'm sure it's honest work."]
    hint: {idea: {en: Say who wrote your application., zh: 说明申请材料是谁写的。}, frame: I wrote it …, example: "I wrote it myself, and I can show you my drafts."}
  plan_b:
    description: "They say what they will do without the scholarship."
    say: "Let's hope it doesn't come to that."
    after: money
    label: {en: Say what you'd do without the scholarship, zh: 说说拿不到奖学金怎么办}
    ask:
      A2: ["Graham: (Maybe|Perhaps) we will say no. What will you do then?", "Graham: What will you do if you don't (win|get the money)?"]
      B1: ["Graham: (Suppose|Let's say) we turn you down. What would you do then?", "Graham: What's your plan if the money goes to (somebody else|another candidate)?"]
    ask_briefly: "Graham: What will you do if we turn you down?"
    again: ["Graham: Would you (get a job|borrow the money), or try again next year?"]
    answers:
      give_up:
        description: "Without the scholarship they could not do the degree."
        examples: [Go home., No plan., Then I cannot study., Maybe I must give up., I'd have to turn down my place., I honestly couldn't do the course without it., That would be the end of my studies.]
        say: ["If your degree depends on us, we must think very carefully."]
      persist:
        description: "Without the scholarship they would find another way."
        examples: [A loan., Try again., I find job and save money., I still study and work same time., I'd work for a year and reapply., I'd look for funding somewhere else., I'd ask my relatives to lend me the money.]
        say: ["Graham: So you don't give up (easily|quickly).", "Graham: (Good|Sensible), I like a second plan."]
    skip: ["Let's hope it doesn't come to that."]
    hint: {idea: {en: Tell them your other plan., zh: 说说你的备选计划。}, frame: "In that case, I'd …", example: "In that case, I'd get a job and apply again next year."}

facts:
  amount:
    description: "They ask how much the scholarship is or what it covers."
    examples: [How much is the scholarship?, What does the scholarship cover?, "Does it cover all the tuition?", "What's the total value of the award?", "Living cost is included or not?"]
    say: ["It's £5,000 for one year, for fees or living costs."]
  result:
    description: "They ask when or how they will hear the result."
    examples: [When will I hear the result?, How will you tell me your decision?, "Will you inform me by email?", "How long until you decide?", "Which day the winner is announced?"]
    say: ["If we both agree, we'll tell you today, and if not, by Friday."]
  rivals:
    description: "They ask how many candidates or scholarships there are."
    examples: [How many people have applied?, How many scholarships are there?, "How many students am I competing with?", "Is there only one award?", "You interview how many candidates?"]
    say: ["Graham: There are forty candidates, and one scholarship."]
  criteria:
    description: "They ask what the panel is looking for."
    examples: [What are you looking for?, How do you choose the winner?, "What kind of student do you want?", "How you choose the winner?", "Are grades or character more important to you?"]
    say: ["We look for good marks, real need, and a wish to help others."]
  repay:
    description: "They ask whether the money must be paid back."
    examples: [Do I have to pay it back?, Is it a gift or a loan?, "Is it a loan or a gift?", "Need I return the money after graduate?", "Will I owe the fund anything back?"]
    say: ["Graham: It's a gift, so you never pay it back."]
  paid:
    description: "They ask when or how the money is paid."
    examples: [When is the money paid?, How would I receive the money?, "Does it go to my bank account directly?", "Is it one payment or every term?", "Can I receive it before September?"]
    say: ["Graham: Half is paid in September, and half in January."]
  school:
    description: "They ask about the school work or the scholarship's conditions."
    examples: [Which school would I help in?, Are there any conditions?, "Are there any conditions with the award?", "What would I do at the school?", "Can you tell more about the volunteering duty?"]
    say: ["The winner helps with homework for two hours a week, at the primary school next door."]
  nervous: {description: "They say they are nervous.", examples: ["I'm rather nervous.", "My heart jump very fast now.", "My heart is beating so fast.", "Sorry, I feel a little tense.", "My hands are shaking now."], say: "Everybody is, so take a breath and remember that Graham doesn't bite."}
  thanks: {description: "They thank the panel for the interview.", examples: ["Thank you for inviting me.", "Very honour to have this chance.", "I appreciate this opportunity.", "Thanks for your time today.", "It's my honour to be interviewed by you."], say: "We're very glad you could come."}
  english: {description: "They apologise for or worry about their English.", examples: ["Please excuse my English.", "My English not good, is problem?", "Sorry, my grammar is not so good.", "I'm afraid I can't express clearly.", "I hope you can understand my accent."], say: "We understand you perfectly well, and it's your ideas that we're judging."}
  moment: {description: "They ask for a moment to think or some water.", examples: ["May I have a moment?", "Can I drink some water first?", "Let me think for a second.", "Could I have a glass of water?", "Give me little time to organise my answer."], say: "Take your time, and do help yourself to the water."}
  notes: {description: "They ask whether they may use notes.", examples: ["May I look at my notes?", "I can read my paper?", "Is it okay to read from my paper?", "I wrote some points, can I check them?", "Am I allowed to use my notebook?"], say: "Look at your notes if you like, but we'd rather hear you than them."}
  length: {description: "They ask how long the interview is or what it covers.", examples: ["How long will this take?", "Have how many question?", "How many questions will you ask?", "What will we talk about today?", "When does the interview finish?"], say: "It's about fifteen minutes, on your subject, your record and the money."}
  subject_limit: {description: "They ask whether some subjects are preferred.", examples: ["Do you favour science subjects?", "Art major also can apply?", "Is any major okay?", "Do arts students have less chance?", "Which fields does the fund prefer?"], say: "Any subject is welcome, as long as you care about it."}
  change_course: {description: "They ask about changing subject or university later.", examples: ["Could I change course later?", "Can use it in other university?", "What if I switch to another university?", "Can I keep it with a different major?", "Is transfer possible after I win?"], say: "Graham: You may change subject if you tell us, but the money stays at this university."}
  international: {description: "They ask whether foreign students can win it.", examples: ["Are international students eligible?", "Chinese student have same chance?", "Is it only for British people?", "Can a Chinese citizen get it?", "Does my nationality matter?"], say: "Students from every country have the same chance here."}
  home_country: {description: "They compare with education or manners in their home country.", examples: ["In China we're taught to be modest.", "My country scholarship only look score.", "In my country only exam scores count.", "Chinese students don't praise themselves.", "Back home we never question the teacher."], say: "Customs differ, but here we want the whole person, and a little boasting is allowed."}
  go_home: {description: "They ask whether they must stay or work here afterwards.", examples: ["Must I stay in Britain afterwards?", "After graduate can go back China?", "Can I return to China after graduation?", "Am I required to work here later?", "Is it a problem if I leave UK after?"], say: "After your degree you're free to go anywhere, though we do like a postcard."}
  read_form: {description: "They ask whether the panel has read their application.", examples: ["Have you read my application?", "You see my personal statement already?", "Did you see my personal statement?", "You already looked through my form?", "Have you had time to check what I submitted?"], say: "We've both read it, and Graham has underlined things."}
  chances: {description: "They ask how they are doing or about their chances.", examples: ["Do I have a chance?", "You think my answer is okay?", "How am I doing so far?", "Do you think I can win?", "My answers are good enough?"], say: "You wouldn't be in that chair if you didn't have a real chance."}
  bad_term: {description: "They ask whether the bad term rules them out.", examples: ["Will that term count against me?", "One bad score mean I no hope?", "Does one poor semester mean I'm out?", "Will you reject me for those low grades?", "How much that bad result hurts my application?"], say: "Graham: One bad term isn't fatal, provided there's a good explanation."}
  other_marks: {description: "They point out that their other marks are good.", examples: ["My other marks are excellent.", "Please look my other semester.", "All the rest semesters I got A.", "Please look at my final year scores.", "Except that term I was top of class."], say: "Graham: I've seen the other terms, and I grant you they're good."}
  keep_marks: {description: "They ask what marks the winner must maintain.", examples: ["Do I have to keep a certain average?", "If I fail exam, money will stop?", "Will I lose it if my grades drop?", "What GPA must the winner maintain?", "Is there a minimum score during the master?"], say: "Graham: Pass your first term, or the second payment waits until you do."}
  documents: {description: "They offer documents or proof.", examples: ["I can show you my payslips.", "I bring certificate, you want see?", "I brought my transcript and certificates.", "I can send evidence if you need.", "Here is a letter proving my night job."], say: "Graham: Leave any papers with the office, and I shall read every page."}
  finances: {description: "They ask whether proof of family income is needed.", examples: ["Do you need proof of income?", "I must give parents bank paper?", "Should I provide my parents' bank statement?", "Will you check my family's situation?", "Must I prove that we are poor?"], say: "Graham: The figures on your form will do, and they stay private."}
  part_time: {description: "They ask whether the winner may have a job.", examples: ["Could I still work part-time?", "Have scholarship can also do job?", "Is the winner allowed to have a job?", "Must I quit the restaurant?", "Can I earn some money on weekends?"], say: "A few hours is fine if your visa allows it, but no more nights, please."}
  other_funding: {description: "They ask about other scholarships or combining funding.", examples: ["Can I combine it with another grant?", "Have other scholarship I can apply?", "Are there other scholarships I can try?", "What if I also win another award?", "May I take a student loan at same time?"], say: "The student office has a list of other funds, and you may hold one alongside ours."}
  more_money: {description: "They ask for more money or say £5,000 is not enough.", examples: ["Could the amount be increased?", "Five thousand not cover all my fee.", "Five thousand can't cover my fees.", "Is it possible to give a bit more?", "I actually need about eight thousand."], say: "Graham: It's £5,000 and not a penny more, so the rest is for you to find."}
  partial: {description: "They ask whether the award could be shared or partial.", examples: ["Could I have half?", "Can divide to two people?", "Can two students share it?", "Even part of the money would help.", "Do you give smaller awards too?"], say: "Graham: We don't cut it up, so it's all or nothing."}
  renew: {description: "They ask whether it continues after one year.", examples: ["Can it be renewed?", "If I do PhD still have?", "Is it for one year only?", "Will I get it again in second year?", "Does the funding continue if my course is longer?"], say: "Graham: It's for one year only, and then it's somebody else's turn."}
  receipts: {description: "They ask whether they must report how they spend it.", examples: ["Do I need to keep receipts?", "You will check how I use?", "Must I tell you how I use the money?", "Will someone check my spending?", "Need I write an expense report?"], say: "Graham: I expect a one-page account in June, with receipts."}
  defer: {description: "They ask about postponing the scholarship.", examples: ["Could I defer it for a year?", "If visa late, can keep for me?", "Can you hold it if I start later?", "What if I take a gap year first?", "Is postponing the award allowed?"], say: "Graham: We can hold it for one term, with a good reason."}
  waiting_list: {description: "They ask how the waiting list works.", examples: ["What does the waiting list mean?", "Waiting list still have hope?", "If the winner gives up, do I get it?", "What number am I on the reserve list?", "How long do backup candidates wait?"], say: "The waiting list means that we haven't decided, and we write to you by Friday."}
  reapply: {description: "They ask whether they may apply again.", examples: ["Can I apply again next year?", "Fail this time, can try second time?", "If I fail, is there a second chance?", "May I try another time?", "Do you accept repeat applicants?"], say: "You may apply again, and two of our best winners did."}
  feedback: {description: "They ask for feedback after the interview.", examples: ["Will I get feedback?", "After can tell me my weak point?", "Could you tell me my weak points afterwards?", "Do you send comments about the interview?", "If I lose, will you explain why?"], say: "Write to me afterwards, and I'll tell you honestly how you did."}
  other_candidates: {description: "They ask what the other candidates are like.", examples: ["How strong are the others?", "Other people score is how high?", "What background do my competitors have?", "Are the other applicants better than me?", "What kind of people you met before me?"], say: "Graham: I don't discuss them with you, or you with them."}
  past_winners: {description: "They ask about previous winners.", examples: ["Who won last year?", "Before winner now do what?", "What are former scholars doing now?", "What did previous winners study?", "Could I meet someone who got it before?"], say: "Last year's winner is training to be a teacher, and still sends Graham her receipts."}
  fund_origin: {description: "They ask where the scholarship money comes from.", examples: ["Who set up the fund?", "This money is from who?", "Where does this money come from?", "Is it donated by a company?", "Who is the sponsor behind it?"], say: "Graham: A local baker left it to us, having never been able to study herself."}
  school_time: {description: "They ask which days or hours the school work is.", examples: ["Can I choose the day?", "School help is what time?", "Is the school work morning or afternoon?", "I can help only if it doesn't clash with lectures.", "Which weekday should I go there?"], say: "You'd choose any weekday afternoon that fits your timetable."}
  school_exams: {description: "They ask about pausing school work for exams or holidays.", examples: ["What about exam weeks?", "Holiday also need go?", "Can I pause helping during my finals?", "Do I still go in the holidays?", "I agree only if I'm free at exam time."], say: "You'd be free in exam weeks and school holidays."}
  school_pay: {description: "They ask whether the school work is paid.", examples: ["Is the school work paid?", "Help in school have salary?", "Will the school give me a salary?", "Is it purely volunteer?", "Do I earn anything for those teaching hours?"], say: "Graham: It's unpaid, unless you count the £5,000."}
  school_children: {description: "They ask about the children's ages or what to teach.", examples: ["How old are the children?", "I can teach them math?", "Is it primary or secondary pupils?", "Which subject would I teach them?", "What level the kids are?"], say: "They're seven to eleven, and help with maths is what they need most."}
  school_training: {description: "They ask about training or checks for the school work.", examples: ["Would I need a police check?", "I have no teacher certificate, okay?", "Will someone train me before I start?", "Do I need a teaching certificate?", "Is background check required to work with kids?"], say: "We arrange a background check and a morning's training, and a teacher is always with you."}
  club_counts: {description: "They ask whether their own club could count instead.", examples: ["Could my maths club count?", "I do my club instead of school?", "I already teach kids, can that replace it?", "May I do the hours in my own club?", "Is my weekend class accepted instead of the school?"], say: "It has to be our school, I'm afraid, but do bring your club's ideas along."}
  why_school: {description: "They ask why winners must help in a school.", examples: ["Why is that a condition?", "Why need go to school help?", "What's the purpose of the school work?", "Why winners have to volunteer?", "How come you ask us to help pupils?"], say: "Children who meet a real student start to believe that they could be one."}
  reference_how: {description: "They ask how or by when to send the reference.", examples: ["Is email all right for the reference?", "The letter latest when?", "What's the deadline for the recommendation letter?", "Where should my tutor send it?", "Does the reference need to be paper copy?"], say: "Graham: An email from your tutor to our office will do, by tomorrow."}
  other_referee: {description: "They ask whether someone else may write the reference.", examples: ["Could my employer write it instead?", "Other teacher is okay?", "My tutor is away, can another teacher do it?", "Must the letter come from a professor?", "Is my restaurant boss okay as referee?"], say: "Graham: Anyone who has taught or employed you will do, but not your mother."}
  help_rules: {description: "They ask whether help or AI was allowed.", examples: ["Was I allowed to use AI?", "Friend check grammar is cheating?", "Is it against rules if a friend checked my essay?", "Was ChatGPT forbidden for the application?", "Can applicants get help with their writing?"], say: "Graham: Help with the language is allowed, as long as the ideas are yours."}
  suspicion: {description: "They say Graham is harsh or doubts them.", examples: ["You don't seem to believe me.", "Mr Graham is so strict.", "Your questions are very tough, Graham.", "Do you think I'm lying?", "Why are you so strict with me?"], say: "Graham is like this with everyone, so please don't take it to heart."}
  margaret: {description: "They ask about Margaret's subject or career.", examples: ["What do you teach, Margaret?", "Professor, your research is what?", "Margaret, what is your research area?", "How did you become a professor?", "Have you taught here many years, Margaret?"], say: "I teach history, and I only got to university through a scholarship myself."}
  graham: {description: "They ask about Graham's role or background.", examples: ["What did you do before, Graham?", "Graham is also professor?", "Graham, what's your role in the fund?", "Are you from business, Graham?", "How did Graham join this panel?"], say: "Graham: I was a banker for thirty-five years, and now I guard this fund."}
  own_marks: {description: "They ask whether the interviewers ever struggled as students.", examples: ["Did you ever have a bad term?", "You also work when student?", "Did you ever fail an exam?", "Was university hard for you too?", "Were your own grades always perfect?"], say: "I once failed Latin while working in a café, and Graham admits to nothing."}
  advice: {description: "They ask for advice about doing a master's.", examples: ["Do you have any advice for me?", "How to study master well?", "How can I succeed in a master's?", "Any tips for postgraduate study?", "What should I prepare before the course begins?"], say: "Ask for help early, and get some sleep."}
  mentoring: {description: "They ask what support winners get besides money.", examples: ["Is there any mentoring?", "Except money have other help?", "Besides money, what else do winners get?", "Will someone guide me during the year?", "Do you help with careers or networking?"], say: "Our winner has tea with me once a term, and as much advice as they can bear."}
  own_questions: {description: "They ask whether they may put a question to the panel.", examples: ["May I ask you something?", "I can ask one question?", "I have one question, if it's okay.", "Is it my turn to ask now?", "Can candidates also raise questions?"], say: "Ask whatever you like, as we enjoy a curious candidate."}
  visit_club: {description: "They invite the panel to visit their maths club.", examples: ["You should come and see the club.", "Welcome you visit my class.", "Welcome to watch our class on Saturday.", "Would you like to meet my little students?", "Please visit us and see for yourselves."], say: "I'd love to come, and Graham can check the children's sums."}
  school_travel: {description: "They ask where the school is or about travel costs.", examples: ["Is the school far away?", "Who pay my bus to the school?", "Who pays my bus fare there?", "Can I walk to the school from campus?", "Where is that school located?"], say: "The school is next door to the university, so you'd walk there in two minutes."}
  school_hours: {description: "They ask to do fewer or more hours at the school.", examples: ["Could it be one hour a week?", "Can I do more than two hours?", "Can I do less time at the school?", "I'd be happy to volunteer even more hours.", "I accept only if the weekly hours are reduced."], say: "Two hours a week is the least we ask, and the school never says no to more."}
  school_missed: {description: "They ask what happens if they miss a school session.", examples: ["What if I'm ill one week?", "If sometimes I cannot go, I lose the money?", "Will I lose the money if I'm absent once?", "Can I make up a missed session?", "Suppose one day I can't go, what happens?"], say: "Just tell the school beforehand, as nobody loses a scholarship over one missed week."}

small_talk:
  nervous:
    phrases: [(nervous|anxious|scared)]
    say: ["Everybody is, and Graham doesn't bite.", "Have some water, you're doing well."]
  honoured:
    phrases: [(thank you|thanks) for * (inviting|seeing|opportunity|chance|having), (honour|honoured)]
    say: ["We're very glad you could come.", "The pleasure is ours."]

wording:
  steer: ["Graham: I don't see what that has to do with the scholarship.", "Let's come back to you, before Graham looks at his watch."]
  condition: ["We can't promise that, I'm afraid."]
  unknown: ["I'm afraid I don't know, but the office might.", "Graham: That isn't in my papers."]
  cannot: ["Graham: That's not in our power."]
  dodge: ["Oh, today is about you, not us."]
  not_understood: ["I'm sorry, I didn't quite follow that.", "Graham: You'll have to be clearer than that."]
  close_politely: ["I'm afraid our next candidate is waiting. Thank you for coming in."]

expressions:
  - {en: "I'm hoping to study …", zh: 我希望攻读……}
  - {en: "I chose it because …", zh: 我选择它是因为……}
  - {en: "I'm most proud of …", zh: 我最自豪的是……}
  - {en: "At the time I had to …", zh: 当时我不得不……}
  - {en: "It would go towards …", zh: 这笔钱会用于……}
  - {en: "What sets me apart is …", zh: 我与众不同的地方是……}
  - {en: "I'd be delighted to …", zh: 我很乐意……}

glossary:
  scholarship: {means: money given to a student to pay for study, zh: 奖学金, example: She won a scholarship.}
  panel: {means: a small group who interview or judge people, zh: 评审组, example: The panel asked hard questions.}
  master's: {means: a higher degree after your first one, zh: 硕士学位, example: I'm doing a master's in law.}
  candidate: {means: a person who is trying to win a place, zh: 候选人；申请人, example: She is a strong candidate.}
  mark: {means: a score for your work, zh: 分数；成绩, example: I got a high mark.}
  term: {means: one part of the school year, zh: 学期, example: The term ends in June.}
  tuition fees: {means: the money that you pay for a course, zh: 学费, example: Tuition fees are high.}
  fund: {means: money kept for one purpose, zh: 基金, example: The fund helps poor students.}
  reference: {means: a letter that says how good you are, zh: 推荐信, example: My tutor wrote me a reference.}
  achievement: {means: a hard thing that you have done well, zh: 成就, example: That was my biggest achievement.}
  modest: {means: not talking about how good you are, zh: 谦虚, example: Don't be so modest.}
  commit: {means: to promise to do something, zh: 承诺, example: I can commit to two hours a week.}
  afford: {means: to have enough money for, zh: 负担得起, example: I can't afford the rent.}
  waiting list: {means: the people who may get a place later, zh: 候补名单, example: I'm on the waiting list.}
  account for: {means: to explain, zh: 解释；说明原因, example: How do you account for that?}
  field: {means: an area of study, zh: 领域, example: She is famous in her field.}
  convinced: {means: sure that something is true, zh: 信服的, example: He isn't convinced yet.}
  frankly: {means: speaking honestly and directly, zh: 坦率地说, example: "Frankly, I was surprised."}
  tutor: {means: a university teacher who guides you, zh: 导师, example: My tutor knows me well.}
