format: 2
title: {en: The project is late, zh: 汇报项目延期}
emoji: 📉
category: work
level: B1
brief:
  en: You are building a client's online shop, due this Friday. The supplier's payment system doesn't work, and you need two more weeks; you found out on Monday and tried to fix it yourself. The rest of the site is ready, so tell your manager and agree on a plan.
  zh: 你负责给客户做网店，原定本周五交付。供应商的支付系统出了故障，你还需要两周；你周一就发现了，一直想自己解决。网站其余部分已经完成，去向经理汇报并商定一个方案。
character:
  name: Graham
  title: {en: Your manager, zh: 你的经理}
  role: the head of projects at a small web agency
  manner: blunt and anxious, but fair to people who bring a plan
  aim: He promised the client Friday himself, and he wants something to show them so that he keeps their trust.
  voice: {gender: male, pitch: 0.94, pace: 1.02}
grammar: [past, perfect, future, prepositions, negation, sentences, verb_forms]
vocabulary: [deadline, behind schedule, delay, supplier, payment system, launch, client, developer, testing, update]
greeting:
  A2: ["(Hello|Morning), come in! Will the online shop be ready on Friday?", "(Hi|Ah), there you are. Is the project on time for Friday?"]
  B1: ["(Come in|Sit down), I could do with some good news. Are we on track for Friday?", "(Morning|Ah, good), I've just told the client that all is well. Will the shop be ready on Friday?"]
  B2+: ["(Just|Exactly) the person I wanted, as I've given my word on Friday. Where do we stand with the shop?", "I've got (five|ten) minutes, so keep it short. Are we still on course for Friday?"]

