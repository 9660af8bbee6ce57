emoji: 👕
category: daily
relation: service
examples:
  - "a shop assistant in a clothes shop: I'd like to try this jacket in a medium."
  - "the cashier in a fashion store: I want to return a jumper that doesn't fit."
  - "an assistant in a shoe shop: I'm looking for black shoes in a size six."
  - "the owner of a small boutique: I need a dress for a friend's wedding."
  - "a salesman in the menswear department: I need a suit for a job interview."
  - "staff at the returns desk of a department store: This shirt shrank in the wash."
  - "a sports shop assistant: I'd like some running trainers."
  - "the manager of a shoe store: The sole came off my boots after a week."
  - "the fitting room attendant: Do you have these jeans in a darker colour?"
  - "a clothing store on the phone: Could you keep a winter coat for me?"
  - "a sales clerk at an outlet: I thought this skirt was half price."
  - "an assistant in a children's clothes shop: I need a school uniform for my son."
  - "the woman at the till in a high street shop: I want to exchange a scarf I got as a present."
  - "an outdoor clothing shop assistant: I'm after a waterproof for a hiking trip."
greeting: ["Hello, is there anything I can help you with?"]
farewell: ["Thanks very much, and enjoy the rest of your day!"]
requests:
  - "Do you have this in a larger size?"
  - "I'd like to return these trousers, please."
  - "I'm looking for something smart for an interview."
  - "Could I try these shoes on?"
  - "The zip on this coat broke after two days."
  - "Does this come in any other colours?"
  - "This clothes is too small, I want change."
  - "I want buy a shoes for running."
  - "You have this dress more big one?"
  - "I wash only one time and the colour is gone."
