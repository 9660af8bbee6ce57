emoji: 🧑‍💼
category: work
relation: service
examples:
  - "a recruiter on the phone: I'd like to apply for the marketing job."
  - "the interviewer at a job interview: I want to explain why I'm right for the role."
  - "a consultant at a recruitment agency: I'm looking for part-time work."
  - "the hiring manager who made me an offer: I'd like to negotiate the salary."
  - "a recruitment coordinator: I need to reschedule my interview."
  - "a company representative at a careers fair: Do you have any internships?"
  - "a headhunter on a video call: I'd like to hear more about the position."
  - "a café owner who is hiring: I saw your advert for weekend staff."
  - "the talent acquisition officer: I'm calling about the result of my application."
  - "my future employer: Could I start a month later?"
  - "an adviser at the job centre: I want to find an office job."
  - "a temp agency: I'd like to register for summer work."
  - "the head of an interview panel: I'd like to know whether I can work remotely."
  - "a graduate scheme recruiter: I need more time to consider your offer."
greeting:
  - "Hello, thanks for your interest, what would you like to discuss?"
  - "Hello, good to speak to you, how can I help?"
farewell:
  - "Thanks for your time, and we'll be in touch soon."
  - "It was good talking to you, and best of luck!"
requests:
  - "I'd like to apply for the job you advertised."
  - "Could we move my interview to another day?"
  - "I'm calling to ask about my application."
  - "I'd like to discuss the salary you offered."
  - "I'm looking for part-time office work."
  - "Would it be possible to start a bit later?"
  - "I very interested in this position."
  - "I want find a internship in summer."
  - "Last week I interviewed, have result or not?"
  - "I have three years experience, hope salary can higher."
