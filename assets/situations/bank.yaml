emoji: 🏦
category: daily
relation: service
examples:
  - "a clerk at the bank: I'd like to open a current account."
  - "the bank's helpline: I've lost my debit card."
  - "a cashier at the bank counter: I want to withdraw two thousand pounds."
  - "a bank adviser: I need to send money to my parents in China."
  - "the fraud team on the phone: There's a payment I don't recognise."
  - "a bank teller: The cash machine has swallowed my card."
  - "a loan officer: I'd like to borrow money for a car."
  - "the campus bank branch: I need a statement for my visa application."
  - "a credit card call centre agent: My card was declined in a shop."
  - "the branch manager: I want this overdraft fee refunded."
  - "an online banking support agent: I'm locked out of the app."
  - "a building society assistant: I'd like to take money out of my savings."
  - "a mortgage adviser: We want to buy our first flat."
  - "the enquiries desk at a bank: I need to change my address and pay in a cheque."
greeting:
  - "Hello, how can I help you today?"
farewell:
  - "Thank you for banking with us, and take care."
requests:
  - "I'd like to open an account, please."
  - "I've lost my card and need a new one."
  - "I'd like to transfer some money abroad."
  - "There's a payment on my account that I don't recognise."
  - "Could I have a statement for the last three months?"
  - "I'd like to ask about a loan."
  - "I want open a bank card."
  - "The machine eat my card, how to do?"
  - "My card can't use, I don't know why."
  - "I want take out some money from my account."
