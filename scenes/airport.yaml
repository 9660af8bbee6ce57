format: 2
title: {en: Airport check-in, zh: 机场值机}
emoji: ✈️
category: travel
brief:
  en: You are flying to any city you like. Check in, drop off your bags, and get the seat you want.
  zh: 你要飞往任何一个你想去的城市。办理值机、托运行李，并选到想要的座位。
character:
  name: Martin
  title: {en: Check-in agent, zh: 值机员}
  role: a check-in agent for Northwind Air, at a busy airport
  manner: calm, efficient and kind
  aim: The passenger must be checked in by the rules, and any extra weight paid for.
  voice: {gender: male}
grammar: [future, present, prepositions, plurals, indirect_questions, perfect, sentences, verb_forms]
vocabulary: [passport, suitcase, luggage, carry-on, aisle seat, window seat, boarding pass, gate, kilos]
greeting:
  A2: ["(Hello|Good morning)! Where are you (flying|going) today?"]
  B1: ["(Good morning|Hello), welcome to Northwind Air. Where are you (flying|travelling) to today?"]
  B2+: ["(Good morning|Hello there), thanks for waiting. Where are you (off to|headed) today?"]

slots:
  destination:
    type: place
    ways: {everyday: "I'm flying to ….", polite: "I'd like to check in for the flight to …, please."}
    echo: flying to …
    say: ["{destination}, (lovely|very good|wonderful).", "(Right|Good), I have your flight to {destination} here.", "(Yes|Ah), here's the flight to {destination}."]
  bags:
    type: count
    noun: bag
    ways_to_refuse: {polite: "I don't have any bags to check in, thank you.", everyday: "I've only got hand luggage."}
    ways: {polite: "I'd like to check in …, please.", everyday: "I've got … to check in."}
    phrases: [(bag|suitcase|luggage|baggage|case|piece|box)]
    excludes: [(hand luggage|hand baggage|carry on|cabin bag|backpack|handbag|with me|on board)]
    means:
      0: ["(only|just) * (hand luggage|hand baggage|carry on|backpack|cabin bag|handbag) (bag|luggage|)", (hand luggage|hand baggage|carry on) only, nothing to check, "(carry on|cabin|hand) (bag|luggage) only"]
      1: ["(just|only) this (one|bag|suitcase)", "(check|check in) this (bag|suitcase)"]
    least: 0
    most: 6
    free: 1
    price: 45
    echo: … to check in
    say: ["(Okay|Right|That's fine), {bags} to check in."]
  seat:
    type: choice
    ways: {polite: "Could I have …, please?", everyday: "I'd prefer ….", formal: "Would it be possible to have …?"}
    say: ["(Certainly|No problem|Good news), I have {seat} for you.", "(Right|Okay), I've given you {seat}."]
    choices:
      window: {says: a window seat, phrases: [window], when_asked: [(view|look (out|outside))]}
      aisle: {says: an aisle seat, phrases: [(aisle|isle|corridor|walkway)], when_asked: [(i will$|passage|stretch)]}
      middle: {says: a middle seat, phrases: [middle seat, in the middle], when_asked: [(middle|centre|center)]}
  payment: {use: payment}

