format: 2
title: {en: Office hours, zh: 找老师答疑}
emoji: 🎓
category: study
level: B2+
brief:
  en: Your essay on whether cities should charge drivers got 52, with the comment "too descriptive". You summarised six articles, including a study of London's traffic, and gave your own opinion only in the last line. Find out how to improve, and persuade your busy lecturer to help with your next essay.
  zh: 你那篇讨论“城市是否应向司机收费”的论文只得了 52 分，评语是“描述过多”。你概述了六篇文章（包括一项伦敦交通研究），却只在最后一句写了自己的观点。去弄清该如何改进，并说服忙碌的老师指导你的下一篇论文。
character:
  name: Margaret
  title: {en: Lecturer, zh: 讲师}
  role: an economics lecturer with ninety students, holding her weekly office hour
  manner: dry, sharp and fair, and warmer once a student thinks aloud
  aim: She wants to get back to writing her book, and gives extra time only to students who will do the thinking themselves.
  voice: {gender: female, variant: 1, pitch: 0.94, pace: 0.98}
grammar: [past, future, indirect_questions, comparing, sentences, articles, word_choice]
vocabulary: [essay, feedback, descriptive, argument, evidence, outline, draft, sources, paragraph, congestion, conclusion]
greeting:
  A2: ["(Come in|Hello), I have ten minutes. (Why are you here|What do you want to talk about)?", "(Please sit|Sit) down. What can I do for you?"]
  B1: ["(Come in|Take a seat), I can give you ten minutes. What (would you like to discuss|can I do for you)?", "(Hello|Good afternoon), just move those books. What have you come about?"]
  B2+: ["(Come in|Do sit down), you're all that stands between me and my book. What (brings you here|did you want to discuss)?", "You have ten minutes and (most|nearly all) of my attention. What have you come about?"]

