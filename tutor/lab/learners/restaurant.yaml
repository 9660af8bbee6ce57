# Model-written, without sight of the scene's examples.
goals:
  drink:
    fluent: ["ordered: Could I have a sparkling water with a slice of lemon, please?", "nothing: I'm all right for the moment, thanks. Maybe later with the meal."]
    broken: ["ordered: Give me one cup hot water, no need ice.", "nothing: Now I not thirsty, drink is no need."]
    terse: ["ordered: Orange juice, please.", "ordered: A beer."]
    rambling: ["ordered: Um, well, I was going to have wine, but I have a meeting really early tomorrow, my boss loves early meetings, so, yeah, maybe just a pot of green tea."]
  allergy:
    fluent: ["nuts: Yes, I'm severely allergic to nuts, so please keep them away from my food.", "nuts: I do, actually. I can't have peanuts, cashews or anything like that."]
    broken: ["nuts: I am allergy to the nut, all kind cannot eat.", "unclear: Yes, I have one, some food my body cannot accept."]
    terse: ["nuts: Yes, nuts.", "unclear: Yes, I do."]
    rambling: ["nuts: Oh, yes, good that you ask, because, um, my sister can eat anything, she is so lucky, but me, since I was about five, I can't touch any nuts at all."]
  special:
    fluent: ["refuse: It sounds delicious, but scraping them off wouldn't be enough. I'll choose something else.", "refuse: I'd better not, because the meat has already been in contact with the almonds."]
    broken: ["refuse: Cannot, the almond touch the lamb already, is danger for me.", "accept: If you can take out all the nut, okay, I try this lamb."]
    terse: ["refuse: No, too risky.", "refuse: Not for me."]
    rambling: ["refuse: Ah, I really love lamb, you know, in my hometown we have it in hotpot every winter, but, um, with almonds on it, even if you take them off, I have to say no."]
  serious:
    fluent: ["serious: My throat closes up and I struggle to breathe. I could end up in hospital.", "serious: Even a tiny amount can put my life in danger, which is why I carry an injection."]
    broken: ["serious: My throat will become very big, I cannot breath, must call ambulance.", "mild: Last time just my mouth have a little itchy, not very terrible."]
    terse: ["serious: My throat swells.", "serious: I could die."]
    rambling: ["serious: No, no, it's real, um, two years ago at my cousin's wedding, it was a beautiful wedding actually, I had one bite of cake and my face swelled and they rushed me to emergency."]
  dish:
    fluent: ["I think I'll go for the salmon, please.", "The mushroom risotto sounds lovely, so I'll have that."]
    broken: ["I want eat the roast chicken, thank you.", "Give me that mushroom rice one."]
    terse: ["Chicken, please.", "The fish."]
    rambling: ["Hmm, let me think, I had chicken for lunch, our canteen does chicken nearly every day, so, um, not that again, I guess I'll take the salmon tonight."]
  check:
    fluent: ["request: Could you ask whether they fry anything in peanut oil?", "nothing: No, I think we've covered everything, thanks."]
    broken: ["request: Please tell chef use the clean pot and knife for me.", "nothing: No have other question, like this is okay."]
    terse: ["request: The sauce, please.", "nothing: That's all."]
    rambling: ["request: Um, yes, sorry to be a pain, I watched this cooking show once and they used one board for everything, so could you just make sure mine is prepared separately?"]
  plate:
    fluent: ["complain: I'm afraid not. There are walnuts on my plate, and I told you about my allergy.", "complain: That's kind of you, but walnuts are nuts, so I can't eat any of this now."]
    broken: ["complain: Why you put walnut? I already say I cannot eat nut.", "fine: Wow, is free? Look very delicious, thank you."]
    terse: ["complain: No, walnuts!", "complain: I'm allergic!"]
    rambling: ["complain: Oh, um, it looks really nice, and normally I love free things, my mum says I'd take anything free, but that salad has walnuts and it's right next to my food, so it's a problem."]
  remedy:
    fluent: ["fresh: I'd rather wait twenty minutes. Please have it cooked again on a clean plate.", "leave: To be honest, I don't feel safe eating here now, so please cancel my order."]
    broken: ["fresh: Push off is not safe, please do again a new one, I can waiting.", "shortcut: I am too hungry, you just take away the salad is okay."]
    terse: ["fresh: I'll wait.", "fresh: New meal, please."]
    rambling: ["fresh: Well, um, I'm starving, I only had an apple at lunch because work was crazy, but the oil from the nuts is still there, you know, so please make it again from the beginning."]
  verdict:
    fluent: ["pleased: It was delicious, definitely worth the wait.", "unhappy: To be honest, it was a bit dry and not very warm."]
    broken: ["pleased: Taste is very good, I very like it.", "unhappy: Too much salty, I not so satisfy."]
    terse: ["pleased: Really tasty.", "unhappy: A bit bland."]
    rambling: ["pleased: Oh, well, I was a little nervous at first, after the salad and everything, but, um, it reminded me of my grandma's cooking, she had a small restaurant, and I finished every bite."]
  move_table:
    fluent: ["move: Sure, I don't mind at all. Let me just grab my coat.", "stay: I'd prefer to stay here if possible, as it's rather cold by the door."]
    broken: ["move: Okay, I only one person, can change to there.", "stay: Sorry, door there have wind, I don't want change."]
    terse: ["move: No problem.", "stay: I'd rather not."]
    rambling: ["move: Oh, um, that's a lot of people, is it a birthday or something? I used to be a waiter too, I know it's hard, so, yeah, they can have this table."]
  bread:
    fluent: ["check: Could you find out exactly what's in it first? I need to be certain.", "refuse: If you're not completely sure, I'd rather you took it away."]
    broken: ["check: You can help me look the ingredient? I afraid is nut.", "refuse: Not sure thing I don't eat, please take go."]
    terse: ["refuse: No bread, thanks.", "accept: Yes, leave it."]
    rambling: ["refuse: Hmm, it smells great, and I do like bread, I even tried baking during the holidays, but, um, fairly sure isn't really enough for me, so I'll skip it."]
  side:
    fluent: ["chosen: That's fine, I'll have the vegetables instead.", "neither: In that case I'll just have the main on its own."]
    broken: ["chosen: Rice is okay, I every day eat rice.", "neither: This two I both don't want, thank you."]
    terse: ["chosen: Vegetables, please.", "neither: Neither, thanks."]
    rambling: ["chosen: Oh, no chips, what a pity, well, maybe it's good, my trainer keeps telling me to stop eating fried things, so, um, okay, let me have some rice then."]
irrelevant: ["My neighbour is painting his fence blue this week.", "Yesterday I go to library borrow three book.", "The buses have been really slow since the roadworks began.", "My daughter very like play the piano.", "I finally finished that long detective series.", "Do you have any brothers or sisters?", "Which mountain is most high in Europe?", "I'd like a return ticket to Leeds, please.", "I want open a bank account for student.", "and then after the"]
