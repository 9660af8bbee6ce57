emoji: 🏢
category: work
relation: service
examples:
  - "the receptionist at a company's head office: I have a meeting with Mr Brown."
  - "a security guard in the office lobby: I've forgotten my staff pass."
  - "the facilities manager at work: The air conditioning in our office is broken."
  - "the front desk of an office building: I'm here for a job interview."
  - "a company switchboard operator: Could I speak to the sales manager?"
  - "the office administrator: I need to book a meeting room."
  - "the post room at my workplace: Has a parcel arrived for me?"
  - "the building's security desk: I need to get in at the weekend."
  - "the facilities help desk: I'd like a new chair for my desk."
  - "a guard at the factory gate: I need a visitor parking space."
  - "the host at a co-working space: I'd like a desk for the day."
  - "a secretary at the front office: I want to leave some documents for the director."
  - "the reception desk at work: I've lost my locker key."
  - "the lobby receptionist: I'd like to register a visitor for tomorrow."
greeting:
  - "Hello, how can I help you?"
  - "Hello, front desk, what can I do for you?"
farewell:
  - "Thank you, and have a good day!"
  - "Just let us know if you need anything else."
requests:
  - "I'm here for a meeting with Ms Taylor."
  - "I've left my pass at home."
  - "I'd like to book a meeting room."
  - "The heating in our office isn't working."
  - "Has a parcel arrived for me?"
  - "Could I have a parking space for a visitor?"
  - "I have appointment with your manager at ten."
  - "My card cannot open the door."
  - "I come here for interview, should go where?"
  - "Our office light is broken, can find someone fix?"
