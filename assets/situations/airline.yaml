emoji: ✈️
category: travel
relation: service
examples:
  - "an airline check-in agent at the airport: I'd like to check in for my flight."
  - "a gate agent: My flight is delayed and I have a connection."
  - "an airline call centre: I need to change the date of my flight."
  - "the airline's transfer desk: I've missed my connecting flight."
  - "the bag drop counter: I want to check in two suitcases."
  - "an airline service desk: My flight was cancelled and I need another one."
  - "check-in staff: I'd like a window seat."
  - "an airline agent on the phone: My name is spelt wrongly on my ticket."
  - "a budget airline's boarding gate: I want to take this bag on board."
  - "an airline ticket counter: I need a seat on the next flight home."
  - "a flight attendant on the plane: I ordered a vegetarian meal."
  - "airline customer service: I want to cancel my flight and get a refund."
  - "the airport check-in desk: I'd like to sit next to my mother."
  - "a business class counter: Can I upgrade with my miles?"
greeting: ["Hello, how can I help with your flight?"]
farewell: ["Thank you, and have a good flight!", "Thanks for flying with us, and have a safe journey!"]
requests:
  - "Hello, I'd like to check in, please."
  - "I need to change my flight."
  - "I've just missed my connection."
  - "Could I have an aisle seat?"
  - "Can you tell me what's happening with my flight?"
  - "I'd like to add a bag to my booking."
  - "I have two luggage want to check."
  - "My flight is cancel, how can I do?"
  - "I want sit together with my friend."
  - "My name on ticket is write wrong."
