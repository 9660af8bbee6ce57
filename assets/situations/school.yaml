emoji: 🏫
category: study
relation: service
examples:
  - "your child's teacher at parents' evening: I'd like to know how my son is doing."
  - "the school secretary on the phone: My daughter is ill and can't come in."
  - "the manager of a nursery: I'd like a place for my two-year-old."
  - "the head teacher in her office: I want to take my son out of school for a family trip."
  - "a primary school teacher at the gate: I think my daughter is being bullied."
  - "the school office: I'd like to enrol my child."
  - "the after-school club organiser: Can my son join the football club?"
  - "a nursery worker on the phone: I'm going to be late picking up my daughter."
  - "your son's maths teacher: Could he have some extra help?"
  - "a school receptionist: I'd like to arrange a meeting with the class teacher."
  - "the kindergarten teacher: My child has a food allergy."
  - "the school administrator: I want to pay for my daughter's school trip."
  - "your daughter's form tutor: Could she move to a different class?"
  - "a childminder at her home: I need to change my son's days."
greeting:
  - "Hello, how can I help you?"
  - "Hello, what would you like to talk about?"
farewell:
  - "Thank you for getting in touch, and take care!"
  - "Thanks for talking it through with me, and have a good day!"
requests:
  - "I'd like to talk about my son's progress."
  - "Do you have a place for my daughter in September?"
  - "My child won't be in school today."
  - "Could I make an appointment with the teacher?"
  - "I'm worried that my daughter isn't making friends."
  - "I'd like to sign my son up for the after-school club."
  - "I want to ask leave for my son, we go back China."
  - "My daughter English is not good, can teacher help she?"
  - "Today I will late to pick my child."
  - "My son say other children always bully to him."
