emoji: 🗂️
category: work
relation: service
examples:
  - "an HR officer at my company: I need a letter confirming my employment."
  - "someone in the payroll department: My salary was wrong this month."
  - "the finance assistant who handles expenses: I want to claim for my business trip."
  - "the human resources manager: I'd like to ask about maternity leave."
  - "a personnel officer on the phone: How many holiday days do I have left?"
  - "the HR assistant on my first day: I need to hand in my documents."
  - "a payroll clerk: I haven't been paid for my overtime."
  - "the HR adviser in a private meeting: I want to complain about a co-worker."
  - "the benefits officer at work: I'd like to join the company pension."
  - "the woman in the staff office: I need to change my bank details."
  - "an HR business partner: I'd like to go part-time."
  - "the accounts office at my workplace: My taxi fares haven't been reimbursed."
  - "the training coordinator in HR: I want to sign up for a course."
  - "the HR department: I have a question about renewing my contract."
greeting:
  - "Hello, how can I help you today?"
  - "Hello, what can we help you with?"
farewell:
  - "Thanks for raising it, and do get in touch if you need anything else."
  - "Take care, and enjoy the rest of your day!"
requests:
  - "I think there's a mistake on my payslip."
  - "I'd like to claim my travel expenses."
  - "Could I have a letter confirming my employment?"
  - "I need to update my bank details."
  - "I'd like to ask about parental leave."
  - "Could you check my holiday balance?"
  - "This month my salary is less, why?"
  - "I want reimburse my hotel fee."
  - "I need company give me a work proof for visa."
  - "My overtime money still not receive."
