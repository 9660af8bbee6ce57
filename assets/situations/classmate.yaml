emoji: 🧑‍🎓
category: study
relation: acquaintance
examples:
  - "a classmate after the lecture: Can I borrow your notes?"
  - "my group project partner in the library: We need to divide up the work."
  - "a student in my seminar: Do you want to revise together?"
  - "a teammate who hasn't done his part of the assignment: I need your slides by tonight."
  - "my lab partner on the phone: Can we meet to finish the report?"
  - "a friend from my course in the canteen: Could you check my essay?"
  - "the leader of our study group: I'd like to move our meeting."
  - "a girl in my English class: Will you be my partner for the presentation?"
  - "another student outside the classroom: Can I join your group?"
  - "a course mate on a video call: Could we swap our parts of the project?"
  - "the boy who sits next to me at school: I don't understand the homework."
  - "a fellow student on campus: I need my textbook back."
  - "my presentation partner: Let's practise before Friday."
  - "a university friend: Could you lend me your calculator for the exam?"
greeting: ["Hi, what's up?", "Hey, how's it going?"]
farewell: ["Great, see you in class!", "Take care, and see you soon!"]
requests:
  - "Could I borrow your notes from yesterday?"
  - "When can we meet to work on our project?"
  - "Have you finished your part yet?"
  - "Do you want to revise together?"
  - "Is there room for me in your group?"
  - "Would you mind swapping parts with me?"
  - "Can you borrow me your book?"
  - "This homework I don't know how to do."
  - "You have time help me check my PPT?"
  - "I tomorrow cannot come the group meeting."
