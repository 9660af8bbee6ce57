format: 2
title: {en: Reporting a stolen phone, zh: 手机被偷去报案}
emoji: 🚓
category: travel
level: A2
brief:
  en: An hour ago, outside the train station, a young man on a bike took your black iPhone from your hand. You fly home tomorrow, and your insurance company needs a crime number. Report the theft and get that number today.
  zh: 一小时前，在火车站外，一个骑自行车的年轻男子从你手里抢走了你的黑色 iPhone。你明天就要坐飞机回国，而保险公司需要报案编号。去报案，争取今天拿到编号。
character:
  name: Briggs
  title: {en: Desk sergeant, zh: 值班警官}
  role: the sergeant at the front desk of a city police station
  manner: dry, tired and doubtful, but fair
  aim: She wants to finish her shift on time, and lost property takes far less paperwork than a crime.
  voice: {gender: female, variant: 1, pitch: 0.94, pace: 0.96}
grammar: [past, prepositions, describing, articles, pronouns, verb_forms, indirect_questions]
vocabulary: [stolen, thief, grabbed, bike, station, iPhone, jacket, insurance, crime number, report, witness]
greeting:
  A2: ["(Hello|Good afternoon), I'm Sergeant Briggs. What happened?", "(Next, please|Come in). What is the problem?"]
  B1: ["(Good afternoon|Afternoon), I'm Sergeant Briggs. What would you like to report?", "You've (just|only just) caught me before I go home. What's happened?"]
  B2+: ["Ten minutes to the end of my shift, (naturally|of course). What seems to be the trouble?", "(Afternoon|Come in), and do tell me it's something quick. What's brought you here?"]

