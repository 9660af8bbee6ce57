emoji: 💡
category: daily
relation: service
examples:
  - "an energy company agent on the phone: My electricity bill is far too high."
  - "a water company adviser: I have no water in my flat."
  - "customer service at a gas supplier: I've just moved in and need an account."
  - "a power network's helpline: There's a power cut in my street."
  - "a billing adviser at an energy firm: I need more time to pay my bill."
  - "a utility call centre worker: I'm moving out and want my final bill."
  - "an electricity supplier's agent: I'd like a smart meter installed."
  - "a meter reader at my door: I think my meter is faulty."
  - "a gas and electricity sales adviser: I want a cheaper tariff."
  - "someone at the water board: I want to report a leak outside my house."
  - "an energy helpline adviser: My prepayment meter won't top up."
  - "an accounts clerk at a utility company: I want my credit refunded."
  - "a gas company's booking agent: I need an engineer to check my supply."
  - "an adviser at my energy supplier: I'm being billed for the previous tenant."
greeting: ["Hello, how can I help you today?"]
farewell: ["Thanks for getting in touch, and take care!"]
requests:
  - "My bill is much higher than usual."
  - "I've just moved in and I'd like to open an account."
  - "We've had no water since this morning."
  - "I'd like to give you a meter reading."
  - "Could I pay this bill in instalments?"
  - "I'm moving out and need to close my account."
  - "My home suddenly no electricity, can you check?"
  - "This month gas fee is too expensive, I think wrong."
  - "I want change a more cheap plan."
  - "I already pay, why you send me letter again?"
