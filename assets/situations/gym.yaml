emoji: 🏋️
category: daily
relation: service
examples:
  - "the receptionist at a gym: I'd like to become a member."
  - "a fitness club manager: I want to cancel my membership."
  - "the front desk at the swimming pool: Two adults and one child for a swim, please."
  - "a sports centre on the phone: I'd like to book a badminton court."
  - "a personal trainer: I want a programme to get fit."
  - "a yoga studio receptionist: I'd like a place in tonight's class."
  - "the leisure centre desk: I'm looking for swimming lessons for my daughter."
  - "a gym membership adviser: I need to freeze my membership while I'm away."
  - "a member of staff at the health club: I've been charged twice this month."
  - "the university sports hall office: We want to hire the pitch for football."
  - "a gym attendant: I've forgotten my card and want to train."
  - "a lifeguard at the pool: I'd like to swim some lengths."
  - "a fitness instructor: Can I try a session before I join?"
  - "the changing room attendant at a gym: My locker won't open."
greeting:
  - "Hi there, how can I help you?"
farewell:
  - "Thanks, and have a good day!"
requests:
  - "I'd like to join the gym, please."
  - "Could I book a court for an hour?"
  - "I'd like to cancel my membership."
  - "Is there a place in the yoga class?"
  - "I'd like a ticket for the pool."
  - "I think I've been charged twice."
  - "I want make a gym card."
  - "I go back China two months, can stop my card?"
  - "I want learn swimming, have class?"
  - "Can I first try one time?"
