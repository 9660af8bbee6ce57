emoji: 🏨
category: travel
relation: service
examples:
  - "a hotel receptionist at the front desk: I'd like to check in."
  - "a hotel's reservations clerk on the phone: I want to book a double room for the weekend."
  - "the night porter at a small hotel: My room is too noisy and I'd like to move."
  - "a youth hostel receptionist: I need a bed for tonight."
  - "the hotel duty manager: There's a charge on my bill that I don't recognise."
  - "the front desk, called from my room: The air conditioning isn't working."
  - "the owner of a bed and breakfast: Can I stay one more night?"
  - "a receptionist at a business hotel: I'd like a late check-out."
  - "a backpackers' hostel worker: I'd like to change to a smaller dormitory."
  - "a seaside hotel on the phone: I need to cancel my reservation."
  - "hotel housekeeping: My room hasn't been cleaned and I need towels."
  - "a guest house receptionist: I think I left my jacket in the room."
  - "reception at an airport hotel: I've arrived early and would like my room now."
  - "a resort's guest services desk: I booked a room with a sea view."
greeting: ["Hello, this is reception, how can I help?", "Hello, what can I do for you?"]
farewell: ["Thank you, and just let us know if you need anything else."]
requests:
  - "Hello, I have a reservation and I'd like to check in."
  - "Do you have a room for tonight?"
  - "There's no hot water in my room."
  - "Could I check out a bit later?"
  - "I think there's a mistake on my bill."
  - "I'd like to change the dates of my booking."
  - "I want book a room for two night."
  - "My room too noisy, can change another one?"
  - "I have booked a bed in internet yesterday."
  - "My room card cannot open the door."
