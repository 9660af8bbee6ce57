emoji: 📱
category: daily
relation: service
examples:
  - "a technician in a phone repair shop: My screen is cracked."
  - "the man at a computer repair shop: My laptop won't turn on."
  - "a watch repairer at his counter: My watch has stopped."
  - "a repair shop on the phone: Is my tablet ready yet?"
  - "an assistant at a phone service centre: My battery only lasts two hours."
  - "a laptop repair technician: I spilt coffee on my keyboard."
  - "the owner of a mobile repair kiosk: I dropped my phone in water."
  - "a data recovery specialist: I need to get my dissertation off a broken computer."
  - "the manager of a repair centre: You fixed it last week and it's broken again."
  - "a watchmaker in a jeweller's: I'd like a new strap fitted."
  - "the front desk of an electronics repair shop: I've come to collect my phone."
  - "a camera repair technician: The lens is stuck."
  - "staff at an authorised service centre: I want it repaired under warranty."
  - "a gadget repairer in the shopping centre: My games console won't charge."
greeting: ["Hello, what can I do for you today?"]
farewell: ["Thanks, and get in touch if you have any more trouble!"]
requests:
  - "I've cracked my screen, can you replace it?"
  - "My laptop keeps switching itself off."
  - "I think my watch needs a new battery."
  - "I've come to pick up my tablet."
  - "Could you fix this by tomorrow?"
  - "It's got the same problem as before the repair."
  - "My phone cannot charge electricity."
  - "My computer can't open, please help me see."
  - "Yesterday it fall in the water, now no sound."
  - "I want know repair this need how much."
