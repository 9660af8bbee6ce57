emoji: 🗺️
category: travel
relation: service
examples:
  - "a travel agent in a high street shop: I'd like to book a beach holiday."
  - "the tourist information office: What can I see here in one day?"
  - "a tour company's desk: I want two places on tomorrow's day trip."
  - "a travel agency on the phone: I need to change the dates of my package holiday."
  - "a tour guide: I'd like to leave the group this afternoon."
  - "a holiday rep at the resort: The hotel isn't like the brochure."
  - "a visitor centre assistant: I need a map and somewhere to stay."
  - "a sightseeing kiosk: I'd like tickets for the city tour."
  - "a travel consultant: We're planning our honeymoon on a small budget."
  - "a tour operator's customer service: I want to cancel my trip."
  - "a cruise agent: I'm looking for a cruise for my parents."
  - "an excursion seller at the harbour: I'd like to go whale watching."
  - "a walking tour office: Is there a tour with a Mandarin guide?"
  - "a student travel agency: I need cheap flights and a hotel for the summer."
greeting: ["Hello, how can I help with your plans?"]
farewell: ["Thank you, and I hope you have a wonderful time!"]
requests:
  - "I'd like to book a holiday for two."
  - "Could you recommend a day trip?"
  - "What's worth seeing around here?"
  - "I need to change the dates of my trip."
  - "Are there any places on tomorrow's tour?"
  - "I'm afraid I have to cancel my booking."
  - "I want join a one day tour."
  - "Here have what interesting place?"
  - "My budget not so much, can introduce a cheap one?"
  - "Do you have guide can speak Chinese?"
