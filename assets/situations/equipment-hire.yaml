emoji: 🎿
category: travel
relation: service
examples:
  - "the assistant at a ski hire shop: I'd like skis and boots for three days."
  - "the man at the boat hire on the lake: We want a rowing boat for an hour."
  - "a camera rental shop: I need a zoom lens for the weekend."
  - "the tool hire counter: I'd like to rent a drill."
  - "a surf shack on the beach: Can I hire a board and a wetsuit?"
  - "an outdoor shop on the phone: I want to rent a tent and sleeping bags."
  - "the kayak rental by the river: We'd like two kayaks this afternoon."
  - "the skate hire desk at the ice rink: These skates are too small."
  - "a bike hire stand in the park: I'm bringing this bike back late."
  - "the snowboard rental at a resort: The binding on my board is broken."
  - "a party equipment rental company: I need speakers and a projector."
  - "the returns desk at a hire shop: I'd like my deposit back."
  - "a diving centre's rental counter: I'd like a mask and fins."
  - "a DIY hire centre: I want to keep the carpet cleaner for another day."
greeting: ["Hello, how can I help you?", "Hi there, what can I do for you?"]
farewell: ["Thanks for choosing us, and take care!", "Thanks very much, and have a good day!"]
requests:
  - "I'd like to hire some skis for the weekend."
  - "How much is a boat for two hours?"
  - "I've booked a camera for today."
  - "Could I keep it for one more day?"
  - "The drill I hired isn't working."
  - "I'm here to return this and get my deposit."
  - "I want borrow a tent, how much one day?"
  - "This boots too small, can change?"
  - "We have four people, want rent boat."
  - "Sorry, I not careful and broke it."
