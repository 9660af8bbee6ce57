emoji: 📑
category: travel
relation: service
is_regulated: true
examples:
  - "a clerk at a visa application centre: I'd like to apply for a tourist visa."
  - "an immigration office adviser: I need to extend my student visa."
  - "a consular officer at an embassy interview: I want to visit my son abroad."
  - "a visa helpline: I'd like to know what's happening with my application."
  - "the consulate's appointments line: I need an earlier appointment."
  - "a residence permit office: I've come to collect my card."
  - "an embassy counter: I've lost my passport and need a travel document."
  - "a visa officer: I'm handing in my documents for a work visa."
  - "the visa centre's front desk: I need my passport back urgently."
  - "an immigration service clerk: My name is wrong on my visa."
  - "a consulate: I need a business visa for a trade fair."
  - "the passport office: I'd like to renew my passport."
  - "a visa section official: I want to know why I was refused."
  - "a biometrics appointment desk: I'm here to give my fingerprints."
greeting: ["Hello, how can I help with your application?", "Hello, what can I do for you?"]
farewell: ["Thank you, and good luck with your application."]
requests:
  - "I'd like to apply for a visa."
  - "My visa runs out soon and I need to extend it."
  - "Could you check on my application?"
  - "I've come to hand in my documents."
  - "Is there an earlier appointment?"
  - "There's a mistake on my visa."
  - "I want apply the student visa."
  - "I already wait one month, still no result."
  - "My passport is lost, how can I do?"
  - "I need take back my passport for travel."
