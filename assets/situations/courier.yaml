emoji: 📦
category: daily
relation: service
examples:
  - "a delivery company agent on the phone: My parcel hasn't arrived."
  - "a courier at my front door: I want to check the box before I sign."
  - "customer service at a parcel firm: I missed my delivery and need another one."
  - "the clerk at a parcel depot: I've come to pick up my package."
  - "a courier helpline: Tracking says delivered, but I don't have it."
  - "a van driver ringing me: I need you to leave the parcel with my neighbour."
  - "an agent at an express shipping company: I want a parcel collected from my home."
  - "a claims adviser at a delivery firm: My package arrived damaged."
  - "a parcel company's support worker: I need to change the delivery address."
  - "an international courier's agent: My box from China is stuck in customs."
  - "the assistant at a parcel pick-up point: My locker code doesn't work."
  - "a dispatcher at a same-day courier: I need documents taken across town urgently."
  - "a delivery coordinator: I want my package delivered on Saturday instead."
  - "a courier company's receptionist: I received a parcel meant for someone else."
greeting: ["Hello, how can I help you?"]
farewell: ["Thanks for your patience, and take care!"]
requests:
  - "I'm calling about a parcel that hasn't arrived."
  - "I missed a delivery and I'd like to rearrange it."
  - "Could you send my parcel to my office instead?"
  - "The box was damaged when it arrived."
  - "I'd like to book a collection, please."
  - "It says my parcel was delivered, but it isn't here."
  - "My package three days no update, where is it?"
  - "Tomorrow I am not at home, can change time?"
  - "I want check my express arrive or not."
  - "Driver put my parcel to wrong place."
