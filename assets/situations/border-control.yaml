emoji: 🛂
category: travel
relation: service
examples:
  - "an immigration officer at passport control: I'm here on holiday for two weeks."
  - "a border officer at the airport: I'm coming to start a university course."
  - "a customs officer in the red channel: I have some food to declare."
  - "an airport security officer: I'd like to take this bottle through."
  - "a guard at a land border: I'm driving across to visit friends."
  - "an officer at the electronic passport gates: The gate won't read my passport."
  - "a customs inspector checking my suitcase: These are presents for my family."
  - "staff at the security scanner: My flight leaves soon and I need to get through."
  - "a passport officer at the ferry port: I'm here for a business meeting."
  - "a transit immigration desk: I want to leave the airport between flights."
  - "a security screening agent: I need to carry my medicine on the plane."
  - "a quarantine officer at arrivals: Can I bring in tea and dried mushrooms?"
  - "a customs desk: I bought a watch abroad and want to declare it."
  - "an officer at the X-ray belt: My laptop hasn't come out of the machine."
greeting: ["Hello, how can I help you?", "Hello, where are you travelling today?"]
farewell: ["Thank you for your cooperation, and have a safe journey."]
requests:
  - "Hello, here's my passport, I'm here on holiday."
  - "I've come here to study."
  - "I have something to declare."
  - "The electronic gate didn't work for me."
  - "Can I take this through security?"
  - "I'm only changing planes here."
  - "I come here for visit my daughter."
  - "I will stay at here two week."
  - "This is just some snack from my hometown."
  - "My plane will fly soon, can let me go first?"
