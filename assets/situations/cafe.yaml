emoji: ☕
category: daily
relation: service
examples:
  - "a barista in a coffee shop: I'd like a large latte with oat milk."
  - "the woman behind the counter at a café: I want a sandwich and a cup of tea."
  - "a server in a tea room: We'd like tea and scones for two."
  - "the assistant at the station coffee kiosk: I need a quick coffee before my train."
  - "a barista at the campus café: You gave me the wrong drink."
  - "the owner of a small café: I need a table with a socket so I can work."
  - "a waiter in a breakfast café: I'd like eggs on toast and an orange juice."
  - "the cashier at a coffee bar: I want to use my loyalty card for a free drink."
  - "a café manager on the phone: I'd like to order coffee and pastries for a meeting."
  - "the man at a sandwich bar: I'd like a toasted baguette to take away."
  - "the assistant at a juice and bubble tea bar: I want a cold drink with less sugar."
  - "a member of staff at a museum café: I'm looking for a cake without nuts."
  - "a barista at my local café: My cappuccino is cold and I'd like another."
  - "the server in a park café: I want a hot chocolate and a muffin for my daughter."
greeting: ["Hello, what can I get for you?"]
farewell: ["Thanks very much, and enjoy the rest of your day!"]
requests:
  - "Could I have a medium cappuccino, please?"
  - "I'd like a cheese toastie and a pot of tea."
  - "Excuse me, I think this is the wrong drink."
  - "Is there a table where I can use my laptop?"
  - "Can I get two coffees to take away?"
  - "I'd like a slice of that carrot cake, please."
  - "I want one cup latte, not too sweet."
  - "Do you have some cake is no nuts?"
  - "My coffee already cold, can change one?"
  - "Give me a sandwich, I take away."