facts:
  hire_price:
    description: "They ask how much the hire costs."
    examples: ["How much is it?", "What's the daily rate?", "One hour how much money?", "What does it cost to hire?"]
    say: "Most of our standard equipment is £10 an hour or £25 a day."
  deposit_amount:
    description: "They ask how much the deposit is."
    examples: ["Is there a deposit?", "How much do I leave?", "Need pay deposit?", "Do you hold money on my card?"]
    say: "The standard deposit is £50, by card or in cash."
  deposit_refund:
    description: "They ask when the deposit comes back."
    examples: ["When do I get my deposit back?", "Is the deposit refundable?", "Deposit how to return me?", "Does it go back on my card?"]
    say: "We release the deposit once everything's been checked, and card refunds take about three days."
  required_identification:
    description: "They ask what ID they need."
    examples: ["Do you need ID?", "Is my passport okay?", "You will keep my passport?", "What documents should I bring?"]
    say: "Any photo ID is fine, and we give it straight back to you."
  return_time:
    description: "They ask what time to bring it back."
    examples: ["When do I have to bring it back?", "What time is it due?", "Latest what o'clock return?", "When does the hire end?"]
    say: "Day hires are due back by half past five, and hourly hires at the time on your receipt."
  return_location:
    description: "They ask where to return the equipment."
    examples: ["Where do I return it?", "Do I bring it back here?", "Finish use, give to where?", "Can I leave it outside?"]
    say: "Please bring it back to our main desk and hand it to a member of staff."
  late_fee:
    description: "They ask what a late return costs."
    examples: ["What if I'm late?", "Is there a late fee?", "Over time how to charge?", "Do I pay more if I'm ten minutes late?"]
    say: "The first fifteen minutes are free, and after that it's the normal hourly rate."
  opening_hours:
    description: "They ask when the shop is open."
    examples: ["What time do you open?", "Are you open on Sunday?", "You when close?", "How early can I collect it?"]
    say: "We're open from eight to six, seven days a week."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Is a foreign card all right?"]
    say: "We take cash, phone payments and all the main cards, including foreign ones."
  payment_time:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Can I pay when I return it?", "First pay or after pay?", "Is it payment in advance?"]
    say: "You pay for the hire when you collect, and settle any extras at the end."
  insurance_cover:
    description: "They ask about insurance for the equipment."
    examples: ["Is insurance included?", "How much is damage cover?", "I need buy insurance?", "What does the cover include?"]
    say: "Damage cover is optional at £5 a day, and it pays for accidents but not loss or theft."
  damage_policy:
    description: "They ask what happens if they damage it."
    examples: ["What if I damage it?", "Will I pay for scratches?", "If broken I need compensate?", "Who pays for repairs?"]
    say: "We don't charge for normal wear and tear, but without cover you'd pay for any repairs."
  loss_policy:
    description: "They ask what happens if it is lost or stolen."
    examples: ["What if it gets stolen?", "What happens if I lose it?", "If I lost it, how?", "Am I responsible if it goes missing?"]
    say: "Ring us straight away, as you'd normally have to pay what it's worth second-hand."
  usage_instructions:
    description: "They ask to be shown how to use it."
    examples: ["Can you show me how it works?", "Is it easy to use?", "I first time, you can teach me?", "Are there instructions?"]
    say: "We give everyone a free five-minute demonstration and a simple instruction card."
  safety_equipment:
    description: "They ask whether safety gear is included."
    examples: ["Is a helmet included?", "Do we get life jackets?", "Have protect glasses?", "Do I pay for safety gear?"]
    say: "Any safety gear you need is included in the price."
  included_accessories:
    description: "They ask which accessories come with it."
    examples: ["What comes with it?", "Is there a bag or case?", "Include all the small parts?", "Do I need to hire anything else?"]
    say: "It comes with all the standard accessories, and they're listed on your receipt."
  power_supply:
    description: "They ask about batteries, charging or fuel."
    examples: ["Is the battery charged?", "Do I have to refill the fuel?", "Have charger together?", "How long does the power last?"]
    say: "Batteries and fuel tanks are full when you collect, and you don't need to top them up afterwards."
  equipment_trial:
    description: "They ask to try or check it first."
    examples: ["Can I try it first?", "Could I check it before I go?", "I can test a moment?", "How do I know it's the right size?"]
    say: "You can try it here first, and we'll make any adjustments before you leave."
  exchange_process:
    description: "They ask what to do if it does not suit them."
    examples: ["What if it doesn't fit?", "What if I don't get on with it?", "Not suitable, can come back change?", "Is there a charge for swapping?"]
    say: "Bring it back to the desk, as there's no fee for swapping when we have another one."
  breakdown_contact:
    description: "They ask who to call if something goes wrong."
    examples: ["What if it stops working?", "Is there an emergency number?", "Have problem I call who?", "How do I contact you?"]
    say: "Stop using it and ring the number on your receipt, and we'll help you straight away."
  extension_process:
    description: "They ask how to ask for more time."
    examples: ["How do I extend the hire?", "What if I need it longer?", "Want add time, how to do?", "Can I ring to extend?"]
    say: "Ring us before it's due back, and we'll check whether anyone has booked it after you."
  early_return:
    description: "They ask about returning it early."
    examples: ["What if I finish early?", "Do I get money back for unused days?", "Early return can cheaper?", "Can I bring it back sooner?"]
    say: "You can bring it back early, and we normally refund any full days you haven't used."
  cancellation_terms:
    description: "They ask about cancelling a booking."
    examples: ["What's your cancellation policy?", "What if my plans change?", "Cancel need pay?", "How late can I cancel?"]
    say: "Cancelling is normally free up to twenty-four hours before the hire starts."
  weather_policy:
    description: "They ask what happens in bad weather."
    examples: ["What if it rains?", "What if the weather turns bad?", "Big wind still can use?", "Can it get wet?"]
    say: "Keep anything electrical dry, and if the weather becomes unsafe, stop and ring us."
  discount_terms:
    description: "They ask about discounts for groups or longer hires."
    examples: ["Is it cheaper for a week?", "Do you do group discounts?", "Can give some discount?", "Is there a student price?"]
    say: "A week costs the same as five days, and students and groups get ten per cent off."
  cleaning_requirement:
    description: "They ask whether to clean it before returning."
    examples: ["Do I have to clean it?", "Can I bring it back wet?", "Need wash before return?", "Is there a cleaning charge?"]
    say: "Just wipe off the worst of any dirt, and we'll do the rest."
  delivery_service:
    description: "They ask about delivery and transporting it."
    examples: ["Do you deliver?", "Will it fit in my car?", "Can send to my hotel?", "Can you collect it afterwards?"]
    say: "Most things fit in a car, and local delivery of portable equipment is £10 each way."
  belongings_storage:
    description: "They ask where to leave their own things."
    examples: ["Can I leave my bag here?", "Are there lockers?", "My shoes put where?", "Is there somewhere to change?"]
    say: "There are free lockers and a changing room next to the desk."
  overnight_storage:
    description: "They ask how to store it overnight."
    examples: ["Where should I keep it overnight?", "Can I leave it with you tonight?", "Night put in car is okay?", "Do I need to lock it up?"]
    say: "Keep it locked away somewhere dry, or leave it with us overnight for free."
  age_requirement:
    description: "They ask about age limits and children."
    examples: ["Is there an age limit?", "Can children use it?", "My son ten years old, can use?", "Does an adult have to sign?"]
    say: "An adult has to sign for the hire and stay with any children using it."
  additional_user:
    description: "They ask whether someone else may use or return it."
    examples: ["Can my friend use it too?", "Could someone else bring it back?", "We two people share one, okay?", "Does it have to be me who collects it?"]
    say: "Just add their name to the form, although you're still responsible for the equipment."
  hire_receipt:
    description: "They ask for a receipt or booking confirmation."
    examples: ["Can I have a receipt?", "Will you send a confirmation?", "Can give me invoice?", "Do I get a copy of the agreement?"]
    say: "I'll email you a receipt and a copy of the hire agreement."
  usage_area:
    description: "They ask where they may take the equipment."
    examples: ["Where can I take it?", "Are there any areas to avoid?", "I can go how far?", "Do you have a map?"]
    say: "Any limits are on the hire agreement, and we have free maps of the local area."
  clothing_advice:
    description: "They ask what to wear when using it."
    examples: ["What should I wear?", "Do I need gloves?", "Wear this clothes is okay?", "Do I need special shoes?"]
    say: "Wear practical clothes and strong shoes, and bring gloves and a waterproof jacket if you'll be outdoors."