facts:
  next_step:
    description: "They ask where to go after the check."
    examples: ["Where do I go next?", "Which way is the exit?", "After this I go where?", "Do I have to queue again?"]
    say: "When we've finished, go through the doors behind me and follow the signs, without queuing again."
  baggage_reclaim:
    description: "They ask where to collect checked luggage."
    examples: ["Where do I get my suitcase?", "What happens to my bags while I wait?", "My luggage take where?", "Will my case still be on the belt?"]
    say: "Arriving bags go to the hall downstairs, and staff keep any that are left on the belt."
  waiting_area:
    description: "They ask where they should wait."
    examples: ["Where should I wait?", "Can I sit down?", "I stand here wait?", "Do I stay in this area?"]
    say: "Please use the seats beside the desk, and we'll call you by name."
  passport_return:
    description: "They ask when they get their passport back."
    examples: ["When do I get my passport back?", "Will you keep my passport?", "Passport can give back me?", "Do you still need my passport?"]
    say: "We normally give your passport back as soon as the checks are finished."
  documents:
    description: "They ask which documents to have ready."
    examples: ["What do you need to see?", "Do you want my return ticket?", "I need show what paper?", "Is my passport enough?"]
    say: "Please have your passport and ticket ready, with any letters or bookings for your trip."
  digital_copy:
    description: "They ask about showing documents on their phone."
    examples: ["Can I show you on my phone?", "Is a screenshot all right?", "Electronic version is OK?", "Does it have to be printed?"]
    say: "Tickets, letters and bookings are fine on your phone, but we need your original passport."
  phone_call:
    description: "They ask about phoning someone who is waiting."
    examples: ["Can I call my friend?", "May I text my family?", "My teacher wait outside, I can tell her?", "Am I allowed to use my phone?"]
    say: "You can make a quick call or send a message from the waiting area."
  interpreter:
    description: "They ask for an interpreter."
    examples: ["Could I have an interpreter?", "Does anyone speak Mandarin?", "Have people can speak Chinese?", "May I use a translation app?"]
    say: "We can get a Mandarin interpreter on the phone in a few minutes, free of charge."
  missed_flight:
    description: "They ask what to do about missing their flight."
    examples: ["Will I miss my flight?", "Can you tell my airline?", "My next plane cannot catch, how to do?", "What if the gate closes?"]
    say: "If time is short, we'll ring your airline and let them know where you are."
  stay_length:
    description: "They ask where their permitted stay is shown."
    examples: ["How long can I stay?", "When do I have to leave?", "I can stay how many days?", "Where is the end date written?"]
    say: "The last day of your stay is shown on your visa or entry record."
  extension:
    description: "They ask how to apply to stay longer."
    examples: ["Can I extend my stay?", "What if I want to stay longer?", "How to make visa longer?", "Where do I apply for more time?"]
    say: "You'd need to apply to the immigration office before your permission ends."
  work_conditions:
    description: "They ask about the rules on working."
    examples: ["Am I allowed to work?", "Can I get a part-time job?", "I can work how many hours?", "Where are the work rules?"]
    say: "Your visa conditions list any work you may do, so read them before you take a job."
  stamp:
    description: "They ask about a stamp in their passport."
    examples: ["Do I get a stamp?", "Why is there no stamp?", "No need stamp?", "How do I prove when I arrived?"]
    say: "Your journey is recorded electronically, so you don't need a stamp."
  arrival_form:
    description: "They ask about filling in a form."
    examples: ["Do I need a landing card?", "Where are the forms?", "This form how to write?", "Could I borrow a pen?"]
    say: "Any forms you need are on the table by the wall, with pens and examples in Chinese."
  biometrics:
    description: "They ask about fingerprints and the camera."
    examples: ["Do you need my fingerprints?", "Should I take off my glasses?", "I look at camera?", "Which finger do I use?"]
    say: "For the identity check, take off your glasses, look at the camera and put one finger on the scanner."
  family:
    description: "They ask whether their family can stay together."
    examples: ["Can my husband come with me?", "Do we go through together?", "My child can with me?", "Can my family wait here?"]
    say: "Families can stay together, and children always stay with a parent."
  food_rules:
    description: "They ask which food has to be declared."
    examples: ["What food must I declare?", "What are the rules on snacks?", "Next time what food cannot bring?", "Is there a list of banned food?"]
    say: "Always declare meat, dairy products, fruit and seeds, and check the list on our website before you pack."
  duty_free_allowance:
    description: "They ask about alcohol, tobacco and gift allowances."
    examples: ["How many cigarettes can I bring?", "What's the duty-free limit?", "Can bring how many bottle wine?", "Is there a limit on gifts?"]
    say: "The limits for alcohol, tobacco and gifts are on the board beside the red channel."
  cash:
    description: "They ask about declaring large amounts of cash."
    examples: ["Do I have to declare cash?", "How much money can I carry?", "Bring cash need tell you?", "Is there a form for money?"]
    say: "Large amounts of cash go on a declaration form, which shows the current limit at the top."
  medicine:
    description: "They ask what to show for their medicine."
    examples: ["Do I need a doctor's letter?", "How should I pack my tablets?", "Chinese medicine need declare?", "Should I show you my prescription?"]
    say: "Keep any medicine in its original box, and show it to us with your prescription or doctor's letter."
  liquids:
    description: "They ask about the size limit for liquids."
    examples: ["What's the limit for liquids?", "Does toothpaste count?", "How many ml can bring?", "Do I need a clear bag?"]
    say: "At security, liquids and creams must be in containers of a hundred millilitres or less, in one clear bag."
  electronics:
    description: "They ask how to screen laptops and electronics."
    examples: ["Should I take my laptop out?", "Does my phone go in the tray?", "Power bank need take out?", "Can my camera stay in the bag?"]
    say: "At the scanner, laptops, phones and other electronics go in a separate tray."
  clothing:
    description: "They ask what clothing to remove at the scanner."
    examples: ["Do I take my shoes off?", "What about my belt?", "Coat need take off?", "Can I keep my watch on?"]
    say: "Coats, belts, watches and boots come off at the scanner, but light shoes can stay on."
  private_search:
    description: "They ask for a private search."
    examples: ["Could we do this in private?", "Can I have a female officer?", "Have a room for check?", "Can I watch you search my bag?"]
    say: "Any search can be done in a private room by an officer of the same sex."
  confiscated_items:
    description: "They ask what happens to items that are taken."
    examples: ["What will happen to it?", "Can I get it back later?", "You will throw it away?", "How long do you keep things?"]
    say: "Food and liquids that we take are destroyed, and other things are stored for thirty days."
  payment:
    description: "They ask how to pay duty or a charge."
    examples: ["Where do I pay?", "Can I pay by card?", "Can use Chinese card?", "Do you take cash?"]
    say: "Any charges are paid at the cashier's window, in cash or by any major card."
  written_record:
    description: "They ask for a receipt or written record."
    examples: ["Can I have a receipt?", "Could I have that in writing?", "Can give me a paper?", "Will I get a reference number?"]
    say: "I can give you a written record with a reference number before you go."
  future_travel:
    description: "They ask whether this affects future trips."
    examples: ["Will this go on my record?", "Am I in trouble?", "Next time I come will have problem?", "Could this affect my visa?"]
    say: "Extra checks are routine, and we'd tell you in writing if anything could affect future trips."
  toilets:
    description: "They ask for the toilets or drinking water."
    examples: ["Where's the toilet?", "Could I have some water?", "I can go washroom first?", "Can I refill my bottle?"]
    say: "There are toilets and a drinking fountain next to the waiting area."
  wifi:
    description: "They ask about getting online to find documents."
    examples: ["Is there Wi-Fi here?", "Can I charge my phone?", "My phone no internet, how to do?", "How can I get into my email?"]
    say: "There's free Wi-Fi without a password, and a charging point by the seats."
  supervisor:
    description: "They ask to speak to a senior officer."
    examples: ["Can I speak to your supervisor?", "How do I complain?", "I want see your leader.", "Can somebody review this?"]
    say: "You can ask for the senior officer on duty, or use the complaint form on our website."
  onward_transport:
    description: "They ask how to get into the city."
    examples: ["Where can I get a taxi?", "Is there a train into town?", "How to go city centre?", "Where do the buses stop?"]
    say: "Trains, buses and taxis all leave from just outside the arrivals hall."