facts:
  meeting_location:
    description: "They ask where the two of them should meet."
    examples: ["Where shall we meet?", "Is the library okay?", "We meet in where?", "Where will I find you?"]
    say: "Let's meet at the library entrance, as that's easy for both of us."
  meeting_time:
    description: "They ask what time they should meet."
    examples: ["What time shall we meet?", "What time suits you?", "We what o'clock meet?", "Is the afternoon better for you?"]
    say: "Straight after classes is usually best for me, so around four."
  meeting_duration:
    description: "They ask how long they will need together."
    examples: ["How long will we need?", "Is an hour enough?", "We need study how long?", "Will it take all evening?"]
    say: "I think an hour or so should be enough if we concentrate."
  contact_method:
    description: "They ask how to keep in touch."
    examples: ["Can I have your number?", "How should I contact you?", "I can add your WeChat?", "Should I text or email?"]
    say: "Texting is best, and you can get my number from the class group chat."
  required_materials:
    description: "They ask what they should bring along."
    examples: ["What should I bring?", "Do I need my laptop?", "I need take textbook?", "Shall I bring anything?"]
    say: "Just bring your laptop and whatever notes you've got."
  preparation_task:
    description: "They ask what to do beforehand."
    examples: ["Should I prepare anything?", "What shall I do first?", "Before that I need do what?", "Do I need to read anything first?"]
    say: "Have a quick look through the last lesson, and write down any questions or ideas."
  file_sharing:
    description: "They ask how to share files and notes."
    examples: ["How shall we share the files?", "Where should I send it?", "You send me by email?", "Can we use a shared document?"]
    say: "I'll set up a shared folder and send you the link, so everything's in one place."
  return_time:
    description: "They ask when to give something back."
    examples: ["When do you need it back?", "How long can I keep it?", "When I should return you?", "Shall I give it back in class?"]
    say: "If you borrow anything, just give it back the next time we're in class."
  notes_copying:
    description: "They ask about copying or sharing notes."
    examples: ["Can I take photos of them?", "May I pass the notes on?", "I can copy one?", "Do you mind if I show someone else?"]
    say: "Copies of anything I give you are fine, but please ask before passing them on."
  assignment_deadline:
    description: "They ask when the assignment is due."
    examples: ["When is it due?", "What time is the deadline?", "Which day must hand in?", "How long have we got left?"]
    say: "The date is at the top of the course page, and the deadline's always five o'clock."
  submission_method:
    description: "They ask how the work is handed in."
    examples: ["How do we hand it in?", "Do we each upload a copy?", "Who submit to teacher?", "Is it submitted online?"]
    say: "Everything gets uploaded to the course page, and group work only needs sending once."
  word_count:
    description: "They ask how long the written work must be."
    examples: ["How many words is it?", "Is there a word limit?", "Need write how many pages?", "How long should the report be?"]
    say: "Our assignments are usually about two thousand words, not counting the references."
  presentation_length:
    description: "They ask how long a presentation should last."
    examples: ["How long is the presentation?", "How many slides do we need?", "Every person speak how many minute?", "Is there time for questions?"]
    say: "Presentations are usually ten minutes plus questions, so about eight slides is plenty."
  task_division:
    description: "They ask how to divide the work."
    examples: ["How shall we split the work?", "Who does what?", "Which part is I do?", "Who's making the slides?"]
    say: "Let's list all the remaining jobs, then take turns choosing so it's fair."
  speaking_order:
    description: "They ask who should speak first."
    examples: ["Who's going to start?", "Do I have to speak first?", "You first or I first?", "Who does the introduction?"]
    say: "I don't mind starting, and you can follow once you feel ready."
  group_notification:
    description: "They ask who will tell the other group members."
    examples: ["Will you tell the others?", "Should I let the group know?", "Other people know or not?", "Who's going to update everyone?"]
    say: "I'll put a message in the group chat, so everyone knows the plan."
  teacher_notification:
    description: "They ask whether to tell the teacher."
    examples: ["Should we tell the teacher?", "Do we need the tutor's permission?", "We need say to professor?", "Shall I email the lecturer?"]
    say: "We only need to email the teacher if it changes a group, a topic or a deadline."
  office_hours:
    description: "They ask when the teacher is available."
    examples: ["When are the office hours?", "When can we see the tutor?", "Teacher when in office?", "Where can I find the lecturer?"]
    say: "Office hours are on Tuesday and Thursday afternoons, but I usually catch the teacher after class."
  group_marking:
    description: "They ask how group work is marked."
    examples: ["Do we all get the same mark?", "How is it graded?", "Score is together or separate?", "Does my part get its own mark?"]
    say: "For group work we all get the same mark, as long as everyone does their share."
  exam_content:
    description: "They ask what to revise for the exam."
    examples: ["What's going to be in the exam?", "Which chapters should I revise?", "Exam will test what?", "Are there any past papers?"]
    say: "I'm concentrating on the main topics from class and the past papers online."
  lecture_materials:
    description: "They ask where the slides and homework are posted."
    examples: ["Are the slides online?", "Was the lecture recorded?", "Teacher's PPT where can download?", "Where can I see the homework?"]
    say: "The slides, recordings and homework are all on the course page, sorted by week."
  source_advice:
    description: "They ask where to find good sources."
    examples: ["Where do you find articles?", "Which book are you using?", "Where can search the material?", "Do I have to buy the textbook?"]
    say: "I start with the reading list, because you can get most of it free through the library."
  citation_style:
    description: "They ask how to write references."
    examples: ["Which referencing style do we use?", "Do we need a bibliography?", "Reference how to write?", "Should I list my sources?"]
    say: "We put the author and year in the text, and a full list at the end."
  language_confidence:
    description: "They ask whether their English is good enough."
    examples: ["Is my English good enough?", "Will you tell me if I make mistakes?", "My English is poor, you mind?", "Can people understand my accent?"]
    say: "I understand you really well, and I'll tell you if anything isn't clear."
  room_booking:
    description: "They ask who will book a study room."
    examples: ["Should we book a room?", "How do we get a study room?", "Who go to book the room?", "Will there be somewhere to sit?"]
    say: "If we need a study room, I'll book one on the library website for free."
  printing_location:
    description: "They ask where to print their work."
    examples: ["Where can I print it?", "How much is printing?", "School have printer?", "Is there a photocopier nearby?"]
    say: "The library printers are cheapest, at ten pence a page."
  cost_sharing:
    description: "They ask about sharing any costs."
    examples: ["Shall we split the cost?", "Do I owe you anything?", "I need give you money?", "Who's paying for the materials?"]
    say: "You don't owe me anything, and if we buy something we can go halves."
  additional_participant:
    description: "They ask about bringing another person along."
    examples: ["Can I bring a friend?", "Could someone else join us?", "My roommate also want come, okay?", "Should we invite anyone else?"]
    say: "One more person is fine with me, as long as you let me know first."
  late_arrival:
    description: "They ask what to do if they are late."
    examples: ["What if I'm late?", "What if something comes up?", "If I cannot come, how?", "Will you wait for me?"]
    say: "Just text me as early as you can, and we'll work something out."
  reminder_request:
    description: "They ask for a reminder of the plan."
    examples: ["Could you remind me?", "Shall I send you a reminder?", "You don't forget, okay?", "Can you text me the plan?"]
    say: "I'll put it in my calendar now and text you the plan."
  evening_messages:
    description: "They ask how late they can send messages."
    examples: ["Can I message you late?", "Is it okay to text at the weekend?", "Night time I can ask you?", "What time do you go to bed?"]
    say: "Message me whenever you like, but I probably won't answer after eleven at night."
  thank_you_offer:
    description: "They ask how they can return the favour."
    examples: ["Can I buy you a coffee?", "How can I thank you?", "I treat you eat dinner, okay?", "Is there anything I can do for you?"]
    say: "There's really no need, but I never say no to a coffee!"
  next_class_location:
    description: "They ask where the next class is."
    examples: ["Which room is the next class in?", "Are we in the same room next week?", "Next lesson in where?", "Has the classroom changed?"]
    say: "We're in the usual room, and the timetable app warns you if it changes."
