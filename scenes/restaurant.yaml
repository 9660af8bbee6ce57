format: 2
title: {en: Dinner with an allergy, zh: 餐厅点餐：坚果过敏}
emoji: 🍽️
category: daily
level: A2
brief:
  en: You are having dinner at the Copper Pot, and you have a serious nut allergy. Even a little makes your throat swell. Order a safe meal, and don't accept food that has touched nuts.
  zh: 你在 Copper Pot 餐厅吃晚饭。你对坚果严重过敏，吃一点点喉咙就会肿。请点一份安全的晚餐，碰过坚果的食物一律不要接受。
character:
  name: Danny
  title: {en: Waiter, zh: 服务员}
  role: a waiter at the Copper Pot, a busy neighbourhood restaurant
  manner: breezy, charming and a little careless
  aim: He wants to sell one more lamb special and win tonight's staff prize.
  voice: {gender: male, pitch: 1.06, pace: 1.06}
grammar: [articles, negation, questions, prepositions, be, indirect_questions]
vocabulary: [allergic, allergy, nuts, almonds, walnuts, salmon, risotto, special, sparkling water, dessert, bill]
greeting:
  A2: ["(Hello|Good evening), I'm Danny! What would you like to drink?", "(Hi|Hello), welcome! What can I get you to drink?"]
  B1:
    - "(Evening|Hello there), welcome to the Copper Pot! What can I get you to drink?"
    - "(Hi|Good evening), I'm Danny and I'm looking after you tonight. What are you drinking?"
  B2+:
    - "(Evening|Hello there), you've picked the perfect night to come! What can I get you to drink while you settle in?"
    - "(Welcome|Good evening), you've landed the best waiter in the house. What do you fancy to drink?"

slots:
  main:
    type: choice
    ways: {polite: "Could I have …, please?", everyday: "I'll have …."}
    say: ["(Good choice|Lovely), {main}.", "(Right you are|No problem), that's {main}."]
    choices:
      salmon: {says: the salmon, price: 18, phrases: [salmon], when_asked: [(fish|seafood|first one)]}
      chicken: {says: the roast chicken, price: 16, phrases: [chicken], when_asked: [(roast|second one)]}
      risotto: {says: the mushroom risotto, price: 14, phrases: [risotto], when_asked: [(mushroom|rice|vegetarian|last one|third one|cheapest)]}

