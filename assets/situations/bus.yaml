emoji: 🚌
category: travel
relation: service
examples:
  - "a city bus driver: I'd like a ticket to the town centre."
  - "a clerk at the coach station: I want a seat on the overnight coach."
  - "the ferry terminal ticket office: I'd like two returns to the island."
  - "a bus company's information line: Which bus goes to the hospital?"
  - "a long-distance coach driver: I have a booking and two big suitcases."
  - "a ticket inspector on the bus: I forgot to tap my card."
  - "the bus station travel shop: I'd like a monthly pass."
  - "a ferry company on the phone: I want to book a crossing with my car."
  - "the bus depot's lost property desk: I left my phone on the bus."
  - "an airport shuttle bus driver: I need to get to the terminal."
  - "a coach company's help desk: I've missed my coach and need the next one."
  - "a tram driver: I think I've gone past my stop."
  - "a crew member at the harbour: I want to take my bike on the boat."
  - "a coach booking office: I need to change my ticket."
greeting: ["Hello, how can I help with your journey?", "Hello, where are you going?"]
farewell: ["Thanks, and have a good trip!"]
requests:
  - "Does this bus go to the station?"
  - "I'd like a return ticket, please."
  - "When does the next ferry leave?"
  - "I need to change my coach ticket."
  - "I think I've missed my stop."
  - "I left my bag on one of your buses."
  - "I want go to city centre, take which bus?"
  - "My bus card no money already."
  - "How much for one people?"
  - "I miss the coach, can take next one?"
