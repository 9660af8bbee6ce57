emoji: 🚘
category: daily
relation: service
examples:
  - "the receptionist at a driving school: I'd like to book my first lesson."
  - "a driving instructor on the phone: I need to move this week's lesson."
  - "a driving school manager: I want to change my instructor."
  - "my driving instructor after a lesson: I want to take my test next month."
  - "a booking agent at a driving school: I'd like lessons in an automatic car."
  - "someone in a driving school office: I want an intensive course over the summer."
  - "a driving test centre clerk: I need an earlier date for my practical test."
  - "the owner of a driving school: I want a refund for lessons I haven't used."
  - "a driving teacher: I have a Chinese licence and need a few refresher lessons."
  - "an adviser at a motoring school: I'd like a female instructor at weekends."
  - "a theory test booking assistant: I want to book my driving theory test."
  - "a driving school administrator: My instructor didn't turn up."
  - "a driving instructor: I need extra parking practice before my test."
  - "a driving school's sales assistant: I want to buy a block of ten lessons."
greeting: ["Hello, how can I help you?"]
farewell: ["Thanks very much, and good luck with your driving!"]
requests:
  - "I'd like to book some driving lessons."
  - "Could I move my lesson to another day?"
  - "I'd like to learn in an automatic."
  - "Do you think I could take my test soon?"
  - "Is it possible to change instructor?"
  - "I need a few extra lessons before my test."
  - "I want learn drive, have class in weekend?"
  - "I have China licence, want practise UK road."
  - "Tomorrow I have thing, can cancel the lesson?"
  - "My coach not come today, I wait long time."
