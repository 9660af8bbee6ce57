emoji: 🧺
category: daily
relation: service
examples:
  - "a stallholder at a street market: I'd like a kilo of tomatoes."
  - "a seller at a flea market: I want a better price for this old lamp."
  - "a private seller who advertised a used bike: I'd like to buy it for less."
  - "a trader at a souvenir stall: How much are these scarves if I buy three?"
  - "a farmer at the farmers' market: I'm looking for local honey."
  - "a student selling a second-hand desk online: Is it still available?"
  - "a woman at a car boot sale: Would you take five pounds for these plates?"
  - "a fishmonger at the market: I need some fresh fish for tonight."
  - "an antiques dealer at an outdoor stall: I'm interested in this clock."
  - "a man selling his old phone through an advert: Can I check it before I pay?"
  - "a vendor at a craft fair: I'd like one of your handmade bracelets."
  - "a market trader: The bag I bought from you last week has broken."
  - "a neighbour holding a garage sale: Could you keep the guitar for me?"
  - "a vintage clothes seller at a night market: I want to bargain for this jacket."
greeting: ["Hello there, what can I do for you?"]
farewell: ["Lovely talking to you, and all the best!"]
requests:
  - "How much do you want for this?"
  - "I saw your advert, is the bike still for sale?"
  - "Could I have two kilos of apples, please?"
  - "Would you take twenty pounds for it?"
  - "I bought this from you, and it doesn't work."
  - "I'm looking for a small present to take home."
  - "Too expensive, can cheap a little?"
  - "I buy three, you give me discount?"
  - "This table you use how long time?"
  - "I very like this one, have other colour?"
