emoji: 🏛️
category: daily
relation: service
examples:
  - "a clerk at the council office: I'd like to apply for a parking permit."
  - "the council tax helpline: I think my bill is wrong."
  - "an officer at the parking office: I want to appeal against a parking fine."
  - "the council's waste department on the phone: My bins haven't been collected."
  - "a receptionist at the town hall: I need to register my new address."
  - "a traffic warden in the street: Could you cancel this ticket?"
  - "an official at the register office: I need a copy of a birth certificate."
  - "a clerk at a government service counter: I'd like to renew my driving licence."
  - "a housing officer at the local authority: I want to apply for help with housing."
  - "an adviser at the tax office: I need a tax number for my new job."
  - "the council call centre: I'd like an old sofa taken away."
  - "a council officer on the phone: I want to report a broken street light."
  - "an official at a public office: I'm a student and I need an exemption certificate."
  - "a licensing officer at city hall: I'd like permission for a market stall."
greeting:
  - "Hello, how can I help you today?"
  - "Hello, what's your enquiry about?"
farewell:
  - "Thank you for getting in touch, and take care!"
  - "Thanks for your patience, and have a good day!"
requests:
  - "I'd like to apply for a resident's parking permit."
  - "I've had a parking ticket, and I don't think it's fair."
  - "I have a question about my council tax bill."
  - "Our rubbish hasn't been collected for two weeks."
  - "I've just moved here and I need to register."
  - "Could I get a copy of my certificate?"
  - "I am student, why I need pay council tax?"
  - "I want apply a permit, how to do?"
  - "I got a fine but I already paid the parking money."
  - "I receive this letter but I don't understand what meaning."
