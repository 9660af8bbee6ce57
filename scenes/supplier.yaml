format: 2
title: {en: Negotiating with a supplier, zh: 与供应商谈判}
emoji: 📦
category: work
level: B2+
brief:
  en: You need 200 office chairs for a new office that opens in four weeks. The list price is £60 a chair, but you can pay £54 at most, and another supplier has quoted £52 for a weaker chair. Agree a price and a delivery date.
  zh: 公司的新办公室四周后启用，你需要采购200把办公椅。标价每把60英镑，但你最多只能出54英镑；另一家供应商报价52英镑，不过质量稍差。请谈妥价格和交货时间。
character:
  name: Brenda
  title: {en: Sales director, zh: 销售总监}
  role: the sales director of a family firm that makes office chairs
  manner: cheerful, shrewd and hard to move
  aim: She wants the highest price she can get, and cash up front to keep her factory busy.
  voice: {gender: female, variant: 1, pitch: 1.02, pace: 1.02}
grammar: [comparing, future, plurals, prepositions, questions, indirect_questions, sentences]
vocabulary: [office chairs, per chair, discount, budget, quote, supplier, delivery, deposit, in advance, warranty, deal]
greeting:
  A2: ["(Hello|Good morning), I'm Brenda, and I sell the best chairs in town! What do you (need|want to order)?"]
  B1: ["(Come in|Take a seat), that's one of ours you're sitting on. (So what are you looking to order|What can I sell you today)?"]
  B2+: ["(Do sit down|Make yourself comfortable), and notice how well it supports your back. Now, what (sort|size) of order are we talking about?"]