facts:
  inclusions:
    description: "They ask what the price includes."
    examples: ["What's included?", "Are entrance tickets extra?", "The price include what?", "Are there any hidden costs?"]
    say: "Our prices include transport, entrance tickets and taxes, plus the hotel on overnight trips."
  meals:
    description: "They ask whether meals are included."
    examples: ["Is lunch included?", "Do we get breakfast?", "Eat need pay by myself?", "Should I bring food?"]
    say: "Day trips include lunch, and longer holidays include breakfast."
  dietary_requirements:
    description: "They ask about special diets."
    examples: ["Is there vegetarian food?", "What about allergies?", "I cannot eat seafood, is OK?", "Can you arrange halal meals?"]
    say: "Tell us about any diet or allergy two days ahead, and we'll let the kitchen know."
  meeting_point:
    description: "They ask where the tours start."
    examples: ["Where do we meet?", "Where does it leave from?", "We gather at where?", "How will I find the guide?"]
    say: "Local tours start outside our office, where the guide waits with a yellow umbrella."
  start_time:
    description: "They ask when the tours start and finish."
    examples: ["What time does it start?", "When do we get back?", "The tour need how long?", "How early should I come?"]
    say: "Most day trips run from nine until five, and we ask you to come fifteen minutes early."
  transfers:
    description: "They ask about hotel pick-ups and airport transfers."
    examples: ["Can you collect me from my hotel?", "Is the airport transfer included?", "Have car come to pick us?", "How do we get to the hotel?"]
    say: "Hotel pick-ups and airport transfers are free if you ask the day before."
  payment:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone to pay?", "Can I pay online?"]
    say: "You can pay in cash, by card or with your phone, here or through an online link."
  deposit:
    description: "They ask about the deposit and final payment."
    examples: ["Do I pay it all now?", "How much is the deposit?", "Can pay a part first?", "When is the rest due?"]
    say: "Day trips are paid in full, and holidays need twenty per cent now and the rest a month before."
  cancellation:
    description: "They ask what the usual cancellation rules are."
    examples: ["What if I need to cancel?", "What's your cancellation policy?", "Later I cannot go, can refund?", "Can I change the date afterwards?"]
    say: "Flexible bookings can be changed or cancelled until two days before a tour, or a month before a holiday."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get my money back?", "Does it go back to my card?", "Refund need how many days?", "Are refunds quick?"]
    say: "Any refund goes back to your card within ten working days."
  confirmation:
    description: "They ask how they get tickets and confirmation."
    examples: ["Will you email the tickets?", "Do I need to print anything?", "When I can get the ticket?", "Can I have a receipt?"]
    say: "We email your tickets and receipt straight away, and you can show them on your phone."
  itinerary:
    description: "They ask for a brochure or itinerary."
    examples: ["Can I have the itinerary?", "Do you have a brochure?", "Can send me the detail plan?", "Is there something I can show my family?"]
    say: "I can give you a brochure with the full programme, or email it to you."
  reservation_hold:
    description: "They ask for time to decide."
    examples: ["Can I think about it?", "Could you hold it until tomorrow?", "I need discuss with my family first.", "When do I have to decide?"]
    say: "Anything that's available can be held for twenty-four hours, free of charge."
  discounts:
    description: "They ask about student, senior or group discounts."
    examples: ["Is there a student discount?", "Is it cheaper for a group?", "Can give some discount?", "Do older people pay less?"]
    say: "Students, people over sixty and groups of six or more get ten per cent off."
  children:
    description: "They ask about prices for children."
    examples: ["Do children pay less?", "Do babies go free?", "Kid need buy ticket?", "How much is it for a child?"]
    say: "Children under twelve pay half price on our tours, and babies go free."
  language:
    description: "They ask which languages the tours use."
    examples: ["Does the guide speak Chinese?", "Is it all in English?", "Have Chinese explain?", "Is there an audio guide?"]
    say: "Tours are normally in English, with a free audio guide in Mandarin."
  group_size:
    description: "They ask how big the groups are."
    examples: ["How many people will there be?", "Is it a big group?", "One group have how many people?", "Will it be crowded on the tour?"]
    say: "Our groups usually have between ten and twenty people."
  packing:
    description: "They ask what to wear or bring."
    examples: ["What should I bring?", "Do I need special shoes?", "I need wear what clothes?", "Should I take a coat?"]
    say: "Take comfortable shoes, a light waterproof jacket and a bottle of water."
  bad_weather:
    description: "They ask what happens in bad weather."
    examples: ["What if it rains?", "Does it run in bad weather?", "If raining still go?", "What if you cancel because of a storm?"]
    say: "Trips go ahead in light rain, and if we cancel, you choose a new date or a refund."
  accessibility:
    description: "They ask about walking and accessibility."
    examples: ["Is there much walking?", "Is it suitable for a wheelchair?", "Old people can go?", "Do I need to be fit?"]
    say: "Most tours have about an hour of gentle walking, and we can arrange a route without steps."
  free_time:
    description: "They ask about free time and shopping."
    examples: ["Is there any free time?", "Can we explore on our own?", "Must go shopping shop?", "Will there be time for photos?"]
    say: "There's about two hours of free time each day, and you never have to go shopping."
  insurance:
    description: "They ask about travel insurance."
    examples: ["Is insurance included?", "Do I need travel insurance?", "Insurance can buy from you?", "How much is the insurance?"]
    say: "Travel insurance is separate, and ours starts at twenty pounds a week."
  travel_documents:
    description: "They ask about passports and visas."
    examples: ["Do I need a visa?", "Should I bring my passport?", "You can help me do visa?", "What documents do I need?"]
    say: "Bring photo ID, and for trips abroad we'll check the official visa rules for your passport."
  accommodation:
    description: "They ask what the hotels are like."
    examples: ["What kind of hotel is it?", "Will I have my own bathroom?", "Hotel is how many star?", "Is the hotel central?"]
    say: "We normally use central three- or four-star hotels, with private bathrooms and Wi-Fi."
  luggage:
    description: "They ask about luggage on the trip."
    examples: ["How much luggage can I take?", "Is a suitcase included?", "Can bring how many kilo?", "Can I leave my bag on the coach?"]
    say: "Holidays include one twenty-kilo case, and on day trips your bag can stay on the coach."
  contact:
    description: "They ask whom to contact during the trip."
    examples: ["Who do I call if there's a problem?", "What if I lose the group?", "If I late, contact who?", "Is there an emergency number?"]
    say: "Ring the helpline on your confirmation, which is answered day and night."
  tips:
    description: "They ask about tipping the guide."
    examples: ["Should I tip the guide?", "Are tips included?", "Need give tip or not?", "How much do people tip?"]
    say: "Tips are up to you, and about five pounds a day is usual."
  map:
    description: "They ask for a map of the town."
    examples: ["Do you have a map?", "Could you mark it for me?", "Map is free?", "Is there a map in Chinese?"]
    say: "We have free maps in English and Chinese, and I can mark the places for you."
  attractions:
    description: "They ask which local sights to see."
    examples: ["What else should I see?", "What's good on a rainy day?", "Which place is must go?", "Is anything free to visit?"]
    say: "The castle and the old market are lovely, and the city museum is free and all indoors."
  attraction_hours:
    description: "They ask when the local sights are open."
    examples: ["When does the museum open?", "Are things open on Sundays?", "The castle what time close?", "How late can I visit?"]
    say: "Most local sights are open every day from ten until five."
  local_transport:
    description: "They ask how to get around town."
    examples: ["How do I get around?", "Can I walk there?", "Take which bus can go?", "Is there a day pass?"]
    say: "Most local sights are within twenty minutes' walk, and a day pass for the buses is five pounds."
  restaurants:
    description: "They ask where to eat locally."
    examples: ["Where's a good place to eat?", "What local food should I try?", "Near here have Chinese restaurant?", "Is there anywhere cheap for lunch?"]
    say: "The old market has good, cheap food, from local dishes to Chinese noodles."
  currency:
    description: "They ask about money for the trip."
    examples: ["Should I take cash?", "Where can I change money?", "There can use card?", "How much spending money do I need?"]
    say: "Cards work nearly everywhere, but get a little cash from a bank for small things."
  office_hours:
    description: "They ask when the office is open."
    examples: ["When are you open?", "Can I come back on Saturday?", "What time you close?", "Are you here tomorrow?"]
    say: "Our office is open every day from half past eight until six."
