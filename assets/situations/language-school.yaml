emoji: 🗣️
category: study
relation: service
examples:
  - "the receptionist at a language school: I'd like to sign up for an English course."
  - "the director of studies: My class is too easy and I want to move up a level."
  - "an adult education centre on the phone: I'm interested in your evening classes."
  - "a private English tutor: I'd like to book weekly lessons."
  - "the office at my English school: I need to change to the afternoon class."
  - "a course adviser at a language centre: I want an exam preparation course."
  - "the secretary at a community college: I'd like to join the pottery class."
  - "a piano teacher who gives lessons at home: I need to move this week's lesson."
  - "the school administrator: I want a refund for the rest of my course."
  - "an online Spanish teacher: Could I have a trial lesson?"
  - "the front desk at a summer school: I need a certificate of attendance."
  - "the organiser of a cookery evening course: I missed a session and want to make it up."
  - "a language academy manager: I'd like a different teacher."
  - "a tutoring centre: I'm looking for one-to-one lessons for my son."
greeting: ["Hello, how can I help you?", "Hello, what can I do for you?"]
farewell: ["Thanks, and good luck with your learning!", "Take care, and get in touch if you have any questions."]
requests:
  - "I'd like to join an evening class."
  - "I think my class is too easy for me."
  - "Could I move my lesson to another day?"
  - "Do you offer private lessons?"
  - "I have to leave early, so I'd like a refund."
  - "Could I try a lesson before I pay?"
  - "I want improve my oral English."
  - "This class too difficult, I want change."
  - "I last week not come, can make up the lesson?"
  - "Have any course in weekend?"