facts:
  contact:
    description: "They ask how to contact the teacher or office."
    examples: ["How can I contact you?", "Can I add teacher's phone?", "Is email all right?", "When's the best time to call?"]
    say: "Ring or email the office, and the right person will reply within one school day."
  progress_update:
    description: "They ask when they will get an update."
    examples: ["Will you keep me updated?", "When we can talk again?", "How will I know if it's working?", "Can we have another meeting?"]
    say: "I'll be in touch within a week, and we can arrange another chat then."
  required_form:
    description: "They ask whether there is a form to complete."
    examples: ["Is there a form to fill in?", "I need write a letter?", "Where do I get the form?", "Do I have to sign anything?"]
    say: "I'll email you any form you need, and you can return it online or to the office."
  required_documents:
    description: "They ask which documents the school needs."
    examples: ["What documents do you need?", "I need bring child's passport?", "Do you need proof of address?", "Should I bring old school reports?"]
    say: "For new children, we need a passport or birth certificate, proof of address and any previous reports."
  confirmation:
    description: "They ask for the arrangement in writing."
    examples: ["Could you confirm that in writing?", "Can send me a email?", "Will I get a letter?", "Could you write that down for me?"]
    say: "I'll email you a short note of what we've agreed today."
  home_support:
    description: "They ask how to help their child at home."
    examples: ["How can I help at home?", "At home I should let him do what?", "Should we practise every day?", "Do we need a tutor?"]
    say: "Ten minutes of reading together and a chat about the day will help more than anything."
  homework:
    description: "They ask about the amount of homework."
    examples: ["How much homework is there?", "Every day have homework?", "Where can I see the homework?", "When is it due?"]
    say: "School-age children get about twenty minutes a day, and it's all listed in the parents' app."
  missed_work:
    description: "They ask how their child can catch up."
    examples: ["How will she catch up?", "Miss the lesson how to do?", "Can you send work home?", "Will he fall behind?"]
    say: "We put any missed work in the parents' app and go over it when your child is back."
  school_hours:
    description: "They ask when the school day starts and ends."
    examples: ["What time does school start?", "What time I pick him?", "When do the gates open?", "When does the day finish?"]
    say: "The normal day runs from a quarter to nine until a quarter past three."
  pickup_location:
    description: "They ask where to drop off and collect."
    examples: ["Where do I collect her?", "I wait in which door?", "Where do I drop him off?", "Can I come into the classroom?"]
    say: "Drop-off and collection are at the main gate, where a member of staff will meet you."
  authorised_pickup:
    description: "They ask about someone else collecting their child."
    examples: ["Can his grandmother collect him?", "My friend help me pick, okay?", "Do you need her name?", "What if I can't come myself?"]
    say: "We need the person's name from you in advance, and they must give your collection password."
  late_pickup:
    description: "They ask what happens if they are late."
    examples: ["What if I'm late?", "If I late, child stay where?", "Who do I ring if I'm stuck in traffic?", "Will someone stay with her?"]
    say: "Ring the office, and a member of staff will stay with your child until someone arrives."
  absence_reporting:
    description: "They ask how to report an absence."
    examples: ["How do I report an absence?", "Child is sick, I tell who?", "Do I ring every day?", "Do you need a doctor's note?"]
    say: "Ring the office by nine each morning, and we only ask for a note after five days."
  medication:
    description: "They ask about medicine during the school day."
    examples: ["Can you give him his medicine?", "Medicine can put in her bag?", "Where do you keep inhalers?", "Is there a school nurse?"]
    say: "Hand any medicine to the office in its labelled box, with a signed consent form."
  emergency_notification:
    description: "They ask what happens if their child is unwell or upset."
    examples: ["Will you call me if she's ill?", "If he cry long time, you tell me?", "What if he gets hurt?", "Who looks after her if she's upset?"]
    say: "We'll look after your child and ring you straight away if we're at all worried."
  school_meals:
    description: "They ask about lunch at school."
    examples: ["Is lunch provided?", "Can bring own lunch box?", "How much are school dinners?", "What do they eat?"]
    say: "A hot lunch costs £2.80, or your child can bring a packed lunch."
  dietary_requirements:
    description: "They ask how allergies and diets are handled."
    examples: ["What about allergies?", "He cannot eat egg, need tell who?", "Is there a vegetarian choice?", "Will the kitchen know?"]
    say: "Tell us about any allergies or dietary needs in writing, and we'll go through them with the kitchen."
  uniform:
    description: "They ask what their child should wear."
    examples: ["Is there a uniform?", "School clothes where to buy?", "What should she wear?", "Can I get it second-hand?"]
    say: "Children wear a navy jumper and comfortable dark shoes, and the office sells new and second-hand jumpers."
  items_to_bring:
    description: "They ask what their child should bring."
    examples: ["What does he need to bring?", "I need prepare what for her?", "Should I buy books?", "Does she need spare clothes?"]
    say: "Just pack a water bottle, a coat and spare clothes, all with your child's name on."
  payment_method:
    description: "They ask how to pay the school."
    examples: ["How do I pay?", "Can give cash to teacher?", "Can I pay in instalments?", "Will I get a receipt?"]
    say: "You pay by card in the parents' app, where you can spread larger amounts and get receipts."
  fees:
    description: "They ask how much clubs or childcare cost."
    examples: ["How much does it cost?", "Need pay extra money?", "What are the nursery fees?", "Are the clubs free?"]
    say: "Help in class is free, clubs are £5 a session, and nursery care is £55 a day."
  extended_hours:
    description: "They ask about breakfast and after-school club hours."
    examples: ["Is there a breakfast club?", "After class can stay until what time?", "When does the after-school club end?", "How do I book a club?"]
    say: "Breakfast club starts at eight, after-school club ends at six, and you request places in the parents' app."
  english_support:
    description: "They ask how children are helped with English."
    examples: ["How do you help with English?", "She don't understand teacher, how to do?", "Will his English improve quickly?", "Should we speak only English at home?"]
    say: "We use pictures and small groups for English, and it's good to keep using your own language at home."
  settling_in:
    description: "They ask how children settle in and make friends."
    examples: ["How will you help her settle in?", "He is shy, can make friend?", "Will someone play with him?", "How long does it take to adjust?"]
    say: "We pair children with a kind classmate, and most feel at home within a few weeks."
  class_size:
    description: "They ask about class size and staffing."
    examples: ["How big is the class?", "One class have how many children?", "How many adults are there?", "Is there a teaching assistant?"]
    say: "Classes have about twenty-five children and two adults, and nursery groups are much smaller."
  term_dates:
    description: "They ask about term dates and holidays."
    examples: ["When does term start?", "When is the holiday?", "Where can I find the dates?", "When is half-term?"]
    say: "Terms start in September, January and April, and I'll email you the full calendar."
  reports:
    description: "They ask about reports, tests and parents' evenings."
    examples: ["When do we get a report?", "Have exam or ranking?", "When is parents' evening?", "How do you measure progress?"]
    say: "We don't rank the children, but there's a short report and a parents' evening every term."
  parent_app:
    description: "They ask how to use the parents' app."
    examples: ["How do I get the app?", "Have parents group?", "What if I forget my password?", "Where do I see school news?"]
    say: "The office will send you a login for the parents' app, where we put all our news."
  interpreter:
    description: "They ask for language help for themselves."
    examples: ["Can I have an interpreter?", "Letter have Chinese version?", "May I bring a friend to translate?", "Does anyone speak Mandarin?"]
    say: "We can book a free interpreter with a week's notice, or you're welcome to bring a friend."
  confidentiality:
    description: "They ask whether the conversation stays private."
    examples: ["Will this stay private?", "Don't let other children know, okay?", "Will you tell my child I called?", "Who else will be told?"]
    say: "I'll handle it quietly and only tell the people who need to know."
  escalation:
    description: "They ask whom to see if the problem continues."
    examples: ["What if it doesn't get better?", "Still have problem, I find who?", "Can I speak to the head teacher?", "How do I make a complaint?"]
    say: "Come back to me first, and if you're still worried, the head teacher will look into it."
  office_hours:
    description: "They ask when the school office is open."
    examples: ["When is the office open?", "What time office have people?", "Can I drop in tomorrow?", "Is anyone there after four?"]
    say: "The office is open from eight until half past four on school days."
  parking:
    description: "They ask where parents can park."
    examples: ["Where can I park?", "School gate can stop car?", "Is there a car park?", "Can I leave a bike there?"]
    say: "Please park in the side streets, or leave bikes and buggies just inside the gate."
  child_attendance:
    description: "They ask whether their child should join meetings."
    examples: ["Should I bring my child to the meeting?", "Child need come together?", "Can my partner come too?", "May I bring the baby?"]
    say: "Your child and other family members are welcome at meetings, unless you'd rather talk privately."
