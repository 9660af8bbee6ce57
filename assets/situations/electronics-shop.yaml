emoji: 💻
category: daily
relation: service
examples:
  - "a sales assistant in an electronics shop: I need a laptop for university."
  - "the returns desk at an electrical store: These headphones stopped working after a week."
  - "a salesperson in a phone shop: I'd like to buy a new smartphone."
  - "an assistant in a computer store: I'm looking for a cheap printer."
  - "the owner of a camera shop: I want a camera for my holiday."
  - "a clerk in a gadget shop: I need a travel adapter and a charger."
  - "the manager of an electronics store: I'd like a refund on this tablet."
  - "a salesman in the TV department: I want the television in your advert."
  - "an electronics retailer on the phone: Do you have the new games console in stock?"
  - "the collection counter at a tech store: I've come for the monitor I reserved."
  - "a shop assistant in an audio shop: I'd like to exchange this speaker."
  - "a member of staff in a technology shop: I'd like to trade in my old phone."
  - "the cashier at a computer shop: Can I get the student price on this keyboard?"
  - "an adviser in an electrical shop: I want a simple smartwatch for my father."
greeting: ["Hello, what can I help you with today?"]
farewell: ["Thanks for choosing us, and take care!"]
requests:
  - "I'm looking for a light laptop for my studies."
  - "I bought these earphones here, and one side doesn't work."
  - "Have you got a charger for this phone?"
  - "I'd like to exchange this for a different model."
  - "Could you recommend a tablet under £200?"
  - "I saw this camera on offer on your website."
  - "I want buy a computer, not too expensive."
  - "This speaker I buy last week, now cannot open."
  - "You have the plug for China machine?"
  - "I don't like this watch, can give back money?"
