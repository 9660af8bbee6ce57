emoji: 🚗
category: daily
relation: service
examples:
  - "a mechanic at a garage: My car is making a strange noise."
  - "the receptionist at a car service centre: I'd like to book a service."
  - "a garage owner on the phone: Is my car ready to collect?"
  - "a tyre fitter: I've got a flat tyre and need a new one."
  - "an MOT tester: My car needs its MOT this week."
  - "a car mechanic: My brakes need fixing before a long trip."
  - "the service adviser at a dealership: A warning light has come on."
  - "a breakdown mechanic at the roadside: My car won't start."
  - "the manager of an auto repair shop: The bill is higher than the quote."
  - "a body shop worker: I want a dent and a scratch repaired."
  - "a windscreen repairer: There's a crack in my windscreen."
  - "a mechanic at my local garage: The fault you fixed has come back."
  - "an auto electrician: I need a new car battery."
  - "the man at the workshop desk: I need an oil change and a car to use meanwhile."
greeting: ["Hello, what can I do for you?"]
farewell: ["Thanks very much, and take care!"]
requests:
  - "My car's making a strange noise when I brake."
  - "I'd like to book my car in for a service."
  - "Is my car ready yet?"
  - "Could you replace this tyre today?"
  - "There's a warning light on the dashboard."
  - "Can you explain this bill, please?"
  - "My car cannot start, can you help see?"
  - "I want do the MOT, when have time?"
  - "The car have strange sound, I don't know why."
  - "Last week you fix, but now is broken again."