obstacles:
  out_of_stock:
    examples: ["I'm afraid they're all out at the moment.", "We're fully booked this weekend.", "The last one has just gone.", "The last customer hasn't brought it back.", "That model is being repaired."]
    why: "It's a very busy week, and we only have a few of those."
    offer: "I could reserve the next one that comes back and ring you straight away"
    second_offer: "I could ask our other branch to put one aside for you"
    when: "I should be able to tell you within half an hour."
    cost: "It would be the usual hire price, with nothing extra."
  size_unavailable:
    examples: ["We don't have your size.", "We only have the larger model left.", "We've run out of children's sizes.", "The beginner ones have all gone.", "We only have ones for two people."]
    why: "The most popular ones always go first."
    offer: "You could try the closest one we have and see how it feels"
    second_offer: "I could have the right one sent over from our other branch"
    when: "You can try one now, but the other branch needs about an hour."
    cost: "I'd charge you the same as for the one you wanted."
  unsafe_weather:
    examples: ["It's too windy to go out today.", "The slopes are closed because of the weather.", "There's a storm coming this afternoon.", "The river is too high at the moment.", "We've stopped all hires because of the fog."]
    why: "The conditions aren't safe, and we can't take any risks with our customers."
    offer: "I could book you in for the next day with a good forecast"
    second_offer: "I could ring you as soon as conditions improve, and have everything ready"
    when: "The forecast says it should be better by tomorrow."
    cost: "You'd only pay when you actually go out."
  missing_identification:
    examples: ["I can't hire it out without photo ID.", "We need a credit card for the deposit.", "Your card has been declined.", "The deposit for that one is much higher.", "Our card machine isn't working."]
    why: "We need both ID and a deposit in place before anything leaves the shop."
    offer: "I could hold it for you while you fetch what we need"
    second_offer: "You could ask someone you know to put the hire in their name"
    when: "I can hold it for two hours, and the form only takes five minutes."
    cost: "It's just the normal price and deposit."
  equipment_damaged:
    examples: ["I'm afraid there's some damage here.", "One of the parts is missing.", "There's a deep scratch on the side.", "I can't return your full deposit.", "You didn't take the damage cover."]
    why: "Everything has to come back as it went out, ready for the next customer."
    offer: "We could check it against the photos we took before it went out"
    second_offer: "I could get an exact price from our workshop before charging you anything"
    when: "I should have an answer within an hour."
    cost: "Checking is free, and most small repairs are under £30."
  late_return:
    examples: ["You're two hours late, so there's an extra charge.", "It was due back yesterday.", "I'll have to charge you for another day.", "We can't refund the time you didn't use.", "It's too late to cancel for free."]
    why: "We charge for all the time it isn't available to other customers."
    offer: "I could ask my manager to cut the charge by half"
    second_offer: "I could give you the same amount as credit towards another hire"
    when: "I can sort that out in five minutes."
    cost: "There'd be nothing to pay beyond that charge."
  extension_unavailable:
    examples: ["Someone else has booked it after you.", "I'm afraid you can't keep it any longer.", "We close in an hour.", "We only hire by the full day.", "We're closed on the day you want to return it."]
    why: "We have to fit every hire around our opening times and other bookings."
    offer: "I could book you a separate hire at the nearest time we can manage"
    second_offer: "I could ring our partner shop, which has more flexible hours"
    when: "I can confirm that in about ten minutes."
    cost: "You'd just pay the normal rate for the time you book."
  equipment_fault:
    examples: ["I'm afraid this one isn't working.", "We can't repair it today.", "The battery won't charge.", "I've just noticed a crack in it.", "It failed our safety check this morning."]
    why: "One of the parts has worn out, and we don't have a spare here."
    offer: "I could give you a different model that does the same job"
    second_offer: "I could get a replacement from our other branch and add the lost time to your hire"
    when: "You should have it within an hour."
    cost: "You won't pay anything extra for that."
  booking_missing:
    examples: ["I can't find your booking.", "Your reservation is for a different day.", "We only have you down for one.", "You've booked at our other branch.", "That online price doesn't apply today."]
    why: "It looks as though something went wrong with the online details."
    offer: "I could make a new booking now and match the price you were given"
    second_offer: "You could show me any email you have, and I'll ask my manager to correct it"
    when: "It should only take about ten minutes."
    cost: "You won't pay more than you expected."
  qualification_required:
    examples: ["You need a licence to hire that.", "That one is for experienced users only.", "You have to be over twenty-one.", "We can't let you take it without training.", "Children aren't allowed to use that one."]
    why: "Our insurance has strict rules about who can use it."
    offer: "I could offer you a simpler model that doesn't have that rule"
    second_offer: "I could arrange for a trained member of staff to come with you"
    when: "I can have that ready in about half an hour."
    cost: "The simpler model is the standard price, and staff time is £20 an hour."
