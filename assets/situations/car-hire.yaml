emoji: 🚗
category: travel
relation: service
examples:
  - "a car hire desk at the airport: I've come to pick up the car I booked."
  - "a car rental agent on the phone: I'd like to rent a small automatic."
  - "the returns attendant at a rental company: I'm bringing the car back."
  - "a hire company's breakdown line: My rental car won't start."
  - "a car hire branch: I'd like to keep the car two more days."
  - "a rental counter: I want to add my wife as a driver."
  - "a van hire firm: I need a van for moving house."
  - "car rental customer service: There's a charge on my card I don't understand."
  - "a hire car agent: I want to return it in another city."
  - "a holiday car rental office: We need a seven-seater with a child seat."
  - "a campervan hire company: I'd like to hire one for a week."
  - "a scooter rental shop: Can I rent one with my Chinese licence?"
  - "a car rental clerk: I've scratched the door and need to report it."
  - "the rental desk: I'd like to swap this car for a bigger one."
greeting: ["Hello, how can I help with your car hire?"]
farewell: ["Thank you, and drive safely!"]
requests:
  - "Hello, I've booked a car and I'm here to collect it."
  - "I'd like to hire an automatic for three days."
  - "I'm returning the car."
  - "Could I keep it a bit longer?"
  - "There's a warning light on in my hire car."
  - "I don't understand this extra charge."
  - "I want rent a car for one week."
  - "My China licence can use here?"
  - "The car have problem, cannot start."
  - "I want return the car at other city."
