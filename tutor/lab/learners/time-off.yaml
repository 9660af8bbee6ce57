# Model-written, without sight of the scene's examples.
goals:
  leave:
    fluent: ["asked: I was hoping to take a week of my annual leave next month, if that's possible.", "asked: I know it's not ideal, but I need to be away from the office for five days in December."]
    broken: ["asked: Manager, I want ask for leave, my home have a thing.", "asked: Next month I can rest five days or not?"]
    terse: ["asked: Some days off.", "asked: A holiday, please."]
    rambling: ["asked: Well, um, it's not really a problem, I hope, and I can see your desk is full of papers, but something has come up at home and I'd like to take a few days off."]
  dates:
    fluent: ["given: I'd leave on the twelfth of December and be back at my desk after the sixteenth.", "given: It would be the whole week starting December twelfth."]
    broken: ["given: Is December twelve number to sixteen number.", "given: From twelve December begin, total five day."]
    terse: ["given: Twelfth to sixteenth.", "given: Mid December."]
    rambling: ["given: Let me check, I wrote it in my phone because I always mix up the Chinese calendar and the normal one, um, yes, here, the twelfth until the sixteenth of next month."]
  why:
    fluent: ["wedding: My only sister is getting married in Chengdu, and I've promised to be her bridesmaid.", "personal: It's a really big occasion for my family, and I haven't seen my parents for three years."]
    broken: ["wedding: My young sister will marry, he very hope I can come.", "personal: Is my family big thing, if I not go I will regret whole life."]
    terse: ["wedding: Sister's wedding.", "personal: Family reasons."]
    rambling: ["wedding: Yes, I heard about the others, and, um, normally I wouldn't ask, but my sister, she basically raised me when our parents worked in Shenzhen, and now she's finally getting married, so I have to be there."]
  january:
    fluent: ["fixed: I wish I could, but the ceremony will be over by then. They've already invited two hundred guests.", "flexible: If there's really no other way, I could visit them in January, though I'd be sad to miss it."]
    broken: ["fixed: January is too late, the hotel already book, cannot change the day.", "flexible: Okay, if you must, January also can, I talk with my mother."]
    terse: ["fixed: Sorry, impossible.", "flexible: January, maybe."]
    rambling: ["fixed: Hmm, the thing is, my grandmother chose the date, she asked a fortune teller, you know how old people are, and everything is paid for, so nobody is going to move it just for me."]
  cover:
    fluent: ["colleague: Anna has kindly agreed to take my calls, and I'll leave her notes on every account.", "myself: I can deal with my clients remotely, since most of them only send emails anyway."]
    broken: ["colleague: I already tell Anna, he say can help me look the customer.", "nobody: This one I still not find the people."]
    terse: ["colleague: Anna will.", "nobody: No one yet."]
    rambling: ["colleague: Oh no, not you, of course, um, I was having lunch with Anna yesterday, at that new noodle place, and she said she'd be happy to handle them, she knows most of them already."]
  fairness:
    fluent: ["offer: I don't celebrate Christmas, so I'd gladly work that week and let them be with their families.", "offer: When I get back, I'll take over their Saturday shifts for a month."]
    broken: ["offer: Next time they have thing, I can replace them to work.", "offer: I come back can do more overtime, also invite everybody eat dinner."]
    terse: ["offer: Work New Year.", "offer: Extra shifts."]
    rambling: ["offer: Yeah, I'd probably feel the same, um, so, I know Tom wants to go skiing, he talks about it every day, so I could cover for him and the others over the holidays."]
  contact:
    fluent: ["reachable: Of course, I'll check my inbox every evening, and you can ring me if it's serious.", "private: To be honest, I'd prefer to switch my phone off and focus on my family."]
    broken: ["reachable: Can, my phone always open, you send WeChat to me.", "private: Sorry, that days I very busy, not convenient to answer the phone."]
    terse: ["reachable: Sure, by email.", "private: I'd rather not."]
    rambling: ["reachable: Well, there's the time difference, eight hours I think, and my parents' wifi is terrible, but, um, yes, just leave me a message and I'll get back to you the same day."]
  report:
    fluent: ["on_time: I've already started it, so you'll have it on your desk before I fly.", "late: Would it be possible to push the deadline back to the following Monday?"]
    broken: ["on_time: I will in advance finish it, eleven number give you.", "late: Report I come back then write, late two three day okay?"]
    terse: ["on_time: Finish it early.", "late: After my trip."]
    rambling: ["on_time: Right, the report, um, I've got most of the numbers, except from the Leeds customer, who's always slow, so I'll stay late a few evenings and send it the week before I go."]
  notice:
    fluent: ["explained: I'm sorry, they only settled on the date last weekend, and I came as soon as I knew.", "explained: I should have told you earlier, but you were so busy that I kept putting it off."]
    broken: ["explained: Because my sister yesterday just tell me, I also very surprise.", "explained: Sorry, before I am afraid you angry, so not dare to say."]
    terse: ["explained: Just found out.", "explained: The date changed."]
    rambling: ["explained: I know, I know, um, it was supposed to be in spring, but then the restaurant had a cancellation, it's really hard to get one in Chengdu, so they moved everything forward suddenly."]
  flights:
    fluent: ["waiting: No, I didn't want to pay for anything until I had your approval.", "booked: I have, actually, because the fares were going up every day."]
    broken: ["waiting: Still not buy, I wait you agree first.", "booked: Yes, ticket I already buyed, last week have discount."]
    terse: ["waiting: Not yet.", "booked: Yes, last night."]
    rambling: ["waiting: Well, I've been looking, um, there's a good one through Amsterdam, and my mum keeps calling to ask about it, but no, I haven't bought anything, I thought I should talk to you first."]
  shorter:
    fluent: ["five: I'm afraid the journey alone takes a day each way, so I really need the full week.", "fewer: It would be tight, but I could cut it to four days if that helps."]
    broken: ["five: Three day not enough, China too far, only airplane need two day.", "fewer: Okay, three day also can, I after wedding quickly come back."]
    terse: ["five: I need five.", "fewer: Three is okay."]
    rambling: ["five: Hmm, I did think about that, but, um, there's no direct flight, last time I was stuck in Beijing all night, and with three days I'd land and just turn around, so no, not really."]
irrelevant:
  - "The plant by the window could do with some water."
  - "Yesterday I cook tomato egg, put too much salt."
  - "My neighbour has started learning the drums."
  - "This morning the bus have a very cute dog."
  - "I finally finished that detective novel."
  - "Which football team do you support?"
  - "Why the sea water is salty?"
  - "Could I try these shoes in a size forty?"
  - "Doctor, my throat is pain for two day."
  - "and then the, um"