facts:
  opening_hours:
    description: "They ask about the centre's opening hours."
    examples: ["What time do you open?", "Are you open at weekends?", "Night you open to what time?", "How late can I stay?"]
    say: "We're normally open from six in the morning until ten at night, and from eight to eight at weekends."
  membership_price:
    description: "They ask how much membership costs."
    examples: ["How much is it a month?", "Is there a joining fee?", "One year how much money?", "What does membership cost?"]
    say: "Standard membership is £35 a month or £350 a year, plus a £15 joining fee."
  single_visit_price:
    description: "They ask the price of one visit or class."
    examples: ["How much is a day pass?", "What does one swim cost?", "Only one time how much?", "How much is a single class?"]
    say: "A swim is normally £5, and a gym visit or a class is £8."
  required_items:
    description: "They ask what to bring or wear."
    examples: ["What should I bring?", "Do I need special shoes?", "I need wear what?", "Is there a dress code?"]
    say: "Bring sports clothes, clean trainers and a water bottle, or your swimming things for the pool."
  lockers:
    description: "They ask about lockers for their belongings."
    examples: ["Are there lockers?", "Do I need a padlock?", "My bag put where?", "Do the lockers take coins?"]
    say: "The lockers take a £1 coin, which you get back afterwards."
  changing_rooms:
    description: "They ask about changing rooms and showers."
    examples: ["Where are the changing rooms?", "Are there showers?", "Where can change clothes?", "Is there a hairdryer?"]
    say: "The changing rooms are past reception on the left, with showers, toilets and hairdryers."
  towels:
    description: "They ask whether towels are provided."
    examples: ["Do you provide towels?", "Can I hire a towel?", "Towel need myself bring?", "What if I forget my towel?"]
    say: "You can bring your own towel or hire one at reception for £1."
  equipment_hire:
    description: "They ask about borrowing sports equipment."
    examples: ["Can I hire a racket?", "Are mats provided?", "Have ball can borrow?", "Do I need my own equipment?"]
    say: "Mats and floats are free, and rackets and balls are £2 to hire."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Is it by direct debit?"]
    say: "We take cards and cash at reception, and monthly fees go by direct debit."
  billing_date:
    description: "They ask when monthly payments are taken."
    examples: ["When does the money go out?", "When is my next payment?", "Every month which day take money?", "Is it taken automatically?"]
    say: "Monthly payments are taken automatically on the first of the month."
  required_documents:
    description: "They ask which documents or forms are needed."
    examples: ["Do I need ID?", "Is there a form to fill in?", "Need give photo?", "What paperwork do you need?"]
    say: "For anything to do with membership, we need photo ID and one short form."
  membership_contents:
    description: "They ask what the membership includes."
    examples: ["What's included?", "Are classes extra?", "Member can use pool also?", "Does it cover the sauna?"]
    say: "Standard membership covers the gym, pool, sauna and classes, but courts and private lessons are extra."
  notice_period:
    description: "They ask about notice for ending a membership later."
    examples: ["How much notice do I have to give?", "How would I cancel later on?", "Later I don't want, how to stop?", "Do I have to cancel in writing?"]
    say: "We normally need a month's notice by email, once any minimum period in your contract has ended."
  freeze_process:
    description: "They ask how pausing a membership works."
    examples: ["How do I pause it?", "What if I go away for a month?", "Holiday time still need pay?", "Is there a charge for freezing it?"]
    say: "Email us your dates to request a pause, which normally costs £5 a month."
  booking_method:
    description: "They ask how to book classes or courts."
    examples: ["How do I book?", "Is there an app?", "Need book before come?", "How far ahead can I book?"]
    say: "Bookings open a week ahead, on our app, by phone or at reception."
  booking_cancellation:
    description: "They ask about cancelling a class or court booking."
    examples: ["What if I can't make the session?", "Can I move my booking later?", "Book but not come, need pay?", "How late can I cancel a class?"]
    say: "You can normally change a booking for free up to twelve hours before it starts."
  timetable:
    description: "They ask where to find the timetable."
    examples: ["Is there a timetable?", "When are the classes?", "Have class time table?", "When is lane swimming?"]
    say: "The full timetable is on our app, and there are paper copies at reception."
  session_duration:
    description: "They ask how long a session lasts."
    examples: ["How long is a session?", "Is there a time limit?", "One class how many minutes?", "How long do we get the court for?"]
    say: "Classes and lessons last forty-five minutes, and court and pool sessions last an hour."
  beginners:
    description: "They ask whether sessions suit beginners."
    examples: ["Is it OK for beginners?", "Do I need to be fit?", "I never do before, can follow?", "Which level should I choose?"]
    say: "Tell the instructor if you're new, and they'll start you at an easy level."
  induction:
    description: "They ask for help using the machines."
    examples: ["Will somebody show me the machines?", "Is there an induction?", "This machine how to use?", "Could I have a tour?"]
    say: "An instructor can show you round and explain the machines in a free half-hour session."
  personal_training:
    description: "They ask about the price of personal training."
    examples: ["How much is a personal trainer?", "What do private lessons cost?", "One to one coach how much?", "Is there a training package?"]
    say: "One-to-one sessions are £30 each, or £130 for five."
  guests:
    description: "They ask about bringing a friend."
    examples: ["Can I bring a friend?", "Does my guest have to pay?", "My friend not member, can come?", "Do guests need to sign in?"]
    say: "Guests normally sign in at reception and pay the price of a single visit."
  children:
    description: "They ask about age limits and children."
    examples: ["Can children come?", "Is there an age limit?", "My son can alone swim?", "How old do you have to be?"]
    say: "The gym is for ages sixteen and over, and children under eight need an adult in the pool."
  discounts:
    description: "They ask about student or family discounts."
    examples: ["Is there a student discount?", "Do you have a family rate?", "Can more cheap?", "Is off-peak cheaper?"]
    say: "Student, family and off-peak rates are twenty per cent lower than the standard price."
  quiet_times:
    description: "They ask when the centre is least busy."
    examples: ["When is it quietest?", "Is it crowded in the evening?", "What time people is few?", "Are mornings busy?"]
    say: "It's quietest from ten to three, and busiest just after work."
  parking:
    description: "They ask about parking at the centre."
    examples: ["Is there a car park?", "Is parking free?", "Have place stop car?", "Where can I leave my bike?"]
    say: "Parking is free for three hours, and there are bike racks by the entrance."
  entry_card:
    description: "They ask about the entry card and getting in."
    examples: ["How do I get in?", "When do I get my card?", "Card lost how to do?", "Can I use my phone at the gate?"]
    say: "Scan your card or the app at the gate, or come to reception if you have neither."
  pool_rules:
    description: "They ask about swimming caps and pool rules."
    examples: ["Do I need a swimming cap?", "Do you sell goggles?", "Must wear swim hat?", "Do I have to shower first?"]
    say: "Everybody showers before swimming, and you can buy caps and goggles at reception."
  pool_details:
    description: "They ask about the pool's size and temperature."
    examples: ["How deep is the pool?", "Is the water warm?", "Pool have how many metres?", "Is there a shallow end?"]
    say: "The pool is twenty-five metres long, one to two metres deep, and heated to twenty-nine degrees."
  refreshments:
    description: "They ask where to get water or food."
    examples: ["Can I fill my bottle?", "Is there a café?", "Where have drinking water?", "Can I buy a snack?"]
    say: "There's a free water fountain and a small café next to reception."
  confirmation:
    description: "They ask for written confirmation or a receipt."
    examples: ["Can I have that in writing?", "Will I get an email?", "Can give me receipt?", "Could I have a copy of the contract?"]
    say: "I'll email you everything we've agreed today, with a receipt for any payment."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get the money back?", "Does a refund go to my card?", "Money how many days come back?", "Are refunds in cash?"]
    say: "Once a refund is agreed, it goes back to your account within five working days."
  other_branch:
    description: "They ask where the other centre is."
    examples: ["Where's your other centre?", "Is the other gym far?", "Other branch how to go?", "Does the other one have the same facilities?"]
    say: "Our other centre is by the station, ten minutes away by bus, with the same facilities."
  health_conditions:
    description: "They ask about exercising with an injury or condition."
    examples: ["Is it OK with a bad back?", "Do I need a doctor's note?", "My knee have problem, can do?", "What if I'm pregnant?"]
    say: "Check with your doctor first and tell the instructor, so they can adapt the exercises."
