emoji: 🛋️
category: daily
relation: service
examples:
  - "a sales assistant in a furniture shop: I'd like to buy a sofa."
  - "the delivery department of a furniture store on the phone: My bed hasn't arrived."
  - "a salesman in an appliance showroom: I need a washing machine this week."
  - "customer service at a flat-pack furniture store: Some screws are missing from my wardrobe."
  - "an assistant in a home store: I'm looking for a small desk for my room."
  - "the manager of a furniture showroom: The dining table came with a scratch."
  - "an appliance shop on the phone: I need to change the delivery day for my fridge."
  - "a salesperson in a bed shop: I want a firm double mattress."
  - "the delivery driver at my door: Could you take the sofa up to the third floor?"
  - "the returns desk at a homeware shop: This bookcase is too big for my flat."
  - "a kitchen appliance adviser: I'd like a cooker delivered and installed."
  - "the owner of a second-hand furniture shop: I need four chairs."
  - "the order desk at a furniture warehouse: I want to cancel my armchair."
  - "a white goods store assistant: The dishwasher you delivered is the wrong model."
greeting: ["Hello, how can I help you today?"]
farewell: ["Thank you for shopping with us, and all the best!"]
requests:
  - "I'm looking for a sofa for a small living room."
  - "Could you deliver this fridge by Saturday?"
  - "My wardrobe arrived with a broken door."
  - "I'd like to change my delivery date."
  - "Do you have this table in a lighter wood?"
  - "I need a washing machine that's not too expensive."
  - "I want buy a bed, can send to my home?"
  - "I wait whole day but the desk not come."
  - "This cabinet is lack two screw."
  - "The sofa too big, cannot go in my door."
