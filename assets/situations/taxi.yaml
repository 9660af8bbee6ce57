emoji: 🚕
category: travel
relation: service
examples:
  - "a taxi driver at the rank: I need to get to the airport quickly."
  - "a minicab office on the phone: I'd like to book a taxi for early tomorrow."
  - "a cab driver at the end of the ride: I'd like to pay by card."
  - "a taxi dispatcher: My taxi hasn't arrived."
  - "a ride app driver on the phone: I can't find you at the pick-up point."
  - "a taxi company: I left my phone in one of your cars."
  - "a driver outside the station: Please take me to my hotel."
  - "an airport transfer service: We need a car for six people with luggage."
  - "a black cab driver in traffic: Can we take a faster route?"
  - "a taxi firm's customer service: I think I was charged too much."
  - "my taxi driver: Could we stop at a cash machine on the way?"
  - "a private hire operator: I need a car with a child seat."
  - "a late-night cab driver: I need a ride home."
  - "a taxi booking line: I want to change my pick-up time."
greeting: ["Hello, how can I help?", "Hello, where do you need to go?"]
farewell: ["Thanks very much, and take care!"]
requests:
  - "Could you take me to the airport, please?"
  - "I'd like to book a taxi for tomorrow morning."
  - "My taxi still hasn't arrived."
  - "I think I left my bag in your cab."
  - "Can I pay by card?"
  - "The fare seems too high."
  - "Please send me to this address."
  - "I want call a taxi for four people."
  - "Can you drive more fast, I will late."
  - "I am wait at the door, where are you?"