facts:
  reading_submission:
    description: "They ask how to send a meter reading."
    examples: ["How do I send a reading?", "Can I send a photo of the meter?", "The number I tell you by how?", "Can I do the reading online?"]
    say: "You can enter the reading or upload a photo in our app, or just ring us."
  meter_location:
    description: "They ask where to find the meter."
    examples: ["Where's my meter?", "Is the meter outside?", "I can't find meter, it at where?", "Where are meters in a block of flats?"]
    say: "Gas and electricity meters are usually in a hall cupboard or outside, and water meters are under the pavement."
  meter_reading:
    description: "They ask which meter numbers to read."
    examples: ["How do I read the meter?", "Which numbers do you need?", "Red number also need write?", "Do I include the zeros?"]
    say: "Read the numbers from left to right, and ignore any in red or after the decimal point."
  reading_frequency:
    description: "They ask how often to send readings."
    examples: ["How often should I send a reading?", "When's the next reading due?", "Every month need tell you number?", "How do I avoid estimated bills?"]
    say: "Send a reading once a month, and your bills won't need to be estimated."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["How can I pay?", "Can I set up a direct debit?", "Can use card pay online?", "Can I pay in cash?"]
    say: "You can pay by direct debit, by card online, or in cash at the post office."
  due_date:
    description: "They ask when payment is due."
    examples: ["When do I have to pay?", "What's the deadline?", "Before which day must pay?", "How long do I have to pay it?"]
    say: "Payment is normally due fourteen days after the date on the bill."
  billing_schedule:
    description: "They ask when the next bill comes."
    examples: ["When will I get the new bill?", "Are bills monthly?", "How long come one bill?", "When will the corrected bill arrive?"]
    say: "Bills come once a month, and a corrected one takes about five working days."
  typical_cost:
    description: "They ask what a typical monthly bill is."
    examples: ["How much will it be each month?", "What's normal for a small flat?", "Usually one month how much?", "What do most people pay?"]
    say: "A small flat usually pays about £100 a month for energy and £30 for water."
  late_payment:
    description: "They ask about fees for paying late."
    examples: ["Is there a late fee?", "What if I miss a payment?", "Pay late have fine?", "What happens if I'm a few days late?"]
    say: "We send a reminder first, and there's no late fee if you contact us within a week."
  disconnection:
    description: "They ask whether their supply could be cut off."
    examples: ["Will you cut me off?", "Could I lose my supply?", "You will stop my electricity?", "Will it stay on while you check the bill?"]
    say: "We won't cut you off while we're sorting out a bill with you."
  disputed_payment:
    description: "They ask whether to pay during a bill review."
    examples: ["Should I pay it in the meantime?", "Do I wait for the new bill?", "Now I still need pay this?", "Can I ignore this bill for now?"]
    say: "While a bill is being checked, just pay your usual amount, and we'll correct any difference afterwards."
  payment_support:
    description: "They ask about help with paying bills."
    examples: ["What if I can't afford it?", "How do instalments work?", "I have no enough money, have help?", "Is there a discount for students?"]
    say: "Our support team can look at smaller monthly payments with you and check for any discounts."
  refund_time:
    description: "They ask how and when a refund is paid."
    examples: ["When will I get my money back?", "Does it go to my bank?", "Extra money how to return me?", "How long do refunds take?"]
    say: "Once a refund is approved, it reaches your bank account within ten working days."
  account_number:
    description: "They ask where to find their account number."
    examples: ["Where's my account number?", "What's my customer number?", "Account number I see where?", "Will I get an account number?"]
    say: "Your account number is at the top of every bill and email we send you."
  required_details:
    description: "They ask which documents or details are needed."
    examples: ["What do you need from me?", "Do you need my tenancy agreement?", "I need prepare what document?", "Do I have to show ID?"]
    say: "We usually need your address and a meter reading, plus your tenancy agreement if you've just moved."
  confirmation:
    description: "They ask for written confirmation or a reference."
    examples: ["Can I have that in writing?", "Is there a reference number?", "Can send me email confirm?", "Will I get a letter?"]
    say: "I'll email you today with what we've agreed and a reference number."
  appointment_window:
    description: "They ask what time the engineer will come."
    examples: ["What time will they come?", "Will the engineer ring first?", "Worker come morning or afternoon?", "Do I have to wait all day?"]
    say: "Visits are from eight to one or one to six, and the engineer rings half an hour before."
  home_access:
    description: "They ask whether someone must be at home."
    examples: ["Do I need to be in?", "Can my flatmate let them in?", "I must stay at home?", "Should I prepare anything for the visit?"]
    say: "For any work indoors, an adult needs to be there and keep the space around the meter clear."
  visit_duration:
    description: "They ask how long an engineer's work takes."
    examples: ["How long will the visit take?", "Will the supply be off during the work?", "Change meter need how long?", "Is it a long job?"]
    say: "Most visits take about an hour, and the supply may be off for half of that."
  engineer_fee:
    description: "They ask whether an engineer's visit costs anything."
    examples: ["Is the visit free?", "Do I pay for the repair?", "People come check need money?", "Is there a call-out charge?"]
    say: "Visits to check or repair our own meters, pipes and cables are free."
  engineer_identity:
    description: "They ask how to recognise a real engineer."
    examples: ["How will I know it's your engineer?", "Will they have ID?", "How I know he is not cheater?", "Do they wear a uniform?"]
    say: "Our engineers all wear a uniform and carry photo ID, which you should check before letting them in."
  appointment_change:
    description: "They ask how to change an appointment."
    examples: ["What if I need another day?", "How do I cancel the visit?", "That day I have thing, can change?", "Is there a fee to rebook?"]
    say: "Ring us or use the app by the day before, and rebooking is free."
  emergency:
    description: "They ask what to do in an emergency."
    examples: ["What if I smell gas?", "Is there an emergency number?", "Midnight have danger, call who?", "What if a pipe bursts?"]
    say: "Get somewhere safe and ring the emergency number on your bill, which is answered day and night."
  outage_updates:
    description: "They ask how to get updates about an outage."
    examples: ["How will I know when it's back?", "Will you keep me updated?", "Fix finish will tell me?", "Where can I check on the repair?"]
    say: "We text you updates during any repair, and there's a live map on our website."
  outage_compensation:
    description: "They ask about compensation for lost supply."
    examples: ["Will I get compensation?", "Do I get anything for the power cut?", "No water so long, you pay me?", "How do I claim for the time it was off?"]
    say: "If a fault of ours lasts over twelve hours, we add £30 to your account automatically."
  smart_meter:
    description: "They ask how a smart meter works."
    examples: ["What does a smart meter do?", "Is a smart meter free?", "Smart meter have what good?", "Would I still send readings with one?"]
    say: "A smart meter is free, sends us readings automatically and shows you what you're spending."
  tariff_types:
    description: "They ask about fixed and variable prices."
    examples: ["What's a fixed tariff?", "Will the price go up?", "Fixed and variable what different?", "Can the rate change?"]
    say: "A fixed rate stays the same for a year, while a variable one can change every three months."
  standing_charge:
    description: "They ask what the standing charge is."
    examples: ["What's the standing charge?", "Do I pay when I'm away?", "I not use, why still have fee?", "What's this daily amount?"]
    say: "The standing charge is a small daily amount for being connected, even when you use nothing."
  usage_reduction:
    description: "They ask how to lower their bills."
    examples: ["How can I use less?", "Do you have any tips for saving?", "How to make bill more cheap?", "What uses the most?"]
    say: "Heating and hot water cost the most, so shorter showers and a lower thermostat help a lot."
  moving_out:
    description: "They ask what to do when moving out."
    examples: ["What do I do when I move?", "How do I get a final bill?", "I leave this house, need tell you?", "How much notice do you need?"]
    say: "Tell us two days before you move, and send a final reading and your new address."
  account_names:
    description: "They ask about names on the bill."
    examples: ["Can I add my flatmate?", "Will the bill be in my name?", "Can write two people name?", "Can I use the bill as proof of address?"]
    say: "Bills show the address and each account holder's name, and anyone you add must agree first."
  support_contact:
    description: "They ask how and when to get in touch."
    examples: ["When are your lines open?", "Who do I contact if it's still wrong?", "Weekend can call you?", "Is there an online chat?"]
    say: "You can ring or chat to us from eight until six, Monday to Saturday."
