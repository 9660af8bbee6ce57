emoji: 🏛️
category: study
relation: service
examples:
  - "a clerk at the university registry: I need a copy of my transcript."
  - "the admissions officer on the phone: I want to check my application."
  - "the student finance office: I'd like to pay my tuition fees in instalments."
  - "an administrator at the department office: I want to change one of my modules."
  - "the international student office: I need a letter for my visa."
  - "the student services desk: I've lost my student card."
  - "a college secretary: I'd like to register for a course."
  - "the scholarship officer at a university: I want to apply for a bursary."
  - "an academic adviser in the faculty office: I'd like to switch my major."
  - "the enrolment desk in the first week of term: I need to complete my registration."
  - "the graduation office: I haven't received my degree certificate."
  - "the study abroad coordinator: I want to do an exchange semester."
  - "the timetable office on campus: Two of my classes are at the same time."
  - "a university administrator: I'd like to defer my place for a year."
greeting: ["Hello, student services, how can I help?", "Hello, what can I do for you?"]
farewell: ["Thanks, and good luck with your studies!", "Take care, and get in touch if you need anything else."]
requests:
  - "I need a letter to prove I'm a student."
  - "I'd like to change one of my modules."
  - "Could I pay my fees in instalments?"
  - "I'm calling about my application."
  - "Could I order an official transcript?"
  - "I'd like to start my course a year later."
  - "I want change my major."
  - "My student card is lose, how to get new one?"
  - "I already pay the tuition but system not show."
  - "I want apply the scholarship."