facts:
  breakfast_time:
    description: "They ask when and where breakfast is served."
    examples: ["What time is breakfast?", "Where do we have breakfast?", "Breakfast is until what time?", "Can I eat breakfast at seven?"]
    say: "Breakfast is from half past six to ten, in the dining room on the ground floor."
  breakfast_price:
    description: "They ask whether breakfast is included in the price."
    examples: ["Is breakfast included?", "Do I pay extra for breakfast?", "The price have include breakfast?", "How much is breakfast?"]
    say: "Breakfast is included in the price for all our guests."
  wifi:
    description: "They ask how to connect to the Wi-Fi."
    examples: ["What's the Wi-Fi password?", "Is the internet free?", "Room have Wi-Fi or not?", "How do I get online?"]
    say: "The Wi-Fi is free, and the password is on your key card holder."
  check_out_time:
    description: "They ask what the usual check-out time is."
    examples: ["What time is check-out?", "When do I have to leave the room?", "I must check out before what time?", "Is check-out at noon?"]
    say: "Our usual check-out time is eleven in the morning."
  check_in_time:
    description: "They ask what the usual check-in time is."
    examples: ["When does check-in start?", "What time can I arrive?", "What time I can check in?", "Is check-in in the afternoon?"]
    say: "Check-in normally starts at three in the afternoon."
  luggage_storage:
    description: "They ask about leaving luggage at reception."
    examples: ["Can I leave my bags here?", "Do you have a luggage room?", "Where I can put my suitcase?", "Will my bags be safe with you?"]
    say: "You can leave your bags in our locked luggage room all day, free of charge."
  luggage_help:
    description: "They ask for help carrying their bags."
    examples: ["Could somebody help with my bags?", "Do I have to move my things myself?", "Can help me carry the luggage?", "Is there a porter?"]
    say: "One of my colleagues will be happy to carry your bags for you."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use my phone to pay?", "Do you accept foreign cards?"]
    say: "We take cash, phone payments and all the main cards, including foreign ones."
  payment_time:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "When should I pay?", "I pay first or pay when leave?", "Can I pay at the end?"]
    say: "You can settle anything you owe when you check out."
  deposit:
    description: "They ask about the deposit on their card."
    examples: ["Do I need to leave a deposit?", "How much is the deposit?", "When the deposit give back to me?", "Will you hold money on my card?"]
    say: "We hold fifty pounds on your card and release it when you leave."
  identification:
    description: "They ask what identification to show at reception."
    examples: ["Do you need my passport?", "What should I bring to check in?", "I need show ID card?", "Is a driving licence enough?"]
    say: "We just need to see a passport or other photo ID."
  confirmation:
    description: "They ask for written confirmation of the arrangement."
    examples: ["Could you confirm that by email?", "Can I have that in writing?", "You will send me confirm letter?", "Will I get a booking number?"]
    say: "I'll email you all the details with your booking number in a few minutes."
  receipt:
    description: "They ask for a receipt or an invoice."
    examples: ["Could I have a receipt?", "Can you put my company's name on the bill?", "Can give me invoice?", "Will I get a copy of the bill?"]
    say: "We can print or email a full receipt, with your company's name if you need it."
  parking:
    description: "They ask where they can park."
    examples: ["Do you have a car park?", "How much is parking?", "Where I can park my car?", "Is parking free for guests?"]
    say: "Our car park is behind the building, and it's ten pounds a night."
  reception_contact:
    description: "They ask how to reach reception at any hour."
    examples: ["Is reception open all night?", "Who do I call if there's another problem?", "If I come back very late, have people here?", "How can I contact you?"]
    say: "Reception is open all day and night, and you can dial zero from your room."
  key_card:
    description: "They ask about getting or replacing a key card."
    examples: ["Where do I collect the key?", "Could I have a second key?", "If I lost the room card, how to do?", "Do I need a new key?"]
    say: "We can make you a new key card at reception in a minute, free of charge."
  lift:
    description: "They ask how to get up to the rooms."
    examples: ["Is there a lift?", "How do I get to the room?", "Where is elevator?", "Do I have to take the stairs?"]
    say: "The lift is just past reception, and it goes to every floor."
  taxi:
    description: "They ask about booking a taxi."
    examples: ["Could you call me a taxi?", "Where can I get a cab?", "Can help me order a taxi?", "How early should I book a taxi?"]
    say: "We can order you a taxi at any time, and it usually comes within ten minutes."
  airport_transfer:
    description: "They ask how to get to the airport."
    examples: ["Is there an airport shuttle?", "How far is the airport?", "How to go to airport?", "How much is the airport bus?"]
    say: "The airport bus stops outside every half hour, takes forty minutes and costs eight pounds."
  town_centre:
    description: "They ask how to get to the town centre."
    examples: ["Is the centre far from here?", "Can I walk into town?", "How to go to city centre?", "Do you have a map of the town?"]
    say: "The centre is a ten-minute walk away, and we have free maps at reception."
  dinner:
    description: "They ask where to eat lunch or dinner."
    examples: ["Is there a restaurant here?", "Can you recommend somewhere to eat?", "Near here have good restaurant?", "When does the restaurant close?"]
    say: "Our restaurant is open from noon until ten, and there's a good noodle bar opposite."
  room_service:
    description: "They ask about ordering food to the room."
    examples: ["Do you have room service?", "Can I eat in my room?", "Can send food to my room?", "How late can I order food?"]
    say: "You can order food to your room until eleven at night."
  linen:
    description: "They ask for extra towels, pillows or blankets."
    examples: ["Could I have another pillow?", "Are towels provided?", "Can give me one more blanket?", "Do I need my own sheets?"]
    say: "Sheets and towels are provided, and reception has extra pillows and blankets."
  toiletries:
    description: "They ask about toiletries and a hairdryer."
    examples: ["Is there a hairdryer?", "Do you provide shampoo?", "Room have toothbrush and slippers?", "Can I get some toothpaste?"]
    say: "There's shampoo and a hairdryer in the bathroom, and reception has free toothbrushes and slippers."
  kettle:
    description: "They ask about a kettle or drinking water."
    examples: ["Is there a kettle in the room?", "Can I drink the tap water?", "Where can get hot water to drink?", "Can I make tea?"]
    say: "Every room has a kettle, and the tap water is safe to drink."
  laundry:
    description: "They ask how to get clothes washed."
    examples: ["Do you have a laundry service?", "Is there an iron?", "Where I can wash clothes?", "How much is the washing machine?"]
    say: "There's a guest laundry with an iron in the basement, and a wash costs four pounds."
  wake_up_call:
    description: "They ask for a wake-up call."
    examples: ["Could I have a wake-up call?", "Can you ring me at six?", "Can give me morning call?", "Could someone wake me up?"]
    say: "We can give you a wake-up call at any time you like."
  valuables:
    description: "They ask where to keep their valuables."
    examples: ["Is there a safe in the room?", "Do you have lockers?", "Where can put my passport safely?", "Can I lock my laptop away?"]
    say: "Every guest has a safe or a locker in the room, big enough for a laptop."
  gym:
    description: "They ask about the gym or swimming pool."
    examples: ["Is there a gym?", "When is the pool open?", "Swimming pool need pay money?", "Where can I exercise?"]
    say: "Guests can use the gym and pool next door for free, from seven in the morning until nine at night."
  cancellation:
    description: "They ask what the usual cancellation rules are."
    examples: ["What's your cancellation policy?", "What if my plans change?", "If I cancel later, need pay?", "How much notice do you need?"]
    say: "On our flexible rate, cancelling is free until two days before you arrive."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get the money back?", "How long do refunds take?", "The money return to my card how long?", "Would a refund go to my card?"]
    say: "Any refund goes back to your card within five working days."
  cleaning:
    description: "They ask when the rooms are cleaned."
    examples: ["Is the room cleaned every day?", "What time does the cleaner come?", "When you clean the room?", "Do you change the towels daily?"]
    say: "We clean the rooms every day between ten and two."
  adapter:
    description: "They ask to borrow an adapter or charger."
    examples: ["Do you have a plug adapter?", "Could I borrow a charger?", "My plug cannot use, you have adapter?", "Where can I charge my phone?"]
    say: "You can borrow an adapter or a phone charger from reception."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked that night.", "I'm sorry, we have no beds left.", "I'm afraid we've overbooked and your room has gone.", "Unfortunately, there are no other rooms free tonight.", "I'm afraid we can't extend your stay because we're full."]
    why: "There's a big event in town, so we're much busier than usual."
    offer: "I could find you a room at our partner hotel, five minutes away"
    second_offer: "I could put you first on our waiting list and ring you if somebody cancels"
    when: "I should have an answer for you within an hour."
    cost: "You'd pay our usual rate and nothing more."
  room_type_unavailable:
    examples: ["I'm afraid we have no double rooms left.", "I'm sorry, all the sea view rooms are taken.", "We've given you the wrong type of room.", "I'm afraid we only have a bed in the mixed dormitory.", "Unfortunately, we don't have two rooms next to each other."]
    why: "We only have a few of those, and they go very quickly."
    offer: "I could give you twenty per cent off a different type of room"
    second_offer: "I could move you as soon as the right kind of room is free"
    when: "I can change the booking in about five minutes."
    cost: "You wouldn't pay anything extra."
  booking_missing:
    examples: ["I'm afraid I can't find your reservation.", "There's nothing under that name.", "It looks as if your booking is for a different date.", "I'm sorry, your booking was cancelled by the website.", "Our system shows only one night."]
    why: "The details may not have reached us correctly from the booking website."
    offer: "I could ring the booking company and ask them to correct it"
    second_offer: "I could look for a room and make a new booking at your original price"
    when: "It should take about ten minutes."
    cost: "You'd only pay the price you first agreed."
  room_not_ready:
    examples: ["I'm afraid your room isn't ready yet.", "The room is still being cleaned.", "I'm sorry, check-in doesn't start until later.", "The last guests haven't left yet.", "I'm afraid we can't do an early check-in."]
    why: "A lot of guests are leaving that day, and every room has to be cleaned."
    offer: "I could ask the cleaners to do your room first and text you when it's ready"
    second_offer: "We could look after your bags while you have a free drink in the lounge"
    when: "The cleaners need about an hour for a room."
    cost: "There's no charge for that."
  repair_delayed:
    examples: ["I'm afraid the engineer can't come until tomorrow.", "We can't fix the air conditioning tonight.", "I'm sorry, the hot water is off on your floor.", "Our maintenance man has gone home.", "The repair needs a part that we don't have."]
    why: "We use an outside company for repairs, and they're very busy at the moment."
    offer: "I could try to find you another room where everything works"
    second_offer: "I could take thirty per cent off your bill until it's fixed"
    when: "I can arrange that in about fifteen minutes."
    cost: "It wouldn't cost you anything, of course."
  late_check_out_unavailable:
    examples: ["I'm afraid we can't offer a late check-out.", "We need the room back in the morning.", "Another guest is arriving for that room.", "I'm sorry, you can't keep the room until the evening.", "All our late check-outs have been taken."]
    why: "The cleaners have to get the room ready for the next guest."
    offer: "We could keep your bags and let you use the lounge and the guest shower"
    second_offer: "I could ask the cleaners to do your room last, which gives you an extra half hour"
    when: "I can arrange it right now."
    cost: "That would be free of charge."
  disputed_charge:
    examples: ["I'm afraid the bill shows some drinks from the minibar.", "It looks as if you've been charged twice.", "The price is higher than the one you saw.", "I can't remove that charge myself.", "I'm afraid there's an extra fee for that."]
    why: "Charges are added automatically, and only the manager can change them."
    offer: "I could go through the charges with the manager and ask her to reduce them"
    second_offer: "I could put that amount on hold while we check our records"
    when: "You should have an answer within half an hour."
    cost: "There's no charge for checking it."
  non_refundable:
    examples: ["I'm afraid your booking is non-refundable.", "It's too late to cancel for free.", "That rate doesn't allow any changes.", "I can't refund the nights you don't use.", "I'm afraid you'd lose your deposit."]
    why: "The booking was made at a special rate with stricter rules."
    offer: "I could ask the manager for a voucher towards another stay"
    second_offer: "We could try to sell the room again and refund you if we do"
    when: "I'll email you an answer by tomorrow."
    cost: "You wouldn't pay anything on top of the original price."
  noise:
    examples: ["I'm afraid there's a wedding party downstairs.", "The building work will go on all week.", "I'm sorry, we can't stop the noise from the street.", "There's a large group staying on your floor.", "The music will continue until midnight."]
    why: "It's an old building, and I'm afraid sound travels very easily."
    offer: "I could look for a quieter room on the other side of the building"
    second_offer: "I could send up some earplugs and take twenty per cent off tonight's price"
    when: "I can sort that out within fifteen minutes."
    cost: "You wouldn't pay anything extra."
  item_not_found:
    examples: ["I'm afraid nothing has been handed in.", "The cleaners didn't find it in your room.", "I can't see it in our lost property box.", "I'm sorry, we can't find your bag.", "Housekeeping is closed, so I can't check for it now."]
    why: "Things sometimes get moved while the rooms are being cleaned."
    offer: "I could ask the staff to search again and then ring you"
    second_offer: "I could take your address and post it to you if it turns up"
    when: "We should know by tomorrow lunchtime."
    cost: "We wouldn't charge you for that."