facts:
  payment_methods:
    description: "They ask how the seller prefers to be paid."
    examples: ["How should I pay?", "Do you prefer cash?", "I give you money how?", "What's the easiest way to pay?"]
    say: "Cash is always easiest for me, especially in small notes."
  cash_machine:
    description: "They ask where the nearest cash machine is."
    examples: ["Is there a cash machine nearby?", "Where can I get cash?", "ATM in where?", "How far is the bank?"]
    say: "There's a free cash machine outside the supermarket, about three minutes' walk from here."
  payment_timing:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Can I pay when I pick it up?", "First give money or later?", "When do you want the money?"]
    say: "You pay when you take it, once you've had a good look."
  deposit:
    description: "They ask about leaving a deposit."
    examples: ["Do you want a deposit?", "How much should I leave?", "Need give some money first?", "Does the deposit come off the price?"]
    say: "For anything I agree to keep, a small deposit is enough, and it comes off the price."
  receipt:
    description: "They ask for a receipt."
    examples: ["Could I have a receipt?", "Can you write down what I paid?", "Can give me a proof?", "Do you give receipts?"]
    say: "I'll write you a receipt with the date, the price and my name on it."
  bags:
    description: "They ask for a bag."
    examples: ["Have you got a bag?", "Is the bag free?", "Can give me one more bag?", "Do I need to bring my own bag?"]
    say: "I've got some spare bags here, and you can have one or two for nothing."
  wrapping:
    description: "They ask to have it wrapped or protected."
    examples: ["Could you wrap it?", "Have you got a box?", "I take plane, can pack good?", "Will it be safe in my suitcase?"]
    say: "I can put plenty of paper round anything delicate, so it gets home safely."
  inspection:
    description: "They ask to look at it closely."
    examples: ["Can I have a closer look?", "May I pick it up?", "I can touch see see?", "Could I check it first?"]
    say: "Have a good look and take your time, because I want you to be happy with it."
  condition:
    description: "They ask about its condition."
    examples: ["Is it in good condition?", "Is there anything wrong with it?", "Have any broken place?", "Is the quality good?"]
    say: "I've checked it myself, and I'll point out any marks before you pay."
  origin:
    description: "They ask where the goods come from."
    examples: ["Where's it from?", "Is it local?", "This is from which place?", "Where did you get it?"]
    say: "Nearly everything I sell comes from round here, and I chose it all myself."
  item_age:
    description: "They ask how old a second-hand item is."
    examples: ["How old is it?", "How long have you had it?", "You use it how many years?", "Has it been used much?"]
    say: "Anything second-hand I sell is a few years old at least, but it's been well looked after."
  sale_reason:
    description: "They ask why the seller is selling it."
    examples: ["Why are you selling it?", "Don't you want it any more?", "Why you don't keep?", "Why's it so cheap?"]
    say: "I need the space, so I'd rather see it go to someone who'll enjoy it."
  freshness:
    description: "They ask how fresh the food is."
    examples: ["Is it fresh?", "When was it picked?", "Is today's or yesterday's?", "Did it come in this morning?"]
    say: "Any fresh food I sell comes in early the same morning."
  food_storage:
    description: "They ask how to keep food fresh."
    examples: ["How long will they keep?", "Should they go in the fridge?", "Can put how many days?", "How do I store them?"]
    say: "Most things keep for a few days in the fridge, but fish is best eaten the same day."
  tasting:
    description: "They ask to taste the food."
    examples: ["Can I taste one?", "Are they sweet?", "Can try eat a little?", "Do you give samples?"]
    say: "You're welcome to taste anything that's ready to eat, so just point to it."
  care_instructions:
    description: "They ask how to clean or look after it."
    examples: ["How do I clean it?", "Can I wash it?", "How to take care it?", "Does it need special care?"]
    say: "Just clean it gently by hand, and keep it out of strong sunlight."
  later_problem:
    description: "They ask what happens if there is a problem."
    examples: ["What if something's wrong with it?", "Is there a guarantee?", "Go home find problem, how to do?", "What if it breaks?"]
    say: "There's no formal guarantee, but message me within a week if something's wrong, and we'll talk it over."
  availability_hours:
    description: "They ask when the seller is here."
    examples: ["Are you here every day?", "What time do you finish?", "Next week you still here?", "When can I come back?"]
    say: "You can usually catch me between eight and four, and Saturday's the best day."
  meeting_location:
    description: "They ask where to find the seller again."
    examples: ["Where will I find you?", "Where shall we meet?", "Next time I go where find you?", "Will you be in the same place?"]
    say: "It's the same place every time, and I'll send you a map pin so you can't miss it."
  contact:
    description: "They ask for the seller's contact details."
    examples: ["Can I have your number?", "How do I contact you?", "Can add your phone?", "Shall I text you first?"]
    say: "I'll give you my mobile number, and a text is the best way to reach me."
  reservation_period:
    description: "They ask how long a reserved item is kept."
    examples: ["How long will you keep it?", "What if I'm late?", "You wait me until when?", "When do I need to come back by?"]
    say: "I'll keep it until the time we agree, so just text me if you're running late."
  proxy_collection:
    description: "They ask whether a friend can collect it."
    examples: ["Can my friend pick it up?", "Do I have to come myself?", "My classmate come take, OK?", "Could I send my brother?"]
    say: "A friend can come instead, as long as you text me their name first."
  loading_help:
    description: "They ask for help carrying it."
    examples: ["Could you help me carry it?", "Is it heavy?", "I one person can take?", "Will you help me load it?"]
    say: "I'll give you a hand getting anything heavy into a car or taxi."
  transport:
    description: "They ask how to get a large item home."
    examples: ["How can I get it home?", "Do you know anyone with a van?", "I no car, how to take back?", "Would it fit in a taxi?"]
    say: "Most things fit in a large taxi, and a local van costs about £20."
  parking:
    description: "They ask where they can park."
    examples: ["Where can I park?", "Is there parking nearby?", "Car can stop where?", "Can I bring the car close?"]
    say: "There's parking just round the corner, and the first half hour is free."
  public_transport:
    description: "They ask about the nearest bus stop."
    examples: ["Where's the bus stop?", "Can I get here by bus?", "Take bus how to go?", "Is the station far?"]
    say: "Buses to the station stop at the end of the road every ten minutes."
  included_items:
    description: "They ask what is included in the price."
    examples: ["What's included?", "Does it come with anything?", "Have the box and other things?", "Are there any extra charges?"]
    say: "The price we agree covers everything I show you, with nothing added."
  measurements:
    description: "They ask about the size or weight."
    examples: ["How big is it?", "Could you measure it?", "This one how heavy?", "Can you weigh it for me?"]
    say: "I can measure it or weigh it for you, so you know exactly what you're getting."
  authenticity:
    description: "They ask whether it is genuine."
    examples: ["Is it genuine?", "Is it really handmade?", "This is real or fake?", "Do you have a certificate?"]
    say: "I don't have certificates, but I'll show you any labels or maker's marks so you can judge."
  photos:
    description: "They ask about taking or receiving photos."
    examples: ["Can I take a photo?", "Could you send me more pictures?", "I take picture ask my wife, OK?", "Do you mind if I film it?"]
    say: "Take as many photos as you like, or I can send some to your phone."
  other_goods:
    description: "They ask what else the seller has."
    examples: ["Are you selling anything else?", "What else have you got?", "You still have other things?", "Will you have more next time?"]
    say: "I've usually got a few other things, and I can text you when there's something new."
  recommendation:
    description: "They ask which one the seller recommends."
    examples: ["Which would you choose?", "What do you recommend?", "Which one is more good?", "Would it make a good present?"]
    say: "I'll pick out the one I'd take home myself, and you can see what you think."
  online_listing:
    description: "They ask whether the seller also sells online."
    examples: ["Do you sell online?", "Have you got a website?", "Internet can find you?", "Where do you advertise?"]
    say: "I put photos on the local selling page, and I can send you the link."
