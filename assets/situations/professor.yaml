emoji: 🎓
category: study
relation: acquaintance
examples:
  - "my professor during office hours: I need more time for my essay."
  - "a university lecturer after class: I'd like to discuss my mark."
  - "my thesis supervisor in her office: I want to change my research topic."
  - "a personal tutor at college: Could you write me a reference letter?"
  - "my teacher in the classroom: I missed the test and want to take it another day."
  - "a professor on the phone: I'd like to join your seminar this term."
  - "my PhD supervisor on a video call: Can you read my draft chapter?"
  - "the teaching assistant in the lab: I need help with this week's assignment."
  - "a maths teacher at school: I didn't understand the last lesson."
  - "the course leader in the corridor: I have to miss next week's lecture."
  - "my dissertation adviser: Can we move our meeting?"
  - "a seminar tutor: I'd like to give my presentation on a different day."
  - "a chemistry professor at the university: I want to work on your research project."
  - "my son's teacher at parents' evening: I'd like to talk about his homework."
greeting: ["Hello, what did you want to talk about?", "Hello, how can I help?"]
farewell: ["Good luck with your work, and keep in touch!", "Take care, and let me know how you get on."]
requests:
  - "Could I have a few more days for my essay?"
  - "I'd like to talk about the mark you gave me."
  - "Would you be able to write me a reference?"
  - "Could you have a look at my draft?"
  - "I'm going to miss your class next week."
  - "I'm having trouble with my group project."
  - "Teacher, I want change my thesis topic."
  - "Yesterday I am sick, so I miss the test."
  - "I very want to join your course."
  - "Can you give me some advices about my report?"
