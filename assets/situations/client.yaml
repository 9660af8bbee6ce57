emoji: 🤝
category: work
relation: acquaintance
examples:
  - "an important client on the phone: I need to tell you that your order will be late."
  - "a customer of my company: I'd like to arrange a meeting to show you our new product."
  - "my client on a video call: Could we extend the project deadline?"
  - "a buyer I'm selling to: I'd like you to renew your contract with us."
  - "a client who hasn't paid: I'm calling about our overdue invoice."
  - "an unhappy customer, and I work in customer service: I want to apologise and put things right."
  - "a potential client at a trade show: Can I tell you about our services?"
  - "the client for my freelance design work: I need your approval of the draft."
  - "a long-term customer's purchasing manager: We have to raise our prices."
  - "an overseas client visiting our factory: I'd like to invite you to dinner."
  - "the client's project lead: We need some information before we can start."
  - "a prospect I sent a quote to: Have you made a decision?"
  - "a business customer at their office: I'd like to reschedule our presentation."
  - "a shop owner who buys from us: Would you like to increase your order?"
greeting:
  - "Hello, what did you want to discuss?"
  - "Hello, what news have you got for me?"
farewell:
  - "Thanks for your time, and I look forward to hearing from you."
  - "Good, thanks for keeping me informed."
requests:
  - "I'd like to arrange a meeting to discuss our proposal."
  - "I'm afraid your delivery will be a few days late."
  - "I'm calling about an invoice that's still unpaid."
  - "Have you had a chance to look at our quote?"
  - "Could we move the deadline by a week?"
  - "We'd like to renew your contract for another year."
  - "I want introduce our new product to you."
  - "Sorry, the project need more time."
  - "Our price will rise a little, hope you can understand."
  - "You think our design how? Can confirm today?"
