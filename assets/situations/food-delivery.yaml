emoji: 🥡
category: daily
relation: service
examples:
  - "a pizza shop worker on the phone: I'd like two pizzas delivered."
  - "a support agent for a food delivery app: My order is an hour late."
  - "the woman at a Chinese takeaway: I want to order some noodles to collect."
  - "a delivery rider at my door: This isn't the food I ordered."
  - "the man at the fish and chip shop: I'd like cod and chips to take away."
  - "someone at an Indian takeaway on the phone: My rice is missing from the bag."
  - "customer service for a meal delivery service: The food arrived cold and I want a refund."
  - "a food delivery driver calling me: I need my dinner brought to my hall of residence."
  - "the cashier at a burger takeaway: I've come to pick up my online order."
  - "a sushi takeaway on the phone: I want to change the order I just placed."
  - "the manager of a kebab shop: I need food delivered for a party of twelve."
  - "an agent on a takeaway app helpline: I entered the wrong address for my dinner."
  - "the assistant at a fried chicken shop: I want to use my discount code for a meal deal."
  - "a Thai takeaway owner: I'd like a curry delivered, without peanuts."
greeting: ["Hello, how can I help you?"]
farewell: ["Thanks very much for your order, and take care!"]
requests:
  - "I'd like to order some food for delivery, please."
  - "My order still hasn't arrived."
  - "There's a dish missing from my bag."
  - "Can I order now and collect it later?"
  - "I think you've sent me someone else's food."
  - "Could I change the address on my order?"
  - "I want order one big pizza send to my home."
  - "My food wait one hour already, where is it?"
  - "The soup is all come out in the bag."
  - "I order beef but you give me chicken."
