# Model-written, without sight of the scene's examples.
goals:
  where:
    fluent:
      - "station: Excuse me, could you tell me how to get to the station from here?"
      - "station: I'm trying to find the railway station, but all these little streets look the same."
    broken:
      - "station: Auntie, I want go train station, how to walk?"
      - "station: Sorry, station is in where? I find long time, not find."
    terse:
      - "station: Train station, please."
      - "station: To the station."
    rambling:
      - "station: Oh, thank you, um, I was taking photos of the old houses, they're so pretty, and then I sort of went round in a circle, and now I really need to get back to the station."
  hurry:
    fluent:
      - "known: Only about half an hour, so I'm getting a bit nervous."
      - "known: It leaves at ten past four, which gives me thirty minutes."
    broken:
      - "known: Still have thirty minute, train will go."
      - "known: My train half hour later open, time is very tight."
    terse:
      - "known: Half an hour."
      - "known: About thirty minutes."
    rambling:
      - "known: Let me see, um, I normally check on my phone, but this watch, it was my grandpa's, it says two o'clock, so I've got, yeah, maybe thirty minutes or a bit less."
  which_way:
    fluent:
      - "quick: It sounds lovely, but I'd miss my train. Which way is the fastest?"
      - "quick: I'll have to save the castle for another visit and take the short route."
    broken:
      - "quick: Forty minute too long, I no have time, please tell me the most near road."
      - "castle: Castle sound very beautiful, I want go see it, can take next train."
    terse:
      - "quick: The faster one."
      - "quick: Boring way, please."
    rambling:
      - "quick: Ah, I do love castles, you know, I saw one in Edinburgh with my cousin, but, um, forty minutes is more than I have, so I think I'd better just go directly."
  first_step:
    fluent:
      - "correct: So I keep going down this street until I reach the church, and then I go left."
      - "correct: Straight ahead, then a left when I get to the church."
    broken:
      - "correct: I go straight this road, see the church, then turn to left hand."
      - "wrong: Walk straight, arrive church, then I turn the right."
    terse:
      - "correct: Straight, church, left."
      - "correct: Left at the church."
    rambling:
      - "correct: Okay, um, this is like being back at school, my English teacher did this too, so I walk along here, just straight, and when I see the church I, er, turn left."
  clarify:
    fluent:
      - "asks: Sorry, I've no idea. Is Old Tom a pub or a person?"
      - "guesses: I'm not sure, but could it be that tall tower with the clock?"
    broken:
      - "asks: Old Tom is who? I not know this man."
      - "pretends: Yes yes, I know it, no problem."
    terse:
      - "asks: No, what's that?"
      - "guesses: A clock, maybe?"
    rambling:
      - "asks: Hmm, Old Tom, well, my landlady has a cat called Tom, but I don't suppose you mean a cat, so, um, could you tell me what I should be looking for?"
  check:
    fluent:
      - "correct: Once I'm over the bridge, I go right at the clock tower, and it's across from the supermarket."
      - "forgot: I'm sorry, it's gone out of my head. Could you tell me that part once more?"
    broken:
      - "correct: After pass bridge, in the big clock there turn right."
      - "wrong: Cross the bridge finish, I turn to left at Old Tom."
    terse:
      - "correct: Turn right."
      - "forgot: Sorry, I forgot."
    rambling:
      - "correct: Right, so, um, I hope I pass, I'm terrible at tests, after the bridge I look for Old Tom, the clock, and I take a right there, and then I'll see the supermarket."
  two_stations:
    fluent:
      - "train: The railway one, please. I'm going back to Leeds by train."
      - "train: Oh, I didn't know there were two. I need the one for trains."
    broken:
      - "train: Not bus, I want sit train."
      - "bus: I think is bus station, maybe that one."
    terse:
      - "train: Railway station."
      - "train: For the train."
    rambling:
      - "train: Oh, two, really, um, my hometown has three and people always go to the wrong one, but anyway I came by train this morning, so it's the railway one I need."
  phone:
    fluent:
      - "dead: The battery ran out about an hour ago, and I left my charger at home."
      - "prefers: To be honest, I'd rather ask someone local, because the map always confuses me."
    broken:
      - "dead: My phone no electricity already, cannot open."
      - "dead: I take too many photo, now it no power."
    terse:
      - "dead: Battery's flat."
      - "dead: It died."
    rambling:
      - "dead: Well, um, it's quite old, my sister gave it to me, and I was making videos of the river all morning, and then the screen just went black, so there's no charge left."
  roadworks:
    fluent:
      - "park: I'll go through the park, since my suitcase is quite heavy."
      - "steps: I don't mind a bit of climbing, so I'll use the steps."
    broken:
      - "park: I have big luggage, stair is not convenient, I walk park."
      - "steps: I choose go the stairs, I think is more fast."
    terse:
      - "park: The park, please."
      - "steps: Steps are fine."
    rambling:
      - "park: Oh no, um, they're always digging near my flat as well, well, I hurt my knee playing badminton last week, so I think the path through the park would be better."
irrelevant:
  - "My flatmate made dumplings last night."
  - "I need a haircut this weekend."
  - "This year strawberry is very expensive."
  - "My brother has just started learning the guitar."
  - "Yesterday I watch one film, very funny."
  - "How many grandchildren do you have?"
  - "Australia capital is which city?"
  - "Could I try these on in a size seven?"
  - "I want open a bank account."
  - "and then the sort of"
