format: 2
title: {en: Returning a faulty item, zh: 退换故障商品}
emoji: 🎧
category: daily
level: B1
brief:
  en: Last Saturday you bought headphones here for £45, and the left side has stopped working. You have lost the receipt, but you paid by card and the payment shows in your banking app. Get your money back.
  zh: 上周六你在这家店花 45 英镑买了一副耳机，现在左边不响了。小票丢了，但你是刷卡付的款，银行 App 里有记录。想办法拿到退款。
character:
  name: Denise
  title: {en: Shop assistant, zh: 店员}
  role: an assistant on the returns desk at Bright's, an electrical shop
  manner: dry, doubtful and fond of the rules
  aim: She wants to get through the day without giving a single refund.
  voice: {gender: female, variant: 0, pitch: 0.93, pace: 0.97}
grammar: [past, perfect, negation, agreement, prepositions, pronouns, indirect_questions]
vocabulary: [headphones, receipt, refund, faulty, exchange, voucher, store credit, bank statement, proof of purchase, manager]
greeting:
  A2: ["(Next, please|Hello). How can I help?", "(Good afternoon|Yes, hello). What do you need?"]
  B1: ["(Next, please|Afternoon), this is the returns desk. What can I do for you?", "(Oh dear|Hello), I see you've brought a box. How can I help?"]
  B2+:
    - "(Afternoon|Next, please), and do tell me that isn't another return. What can I do for you?"
    - "(Well|Ah), I was having such a quiet day. What brings you to the returns desk?"

