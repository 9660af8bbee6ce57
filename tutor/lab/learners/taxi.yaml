# Model-written, without sight of the scene's examples.
goals:
  destination:
    fluent: ["hotel: Good evening. Could you take me to the Grand Hotel, please?", "hotel: I'm staying at the Grand, just over the bridge."]
    broken: ["hotel: Hello master, I want go Grand Hotel.", "hotel: Please send me to the hotel, name is Grand."]
    terse: ["hotel: Grand Hotel, please.", "hotel: The Grand."]
    rambling: ["hotel: Hi, um, sorry, let me check the booking, my company arranged everything and I've been on trains all day, so my head is not working, ah, yes, it's called the Grand Hotel."]
  route:
    fluent: ["challenge: Yes, we seem to be going the long way round. Why didn't you take the bridge?", "content: No, everything's fine, I just like to see where I am."]
    broken: ["challenge: Hotel say only ten minutes, why you drive so far?", "content: Nothing, I only look look, you continue drive."]
    terse: ["challenge: Wrong way.", "challenge: Why not the bridge?"]
    rambling: ["challenge: Well, um, I don't want to be rude, and I get lost even in my own town, but this blue dot is getting further and further from the hotel, so I think we're making a big circle."]
  fare:
    fluent: ["object: Not really. It's only that high because you took a detour.", "accept: It's more than I expected, but okay. Do you take cards?"]
    broken: ["object: Thirty-two too expensive, you go around the road, I can't accept.", "accept: Okay, I pay you, please give me receipt."]
    terse: ["object: That's too much.", "accept: Yes, fine."]
    rambling: ["object: Thirty-two, um, wow, my train ticket was less than that and I came all the way from Leeds, with a sandwich too, so no, sorry, that can't be the right price for such a short trip."]
  expected:
    fluent: ["price: The receptionist told me it would be around fifteen pounds.", "unsure: I'm not sure exactly, but certainly less than this."]
    broken: ["price: Hotel people tell me fifteen pound is enough.", "unsure: I first time take taxi here, don't know how much."]
    terse: ["price: About fifteen.", "price: Half of that."]
    rambling: ["price: So, um, I called the hotel this morning, actually to ask about breakfast, because I don't eat cheese, and the lady said a taxi from the station is normally fifteen pounds, more or less."]
  evidence:
    fluent: ["map: My phone has live traffic, and it showed the bridge open the whole time.", "unsure: I can't be certain, to be honest. You know the roads better than I do."]
    broken: ["map: You see my navigation, bridge is all green, no have block.", "unsure: I just feel like this, maybe I am wrong."]
    terse: ["map: Google Maps.", "unsure: Just a guess."]
    rambling: ["map: Well, I believe you have experience, my father drove a taxi in Wuhan, actually, but, um, look at this app, it updates every minute, and there are no roadworks, cars are crossing normally."]
  offer:
    fluent: ["fair: I'll give you fifteen pounds, which is what the direct route would have cost.", "generous: How about twenty-four? I know it's been a slow day for you."]
    broken: ["fair: I most can give you sixteen pound.", "too_low: You waste my time, so I only give five pound."]
    terse: ["fair: Fifteen pounds.", "too_low: Eight quid."]
    rambling: ["fair: Okay, um, I understand, everything is expensive now, even eggs, I was shocked in the supermarket, so I don't want you to lose money, let's say seventeen pounds, I think that's reasonable."]
  last_word:
    fluent: ["firm: No, I'm sticking to my offer. Otherwise I'll have to contact your company.", "settle: All right, I'm too tired to argue. Twenty-five it is."]
    broken: ["firm: Twenty-five still expensive, I only pay what I said just now.", "settle: Okay okay, twenty-five give you, I want go sleep."]
    terse: ["firm: No, fifteen.", "settle: Deal."]
    rambling: ["firm: Hmm, you're a nice man, and I enjoyed the football story, really, but, um, the long road was your choice and not mine, so I'm not going up to twenty-five, my price stays the same."]
  first_visit:
    fluent: ["first: Yes, it is. I've always wanted to see the cathedral.", "been: No, I came here for a conference two years ago."]
    broken: ["first: Yes, I never come here before.", "been: No, I already come three time, my friend live here."]
    terse: ["first: Yes, first time.", "been: No, second visit."]
    rambling: ["been: Um, not exactly, I spent a summer here as a teenager, for a language course, it rained every day and my host family had five cats, so I remember the centre a little."]
  fuel:
    fluent: ["refuse: I'd rather you filled up after dropping me off, if you don't mind.", "allow: That's fine as long as it's quick."]
    broken: ["refuse: No, you add oil why I pay money? Please go hotel first.", "allow: Okay, you can go add petrol, I am not hurry."]
    terse: ["refuse: No, keep driving.", "allow: Sure, go ahead."]
    rambling: ["refuse: Uh, with the meter on, hmm, sorry, my colleague is waiting for me to have dinner and he gets grumpy when he's hungry, and I don't want to pay for waiting, so please don't stop."]
  bag_charge:
    fluent: ["refuse: No, you didn't mention that when I got in, and I carried it myself.", "accept: I suppose so, it is quite a heavy suitcase."]
    broken: ["refuse: Bag also need money? I not agree this.", "accept: Three pound is okay, you can add."]
    terse: ["refuse: No extra charges.", "accept: Okay, fine."]
    rambling: ["refuse: For the bag, um, it's only a little backpack with my laptop and some snacks my mother made me bring, and it's been on my knees the whole time, so no, I won't pay for that."]
irrelevant: ["I've been trying to drink less coffee this year.", "My daughter very like draw the horse.", "We painted our kitchen yellow last spring.", "That new space film was really boring.", "My tomato plant this year grow very good.", "What's your favourite kind of music?", "How many people is live in Canada?", "Can I try these trousers in a larger size?", "I want borrow this book for two week.", "because if it was"]