obstacles:
  estimated_bill:
    examples: ["I'm afraid your bill was based on an estimate.", "We haven't had a reading for six months.", "I can't change the bill without a meter reading.", "That reading doesn't match our records.", "I can't close the account without a final reading."]
    why: "Without an up-to-date reading, our system has to guess how much you've used."
    offer: "You could send me a photo of the meter, and I'd update your account"
    second_offer: "I could send someone to read the meter for you"
    when: "A photo takes a day to process, and a visit takes about a week."
    cost: "Both are free, and you'll only pay for what you've used."
  engineer_unavailable:
    examples: ["I'm afraid no engineer is free until next week.", "We can't send anyone today.", "There are no weekend appointments.", "The first installation date is next month.", "All our morning slots are taken."]
    why: "Our engineers are dealing with a lot of emergency repairs at the moment."
    offer: "I could book the first free visit and ring you if there's a cancellation"
    second_offer: "I could ask one of our partner companies to come out sooner"
    when: "I should be able to confirm a time by tomorrow."
    cost: "There's no extra charge either way."
  supply_outage:
    examples: ["I'm afraid the supply will be off until this evening.", "A main pipe has burst in your area.", "There's a power cut in the whole street.", "We don't know yet when it'll be back on.", "We've had to turn it off for repairs."]
    why: "Part of the local network is damaged, and it must stay off until it's safe."
    offer: "I could ask our support van to bring you some emergency supplies"
    second_offer: "You could use our help centre nearby, which has hot drinks, showers and charging points"
    when: "The van takes about two hours, and the centre is open now."
    cost: "It's all free while your supply is off."
  balance_due:
    examples: ["I'm afraid the bill is correct.", "Our prices went up last month.", "There's an unpaid balance on your account.", "Your last payment didn't go through.", "I can't reduce the amount you owe."]
    why: "The payments we've received don't cover what's been used at the current prices."
    offer: "I could spread the amount over the next six months"
    second_offer: "I could put the bill on hold for thirty days while we review your account"
    when: "I can set up either one today."
    cost: "There's no interest and no fee."
  verification_failure:
    examples: ["I'm afraid the account is in your landlord's name.", "I can only discuss it with the account holder.", "The previous tenant is still on the account.", "I can't find your address on our system.", "I need your account number first."]
    why: "We can only make changes when your details match our records."
    offer: "You could email me proof that you live there, and I'd update our records"
    second_offer: "I could contact the owner or account holder to confirm the details"
    when: "It usually takes about two working days."
    cost: "There's no charge for that."
  refund_delay:
    examples: ["I'm afraid I can't refund it straight away.", "Refunds are taking up to six weeks.", "We can't return your credit until the final bill.", "Another department has to approve it.", "We took the payment twice, but I can't reverse it today."]
    why: "Our billing team has to check the account before any money goes out."
    offer: "I could mark it as urgent and ask the billing team to ring you"
    second_offer: "I could take the amount off what you next owe us instead"
    when: "You should have an answer within three working days."
    cost: "It won't cost you anything."
  tariff_unavailable:
    examples: ["I'm afraid that tariff is no longer available.", "There's an exit fee on your current plan.", "That price is only for new customers.", "You need a smart meter for that rate.", "You can't switch until your contract ends."]
    why: "Each tariff has its own conditions, and I'm not able to change them."
    offer: "I could work out the cheapest option that's open to you now"
    second_offer: "I could make a note to ring you as soon as a better deal is available"
    when: "It takes about five minutes to arrange either."
    cost: "It's free, and nothing changes unless you agree."
  meter_fault:
    examples: ["I'm afraid your meter seems to be faulty.", "Your smart meter has stopped sending readings.", "The top-up hasn't reached your meter.", "We've been reading your neighbour's meter.", "Your meter key isn't working."]
    why: "The information from the meter isn't reaching your account correctly."
    offer: "I could check it from here while you read me what's on the meter"
    second_offer: "I could book an engineer to test it and replace it if necessary"
    when: "Checking takes ten minutes, and an engineer usually comes within a week."
    cost: "Both are free, and we'll correct any wrong charges."
  outside_responsibility:
    examples: ["I'm afraid the problem is inside your property.", "That pipe is your landlord's responsibility.", "We don't repair boilers.", "There's no fault on our side.", "You'll need a private electrician for that."]
    why: "We only look after the supply as far as your property and the meter."
    offer: "I could send you a list of approved local engineers"
    second_offer: "I could write a report for you to give to your landlord or insurer"
    when: "I can email either one within ten minutes."
    cost: "That's free, but a private engineer will charge for the work."
