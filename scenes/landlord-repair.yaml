format: 2
title: {en: The broken boiler, zh: 找房东修锅炉}
emoji: 🔧
category: daily
level: B1
brief:
  en: It's January, and your boiler broke three days ago, so you have no heating or hot water. Restarting it didn't help, and your contract says that the landlord pays for repairs. Phone Mr Grimshaw, who hates spending money, and get an engineer by tomorrow.
  zh: 现在是一月，你家的锅炉三天前坏了，没有暖气也没有热水。重启没有用，而合同写明维修费由房东承担。给一毛不拔的房东 Grimshaw 先生打电话，争取让维修师傅明天就上门。
character:
  name: Mr Grimshaw
  title: {en: Landlord, zh: 房东}
  role: a landlord who counts every penny, on the phone to his tenant
  manner: gruff, gloomy and full of excuses, but not cruel
  aim: He wants to end the call without paying for an engineer.
  voice: {gender: male, pitch: 0.93, pace: 0.95}
grammar: [perfect, past, negation, agreement, prepositions, future, indirect_questions]
vocabulary: [boiler, heating, hot water, radiator, engineer, contract, landlord, repair, freezing, heater, Grimshaw]
greeting:
  A2: ["(Hello|Yes), Grimshaw here. (What's the problem|What's wrong) in the flat?"]
  B1: ["Grimshaw speaking, and I hope this (is cheap|won't cost me anything). (What's wrong with|What's the trouble at) the flat?"]
  B2+: ["Grimshaw here, and nobody ever rings me with (good news|anything cheap). What's (gone wrong|supposed to be wrong) with the flat this time?"]

