emoji: 💱
category: travel
relation: service
examples:
  - "a clerk at a bureau de change: I'd like to change yuan into pounds."
  - "the currency desk at the airport: I need some euros for my trip."
  - "a money changer in the city centre: What's your rate for dollars?"
  - "the travel money counter in a supermarket: I've come to collect my order."
  - "a foreign exchange cashier at the station: I want to change my leftover money back."
  - "the exchange office on the phone: I'd like to reserve some Japanese yen."
  - "a cashier at a currency exchange booth: I think you gave me too little."
  - "the travel money desk at a post office: I'd like a prepaid currency card."
  - "the exchange counter on a ferry: Can I change these coins?"
  - "a hotel's exchange desk: I need local cash in small notes."
  - "a money transfer and exchange agent: I want to send cash to my family."
  - "a teller at the foreign currency window: I've got some old banknotes to exchange."
  - "a forex kiosk attendant: I'd like to buy Thai baht with my credit card."
  - "the manager of an exchange bureau: I want a better rate for a large amount."
greeting:
  - "Hello, how can I help you today?"
farewell:
  - "Thank you, and have a good day!"
requests:
  - "I'd like to change some money, please."
  - "Could I buy three hundred euros?"
  - "I've come to collect the currency I ordered."
  - "I'd like to change these dollars into pounds."
  - "Can I sell back my leftover notes?"
  - "I think there's a mistake on my receipt."
  - "I want change RMB to pound."
  - "Today rate is how much?"
  - "I need change some small money."
  - "I have some dollar, can exchange here?"
