emoji: 🐾
category: daily
relation: service
is_regulated: true
examples:
  - "a vet in the consulting room: My dog has stopped eating."
  - "the receptionist at the vet's: I'd like to book my kitten's vaccinations."
  - "an emergency vet on the phone: My puppy has eaten chocolate."
  - "a veterinary nurse: I need flea treatment for my cat."
  - "a vet at an animal hospital: I've come to take my dog home after his operation."
  - "a local vet: My rabbit is limping."
  - "a vet at a pet clinic: I need a health certificate to take my cat abroad."
  - "the veterinary surgery on the phone: I'd like to register my new pet."
  - "an animal doctor: I want to have my cat neutered."
  - "the front desk at the animal clinic: I think my bill is wrong."
  - "a vet: My parrot is losing its feathers."
  - "a vet's assistant: I need more of my dog's tablets."
  - "a country vet: Could you come and look at my horse?"
  - "the nurse at the vet's: I found a stray cat and want to check for a microchip."
greeting:
  - "Hello, how can I help you and your pet?"
farewell:
  - "Take care, and ring us if you're worried about anything."
requests:
  - "My dog has been sick since yesterday."
  - "I'd like to book a check-up for my cat."
  - "My puppy needs her vaccinations."
  - "Could somebody look at my rabbit's leg?"
  - "I need some more of my pet's medicine."
  - "I'm here to collect my dog."
  - "My cat two days not eat anything."
  - "I want give my dog do injection."
  - "My dog always scratch, his skin have problem."
  - "I want take my cat go back China, need what paper?"