obstacles:
  session_full:
    examples: ["I'm afraid that class is full.", "I'm afraid all the courts are booked.", "I'm afraid there's a waiting list for lessons.", "I'm afraid that time is taken.", "I'm afraid I can't find your booking, and there's no space."]
    why: "It's one of our most popular times, and numbers are limited for safety."
    offer: "I could put you first on the waiting list"
    second_offer: "I could book you in at the nearest time that's still free"
    when: "I should be able to confirm it by this evening."
    cost: "You'd just pay the normal price."
  facility_closed:
    examples: ["I'm afraid the pool is closed today.", "I'm afraid the sauna is out of order.", "I'm afraid the hall is being used for a competition.", "I'm afraid the gym is shut for repairs.", "I'm afraid we're closing early."]
    why: "We can't open that area to the public safely at the moment."
    offer: "I could arrange for you to use our other centre instead"
    second_offer: "I could give you a free pass for when it's open again"
    when: "I can set that up in two minutes."
    cost: "There's no extra charge for that."
  instructor_absent:
    examples: ["I'm afraid the class has been cancelled.", "I'm afraid your trainer is off sick.", "I'm afraid we've stopped running that course.", "I'm afraid there's no instructor free.", "I'm afraid the class has moved to the morning."]
    why: "We're short of instructors, so we've had to change the timetable."
    offer: "I could book you a similar session with another instructor"
    second_offer: "I could look for the same session at our other centre"
    when: "I can check the timetable right now."
    cost: "It would be the same price."
  minimum_term:
    examples: ["I'm afraid you're on a twelve-month contract.", "I'm afraid we need a month's notice.", "I'm afraid there's a fee for leaving early.", "I'm afraid you can't cancel yet.", "I'm afraid the membership isn't refundable."]
    why: "It's in the contract, and the price is based on those terms."
    offer: "I could move you to our cheapest plan for the time that's left"
    second_offer: "You could transfer the rest of your membership to a friend"
    when: "The change would start from your next payment date."
    cost: "There's no fee for making the change."
  plan_restriction:
    examples: ["I'm afraid your membership doesn't include that.", "I'm afraid your plan can't be frozen.", "I'm afraid your pass is off-peak only.", "I'm afraid that's for members only.", "I'm afraid you can't bring a guest on that plan."]
    why: "That only comes with our flexible membership."
    offer: "I could put you on our flexible plan for just one month"
    second_offer: "I could ask the manager to make an exception this once"
    when: "I can sort that out in about ten minutes."
    cost: "An exception is free, and the flexible plan is £10 more than the standard one."
  offer_unavailable:
    examples: ["I'm afraid that offer has ended.", "I'm afraid there's a joining fee.", "I'm afraid we don't do free trials.", "I'm afraid the price has gone up.", "I'm afraid we only offer annual memberships at that rate."]
    why: "Head office changed our prices and offers this month."
    offer: "I could give you our off-peak rate, which is twenty per cent cheaper"
    second_offer: "You could pay for each visit until you're ready to decide"
    when: "You could start as soon as we've done the form."
    cost: "Off-peak is £28 a month, and single visits are £8 at most."
  billing_error:
    examples: ["I'm afraid you've been charged twice.", "I'm afraid we never received your cancellation.", "I'm afraid we took the wrong amount.", "I'm afraid I can't do refunds at the desk.", "I'm afraid the payment has already gone out."]
    why: "Payments are handled by head office, and your account wasn't updated correctly."
    offer: "I could ask head office to refund anything you've overpaid"
    second_offer: "I could give you the same amount as credit to use here"
    when: "It should be sorted out within five working days."
    cost: "That won't cost you anything."
  access_denied:
    examples: ["I'm afraid your membership has expired.", "I'm afraid your card isn't working.", "I'm afraid I can't let you in without your card.", "I'm afraid your last payment failed.", "I'm afraid I can't find you on the system."]
    why: "The gate only opens for a valid card on an active account."
    offer: "I could give you a temporary pass while we check your account"
    second_offer: "We could update your details now and print you a new card"
    when: "That will only take five minutes."
    cost: "That's free, apart from any membership fee that's due."
  prerequisite_missing:
    examples: ["I'm afraid you need an induction first.", "I'm afraid we need a doctor's note.", "I'm afraid that class is for advanced swimmers.", "I'm afraid your child is too young for that.", "I'm afraid you need to fill in a health form."]
    why: "It's a safety rule, and it applies to everybody."
    offer: "I could ask an instructor to talk to you about what's needed"
    second_offer: "I could find another activity that doesn't have that rule"
    when: "I can arrange that in about fifteen minutes."
    cost: "The advice is free, and any session would be the normal price."
  kit_missing:
    examples: ["I'm afraid you can't go in with those shoes.", "I'm afraid you need a swimming cap.", "I'm afraid all our rackets are out.", "I'm afraid you need proper sports clothes.", "I'm afraid we've run out of towels."]
    why: "Everybody needs the right kit, and we don't have much to spare."
    offer: "I could look for a spare in the staff cupboard"
    second_offer: "I could move you to a later session while you get what you need"
    when: "It'll only take me a couple of minutes."
    cost: "I wouldn't charge you for that."
