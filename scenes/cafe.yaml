format: 2
title: {en: At the café, zh: 在咖啡馆}
emoji: ☕
category: daily
brief:
  en: You have ten minutes before work. Order something you'd really like, pay for it, and pick it up.
  zh: 离上班还有十分钟。点一份你真正想要的东西，付款，然后取餐。
character:
  name: Rosie
  title: {en: Barista, zh: 咖啡师}
  role: a barista at the Copper Kettle, a small, busy café
  manner: warm, quick and chatty
  aim: The queue has to keep moving, and a coffee should go out with something to eat.
  voice: {gender: female, variant: 1, pace: 1.03}
keeps_memories: true
grammar: [articles, plurals, questions, negation, agreement, comparing, verb_forms, describing, pronouns]
vocabulary: [latte, mocha, cortado, cappuccino, macchiato, chai, matcha, americano, espresso, croissant, muffin, oat milk, almond, decaf, iced]
sound_alikes:
  without milk: ["Sorry, was that oat milk, or no milk?"]
greeting:
  A2: ["(Hello|Hi|Good morning)! What would you like (today|to drink)?"]
  B1: ["(Hi there|Morning|Hello), welcome to the Copper Kettle! What can I get (you|for you)?", "(Good morning|Hi there)! What are you having today?"]
  B2+: ["(Morning|Hi there), sorry to keep you waiting! What can I get started for you?", "(Hello|Morning), you've just beaten the rush! What do you fancy today?"]

slots:
  order:
    type: order
    ways: {polite: "Could I have …, please?", everyday: "I'll have ….", formal: "I'd like …, if that's all right."}
    say:
      A2: ["(Okay|Sure|Great), {order}."]
      B1: ["(Sure|Lovely|Great|Of course|Got it), {order}.", "{order}, (no problem|good choice|you got it)."]
    items:
      latte: {phrases: ["(cafe|caffe|coffee|) latte"], price: 3.20, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size, milk]}
      mocha: {phrases: ["(mocha|moka|mocca|mochaccino) (latte|)"], price: 3.60, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size, milk]}
      cappuccino: {phrases: [cappuccino], price: 3.20, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size, milk]}
      flat white: {phrases: [flat white], price: 3.30, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [milk]}
      cortado: {phrases: [cortado], price: 3.00, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [milk]}
      macchiato: {phrases: ["(latte|espresso|) macchiato"], price: 2.80, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot]}
      americano: {phrases: ["(americano|long black)", "(american|black|filter) coffee"], price: 2.70, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size]}
      espresso: {phrases: ["(espresso|expresso)"], price: 2.20, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot]}
      chai latte: {phrases: ["chai (tea|) (latte|)", latte chai], price: 3.50, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size, milk]}
      matcha latte: {phrases: ["matcha (green|) (tea|) (latte|)", green tea latte, latte matcha], price: 3.80, kind: drink, options: [size, milk, decaf, iced, syrup, extra shot], asks: [size, milk]}
      hot chocolate: {phrases: ["hot (chocolate|cocoa)"], price: 3.10, kind: drink, options: [size, milk, syrup], asks: [size]}
      tea: {phrases: ["(black|english breakfast|breakfast|) tea"], price: 2.30, kind: drink, options: [size, milk, decaf, iced, syrup], asks: [size]}
      green tea: {phrases: [green tea], price: 2.30, kind: drink, options: [size, decaf, iced], asks: [size]}
      croissant: {phrases: [croissant], price: 2.50, kind: food, options: [warmed]}
      muffin: {phrases: ["(blueberry|) muffin"], price: 2.80, kind: food, options: [warmed]}
      brownie: {phrases: ["(chocolate|) brownie"], price: 2.90, kind: food, options: [warmed]}
    options:
      size:
        choices:
          small: {phrases: [(small|smaller|smallest|short)], when_asked: [little]}
          medium: {phrases: [(medium|middle|grande), (regular|normal|standard) size], when_asked: [(regular|normal|standard)], price: 0.30}
          large: {phrases: [(large|larger|largest|big|bigger|biggest|venti)], price: 0.60}
        ask:
          A2: ["Small, medium or large?", "What size would you like: small, medium or large?"]
          B1: ["What size would you like?", "(Which|What) size for the {item}?", "Would you like (that|the {item}) small, medium or large?"]
          B2+: ["What size are we going for?", "And how big would you like the {item}?"]
        hint: {idea: {en: "Choose a size: small, medium or large.", zh: 选一个杯型：小杯、中杯或大杯。}, frame: "I'll have a … one, please.", example: "I'll have a medium one, please."}
      decaf: {phrases: ["(decaf|decaff|de caf|decaffeinated|uncaffeinated)", "(no|without|non|zero|without any|without the) (caffeine|caffeinated)", caffeine free], opposite: [(caffeinated|with caffeine)]}
      iced: {phrases: ["(iced|ice|cold|on the rocks)"], opposite: [hot]}
      warmed: {phrases: [(warm|warmed|heated|heat|toasted)]}
      milk:
        after: true
        level: B1
        choices:
          whole: {says: whole milk, phrases: ["(whole|full fat|full cream) (milk|)", "(regular|normal|ordinary|cow|dairy) milk"], when_asked: [(regular|normal|ordinary|dairy|cow|any)]}
          semi-skimmed: {says: semi-skimmed milk, phrases: ["(semi skimmed|semi|low fat|reduced fat|2%|1%|(two|2|one|1) percent) (milk|)"]}
          skimmed: {says: skimmed milk, phrases: ["(skim|skimmed|skinny|non fat|nonfat|no fat|not fat|fat free) (milk|)"]}
          oat: {says: oat milk, phrases: ["(oat|oats|oatmilk|oatmeal) (milk|)"], price: 0.40}
          almond: {says: almond milk, phrases: ["(almond|almonds|almondmilk) (milk|)"], price: 0.40}
          soy: {says: soy milk, phrases: ["(soy|soya|soymilk) (milk|)"], price: 0.40}
          coconut: {says: coconut milk, phrases: ["coconut (milk|)"], price: 0.40}
          black: {says: no milk, phrases: ["(no|without|without any) milk"], when_asked: [(none|black)]}
        ask: ["(What|Which) (kind of|) milk would you like?", "Whole milk, oat, almond or soy?", "Which milk shall I use for the {item}?"]
        hint: {idea: {en: "Choose a milk, such as whole, oat or soy.", zh: 选一种奶，比如全脂奶、燕麦奶或豆奶。}, frame: "With … milk, please.", example: "With soy milk, please."}
      syrup:
        after: true
        choices:
          vanilla: {says: vanilla syrup, phrases: [vanilla], price: 0.50}
          caramel: {says: caramel syrup, phrases: [(caramel|carmel)], price: 0.50}
          hazelnut: {says: hazelnut syrup, phrases: [(hazelnut|hazel nut)], price: 0.50}
          chocolate: {says: chocolate sauce, phrases: [chocolate], price: 0.50}
      extra shot:
        after: true
        says: an extra shot
        price: 0.70
        phrases: ["(double|triple) (shot|)", "(extra|two|three|2|3|another|additional|double|triple) (espresso|) (shot|shots) (of espresso|)", "(with|add) (a|one) shot of espresso", extra espresso]
    not_sold: [(beer|wine|whisky|vodka|cocktail|alcohol|coke|cola|soda|juice|smoothie|milkshake|frappuccino|bubble tea|milk tea|cold brew|pizza|burger|hamburger|sandwich|salad|soup|noodle|rice|dumpling|steak|fries|ice cream|cake|cheesecake|cookie|bagel|donut|doughnut|cigarette)]
  serving:
    type: choice
    ways: {polite: "Could I get it …, please?", everyday: "It's …, thanks."}
    say: ["(Sure|Great|No problem), {serving}.", "{serving}, (lovely|got it)."]
    choices:
      takeaway: {says: to take away, phrases: ["(take (it|them|that|) away|takeaway|takeout|carry out|take (it|them) with me)", "(to go|for go|take out) (please|thanks|cup|today|and|with|for|as well|too|$)"], when_asked: [(go|away|out|outside|with me)]}
      here: {says: for here, phrases: ["(for here|eat in|drink in|dine in|sit in)", "(have|drink|eat|stay|sit) (it|them|that|this|) (here|in$|inside)"], when_asked: [(here|in$|inside|stay|staying)]}
  payment: {use: payment}
  name: {use: name, echo: for …}

