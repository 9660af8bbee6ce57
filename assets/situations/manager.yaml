emoji: 💼
category: work
relation: acquaintance
examples:
  - "my manager in her office: I'd like to take next Friday off."
  - "the boss at a small company: I want to ask for a pay rise."
  - "your team leader on a video call: I need more time for the report."
  - "a shift supervisor at the warehouse: Could I change my hours next week?"
  - "the learner's line manager on the phone: I'm ill and can't come in today."
  - "the head of department: I'd like to work from home two days a week."
  - "my boss at the restaurant where I work: I need to leave early tonight."
  - "a project manager after the weekly meeting: I have too much work and need help."
  - "the director at my annual review: I'd like to be considered for promotion."
  - "your supervisor at work: I want to go on a training course."
  - "the store manager, my employer: I'd like three weeks' holiday to visit my family."
  - "my boss in the corridor: I made a mistake with a client's order."
  - "a busy manager at his desk: I need your approval for a business trip."
  - "the team manager in a one-to-one: I want to move to another project."
greeting:
  - "Hello, what did you want to talk about?"
  - "Hi, I've got a few minutes, so what's on your mind?"
farewell:
  - "Thanks for talking it through with me."
  - "I'm glad we had this chat, and I'll speak to you soon!"
requests:
  - "I'd like to take a few days off next month."
  - "Could I have two more days for the report?"
  - "I was hoping we could discuss my salary."
  - "Would it be possible to work from home on Fridays?"
  - "I need to leave early for an appointment."
  - "I'd like to go on a training course."
  - "I want ask for leave next Monday."
  - "My work is too much, I can't finish all."
  - "Tomorrow I have something, can I late come?"
  - "I work here already two years, I hope can promote."
