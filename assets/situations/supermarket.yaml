emoji: 🛒
category: daily
relation: service
examples:
  - "a supermarket assistant filling the shelves: I can't find the soy sauce."
  - "the cashier at the checkout: I'd like to pay for my shopping."
  - "the customer service desk in a supermarket: I was charged twice for the same thing."
  - "the manager of a grocery store: The milk I bought this morning has gone off."
  - "a member of staff by the self-checkout: The machine won't scan my vegetables."
  - "the woman at the deli counter: I'd like 200 grams of ham and some cheese."
  - "the owner of a corner shop: I need some eggs and a bag of rice."
  - "a shop worker in a big food store: I'm looking for gluten-free pasta."
  - "supermarket staff on the phone: Part of my grocery delivery is missing."
  - "the butcher at the meat counter: I need a whole chicken for a dinner party."
  - "a checkout assistant: I want to use this discount voucher."
  - "the help desk at the local supermarket: I'd like to get a loyalty card."
  - "a clerk in a convenience store: I'd like to buy a bottle of wine."
  - "a supervisor at the tills: The price on the shelf was lower than on my receipt."
greeting: ["Hello there, how can I help you?"]
farewell: ["Thanks for shopping with us, and take care!"]
requests:
  - "Excuse me, could you tell me where the tofu is?"
  - "I think there's a mistake on my receipt."
  - "I'd like to return this yoghurt, please."
  - "Can I use this voucher for my shopping?"
  - "Could I have half a kilo of salmon, please?"
  - "Do you have any bread without gluten?"
  - "I look for rice long time but can't find."
  - "This fruit I buy yesterday is already bad."
  - "The shelf say two pound, why you charge me three?"
  - "I want make a member card."