facts:
  repair_price:
    description: "They ask how much repairs usually cost."
    examples: ["How much will it cost?", "What's your hourly rate?", "Fix it about how much money?", "Will it be expensive?"]
    say: "Labour is £60 an hour plus parts, and most everyday repairs come to between £100 and £300."
  service_price:
    description: "They ask the price of a service or MOT."
    examples: ["How much is a service?", "What does the MOT cost?", "Change oil how much?", "What do you charge for a full service?"]
    say: "An MOT is £50, an oil change is £70, and a full service is £180."
  inspection_fee:
    description: "They ask whether checking the car costs anything."
    examples: ["Do you charge to look at it?", "Is the check free?", "Only check also need pay?", "What if I don't go ahead with the repair?"]
    say: "A quick look is free, and a full check is £40, which comes off any repair bill."
  repair_duration:
    description: "They ask how long the work takes."
    examples: ["How long will it take?", "Is it a long job?", "Need fix how many hours?", "Will you need it overnight?"]
    say: "Once we have the parts and get started, most jobs take two to four hours."
  written_quote:
    description: "They ask for a written quote."
    examples: ["Can I have a quote?", "Could you email the estimate?", "Can write the price give me?", "Can I see the cost before I decide?"]
    say: "We'll send you a written quote before we start, and it's valid for thirty days."
  extra_work:
    description: "They ask what happens if more faults are found."
    examples: ["What if you find something else?", "Could the price go up?", "Have other problem you will tell me first?", "Will you ask before doing more?"]
    say: "If we find anything else, we'll ring you and agree a price before doing it."
  price_inclusions:
    description: "They ask whether prices include parts, labour and tax."
    examples: ["Does that include labour?", "Is VAT included?", "This price is all together?", "Are parts extra?"]
    say: "Any quote we give you includes parts, labour and VAT."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can transfer money to you?", "How do I pay?"]
    say: "We take cards, cash and bank transfers."
  payment_time:
    description: "They ask when to pay or leave a deposit."
    examples: ["Do I pay now?", "Do you need a deposit?", "Pay first or after fix?", "Can I pay when I pick it up?"]
    say: "You pay when you collect the car, and there's no deposit."
  instalments:
    description: "They ask about paying in instalments."
    examples: ["Can I pay monthly?", "Must I pay it all at once?", "Can pay in several times?", "Do you offer a payment plan?"]
    say: "Bills over £300 can be split into three monthly payments at no extra cost."
  warranty:
    description: "They ask whether the repair is guaranteed."
    examples: ["Is the work guaranteed?", "What if it happens again?", "Have warranty how long?", "Are the parts covered?"]
    say: "Our parts and work are guaranteed for twelve months, so bring it back if there's any trouble."
  ready_notification:
    description: "They ask how they will know it's ready."
    examples: ["Will you call me?", "How will I know it's done?", "Finish can message me?", "Should I ring you later?"]
    say: "We'll ring or text you as soon as the car is ready."
  drop_off:
    description: "They ask when and where to leave the car."
    examples: ["What time should I bring it?", "Where do I park?", "I put the car where?", "Can I leave it the night before?"]
    say: "Park by reception, either by half past eight on the day or the evening before."
  required_items:
    description: "They ask what to bring or leave with the car."
    examples: ["What should I bring?", "Do you need my keys?", "Need bring car document?", "Do you want the service book?"]
    say: "We just need the key, the wheel nut key and the service book, if you have it."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["When do you close?", "Are you open on Saturday?", "After work can come take car?", "What time do you open?"]
    say: "We're open from eight to six on weekdays, and until one on Saturdays."
  driving_safety:
    description: "They ask whether the car is safe to drive."
    examples: ["Is it safe to drive?", "Can I drive it home?", "Now still can drive or not?", "Is it dangerous?"]
    say: "If there's a fault, please don't drive it until one of our mechanics has told you it's safe."
  courtesy_car_terms:
    description: "They ask about the conditions for a courtesy car."
    examples: ["Is the courtesy car free?", "What do I need to borrow a car?", "Borrow your car need insurance?", "Do I pay for the fuel?"]
    say: "When a courtesy car is available, it's £10 a day with insurance, plus fuel, and we need your licence."
  local_transport:
    description: "They ask how to get home without the car."
    examples: ["How do I get home?", "Is there a bus nearby?", "No car, how I go back?", "Could you call me a taxi?"]
    say: "There's a bus into town from outside every ten minutes, or we can ring for a taxi."
  waiting_area:
    description: "They ask about waiting at the garage."
    examples: ["Can I wait here?", "Is there somewhere to sit?", "Have place can wait?", "Is there Wi-Fi while I wait?"]
    say: "You're welcome to use our waiting room, which has free coffee, Wi-Fi and a toilet."
  towing:
    description: "They ask about towing or collecting the car."
    examples: ["Can you tow it?", "How much is recovery?", "Car can't move, how to bring?", "Could you pick the car up?"]
    say: "Our truck collects cars within ten miles for £50."
  parts_quality:
    description: "They ask what kind of parts are used."
    examples: ["Are the parts new?", "Do you use original parts?", "The part is real brand?", "Are cheaper parts as good?"]
    say: "We use new, approved parts, either from the car's maker or from a cheaper brand of similar quality."
  old_parts:
    description: "They ask to see the fault or old parts."
    examples: ["Can I see the old part?", "Could you show me what's wrong?", "Can take photo let me see?", "Can I keep what you take off?"]
    say: "We'll show you photos of anything we find, and keep the old parts for you to see."
  service_contents:
    description: "They ask what a service includes."
    examples: ["What's included in a service?", "Will you check the tyres too?", "Maintenance have which things?", "Do you change the oil?"]
    say: "A full service includes new oil and filters, and checks on the brakes, tyres, lights and battery."
  maintenance_advice:
    description: "They ask how to maintain the car."
    examples: ["How can I avoid this in future?", "When's the next service?", "How long need check one time?", "What should I check myself?"]
    say: "Check the oil and tyres every month, and have the car serviced once a year."
  mot_retest:
    description: "They ask about a retest after a failed MOT."
    examples: ["What if it fails?", "Is the retest free?", "Not pass, test again need pay?", "How soon must it be retested?"]
    say: "If it fails the MOT and we repair it within ten working days, the retest is free."
  insurance_claim:
    description: "They ask about claiming on insurance."
    examples: ["Will my insurance pay?", "Do you deal with insurers?", "Can use insurance for this?", "What do I send my insurer?"]
    say: "We can send photos and a quote to your insurer, and they'll confirm what your policy covers."
  invoice:
    description: "They ask for an invoice or service record."
    examples: ["Can I have a receipt?", "Will you stamp the service book?", "Can give me detail list?", "Could you email the invoice?"]
    say: "You'll get an invoice listing all the work, and we'll update your service book too."
  proxy_collection:
    description: "They ask about someone else collecting the car."
    examples: ["Can my wife collect it?", "Must I come myself?", "My friend help me take car, okay?", "What does he need to pick it up?"]
    say: "Someone else can collect it if you give us their name and they bring ID."
  vehicle_storage:
    description: "They ask about leaving the car overnight."
    examples: ["Can I leave it until Monday?", "Will it be safe overnight?", "Put here few days need money?", "Can I leave my things in it?"]
    say: "Cars can stay in our locked yard for a week at no charge, but please take any valuables with you."
  booking_change:
    description: "They ask how to change or cancel the booking."
    examples: ["What if I can't come?", "Is there a cancellation fee?", "I want change day, how?", "How do I move the appointment?"]
    say: "Just ring us the day before, and there's no charge to change or cancel."
  discount:
    description: "They ask whether there is a discount."
    examples: ["Can you do it any cheaper?", "Is there a discount?", "Can cheap a little?", "Do you have any offers?"]
    say: "We take ten per cent off the labour for students and returning customers."
  location:
    description: "They ask how to find the garage."
    examples: ["Where are you?", "How do I get to the garage?", "Your shop is at where?", "Are you far from the centre?"]
    say: "We're just behind the petrol station on the main road, five minutes from the town centre."