obstacles:
  no_places:
    examples: ["I'm afraid we have no places left.", "That class is full.", "There's a waiting list for the nursery.", "I'm afraid the club is fully booked.", "We haven't got a space on those days."]
    why: "We can only take a certain number of children for each adult."
    offer: "I could add your child to the waiting list and ring when there's a place"
    second_offer: "I could help you find something similar that still has space"
    when: "I should have some news for you within two weeks."
    cost: "There's nothing to pay unless you accept a place that has a fee."
  teacher_unavailable:
    examples: ["I'm afraid the teacher is in class all day.", "The head teacher is away this week.", "There are no appointments left that evening.", "I'm afraid I've only got five minutes now.", "I can't meet you at that time."]
    why: "The timetable is very full, and we can't leave the children during lessons."
    offer: "I could arrange a phone call at a time that suits everyone"
    second_offer: "I could book you a meeting before school on another day"
    when: "We should be able to fit that in within a week."
    cost: "There's never a charge for talking to us."
  leave_denied:
    examples: ["I'm afraid we can't approve holidays in term time.", "That's too long to be away from school.", "There are tests that week.", "I'm afraid only the head teacher can allow that.", "The absence would be unauthorised."]
    why: "Children miss a lot in a few days, so the rules on absence are strict."
    offer: "You could write to the head teacher and explain why it's important"
    second_offer: "We could look at the calendar for dates that mean missing less school"
    when: "You'd have an answer within five school days."
    cost: "Asking is free, but there can be a fine for absence without permission."
  learning_difficulty:
    examples: ["I'm afraid your child is falling behind.", "The homework hasn't been handed in.", "Your child finds it hard to follow lessons.", "I'm afraid we can't offer one-to-one help.", "Your child isn't ready to move up a group."]
    why: "The class moves quickly, and there's only so much time for each child."
    offer: "I could arrange some practice in a small group twice a week"
    second_offer: "I could send home a few short activities to do together"
    when: "We could start next week and review it after a month."
    cost: "That support is completely free."
  behaviour_concern:
    examples: ["I'm afraid there's been some trouble in the playground.", "We haven't seen any bullying.", "The other child tells a different story.", "I'm afraid your child has been disrupting lessons.", "Your child has been very quiet lately."]
    why: "Children don't always tell us everything, so we haven't got the whole picture yet."
    offer: "I could ask the staff to watch closely and keep notes for you"
    second_offer: "We could sit down with your child and make a plan together"
    when: "We'd start this week, and I'd update you within seven days."
    cost: "There's no cost at all."
  deadline_missed:
    examples: ["I'm afraid the deadline has passed.", "We didn't receive the consent form.", "Bookings for the trip closed yesterday.", "I'm afraid your payment didn't arrive in time.", "We needed more notice."]
    why: "We have to confirm numbers and staff well in advance."
    offer: "I could ask whether we can accept it late if you send it today"
    second_offer: "I could put your child first on the list for next time"
    when: "I'll let you know by tomorrow afternoon."
    cost: "There's no late fee, only the usual cost if there is one."
  missing_document:
    examples: ["I'm afraid we need proof of your address.", "We haven't got the birth certificate.", "We need a letter from the doctor.", "I'm afraid we can't do that without written permission.", "That person isn't on our collection list."]
    why: "We need the right paperwork to keep every child safe."
    offer: "You could email us what's missing, and I'll check it straight away"
    second_offer: "I could get everything else ready while you sort out the paperwork"
    when: "Once we have it, it only takes a few minutes."
    cost: "We don't charge for that."
  care_hours_limit:
    examples: ["I'm afraid we close at six.", "We can't look after children that early.", "There's no after-school club that day.", "I'm afraid we can't change your hours.", "Nobody can stay late today."]
    why: "We don't have enough staff to look after children safely at that time."
    offer: "You could name another adult to help with bringing or collecting your child"
    second_offer: "I could put you in touch with a registered childminder nearby"
    when: "I can sort out our side of it within the hour."
    cost: "We don't charge for that, but a childminder is about £7 an hour."
  additional_fee:
    examples: ["I'm afraid the fees have gone up.", "There's an extra charge for that.", "We can't refund the trip.", "I'm afraid you still pay for days your child misses.", "There's an unpaid amount on your account."]
    why: "We have to pay for staff and bookings in advance."
    offer: "I could ask whether our family support fund can help"
    second_offer: "I could arrange for any payments to be spread over the term"
    when: "I'd have an answer for you within a week."
    cost: "There's no fee for arranging either of those."
  policy_restriction:
    examples: ["I'm afraid we can't change classes during the year.", "That's against school policy.", "Your child is too young for that.", "I'm afraid the kitchen can't make special meals.", "Staff aren't allowed to do that."]
    why: "We have to follow the same rules for all the children."
    offer: "I could ask the head teacher to consider your child's situation"
    second_offer: "We could meet and find another way to give your child what they need"
    when: "We should have a plan within a week."
    cost: "It won't cost you anything."