facts:
  request_form:
    description: "They ask which form to fill in."
    examples: ["Is there a form?", "Where I get the form?", "Can I apply online?", "Which form do I need?"]
    say: "All our forms are on the staff website under My Requests, and each takes about five minutes."
  documents:
    description: "They ask which documents they must provide."
    examples: ["What do I need to bring?", "I need give you what material?", "Do you need any proof?", "Should I show my ID?"]
    say: "We just need your staff card and a copy of any paperwork about your request."
  document_copies:
    description: "They ask whether copies of documents are accepted."
    examples: ["Is a photo OK?", "Must give original one?", "Can I email a scan?", "Do you need the paper version?"]
    say: "A clear photo or scan by email is fine, but keep the originals for six months."
  processing_time:
    description: "They ask how long requests normally take."
    examples: ["How long does it usually take?", "Need wait how many days?", "When will it be processed?", "Will it be done this week?"]
    say: "Once we have everything, most requests take three to five working days."
  confirmation:
    description: "They ask whether they will get written confirmation."
    examples: ["Will you confirm by email?", "How I know it's finish?", "Can I have that in writing?", "Will I get a reference number?"]
    say: "You'll get an email today with a reference number, and another when everything's done."
  contact:
    description: "They ask who to contact about their case."
    examples: ["Who should I contact?", "If have problem I find who?", "Can I call you directly?", "What if I don't hear anything?"]
    say: "Reply to our email or ring extension three hundred, and I'll deal with it personally."
  manager_signature:
    description: "They ask whether their manager must sign."
    examples: ["Does my manager have to sign?", "Need my boss agree?", "Who approves it?", "Do I need a signature?"]
    say: "Your manager approves anything about hours, leave or expenses, and can do that online."
  confidentiality:
    description: "They ask whether their information stays confidential."
    examples: ["Is this confidential?", "My boss will know what I said?", "Who can see my file?", "Will my colleagues find out?"]
    say: "Your details stay within our team, and we'll ask you before sharing anything personal."
  payday:
    description: "They ask when salaries are paid each month."
    examples: ["When is payday?", "Which day give salary?", "When is the next pay run?", "What if payday is a Sunday?"]
    say: "Salaries are paid on the twenty-eighth, or the Friday before if that's a weekend."
  payment_method:
    description: "They ask how money owed will reach them."
    examples: ["How will I be paid back?", "Money go to my card?", "Can I have it in cash?", "Will it go into my usual account?"]
    say: "Anything we owe you goes by transfer into the same account as your salary."
  payroll_cutoff:
    description: "They ask about the monthly payroll deadline."
    examples: ["When is the payroll cut-off?", "Before which day I must give you?", "Is there a deadline for changes?", "When do you need it by?"]
    say: "The normal cut-off is the fifteenth of each month, so the sooner the better."
  payslip:
    description: "They ask where to find their payslips."
    examples: ["Where can I see my payslip?", "Salary sheet how to download?", "Can I get old payslips?", "Will I get a new payslip?"]
    say: "All your payslips, including any corrected ones, are on the staff website under My Pay."
  deductions:
    description: "They ask what is deducted from their salary."
    examples: ["What are these deductions?", "Why take so much tax?", "Is that before or after tax?", "What comes out of my pay?"]
    say: "Tax, National Insurance and pension come out automatically, and your payslip lists each one."
  employee_number:
    description: "They ask where to find their employee number."
    examples: ["What's my employee number?", "Staff number is where?", "Do you need my staff number?", "Which number goes on the form?"]
    say: "Please quote your employee number, which is on the back of your staff card."
  expense_categories:
    description: "They ask which expenses can normally be claimed."
    examples: ["What can I claim for?", "Taxi also can reimburse?", "Are meals covered?", "Do hotels count as expenses?"]
    say: "The policy normally covers travel, hotels and meals on approved work trips."
  expense_limits:
    description: "They ask about the spending limits for expenses."
    examples: ["Is there a daily limit?", "Hotel most can spend how much?", "What's the meal allowance?", "How much can I spend?"]
    say: "The standard limits are thirty pounds a day for meals and a hundred and twenty for hotels."
  foreign_currency:
    description: "They ask about claims in a foreign currency."
    examples: ["What if I paid in euros?", "I paid RMB, how to calculate?", "Which exchange rate do you use?", "Should I convert it to pounds?"]
    say: "Enter the amount in the original currency, and we'll use the exchange rate for that day."
  leave_allowance:
    description: "They ask how much annual leave staff get."
    examples: ["How much holiday do I get?", "One year have how many days leave?", "Where can I check my balance?", "Are bank holidays included?"]
    say: "Full-time staff get twenty-five days plus bank holidays, and your balance is on the staff website."
  leave_carryover:
    description: "They ask whether unused leave carries over."
    examples: ["Can I carry leave over?", "Not used days can keep to next year?", "Will I lose my remaining holiday?", "When does the leave year end?"]
    say: "The leave year ends in December, and you can normally carry five days over."
  sickness_reporting:
    description: "They ask how to report being off sick."
    examples: ["What do I do if I'm ill?", "Sick leave need doctor paper?", "Who do I call when I'm sick?", "When do I need a sick note?"]
    say: "Ring your manager before ten, and send us a doctor's note if you're off for more than a week."
  overtime:
    description: "They ask how overtime should be recorded."
    examples: ["How do I record overtime?", "Extra hours write where?", "When is overtime paid?", "Do I need a timesheet?"]
    say: "Put overtime on your online timesheet, and it's normally paid the following month."
  personal_details:
    description: "They ask how to update their personal details."
    examples: ["How do I change my address?", "I changed bank card, how tell you?", "Can I update my details myself?", "Where do I add an emergency contact?"]
    say: "You can update your address, bank account and contacts on the staff website under My Details."
  letter_contents:
    description: "They ask what an employment letter includes."
    examples: ["What will the letter say?", "The letter have company stamp?", "Will it show my salary?", "Is it on headed paper?"]
    say: "Our employment letters are signed, on headed paper, and show your job, salary and start date."
  document_collection:
    description: "They ask how they will receive their documents."
    examples: ["Can I collect it?", "You can send to my email?", "Could I have a printed copy?", "Can you post it to me?"]
    say: "We email all documents, and you can collect a printed copy from our office too."
  contract_copy:
    description: "They ask where to see their contract."
    examples: ["Can I have a copy of my contract?", "My contract where can see?", "Will my contract be updated?", "Where can I check my terms?"]
    say: "Your contract is on the staff website, and we add any agreed changes in writing."
  policy_location:
    description: "They ask where to read the company rules."
    examples: ["Where can I read the policy?", "Company have handbook?", "Is that written down anywhere?", "Could you send me the rules?"]
    say: "It's all in the staff handbook, and I'll email you a link to the right section."
  benefits:
    description: "They ask what staff benefits there are."
    examples: ["What benefits do we get?", "Company have pension?", "Is there health insurance?", "How do I join the benefits scheme?"]
    say: "There's a pension, a health plan and a travel loan, all explained on the staff website."
  notice_period:
    description: "They ask how much notice resigning requires."
    examples: ["What's my notice period?", "If I resign, how early must say?", "How do I hand in my notice?", "Is a month's notice enough?"]
    say: "Most staff give one month's notice in writing, and your contract has the exact terms."
  office_hours:
    description: "They ask when the HR office is open."
    examples: ["When are you open?", "You what time off work?", "Do I need an appointment?", "Can I come at lunchtime?"]
    say: "You can drop in or ring any time from nine to five, Monday to Friday."
  office_location:
    description: "They ask where the HR office is."
    examples: ["Where is your office?", "HR is in which floor?", "Where do I hand it in?", "Where can I find payroll?"]
    say: "HR and payroll share an office on the third floor, opposite the lifts."
  appeal:
    description: "They ask how to challenge a decision."
    examples: ["What if I disagree?", "I can find higher person?", "Can I appeal?", "How do I make a formal complaint?"]
    say: "Write to the head of HR, who will arrange a meeting with you within ten days."
  request_change:
    description: "They ask how to change a submitted request."
    examples: ["Can I change it later?", "I wrote wrong, how to fix?", "What if I want to withdraw it?", "Can I add something afterwards?"]
    say: "Just email us with your reference number, and we'll update or withdraw the request."