facts:
  identification:
    description: "They ask which documents or ID to bring."
    examples: ["What do I need to bring?", "Is my passport enough?", "I need take what document?", "Do you need the originals?"]
    say: "Please bring your original passport or driving licence, and something recent with your address on it."
  proof_of_address:
    description: "They ask what counts as proof of address."
    examples: ["What counts as proof of address?", "Is a tenancy agreement OK?", "School letter can prove address?", "How recent must the bill be?"]
    say: "We normally accept a bill, a tenancy agreement or a university letter from the last three months."
  card_delivery:
    description: "They ask when and how a new card arrives."
    examples: ["When will my card arrive?", "Will you post the card?", "New card need how many days?", "Can I collect the card here?"]
    say: "New cards normally take five working days, and can go to your home or to the branch."
  pin:
    description: "They ask about getting or changing a PIN."
    examples: ["How do I get my PIN?", "Will the PIN stay the same?", "Card password how to change?", "What if I forget my PIN?"]
    say: "You can see your PIN in the app and change it at any of our cash machines."
  card_activation:
    description: "They ask how to activate a new card."
    examples: ["How do I activate the card?", "Can I use it straight away?", "Get card need open it first?", "Will contactless work at once?"]
    say: "Just use a new card once with your PIN, and then it's ready for everything."
  account_fees:
    description: "They ask about monthly account fees."
    examples: ["Is there a monthly fee?", "Is the account free?", "Every year need pay fee?", "Is there a minimum balance?"]
    say: "Our standard account has no monthly fee and no minimum balance."
  transfer_time:
    description: "They ask how long a transfer takes."
    examples: ["How long does a transfer take?", "Will it arrive today?", "Money when can arrive?", "How long does it take to reach China?"]
    say: "Once they're sent, UK payments usually arrive within two hours, and international ones within four working days."
  transfer_fee:
    description: "They ask what a transfer costs."
    examples: ["What's the transfer fee?", "Is it free to send money?", "Send to China how much fee?", "Does the other person pay anything?"]
    say: "UK transfers are free, and international ones cost £15, plus any fee at the other bank."
  recipient_details:
    description: "They ask which details a transfer needs."
    examples: ["What details do you need for the transfer?", "Do I need a SWIFT code?", "Send money need what information?", "What do my parents need to pay me?"]
    say: "A transfer needs the full name, the account number and the sort code or international bank code."
  online_banking:
    description: "They ask how to use the app or online banking."
    examples: ["How do I set up the app?", "Can I do it online next time?", "Phone bank how to use?", "How do I reset my password?"]
    say: "Our app handles most everyday banking, and it takes you through signing in step by step."
  opening_hours:
    description: "They ask about the branch's opening hours."
    examples: ["When is the branch open?", "Are you open on Saturdays?", "You what time close door?", "Can I come at lunchtime?"]
    say: "The branch is normally open from nine to five on weekdays, and until one on Saturdays."
  appointment:
    description: "They ask whether a return visit needs an appointment."
    examples: ["Do I need an appointment?", "Can I just walk in?", "Next time need queue again?", "Should I book before coming back?"]
    say: "You can walk in for counter services, but it's best to book if you need an adviser."
  contact:
    description: "They ask how to contact the bank."
    examples: ["What number should I ring?", "Can I call at night?", "Have problem I find who?", "Can I message you?"]
    say: "Our helpline is open day and night, and the number is on our website and every card."
  confirmation:
    description: "They ask for a receipt or reference number."
    examples: ["Can I have that in writing?", "Is there a reference number?", "Can give me a proof?", "Could I have a receipt?"]
    say: "I'll send you a confirmation with a reference number, so you won't have to explain it all again."
  status_notification:
    description: "They ask how they will hear about progress."
    examples: ["How will I know when it's done?", "Will you call me?", "Have result you tell me?", "Do I need to chase it?"]
    say: "We'll text you as soon as there's any news, so you don't need to chase it."
  statements:
    description: "They ask how to get bank statements."
    examples: ["How do I get a statement?", "Can you stamp it?", "Can print my money record?", "Do statements come by post?"]
    say: "Statements are free in the app, and you can request stamped copies at the branch."
  withdrawal_limit:
    description: "They ask about the daily cash limit."
    examples: ["How much can I take out a day?", "Is there a cash limit?", "One day most can take how much?", "Do I need to give notice for a large amount?"]
    say: "The usual cash machine limit is £300 a day, and large counter withdrawals need a day's notice."
  cash_without_card:
    description: "They ask about getting cash without a card."
    examples: ["How do I get cash in the meantime?", "Can I withdraw without my card?", "No card how to take money?", "Can I use my passport to get cash?"]
    say: "You can normally take money out at the counter with photo ID, as long as the account is active."
  cash_machine:
    description: "They ask where to find a cash machine."
    examples: ["Where's the nearest cash machine?", "Can I use other banks' machines?", "ATM in where?", "Is the machine free?"]
    say: "There's a free machine outside the branch, and most other banks' machines are free too."
  deposits:
    description: "They ask about paying in cash or cheques."
    examples: ["How do I pay money in?", "How long does a cheque take?", "How to save cash in card?", "Can I use the machine to deposit it?"]
    say: "You can pay in at the counter or the machine, and UK cheques normally clear in two working days."
  use_abroad:
    description: "They ask about using their card abroad."
    examples: ["Can I use my card abroad?", "Is there a fee overseas?", "In China this card can use?", "Should I tell you before I travel?"]
    say: "Our cards work in most countries, with a two per cent fee on each payment."
  interest_rate:
    description: "They ask about the bank's interest rates."
    examples: ["What's the interest rate?", "Do I earn interest?", "Loan interest is how much?", "Is the rate fixed?"]
    say: "Savings earn about three per cent and loans start at seven, and you'd get your exact rate in writing."
  overdraft:
    description: "They ask about overdrafts and going overdrawn."
    examples: ["What if I go overdrawn?", "How do overdrafts work?", "Money not enough will fine me?", "Will you warn me if I'm low?"]
    say: "You have to apply for an overdraft and pay interest on it, and we text you before you go overdrawn."
  repayments:
    description: "They ask how loan or card repayments work."
    examples: ["How do I pay it back?", "Can I repay early?", "Every month when pay back?", "Can I choose the payment date?"]
    say: "Repayments go out monthly on a date you choose, and you can pay extra at any time."
  account_security:
    description: "They ask whether their money is safe."
    examples: ["Is my money safe?", "Can anybody else use my card?", "Other people can steal my money?", "How do I freeze my card?"]
    say: "We watch for unusual payments, and you can freeze your card at once in the app or by phone."
  scam_messages:
    description: "They ask how to recognise fake bank messages."
    examples: ["How do I know a call is from you?", "Is this text really from the bank?", "Someone ask my password, is true?", "What if I get a strange email?"]
    say: "We never ask for your PIN or full password, so ring us yourself if anything seems strange."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get my money back?", "How long do refunds take?", "Money can come back in how many days?", "Will a refund go into my account?"]
    say: "Once a refund is approved, it reaches your account within three working days."
  direct_debits:
    description: "They ask about direct debits and regular payments."
    examples: ["Will my direct debits still go out?", "How do I set up my rent?", "Auto pay will stop?", "What about my regular bills?"]
    say: "All your regular payments are listed in the app, and we'll warn you if any can't go out."
  account_details:
    description: "They ask where to find their account number or balance."
    examples: ["Where's my account number?", "What do I give my employer?", "How to see my balance?", "Where can I find the sort code?"]
    say: "Your account number, sort code and balance are on the first page of the app and on every statement."
  update_details:
    description: "They ask how to update their contact details."
    examples: ["How do I change my address?", "What if I get a new number?", "I move house need tell you?", "Can I update my email?"]
    say: "You can update your details in the app, or at the branch with photo ID."
  send_documents:
    description: "They ask how to send documents to the bank."
    examples: ["Can I email the documents?", "Can I upload a photo?", "Paper can send online?", "Where do I send the form?"]
    say: "Please upload documents in the app or bring them in, because ordinary email isn't secure."
  third_party:
    description: "They ask whether somebody else can act for them."
    examples: ["Can my wife do it for me?", "Do I have to come myself?", "My friend can help me come?", "Can I bring somebody to translate?"]
    say: "Anybody can come with you, but they need your signed permission to act for you."
  complaint:
    description: "They ask how to make a complaint."
    examples: ["How do I complain?", "Can I speak to the manager?", "I want complain, find who?", "Who can review the decision?"]
    say: "I can record a complaint for you, and a manager will reply within five working days."