facts:
  lesson_price:
    description: "They ask how much a lesson costs."
    examples: ["How much is a lesson?", "What's the hourly rate?", "One class how much money?", "Is an automatic more expensive?"]
    say: "Lessons are normally £36 an hour in a manual car and £38 in an automatic."
  block_discount:
    description: "They ask about packages and discounts."
    examples: ["Is it cheaper to buy ten?", "Do students get a discount?", "Buy many class can cheaper?", "Do you have any packages?"]
    say: "You save £30 when you book ten hours together, and students save another £10."
  lesson_duration:
    description: "They ask how long each lesson lasts."
    examples: ["How long is a lesson?", "Can I do two hours?", "One class is how long time?", "Are lessons just an hour?"]
    say: "Lessons last one or two hours, and most learners prefer the longer ones."
  lesson_count:
    description: "They ask how many lessons they will need."
    examples: ["How many lessons will I need?", "How long does it take to learn?", "Need learn how many hours can pass?", "Are ten lessons enough?"]
    say: "Beginners usually need about forty-five hours, and experienced drivers often need about ten."
  lesson_frequency:
    description: "They ask how often to have lessons."
    examples: ["How often should I have lessons?", "Is once a week enough?", "One week need come how many times?", "Should I practise every day?"]
    say: "One or two lessons a week works well for most people."
  pickup:
    description: "They ask where lessons start and finish."
    examples: ["Will you pick me up?", "Where do we meet?", "Coach can come my home?", "Can I be dropped at work?"]
    say: "Lessons can start and finish at your home, work or college, anywhere in our area."
  required_items:
    description: "They ask what to bring to a lesson."
    examples: ["What should I bring?", "Do I need my licence with me?", "First class need take what?", "Should I bring my glasses?"]
    say: "Bring your licence, and your glasses if you need them for distance."
  clothing:
    description: "They ask what to wear for driving."
    examples: ["What shoes should I wear?", "Are sandals all right?", "Have require for clothes?", "Can I drive in boots?"]
    say: "Wear comfortable clothes and flat shoes with thin soles, so you can feel the pedals."
  provisional_licence:
    description: "They ask how to get a provisional licence."
    examples: ["How do I get a provisional licence?", "How long does the licence take to come?", "Learner licence apply where?", "Can I apply online?"]
    say: "You apply on the government website, and it usually arrives in a week or two."
  foreign_licence:
    description: "They ask about using a foreign driving licence."
    examples: ["Can I use my Chinese licence?", "Can I exchange my licence?", "My country licence can drive here?", "How long is my overseas licence valid?"]
    say: "The government website has a short checker that gives the exact rules for your country's licence."
  payment_method:
    description: "They ask how and when to pay."
    examples: ["How do I pay?", "Do I pay in advance?", "Can give cash to coach?", "Is there a deposit?"]
    say: "You pay by card, transfer or cash before each lesson, and there's no deposit."
  cancellation_policy:
    description: "They ask about cancelling or moving a lesson."
    examples: ["What if I need to cancel?", "How much notice do you need?", "Change time need pay money?", "What if I'm ill?"]
    say: "Changes are free with forty-eight hours' notice, and after that we normally charge for the lesson."
  late_arrival:
    description: "They ask what happens if they are late."
    examples: ["What if I'm late?", "Will the instructor wait?", "Late ten minutes is okay?", "Do I lose the time if I'm delayed?"]
    say: "Send a text and we'll wait fifteen minutes, but the lesson still ends at the usual time."
  unused_lessons:
    description: "They ask about prepaid lessons they don't use."
    examples: ["What if I don't use them all?", "Do the lessons expire?", "Left class can keep how long?", "Can I take a break and use them later?"]
    say: "Prepaid lessons last for twelve months, and you can pass any spare ones to a friend."
  confirmation:
    description: "They ask for confirmation of the booking."
    examples: ["Will I get a confirmation?", "Can you text me the time?", "You will remind me?", "Could I have that in writing?"]
    say: "You'll get a text with the details today, and a reminder the day before."
  contact:
    description: "They ask how to contact the school or instructor."
    examples: ["How do I contact my instructor?", "When is the office open?", "Have question I call who?", "Can I send a text?"]
    say: "You can text your instructor any time, or ring the office from nine to six, Monday to Saturday."
  instructor_qualification:
    description: "They ask about the instructors' experience."
    examples: ["Are the instructors qualified?", "How experienced are they?", "The coach is patient or not?", "Are they good with nervous learners?"]
    say: "Everyone who teaches here is fully qualified and used to helping nervous learners."
  instructor_continuity:
    description: "They ask about keeping the same instructor."
    examples: ["Will I have the same instructor?", "Does the teacher change each week?", "Every time is same coach?", "What if we don't get on?"]
    say: "You normally keep the same instructor, but tell the office if it isn't working for you."
  language_support:
    description: "They ask about understanding English during lessons."
    examples: ["What if I don't understand?", "Can the instructor speak slowly?", "My English not good, is problem?", "Is there a list of driving words?"]
    say: "We use short, simple instructions, and we'll give you a list of driving words to learn."
  transmission:
    description: "They ask about manual versus automatic cars."
    examples: ["Is an automatic easier?", "Which should I learn in?", "Manual and automatic what different?", "Can I drive a manual afterwards?"]
    say: "An automatic is easier to learn in, but passing in a manual lets you drive both."
  training_car:
    description: "They ask what car is used for lessons."
    examples: ["What car will I drive?", "Does it have dual controls?", "The car is big or small?", "Do I need my own car?"]
    say: "We provide a small, modern car with dual controls, so the instructor can always brake."
  insurance:
    description: "They ask about insurance and accidents in lessons."
    examples: ["Am I insured?", "What if I have an accident?", "If I hit the car, I need pay?", "Is insurance extra?"]
    say: "Insurance is included in every lesson, so you won't pay for any accidental damage."
  first_lesson:
    description: "They ask what happens in the first lesson."
    examples: ["What will we do first?", "Will I drive on the first day?", "First class go to big road?", "Where do we start practising?"]
    say: "The first lesson is on a quiet road, where we go through the controls and check your level."
  theory_preparation:
    description: "They ask how to prepare for the theory test."
    examples: ["How do I study for the theory?", "Is there an app?", "Theory exam is difficult?", "Which book should I read?"]
    say: "Read the Highway Code and use our free practice app for about twenty minutes a day."
  test_booking:
    description: "They ask how to book the driving tests."
    examples: ["How do I book my test?", "Which test comes first?", "Exam I book by myself?", "Must I pass the theory first?"]
    say: "You book both tests on the government website, and you must pass the theory first."
  test_fee:
    description: "They ask how much the tests cost."
    examples: ["How much is the test?", "Is the test fee included?", "Exam fee how much?", "What does the theory test cost?"]
    say: "Tests are paid for separately, at about £25 for the theory and £65 for the practical."
  test_format:
    description: "They ask what happens in the practical test."
    examples: ["What happens in the test?", "How long is the test?", "Road exam will test what?", "Will I have to park in the test?"]
    say: "The test takes about forty minutes, with an eyesight check, safety questions, general driving and one reversing exercise."
  test_car:
    description: "They ask about the car for the test."
    examples: ["How much is the car on test day?", "Do I take the test in the same car?", "Exam use whose car?", "Is there a warm-up before the test?"]
    say: "Booking our car for the test costs £80, including an hour's practice beforehand."
  test_failure:
    description: "They ask what happens if they fail."
    examples: ["What if I fail?", "How soon can I try again?", "Not pass need pay again?", "Can I retake it?"]
    say: "You can pay for another test and try again, and we'll practise whatever went wrong."
  progress:
    description: "They ask how they will know they are ready."
    examples: ["How will I know I'm ready?", "Will I get feedback?", "Can do a mock exam first?", "How do I check my progress?"]
    say: "You get feedback after every lesson, and a mock test before the real one."
  private_practice:
    description: "They ask about practising outside lessons."
    examples: ["Can I practise with a friend?", "Should I drive between lessons?", "My husband can teach me also?", "Can I practise in my own car?"]
    say: "Extra practice helps, but check the government's rules on supervisors, insurance and L-plates first."
  bad_weather:
    description: "They ask about lessons in bad weather."
    examples: ["What if it rains?", "Do you teach in snow?", "Bad weather still have class?", "Do I pay if it's too icy?"]
    say: "Lessons go ahead in rain, but if it's icy or unsafe, we rebook for free."