facts:
  required_documents:
    description: "They ask which documents they need."
    examples: ["What documents do I need?", "I need bring what material?", "Is my passport enough?", "Do I have to show ID?"]
    say: "You'll usually need photo ID, proof of address and any letters we've sent you."
  address_proof:
    description: "They ask what counts as proof of address."
    examples: ["What counts as proof of address?", "Bank letter is okay or not?", "Can I use my tenancy agreement?", "How recent must the bill be?"]
    say: "We normally accept a tenancy agreement, or a bill or bank statement from the last three months."
  document_copies:
    description: "They ask whether copies of documents are accepted."
    examples: ["Do you need the originals?", "Photo in my phone can use?", "Is a photocopy all right?", "Will I get my documents back?"]
    say: "Clear scans are fine online, but at the counter we check the originals and hand them straight back."
  processing_time:
    description: "They ask how long processing takes."
    examples: ["How long will it take?", "Need wait how many days?", "When will I get a decision?", "Will it be done this month?"]
    say: "Most requests are dealt with within ten working days."
  result_notification:
    description: "They ask how they will be told the result."
    examples: ["How will I hear back?", "You will send letter or email?", "Will someone phone me?", "How do I find out the result?"]
    say: "We'll email you the result and send a letter as well."
  application_fee:
    description: "They ask whether there is an application fee."
    examples: ["Is there a fee?", "Apply need money?", "How much does it cost?", "Is this service free?"]
    say: "Reports and appeals are free, and fees for permits and certificates start at £12."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "I can use cash?", "Where do I pay?", "Can I set up a direct debit?"]
    say: "You can pay by card online, by phone or at the counter, or set up a direct debit."
  form_location:
    description: "They ask where to get the form."
    examples: ["Where do I get the form?", "Form can download?", "Which form do I need?", "Have you got a paper copy?"]
    say: "I'll email you the right form, and there are paper copies at reception."
  online_submission:
    description: "They ask about sending things online."
    examples: ["Can I do it online?", "I must come again by myself?", "Where do I upload the documents?", "Can I send it by post?"]
    say: "You can send most things through our website, or post them to the town hall."
  form_assistance:
    description: "They ask for help filling in the form."
    examples: ["Can someone help me with the form?", "I don't know how to fill, can teach me?", "Could you check my answers?", "What if I make a mistake?"]
    say: "The staff at our help desk will go through the form with you for free."
  reference_number:
    description: "They ask for a reference number."
    examples: ["Do I get a reference number?", "My case number is what?", "Where can I find the reference?", "What should I quote when I call?"]
    say: "Your reference number will be at the top of the email I'm sending you."
  confirmation:
    description: "They ask for written confirmation or a receipt."
    examples: ["Could I have that in writing?", "Can give me a proof?", "Will I get a receipt?", "Can you confirm by email?"]
    say: "I'll email you a written record of what we've agreed today."
  status_check:
    description: "They ask how to check progress."
    examples: ["How can I check progress?", "If no news, how to do?", "Can I track it online?", "When should I chase it up?"]
    say: "You can track it on our website, and do ring us if you've heard nothing in two weeks."
  opening_hours:
    description: "They ask when the office is open."
    examples: ["What are your opening hours?", "Saturday you open or not?", "When do you close?", "Are you open at lunchtime?"]
    say: "We're open from nine to five, Monday to Friday, including lunchtime."
  office_location:
    description: "They ask where the office or counter is."
    examples: ["Where is the office?", "I should go which window?", "Which floor is it on?", "How do I get there?"]
    say: "Go to the main desk on the ground floor of the town hall, opposite the library."
  appointment:
    description: "They ask whether they need an appointment."
    examples: ["Do I need an appointment?", "I can directly come?", "How do I book a time?", "Can I just walk in?"]
    say: "You can drop in with general questions, and appointments are booked online or by phone."
  queue_time:
    description: "They ask how long the queue usually is."
    examples: ["Will I have to queue?", "What time people is less?", "How long is the wait?", "When is it quietest?"]
    say: "The wait is usually about twenty minutes, and it's quietest just after nine."
  contact:
    description: "They ask how to contact the office again."
    examples: ["Who do I contact?", "Have direct phone number?", "Can I ask for you next time?", "Is there an email address?"]
    say: "My name and our team's direct number will be in the email I send you."
  interpreter:
    description: "They ask for an interpreter or translated information."
    examples: ["Can I have an interpreter?", "Have Chinese service?", "Is the information available in Mandarin?", "Does anyone speak Chinese?"]
    say: "We can arrange a free Mandarin interpreter by phone if you give us two days' notice."
  document_translation:
    description: "They ask whether foreign documents need translating."
    examples: ["Do I need to translate my documents?", "My certificate is Chinese, can use?", "Can I translate it myself?", "Does the translation need a stamp?"]
    say: "Documents in other languages need an English version signed by a professional translator."
  representative:
    description: "They ask whether someone can act for them."
    examples: ["Can someone come instead of me?", "My husband can help me do?", "Can a friend collect it?", "Do I need to write a permission letter?"]
    say: "For most things, someone can act for you with a signed letter and their own ID."
  deadline:
    description: "They ask about the deadline for responding."
    examples: ["Is there a deadline?", "Latest when I need give you?", "How long do I have?", "When must I send it by?"]
    say: "We normally allow twenty-eight days, but go by the date on your letter if you have one."
  appeal_process:
    description: "They ask how to challenge a decision."
    examples: ["What if it's refused?", "I not agree, how to appeal?", "Can someone review the decision?", "Who looks at appeals?"]
    say: "Write to us with your reasons, and a different officer will review the decision."
  supporting_evidence:
    description: "They ask what evidence would support their case."
    examples: ["Should I send photos?", "What evidence is useful?", "I have screenshot, can use?", "Would a receipt help?"]
    say: "Send anything that shows what happened, such as dated photos, receipts or letters."
  payment_during_review:
    description: "They ask whether to pay during a review."
    examples: ["Do I have to pay while I wait?", "Now I pay first or not?", "Will the fine go up meanwhile?", "Is my account on hold?"]
    say: "Once a review starts, we put the charge on hold and write to tell you what's due."
  instalments:
    description: "They ask how to request payment by instalments."
    examples: ["How do I ask to pay monthly?", "Can separate several times pay?", "What if I can't afford it?", "Is there a payment plan?"]
    say: "You can ask for a payment plan on our website, and we reply within a week."
  discounts:
    description: "They ask how to apply for a discount."
    examples: ["Is there a student discount?", "Live alone can cheaper?", "How do I claim a reduction?", "What proof do I need for a discount?"]
    say: "Send us proof of your studies, income or household, and we'll check which discounts apply."
  refund_process:
    description: "They ask how refunds are paid."
    examples: ["How would I get a refund?", "Extra money when return me?", "Does it go back on my card?", "How long do refunds take?"]
    say: "Any refund goes back to the account you paid from within two weeks."
  validity_period:
    description: "They ask how long a permit remains valid."
    examples: ["How long is it valid?", "Every year need apply again?", "When do I renew it?", "Will you remind me before it expires?"]
    say: "Most permits last a year, and we email you a reminder a month before they run out."
  detail_changes:
    description: "They ask how to update their details."
    examples: ["What if I move house?", "I change car, need tell you?", "How do I update my phone number?", "Can I correct my name?"]
    say: "You can update your details through your online account, and it's free."
  visitor_parking:
    description: "They ask where to park near the office."
    examples: ["Where can I park when I come?", "Your office have parking?", "Is the car park free?", "Where can I leave my car meanwhile?"]
    say: "There's a public car park behind the town hall, and the first hour is free."
  complaint_process:
    description: "They ask how to make a complaint."
    examples: ["How do I make a complaint?", "I want find your manager, can?", "Who is in charge?", "Is there a complaints form?"]
    say: "There's a complaints form on our website, and a manager will reply within ten working days."
  data_privacy:
    description: "They ask who will see their personal information."
    examples: ["Is this confidential?", "Neighbour will know is me?", "Who sees my details?", "Can I stay anonymous?"]
    say: "We keep your details confidential and never give them to other residents."
