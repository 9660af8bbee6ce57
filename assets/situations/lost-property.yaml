emoji: 🧳
category: travel
relation: service
examples:
  - "a clerk at the station's lost property office: I left my bag on the train."
  - "the bus company's lost property line: I think I dropped my wallet on the bus."
  - "an assistant at the airport lost and found: I left my laptop at security."
  - "the information desk in a shopping centre: Has anyone handed in a phone?"
  - "a taxi firm on the phone: I left my umbrella in one of your cabs."
  - "a museum cloakroom attendant: I can't find my coat."
  - "a porter at the university lost property desk: I've lost my student card."
  - "a receptionist at the swimming pool: I left my watch in the changing room."
  - "the underground's lost property office: I've come to collect my backpack."
  - "a staff member at a concert hall: I lost my keys here last night."
  - "a hotel's housekeeping office on the phone: I left my charger in the room."
  - "a theme park's guest services desk: My daughter has lost her teddy bear."
  - "the coach station's lost and found: Someone took my suitcase by mistake."
  - "a lost luggage office: I'd like to pick up my friend's camera."
greeting:
  - "Hello, how can I help you?"
  - "Hello, have you lost something?"
farewell:
  - "Take care, and I hope you have it back soon!"
  - "Thanks for your patience, and take care!"
requests:
  - "I left my bag on the train this morning."
  - "Has anyone handed in a black wallet?"
  - "I've come to collect my phone."
  - "I think I lost my keys here yesterday."
  - "I'd like to report a missing suitcase."
  - "Could you check whether you have my glasses?"
  - "I forgot my bag in the bus."
  - "My phone is disappear, do you see it?"
  - "I lost a umbrella, is blue colour."
  - "Have somebody pick up my passport?"
