emoji: 👮
category: daily
relation: service
examples:
  - "a police officer at the station: My phone has been stolen."
  - "the desk sergeant at a police station: I'd like to report a stolen bike."
  - "the police non-emergency line: Someone broke into my flat."
  - "a police officer in the street: A pickpocket took my wallet."
  - "an officer at the tourist police office: I need a report for my insurance."
  - "a policewoman at the front counter: I've lost my passport."
  - "a traffic officer at the roadside: Someone hit my car and drove off."
  - "a fraud officer on the phone: I think I've been scammed."
  - "a community police officer: I'm worried about a man hanging around our building."
  - "the detective handling your case: I'd like an update on my report."
  - "a transport police officer at the railway station: My bag was taken on the train."
  - "a constable taking statements: I saw an accident and want to tell you about it."
  - "a campus security officer: My laptop was stolen from the library."
  - "a policeman who has stopped your car: I'd like to know what I did wrong."
greeting:
  - "Hello, how can I help you?"
  - "Hello, can you tell me what's happened?"
farewell:
  - "Thank you for speaking to us, and take care."
  - "Look after yourself, and get in touch if you need us."
requests:
  - "I'd like to report a theft."
  - "My bike has been stolen from outside the station."
  - "I need a police report for my insurance company."
  - "Someone has damaged my car."
  - "I'm calling to ask about my case."
  - "I think somebody has tricked me out of money."
  - "My wallet was stole in the bus."
  - "I want to call the police, my phone is be stolen."
  - "Somebody enter my room and take my computer."
  - "I lost my passport, embassy say need police paper."
