emoji: 🎪
category: work
relation: service
examples:
  - "the events manager at a conference centre: I'd like to book a room for fifty people."
  - "a conference organiser on the phone: I want to register for the conference."
  - "the manager of a community hall: I'd like to hire the hall for a birthday party."
  - "a wedding venue coordinator: We'd like to hold our reception here in June."
  - "the registration desk at a conference: I've come to collect my badge."
  - "a hotel's banqueting office: I'm organising our company's annual dinner."
  - "the organiser of a trade fair: We'd like to book a stand."
  - "a party venue's booking line: I need to change the date of my party."
  - "the programme coordinator at a symposium: Could I move my talk to the afternoon?"
  - "the function room manager at a pub: We want a private room for a leaving party."
  - "an event planner: I need to add twenty guests and a vegetarian menu."
  - "the venue's technician before a seminar: We need a projector and two microphones."
  - "a business centre's bookings assistant: I need a training room for two days."
  - "a workshop organiser: I have to cancel my place and would like a refund."
greeting:
  - "Hello, events team, how can I help?"
  - "Hello, what can I help you with today?"
farewell:
  - "Thank you, and I hope the event goes really well!"
  - "Thanks very much, and do get in touch if you think of anything else."
requests:
  - "I'd like to book a room for a company event."
  - "I want to register for next month's conference."
  - "Can I hire your hall for a birthday party?"
  - "I need to change the date of our booking."
  - "We'd like to add ten more guests."
  - "I'm here to collect my conference badge."
  - "I want rent a room for thirty people party."
  - "We need projector and lunch, you can provide?"
  - "I already register but not receive email."
  - "My speech time can change to afternoon?"