facts:
  departure_point:
    description: "They ask where to get on."
    examples: ["Where does it leave from?", "Which stop do I need?", "I wait at where?", "Where do I board?"]
    say: "Everything leaves from the main terminal, and the board at the entrance shows where to wait."
  frequency:
    description: "They ask how often the service runs."
    examples: ["How often does it go?", "When's the one after that?", "How long come one?", "Is there one every hour?"]
    say: "Local services normally run every twenty minutes, and longer routes go every two hours."
  last_service:
    description: "They ask about the first and last services."
    examples: ["When's the last one back?", "What time is the first one?", "Night time still have?", "How late do you run?"]
    say: "We normally run from six in the morning until eleven at night."
  weekend_service:
    description: "They ask about weekend and holiday timetables."
    examples: ["Do you run on Sundays?", "Is it the same at weekends?", "Holiday also have?", "Is Saturday different?"]
    say: "Saturdays are the same as weekdays, with fewer services on Sundays and public holidays."
  journey_time:
    description: "They ask how long the journey takes."
    examples: ["How long is the journey?", "What time do we arrive?", "Need how long to get there?", "Is it a long ride?"]
    say: "Local trips take about half an hour, and tickets for longer journeys show the arrival time."
  stop_announcement:
    description: "They ask how to know when to get off."
    examples: ["Can you tell me when to get off?", "How will I know my stop?", "Arrive can call me?", "Are the stops announced?"]
    say: "Every stop is announced, and we'll gladly tell you when it's yours."
  stop_request:
    description: "They ask how to make the bus stop."
    examples: ["Do I press the bell?", "Should I wave to the driver?", "Every station will stop?", "How do I ask to get off?"]
    say: "On local buses, put your hand out to get on and press the bell to get off."
  transfer:
    description: "They ask about changing to another service."
    examples: ["Do I need a new ticket if I change?", "Where would I change?", "Transfer need pay again?", "Can I use this on the next one?"]
    say: "One ticket covers your whole journey, and any change is at the main terminal."
  payment:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can scan phone to pay?", "Do I need the exact money?"]
    say: "We normally take cards, phone payments and cash, and the exact money is a help."
  ticket_sales:
    description: "They ask where tickets are sold."
    examples: ["Where can I buy a ticket?", "Can I pay on board?", "Can buy in internet?", "Do I have to book ahead?"]
    say: "Tickets are sold in our app, at the terminal and on board, but book ahead for long trips."
  return_ticket:
    description: "They ask how return tickets work."
    examples: ["Is a return cheaper?", "When can I come back?", "Go and back ticket can use how long?", "Can I return another day?"]
    say: "A return is cheaper than two singles, and it's valid for a month."
  travel_pass:
    description: "They ask about day, weekly or monthly passes."
    examples: ["Is there a day ticket?", "How much is a weekly pass?", "Have month card?", "What's best if I travel every day?"]
    say: "A local pass costs five pounds a day, twenty a week or sixty a month."
  top_up:
    description: "They ask how to top up a travel card."
    examples: ["Where can I top up?", "How do I check my balance?", "How to charge money in the card?", "Can I add credit online?"]
    say: "You can check and top up your card in our app or at any newsagent's."
  discount:
    description: "They ask about student or senior discounts."
    examples: ["Is there a student fare?", "Do pensioners pay less?", "Student have discount?", "What ID do I need for the discount?"]
    say: "Students and people over sixty get a quarter off with valid ID."
  child_fare:
    description: "They ask what children pay."
    examples: ["How much is a child's ticket?", "Do babies go free?", "Small kid need ticket?", "Does my daughter pay full price?"]
    say: "Children under five go free, and it's half price up to fifteen."
  mobile_ticket:
    description: "They ask about showing a ticket on their phone."
    examples: ["Can I show it on my phone?", "Do I have to print it?", "Screenshot is OK?", "Where do I scan the code?"]
    say: "A ticket on your phone is fine, and you just scan it as you get on."
  luggage:
    description: "They ask about the luggage allowance."
    examples: ["How many bags can I take?", "Where does my suitcase go?", "Luggage need extra money?", "Is there a weight limit?"]
    say: "Two bags of up to twenty kilos normally go free, in the luggage area."
  boarding_time:
    description: "They ask how early they should arrive."
    examples: ["How early should I be there?", "When does boarding start?", "Need arrive before how long?", "Will it wait for me?"]
    say: "We can't wait for anyone, so come five minutes early for buses and thirty for coaches or ferries."
  seating:
    description: "They ask where they can sit."
    examples: ["Can I sit anywhere?", "Are the seats numbered?", "I can sit in front?", "Can I sit by the window?"]
    say: "You can take any free seat that doesn't have a reserved sign."
  toilets:
    description: "They ask about toilets and rest stops."
    examples: ["Is there a toilet on board?", "Do we stop for a break?", "On the way can go washroom?", "Where are the toilets?"]
    say: "There are toilets at the terminal and on board all our longer services."
  food:
    description: "They ask about eating and drinking."
    examples: ["Can I eat on board?", "Where can I buy a drink?", "Can bring food?", "Is coffee allowed?"]
    say: "Cold snacks and drinks with lids are fine, and there's a café at the terminal."
  wifi:
    description: "They ask about Wi-Fi and charging."
    examples: ["Is there Wi-Fi?", "Can I charge my phone?", "Have internet inside?", "Are there sockets?"]
    say: "There's free Wi-Fi on board and a charging point by most seats."
  accessibility:
    description: "They ask about wheelchairs and pushchairs."
    examples: ["Is there room for a pushchair?", "Can a wheelchair get on?", "Baby car can go up?", "Is there a ramp?"]
    say: "We have a ramp for wheelchairs and pushchairs, and we'll help you on and off."
  bicycles:
    description: "They ask about the rules for bicycles."
    examples: ["What's the rule on bikes?", "Do I pay for a bicycle?", "Folding bike can bring?", "Where would my bike go?"]
    say: "Folding bikes count as luggage, and full-size bikes need a space booked in advance."
  pets:
    description: "They ask about the rules for pets."
    examples: ["What's the rule on dogs?", "Do pets need a ticket?", "Cat need put in box?", "Where would my dog sit?"]
    say: "On services that take pets, they travel free on a lead or in a carrier."
  travel_sickness:
    description: "They ask about feeling sick on the journey."
    examples: ["What if I feel sick?", "Where's the smoothest place to sit?", "I easy get carsick, sit where?", "Do you have sick bags?"]
    say: "It helps to sit facing forwards by a window, and we keep sick bags on board."
  updates:
    description: "They ask where to find timetables and updates."
    examples: ["Where can I get a timetable?", "How will I know if it's late?", "Have app can see the time?", "Can I track it?"]
    say: "Our free app has all the timetables, with live times and any changes."
  ticket_change:
    description: "They ask how to change a ticket later."
    examples: ["What if my plans change?", "How do I change the date later?", "Later want change time, how to do?", "Is there a fee for changes?"]
    say: "Flexible tickets can be changed in our app for five pounds, up to an hour before departure."
  refund:
    description: "They ask how to claim a refund."
    examples: ["How do I apply for a refund?", "When would I get the money?", "How to get money back?", "Can I claim for a delay?"]
    say: "Send us your ticket through our website, and any refund will reach you within a week."
  receipt:
    description: "They ask for a receipt or confirmation."
    examples: ["Can I have a receipt?", "Will I get an email?", "Can give me invoice?", "Could you write that down for me?"]
    say: "I can give you a receipt with all the details on it."
  lost_property:
    description: "They ask where lost property is kept."
    examples: ["Where's lost property?", "What if I leave something behind?", "Lost thing I find who?", "When can I collect it?"]
    say: "Lost property is kept for a month at the main terminal, which you can visit from nine to five."
  waiting_room:
    description: "They ask where they can wait indoors."
    examples: ["Is there a waiting room?", "Can I wait inside?", "Have place to sit and wait?", "Where can I keep warm?"]
    say: "There's a heated waiting room at the main terminal, open until the last departure."
  parking:
    description: "They ask about parking at the terminal."
    examples: ["Can I park at the terminal?", "How much is the car park?", "My car can leave there?", "Is there overnight parking?"]
    say: "There's a car park beside the terminal, and it's six pounds a day."
