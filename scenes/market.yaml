format: 2
title: {en: Bargaining at the market, zh: 在集市砍价}
emoji: 🧥
category: daily
level: B1
brief:
  en: You want a second-hand brown leather jacket on a market stall, in a medium. It costs £80, but a button is missing and another stall has a similar one for £55. Try to get it for £50 or less.
  zh: 你看中了集市摊位上一件二手棕色皮夹克，你穿中号。它标价 80 英镑，但少了一颗扣子，而且另一个摊位类似的只卖 55 英镑。争取以不超过 50 英镑的价格买下。
character:
  name: Ray
  title: {en: Market trader, zh: 集市摊主}
  role: a trader who sells second-hand clothes at a London street market
  manner: loud, cheeky and theatrical about money
  aim: He wants one last sale before he packs up, for as much as he can get.
  voice: {gender: male, pitch: 0.93, pace: 1.04}
grammar: [comparing, describing, future, questions, articles, plurals]
vocabulary: [leather jacket, medium, button, pounds, discount, second-hand, stall, cash, deal, bargain]
greeting:
  A2: ["(Hello|Hi), my friend! What are you looking for?", "(Come|Come closer) and have a look! What do you want today?"]
  B1:
    - "(Afternoon|Hello there), you're my last customer of the day! What are you looking for?"
    - "Best clothes in (London|the market), right here! What's caught your eye?"
  B2+:
    - "(Now|Ah), here's somebody with taste, and just as I was packing up! What are you after?"
    - "(Don't be shy|Step right up), it all has to go tonight! What's taken your fancy?"

