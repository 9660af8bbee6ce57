emoji: 🏥
category: daily
relation: service
is_regulated: true
examples:
  - "a receptionist at the GP surgery: I'd like to see a doctor this week."
  - "the health centre receptionist on the phone: I need to change my appointment."
  - "the front desk of a medical practice: I've just moved here and want to register."
  - "a hospital outpatients clerk: I'm here for my scan."
  - "a walk-in clinic receptionist: I've hurt my wrist and need to be seen."
  - "the campus health service desk: I need a doctor's note for my tutor."
  - "a doctor's secretary: I'm ringing for my blood test results."
  - "a surgery receptionist: My daughter has earache and needs an appointment today."
  - "a private clinic's booking line: I'd like to book a health check."
  - "the receptionist at a travel clinic: I need to book some vaccinations."
  - "a physiotherapy clinic receptionist: I want to book a session for my knee."
  - "the woman at the doctor's front desk: I need to order a repeat prescription."
  - "a medical centre administrator: I'd like a copy of my records."
  - "the desk at a doctor's office: Sorry I'm late, I had an appointment at ten."
greeting:
  - "Hello, this is reception, how can I help you?"
farewell:
  - "Take care, and let us know if anything changes."
requests:
  - "I'd like to make an appointment with a doctor."
  - "I need to move my appointment, please."
  - "I'd like to register as a new patient."
  - "Have my test results come back yet?"
  - "I'm here for my appointment with the nurse."
  - "Could somebody see my son today?"
  - "I want see doctor, today have time?"
  - "I have book appointment, but I can't come."
  - "I need doctor write a paper for my company."
  - "I am new come here, how to register?"