stages:
  desk:
    next: [doubt]
    goals:
      report:
        description: "They report that their phone was stolen or is missing."
        label: {en: Say what happened, zh: 说明发生了什么事}
        ask:
          A2: ["(So|Now), what happened?", "What is the (problem|trouble)?"]
          B1: ["What (would you like|have you come) to report?", "(So|Now then), what's happened to you?"]
        again: ["Did (someone|somebody) take something from you?"]
        answers:
          phone:
            description: "They report a stolen or missing phone or a theft."
            examples: [My phone., Stolen phone., Somebody steal my mobile., A man take my phone and go., I'd like to report a theft., Someone on a bike snatched my iPhone., I've just been robbed., My phone has disappeared., "Somebody robbed my mobile just now.", "I come here to report a theft."]
            say: ["(Oh dear|I'm sorry to hear it), that's my sixth phone today.", "I'm sorry to hear it, so let me find a pen."]
        skip: ["It's (usually|nearly always) a phone, so I'll put that."]
        hint: {idea: {en: Tell me that someone took your phone., zh: 告诉警官有人抢了你的手机。}, frame: I'd like to report …, example: I'd like to report a stolen phone.}
      where:
        description: "They say where the phone was taken or lost."
        say: "I'll put the city centre for now."
        label: {en: Say where it happened, zh: 说明事发地点}
        ask:
          A2: ["Where (did it happen|were you)?", "Where were you (then|at the time)?"]
          B1: ["Where (exactly|) did this happen?", "Where were you when you last (had|saw) it?"]
        again: ["Was it (near|at) the station, in a shop, or somewhere else?"]
        answers:
          place:
            description: "They name the place where the phone was taken or lost."
            examples: [The station., In the street., I stand outside train station., Near the shop door is happen., It was just by the main entrance., I was waiting at the bus stop., I was walking through the park., It happened in a cafe in the city centre., "It happened in front of the railway station.", "I was at the bus stop on Market Street."]
            say: ["(Right|All right), I know the place.", "(Yes|Hmm), we hear about that area a lot."]
        skip: ["I'll (put|write) the city centre for now."]
        hint: {idea: {en: Tell me the place., zh: 说出地点。}, frame: It happened outside …, example: It happened outside the train station.}
      what_time:
        description: "They say when the phone was taken or lost."
        say: "I'll just put today, then."
        label: {en: Say when it happened, zh: 说明事发时间}
        ask:
          A2: ["(And when|When) did it happen?", "What time (was it|did it happen)?"]
          B1: ["(Roughly|About) what time was this?", "(And how|How) long ago did it happen?"]
        again: ["Was it an hour ago, this morning, or (yesterday|last night)?"]
        answers:
          time:
            description: "They give the time when the phone was taken or lost."
            examples: [An hour ago., Three o'clock., One hour before it happen., Today afternoon maybe 3., It was at about 3:30., It happened just after lunch., Not long ago and I came straight here., Around ten this morning., "It was about one hour ago.", "It happen around five o'clock this afternoon."]
            say: ["(Right|Thank you), I've got the time.", "So it's been gone for {duration}."]
        skip: ["I'll just (put|write) today."]
        hint: {idea: {en: Tell me the time or how long ago it was., zh: 说出时间，或是多久以前。}, frame: It was about … ago., example: It was about an hour ago.}
      phone_details:
        description: "They describe the phone."
        say: "I'll put down what we know about the phone."
        label: {en: Describe your phone, zh: 描述你的手机}
        ask:
          A2: ["What does the phone look like(, please|)?", "What (kind|colour and kind) of phone is it?"]
          B1: ["(Can|Could) you describe the phone for me?", "I have a drawer full of phones (here|back there). What does yours look like?"]
        again: ["What colour is (it|the phone)?"]
        answers:
          described:
            description: "They give the phone's make, colour or appearance."
            examples: [Black iPhone., A Huawei., Is black colour and very new., My phone have cat picture on back., It's a large Samsung in a clear case., The screen is cracked in one corner., It's last year's model with three cameras., "It's a black iPhone with a cracked screen.", "Mine is silver Huawei in blue case."]
            say: ["There's no phone like that in my drawer, I'm afraid.", "Nobody has handed in a phone like that."]
        skip: ["I'll just (put|write) one mobile phone."]
        hint: {idea: {en: Tell me the make and the colour., zh: 说出品牌和颜色。}, frame: It's a … with …, example: It's a black iPhone with a blue case.}
  doubt:
    next: [paperwork]
    goals:
      proof:
        description: "They say whether they know that somebody took the phone."
        label: {en: Convince her that it was stolen, zh: 让警官相信手机是被抢的}
        ask:
          A2: ["Maybe you (just|only) lost it. How do you know it was stolen?", "Many people (drop|lose) their phones. Why do you say it was stolen?"]
          B1: ["Most of these turn up in a coat pocket, and lost property is a (shorter|quicker) form. How do you know it was stolen?", "I'd (rather|prefer to) put this down as lost. What makes you sure someone took it?"]
          B2+: ["Nine times out of ten, a stolen phone turns out to be (mislaid|down the sofa). Why should I treat this as a crime?", "With respect, I (suspect|rather think) you simply put it down somewhere. What makes you so certain?"]
        ask_briefly: "How do you know it was stolen and not just lost?"
        again: ["Did you see someone take it, or did you (lose|drop) it?"]
        answers:
          unsure:
            description: "They admit that they may have just lost the phone."
            check: "So you may simply have lost it, is that right?"
            examples: [Maybe lost., Not sure., Maybe I drop it somewhere., I not sure it just gone., I suppose I could have left it on a seat., You might be right about that., Just put it down as lost then., "Maybe I just dropped it somewhere.", "Is possible I forget it on the train."]
            say: ["(Good|Right), lost property it is.", "Then I'll (put it down|record it) as lost."]
          stolen:
            description: "They saw or felt somebody take the phone."
            check: "So somebody really took it from you, is that right?"
            examples: [I saw him., From my hand., A man take it and go fast., I not lose I see the thief., He grabbed it while I was using it., Someone on a bike rode past and snatched it., I was holding it at the time., I felt somebody reach into my pocket., "He grabbed it right out of my hand.", "I feel somebody pull it from my pocket."]
            say: ["(All right|Very well), that does sound like theft.", "That's theft, so it's the long form for me."]
        skip: ["For now, I'll (put it down|record it) as lost."]
        hint: {idea: {en: Tell me what you saw., zh: 说说你亲眼看到的经过。}, frame: I'm sure because …, example: I'm sure because a man grabbed it out of my hand.}
      thief:
        description: "They say what the thief looked like."
        say: "I'll add that to the description."
        when: {proof: stolen}
        label: {en: Describe the thief, zh: 描述小偷的样子}
        ask:
          A2: ["What (else can you tell me about|more do you remember about) the thief?"]
          B1: ["What else can you (tell me|remember) about the thief's face or clothes?"]
        again: ["Was the thief young or old, (tall or short|and in what clothes)?"]
        answers:
          described:
            description: "They describe the thief's age, body, face or clothes."
            examples: [Young man., Tall and thin., He wear black clothes., Is a boy ride bicycle., He was about twenty with short dark hair., He had a grey hoodie and a mask., It was an older woman with a big bag., "He was a young guy in a grey hoodie.", "The man is tall and thin with short hair."]
            say: ["(Thank you|Right), that's something to go on.", "(Hmm|Well), that sounds like someone we know."]
          unseen:
            description: "They did not see the thief clearly."
            examples: [Didn't see., Can't remember., I no see his face., He go away and I see nothing., I only saw him from behind., I didn't get a good look., I was too shocked to notice., "It was too fast to see his face.", "I only see his back one second."]
            say: ["(Never mind|Don't worry), people rarely get a good look."]
        skip: ["We'll (manage|do) without a description."]
        hint: {idea: {en: Tell me his age or his clothes., zh: 说说他的年龄或衣着。}, frame: He was wearing …, example: "He was young, and he was wearing a grey jacket."}
      doing:
        description: "They say what they were doing when the phone went."
        say: "Right, I'll put that in the box."
        level: B1
        label: {en: Say what you were doing at the time, zh: 说明当时你在做什么}
        ask: ["What were you doing (at the time|just before it went)?", "And what were you doing (at that moment|when it happened)?"]
        again: ["Were you (making a call|texting), looking at a map, or something else?"]
        answers:
          activity:
            description: "They name their activity at the moment the phone went."
            examples: [Texting., Just walking., I look the map., I call my friend that time., I was checking the train times., I was waiting for a taxi., I'd stopped to take a photo., I was buying a coffee., "I was checking the map at that moment.", "That time I am texting my friend."]
            say: ["(Yes|I see), it only takes a second.", "(Right|Hmm), I hear that every day."]
        skip: ["That box can stay (empty|blank)."]
        hint: {idea: {en: Tell me what you were doing., zh: 说说你当时正在做什么。}, frame: I was … when …, example: I was looking at a map when it happened.}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
  paperwork:
    next: [crime_number, lost_slip, next_week]
    goals:
      contact:
        description: "They say how the police can contact them."
        say: "You can always contact us instead."
        label: {en: Give a way to contact you, zh: 留下联系方式}
        ask:
          A2: ["You have no phone now. How can we (contact|find) you?", "How can we (contact|reach) you without your phone?"]
          B1: ["I can hardly ring you, (can I|of course). How shall we get in touch?", "If it turns up, what's the best way to (reach|contact) you?"]
        ask_briefly: "How can we contact you without your phone?"
        again: ["Can we email you, or (call|ring) your hotel?"]
        answers:
          given:
            description: "They offer an email, number or address for contacting them."
            examples: [Email., My hotel., You can call my friend., I have computer you send mail., I'll write down my email address., Leave a message at reception where I'm staying., My sister's number is 07700 900123., I have a second phone you can ring., "You can write to li.wei@example.com.", "Please leave message for me at Park Hotel reception."]
            say: ["Good, that's how we'll reach you.", "(Thank you|Fine), I'll put those contact details on the form."]
          none:
            description: "They have no way of being contacted."
            examples: ["You can't.", "I no have other phone.", "All my accounts were on that phone.", "There is no way to reach me now.", "I don't have other number or any email."]
            say: "Then take our card, and contact us when you can."
        skip: ["You can (contact|ring) us instead, then."]
        hint: {idea: {en: Give me another way to reach you., zh: 提供另一种联系方式。}, frame: You can reach me …, example: You can reach me by email.}
      today:
        description: "They say whether the report can wait until next week."
        only_when_asked: true
        label: {en: Explain why you need the report today, zh: 说明为什么今天就要拿到报案证明}
        ask:
          A2: ["Everybody wants their report today, but I go home soon. Can yours wait until next week?"]
          B1: ["Everybody needs their report today, and I need my dinner. Could yours possibly wait until next week?"]
          B2+: ["Everybody tells me it is urgent, but my shift is nearly over. Could your report possibly wait until next week?"]
        ask_briefly: "Everybody wants their report today, but could yours possibly wait until next week?"
        again: ["Is next week okay, or do you need it (today|now)?"]
        answers:
          insist:
            description: "They need the report today and cannot wait."
            check: "So you need the report today, is that right?"
            examples: [Today please., Too late., Tomorrow I go back China., Cannot wait I need number., My insurance company needs it straight away., I won't be in the country next week., I'm afraid I really need it before I leave., Could you please do it now?]
            say: ["(Oh, all right|Very well), my dinner can wait.", "(Fine|All right), I'll type it up now."]
          wait:
            description: "They agree to wait until next week for the report."
            check: "So next week is all right for the report, is it?"
            use: yes
            examples: [Next week then., No hurry., I can wait no problem., Okay I come again., Whenever you have time is fine., I'll pop back on Monday., That's all right with me.]
            say: ["(Thank you|Good), that's the best news I've had all day.", "That's (kind|good) of you."]
        skip: ["Next week it is, (then|I'm afraid)."]
        hint: {idea: {en: Say why you cannot wait., zh: 说明你为什么不能等。}, frame: I'm afraid I need it …, example: I'm afraid I need it today for my insurance.}
  crime_number:
    when: {proof: stolen, today: insist}
    outcome: {result: achieved, en: "You got your crime number today.", zh: "你当天就拿到了报案编号。"}
    ending: ["Here's your report, and your crime number is 4172. (Have a safe trip home|Take care of yourself)!", "Your crime number is 4172, so give that to your insurance company. I hope we (catch the thief|get your phone back)."]
  lost_slip:
    when: {today: insist}
    outcome: {result: not_achieved, en: "The phone was recorded as lost, so you have no crime number.", zh: "手机被登记为遗失，所以你没有拿到报案编号。"}
    ending: ["Here's a lost property report, but there's no crime number without a crime. (Good luck|I hope it turns up)!", "This (paper|form) says your phone is lost, not stolen. I hope your insurance company accepts it."]
  next_week:
    outcome: {result: not_achieved, en: "You will have no crime number until next week, after you fly home.", zh: "报案编号要到下周才有，那时你已经回国了。"}
    ending: ["Your report will be ready next week, and there's no number until then. (Good afternoon|Mind how you go)!", "You'll have to ask us for the report next week. Now I'm (going home|off home) at last!"]

events:
  identity:
    description: "They say whether they have identification with them."
    after: report
    label: {en: Show who you are, zh: 证明你的身份}
    ask:
      A2: ["First, I need some ID. Do you have (your passport|any with you)?", "Can I see your (passport|ID), please?"]
      B1: ["I can't (start|open) a report without ID. What have you got with you?", "Before we go on, have you got (a passport|any ID) on you?"]
    ask_briefly: "Have you got a passport or any other ID with you?"
    again: ["Is your passport (here|with you), or at your hotel?"]
    answers:
      none:
        description: "They have no passport or ID with them."
        use: no
        examples: [At the hotel., Not here., I no bring passport., Passport is in my room., I've left it in the safe., My only copy was on the phone., I'm afraid I don't have anything with me.]
        say: "We'll (manage|do) without ID this once."
      shown:
        description: "They show or have a passport or other ID."
        use: [yes, hand_over]
        examples: [Here., My passport., I have passport give you., This my ID card., Will my driving licence do?, It's right here in my bag., I've got a student card.]
        say: "(Thank you|Good), that will do as ID."
    skip: ["We'll (manage|do) without it this once."]
    hint: {idea: {en: Show your passport or say where it is., zh: 出示护照，或说明护照在哪里。}, frame: Here is …, example: "Yes, here is my passport."}
  witness:
    description: "They say whether anybody else saw what happened."
    after: what_time
    label: {en: Say whether anyone saw it, zh: 说明有没有目击者}
    ask:
      A2: ["Did (anyone|anybody) else see it?", "Was (anyone|anybody) with you?"]
      B1: ["So far I only have your word for (it|this). Did anyone else see it?", "Were there any witnesses, (by any chance|at all)?"]
    ask_briefly: "Did anyone else see it?"
    again: ["Were you alone, or (was someone there|with a friend)?"]
    answers:
      nobody:
        description: "Nobody else saw what happened."
        use: no
        examples: [Nobody., Just me., I am alone there., No people see it., I was on my own., I don't think anyone noticed., The street was empty.]
        say: "It's a pity there's no witness, but there may be a camera."
      somebody:
        description: "Another person was there and saw what happened."
        examples: [My friend., A taxi driver., Many people is there., One old woman see it., My husband was standing next to me., A man selling coffee saw everything., Someone stopped to help me.]
        say: "(Good|Right), a witness always helps."
    skip: ["I'll leave that box (empty|blank)."]
    hint: {idea: {en: Tell me who saw it or that you were alone., zh: 说说谁看到了，或者说你当时是一个人。}, frame: A … saw it., example: "Yes, a taxi driver saw it."}
  bank_apps:
    description: "They say whether their bank accounts are protected."
    after: phone_details
    label: {en: Say whether your money is safe, zh: 说明你的账户是否安全}
    ask:
      A2: ["Your money may not be safe. Did you (call|tell) your bank?", "Phones often have bank apps. Did you (call|talk to) your bank?"]
      B1: ["A phone is as good as a wallet (these days|now). Have you told your bank yet?", "I don't want you back here about an empty (account|bank account). Have you rung your bank?"]
    ask_briefly: "Have you told your bank yet?"
    again: ["Does your bank know, (yes or no|or not yet)?"]
    answers:
      not_yet:
        description: "They have not told their bank yet."
        use: no
        examples: [Not yet., I forgot., No phone so cannot call., I still not tell bank., I came straight here., I hadn't thought of that., I'll do it as soon as I can.]
        say: "Do ring your bank today, from the free phone by the door."
      safe:
        description: "They told their bank or their money is safe."
        use: yes
        examples: [Already done., I did., I tell bank already., My card is stop now., I froze my cards straight away., The phone is locked with a password., There aren't any bank apps on it.]
        say: ["(Good|Fine), that's one less worry.", "(Good|Well), I wish everyone were so careful."]
    skip: ["Do (call|ring) your bank today."]
    hint: {idea: {en: Say if you have called your bank., zh: 说说你有没有联系银行。}, frame: "Not yet, but …", example: "Not yet, but I'll call them today."}

facts:
  chances:
    description: "They ask whether the phone or thief will be found."
    examples: [Will I get my phone back?, Do you think you can catch him?, "Is there any hope to find it?", "How many percent of phones come back?"]
    say: ["Honestly, we don't get many back, but it does happen."]
  cameras:
    description: "They ask the police to check the cameras."
    examples: [Can you check the cameras?, Is there CCTV there?, "The station must have CCTV, right?", "Please look the video from that street.", "Maybe the monitor outside recorded him."]
    say: ["There are cameras all over town, but we only check them for a crime."]
  crime_number:
    description: "They ask for a crime number or insurance report."
    examples: [Can I have a crime number?, I need a report for my insurance., "My insurance company needs a reference from you.", "I must get the case number today.", "Please give me police proof for my claim."]
    say: "You'll get a crime number for your insurance once a theft report is finished."
  tracking:
    description: "They ask about or mention tracking the phone's location."
    examples: [Can you track my phone?, I can see its location on my laptop., "Find My iPhone can show where it is.", "Can police use GPS to locate it?", "I can see its position from my laptop."]
    say: "If it shows on a map, tell us where, and never go after it yourself."
  borrow_phone:
    description: "They ask to use a telephone."
    examples: [Can I use your phone?, I need to call my family., "I need to make a call from here.", "Can you lend me telephone one minute?", "Is there a landline I can ring my family on?"]
    say: ["There's a free phone by the door."]
  blocking:
    description: "They ask how to block the phone or protect their data."
    examples: [How do I block my SIM card?, How can I protect my data?, "How can I lock it from far away?", "What to do so he can't open my bank app?", "Should I erase my personal data?"]
    say: ["Ask your phone company to block it, and change your passwords."]
  next_steps:
    description: "They ask what happens after the report."
    examples: ["What happens next?", "After report what you will do?", "After this report, what will you do?", "What is the following procedure?", "And then how it goes from here?"]
    say: ["An officer reads the report, and we contact you if there's any news."]
  fee:
    description: "They ask whether the report costs money."
    examples: [Do I have to pay for the report?, Is there a fee?, "Is this service free?", "How much you charge for making report?", "Does the crime number cost anything?"]
    say: ["It costs you nothing, only my evening."]
  toilets: {description: "They ask where the toilets are.", examples: ["Where is the washroom, please?", "Do you have a WC here?", "I need to use the bathroom first."], use: toilets, say: "The toilets are down the hall, on the left."}
  flying: {description: "They say that they are leaving the country soon.", examples: ["I fly home tomorrow.", "My plane is tomorrow morning.", "My plane leaves in the morning.", "Today is my last day in this country.", "Next week I already back in China."], say: "That's bad timing, so we'd better keep moving."}
  how_long: {description: "They ask how long making the report takes.", examples: ["How long will this take?", "Report need how many minutes?", "How many minutes we need for the form?", "Will these questions be quick?", "Can we finish in half an hour?"], say: "The questions take five minutes, and the typing takes me rather longer."}
  what_number: {description: "They ask what a crime number is.", examples: ["What exactly is a crime number?", "Crime number is use for what?", "Crime number means what?", "I never heard of this number before.", "What is that reference used for?"], say: "It's the reference for your case, and it shows your insurance company that you reported a theft."}
  lost_or_stolen: {description: "They ask how lost and stolen reports differ.", examples: ["Does it matter if you write lost?", "Lost and stolen have what different?", "Lost and stolen, what is the difference?", "Is a lost property report the same thing?", "What changes if you record it as missing?"], say: "A lost phone gets a short form, and only a stolen one gets a crime number."}
  insurance_pays: {description: "They ask whether or how the insurance will pay.", examples: ["Will my insurance cover it?", "How I ask insurance give money?", "Will the insurer give me the money?", "How do I make the claim with them?", "With this report they will pay me, right?"], say: "That depends on your policy, so ring your insurance company as soon as you can."}
  copy: {description: "They ask for a printed or stamped copy of the report.", examples: ["Can I have a copy on paper?", "I need paper with police stamp.", "Please print it out for me.", "I need one with official stamp.", "Can I take a hard copy with me?"], say: "You'll get a signed and stamped copy once it's typed."}
  email_report: {description: "They ask to have the report sent to them.", examples: ["Could you email me the report?", "You send the paper to my mailbox okay?", "Just send the document to my inbox.", "Can I receive the report as PDF?", "Please send it me when it's ready."], say: "Our emails take weeks, so paper from this desk is the safe way."}
  online: {description: "They ask about reporting online or writing the form themselves.", examples: ["Could I do this online?", "I can fill the form by myself?", "Is there a website for reporting?", "Let me fill the form by myself.", "Can I submit it on internet from hotel?"], say: "There's a form online, but it only lands back on my pile."}
  translation: {description: "They ask for an interpreter or a Chinese version.", examples: ["Is there an interpreter?", "Report can write in Chinese?", "Does anybody here speak Mandarin?", "Do you have this form in Chinese?", "I need someone translate for me."], say: "Reports are in English only, but I can ring an interpreter if we get stuck."}
  english: {description: "They say they are a visitor or their English is weak.", examples: ["I'm only a tourist here.", "Sorry my English is poor.", "Sorry, my English is not so good.", "I'm just visiting this country on holiday.", "I am foreigner and don't know many words."], say: "Take your time, you're clearer than most of the locals."}
  other_officer: {description: "They ask for another officer or a superior.", examples: ["Can somebody else do it?", "I want talk your leader.", "I want to talk with your boss.", "Is any colleague of yours free to help?", "Please call the sergeant for me."], say: "Everyone else is out on the streets, so I'm all you've got."}
  complaint: {description: "They complain about her attitude or threaten to complain.", examples: ["I'll make a complaint about you.", "This is your job, you should do it.", "Your attitude is really bad.", "You only care about going home, not victims.", "I will report you if you don't help."], say: "You're right to expect a proper job, and you'll get one."}
  disbelief: {description: "They object that she does not believe them.", examples: ["Don't you believe me?", "You think I am lying?", "You think I'm making this up?", "Why you treat me like a liar?", "I am telling the truth but you keep doubting."], say: "I doubt everybody who comes to this desk, so don't take it personally."}
  why_ask: {description: "They ask why she needs a detail.", examples: ["Why do you need to know that?", "This question is important for what?", "Is that detail really important?", "What is this question for?", "Why you ask me so many small things?"], say: "Every detail helps us match your case with others, and the form insists."}
  why_slow: {description: "They ask why the report must wait so long.", examples: ["Why does it take until next week?", "Why type a paper need one week?", "Why can't the report be ready today?", "How come one paper needs so many days?", "What's the reason I must wait that long?"], say: "There are forty reports on my pile, and I type with two fingers."}
  go_now: {description: "They ask the police to chase the thief now.", examples: ["Can't you send someone after him?", "Quick, you go catch him now!", "Go and catch him quickly, please.", "He can't be far, so send a car.", "Why nobody is running after the thief now?"], say: "Phone thieves are miles away in minutes, but I'll pass the details to our patrols."}
  common: {description: "They ask whether phone theft is common here.", examples: ["Does this happen a lot?", "Many people phone is stolen here?", "Are many phones stolen around here?", "Am I the first one today?", "How often tourists get robbed like this?"], say: "We get about ten a day, mostly taken by lads on bikes."}
  safety: {description: "They ask about or doubt the city's safety.", examples: ["Is it safe to walk back?", "I think this city is very dangerous.", "Is this city dangerous at night?", "I thought England was a safe country.", "Can I go out alone in this area?"], say: "It's a fairly safe city for people, just not for phones."}
  prevention: {description: "They ask how to avoid another theft.", examples: ["How can I avoid this next time?", "What I should be careful?", "Any tips so it won't happen again?", "How should I protect my things on street?", "Where is best to keep a phone from thieves?"], say: "Stand away from the road, and keep your things in an inside pocket."}
  handed_in: {description: "They ask whether the phone has been handed in.", examples: ["Has anyone handed it in?", "Maybe someone bring it here already?", "Maybe somebody already brought it here?", "Could you check your lost and found?", "Did you receive any black iPhone today?"], say: "All I've had today is two old phones and an umbrella, none of them yours."}
  found_later: {description: "They ask how they get the phone back if found.", examples: ["What if you find it after I leave?", "You can post it to China?", "If it turns up, how do I get it?", "Will you keep it for me if you find it?", "How you return the phone when it is found?"], say: "If it turns up, we'll contact you and arrange to send it on."}
  news_when: {description: "They ask when or how they will get news.", examples: ["When will I hear from you?", "How I can check my case later?", "How will I know if there's progress?", "How many days until you update me?", "Will somebody inform me the result?"], say: "We usually write within two weeks, and you can ring 101 to ask."}
  come_back: {description: "They ask whether they must return or go to court.", examples: ["Will I have to come to court?", "I need come here again?", "Must I come to this station again?", "Do I need to speak before a judge?", "If there is trial, I have to fly back?"], say: "Once your report is finished, it's very unlikely we'd need you here again."}
  collect: {description: "They ask whether somebody else can collect the report.", examples: ["Could a friend pick it up?", "My classmate come take report, can?", "Can my cousin get the paper for me?", "Must I fetch the report in person?", "My classmate lives here and could come take it."], say: "You have to sign the report yourself, I'm afraid."}
  serial: {description: "They mention or ask about the phone's serial or IMEI number.", examples: ["Do you need the IMEI?", "I don't remember serial number.", "I have the serial number on the box.", "Where can I find the IMEI code?", "I don't remember the device ID number."], say: "The serial number helps, and your phone company can give it to you later."}
  value: {description: "They say how expensive or new the phone was.", examples: ["It cost me a thousand pounds.", "I just buy it, very expensive.", "I only bought it last month.", "It's the newest model and very expensive.", "That phone is worth eight thousand yuan."], say: "That's a lot to lose, and I'll note the value."}
  photos: {description: "They worry about losing photos or files.", examples: ["All my holiday photos were on it.", "My baby picture all inside, no backup.", "I never backed up my pictures.", "My baby's videos will be gone forever.", "So many important work files are inside."], say: "That's always the worst part, but do check whether they were saved online."}
  shaken: {description: "They say that they are frightened or upset.", examples: ["I'm still shaking.", "I am so scared and sad.", "I was so scared just now.", "I feel terrible and want to cry.", "My heart still beating very fast."], say: "It's a nasty shock, but you're safe in here."}
  hurt: {description: "They say that they were hurt.", examples: ["He hurt my wrist.", "I fall down and my knee is pain.", "I fell down and my knee is bleeding.", "My arm still pain from his pulling.", "His bike hit my leg."], say: "I'll note the injury, and do see a doctor if it keeps hurting."}
  unhurt: {description: "They say that they were not hurt.", examples: ["Luckily I wasn't hurt.", "My body is okay, no injury.", "My body is fine, no injury.", "He didn't harm me at all.", "I'm okay and no need doctor."], say: "I'm glad you're not hurt, as that matters more than any phone."}
  chased: {description: "They say that they chased or shouted at the thief.", examples: ["I ran after him.", "I shout and follow but he too fast.", "I shouted stop but he kept going.", "I try to follow him to the corner.", "I chased the bike down the street."], say: "That was brave, but no phone is worth a fight."}
  other_items: {description: "They say that cards or other things were also taken.", examples: ["My bank card was in the case.", "He also take my wallet.", "He also took my wallet.", "My hotel key card is gone together.", "Some cash was inside the cover too."], say: "I'll list everything that's gone, and any cards should be cancelled today."}
  boarding_pass: {description: "They worry about tickets stored on the phone.", examples: ["My boarding pass was on it.", "How I take plane without phone?", "How can I check in without my e-ticket?", "My train ticket is saved in that phone.", "All my flight bookings are in the app."], say: "The airline can print your boarding pass if you show your passport."}
  no_money: {description: "They say that they cannot pay without the phone.", examples: ["I pay for everything with that phone.", "Now I have no money for eat.", "Without Apple Pay I can't buy anything.", "I have no cash, all money is in phone.", "Now I can't even pay for dinner."], say: "Ring your bank or your family from our free phone, and ask about emergency cash."}
  way_back: {description: "They ask how to get back to their hotel.", examples: ["How do I find my hotel without a map?", "I don't know road go back.", "I don't know the road to my hotel.", "Which bus goes back to where I'm staying?", "Can you draw me directions to the hotel?"], say: "I'll give you a paper map, and they still work."}
  new_phone: {description: "They ask where to buy a phone or SIM card.", examples: ["Where can I get a cheap phone?", "Near here have shop sell SIM card?", "Is any mobile shop still open?", "I need to buy a new SIM tonight.", "Where sells second-hand phones near here?"], say: "The supermarket across the road sells cheap phones and SIM cards."}
  embassy: {description: "They ask about contacting their embassy.", examples: ["Should I tell the embassy?", "I need call China consulate?", "Can the Chinese consulate help me?", "Do you have the embassy's number?", "Is it necessary to inform my country's consulate?"], say: "You'd only need the embassy if your passport had gone too."}
  compensation: {description: "They ask whether the police will pay for the phone.", examples: ["Do the police pay compensation?", "Government can give me money for it?", "Will the police give me money for it?", "Can your government cover my loss?", "If you can't find it, you pay me?"], say: "The police don't pay for phones, as that's what insurance is for."}
  china: {description: "They compare with safety or police in China.", examples: ["This would never happen in China.", "In my city police find it in one hour.", "In Shanghai police would find it in one day.", "Back home nobody grabs phones on the street.", "Chinese police work much more fast."], say: "I wish I could say the same of this town."}
  punishment: {description: "They ask what will happen to the thief.", examples: ["Will he go to prison?", "Thief get what punish?", "What will you do to him if he's caught?", "How many years for stealing a phone?", "Will the thief be punished?"], say: "If we catch him, that's for a court to decide."}
  identify: {description: "They offer to identify or draw the thief.", examples: ["I'd know him if I saw him.", "You show me photo, I can find him.", "Show me photos and I can point him out.", "I can draw his face for you.", "I'm sure I can recognise that man again."], say: "If we get a suspect, an officer may ask you to look at some photos."}
  which_id: {description: "They ask which identification is accepted or why.", examples: ["What kind of ID do you accept?", "Why you need passport, I am victim?", "Is a Chinese driving licence okay?", "Can I use photocopy of my passport?", "Why must I show identification?"], say: "Anything with your name and photo will do, just so I know whose report it is."}
  privacy: {description: "They ask whether the report affects their visa or privacy.", examples: ["Will this affect my visa?", "My information you keep secret?", "Will this go on my record?", "Who can see my personal information?", "Can I still enter UK next time after reporting?"], say: "Reporting a theft doesn't count against you, and your details are only used for the case."}
  water: {description: "They ask for water or a seat.", examples: ["Could I sit down?", "Can give me some water?", "May I have something to drink?", "Is there a chair for me?", "I'm very thirsty after all this."], say: "There's a chair behind you and water in the corner."}
  hours: {description: "They ask when the police desk is open.", examples: ["Are you open tomorrow morning?", "What time police station close?", "What time does this desk close?", "Is the station open twenty-four hours?", "When you open in the morning?"], say: "The desk is open from eight to six, and mornings are dreadful."}
  apology: {description: "They apologise for keeping her or sympathise with her.", examples: ["Sorry to keep you from your dinner.", "You look tired, sorry for trouble.", "I'm sorry for coming so late.", "You must be tired and hungry.", "I feel bad to make you work overtime."], say: "That's kind, but you didn't choose the timing."}
  her_shift: {description: "They ask when her shift ends.", examples: ["When do you finish work?", "What time you go home?", "Are you going off duty soon?", "What time you can go home?", "Is your shift nearly over?"], say: "I finish in a few minutes, in theory."}
  her_name: {description: "They ask for her name or badge number.", examples: ["May I have your name?", "What is your police number?", "What should I call you, officer?", "Could I note your badge number?", "Who am I speaking with?"], say: "I'm Sergeant Briggs, number 218."}
  her_job: {description: "They ask about her police career.", examples: ["How long have you been a police officer?", "You like be police?", "Do you enjoy being in the police?", "Why you chose to be policewoman?", "Is your job very hard?"], say: "I've done twenty years, and about nineteen of them were paperwork."}
  her_dinner: {description: "They ask about her dinner or family.", examples: ["What's for dinner?", "Your family is waiting you?", "Is your family waiting for you?", "What will you eat tonight?", "Do you have kids at home?"], say: "My husband's made a fish pie, and it's getting drier by the minute."}
  reward: {description: "They offer her money or a gift.", examples: ["I'll pay extra if you do it now.", "I buy you coffee, okay?", "Here is twenty pounds for your trouble.", "Let me buy you a coffee as thanks.", "I give you small gift if you finish today."], say: "I can't accept anything, not even a biscuit."}
  post_abroad: {description: "They ask whether the police can contact them or post things abroad.", examples: ["Can you reach me once I'm in China?", "You can post to China?", "Can you mail things to Beijing?", "Do you make international calls?", "Is an overseas address okay for you?"], say: "We can email you anywhere, and post things abroad if you cover the postage."}
  id_elsewhere: {description: "They ask whether they must go and fetch their ID.", examples: ["Do I have to go back for my passport?", "I need go hotel take passport?", "Should I run to the hotel for my ID?", "Must I bring the passport here first?", "So I need go and get my documents?"], say: "I won't send you across town for it, not at this time of day."}
  witness_needed: {description: "They ask whether a witness is needed or must come in.", examples: ["Does it matter if nobody saw?", "The witness must come here?", "Do you need someone who saw it?", "Should my friend come in as a witness?", "Can I report without any witness?"], say: "I can take a report without a witness, and we'd contact any ourselves."}
  wait_here: {description: "They offer to wait or come back after her dinner.", examples: ["I can wait while you eat.", "You eat first, I sit here.", "Have your meal first, I'll stay here.", "I can come again after your dinner.", "I don't mind sitting here until you're back."], say: "That's kind, but once I leave this desk it's closed for the night."}
  number_only: {description: "They ask for just the number now and the paperwork later.", examples: ["Could I have the number now and the report later?", "Only give number first, can?", "Just the number is enough for today.", "The full document can come next week.", "Only write me the reference, paperwork later okay?"], say: "The computer won't give me a number until the whole report is typed."}
  wechat: {description: "They ask whether the police use WeChat or messaging apps.", examples: ["Are you on WhatsApp?", "Police can add my WeChat?", "Can I add your WeChat?", "Do police use any chat app?", "Could we message on Telegram or something?"], say: "We only use email, letters and the telephone, I'm afraid."}
  other_station: {description: "They ask about reporting at another police station.", examples: ["Could I report it at the airport?", "Other police station can do it?", "Is there another police station nearby?", "Would a different station be faster?", "Maybe I go to the police in London instead?"], say: "Another station would only start again from the first question."}
  own_fault: {description: "They blame themselves for being careless.", examples: ["I should have been more careful.", "Is my fault, I am so stupid.", "It's my fault for holding it out.", "I was so stupid and careless.", "I blame myself for not paying attention."], say: "Don't blame yourself, it happens to careful people every day."}

small_talk:
  upset:
    phrases: ["(i am|i was|i feel) (so|very|really|a bit|) (upset|scared|afraid$|worried|shocked|angry|frightened)"]
    say: ["Of course, it's a nasty shock.", "You're safe here, so take a breath."]
  photos:
    phrases: [(all my|family) (photo|picture|contact)]
    say: ["That's always the worst part, I know."]

wording:
  steer: ["That's not a police matter.", "Let's keep to the phone, shall we?"]
  condition: ["The police can't make promises like that, I'm afraid."]
  unknown: ["I couldn't tell you that, I'm afraid.", "Twenty years in the job, and I don't know that one."]
  cannot: ["That's not something the police can do.", "Not from this desk, I'm afraid."]
  dodge: ["I ask the questions here.", "That's not going in the report."]
  not_understood: ["Sorry, I can't write that down as it is.", "I didn't follow that, I'm afraid."]
  close_politely: ["I have other people waiting, I'm afraid. Come back when you're ready to make a report."]

expressions:
  - {en: "I'd like to report …", zh: 我要报案，……}
  - {en: "It happened outside …", zh: 事情发生在……外面。}
  - {en: "It was about … ago.", zh: 大约是……以前。}
  - {en: "I'm sure because …", zh: 我很确定，因为……}
  - {en: "… grabbed it out of my hand.", zh: ……从我手里把它抢走了。}
  - {en: "You can reach me …", zh: 你可以通过……联系我。}
  - {en: "I'm afraid I need it today.", zh: 不好意思，我今天就需要。}

glossary:
  stolen: {means: taken by a thief, zh: 被偷；被盗, example: "My phone was stolen."}
  thief: {means: a person who steals, zh: 小偷；贼, example: "The thief was on a bike."}
  theft: {means: the crime of stealing, zh: 盗窃, example: "I'd like to report a theft."}
  grab: {means: to take something suddenly, zh: 抢；抢走, example: "He tried to grab my bag."}
  report: {means: to tell the police about a crime or the paper that records it, zh: 报案；报案记录, example: "I need a copy of the report."}
  crime number: {means: the number that the police give to your report, zh: 报案编号, example: "Could I have a crime number?"}
  sergeant: {means: a police officer of middle rank, zh: 警长；警官, example: "I spoke to the sergeant."}
  lost property: {means: things that people have lost, zh: 失物；失物招领, example: "Try the lost property office."}
  witness: {means: a person who saw what happened, zh: 目击者；证人, example: "There was one witness."}
  describe: {means: to say what someone or something looks like, zh: 描述, example: "I can describe the man."}
  insurance: {means: a plan that pays if something goes wrong, zh: 保险, example: "I need it for my insurance."}
  shift: {means: the hours that someone works, zh: 班次；值班, example: "Her shift ends at five."}
  paperwork: {means: forms and reports, zh: 文书工作；手续, example: "The paperwork takes an hour."}
  backlog: {means: work that is waiting to be done, zh: 积压的工作, example: "We have a large backlog."}
  mislaid: {means: put somewhere and then forgotten, zh: 一时找不到的, example: "It was stolen, not mislaid."}
  turn up: {means: to be found, zh: 被找到；出现, example: "I hope it will turn up."}
  block: {means: to stop a card or a phone from working, zh: 挂失；冻结, example: "Please block my card."}
  id: {means: a document that shows who you are, zh: 身份证件, example: "Here is my ID."}
  pile: {means: many things on top of each other, zh: 一堆；一摞, example: "There's a pile of forms."}
  texting: {means: sending messages by phone, zh: 发短信, example: "I was texting a friend."}