facts:
  gate:
    description: "They ask where their gate is."
    examples: ["Which gate do I go to?", "How far is the gate?", "Boarding gate is where?", "How do I find my gate?"]
    say: "Your gate will be on the screens after security, and it's no more than ten minutes' walk."
  boarding_time:
    description: "They ask when boarding starts and ends."
    examples: ["When does boarding start?", "What time does the gate close?", "What time I can get on plane?", "When should I be at the gate?"]
    say: "Boarding starts forty minutes before departure, and the gate closes twenty minutes later."
  airport_arrival:
    description: "They ask how early to reach the airport."
    examples: ["How early should I arrive?", "When does check-in close?", "I need come airport how early?", "Is two hours enough?"]
    say: "Please arrive three hours before your flight, as check-in closes an hour before departure."
  boarding_pass:
    description: "They ask how to get a boarding pass."
    examples: ["Do I need a new boarding pass?", "Can I use my phone to board?", "Where to print boarding card?", "Can I check in online?"]
    say: "You can get an up-to-date boarding pass in our app or at any of our desks."
  baggage_transfer:
    description: "They ask whether their luggage is transferred automatically."
    examples: ["What happens to my suitcase?", "Is my bag checked all the way through?", "I need take luggage out when transfer?", "Will my bags go on the new flight?"]
    say: "Any bags you check in follow your booking, so you collect them at your final destination."
  baggage_allowance:
    description: "They ask how heavy checked luggage can be."
    examples: ["What's the weight limit?", "How many bags can I check in?", "Can bring how many kilo?", "What's my baggage allowance?"]
    say: "Our standard allowance is one checked bag of up to twenty-three kilos."
  cabin_bag:
    description: "They ask what hand luggage is allowed."
    examples: ["How much hand luggage can I take?", "Can I take a backpack too?", "Small bag can bring on plane?", "What's the limit for cabin bags?"]
    say: "The usual limit is one cabin bag of eight kilos, plus a handbag or small backpack."
  extra_bag:
    description: "They ask what an extra bag costs."
    examples: ["How much is a second bag?", "What do you charge for extra luggage?", "Add one luggage how much money?", "Is it cheaper to add a bag online?"]
    say: "An extra bag normally costs sixty pounds, or forty-five if you book it online."
  seat_selection:
    description: "They ask how to choose their seat."
    examples: ["How do I choose a seat?", "Where will I be sitting?", "I can pick seat by myself?", "Where can I see which seats are free?"]
    say: "You can choose any available seat on the seat map in our app."
  meals:
    description: "They ask about food on the flight."
    examples: ["Is there a meal on board?", "Do I pay for drinks?", "On the plane have food?", "Will we get anything to eat?"]
    say: "Meals are included on long flights, and you can buy snacks and drinks on short ones."
  special_meal:
    description: "They ask how to order a special meal."
    examples: ["How do I order a vegetarian meal?", "Do you do halal food?", "I no eat beef, how to order?", "When must I request a special meal?"]
    say: "Special meals normally need to be ordered in our app a day before the flight."
  meal_voucher:
    description: "They ask about meal vouchers during a delay."
    examples: ["Do I get a meal voucher?", "Will you pay for food while I wait?", "Wait so long, have free food?", "Where can I use the voucher?"]
    say: "If we delay you by over two hours, you get a fifteen-pound voucher for any airport café."
  hotel:
    description: "They ask about a hotel for an overnight delay."
    examples: ["Will you pay for a hotel?", "Where do I sleep tonight?", "You arrange hotel for me?", "How would I get to the hotel?"]
    say: "If we delay you overnight, we pay for a hotel and the bus there and back."
  compensation:
    description: "They ask how to claim compensation."
    examples: ["Can I claim compensation?", "Where do I make a complaint?", "How to get compensate?", "Is there a claim form?"]
    say: "Fill in the claim form on our website, and we'll reply within two weeks."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get my refund?", "Does the money go back to my card?", "Refund need how many days?", "Are refunds quick?"]
    say: "Any refund goes back to your card within seven working days."
  confirmation:
    description: "They ask for confirmation of their booking."
    examples: ["Will I get an email?", "Is my booking reference the same?", "You send me new ticket?", "Can I have the details in writing?"]
    say: "I'll email you the details now, and your booking reference stays the same."
  updates:
    description: "They ask how to get flight updates."
    examples: ["How will I know if it changes?", "Will you text me?", "If delay again, you tell me?", "Where can I check the flight status?"]
    say: "We'll text you about any changes, and our app always shows the latest times."
  documents:
    description: "They ask which documents to show the airline."
    examples: ["Do you need my passport?", "What do I show at the gate?", "I need prepare what document?", "Do you check my visa?"]
    say: "We need to see your passport and boarding pass, plus a visa if your trip needs one."
  payment:
    description: "They ask how to pay a fee."
    examples: ["Can I pay by card?", "Where do I pay?", "Can use cash or not?", "Do you take phone payments?"]
    say: "We don't take cash, but you can pay me by card or with your phone."
  security:
    description: "They ask about getting through security."
    examples: ["Where is security?", "How long is the security queue?", "Security check need how long?", "Which way is passport control?"]
    say: "Security and passport control are just past check-in, and they usually take about twenty minutes."
  liquids:
    description: "They ask about liquids in hand luggage."
    examples: ["Can I take water through?", "What's the rule for liquids?", "Face cream can bring on plane?", "Is shampoo all right in my cabin bag?"]
    say: "Liquids in your hand luggage should be in containers of a hundred millilitres or less."
  batteries:
    description: "They ask where to pack batteries and electronics."
    examples: ["Can I pack a power bank?", "Where should my laptop go?", "Charging battery can put in suitcase?", "Are spare batteries allowed?"]
    say: "Please keep laptops, power banks and spare batteries with you in the cabin."
  lounge:
    description: "They ask about using the lounge."
    examples: ["Can I use the lounge?", "Where can I rest while I wait?", "Have place can take a rest?", "How much is the lounge?"]
    say: "There's a free quiet area near the gates, and a lounge pass costs thirty pounds."
  airport_food:
    description: "They ask where to eat or shop before flying."
    examples: ["Is there a café near the gate?", "Where's the duty-free shop?", "Inside have restaurant?", "Can I buy food after security?"]
    say: "There are plenty of cafés and shops after security, open until the last flight."
  connection_time:
    description: "They ask how long a connection needs."
    examples: ["How long do I need to change planes?", "Is one hour enough to connect?", "Transfer time is enough or not?", "How do I find my connecting flight?"]
    say: "Allow at least an hour to change planes, and follow the purple signs for connections."
  missed_connection:
    description: "They ask what happens after a missed connection."
    examples: ["What if I miss my next flight?", "Will the other plane wait?", "If cannot catch second plane, how to do?", "Would you rebook my connection?"]
    say: "If our delay makes you miss a connection, we'll rebook you for free."
  terminal:
    description: "They ask which terminal the airline uses."
    examples: ["Which terminal is it?", "Do I need to change terminals?", "Is same terminal or not?", "Where are your check-in desks?"]
    say: "All our flights from this airport use Terminal Two."
  assistance:
    description: "They ask about wheelchair or special assistance."
    examples: ["Can I get a wheelchair?", "Could someone help my mother to the gate?", "Old people have special help?", "Can families board first?"]
    say: "Special assistance is free, and passengers who need help or have small children board first."
  wifi:
    description: "They ask about Wi-Fi and charging."
    examples: ["Is there Wi-Fi on board?", "Where can I charge my phone?", "Airport have free internet?", "Are there sockets on the plane?"]
    say: "There's free Wi-Fi and phone charging in the terminal and on our planes."
  miles:
    description: "They ask about collecting frequent flyer miles."
    examples: ["Will I still get my miles?", "Can you add my membership number?", "This flight can get points?", "How do I claim missing miles?"]
    say: "Add your membership number in our app, and the miles will appear after you fly."
  delay_letter:
    description: "They ask for written proof of a delay."
    examples: ["Can I have a letter for my insurance?", "Could I get proof for my boss?", "Can give me delay certificate?", "Do you confirm cancellations in writing?"]
    say: "We can email you an official letter about any delay or cancellation."
  fragile_items:
    description: "They ask how to check in fragile things."
    examples: ["Can you mark it as fragile?", "Where do I take my guitar?", "Inside have glass, can be careful?", "Where does oversized luggage go?"]
    say: "Large or fragile items get a special label at the desk at the end of the check-in hall."