facts:
  written_request:
    description: "They ask whether to put their request in writing."
    examples: ["Should I send you an email?", "I need write it down for you?", "Do you want this in writing?", "What should I put in the email?"]
    say: "Send me a short email today with the details, so we both have a record."
  request_form:
    description: "They ask which form they must fill in."
    examples: ["Is there a form for this?", "Where I can find the form?", "Do I have to enter it in the system?", "Which form do I use?"]
    say: "Use the request form on the staff website, and it will come straight to me."
  confirmation:
    description: "They ask when and how they will get confirmation."
    examples: ["When will you confirm it?", "How I know it is approved?", "Will I get an email from you?", "When will I hear back?"]
    say: "I'll confirm everything by email within two working days."
  inform_team:
    description: "They ask who will tell the rest of the team."
    examples: ["Should I tell the others?", "Who tell my colleagues?", "Does the team need to know?", "Will you let everyone know?"]
    say: "I'll tell the team what they need to know, so leave that to me."
  inform_hr:
    description: "They ask whether HR must be informed."
    examples: ["Do I need to talk to HR?", "HR need know this?", "Will you tell human resources?", "Who contacts the personnel department?"]
    say: "I'll pass on anything HR needs, so you don't have to contact them."
  inform_client:
    description: "They ask who will speak to the client."
    examples: ["Should I tell the client?", "What I say to the customer?", "Will you contact the client?", "Who explains this to our customers?"]
    say: "If it affects a client, I'll ring them myself and then copy you in on the emails."
  work_cover:
    description: "They ask who covers their work when they are away."
    examples: ["Who will cover for me?", "Who do my work when I not here?", "Do I have to find a replacement?", "Who takes over my tasks?"]
    say: "Whenever you're away, I share your urgent tasks among the rest of the team."
  handover:
    description: "They ask how to hand over their work."
    examples: ["Should I write handover notes?", "How I give my work to others?", "What should the handover include?", "Where do I leave my notes?"]
    say: "For any handover, put a one-page list of tasks and contacts in the shared folder."
  priority:
    description: "They ask which task they should do first."
    examples: ["What should I focus on?", "Which one I do first?", "What's the top priority?", "Is anything especially urgent?"]
    say: "Start with anything a client is waiting for, and do the internal jobs afterwards."
  progress_updates:
    description: "They ask how often to report their progress."
    examples: ["Do you want regular updates?", "I need report to you every day?", "How should I keep you informed?", "When do you want a progress report?"]
    say: "A few lines by email at the end of each week will be plenty."
  follow_up:
    description: "They ask when they can discuss it again."
    examples: ["Can we talk about this again?", "When we have next meeting?", "Shall we set a date to review it?", "Could we have a follow-up?"]
    say: "Let's meet again in two weeks, and I'll send you an invitation."
  preparation:
    description: "They ask what to prepare for the next discussion."
    examples: ["Should I prepare anything?", "What I need bring next time?", "Do you want to see some figures?", "Would examples of my work help?"]
    say: "Put together one page with your main points and two or three examples."
  contact:
    description: "They ask how best to contact the manager."
    examples: ["How can I reach you?", "Can I call you if have problem?", "Do you prefer email or chat?", "When are you usually free?"]
    say: "Message me on the work chat any time, or ring my mobile if it's urgent."
  deputy:
    description: "They ask who decides when the manager is away."
    examples: ["Who do I ask when you're away?", "If you not here, I find who?", "Do you have a deputy?", "Who signs things if you're on holiday?"]
    say: "My deputy, Helen, makes the decisions whenever I'm away."
  availability_on_leave:
    description: "They ask whether to check messages during time off."
    examples: ["Do I have to check my email while I'm off?", "On holiday I need answer phone?", "Should I take my laptop on leave?", "Should I set an out-of-office reply?"]
    say: "Whenever you're off, just set an automatic reply and leave your messages until you're back."
  leave_balance:
    description: "They ask how much holiday they have left."
    examples: ["How many days do I have left?", "Where I see my annual leave?", "What's my holiday allowance?", "Can I check my remaining days?"]
    say: "Full-time staff get twenty-five days a year, and the staff website shows what you have left."
  leave_carryover:
    description: "They ask about keeping unused holiday for next year."
    examples: ["Can I carry days over?", "Not used holiday can keep?", "Will I lose my unused leave?", "When does my holiday expire?"]
    say: "You can normally carry five unused days over until the end of March."
  notice_period:
    description: "They ask how early to make such requests."
    examples: ["How much notice do you need?", "Next time how early I should ask?", "Is a week's notice enough?", "How far ahead should I tell you?"]
    say: "A month's notice is ideal for anything big, and a few days for small things."
  pay_effect:
    description: "They ask whether their pay will be affected."
    examples: ["Will this affect my pay?", "My salary will be cut?", "Will I still be paid the same?", "Does it change my bonus?"]
    say: "Your pay stays as it is unless we both agree a change in writing."
  overtime:
    description: "They ask how extra hours are compensated."
    examples: ["Is overtime paid?", "Work extra hours have money?", "Do I get time off for staying late?", "How do I record extra hours?"]
    say: "Put extra hours on your timesheet, and choose either pay or time off for them."
  missed_hours:
    description: "They ask how to make up missed hours."
    examples: ["Do I have to make up the time?", "I need work back the hours?", "Can I stay late another day instead?", "When should I make the hours up?"]
    say: "If you miss an hour or two, just make the time up within the same month."
  sick_note:
    description: "They ask whether they need a doctor's note."
    examples: ["Do I need a sick note?", "I must give doctor paper?", "Do you need proof that I was ill?", "When is a medical certificate required?"]
    say: "We only ask for a doctor's note if you're off sick for more than a week."
  review_date:
    description: "They ask when the next performance review is."
    examples: ["When is my next review?", "When company check the salary?", "How often do we have appraisals?", "When are promotions decided?"]
    say: "We hold the formal reviews twice a year, in April and October."
  performance_feedback:
    description: "They ask what the manager thinks of their work."
    examples: ["Are you happy with my work?", "You think my work how?", "How am I doing?", "Do you have any feedback for me?"]
    say: "Your work is careful and reliable, and people enjoy working with you."
  improvement:
    description: "They ask what they should improve to progress."
    examples: ["What could I do better?", "How I can improve myself?", "What skills should I develop?", "What would help me move up?"]
    say: "I'd like to see you speak up more in meetings and lead a small project."
  reputation:
    description: "They ask whether asking will count against them."
    examples: ["Will this look bad?", "You will angry with me?", "Could this harm my career?", "Will it go on my record?"]
    say: "Talking to me openly will never count against you, so please don't worry."
  confidentiality:
    description: "They ask whether the conversation will stay private."
    examples: ["Can we keep this between us?", "Please don't tell others my reason, OK?", "Is this confidential?", "Who else will hear the details?"]
    say: "I'll keep anything personal private unless you tell me I can share it."
  plan_change:
    description: "They ask what to do if plans change."
    examples: ["What if my plans change?", "Later I can change it?", "What if it doesn't work out?", "What should I do if I fall behind?"]
    say: "Tell me as early as you can, and we'll look at the plan again together."
  expenses:
    description: "They ask how to claim back work costs."
    examples: ["How do I claim the money back?", "I need keep the receipt?", "Who do I give my receipts to?", "When are expenses repaid?"]
    say: "Send me the receipts for any approved costs, and you'll be repaid with your next salary."
  team_meeting:
    description: "They ask about attending the team meeting."
    examples: ["When is the next team meeting?", "I still need join the meeting?", "Can I join the meeting online?", "What if I miss the meeting?"]
    say: "We meet on Mondays at ten, and you can join online or read the notes afterwards."
  team_help:
    description: "They ask who can help them with their work."
    examples: ["Who can I ask for help?", "Have somebody can teach me?", "Is there anyone who knows this well?", "Who could check my work?"]
    say: "Daniel has the most experience in the team, and he's always glad to give advice."
  final_approval:
    description: "They ask who else has to approve it."
    examples: ["Does anyone else need to agree?", "Need big boss sign?", "Who has the final say?", "Does the director have to approve it?"]
    say: "I sign off everyday things myself, and the director signs anything involving money or contracts."