facts:
  exchange_rate:
    description: "They ask what the exchange rate is."
    examples: ["What's the rate today?", "Which number is my rate?", "One pound change how much?", "Where can I see the rates?"]
    say: "Today's rates are on our board and our website, and I'll confirm yours before we change anything."
  commission:
    description: "They ask about commission and fees."
    examples: ["Do you charge commission?", "Are there any hidden fees?", "Have service fee?", "Is the fee included?"]
    say: "Our standard fee is £3 per exchange, and it's shown on your receipt."
  total_amount:
    description: "They ask how much they will receive in total."
    examples: ["How much will I get?", "What does that come to?", "Finally I can get how much?", "Could you work out the total?"]
    say: "I'll work out the exact total, after any fee, so you can check it before you agree."
  identification:
    description: "They ask which ID they need."
    examples: ["Do you need my passport?", "Is a driving licence OK?", "Passport photo can use?", "What should I bring?"]
    say: "We need to see an original passport or driving licence, and your order number if you have one."
  payment_method:
    description: "They ask how they can pay for currency."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Will my Chinese card work?"]
    say: "We normally take cash, phone payments and most cards, as long as the card is in your name."
  card_fees:
    description: "They ask about extra charges for paying by card."
    examples: ["Is there a card fee?", "Does a credit card cost more?", "Use card need extra money?", "Will my bank charge me?"]
    say: "We don't add a card fee, but your bank may charge you, especially for a credit card."
  denominations:
    description: "They ask about the size of the notes."
    examples: ["Could I have smaller notes?", "Can I have a mix?", "Can give me small money?", "Which notes will I get?"]
    say: "Tell me which notes you'd prefer, and I'll get as close as I can with what we have."
  receipt:
    description: "They ask for a receipt for the exchange."
    examples: ["Could I have a receipt?", "Should I keep the receipt?", "Can give me invoice?", "Can you email me proof?"]
    say: "You'll get a receipt showing the rate and the fee, and it's worth keeping until after your trip."
  buy_back:
    description: "They ask about changing leftover money back later."
    examples: ["Can I change back what I don't spend?", "Will I get the same rate back?", "Use not finish can change back?", "Do you buy it back?"]
    say: "We normally buy back notes at that day's rate, with no fee if you show our receipt."
  coins:
    description: "They ask what to do with foreign coins."
    examples: ["What can I do with my coins?", "Do you take small change?", "Coin also can change?", "Do you give coins too?"]
    say: "We normally only deal in notes, but we have a charity box for foreign coins."
  opening_hours:
    description: "They ask about the bureau's opening hours."
    examples: ["What time do you close?", "Are you open on Sunday?", "Tomorrow what time open?", "How early can I come?"]
    say: "We're normally open from eight in the morning until eight at night, every day."
  other_branch:
    description: "They ask where another exchange office is."
    examples: ["Where's your other branch?", "Is there a bank nearby?", "Other change money place in where?", "Can I walk there?"]
    say: "Our main branch is in the high street, next to the bank, about ten minutes away by bus."
  cash_machine:
    description: "They ask where the nearest cash machine is."
    examples: ["Is there a cash machine nearby?", "Where can I get cash out?", "ATM in where?", "Does the machine take foreign cards?"]
    say: "There's a cash machine just around the corner, and it takes most foreign cards."
  advance_order:
    description: "They ask how to order currency in advance."
    examples: ["How do I order ahead?", "Can I reserve it online?", "Next time can book first?", "How much notice do you need?"]
    say: "You can order online or by phone, and most currencies take two working days."
  ready_notification:
    description: "They ask how they will know an order is ready."
    examples: ["Will you text me?", "How will I know it's arrived?", "Money arrive you call me?", "Should I ring first?"]
    say: "We text you a collection number as soon as an order is ready."
  holding_period:
    description: "They ask how long an order is kept."
    examples: ["How long will you keep it for me?", "What if I collect it late?", "Can help me keep few days?", "Is there a deadline for collecting?"]
    say: "We keep orders for seven days, and you can ring us if you need longer."
  proxy_collection:
    description: "They ask whether somebody else can collect the money."
    examples: ["Can my husband collect it?", "Do I have to come myself?", "My friend can help me take?", "Can I send a colleague?"]
    say: "For security, the person named on the order has to collect it with their own ID."
  delivery:
    description: "They ask about home delivery of currency."
    examples: ["Do you deliver?", "How much is postage?", "Can send to my home?", "Do I need to sign for it?"]
    say: "Home delivery is £5, and somebody has to be there to sign for it."
  rate_changes:
    description: "They ask whether the rate will change."
    examples: ["Will the rate be better tomorrow?", "Can you fix today's rate?", "Tomorrow rate is same?", "Should I wait?"]
    say: "Rates go up and down every day, but yours is fixed as soon as you pay."
  rate_difference:
    description: "They ask why the rate differs from online rates."
    examples: ["Why is it different on my phone?", "Why are there two rates?", "Internet rate is more good, why?", "What do buy and sell mean?"]
    say: "Online you see the rate between banks, while our buying and selling rates include the cost of handling cash."
  volume_discount:
    description: "They ask about better rates for larger amounts."
    examples: ["Is the rate better if I change more?", "Is there a student rate?", "Change many can cheaper?", "Do regular customers get a discount?"]
    say: "Our better rate normally starts at £500, and it's the same for every customer."
  amount_limits:
    description: "They ask about minimum and maximum amounts."
    examples: ["Is there a minimum?", "What's the most I can change?", "One time can change how much?", "Is there a daily limit?"]
    say: "The minimum is £10, and larger amounts need some extra checks before we can approve them."
  counting:
    description: "They ask to count or check the money."
    examples: ["Could you count it again?", "Can I check it here?", "I can count one time?", "Could you count more slowly?"]
    say: "I count every note in front of you, and you're welcome to check before you leave."
  authenticity:
    description: "They ask whether the notes are genuine and current."
    examples: ["Are these notes genuine?", "Are they the latest notes?", "This money is real?", "Will shops accept them?"]
    say: "Every note we give out is current and has been checked by machine."
  envelope:
    description: "They ask for an envelope for the cash."
    examples: ["Could I have an envelope?", "Have you got something to put it in?", "Can give me a bag?", "Could you pack it in two lots?"]
    say: "I can give you a plain envelope, so you can put the money away safely before you leave."
  travel_card:
    description: "They ask how a prepaid travel card works."
    examples: ["How does the travel card work?", "Is a card safer than cash?", "Travel card how to add money?", "What if I lose the travel card?"]
    say: "You load it with money, use it like a bank card and manage it in our app."
  customs:
    description: "They ask about carrying cash across borders."
    examples: ["How much cash can I take abroad?", "Do I have to declare it?", "Take plane can bring how much?", "Will customs ask about it?"]
    say: "Large amounts often have to be declared, so check both countries' customs websites before you travel."
  spending_estimate:
    description: "They ask how much cash travellers usually take."
    examples: ["How much cash do people take?", "Will this be enough for a week?", "I should change how much?", "Do I need much cash there?"]
    say: "Many customers take about £30 a day in cash and use a card for bigger things."
  order_cancellation:
    description: "They ask about cancelling or changing an order."
    examples: ["What if my trip is cancelled?", "Can I change the amount later?", "I don't want, can cancel?", "Is there a cancellation fee?"]
    say: "You can normally change or cancel an order for free until the day before collection."
  transaction_time:
    description: "They ask how long the exchange itself takes."
    examples: ["Does the exchange take long?", "Is there a form to fill in?", "Change money need how many minutes?", "Will I have to queue for long?"]
    say: "Once everything is ready, it takes about five minutes and one signature."
  money_transfer:
    description: "They ask about the cost of sending money abroad."
    examples: ["How much is it to send money abroad?", "How long does a transfer take?", "Send money to China how much fee?", "What do I need for a transfer?"]
    say: "Transfers start at £5 and usually take two days, and we need your ID and the other person's details."
  contact:
    description: "They ask how to contact the bureau later."
    examples: ["What's your phone number?", "Who do I ring if there's a mistake?", "Have problem how to find you?", "Can I email you?"]
    say: "Our number and email are on our website and at the bottom of every receipt."