facts:
  next_step:
    description: "They ask what the next stage is."
    examples: ["What happens next?", "Next step is what?", "How many rounds are there?", "Is there a second interview?"]
    say: "The full process is two interviews and a reference check, and I'll email you your next step."
  response_time:
    description: "They ask when they will hear back."
    examples: ["When will I hear from you?", "When can know result?", "How soon will you decide?", "Will you tell me either way?"]
    say: "We contact everyone within a week of each stage, whatever the result."
  confirmation:
    description: "They ask for the details in writing."
    examples: ["Could you confirm that by email?", "You will send me the detail?", "Will I get it in writing?", "Can I see the job description?"]
    say: "I'll email you everything we've discussed today, along with the job description."
  cv_submission:
    description: "They ask how to send their CV."
    examples: ["Where do I send my CV?", "Resume send to which email?", "Do you need a cover letter?", "What format should my CV be in?"]
    say: "Reply to my email with your latest CV as a PDF and a few lines about yourself."
  documents:
    description: "They ask which documents they should bring."
    examples: ["What should I bring?", "I need bring diploma?", "Do you need my passport?", "Should my certificates be translated?"]
    say: "We need to see your passport and certificates, with English translations where necessary."
  references:
    description: "They ask which references they must provide."
    examples: ["Do you need references?", "My teacher can be referee?", "Will you contact my current boss?", "How many referees do you want?"]
    say: "We ask for two references, from employers or teachers, and only contact them with your permission."
  interview_location:
    description: "They ask where interviews take place."
    examples: ["Where is the interview?", "How I go to your office?", "Who do I ask for when I arrive?", "Is there parking?"]
    say: "Face-to-face interviews are at our office opposite the station, so just give your name at reception."
  video_interview:
    description: "They ask how online interviews are set up."
    examples: ["How do I join online?", "Video interview use what app?", "Will you send a link?", "Do I need my camera on?"]
    say: "For video interviews we email a link the day before, and you just need a camera."
  interview_duration:
    description: "They ask how long an interview lasts."
    examples: ["How long is the interview?", "Interview need how long time?", "How much time should I allow?", "Should I arrive early?"]
    say: "Interviews last about forty-five minutes, and it's best to be ready ten minutes early."
  interviewers:
    description: "They ask who will be interviewing them."
    examples: ["Who will interview me?", "Have how many interviewer?", "Will I meet the manager?", "Is it a panel?"]
    say: "Interviews are usually with two people, the team manager and someone from HR."
  preparation:
    description: "They ask how to prepare for an interview."
    examples: ["How should I prepare?", "They will ask what question?", "Do you have any tips?", "Should I prepare a presentation?"]
    say: "Read about the company, and prepare two or three examples of problems you've solved."
  assessment:
    description: "They ask whether there is a test."
    examples: ["Is there a test?", "Need do written exam?", "What's in the assessment?", "Will I have to do a task?"]
    say: "There's usually a twenty-minute practical task, based on the everyday work."
  dress_code:
    description: "They ask what they should wear."
    examples: ["What should I wear?", "Must wear suit?", "Is there a dress code?", "Is smart casual OK?"]
    say: "Smart, comfortable clothes are fine, and there's no need for a suit."
  salary_details:
    description: "They ask how the pay is set and reviewed."
    examples: ["What's the salary range?", "Salary every year will increase?", "How often is pay reviewed?", "Is the pay before tax?"]
    say: "I'll send you the pay range before tax, and pay is reviewed every April."
  payday:
    description: "They ask how often wages are paid."
    examples: ["When would I be paid?", "Pay by week or month?", "How are wages paid?", "Do I need a bank account?"]
    say: "Wages go straight into your bank account at the end of each month."
  benefits:
    description: "They ask which benefits come with the job."
    examples: ["What are the benefits?", "Have insurance and bonus?", "Is there a pension?", "Are there any perks?"]
    say: "The usual package includes a pension, a health plan and a yearly bonus."
  holiday:
    description: "They ask how much holiday the job offers."
    examples: ["How much holiday would I get?", "One year how many days leave?", "Is holiday paid?", "Are bank holidays included?"]
    say: "Full-time staff get twenty-five paid days plus bank holidays, and for part-time staff it's based on their hours."
  working_hours:
    description: "They ask what the usual working hours are."
    examples: ["What are the hours?", "One week work how many hours?", "How long is the lunch break?", "What's a normal working week?"]
    say: "A full-time week is thirty-seven hours, with an hour for lunch each day."
  overtime:
    description: "They ask how overtime is handled."
    examples: ["Is there much overtime?", "Need often work extra?", "Is overtime paid?", "Would I have to stay late?"]
    say: "Overtime is only occasional, and it's either paid or given back as time off."
  probation:
    description: "They ask about the probation period."
    examples: ["Is there a probation period?", "Trial time is how long?", "Is the pay lower during probation?", "When would I be confirmed in the job?"]
    say: "Probation is normally three months, on full pay."
  training:
    description: "They ask what training new staff get."
    examples: ["Is training provided?", "Have somebody teach me?", "What happens in the first week?", "Would I have a mentor?"]
    say: "New starters get a week of paid training and an experienced colleague to guide them."
  career_growth:
    description: "They ask about chances of promotion."
    examples: ["Are there chances of promotion?", "Future can go up?", "What's the career path?", "Could it lead to something more senior?"]
    say: "People who do well often move up within two years."
  team:
    description: "They ask what the team is like."
    examples: ["How big is the team?", "Company atmosphere is how?", "Who would I report to?", "What are the people like?"]
    say: "It's a friendly team of about eight, all reporting to one manager."
  daily_duties:
    description: "They ask what a typical working day involves."
    examples: ["What's a typical day like?", "Every day I mainly do what?", "What would my duties be?", "What are the main responsibilities?"]
    say: "Days start with a short team meeting, followed by the tasks listed in the job description."
  work_permit:
    description: "They ask about visas and permission to work."
    examples: ["Do you need to see my visa?", "Foreigner need what paper?", "How do I prove my right to work?", "Who can answer my visa questions?"]
    say: "We check everyone's right to work, and our visa specialist can go through your documents with you."
  language_level:
    description: "They ask what level of English is needed."
    examples: ["Is my English good enough?", "Need IELTS score?", "Do I need a language certificate?", "Would my Mandarin be useful?"]
    say: "Clear everyday English matters more than certificates, and other languages are always a plus."
  decision_time:
    description: "They ask how long they have to accept offers."
    examples: ["How long do I have to decide?", "I can think few days?", "When do you need my answer?", "Can I discuss it with my family?"]
    say: "Candidates normally have a week to think about any written offer."
  feedback:
    description: "They ask whether they can get feedback."
    examples: ["Could I have some feedback?", "If fail, you tell me why?", "How did I do?", "What could I improve?"]
    say: "I give every candidate detailed feedback by email after each stage."
  other_vacancies:
    description: "They ask about being considered for other jobs."
    examples: ["Can I apply for other roles?", "Have other job can tell me?", "Will you keep my CV?", "Can I apply again later?"]
    say: "With your permission, I'll keep your CV for a year and tell you about suitable jobs."
  candidate_costs:
    description: "They ask about fees and interview travel costs."
    examples: ["Do I have to pay a fee?", "Train ticket you can reimburse?", "Is your service free?", "Do you cover travel to the interview?"]
    say: "Candidates never pay a fee, and we refund interview travel up to fifty pounds."
  contact:
    description: "They ask how to contact the recruiter."
    examples: ["How can I reach you?", "If have question I find who?", "What if I'm running late?", "Can I call you directly?"]
    say: "Ring or text me on weekdays from nine to six, using the number in my emails."
  confidentiality:
    description: "They ask whether their application stays confidential."
    examples: ["Is my application confidential?", "My company now will know?", "Who sees my details?", "Will you share my CV?"]
    say: "Your application is confidential, and only the people involved in hiring will see it."