facts:
  insurance:
    description: "They ask what the basic insurance covers."
    examples: ["Is insurance included?", "What does the insurance cover?", "The price have insurance?", "How much is the excess?"]
    say: "Basic insurance for damage and theft is included, with an excess of five hundred pounds."
  full_cover:
    description: "They ask about buying extra insurance."
    examples: ["How much is full cover?", "Can I reduce the excess?", "I want buy all insurance, how much?", "Are tyres and windows covered?"]
    say: "Full cover is fifteen pounds a day, includes tyres and glass, and removes the excess."
  fuel_policy:
    description: "They ask how full the tank must be."
    examples: ["Do I return it full?", "What's your fuel policy?", "Need add full oil before return?", "What if I don't refuel?"]
    say: "It goes out full, so please return it full, or we charge two pounds a litre."
  fuel_type:
    description: "They ask which fuel the vehicle takes."
    examples: ["Is it petrol or diesel?", "What fuel does it take?", "Add which kind oil?", "Should I use unleaded?"]
    say: "Most of ours take unleaded petrol, but always check the label inside the fuel cap."
  petrol_station:
    description: "They ask where the nearest petrol station is."
    examples: ["Where can I fill up?", "Is there a petrol station nearby?", "Gas station is where?", "Is the garage open at night?"]
    say: "There's a twenty-four-hour petrol station two minutes down the main road."
  deposit:
    description: "They ask how much the deposit is."
    examples: ["Is there a deposit?", "How much do you hold on my card?", "Deposit need how much?", "Do I pay a deposit upfront?"]
    say: "We normally hold two hundred pounds on your card as a deposit."
  refund_time:
    description: "They ask when deposits and refunds come back."
    examples: ["When do I get the deposit back?", "How long does a refund take?", "The money when return me?", "Is it released automatically?"]
    say: "Any money due to you goes back to your card automatically within seven working days."
  documents:
    description: "They ask which documents to bring."
    examples: ["What do I need to bring?", "Do you need my passport?", "I need show what document?", "Is a photo of my licence enough?"]
    say: "Please bring your original driving licence, your passport and your payment card."
  foreign_licence:
    description: "They ask what a foreign licence needs with it."
    examples: ["Do I need an international permit?", "Should I get my licence translated?", "Chinese licence need translate?", "What if my licence isn't in English?"]
    say: "If your licence isn't in English, we also ask for an official translation or an international permit."
  payment:
    description: "They ask how and when to pay."
    examples: ["Can I pay by debit card?", "Do I pay now or later?", "Can pay cash?", "Which cards do you take?"]
    say: "You normally pay when you collect, with a credit card in the main driver's name."
  daily_rate:
    description: "They ask about the usual daily prices."
    examples: ["How much is it per day?", "What does an extra day cost?", "One day how much money?", "Is a bigger one more expensive?"]
    say: "Small cars start at thirty-five pounds a day, and larger vehicles at sixty."
  mileage:
    description: "They ask about the mileage limit."
    examples: ["Is there a mileage limit?", "How far can I drive?", "Kilometre have limit?", "Do I pay per mile?"]
    say: "Mileage is unlimited, so you can drive as far as you like."
  collection:
    description: "They ask where to collect the vehicle."
    examples: ["Where's the car parked?", "Where do I get the keys?", "I go where take the car?", "Is there a shuttle to the car park?"]
    say: "You get the keys at our desk, and the vehicles are parked just behind the office."
  return_location:
    description: "They ask where to return the vehicle."
    examples: ["Where do I bring it back?", "Where should I park it afterwards?", "Return car at where?", "Is the drop-off easy to find?"]
    say: "Follow the green signs for returns to the car park behind our office."
  return_time:
    description: "They ask when the vehicle is due back."
    examples: ["What time must I return it?", "What if I'm late?", "Late one hour need pay?", "Is there a grace period?"]
    say: "It's due back at the time on your agreement, and after one free hour we charge for another day."
  after_hours_return:
    description: "They ask about returning it when the office is closed."
    examples: ["Can I return it at night?", "Where do I leave the keys if you're shut?", "Very early no people, how to return?", "Is there a key box?"]
    say: "If we're closed, park in our car park and drop the keys in the box by the door."
  opening_hours:
    description: "They ask when the office is open."
    examples: ["What are your opening hours?", "Are you open on Sundays?", "What time you close?", "How early can I come?"]
    say: "We're open every day from seven in the morning until nine at night."
  one_way_fee:
    description: "They ask what returning to another branch costs."
    examples: ["How much is a one-way hire?", "Is there a fee for another branch?", "Return in other city add how much?", "Does a different drop-off cost more?"]
    say: "Where we offer one-way hire, it costs an extra fifty pounds."
  additional_driver:
    description: "They ask about adding another driver."
    examples: ["Can my husband drive too?", "How much is a second driver?", "Two people drive need add money?", "Does my friend need to show a licence?"]
    say: "An extra driver is ten pounds a day, and we need to check their licence too."
  driver_age:
    description: "They ask about age rules for drivers."
    examples: ["Is there a minimum age?", "Do young drivers pay more?", "Must how old can rent?", "What's the young driver fee?"]
    say: "Drivers normally have to be at least twenty-one, and under-twenty-fives pay twenty pounds more a day."
  child_seat:
    description: "They ask what a child seat costs."
    examples: ["How much is a child seat?", "Will you fit the baby seat?", "Baby chair is free?", "Can I use my own booster?"]
    say: "Child seats are eight pounds a day, or you can bring your own."
  navigation:
    description: "They ask about satnav and phone connections."
    examples: ["Does it have satnav?", "Can I connect my phone?", "Car have GPS?", "Is there a phone charger?"]
    say: "There's a phone holder and a charging cable, so you can use your own maps."
  breakdown:
    description: "They ask what to do after a breakdown."
    examples: ["What if it breaks down?", "Is roadside help included?", "Car broken on the road, call who?", "What if I get a flat tyre?"]
    say: "Stop somewhere safe and ring the number on the key ring for free help, day or night."
  accident:
    description: "They ask what to do after an accident."
    examples: ["What if I have an accident?", "Should I call the police?", "If hit other car, how to do?", "How do I report a crash?"]
    say: "Call the emergency services if anyone's hurt, then take photos and ring us."
  inspection:
    description: "They ask about checking for existing damage."
    examples: ["Should I take photos of it?", "Do we check it together?", "Already have scratch, how to do?", "Are the marks written down?"]
    say: "We check it with you and list every mark, and it's a good idea to take photos too."
  cleaning:
    description: "They ask whether to clean it before returning."
    examples: ["Do I have to wash it?", "Is there a cleaning fee?", "Need clean the car?", "What if it's muddy?"]
    say: "You don't need to wash it, but please take your rubbish with you."
  fines:
    description: "They ask about tolls and traffic fines."
    examples: ["Who pays the tolls?", "What if I get a parking ticket?", "If have fine, how to pay?", "Are road charges included?"]
    say: "You pay any tolls or fines, and we'll email you if one comes to us."
  cross_border:
    description: "They ask about driving to another country."
    examples: ["Can I take it abroad?", "Can it go on a ferry?", "Can drive to other country?", "Do I need permission to cross the border?"]
    say: "You need our written permission to take it abroad or on a ferry."
  extension:
    description: "They ask how to extend the hire later."
    examples: ["What if I need it longer?", "How do I extend?", "Want use more days, how to do?", "Can I add a day by phone?"]
    say: "Ring us a day before it's due back, and we'll check the bookings for you."
  cancellation:
    description: "They ask about the usual cancellation rules."
    examples: ["What if I need to cancel?", "Is there a cancellation fee?", "Cancel need pay?", "How much notice do you need?"]
    say: "On our standard rate, cancelling is free until two days before collection."
  receipt:
    description: "They ask for the agreement or a receipt."
    examples: ["Can I have a receipt?", "Will you email the agreement?", "Can give me a contract copy?", "Could I have that in writing?"]
    say: "I'll email you the agreement and a receipt with every charge listed."
  road_rules:
    description: "They ask about local driving rules."
    examples: ["Which side do you drive on?", "What's the speed limit?", "Here drive need notice what?", "Is there a guide to the road rules?"]
    say: "We drive on the left, and I can give you a short guide to speed limits and signs."
  controls:
    description: "They ask for a demonstration of the controls."
    examples: ["Could you show me the controls?", "How do I turn the lights on?", "Can teach me how to use?", "How do I open the fuel cap?"]
    say: "One of our team can show you all the controls before you drive off."