facts:
  fare_estimate:
    description: "They ask roughly what the fare will be."
    examples: ["How much will it be?", "What's the fare to the airport?", "About how much money?", "Is it expensive to get there?"]
    say: "Trips in town are usually about twelve pounds, and the airport is around forty."
  journey_time:
    description: "They ask how long the drive takes."
    examples: ["How long will the journey take?", "Will we get there in time?", "How long can arrive?", "Is it far?"]
    say: "In normal traffic, it's about fifteen minutes across town and forty to the airport."
  meter:
    description: "They ask whether the fare is metered or fixed."
    examples: ["Do you use the meter?", "Is it a fixed price?", "You count by meter?", "Can we agree a price first?"]
    say: "We use the meter unless you agree a fixed price before the trip."
  payment:
    description: "They ask which payment methods are accepted."
    examples: ["Do you take cards?", "Is cash all right?", "Can use phone pay?", "How can I pay?"]
    say: "We normally take cash, cards and phone payments."
  payment_time:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Do I pay the driver at the end?", "I need pay first?", "Is there a deposit?"]
    say: "You pay at the end of the journey, and there's no deposit."
  receipt:
    description: "They ask for a receipt."
    examples: ["Could I have a receipt?", "Can you email me the receipt?", "Give me invoice, OK?", "I need proof for my company."]
    say: "You can have a printed receipt, or we can email you one."
  tip:
    description: "They ask about tipping the driver."
    examples: ["Should I leave a tip?", "Is the tip included?", "Need give tips?", "How much do people tip?"]
    say: "Tipping is up to you, and most people just round up to the next pound."
  pick_up_point:
    description: "They ask where to wait for the car."
    examples: ["Where should I wait?", "Where will you pick me up?", "I stand where wait you?", "Do you come to the door?"]
    say: "Wait by the main entrance, and we'll stop as close to it as we can."
  vehicle_identification:
    description: "They ask how to recognise the car."
    examples: ["How will I recognise the car?", "What's the number plate?", "The car is what colour?", "What's the driver's name?"]
    say: "For every booking, we text you the driver's name and the car's colour and number plate."
  arrival_notification:
    description: "They ask whether the driver will call on arrival."
    examples: ["Will you ring when you're outside?", "Can I track the car?", "Driver arrive will call me?", "How will I know it's here?"]
    say: "You'll get a link to follow the car and a call when it's outside."
  drop_off:
    description: "They ask where they will be dropped off."
    examples: ["Can you drop me at the entrance?", "Where will you let me out?", "Can stop at the door?", "Will I have to walk far?"]
    say: "We'll drop you as near the entrance as it's safe to stop."
  luggage_capacity:
    description: "They ask how much luggage fits."
    examples: ["Will my cases fit?", "How big is the boot?", "Three luggage can put?", "Do bags cost extra?"]
    say: "A standard car takes two large cases and two small ones, at no extra charge."
  luggage_help:
    description: "They ask for help with their bags."
    examples: ["Could you help with my bags?", "Will the driver lift my case?", "Can help me carry?", "Could you open the boot?"]
    say: "We're always happy to help you get your bags in and out."
  passenger_capacity:
    description: "They ask how many passengers fit."
    examples: ["How many people can you take?", "Is there room for five?", "One car can sit how many?", "How big is the minibus?"]
    say: "A standard car takes four passengers, and a minibus takes eight."
  fare_sharing:
    description: "They ask whether the fare is per person."
    examples: ["Is that for each person?", "Can we split the fare?", "This price is one people or all?", "Does it cost more if my friend comes?"]
    say: "The fare is for the whole car, and you can split it however you like."
  child_seat:
    description: "They ask how to get a child seat."
    examples: ["How do I request a child seat?", "Does a baby seat cost extra?", "Baby chair need book?", "Can I bring my own car seat?"]
    say: "Child seats are free but need booking ahead, or you can bring your own."
  extra_stop:
    description: "They ask what a stop on the way costs."
    examples: ["How much is an extra stop?", "What if we pick up a friend?", "On the way stop once, need add money?", "Do you charge for stopping?"]
    say: "A short stop on the way normally adds about two pounds."
  waiting_time:
    description: "They ask about waiting time and its cost."
    examples: ["How long will you wait?", "What if I'm a few minutes late?", "Wait me need pay?", "Do you charge for waiting?"]
    say: "The first five minutes of waiting are free, and then it's thirty pence a minute."
  flight_delay:
    description: "They ask what happens if their flight is late."
    examples: ["What if my flight is delayed?", "Do you need my flight number?", "Plane late, driver still wait?", "Do you check arrival times?"]
    say: "Give us your flight number, and we'll move the pick-up for free if it's late."
  return_trip:
    description: "They ask how to book the return trip."
    examples: ["Can I book the way back too?", "How do I get a taxi home?", "Come back also can call you?", "Could you collect me later?"]
    say: "Just ring the office an hour before you want to come back."
  cancellation:
    description: "They ask about cancelling or changing a booking."
    examples: ["What if I need to cancel?", "Can I change the time later?", "Cancel need pay money?", "Is there a cancellation fee?"]
    say: "Changing or cancelling is normally free until half an hour before the pick-up."
  night_rate:
    description: "They ask about night and weekend rates."
    examples: ["Is it more expensive at night?", "Do you charge more on Sundays?", "Midnight is same price?", "Do you work all night?"]
    say: "We work day and night, and fares are twenty-five per cent higher from midnight to six."
  tolls:
    description: "They ask about tolls and airport charges."
    examples: ["Are tolls included?", "Is there an airport fee?", "Highway fee who pay?", "Are there any extra charges?"]
    say: "Any tolls or airport charges are added to the fare, usually about five pounds."
  traffic:
    description: "They ask when the traffic is worst."
    examples: ["Is the traffic bad?", "When is rush hour?", "Morning will traffic jam?", "How much extra time should I allow?"]
    say: "It's busiest around eight and five, so allow an extra twenty minutes then."
  route:
    description: "They ask which route the driver takes."
    examples: ["Which way will you go?", "Is this the quickest route?", "You go highway or not?", "Can I choose the route?"]
    say: "We take the quickest route on the satnav, unless you'd prefer another way."
  cash_machine:
    description: "They ask where to find a cash machine."
    examples: ["Is there a cash machine nearby?", "Where can I get cash?", "Near here have ATM?", "Do we pass a bank?"]
    say: "There's a free cash machine at the petrol station on the main road."
  contact:
    description: "They ask how to contact the taxi firm."
    examples: ["Can I have your number?", "Who do I ring if there's a problem?", "How to contact you again?", "Do you have an app?"]
    say: "I'll text you the office number, or you can reach us through our app."
  confirmation:
    description: "They ask for a booking confirmation."
    examples: ["Will I get a confirmation?", "Is there a booking number?", "Can send me message confirm?", "Could you text me the details?"]
    say: "We'll text you the details and a reference number straight away."
  lost_property:
    description: "They ask about things left in the car."
    examples: ["What if I leave something behind?", "Where do I collect lost things?", "Forget thing in car, how to do?", "How long do you keep lost property?"]
    say: "Anything left in a car goes to our office by the station, where we keep it for a month."
  temperature:
    description: "They ask to change the temperature or music."
    examples: ["Can I open the window?", "Could you turn the heating up?", "Can open the air conditioner?", "Could the radio be quieter?"]
    say: "You can have the windows, the heating and the radio however you like."
  charging:
    description: "They ask to charge their phone in the car."
    examples: ["Can I charge my phone?", "Do you have a cable?", "My phone no power, can charge?", "Is there a USB socket?"]
    say: "There's a charging cable in the back that you're welcome to use."
  pets:
    description: "They ask about the rules for pets."
    examples: ["What's the rule on dogs?", "Do pets cost extra?", "Cat need put in cage?", "Should I mention my dog when I book?"]
    say: "Please mention pets when you book, and keep them on a lead or in a carrier."
  complaint:
    description: "They ask how to complain or query a fare."
    examples: ["How do I make a complaint?", "Who do I ask about a refund?", "I want complain, call who?", "Where's the driver's licence number?"]
    say: "Contact the office with the driver's number from your receipt, and they'll reply within two days."
  restaurants:
    description: "They ask for local recommendations."
    examples: ["Where's good to eat?", "What should I see here?", "Here have what fun place?", "Can you recommend anywhere?"]
    say: "The old town is worth a visit, and the best restaurants are by the river."