facts:
  submission_method:
    description: "They ask how to send or hand in their work."
    examples: ["How should I hand it in?", "Can I email it to you?", "I send to where?", "Do you need a printed copy?"]
    say: "Upload your work to the course page, and email me a copy to be safe."
  contact_method:
    description: "They ask for the best way to get in touch."
    examples: ["How can I contact you?", "What's your email address?", "If I have question, how to find you?", "Can I message you later?"]
    say: "Email is best, and you'll find my address at the top of the course page."
  office_hours:
    description: "They ask when the teacher's office hours are."
    examples: ["When are your office hours?", "When can I come and see you?", "What time you are in office?", "Which days do you see students?"]
    say: "My office hours are two to four on Tuesdays and Thursdays."
  office_location:
    description: "They ask where the teacher's office is."
    examples: ["Where is your office?", "Which room should I come to?", "Your office is in which floor?", "Where shall we meet?"]
    say: "I'm in room 214, on the second floor of the main building."
  required_materials:
    description: "They ask what to bring or prepare next time."
    examples: ["What should I bring?", "Should I prepare anything?", "I need take my laptop?", "What do you need from me?"]
    say: "Please have your notes ready, along with any work you've done so far and your questions."
  written_confirmation:
    description: "They ask for the agreement in writing."
    examples: ["Could you confirm that by email?", "Can I have it in writing?", "You can send me a email about this?", "Will there be a record of what we agreed?"]
    say: "I'll email you a short summary of what we've agreed by the end of the day."
  supporting_evidence:
    description: "They ask whether they need a doctor's note or evidence."
    examples: ["Do you need a doctor's note?", "What evidence should I provide?", "I need give you hospital paper?", "Do I have to prove it?"]
    say: "For illness or an emergency, a photo of a doctor's note or a similar document is enough."
  required_form:
    description: "They ask whether there is a form to complete."
    examples: ["Is there a form to fill in?", "Where do I get the form?", "I need write application?", "Do you have to sign anything?"]
    say: "There's a short request form on the course page, which I sign once you've filled it in."
  grade_impact:
    description: "They ask whether this will affect their mark."
    examples: ["Will this affect my mark?", "Will I lose any points?", "My score will be lower?", "Does it count against me?"]
    say: "As long as you keep to what we've agreed, there won't be any extra penalty."
  deadline_time:
    description: "They ask what time of day work is due."
    examples: ["What time is the deadline?", "Is it due at midnight?", "Before what o'clock I must submit?", "Can I send it in the evening?"]
    say: "Work is always due by five in the afternoon on the agreed day."
  late_penalty:
    description: "They ask what happens if work is late."
    examples: ["What if I miss the deadline?", "Is there a penalty for late work?", "If I late one day, how?", "How many marks do you take off for lateness?"]
    say: "Work that's late without permission loses five marks a day, so always warn me early."
  word_count:
    description: "They ask how long written work should be."
    examples: ["How many words should it be?", "Is there a word limit?", "I need write how many page?", "Can I go over the length?"]
    say: "Stay within ten per cent of the word count in the instructions, not counting your references."
  file_format:
    description: "They ask about file format and page layout."
    examples: ["Should it be a PDF?", "Which font should I use?", "What format you want?", "Does it need double spacing?"]
    say: "A PDF is best, in a twelve-point font with double spacing and page numbers."
  citation_style:
    description: "They ask how to cite their sources."
    examples: ["Which referencing style should I use?", "Do I need a bibliography?", "How to write the reference list?", "Are footnotes all right?"]
    say: "Put the author and year in the text, and a full list of sources at the end."
  source_count:
    description: "They ask how many sources they should use."
    examples: ["How many sources do I need?", "Are five articles enough?", "I must read how many paper?", "Is there a minimum number of references?"]
    say: "Around ten good sources is enough for an essay, but a longer project needs more."
  recommended_reading:
    description: "They ask what they should read."
    examples: ["What should I read?", "Can you recommend a book?", "You have some material suggest me?", "Where's the reading list?"]
    say: "Start with the first three titles on the reading list, which are all in the library."
  lecture_materials:
    description: "They ask where to find slides and recordings."
    examples: ["Are the slides online?", "Is the lecture recorded?", "Can you give me the PPT?", "Where can I get the class notes?"]
    say: "The slides and recordings go on the course page the day after each class."
  feedback_time:
    description: "They ask when marks and feedback come back."
    examples: ["When will I get my mark?", "How long does marking take?", "When the score come out?", "When can I expect your comments?"]
    say: "I normally return work with my comments within two weeks of receiving it."
  email_response_time:
    description: "They ask how quickly emails are answered."
    examples: ["How soon do you answer emails?", "Do you check email at weekends?", "How long you will reply me?", "When can I expect a reply?"]
    say: "I answer emails within two working days, but I don't read them at weekends."
  reminder_request:
    description: "They ask whether they should send a reminder."
    examples: ["Should I send you a reminder?", "Do you mind if I remind you?", "I need tell you again later?", "Shall I follow up next week?"]
    say: "A short reminder would be very welcome, with your full name in the subject line."
  marking_criteria:
    description: "They ask how the work is marked."
    examples: ["What are you looking for?", "How is it marked?", "What is the standard of score?", "Where can I see the marking criteria?"]
    say: "Most of the marks are for clear ideas, good evidence and a logical structure."
  pass_mark:
    description: "They ask what mark they need to pass."
    examples: ["What's the pass mark?", "What counts as a good grade?", "How many points can pass?", "Is fifty enough?"]
    say: "The pass mark is fifty, and anything over seventy is excellent."
  failure_policy:
    description: "They ask what happens if they fail."
    examples: ["What happens if I fail?", "Is there a resit?", "If I not pass, what I do?", "Would I have to repeat the year?"]
    say: "If that happens, the exam board writes to you with your options, and we go through them together."
  exam_content:
    description: "They ask what the exam will cover."
    examples: ["What will be in the exam?", "Which chapters should I revise?", "The exam will test what?", "Are there past papers?"]
    say: "The exam covers the main topics from class, and the past papers online are the best practice."
  improvement_advice:
    description: "They ask how they can improve their work."
    examples: ["How can I do better?", "What should I focus on?", "How to get higher score?", "Do you have any tips for me?"]
    say: "Make a short plan first, and support each main point with one clear example."
  language_support:
    description: "They ask about help with their academic English."
    examples: ["Can anyone help with my English?", "Will grammar mistakes matter?", "My English is not good, who can check?", "Is there a writing centre?"]
    say: "Clear ideas matter more than perfect grammar, and the writing centre offers free help every weekday."
  sample_work:
    description: "They ask to see an example of good work."
    examples: ["Could I see an example?", "Do you have a model essay?", "You have sample from last year?", "Is there a template?"]
    say: "There are two good examples from last year on the course page."
  ai_tool_policy:
    description: "They ask about using AI or translation tools."
    examples: ["Am I allowed to use AI?", "What about translation software?", "I can use app to check grammar?", "Are chatbots against the rules?"]
    say: "You can use tools to check your language, but the ideas and writing must be your own."
  collaboration_policy:
    description: "They ask about working with other students."
    examples: ["Can I work with a classmate?", "Do I have to do it alone?", "I can discuss with my friend?", "May we share notes?"]
    say: "Discussing ideas and sharing notes is fine, but individual assignments must be your own work."
  attendance_policy:
    description: "They ask about the attendance rules."
    examples: ["Is attendance compulsory?", "How many classes can I miss?", "You will check the name every class?", "Does attendance count?"]
    say: "I take the register in every class, and you need at least eighty per cent attendance."
  office_notification:
    description: "They ask whether anyone else must be informed."
    examples: ["Do I need to tell the office?", "Should I inform my other teachers?", "Who else I need tell?", "Will you let the department know?"]
    say: "I'll let the department office know, so you don't need to tell anyone else."
  confidentiality:
    description: "They ask whether the conversation will stay private."
    examples: ["Will you keep this private?", "Will my classmates find out?", "Please don't tell other student, okay?", "Is this confidential?"]
    say: "I won't share anything personal with other students, and the office only hears what it needs to."
  wellbeing_support:
    description: "They ask where to get support with stress."
    examples: ["Who can I talk to about stress?", "Is there a counsellor?", "I have big pressure, who can help?", "What support is there for students?"]
    say: "The student support team is very kind, and you can drop in for free on any weekday."
  form_of_address:
    description: "They ask how to address the teacher."
    examples: ["What should I call you?", "Can I use your first name?", "I should call you teacher?", "How should I address you in emails?"]
    say: "Just use my first name, as all my students do."