facts:
  repair_quote:
    description: "They ask how much the repair will cost."
    examples: ["How much will it be?", "Can I have a quote first?", "Repair need how much money?", "Could the price go up?"]
    say: "You'll get a written price before we start, and we never go over it without asking you."
  repair_duration:
    description: "They ask how long the repair work takes."
    examples: ["How long does the repair take?", "Is it a long job?", "Need fix how long time?", "When will it be done?"]
    say: "Once we have the parts and can start, most jobs take about two hours."
  repair_warranty:
    description: "They ask about the guarantee on repairs."
    examples: ["Is the repair guaranteed?", "What if it breaks again?", "After fix have warranty?", "How long is the guarantee?"]
    say: "Any work we do today comes with a ninety-day guarantee on both parts and labour."
  data_loss:
    description: "They ask whether they will lose their data."
    examples: ["Will I lose my photos?", "Are my files safe?", "Inside things will disappear?", "Do you have to wipe it?"]
    say: "Most repairs don't touch your files, and we'd always ask before wiping anything."
  backup:
    description: "They ask about making a backup."
    examples: ["Should I back it up first?", "Can you copy my files?", "Can help me save the data?", "How much is a backup?"]
    say: "A backup is always wise, and if we can reach your files, we'll make one for £15."
  passcode:
    description: "They ask whether they must give their password."
    examples: ["Do you need my password?", "Should I unlock it?", "I must tell you the code?", "Can I keep my PIN secret?"]
    say: "You can keep your password to yourself and unlock the device when we test it together."
  privacy:
    description: "They ask whether staff will see private files."
    examples: ["Will anyone look at my photos?", "Is my information private?", "You will see my message?", "Who has access to my files?"]
    say: "We only test what we've repaired, and we never open your photos, messages or documents."
  payment_timing:
    description: "They ask when they have to pay."
    examples: ["Do I pay now or later?", "Is there a deposit?", "First pay or after pay?", "Can I pay when I collect it?"]
    say: "You pay when you collect it, after you've checked that everything works."
  payment_methods:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Bank transfer is OK?", "How can I pay?"]
    say: "We take cards, cash and bank transfers, and the price is the same."
  diagnosis_fee:
    description: "They ask whether checking the device costs anything."
    examples: ["Do you charge to look at it?", "What if you can't fix it?", "Only check also need money?", "Do I pay if I say no?"]
    say: "The first check is free, and there's nothing to pay if we don't repair it."
  notification:
    description: "They ask how they will know it is ready."
    examples: ["Will you call me?", "How will I know it's done?", "I have no phone, how you tell me?", "Could you email me instead?"]
    say: "We can text you, email you or ring a friend's number as soon as there's news."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["What time do you close?", "Are you open on Saturdays?", "Weekend can come take?", "How early can I drop it off?"]
    say: "We're open from nine to six, Monday to Saturday, and closed on Sundays."
  collection_documents:
    description: "They ask what to bring when collecting it."
    examples: ["What do I need to collect it?", "Do I have to show ID?", "Come take need bring what?", "What if I lose the ticket?"]
    say: "Just bring your repair ticket, or some photo ID if you can't find it."
  proxy_collection:
    description: "They ask whether someone else can collect it."
    examples: ["Can my friend pick it up?", "Do I have to come myself?", "My roommate help me take, OK?", "Could my husband collect it?"]
    say: "Someone else can collect it if you give us their name and they have the ticket number."
  storage_period:
    description: "They ask how long the shop will keep it."
    examples: ["How long can I leave it here?", "What if I can't come this week?", "Late come take is OK?", "Is there a storage charge?"]
    say: "We'll keep it locked away for up to sixty days at no charge."
  part_quality:
    description: "They ask about the quality of replacement parts."
    examples: ["Do you use original parts?", "Are the cheaper parts any good?", "The part is real or copy?", "What's the difference between the parts?"]
    say: "We always tell you whether a part is original or a copy, and both kinds are tested and guaranteed."
  accessories:
    description: "They ask whether to leave the charger or case."
    examples: ["Do you need the charger?", "Should I take the case off?", "The box also give you?", "What should I leave with you?"]
    say: "We only need the device itself, so keep any case, charger or box with you."
  sim_card:
    description: "They ask about removing the SIM card."
    examples: ["Should I take my SIM out?", "Do you need the memory card?", "Phone card I can take away?", "Can you help me remove the SIM?"]
    say: "Keep any SIM or memory card with you, and I can take it out if you like."
  loan_conditions:
    description: "They ask about the conditions for borrowing a device."
    examples: ["Is there a deposit for a loan phone?", "What do I need to borrow one?", "Borrow one need pay?", "When do I give the spare back?"]
    say: "Any device we lend needs a £30 deposit, which you get back when you return it."
  fault_cause:
    description: "They ask what caused the fault."
    examples: ["What caused it?", "Was it something I did?", "Why it become like this?", "Is this a common problem?"]
    say: "It's usually a knock, some damp or a worn part, and we'll show you what we find inside."
  prevention:
    description: "They ask how to prevent the problem in future."
    examples: ["How can I stop it happening again?", "Should I use a case?", "Later how to protect it?", "Any tips for looking after it?"]
    say: "Keep it dry and away from heat, and use a padded case when you travel."
  interim_use:
    description: "They ask about using it before the repair."
    examples: ["Can I keep using it for now?", "Is it safe to switch on?", "Before repair still can use?", "Should I charge it?"]
    say: "It's best not to use or charge it until it's been checked, especially if it's wet or hot."
  replacement_advice:
    description: "They ask whether repairing is better than replacing."
    examples: ["Is it worth repairing?", "Should I just buy a new one?", "Fix or buy new, which is better?", "Would you repair it if it were yours?"]
    say: "A repair is usually worth it if it costs less than half the price of a new one."
  manufacturer_warranty:
    description: "They ask how a repair affects the maker's warranty."
    examples: ["Will this affect my warranty?", "Should I contact the maker first?", "After you open, old warranty still have?", "Does it cancel the original guarantee?"]
    say: "Some repairs can affect the maker's warranty, so we'll check its terms with you before opening anything."
  insurance_report:
    description: "They ask for paperwork for an insurance claim."
    examples: ["Can I have a report for my insurer?", "Could you write down what's wrong?", "Insurance company need paper, can give?", "Do you provide a damage report?"]
    say: "We can email you a free report for your insurer, with photos and the cost."
  receipt:
    description: "They ask for a receipt or repair ticket."
    examples: ["Do I get a receipt?", "Can I have proof I left it here?", "You give me a paper?", "Is there a job number?"]
    say: "You get a numbered ticket when you leave it and a full receipt when you pay."
  water_resistance:
    description: "They ask whether it stays waterproof after repair."
    examples: ["Will it still be waterproof?", "Can I swim with it afterwards?", "After fix can touch water?", "Do you replace the seals?"]
    say: "We replace any seals we open, but it's safest to keep it out of water afterwards."
  appointment:
    description: "They ask whether they need an appointment."
    examples: ["Do I need to book?", "Can I just walk in?", "Need make appointment first?", "When's the best time to come?"]
    say: "You can drop in without booking, and it's usually quietest before eleven."
  waiting_area:
    description: "They ask where they can wait."
    examples: ["Can I wait here?", "Is there somewhere to sit?", "I stay here wait OK?", "Is there a café nearby?"]
    say: "There are seats and free Wi-Fi by the window, and there's a café next door."
  return_postage:
    description: "They ask about having it posted back."
    examples: ["Could you post it to me?", "Do you deliver it afterwards?", "Fix finish can send my home?", "How much is postage?"]
    say: "We can send it back by tracked, insured post for £8."
  location:
    description: "They ask where the shop is."
    examples: ["Where are you?", "How do I find the shop?", "Your shop in where?", "Is there parking nearby?"]
    say: "We're on the high street, opposite the library, and there's a car park just behind us."
  status_check:
    description: "They ask how to check on progress."
    examples: ["Can I ring to check?", "How do I get an update?", "I want ask progress, call who?", "What's your number?"]
    say: "Ring the number on your ticket any time we're open, and give us your surname."
  discount:
    description: "They ask for a lower price."
    examples: ["Could you do it for less?", "Is there a student discount?", "Can cheap a little?", "Is that your best price?"]
    say: "We take ten per cent off for students, or if you have two repairs done together."
