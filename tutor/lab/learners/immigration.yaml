# Model-written, without sight of the scene's examples.
goals:
  passport:
    fluent: ["given: Good morning. Here it is, and the visa's on page six.", "given: Certainly, officer, there you are."]
    broken: ["given: This is my passport, please you check.", "given: OK, give you, inside have visa."]
    terse: ["given: Here.", "given: Yes, of course."]
    rambling: ["given: Oh, yes, sorry, um, I had it in my hand a minute ago, I'm a bit sleepy because I watched films the whole flight, ah, it's in my pocket, here you are."]
  purpose:
    fluent: ["holiday: I'm here to spend some time with a friend and see a bit of the country.", "holiday: It's just a holiday. We're planning to visit York and the Lake District."]
    broken: ["holiday: I come here for travel and look my friend.", "holiday: My friend Lin invite me come to play."]
    terse: ["holiday: Tourism.", "holiday: Visiting a friend."]
    rambling: ["holiday: Well, um, my friend Lin and I were at school together, we sat at the same desk for six years, and she's been asking me to come for ages, so I'm finally taking a vacation."]
  length:
    fluent: ["stated: I'm here for two weeks, and I fly back on the twentieth.", "stated: Fourteen days altogether."]
    broken: ["stated: I will stay two week then go back.", "vague: I not very sure, maybe play some days, see the situation."]
    terse: ["stated: Two weeks.", "stated: Half a month."]
    rambling: ["stated: Um, I'd love to stay all summer, there's so much to see, but my company is quite strict about leave, you know, so it's just the two weeks."]
  address:
    fluent: ["friend: I'll be staying at my friend Lin's flat in Leeds.", "friend: My friend has a spare room, so she's putting me up."]
    broken: ["friend: I live in my friend home, she is in Leeds.", "hotel: First night I book a hotel near train station."]
    terse: ["friend: With Lin.", "friend: Friend's house, Leeds."]
    rambling: ["friend: So, um, I did look at hotels, but Lin got quite angry and said that's not how we treat friends, so I'm sleeping on her sofa, in Leeds, near the university."]
  money:
    fluent: ["funds: I've saved fifteen hundred pounds for the trip, and I won't be paying for accommodation.", "funds: I'm paying for it myself out of my salary, and I have a credit card as well."]
    broken: ["funds: I bring one thousand five hundred pound, is enough.", "little: I no have very much money, I will try spend less."]
    terse: ["funds: My savings.", "funds: Fifteen hundred pounds."]
    rambling: ["funds: Yes, um, Lin warned me about the prices, she said a sandwich costs the same as a whole dinner at home, so I saved for a year and I've got one thousand five hundred pounds."]
  ticket:
    fluent: ["solution: My phone's died, but if I could borrow a charger, I can show you the email.", "solution: Could you check with the airline? They'll have my return booking under my name."]
    broken: ["dead_phone: Ticket is in my email, but my phone no electricity.", "solution: Can I use your computer open my mailbox?"]
    terse: ["dead_phone: Phone's dead.", "solution: Call the airline?"]
    rambling: ["solution: Oh dear, um, I played games the whole flight and used up the battery, so stupid, but I forwarded the ticket to Lin, and she's waiting outside, so you could ring her."]
  ties:
    fluent: ["strong: I have a permanent job as an accountant in Hangzhou, and they expect me back on the twenty-second.", "strong: My whole life is there: my husband, my little girl and my career."]
    broken: ["strong: I have job in China, and my parents is old, need me take care.", "weak: Nothing special, I just will go back, you believe me."]
    terse: ["strong: My job.", "strong: Work and family."]
    rambling: ["strong: Oh, lots of things, um, I've just bought a flat, the kitchen isn't even finished, and I teach at a middle school, so forty students will be waiting for me when term starts."]
  photo:
    fluent: ["changed: I've had my hair cut short, and I wear contact lenses now.", "changed: I've lost about ten kilos since that was taken."]
    broken: ["changed: That time I am more fat, and no wear glasses.", "changed: I change my hair colour, before is black."]
    terse: ["changed: New glasses.", "changed: I grew a beard."]
    rambling: ["changed: Ha, yes, um, everybody says that, even the machine at my office doesn't recognise me, it's because I had long hair then, and I wasn't wearing any make-up that day."]
  been_before:
    fluent: ["first: No, this is my very first trip to Britain.", "before: Yes, I came for a summer course in 2018, on my old passport."]
    broken: ["first: I never come here before, is first time.", "before: I have came one time, five year ago, go London."]
    terse: ["first: Never.", "before: Yes, once."]
    rambling: ["first: Um, I've been to Thailand and Japan, and I've watched so many British dramas that it feels like I know the place, but no, I've never actually been here."]
  food:
    fluent: ["none: No, I don't have anything to eat with me.", "other: Only some green tea and a box of biscuits for my friend."]
    broken: ["meat: I bring some beef jerky and sausage, my mother make it.", "none: No have food, I already eat finish on plane."]
    terse: ["other: Just sweets.", "none: No, nothing."]
    rambling: ["meat: Oh, um, well, Lin is always saying how much she misses the snacks from our home town, you can't get them here, so I've got a few packets of spicy duck necks."]
irrelevant: ["The lift in the shopping centre makes a funny noise.", "Table tennis is more difficult than it look.", "Autumn leaves are so pretty in the sunshine.", "Yesterday TV have a show about penguin.", "I can never get rice to cook properly in a pan.", "How tall is Mount Everest?", "You like which colour most?", "We'd like to see the dessert menu, please.", "I want cancel my gym member card.", "or maybe with those"]
