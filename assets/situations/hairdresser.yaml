emoji: 💇
category: daily
relation: service
examples:
  - "a hairdresser in a salon: I'd like a trim and a blow-dry."
  - "a barber: Short back and sides, please."
  - "the salon receptionist on the phone: I'd like to book a haircut for Saturday."
  - "a hair colourist: I want to dye my hair blonde."
  - "a stylist: I'd like my hair to look like this photo."
  - "the salon manager: My colour came out wrong and I want it fixed."
  - "a beautician at a beauty salon: I'd like a facial."
  - "a nail technician at a nail bar: I want a gel manicure."
  - "the man at the barber's shop: Can you tidy up my beard?"
  - "a wedding hair and make-up artist: I need my hair done for a big day."
  - "the front desk at a day spa: I'd like to use my voucher for a massage."
  - "my usual hairdresser: I need to change my appointment."
  - "a beauty therapist: I'd like my eyebrows shaped."
  - "a hairstylist in a shopping centre: Could you cut my son's hair without an appointment?"
greeting:
  - "Hello, what can we do for you today?"
farewell:
  - "Thanks very much, and see you soon!"
requests:
  - "I'd like to book a cut and blow-dry."
  - "Have you got time for a quick trim?"
  - "I'd like to have my hair coloured."
  - "I'm not happy with the cut I had here."
  - "Could I book a manicure?"
  - "I need to move my appointment."
  - "I want cut my hair little bit short."
  - "Can you make same like this photo?"
  - "I want do perm, today can?"
  - "I have book three o'clock, my name is Li."