facts:
  price:
    description: "They ask how much the visit or treatment costs."
    examples: ["How much will it cost?", "What's the consultation fee?", "See one time how much?", "Could I have an estimate?"]
    say: "A consultation is £45, and we give you an estimate before any other treatment."
  severity:
    description: "They ask whether their pet's condition is serious."
    examples: ["Is it serious?", "Will she be all right?", "He have danger?", "Should I be worried?"]
    say: "We'll check your pet carefully and tell you honestly if there's anything to worry about."
  medication:
    description: "They ask how to give their pet medicine."
    examples: ["How do I give him the tablets?", "How often does she need it?", "Can put medicine in food?", "What if he spits it out?"]
    say: "The dose will be on the label, and we'll show you the easiest way to give it."
  feeding:
    description: "They ask what to feed their pet at home."
    examples: ["What should I feed him?", "Can she have her normal food?", "Go home can eat what?", "Are treats all right?"]
    say: "We'll write down what to feed your pet and how much, so you can follow it at home."
  fasting:
    description: "They ask about feeding their pet before the appointment."
    examples: ["Can he eat before we come?", "Should I skip her breakfast?", "Before operation need empty stomach?", "Can she have water beforehand?"]
    say: "Feed your pet as usual unless we send you special instructions, which we always do before an operation."
  worsening_symptoms:
    description: "They ask what to do if their pet gets worse."
    examples: ["What if she gets worse?", "Who do I call at night?", "Midnight have problem, how to do?", "Is there an emergency number?"]
    say: "Ring our usual number straight away, because it goes to the emergency vet when we're closed."
  follow_up:
    description: "They ask about a follow-up visit."
    examples: ["Do we need to come back?", "When is the next check?", "Need bring him come again?", "When do the stitches come out?"]
    say: "We usually do a free check about a week after any treatment."
  recovery_time:
    description: "They ask how long their pet's recovery takes."
    examples: ["How long will he take to recover?", "When will she be back to normal?", "How many days he can be good?", "Will it heal quickly?"]
    say: "Your care sheet will say what to expect each day, and we'll ring to check on progress."
  required_items:
    description: "They ask what to bring to the vet."
    examples: ["What should I bring?", "Do you need the vaccination card?", "I need take what come?", "Should I bring a sample?"]
    say: "Bring the vaccination card, any medicine your pet takes, and a photo or video of any problem."
  pet_transport:
    description: "They ask how to bring their pet safely."
    examples: ["Does she need a carrier?", "Should he be on a lead?", "Need put in cage?", "Can I borrow a basket?"]
    say: "Dogs should be on a lead and small animals in a carrier, which we can lend you."
  appointment_duration:
    description: "They ask how long the appointment lasts."
    examples: ["How long is the appointment?", "Will we be there long?", "Check need how long?", "Is half an hour enough?"]
    say: "A normal appointment takes about twenty minutes."
  owner_presence:
    description: "They ask whether they can stay with their pet."
    examples: ["Can I stay with him?", "May I hold her?", "I can together go in?", "Do I have to wait outside?"]
    say: "You can stay with your pet for everything except X-rays and operations."
  collection_time:
    description: "They ask when to collect their pet."
    examples: ["When can I pick her up?", "What time should I come back for him?", "When I can take him home?", "Can my partner collect her?"]
    say: "We ring as soon as a pet is ready, and you or somebody you name can collect them."
  visiting:
    description: "They ask about visiting or updates during a stay."
    examples: ["Can I visit him?", "Will you let me know how she is?", "Night have people look after?", "Could you send me a photo?"]
    say: "Pets who stay have a nurse day and night, and you can ring or visit every afternoon."
  payment_method:
    description: "They ask how and when to pay."
    examples: ["Can I pay by card?", "Do I pay today?", "Can use cash?", "Where do I pay?"]
    say: "You pay at reception after the visit, by card or in cash."
  instalments:
    description: "They ask about spreading the cost."
    examples: ["Can I pay in instalments?", "Is there a payment plan?", "Can every month pay little?", "Must I pay it all at once?"]
    say: "Bills over £200 can be split into three monthly payments."
  insurance:
    description: "They ask about claiming on pet insurance."
    examples: ["Can I use my pet insurance?", "Will you fill in the claim form?", "Insurance can pay this?", "Could I have a receipt?"]
    say: "Give us your policy number, and we'll send your insurer the notes and a full receipt."
  pain:
    description: "They ask whether their pet will feel pain."
    examples: ["Will it hurt him?", "Is she in pain?", "He will very pain?", "Will she be asleep for it?"]
    say: "We check for pain at every stage and give pain relief whenever it's needed."
  side_effects:
    description: "They ask about side effects and treatment risks."
    examples: ["Are there any side effects?", "Is the anaesthetic safe?", "This have risk?", "Will he be sleepy afterwards?"]
    say: "We'll explain the risks before any treatment, and give you a list of signs to watch for."
  exercise:
    description: "They ask about walks and going outside."
    examples: ["Can I take him for a walk?", "Should I keep her indoors?", "He can go out play?", "Is running all right?"]
    say: "Let your pet rest for now, and we'll tell you when normal exercise is safe."
  contagion:
    description: "They ask whether people or other pets could catch it."
    examples: ["Can my other cat catch it?", "Is it safe for my children?", "It will pass to people?", "Should I keep them apart?"]
    say: "We'll tell you if your pet needs to be kept apart, and it's always wise to wash your hands."
  wound_care:
    description: "They ask about washing, wounds and protective collars."
    examples: ["Can I give him a bath?", "Does she need a cone?", "He always lick, how to do?", "How do I keep it clean?"]
    say: "We'll show you how to keep your pet clean, and lend you a collar to stop any licking."
  results_notification:
    description: "They ask when test results will arrive."
    examples: ["When will you have the results?", "Will you ring with the results?", "Blood result need how long?", "Can you email the report?"]
    say: "Most results take two or three days, and we ring you as soon as they arrive."
  vaccination_schedule:
    description: "They ask when vaccinations are next due."
    examples: ["When is the next vaccination?", "How often does he need a booster?", "Every year need injection?", "Will you remind me about her jabs?"]
    say: "We write the next date on the vaccination card and remind you a month before."
  parasite_treatment:
    description: "They ask about flea and worm treatment."
    examples: ["How often should I worm him?", "Do you sell flea treatment?", "Kill worm medicine how much?", "What about ticks?"]
    say: "Flea and worm treatment is about £12 a month, and we choose it by your pet's weight."
  microchip:
    description: "They ask about microchipping their pet."
    examples: ["How much is a microchip?", "Does chipping take long?", "My cat need chip?", "How do I update the chip details?"]
    say: "A microchip costs £20 and takes five minutes, and you can update the details online."
  opening_hours:
    description: "They ask about the surgery's opening hours."
    examples: ["When are you open?", "Are you open on Sundays?", "You what time close?", "How late can I come?"]
    say: "We're normally open from eight to seven on weekdays, and on Saturday mornings."
  location:
    description: "They ask about finding the surgery and parking."
    examples: ["Where are you?", "Can I park outside?", "Your place how to go?", "Is there a bus stop nearby?"]
    say: "We're opposite the park gates, with a bus stop and free parking right outside."
  cancellation:
    description: "They ask about changing the appointment later."
    examples: ["What if I can't come?", "Can I change the time later?", "Cancel need money?", "What if I can't catch my cat in time?"]
    say: "Just ring us as early as you can, and there's no charge for changing it."
  confirmation:
    description: "They ask for confirmation of the appointment."
    examples: ["Will I get a text?", "Could you write the time down?", "Can send me message?", "Will you confirm the booking?"]
    say: "We text you the details of every booking, along with our phone number."
  records:
    description: "They ask for their pet's medical records."
    examples: ["Can I have a copy of the notes?", "Can you get records from my old vet?", "Can give me his history?", "Will the other vet see the notes?"]
    say: "We can email your pet's records to you, or share them with another vet, for free."
  nervous_pet:
    description: "They ask about help for a nervous pet."
    examples: ["What if he's frightened?", "Is there somewhere quiet to wait?", "My cat very afraid dog, how to do?", "Can we wait in the car?"]
    say: "We have a quiet waiting room for nervous pets, and a blanket from home often helps."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked today.", "I'm afraid there's nothing until next week.", "I'm afraid we're about to close.", "I'm afraid there are no weekend appointments left.", "I'm afraid we aren't taking new pets."]
    why: "We have more animals than usual to look after at the moment."
    offer: "I could ring our partner surgery and ask them to see your pet"
    second_offer: "I could ask a nurse to ring you and check how urgent it is"
    when: "You should hear back within half an hour."
    cost: "The call is free, and an appointment would be the normal price."
  vet_unavailable:
    examples: ["I'm afraid the vet has been called to an emergency.", "I'm afraid your usual vet is away.", "I'm afraid we're running an hour late.", "I'm afraid I can't find your booking.", "I'm afraid we've had to postpone the operation."]
    why: "We've had to change the diary because of some emergencies."
    offer: "I could ask another vet to fit your pet in"
    second_offer: "I could book you the first appointment of the day, so you won't wait"
    when: "I can confirm a time in about five minutes."
    cost: "There's no charge for the change."
  overnight_stay:
    examples: ["I'm afraid we need to keep him overnight.", "I'm afraid she can't go home yet.", "I'm afraid he's still sleepy from the anaesthetic.", "I'm afraid she needs to stay on a drip.", "I'm afraid we have to watch him for longer."]
    why: "We want to be sure your pet is well enough to go home."
    offer: "We could ring you with news this evening and again in the morning"
    second_offer: "You could spend some time with your pet here and leave a favourite blanket"
    when: "We should know much more by tomorrow morning."
    cost: "Calls and visits are free, and a night's stay is £60."
  further_treatment:
    examples: ["I'm afraid she needs an operation.", "I'm afraid we need an X-ray first.", "I'm afraid tablets won't be enough.", "I'm afraid we'll have to do blood tests.", "I'm afraid it's more serious than it looks."]
    why: "We need to find and treat the cause, as well as the symptoms."
    offer: "We could take your pet in today and ring you before each step"
    second_offer: "We could keep your pet comfortable while we go through the options together"
    when: "We can make a start within the hour."
    cost: "The first checks are about £90, and you'd get an estimate for the rest."
  unexpected_price:
    examples: ["I'm afraid it'll cost more than the estimate.", "I'm afraid your insurance doesn't cover this.", "I'm afraid the treatment is quite expensive.", "I'm afraid there's an out-of-hours fee.", "I'm afraid the medicine is charged separately."]
    why: "That part of the care isn't included in the basic price."
    offer: "We could split the bill into three monthly payments"
    second_offer: "I could go through the costs with you and see what we can reduce"
    when: "We can work that out in ten minutes."
    cost: "There's no interest and no extra fee."
  out_of_stock:
    examples: ["I'm afraid we've run out of that medicine.", "I'm afraid the vaccine is out of stock.", "I'm afraid that food hasn't been delivered.", "I'm afraid they've stopped making those tablets.", "I'm afraid we don't have the right size."]
    why: "Our supplier has been short of it for a while."
    offer: "I could ask our partner surgery to send some over"
    second_offer: "We could look for a different one that's suitable for your pet"
    when: "We should have something for you by tomorrow."
    cost: "The price would be about the same as usual."
  examination_required:
    examples: ["I'm afraid we can't prescribe without seeing him.", "I'm afraid she's overdue for a check-up.", "I'm afraid I can't tell over the phone.", "I'm afraid we need his records first.", "I'm afraid we don't do home visits."]
    why: "We need a proper, up-to-date picture of your pet's health first."
    offer: "I could book a short check-up here as soon as there's a free appointment"
    second_offer: "You could leave your pet with us, and we'll do the check between appointments"
    when: "The check itself takes about twenty minutes."
    cost: "It would be the normal consultation fee of £45."
  not_eligible_yet:
    examples: ["I'm afraid he's too young for that.", "I'm afraid we can't vaccinate her while she's unwell.", "I'm afraid we can't operate because he's eaten.", "I'm afraid I can't sign the travel certificate yet.", "I'm afraid her vaccinations are out of date."]
    why: "There are safety rules we have to follow before we can go ahead."
    offer: "I could work out the earliest possible date and book it now"
    second_offer: "We could do a health check now, so everything else is ready"
    when: "I can give you the dates in five minutes."
    cost: "Planning it is free, and a health check is £45."
  specialist_required:
    examples: ["I'm afraid we don't treat birds or reptiles.", "I'm afraid he needs a specialist.", "I'm afraid we don't have a scanner here.", "I'm afraid we can't do that operation here.", "I'm afraid we only see cats and dogs."]
    why: "It needs special training and equipment that we don't have."
    offer: "I could refer you to the animal hospital in the next town"
    second_offer: "I could ring a specialist and ask what we can do in the meantime"
    when: "They usually reply the same day."
    cost: "We don't charge for that, and they'll tell you their fees first."
