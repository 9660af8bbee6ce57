format: 2
title: {en: The long way round, zh: 出租车绕路}
emoji: 🚕
category: travel
level: B1
brief:
  en: You take a taxi from the station to the Grand Hotel. The hotel told you that it takes ten minutes and costs about £15, and the map on your phone shows a clear road over the bridge. Watch the route, and pay only what is fair.
  zh: 你从火车站打车去 Grand Hotel。酒店告诉过你，车程十分钟，车费约 15 英镑；手机地图也显示过桥那条路很通畅。留意路线，只付合理的车费。
character:
  name: Terry
  title: {en: Taxi driver, zh: 出租车司机}
  role: a taxi driver in an English city, at the end of a slow day
  manner: chatty and charming, with an excuse for everything
  aim: He wants to make up for a slow day with one good fare, without getting a complaint.
  voice: {gender: male, pitch: 1.04, pace: 1.06}
grammar: [past, comparing, questions, prepositions, negation, future, sentences]
vocabulary: [Grand Hotel, meter, fare, route, bridge, ring road, roadworks, receipt, licence, complaint, fifteen]
greeting:
  A2: ["(Hello|Evening), get in! Where (are you going|do you want to go)?", "(Hello|Hi) there! Where to?"]
  B1: ["(Evening|Hello there), jump in! Where (are we off to|can I take you)?", "(At last|Lovely), a customer! Where to?"]
  B2+: ["(Evening|Hop in), you're my first fare in two hours! Where (are we off to|am I taking you)?", "(Jump|Hop) in, I'd nearly given up on today. Where are we heading?"]

