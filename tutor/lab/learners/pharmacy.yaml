# Model-written, without sight of the scene's examples.
goals:
  trouble:
    fluent: ["symptoms: I can't stop sneezing and my eyes are really itchy. I think it's hay fever.", "just_tablets: I've run out of the tablets I brought from China, and I'd like some more."]
    broken: ["symptoms: My nose always flow water, and eye is very itch.", "just_tablets: My medicine is eat finish, I want buy same one."]
    terse: ["symptoms: Hay fever.", "symptoms: Sneezing, itchy eyes."]
    rambling: ["symptoms: Well, um, there's a big park next to my flat, it's lovely, full of flowers now, but every time I go outside I sneeze and sneeze and my eyes get all red and watery."]
  how_long:
    fluent: ["duration: It started on Monday, and it hasn't let up since.", "duration: I've had it for about four days now."]
    broken: ["duration: From this Monday begin until now.", "duration: Already have three, four day."]
    terse: ["duration: Since Monday.", "duration: Nearly a week."]
    rambling: ["duration: Let me think, um, on Sunday I was fine, we had a barbecue at my colleague's house, and then the next morning I woke up like this, so, yeah, Monday."]
  other_medicine:
    fluent: ["none: No, I'm not taking anything at all right now.", "some: Only an iron supplement every morning, and the occasional painkiller."]
    broken: ["none: No, other medicine I don't eat.", "some: I every night drink some Chinese medicine for stomach."]
    terse: ["none: Nothing else.", "some: Just vitamins."]
    rambling: ["none: Um, my mother posts me all kinds of herbal things, she worries a lot, but they just sit in the cupboard, so, no, I don't take anything at the moment."]
  reactions:
    fluent: ["none: Not that I know of. I've always been fine with medicines.", "some: Yes, penicillin gave me a nasty rash when I was a child."]
    broken: ["none: I never have this situation before.", "some: One time I eat aspirin, whole body become red."]
    terse: ["none: No, never.", "some: Yes, penicillin."]
    rambling: ["none: Hmm, a reaction, well, my brother had one once, he was in hospital for two days, it was scary, but me, um, no, nothing like that has ever happened."]
  prescription:
    fluent: ["none: I'm afraid I haven't. I didn't realise I would need one.", "from_home: I've only got the one my doctor in Shanghai wrote. Would that do?"]
    broken: ["none: I no have, I not see doctor in England yet.", "from_home: I have China hospital paper in my phone, can use?"]
    terse: ["none: No, I haven't.", "from_home: Only from China."]
    rambling: ["none: Ah, well, I only moved here in March, and, um, I kept meaning to register with a doctor but work has been so busy, so no, I don't have one."]
  way_out:
    fluent: ["alternative: Is there anything milder I can buy over the counter?", "doctor: I suppose I'll book an appointment with a GP, then."]
    broken: ["alternative: You have other medicine no need doctor paper?", "pleads: Please, just sell me one box, I really very need it."]
    terse: ["alternative: Something else, please.", "doctor: See a doctor."]
    rambling: ["alternative: Okay, I understand, um, rules are different here, at home I just walk in and buy them, anyway, maybe you could recommend a weaker one that you're allowed to sell me?"]
  sleepy:
    fluent: ["awake: Not really, as I drive to work every day. Have you got a non-drowsy kind?", "awake: I need to stay alert behind the wheel, so I'd prefer something different."]
    broken: ["awake: Cannot, I every day open car go to work, sleepy is dangerous.", "unconcerned: A little sleepy is no matter, I can drink coffee."]
    terse: ["awake: No, I drive.", "unconcerned: That's fine."]
    rambling: ["awake: Hmm, drowsy means sleepy, right? Um, the thing is my office is way out of town, there's no bus, so I'm on the motorway every morning, and I really can't be tired."]
  brand:
    fluent: ["own: If they're exactly the same, I'll take the cheaper one.", "famous: I'll go with the well-known brand, since I've heard of it."]
    broken: ["own: Inside is same, so I buy three pound that one.", "famous: I want the famous, expensive one I more trust."]
    terse: ["own: Your own.", "famous: Nine pounds one."]
    rambling: ["own: Wow, that's a big difference, um, my dad always says you're only paying for the advertising, and he's usually right about money, so give me the shop's version, please."]
  dose:
    fluent: ["right: I'll take a single tablet each morning and no more than that.", "right: Just one every twenty-four hours, even if I still feel bad."]
    broken: ["right: One day eat one piece, cannot more.", "wrong: Morning eat one, night eat one, right?"]
    terse: ["right: Once a day.", "right: One daily."]
    rambling: ["right: Okay, so, um, I'll put the box next to my toothbrush, because I forget everything, I even forgot my keys today, and I'll have one after breakfast, and that's it until the next day."]
  who_for:
    fluent: ["self: It's for me. I'm the one doing all the sneezing.", "others: It's partly for my husband, as he's started sneezing too."]
    broken: ["self: Is I myself use.", "others: I also want buy for my roommate, she same problem."]
    terse: ["self: For me.", "self: Myself."]
    rambling: ["self: Oh, ha, no, it's not silly, I often buy things for my grandmother back home, she has so many pills, but, um, this time the patient is me."]
  delivery:
    fluent: ["waits: Of course, go ahead. I'll have a look around the shop.", "hurried: Sorry, I'm already late for work. Could someone else serve me?"]
    broken: ["waits: No problem, you first answer phone, I not hurry.", "hurried: Five minute too long, my car cannot park there."]
    terse: ["waits: Sure, go ahead.", "hurried: Sorry, no time."]
    rambling: ["waits: Oh, um, yes, I think so, my meeting isn't until eleven, and I need to find some shampoo anyway, mine ran out yesterday, so take your time."]
  breathing:
    fluent: ["fine: No, my breathing's been normal. It's only my nose and eyes.", "trouble: Actually, my chest feels a bit tight at night and I've been wheezing."]
    broken: ["fine: Breath is no problem, only nose block.", "trouble: Yes, sometime climb stair I cannot get enough air."]
    terse: ["fine: No, none.", "trouble: Yes, a little."]
    rambling: ["fine: Um, I know I sound terrible, my colleague says I sound like a duck, but I went swimming yesterday as usual and, no, I can breathe perfectly well."]
irrelevant: ["We're thinking of getting a new sofa for the living room.", "My brother last month buy a new motorbike.", "The football match went to penalties last night.", "I am learn how to make the pizza.", "Our office is getting new carpets.", "What kind of music do you listen to?", "How many people is live in Canada?", "Could I have a room with a sea view?", "Please cut short a little, and wash my hair.", "well if the other"]
