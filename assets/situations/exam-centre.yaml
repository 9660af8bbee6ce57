emoji: 📝
category: study
relation: service
examples:
  - "the receptionist at an exam centre: I'd like to book an English test."
  - "an IELTS test centre on the phone: I need to change my test date."
  - "the invigilator at the door of the exam hall: I'm here for my exam."
  - "the exams officer: I haven't received my results."
  - "a test centre administrator: I want my writing paper marked again."
  - "the check-in desk at a theory test centre: I have a test at ten."
  - "the exam board helpline: My name is spelt wrong on my certificate."
  - "staff at a language testing centre: I was ill and missed my speaking test."
  - "the examinations office: I need extra time because of my injured hand."
  - "a supervisor in the computer test room: My headphones aren't working."
  - "the TOEFL registration desk: I want to cancel and get my fee back."
  - "a clerk at the testing office: Please send my score report to a university."
  - "a professional exam provider: I'd like to resit one paper."
  - "the music exam coordinator: I want to enter my daughter for her grade exam."
greeting: ["Hello, exam centre, how can I help?", "Hello, what can I do for you?"]
farewell: ["Thanks, and the best of luck!", "Take care, and I hope it all goes well."]
requests:
  - "I'd like to book a test for next month."
  - "Could I change the date of my exam?"
  - "I still haven't had my results."
  - "I'm here for the ten o'clock exam."
  - "I'd like to have my paper marked again."
  - "I need another copy of my certificate."
  - "I want sign up the English exam."
  - "I forget bring my passport, can I go in?"
  - "My score is too low, I think have mistake."
  - "I am sick that day, can change to other time?"