facts:
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone to pay?", "How can I pay?"]
    say: "We take cash, cards and phone payments at all the main tills."
  checkout_location:
    description: "They ask where the checkouts are."
    examples: ["Where do I pay?", "Where's the checkout?", "Pay money is where?", "Which till should I go to?"]
    say: "The checkouts are at the front of the shop, and any with a green light is open."
  bags:
    description: "They ask about getting a carrier bag."
    examples: ["Could I have a bag?", "Are the bags free?", "Plastic bag need money?", "How much is a bag?"]
    say: "Carrier bags are 30p each at the till, or you're welcome to use your own."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["What time do you close?", "Are you open on Sundays?", "You morning what time open?", "How late can I come back?"]
    say: "We're open from seven in the morning until ten at night, and ten to four on Sundays."
  aisle_directions:
    description: "They ask how to find the right aisle."
    examples: ["Which aisle is it in?", "Can you show me the shelf?", "I go which row to find?", "How do I find it?"]
    say: "The signs above the aisles show what's where, but I'm happy to walk you to the right shelf."
  service_desk:
    description: "They ask where the customer service desk is."
    examples: ["Where is customer services?", "Is there a help desk?", "Service counter how to go?", "Where do I go when I come back?"]
    say: "The customer service desk is just inside the main entrance, next to the flowers."
  receipt_copy:
    description: "They ask for a receipt."
    examples: ["Could I have a receipt?", "Will I get a new receipt?", "Can give me the small ticket?", "Could you email the receipt?"]
    say: "You get a printed receipt with every payment or refund, and we can email a copy too."
  return_documents:
    description: "They ask what to bring when returning something."
    examples: ["Do I need to bring the receipt?", "Should I keep the packet?", "I come back need bring what?", "Do you need to see my card?"]
    say: "Please bring the packaging, the card you paid with and your receipt, if you have it."
  refund_timing:
    description: "They ask how and when a refund arrives."
    examples: ["When will I get the money?", "Does it go back on my card?", "Money how long can come back?", "Will the refund be in cash?"]
    say: "Any refund goes back the way you paid, and on a card it takes about three working days."
  loyalty_signup:
    description: "They ask how to join the loyalty scheme."
    examples: ["How do I get a loyalty card?", "Is it free to join?", "How to become member?", "Do I have to fill in a form?"]
    say: "Joining is free, and you just give your name and email address on our app or at the desk."
  loyalty_points:
    description: "They ask how loyalty points work."
    examples: ["How many points do I get?", "What are the points worth?", "The points can do what?", "How do I spend my points?"]
    say: "You earn one point for every pound, and a hundred points take a pound off your shopping."
  special_offers:
    description: "They ask about special offers and discounts."
    examples: ["Is anything on offer?", "Where are this week's deals?", "Today have discount?", "How do I know what's on sale?"]
    say: "This week's offers have red labels, and most of them are at the ends of the aisles."
  reduced_food:
    description: "They ask when food is reduced in price."
    examples: ["When do you reduce the food?", "Is it cheaper in the evening?", "Night time have cheap food?", "What do the yellow stickers mean?"]
    say: "We put yellow stickers on food near its date about two hours before closing, usually at half price."
  price_check:
    description: "They ask how to check an item's price."
    examples: ["How much does it cost?", "Where can I check the price?", "This one how much money?", "Is there a price scanner?"]
    say: "The price is on the shelf label, and the scanner by the tills will show it too."
  date_labels:
    description: "They ask how long the food will keep."
    examples: ["How long will it keep?", "Where's the use-by date?", "When it will expire?", "Will it still be good next week?"]
    say: "The date is printed on the packet, and you shouldn't eat anything after its use-by date."
  allergens:
    description: "They ask about ingredients and allergens."
    examples: ["Does it contain nuts?", "Is there any milk in it?", "I have allergy, can eat this?", "Where are the ingredients listed?"]
    say: "All the ingredients are on the label, with allergens in bold, so do check it each time."
  dietary_labels:
    description: "They ask how to recognise vegetarian or halal food."
    examples: ["Is it vegetarian?", "How do I know if it's halal?", "I don't eat meat, how to choose?", "Is vegan food marked?"]
    say: "Vegetarian and vegan foods have a green leaf on the front, and halal foods are clearly labelled too."
  storage:
    description: "They ask how to store the food."
    examples: ["Does it need to go in the fridge?", "Can I freeze it?", "How to keep it at home?", "How should I store it?"]
    say: "The storage instructions are on the back, and a snowflake symbol means you can freeze it."
  own_brand:
    description: "They ask about the quality of own-brand products."
    examples: ["Is your own brand any good?", "What's the difference between the brands?", "The cheap one taste same?", "Which brand do you recommend?"]
    say: "Our own brand is very close to the big names, and it's usually about a third cheaper."
  delivery_fee:
    description: "They ask what home delivery costs."
    examples: ["How much is home delivery?", "Is there a minimum order?", "Send to my home need how much?", "Is delivery free?"]
    say: "Home delivery costs £4, and the minimum order is £25."
  online_ordering:
    description: "They ask how to order shopping online."
    examples: ["Can I order online next time?", "Do you have an app?", "How to buy on internet?", "How does click and collect work?"]
    say: "Just choose your shopping on our app or website, then pick a time for delivery or collection."
  self_checkout:
    description: "They ask how to use the self-checkout."
    examples: ["How does the self-checkout work?", "Can I scan things myself?", "This machine how to use?", "Will someone help me at the machine?"]
    say: "Scan each barcode, put your things in the bagging area and press Pay, and there's always someone nearby."
  weighing:
    description: "They ask where to weigh fruit and vegetables."
    examples: ["Do I have to weigh these?", "Where are the scales?", "Vegetable need weigh first?", "Do they weigh it at the till?"]
    say: "Loose fruit and vegetables are weighed at the till, so you don't need to do it first."
  trolleys:
    description: "They ask about trolleys and baskets."
    examples: ["Where can I get a trolley?", "Do I need a coin for the trolley?", "Shopping car is where?", "Are there any baskets?"]
    say: "Baskets and trolleys are by the entrance, and trolleys take a pound coin, which you get back."
  parking:
    description: "They ask about parking at the shop."
    examples: ["Is the car park free?", "How long can I park here?", "Stop car need pay?", "Where can I park?"]
    say: "Customers can park free for two hours in the car park behind the shop."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Is there a toilet here?", "Where are the toilets?", "You have washroom?", "Can I wash my hands somewhere?"]
    say: "The customer toilets are just past the checkouts, on the left."
  cash_machine:
    description: "They ask where to get cash."
    examples: ["Is there a cash machine?", "Where's the nearest ATM?", "Where can take out money?", "Does the cash machine charge?"]
    say: "There's a free cash machine just outside the main doors."
  age_identification:
    description: "They ask which ID is accepted for alcohol."
    examples: ["What ID do you accept?", "Is my student card enough?", "Buy beer need passport?", "Do I need to prove my age?"]
    say: "For alcohol, we ask anyone who looks under twenty-five for a passport or driving licence."
  packing_help:
    description: "They ask for help packing or carrying shopping."
    examples: ["Could someone help me pack?", "Can you carry it to my car?", "Too heavy, can help me take?", "Could I get a hand with the bags?"]
    say: "One of us will gladly pack your bags and help you carry them outside."
  quiet_times:
    description: "They ask when the shop is least busy."
    examples: ["When is it quiet?", "Will there be a long queue?", "What time people is less?", "What's the best time to come?"]
    say: "Weekday mornings are the quietest, and there's hardly ever a queue before eleven."
  other_branch:
    description: "They ask where the nearest other branch is."
    examples: ["Is there another branch nearby?", "How far is your other shop?", "Another shop how to go?", "Can I walk to the other store?"]
    say: "Our other branch is by the station, about ten minutes' walk from here."
  contact:
    description: "They ask how to contact the shop later."
    examples: ["Can I ring before I come?", "What's your phone number?", "Have problem how to contact you?", "Who should I ask for?"]
    say: "Ring the number on our website or any receipt, and ask for the duty manager."
  complaint:
    description: "They ask how to make a formal complaint."
    examples: ["How do I make a complaint?", "Can I write to the manager?", "I want complain, how to do?", "Is there a feedback form?"]
    say: "There's a short form at the customer service desk, and the manager replies within two days."
