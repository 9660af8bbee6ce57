# Model-written, without sight of the scene's examples.
goals:
  collect:
    fluent: ["car: Hi, I made a booking on your website last week, and I'm here to pick it up.", "car: Good morning. There should be a small automatic reserved under the name Zhou."]
    broken: ["car: I already in internet order one car, now I come take it.", "car: Hello, I want get my rent car, three day, money is pay already."]
    terse: ["car: Picking up my car.", "car: Car booking, Zhou."]
    rambling: ["car: Oh, hi, sorry, I went to the wrong terminal first, this airport is so confusing, um, anyway, I booked a little car online for three days and I'd like to get the keys."]
  upgrade:
    fluent: ["keep: No thanks, it's just me and one bag, so I really don't need the space.", "keep: I actually prefer something small. It's much easier to park."]
    broken: ["keep: No need, I only one person, big car is waste.", "accept: Forty-five is not very expensive, okay, you help me change big one."]
    terse: ["keep: Small is fine.", "keep: No need, thanks."]
    rambling: ["keep: Well, um, my uncle has one of those huge cars and he's always hitting things with it, and your roads are so narrow, you know, so I think I'll stay with what I booked."]
  cover:
    fluent: ["decline: That won't be necessary. I have my own policy, and it covers any damage.", "accept: I suppose it's better to be safe. Go ahead and put it on."]
    broken: ["decline: I have buy insurance by myself already, so don't need your.", "decline: Please don't add, my one can protect all the broken."]
    terse: ["decline: Already covered.", "accept: Okay, add it."]
    rambling: ["decline: Hmm, sixty pounds, that's half the price of the car, and, um, my wife is very careful, she made me buy a policy before I left home, so no, I'll skip that one."]
  stand_firm:
    fluent: ["firm: I'd claim it back from my own insurer. So the answer is still no, I'm afraid.", "firm: I understand the risk, but I've checked my policy and I'm fully protected."]
    broken: ["firm: If have accident, my insurance company will give money, I not worry.", "give_in: One thousand so much! Okay, okay, I buy your one."]
    terse: ["firm: My insurer pays.", "give_in: Fine, I'll take it."]
    rambling: ["firm: Yes, well, that's a scary number, but, um, I read all the small print on the plane because the films were boring, and my own company would pay for everything, so I'm not changing my mind."]
  satnav:
    fluent: ["own: I'll just use Google Maps. I've already downloaded the whole area.", "own: My phone does the job perfectly well, thanks."]
    broken: ["own: My mobile have navigation, it can speak Chinese, more convenient.", "accept: I very easy lose the way, so give me one also good."]
    terse: ["own: Phone maps.", "own: Got an app."]
    rambling: ["own: Oh, I do get lost, actually, I once got lost in a shopping centre, ha, but, um, I have the map on my phone and a charging cable, so I should manage without yours."]
  fuel:
    fluent: ["refill: Eighty pounds seems a lot for such a small tank. I'll stop at a petrol station on the way back.", "prepay: My flight home is very early, so I'll pay now and return it empty."]
    broken: ["refill: I add oil by myself before give back the car.", "refill: Eighty too expensive, I go gas station make it full."]
    terse: ["refill: I'll fill it.", "refill: Myself, thanks."]
    rambling: ["refill: Let me think, um, I'm only going to see my cousin, she lives about thirty miles away, so I won't use much at all, so yeah, I'll just top it up before I come back."]
  hidden_fee:
    fluent: ["challenge: Hang on, I never asked for that. Could you remove it before I sign?", "challenge: Not really. I only want to pay the hundred and twenty we agreed online."]
    broken: ["challenge: Why have this thirty pound? I didn't said I want, please cancel.", "accept: Okay, if car broken on road is trouble, this one can keep."]
    terse: ["challenge: Take it off.", "accept: Yes, that's fine."]
    rambling: ["challenge: Wait, sorry, let me find my glasses, um, yes, thirty pounds here, my father always told me to read before signing, and we didn't talk about this at all, so I'm not paying it."]
  licence:
    fluent: ["shown: I've got my Chinese licence and a certified English translation. Here you are.", "none: I'm afraid I only have the original, and it's all in Chinese."]
    broken: ["shown: I have the translate paper, is English, you look.", "none: Only China driving card, English one I don't have."]
    terse: ["shown: International permit, here.", "none: Only Chinese, sorry."]
    rambling: ["shown: Oh, right, um, it's somewhere in this bag, under the snacks, sorry, the travel agent told me this might happen, so I got an official English version made, yes, here it is."]
  gearbox:
    fluent: ["automatic: No, I booked an automatic and I've already paid for it, so that's what I expect.", "manual: That's all right, I learned to drive with a gearstick."]
    broken: ["automatic: I can't drive the hand gear, my order is write automatic, please change.", "manual: Manual also can, I before drive this kind many year."]
    terse: ["automatic: Automatic only, please.", "automatic: No, I can't."]
    rambling: ["automatic: Oh dear, um, I tried my friend's manual once and I stopped in the middle of a junction, it was awful, so no, I really need the type I reserved, for the same price."]
  scratch:
    fluent: ["record: Yes, please put it on the form. I don't want to be charged for it later.", "record: I'd feel better if you did, and I'll take a photo as well."]
    broken: ["record: Must write, otherwise later you say is I make it.", "leave: So small, never mind, no need write."]
    terse: ["record: Yes, note it.", "leave: Don't bother."]
    rambling: ["record: Well, I know it's tiny, but, um, my colleague hired a car in Spain and they took three hundred euros for a mark she never made, so yes, I'd like it on paper."]
irrelevant: ["The sandwich on the plane was really dry.", "My daughter start learn piano last month.", "I need to get a haircut soon.", "Yesterday night I watch football until very late.", "My neighbours are painting their kitchen green.", "Do you have any brothers or sisters?", "Which mountain is most high in the world?", "I've had a sore throat since Tuesday, doctor.", "I want borrow this two book, here is library card.", "and then the, um"]