stages:
  table:
    next: [order]
    goals:
      drink:
        description: "They order a drink or say they want none."
        label: {en: Order a drink, zh: 点饮料}
        ask:
          A2: ["What would you like to drink(, please|)?", What (can I get|shall I bring) you to drink?]
          B1: ["(So|Now), what can I get you to drink?", What are you (drinking|having to drink) tonight?]
        again: ["Water, juice or a glass of wine?", "Would you like water, tea or something else?"]
        answers:
          nothing:
            description: "They do not want a drink now."
            examples:
              - Nothing.
              - No drink.
              - I no want drink.
              - Drink not need.
              - I'm not thirsty at the moment.
              - I'll order a drink later.
              - "I'm fine for drinks, thanks."
              - "No need drink for me, thanks."
            say: ["No problem, just (wave|shout) if you get thirsty.", "(Fair enough|All right), more room for the food!"]
          ordered:
            description: "They order something to drink."
            examples:
              - Water.
              - A beer.
              - I want drink orange juice.
              - Give one hot water.
              - I'd like a glass of red wine.
              - Could I have a pot of green tea?
              - "Something cold and fizzy, please."
              - Any soft drink will do.
              - "A glass of orange juice, please."
              - "I want one beer."
            say: ["Lovely, your drink's coming right up.", "Good choice, your drink's on its way."]
        skip: [I'll bring you some water for now.]
        hint: {idea: {en: Order something to drink., zh: 点一杯饮料。}, frame: Could I have a glass of …?, example: "Could I have a glass of sparkling water, please?"}
      allergy:
        description: "They say whether they have a food allergy."
        pressure: essential
        label: {en: Explain your allergy, zh: 说明你的过敏情况}
        phrases: ["(allergic|allergy) (to|) (nut|peanut)", "(nut|peanut) (allergy|allergic)", can not (eat|have) (any|) (nut|peanut)]
        say: ["Nuts, (got it|right), I'll write that down.", "(Ah|Okay), a nut allergy, thanks for telling me."]
        ask:
          A2: [Do you have any (food|) allergies?, Is there (anything|any food) you can't eat?]
          B1:
            - "Before I tell you about our (famous|amazing) special, do you have any allergies?"
            - "(Boring|Quick) question first: is there anything you can't eat?"
        ask_briefly: "Do you have any food allergies?"
        again: [Which food are you allergic to?, "Is it milk, fish or nuts that you can't eat?"]
        answers:
          nuts:
            description: "They say they are allergic to nuts."
            examples:
              - Nuts.
              - "Yes, peanuts."
              - I no can eat nut.
              - Nut make me sick.
              - I have a serious nut allergy.
              - Please keep all nuts out of my food.
              - I have to avoid almonds and walnuts.
              - "I have allergy to peanut and almond."
              - "My body can't take any kind of nuts."
            say: ["Nuts, (got it|right), I'll write that down.", "(Ah|Okay), a nut allergy, thanks for telling me."]
          unclear:
            description: "They answer about their allergies without naming nuts."
            keep_open: true
            examples:
              - Yes.
              - None.
              - I have allergy.
              - All food I can eat.
              - "I do have one, actually."
              - There's something I can't eat.
              - I'm allergic to one thing.
              - "Yes, I have one food allergy."
              - "There are some things I cannot eat."
            say:
              - "Your booking (mentions|has a note about) a nut problem, so what exactly can't you eat?"
              - "The chef (needs|wants) to be sure, so which food makes you ill?"
        hint: {idea: {en: Tell me what you are allergic to., zh: 说出你对什么过敏。}, frame: I'm allergic to …, example: "Yes, I'm allergic to nuts."}
  order:
    next: [dinner]
    goals:
      special:
        description: "They accept or refuse the lamb special."
        label: {en: Turn down the special, zh: 拒绝今日特色菜}
        ask:
          A2:
            - "Our special is lamb, with only a few (small|tiny) nuts. Would you like it?"
            - "You (must|have to) try the lamb special! I can take the nuts off, okay?"
          B1:
            - "Tonight's special is (gorgeous|wonderful) lamb with almonds, and I can just scrape the nuts off. Shall I put you down for one?"
            - "I'm one lamb special away from the staff prize, and it (only has|has just) a few nuts on top. Will you try it?"
          B2+:
            - "The lamb special is (to die for|out of this world), and there's barely a trace of nuts on it. Can I twist your arm?"
            - "One more lamb special and I win the staff prize, and the nuts (brush|come) straight off. What do you say?"
        ask_briefly: "Will you try our lamb special, if I take the nuts off?"
        again: ["The lamb has nuts on it. Do you want it, yes or no?", Is it yes or no to the lamb with nuts?]
        answers:
          refuse:
            description: "They turn down the lamb special."
            examples:
              - "No, thanks."
              - Too risky.
              - Have nut I cannot.
              - This one no good for me.
              - I can't eat it if it has touched nuts.
              - "It sounds lovely, but it would make me ill."
              - Taking them off isn't enough.
              - What else is on the menu?
              - "The lamb is not for me, thanks."
              - "I can't have the special with almonds on it."
            say: ["No lamb, then, and there goes my staff prize!", "That's a pity, the lamb's the best thing we do."]
          accept:
            description: "They agree to have the lamb special."
            use: yes
            keep_open: true
            examples:
              - The lamb.
              - Go on then.
              - I try special.
              - Lamb is okay for me.
              - I'll have the special.
              - Just take the nuts off.
              - You've persuaded me to try it.
              - "Okay, I'll try the lamb."
              - "Today's special sounds good, give me one."
            say:
              - "(Wait|Hang on), the chef says there are nuts in the sauce too. Do you really want to risk it?"
              - "(Oh|Ah), I've just remembered that it's cooked in nut oil. Can you really eat that?"
        skip: [I'll take that as a no to the lamb.]
        hint: {idea: {en: "Say no politely, because of the nuts.", zh: 礼貌拒绝，因为里面有坚果。}, frame: "No, thank you, I can't eat …", example: "No, thank you, I can't eat anything with nuts in it."}
      serious:
        description: "They say how serious their allergy is."
        say: "Right, I'll tell the kitchen to take it seriously."
        label: {en: Say how serious it is, zh: 说明过敏有多严重}
        ask:
          A2: [What happens if you eat (just|only) a little nut?, Is your allergy (really|so) bad? What happens to you?]
          B1:
            - Lots of people say allergy when they (just|simply) don't like something. What actually happens if you eat nuts?
            - "(Come on|Honestly), surely a tiny bit can't hurt. How bad does it get?"
          B2+:
            - Half my tables (claim|say they have) an allergy and then order the nut cake. How serious are we talking?
            - "(Between us|Be honest), would a tiny trace really do any harm?"
        ask_briefly: "How bad does it get if you eat a little nut?"
        again: [Do nuts make you very ill?, "Is it serious, or only a small problem?"]
        answers:
          mild:
            description: "Their allergy is only mild."
            examples:
              - Not serious.
              - Quite mild.
              - Is small problem only.
              - Not so bad for me.
              - "It isn't that bad, really."
              - It's only a mild allergy.
              - Nothing much happens.
              - "I only get a little itchy."
              - "My allergy is not a big deal."
            say: "Mild or not, I'd better warn the kitchen."
          serious:
            description: "Their allergy is serious or nuts make them ill."
            examples:
              - Very serious.
              - Hospital.
              - My throat become big.
              - Eat little I no can breathe.
              - My face and lips swell up.
              - Last time they had to call an ambulance.
              - I come out in red spots all over.
              - Even a tiny amount is too much for me.
              - "Even tiny bit makes my throat swell."
              - "I could end up in hospital."
            say: ["Goodness, that's serious, so I'll tell the chef right away.", "That's no joke, so I'll warn the kitchen."]
        skip: ["I'll tell the kitchen it's serious, just in case."]
        hint: {idea: {en: Tell me what nuts do to you., zh: 说说吃了坚果你会怎么样。}, frame: Even a little makes …, example: "It's serious, and even a little makes my throat swell."}
      dish:
        slot: main
        label: {en: Order a main course, zh: 点主菜}
        ask:
          A2:
            - "The salmon, the chicken and the risotto have no nuts. Which (would you like|do you want)?"
            - "(Would you like|Do you want) salmon, chicken or mushroom risotto?"
          B1:
            - "The salmon, the roast chicken and the mushroom risotto are all made without nuts. Which (do you fancy|will it be)?"
            - "If it (really|honestly) can't be the lamb, will you have salmon, chicken or risotto?"
        ask_briefly: "Would you like the salmon, the chicken or the risotto, all made without nuts?"
        again: ["Salmon, chicken or risotto?", "Which one shall I bring: the salmon, the chicken or the risotto?"]
        skip: [I'll ask the chef to choose something without nuts.]
        hint: {idea: {en: "Choose the salmon, the chicken or the risotto.", zh: 从三文鱼、烤鸡和烩饭中选一个。}, frame: I'll have the …, example: "I'll have the salmon, please."}
      check:
        description: "They give a message for the chef or have none."
        level: B1
        label: {en: Get the kitchen to check something, zh: 请服务员向厨房确认}
        ask:
          A2: [What (should|shall) I ask the chef?, Do you have a (question|message) for the chef?]
          B1: [Is there anything you want me to (check with|ask) the chef?, I'm (off|heading) to the kitchen now. What should I ask the chef?]
        ask_briefly: "Is there anything you want me to ask the chef?"
        again: [Shall I ask about the oil or the sauce?, Do you want me to check the sauce for nuts?]
        answers:
          request:
            description: "They want the chef to check or do something."
            examples:
              - The oil.
              - No nuts.
              - Ask sauce have nut or not.
              - Tell cook be careful.
              - Could they use a clean pan?
              - Do they cook with peanut oil?
              - Please remind them about my allergy.
              - "Please ask the kitchen to confirm no nuts."
              - "Tell the cook use a clean pan for mine."
            say: ["(Sure|Will do), I'll pass that on to the chef.", "(Of course|No problem), leave it with me."]
          nothing:
            description: "They have nothing to ask the chef."
            use: nothing_more
            examples:
              - Nothing.
              - All good.
              - No need ask.
              - I no have question.
              - I trust the chef.
              - I think you've covered it.
              - You've told them everything already.
              - "No need to bother the chef."
              - "I have no question for kitchen."
            say: ["(Great|Lovely), I'll get your order in.", "(Right|Okay), it won't be long."]
        skip: [I'll just remind them about the nuts.]
        hint: {idea: {en: Ask me to check how the food is cooked., zh: 请服务员确认菜是怎么做的。}, frame: Could you check if …?, example: Could you check if they use any nut oil?}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for what you ask, zh: 为你的要求说明理由}
  dinner:
    next: [walk_out, safe_meal]
    goals:
      plate:
        description: "They react to the dinner served with nut salad."
        only_when_asked: true
        label: {en: Point out the problem with your plate, zh: 指出这盘菜的问题}
        ask:
          A2:
            - "Here's your dinner, with a free nut salad on the plate! Is (everything|that) okay?"
            - "(Here you are|Here it is), and I put some nut salad on top. Is that all right?"
          B1:
            - "Here's your dinner, and I've added a (free|little) walnut salad from the special. Is everything all right?"
            - "(Here we are|Here it comes), with some of our famous nut salad on top. How does that look?"
        ask_briefly: "Here's your dinner with a free nut salad on top, is that all right?"
        again: [There are nuts on your plate. Is that okay for you?, Can you eat it with the nut salad?]
        answers:
          complain:
            description: "They object to the nut salad on their plate."
            examples:
              - Nuts!
              - Not okay.
              - This have nut inside.
              - I say before no nut.
              - I told you about my allergy.
              - I'm afraid I can't eat this.
              - Please take this away.
              - "Are you joking, after everything I said?"
            say: ["Oh no, the nuts, I'm (so|really) sorry!", "(You're right|Of course), what was I thinking?"]
          fine:
            description: "They are happy with the plate as served."
            use: yes
            keep_open: true
            examples: [Delicious., Thanks., Look very nice., Food is okay., That looks wonderful., It smells great., I can't wait to start eating.]
            say:
              - "(Wait|Stop), don't touch it, that salad is full of nuts! What should I do with it?"
              - "(Hang on|Oh no), I forgot your allergy! Can you really eat a nut salad?"
        skip: ["Wait, don't eat it, I forgot about the nuts!"]
        hint: {idea: {en: Tell me that there are nuts on the plate., zh: 指出盘子里有坚果。}, frame: I'm afraid there are …, example: I'm afraid there are nuts in this.}
      remedy:
        only_when_asked: true
        description: "They say what to do about the meal that touched nuts."
        label: {en: Insist on a safe solution, zh: 坚持要求安全的解决办法}
        ask:
          A2: ["The problem is that a new meal takes twenty minutes. Can you wait that long, or shall I just take the salad off?"]
          B1: ["The (trouble|catch) is that a fresh meal takes twenty minutes. Will you wait that long, or shall I just (push|slide) the salad off?"]
          B2+: ["I should warn you that starting again means twenty minutes and (an angry|a very cross) chef. Will you wait that long, or shall I just (lift|slide) the salad off?"]
        ask_briefly: "A new meal would take twenty minutes, so will you wait that long, or shall I just take the salad off?"
        again: ["Do you want a new meal, or do you want to leave?", "Shall I bring a fresh plate, or cancel your order?"]
        answers:
          leave:
            description: "They cancel the meal or decide to leave."
            check: "So you'd like to cancel your meal and leave, is that right?"
            goto: walk_out
            examples:
              - Cancel it.
              - I'm leaving.
              - I go other restaurant.
              - I not eat here now.
              - I'd rather eat somewhere else.
              - I don't feel safe eating here.
              - "Forget the meal, I've lost my appetite."
            say: ["I (understand|don't blame you), and I'm very sorry.", "(That's fair|Fair enough), I've let you down."]
          fresh:
            description: "They want the meal replaced with a new one."
            check: "So you'd like a fresh meal on a clean plate, is that right?"
            examples:
              - New meal.
              - I'll wait.
              - Cook again one for me.
              - Take off not safe.
              - Please make a fresh one.
              - The nuts have already touched the food.
              - Twenty minutes is fine with me.
              - I need it on a clean plate.
            say:
              - "(You're right|Of course), the chef will start again with a clean pan."
              - "(Quite right|Understood), one fresh meal on a clean plate."
          shortcut:
            description: "They agree to just having the nut salad taken off."
            keep_open: true
            examples:
              - Remove it.
              - Okay.
              - Salad take off is okay.
              - You just move salad.
              - Just take the salad off.
              - Push it to the side.
              - Do whatever is quickest.
            say:
              - "(Actually|Sorry), the chef says that isn't safe. Will you wait for a new meal, or cancel it?"
              - "(No|Wait), that was a bad idea of mine, as the nuts have touched it. Do you want a fresh meal, or would you rather leave?"
        skip: ["I'll have a fresh one made, to be safe."]
        hint: {idea: {en: Ask for a new meal on a clean plate., zh: 要求换干净的盘子重做一份。}, frame: Could you bring me …?, example: Could you bring me a fresh one on a clean plate?}
  walk_out:
    when: {remedy: leave}
    outcome: {result: partly, en: "You stayed safe, but left without dinner.", zh: "你保证了安全，但没吃上晚饭就离开了。"}
    ending:
      - "There's nothing to pay, of course. (Get home safely|I hope you'll give us another chance)!"
      - "You won't pay a penny tonight. I'll (listen properly|forget about the special) next time, I promise."
  safe_meal:
    outcome: {result: achieved, en: "You got a meal with no nuts in it, free of charge.", zh: "你吃上了不含坚果的晚餐，而且免单。"}
    ending:
      - "Your dinner is free tonight, after my mistake. (Come back soon|Thanks for being so patient)!"
      - "There's no bill for you tonight, and no prize for me. (Enjoy your evening|See you again soon)!"
    goals:
      verdict:
        description: "They say how the meal was."
        say: "Thanks for being honest, I'll tell the chef."
        only_when_asked: true
        label: {en: Say how the meal was, zh: 评价这顿饭}
        ask:
          A2: ["(So|Now), you've finished your new meal. How was it?", "(All finished|All done) with the new meal? How was the food?"]
          B1: ["(Well|So), twenty minutes later and not a nut in sight. How was the food?", I see the new plate is (empty|clean) already! How was it?]
        ask_briefly: "Now that you've finished, how was your new meal?"
        again: [Was the food good or bad?, Did you enjoy your meal?]
        answers:
          unhappy:
            description: "They did not enjoy the meal."
            examples:
              - Too salty.
              - So-so.
              - Food not very good.
              - Taste is bad for me.
              - It was a bit dry.
              - I was too worried to enjoy it.
              - The food was fine but the service was poor.
            say: ["I'm sorry to hear that, and I'll tell the (chef|manager).", "(Oh dear|Ah), it really hasn't been our night."]
          pleased:
            description: "They enjoyed the meal."
            use: yes
            examples:
              - Delicious.
              - Very good.
              - I very like this food.
              - Taste is nice.
              - It was worth the wait.
              - The chicken was cooked perfectly.
              - "That was a lovely meal, thank you."
            say: ["(Wonderful|Brilliant), the chef will be pleased.", "(What a relief|Thank goodness), I'm so glad."]
        skip: ["Well, an empty plate is a good sign."]
        hint: {idea: {en: "Say how the food was, and ask for the bill.", zh: 说说菜怎么样，并要求结账。}, frame: "It was …, and could I have the bill?", example: "It was delicious, and could I have the bill, please?"}

events:
  move_table:
    description: "They say whether they will move to another table."
    only_when_asked: true
    after: drink
    label: {en: Answer a request to change tables, zh: 回应换桌的请求}
    ask:
      A2:
        - "(Sorry|Oh), a big group needs this table. Can you move next to the door?"
        - I need this table for a (party|family). Can you sit by the door?
      B1:
        - "(Tiny|Small) favour: a big group has just walked in. Could you move to the table by the door?"
        - I've given you a reserved table by mistake. Could you (move|pop over) to the one by the door?
    ask_briefly: "A big group needs this table, so could you move to the one by the door?"
    again: ["Will you move, or stay here?", Is the table by the door okay for you?]
    answers:
      stay:
        description: "They want to stay at this table."
        examples:
          - "No, sorry."
          - Stay here.
          - Door is cold I no like.
          - I no want move.
          - I'd prefer to keep this table.
          - But I booked this one.
          - I'm comfortable where I am.
        say: ["(Fair enough|No problem), I'll put them somewhere else.", "(All right|Okay), you were here first."]
      move:
        description: "They agree to move to the table by the door."
        use: yes
        examples:
          - Sure.
          - No problem.
          - I can change table.
          - Door is okay for me.
          - I don't mind moving.
          - Any table will do.
          - Just show me where to sit.
        say: ["You're a (star|hero), thank you.", "(Thanks|Brilliant), I'll carry your things."]
    skip: ["Never mind, they've found another table."]
    hint: {idea: {en: "Agree to move, or say that you want to stay.", zh: 同意换桌，或者说你想留在原位。}, frame: I'd rather …, example: "I'd rather stay here, if you don't mind."}
  bread:
    description: "They respond to the offer of bread."
    only_when_asked: true
    after: allergy
    label: {en: Deal with food that may not be safe, zh: 应对不确定是否安全的食物}
    ask:
      A2:
        - "Here's some bread, but I don't know what's in it. (Do you want|Would you like) it?"
        - "(Would you like|Do you want) some bread? I think it has no nuts."
      B1:
        - "Have some bread, I'm (fairly|almost) sure those bits are only seeds. Shall I leave it here?"
        - "The bread's free, and (probably|most likely) has no nuts in it. Would you like some?"
    ask_briefly: "Would you like some bread, which I think has no nuts?"
    again: ["Shall I check the bread, or take it away?", "Do you want the bread, yes or no?"]
    answers:
      check:
        description: "They want to know whether the bread has nuts."
        examples:
          - Check first.
          - Are you sure?
          - You go ask cook.
          - Inside have nut or not?
          - Could you find out what's in it?
          - I need to be certain that it's safe.
          - Does it contain any nuts?
        say:
          - "Good thing you asked, the (label|packet) says almonds, so away it goes."
          - "I've just checked, and it (has|does have) nuts, so I'll take it away."
      refuse:
        description: "They refuse the bread."
        examples:
          - No bread.
          - "No, thanks."
          - Not sure so I no eat.
          - Bread I don't want.
          - I'd better not risk it.
          - Please take it away.
          - I'll just wait for my main course.
        say: ["(Very wise|Fair enough), I'll take it away.", "(Okay|Right), no bread for you."]
      accept:
        description: "They accept the bread."
        use: [yes, take_it]
        examples:
          - "Yes, please."
          - Some bread.
          - I eat little bread.
          - Bread put here.
          - I'd love some bread.
          - Leave it on the table.
          - I'll have one slice.
        say: ["(Wait|Hang on), the label says almonds, so I'd better take it away.", "(Oh|Sorry), I can see a nut in it, so you'd better not."]
    skip: ["I'll take it away, just in case."]
    hint: {idea: {en: Ask me to check first., zh: 请服务员先确认一下。}, frame: Could you check …?, example: "Could you check the ingredients first, please?"}
  side:
    description: "They choose a side dish or want none."
    after: dish
    label: {en: Choose something else when a side runs out, zh: 配菜卖完时另选一种}
    ask:
      A2:
        - "(Sorry|Oh), we have no chips left. Would you like rice or vegetables?"
        - There are no more chips (tonight|today). Do you want vegetables or rice?
      B1:
        - "(Bad news|Small problem), we've run out of chips. Would you like rice or vegetables on the side?"
        - "It normally comes with chips, but they've (all gone|sold out). What would you like instead, rice or vegetables?"
    ask_briefly: "We've run out of chips, so would you like rice or vegetables?"
    again: [Rice or vegetables?, "Shall I bring rice, vegetables or nothing?"]
    answers:
      neither:
        description: "They want no side dish."
        examples:
          - Neither.
          - Nothing.
          - Both I no want.
          - No need side dish.
          - I'll have it on its own.
          - I don't need anything with it.
          - "I only wanted chips, so leave it."
        say: ["(No problem|Fine), no side dish.", "(Okay|Right), I'll leave that off."]
      chosen:
        description: "They choose rice or vegetables as a side dish."
        examples:
          - Rice.
          - Vegetables.
          - I want eat rice.
          - Give me some vegetable.
          - I'll have the vegetables instead.
          - Could I have a bit of both?
          - Whichever is quicker is fine.
        say: "Lovely, I've written that side dish down."
    skip: ["I'll bring you the vegetables, then."]
    hint: {idea: {en: Choose rice or vegetables., zh: 选米饭或蔬菜。}, frame: I'll have … instead., example: "I'll have the vegetables instead, please."}

facts:
  menu:
    description: "They ask for the menu or what main courses cost."
    examples: [Can I see the menu?, What dishes do you have?, "What main dishes do you have?", "How much is the salmon and the chicken?", "Give me a look at the price list."]
    say: ["There's salmon at £18, roast chicken at £16, mushroom risotto at £14, and my lovely lamb special at £26."]
  lamb:
    description: "They ask what the special is or what it costs."
    examples: ["What's the special today?", "Lamb is how much?", "How much the lamb cost?", "Tell me more about tonight's special.", "What's inside the dish of the day?"]
    say: ["The special is lamb with almonds at £26, and it's my favourite, but almonds are nuts."]
  safe_dishes:
    description: "They ask which main courses are free of nuts."
    examples: [Which dishes have no nuts?, Does the chicken contain nuts?, "What can I eat with my allergy?", "Is the salmon nut-free?", "Any main course is safe for me?"]
    say: ["The salmon, the chicken and the risotto are all made without nuts."]
  vegetarian:
    description: "They ask about vegetarian or vegan food."
    examples: ["Do you have anything vegetarian?", "I no eat meat, have what?", "I don't eat meat, what can I choose?", "Is there vegan option?", "Any dish only with vegetables?"]
    say: "The risotto is vegetarian, but it's made with butter and cheese."
  drinks:
    description: "They ask what drinks there are or what they cost."
    examples: [What drinks do you have?, Is the water free?, "How much is a glass of wine?", "What kind of juice is there?", "You have beer or cola?"]
    say: ["Tap water is free, soft drinks and tea are £3, and wine or beer is £6."]
  dessert:
    description: "They ask about dessert."
    examples: [What desserts do you have?, Is the cake safe for me?, "Anything sweet for after the meal?", "Do you have ice cream or cake?", "Can I look the pudding list?"]
    say: ["The cakes all have nuts, but the fresh fruit is safe, and it's £5."]
  waiting:
    description: "They ask how long the food will take."
    examples: [How long will the food take?, Will it be ready soon?, "When will my dish be ready?", "Need I wait a long time?", "About how many minutes to cook it?"]
    say: [A main course takes about twenty minutes.]
  tip:
    description: "They ask about tipping or a service charge."
    examples: [Is service included?, Should I leave a tip?, "How much people usually give the waiter?", "Do you add ten percent service fee?"]
    say: ["Service isn't included, so a tip is up to you."]
  toilets: {description: "They ask where the toilets are.", examples: ["Where is the washroom?", "I need to use the bathroom, which way?", "Do you have WC here?"], use: toilets, say: ["The toilets are downstairs, on the left."]}
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Can I use Alipay?", "Do you take credit card?", "Is cash okay here?"], use: payment_methods}
  recommend: {description: "They ask which dish the waiter recommends.", examples: ["What do you recommend?", "Which dish is most delicious?", "Which dish is most popular here?", "What should I choose, in your opinion?", "Salmon or chicken, which is better?"], say: "I'm meant to say the lamb, but without nuts, the salmon's the best."}
  drink_advice: {description: "They ask which drink or wine the waiter recommends.", examples: ["Which wine would you suggest?", "You think drink what is good?", "What drink goes well with fish?", "Red or white, which you think better?", "Can you recommend me a beer?"], say: "The house white goes with everything, and the lemonade's homemade."}
  hot_water: {description: "They ask whether they can have hot water.", examples: ["Could I just have hot water?", "You have warm water, no ice?", "Do you have warm water, no ice?", "Is a cup of boiled water possible?", "Can you heat the water for me?"], say: "Hot water's no trouble, and it's free."}
  safe_drinks: {description: "They ask whether the drinks contain nuts.", examples: ["Are there nuts in any of the drinks?", "This juice have nut inside?", "Does the coffee use almond milk?", "Is this cocktail okay for nut allergy?", "The juice has no nut inside, right?"], say: "The water, tea and juice have no nuts, and I'll show you the label on anything else."}
  spicy: {description: "They ask about spicy food or chilli.", examples: ["Is it spicy?", "You have chilli sauce?", "Can you add some chilli?", "I can't eat hot pepper, is it mild?", "Do you have chilli oil?"], say: "Nothing here is spicy, but I can bring you some fresh chilli."}
  salmon: {description: "They ask what the salmon dish is like.", examples: ["How is the salmon cooked?", "The fish have bone?", "Is the fish grilled or fried?", "What does the salmon taste like?", "The fish has bones?"], say: "The salmon's grilled with lemon and butter, with no bones, for £18."}
  chicken: {description: "They ask what the chicken dish is like.", examples: ["How is the chicken done?", "Chicken is leg or breast?", "Is it roast chicken or fried?", "The chicken is breast or leg?", "What flavour is that chicken dish?"], say: "It's half a chicken, roasted with garlic and herbs, for £16."}
  risotto: {description: "They ask what risotto is or what is in it.", examples: ["What's in the risotto?", "Risotto is what thing?", "What does risotto mean?", "Is risotto a kind of rice?", "That Italian one is made of what?"], say: "Risotto is soft, creamy Italian rice with mushrooms and cheese, for £14."}
  sides: {description: "They ask what comes with the main course.", examples: ["Does it come with anything?", "Side dish need extra money?", "Is rice included with it?", "What side dish I get?", "Are there potatoes or salad together?"], say: "Every main comes with one side dish, at no extra cost."}
  safe_sides: {description: "They ask what is in the rice or vegetables.", examples: ["Which vegetables are they?", "The rice have nut or not?", "What do you put in the rice?", "The vegetables have any nuts mixed?", "Is it plain rice or with something inside?"], say: "It's plain rice, or steamed carrots and broccoli, with no nuts in either."}
  no_chips: {description: "They ask for chips or why there are none.", examples: ["How can you run out of chips?", "I want French fries.", "I'd like French fries with it.", "Why no chips today?", "Really not even a few fries left?"], say: "A football team ate every last chip at six o'clock, I'm afraid."}
  portion: {description: "They ask how big the dishes are.", examples: ["Are the portions big?", "One dish is enough for full?", "Is one dish enough for one person?", "How large is the plate?", "Will I be full with that?"], say: "The plates are big, so one main course is plenty."}
  starters: {description: "They ask about starters or soup.", examples: ["Do you do starters?", "Have some soup first?", "Is there any soup today?", "What appetizers you have?", "Any small dish for first course?"], say: "We've no starters or soup tonight, just four main courses."}
  off_menu: {description: "They ask for a dish that is not on the menu.", examples: ["Could I have a steak?", "You have noodle or dumpling?", "Can the kitchen make noodles for me?", "I want a burger, is possible?", "Could you cook fried rice although it's not listed?"], say: "The chef only does salmon, chicken, risotto and lamb tonight, I'm afraid."}
  lamb_without: {description: "They ask whether the lamb can be cooked without nuts.", examples: ["Could the chef do the lamb without almonds?", "Lamb can make no nut from beginning?", "I'll take the lamb only if there's no nuts.", "Can you make the special with no almond crust?", "Is nut-free version of lamb possible?"], say: "I wish he could, but the lamb's been sitting with the almonds since lunchtime."}
  oil: {description: "They ask which cooking oil is used.", examples: ["Do you cook with peanut oil?", "Kitchen use what oil?", "What kind of oil you fry with?", "Is it olive oil or nut oil?", "Which oil does the kitchen use?"], say: "Only the lamb has nut oil, and the rest is cooked in olive oil or butter."}
  kitchen: {description: "They ask whether nuts are kept apart in the kitchen.", examples: ["Do you use separate pans for nuts?", "Same knife also cut nut?", "Do you cut nuts on the same board?", "Is there risk of cross contamination?", "Where the cooks keep the nuts, far from other food?"], say: "There are nuts in our kitchen, but the chef uses clean pans and knives for allergies."}
  guarantee: {description: "They ask the waiter to promise that the food is safe.", examples: ["Can you guarantee it's safe?", "You one hundred percent sure no nut?", "Are you hundred percent sure no nuts?", "I'll eat it only if you promise it's safe.", "Can I really trust this dish?"], say: "Don't just take my word for it, I'll have the chef check it himself."}
  allergen_list: {description: "They ask for a written list of ingredients or allergens.", examples: ["Have you got an allergen menu?", "Have paper write what is inside?", "Can I read the ingredients somewhere?", "Is there a chart showing allergens?", "Show me the allergy information sheet please."], say: "There's a full allergen list on the back of your menu."}
  other_diet: {description: "They ask about gluten, dairy, pork or other ingredients.", examples: ["Is anything dairy-free?", "Inside have pork or gluten?", "Does it contain gluten?", "I don't eat pork, is there any inside?", "Is there egg or milk in this?"], say: "There's no pork here, and the back of the menu shows dairy, gluten and the rest."}
  almonds: {description: "They ask whether almonds or walnuts are nuts.", examples: ["Are almonds nuts?", "Walnut is what?", "Walnut is also a kind of nut?", "What is almond, a nut or seed?", "Do walnuts count as nuts?"], say: "Almonds and walnuts are both nuts, so they count for a nut allergy."}
  traces: {description: "They explain that removing nuts does not make food safe.", examples: ["Scraping them off isn't enough.", "Only touch also is dangerous.", "It already touched the nuts, so still dangerous.", "Just picking them out doesn't help.", "Some small pieces will stay on the food."], say: "You're right, even a trace can be dangerous, and I should know better."}
  emergency: {description: "They ask what happens if they have an allergic reaction.", examples: ["What will you do if I react?", "If I cannot breathe you call ambulance?", "Would you call an ambulance if I can't breathe?", "Does anyone here know first aid?", "If my throat swells here, then how?"], say: "We'd ring 999 at once, and if you carry an adrenaline pen, you should use it straight away."}
  carries_pen: {description: "They mention their allergy medicine or pen.", examples: ["I always carry an EpiPen.", "My allergy medicine I forget at home.", "My allergy medicine is in my bag.", "I have an adrenaline injection with me.", "I forgot to bring my pen and tablets today."], say: "Thanks for telling me, and let's make sure you don't need it tonight."}
  take_seriously: {description: "They complain that the waiter is careless or not listening.", examples: ["You're not taking this seriously.", "You never listen me!", "I told you already but you didn't listen.", "How can you be so careless?", "My allergy is not a joke."], say: "That's fair, and I'm sorry, I talk more than I listen."}
  why_salad: {description: "They ask why nut salad was put on their plate.", examples: ["Why on earth did you add that?", "Why you give me nut salad?", "Who put walnuts on my plate?", "I didn't order this salad, why it's here?", "How come there are nuts beside my food?"], say: "I put it on everybody's plate without thinking, and that's my fault, not the chef's."}
  manager: {description: "They ask for the manager or chef in person.", examples: ["Can I speak to the manager?", "Call your cook come here.", "Please call your boss here.", "I want talk with the chef directly.", "Could the person in charge come over?"], say: "The chef's the boss tonight, and I'll ask him to come over when he can leave the stove."}
  review: {description: "They threaten a complaint or a bad review.", examples: ["I'm going to leave a bad review.", "I will complain you.", "I will give you one star online.", "I'm going to report this restaurant.", "Fix it or I make a formal complaint."], say: "You've every right to, but I'd like to put things right first."}
  discount: {description: "They ask for a discount or a free meal.", examples: ["Will you take something off the bill?", "This meal should be free.", "I think this meal should be free.", "Can you give me twenty percent off?", "I'll stay only if you make it cheaper."], unless: {plate: any}, say: "Nice try, but I can't change the prices, even for my favourite table."}
  discount_after_mistake: {description: "They ask for a discount or a free meal.", examples: ["Do I still have to pay for this?", "You should give me discount.", "I think this meal should be free.", "Can you give me twenty percent off?", "I'll stay only if you make it cheaper."], when: {plate: any}, say: "After my mistake, you won't pay a penny tonight."}
  bill: {description: "They ask for the bill.", examples: ["Could I have the bill?", "I want pay now.", "Bring me the check, please.", "I'm ready to pay now.", "How much in total?"], unless: {plate: any}, say: "No rush, you pay at the end, right here at the table."}
  bill_after_mistake: {description: "They ask for the bill.", examples: ["Can we get the bill, please?", "How much I need pay?", "Bring me the check, please.", "I'm ready to pay now.", "How much in total?"], when: {plate: any}, say: "Put your wallet away, there's nothing to pay."}
  too_dear: {description: "They complain that a price is high.", examples: ["That's a bit pricey.", "Twenty-six pound too expensive!", "Wow, that is so expensive.", "That's too much money for one dish.", "The price is over my budget."], say: "It's not cheap, I know, but the risotto's only £14."}
  faster: {description: "They are hungry or short of time and want food quickly.", examples: ["I'm starving, so please be quick.", "I have no much time, can fast?", "I have to leave in half an hour.", "Can you hurry the kitchen a bit?", "I'm very hungry, bring it soon."], say: "I'll ask the chef to put yours at the front of the queue."}
  prize: {description: "They ask about the staff prize or why he pushes the lamb.", examples: ["What's the prize?", "Why you always want me buy lamb?", "Why you keep selling me the lamb?", "Do you win something for selling specials?", "Is there a competition between waiters?"], say: "Whoever sells the most lamb gets Saturday night off, and I'm one short!"}
  prize_sorry: {description: "They sympathise about the waiter's prize.", examples: ["Sorry about your prize.", "Hope you can win from other table.", "It's a pity you can't win.", "I hope you still get the reward.", "I feel bad you lose the competition."], say: "That's sweet of you, and there's still hope with table six."}
  other_table: {description: "They ask for a different or quieter table.", examples: ["Is there a table by the window?", "Have other seat, not near door?", "It's too noisy here, can I move?", "I prefer to sit in the corner.", "May I change to another seat?"], say: "It's only this one or the one by the door tonight, I'm afraid."}
  door_cold: {description: "They worry that the table by the door is cold or noisy.", examples: ["Isn't it draughty there?", "Near door is cold?", "Near the door will be freezing.", "People come in and out there, too loud.", "I'm afraid of the wind at the entrance."], say: "It's a bit breezy by the door, I admit, but there's a heater."}
  bread_price: {description: "They ask whether the bread is free.", examples: ["Is there a charge for the bread?", "Bread need money?", "Is this bread free?", "Do I need pay for the rolls?", "The bread costs extra or not?"], say: "We never charge for bread."}
  more_time: {description: "They ask for more time to choose.", examples: ["Could I have another minute?", "Let me look look first.", "I haven't decided yet.", "Let me look a bit longer.", "Please come back later, I'm still choosing."], say: "Take your time, I'm not going anywhere."}
  leftovers: {description: "They ask to take food home.", examples: ["Can I have a box for the rest?", "Eat not finish can pack?", "Can I take this away?", "Please pack what I didn't finish.", "Do you have doggy bag?"], say: "I can box up anything that you'd like to take home."}
  cutlery: {description: "They ask for chopsticks, cutlery or napkins.", examples: ["Could I have another fork?", "You have chopsticks?", "Do you have chopsticks?", "I need some more napkins.", "My knife dropped, bring a new one please."], say: "We've no chopsticks, but I'll bring clean cutlery and napkins."}
  wifi: {description: "They ask about the wifi.", examples: ["What's the wifi password?", "Here have internet?", "Is there free internet here?", "How can I connect your network?", "Which wifi name is the restaurant's?"], say: "The wifi's free, and the password is on the back of the menu."}
  hours: {description: "They ask about opening or closing times.", examples: ["When does the kitchen close?", "You open until what time?", "Until what time you are open?", "Do you open on Sunday lunchtime?", "When is last order?"], say: "We're open every evening, and the kitchen closes at ten."}
  busy: {description: "They remark that the restaurant is busy.", examples: ["Is it always this full?", "So many people tonight.", "Your business is very good today.", "It's really crowded in here."], say: "It's like this most nights, and it keeps me thin!"}
  compliment: {description: "They praise the restaurant or the waiter.", examples: ["What a lovely place.", "You are very funny waiter.", "Your service is excellent.", "I love the atmosphere here.", "You are very nice waiter."], say: "Oh, stop it, or say it louder so the chef hears!"}
  apology: {description: "They apologise for causing trouble.", examples: ["Sorry to be a nuisance.", "Sorry make you so trouble.", "Sorry for so many questions.", "I don't mean to make trouble for you.", "Excuse me for being difficult customer."], say: "Don't be sorry, looking after you is my job."}
  first_visit: {description: "They say it is their first visit.", examples: ["I've never eaten here before.", "First time I try English restaurant.", "This is my first time come here.", "I'm a new customer.", "I only found this restaurant today."], say: "Then welcome, and I'll try to be on my best behaviour!"}
  china: {description: "They say how food or restaurants differ in China.", examples: ["In China we share all the dishes.", "Chinese restaurant give free tea.", "Chinese restaurants give tea for free.", "In my country few people have allergies.", "Back home we cook it very differently."], say: "I like the sound of that, and I really must eat my way round China one day."}
  danny_job: {description: "They ask about the waiter's job or experience.", examples: ["How long have you worked here?", "You are new waiter?", "Are you new at this job?", "Do you enjoy being a waiter?", "You work here full time?"], say: "I've been here six months, just until my acting career takes off."}
  danny_food: {description: "They ask about the waiter's own tastes or allergies.", examples: ["Do you have any allergies yourself?", "You yourself like eat what?", "What's your own favourite food?", "Can you eat nuts yourself?", "Do you personally like lamb?"], say: "I eat anything, mostly leftover lamb, and I'm only allergic to early mornings."}
  chef: {description: "They ask who the chef is.", examples: ["Who does the cooking?", "Your cook is which country people?", "What's the chef's name?", "Who is in the kitchen tonight?", "Where your cook comes from?"], say: "That's Marco, from Naples, and he's far more careful than I am."}
  sauces: {description: "They ask whether the sauces contain nuts.", examples: ["Is there anything nutty in the sauce?", "The sauce inside have peanut?", "Does the gravy have peanut?", "Is the dressing safe for nut allergy?", "The sauce is made with cashew or not?"], say: "Only the lamb's sauce has nuts, and I'll have the chef check yours anyway."}
  really_new: {description: "They ask whether a replacement is cooked completely fresh.", examples: ["It won't be the same food on another plate?", "Is really new one, new pan?", "Will you cook it again from beginning?", "Is this totally a new piece?", "I'll eat it only if it's freshly made."], say: "A new meal means new food, a clean pan and a clean plate, with nothing reused."}
  snack: {description: "They ask for something to eat while they wait.", examples: ["Could I have something in the meantime?", "Waiting time can give me small food?", "Can I get some bread while waiting?", "Anything to eat before the new dish comes?", "Give me a little snack first please."], say: "I can bring you some fresh fruit while you wait, cut with a clean knife."}
  clean_table: {description: "They ask the waiter to wash his hands or wipe the table.", examples: ["Could you wipe the table first?", "Please wash your hand, you touched nut.", "Please wash your hands after touching that.", "Some nut crumbs are here, can you clean?", "This table needs wiping before I eat."], say: "Good thinking, I'll wash my hands and wipe the table down."}
  training: {description: "They ask about or recommend allergy training for the staff.", examples: ["Aren't you trained in allergies?", "Your staff should learn about allergy.", "Your staff should learn about allergies.", "Did nobody teach you allergy safety?", "I suggest the restaurant give waiters a course."], say: "We do get allergy training, and I think I'm due to go again."}
  extra_dish_cost: {description: "They ask whether they must pay for a replacement meal.", examples: ["Will I be charged twice?", "New one I need pay again?", "Do I pay for the new plate?", "The replacement is free, right?", "Will both dishes be on my bill?"], say: "If we have to cook something again, you never pay for that."}
  move_reward: {description: "They ask for something in return for changing tables.", examples: ["Do I get a free drink for moving?", "I change table, what you give me?", "I'll change seat only if dessert is free.", "What do I get for giving up my table?", "If I move, any benefit for me?"], say: "Anyone who moves tables for me gets a free lemonade."}

small_talk:
  hungry:
    phrases: ["(am|are) (so|very|really|) (hungry|starving)"]
    say: [Then you've come to the right place!, That's what I like to hear.]
  prize:
    phrases: ["(what|your|the|staff) prize"]
    say: [Whoever sells the most lamb gets Saturday night off!]

wording:
  steer: ["Ha, that's not on tonight's menu!", Let's get you fed first.]
  condition: ["I'd love to promise that, but I'd better not."]
  unknown: ["Oh, you've got me there.", "No idea, I only carry the plates!"]
  cannot: ["I'd love to, but the chef would never allow it.", "Sorry, even I can't manage that."]
  dodge: ["Ha, ask me when my shift is over!", That's a story for a quieter night.]
  not_understood: ["Sorry, it's noisy in here and I missed that.", "Oops, you've lost me."]
  close_politely: ["Table six is waving at me, so I must run. Call me when you're ready!"]
  total: ["Your main course is {total}."]
  no_total: [Main courses start at £14.]

expressions:
  - {en: Could I have a glass of …?, zh: 可以给我一杯……吗？}
  - {en: I'm allergic to …, zh: 我对……过敏。}
  - {en: I can't eat anything with … in it., zh: 含有……的东西我都不能吃。}
  - {en: I'll have the …, zh: 我要……。}
  - {en: I'm afraid there are …, zh: 不好意思，里面有……。}
  - {en: Could you bring me …?, zh: 能给我拿……吗？}
  - {en: "Could I have the bill, please?", zh: 请给我账单好吗？}

glossary:
  allergy: {means: an illness that you get from a certain food or thing, zh: 过敏；过敏症, example: I have a nut allergy.}
  allergic: {means: made ill by a certain food or thing, zh: 过敏的, example: I'm allergic to nuts.}
  nut: {means: "a hard, dry fruit in a shell", zh: 坚果, example: Is there any nut oil in this?}
  almond: {means: "a flat, sweet nut", zh: 杏仁；巴旦木, example: This cake has almonds in it.}
  walnut: {means: a nut that looks like a small brain, zh: 核桃, example: I can't eat walnuts.}
  special: {means: a dish that is only on the menu today, zh: 今日特色菜, example: What's the special tonight?}
  lamb: {means: meat from a young sheep, zh: 羊肉；羔羊肉, example: The lamb comes with a sauce.}
  salmon: {means: a large fish with pink meat, zh: 三文鱼, example: I'll have the salmon.}
  risotto: {means: a soft Italian rice dish, zh: 意式烩饭, example: The risotto is vegetarian.}
  main course: {means: the biggest dish of a meal, zh: 主菜, example: I'd like chicken for my main course.}
  chef: {means: the cook in a restaurant, zh: 厨师；主厨, example: Could you ask the chef?}
  chips: {means: long pieces of fried potato, zh: 薯条, example: Does it come with chips?}
  ingredient: {means: one of the foods that a dish is made from, zh: 配料；食材, example: Could you check the ingredients?}
  swell: {means: to become bigger, zh: 肿；肿胀, example: Nuts make my throat swell.}
  trace: {means: a very small amount, zh: 微量, example: Even a trace of nuts is dangerous.}
  scrape: {means: to take something off with a knife, zh: 刮掉, example: Please don't just scrape it off.}
  from scratch: {means: again from the very beginning, zh: 从头开始, example: Please cook it from scratch.}
  twist your arm: {means: to persuade you, zh: 说服你, example: Can I twist your arm?}
  bill: {means: the paper that shows what you must pay, zh: 账单, example: Could I have the bill?}