facts:
  required_documents:
    description: "They ask which documents or ID to bring."
    examples: ["What do I need to bring?", "Is my passport enough?", "I need prepare what material?", "Do you need to see ID?"]
    say: "Bring your passport or student card, and any letters we've sent you about this."
  request_form:
    description: "They ask where to get the right form."
    examples: ["Is there a form?", "Where can I find the application form?", "I need fill which table?", "Can I do the form online?"]
    say: "The forms are on the student portal under Requests, and we have paper ones at the desk."
  processing_time:
    description: "They ask how long a request takes to process."
    examples: ["How long will it take?", "When will I hear back?", "I need wait how many days?", "When will it be ready?"]
    say: "Once we have everything, most requests take three to five working days."
  result_notification:
    description: "They ask how they will be told the outcome."
    examples: ["How will I know?", "Will you email me?", "You will notice me?", "Will someone call when it's done?"]
    say: "We'll email you as soon as there's any news, so check your junk folder too."
  opening_hours:
    description: "They ask when the office is open."
    examples: ["What are your opening hours?", "Are you open on Saturday?", "What time you close?", "Can I come at lunchtime?"]
    say: "We're open from nine to five, Monday to Friday, including lunchtime."
  office_location:
    description: "They ask where the office is."
    examples: ["Where's your office?", "Where do I go to collect it?", "You are in which building?", "Where should I hand it in?"]
    say: "Our desk is on the ground floor of the main building, opposite the library."
  appointment_policy:
    description: "They ask whether they need an appointment to visit."
    examples: ["Do I need an appointment?", "Can I just drop in?", "I need book before come?", "Will I have to queue?"]
    say: "Just come in and take a ticket, as the wait is usually about ten minutes."
  contact_method:
    description: "They ask how to contact the office later."
    examples: ["How can I contact you?", "Is there a direct number?", "If have problem, I find who?", "Who should I ask for next time?"]
    say: "Reply to any of our emails, or ring the main number and ask for student services."
  written_confirmation:
    description: "They ask for written confirmation or a reference number."
    examples: ["Can I have that in writing?", "Is there a reference number?", "You can give me a proof of today?", "Will I get a confirmation?"]
    say: "I'll email you a summary today, with a reference number at the top."
  document_fee:
    description: "They ask what letters and transcripts cost."
    examples: ["Is there a fee for the letter?", "How much is a transcript?", "Print certificate need money?", "What do extra copies cost?"]
    say: "Digital documents are free, and printed ones are £5 a copy."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["How can I pay?", "Do you take cash?", "Can use Chinese bank card?", "Where are your bank details?"]
    say: "We take cards and bank transfers, including international ones, and the details are on the student portal."
  third_party_payment:
    description: "They ask whether parents or sponsors can pay."
    examples: ["Can my parents pay for me?", "Does it have to come from my account?", "My father can send money direct?", "What if my company is paying?"]
    say: "Anyone can pay for you, as long as they use your student number as the reference."
  payment_receipt:
    description: "They ask for a receipt for a payment."
    examples: ["Can I get a receipt?", "Will I have proof of payment?", "Can give me invoice?", "Where can I see what I've paid?"]
    say: "A receipt appears on the student portal as soon as each payment reaches us."
  late_payment_fee:
    description: "They ask what happens if they pay late."
    examples: ["What if I pay late?", "Is there a late fee?", "If money arrive late, have fine?", "Do you charge interest?"]
    say: "We send a reminder first, and there's a £25 charge after fourteen days."
  paperwork_deadline:
    description: "They ask how soon to return the paperwork."
    examples: ["When do you need the form back?", "What's the deadline for my documents?", "Latest when I give you?", "Is next week soon enough?"]
    say: "Please get any paperwork to us within a week, and sooner if you can."
  document_copies:
    description: "They ask whether scans or photocopies are accepted."
    examples: ["Can I email a scan?", "Do you need the original?", "Photo is okay?", "Will a photocopy do?"]
    say: "A clear scan is fine to start with, and we can check the original later."
  document_translation:
    description: "They ask whether their documents need translating."
    examples: ["Does it have to be in English?", "Do I need a certified translation?", "My certificate is Chinese, is okay?", "Can I translate it myself?"]
    say: "Documents in other languages need an English version, signed by a professional translator."
  official_stamp:
    description: "They ask whether documents are stamped and signed."
    examples: ["Will it have an official stamp?", "Is it signed?", "Can you put school seal on it?", "Will it be on headed paper?"]
    say: "All our official documents come on headed paper, with a signature and the university stamp."
  postal_delivery:
    description: "They ask about having documents sent by post."
    examples: ["Can you post it to me?", "Do you send documents abroad?", "Can mail to China?", "How much is postage?"]
    say: "Postage is free in this country, and £15 for tracked delivery abroad."
  proxy_collection:
    description: "They ask whether someone else can come for them."
    examples: ["Can a friend collect it?", "Do I have to come in person?", "My roommate can help me take?", "Could someone else hand it in?"]
    say: "A friend can come instead, with their own ID and a signed note from you."
  status_tracking:
    description: "They ask how to check a request's progress."
    examples: ["Can I track it online?", "How do I check the status?", "Where I can see the progress?", "Will it show on my account?"]
    say: "You can follow every step on the student portal, under My Requests."
  student_number:
    description: "They ask where to find their student number."
    examples: ["Where's my student number?", "What if I don't know my ID number?", "I forget my student number, how?", "Is that the same as my applicant number?"]
    say: "It's the eight-digit number at the top of all our emails, and it never changes."
  portal_login:
    description: "They ask how to log in to the portal."
    examples: ["How do I log in?", "What if I've forgotten my password?", "I cannot enter the system, how to do?", "Where's the student portal?"]
    say: "Log in from the university home page with your student number, and you can reset your password there."
  visa_advice:
    description: "They ask whether this affects their visa."
    examples: ["Will this affect my visa?", "Who can advise me about immigration?", "My visa will have problem?", "Do I have to report this for my visa?"]
    say: "Our visa advisers can check that for you, free of charge, on any weekday morning."
  department_notification:
    description: "They ask whether they must tell their department."
    examples: ["Do I need to tell my tutor?", "Will my department know?", "I need talk with my teacher also?", "Should I inform anyone else?"]
    say: "We tell your department about any changes, so you don't have to."
  timetable_access:
    description: "They ask where to see their timetable."
    examples: ["Where can I see my timetable?", "When will my schedule be updated?", "How I know which classroom?", "Do the classes appear automatically?"]
    say: "Your timetable and rooms are on the student portal, and changes appear overnight."
  class_attendance:
    description: "They ask about attending classes while they wait."
    examples: ["Should I keep going to class?", "What about lectures in the meantime?", "Now I still go to lesson?", "Do I stay in my old class for now?"]
    say: "If you already have classes, keep going to them as usual until you hear from us."
  term_dates:
    description: "They ask when terms start and end."
    examples: ["When does term start?", "When are the holidays?", "New term is when begin?", "When does the year finish?"]
    say: "Terms start in late September, January and April, and the year ends in June."
  financial_support:
    description: "They ask where to learn about financial help."
    examples: ["Is there any financial help?", "Where can I read about scholarships?", "If money not enough, who can help?", "Is there a hardship fund?"]
    say: "The funding page lists all our scholarships and grants, with the rules for each one."
  appeal_process:
    description: "They ask how to appeal or complain."
    examples: ["What if they say no?", "How do I appeal?", "I want complain, where?", "Who can review the decision?"]
    say: "You can ask for a review in writing within fourteen days, and the students' union will help."
  contact_details_update:
    description: "They ask how to update their contact details."
    examples: ["How do I change my address?", "Can I give you a new phone number?", "I moved house, need tell you?", "Can you use my personal email?"]
    say: "You can update your address, phone number and email on the portal, under My Details."
  request_withdrawal:
    description: "They ask about changing their mind afterwards."
    examples: ["What if I change my mind?", "Can I cancel the request?", "Later I regret, can change back?", "Is this final?"]
    say: "You can withdraw a request by email at any time before we've finished processing it."
  photo_requirement:
    description: "They ask whether they must provide a photo."
    examples: ["Do you need a photo?", "What size should the picture be?", "I need bring ID photo?", "Can I use a picture from my phone?"]
    say: "We only need a photo for student cards, and we can take one at the desk."