facts:
  price:
    description: "They ask how much the food or drinks cost."
    examples: ["How much is that?", "How much money one cup?", "What do you charge for a slice of cake?", "Is it expensive?"]
    say: "Drinks start at £2.50, cakes are £3.50, and sandwiches are £5."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "I can use phone to pay?", "How can I pay?"]
    say: "We normally take cash, cards and phone payments, and there's no minimum spend."
  payment_time:
    description: "They ask when and where to pay."
    examples: ["Do I pay now?", "I pay first or after eat?", "Where's the till?", "Should I pay when I leave?"]
    say: "You pay at the counter when you order, so you can leave whenever you like."
  preparation_time:
    description: "They ask how long their order will take."
    examples: ["How long will it take?", "Will it be ready soon?", "I need wait how long?", "Can you make it quickly?"]
    say: "Once we start your order, drinks take about three minutes and food takes about seven."
  collection_point:
    description: "They ask where to wait for their order."
    examples: ["Where do I pick it up?", "Will you bring it to my table?", "I wait at here?", "Will you call my name?"]
    say: "We'll call you when it's ready, and you can collect it from the end of the counter."
  sizes:
    description: "They ask about the drink sizes."
    examples: ["What sizes are there?", "How big is a medium?", "Big cup is how much more?", "Is the small one very small?"]
    say: "Our sizes are small, medium and large, and each size up costs 40p more."
  milk_surcharge:
    description: "They ask whether different milk costs extra."
    examples: ["Is oat milk extra?", "Do you charge for soya?", "Change the milk need add money?", "Is it the same price with plant milk?"]
    say: "Every kind of milk is the same price here."
  sweetness:
    description: "They ask about sugar and sweetness in drinks."
    examples: ["Is it very sweet?", "Can you put less sugar?", "Does it have sugar in it?", "I want half sugar, can?"]
    say: "The sweetness comes from syrup, so just tell me how much you'd like, or have none at all."
  takeaway:
    description: "They ask about taking their order away."
    examples: ["Can I have it to go?", "Is it cheaper to take away?", "Can you help me pack it?", "Could I have a bag?"]
    say: "It's the same price to take away, and we'll pack everything for you."
  seating:
    description: "They ask where they may sit."
    examples: ["Can I sit anywhere?", "Are there seats outside?", "Upstairs also can sit?", "Where should I sit?"]
    say: "You're welcome to take any free seat, in here, upstairs or outside."
  wifi:
    description: "They ask how to connect to the Wi-Fi."
    examples: ["What's the Wi-Fi password?", "Is the Wi-Fi free?", "How to connect internet?", "Which network is yours?"]
    say: "The Wi-Fi is free, and the network name and password are on the board by the till."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where's the toilet?", "Can I wash my hands somewhere?", "Here have washroom?", "Do I need a code for the loo?"]
    say: "The toilets are at the back on the left, and you don't need a code."
  sockets:
    description: "They ask where to charge a phone or laptop."
    examples: ["Is there a socket?", "Where can I plug in my laptop?", "My phone no power, where can charge?", "May I use your sockets?"]
    say: "The sockets are along the wall by the window, and they're free to use."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["What time do you close?", "Are you open on Sundays?", "Tomorrow what time open?", "How early can I come?"]
    say: "We're open from seven in the morning until six, every day."
  allergens:
    description: "They ask about allergens and ingredients."
    examples: ["Does it contain nuts?", "Is there any gluten in it?", "Inside have egg or not?", "Can I see the ingredients?"]
    say: "Every ingredient is listed in our allergy folder, so let's check it together before you have anything."
  vegetarian_labels:
    description: "They ask which items are vegetarian or vegan."
    examples: ["Is it vegetarian?", "Which ones are vegan?", "I don't eat meat, which one can eat?", "How do I know if it has meat in it?"]
    say: "Everything vegetarian has a green label, and the vegan things have a leaf on the label too."
  recommendation:
    description: "They ask what the server recommends."
    examples: ["What do you recommend?", "What's popular here?", "Which one is most good?", "What's your favourite?"]
    say: "Our flat white is very popular, and my own favourite is the lemon cake."
  coffee_strength:
    description: "They ask how strong the coffee is."
    examples: ["Is it strong?", "How many shots are in it?", "Coffee is very bitter?", "Can I have an extra shot?"]
    say: "Our coffees come with two shots, but you can have just one, or add a third for 50p."
  coffee_types:
    description: "They ask about the differences between coffees."
    examples: ["What's a flat white?", "How is a latte different from a cappuccino?", "Americano is what?", "Which one has the most milk?"]
    say: "A latte is milky, a cappuccino is frothy, a flat white is stronger, and an americano is black."
  caffeine:
    description: "They ask which drinks contain caffeine."
    examples: ["Is there caffeine in it?", "Which drinks are caffeine-free?", "Drink this I can't sleep?", "Does the tea have caffeine too?"]
    say: "Ordinary coffee, tea and chocolate all have some caffeine, but our fruit teas and juices have none."
  water:
    description: "They ask for a glass of water."
    examples: ["Could I have some water?", "Is tap water free?", "Can give me a cup hot water?", "Can you fill my bottle?"]
    say: "Drinking water is free, hot or cold, and I'll happily get you some."
  condiments:
    description: "They ask where napkins, sugar and spoons are."
    examples: ["Where are the napkins?", "Could I have a straw?", "Where can take spoon?", "Do you have lids and sugar?"]
    say: "Napkins, sugar, spoons, straws and lids are all on the little table by the door."
  loyalty_card:
    description: "They ask how the loyalty card works."
    examples: ["Do you have a loyalty card?", "Do I get a stamp?", "How to become member?", "How many stamps do I need?"]
    say: "You get a stamp with every drink, and nine stamps earn you a free one."
  discount:
    description: "They ask about student discounts and deals."
    examples: ["Is there a student discount?", "Do you have a lunch deal?", "Buy together is more cheap?", "Are there any offers?"]
    say: "Students get ten per cent off, and any sandwich with a drink is £7."
  reusable_cup:
    description: "They ask about using their own cup."
    examples: ["Can I use my own cup?", "Is it cheaper with a reusable cup?", "I bring my cup, okay?", "Could you put it in my flask?"]
    say: "You're welcome to use your own cup, and you get 30p off."
  receipt:
    description: "They ask for a receipt."
    examples: ["Could I have a receipt?", "Can you email the receipt?", "Please give me the small ticket.", "Can I get proof of payment for work?"]
    say: "I can print you a receipt or email it, whichever you prefer."
  stay_duration:
    description: "They ask how long they may stay."
    examples: ["How long can I stay?", "Is there a time limit?", "I can sit here whole afternoon?", "Do I have to leave when I finish?"]
    say: "At busy times we ask people to stay no more than an hour, but otherwise there's no rush."
  quiet_hours:
    description: "They ask when the café is quiet or busy."
    examples: ["When is it quieter?", "Is it always this busy?", "What time people is less?", "When's the best time to come?"]
    say: "We're busiest before nine and at lunchtime, and it's usually quiet after three."
  freshness:
    description: "They ask how fresh the food is."
    examples: ["Is it fresh?", "Was it made today?", "You make by yourself?", "Are the cakes homemade?"]
    say: "We make our food here in our own kitchen, fresh every morning."
  advance_order:
    description: "They ask how to order in advance."
    examples: ["Can I order ahead next time?", "Do you have an app?", "Can I first call then come take?", "Can you keep one for me tomorrow?"]
    say: "To order ahead, just ring us or use our website and choose a time to collect."
  dissatisfaction:
    description: "They ask what happens if they dislike it."
    examples: ["What if I don't like it?", "Can I change it afterwards?", "If not good drink, how to do?", "Can I bring it back if it's wrong?"]
    say: "If you're not happy with it, bring it straight back and we'll make you something else."
  table_clearing:
    description: "They ask where to leave cups and rubbish."
    examples: ["Where do I put my tray?", "Should I clear the table?", "Rubbish throw where?", "Do I bring the cup back?"]
    say: "Just leave everything on the table and we'll clear it, or use the bin by the door."