facts:
  delivery_window:
    description: "They ask what time the driver will come."
    examples: ["What time will it come?", "Can you give me a time slot?", "Driver come morning or afternoon?", "Do I have to wait in all day?"]
    say: "On the day, we text you a one-hour slot by nine in the morning."
  tracking:
    description: "They ask how to track the parcel."
    examples: ["How can I track it?", "Can I follow it online?", "Where can see my package now?", "Is there an app?"]
    say: "Enter your tracking number on our website or app, and you'll see every update."
  tracking_number:
    description: "They ask where to find the tracking number."
    examples: ["Where's my tracking number?", "Will the number stay the same?", "I don't know the parcel number, how?", "Which number do you need?"]
    say: "The tracking number is in your first email or text from us, and it never changes."
  confirmation:
    description: "They ask for confirmation or a case reference."
    examples: ["Will I get a confirmation?", "Can I have a reference number?", "Can you send message to me?", "Could you put that in writing?"]
    say: "I'll send you a message with a reference number and everything we've agreed."
  driver_contact:
    description: "They ask about contact with the driver."
    examples: ["Will the driver ring me?", "Can I have the driver's number?", "Before come can call me first?", "Can I message the driver?"]
    say: "The driver can ring ten minutes before arriving, and you can message them through our app."
  signature:
    description: "They ask whether a signature is needed."
    examples: ["Do I need to sign?", "Can my flatmate sign for it?", "Must I myself sign?", "Does someone have to be in?"]
    say: "If it needs a signature, any adult at the address can sign."
  missed_delivery:
    description: "They ask what happens if they miss the driver."
    examples: ["What if I'm out?", "Will you try again?", "If nobody at home, how to do?", "How many times do you come?"]
    say: "If you're out, we leave a card and try once more before holding it at the depot."
  safe_place:
    description: "They ask about naming a neighbour or safe place."
    examples: ["How do I choose a safe place?", "Could it go to my neighbour?", "Can put at my door?", "Can it be left at reception?"]
    say: "For parcels that don't need a signature, you can name a neighbour or safe place in our app."
  depot_location:
    description: "They ask where the depot is."
    examples: ["Where's the depot?", "Can I get there by bus?", "Your warehouse is far?", "Is there parking at the depot?"]
    say: "The depot is behind the railway station, with a bus stop and free parking outside."
  depot_hours:
    description: "They ask about the depot's opening hours."
    examples: ["When is the depot open?", "Can I collect after work?", "Warehouse what time close?", "Is the depot open on Sunday?"]
    say: "The depot is open from eight to eight, Monday to Saturday."
  pickup_point:
    description: "They ask about the nearest locker or parcel shop."
    examples: ["Where's the nearest pick-up point?", "How do the lockers work?", "Near my home have parcel shop?", "How do I get the locker code?"]
    say: "When a parcel reaches a shop or locker, we text you a map and a collection code."
  identification:
    description: "They ask what to bring when collecting."
    examples: ["What do I need to bring?", "Do I need ID?", "Passport is okay or not?", "Do I need the card you left?"]
    say: "Bring some photo ID, such as a passport, and your tracking number."
  proxy_collection:
    description: "They ask about someone else collecting the parcel."
    examples: ["Can a friend pick it up?", "Do I have to collect it myself?", "My classmate help me take, can?", "What would my wife need?"]
    say: "Anyone collecting for you needs their own ID, a photo of yours and the tracking number."
  holding_period:
    description: "They ask how long the parcel is held."
    examples: ["How long will you keep it?", "When does it go back to the sender?", "Can keep how many days?", "Is there a deadline to collect?"]
    say: "We normally hold parcels for ten days before sending them back."
  redelivery_fee:
    description: "They ask whether redelivery costs anything."
    examples: ["Is redelivery free?", "Do I have to pay again?", "Send again need money?", "Is there a fee for a different day?"]
    say: "Standard redelivery is free, and choosing an exact time slot costs £5."
  delivery_days:
    description: "They ask which days and hours drivers work."
    examples: ["Do you deliver at weekends?", "How late do your drivers work?", "Sunday also deliver?", "When do deliveries start?"]
    say: "On most routes, our drivers work from eight until seven, Monday to Saturday."
  delivery_change:
    description: "They ask how to change the delivery later."
    examples: ["What if my plans change?", "How do I pick another day?", "Later I want change again, how?", "How late can I change it?"]
    say: "Use the link in our text to ask for a change, by midnight the night before."
  claim_process:
    description: "They ask how to make a claim."
    examples: ["How do I make a claim?", "Is there a form?", "I want compensation, how to apply?", "Is there a deadline for claiming?"]
    say: "Fill in the claim form on our website within fourteen days, and attach proof of the value."
  compensation_limit:
    description: "They ask how much compensation or cover there is."
    examples: ["How much will I get back?", "Is it insured?", "If lost you pay how much?", "Will you cover the full value?"]
    say: "Standard cover is up to £100, or up to £1,000 if the sender bought extra insurance."
  refund_time:
    description: "They ask when claim money is paid."
    examples: ["When will I get the money?", "How long does a claim take?", "Money how many days come back?", "Does it go to my bank account?"]
    say: "Once a claim is approved, the money reaches your account within five working days."
  damage_evidence:
    description: "They ask about photos and keeping damaged packaging."
    examples: ["Do you need photos?", "Should I keep the box?", "Broken thing I can throw?", "Where do I send the pictures?"]
    say: "If anything's damaged, keep it and the box, and upload photos of both to our website."
  delivery_refusal:
    description: "They ask about checking or refusing a parcel."
    examples: ["Can I refuse it?", "May I check it before signing?", "If box is broken I can not accept?", "What if it looks damaged when it comes?"]
    say: "You can check the outside before signing, and refuse it if it looks damaged."
  sender_contact:
    description: "They ask whether to contact the sender."
    examples: ["Should I contact the seller?", "Will you tell the shop?", "I need talk with sender?", "Does the sender know?"]
    say: "We update the sender automatically, but it's worth sending them your reference number too."
  delivery_proof:
    description: "They ask for proof of delivery."
    examples: ["Is there a delivery photo?", "Can I see who signed?", "Have evidence driver already come?", "How do you prove it arrived?"]
    say: "Any photo or signature the driver takes appears on the tracking page within an hour."
  customs_payment:
    description: "They ask how customs charges are paid."
    examples: ["How do I pay the customs fee?", "Who pays the duty?", "The tax pay to who?", "Will you tell me if there's tax?"]
    say: "If there's a customs charge, it appears on your tracking page, and you pay it there."
  shipping_price:
    description: "They ask how much sending a parcel costs."
    examples: ["How much is it to send one?", "What does express cost?", "Send abroad how much money?", "Is home collection extra?"]
    say: "Prices start at £7 for standard, £12 for express and £25 for international delivery, including collection."
  transit_time:
    description: "They ask how long shipping usually takes."
    examples: ["How long does shipping take?", "How quick is express?", "Normally need how many days?", "How long does it take from abroad?"]
    say: "Standard normally takes three days, express takes one, and international parcels take about a week."
  shipping_label:
    description: "They ask about labels and packing a parcel."
    examples: ["Do I need to print a label?", "How should I pack it?", "I no have printer, okay?", "Does the driver bring a box?"]
    say: "Just pack it in a strong, sealed box, and our driver will bring the label."
  heavy_items:
    description: "They ask about carrying heavy parcels upstairs."
    examples: ["Will the driver bring it upstairs?", "Can he help me carry it?", "Very heavy, can send to my room?", "Do I need to come down?"]
    say: "Drivers bring parcels to your own front door, even upstairs, but they can't come inside."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Can I pay the driver?", "Cash is okay?", "How do I pay?"]
    say: "You can pay by card online or at the depot, as our drivers don't carry cash."
  follow_up:
    description: "They ask who to contact if nothing happens."
    examples: ["What if it still doesn't come?", "Who should I call?", "If no news, I find who?", "Do I have to explain it all again?"]
    say: "Ring our helpline with your tracking number, and whoever answers will see all my notes."
  complaint:
    description: "They ask how to make a complaint."
    examples: ["How do I complain?", "Can I speak to a manager?", "I want complain the driver.", "Where can I leave feedback?"]
    say: "Use the complaints form on our website, and a manager will reply within two working days."
