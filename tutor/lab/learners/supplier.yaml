# Model-written, without sight of the scene's examples.
goals:
  order:
    fluent: ["chairs: We're opening a new office, and we need two hundred desk chairs for it.", "chairs: I'm interested in your standard office chair, about two hundred of them."]
    broken: ["chairs: I want buy two hundred piece chair, for new office use.", "chairs: Our company need the staff sit chair, quantity is two hundred."]
    terse: ["chairs: Two hundred chairs.", "chairs: Office chairs."]
    rambling: ["chairs: Oh, it's comfortable, um, better than mine, my back hurts all day, anyway, we're moving to a bigger building next month and everybody needs something to sit on, so, two hundred like this one."]
  offer:
    fluent: ["sensible: For an order of this size, I was thinking of fifty-two pounds each.", "cut: That's rather more than we planned to spend. Is there any room to come down?"]
    broken: ["too_low: Sixty too expensive, thirty-five pound one chair, how about?", "cut: Can you cheap a little? Give me some discount."]
    terse: ["sensible: Fifty-one pounds.", "full: Sixty is fine."]
    rambling: ["sensible: Well, um, they're nice chairs, I'm not saying they aren't, and I was doing the numbers on the train this morning, it was delayed again, and I'd say around fifty pounds a chair."]
  leverage:
    fluent: ["rival: I've had a quote of fifty-two pounds from one of your competitors.", "volume: I doubt they buy two hundred at once, and we'll need more as we grow."]
    broken: ["volume: Because we buy very many, quantity big, price should low.", "budget: My boss give me the money not enough, sixty we cannot afford."]
    terse: ["rival: Others are cheaper.", "budget: Our budget's limited."]
    rambling: ["rival: Well, um, I probably shouldn't tell you this, but I visited another factory on Tuesday, miles away, it took forever, and they offered me fifty-two, so it's hard to explain sixty to my boss."]
  delivery:
    fluent: ["sooner: I'm afraid not, as our office opens in four weeks. Could you speed it up?", "waits: It's not ideal, but we could use our old chairs until then."]
    broken: ["sooner: Six week too long, we four week later open, staff no place to sit.", "waits: Six week is okay, we can wait a little."]
    terse: ["sooner: Four weeks maximum.", "sooner: That's too late."]
    rambling: ["sooner: Six weeks, oh dear, um, we've already sent the invitations for the opening party, even the mayor is coming, and I can't have everybody sitting on the floor, so I need them within a month."]
  deposit:
    fluent: ["less: Half is a bit steep. We could do thirty percent now and the rest on delivery.", "agrees: That seems reasonable, and I can arrange the transfer this week."]
    broken: ["less: Half too much, we first pay twenty percent, goods arrive pay other.", "agrees: Can, sign contract after we give you half money."]
    terse: ["agrees: Yes, no problem.", "less: Maybe a quarter."]
    rambling: ["less: Hmm, I understand, um, but our finance lady is really strict, she even checks my taxi receipts, and she never allows fifty percent in advance, so a third is the most I can do."]
  penalty:
    fluent: ["clause: I'd want two percent off the total for every week of delay, and I'd like that in writing.", "trusts: You have a good reputation, so I'm happy to take your word for it."]
    broken: ["clause: If you late, one day need pay us one hundred pound.", "trusts: No need write, I believe you will not late."]
    terse: ["clause: A partial refund.", "trusts: Nothing, it's fine."]
    rambling: ["clause: Well, um, I like short contracts too, but last year our desks came a month late and I nearly lost my job, so I'd need some kind of compensation, say five percent back."]
  final:
    fluent: ["within_budget: We're getting close. Make it fifty-four and I'll sign today.", "over_budget: All right, fifty-six it is. You've got a deal."]
    broken: ["within_budget: Fifty-six still high, fifty-three, this is my last price.", "too_low: I most can give forty-eight pound, more is cannot."]
    terse: ["within_budget: Fifty-four, final.", "walks: No deal, sorry."]
    rambling: ["within_budget: Um, I appreciate that, I really do, and I'd like to buy from a family business, my parents had one, but fifty-six is over my limit, so fifty-four is honestly the best I can do."]
  upgrade:
    fluent: ["standard: It looks lovely, but it's well beyond our budget. We'll stay with the basic model.", "tempted: I might consider a few for the boardroom. Could I see one?"]
    broken: ["standard: No need leather, too expensive, normal one is enough.", "tempted: Leather sound very good, I have a little interest."]
    terse: ["standard: No, thanks.", "tempted: Maybe, show me."]
    rambling: ["standard: Ha, ninety-five, um, my boss would love it, he has a leather sofa he never stops talking about, but for two hundred people, no, the ordinary ones will do fine."]
  transport:
    fluent: ["objects: I'd expect delivery to be included with an order as large as this.", "accepts: That's acceptable, as long as your drivers carry them upstairs."]
    broken: ["objects: We buy so many, why still need ship fee? You should free.", "accepts: Three hundred is okay, I can accept it."]
    terse: ["objects: No, free delivery, please.", "accepts: That's fine."]
    rambling: ["objects: Oh, um, that's a surprise, I didn't see it on your website, and we're only twenty minutes away, just past the football stadium, so I really don't think we should pay for that."]
  colour:
    fluent: ["grey: Grey would be fine. It would actually go well with our carpet.", "black: I'd rather stick with black, because it matches the rest of our furniture."]
    broken: ["grey: Grey also can, colour we don't care so much.", "black: Cannot, my boss only like black colour."]
    terse: ["grey: Grey works.", "black: Black, please."]
    rambling: ["grey: Hmm, grey, um, let me think, the walls are white, and the designer wanted orange at one point, can you imagine, so, yeah, I don't see why not, if it helps you."]
irrelevant:
  - "I saw a fox in our garden last night."
  - "My daughter next week have piano exam."
  - "I really must get a haircut soon."
  - "Today breakfast I eat two baozi."
  - "The badminton final was incredibly close."
  - "Have you ever been skiing?"
  - "The moon from here is how far?"
  - "Which platform does the train to York leave from?"
  - "My hotel room no hot water."
  - "because when we"