facts:
  warranty_length:
    description: "They ask how long the warranty lasts."
    examples: ["How long is the warranty?", "Does it come with a guarantee?", "It guarantee how many years?", "Does a new one have its own warranty?"]
    say: "Everything new comes with a one-year warranty, starting from the day you get it."
  warranty_coverage:
    description: "They ask what the warranty covers."
    examples: ["What does the warranty cover?", "Am I covered if I drop it?", "Water go inside also free repair?", "Does it include accidents?"]
    say: "The standard warranty covers faults, but not drops, water or other accidents."
  extended_warranty:
    description: "They ask about buying extra cover."
    examples: ["Can I extend the warranty?", "Do you sell insurance for it?", "I want more long guarantee, how much?", "Do I have to take the care plan?"]
    say: "Our optional care plan starts at £3 a month, and it covers accidents for up to three years."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Do you take credit cards?", "Is cash all right?", "Can use foreign card?", "Where do I pay?"]
    say: "You can pay at the front counter with cash, your phone or any major card."
  instalments:
    description: "They ask how monthly payments work."
    examples: ["How do the monthly payments work?", "Is there any interest?", "Pay by month need what?", "How do I apply for instalments?"]
    say: "You apply at the counter with photo ID, and approved customers pay over six months without interest."
  box_contents:
    description: "They ask what comes in the box."
    examples: ["Does it come with a charger?", "What's included?", "Inside have cable?", "Do I need to buy anything else?"]
    say: "Everything included is listed on the box, and I'll check with you whether you need a charger or cable."
  setup_help:
    description: "They ask for help setting it up."
    examples: ["Can you set it up for me?", "Is it easy to install?", "I don't know how use, can teach me?", "Is setup free?"]
    say: "Our help desk does a basic setup for free, and it takes about twenty minutes."
  data_transfer:
    description: "They ask about moving their data across."
    examples: ["Can you transfer my photos?", "How do I move my files?", "Old phone things can move to new one?", "Will I keep my contacts?"]
    say: "We can copy your files and contacts across for £15 if you bring both devices."
  return_period:
    description: "They ask about returning a new purchase later."
    examples: ["What if I don't like it?", "How long have I got to bring it back?", "If not good can return?", "What's the returns policy?"]
    say: "Anything you buy today can be returned with all its packaging until the date on your receipt."
  return_documents:
    description: "They ask what to bring back with them."
    examples: ["What do I need to bring?", "Do you need the box?", "Charger also need bring?", "Should I bring the receipt?"]
    say: "Please bring it with its cables, plus the box and proof of purchase if you have them."
  refund_timing:
    description: "They ask when a refund would arrive."
    examples: ["How long does a refund take?", "Will it go back to my card?", "Money when come back?", "How will I be refunded?"]
    say: "Any refund goes back the way you paid and takes three to five working days."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["What time do you shut?", "Are you open on Sunday?", "Tomorrow what time open door?", "Can I come in the evening?"]
    say: "We're open from nine until eight every day except Sunday, when it's ten until four."
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is delivery?", "Do you deliver for free?", "Send to my home how much?", "Is there a postage charge?"]
    say: "Standard delivery is free over £40, and it's £4 for anything less."
  notification:
    description: "They ask how they will hear any news."
    examples: ["Will you let me know when it's here?", "Will I get a text?", "You will call me or I call you?", "How will I know it's ready?"]
    say: "We'll send you a text and an email as soon as there's an update."
  collection:
    description: "They ask how to collect an order."
    examples: ["Where do I pick it up?", "Can a friend collect it?", "Take it need show what?", "Do I need ID to collect it?"]
    say: "You or a friend can come to the collection counter with the order number and some ID."
  reservation_period:
    description: "They ask how long a reserved item is held."
    examples: ["How long can you hold it?", "When must I collect it by?", "Can keep for me how long?", "What if I come next week?"]
    say: "We hold reserved items for seven days from the day we contact you."
  student_discount:
    description: "They ask how to get the student discount."
    examples: ["How much is the student discount?", "What proof do students need?", "Student card can use?", "How do I claim the student price?"]
    say: "Students get ten per cent off selected products when they show a current student card."
  price_match:
    description: "They ask how price matching works."
    examples: ["What if it's cheaper elsewhere?", "How does your price promise work?", "Other shop more cheap, how to do?", "What do you need for a price match?"]
    say: "Show us the other shop's current price for the same model, and the manager will look at it."
  trade_in:
    description: "They ask what their old device is worth."
    examples: ["How much would I get for my old one?", "How does trade-in work?", "Old one can change how much money?", "Who values my old phone?"]
    say: "We value old devices for free in about ten minutes, based on their age and condition."
  recycling:
    description: "They ask about recycling old electronics."
    examples: ["Can you recycle my old one?", "Where do I put old batteries?", "The broken one throw where?", "Is recycling free?"]
    say: "We recycle old electronics and batteries for free, and the bins are by the entrance."
  battery_life:
    description: "They ask how long the battery lasts."
    examples: ["How long does the battery last?", "Will it last all day?", "One charge can use how long?", "Is the battery good?"]
    say: "Most of our portable models last a working day, and the exact hours are on the box."
  international_use:
    description: "They ask about using it abroad."
    examples: ["Will it work in China?", "Do I need an adapter abroad?", "Take back my country can use?", "Is the voltage the same?"]
    say: "Most of our products work abroad with a plug adapter, but check the voltage on the label first."
  language_settings:
    description: "They ask about changing the language."
    examples: ["Can I change it to Chinese?", "Is there a Chinese manual?", "It have Chinese or not?", "How do I switch languages?"]
    say: "Most devices offer Chinese in the settings, and the makers have translated manuals online."
  compatibility:
    description: "They ask whether it works with their other devices."
    examples: ["Will it work with my phone?", "Is it compatible with my laptop?", "Can connect my TV?", "Will my old cable fit?"]
    say: "Give me the model you have at home, and I'll check they work together before you pay."
  demonstration:
    description: "They ask to try a display model."
    examples: ["Can I try it first?", "Could you show me how it works?", "I can test a little?", "Is there one on display?"]
    say: "You're welcome to try any of the display models, and I can show you the main features."
  recommendation:
    description: "They ask which model the assistant recommends."
    examples: ["Which one would you choose?", "What's the best value?", "Which brand is more good?", "Is the expensive one worth it?"]
    say: "For everyday use I'd choose a mid-range model, because most people never need the extra features."
  refurbished:
    description: "They ask what refurbished means."
    examples: ["What does refurbished mean?", "Are refurbished ones reliable?", "Second-hand one quality OK?", "Has it been used before?"]
    say: "Anything marked refurbished has been used, but it's been cleaned and fully tested and has a six-month guarantee."
  accessories:
    description: "They ask about cases and other accessories."
    examples: ["Do you sell cases?", "Where are the screen protectors?", "Have protect cover?", "How much is a spare cable?"]
    say: "Cases, cables and screen protectors are on the wall by the tills, from about £8."
  software:
    description: "They ask what software is included."
    examples: ["Does it come with software?", "Is antivirus included?", "Inside already have office?", "Do I have to pay for the apps?"]
    say: "The basic software is already installed, but office and antivirus programs are sold separately."
  receipt_copy:
    description: "They ask for a receipt or invoice."
    examples: ["Could I have an invoice?", "Can you email the receipt?", "Can write company name on receipt?", "Will I get something in writing?"]
    say: "I can email you a full receipt, with a company name on it if you need one."
  technical_support:
    description: "They ask who to contact if it goes wrong."
    examples: ["What if it stops working?", "Is there a helpline?", "Have problem I find who?", "Can I call you for help?"]
    say: "Call the free helpline on our website, or bring it to the help desk without an appointment."
  data_privacy:
    description: "They ask about personal data on a returned device."
    examples: ["What happens to my data?", "Should I reset it first?", "My photo inside, other people can see?", "Do I need to log out?"]
    say: "Back up your files and sign out first, and we'll wipe anything that's returned to us."
  other_branch:
    description: "They ask where the other branch is."
    examples: ["Where's your other store?", "How far is the next branch?", "Another shop can take bus go?", "Is there a branch near here?"]
    say: "Our other branch is at the retail park, about fifteen minutes away by bus."