stages:
  counter:
    next: [evidence]
    goals:
      purpose:
        description: "They want to return or complain about a purchase."
        pressure: essential
        label: {en: Say why you've come, zh: 说明来意}
        ask:
          A2: [How can I help (you|today)?, What (do you need|can I do for you)?]
          B1: ["(So|Now), what can I do for you?", What (brings you|have you brought) to the returns desk?]
        again: [Do you want to return something?, What have you got in the box?]
        answers:
          returning:
            description: "They want to return something or report a faulty purchase."
            examples:
              - A refund.
              - These headphones.
              - I buy this but is bad.
              - Want give back this thing.
              - "I'd like to return these, please."
              - There's a problem with something I bought here.
              - I want to complain about a product.
              - "I want to give back these headphones."
              - "Something I got from your shop is broken."
            say: ["(Hmm|Well), let's not get ahead of ourselves.", "(I see|Right), I'll need to ask a few questions."]
        hint: {idea: {en: Say that you want to return the headphones., zh: 说你想退这副耳机。}, frame: I'd like to return …, example: "I'd like to return these headphones, please."}
      fault:
        description: "They say what is wrong with the headphones."
        say: "All right, that goes on the form."
        label: {en: Describe the fault, zh: 描述故障}
        phrases: [left (side|ear|one), no sound]
        ask:
          A2: [What's (wrong|the problem) with them?, They look (fine|okay) to me. What's wrong?]
          B1: [What exactly is (wrong|the matter) with them?, They look (perfectly|quite) all right to me. What's the fault?]
        again: ["Is it the sound, or the battery?", Which side doesn't work?]
        answers:
          described:
            description: "They describe how the headphones have stopped working."
            examples:
              - No sound.
              - Left side.
              - One ear no have voice.
              - It not work two day.
              - The left side has stopped working.
              - I can only hear music in one ear.
              - They keep cutting out.
              - Nothing happens when I switch them on.
              - "No sound comes from the left ear."
              - "Only one side can hear music."
            say: ["(Hmm|Well), that does sound like a fault, if it's true.", "(All right|Fine), that fault goes on the form."]
          unwanted:
            description: "The headphones work but they do not like them."
            examples: ["I don't like the colour.", "They work but not comfortable.", "I just changed my mind.", "They work fine but I changed my mind.", "I just don't like the colour."]
            say: "We're far less generous when people simply change their minds."
        skip: [I'll just write that they don't work.]
        hint: {idea: {en: Tell me which part doesn't work., zh: 说说哪里坏了。}, frame: The … has stopped working., example: The left side has stopped working.}
      bought:
        description: "They say when they bought the headphones."
        say: "Never mind the exact date, the computer will know."
        label: {en: Say when you bought them, zh: 说明购买时间}
        phrases: ["(bought|buy|got) * ((monday|tuesday|wednesday|thursday|friday|saturday|sunday|yesterday|weekend)|last week|ago)"]
        ask:
          A2: [When did you (buy|get) them?, "(What|Which) day did you buy them?"]
          B1: [And when (exactly|) did you buy them?, How long ago did you (buy|get) them?]
        again: ["Was it last week, or last month?", Which day of the week did you buy them?]
        answers:
          date:
            description: "They bought the headphones within the last month."
            examples:
              - Saturday.
              - Last week.
              - I buy five day before.
              - Last weekend I come buy.
              - I got them last Saturday afternoon.
              - Less than a week ago.
              - I've only had them a few days.
              - It was on the tenth of this month.
              - "I got them last Saturday."
              - "I buy it only few days ago."
            say: ["(Hmm|Right), that's inside our thirty days, unfortunately.", "That's recent, I'll give you that.", "Only {duration}, and back at my desk already."]
          long_ago:
            description: "They bought the headphones more than a month ago."
            examples: ["Three months ago.", "I buy it last year.", "Back in the summer.", "I've had them about three months.", "I purchased them last year."]
            say: ["That's a while ago, but the guarantee does last a year.", "After {duration}, you're lucky I'm listening."]
        skip: [I'll leave the date for now.]
        hint: {idea: {en: Tell me the day you bought them., zh: 说出你是哪天买的。}, frame: I bought them …, example: I bought them last Saturday.}
  evidence:
    next: [offer]
    goals:
      receipt:
        description: "They say whether they have the receipt."
        label: {en: Explain about the receipt, zh: 解释小票的情况}
        phrases: ["(lost|lose) (the|my|) receipt", not (have|find) (the|a|my|) receipt]
        say: ["No receipt, (oh dear|I see).", "(Ah|Hmm), that makes things difficult."]
        ask:
          A2: [Do you have (the|your) receipt?, Can I see (the|your) receipt?]
          B1: [I'll need to see (the|your) receipt. Have you got it?, "(And|Now,) you've kept the receipt, I hope?"]
        ask_briefly: "Have you got the receipt?"
        again: ["Do you have the paper from the shop, yes or no?", "Is the receipt with you, or is it lost?"]
        answers:
          lost:
            description: "They do not have the receipt with them."
            use: no
            examples:
              - Lost it.
              - "No, sorry."
              - Receipt I no have.
              - Paper already throw away.
              - I can't find it anywhere.
              - I think it went in the bin.
              - I didn't think I'd need it.
              - "I can't find the receipt anywhere."
              - "I think I threw that paper away."
            say: ["No receipt, (oh dear|I see).", "(Ah|Hmm), that makes things difficult."]
          claims:
            description: "They say that they have the receipt with them."
            keep_open: true
            examples: [Yes., Here you are., "I have, give you.", Is in the box., Here it is., It should be in my bag., Let me get it out for you., "The receipt is right here in my wallet.", "Yes, I bring the receipt."]
            say: ["I can (only|just) see a bus ticket, so where's the receipt?", "There's no receipt (here|in this box), so have you lost it?"]
        skip: [I'll take it that there's no receipt.]
        hint: {idea: {en: Say that you have lost it., zh: 说小票丢了。}, frame: I'm afraid I've lost …, example: I'm afraid I've lost the receipt.}
      proof:
        description: "They say whether they have other proof of purchase."
        label: {en: Offer other proof, zh: 提供其他购买凭证}
        ask:
          A2:
            - "No receipt, no refund. (Can you|How can you) show that you paid here?"
            - "(Other|Lots of) shops sell these too. How can you show you bought them here?"
          B1:
            - "The rule is no receipt, no refund. How do I know you (bought|got) them here?"
            - They could have come from (any shop|anywhere). What proof have you got?
          B2+:
            - "Without proof of purchase, my hands are tied. What (else|evidence) can you show me?"
            - "For all I know, you (found them on a bus|got them off the internet). How do you propose to prove otherwise?"
        ask_briefly: "Without a receipt, how can you show that you bought them here?"
        again: [Did you pay by card?, Can you show me the payment on your phone?]
        answers:
          none:
            description: "They have no other proof of buying the headphones here."
            examples:
              - Nothing.
              - Trust me.
              - I no have proof.
              - I pay cash that day.
              - You'll have to take my word for it.
              - I can't prove it.
              - I haven't got anything to show you.
              - "I have nothing else to show you."
              - "There's no record that I bought here."
            say:
              - "(Hmm|Well), luckily for you, the number on the box is one of ours."
              - "I've scanned the box, and (sadly|unfortunately) it did come from here."
          shown:
            description: "They offer a card payment record or other proof of purchase."
            examples:
              - Bank app.
              - My card.
              - Phone have pay record.
              - "You look here, 45 pound."
              - I can show you my bank statement.
              - Your shop's name is on the box.
              - Could you look it up on your computer?
              - "You can see the payment in my bank app."
              - "My card statement shows 45 pounds to your shop."
            say: ["(Oh|Hmm), that does match a sale on my computer.", "(All right|Fine), that will do as proof that they came from here."]
        skip: ["Well, I've scanned the box, and it is one of ours."]
        hint: {idea: {en: Offer to show the payment in your banking app., zh: 提出可以出示银行 App 里的付款记录。}, frame: I can show you …, example: I can show you the payment in my banking app.}
      blame:
        description: "They say whether they dropped or damaged the headphones."
        label: {en: Say that it wasn't your fault, zh: 说明不是你弄坏的}
        ask:
          A2: [Did you (drop|break) them?, "Did you drop them, or get them wet(, maybe|)?"]
          B1: [They don't (usually|normally) break by themselves. Did you drop them?, "(Be honest|Now then), have you dropped them or got them wet?"]
          B2+:
            - "Nine times out of ten it's the customer's doing. Have they been (dropped|sat on), by any chance?"
            - "We don't cover (damage by customers|accidents), you know. Did they take a knock?"
        ask_briefly: "Have you dropped them or got them wet?"
        again: ["Did they fall on the floor, yes or no?", Did you damage them?]
        answers:
          denies:
            description: "They did not drop or damage the headphones."
            use: no
            examples:
              - Never.
              - Of course not.
              - I no drop it.
              - I use very careful.
              - They just stopped by themselves.
              - There isn't a scratch on them.
              - I've only used them twice at my desk.
              - "I always used them very carefully."
              - "They never fell or touched water."
            say: ["(Well|Hmm), I can't find a mark on them.", "(All right|Fine), they do look new."]
          admits:
            description: "They admit dropping the headphones or getting them wet."
            examples:
              - Once.
              - Yes.
              - It fall down one time.
              - Maybe little rain.
              - I dropped them on the sofa.
              - They might have got a bit wet.
              - They slipped out of my hand.
              - "They fell on the floor once."
              - "I wore them in the rain."
            say: ["(Hmm|Well), you're lucky that there's no mark on them.", "(Honest of you|I see), but I can't find any damage."]
        skip: ["Well, I can't see any damage."]
        hint: {idea: {en: Say that you were careful with them., zh: 说你一直用得很小心。}, frame: "No, I've been …", example: "No, I've been very careful with them."}
      repair:
        description: "They accept or refuse the six-week repair."
        only_when_asked: true
        level: B1
        label: {en: Respond to a slow repair, zh: 回应漫长的维修方案}
        ask:
          A2: [A repair takes six weeks. (Is that okay|Can you wait)?, I can send them (away|for repair) for six weeks. Is that okay?]
          B1:
            - "I could send them off for repair, which (only|usually) takes six weeks. How does that sound?"
            - "(Our repair centre|The factory) could look at them in six weeks or so. Would that do?"
        ask_briefly: "I could send them for repair, so can you wait six weeks?"
        again: ["Can you wait six weeks, yes or no?", "Is six weeks okay, or too long?"]
        answers:
          too_slow:
            description: "They refuse to wait six weeks for a repair."
            examples:
              - Too long.
              - No way.
              - Six week I cannot wait.
              - I no want repair.
              - I need them for my classes.
              - "They're brand new, so I shouldn't need a repair."
              - I'd rather have my money back.
            say: ["(Well|Oh well), the repair was worth a try.", "Nobody ever wants the repair."]
          willing:
            description: "They agree to wait six weeks for a repair."
            check: "So you're happy to wait six weeks for a repair, is that right?"
            use: yes
            examples: [Okay., Repair them., I can waiting., You fix is fine., I suppose I can wait., Please send them off., I'm in no hurry.]
            say: ["(Ah|Oh), the computer says this model can't be repaired after all.", "(Sorry|Ah), it turns out there are no parts for these."]
        skip: ["Let's forget the repair, then."]
        hint: {idea: {en: Say why six weeks is too long., zh: 说说为什么六周太久了。}, frame: "That's too long, because …", example: "That's too long, because I need them every day."}
      explain:
        use: reason
        level: B2+
        label: {en: Back up your case with a reason, zh: 用理由支持你的要求}
  offer:
    next: [refunded, exchanged, credit]
    goals:
      voucher:
        description: "They choose between a voucher, a new pair and a refund."
        only_when_asked: true
        label: {en: Say what you want, zh: 说出你想要的解决办法}
        ask:
          A2: [I can give you a £45 voucher for this shop. (Is that okay|Do you want it)?, "(How about|Would you like) a shop voucher for £45?"]
          B1:
            - The best I can (do|offer) is a £45 voucher. Will you take that?
            - I'll (give|write) you a nice £45 voucher to spend here. Is that all right?
          B2+:
            - "As a gesture of goodwill, I'm (prepared|willing) to offer £45 in store credit. Do we have a deal?"
            - "I can stretch to a £45 voucher, which is (rather|pretty) generous. Shall I print it?"
        ask_briefly: "Will you take a £45 voucher for this shop?"
        again: ["Do you want a voucher, a new pair or your money back?", "Is it the voucher you want, or a refund?"]
        answers:
          swap:
            description: "They want a new pair of headphones instead of the voucher."
            check: "So you'd like a new pair instead of your money, is that right?"
            goto: exchanged
            examples:
              - An exchange.
              - New pair.
              - Change new one for me.
              - I want other same one.
              - Could you replace them instead?
              - I'd just like a pair that works.
              - Can I swap them?
            say: ["A new pair, (yes|now), that I can do.", "(Good|Lovely), an exchange doesn't count as a refund."]
          money:
            description: "They refuse the voucher or insist on money instead."
            check: "So it's your money back that you want, is that right?"
            examples:
              - Refund.
              - "No, thanks."
              - Voucher no use for me.
              - Give back my 45 pound.
              - I'd prefer my money back.
              - I don't plan to shop here again.
              - That isn't what I came for.
            say: ["(Oh dear|Ah), I was afraid of that.", "(Hmm|Well), you don't give up, do you?"]
          takes:
            description: "They accept the £45 voucher."
            check: "So you'll take the £45 voucher, is that right?"
            use: [yes, take_it]
            goto: credit
            examples:
              - The voucher.
              - Okay.
              - Voucher also can.
              - I take this coupon.
              - A voucher will do.
              - I can spend it on something else.
              - That's better than nothing.
            say: ["(Lovely|Wonderful), a sensible customer at last.", "(Good|Excellent), I'll print it now."]
        skip: [You don't look keen on the voucher.]
        hint: {idea: {en: Say that you want your money back., zh: 说你想要退款。}, frame: I'd rather have …, example: "I'd rather have a refund, please."}
      insist:
        description: "They argue for the refund or give it up."
        only_when_asked: true
        unless: {voucher: [swap, takes]}
        label: {en: Stand your ground, zh: 据理力争}
        ask:
          A2: ["My manager reads every refund form. What is the main reason I should write?"]
          B1: ["I have to explain every refund to (my manager|head office). What's the main reason I should give?"]
          B2+: ["Head office (questions|goes through) every refund I give. What's the strongest reason I can put on the form?"]
        ask_briefly: "I've heard your story, but which one reason for the refund shall I put on the form?"
        again: [Is it because they're faulty?, Why do you want your money and not a voucher?]
        answers:
          argues:
            description: "They give a reason or threat to get the refund."
            check: "So you still want the full refund, is that right?"
            goto: refunded
            examples:
              - They're faulty.
              - The law.
              - You sell me bad thing.
              - Only one week already broke.
              - I have a right to my money back.
              - I'd like to speak to your manager.
              - I've shown you that I bought them here.
              - There's nothing else I want from this shop.
              - They should last longer than a few days.
            say: ["(All right|Fine), you win, faulty goods get a refund.", "(Very well|Oh, all right), I can't argue with that."]
          settles:
            description: "They give up the refund and accept the voucher."
            check: "So you'll take the voucher after all, is that right?"
            goto: credit
            examples:
              - Never mind.
              - "Voucher, then."
              - Okay I take voucher.
              - I no want argue.
              - I don't want to get you into trouble.
              - "Fine, I'll accept the voucher."
              - Store credit will do after all.
            say: ["(Lovely|Good), I knew we'd agree.", "(Thank you|Wonderful), my record is safe."]
        skip: ["Without a reason, it has to be the voucher."]
        hint: {idea: {en: Say that faulty goods must be refunded., zh: 指出商品有质量问题就应该退款。}, frame: "They're faulty, so I'm entitled to …", example: "They're faulty, so I'm entitled to my money back."}
  refunded:
    when: {insist: argues}
    outcome: {result: achieved, en: "You got your £45 back.", zh: "你拿回了 45 英镑退款。"}
    ending:
      - The £45 will be back on your card in three days. There goes my (perfect|lovely) record!
      - "That's £45 back to your card, within three days. (Do|Please) keep the receipt next time!"
  exchanged:
    when: {voucher: swap}
    outcome: {result: partly, en: "You got new headphones, but not your money back.", zh: "你换到了新耳机，但没有拿到退款。"}
    ending:
      - "Here's your new pair, and a new receipt. (Don't lose this one|Keep it somewhere safe)!"
      - "I've tested these, and both sides work. (Enjoy them|Off you go), and keep the receipt!"
  credit:
    outcome: {result: partly, en: "You got a £45 voucher, but not your money back.", zh: "你拿到了 45 英镑代金券，但没有拿到退款。"}
    ending:
      - "Here's your £45 voucher, and it lasts a year. (Next, please|Have a nice day)!"
      - "That's a voucher for £45, and still no refunds today. (Goodbye|Mind how you go)!"

events:
  wrong_desk:
    description: "They say whether they can come back another day."
    only_when_asked: true
    after: purpose
    label: {en: Respond to being put off, zh: 应对店员的推托}
    ask:
      A2: [It's (almost|nearly) time for my break. Can you come back tomorrow?, I'm (very|really) busy today. Can you come back tomorrow?]
      B1:
        - My tea break starts in (two|five) minutes. Could you come back tomorrow?
        - "Returns take (ages|such a long time), you know. Could you come another day?"
    ask_briefly: "It's nearly my tea break, so could you come back tomorrow?"
    again: ["Today, or tomorrow?", "Do you need to do it now, or can you come back?"]
    answers:
      now:
        description: "They want the return dealt with today."
        examples:
          - "No, today."
          - "Now, please."
          - Tomorrow I no time.
          - My home very far.
          - I've come a long way.
          - It will only take a minute.
          - I'm working all day tomorrow.
        say: ["(Fine|Oh, all right), my tea can wait.", "(Very well|All right), let's get it over with."]
      later:
        description: "They agree to come back later or another day."
        use: yes
        examples:
          - Okay.
          - "Tomorrow, then."
          - I come again next day.
          - I can waiting you.
          - I could come back in the morning.
          - Have your break first.
          - Another day is fine.
        say: ["(Oh|Well), now I feel bad, so let's do it today.", "(Actually|On second thoughts), tomorrow's worse, so stay there."]
    skip: ["Oh, never mind, you're here now."]
    hint: {idea: {en: Say politely that you want to do it today., zh: 礼貌地表示你想今天就办。}, frame: I'd like to sort it out …, example: "Sorry, I'd like to sort it out today."}
  charged:
    description: "They say whether they tested the headphones on another device."
    after: fault
    label: {en: Say what you've already tried, zh: 说明你已经试过的办法}
    ask:
      A2:
        - Maybe the problem is your phone. Did you try (another|a different) one?
        - "(Maybe|Perhaps) your phone is broken. Did you try them with a computer?"
      B1:
        - It's (usually|nearly always) the customer's phone. Have you tried them with anything else?
        - I (expect|bet) it's your phone. Have you tested them on another device?
    ask_briefly: "Have you tried them with another phone or a computer?"
    again: ["Did you test them with another phone, yes or no?", Have you tried them with a computer?]
    answers:
      untested:
        description: "They have not tried the headphones on another device."
        use: no
        examples: [Not yet., No., I no try other., Only have one phone., I haven't tested that., I didn't think of that., You can try them on yours.]
        say: ["I'll try mine, and (no|oh), the left side is dead.", "(Well|Hmm), they don't work with mine either."]
      tested:
        description: "They have tried the headphones on another device."
        use: yes
        examples:
          - Yes.
          - My laptop.
          - I try two phone already.
          - Computer also same.
          - I've tested them on three devices.
          - My other headphones work perfectly.
          - My friend had the same problem with them.
        say: ["(Oh|Hmm), so it isn't the phone.", "(Well|I see), you have done your homework."]
    skip: ["Well, they don't work with mine either."]
    hint: {idea: {en: Say that you tried another device., zh: 说你已经用别的设备试过了。}, frame: I've already tried …, example: "Yes, I've already tried them with my laptop."}
  cable:
    description: "They say where the charging cable is."
    after: blame
    label: {en: Explain a missing part, zh: 解释缺少的配件}
    ask:
      A2: ["The cable isn't in the box. Where is it(, please|)?", I can't (see|find) the cable. Where is it?]
      B1:
        - "(Wait|Hang on), the charging cable is missing from the box. Where has it gone?"
        - There (should|ought to) be a cable in here. What's happened to it?
    ask_briefly: "The charging cable isn't in the box, so where is it?"
    again: ["Is the cable with you, or at home?", Do you have the cable in your bag?]
    answers:
      elsewhere:
        description: "They do not have the charging cable with them."
        use: no
        examples:
          - At home.
          - I forgot it.
          - Tomorrow I bring.
          - Box no have cable.
          - I must have left it on my desk.
          - There wasn't one when I opened it.
          - I can drop it in later.
        say: ["I'll let the cable go, just this once.", "(All right|Fine), we have spare cables."]
      here:
        description: "They have the charging cable with them."
        use: hand_over
        examples:
          - Here.
          - My bag.
          - Cable in pocket.
          - "I have, give you."
          - "Sorry, it's in my backpack."
          - Look under the cardboard.
          - I've got it with me.
        say: ["(Oh|Ah), so it's all here.", "(Hmm|Right), nothing missing after all."]
    skip: ["Oh, it was under the lid."]
    hint: {idea: {en: Tell me where the cable is., zh: 说说充电线在哪里。}, frame: "Sorry, it's in …", example: "Sorry, it's in my bag."}

facts:
  policy:
    description: "They ask about the returns policy or time limit."
    examples: [What's your returns policy?, How long do I have to return something?, "How many days do I have to return things?", "What are the shop's rules for broken goods?", "Is it still inside the return period?"]
    say: ["You have thirty days to bring faulty goods back, with proof that you bought them here."]
  manager:
    description: "They ask to speak to the manager or someone else."
    examples: [Can I speak to the manager?, Who is in charge here?, "Please call your boss.", "Is there someone else who can decide?", "I want talk to the person in charge."]
    say: ["The manager's out until five, so you've got me."]
  warranty:
    description: "They ask about or mention the guarantee."
    examples: [Are they under warranty?, How long is the guarantee?, "They should have one year guarantee.", "Does the warranty cover this problem?", "How long is the guarantee period?"]
    say: [The guarantee covers faults for a year.]
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["How long does a refund take?", "When money come back my account?", "When will the money reach my card?", "How many days until I'm paid back?", "The refund arrives today or later?"]
    say: "A refund, when I give one, takes three days to reach your card."
  voucher_terms:
    description: "They ask where or until when a voucher can be used."
    examples: [How long does the voucher last?, Can I use the voucher online?, "Can I spend the credit online?", "Does it have an expiry date?", "The coupon works in other branches?"]
    say: ["A voucher lasts a year, in any of our shops or online."]
  stock:
    description: "They ask whether the same headphones are in stock."
    examples: [Do you have the same ones in stock?, How much is a new pair?, "Is there another pair of this model?", "Are these sold out now?", "You still have same one in the back?"]
    say: ["We have the same model in stock, still at £45."]
  hours:
    description: "They ask about opening or closing times."
    examples: [When do you close?, Are you open on Sunday?, "What time the shop opens tomorrow?", "Until when are you here tonight?"]
    say: [We're open from nine to six every day.]
  can_refund: {description: "They ask whether they can get a refund.", examples: ["So can I get my money back?", "Refund is possible or not?", "Is a refund possible?", "Can you return the money to me?", "Will the shop pay me back or not?"], say: "Refunds do happen, but only when I've run out of other ideas."}
  options: {description: "They ask what their options are.", examples: ["What are my options?", "What you can do for me?", "What can you do for me?", "Which choices do I have?", "Is there any other solution?"], say: "There's repair, exchange, a voucher or, as a very last resort, a refund."}
  advice: {description: "They ask what the assistant recommends.", examples: ["What would you do in my place?", "Which one you suggest me?", "Which one do you suggest?", "What's best for me, you think?", "Repair or voucher, how would you choose?"], say: "I always recommend the voucher, but then I do work here."}
  can_exchange: {description: "They ask whether an exchange is possible, without choosing one.", examples: ["Do you do exchanges as well?", "Is possible change new one or no?", "Is swapping them also possible?", "Just asking, could they be replaced?", "Does the shop allow change for new one?"], say: "An exchange is possible once I've finished my checks, and I much prefer it to a refund."}
  other_model: {description: "They ask about getting a different model or brand.", examples: ["Could I pay extra for a better pair?", "You have other brand more good?", "Can I change to a different brand?", "Do you have a more reliable model?", "I'd swap only if it's another type."], say: "We have six other models, from £20 to £200, and a voucher works on any of them."}
  refund_cash: {description: "They ask to have the refund in cash or another account.", examples: ["Can I have the refund in cash?", "You can send money to my other card?", "Could you put it on my other card?", "I prefer notes, not back to bank.", "Can the money go to my friend's account?"], say: "Any refund has to go back to the card that you paid with."}
  full_amount: {description: "They ask whether they would get the full £45.", examples: ["Would I get the whole amount?", "You give back all or only part?", "All 45 pounds, right?", "Will you deduct anything?", "Is it full refund or only part?"], say: "Whatever we settle on, it will be worth the full £45."}
  no_receipt: {description: "They ask whether a return is possible without a receipt.", examples: ["Do I really need the receipt?", "No receipt can return or not?", "Can I return them without the paper?", "Is it a problem if receipt is missing?", "No receipt means no return?"], say: "I like a receipt, but other proof, such as a card payment, can do."}
  why_receipt: {description: "They ask why a receipt or proof is needed.", examples: ["Why is the receipt so important?", "Why you must see this paper?", "What do you need the receipt for?", "Why must I prove I bought here?", "How come a small paper matters so much?"], say: "People bring me things from other shops, so I need to know they're ours."}
  reprint: {description: "They ask her to reprint or email the receipt.", examples: ["Can't you print another receipt?", "You send me copy of receipt okay?", "Could you email me a copy of receipt?", "Please make a duplicate for me.", "Can your till print it again?"], say: "The till won't print old receipts, I'm afraid."}
  what_proof: {description: "They ask what kind of proof is accepted.", examples: ["What counts as proof?", "What thing I need show you?", "Would a bank statement be accepted?", "What else can I show you?", "Which kind of evidence you need?"], say: "A bank statement or the payment in a banking app would do."}
  test_them: {description: "They invite her to test the headphones herself.", examples: ["Try them yourself.", "You can listen, you will know.", "Put them on and listen.", "You can check if you don't believe.", "Please connect to your phone and hear."], say: "I test everything that comes back, don't you worry."}
  why_questions: {description: "They ask why she needs so many details.", examples: ["Why do you need to know all this?", "So many question for what?", "Why so many questions?", "Are these details really necessary?", "What's this information for?"], say: "Head office gave me a form, and every box on it must be filled."}
  how_long: {description: "They say they are in a hurry or ask how long this takes.", examples: ["Will this take long?", "I am hurry, please quick.", "I'm in a hurry.", "My bus leaves in ten minutes.", "How much longer must I stand here?"], say: "It's five minutes if the form goes smoothly."}
  next_steps: {description: "They ask what happens next or what they must do.", examples: ["What happens now?", "What I need to do next?", "What should I do next?", "So what's the procedure?", "Anything else you need me to do?"], say: "We finish my form, and then we see what I can offer you."}
  sign: {description: "They ask whether they must sign anything or show ID.", examples: ["Do I have to sign something?", "You need my passport?", "Do you need to see my passport?", "Is there a form to fill?", "Where I put my signature?"], say: "One signature at the end will do, and I don't need any ID."}
  in_writing: {description: "They ask for written confirmation.", examples: ["Can I have that in writing?", "You give me some paper to prove?", "Please give me a confirmation slip.", "Can you write down what you promised?", "I agree only if I get an email confirming it."], say: "Whatever we agree, you'll get it on paper, and do keep it this time."}
  why_slow: {description: "They ask why the repair takes so long.", examples: ["Why does it take six weeks?", "Why fix need so long time?", "How come the repair is so slow?", "One and half months just for headphones?", "What takes so much time to fix?"], say: "They go to the factory abroad, and then they sit in a queue."}
  faster_repair: {description: "They ask for a faster repair.", examples: ["Could you repair them any quicker?", "One week can fix or not?", "Is there an express service?", "I accept repair only if it's within one week.", "Can you ask them to hurry up?"], say: "The factory takes six weeks, and nothing I say makes it quicker."}
  repair_cost: {description: "They ask whether a repair or return costs anything.", examples: ["Would I have to pay for the repair?", "Fix is free or need money?", "Is fixing them free?", "Any fee for returning?", "Who pays the postage to repair centre?"], say: "There's nothing to pay when the goods are faulty."}
  loan: {description: "They ask to borrow headphones in the meantime.", examples: ["Can you lend me a pair while I wait?", "You have spare one for me use?", "Is there a spare I can use until then?", "I'll wait only if I can borrow another pair.", "Do you give temporary headphones?"], say: "We don't lend headphones, because they never come back."}
  what_voucher: {description: "They ask what a voucher or store credit is.", examples: ["What is store credit exactly?", "Voucher is what meaning?", "What does voucher mean?", "Is that like a gift card?", "I don't understand credit note, can you explain?"], say: "It's a piece of paper worth £45 that you can only spend at Bright's."}
  voucher_cash: {description: "They ask whether a voucher can be turned into money.", examples: ["Can I cash the voucher in later?", "Voucher can change to money?", "Can the coupon be changed to real money?", "If I don't use it, will you buy it back?", "I take the credit only if it's refundable."], say: "A voucher never turns back into money, which is why I like it."}
  voucher_gift: {description: "They ask whether someone else can use the voucher.", examples: ["Could I give the voucher to a friend?", "My sister can use this coupon?", "Can my sister use it instead?", "Is the credit only under my name?", "May I pass the coupon to other people?"], say: "Anybody can spend a voucher, as there's no name on it."}
  voucher_split: {description: "They ask about spending only part of the voucher.", examples: ["Must I spend it all at once?", "If I buy cheap thing, the rest money how?", "Can I use it in several times?", "If I buy something cheaper, what about the balance?", "Does the leftover stay on the card?"], say: "You can spend a voucher bit by bit, and we keep the balance for you."}
  extra: {description: "They ask for extra compensation or a bigger voucher.", examples: ["Make it £60 for my trouble.", "You should pay my bus ticket also.", "I'll take the voucher only if it's worth more.", "You should compensate my wasted time.", "Can you add a free gift?"], say: "You paid £45, and £45 is as far as I can go."}
  split_offer: {description: "They propose part money and part voucher.", examples: ["How about half cash and half voucher?", "Give me 20 money and other coupon.", "Give me twenty back and the rest as credit.", "Could we do part refund, part coupon?", "Some in money and some in gift card, okay?"], say: "The computer does one or the other, never half and half."}
  rights: {description: "They mention the law or their consumer rights.", examples: ["I know my rights.", "Law say broken thing must refund.", "The law says faulty goods must be refunded.", "Consumer protection is on my side.", "Refusing me is illegal."], say: "The law does protect buyers of faulty goods for thirty days, as I'm sadly aware."}
  threat: {description: "They threaten a complaint or a bad review.", examples: ["I'll leave a one-star review.", "I will complain your shop online.", "I will post this on social media.", "Refund me or I report your shop.", "I'm going to make a complaint about you."], say: "There's no need for that, as we can settle it at this desk."}
  head_office: {description: "They ask how to contact head office or complain.", examples: ["How do I contact head office?", "Where I can make complain?", "What's the customer service number?", "Where can I send a complaint?", "Do you have email of the headquarters?"], say: "Head office's address is on our website, and they answer within a week."}
  why_no_refunds: {description: "They ask why the shop avoids refunds.", examples: ["Why are you so against refunds?", "Why your manager don't like give money?", "Why is getting money back so hard here?", "How come you keep pushing the voucher?", "What's the reason shop doesn't like refunding?"], say: "Every refund comes off our sales figures, and my manager reads those like a novel."}
  poor_quality: {description: "They complain about the product's poor quality.", examples: ["For £45 they should last longer.", "Your product quality is so bad.", "The quality is really rubbish.", "Broken in one week is too bad.", "These are so cheaply made."], say: "I agree that £45 ought to buy you more than a few days of music."}
  common_fault: {description: "They ask whether other customers had the same fault.", examples: ["Do many people bring these back?", "This model always have problem?", "Has anyone else had this problem?", "Is this model often broken?", "Am I the first customer with dead left side?"], say: "Yours is only the second pair to come back this year."}
  cause: {description: "They ask what caused the fault.", examples: ["Why would they stop working?", "What reason make it broken?", "What do you think is wrong inside?", "Is it a loose wire or battery?", "How can one side die suddenly?"], say: "It's usually a loose wire, but I'm no engineer."}
  breaks_again: {description: "They ask what happens if a new pair breaks.", examples: ["What if the new pair breaks too?", "New one also broken, how to do?", "If the replacement also fails, can I refund?", "And if same problem comes again?", "I'll swap only if I can return the next broken one."], say: "A new pair has its own guarantee, so you'd come and see me again."}
  offended: {description: "They object to being doubted or blamed.", examples: ["Are you calling me a liar?", "Why you don't believe me?", "You think I broke them on purpose?", "Don't treat me like a cheater."], say: "It's nothing personal, dear, I doubt everybody equally."}
  unfair: {description: "They complain about unfair or bad service.", examples: ["This is terrible service.", "You treat customer not fair.", "It's not fair to customers.", "Your attitude is very bad.", "I'm really disappointed with how I'm treated."], say: "I'm sorry you feel that way, but I am getting there, one rule at a time."}
  need_daily: {description: "They say they need headphones for study, work or travel.", examples: ["I need them for my online classes.", "Every day on bus I must use it.", "I use them every day on the bus.", "I can't do work meetings without them.", "My listening practice depends on headphones."], say: "I can see that it's a nuisance to be without them."}
  present: {description: "They say the headphones were a present.", examples: ["They were a present for my brother.", "I buy it for my girlfriend birthday.", "I bought them as a birthday gift.", "They were meant for my girlfriend.", "Actually it's a gift for my father."], say: "That's not much of a present with only one side working."}
  china: {description: "They compare with shops in China or elsewhere.", examples: ["In China you can return anything in seven days.", "Other shop refund very easy, no question.", "On Taobao refund is very easy.", "Shops in my country never ask for receipt.", "Back home they would change it immediately."], say: "That sounds lovely for the customers, but this is Bright's."}
  foreign: {description: "They say they are new here or their English is weak.", examples: ["I'm new to this country.", "Sorry my English not good.", "Sorry, my English is not very good.", "I arrived in UK only last month.", "I'm a foreigner and don't know how it works."], say: "You're making yourself perfectly clear, unfortunately for me."}
  leaving: {description: "They say they are leaving the city or country soon.", examples: ["I'm moving away next week.", "I go back China soon.", "I fly back to China on Friday.", "In six weeks I won't be here.", "Soon I will live in another city."], say: "Then we'd better settle this today."}
  seller: {description: "They mention the assistant who sold them the headphones.", examples: ["The young man who served me will remember.", "Your colleague tell me this one very good.", "Your colleague sold them to me.", "Is the tall guy from Saturday here?", "Ask the staff who took my payment."], say: "That'll be Kevin, who promises everything and remembers nothing."}
  packaging: {description: "They ask whether the box or packaging is needed.", examples: ["Does it matter that I opened the box?", "The package is broken, is okay?", "Do I need the original box?", "I threw away the package, is it okay?", "Must the wrapping be complete?"], say: "The state of the box doesn't matter when the goods are faulty."}
  maker: {description: "They ask about contacting the manufacturer.", examples: ["Should I contact the maker instead?", "I need call the factory myself?", "Can the factory deal with it?", "Do you have the brand's service number?", "Is it better to write to the manufacturer?"], say: "I'd love to send you to the maker, but it's the shop's job."}
  old_pair: {description: "They ask what happens to the faulty headphones.", examples: ["Can I keep the old pair?", "The broken one you take or I take?", "What will you do with the broken ones?", "Must I leave these with you?", "Will the faulty pair be thrown away?"], say: "The faulty pair stays with me and goes back to the maker."}
  cable_needed: {description: "They ask whether the cable must be returned.", examples: ["Do you really need the cable?", "No cable can still return?", "I left the charging wire home, is that okay?", "Must I return the USB lead too?", "Can you accept them without the cord?"], say: "I like a full box, but a missing cable won't stop a return."}
  tea_break: {description: "They ask or comment about her tea break.", examples: ["How long is your break?", "Your tea is more important than customer?", "Are you going for tea now?", "Can your break wait a little?", "When you come back from your rest?"], say: "I get fifteen minutes, and I've yet to drink a cup while it's hot."}
  apology: {description: "They apologise for causing trouble.", examples: ["Sorry to be a nuisance.", "Sorry give you so much trouble.", "Sorry for taking your time.", "I don't mean to make your job difficult.", "Excuse me for so much trouble."], say: "That's all right, trouble is what this desk is for."}
  compliment: {description: "They praise the assistant or the shop.", examples: ["You've been very helpful.", "You are very professional lady.", "You are very patient and kind.", "I like this shop a lot.", "Your service is really good."], say: "Flattery isn't on my form, but I don't mind it."}
  her_name: {description: "They ask the assistant's name.", examples: ["What's your name?", "How I call you?", "How should I call you?", "Who am I speaking with?", "May I know your name please?"], say: "I'm Denise, as it says on the badge."}
  her_job: {description: "They ask about her job or how long she has worked here.", examples: ["Have you worked here long?", "You like this job?", "Do you like working in this shop?", "Are you full-time here?", "When did you start this job?"], say: "I've had eleven years on returns, and I enjoy it more than I should."}
  her_music: {description: "They ask whether she uses headphones or likes music.", examples: ["Which headphones do you use?", "You like listen music?", "What music do you listen to?", "Do you wear headphones yourself?", "Are you a music fan?"], say: "After a day at this desk, dear, I listen to silence."}
  her_trouble: {description: "They ask whether a refund would get her into trouble.", examples: ["Will you get into trouble?", "Your boss will punish you?", "Will your boss blame you for refunding?", "Does it come out of your wages?", "I hope this won't be bad for you."], say: "I'd get a long look from my manager, and I'd survive it."}
  search_system: {description: "They ask her to look up the sale or check the cameras.", examples: ["Can't you find it on your computer?", "You check camera, can see me buy.", "Please check the CCTV from Saturday.", "The sale must be in your system.", "Could you search by my card number?"], say: "I can look for the sale, but I need something to match it with, like a card payment."}
  send_proof: {description: "They ask whether to send or print their payment record.", examples: ["Shall I email you a screenshot?", "Need I print the bank record?", "Do you want the bank record printed?", "Where can I send the payment picture?", "Need I forward the statement to you?"], say: "A look at your screen is enough, in any language, as long as I can read the numbers."}
  long_trip: {description: "They say that coming to the shop is far or costly.", examples: ["It took me an hour to get here.", "I live very far, bus is expensive.", "I live very far from here.", "The bus fare costs me six pounds each time.", "Coming back again is a long journey."], say: "Then let's make sure that one trip is enough."}
  not_told: {description: "They complain that nobody told them the receipt rule.", examples: ["Nobody told me to keep the receipt.", "Where is this rule? I never see.", "Your staff never mentioned this rule.", "I wasn't warned that receipt is necessary.", "There was no sign saying keep the paper."], say: "It's printed on the back of the receipt, which I admit doesn't help you much."}
  loyal: {description: "They say that they are a regular customer.", examples: ["I shop here all the time.", "I am your old customer.", "I'm an old customer of yours.", "I've bought many things from this store.", "I come here nearly every week."], say: "And we'd like to keep you, whatever my face may suggest."}
  try_new: {description: "They ask to test a new pair before taking it.", examples: ["Could I try the new ones first?", "New one I can listen here before go?", "Can I listen to the replacement before leaving?", "I'll take them only if I test both sides.", "Let's open the new box and check first."], say: "You can test any new pair right here, both sides."}
  office_refuses: {description: "They ask whether head office could reverse a refund.", examples: ["What if head office says no?", "Your boss can cancel my refund?", "Could headquarters cancel my refund later?", "Is it final or can the company take it back?", "Suppose the main office doesn't approve, then what?"], say: "What I decide at this desk is final, and they only grumble afterwards."}
  sales: {description: "They ask about sales or discounts in the shop.", examples: ["Is there a student discount?", "When you have big sale?", "Is anything on sale now?", "When is your next promotion?", "Do members get cheaper price?"], say: "We have one sale a year, in January, and no other discounts."}

small_talk:
  annoyed:
    phrases: ["(am|feel) (very|really|so|quite|) (annoyed|angry|disappointed|upset|unhappy)"]
    say: [Most people at this desk are., "I'm sorry about that, truly."]
  regular:
    phrases: ["(regular|loyal) customer", "(always|often) (shop|buy) here"]
    say: ["And we're very grateful, I'm sure.", Then you'll know how I love a rule.]

wording:
  steer: ["This is the returns desk, dear.", That's not on my form.]
  condition: ["I can't make promises like that at this desk, I'm afraid."]
  unknown: ["I couldn't tell you that, dear.", "That's one thing my rule book doesn't say."]
  cannot: ["That's against the rules, I'm afraid.", The computer won't let me.]
  dodge: [I ask the questions at this desk., Never mind about me.]
  not_understood: [I can't put that on the form., "Sorry, I didn't follow that."]
  close_politely: ["There's a queue behind you, I'm afraid. Come back when you're ready."]

expressions:
  - {en: I'd like to return …, zh: 我想退……。}
  - {en: "… has stopped working.", zh: "……坏了。"}
  - {en: I bought them …, zh: 我是……买的。}
  - {en: I'm afraid I've lost …, zh: 不好意思，我把……弄丢了。}
  - {en: I can show you …, zh: 我可以给你看……。}
  - {en: I'd rather have a refund., zh: 我更想要退款。}
  - {en: I'm entitled to …, zh: 我有权要求……。}

glossary:
  return: {means: to take something back to a shop, zh: 退货, example: I'd like to return these.}
  refund: {means: money that a shop gives back to you, zh: 退款, example: Can I have a refund?}
  receipt: {means: the paper that shows that you paid, zh: 小票；收据, example: I've lost the receipt.}
  faulty: {means: not working properly, zh: 有故障的；有质量问题的, example: These headphones are faulty.}
  headphones: {means: things that you wear on your ears to listen, zh: 耳机, example: My headphones don't work.}
  exchange: {means: to change one thing for another, zh: 换货, example: Can I exchange them?}
  voucher: {means: a paper that you can spend in one shop, zh: 代金券, example: I don't want a voucher.}
  store credit: {means: money that you can only spend in that shop, zh: 店内购物金, example: They offered me store credit.}
  proof of purchase: {means: something that shows that you bought a thing, zh: 购买凭证, example: Is this enough proof of purchase?}
  bank statement: {means: a list of payments from your bank, zh: 银行流水；对账单, example: Here's my bank statement.}
  entitled: {means: having the right to something, zh: 有权的, example: I'm entitled to a refund.}
  policy: {means: the rules of a company, zh: 规定；政策, example: What's your returns policy?}
  guarantee: {means: a promise to repair or replace a thing, zh: 保修, example: It has a one-year guarantee.}
  cable: {means: a wire for charging, zh: 充电线；数据线, example: The cable is in my bag.}
  goodwill: {means: a friendly wish to help, zh: 善意, example: It's a gesture of goodwill.}
  head office: {means: the main office of a company, zh: 总部, example: I'll write to head office.}
  in stock: {means: in the shop and ready to buy, zh: 有货, example: Do you have them in stock?}
  gesture: {means: something that you do to show a feeling, zh: 表示；姿态, example: It was a kind gesture.}