facts:
  written_summary:
    description: "They ask whether to send a written summary."
    examples: ["Shall I put that in an email?", "I send you summary, OK?", "Do you want it in writing?", "Should I send a revised proposal?"]
    say: "Please email me a short summary, with any prices and dates clearly marked."
  contact_method:
    description: "They ask how the client prefers to be contacted."
    examples: ["What's the best way to reach you?", "Can I add your WeChat?", "Do you prefer email or phone?", "Which address should I use?"]
    say: "My usual email address is best, but ring my mobile if anything's urgent."
  contact_hours:
    description: "They ask when it is convenient to call."
    examples: ["When's a good time to call?", "What time you are convenient?", "Are mornings better for you?", "Can I ring after five?"]
    say: "I'm easiest to reach between nine and eleven on weekday mornings."
  reply_time:
    description: "They ask when the client will reply."
    examples: ["When can I expect your answer?", "When you can confirm?", "How long do you need to decide?", "Shall I follow up next week?"]
    say: "You'll hear from me within three working days of your email."
  decision_maker:
    description: "They ask who makes the final decision."
    examples: ["Who makes the final decision?", "Need your boss agree?", "Does anyone else have to approve it?", "Who signs the contract?"]
    say: "I make the everyday decisions, and our director approves anything major."
  copy_recipients:
    description: "They ask who else should receive their emails."
    examples: ["Should I copy anyone in?", "I need CC who?", "Who else needs to know?", "Who do I contact when you're away?"]
    say: "Please copy in my colleague Sarah, who covers for me when I'm away."
  progress_updates:
    description: "They ask how often the client wants updates."
    examples: ["How often would you like updates?", "I report to you every week?", "Do you want a progress report?", "Shall I tell you when it's ready?"]
    say: "A short update once a week is ideal, and tell me straight away about any problems."
  next_meeting:
    description: "They ask when to meet the client again."
    examples: ["When shall we meet again?", "Next meeting is when?", "Shall we book a follow-up?", "Should I send an invitation?"]
    say: "Send me two or three possible times, and I'll pick one for our next meeting."
  meeting_location:
    description: "They ask where meetings with the client happen."
    examples: ["Where would you like to meet?", "I go your company or online?", "Would a video call do?", "Shall I come to your office?"]
    say: "Our office is best for longer meetings, and a video call is fine for quick ones."
  meeting_duration:
    description: "They ask how long a meeting can last."
    examples: ["How much time will we have?", "One hour is enough?", "How long should my presentation be?", "Is half an hour OK?"]
    say: "I like to keep meetings to forty-five minutes, including time for questions."
  attendees:
    description: "They ask who will attend from the client's side."
    examples: ["Who will be there?", "Your side have how many people?", "Can I bring a colleague?", "Will your team join us?"]
    say: "There are usually three of us at meetings, and you're welcome to bring a colleague."
  preparation:
    description: "They ask what the client wants them to prepare."
    examples: ["What should I prepare?", "You want see sample?", "Would a demonstration help?", "Should I bring any figures?"]
    say: "I'd like to see a clear list of costs, a schedule and a real example."
  office_directions:
    description: "They ask how to reach the client's office."
    examples: ["How do I get to your office?", "Your company have parking?", "Where do I go when I arrive?", "Is it near the station?"]
    say: "We're five minutes from the station, with visitor parking, and reception will call me down."
  presentation_equipment:
    description: "They ask about equipment for a presentation."
    examples: ["Is there a projector?", "I can use your screen?", "Should I bring my laptop?", "Do you have Wi-Fi for guests?"]
    say: "Our meeting room has a large screen and guest Wi-Fi, so just bring your laptop."
  invoice_recipient:
    description: "They ask where to send the invoice."
    examples: ["Who should I send the invoice to?", "Invoice give to you or finance?", "Shall I resend the invoice?", "Do you need a paper invoice?"]
    say: "Email invoices to our accounts team and copy me in, so I can follow them up."
  purchase_order:
    description: "They ask about the purchase order number."
    examples: ["Will you send a purchase order?", "Need write PO number?", "Which reference should I use?", "What must the invoice show?"]
    say: "Please quote our purchase order number on everything, and I'll put it in my next email."
  payment_schedule:
    description: "They ask when the client normally pays."
    examples: ["When do you make payments?", "Money when can arrive?", "What are your payment terms?", "Is thirty days OK?"]
    say: "We normally pay within thirty days, and approved payments go out on Fridays."
  payment_method:
    description: "They ask how the client will pay."
    examples: ["How will you pay?", "You use bank transfer?", "Do you need our bank details?", "Can you send proof of payment?"]
    say: "We pay by bank transfer to the account on your invoice, and email you a confirmation."
  deposit:
    description: "They ask whether the client would pay a deposit."
    examples: ["Could you pay a deposit?", "Can pay some first?", "Would you pay in stages?", "How much can you pay up front?"]
    say: "For new work, we usually pay twenty per cent once the paperwork is signed."
  budget:
    description: "They ask what the client's budget is."
    examples: ["What's your budget?", "You can accept how much?", "Do you have a price in mind?", "Is there any room in the budget?"]
    say: "Our budget is about the same as last year's, so show me your best-value option."
  contract_signing:
    description: "They ask how the contract will be signed."
    examples: ["Can you sign electronically?", "Contract need stamp?", "Shall I post the contract?", "Do you need a paper copy?"]
    say: "An electronic signature is fine for us, once we've read everything through."
  contract_length:
    description: "They ask how long an agreement should last."
    examples: ["How long a contract would you like?", "Sign one year or two year?", "Would you consider a longer agreement?", "When would we review the terms?"]
    say: "We prefer one-year agreements, with a review after six months."
  delivery_address:
    description: "They ask where deliveries should be sent."
    examples: ["Where should we deliver?", "Still send to old address?", "Who will sign for it?", "Which entrance should the driver use?"]
    say: "Deliveries go to the back entrance of our main building, where anyone can sign for them."
  delivery_hours:
    description: "They ask when the client can receive deliveries."
    examples: ["What time can you take deliveries?", "Weekend have people receive?", "Should the driver call first?", "When is your building open?"]
    say: "Someone's here from eight to five on weekdays, and a call beforehand always helps."
  priority:
    description: "They ask what matters most to the client."
    examples: ["What's most important to you?", "You care price or speed more?", "What's your main concern?", "What should we focus on?"]
    say: "Reliability matters most to us, because our own customers depend on it."
  file_format:
    description: "They ask which document format the client prefers."
    examples: ["What format would you like?", "PDF is OK for you?", "Do you want a printed copy?", "How should I send large files?"]
    say: "A PDF is best, and you can send a download link for anything large."
  required_information:
    description: "They ask when the client will send needed material."
    examples: ["Could you send me the details?", "You can give me your requirement?", "Can you send some photos?", "When will we get your comments?"]
    say: "Send me a list of what you need, and I'll get it to you within three days."
  feedback:
    description: "They ask what the client thinks of their service."
    examples: ["How have you found our service?", "You satisfied with us?", "Is there anything we could improve?", "Do you have any feedback?"]
    say: "Your people are always helpful, though I'd like to hear about changes a bit sooner."
  future_orders:
    description: "They ask whether there will be more business."
    examples: ["Will you order again?", "We can long-term cooperate?", "Do you have other projects coming up?", "Will this affect our relationship?"]
    say: "If this goes smoothly, I'd be happy to talk about more work next year."
  competitors:
    description: "They ask whether the client is considering competitors."
    examples: ["Are you talking to other companies?", "You also ask other supplier?", "Who are we competing with?", "Have you had other quotes?"]
    say: "We always compare two or three companies, but price isn't the only thing we look at."
  referral:
    description: "They ask whether the client would recommend them."
    examples: ["Could you recommend us?", "Can introduce other customer to me?", "Would you write a review?", "May we use you as a reference?"]
    say: "Once everything's finished and working well, I'll gladly write you a recommendation."
  meal_preference:
    description: "They ask what the client likes to eat."
    examples: ["What kind of food do you like?", "You can eat spicy?", "Is there anything you don't eat?", "Shall I book a restaurant?"]
    say: "I eat almost anything except very spicy food, so somewhere simple and quiet suits me."