stages:
  price:
    next: [terms]
    goals:
      order:
        description: "They say what they want to buy."
        label: {en: Say what you need, zh: 说明采购需求}
        ask:
          A2: ["(So|Now), what do you (need|want to buy)?"]
          B1: ["(So|Now), what (are you looking to order|can we make for you)?"]
        again: ["How many chairs do you (need|want)?"]
        answers:
          chairs:
            description: "They want to order office chairs."
            examples: [Office chairs., Two hundred., I want buy 200 chair., We new office need many chair., We're looking for 200 office chairs., I need seating for our new office., I'd like a quote for a large order., "We need two hundred chairs for our new office.", "I come to buy seats for our staff."]
            say: ["(Lovely|Wonderful), you've come to the right (place|factory)."]
        skip: ["Your email (said|mentioned) 200 office chairs."]
        hint: {idea: {en: Tell me what you need and how many., zh: 说出你需要什么、要多少。}, frame: We're looking for …, example: We're looking for 200 office chairs.}
      offer:
        description: "They respond to the list price or offer a price per chair."
        label: {en: Make a first offer, zh: 第一次出价}
        ask:
          A2: ["Our price is £60 (a chair|for each chair). How much (can you|do you want to) pay for one?"]
          B1: ["They're £60 each, and (worth every penny|cheap at that). What price per chair (did you have in mind|were you hoping for)?"]
          B2+: ["The list price is £60 a chair, and I (rarely|hardly ever) move from it. What figure (did you have in mind|were you hoping for)?"]
        ask_briefly: "They're £60 each, so what price per chair did you have in mind?"
        again: ["(Give me|Tell me) a number, please. Is it £48, £50 or £52 a chair?"]
        answers:
          # Her own £60 is left to the phrases, so that "£60 is too much" is not read as an offer.
          cut:
            description: "They ask for a discount without naming a price per chair."
            figure: {most: 25}
            examples: [Too expensive., Any discount?, Price too high for us., You give me cheaper please., Could you take 15% off?, That's more than we planned to spend., I was hoping for a better price than that., "Could you bring the price down a bit?", "Sixty is too expensive, give me some discount."]
            say: ["(Everybody|Every buyer) wants (it cheaper|a discount), my dear."]
          too_low:
            description: "They offer less than £45 a chair."
            figure: {least: 25.01, most: 44.99}
            examples: [£40., Thirty pounds., I pay 35 one chair., 40 pound okay?, How about £42 each?, We were thinking of around £38., I can offer forty pounds per chair., "I'll give you forty pounds each.", "My offer is thirty-five for one chair."]
            keep_open: true
            say: ["I can't even (make|build) them for that! What's your (serious|real) offer?"]
          sensible:
            description: "They offer between £45 and £59 a chair."
            figure: {least: 45, most: 59.99}
            examples: [£50., Forty-eight., I give you 50 each., 52 pound one chair can?, Would you accept £48 a chair?, We were thinking of about fifty pounds., Our budget is £54 per chair., "We can pay fifty-two per chair.", "Let's say fifty-four each and we have deal."]
            say: ["(Goodness|Oh dear), that price eats into my profit.", "Goodness, £{figure} a chair would eat into my profit."]
          full:
            description: "They accept the list price of £60 a chair."
            figure: {least: 60.01, most: 99}
            examples: [Sixty is fine., Your price is okay., 60 pound I accept., This price no problem., We can pay the list price., That sounds reasonable to me., I'm happy with sixty pounds., "Sixty pounds each is fine with us.", "Okay, I take them at the list price."]
            say: ["I'd love that, but your (boss|manager) would (never|not) sign it, so let's talk properly."]
        skip: ["I (expect|imagine) you want it cheaper."]
        hint: {idea: {en: Offer a price below your limit., zh: 报一个低于你上限的价格。}, frame: We were thinking of …, example: We were thinking of £48 a chair.}
      leverage:
        description: "They give a reason why they should pay less."
        say: "Well, I don't want to lose the order."
        label: {en: Argue for a lower price, zh: 说明为什么应该降价}
        ask:
          A2: ["Other people pay £60. Why should (I give you|you get) a (lower|better) price?"]
          B1: ["My other customers (happily|all) pay £60. Why should (you pay less|I treat you differently)?"]
        ask_briefly: "Why should you pay less than my other customers?"
        again: ["Is it a (big|large) order, or do you have a cheaper offer?"]
        answers:
          rival:
            description: "Another supplier has offered them a lower price."
            examples: [Another quote., Your competitor is cheaper., Other factory give me 52., Other company price more low., We've had a better offer elsewhere., Another supplier has quoted £52., I can get similar chairs for less., "Another company quoted us fifty-two.", "Your competitor give me a cheaper offer."]
            say: ["Their chairs (won't|will never) last like mine, but I (take|see) your point."]
          volume:
            description: "They argue that a large or repeat order deserves a discount."
            examples: [Big order., Bulk discount., We buy many chair., Future we order again., Two hundred chairs is a lot of business., We want a long-term relationship., We'll be opening more offices next year., "Such a big order deserves a better price.", "We will buy again from you every year."]
            say: ["I do (like|love) a (big|good) customer."]
          budget:
            description: "They say that their budget is limited."
            examples: [Tight budget., Can't afford it., We no have enough money., Boss not agree this price., Our budget simply won't stretch that far., We're a small company and money is tight., I'm not allowed to spend that much., "Our budget doesn't go that high.", "My company only give me limited money for this."]
            say: ["(Well|Ah), money is tight for (all of us|everybody)."]
        skip: ["(Well|Still), I don't want to lose the order."]
        hint: {idea: {en: Mention the other supplier or your big order., zh: 提一提别家的报价，或者你的订单量。}, frame: We've had a better offer from …, example: We've had a better offer from another supplier.}
      explain: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的要求}}
  terms:
    next: [closing]
    goals:
      delivery:
        description: "They say how soon they need the chairs."
        label: {en: Negotiate the delivery date, zh: 商谈交货时间}
        ask:
          A2: ["Before we (agree|fix) the price, delivery takes six weeks. Is that (okay|all right)?"]
          B1: ["Before we settle the price, you should know that delivery takes six weeks. (Does that suit you|Can you live with that)?"]
        ask_briefly: "Delivery takes six weeks, so can you live with that?"
        again: ["Can you wait six weeks, or do you need them (sooner|earlier)?"]
        answers:
          sooner:
            description: "They need the chairs sooner than six weeks."
            examples: [Too late., Four weeks., Six week too long for us., Office open soon need quick., We need them within four weeks., Is there any way to speed that up?, Our staff would have nothing to sit on., Could you send half of them earlier?, "Our office opens in four weeks.", "I must have them inside one month."]
            say: ["Delivery is usually six weeks, but I can do it in under four if we work Saturdays."]
          waits:
            description: "They can wait six weeks for the chairs."
            check: "So six weeks is all right for you, is it?"
            use: yes
            examples: [That's fine., We can wait., Six week okay., No hurry for us., That timing suits us., We can manage until then., We'll use our old chairs for a while., "Six weeks is no problem for us.", "We are not hurry, normal delivery time is okay."]
            say: ["I wish (all my|more) customers were so (patient|relaxed)."]
        skip: ["I'll see what the factory can (do|manage)."]
        hint: {idea: {en: Say when you need the chairs., zh: 说明你什么时候需要这批椅子。}, frame: We need them within …, example: "That's too late, as we need them within four weeks."}
      deposit:
        description: "They say how much they will pay in advance."
        label: {en: Agree how to pay, zh: 商定付款条件}
        ask:
          A2: ["I need money (for|to buy) materials. Can you pay half (now|today)?"]
          B1: ["Now I need something from you, because materials (aren't cheap|cost money). Can you pay half (up front|in advance)?"]
        ask_briefly: "Can you pay half in advance?"
        again: ["Is half now and half on delivery (okay|all right)?"]
        answers:
          less:
            description: "They will pay less than half in advance."
            check: "So you want to pay less than half in advance, is that right?"
            figure: {least: 5, most: 45}
            examples: [Thirty percent., Too much., Half cannot only 20%., Chair arrive then we pay., We normally pay after delivery., Could we make it a smaller deposit?, I can offer 25% now and the rest later., "We can only pay thirty percent first.", "I prefer a quarter now and rest after delivery."]
            say: ["I like half up front, but I can live with less.", "I'd hoped for half up front, but I can live with {figure}%."]
          agrees:
            description: "They agree to pay at least half in advance."
            check: "So you'll pay half in advance, is that right?"
            use: yes
            examples: [Half is fine., Agreed., Okay we pay half first., Can pay 50% today., We can do that if you lower the price., I'll arrange the transfer this week., That works as long as you deliver on time., "Fifty percent up front is acceptable.", "We can transfer half the money when signing."]
            say: ["Money up front, now you're speaking my language."]
        skip: ["Our accounts people can (sort that out|discuss that)."]
        hint: {idea: {en: Agree but ask for something in return., zh: 可以答应，但要提出交换条件。}, frame: "We can …, as long as …", example: "We can pay half in advance, as long as the price is right."}
      penalty:
        description: "They say what they expect if delivery is late."
        say: "I'll bear that in mind when I write the contract."
        level: B2+
        label: {en: Protect yourself against delay, zh: 为延期交货争取保障}
        ask: ["I (prefer|like) a short contract, with nothing in it about late delivery. What (would you want|do you expect) from me if we were late?"]
        ask_briefly: "What would you want from me if we were late?"
        again: ["Would you want (a discount|money back) if the chairs were late?"]
        answers:
          trusts:
            description: "They want no penalty for late delivery."
            examples: [Nothing., No need., I believe you no problem., Little late is okay., I trust you to be on time., A short contract is fine with me., Just let us know in good time., "I trust you, so no penalty is needed.", "No need to write any fine for delay."]
            say: ["(How|That's) very (trusting|kind) of you."]
          clause:
            description: "They want compensation or a penalty for late delivery."
            use: yes
            examples: [A penalty., Money back., You late you pay us., Late one week price down 5%., We'd expect a discount for every week of delay., We'd want the right to cancel the order., You could lend us some chairs until ours arrive., "We want five percent off for every late week.", "You must compensate us if chairs come late."]
            say: ["You've done this before, so I'll put late delivery in the contract."]
        skip: ["We'll keep it (short|simple), then."]
        hint: {idea: {en: Ask for a discount if the chairs are late., zh: 要求延期交货时给予折扣。}, frame: "If you're late, we'd expect …", example: "If you're late, we'd expect a discount."}
  closing:
    next: [good_deal, dear_deal, no_deal]
    goals:
      final:
        description: "They accept, counter or reject the price of £56."
        only_when_asked: true
        label: {en: Close the deal, zh: 敲定价格}
        ask:
          A2: ["I can (go down to|do) £56 a chair. (Is that a deal, or what is your last offer|Do you agree, or do you have a last offer)?"]
          B1: ["Back to the price, and I can (come down to|stretch to) £56 a chair. Is that a deal, or (what's your final offer|do you have a final figure)?"]
          B2+: ["Back to the price, and £56 a chair is (almost giving them away|as low as I like to go). Do we shake on that, or (what's your final offer|do you have a final figure)?"]
        ask_briefly: "I can come down to £56 a chair, so is that a deal, or what's your final offer?"
        again: ["What's your (last|final) price for one chair: £52, £54 or £56?"]
        answers:
          # Her own £56 is left to the phrases too.
          too_low:
            description: "They offer under £51 or just say £56 is too high."
            figure: {least: 20, most: 50.99}
            examples: [£48., Still too high., I only pay 50., 56 too expensive for me., My final offer is forty-five pounds., Can you go a little lower?, That's still over our budget.]
            keep_open: true
            say: ["I (can't|won't) go under £51, whatever you say. What's the (most|very most) you can pay?"]
          walks:
            description: "They end or postpone the negotiation without a deal."
            check: "So you're leaving without a deal today, is that right?"
            examples: [No deal., I'll think about it., I go other supplier., I need ask boss first., We'll take our order elsewhere., Let me get back to you next week., I don't think we can reach an agreement.]
            goto: no_deal
          within_budget:
            description: "They offer between £51 and £54 a chair."
            check: "So that's your final offer, is it?"
            figure: {least: 51, most: 54}
            examples: [£53., Fifty-four., Last price 52., 54 pound I sign today., Make it £53 and we have a deal., The most I can pay is £54., Shall we split the difference?]
            goto: good_deal
            say: ["(Oh|Well), (go on|all right), then.", "Oh, go on, then, £{figure} it is."]
          over_budget:
            description: "They agree to pay £55 or £56 a chair."
            check: "So we have a deal at that price, do we?"
            use: yes
            figure: {least: 54.01, most: 55.99}
            examples: [Deal., £55., Okay 56 I accept., This price can., We'll take them at that price., Let's shake on it., I can live with fifty-six.]
            goto: dear_deal
            say: ["(Done|Sold), and (no going back|a pleasure it is too)!", "Sold, at £{figure} a chair!"]
        skip: ["We (seem to be|are) going round in circles."]
        hint: {idea: {en: Offer a price between £51 and £54., zh: 报一个51到54英镑之间的价格。}, frame: "Make it …, and we have a deal.", example: "Make it £53, and we have a deal."}
  good_deal:
    when: {final: within_budget}
    outcome: {result: achieved, en: "You agreed a price within your budget.", zh: "你谈成了预算之内的价格。"}
    ending:
      - "You drive a hard bargain, but (it's a deal|we have a deal). I'll send the contract (today|this afternoon)."
      - "You can have them at your price, but don't tell my other customers. I'll (draw up|email) the contract (today|tonight)."
  dear_deal:
    when: {final: over_budget}
    outcome: {result: partly, en: "You ordered the chairs, but for more than your £54 limit.", zh: "你订到了椅子，但单价超过了 54 英镑的上限。"}
    ending:
      - "I'll send the contract (today|this afternoon). Between (us|you and me), I would have taken £52."
  no_deal:
    outcome: {result: not_achieved, en: "You reached no deal on the chairs.", zh: "这批椅子没有谈成。"}
    ending:
      - "Let's leave it there (for today|for now). My offer of £56 stands until Friday, so (ring|call) me."

events:
  upgrade:
    description: "They say whether they want the leather chair."
    only_when_asked: true
    after: order
    label: {en: Respond to a sales push, zh: 应对推销}
    ask:
      A2: ["We also have a (beautiful|lovely) leather chair for £95. Do you want that one (instead|)?"]
      B1: ["Most smart buyers (go for|choose) our leather model, at only £95. (Can I tempt you|Would you like that instead)?"]
    ask_briefly: "Can I tempt you with our leather model, at £95?"
    again: ["The leather chair, or the (standard|normal) one?"]
    answers:
      standard:
        description: "They prefer the standard chair to the leather one."
        use: no
        examples: [Standard please., Too expensive., We no need leather., Normal chair is enough., That's well over our budget., We'll stick with the basic model., It's lovely but not for this office.]
        say: ["(Oh well|Never mind), the standard one (it is|is good too)."]
      tempted:
        description: "They are interested in buying the leather chair."
        use: [yes, take_it]
        examples: [The leather one., Sounds nice., Leather I like., Maybe buy some for boss., Perhaps a few for the managers., I'd be interested in seeing it., Could you send me a picture?]
        say: ["I'll send you (a photo|some photos), but let's (price|start with) the standard one first."]
    skip: ["We'll (stay|stick) with the standard one."]
    hint: {idea: {en: Say no politely., zh: 礼貌地拒绝。}, frame: "No, thanks, we'll stick with …", example: "No, thanks, we'll stick with the standard chair."}
  transport:
    description: "They accept or refuse the £300 transport charge."
    only_when_asked: true
    after: delivery
    label: {en: Challenge an extra charge, zh: 对额外费用提出异议}
    ask:
      A2: ["(Oh|Ah), and transport is £300 extra. Is that (okay|all right)?"]
      B1: ["I (should mention|forgot to say) that transport is £300 extra. (Is that all right|Are you happy with that)?"]
    ask_briefly: "Transport is £300 extra, so is that all right?"
    again: ["Will you pay £300 for transport, or (should it be|do you want it) free?"]
    answers:
      objects:
        description: "They object to paying £300 for transport."
        examples: [Too much., Free please., Big order should free delivery., You no say this before., I expected that to be included., Could you drop that charge?, The other supplier delivers for nothing.]
        say: ["(All right|Oh, very well), I'll (drop|forget) the charge."]
      accepts:
        description: "They agree to pay £300 for transport."
        check: "So you'll pay the £300 for transport, is that right?"
        use: yes
        examples: [Fine., Fair enough., 300 is okay., Transport we pay., That seems reasonable., We can cover that cost., Add it to the bill.]
        say: ["(Lovely|Excellent), I'll (add it|put it on the bill)."]
    skip: ["(Oh|Well), I'll let you off that one."]
    hint: {idea: {en: Ask for free delivery., zh: 要求免运费。}, frame: I'd expect … to be included., example: I'd expect transport to be included.}
  colour:
    description: "They say which colour of chair they will take."
    after: leverage
    label: {en: Consider a change of colour, zh: 考虑更换颜色}
    ask:
      A2: ["Grey chairs are (easier|quicker) for me to make than black. Is grey (okay|all right)?"]
      B1: ["It would help me if you took grey instead of black, as I have (plenty|lots) of grey cloth. (Would grey do|Could you accept grey)?"]
    ask_briefly: "Would you take grey instead of black?"
    again: ["(Do you want|Will it be) grey or black?"]
    answers:
      black:
        description: "They want black chairs and not grey."
        examples: [Black., Not grey., We only want black., Grey no match our office., They have to be black., I'd rather keep the original colour., Our designer has chosen black.]
        say: ["Black it is, (then|my dear), (worse luck|more's the pity)."]
      grey:
        description: "They accept grey chairs or any colour."
        use: yes
        examples: [Grey is fine., Either., Colour no important., Grey can if cheaper., I don't mind about the colour., We could take grey for a better price., That would suit our office.]
        say: ["Grey suits me, and I'll remember that when we get to the final price."]
    skip: ["We can (choose|pick) the colour later."]
    hint: {idea: {en: Say if grey is all right., zh: 说说能否接受灰色。}, frame: We could take grey if …, example: We could take grey if the price is lower.}

facts:
  list_price:
    description: "They ask the price of one chair."
    examples: [How much is each chair?, What's your list price?, "What's the unit price?", "One piece costs how much?", "What do you normally charge for this model?"]
    say: ["The list price is £60 a chair, including tax."]
  warranty:
    description: "They ask about the warranty or broken chairs."
    examples: [Is there a warranty?, What happens if a chair breaks?, "How many years is the guarantee?", "If a chair breaks next year, you replace it?", "I'll buy only if they come with a warranty."]
    say: ["Every chair has a warranty for five years."]
  sample:
    description: "They ask for a sample or to test a chair."
    examples: [Could you send us a sample?, Can we test one first?, "May I sit on one and try?", "Our staff want to test one first.", "I order only after we've checked a sample."]
    say: ["I can send you a sample tomorrow."]
  colours:
    description: "They ask which colours are available."
    examples: [What colours do you have?, Do they come in blue?, "Does it come in blue?", "Is black the only choice?", "Can I see the colour options?"]
    say: ["They come in black or grey."]
  quality:
    description: "They ask about the chairs' materials or features."
    examples: [What are they made of?, Can you adjust the height?, "Is the frame metal or plastic?", "Can the height and arms be adjusted?", "Tell me about the features of this chair."]
    say: ["They have a steel frame and a cloth seat, and you can adjust everything."]
  lead_time:
    description: "They ask how long delivery takes."
    examples: [How long does delivery take?, When can you deliver?, "When could we receive them?", "How many weeks from order to arrival?", "What's your usual lead time?"]
    say: "Six weeks is our usual time, unless somebody talks me into working Saturdays."
  assembly:
    description: "They ask whether the chairs come assembled."
    examples: [Do they come assembled?, Do we have to put them together?, "Must we put them together ourselves?", "Are they flat-packed or ready to use?", "Who will install the chairs?"]
    say: ["They arrive ready to sit on."]
  tax:
    description: "They ask whether tax is included."
    examples: [Does that include VAT?, Is tax extra?, "Is that before or after tax?", "Do we add twenty percent VAT on top?", "This price already has tax inside?"]
    say: ["All my prices include tax."]
  best_price: {description: "They ask for her lowest price.", examples: ["What's the best you can do?", "Your bottom price is how much?", "How low can you go?", "Just tell me your bottom price.", "Is that really your final number?"], say: "If I told you my lowest price, my dear, we'd have nothing to talk about."}
  bulk: {description: "They ask whether large orders get a discount.", examples: ["Do you do bulk discounts?", "Buy more can be more cheap?", "Is it cheaper if we buy many?", "Do you have a wholesale price?", "From what quantity does the discount start?"], say: "A big order does soften my heart, but only by a few pounds a chair."}
  total: {description: "They ask for the total cost of the order.", examples: ["What does that come to altogether?", "200 chairs total how much?", "How much for all two hundred?", "What's the final sum on the bill?", "So in total we pay how much?"], say: "Two hundred at the list price is £12,000, and every pound off a chair saves you £200."}
  why_dear: {description: "They ask why her chairs cost more than others.", examples: ["What makes yours worth more?", "Why your chair more expensive than others?", "Why are you pricier than other factories?", "What do I get for the extra eight pounds?", "How come yours cost so much?"], say: "Mine have steel where the cheap ones have plastic, so they last twice as long."}
  match: {description: "They ask her to match another supplier's price.", examples: ["Can you match their quote?", "You give same price like them?", "Could you do the same price as them?", "I'll choose you if you follow their price.", "Can you beat the other company's offer?"], say: "I don't copy other people's prices, but I'll see how close I can get."}
  show_quote: {description: "They offer to show the other supplier's quote.", examples: ["I can show you their quote.", "You want see their email?", "Their offer is here in my email, look.", "Do you want to see their quotation?", "I can forward you their price as proof."], say: "No need, my dear, I know what my rivals charge better than they do."}
  cheaper_model: {description: "They ask about a cheaper or simpler model.", examples: ["Is there a more basic model?", "No armrest can be cheaper?", "Do you have anything less expensive?", "What about a version without armrests?", "We don't need fancy, any simple type?"], say: "The standard chair is my cheapest, as I won't put my name on anything weaker."}
  leather: {description: "They ask what is special about the leather chair.", examples: ["What's different about the leather one?", "Leather chair good in where?", "Why is the leather model special?", "Is that one real leather?", "What's better about the executive leather chair?"], say: "It's real leather with a higher back, and it makes anybody look like the boss."}
  comfort: {description: "They ask whether the chairs suit long hours or heavy people.", examples: ["Are they good for bad backs?", "Sit eight hours is comfortable?", "Can people sit on it eight hours?", "How much weight can it hold?", "Is it okay for very big colleagues?"], say: "They're built for eight hours a day and up to 130 kilos."}
  lifespan: {description: "They ask how long the chairs last.", examples: ["How many years will they last?", "Can use how long time?", "Will they still be good after five years?", "How soon do they wear out?", "What's the service life of this chair?"], say: "Ten years or more, and I've customers who've had them for fifteen."}
  safety: {description: "They ask about safety standards or certificates.", examples: ["Do they meet fire regulations?", "You have quality certificate?", "Do you have a safety certificate?", "Have they passed the British standard tests?", "Is the fabric fireproof?"], say: "They meet the British safety standards, and I'll send the certificates with the contract."}
  longer_warranty: {description: "They ask for a longer warranty or free extras.", examples: ["Could you throw in a few spares?", "Give us seven year warranty as gift.", "Can you extend the guarantee to five years?", "I'll agree if you add ten chairs free.", "Give us some cushions as a gift."], say: "Five years' warranty is present enough, my dear, so let's stick to the price."}
  damaged: {description: "They ask about returning damaged or unwanted chairs.", examples: ["What if some arrive damaged?", "Not same as sample, can return?", "Can we send back ones we don't like?", "What's your return policy?", "Who pays if they get scratched in the truck?"], say: "Anything that arrives damaged or wrong, I replace free within a week."}
  logo: {description: "They ask for a logo or a custom design.", examples: ["Could you add our logo?", "Can make special design for us?", "Can you print our company name on the back?", "We'd like our own special design.", "Is it possible to customise them?"], say: "A logo is possible, but it adds time and money, so I'd leave it."}
  mix_colours: {description: "They ask to mix colours.", examples: ["Could we have half of each colour?", "Some black some grey okay?", "We want some black and some grey.", "Must all chairs be same colour?", "Can each department get a different colour?"], say: "You can mix black and grey however you like."}
  made_where: {description: "They ask where the chairs are made or to visit.", examples: ["Do you make them here?", "I can see your factory?", "Where is your factory?", "Could I visit the workshop?", "Are these imported or produced locally?"], say: "Every one is made next door, and you're welcome to look round."}
  why_slow: {description: "They ask why delivery takes six weeks.", examples: ["Why does it take so long?", "No stock? Why need six week?", "What's the reason for six weeks?", "How come production is so slow?", "Why you need one and half months?"], say: "We make every chair to order, and there are other orders ahead of yours."}
  part_delivery: {description: "They propose delivery in batches.", examples: ["Could you deliver in two lots?", "First send 100, other later.", "Send one hundred first and the rest later.", "Can we split the shipment?", "Six weeks works only if half arrive earlier."], say: "I can send them in two lots if that helps you."}
  rush_cost: {description: "They ask whether faster delivery costs more.", examples: ["Is there a charge for rushing it?", "Quick delivery need add money?", "Do I pay more for four weeks?", "How much is express delivery?", "Faster means higher price?"], say: "I don't charge extra for speed, though my staff will expect cake."}
  on_time: {description: "They ask whether she can guarantee the delivery date.", examples: ["Can you guarantee that date?", "You sure will not late?", "Are you sure they'll arrive by then?", "Can you promise no delay?", "How reliable is that delivery date?"], say: "When I give a date I keep it, and I've missed only one in ten years."}
  delivery_cost: {description: "They ask whether delivery is included in the price.", examples: ["Is delivery included?", "Shipping fee who pay?", "Who pays for the shipping?", "Is transport free of charge?", "I accept only if you deliver for free."], say: "Transport is normally £300, though people have been known to talk me out of it."}
  collect: {description: "They propose collecting the chairs themselves.", examples: ["We could pick them up ourselves.", "We send our truck come take.", "We can send our own truck.", "What if we fetch them from your warehouse?", "No need shipping, our driver comes to take."], say: "You could, but two hundred chairs fill two lorries."}
  upstairs: {description: "They ask about carrying chairs in or removing old ones.", examples: ["Will you bring them up to our floor?", "Old chair you can take away?", "Will your men carry them inside?", "Can you take away our old chairs?", "We're on the fifth floor, do you deliver up there?"], say: "My drivers carry them to any floor and take away whatever you don't want."}
  why_deposit: {description: "They ask why she needs money in advance.", examples: ["Why do you need half up front?", "Why must pay before see chair?", "What's the deposit for?", "Why must we pay before we see anything?", "Is there a reason you want money first?"], say: "I have to buy the steel and cloth before I can make a single chair."}
  deposit_safe: {description: "They ask whether their deposit is safe or refundable.", examples: ["Do we get the deposit back if you fail?", "I pay first, you run away, how?", "Is the advance payment refundable?", "What happens to our money if you go bankrupt?", "How I know my deposit is protected?"], say: "If I don't deliver, you get every penny back, and that's in the contract."}
  balance: {description: "They ask when the rest must be paid.", examples: ["When is the balance due?", "Rest money can pay after 30 days?", "When do we pay the other half?", "Can the rest be thirty days after delivery?", "What's the deadline for remaining money?"], say: "Whatever's left is due on delivery."}
  pay_method: {description: "They ask how to pay or for an invoice.", examples: ["Do you take bank transfers?", "You give invoice for my company?", "Can I use the company credit card?", "Please send us an invoice.", "Which account should the money go to?"], say: "I send an invoice, and you pay by bank transfer, in pounds."}
  trade_off: {description: "They ask for a lower price in return for a concession.", examples: ["What do I get if we pay early?", "I help you, so price should down.", "Is it cheaper if we accept any colour?", "Would you lower it if we pay all now?", "We can wait longer in exchange for better price."], say: "Make my life easier, and I'll remember it in the final price."}
  contract: {description: "They ask for a written quote or contract.", examples: ["Can I have that in writing?", "When we sign contract?", "Please email me a formal quotation.", "Shall we sign an agreement today?", "I need all these terms on paper."], say: "Once we shake hands, you'll have everything in writing the same day."}
  valid_until: {description: "They ask how long her offer stays open.", examples: ["How long does the offer stand?", "This price keep until when?", "Is this price still good next week?", "When must I give you my answer?", "Does your offer have an expiry date?"], say: "My prices hold until Friday, and after that steel may go up again."}
  change_order: {description: "They ask about changing the quantity or cancelling.", examples: ["Could we change the number later?", "After sign still can cancel?", "What if we need only one-eighty in the end?", "Can we cancel after signing?", "May I add twenty more to this order afterwards?"], say: "You can change the order in the first week, before we cut the cloth."}
  future_price: {description: "They ask whether later orders get the same price.", examples: ["Would we get the same price next time?", "Next year order also this price?", "Will this rate apply to our second office?", "Can you keep this price for future orders?", "If we reorder next year, still same cost?"], say: "Order again within a year, and you'll get whatever price we agree today."}
  minimum: {description: "They ask about minimum or maximum order sizes.", examples: ["Is there a minimum order?", "200 is too many for your factory?", "What's the smallest quantity you sell?", "How many can you make at most?", "Is there any limit on order size?"], say: "I'll make anything from ten chairs to a thousand."}
  other_furniture: {description: "They ask about desks or other furniture.", examples: ["Do you sell desks too?", "You also have table?", "We also need meeting tables.", "Do you make cabinets or sofas?", "Besides chairs, what else you have?"], say: "We only make chairs, which is why we're so good at them."}
  references: {description: "They ask who her other customers are.", examples: ["Who else buys from you?", "You have big company customer?", "Which companies use your chairs?", "Can I talk to one of your clients?", "Do you have any famous customers?"], say: "The council and two hospitals sit on my chairs, and you can ring any of them."}
  authority: {description: "They ask whether she can decide or must ask someone.", examples: ["Do you need to ask your boss?", "Price you can decide yourself?", "Can you decide the price yourself?", "Are you the person with the final say?", "Does someone above you have to approve?"], say: "I set the prices here, my dear, so you're talking to the right person."}
  contact: {description: "They ask whom to contact after ordering.", examples: ["Who do I ring if there's a problem?", "After sale I find who?", "Who looks after our order afterwards?", "Can I have a number for after-sales?", "Later should I email you or someone else?"], say: "You ring me, and I answer, even on Sundays."}
  publicity: {description: "They offer to recommend or advertise her firm.", examples: ["We'd recommend you to our partners.", "I help you do advertisement.", "I can post a good review about you.", "We'll introduce other companies if the price is right.", "Your name could appear on our website."], say: "That's kind, though I can't pay my staff in compliments."}
  hard_bargain: {description: "They remark that she is a tough negotiator.", examples: ["You drive a hard bargain.", "You are too good at business.", "You're really tough to negotiate with.", "It's so hard to get one pound from you.", "You are very clever businesswoman."], say: "Thirty years of practice, my dear, and you're not bad yourself."}
  praise_chair: {description: "They praise the chair.", examples: ["This really is comfortable.", "Your chair quality very good.", "I love the design of it.", "The quality feels excellent.", "Your chair is very nice to sit."], say: "My father designed it himself, and I've never found a way to improve it."}
  firm: {description: "They ask about her firm or its history.", examples: ["How long has the firm been going?", "This is family company?", "Is this a family company?", "Who started this business?", "How many workers do you have?"], say: "My father started it forty years ago, and there are thirty of us now."}
  business: {description: "They ask how her business is going.", examples: ["How's business?", "Factory is busy now?", "Are sales good this year?", "Do you get many orders these days?", "Is the economy hurting your trade?"], say: "Steel costs more every week, but I mustn't complain."}
  her_chair: {description: "They ask whether she uses her own chairs.", examples: ["Do you use one yourself?", "You sit which chair?", "Is that the same model you're sitting on?", "Which chair is in your own office?", "Do you have one at home?"], say: "I've sat on the same standard chair for twelve years."}
  china: {description: "They compare with prices or bargaining in China.", examples: ["I could import them from China for less.", "In China we always bargain half.", "In Guangdong this would be half price.", "In my country we always bargain.", "Chinese factories sell much more cheap."], say: "I dare say, but I'm just down the road when a wheel comes off."}
  new_buyer: {description: "They say they are new to buying or to English.", examples: ["This is my first big purchase.", "Sorry, my business English not good.", "I've never negotiated an order before.", "Please excuse my poor English.", "I just started in purchasing department."], say: "You're doing far too well for my liking."}
  hospitality: {description: "They ask for a drink or suggest a meal together.", examples: ["Could I have some water?", "After deal I invite you dinner.", "Is there any coffee or tea?", "Let's have lunch together afterwards.", "I'd like to invite you for dinner."], say: "I never say no to tea or dinner, but the price comes first."}
  spares: {description: "They ask about spare parts or repairs.", examples: ["Can we buy replacement wheels later?", "After five year who can repair?", "Do you sell parts like armrests separately?", "Do you have a repair service?", "Where we get a new gas lift?"], say: "I keep parts for every chair we have ever made, so nothing needs throwing away."}
  recycled: {description: "They ask whether the chairs are environmentally friendly.", examples: ["Do you use recycled materials?", "Your chair is green product?", "Are these chairs eco-friendly?", "Our company cares about green products.", "Can the plastic be recycled afterwards?"], say: "Half the steel is recycled, and a chair that lasts is the greenest kind."}
  stock: {description: "They ask whether any chairs are in stock now.", examples: ["Have you any ready to go?", "Warehouse have ready chair now?", "How many are in the warehouse today?", "Is anything available right away?", "Do you keep finished chairs in stock?"], say: "I only keep a few samples, as every order is made fresh."}
  loan_chairs: {description: "They ask to borrow chairs until theirs arrive.", examples: ["Could you lend us some in the meantime?", "Before arrive, can borrow old chair?", "Can we borrow temporary ones for the opening?", "I can wait only if you lend us something.", "Any old chairs we can use until then?"], say: "I've none to lend, my dear, so I'd rather just get yours there on time."}
  grey_difference: {description: "They ask whether grey chairs differ in quality or delivery time.", examples: ["Would grey arrive any sooner?", "Grey one quality is same?", "Is the grey one the same quality?", "Apart from colour, is grey any different?", "Grey is faster to get than black?"], say: "It's the same chair in the same time, and grey hides the dust better."}
  ask_boss: {description: "They say that their manager must approve the terms.", examples: ["My manager has to sign this off.", "My boss will not agree this.", "I need to check with my director first.", "I can't decide this by myself.", "The deal depends on my boss saying yes."], say: "Everybody has a boss, my dear, so let's find terms that yours will sign."}
  late_policy: {description: "They ask what happens if the delivery is late.", examples: ["What if they don't arrive on time?", "If late, how you do?", "And if you miss the date?", "What do you do when an order is delayed?", "Suppose chairs are late, then how?"], say: "I don't plan to be late, but I'm willing to discuss putting something in the contract."}

small_talk:
  comfortable:
    phrases: ["(very|really|so|is) comfortable"]
    say: ["My father designed it himself."]
  business:
    phrases: [how is business]
    say: ["Steel costs more every week, but I mustn't complain."]
  partner:
    minor: true
    phrases: ["(look forward|looking forward|pleasure) * (working|business)"]
    say: ["So do I, at the right price."]

wording:
  steer: ["I only know about chairs, my dear.", "Nice try, but let's get back to business."]
  condition: ["I can't promise that, my dear."]
  unknown: ["I'd have to ask the factory.", "Now that I couldn't tell you."]
  cannot: ["That's one thing I can't do.", "Not even for you, I'm afraid."]
  dodge: ["Sign the order, and I'll tell you.", "That's a trade secret."]
  not_understood: ["You've lost me there.", "Sorry, I didn't quite get that."]
  no_total: ["That depends on the price we agree."]
  close_politely: ["I have another buyer waiting. Ring me when you're ready to talk numbers."]

expressions:
  - {en: "We're looking for …", zh: 我们想采购……}
  - {en: "We were thinking of …", zh: 我们的心理价位是……}
  - {en: "We've had a better offer from …", zh: ……给了我们更优惠的报价。}
  - {en: "We need them within …", zh: 我们需要在……之内收到。}
  - {en: "We can …, as long as …", zh: 只要……，我们就可以……}
  - {en: "Make it …, and we have a deal.", zh: 如果是……，我们就成交。}

glossary:
  supplier: {means: a company that sells goods to other companies, zh: 供应商, example: "We need a new supplier."}
  list price: {means: the normal price before any discount, zh: 标价, example: "The list price is £60."}
  quote: {means: a price that a company offers for a job, zh: 报价, example: "Could you send me a quote?"}
  discount: {means: money taken off a price, zh: 折扣, example: "Is there a discount for large orders?"}
  budget: {means: the money that you can spend, zh: 预算, example: "That's over our budget."}
  offer: {means: a price that you say you will pay or take, zh: 出价, example: "That's my final offer."}
  deal: {means: an agreement in business, zh: 交易；成交, example: "We have a deal."}
  delivery: {means: taking goods to the buyer, zh: 交货；送货, example: "Delivery takes a week."}
  deposit: {means: part of the price that you pay first, zh: 定金；预付款, example: "We paid a 30% deposit."}
  up front: {means: before you get the goods, zh: 预先支付, example: "They want half up front."}
  in advance: {means: before something happens, zh: 提前, example: "We can pay in advance."}
  contract: {means: a written agreement, zh: 合同, example: "Please sign the contract."}
  warranty: {means: a promise to repair a product if it breaks, zh: 保修；质保, example: "It has a two-year warranty."}
  sample: {means: one item for you to try, zh: 样品, example: "Could we see a sample?"}
  profit: {means: the money that is left after costs, zh: 利润, example: "We make a small profit."}
  drive a hard bargain: {means: to argue strongly for a good price, zh: 很会讨价还价, example: "You drive a hard bargain."}
  leather: {means: animal skin that is used to make things, zh: 真皮；皮革, example: "It's a leather chair."}
  buyer: {means: a person who buys for a company, zh: 买家；采购员, example: "The buyer wants a discount."}
  cloth: {means: material made from cotton or wool, zh: 布料, example: "The seat is made of cloth."}
