emoji: ☂️
category: daily
relation: service
examples:
  - "an insurance agent on the phone: I'd like a quote for car insurance."
  - "a claims handler: My suitcase was stolen and I want to make a claim."
  - "my home insurer's helpline: A pipe has burst and damaged my floor."
  - "a travel insurance adviser: I need cover for a trip next week."
  - "an insurance broker in her office: I want to insure the things in my flat."
  - "the renewals department: My premium has gone up and I want a better price."
  - "a health insurance representative: I'd like my hospital bill paid back."
  - "a motor claims agent: Somebody drove into my car."
  - "a gadget insurance call centre: I dropped my phone and need it replaced."
  - "an insurer's customer service agent: I want to cancel my policy."
  - "a pet insurance adviser: I'm ringing about my claim for the vet's bill."
  - "a loss adjuster visiting my house: I want to know when I'll be paid."
  - "a clerk at the insurance company: I need to add my wife to my policy."
  - "the student insurance desk: I need a certificate of cover for my visa."
greeting:
  - "Hello, how can I help with your insurance?"
farewell:
  - "Thanks for getting in touch, and take care."
requests:
  - "I'd like to make a claim, please."
  - "Could you give me a quote?"
  - "I'm ringing to ask about my claim."
  - "My renewal price seems very high."
  - "I need to change something on my policy."
  - "I'd like to cancel my insurance."
  - "I want buy a insurance for travel."
  - "My phone is broken, insurance can pay?"
  - "I already send the form, why money not come?"
  - "Yesterday my car have accident, I want claim."
