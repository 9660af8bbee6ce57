emoji: 🚚
category: daily
relation: service
examples:
  - "a removals company on the phone: I'd like to book a van for my move."
  - "a man with a van: I need a sofa taken across town."
  - "the manager of a self-storage centre: I'd like to rent a small unit."
  - "a removals estimator at your flat: Could you give me a quote?"
  - "a mover on moving day: I need everything delivered by this afternoon."
  - "the booking clerk at a moving firm: I need to change my moving date."
  - "a student storage service: I want to store five boxes over the summer."
  - "customer service at a removal firm: My table was damaged in the move."
  - "an international movers' office: I'd like to ship my things back to China."
  - "the receptionist at a storage warehouse: I need to get into my unit tonight."
  - "a removal van driver at your door: Can you take the piano as well?"
  - "an office relocation company: We're moving ten desks to a new building."
  - "a moving company's helpline: One of my boxes hasn't arrived."
  - "a house-moving service: I'd like you to do the packing too."
greeting:
  - "Hello, how can I help you?"
  - "Hello, what can we do for you today?"
farewell:
  - "Thanks for choosing us, and take care!"
  - "Thank you, and I hope it all goes smoothly!"
requests:
  - "I'm moving next month and I'd like a quote."
  - "Could I book a van and two people?"
  - "I need somewhere to store my furniture."
  - "Can I change the date of my move?"
  - "Something was broken when you delivered it."
  - "The van was due an hour ago. Where is it?"
  - "I want move house in next Saturday."
  - "I have many luggages, need keep three months."
  - "Move one bed and ten box, how much money?"
  - "My one box is not arrive, can you check?"
