emoji: 🥐
category: daily
relation: service
examples:
  - "an assistant in a bakery: I'd like a loaf of wholemeal bread."
  - "the baker at a cake shop: I want to order a birthday cake."
  - "a bakery on the phone: I need thirty cupcakes for an office party."
  - "the owner of a patisserie: I've come to collect my cake."
  - "the woman behind the bakery counter: Do you have anything without nuts?"
  - "a cake designer: I'd like to talk about a wedding cake."
  - "the manager of a cake shop: The name on my cake is spelt wrong."
  - "a server at the local baker's: Six croissants, please."
  - "a pastry chef: I'd like a chocolate cake that isn't too sweet."
  - "staff at a bakery: I need to change the date of my order."
  - "a village baker: I'm looking for gluten-free rolls."
  - "the cashier in a bread shop: The loaf I bought this morning is stale."
  - "a doughnut shop assistant: I'd like a mixed box to share."
  - "a home baker who takes orders: Can you make a dinosaur cake for my son?"
greeting: ["Hello, what can I get for you?"]
farewell: ["Thanks very much, and I hope you enjoy it!"]
requests:
  - "I'd like to order a cake for Saturday."
  - "Could I have a sourdough loaf, please?"
  - "I'm here to pick up my order."
  - "Have you got any cakes without eggs?"
  - "I need some pastries for a meeting tomorrow."
  - "This isn't the cake I ordered."
  - "I want book a birthday cake for ten people eat."
  - "Give me two bread, please."
  - "You have not too sweet cake?"
  - "Can you write some word on the cake top?"