obstacles:
  evidence_missing:
    examples: ["I need to see your return ticket.", "I can't let you through without an address for your stay.", "You don't have a letter from your university.", "I need proof that you have enough money.", "I'm afraid I need more evidence about your visit."]
    why: "We have to confirm every visitor's plans before we let them in."
    offer: "You could take a seat and find something on your phone that confirms it"
    second_offer: "I could ring somebody who can confirm the details for you"
    when: "It usually takes about fifteen minutes."
    cost: "There's no charge for the check."
  passport_unreadable:
    examples: ["I'm afraid your passport won't scan.", "You don't look like your photo.", "This page of your passport is damaged.", "Your fingerprints aren't matching.", "The name on your ticket is different from your passport."]
    why: "The system stops us whenever it can't match all your details."
    offer: "I could check your details by hand against another document with your name on it"
    second_offer: "I could ask a senior officer to confirm your identity"
    when: "It should take ten to twenty minutes."
    cost: "It doesn't cost anything."
  visa_invalid:
    examples: ["I can't find your visa in the system.", "Your visa doesn't start until tomorrow.", "This is the wrong type of visa.", "I'm afraid your visa has expired.", "You need a permit to leave the airport."]
    why: "Our records have to show the right permission for your trip."
    offer: "I could contact the visa office and ask them to check your record"
    second_offer: "You could explain your situation to a senior officer, who can review it"
    when: "That usually takes about an hour."
    cost: "There's no charge for a review."
  import_restricted:
    examples: ["I'm afraid you can't bring meat into the country.", "Fresh fruit isn't allowed.", "These seeds should have been declared.", "You need a permit for these herbs.", "I'm afraid this product is restricted."]
    why: "Some products can carry diseases or cause harm, so they're strictly controlled."
    offer: "You could hand it over now and keep the rest of your things"
    second_offer: "I could ask our specialist to check whether any of it is allowed"
    when: "It should take no more than twenty minutes."
    cost: "There's nothing to pay for that today."
  cabin_item_prohibited:
    examples: ["I'm afraid this bottle is too big.", "You can't take these scissors on board.", "That isn't allowed in your hand luggage.", "There's a knife in your bag.", "You have too many liquids."]
    why: "The safety rules for the cabin are the same for every passenger."
    offer: "You could go back and ask your airline whether it can go in the hold"
    second_offer: "You could leave it with us and carry on to your gate"
    when: "Going back takes about twenty minutes, and leaving it takes no time at all."
    cost: "We don't charge, but your airline may charge for an extra bag."
  duty_payable:
    examples: ["You're over the duty-free allowance.", "I'm afraid you'll have to pay tax on this.", "You have too many cigarettes.", "These gifts are worth more than the limit.", "There's duty to pay on that watch."]
    why: "Goods above the personal allowance are taxed when they enter the country."
    offer: "You could pay the duty now and take everything with you"
    second_offer: "We could hold the goods while you find the receipt or arrange payment"
    when: "The paperwork takes about fifteen minutes."
    cost: "You'd only pay the duty, and I'll show you the exact amount first."
  additional_screening:
    examples: ["I'm afraid I need to search your bag.", "You've been selected for an extra check.", "The scanner has shown something unusual.", "We need to ask you some more questions.", "I'm afraid you can't go through just yet."]
    why: "We check some passengers more closely as part of our normal routine."
    offer: "I could do the check here right now, so you don't lose much time"
    second_offer: "We could go to a private room, where a colleague can help"
    when: "It normally takes about ten minutes."
    cost: "The check is free."
  queue_delay:
    examples: ["I'm afraid you're in the wrong queue.", "The electronic gates are closed.", "Our computers are down at the moment.", "I can't let you go to the front.", "There's a wait of over an hour."]
    why: "We have fewer lanes open than usual, and it's very busy."
    offer: "I could ask a colleague to see you at the assistance desk"
    second_offer: "I could let anyone who's expecting you know that you're held up"
    when: "It should take me about five minutes to arrange."
    cost: "There's no charge for that."
  medicine_undocumented:
    examples: ["I need to see a prescription for this.", "This medicine has no label.", "I can't tell what these tablets are.", "You need a doctor's letter for these needles.", "The label isn't in English."]
    why: "We have to know exactly what a medicine is before we let it through."
    offer: "You could ask your doctor or pharmacy to email the details"
    second_offer: "I could ask our medical officer to look at it"
    when: "It usually takes about half an hour."
    cost: "We don't charge for checking it."