facts:
  documents:
    description: "They ask which documents to bring."
    examples: ["What do I need to bring?", "Is there a checklist?", "I need prepare what material?", "Do you need anything else from me?"]
    say: "Bring your passport, the form and your supporting documents, and I'll email you the full checklist."
  processing_time:
    description: "They ask how long a decision normally takes."
    examples: ["How long does a visa take?", "When will I get a decision?", "How many days can get result?", "What's the usual waiting time?"]
    say: "A standard application normally takes about three weeks once we have everything."
  fee:
    description: "They ask how much the application fee is."
    examples: ["How much is the fee?", "What does the application cost?", "Visa need how much money?", "Is there an application charge?"]
    say: "Our standard fee is a hundred and twenty pounds per person."
  payment:
    description: "They ask how to pay the fee."
    examples: ["Can I pay by card?", "Do you take cash?", "Where I pay the money?", "Can I pay online?"]
    say: "You can pay by card, either online or at the counter."
  priority_service:
    description: "They ask what the priority service costs."
    examples: ["How much is the fast service?", "What does priority mean?", "Make it urgent need add how much?", "How quick is the express option?"]
    say: "When it's available, the priority service costs two hundred pounds extra and takes five working days."
  tracking:
    description: "They ask how to track their application."
    examples: ["Can I check online?", "How do I follow my application?", "Where can see the progress?", "Is there a tracking page?"]
    say: "You can follow it on our website with your reference number and date of birth."
  notification:
    description: "They ask how they will hear the decision."
    examples: ["Will you email me?", "How will I know the result?", "Have result you will call me?", "Do I get a text?"]
    say: "We'll send you an email and a text as soon as there's a decision."
  appointment:
    description: "They ask how to book or move an appointment."
    examples: ["Do I need another appointment?", "How do I book a time?", "Can come direct without booking?", "What if I can't make my appointment?"]
    say: "You need an appointment for anything except collections, and you can book or move it online."
  arrival_time:
    description: "They ask how early to arrive for an appointment."
    examples: ["How early should I come?", "What if I'm a bit late?", "I need arrive before how long?", "How long does the appointment last?"]
    say: "Please come fifteen minutes early, and allow about an hour for your visit."
  opening_hours:
    description: "They ask when the office is open."
    examples: ["What are your opening hours?", "Are you open on Saturdays?", "What time you off work?", "Can I come at lunchtime?"]
    say: "We're open from nine until four, Monday to Friday, including lunchtime."
  photo_requirements:
    description: "They ask what kind of photo is required."
    examples: ["What size should the photo be?", "How many photos do you need?", "Photo need white background?", "Can I use an old picture?"]
    say: "We need two passport-size photos with a plain, light background, taken in the last six months."
  photo_booth:
    description: "They ask where to get photos or photocopies."
    examples: ["Where can I get a photo taken?", "Is there a photocopier?", "Here can print or not?", "How much are copies?"]
    say: "The machines by the entrance charge six pounds for photos and twenty pence a page for copies."
  originals:
    description: "They ask whether copies of documents are accepted."
    examples: ["Do you need the original?", "Is a copy enough?", "Copy one is OK?", "Will I get my originals back?"]
    say: "Bring the originals and one copy of each, and we'll give the originals back."
  translation:
    description: "They ask about translating their documents."
    examples: ["Does it have to be in English?", "Can I translate it myself?", "Chinese document need translate?", "Where can I find a translator?"]
    say: "Documents in other languages need a certified translation, and there's a list of translators on our website."
  upload:
    description: "They ask how to send extra documents."
    examples: ["Can I email it to you?", "Do I have to bring it in person?", "I can upload in website?", "Where do I send the missing paper?"]
    say: "You can upload extra documents on our website, using your reference number."
  document_deadline:
    description: "They ask about the deadline for extra documents."
    examples: ["When do you need it by?", "How long have I got to send it?", "Latest which day I must give you?", "Is next week too late?"]
    say: "We normally allow ten working days for any extra documents."
  financial_evidence:
    description: "They ask how to show their finances."
    examples: ["Do you need bank statements?", "How many months should they cover?", "Can use my parents' bank proof?", "How do I show I have enough money?"]
    say: "We usually ask for three months of bank statements, plus a letter if somebody else is paying."
  supporting_letter:
    description: "They ask what a supporting letter should say."
    examples: ["What should the invitation say?", "Do I need a letter from my employer?", "School letter need write what?", "Does the letter need a signature?"]
    say: "A supporting letter should be signed and show your full name, your dates and the reason for your stay."
  passport_retention:
    description: "They ask whether the office keeps their passport."
    examples: ["Will you keep my passport?", "When do I get my passport back?", "Passport need leave here?", "Do you hold it the whole time?"]
    say: "We normally keep your passport until the decision, and it's ready two days after that."
  postal_return:
    description: "They ask about getting documents back by post."
    examples: ["Can you post it to me?", "How much is delivery?", "Can express to my home?", "Must I come back to collect it?"]
    say: "We can send it by secure post for fifteen pounds, or you can collect it for free."
  representative:
    description: "They ask whether someone else can collect for them."
    examples: ["Can my friend collect it?", "Could my wife come instead?", "Other people can help me take?", "What would they need to bring?"]
    say: "Somebody else can collect it with your receipt, a signed letter from you and their own ID."
  biometrics:
    description: "They ask about giving their fingerprints."
    examples: ["Do you need my fingerprints?", "Where do I give biometrics?", "I did fingerprint before, need again?", "How long do fingerprints take?"]
    say: "We take fingerprints here for each new application, and it only takes ten minutes."
  interview:
    description: "They ask about the visa interview."
    examples: ["Will I have an interview?", "What will they ask me?", "Need face to face talk?", "How long is the interview?"]
    say: "If we need to interview you, it's about fifteen minutes of questions about your plans."
  interpreter:
    description: "They ask about help in their own language."
    examples: ["Can I have an interpreter?", "Is there a Chinese version?", "My English not good, can speak Chinese?", "Does anybody here speak Mandarin?"]
    say: "Our guides are available in Chinese, and we can book you a free interpreter."
  refusal:
    description: "They ask what happens after a refusal."
    examples: ["What if I'm refused?", "Can I appeal?", "If not pass, can apply again?", "Will you tell me the reason?"]
    say: "A refusal always comes with a letter that explains the reasons and what you can do next."
  fee_refund:
    description: "They ask whether the fee is refundable."
    examples: ["Do I get the fee back?", "Is the fee refundable?", "If refuse, money can return?", "What if I withdraw?"]
    say: "The fee covers our work, so it isn't refunded once we've started on your application."
  travel_booking:
    description: "They ask whether to book travel before the decision."
    examples: ["Should I book my flight now?", "Do I need a ticket first?", "Can buy air ticket first?", "Is it safe to book a hotel?"]
    say: "It's best to wait for the decision, or only book things that you can cancel."
  visa_conditions:
    description: "They ask about visa dates and conditions."
    examples: ["How long will it be valid?", "Can I work on this visa?", "Can enter how many times?", "Where are the conditions listed?"]
    say: "Your decision letter will give the dates, the number of entries and any rules about work."
  pending_status:
    description: "They ask about their status while they wait."
    examples: ["What if my visa expires while I wait?", "Can I stay until you decide?", "Waiting time I am legal?", "Can I travel while it's being processed?"]
    say: "Your application letter explains your position while you wait, and our free adviser can go through it with you."
  receipt:
    description: "They ask for proof that they have applied."
    examples: ["Can I have a receipt?", "What's my reference number?", "Can give me proof for my school?", "Will you confirm this in writing?"]
    say: "We'll email you a letter with your reference number, which you can show as proof."
  family:
    description: "They ask about applications for family members."
    examples: ["Can we apply together?", "Does my child need a form?", "My husband also need come?", "Can I add my family?"]
    say: "Each person needs their own form, but a family can come to one appointment together."
  contact:
    description: "They ask how to contact the office later."
    examples: ["Who do I contact with questions?", "Is there a helpline?", "Have problem I can call who?", "Can I write to you?"]
    say: "Our helpline and email address are on our website, and we reply within two working days."
  application_form:
    description: "They ask where to get the application form."
    examples: ["Where do I get the form?", "Can I fill it in online?", "The form where can download?", "Do you have a paper form?"]
    say: "You can fill in the form on our website, or take a paper one from reception."