facts:
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is delivery?", "Is delivery included?", "Send to home need extra money?", "Do you deliver for free?"]
    say: "Standard delivery is normally £25, and it's free on orders over £400."
  delivery_window:
    description: "They ask what time the delivery will come."
    examples: ["What time will they come?", "Do I have to wait in all day?", "Morning or afternoon arrive?", "Will I get a time slot?"]
    say: "We text you a three-hour time slot the evening before your delivery."
  driver_call:
    description: "They ask whether the driver will call first."
    examples: ["Will the driver ring me?", "Can I track the van?", "Before come can call me?", "How will I know they're close?"]
    say: "The driver will ring you about half an hour before arriving."
  missed_delivery:
    description: "They ask what happens if nobody is home."
    examples: ["What if I'm out?", "Do I have to be there myself?", "My roommate can receive?", "Can a neighbour let them in?"]
    say: "Any adult can sign for it, and if nobody's in, we'll ring you to rebook."
  rescheduling:
    description: "They ask how to change the delivery details later."
    examples: ["What if my plans change?", "How do I change the address?", "Later want change time, how to do?", "How much notice do you need?"]
    say: "Ring us with your order number at least two days before, and we'll look at the options with you."
  stairs:
    description: "They ask about carrying it upstairs."
    examples: ["Will they carry it upstairs?", "What if there's no lift?", "I live third floor, is OK?", "Will they bring it into the room?"]
    say: "Tell us about any stairs or lifts beforehand, so the team can plan how to bring it in safely."
  assembly_fee:
    description: "They ask what assembly or installation costs."
    examples: ["How much is assembly?", "Is installation included?", "Help me install need how much?", "Do you charge to connect it?"]
    say: "Assembly or installation is booked separately, and it normally costs £35 per item."
  self_assembly:
    description: "They ask about putting it together themselves."
    examples: ["Is it easy to put together?", "What tools do I need?", "I myself can install?", "Are there instructions?"]
    say: "Most flat-pack furniture takes two people an hour with a screwdriver, but leave appliances to a fitter."
  removal_fee:
    description: "They ask what removing the old one costs."
    examples: ["How much to take the old one away?", "Is recycling included?", "Old one take away need pay?", "What's the removal charge?"]
    say: "When a removal is booked, it's £20 per item, and the old one must be empty and disconnected."
  packaging:
    description: "They ask what happens to the packaging."
    examples: ["Will they take the boxes away?", "Should I keep the packaging?", "The big box how to deal?", "What do I do with the cardboard?"]
    say: "The team will recycle the packaging for free, but keep it if you might send anything back."
  dimensions:
    description: "They ask about the measurements."
    examples: ["What are the measurements?", "Will it fit through my door?", "It is how wide?", "What should I measure?"]
    say: "I'll give you the exact measurements, so you can check your space, doorways and stairs."
  preparation:
    description: "They ask how to prepare for the delivery."
    examples: ["Do I need to prepare anything?", "Should I clear the room?", "Before they come I need do what?", "Where can the van park?"]
    say: "Just clear a path from the front door and, if you can, leave a parking space outside."
  warranty:
    description: "They ask about the guarantee."
    examples: ["How long is the guarantee?", "What if it breaks?", "Have how many year warranty?", "Does the warranty cover repairs?"]
    say: "New appliances are guaranteed against faults for two years, and new furniture for five."
  payment_methods:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can transfer money to you?", "Can I pay over the phone?"]
    say: "We take cards, cash and bank transfers, or I can send you a payment link."
  deposit:
    description: "They ask about the deposit and balance."
    examples: ["Do I pay everything now?", "How much is the deposit?", "First pay how much?", "When is the rest due?"]
    say: "For new orders, you pay twenty per cent now and the rest before delivery."
  instalments:
    description: "They ask how monthly payments work."
    examples: ["How do monthly payments work?", "Is it interest-free?", "Every month pay need what?", "How do I apply for finance?"]
    say: "You apply with ID and proof of address, and approved customers pay over twelve months without interest."
  refund_timing:
    description: "They ask when a refund would arrive."
    examples: ["When would I get my money?", "How is the refund paid?", "Refund need wait how long?", "Does it go back on my card?"]
    say: "Any refund goes back the way you paid, within seven working days."
  return_procedure:
    description: "They ask what to do if it is unsuitable."
    examples: ["What if I don't like it at home?", "How do returns work?", "If not suitable how to do?", "Who do I call to send it back?"]
    say: "Keep it unused, with its packaging, and ring us straight away to talk about a return."
  damage_report:
    description: "They ask how to report damage."
    examples: ["What if it arrives damaged?", "Should I send photos?", "Have scratch I tell who?", "Should I check it before signing?"]
    say: "Check it before you sign, and email us photos of any damage with your order number."
  confirmation:
    description: "They ask for written confirmation."
    examples: ["Will I get an email?", "Can I have that in writing?", "Can give me a proof?", "Where's my order number?"]
    say: "I'll email you all the details today, with your order number at the top."
  opening_hours:
    description: "They ask about the showroom's opening hours."
    examples: ["When are you open?", "Are you open on Sundays?", "Night time you close what time?", "When can I come and look?"]
    say: "We're open from nine to seven, Monday to Saturday, and ten to four on Sundays."
  collection_point:
    description: "They ask where customers collect their orders."
    examples: ["Where do I pick it up?", "Will someone help me load it?", "I drive car come, go which door?", "Where's the collection point?"]
    say: "The collection point is behind the shop, and our staff will help you load your car."
  materials:
    description: "They ask what it is made of."
    examples: ["Is it solid wood?", "What's it made of?", "This is real leather?", "Is it strong?"]
    say: "The materials are listed on the product card, and everything's tested for everyday family use."
  samples:
    description: "They ask for colour or fabric samples."
    examples: ["Can I take a sample home?", "Could I see the colours?", "Have small piece cloth give me see?", "Are samples free?"]
    say: "You can have up to five fabric or wood samples for free."
  cleaning:
    description: "They ask how to clean and look after it."
    examples: ["How do I clean it?", "Does it stain easily?", "Dirty how to wash?", "Do I need special products?"]
    say: "A soft, damp cloth is usually all you need, and there's a care guide in the box."
  energy_use:
    description: "They ask how much electricity an appliance uses."
    examples: ["Does it use much electricity?", "What's the energy rating?", "This one save power?", "Is it expensive to run?"]
    say: "Every appliance has an energy label, and the closer it is to A, the less electricity it uses."
  noise_level:
    description: "They ask how noisy an appliance is."
    examples: ["Is it noisy?", "Will it disturb my neighbours?", "The sound is big?", "Which one is quietest?"]
    say: "The noise level is on each appliance's label, and a lower number means it's quieter."
  showroom_trial:
    description: "They ask to try the display model."
    examples: ["Can I sit on it?", "May I open it and look?", "I can lie down try?", "Can I see one in the showroom?"]
    say: "You're welcome to try anything in the showroom, so take as long as you like."
  discount:
    description: "They ask about discounts and special offers."
    examples: ["Is there any discount?", "When's your next sale?", "Buy two can cheaper?", "Is that your best price?"]
    say: "We take five per cent off when you buy two large items, and our main sale is in January."
  storage_period:
    description: "They ask how long the shop can store it."
    examples: ["How long can you store it?", "What if I haven't moved in yet?", "Can put in your warehouse how long?", "Do you charge for storage?"]
    say: "We store paid orders for up to four weeks free of charge."
  contact:
    description: "They ask how to contact the shop later."
    examples: ["Who do I call if there's a problem?", "Can I have your number?", "Later I contact who?", "Is there a delivery helpline?"]
    say: "Ring the number on your order email, and anyone on the team can see my notes."
  tipping:
    description: "They ask whether to tip the delivery team."
    examples: ["Should I tip the driver?", "Do the delivery men expect anything?", "Need give tip?", "How much do people tip?"]
    say: "There's no need to tip, though the team never say no to a cup of tea."
  store_parking:
    description: "They ask about parking at the shop."
    examples: ["Is there a car park?", "Is parking free?", "Your shop can stop car?", "Where do I park when I visit?"]
    say: "There's a free customer car park right in front of the showroom."
