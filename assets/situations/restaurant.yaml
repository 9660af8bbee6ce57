emoji: 🍽️
category: daily
relation: service
examples:
  - "a waiter in an Italian restaurant: I'd like to order the seafood pasta."
  - "the host at a busy restaurant: We need a table for four."
  - "a restaurant manager on the phone: I want to book a birthday dinner."
  - "a waitress at a steakhouse: My steak is overcooked."
  - "the head waiter: I think there's a mistake on our bill."
  - "a server at a Thai restaurant: I need a dish without peanuts."
  - "the person taking bookings at a bistro: I'd like to move my reservation to Saturday."
  - "a waiter in a pub dining room: We've been waiting forty minutes for our food."
  - "the receptionist at a smart restaurant: I booked a table by the window."
  - "a waitress at a family restaurant: I'd like a vegetarian main course."
  - "the owner of a curry house: I want a private room for a work dinner."
  - "a waiter at a pizzeria: This isn't what I ordered."
  - "a server at the end of a meal: We'd like to split the bill and pay by card."
  - "a waiter at lunchtime: I'd like the set menu, and I'm in a hurry."
greeting: ["Hello, how can I help you?"]
farewell: ["Thank you very much, and enjoy your meal!"]
requests:
  - "I'd like to book a table for Friday evening."
  - "Could I have the grilled salmon, please?"
  - "Excuse me, my soup is cold."
  - "I think there's a mistake on the bill."
  - "Do you have a table for two?"
  - "Could I add two more people to my booking?"
  - "I want order this chicken, but no spicy."
  - "We are six people, have seat or not?"
  - "I am allergy to peanut, what can I eat?"
  - "Our dish still not come, we wait long time."