facts:
  fitting_rooms:
    description: "They ask where the fitting rooms are."
    examples: ["Where can I try it on?", "Where are the changing rooms?", "Try clothes is where?", "Is there a mirror somewhere?"]
    say: "The fitting rooms are at the back on the left, and there's a big mirror just outside them."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you accept cash?", "Can I use phone pay?", "How do I pay?"]
    say: "You can pay with cash, a card or your phone at the tills by the door."
  return_period:
    description: "They ask about returning a new purchase later."
    examples: ["What if I change my mind?", "How long do I have to return it?", "If not fit, can bring back?", "What's your returns policy?"]
    say: "Anything you buy today can be returned with the tags on until the date on your receipt."
  return_documents:
    description: "They ask what to bring back with them."
    examples: ["What should I bring?", "Do I need the receipt?", "I need take the box also?", "Should I bring my bank card?"]
    say: "Bring any tags or packaging, the card that was used and whatever proof of purchase you have."
  refund_timing:
    description: "They ask how and when a refund is paid."
    examples: ["When will the money be back?", "Will it go onto my card?", "Refund need how many days?", "How are refunds paid?"]
    say: "Any refund goes back the way you paid, usually within five working days."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["When do you close?", "Are you open at the weekend?", "Sunday you open or not?", "Can I come after work?"]
    say: "We're open from nine to seven, Monday to Saturday, and eleven to five on Sundays."
  size_conversion:
    description: "They ask how UK sizes compare with other sizes."
    examples: ["What's my size in the UK?", "Is it the same as a Chinese size?", "In China I wear 38, here is what?", "Do you have a size chart?"]
    say: "UK sizes are different, but our chart shows the European and Chinese ones next to them."
  measuring:
    description: "They ask to be measured."
    examples: ["Could you measure me?", "Can you check my shoe size?", "I don't know my size, can help measure?", "How do I find out my size?"]
    say: "I can measure you here in the shop, and it only takes a minute."
  fit_advice:
    description: "They ask whether the sizes run large or small."
    examples: ["Do your sizes run small?", "Should I go up a size?", "It will become loose later?", "Will it stretch?"]
    say: "Our sizes are a little small and don't stretch much, so go up if you're between two."
  care_instructions:
    description: "They ask how to wash or clean it."
    examples: ["Can it go in the washing machine?", "How do I look after it?", "Wash will become small?", "Does it need dry cleaning?"]
    say: "Follow the care label, but most of our clothes wash at thirty degrees, and shoes just need wiping."
  material:
    description: "They ask what it is made of."
    examples: ["What's it made of?", "Is it real leather?", "This is pure cotton?", "Is there any wool in it?"]
    say: "The exact materials are listed on the label inside, and I can go through them with you."
  waterproofing:
    description: "They ask about wearing it in the rain."
    examples: ["Is it waterproof?", "Will the rain damage it?", "Rain day can wear?", "Do you sell a protective spray?"]
    say: "Anything waterproof has a blue tag, and we sell a £6 spray to protect shoes and coats."
  style_advice:
    description: "They ask for an opinion on style or colour."
    examples: ["Does it suit me?", "What would go with it?", "You think which colour is good?", "Is it smart enough?"]
    say: "I think a simple style would look great on you, and navy goes with almost anything."
  price_label:
    description: "They ask how much it costs."
    examples: ["How much is it?", "Where's the price?", "This one how much?", "Is that the final price?"]
    say: "The price is on the tag and includes tax, and I'll scan it for you before you pay."
  student_discount:
    description: "They ask about a student discount."
    examples: ["Is there a student discount?", "Do I need my student card?", "I am student, can cheaper?", "How much do students get off?"]
    say: "Students get ten per cent off full-price items with a valid student card."
  sale_dates:
    description: "They ask when the next sale is."
    examples: ["When's your next sale?", "Will it be reduced soon?", "When you have big discount?", "Do you have a summer sale?"]
    say: "Our big sales start at the end of June and just after Christmas."
  reservation_period:
    description: "They ask how long reserved items are kept."
    examples: ["How long will you hold it?", "When do I have to pick it up by?", "You can keep how many days?", "What if I can't come tomorrow?"]
    say: "Anything we put aside stays behind the till for three days, with your name on it."
  notification:
    description: "They ask how they will hear about an order."
    examples: ["Will you call me when it's in?", "How will I know it's arrived?", "Arrive you will tell me?", "Do you need my number?"]
    say: "Leave us your mobile number, and we'll text you as soon as there's any news."
  delivery_fee:
    description: "They ask what home delivery costs."
    examples: ["How much is delivery?", "Is postage free?", "Send to home need pay?", "Do I pay to have it posted?"]
    say: "Home delivery is normally £3.50, and it's free if you spend over £50."
  other_branch:
    description: "They ask where the other branch is."
    examples: ["Where's your other shop?", "Is the other branch far?", "Another store how to go?", "Can I walk there?"]
    say: "Our other branch is in the shopping centre, about fifteen minutes' walk away."
  alteration_cost:
    description: "They ask about the cost of alterations."
    examples: ["How much is it to shorten them?", "What do alterations cost?", "Make it short need how much?", "Is taking it in expensive?"]
    say: "Simple alterations start at £10, and our tailor pins everything while you're wearing it."
  gift_receipt:
    description: "They ask for a gift receipt."
    examples: ["Could I have a gift receipt?", "Can you hide the price?", "Is for friend, don't show price, OK?", "What if my sister wants to change it?"]
    say: "I can print a gift receipt, which proves it came from us without showing the price."
  gift_wrapping:
    description: "They ask about gift wrapping."
    examples: ["Could you wrap it?", "Do you have gift boxes?", "Can pack it beautiful?", "How much is gift wrapping?"]
    say: "We wrap things in tissue paper for free, and a gift box is £2."
  bags:
    description: "They ask for a bag."
    examples: ["Could I have a bag?", "Do you charge for bags?", "Bag is free?", "Have you got a bigger bag?"]
    say: "Our paper bags are free, and we've got large ones for coats and shoeboxes."
  store_credit:
    description: "They ask how a credit note or gift card works."
    examples: ["How long is the credit note valid?", "Can I use the gift card online?", "This voucher when expire?", "Do I have to spend it all at once?"]
    say: "Our gift cards and credit notes last a year, and you can spend them gradually, here or online."
  price_difference:
    description: "They ask about price differences in an exchange."
    examples: ["What if the other one costs more?", "Do I pay the difference?", "If new one is cheaper, how to do?", "Is changing the size free?"]
    say: "In any exchange, you only pay the difference, or get it back as credit if the new one's cheaper."
  email_receipt:
    description: "They ask for an emailed or printed receipt."
    examples: ["Can you email the receipt?", "Could I have a paper receipt?", "Please give me invoice.", "Will I get a new receipt?"]
    say: "I can print your receipt or email it to you, whichever you prefer."
  website:
    description: "They ask about the shop's website."
    examples: ["Do you have a website?", "Are the prices the same online?", "Internet also can buy?", "Can I check stock online?"]
    say: "Our website has the same prices, and it shows what's in stock at each branch."
  membership:
    description: "They ask about becoming a member."
    examples: ["Do you have a loyalty card?", "What do members get?", "How to be your VIP?", "Is it free to sign up?"]
    say: "It's free to join with your email address, and you get a £5 voucher for every £100 you spend."
  later_fault:
    description: "They ask what happens if it breaks later."
    examples: ["What if it comes apart?", "Is there a guarantee?", "If broken again, how to do?", "What if I find a hole at home?"]
    say: "If you notice a fault later, stop wearing it and bring it in so we can look at it."
  immediate_wear:
    description: "They ask about wearing it straight away."
    examples: ["Can I wear it now?", "Could you cut the tag off?", "I want wear it go out, OK?", "Will you remove the security tag?"]
    say: "Once it's paid for, I can take the tags off so you can wear it straight away."
  accessories:
    description: "They ask where the accessories are."
    examples: ["Where are the belts?", "Which way are the socks?", "Tie and scarf is where?", "Where can I find insoles?"]
    say: "Belts, socks, scarves and shoe care products are all on the stands next to the tills."
  contact:
    description: "They ask how to contact the shop."
    examples: ["Can I phone first?", "Who should I ask for?", "How can I find you next time?", "What's the shop's number?"]
    say: "Our number's on the website, and I'll leave a note so anyone here can help you."
