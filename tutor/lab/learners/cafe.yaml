# Model-written, without sight of the scene's examples.
goals:
  choose:
    fluent: ["Could I have a medium flat white with oat milk, please?", "I think I'll go for a mocha, I need something sweet this morning."]
    broken: ["I want drink one cup of latte, not too much hot.", "Please give me that chocolate muffin, I not eat breakfast yet."]
    terse: ["Americano.", "Hot chocolate, please."]
    rambling: ["Um, let me see, normally I make coffee at home, but my machine broke last week and I still haven't fixed it, so, yeah, maybe a cappuccino, a big one."]
  more:
    fluent: ["no: I think that'll be everything, thanks.", "yes: Actually, could you add one of those croissants as well?"]
    broken: ["no: No need other thing, this is enough for me.", "yes: I still want a cake, the brown one."]
    terse: ["no: Nothing else.", "yes: A muffin too."]
    rambling: ["no: Oh, the cakes look so nice, but, um, my colleague brings biscuits every day and I'm getting a bit fat, you know, so I'd better stop there, just the drink."]
  where:
    fluent: ["I'll take it with me, I'm on my way to the office.", "I've got a few minutes, so I'll sit in."]
    broken: ["Please help me pack it, I drink on the road.", "I drink in your shop, sit that side."]
    terse: ["To go.", "Here, please."]
    rambling: ["Well, I'd love to sit by the window, it's so cosy, but, er, my boss always arrives early on Mondays and I can't be late again, so takeaway, please."]
  read_back:
    fluent: ["yes: That's it, exactly.", "no: Sorry, not quite, I asked for a cappuccino."]
    broken: ["yes: Yes yes, you say is correct.", "no: Not this one, I just now say is green tea."]
    terse: ["yes: Right.", "no: No, a mocha."]
    rambling: ["yes: Um, let me think, sorry, I was just reading a message from my sister, she's always texting me in the morning, yes, that's what I ordered, you got it."]
  method:
    fluent: ["I'll put it on my debit card, if that's okay.", "Can I use Apple Pay? I left my wallet at home."]
    broken: ["I can use mobile to pay or not?", "I pay by the cash, I have many coin."]
    terse: ["By card.", "Cash."]
    rambling: ["Oh, um, in China we scan a code for everything, so I hardly ever carried a wallet there, but here I've just opened a bank account, so I'll use my card."]
  tap:
    fluent: ["done: Okay, there we go. I think it's gone through.", "done: Sure, I'll just hold it against the reader."]
    broken: ["done: I already touch it, it have a sound.", "done: OK, I put my card on here now."]
    terse: ["done: Tapped it.", "done: There."]
    rambling: ["done: Just a second, um, it's somewhere in this bag, I always carry too many things, my umbrella, my lunch, ah, found it, okay, I've tapped it and it beeped."]
  cash:
    fluent: ["done: Here's a ten, I'm afraid I don't have anything smaller.", "tip: There you are, and don't worry about the change."]
    broken: ["done: Give you money, this is twenty pound.", "tip: The rest money no need give back, is for you."]
    terse: ["done: Here you go.", "tip: Keep the rest."]
    rambling: ["done: Er, hang on, I still can't tell these coins apart, the small ones are worth more than the big ones, it's so strange, okay, just take this ten-pound note."]
  cup_name:
    fluent: ["Sure, it's Mei. That's M, E, I.", "You can put it under Kevin."]
    broken: ["My name is call Xiaoyu.", "You write Zhang is OK."]
    terse: ["Lily.", "It's Hao."]
    rambling: ["Well, my Chinese name is a bit hard to spell, um, last time somebody wrote something really funny on my cup, so just use my English name, which is Grace."]
  pick_up:
    fluent: ["thanks: That smells wonderful, thank you. Have a good day!", "thanks: Lovely, that was quick. See you tomorrow."]
    broken: ["thanks: Thanks you, it look very delicious.", "thanks: Very thank you, I next time come again."]
    terse: ["thanks: Cheers.", "thanks: Great, thanks."]
    rambling: ["thanks: Oh, perfect, um, I really need this today, I only slept five hours because the neighbour's dog kept barking, so thank you so much, you've saved my morning."]
  faint:
    fluent: ["Of course, I'm ringing 999 right now.", "Somebody help, a man has collapsed! Is there a doctor in here?"]
    broken: ["OK OK, I call the ambulance come quickly.", "Help! Have a man fall down, he not wake up!"]
    terse: ["Calling now!", "Help, somebody!"]
    rambling: ["Oh my goodness, yes, um, where's my phone, this happened to my grandpa once on the bus, okay, I'm calling an ambulance now, you stay there with him."]
  machine:
    fluent: ["hurry: I'm afraid I start work in ten minutes. Is there any way you could make it sooner?", "wait: That's all right, I can see you're rushed off your feet."]
    broken: ["hurry: Ten minute too long, I will late for work.", "wait: Never mind, I can wait a while, you slowly do."]
    terse: ["hurry: Sorry, no time.", "wait: No problem."]
    rambling: ["wait: Oh, um, well, I used to work in a milk tea shop when I was a student, so I know how it feels, it's fine, I'll just read my emails until it's ready."]
  declined:
    fluent: ["cash: Oh, how embarrassing. I've got a ten-pound note, so I'll use that.", "retry: That's odd. Let me try my other card."]
    broken: ["cash: Card cannot use? Then I give you paper money.", "retry: Why like this? Inside have money, I try one more time."]
    terse: ["cash: Cash, then.", "retry: Try again?"]
    rambling: ["retry: Oh no, um, that's my Chinese card, sometimes the bank blocks it, it did the same in the supermarket last week, so, wait, I have a different one, try this."]
  wrong_drink:
    fluent: ["Sorry, I think that might be someone else's. I ordered a latte.", "Excuse me, I didn't ask for a smoothie."]
    broken: ["Sorry, this not mine, I order is coffee.", "I think you make wrong, I no want strawberry."]
    terse: ["Not my order.", "Sorry, wrong drink."]
    rambling: ["Oh, um, it looks very pretty, and my daughter would love it, she's crazy about strawberries, but I think there's been a mix-up, because that isn't what I ordered."]
irrelevant: ["My brother has just started learning the violin.", "Yesterday I wash all my curtain.", "The football match last night went to penalties.", "My landlord want paint the door green.", "We're thinking of getting a rabbit.", "How many moons does Jupiter have?", "You have brother or sister?", "I'd like to renew these library books.", "Doctor, my knee is pain since two week.", "and then the, um"]