obstacles:
  schedule_conflict:
    examples: ["Sorry, I'm working that evening.", "I can't make it on that day.", "I've got another class then.", "I'm going home this weekend.", "I have to leave in a few minutes."]
    why: "I've already promised to be somewhere else, and I can't change it."
    offer: "We could have a video call at a time when we're both free"
    second_offer: "You could send me what you've got, and I'll reply as soon as I have a break"
    when: "I should be able to fit it in within a couple of days."
    cost: "It won't cost either of us anything."
  work_unfinished:
    examples: ["I haven't finished my part yet.", "Sorry, I haven't even started.", "I completely forgot about the slides.", "I won't be able to get it done by then.", "I've been ill, so I'm really behind."]
    why: "It's been a really difficult week, and I didn't plan my time well."
    offer: "I could send you what I can tonight and finish the rest as soon as possible"
    second_offer: "We could sit down together and get the most important part done first"
    when: "I think I need about two more days altogether."
    cost: "It shouldn't cost us any marks if we hand it in on time."
  item_unavailable:
    examples: ["I've left it at home.", "I've lent my notes to someone else.", "Sorry, I need it myself tonight.", "I can't find it anywhere.", "I don't have it with me today."]
    why: "I didn't know you'd need it, or I'd have planned things differently."
    offer: "I could ask in the class chat whether anyone has one to spare"
    second_offer: "We could go to the library together and borrow what you need"
    when: "We should be able to sort it out by tomorrow."
    cost: "It won't cost you a thing."
  missing_knowledge:
    examples: ["I missed that lecture too.", "I don't really understand it myself.", "My notes are a complete mess.", "I didn't write anything down.", "I'm terrible at that kind of thing."]
    why: "I've been struggling to keep up with that part of the course."
    offer: "We could go through the class materials together and work it out"
    second_offer: "I could introduce you to a friend who's really good at this"
    when: "An hour or two should be enough."
    cost: "It's free, although a coffee might help!"
  group_full:
    examples: ["Sorry, our group is already full.", "I've already got a partner.", "We're only allowed four people.", "I promised to work with someone else.", "The teacher has already fixed the groups."]
    why: "It was all arranged last week, before I knew you were interested."
    offer: "I could ask the teacher whether we can have one extra person"
    second_offer: "I could put you in touch with someone who's still looking for people"
    when: "I should have an answer by tomorrow."
    cost: "It won't cost you anything, and it shouldn't affect your mark."
  approach_disagreement:
    examples: ["I don't really like that topic.", "I think we should do it a different way.", "I don't want to be the one who presents.", "I don't think the work is divided fairly.", "I'd rather not swap, as I've already started."]
    why: "I've thought about it a lot, and I'm worried it won't work well for me."
    offer: "We could each write down what matters most to us and make a plan from that"
    second_offer: "We could explain both ideas to the teacher and follow their advice"
    when: "We could have it decided by tomorrow."
    cost: "It'll only cost us half an hour or so."
  teammate_unresponsive:
    examples: ["One of our group isn't answering messages.", "Our third member has dropped out.", "The others can't come to the meeting.", "Nobody else has sent me their part.", "The person with the data is off sick."]
    why: "I think they've got a lot going on outside class."
    offer: "We could share the most urgent jobs between the two of us"
    second_offer: "I could email the teacher, explain what's happened and ask for more time"
    when: "I'll get started today, so we should know where we are by tomorrow."
    cost: "It might mean a bit more work, but it shouldn't cost us marks."
  data_loss:
    examples: ["My laptop has broken.", "I accidentally deleted our file.", "The document won't open.", "I forgot to save the changes.", "I've lost the memory stick with everything on it."]
    why: "I had some computer trouble, and I hadn't made a proper backup."
    offer: "I could take my laptop to the IT desk and see what they can recover"
    second_offer: "We could put it back together from our old messages and notes"
    when: "It'll probably take most of an afternoon."
    cost: "It won't cost anything, apart from our time."
  academic_integrity:
    examples: ["I'm not comfortable letting you copy my answers.", "I can't sign the register for you.", "We're not allowed to share our essays.", "I can't write it for you.", "The teacher said we have to do it alone."]
    why: "We could both get into serious trouble, and I don't want to risk it."
    offer: "I could explain the main ideas from class, so you can do it yourself"
    second_offer: "I could help you write an honest email to the teacher about it"
    when: "Half an hour should be plenty."
    cost: "It won't cost you anything, and I'm happy to help."