obstacles:
  traffic_delay:
    examples: ["I'm afraid the traffic is terrible.", "The main road is closed.", "There's been an accident ahead.", "We may not get there on time.", "I can't get into that street today."]
    why: "The police have closed a road, and everybody is trying to get round it."
    offer: "We could take the back roads, which are longer but usually quicker"
    second_offer: "We could get you to the nearest station, so you can continue by train"
    when: "It should add about ten minutes to the usual journey."
    cost: "It would be three or four pounds more at most."
  payment_failed:
    examples: ["I'm afraid my card machine isn't working.", "I only take cash.", "I don't have change for that note.", "Your card has been declined.", "I can't accept foreign money."]
    why: "We can only take certain kinds of payment in the car at the moment."
    offer: "We could stop somewhere nearby so that you can get the right cash"
    second_offer: "I could send you a link to pay on your phone"
    when: "It would only take about five minutes."
    cost: "You'd just pay the fare and nothing extra."
  car_unavailable:
    examples: ["I'm afraid we have no cars free at that time.", "We're fully booked tomorrow morning.", "There's an hour's wait at the moment.", "I'm already booked by someone else.", "I'm afraid I don't go that far."]
    why: "It's very busy, and we're short of drivers."
    offer: "I could ring another firm and ask them to send a car"
    second_offer: "I could ask the office to give you the first driver who can do it"
    when: "I should be able to confirm it in five minutes."
    cost: "It would be the normal fare."
  driver_delayed:
    examples: ["I'm afraid your driver is running late.", "The car has broken down.", "The driver went to the wrong address.", "I can't find your booking.", "Your driver has cancelled."]
    why: "Something's gone wrong at our end, and I'm very sorry about that."
    offer: "I could get the nearest free car sent straight to you"
    second_offer: "I could ask another firm to collect you, and we'd pay any difference"
    when: "A car should be with you in about fifteen minutes."
    cost: "You wouldn't pay any more than the original fare."
  vehicle_unsuitable:
    examples: ["I'm afraid I can only take four passengers.", "Your luggage won't fit in the boot.", "We don't have a child seat in that car.", "I can't take dogs.", "Our wheelchair car isn't available."]
    why: "Our standard cars aren't set up for that, and we have to follow the safety rules."
    offer: "I could ask a partner firm to send a suitable vehicle"
    second_offer: "I could book one of our own suitable cars for a later time"
    when: "I can confirm it within ten minutes."
    cost: "It could be up to ten pounds more than a standard car."
  fare_dispute:
    examples: ["I'm afraid the fare is higher than you were told.", "There's an extra charge at night.", "The meter includes waiting time.", "There's a cancellation fee to pay.", "I can't change the price on the meter."]
    why: "The system adds charges automatically for the time and the distance."
    offer: "I could ask the office to take five pounds off"
    second_offer: "I could send you the full details and ask the manager to review the charge"
    when: "You should have an answer within the hour."
    cost: "There's no charge for checking it."
  address_unknown:
    examples: ["I'm afraid I don't know that address.", "There are two hotels with that name.", "The satnav can't find it.", "I can't see you at the pick-up point.", "I think we've come to the wrong place."]
    why: "Several places around here have very similar names."
    offer: "You could send me the exact spot from the map on your phone"
    second_offer: "I could ring the place and ask for directions"
    when: "It should only take a couple of minutes."
    cost: "I won't charge you for that time."
  item_not_found:
    examples: ["I'm afraid nothing has been handed in.", "The driver has finished for the day.", "I can't bring it back right now.", "That car is on another job.", "I can't reach the driver at the moment."]
    why: "Our cars go straight from one job to the next, and only come in between shifts."
    offer: "I could have the car checked and anything of yours left at our office"
    second_offer: "We could bring anything we find to your address at the start of the next shift"
    when: "You should hear from us by tomorrow morning."
    cost: "Collecting is free, and delivery is five pounds."
  stop_prohibited:
    examples: ["I'm afraid I can't stop here.", "I'm not allowed to wait outside.", "Taxis can't go into that area.", "I can't pick you up at the main door.", "I can't wait that long."]
    why: "The parking rules are very strict there, and there are cameras everywhere."
    offer: "We could use the taxi bay just round the corner"
    second_offer: "We could use the car park nearby, where taxis are allowed to wait"
    when: "It's only about two minutes away on foot."
    cost: "The taxi bay is free, and the car park is two pounds."