facts:
  price:
    description: "They ask how much the dishes cost."
    examples: ["How much is it?", "What does a main course cost?", "One person about how much money?", "Is it expensive?"]
    say: "Starters and desserts are about £6, and most main courses are between £14 and £20."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone to pay?", "How do we pay?"]
    say: "We normally take cards, cash and phone payments, and you pay at your table after the meal."
  split_bill:
    description: "They ask how to split the bill."
    examples: ["Can we pay separately?", "Could you split it three ways?", "We want AA, how to do?", "Can we use two cards?"]
    say: "Just tell us how you'd like to share the bill, and we'll work out each person's part."
  service_charge:
    description: "They ask about tips and the service charge."
    examples: ["Is service included?", "Should I leave a tip?", "Need give tips or not?", "What's this ten per cent for?"]
    say: "We add an optional ten per cent for service, so there's no need to tip as well."
  preparation_time:
    description: "They ask how long the food takes."
    examples: ["How long will the food be?", "Will it come soon?", "The dish need wait how long?", "Is it quick to make?"]
    say: "Most dishes take about fifteen minutes once the chef starts them."
  recommendation:
    description: "They ask which dish the waiter recommends."
    examples: ["What do you recommend?", "What's popular?", "What is your special dish?", "What would you choose?"]
    say: "The roast chicken is our most popular dish, and I love the mushroom risotto."
  allergens:
    description: "They ask about allergens and ingredients."
    examples: ["Are there nuts in it?", "Can you tell the chef about my allergy?", "Inside have milk or not?", "Is it gluten-free?"]
    say: "I'll check our allergy list with the chef, and we'll go through it with you before you eat."
  dietary_labels:
    description: "They ask which dishes are vegetarian, vegan or halal."
    examples: ["Which dishes are vegetarian?", "Is that one vegan?", "My friend not eat pork, which one okay?", "Is the meat halal?"]
    say: "Vegetarian, vegan and halal dishes are each marked on the menu, and I can point them out."
  spiciness:
    description: "They ask how spicy the food is."
    examples: ["Is it spicy?", "Can you make it milder?", "This one is very hot taste?", "Could I have extra chilli?"]
    say: "Only dishes with a chilli symbol are spicy, and we can bring extra chilli on the side."
  side_dishes:
    description: "They ask what comes with a dish."
    examples: ["What does it come with?", "Can I have salad instead of chips?", "Rice is include?", "Do I need to order sides?"]
    say: "Main courses come with your choice of chips, rice or salad, and extra sides are £3."
  portion_size:
    description: "They ask how big the portions are."
    examples: ["Is it a big portion?", "Is that enough for two?", "One dish can eat full?", "Is it big enough to share?"]
    say: "A main course is plenty for one person, and we can bring extra plates for sharing."
  drinks:
    description: "They ask about drinks and the wine list."
    examples: ["What drinks do you have?", "Can I see the wine list?", "Have some tea or juice?", "Do you sell wine by the glass?"]
    say: "We have wine, beer, juice, tea and coffee, all listed on the back of the menu."
  water:
    description: "They ask for some water for the table."
    examples: ["Could we have tap water?", "Is water free?", "Can give me hot water?", "May we have a jug of water?"]
    say: "Tap water is free, and we can bring it cold, warm or hot."
  dessert:
    description: "They ask what desserts there are."
    examples: ["What's for dessert?", "Can we see the dessert menu?", "Have some sweet thing after meal?", "Do you do ice cream?"]
    say: "Our dessert menu has apple crumble, chocolate cake and ice cream."
  leftovers:
    description: "They ask about taking leftovers home."
    examples: ["Can I take the rest home?", "Could I have a box?", "Can't finish, can pack?", "Do you charge for containers?"]
    say: "We'll happily put any leftovers in a box for you, free of charge."
  opening_hours:
    description: "They ask about opening hours and last orders."
    examples: ["When do you close?", "What time are last orders?", "Sunday you open or not?", "Are you open for lunch?"]
    say: "We're normally open every day from noon until eleven, with last orders at ten."
  confirmation:
    description: "They ask how a booking is confirmed."
    examples: ["Will I get a confirmation?", "Do I need a booking number?", "When I arrive, need show what?", "Can you text me the details?"]
    say: "We confirm every booking by text, and you just give your name at the door."
  late_arrival:
    description: "They ask what happens if they arrive late."
    examples: ["What if we're late?", "How long do you hold the table?", "Maybe late ten minutes, okay?", "Should I call if we're delayed?"]
    say: "We hold tables for fifteen minutes, so give us a ring if you'll be later than that."
  booking_change:
    description: "They ask how to change or cancel a booking."
    examples: ["What if I need to cancel?", "How do I change the number of people?", "Cancel need pay money?", "What if another friend wants to come?"]
    say: "Just ring us the day before about any changes, and there's no charge for cancelling."
  deposit:
    description: "They ask whether a booking needs a deposit."
    examples: ["Do I need to pay a deposit?", "Is it free to book?", "Need pay some money first?", "Do you need my card to reserve?"]
    say: "We only take a deposit for groups of eight or more, and it's £5 each."
  table_duration:
    description: "They ask how long they can keep the table."
    examples: ["How long can we stay?", "Is there a time limit?", "We can eat how long time?", "When do you need the table back?"]
    say: "Tables are normally yours for two hours, and you're welcome to move to the bar afterwards."
  children:
    description: "They ask about children's meals and high chairs."
    examples: ["Is there a children's menu?", "Could we have a high chair?", "Have baby seat?", "Do you do smaller meals for kids?"]
    say: "Children's meals are £7, and high chairs are free."
  celebration:
    description: "They ask about birthday cakes and celebrations."
    examples: ["Can we bring a cake?", "Do you do anything for birthdays?", "Can you help sing birthday song?", "Could you put a candle on it?"]
    say: "Tell us about the occasion when you arrive, and we'll help with the cake, candles and singing."
  corkage:
    description: "They ask about bringing their own wine."
    examples: ["What's the corkage fee?", "Can we bring our own bottle?", "I bring wine myself, need pay?", "Is there a charge for our own champagne?"]
    say: "We charge £10 a bottle to serve wine that guests bring themselves."
  parking:
    description: "They ask where they can park."
    examples: ["Is there a car park?", "Where can I park?", "Stop car need money?", "Can I park outside?"]
    say: "There's a car park just behind us, and it's free for our guests."
  location:
    description: "They ask how to find the restaurant."
    examples: ["Where exactly are you?", "Are you near the station?", "How to go your restaurant?", "Which bus stop is closest?"]
    say: "We're on the high street, opposite the bus stop and five minutes' walk from the station."
  dress_code:
    description: "They ask whether there is a dress code."
    examples: ["Is there a dress code?", "Are jeans all right?", "Need wear formal clothes?", "What should we wear?"]
    say: "We don't have a dress code, so wear whatever feels comfortable."
  accessibility:
    description: "They ask about wheelchair and pushchair access."
    examples: ["Is there wheelchair access?", "Are there any steps?", "My mother can't climb stair, okay?", "Is there room for a pushchair?"]
    say: "The entrance and main dining room have no steps, and there's room for wheelchairs and pushchairs."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where are the toilets?", "Can I wash my hands?", "Washroom is where?", "Is there a baby changing room?"]
    say: "The toilets and baby changing room are past the bar, on the right."
  receipt:
    description: "They ask for the bill or a receipt."
    examples: ["Could I have the bill?", "Can I get a receipt?", "I need invoice for company.", "Can I see everything we're paying for?"]
    say: "We'll bring a full bill whenever you're ready, and a receipt once you've paid."
  discount:
    description: "They ask about set menus and discounts."
    examples: ["Is there a set menu?", "Do students get a discount?", "Have any cheaper set meal?", "Are there any special offers?"]
    say: "Our best deal is the set menu, which is two courses for £18."
  menu_access:
    description: "They ask where to see the menu."
    examples: ["Could I see the menu?", "Is the menu online?", "Have menu with picture?", "Can we look at the dishes beforehand?"]
    say: "We have printed menus here, and there's one with photos on our website."
  cutlery:
    description: "They ask for cutlery, chopsticks or napkins."
    examples: ["Could I have another fork?", "Do you have chopsticks?", "Give me one more bowl, okay?", "May we have some napkins?"]
    say: "We've got spare cutlery, chopsticks, bowls and napkins, and we'll bring whatever you need."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked at that time.", "Sorry, there are no free tables right now.", "We have nothing left on Saturday evening.", "There's a forty-minute wait for a table.", "I'm afraid we can't move your booking to eight."]
    why: "A large party has booked most of our tables."
    offer: "I could give you a table about an hour later"
    second_offer: "I could give you seats at the bar, where we serve the full menu"
    when: "I can arrange either one in a couple of minutes."
    cost: "There's no charge for that, so you'd just pay for your meal."
  dish_unavailable:
    examples: ["I'm afraid we've run out of the salmon.", "Sorry, that dish is off today.", "We've just served the last portion.", "That's only on the lunch menu.", "I'm afraid the kitchen has stopped serving that."]
    why: "The chef only makes a certain amount, and it's all gone for today."
    offer: "I could ask the chef to make you the closest thing we have"
    second_offer: "I could offer you today's special, with a free side dish"
    when: "It would be with you in about fifteen minutes."
    cost: "It wouldn't cost any more than your first choice."
  booking_not_found:
    examples: ["I'm afraid I can't find your booking.", "There's nothing under that name.", "Your reservation is down for tomorrow, not today.", "I'm sorry, we've given your table to someone else.", "It seems your booking was cancelled."]
    why: "It looks as if something went wrong when the booking was written down."
    offer: "I could give you the next free table, and a drink while you wait"
    second_offer: "I could have an extra table set up for you near the bar"
    when: "You should be sitting down within twenty minutes."
    cost: "There's no extra charge at all."
  dietary_restriction:
    examples: ["I'm afraid that sauce contains peanuts.", "That dish is made with chicken stock.", "We can't make that one gluten-free.", "Sorry, the chef can't leave the cream out.", "I'm afraid that one is always very spicy."]
    why: "That dish is made in advance, so we can't take anything out."
    offer: "I could ask the chef to cook something separately, using only what you can eat"
    second_offer: "I could go through the menu with you and find another dish that suits you"
    when: "I'll check with the chef now, and the food would take about twenty minutes."
    cost: "It would be the normal price of a main course."
  incorrect_dish:
    examples: ["I'm sorry, the kitchen has made the wrong dish.", "I'm afraid it's been overcooked.", "I'm sorry, your food has gone cold.", "I wrote down the wrong order.", "I'm afraid your meal went to another table."]
    why: "The kitchen is very busy, and we didn't check it properly."
    offer: "I could ask the chef to make a fresh one as a priority"
    second_offer: "I could take it off the bill and bring you something quicker instead"
    when: "It should take ten to fifteen minutes."
    cost: "You won't pay anything extra, as it was our mistake."
  kitchen_delay:
    examples: ["I'm afraid the food will be another half an hour.", "The kitchen is running very late.", "Sorry, your order never reached the kitchen.", "That dish takes forty minutes to cook.", "We're short of chefs tonight, so there's a long wait."]
    why: "We're one chef short, and a lot of orders came in together."
    offer: "I could bring you a free starter while you wait"
    second_offer: "I could change your order to something the chef can make quickly"
    when: "You'd have something to eat within ten minutes."
    cost: "It won't add anything to your bill."
  billing_dispute:
    examples: ["I'm afraid you've been charged for an extra bottle.", "The bill includes a charge you weren't told about.", "I can't change the bill without the manager.", "I'm afraid that voucher isn't valid tonight.", "Those side dishes weren't included in the price."]
    why: "The till adds everything up automatically, and only the manager can change it."
    offer: "I could ask the manager to go through the bill with you and correct any mistakes"
    second_offer: "I could ask the manager to take the service charge off instead"
    when: "It should only take about five minutes."
    cost: "You certainly won't pay any more than the bill shows now."
  table_unsuitable:
    examples: ["I'm afraid we don't have a table big enough.", "All the window tables are taken.", "The private room is already booked.", "Sorry, the terrace is closed.", "We can't seat more than six people together."]
    why: "We have very little space, and other guests booked well ahead."
    offer: "I could arrange some seating for you in a quiet corner of the main room"
    second_offer: "I could book you exactly what you want on another day"
    when: "I can confirm that in a couple of minutes."
    cost: "There's no extra charge for either."
  card_payment_failure:
    examples: ["I'm afraid our card machine isn't working.", "Your card has been declined.", "Sorry, we can only take cash tonight.", "We don't accept that type of card.", "I'm afraid the machine won't split the payment."]
    why: "Our card machine is quite old, and it can't handle some payments."
    offer: "I could send you a link so you can pay online"
    second_offer: "You could use the cash machine across the road while I keep your table"
    when: "Either way, it should take less than five minutes."
    cost: "You'd only pay the amount on the bill."