facts:
  sign_in:
    description: "They ask how to sign in and out."
    examples: ["Do I need to sign in?", "Where I write my name?", "Should I sign out when I leave?", "Is there a visitors' book?"]
    say: "Visitors sign in and out on the screen at the front desk, which takes a minute."
  identification:
    description: "They ask which identification they must show."
    examples: ["Do you need to see ID?", "Passport is OK?", "Will a driving licence do?", "What proof do I need?"]
    say: "Anything official with your photo on it is fine, such as a passport or driving licence."
  pass_return:
    description: "They ask where to return a pass or key."
    examples: ["Where do I return the pass?", "This card need give back?", "How long is the badge valid?", "Can I keep the key until tomorrow?"]
    say: "Temporary passes and keys are for one day only, so leave them in the box by the exit."
  pass_use:
    description: "They ask how to use and wear a pass."
    examples: ["Do I have to wear the badge?", "This card how to use?", "Which doors does it open?", "How do I get through the gates?"]
    say: "Keep your pass where it can be seen, and tap it at the gates and office doors."
  replacement_pass:
    description: "They ask about replacing a lost pass."
    examples: ["How much is a new pass?", "Make new card need photo?", "How long does a replacement take?", "Will you cancel my old card?"]
    say: "A replacement pass normally costs ten pounds and takes two days, and we cancel the old one."
  waiting_area:
    description: "They ask where they can wait."
    examples: ["Where can I wait?", "I can sit there?", "Should I stay here?", "Is there somewhere to work while I wait?"]
    say: "There are sofas and a work table in the lobby, and you're welcome to use them."
  notification:
    description: "They ask how they will be told about progress."
    examples: ["Will you let me know?", "You will call me?", "How will I know when it's ready?", "Can you text me?"]
    say: "Leave me your mobile number, and I'll ring you as soon as there's any news."
  lifts:
    description: "They ask where the lifts and stairs are."
    examples: ["Where's the lift?", "Elevator is which side?", "How do I get upstairs?", "Can I take the stairs?"]
    say: "The lifts are just past the gates on the left, with the stairs beside them."
  meeting_rooms:
    description: "They ask where the meeting rooms are."
    examples: ["Which floor is the meeting on?", "Meeting room how to go?", "Where are interviews held?", "How do I find the room?"]
    say: "The meeting rooms are all on the first floor, with signs from the lift."
  escort:
    description: "They ask whether visitors must be accompanied."
    examples: ["Can I go up by myself?", "Somebody will come pick me?", "Do I have to collect my guest?", "Will someone show me the way?"]
    say: "Visitors are always met in the lobby and taken up by a member of staff."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where are the toilets?", "Washroom is where?", "Can I use the bathroom?", "Is there a toilet on this floor?"]
    say: "The toilets are on the ground floor, to the right of the front desk."
  wifi:
    description: "They ask how to use the guest Wi-Fi."
    examples: ["Is there Wi-Fi?", "Wi-Fi password is what?", "Can visitors get online?", "Which network do I use?"]
    say: "Choose the network called Guest, and the password is on the card at the desk."
  refreshments:
    description: "They ask where to get food or drink."
    examples: ["Can I get a coffee?", "Have hot water?", "Is there a canteen?", "Where can I have lunch?"]
    say: "There's free tea, coffee and water in the lobby, and a café on the ground floor."
  parking:
    description: "They ask where the car park is."
    examples: ["Where's the car park?", "Parking need pay?", "Do you need my registration number?", "Where can I leave my bike?"]
    say: "The car park and bike racks are behind the building, and they're free once you've registered."
  opening_hours:
    description: "They ask when the building is open."
    examples: ["When does the building close?", "Weekend is open?", "What time does reception open?", "Is anyone here at night?"]
    say: "Reception is open from eight to six on weekdays, and security is here day and night."
  contact:
    description: "They ask how to contact the desk again."
    examples: ["What's your number?", "If still have problem, I call who?", "How do I reach security?", "Can I email reception?"]
    say: "Dial zero on any office phone, or ring the main number and choose reception."
  leave_message:
    description: "They ask about leaving a message for someone."
    examples: ["Can I leave a message?", "You can tell him I came?", "Could you ask her to call me?", "Can I leave my business card?"]
    say: "Give me your name, number and message, and I'll pass it on straight away."
  leave_item:
    description: "They ask about leaving something for someone."
    examples: ["Can I leave this with you?", "You can help me give her?", "Will he get it today?", "Could I have a receipt for it?"]
    say: "We can sign for anything with a name on it and take it upstairs the same day."
  parcels:
    description: "They ask where post and parcels are handled."
    examples: ["Where's the post room?", "My package go where take?", "When does the post arrive?", "How do I send a parcel?"]
    say: "The post room is behind reception, with deliveries at ten and a collection at four."
  luggage:
    description: "They ask about storing bags or coats."
    examples: ["Can I leave my suitcase here?", "My bag can put here?", "Is there a cloakroom?", "Is it safe to leave my things?"]
    say: "We can keep bags and coats in the locked cupboard behind the desk until six."
  taxi:
    description: "They ask about taxis and nearby transport."
    examples: ["Could you call me a taxi?", "Subway station how to go?", "Where's the bus stop?", "How far is the station?"]
    say: "The station and buses are five minutes away, or I can ring for a taxi."
  printing:
    description: "They ask about printing or copying something."
    examples: ["Can I print something?", "Can help me copy this?", "Is there a scanner?", "Where's the photocopier?"]
    say: "We can print, scan or copy a few pages at the front desk for free."
  phone_charging:
    description: "They ask where to charge a phone."
    examples: ["Can I charge my phone?", "You have charger can borrow?", "Is there a socket?", "Where can I plug in my laptop?"]
    say: "There are sockets by the sofas, and we keep spare chargers at the desk."
  room_equipment:
    description: "They ask what equipment meeting rooms have."
    examples: ["Is there a projector?", "Room can do video meeting?", "Does it have a whiteboard?", "Can I borrow a cable?"]
    say: "Every meeting room has a screen, a camera, cables and a whiteboard."
  catering:
    description: "They ask how to order refreshments for meetings."
    examples: ["Can we have coffee for the meeting?", "Can order lunch for guests?", "How do I book catering?", "Could you bring water to the room?"]
    say: "Tell us the numbers a day ahead, and the café will bring drinks or sandwiches up."
  visitor_registration:
    description: "They ask how to register visitors in advance."
    examples: ["How do I register a guest?", "Next time need book before?", "What details do you need about visitors?", "Can I add another person?"]
    say: "Just email reception with each visitor's name, company and arrival time, ideally the day before."
  fault_reporting:
    description: "They ask how building faults are logged."
    examples: ["Do I need to fill in a form?", "Something broken, how to report?", "Is there a job number?", "Has the fault been logged?"]
    say: "We log every fault at this desk and email you a job number."
  repair_attendance:
    description: "They ask whether they must be present for repairs."
    examples: ["Do I need to be there?", "Worker come, I must wait?", "Should I clear my desk?", "Will the repair disturb us?"]
    say: "Our maintenance team have their own keys and work around you, so you don't need to be there."
  lost_property:
    description: "They ask where lost property is kept."
    examples: ["Is there a lost property box?", "Lost things put where?", "How long do you keep lost items?", "Where do I hand this in?"]
    say: "Lost property is kept at the security desk for one month."
  accessibility:
    description: "They ask about step-free access to the building."
    examples: ["Is there wheelchair access?", "Have no-stairs way?", "Is there a ramp?", "Can I bring a trolley in?"]
    say: "There's a ramp at the main entrance, and the lifts reach every floor."
  smoking:
    description: "They ask where smoking is allowed."
    examples: ["Where can I smoke?", "Here can smoking?", "Is there a smoking area?", "Can I vape inside?"]
    say: "Smoking and vaping are only allowed in the shelter beside the car park."
  emergency:
    description: "They ask what to do in an emergency."
    examples: ["Where's the fire exit?", "If alarm ring, go where?", "Is there a first aid kit?", "Where's the assembly point?"]
    say: "The green signs lead you outside if the alarm goes off, and we keep a first aid kit at reception."