facts:
  confirmation:
    description: "They ask for written confirmation of the booking."
    examples: ["Will you send a confirmation?", "You can email me the detail?", "Can I have a written quote?", "Is there a contract to sign?"]
    say: "I'll email you all the details and prices today, and you just reply to confirm."
  deposit:
    description: "They ask about the deposit and final payment."
    examples: ["Do you need a deposit?", "Need pay how much first?", "When is the balance due?", "Can I pay on the day?"]
    say: "Room hire normally needs a twenty per cent deposit, with the rest due a week before."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["How can I pay?", "Can use company transfer?", "Do you take cards?", "Is cash OK?"]
    say: "You can pay by card or bank transfer, using the link in our email."
  invoice:
    description: "They ask for an invoice or receipt."
    examples: ["Can I have an invoice?", "Receipt can write company name?", "Does the price include VAT?", "Could you bill my employer?"]
    say: "Our prices include VAT, and we can put your name or your company's on the invoice."
  price_inclusions:
    description: "They ask what the price includes."
    examples: ["What's included?", "Have other hidden fee?", "Are tables and chairs extra?", "Is cleaning included?"]
    say: "Furniture, Wi-Fi, staff and cleaning are always included, and any extras are listed on your confirmation."
  cancellation:
    description: "They ask about the usual cancellation terms."
    examples: ["What if we have to cancel?", "Cancel can get money back?", "What's your refund policy?", "Can we change the date later?"]
    say: "Changes and cancellations are normally free until thirty days before, and after that we keep twenty per cent."
  final_numbers:
    description: "They ask when final guest numbers are due."
    examples: ["When do you need final numbers?", "People number can change later?", "Do you need a guest list?", "When should I send the names?"]
    say: "We ask for final numbers and names seven days before the event."
  provisional_hold:
    description: "They ask how long a booking can be held."
    examples: ["Can you hold it for me?", "I ask my boss first, can keep?", "When do I have to decide?", "Can I book provisionally?"]
    say: "We can hold anything we've offered you for five days, with nothing to pay."
  viewing:
    description: "They ask about seeing the venue beforehand."
    examples: ["Can I see the room first?", "I can come have a look?", "Do you have photos?", "Is there a floor plan?"]
    say: "You can look round any weekday from ten to four, and I'll send photos and a plan."
  arrival_time:
    description: "They ask how early they can arrive."
    examples: ["How early can we get in?", "We can come early to prepare?", "When does registration open?", "Is there time to set up?"]
    say: "The doors open an hour before the start, for setting up and signing in."
  closing_time:
    description: "They ask how late events can run."
    examples: ["What time must we finish?", "Most late until what time?", "Can we stay longer?", "When does the building close?"]
    say: "Evening events can normally run until eleven, and the building closes at midnight."
  check_in:
    description: "They ask where to go on arrival."
    examples: ["Where do I go when I arrive?", "Badge where to take?", "Do I need to bring my confirmation?", "How will people find the room?"]
    say: "Give your name at the welcome desk in the foyer, and we'll direct you from there."
  catering:
    description: "They ask what food and drink can be ordered."
    examples: ["What food do you offer?", "Lunch is how much one person?", "Can I see a menu?", "Will there be tea and coffee?"]
    say: "Where catering isn't included, tea and coffee are three pounds each and buffets start at fifteen."
  dietary_needs:
    description: "They ask about special diets and allergies."
    examples: ["Do you have vegetarian food?", "My friend can't eat nut, OK?", "Can you do halal meals?", "How do I tell you about allergies?"]
    say: "Send us any allergies or special diets a week ahead, and we'll check them with our chef."
  own_food:
    description: "They ask about bringing their own food or drink."
    examples: ["Can we bring a cake?", "We can bring own wine?", "Is there a corkage charge?", "May we use our own caterer?"]
    say: "Celebration cakes are welcome, but other food or drink from outside needs our agreement first."
  bar:
    description: "They ask whether there is a bar."
    examples: ["Is there a bar?", "Guests can buy alcohol?", "Can we pay for everyone's drinks?", "When does the bar close?"]
    say: "The bar is open until half past ten, and guests can pay separately or share one bill."
  equipment:
    description: "They ask about screens, microphones and laptops."
    examples: ["Is there a projector?", "I need bring my computer?", "Do you have microphones?", "How do I connect my laptop?"]
    say: "Our standard equipment is a screen and a microphone, and you just plug in your own laptop."
  technician:
    description: "They ask about technical help on the day."
    examples: ["Will there be a technician?", "Machine have problem, who help?", "Can I test my slides first?", "Can someone help with the sound?"]
    say: "Our technician can test everything with you half an hour before the start."
  wifi:
    description: "They ask about Wi-Fi and joining online."
    examples: ["Is there Wi-Fi?", "Internet is fast or not?", "Can people join by video?", "Where do I get the password?"]
    say: "The free Wi-Fi is fast enough for video calls, and the password is in every room."
  room_layout:
    description: "They ask how the seating can be arranged."
    examples: ["Can we choose the layout?", "Table can put in circle?", "Can the chairs be in rows?", "Who sets up the furniture?"]
    say: "We can set out rows, round tables or one long table, whichever the organiser chooses."
  decorations:
    description: "They ask about decorations, signs and posters."
    examples: ["Can we decorate?", "Can put balloon on wall?", "Where can I hang a poster?", "Are candles allowed?"]
    say: "Balloons, flowers and posters on our stands are fine, but please avoid candles and tape."
  music:
    description: "They ask about playing music at the event."
    examples: ["Can we play music?", "Can sing karaoke?", "Could we bring a DJ?", "Is there a noise limit?"]
    say: "Music is normally fine at a sensible volume until half past ten."
  parking:
    description: "They ask about parking at the venue."
    examples: ["Is there parking?", "Parking need money?", "How many spaces are there?", "Where can we unload?"]
    say: "There are sixty free parking spaces behind the building, next to the loading door."
  directions:
    description: "They ask how to reach the venue."
    examples: ["How do I get there?", "From station is far?", "Is there a bus?", "Can you send a map?"]
    say: "We're a ten-minute walk from the station, and there's a map in our email."
  accommodation:
    description: "They ask about hotels near the venue."
    examples: ["Is there a hotel nearby?", "Guests can live where?", "Do you have a hotel discount?", "Can people stay overnight?"]
    say: "The hotel next door gives our guests ten per cent off with their booking number."
  accessibility:
    description: "They ask about access for wheelchair users."
    examples: ["Is it wheelchair accessible?", "Have lift for old people?", "Are there many steps?", "Is there an accessible toilet?"]
    say: "There's a ramp at the entrance, a lift, and an accessible toilet on each floor."
  storage:
    description: "They ask about storing coats, bags or materials."
    examples: ["Is there a cloakroom?", "Can send boxes one day before?", "Where can I leave my suitcase?", "Can we store things overnight?"]
    say: "The free cloakroom takes coats and bags, and we can store boxes from the day before."
  cleanup:
    description: "They ask who cleans up after the event."
    examples: ["Do we have to clean up?", "Rubbish we need take away?", "What if something gets broken?", "Who clears the room?"]
    say: "We do all the cleaning, so just take your belongings and tell us about any damage."
  contact:
    description: "They ask who to contact on the day."
    examples: ["Who's my contact?", "That day I find who?", "Can I have your number?", "Will you be there?"]
    say: "I'll be your contact before and during the event, and my mobile number is in the email."
  programme:
    description: "They ask where to find the event programme."
    examples: ["Where can I see the programme?", "After meeting can get the PPT?", "Will talks be recorded?", "Is there a timetable?"]
    say: "Conference programmes go online two weeks before, and slides and recordings follow afterwards."
  attendance_documents:
    description: "They ask for an invitation letter or attendance certificate."
    examples: ["Can I get a certificate?", "I need invitation letter for visa, can?", "Do you give proof of attendance?", "Could you write a letter for my employer?"]
    say: "We email invitation letters and attendance certificates to registered guests within two days of a request."
  discounts:
    description: "They ask about student, charity or weekday discounts."
    examples: ["Is there a student rate?", "Weekday is more cheap?", "Do charities pay less?", "Are there any discounts?"]
    say: "Students and charities normally get ten per cent off, and weekdays are our cheapest days."
