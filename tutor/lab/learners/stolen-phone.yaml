# Model-written, without sight of the scene's examples.
goals:
  report:
    fluent: ["phone: I'd like to report a theft. Someone snatched my mobile about an hour ago.", "phone: A man on a bike grabbed my iPhone and rode off with it."]
    broken: ["phone: My phone is robbed by a man just now.", "phone: Police, somebody take away my handphone, I want report."]
    terse: ["phone: Stolen phone.", "phone: My iPhone's gone."]
    rambling: ["phone: Hello, um, sorry, I'm still shaking a bit, I've never been in a police station before, I'm just here on holiday, and, well, somebody has stolen my phone, with all my photos on it."]
  where:
    fluent: ["place: Just outside the main entrance of the train station, by the taxi rank.", "place: I was on the pavement opposite the station, in front of a coffee shop."]
    broken: ["place: In train station door outside, near the bus stop.", "place: At the railway station there, I just come out the gate."]
    terse: ["place: Outside the station.", "place: Station Road."]
    rambling: ["place: Um, I don't know the street name, all the streets look the same to me, but you know where you come out of the trains and there's a lady selling flowers, it was right there."]
  what_time:
    fluent: ["time: It was about an hour ago, so around half past two.", "time: Just after my train got in, which was at ten past three."]
    broken: ["time: Before one hour, maybe two o'clock more.", "time: Today afternoon, about three point, I not see the watch."]
    terse: ["time: An hour ago.", "time: Around two thirty."]
    rambling: ["time: Let me see, I had lunch quite late, fish and chips, which was too oily, and then I walked for a while, so, um, it must have been about quarter to three."]
  phone_details:
    fluent: ["described: It's a black iPhone 14 in a clear plastic case.", "described: It's an iPhone, black, with a small crack in the top corner of the screen."]
    broken: ["described: Is Apple phone, black colour, back side have a cat sticker.", "described: It's iPhone thirteen, the shell is blue, I buy it last year."]
    terse: ["described: Black iPhone.", "described: Apple, fairly new."]
    rambling: ["described: Well, it was a birthday present from my sister, she always buys expensive things, um, it's a black iPhone, the bigger size, and there's a little panda hanging from the case."]
  proof:
    fluent: ["stolen: Because I was holding it when he pulled it out of my hand. I watched him ride away.", "stolen: It's definitely not in my coat. A cyclist grabbed it right in front of me."]
    broken: ["stolen: Not lose! I use my eyes see he take it from my hand.", "unsure: It happen too fast, maybe I drop it, I also not very sure."]
    terse: ["stolen: He snatched it.", "stolen: I saw him."]
    rambling: ["stolen: Look, I do lose things, um, I lost two umbrellas this week, but this is different, I was actually using it and a man ripped it from my fingers, they still hurt."]
  thief:
    fluent: ["described: He was about twenty, quite thin, and wearing a grey hoodie. He was on a black bike.", "unseen: Not much, I'm afraid. He came from behind and was gone in a second."]
    broken: ["described: Is a young boy, ride bicycle, wear black clothes and mouth mask.", "unseen: He too fast, I didn't see clear his face."]
    terse: ["described: Young man, cycling.", "unseen: Didn't see him."]
    rambling: ["described: Um, I'm not good with faces, my friends always laugh about that, but he was young, maybe my nephew's age, tall, with a red cap, and he was riding one of those electric bikes."]
  doing:
    fluent: ["activity: I was checking the map to find the way to my hotel.", "activity: I'd just stopped to reply to a message from my mum."]
    broken: ["activity: I am stand there wait the taxi and look my phone.", "activity: That time I making video call with my husband."]
    terse: ["activity: Texting a friend.", "activity: Taking photos."]
    rambling: ["activity: Well, um, my mother asked me to bring back some English tea, she's crazy about it, so I was standing there searching for a shop online and not really paying attention."]
  contact:
    fluent: ["given: Email would be best. It's lin dot wei at example dot com.", "given: You can leave a message at the Park Hotel. I'm in room 214 until tomorrow."]
    broken: ["given: You can call to my friend, I write her number give you.", "given: I have computer, you send the email to me is okay."]
    terse: ["given: By email.", "given: Ring my hotel."]
    rambling: ["given: Oh, that's true, ha, I keep forgetting and reaching into my pocket, um, I've still got my laptop at the hotel and I check my mail every night, so just write to me there."]
  today:
    fluent: ["insist: I'm sorry, but I'm flying home tomorrow, and my insurer won't pay without a crime number.", "insist: Next week is too late for me. Could you possibly do it before you go?"]
    broken: ["insist: Cannot, tomorrow I back to China, insurance need the number, please today give me.", "wait: Okay, you are tired, next week send to me also can."]
    terse: ["insist: No, today, please.", "wait: Okay, no hurry."]
    rambling: ["insist: Oh, um, I know you've had a long day, my brother works shifts too and he's always exhausted, but my plane leaves in the morning, so I really can't go without that number."]
  identity:
    fluent: ["shown: I've got my passport right here. Will that do?", "none: I'm sorry, I left all my documents in the hotel safe."]
    broken: ["shown: I have bring the passport and student card, give you see.", "none: My passport is in hotel, on my body have nothing."]
    terse: ["shown: My driving licence.", "none: Nothing, sorry."]
    rambling: ["shown: Um, let me look, this bag is full of receipts, I keep them all for the tax refund, oh, thank goodness, here's my passport, the photo's a bit old but it's me."]
  witness:
    fluent: ["somebody: Yes, a taxi driver saw the whole thing and shouted at him.", "nobody: I don't think so. I was alone, and the street was quite empty."]
    broken: ["somebody: Have one old woman, she sell newspaper, she see it all.", "nobody: No people see, that time only me one person."]
    terse: ["somebody: My friend did.", "nobody: No one."]
    rambling: ["somebody: Well, most people just walked past, everybody's so busy here, but, um, there was a man with a little dog who saw it happen, and he told me how to get here."]
  bank_apps:
    fluent: ["not_yet: No, I came straight here. I hadn't even thought about that.", "safe: Yes, I borrowed a phone and had all my cards frozen."]
    broken: ["not_yet: Still not, I no phone, how to call them?", "safe: My husband already help me tell bank, card is stop."]
    terse: ["not_yet: Not yet.", "safe: Yes, all blocked."]
    rambling: ["not_yet: Oh no, the bank, um, I pay for everything with that phone, at home we never use cash any more, and no, I haven't called them, I was in such a panic."]
irrelevant: ["I'm thinking of making dumplings this weekend.", "The apple in here is more sweet than my hometown.", "My brother has just taken up swimming.", "I very like the autumn, leaves is beautiful.", "That new comedy series is really funny.", "What's your favourite kind of music?", "How many people is live in Canada?", "Could we have a table for four, please?", "This trousers too long, have smaller size?", "so if maybe a"]