obstacles:
  flight_disrupted:
    examples: ["I'm afraid your flight has been cancelled.", "The flight is delayed by several hours.", "I'm sorry, the plane can't leave tonight.", "You won't make your connection.", "All our flights are held up by the weather."]
    why: "There have been problems along the route, and our planes are running behind schedule."
    offer: "I could move you to the next flight that has a free seat"
    second_offer: "I could look for a different route with one of our partner airlines"
    when: "I can change the booking in about ten minutes."
    cost: "There's no charge, as the problem isn't your fault."
  flight_full:
    examples: ["I'm afraid that flight is full.", "The flight is overbooked.", "There are no seats left that day.", "I'm sorry, the next flight is sold out too.", "We have no direct flights available."]
    why: "A lot more people than usual are travelling this week."
    offer: "I could put you first on the standby list in case somebody doesn't come"
    second_offer: "I could book you on a different route with one stop"
    when: "It will only take me a few minutes to arrange."
    cost: "I wouldn't charge you extra for that."
  baggage_over_limit:
    examples: ["I'm afraid your suitcase is overweight.", "That bag is too big for the cabin.", "Your ticket doesn't include a checked bag.", "You're five kilos over the limit.", "I'm afraid you have one bag too many."]
    why: "Each ticket has a fixed baggage allowance, because space and weight on board are limited."
    offer: "You could repack your things so that they fit within your allowance"
    second_offer: "I could add extra baggage to your booking at the lower online price"
    when: "It should only take about five minutes."
    cost: "Repacking is free, and extra baggage is forty-five pounds at the online price."
  seat_unavailable:
    examples: ["I'm afraid there are no window seats left.", "I can't seat you together.", "We only have middle seats now.", "I'm sorry, business class is full.", "Your seat has been given to someone else."]
    why: "The flight is very busy, and most people chose their seats online."
    offer: "I could ask another passenger to swap with you"
    second_offer: "I could hold a better seat for you if anyone doesn't turn up"
    when: "We'll know just before the doors close."
    cost: "There's no charge for asking."
  fare_restriction:
    examples: ["I'm afraid your ticket can't be changed for free.", "That fare is non-refundable.", "There's a fee to change the date.", "The new flight is much more expensive.", "Your ticket doesn't allow that."]
    why: "You have our lowest fare, which comes with the strictest rules."
    offer: "I could look for the cheapest option on a quieter day"
    second_offer: "I could ask my supervisor to give you part of the fare as a voucher"
    when: "I can give you an answer in five minutes."
    cost: "Checking is free, and I'll tell you the full price before I change anything."
  check_in_closed:
    examples: ["I'm afraid check-in has already closed.", "The gate has just closed.", "I'm sorry, your flight has already left.", "It's too late to load your bag.", "You've missed your connecting flight."]
    why: "We have to finish the passenger list on time so that the plane can leave."
    offer: "I could book you on the next flight with a free seat"
    second_offer: "I could put you on standby with a partner airline, which may be quicker"
    when: "I can arrange it in about ten minutes."
    cost: "It's fifty pounds, or free if our delay made you late."
  booking_mismatch:
    examples: ["The name on your ticket doesn't match your passport.", "I'm afraid I can't find your booking.", "Your ticket is for a different date.", "It seems your payment didn't go through.", "I can't change a booking made through an agency."]
    why: "Our system only has the details that were sent when the booking was made."
    offer: "I could ring our ticket office and ask them to sort it out"
    second_offer: "I could hold a seat for you while you contact whoever made the booking"
    when: "It usually takes about twenty minutes."
    cost: "Small corrections are free, and I'll tell you first if there's anything to pay."
  document_invalid:
    examples: ["I'm afraid your passport expires too soon.", "You need a visa for that country.", "I can't check you in without a return ticket.", "You don't have the right travel permit.", "I need to see your transit visa."]
    why: "We have to check the entry rules for every country on your route."
    offer: "I could ask our documents team whether there's anything else we can accept"
    second_offer: "I could move your flight to give you time to get the right document"
    when: "I should have an answer in about fifteen minutes."
    cost: "Checking is free, and moving the flight is fifty pounds."
  meal_unavailable:
    examples: ["I'm afraid your special meal isn't on the list.", "We've run out of the chicken.", "It's too late to order a vegetarian meal.", "Your meal wasn't loaded.", "There's no meal included in your ticket."]
    why: "The meals are ordered a day ahead, and we only carry a fixed number."
    offer: "We could put together some salad, bread and fruit for you on board"
    second_offer: "We could let you choose something from the snack menu instead"
    when: "You'd have it when the other meals are served."
    cost: "That would be free of charge."