facts:
  moving_price:
    description: "They ask how much a move costs."
    examples: ["How much will the move cost?", "Move one time how much?", "Do you charge by the hour?", "Can you give me a rough price?"]
    say: "Local moves start at £60 an hour, and we'll confirm your total in writing."
  storage_price:
    description: "They ask how much storage costs."
    examples: ["How much is storage?", "Keep one month how much money?", "What does a small unit cost?", "Is storage charged weekly?"]
    say: "Storage starts at £15 a week for a small unit."
  packing_materials:
    description: "They ask about boxes and packing materials."
    examples: ["Do you provide boxes?", "Box I need buy myself?", "Where can I get tape?", "How much are the boxes?"]
    say: "We sell strong boxes for £2 each, with free tape and delivery."
  packing_service:
    description: "They ask who does the packing."
    examples: ["Do I have to pack myself?", "You can help me pack?", "Is packing included?", "How much is the packing service?"]
    say: "Most people pack for themselves, and our packing service is normally £40 a room."
  insurance:
    description: "They ask whether their belongings are insured."
    examples: ["Are my things insured?", "Price include insurance?", "How much cover is there?", "Do I need extra insurance?"]
    say: "Our standard cover is included, up to £10,000, and the terms come with your booking."
  damage_claim:
    description: "They ask how to claim for damage or loss."
    examples: ["What if something gets broken?", "If thing is lost, how to claim?", "Do you need photos of the damage?", "How long does a claim take?"]
    say: "Email us photos and a description within seven days, and we'll reply within a week."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Cash is okay?", "How do I pay?", "Do you accept bank transfers?"]
    say: "We take cards and bank transfers, but not cash."
  deposit:
    description: "They ask about the deposit and when to pay."
    examples: ["Is there a deposit?", "I pay before or after?", "When is the balance due?", "Do I pay anything now?"]
    say: "We take a £50 deposit when you book, and the rest is due on the day."
  arrival_time:
    description: "They ask when the team will arrive."
    examples: ["What time will you arrive?", "Driver will call me first?", "When should I be ready?", "How will I know you're on the way?"]
    say: "We'll text you the arrival time, and the driver will ring half an hour beforehand."
  move_duration:
    description: "They ask how long the move takes."
    examples: ["How long will the move take?", "Need how many hours?", "Will it be done in a day?", "How long does loading take?"]
    say: "A local move takes about four hours for a small flat, or a day for a house."
  crew_size:
    description: "They ask how many movers will come."
    examples: ["How many people will come?", "You send several worker?", "Do I have to help carry?", "Is it just the driver?"]
    say: "We normally send two people, and they do all the lifting."
  van_capacity:
    description: "They ask how much the van holds."
    examples: ["How big is the van?", "One car can put all?", "Will it take two trips?", "Does a double bed fit?"]
    say: "Our standard van holds everything from a typical one-bedroom flat."
  furniture_assembly:
    description: "They ask about taking furniture apart."
    examples: ["Will you take the bed apart?", "Wardrobe you can help install?", "Do I need to dismantle things?", "Do you put it back together?"]
    say: "The team can take ordinary furniture apart and put it back together for £20 an item."
  preparation:
    description: "They ask how to prepare their belongings."
    examples: ["What should I do beforehand?", "I need prepare what?", "Should I label the boxes?", "Do I have to empty the drawers?"]
    say: "Just empty any drawers, tape your boxes shut, and label them with your name and the room."
  fragile_items:
    description: "They ask how fragile things are handled."
    examples: ["What about fragile things?", "My TV is easy broken, how to do?", "How should I wrap glasses?", "Will you protect the mirror?"]
    say: "Wrap them well and mark them as fragile, and we'll add thick blankets."
  appliances:
    description: "They ask how to prepare large appliances."
    examples: ["What do I do with the fridge?", "Washing machine you can disconnect?", "Should I defrost the freezer?", "Do I unplug everything first?"]
    say: "Please have appliances disconnected, empty and dry the day before."
  prohibited_items:
    description: "They ask which items are not accepted."
    examples: ["Is there anything you won't take?", "What thing cannot put?", "Can I include food?", "What about paint?"]
    say: "We can't take gas bottles, paint, fresh food or anything living."
  valuables:
    description: "They ask what to do with valuables and documents."
    examples: ["What about my jewellery?", "Passport can put in box?", "Should I carry my laptop myself?", "Is it safe to pack cash?"]
    say: "Please keep money, jewellery, laptops and important papers with you."
  stairs:
    description: "They ask about stairs and lifts."
    examples: ["Do you charge for stairs?", "My building no lift, is okay?", "Does it matter which floor I'm on?", "Should I reserve the lift?"]
    say: "Tell us the floor and whether there's a lift, and we'll include that in the quote."
  van_parking:
    description: "They ask about parking for the van."
    examples: ["Where will the van park?", "I need apply parking for you?", "Do you need a permit?", "How close do you need to be?"]
    say: "We need about two parking spaces near the door, so please arrange a permit if your street needs one."
  presence_required:
    description: "They ask whether they must be there in person."
    examples: ["Do I need to be there?", "My friend can instead me?", "Can someone else sign?", "Must I be at both addresses?"]
    say: "Any adult can be there for you, as long as you give us their name first."
  passenger_seat:
    description: "They ask about travelling in the van."
    examples: ["Can I ride in the van?", "I can sit your car together?", "Is there a seat for me?", "Do I make my own way there?"]
    say: "There's one spare seat in the van, and you're welcome to use it."
  cancellation:
    description: "They ask about cancelling or changing the booking."
    examples: ["What if I need to cancel?", "Change date need pay?", "Will I get my deposit back?", "How much notice do you need?"]
    say: "There's normally no charge if you give us at least three days' notice."
  confirmation:
    description: "They ask for written confirmation or a receipt."
    examples: ["Will you confirm by email?", "Can give me a receipt?", "Could I have the quote in writing?", "Do I get a booking number?"]
    say: "I'll email you all the details today, with a reference number and a receipt for anything you've paid."
  contact:
    description: "They ask how to contact the company."
    examples: ["Who do I call if there's a problem?", "Can I have driver phone?", "When is your office open?", "How can I reach you?"]
    say: "Ring the number on your confirmation, from eight to six, Monday to Saturday."
  required_details:
    description: "They ask what details or documents to provide."
    examples: ["What information do you need?", "I need show passport?", "Shall I send a list of my things?", "Do you need both addresses?"]
    say: "We need photo ID, your address details and a rough list of your things."
  storage_access:
    description: "They ask when they can visit their storage unit."
    examples: ["When can I get to my things?", "Weekend can go take my stuff?", "What are the access hours?", "Do I need an appointment to visit?"]
    say: "Normal access is from seven in the morning to eight at night, every day, without an appointment."
  storage_security:
    description: "They ask whether storage is secure and dry."
    examples: ["Is the storage secure?", "My things will get wet?", "Are there cameras?", "Who has the key to my unit?"]
    say: "The units are dry and alarmed, with cameras outside, and only you have the key."
  storage_size:
    description: "They ask what size of storage unit they need."
    examples: ["What size unit do I need?", "Small one can put how many box?", "How big are the units?", "Will my furniture fit?"]
    say: "A small unit holds about twenty boxes, and a medium one holds a small flat's furniture."
  storage_term:
    description: "They ask about extending or ending storage."
    examples: ["Can I extend the storage?", "At least need rent how long?", "How do I end the contract?", "What if I take my things out early?"]
    say: "Storage normally runs from month to month, and you give a week's notice to stop."
  depot_location:
    description: "They ask where the storage centre is."
    examples: ["Where is your warehouse?", "Your place how to go?", "Is it far from the centre?", "Can I drive up to the unit?"]
    say: "We're on the business park, ten minutes from the centre, with free parking by the door."
  hidden_charges:
    description: "They ask about additional charges."
    examples: ["Are there any extra charges?", "Oil fee is include?", "Does that include VAT?", "What if it takes longer?"]
    say: "Our quotes include fuel and VAT, and we always ask before adding anything."
  tipping:
    description: "They ask whether to tip the movers."
    examples: ["Should I tip the team?", "Need give tip?", "How much do people tip?", "Do I provide lunch?"]
    say: "Tips aren't expected, but the team always enjoys a cup of tea."