obstacles:
  deadline_fixed:
    examples: ["I'm afraid I can't extend the deadline.", "I can only give you two extra days.", "The marks have to be in by Friday.", "Extensions aren't allowed on this course.", "The deadline has already passed."]
    why: "The exam board sets the dates, and they're the same for everyone."
    offer: "I could help you plan a shorter version that you can finish in time"
    second_offer: "I could support a special request to the department, if you explain your reasons in writing"
    when: "We could have that sorted out by tomorrow afternoon."
    cost: "There's nothing to pay, although a shorter or late piece may get a slightly lower mark."
  teacher_unavailable:
    examples: ["I'm away at a conference next week.", "I'm afraid my diary is completely full.", "I have to go to a meeting in five minutes.", "I won't have time to do it before then.", "I'm on leave until next month."]
    why: "I've got several other commitments that I agreed to months ago."
    offer: "You could email me the main points, and I'll fit in what I can"
    second_offer: "I could ask a colleague who knows the subject well to help you instead"
    when: "You should hear something within two or three days."
    cost: "It won't cost you anything, as it's all part of our job."
  grade_final:
    examples: ["I'm afraid I can't change your mark.", "The grades have already been submitted.", "Your essay didn't answer the question.", "You were three marks short of a pass.", "I've checked it again and the mark is fair."]
    why: "We have to mark everyone against the same criteria."
    offer: "I could go through your work with you and show you how to gain marks next time"
    second_offer: "You could ask the department for a formal review by a second marker"
    when: "It should take about a week to arrange."
    cost: "It's free, although a review can move a mark down as well as up."
  class_full:
    examples: ["I'm afraid my seminar is full.", "I can't take any more students this term.", "There are no places left in the lab.", "All the presentation slots are taken.", "I'm already supervising too many projects."]
    why: "There's been much more interest than usual this year."
    offer: "I could put you first on my list in case somebody drops out"
    second_offer: "I could speak to a colleague who does something similar and still has space"
    when: "I should know by the end of next week."
    cost: "There's no extra charge, as your fees already cover it."
  topic_unsuitable:
    examples: ["I'm afraid that topic is too broad.", "Another student is already working on that.", "It's too late to change your topic completely.", "That subject is outside my field.", "I can't approve your proposal as it is."]
    why: "I need to be sure you can produce something good and original in the time you have."
    offer: "We could look for a narrower question that uses the reading you've already done"
    second_offer: "You could send me two alternative ideas, and I'll help you choose the stronger one"
    when: "We should be able to settle it within a week."
    cost: "It will only cost you a few days of extra reading."
  missing_evidence:
    examples: ["I can't agree to that without a doctor's note.", "I need some evidence first.", "You haven't filled in the request form.", "That needs the head of department's approval.", "I'm not allowed to decide that myself."]
    why: "The department has to check every request in the same way."
    offer: "I could send your request to the department today, and you could add any documents later"
    second_offer: "We could go to the department office together and get the paperwork started"
    when: "They usually decide within three working days."
    cost: "There's no charge for making a request."
  work_not_received:
    examples: ["I never received your essay.", "The file you sent won't open.", "There's nothing under your name in the system.", "You uploaded the wrong document.", "I can't find your email anywhere."]
    why: "Something probably went wrong when it was being sent."
    offer: "You could send it again today, with a screenshot showing when you last saved it"
    second_offer: "You could bring me a printed copy, and I'll add a note to your record"
    when: "I'll check it the same day it reaches me."
    cost: "You won't lose any marks if we can see it was finished on time."
  missed_assessment:
    examples: ["I'm afraid you can't take the test on another day.", "You've missed too many classes.", "That session is compulsory.", "I can't repeat the lab just for one student.", "The presentation date can't be moved."]
    why: "It's a required part of the course, and the timetable is fixed for the whole group."
    offer: "I could set you a written task that covers the same material"
    second_offer: "I could ask whether you can join another group's session later in the term"
    when: "I'll confirm the details by the end of the week."
    cost: "It won't cost anything, apart from a few hours of your time."
  reference_not_possible:
    examples: ["I don't know your work well enough to recommend you.", "I've only taught you for a few weeks.", "I can't write a reference without seeing your marks.", "You haven't taken the introductory course.", "I'm not sure you have enough experience yet."]
    why: "I need to see more of your work before I can judge it fairly."
    offer: "You could send me your marks and your best piece of work, and I'll think again"
    second_offer: "I could ask someone who has taught you before to tell me about your work"
    when: "I'd need about a week to look at everything."
    cost: "There's nothing to pay for that, of course."