facts:
  required_identification:
    description: "They ask which ID they must bring."
    examples: ["What ID do I need?", "Is a student card enough?", "I need bring passport?", "Can I show a copy of my ID?"]
    say: "The standard requirement is the original passport or photo ID that you booked with."
  arrival_time:
    description: "They ask how early they should arrive."
    examples: ["What time should I arrive?", "When does check-in open?", "I need come how early?", "Is ten minutes before enough?"]
    say: "Check-in opens an hour before each exam, and we ask everyone to come thirty minutes early."
  exam_duration:
    description: "They ask how long the exam lasts."
    examples: ["How long is the exam?", "When will I finish?", "Test need how many hours?", "Will it take all day?"]
    say: "Allow about three hours altogether, including check-in."
  result_time:
    description: "They ask when results are released."
    examples: ["When will I get my results?", "How long does marking take?", "Score when come out?", "Do I find out the same day?"]
    say: "Results normally take five days for computer tests and two weeks for paper ones."
  result_access:
    description: "They ask how they will receive their results."
    examples: ["How do I get my results?", "Can I see them online?", "Where can check my score?", "Will you tell me by phone?"]
    say: "We email you when results are ready, and you can see them in your online account."
  exam_fee:
    description: "They ask how much the exam costs."
    examples: ["How much is the exam?", "What's the fee?", "Take one time how much?", "Is a resit the same price?"]
    say: "The standard fee is £150 for each attempt."
  payment_method:
    description: "They ask how they can pay the fee."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use Chinese card pay?", "When do I pay?"]
    say: "You pay when you book, with any debit or credit card, online or at the desk."
  booking_confirmation:
    description: "They ask for a confirmation or receipt."
    examples: ["Will I get a confirmation?", "Can I have a receipt?", "You send me the admission ticket?", "Do I need to print anything?"]
    say: "I'll email you the details and any receipt today, and you don't need to print them."
  exam_location:
    description: "They ask where the exam takes place."
    examples: ["Where is the exam held?", "Which room do I go to?", "Exam place is where?", "Is it in this building?"]
    say: "Come to our main reception, and a member of staff will take you to the right room."
  stationery_policy:
    description: "They ask whether to bring pens and paper."
    examples: ["Should I bring a pen?", "Do you provide pencils?", "I need take eraser?", "Can I have paper for notes?"]
    say: "We provide pens, pencils, erasers and paper for notes."
  personal_belongings:
    description: "They ask where to leave phones and bags."
    examples: ["Where do I leave my bag?", "Can I keep my phone?", "I can wear watch?", "Are there lockers?"]
    say: "Phones, watches and bags go in a free locker before you enter the room."
  refreshment_policy:
    description: "They ask about taking in water or food."
    examples: ["Can I take water in?", "Are snacks allowed?", "Can bring my tea cup?", "May I eat during the test?"]
    say: "You can take water in a clear bottle, but food stays in your locker."
  toilet_breaks:
    description: "They ask about breaks and using the toilet."
    examples: ["Is there a break?", "Can I go to the toilet?", "Middle of exam can go washroom?", "Does the clock stop if I go out?"]
    say: "Raise your hand if you need the toilet, but remember that the clock keeps running."
  reference_aids:
    description: "They ask about dictionaries and calculators."
    examples: ["Can I use a dictionary?", "Are calculators allowed?", "Electronic dictionary is okay?", "May I bring my notes?"]
    say: "Dictionaries and notes aren't allowed, and we provide a calculator if the exam needs one."
  exam_structure:
    description: "They ask what parts the exam has."
    examples: ["What's in the exam?", "How many parts are there?", "Have what kind of question?", "Is it multiple choice?"]
    say: "Most exams mix short questions with longer tasks, and the candidate guide online shows every part."
  speaking_test:
    description: "They ask about the speaking part."
    examples: ["Is the speaking test on the same day?", "Is it with a real examiner?", "Oral test is how long?", "Will I speak to a computer?"]
    say: "If there's a speaking part, it's fifteen minutes with an examiner, usually on the same day."
  practice_materials:
    description: "They ask how to prepare for the exam."
    examples: ["Are there practice tests?", "How should I prepare?", "Where have old exam paper?", "Can you recommend a book?"]
    say: "The best preparation is the free practice tests on our website."
  pass_mark:
    description: "They ask what score they need."
    examples: ["What's the pass mark?", "What score do I need?", "How many points is pass?", "How is it scored?"]
    say: "Where there's a pass mark it's usually sixty per cent, but universities and employers set their own requirements."
  certificate_delivery:
    description: "They ask how the certificate is delivered."
    examples: ["When will I get the certificate?", "Do you post it?", "Certificate can mail to China?", "Can I collect it myself?"]
    say: "Certificates are normally ready a week after the results, and you can collect yours or have it posted anywhere."
  certificate_validity:
    description: "They ask how long results remain valid."
    examples: ["How long is it valid?", "Does the certificate expire?", "Score can use how many years?", "Can I still use it next year?"]
    say: "Most organisations accept results for two years from the exam date."
  score_reporting:
    description: "They ask about sending scores to an institution."
    examples: ["Can you send it to my university?", "How much are extra copies?", "School can direct receive my score?", "How does my employer check it?"]
    say: "Add the organisation in your online account, where five reports are free and extra ones cost £10."
  resit_process:
    description: "They ask how to take the exam again."
    examples: ["What if I fail?", "How soon can I retake it?", "If not pass, can test again?", "Is there a limit on attempts?"]
    say: "A resit is just a new booking, and there's no limit on the number of attempts."
  remark_process:
    description: "They ask how re-marking works."
    examples: ["How do I ask for a re-mark?", "What does a review cost?", "Check score again need how long?", "Could my mark go down?"]
    say: "A re-mark costs £60 and takes three weeks, and your score can't go down."
  rescheduling_terms:
    description: "They ask about the terms for future changes."
    examples: ["What if I need to change it again?", "What's your cancellation policy?", "Later change date need pay?", "How much notice do you need?"]
    say: "We normally need two weeks' notice for changes or cancellations, and there's a £25 fee."
  illness_policy:
    description: "They ask what to do if they are ill."
    examples: ["What if I'm ill on the day?", "Do you need a doctor's note?", "If I have fever that day, how?", "What evidence of illness do you accept?"]
    say: "Ring us as soon as you can, and send a doctor's note within five days."
  late_arrival:
    description: "They ask what to do if they are delayed."
    examples: ["What if I'm late?", "What if my train is delayed?", "If have traffic jam, how to do?", "Do you close the doors?"]
    say: "Ring us straight away if you're delayed, because the doors close when the exam starts."
  access_arrangements:
    description: "They ask how to request special arrangements."
    examples: ["How do I apply for extra time?", "Is there wheelchair access?", "My eyes not good, have big words paper?", "What about special needs?"]
    say: "The building is step-free, and there's a form online for extra time or other support."
  technical_assistance:
    description: "They ask about getting help during the exam."
    examples: ["What if the computer stops working?", "Can I ask questions during the test?", "If I can't hear clear, how?", "Are headphones provided?"]
    say: "We provide all the equipment, and you just raise your hand if there's any problem."
  transport_options:
    description: "They ask about parking and getting there."
    examples: ["Is there parking?", "How do I get there?", "From station is far?", "Which bus stops nearby?"]
    say: "We're ten minutes' walk from the station, with a bus stop and public car park opposite."
  opening_hours:
    description: "They ask when the centre is open."
    examples: ["What are your opening hours?", "Are you open on Saturdays?", "What time you close?", "When can I come in?"]
    say: "We're open from eight to five, Monday to Saturday."
  contact_method:
    description: "They ask how to contact the centre."
    examples: ["How can I contact you?", "Is there a number to ring?", "Have problem I find who?", "Can I email you?"]
    say: "Our phone number and email address are at the bottom of every message we send you."
  candidate_number:
    description: "They ask where to find their candidate number."
    examples: ["Where's my candidate number?", "What's my booking reference?", "My exam number is what?", "Which number do I log in with?"]
    say: "Your candidate number is at the top of your booking email, and it's also your login."
  waiting_area:
    description: "They ask whether a companion can wait."
    examples: ["Can my friend wait for me?", "Is there a waiting room?", "My mother can come with me?", "Where can I sit beforehand?"]
    say: "There's a waiting area by reception, and friends and family are welcome there."