obstacles:
  date_unavailable:
    examples: ["I'm afraid we're fully booked that day.", "We have no vans free that weekend.", "We don't do moves on Sundays.", "I'm afraid the morning slots have gone.", "We can't change it to that date."]
    why: "We only have a few teams, and their hours are all taken."
    offer: "We could do it on the nearest free day and take ten per cent off"
    second_offer: "I could ask our partner firm whether they can do the time you want"
    when: "I can confirm that within a couple of hours."
    cost: "It wouldn't cost more than our usual price."
  higher_price:
    examples: ["I'm afraid it will cost more than the quote.", "Weekend moves are more expensive.", "There's an extra charge for the stairs.", "I'm afraid that's above your budget.", "Packing isn't included in that price."]
    why: "The job needs more staff time than our basic price covers."
    offer: "We could do it midweek, when our rates are lower"
    second_offer: "You could do some of the work yourself, and we'd bring the price down"
    when: "I can send you a new quote within the hour."
    cost: "It should save you about a fifth of the price."
  van_too_small:
    examples: ["I'm afraid it won't all fit in the van.", "We've only got a small van left.", "You've got more than you told us.", "I'm afraid the big lorry isn't available.", "There's no room for the wardrobe."]
    why: "There's a strict limit on how much each van can carry."
    offer: "We could make two trips on the same day"
    second_offer: "I could send a second small van for the rest"
    when: "It would add about two hours."
    cost: "It would be about £60 more."
  special_item:
    examples: ["I'm afraid we can't move pianos.", "The sofa won't go through the door.", "That's too heavy for two people.", "I'm afraid we aren't insured for that item.", "We can't get it up the stairs."]
    why: "It needs special equipment, and we can't risk damaging it."
    offer: "I could arrange for a specialist firm to handle that item"
    second_offer: "We could deal with everything else now and make a separate plan for that"
    when: "It usually takes two or three days to arrange."
    cost: "Special handling starts at about £100, and you'd get a quote first."
  delivery_delay:
    examples: ["I'm afraid the van is running late.", "Our van has broken down.", "Your things won't arrive until tomorrow.", "I'm afraid the team is stuck on another job.", "The shipment has been delayed."]
    why: "We've had transport problems, and everything is behind schedule."
    offer: "I could make yours our top priority and take twenty per cent off"
    second_offer: "I could agree a new time with you and include free unpacking"
    when: "I'll ring you with a firm time within half an hour."
    cost: "You won't pay anything extra, as the delay is our fault."
  storage_unavailable:
    examples: ["I'm afraid all our small units are taken.", "We have no storage space until next month.", "That size isn't available.", "I'm afraid this branch is full.", "Your unit is booked by someone else after that date."]
    why: "It's our busiest season, and few people are moving out."
    offer: "I could find you a unit at our other branch, ten minutes away"
    second_offer: "We could keep your things in our main warehouse until a unit is free"
    when: "I can have that ready by tomorrow."
    cost: "It would be the same weekly price."
  damage_dispute:
    examples: ["I'm afraid we can't pay the full amount.", "Boxes you packed yourself aren't covered.", "It's too late to make a claim.", "I'm afraid we have no record of the damage.", "I can't give you a refund without proof."]
    why: "Our insurer has strict conditions about what it will pay for."
    offer: "I could ask my manager to review it if you send some photos"
    second_offer: "I could send our repairer to see what can be done"
    when: "You'd hear from us within three working days."
    cost: "There's no charge for that."
  missing_item:
    examples: ["I'm afraid we can't find that box.", "One item was left at the depot.", "It seems to have gone to the wrong address.", "I'm afraid it wasn't on the van.", "Part of your load is missing."]
    why: "It may have been mixed up with another customer's things."
    offer: "I could have it traced and delivered as soon as we have it"
    second_offer: "I could start a claim now, in case it doesn't turn up"
    when: "I'll update you by tomorrow lunchtime."
    cost: "That won't cost you anything."
  storage_restriction:
    examples: ["I'm afraid the minimum rental is three months.", "You can't get into your unit at night.", "We need more notice than that.", "I'm afraid only the account holder can have access.", "We can't open the unit without ID."]
    why: "It's one of the standard conditions for all our storage customers."
    offer: "I could ask the site manager to make an exception this once"
    second_offer: "I could check whether our other branch has terms that suit you better"
    when: "I should have an answer within the hour."
    cost: "Asking is free, and I'd tell you about any charge first."