obstacles:
  wrong_route:
    examples: ["I'm afraid this bus doesn't go there.", "You're going in the wrong direction.", "We've already passed your stop.", "That stop is closed because of roadworks.", "There's no direct service."]
    why: "The routes have changed recently, and it's confusing a lot of people."
    offer: "I could show you where to change for the right service"
    second_offer: "You could go to the nearest stop and walk the rest of the way"
    when: "It should only add about twenty minutes."
    cost: "You'd only pay for one ticket."
  sold_out:
    examples: ["I'm afraid that coach is full.", "There are no seats left.", "The ferry has no more space for cars.", "That crossing is sold out.", "I can't take any more passengers."]
    why: "It's much busier than usual, and we can't go over our safety limit."
    offer: "I could get you a place on the next one that has space"
    second_offer: "You could wait on standby in case somebody doesn't turn up"
    when: "I should be able to confirm it in a few minutes."
    cost: "It would just be the normal fare."
  service_disrupted:
    examples: ["I'm afraid that service has been cancelled.", "The ferry can't sail in this weather.", "The coach has broken down.", "We're running about an hour late.", "There are no buses because of the strike."]
    why: "We've had problems on that route, and we can't keep to the timetable."
    offer: "I could put you on the first service that's running"
    second_offer: "I could help you find another way there and refund any ticket you've bought"
    when: "We should know more within half an hour."
    cost: "We wouldn't charge you anything extra."
  payment_failed:
    examples: ["I'm afraid I can't change that note.", "The card reader isn't working.", "There isn't enough money on your card.", "We don't take cash on this service.", "Your card has been declined."]
    why: "We only have limited ways of taking payment here, I'm afraid."
    offer: "You could buy a ticket in our app and show it on your phone"
    second_offer: "I could give you a slip so that you can pay at the terminal later"
    when: "It only takes a minute or two."
    cost: "It's the same fare either way."
  ticket_invalid:
    examples: ["I'm afraid your pass has expired.", "This ticket is for a different day.", "That ticket is for another company.", "I can't give you the student fare without ID.", "I can't find your booking."]
    why: "We have to check that every ticket matches the passenger and the journey."
    offer: "You could pay the normal fare now and ask our office for a refund later"
    second_offer: "I could ring the office and ask whether they'll make an exception"
    when: "It should only take a few minutes."
    cost: "At most, you'd pay the normal fare, with no penalty."
  departure_missed:
    examples: ["I'm afraid it has just left.", "You've missed the last bus.", "Boarding has already closed.", "There isn't another ferry until tomorrow.", "We don't run at that time."]
    why: "We have to keep to the timetable, and there aren't many services on that route."
    offer: "I could book you on the next available departure"
    second_offer: "I could check whether another company can get you there sooner"
    when: "I can check that in a couple of minutes."
    cost: "It's five pounds to move a ticket, and another company would charge its own fare."
  item_restricted:
    examples: ["I'm afraid you have too much luggage.", "We can't take bikes on this service.", "Dogs aren't allowed on board.", "That case is too big.", "There's no room for another pushchair."]
    why: "Space on board is limited, and we have strict safety rules."
    offer: "I could look for a later service that can take it"
    second_offer: "I could give you the number of a company that can carry it"
    when: "I can find that out in about five minutes."
    cost: "Checking is free, and I'll tell you about any extra charge first."
  item_not_found:
    examples: ["I'm afraid nothing has been handed in.", "That bus is still out on its route.", "The driver couldn't find it.", "Our lost property office is closed.", "Your bag isn't in the luggage hold."]
    why: "Things usually only reach the office at the end of the day."
    offer: "I could radio my colleagues and ask them to have a good look"
    second_offer: "I could take your number and ring you if it turns up"
    when: "We should know by tomorrow morning."
    cost: "There's no charge for that."
  fare_restriction:
    examples: ["I'm afraid that ticket can't be refunded.", "It's too late to change it.", "Saver tickets are only for the time you booked.", "There's a fee to change the date.", "The cheap fares have sold out."]
    why: "Our cheapest tickets are limited, and they have stricter rules."
    offer: "I could find you the lowest fare at a quieter time"
    second_offer: "I could ask the office for a voucher towards another trip"
    when: "I can give you an answer in five minutes."
    cost: "Asking is free, and I'll tell you any price before you decide."