facts:
  reference_number:
    description: "They ask about the crime reference number."
    examples: ["Do I get a reference number?", "My case number is what?", "Where do I find the crime number?", "Can you text me the reference?"]
    say: "We text you a reference number as soon as a report is on our system."
  report_copy:
    description: "They ask how to get a copy of the report."
    examples: ["Can I have a copy of the report?", "Can give me a paper proof?", "Will you email the report?", "How do I get it in writing?"]
    say: "Once a report is complete, we email a copy, normally within three working days."
  next_step:
    description: "They ask what the police will do next."
    examples: ["What happens next?", "After this you will do what?", "Will you investigate?", "Who will deal with my case?"]
    say: "An officer will review the details and decide which leads we can follow up."
  update_time:
    description: "They ask when they will hear from the police."
    examples: ["When will I hear from you?", "Need wait how long have news?", "How long does an investigation take?", "Will you keep me updated?"]
    say: "You should have a first update within a week, though a full investigation can take longer."
  recovery_chance:
    description: "They ask about the chance of recovering their property."
    examples: ["Will I get it back?", "Can find back or not?", "What are the chances?", "Do you often catch them?"]
    say: "Many things are never found, but a good description gives us a much better chance."
  recovery_notification:
    description: "They ask what happens if their property is found."
    examples: ["Will you call me if you find it?", "If find, I go where take?", "How would I collect it?", "What if it turns up?"]
    say: "If we find anything of yours, we'll ring you, and you can collect it with photo ID."
  insurance:
    description: "They ask what to give their insurance company."
    examples: ["What do I tell my insurer?", "Insurance company need what?", "Is the reference enough for a claim?", "Will you contact my insurance?"]
    say: "Contact your insurer yourself with our reference number, and they'll tell you what else they need."
  bank_cards:
    description: "They ask what to do about their bank cards."
    examples: ["Should I cancel my cards?", "I need call bank?", "What if someone uses my card?", "Can the bank get my money back?"]
    say: "If your cards or money are involved, ring your bank straight away on its official number."
  passport:
    description: "They ask what to do about a missing passport."
    examples: ["What about my passport?", "I need go embassy?", "How do I get a new passport?", "Can I fly without it?"]
    say: "For a missing passport, contact your embassy, and they'll explain how to get travel documents."
  phone_blocking:
    description: "They ask about blocking a missing phone."
    examples: ["Should I block my phone?", "SIM card need stop?", "Do I change my passwords?", "Who can lock the phone?"]
    say: "If a phone is missing, ask your network to block it, and change your passwords."
  location_tracking:
    description: "They ask about following a tracked item themselves."
    examples: ["I can see its location, should I go there?", "I go find by myself, okay?", "Can you use my tracking app?", "What if I see it for sale online?"]
    say: "Send us a screenshot, and please never go after it or approach anyone yourself."
  cctv:
    description: "They ask about checking security cameras."
    examples: ["Is there any CCTV?", "Can you check the monitor?", "Can I see the video?", "How long is footage kept?"]
    say: "Most footage is kept for about a month, and we have to request it from the camera's owner."
  required_documents:
    description: "They ask what identification they need to show."
    examples: ["Do I need to show ID?", "I need bring what?", "Is a student card enough?", "Can I use a photo of my passport?"]
    say: "Bring any ID you still have, even if it's only a photo or a copy."
  evidence_submission:
    description: "They ask how to send photos or other evidence."
    examples: ["Shall I send photos?", "I have screenshot, give you how?", "Would the receipt help?", "Do you need the serial number?"]
    say: "I'll send you a link where you can upload photos, receipts, messages or serial numbers."
  additional_information:
    description: "They ask how to add information later."
    examples: ["What if I remember something else?", "Later I can add more?", "Can I correct my statement?", "What if I find it myself?"]
    say: "Just ring us or go online, and we'll update the record."
  contact:
    description: "They ask how to contact the officer."
    examples: ["How can I contact you?", "Can I know your name and number?", "Who should I ask for?", "Is there an email address?"]
    say: "I'll text you my name, my officer number and our team's contact details."
  statement:
    description: "They ask about giving a formal statement."
    examples: ["Do I need to make a statement?", "I need sign something?", "How long does a statement take?", "Can I read it first?"]
    say: "A statement takes about half an hour, and you can read it all before you sign."
  interpreter:
    description: "They ask for an interpreter."
    examples: ["Can I have an interpreter?", "Have police can speak Chinese?", "Could I explain in Mandarin?", "Is translation free?"]
    say: "We can get a Mandarin interpreter on the phone, free of charge."
  companion:
    description: "They ask about bringing someone for support."
    examples: ["Can I bring a friend?", "My classmate can accompany me?", "Do I have to come alone?", "May my teacher stay with me?"]
    say: "You're welcome to have a friend or relative with you for support."
  report_fee:
    description: "They ask whether making a report costs anything."
    examples: ["Is there a fee?", "Report need pay money?", "Do I pay for the reference number?", "Is this free?"]
    say: "Making a report and getting a reference number are both free."
  online_report:
    description: "They ask about using the police website."
    examples: ["Can I do this online?", "I must go police station?", "Is there a form on the website?", "Can I check my case online?"]
    say: "Our website lets you send in most reports and check their progress."
  opening_hours:
    description: "They ask when the police station is open."
    examples: ["When is the station open?", "Weekend have people?", "Can I come after work?", "Do I need an appointment?"]
    say: "The front desk is open from eight to eight every day, and you can just walk in."
  station_location:
    description: "They ask where the police station is."
    examples: ["Where's the police station?", "Police office how to go?", "Which entrance do I use?", "Is it far from the centre?"]
    say: "The station is in the town centre, next to the court, with the entrance at the front."
  emergency_contact:
    description: "They ask what to do if they feel unsafe."
    examples: ["What if they come back?", "I feel afraid, how to do?", "Who do I call at night?", "What if it happens again?"]
    say: "If you ever feel in danger, get somewhere safe and ring the emergency number straight away."
  home_visit:
    description: "They ask how a police visit is arranged."
    examples: ["Will you ring before you visit?", "Police come my home, I need be there?", "How will I know it's a real officer?", "Do I have to wait in?"]
    say: "If an officer needs to visit, we'll ring first, and they'll show you their ID."
  scene_preservation:
    description: "They ask whether they can touch or tidy things."
    examples: ["Can I tidy up?", "I can touch the things?", "Will you take fingerprints?", "Can I get the damage repaired?"]
    say: "Take photos first, and touch as little as possible until we've told you it's all right."
  locks:
    description: "They ask about changing their locks."
    examples: ["Should I change my locks?", "My key also lost, is dangerous?", "Do I tell my landlord?", "Who can make my door safe?"]
    say: "If keys are missing or a lock is damaged, ring your landlord or a locksmith today."
  confidentiality:
    description: "They ask whether their identity stays private."
    examples: ["Will they know I reported it?", "My information will keep secret?", "Can I stay anonymous?", "Will you tell my university?"]
    say: "We keep your details private and would talk to you first if we needed to share them."
  court:
    description: "They ask whether they will have to attend court."
    examples: ["Will I have to go to court?", "I need be witness?", "Would I have to see the person?", "What if there's a trial?"]
    say: "Most cases never reach court, and you'd get plenty of notice and support if this one did."
  leaving_country:
    description: "They ask what happens if they leave the country."
    examples: ["What if I'm going home soon?", "I go back China, how you contact me?", "Can you email me abroad?", "Can a friend follow it up for me?"]
    say: "Leave us your email address, and we can stay in touch wherever you are."
  victim_support:
    description: "They ask about support after a crime."
    examples: ["Is there anyone I can talk to?", "Have somebody can help me?", "Where can I get support?", "Is there a service for victims?"]
    say: "There's a free, confidential support service, and I can ask them to ring you."
  crime_prevention:
    description: "They ask how to stay safer in future."
    examples: ["How can I stop this happening again?", "Later I should be careful what?", "Is this area safe?", "Do you have any safety tips?"]
    say: "Keep valuables out of sight, use good locks, and never give strangers your bank details."
  legal_advice:
    description: "They ask about legal advice or their visa."
    examples: ["Do I need a lawyer?", "This will affect my visa?", "Where can I get legal advice?", "What are my rights?"]
    say: "I can't give legal advice, but the advice centre at the library offers it for free."