obstacles:
  deadline_passed:
    examples: ["I'm afraid the deadline was last week.", "Registration has already closed.", "It's too late to change modules this term.", "We're no longer accepting applications.", "The last day for refunds has passed."]
    why: "We have to confirm our numbers by a fixed date each term."
    offer: "I could send a late request to the head of department, with a note explaining your situation"
    second_offer: "I could go through the options for next term with you and register your interest now"
    when: "You should have an answer within five working days."
    cost: "There's no charge for asking, and the usual fees stay the same."
  course_full:
    examples: ["I'm afraid that course is full.", "There are no places left on that module.", "That class isn't running this term.", "It clashes with one of your compulsory classes.", "All the exchange places have been taken."]
    why: "We only have a limited number of rooms and teachers this year."
    offer: "I could find you a similar option that has space and fits your timetable"
    second_offer: "I could put you on the priority list for the next suitable place"
    when: "I should be able to confirm by the end of the week."
    cost: "It would be covered by the normal fees, with nothing extra."
  missing_document:
    examples: ["One of your documents is missing.", "I can't do that without your passport.", "Your form hasn't been signed by your tutor.", "We haven't received your reference.", "We need an official translation."]
    why: "We have to have a complete file before anything can be approved."
    offer: "I could start the request now and hold it until the rest arrives"
    second_offer: "I could email you a secure link, so you can upload what's missing from home"
    when: "It takes about two working days once we have everything."
    cost: "There's no charge from us for that."
  unpaid_balance:
    examples: ["There's a hold on your account because of unpaid fees.", "We haven't received your payment.", "You still owe part of last term's tuition.", "Your bank transfer was short.", "You have an outstanding library fine."]
    why: "Our records show an amount still to pay, and that blocks the account automatically."
    offer: "You could send me proof of payment, and I'll ask finance to clear your account"
    second_offer: "I could ask finance to give you two more weeks and unblock your account until then"
    when: "The finance team usually replies within one working day."
    cost: "You'd only pay what's still owed, with no extra charge."
  processing_delay:
    examples: ["It takes ten working days at the moment.", "I'm afraid it won't be ready by then.", "We can't issue that today.", "The person who signs these is away.", "Your application is still being reviewed."]
    why: "It's our busiest time of year, and we're short of staff."
    offer: "I could give you a temporary letter explaining that it's on its way"
    second_offer: "I could mark it as urgent and ask a senior colleague to deal with it"
    when: "I can do that today, and you should hear back within two days."
    cost: "There's no extra charge for that."
  system_outage:
    examples: ["Our computer system is down.", "I can't access student records at the moment.", "The portal isn't working today.", "Our card printer is broken.", "The online payment page is offline."]
    why: "We've had a technical fault since early today, and IT are working on it."
    offer: "I could take your details on paper and deal with it as soon as everything's working"
    second_offer: "I could give you a signed note confirming that you asked us today"
    when: "They expect to have it fixed by tomorrow morning."
    cost: "You won't pay anything extra because of the delay."
  requirements_not_met:
    examples: ["I'm afraid you don't meet the entry requirements.", "Your English score is too low.", "You don't have enough credits.", "That scholarship is only for home students.", "You need to pass the introductory module first."]
    why: "The conditions are set by the university, and they apply to everyone."
    offer: "I could ask the committee to look at your case individually, if you write a short statement"
    second_offer: "I could book you in with an adviser to look at the options you qualify for"
    when: "That usually takes about a week."
    cost: "It's free, and you don't have to commit to anything."
  record_error:
    examples: ["I can't find you in our system.", "Your name is spelt differently on our records.", "You've been registered on the wrong course.", "One of your marks is missing from your record.", "We have no record of your application."]
    why: "It looks as though something was entered incorrectly at our end."
    offer: "You could forward any emails you've had from us, and I'll use them to correct the record"
    second_offer: "I could ask the records team to check everything and ring you directly"
    when: "It should be corrected within two working days."
    cost: "We never charge for correcting a record."
  approval_required:
    examples: ["I'm afraid this office can't approve that.", "You need permission from your department first.", "That's handled by a different office.", "Fees normally have to be paid in full.", "The rules don't allow me to make an exception."]
    why: "Only the manager responsible can make that kind of decision."
    offer: "I could pass your request to the right person and copy you in"
    second_offer: "I could book you an appointment, so you can explain your situation to them yourself"
    when: "They normally respond within three working days."
    cost: "It doesn't cost anything to ask."