obstacles:
  out_of_stock:
    examples: ["I'm afraid that model is out of stock.", "I'm sorry, we sold the last one this morning.", "I'm afraid we don't have it in that colour.", "Unfortunately, we've only got the display model.", "I'm afraid we haven't got a replacement here."]
    why: "It's been very popular, and the maker can't keep up."
    offer: "I could show you a similar model that's in stock"
    second_offer: "I could try to get one from another branch for you"
    when: "I can check now, and anything from another branch takes about two days."
    cost: "You'd only pay any difference in price."
  over_budget:
    examples: ["I'm afraid that one is over your budget.", "I'm sorry, the sale ended yesterday.", "I'm afraid that price is online only.", "Unfortunately, the discount doesn't apply to this model.", "I'm afraid we can't match that price."]
    why: "Head office sets the prices, and I can't change them on the till."
    offer: "I could show you last year's model, which is much cheaper"
    second_offer: "I could look for a refurbished one at a lower price"
    when: "It'll take me five minutes to see what we've got."
    cost: "You'd usually save about a quarter of the price."
  missing_receipt:
    examples: ["I'm afraid I can't refund it without a receipt.", "I'm sorry, we need proof of purchase.", "I'm afraid there's no record under your name.", "Unfortunately, I can't exchange it without the receipt.", "I'm afraid this receipt is too faded to read."]
    why: "We need to confirm where and when it was bought."
    offer: "I could try to trace the sale using the serial number"
    second_offer: "You could show me the payment on a bank statement"
    when: "It usually takes about five minutes."
    cost: "We don't charge for looking it up."
  return_refused:
    examples: ["I'm afraid we can't take it back once it's opened.", "I'm sorry, the return period has ended.", "I'm afraid I can't refund it without the box.", "Unfortunately, we can't accept used earphones.", "I'm afraid I can't give you your money back."]
    why: "Our returns rules are strict, because we can't sell it as new again."
    offer: "I could ask the manager about giving you store credit"
    second_offer: "I could get you a trade-in price towards something else"
    when: "I should have an answer in ten minutes."
    cost: "You'd only pay if you chose something that costs more."
  warranty_excluded:
    examples: ["I'm afraid the warranty has run out.", "I'm sorry, water damage isn't covered.", "I'm afraid that counts as accidental damage.", "Unfortunately, the guarantee doesn't include the battery.", "I'm afraid your warranty isn't valid in this country."]
    why: "The maker sets the warranty conditions, and we have to follow them."
    offer: "I could ask our technician for a repair quote"
    second_offer: "I could give you ten per cent off a replacement"
    when: "I can get you a price within fifteen minutes."
    cost: "Getting a price is free, and you can decide after that."
  inspection_required:
    examples: ["I'm afraid we have to send it away for testing.", "I'm sorry, I can't replace it until a technician has seen it.", "I'm afraid the repair will take two weeks.", "Unfortunately, it has to go back to the manufacturer.", "I'm afraid our technician isn't in today."]
    why: "A qualified technician has to confirm what's wrong first."
    offer: "I could lend you a basic one while you wait"
    second_offer: "I could mark it as urgent so it's looked at first"
    when: "I can arrange that now, and you should have an update in three days."
    cost: "There's no charge for arranging that."
  incompatible:
    examples: ["I'm afraid it won't work with your phone.", "I'm sorry, that cable doesn't fit your laptop.", "I'm afraid that model has been discontinued.", "Unfortunately, this one doesn't have that feature.", "I'm afraid we don't sell parts for that brand."]
    why: "The makers change their designs often, and the models are all slightly different."
    offer: "I could find you another model that does what you need"
    second_offer: "I could check whether another maker sells something suitable"
    when: "It should take about five minutes to check."
    cost: "The advice is free, and I'll show you the prices first."
  delivery_delayed:
    examples: ["I'm afraid your order hasn't come in yet.", "I'm sorry, we can't deliver until next week.", "I'm afraid it went to the wrong branch.", "Unfortunately, we can't have it ready today.", "I'm afraid the shipment is late."]
    why: "Our warehouse is running behind this week."
    offer: "I could look for a similar one you can take today"
    second_offer: "I could put it on our fastest delivery as soon as it's ready"
    when: "I can confirm the details within ten minutes."
    cost: "We wouldn't charge you extra for delivery."
  payment_declined:
    examples: ["I'm afraid your card has been declined.", "I'm sorry, we can't offer you monthly payments.", "I'm afraid the credit check didn't go through.", "Unfortunately, you need a UK bank account for instalments.", "I'm afraid we don't accept that card."]
    why: "The payment company makes that decision, and it doesn't give us the details."
    offer: "I could hold it for you while you arrange another way to pay"
    second_offer: "You could leave a small deposit and pay the rest when you collect it"
    when: "It only takes a couple of minutes to set up."
    cost: "The total price would stay the same."