obstacles:
  missing_details:
    examples: ["I'm afraid I need the serial number.", "We need proof that it belongs to you.", "I can't finish the report without more details.", "I'm afraid that description isn't enough.", "I need the exact time and place."]
    why: "We need accurate details so that we can match them with our records."
    offer: "I could record what you know now, and you could add the rest later"
    second_offer: "We could look through your photos and emails together for the details"
    when: "It should only take about fifteen minutes."
    cost: "There's no charge for any of this."
  missing_identification:
    examples: ["I'm afraid I need to see some ID.", "I can't release it without identification.", "We can't accept that card as proof.", "I'm afraid I can't confirm who you are.", "You don't have your licence with you."]
    why: "We have to be sure who we're dealing with."
    offer: "You could show me a photo or copy of an official document for now"
    second_offer: "I could take your details, and you could bring the document to the station later"
    when: "The check only takes about ten minutes."
    cost: "It won't cost you anything."
  officer_unavailable:
    examples: ["I'm afraid no officer is free right now.", "There's a two-hour wait.", "The officer on your case is off duty.", "I'm afraid we can't send anyone today.", "Nobody can take your statement until tomorrow."]
    why: "Our officers are dealing with several emergencies at the moment."
    offer: "I could take the main details and have an officer ring you"
    second_offer: "I could book you a fixed appointment so you don't have to wait around"
    when: "You'd hear from us by tomorrow at the latest."
    cost: "That's free of charge."
  report_delay:
    examples: ["I'm afraid the written report takes five days.", "I can't give you a copy today.", "The report has to be signed by a sergeant.", "I'm afraid the paperwork won't be ready before your flight.", "We can't issue that document straight away."]
    why: "Every report has to be checked by a senior officer first."
    offer: "I could give you a short note confirming that you've reported it"
    second_offer: "I could email the full report to whoever needs it once it's ready"
    when: "I can set that up in about ten minutes."
    cost: "We don't charge for that."
  insufficient_evidence:
    examples: ["I'm afraid there are no cameras in that area.", "We don't have enough evidence to investigate.", "The case has been closed.", "I'm afraid there were no witnesses.", "The camera wasn't working that day."]
    why: "Without a clear lead, we have no way of identifying anyone."
    offer: "I could keep the details on file and review them if anything new comes in"
    second_offer: "I could ask the local team to check whether anyone nearby saw anything"
    when: "I'd expect to update you within a week."
    cost: "There's no cost to you."
  wrong_jurisdiction:
    examples: ["I'm afraid that happened outside our area.", "You need the transport police for that.", "Fraud is handled by a different team.", "I'm afraid that isn't a police matter.", "We don't take lost property reports here."]
    why: "A different service is responsible for cases like this."
    offer: "I could pass the details to the right people and ask them to contact you"
    second_offer: "I could give you their details and help you with their form"
    when: "They usually reply within two working days."
    cost: "It's completely free."
  property_not_found:
    examples: ["I'm afraid nothing has been handed in.", "We haven't found it yet.", "There's no news on your case.", "I'm afraid nothing matches your description.", "We haven't been able to trace it."]
    why: "These things often take days or even weeks to come to light."
    offer: "I could put an alert on our system so you're told about any match"
    second_offer: "I could send the description to the other stations in the area"
    when: "I'll do it today and update you within a week."
    cost: "You won't be charged for that."
  system_outage:
    examples: ["I'm afraid our computer system is down.", "I can't give you a reference number right now.", "I can't open your file.", "I'm afraid the online form isn't working.", "I can't print anything at the moment."]
    why: "There's a technical fault affecting the whole station."
    offer: "I could write everything down and deal with it once the system is back"
    second_offer: "I could ring you as soon as it's working again"
    when: "It should be fixed within a few hours."
    cost: "There's nothing to pay."
  release_restricted:
    examples: ["I'm afraid we have to keep it as evidence.", "I can't show you the footage.", "I can't give you the other person's details.", "I'm afraid I can't discuss the investigation.", "We can't release it yet."]
    why: "There are strict rules on what we can release while a case is open."
    offer: "I could ask the officer in charge what we can release and when"
    second_offer: "I could help you make a formal request in writing"
    when: "You should get a reply within a week."
    cost: "Making the request is free."
  penalty_issued:
    examples: ["I'm afraid I have to give you a ticket.", "You were driving over the speed limit.", "Cycling isn't allowed here.", "I'm afraid I can't cancel the fine.", "Your car has been towed away."]
    why: "The rules are there for safety, and they apply to everyone."
    offer: "I could record your explanation and show you how to ask for a review"
    second_offer: "I could give you the details of the office that handles payment plans"
    when: "They normally reply within two weeks."
    cost: "Asking is free, but the penalty may still have to be paid."