facts:
  delivery_time:
    description: "They ask how long the food takes to arrive."
    examples: ["When will it get here?", "How long is delivery?", "How long can arrive?", "Will it come soon?"]
    say: "Once the driver leaves us, it usually takes about fifteen minutes."
  preparation_time:
    description: "They ask when food is ready for collection."
    examples: ["When can I pick it up?", "How long does it take to cook?", "I come take after how long?", "Will it be ready if I come now?"]
    say: "Food is usually ready to collect fifteen minutes after we start cooking it."
  price:
    description: "They ask how much the food costs."
    examples: ["How much is it?", "What does a main dish cost?", "One portion how much money?", "How much are the sides?"]
    say: "Most main dishes are about £9, and sides are about £3."
  delivery_fee:
    description: "They ask about the delivery charge."
    examples: ["Is delivery free?", "How much is delivery?", "Send to home need add money?", "Do I pay less if I collect?"]
    say: "Delivery is normally £2.50, but it's free on orders over £25, and collecting costs nothing."
  minimum_order:
    description: "They ask about the minimum order value."
    examples: ["Is there a minimum order?", "How much do I have to spend?", "At least need buy how much?", "Is there a minimum if I collect?"]
    say: "There's a minimum spend for delivery, shown at the top of the menu, but none for collection."
  payment_method:
    description: "They ask how and when to pay."
    examples: ["Can I pay by card?", "Can I give the driver cash?", "I pay now or food come then pay?", "Does the driver have change?"]
    say: "You can normally pay by card when you order, or in cash when you get the food."
  tracking:
    description: "They ask how to track the order."
    examples: ["Can I track it?", "How will I know it's on its way?", "Where can see the rider?", "Will I get an update?"]
    say: "We text you a link when the food leaves, so you can follow the driver on a map."
  driver_contact:
    description: "They ask about phoning or hearing from the driver."
    examples: ["Will the driver call me?", "Can I have the driver's number?", "How to contact the rider?", "Could he ring when he's outside?"]
    say: "The driver rings when they're outside, and you can call them through the link we text you."
  handover:
    description: "They ask where the driver hands over the food."
    examples: ["Will they come up to my flat?", "Can you leave it at reception?", "I need go downstairs to take?", "Could he leave it at the door?"]
    say: "The driver comes to your main entrance, unless you'd like me to add a different instruction."
  missed_delivery:
    description: "They ask what happens if nobody answers the door."
    examples: ["What if I miss the driver?", "How long will he wait?", "If I not hear the bell, how?", "What if I'm not home yet?"]
    say: "The driver will ring you twice and wait five minutes before bringing the food back."
  refund_time:
    description: "They ask how and when a refund arrives."
    examples: ["When will I get my money back?", "Does it go back on my card?", "Refund need how many days?", "Will the refund be in cash?"]
    say: "Any refund goes back the way you paid, and card refunds take three to five working days."
  credit_usage:
    description: "They ask how to use a voucher or credit."
    examples: ["How do I use the voucher?", "When does the credit expire?", "The coupon next time can use?", "Where do I enter the code?"]
    say: "Just give the code when you next order, and any new voucher lasts for three months."
  photo_evidence:
    description: "They ask whether to send a photo."
    examples: ["Do you need a photo?", "Where should I send the picture?", "I need take photo give you?", "Do I have to prove it?"]
    say: "If anything's wrong, one quick photo is enough, and you can send it by replying to our text."
  food_return:
    description: "They ask what to do with the wrong food."
    examples: ["Should I give it back?", "Can I keep this one?", "The wrong food I throw away?", "Will the driver collect the old one?"]
    say: "We never take food back once it's delivered, so you can keep it or throw it away."
  order_number:
    description: "They ask about the order number or confirmation."
    examples: ["What's my order number?", "Will I get a confirmation?", "When I take food need show what?", "Do I need a code?"]
    say: "Your order number comes by text, and that or your name is all you need."
  order_change:
    description: "They ask how to change or add to an order."
    examples: ["What if I want to add something?", "How do I change it later?", "Can add one more dish after?", "Who do I call to change it?"]
    say: "Ring us as soon as you can, because changes are easiest before the kitchen starts cooking."
  cancellation:
    description: "They ask about the rules for cancelling."
    examples: ["What if I need to cancel?", "Is there a cancellation fee?", "If I don't want, still need pay?", "How late can I cancel?"]
    say: "Cancelling is free until the kitchen starts cooking, which is usually five minutes after you order."
  allergens:
    description: "They ask about allergens and ingredients."
    examples: ["Does it contain nuts?", "Can you note my allergy?", "Inside have egg?", "Is there gluten in the sauce?"]
    say: "I'll note any allergy on the order and have the kitchen check the ingredients before they cook."
  spiciness:
    description: "They ask how spicy the food is."
    examples: ["Is it spicy?", "Can you make it mild?", "I want more spicy, can?", "How hot is the sauce?"]
    say: "Spicy dishes come mild, medium or hot, so just tell me which you'd like."
  dietary_labels:
    description: "They ask which dishes are vegetarian or halal."
    examples: ["Is it vegetarian?", "Which dishes are vegan?", "This one have pork or not?", "Is the chicken halal?"]
    say: "Vegetarian, vegan and halal dishes are all marked on the menu, and we label the boxes too."
  portion_size:
    description: "They ask how big the portions are."
    examples: ["Is that enough for two?", "How big is a large?", "One box enough for eat?", "How many people does it feed?"]
    say: "A regular portion feeds one person, and a large is enough for two."
  recommendation:
    description: "They ask which dish is recommended."
    examples: ["What do you recommend?", "What's popular?", "Which one is most delicious?", "What do most people order?"]
    say: "Our chicken dishes are the most popular, especially the house special."
  cutlery:
    description: "They ask for cutlery, napkins or sauces."
    examples: ["Does it come with cutlery?", "Could I have extra sauce?", "Can give two chopsticks?", "Will there be napkins?"]
    say: "Forks, chopsticks, napkins and sauces are free, and I'll add a note to put some in."
  drinks:
    description: "They ask about drinks with the order."
    examples: ["Do you sell drinks?", "Is a drink included?", "Have cola or not?", "How much is a can?"]
    say: "Cans of soft drink and bottles of water are £1.50 each."
  temperature:
    description: "They ask whether the food will stay hot."
    examples: ["Will it still be hot?", "How do you keep it warm?", "When arrive it will cold?", "Will it stay warm until I get home?"]
    say: "We pack everything straight from the kitchen, and it stays hot for about half an hour."
  packaging:
    description: "They ask about the boxes and packaging."
    examples: ["Can the box go in the microwave?", "Will it leak?", "Can pack the sauce separate?", "Are the containers recyclable?"]
    say: "Everything goes in separate sealed boxes, which you can microwave and recycle."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["When do you close?", "How late can I order?", "Monday you open?", "Are you open at lunchtime?"]
    say: "We normally take orders from noon until eleven at night, seven days a week."
  collection_location:
    description: "They ask where to collect the food."
    examples: ["Where do I pick it up?", "Where's the shop?", "I go where to take?", "Can I park outside?"]
    say: "Collections are from our counter on the high street, and there's free parking outside."
  discount:
    description: "They ask about deals and discounts."
    examples: ["Are there any offers?", "Do students get a discount?", "Have set meal more cheap?", "Is there a meal deal?"]
    say: "Our usual meal deal is a main, a side and a drink for £12."
  tipping:
    description: "They ask about tipping the driver."
    examples: ["Should I tip the driver?", "Is a tip included?", "Need give rider tips?", "How much do people tip?"]
    say: "Tipping is up to you, and most people who tip give a pound or two."
  receipt:
    description: "They ask for a receipt."
    examples: ["Can I have a receipt?", "Could you email the bill?", "I need invoice, can give?", "Is the receipt in the bag?"]
    say: "The receipt comes with the food, and I can email you a copy too."
  follow_up:
    description: "They ask who to contact if there's another problem."
    examples: ["What if it's wrong again?", "Who do I call if it doesn't come?", "If still have problem, find who?", "How do I complain?"]
    say: "Ring us with your order number, and the manager on duty will deal with it straight away."