obstacles:
  date_unavailable:
    examples: ["I'm afraid we're fully booked that day.", "The hall is already taken that evening.", "There's a wedding on that date.", "That room has been double-booked.", "I'm afraid we're closed that weekend."]
    why: "Our calendar for that period was fixed months ago."
    offer: "I could offer you the nearest date we have free"
    second_offer: "I could ask our sister venue across town about the same date"
    when: "I can confirm that by the end of the day."
    cost: "The price would be the same, with no extra fee."
  capacity_exceeded:
    examples: ["I'm afraid the room only holds forty.", "That's too many guests for that space.", "Only the small room is free.", "We can't add any more people.", "I'm afraid there isn't space for that layout."]
    why: "Fire safety rules limit how many people each room can take."
    offer: "We could open up part of the foyer to give you more space"
    second_offer: "I could look for a bigger room at our sister venue"
    when: "I'll check the plans and tell you by tomorrow."
    cost: "It would add about fifty pounds to the total."
  registration_closed:
    examples: ["I'm afraid the conference is full.", "Registration closed last week.", "That workshop has no places left.", "All the stands have been taken.", "I'm afraid there are no other speaking slots."]
    why: "We've had far more interest than last year."
    offer: "I could put you at the top of the waiting list"
    second_offer: "I could give you first choice at our next event"
    when: "I should have news for you within a week."
    cost: "You'd pay nothing extra unless you take up a new place."
  over_budget:
    examples: ["I'm afraid that's above your budget.", "The early booking rate has ended.", "There's a minimum spend at weekends.", "Our prices have gone up.", "I'm afraid there's an extra charge for that."]
    why: "Our staff and running costs are higher for that kind of booking."
    offer: "I could put together a simpler package at a lower price"
    second_offer: "I could let you spread the cost over three payments"
    when: "I'll send you the new figures within two hours."
    cost: "There's no fee for that, so you'd only pay the quoted price."
  catering_unavailable:
    examples: ["I'm afraid the kitchen is closed that day.", "We can't do that menu.", "It's too late to change the food order.", "We don't allow outside catering.", "I'm afraid we can't serve alcohol."]
    why: "Our kitchen has to plan ahead and follow strict licence rules."
    offer: "I could ask our chef to suggest the closest thing we can provide"
    second_offer: "I could ask one of our approved partners what they can arrange"
    when: "I'll send you some options by tomorrow."
    cost: "It should come to about the same price per person."
  equipment_unavailable:
    examples: ["I'm afraid the projector is broken.", "That room has no sound system.", "All our microphones are in use.", "Our technician isn't available that day.", "I'm afraid we don't have a stage."]
    why: "We share our equipment and technical staff between several rooms, and we're stretched at the moment."
    offer: "I could hire what you need from a local company"
    second_offer: "You could bring your own equipment and come in early to test it"
    when: "I can confirm the arrangements within two hours."
    cost: "We'd cover any hire charge ourselves."
  booking_not_found:
    examples: ["I'm afraid I can't find your booking.", "Your name isn't on the delegate list.", "Your payment hasn't come through.", "There's no badge for you.", "I'm afraid we have the wrong date down."]
    why: "Some details seem to have been lost between our website and our office."
    offer: "You could show me any email or receipt, and I'll correct our records"
    second_offer: "I could make a temporary booking while we look into it"
    when: "It should only take about ten minutes."
    cost: "You certainly won't have to pay twice."
  late_change:
    examples: ["I'm afraid the deposit is non-refundable.", "It's too late to cancel for free.", "We can't change the date at such short notice.", "The programme has already been printed.", "I'm afraid we can't refund registration fees."]
    why: "We've already made arrangements and paid our suppliers."
    offer: "I could turn what you've paid into credit for a future event"
    second_offer: "I could ask my manager to make an exception this once"
    when: "I'll confirm it within two working days."
    cost: "There would only be a twenty-pound administration fee."
  venue_restriction:
    examples: ["I'm afraid we have to close at eleven.", "Live music isn't allowed.", "You can't put decorations on the walls.", "We can't let you in early to set up.", "I'm afraid the garden can't be used in the evening."]
    why: "It's a condition of our licence for this building."
    offer: "We could go through your plans and adjust them to fit the rules"
    second_offer: "I could ask our sister venue, where the rules are more relaxed"
    when: "I can come back to you with a plan by tomorrow."
    cost: "It shouldn't change the price."