obstacles:
  sold_out:
    examples: ["I'm afraid that tour is fully booked.", "There are no places left on those dates.", "That hotel is full.", "The flights have sold out.", "We only have one place left."]
    why: "It's very popular at this time of year, and people book early."
    offer: "I could look for the nearest date that still has space"
    second_offer: "I could find you something very similar on the date you want"
    when: "I can check that in about five minutes."
    cost: "It would be about the same price, with no booking fee."
  over_budget:
    examples: ["I'm afraid that's over your budget.", "The price has gone up.", "That special offer has ended.", "There's a supplement for a single room.", "It's much more expensive in the school holidays."]
    why: "Prices rise when it's busy, and the cheapest places go first."
    offer: "I could look at quieter dates, when the prices are lower"
    second_offer: "I could put together a shorter or simpler version for less"
    when: "I can give you a new price in ten minutes."
    cost: "The quote is free, and you'd probably save about a quarter."
  trip_cancelled:
    examples: ["I'm afraid the trip has been cancelled.", "The boat can't go out in this weather.", "Not enough people have booked.", "That tour doesn't run in winter.", "Our guide is ill today."]
    why: "We only run a trip when we're sure we can do it properly and safely."
    offer: "I could put you on the next one that's definitely running"
    second_offer: "I could offer you a different trip for the same day"
    when: "I can arrange that in a few minutes."
    cost: "There's no charge for changing."
  attraction_closed:
    examples: ["I'm afraid the castle is closed today.", "The museum is shut for repairs.", "You've missed the last entry.", "That path is closed at the moment.", "We've had to drop that stop from the programme."]
    why: "They've had to limit visits while some work is being done."
    offer: "I could suggest a similar place nearby that's open"
    second_offer: "I could find out when it's next open and plan a visit for you"
    when: "I can check that in a couple of minutes."
    cost: "My help is free, so you'd only pay for any tickets."
  non_refundable:
    examples: ["I'm afraid your booking is non-refundable.", "It's too late to cancel for free.", "There's a fee to change the dates.", "You'd lose your deposit.", "We can't change the name on the booking."]
    why: "We've already paid our partners, and they have strict rules."
    offer: "I could ask our partners for a credit towards another trip"
    second_offer: "I could write a letter for you to send to your travel insurer"
    when: "I should have that sorted out within two days."
    cost: "I won't charge you anything for that."
  language_unavailable:
    examples: ["I'm afraid we don't have a Mandarin guide that day.", "The tour is only in English.", "Our Chinese-speaking guide is away.", "We've run out of Chinese leaflets.", "The audio guides aren't working."]
    why: "We only have one person who works in that language, and she's away."
    offer: "I could send you a written guide in your language to read on your phone"
    second_offer: "I could try to find you a private guide who speaks your language"
    when: "I can let you know by the end of the day."
    cost: "The written guide is free, and a private guide is about sixty pounds."
  booking_incorrect:
    examples: ["I'm afraid I can't find your booking.", "We've booked the wrong date.", "The hotel has been changed.", "Your flight time has changed.", "I'm sorry, it isn't what the brochure promised."]
    why: "Our partner's details were different from ours, and we didn't notice in time."
    offer: "I could ring our partner and try to get exactly what you booked"
    second_offer: "I could offer you the closest alternative with fifteen per cent off"
    when: "I should have an answer within an hour."
    cost: "You wouldn't pay anything extra."
  participant_restriction:
    examples: ["I'm afraid that trip isn't suitable for young children.", "There's a minimum age for that activity.", "The route isn't accessible by wheelchair.", "You need some experience for that one.", "It involves a lot of steep walking."]
    why: "Parts of it are quite difficult, so we have strict safety rules."
    offer: "I could suggest a gentler trip that everybody can enjoy"
    second_offer: "I could arrange a private guide who can adapt the route for you"
    when: "I can arrange it by tomorrow."
    cost: "A gentler trip costs the same, and a private guide is about sixty pounds extra."
  document_invalid:
    examples: ["I'm afraid you need a visa for that country.", "Your passport expires too soon.", "There isn't enough time to get a visa.", "I can't book it without your passport details.", "You need a permit to go there."]
    why: "We have to follow the entry rules, and they're checked before you travel."
    offer: "I could look at later dates to give you time for the paperwork"
    second_offer: "I could suggest somewhere similar with simpler entry rules"
    when: "I can send you some options by this afternoon."
    cost: "Our help is free, but you'd pay any official fees."
  departure_missed:
    examples: ["I'm afraid the tour has already left.", "The last tour was an hour ago.", "The coach couldn't wait any longer.", "Bookings for today have closed.", "You won't be back in time for your train."]
    why: "Our tours run to a fixed timetable, because the visits are booked ahead."
    offer: "I could find you a place on another day"
    second_offer: "I could plan a shorter route that you can do on your own"
    when: "It will only take me about five minutes."
    cost: "There's no extra charge for arranging that."