facts:
  lesson_price:
    description: "They ask how much lessons cost."
    examples: ["How much is it?", "What do private lessons cost?", "One lesson how much money?", "What's the price for a term?"]
    say: "Group classes are £12 a lesson or £120 a term, and private lessons are £30."
  required_materials:
    description: "They ask what to bring to a lesson."
    examples: ["What should I bring?", "Do I need a notebook?", "First day I take what?", "Should I bring a laptop?"]
    say: "Just bring a notebook and a pen, and you'll get everything else in the lesson."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "How do I pay?"]
    say: "You can pay by card, phone, cash or bank transfer."
  payment_deadline:
    description: "They ask when they need to pay."
    examples: ["When do I have to pay?", "Is there a deposit?", "I need pay now?", "Can I pay on the first day?"]
    say: "Fees are normally due by the first lesson, and there's no deposit."
  lesson_duration:
    description: "They ask how long each lesson lasts."
    examples: ["How long is a lesson?", "Is there a break?", "One class how many minutes?", "Is it an hour each time?"]
    say: "Group classes last ninety minutes with a short break, and private lessons are an hour."
  course_duration:
    description: "They ask how many weeks a course lasts."
    examples: ["How long is the course?", "How many lessons are there?", "Total how many week?", "When does the term end?"]
    say: "A standard course lasts ten weeks, with one lesson each week."
  lesson_timetable:
    description: "They ask what times lessons usually start."
    examples: ["What time do classes start?", "Can I see the timetable?", "Evening class what o'clock begin?", "When are the morning lessons?"]
    say: "The usual starting times are half past nine, two o'clock and half past six."
  start_date:
    description: "They ask when they will be able to start."
    examples: ["When can I start?", "When's the first lesson?", "I from which day begin?", "Can I begin straight away?"]
    say: "Once your place is confirmed, you can start at the very next lesson."
  class_size:
    description: "They ask how many students are in a class."
    examples: ["How big are the classes?", "Is it a small group?", "One class have how many people?", "How many students will there be?"]
    say: "There are usually about eight people in a group, and never more than twelve."
  placement_test:
    description: "They ask how their level is checked."
    examples: ["Is there a level test?", "How do you decide my level?", "I need do exam first?", "How long is the placement test?"]
    say: "There's a free level check that takes twenty minutes, and you don't need to prepare."
  textbook_cost:
    description: "They ask about books and their cost."
    examples: ["Do I have to buy a book?", "Are materials included?", "Textbook need extra money?", "Where can I get the coursebook?"]
    say: "Worksheets are included, and if you need a coursebook, we sell it for £25."
  classroom_location:
    description: "They ask where the lessons take place."
    examples: ["Where is the class?", "Which room do I go to?", "Classroom is in where?", "How will I find it?"]
    say: "I'll send you the exact details with a map before your next lesson."
  arrival_time:
    description: "They ask how early they should arrive."
    examples: ["How early should I come?", "What if I'm a bit late?", "I need arrive before how long?", "Should I get there early?"]
    say: "Try to arrive ten minutes early, but just come in quietly if you're late."
  registration_process:
    description: "They ask how to register and what ID is needed."
    examples: ["How do I sign up?", "Do you need my passport?", "I need fill the form?", "Can I register online?"]
    say: "There's one short form, online or on paper, and we need to see some photo ID."
  written_confirmation:
    description: "They ask for a confirmation or receipt."
    examples: ["Will I get a confirmation?", "Can I have a receipt?", "You can send me email about this?", "Could I have that in writing?"]
    say: "I'll email you the details today, with a receipt for anything you've paid."
  absence_reporting:
    description: "They ask what to do if they miss a lesson."
    examples: ["What if I miss a class?", "Who do I tell if I'm ill?", "How to ask for leave?", "How much notice do you need if I can't come?"]
    say: "Send a message the day before if you can, and you'll get the lesson notes by email."
  cancellation_terms:
    description: "They ask about the standard cancellation terms."
    examples: ["What's your cancellation policy?", "What if I change my mind?", "If later I don't want, how?", "How do I cancel in future?"]
    say: "New bookings can normally be cancelled by email up to a week before they start."
  homework_amount:
    description: "They ask how much homework there is."
    examples: ["Is there homework?", "How much should I study at home?", "Every day have homework?", "Will I need to practise between lessons?"]
    say: "Expect about an hour of practice at home after each lesson."
  teacher_qualifications:
    description: "They ask about the teachers' experience and qualifications."
    examples: ["Are the teachers qualified?", "Who will teach me?", "Teacher is native speaker?", "How much teaching experience is there?"]
    say: "You'll be taught by a qualified teacher with at least five years' experience."
  lesson_content:
    description: "They ask what happens in the lessons."
    examples: ["What do we do in class?", "Is there much speaking practice?", "Lesson mainly teach what?", "Is it mostly theory?"]
    say: "Lessons are very practical, with a short explanation and then lots of time to try it yourself."
  student_profile:
    description: "They ask who the other students are."
    examples: ["Who else is in the class?", "How old are the other students?", "Have many Chinese student?", "Where are the students from?"]
    say: "Our students are a friendly mix of ages, and they come from all over the world."
  completion_certificate:
    description: "They ask about a certificate at the end."
    examples: ["Will I get a certificate?", "Is there a diploma at the end?", "Finish course have certificate?", "What do I need to get the certificate?"]
    say: "The usual requirement for a certificate is attending eighty per cent of your lessons."
  progress_time:
    description: "They ask how quickly they will improve."
    examples: ["How soon will I improve?", "How long does each level take?", "How long I can go next level?", "Will I see progress in a month?"]
    say: "Most people notice a difference within a month and finish a level in two terms."
  progress_assessment:
    description: "They ask how their progress is checked."
    examples: ["Are there any tests?", "Will I get feedback?", "How I know I have progress?", "Is there a final exam?"]
    say: "There's a short progress check every five weeks, with personal feedback."
  discount_terms:
    description: "They ask whether there are any discounts."
    examples: ["Is there a student discount?", "Is it cheaper if I book more?", "Can cheaper a little?", "Do I save if I bring a friend?"]
    say: "The standard discount is ten per cent, for full-time students or for booking two terms together."
  online_lesson_access:
    description: "They ask how online lessons work."
    examples: ["How do I join online?", "Do I need a special app?", "Online class use what software?", "Will you send a link?"]
    say: "For anything online, you get a link by email and just need a camera and a microphone."
  additional_practice:
    description: "They ask about extra practice outside lessons."
    examples: ["How can I practise more?", "Are there any social activities?", "Have English corner?", "Can you recommend anything to do at home?"]
    say: "There's a free practice group every Friday, and plenty of exercises on our website."
  holiday_closure:
    description: "They ask about lessons on public holidays."
    examples: ["Are there classes on bank holidays?", "Do you close at Christmas?", "Holiday also have lesson?", "Do I pay for holiday weeks?"]
    say: "We don't teach on public holidays or over Christmas, and you aren't charged for those days."
  contact_method:
    description: "They ask how and when to get in touch."
    examples: ["How can I contact you?", "When is the office open?", "Have question I call who?", "Can I text you?"]
    say: "You can ring, text or email between nine and seven on weekdays."
  transport_options:
    description: "They ask about parking and public transport."
    examples: ["Is there parking?", "Can I get there by bus?", "Near have subway?", "Where can I leave my bike?"]
    say: "The bus stops just outside, and there's parking for cars and bikes round the corner."
  teacher_notification:
    description: "They ask whether their teacher will be told."
    examples: ["Do I need to tell my teacher?", "Will the teacher know I'm coming?", "You will say to my teacher?", "Is my name on the register?"]
    say: "I'll update the register myself, so you don't need to tell anyone."
  recording_policy:
    description: "They ask about recording the lesson."
    examples: ["Can I record the lesson?", "May I take photos of the board?", "I can use phone to record?", "Are the lessons recorded?"]
    say: "You're welcome to photograph the board, but please ask everyone before you record."
  additional_fees:
    description: "They ask whether there are any hidden fees."
    examples: ["Is there a registration fee?", "Are there any extra costs?", "Still have other fee?", "Is that the total price?"]
    say: "There's no registration fee, so the only possible extra is a coursebook."