facts:
  match_notification:
    description: "They ask how they will hear if it is found."
    examples: ["Will you call me if you find it?", "If find, how you tell me?", "Can you text me?", "How will I know?"]
    say: "We text and email you as soon as we have any news about it."
  identification:
    description: "They ask what identification to bring for collection."
    examples: ["What do I need to bring?", "I need take passport?", "Is a student card enough?", "Do I have to show ID?"]
    say: "Please bring your reference number and something with your name on it, ideally photo ID."
  ownership_proof:
    description: "They ask how to prove the item is theirs."
    examples: ["How do I prove it's mine?", "No receipt is okay?", "What if my ID is inside it?", "Can I unlock it to show you?"]
    say: "A photo, a receipt or a detail that only the owner would know is usually enough."
  collection_fee:
    description: "They ask whether collection costs anything."
    examples: ["Is there a fee?", "Take back need pay?", "How much does it cost to collect?", "Do you charge for storage?"]
    say: "There's normally a £3 handling fee when you collect, and storage is free."
  payment_method:
    description: "They ask how to pay any fee."
    examples: ["Can I pay by card?", "Only cash can?", "How do I pay?", "Can I pay online?"]
    say: "You can pay by card or cash at the desk, or online through a link."
  opening_hours:
    description: "They ask when the office is open."
    examples: ["When are you open?", "Weekend can come take?", "What time do you close?", "Can I come after work?"]
    say: "We're open from nine to six, Monday to Saturday."
  office_location:
    description: "They ask where to collect the item."
    examples: ["Where do I collect it?", "Your office is in where?", "How do I find the desk?", "Which entrance should I use?"]
    say: "Our desk is just inside the main entrance, and we'll tell you if it's being kept anywhere else."
  retention_period:
    description: "They ask how long items are kept."
    examples: ["How long do you keep things?", "You can keep how many days?", "Can I collect it next week?", "Is there a deadline?"]
    say: "We keep most things for three months from the day they're handed in."
  postal_return:
    description: "They ask about having the item posted."
    examples: ["Can you post it to me?", "Can use express send my home?", "How much is postage?", "How long would delivery take?"]
    say: "Postage in the UK starts at £8 and takes about three days, for items we're able to send."
  international_return:
    description: "They ask about sending the item abroad."
    examples: ["Can you send it abroad?", "Can mail to China?", "What if I've left the country?", "How much is international delivery?"]
    say: "Overseas delivery starts at £25 and takes about two weeks, though some items can't go by air."
  proxy_collection:
    description: "They ask what someone collecting for them needs."
    examples: ["Can a friend collect it?", "My classmate help me take, okay?", "What would my husband need to bring?", "Do I need to write a letter?"]
    say: "Anyone collecting for you needs their own ID, your reference number and your written permission."
  reference_number:
    description: "They ask for a reference number."
    examples: ["Do I get a reference number?", "Have a number for check?", "What should I quote when I call?", "Can you write the reference down?"]
    say: "I'll text you a reference number, so please keep that message."
  report_form:
    description: "They ask about filling in a lost item form."
    examples: ["Do I need to fill in a form?", "I need register?", "Can I report it online?", "Where do I get the form?"]
    say: "There's one short form, which you can fill in with me or on our website."
  item_description:
    description: "They ask which details they should give."
    examples: ["What details do you need?", "I need tell you the brand?", "Should I list what's inside?", "Does the exact time matter?"]
    say: "Tell us the colour, the make, any special marks, and roughly where and when you last had it."
  photo_submission:
    description: "They ask about sending a photo of the item."
    examples: ["Would a photo help?", "I have picture, you want see?", "Where can I send a photo?", "Can I show you a similar one?"]
    say: "A photo really helps, and you can send one by replying to our message."
  arrival_delay:
    description: "They ask how long items take to arrive."
    examples: ["How long do things take to reach you?", "Usually how many days can find?", "Could it still turn up?", "Is it too early to ask?"]
    say: "Most things reach us within two days, though some take up to a week."
  recovery_chance:
    description: "They ask how often lost items are found."
    examples: ["What are the chances?", "Have hope to find back?", "Do people usually hand things in?", "Do most things turn up?"]
    say: "People are often very honest, and more than half of our customers get their things back."
  follow_up:
    description: "They ask when to check again."
    examples: ["When should I check again?", "Tomorrow I call again?", "Should I keep ringing?", "What if I hear nothing?"]
    say: "Try us again in three days if you haven't heard anything."
  contact:
    description: "They ask how to contact the office."
    examples: ["What's your phone number?", "How I can contact you?", "Is there an email address?", "Who should I ask for?"]
    say: "Our direct number and email address will be in the message I send you."
  contact_alternative:
    description: "They ask about leaving different contact details."
    examples: ["Can I give you my friend's number?", "My phone lost, how you find me?", "Is a foreign number all right?", "Could you ring my hotel?"]
    say: "Any number or email address is fine, including a friend's or a hotel's."
  police_report:
    description: "They ask whether to tell the police."
    examples: ["Should I tell the police?", "I need call police?", "What if it was stolen?", "Do you share reports with the police?"]
    say: "If you think it was stolen, tell the police too, as we keep separate records."
  bank_cards:
    description: "They ask what to do about missing bank cards."
    examples: ["Should I cancel my cards?", "Bank card inside, how to do?", "Do I need to ring my bank?", "What if someone uses my card?"]
    say: "If any bank cards are missing, ring your bank straight away to be safe."
  passport:
    description: "They ask what to do about a missing passport."
    examples: ["What if my passport was in it?", "No passport I need find embassy?", "Where do found passports go?", "Who do I tell about my ID documents?"]
    say: "We lock passports in our safe, but contact your embassy if yours is missing and you're travelling soon."
  insurance_letter:
    description: "They ask for written proof of the loss."
    examples: ["Can I have a letter for my insurance?", "Can give me a lost proof?", "Could you confirm it in writing?", "Do I get a copy of the report?"]
    say: "I can email you a free copy of your report to show your insurer or anyone else."
  cctv:
    description: "They ask about checking security cameras."
    examples: ["Can you check the cameras?", "Can I see the monitor video?", "Is there CCTV?", "Who can look at the footage?"]
    say: "Only our security team and the police can view footage, but I can pass on a request."
  self_search:
    description: "They ask about looking for the item themselves."
    examples: ["Can I go and look myself?", "I go back find, can?", "May I look in the storeroom?", "Where else should I try?"]
    say: "It's worth checking the public areas you went through, but only staff can go into our storeroom."
  item_security:
    description: "They ask whether found items are kept safely."
    examples: ["Will it be safe with you?", "Other people can take it wrong?", "Where do you keep valuables?", "Does anyone open it?"]
    say: "Everything is locked away, and we only look inside to find out who owns it."
  missing_contents:
    description: "They ask what happens if contents are missing."
    examples: ["What if something's missing from it?", "Inside money still have?", "Can I check it before I sign?", "What if it's damaged?"]
    say: "You can check everything before you sign, and we'll record anything missing or damaged."
  compensation:
    description: "They ask about compensation if it is not found."
    examples: ["Will I get compensation?", "If cannot find, you pay me?", "Who is responsible for the loss?", "Can I claim the money back?"]
    say: "We don't normally pay for lost belongings, but it's worth asking your insurer."
  unclaimed_items:
    description: "They ask what happens to unclaimed items."
    examples: ["What happens if nobody claims it?", "After that you throw away?", "Do you sell things?", "Where do unclaimed things go?"]
    say: "Unclaimed things go to charity, and anything with personal information is destroyed."
  report_cancellation:
    description: "They ask what to do if they find it themselves."
    examples: ["What if I find it myself?", "I found already, need tell you?", "How do I cancel the report?", "Should I ring if it turns up at home?"]
    say: "Just reply to our message, and we'll close the report."
  finder_reward:
    description: "They ask about thanking the finder."
    examples: ["Can I thank the person who found it?", "I need give them money?", "Who handed it in?", "Should I leave a reward?"]
    say: "A reward isn't expected, but we'll gladly pass a thank-you note to the finder."
  appointment:
    description: "They ask whether collection needs an appointment."
    examples: ["Do I need an appointment?", "I can directly come?", "Should I ring before I come?", "Will there be a queue?"]
    say: "Once we've told you it's ready, just come along, and it only takes five minutes."