obstacles:
  documents_missing:
    examples: ["I'm afraid we need proof of your address.", "I'm afraid I can't do that without photo ID.", "I'm afraid this document is out of date.", "I'm afraid we can't accept a photocopy.", "I'm afraid the name doesn't match our records."]
    why: "We have to check everybody's details by law, to prevent fraud."
    offer: "I could save your request and finish it when you bring the right document"
    second_offer: "I could go through our list to see what other proof you already have"
    when: "Once we have the document, it takes about twenty minutes."
    cost: "There's no charge for that."
  account_blocked:
    examples: ["I'm afraid your card has been blocked.", "I'm afraid your account is frozen.", "I'm afraid the payment was stopped for a security check.", "I'm afraid you've been locked out of online banking.", "I'm afraid you haven't passed our security questions."]
    why: "Our system noticed something unusual and stopped it to protect your money."
    offer: "I could ring our security team now and go through the checks with you"
    second_offer: "You could show your passport at the branch, and we'll review it there"
    when: "The checks usually take about half an hour."
    cost: "The checks are completely free."
  card_delayed:
    examples: ["I'm afraid a new card takes a week.", "I'm afraid we can't get your card out of the machine.", "I'm afraid your card hasn't arrived.", "I'm afraid it went to your old address.", "I'm afraid we can't print cards here."]
    why: "All cards have to be issued and sent by our central office."
    offer: "I could set up a digital card on your phone for now"
    second_offer: "You could take out cash at the counter with photo ID until it comes"
    when: "That only takes about ten minutes."
    cost: "That won't cost you anything."
  limit_exceeded:
    examples: ["I'm afraid that's over your daily limit.", "I'm afraid we need notice for that much cash.", "I'm afraid you can't send that much at once.", "I'm afraid we don't have enough cash in the branch.", "I'm afraid I can't approve that amount myself."]
    why: "We have limits on large amounts to keep your money safe."
    offer: "We could do part of it today and arrange the rest for tomorrow"
    second_offer: "I could ask my manager to approve the full amount as soon as possible"
    when: "It should all be done by the next working day."
    cost: "There's no extra fee for that."
  transfer_delayed:
    examples: ["I'm afraid the money hasn't arrived.", "I'm afraid you've missed today's deadline for transfers.", "I'm afraid it'll take five working days.", "I'm afraid the cheque hasn't cleared.", "I'm afraid the payment details were wrong."]
    why: "Both banks have to check a payment before it can go through."
    offer: "I could ask our payments team to treat it as urgent"
    second_offer: "I could write a letter confirming the delay for anybody who's waiting"
    when: "You should have it by tomorrow afternoon."
    cost: "We won't charge you for that."
  application_declined:
    examples: ["I'm afraid your application has been declined.", "I'm afraid you don't have enough credit history.", "I'm afraid we can't lend you that much.", "I'm afraid you don't qualify for that account.", "I'm afraid you haven't lived here long enough."]
    why: "We need to see a longer record of income in this country."
    offer: "I could check whether you qualify for a smaller or more basic option"
    second_offer: "I could ask for a review if you send more proof of your income"
    when: "You'd have an answer within three working days."
    cost: "It costs nothing to apply or to ask for a review."
  unexpected_fee:
    examples: ["I'm afraid there's a fee for that.", "I'm afraid you were charged for going overdrawn.", "I'm afraid there's a penalty for withdrawing early.", "I'm afraid I can't remove that charge.", "I'm afraid the rate has changed."]
    why: "It's part of the terms for that type of account."
    offer: "I could ask my manager to make an exception this once"
    second_offer: "I could look for an account with better terms for next time"
    when: "I can give you an answer by the end of the day."
    cost: "There's no charge for asking or for changing accounts."
  dispute_pending:
    examples: ["I'm afraid we can't refund it straight away.", "I'm afraid we have to investigate first.", "I'm afraid the payment has already gone through.", "I'm afraid we can't cancel that transfer.", "I'm afraid the shop has to reply first."]
    why: "We have to hear from the other side before we can move any money."
    offer: "I could open a case now and mark it as urgent"
    second_offer: "I could ask for a temporary credit while we look into it"
    when: "You should hear from us within five working days."
    cost: "There's no charge for looking into it."
  adviser_unavailable:
    examples: ["I'm afraid you need an appointment for that.", "I'm afraid our adviser is fully booked.", "I'm afraid the manager isn't in today.", "I'm afraid we don't do that at this branch.", "I'm afraid we're about to close."]
    why: "It needs a trained adviser, and we haven't got one free."
    offer: "I could book you the next free appointment at our main branch"
    second_offer: "I could arrange a video call with an adviser instead"
    when: "There's usually a space within two working days."
    cost: "The appointment is free."
  system_outage:
    examples: ["I'm afraid our system is down.", "I'm afraid the app isn't working today.", "I'm afraid I can't open your account details.", "I'm afraid the printer is broken.", "I'm afraid the cash machine is out of order."]
    why: "We have a technical fault, and our engineers are working on it."
    offer: "I could take your details and ring you as soon as it's working"
    second_offer: "I could check whether our main branch can do it for you"
    when: "We expect to have it working within two hours."
    cost: "You won't be charged anything extra."
