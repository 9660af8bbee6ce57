# Model-written, without sight of the scene's examples.
goals:
  where:
    fluent: ["I'm on the eleven o'clock flight to Barcelona.", "I'm heading to Shanghai this morning."]
    broken: ["I want fly to the New York.", "Today I go Tokyo, take your company plane."]
    terse: ["Paris.", "To Chengdu."]
    rambling: ["Well, um, at first we planned to go to Greece, but the tickets were so expensive in summer, you know, so in the end I'm flying to Lisbon."]
  passport:
    fluent: ["given: Certainly, I've opened it at the photo page for you.", "given: Sure, here it is."]
    broken: ["given: OK, give you, this my passport.", "given: Can, you look, visa also inside."]
    terse: ["given: Here.", "given: Of course."]
    rambling: ["given: Yes, um, one moment, my mother told me to keep it in the inside pocket because she's always worried about thieves, and now I can't open the zip, ah, there you are."]
  purpose:
    fluent: ["I'm attending a conference on renewable energy.", "My cousin's getting married, so the whole family is meeting there."]
    broken: ["I go there for play, see some famous place.", "My company let me go meet the customer."]
    terse: ["Just sightseeing.", "Visiting family."]
    rambling: ["Oh, it's kind of a long story, um, my old roommate moved there three years ago and she keeps saying come, come, and I finally got some time off, so I'm visiting her."]
  count:
    fluent: ["Just this one suitcase. I'll keep the backpack with me.", "I've got two to check in, please."]
    broken: ["I have two luggages, one big one small.", "Only one box need to check."]
    terse: ["Just one.", "Three bags."]
    rambling: ["Um, I wanted to travel light, really, but then I bought so many presents for everybody, chocolate and tea and things, so now there are two suitcases to go."]
  batteries:
    fluent: ["no: No, it's only clothes and shoes. All my electronics are in my hand luggage.", "yes: Oh, actually, I think I left my power bank in the side pocket."]
    broken: ["no: Inside no have battery, only some clothes.", "yes: Have one, for charge my phone, I need take out?"]
    terse: ["no: None.", "yes: Yes, one."]
    rambling: ["no: Er, let me think, last year they took my power bank away in Guangzhou and I was so upset, so this time I checked twice, and no, there's nothing like that in there."]
  fee:
    fluent: ["paid: That's fine, I'll put it on my credit card.", "paid: All right, here's the cash."]
    broken: ["paid: OK, I swipe card can?", "paid: Little expensive, but OK, give you money."]
    terse: ["paid: Card, please.", "paid: Cash."]
    rambling: ["paid: Oh, um, I thought it was included, my friend booked the ticket and she always picks the cheapest one, but never mind, here's my card, go ahead and charge it."]
  choose_seat:
    fluent: ["I'd love a window seat, if there are any left.", "either: I really don't mind, whatever you've got."]
    broken: ["I want sit near the aisle, go toilet is convenient.", "either: Both is OK for me, you help me choose."]
    terse: ["Window.", "Aisle, please."]
    rambling: ["Hmm, when I was young I always wanted to look at the clouds, but, um, now my knees get stiff and I need to walk around, so an aisle seat is better."]
  boarding_pass:
    fluent: ["done: No, that's all clear. Thanks for your help.", "yes: Yes, just one thing before I go, if you don't mind."]
    broken: ["done: No question, I go to gate now, thank you.", "yes: I still have one question want ask you."]
    terse: ["done: All good, thanks.", "yes: Yes, one."]
    rambling: ["done: Um, B12, okay, I'll take a photo of it because I always forget, once I sat at the wrong gate for an hour, but no, I think I've got everything, thank you."]
  delay:
    fluent: ["fine: That's okay, I'm not in a rush. I'll get some lunch.", "problem: Actually, it will. I've got a connecting flight and I'm going to miss it."]
    broken: ["fine: Two hour is no matter, I can go shopping.", "problem: This is big trouble, I afternoon have important meeting."]
    terse: ["fine: Not really.", "problem: Yes, my connection."]
    rambling: ["problem: Oh dear, um, my uncle is driving a long way to pick me up, he's nearly seventy and he can't drive in the dark, so yes, that's really quite difficult for me."]
  overweight:
    fluent: ["repack: I'll move a few books into my backpack, just give me a second.", "pay: I'd rather just pay, it took me ages to close it."]
    broken: ["repack: I take out my coat and wear on body.", "plead: Only three kilo, can you let me pass this time? I am student."]
    terse: ["pay: I'll pay.", "repack: Take something out."]
    rambling: ["plead: Oh no, um, it's all presents for my grandparents, I haven't seen them for three years, and my scales at home said it was fine, so could you maybe make an exception, just today?"]
  faint:
    fluent: ["Yes, of course. Help, we need a doctor over here!", "I'll phone for an ambulance straight away, you go."]
    broken: ["Somebody come quick, this lady is fall down!", "OK, I go find the doctor, you fast take water."]
    terse: ["Help! Doctor!", "I'll call."]
    rambling: ["Oh no, the poor woman, um, it's so hot in here and we've been queuing for ages, yes, yes, I'll call the emergency number now and tell them where we are."]
  overbooked:
    fluent: ["decline: Thanks for the offer, but I really need to get there this afternoon.", "bargain: I might, if you could make it three hundred and include dinner."]
    broken: ["accept: Evening also can, I not hurry, I want the voucher.", "decline: Sorry, I cannot change, my friend already wait me."]
    terse: ["accept: Sure, deal.", "decline: No, thanks."]
    rambling: ["accept: Hmm, two hundred pounds, um, well, I was only going to sit in the hotel today anyway, and I've got a good novel with me, so yes, why not, put me on the later one."]
irrelevant: ["My tomatoes are finally turning red.", "I last night cook fish, too salty.", "The neighbours have bought a new piano.", "My son don't like do his homework.", "I've been trying to learn to knit.", "Who painted the Mona Lisa?", "What is your favourite singer?", "Just a little off the sides and leave the fringe, please.", "I want open a saving account.", "because if the other"]