facts:
  required_documents:
    description: "They ask which documents they need to provide."
    examples: ["What documents do you need?", "What should I send you?", "I need prepare what material?", "Do you need any paperwork?"]
    say: "I'll email you a checklist, which usually includes ID, plus receipts, reports or photos for a claim."
  send_documents:
    description: "They ask how to send their documents."
    examples: ["Where do I send them?", "Can I email them?", "Take photo send you is OK?", "Do you need the originals?"]
    say: "Upload clear copies through the link in our email, and keep the originals."
  decision_time:
    description: "They ask how long a claim decision takes."
    examples: ["How long does a claim take?", "When will I get a decision?", "How many days have result?", "Will I hear this week?"]
    say: "We normally decide within ten working days of getting all the documents."
  payout:
    description: "They ask when and how a claim is paid."
    examples: ["When would I get the money?", "Is it paid into my bank?", "Money how to give me?", "Do you send a cheque?"]
    say: "Once a claim is approved, the money reaches your bank account within five working days."
  excess:
    description: "They ask about the excess they must pay."
    examples: ["How much is the excess?", "What does excess mean?", "I myself need pay how much?", "Do I pay part of the claim?"]
    say: "The excess is the part of a claim you pay yourself, and it's shown on your policy's first page."
  reference_number:
    description: "They ask for a reference or policy number."
    examples: ["What's my reference number?", "Where's my policy number?", "Have case number?", "What do I quote next time?"]
    say: "I'll text you the reference, and it's also at the top of every email from us."
  confirmation:
    description: "They ask for confirmation in writing."
    examples: ["Can I have that in writing?", "Will you email me?", "Can send me a confirm?", "Could I have a summary?"]
    say: "I'll email you a summary of everything we've agreed within the hour."
  contact:
    description: "They ask who to contact about their case."
    examples: ["Can I speak to you again?", "Who should I contact?", "Next time I find who?", "Is there a direct number?"]
    say: "Use the direct number in my email, and anybody on the team can see your notes."
  opening_hours:
    description: "They ask about the office's opening hours."
    examples: ["When are your lines open?", "Can I ring at the weekend?", "You what time off work?", "How late can I call?"]
    say: "We're here from eight to eight on weekdays, and from nine to one on Saturdays."
  emergency_line:
    description: "They ask who to call in an emergency."
    examples: ["Who do I ring in an emergency?", "Can I call from abroad?", "Midnight have accident, call who?", "Is there a twenty-four-hour line?"]
    say: "Our emergency line is open day and night, from any country, and the number is on your certificate."
  claim_tracking:
    description: "They ask how to follow a claim's progress."
    examples: ["How can I check on my claim?", "Will you keep me updated?", "Where can see the progress?", "Do I have to keep ringing?"]
    say: "You can follow a claim in your online account, and we text you at each stage."
  claim_form:
    description: "They ask how to complete a claim form."
    examples: ["Is there a form?", "How do I claim if something happens?", "This form how to fill?", "Can I claim online?"]
    say: "The claim form is on our website and takes about fifteen minutes, or we can fill it in together."
  claim_deadline:
    description: "They ask about the deadline for claims."
    examples: ["Is there a deadline?", "How soon must I report it?", "Need in how many days tell you?", "How long have I got to send everything?"]
    say: "We normally need to hear within thirty days, and you then have another month to send the documents."
  premium_effect:
    description: "They ask whether claiming raises their price."
    examples: ["Will my premium go up?", "Will I lose my no-claims bonus?", "Next year will more expensive?", "Does claiming affect my renewal?"]
    say: "A claim can raise next year's price, but it won't change what you pay this year."
  premium_price:
    description: "They ask how much the insurance costs."
    examples: ["How much is the policy?", "What's the monthly price?", "One year how much money?", "Does the price include tax?"]
    say: "Our simplest policies start at £10 a month, and your written quote shows the exact price, including tax."
  payment_method:
    description: "They ask how they can pay the premium."
    examples: ["Can I pay monthly?", "Do you take cards?", "Can one time pay all?", "Is it cheaper to pay yearly?"]
    say: "You can pay monthly by direct debit, or yearly by card, which is five per cent cheaper."
  start_date:
    description: "They ask when cover or changes begin."
    examples: ["When does the cover start?", "Is it effective today?", "From when I have insurance?", "Can I choose the start date?"]
    say: "Once it's accepted, new cover or a change normally starts on the date you choose."
  coverage_details:
    description: "They ask what the policy covers and excludes."
    examples: ["What exactly is covered?", "What isn't included?", "This insurance include what?", "Does it cover theft?"]
    say: "I'll send you a two-page summary that lists exactly what's covered and what isn't."
  coverage_limit:
    description: "They ask about the maximum amount paid."
    examples: ["What's the most I can claim?", "Is there a limit per item?", "Most can pay how much?", "Would I get the full value?"]
    say: "Each section has its own limit, and I'll highlight the one that applies to you."
  coverage_abroad:
    description: "They ask about cover in other countries."
    examples: ["Am I covered abroad?", "Does it work in Europe?", "Go back China also can use?", "Which countries are included?"]
    say: "Your certificate lists the countries covered, and you can ask to add others before you travel."
  additional_person:
    description: "They ask about adding another person."
    examples: ["How do I add my partner?", "What about my children?", "My family can together insure?", "What do you need for a second driver?"]
    say: "Give us their name and date of birth, and we'll check the price of adding them."
  cooling_off:
    description: "They ask about changing their mind after buying."
    examples: ["What if I change my mind?", "Is there a cooling-off period?", "Buy after can regret?", "Is there a fee if I cancel later?"]
    say: "You have fourteen days to change your mind for free, and cancelling later normally costs £25."
  renewal:
    description: "They ask how the policy renews."
    examples: ["Does it renew automatically?", "Will you remind me before it ends?", "Next year need buy again?", "Can I turn off automatic renewal?"]
    say: "Yearly policies renew automatically unless you tell us, and we email the new price three weeks before."
  discounts:
    description: "They ask about discounts on the premium."
    examples: ["Are there any discounts?", "Is there a student rate?", "Can give me more cheap?", "Do I save with two policies?"]
    say: "We take ten per cent off for students and for customers with two policies."
  certificate:
    description: "They ask for their insurance certificate."
    examples: ["When do I get the certificate?", "Can I have a paper copy?", "I need insurance proof, how to get?", "Can I show it on my phone?"]
    say: "Certificates go into your online account as soon as they're issued, and we post copies for free."
  police_report:
    description: "They ask whether a police report is needed."
    examples: ["Do I need a police report?", "Should I tell the police?", "Need call police first?", "Do you need a crime number?"]
    say: "For anything stolen or damaged on purpose, we need the reference number from the police."
  alternative_evidence:
    description: "They ask what to use instead of a receipt."
    examples: ["What if I've lost the receipt?", "Is a bank statement enough?", "No invoice, how to do?", "Would an order email do?"]
    say: "We can usually consider a bank statement, an order email or a dated photo."
  repair_approval:
    description: "They ask about arranging repairs or paying first."
    examples: ["Can I get it repaired now?", "Can I choose the garage?", "I first pay, then you give back?", "Should I get a quote for the work?"]
    say: "Check with us before you pay for anything that isn't urgent, and keep every receipt."
  inspection:
    description: "They ask whether somebody will inspect the damage."
    examples: ["Will somebody come and look?", "Should I keep the damaged things?", "You need send people check?", "Can I throw it away?"]
    say: "Take photos and keep anything damaged, and we'll ring you if somebody needs to inspect it."
  temporary_replacement:
    description: "They ask about a temporary replacement during a claim."
    examples: ["Do I get a courtesy car?", "What do I use in the meantime?", "Repair time have other one give me?", "Will you pay for somewhere to stay?"]
    say: "Temporary help is listed under extras on your policy, and we arrange anything included within two days."
  appeal:
    description: "They ask how to appeal or complain."
    examples: ["How do I appeal?", "What if I disagree?", "I want complain, how to do?", "Can a manager look at it?"]
    say: "Reply to our email with your reasons, and a different manager will review it within two weeks."
  translation:
    description: "They ask about documents or help in another language."
    examples: ["Do I need to translate the documents?", "Can I have an interpreter?", "Chinese receipt is OK?", "Does anybody speak Mandarin?"]
    say: "Send documents in their original language, because we provide translation and interpreters for free."
  update_details:
    description: "They ask about reporting a change of details."
    examples: ["Do I need to tell you if I move?", "How do I update my bank details?", "Change phone number need tell?", "What if I change jobs?"]
    say: "Tell us about any change straight away, online or by phone, so your policy stays correct."