stages:
  feedback:
    next: [support]
    goals:
      purpose:
        description: "They say why they have come to see the lecturer."
        say: "Well, let's start with your last essay, which I have here."
        label: {en: Say why you've come, zh: 说明来意}
        ask:
          A2: ["What (do you want|would you like) to (talk|ask) about?", "Why are you here today?"]
          B1: ["(So|Now), what (have you come about|did you want to discuss)?", "What exactly can I do for you?"]
        again: ["Is it about your (essay|mark), or something else?"]
        answers:
          new_mark:
            description: "They want their essay mark changed."
            examples: [Change my mark., It's unfair., You give me more score please., I want you mark again., Could you raise my grade?, I think I deserve more than this., I'd like to appeal against the result., "I think I deserve more than 52.", "Please give my essay a higher score."]
            keep_open: true
            say: ["I don't (change|bargain over) marks, but I do explain them. Would you like to (discuss|go through) the feedback?"]
          feedback:
            description: "They want to discuss their essay or how to improve."
            examples: [My essay., The feedback., Why my score so low?, I come ask about my writing., I'd like to know where I went wrong., I was disappointed with my result., I need some advice on doing better next time., "I came to understand what went wrong in my paper.", "I want know how to write better next time."]
            say: ["(Ah yes|Yes), (I remember your essay|I have your essay here).", "(Good|Right), most people never ask about their essays."]
        skip: ["I (imagine|expect) it's about your essay."]
        hint: {idea: {en: Say that you want to discuss your essay., zh: 说明你想谈谈论文。}, frame: "I was hoping to …", example: "I was hoping to go over the feedback on my essay."}
      weakness:
        description: "They say what they think was wrong with their essay."
        say: "In short, your own argument was missing."
        label: {en: Work out what went wrong, zh: 自己分析问题所在}
        ask:
          A2: ["I want you to think first. What was (wrong with|the problem with) (your|the) essay?", "You tell me first. Why was the mark low?"]
          B1: ["I won't (simply|just) hand you the answer. What do you think (was missing from|went wrong in) the essay?", "I called it too descriptive. What do you think it was missing?"]
          B2+: ["I could tell you, but you'd forget by (Friday|the weekend). Where do you think the essay (fell short|let you down)?", "Imagine you were marking it yourself. What would you criticise?"]
        ask_briefly: "What do you think was missing from the essay?"
        again: ["Was (there|it) too much summary, or too little of your own opinion?"]
        answers:
          no_view:
            description: "Their essay mostly summarised and lacked their own argument."
            examples: [My opinion., Too much summary., I only copy what article say., No have my own thinking., I just reported what other people wrote., I never really took a side., My point only appears in the last line., "I only repeated what the six authors said.", "My own idea just appear in last sentence."]
            say: ["(Exactly|Quite right), I heard six authors and (hardly a word from you|very little of you)."]
          other:
            description: "They blame language, structure, time or another weakness."
            examples: [Grammar., The structure., My English not good., I read too few book., Perhaps it was badly organised., I wrote it in a hurry., I didn't give enough examples., "My vocabulary was too poor for this topic.", "I started too late and paragraphs is messy."]
            say: ["(Perhaps|Possibly), but the (real|main) problem is that your own argument is missing."]
          defend:
            description: "They insist that nothing was wrong with their essay."
            examples: [Nothing wrong., It was fine., I think my essay good., I work very hard for it., I thought it covered everything., I honestly can't see any problem with it., I did everything the question asked., "I can't see any problem in my work.", "My essay already did everything you required."]
            keep_open: true
            say: ["I mark (arguments|thinking), not effort. What did you (leave out|fail to say), between all those summaries?"]
        skip: ["(In short|Simply put), your own argument was missing."]
        hint: {idea: {en: Think about how much of the essay was your own view., zh: 想想论文里有多少是你自己的观点。}, frame: "Looking back, I …", example: "Looking back, I summarised too much and didn't give my own opinion."}
      position:
        description: "They say whether cities should charge drivers."
        say: "Well, you'll have to choose a side on paper."
        label: {en: Take a position, zh: 表明你的立场}
        ask:
          A2: ["(Now|So) tell me (your opinion|what you think). Should cities charge drivers?", "I want your own idea. Should drivers pay to enter a city?"]
          B1: ["Let's hear (your|your own) view (now|at last). Should cities charge drivers, or not?", "Forget the six authors for a moment. Do you think cities should charge drivers?"]
        ask_briefly: "In your own view, should cities charge drivers?"
        again: ["Is it (a good|the right) idea to make drivers pay, yes or no?"]
        answers:
          mixed:
            description: "They think charging drivers is right only in some cases."
            examples: [It depends., Partly., Big city yes small city no., Sometimes good sometimes bad., Only if there are enough buses., It works in some places but not everywhere., I can see both sides., "Charging is fair only where buses are good.", "It depend on the city, sometimes yes sometimes no."]
            say: ["(That's|It's) a (safe|careful) position, but it is one."]
          against:
            description: "They think that cities should not charge drivers."
            examples: [No., Bad idea., Driver already pay too much., Poor people no can pay., Roads ought to be free for everyone., A charge would hurt small shops., I'm against it., "Making motorists pay is a bad policy.", "Road should be free for all the cars."]
            say: ["(Good|There), (an opinion at last|now you're arguing)."]
          for:
            description: "They think that cities should charge drivers."
            use: yes
            examples: [Yes., They should., Driver must pay for dirty air., Too many car so need charge., A fee would make the streets less crowded., It encourages people to take the bus., I'm in favour of it., "I support a fee for driving downtown.", "Car owners should pay to enter city centre."]
            say: "Good, that opinion belonged (on page one|in your first paragraph)."
        skip: ["(Well|Hmm), you'll have to choose a side on paper."]
        hint: {idea: {en: Say whether drivers should pay., zh: 说说司机该不该付费。}, frame: "I would argue that …", example: "I would argue that cities should charge drivers."}
      evidence:
        description: "They say what evidence supports their view on charging drivers."
        say: "Well, the London study would be a good place to start."
        label: {en: Back up your view, zh: 用证据支持观点}
        ask:
          A2: ["A reader may (not believe you|disagree). What (facts|evidence) can you use?", "An opinion needs facts. What example can you give?"]
          B1: ["Suppose I (disagree with|don't believe) you. What evidence (would|could) you show me?", "Anyone can have an opinion about traffic. What evidence would you use?"]
          B2+: ["I'm (not at all|far from) convinced so far. What evidence would (win me over|change my mind)?", "My taxi driver has views on traffic, too. What evidence would back yours up?"]
        ask_briefly: "What evidence would you use to back up your view?"
        again: ["Could you use (a study|some numbers), or an example from a real city?"]
        answers:
          research:
            description: "They cite a study, figures or a city's results."
            examples: [London., Some data., One paper say traffic go down., I use number from government., I'd compare the air before and after the charge., Shops lost customers when the fee came in., Traffic fell by a third in one city., "Traffic in London fell thirty percent after the charge.", "One article show Stockholm's air became cleaner."]
            say: "That's proper evidence, (as long as|provided) you explain what it proves."
          personal:
            description: "They rely on personal experience or common sense as evidence."
            examples: [My experience., Common sense., My city have many traffic jam., I see every day on road., My father drives to work and hates it., Everybody knows that cars pollute., The roads where I live are always blocked., "I see the jams myself every morning.", "Everybody know people drive less when it cost money."]
            say: ["That's a (start|beginning), but you'd need (published|proper) research behind it."]
        skip: ["The London study (would be|is) a good place to start."]
        hint: {idea: {en: Mention a study or a real city., zh: 举出一项研究或一个真实城市的例子。}, frame: "According to …", example: "According to the London study, traffic fell after the charge."}
      counter:
        description: "They give an argument against their own view."
        say: "Good, a reader would expect you to answer that."
        level: B2+
        label: {en: Give the other side's best point, zh: 说出对方最有力的论点}
        ask: ["(Now|Next), argue against yourself. What's the (best|strongest) point on the other side?", "A good essay (faces|answers) its critics. What would (yours|they) say?"]
        ask_briefly: "What's the strongest point against your own view?"
        again: ["Would the other side talk about (cost|money), or about clean air?"]
        answers:
          cost:
            description: "They say opponents would stress the charge's cost or unfairness."
            examples: [The cost., It's unfair., Poor people no can pay., Some place no have bus., It hits low earners the hardest., Nurses on night shifts have to drive., The traffic may simply move somewhere else., "Critics would say it punishes poor workers.", "Other side will argue shops lose money."]
            say: ["(Yes|Good), that deserves a (whole|full) paragraph."]
          benefit:
            description: "They say opponents would stress the charge's benefits."
            examples: [Pollution., Clean air., Less car is more healthy., They say road too crowded., The charge could pay for better buses., Journeys would be faster for everyone., It makes the streets safer for children., "People who disagree would point to cleaner air.", "My opponents will say the fee reduce traffic jam."]
            say: ["(Yes|Good), and you'd have to answer (that|it) properly."]
        skip: ["(Think about it|Consider it) on the way home."]
        hint: {idea: {en: Say what someone who disagrees would argue., zh: 说说反对你的人会怎么讲。}, frame: "Critics might say …", example: "Critics might say that it's unfair to poorer drivers."}
  support:
    next: [appointment, handbook]
    goals:
      enquire:
        use: indirect_question
        level: B1
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
      request:
        description: "They say what help they want with the next essay."
        say: "I might manage one more short meeting."
        label: {en: Ask for help that she can give, zh: 提出老师能答应的请求}
        ask:
          A2: ["The next essay is due in three weeks. What help do you (want|need) (from me|with it)?", "You have three weeks for the next essay. How can I help?"]
          B1: ["(Now|Right), the next essay is due in three weeks. What help (would you like|are you hoping for) from me?", "You have three weeks until the next essay. What would you like me to do?"]
        ask_briefly: "What help would you like with the next essay, which is due in three weeks?"
        again: ["Would you like me to (look at|check) a short plan, or show you an example?"]
        answers:
          draft:
            description: "They want her to read or correct a whole draft."
            examples: [Read my draft., Proofread it., You check my whole essay okay?, Please correct all before I give., Could you read the full draft?, I'd like you to correct every page., Would you go through the finished essay for me?, "Could you go through my full essay before I submit?", "Please help me correct the whole next paper."]
            keep_open: true
            say: ["If I read your draft, I'd have to read (ninety|all ninety). What (smaller|shorter) thing could I look at?"]
          smaller:
            description: "They want an outline checked, advice or another meeting."
            examples: [An outline., Some advice., You look my plan okay?, I want see good essay., Could we talk again before I start writing?, Could you tell me if I'm on the right track?, I'd like help with choosing what to read., "Could you just glance at a one-page plan?", "I hope to come again for some advice."]
            say: ["(That's|That seems) (reasonable|possible), but my time has a price."]
          nothing:
            description: "They want no help with the next essay."
            examples: [Nothing., No help., I do by myself., No need help me., I think I can manage now., I'll try it on my own., You've helped enough already., "I can manage the next one on my own.", "No need your help for second essay."]
            say: ["(Brave|That's brave), but I'd (suggest|recommend) one more meeting."]
        skip: ["I might (manage|allow) one more short meeting."]
        hint: {idea: {en: Ask me to look at something short., zh: 请老师看一份简短的东西，比如提纲。}, frame: "Would you be willing to …?", example: "Would you be willing to look at a short outline?"}
      commit:
        description: "They say what they will prepare before another meeting."
        label: {en: Show that you'll do your part, zh: 表明你会做好自己的部分}
        ask:
          A2: ["I (only help|only meet) students who work first. What will you (prepare|bring me)?", "You must do some work before we meet. What will you do?"]
          B1: ["Every extra meeting (costs me|takes) a page of my book. What will you (prepare|do) before you come back?", "I don't meet students who come with empty hands. What will you bring?"]
          B2+: ["My publisher is (chasing me|losing patience), so convince me that you're worth the time. What will you (have prepared|bring with you)?", "I've been promised great things by students before. What exactly will you prepare?"]
        ask_briefly: "What will you prepare before you come back?"
        again: ["Will you (write|bring) a plan, or do some reading first?"]
        answers:
          nothing:
            description: "They will not prepare anything before another meeting."
            check: "So you'd rather come without preparing, is that right?"
            examples: [Nothing., Too busy., I no have time prepare., Just come and listen you., I can't promise anything., I was hoping you'd just tell me what to write., I'd rather not do anything extra., "I'll just turn up without preparing.", "I have no time to do anything before we meet."]
            say: ["(Well|Hmm), that's honest, (at least|I suppose)."]
          prepare:
            description: "They promise to prepare a plan, notes or reading."
            check: "So you'll do that work before we meet, is that right?"
            examples: [A plan., My notes., I write main idea first., I read more book and bring., I'll decide on my position and list my reasons., I can send you one page by Monday., I'll find three studies that support my view., "I'll bring an outline with my main claim.", "Before that I will read articles and make notes."]
            say: "Work like that is worth (fifteen minutes|a little) of my time."
        skip: ["I'm not hearing (much of a|a clear) plan yet."]
        hint: {idea: {en: Promise a piece of work., zh: 承诺你会先准备一些东西。}, frame: "I'll make sure I …", example: "I'll make sure I bring an outline with my main argument."}
  appointment:
    when: {commit: prepare}
    outcome: {result: achieved, en: "Your lecturer will meet you to help with your next essay.", zh: "老师答应和你面谈，辅导你的下一篇论文。"}
    ending: ["(Good|Right), you're in my diary. Come ready to (argue|disagree) with me!", "I (rather|quite) look forward to it. Now (off you go|go away) and think, and let me write!"]
    goals:
      day:
        description: "They choose a time for the next meeting."
        only_when_asked: true
        label: {en: Arrange the next meeting, zh: 约好下次见面}
        ask:
          A2: ["(I can meet|I am free) on Tuesday at ten or Thursday at two. Which (is better|do you prefer)?"]
          B1: ["I have (a gap|fifteen minutes) on Tuesday at ten or Thursday at two. Which (suits you|would you prefer)?"]
        ask_briefly: "Would Tuesday at ten or Thursday at two suit you better?"
        again: ["(Which day|Which one), Tuesday or Thursday?"]
        answers:
          tuesday:
            description: "They choose Tuesday at ten, or accept either time."
            check: "So that's Tuesday at ten, is that right?"
            examples: [Tuesday., At ten., I come Tuesday okay., Morning more good., The first one suits me., Either is fine for me., The sooner the better.]
            say: ["Tuesday at ten (it is|will do)."]
          thursday:
            description: "They choose Thursday at two."
            check: "So that's Thursday at two, is that right?"
            examples: [Thursday., At two., Thursday I have free., Afternoon more good., The later one suits me., I'd prefer the second option., After lunch would be easier.]
            say: ["Thursday at two (it is|will do)."]
          neither:
            description: "They cannot come at either of the two times."
            examples: ["Neither works for me.", "Both time I have class.", "I'm busy on both days."]
            say: "Then come to my office hour on Wednesday at three."
        skip: ["Let's say Thursday at two."]
        hint: {idea: {en: Choose one of the two days., zh: 从两个时间里选一个。}, frame: "… would suit me.", example: "Thursday at two would suit me best."}
  handbook:
    outcome: {result: not_achieved, en: "You got no appointment, only advice to read the essay guide.", zh: "你没有约到辅导，老师只让你去看写作指南。"}
    ending: ["Read the essay guide (online|on the course page), and come back when you have a plan. (Goodbye|Good afternoon)!", "I'll keep my (time|afternoons) for my book, then. Do try the writing centre (in the library|this week)."]

events:
  lecture:
    description: "They say whether they attended the lecture on essay writing."
    after: purpose
    label: {en: Answer a question about attendance, zh: 回答出勤情况}
    ask:
      A2: ["I gave a class about essays (last month|in week three). (Did you come|Were you there)?"]
      B1: ["I (did give|gave) a whole lecture on essay writing. (Were you there|Did you come to it)?"]
    ask_briefly: "Did you come to my lecture on essay writing?"
    again: ["Did you come to (that class|my class on essays), yes or no?"]
    answers:
      missed:
        description: "They missed the lecture on essay writing."
        examples: [No., I missed it., That day I sick., I no come that class., I had an appointment that morning., I'm afraid I wasn't able to attend., I hadn't heard about it.]
        say: "Do watch the recording of that lecture, it's one of my (better|finer) performances."
      came:
        description: "They attended or watched the lecture on essay writing."
        use: yes
        examples: [Yes., I did., I come but too fast., I go every class., I was sitting in the front row., I attended but found it hard to apply., I watched the recording.]
        say: "Good, then let's put that lecture (to use|into practice)."
    skip: ["The recording is online, in any case."]
    hint: {idea: {en: Say whether you came to the lecture., zh: 说说你有没有去听那堂课。}, frame: "Yes, I was there, but …", example: "Yes, I was there, but I found it hard to apply."}
  knock:
    description: "They choose to continue or stop for another student."
    only_when_asked: true
    after: weakness
    label: {en: Hold on to your turn, zh: 争取继续谈下去}
    ask:
      A2: ["(Oh dear|Ah), another student is at the door. Do you want to (stop|leave) now, or continue?"]
      B1: ["(Oh dear|Ah), there's another student knocking. Shall we (stop there|leave it there), or do you need longer?"]
    ask_briefly: "Another student is knocking, so shall we stop, or do you need longer?"
    again: ["Do you (need|want) five more minutes?"]
    answers:
      stay:
        description: "They ask to continue the conversation a little longer."
        examples: [Continue please., A bit longer., I still have question., Not finish yet., Could I have a few more minutes?, I promise I'll be quick., Could they wait a moment?]
        say: ["(Very well|All right), they can wait."]
      leave:
        description: "They offer to stop and leave now."
        examples: [Let's stop., I'll leave., I come again tomorrow., He can come in first., I don't want to take up your time., I can come back later., I can wait outside.]
        say: ["You give in too easily, so stay where you are."]
    skip: ["They seem to have gone away."]
    hint: {idea: {en: Ask politely for a little longer., zh: 礼貌地请求再多谈一会儿。}, frame: "Could I have …?", example: "Could I have five more minutes, please?"}
  own_words:
    description: "They say where the unreferenced sentence came from."
    say: "Well, do check your references next time."
    only_when_asked: true
    after: evidence
    label: {en: Explain where a sentence came from, zh: 解释一句话的出处}
    ask:
      A2: ["One sentence here has no (source|reference). Is it (yours|your own), or from an article?"]
      B1: ["This (rather fine|clever) sentence on page two has no reference. Is it your own, or (from an article|did you read it somewhere)?"]
    ask_briefly: "Is this sentence on page two your own, or from an article?"
    again: ["Did you write it yourself, or (find|read) it in an article?"]
    answers:
      borrowed:
        description: "The unreferenced sentence came from another source."
        examples: [An article., Not mine., I take from book., Sorry I forget write name., I should have added the reference., It comes from the London study., I must have read it somewhere.]
        say: ["(Then|In that case) name the author next time, every time."]
      own:
        description: "They wrote the unreferenced sentence themselves."
        examples: [Mine., My own., I write by myself., Is from my head., Those are my words., I came up with it., I didn't copy it from anywhere.]
        say: ["(Then|In that case) I'd like more sentences like it."]
    skip: ["Do check your references next time."]
    hint: {idea: {en: Say where the sentence came from., zh: 说明这句话的来源。}, frame: "It's from …", example: "It's from an article, and I forgot to add the reference."}

facts:
  marks: {description: "They ask about the pass mark, average or marking scale.", examples: [Is 52 a pass?, What was the class average?, "What did most of the class get?", "How many points is fail here?", "How does the British grading system work?"], say: ["40 is a pass, the average was 58, and 70 is excellent."]}
  weight: {description: "They ask how much the essay counts towards the course.", examples: [How much does this essay count?, Will it affect my final grade?, "What percentage of the module is it?", "This one affect my final score a lot?", "Is it worth half the course?"], say: ["This essay is 20% of the course, and the next is 40%."]}
  rewrite: {description: "They ask to rewrite or resubmit the essay.", examples: [Can I write it again?, Could I resubmit the essay?, "Is resubmission possible for this one?", "Give me second chance to hand in new version.", "If I revise it, will you accept it again?"], say: ["You passed, so you can't submit it again."]}
  next_essay: {description: "They ask about the next essay's topic, length or deadline.", examples: [When is the next essay due?, How long should the next essay be?, "How many words for the second assignment?", "Next paper is about what topic?", "What's the deadline for the coming one?"], say: "The next essay is 2,000 words on housing, due in three weeks."}
  sources: {description: "They ask how many sources they should use.", examples: [How many sources should I use?, Do I need to read more?, "Are six articles enough?", "I need cite how many paper?", "Is there a minimum number of references?"], say: ["Six sources are plenty, if you question them."]}
  first_person: {description: "They ask whether they may give personal opinions or disagree.", examples: [Can I use the first person?, Am I allowed to disagree with the authors?, "Is it okay to write I think?", "I am allowed to disagree the authors?", "Do you actually want my personal view in it?"], say: ["Write as yourself and disagree with anyone, especially me."]}
  centre: {description: "They ask about the writing centre or other help.", examples: [Where is the writing centre?, Who can help with my academic English?, "Does the university have writing tutors?", "Besides you, who can help my essay?", "How do I book academic skills support?"], say: ["The writing centre is in the library, and it's free."]}
  hours: {description: "They ask about her office hours or emailing her.", examples: [When are your office hours?, Can I email you?, "Is it all right to email you questions?", "Which day you are in office?", "When can students normally drop in?"], say: ["My office hour is Wednesday at three, and I answer short emails."]}
  descriptive: {description: "They ask what \"too descriptive\" means.", examples: ["What did you mean by descriptive?", "Too descriptive is what meaning?", "I don't understand the comment you wrote.", "Why is describing things a problem?"], say: "Descriptive means that you told me what others said, but not what you make of it."}
  critical: {description: "They ask how to be more critical or analytical.", examples: ["How do I analyse rather than describe?", "Critical thinking how to do?", "How can I show critical thinking?", "What is the way to evaluate an article?", "Teach me to make my analysis more deep."], say: "Ask of every source whether it's right, how we know, and why it matters."}
  argument: {description: "They ask what an argument or thesis is.", examples: ["What counts as an argument?", "Thesis statement is what?", "What exactly is a thesis statement?", "Argument means quarrel with somebody?", "How is a claim different from an opinion?"], say: "An argument is a claim that someone could disagree with, plus your reasons for it."}
  where_opinion: {description: "They ask where in the essay their opinion should go.", examples: ["Should my view go in the introduction?", "Opinion put beginning or end?", "Is the last line too late for my position?", "My own idea put in which part?", "Do I state my stance at the start or end?"], say: "State your view in the first paragraph, and spend the rest defending it."}
  structure: {description: "They ask how to structure an essay or paragraph.", examples: ["How should I organise it?", "One paragraph should have what?", "What should each paragraph contain?", "Is there a good framework for essay?", "In what order do I arrange my points?"], say: "Give each paragraph one point, some evidence and a sentence on what it proves."}
  conclusion: {description: "They ask how to write a conclusion.", examples: ["What goes in the conclusion?", "Ending how to write?", "How should I end the essay?", "Last paragraph just repeat the main points?", "Can I add new ideas in the closing part?"], say: "A conclusion answers the question once more, and contains no surprises."}
  how_much_summary: {description: "They ask how much summary is acceptable.", examples: ["How much background should I give?", "So I cannot summarise at all?", "Should I cut all the summarising?", "How many percent can be describing?", "Is a short overview of each article still okay?"], say: "Summarise only what your point needs, which is usually a sentence or two."}
  good_parts: {description: "They ask what was good about their essay.", examples: ["Was there anything you liked?", "My essay have any good point?", "Did I do anything right?", "My essay have any strong point?", "Which bits should I keep doing?"], say: "Your reading was thorough and your summaries were accurate, which is why you passed."}
  higher: {description: "They ask what a higher mark requires.", examples: ["What would get me a 70?", "How can I get high score?", "What does a first-class essay need?", "How to reach sixty or more?", "What separates mine from a distinction?"], say: "The best essays take a clear position, test the evidence and answer the other side."}
  chance: {description: "They ask whether they can still do well.", examples: ["Can I still get a good grade?", "I still have hope?", "Is it too late to save my result?", "I still have hope for this course?", "Do students recover after starting with 52?"], say: "Students often gain ten marks once they start arguing, though I promise nothing."}
  grammar: {description: "They ask whether their English affected the mark.", examples: ["Did I lose marks for grammar?", "Is because my English bad?", "Was my language the reason for the score?", "Because my English poor so mark is low?", "Do spelling mistakes count against me?"], say: "Your English was clear enough, and I mark the thinking rather than the commas."}
  criteria: {description: "They ask for the marking criteria or essay guide.", examples: ["Is there a rubric?", "Where can see marking standard?", "Where can I see how essays are judged?", "You mark according to what standard?", "Have you got an essay guide handout?"], say: "The criteria are in the essay guide on the course page, sadly unread."}
  sample: {description: "They ask whether example essays are available.", examples: ["Are there any model essays?", "Have good example I can see?", "Could I look at a top student's paper?", "Have some good essay from last year?", "Seeing a finished example would help me."], say: "There are two good essays from last year on the course page."}
  appeal: {description: "They ask about second marking or the appeal procedure.", examples: ["Does anyone else check the marks?", "How is the appeal process?", "How do I make a formal appeal?", "Can another teacher mark it again?", "Is there a procedure to challenge a grade?"], say: "A second marker checks a sample, and appeals go to the office, but only over procedure."}
  effort: {description: "They say that they worked very hard on the essay.", examples: ["I spent three weeks on it.", "I read until midnight every day.", "I stayed up many nights for this.", "I really try my best on it.", "So many hours in the library went into it."], say: "I could see the work, and next time we'll point it in a better direction."}
  disappointed: {description: "They say that they are disappointed or worried.", examples: ["I was really upset by the mark.", "I feel I am not good enough.", "I never got such a low score before.", "I feel very sad and anxious.", "I'm scared to tell my parents the result."], say: "My own first essay got 48, and I survived."}
  china: {description: "They say that essays or marks are different in China.", examples: ["At home we're taught not to challenge experts.", "In China 52 is fail.", "In China 52 means you failed.", "Our Chinese teachers want us to memorise and repeat.", "Essay writing in my country is totally different."], say: "Many students find our system strange at first, and you'll learn it faster than you think."}
  not_expert: {description: "They feel unqualified to criticise published authors.", examples: ["Who am I to disagree with professors?", "I am only student, how can criticise?", "I'm only a student, they know much more.", "I don't dare to criticise famous scholars.", "My level is not enough to judge their research."], say: "You needn't know more than the authors, only ask whether their evidence supports their claims."}
  wrong_opinion: {description: "They ask whether a particular opinion loses marks.", examples: ["What if you disagree with my view?", "Have standard answer?", "Will I score lower if I oppose the charge?", "Is there one correct answer you want?", "Choose wrong side will lose points?"], say: "There's no correct side, and I've given top marks to views I can't stand."}
  her_view: {description: "They ask her opinion on charging drivers.", examples: ["What do you think yourself?", "Teacher, you support the charge?", "Are you for or against the congestion charge?", "Professor, you support drivers pay or not?", "Which side are you personally on?"], say: "If I told you my view, I'd get it back in ninety essays."}
  both_sides: {description: "They ask whether or why to include opposing views.", examples: ["Must I cover both sides?", "Why I need argue against myself?", "Why mention people who disagree with me?", "Opposite opinion will make my essay weak?", "Is a counter-argument necessary?"], say: "Give the other side its best point and then answer it, and your own case gets stronger."}
  good_evidence: {description: "They ask what counts as good evidence.", examples: ["Can I use newspapers?", "My own experience can be evidence?", "What kind of proof is strong enough?", "Wikipedia or blog can be evidence?", "Do statistics count more than personal stories?"], say: "Published studies and official figures are best, while stories can only illustrate them."}
  chinese_sources: {description: "They ask about using Chinese sources or examples.", examples: ["May I write about Beijing?", "Chinese paper can use?", "Can I cite papers written in Mandarin?", "Use Shanghai's licence plate policy as example is okay?", "Do cases from my own country count?"], say: "Chinese examples and sources are welcome, if you reference them and translate the titles."}
  london: {description: "They ask about the London traffic study.", examples: ["Was the London study a good choice?", "London research say what?", "Is that London research reliable?", "What's the weak point in London traffic paper?", "How should I have used the London data?"], say: "The London study shows that traffic fell at first, and you should ask whether that lasted."}
  reading: {description: "They ask what to read or where to find sources.", examples: ["What should I read first?", "Where I find article?", "Which books do you recommend?", "Where to search good journal articles?", "Is there a reading list to start from?"], say: "Start with the first three items on the reading list, and follow their references."}
  referencing: {description: "They ask how to reference sources.", examples: ["Which citation style do you want?", "Use my own words also need reference?", "Should I use Harvard or APA?", "How to write the bibliography correctly?", "Do quotations need page numbers?"], say: "Use Harvard style, and name the source of every borrowed idea, even in your own words."}
  plagiarism: {description: "They ask whether they are in trouble for plagiarism.", examples: ["Does that count as plagiarism?", "I will be punish for copy?", "Do you think I copied?", "Summarise other's words is cheating?", "Am I in trouble over my Turnitin score?"], say: "I'm treating one missing reference as a slip, but a habit would be serious."}
  ai: {description: "They ask about using AI or translation tools.", examples: ["Am I allowed to use ChatGPT?", "Can use translate software?", "Is Google Translate permitted?", "Can let AI polish my sentences?", "What's the rule on Grammarly and DeepL?"], say: "Check the course rules and declare any tool you use, as the thinking must be yours."}
  outline: {description: "They ask what an outline should contain.", examples: ["How detailed should the plan be?", "Outline need how long?", "Are bullet points enough for the plan?", "Outline need include what things?", "Should my plan list the evidence too?"], say: "One page is enough, with your claim, three reasons and the evidence for each."}
  send_ahead: {description: "They ask about sending work before the meeting.", examples: ["Shall I send it in advance?", "Before meeting I give you first?", "Do you want my plan by email first?", "I should send you how many days before meeting?", "Would you like to see it before I come?"], say: "Send one page the day before, and I'll read it on the train."}
  why_no_draft: {description: "They ask why she will not read drafts.", examples: ["Why can't you read the whole thing?", "Other teacher read draft, why you not?", "What's the reason you don't check drafts?", "Is it against rules to look full version?", "Why only plan but not complete essay?"], say: "I have ninety students, and what I do for one I must do for all."}
  price: {description: "They ask what she expects in return for her time.", examples: ["What do you mean by a price?", "I need pay money?", "What do I have to do in return?", "You help me have what condition?", "So what's my side of the deal?"], say: "My price is not money, only that you do some thinking before you come."}
  meeting_length: {description: "They ask how long or where the next meeting is.", examples: ["How long would we have?", "Next time meet where?", "Which room will we meet in?", "Next time can talk how many minutes?", "Will it be here in your office again?"], say: "I allow fifteen minutes, in this room, and we start on time."}
  online: {description: "They ask about meeting online.", examples: ["Could we do it on Teams?", "Online meeting okay?", "Is a video call possible instead?", "I live far, can use Zoom?", "I can make it only if it's remote."], say: "I prefer this room, where I can see you thinking."}
  other_time: {description: "They ask for a different meeting time.", examples: ["Have you anything on Friday?", "Can change other day?", "I have a class at that hour.", "Can change to another day?", "I can come only if it's after four."], say: "Apart from Wednesday's office hour, I have only Tuesday at ten and Thursday at two."}
  extension: {description: "They ask about an extension.", examples: ["Could I have an extra week?", "Deadline can later?", "Is it possible to hand in late?", "I need few more days for deadline.", "I can do it well only if you extend the date."], say: "Extensions come from the course office, and they need a reason such as illness."}
  own_topic: {description: "They ask to choose their own essay question.", examples: ["Can I pick my own question?", "Topic can change?", "Must I choose from your list of titles?", "I want write a topic I decide myself.", "Could I propose a different subject?"], say: "You may choose any city you like, but the subject is housing."}
  classmates: {description: "They ask about working with classmates.", examples: ["Can I discuss it with friends?", "Classmate help me check okay?", "Is a study group allowed?", "Me and my roommate can check each other's essay?", "May I swap ideas with other students?"], say: "Argue with your classmates as much as you like, then write it alone."}
  recording: {description: "They ask where the lecture recording or slides are.", examples: ["Is that lecture online?", "Where can watch the video?", "Where can I download the slides?", "I missed that class, have video replay?", "Was the session on essay writing recorded?"], say: "The recording and slides are on the course page, under week three."}
  notes: {description: "They ask to take notes or record the conversation.", examples: ["Do you mind if I take notes?", "I can record you?", "Can I record you on my phone?", "Wait, let me write this down.", "Is it okay to type while you talk?"], say: "Please do, as it's rare that anyone wants to keep what I say."}
  sorry_time: {description: "They apologise for taking her time.", examples: ["Sorry to interrupt your writing.", "Sorry disturb you, teacher.", "I know you're busy, I apologise.", "Sorry for waste your precious time.", "I feel bad keeping you so long."], say: "This hour is for students, whatever my face may suggest."}
  address: {description: "They ask how to address her.", examples: ["What should I call you?", "I call you Professor or teacher?", "Do you prefer Doctor or Professor?", "Call you teacher is polite or not?", "Is using your first name okay?"], say: "Margaret will do perfectly well."}
  book: {description: "They ask about the book that she is writing.", examples: ["What's your book about?", "Your book finish when?", "When will your book come out?", "You are writing about what now?", "How is the manuscript going?"], say: "My book is about trains, and like them it's running late."}
  her_writing: {description: "They ask how she writes or learned to write.", examples: ["Do you find writing hard too?", "You how to learn writing?", "How did you learn to write essays?", "When you were student also got low mark?", "Do you make a plan before you write?"], say: "I write a bad page every morning, and improve it every afternoon."}
  her_career: {description: "They ask about her teaching career or workload.", examples: ["How long have you been teaching?", "You have how many student?", "How many essays do you have to mark?", "Why you become a lecturer?", "Have you always worked at this university?"], say: "I've taught for twenty-two years, and this term I have ninety students."}
  drives: {description: "They ask whether she drives.", examples: ["Do you drive to work?", "You have car?", "Have you got a car yourself?", "You come to school by driving or bus?", "Are you one of those drivers?"], say: "I come by train, which gives me plenty of time to think."}
  praise: {description: "They praise her teaching or advice.", examples: ["I really enjoy your lectures.", "Your explain very helpful.", "You explain things so clearly.", "Your suggestion is very useful for me.", "You're the best teacher I've had here."], say: "That's kind, though it won't change the mark."}
  bring: {description: "They ask what to bring or prepare for the next meeting.", examples: ["What should I bring with me?", "Next time I need prepare what?", "Is there homework before I see you again?", "Do I take my laptop and the articles along?"], say: "A one-page plan of your own argument would be the most useful thing."}
  example_sentence: {description: "They ask for an example of a critical sentence.", examples: ["Could you show me how that would sound?", "Give me one example sentence please.", "Give me one sample of a critical sentence.", "How would you rewrite this line?", "Can you say one analytical sentence for me to copy?"], say: "Try this: the London study shows that traffic fell, but it doesn't prove that the charge caused it."}
  written_comments: {description: "They ask for more detailed written feedback.", examples: ["Could you mark the weak parts for me?", "Comment only two words, can write more?", "Two words of feedback isn't enough for me.", "Can you write more detail comments on it?", "Please underline where I went wrong."], say: "I'll mark three places in your essay where your own view should have been."}
  exam: {description: "They ask whether the course has an exam.", examples: ["Is there an exam as well?", "This course have final test?", "Do we have a final test?", "This module only essays, no examination?", "Will I need to sit a paper in summer?"], say: "There's an exam in the summer, worth the last 40%, and it rewards argument too."}
  more_meetings: {description: "They ask for regular or several meetings.", examples: ["Could we meet every week?", "I can come two three times?", "Can I see you after each assignment?", "One time is not enough, I want several.", "I'd like a regular slot with you."], say: "One extra meeting is my limit, though my Wednesday office hour is open to everyone."}

small_talk:
  book: {phrases: [your book], say: ["It's about trains, and like them it's running late."]}
  disappointed: {phrases: [(am|was|feel|felt) * (disappointed|worried|nervous)], say: ["My own first essay got 48, and I survived."]}
  praise: {phrases: [(enjoy|love|like) your (lecture|class|course)], say: ["That's kind, though it won't change the mark."]}

wording:
  steer: ["Very interesting, but not on my course.", "We have ten minutes, so let's spend them on your writing."]
  condition: ["I don't make bargains, I'm afraid, even with keen students."]
  unknown: ["That's outside my field, I'm afraid.", "I don't know, and I try not to guess."]
  cannot: ["That isn't in my power, I'm afraid."]
  dodge: ["We're here to examine your essay, not me."]
  not_understood: ["I don't quite follow you.", "I'm not sure I see your point."]
  close_politely: ["I'm afraid there's a queue outside. Come back on Wednesday with your questions written down."]

expressions:
  - {en: "I was hoping to …", zh: 我想……（委婉）}
  - {en: "go over the feedback", zh: 一起看看评语}
  - {en: "Looking back, I …", zh: 回头看，我……}
  - {en: "I would argue that …", zh: 我认为……}
  - {en: "According to …", zh: 根据……}
  - {en: "Would you be willing to …?", zh: 您愿意……吗？}
  - {en: "I'll make sure I …", zh: 我一定会……}

glossary:
  essay: {means: a piece of writing that answers a question, zh: 论文, example: "My essay is about traffic."}
  feedback: {means: comments that help you to improve, zh: 反馈；评语, example: "Thank you for the feedback."}
  mark: {means: a score for a piece of work, zh: 分数；评分, example: "I hoped for a higher mark."}
  descriptive: {means: telling the facts without judging them, zh: 描述性的, example: "The essay is too descriptive."}
  argument: {means: an opinion with reasons, zh: 论点；论证, example: "What is your main argument?"}
  evidence: {means: facts that show that something is true, zh: 证据, example: "There is good evidence for this."}
  outline: {means: a short plan of a piece of writing, zh: 提纲, example: "I'll bring an outline."}
  draft: {means: a version that is not final, zh: 草稿；初稿, example: "This is my first draft."}
  source: {means: a book or article that you use, zh: 资料来源；文献, example: "I need one more source."}
  reference: {means: a note that says where an idea came from, zh: 引用；出处, example: "I forgot to add a reference."}
  summary: {means: the main points in a few words, zh: 概述；总结, example: "Keep the summary short."}
  charge: {means: to ask someone to pay, zh: 收费, example: "Some cities charge drivers."}
  congestion: {means: too much traffic, zh: 拥堵, example: "Congestion is worst at eight."}
  office hour: {means: a time when students can visit a teacher, zh: 答疑时间, example: "Her office hour is on Wednesday."}
  lecture: {means: a talk to a large university class, zh: 讲座；大课, example: "I missed the lecture."}
  fall short: {means: to be less good than is needed, zh: 有欠缺, example: "Where did my essay fall short?"}
  criticise: {means: to say what is wrong with something, zh: 批评, example: "It's easy to criticise an essay."}
  paragraph: {means: a group of sentences about one idea, zh: 段落, example: "Put your view in the first paragraph."}
  publisher: {means: a company that prints and sells books, zh: 出版社, example: "Her publisher wants the book soon."}