obstacles:
  short_staffed:
    examples: ["I'm afraid two other people are already off then.", "We're very short of staff that week.", "I'm afraid there's nobody to cover for you.", "That's our busiest time, and I need everyone here.", "Someone else has already booked those days."]
    why: "We have more work than usual and too few people to do it."
    offer: "I could ask the others whether anyone will swap with you"
    second_offer: "We could look at the rota together and find a quieter time"
    when: "I can let you know by the end of the day."
    cost: "You wouldn't lose any pay or holiday."
  budget_frozen:
    examples: ["I'm afraid there's no money in the budget.", "Salaries are frozen this year.", "The training budget has already been spent.", "We can't afford to hire anyone else.", "I'm afraid that's more than we can pay."]
    why: "Sales were lower than expected, so every department has to spend less."
    offer: "I could put your request first in line for the next budget"
    second_offer: "I could ask the director to approve a smaller amount for now"
    when: "I should have some news after the budget meeting in two weeks."
    cost: "You wouldn't have to pay anything yourself."
  fixed_deadline:
    examples: ["I'm afraid the deadline can't be moved.", "The client needs it by Friday.", "The project has to be finished first.", "I need those figures for the board meeting.", "I'm afraid the report is due that same day."]
    why: "We've promised that date, and other people are planning around it."
    offer: "I could take your other tasks off you so you can finish sooner"
    second_offer: "You could do the most important part and hand the rest to a colleague"
    when: "I can arrange that within a couple of hours."
    cost: "It would all be within normal hours, so there's no extra cost."
  meeting_conflict:
    examples: ["I'm afraid there's an important meeting that day.", "A client is visiting, and I need you there.", "You're due to give a presentation then.", "That clashes with the team training.", "I'm afraid we have an inspection that afternoon."]
    why: "It was arranged weeks ago, and you know the work best."
    offer: "I could try to move your part to a time that suits you"
    second_offer: "You could prepare some notes so a colleague can take your place"
    when: "I'll speak to the others and tell you within a day."
    cost: "It would only cost you a little preparation time."
  policy_restriction:
    examples: ["I'm afraid company policy doesn't allow that.", "Everyone has to be in the office four days a week.", "We can't approve more than two weeks at once.", "I'm afraid that job can't be done from home.", "The rules say we need a month's notice."]
    why: "The company wants the same rules to apply to everybody."
    offer: "I could ask the director to make an exception this once"
    second_offer: "We could work out a smaller request that stays within the rules"
    when: "I should have an answer by the end of the week."
    cost: "There's no cost to you either way."
  approval_required:
    examples: ["I'm afraid I can't decide that on my own.", "The director has to approve it, and she's away.", "That needs to go through head office.", "HR hasn't signed it off yet.", "Those decisions are only made at the annual review."]
    why: "Decisions like this have to be checked at a higher level."
    offer: "I could write to the director today and recommend it"
    second_offer: "We could book a meeting with the director and explain it together"
    when: "It usually takes about a week to get a reply."
    cost: "It won't cost you anything to ask."
  not_eligible:
    examples: ["I'm afraid you haven't been here long enough.", "You're still on probation.", "I don't think you have enough experience yet.", "Your results were below target this year.", "I'm afraid that role has gone to someone more senior."]
    why: "We need to see good results over a longer period first."
    offer: "We could set three clear goals and look at it again in three months"
    second_offer: "I could give you a small project to show what you can do"
    when: "We can have a plan ready by next week."
    cost: "It would be part of your normal job, so it costs you nothing."
  leave_exhausted:
    examples: ["I'm afraid you've used all your holiday.", "You only have two days of leave left.", "You haven't built up enough days yet.", "Your allowance doesn't cover the whole trip.", "I'm afraid you have no paid leave remaining."]
    why: "The days you've already booked count towards this year's allowance."
    offer: "You could take the extra time as unpaid leave"
    second_offer: "You could work some extra hours first and use those instead"
    when: "I can set that up by tomorrow."
    cost: "You'd lose pay for any unpaid days, but not for hours you make up."
  work_unsatisfactory:
    examples: ["I'm afraid there are mistakes in your report.", "The client has complained about the work.", "Some of the figures are wrong.", "It isn't ready to send out yet.", "I'm afraid this isn't what I asked for."]
    why: "I think it was done in a hurry and nobody checked it."
    offer: "We could go through it together and fix the main problems"
    second_offer: "I could ask an experienced colleague to help you put it right"
    when: "It should only take a couple of hours."
    cost: "It will only cost us a little time."