obstacles:
  delivery_delay:
    examples: ["I'm afraid delivery is taking ninety minutes tonight.", "Your driver is stuck in traffic.", "Sorry, your order hasn't left the kitchen yet.", "We don't have a driver free at the moment.", "It's going to be another forty minutes."]
    why: "We've had a rush of orders, and we're two drivers short."
    offer: "I could send it with the very next driver and take off the delivery charge"
    second_offer: "You could collect it yourself, and I'd take twenty per cent off"
    when: "Collecting would take about fifteen minutes, and delivery could be forty or more."
    cost: "You'd actually pay a little less than usual."
  item_sold_out:
    examples: ["I'm afraid we've run out of that.", "Sorry, there's no cod left.", "We don't have any large pizza bases.", "That dish isn't available tonight.", "The restaurant has sold out of one of your items."]
    why: "It's been very popular today, and we won't get more until tomorrow."
    offer: "I could swap it for the most similar dish on the menu"
    second_offer: "I could let you choose any other dish and add a free side"
    when: "Changing it won't add more than five minutes."
    cost: "You won't pay more than for your first choice."
  outside_delivery_area:
    examples: ["I'm afraid you're outside our delivery area.", "We don't deliver to that postcode.", "Sorry, we only deliver within three miles.", "We've stopped deliveries for tonight.", "I'm afraid it's collection only today."]
    why: "We have very few drivers, so we have to limit our deliveries."
    offer: "You could collect it from us, and I'd take ten per cent off"
    second_offer: "I could put you through to our other branch, which has more drivers"
    when: "It would be fifteen minutes to collect, or about forty-five from the other branch."
    cost: "Collecting is free, and the other branch charges £2.50 for delivery."
  incorrect_order:
    examples: ["I'm afraid we've sent you the wrong order.", "It looks like one dish was left out.", "Sorry, your bag went to another customer.", "The kitchen forgot part of your order.", "I'm afraid we made it with the wrong topping."]
    why: "Two orders got mixed up while we were packing them."
    offer: "I could have the right food made and sent to you as a priority"
    second_offer: "I could refund that part of the order and add a £5 voucher"
    when: "Fresh food would take about half an hour, and I can start a refund now."
    cost: "There's nothing to pay, as it was our mistake."
  refund_unavailable:
    examples: ["I'm afraid I can't refund it to your card.", "We don't give refunds for cold food.", "Sorry, I can't give your money back without a photo.", "Only the manager can approve a refund.", "I'm afraid we can't refund food that's been opened."]
    why: "Our refund rules are strict, and I'm not allowed to make exceptions."
    offer: "I could send you a fresh one instead"
    second_offer: "I could give you the same amount as credit for your next order"
    when: "A fresh one takes about half an hour, and credit is ready straight away."
    cost: "It won't cost you anything."
  below_minimum_order:
    examples: ["I'm afraid your order is below our minimum.", "You need to spend £15 for delivery.", "Sorry, we can't deliver just one item.", "That code only works on bigger orders.", "You're three pounds short of the minimum."]
    why: "We can't cover our costs on very small orders."
    offer: "You could add a side or a drink to bring the total up"
    second_offer: "You could collect it instead, and I'd take ten per cent off"
    when: "Either way, it would take about fifteen minutes to cook."
    cost: "Sides are about £3, drinks are £1.50, and collecting is free."
  address_mismatch:
    examples: ["I'm afraid the driver can't find your address.", "The order has gone to a different address.", "Our system says it's already been delivered.", "The driver couldn't get into your building.", "I'm afraid we have the wrong house number."]
    why: "The details on the driver's map don't seem to match where you are."
    offer: "I could take some directions from you and have it brought to the right door"
    second_offer: "You could meet the driver somewhere easy to find, like the end of your road"
    when: "It should be with you in about twenty minutes."
    cost: "There's no second delivery charge."
  card_payment_failure:
    examples: ["I'm afraid your payment didn't go through.", "Our card machine is down.", "Sorry, the driver can't take cards.", "We can only accept cash tonight.", "I'm afraid we can't take payment over the phone."]
    why: "We're having trouble with our card system today."
    offer: "You could pay in cash when you get the food"
    second_offer: "I could text you a link to pay online instead"
    when: "It only takes a minute, so it won't delay your food."
    cost: "The price is the same either way."
  order_locked:
    examples: ["I'm afraid it's too late to change your order.", "The kitchen has already started cooking it.", "Sorry, the driver has already left.", "We can't cancel it now.", "I can't add anything once it's been packed."]
    why: "We start on orders straight away, and then the system locks them."
    offer: "I could put through a second order with no delivery charge"
    second_offer: "I could leave this one as it is and give you £5 off next time"
    when: "A second order takes about half an hour, and a voucher is ready straight away."
    cost: "You'd only pay for the food you order."