obstacles:
  vehicle_unavailable:
    examples: ["I'm afraid the car you booked isn't available.", "We have no automatics left.", "We only have a smaller car.", "All our vans are out that day.", "I'm sorry, we're fully booked."]
    why: "It's a very busy week, and several vehicles haven't come back on time."
    offer: "I could have a suitable one brought over from another branch"
    second_offer: "I could book you something similar with our partner company nearby"
    when: "It should take about an hour to arrange."
    cost: "You'd pay our normal price and nothing extra."
  licence_rejected:
    examples: ["I'm afraid we can't accept this licence on its own.", "You need an international driving permit.", "I need to see the original licence.", "You're too young to hire that car.", "You haven't had your licence long enough."]
    why: "Our insurance company has strict rules about who can drive."
    offer: "I could ask our insurer what else they would accept"
    second_offer: "You could put the booking in the name of another driver who meets the rules"
    when: "I can give you an answer in about fifteen minutes."
    cost: "There's no charge for checking or for changing the name."
  payment_failed:
    examples: ["I'm afraid your card has been declined.", "We need a credit card for the deposit.", "The card must be in the driver's name.", "We don't accept cash.", "The deposit is over your card's limit."]
    why: "We have to hold a deposit on an approved card before a vehicle goes out."
    offer: "I could hold the booking while you ring your bank or find another card"
    second_offer: "I could ask my manager to drop the deposit if you take full cover"
    when: "It should take about ten minutes."
    cost: "Holding the booking is free, and full cover is fifteen pounds a day."
  damage_charge:
    examples: ["I'm afraid there's a new scratch on the door.", "That dent isn't on the report.", "You'll have to pay for the damage.", "Your insurance doesn't cover tyres.", "We need to keep your deposit for the repair."]
    why: "We have to record anything that wasn't on the report when it went out."
    offer: "We could go through the photos from the day you collected it"
    second_offer: "I could put the charge on hold and ask our damage team to review it"
    when: "You'll have an answer within three working days."
    cost: "The review is free, and we won't take anything until it's finished."
  extra_charge:
    examples: ["I'm afraid the tank wasn't full.", "There's a fee for returning it late.", "The online price didn't include that.", "There's an extra charge on your bill.", "I'm afraid that rate is non-refundable."]
    why: "It's in the hire agreement, so the system applies it automatically."
    offer: "I could ask my manager to cut the charge by half"
    second_offer: "I could give you a voucher towards your next hire"
    when: "I can sort that out in about ten minutes."
    cost: "There wouldn't be any other fees on top."
  booking_change_unavailable:
    examples: ["I'm afraid you can't keep the car any longer.", "That car is booked by another customer.", "You can't return it to that branch.", "We don't offer one-way hire there.", "I can't change the dates on this booking."]
    why: "That vehicle is needed here for another booking."
    offer: "I could look for a different vehicle that fits your new plans"
    second_offer: "I could arrange a separate hire with our partner company"
    when: "I can confirm it within half an hour."
    cost: "You'd pay the normal rate, with no fee for the change."
  assistance_delayed:
    examples: ["I'm afraid our mechanic can't come for two hours.", "We don't have a replacement car here.", "It isn't safe to drive with that light on.", "We can't repair it today.", "The spare key is at another branch."]
    why: "Our nearest team is busy with another job some distance away."
    offer: "I could send a taxi for you and have the vehicle collected later"
    second_offer: "I could ask another branch to bring you a replacement"
    when: "Somebody should be with you in about an hour."
    cost: "You won't pay anything if it's a fault with the vehicle."
  booking_missing:
    examples: ["I'm afraid I can't find your reservation.", "Your booking is for a different day.", "You've booked at our other branch.", "Your booking was cancelled because you were late.", "The website didn't send us your details."]
    why: "The details in our system don't match your plans, I'm afraid."
    offer: "I could ring our reservations team and ask them to correct it"
    second_offer: "I could make a new booking and match your original price"
    when: "It should take about fifteen minutes."
    cost: "You wouldn't pay more than you first agreed."
  accessory_unavailable:
    examples: ["I'm afraid we've run out of child seats.", "There are no satnavs left.", "We don't have a roof rack for that model.", "The snow chains weren't added to your booking.", "We have no helmets in that size."]
    why: "We only keep a few here, and they're all out with other customers."
    offer: "I could have one sent over from another branch"
    second_offer: "You could buy one at the shop nearby, and we'd take it off your bill"
    when: "It should take about forty minutes."
    cost: "You'd only pay the usual hire charge."