stages:
  ride:
    next: [dispute]
    goals:
      destination:
        description: "They say where they want to go."
        label: {en: Say where you are going, zh: 说明目的地}
        ask:
          A2: ["(So|Now), where (are you going|do you want to go)?", "Where to?"]
          B1: ["(So|Right), where (are we off to|am I taking you)?", "Where shall I drop you?"]
        again: ["Which hotel are you going to?", "What's the name of the place?"]
        answers:
          hotel:
            description: "They ask to go to their hotel or an address."
            examples: [Grand Hotel., The Grand., I go hotel Grand., You take me this address., I'm staying at the Grand in the centre., Could you drive me to my hotel?, It's the place shown here on my booking., "To the Grand Hotel, please.", "I want go to 25 King Street."]
            say: ["The Grand, (lovely|no problem), (sit back and relax|leave it to me)!", "Right you are, the Grand it is!"]
        skip: ["I see the Grand Hotel on your booking, so off we go!"]
        hint: {idea: {en: Tell me the name of your hotel., zh: 说出酒店的名字。}, frame: Could you take me to …?, example: "Could you take me to the Grand Hotel, please?"}
      route:
        description: "They say whether they are happy with the route."
        only_when_asked: true
        label: {en: Speak up about the route, zh: 对路线提出疑问}
        ask:
          A2: ["We're going (round|around) the city, not over the bridge. Is (something wrong|there a problem)?", "This is the ring road, and you're looking at your map. What's wrong?"]
          B1: ["(Twenty minutes on|All this way round) the ring road, and you keep checking your map. (Is something wrong|What's the matter)?", "You've been looking at your map since we passed the bridge. What's wrong?"]
          B2+: ["(Lovely|Wonderful) views from the ring road, and you've not looked up from that map. (Something bothering you|What's on your mind)?", "You've gone very quiet since we turned away from the bridge. Is anything the matter?"]
        ask_briefly: "We're on the ring road now and you keep checking your map, so is something wrong?"
        again: ["Do you think this is the wrong way?", "Is this road okay, or is it too long?"]
        answers:
          challenge:
            description: "They say the taxi is taking a wrong or longer route."
            examples: [Wrong way., Too far., Why you go big round., This road not same my map., We seem to be heading away from the hotel., I thought it was only a short ride., Are you sure you know where you're going?, Shouldn't we be there by now?]
            say: ["(Ah|Oh), there (are roadworks|is terrible traffic) on the bridge, trust me!", "The bridge is blocked, my friend, so I'm doing you a favour!"]
          content:
            description: "They have no complaint about the route."
            examples: [Nothing., All good., Is okay you drive., I only look look., I'm just following where we are., You know the city better than I do., I'm enjoying the view.]
            say: ["(Good|That's the way), because the bridge is (blocked|terrible) today anyway.", "Lovely, the bridge is all roadworks anyway."]
        skip: ["Don't worry, I'm only avoiding the roadworks on the bridge."]
        hint: {idea: {en: Ask why I am taking a longer road., zh: 问问司机为什么绕远路。}, frame: Why are we going …?, example: Why are we going the long way?}
  dispute:
    next: [settle]
    goals:
      fare:
        description: "They accept or object to the £32 fare."
        only_when_asked: true
        label: {en: React to the fare, zh: 对车费作出回应}
        ask:
          A2: ["(Here we are|Here's your hotel), and it's £32. Is that (okay|all right)?", "We're here, and the meter says £32. Okay?"]
          B1: ["(Here we are at last|And here's the Grand), and the meter says £32. (All right with you|Happy with that)?", "That's the Grand, and it comes to £32. Is that all right?"]
          B2+: ["(Here we are|There you go), door to door for just £32. (All right with you|Happy with that)?", "Safe and sound at the Grand, and it's only £32. Is that all right?"]
        ask_briefly: "Here's the Grand and the meter says £32, so is that all right?"
        again: ["Is £32 okay, or is it too much?", "Do you think £32 is a fair price?"]
        answers:
          object:
            description: "They object to the £32 fare."
            examples: [Too much., No way., Why so many money., This price not normal., That's far above what I expected., There must be some mistake., You went round the whole city to get that number., I'm not paying for your detour.]
            say: ["(Well|Sorry), (the meter doesn't lie|I don't set the prices), my friend.", "That's what the meter says, and I've had a very slow day."]
          accept:
            description: "They agree to pay the £32 fare."
            check: "So you're happy to pay £32, is that right?"
            use: yes
            examples: [All right., By card., Okay I pay you., Thirty-two no problem., I suppose so., Let me find my wallet., If that's what the meter says.]
            say: ["(Hmm|Oh), you (don't look|hardly look) happy, and I don't want a complaint.", "You say that, but I can see you're surprised."]
        skip: ["I can see from your face that you expected less."]
        hint: {idea: {en: Say that the price is too high., zh: 表示车费太高了。}, frame: That's much more than …, example: That's much more than I expected.}
      expected:
        description: "They say what they expected the ride to cost."
        say: "It's £15 over the bridge, but not with roadworks."
        label: {en: Say what the trip should cost, zh: 说明正常车费是多少}
        ask:
          A2: ["How much (did you think it was|did you expect it to be), (then|my friend)?", "What price did you expect?"]
          B1: ["(So|Go on), what (did you think it would|were you told it would) cost?", "How much were you expecting, then?"]
        again: ["What price did the hotel tell you?", "How many pounds is it usually?"]
        answers:
          price:
            description: "They name the price that they expected or were told."
            figure: {least: 1}
            examples: [Fifteen., About £15., Hotel tell me fifteen pound., Normal only half., The receptionist said it would be around fifteen pounds., My app shows twelve to sixteen., A lot less than this., "The hotel told me about fifteen pounds.", "I read online it should cost around fifteen."]
            say: ["That sort of price is only for when the bridge is clear.", "£{figure}, maybe, on a day with no roadworks."]
          unsure:
            description: "They do not know the usual price of the ride."
            examples: [No idea., Not sure., I no know price., I forget how much., I can't remember what they said., I've never taken a taxi here., I hadn't really thought about it., "I have no idea what it usually costs.", "Nobody told me the normal price."]
            say: ["(Well|To be fair), it's (about|around) £15 when the bridge is clear.", "It's £15 over the bridge, but not with those roadworks."]
        skip: ["It's £15 over the bridge, but not with those roadworks."]
        hint: {idea: {en: Tell me the price that the hotel gave you., zh: 说出酒店告诉你的价格。}, frame: I was told it would cost …, example: I was told it would cost about £15.}
      evidence:
        description: "They say whether they can show the bridge was clear."
        label: {en: Answer the driver's excuse, zh: 反驳司机的借口}
        ask:
          A2: ["I say the bridge was (closed|blocked). What does your (map|phone) say?", "How do you know that the bridge was okay?"]
          B1: ["I've (driven here|done this job) for twenty years, and I say it was blocked. What (makes you think it wasn't|does your map say)?", "Can you show me that the bridge was clear?"]
          B2+: ["It's twenty years behind the wheel against (a visitor's guess|your word). What (makes you so sure|have you got to show) that the bridge was clear?", "I saved you from an hour in traffic. What makes you think otherwise?"]
        ask_briefly: "What makes you think that the bridge was clear?"
        again: ["Does your map show the bridge open or closed?", "Look at your phone. Is there traffic on the bridge?"]
        answers:
          unsure:
            description: "They cannot show that the bridge was clear."
            examples: [Not sure., No idea., Maybe you right., I no check it., I can't prove anything., I'll take your word for it., Perhaps it really was shut., "I can't prove the bridge was open.", "I didn't really check the traffic there."]
            say: ["(Well|To be honest), (perhaps|maybe) those roadworks did finish last week.", "All right, I didn't actually check the bridge myself."]
          map:
            description: "Their map or their own eyes showed the bridge was clear."
            examples: [It's open., My map., Phone say bridge no problem., I see many car go on bridge., There were no delays showing on that road., I watched buses crossing it as we went past., The live traffic report says it's fine., "My phone shows the bridge is all green.", "I saw cars crossing it with no problem."]
            say: ["Well, perhaps those roadworks have finished, but I wasn't taking the risk.", "Clear, you say, so perhaps my news about the bridge is a little old."]
        skip: ["All right, perhaps those roadworks have finished."]
        hint: {idea: {en: Tell me what your map shows., zh: 说说你的地图上显示什么。}, frame: According to my map …, example: "According to my map, the bridge was clear."}
      explain: {use: reason, level: B1, label: {en: Support your complaint with a reason, zh: 为你的投诉说明理由}}
  settle:
    next: [fair, costly]
    goals:
      offer:
        description: "They say how much they are willing to pay."
        label: {en: Offer a fair price, zh: 提出合理的价格}
        ask:
          A2: ["I still need some money. (How much|What) will you (pay|give me)?", "So how much will you pay?"]
          B1: ["I (still have|have) to make a living, though. (What will you offer me|How much will you pay)?", "Go on, then, what do you call a fair price?"]
          B2+: ["(Still|Even so), fuel doesn't pay for itself. What (figure did you have in mind|are you prepared to pay)?", "Make me an offer that won't break my heart."]
        ask_briefly: "So how much will you actually pay me?"
        again: ["Tell me a number of pounds.", "Will you pay £15, £20, or more?"]
        answers:
          too_low:
            description: "They offer less than £10 or refuse to pay anything."
            figure: {most: 9.99}
            examples: [Nothing., Five pounds., I give you zero., Only 5 pound for you., I think this ride should be for free., You can have £8., I won't pay anything., "You get five pounds and no more.", "I won't pay anything for this ride."]
            keep_open: true
            say: ["(Come on|Be fair), I did get you here, so what's (a serious|your real) offer?", "That won't even cover the fuel, so what will you really pay?"]
          fair:
            description: "They offer between £10 and £20 or the normal fare."
            figure: {least: 10, most: 20}
            examples: [Fifteen., £18., I give you fifteen pound., Only normal price I pay., I'll pay what the direct route would cost., Twenty is the most I'll give you., Half of that seems fair., "I'll give you fifteen pounds.", "I only pay what the direct way costs."]
            say: ["(Oh|Oh dear), you're hard on a poor driver.", "£{figure} won't make up for my slow day."]
          generous:
            description: "They offer to pay more than £20."
            figure: {least: 20.01}
            examples: [Twenty-five., £30., I give you 25 pound., I pay 28 okay., I could go up to £24., I'll just pay the full fare., Let's say twenty-two pounds., "Fine, here is twenty-five pounds.", "I can pay twenty-two for you."]
            say: ["(Now|Ah), that's very decent of you.", "£{figure} has a nice sound to it."]
        skip: ["All right, I'll name a price myself."]
        hint: {idea: {en: Tell me how much you will pay., zh: 说出你愿意付多少钱。}, frame: I'm willing to pay …, example: I'm willing to pay £15.}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“Could you tell me why…”)", zh: 用间接问句提问（Could you tell me why…）}}
      last_word:
        description: "They accept or refuse the driver's price of £25."
        only_when_asked: true
        label: {en: Stand firm or settle, zh: 坚持立场或接受报价}
        ask:
          A2: ["I need £25. Can we (say|finish at) that?"]
          B1: ["My own price is £25, and then nobody needs to complain. (Deal|Do we have a deal)?"]
          B2+: ["My own figure is £25, and then there's no need to trouble the licensing office. (Do we have a deal|Shall we shake on it)?"]
        ask_briefly: "Could you come up to £25, so that we part as friends?"
        again: ["Will you pay £25, or do you say no?", "Is £25 okay, or still too much?"]
        answers:
          firm:
            description: "They refuse to pay £25 or insist on less."
            check: "So you're saying no to £25, is that right?"
            figure: {most: 24.99}
            examples: [No deal., Fifteen., Still too many money., You no agree I call your company., I'll pay the usual fare and no more., I'll take your number and make a complaint., Let's ask the hotel what it should cost., The detour was your choice.]
            say: ["(All right, all right|Okay, okay), (you win|I don't want a complaint).", "Fine, it's not worth my licence."]
          settle:
            description: "They agree to pay £25."
            check: "So you'll pay £25, is that right?"
            use: yes
            examples: [Deal., Fine., Okay I give you., This price I can accept., I'm too tired to argue., That's better than before., Let's just get it over with.]
            say: ["(Lovely|Good), (no hard feelings|you're a star)!", "I knew we'd get along!"]
        skip: ["I'll take that as a yes."]
        unless: {offer: generous}
        hint: {idea: {en: Refuse and say that you will complain., zh: 拒绝，并表示否则会投诉。}, frame: "That's my final offer, or I'll …", example: "£15 is my final offer, or I'll make a complaint."}
  fair:
    when: {last_word: firm}
    outcome: {result: achieved, en: "You paid only the usual £15.", zh: "你只付了正常的 15 英镑车费。"}
    ending:
      - "(Just give me|Let's make it) the usual £15, and here's your receipt. (Next time I'll take the bridge|Enjoy your stay)!"
      - "It's £15, the normal fare, and (I'm sorry about the tour|we'll say no more). Don't forget your bag!"
  costly:
    other_endings:
      own_offer:
        when: {offer: generous}
        say: ["I'll take what you've offered, and here's your receipt. (Enjoy the Grand|Don't forget your bag)!"]
    outcome: {result: not_achieved, en: "You paid more than the fair fare of £15.", zh: "你付的车费超过了合理的 15 英镑。"}
    ending:
      - "That's £25, (thank you very much|and you've saved my day). (Enjoy the Grand|Call me if you want another tour)!"
      - "£25 it is, and here's your receipt. (Mind how you go|Don't forget your bag)!"

events:
  first_visit:
    description: "They say whether they have been to this city before."
    after: destination
    label: {en: Answer the driver's small talk, zh: 回应司机的闲聊}
    ask:
      A2: ["Is this your first (time|visit) (here|in our city)?", "Are you new here?"]
      B1: ["(Tell me|So), is this your first (time in|visit to) our city?", "First time here, is it?"]
    again: ["Is it your first visit, yes or no?", "Is today your first day in this city?"]
    answers:
      been:
        description: "They have been to this city before or live here."
        use: no
        examples: [Second time., No., I come here before., I live here one year., I know the city quite well., I visit every few months., I studied here.]
        say: ["You may know the place, but the roads have (all changed|changed a lot) lately."]
      first:
        description: "It is their first visit to this city."
        use: yes
        examples: [Yes., First time., I never come before., Today just arrive., I don't know the place at all., I've only just got off the train., It's all new to me.]
        say: ["A first visit, (wonderful|perfect), so leave the roads to me!"]
    skip: ["Well, just leave the roads to me."]
    hint: {idea: {en: Say if you have been here before., zh: 说说你以前来没来过。}, frame: "Yes, it's my first …", example: "Yes, it's my first visit, but I have a map."}
  fuel:
    description: "They allow or refuse a stop for petrol."
    only_when_asked: true
    after: route
    label: {en: Respond when the driver wants to stop, zh: 回应司机中途停车的要求}
    ask:
      A2: ["I (want|need) to stop for petrol, with the meter on. Is that (okay|all right)?", "Can I stop for petrol? The meter stays on."]
      B1: ["I'd like to (stop|pull in) for petrol, with the meter running. Is that (okay|all right) with you?", "Can I make a quick petrol stop on your meter?"]
    ask_briefly: "Can I stop for petrol with the meter running?"
    again: ["Can I stop now, yes or no?", "Shall I stop, or drive to the hotel?"]
    answers:
      refuse:
        description: "They refuse a petrol stop with the meter running."
        examples: [No., Later please., First send me then you go., I am hurry no stop., Only if you turn the meter off., I'm not paying for you to fill up., Please just drive on.]
        say: ["(All right|Fine), (it can wait|I'll do it afterwards).", "No harm in asking!"]
      allow:
        description: "They let the driver stop for petrol."
        use: yes
        examples: [Go ahead., Okay., You can stop no problem., Fast a little is okay., If you really have to., I'm not in a rush., Just don't be long.]
        say: ["(Thanks|Kind of you), but (look at that queue|they're closed), so I'll drive on.", "Oh, it's shut, never mind."]
    skip: ["Oh, it's shut anyway."]
    hint: {idea: {en: Ask me to drive to the hotel first., zh: 请司机先开到酒店。}, frame: Please go straight to …, example: Please go straight to the hotel.}
  bag_charge:
    description: "They accept or refuse the £3 bag charge."
    only_when_asked: true
    after: expected
    label: {en: Respond to an extra charge, zh: 回应额外收费}
    ask:
      A2: ["(Oh|And), your bag is £3 (more|extra). Is that okay?", "Can I have £3 more for your bag?"]
      B1: ["(Come to think of it|By the way), I (usually|normally) add £3 for a bag. Is that all right?", "I haven't even added the £3 for your bag. Will you pay that?"]
    ask_briefly: "Will you pay £3 extra for your bag?"
    again: ["Will you pay £3 for the bag, yes or no?", "Is £3 for the bag okay?"]
    answers:
      refuse:
        description: "They refuse to pay £3 for the bag."
        examples: [No way., Certainly not., You no tell me before., Bag why need money., You should have said that at the start., I carried it myself., I can't see that on your price list.]
        say: ["(All right|Okay), (forget the bag|the bag goes free).", "Only joking, bags are free!"]
      accept:
        description: "They agree to pay £3 for the bag."
        check: "So you'll pay £3 for the bag, is that right?"
        use: yes
        examples: [Fine., Okay., Three pound I can., Bag money I give., I suppose that's normal., If that's the rule., I don't mind that part.]
        say: ["(No|Oh), (I haven't the heart|that's too cheeky even for me), the bag goes free.", "Only joking, bags are free!"]
    skip: ["Oh, forget the bag."]
    hint: {idea: {en: Say that I never told you about it., zh: 指出司机事先没有说过。}, frame: You didn't mention …, example: "No, you didn't mention that before."}

facts:
  meter:
    description: "They ask how the meter or the fare is calculated."
    examples: [How does the meter work?, What do you charge per mile?, "Do you charge by time or distance?", "How much is it per mile?", "What is the starting price on that machine?"]
    say: ["It's £3 to start, and then it goes by distance and time."]
  estimate:
    description: "They ask how much the ride will cost."
    examples: ["How much will it cost?", "To there about how much money?", "Roughly what will I pay to get there?", "Is it expensive to the hotel?", "About how many pounds for this trip?"]
    unless: {fare: any}
    say: "Whatever the meter says, my friend, and that depends on the traffic."
  licence:
    description: "They ask for or note his licence or badge number."
    examples: [What's your licence number?, Can I see your badge?, "Let me take a photo of your badge.", "Can I see your taxi permit?", "I'm writing down your driver ID."]
    say: ["It's 4172, on the badge there, but there's no need for that."]
  complaints:
    description: "They ask which company he works for or where to complain."
    examples: [Who can I complain to?, Which company do you work for?, "Which taxi company is this?", "Is there a hotline for passengers' problems?", "Who is your boss?"]
    say: ["It's City Cabs, and complaints go to the council, but let's not rush into that."]
  tip:
    description: "They ask about or mention a tip."
    examples: [Do I need to tip?, Is the tip included?, "Is service charge expected in taxis here?", "You can keep the change.", "There will be no tip today."]
    say: ["Tips are up to you, and always welcome!"]
  sights:
    description: "They ask what to see or where to eat."
    examples: [What should I see here?, Can you recommend a restaurant?, "Can you recommend a good restaurant?", "Which places are worth visiting?", "Where do local people go for fun?"]
    say: ["See the castle, and try the fish and chips by the market."]
  comfort:
    description: "They ask to change the window, heating or radio."
    examples: [Can I open the window?, Could you turn the radio down?, "It's a bit cold in here.", "Please turn the radio down.", "Could you put on the air conditioner?"]
    say: ["The buttons are by your door, so help yourself."]
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Do you take cards?", "Is it cash only?", "How can I pay you?"], use: payment_methods, say: ["Card or cash, I don't mind."]}
  receipt: {description: "They ask for a receipt.", examples: ["Please print me a receipt.", "I need the invoice for my company.", "I'll pay only if you write the fare down."], use: receipt, say: ["You'll get a receipt when we've settled up."]}
  estimate_after: {description: "They ask how much the ride will cost.", examples: ["How much will it cost?", "To there about how much money?", "Roughly what will I pay to get there?", "Is it expensive to the hotel?", "About how many pounds for this trip?"], say: "The meter says £32, but I'm a reasonable man.", when: {fare: any}}
  journey_time: {description: "They ask how long or how far the ride is.", examples: ["How long will it take?", "Hotel is still far?", "Is the hotel far from here?", "How many minutes until we arrive?", "Are we nearly there?"], say: "It's ten minutes on a good day, but I wouldn't call this a good day.", unless: {fare: any}}
  ten_minutes: {description: "They say the ride should take only about ten minutes.", examples: ["The hotel said it was ten minutes.", "Should be very near, ten minute only.", "This should be just a ten-minute drive.", "We should have arrived after ten minutes.", "My map says only ten minutes needed."], say: "Hotels always say ten minutes, my friend, but they don't have to drive it."}
  take_bridge: {description: "They ask him to take the bridge or shortest route.", examples: ["Please go over the bridge.", "You turn back, go short way.", "Use the shortest way, please.", "I want you to cross the river directly.", "Just follow the bridge road, no detour."], say: "Leave the roads to me, my friend, I don't trust that bridge today."}
  which_way: {description: "They ask which route he is taking or where they are.", examples: ["Which way are we going?", "Now we are where?", "Where are we now?", "Is this the right road?", "What route you plan to take?"], say: "I like the ring road, which goes round the city and keeps moving."}
  why_detour: {description: "They ask why he chose the longer route.", examples: ["Why didn't you take the bridge?", "Why you go so far road?", "Why are we going the long way?", "What's the reason for using the ring road?", "How come you drive a big circle?"], say: "I heard there were roadworks on the bridge, so I went round."}
  prove_roadworks: {description: "They ask how he knows about the roadworks.", examples: ["Who told you about the roadworks?", "You have proof bridge is close?", "How do you know the bridge is blocked?", "Did you see the roadworks yourself?", "Can you show me proof of the construction?"], say: "Another driver told me, though I admit that was a little while ago."}
  roadworks: {description: "They ask what the roadworks are or when they end.", examples: ["What are they doing to the bridge?", "Road repair until when?", "When will the repairs finish?", "What kind of work is going on there?", "How long they have been fixing that road?"], say: "Something to do with pipes, and nobody ever tells us when they finish."}
  not_asked: {description: "They complain that he did not warn or ask them first.", examples: ["You should have asked me first.", "Why you no tell me before change road?", "You never told me about changing the route.", "You decided without my agreement.", "Why no warning before you turned off?"], say: "You're right, I should have mentioned it, but I got chatting."}
  stop_meter: {description: "They ask him to stop or switch off the meter.", examples: ["Please turn the meter off.", "Meter is jumping, you pause it.", "Can you pause the meter here?", "You can get petrol only if the meter stops.", "Don't let that number keep running."], say: "The meter has to run while you're in the cab, but we can talk about the price."}
  fixed_price: {description: "They ask to agree a fixed price before arriving.", examples: ["Can we agree a price now?", "We say one price first, no meter.", "Let's set one price before we arrive.", "Could you do a flat fare?", "I want to fix the amount first, no meter."], say: "I always run the meter, and we can have a chat when we get there.", unless: {fare: any}}
  meter_wrong: {description: "They suspect that the meter is broken or fixed.", examples: ["Is your meter working properly?", "Your meter jump too fast.", "That number is jumping too fast.", "Did you do something to the meter?", "I think this machine is broken."], say: "The council tests that meter every year, so it's more honest than I am."}
  cheating: {description: "They accuse him of cheating them.", examples: ["You're ripping me off.", "You cheat me because I am foreigner.", "You went the long way on purpose.", "This is a scam for tourists.", "You try to trick me because I'm foreigner."], say: "That hurts, my friend, because I treat all my passengers exactly the same."}
  threat: {description: "They threaten to report him or leave a bad review.", examples: ["I'm going to report you.", "I give you one star and complain.", "I'll give you one star online.", "Your company will hear about this.", "Lower it or I complain to the council."], say: "There's no need for that, my friend, we can sort this out between us."}
  police: {description: "They threaten to call the police.", examples: ["I'll call the police.", "We let police decide.", "Let the police decide, then.", "I'm dialling 999 right now.", "Maybe we go to police station together."], say: "Let's not trouble the police over a few pounds."}
  ask_hotel: {description: "They propose asking the hotel staff about the price.", examples: ["Let's ask at reception.", "I call hotel people come here.", "The doorman can tell us the right price.", "Come inside and check with the front desk.", "I'll phone the hotel to see who's right."], say: "No need to bother the hotel, they only ever quote the cheapest trip."}
  discount: {description: "They ask for a lower price without naming one.", examples: ["Can you make it cheaper?", "Give me some discount please.", "That's too much, take something off.", "Can you give me a better price?", "You should reduce the fare a little."], say: "I might come down a little, as I like you."}
  no_money: {description: "They say that they do not have enough money.", examples: ["I haven't got that much on me.", "I am student, no much money.", "My wallet is almost empty.", "I can't afford that fare.", "I didn't bring enough cash for this."], say: "Money's tight for both of us, so I'm sure we'll work something out."}
  not_my_problem: {description: "They say his slow day or costs are not their problem.", examples: ["Your slow day isn't my fault.", "You no customer, why I pay for that?", "Your petrol cost is your own business.", "Why should I pay because you had few customers?", "I'm not responsible for your bad day."], say: "That's true, my friend, but you can't blame a man for trying."}
  refuse_pay: {description: "They ask what happens if they do not pay.", examples: ["What if I refuse to pay?", "If I don't give money, how?", "And if I just walk away?", "What will you do if I don't give the money?", "Can you force me to pay?"], say: "Then we'd both sit here all night, and neither of us wants that."}
  why_25: {description: "They ask why he wants £25.", examples: ["Where does twenty-five come from?", "Why is 25, how you count?", "How did you get twenty-five pounds?", "Why is it 25 now?", "Please explain this twenty-five to me."], say: "It's somewhere between my meter and your hopes, my friend."}
  extras: {description: "They ask about extra charges for bags or evenings.", examples: ["Are there any extra charges?", "Luggage need pay more?", "Do I pay more for my suitcase?", "Is there a night surcharge?", "Any hidden fees on top?"], say: "The price list on the window has no extras, though I sometimes forget that."}
  change: {description: "They ask whether he has change.", examples: ["Have you got change for a fifty?", "I only have big note, you can break?", "I only have a big note.", "Can you break a twenty?", "Do you have small money to give back?"], say: "I've got plenty of change, as nobody's taken any off me today."}
  foreign_money: {description: "They ask to pay by Alipay, WeChat or foreign money.", examples: ["Do you take Alipay?", "I can give you RMB?", "Can I scan with WeChat Pay?", "Is Chinese yuan okay?", "I have some euros, you accept?"], say: "It's pounds only, my friend, by card or cash."}
  cash_machine: {description: "They ask about a cash machine.", examples: ["Is there a cash machine nearby?", "I need go ATM first.", "Can we stop at an ATM?", "Where can I take out money?", "I need find a bank to get cash."], say: "There's one in the hotel, but I take cards anyway."}
  luggage: {description: "They ask for help with their luggage.", examples: ["Could you help with my suitcase?", "My bag put in back okay?", "Please put my bags in the boot.", "This case is too heavy for me.", "Can you carry it to the door?"], say: "Leave the bag to me, I'll lift it in and out."}
  hurry: {description: "They say that they are in a hurry.", examples: ["I'm in a bit of a rush.", "Please quick, I will be late.", "I'm already late for my meeting.", "I don't have much time.", "Please be quick, someone is waiting me."], say: "I won't keep you a minute longer than I have to."}
  slow_down: {description: "They ask him to slow down or feel carsick.", examples: ["Could you slow down a bit?", "I feel carsick.", "You're driving too fast.", "I feel sick in the car.", "Go gently or I will throw up."], say: "I'll take it gently, and do open the window if you need air."}
  get_out: {description: "They ask to stop and get out early.", examples: ["Just let me out here.", "Stop car, I walk myself.", "Pull over, I'll walk from here.", "I want to get off now.", "Stop the car and I find another taxi."], say: "I can't drop you on a main road, my friend, it isn't safe.", unless: {fare: any}}
  charger: {description: "They ask to charge their phone.", examples: ["Have you got a phone charger?", "My phone no battery, can charge?", "My battery is almost dead.", "Is there a USB port back here?", "Can I plug in my mobile?"], say: "There's a cable between the seats, and that one's free."}
  seat: {description: "They ask where to sit or about seat belts.", examples: ["Can I sit in the front?", "Back seat also need belt?", "Must I wear the seat belt?", "Should I get in the back?", "Where is the buckle for this belt?"], say: "Sit wherever you like, as long as you put your belt on."}
  hotel_good: {description: "They ask what the hotel is like or whether he knows it.", examples: ["Is the Grand a good hotel?", "You know this hotel?", "Do you know this hotel?", "What do guests say about the Grand?", "Is it nice place to stay?"], say: "Everybody knows the Grand, with its soft beds and famous breakfast."}
  view: {description: "They ask about something they see outside.", examples: ["What's that building?", "That big thing is what?", "Is that a church over there?", "What's the name of this river?", "That tall tower on the left is what?"], say: "That's the old biscuit factory, which most visitors never get to see."}
  transport: {description: "They ask about buses or walking in the city.", examples: ["Is there a bus I could take next time?", "From hotel can walk to centre?", "Could I walk around the city easily?", "Do you have a metro or tram here?", "How much are the local buses?"], say: "There's a bus and you can walk, but neither comes with my conversation."}
  book_again: {description: "They ask to book him for another trip.", examples: ["Could you take me to the airport on Friday?", "Give me your number for next time.", "Can you pick me up tomorrow morning?", "Give me your card for my next ride.", "I'll use you again if the price is fair."], say: "Take my card and ring any time, as I'm hardly busy."}
  apps: {description: "They compare with Uber, Didi or taxis in China.", examples: ["An Uber would have been cheaper.", "In China taxi follow the navigation.", "With Didi I see the price before.", "Taxis in Beijing cost much less.", "Next time I just use a ride app."], say: "Maybe so, my friend, but you wouldn't get my stories."}
  satnav: {description: "They ask why he does not use a map or satnav.", examples: ["Don't you use a satnav?", "You should open navigation.", "Why not follow Google Maps?", "You drive without any navigation?", "Where is your GPS?"], say: "I keep the whole map in my head, my friend."}
  why_petrol: {description: "They ask why he needs petrol now.", examples: ["Are we about to run out?", "Why you not add oil before?", "Can't you fill up after dropping me?", "Is the tank really empty?", "Why you must buy gas right now?"], say: "There's enough to reach the Grand, I just like a full tank."}
  why_first: {description: "They ask why he wants to know if they are new.", examples: ["Why do you ask if I'm new here?", "First time or not, it matter?", "Does it matter if it's my first visit?", "Why you want to know I came before or not?", "Is the price different for newcomers, is that why you ask?"], say: "Just being friendly, my friend, nothing more."}
  tired: {description: "They say that they are tired from travelling.", examples: ["I've been travelling all day.", "So tired, want sleep.", "I'm exhausted after the train.", "I just want to lie down and sleep.", "It was very long journey for me."], say: "You'll be in a soft bed soon enough."}
  english: {description: "They ask him to speak slowly or apologise for their English.", examples: ["Could you speak more slowly?", "Sorry my English is not good.", "Sorry, my English is poor.", "You talk too fast for me.", "Your accent is hard, please use easy words."], say: "Your English is fine, it's me who talks too fast."}
  weather: {description: "They ask or comment about the weather.", examples: ["Does it always rain here?", "Today so cold.", "It's so cold in this city.", "Will it be sunny tomorrow?", "What a grey sky today."], say: "The weather's terrible here, which is usually good for taxis."}
  slow_day: {description: "They ask about or sympathise with his slow day.", examples: ["Has it been a quiet day?", "Today business not good?", "Not many passengers today?", "Sorry to hear business is bad.", "Did you wait long time at the station?"], say: "I've had three fares since breakfast, would you believe?"}
  his_job: {description: "They ask how long he has driven or whether he likes it.", examples: ["How long have you been driving?", "You like be taxi driver?", "Do you enjoy being a taxi driver?", "How many years you do this work?", "Is driving all day a good job?"], say: "Twenty years, and I still love it, on the days when somebody gets in."}
  his_family: {description: "They ask about his family or home.", examples: ["Do you have children?", "You are local people?", "Are you married, driver?", "Were you born in this city?", "Where does your family live?"], say: "I was born here, and I've two daughters who spend faster than I drive."}
  his_name: {description: "They ask his name.", examples: ["What's your name?", "Driver, how I call you?", "How should I call you?", "I'm Wei, and you are?", "May I know your name, driver?"], say: "I'm Terry, the friendliest driver in town."}
  football: {description: "They ask about football.", examples: ["Which team do you support?", "You watch football?", "Did you watch the match last night?", "Is the local club any good?", "Are you a Premier League fan?"], say: "I follow our local team, who are even slower than my day."}
  compliment: {description: "They praise the driver, the taxi or the city.", examples: ["You're a good driver.", "This city so beautiful.", "Your car is very clean.", "This city looks beautiful.", "You are so friendly to passengers."], say: "Best cab in the best city in England, I always say!"}
  turn_back: {description: "They ask him to turn round or leave the ring road.", examples: ["Can you turn back now?", "Next exit go out please.", "Please take the next exit.", "Make a U-turn here.", "Get off this ring road right now."], say: "We've come so far round that turning back would take even longer."}
  normal_fare: {description: "They ask what the trip normally costs other passengers.", examples: ["What's the usual fare?", "Other people pay how much?", "How much do locals pay for this trip?", "On other days, what does it cost?", "What you normally charge from station to hotel?"], say: "It's about £15 over the bridge, and rather more the long way."}
  call_office: {description: "They ask him to check with his office or another driver.", examples: ["Can you radio your office and ask?", "Call your company check the road.", "Phone your company to check it.", "Maybe another driver can confirm that.", "Ask your control centre about the bridge."], say: "There's no need to bring the office into it, my friend, they only confuse things."}
  petrol_time: {description: "They ask how long a petrol stop would take.", examples: ["How long will filling up take?", "Add oil need how many minutes?", "Will the petrol stop be quick?", "How many minutes at the gas station?", "Do I wait long while you refuel?"], say: "Filling up takes five minutes, or ten if there's a queue."}
  no_complaint: {description: "They promise not to complain or offer a good review.", examples: ["I won't report you if you're fair.", "Cheap price, I give you five star.", "Charge the right price and I'll forget it.", "I'll give five stars if you reduce it.", "I promise not tell your company."], say: "That's kind, my friend, as I could do with a happy customer today."}
  drop_off: {description: "They ask where at the hotel he drops them.", examples: ["Can you stop at the main entrance?", "Here is hotel front door?", "Will you leave me right at the door?", "Which side of the hotel do you stop?", "Can the car go up to the lobby?"], say: "I always stop right at the front door, my friend."}
  next_tourist: {description: "They tell him not to do this to other passengers.", examples: ["Don't do this to the next tourist.", "Next time please be honest.", "Please be honest with other visitors.", "I hope you never treat anyone else like this.", "Next passenger, take them the short way."], say: "Point taken, my friend, I'll ask first in future."}

small_talk:
  business:
    phrases: [(busy|slow|quiet|long) (day|today|night), how is business]
    say: ["Three fares since breakfast, would you believe?", "It's been the slowest day all year."]
  city:
    phrases: [(beautiful|lovely|nice|pretty) (city|town|view)]
    say: ["Best city in England, and I know every street!", "And it looks best from my taxi!"]

wording:
  steer: ["I just drive the cab, my friend.", "Ha, that's a chat for a longer ride!"]
  condition: ["I can't promise that, my friend."]
  unknown: ["You've got me there, my friend.", "Twenty years driving, and I couldn't tell you."]
  cannot: ["No can do, my friend.", "Not in this cab, sorry."]
  dodge: ["Oh, that story would cost you a fortune on the meter!", "Me, I'm just a poor driver."]
  not_understood: ["Sorry, my friend, I didn't (get|follow) that.", "You've lost me there."]
  close_politely: ["I've got another job waiting, my friend. Let's leave it there."]

expressions:
  - {en: "Could you take me to …?", zh: 能送我去……吗？}
  - {en: "Why are we going the long way?", zh: 我们为什么绕远路？}
  - {en: "That's much more than I expected.", zh: 这比我预想的贵多了。}
  - {en: "I was told it would cost …", zh: 别人告诉我要花……}
  - {en: "According to my map, …", zh: 根据我的地图，……}
  - {en: "I'm willing to pay …", zh: 我愿意付……}
  - {en: "… is my final offer.", zh: 我最多出……}
  - {en: "I'll make a complaint.", zh: 我会投诉。}

glossary:
  fare: {means: the price of a ride, zh: 车费, example: "The fare was too high."}
  meter: {means: the machine that shows a taxi's price, zh: 计价器, example: "The meter says £32."}
  route: {means: the way from one place to another, zh: 路线, example: "Take the shortest route."}
  ring road: {means: a road that goes round a city, zh: 环路；环城公路, example: "The ring road is longer."}
  roadworks: {means: repairs to a road, zh: 道路施工, example: "There are roadworks on the bridge."}
  bridge: {means: a road over a river, zh: 桥, example: "Go over the bridge."}
  blocked: {means: closed so that nothing can pass, zh: 堵住的；不通的, example: "The road is blocked."}
  clear: {means: with no traffic in the way, zh: 通畅的, example: "The road is clear."}
  detour: {means: a longer way than usual, zh: 绕路, example: "Why did you take a detour?"}
  petrol: {means: fuel for a car, zh: 汽油, example: "He stopped for petrol."}
  receipt: {means: a paper that shows what you paid, zh: 收据；发票, example: "Can I have a receipt?"}
  licence: {means: official permission to do a job, zh: 执照, example: "What is your licence number?"}
  licensing office: {means: the office that controls taxi drivers, zh: 出租车管理部门, example: "I'll call the licensing office."}
  complaint: {means: a report that something was wrong, zh: 投诉, example: "I want to make a complaint."}
  council: {means: the government of a town, zh: 市政厅；地方议会, example: "Write to the council."}
  cab: {means: a taxi, zh: 出租车, example: "Let's take a cab."}
  deal: {means: an agreement, zh: 成交；协议, example: "We have a deal."}
  badge: {means: a card that shows a driver's number, zh: 工牌；证件牌, example: "Can I see your badge?"}
  cheeky: {means: a little rude or too bold, zh: 厚脸皮的, example: "That's a cheeky price."}