stages:
  news:
    next: [plan]
    goals:
      bad_news:
        description: "They say whether the project will be ready on Friday."
        label: {en: Say clearly that the project is late, zh: 明确说出项目要延期}
        ask:
          A2: ["Will (it|the shop) be ready on Friday?", "Is (it|the project) on time?"]
          B1: ["Are we (on track|still all right) for Friday?", "(So|Well), will we make Friday's deadline?"]
        again: ["Is it on time, or (is it|will it be) late?"]
        answers:
          late:
            description: "They say the project will miss Friday's deadline."
            examples: [It's late., Afraid not., Friday cannot finish., Project have problem need more time., We're running behind schedule., I'm sorry but we won't make the deadline., I have some bad news about that., We need another two weeks., The payment system isn't working., "I'm afraid we cannot deliver the shop this week.", "The website will be delay."]
            say: ["(Oh no|Oh dear), I promised them Friday myself.", "A delay is (the last thing|not what) I wanted to hear about."]
          fine:
            description: "They claim the whole project is on time."
            examples: [All fine., On time., Everything is okay no worry., Friday can finish., It's all going well., We're nearly there., It should be ready by then., "Everything is going on schedule, no worry.", "We can finish all before Friday for sure."]
            keep_open: true
            say: ["Your face says something (else|different), so is it late?", "The test report (says|shows) otherwise, so are we behind?"]
        skip: ["I can (see|tell) from your face that it's late."]
        hint: {idea: {en: Tell me politely that it will be late., zh: 委婉而明确地说项目要延期。}, frame: I'm afraid we're …, example: I'm afraid we're behind schedule.}
      cause:
        description: "They say what caused the delay."
        say: "Well, whatever the cause, it's our problem now."
        label: {en: Explain the cause, zh: 解释延期的原因}
        ask:
          A2: ["What (is the problem|went wrong)?", "Why is (it|the project) late?"]
          B1: ["What (exactly|on earth) has gone wrong?", "What's (holding it up|causing the delay)?"]
        again: ["Is the problem the payment system, or (something else|the team)?"]
        answers:
          technical:
            description: "The payment system, supplier or a technical fault is the problem."
            examples: [The payment system., The supplier., Pay function no work., Other company give us bad software., Customers can't pay by card., We found a serious bug in testing., The checkout keeps failing., We're still waiting for a fix from outside., "The checkout always show error when customer pay.", "The outside company gave us code full of bugs."]
            say: ["(Well|Right), we can't sell anything with a fault like that.", "(Ah|Hmm), that's not a small fault."]
          other:
            description: "Staffing, planning or client changes caused the delay."
            examples: [Staff sickness., Too much work., Client change idea many time., We not have enough people., I underestimated how long it would take., Two of the team have been off., They kept adding new features., "Two developers were sick so we lack people.", "The client keep changing the requirements."]
            say: ["(Well|Right), we should have seen that coming.", "(I see|Hmm), that would slow anyone down."]
        skip: ["I'll (read|get) the details in the test report, then."]
        hint: {idea: {en: Say which part does not work., zh: 说明是哪个部分出了问题。}, frame: The problem is that …, example: The problem is that the payment system doesn't work.}
      own_it:
        description: "They explain why they did not report the problem sooner."
        say: "Well, next time I want to know the same day."
        label: {en: Explain why you didn't say so sooner, zh: 解释为什么没有早点汇报}
        ask:
          A2: ["Why didn't you tell me (before|sooner)?", "It's (already|now) Wednesday. Why are you only telling me now?"]
          B1: ["Why am I only hearing about this (now|two days before the deadline)?", "I (hate|can't stand) surprises. Why didn't you come to me sooner?"]
          B2+: ["I've been (telling|promising) the client Friday all week. Why was I kept in the dark?", "Bad news I can (take|live with), but not late bad news. Why did you sit on it?"]
        ask_briefly: "Why didn't you (tell me|come to me) sooner?"
        again: ["Did you (try|hope) to fix it yourself first?"]
        answers:
          deflect:
            description: "They blame somebody else for not reporting it sooner."
            examples: [Not my fault., You were busy., You no ask me., Is supplier fault not me., You never read my emails., Somebody else should have told you., You're always in meetings., "My teammate should report it, not me.", "It's the tester's fault that you heard so late."]
            say: ["I'm not looking for someone to blame, (just|only) for some warning."]
          explain:
            description: "They admit or explain their own delay in telling him."
            examples: [My mistake., Sorry., I think I can fix by myself., I only know it on Monday., I should have told you straight away., I wanted to be sure before I came to you., I didn't want to worry you., I was afraid you'd be angry., "I kept quiet because I thought I can solve alone.", "My mistake, I should come to you on Monday."]
            say: ["(All right|Fine), but next time tell me the same day.", "I (appreciate|value) the honesty, but I'd have liked it sooner."]
        skip: ["We'll (talk about|come back to) that another day."]
        hint: {idea: {en: Apologise and say what you were trying to do., zh: 先道歉，再说明你当时想怎么做。}, frame: I should have …, example: "I should have told you sooner, but I was trying to fix it."}
      how_long:
        description: "They say how much more time they need."
        say: "That's not much of a date, so I'll plan for two weeks."
        label: {en: Say how much time you need, zh: 说明还需要多少时间}
        ask:
          A2: ["How much more time do you (need|want)?", "How many more (days or weeks|weeks) do you need?"]
          B1: ["How much longer do you (honestly|really) need?", "Give me (a real number|the truth). How late will it be?"]
        ask_briefly: "How much more time do you (honestly|really) need?"
        again: ["Do you need one week, two weeks, or (more|longer)?"]
        answers:
          estimate:
            description: "They name the extra time needed or a new date."
            examples: [Two weeks., A fortnight., Need more two week., Maybe ten day can finish., We should be done by the end of the month., I'd say another week at least., Realistically about fourteen days including testing., "We need about fourteen days more.", "It can be ready by end of this month."]
            say: ["Oh dear, {duration} is more than I'd hoped.", "(Oh dear|Right), the client will feel every day of that delay."]
        skip: ["I'll (assume|plan for) two weeks, then."]
        hint: {idea: {en: Give a number of days or weeks., zh: 说出需要几天或几周。}, frame: We need another …, example: We need another two weeks.}
  plan:
    next: [client]
    goals:
      shortcut:
        only_when_asked: true
        description: "They say whether to launch without testing."
        label: {en: Push back on a bad idea, zh: 反对不可行的主意}
        ask:
          A2: ["I have an idea: no testing. Can we finish (on Friday|this week) that way?", "Testing takes (time|a long time). Can we finish on Friday without it?"]
          B1: ["(Suppose|Let's say) we skip the testing. Could you give me everything on Friday then?", "I (really|badly) need Friday. Can't we just launch it all without testing?"]
          B2+: ["Surely we could cut a few corners and patch things up (later|afterwards). Will you launch it untested on Friday?", "Nobody ever thanked us for (testing|being careful). Can we drop the tests and launch the lot on Friday?"]
        ask_briefly: "Could we skip the testing and launch everything on Friday?"
        again: ["Is it safe to launch without testing, (yes or no|do you think)?"]
        answers:
          refuse:
            description: "They refuse to launch without testing."
            check: "So you want to keep the testing, is that right?"
            examples: [Too risky., No way., No test is very dangerous., Cannot because customer will lose money., I don't think that's a good idea., We have to test it properly., It still wouldn't work by Friday., A broken shop would upset them even more.]
            say: ["(Fine|All right), you're right, that was the panic talking.", "(All right|Very well), the testing stays."]
          cave:
            description: "They agree to launch without testing."
            check: "So you'd launch on Friday with no testing, is that right?"
            examples: [Okay then., I'll try., You are boss so I do it., No test can finish Friday., If that's what you want., I suppose we could skip it., Let's launch and fix it later.]
            say: ["You agreed (too|rather) quickly, and now I'm frightened of my own idea.", "(Hmm|Oh), hearing you agree makes me think better of it."]
        skip: ["(No|Actually), forget I said that."]
        hint: {idea: {en: Say no and name the danger., zh: 表示反对，并指出风险。}, frame: I don't think that's …, example: "I don't think that's a good idea, because it's too risky."}
      proposal:
        description: "They say what the client can get on Friday."
        label: {en: Suggest a plan for Friday, zh: 为周五提出一个方案}
        ask:
          A2: ["I need something for the client on Friday. What (can we give them|is your plan)?", "What can we (show|give) the client on Friday?"]
          B1: ["I can't go to them with (empty hands|nothing). What do you suggest for Friday?", "So bring me a (plan|solution). What can we give them on Friday?"]
        ask_briefly: "What can we (give|show) the client on Friday?"
        again: ["Can we show them the (finished parts|parts that are ready) first?"]
        answers:
          nothing:
            description: "They have nothing to offer the client on Friday."
            check: "So I go to them with empty hands on Friday, is that right?"
            examples: [Nothing., No plan., They must wait only., I no have idea now., There's nothing we can show yet., I haven't thought that far., They'll just have to be patient., "There is nothing we can show them this week.", "I have no solution, client just have to wait."]
            say: ["(Well|Hmm), that leaves me with empty hands.", "That's going to be a (short|painful) meeting."]
          offer:
            description: "They propose a demo, partial launch, workaround or compensation."
            check: "So that's your plan for Friday, is it?"
            examples: [A demo., The finished parts., First open website and pay function later., We show them what is ready., We could launch in two stages., Customers could browse now and order by phone., Let's offer them a discount and a clear schedule., We can use another payment company for now., "We can open the site first without online payment.", "Let's give them one month free maintenance."]
            say: ["(Now|Ah), that's a plan I can sell to the client.", "(Good|Well), that plan might just save us."]
        skip: ["I'll have to think of something (myself|on my own)."]
        hint: {idea: {en: Suggest launching the finished part first., zh: 建议先上线已完成的部分。}, frame: I suggest we …, example: I suggest we launch the rest of the site first.}
      support:
        description: "They say what help they need from him."
        say: "I'll see what I can do about that."
        level: B1
        label: {en: Ask for what you need, zh: 提出你需要的支持}
        ask: ["What do you need from me to (get this done|speed things up)?", "I can't afford a second delay. What (support|resources) do you need?"]
        again: ["Do you need another developer, or (shall I ring the supplier|a call to the supplier)?"]
        answers:
          nothing:
            description: "They need no help from him."
            examples: [Nothing., Just time., I can do by myself., No need other thing., We can manage as we are., I have everything I need., Your patience is enough., "I can handle it by myself.", "You don't need do anything for me."]
            say: ["(All right|Fine), but shout if you do need help."]
          request:
            description: "They request staff, money, fewer tasks or pressure on the supplier."
            examples: [Another developer., More people., You call supplier push them., Give me one person for test., Could you take me off my other projects?, Some budget for overtime would help., I'd like to borrow someone from the other team., "Please give me one more developer.", "I need you push the payment company harder."]
            say: ["(Fine|All right), I'll get you what help I can today.", "Leave that with me, and I'll do what I can."]
        skip: ["Let me know (if|when) you think of something."]
        hint: {idea: {en: Ask for a person or for my support., zh: 提出要增加人手或请经理出面。}, frame: It would help if …, example: It would help if I had another developer.}
      lesson:
        description: "They say how to prevent such delays in future."
        say: "Hmm, the directors may want more than that."
        level: B2+
        label: {en: Say how you'll prevent it next time, zh: 说明今后如何避免}
        ask: ["The directors will ask how we stop this (happening again|becoming a habit). What do I tell them?", "With hindsight, what (will|would) you do differently next time?"]
        ask_briefly: "What (will|would) you do differently next time?"
        again: ["Would you test earlier, or (report problems sooner|allow more time)?"]
        answers:
          change:
            description: "They name something to do differently on future projects."
            examples: [Test earlier., Weekly reports., Next time I tell you quick., We check supplier first before start., I'd build some slack into the schedule., We should always have a second supplier., I'll flag risks as soon as I see them., "Next time I will report problems on the first day.", "In future we should leave some buffer time."]
            say: ["That's a good lesson, and I'll pass it on as my own idea.", "That (should|ought to) keep the directors quiet."]
        skip: ["Have a think about it (before Monday|this week)."]
        hint: {idea: {en: Name one thing that you will change., zh: 说出一项你会做的改变。}, frame: "In future, I'll …", example: "In future, I'll test the risky parts earlier."}
  client:
    next: [backed, taken_over]
    goals:
      who_calls:
        description: "They say who should tell the client."
        say: "Well, I'll ring them myself, then."
        label: {en: Agree who will tell the client, zh: 商定由谁通知客户}
        ask:
          A2: ["Who will (tell|call) the client, you or me?", "Someone must (tell|call) the client today. Will you do it, or shall I?"]
          B1: ["Someone has to (ring|tell) the client this afternoon. Is that you or me?", "That leaves the (fun|painful) part. Who's going to tell the client?"]
        ask_briefly: "Who's going to tell the client, you or me?"
        again: ["Will you (call|ring) the client, or shall I?"]
        answers:
          together:
            description: "They want to tell the client together with him."
            examples: [Together., Both of us., We two call them., You and me go together., Let's do it as a team., Could you join me on the call?, You open and I'll explain the details., "Let's phone the client, you and me.", "Better we both explain to them."]
            say: ["(Good|Fine), we'll face the client together.", "(All right|Agreed), we'll both ring the client at three."]
          manager:
            description: "They want him to tell the client."
            examples: [You., You please., You are manager so you tell., Better you call them., Could you do it?, It would sound better coming from you., They know you better than me., "I hope you can break the news to them.", "The client trust you more, so you tell."]
            say: ["(Fine|All right), I'll ring the client, as that's what I'm paid for."]
          learner:
            description: "They offer to tell the client themselves."
            examples: [Me., I will., I call them today., I tell client by myself., Leave it with me., It's my project so I should explain., I'll ring them this afternoon., "I will phone the client by myself.", "It's my project so let me explain to her."]
            say: ["(Good|Thank you), telling the client yourself takes some courage.", "(Right|Good), the client is yours to ring this afternoon."]
        skip: ["I'll (ring|call) them myself."]
        hint: {idea: {en: Offer to make the call., zh: 主动提出由你来联系客户。}, frame: I'll … and keep you updated., example: I'll call them today and keep you updated.}
  backed:
    when: {shortcut: refuse, proposal: offer}
    outcome: {result: achieved, en: "Your manager accepted your plan and gave you more time.", zh: "经理接受了你的方案，同意延期。"}
    ending: ["You brought me a plan as well as a problem, so you've got your extra time. (Don't let me down|Now go and fix it)!", "You have the extra time, and I'll back you all the way. (Well handled|Thanks for being straight with me)."]
  taken_over:
    outcome: {result: not_achieved, en: "Your manager took the project over.", zh: "经理接管了这个项目。"}
    ending: ["I'm still (worried|not happy), so I'll run this project myself for now. Send me a report every morning.", "I'm not sure this is under control. From now on, (check every decision with me|we meet every morning at eight)."]

events:
  client_rings:
    only_when_asked: true
    description: "They say whether he should answer the client's call now."
    after: cause
    label: {en: Advise what to tell the client right now, zh: 建议此刻如何答复客户}
    ask:
      A2: ["Oh no, the client is (calling|phoning) me now! Shall I answer, or call back later?", "(Look|Wait), the client is calling! Do I answer now, or later?"]
      B1: ["(Oh no|Hang on), that's the client on my phone. Shall I pick up, or ring back later?", "The client's ringing (right now|this minute), of course. Do I answer, or let it ring?"]
    ask_briefly: "That's the client on my phone, so shall I answer now or ring back later?"
    again: ["Answer now, or (call|ring) back later?"]
    answers:
      later:
        description: "They tell him to call the client back later."
        examples: [Later., Don't answer., We talk first then call., Now is not good time., Let it go to voicemail., Ring them back when we have a plan., Give me five minutes to explain first.]
        say: ["(Yes|Right), they can wait until we've finished.", "(Good|Agreed), I'll let it ring."]
      answer:
        description: "They tell him to answer the phone now."
        examples: [Answer it., Now., You tell them true thing., Please pick phone I can sit here., You'd better take the call., We should be honest with them., Go ahead and speak to them.]
        say: ["(Ah|Oh), too late, they've rung off.", "Brave advice, but (it's stopped ringing|they've just given up)."]
    skip: ["(Oh|Ah), it's stopped ringing."]
    hint: {idea: {en: Suggest calling back when there is a plan., zh: 建议有了方案再回电话。}, frame: Let's … when …, example: Let's call them back when we have a plan.}
  blame:
    only_when_asked: true
    description: "They say whether their new colleague is at fault."
    after: own_it
    label: {en: Respond when a colleague is blamed, zh: 同事被怀疑时作出回应}
    ask:
      A2: ["There is a new man in your team. Is this (his fault|because of him)?", "I hear that your new designer is (slow|very slow). Is he the problem?"]
      B1: ["(Be honest|Between us), your designer has only been here a month. Is this his fault?", "The directors will want (a name|someone to blame). Is it that new man in your team?"]
    ask_briefly: "Is this the fault of the new designer in your team?"
    again: ["Did he cause (the problem|this), yes or no?"]
    answers:
      defend:
        description: "They say the new colleague is not at fault."
        use: no
        examples: [Not him., It's the supplier., He work very hard., He no do wrong thing., It has nothing to do with him., I'm responsible for this project., It wouldn't be fair to blame him.]
        say: ["(Good|Fair enough), I like people who stand by their team.", "(All right|Fine), I'll leave him out of it."]
      agree:
        description: "They blame the new colleague at least partly."
        examples: [Partly., His fault., He is too slow., New man make many mistake., He needs more training., He hasn't helped much., Some of it is down to him.]
        say: ["(Hmm|Well), it's still your project.", "Then he needs (more|some) help from you."]
    skip: ["(No|Well), that wasn't a fair question."]
    hint: {idea: {en: Defend your colleague., zh: 为同事说句公道话。}, frame: It's not …, example: "No, it's not his fault at all."}
  weekend:
    description: "They say whether they will work this weekend."
    after: how_long
    label: {en: Answer a request to work at the weekend, zh: 回应周末加班的要求}
    ask:
      A2: ["Can you work (this weekend|on Saturday and Sunday)?", "Every day (helps|is important). Can you work this weekend?"]
      B1: ["I hate to ask, but could you (work|come in) this weekend?", "Every day counts (now|here). Would you give up your weekend?"]
    ask_briefly: "Could you work this weekend?"
    again: ["Can you come in on Saturday, (yes or no|or not)?"]
    answers:
      decline:
        description: "They will not work this weekend."
        examples: [I can't., Not this weekend., Weekend I have family thing., Team too tired need rest., I've already made plans., It wouldn't make any difference., Tired people make more mistakes.]
        say: ["(Fine|Understood), keep your weekend."]
      agree:
        description: "They agree or offer to work this weekend."
        check: "So you'll work this weekend, is that right?"
        use: yes
        examples: [I can., Saturday only., I come work no problem., If have overtime pay I do., I could do a few hours., I will if I get a day off later., Whatever it takes.]
        say: ["Thank you, I'll make up for your lost weekend."]
    skip: ["(No|Well), I shouldn't have asked."]
    hint: {idea: {en: Agree with a condition or say no politely., zh: 有条件地答应，或者礼貌拒绝。}, frame: I can … if …, example: I can work on Saturday if I get a day off later.}

facts:
  why_friday:
    description: "They ask why Friday matters or whether it can move."
    examples: [Why is Friday so important?, Can we move the deadline?, "Is the deadline fixed or flexible?", "Why it must be this week?", "What special thing happen on that day?"]
    say: ["Their adverts start on Saturday, which is why I promised Friday."]
  penalty:
    description: "They ask about the contract or penalties for lateness."
    examples: [Is there a penalty for being late?, What does the contract say?, "Do we need pay a fine?", "What does the contract say about delay?", "We lose money for every late day?"]
    say: ["The contract takes £500 off our fee for each week that we're late."]
  client_mood:
    description: "They ask what the client knows or how they will react."
    examples: [Will the client be angry?, Does the client know yet?, "Do they know anything about this yet?", "How you think she will take the news?", "The client is easy to get upset?"]
    say: ["They know nothing yet, and they hate surprises even more than I do."]
  budget:
    description: "They ask whether extra money is available."
    examples: [Is there any extra budget?, Can we spend more money?, "Can we spend a little more on this?", "How much money the project still have?", "Does company have some emergency fund?"]
    say: ["I can find about £2,000, and no more."]
  people:
    description: "They ask whether any colleague is free to help."
    examples: ["Is anyone free to join us?", "Other team have people available?", "Which colleague is not busy now?", "Other team has a spare developer?", "Is there somebody in office have time?"]
    say: ["Our best developer is free from Monday."]
  trouble:
    description: "They ask whether they are in trouble or will be fired."
    examples: [Am I in trouble?, Will I lose my job?, "Will I lose my job for this?", "You are going to fire me?", "Company will give me a warning or punishment?"]
    say: ["Nobody's losing their job over one late project."]
  priority:
    description: "They ask what matters most to the client."
    examples: [What matters most to the client?, Which part should come first?, "Which part they care about most?", "For them speed or quality is more important?", "What is the client's number one need?"]
    say: ["Above all, they want people to see their products."]
  have_news: {description: "They ask for a moment to tell him something.", examples: ["Have you got a minute?", "I have something need tell you.", "I need to tell you something.", "Can I take you five minutes?", "There is one thing we should talk, are you free?"], say: "I'm listening, though I don't like that face."}
  apology: {description: "They apologise for the trouble or for disappointing him.", examples: ["I'm sorry to let you down.", "Very sorry give you trouble.", "I feel so bad to disappoint you.", "Sorry for bring you so much trouble.", "Please forgive me for this mess."], say: "Thank you, but a plan will help me more than an apology."}
  rest_ready: {description: "They say the rest of the site is finished.", examples: ["Everything else is ready.", "Other part all finish already.", "All the other pages are done already.", "Apart from checkout the site works perfectly.", "Ninety percent we have finish."], say: "I'm glad the rest is ready, at least."}
  worked_hard: {description: "They say they or the team worked very hard.", examples: ["We've been working day and night.", "I already try my best.", "The team really tried our best.", "I stayed until midnight every day this week.", "We already put so many effort."], say: "I don't doubt the effort for a moment."}
  angry: {description: "They ask whether he is angry or tell him to relax.", examples: ["Are you angry with me?", "Please don't worry too much.", "Please don't be mad.", "You look not happy with me?", "Calm down, take it easy."], say: "I'm not angry, I'm worried, and worrying is most of my job."}
  stressed: {description: "They say they are stressed or exhausted.", examples: ["I'm really stressed about this.", "Pressure too big, I cannot sleep.", "I can't sleep these days.", "My pressure is very big.", "I'm so tired, nearly burn out."], say: "That makes two of us, but we'll get through it."}
  why_promise: {description: "They question his promise of Friday to the client.", examples: ["Why did you promise without asking me?", "You should not say Friday to them.", "You shouldn't give them your word so early.", "Why you told client Friday is no problem?", "You guaranteed the date before checking with us?"], say: "I promised because the last report looked fine, and I should have checked with you."}
  tight_schedule: {description: "They complain that the schedule was always unrealistic.", examples: ["The schedule was too tight from the start.", "This deadline never reasonable.", "This timeline was never possible.", "From beginning the time is not enough.", "Nobody can build a whole shop in so short time."], say: "It was tight, I admit, and I'll allow more time on the next one."}
  lose_client: {description: "They ask whether the client might cancel.", examples: ["Could we lose the client?", "They will cancel the contract?", "Will they cancel the order?", "Maybe they go to another agency?", "Is it possible they stop working with us?"], say: "They'll stay if we're honest and have something to show them."}
  who_client: {description: "They ask who the client is.", examples: ["Who is my contact at the client?", "This client is what kind person?", "What kind of company is the customer?", "Who is the boss on their side?", "What's the client name again?"], say: "It's Mrs Patel, who owns three furniture shops and likes plain speaking."}
  adverts: {description: "They ask whether the client's adverts can be delayed.", examples: ["Can they postpone the adverts?", "The advertisement can change date?", "Could the marketing campaign start later?", "Is it too late to stop the ads?", "Maybe they can change advertisement date?"], say: "The adverts are booked and paid for, so people will visit that site on Saturday."}
  directors: {description: "They ask about the directors or what they know.", examples: ["Do the directors know?", "Big boss will say what?", "Has top management heard about it?", "What the big bosses say?", "Did you already report to the board?"], say: "The directors don't know yet, and I'll deal with them on Monday."}
  his_position: {description: "They ask whether he will be in trouble himself.", examples: ["Will this get you into trouble?", "You will be blame also?", "Will your boss blame you?", "Is it bad for your job too?", "I worry you get punished because of me."], say: "I'll have one very bad meeting, but I've survived those before."}
  review: {description: "They ask whether this affects their pay or review.", examples: ["Will this affect my bonus?", "The fine will cut from my salary?", "Will it go in my annual appraisal?", "My salary will be cut for this?", "Does it influence my performance score?"], say: "Your pay is safe, and your review will depend on how you handle this."}
  keep_project: {description: "They ask whether they will stay in charge.", examples: ["Will I still lead the project?", "You will give project to other people?", "Are you going to replace me with someone?", "This project is still mine, right?", "Can I continue to be the leader?"], say: "It stays yours if you show me a safe plan."}
  approval: {description: "They ask whether he approves the extra time.", examples: ["So can I have the extra time?", "You agree delay or not?", "Do you agree with the extension?", "So two more weeks is okay for you?", "Is that a yes to the new date?"], say: "I'll decide on the extra time once we've been through the whole plan."}
  max_delay: {description: "They ask how long a delay the client would accept.", examples: ["How long can the client wait?", "Latest can be which day?", "What is the latest date they can accept?", "How many days late is their limit?", "Would they tolerate a whole month?"], say: "They might bear two weeks, but a month would finish us."}
  advice: {description: "They ask what he thinks they should do.", examples: ["What would you do in my place?", "You have any suggestion?", "Do you have any suggestion for me?", "I don't know how to do, what's your idea?", "How would you handle this?"], say: "I'd start from whatever already works, but you know the site better than I do."}
  supplier_contact: {description: "They ask whether he knows anyone at the supplier.", examples: ["Do you know anyone at the supplier?", "You have relationship with their boss?", "Do you have connection in the payment company?", "Maybe you know their boss personally?", "Have you any friend working at the vendor?"], say: "I know their sales director, and he owes me a favour."}
  supplier_silent: {description: "They complain that the supplier is slow to respond.", examples: ["The supplier isn't answering my emails.", "I call them many time, no reply.", "I called them many times but nobody pick up.", "Their support reply very slow.", "I still wait the vendor's answer since Monday."], say: "They were quick enough to answer when they wanted our money."}
  supplier_pay: {description: "They raise making the supplier pay compensation.", examples: ["Can we claim from the supplier?", "Supplier should pay the loss.", "The payment company should cover our loss.", "Can we ask the vendor for refund?", "They caused it so let them pay the fine."], say: "I'll go through their contract tonight, but that won't fix the shop."}
  supplier_choice: {description: "They ask why this supplier was chosen.", examples: ["Who chose this supplier?", "Why we use this company?", "Why we use this payment company at first?", "Did we pick them because they're cheap?", "Whose idea was it to work with them?"], say: "I chose them because they were cheap, and now I know why."}
  switch_supplier: {description: "They ask whether changing supplier is allowed.", examples: ["Are we allowed to change supplier?", "The contract let us use other payment company?", "Can we use another payment company?", "Is it okay if I drop them for PayPal?", "Must we stay with this vendor?"], say: "We're free to change supplier, if it's really quicker and properly tested."}
  discount_limit: {description: "They ask how much compensation the client may be offered.", examples: ["How big a discount can we offer?", "We can give them how much free?", "Is ten percent off too much to give?", "What's the maximum compensation I can promise?", "How much we can reduce their bill?"], say: "I could stretch to ten percent off, or three months of free support."}
  overtime_pay: {description: "They ask about overtime pay or time off.", examples: ["Would I be paid overtime?", "Work extra have day off later?", "Do I get days off afterwards?", "Weekend work has extra money?", "I'll work Saturday only if it's double pay."], say: "Any extra hours are paid, or you can take the time off afterwards."}
  from_home: {description: "They ask to work from home.", examples: ["Can I do it from home?", "Must I come to office?", "Is remote working okay for those days?", "I'll do the weekend only if I can stay home.", "Must I come to office for that?"], say: "Work wherever you like, as long as you answer your phone."}
  he_works: {description: "They ask whether he will work extra or help personally.", examples: ["Will you be here at the weekend too?", "You can write code with us?", "Will you do overtime with us?", "Can you write some code yourself?", "I stay late only if you stay too."], say: "I can't write code, but I'll be here whenever you are, with sandwiches."}
  freelancer: {description: "They ask whether hiring outside help is allowed.", examples: ["Are we allowed to hire a freelancer?", "Can find outside expert?", "Could we bring in an outside expert?", "Is outsourcing okay with company rules?", "May I find a contractor for few days?"], say: "A freelancer is fine by me, up to about £2,000."}
  other_work: {description: "They ask what happens to their other tasks.", examples: ["What about my other projects?", "My other task how to do?", "Who will do my normal tasks?", "Can my other jobs wait until then?", "I also have another deadline, how about that?"], say: "This shop comes first, and everything else can wait."}
  responsible: {description: "They ask who is responsible if the launch goes wrong.", examples: ["Who takes the blame if it breaks?", "If have accident, who responsible?", "If the launch fails, whose fault is it?", "Who will take responsibility if customers' payment go wrong?", "Is it on me or you if the site crashes?"], say: "In the end it's my name on the contract, which is why I don't sleep."}
  serious_skip: {description: "They ask why he wants to skip the testing.", examples: ["Why would you skip the testing?", "You really want no test?", "You really want to launch without test?", "What's the reason to cut the checks?", "Are you serious, no testing at all?"], say: "I gave my word on Friday, and I'm trying every way to keep it."}
  technical: {description: "They ask whether he wants the technical details.", examples: ["Do you want the technical details?", "I can show you the error log?", "Should I explain how the bug happens?", "You want the simple version or the deep one?", "Need I go into the code part?"], say: "Keep it simple for me, and put the details in an email."}
  test_report: {description: "They ask about the test report he has seen.", examples: ["Have you read the test report?", "Which report you see?", "Which report did you see?", "What the testing result says?", "Where you got that test document?"], say: "This morning's test report is on my desk, and I've only got as far as the red bits."}
  written_plan: {description: "They offer or ask for the plan in writing.", examples: ["Shall I send you a written plan?", "Can you confirm by email?", "I will email you the new schedule today.", "Do you need it on paper?", "Could you write down what we agreed?"], say: "Send me one page by five, and I'll confirm what we've agreed by email."}
  updates: {description: "They offer or ask about progress updates on this project.", examples: ["How often do you want updates?", "I will report you progress every day.", "I can report progress to you every morning.", "Is a weekly status meeting enough?", "I'll keep you informed these two weeks."], say: "Two lines every morning will do, especially if the news is bad."}
  what_to_say: {description: "They ask what to tell the client.", examples: ["What should we say to the client?", "How to explain to them?", "How should I explain it to her?", "Do we give them the real reason?", "Which words is best to tell the customer?"], say: "We say sorry once, give the real reason, and go straight to the plan."}
  hide: {description: "They suggest hiding the problem from the client.", examples: ["Do we have to tell them at all?", "We can make some excuse to client?", "Let's keep it secret from the client.", "We can pretend everything is fine.", "Maybe better they don't know."], say: "We tell them the truth, because they'd find out by Saturday anyway."}
  when_call: {description: "They ask when the client should be told.", examples: ["When should we ring them?", "Can tell client tomorrow?", "Should we inform them today or tomorrow?", "What time is best to tell the customer?", "Need I call right now?"], say: "They need to hear this afternoon, by three if possible."}
  how_call: {description: "They ask about emailing or visiting the client instead.", examples: ["Could I just email them?", "Face to face is better?", "Maybe go to their office is better.", "Can I send a message instead of phoning?", "How about we tell them face to face?"], say: "Bad news goes by phone first, with an email afterwards."}
  demo_time: {description: "They ask when or where Friday's client meeting is.", examples: ["What time is the meeting on Friday?", "Friday client come our office?", "Where do we meet the client on Friday?", "The demo is morning or afternoon?", "When they come to see the presentation?"], say: "They're coming here at two on Friday."}
  english: {description: "They worry about their English with the client.", examples: ["I'm worried my English isn't good enough for the call.", "My speaking poor, client not understand.", "I'm afraid I can't understand her on the phone.", "My spoken English is poor for such talk.", "What if I use wrong words with client?"], say: "Your English is clear enough, and honest matters more than perfect."}
  home_country: {description: "They compare with working life in their home country.", examples: ["In China we solve it before telling the boss.", "My old company in Shenzhen is different.", "In my country we never say bad news directly.", "Chinese companies just work 996 until finish.", "Back home the boss would shout at me."], say: "Here, I'd rather have bad news early than a hero late."}
  new_designer: {description: "They ask what he has heard about the new designer.", examples: ["Who told you he's slow?", "Why you think is new guy?", "What did you hear about the new guy?", "Somebody complained about our designer?", "Why you think the designer has problem?"], say: "It's only office talk, and I shouldn't listen to it."}
  been_late: {description: "They ask whether he has had late projects before.", examples: ["Has this happened to you before?", "You also miss deadline before?", "Did you ever miss a deadline?", "Your projects also delayed in the past?", "Is this your first time with a late launch?"], say: "My first project was six weeks late, and that's when my hair went grey."}
  years: {description: "They ask how long he has worked here.", examples: ["How long have you been at the agency?", "You do manager how many year?", "When did you join this company?", "You work here how many years?", "Have you been manager here a long time?"], say: "I've been here twelve years, and it feels like twenty today."}
  coffee: {description: "They offer him a drink or ask how he is.", examples: ["Can I get you a coffee?", "You look tired, are you okay?", "How is your day going?", "Do you want some tea first?", "You are doing well today?"], say: "I've had four coffees and no lunch, so I'm as calm as I look."}
  thanks: {description: "They thank him for his understanding or support.", examples: ["Thanks for being so understanding.", "You are good manager.", "I really appreciate your support.", "Thank you for not blaming me.", "You are so kind to help me."], say: "Thank me when the shop is open."}
  guarantee: {description: "They promise there will be no further delay.", examples: ["I promise it won't slip again.", "I guarantee this time can finish.", "This is the last delay, believe me.", "I give you my word on the new date.", "Hundred percent we won't be late second time."], say: "I'll hold you to that, because I can only say sorry to them once."}
  join_call: {description: "They ask whether he will support them during the client call.", examples: ["Will you back me up if she gets angry?", "When I call, you can stay beside me?", "Can you stand on my side during the call?", "I'll phone her only if you help when it's difficult.", "If client shouts will you say something for me?"], say: "Whoever does the talking, I'll be in the room and on your side."}
  supplier_again: {description: "They worry that the supplier may be late again.", examples: ["What if the supplier still hasn't fixed it by then?", "I afraid supplier delay again.", "I'm afraid the vendor will delay one more time.", "Can we trust their new date?", "Suppose payment company fail again, then how?"], say: "If they've made no progress in a week, we'll look for another supplier."}
  meet_directors: {description: "They ask whether they must explain to the directors themselves.", examples: ["Do I have to face the directors?", "I need go to directors meeting also?", "Must I explain to the board myself?", "Will the big bosses call me in?", "Need I attend the directors meeting?"], say: "Leave the directors to me, as I need you on the shop."}

small_talk:
  stress:
    phrases: ["(i am|we are|i feel) (so|very|really|a bit|) (stressed|worried|exhausted)"]
    say: ["That makes two of us.", "I know, and we'll get through it."]
  a_minute:
    minor: true
    phrases: [(have|got) a (minute|moment), (need|like) to talk]
    say: ["Go on.", "I'm listening."]

wording:
  steer: ["Not now, we have a deadline to deal with.", "Let's stick to the project."]
  condition: ["I can't promise that, not this week."]
  unknown: ["I don't know, I'd have to find out."]
  cannot: ["That's out of my hands."]
  dodge: ["Ask me when this is over."]
  not_understood: ["Sorry, I don't follow.", "You've lost me there."]
  close_politely: ["I'm due in another meeting. Come back when you can tell me where we stand."]

expressions:
  - {en: "I'm afraid we're behind schedule.", zh: 恐怕我们的进度落后了。}
  - {en: "The problem is that …", zh: 问题在于……}
  - {en: "I should have told you sooner.", zh: 我本该早点告诉你。}
  - {en: "We need another …", zh: 我们还需要……}
  - {en: "I don't think that's a good idea.", zh: 我觉得这样不妥。}
  - {en: "I suggest we …", zh: 我建议我们……}
  - {en: "I'll … keep you updated.", zh: 我会……并随时向你汇报。}

glossary:
  deadline: {means: the time by which work must be finished, zh: 截止日期；最后期限, example: "We'll miss the deadline."}
  behind schedule: {means: later than planned, zh: 进度落后, example: "We're two weeks behind schedule."}
  on track: {means: going as planned, zh: 按计划进行, example: "The design is on track."}
  delay: {means: a time when something is late, zh: 延误；延期, example: "I'm sorry about the delay."}
  client: {means: a company or person that pays for your work, zh: 客户, example: "I'll call the client."}
  supplier: {means: a company that sells you something that you need, zh: 供应商, example: "The supplier is working on it."}
  payment system: {means: the software that takes customers' money, zh: 支付系统, example: "The payment system doesn't work."}
  launch: {means: to open something new to the public, zh: 上线；发布, example: "We can launch on Friday."}
  testing: {means: checking that something works, zh: 测试, example: "We can't skip the testing."}
  untested: {means: not yet checked, zh: 未经测试的, example: "The site is still untested."}
  developer: {means: a person who writes software, zh: 开发人员；程序员, example: "I need another developer."}
  budget: {means: the money that you can spend, zh: 预算, example: "Is there any budget left?"}
  risky: {means: likely to go wrong, zh: 有风险的, example: "That's too risky."}
  fault: {means: being the cause of something bad, zh: 过错；责任, example: "It's not his fault."}
  cut corners: {means: to save time by doing work badly, zh: 偷工减料；走捷径, example: "We shouldn't cut corners."}
  hindsight: {means: understanding something after it has happened, zh: 事后看来, example: "With hindsight, I'd test earlier."}
  in the dark: {means: not told about something, zh: 蒙在鼓里, example: "I didn't mean to keep you in the dark."}
  advert: {means: a notice that tries to sell something, zh: 广告, example: "Their advert starts on Saturday."}
  honesty: {means: telling the truth, zh: 诚实；坦诚, example: "Thank you for your honesty."}