obstacles:
  price_objection:
    examples: ["I'm afraid your price is too high.", "That's over our budget.", "We can't accept a price rise.", "Another company has offered us less.", "Our budget has just been cut."]
    why: "We've been told to reduce our costs by ten per cent this year."
    offer: "We could agree to a longer contract in return for a better price"
    second_offer: "We could start with a smaller package that fits our budget"
    when: "I can give you an answer within three days of seeing new figures."
    cost: "It would mean a little less for you now, but more business later."
  deadline_fixed:
    examples: ["I'm afraid we can't wait that long.", "We need it before our launch.", "That delay is a real problem for us.", "I can't move the deadline.", "I'm afraid we need it a week earlier."]
    why: "We've already promised a date to our own customers."
    offer: "You could deliver the most urgent part first and the rest later"
    second_offer: "You could give us something temporary to use until it's ready"
    when: "I can send you a list of our priorities within the hour."
    cost: "We won't ask for a discount, as long as you cover any extra costs."
  schedule_conflict:
    examples: ["I'm afraid I'm not free that day.", "I'm travelling all next week.", "I have to cancel our meeting.", "I've only got ten minutes.", "I'm afraid my diary is completely full."]
    why: "Something urgent has come up at our head office."
    offer: "We could find a time the following week instead"
    second_offer: "I could ask my colleague Sarah to take my place"
    when: "I'll confirm it by the end of the day."
    cost: "It won't cost either of us anything to rearrange."
  approval_required:
    examples: ["I'm afraid I can't decide this alone.", "My director hasn't approved it yet.", "Our legal team is still reading the contract.", "The board doesn't meet until next month.", "I'm afraid we aren't ready to sign."]
    why: "Anything like this has to be checked by several people here."
    offer: "You could send me a one-page summary to put in front of our director"
    second_offer: "I could set up a short call so you can answer their questions yourself"
    when: "I'd expect some news in about a week."
    cost: "It will only cost you a little time."
  payment_delay:
    examples: ["I'm afraid we can't pay until next month.", "We never received your invoice.", "The amount on the invoice looks wrong.", "Our accounts team has put the payment on hold.", "We're having cash flow problems."]
    why: "Our accounts team is holding several payments until they've been reviewed."
    offer: "We could check the invoice together and agree a firm payment date"
    second_offer: "I could ask accounts to release part of the money early"
    when: "I'll have an answer from accounts within two days."
    cost: "We'd cover any bank charges ourselves."
  quality_complaint:
    examples: ["I'm afraid we aren't happy with the work.", "The last delivery was damaged.", "This design isn't what we asked for.", "We've had several complaints about your product.", "I'm afraid this is the second mistake this month."]
    why: "It didn't match the standard we agreed at the start."
    offer: "I could send you a list of the problems so you can put them right"
    second_offer: "We could go through it together and agree what needs to change"
    when: "I'd like to have a plan agreed within a week."
    cost: "I'd expect your company to cover the corrections, but nothing more."
  requirements_changed:
    examples: ["I'm afraid our plans have changed.", "We need to add some new features.", "We only need half the quantity now.", "We'd like a different colour after all.", "I'm afraid the project is on hold."]
    why: "Our management has changed its priorities for this year."
    offer: "I could send you our new requirements so you can update the quote"
    second_offer: "We could keep what's already done and replan the rest together"
    when: "I can have the details ready in two days."
    cost: "We'll pay for any extra work that we agree in advance."
  not_interested:
    examples: ["I'm afraid we already have a supplier.", "We don't really need that at the moment.", "We're thinking of moving to another company.", "I'm not convinced it would work for us.", "We weren't planning to renew."]
    why: "I haven't yet seen enough benefit to justify the decision."
    offer: "We could run a small trial and judge by the results"
    second_offer: "You could send me some results from similar customers to show my team"
    when: "I'd need about a month to form an opinion."
    cost: "I'd expect that to be free for us, with no commitment on either side."
  input_not_ready:
    examples: ["I'm afraid I haven't read your proposal yet.", "We don't have those figures ready.", "I haven't had time to look at the draft.", "The person with that information is away.", "I'm afraid our site isn't ready for you."]
    why: "We've been very short of staff for the past few weeks."
    offer: "We could deal with the most urgent points now and leave the rest"
    second_offer: "I could ask my colleague Sarah to take it on as a priority"
    when: "We should have caught up within three working days."
    cost: "It shouldn't add any cost on your side."
