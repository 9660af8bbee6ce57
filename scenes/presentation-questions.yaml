format: 2
title: {en: Questions after your talk, zh: 演讲后的提问}
emoji: 🎤
category: study
level: B2+
brief:
  en: You have just given a talk showing that students who use their phones in bed sleep about 40 minutes less. Your evidence is an online survey of 120 students, all at your own university, and you didn't ask about stress or coffee. Answer a hard questioner, defending your work and admitting its limits.
  zh: 你刚做完报告，结论是睡前在床上玩手机的学生每晚少睡约 40 分钟。你的依据是对本校 120 名学生的网上问卷调查，但没有问到压力和咖啡。面对尖锐的提问者，既要为研究辩护，也要承认它的局限。
character:
  name: Judith
  title: {en: Professor in the front row, zh: 坐在前排的教授}
  role: a psychology professor known for hard questions at student talks
  manner: sharp, quick and dryly funny, and generous to anyone who thinks honestly
  aim: She is looking for a summer research assistant who can stand up to criticism.
  voice: {gender: female, variant: 1, pitch: 0.94, pace: 1.04}
grammar: [past, comparing, agreement, plurals, future, sentences, indirect_questions]
vocabulary: [survey, sample, finding, evidence, limitation, cause, experiment, questionnaire, participants, data]
greeting:
  A2: ["(Thank you|Thanks), I have some questions. What is your main result?", "That was (a lot of|many) slides. What did you find, in one sentence?"]
  B1: ["(Thank you|Interesting), but I got lost in all those slides. What's your main finding, in one sentence?", "I'll go first, (if I may|as usual). What did you actually find?"]
  B2+: ["(Thank you|Very nice), though I only question talks that might be worth it. What, in one sentence, is your central claim?", "(Lovely|Beautiful) slides, but I'm here for the argument. What's the one finding I should take away?"]

