format: 2
title: {en: A charge you didn't make, zh: 向银行申诉扣款}
emoji: 🏦
category: daily
level: B1
brief:
  en: On Monday a company called FitZone took £89 from your account, and the bank then added a £15 overdraft fee. You have never used FitZone, you still have your card, and the company doesn't answer your emails. Go to the bank and get all your money back.
  zh: 周一，一家叫 FitZone 的公司从你的账户扣了 89 英镑，银行随后又收了 15 英镑透支费。你从没在 FitZone 消费过，银行卡一直在你手里，这家公司也不回你的邮件。去银行把钱全部要回来。
character:
  name: Martin
  title: {en: Bank adviser, zh: 银行客户经理}
  role: an adviser at a high-street bank
  manner: smooth, correct and politely doubtful
  aim: He wants to keep his refund figures down by making the charge somebody else's problem.
  voice: {gender: male, pitch: 1.05, pace: 1.04}
grammar: [past, perfect, negation, prepositions, questions, indirect_questions, articles]
vocabulary: [charge, statement, account, refund, overdraft, fee, dispute, fraud, debit card, subscription, FitZone]
greeting:
  A2: ["(Hello|Good morning), (please sit down|I'm Martin). What's the problem today?"]
  B1: ["(Good morning|Hello), I'm Martin, do take a seat. What (seems to be the problem|can I help you with)?"]
  B2+: ["(Good morning|Hello), I'm Martin, and I'm sure this (won't take long|is easily explained). What brings you in today?"]

stages:
  report:
    next: [challenge]
    goals:
      problem:
        description: "They report a wrong charge or money missing from their account."
        pressure: essential
        label: {en: Report the charge, zh: 说明有一笔可疑扣款}
        ask:
          A2: ["What is (wrong|the problem) with your (account|bank account)?"]
          B1: ["(So|Now), what (seems to be wrong|is the trouble) with your account?"]
        again: ["Is there a payment that you didn't make?", "Did somebody take money from your account?"]
        answers:
          charge:
            description: "They report a wrong charge or money taken from their account."
            examples: [A wrong charge., Missing money., Somebody take my money from card., My account less 89 pound I not buy., There's a payment I don't recognise., I'd like to dispute a charge., A company has taken money without my permission., I think someone has used my card., I've been billed for something I never bought., "Some money disappeared from my account.", "There's a payment on my statement I don't recognise."]
            say: ["I'm sorry to hear about the money, although our system is hardly ever wrong.", "Oh dear, although our system rarely makes mistakes."]
        skip: ["Let's look at your recent payments."]
        hint: {idea: {en: Tell me about the payment that you didn't make., zh: 说明有一笔钱不是你花的。}, frame: There's a charge on my account that …, example: There's a charge on my account that I don't recognise.}
      details:
        description: "They give the disputed payment's amount, day or company."
        label: {en: Identify the payment, zh: 指出是哪一笔款项}
        phrases: ["(89|eighty nine) * (fitzone|fit zone|monday)", "(fitzone|fit zone) * (89|eighty nine)"]
        say: ["I (have|can see) it here, £89 to FitZone on Monday."]
        ask:
          A2: ["(I have|Here is) your account. How much was the (payment|charge)?"]
          B1: ["I (have|can see) your account on my screen. Which payment (do you mean|is it), and for how much?"]
        ask_briefly: "Which payment do you mean, and for how much?"
        again: ["How many pounds was it?", "What's the name of the company?"]
        answers:
          named:
            description: "They give the disputed payment's amount, day or company."
            examples: [£89., FitZone., Is 89 pound on Monday., Company name FitZone take it., It was for £89., The one from last Monday., It's about ninety pounds., It went to some kind of gym., It was £89 plus a £15 fee., "It was eighty-nine pounds on Monday.", "The name on the payment is FitZone."]
            say: ["(Ah yes|Here it is), I (can see|have) £89 to FitZone on Monday."]
          forgotten:
            description: "They do not remember the details of the payment."
            examples: ["I can't remember the amount.", "How much I forget.", "I didn't note the name.", "I forget which day and how much exactly.", "The company's name has gone out of my head."]
            say: "I expect you mean this one, £89 to FitZone on Monday."
        skip: ["I expect you mean this one, £89 to FitZone."]
        hint: {idea: {en: Give the amount and the day., zh: 说出金额和日期。}, frame: I was charged …, example: I was charged £89 by FitZone on Monday.}
  challenge:
    next: [claim, on_your_own]
    goals:
      deny:
        description: "They say whether they ever joined or paid FitZone."
        label: {en: Make it clear that it wasn't you, zh: 明确表示不是你消费的}
        ask:
          A2: ["FitZone is a gym, and people (often|sometimes) forget. Did you (join|sign up with) them?"]
          B1: ["FitZone is a gym, and people (often|do tend to) forget these things. Did you (sign up for a free trial|join them), perhaps?"]
          B2+: ["Nine times out of ten, it's a gym membership that has (slipped someone's mind|been forgotten since January). (Could you have signed up|Might you have joined) without realising?"]
        ask_briefly: "FitZone is a gym, so did you perhaps join it and forget?"
        again: ["Have you ever used FitZone?", "Did you make this payment, yes or no?"]
        answers:
          never:
            description: "They never joined or paid FitZone."
            use: no
            examples: [Never., Not me., I no join this gym., I don't know this company what is., I've never even heard of them., I definitely didn't sign up for anything., I don't go to any gym., I would remember if I had., I never gave them my card details., "I am not their member and never was.", "I didn't give that gym permission to take anything."]
            say: ["(Very well|All right), I'll (note|write down) that it wasn't you."]
          unsure:
            description: "They may have signed up with FitZone."
            examples: [Maybe., Not sure., Maybe I forget., I not remember clear., I might have done., It's possible I clicked on something., I can't really remember., "Maybe I clicked a free trial some time ago.", "It's possible I registered there and forgot."]
            keep_open: true
            say: ["I (can't help|can do nothing) unless you're certain, so (think carefully|think back), have you ever used FitZone?"]
        skip: ["I'll put down that you don't recognise it."]
        hint: {idea: {en: Say firmly that you never used this company., zh: 坚定地说你从没在这家公司消费过。}, frame: I've never …, example: "I've never used them, and I didn't authorise this payment."}
      card:
        description: "They say whether they still have their bank card."
        label: {en: Say where your card has been, zh: 说明银行卡在哪里}
        ask:
          A2: ["They (used|had) your card number. Do you (still have|have) your card?"]
          B1: ["(Somebody|Whoever it was) had your card number, you see. (Do you still have the card|Is the card still with you)?"]
        ask_briefly: "Somebody used your card number, so do you still have the card?"
        again: ["Is your card with you, or is it lost?", "Have you got your card now?"]
        answers:
          safe:
            description: "They still have their bank card."
            examples: [Yes., Right here., Card always in my bag., I no lose card., It's been with me the whole time., I've still got it., Nobody else has ever used it., I have it in my hand., "My card is right here in my wallet.", "The card never leave me, nobody else used it."]
            say: "As you still have the card, the number may have been copied online."
          gone:
            description: "Their bank card was lost, stolen or lent."
            use: no
            examples: [No., It's lost., I lose it last week., Card I cannot find., I think it was stolen., I lent it to a friend., I left it in a shop., "I can't find my card since last week.", "I let my roommate borrow my bank card."]
            say: "If the card left your hands, somebody else may have used it."
        skip: ["I'll leave that box empty."]
        hint: {idea: {en: Tell me that you still have your card., zh: 说明卡一直在你手里。}, frame: "Yes, it's been …", example: "Yes, it's been with me the whole time."}
      insist:
        description: "They say whether they or the bank should pursue FitZone."
        label: {en: Get the bank to act, zh: 要求银行出面处理}
        ask:
          A2: ["It's (easier|better) if you ask FitZone for the money. (Can|Will) you do that?"]
          B1: ["This is really (between you and FitZone|a matter for FitZone). (Will you|Could you) ask them for the money yourself?"]
          B2+: ["A formal dispute means (a great deal of paperwork|a lot of forms), mostly for me. Would you be (happy|willing) to take it up with FitZone yourself?"]
        ask_briefly: "Will you ask FitZone for the money yourself?"
        again: ["Will you ask FitZone, or do you want the bank to do it?", "Who should get your money back, you or the bank?"]
        answers:
          bank:
            description: "They want the bank to act or already tried FitZone."
            check: "So you'd like the bank to open a formal dispute, is that right?"
            use: no
            examples: [The bank., Already tried., I send email but they no answer., You help me take money back., They don't reply to my emails., I'd like to open a formal dispute., It's the bank's job to protect my money., I want you to deal with it., Why should I chase them when I'm not their customer?, "I wrote them three emails and no answer.", "It's the bank's job to get this money back."]
            say: ["(Very well|All right), I'll open a dispute and (refund|return) the £89 today."]
          myself:
            description: "They agree to ask FitZone for the money themselves."
            check: "So you'll ask FitZone for the money yourself, is that right?"
            use: yes
            examples: [Okay., I'll try., I go ask them., I call they by myself., I'll contact the gym tomorrow., I suppose I can write to them again., I'll sort it out with the company., "Okay, I will contact the gym by myself.", "Fine, I'll try asking FitZone for a refund first."]
            say: ["(Wonderful|Excellent), that (saves|spares) us both a lot of forms."]
        skip: ["I'll assume that you'd like to try FitZone first."]
        hint: {idea: {en: "Say that you have tried, and ask the bank to act.", zh: 说明你已经联系过，并要求银行处理。}, frame: "I've already contacted them, so I'd like to …", example: "I've already contacted them, so I'd like to dispute the charge."}
      explain:
        use: reason
        level: B1
        label: {en: Back up your claim with a reason, zh: 为你的申诉说明理由}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}
  claim:
    when: {insist: bank}
    next: [all_back, part_back]
    goals:
      new_card:
        description: "They say how they want to receive a new card."
        label: {en: Arrange a new card, zh: 安排补办新卡}
        ask:
          A2: ["You (need|will need) a new card. Shall I post it, or will you (collect it|pick it up) here?"]
          B1: ["I'll have to (cancel|stop) your card and order a new one. Shall we post it, or will you (collect it|pick it up) here?"]
        ask_briefly: "You'll need a new card, so shall I post it, or will you collect it here?"
        again: ["By post, or here at the bank?", "Shall I send the card to your home?"]
        answers:
          collect:
            description: "They will collect the new card at the bank."
            examples: [Here., Collect., I come bank take it., I get by myself more safe., I'll pick it up here., I'd rather collect it in person., I can drop in next week., "I come to the branch and pick it up.", "I'd rather get the card here in person."]
            say: "Your new card will be waiting here in five working days."
          post:
            description: "They want the new card sent by post."
            use: yes
            examples: [By post., Send it., You mail to my home., Post is more convenient for me., Please send it to my address., Could you have it delivered?, Either way is fine., "Please mail the card to my home.", "Delivery to my flat is more convenient."]
            say: "Your new card will reach you by post in five working days."
        skip: ["I'll post it to your home, then."]
        hint: {idea: {en: Say how you want to get the card., zh: 说说你想怎么领取新卡。}, frame: Could you send it to …?, example: Could you send it to my home address?}
      fee:
        only_when_asked: true
        description: "They accept or dispute the £15 overdraft fee."
        label: {en: Challenge the overdraft fee, zh: 要求免除透支费}
        ask:
          A2: ["The £15 overdraft fee is different, and normally you must pay it. Is that (okay|all right)?"]
          B1: ["As for the £15 overdraft fee, that's a separate matter, and it normally stays. (Is that all right|Can you accept that)?"]
          B2+: ["That just leaves the £15 overdraft fee, which a dispute doesn't automatically cover. (Are you content to pay it|Can we leave it there)?"]
        ask_briefly: "As for the £15 overdraft fee, that normally stays, so can you accept that?"
        again: ["Will you pay the £15, or do you want it back?", "Do you accept the fee, yes or no?"]
        answers:
          object:
            description: "They want the £15 overdraft fee cancelled."
            check: "So you'd like the £15 fee back as well, is that right?"
            examples: [No., Not fair., Is not my wrong why I pay., Fifteen pound also give back me., I'd like the fee refunded as well., That fee was caused by the false charge., I shouldn't have to pay for somebody else's fraud., I wouldn't have been overdrawn without it., Could you waive it?]
            say: "I can't really argue, so I'll return the £15 as well."
          accept:
            description: "They agree to pay the £15 overdraft fee."
            check: "So you're willing to pay the £15 fee, is that right?"
            use: yes
            examples: [Okay., Fine., Fifteen is small I pay., Is okay no problem., I suppose I'll have to pay it., I can live with that., Just leave the fee then.]
            say: ["(Thank you|How kind), I wish (all our customers were|everybody was) so understanding."]
        skip: ["I'll leave the fee as it is, then."]
        hint: {idea: {en: Ask for the fee back too., zh: 要求把透支费也退回来。}, frame: "That's not my fault, so I'd like …", example: "That's not my fault, so I'd like the fee refunded as well."}
  all_back:
    when: {fee: object}
    outcome: {result: achieved, en: "You got all £104 back, including the overdraft fee.", zh: "你追回了全部 104 英镑，包括透支费。"}
    ending:
      - "The (full|whole) £104 will be back in your account by 5 pm. (Please don't tell my manager|There go my figures for the month)!"
      - "You'll have all £104 back (this afternoon|by 5 pm). (I'm sorry for the trouble|I do apologise for all this)."
  part_back:
    outcome: {result: partly, en: "You got the £89 back, but the bank kept its £15 fee.", zh: "你追回了 89 英镑，但银行没有退还 15 英镑的透支费。"}
    ending:
      - "Your £89 will be back (this afternoon|by 5 pm), and we'll keep the £15. (Have a lovely day|Thank you for banking with us)!"
  on_your_own:
    outcome: {result: not_achieved, en: "You left the bank without a refund.", zh: "你没有拿到退款就离开了银行。"}
    ending:
      - "There's no refund (today|for now), but you can still ask us to open a dispute. (Good luck with FitZone|I do hope they answer)!"

events:
  security:
    description: "They show identification or say they have none."
    after: problem
    label: {en: Prove who you are, zh: 证明你的身份}
    ask:
      A2: ["(First|Before we start), I must check who you are. What ID (do you have|can you show me)?"]
      B1: ["Before I (open|discuss) the account, I have to check who you are. What ID (have you brought|do you have with you)?"]
    ask_briefly: "I must check who you are, so what ID can you show me?"
    again: ["Do you have a passport or a driving licence?", "Can you show me something with your photo on it?"]
    answers:
      none:
        description: "They have no identification with them."
        use: no
        examples: [Nothing., No ID., I no bring passport., Passport is in my home., I'm afraid I left it at home., I haven't got any with me., I forgot to bring it.]
        say: ["(Luckily|Fortunately), you match the photo (on our system|in our records)."]
      shown:
        description: "They show a passport or other identification."
        use: hand_over
        examples: [My passport., Driving licence., I have bring passport., This my student card., Here's my residence permit., Will my driving licence do?, I've got my ID card here.]
        say: "Thank you, your ID seems to be in order."
    skip: ["Never mind, we have your photo on our system."]
    hint: {idea: {en: Show me some ID., zh: 出示一种身份证件。}, frame: Here's my …, example: Here's my passport.}
  other_payment:
    description: "They say whether the £4 coffee shop payment was theirs."
    only_when_asked: true
    after: details
    label: {en: Check another payment, zh: 核对另一笔消费}
    ask:
      A2: ["I (also see|can also see) £4 at a coffee shop on Monday. Was that (you|your payment)?"]
      B1: ["(There's also|I also notice) £4 at a coffee shop that same morning. (Was that one yours|Do you recognise that one)?"]
    ask_briefly: "Was the £4 at a coffee shop on Monday yours?"
    again: ["Did you buy a coffee on Monday?", "Was the £4 yours, yes or no?"]
    answers:
      not_mine:
        description: "They do not recognise the £4 coffee shop payment."
        use: no
        examples: [No., Not mine., I no buy coffee., This one also not me., I don't remember that one., I never drink coffee., I wasn't in town that day.]
        say: ["(Luckily|Well), that one (was never completed|didn't go through), so it cost you nothing."]
      mine:
        description: "They made the £4 coffee shop payment."
        use: yes
        examples: [Yes., That's mine., Coffee is I buy., This one no problem., That one was me., I get a latte there every morning., I do recognise that one.]
        say: ["(Good|Fine), so (it's only|that just leaves) the FitZone payment."]
    skip: ["Let's keep to the larger payment."]
    hint: {idea: {en: Say whether the coffee was yours., zh: 说说那杯咖啡是不是你买的。}, frame: "Yes, that one …", example: "Yes, that one was mine."}
  family:
    description: "They say whether anybody else uses their card."
    after: deny
    label: {en: Rule out another explanation, zh: 排除另一种可能}
    ask:
      A2: ["(Maybe|Perhaps) it was a friend, or your family. Does (anybody|anyone) else use your card?"]
      B1: ["It (often|usually) turns out to be a partner or a child. Does (anybody|anyone) else use your card?"]
    ask_briefly: "Does anybody else use your card, such as a friend or your family?"
    again: ["Are you the only person who uses it?", "Is it only you, or your family too?"]
    answers:
      only_me:
        description: "Nobody else uses their card."
        use: no
        examples: [Only me., Nobody., Just I use it., My family all in China., I live on my own., I never let anyone use it., I'm the only person with access.]
        say: "So it's only you, which is a pity, as family is usually the easy answer."
      shared:
        description: "A relative or friend sometimes uses their card."
        examples: [Sometimes., My husband., My wife use it some time., I give my son buy food., My partner borrows it for shopping., My daughter has used it once., My flatmate knows the number.]
        say: "I'd advise against sharing a card, but I'll assume that they didn't join a gym."
    skip: ["I'll assume that it's only you."]
    hint: {idea: {en: Say that only you use the card., zh: 说明只有你自己用这张卡。}, frame: "No, I'm the only …", example: "No, I'm the only person who uses it."}
  insurance:
    description: "They accept or refuse the card insurance."
    only_when_asked: true
    after: card
    label: {en: Deal with a sales offer, zh: 应对推销}
    ask:
      A2: ["We (sell|have) card insurance for £6 a month. (Do you want|Would you like) it?"]
      B1: ["While you're here, our card insurance is (only|just) £6 a month. (Can I interest you in it|Shall I sign you up)?"]
    ask_briefly: "Would you like our card insurance for £6 a month?"
    again: ["Do you want the insurance, yes or no?", "Shall I add it for £6 a month?"]
    answers:
      decline:
        description: "They do not want the card insurance."
        use: no
        examples: [No thanks., Not interested., I no need this., First solve my problem., I just want my money back., I'm not here to buy anything., That protection should be free.]
        say: ["(Of course|Understood), but I (do have to|am told to) ask."]
      interested:
        description: "They want the card insurance for £6 a month."
        check: "So you're interested in the insurance at £6 a month, is that right?"
        use: [yes, take_it]
        examples: [Yes please., Sign me up., I want buy it., Six pound is cheap okay., That sounds useful., I'd like the extra protection., It might be a good idea.]
        say: ["(Excellent|Wonderful), I'll (give you|find you) the form to read at home."]
    skip: ["Another time, perhaps."]
    hint: {idea: {en: "Say no, and return to your problem.", zh: 拒绝推销，回到你的问题上。}, frame: "No, thanks, I just want …", example: "No, thanks, I just want my money back."}

facts:
  refund_time:
    description: "They ask when they will get their money back."
    examples: [When will I get my money back?, How long does a refund take?, "How many days until the 89 pounds return?", "Will it be in my account by tomorrow?", "The refund arrive when?"]
    say: ["Once a dispute is open, the money is back by 5 pm the same day."]
  investigation:
    description: "They ask how long the investigation takes or how it ends."
    examples: [How long does the investigation take?, What happens after a dispute?, "How many weeks you need to check this case?", "How will I hear the result?", "What happen after your team finish looking into it?"]
    say: ["A dispute takes up to thirty days, and we write to you with the result."]
  company:
    description: "They ask who or where FitZone is."
    examples: [What kind of company is FitZone?, Who took the money?, "FitZone is a gym or what?", "Where are these people based?", "Who are they, do you know this business?"]
    say: ["FitZone is a gym in London, and the payment was made on its website."]
  overdraft:
    description: "They ask what the overdraft fee is for."
    examples: [Why was I charged a fee?, What is the £15 for?, "What is this fifteen pounds for?", "I don't understand the word overdraft.", "Is that fee because my balance went below zero?"]
    say: ["The £89 took your account below zero, and that costs £15."]
  block:
    description: "They ask about blocking the card or further charges."
    examples: [Can you block my card?, Could it happen again?, "Please stop them taking money again.", "I want to cancel this card right now.", "Can you make sure FitZone can't charge me any more?"]
    say: ["We stop the card as part of any dispute, so nobody can use that number again."]
  replacement:
    description: "They ask how long a new card takes or its cost."
    examples: [How long does a new card take?, Is the new card free?, "I need to pay for the new card?", "When will the replacement be ready?", "How many days I wait for another card?"]
    say: ["A new card is free, and it takes five working days."]
  cash:
    description: "They ask how to get or spend money without a card."
    examples: [How can I pay without a card?, Can I still take out cash?, "How I buy food these days with no card?", "Can I withdraw at the counter with my passport?", "Is there another way to use the ATM meanwhile?"]
    say: ["You can always take out cash at the counter with some ID."]
  manager:
    description: "They ask for the manager or how to complain."
    examples: [Can I speak to the manager?, How do I make a complaint?, "I want to talk with your boss.", "Where can I make a formal complaint?", "Please call somebody more senior."]
    say: ["The manager is in a meeting, but I can deal with disputes and complaints myself."]
  reference:
    description: "They ask for a reference number or written confirmation."
    examples: [Can I have a reference number?, Will I get that in writing?, "Could you write down what we agreed?", "Please send me an email to confirm this.", "Is there a case number for follow up?"]
    say: ["We confirm every dispute by email, with a reference number."]
  will_refund: {description: "They ask whether they will get their money back.", examples: ["Will I get my money back?", "My money can come back or not?", "So the 89 pounds can come back or not?", "Is there any hope of a refund?", "Can you promise I won't lose this money?"], unless: {insist: [bank]}, say: "That's possible, but only if FitZone returns it or we open a formal dispute."}
  refund_agreed: {description: "They ask whether they will get their money back.", examples: ["So I'm definitely getting it back?", "You sure give back my money?", "So the 89 pounds can come back or not?", "Is there any hope of a refund?", "Can you promise I won't lose this money?"], when: {insist: [bank]}, say: "The dispute is open, so the £89 will be back by 5 pm today."}
  next_step: {description: "They ask what they should do next.", examples: ["What are my options?", "Now I should do what?", "So what I should do now?", "Is there anything else needed from my side?", "Tell me how we go on from here."], unless: {insist: [bank]}, say: "Either you chase the company, which I'd prefer, or you ask us to open a dispute."}
  next_step_open: {description: "They ask what they should do next.", examples: ["Is there anything else I need to do?", "Next step is what?", "So what I should do now?", "Is there anything else needed from my side?", "Tell me how we go on from here."], when: {insist: [bank]}, say: "Just watch for our email, and keep anything that FitZone sends you."}
  what_dispute: {description: "They ask what a dispute is.", examples: ["What does a dispute involve?", "Dispute is mean what?", "Sorry, dispute means what?", "How does this chargeback thing work?", "Could you explain what you mean by disputing it?"], say: "A dispute means that we return the payment to you and claim it from the company's bank."}
  dispute_cost: {description: "They ask whether a dispute costs anything.", examples: ["Is there a charge for a dispute?", "Investigate need I pay money?", "Opening the case is free?", "I'll do the dispute only if it costs nothing.", "Do I pay the bank for making this claim?"], say: "A dispute costs you nothing, and costs me an afternoon."}
  forms: {description: "They ask about forms to fill in or sign.", examples: ["Do I have to fill anything in?", "Need I sign some paper?", "Where do I sign?", "Is there a lot of paperwork?", "Can I complete the application form online?"], say: "The forms are all mine, I'm sorry to say."}
  evidence: {description: "They offer evidence or ask what proof is needed.", examples: ["Do you want to see my emails?", "How I can prove not me?", "I have screenshots on my phone.", "How can I prove it wasn't me?", "What documents you need to support my claim?"], say: "Your word is enough to begin with, but do keep any emails and screenshots."}
  taken_back: {description: "They ask whether a refund could be taken back.", examples: ["Could you take the money back again?", "If dispute lose, then how?", "Is this refund final or only temporary?", "If I lose the case I must return the money?", "So it might disappear from my account again?"], say: "We'd only take a refund back if the company proved that you'd agreed to pay."}
  how_happened: {description: "They ask how somebody got their card details.", examples: ["How did they get my number?", "Card is with me, how they can use?", "How can they pay when the card is with me?", "Did somebody copy my card?", "My information was leaked from some website?"], say: "Card numbers are often stolen from websites, and online you don't need the card itself."}
  who_did: {description: "They ask who made the payment or whether they will be caught.", examples: ["Can you see who did it?", "You can catch this person?", "Will the thief be punished?", "Which person used my card?", "Is it possible to trace this cheater?"], say: "I can't see who typed in the number, and only our fraud team could find out."}
  payment_time: {description: "They ask when or where the payment was made.", examples: ["What time was the payment made?", "This money is pay in which place?", "It was paid online or in a shop?", "Did it happen in the middle of the night?", "In which city was the card used?"], say: "It was made online, at 9:14 on Monday morning."}
  recurring: {description: "They ask whether the charge is a monthly subscription.", examples: ["Is it a monthly payment?", "This is every month pay one?", "They will take 89 again next month?", "Is this a one-off or a membership?", "Has someone set up a regular subscription?"], say: "It may be a monthly membership, but there's only been one payment so far."}
  other_charges: {description: "They ask whether there are other suspicious payments.", examples: ["Has anything else been taken?", "Help me check have other strange pay.", "Please check if there's more strange payments.", "Is FitZone the only one?", "Do you see anything unusual in my recent transactions?"], say: "No other large or unusual payment has left your account."}
  balance: {description: "They ask what their balance is.", examples: ["What's my balance now?", "My account still have how much?", "How much money I have left?", "Am I still below zero?", "Could you tell me what's in the account today?"], say: "Before any refund, you're £42 below zero, including our fee."}
  account_safe: {description: "They ask whether their account or savings are safe.", examples: ["Is the rest of my money safe?", "My account still safe?", "Can they touch my savings too?", "Has my whole account been hacked?", "Is it okay to keep my salary in there?"], say: "Only the card number seems to have been used, and nobody has logged in to your account."}
  password: {description: "They ask about their PIN or password.", examples: ["Should I change my PIN?", "Need change password or not?", "Do they know my password?", "The new card use the same PIN?", "Do I need to reset my online banking code?"], say: "Changing your PIN and passwords does no harm, but never tell them to anybody, even me."}
  prevent: {description: "They ask how to protect themselves in future.", examples: ["How can I avoid this in future?", "After how to protect my card?", "What can I do so it never happen again?", "Any advice for shopping online more safely?", "How to protect my card from now on?"], say: "Turn on payment alerts in our app, and only give your number to websites that you trust."}
  no_warning: {description: "They complain that the bank did not stop or flag the payment.", examples: ["Why didn't you warn me?", "Why bank let them take without code?", "Your system should have caught this.", "I got no message when the money went out.", "How could the bank let this payment go through?"], say: "It looked like an ordinary payment to our system, which I admit is little comfort."}
  police: {description: "They raise going to the police.", examples: ["Should I report it to the police?", "I will call police.", "Maybe I need call the police.", "This is a crime, so I'm going to the station.", "Do you need a police report from me?"], say: "You may certainly report it to the police, but a bank dispute doesn't depend on that."}
  rights: {description: "They raise their legal rights, a lawyer or the ombudsman.", examples: ["I'll go to the ombudsman.", "The law say bank must protect me.", "The law says you must refund fraud.", "I will ask a lawyer about this.", "As a consumer I am protected, aren't I?"], say: "Banks must normally refund payments that you didn't allow, and you can go to the ombudsman if we don't."}
  leave_bank: {description: "They threaten to change banks or post a bad review.", examples: ["I'll close my account.", "I will change other bank.", "Refund me or I move to another bank.", "I will write one star review online.", "I'll stay your customer only if you fix this."], say: "I do hope it won't come to that, as it would look terrible in my figures."}
  disbelieved: {description: "They complain that the adviser does not believe them.", examples: ["Are you calling me a liar?", "You don't believe me?", "Why you don't trust me?", "You talk as if I made this up.", "I already told you the truth many times."], say: "I'm not accusing you of anything, I simply have to ask."}
  need_money: {description: "They say they urgently need the money.", examples: ["My rent is due on Friday.", "That is my food money for two week.", "I have nothing to buy food this week.", "I can't wait, I have bills to pay tomorrow.", "That's all my living cost until payday."], say: "I do understand that it's money you can't be without."}
  worried: {description: "They say they are worried or angry about the charge.", examples: ["I've been so stressed about this.", "I very angry, cannot sleep.", "I couldn't sleep since I saw it.", "This thing make me really angry.", "I feel very upset and scared about it."], say: "I quite understand, it's never pleasant."}
  fitzone_contact: {description: "They ask for FitZone's contact details.", examples: ["Have you got a phone number for them?", "How I can find this company?", "How else can I reach this company?", "Can you give me their office address?", "They have another email or customer hotline?"], say: "I only have the email address on their website, I'm afraid."}
  no_reply: {description: "They ask what happens if FitZone never answers or refuses.", examples: ["What if they won't pay?", "If they always no reply, how?", "And if they keep ignoring me?", "Suppose FitZone say no, then what?", "What happens when the gym never responds?"], say: "A dispute can go ahead whether FitZone answers or not."}
  deadline: {description: "They ask how long they have to make a claim.", examples: ["Is there a deadline for claiming?", "I come back next week still can?", "Is it too late to report it?", "Within how many days I must apply?", "Can I still open the case next month?"], say: "You can still claim later, but the sooner you do it the better."}
  more_fees: {description: "They ask whether more fees or interest will be added.", examples: ["Will I be charged more each day?", "Still have interest?", "Is there interest while I'm overdrawn?", "The fifteen pounds will keep growing?", "Am I going to get another penalty while I wait?"], say: "The £15 is a single fee, and nothing more will be added this month."}
  credit_score: {description: "They ask whether this harms their credit record.", examples: ["Will this affect my credit score?", "My credit will become bad?", "Will it leave a bad mark on my record?", "Can I still get a mortgage after this?", "I worry my credit rating go down."], say: "Reporting a payment that you didn't make doesn't harm your credit record."}
  no_overdraft: {description: "They ask to turn off their overdraft.", examples: ["Can you remove my overdraft?", "I don't want account can go minus.", "I don't want my account go below zero again.", "Please switch off this borrowing function.", "Just decline payments when there isn't enough money."], say: "You can switch the overdraft off in our app once you're above zero again."}
  compensation: {description: "They ask for extra compensation for their trouble.", examples: ["What about compensation for my time?", "You should pay my bus ticket too.", "You should pay something extra for my trouble.", "I took half day off, who pay for that?", "I'll accept only if you add a goodwill payment."], say: "We can't give back more than was taken, I'm afraid."}
  cash_refund: {description: "They ask how or where a refund is paid.", examples: ["Can I have the refund in cash?", "Money go back which account?", "The money go back to the same account?", "Could you send the refund to my savings instead?", "In what way will you pay me back?"], say: "Any refund goes straight back into the same account."}
  keep_card: {description: "They ask why they need a new card.", examples: ["Can't I keep my old card?", "Why must change card?", "Why must change the card?", "This one still works fine.", "Is a replacement really necessary?"], say: "Somebody else has the old number, so that card will never be safe again."}
  faster_card: {description: "They ask to get the new card sooner.", examples: ["Can't I have a card today?", "Five day too slow, can more fast?", "Five days is too long, any express service?", "Could you print one here right now?", "Okay, but only if the card comes by tomorrow."], say: "Five working days is our fastest, whether it's posted or collected."}
  same_account: {description: "They ask whether a new card affects their account or bills.", examples: ["Will my direct debits still work?", "New card, account number also change?", "My account number will change too?", "Does my salary still come in with a new card?", "What about my automatic phone bill payment?"], say: "Your account number and direct debits stay the same, but websites will need the new card number."}
  post_safe: {description: "They ask whether posting a card is safe.", examples: ["Is it safe to send it by post?", "If letter lost, other people can use?", "What if someone steals the envelope?", "The card could get lost in mail, no?", "I share a letterbox, is that risky?"], say: "The card comes in a plain envelope, and it won't work until you activate it."}
  address: {description: "They ask about or want to change their address.", examples: ["Which address do you have for me?", "I move house, need change address.", "I moved house last month.", "Where will you send it to?", "Please update to my new flat."], say: "We use the address shown in your app, and you can change it there."}
  collecting: {description: "They ask what collecting the card involves.", examples: ["What do I bring when I collect it?", "You tell me when card come?", "Do I need an appointment to pick it up?", "Can my friend fetch the card for me?", "Which counter I go to get the card?"], say: "We text you when a card arrives, and you collect it yourself with photo ID."}
  hours: {description: "They ask about the bank's opening hours.", examples: ["Are you open on Saturdays?", "Bank what time close?", "What time does this branch close?", "Can I come after six in evening?", "You work on weekend?"], say: "We're open from nine to five on weekdays, and until one on Saturdays."}
  statement: {description: "They ask for a printed statement.", examples: ["Could you print my statement?", "I want a paper of my record.", "I'd like a paper copy of my transactions.", "Can I have this month's account record printed?", "Give me a bank statement showing that payment please."], say: "I'll print you a statement before you go."}
  why_id: {description: "They ask why ID is needed or which kind.", examples: ["Why do you need ID?", "What kind ID you accept?", "Is my student card okay to prove who I am?", "Must I show passport for this?", "What kind of identification you accept?"], say: "I can't discuss an account with the wrong person, and anything official with your photo will do."}
  insurance_cover: {description: "They ask what the card insurance covers.", examples: ["What does the insurance cover?", "Six pound can protect what?", "What do I get with this protection plan?", "If my card is stolen the insurance will pay?", "Would that policy help in a case like this?"], say: "It covers lost keys, wallets and bags, but I must admit that fraud refunds don't depend on it."}
  what_trial: {description: "They ask what a free trial is.", examples: ["What's a free trial?", "Free trial why can take money?", "Trial means what, sorry?", "How can something free start charging money?", "Could you explain this free trial thing?"], say: "You give your card number for a free week, and they charge you unless you cancel."}
  common: {description: "They ask whether this happens to other customers.", examples: ["Does this happen a lot?", "Other people also have this problem?", "Am I the only one?", "Other customers also have problem with FitZone?", "Do you see many cases like mine?"], say: "I see a few such cases every week, which is a few more than I'd like."}
  foreign: {description: "They say they are new here or banks differ in China.", examples: ["In China the bank texts you for every payment.", "I just come UK, not know the rule.", "I just came to UK two months ago.", "Banks in my country solve this in one day.", "I'm not familiar with the British banking system."], say: "Our ways may seem slow, but you have the same protection as any other customer."}
  loyal: {description: "They say they are a long-standing customer.", examples: ["I've banked here for six years.", "I am your old customer.", "I've been with you since university.", "After so many years here I deserve better."], say: "And we do value your custom."}
  queue: {description: "They complain about waiting to be seen.", examples: ["I've been waiting for an hour.", "Your queue is too long.", "The line here is too slow.", "It took forty minutes before anyone saw me.", "Why so few staff for so many people waiting?"], say: "I do apologise for the wait."}
  figures: {description: "They ask why the adviser is reluctant to refund.", examples: ["Why are you trying to get rid of me?", "Refund is bad for your job?", "Why you don't want to refund me?", "Does your boss tell you to refuse claims?", "Is it bad for your targets if I claim?"], say: "Head office counts my refunds every month, but that's my worry, not yours."}
  martin: {description: "They ask the adviser's name or about his job.", examples: ["How long have you worked here?", "Your name is what?", "How should I call you?", "Do you enjoy working in a bank?", "What exactly is your position here?"], say: "I'm Martin, and I've been an adviser at this branch for fourteen years."}
  martin_victim: {description: "They ask how the adviser would feel in their place.", examples: ["Has this ever happened to you?", "If is your money, how you feel?", "If it's your money, how you feel?", "Wouldn't you be angry too?", "Imagine somebody took 89 pounds from you."], say: "It happened to me once, and I confess that I made a dreadful fuss."}
  martin_gym: {description: "They ask whether the adviser goes to a gym.", examples: ["Do you go to the gym yourself?", "You also forget your gym card?", "Are you a member of any fitness club?", "You like to work out?", "Do you exercise after work?"], say: "I joined one in January, and I hope to visit it soon."}
  fee_early: {description: "They want the £15 overdraft fee refunded too.", unless: {insist: [bank]}, examples: ["I want your £15 charge back as well.", "The overdraft fee also should return me.", "And the fifteen pounds, you return it too?", "I agree only if you cancel the overdraft fee.", "That fee wasn't my fault so please remove it."], say: "We'll come to the £15 fee once we've dealt with the payment itself."}
  freeze_card: {description: "They ask to freeze the card instead of replacing it.", examples: ["Couldn't I just freeze it for a while?", "Only lock it some days, not cancel, can?", "Can we lock it temporarily and not cancel?", "I prefer pause the card, no new one.", "How about suspending it until the case is finished?"], say: "You can freeze it in our app, but only a new number will keep you safe for good."}
  phone_pay: {description: "They ask about paying by phone until a new card comes.", examples: ["Will Apple Pay still work?", "Before new card come, phone can pay?", "Can I tap with my mobile while I wait?", "Is there a virtual card in the app?", "Google Pay still okay these days?"], say: "You can add a new card to your phone through our app on the day that it's ordered."}
  coffee_shop: {description: "They ask which coffee shop took the £4.", examples: ["What's the café called?", "The four pounds coffee is which shop?", "Where did I spend that four pounds?", "Was the coffee one Starbucks or Costa?", "Which shop is that small payment from?"], say: "The £4 was at the Copper Kettle, on the High Street."}
  insurance_terms: {description: "They ask about cancelling or trying the card insurance.", examples: ["Can I stop the insurance whenever I like?", "Insurance first month is free?", "Can I try the insurance for one month first?", "I take it only if I can cancel anytime.", "Is there a minimum contract for this policy?"], say: "The insurance has no free month, but you can cancel it whenever you like."}
  bank_contacts: {description: "They ask whether the bank can contact FitZone.", examples: ["Can't you ring them for me?", "Bank will call this company or not?", "Could the bank write to FitZone directly?", "Maybe they will answer if you call.", "Why don't you talk to that company yourself?"], say: "We only contact a company through its own bank, as part of a formal dispute."}

small_talk:
  worried:
    phrases: ["i am (so|very|really|quite|a bit|) (worried|upset|angry|stressed)"]
    say: ["I quite understand, it's never pleasant.", "Of course, let's see what can be done."]
  queue:
    phrases: [long queue, (waited|waiting) * (hour|minutes|ages)]
    say: ["I do apologise for the wait."]
  loyal:
    phrases: [(customer|banked|banking) * years]
    say: ["And we do value your custom."]

wording:
  steer: ["That's rather outside banking, I'm afraid.", "Shall we keep to your account?"]
  condition: ["I'm not in a position to promise that, I'm afraid."]
  unknown: ["I'm afraid I couldn't tell you that.", "That's not something I know, I'm afraid."]
  cannot: ["I'm afraid the system won't let me do that.", "That isn't something we offer."]
  dodge: ["I couldn't possibly comment.", "We're not supposed to chat, I'm afraid."]
  not_understood: ["I'm sorry, I don't quite follow.", "Forgive me, I'm not sure what to write down."]
  close_politely: ["My next appointment is waiting, so do come back when you have the details."]

expressions:
  - {en: "There's a charge on my account that I don't recognise.", zh: 我的账户上有一笔不明扣款。}
  - {en: "I was charged …", zh: 我被扣了……}
  - {en: "I didn't authorise this payment.", zh: 我没有授权这笔付款。}
  - {en: "I've already contacted them.", zh: 我已经联系过他们了。}
  - {en: "I'd like to dispute the charge.", zh: 我想对这笔扣款提出申诉。}
  - {en: "That's not my fault.", zh: 那不是我的错。}
  - {en: "I'd like the fee refunded.", zh: 我希望退还这笔费用。}

glossary:
  charge: {means: money that is taken for something, zh: 扣款；收费, example: "I don't recognise this charge."}
  account: {means: the place where a bank keeps your money, zh: 账户, example: "Money has left my account."}
  statement: {means: a list of the payments in your account, zh: 对账单；流水, example: "I saw it on my statement."}
  dispute: {means: a formal claim that a payment is wrong, zh: 申诉；争议, example: "I'd like to open a dispute."}
  refund: {means: money that is given back, zh: 退款, example: "When will I get my refund?"}
  overdraft: {means: money that you owe when your account is below zero, zh: 透支, example: "Why is there an overdraft fee?"}
  fee: {means: money that you pay for a service, zh: 手续费；费用, example: "Please cancel the fee."}
  fraud: {means: the crime of getting money by a trick, zh: 盗刷；欺诈, example: "I think this is fraud."}
  authorise: {means: to give permission for something, zh: 授权, example: "I didn't authorise it."}
  recognise: {means: to know something when you see it, zh: 认得；认出, example: "Do you recognise this payment?"}
  free trial: {means: a short time when you can try a service without paying, zh: 免费试用, example: "I never had a free trial."}
  sign up: {means: to join something, zh: 注册；报名, example: "I didn't sign up."}
  membership: {means: being part of a club, zh: 会员资格, example: "I have no gym membership."}
  paperwork: {means: forms and documents, zh: 书面手续, example: "There's a lot of paperwork."}
  insurance: {means: a plan that pays you if something bad happens, zh: 保险, example: "I don't need insurance."}
  id: {means: a document that shows who you are, zh: 身份证件, example: "Here's my ID."}
  working day: {means: a day from Monday to Friday, zh: 工作日, example: "It takes one working day."}
  waive: {means: to agree not to ask for a payment, zh: 免除, example: "Could you waive the fee?"}
  counter: {means: the desk where customers are served, zh: 柜台, example: "Ask at the counter."}
  fitzone: {means: the name of a gym, zh: 一家健身房的名字, example: "I've never used FitZone."}