facts:
  price_range:
    description: "They ask how much things cost."
    examples: ["How much will it be?", "What do your cakes cost?", "One is how much money?", "What's the price of a large one?"]
    say: "Bread and pastries are mostly £2 to £4, and whole cakes start at £22."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Phone pay can or not?", "Can I pay online?"]
    say: "We take cash and cards at the counter, and you can pay for orders online too."
  deposit:
    description: "They ask about paying a deposit."
    examples: ["Do I need to pay a deposit?", "Do I pay now or later?", "Need first give money?", "When is the rest due?"]
    say: "For orders, we take half now and the rest when you collect."
  opening_hours:
    description: "They ask about the bakery's opening hours."
    examples: ["What time do you open?", "Are you open on Sunday?", "You what time close door?", "How late can I collect it?"]
    say: "We're open from seven to half past five, and from eight to one on Sundays."
  collection:
    description: "They ask what is needed to collect an order."
    examples: ["What do I bring to collect it?", "Can someone else pick it up?", "My husband come take, OK?", "Do I need the order slip?"]
    say: "Anyone can collect it by giving the name on the order at the counter."
  storage:
    description: "They ask how to store it."
    examples: ["Should it go in the fridge?", "How do I keep it fresh?", "Go home put where?", "Can I leave it out overnight?"]
    say: "Keep anything with cream in the fridge, and everything else somewhere cool and dry."
  shelf_life:
    description: "They ask how long it will keep."
    examples: ["How long will it keep?", "Will it be all right tomorrow?", "Can put how many days?", "When should we eat it by?"]
    say: "Pastries are best on the day, cream cakes keep for two days, and bread keeps for three."
  freezing:
    description: "They ask whether it can be frozen."
    examples: ["Can I freeze it?", "Does it freeze well?", "Eat not finish can put freezer?", "How do I defrost it?"]
    say: "Bread and plain cakes freeze well for a month, and you just let them thaw on the side."
  allergens:
    description: "They ask about allergens in the food."
    examples: ["Are there nuts in it?", "Does it contain milk or eggs?", "My son allergy, he can eat?", "Do you have an allergen list?"]
    say: "I'll show you the allergen list, but our kitchen handles nuts, wheat, milk and eggs, so traces are possible."
  dietary_labels:
    description: "They ask about gelatine, alcohol or animal ingredients."
    examples: ["Is it vegetarian?", "Is there any alcohol in it?", "Inside have pig oil?", "Do you use gelatine?"]
    say: "Anything with meat, gelatine or alcohol is clearly labelled, and vegetarian things have a green sticker."
  sweetness:
    description: "They ask how sweet it is."
    examples: ["Is it very sweet?", "Which is the least sweet?", "I don't like too sweet, which is good?", "Is there a lot of sugar in it?"]
    say: "Anything with icing is quite sweet, while our fruit and fresh cream cakes are much lighter."
  serving_size:
    description: "They ask how many people it serves."
    examples: ["How many does it serve?", "What size do I need?", "Ten people is enough eat?", "How big is the medium?"]
    say: "A small cake serves six, a medium serves twelve and a large serves about twenty."
  recommendation:
    description: "They ask what the baker recommends."
    examples: ["What do you recommend?", "What's your best seller?", "Which taste is most good?", "What do children like?"]
    say: "Our customers' favourites are the chocolate cake and the sourdough, and I love the lemon sponge."
  inscription:
    description: "They ask about the writing on a cake."
    examples: ["Does a message cost extra?", "How many words can I have?", "Write name need add money?", "How do I give you the spelling?"]
    say: "A message of up to six words is normally free, and I'll check the spelling with you."
  candles:
    description: "They ask about candles for the cake."
    examples: ["Do you have candles?", "Are candles included?", "Can give me some candle?", "Do you sell number candles?"]
    say: "A pack of candles is £1.50, and number candles are £1 each."
  cutlery:
    description: "They ask for plates, forks or napkins."
    examples: ["Does it come with plates?", "Could I have some napkins?", "Have knife and fork give me?", "Do you sell paper plates?"]
    say: "Napkins are free, and a pack of ten paper plates and forks is £2."
  packaging:
    description: "They ask about a box or bag."
    examples: ["Does it come in a box?", "Could I have a bag?", "Can pack separate?", "Is the box free?"]
    say: "Boxes and paper bags are free, and I can pack things separately if you like."
  transport:
    description: "They ask how to carry it safely."
    examples: ["Will it be OK on the bus?", "How should I carry it?", "On the road one hour, will melt?", "Where should it go in the car?"]
    say: "Keep it flat and out of the sun, and it'll be fine for about an hour."
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is delivery?", "Is delivery free?", "Send to my office need how much?", "What's the delivery charge?"]
    say: "When we deliver, it's normally £5 within three miles of the shop."
  slicing:
    description: "They ask to have it sliced."
    examples: ["Could you slice it?", "Can you cut it in half?", "Can help me cut small piece?", "Can I have thick slices?"]
    say: "I can slice it for you for free, as thick or thin as you like."
  reheating:
    description: "They ask about warming it up."
    examples: ["Could you warm it up?", "How do I reheat it?", "Can use microwave make hot?", "Is it better warm?"]
    say: "Bread and pastries are lovely after five minutes in a medium oven, but cakes don't need warming."
  freshness:
    description: "They ask when things are baked."
    examples: ["Was it baked today?", "Do you make everything here?", "What time have fresh one?", "When does the bread come out?"]
    say: "We bake everything here, and the first batches come out just before we open."
  tasting:
    description: "They ask to taste a sample."
    examples: ["Can I try a bit?", "Do you have samples?", "I can first taste?", "Could I taste it before I order?"]
    say: "There are free samples on the counter, and we change the flavours every day."
  order_changes:
    description: "They ask how to change or cancel later."
    examples: ["What if I have to cancel?", "How do I change the order later?", "If more people come, how to do?", "Would I lose my deposit?"]
    say: "Ring us at least two days before, and we can usually change it or return your deposit."
  design_photo:
    description: "They ask about sharing a design picture."
    examples: ["Can I send you a picture?", "Could I see some designs?", "I have photo, how give you?", "What will it look like?"]
    say: "You can look through our photo album, or email us a picture of what you have in mind."
  notification:
    description: "They ask how they will know it is ready."
    examples: ["Will you call when it's ready?", "Do you need my number?", "Make finish can tell me?", "Will I get a reminder?"]
    say: "Leave me your mobile number, and I'll text you as soon as it's ready."
  receipt:
    description: "They ask for a receipt or order slip."
    examples: ["Could I have a receipt?", "Can you write the order down?", "Can give me invoice for company?", "Will I get a confirmation?"]
    say: "I'll give you a receipt with all the details, and I can email it too."
  bulk_discount:
    description: "They ask about discounts for buying more."
    examples: ["Is it cheaper if I buy more?", "Do you have a loyalty card?", "Buy many have discount?", "Is there a price for a dozen?"]
    say: "You get twelve small items for the price of ten, and you can mix them."
  closing_discount:
    description: "They ask about end-of-day reductions."
    examples: ["Is it cheaper at the end of the day?", "Do you sell yesterday's bread?", "Before close have half price?", "When do you reduce things?"]
    say: "Any bread and pastries that are left go down to half price in the last hour."
  seating:
    description: "They ask about eating in the bakery."
    examples: ["Can I eat it here?", "Is there anywhere to sit?", "Here eat is same price?", "Do you have tables?"]
    say: "There are three small tables by the window, and it's the same price to eat in."
  drinks:
    description: "They ask about hot drinks."
    examples: ["Do you do coffee?", "Can I get a tea as well?", "Have hot drink?", "How much is a latte?"]
    say: "Tea is £2 and coffee is £2.80, to drink here or take away."
  contact:
    description: "They ask how to contact the bakery."
    examples: ["What's your phone number?", "Who do I call if I'm late?", "Have problem how to find you?", "Can I message you?"]
    say: "You can ring or text the number on our website, and it's on every box too."
  parking:
    description: "They ask about parking near the bakery."
    examples: ["Can I park outside?", "Where's the nearest car park?", "Door front can stop car?", "Is parking free?"]
    say: "You can park right outside for twenty minutes free of charge."