stages:
  report:
    next: [persuade]
    goals:
      problem:
        description: "They say what is wrong in the flat."
        pressure: essential
        label: {en: Say what is wrong, zh: 说明出了什么问题}
        ask:
          A2: ["(So|Well), (what's the problem|what is broken) in the flat?"]
          B1: ["(Come on|Out with it), what (exactly is wrong|has stopped working) in the flat?"]
        again: ["Is it the heating, or the hot water?", "Is something wrong with the boiler?"]
        answers:
          boiler:
            description: "The boiler, heating or hot water is not working."
            examples: [The boiler., No heating., Heater no work three day., Water is not hot and room very cold., The boiler has broken down., We haven't got any hot water., The radiators are stone cold., I can't get the flat warm., The machine that heats the water has stopped., "All the radiators are stone cold.", "Only cold water come out from the shower."]
            say: "Oh dear, and that boiler has (worked perfectly|been fine) for twenty years."
        skip: ["I suppose it's that boiler again."]
        hint: {idea: {en: Tell me what is broken., zh: 说说什么东西坏了。}, frame: I'm calling about …, example: "I'm calling about the boiler, because it isn't working."}
      how_long:
        description: "They say how long the boiler has been broken."
        label: {en: Say how long it has been broken, zh: 说明坏了多久}
        phrases: ["(broken|off|not working|broke|stopped|not work) * (for|since) * (day|week|monday|tuesday|wednesday|thursday|friday|saturday|sunday)", "(broke|stopped|broken) * days ago"]
        say: "Well, you've survived so far."
        ask:
          A2: ["When did the boiler (stop working|break)?", "How (many days|long) has it been broken?"]
          B1: ["(And how|So how) long has the boiler been (like this|out of action)?"]
        again: ["Did it break today, or a few days ago?", "How many days: one, two or three?"]
        answers:
          days:
            description: "The boiler has been broken for two days or more."
            examples: [Three days., Since Monday., It broke three day already., From Tuesday no work., It's been off for three days now., It stopped at the weekend., It broke down a few days ago., We've been without heat for nearly a week., "It already broken three days.", "We've had no heating since last weekend."]
            say: ["{duration}, and you've survived so far.", "Well, you've (managed|survived) so far."]
          recent:
            description: "The boiler broke today or yesterday."
            examples: [Yesterday., This morning., It stop last night., From yesterday no work., It only broke today., It went off a couple of hours ago., It has been broken since last night., "It just stop this morning.", "The heating went off last night."]
            say: ["Oh, {duration} is no time at all.", "Oh, then it hasn't been off for long."]
        skip: ["It can't have been very long, then."]
        hint: {idea: {en: Say how many days it has been broken., zh: 说说已经坏了几天。}, frame: It's been broken for …, example: It's been broken for three days.}
      tried:
        description: "They say whether they have tried to restart the boiler."
        say: "Well, it doesn't sound like an easy job."
        label: {en: Say what you have tried, zh: 说明你试过什么办法}
        ask:
          A2: ["(Maybe|Perhaps) you can fix it yourself. Did you (turn|switch) it off and on?"]
          B1: ["(Most boilers just need|It probably only needs) a restart, which is free. (What have you tried so far|Have you tried that)?"]
        ask_briefly: "Have you tried restarting it, which is free?"
        again: ["Did you try to restart it?", "Have you pressed the reset button?"]
        answers:
          not_yet:
            description: "They have not tried to restart or fix the boiler."
            examples: [Not yet., "No, I haven't.", I no try., I not know how to do., I didn't want to touch a gas boiler., I haven't done anything to it., I couldn't find the button., "I didn't touch the boiler at all.", "I haven't pressed the reset button yet."]
            say: "Best leave it alone, or you'll make it worse."
          done:
            description: "They have already tried restarting or checking the boiler."
            use: yes
            examples: ["Yes, twice.", Already tried., I try many time but no use., I close it and open again still broken., I've restarted it and nothing happened., I checked the pressure and the fuse., I followed the instructions but it made no difference., I pushed the button and it's still dead., "I turn it off and on but no use.", "I've checked the pressure and reset it twice."]
            say: "Pity, I was hoping a restart would save me a bill."
        skip: ["Well, it doesn't sound like an easy job."]
        hint: {idea: {en: Tell me what you have done already., zh: 说说你已经试过什么。}, frame: I've already tried …, example: "I've already tried restarting it, but nothing happened."}
  persuade:
    next: [arrange, waiting]
    goals:
      urgent:
        description: "They say how having no heating or hot water affects them."
        say: "Well, I suppose it is January."
        label: {en: Explain why it can't wait, zh: 说明为什么不能等}
        ask:
          A2: ["You can wear (a coat|a warm hat) at home. Why (can't this wait|is it so urgent)?"]
          B1: ["In my day we just put on (another jumper|a second pair of socks). Why (can't this wait a bit|is it so urgent)?"]
          B2+: ["I grew up with ice on the windows, and it (never did me any harm|made me the man I am). What makes this (such an emergency|so very urgent)?"]
        ask_briefly: "Why can't this wait a bit?"
        again: ["Is the flat too cold, or is it hard to wash?", "What can't you do without the boiler?"]
        answers:
          hardship:
            description: "They describe cold, illness, inability to wash or other harm."
            examples: [Too cold., No shower., I cannot sleep because very cold., My child will get sick., It's only eight degrees in the bedroom., I haven't had a hot shower for days., I'm already wearing my coat indoors., I work from home and can't feel my fingers., The pipes could freeze and cost you more., I pay rent for a flat with heating., "I catch a cold and cough all night.", "It's five degrees indoors and I can't shower."]
            say: "All right, I admit that's no way to (live|spend January)."
          can_wait:
            description: "They say that the repair is not urgent."
            examples: [No hurry., It can wait., Is not urgent., I can waiting some days., I suppose I can manage for a while., It isn't really an emergency., I'll just put on more clothes., "No hurry, next week also fine.", "I can manage without heating for a while."]
            keep_open: true
            say: ["(Wonderful|Good), but then why ring me, (what's so bad about a cold flat|how is it hurting you)?"]
        skip: ["Well, I suppose it is January."]
        hint: {idea: {en: Tell me how the broken boiler affects you., zh: 说说锅炉坏了对你有什么影响。}, frame: It can't wait because …, example: It can't wait because the flat is freezing.}
      cost:
        description: "They accept or refuse to pay part of the repair."
        only_when_asked: true
        label: {en: Settle who pays, zh: 说清维修费由谁出}
        ask:
          A2: ["An engineer (costs|will cost me) £120. (Will|Can) you pay half?"]
          B1: ["An engineer (charges|wants) £120 just to walk through the door. (Will you pay half|Shall we split the bill)?"]
          B2+: ["An engineer is £120, which is (daylight robbery|quite shocking). Since you're the one who (uses|wore out) the boiler, will you go halves?"]
        ask_briefly: "An engineer costs £120, so will you pay half?"
        again: ["Who should pay for the repair, you or me?", "Will you pay £60, yes or no?"]
        answers:
          refuse:
            description: "They refuse to pay any of the repair bill."
            check: "So you expect me to pay the whole bill, is that right?"
            use: no
            examples: [No way., You pay., Is your house so you must pay., I no pay this money., The contract says you pay for repairs., It isn't my fault that it broke., I already pay you rent every month., That's the landlord's responsibility., I'm afraid I can't agree to that.]
            say: ["(Fine|All right), any bill (is mine|comes to me), but it was worth a try."]
          share:
            description: "They agree to pay some or all of the repair."
            check: "So you'll pay towards the repair, is that right?"
            use: yes
            examples: [Okay., Half each., I can pay half no problem., Sixty pound is okay for me., I'll pay half if it's quick., Let's share the cost., I'm willing to put in some money.]
            say: "A tenant who offers money, that's the best news I've had all year."
        skip: ["We'll argue about the bill later."]
        hint: {idea: {en: Remind me what the contract says., zh: 提醒房东合同是怎么写的。}, frame: "According to the contract, …", example: "According to the contract, repairs are your responsibility."}
      fix:
        description: "They accept or refuse to wait two weeks for Barry."
        only_when_asked: true
        label: {en: Insist on a quick repair, zh: 坚持要求尽快维修}
        ask:
          A2: ["My cousin Barry can (fix it|do it) for free in two weeks. (Can|Will) you wait for him?"]
          B1: ["(Then again|Mind you), my cousin Barry would do it for nothing in two weeks. (Can|Will) you wait for him?"]
          B2+: ["(Then again|Mind you), my cousin Barry is back from Spain in a fortnight, and he works for tea and biscuits. (Can you hold on|Are you prepared to wait) until then?"]
        ask_briefly: "Will you wait two weeks for my cousin Barry, who'd do it for nothing?"
        again: ["Will you wait two weeks, or do you need an engineer now?", "Barry in two weeks, or an engineer tomorrow?"]
        answers:
          insist:
            description: "They refuse to wait for Barry, or demand an engineer."
            check: "So you want a real engineer instead of Barry, is that right?"
            use: no
            examples: [Too long., An engineer., I no can wait two week., Please you find people fix tomorrow., I can't live without heating for a fortnight., I need a proper engineer by tomorrow., I'll have to report this to the council., Please send somebody else straight away., We'll freeze before he gets here.]
            say: ["(All right, all right|Oh, very well), I'll (ring|book) a real engineer."]
          wait:
            description: "They agree to wait two weeks for Barry."
            check: "So you'll wait two weeks for Barry, is that right?"
            use: yes
            examples: [Okay., Barry., I wait your cousin., Two week is okay for me., I suppose I can wait for him., Let your cousin do it then., I'll manage until he comes.]
            say: ["(Wonderful|Excellent), I knew you were a (sensible|reasonable) person."]
        skip: ["I'll take that as a yes to Barry."]
        hint: {idea: {en: "Refuse to wait, and ask for an engineer.", zh: 拒绝再等，要求派维修师傅来。}, frame: "I'm afraid I can't wait, so could you send …?", example: "I'm afraid I can't wait that long, so could you send an engineer tomorrow?"}
      explain:
        use: reason
        level: B1
        label: {en: Back up a demand with a reason, zh: 为你的要求说明理由}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
  arrange:
    when: {fix: insist}
    next: [booked]
    goals:
      visit:
        description: "They say when they will be at home for the engineer."
        say: "Right, and I have a key if she misses you."
        label: {en: Arrange the visit, zh: 约定上门时间}
        ask:
          A2: ["The engineer can come tomorrow. Is morning or afternoon better?"]
          B1: ["The engineer can (come|fit you in) tomorrow, and I'm not paying her to wait outside. (When|What time) will you be at home?"]
        ask_briefly: "What time tomorrow can you be at home for the engineer?"
        again: ["Tomorrow morning, or tomorrow afternoon?", "Will you be at home before lunch, or after?"]
        answers:
          time:
            description: "They give a time when they will be home tomorrow."
            examples: [Morning., After two., Tomorrow I all day at home., Afternoon is more better., I'll be at home in the morning., Could she come at 9:30?, The earlier the better., Any time suits me., I get back from work at about five., "Tomorrow after two I am at home.", "I'll be in all morning until twelve."]
            say: "Right, I've made a note of when you're in."
          away:
            description: "They will not be at home tomorrow."
            examples: [Neither., Not home., Tomorrow I am not in house., I must go office no people home., Can you let her in for me?, I'm away tomorrow., I'll leave a key with my neighbour., "Tomorrow whole day I'm outside.", "Nobody will be in the flat tomorrow."]
            say: "If you're out, I can open the door with my key."
        skip: ["I'll let her in myself, then."]
        hint: {idea: {en: Say when you will be at home., zh: 说说你什么时候在家。}, frame: I'll be at home …, example: I'll be at home all morning.}
  booked:
    outcome: {result: achieved, en: "An engineer will fix your heating tomorrow.", zh: "维修工明天就来修暖气。"}
    ending:
      - "(You'll have|Expect) your heating back tomorrow. Now I need to (sit down|lie down) and think about that £120."
      - "Your boiler will be (fixed|working) tomorrow. Goodbye, and (don't break anything else|go easy on the hot water)!"
  waiting:
    outcome: {result: not_achieved, en: "You will have no heating for at least two more weeks.", zh: "你至少还要再过两周没有暖气的日子。"}
    ending:
      - "Barry will (be round|see you) in two weeks, or possibly three. (Wrap up warm|Keep your coat on)!"
      - "So that's two more (cold|fresh) weeks for you, and no bill for me. (Goodbye|Lovely talking to you)!"

events:
  bad_line:
    description: "They repeat what is broken in the flat."
    say: "Yes, I heard you that time."
    only_when_asked: true
    after: problem
    label: {en: Repeat yourself on a bad line, zh: 信号不好时再说一遍}
    ask:
      A2: ["(Sorry|Wait), this (old|cheap) phone is bad. What did you say is broken?"]
      B1: ["(Hang on|Wait), this phone (only cost £5|is older than you) and I may have heard wrongly. What did you say was broken?"]
    ask_briefly: "This line is terrible, so what did you say was broken?"
    again: ["Did you say the boiler, or the toilet?", "Once more, what is broken?"]
    answers:
      repeated:
        description: "They repeat that the boiler or heating is broken."
        examples: [The boiler!, The heating., I say boiler is broke., Hot water no have., I said that the boiler isn't working., There's no heat in the flat., It's the thing that makes the water warm.]
        say: ["(Yes|Oh dear), that's what I (was afraid of|thought you said)."]
    skip: ["I can guess, it's the boiler."]
    hint: {idea: {en: Say the problem again clearly., zh: 把问题再清楚地说一遍。}, frame: I said that …, example: I said that the boiler is broken.}
  screen:
    description: "They describe the boiler's lights, display, noises or leaks."
    say: "Hmm, I wouldn't know what that means."
    after: how_long
    label: {en: Describe what the boiler is doing, zh: 描述锅炉的状况}
    ask:
      A2: ["(Go and look|Have a look) at the boiler. What can you (see or hear|see on it)?"]
      B1: ["(Go and look|Have a look) at it, because looking is free. Is there (a light or a noise|a message or a light) of any kind?"]
    ask_briefly: "Is there a light, a message or a noise from the boiler?"
    again: ["Is there a red light?", "Is the screen on or off?"]
    answers:
      nothing:
        description: "The boiler shows no light and makes no sound."
        use: no
        examples: [Nothing., No lights., Screen is all black., It have no any sound., The display is completely blank., I can't see or hear anything., The screen is switched off.]
        say: ["(Hmm|Oh dear), a quiet boiler is (an expensive boiler|a bad sign)."]
      signs:
        description: "The boiler has a light, error code, noise or leak."
        use: yes
        examples: [A red light., Error code., It make strange sound., Have water come out under., There's a red light flashing., The screen says F22., It clicks and then goes quiet., The needle is on zero.]
        say: ["(Hmm|Oh dear), that (sounds expensive|doesn't sound cheap)."]
    skip: ["Never mind, I wouldn't know what it meant."]
    hint: {idea: {en: Describe a light or a noise., zh: 描述指示灯或声音。}, frame: There's a …, example: There's a red light flashing on the front.}
  blame:
    description: "They say whether they caused the boiler to break."
    after: tried
    label: {en: Say that it isn't your fault, zh: 说明这不是你的错}
    ask:
      A2: ["It worked for (the last tenant|everybody else). Did you (break|damage) it?"]
      B1: ["(The last tenant|The couple before you) never had any trouble. Did you (do something to it|break it somehow)?"]
    ask_briefly: "Did you do something to break it?"
    again: ["Did you break the boiler, yes or no?", "Was it your fault?"]
    answers:
      deny:
        description: "They deny causing the boiler to break."
        use: no
        examples: [Not me., Of course not., I no break it., It broke by self., I only used it normally., It stopped because it's so old., It isn't my fault at all., I woke up and it was already off.]
        say: "All right, I'm not saying it's your fault."
      unsure:
        description: "They admit that they may have broken the boiler."
        examples: [Maybe., "Yes, sorry.", Maybe I press wrong button., I not sure is me., I might have turned it up too high., It could be my fault., I knocked it by accident.]
        say: ["(Well|Hmm), at least you're honest, and it (is|was always) an old machine."]
    skip: ["Well, I can't prove anything."]
    hint: {idea: {en: Tell me that you didn't break it., zh: 告诉房东不是你弄坏的。}, frame: "It isn't my fault, …", example: "It isn't my fault, it just stopped by itself."}
  heater:
    description: "They accept or refuse the loan of an electric heater."
    only_when_asked: true
    after: urgent
    label: {en: Answer a cheap offer, zh: 回应房东省钱的提议}
    ask:
      A2: ["I (have|own) a small electric heater. Do you want to (borrow|use) it for now?"]
      B1: ["There's an old electric heater in my (garage|garden shed), which hardly smokes at all. Would you like to (borrow it|have it) for now?"]
    ask_briefly: "Would you like to borrow my old electric heater for now?"
    again: ["Do you want the heater, yes or no?", "Shall I bring the heater?"]
    answers:
      not_enough:
        description: "They refuse the electric heater or call it inadequate."
        use: no
        examples: [No thanks., Not enough., Heater cannot make shower., Electric is too expensive for me., That won't give me any hot water., I'd rather you fixed the boiler., That doesn't sound very safe.]
        say: ["(Hmm|Well), I (can see|suppose) that a heater won't solve this."]
      accept:
        description: "They agree to borrow the electric heater."
        use: [yes, take_it]
        examples: [Yes please., Bring it., You can take it to me tonight., I want borrow heater., That would help for tonight., It's better than nothing., Could you drop it off this evening?]
        say: "I'll bring the heater round tonight, but I want it back."
    skip: ["It can stay where it is, then."]
    hint: {idea: {en: Say that a heater is not enough., zh: 说明光有电暖器还不够。}, frame: "Thanks, but I still need …", example: "Thanks, but I still need the boiler fixed."}

facts:
  age:
    description: "They ask about the boiler's age or replacing it."
    examples: [How old is the boiler?, Could you buy a new boiler?, "This boiler use how many years already?", "Have you thought about buying a new one?", "When was it installed?"]
    say: ["It's only twenty years old, and I'm not buying a new one."]
  service:
    description: "They ask about the boiler's servicing or safety certificate."
    examples: [When was the boiler last serviced?, Do you have a gas safety certificate?, "Somebody check the boiler every year?", "Could I see the maintenance record?"]
    say: ["It had its gas safety check last March, and I'm still upset about the bill."]
  price:
    description: "They ask how much the repair costs."
    examples: [How much does the repair cost?, What does an engineer charge?, "Call an engineer need how much money?", "What's the call-out fee?", "Do you know roughly what the bill will be?"]
    say: ["An engineer costs £120, and that's before any parts."]
  contract:
    description: "They ask who pays, or cite the contract."
    examples: [Who pays for repairs?, What does the contract say?, "Our agreement says repairs are your job.", "This money should be you pay or me?", "Please read the lease, landlord covers the boiler."]
    say: ["The contract does say that the landlord pays for repairs, in very small letters."]
  discount:
    description: "They ask for lower rent or compensation."
    examples: [Can I pay less rent this month?, Will I get any compensation?, "You should compensate me for these cold days.", "I can wait only if you reduce the rent.", "How about fifty pounds off for the trouble?"]
    say: ["The rent stays as it is, and please don't worry me like that."]
  barry:
    description: "They ask who Barry is, or doubt his qualifications."
    examples: [Is your cousin qualified?, Who is Barry?, "Sorry, Barry is who?", "Does he have a gas licence?", "I don't trust your relative can repair boiler."]
    say: ["My cousin Barry isn't exactly qualified, but he's watched a lot of videos."]
  engineer:
    description: "They ask who the engineer is."
    examples: [Can I call an engineer myself?, What's the engineer's name?, "Who is the person you will send?", "Which company does the engineer work for?", "What's the repair worker's name?"]
    say: "I always use Sandra, who is properly registered for gas and charges like it."
  duration:
    description: "They ask how long the repair work will take."
    examples: [How long will the repair take?, Is it a quick job?, "She need how many hours to fix?", "Is it a quick job once she's here?", "The work can finish in one visit?"]
    say: ["It usually takes about an hour, once somebody is there."]
  gas:
    description: "They mention a gas smell or ask about danger."
    examples: [Is the boiler dangerous?, What should I do if I smell gas?, "I smell something strange like gas.", "Could it explode or leak?", "Is there a risk of carbon monoxide?"]
    say: "If you ever smell gas, open the windows, go outside and ring the gas emergency line, 0800 111 999."
  send: {description: "They ask him to send someone to repair it.", examples: ["Could you send an engineer?", "When you find people come fix?", "Please arrange somebody to fix it.", "I need a professional here by tomorrow.", "You can call a repair man for me?"], say: "Not so fast, I like to try everything cheap before I ring an engineer.", unless: {fix: [insist]}}
  send_agreed: {description: "They ask him to send someone to repair it.", examples: ["Could you send an engineer?", "When you find people come fix?", "Please arrange somebody to fix it.", "I need a professional here by tomorrow.", "You can call a repair man for me?"], say: "The engineer will come tomorrow, and I'll ring her as soon as you hang up.", when: {fix: [insist]}}
  tonight: {description: "They ask for the repair to be done today.", examples: ["Can't someone come tonight?", "Today can fix or not?", "I want it fixed today, not tomorrow.", "Is there an emergency service for right now?", "Let the worker come in next two hours."], say: "Nobody could come before tomorrow, whatever I paid them."}
  own_engineer: {description: "They offer to book an engineer themselves.", examples: ["I could find a plumber and send you the bill.", "I call repair man by myself okay?", "How about I book the repair man by myself?", "I know a good heating company I can ring.", "If you are busy, I arrange someone."], say: "Nobody touches that boiler unless I've booked them myself."}
  deduct: {description: "They propose taking the repair cost out of the rent.", examples: ["I'll pay and take it off next month's rent.", "I pay first, then rent give you less?", "I pay first and minus it from the rent.", "Shall I subtract the bill from February's payment?", "The repair fee can count as part of my rent."], say: "Leave the rent out of it, because any bill goes through me."}
  withhold: {description: "They threaten to stop paying rent.", examples: ["No heating, no rent.", "You not fix I not pay rent.", "I won't transfer the rent until it's fixed.", "You don't repair, I don't pay you.", "You'll get next month's money only if the heating works."], say: "Stopping the rent would only make trouble for both of us, so let's sort this out."}
  council: {description: "They threaten to contact the council or a lawyer.", examples: ["I'll report this to the council.", "I will find lawyer sue you.", "I will find a lawyer to sue you.", "My next call is to environmental health.", "Then I must complain to local government."], say: "There's no need to bring officials into it, I'm a reasonable man underneath."}
  law: {description: "They mention their legal rights as a tenant.", examples: ["By law you have to provide heating.", "No hot water is illegal, right?", "Tenant have the right to hot water.", "Leaving me without heat is illegal.", "UK law says landlord must repair quickly."], say: "The law does say I must keep the heating and hot water working, sadly."}
  move_out: {description: "They threaten to move out.", examples: ["I'll look for another flat.", "Like this I want move house.", "Then I don't want live here anymore.", "I'll give you my notice this week.", "I stay only if you fix it, otherwise I leave."], say: "Don't be hasty, an empty flat costs me even more than a boiler."}
  good_tenant: {description: "They point out that they always pay their rent.", examples: ["I've never been late with the rent.", "Every month I pay you so much money.", "Every month I pay you on time.", "I don't owe you a single penny.", "Two years I always give rent the first day."], say: "You do pay on time, and it's what I like best about you."}
  hotel: {description: "They ask about staying somewhere else at his expense.", examples: ["Will you pay for a hotel?", "You have other room I can live?", "I go to live in guesthouse and you pay.", "Have you got another warm flat for me meanwhile?", "I'll wait only if you cover a room somewhere else."], say: "I've no other flat, and I don't even pay for hotels on my own holidays."}
  ask_heater: {description: "They ask him to provide or buy a heater.", examples: ["Could you lend me a heater?", "I buy a heater you give me money?", "You have any electric radiator for me?", "At least buy me a small fan heater.", "I can wait only if you provide a heater."], say: "I'm not buying one, but there's an old electric heater of mine somewhere."}
  heater_safe: {description: "They ask or worry whether his heater is safe.", examples: ["Did you say it smokes?", "This heater will catch fire?", "That old heater will catch fire?", "Is it safe to leave on while I sleep?", "Your heater sounds dangerous to me."], say: "It's only dust, but keep it clear of curtains and switch it off when you sleep."}
  electricity: {description: "They raise the cost of electricity.", examples: ["Who pays for the extra electricity?", "Electric fee will be very high.", "Heater use too much power, my bill will be high.", "I'll use it only if you cover the electric.", "Running that all day will cost me a fortune."], say: "The electricity bill is yours, so I'd heat one room and stay in it."}
  keep_warm: {description: "They ask how to keep warm meanwhile.", examples: ["What do I do about the cold tonight?", "Before repair how I keep warm?", "How I can sleep in such cold room?", "Any ideas for staying warm until then?", "Before repair, what way to make flat warmer?"], say: "Shut the doors, close the curtains and get a hot-water bottle."}
  washing: {description: "They ask how they can wash meanwhile.", examples: ["Where am I supposed to shower?", "No hot water how to take bath?", "How I take a bath without hot water?", "Can I use the shower at your place?", "Do you expect me to wash with a kettle?"], say: "A kettle and a bowl did for my whole family, and there are showers at the sports centre."}
  pipes: {description: "They warn of frozen pipes, damp or further damage.", examples: ["The pipes could burst.", "Wall will grow mould, you lose more.", "If water freezes inside, you lose more money.", "The walls are starting to grow mould.", "So cold will damage your house."], say: "Damage to my flat, now that really does frighten me."}
  jumper: {description: "They object to being told to wear more clothes.", examples: ["A jumper isn't a solution.", "I already wear three coat, don't say this.", "I already wear three sweaters.", "More clothes can't give me hot water.", "Why should I live in my coat indoors?"], say: "All right, perhaps there's a limit to what wool can do."}
  come_see: {description: "They ask him to come and see for himself.", examples: ["Come and feel how cold it is.", "You come look by yourself.", "If you don't believe, come here yourself.", "Why don't you visit the flat tonight?", "You try to sit in my room ten minutes."], say: "I'll take your word for it, with petrol the price it is."}
  reset_how: {description: "They ask how to restart the boiler.", examples: ["Where's the reset button?", "How to restart, I don't know which key.", "How to make it start again?", "Which switch do I press?", "Can you talk me through restarting it?"], say: "There's a reset button on the front, and you hold it for five seconds."}
  diy: {description: "They ask about repairing the boiler themselves.", examples: ["Should I open it up and look?", "I can fix by myself?", "Can I repair it by myself with a video?", "Is it okay to take the cover off?", "Maybe I use screwdriver and try?"], say: "Never take the cover off, because that's a job for a registered gas engineer."}
  cause: {description: "They ask what is wrong with the boiler.", examples: ["What does that code mean?", "Why it suddenly broken?", "Why it suddenly stop working?", "Do you know which part has failed?", "The red light flashing is what problem?"], say: "I couldn't say what's wrong inside, I only understand the bills."}
  where_boiler: {description: "They ask where the boiler or its manual is.", examples: ["Is there a manual anywhere?", "Boiler is in which place?", "The boiler is put in which room?", "Have you got the instruction book?", "Is it the white box in the kitchen cupboard?"], say: "The boiler's in the kitchen cupboard, and the manual should be on top of it."}
  too_old: {description: "They say that the boiler is too old.", examples: ["Twenty years is ancient for a boiler.", "This machine too old already.", "This machine is older than me.", "That thing belongs in a museum.", "So old boiler of course will break."], say: "I'm a lot older than that boiler, and nobody's replacing me."}
  history: {description: "They ask whether the boiler has broken before.", examples: ["Did the last tenant have this trouble?", "Before also happen like this?", "Before it also broke like this?", "Is this the first time it's failed?", "How many times has it been repaired?"], say: "Nobody's ever complained, though I don't always answer the phone."}
  why_half: {description: "They ask why they should pay part of the bill.", examples: ["Why should I pay half?", "Why is me pay, not you?", "It's your boiler, why I share the cost?", "What's the reason for splitting the bill?", "Why sixty pounds is from my pocket?"], say: "Strictly speaking you don't have to, but a man can hope."}
  parts: {description: "They ask who pays for parts or extra costs.", examples: ["What if it needs new parts?", "If more than 120, who pay?", "If need change something inside, who pay?", "Are spare parts included in that price?", "What if the bill goes above £120?"], say: "Any parts would be my bill, and it hurts me to say it."}
  pay_engineer: {description: "They ask whether to pay the engineer at the visit.", examples: ["Do I have to give her anything?", "Tomorrow I need prepare cash?", "Should I prepare cash for her tomorrow?", "Will she send the invoice straight to you?", "The engineer will ask me for money at door?"], say: "Don't hand over a penny at the door, the bill comes to me."}
  insurance: {description: "They ask whether his insurance covers the boiler.", examples: ["Haven't you got boiler cover?", "Your insurance can pay?", "Your house insurance can pay this?", "Why not claim on your policy?", "Did you buy any warranty plan for the boiler?"], say: "I cancelled the boiler cover last year, to save money."}
  deposit: {description: "They ask whether their deposit or rent will be affected.", examples: ["Will this come out of my deposit?", "After repair you will raise rent?", "You won't raise my rent because of this?", "Will I still get my full deposit back?", "Promise you don't touch my deposit."], say: "Your deposit and your rent stay as they are, as I can't charge you for old age."}
  barry_sooner: {description: "They ask whether Barry can come sooner.", examples: ["Could your cousin come this week?", "Why Barry need two week?", "Ask Barry to come tomorrow, can?", "Your cousin is fine only if he comes earlier.", "Is there no way he can make it before then?"], say: "Barry's in Spain for two weeks, and he's never hurried in his life."}
  not_fixed: {description: "They ask what happens if the repair fails.", examples: ["What if she can't fix it?", "If still broken after, how?", "If after repair still no heating, then how?", "What's the plan if it can't be mended?", "Suppose she tries and it still doesn't work?"], say: "Then ring me again and I'll get it put right, with tears in my eyes."}
  writing: {description: "They ask for confirmation by text or in writing.", examples: ["Can you text me to confirm?", "You write message for proof okay?", "Please send me a message with what we agreed.", "I want your promise in an email.", "Only speaking is not enough, write it down."], say: "I'll send you a text with whatever we agree, since texts are free."}
  contact: {description: "They ask for the engineer's number or a call beforehand.", examples: ["Could she ring before she arrives?", "Give me engineer phone number.", "Give me the engineer's phone number please.", "How can I reach her tomorrow?", "Ask her call me half hour before."], say: "I'll pass on your number, and she always rings half an hour before."}
  engineer_hours: {description: "They ask what times the engineer can come.", examples: ["How early can she come?", "She can come in evening?", "She come in morning or afternoon?", "What time slots does she have?", "When is the engineer available tomorrow?"], say: "She works from eight until six, and any time in between costs the same."}
  be_home: {description: "They ask whether they must be at home.", examples: ["Do I need to be there?", "Must have people in home?", "Must I stay home to open the door?", "Can she let herself in with your key?", "If I go to class, she still can repair?"], say: "It's best if you're in, but I have a key if you're not."}
  prepare: {description: "They ask what to do before the engineer comes.", examples: ["Should I get anything ready?", "Before she come I need do what?", "Before she come, I need do what?", "Should I clear the space around the boiler?", "Need I turn off the gas first for her?"], say: "Just clear the cupboard round the boiler, as I pay by the hour."}
  photo: {description: "They offer to send a photo or video.", examples: ["I can send you a picture of it.", "I take video give you see.", "Let me record a video for you.", "Would a photo of the display help?", "I take a picture of thermometer to show you."], say: "Send it if you like, but my phone is too old to show pictures."}
  earlier_calls: {description: "They complain that he ignored earlier calls or messages.", examples: ["I've left you three messages.", "I text you but you no reply.", "Why you never answer my phone?", "I texted on Monday and got no reply.", "I try to find you many times already."], say: "I never check my messages, as they're always bad news."}
  other_repairs: {description: "They mention another thing in the flat that needs repair.", examples: ["The kitchen tap drips too.", "Window also cannot close well.", "Also the bedroom window can't close.", "By the way, the toilet is leaking.", "The washing machine is broken as well."], say: "One disaster at a time, please, so put that one in a letter."}
  neighbours: {description: "They ask whether other flats are affected.", examples: ["Do the neighbours have heating?", "Whole building same problem?", "Upstairs people also have this problem?", "Is the whole building cold or only my flat?", "Have your other tenants called about it?"], say: "Every flat has its own boiler, so this one is all yours."}
  mean: {description: "They accuse him of being mean or uncaring.", examples: ["You only care about money.", "You are too stingy.", "You don't care if your tenant freezes.", "How can a landlord have so cold heart?"], say: "I prefer the word careful, and I'm not completely heartless."}
  dear: {description: "They agree that engineers are expensive.", examples: ["I know £120 is a lot.", "Wah, England worker so expensive.", "Yes, repair workers in UK charge too much.", "I understand it isn't cheap for you.", "You're right, that's a high price."], say: "Shocking, isn't it, I should have been an engineer myself."}
  why_ask: {description: "They ask why he needs to know that.", examples: ["What difference does that make?", "Why you ask this?", "Why you need know this?", "Is that important for the repair?", "What's the point of that question?"], say: "I ask because questions are free and engineers aren't."}
  china: {description: "They compare heating or landlords with those in China.", examples: ["Back home the heating never goes off.", "In China landlord fix same day.", "In Beijing we have central heating all winter.", "Chinese landlord will repair in same day.", "This would never happen in my country."], say: "They must have very rich landlords over there."}
  sorry: {description: "They apologise for bothering him.", examples: ["Sorry to ring at dinner time.", "Sorry for trouble you.", "I don't want to trouble you so late.", "Forgive me for disturbing your evening.", "Very sorry to give you more problem."], say: "Well, you've rung now, and at least it's on your phone bill."}
  praise: {description: "They praise him as a landlord.", examples: ["You've always been a fair landlord.", "You are good man, Mr Grimshaw.", "You are a kind and responsible man.", "I tell my friends you're a great landlord.", "I'm lucky to rent from you."], say: "Flattery is free, so I'll take as much as you've got."}
  his_heating: {description: "They ask about the heating in his own home.", examples: ["Is your own house warm?", "You at home also no heating?", "Your home have heating now?", "I bet your radiators are on.", "How many degrees in your living room?"], say: "My own heating goes on for one hour a day, and two at Christmas."}
  his_past: {description: "They ask about his childhood or age.", examples: ["Did you really grow up like that?", "How old are you, Mr Grimshaw?", "When you were small, no heating at all?", "May I ask how old you are?", "What were winters like in your childhood?"], say: "I'm seventy-one, and I never saw a radiator until I was twenty."}
  his_flats: {description: "They ask about his properties or wealth.", examples: ["How many flats do you own?", "You are landlord, must be rich?", "You have many houses, must be rich?", "Is this your only property?", "How much rent you collect in total?"], say: "I own three flats, and every one of them is trying to ruin me."}
  no_show: {description: "They ask what happens if the engineer does not come.", examples: ["What if she doesn't turn up?", "If tomorrow nobody come, how I do?", "If I wait all day and nobody come?", "What do I do if the engineer cancels?", "Suppose she forget the appointment, then how?"], say: "If an engineer I've booked doesn't turn up, ring me and I'll find another the same day."}
  heater_delivery: {description: "They ask when or how they would get his heater.", examples: ["Can you drop the heater off tonight?", "Heater you bring or I go take?", "When you bring the heater to me?", "Do I have to collect it from your house?", "The heater is okay only if it arrives today."], say: "If you want the heater, I can bring it round tonight, on the bus."}
  evening_visit: {description: "They ask for the engineer to come after six.", examples: ["Could she come in the evening, after work?", "Engineer can come at night, eight o'clock?", "After six o'clock is possible for her?", "Does she do late appointments, say seven?", "I finish work late, so please book evening time."], say: "After six she charges double, so it's daytime or I let her in with my key."}
  key_privacy: {description: "They worry about people entering the flat while they are out.", examples: ["I don't like strangers in my flat when I'm away.", "I not at home, my things is safe?", "I worry my things when nobody home.", "Please don't use your key without me there.", "Someone enter my room when I'm out, not comfortable."], say: "Nobody goes in without your permission, and I'd stay and watch every expensive minute."}
  pay_back: {description: "They ask whether he would pay their share back.", examples: ["If I pay now, will I get it back?", "I pay first, later you return me the money?", "You will return my half later?", "I'll pay the sixty only if you refund me.", "When can you reimburse my share?"], say: "Money that reaches me rarely finds its way back, so don't count on that."}

small_talk:
  how_are_you:
    phrases: [how are you, how is it going]
    say: ["Poorer every day, thank you.", "I was fine until the phone rang."]
  tenant:
    minor: true
    phrases: [your tenant, (calling|ringing) from]
    say: ["Yes, I know your number.", "Ah, my favourite tenant."]
  weather:
    phrases: [(snowing|snow|the weather)]
    say: ["I call this weather fresh, myself."]

wording:
  steer: ["I haven't got all day, so let's stick to the flat.", "That's nothing to do with my flat."]
  condition: ["I'm making no promises, as promises cost money."]
  unknown: ["I've no idea, I only collect the rent.", "I couldn't tell you that."]
  cannot: ["That's more than I can do, I'm afraid."]
  dodge: ["Never you mind about that.", "That's my own business."]
  not_understood: ["Eh, I didn't follow that.", "You've lost me there."]
  close_politely: ["My dinner's getting cold, so ring me back when you know what you want."]

expressions:
  - {en: "I'm calling about …", zh: 我打电话是想说……的事。}
  - {en: "It's been broken for …", zh: 它已经坏了……了。}
  - {en: "I've already tried …", zh: 我已经试过……了。}
  - {en: "It can't wait because …", zh: 这事不能等，因为……}
  - {en: "According to the contract, …", zh: 按照合同，……}
  - {en: "I'm afraid I can't wait that long.", zh: 恐怕我等不了那么久。}
  - {en: "Could you send …?", zh: 你能派……来吗？}

glossary:
  boiler: {means: a machine that heats the water and rooms in a home, zh: 锅炉；热水器, example: "The boiler has stopped working."}
  heating: {means: the system that keeps a home warm, zh: 暖气；供暖, example: "We have no heating."}
  radiator: {means: a metal thing on the wall that warms a room, zh: 暖气片, example: "The radiator is cold."}
  heater: {means: a small machine that warms a room, zh: 电暖器；取暖器, example: "Can I borrow a heater?"}
  landlord: {means: the person who owns the home that you rent, zh: 房东, example: "I phoned my landlord."}
  tenant: {means: a person who rents a home, zh: 租客；房客, example: "The last tenant left in May."}
  flat: {means: a home on one floor of a building, zh: 公寓, example: "My flat is freezing."}
  engineer: {means: a person who repairs machines, zh: 维修师傅；维修工, example: "The engineer is coming tomorrow."}
  repair: {means: work that fixes a broken thing, zh: 维修；修理, example: "Who pays for the repair?"}
  contract: {means: a written agreement, zh: 合同, example: "It's in the contract."}
  responsibility: {means: something that you must take care of, zh: 责任, example: "Repairs are your responsibility."}
  urgent: {means: needing action now, zh: 紧急, example: "This is urgent."}
  freezing: {means: very cold, zh: 冷极了, example: "The bedroom is freezing."}
  restart: {means: to turn something off and on again, zh: 重启, example: "I tried to restart it."}
  reset: {means: to make a machine start again from the beginning, zh: 复位；重置, example: "Press the reset button."}
  jumper: {means: a warm top made of wool, zh: 毛衣, example: "Put on a jumper."}
  fortnight: {means: two weeks, zh: 两周, example: "I can't wait a fortnight."}
  go halves: {means: to pay half each, zh: 各付一半, example: "Shall we go halves?"}
  daylight robbery: {means: a price that is much too high, zh: 漫天要价, example: "That price is daylight robbery."}
  fault: {means: being the cause of a problem, zh: 过错, example: "It isn't my fault."}
  qualified: {means: trained and allowed to do a job, zh: 有资质的, example: "Please send a qualified engineer."}
  barry: {means: a man's name, zh: 巴里, example: "I can't wait for Barry."}
  grimshaw: {means: a family name, zh: 格里姆肖, example: "Hello, Mr Grimshaw."}