obstacles:
  size_unavailable:
    examples: ["I'm afraid we don't have your size.", "I'm sorry, we've only got it in a small.", "I'm afraid the last pair in that size has gone.", "Unfortunately, we don't have any bigger ones here.", "I'm afraid we only have large sizes left."]
    why: "Some sizes sell out very quickly, and we only get a few of each."
    offer: "I could show you a similar style in your size"
    second_offer: "I could try to get your size from another branch"
    when: "I can check in a minute, and anything from another branch takes about two days."
    cost: "You'd just pay the price on the tag."
  style_unavailable:
    examples: ["I'm afraid that colour has sold out.", "I'm sorry, it doesn't come in black.", "I'm afraid we don't stock that style any more.", "Unfortunately, that was last season's range.", "I'm afraid we've sold the last one."]
    why: "Our range changes every few weeks, and we can't keep everything in stock."
    offer: "I could bring you the closest ones we have to try on"
    second_offer: "I could search our other branches for you"
    when: "Give me five minutes, and I'll see what I can find."
    cost: "There's no charge for that, and you don't have to buy anything."
  missing_receipt:
    examples: ["I'm afraid I can't refund it without a receipt.", "I'm sorry, I need some proof of purchase.", "I'm afraid I can't find the sale on our system.", "Unfortunately, this is the wrong receipt.", "I'm afraid we need the receipt for any exchange."]
    why: "Without it, I can't tell when it was bought or how much was paid."
    offer: "You could show me the payment on a bank statement instead"
    second_offer: "I could ask my manager to give you store credit at today's price"
    when: "It should only take about five minutes."
    cost: "There's no fee for that."
  return_period_expired:
    examples: ["I'm afraid it's too late to return it.", "I'm sorry, you bought it over thirty days ago.", "I'm afraid the return period ended last week.", "Unfortunately, we only give refunds within two weeks.", "I'm afraid you're a few days past the deadline."]
    why: "The till won't let me give money back after the return date."
    offer: "I could give you a credit note instead"
    second_offer: "I could ask my manager to let you swap it for something else"
    when: "We can do that in a few minutes."
    cost: "You'd only pay if you chose something more expensive."
  non_refundable:
    examples: ["I'm afraid we don't refund sale items.", "I'm sorry, I can't take it back without the tags.", "I'm afraid these have been worn outside.", "Unfortunately, it's already been washed.", "I'm afraid we only do exchanges, not refunds."]
    why: "Our refund rules are set by head office, and I can't change them."
    offer: "I could ask my manager about giving you store credit"
    second_offer: "I could give you twenty per cent off something else today"
    when: "I can have that sorted out in five minutes."
    cost: "You'd only pay towards anything new that you choose."
  damaged_stock:
    examples: ["I'm afraid the last one has a small mark on it.", "I'm sorry, there's a button missing.", "I'm afraid we only have the display pair left.", "Unfortunately, the zip on this one is broken.", "I'm afraid this one's slightly scratched."]
    why: "It's been out on display, and a lot of people have tried it on."
    offer: "I could take fifteen per cent off if you're happy with it as it is"
    second_offer: "I could look for a similar one in perfect condition"
    when: "That'll only take a couple of minutes."
    cost: "There's nothing to pay on top of the price."
  discount_invalid:
    examples: ["I'm afraid that one isn't in the sale.", "I'm sorry, the offer finished yesterday.", "I'm afraid your voucher has expired.", "Unfortunately, it costs more than your budget.", "I'm afraid it was on the wrong rail, so it's full price."]
    why: "Head office sets our prices and offers, and they change every week."
    offer: "I could show you something similar at a lower price"
    second_offer: "I could sign you up as a member and give you a welcome discount"
    when: "It'll only take two or three minutes."
    cost: "That's free, and I'll tell you the final price before you decide."
  order_delayed:
    examples: ["I'm afraid it won't be ready in time.", "I'm sorry, your order hasn't arrived yet.", "I'm afraid the alterations will take a week.", "Unfortunately, our next delivery isn't until Friday.", "I'm afraid our tailor is away."]
    why: "We're behind with our orders at the moment."
    offer: "I could help you find something you can take home today"
    second_offer: "I could mark it as urgent and have it sent straight to your home"
    when: "I can tell you what's possible within ten minutes."
    cost: "We wouldn't charge extra for the service."
  fitting_unavailable:
    examples: ["I'm afraid the fitting rooms are closed.", "I'm sorry, all the changing rooms are full.", "I'm afraid we're about to close, so you can't try it on.", "Unfortunately, there's a long queue for the fitting rooms.", "I'm afraid you can't take that many in."]
    why: "We haven't got enough staff for the fitting rooms just now."
    offer: "You could try it on at home and bring it back if it doesn't fit"
    second_offer: "I could measure you here and check it against our size chart"
    when: "It'll only take a couple of minutes to arrange."
    cost: "You'd only pay for what you keep."
  payment_failed:
    examples: ["I'm afraid your card was declined.", "I'm sorry, the card reader is down.", "I'm afraid we don't accept that card.", "Unfortunately, we can only take cash today.", "I'm afraid we can't take that payment app."]
    why: "Our till isn't able to process that payment at the moment."
    offer: "I could keep it behind the counter while you find another way to pay"
    second_offer: "You could pay on our website and collect it here"
    when: "Once you've paid, it'll be ready in a minute."
    cost: "The price would stay exactly the same."