obstacles:
  item_sold_out:
    examples: ["I'm afraid we've just sold the last one.", "Sorry, we've run out of that today.", "I'm afraid there are no more croissants.", "Unfortunately, that cake is sold out.", "We don't have any of those sandwiches left."]
    why: "We've been much busier than usual today."
    offer: "I could give you the closest thing we have, with a pound off"
    second_offer: "I could put one aside for you from the next batch"
    when: "Something else would take two minutes, and the next batch is in about an hour."
    cost: "You wouldn't pay any more than the usual price."
  ingredient_unavailable:
    examples: ["I'm afraid we're out of oat milk.", "Sorry, there's no decaf left.", "We've run out of caramel syrup.", "I'm afraid we haven't got any ice.", "Unfortunately, we don't have any soya milk today."]
    why: "Part of our delivery didn't arrive today."
    offer: "I could show you what we have instead and let you taste it first"
    second_offer: "I could make you a different drink that doesn't need it"
    when: "Either way, it would be ready in about three minutes."
    cost: "There's no extra charge for the change."
  equipment_failure:
    examples: ["I'm afraid the coffee machine is broken.", "Sorry, our grill isn't working, so we can't toast anything.", "The blender has stopped working.", "We can't make any espresso drinks at the moment.", "I'm afraid the oven is out of order."]
    why: "It stopped working an hour ago, and we're waiting for the engineer."
    offer: "I could make you something similar that doesn't need that machine"
    second_offer: "I could give you a half-price voucher to use when it's been fixed"
    when: "I can do that for you in a couple of minutes."
    cost: "It won't cost you anything extra."
  card_payment_failure:
    examples: ["I'm afraid our card machine is down.", "Sorry, it's cash only today.", "Your card has been declined.", "The payment hasn't gone through.", "I'm afraid we can't take phone payments right now."]
    why: "The card reader can't get an answer from the bank."
    offer: "I could keep your order here while you pop to the cash machine next door"
    second_offer: "I could write it down and let you pay next time you're in"
    when: "It should only take a couple of minutes."
    cost: "You'd only pay for your order, and the cash machine is free."
  no_seating:
    examples: ["I'm afraid all the tables are taken.", "Sorry, that table is reserved.", "There are no free seats near a socket.", "We don't allow laptops at these tables at lunchtime.", "I'm afraid the seating area is about to close."]
    why: "We only have a few tables, and we have to plan carefully how they're used."
    offer: "I could find you a stool at the end of the counter"
    second_offer: "I could pack your order so you can take it to the library next door"
    when: "I can sort that out in two minutes."
    cost: "It's the same price wherever you have it."
  incorrect_order:
    examples: ["I'm sorry, I've made you the wrong drink.", "I'm afraid someone else has taken your order.", "It looks like your order was never put through.", "Sorry, we put ordinary milk in it by mistake.", "I'm afraid it's been sitting here and gone cold."]
    why: "We mixed up two orders during the rush."
    offer: "I could make you a fresh one before I do anything else"
    second_offer: "I could give you your money back and a voucher for next time"
    when: "It'll only take about three minutes."
    cost: "There's nothing more to pay, as it was our mistake."
  dietary_restriction:
    examples: ["I'm afraid that one contains nuts.", "We can't promise it's gluten-free.", "Sorry, that's made with butter, so it isn't vegan.", "I'm afraid all of those have meat in them.", "That one has milk in it."]
    why: "It's part of the recipe, and everything is made in one small kitchen."
    offer: "I could go through the ingredient lists with you to find something suitable"
    second_offer: "I could show you our sealed snacks, so you can check the labels yourself"
    when: "It'll only take a minute or two to check."
    cost: "You'd just pay the normal price for whatever you choose."
  voucher_invalid:
    examples: ["I'm afraid this voucher has expired.", "You're one stamp short of a free drink.", "Sorry, that offer finished at eleven.", "We can't accept that loyalty card at this branch.", "The discount doesn't apply to that drink."]
    why: "Our offers have fixed rules, and the till won't let me change them."
    offer: "I could give you a bigger size for the price of a small one"
    second_offer: "I could give you double stamps today towards your next free drink"
    when: "I can do that straight away."
    cost: "You'd pay for today's order, but the extra is on us."
  long_wait:
    examples: ["I'm afraid there's a twenty-minute wait.", "There are ten orders ahead of yours.", "Sorry, hot food is taking a long time today.", "It won't be ready for another quarter of an hour.", "We're very short of staff, so it'll be a while."]
    why: "A big group has just ordered, and there are only two of us working."
    offer: "I could give you something that's already made, so you don't have to wait"
    second_offer: "I could take your order now and have it ready when you come back"
    when: "Anything ready-made takes a minute, and a fresh order would be about twenty minutes."
    cost: "You'd only pay the usual menu price."