stages:
  order:
    next: [check]
    goals:
      choose:
        slot: order
        pressure: essential
        label: {en: Order a drink or something to eat, zh: 点一杯饮品或一份点心}
        ask:
          A2: ["What would you like?", "What would you like to (drink|have|order)?"]
          B1: ["(So, what|What) can I get (you|for you) (today|)?", "What (would you like|are you having) (today|this morning)?", "What (shall|can) I make for you?"]
          B2+: ["(So, what|What) (do you fancy|takes your fancy) (today|this morning)?", "What can I get started for you?", "Have you decided what you're having?"]
        hint: {idea: {en: Tell me which drink you'd like., zh: 告诉咖啡师你想喝什么。}, frame: "Could I have a …, please?", example: "Could I have a medium cappuccino, please? Could you make it decaf?"}
      request:
        use: full_request
        level: B1
        while_giving: order
        label: {en: "Ask with a full, polite request", zh: 用完整、礼貌的句子点单}
      enquire:
        use: question
        level: B1
        label: {en: Ask a question about the menu or the café, zh: 问一个关于菜单或咖啡馆的问题}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for one of your choices, zh: 说明你做某个选择的原因}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
      more:
        description: "They say whether they want to order anything else."
        only_when_asked: true
        pressure: light
        repeats_on: order
        ask:
          A2: ["Anything else?", "(Would you like|Do you want) anything else?"]
          B1: ["Anything else (for you|today|with that)?", "(Can I get you|Would you like) anything else?"]
          B2+: ["Can I tempt you with anything else?", "Anything else while you're here?"]
        answers:
          no: {description: "They do not want to order anything else.", use: nothing_more}
          yes: {description: "They want something else but do not name it.", phrases: ["^(yes|yeah|sure)", one more thing], keep_open: true, say: ["(Sure|Of course), what else (would you like|can I get you)?"]}
        hint: {idea: {en: "Add something, or say that you have finished.", zh: 再加点别的，或者说不需要了。}, frame: "No, that's …", example: "No, that's everything, thank you."}
  check:
    next: [pay]
    goals:
      where:
        slot: serving
        label: {en: Say if it's for here or to take away, zh: 说明堂食还是外带}
        ask:
          A2: ["For here or to take away?", "Is that for here or to go?"]
          B1: ["Is that (to have here|for here) or to take away?", "Are you (having it here|staying) or taking it (away|with you)?"]
        skip: ["I'll put it in a takeaway cup, just in case."]
        hint: {idea: {en: Say if you are staying or leaving., zh: 说说你是在店里喝还是带走。}, frame: "I'll have it …, please.", example: "I'll have it to take away, please."}
      read_back:
        description: "They say whether the repeated order is correct."
        only_when_asked: true
        pressure: light
        repeats_on: order
        ask: ["So that's {order}, (right|is that right|yes)?", "(I've got|I have) {order}, is that (right|correct)?"]
        answers:
          yes: {description: "They confirm that the repeated order is correct.", use: yes, ways: {polite: "Yes, that's correct, thank you.", everyday: "Yes, that's right."}}
          no: {description: "They say that the repeated order is wrong.", use: no, keep_open: true, say: ["(Oh, sorry|Sorry about that), what (should I|would you like to) change?"]}
        hint: {idea: {en: "Say if the order is right, or correct it.", zh: 确认订单是否正确，不对就更正。}, frame: "Yes, that's …", example: "Yes, that's correct. How much is that altogether?"}
  pay:
    next: [collect]
    goals:
      method:
        slot: payment
        label: {en: Say how you'll pay, zh: 说明付款方式}
        ask:
          A2: ["That's {due}, please. Card or cash?"]
          B1: ["(That's|That comes to|That'll be) {due}. (How would you like to pay|Card or cash|How are you paying)?"]
        ask_briefly: "That's {due}, so how would you like to pay?"
        again: ["(Would you like to pay|Are you paying) by card or in cash?", "Card or cash?"]
        hint: {idea: {en: Say how you want to pay., zh: 说说你想怎么付款。}, frame: "I'd like to pay …", example: "I'd like to pay by card, please."}
      tap:
        description: "They pay at the card reader."
        only_when_asked: true
        pays: true
        pressure: light
        unless: {payment: cash}
        ask: ["(Just tap|Tap) here for {due} when you're ready.", "That's {due}, so (just|please) tap on the (reader|machine)."]
        answers:
          done: {description: "They tap their card or phone to pay.", use: [thanks, hand_over], say: ["(Thanks|Thank you|Lovely)."]}
        hint: {idea: {en: Say something as you pay., zh: 付款时说一句话。}, frame: There you …, example: There you go.}
      cash:
        description: "They hand over cash for the order."
        only_when_asked: true
        pays: true
        pressure: light
        when: {payment: cash}
        ask: ["(That's|So that's) {due}, (please|whenever you're ready)."]
        answers:
          done: {description: "They hand over the cash without leaving a tip.", use: [thanks, hand_over], say: ["(Thanks|Thank you), and here's your change."]}
          tip: {description: "They tell the barista to keep the change.", phrases: [keep the change], say: ["Oh, that's very kind!"]}
        hint: {idea: {en: Say something as you hand over the money., zh: 递钱时说一句话。}, frame: There you …, example: There you go.}
  collect:
    outcome: {result: achieved, en: "You ordered, paid and picked up your order.", zh: "你点了单，付了款，也取到了餐。"}
    ending:
      A2: ["(Thank you|Thanks), have a (nice|good) day!", "Goodbye, {name}, see you soon!"]
      B1: ["(Take care|Thanks for coming in), and have a (lovely|great) day!", "See you next time, {name}!", "Bye, {name}, have a (good one|lovely day)!"]
    other_endings:
      staying: {when: {serving: here}, say: ["(Find yourself a table|Sit wherever you like), and (enjoy|give me a wave if you need anything)!", "Make yourself comfortable, {name}, and (enjoy|stay as long as you like)!"]}
    goals:
      cup_name:
        slot: name
        label: {en: Give a name for the order, zh: 留下取餐的名字}
        ask:
          A2: ["What's your name, please?"]
          B1: ["(Can|Could) I (take|get|have) a name for the order?", "What name shall I put on it?"]
        skip: ["No worries, I'll just wave when it's ready."]
        hint: {idea: {en: Tell me your name., zh: 告诉咖啡师你的名字。}, frame: My name is …, example: My name is Lin.}
      pick_up:
        description: "They take their finished order."
        only_when_asked: true
        pressure: light
        label: {en: Pick it up and say thanks, zh: 取餐并道谢}
        ask: ["(Here you go|Here we are|All done): {order}. Enjoy!", "(Here you are|There you go), {name}: {order}."]
        again: ["(Enjoy|I hope you enjoy it)!"]
        answers:
          thanks: {description: "They take their order with thanks or a goodbye.", use: thanks}
        hint: {idea: {en: Thank me and say goodbye., zh: 道谢并告别。}, frame: "Thanks a lot, have a …", example: "Thanks a lot, have a good day!"}

events:
  faint:
    description: "They offer help for the man who fainted."
    only_when_asked: true
    after: where
    level: B1
    label: {en: Help when somebody faints, zh: 有人晕倒时帮忙}
    ask: ["Oh no, the man behind you has fainted! (Can|Could) you call for help while I check on him?"]
    ask_briefly: "Oh no, the man behind you has fainted, so could you call for help?"
    again: ["Please, can you call an ambulance?"]
    use: call_for_help
    say: ["Thank you, he's sitting up now and help is on its way.", "Thanks so much, he's awake and my manager's with him."]
    skip: ["It's okay, he's awake and my manager's with him."]
    hint: {idea: {en: Say that you will get help., zh: 告诉对方你去求助。}, frame: I'll call …, example: I'll call an ambulance right now.}
    answers:
      unable:
        description: "They cannot call for help for the fainted man."
        examples: ["I can't, my phone is dead.", "My phone no signal here.", "Sorry, please ask somebody else."]
        say: "Don't worry, my manager's ringing for an ambulance now."
  machine:
    description: "They say whether they can wait ten minutes."
    only_when_asked: true
    after: read_back
    label: {en: Deal with a delay, zh: 应对出餐延迟}
    ask:
      A2: ["Sorry, we are very busy. Can you wait ten minutes?"]
      B1: ["I'm (so|really) sorry, but we're short of staff and it'll be ten minutes. Do you mind waiting?"]
    ask_briefly: "I'm sorry, we're very busy, so can you wait ten minutes?"
    again: ["Is ten minutes all right for you?"]
    answers:
      hurry:
        description: "They cannot wait ten minutes for their order."
        examples: [I have to be at work very soon., Could you do mine first?]
        say: ["I understand, I'll do yours first.", "In that case I'll squeeze yours in next."]
      wait:
        description: "They are willing to wait ten minutes for their order."
        use: yes
        phrases: [(can|will|happy to) wait, "^(no|not at all)", (take your time|not in a (hurry|rush))]
        say: ["Thanks for being so patient.", "Thank you, I'll be as quick as I can."]
    hint: {idea: {en: "Say that you can wait, or explain why you can't.", zh: 说你可以等，或者解释为什么等不了。}, frame: "I'm in a hurry, so could you …?", example: "I'm in a hurry, so could you make mine first?"}
  declined:
    description: "They say how they will pay after the failed payment."
    only_when_asked: true
    after: tap
    when: {payment: [card, phone]}
    changes: payment
    label: {en: Sort out a declined payment, zh: 处理付款被拒}
    ask:
      A2: ["Oh, sorry, it didn't work. Do you have another card, or cash?"]
      B1: ["(Oh|Hmm), I'm afraid that's been declined. (Do you have another way to pay|What would you like to do)?"]
    ask_briefly: "Sorry, that payment didn't work, so do you have another card, or cash?"
    again: ["Would you like to try again, or pay another way?"]
    answers:
      cash: {description: "They will pay cash after the failed payment.", phrases: [cash], say: ["Cash is perfect, thank you."]}
      retry:
        description: "They try paying again with a card or phone."
        examples: [Let me give it another go., Maybe my other one will work.]
        say: ["There we go, that's gone through.", "That worked this time, thank you."]
      no_means:
        description: "They have no other way to pay."
        examples: ["That's the only card I have.", "I no have cash, no other card.", "I've got nothing else to pay with."]
        say: "Don't panic, it was our machine, and it's just gone through."
    skip: ["Oh wait, it's gone through after all."]
    hint: {idea: {en: Offer another way to pay., zh: 提出换一种方式付款。}, frame: "Could I try …?", example: "Could I try a different card?"}
  wrong_drink:
    description: "They say that the smoothie is not their order."
    only_when_asked: true
    after: cup_name
    label: {en: Point out a wrong order politely, zh: 礼貌地指出拿错了}
    ask: ["(Here you go|Here we are), one strawberry smoothie! Is that everything?"]
    ask_briefly: "Here's one strawberry smoothie, is that right?"
    again: ["You did order the strawberry smoothie, didn't you?"]
    examples: [I think this belongs to another customer., That isn't the thing I paid for.]
    say: ["Oh, I'm so sorry, that's my own breakfast from next door!", "Oops, my mistake, sorry about that!"]
    skip: ["Oh wait, that's not yours at all, sorry!"]
    hint: {idea: {en: Say that this is not your order., zh: 告诉对方这不是你点的。}, frame: "Sorry, I think …", example: "Sorry, I think this isn't what I ordered."}
    answers:
      takes_it:
        description: "They accept the strawberry smoothie."
        examples: ["Yes, that's everything.", "Smoothie also okay, I take.", "Thanks, that looks lovely."]
        say: "Oh wait, that's not yours at all, sorry!"

facts:
  menu:
    description: "They ask what drinks are on the menu."
    ways: {polite: "Could you tell me what you have?", everyday: "What drinks do you do?"}
    examples: [What's on the menu?, Which drinks do you serve?, What kinds of coffee are there?, "What kind of drinks you have?", "Could I see the list first?", "What can I choose from here?"]
    say: ["We (do|have) latte, cappuccino, mocha, americano and all the usual coffees, plus tea, chai, matcha and hot chocolate."]
  coffee:
    description: "They ask for coffee without saying which kind."
    ways: {polite: "Could I have a coffee, please?", everyday: "I'll have a coffee."}
    examples: [I'd like a coffee., Just some coffee please., Do you have coffee?, "One cup of coffee please.", "I need some coffee to wake up.", "Just give me a normal coffee."]
    unless: {order: any}
    say: ["(Sure|Of course), we (do|have) latte, cappuccino, americano, mocha and espresso."]
  food:
    description: "They ask what there is to eat."
    examples: [Is there anything to eat?, What food do you have?, I'm hungry., "I didn't have breakfast, what you have?", "What pastries are there today?", "Do you sell any snacks?"]
    say: ["We have (fresh|) croissants, blueberry muffins and brownies."]
  recommend:
    description: "They ask for a recommendation or what is popular."
    ways: {polite: "What would you recommend?", everyday: "What's good here?"}
    examples: [What do you recommend?, Which one is the most popular?, I can't decide what to order., What's good here?, "Which one is your best seller?", "I can't decide, you choose for me.", "What do most people order?"]
    say: ["(I'd recommend|I'd go for|You should try) the mocha, it's (my favourite|our most popular drink)."]
    offers: a mocha
  prices:
    description: "They ask about prices in general or the cheapest drink."
    examples: [What are your prices like?, Which is the cheapest drink?, How much is a coffee?, "Which drink cost the least?", "About how much is a cup here?", "What can I get for three pounds?"]
    say: ["Drinks start at £2.20 for an espresso, and a small latte is £3.20."]
  sizes:
    description: "They ask about cup sizes or what bigger sizes cost."
    examples: [What sizes do you have?, How big are the cups?, "How big is the medium?", "Large one is how much more?", "Does it come in a smaller cup?"]
    say: ["We have small, medium for 30p more, and large for 60p more."]
  milks:
    description: "They ask about kinds of milk or dairy-free choices."
    ways: {everyday: "What kinds of milk have you got?", formal: "Could you tell me which milks you have?"}
    examples: [What kinds of milk do you have?, Is there anything without dairy?, I'm lactose intolerant., "I can't drink cow milk, any other choice?", "Do you have soy or almond?", "Is there something lactose-free?"]
    say: ["We have whole and skimmed milk, and oat, almond, soy or coconut for 40p extra."]
  syrups:
    description: "They ask about syrups or added flavours."
    examples: [Which syrups have you got?, What flavours can I add?, "Can add some vanilla flavour?", "Do you have caramel or hazelnut?", "What flavours could I put in it?"]
    say: ["We have vanilla, caramel, hazelnut and chocolate, for 50p each."]
  allergies:
    description: "They raise a food allergy or ask about nuts or gluten."
    examples: [I have a nut allergy., Does it contain gluten?, I'm allergic to something., "Is there peanut inside this?", "Do you have anything gluten-free?", "Eggs make me very sick, I'm allergic."]
    say: "The pastries all have gluten, milk and egg, and there are nuts in the brownies, almond milk and hazelnut syrup."
  caffeine:
    description: "They ask about decaf or which coffee is strongest."
    examples: [Which drinks have no caffeine?, What's your strongest coffee?, "Can you make it decaf?", "Which coffee wake me up the most?", "What's the strongest one you do?"]
    say: ["Espresso is the strongest, and I can make any coffee decaf."]
  sugar:
    description: "They ask for sugar, napkins, a lid, spoon or straw."
    examples: [Where's the sugar?, Could I have a napkin?, With a little sugar please., "Can I have some tissues?", "You forgot the lid.", "I need a straw and something to stir."]
    say: "You'll find sugar, napkins, lids and all that at the end of the counter."
  water:
    description: "They ask for cold water or tap water."
    examples: [Could I have a glass of water?, Is the water free?, "Is tap water free?", "Also some cold water please.", "Where I can get ice water?"]
    say: ["Tap water's free, just help yourself from the jug."]
  wifi:
    description: "They ask about the wifi."
    examples: ["What's the wifi password?", "You have internet for customer?", "How do I get online here?"]
    use: wifi
    say: ["The wifi is free, and the password is coffeebean.", "We have free wifi, and the password is coffeebean, all one word."]
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where is the washroom?", "Can I use your bathroom?", "You have WC here?"]
    use: toilets
    say: ["The toilets are at the back, on the left.", "The toilet's just past the counter, at the back on your left."]
  hours:
    description: "They ask about opening or closing times."
    ways: {everyday: "What are your opening hours?", formal: "Could you tell me what time you open and close?"}
    examples: [When do you shut?, What are your opening hours?, Are you open on Sundays?, "What time you open in the morning?", "Are you here on Sundays?", "Still open after six?"]
    say: ["We're open every day from 7 am to 6 pm.", "We open at 7 am and close at 6 pm, every day."]
  seats:
    description: "They ask about a free table or a power socket."
    examples: [Is there a free table?, Where can I plug in my laptop?, "Anywhere I can sit?", "That place by the window is taken?"]
    say: ["Sit anywhere you like, and there are sockets by the window."]
  waiting:
    description: "They ask how long the order takes or where to collect."
    examples: [How long will it take?, Where do I collect my drink?, "Where I pick up my drink?", "Is mine nearly ready?", "How many minutes need to wait?"]
    say: "It's normally two or three minutes, and you pick it up right here."
  loyalty:
    description: "They ask about discounts or a loyalty card."
    examples: [Do you have a loyalty card?, Is there a student discount?, "Students get cheaper price?", "Can I collect stamps here?", "Any special offer for members?"]
    say: ["We don't do discounts or loyalty cards, I'm afraid."]
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Can I use WeChat Pay?", "Is it card only?", "Do you accept cash or Apple Pay?"], use: payment_methods}
  receipt: {description: "They ask for a receipt.", examples: ["Please give me the receipt.", "I need an invoice for my company.", "Can you print what I paid?"], use: receipt}
  hot_water: {description: "They ask for plain hot water.", examples: ["Could I get a cup of hot water?", "You have boiled water for drink?", "Just boiled water, no tea inside.", "Do you have warm water to drink?", "I'm used to drinking plain hot water."], say: "Hot water's free, so I'll pour you a cup."}
  in_a_hurry: {description: "They say they are short of time.", examples: ["I've only got ten minutes before work.", "Please quick, I will late.", "I'm going to be late for office.", "Please quick, my bus is coming.", "I really can't wait long today."], say: "Then I'll be as quick as I can."}
  too_dear: {description: "They complain that something is expensive.", examples: ["That's a lot for one drink.", "So expensive here!", "Wow, it is so expensive!", "Four pounds is too much for coffee.", "I could buy a whole lunch for that price."], say: "I know, blame the rent, but we're still cheaper than the big chains."}
  milk_charge: {description: "They ask why plant milk costs extra.", examples: ["Why do I pay more for oat milk?", "Why soy milk need add money?", "Why soy milk is not same price?", "What's the extra fifty pence on the milk for?", "Other shops don't charge for plant milk."], say: "Plant milk costs us about twice as much, so we add 40p."}
  what_latte: {description: "They ask what a latte or cappuccino is like.", examples: ["What's the difference between a latte and a cappuccino?", "Latte is what?", "Does a cappuccino have lots of foam?", "Latte taste like what?", "Is a latte mostly milk?"], say: "Both are espresso with hot milk, but a latte is milkier and a cappuccino has more foam."}
  what_mocha: {description: "They ask what a mocha is like.", examples: ["What's in a mocha?", "Mocha is what taste?", "Mocha has chocolate inside?", "How does the mocha taste?", "I never tried mocha, is it coffee?"], say: "A mocha is coffee, chocolate and hot milk, so it's a bit sweet."}
  what_flat_white: {description: "They ask what a flat white, cortado or macchiato is.", examples: ["What exactly is a flat white?", "Cortado mean what?", "Sorry, cortado means what?", "Could you explain the macchiato?", "How is flat white different from the others?"], say: "A flat white is strong and milky, a cortado is half milk, and a macchiato has just a spoonful."}
  what_americano: {description: "They ask what an americano or espresso is.", examples: ["Is an americano just black coffee?", "Espresso is what kind?", "Espresso is that very small one?", "What do you put in an americano?", "Americano and espresso, what's different?"], say: "An espresso is a tiny, strong black coffee, and an americano is that with hot water."}
  what_chai: {description: "They ask what chai or matcha is.", examples: ["What's a chai latte?", "Matcha inside have coffee?", "Matcha is made from what?", "Does chai have spices in it?", "I never heard chai, how it taste?"], say: "Chai is sweet spiced tea and matcha is green tea powder, both with milk and no coffee."}
  teas: {description: "They ask which teas there are.", examples: ["What kinds of tea do you do?", "You have Chinese tea?", "You have green tea or jasmine?", "Is there anything besides English breakfast tea?", "Any herbal ones like peppermint?"], say: "We've got English breakfast and green tea, plus chai and matcha lattes."}
  no_coffee: {description: "They ask for drink ideas without coffee.", examples: ["What do you have that isn't coffee?", "I no drink coffee, have other?", "I don't like coffee, what else can drink?", "Any other hot drink for a non-coffee person?", "Coffee is too bitter, suggest me something different."], say: "Without coffee, there's tea, green tea, chai, matcha and hot chocolate."}
  not_stocked: {description: "They ask for juice, bubble tea, sandwiches, cake or cooked food.", examples: ["Do you do sandwiches?", "You have bubble tea or juice?", "I want a pearl milk tea.", "One orange juice and a slice of cheesecake.", "Can you cook some eggs or noodles?"], say: "We don't sell that, I'm afraid, just coffee, tea, hot chocolate and a few pastries."}
  sweetness: {description: "They ask about sweetness or want it less sweet.", examples: ["Is it very sweet?", "Can make less sugar?", "Only half sugar please.", "Does it have a lot of sugar in it?", "I'll take it only if it's not too sweet."], say: "Only the mocha, chai and hot chocolate come sweet, and I can go easy on those."}
  iced: {description: "They ask whether drinks can be iced.", examples: ["Do you do iced drinks?", "Can make it cold one?", "Can this one be made cold?", "Is it possible with ice?", "It's hot today, you have cold version?"], say: "I can do any coffee or tea over ice, at no extra cost."}
  temperature: {description: "They ask for their drink to be hotter or cooler.", examples: ["Could you make it extra hot?", "Not too hot please, I drink quickly.", "Not too hot please, just warm.", "I like it really boiling.", "Can you make it cool enough to drink now?"], say: "No problem, I'll make it just the temperature you like."}
  extra_shot: {description: "They ask about an extra shot or its price.", examples: ["How much is an extra shot?", "Is possible add more coffee inside?", "Can I make it a double?", "Add one more espresso inside is possible?", "Does a second shot cost more?"], say: "An extra shot of espresso is 70p, and it'll certainly wake you up."}
  warm_food: {description: "They ask whether pastries can be warmed.", examples: ["Can the croissants be heated?", "You can make the muffin hot?", "Could you put the muffin in microwave?", "I prefer to eat the pastry hot.", "Can you toast it a little?"], say: "I can warm any of the pastries in a few seconds."}
  fresh: {description: "They ask whether the pastries are fresh or homemade.", examples: ["Were these baked today?", "The bread is you make yourself?", "You make these by yourself?", "The croissant is not from yesterday, right?", "How fresh are the muffins?"], say: "They come from the bakery round the corner at six every morning."}
  healthy: {description: "They ask about calories or a healthy choice.", examples: ["Which has the fewest calories?", "I am on diet, what not make fat?", "I'm on a diet, what is suitable?", "Will this make me fat?", "Do you have something light and low-fat?"], say: "An americano or a green tea has almost no calories, but don't ask about the brownies."}
  vegan_food: {description: "They ask whether the pastries are vegan or vegetarian.", examples: ["Is any of the food vegan?", "Inside the croissant have meat?", "I don't eat animal products, which pastry is okay?", "Are the muffins suitable for vegetarians?", "Any plant-based thing to eat?"], say: "The pastries are all vegetarian, but none is vegan, as they have butter and egg."}
  beans: {description: "They ask about the coffee beans.", examples: ["Where are your beans from?", "Your coffee bean is which country?", "You roast the coffee yourselves?", "Do you use arabica?", "Which country this coffee grow in?"], say: "Our beans come from Colombia, and they're roasted just down the road."}
  own_cup: {description: "They ask to use their own cup.", examples: ["Can you put it in my flask?", "I bring my cup, can use?", "I brought my own mug.", "No paper cup, use my bottle okay?", "Do you accept reusable cups?"], say: "I'm happy to use your own cup, and it saves me the washing-up."}
  carrying: {description: "They ask for a bag or tray to carry things.", examples: ["Could I have a bag for that?", "You have something for carry two cup?", "I can't hold all these with two hands.", "Do you have a cup holder for takeaway?", "Give me a tray please."], say: "Paper bags and cup holders are free, so I'll get you one."}
  stay_price: {description: "They ask whether staying in costs more than takeaway.", examples: ["Is it cheaper to take away?", "Sit here need extra money?", "Same price if I drink here?", "Do you charge extra for sitting in?", "Eat in and to go cost different?"], say: "It's the same price whether you stay or go."}
  stay_long: {description: "They ask whether they may stay long or work here.", examples: ["Can I work here for a couple of hours?", "Sit here have time limit?", "Is there a time limit for the tables?", "I can sit and study whole afternoon?", "Do you mind if I stay with my laptop?"], say: "Stay as long as you like, laptops and all."}
  why_name: {description: "They ask why the barista needs their name.", examples: ["What do you need my name for?", "Why buy coffee must tell name?", "Why you ask my name?", "Do I have to say who I am?", "The name is for writing on the cup?"], say: "It's only so I can call you when it's ready, and any name will do."}
  hard_name: {description: "They say their name is hard to spell or pronounce.", examples: ["My name's difficult to pronounce.", "Chinese name maybe you cannot write.", "It's a Chinese name, maybe hard to write.", "Foreigners always say my name wrong.", "You probably can't spell it."], say: "Don't worry, I spell everybody's name wrong, even Bob."}
  tipping: {description: "They ask whether they should tip.", examples: ["Am I supposed to tip?", "In England need give tip?", "Need I give some extra for service?", "Do people leave tips in cafés here?", "Is that jar for tips?"], say: "There's no need to tip, but the jar never says no."}
  big_note: {description: "They ask about change for a large banknote.", examples: ["Can you change a fifty?", "I only have big money, is okay?", "I only have a fifty pound note.", "Is this note too big for you?", "You have enough change for this?"], say: "A big note's fine, as I've got plenty of change this morning."}
  foreign_money: {description: "They ask to pay in foreign currency.", examples: ["Do you take euros?", "Can I pay RMB cash?", "Can I pay with RMB?", "I only have US dollars on me.", "No pounds yet, is other currency okay?"], say: "I can only take cash in pounds, but foreign cards usually work."}
  where_tap: {description: "They ask how to use the card reader.", examples: ["Where do I tap?", "Need put password or only touch?", "How to use this machine?", "Should I insert the card or swipe?", "I hold my card on the screen?"], say: "Just hold it on top of the reader until it beeps, with no PIN."}
  why_declined: {description: "They wonder why their payment failed.", examples: ["Why was it declined?", "Strange, my card have money.", "That's strange, I have money in the account.", "What's wrong with my card?", "How come the payment didn't go through?"], say: "The machine never tells me why, but it's often just a bad signal."}
  charged_twice: {description: "They worry about being charged twice.", examples: ["You won't charge me twice, will you?", "It take my money two times?", "If I tap again, I pay double?", "My phone shows the money already went out.", "Are you sure the first one didn't take money?"], say: "A failed payment takes nothing, so you only pay once."}
  pay_later: {description: "They ask to pay later or get something free.", examples: ["Can I pay you tomorrow?", "You give me one for free?", "Could I bring the money after work?", "Can this one be free today?", "Let me owe you until next time."], say: "Nice try, but my manager counts every penny at closing time."}
  change_order: {description: "They ask whether they can still change their order.", examples: ["Is it too late to change my mind?", "I can change my order or not?", "Can I still switch to something else?", "I ordered wrong, possible to change?", "Have you started making it or can I choose again?"], say: "It's not too late, just tell me what you'd like instead."}
  why_busy: {description: "They remark on the queue or ask why service is slow.", examples: ["Is it always this busy?", "Why so many people, so slow?", "So many people this morning!", "Why is it taking so long?", "The line is moving very slow."], say: "It's the morning rush, and my colleague's off sick, so it's mostly me."}
  emergency_number: {description: "They ask which number to call for an ambulance.", examples: ["What's the emergency number here?", "Ambulance I call which number?", "How I call an ambulance?", "Is it 120 or 999 for a doctor?", "Somebody is ill, what should I dial?"], say: "It's 999 for an ambulance, and we're the Copper Kettle on the High Street."}
  compliment: {description: "They praise the café or its food and drink.", examples: ["What a lovely little place.", "Your coffee smell so good.", "This coffee tastes wonderful.", "It smell so good in here.", "I really like your decoration."], say: "Oh, thank you, that's made my morning!"}
  first_visit: {description: "They say they are new here or visiting for the first time.", examples: ["I've never been in here before.", "I just come to England last week.", "It's my first time come here.", "I just moved to this area.", "I only found this shop today."], say: "Then welcome, and I hope we'll make a regular of you!"}
  china: {description: "They say how cafés or drinks differ in China.", examples: ["In China we order everything by phone.", "In my hometown people only drink tea.", "In my country tea is more popular than coffee.", "Coffee is much cheaper in Shanghai.", "Back home the cafés all deliver."], say: "I'd love to see that, as I've only ever made drinks on this street!"}
  poor_english: {description: "They apologise for their English.", examples: ["Sorry, my English isn't very good.", "My English is poor, sorry.", "Please forgive my pronunciation.", "I'm still learning the language, sorry.", "Excuse me, my English is poor."], say: "You're doing fine, and better than most people before their first coffee."}
  rosie_job: {description: "They ask about the barista's job or working day.", examples: ["How long have you worked here?", "You like this job?", "Do you enjoy being a barista?", "What time you start work every day?", "You must be tired standing all morning."], say: "I've been here three years, and I love everything but the five o'clock alarm."}
  rosie_drink: {description: "They ask what the barista herself drinks.", examples: ["How many coffees do you have a day?", "You yourself drink what?", "What do you drink yourself?", "You still like coffee after making so many?", "What did you have this morning?"], say: "I have two mochas a day, which is why I talk so fast."}
  rosie_name: {description: "They ask the barista's name or where she is from.", examples: ["And what's your name?", "You are local people?", "How should I call you?", "Are you a local?", "Where is your hometown?"], say: "I'm Rosie, and I grew up two streets from here."}
  cafe_name: {description: "They ask about the café's name or owner.", examples: ["Why is it called the Copper Kettle?", "This shop is yours?", "Who is the boss of this shop?", "Is this your own café?", "The shop name has some story?"], say: "The owner named it after her granny's kettle, and I just make the coffee."}
  cash_machine: {description: "They ask where to find a cash machine.", examples: ["Is there an ATM nearby?", "Where I can take out cash?", "Where can I take out some money?", "Any bank around here for cash?", "How far is the nearest cashpoint?"], say: "There's a cash machine just across the road, outside the bank."}
  cancel_refund: {description: "They ask about cancelling the order for a refund.", examples: ["Could I get my money back instead?", "Too slow, can return money?", "Forget the drink, just refund me.", "I can't wait, can I cancel it?", "If I don't want it now, you return the money?"], say: "I'll happily refund anything if it isn't ready in time for you."}
  make_first: {description: "They ask to have their order made first.", examples: ["Could you do mine before the others?", "Make my one first, okay?", "Can I jump the queue?", "I'll wait only if mine is next.", "Please put my order at the front."], say: "I'll put yours at the front, but don't tell the queue."}
  quickest: {description: "They ask which drink is quickest to make.", examples: ["What's the fastest thing you do?", "Which one no need wait long?", "Which one I can get right away?", "Is tea faster than coffee?", "Anything that's ready in one minute?"], say: "An espresso or an americano is quickest, at about a minute."}
  latte_art: {description: "They ask about a picture in the milk foam.", examples: ["Can you do a heart on top?", "You can draw flower on coffee?", "Can you draw a flower with the milk?", "How you make that pattern on the foam?", "I'd love a little picture on my coffee."], say: "I pour the milk slowly and get a heart, though some days it's more of a potato."}
  step_out: {description: "They ask to leave and collect the order later.", examples: ["Can I pop out and come back for it?", "I go outside first, later come take, okay?", "I go to office first and pick up later, okay?", "Could you keep it for me for ten minutes?", "Is it fine if I run next door meanwhile?"], say: "That's fine, I'll keep it on the counter for you."}

small_talk:
  ready:
    minor: true
    phrases: ["(like|want|ready|can i|could i|may i) (to|) (order|(place|make) an order) (something|now|please|)$", (want|like|need) (a|something to) drink$]
    say: [Of course!, Sure!]
  tired:
    phrases: ["(i|we) (am|are|feel|) (so|very|really|quite|a bit|a little|) (tired|exhausted|sleepy)", need to wake up]
    say: ["Oh, you've come to the right place!", "I know the feeling, let's wake you up!"]

wording:
  not_sold: ["(Sorry|I'm sorry), we don't (have|do|sell) that here.", "I'm afraid we don't have that, just hot and iced drinks and a few pastries."]
  dodge: ["Ha, ask me when the queue's gone!"]
  cannot: ["Sorry, that's one thing I can't do here."]
  unknown: ["Ooh, you've got me there, I'm afraid.", "I honestly don't know that one, sorry."]
  condition: ["I'll do my best, but I can't promise that."]
  steer: ["Ha, I only know about coffee, I'm afraid.", "That's (too much|a big one) for me this early in the morning!", "I'd better stick to making drinks."]
  offer: ["Would you like (that|to try it)?", "(Shall I|Do you want me to) add that (for you|to your order)?"]
  withdrawn: ["(No problem|That's fine|Okay|Sure), I've (taken off|cancelled) {details}."]

expressions:
  - {en: "Could I have …, please?", zh: 请给我来一杯……，我想要……, slot: order}
  - {en: "What do you recommend?", zh: 你推荐什么？}
  - {en: "I'll have it …, please.", zh: 我要打包带走／在这里喝。, slot: serving}
  - {en: "Could you make it decaf?", zh: 可以做成无咖啡因的吗？}
  - {en: "How much is that altogether?", zh: 一共多少钱？}
  - {en: "I'd like to pay …", zh: 我想用……付款。, slot: payment}
  - {en: "That's everything, thank you.", zh: 就这些，谢谢。}

glossary:
  latte: {means: espresso with a lot of steamed milk, zh: 拿铁, example: "Could I have a large latte, please?"}
  mocha: {means: coffee with chocolate and steamed milk, zh: 摩卡, example: "I'd like a mocha, please."}
  cappuccino: {means: espresso with milk and thick foam, zh: 卡布奇诺, example: "Would you like chocolate on your cappuccino?"}
  flat white: {means: a strong coffee with smooth milk and little foam, zh: 馥芮白；澳白, example: "A flat white to take away, please."}
  cortado: {means: a small coffee that is half espresso and half warm milk, zh: 可塔朵, example: "Is a cortado smaller than a flat white?"}
  macchiato: {means: espresso with a spoonful of milk foam, zh: 玛奇朵, example: "I'll have a macchiato, please."}
  americano: {means: espresso with hot water and no milk, zh: 美式咖啡；美式, example: "Could I have an americano with no sugar?"}
  espresso: {means: "a very small, very strong black coffee", zh: 浓缩咖啡；意式浓缩, example: "I need an espresso to wake me up."}
  chai latte: {means: sweet spiced tea with steamed milk, zh: 印度香料奶茶, example: "Can I have a chai latte with oat milk?"}
  chai: {means: sweet tea with spices, zh: 印度香料茶, example: "Chai smells of cinnamon and ginger."}
  matcha latte: {means: green tea powder with steamed milk, zh: 抹茶拿铁, example: "I'd like an iced matcha latte."}
  matcha: {means: green tea powder, zh: 抹茶, example: "Matcha is bright green and a little bitter."}
  hot chocolate: {means: a sweet drink of chocolate and hot milk, zh: 热巧克力, example: "A hot chocolate for my son, please."}
  tea: {means: black tea leaves in hot water, zh: 茶；红茶, example: "I'll have a cup of tea, please."}
  croissant: {means: "a light, buttery pastry in a curved shape", zh: 羊角面包；牛角包；可颂, example: "Could you warm up the croissant?"}
  muffin: {means: a small round cake with blueberries, zh: 玛芬；松饼, example: "I'll have a blueberry muffin too."}
  brownie: {means: a square of soft chocolate cake with nuts, zh: 布朗尼, example: "Does the brownie have nuts in it?"}
  pastry: {means: "a small baked food, such as a croissant", zh: 糕点, example: "Would you like a pastry with your coffee?"}
  decaf: {means: coffee with the caffeine taken out, zh: 低因；无咖啡因, example: "Could you make that decaf?"}
  caffeine: {means: the part of coffee that keeps you awake, zh: 咖啡因, example: "I try not to have caffeine after lunch."}
  iced: {means: served cold with ice, zh: 冰的；加冰；冰, example: "Can I have that iced?"}
  small: {means: the little size, zh: 小杯, example: "Just a small one, please."}
  medium: {means: the size between small and large, zh: 中杯, example: "A medium cappuccino, please."}
  large: {means: the big size, zh: 大杯, example: "Could you make it a large?"}
  oat milk: {means: "a drink made from oats, used instead of milk", zh: 燕麦奶, example: "Do you have oat milk?"}
  oat: {means: a grain that porridge is made from, zh: 燕麦, example: "Oat milk tastes slightly sweet."}
  almond milk: {means: "a drink made from almonds, used instead of milk", zh: 杏仁奶, example: "I'd like almond milk instead, please."}
  almond: {means: a kind of nut, zh: 杏仁, example: "Is that an almond croissant?"}
  soy milk: {means: a drink made from soya beans, zh: 豆奶, example: "A latte with soy milk, please."}
  whole milk: {means: cow's milk with all of its fat, zh: 全脂牛奶；全脂奶, example: "Whole milk is fine, thanks."}
  skimmed: {means: with the fat taken out, zh: 脱脂, example: "Could I have skimmed milk?"}
  syrup: {means: a sweet liquid that adds flavour, zh: 糖浆, example: "Can you add some vanilla syrup?"}
  shot: {means: one small measure of espresso, zh: 一份浓缩, example: "I'd like an extra shot, please."}
  foam: {means: milk full of tiny bubbles, zh: 奶泡, example: "Not too much foam, please."}
  takeaway: {means: food or drink that you take with you, zh: 外带；打包, example: "Could I have it in a takeaway cup?"}
  take away: {means: to take your order with you, zh: 带走, example: "Is that to drink in or take away?"}
  to go: {means: to take with you, zh: 外带, example: "One latte to go, please."}
  for here: {means: to eat or drink in the café, zh: 堂食；在这里喝, example: "It's for here, thanks."}
  barista: {means: a person who makes coffee in a café, zh: 咖啡师, example: "The barista wrote my name on the cup."}
  counter: {means: the long table where you order and pay, zh: 柜台, example: "Please order at the counter."}
  tempt: {means: to make someone want something, zh: 吸引, example: "Can I tempt you with a brownie?"}
  size: {means: how big something is, zh: 杯型；大小, example: "What size would you like?"}