obstacles:
  part_unavailable:
    examples: ["I'm afraid we don't have the part in stock.", "I'm sorry, we'd have to order a new screen.", "I'm afraid we've run out of that battery.", "Unfortunately, the part won't arrive until next week.", "I'm afraid the supplier sent the wrong part."]
    why: "Every model needs different parts, and we can't keep them all here."
    offer: "I could ask another supplier to send one by express delivery"
    second_offer: "I could ring another repair shop to see if they have one"
    when: "I should know within half an hour how soon we can get one."
    cost: "You'd pay the normal repair price, with nothing added."
  repair_delayed:
    examples: ["I'm afraid we can't do it today.", "I'm sorry, it isn't ready yet.", "I'm afraid it'll take at least five days.", "Unfortunately, our technician is off sick.", "I'm afraid we'll have to send it away."]
    why: "We've got more repairs than usual, and each one needs careful testing."
    offer: "I could lend you a basic one until yours is ready"
    second_offer: "I could put yours at the front of the queue"
    when: "I can arrange that now and give you a firm date within the hour."
    cost: "There's no extra charge, just the repair itself."
  higher_cost:
    examples: ["I'm afraid it'll cost more than we thought.", "I'm sorry, we've found a second fault.", "I'm afraid the repair is over your budget.", "Unfortunately, the whole screen needs replacing, which is expensive.", "I'm afraid the price has gone up."]
    why: "The parts are expensive, and it's a slow, delicate job."
    offer: "I could use a cheaper part from another maker"
    second_offer: "We could do only the essential work for now"
    when: "I can work out a new price in ten minutes."
    cost: "It should come to about a third less."
  warranty_excluded:
    examples: ["I'm afraid that isn't covered by the warranty.", "I'm sorry, your guarantee ran out last month.", "I'm afraid we can't repair water damage for free.", "Unfortunately, someone else has opened it, so it isn't covered.", "I'm afraid accidental damage isn't included."]
    why: "The warranty only covers certain faults, and only for a limited time."
    offer: "I could charge you for the parts only and do the work for free"
    second_offer: "I could write a report in case you have insurance you can claim on"
    when: "I can have the paperwork ready in fifteen minutes."
    cost: "The paperwork is free, and you'd see any repair price first."
  beyond_repair:
    examples: ["I'm afraid it can't be repaired.", "I'm sorry, the damage is too serious.", "I'm afraid it isn't worth fixing.", "Unfortunately, they don't make the parts any more.", "I'm afraid the main board is dead."]
    why: "The part that's failed is one we can't sensibly mend or replace."
    offer: "I could help you find a good second-hand replacement"
    second_offer: "I could buy it for spare parts and put the money towards another one"
    when: "I can give you some prices in about ten minutes."
    cost: "You'd only pay if you decided to buy a replacement."
  unsupported_model:
    examples: ["I'm afraid we don't repair that brand.", "I'm sorry, we haven't got the tools for this model.", "I'm afraid we can't work on models bought abroad.", "Unfortunately, only the manufacturer can open it.", "I'm afraid that needs a specialist."]
    why: "It needs special tools and training that we don't have here."
    offer: "I could send it to a specialist we work with"
    second_offer: "I could help you book it in with the maker's service centre"
    when: "They usually reply within two working days."
    cost: "Our help is free, and they'd give you a price before starting."
  data_at_risk:
    examples: ["I'm afraid you may lose your photos.", "I'm sorry, we'll have to wipe it.", "I'm afraid I can't promise to save your files.", "Unfortunately, the hard drive is damaged.", "I'm afraid it needs a full reset."]
    why: "The fault affects the part where your files are stored."
    offer: "I could try to copy your most important files before we do anything else"
    second_offer: "I could send it to a data recovery specialist first"
    when: "We should know what can be saved within two days."
    cost: "Checking is free, and we'd agree a price before any recovery work."
  missing_proof:
    examples: ["I'm afraid I can't hand it over without the ticket.", "I'm sorry, I need to see your receipt.", "I'm afraid I can't find your repair on the system.", "Unfortunately, we need proof that it's yours.", "I'm afraid it's booked under a different name."]
    why: "We have to match every device to the right owner and paperwork."
    offer: "You could show me some photo ID and any email you have about it"
    second_offer: "I could search our records by phone number or serial number"
    when: "It should only take five minutes to check."
    cost: "There's no charge for that."
  fault_not_found:
    examples: ["I'm afraid I can't find anything wrong with it.", "I'm sorry, it's working normally at the moment.", "I'm afraid I can't give you a price without testing it.", "Unfortunately, the first repair didn't solve it.", "I'm afraid we still don't know what's causing it."]
    why: "Some faults come and go, so a quick check doesn't show them."
    offer: "We could keep it overnight and run a full set of tests"
    second_offer: "I could ask our senior technician to go through it with you"
    when: "We should know more by the next working day."
    cost: "We won't charge you for the extra checks."
