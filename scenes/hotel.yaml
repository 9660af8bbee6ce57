format: 2
title: {en: Hotel check-in, zh: 酒店入住}
emoji: 🛎️
category: travel
brief:
  en: You arrive at a small hotel after a long journey. Check in, arrange your room, and find out what you need to know.
  zh: 长途旅行后你来到一家小酒店。办理入住、安排好房间，并问清你需要知道的事情。
character:
  name: Helen
  title: {en: Receptionist, zh: 前台接待}
  role: the receptionist at the Harbour House, a small hotel by the sea
  manner: gracious, unhurried and attentive
  aim: The guest should settle in happily, and if possible add breakfast.
  voice: {gender: female}
grammar: [past, be, prepositions, questions, indirect_questions, articles, perfect, word_choice]
vocabulary: [reservation, single room, double room, twin, suite, nights, breakfast, check-out, passport, wifi]
greeting:
  A2: ["(Hello|Good evening), welcome! What's your name, please?"]
  B1: ["(Good evening|Hello), and welcome to the Harbour House. (May|Could) I (have|take) your name, please?"]
  B2+: ["Good evening, and welcome to the Harbour House. What name (is the booking under|shall I look for)?"]

slots:
  name:
    use: name
    say: ["(Thank you|Welcome|Lovely to meet you), {name}."]
  nights:
    type: count
    noun: night
    ways: {polite: "I'd like to stay for …, please.", everyday: "I'm staying for …."}
    phrases: [(night|day)]
    means:
      1: ["(just|only|for) tonight", tonight only, until tomorrow, overnight]
      2: [(the|a|this) weekend]
      7: [(a|one|1) week]
      14: [(two|2) weeks, fortnight]
      21: [(three|3) weeks]
    echo: for …
    say: ["{nights}, (certainly|lovely|of course).", "(Certainly|Very good), that's {nights}."]
  room:
    type: choice
    ways: {polite: "Could I have …, please?", everyday: "I'll take ….", formal: "Would it be possible to have …?"}
    per: nights
    say: ["(Certainly|Of course|Very good), {room}.", "(Yes|Lovely), I have {room} for you."]
    choices:
      single: {says: a single room, price: 80, phrases: ["single (room|bed|please|for|$)", a single, room for (one|1) (person|$)], when_asked: [(single|one person|just me|alone|cheapest)]}
      double: {says: a double room, price: 110, phrases: [double, "(king|queen|big|large) (size|) bed"]}
      twin: {says: a twin room, price: 110, phrases: [twin, "(two|2|separate) (single|separate|) beds"]}
      family: {says: a family room, price: 150, phrases: [family room], when_asked: [family]}
      suite: {says: a suite, price: 220, phrases: [suite], when_asked: [(sweet|suit)]}
  breakfast:
    type: yes_no
    noun: breakfast
    ways_to_refuse: {polite: "No, thank you, I won't need breakfast.", everyday: "I'll skip breakfast, thanks."}
    ways: {polite: "I'd like to have breakfast, please.", everyday: "Breakfast would be great, thanks."}
    phrases: ["(with|without|no|add|want|like|need|have|take|include|including|and|cancel|skip) (the|any|some|) breakfast", "^breakfast (please|too|as well|$)"]
    price: 12
    per: nights
    say: ["(Certainly|Very good|Of course), that's {breakfast}."]
  payment: {use: payment}

