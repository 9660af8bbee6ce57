# Model-written, without sight of the scene's examples.
goals:
  move:
    fluent:
      - "asked: I'd like to move to a different room, if there's one available."
      - "complaint: I've come about my neighbour, who plays loud music every night."
    broken:
      - "asked: Hello, I want change a room, now this one I cannot live."
      - "complaint: My next door is too noisy, I want to complain him."
    terse:
      - "asked: A room change, please."
      - "asked: Another room."
    rambling:
      - "asked: Morning, um, I hope this is the right desk, I went to the finance office first by mistake, anyway, I live in Block C and I was wondering if I could swap to somewhere quieter."
  problem:
    fluent:
      - "noise: The student next door plays loud music until three in the morning, and I can't sleep."
      - "noise: My neighbour has his speakers on all night, and the bass comes right through the wall."
    broken:
      - "noise: My neighbour every night open music very big sound, I sleep not good."
      - "noise: Next room boy too noisy, midnight still play the song."
    terse:
      - "noise: Loud music at night."
      - "noise: Noisy neighbour."
    rambling:
      - "noise: Well, um, the room itself is fine, I like the view, but the guy next to me, I think he wants to be a DJ, and he starts his music at midnight and it keeps me awake."
  how_long:
    fluent:
      - "told: It's been about three weeks now, nearly every night."
      - "told: Ever since he bought new speakers at the start of the month."
    broken:
      - "told: Already have three week."
      - "told: From twenty days before, until now not stop."
    terse:
      - "told: Three weeks."
      - "told: Nearly a month."
    rambling:
      - "told: Let me think, um, it started just after my birthday, we'd been out for Korean food, and that was the fifth, so, yeah, it must be about three weeks now."
  tried:
    fluent:
      - "already: Yes, I've asked him twice to turn it down, but nothing has changed."
      - "already: I knocked on his door a couple of times. He apologised and then carried on."
    broken:
      - "already: I tell him two time already, he say okay okay but still play."
      - "already: Yes, I have talk with he, no use."
    terse:
      - "already: Yes, twice."
      - "already: I did, no change."
    rambling:
      - "already: Um, yes, I'm quite shy, so I practised what to say first, and I spoke to him in the kitchen, and then again last week, and he just sort of laughed."
  urgent:
    fluent:
      - "need: My exams start in two weeks, and I can't revise without sleep."
      - "need: I'm so exhausted that I'm falling asleep in lectures, and next term will be too late."
    broken:
      - "need: I soon have exam, no sleep I will fail."
      - "need: Cannot wait, every day I headache, test is coming."
    terse:
      - "need: Exams are soon."
      - "need: I need sleep."
    rambling:
      - "need: Oh, next term, um, that's really far, you see, my parents paid a lot for this course, they sold their car, and I've got four exams this month and I'm only sleeping four hours."
  price:
    fluent:
      - "offered: Thirty is too much for me, but I could pay an extra fifteen a week."
      - "offered: Would you accept ten pounds more? My budget is quite tight."
    broken:
      - "offered: Thirty too expensive, I most can add fifteen pound."
      - "too_low: I am student no much money, five pound more can or not?"
    terse:
      - "offered: Fifteen at most."
      - "offered: Twelve pounds."
    rambling:
      - "offered: Hmm, um, I already pay a hundred and forty, and food's got so expensive, even rice, so if I stop buying coffee I could maybe stretch to fifteen more, but that's it."
  decide:
    fluent:
      - "accept: Yes, I'll take it. I don't mind stairs as long as it's quiet."
      - "decline: I'm sorry, but I have a bad knee, so the fifth floor wouldn't work."
    broken:
      - "accept: No problem, I want it, climb stair is like exercise."
      - "decline: Five floor too high, no elevator I don't want."
    terse:
      - "accept: I'll take it."
      - "accept: Yes, please."
    rambling:
      - "accept: No lift, um, well, my grandma lives on the sixth floor in Wuhan and she manages every day, so I suppose I can too, yes, okay, when can I move in?"
  earplugs:
    fluent:
      - "refuse: I've already tried them, and I can still feel the bass through the wall."
      - "accept: I suppose I could give them a try for now, thank you."
    broken:
      - "refuse: Earplug no use, music too loud, and I cannot hear my alarm."
      - "accept: Okay, you give me some, I try tonight."
    terse:
      - "refuse: They don't work."
      - "refuse: No, thanks."
    rambling:
      - "refuse: That's kind, um, but I bought some from the chemist, the orange ones, and they hurt my ears and kept falling out, and I could still hear everything, so not really."
  accused:
    fluent:
      - "deny: No, that's not true. I get up quietly and go straight to the library."
      - "admit: Possibly. My alarm is quite loud, and I use a hairdryer at seven."
    broken:
      - "deny: Impossible, morning I am very quiet, he is talk nonsense."
      - "admit: Maybe a little, I morning call my mum, voice a bit big, sorry."
    terse:
      - "deny: Not at all."
      - "admit: Maybe my alarm."
    rambling:
      - "deny: What, me? Um, that's really surprising, I mean, I don't even eat breakfast, I just put my shoes on and leave, so no, I really don't make any noise."
  evidence:
    fluent:
      - "have: Yes, I recorded it on my phone at two in the morning."
      - "none: I'm afraid not. It never occurred to me to record it."
    broken:
      - "have: Have, opposite room girl also hear, she can prove for me."
      - "none: I no record, also don't know who can help me say."
    terse:
      - "have: Yes, three videos."
      - "none: No, nothing."
    rambling:
      - "have: Um, let me see, my phone's mostly full of food photos, but yes, I did take a video last Tuesday, and my friend Amir across the corridor has heard it too."
irrelevant:
  - "The cherry trees by the river look beautiful."
  - "I scored a goal in football yesterday."
  - "My sister just buy a red car."
  - "I've been reading a novel about dragons."
  - "British fish and chips is a little oily."
  - "What's your favourite food?"
  - "Brazil people speak what language?"
  - "Does this bus go to the airport?"
  - "I want one latte, take away, no sugar."
  - "because of that one, um"