obstacles:
  out_of_stock:
    examples: ["I'm afraid that one is out of stock.", "I'm sorry, we don't have it in that colour.", "I'm afraid that model has been discontinued.", "Unfortunately, there's a six-week wait for it.", "I'm afraid we don't have that size."]
    why: "The factory has changed what it's making, and we've none in the warehouse."
    offer: "I could show you a similar one that we have in stock"
    second_offer: "I could ask whether another branch has a display model to sell"
    when: "I can find out in about ten minutes."
    cost: "I'd keep it at the same price or less."
  slot_unavailable:
    examples: ["I'm afraid we can't deliver on that day.", "I'm sorry, all our delivery slots are taken this week.", "I'm afraid we don't deliver at weekends.", "Unfortunately, we can't come in the evening.", "I'm afraid the earliest delivery is next month."]
    why: "We only have a few vans, and their routes are planned well ahead."
    offer: "I could book the nearest free slot and ring you if there's a cancellation"
    second_offer: "I could ask a local van company to bring it when you need it"
    when: "I can confirm a date within the hour."
    cost: "You'd pay no more than our usual delivery charge."
  delivery_delayed:
    examples: ["I'm afraid your delivery has been delayed.", "I'm sorry, the van has broken down.", "I'm afraid your order is still at the warehouse.", "Unfortunately, the driver went to the wrong address.", "I'm afraid it won't arrive today after all."]
    why: "Something went wrong on our delivery route, and I'm sorry about that."
    offer: "I could give you the first delivery on our next free van"
    second_offer: "You could choose a new day, and I'd add a £25 voucher as an apology"
    when: "I'll confirm the new time within an hour."
    cost: "There's nothing more for you to pay."
  replacement_delayed:
    examples: ["I'm afraid we can't replace it straight away.", "I'm sorry, we don't have the missing parts here.", "I'm afraid it was damaged in the warehouse.", "Unfortunately, we sent you the wrong one.", "I'm afraid a new door has to come from the factory."]
    why: "It wasn't checked properly, and replacements have to come from the factory."
    offer: "I could put in an urgent order and have it sent straight to you"
    second_offer: "I could check whether another branch has what you need"
    when: "Urgent replacements usually take about five working days."
    cost: "We'd cover the cost of putting it right."
  size_mismatch:
    examples: ["I'm afraid it won't fit through your door.", "I'm sorry, it's too wide for that space.", "I'm afraid it won't go in the lift.", "Unfortunately, we can't get it up those stairs.", "I'm afraid it's too big for your car."]
    why: "It's a large item, and we need some room to move it safely."
    offer: "I could find you a smaller model in a similar style"
    second_offer: "I could ask our specialist team to find a way of moving it"
    when: "I should have an answer for you by tomorrow."
    cost: "Checking is free, and I'd tell you about any price difference first."
  service_unavailable:
    examples: ["I'm afraid we can't install it that day.", "I'm sorry, assembly isn't included.", "I'm afraid our drivers can't take the old one away.", "Unfortunately, we only deliver to the ground floor.", "I'm afraid we don't deliver to your area."]
    why: "That isn't part of what our regular delivery team can do."
    offer: "I could book a local firm we trust to do it"
    second_offer: "I could send you a list of companies so you can compare prices"
    when: "They can usually come within two or three days."
    cost: "Local firms usually charge about £40 for a job like that."
  over_budget:
    examples: ["I'm afraid that's above your budget.", "I'm sorry, the sale price has ended.", "I'm afraid delivery costs extra.", "Unfortunately, the price is for the frame only.", "I'm afraid I can't give you a discount on that one."]
    why: "Our prices and charges are set by head office."
    offer: "I could show you a simpler model that brings the total down"
    second_offer: "I could look for an ex-display one at a lower price"
    when: "It'll take about five minutes to check."
    cost: "You'd probably save around twenty per cent."
  return_refused:
    examples: ["I'm afraid we can't take it back once it's assembled.", "I'm sorry, it's too late to cancel.", "I'm afraid made-to-order items can't be returned.", "Unfortunately, we can't refund a used mattress.", "I'm afraid the return period is over."]
    why: "At this stage we can't sell it to anyone else as new."
    offer: "I could ask the manager to give you part of the price as credit"
    second_offer: "I could put you in touch with a dealer who may buy it"
    when: "I should have an answer by tomorrow."
    cost: "There's no charge for asking, and you can still say no."
  order_not_found:
    examples: ["I'm afraid I can't find your order.", "I'm sorry, I need the receipt for that.", "I'm afraid that order number isn't right.", "Unfortunately, the order was never confirmed.", "I'm afraid there's nothing under your name."]
    why: "Some of the details may have been entered wrongly on our system."
    offer: "I could search again using your postcode and phone number"
    second_offer: "You could show me the payment on your bank statement so I can trace it"
    when: "It should take about ten minutes."
    cost: "That won't cost you anything."
