# Model-written, without sight of the scene's examples.
goals:
  bad_news:
    fluent: ["late: I'm afraid not. We're going to miss the deadline by about two weeks.", "late: I wish I had better news, but the shop won't be ready by then."]
    broken: ["late: Sorry, Friday we cannot finish, must delay.", "fine: Most part is okay, I think should be no problem."]
    terse: ["late: No, we're behind.", "late: Unfortunately not."]
    rambling: ["late: Well, um, the pages look beautiful, the photos came out really nicely, and everyone's worked so hard, but, how can I say this, no, we aren't going to make it this week."]
  cause:
    fluent: ["technical: The supplier's payment system keeps rejecting every transaction, so nobody can check out.", "other: We underestimated how much work there was, and the schedule was too tight."]
    broken: ["technical: The pay money system from supplier is not work, always show error.", "technical: Customer click buy, but card cannot go through, have bug."]
    terse: ["technical: Payments don't work.", "other: Not enough people."]
    rambling: ["technical: So, um, you know that company we chose for the card payments, the one that sent us chocolates at Christmas, well, their software crashes every time we connect it to the site."]
  own_it:
    fluent: ["explain: I only found out on Monday, and I thought I could fix it myself. I should have come to you straight away.", "deflect: The supplier kept telling us it was nearly fixed, so it's really their fault."]
    broken: ["explain: Sorry, I want solve by myself first, don't want make you worry.", "explain: Monday I just know, I try many way but all fail, is my wrong."]
    terse: ["explain: Tried fixing it myself.", "deflect: Nobody told me."]
    rambling: ["explain: Yes, um, I did walk past your door twice on Tuesday, you were with those people from the bank, and honestly I kept thinking one more evening and I'd solve it. I'm sorry."]
  how_long:
    fluent: ["estimate: Realistically, another two weeks, including testing.", "estimate: If the supplier cooperates, we can deliver in ten working days."]
    broken: ["estimate: I still need two week more time.", "estimate: About half month can finish it."]
    terse: ["estimate: Two weeks.", "estimate: Fourteen days."]
    rambling: ["estimate: Um, I'd love to say a few days, but my old boss always told me never to promise the best case, so, with the fixing and the checking, let's say a fortnight."]
  shortcut:
    fluent: ["refuse: I really wouldn't do that. If customers get charged wrongly, it'll be much worse than a delay.", "refuse: Skipping the tests won't help, because the payments still wouldn't work."]
    broken: ["refuse: No test is too dangerous, this is about people's money, I not agree.", "cave: If you say so, okay, we don't test, Friday give you."]
    terse: ["refuse: Too risky.", "cave: Okay, I'll try."]
    rambling: ["refuse: Hmm, they did that at my last company, um, just before a holiday, and we spent the whole week refunding angry people, I missed my cousin's wedding, so no, we have to test it."]
  proposal:
    fluent: ["offer: We could put the site live without the checkout, so people can browse, and add payments later.", "offer: Let's give them a demo of everything that's finished, along with a new schedule."]
    broken: ["offer: We can first open the website, let customer use phone to order.", "nothing: I also don't know how to do, only can wait."]
    terse: ["offer: Launch without payments.", "nothing: No idea, sorry."]
    rambling: ["offer: Well, um, I was thinking about this in the shower, my aunt's tea shop did something similar, we could open on Friday and take orders by bank transfer until the cards are working."]
  support:
    fluent: ["request: Could you call the supplier's manager? They'll take it more seriously coming from you.", "request: An extra developer for a week would make a big difference."]
    broken: ["request: I need one more people help me do the test.", "nothing: No need anything, I can handle by myself."]
    terse: ["request: Another programmer.", "nothing: Nothing for now."]
    rambling: ["request: Um, well, I've got so many meetings, yesterday I spent an hour discussing the office party, so if you could get me out of those and move my other project to someone else, that'd help."]
  lesson:
    fluent: ["change: From now on, we'll test any third-party system in the first week of the project.", "change: Tell them I'll send a weekly progress report and flag problems the day they come up."]
    broken: ["change: Next time we check supplier more early, and prepare a backup one.", "change: In future have problem I tell you immediately, not wait."]
    terse: ["change: Test earlier.", "change: Add buffer time."]
    rambling: ["change: Hmm, well, my grandmother always leaves for the station two hours early, and, um, I think we should be like her, and build a spare week into every plan in case a supplier lets us down."]
  who_calls:
    fluent: ["learner: I'll ring them. It's my project, and I can explain the details.", "together: Why don't we both do it? You open, and I'll take the technical questions."]
    broken: ["manager: I think you call is better, you are boss, they more believe you.", "learner: Let me to call, this is my responsible."]
    terse: ["together: Both of us.", "manager: You, please."]
    rambling: ["learner: Oh, um, I hate phone calls, I even order pizza by app to avoid them, but I'm the one who knows what went wrong, so I suppose it should be me."]
  client_rings:
    fluent: ["later: Let it ring for now. We should agree on a plan before we speak to them.", "answer: You'd better take it, or they'll think we're avoiding them."]
    broken: ["later: Now don't pick, we discuss finish then call back.", "answer: You answer it, tell them the true thing."]
    terse: ["later: Call back later.", "answer: Pick up."]
    rambling: ["later: Oh, wow, what timing, um, it's like my mother, she always rings at the worst moment, I'd say leave it, and we'll phone them in half an hour when we know what to say."]
  blame:
    fluent: ["defend: Not at all. His designs were on time, and he has nothing to do with the payments.", "agree: Partly, yes. He was slow with the checkout pages, and that cost us a few days."]
    broken: ["defend: No, is not his problem, he do very good, can't blame him.", "agree: Have a little, he is new, make many mistake."]
    terse: ["defend: No, not him.", "defend: Absolutely not."]
    rambling: ["defend: Who, Sam? Oh no, um, he's been great, he even brings in cakes on Fridays, and he stayed late to help me. If you want to blame anybody, blame me."]
  weekend:
    fluent: ["agree: Yes, I can come in on Saturday if I can have a day off later.", "decline: I'm sorry, I can't. My parents are visiting, and the supplier is closed anyway."]
    broken: ["agree: No problem, I can overtime this two day.", "decline: This weekend cannot, I already promise my daughter go zoo."]
    terse: ["agree: Okay, I will.", "decline: Sorry, I'm away."]
    rambling: ["agree: Um, I was supposed to help my friend move house, he lives on the fifth floor with no lift, so actually, ha, yes, I'd be happy to come in instead."]
irrelevant: ["I bought some new running shoes yesterday.", "My grandma grow many tomato on the balcony.", "The moon was enormous last night.", "Recently I am learn how to bake bread.", "The swimming pool near us has a new slide.", "Where did you grow up?", "Who is invent the paper first?", "A return ticket to Manchester, please.", "I want the beef noodle, don't put coriander.", "but with those kind of"]