facts:
  required_documents:
    description: "They ask what to bring to the appointment."
    examples: ["What should I bring?", "Do I need my passport?", "I need take what things?", "Do you need proof of address?"]
    say: "Please bring some ID, something with your address on it, and a list of any medicines you take."
  arrival_time:
    description: "They ask how early they should arrive."
    examples: ["How early should I get there?", "Do I need to come early?", "I need early how many minutes?", "Is it OK to arrive right on time?"]
    say: "Please come ten minutes early, so there's time to check in."
  check_in:
    description: "They ask how to check in on arrival."
    examples: ["What do I do when I arrive?", "Do I come to this desk first?", "I arrive need take number?", "How do I check in?"]
    say: "Give your name at reception, or check in on the screen by the door."
  waiting_room:
    description: "They ask where to wait or which room to use."
    examples: ["Where should I wait?", "Which room is it?", "I go which floor?", "Will somebody call my name?"]
    say: "The waiting room is just past reception, and the screen there shows your name and room number."
  appointment_duration:
    description: "They ask how long an appointment lasts."
    examples: ["How long is the appointment?", "Will it take more than half an hour?", "See doctor need how long?", "When will I be finished?"]
    say: "Most appointments last ten to fifteen minutes, but allow half an hour in all."
  fees:
    description: "They ask whether they must pay for the appointment."
    examples: ["Do I have to pay?", "How much is an appointment?", "See doctor need money?", "Is it free for students?"]
    say: "Ordinary appointments are free for registered patients, and private ones are £60."
  confirmation:
    description: "They ask for a confirmation or a reminder."
    examples: ["Will I get a text?", "Could you write the time down?", "You can send me message?", "Do you send reminders?"]
    say: "We text you the details as soon as anything is booked, and send a reminder nearer the time."
  cancellation:
    description: "They ask how to cancel or change an appointment later."
    examples: ["What if I need to cancel?", "Can I change it later?", "If I have thing can't come, how to do?", "Is there a cancellation fee?"]
    say: "Just ring us or reply to the text, with a day's notice if you can."
  late_arrival:
    description: "They ask what happens if they arrive late."
    examples: ["What if I'm late?", "Will you wait if my bus is delayed?", "Late five minutes is OK?", "Will I lose my appointment?"]
    say: "Ring us if you're delayed, because we can only hold an appointment for ten minutes."
  interpreter:
    description: "They ask about an interpreter for the appointment."
    examples: ["Can I have an interpreter?", "Does anybody speak Mandarin?", "My English not good, have translator?", "Is the interpreter free?"]
    say: "We use a free telephone interpreter service, and I can put a request on your notes."
  companion:
    description: "They ask whether somebody can come with them."
    examples: ["Can my wife come in with me?", "May I bring my children?", "My friend can together go in?", "Do I have to come alone?"]
    say: "You're welcome to bring a friend or a family member with you."
  clinician_name:
    description: "They ask which doctor they will see."
    examples: ["Who will I be seeing?", "What's the doctor's name?", "Is which doctor?", "Will it be my usual doctor?"]
    say: "The name of the person you're seeing will be in your confirmation text."
  clinician_gender:
    description: "They ask about seeing a female or male doctor."
    examples: ["Could I see a female doctor?", "Is the doctor a man or a woman?", "Have woman doctor?", "Can I ask for a male doctor?"]
    say: "I'll put your preference on your notes, and we'll follow it whenever we can."
  worsening_symptoms:
    description: "They ask what to do if they get worse."
    examples: ["What if I feel worse before then?", "What if it's an emergency?", "If more serious, how to do?", "Should I go to hospital?"]
    say: "Ring us straight away if things get worse, and call an ambulance in an emergency."
  out_of_hours:
    description: "They ask who to call when the clinic is closed."
    examples: ["Who do I call at night?", "What if you're closed?", "Weekend I sick find who?", "Is there an out-of-hours doctor?"]
    say: "When we're closed, our usual number puts you through to the out-of-hours service."
  opening_hours:
    description: "They ask about the clinic's opening hours."
    examples: ["When are you open?", "Do you open on Saturdays?", "You what time close?", "How late is reception open?"]
    say: "Reception is normally open from eight to half past six on weekdays, and on Saturday mornings."
  location:
    description: "They ask where the clinic is and how to come."
    examples: ["Where exactly are you?", "Which bus should I take?", "Your clinic in where?", "Is it far from the station?"]
    say: "We're next to the library, and any bus to the town centre stops outside."
  parking:
    description: "They ask about parking at the clinic."
    examples: ["Is there a car park?", "Do I have to pay for parking?", "Where can stop car?", "Can I leave my bike outside?"]
    say: "There's free parking for cars and bikes behind the building."
  registration_form:
    description: "They ask about filling in the patient form."
    examples: ["Do I need to fill in a form?", "Where do I get the form?", "This form how to write?", "Can I do the form at home?"]
    say: "New patients fill in one short form, online or at reception, and I can help with it."
  online_booking:
    description: "They ask about using the website or app."
    examples: ["Can I book online next time?", "Do you have an app?", "Can use internet make appointment?", "How do I get a login?"]
    say: "You can manage appointments on our website, and I can text you a link to sign up."
  phone_consultation:
    description: "They ask how a telephone appointment works."
    examples: ["How does a phone appointment work?", "Will the doctor ring me?", "I call doctor or doctor call me?", "What if I miss the call?"]
    say: "For phone appointments, the doctor rings your mobile and tries again if you miss the call."
  results_notification:
    description: "They ask how test results are sent."
    examples: ["How will I get my results?", "How long do results take?", "Result come out you tell me?", "Should I ring about the results?"]
    say: "Results usually take about a week, and we text you once a doctor has read them."
  prescription_collection:
    description: "They ask where a prescription is sent or collected."
    examples: ["Where do I collect a prescription?", "Can you send it to my chemist?", "I go where take medicine?", "Is there a pharmacy nearby?"]
    say: "Prescriptions go straight to the pharmacy you choose, and the nearest one is next door."
  preparation:
    description: "They ask how to prepare, including eating beforehand."
    examples: ["Can I eat beforehand?", "Do I need to prepare?", "Need empty stomach?", "Should I bring a sample?"]
    say: "If you need to stop eating or do anything special first, we'll send you clear instructions."
  attendance_letter:
    description: "They ask for proof of the visit for work."
    examples: ["Can I get a note for work?", "Could you confirm I was here?", "My school need proof, can give?", "Do you give attendance letters?"]
    say: "Ask at reception after your visit, and we'll print a letter to show you were here."
  insurance:
    description: "They ask about using private or travel insurance."
    examples: ["Do I need my insurance details?", "Can I claim it back?", "My insurance can use?", "Could I get a receipt for my insurer?"]
    say: "Bring your policy number, and we'll give you a receipt for anything you pay."
  payment_method:
    description: "They ask how to pay any charge."
    examples: ["Can I pay by card?", "Do I pay before or after?", "Can pay cash?", "Where do I pay?"]
    say: "If there's anything to pay, you can do it at reception afterwards, by card or in cash."
  contact:
    description: "They ask how and when to phone reception."
    examples: ["What number should I ring?", "When is the best time to call?", "How I can contact you?", "Who do I ask for?"]
    say: "Ring the main number on our website, and try after eleven, when the lines are quieter."
  update_details:
    description: "They ask about updating their contact details."
    examples: ["Can I give you my new number?", "How do I change my address?", "I moved house, need tell you?", "Have you got my email?"]
    say: "Just tell me your latest details, and I'll update your record now."
  walk_in_centre:
    description: "They ask about the nearest walk-in centre."
    examples: ["Where is the walk-in centre?", "Is there another clinic nearby?", "Other clinic is far?", "When does the walk-in centre close?"]
    say: "The walk-in centre is opposite the station, ten minutes away, and it's open until ten at night."
  accessibility:
    description: "They ask about wheelchair access or a lift."
    examples: ["Is there a lift?", "Can I get in with a wheelchair?", "My mother can't climb stairs, how to do?", "Is there room for a pushchair?"]
    say: "There's a ramp at the entrance and a lift to every floor."
  confidentiality:
    description: "They ask whether their information stays private."
    examples: ["Is this confidential?", "Will my employer find out?", "Other people can see my record?", "Do I have to tell you what it's about?"]
    say: "Your information stays with the team caring for you, and you can save any personal details for the doctor."
  toilet:
    description: "They ask where the toilet is."
    examples: ["Where's the toilet?", "Is there a bathroom I can use?", "Toilet in where?", "Do you have baby changing?"]
    say: "The toilets and the baby changing room are on the left of the waiting room."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked today.", "I'm afraid there's nothing until next week.", "I'm afraid that time has just been taken.", "I'm afraid we have no evening appointments left.", "I'm afraid there's a long waiting list."]
    why: "We've had a lot of calls, and one of our team is off sick."
    offer: "I could put you on the cancellation list and ring you when something comes up"
    second_offer: "I could look for an appointment at our partner clinic near the station"
    when: "I should be able to tell you by the end of the day."
    cost: "There's no extra charge for that."
  clinician_absent:
    examples: ["I'm afraid your doctor is on holiday.", "I'm afraid the nurse is off sick.", "I'm afraid we've had to cancel your appointment.", "I'm afraid she doesn't work that day.", "I'm afraid the doctor has been called away."]
    why: "We've had to change the staff timetable at short notice."
    offer: "I could book you in with a colleague who can see all your notes"
    second_offer: "I could give you the first appointment when they're back"
    when: "I can find you a time in a couple of minutes."
    cost: "Changing the appointment won't cost you anything."
  booking_missing:
    examples: ["I'm afraid I can't find your appointment.", "I'm afraid you're booked for a different day.", "I'm afraid we've double-booked you.", "I'm afraid your booking is at our other site.", "I'm afraid the online booking didn't go through."]
    why: "It looks as if the booking wasn't saved correctly."
    offer: "I could ask the team to fit you in between patients"
    second_offer: "I could make a new booking now and confirm it in writing"
    when: "Give me five minutes to check the diary."
    cost: "You won't pay anything extra."
  appointment_missed:
    examples: ["I'm afraid you've missed your appointment.", "I'm afraid you're more than ten minutes late.", "I'm afraid the doctor has already called the next patient.", "I'm afraid the morning clinic has finished.", "I'm afraid it's too late to be seen now."]
    why: "We have to keep to time, or everybody else has to wait."
    offer: "I could ask whether somebody can see you after the last patient"
    second_offer: "I could book you the next free appointment instead"
    when: "I can let you know in about five minutes."
    cost: "We won't charge you extra this time."
  clinic_delayed:
    examples: ["I'm afraid the doctor is running late.", "I'm afraid there's a two-hour wait.", "I'm afraid there are six people ahead of you.", "I'm afraid we're behind because of an emergency.", "I'm afraid you'll have to wait a bit longer."]
    why: "An urgent case came in earlier, and it's delayed everybody."
    offer: "You could go out for a while, and I'll text you when you're nearly next"
    second_offer: "I could move you to a quieter time that suits you better"
    when: "I'll check and give you a time in a couple of minutes."
    cost: "That won't cost you anything."
  registration_incomplete:
    examples: ["I'm afraid you're not registered with us.", "I'm afraid we need proof of your address.", "I'm afraid I can't do that without ID.", "I'm afraid your records haven't arrived.", "I'm afraid your insurance details are missing."]
    why: "We need complete details to match you to the right medical record."
    offer: "I could set up a temporary record while we wait for the paperwork"
    second_offer: "I could start the form now and finish it once we have everything"
    when: "The form only takes about ten minutes."
    cost: "There's no charge for setting up your record."
  outside_catchment:
    examples: ["I'm afraid you live outside our area.", "I'm afraid we aren't taking new patients.", "I'm afraid our list is full.", "I'm afraid we don't offer that service here.", "I'm afraid that's only done at the hospital."]
    why: "We're a small practice, so there's a limit to what we can take on."
    offer: "I could ring another clinic nearby and ask them to take you"
    second_offer: "I could give you a list of places to try, with their opening hours"
    when: "That will only take a few minutes."
    cost: "We don't charge for helping with that."
  document_pending:
    examples: ["I'm afraid your results aren't back yet.", "I'm afraid the doctor hasn't signed it.", "I'm afraid your letter isn't ready.", "I'm afraid prescriptions take two working days.", "I'm afraid we haven't received your referral."]
    why: "Everything has to be checked and signed, and there's a queue this week."
    offer: "I could mark it as urgent and text you as soon as it's here"
    second_offer: "I could ask the duty doctor to look into it and ring you"
    when: "You should hear from us by tomorrow afternoon."
    cost: "There's no extra charge for that."
  clinician_approval_required:
    examples: ["I'm afraid I can't give results over the phone.", "I'm afraid you need to see the doctor first.", "I'm afraid you need a referral for that.", "I'm afraid I can't discuss another patient.", "I'm afraid only a doctor can approve that."]
    why: "Reception staff aren't allowed to make that decision."
    offer: "I could ask a doctor to ring you and talk it through"
    second_offer: "I could pass on a written request and tell you what the doctor says"
    when: "The doctors usually reply within one working day."
    cost: "It doesn't cost anything to ask."