facts:
  price:
    description: "They ask how much the service costs."
    examples: ["How much will it be?", "What do you charge for colour?", "Cut hair how much money?", "Is there a price list?"]
    say: "Cuts start at £20, beauty treatments at £25 and colour at £55, and we confirm the price first."
  service_duration:
    description: "They ask how long the appointment takes."
    examples: ["How long will it take?", "Will I be finished in an hour?", "Do it need how long?", "How much time should I allow?"]
    say: "Most appointments take under an hour, but allow two hours for a colour or a perm."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Is it cash only?", "Can use phone pay?", "Do I pay at the end?"]
    say: "You pay at the desk at the end, normally by card, by phone or in cash."
  wash_included:
    description: "They ask whether washing and drying are included."
    examples: ["Is a wash included?", "Does that include a blow-dry?", "Wash hair need extra money?", "Is drying extra?"]
    say: "A wash and a quick dry are included with every hair appointment."
  preparation:
    description: "They ask how to prepare before coming."
    examples: ["Should I wash my hair first?", "Do I need to do anything beforehand?", "Before come need wash hair?", "Should I take my make-up off?"]
    say: "Just come as you are, and we'll do any preparation here."
  reference_photo:
    description: "They ask about showing a photo."
    examples: ["Can I show you a picture?", "Should I bring a photo?", "I have photo in phone, you can see?", "Would a picture help?"]
    say: "A photo really helps, and one on your phone is fine."
  style_advice:
    description: "They ask for advice on what suits them."
    examples: ["What would suit me?", "Which colour do you recommend?", "You think what style good for me?", "Would it look good shorter?"]
    say: "We'll look at some pictures together first and choose something that suits your face and your routine."
  length_control:
    description: "They ask about controlling how much is cut."
    examples: ["Can you take just a little off?", "Will you show me the length first?", "Don't cut too short, OK?", "Can you leave the fringe?"]
    say: "We always agree the length with you first, and take off a little at a time."
  stylist:
    description: "They ask who will do the appointment."
    examples: ["Who will be doing it?", "Is the other stylist experienced?", "Next time can find same person?", "Can I ask for somebody by name?"]
    say: "Everybody here is trained for the work they do, and we'll confirm the name with your booking."
  cancellation:
    description: "They ask about cancelling or changing later."
    examples: ["What if I need to cancel?", "Can I change the time later?", "Cancel need pay money?", "How much notice do you need?"]
    say: "Changes are free if you tell us at least a day before."
  deposit:
    description: "They ask whether a deposit is needed."
    examples: ["Do I need to pay a deposit?", "Do I pay anything now?", "Need first give money?", "Does the deposit come off the bill?"]
    say: "We only take a £10 deposit for longer appointments, and it comes off your bill."
  confirmation:
    description: "They ask for a confirmation or reminder."
    examples: ["Will you text me?", "Can I have an appointment card?", "You will remind me?", "Do I get a confirmation?"]
    say: "We'll text you the details of your booking, with our number in case you need us."
  arrival_time:
    description: "They ask about arriving early or late."
    examples: ["Should I come early?", "What if I'm a bit late?", "Late ten minutes is OK?", "When should I get there?"]
    say: "Come five minutes early if you can, and ring us if you'll be more than ten minutes late."
  opening_hours:
    description: "They ask about the salon's opening hours."
    examples: ["What time do you close?", "Are you open on Sundays?", "You what time open?", "Do you have a late night?"]
    say: "We're normally open from nine to six, Monday to Saturday, and until eight on Thursdays."
  result_duration:
    description: "They ask how long the result lasts."
    examples: ["How long will it last?", "Will the colour fade?", "Can keep how long?", "Will it stay like this all evening?"]
    say: "Styling lasts a day or two, nails about two weeks, and a cut or colour about six weeks."
  aftercare:
    description: "They ask about washing and care afterwards."
    examples: ["When can I wash it?", "How do I look after it?", "Tonight can wash hair?", "Can I go swimming afterwards?"]
    say: "We'll give you an aftercare card that says when to wash and what to avoid."
  home_styling:
    description: "They ask how to get the look at home."
    examples: ["How do I style it myself?", "Is it easy to manage?", "At home how to make like this?", "Could you show me how?"]
    say: "We'll show you how to do it as we go, and you're welcome to film it."
  products:
    description: "They ask about buying the salon's products."
    examples: ["Which shampoo do you recommend?", "Can I buy that here?", "You use what brand?", "How much is the wax?"]
    say: "We sell everything we use, from £9, and I can give you a sample first."
  patch_test:
    description: "They ask about allergies and skin tests."
    examples: ["Do I need a patch test?", "What if I have sensitive skin?", "I have allergy, can do?", "How does the skin test work?"]
    say: "Tell us about any allergies, and for colour we do a free skin test two days before."
  damage:
    description: "They ask whether it damages hair, skin or nails."
    examples: ["Will it damage my hair?", "Is it bad for my nails?", "This will hurt hair?", "Are the products gentle?"]
    say: "We check the condition first and choose the gentlest product that will work."
  discomfort:
    description: "They ask whether the treatment is painful."
    examples: ["Will it hurt?", "Does waxing sting?", "It is pain?", "Can I ask you to stop?"]
    say: "Most treatments don't hurt, and we'll stop straight away if anything feels uncomfortable."
  correction_policy:
    description: "They ask what happens if they dislike the result."
    examples: ["What if I don't like it?", "Can I come back if it's uneven?", "Not good look can change?", "Do you charge for corrections?"]
    say: "Tell us within a week, and we'll normally make small changes for free."
  discounts:
    description: "They ask about discounts and loyalty cards."
    examples: ["Is there a student discount?", "Do you have a loyalty card?", "Can cheaper little?", "Are there any offers?"]
    say: "Students get ten per cent off, and with our loyalty card every sixth visit is half price."
  tipping:
    description: "They ask whether they should leave a tip."
    examples: ["Should I leave a tip?", "Is service included?", "Here need give tip?", "Can I tip by card?"]
    say: "Tips are never expected, but there's a jar on the desk if you'd like to leave one."
  waiting_area:
    description: "They ask where to wait or leave belongings."
    examples: ["Where should I sit?", "Can I wait here?", "My bag put where?", "Can I hang up my coat?"]
    say: "There's a sofa by the window, with hooks beside it for coats and bags."
  refreshments:
    description: "They ask for a drink in the salon."
    examples: ["Could I have some water?", "Is there any coffee?", "Have hot water?", "Are the drinks free?"]
    say: "Tea, coffee and water are free for all our clients."
  wifi:
    description: "They ask about Wi-Fi or using their phone."
    examples: ["Do you have Wi-Fi?", "Can I charge my phone?", "Wi-Fi password is what?", "Can I work on my laptop?"]
    say: "The Wi-Fi password is on every mirror, and there's a socket by each chair."
  location:
    description: "They ask about finding the salon and parking."
    examples: ["Where exactly are you?", "Is there parking nearby?", "Your shop in where?", "Are you near the bus stop?"]
    say: "We're next to the post office, and there's a car park just behind us."
  children:
    description: "They ask about bringing children or a friend."
    examples: ["Can I bring my daughter?", "Can my friend wait with me?", "Child can together come?", "Is there room for a pushchair?"]
    say: "Friends and children are welcome to wait with you, and there's room for a pushchair."
  visit_interval:
    description: "They ask when they should come again."
    examples: ["When should I come back?", "How often should I have it done?", "How long time come once?", "Should I book the next one now?"]
    say: "Most clients come every four to six weeks, and you can book before you leave."
  online_booking:
    description: "They ask how to book next time."
    examples: ["Can I book online?", "Do you have an app?", "Next time how to book?", "Should I ring ahead next time?"]
    say: "You can book on our website or by phone, ideally a week ahead."
  gift_vouchers:
    description: "They ask about buying gift vouchers."
    examples: ["Do you sell gift vouchers?", "How long is a voucher valid?", "Can buy card give friend?", "Can I buy a treatment as a present?"]
    say: "Our gift vouchers start at £20 and last for a year."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked.", "I'm afraid there's nothing free on Saturday.", "I'm afraid we don't take walk-ins.", "I'm afraid that time has just gone.", "I'm afraid we can't fit you in until next week."]
    why: "It's a very busy week, with several weddings."
    offer: "I could ring you as soon as somebody cancels"
    second_offer: "I could look for a space at our other salon nearby"
    when: "I should be able to tell you within a couple of hours."
    cost: "It would be the usual price, with nothing extra."
  stylist_absent:
    examples: ["I'm afraid your usual stylist is off sick.", "I'm afraid our colourist is on holiday.", "I'm afraid she doesn't work here any more.", "I'm afraid the beautician isn't in today.", "I'm afraid he doesn't work that day."]
    why: "We've had some staff changes at short notice."
    offer: "I could book you with another experienced member of the team"
    second_offer: "I could arrange a free chat with a colleague before you decide"
    when: "I can arrange that in a couple of minutes."
    cost: "You'd pay the same as usual."
  booking_missing:
    examples: ["I'm afraid I can't find your booking.", "I'm afraid we've double-booked you.", "I'm afraid you're down for a different day.", "I'm afraid you're only booked for a cut.", "I'm afraid your appointment was cancelled by mistake."]
    why: "It looks as if we wrote it down incorrectly."
    offer: "I could ask a colleague to fit you in between clients"
    second_offer: "I could make a new booking and take ten per cent off"
    when: "Give me five minutes to check the diary."
    cost: "You won't pay anything extra."
  insufficient_time:
    examples: ["I'm afraid we're running forty minutes late.", "I'm afraid there isn't time to do both.", "I'm afraid we close in half an hour.", "I'm afraid you're too late for the full treatment.", "I'm afraid it takes longer than you have."]
    why: "There isn't enough time in the diary to do it all properly."
    offer: "We could do a shorter version in the time we have"
    second_offer: "I could book you the first appointment on another day, so there's no rush"
    when: "A shorter version would take about twenty minutes."
    cost: "You'd only pay for what we actually do."
  patch_test_required:
    examples: ["I'm afraid you need a patch test first.", "I'm afraid we can't colour it without a skin test.", "I'm afraid your allergy test is out of date.", "I'm afraid we have to wait forty-eight hours.", "I'm afraid we can't use that on sensitive skin."]
    why: "Some people react badly to the products, so we have to be careful."
    offer: "We could do a skin test today and book you in if it's clear"
    second_offer: "We could choose a different treatment that doesn't use those products"
    when: "A skin test takes five minutes, and then we wait two days."
    cost: "The test is free, and you'd only pay for the treatment."
  unsuitable_style:
    examples: ["I'm afraid your hair is too damaged for that.", "I'm afraid it's too short for that style.", "I'm afraid we can't go that light in one visit.", "I'm afraid your nails are too weak.", "I'm afraid it won't look like the photo."]
    why: "If we did it all now, you wouldn't get a good result."
    offer: "We could do a gentler version that gives a similar look"
    second_offer: "We could work towards it over two or three visits"
    when: "The first appointment would take about an hour."
    cost: "It wouldn't cost more per visit than what you asked for."
  product_unavailable:
    examples: ["I'm afraid we've run out of that colour.", "I'm afraid we don't do perms.", "I'm afraid the machine is broken.", "I'm afraid we have no hot water today.", "I'm afraid we've stopped offering that treatment."]
    why: "We don't have everything we need for it at the moment."
    offer: "I could show you the closest thing that we can do"
    second_offer: "I could ring our other salon and ask them to do it"
    when: "It'll only take five minutes to find out."
    cost: "The price would be about the same."
  unexpected_price:
    examples: ["I'm afraid it costs more for long hair.", "I'm afraid our prices have gone up.", "I'm afraid your voucher has expired.", "I'm afraid that offer is only on weekdays.", "I'm afraid that isn't included in the price."]
    why: "We changed our prices and offers at the start of the month."
    offer: "I could take ten per cent off this time"
    second_offer: "I could give you a voucher for the difference to use next time"
    when: "I can do that straight away."
    cost: "There would be no other charges on top."
  unsatisfactory_result:
    examples: ["I'm afraid the colour has come out darker.", "I'm afraid I've cut it a bit too short.", "I'm afraid we don't give refunds.", "I'm afraid it's a little uneven.", "I'm afraid we can't redo it today."]
    why: "The result isn't what we planned, and it needs care to put it right."
    offer: "I could book you in with our most experienced colleague to improve it"
    second_offer: "I could make your next appointment free"
    when: "We can arrange it within the next few days."
    cost: "You wouldn't pay anything for that."
  cancellation_fee:
    examples: ["I'm afraid there's a late cancellation fee.", "I'm afraid you'll lose your deposit.", "I'm afraid we need a day's notice.", "I'm afraid we charge for missed appointments.", "I'm afraid it's too late to change it for free."]
    why: "It's hard to fill an appointment at short notice."
    offer: "I could count the money towards a new appointment"
    second_offer: "You could give the appointment to a friend instead"
    when: "I can change the booking right now."
    cost: "You wouldn't pay anything beyond the normal price."