obstacles:
  item_not_found:
    examples: ["I'm afraid nothing like that has been handed in.", "We haven't got it here.", "I can't see it on our list.", "I'm afraid it hasn't turned up yet.", "The cleaners didn't find anything."]
    why: "Things often take a day or two to reach us."
    offer: "I could take your details and contact you as soon as it comes in"
    second_offer: "I could ask the staff on duty to have another look for it"
    when: "I'll give you an update by tomorrow afternoon."
    cost: "There's no charge for searching."
  item_at_other_site:
    examples: ["I'm afraid it's been sent to our main office.", "It's at the depot on the other side of town.", "It's at the end of the line.", "I'm afraid it's at another branch.", "The driver still has it."]
    why: "Things don't always come to this desk first, and we don't keep them all here."
    offer: "I could have it sent here for you to collect"
    second_offer: "I could ring ahead so you can go and fetch it yourself"
    when: "You should have it back by tomorrow afternoon."
    cost: "You'd only pay the usual £3 handling fee."
  missing_ownership_proof:
    examples: ["I'm afraid I can't hand it over without ID.", "I need proof that it's yours.", "The name on it doesn't match yours.", "I'm afraid I need to see a receipt.", "I can't accept that as identification."]
    why: "We have to be sure that everything goes back to its real owner."
    offer: "You could describe something about it that only the owner would know"
    second_offer: "I could keep it aside until you can show me some proof"
    when: "The check itself only takes five minutes."
    cost: "There's no extra charge for that."
  description_mismatch:
    examples: ["I'm afraid the one we have is a different colour.", "We've got several that look the same.", "This one doesn't match your description.", "I'm afraid I need more details.", "We have a similar one, but it was found on another day."]
    why: "We get lots of similar things, so the details have to match exactly."
    offer: "You could send me a photo, and I'll compare it with everything we have"
    second_offer: "I could take a fuller description and search the storeroom again"
    when: "It should take about twenty minutes."
    cost: "That's free of charge."
  office_closed:
    examples: ["I'm afraid we're about to close.", "The storeroom is locked until tomorrow.", "The person with the key has gone home.", "I'm afraid we're shut on that day.", "You can't collect it until Monday."]
    why: "The storeroom can only be opened when a supervisor is on duty."
    offer: "I could ask my colleague to deal with it as soon as we open"
    second_offer: "I could arrange to post it to you once we've checked it"
    when: "We'd be in touch on the next working day."
    cost: "Collecting is £3, and postage starts at £8."
  proxy_not_authorised:
    examples: ["I'm afraid only the owner can collect it.", "I can't give it to your friend.", "We need the owner's written permission.", "I'm afraid you aren't named on the report.", "Someone else can't sign for it."]
    why: "We need to know that the owner has agreed."
    offer: "I could accept an email from the owner with a photo of their ID"
    second_offer: "I could keep it safe until the owner can come in"
    when: "Once we hear from the owner, it only takes ten minutes."
    cost: "There's just the usual handling fee."
  shipping_unavailable:
    examples: ["I'm afraid we can't post that item.", "We don't send things with batteries.", "We can't deliver to that country.", "I'm afraid it's too big to send.", "It wouldn't reach you before you leave."]
    why: "Our delivery company has strict limits on what it carries and how quickly."
    offer: "You could ask someone you trust to collect it for you"
    second_offer: "You could book your own courier, and we'd pack it for you"
    when: "We can have it ready within one working day."
    cost: "You'd pay our £3 fee, plus the courier if you use one."
  fee_required:
    examples: ["I'm afraid there's a fee to collect it.", "You have to pay before I can release it.", "We can't take cash today.", "I'm afraid the card machine is broken.", "There's a charge for sending it."]
    why: "The fee covers our costs, and the system needs it paid before anything leaves."
    offer: "I could send you a link so you or a friend can pay online"
    second_offer: "I could keep it safe until you're able to pay"
    when: "It only takes a couple of minutes to arrange."
    cost: "It's just the same fee, with nothing added."
  item_incomplete:
    examples: ["I'm afraid it was empty when it was handed in.", "The screen is cracked.", "We've only found part of it.", "I'm afraid the money isn't there.", "It's been damaged."]
    why: "It was already like that when it reached us."
    offer: "I could write a report on its condition for your insurer or the police"
    second_offer: "I could ask our security team to look into what happened"
    when: "I'd have something in writing for you by tomorrow."
    cost: "There's no charge for that."
  system_outage:
    examples: ["I'm afraid our system is down.", "I can't search the records right now.", "Today's items haven't been logged yet.", "I'm afraid I can't find your report.", "Our computer isn't working."]
    why: "We're having trouble with our records today."
    offer: "I could go and check the shelves by hand"
    second_offer: "I could write down your details and contact you once I've checked properly"
    when: "I should have an answer within a couple of hours."
    cost: "It won't cost you anything."
