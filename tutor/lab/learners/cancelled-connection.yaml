# Model-written, without sight of the scene's examples.
goals:
  problem:
    fluent: ["cancelled: I've just landed from Shanghai and got a text saying my Edinburgh flight has been cancelled.", "cancelled: My connection at eight isn't going any more, so I need to be rebooked."]
    broken: ["cancelled: My plane to Edinburgh is cancel, how can I do?", "cancelled: I receive message, it say tonight flight not fly."]
    terse: ["cancelled: It's cancelled.", "cancelled: Edinburgh flight cancelled."]
    rambling: ["cancelled: Well, um, I've been on a plane for twelve hours, next to a crying baby, and then I switched my phone on and there's this message that my next flight, to Edinburgh, is off."]
  pass:
    fluent: ["shown: Sure, here's the one they gave me in Shanghai.", "missing: I'm sorry, I think I left it in the seat pocket on the plane."]
    broken: ["shown: Is in my phone, give you see.", "missing: I find not it, maybe is lose."]
    terse: ["shown: Here you go.", "missing: Lost it, sorry."]
    rambling: ["shown: Yes, um, hold on, I was using it as a bookmark, it's a very boring book actually, so it's a bit bent, sorry, but here it is."]
  first_offer:
    fluent: ["too_late: I'm afraid that's no good. I have to be in Edinburgh by eleven.", "too_late: Is there anything first thing in the morning instead?"]
    broken: ["too_late: Four o'clock too late, my meeting is morning.", "accept: If no other way, then four o'clock also can."]
    terse: ["too_late: Anything earlier?", "accept: Okay, fine."]
    rambling: ["too_late: Hmm, four in the afternoon, um, the thing is, I've come all the way from China for one meeting, and by that time everybody will have gone home, so I need something much earlier."]
  urgent:
    fluent: ["appointment: I'm presenting to a client at eleven, and it can't be moved.", "appointment: I've flown from China just to sign a contract tomorrow morning. If I miss it, we'll lose the deal."]
    broken: ["appointment: I eleven o'clock have a very important meeting, cannot late.", "no_hurry: Actually not so urgent, I just like arrive early."]
    terse: ["appointment: Meeting at eleven.", "appointment: Important business."]
    rambling: ["appointment: Well, you see, um, my boss was supposed to come but he broke his ankle playing badminton, so I'm the only one from our company, and the customers are expecting me at eleven."]
  need:
    fluent: ["room: I'll need somewhere to sleep, and I'd expect the airline to cover it.", "food: Could I get something to eat? I haven't had any dinner."]
    broken: ["room: Tonight I no have place to live, you should arrange hotel.", "nothing: No need anything, I can go my friend home."]
    terse: ["room: A hotel, please.", "food: Some dinner."]
    rambling: ["room: Um, honestly, I've been awake for about twenty hours, I can never sleep on planes, and I don't know anybody in London, so I really need a bed near the airport."]
  cause:
    fluent: ["fault: The text says it was a technical fault. It doesn't mention the weather at all.", "fault: According to your own message, there was something wrong with the aircraft."]
    broken: ["fault: Not weather, message say the plane have technical problem.", "unsure: I not remember clear, I only see cancel this word."]
    terse: ["fault: Technical fault.", "unsure: Not sure."]
    rambling: ["fault: The weather? Um, I don't think so, my colleague up there said it's been sunny all day, wait, let me find it, yes, here, cancelled due to a technical fault."]
  last_offer:
    fluent: ["insist: I appreciate that, but it's the airline's responsibility, and I'd like a proper room.", "accept: All right, I'll take the lounge, as long as there's a shower."]
    broken: ["insist: No, lounge cannot sleep good, I must need hotel.", "accept: OK, only few hours, I take the thirty pound."]
    terse: ["insist: No, a hotel.", "accept: Okay, deal."]
    rambling: ["insist: Hmm, I know it's a hard night for you too, but, um, I slept in an airport once and my back hurt for a week, so no, I really do want the hotel."]
  checked_bag:
    fluent: ["checked: Yes, one grey suitcase. They told me it would go straight through to Edinburgh.", "none: No, I'm only travelling with this carry-on."]
    broken: ["checked: Yes, I have one luggage consign in Pudong.", "none: I no check, only this small bag with me."]
    terse: ["checked: One suitcase.", "none: Hand luggage only."]
    rambling: ["checked: Um, I wasn't going to, it's such a short trip, but my boss gave me all these samples and boxes of tea for the clients, so yes, I checked in one big case."]
  coach:
    fluent: ["decline: Ten hours on a bus after a long-haul flight? No, I'd much rather fly.", "accept: If it gets me there by the morning, I'm willing to take it."]
    broken: ["decline: Ten hour too long, I don't want sit bus.", "accept: Bus also can, only if I arrive before meeting."]
    terse: ["decline: No way.", "accept: Yes, okay."]
    rambling: ["decline: Oh, um, I took an overnight bus to Guilin when I was a student and I was sick the whole way, never again, so thank you, but I'll stick with the plane."]
  contact:
    fluent: ["given: A text would be best, on the same number you used earlier.", "given: You can email me at wei dot zhou at example dot com."]
    broken: ["given: You can call my mobile, I whole night not close it.", "given: Send message to me is OK, number is 07700 900412."]
    terse: ["given: By text.", "given: Email, please."]
    rambling: ["given: Well, um, normally I'd say WeChat, everyone at home uses it, even my grandmother, but I suppose you don't have that, so just ring my mobile, I'll leave the sound on."]
irrelevant: ["My aunt makes the best pickled cabbage.", "I recently very like watch basketball.", "They've planted cherry trees along our street.", "My goldfish already five year old.", "I really ought to clean my oven.", "How do bees make honey?", "When is you birthday?", "Do you have these trainers in blue?", "My kitchen tap is leak water, can send plumber?", "so it was kind of a"]