obstacles:
  person_unavailable:
    examples: ["I'm afraid she's in a meeting.", "He's out of the office today.", "She isn't answering her phone.", "He's running about forty minutes late.", "I'm afraid the person you need has just left."]
    why: "Something urgent came up, and the day's plans had to change."
    offer: "I could see whether someone else in the team can help you"
    second_offer: "I could send a message asking them to ring you as soon as possible"
    when: "I should have an answer in about ten minutes."
    cost: "There's no charge for that at all."
  not_registered:
    examples: ["I'm afraid your name isn't on the list.", "I can't find your appointment.", "Your meeting is down for tomorrow.", "You can't go up without an appointment.", "I'm afraid there's no record of your booking."]
    why: "It looks as though the right details never reached this desk."
    offer: "I could ring the department and ask them to sort it out"
    second_offer: "You could show me any email about it, and I'll update our list"
    when: "It should only take five minutes."
    cost: "It won't cost you anything."
  missing_identification:
    examples: ["I'm afraid I can't let you in without ID.", "Your pass has expired.", "Your card has been blocked.", "I need to see something with your photo on it.", "I'm afraid our pass printer is broken."]
    why: "Everyone in the building needs a valid pass, for safety reasons."
    offer: "I could ring someone who knows you and ask them to sign you in"
    second_offer: "I could ask security to check your details and take you through"
    when: "That usually takes about ten minutes."
    cost: "There's no charge for that today."
  space_unavailable:
    examples: ["I'm afraid all the meeting rooms are booked.", "The car park is full.", "There are no free desks today.", "That room has been double-booked.", "I'm afraid there are no lockers left."]
    why: "The building is much busier than usual this week."
    offer: "I could ask the building next door whether they have one free"
    second_offer: "I could check whether anyone is willing to give up or swap their booking"
    when: "I'll know within a quarter of an hour."
    cost: "We have an arrangement for that, so you wouldn't pay anything."
  repair_delay:
    examples: ["I'm afraid the engineer can't come until tomorrow.", "We're waiting for a spare part.", "The maintenance team is busy all day.", "It can't be fixed until next week.", "I'm afraid we need an outside contractor."]
    why: "Our maintenance team has several big jobs on at once."
    offer: "I could find you somewhere else to work until it's fixed"
    second_offer: "I could ask the caretaker to set up something temporary"
    when: "I can arrange that within the hour."
    cost: "The facilities budget covers it, so you pay nothing."
  approval_required:
    examples: ["I'm afraid your manager has to authorise that.", "Weekend access needs written permission.", "That floor is restricted.", "I can't give out that information.", "I'm afraid I can't hand it over to anyone else."]
    why: "Our security rules say we must have permission from the person responsible."
    offer: "I could ring the person responsible now and ask for permission"
    second_offer: "You could fill in a short request, and I'll mark it as urgent"
    when: "We usually get an answer within a couple of hours."
    cost: "There's no fee for the request."
  item_not_found:
    examples: ["I'm afraid your parcel isn't here.", "Nothing has been handed in.", "The courier took it away again.", "I can't find the spare key.", "I'm afraid it went to the wrong department."]
    why: "A lot passes through this desk, and things sometimes end up in the wrong place."
    offer: "I could ring round and try to track it down for you"
    second_offer: "I could take your number and call you the moment it turns up"
    when: "I should know more within two hours."
    cost: "We don't charge for looking."
  wrong_building:
    examples: ["I'm afraid you're in the wrong building.", "That department has moved.", "The meeting is at our other office.", "That company isn't here any more.", "I'm afraid deliveries go to a different entrance."]
    why: "Several teams moved recently, and the old address is still online."
    offer: "I could give you directions and ring ahead to say you're coming"
    second_offer: "I could call a taxi to take you to the right place"
    when: "It's about ten minutes from here."
    cost: "Walking is free, and a taxi would be about six pounds."
  equipment_unavailable:
    examples: ["I'm afraid we have no spare chairs.", "The projector is already on loan.", "We've run out of those.", "The new furniture hasn't arrived.", "I'm afraid we don't keep that in stock."]
    why: "We've had more requests than usual, and our next delivery hasn't come."
    offer: "I could try to borrow one from another floor"
    second_offer: "I could order one for you and mark it as urgent"
    when: "Borrowing takes about an hour, and an order takes three days."
    cost: "You won't need to pay for it yourself."