obstacles:
  price_firm:
    examples: ["I'm afraid I can't go that low.", "Sorry, the price is fixed.", "I'm afraid that's more than you want to spend.", "I'm afraid I've already reduced it once.", "Unfortunately, the price has gone up since last week."]
    why: "I'd be losing money if I let it go for much less."
    offer: "I could keep the price as it is and add a little extra for free"
    second_offer: "I could look for something simpler that's closer to your price"
    when: "We can settle it right now."
    cost: "There'd be nothing on top of the price we agree."
  sold_out:
    examples: ["I'm afraid I've just sold the last one.", "Sorry, they've all gone.", "I'm afraid it was sold this morning.", "Unfortunately, they're not in season.", "I'm afraid I haven't got that many left."]
    why: "There's been more interest than I expected, and I didn't have much to sell."
    offer: "I could show you the nearest thing I've got"
    second_offer: "I could ask another seller I know who may have some"
    when: "I can find out in five minutes."
    cost: "It should be about the same price."
  cash_only:
    examples: ["I'm afraid I only take cash.", "Sorry, my card reader isn't working.", "I'm afraid I can't accept a bank transfer.", "Unfortunately, I can't take foreign money.", "I'm afraid I don't use payment apps."]
    why: "I've got no way of checking that kind of payment here."
    offer: "I could keep it for you while you go to the cash machine"
    second_offer: "You could leave a small deposit and bring the rest later"
    when: "The cash machine's only about three minutes away."
    cost: "The price stays the same, and the cash machine is free."
  insufficient_change:
    examples: ["I'm afraid I haven't got any change.", "Sorry, I can't change a fifty-pound note.", "I'm afraid I've run out of coins.", "Unfortunately, that note's too big for me.", "I'm afraid I need the exact money."]
    why: "I've used up nearly all my coins and small notes."
    offer: "I could ask someone nearby to change it for us"
    second_offer: "I could put it aside while you get change from the shop"
    when: "It'll only take a couple of minutes."
    cost: "You'd just pay the price we agreed."
  item_damaged:
    examples: ["I'm afraid there's a scratch on the side.", "Sorry, one of the parts is missing.", "I'm afraid the brakes need some work.", "Unfortunately, these are a bit bruised.", "I'm afraid it doesn't look quite like the photo."]
    why: "It must have had a knock while I was moving things."
    offer: "I could take a bit off the price"
    second_offer: "I could look for something in better condition for you"
    when: "We can sort that out in a few minutes."
    cost: "You certainly wouldn't pay any more."
  already_reserved:
    examples: ["I'm afraid I've promised it to someone else.", "Sorry, another buyer is coming to see it.", "I'm afraid that one's reserved.", "Unfortunately, someone has offered me more.", "I'm afraid I can't hold it for you."]
    why: "Somebody else asked about it first, and I want to be fair."
    offer: "I could ring you first if the other person doesn't take it"
    second_offer: "I could ask the other buyer to give me an answer now"
    when: "I should know by the end of the day."
    cost: "You wouldn't pay anything unless you got it."
  handover_unavailable:
    examples: ["I'm afraid I can't deliver it.", "Sorry, I'm away that day.", "I'm afraid you'd have to collect it yourself.", "Unfortunately, I can't meet you at that time.", "I'm afraid it has to go by tomorrow."]
    why: "I do all this on my own, and I haven't got much free time."
    offer: "I could ask a friend to hand it over when it suits you"
    second_offer: "I could give you the number of a local man with a van"
    when: "I can let you know within the hour."
    cost: "My help's free, and a van would be about £20 if you needed one."
  refund_refused:
    examples: ["I'm afraid I don't give refunds.", "Sorry, it was sold as seen.", "I'm afraid it was fine when I sold it.", "Unfortunately, I can't take it back now it's been used.", "I'm afraid I don't remember selling you that."]
    why: "I'm only a small seller, and I can't tell what happens to things afterwards."
    offer: "I could let you choose something else of the same value"
    second_offer: "I could have a look and try to put it right"
    when: "It should only take ten minutes or so."
    cost: "I wouldn't charge you for that."
  variant_unavailable:
    examples: ["I'm afraid I only have it in this size.", "Sorry, I haven't got any other colours.", "I'm afraid I only sell them as a set.", "Unfortunately, I only sell them by the box.", "I'm afraid I don't have that kind."]
    why: "I can only sell what I've got, just as it is."
    offer: "I could give you a good price on what I have here"
    second_offer: "I could ask around for what you want and text you"
    when: "I can give you a price now, and asking around takes a day or two."
    cost: "You'd only pay for what you decide to take."