obstacles:
  missing_receipt:
    examples: ["I'm afraid we can't pay it without a receipt.", "One of your receipts is missing.", "I can't read this receipt.", "A card slip isn't enough for a claim.", "There's no invoice attached to your claim."]
    why: "The auditors need proof of every payment we make."
    offer: "You could ask the company you paid to email you a copy"
    second_offer: "You could send a bank statement with a signed note explaining it"
    when: "Once it arrives, I can deal with it in three working days."
    cost: "There's no charge, and it won't reduce your claim."
  missing_approval:
    examples: ["I'm afraid your manager hasn't approved it.", "The form hasn't been signed.", "Your overtime was never signed off.", "The person who signs these is on holiday.", "We're still waiting for the director's approval."]
    why: "We need a second person to check every request before it goes through."
    offer: "I could send an urgent reminder today"
    second_offer: "I could ask another senior manager to sign it instead"
    when: "It should be sorted out within two working days."
    cost: "It won't cost you anything at all."
  deadline_missed:
    examples: ["I'm afraid this month's payroll has already closed.", "You've missed the deadline for claims.", "It can't be corrected until next month.", "Your timesheet came in too late.", "I'm afraid registration closed last week."]
    why: "We process everything together on a fixed date."
    offer: "I could ask my manager to handle it separately as a special case"
    second_offer: "I could put it first in the next round and confirm that in writing"
    when: "A special case takes about five days, and the next round is next month."
    cost: "There's no fee for either option."
  incorrect_record:
    examples: ["I'm afraid our records show something different.", "We have the wrong bank details for you.", "Your hours were entered incorrectly.", "I can't find your request in the system.", "You've been put on the wrong tax code."]
    why: "It looks as though there was a mistake when the details were entered."
    offer: "I could go through the details with you now and get the record corrected"
    second_offer: "You could email me your own records, and I'll follow it up for you"
    when: "The record should be right within two working days."
    cost: "Corrections never cost you anything."
  policy_limit:
    examples: ["I'm afraid that's over the company limit.", "The policy doesn't cover that kind of expense.", "You haven't got enough leave left.", "We only pay for standard class.", "I'm afraid that's more than we can allow."]
    why: "The limits are set each year and are the same for all staff."
    offer: "I could put through whatever the policy does allow for now"
    second_offer: "You could write a short explanation, and I'll ask for an exception"
    when: "You should hear back within a week."
    cost: "There's no fee, but the company only covers what's approved."
  not_eligible:
    examples: ["I'm afraid you don't qualify yet.", "That's only for permanent staff.", "You need to finish your probation first.", "You have to work here for a year first.", "Part-time staff aren't included in that scheme."]
    why: "The scheme depends on your type of contract and how long you've been here."
    offer: "I could check what similar support is open to you now"
    second_offer: "I could ask the head of HR to look at your case individually"
    when: "I'll get back to you within three working days."
    cost: "It costs nothing for us to look into it."
  processing_delay:
    examples: ["I'm afraid it will take at least two weeks.", "Our system is down today.", "The person who deals with that is away.", "We have a big backlog at the moment.", "I'm afraid we can't do it today."]
    why: "We're moving to a new system, and everything is taking longer."
    offer: "I could mark it as urgent so it's dealt with first"
    second_offer: "I could give you a signed note confirming that it's in progress"
    when: "I can do that for you within the hour."
    cost: "There's no charge to staff for that."
  missing_document:
    examples: ["I'm afraid we need to see your passport first.", "You've filled in the wrong form.", "We haven't received your doctor's note.", "Part of your application is missing.", "I'm afraid we need that in writing."]
    why: "We have to keep complete paperwork for every member of staff."
    offer: "I could open the request now, and you can send what's missing later"
    second_offer: "I could go through the paperwork with you so nothing gets missed"
    when: "It takes about three working days once we have everything."
    cost: "We don't charge for any of the paperwork."