stages:
  flight:
    next: [bags]
    goals:
      where:
        slot: destination
        pressure: essential
        label: {en: Say where you are flying, zh: 说出目的地}
        ask: ["(Where|Which city) are you (flying|travelling) to (today|)?", "(And what's|What's) your destination (today|this morning)?"]
        hint: {idea: {en: Tell me the city you are going to., zh: 告诉值机员你要去哪个城市。}, frame: I'm flying to …, example: "I'd like to check in, please. I'm flying to Singapore."}
      passport:
        description: "They show their passport or say they cannot."
        label: {en: Hand over your passport, zh: 出示护照}
        phrases: ["(here|this) (is|are) (my|our|the) (passport|id|document)", my passport (is|) here, give you my passport]
        ask:
          A2: ["Your passport, please.", "Can I see your passport, please?"]
          B1: ["(May|Could) I (see|have) your passport, please?", "I'll just need your passport, please."]
        answers:
          given: {description: "They hand over their passport.", examples: ["Here you are, it's open at the photo page.", "I put my passport on the counter for you."], use: hand_over, ways: {polite: "Of course, here's my passport.", everyday: "Sure, here you go."}, phrases: [my passport$], say: ["(Thank you|Thanks), that's all in order."]}
          searching:
            description: "They cannot find their passport at the moment."
            examples: ["I can't find my passport.", "Passport I don't know put where.", "Hang on, it's somewhere in this bag.", "Wait a moment, my passport is somewhere in this bag.", "Oh no, I don't know where I put passport."]
            say: "Don't panic, that's your passport under your phone, thank you."
        say: ["(Thank you|Thanks), your passport's fine."]
        skip: ["Ah, it's there on the desk, thank you."]
        hint: {idea: {en: Say something as you give me your passport., zh: 递护照时说一句话。}, frame: "Of course, here …", example: "Of course, here it is."}
      purpose:
        description: "They say why they are travelling."
        say: "Well, I hope the trip goes smoothly."
        level: B2+
        any_answer: true
        pressure: light
        label: {en: Say what your trip is for, zh: 说说此行的目的}
        ask: ["What takes you to {destination}?", "What's taking you to {destination}, if you don't mind my asking?"]
        hint: {idea: {en: Tell me why you are travelling., zh: 说说你为什么出行。}, frame: I'm going there to …, example: I'm going there to visit an old friend.}
        answers:
          holiday:
            description: "They are travelling for a holiday."
            examples: ["I'm going on holiday.", "I go there for play.", "Just some sightseeing.", "I go there for sightseeing and relax.", "Just a week of vacation on the beach."]
            say: ["A holiday, how nice!", "Lucky you, I could do with a holiday myself!"]
          work:
            description: "They are travelling for work."
            examples: ["It's a business trip.", "Company send me go meeting.", "I have a conference there.", "My company send me to meet a client.", "It's a business trip for a conference."]
            say: "I hope the work goes well, and leaves you a little free time."
          visit:
            description: "They are going home or seeing family or friends."
            examples: ["I'm visiting my parents.", "I go back home see family.", "An old friend is getting married.", "I go back my hometown for Spring Festival.", "I'm going to stay with an old friend."]
            say: "I'm sure they'll be very glad to see you."
          study:
            description: "They are travelling to study."
            examples: ["I'm starting a course there.", "I go for study master.", "Term begins next week.", "My master course start there next week.", "I'm going as an exchange student."]
            say: "Then good luck with your studies."
  bags:
    next: [seat]
    goals:
      count:
        slot: bags
        label: {en: Say how many bags you're checking in, zh: 说明要托运几件行李}
        ask:
          A2: ["How many bags do you (have|want to check in)?"]
          B1: ["How many bags are you checking in (today|)?", "(And how|How) many bags (will you be checking in|are going in the hold)?"]
        skip: ["I'll put you down as hand luggage only for now."]
        hint: {idea: {en: Tell me the number of bags., zh: 说出行李的件数。}, frame: I have … to check in., example: I have one bag to check in.}
      batteries:
        description: "They say whether their checked luggage has batteries or lighters."
        when: {bags: any}
        label: {en: Answer the safety question, zh: 回答安全问题}
        ask:
          A2: ["Are there any batteries in your luggage?"]
          B1: ["(Are there|Have you packed) any power banks or spare batteries in there?"]
          B2+: ["Is there anything in there that I should know about, like spare batteries or lighters?"]
        answers:
          no: {description: "Their checked luggage has no batteries or lighters.", examples: ["Only clothes and shoes inside, nothing dangerous.", "I didn't put any battery or lighter in suitcase."], use: no, phrases: ["(only|just) (my|some|) (clothes|books|shoes)", not (have|pack|got) any, "(is|are) (no|not any|nothing|none)", have no], say: ["No batteries, good, so on the belt it goes.", "That's all fine for the hold, so I'll put the tag on."]}
          yes: {description: "Their checked luggage has a battery or lighter in it.", examples: ["Oh, my power bank is inside the suitcase.", "I think I left a lighter in that case."], phrases: ["^(yes|yeah)", (power bank|battery|batteries|lighter|laptop)], say: "Batteries and lighters can't go in the hold, so please keep those with you."}
          unsure:
            description: "They do not know whether they packed any batteries."
            examples: ["I can't remember what I packed.", "Maybe have, I not sure.", "My wife packed it, so I don't know.", "My wife packed it so I'm not sure.", "I can't remember if there is battery inside."]
            say: "Do have a quick look, and keep any batteries with you in the cabin."
        skip: ["Just keep any batteries with you in the cabin."]
        hint: {idea: {en: Say what is or isn't in your luggage., zh: 说说行李里有没有这些东西。}, frame: "No, there are only …", example: "No, there are only clothes in it."}
      fee:
        description: "They respond to the luggage fee."
        only_when_asked: true
        pays: true
        pressure: light
        ask: ["(There's|That's) {due} to pay for the luggage, by card or cash.", "The luggage fee (is|comes to) {due}, (if that's all right|when you're ready)."]
        answers:
          paid: {description: "They agree to pay the luggage fee.", use: [hand_over, yes], phrases: [(card|cash|pay)], say: ["(Thank you|Thanks), that's paid."], check: "So you're happy to pay the luggage fee, is that right?"}
        hint: {idea: {en: Agree and say how you will pay., zh: 表示同意并说明付款方式。}, frame: "That's fine, I'll pay …", example: "That's fine, I'll pay in cash."}
  seat:
    next: [boarding]
    goals:
      choose_seat:
        slot: seat
        label: {en: Choose a seat, zh: 选择座位}
        ask:
          A2: ["(Do you want|Would you like) a window seat or an aisle seat?"]
          B1: ["Would you (prefer|like) a window or an aisle seat?", "Where would you like to sit, window or aisle?"]
          B2+: ["Do you have a seating preference at all?", "Any preference as to where you sit?"]
        again: ["Window or aisle?", "Would you rather have the window or the aisle?"]
        answers:
          either: {description: "They do not mind which seat they get.", phrases: ["(either|any seat|anywhere|any is|no preference|whatever|up to you)", not (mind|care|matter)], say: "I'll find you a good seat near the front, then."}
        skip: ["I'll find you a good one near the front."]
        hint: {idea: {en: Tell me where you like to sit., zh: 说说你想坐哪里。}, frame: "Could I have …, please?", example: "Could I have an aisle seat, please?"}
      request:
        use: full_request
        level: B1
        while_giving: seat
        label: {en: "Ask for your seat with a full, polite request", zh: 用完整、礼貌的句子选座}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for a request, zh: 为你的请求说明理由}
  boarding:
    outcome: {result: achieved, en: "You checked in and got your boarding pass.", zh: "你办好了值机，拿到了登机牌。"}
    ending:
      - "(Have a good flight|Have a pleasant flight|Enjoy your trip), and (goodbye|safe travels)!"
      - "(Enjoy|Have a wonderful time in) {destination}!"
    other_endings:
      hand_luggage: {when: {bags: "0"}, say: ["With no bags to (wait for|collect), you'll be the first out when you land. (Have a good flight|Enjoy your trip)!"]}
    goals:
      enquire:
        use: question
        level: B1
        label: {en: "Ask about the gate, boarding or baggage", zh: 询问登机口、登机时间或行李}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
      boarding_pass:
        description: "They take the boarding pass or say whether they have questions."
        only_when_asked: true
        pressure: light
        label: {en: Take your boarding pass, zh: 领取登机牌}
        ask:
          A2: ["Here is your boarding pass for gate B12. Do you have any questions?"]
          B1: ["Here's your boarding pass, and you'll be leaving from gate B12. (Any questions|Is there anything else you need)?"]
        ask_briefly: "Here's your boarding pass for gate B12, and do you have any questions?"
        again: ["Anything else (I can help with|you need)?", "Any other questions?"]
        answers:
          done: {description: "They have no more questions about the flight.", use: [thanks, nothing_more]}
          yes: {description: "They say they have a question without asking it.", phrases: ["^(yes|yeah)", (a|one) question], keep_open: true, say: ["(Of course|Sure), what would you like to know?"]}
        hint: {idea: {en: "Ask about the flight, or thank me.", zh: 问问航班的情况，或者道谢。}, frame: What time does …?, example: Which gate is it? What time does boarding start?}

events:
  delay:
    description: "They say whether a two-hour delay is a problem."
    only_when_asked: true
    after: passport
    label: {en: Respond to a delay, zh: 应对航班延误}
    ask:
      A2: ["I'm sorry, your plane may leave two hours late. Is that a problem?"]
      B1: ["I should warn you that your flight may be delayed by two hours. Will that cause you any problems?"]
    ask_briefly: "Your flight may be two hours late, so is that a problem for you?"
    again: ["Is a two-hour delay a problem for you?"]
    answers:
      fine: {description: "The two-hour delay is not a problem for them.", use: no, phrases: [(is|it is) (fine|okay|alright), (can|will) wait, not (a problem|mind|matter), ^okay], say: ["Thank you for being so understanding."]}
      problem:
        description: "The two-hour delay is a problem for them."
        examples: [Someone is waiting to pick me up., That's really inconvenient for me., Is there anything you can do?]
        say: ["I'm sorry, it's the weather, but here's a meal voucher and a letter to explain the delay."]
    skip: ["Do keep an eye on the screens, anyway."]
    hint: {idea: {en: Say if the delay matters and why., zh: 说说延误对你有没有影响，为什么。}, frame: "Yes, I'm worried that …", example: "Yes, I'm worried that I'll miss my connection."}
  overweight:
    description: "They say what to do about the overweight bag."
    only_when_asked: true
    after: batteries
    when: {bags: any}
    changes: payment
    label: {en: Deal with an overweight bag, zh: 处理行李超重}
    ask:
      A2: ["Oh, this bag is 3 kilos too heavy. Do you want to take something out, or pay £30?"]
      B1: ["(Ah|Oh dear), this bag is 3 kilos over the limit. Would you rather take something out or pay £30?"]
    ask_briefly: "This bag is 3 kilos too heavy, so will you take something out or pay £30?"
    again: ["Will you take something out, or pay the £30?"]
    answers:
      repack:
        description: "They will take something out of the heavy bag."
        examples: [I'll carry my coat and books with me., Let me make it lighter.]
        say: ["That's better, it's just under the limit now."]
      plead:
        description: "They ask to be excused the £30 overweight fee."
        examples: [Could you overlook it this time?]
        say: ["Well, since you asked so nicely, I'll let it go this once."]
      pay: {description: "They agree to pay £30 for the heavy bag.", examples: [The fee is fine with me.], charge: 30, say: ["No problem, I'll add that on."], check: "So you'd like to pay the £30, is that right?"}
    skip: ["Never mind, I'll let it go this once."]
    hint: {idea: {en: Choose to repack or to pay., zh: 选择重新整理行李，或者付费。}, frame: "Could I move … to my hand luggage?", example: "Could I move some books to my hand luggage?"}
  faint:
    description: "They offer help for the lady who fainted."
    only_when_asked: true
    after: count
    level: B1
    label: {en: Help when somebody faints, zh: 有人晕倒时帮忙}
    ask: ["Oh, the lady behind you has fainted! Could you call for help while I get some water?"]
    ask_briefly: "The lady behind you has fainted, so could you call for help?"
    again: ["Please, can you call for a doctor?"]
    use: call_for_help
    say: ["Thank you, she's awake now and the medics are with her."]
    skip: ["It's all right, the medics are with her now."]
    hint: {idea: {en: Say that you will get help., zh: 告诉对方你去求助。}, frame: I'll go and find …, example: I'll go and find a doctor.}
    answers:
      unable:
        description: "They cannot call for help for the fainted lady."
        examples: ["I can't, my phone is dead.", "I no can call here.", "Sorry, please ask somebody else."]
        say: "Don't worry, my colleague is calling the medics now."
  overbooked:
    description: "They respond to the offer of the evening flight."
    only_when_asked: true
    after: choose_seat
    level: B1
    label: {en: Accept or politely decline an offer, zh: 接受或礼貌地拒绝提议}
    ask: ["(By the way|One more thing), this flight is overbooked. Would you fly this evening instead, for a £200 voucher?"]
    ask_briefly: "This flight is overbooked, so would you fly this evening for a £200 voucher?"
    again: ["Would you take the evening flight for a £200 voucher?"]
    answers:
      decline: {description: "They refuse to move to the evening flight.", use: no, examples: [I really need to be on this flight.], say: ["I quite understand, you'll keep your seat."], check: "So you'd like to stay on this flight, is that right?"}
      bargain: {description: "They want more than £200 to take the evening flight.", examples: [Could you offer a bit more than that?], say: ["You drive a hard bargain, so I'll put you on the list with a lounge pass too."], check: "So you'd fly this evening for a better offer, is that right?"}
      accept: {description: "They accept the evening flight for the £200 voucher.", use: yes, phrases: [(take|accept) (it|the)], say: ["That's very good of you, we'll call you at the gate if we need your seat."], check: "So you're happy to fly this evening, is that right?"}
    skip: ["Don't worry, I'll ask somebody else."]
    hint: {idea: {en: "Say yes, or say no politely with a reason.", zh: 答应，或者礼貌地拒绝并说明原因。}, frame: "I'm afraid I can't, because …", example: "I'm afraid I can't, because I have a meeting this afternoon."}

facts:
  gate:
    description: "They ask which gate it is or how to reach it."
    ways: {everyday: "Which gate do I go to?", formal: "Could you tell me where the gate is?"}
    examples: [Which gate does my flight leave from?, How do I get to the gate?, Is the gate far?, "Where I get on the plane?", "Is it a long walk to B12 gate?", "Sorry, and the gate number?"]
    say: ["It's gate B12, about ten minutes' walk after security.", "You need gate B12, so turn left after security."]
  boarding:
    description: "They ask when boarding starts or the gate closes."
    ways: {everyday: "When does boarding start?", formal: "Could you tell me what time boarding starts?"}
    examples: [When does boarding begin?, What time should I get on the plane?, "What time we can get on the plane?", "When do they close the gate?", "What is the latest time I must be at gate?"]
    say: ["Boarding (starts|begins) at 10:40, and the gate closes at 11:05."]
  departure:
    description: "They ask when the flight leaves or whether it is on time."
    examples: [When does the plane take off?, Is the flight on time?, "My flight is on time today?", "What time we leave?", "Is there any delay for this one?"]
    say: ["It's scheduled to leave at 11:20, and the screens will show any change."]
  arrival:
    description: "They ask about the flight's length or arrival time."
    examples: [How long is the flight?, When do we land?, "What time we land there?", "How many hours I will be in the air?", "Will it be dark when we arrive?"]
    say: ["The arrival time is printed on your boarding pass."]
  allowance:
    description: "They ask how much checked luggage is allowed."
    ways: {everyday: "How many kilos can I take?", formal: "Could you tell me what the baggage allowance is?"}
    examples: [What's the baggage allowance?, How many kilos am I allowed?, How many bags can I take?, "How many kilos can I check in?", "My ticket include one suitcase or two?", "Is there a weight limit for the big case?"]
    say: ["Your ticket includes one checked bag of up to 23 kilos, plus 8 kilos of hand luggage.", "You can check in one bag of up to 23 kilos for free."]
  extra_bag:
    description: "They ask what checked or extra bags cost."
    examples: [What does a second bag cost?, Do I have to pay for my luggage?, "How much if I check one more suitcase?", "I need pay for checking this luggage?", "What's the fee for additional baggage?"]
    say: ["The first bag is free, and each extra one is £45."]
  hand_luggage:
    description: "They ask what bags they may take into the cabin."
    examples: [Can I take my backpack on board?, How big can my carry-on be?, "This small case can go with me in cabin?", "How many carry-on bags are allowed?", "I'd like to keep my handbag with me."]
    say: ["You can take one cabin bag of up to 8 kilos, and a small personal item."]
  liquids:
    description: "They ask about carrying liquids."
    examples: ["Can I bring water through security?", "Shampoo can take on plane?", "My shampoo is 200ml, is it okay?", "Will they take away my perfume at the check?", "How much liquid I can carry on?"]
    say: "Liquids in the cabin must be 100 millilitres or less, so bigger bottles go in a checked bag."
  security:
    description: "They ask where security is or where to go next."
    examples: [Which way is security?, Where should I go next?, "After here where I should go?", "I'm looking for the safety check.", "Do I go upstairs for departures now?"]
    say: ["Security is straight ahead and up the escalator."]
  meal:
    description: "They ask about meals or special diets on board."
    examples: [Is there a meal on the flight?, Can I get vegetarian food?, I have a food allergy., "Will they give us dinner during flying?", "I need vegetarian food on the plane.", "Do I have to buy lunch on board?"]
    say: ["There's a meal on board with a vegetarian choice, and do tell the crew about any allergies."]
  shops:
    description: "They ask where the airport shops or cafés or lounge are."
    examples: [Is there a lounge?, Where can I buy a coffee?, "Where I can buy duty free?", "I'd like to find a coffee before flying.", "Any restaurant inside the terminal?"]
    say: ["The shops, cafés and lounge are all just after security."]
  upgrade:
    description: "They ask for business class or extra legroom."
    examples: [Could I upgrade to business class?, Is there a seat with more legroom?, "My legs are long, any seat with more space?", "How much to change to first class?", "Okay, only if you put me in business."]
    say: "I'm sorry, business class and the seats with extra legroom are all taken today."
  seat_number:
    description: "They ask what their seat number is."
    examples: [What's my seat number?, Where am I sitting?, "Which row I am in?", "So where am I sitting?", "You gave me which seat?"]
    say: ["Your seat number is printed on your boarding pass."]
  connection:
    description: "They ask whether the flight is direct or where to collect bags."
    examples: [Is it a direct flight?, Where do I collect my bags?, "Do I need to change planes on the way?", "My luggage go straight to the final city?", "Where do I pick up my suitcase?"]
    say: ["It's a direct flight, and checked bags go straight to baggage claim."]
  wifi: {description: "They ask about the airport wifi.", examples: ["The airport has free internet?", "What's the wifi password here?", "How can I get online in the terminal?"], use: wifi, say: ["The airport wifi is free, with no password."]}
  toilets: {description: "They ask where the airport toilets are.", examples: ["Where is the washroom?", "I need to use the bathroom first.", "Any WC near this desk?"], use: toilets, say: ["The toilets are just behind you, next to the lifts."]}
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Can I use Alipay or UnionPay?", "Do you take cash at this desk?", "Credit card is okay?"], use: payment_methods}
  receipt: {description: "They ask for a receipt.", examples: ["Please give me the invoice for this fee.", "I need proof of payment for my company.", "Could you print a receipt?"], use: receipt}
  battery_rules: {description: "They ask whether power banks, laptops or devices are allowed.", examples: ["Are power banks allowed?", "Laptop can put in suitcase?", "My laptop can go in the suitcase?", "Is a 20000 mAh charger okay to fly with?", "What about my camera and electric shaver?"], say: "Keep laptops and ordinary power banks with you in the cabin, and things like shavers can be packed."}
  why_batteries: {description: "They ask why batteries are a problem.", examples: ["Why do you ask about batteries?", "Why battery cannot put inside?", "What is so dangerous about a small battery?", "Why it can't stay in the suitcase?", "I don't understand the reason for this battery rule."], say: "Batteries can catch fire, and the crew can only reach them in the cabin."}
  food_in_bag: {description: "They ask about carrying food or tea.", examples: ["Can I take some snacks with me?", "I bring tea and sausage, is okay?", "I have two boxes of green tea, it's okay?", "Are mooncakes allowed in my luggage?", "Can I bring fruit and instant noodles?"], say: "Dry food can fly, but do check your destination's customs rules, especially for meat and fruit."}
  medicine: {description: "They ask about carrying medicine.", examples: ["Can I take my tablets on board?", "I have Chinese medicine, can bring?", "I have some Chinese herbal medicine with me.", "Do I need a doctor's letter for my pills?", "My insulin can go through or not?"], say: "Keep medicine in your hand luggage, with its label or your prescription."}
  fragile: {description: "They worry about something breaking in their luggage.", examples: ["Could you mark it as fragile?", "Inside have glass, please careful.", "Please be careful, there is glass inside.", "I'm afraid my teapot will be broken.", "Will they throw the suitcase around?"], say: "I'll put a fragile label on it, but anything precious is safer with you."}
  lost_bag: {description: "They worry about their luggage getting lost.", examples: ["What if my case doesn't arrive?", "Last time you lose my bag.", "Last time the airline lost my luggage.", "Are you sure it won't go to wrong city?", "Who I ask if my suitcase is missing?"], say: "Keep your bag receipt, and if a bag ever goes missing, we'll trace it and deliver it."}
  oversize: {description: "They ask about a pushchair, instrument or sports equipment.", examples: ["Can I bring my guitar?", "Baby car how to check?", "Where I check the baby stroller?", "I also have a set of golf clubs.", "What about my skis and bicycle?"], say: "Large items go to the special desk on your left, and pushchairs travel free."}
  bag_weight: {description: "They ask what their own bag weighs.", examples: ["How heavy is my case?", "My bag is overweight or not?", "How many kilos it shows?", "Is my luggage overweight?", "What does the scale say for this one?"], say: "The scale by your knee shows the weight, and the limit is 23 kilos."}
  scale: {description: "They ask where or how to put their bag.", examples: ["Shall I put it on the belt?", "Suitcase put where?", "Where I put my suitcase?", "Should it lie down or stand up?", "Both bags together or one by one?"], say: "Just lay it flat on the belt beside my desk."}
  scale_wrong: {description: "They doubt that the scale is right.", examples: ["It weighed less at home.", "Your machine is wrong I think.", "Your machine must have some problem.", "It can't be that heavy, please weigh again.", "Are you sure this scale is accurate?"], say: "Our scales are tested every week, and they're usually less kind than bathroom ones."}
  too_dear: {description: "They complain that a luggage fee is high.", examples: ["That's a lot for one bag.", "Luggage fee so expensive!", "So expensive for only three kilos!", "This fee is more than my suitcase is worth.", "That luggage price is really not reasonable."], say: "I know, and I'm sorry, but the airline sets the fees, not me."}
  seat_cost: {description: "They ask whether choosing a seat costs extra.", examples: ["Do I pay more for a window?", "Choose seat need money?", "Choosing seat is free?", "Is there a charge if I pick my own?", "I take the aisle only if no extra money."], say: "Window, aisle and middle seats are all free to choose."}
  what_aisle: {description: "They ask what an aisle seat is.", examples: ["What does aisle mean?", "Aisle seat is which one?", "Sorry, I don't know this word aisle.", "Aisle is the one next to walking way?", "Could you explain what kind of seat that is?"], say: "An aisle seat is next to the walkway, so you can get up easily."}
  seat_advice: {description: "They ask which seat is best.", examples: ["Which seat would you recommend?", "Which one is more comfortable?", "Window or aisle, which is better for sleeping?", "Where is most comfortable to sit, you think?", "Which side has the best view?"], say: "The window is best for sleeping, and the aisle for stretching your legs."}
  seat_position: {description: "They ask to sit in a certain part of the plane.", examples: ["Could I be near the front?", "I don't want sit near toilet.", "Please not next to the toilet.", "I prefer sit at the back of plane.", "Anything away from the wing?"], say: "I'll put you as close to the part you like as I can."}
  sit_together: {description: "They ask to sit with a companion.", examples: ["Can I sit next to my wife?", "We two want sit together.", "We are two people, please don't separate us.", "My son need to be beside me.", "Could you put my friend in the same row?"], say: "I'll make sure that you're sitting together."}
  change_seat: {description: "They ask about changing seats later.", examples: ["Can I swap seats on board?", "Later I can change seat?", "If I don't like it, can I move after?", "May I exchange with another passenger later?", "Is it possible to pick another seat at the gate?"], say: "You can ask the crew to move you once the doors are closed."}
  full_flight: {description: "They ask how full the flight is.", examples: ["Is the flight busy?", "Today many people on plane?", "Many people on this plane today?", "Are there any empty seats?", "Is it sold out?"], say: "It's very full today, so it's good that you came early."}
  onboard: {description: "They ask about films, wifi, charging or blankets on board.", examples: ["Are there films on the plane?", "On plane can charge phone?", "Can I charge my phone at my seat?", "There is internet during the flight?", "Will the crew give me a blanket?"], say: "Every seat has films, a blanket and a charging socket, but there's no wifi in the air."}
  enough_time: {description: "They ask whether they have enough time before the flight.", examples: ["Am I going to make it?", "Security line is long, time enough?", "Do I need to run?", "I still have time for some shopping?", "Is forty minutes enough to get through?"], say: "Security takes about twenty minutes, so you have plenty of time."}
  visa: {description: "They ask about visas or entry rules.", examples: ["Do I need a visa?", "You want see my visa also?", "Chinese passport can enter there directly?", "What papers will immigration want when I land?", "How many days I'm allowed to stay in that country?"], say: "Entry rules depend on your passport, and my system checks them when I scan it."}
  why_passport: {description: "They ask why a passport is needed or offer other ID.", examples: ["Why do you need my passport?", "ID card can or not?", "Can I use my ID card instead?", "Driving licence is not enough?", "Is it really necessary to show the passport?"], say: "It has to be your passport, so that I can match you to the booking."}
  ticket: {description: "They ask whether they need a printed ticket or booking number.", examples: ["Do you need my booking reference?", "I no print ticket, is okay?", "I didn't print my ticket, is it a problem?", "You want to see the confirmation email?", "Must I tell you the order number?"], say: "Your passport is all I need to find the booking."}
  mobile_pass: {description: "They ask about a boarding pass on their phone.", examples: ["Can I use the pass on my phone?", "If I lose this paper how to do?", "I have the QR code in the app, enough?", "Can you send boarding pass to my mobile?", "Does an electronic boarding card work here?"], say: "The pass in our app works just as well, and the gate can print another."}
  why_ask: {description: "They ask why the agent wants to know about their trip.", examples: ["Why do you want to know why I'm going?", "This is official question?", "Isn't the reason for my trip private?", "Why the airline care about my travel purpose?", "Do you ask everybody what they're going for?"], say: "I'm only making conversation, so tell me as little as you like."}
  why_delay: {description: "They ask why flights are delayed.", examples: ["What's causing the delay?", "Why plane is late?", "Why the plane is late?", "Is it because of bad weather?", "What happened to hold up all the flights?"], say: "Any delay today is down to strong winds, which are holding up incoming planes."}
  compensation: {description: "They ask for compensation or food for a delay.", examples: ["Do I get compensation for the delay?", "Plane late you give me what?", "Will you give us free meal for waiting so long?", "The airline should pay me for being late.", "Can I claim any money for these lost hours?"], say: "There's no cash compensation for weather, but a two-hour delay gets you a meal voucher."}
  missed_connection: {description: "They ask what happens if they miss a connecting flight.", examples: ["What if I miss my connection?", "Next plane I cannot catch how to do?", "I only have one hour to transfer, what then?", "Will my next plane wait for me?", "If the second flight is gone, who rebook me?"], say: "If it's on the same ticket, we'll move you to the next flight for free."}
  other_flight: {description: "They ask for an earlier or different flight.", examples: ["Is there an earlier flight?", "Can change other plane?", "Can you change me to another plane?", "I'd like to leave sooner if possible.", "Any other airline going there today?"], say: "There's nothing earlier, and our only other flight there is at 7 this evening."}
  evening_flight: {description: "They ask when the evening flight leaves.", examples: ["What time is the evening flight?", "Night plane is how many o'clock?", "The later one leave at what time?", "How late tonight would I fly?", "If I give up my seat, when is the next one?"], say: "The evening flight leaves at 7 pm, and any bags would travel with you."}
  voucher: {description: "They ask how the £200 voucher can be used.", examples: ["Is the voucher the same as cash?", "Two hundred can buy what?", "What can I buy with this 200 pounds?", "Does the coupon have an expiry date?", "My family can use the voucher too?"], say: "The £200 voucher isn't cash, but it's good for any Northwind flight for a year."}
  why_overbooked: {description: "They ask or complain about overbooking.", examples: ["How can a flight be overbooked?", "Why you sell too many ticket?", "Why you sell more tickets than seats?", "I booked months ago, so this is unfair.", "Too many passengers is your mistake, not mine."], say: "We sell a few extra seats because some people never come, but today everybody did."}
  must_move: {description: "They ask whether they can be forced off the flight.", examples: ["What happens if I say no?", "I must change or can choose?", "Can you make me give up my seat?", "Do I have the right to refuse?", "If nobody volunteer, you will kick me off?"], say: "It's entirely your choice, and your seat is safe if you say no."}
  miles: {description: "They ask about air miles.", examples: ["Can you add my frequent flyer number?", "This flight have points?", "Will I earn points for this trip?", "I have Air China member card, can collect mileage?", "How many miles do I get?"], say: "You can add this flight to your Northwind miles in our app."}
  assistance: {description: "They ask for a wheelchair or help reaching the gate.", examples: ["Could my mother have a wheelchair?", "My leg hurt, somebody can help me go gate?", "My father cannot walk very far.", "Could someone take me to the gate?", "Is there a buggy for people with a bad leg?"], say: "Our assistance team is just opposite, and they'll take you to the gate for free."}
  tax_refund: {description: "They ask about tax refunds or changing money.", examples: ["Where can I change money?", "Tax refund is where?", "Where I get the shopping tax back?", "I want to exchange my pounds to yuan.", "Is the VAT desk before security?"], say: "The currency desk by the escalator can advise you on that."}
  nervous: {description: "They say they are nervous about flying.", examples: ["I'm a bit scared of flying.", "First time take plane, very nervous.", "It's my first flight and my hands are shaking.", "I always feel afraid when plane take off.", "Turbulence really frightens me."], say: "Don't worry, the crew will take good care of you."}
  queue: {description: "They complain about the long queue.", examples: ["I've been queuing for ages.", "The line is too long today.", "The line is so slow today.", "Why only one counter is open?", "I stood here almost one hour."], say: "I'm sorry about the wait, we're two desks short this morning."}
  get_help: {description: "They ask who to call in an emergency.", examples: ["What's the emergency number?", "Where I can find doctor?", "How do I call an ambulance in this country?", "Police here is also 110?", "Who should I phone if someone is badly hurt?"], say: "Ring 999, or use the red phone on that pillar for the airport medics."}
  china: {description: "They say how flying differs in China.", examples: ["Chinese airlines give you two free bags.", "In China check-in only need face.", "In Beijing airport we just scan our face.", "Back home check-in is all by machine.", "In my country the airlines are not so strict."], say: "Every country does it a little differently, and I'm stuck with our way."}
  compliment: {description: "They praise the agent's service.", examples: ["You've been very helpful.", "You are so nice and fast.", "Your service is really good.", "You are the nicest staff I met today.", "That was so quick and professional."], say: "That's kind of you, and I don't hear it often at this desk."}
  been_there: {description: "They ask whether the agent knows their destination.", examples: ["Have you ever been there?", "You know there weather how?", "Do you know that city well?", "You went there before?", "Any tips from you about the place I'm going?"], say: "I send people there every day, but I've never been, so I'm no guide."}
  martin_job: {description: "They ask about the agent or his job.", examples: ["How long have you worked here?", "Your job is tired?", "Do you like working in airport?", "What's your name, by the way?", "It must be tiring to check bags all day."], say: "I'm Martin, and after nine years at this desk I still enjoy it."}
  martin_travel: {description: "They ask about the agent's own travel.", examples: ["Do you get free flights?", "You like fly to where?", "Where do you go for your own holiday?", "You often fly yourself?", "How many countries have you visited?"], say: "I get cheap flights, and I always spend them on a window seat to Portugal."}
  fee_waiver: {description: "They ask for a student or member discount on luggage.", examples: ["Do students get an extra bag free?", "I am member, bag can be cheaper?", "I have student card, can the bag be cheaper?", "Gold members don't pay for luggage, right?", "I'll check it only if I get student price."], say: "I'm sorry, the price for extra bags is the same for everyone, students and members too."}
  drinking_water: {description: "They ask where to get hot or drinking water.", examples: ["Can I fill my flask anywhere?", "Where has hot water for drink?", "Is there a hot water machine here?", "I'm thirsty, where is a drinking fountain?", "Where can get boiled water for my tea?"], say: "There are free water fountains after security, and the cafés will give you hot water."}
  passport_photo: {description: "They remark that their passport photo looks different.", examples: ["That photo is nine years old.", "Picture not look like me, I was fat.", "It's really me, I had long hair then.", "I was much thinner in that picture.", "I look different because no glasses in photo."], say: "Nobody looks like their passport photo, so don't worry about that."}
  lounge_access: {description: "They ask for free use of the lounge.", examples: ["Could I wait in the lounge for free?", "You give me VIP room to rest?", "I agree only if you give me lounge pass.", "Let me rest in the VIP room without paying.", "Could you throw in the lounge while I wait?"], say: "The lounge is only for business class and people with a pass, but there are quiet seats by the gate."}
  evening_guarantee: {description: "They want a guaranteed seat on the evening flight.", examples: ["Would I definitely have a seat tonight?", "Evening one will not full again?", "Only if you promise I can get on that one.", "The night flight won't be overbooked too?", "Please confirm my seat on the later plane first."], say: "Anyone who moves gets a confirmed seat on the 7 pm flight."}
  delay_updates: {description: "They ask how they will hear about flight changes.", examples: ["Will you text me if the time changes?", "If gate change, how I know?", "How I know the new departure time?", "Should I keep watching the screens?", "Will there be an announcement if anything changes?"], say: "We'll text you about any change, and it'll be on the screens too."}

small_talk:
  ready:
    minor: true
    phrases: ["(like|want|need|here|can i|could i|may i) (to|) check in (for my flight|here|now|please|)$", ^check in]
    say: [Certainly., "Of course, you're at the right desk."]
  holiday:
    phrases: ["(for|on|a|my) (holiday|vacation)", ^(holiday|vacation|sightseeing)]
    say: ["A holiday, how nice!", "Lucky you, I could do with a holiday myself!"]
  business:
    phrases: ["(for|on) (business|work)$", business trip, ^(business|work)$]
    say: ["I hope the work goes well.", "Then I hope you get a little free time too."]
  afraid:
    phrases: ["(afraid|scared|nervous) (of|about|to) (fly|flying)", my first (flight|time flying|time to fly)]
    say: ["Don't worry, the crew will take good care of you."]

wording:
  steer: ["I'm afraid I only know about flights.", "That's not one for the check-in desk, I'm afraid.", "Let's get you on your plane first."]
  dodge: ["That's a story for a shorter queue, I'm afraid."]
  cannot: ["I'm sorry, I can't do that from this desk."]
  unknown: ["I'm afraid I don't have that information at this desk."]
  condition: ["I'm afraid I can't promise that."]
  no_total: ["There's nothing to pay so far, and your first bag is free."]
  out_of_range: ["I'm afraid I can only check in six bags for one passenger."]
  available: ["(Yes|Let me see, yes), I can give you {thing}."]

expressions:
  - {en: "I'd like to check in, please.", zh: 我想办理值机。}
  - {en: "I'm flying to …", zh: 我要飞往……，我去……, slot: destination}
  - {en: "I have … to check in.", zh: 我有……件行李要托运。, slot: bags}
  - {en: "Could I have …, please?", zh: 可以给我……的座位吗？, slot: seat}
  - {en: "What's the baggage allowance?", zh: 行李限额是多少？}
  - {en: "What time does boarding start?", zh: 几点开始登机？}
  - {en: "Which gate is it?", zh: 登机口在哪里？}

glossary:
  aisle: {means: the path between the rows of seats, zh: 过道；靠过道, example: "Please keep your bags out of the aisle."}
  aisle seat: {means: a seat next to the path between the rows, zh: 靠过道的座位, example: "Could I have an aisle seat, please?"}
  window seat: {means: a seat next to the window, zh: 靠窗的座位；靠窗, example: "I'd prefer a window seat."}
  allowance: {means: how much luggage you can take for free, zh: 行李限额, example: "What's my baggage allowance?"}
  baggage: {means: the bags that you travel with, zh: 行李, example: "Where do I collect my baggage?"}
  luggage: {means: the bags that you travel with, zh: 行李, example: "How much luggage do you have?"}
  suitcase: {means: a large bag with a handle for travelling, zh: 行李箱；箱子, example: "I have one suitcase to check in."}
  hand luggage: {means: a small bag that you take on the plane with you, zh: 手提行李；随身行李, example: "Can I take this as hand luggage?"}
  carry-on: {means: a small bag that you take on the plane with you, zh: 登机箱, example: "I only have a carry-on."}
  belt: {means: the moving surface that carries bags away, zh: 传送带, example: "Please put your bag on the belt."}
  boarding: {means: getting on the plane, zh: 登机, example: "Boarding starts in twenty minutes."}
  boarding pass: {means: the card that lets you get on the plane, zh: 登机牌, example: "Here's your boarding pass."}
  cabin: {means: the part of the plane where passengers sit, zh: 客舱, example: "Can I take this bag into the cabin?"}
  check in: {means: to show your ticket and hand over your bags, zh: 值机；托运, example: "I'd like to check in for my flight."}
  connection: {means: a second flight that you change to, zh: 转机航班, example: "I'm worried that I'll miss my connection."}
  delayed: {means: later than planned, zh: 延误, example: "Our flight is delayed by an hour."}
  destination: {means: the place that you are going to, zh: 目的地, example: "What's your final destination?"}
  gate: {means: the door where you get on the plane, zh: 登机口, example: "Which gate does the flight leave from?"}
  hold: {means: the part of the plane where big bags go, zh: 货舱, example: "That suitcase will have to go in the hold."}
  overbooked: {means: with more passengers than seats, zh: 超售, example: "I'm afraid the flight is overbooked."}
  overweight: {means: heavier than is allowed, zh: 超重, example: "Your bag is two kilos overweight."}
  power bank: {means: a battery for charging your phone, zh: 充电宝, example: "Keep your power bank in your hand luggage."}
  preference: {means: the thing that you like better, zh: 偏好, example: "Do you have a seat preference?"}
  security: {means: the place where people and bags are checked, zh: 安检, example: "How long does it take to get through security?"}
  spare: {means: extra and not in use, zh: 备用的, example: "Do you have any spare batteries in your bag?"}
  tag: {means: a label that is put on a bag, zh: 行李牌, example: "I'll put a tag on your suitcase."}