obstacles:
  out_of_stock:
    examples: ["I'm afraid we've sold out.", "I'm sorry, there's none left on the shelf.", "I'm afraid we've run out of that today.", "Unfortunately, the delivery hasn't come in.", "I'm afraid we haven't got as many as you need."]
    why: "It's been selling fast, and our last delivery was smaller than usual."
    offer: "I could show you something similar that we do have"
    second_offer: "I could ask our other branch to put some aside for you"
    when: "It'll only take me a couple of minutes to check."
    cost: "You'd just pay the shelf price, with nothing extra."
  not_stocked:
    examples: ["I'm afraid we don't sell that here.", "I'm sorry, we've stopped stocking that brand.", "I'm afraid only our bigger stores have it.", "Unfortunately, we don't do that size.", "I'm afraid we don't have a gluten-free version."]
    why: "We've only got so much shelf space, and head office chooses the range."
    offer: "I could help you find the closest thing on our shelves"
    second_offer: "I could look up the nearest shop that sells it"
    when: "I can do that for you in two or three minutes."
    cost: "You'd only pay for what you decide to buy."
  missing_receipt:
    examples: ["I'm afraid I can't give a refund without a receipt.", "I'm sorry, I need proof that you bought it here.", "I'm afraid this receipt is from another shop.", "Unfortunately, I can't read this receipt.", "I'm afraid I can't change it without proof of purchase."]
    why: "We have to match every return to a sale on our system."
    offer: "You could show me the payment in your banking app"
    second_offer: "I could search our till records if you tell me roughly when you came in"
    when: "It should take about five minutes to find the sale."
    cost: "There's no charge for checking."
  price_mismatch:
    examples: ["I'm afraid that offer ended yesterday.", "I'm sorry, it's scanning at the full price.", "I'm afraid the discount is only for members.", "Unfortunately, that label is for a different product.", "I'm afraid that size isn't included in the deal."]
    why: "The till follows our latest price list, and the shelf labels aren't always clear."
    offer: "I could ask my supervisor to give you the lower price this once"
    second_offer: "I could swap it for a cheaper one"
    when: "We can sort it out in a couple of minutes."
    cost: "You wouldn't pay more than the price you expected."
  voucher_rejected:
    examples: ["I'm afraid this voucher has expired.", "I'm sorry, the till won't accept your coupon.", "I'm afraid you haven't spent enough to use it.", "Unfortunately, that voucher is for online orders only.", "I'm afraid your loyalty card isn't scanning."]
    why: "The till checks every code automatically, and I can't change the result."
    offer: "I could ask the duty manager to take the money off by hand"
    second_offer: "I could give you a new voucher for your next visit"
    when: "It should only take two or three minutes."
    cost: "There's no charge for that at all."
  payment_failed:
    examples: ["I'm afraid your card has been declined.", "I'm sorry, our card machine isn't working.", "I'm afraid this till is cash only.", "Unfortunately, I haven't got change for that note.", "I'm afraid we can't take that kind of payment."]
    why: "This till has been having trouble with some payments today."
    offer: "I could take you to the service desk and try the payment there"
    second_offer: "I could keep your shopping here while you find another way to pay"
    when: "It should only take a few minutes, and you won't need to queue again."
    cost: "You'd only pay for your shopping."
  return_refused:
    examples: ["I'm afraid we can't refund fresh food.", "I'm sorry, I can't take it back once it's been opened.", "I'm afraid it's too late to return it.", "Unfortunately, I can't give you cash back.", "I'm afraid only the manager can approve a refund."]
    why: "We have strict rules about returns, and I have to follow them."
    offer: "I could ask my supervisor to give you a gift card instead"
    second_offer: "I could take your details and get the manager to ring you"
    when: "You should have an answer within the hour."
    cost: "It won't cost you anything."
  counter_closed:
    examples: ["I'm afraid that counter has just closed.", "I'm sorry, this till is closing.", "I'm afraid the machine is out of order.", "Unfortunately, this checkout is for ten items or fewer.", "I'm afraid there's nobody on that counter at the moment."]
    why: "We're short of staff today, so we can't run everything as usual."
    offer: "I could find a colleague to serve you at the main desk"
    second_offer: "You could finish looking round while I see who's free to help"
    when: "It should be about five minutes."
    cost: "The prices would be exactly the same."
  sale_restricted:
    examples: ["I'm afraid I can't sell you that without ID.", "I'm sorry, we can't accept a student card as proof of age.", "I'm afraid there's a limit of two per customer.", "Unfortunately, we can't sell that at this time of day.", "I'm afraid I'm not allowed to sell you that many."]
    why: "There are strict rules on selling some products, and I can't make exceptions."
    offer: "I could put through everything I'm allowed to sell you and leave the rest"
    second_offer: "I could help you choose something else that isn't restricted"
    when: "That'll only take a minute or two."
    cost: "You'd only pay for what you take home."