stages:
  browse:
    next: [full_price, haggle]
    goals:
      looking:
        description: "They say what they are looking for at the stall."
        say: "Before anything else, you must see this brown leather jacket!"
        label: {en: Say what you're looking for, zh: 说出你想买什么}
        ask:
          A2: ["What are you looking for(, my friend|)?", What (do you want|would you like) to see?]
          B1: ["(So|Come on), what's caught your eye?", What are you (after|looking for) today?]
        again: [Do you want to see a jacket?, Is it the brown jacket that you like?]
        answers:
          jacket:
            description: "They are interested in a jacket or coat."
            examples:
              - A jacket.
              - That one.
              - I want see brown clothes.
              - This leather can try?
              - I'm looking for a leather jacket.
              - Could I see the one hanging behind you?
              - I need something warm for the autumn.
              - "That brown leather one hanging there caught my eye."
              - "I want buy a coat for autumn."
            say: [This brown leather jacket is the (best|finest) thing on the stall!, "(Ah|Oh), then this brown leather jacket is the one for you!"]
          browsing:
            description: "They are only looking around."
            examples:
              - Just looking.
              - Nothing special.
              - I only see see.
              - I look around first.
              - "I'm just browsing, thanks."
              - I haven't decided yet.
              - I'm seeing what you've got.
              - "I only walk around and see see."
              - "Nothing special, I'm just passing by."
            say: [Then (look at|feel) this lovely leather jacket!, "Looking is free, so (try|start with) this leather jacket!"]
        skip: [I saw you looking at this leather jacket!]
        hint: {idea: {en: Ask about the leather jacket., zh: 问问那件皮夹克。}, frame: I'm looking for …, example: I'm looking for a leather jacket.}
      size:
        description: "They say what size they wear."
        say: "You look like a medium to me, so put it on."
        label: {en: Give your size, zh: 说出你的尺码}
        phrases: ["(a|size|in) medium"]
        ask:
          A2: [What size (are you|do you wear)?, "What's your size(, my friend|)?"]
          B1: [What size do you (usually|normally) take?, "(Now|So), what size are we looking at?"]
        again: ["Small, medium or large?", "Are you a medium, or a large?"]
        answers:
          given:
            description: "They give their clothing size or measurements."
            examples:
              - Medium.
              - M.
              - I wear middle size.
              - My size is 175.
              - I'm usually a medium.
              - Do you have it in a large?
              - Somewhere between small and medium.
              - "Usually I wear M in most shops."
              - "I am 175 tall and 68 kilo."
            say: ["This one (should|will) fit you, so put it on.", "(Perfect|Lovely), slip this one on."]
        skip: ["You look like a medium, so put it on."]
        hint: {idea: {en: Give your size and ask to try it on., zh: 说出尺码并要求试穿。}, frame: "I'm a …, so can I try it on?", example: "I'm a medium, so can I try it on?"}
      opinion:
        description: "They say what they think of the jacket."
        say: "Well, I think it looks wonderful."
        label: {en: Say what you think of it, zh: 说说你觉得怎么样}
        ask:
          A2: [You look (great|like a film star)! What do you think?, "(Look|Have a look) in the mirror. How is it?"]
          B1:
            - It could have been made for you! (What do you think|How does it feel)?
            - "(Look at that|There now), ten years younger! How do you like it?"
        ask_briefly: "Now that you've got it on, what do you think?"
        again: ["Does it fit, or not?", Do you like the jacket?]
        answers:
          doubtful:
            description: "They criticise the jacket or are lukewarm about it."
            examples:
              - Not bad.
              - Bit tight.
              - Here no have button.
              - Little old I think.
              - "It's nice, but a button is missing."
              - The sleeves are rather long.
              - "It's all right, nothing special."
              - "Just so-so, the style is a bit old-fashioned."
              - "I'm not sure I really love it."
            say: "(Ah|Oh), you're a hard one to please!"
          keen:
            description: "They like the jacket or say that it fits well."
            use: yes
            examples:
              - Very nice.
              - It fits.
              - I very like it.
              - Wear is comfortable.
              - It fits me perfectly.
              - I love the colour.
              - It's just what I wanted.
              - "It fit my shoulders perfectly."
              - "This is exactly the style I was dreaming of."
            say: "I knew it was your jacket the moment I saw you!"
        skip: ["Well, I think it looks wonderful."]
        hint: {idea: {en: "Say that it fits, but don't sound too keen.", zh: 说衣服合身，但别显得太想要。}, frame: "It fits well, but …", example: "It fits well, but it looks a bit old."}
      first_offer:
        description: "They make a first offer or react to the £80 price."
        label: {en: Make a first offer, zh: 第一次出价}
        ask:
          A2: [It's (only|just) £80. How much do you want to pay?, "The price is £80(, my friend|). What's your offer?"]
          B1:
            - "It's £80, and (cheap at the price|worth every penny). What will you give me for it?"
            - "I'm asking £80, but I (want to go home|am packing up). What's your offer?"
          B2+:
            - "It's marked at £80, which is (nearly|almost) giving it away. What figure did you have in mind?"
            - "You'd pay (double|twice as much) in a shop, and I'm only asking £80. Care to make me an offer?"
        ask_briefly: "I'm asking £80, so what's your offer?"
        again: [How many pounds will you pay?, Give me a number. What's your price?]
        answers:
          no_good:
            description: "They want it cheaper without a number, or offer under £25."
            keep_open: true
            figure: {most: 24.99}
            examples:
              - Too expensive.
              - Ten pounds.
              - Can cheap little?
              - I give 20.
              - That's more than I can afford.
              - Could you give me a discount?
              - What's your best price?
              - "Too expensive, make it cheaper a little."
              - "I give you twenty pounds for it."
            say:
              - "I need a (serious|proper) number, my friend. How much will you pay?"
              - "(Come on|Have a heart), I've got a family to feed! What's your real offer?"
          offer:
            description: "They offer between £25 and £69 for the jacket."
            figure: {least: 25, most: 69.99}
            examples:
              - Forty.
              - "£35."
              - I pay 40 pound okay?
              - "45 can or not?"
              - Would you take £40 for it?
              - I was thinking of about fifty.
              - How about half price?
              - "I can pay forty-five for this one."
              - "Let's say fifty quid and I take it."
            say: ["£{figure}, oh, you're breaking my heart!", "Dear me, that's a long way from my price!"]
          generous:
            description: "They accept the £80 price, or offer £70 or more."
            check: "So you'll buy it at that price, is that right?"
            use: yes
            figure: {least: 70, most: 79.99}
            examples: [Seventy., Deal., I give you 75., Price okay I buy., I'll take it., Would you accept £70?, That seems a fair price., "Eighty is fair, I will take it.", "I can give you seventy-five pound."]
            say: ["Sold for £{figure}, before you change your mind!", "(Shake on it|It's a deal), my favourite customer!"]
        skip: [I can see that you think it's too much.]
        hint: {idea: {en: Offer about half the price., zh: 先出一半左右的价。}, frame: Would you take …?, example: Would you take £40 for it?}
  haggle:
    next: [bargain, full_price, no_sale]
    goals:
      argue:
        description: "They give a reason why the price should be lower."
        say: "Well, it's late, and I like your face."
        label: {en: Give a reason for a lower price, zh: 说出降价的理由}
        ask:
          A2: [This is (real|very good) leather. Why should it be cheaper?, It's a (great|beautiful) jacket. Why should I take less?]
          B1:
            - "That's real Italian leather, (you know|my friend). Why should I drop the price?"
            - "(Give me|I want) one good reason. Why should I take less?"
          B2+:
            - Leather like that (lasts a lifetime|only improves with age). What makes you think it's overpriced?
            - "(Go on|All right) then, talk me down. Why isn't it worth what I'm asking?"
        ask_briefly: "It's real Italian leather, so why should I drop the price?"
        again: [Is something wrong with the jacket?, Have you seen a cheaper one?]
        answers:
          flaw:
            description: "They point out damage, wear or a missing button."
            examples:
              - The button.
              - It's old.
              - One button no have.
              - This is not new one.
              - There's a button missing.
              - The sleeves are quite worn.
              - I'll have to pay to get it repaired.
              - "Look here, one button already fall off."
              - "The elbows are quite worn and scratched."
            say: ["(Ah|Oh), I hoped you wouldn't notice that.", "You've got (sharp|good) eyes, I'll give you that."]
          rival:
            description: "They say that a similar jacket is cheaper elsewhere."
            examples:
              - Another stall.
              - Cheaper online.
              - Other shop only 55.
              - There have same one more cheap.
              - I saw a similar one for less.
              - The man round the corner charges less.
              - I can get it cheaper elsewhere.
              - "The man over there sells nearly the same for fifty-five."
              - "I saw similar one more cheap just now."
            say: ["(Ha|Oh), theirs is probably plastic, but I take your point.", "(So|Ah), you've been shopping around!"]
          money:
            description: "They plead a small budget, or promise cash or custom."
            examples:
              - I'm a student.
              - No money.
              - My money not enough.
              - "You sell me, you go home early."
              - I'm on a tight budget.
              - I can pay cash right now.
              - I'll tell all my friends about your stall.
              - "I only have little money left this month."
              - "I'll pay cash and become your regular customer."
            say: [You know how to (talk to|get round) a tired man., "(Well|Hmm), I do want one more sale today."]
        skip: ["Well, it's late, and I like your face."]
        hint: {idea: {en: Point out what is wrong with the jacket., zh: 指出夹克的毛病。}, frame: There's a … missing., example: There's a button missing.}
      compare:
        description: "They choose between the leather and the plastic jacket."
        say: "Believe me, the leather one is the one for you."
        only_when_asked: true
        level: B1
        label: {en: Compare it with a cheaper one, zh: 和更便宜的一件作比较}
        ask:
          A2: [This plastic jacket is (only|just) £30. Which one is better for you?, I (also|) have a plastic one for £30. Which do you like more?]
          B1:
            - "If money's tight, I've got a plastic one for £30. (Which do you prefer|How do they compare), honestly?"
            - "(There's always|You could have) this plastic one at £30. Which would you rather wear?"
        ask_briefly: "I've got a plastic one for £30, so which would you rather wear?"
        again: [Leather or plastic?, "Do you prefer the leather one, or the plastic one?"]
        answers:
          leather:
            description: "They prefer the leather jacket to the plastic one."
            examples:
              - Leather.
              - The first one.
              - Plastic I no like.
              - Brown one more better.
              - The leather one will last longer.
              - I prefer the one I'm wearing.
              - Plastic looks cheap.
            say: ["(Exactly|There you are), and quality costs money!", "(Ha|There), I knew you had taste!"]
          plastic:
            description: "They prefer the cheaper plastic jacket."
            examples:
              - Plastic.
              - The cheap one.
              - Thirty pound one is good.
              - I want more cheap that.
              - The plastic one is better value.
              - Let me try the other one.
              - I'd rather save my money.
            say: ["(Ah|Oh), it's a child's size, so back to the leather.", "(Sorry|Oh dear), that one is torn, so it's the leather or nothing."]
        skip: ["No, the leather one is the one for you."]
        hint: {idea: {en: "Say which is better, and why.", zh: 说说哪件更好，为什么。}, frame: The leather one is …, example: The leather one is warmer and looks better.}
      second_offer:
        description: "They respond to the reduced price of £70."
        only_when_asked: true
        label: {en: Make a counter-offer, zh: 还价}
        ask:
          A2:
            - "For you, the leather jacket is £70. (What do you say|What's your offer now)?"
            - "(Okay|All right), £70 for the leather one. How much can you pay?"
          B1:
            - I'll (come down|drop) to £70 for the leather. What's your offer now?
            - "(Call it|Let's say) £70 for the leather, and I'm losing money. What can you do?"
          B2+:
            - I'll knock a tenner off the leather and (call it|make it) £70. How far can you stretch?
            - "(Just this once|Since it's you), £70 for the leather. What do you say to that?"
        ask_briefly: "I'll come down to £70 for the leather, so what's your offer now?"
        again: ["What's your new price, in pounds?", "Will you pay £70, or a different number?"]
        answers:
          no_number:
            description: "They reject £70 without naming a new price."
            keep_open: true
            examples:
              - Still expensive.
              - Lower.
              - More cheap please.
              - Price still high for me.
              - Can you do any better?
              - That's still over my budget.
              - Let's meet halfway.
            say: ["I've moved, so now it's your turn. What's your (number|price)?", "Don't just (shake your head|complain), my friend. How much?"]
          holds:
            description: "They answer £70 with an offer under £60."
            figure: {most: 59.99}
            examples:
              - Forty-five.
              - "£50."
              - "I add five, 45."
              - Most I give 48 pound.
              - I can go up to £45.
              - Let's say fifty and shake hands.
              - I'm sticking with my offer.
            say: ["£{figure}, you drive a hard bargain!", "(Oh|Dear me), you're worse than my mother!"]
          gives_in:
            description: "They accept £70, or offer £60 or more."
            check: "So you'll buy it at that price, is that right?"
            use: yes
            goto: full_price
            figure: {least: 60, most: 69.99}
            examples: [Sixty., Deal., I pay 65., Okay I buy this., I'll take it., How about £60?, That's reasonable enough.]
            say: ["Done at £{figure}, shake my hand!", "(Lovely|Wonderful), we have a deal!"]
        skip: ["The silent type, are you?"]
        hint: {idea: {en: Raise your offer a little., zh: 稍微加一点价。}, frame: I can go up to …, example: I can go up to £45.}
      last_offer:
        description: "They respond to the last price of £60."
        only_when_asked: true
        unless: {second_offer: gives_in}
        label: {en: "Close the deal, or walk away", zh: 成交，或者转身离开}
        ask:
          A2: [My last price is £60. What's (yours|your last price)?, "(Okay|All right), £60. What's your last offer?"]
          B1:
            - "It's £60, and I'm (packing up|loading the van). What's your final offer?"
            - "(Last chance|Right), £60 and it's yours. What's the most you'll pay?"
          B2+:
            - "£60 is rock bottom, and (don't tell my wife|I'll deny I ever said it). What's your very best offer?"
            - Any less than £60 and it's (daylight robbery|charity). Where do you draw the line?
        ask_briefly: "My last price is £60, so what's your final offer?"
        again: ["What's the most you can pay, in pounds?", Can you say a number close to £50?]
        answers:
          walks:
            description: "They decide not to buy the jacket."
            check: "So you're leaving without the jacket, is that right?"
            goto: no_sale
            examples:
              - No deal.
              - Forget it.
              - I no buy now.
              - I go other shop.
              - "I'll leave it, thanks."
              - I'll try the other stall.
              - I need to think about it.
            say: ["(Suit yourself|Fair enough), my friend.", "(Ah well|Oh well), I did my best."]
          too_low:
            description: "They offer under £45, or reject £60 without a number."
            keep_open: true
            figure: {most: 44.99}
            examples:
              - Forty.
              - Too much.
              - Only 35 I pay.
              - Still not cheap.
              - I won't go above £40.
              - Can't you go a bit lower?
              - That's more than I've got.
            say:
              - I paid £45 for it (myself|last month)! What's the very most you can do?
              - "Under £45, I'd (rather|sooner) keep it. What number can you reach?"
          wins:
            description: "They make a final offer of £45 to £50."
            check: "So that's your final offer, is it?"
            goto: bargain
            figure: {least: 45, most: 50}
            examples:
              - Fifty.
              - "£45."
              - I only have 50 pound.
              - "48, last price."
              - "£50 is my final offer."
              - I'll give you fifty in cash right now.
              - Make it 50 and we have a deal.
            say: ["Oh, go on then, it's yours for £{figure}!", "You're robbing me, but (it's a deal|shake my hand)!"]
          pays_more:
            description: "They accept £60, or make a final offer above £50."
            check: "So you'll buy it at that price, is that right?"
            use: yes
            goto: full_price
            figure: {least: 50.01, most: 59.99}
            examples: [Fifty-five., Deal., Okay 60 I buy., "55 pound can?", I'll take it., Let's settle on £55., "You win, I'll pay that."]
            say: ["Done at £{figure}, shake my hand!", "(Lovely|Wonderful), we have a deal!"]
        skip: ["I can't wait all night, my friend."]
        hint: {idea: {en: Make £50 your last offer., zh: 把 50 英镑作为最后出价。}, frame: "… is my final offer.", example: "£50 is my final offer."}
      explain:
        use: reason
        level: B2+
        label: {en: Back up an offer with a reason, zh: 出价时说明理由}
  bargain:
    when: {last_offer: wins}
    outcome: {result: achieved, en: "You got the jacket for £50 or less.", zh: "你以不超过 50 英镑的价格买下了夹克。"}
    ending:
      - That's the bargain of the (day|year). Don't tell anyone what you paid!
      - "Enjoy the jacket, and (come and work for me|stay away from my stall) next week!"
    goals:
      pay:
        description: "They say how they will pay for the jacket."
        say: "We'll make that work, my friend."
        only_when_asked: true
        label: {en: Say how you'll pay, zh: 说明付款方式}
        ask:
          A2: ["Cash or card(, my friend|)?", How (do you want|would you like) to pay?]
          B1: ["(Quick|Now), before I change my mind, is it cash or card?", "How are you paying, (you thief|my friend)?"]
        again: ["Will you pay by card, or in cash?", "Is it cash, card or phone?"]
        answers:
          paid:
            description: "They pay by cash, card or phone."
            examples: [Cash., Card., I use phone pay., Give you money., I'll pay in cash., Can I tap my card?, Here's the money.]
            say: ["(Lovely|Thank you), that's all paid.", That'll do (nicely|fine).]
        skip: [Just tap your card here.]
        hint: {idea: {en: Say how you want to pay., zh: 说说你想怎么付款。}, frame: I'll pay …, example: I'll pay in cash.}
  full_price:
    when: {first_offer: generous}
    outcome: {result: partly, en: "You got the jacket, but paid more than £50.", zh: "你买下了夹克，但花了不止 50 英镑。"}
    ending:
      - "Enjoy the jacket! Between (us|you and me), I'd have taken £50."
      - "A pleasure doing business with you. Next time, (push a bit harder|try me at £50)!"
  no_sale:
    outcome: {result: not_achieved, en: "You left without the jacket.", zh: "你没有买到夹克。"}
    ending:
      - Back on the rail it goes. I'm here (next Saturday|every Saturday) if you change your mind!
      - "No sale today, then. (Come back|Try me again) next week, if it's still here!"

events:
  other_buyer:
    description: "They react to hearing that somebody else wants the jacket."
    only_when_asked: true
    after: opinion
    label: {en: Stay calm under pressure, zh: 面对催促保持冷静}
    ask:
      A2:
        - "(Another man|A lady) wants this jacket too. Are you still interested?"
        - Somebody (else|over there) likes this jacket. Do you still want it?
      B1:
        - "(Mind you|I should warn you), a lady said she'd come back for it. Are you still interested?"
        - I've had three people asking about it (today|since lunch). Shall I keep it for you?
    ask_briefly: "Somebody else has been asking about it, so are you still interested?"
    again: ["Are you interested, yes or no?", Shall I sell it to somebody else?]
    answers:
      cool:
        description: "They doubt or do not care about the other buyer."
        examples:
          - Maybe.
          - It depends.
          - You can sell her.
          - I no see other people.
          - Only if the price is right.
          - I don't believe you.
          - There are plenty of other jackets.
        say: ["(Well|Hmm), perhaps they aren't coming back.", "You're a (cool|calm) one, aren't you?"]
      eager:
        description: "They still want the jacket and want it kept."
        use: yes
        examples: [Yes., Keep it., "I want, no sell other.", I come first., I'm definitely interested., Please don't sell it., I was here first.]
        say: ["(Good|Lovely), then let's talk money.", I (thought|hoped) you'd say that.]
    skip: ["Well, you're here and they're not."]
    hint: {idea: {en: Say that it depends on the price., zh: 说这要看价格。}, frame: It depends on …, example: It depends on the price.}
  scarf:
    description: "They accept or refuse to try the scarf."
    only_when_asked: true
    after: size
    label: {en: Answer a sales pitch, zh: 回应推销}
    ask:
      A2: [This (red|wool) scarf goes well with it. Do you want to try it too?, "(Do you want|Would you like) to try a scarf with it?"]
      B1:
        - What that jacket needs is this (lovely|red) scarf. Want to try it as well?
        - Nobody wears leather without a scarf (these days|this year). Shall I find you one?
    ask_briefly: "Do you want to try this red scarf with it?"
    again: ["A scarf too, yes or no?", "Do you want the scarf, or only the jacket?"]
    answers:
      declines:
        description: "They do not want the scarf."
        examples:
          - "No, thanks."
          - Just the jacket.
          - Scarf I no need.
          - I have many already.
          - I never wear scarves.
          - Red isn't my colour.
          - I'm only here for a jacket.
        say: [You can't blame a man for (trying|asking)!, "(All right|Fine), just the jacket."]
      tries:
        description: "They want to try or have the scarf."
        use: [yes, take_it]
        examples:
          - Why not?
          - "Yes, please."
          - Scarf I try also.
          - Free give me okay.
          - Let me see how it looks.
          - Only if you throw it in.
          - That's a pretty scarf.
        say: "The scarf's free with the jacket, if we (agree a price|make a deal)."
    skip: [We'll forget the scarf.]
    hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "No, thanks, just …", example: "No, thanks, just the jacket."}
  tourist:
    description: "They say whether they live here or are visiting."
    say: "Well, everyone's welcome at my stall."
    after: looking
    label: {en: Say if you're local, zh: 说明你是不是本地人}
    ask:
      A2: ["Are you on holiday, or do you live (here|in London)?", "Do you live here, or are you (a tourist|visiting)?"]
      B1:
        - "Not that it changes the price, but are you (a tourist|on holiday) or a local?"
        - "I haven't seen you (before|round here). Are you visiting, or do you live here?"
    ask_briefly: "Are you visiting, or do you live here?"
    again: [Tourist or local?, "Are you here on holiday, or is this your home?"]
    answers:
      local:
        description: "They live, work or study here."
        examples:
          - Local.
          - I live here.
          - I here study two year.
          - My house is near.
          - I moved here last spring.
          - I work just round the corner.
          - I come to this market every week.
        say: "A local, so you know all my tricks!"
      visitor:
        description: "They are a tourist or short-term visitor."
        examples:
          - Tourist.
          - On holiday.
          - I come here for play.
          - Only stay one week.
          - I'm visiting a friend.
          - I'm here on a business trip.
          - I fly home on Monday.
        say: [Then you need something to (take home|remember us by)!, "Welcome to (London|the market), I love visitors!"]
    skip: ["A person of mystery, I like it."]
    hint: {idea: {en: Say whether you live here., zh: 说说你是否住在这里。}, frame: I live …, example: I live just round the corner.}

facts:
  asking_price:
    description: "They ask the price of the jacket."
    examples: [How much is the jacket?, What does it cost?, "What do you want for this brown one?", "I can't find the price tag.", "This one sell how much money?"]
    say: ["The label says £80, but I'm always ready to talk."]
  material:
    description: "They ask or doubt what the jacket is made of."
    examples: [Is it real leather?, Where was it made?, "This is cow skin or sheep skin?", "It feels like fake to me.", "What is it made from?"]
    say: "It's real leather, made in Italy, so have a smell!"
  age:
    description: "They ask how old it is or whether it's second-hand."
    examples: [Is it second-hand?, How old is it?, "How many years this jacket has?", "It isn't brand new, is it?", "Is it from the eighties or later?"]
    say: ["It's about ten years old, with one careful owner."]
  colours:
    description: "They ask about other colours."
    examples: [Do you have it in black?, Are there other colours?, "Only brown, no other choice?", "I would prefer a darker colour.", "This style have red or blue one?"]
    say: ["The leather one only comes in brown, my friend."]
  trying:
    description: "They ask to try it on or for a mirror."
    examples: [Can I try it on?, Is there a mirror?, "Is there a mirror somewhere?", "Let me put on and see.", "Where is your fitting room?"]
    say: ["Be my guest, the mirror's by the van."]
  returns:
    description: "They ask about returns, guarantees or a receipt."
    examples: [Can I bring it back?, Do you give refunds?, "If I regret tomorrow, can get refund?", "I'll buy only if there is a guarantee.", "Please write me a receipt."]
    say: ["Keep the receipt I write you, and you can swap it next Saturday."]
  care:
    description: "They ask about cleaning it or wearing it in rain."
    examples: [How do I clean it?, Can I wear it in the rain?, "Can I put it in washing machine?", "What happens if it gets wet in the rain?", "It must go to dry cleaner?"]
    say: ["A little rain is fine, but just wipe it, and never put it in the machine."]
  hours:
    description: "They ask when the stall is open."
    examples: [When do you close?, Are you here tomorrow?, "Are you here on Sunday as well?", "What time you open in the morning?", "Which days can I find this stall?"]
    say: ["I'm here every Saturday, from eight until five."]
  paying: {description: "They ask which payment methods he takes.", examples: ["Do you accept credit cards?", "Here is cash only or can tap card?", "What ways can I pay?"], use: payment_methods, say: ["Cash is best, but I take cards and phones too."]}
  negotiable: {description: "They ask whether bargaining is allowed.", examples: ["Is the price negotiable?", "Here can bargain?", "Can I bargain with you here?", "This price is fixed or can talk?", "Do people haggle at this market?"], say: "This is a market, my friend, so I'd be hurt if you didn't try!"}
  lowest: {description: "They ask for his lowest price.", examples: ["What's the least you'd take?", "Your bottom price is how much?", "Just tell me your bottom price.", "How low can you go?", "Most cheap is how much?"], say: "If I told you my lowest price, I'd have to give up the stall!"}
  why_dear: {description: "They ask why the jacket costs so much.", examples: ["Why so much for a used jacket?", "Old clothes why so expensive?", "What makes it worth eighty pounds?", "Why old clothes sell so expensive?", "I don't understand the reason for this high price."], say: "Leather like this costs three hundred new, and it only gets softer."}
  his_cost: {description: "They ask or doubt what he paid for it.", examples: ["How much did you pay for it?", "I don't believe you lose money.", "I bet you got it for ten pounds.", "What is your buying price?", "I don't believe you lose money on it."], say: "I paid good money for it, and there's less profit in it than you think!"}
  cash_discount: {description: "They ask for a discount for paying cash.", examples: ["Is it cheaper for cash?", "Pay cash can less?", "If I use paper money, can less a bit?", "I'll pay cash only if you take five off.", "Any reduction for not using a card?"], say: "Cash makes me smile, but it's the number that makes me say yes."}
  student_discount: {description: "They ask whether there is a student discount.", examples: ["Do you do a student discount?", "Student have special price?", "I have student card, can be cheaper?", "Is there a special price for university people?", "I'll buy if students get ten percent off."], say: "Everyone's a student when they see my prices!"}
  halfway: {description: "They suggest meeting halfway on the price.", examples: ["Shall we split the difference?", "You one step, I one step?", "Let's meet in the middle.", "You go down five, I go up five.", "We each give one step, okay?"], say: "I like the sound of meeting in the middle, but I only shake hands on a number."}
  extra: {description: "They ask for something free with the jacket.", examples: ["Will you throw in a scarf?", "Can give me small gift?", "I'll take it only if the belt comes free.", "Can you give me a small gift together?", "Add that scarf for nothing and we have a deal."], say: "Buy the jacket and there's a scarf in it for you."}
  bundle: {description: "They ask about a price for several items.", examples: ["What if I buy two things?", "Buy more can cheaper?", "How much for jacket and shirt together?", "Buy more can get better price?", "I'll take both if you do a package deal."], say: "Let's settle the jacket first, and then I'll be kind about the rest."}
  button: {description: "They ask about replacing the missing button.", examples: ["Have you got a spare button?", "This button you can repair?", "Can you sew a new button on for me?", "Where I can find a matching button?", "I'll buy it only if you fix the button."], say: "I've no spare, but the sewing stall will put one on for a couple of pounds."}
  damage: {description: "They ask whether the jacket has other damage.", examples: ["Is anything else wrong with it?", "Zip and inside all okay?", "Any holes or stains I should know about?", "The zip and lining have problem or not?", "Is that the only fault?"], say: "The zip works and the lining's perfect, so check every inch."}
  cleaned: {description: "They ask whether it has been cleaned or why it smells.", examples: ["Has it been cleaned?", "Why have smell?", "Why it has a strange smell?", "Did you wash it before selling?", "It smells a bit like cigarettes."], say: "Everything's cleaned before it goes on my rail, so all you can smell is leather."}
  owner: {description: "They ask who owned it or where he got it.", examples: ["Who had it before?", "This jacket you get from where?", "Where did you get this jacket from?", "The last person wear it is who?", "Do you know whose it was?"], say: "I bought it from a retired music teacher, who only wore it on Sundays."}
  brand: {description: "They ask about the jacket's brand.", examples: ["What make is it?", "Is famous brand?", "Is it from a famous designer?", "Which company made this one?", "I can't read the name on the label."], say: "It's from a little Italian workshop, so you pay for the leather and not the name."}
  sizes: {description: "They ask what size it is or about other sizes.", examples: ["Have you got a bigger one?", "This one is what size?", "Is this one a medium?", "Too tight, you have large?", "Does it come in a smaller size?"], say: "It's a medium and the only one I've got, but leather gives a little."}
  size_system: {description: "They ask how British sizes compare with Chinese sizes.", examples: ["Are UK sizes the same as ours?", "China L is here what?", "In China I wear 175, here is what?", "Is a British medium bigger than a Chinese one?", "How to change Asian size to English size?"], say: "Our sizes run about one bigger than Chinese ones, so trust the mirror."}
  warm: {description: "They ask whether the jacket is warm.", examples: ["Will it do for winter?", "Wear this cold or not?", "Will I feel cold in it in January?", "It is thick enough for snow day?", "Does it keep the wind out?"], say: "With a jumper underneath, it'll see you through a London winter."}
  lasting: {description: "They ask how long the jacket will last.", examples: ["Will it last?", "Can wear how many years?", "How many years I can wear it?", "I worry it will fall apart soon.", "Is it strong enough for long time use?"], say: "Look after it and it'll last another twenty years."}
  pockets: {description: "They ask about the pockets.", examples: ["Does it have an inside pocket?", "Have place put phone?", "Where can I put my phone in it?", "How many pocket it has?", "Are the pockets deep enough for a wallet?"], say: "It has two pockets outside and one inside, for all the money you're saving!"}
  unisex: {description: "They ask whether it is for men or women.", examples: ["Is it a men's jacket?", "Girl can wear this?", "Girls also can wear this?", "Was it designed for ladies?", "This is for male or female?"], say: "It's for anybody who looks good in it, my friend."}
  suits: {description: "They ask whether it suits them.", examples: ["Does it really suit me?", "I wear look good?", "How do I look in it?", "You think this style match me?", "Be honest, is brown good on me?"], say: "You look like a film star, and I'd say so even if I wasn't selling it!"}
  flattery: {description: "They accuse him of flattery or sales tricks.", examples: ["You say that to everyone.", "Boss, you very good at talking.", "Your mouth is so sweet for selling things.", "That's just a salesman's trick.", "You only praise me because you want my money."], say: "I do say it to everyone, but with you I mean it!"}
  other_stock: {description: "They ask what else he sells.", examples: ["Have you got any jeans?", "You have other jacket?", "What else do you sell here?", "Besides jackets you have shoes or hats?", "I also need a jumper, got any?"], say: "I've got hats, scarves, jeans and other jackets, but nothing as fine as this."}
  plastic: {description: "They ask about or to see the plastic jacket.", examples: ["What's the plastic one like?", "Thirty pound one quality how?", "Show me that fake leather one.", "The cheap plastic jacket is good or not?", "Can I have a look at the imitation one?"], say: "The plastic one keeps the rain off, but it squeaks when you walk."}
  scarf_info: {description: "They ask about the scarf's price or material.", examples: ["How much is the scarf?", "This scarf is wool?", "Is that scarf pure wool?", "The scarf alone sell what price?", "What's the scarf made of?"], say: "The scarf is pure wool and £10 alone, but free with the jacket."}
  who_else: {description: "They ask about the other buyer.", examples: ["How much did she offer?", "Who want buy it, where?", "Is there really another buyer?", "That lady will come back or not?", "Who else is interested in it?"], say: "Nobody's put any money down yet, I'll admit that much."}
  hold: {description: "They ask him to keep it while they think or fetch money.", examples: ["Can you hold it for ten minutes?", "I walk around first, you keep for me?", "Please don't sell it while I get money.", "Keep for me, I go think a while.", "Could you put it aside until three?"], say: "I can keep it until I've loaded the van, and not a minute longer."}
  price_match: {description: "They ask him to match another seller's price.", examples: ["Can you match their price?", "You can same price with him?", "I'll buy here only if you do fifty-five like them.", "Can you give same price as that stall?", "Would you go down to what your neighbour charges?"], say: "I don't copy other stalls, my friend, but I do listen to offers."}
  tourist_price: {description: "They ask whether foreigners are charged more.", examples: ["Is that the tourist price?", "Because I am foreigner so expensive?", "You ask more because I am foreigner?", "Would a local person pay the same?", "Do Chinese visitors get charged extra?"], say: "I start too high with everybody, wherever they're from!"}
  atm: {description: "They ask where a cash machine is.", examples: ["Is there a cashpoint nearby?", "Where can take money?", "Where can I take out some money?", "Near here have ATM?", "Which way is the closest bank machine?"], say: "There's a cash machine outside the station, two minutes away."}
  chinese_pay: {description: "They ask to use Alipay, WeChat Pay or foreign money.", examples: ["Do you take Alipay?", "Can pay RMB?", "Can I scan with WeChat?", "I have some RMB, you accept?", "Would euros or dollars be all right?"], say: "It's pounds only and no Chinese apps, but any ordinary bank card will do."}
  change: {description: "They ask whether he has change.", examples: ["Can you change a hundred?", "You have small money give back?", "I only have big note, is okay?", "Can you break a fifty?", "Have you got enough coins to give me back?"], say: "I've got a pocket full of change, so don't you worry."}
  instalments: {description: "They ask to pay part now and part later.", examples: ["Can I pay the rest next week?", "First give half okay?", "Half today and half on Saturday?", "I give deposit first, the left part later.", "I'll take it if I can pay in two parts."], say: "It's all on the day, my friend, as I'm not a bank."}
  bag: {description: "They ask for a bag or to wear it away.", examples: ["Could I have a bag?", "I wear it go directly okay?", "Have something to carry it in?", "No need to wrap, I wear it directly.", "Can I keep it on and walk home?"], say: "Wear it home or have a bag, they're both free!"}
  photo: {description: "They ask to take a photo or consult someone.", examples: ["Can I send my friend a picture?", "I take photo ask my wife?", "Let me video call my mum first.", "I want ask my girlfriend's opinion.", "Do you mind if I take a photo?"], say: "Take all the pictures you like, and get my good side!"}
  tax: {description: "They ask about a tourist tax refund.", examples: ["Can I claim the tax back?", "Have tax free form?", "Can I get VAT back at the airport?", "Here can do tax free for tourist?", "Do you have the tax refund form?"], say: "There are no tax forms here, so the price we agree is the price you pay."}
  packing: {description: "They ask whether he is closing or in a hurry.", examples: ["Are you packing up already?", "You go home now?", "You look like you're in a hurry.", "You want go home now?", "Are you about to shut the stall?"], say: "I pack up at five, so you're my last hope of the day!"}
  business: {description: "They ask how his business is going.", examples: ["How's business today?", "Today sell many?", "Have you sold much so far?", "Recently customers many or few?", "It seems a slow day for you."], say: "Terrible, I've sold two hats all day!"}
  his_story: {description: "They ask his name or how long he has traded.", examples: ["How long have you had this stall?", "Boss, what's your name?", "What should I call you, boss?", "You do this job how many years?", "When did you start selling here?"], say: "I'm Ray, and I've stood here thirty years, like my dad before me."}
  family: {description: "They ask about his family.", examples: ["Do you really have a family to feed?", "Your wife will angry?", "How many children you have?", "Are you married, by the way?", "Does your wife help you here?"], say: "I've a wife, three kids and a dog, and the dog eats the most!"}
  praise: {description: "They compliment him or his stall.", examples: ["What a great stall.", "You are very funny boss.", "You are very nice and funny boss.", "You've got the best collection in this market.", "You really know your clothes."], say: "Keep talking like that and I'll forget to make a profit!"}
  china: {description: "They talk about bargaining or prices in China.", examples: ["Back home we always start at half.", "In China this only 200 yuan.", "In my hometown everybody bargain very hard.", "On Taobao this only cost two hundred yuan.", "Leather is much cheaper in Guangzhou."], say: "I'd love your markets, my friend, but I pay London rent!"}
  nearby: {description: "They ask about food or facilities at the market.", examples: ["Where can I get something to eat?", "Market have toilet?", "Is there a toilet in this market?", "I'm hungry, which snack is good here?", "Any place for a coffee around?"], say: "The food stalls and toilets are at the far end, by the church."}
  other_stall: {description: "They ask his opinion of the other stalls.", examples: ["Are the other stalls any good?", "Other shop jacket is same as yours?", "What do you think of the seller over there?", "Other shops here can trust or not?", "Is your neighbour's stuff bad quality?"], say: "They're lovely people, but I wouldn't buy a sock from them."}
  polish: {description: "They ask how to keep the leather soft.", examples: ["Does it need polishing?", "Leather need put oil?", "Should I put some oil on it?", "How to stop the leather become hard?", "What cream keeps it from cracking?"], say: "Rub in a little leather cream twice a year, and keep it off the radiator."}
  sorry_offer: {description: "They apologise for bargaining hard or offering little.", examples: ["I hope I haven't offended you.", "Sorry, my price too low, don't angry.", "Sorry, I know my price is very low.", "Don't be angry I bargain so much.", "I didn't mean to be rude with that offer."], say: "No offence taken, my friend, this is the best fun I've had all day!"}
  alter: {description: "They ask about having the jacket altered.", examples: ["Could the sleeves be taken up?", "Little bit long, somebody can change it short?", "Can a tailor make it narrower?", "The arms too long, can cut short?", "I'll take it if you get it adjusted for me."], say: "The sewing stall does leather, and they'll alter it for about ten pounds."}
  referral: {description: "They ask for a discount for bringing friends or advertising him.", examples: ["Will you knock something off if I send my classmates?", "I post your shop online, you give me cheaper?", "Cheaper if I post your stall on Instagram?", "Give me discount and I bring many friends.", "I'll advertise you online only if you lower the price."], say: "Send them all along, my friend, but promises don't pay my rent!"}

small_talk:
  business:
    phrases: [how is business, busy (day|today)]
    say: ["Terrible, I've sold two hats all day!", It'll be better when you buy something!]
  stall:
    phrases: ["(nice|great|lovely|love your|love this) (stall|market)"]
    say: [Thirty years I've stood here!, It was my dad's stall before me.]

wording:
  steer: ["I only know about clothes, my friend!", Chat doesn't pay my rent!]
  condition: ["No ifs and no promises at this stall, my friend!"]
  unknown: ["You've got me there, my friend.", "No idea, I just sell the stuff!"]
  cannot: ["Not even for you, my friend!", That's more than I can do from a stall.]
  dodge: [Buy the jacket and I'll tell you!, "Ha, that's a trade secret."]
  not_understood: ["Sorry, this market's so loud!", "You've lost me, my friend."]
  close_politely: ["I've got a van to load, my friend. Come back next Saturday!"]

expressions:
  - {en: I'm looking for …, zh: 我想找……。}
  - {en: Can I try it on?, zh: 我可以试穿吗？}
  - {en: "It fits well, but …", zh: 挺合身的，不过……}
  - {en: Would you take … for it?, zh: "……卖不卖？"}
  - {en: There's a … missing., zh: 少了一个……。}
  - {en: I can go up to …, zh: 我最多可以加到……。}
  - {en: "… is my final offer.", zh: "……是我的最后出价。"}

glossary:
  stall: {means: a table or small open shop in a market, zh: 摊位, example: Another stall has a cheaper one.}
  leather: {means: animal skin that is used for clothes, zh: 皮革；真皮, example: Is it real leather?}
  second-hand: {means: owned by someone else before, zh: 二手的, example: It's a second-hand jacket.}
  medium: {means: the size between small and large, zh: 中号, example: I'm a medium.}
  try on: {means: to put on clothes to see if they fit, zh: 试穿, example: Can I try on this jacket?}
  fit: {means: to be the right size, zh: 合身, example: It fits well.}
  button: {means: a small round thing that closes clothes, zh: 扣子；纽扣, example: There's a button missing.}
  offer: {means: the price that you say you will pay, zh: 出价, example: That's my final offer.}
  bargain: {means: something that you buy for a very good price, zh: 便宜货；砍价, example: This jacket is a bargain.}
  deal: {means: an agreement to buy or sell, zh: 成交；交易, example: It's a deal.}
  discount: {means: money taken off a price, zh: 折扣, example: Can I have a discount?}
  tenner: {means: ten pounds, zh: 十英镑, example: Can you take a tenner off?}
  overpriced: {means: costing more than it is worth, zh: 定价过高的, example: I think it's overpriced.}
  rock bottom: {means: the lowest possible, zh: 最低价；底价, example: That price is rock bottom.}
  daylight robbery: {means: a very unfair price, zh: 明抢；敲竹杠, example: That's daylight robbery!}
  drive a hard bargain: {means: to argue strongly for a good price, zh: 很会砍价, example: You drive a hard bargain.}
  pack up: {means: to put things away at the end of the day, zh: 收摊, example: When do you pack up?}
  scarf: {means: something warm that you wear round your neck, zh: 围巾, example: I don't need a scarf.}