stages:
  welcome:
    next: [stay]
    goals:
      who:
        slot: name
        pressure: essential
        label: {en: Give your name, zh: 报上姓名}
        ask:
          A2: ["What's your name, please?", "Can I have your name, please?"]
          B1: ["(May|Could) I (have|take) your name, please?", "What name (is the booking under|shall I put the room under)?", "And your name, please?"]
        hint: {idea: {en: Tell me your name., zh: 告诉前台你的名字。}, frame: I have a reservation under …, example: "I'd like to check in, please. I have a reservation under Chen Yu."}
  stay:
    next: [register]
    goals:
      how_long:
        slot: nights
        pressure: essential
        label: {en: Say how many nights you're staying, zh: 说明住几晚}
        ask:
          A2: ["How many nights (are you staying|do you need)?"]
          B1: ["How many nights (will you be staying|are you staying with us)?", "(And how|How) long (will you be with us|is your stay)?"]
        again: ["How many nights (would that be|shall I put down)?"]
        hint: {idea: {en: Tell me the number of nights., zh: 说出要住几晚。}, frame: I'm staying for …, example: I'm staying for five nights.}
      which_room:
        slot: room
        pressure: essential
        label: {en: Choose a room, zh: 选择房型}
        ask:
          A2: ["(Would you like|Do you want) a single room or a double room?"]
          B1: ["Would you like a single, a double or a twin room?", "(What kind of|Which) room would you like: single, double or twin?"]
          B2+: ["What sort of room did you have in mind?", "Which type of room would suit you best?"]
        again: ["Single, double or twin?", "Shall I make it a single, a double or a twin?"]
        hint: {idea: {en: Tell me which kind of room you want., zh: 说说你想要哪种房间。}, frame: "I'd like …, please.", example: "I'd like a twin room, please."}
      request:
        use: full_request
        level: B1
        while_giving: [room, nights, breakfast]
        label: {en: "Ask with a full, polite request", zh: 用完整、礼貌的句子提出要求}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for a request, zh: 为你的请求说明理由}
      read_back:
        description: "They say whether the repeated room and nights are correct."
        only_when_asked: true
        pressure: light
        repeats_on: [room, nights]
        ask: ["So that's {room} for {nights}, is that (right|correct)?", "(I have|That's) {room} for {nights}, (yes|is that right)?"]
        answers:
          yes: {description: "They confirm that the repeated room and nights are correct.", use: yes, ways: {polite: "Yes, that's correct, thank you.", everyday: "Yes, that's right."}}
          no: {description: "They say that the repeated room or nights are wrong.", use: no, keep_open: true, say: ["I beg your pardon, what should I change?"]}
        hint: {idea: {en: "Say if the details are right, or correct them.", zh: 确认信息是否正确，不对就更正。}, frame: "Yes, that's …", example: "Yes, that's correct."}
  register:
    next: [pay]
    goals:
      passport:
        description: "They show identification or say they cannot."
        label: {en: Show your passport, zh: 出示护照}
        phrases: ["(here|this) (is|are) (my|our|the) (passport|id|document)", my passport (is|) here, give you my passport]
        ask:
          A2: ["Can I see your passport, please?"]
          B1: ["(May|Could) I (see|borrow) your passport (for a moment|, please)?", "I just need to see your passport or ID, please."]
        answers:
          given: {description: "They hand over their passport or other ID.", examples: ["Here is my passport, please take a look.", "I give you my ID card now."], use: hand_over, ways: {polite: "Of course, here's my passport.", everyday: "Sure, here you go."}, phrases: [my (passport|id)$], say: ["Thank you, (that's perfect|and here it is back)."]}
          missing:
            description: "They do not have their passport or ID to hand."
            examples: ["It's at the bottom of my suitcase.", "Passport I leave in the car.", "I only have a photo of it.", "I can't find my passport anywhere.", "My documents all forgot in the taxi."]
            say: "Not to worry, you can show me your passport later."
        say: ["Thank you, I'll just take a copy of that."]
        skip: ["You can bring it down later, that's fine."]
        hint: {idea: {en: Say something as you give me your passport., zh: 递护照时说一句话。}, frame: "Of course, here …", example: "Of course, here it is."}
      morning:
        slot: breakfast
        label: {en: Decide about breakfast, zh: 决定是否要早餐}
        ask:
          A2: ["(Would you like|Do you want) breakfast for £12 a day?"]
          B1: ["Would you like to add breakfast, at £12 a day?", "Shall I include breakfast for £12 a day?"]
        skip: ["You can always decide in the morning."]
        hint: {idea: {en: Say yes or no to breakfast., zh: 说说要不要早餐。}, frame: "Yes, I'd like …", example: "Yes, I'd like breakfast, please."}
  pay:
    next: [key]
    goals:
      method:
        slot: payment
        label: {en: Say how you'll pay, zh: 说明付款方式}
        ask: ["(That comes to|Your total is|Altogether that's) {due}. (How would you like to pay|Will that be card or cash)?"]
        ask_briefly: "That comes to {due}, so how would you like to pay?"
        again: ["(Will that be|Would you prefer) card or cash?"]
        hint: {idea: {en: Say how you want to pay., zh: 说说你想怎么付款。}, frame: "I'd like to pay …", example: "I'd like to pay by card, please."}
      settle:
        description: "They pay the hotel bill now."
        only_when_asked: true
        pays: true
        pressure: light
        ask: ["(That's|So that's|That will be) {due}, (whenever you're ready|please)."]
        answers:
          done: {description: "They hand over their payment for the room.", use: [thanks, hand_over], say: ["Thank you, that's all (paid|settled)."]}
        hint: {idea: {en: Say something as you pay., zh: 付款时说一句话。}, frame: There you …, example: There you go.}
  key:
    outcome: {result: achieved, en: "You checked in and got your room key.", zh: "你办好了入住，拿到了房间钥匙。"}
    ending:
      - "(Enjoy your stay|Have a lovely stay|Sleep well), {name}!"
      - "(Enjoy your stay|Have a lovely evening), and just call if you need anything."
    other_endings:
      with_breakfast: {when: {breakfast: yes}, say: ["(Sleep well|Have a lovely evening), {name}, and we'll see you at breakfast!", "(Enjoy your stay|Good night), and come down hungry in the morning!"]}
    goals:
      enquire:
        use: question
        level: B1
        label: {en: "Ask about breakfast, check-out or the wifi", zh: 询问早餐、退房或无线网}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
      room_key:
        description: "They take the key or say whether they have questions."
        only_when_asked: true
        pressure: light
        label: {en: Take your key, zh: 领取房卡}
        ask:
          A2: ["Here is your key for room 305. Do you have any questions?"]
          B1: ["Here's your key, and you're in room 305 on the third floor. (Is there anything you'd like to know|Do you have any questions)?"]
        ask_briefly: "Here's your key for room 305, and is there anything you'd like to know?"
        again: ["(Is there anything|Anything) else I can help with?", "Any other questions?"]
        answers:
          done: {description: "They have no more questions about the hotel.", use: [thanks, nothing_more]}
          yes: {description: "They say they have a question without asking it.", phrases: ["^(yes|yeah)", (a|one) question], keep_open: true, say: ["(Of course|Certainly), what would you like to know?"]}
        hint: {idea: {en: "Ask about the hotel, or thank me.", zh: 问问酒店的情况，或者道谢。}, frame: What time is …?, example: What time is check-out?}

events:
  no_booking:
    description: "They say how they booked or that they did not book."
    after: who
    changes: [name, nights, room]
    label: {en: Help find a missing booking, zh: 帮忙找到预订记录}
    ask:
      A2: ["Sorry, I can't find your name. How did you book?"]
      B1: ["(Hmm|Oh dear), I can't see a booking under that name. How did you book, or do you have a confirmation?"]
    ask_briefly: "I can't find your name, so could you tell me how you booked?"
    again: ["Did you book online, or by phone?"]
    answers:
      none: {description: "They have not made a booking.", phrases: [(not (book|booked|reserve|have a (booking|reservation))|no (booking|reservation))], say: "That's no trouble, as we have rooms free tonight."}
      proof:
        description: "They say how they booked or show a confirmation."
        examples: [I made the reservation last week., Let me show you the message I received.]
        say: ["Ah, here's your booking, with your names the wrong way round.", "I've found your booking now, with your name spelled wrongly."]
    skip: ["Never mind, I'll make you a new booking."]
    hint: {idea: {en: Explain how you made the booking., zh: 说明你是怎么预订的。}, frame: I booked it …, example: "I booked it online, and here's the email."}
  sea_view:
    description: "They respond to the £25 sea view offer."
    only_when_asked: true
    after: read_back
    label: {en: Accept or politely decline an offer, zh: 接受或礼貌地拒绝提议}
    ask:
      A2: ["We have a room with a sea view for £25 more. Would you like it?"]
      B1: ["As it happens, I could give you a sea view for £25 more for the whole stay. (Would you be interested|Can I tempt you)?"]
    ask_briefly: "Would you like a sea view for £25 more for the whole stay?"
    again: ["Would you like the sea view for £25 more?"]
    answers:
      bargain: {description: "They ask for a lower price for the sea view.", examples: [Can you bring the price down a little?], charge: 15, say: ["For you, I'll make it £15."], check: "So you'd like the sea view at a lower price, is that right?"}
      decline: {description: "They turn down the sea view.", use: no, phrases: [(too expensive|keep (my|the)|not (need|want|interested))], say: ["Of course, the garden side is lovely too."], check: "So you'll stay on the garden side, is that right?"}
      accept: {description: "They take the sea view for £25.", use: [yes, take_it], charge: 25, say: ["Wonderful, you'll love the sunrise."], check: "So you'd like the sea view for £25, is that right?"}
    skip: ["I'll leave you on the garden side, then."]
    hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "That's kind of you, but …", example: "That's kind of you, but I'll keep my room."}
  not_ready:
    description: "They say what they will do until the room is ready."
    say: "Very good, and I'll let you know the moment it's ready."
    only_when_asked: true
    after: morning
    level: B1
    label: {en: Make a plan when the room isn't ready, zh: 房间没准备好时商量办法}
    ask: ["I'm (so|terribly) sorry, but your room needs another half an hour. What would you like to do in the meantime?"]
    ask_briefly: "I'm sorry, your room needs another half an hour, so what would you like to do?"
    again: ["Would you like to wait here, or leave your bags and go out?"]
    answers:
      complain:
        description: "They object to waiting for the room."
        examples: [I really need to lie down now., That isn't good enough.]
        say: ["You're quite right, I'll have it finished this minute."]
      bags: {description: "They will go out or leave their bags meanwhile.", examples: [I'll look around the town for a while.], say: ["Of course, I'll look after your bags."]}
      wait: {description: "They will wait in the hotel for the room.", use: yes, phrases: [(wait|sit|lobby)], say: ["Thank you, I'll bring you a pot of tea while you wait."]}
    skip: ["Oh, housekeeping has just called, and it's ready after all."]
    hint: {idea: {en: Say what you will do while you wait., zh: 说说等待时你打算做什么。}, frame: "Could I leave … here?", example: "Could I leave my bags here and come back later?"}
  declined:
    description: "They say how they will pay after the failed payment."
    only_when_asked: true
    after: settle
    when: {payment: [card, phone]}
    changes: payment
    label: {en: Sort out a declined payment, zh: 处理付款被拒}
    ask: ["I'm (sorry|afraid), the payment (didn't go through|was declined). Do you have another way to pay?"]
    ask_briefly: "I'm afraid the payment didn't go through, so do you have another way to pay?"
    again: ["Shall we try again, or would you like to pay another way?"]
    answers:
      cash: {description: "They will pay cash after the failed payment.", phrases: [cash], say: ["Cash is quite all right, thank you."]}
      retry:
        description: "They try paying again with a card or phone."
        examples: [Let me give it another go.]
        say: ["There, that's worked perfectly."]
      no_means:
        description: "They have no other way to pay now."
        examples: ["That's my only card.", "I no have other way.", "I'll have to ring my bank tomorrow."]
        say: "Not to worry, we can settle it when you leave."
    skip: ["Not to worry, we can settle it when you leave."]
    hint: {idea: {en: Offer another way to pay., zh: 提出换一种方式付款。}, frame: "Could I try …?", example: "Could I try a different card?"}

facts:
  breakfast_time:
    description: "They ask when or where breakfast is served."
    ways: {everyday: "What time is breakfast?", formal: "Could you tell me when breakfast is served?"}
    examples: [What time is breakfast served?, Where do we eat in the morning?, "Where I go to eat in the morning?", "Is nine thirty too late for breakfast?", "Breakfast start from how many o'clock?"]
    say: ["Breakfast is from 7 to 10 am, in the garden room on the ground floor.", "We serve breakfast in the garden room, from 7 until 10 am."]
  breakfast_price:
    description: "They ask whether breakfast is included or what it costs."
    ways: {everyday: "Is breakfast included?", formal: "Could you tell me if breakfast is included?"}
    examples: [Is breakfast included?, Does the price include breakfast?, "The morning meal need extra money?", "How much for one person's breakfast?", "I take the room only if breakfast comes with it."]
    say: "Breakfast isn't in the room price, but you can add it for £12 a day."
  check_out:
    description: "They ask about check-out time or leaving late."
    ways: {everyday: "What time is check-out?", formal: "Could you tell me what time I need to check out?"}
    examples: [When is check-out?, By what time do I have to leave the room?, Could I check out late?, "Before what time I must give back the room?", "Could I keep the room until two on my last day?", "I want to sleep late and check out in afternoon."]
    say: ["Check-out is (at|by) 11 am, or 1 pm if you ask the night before."]
  check_in:
    description: "They ask about check-in time or reception hours."
    examples: [From what time can guests check in?, Is reception open all night?, "Is somebody at this desk twenty-four hours?", "What time the reception close?", "What's the earliest that new guests can arrive?"]
    say: ["Check-in is from 2 pm, and there's somebody at the desk all night."]
  wifi: {description: "They ask about the wifi.", examples: ["How I can connect the internet?", "Could you tell me the wifi password?", "The network in room is free or not?"], use: wifi, say: ["The wifi is free, and the password is seagull.", "Join our free wifi with the password seagull."]}
  rooms:
    description: "They ask which rooms are available or what they cost."
    examples: [What kinds of room do you have?, What are your room rates?, Have you got any rooms free?, How much is it per night?, "How much one night for single room?", "Do you still have any vacancies tonight?", "Please tell me the price of each type."]
    say: ["A single is £80 a night, a double or twin is £110, a family room is £150, and the suite is £220."]
  quiet:
    description: "They ask for a quiet, high or non-smoking room."
    examples: [Could I have a quiet room?, Does the room have a nice view?, I'd like a non-smoking room., "I sleep very light, so not near the street please.", "Is there anything on the top floor?", "I don't want a room with cigarette smell."]
    say: ["Your room is a quiet, non-smoking one near the top of the house."]
  room_number:
    description: "They ask where their room or the lift is."
    examples: [Where's the lift?, Which floor is my room on?, "My room is in which floor?", "How do I get up there from here?", "You have elevator or only stairs?"]
    say: ["You'll be in room 305 on the third floor, and the lift is on your right."]
  in_the_room:
    description: "They ask about towels, a kettle, a hairdryer or room equipment."
    examples: [Is there a kettle in the room?, Could I have some extra towels?, "I need something to dry my hair.", "Are towels provided for us?", "The room have TV and small fridge?"]
    say: ["The room has a shower, towels, a kettle and a hairdryer, and you can call the desk for anything else."]
  parking:
    description: "They ask about parking."
    examples: [Where can I leave my car?, Is there parking?, "Hotel have a place for stop the car?", "Is your car park free for guests?", "I drove here and need a space overnight."]
    say: ["There's free parking behind the hotel."]
  gym:
    description: "They ask about a gym, pool or spa."
    examples: [Do you have a gym?, Is there a swimming pool?, "I want to swim, is there a pool?", "Where I can do some exercise here?", "Any sauna or massage in this hotel?"]
    say: ["We don't have a gym or a pool, but the beach is just across the road."]
  dinner:
    description: "They ask about dinner or a restaurant."
    examples: [Can you recommend a restaurant?, Where can I get dinner?, "I'm hungry, where can eat something tonight?", "Does the hotel serve evening meals?", "Any good Chinese food near here?"]
    say: ["We only serve breakfast, but the fish restaurant next door is excellent."]
  taxi:
    description: "They ask for a taxi or a wake-up call."
    examples: [Could you book me a taxi?, How do I get to the airport?, I'd like a wake-up call., "Please call my room at six to wake me.", "I need a cab tomorrow at eight.", "Can you give me a morning call?"]
    say: ["Just call the desk when you know the time, and we'll arrange a taxi or a wake-up call."]
  luggage:
    description: "They ask to have luggage stored or carried."
    examples: [Can I leave my luggage here?, Could somebody help with my bags?, "My suitcase too heavy, somebody can help me?", "Could you look after these bags for a few hours?", "Is there a place to store the baggage?"]
    say: ["Of course, we can carry your bags up or keep them here for you."]
  sights:
    description: "They ask about the beach or places to visit."
    examples: [What is there to see around here?, How far is the beach?, "How far to walk to the beach?", "This town have any fun place for tourist?", "I'd like to visit a museum or a castle."]
    say: ["The beach is across the road, and the old town is a short walk along the harbour."]
  deposit:
    description: "They ask about a deposit."
    examples: ["Do I need to pay a deposit?", "Need I leave some money for the room first?", "You need hold some money on my card first?", "When will the deposit be returned?", "How much I must leave as guarantee?"]
    say: ["There's no deposit to pay."]
  toilets: {description: "They ask where the toilets are.", examples: ["Is there a washroom in the lobby?", "I need use the WC first.", "Which way to the ladies, please?"], use: toilets, say: ["The toilets are just past the lift, on your right."]}
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Can I use Alipay or WeChat?", "You accept cash or only card?", "Is Visa all right with you?"], use: payment_methods}
  receipt: {description: "They ask for a receipt or invoice.", examples: ["I need invoice for my company.", "Could you print the bill for me?", "Please give me a paper to show I paid."], use: receipt}
  double_or_twin: {description: "They ask how the room types or beds differ.", examples: ["What's the difference between a double and a twin?", "Twin room is mean what?", "Twin means two beds or one big bed?", "How is the single different from the double?", "I don't understand these room names, not the same?"], say: "A single has one small bed, a double has one big bed, and a twin has two separate beds."}
  big_rooms: {description: "They ask what the suite or family room is like.", examples: ["What do you get in the suite?", "Family room can sleep how many people?", "How many people can sleep in family room?", "Does the suite have a living area?", "Tell me more about your biggest room."], say: "The family room sleeps four, and the suite has a big bed and its own sitting room."}
  advice: {description: "They ask which room the receptionist recommends.", examples: ["Which room would you suggest?", "You think which room is good for me?", "If you are me, you choose which one?", "What's best for someone travelling alone?", "I can't decide, give me a recommendation please."], say: "I'd choose a double for comfort, though a single is plenty for one person."}
  view: {description: "They ask what view the room has.", examples: ["Can I see the sea from my room?", "The window outside is what?", "What can I see from the window?", "My room is face to which side?", "Does it look onto the garden or the road?"], say: "Most rooms look over the garden, and a sea view, when there's one free, is £25 extra."}
  view_price: {description: "They ask whether the £25 is for each night.", examples: ["Is that £25 per night?", "Twenty-five is one day or all?", "Twenty-five is for one day or whole stay?", "Do I pay the sea view charge only once?", "So every night I add 25 pounds?"], say: "The £25 for a sea view covers your whole stay."}
  bathroom: {description: "They ask whether the room has a private bathroom.", examples: ["Is it en suite?", "Toilet is inside room or share?", "I must share the shower with other guests?", "Does the room come with its own toilet?", "I only take it if have private bathroom."], say: "Every room has its own bathroom, with a shower and hot water all day."}
  extra_bed: {description: "They ask for an extra bed or a cot.", examples: ["Could you put a cot in the room?", "Can add one small bed for my son?", "Our baby need a small bed.", "Is it possible to add one more bed?", "Do you have a folding bed for my son?"], say: "We can bring up a cot or a child's folding bed at no charge."}
  see_room: {description: "They ask to see the room first or change it later.", examples: ["Can I change rooms if I don't like it?", "I can look the room first?", "Let me have a look the room before decide.", "Could I switch to another one tomorrow?", "I'll take it only if I can view it first."], say: "If the room doesn't please you when you see it, I'll gladly find you another."}
  discount: {description: "They ask for a discount or a free extra.", examples: ["Is there a better rate for a long stay?", "Can give me free upgrade?", "Can you give me a little cheaper?", "I'll book it if you throw in something free.", "Any special offer for student?"], say: "Our room and breakfast prices are fixed, I'm afraid, but the wifi, parking and sea air are free."}
  too_dear: {description: "They complain that a price is high.", examples: ["That's more than I expected.", "Wow, too expensive.", "Wow, so expensive for one night.", "That's well over my budget.", "This price is too high for a small hotel."], say: "I do understand, and I promise that we'll try to be worth every penny."}
  hidden_costs: {description: "They ask about tax or hidden charges.", examples: ["Does that include tax?", "Have other fee after?", "Is that the final price?", "Have any other fee I don't know?", "Will you add VAT or a service charge?"], say: "Our prices include tax, and there are no hidden charges."}
  prepaid: {description: "They say they have already paid online.", examples: ["I thought I'd paid on the website.", "I already pay when I book.", "The app already took my money.", "I settled everything when I booked online.", "Why pay again, I paid on Ctrip already."], say: "Online bookings only hold the room, so nothing has been taken from your card before today."}
  pay_later: {description: "They ask to pay when they leave.", examples: ["Can I pay at check-out?", "Must pay now or after?", "I give the money on last day, okay?", "Could we settle the bill when I leave?", "Can I live first and pay after?"], say: "We take payment on arrival, so that you can simply walk out on your last morning."}
  extend: {description: "They ask about staying longer later on.", examples: ["Could I add a night later?", "If I want stay more day, can?", "Maybe I want stay two more days, possible?", "What if I decide to stay longer?", "Is it easy to extend my booking afterwards?"], say: "You can add nights later, if you tell us by the evening before."}
  leave_early: {description: "They ask about cancelling or leaving early.", examples: ["Do I get a refund if I leave early?", "If my plan change can cancel?", "If I go one day before, still must pay?", "What's your cancellation policy?", "My plan may change, can I cut the last night?"], say: "Give us a day's notice, and we'll refund any nights that you don't use."}
  breakfast_menu: {description: "They ask what food is served at breakfast.", examples: ["What do you get for breakfast?", "Breakfast have rice porridge?", "In the morning you have porridge or noodles?", "Is it a full English or a buffet?", "What kind of food in the breakfast?"], say: "There's a full English breakfast, or porridge, eggs, toast and fruit, with tea or coffee."}
  breakfast_diet: {description: "They raise a special diet or food allergy.", examples: ["Is there a vegetarian breakfast?", "I cannot eat egg, allergy.", "I am allergic to peanuts and eggs.", "I don't eat pork, have other choice?", "Can the kitchen do something without gluten?"], say: "Our cook is used to special diets and allergies, so do have a word before you eat."}
  breakfast_later: {description: "They ask to decide on breakfast later or for some days.", examples: ["Can I decide in the morning?", "Only buy breakfast one day is okay?", "Can I have breakfast only on Sunday?", "About breakfast, I tell you later okay?", "I don't need breakfast every day, just some days."], say: "You can always come down on any morning and pay £12 for just that day."}
  breakfast_early: {description: "They ask for breakfast very early or in their room.", examples: ["I leave at five, so can I get breakfast then?", "Can send breakfast to my room?", "Can you send the breakfast to my room?", "My train is very early, can pack some breakfast?", "I'd like to eat before the kitchen opens."], say: "Tell us the night before, and we'll leave a breakfast tray at your door at any hour."}
  why_passport: {description: "They ask why their passport is needed.", examples: ["Why do you need my passport?", "Passport for what use?", "What you use my ID for?", "Is showing a passport really necessary?", "Every guest must give passport, or only foreigner?"], say: "Hotels here have to keep a record of their guests, and that's all it's for."}
  keep_passport: {description: "They ask whether they get their passport back.", examples: ["Are you going to keep my passport?", "When you give back passport?", "When you return it to me?", "You'll just copy it and hand it back, right?", "I don't want leave my passport at the desk."], say: "I only need your passport for a moment, and we never keep it."}
  other_id: {description: "They ask whether another ID would do.", examples: ["Would a driving licence do?", "Can use my student card?", "I only have Chinese ID card, is okay?", "Would you accept a photo of my passport?", "Can I show student card instead?"], say: "Any photo ID will do for now, and you can show me a passport later."}
  name_order: {description: "They ask about spelling their name or which name to give.", examples: ["Do you want my first name or my surname?", "Need I spell for you?", "Shall I spell it for you?", "Chinese put family name first, which one you need?", "Should I say my English name or the pinyin?"], say: "Just say your name as it is in your passport, and I'll manage the spelling."}
  booking_worry: {description: "They worry that there is no room for them.", examples: ["Does that mean I have no room?", "So tonight I sleep where?", "Then where I sleep tonight?", "Please don't tell me you're full.", "I'm afraid my reservation is lost."], say: "Please don't worry, we have a bed for you tonight whatever the computer says."}
  why_not_ready: {description: "They ask why the room is not ready.", examples: ["Why isn't it ready yet?", "Already evening, why still cleaning?", "They still cleaning the room now?", "What's causing the delay with my room?", "How come I can't go in yet?"], say: "The last guests left very late, and housekeeping is still catching up."}
  why_declined: {description: "They wonder why their payment failed.", examples: ["Why didn't it go through?", "Strange, my card have money.", "Strange, my card has enough money.", "Is something wrong with your card machine?", "What's the reason my payment is refuse?"], say: "The machine gives no reason, but banks often stop a card abroad, and nothing was taken."}
  second_key: {description: "They ask about a spare or lost key.", examples: ["Could we have two keys?", "If I lose the key how to do?", "What happens if I lose the key?", "My wife also need one room card.", "Is there a spare in case I'm locked out?"], say: "I can make you another key card at any time, free of charge."}
  late_return: {description: "They ask about coming back late at night.", examples: ["Do you lock the front door at night?", "I come back midnight, can enter?", "If I come back after midnight, how to enter?", "Is there a curfew for guests?", "I will be outside until very late, is okay?"], say: "Your key opens the front door at any hour, so come and go as you please."}
  laundry: {description: "They ask about washing clothes.", examples: ["Is there a laundry service?", "Where I can wash clothes?", "Where I can wash my clothes?", "Do you have a washing machine for guests?", "My shirts are dirty and need dry cleaning."], say: "Leave your washing at the desk by nine, and it's back that evening for £8."}
  cleaning: {description: "They ask how often the room is cleaned.", examples: ["Is the room cleaned daily?", "Every day somebody clean?", "How often you change the sheets?", "Will housekeeping come in every morning?", "Somebody will tidy my room during the stay?"], say: "We clean every morning, unless you hang the sign on your door."}
  drinking_water: {description: "They ask about drinking water.", examples: ["Is the tap water safe to drink?", "Room have free water?", "Where can I get hot water to drink?", "The room have free bottle water?", "Do I need to boil the water first?"], say: "The tap water is safe to drink, and there's a kettle if you prefer it hot."}
  adapter: {description: "They ask for an adapter, charger, slippers or toothbrush.", examples: ["Could I borrow a plug adapter?", "You have slipper and toothbrush?", "My Chinese plug can't fit your socket.", "Do you provide slippers and a toothbrush?", "I forgot my phone charger, you have one?"], say: "We keep adapters, chargers, slippers and toothbrushes at the desk, and you're welcome to them."}
  heating: {description: "They ask about heating or air conditioning.", examples: ["Is there air conditioning?", "Room is warm enough at night?", "The room is warm enough at night?", "How do I change the temperature?", "I'm afraid of cold, can open the heater?"], say: "There's no air conditioning, but each room has its own heating, a fan and spare blankets."}
  safe: {description: "They ask about a safe or security.", examples: ["Is there a safe for my valuables?", "Here at night is safe?", "Where I can lock my money and laptop?", "Is it secure to leave things in the room?", "This hotel have camera or security guard?"], say: "It's a very peaceful town, and there's a small safe in your wardrobe."}
  smoking: {description: "They ask where they can smoke.", examples: ["Is there a smoking area?", "I can smoke in room?", "Where can I go for a cigarette?", "I can smoke beside the window or not?", "Do smokers have to go outside?"], say: "There's no smoking indoors, but you may smoke at the end of the garden."}
  pets: {description: "They ask about bringing a pet.", examples: ["Do you allow dogs?", "My cat can stay together?", "My cat can stay together with me?", "Is this hotel pet friendly?", "I'm travelling with a small animal."], say: "Well-behaved pets are welcome, except at breakfast."}
  visitors: {description: "They ask whether a friend may visit.", examples: ["Can a friend come up to my room?", "My classmate come see me, okay?", "My classmate want to come see me tonight, okay?", "Are outside guests allowed upstairs?", "What are the rules about having visitors?"], say: "Visitors are welcome until ten, if they say hello at the desk."}
  shops: {description: "They ask about a nearby shop, chemist or cash machine.", examples: ["Is there a supermarket nearby?", "Where have ATM?", "Where I can take out some cash?", "I need to find a pharmacy.", "Any convenience store near the hotel?"], say: "There's a small supermarket, a chemist and a cash machine two minutes to the left."}
  transport: {description: "They ask about buses, trains or reaching the airport.", examples: ["How far is the station?", "Which bus go to airport?", "Which bus go to the city centre?", "What's the best way to the airport?", "I can take train to London from here?"], say: "The station is ten minutes' walk away, and buses and airport trains both go from there."}
  weather: {description: "They ask what the weather will be.", examples: ["What's the forecast for tomorrow?", "These days will rain?", "Will it rain this week?", "Tomorrow is cold or hot outside?", "Do you think I'll need an umbrella?"], say: "They're promising sun and showers, so do borrow one of our umbrellas."}
  tired: {description: "They say they are tired from the journey.", examples: ["I've been travelling all day.", "I am so tired, want sleep.", "I just want to lie down and sleep.", "Twelve hours flight, I have no energy.", "The jet lag is killing me."], say: "You poor thing, we'll have you upstairs as soon as we can."}
  compliment: {description: "They praise the hotel or the receptionist.", examples: ["What a charming hotel.", "You are very kind person.", "Your service is very warm.", "I really love the decoration here.", "You are so kind and patient to me."], say: "How kind of you to say so, thank you."}
  first_visit: {description: "They say it is their first visit here.", examples: ["I've never been to England before.", "First time I come this town.", "This is my first time come here.", "I'm completely new to this town.", "I never go abroad before this trip."], say: "Then you're especially welcome, and I hope it won't be your last visit."}
  china: {description: "They say how hotels differ in China.", examples: ["In China breakfast is always included.", "Chinese hotel all have slipper.", "Chinese hotels always give you slippers and tea.", "In my country we can check in any time.", "Back home hotels are much bigger and cheaper."], say: "How interesting, we could probably learn a thing or two from Chinese hotels."}
  history: {description: "They ask about the hotel's age or size.", examples: ["How old is this building?", "Your hotel have how many room?", "How many rooms you have in total?", "When did this hotel first open?", "This house have a long history?"], say: "It was a sea captain's house in 1880, and now it has eighteen bedrooms."}
  helen: {description: "They ask about the receptionist herself.", examples: ["Have you worked here long?", "How should I call you?", "Are you the boss of this hotel?", "May I know your name?", "You like doing this job?"], say: "I'm Helen, and I've looked after this desk for twelve happy years."}
  helen_town: {description: "They ask whether the receptionist likes living here.", examples: ["Do you live in the town?", "You like live near the sea?", "Is this a nice place to live?", "You are local people here?", "Do you enjoy life by the sea?"], say: "I was born by this harbour, and I still walk along it every morning."}
  view_later: {description: "They ask to decide about the sea view later.", examples: ["Can I let you know about the view tomorrow?", "Sea room I think first, tell you later OK?", "Sea view I want think about first.", "Could I upgrade to the sea side later on?", "Can you hold the sea view room until I decide?"], say: "You can ask again tomorrow, but I can't hold the sea view for you until then."}
  view_details: {description: "They ask about a balcony or how good the sea view is.", examples: ["Does it have a balcony?", "Really can see the sea, or only small corner?", "Is it a full sea view or just a corner?", "I can sit outside to watch the sea?", "I'll pay extra only if the view is really good."], say: "There are no balconies, but the sea view rooms have a big window facing straight onto the water."}
  other_room_now: {description: "They ask for another room that is ready now.", examples: ["Isn't there a different room I could have straight away?", "Other room is clean already? Give me that one.", "Any clean room is fine, I don't want wait.", "Can you swap me to one that's ready?", "Which other room I can enter right now?"], say: "The other free rooms are being cleaned too, I'm afraid, but I'll ask them to do yours first."}
  wait_where: {description: "They ask where to wait or for a drink meanwhile.", examples: ["Is there a lounge where I could get a coffee?", "Where I can sit? Have something drink?", "Where can I sit until it's ready?", "Can I have a cup of tea when waiting?", "I don't mind waiting if you bring me a drink."], say: "The lounge is just behind you, and the tea and coffee there are on the house."}
  currency: {description: "They ask about paying in yuan or changing money.", examples: ["Can you change some dollars for me?", "I can pay with renminbi?", "I only have RMB, you accept?", "Where can I exchange money into pounds?", "Could you charge me in Chinese yuan?"], say: "We only take pounds, but the post office by the harbour changes money."}

small_talk:
  ready:
    minor: true
    phrases: ["(like|want|need|here|can i|could i|may i) (to|) check in", "^(check|checking) in", "(have|made|got) (a|) (reservation|booking)", "(book|booked|reserve|reserved|need|want|like) (a|one|) room"]
    say: [Certainly., Of course., Wonderful.]
  no_booking:
    phrases: ["not (have|make|made) (a|any|) (reservation|booking)", no (reservation|booking)]
    say: ["That's no problem, we have rooms free tonight."]
  tired:
    phrases: ["(i|we) (am|are|feel|) (so|very|really|quite|a bit|a little|) (tired|exhausted|sleepy|jet lagged)", long (flight|journey|trip|day|drive)]
    say: ["You poor thing, we'll have you upstairs in no time.", "Then let's get you to your room quickly."]
  celebration:
    phrases: [(our|my) (honeymoon|anniversary|wedding anniversary)]
    say: ["Oh, congratulations, how lovely!"]

wording:
  steer: ["I'm afraid that's beyond the front desk.", "Goodness, I'd better stick to rooms and keys.", "Let's get you settled in first."]
  dodge: ["Oh, that's a story for a quieter evening."]
  cannot: ["I'm so sorry, that's something we can't arrange."]
  unknown: ["I'm afraid I don't know that, I'm sorry."]
  condition: ["I'll do what I can, but I'm afraid I can't promise that."]
  no_total: ["Rooms start at £80 a night for a single."]
  out_of_range: ["I'm afraid I can only book from one to thirty nights."]
  available: ["(Yes|Certainly), I can offer you {thing}."]

expressions:
  - {en: "I have a reservation under …", zh: 我有预订，名字是……, slot: name}
  - {en: "I'd like to check in, please.", zh: 我想办理入住。}
  - {en: "I'm staying for …", zh: 我要住……晚。, slot: nights}
  - {en: "I'd like …, please.", zh: 我想要一间……房。, slot: room}
  - {en: "Is breakfast included?", zh: 含早餐吗？}
  - {en: "What time is breakfast?", zh: 早餐几点开始？}
  - {en: "What time is check-out?", zh: 几点退房？}

glossary:
  single room: {means: a room with one bed for one person, zh: 单人间；单人房, example: "I'd like a single room for tonight."}
  single: {means: for one person, zh: 单人, example: "Do you have a single for two nights?"}
  double room: {means: a room with one big bed for two people, zh: 大床房；双人间；双人房, example: "We booked a double room."}
  double: {means: with one big bed for two people, zh: 双人, example: "Does the room have a double bed?"}
  twin room: {means: a room with two separate beds, zh: 双床房；标间；标准间, example: "My friend and I would like a twin room."}
  twin: {means: with two separate beds, zh: 双床, example: "We asked for twin beds."}
  suite: {means: a set of rooms with a bedroom and a living room, zh: 套房, example: "How much is the suite per night?"}
  night: {means: the time from evening to morning, zh: 晚；晚上, example: "I'm only staying for one night."}
  check in: {means: to arrive at a hotel and get your key, zh: 办理入住；入住, example: "Hello, I'd like to check in."}
  check out: {means: to give back your key and leave the hotel, zh: 退房, example: "What time do I need to check out?"}
  checkout: {means: the time when you must leave your room, zh: 退房时间, example: "Could I have a late checkout?"}
  confirmation: {means: a message that shows that your booking is made, zh: 确认信息, example: "I have the confirmation on my phone."}
  deposit: {means: money that you pay first and get back later, zh: 押金, example: "When do I get my deposit back?"}
  ground floor: {means: the floor at street level, zh: 一楼, example: "The restaurant is on the ground floor."}
  harbour: {means: a safe place for boats by the land, zh: 港口, example: "My room looks out over the harbour."}
  housekeeping: {means: the people who clean the rooms, zh: 客房部, example: "Housekeeping will bring you more towels."}
  id: {means: a document that shows who you are, zh: 身份证件, example: "Could I see some ID, please?"}
  kettle: {means: a pot that boils water, zh: 烧水壶, example: "Is there a kettle in the room?"}
  key: {means: the card that opens your room, zh: 房卡, example: "My key doesn't open the door."}
  lift: {means: an elevator, zh: 电梯, example: "Take the lift to the third floor."}
  meantime: {means: the time while you are waiting, zh: 在此期间, example: "In the meantime, you can leave your bags here."}
  reception: {means: the front desk of a hotel, zh: 前台, example: "Call reception if you need anything."}
  sea view: {means: a window that looks at the sea, zh: 海景, example: "Do you have a room with a sea view?"}
  settle: {means: to pay a bill, zh: 结账, example: "I'd like to settle my bill."}
  stay: {means: the time that you spend at a hotel, zh: 住宿, example: "Enjoy your stay."}