obstacles:
  document_missing:
    examples: ["I'm afraid your bank statement is missing.", "We need a letter from your employer.", "Your application isn't complete.", "I can't see your invitation letter.", "You haven't included proof of your address."]
    why: "We can't make a decision until we have everything on the checklist."
    offer: "I could keep your application open while you get it and upload it"
    second_offer: "I could book you a short appointment to bring everything in together"
    when: "We'll check it within two working days of receiving it."
    cost: "There's no extra charge for that."
  document_invalid:
    examples: ["I'm afraid this letter is out of date.", "This certificate hasn't been translated.", "We can't accept a photocopy.", "Your passport expires too soon.", "This statement doesn't have a stamp."]
    why: "Every document has to meet the same official standard."
    offer: "I could hold your application while you get a version that we can accept"
    second_offer: "I could ask a senior officer whether a different document would do"
    when: "I can confirm that by the end of the day."
    cost: "We wouldn't charge you anything extra."
  photo_rejected:
    examples: ["I'm afraid your photo is the wrong size.", "This picture is too old.", "The background is too dark.", "We can't accept a photo with glasses.", "You haven't brought any photos."]
    why: "Our system needs a recent photo in exactly the right format."
    offer: "You could use the photo booth by our entrance"
    second_offer: "You could upload a new photo from home this week"
    when: "A new photo only takes about five minutes."
    cost: "The booth costs six pounds, and uploading is free."
  appointment_unavailable:
    examples: ["I'm afraid there are no appointments until next month.", "We can't see you without an appointment.", "You've missed your appointment.", "I can't find your booking for today.", "We're fully booked this week."]
    why: "It's our busiest season, and we can only see so many people each day."
    offer: "I could put you on the cancellation list and ring you when there's a space"
    second_offer: "I could look for an appointment at our other centre, an hour away"
    when: "Something usually comes up within a week."
    cost: "There's no charge for arranging that."
  processing_delayed:
    examples: ["I'm afraid it won't be ready before your trip.", "Your application is still being processed.", "It's taking longer than usual.", "Your card hasn't arrived yet.", "We can't return your passport yet."]
    why: "We've had far more applications than usual, and each one needs careful checks."
    offer: "I could ask for it to be treated as urgent if you send proof of your dates"
    second_offer: "I could write a letter explaining the delay for anyone who needs to know"
    when: "You should hear from us within three working days."
    cost: "There's no charge for that request."
  details_incorrect:
    examples: ["I'm afraid there's a mistake on your form.", "The name doesn't match your passport.", "Your date of birth is wrong in our system.", "You haven't signed the last page.", "We've printed the wrong date on it."]
    why: "It looks like a simple mistake, but every detail has to be exactly right."
    offer: "I could send a correction request today and mark it as urgent"
    second_offer: "We could fill in a new form together and check every detail"
    when: "Corrections usually take about three working days."
    cost: "You wouldn't have to pay the fee again."
  category_incorrect:
    examples: ["I'm afraid you've applied for the wrong type of visa.", "This visa can't be extended.", "You don't meet the requirements.", "We don't handle that at this office.", "I'm afraid your application has been refused."]
    why: "Each type of application has its own rules, and we have to follow them."
    offer: "I could book you a meeting with our adviser to go through your options"
    second_offer: "I could send you the official guide to making a new application"
    when: "I can arrange that today."
    cost: "That's free, but a new application would have its own fee."
  payment_failed:
    examples: ["I'm afraid your payment hasn't gone through.", "We don't accept cash.", "Your card has been declined.", "The fee has gone up.", "There's no record that you've paid."]
    why: "We can't start until the full fee shows in our system."
    offer: "I could send you a link so that you can pay with any card"
    second_offer: "I could hold your application for three days while you sort out the payment"
    when: "Payments usually show in our system within an hour."
    cost: "You'd only pay the fee itself, and only once."
  system_unavailable:
    examples: ["I'm afraid our system is down.", "The fingerprint scanner isn't working.", "I can't open your file at the moment.", "The officer you need isn't here today.", "We've closed for applications today."]
    why: "We're having some problems at the office, and we can't offer our full service."
    offer: "I could take your details now and ring you as soon as we can continue"
    second_offer: "I could give you the first appointment on our next working day"
    when: "We should be able to help you on the next working day."
    cost: "It won't cost you anything extra."