obstacles:
  sold_out:
    examples: ["I'm afraid we've sold out.", "I'm sorry, the last loaf has just gone.", "I'm afraid we've only got three left.", "Unfortunately, there are no more croissants today.", "I'm afraid the next batch isn't ready."]
    why: "We bake in small batches, and we've been busier than usual."
    offer: "I could suggest something similar that's fresh today"
    second_offer: "I could put some aside for you from the next batch"
    when: "I can show you what we have now and check the next baking time."
    cost: "It would be about the same price."
  short_notice:
    examples: ["I'm afraid we need three days' notice.", "I'm sorry, we can't make it by tomorrow.", "I'm afraid we're fully booked that weekend.", "Unfortunately, we can't do that many so soon.", "I'm afraid our decorator is away this week."]
    why: "Everything's made by hand, and our order book is already full."
    offer: "You could choose from our ready-made range, and I'll box it up nicely"
    second_offer: "I could ask the baker to fit in something simpler"
    when: "I can give you an answer in five minutes."
    cost: "It would actually be a little cheaper than a special order."
  flavour_unavailable:
    examples: ["I'm afraid we don't do that flavour.", "I'm sorry, we've run out of strawberries.", "I'm afraid we don't make it in that size.", "Unfortunately, we only bake those on Fridays.", "I'm afraid we can't do that design."]
    why: "We haven't got what we'd need to make it properly at the moment."
    offer: "I could show you the closest thing we make"
    second_offer: "I could ask the baker to adapt one of our usual recipes"
    when: "It'll only take a few minutes to check."
    cost: "The price would be much the same."
  dietary_restriction:
    examples: ["I'm afraid that one contains nuts.", "I'm sorry, we don't have anything gluten-free.", "I'm afraid all our cakes have eggs in them.", "Unfortunately, I can't guarantee it's dairy-free.", "I'm afraid we don't do a vegan version."]
    why: "We use the same ingredients and equipment for nearly everything in our kitchen."
    offer: "I could go through the labels on our sealed, bought-in range with you"
    second_offer: "I could give you the number of a bakery that specialises in special diets"
    when: "That'll only take a couple of minutes."
    cost: "There's no charge for that, and you needn't buy anything."
  order_error:
    examples: ["I'm afraid we've spelt the name wrong.", "I'm sorry, we've made the wrong flavour.", "I'm afraid the cake got damaged.", "Unfortunately, it's smaller than you ordered.", "I'm afraid we gave you the wrong box."]
    why: "It was our mistake, and we should have checked it more carefully."
    offer: "I could ask the baker to put it right as a priority"
    second_offer: "You could keep it as it is and have it for half price"
    when: "A small fix takes twenty minutes, and baking again takes about three hours."
    cost: "You wouldn't pay a penny extra."
  order_not_ready:
    examples: ["I'm afraid your order isn't ready yet.", "I'm sorry, I can't find your order.", "I'm afraid we have you down for tomorrow.", "Unfortunately, our oven has broken down.", "I'm afraid it was given to another customer."]
    why: "We've had some trouble in the kitchen, and the orders have got mixed up."
    offer: "You could choose something from the counter with twenty per cent off"
    second_offer: "I could make yours the next job and ring you when it's done"
    when: "I can give you an exact time in five minutes."
    cost: "There'd be no extra charge."
  over_budget:
    examples: ["I'm afraid that would be over your budget.", "I'm sorry, special decorations cost extra.", "I'm afraid our prices have gone up.", "Unfortunately, that size is eighty pounds.", "I'm afraid that offer has finished."]
    why: "Good ingredients have become expensive, and it all takes time to make."
    offer: "We could do a slightly smaller order"
    second_offer: "I could suggest something plainer that tastes just as good"
    when: "We can work it out in a couple of minutes."
    cost: "It should be about a quarter cheaper."
  handover_unavailable:
    examples: ["I'm afraid we don't deliver.", "I'm sorry, we're closed that day.", "I'm afraid we can't have it ready that early.", "Unfortunately, you're outside our delivery area.", "I'm afraid our driver is fully booked."]
    why: "We're a small team, so we can only cover certain times and places."
    offer: "You could collect it the day before, or send a friend"
    second_offer: "I could book a courier to bring it as close to your time as possible"
    when: "I can arrange that in ten minutes."
    cost: "Collecting is free, and a courier costs about £10."
  refund_refused:
    examples: ["I'm afraid it's too late to cancel.", "I'm sorry, the deposit isn't refundable.", "I'm afraid we've already started making it.", "Unfortunately, we can't take food back.", "I'm afraid I can't refund it without a receipt."]
    why: "Fresh food can't be sold again, so our rules are quite strict."
    offer: "I could give you a voucher towards another order"
    second_offer: "I could ask the owner to let you choose something else instead"
    when: "I can sort that out in a few minutes."
    cost: "You'd only pay if you chose something more expensive."
  payment_failed:
    examples: ["I'm afraid our card machine is down.", "I'm sorry, it's cash only today.", "I'm afraid there's a five-pound minimum for cards.", "Unfortunately, I can't change that note.", "I'm afraid your card hasn't gone through."]
    why: "Our till can't handle every kind of payment at the moment."
    offer: "I could keep it for you while you pop to the bank next door"
    second_offer: "You could pay by bank transfer instead"
    when: "It should only take five minutes."
    cost: "The price would be just the same."
