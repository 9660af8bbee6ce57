# Model-written, without sight of the scene's examples.
goals:
  problem:
    fluent: ["fine: I've been charged twelve pounds for a book that I returned on time.", "fine: My account shows an overdue fine, and I think it's a mistake."]
    broken: ["fine: I already give back the book, but system say I need pay twelve pound.", "fine: Library want to fine me money, but I am not late."]
    terse: ["fine: A wrong fine.", "fine: This £12 charge."]
    rambling: ["fine: Oh, sorry, I'll whisper. Um, I was trying to print something this morning, for my seminar, and I saw on my account that I owe money for a late book, but I brought it back already."]
  when_back:
    fluent: ["on_time: I brought it back two weeks ago, on the Monday.", "on_time: It was a fortnight ago on Monday, before it was due."]
    broken: ["on_time: Two weeks before, the Monday, I return it.", "recent: I remember not clear, maybe is three days before."]
    terse: ["on_time: Monday, two weeks ago.", "on_time: Before the deadline."]
    rambling: ["on_time: Let me think, um, it was the day it rained so hard, I had my swimming class after and I was already wet, and that's on Mondays, so Monday two weeks ago."]
  where_back:
    fluent: ["box: I dropped it in the returns box by the door.", "box: It went into the book drop at the entrance."]
    broken: ["box: I put it in door beside that box.", "inside: I think I put on this desk, that time nobody here."]
    terse: ["box: In the box.", "box: By the door."]
    rambling: ["box: Well, I was going to bring it to the desk, but there was a huge queue, some man was arguing about the printer, so, um, I just pushed it through the slot in that box by the entrance."]
  proof:
    fluent: ["witness: I don't have a receipt, but my friend was with me and saw me do it.", "record: You could check the security camera by the door. I should be on it."]
    broken: ["witness: My classmate go with me together, she can prove.", "none: I don't have, the box not give me any paper."]
    terse: ["witness: My friend did.", "none: No receipt, sorry."]
    rambling: ["witness: Um, no receipt, I don't think the box gives one, does it? But my friend Lin was there, we were on our way to get noodles, and she held my umbrella while I put it in."]
  describe:
    fluent: ["described: It's a blue hardback called World History.", "described: It's quite thick, with a blue cover and World History on the spine."]
    broken: ["described: Is blue colour, name is World History.", "described: A big blue book, talk about history of the world."]
    terse: ["described: It's blue.", "described: Blue, World History."]
    rambling: ["described: Oh, um, it's really heavy, I carried it around for a month and my shoulder still hurts, and it's dark blue, with a sort of old map on the front, and it's called World History."]
  offer:
    fluent: ["refuse: I appreciate the offer, but I returned it on time, so I shouldn't pay anything.", "accept: All right, I suppose six is better than twelve."]
    broken: ["refuse: No, I didn't do wrong, why I need pay half?", "lower: Six still expensive, three pound can or not?"]
    terse: ["refuse: No, sorry.", "accept: Okay, six pounds."]
    rambling: ["refuse: Hmm, that's kind of you, and I know it's only the price of a sandwich and a coffee, well, not even that these days, but, um, I wasn't late, so I'm not going to pay it."]
  case:
    fluent: ["library: The book was on your shelf all along. It's the library's error that it wasn't scanned.", "money: I'm on a very tight budget, and I really can't afford it."]
    broken: ["library: Because I return on time, is your staff forget scan, not my wrong.", "money: I am student, no have much money, twelve pound is two days food."]
    terse: ["library: Nobody scanned it.", "library: The library's mistake."]
    rambling: ["library: Well, um, I don't want to get anyone in trouble, I worked in a shop once and I know it gets busy, but you just found it right there, so somebody here forgot to check it in."]
  card:
    fluent: ["shown: Of course, here you are.", "missing: I'm sorry, I left it at home. Can I give you my student number instead?"]
    broken: ["shown: Okay, give you, this is my card.", "missing: Oh, I forget bring, it is in my dormitory."]
    terse: ["shown: Here it is.", "missing: Forgot it, sorry."]
    rambling: ["shown: Yes, um, one second, that's my bus pass, that's my bank card, I really need a new wallet, ah, here we go. Please don't look at the photo, it's terrible."]
  reminders:
    fluent: ["unseen: I never saw them. They must have gone to my junk folder.", "seen: I did see them, but I assumed they were automatic because I'd already returned it."]
    broken: ["unseen: Sorry, I not often open the school email, so I don't know.", "seen: I have saw, but I think is system mistake so I didn't care."]
    terse: ["unseen: Never got them.", "seen: Saw them, forgot."]
    rambling: ["unseen: Three? Oh dear. Um, I changed my phone last month, the old one fell in the sink, and I haven't set up my university mail on the new one, so I had no idea."]
  at_home:
    fluent: ["sure: I'm absolutely certain. I remember hearing it drop into the box.", "unsure: I think so, but now you're making me doubt myself."]
    broken: ["sure: I am hundred percent sure, my room no have this book.", "unsure: Should be returned, but I am not very sure, maybe I go home look."]
    terse: ["sure: Yes, positive.", "unsure: Not completely."]
    rambling: ["sure: Ha, um, I actually cleaned under my bed on Sunday, because my parents are visiting, and I found three socks and no book, so yes, I definitely brought it back."]
irrelevant:
  - "I'm learning to make lemon cake this month."
  - "The swimming pool water today is very cold."
  - "My cousin is getting married in June."
  - "They're digging up the road outside my flat."
  - "I very like listen the jazz music."
  - "Where did you grow up?"
  - "Why the sky is blue colour in daytime but red in evening?"
  - "A return ticket to Bristol, please."
  - "My shower no hot water, can you send people fix?"
  - "Well, it's sort of a"
