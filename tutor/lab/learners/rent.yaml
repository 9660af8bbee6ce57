# Model-written, without sight of the scene's examples.
goals:
  object:
    fluent: ["too_much: Honestly, that's a huge jump, and I don't think I can agree to it.", "accept: I was expecting a rise, so I suppose I can live with that."]
    broken: ["too_much: One time add one hundred fifty, too expensive for me.", "accept: Okay, if you must increase, I can accept."]
    terse: ["too_much: Way too high.", "too_much: I'm shocked."]
    rambling: ["too_much: Oh, um, wow, I thought you came about the garden, I even made tea, sorry, I'm a bit surprised, because a hundred and fifty more every month is really a lot, I'm not happy about it."]
  market:
    fluent: ["prices: I've looked around, and similar flats in this area go for nine hundred and fifty.", "condition: The bathroom window has been broken for months, so the flat isn't worth that much."]
    broken: ["prices: Nearby same size house only nine hundred fifty, I check on internet.", "budget: My salary not go up, I don't have so many money."]
    terse: ["condition: The broken window.", "prices: Others cost 950."]
    rambling: ["prices: Well, um, my colleague lives just round the corner, the one with the noisy parrot, and her place is the same as this, even with a balcony, and she pays a hundred less than you're asking."]
  record:
    fluent: ["reliable: I've been here for three years and never missed a payment.", "risk: Finding someone new would mean agency fees, and the flat might sit empty for months."]
    broken: ["reliable: Three years I always on time give rent, and keep room very clean.", "risk: You find new people need time, maybe they not pay you."]
    terse: ["reliable: Always pay on time.", "reliable: I'm quiet and tidy."]
    rambling: ["reliable: Um, well, I don't like to praise myself, my mother says it's bad manners, but even when I was in China for New Year I sent the rent on the first, and I look after everything."]
  offer:
    fluent: ["firm: I think nine hundred and fifty would be fair to both of us.", "generous: I could stretch to one thousand and twenty a month."]
    broken: ["firm: How about nine hundred sixty one month, you think can?", "small_rise: I only can give 910 every month."]
    terse: ["firm: 950.", "unclear: A bit less."]
    rambling: ["firm: Okay, um, I did some maths on the bus, I'm not an accountant like you, of course, and after food and my travel card I think I could manage nine hundred and fifty pounds."]
  trade:
    fluent: ["longer: I'd be happy to sign a two-year contract if you lower it.", "favour: I could pay three months up front, if that helps."]
    broken: ["favour: I can one time give you half year rent.", "nothing: Sorry, these I all cannot do, I just want cheaper."]
    terse: ["longer: Two years.", "nothing: No, neither."]
    rambling: ["longer: Hmm, paying early is difficult, because I just bought a flight for my parents, they're coming in June, but, um, I'm not planning to go anywhere, so I could commit to eighteen months or more."]
  decide:
    fluent: ["accept: Yes, I can manage nine eighty. Thank you for being flexible.", "push: We're very close. Could you make it nine sixty?"]
    broken: ["accept: Okay, nine hundred eighty I agree, when we sign?", "refuse: Sorry, still too expensive, I will find other house."]
    terse: ["accept: It's a deal.", "push: How about 970?"]
    rambling: ["accept: Nine eighty, um, well, it's more than I hoped, I'll have to give up my bubble tea, which is probably good for me, but I hate moving, so yes, all right, let's shake hands."]
  letter:
    fluent: ["missed: No, nothing arrived. This is the first I've heard of it.", "read: Yes, I got it, but I wanted to discuss it in person."]
    broken: ["missed: What letter? I didn't received anything.", "read: Yes, I have saw it last month."]
    terse: ["missed: Never got it.", "read: Yes, I did."]
    rambling: ["missed: A letter, um, I don't think so, the postman always mixes us up with number twelve, I keep getting their fishing magazine, so maybe it went there, but I haven't seen it."]
  fridge:
    fluent: ["decline: Thanks, but the fridge works fine. I'd rather have a lower rent.", "tempted: That does sound nice. If it has a big freezer, I might consider it."]
    broken: ["decline: I no need new fridge, I need you repair window.", "tempted: New fridge is good, the old one too small, maybe can."]
    terse: ["decline: No, thanks.", "tempted: Hmm, maybe yes."]
    rambling: ["decline: A fridge, um, that's a nice thought, my friend has one that makes ice and talks, but with an extra hundred and fifty a month I could buy several myself, so no, it doesn't change anything."]
  rival:
    fluent: ["stay: I'd love to stay, as long as we can agree on a fair price.", "may_leave: If the rent goes that high, I'll have to look elsewhere."]
    broken: ["stay_put: I don't want move, here is my home already.", "may_leave: If too expensive, I maybe move to other place."]
    terse: ["stay: I want to stay.", "may_leave: I might move."]
    rambling: ["stay: Oh, a couple, um, well, I really like it here, the lady downstairs gives me apples and it's ten minutes to my office, so of course I hope to keep living here."]
irrelevant: ["I went swimming in a lake for the first time on Sunday.", "This morning I forget bring umbrella.", "My nephew is crazy about dinosaurs.", "The tennis final went on for five hours.", "I very like eat spicy noodle.", "Have you ever been to Japan?", "Why the sky is blue colour?", "Which platform does the Oxford train leave from?", "Please cut my hair little short on two side.", "well the other, uh"]