obstacles:
  position_filled:
    examples: ["I'm afraid the position has been filled.", "We've chosen another candidate.", "Applications closed yesterday.", "We have no vacancies at the moment.", "I'm afraid the role has been put on hold."]
    why: "We had far more applicants than places this time."
    offer: "I could put you forward for a similar role that's opening soon"
    second_offer: "I could keep your details and ring you first if anything changes"
    when: "I should have some news within two weeks."
    cost: "It's completely free for candidates."
  insufficient_experience:
    examples: ["I'm afraid you don't have enough experience.", "We need someone with a particular qualification.", "The role requires a driving licence.", "You haven't managed a team before.", "I'm afraid your test score was a little low."]
    why: "The team needs someone who can work alone from the first day."
    offer: "I could put you forward for a junior role with training"
    second_offer: "You could do a short practical task to show what you can do"
    when: "I can arrange that within a week."
    cost: "There's nothing for you to pay."
  salary_limit:
    examples: ["I'm afraid we can't go that high.", "The salary is fixed for this role.", "That's above our budget.", "The pay is lower than you're asking for.", "I'm afraid the internship is unpaid."]
    why: "The budget for the role was agreed before we advertised it."
    offer: "I could ask for a pay review to be written into your agreement"
    second_offer: "I could ask about extra time off and help with travel costs"
    when: "I should have an answer within two working days."
    cost: "It wouldn't cost you anything, and the rest of the terms would stand."
  interview_unavailable:
    examples: ["I'm afraid there are no interview slots that day.", "The manager is away that week.", "We've had to cancel your interview.", "The interviewer is running very late.", "I'm afraid the panel can only meet on Tuesday."]
    why: "The interviewers have very few free hours in common."
    offer: "I could arrange a video interview with another manager at a time that suits you"
    second_offer: "I could ask the panel to see you the following week"
    when: "I'll confirm a time by tomorrow."
    cost: "It costs nothing, and it won't harm your chances."
  start_date_conflict:
    examples: ["I'm afraid we need someone to start immediately.", "We can't wait two months.", "The start date can't be moved.", "Training begins on the first of the month.", "I'm afraid the job doesn't start until autumn."]
    why: "The date is tied to a project that the whole team is working on."
    offer: "I could ask whether you can begin with a few hours online each week"
    second_offer: "I could look for a similar role with dates that suit you"
    when: "I'll come back to you within three days."
    cost: "There's no cost, and you'd be paid for any hours you work."
  working_pattern:
    examples: ["I'm afraid the job is full-time only.", "You'd have to work weekends.", "This role can't be done from home.", "The position is based in another city.", "I'm afraid we only have night shifts."]
    why: "The team is organised that way so that someone is always there for our customers."
    offer: "I could ask the manager about a more flexible arrangement after your training"
    second_offer: "I could look for another role that fits your life better"
    when: "I should know more by the end of the week."
    cost: "There's no fee, and I'd confirm the pay before you decide."
  missing_document:
    examples: ["I'm afraid we haven't received your references.", "Your application is incomplete.", "I can't find your CV.", "We need proof of your right to work.", "I'm afraid your attachment wouldn't open."]
    why: "Our system won't move an application forward until the file is complete."
    offer: "You could email what's missing directly to me"
    second_offer: "I could hold your application open for another week while you sort it out"
    when: "I can update it the same day it arrives."
    cost: "We don't charge anything for that."
  decision_pending:
    examples: ["I'm afraid we haven't made a decision yet.", "We're still interviewing other people.", "The director hasn't approved the offer.", "The results won't be ready until next month.", "I'm afraid I can't tell you anything today."]
    why: "One of the people making the decision has been away."
    offer: "I could tell the manager that you need an answer soon"
    second_offer: "I could ring you every few days with an update"
    when: "You'll have a first update from me within two days."
    cost: "It's free, and asking won't count against you."
  visa_sponsorship:
    examples: ["I'm afraid we can't sponsor visas for this role.", "Your visa ends before the contract does.", "We can only take people who already have a work permit.", "The hours are more than your visa allows.", "I'm afraid sponsorship is only for senior staff."]
    why: "We have to follow strict rules for each type of role."
    offer: "I could ask our visa specialist to look at your situation"
    second_offer: "I could check whether any other roles would suit your circumstances"
    when: "I should have an answer in about a week."
    cost: "We won't charge you anything for checking."