obstacles:
  not_covered:
    examples: ["I'm afraid your policy doesn't cover that.", "I'm afraid accidental damage isn't included.", "I'm afraid your claim has been rejected.", "I'm afraid that counts as wear and tear.", "I'm afraid items left unattended are excluded."]
    why: "It's listed as an exclusion in the policy you chose."
    offer: "I could ask a senior colleague to check whether another section applies"
    second_offer: "I could send you a letter to help you claim from anybody else responsible"
    when: "You'd hear from us within five working days."
    cost: "There's no charge for that."
  evidence_missing:
    examples: ["I'm afraid we need the original receipt.", "I'm afraid we can't go ahead without a police report.", "I'm afraid your form is incomplete.", "I'm afraid we haven't received your documents.", "I'm afraid we need a letter from your doctor."]
    why: "We have to have written evidence on file before we can decide."
    offer: "I could keep your case open while you get a copy"
    second_offer: "You could send any other evidence you have, and I'll ask whether it's enough"
    when: "We'll check it within two working days of receiving it."
    cost: "We don't charge anything for that."
  claim_delayed:
    examples: ["I'm afraid your claim is still being reviewed.", "I'm afraid it'll take another three weeks.", "I'm afraid nobody can inspect it until next week.", "I'm afraid we're waiting for the other insurer.", "I'm afraid the payment hasn't been approved yet."]
    why: "We've had far more claims than usual, and each one has to be checked."
    offer: "I could mark your case as urgent and follow it up myself"
    second_offer: "I could ask whether we can pay part of it in advance"
    when: "I'll have an update for you within two working days."
    cost: "That won't cost you anything."
  partial_payout:
    examples: ["I'm afraid we can only pay part of it.", "I'm afraid there's an excess to pay.", "I'm afraid that's above your policy limit.", "I'm afraid we only pay the second-hand value.", "I'm afraid the claim is less than your excess."]
    why: "The policy sets out how much we pay and how much you pay."
    offer: "I could have the amount checked again if you send more evidence of the cost"
    second_offer: "I could ask our own suppliers whether they can do it for less"
    when: "That would take about three working days."
    cost: "There's no charge for checking."
  premium_increased:
    examples: ["I'm afraid your premium has gone up.", "I'm afraid the quote is above your budget.", "I'm afraid I can't match that price.", "I'm afraid that change will cost extra.", "I'm afraid the discount no longer applies."]
    why: "The price reflects the risk, and claims have become more expensive this year."
    offer: "I could lower the price if you choose a higher excess"
    second_offer: "We could go through the policy and remove any extras you don't need"
    when: "I can work out a new price in five minutes."
    cost: "The new quote is free, and it should be about ten per cent lower."
  policy_inactive:
    examples: ["I'm afraid your policy has expired.", "I'm afraid your last payment failed.", "I'm afraid the cover hadn't started yet.", "I'm afraid I can't find your policy.", "I'm afraid the deadline for claiming has passed."]
    why: "We can only go by the dates and payments in our records."
    offer: "I could ask our policy team to check the dates and payments again"
    second_offer: "I could make sure you have the right cover from today onwards"
    when: "I should have an answer by tomorrow."
    cost: "Checking is free, and I'd give you a price before starting any new cover."
  cover_declined:
    examples: ["I'm afraid we can't insure that.", "I'm afraid we don't accept foreign licences.", "I'm afraid we don't cover existing medical conditions.", "I'm afraid that activity is too risky for our policy.", "I'm afraid we can't add a driver of that age."]
    why: "It's outside the rules for our standard policies."
    offer: "I could ask our specialist team whether they can give you a quote"
    second_offer: "I could put you in touch with a broker who handles cases like yours"
    when: "You should hear back within two working days."
    cost: "The quote is free, although specialist cover usually costs more."
  cancellation_fee:
    examples: ["I'm afraid there's a cancellation fee.", "I'm afraid the policy has already renewed.", "I'm afraid we can't refund the full premium.", "I'm afraid the cooling-off period has ended.", "I'm afraid there's an administration charge."]
    why: "Those terms apply once the first fourteen days have passed."
    offer: "I could ask my manager to reduce the cost to you this once"
    second_offer: "I could move the remaining value to a different policy"
    when: "I can confirm that by the end of the day."
    cost: "There wouldn't be any further charges."
  authorisation_required:
    examples: ["I'm afraid I can only speak to the policyholder.", "I'm afraid your name isn't on the policy.", "I'm afraid I need your policy number.", "I'm afraid those details don't match.", "I'm afraid I can't confirm your identity."]
    why: "We have to protect our customers' personal information."
    offer: "I could ring the number on the policy to confirm the details"
    second_offer: "I could send a secure form for the policyholder to fill in"
    when: "It only takes about ten minutes."
    cost: "There's no charge for that."