stages:
  claim:
    next: [attack]
    goals:
      finding:
        description: "They state the main finding of their study."
        say: "Hmm, I'll go by your last slide, which says phones cost us sleep."
        label: {en: Sum up your main finding, zh: 概括你的主要发现}
        ask:
          A2: ["What is your main (result|finding)?", "What did you (find|learn), in one sentence?"]
          B1: ["What's your main (finding|claim), in one sentence?", "What did you (actually|really) find?"]
        again: ["Do students who use phones in bed sleep (more or less|better or worse)?"]
        answers:
          stated:
            description: "They say phone use is linked to worse sleep."
            examples: [Less sleep., Phones hurt sleep., Student play phone sleep not enough., Use phone in bed is bad for sleep., Students who use phones in bed sleep forty minutes less., There's a link between screen time and shorter nights., Scrolling at night keeps people awake., "Students who scroll in bed get forty minutes less rest.", "More phone at night go together with shorter sleep."]
            say: ["That's a clear claim, so now let's see if it's true.", "Good, a clear claim gives me something to attack."]
        skip: ["I'll go by your last slide, which says phones cost us sleep."]
        hint: {idea: {en: Say what you found about phones and sleep., zh: 说说你关于手机和睡眠的发现。}, frame: My main finding is that …, example: My main finding is that students who use phones in bed sleep less.}
      method:
        description: "They explain how they collected their data."
        say: "I see, though your handout only mentions a survey."
        label: {en: Explain how you got your data, zh: 说明数据是怎么来的}
        ask:
          A2: ["How did you get your (numbers|information)?", "How did you (find this out|collect your data)?"]
          B1: ["How (exactly|precisely) did you collect your data?", "Where do those (numbers|figures) come from?"]
        again: ["Did you use a (survey|list of questions), or did you talk to people?"]
        answers:
          described:
            description: "They collected data by survey or by questioning students."
            examples: [A survey., Online questionnaire., I ask 120 student on internet., I send question to classmate they answer., The results are based on an online survey., We had students fill in a form about their habits., I collected answers from people at my university., "I sent out an online questionnaire.", "We asked 120 student about their habits."]
            say: ["(Hmm|Ah), so you trust what students say about themselves.", "Asking people is the usual method, with the usual problems."]
        skip: ["Your handout says it was a survey."]
        hint: {idea: {en: Tell her about your survey., zh: 介绍你的问卷调查。}, frame: The results are based on …, example: The results are based on an online survey of 120 students.}
      reasons: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的观点}}
  attack:
    next: [onward]
    goals:
      sample:
        description: "They say whether their sample is good enough."
        say: "Hmm, I still have my doubts about that sample."
        label: {en: Answer a criticism of your sample, zh: 回应对样本的质疑}
        ask:
          A2: ["You asked only 120 students at one university. Is that (enough|really enough)?", "120 students is a (small|very small) group. Do you think it's enough?"]
          B1: ["120 students from one university is a (small|tiny) sample. Is that really enough?", "You only asked people at your own university. Why should I (trust|believe) such a small sample?"]
          B2+: ["You're drawing (grand|big) conclusions from 120 people on one campus. How do you defend that sample?", "With respect, 120 of your (neighbours|classmates) are hardly the human race. Isn't that sample far too narrow?"]
        ask_briefly: "Is a sample of 120 students from one university really enough?"
        again: ["Is your group big enough, or do you need (more people|a bigger one)?"]
        answers:
          concede:
            description: "They admit their sample is small or narrow."
            examples: [Fair point., Probably not., Is small but I no have time., Need more people I agree., That's a limitation of my study., It's only a first step., I can't claim that it's true of everybody., I'd have asked more people with a bigger budget., "I admit one campus can't represent everyone.", "You are right, 120 people is too few."]
            say: ["(Good|Well), at least you know the limits of your sample.", "Most speakers won't admit that their sample is weak."]
          defend:
            description: "They argue that their sample is good enough."
            examples: [It's enough., I think so., 120 is many already., Student come from different major., The difference was very clear even in this group., Larger studies have found the same thing., I chose them at random from every year., "That number is plenty for a first study.", "My participants come from many majors, so is representative."]
            say: ["I'm not quite convinced about the sample, but you stand your ground."]
        skip: ["I'll put that down as a weak spot."]
        hint: {idea: {en: "Agree that the group is small, but say why it is still useful.", zh: 承认样本不大，但说明它仍有价值。}, frame: "That's a fair point, but …", example: "That's a fair point, but it's a useful first step."}
      cause:
        description: "They say whether something besides phones could explain the result."
        label: {en: Deal with another explanation, zh: 回应另一种解释}
        ask:
          A2: ["Maybe the real problem is stress, not phones. Is that (possible|a possible reason)?", "Maybe (worried|stressed) students can't sleep, so they use their phones. Could that be true?"]
          B1: ["Perhaps stressed students lie awake, and only then (reach for|pick up) their phones. Could that explain your result?", "I think the real cause is (stress|stress or coffee), not phones. Could I be right?"]
          B2+: ["You've shown a link, not a cause, and stress would explain it (just as well|equally well). Can you accept that?", "(Surely|I imagine) anxious people both sleep badly and stare at their phones. Might you have the cause entirely wrong?"]
        ask_briefly: "Could stress, rather than phones, be the real reason for the lost sleep?"
        again: ["Could stress be (the reason|part of it), yes or no?"]
        answers:
          insist:
            description: "They insist that phones are certainly the cause."
            check: "So you're certain that phones are the cause, is that right?"
            examples: [Impossible., Definitely phones., No is phone not stress., My result is sure correct., I'm certain that phones are the cause., I disagree because my data proves it., Stress has nothing to do with it., "I'm completely sure the phone is to blame.", "It must be the mobile, no other reason."]
            say: ["Blaming phones alone is (bold|brave), for someone who never measured stress.", "You're (surer|more certain) of the cause than your evidence allows."]
          open:
            description: "They admit stress or another factor could be the cause."
            check: "So you accept that stress could be the cause, is that right?"
            use: yes
            examples: [Possibly., Could be., I not ask about stress., Maybe both is reason., I can't rule that out., My study only shows a link., I didn't measure that so you may be right., Stress probably plays a part too., "Exam pressure might explain it as well.", "Maybe is coffee, I cannot rule out."]
            say: ["You allow for other causes, and now you sound like a scientist.", "Good, an open mind about the cause is what I was hoping for."]
        skip: ["That's a question to take home with you."]
        hint: {idea: {en: Admit that your study can't answer that., zh: 承认你的研究无法排除这种可能。}, frame: "I can't rule that out, because …", example: "I can't rule that out, because I didn't ask about stress."}
      counter:
        only_when_asked: true
        say: "Well, read it first, and then decide."
        description: "They respond to the larger study that found no effect."
        level: B2+
        label: {en: Respond to conflicting evidence, zh: 回应相反的证据}
        ask: ["A much larger study last year found (no effect|nothing) at all. Why might your result be different?", "A (big|national) study of adults found no such link. How do you explain the difference?"]
        ask_briefly: "A much larger study of adults found no such link, so why might your result be different?"
        again: ["Could it be that they studied (different|older) people, or used another method?"]
        answers:
          reasoned:
            description: "They suggest how the studies differ, or have not read it."
            examples: [Different ages., Another method., They ask old people I ask student., I not read that paper yet., Students may use their phones much more., They might have measured sleep in another way., I'd need to read it before I could comment.]
            say: ["That's (reasonable|sensible), and I'll send you the paper.", "(Fair enough|All right), do read it when you can."]
          dismiss:
            description: "They simply say the other study is wrong."
            examples: ["That study must be wrong.", "I not believe their result.", "I trust my own data more."]
            say: "That's a brave verdict on a paper I haven't sent you yet."
        skip: ["I'll send you the paper."]
        hint: {idea: {en: Suggest how the two studies differ., zh: 推测两项研究有什么不同。}, frame: One explanation might be …, example: One explanation might be that they studied older people.}
      matters:
        description: "They say whether and why the lost sleep matters."
        say: "Hmm, you'll need a stronger reason than that to wake this audience."
        label: {en: Say why your result matters, zh: 说明研究结果的意义}
        ask:
          A2: ["It's only 40 minutes of sleep. Why is that (important|a problem)?", "40 minutes is not (much|long). Why should we care?"]
          B1: ["Even if you're right, it's only 40 minutes. Why should (anyone|we) care?", "I lose 40 minutes in every (meeting|staff meeting). Why does it matter?"]
        ask_briefly: "It's only 40 minutes of sleep, so why should anyone care?"
        again: ["Does less sleep hurt students' (health|bodies), or their studies?"]
        answers:
          explained:
            description: "They explain that lost sleep does harm or adds up."
            examples: [Health., Worse grades., Student tired cannot study good., Every day 40 minute is many., It adds up to nearly five hours a week., Lack of sleep makes it harder to learn., People fall asleep in morning lectures., Small losses do harm in the long run., "Over a week that's almost five hours lost.", "Tired students cannot focus and get worse grades."]
            say: ["Lost sleep would explain my (morning|nine o'clock) lectures.", "(All right|Very well), you've made me care a little about those 40 minutes."]
        skip: ["Always have an answer ready for that one."]
        hint: {idea: {en: Say what lost sleep does to students., zh: 说说睡眠不足对学生的影响。}, frame: It matters because …, example: It matters because tired students can't concentrate.}
  onward:
    next: [impressed, unconvinced]
    goals:
      advice:
        description: "They say what students should do."
        say: "Well, the students have heard you, so it's up to them now."
        label: {en: Make a recommendation, zh: 提出一条建议}
        ask:
          A2: ["What should students do (tonight|about this)?", "What is your advice (for|to) students?"]
          B1: ["What would you (advise|tell) the students in this room to do?", "Let's be practical. What should students do (differently|about it)?"]
        again: ["Should students (turn off|put away) their phones before bed?"]
        answers:
          given:
            description: "They recommend a change to students' phone or bedtime habits."
            examples: [Phones off., Read instead., Don't play phone before sleep., Put phone far from bed., I'd recommend leaving it in another room., They should set a time limit in the evening., Try a week without screens at bedtime., "Students should charge their phones outside the bedroom.", "I suggest no screen one hour before sleep."]
            say: ["I might even try that advice (myself|tonight).", "That's sensible advice, though the students won't thank you."]
          withheld:
            description: "They say it is too early to give advice."
            examples: ["It's too early to advise anyone.", "My data not enough for give suggestion.", "I wouldn't recommend anything yet.", "I wouldn't recommend anything until we know more.", "Evidence is not enough to tell people what to do."]
            say: "No advice without better evidence is a careful position, and I respect it."
        skip: ["They wouldn't have listened anyway."]
        hint: {idea: {en: Give students one piece of advice., zh: 给学生提一条建议。}, frame: I'd recommend …, example: I'd recommend leaving your phone in another room.}
      next_step:
        description: "They say how they would improve their study."
        label: {en: Say how you'd improve the study, zh: 说明如何改进研究}
        ask:
          A2: ["This is my last question. How will you make your study better (next time|in future)?", "One (last|more) question. What will you change in your next study?"]
          B1: ["I have a reason for asking this last one. How would you (improve|strengthen) the study?", "(Suppose|Imagine) I gave you a summer and some money. How would you make the study better?"]
        ask_briefly: "How would you make the study better next time?"
        again: ["Would you ask more people, or (do an experiment|measure stress too)?"]
        answers:
          nothing:
            description: "They would change nothing in their study."
            examples: [Nothing., No changes., My study already good., No need improve., I wouldn't change anything., I think it's fine as it is., I'd do it exactly the same way., "I would do it exactly the same again.", "My design is fine, no need to change."]
            keep_open: true
            say: ["No study is perfect, not even (mine|my own). What's one thing you'd add?", "(Oh, come on|Surely not), after all my questions. What could you do better?"]
          improved:
            description: "They propose an improvement for a future study."
            examples: [More people., An experiment., I ask also stress and coffee., Use watch to check real sleep., The next step would be a larger sample., I'd take phones away from half the group., I'd follow the same students for a year., I'd include people from outside my university., "Next time I'd include several universities.", "In future I will add questions about stress and caffeine."]
            say: ["That's a study I'd (like to read|happily read).", "Good, that would make it a stronger study."]
        skip: ["We seem to be out of time."]
        hint: {idea: {en: Name one way to make the study stronger., zh: 说出一种改进研究的方法。}, frame: The next step would be to …, example: The next step would be to run an experiment with more people.}
  impressed:
    when: {cause: open, next_step: improved}
    outcome: {result: achieved, en: "You defended your work, admitted its limits and won over your questioner.", zh: "你为研究做了辩护，也承认了局限，赢得了提问者的认可。"}
    ending:
      - "You took that (better than most professors|very well). I need a research assistant this summer, so come and see me."
      - "No more questions, and (well done|nicely handled). There's a summer job in my lab, if you want it."
  unconvinced:
    outcome: {result: not_achieved, en: "Your questioner was not convinced.", zh: "你没能说服提问者。"}
    ending:
      - "I'm not (convinced|persuaded) yet, but thank you for facing me. Think hard about what your data can really prove."
      - "That's all from me, and I still have (my doubts|some doubts). Strengthen the evidence, and I'll come to your next talk."

events:
  jargon:
    only_when_asked: true
    description: "They say whether they know her term about bias."
    after: method
    label: {en: Ask her to explain a hard question, zh: 请对方解释一个难懂的问题}
    ask:
      A2: ["And what about (response|selection) bias? Do you know that term?", "I'm worried about (response|selection) bias. Do you know what that is?"]
      B1: ["Then there's the matter of (response|selection) bias. Are you familiar with the term?", "I (suspect|smell) some selection bias here. Do you know what I mean by that?"]
    ask_briefly: "I'm worried about selection bias, so do you know what that term means?"
    again: ["Do you know the term, or shall I (explain|tell you)?"]
    answers:
      unsure:
        description: "They do not know the term or ask its meaning."
        use: no
        examples: [Not really., Never heard of it., This word I never learn., Please you explain., I'm not familiar with that term., I'm afraid that's new to me., I haven't come across it before.]
        say: ["It's when the people who reply give a false picture, and you're (right|wise) not to pretend."]
      knows:
        description: "They know or explain the term about bias."
        use: yes
        examples: [I do., I know it., I learn this in class., It mean people not say true., It's when only certain people choose to reply., I made the survey anonymous to reduce it., We covered it in our methods course.]
        say: ["(Good|Excellent), then give it a slide next time.", "Then you know why I'm (worried|asking)."]
    skip: ["It means that your answers may give a false picture."]
    hint: {idea: {en: Say honestly if you don't know the term., zh: 如果不懂这个术语，就如实说。}, frame: I'm not familiar with …, example: I'm not familiar with that term.}
  wrong_slide:
    only_when_asked: true
    say: "I'll go with the 40 in your handout, but do check your slides."
    description: "They respond about the conflicting numbers on their slides."
    after: finding
    label: {en: Handle a mistake on a slide, zh: 处理幻灯片上的错误}
    ask:
      A2: ["(Wait|One moment), slide six says 14 minutes, but slide nine says 40. Which is right?", "One slide says 14 minutes, and (another|one) says 40. Which is right?"]
      B1: ["(Hang on|First), slide six says 14 minutes and slide nine says 40. Which should I believe?", "I (noticed|spotted) 14 minutes on one slide and 40 on another. Which is correct?"]
    ask_briefly: "Slide six says 14 minutes and slide nine says 40, so which is right?"
    again: ["Is the right number (14 or 40|fourteen or forty)?"]
    answers:
      corrected:
        description: "They give the correct number or admit the slide mistake."
        examples: [Forty., A typo., Sorry I write wrong., 40 is right one., Well spotted and it should say forty., Slide nine has the correct figure., I'll check and correct the slide.]
        say: ["Your handout says 40, so (fix|correct) slide six tonight.", "I'll go with the 40 in your handout, but (do check|always check) your slides."]
    skip: ["I'll assume it's 40, as in your handout."]
    hint: {idea: {en: Give the right number and admit the mistake., zh: 说出正确的数字并承认错误。}, frame: "Well spotted, it should say …", example: "Well spotted, it should say 40 minutes."}
  personal:
    description: "They say whether they use their own phone in bed."
    after: matters
    label: {en: Answer a personal question, zh: 回答一个关于你自己的问题}
    ask:
      A2: ["Now (be honest|tell the truth). Do you use your phone in bed?", "(And you|What about you)? Do you take your phone to bed?"]
      B1: ["Now (be honest|tell the truth), in front of everyone. Do you use your own phone in bed?", "I (can't resist asking|have to ask). Do you take your own phone to bed?"]
    ask_briefly: "Be honest, do you use your own phone in bed?"
    again: ["Did you look at your phone in bed (last night|this week)?"]
    answers:
      clean:
        description: "They do not use their own phone in bed now."
        use: no
        examples: [Never., Not any more., Before yes now I stop., I no use phone in bed., I gave it up after seeing my results., I leave mine in the kitchen., I read a book instead.]
        say: ["If you keep your phone out of bed, you're (stronger|better) than I am."]
      guilty:
        description: "They admit using their own phone in bed."
        use: yes
        examples: [Sometimes., Guilty., I also play phone every night., I use little bit., I'm afraid I do., That's why I chose this topic., I'm trying to break the habit.]
        say: ["I take my phone to bed too, (I'm sorry to say|I'm afraid).", "A researcher who admits to the habit, how (rare|nice)."]
    skip: ["I think we can all guess."]
    hint: {idea: {en: Answer honestly about your own habit., zh: 如实说说你自己的习惯。}, frame: I have to admit …, example: I have to admit that I sometimes do.}

facts:
  who:
    description: "They ask who she is or what she researches."
    examples: [What is your field?, Do you research sleep too?, "Could you introduce yourself first?", "You are professor of which department?", "May I know what you work on?"]
    say: ["I'm Judith, I teach psychology, and I've run the sleep lab for twenty years."]
  opinion:
    description: "They ask what she thought of their talk."
    examples: [What did you think of my talk?, Do you have any feedback?, "Did you like my presentation?", "How you feel about my speech overall?", "I'd love your honest impression of today."]
    say: ["It was clear and interesting, with about ten slides too many."]
  size:
    description: "They ask how large a sample should be."
    examples: [How many people should I ask?, How big should the sample be?, "Would five hundred be enough?", "Sample need to be how big?", "What number of participants would satisfy you?"]
    say: ["I'd want five hundred people, from at least three universities."]
  suggest:
    description: "They ask how she would design the study."
    examples: [What would you suggest?, How would you test it?, "How would you run this study yourself?", "If you are me, use what method?", "Do you have a better design in mind?"]
    say: ["I'd take the phones away from half of them for a month, and compare."]
  reading:
    description: "They ask for a paper or something to read."
    examples: [Which paper should I read?, Could you send me the reference?, "Can you recommend some literature?", "Have any good article on this topic?", "Whose work should I look up?"]
    say: ["Email me tonight, and I'll send you three papers."]
  later:
    description: "They ask to answer or discuss it later."
    examples: [Could we discuss this afterwards?, Can I get back to you on that?, "Let me check and get back to you.", "Can I answer this after the session?", "I'd rather come back to that one at the end."]
    say: ["There's tea afterwards, but the room would like an answer now."]
  job:
    description: "They ask about working in her lab."
    examples: [Do you take students in your lab?, Do you need a research assistant?, "Is there an opening on your team?", "I want be your research assistant.", "Could I apply to work for you?"]
    say: ["I take one paid assistant every summer, and I choose carefully."]
  job_details: {description: "They ask about the assistant job's pay or duties.", examples: ["What would the assistant actually do?", "The summer job have salary?", "Is the position paid?", "This assistant work need how many hours weekly?", "I'd take the job only if there's a salary."], say: "It's eight paid weeks of watching strangers sleep and checking their data."}
  job_criteria: {description: "They ask what she looks for in an assistant.", examples: ["What do you look for in an assistant?", "What kind student you want choose?", "What skills do applicants need?", "What kind of student you want to hire?", "Do I need high grades to be chosen?"], say: "I want someone who takes criticism well and knows what the data can't prove."}
  why_asking: {description: "They ask why she is asking that question.", examples: ["What's your reason for asking?", "Why you want know this?", "What are you getting at?", "Why you want know this point?", "I'm curious about the purpose behind that question."], say: "I want to see how you think, which slides never tell me."}
  harsh: {description: "They say her questions are hard or unfair.", examples: ["You're being rather hard on me.", "Your question so difficult.", "These questions are too difficult for a student.", "I feel you are attacking me.", "That's not really fair to ask."], say: "I only ask hard questions when a talk deserves them, so take it as praise."}
  questions_left: {description: "They ask how many questions or how much time remains.", examples: ["How many more questions do you have?", "We still have time?", "Is this the last one?", "We still have how many minutes?", "Are we nearly out of time?"], say: "I have only a handful, and the chair is too frightened to stop me."}
  thinking_time: {description: "They ask for a moment to think.", examples: ["May I have a moment to think?", "Give me some second please.", "Give me a few seconds, please.", "Wait, let me organise my thoughts.", "I need think about it a little."], say: "Take your time, as thinking is still allowed in this university."}
  good_point: {description: "They thank her for or praise her question.", examples: ["That's a very good question.", "Thanks for your valuable comment.", "Thanks for raising that.", "Your comment is very valuable.", "That's a really sharp observation."], say: "I do try to earn my seat in the front row."}
  nerves: {description: "They say they are nervous or new to presenting.", examples: ["I'm a bit nervous.", "This my first time do presentation.", "This is my first time presenting.", "My heart is beating so fast.", "I never speak before so many people."], say: "It hardly shows, and I dropped all my notes at my first talk."}
  english: {description: "They apologise for or worry about their English.", examples: ["Sorry, English isn't my first language.", "My English poor, hard to explain.", "Forgive my poor pronunciation.", "I afraid I cannot express clearly in English.", "I hope my grammar doesn't confuse you."], say: "Your English is doing its job, and it's the argument I'm testing."}
  slides: {description: "They apologise for or ask about their many slides.", examples: ["Were there too many slides?", "Sorry my PPT is too long.", "Sorry my PPT was so long.", "Should I have used fewer pages?", "I apologise for rushing through all those slides."], say: "Ten slides fewer would do it, with the main result on the first."}
  show_slide: {description: "They refer her to a slide or the handout.", examples: ["Shall I go back to that slide?", "You can see it in handout.", "Please look at the chart on page five.", "It is written in the handout.", "You can see it in this table here."], say: "I have the handout here, but I'd rather hear it in your own words."}
  share_data: {description: "They offer to send her their data or report.", examples: ["I can send you the raw data.", "You want see my questionnaire?", "You're welcome to have my full report.", "I email the spreadsheet to you tonight.", "Would you like a copy of the results?"], say: "Do send it, as I read other people's data for pleasure."}
  contact: {description: "They ask how to contact or meet her.", examples: ["Could I have your email address?", "Where is your office?", "How I can find you after today?", "What's the best way to reach you?"], say: "My email is on the psychology website, and my office is next to the sleep lab."}
  mark: {description: "They ask whether this affects their grade.", examples: ["Will this affect my mark?", "I can pass or not?", "Will I lose points for this answer?", "This question part is counted in score?", "Could I fail the course because of it?"], say: "I'm not marking you, so you can afford to be honest."}
  publish: {description: "They ask whether their study could be published.", examples: ["Could I publish this?", "This can send to journal?", "Would a journal accept this work?", "My research has chance to become a paper?", "Is it good enough to submit somewhere?"], say: "A student journal might take it, if you're open about its limits."}
  worthless: {description: "They ask whether their study is worthless.", examples: ["So is my study useless?", "You mean my result is all wrong?", "Did I waste my time on this?", "You mean my result has no meaning?", "Is there any value left in it?"], say: "It's a useful first step, and a weak point doesn't make a study worthless."}
  weakest: {description: "They ask what the study's biggest weakness is.", examples: ["What's the weakest part of my study?", "Which is my most big problem?", "Which flaw worries you most?", "My research's biggest problem is where?", "What limitation is the most serious?"], say: "A survey can show that two things go together, but never which one causes the other."}
  believe: {description: "They ask whether she believes phones harm sleep.", examples: ["Do you think phones affect sleep?", "You agree my conclusion or not?", "Do you personally agree screens harm sleep?", "You believe mobile make people sleep bad?", "Deep down, don't you blame phones too?"], say: "I suspect phones do some harm, but suspecting isn't showing."}
  resources: {description: "They say they lacked time or money.", examples: ["I had no budget at all.", "Only three week for this project.", "I only had three weeks to do it.", "We got no money for bigger research.", "As a student I couldn't afford more."], say: "Nobody ever has enough time or money, so we claim only what we can show."}
  supervisor: {description: "They say their supervisor approved the study.", examples: ["My supervisor approved the design.", "My teacher say this way is okay.", "My tutor said this method was fine.", "My professor already checked and agree.", "I followed what my adviser signed off."], say: "I've argued with your supervisor for years, and today it's your turn."}
  others_do: {description: "They say other researchers do or found the same.", examples: ["Other studies have found the same.", "Many paper also use this way.", "Many published papers use this method too.", "An American team got similar result.", "I'm not the only researcher who says so."], say: "Some do, but being in good company isn't the same as being right."}
  common_sense: {description: "They say the result is obvious to everyone.", examples: ["Everyone knows phones are bad for sleep.", "This is common sense.", "It's just obvious from daily life.", "This is common sense, no need prove.", "Ask any parent and they'll tell you the same."], say: "Everyone once knew that the sun went round the earth."}
  self_report: {description: "They ask what is wrong with using a survey.", examples: ["What's wrong with a survey?", "Why cannot trust student answer?", "Why don't you trust questionnaires?", "Ask people directly has what problem?", "Isn't self-reported data good enough?"], say: "People are poor judges of their own sleep, and worse judges of their screen time."}
  measure_sleep: {description: "They ask how to measure sleep accurately.", examples: ["How do you measure sleep properly?", "Smart watch is accurate enough?", "Would smart watches give better sleep data?", "What device can record real sleeping time?", "Is there an objective way to track sleep?"], say: "A wrist tracker and a sleep diary are good enough for most studies."}
  measure_stress: {description: "They ask how to measure stress or coffee.", examples: ["How could I measure stress?", "How to control the coffee factor?", "Is there a standard scale for anxiety?", "How to record how much coffee they drink?", "What tool would show their pressure level?"], say: "Use a standard ten-question stress scale, and have people count their cups of coffee."}
  why_stress: {description: "They ask how stress or coffee relates to the result.", examples: ["What has stress got to do with it?", "Why you think is coffee?", "I don't see how coffee comes into it.", "Why pressure can influence my result?", "Could you explain the connection with stress?"], say: "Stress and coffee both keep people awake, and people who are awake reach for their phones."}
  her_evidence: {description: "They ask whether she has evidence about stress.", examples: ["Do you have evidence that it's stress?", "You can prove is not phone?", "Can you prove anxiety is the real reason?", "You have data about the pressure?", "Is the stress idea just your guess?"], say: "I can't prove it's stress, but it's your claim, so the proving falls to you."}
  link_cause: {description: "They ask how a link differs from a cause.", examples: ["What's the difference between a link and a cause?", "Correlation why not mean cause?", "Isn't correlation the same as causation?", "Related and caused have what different?", "Why doesn't a connection prove the reason?"], say: "Umbrellas and wet streets go together, but umbrellas don't cause the rain."}
  one_campus: {description: "They ask why one university is a problem.", examples: ["Why does it matter that it's one university?", "Student everywhere not same?", "Aren't students the same everywhere?", "Only my school is not okay, why?", "What would other campuses add?"], say: "Students on one campus share timetables and habits, so they may be unlike everyone else."}
  recruit: {description: "They ask how to find more participants.", examples: ["How can I recruit more people?", "Where I find student from other school?", "Where do I find more volunteers?", "How to let other schools' students join?", "Any tips for getting more responses?"], say: "Write to other universities and offer a prize, as students will do anything for pizza."}
  bias: {description: "They ask how to reduce bias in a survey.", examples: ["How can I avoid that bias?", "How to make the answer more true?", "How do I make the questionnaire more neutral?", "What can stop people giving biased answer?", "Is there a way to prevent self-selection?"], say: "Choose people at random, keep their names secret, and chase those who don't reply."}
  statistics: {description: "They mention or ask about statistical significance.", examples: ["The result was statistically significant.", "My p value is very small.", "My p-value was below 0.05.", "Need I do a significance test?", "The t-test show it's not by chance."], say: "Statistics can tell you a result is unlikely to be luck, but not why it happened."}
  other_study: {description: "They ask for details of the larger study.", examples: ["Who took part in that study?", "That big study use what method?", "How big was the research you mentioned?", "That large study is done in which country?", "What method did those authors use?"], say: "The big study last year followed five thousand working adults, using wrist trackers."}
  funding: {description: "They ask about money for further research.", examples: ["Is there any funding for this?", "How much money you can give me?", "Can students apply for a grant?", "Who will pay for next research?", "I could do it only if someone sponsors me."], say: "The department has summer grants of about £2,000, for people with a good plan."}
  use_lab: {description: "They ask to use her lab or get her help.", examples: ["Could I borrow your equipment?", "You can guide my next research?", "Would you help me with the follow-up?", "Can I do experiment in your laboratory?", "I'll try it if you lend me the trackers."], say: "Bring me a one-page plan, and I'll think about lending you my trackers and my time."}
  ethics: {description: "They ask about permission or ethics for an experiment.", examples: ["Would I need ethical approval?", "Take away people phone is allowed?", "Am I allowed to take away people's phones?", "Participants must sign consent form?", "Does a committee have to permit the experiment?"], say: "You'd need willing volunteers and the ethics committee, which is slower than any experiment."}
  study_length: {description: "They ask how long a follow-up study should run.", examples: ["How long should the experiment last?", "One week test is enough?", "Would two weeks of tracking be enough?", "Next research need follow them how many months?", "Should the trial cover a whole term?"], say: "Give it at least a month, and stay well away from exam time."}
  sleep_need: {description: "They ask how much sleep people need.", examples: ["How much sleep do students need?", "Six hour one night is enough?", "Is seven hours a night enough?", "Normal adult should sleep how long?", "What's the healthy amount of rest?"], say: "Most young adults need seven to nine hours, preferably not in my lectures."}
  blue_light: {description: "They raise screen light as an explanation.", examples: ["Isn't it the blue light?", "Screen light stop the melatonin.", "The bright screen keeps the brain awake.", "Phone light can reduce melatonin.", "Maybe the glow from the display explains it."], say: "The light may play a small part, but the endless messages probably matter more."}
  her_phone: {description: "They ask whether she uses her phone in bed.", examples: ["Do you use your phone in bed?", "Professor also play phone before sleep?", "Do you scroll before sleeping too?", "Professor, you also play mobile at night?", "Where is your own phone at bedtime?"], say: "I do the crossword on mine every night, against all my own advice."}
  her_sleep: {description: "They ask about her own sleep or coffee.", examples: ["How well do you sleep?", "You drink many coffee?", "How many cups of coffee do you drink?", "You yourself sleep how many hours?", "Do you ever suffer from insomnia?"], say: "I manage six hours and five coffees, so don't copy me."}
  her_advice: {description: "They ask what sleep advice she would give.", examples: ["What do you tell your own students about sleep?", "You have tips for sleep better?", "What would you recommend for better sleep?", "You have any tips for people stay up late?", "Would you tell young people to put phones away?"], say: "I tell people to get up at the same time every day, and they ignore me."}
  her_research: {description: "They ask what her own research has found.", examples: ["What has your lab found?", "Your own study get what result?", "What results have you got in your own work?", "Your team discovered what about sleep?", "What's the main finding from your experiments?"], say: "After twenty years, my main finding is that tired people have no idea how tired they are."}
  her_mistakes: {description: "They ask whether she has made research mistakes.", examples: ["Have you ever been wrong?", "Your first study also have problem?", "Did your first study have problems too?", "You also made error in research before?", "Has one of your experiments ever failed?"], say: "My first study had nineteen people in it, and one of them was my mother."}
  home_country: {description: "They compare with students in their home country.", examples: ["In China students sleep even less.", "My country dormitory cut the light at eleven.", "Back home everyone in the dorm stays up.", "Chinese universities cut the lights at eleven.", "Students in my country use phone more than here."], say: "Comparing two countries would make an interesting study in itself."}
  motivation: {description: "They say why they chose this topic.", examples: ["I chose it because my roommate never sleeps.", "I pick this topic from my own life.", "I got interested because I sleep badly myself.", "My brother's phone addiction give me this idea.", "The reason for my topic was seeing tired classmates."], say: "Most good research starts with something close to home."}
  not_knowing: {description: "They ask whether admitting ignorance or limits is acceptable.", examples: ["Is it all right to say I don't know?", "If I admit weak point, is bad?", "Does admitting limits make me look weak?", "If I have no answer, can just tell you?", "Is it acceptable for researchers to be unsure?"], say: "Saying what you don't know is the most scientific thing you can do."}
  audience: {description: "They ask to take questions from other listeners.", examples: ["Could we hear from someone else?", "Other people have question?", "Does anybody else have a question?", "Maybe give other people a chance to ask.", "I see a hand up at the back."], say: "The others will get their turn, once they've put their phones down."}
  which_slide: {description: "They ask which slide or part confused her.", examples: ["Which part was unclear?", "Where you get lost, which page?", "Where did I lose you?", "You not understand which page?", "Was it the graph that confused you?"], say: "I lost you somewhere around the fourth bar chart."}
  anonymous: {description: "They argue that the students answered the survey honestly.", examples: ["It was anonymous, so they had no reason to lie.", "No name on it, so they tell true.", "I believe they told the truth.", "No names were collected, so nobody need to cheat.", "My classmates gain nothing from false answers."], say: "I'm sure they were honest, but honest people still guess their sleep badly."}
  her_forty: {description: "They ask whether she would mind losing that much sleep.", examples: ["Wouldn't you miss forty minutes every night?", "For you 40 minutes is not a lot?", "Could you give up that much sleep daily?", "If you sleep forty minutes less, you feel okay?", "Wouldn't that loss make you tired yourself?"], say: "I'd miss it badly, but it's your job to convince the room."}
  why_no_effect: {description: "They ask why the larger study found no effect.", examples: ["Why do you think they found nothing?", "In your opinion why that study have different result?", "How come the bigger study showed no difference?", "What make their result opposite to mine?", "Is there an explanation for their zero effect?"], say: "They studied older people with better equipment, and either could explain it."}

small_talk:
  good_question:
    minor: true
    phrases: [(good|great|interesting|excellent) question, for (the|your|that) question]
    say: ["I thought so too.", "I do try."]
  nervous:
    phrases: [(nervous|scared|my first (talk|presentation))]
    say: ["It doesn't show much, so carry on.", "So was I, at my first talk."]

wording:
  steer: ["That's a neat way to avoid my question.", "Interesting, but not what I asked."]
  condition: ["I make no promises from the front row."]
  unknown: ["I don't know, and you see how easy that is to say.", "I can't tell you that offhand."]
  cannot: ["I'm afraid I can't do that for you."]
  dodge: ["You can question me after my own talk."]
  not_understood: ["I didn't follow that.", "I'm not sure that answers my question."]
  close_politely: ["I'll let somebody else have a turn. Thank you for the talk."]

expressions:
  - {en: "My main finding is that …", zh: 我的主要发现是……}
  - {en: "The results are based on …", zh: 这些结果基于……}
  - {en: "That's a fair point, but …", zh: 您说得有道理，不过……}
  - {en: "I can't rule that out", zh: 我不能排除这种可能。}
  - {en: "It matters because …", zh: 这很重要，因为……}
  - {en: "I'd recommend …", zh: 我建议……}
  - {en: "The next step would be to …", zh: 下一步是……}

glossary:
  finding: {means: something that research shows, zh: 研究发现, example: This is my main finding.}
  claim: {means: something that you say is true, zh: 论点；主张, example: That's a strong claim.}
  survey: {means: a set of questions for many people, zh: 问卷调查, example: I did an online survey.}
  sample: {means: the group of people in a study, zh: 样本, example: The sample was small.}
  data: {means: facts and numbers from a study, zh: 数据, example: How did you collect the data?}
  evidence: {means: facts that show something is true, zh: 证据, example: We need more evidence.}
  bias: {means: something that pushes results one way, zh: 偏差, example: The survey may have a bias.}
  cause: {means: the thing that makes something happen, zh: 原因, example: Stress may be the cause.}
  link: {means: a connection between two things, zh: 关联, example: There is a link between them.}
  rule out: {means: to say that something is not possible, zh: 排除, example: I can't rule out stress.}
  limitation: {means: a weak point of a study, zh: 局限, example: That's one limitation.}
  experiment: {means: a test to see what happens, zh: 实验, example: We ran an experiment.}
  slide: {means: one page of a presentation, zh: 幻灯片, example: Look at the next slide.}
  handout: {means: a paper given to people at a talk, zh: 讲义, example: It's in the handout.}
  term: {means: a special word in a subject, zh: 术语, example: I don't know that term.}
  research assistant: {means: a person paid to help with research, zh: 研究助理, example: She works as a research assistant.}
  strengthen: {means: to make stronger, zh: 加强, example: More data would strengthen the study.}
