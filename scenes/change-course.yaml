format: 2
title: {en: Changing a module late, zh: 逾期申请换课}
emoji: 🔀
category: study
level: B1
brief:
  en: You want to leave Advanced Statistics, where the maths is too hard, and join Marketing, which fits your career plans. The deadline was last Friday, when you were ill, and you have a doctor's note. You have missed three weeks of Marketing, so persuade your adviser that you can catch up.
  zh: 高级统计学的数学太难，你想改选更符合职业规划的市场营销课。换课上周五就截止了，当时你生病了，有医生证明。市场营销已经上了三周，你要说服学业导师相信你能赶上进度。
character:
  name: Fiona
  title: {en: Academic adviser, zh: 学业导师}
  role: an academic adviser in a university business school
  manner: brisk and firm about rules, but kind underneath
  aim: She wants no late change that she can't defend to her head of department.
  voice: {gender: female, variant: 0, pitch: 0.98, pace: 1.05}
grammar: [past, future, comparing, verb_forms, prepositions, indirect_questions]
vocabulary: [module, switch, deadline, Statistics, Marketing, catch up, doctor's note, lecturer, seminar, exception]
greeting:
  A2: ["(Hello|Come in), I'm Fiona. What do you need?", "(Hello|Good morning), sit down. How can I help?"]
  B1: ["(Come in|Have a seat), I've got ten minutes. What did you want to see me about?", "(Hello|Morning), you've caught me between meetings. What can I do for you?"]
  B2+: ["(Come in|Take a seat), and please tell me it's something simple. What brings you here?", "(Hello|Morning), you're my ninth student today. What did you want to discuss?"]

stages:
  request:
    next: [late]
    goals:
      switch:
        description: "They say that they want to change or leave a module."
        say: "Right, let's see what can be done."
        label: {en: Ask to change your module, zh: 提出换课}
        ask:
          A2: ["What do you (need|want to ask)?", "How can I help (you|today)?"]
          B1: ["What did you want to (see me about|discuss)?", "(So|Now), what can I do for you?"]
        again: ["Do you want to (change|leave) one of your modules?"]
        answers:
          asked:
            description: "They ask to leave Statistics or to switch to Marketing."
            examples: [Change module., Marketing please., I want change my class., I no want statistics I want other course., I'd like to switch from Statistics to Marketing., I think I chose the wrong module., Is it too late to take a different course?, It's about my module choices., "I hope to replace my Statistics with Marketing.", "I don't want continue the Statistics class anymore."]
            say: ["Hmm, I don't often allow changes this late.", "Right, a late change isn't easy, but I'm listening."]
        skip: ["Ah, your email says you want to move from Statistics to Marketing."]
        hint: {idea: {en: Say which module you want to leave and which you want to join., zh: 说明你想从哪门课换到哪门课。}, frame: I'd like to switch from … to …, example: I'd like to switch from Statistics to Marketing.}
      problem:
        description: "They say what is wrong with the Statistics module for them."
        say: "Well, Statistics isn't the right module for everyone."
        label: {en: Explain what's wrong with Statistics, zh: 说明统计学这门课的问题}
        ask:
          A2: ["What is (wrong|the problem) with Statistics?", "Why do you want to (leave|stop) Statistics?"]
          B1: ["What's (gone wrong|the trouble) with Statistics?", "You chose Statistics yourself. Why do you want to (drop|leave) it now?"]
        again: ["Is Statistics too (hard|difficult), or just not useful for you?"]
        answers:
          bored:
            description: "They find Statistics boring, too early or lonely."
            examples: [Boring., Too early., The class is very bored., My friend all in other class., I just find it dull., I don't like getting up for it., It isn't much fun., "I nearly fall asleep in every Statistics lesson.", "I have no friend in that class."]
            keep_open: true
            say: ["I can't put that on (a form|the form). Is there a more serious problem, like the maths?", "My head of department would laugh at (that|me). Is the work itself too hard?"]
          serious:
            description: "Statistics is too difficult or not useful for them."
            examples: [Too hard., The maths., Math very difficult I cannot do., Teacher go too fast for me., I'm struggling to keep up with the lectures., I'm worried that I'll fail the exam., It isn't relevant to my future plans., The level is much higher than I expected., "Those formulas are far beyond my level.", "Statistics is no use for my future job."]
            say: ["Well, Statistics isn't the right module for everyone.", "You're not the first to tell me that about Statistics."]
        skip: ["I'll just write that it doesn't suit you."]
        hint: {idea: {en: Say what you find difficult., zh: 说说你觉得哪里难。}, frame: I'm struggling with …, example: I'm struggling with the maths.}
      benefit:
        description: "They say why they want to study Marketing."
        say: "All right, I'll put that down as your reason for Marketing."
        label: {en: Say why Marketing suits you, zh: 说明市场营销为什么适合你}
        ask:
          A2: ["Why is Marketing (better|good) for you?", "Why do you (want|choose) Marketing?"]
          B1: ["Marketing isn't a holiday, you know. Why would it (suit you better|be better for you)?", "(And why|Why) Marketing, out of all the modules we offer?"]
        again: ["Will Marketing help with your (future job|career), or do you just enjoy it?"]
        answers:
          easy:
            description: "They want Marketing because it is easier."
            examples: [It's easier., Less work., Marketing more easy., Is easy for pass., I've heard the exam is simple., It looks like less effort., Everyone gets high marks in it., "People say Marketing can pass without much effort.", "Marketing would be more relaxing for me."]
            keep_open: true
            say: ["Marketing is no easier, believe me. How would it help your future?"]
          suits:
            description: "Marketing suits their career plans, interests or strengths."
            examples: [My career., More useful., I want do marketing job after graduate., My family have shop so it help., It fits my plan to work in advertising., I'm curious about why people buy things., I'm better with ideas and people than numbers., I hope to start my own business., "After graduate I want work in advertising company.", "I'm creative and really curious about how brands sell."]
            say: ["Now that's a reason for Marketing that I can put on the form.", "Good, then Marketing makes some sense for you."]
        skip: ["I'll leave that box empty for now."]
        hint: {idea: {en: Link Marketing to your future., zh: 把市场营销和你的未来联系起来。}, frame: It's a better fit for …, example: It's a better fit for my career plans.}
      reasons: {use: reason, level: B1, label: {en: Back up your request with a reason, zh: 用理由支持你的请求}}
  late:
    next: [plan]
    goals:
      deadline:
        description: "They say why they missed the deadline for changing modules."
        say: "I see, I'll note that as the reason for the delay."
        label: {en: Explain why you missed the deadline, zh: 解释为什么错过了截止日期}
        ask:
          A2: ["The (deadline|last day to change) was Friday. Why are you late?", "You had until last Friday. Why didn't you (come|ask) then?"]
          B1: ["The trouble is, the deadline was last Friday. Why (didn't you come then|did you miss it)?", "Changes closed last Friday, and I (sent|wrote) three emails about it. What happened?"]
          B2+: ["The fact remains that the deadline passed on Friday, and I've already turned (two|several) students away. What kept you?", "If I bend the rules, I have to (justify|defend) it upstairs. Why did you let Friday's deadline go by?"]
        ask_briefly: "The deadline was last Friday, so why did you miss it?"
        again: ["Were you (ill|sick) last Friday, or did you forget?"]
        answers:
          slipped:
            description: "They forgot the deadline, did not know it, or were busy."
            examples: [I forgot., Too busy., I not see the email., I remember wrong day., I thought the deadline was next week., I was still trying to make up my mind., Nobody told me about the deadline., "I remembered the wrong date in my mind.", "Last week I had too many things to do."]
            say: ["That's honest, but it (isn't|is hardly) a strong case.", "(Hmm|Oh dear), that won't be easy to defend."]
          ill:
            description: "They were ill or had an emergency at the deadline."
            examples: [I was ill., Flu., I sick last week cannot come., That day my body not comfortable., I was in bed with a high temperature., I had to go to hospital on Friday., I had a terrible stomach ache all week., There was a family emergency., "That Friday I was lying in bed with high fever.", "My mother suddenly went into hospital that day."]
            say: ["I'm sorry to hear that, and it could excuse a missed deadline.", "{duration} of that can't have been pleasant, and it could excuse a missed deadline."]
        skip: ["Well, late is late, whatever the reason."]
        hint: {idea: {en: Say what happened last Friday., zh: 说说上周五发生了什么。}, frame: I missed the deadline because …, example: I missed the deadline because I was ill.}
      proof:
        description: "They say whether they have a doctor's note or other proof."
        label: {en: Offer some proof, zh: 提供证明}
        ask:
          A2: ["My boss will want proof. Do you have a (note|letter)?", "I can't just take your word. (What|Which) papers can you show me?"]
          B1: ["My head of department won't take (your|anybody's) word for it. Have you got anything in writing?", "I can't make an exception without (proof|evidence). What can you show me?"]
        ask_briefly: "Have you got any proof of why you missed the deadline?"
        again: ["Do you have a (note|letter) from a doctor?"]
        answers:
          none:
            description: "They have no doctor's note or other proof."
            check: "So I should write that you have no proof, is that right?"
            use: no
            examples: [Nothing., No note., I no have paper., I not go see doctor., I'm afraid I haven't got any proof., You'll just have to believe me., I didn't think to ask for one., "I just stayed home and didn't see doctor.", "I have nothing on paper to show you."]
            say: ["Then my hands are (rather|pretty well) tied.", "That's a (pity|shame), because paper is what counts upstairs."]
          shown:
            description: "They have or will send a doctor's note or other proof."
            check: "So you can give me proof in writing, is that right?"
            use: [yes, hand_over]
            examples: [A doctor's note., Right here., Doctor give me this paper., I have hospital paper in phone., I've brought a medical certificate., It's at home but I can send it tonight., Here's a letter from the clinic., "The clinic gave me this certificate.", "I can bring the hospital letter tomorrow."]
            say: ["Good, proof on paper is just what I need.", "A copy of that will help a lot."]
        skip: ["I'll have to put no proof for now."]
        hint: {idea: {en: Offer to show your doctor's note., zh: 提出可以出示医生证明。}, frame: I can show you …, example: I can show you my doctor's note.}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“I was wondering whether…”)", zh: 用间接问句提问（I was wondering whether…）}}
  plan:
    next: [approved, committee]
    goals:
      catch_up:
        description: "They say how they will catch up on the missed Marketing work."
        say: "Well, that's a start on catching up."
        label: {en: Give a plan for catching up, zh: 说出补课计划}
        ask:
          A2: ["You have missed three weeks of Marketing. How will you (catch up|learn that work)?", "The Marketing class started three weeks ago. What will you do (to catch up|about that)?"]
          B1: ["My last late student failed, and I got the blame. How would you catch up on (three weeks|three weeks of work)?", "You'd be three weeks behind (the others|everybody else). What's your plan for catching up?"]
          B2+: ["The last person I let in late (never caught up|failed badly), and I never heard the end of it. How would you make up three weeks?", "I won't swap one (disaster|problem) for another. How exactly do you propose to make up three weeks?"]
        ask_briefly: "How would you catch up on three weeks of Marketing?"
        again: ["Will you (watch the lectures online|read the book), or borrow a friend's notes?"]
        answers:
          vague:
            description: "They only promise to work hard, with no study plan."
            examples: [Trust me., I'll manage., I try my best., You no need worry., I'll do my best., I'm sure it will be fine., It'll work out somehow., "I will try my best, please believe me.", "I am very hard-working student so no problem."]
            keep_open: true
            say: ["That's a (wish|hope), not a plan. What will you read or watch?", "I need (details|something clear). What will you do first?"]
          plan:
            description: "They give a concrete way to catch up on Marketing."
            examples: [Recorded lectures., A friend's notes., I study every night two hour., My friend in that class she teach me., I'll go through the slides this weekend., I've already started on the reading list., I'll ask the lecturer what I've missed., I'll spend my evenings doing the old exercises., "Every night I will read one chapter of the textbook.", "This weekend I'll go through my friend's Marketing notes."]
            say: ["That's more of a plan than most people bring.", "Good, you might actually catch up that way."]
        skip: ["You'll need to give that some thought."]
        hint: {idea: {en: Say exactly how you will learn what you missed., zh: 具体说说你打算怎样补上落下的内容。}, frame: I'll catch up by …, example: I'll catch up by watching the recorded lectures.}
      essay:
        description: "They say whether they can finish the Marketing essay by Monday."
        only_when_asked: true
        label: {en: Respond to her condition, zh: 回应她提出的条件}
        ask:
          A2: ["The first Marketing essay is for Monday, with no extra time. Can you (do|finish) it?", "The class must write an essay by Monday. (Can|Will) you do it too?"]
          B1: ["The first essay is due on Monday, and there'd be no extension. Can you (promise|manage) that?", "I won't ask for two favours, so Monday's essay deadline would stand. (Will you|Can you) meet it?"]
        ask_briefly: "Can you finish the first Marketing essay by Monday, with no extension?"
        again: ["Can you write the essay by Monday, (yes or no|do you think)?"]
        answers:
          cannot:
            description: "They cannot finish the essay by Monday."
            check: "So Monday is too soon for you, is that right?"
            examples: [Impossible., "No, sorry.", Monday too fast for me., I need more day., I don't think I can finish by then., Could I have another week?, I'd need an extension for that.]
            say: ["Then I can't (sign|approve) this by myself.", "(Ah|Well), that's one favour too many for me."]
          promise:
            description: "They promise to finish the essay by Monday."
            check: "So you promise to hand it in by Monday, is that right?"
            use: yes
            examples: [I promise., No problem., I can finish Monday., I write it this weekend sure., You have my word that it'll be on time., It'll be tight but I'll get it done., I'll start on it tonight.]
            say: ["(Good|Right), that's what I hoped to hear.", "I'm (writing that down|making a note of that)."]
        skip: ["I can't count that as a promise."]
        hint: {idea: {en: Say whether you can finish the essay by Monday., zh: 说说你能否在周一前写完论文。}, frame: You have my word that …, example: You have my word that I'll hand it in on time.}
  approved:
    when: {proof: shown, essay: promise}
    outcome: {result: achieved, en: "Your adviser agreed to move you to Marketing.", zh: "导师同意你转到市场营销课。"}
    ending:
      - "(All right|Very well), I'll make an exception and sign it. You're in Marketing, so don't make me sorry!"
      - "You've (persuaded|convinced) me, and I think I can defend it upstairs. Welcome to Marketing."
  committee:
    outcome: {result: not_achieved, en: "Your adviser did not sign, so you stay in Statistics until the committee meets.", zh: "导师没有签字，在委员会开会之前你还得继续上统计课。"}
    ending:
      - "I'll (send|pass) your request to the committee, which meets on Wednesday. Until then, keep going to Statistics."
      - "The committee will have to decide (this one|this) on Wednesday. For now, you're still in Statistics."

events:
  extra_help:
    description: "They accept or refuse the extra maths classes."
    only_when_asked: true
    after: problem
    label: {en: Respond to another suggestion, zh: 回应对方的其他建议}
    ask:
      A2: ["There is a free maths (class|group) for Statistics students. Do you want to try that?", "You (can|could) stay and get extra help with maths. Is that enough for you?"]
      B1: ["It would save me a lot of (forms|trouble) if you stayed and took extra maths classes. Would that solve it?", "(Before we go further|Hang on), there's a free maths support group. Would you try that instead?"]
    ask_briefly: "Would you try our free maths support group instead of changing?"
    again: ["Do you want extra maths help, or do you still want to (change|switch)?"]
    answers:
      decline:
        description: "They refuse extra maths help and still want to change."
        use: no
        examples: [Not enough., Still Marketing., I try already no use., I still want change., I've been to those classes and they didn't help., That's kind but I'd rather switch., The gap is too big for a few extra lessons.]
        say: ["(Well|Oh well), it was worth a try.", "I can see you've (made up your mind|thought about it)."]
      consider:
        description: "They are willing to try the extra maths classes."
        use: yes
        examples: [Maybe., Worth trying., I can try this class., Extra help is good for me., I could give it a go., That might help a little., I'll try it if I can't move.]
        say: ["Then we'll keep that as (a second plan|another choice).", "(Good|Fine), that's there if the change falls through."]
    skip: ["I'll take that as a no."]
    hint: {idea: {en: Say politely that you still want to change., zh: 礼貌地表示你还是想换课。}, frame: "That's kind, but I'd rather …", example: "That's kind, but I'd rather switch to Marketing."}
  full_group:
    description: "They say which seminar time they can attend."
    only_when_asked: true
    after: benefit
    label: {en: Choose a seminar group, zh: 选择研讨课时段}
    ask:
      A2: ["(Oh|Hmm), most Marketing groups are full. Which is better, Tuesday morning or Friday evening?", "Only two groups have (space|a place). Do you want Tuesday morning or Friday evening?"]
      B1: ["(Hmm|Oh dear), all the popular seminar groups are full. Could you do Tuesday at 8 am or Friday at 6 pm?", "The only (seats|places) left are on Tuesday at 8 am and Friday at 6 pm. Which would you take?"]
    ask_briefly: "The only seminar places are on Tuesday at 8 am or Friday at 6 pm, so which would you take?"
    again: ["(Tuesday or Friday|Morning or evening), which is better?"]
    answers:
      neither:
        description: "They cannot attend either the Tuesday or the Friday seminar."
        examples: [Neither., Another day?, Two time both not okay., I no can go these time., I can't make either of those., Is there anything on Wednesday?, They both clash with my other classes.]
        say: ["Then I'd have to (beg for|find) one more chair in another group.", "I'd have to ask the lecturer to (fit|squeeze) you in, then."]
      chosen:
        description: "They can attend the Tuesday or the Friday seminar."
        examples: [Tuesday., The evening one., I choose morning class., Friday is more good., Either is fine with me., I don't mind getting up early., I'll take whatever is available.]
        say: ["I'll make a note of that, but (no promises yet|I haven't said yes).", "(Good|Fine), that's one problem fewer."]
    skip: ["We can look at groups another time."]
    hint: {idea: {en: Choose one of the two times., zh: 从两个时段中选一个。}, frame: … would suit me best., example: Tuesday morning would suit me best.}
  lecturer:
    description: "They say whether they have contacted the Marketing lecturer."
    after: proof
    label: {en: Say whether you've asked the lecturer, zh: 说明是否问过任课老师}
    ask:
      A2: ["The Marketing teacher must (agree|say yes) too. Have you asked him?", "Have you (talked|spoken) to the Marketing teacher?"]
      B1: ["The Marketing lecturer (hates|can't stand) surprises. Have you spoken to him yet?", "I don't want an angry (call|email) from the Marketing lecturer. Have you asked him?"]
    ask_briefly: "Have you spoken to the Marketing lecturer yet?"
    again: ["Did you (ask|email) the Marketing teacher, yes or no?"]
    answers:
      not_yet:
        description: "They have not yet asked the Marketing lecturer about joining."
        use: no
        examples: [Not yet., Never., I no ask him., I go ask him today., I wanted to see you first., I'll email him this afternoon., I didn't know I had to.]
        say: ["Then write to the Marketing lecturer today, please."]
      asked:
        description: "They have already contacted the Marketing lecturer."
        use: yes
        examples: [I have., Yesterday., Teacher say okay., I already ask him., He said I'm welcome to join., I emailed him this morning., We had a chat after his lecture.]
        say: ["Good, that saves me a call to Doctor Green.", "It was sensible of you to contact the lecturer."]
    skip: ["I'll mention it to him myself."]
    hint: {idea: {en: "Say if you have asked him, or when you will.", zh: 说说你是否问过他，或者打算什么时候问。}, frame: "Not yet, but I'll …", example: "Not yet, but I'll email him today."}

facts:
  cost:
    description: "They ask whether changing modules costs money."
    examples: [Is there a fee for changing?, Do I have to pay extra?, "Do I need pay extra money for this?", "Will my tuition go up after I switch?", "I hope the change is free of charge."]
    say: ["There's no fee for changing a module."]
  credits:
    description: "They ask about credits or graduating on time."
    examples: [How many credits is it?, Will I still graduate on time?, "Can I still graduate next summer if I move?", "The two modules give same credit?", "I'm afraid this will delay my graduation."]
    say: ["Both modules are twenty credits, so you'd finish on time."]
  assessment:
    description: "They ask how Marketing is assessed or how long the essay is."
    examples: [How is the module assessed?, Is there an exam?, How long is the essay?, "Marketing has final exam or only coursework?", "How many words I need write?", "What does the Marketing grade depend on?"]
    say: ["Marketing has two essays and no exam, and the first is 1,000 words, due on Monday."]
  teacher:
    description: "They ask who teaches Marketing or how to contact him."
    examples: [Who teaches the module?, How can I contact the lecturer?, "What's the name of Marketing professor?", "Can you give me his email address?", "Where I can find the lecturer's office?"]
    say: "Doctor Green teaches Marketing, and his email is on the module page."
  lectures:
    description: "They ask when Marketing lectures are or whether they are recorded."
    examples: [When are the lectures?, Are the lectures recorded?, "Which day is the Marketing lecture?", "Is there video of the classes to watch again?", "The lecture is in morning or afternoon?"]
    say: ["Marketing lectures are on Thursdays at 10 am, and they're all recorded."]
  record:
    description: "They ask whether the change affects their transcript or visa."
    examples: [Will it show on my transcript?, Does it affect my visa?, "Will this make problem for my student visa?", "Can future employers see that I dropped Statistics?", "I don't want a withdrawal on my academic record."]
    say: ["A change of module doesn't touch your record or your visa."]
  who_decides:
    description: "They ask who decides on the change, or when."
    examples: [Who makes the decision?, Could you make an exception?, When will I know?, "Can you approve it by yourself?", "How long I need wait for the result?", "Whose final word is it?"]
    say: ["I can sign a strong case today, and anything else goes to Wednesday's committee."]
  possible: {description: "They ask whether a late change is still possible.", examples: ["Is it still possible to change?", "Now too late or still have chance?", "Am I already too late?", "The deadline passed but is there any way?", "Does the system still accept late switch?"], say: "A late change is possible, but only with a good reason, proof and a plan for catching up."}
  exception: {description: "They ask her to make an exception to the rule.", examples: ["Couldn't you bend the rules just this once?", "Please give me special chance.", "Please give me a special chance.", "Can you treat my case differently?", "Maybe you can close one eye this time."], say: "I do make exceptions, but only ones that I can defend to my head of department."}
  agreed: {description: "They ask whether the change is now approved.", examples: ["So is that a yes?", "So I am in Marketing now?", "So I am in Marketing class now?", "You mean you accept my request?", "Then it's all settled, right?"], say: "Nothing is signed yet, but you'll have my answer before you leave this room."}
  needs: {description: "They ask what they must do or provide to change.", examples: ["What do you need from me?", "What is the process for change?", "What should I prepare for the switch?", "Tell me the conditions I must meet.", "What steps I have to do next?"], say: "I need your reasons, proof of why you're late and a plan, and I'll do the form."}
  form: {description: "They ask about filling in or signing a form.", examples: ["Is there a form to fill in?", "Where I need to sign?", "Where should I sign my name?", "Can I download the application sheet online?", "Which paper I need to complete?"], say: "There's one form, which I'm filling in as we talk, so you only need to sign it."}
  deadline_date: {description: "They ask when the deadline for changing modules was.", examples: ["When exactly did changes close?", "The last day for change is which day?", "Which day was the last day to switch?", "The deadline was Friday or Thursday?", "How long ago did the change period end?"], say: "Changes closed last Friday at five o'clock."}
  strict: {description: "They complain that the deadline rule is too strict or unfair.", examples: ["It's only a few days late!", "This rule is not fair for student.", "This rule is not reasonable for students.", "Why is the university so inflexible about one date?", "It's unfair to refuse me for such small delay."], say: "It feels hard, I know, but late starters often fail, and that's why we have the rule."}
  emails: {description: "They say that they never saw the emails about the deadline.", examples: ["I never got those emails.", "Which email you send it to?", "Nothing came to my inbox about it.", "Maybe the reminder went to junk mail.", "I didn't notice any message from school."], say: "The reminders went to your university address, so do check it, junk folder and all."}
  why_ask: {description: "They ask why she needs to know their reasons.", examples: ["Why does that matter?", "Why you ask so many question?", "Do I really have to explain my reason?", "Why you ask me so many questions?", "Isn't the reason my own business?"], say: "Every answer goes on the form, and my head of department reads every word."}
  head: {description: "They ask about the head of department or to see her.", examples: ["Could I speak to your head of department?", "Who is your boss?", "Who is your boss in this department?", "I want make appointment with the department leader.", "What kind of person is the head?"], say: "Professor Ward is our head of department, and she only looks at cases that come through me."}
  committee_info: {description: "They ask what the committee is or about attending it.", examples: ["Who is on the committee?", "Can I go to that committee meeting?", "What does this committee do?", "Must I go to their meeting myself?", "Can I explain to the committee face to face?"], say: "It's three lecturers who meet on Wednesday, read the form and email you the same day."}
  if_refused: {description: "They ask what happens if the change is refused.", examples: ["What if the answer is no?", "If cannot change, what I do?", "If they reject me, what can I do?", "Am I stuck in Statistics if it's not approved?", "Suppose my application is turned down, then what?"], say: "You'd stay in Statistics, with free maths support, and you could take Marketing next year."}
  chances: {description: "They ask how likely they are to be allowed to change.", examples: ["What are my chances?", "You think I can success to change?", "Do you think I have big hope?", "How likely are they to approve it?", "Is the success rate high for case like mine?"], say: "With proof and a real plan your chances are good, and without them they're poor."}
  advice: {description: "They ask what she advises them to do.", examples: ["What would you do in my place?", "You have some suggestion for me?", "Which choice you think is better for me?", "Please give me some suggestion.", "Do you recommend staying or switching?"], say: "Choose the module that fits your future, and start on the missed work tonight."}
  proof_kind: {description: "They ask what kind of proof is acceptable.", examples: ["What sort of evidence counts?", "Medicine receipt is okay for proof?", "Is a pharmacy receipt enough?", "What document can prove I was sick?", "Would you accept a message from my roommate?"], say: "A dated doctor's note is best, but any official letter or receipt with the date will help."}
  proof_copy: {description: "They ask how to send the note, or about a photo.", examples: ["Shall I email you the note?", "Photo is okay or need original?", "Can I just take picture of it?", "Do you need the original or a scan?", "Where I should upload the certificate?"], say: "A clear photo is fine, sent to my university email today."}
  proof_language: {description: "They ask whether a note in Chinese is acceptable.", examples: ["Does the note have to be translated?", "My note is write in Chinese, okay?", "My doctor wrote it in Chinese, is okay?", "Do you only accept English certificates?", "Can I translate the letter by myself?"], say: "A note in Chinese is fine, as long as you add an English translation."}
  privacy: {description: "They ask who will see their medical or personal information.", examples: ["Will my note be kept private?", "Other people will know my sick?", "Who else can read my medical information?", "Please don't let other teachers know my illness.", "I'll show it only if it stays confidential."], say: "Only the people who decide your case will see it, and nobody else."}
  call_doctor: {description: "They suggest that she phones their doctor or a witness.", examples: ["You can ring the clinic and check.", "My roommate can tell you is true.", "Just phone my doctor if you don't believe.", "My roommate can tell you I was sick.", "Here is the hospital number for you to ask."], say: "I can't go ringing people about you, so it has to be on paper."}
  content: {description: "They ask what the Marketing module covers or what they missed.", examples: ["What have they covered so far?", "Marketing class learn what thing?", "What will I learn in Marketing?", "Which topics they taught in first three weeks?", "Does the course include branding and advertising?"], say: "So far they've done customers, brands and market research, which is chapters one to three."}
  difficulty: {description: "They ask whether Marketing is difficult.", examples: ["Is Marketing hard to pass?", "Marketing is difficult for foreign student?", "Do many students find Marketing tough?", "Is it easier than Statistics?", "I wonder if the new course is too difficult."], say: "Marketing has plenty of reading and writing, but students who keep up nearly always pass."}
  maths: {description: "They ask whether Marketing involves maths.", examples: ["Is there much maths in Marketing?", "Marketing also need calculate?", "Do I need calculate things in that class?", "I hope Marketing has no formulas.", "Will there be lots of numbers again?"], say: "Marketing has a few charts and percentages, but nothing that would keep you awake."}
  materials: {description: "They ask where to find Marketing slides, notes or the textbook.", examples: ["Where can I get the slides?", "I need buy which book?", "Which textbook should I buy?", "Is the PPT on the school website?", "How can I get notes of the missed lessons?"], say: "The slides are on the module page, and the library has the textbook, so don't buy it."}
  catch_up_help: {description: "They ask whether anyone can help them catch up on Marketing.", examples: ["Could someone help me with what I missed?", "Teacher have office hour for me?", "Is there a tutor for students who join late?", "Can the teacher give me extra lesson?", "Who can explain the first three weeks to me?"], say: "Doctor Green sees students on Thursday afternoons, and he likes the ones who bring questions."}
  workload: {description: "They ask how much time catching up would take.", examples: ["How many hours would I need to catch up?", "Three weeks content is a lot?", "Is one weekend enough to cover three weeks?", "How long it takes to reach the others?", "How much extra study time every day?"], say: "You've missed three lectures and three chapters, so allow about twenty hours."}
  places: {description: "They ask whether Marketing still has free places.", examples: ["Is there still room in Marketing?", "The class is full or not?", "Is the class already full?", "How many seats are left?", "They can still accept one more student?"], say: "Marketing has a few places left, though not at the popular times."}
  seminars: {description: "They ask about seminar groups, their times or changing group.", examples: ["Could I move to another seminar group later?", "What time have seminar?", "Which seminar group would I be in?", "What time the small class meets?", "I'll join if I can choose my seminar."], say: "Only Tuesday at 8 am and Friday at 6 pm have space, but you could swap if somebody leaves."}
  bad_times: {description: "They complain that the seminar times are too early or late.", examples: ["Eight in the morning is cruel!", "Friday evening nobody want study.", "I can't get up so early for seminar.", "That evening group finishes much too late.", "Both of these times are terrible."], say: "Nobody loves those hours, which is exactly why there are still seats."}
  clash: {description: "They ask whether Marketing clashes with their other classes.", examples: ["Will it fit my timetable?", "It have conflict with my other course?", "Is it same time as my other lessons?", "I worry about a schedule conflict.", "Would it overlap with my Economics class?"], say: "I've looked at your timetable, and the Marketing lecture doesn't clash with anything."}
  start: {description: "They ask when they could start attending Marketing.", examples: ["When could I start?", "I can go to the class this week?", "Can I go to Marketing class tomorrow?", "Which day is my first lesson?", "May I begin from this week?"], say: "If the change is approved, you'd start with this Thursday's lecture."}
  meanwhile: {description: "They ask whether to keep attending Statistics for now.", examples: ["Should I keep going to Statistics?", "Tomorrow statistics class I still need go?", "While waiting, I still attend the old class?", "Can I skip Statistics until the decision comes?", "Do I need do this week's Statistics homework?"], say: "Keep going to Statistics until the change is signed."}
  essay_topic: {description: "They ask what the Marketing essay is about.", examples: ["What's the essay question?", "The essay write about what?", "What should I write about?", "Can I choose any company for the essay?", "Has the teacher given a title?"], say: "It's 1,000 words on why one brand is successful, and you choose the brand."}
  essay_time: {description: "They ask when or where to hand in the essay.", examples: ["What time on Monday is it due?", "How I submit the essay?", "Where do I submit the paper?", "The essay deadline is noon or midnight?", "I hand it online or to the office?"], say: "It's due on Monday at noon, through the module page."}
  essay_extension: {description: "They ask for more time for the Marketing essay.", examples: ["Could I hand the essay in on Wednesday?", "Give me two more day for essay okay?", "Monday is too soon for me to finish.", "I agree only if I get two more days.", "Can the essay deadline be a little later?"], say: "There's no extension on Monday's essay, because one favour is all I can get you."}
  essay_late: {description: "They ask what happens if the essay is late or poor.", examples: ["What if I miss Monday?", "If my essay is bad, I fail?", "Will I lose marks for handing in late?", "If my essay is bad, what will happen?", "Suppose I can't finish the paper on time?"], say: "Late work loses five marks a day, but the first essay is only thirty per cent of the module."}
  writing_help: {description: "They worry about their English or ask for help with writing.", examples: ["My English writing isn't very good.", "Somebody can check my essay grammar?", "Can somebody check my grammar?", "I never wrote academic essay in English.", "Does the university have a writing centre?"], say: "The writing centre in the library helps with English for free, even at weekends."}
  support_group: {description: "They ask for details of the maths support group.", examples: ["When does the maths group meet?", "Who teach this extra math class?", "Where is that maths help session?", "Who runs the support group?", "Is the maths support free for everyone?"], say: "The maths group is free, and a research student runs it on Mondays at four."}
  other_modules: {description: "They ask about other modules that they could take.", examples: ["Is there an easier statistics module?", "Have other course I can choose?", "Besides Marketing, what else can I choose?", "Do you have list of other optional courses?", "How about Management or Finance instead?"], say: "Everything else is full, so it's Advanced Statistics or Marketing this term."}
  both: {description: "They ask about taking both modules or trying Marketing first.", examples: ["Could I do both for a while?", "Can I try listen one class first?", "Can I try one Marketing lesson before deciding?", "What if I keep Statistics and add Marketing?", "Is it allowed to study the two together?"], say: "You may sit in on a lecture, but you can only be registered for one of the two."}
  drop_only: {description: "They ask about dropping Statistics without taking another module.", examples: ["Can I just drop it and take nothing?", "I only quit, no choose new one, can?", "Can I have one less course this term?", "I only quit Statistics without replacing, is okay?", "Must I pick a new one after dropping?"], say: "You need those twenty credits, so you can't drop one module without taking another."}
  change_back: {description: "They ask whether they could change back later.", examples: ["Could I go back if I don't like it?", "Later I can change again?", "If I regret, can I return to Statistics?", "Is this switch permanent?", "I'll move only if I can undo it later."], say: "One late change is all you'd get, so do be sure."}
  required: {description: "They ask whether Statistics is required or can be taken later.", examples: ["Do I need Statistics for my degree?", "Next year I can study statistics again?", "Is Statistics a compulsory course?", "Can I leave Statistics to next year?", "My major must have this subject?"], say: "Advanced Statistics is optional for your degree, and it runs again next year."}
  fail: {description: "They ask what happens if they fail a module.", examples: ["What happens if I fail?", "Not pass, can take exam again?", "Is there a resit if I don't pass?", "Do I repeat the year for one failed course?", "What if my final score is under pass line?"], say: "If you fail a module, you get one more try in August."}
  attendance: {description: "They ask whether the missed weeks count against their attendance.", examples: ["Will I be marked absent for those weeks?", "The three weeks will cut my score?", "Those three weeks will reduce my attendance rate?", "Do the lessons before I joined count as absence?", "I worry about my sign-in record for Marketing."], say: "The weeks before you joined wouldn't count against you."}
  last_student: {description: "They ask about or compare themselves with other late students.", examples: ["Why did your last student fail?", "My friend changed late and you allowed.", "Did anyone else change after the deadline?", "I am different from that student.", "My classmate switched late and you allowed him."], say: "I judge each case by itself, and the late starters who fail are the ones with no plan."}
  tell_statistics: {description: "They ask whether to tell the Statistics lecturer.", examples: ["Do I have to tell my Statistics lecturer?", "Statistics teacher will be angry?", "Should I say goodbye to my old teacher?", "Who will inform the Statistics professor?", "Need I email Statistics teacher that I leave?"], say: "I'd tell the Statistics lecturer myself, and she never takes it personally."}
  lecturer_consent: {description: "They ask whether the Marketing lecturer must agree.", examples: ["Do I need the lecturer's permission?", "If Marketing teacher say no, how?", "Must the Marketing teacher say yes first?", "What if the professor doesn't accept me?", "Is his approval also necessary?"], say: "Doctor Green likes to be asked, but he's never turned down a student that I've sent."}
  in_writing: {description: "They ask for written confirmation of the decision.", examples: ["Will I get that in writing?", "You will send me email for confirm?", "Can you send me an email to confirm?", "I'd like an official letter about the decision.", "Is there any paper to show it's approved?"], say: "You'll get the decision by email, and your timetable updates the day after any change."}
  complain: {description: "They threaten to complain or appeal.", examples: ["I'll take this to the students' union.", "If you refuse I will complain.", "I will make a formal complaint.", "If you refuse I'm going to appeal.", "Then I have to report this to university."], say: "You have every right to appeal, but a good case will get you there faster."}
  china: {description: "They say that choosing courses works differently in China.", examples: ["In China we can change in the first month.", "In my country school choose the course for us.", "In my country the school chooses courses for us.", "Chinese universities don't have this kind deadline.", "Back home switching class is much simpler."], say: "It's a lot to learn in a new country, but I have to go by our rules."}
  family: {description: "They worry about their parents, scholarship or grades.", examples: ["I could lose my scholarship.", "My parents will very disappointed.", "My parents will be so disappointed.", "I'm afraid my GPA will drop a lot.", "My family paid much money for my study."], say: "That's a lot of pressure, so let's get you into a module that you can do well in."}
  apology: {description: "They apologise for being late or causing trouble.", examples: ["Sorry to make extra work for you.", "I am sorry I come so late.", "I feel bad for coming so late.", "Please forgive me for the trouble.", "It's my fault to bother you with this."], say: "Thank you, but late forms are half my job."}
  praise: {description: "They compliment her or say that she is kind.", examples: ["Everyone says you're the best adviser.", "You are so kind teacher.", "You are really patient with students.", "I'm lucky to have such a nice teacher.", "You have a warm heart."], say: "That's nice to hear, but there's no box for it on the form."}
  time_now: {description: "They ask whether she has time to talk now.", examples: ["Is this a bad time?", "You have few minutes for me?", "Do you have a few minutes?", "Is it convenient to talk now?", "Can I come in or should I wait?"], say: "I've got ten minutes before my next meeting, and they're yours."}
  contact: {description: "They ask how to reach her again later.", examples: ["Can I come back if I have problems?", "How I find you next time?", "What is your email address?", "When are your office hours?", "How I can find you next time?"], say: "Email me any time, or come by on a weekday morning."}
  her_maths: {description: "They ask whether she liked or studied maths or Marketing.", examples: ["Were you good at statistics?", "You study what subject before?", "Did you enjoy maths at university?", "Have you ever learned Marketing yourself?", "You also hated numbers when you were student?"], say: "I studied economics, and I passed statistics by exactly one mark."}
  her_job: {description: "They ask about her job or how long she has done it.", examples: ["How long have you been an adviser?", "You like this job?", "Do you like advising students?", "What does an adviser do exactly?", "You work here for many years?"], say: "I've done this for fourteen years, and I like everything except the forms."}
  her_day: {description: "They ask about her day or remark that she is busy.", examples: ["You seem to have a busy day.", "So many students today, you tired?", "How is your day going?", "So many students are waiting for you today.", "You look tired, had lunch yet?"], say: "It's been students and meetings since eight, and my tea is cold again."}
  group_work: {description: "They ask about group work or writing with a partner.", examples: ["Are there any group projects?", "Essay can write with classmate together?", "Can I write the essay with a classmate?", "Does Marketing need teamwork?", "Will I have to find a partner?"], say: "You discuss things in groups at the seminars, but each essay must be your own work."}
  ai_use: {description: "They ask about using AI for the essay.", examples: ["Am I allowed to use ChatGPT?", "Can let AI help me write?", "Can AI help me write the paper?", "Is it cheating to use DeepSeek?", "What's the rule about artificial intelligence tools?"], say: "Checking your spelling is fine, but the ideas and the sentences must be your own."}
  careers: {description: "They ask about jobs or internships after Marketing.", examples: ["Would it help me get an internship?", "Study Marketing easy to find job?", "What jobs can I do after this course?", "Do companies like students who learned Marketing?", "Does the module offer work placement chance?"], say: "Plenty of our students go on to marketing jobs, and the careers office can tell you about internships."}
  contact_for_them: {description: "They ask her to contact the Marketing lecturer for them.", examples: ["Could you email him for me?", "You help me tell the Marketing teacher, okay?", "Please talk to the Marketing teacher for me.", "It's better if you call him, not me.", "Can you help me explain to the lecturer?"], say: "I'll send Doctor Green a line, but he'll want to hear from you as well."}
  shorter_essay: {description: "They ask to hand in a shorter essay or a draft.", examples: ["Could I just submit an outline on Monday?", "I write only half words, is okay?", "Can I write fewer words?", "I can do Monday if a draft is enough.", "Would half of the essay be acceptable?"], say: "It would have to be the full 1,000 words, the same as everybody else."}
  classmates: {description: "They ask to be put in touch with Marketing students.", examples: ["Could you introduce me to someone in the class?", "The class has chat group I can join?", "Do you know any student taking Marketing?", "Can you add me to their group chat?", "I'd like a classmate's contact details."], say: "There's a class forum on the module page, and somebody there will gladly share notes."}

small_talk:
  worried:
    phrases: [(worried|stressed|nervous|anxious)]
    say: ["I can see that, so let's go through it slowly.", "You did the right thing by coming in."]
  bother:
    phrases: [sorry (to|for) (bother|bothering|trouble|disturb)]
    say: ["It's what I'm here for.", "You're no trouble, unlike the forms."]

wording:
  steer: ["I've a queue outside, so let's stick to modules.", "That's not one for your adviser, I'm afraid."]
  condition: ["I can't make promises like that, I'm afraid."]
  unknown: ["You'd have to ask the school office about that.", "I don't know, and I won't guess."]
  cannot: ["That's not something I can sign.", "I'd never get that past my head of department."]
  dodge: ["We're here to talk about you.", "Ask me in the holidays."]
  not_understood: ["Sorry, you've lost me.", "I didn't quite follow that."]
  close_politely: ["My next student is waiting, I'm afraid. Book another time when you're ready."]

expressions:
  - {en: "I'd like to switch from … to …", zh: 我想从……换到……}
  - {en: "I'm struggling with …", zh: 我学……很吃力。}
  - {en: "It's a better fit for …", zh: 它更符合……}
  - {en: "I missed the deadline because …", zh: 我错过截止日期是因为……}
  - {en: "I can show you …", zh: 我可以给您看……}
  - {en: "I'll catch up by …", zh: 我会通过……赶上进度。}
  - {en: "You have my word that …", zh: 我向您保证……}

glossary:
  module: {means: one course that is part of a degree, zh: 课程；一门课, example: I chose the wrong module.}
  adviser: {means: a person who helps you plan your studies, zh: 学业导师, example: Ask your adviser first.}
  deadline: {means: the last day to do something, zh: 截止日期, example: I missed the deadline.}
  switch: {means: to change from one thing to another, zh: 换；转, example: Can I switch groups?}
  drop: {means: to stop taking a course, zh: 退课, example: I want to drop this module.}
  statistics: {means: the study of facts shown as numbers, zh: 统计学, example: Statistics needs a lot of maths.}
  marketing: {means: the study of how to sell things, zh: 市场营销, example: She works in marketing.}
  catch up: {means: to do the work that you missed, zh: 赶上进度, example: I'll catch up this weekend.}
  exception: {means: a time when a rule is not used, zh: 例外；破例, example: Could you make an exception?}
  proof: {means: something that shows a thing is true, zh: 证明, example: Do you have any proof?}
  extension: {means: extra time to finish your work, zh: 延期, example: I asked for an extension.}
  seminar: {means: a small class for discussion, zh: 研讨课, example: My seminar is on Tuesday.}
  lecturer: {means: a university teacher, zh: 讲师；任课老师, example: The lecturer speaks quickly.}
  credit: {means: a point that counts towards a degree, zh: 学分, example: I need one more credit.}
  committee: {means: a group who meet to decide things, zh: 委员会, example: The committee meets on Wednesday.}
  head of department: {means: the person who leads part of a university, zh: 系主任, example: The head of department agreed.}
  due: {means: expected by a certain day, zh: 到期；该交, example: The essay is due on Monday.}
  justify: {means: to give a good reason for, zh: 说明……的正当理由, example: I must justify my decision.}