obstacles:
  missing_document:
    examples: ["I'm afraid I need proof of your address.", "One of your documents is missing.", "We can't accept a photocopy.", "I'm afraid this bill is too old.", "I can't process it without a letter from your university."]
    why: "We have to check the same documents for everyone before we approve anything."
    offer: "I could start the application now, and you could send the document later"
    second_offer: "I could give you a list of other documents we accept instead"
    when: "Once we have it, the check takes about two working days."
    cost: "There's no extra charge for that."
  processing_delay:
    examples: ["I'm afraid it will take six weeks.", "We can't issue it today.", "Your application is still being processed.", "I'm afraid there's a long waiting list.", "It won't be ready by that date."]
    why: "We've had far more applications than usual this month."
    offer: "I could mark it as urgent and explain your situation to the team"
    second_offer: "I could give you a letter confirming that you've applied"
    when: "You should hear from us within two working days."
    cost: "We don't charge for that."
  penalty_upheld:
    examples: ["I'm afraid I can't cancel the fine.", "The ticket has already been issued.", "Our records show that you hadn't paid.", "I'm afraid you were parked in a restricted area.", "The penalty has gone up."]
    why: "Once a penalty is on the system, only the appeals team can change it."
    offer: "I could help you send an appeal with your side of the story"
    second_offer: "I could ask for the charge to be put on hold while you collect evidence"
    when: "The team usually replies within ten working days."
    cost: "It's free to ask, though you may still have to pay the fine."
  wrong_department:
    examples: ["I'm afraid this is the wrong department.", "We don't deal with that here.", "The officer responsible is away today.", "I'm afraid another office handles that.", "That isn't the council's responsibility."]
    why: "It has to be handled by someone with the right authority."
    offer: "I could pass your details to the right person and ask them to ring you"
    second_offer: "I could give you their direct number and tell you what to ask for"
    when: "You should be able to speak to someone within two working days."
    cost: "There's no charge for that."
  appointment_unavailable:
    examples: ["I'm afraid you need an appointment.", "There are no appointments until next month.", "The counter is about to close.", "I'm afraid we can't see you today.", "All of this week's slots are taken."]
    why: "We only have a few officers who can deal with this."
    offer: "I could book the next free slot and ring you if there's a cancellation"
    second_offer: "I could check for an earlier appointment at our other office"
    when: "I can confirm a time in a few minutes."
    cost: "Booking an appointment is free."
  record_mismatch:
    examples: ["I'm afraid I can't find you on our system.", "We have no record of your application.", "Your name is spelt differently here.", "I'm afraid our records show that you still owe money.", "We've got your old address."]
    why: "Some information may not have reached us, or may have been entered incorrectly."
    offer: "You could send me any proof you have, and I'll get the record checked"
    second_offer: "I could take your details again now and ask for an urgent review"
    when: "It normally takes about three working days."
    cost: "Checking and correcting your record is free."
  system_outage:
    examples: ["I'm afraid our system is down.", "I can't access your account at the moment.", "The website isn't working today.", "I'm afraid we can't take card payments right now.", "The printer for the permits is broken."]
    why: "There's a technical fault, and our engineers are working on it."
    offer: "I could take your details on paper and finish it when everything's working"
    second_offer: "I could ring you as soon as it's fixed"
    when: "It should be working again by tomorrow morning."
    cost: "You won't pay anything extra because of this."
  not_eligible:
    examples: ["I'm afraid you don't qualify.", "Your address is outside the permit zone.", "The discount is only for full-time students.", "I'm afraid we only allow one per household.", "You haven't lived here long enough."]
    why: "The conditions are set by the council, and I can't change them."
    offer: "I could check whether you qualify for a different scheme"
    second_offer: "You could write in about your situation and ask for a review"
    when: "You'd have an answer within ten working days."
    cost: "It costs nothing to ask."
  deadline_missed:
    examples: ["I'm afraid the deadline has passed.", "It's too late to appeal.", "Applications closed last week.", "I'm afraid your permit has already expired.", "You should have told us within a month."]
    why: "The system closes each case automatically after a fixed time."
    offer: "You could send a late request explaining what happened"
    second_offer: "I could ask my supervisor whether we can reopen it"
    when: "We'd let you know within five working days."
    cost: "There's no fee for making the request."
  service_delay:
    examples: ["I'm afraid we can't collect it until next week.", "The crew can't come back today.", "There are no collection slots left.", "I'm afraid the repair isn't planned until next month.", "We can't send anyone out this week."]
    why: "Our crews are short of staff and behind with their work."
    offer: "I could put you on the priority list for the first free crew"
    second_offer: "I could ask the local supervisor to ring you about a temporary solution"
    when: "You should hear something within two working days."
    cost: "There's no extra charge for that."