obstacles:
  parcel_missing:
    examples: ["I'm afraid we can't find your parcel.", "It seems to have been lost at the depot.", "There's been no scan for five days.", "I'm sorry, it's gone missing on the way.", "We don't know where it is at the moment."]
    why: "It missed a scan, so it may have been loaded onto the wrong van."
    offer: "I could start an urgent search and ring you with the result"
    second_offer: "I could open a claim now, so it's ready if the parcel doesn't turn up"
    when: "A search takes two working days, and a claim takes about a week."
    cost: "Neither will cost you anything."
  misdelivery:
    examples: ["Our system says it's already been delivered.", "I'm afraid it went to the wrong address.", "Someone else has signed for it.", "The driver left it at a different building.", "The photo shows a door that isn't yours."]
    why: "It looks as if the driver mixed up two similar addresses."
    offer: "I could ask the driver to go back for it and bring it to you"
    second_offer: "I could report it as missing and ask the sender for a replacement"
    when: "You should hear from us by the end of the next working day."
    cost: "There's no charge to you at all."
  slot_unavailable:
    examples: ["I'm afraid we can't deliver on that day.", "There are no evening slots left.", "The driver can't come back today.", "We don't deliver to your area on Saturdays.", "I can't give you an exact time."]
    why: "The drivers' routes are planned in advance, and I can't add to them."
    offer: "I could book the next free slot and have the driver ring you first"
    second_offer: "You could use a parcel shop near you, which stays open until ten"
    when: "Either can usually be arranged within two working days."
    cost: "There's no extra charge for either."
  transit_delay:
    examples: ["I'm afraid your parcel has been delayed.", "It won't arrive until next week.", "The van has broken down.", "It's been sent to the wrong depot.", "Bad weather has held up all our deliveries."]
    why: "We've had transport problems, and a lot of parcels are waiting to move."
    offer: "I could mark it as urgent, so it goes on the first available van"
    second_offer: "I could have it held at your local depot, so you can collect it when it arrives"
    when: "Either should get it to you about a day sooner."
    cost: "You won't pay anything extra."
  damage_claim_pending:
    examples: ["I'm afraid it was damaged on the way.", "The box has been crushed.", "I can't refund you until we've seen the damage.", "We can't replace the item ourselves.", "I'm afraid we need evidence before we can pay."]
    why: "Parcels sometimes get knocked in the van, and our claims team has to check each case."
    offer: "I could start a claim now, and you could add photos afterwards"
    second_offer: "I could have it taken back to the sender and ask them for a replacement"
    when: "Either usually takes about a week."
    cost: "It's free, including any collection."
  customs_hold:
    examples: ["I'm afraid it's being held at customs.", "There's an import charge to pay first.", "The customs form is incomplete.", "We can't release it until the duty is paid.", "Customs need an invoice for the contents."]
    why: "Customs check goods from abroad, and we can't move them until everything is complete."
    offer: "I could send you a link so you can give customs what they need online"
    second_offer: "I could contact the sender and ask them to sort it out"
    when: "Parcels are usually released two working days after that's done."
    cost: "Our help is free, but any customs charge still has to be paid."
  address_locked:
    examples: ["I'm afraid I can't change the address now.", "Only the sender can change the delivery details.", "It's already on the van to your old address.", "The address on the label is incomplete.", "We can't leave it with a neighbour."]
    why: "For security, we have to follow the sender's instructions exactly."
    offer: "I could contact the sender and ask them to approve the new details"
    second_offer: "I could hold it at the depot for you to collect with ID"
    when: "It would probably add one working day."
    cost: "There's no charge for that."
  returned_to_sender:
    examples: ["I'm afraid it's been sent back to the sender.", "We tried twice and nobody was in.", "It wasn't collected in time.", "Your parcel is already on its way back.", "Sorry, we only keep parcels for ten days."]
    why: "Parcels go back automatically when we haven't been able to hand them over."
    offer: "I could try to stop it at our main depot and turn it round"
    second_offer: "I could ask the sender to post it again as soon as they get it"
    when: "Turning it round takes about three days, and resending takes about a week."
    cost: "We won't charge you, although the sender might ask for postage."
  identification_missing:
    examples: ["I'm afraid I can't hand it over without ID.", "The name on the parcel doesn't match yours.", "I need the security code first.", "That collection code isn't valid.", "I can't find it without the tracking number."]
    why: "We have to make sure every parcel goes to the right person."
    offer: "I could send a new code to the phone number on the order"
    second_offer: "I could put a hold on it until you have the right details with you"
    when: "A new code takes a minute, and a hold lasts up to ten days."
    cost: "Both are free."