obstacles:
  part_unavailable:
    examples: ["I'm afraid we have to order the part.", "We don't have that tyre in stock.", "The part won't arrive until Thursday.", "Our supplier sent the wrong one.", "We haven't got a battery for that model."]
    why: "It isn't one we keep in stock, and our usual supplier is running late."
    offer: "I could try another supplier and have one sent by express delivery"
    second_offer: "I could lend you a car until the part arrives and the job's done"
    when: "Express delivery usually takes a day, and I could have a car ready in an hour."
    cost: "Express delivery is £15, and the car is £10 a day."
  fully_booked:
    examples: ["I'm afraid we're fully booked this week.", "Nobody can look at it today.", "There are no MOT slots until Monday.", "Our mechanic is off sick.", "We can't fit you in on Saturday."]
    why: "We're one mechanic short, and the workshop is full."
    offer: "You could leave the car with us, and we'd fit it in if anyone cancels"
    second_offer: "I could ring another garage we trust and book you in there"
    when: "I should be able to tell you within a couple of hours."
    cost: "It would be the normal price, with nothing extra."
  unexpected_cost:
    examples: ["I'm afraid it'll cost more than we thought.", "The repair comes to £600.", "We've found another problem.", "The discs need replacing as well.", "The bill is higher than the estimate."]
    why: "There was more wear than we could see before we took it apart."
    offer: "I could ask the manager to reduce the labour charge"
    second_offer: "I could let you spread the cost over three months"
    when: "I can arrange either in about ten minutes."
    cost: "The first would save you ten per cent on labour, and the second is interest-free."
  repair_delay:
    examples: ["I'm afraid your car isn't ready yet.", "We'll need to keep it overnight.", "The job will take three days.", "It won't be finished by five.", "It's taking longer than we expected."]
    why: "It's a difficult job, and we need to test the car properly afterwards."
    offer: "I could lend you a car until yours is ready"
    second_offer: "I could make it our priority and deliver the car to you when it's done"
    when: "I can arrange either within the hour."
    cost: "There's no extra charge this time, because of the delay."
  fault_not_identified:
    examples: ["I'm afraid we can't find the fault.", "It didn't make the noise when we drove it.", "I can't give you a price without checking it.", "The computer isn't showing any errors.", "We need to run more tests."]
    why: "Several different things can cause that, and we don't want to replace the wrong part."
    offer: "We could keep it for a day and do a full check"
    second_offer: "You could show our mechanic exactly what happens, so we know where to look"
    when: "Showing us takes about twenty minutes, and a full check takes a day."
    cost: "Showing us is free, and the full check is £40."
  vehicle_unsafe:
    examples: ["I'm afraid your car has failed its MOT.", "It isn't safe to drive.", "The brakes are badly worn.", "That tyre is too damaged to repair.", "You really shouldn't drive it home like this."]
    why: "An important part is in poor condition, and it could fail on the road."
    offer: "We could replace what's unsafe as a priority and give you a lift home meanwhile"
    second_offer: "We could keep it here while you look at a written quote and decide"
    when: "The quote takes half an hour, and the work usually takes a day."
    cost: "The lift and the quote are free, and we'll agree any repair price first."
  courtesy_car_unavailable:
    examples: ["I'm afraid all our courtesy cars are out.", "We can't lend you a car today.", "The only spare car is a manual.", "Our insurance won't cover you for the courtesy car.", "We don't have a replacement vehicle."]
    why: "We only have two cars to lend, and neither is available for you."
    offer: "We could give you a lift and pick you up when your car's ready"
    second_offer: "I could get you a discount at the car hire firm down the road"
    when: "Either can be arranged in about twenty minutes."
    cost: "The lift is free, and a hire car is about £25 a day."
  warranty_exclusion:
    examples: ["I'm afraid that isn't covered by the warranty.", "Your guarantee ran out last month.", "This is a different fault from last time.", "We can't do it for free.", "That counts as normal wear and tear."]
    why: "The warranty only covers certain faults, and only for a limited time."
    offer: "I could charge you for the parts and only half the labour"
    second_offer: "I could ask the manufacturer whether they'll pay something towards it"
    when: "I can give you a price now, but the manufacturer takes about three days to reply."
    cost: "Asking is free, and you'd see a written price before we did anything."
  specialist_required:
    examples: ["I'm afraid we don't work on electric cars.", "We don't do bodywork here.", "That needs equipment we don't have.", "Only the main dealer can do that.", "We can't repair that kind of gearbox."]
    why: "That job needs special tools and training that we don't have."
    offer: "I could book you in with a specialist we often work with"
    second_offer: "We could take the car to the specialist and bring it back for you"
    when: "They can usually see a car within three days."
    cost: "Booking is free, taking it there is £50, and they'll quote for the work."