obstacles:
  class_full:
    examples: ["I'm afraid that class is full.", "There are no places left in the evening group.", "We're fully booked this term.", "The last place went yesterday.", "I can't take any new students at that time."]
    why: "We keep numbers small so that everyone gets enough attention."
    offer: "I could put you at the top of the waiting list"
    second_offer: "I could look for a place at a different time of the week"
    when: "I should be able to tell you within a few days."
    cost: "You'd pay the normal price, and only once your place is confirmed."
  class_cancelled:
    examples: ["That course has been cancelled.", "Not enough people have signed up.", "We don't run that class at weekends.", "The next course doesn't start until January.", "We don't offer that subject at the moment."]
    why: "We need at least five students to run a group."
    offer: "I could arrange a few private lessons until a suitable group starts"
    second_offer: "I could send you details of the most similar course that's running now"
    when: "I can have the details ready by tomorrow."
    cost: "Group classes are £12 a lesson, and private lessons are £30."
  level_mismatch:
    examples: ["Your test score is too low for that class.", "That group is for advanced students only.", "Your teacher doesn't think you're ready to move.", "You have to take a level test first.", "That course would be too easy for you."]
    why: "People learn best when the lessons are at just the right level."
    offer: "I could arrange a level check this week, and we could decide after that"
    second_offer: "You could sit in on one lesson and then discuss it with the teacher"
    when: "We should have an answer within a week."
    cost: "That would be completely free."
  refund_refused:
    examples: ["I'm afraid we can't give refunds after the course starts.", "The fee isn't refundable.", "You cancelled too late, so I have to charge you.", "Missed lessons can't be refunded.", "We need two weeks' notice to cancel."]
    why: "The teaching time was reserved for you and still has to be paid for."
    offer: "I could give you credit to use for other lessons within a year"
    second_offer: "You could pass the unused lessons on to a friend"
    when: "I can set that up today."
    cost: "There'd be nothing extra to pay."
  teacher_unavailable:
    examples: ["Your teacher is off sick.", "I'm away that week.", "That teacher has no free slots.", "I already have another student at that time.", "The teacher you wanted has left the school."]
    why: "There have been some changes, and the timetable is very full."
    offer: "I could ask another experienced teacher to take the lesson"
    second_offer: "I could send you a list of free times, so you can choose another one"
    when: "I'll confirm it by tomorrow lunchtime."
    cost: "The price would be the same as usual."
  transfer_refused:
    examples: ["You can't change classes in the middle of term.", "The course has already started.", "Registration closed last week.", "I'm afraid we can't pause your course.", "We don't offer make-up lessons."]
    why: "Each lesson builds on the last one, so we plan the whole term in advance."
    offer: "I could reserve what you want for the start of next term"
    second_offer: "I could arrange a short private session to cover anything you miss"
    when: "I can book that for you today."
    cost: "Reserving is free, and a short private session is £15."
  price_increase:
    examples: ["The price has gone up this term.", "That discount has ended.", "You have to pay for the whole course in advance.", "Private lessons cost much more than that.", "Your payment hasn't gone through."]
    why: "Fees are set at the start of each term, and have to be paid before lessons begin."
    offer: "I could let you pay in three smaller amounts"
    second_offer: "You could book just a few lessons now and decide about the rest later"
    when: "I can arrange that straight away."
    cost: "There's no extra charge for paying that way."
  certificate_unavailable:
    examples: ["Your attendance is too low for a certificate.", "The certificate won't be ready until next week.", "We can't issue that until the course ends.", "The director isn't here to sign it.", "You haven't taken the final test."]
    why: "Everything has to be complete and checked before we issue an official document."
    offer: "I could write a simple letter confirming the lessons you've attended so far"
    second_offer: "I could help you complete anything that's missing, then post the document to you"
    when: "A letter takes a day, and official documents take about a week."
    cost: "There's no charge for either of those."