obstacles:
  slot_unavailable:
    examples: ["I'm afraid there are no lessons free at that time.", "Our weekends are fully booked.", "There's a six-week waiting list.", "We don't teach in the evenings.", "The intensive course is full."]
    why: "We have more learners than usual, and our instructors' diaries are nearly full."
    offer: "I could fit you in at a quieter time, such as early on a weekday"
    second_offer: "I could put you first on the cancellation list and text you when something comes up"
    when: "I should be able to confirm something within a few days."
    cost: "It would be the normal lesson price, with no booking fee."
  instructor_unavailable:
    examples: ["I'm afraid your instructor is off sick.", "Our only female instructor is fully booked.", "We don't have a Mandarin-speaking instructor.", "Your instructor has left the school.", "No other instructor is free this month."]
    why: "We're a small team, so we can't always offer the instructor people would like."
    offer: "I could ask a school we work with whether they have someone suitable"
    second_offer: "I could keep you at the top of our list until the right instructor is free"
    when: "I'll let you know how things stand within two days."
    cost: "There's no fee for that, and the lesson price stays the same."
  car_unavailable:
    examples: ["I'm afraid we have no automatic cars free.", "The car is being repaired.", "We only teach in manual cars.", "The car is already booked on your test day.", "I'm afraid the car has broken down."]
    why: "We only have a few cars, and we haven't got a suitable one spare."
    offer: "I could try to borrow a suitable car from another school"
    second_offer: "I could book you with a partner school that has the right car"
    when: "I should know by tomorrow afternoon."
    cost: "You'd pay our usual price, with nothing extra."
  late_cancellation_fee:
    examples: ["I'm afraid we need forty-eight hours' notice.", "You'll still have to pay for the lesson.", "It's too late to cancel for free.", "There's a charge for the lesson you missed.", "I can't move it at such short notice."]
    why: "That time was kept for you, and it's hard to fill at short notice."
    offer: "I could offer the time to other learners and drop the charge if someone takes it"
    second_offer: "I could charge you only half if you book another lesson now"
    when: "I'll confirm it by the end of the day."
    cost: "At best you'd pay nothing, and at most the price of that lesson."
  licence_missing:
    examples: ["I'm afraid you need a provisional licence first.", "We can't accept your foreign licence.", "You can't drive until your licence arrives.", "I need to see your licence before the lesson.", "Your provisional licence has expired."]
    why: "Our insurance only covers you once we've checked that you have the right licence."
    offer: "I could reserve a lesson for you and confirm it once your licence is sorted out"
    second_offer: "You could start with our theory class, which doesn't need a licence"
    when: "A new licence usually takes a week or two, and theory classes run every week."
    cost: "Reserving is free, and the theory class is £15."
  test_date_unavailable:
    examples: ["I'm afraid there are no test dates for three months.", "The test centre is fully booked.", "Your test has been cancelled.", "There's nothing earlier than June.", "We can't move your test to that week."]
    why: "There aren't enough examiners, so the waiting list is very long."
    offer: "I could show you how to look for cancellations on the booking website"
    second_offer: "You could try a test centre in another town, where the wait is often shorter"
    when: "Earlier dates often come up within two or three weeks."
    cost: "You'd only pay the normal test fee."
  test_readiness:
    examples: ["I'm afraid you aren't ready for the test yet.", "You need to pass your theory test first.", "I think you need at least ten more lessons.", "Your parking still needs work.", "Two weeks isn't enough time to prepare."]
    why: "There are still a few things to complete before you'd have a good chance of passing."
    offer: "We could do a mock test and make a plan for what's left"
    second_offer: "We could add an extra session each week to get you ready sooner"
    when: "With regular practice, you could be ready in about six weeks."
    cost: "The sessions would be at the normal lesson price."
  refund_unavailable:
    examples: ["I'm afraid lesson packages are non-refundable.", "We can't give your money back.", "Your prepaid lessons have expired.", "That offer has ended.", "The price has gone up since you booked."]
    why: "Our packages are sold on fixed terms, and I can't change those."
    offer: "I could ask the manager to give you some extra lesson credit instead"
    second_offer: "I could give you a discount voucher that you or a friend can use"
    when: "I can confirm either one by tomorrow."
    cost: "There's no fee for arranging it."
  outside_service_area:
    examples: ["I'm afraid we don't cover your area.", "The instructor can't pick you up from there.", "You live too far away.", "We can't drop you at work afterwards.", "That postcode is outside our zone."]
    why: "The journey would take too long between one lesson and the next."
    offer: "You could start and finish at the railway station, which is inside our area"
    second_offer: "I could put you in touch with an instructor who works nearer to you"
    when: "I can arrange either by tomorrow."
    cost: "Meeting at the station costs nothing extra, and other instructors charge about the same."