obstacles:
  session_full:
    examples: ["I'm afraid that date is fully booked.", "There are no places until next month.", "We don't run that exam at weekends.", "Registration for that session has closed.", "All the morning slots have gone."]
    why: "We have a fixed number of seats, and they're confirmed well in advance."
    offer: "I could look for a place at one of our other centres"
    second_offer: "I could book you the next available date and ring you if anything earlier comes up"
    when: "I can check that in a few minutes."
    cost: "It would be the standard exam fee, with nothing extra."
  invalid_identification:
    examples: ["I can't let you in without your passport.", "Your ID has expired.", "The name on your ID doesn't match the booking.", "We can't accept a photocopy.", "A student card isn't enough, I'm afraid."]
    why: "The exam board makes us check everyone's identity in exactly the same way."
    offer: "I could move you to a later session, so you have time to get the right document"
    second_offer: "I could ring the exam board and ask what other proof they'd accept"
    when: "I should have an answer in about fifteen minutes."
    cost: "Asking is free, but moving your booking costs £25."
  missed_session:
    examples: ["I'm afraid the exam has already started.", "You're too late to go in.", "Your test was yesterday.", "You've come to the wrong centre.", "You've been marked as absent."]
    why: "Everyone has to be checked in at the right room before the exam starts."
    offer: "I could try to find you a seat in the next session"
    second_offer: "You could write down what happened, and I'll ask the board for a free transfer"
    when: "I should know by the end of the day."
    cost: "There's a £25 transfer fee, unless the board agrees to drop it."
  change_deadline_passed:
    examples: ["It's too late to change the date.", "We can't refund the fee now.", "Changes need two weeks' notice.", "You'd have to pay the full fee again.", "We can't transfer you without a doctor's note."]
    why: "We've already paid the exam board for your place."
    offer: "I could send the board a special request, if you give me evidence of your reason"
    second_offer: "I could ask my manager to put part of your fee towards a new booking"
    when: "You'd have a decision within five working days."
    cost: "Asking is free, and I'd tell you about any charge before changing anything."
  result_delayed:
    examples: ["Your results have been delayed.", "The results won't be out before your deadline.", "Your certificate hasn't arrived yet.", "It seems to have been lost in the post.", "A new copy takes three weeks."]
    why: "It all comes from the exam board, and they're very busy at the moment."
    offer: "I could write a letter confirming that you took the exam and explaining the delay"
    second_offer: "I could ask the board to treat it as urgent and email it directly"
    when: "I can do that today, and the board usually replies within three days."
    cost: "There's no charge for that."
  booking_error:
    examples: ["I can't find your name on the list.", "Your payment didn't go through.", "You're booked for a different exam.", "Your date of birth is wrong in our system.", "We can't correct the certificate here."]
    why: "Something seems to have gone wrong when the booking was made."
    offer: "You could show me your ID and any emails, and I'll request a correction now"
    second_offer: "I could ask my supervisor to ring the exam board and sort it out directly"
    when: "We usually get an answer within an hour."
    cost: "Corrections are free, so you'd only pay any fee that's still due."
  remark_refused:
    examples: ["We can't change your score.", "The deadline for a re-mark has passed.", "You're not allowed to see your paper.", "You can't retake just one part.", "You missed the pass mark by two points."]
    why: "The exam board sets the marking rules, and centres can't change them."
    offer: "I could request a report showing where you lost marks"
    second_offer: "I could book you onto the next full exam, so you can try again"
    when: "I can arrange that today, and you'd hear within a week."
    cost: "The report is free, and a new exam is the standard fee."
  session_disrupted:
    examples: ["Today's exam has been cancelled.", "The computers aren't working.", "The examiner is off sick.", "We don't have any spare headphones.", "The test has been moved because of a power cut."]
    why: "We've had an unexpected problem, and we can't run things as planned."
    offer: "I could give you first choice of the next available sessions"
    second_offer: "I could arrange for you to take it at our nearest partner centre"
    when: "I'll confirm the details within an hour."
    cost: "It's our problem, so you won't pay anything extra."
