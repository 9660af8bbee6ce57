# Model-written, without sight of the scene's examples.
goals:
  problem:
    fluent: ["charge: There's a payment on my statement that I don't recognise, and I'd like it refunded.", "charge: A company I've never heard of took eighty-nine pounds from me on Monday."]
    broken: ["charge: My account money is take away by a company, I not buy anything.", "charge: Somebody deduct my card 89 pound, I don't know why."]
    terse: ["charge: A strange payment.", "charge: Money is missing."]
    rambling: ["charge: Good morning, um, so I was checking my app on the bus, I don't usually, I was just bored, and I noticed some money had gone out to a business I don't know at all."]
  details:
    fluent: ["named: It's the one to FitZone on Monday, for eighty-nine pounds.", "named: Look for FitZone at the start of this week. They took £89."]
    broken: ["named: Monday that one, eighty-nine pound, name is FitZone.", "named: Company call Fit Zone, it take me 89."]
    terse: ["named: FitZone, £89.", "named: Monday, eighty-nine pounds."]
    rambling: ["named: Um, wait, I wrote it down, sorry, that's my shopping list, I need onions, here, it was on Monday, the name is FitZone, and the amount is, uh, eighty-nine pounds exactly."]
  deny:
    fluent: ["never: Definitely not. I'd never even heard of them before this week.", "unsure: I don't think so, although I might have clicked on something online."]
    broken: ["never: No, I never go this gym, also never register.", "unsure: I am not remember clearly, maybe long time ago."]
    terse: ["never: No, never.", "unsure: Not sure."]
    rambling: ["never: A gym, ha, no, um, ask any of my friends, my only exercise is walking to the fridge, my doctor complains about it, so I'm completely sure I didn't join anything, free or not."]
  card:
    fluent: ["safe: Yes, it's right here in my wallet, and I've never lost it.", "gone: Actually, I can't find it now. I may have dropped it on the way."]
    broken: ["safe: Card always in my body, never lose.", "safe: Yes, still have, you look, in here."]
    terse: ["safe: Yes, right here.", "gone: No, lost it."]
    rambling: ["safe: Yes, um, I keep it in the back of my phone case, with a photo of my cat, she's in Chengdu with my parents, so it's with me all the time, look, here it is."]
  insist:
    fluent: ["bank: I've already emailed them and had no reply, so I need you to refund it.", "myself: All right, I'll try phoning them this afternoon."]
    broken: ["bank: I send many email, they no reply, bank must help me take back money.", "myself: Okay, I go ask them by myself again."]
    terse: ["bank: No, you do it.", "bank: They never answer."]
    rambling: ["bank: Well, um, I wrote to them three times, my flatmate even checked my grammar, she's a teacher, and nothing came back, and I never allowed this payment, so I think it's your job to sort it out."]
  new_card:
    fluent: ["post: Please send it to my home address.", "collect: I'll pick it up here, since I work just across the road."]
    broken: ["post: You mail to my home is okay.", "collect: I come here take by myself, more safe."]
    terse: ["post: By post, please.", "collect: I'll come in."]
    rambling: ["collect: Hmm, the thing is, letters go missing in my building, once I lost a whole box of mooncakes, so, um, it's probably better if I come to the branch and get it myself."]
  fee:
    fluent: ["object: No, it isn't. I only went overdrawn because of that payment, so please remove it.", "accept: I suppose so. At least I'm getting the rest back."]
    broken: ["object: This fee is because FitZone, not my fault, you should return me too.", "accept: Okay, fifteen pound is small money, forget it."]
    terse: ["object: No, that's unfair.", "accept: Okay, fine."]
    rambling: ["object: Um, sorry, but I'm really careful with money, I have a spreadsheet with colours and everything, and without that eighty-nine pounds I would never have been below zero, so I want the fifteen back as well."]
  security:
    fluent: ["shown: I've got my passport and my driving licence. Here you are.", "none: I'm sorry, I left all my documents at home."]
    broken: ["shown: I bring the passport, give you see.", "none: Oh no, I forget take my ID."]
    terse: ["shown: My passport.", "none: Nothing, sorry."]
    rambling: ["shown: ID, yes, um, one moment, it's somewhere in this bag, please don't laugh at the photo, I had a terrible haircut that year, okay, here's my Chinese driving licence and my passport."]
  other_payment:
    fluent: ["mine: Yes, I bought a latte on my way to work.", "not_mine: No, I didn't go to any cafe on Monday."]
    broken: ["mine: Yes, that is I buy, no problem.", "not_mine: I never drink coffee, this also not me."]
    terse: ["mine: That was me.", "not_mine: Not mine."]
    rambling: ["mine: Four pounds, um, Monday, let me think, it was raining and I missed the bus, so I went in somewhere to keep dry, oh yes, I had a hot chocolate, that one's fine."]
  family:
    fluent: ["only_me: No, I live alone, and nobody else knows my PIN.", "shared: My husband borrows it for groceries sometimes, but he'd never join a gym."]
    broken: ["only_me: No, only myself use, my family all in China.", "shared: Sometimes my son use it buy the food."]
    terse: ["only_me: Just me.", "shared: My wife, sometimes."]
    rambling: ["only_me: A partner, ha, I wish, um, my mother asks me about that every week on the phone, but no, I'm single, no kids, and I've never lent my card to anybody."]
  insurance:
    fluent: ["decline: No, thank you. I only came to get my money back.", "interested: That might be useful after all this. What does it cover?"]
    broken: ["decline: No need, I don't want spend more money.", "interested: Six pound not expensive, I want know more."]
    terse: ["decline: Not today.", "interested: Yes, sounds good."]
    rambling: ["decline: Um, six pounds, well, I already pay for so many monthly things, music, films, some yoga app I never open, and I'm trying to cut down, so I think I'll leave it, thanks."]
irrelevant: ["The cherry trees by the river are in flower already.", "My grandpa every morning play tai chi.", "I burned my toast twice today.", "We're thinking of getting a rabbit.", "Last night the moon is very round.", "Can you play any instruments?", "What is capital city of Brazil?", "Could I have some extra towels in room twelve?", "Waiter, this soup have a hair inside.", "so when they, er"]