obstacles:
  currency_unavailable:
    examples: ["I'm afraid we've run out of that currency.", "I'm afraid we don't keep that one in stock.", "I'm afraid we only have half that amount.", "I'm afraid it has to be ordered.", "I'm afraid we've just sold the last of it."]
    why: "We only keep a limited amount here, and it's been a busy week."
    offer: "I could order what you need and text you when it arrives"
    second_offer: "I could ring our main branch and ask them to put it aside"
    when: "An order takes two working days, but the main branch may have it today."
    cost: "You'd get the same rate, with no extra fee."
  identification_missing:
    examples: ["I'm afraid I need to see your passport.", "I'm afraid I can't accept a photo of your ID.", "I'm afraid your ID has expired.", "I'm afraid the name on the card doesn't match.", "I'm afraid a student card isn't enough."]
    why: "We have to check every customer's identity to prevent fraud."
    offer: "I could hold today's rate while you fetch the right ID"
    second_offer: "I could book it for collection at whichever branch is easiest for you"
    when: "Once I've seen your ID, it takes five minutes."
    cost: "There's no extra charge for that."
  notes_rejected:
    examples: ["I'm afraid this note is torn.", "I'm afraid these notes are no longer in use.", "I'm afraid we don't accept coins.", "I'm afraid our machine won't accept this note.", "I'm afraid we don't buy that currency."]
    why: "We can only take money that we're able to sell again."
    offer: "I could change any other money you have and give that back to you"
    second_offer: "I could find out which bank or specialist might take it"
    when: "That will only take a few minutes."
    cost: "The advice is free, and any exchange has the usual fee."
  unfavourable_rate:
    examples: ["I'm afraid the rate has dropped.", "I'm afraid that rate is only for online orders.", "I'm afraid there's a commission charge.", "I'm afraid I can't match that rate.", "I'm afraid we buy it back at a lower rate."]
    why: "Head office sets our rates and fees every morning."
    offer: "I could ask my manager to take off the fee this time"
    second_offer: "You could change just what you need now and compare rates for the rest"
    when: "We can do that in about five minutes."
    cost: "You'd pay no more than the usual fee."
  limit_exceeded:
    examples: ["I'm afraid that's over our daily limit.", "I'm afraid we need proof of where the money came from.", "I'm afraid I can't change that much at once.", "I'm afraid large amounts need a manager's approval.", "I'm afraid we need notice for that amount."]
    why: "Large amounts need extra checks under the rules we follow."
    offer: "I could book you in with the manager and list the documents to bring"
    second_offer: "I could send your details to head office now for approval"
    when: "The checks usually take one working day."
    cost: "There's no charge for the checks."
  card_payment_failed:
    examples: ["I'm afraid our card machine is down.", "I'm afraid your card has been declined.", "I'm afraid it's cash only today.", "I'm afraid we don't accept that card.", "I'm afraid we can't take phone payments at the moment."]
    why: "Our system can't get approval for that kind of payment."
    offer: "I could keep it ready while you go to the cash machine"
    second_offer: "You could pay by bank transfer instead"
    when: "It should only take about ten minutes."
    cost: "We won't charge extra, although your bank might."
  denomination_unavailable:
    examples: ["I'm afraid we only have large notes.", "I'm afraid we've run out of tens and twenties.", "I'm afraid I can't give you the exact amount.", "I'm afraid we have no small change.", "I'm afraid we only have small notes left."]
    why: "Most customers have asked for the same notes today."
    offer: "I could give you some now and the rest after our next delivery"
    second_offer: "I could ask our main branch to prepare the notes you'd like"
    when: "Our next delivery is tomorrow morning, but the main branch may help today."
    cost: "You'd only pay the fee once."
  order_delayed:
    examples: ["I'm afraid your order hasn't arrived.", "I'm afraid I can't find your order.", "I'm afraid it was sent to another branch.", "I'm afraid our system is down.", "I'm afraid we're just closing."]
    why: "Everything has to go through our central system, and we can't complete it here now."
    offer: "I could ask our main branch to get it ready for you"
    second_offer: "I could arrange to have it delivered to you instead"
    when: "It should be ready by the next working day."
    cost: "You'd keep the same rate, with nothing extra to pay."
  transaction_disputed:
    examples: ["I'm afraid I can't correct it once you've left the counter.", "I'm afraid I need the receipt.", "I'm afraid we can't reverse the exchange.", "I'm afraid we gave you the wrong amount.", "I'm afraid only the manager can give refunds."]
    why: "Any correction has to be checked against our records first."
    offer: "I could ask the manager to check the till and our records now"
    second_offer: "I could take your number and ring you once we've checked everything tonight"
    when: "You'll have an answer by the end of the day."
    cost: "Checking is free, and we'll repay anything we owe you."
