emoji: 💐
category: daily
relation: service
examples:
  - "a florist in a flower shop: I'd like a bouquet for my mother's birthday."
  - "a flower shop on the phone: Can you deliver a dozen roses tomorrow?"
  - "an assistant in a gift shop: I need a present for my host family."
  - "the owner of a florist's: I want to order flowers for my wedding."
  - "a shopkeeper in a souvenir shop: I'm looking for something typically British."
  - "the manager of a flower shop: The flowers I ordered never arrived."
  - "a florist near the hospital: I'd like something for a friend who's ill."
  - "a sales assistant in a museum gift shop: Could you gift-wrap this mug?"
  - "a flower seller: I need white lilies for a funeral."
  - "staff in a card and gift shop: I want a leaving present for a colleague."
  - "an assistant in a plant shop: I'd like a houseplant as a housewarming gift."
  - "the woman at the florist's counter: I've come to collect my graduation bouquet."
  - "the cashier in a gift store: The vase I bought is cracked."
  - "a gift shop owner: I'd like a photo frame engraved with a name."
greeting: ["Hello, how can I help you?"]
farewell: ["Thank you so much, and have a lovely day!"]
requests:
  - "I'd like a bunch of tulips, please."
  - "I'm looking for a present for my teacher."
  - "Could you deliver some flowers on Friday?"
  - "I've got about £20, what can you suggest?"
  - "The roses I bought yesterday have already died."
  - "I'd like to change my order."
  - "I want buy some flower for my girlfriend."
  - "My friend marry next week, I send what gift is good?"
  - "Can help me pack this beautiful?"
  - "I book a flower yesterday, now come to take."
facts:
  message_card:
    description: "They ask about adding a message card."
    examples: ["Can I add a message?", "Is the card free?", "Can help me write some words?", "Could I write it in Chinese?"]
    say: "A small card is free, and you can write it yourself in any language or tell me the words."
  gift_wrapping:
    description: "They ask about wrapping and ribbon."
    examples: ["How do you wrap it?", "Does wrapping cost extra?", "Can choose the paper colour?", "Could I have a ribbon?"]
    say: "Our usual paper and ribbon are included, and you can choose the colours."
  price_range:
    description: "They ask about the range of prices."
    examples: ["How much will it be?", "What do your bouquets cost?", "Most cheap is how much?", "What do people usually spend?"]
    say: "Most people spend between £20 and £40, and small bunches and gifts start at about £8."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Could I pay over the phone?", "Cash also can?", "How do I pay?"]
    say: "We take cash and cards in the shop, or I can text you a payment link."
  deposit:
    description: "They ask whether they must pay in advance."
    examples: ["Do I pay now?", "Is there a deposit?", "Take flower time pay, OK?", "When do I pay the rest?"]
    say: "For collections, it's half now and half on the day, and deliveries are paid for in advance."
  flower_lifetime:
    description: "They ask how long the flowers will last."
    examples: ["How long will they last?", "Will they still be fresh on Sunday?", "This flower can live how many days?", "Which ones last longest?"]
    say: "Most cut flowers last about a week, and carnations can last for two."
  flower_care:
    description: "They ask how to look after cut flowers."
    examples: ["How do I keep them fresh?", "Should I cut the stems?", "Need every day change water?", "Is flower food included?"]
    say: "Trim the stems, add the free flower food and change the water every two days."
  plant_care:
    description: "They ask how to look after a plant."
    examples: ["How often should I water the plant?", "Does it need much sun?", "This plant easy to raise?", "Where should I put the pot?"]
    say: "Most of our plants need a bright spot and watering once a week, and each has a care label."
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is delivery?", "Is delivery included?", "Send to her home need add money?", "What do you charge to deliver?"]
    say: "Local delivery is normally £6, and it's free on orders over £60."
  delivery_window:
    description: "They ask what time deliveries arrive."
    examples: ["What time will it arrive?", "Will it come in the morning?", "About what time send to?", "Do I get a time slot?"]
    say: "Our driver is out between ten and five, and we text you a time on the day."
  recipient_absent:
    description: "They ask what happens if the recipient is out."
    examples: ["What if she's not in?", "Can you leave it at reception?", "He not at home how to do?", "Does someone have to sign?"]
    say: "If nobody's in, we leave it with a neighbour or at reception and put a note through the door."
  recipient_details:
    description: "They ask which details the shop needs."
    examples: ["What details do you need?", "Do you need her phone number?", "I need give you what information?", "Is the address enough?"]
    say: "I need your name and number, plus the other person's name, address and number for a delivery."
  delivery_confirmation:
    description: "They ask how they will know it has arrived."
    examples: ["Will you tell me when it's delivered?", "How will I know she's got it?", "Send arrive can tell me?", "Do I get a delivery message?"]
    say: "We'll text you as soon as it's been handed over."
  surprise:
    description: "They ask about keeping it a surprise."
    examples: ["Can you keep it a secret?", "Can I send it without my name?", "Don't tell her is me, OK?", "You won't call him first, will you?"]
    say: "We won't spoil the surprise, and your name only appears if you put it on the card."
  photo_preview:
    description: "They ask to see a photo first."
    examples: ["Could you send me a photo?", "Can I see it before it goes?", "Finish can take picture give me?", "Do you have pictures of your work?"]
    say: "I can show you some examples and send you a photo of yours when it's ready."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["When do you close?", "Are you open on Sunday?", "Morning what time can come?", "Can I come after work?"]
    say: "We're open from half past eight to six, Monday to Saturday, and ten to two on Sundays."
  collection:
    description: "They ask how to collect an order."
    examples: ["What do I need to collect it?", "Can my friend pick it up?", "Come take need bring paper?", "Do I just give my name?"]
    say: "You or a friend can just give the name on the order at the counter."
  order_changes:
    description: "They ask how to change or cancel later."
    examples: ["What if I need to cancel?", "How do I change the order later?", "If I change mind how to do?", "How much notice do you need?"]
    say: "Ring us as early as you can, ideally two days ahead, before we start work on it."
  recommendation:
    description: "They ask what makes a suitable choice."
    examples: ["What would you recommend?", "What's most popular?", "British people like what kind?", "Is it suitable for a teacher?"]
    say: "Something simple in soft colours is our most popular choice, and it suits almost anyone."
  colour_meaning:
    description: "They ask what flowers and colours mean."
    examples: ["Does the colour mean anything?", "Is white only for funerals?", "Yellow flower have bad meaning?", "Are red roses too romantic?"]
    say: "Here, red roses mean love, yellow means friendship, and white is used for both weddings and funerals."
  stem_count:
    description: "They ask whether the number of flowers matters."
    examples: ["How many should I give?", "Is any number unlucky?", "Send how many is polite?", "Does it have to be a dozen?"]
    say: "The number doesn't matter much in Britain, though a dozen is traditional for roses."
  allergies:
    description: "They ask about pollen and strong scents."
    examples: ["Do they smell strong?", "What if she has hay fever?", "My friend allergy flower powder, how to do?", "Which have less pollen?"]
    say: "Roses and orchids drop very little pollen, and I can leave out anything with a strong scent."
  pet_safety:
    description: "They ask whether it is safe for pets."
    examples: ["Is it safe for cats?", "What if the dog eats it?", "Her home have cat, is OK?", "Are any of them poisonous?"]
    say: "Lilies are very dangerous for cats, so tell me about any pets and I'll check everything we use."
  vases:
    description: "They ask about buying a vase."
    examples: ["Do you sell vases?", "Does it come with a vase?", "I no have bottle to put, you have?", "How much is a vase?"]
    say: "Vases are sold separately, and a simple glass one is £7."
  extras:
    description: "They ask about adding chocolates or a balloon."
    examples: ["Can I add chocolates?", "Do you do balloons?", "Can put a small bear together?", "What extras are there?"]
    say: "You can add a balloon for £4, chocolates for £6 or a small teddy for £8."
  transport:
    description: "They ask how to carry it safely."
    examples: ["Will it be all right on the bus?", "How should I carry it?", "Two hours no water is OK?", "Could I have a bag?"]
    say: "I'll pack it in a strong bag, with water round any stems, so just keep it upright."
  overseas_travel:
    description: "They ask about taking a gift abroad."
    examples: ["Can I take it on the plane?", "Will it survive in my suitcase?", "Can bring back China?", "Is it allowed through customs?"]
    say: "Boxed gifts travel well, but many countries don't allow plants or food, so check the customs rules first."
  price_removal:
    description: "They ask to remove the price."
    examples: ["Could you take the price off?", "Can I have a gift receipt?", "Don't let her see how much, OK?", "Will the price show?"]
    say: "We always take the price off presents, and I can add a gift receipt."
  receipt:
    description: "They ask for a receipt or order confirmation."
    examples: ["Could I have a receipt?", "Will you confirm the order?", "Company need invoice, can give?", "Can you email me the details?"]
    say: "I can print or email a receipt with all the order details on it."
  later_problem:
    description: "They ask what to do if it arrives damaged."
    examples: ["What if it arrives damaged?", "What if they die straight away?", "If have problem I find who?", "How do I reach you if something's wrong?"]
    say: "Send us a photo within two days, using the number on our card, and we'll look into it."
  discount:
    description: "They ask about discounts and special offers."
    examples: ["Is there a discount for large orders?", "Do you have a loyalty card?", "Buy many can cheaper?", "Any special offers?"]
    say: "We take ten per cent off orders over £100, and our loyalty card gives you every tenth bunch free."
  product_origin:
    description: "They ask where the flowers or gifts come from."
    examples: ["Are they grown locally?", "Is it made in Britain?", "This is from which country?", "Are the gifts handmade?"]
    say: "Most of our gifts are made locally, and the flowers come from British and Dutch growers."
  location:
    description: "They ask where the shop is."
    examples: ["Where's your shop?", "Can I park outside?", "Your shop how to go?", "Are you near the station?"]
    say: "We're five minutes from the station, next to the chemist's, with short-stay parking outside."
obstacles:
  sold_out:
    examples: ["I'm afraid we've sold out of those.", "I'm sorry, we've no red roses left.", "I'm afraid we don't have that colour.", "Unfortunately, I've only got six left.", "I'm afraid the last one went this morning."]
    why: "We've had a very busy few days, and they went quickly."
    offer: "I could put together something similar from what we have"
    second_offer: "I could ask our supplier to send some with the next delivery"
    when: "I can show you some ideas now, and our next delivery is in two days."
    cost: "I'd keep it to about the same price."
  out_of_season:
    examples: ["I'm afraid they're not in season.", "I'm sorry, we can't get peonies at this time of year.", "I'm afraid we don't stock those.", "Unfortunately, we only sell them in spring.", "I'm afraid our supplier doesn't do them any more."]
    why: "Our suppliers change what they offer through the year."
    offer: "I could suggest something else with a very similar look"
    second_offer: "I could ring a specialist supplier and try to find some"
    when: "I can let you know within the hour."
    cost: "Asking is free, and I'd tell you the price before you decide."
  slot_unavailable:
    examples: ["I'm afraid we can't deliver today.", "I'm sorry, our deliveries are fully booked.", "I'm afraid we don't deliver on Sundays.", "Unfortunately, that address is outside our area.", "I'm afraid I can't promise it'll be there by nine."]
    why: "We only have one driver, and she can't cover everything."
    offer: "I could ask a courier to take it instead"
    second_offer: "I could have it ready for you or a friend to collect"
    when: "I can confirm that in about fifteen minutes."
    cost: "Collecting is free, and a courier is usually about £10."
  over_budget:
    examples: ["I'm afraid that would cost more than your budget.", "I'm sorry, roses are very expensive this week.", "I'm afraid there's a minimum order.", "Unfortunately, that size starts at sixty pounds.", "I'm afraid that one isn't in the sale."]
    why: "Our suppliers' prices have gone up a lot recently."
    offer: "I could help you choose something simpler and wrap it beautifully"
    second_offer: "You could tell me your limit, and I'll show you the best options for it"
    when: "It'll only take about ten minutes."
    cost: "We'd stay within what you want to spend."
  short_notice:
    examples: ["I'm afraid we need more notice for that.", "I'm sorry, I can't make it up straight away.", "I'm afraid engraving takes a week.", "Unfortunately, we're fully booked for that date.", "I'm afraid we're about to close."]
    why: "Special orders are done by hand, and we haven't got enough time."
    offer: "You could choose something ready-made, and I'll add a personal card"
    second_offer: "I could do a simpler version that takes less time"
    when: "That would only need about ten minutes' work."
    cost: "It would cost the same or a little less."
  order_error:
    examples: ["I'm afraid I can't find your order.", "I'm sorry, we've made it in the wrong colour.", "I'm afraid it went to the wrong address.", "Unfortunately, we wrote down the wrong date.", "I'm afraid your order isn't ready."]
    why: "It looks as though we made a mistake when we took the details."
    offer: "I could prepare it again now, ahead of our other orders"
    second_offer: "I could offer you something ready-made with twenty per cent off"
    when: "I can have it ready in about half an hour."
    cost: "You wouldn't pay anything extra."
  refund_refused:
    examples: ["I'm afraid we don't give refunds on flowers.", "I'm sorry, I can't refund it without a receipt.", "I'm afraid it's too late to cancel.", "Unfortunately, personalised gifts can't be returned.", "I'm afraid I can't give you your money back."]
    why: "Our refund rules are strict, because so little can be sold again."
    offer: "I could give you a voucher to spend another time"
    second_offer: "I could let you choose something else instead"
    when: "I can sort that out in five minutes."
    cost: "You'd only pay if you picked something more expensive."
  poor_condition:
    examples: ["I'm afraid the ones we have left are a bit tired.", "I'm sorry, the last one has a small chip.", "I'm afraid the box is damaged.", "Unfortunately, they won't last until then.", "I'm afraid they arrived in poor condition."]
    why: "They're delicate, and this batch didn't travel well."
    offer: "I could give you a third off the price"
    second_offer: "I could help you pick something else that's in perfect condition"
    when: "It'll only take a few minutes."
    cost: "You wouldn't pay more than you'd planned."
  wrapping_unavailable:
    examples: ["I'm afraid we've run out of wrapping paper.", "I'm sorry, we don't have a box that size.", "I'm afraid we can't gift-wrap it today.", "Unfortunately, we've no gift boxes left.", "I'm afraid that ribbon has run out."]
    why: "We've used far more packaging than usual this week."
    offer: "I could put it in a nice gift bag instead"
    second_offer: "I could use plain tissue and add a handwritten tag"
    when: "That'll take two minutes."
    cost: "I'll do that for free."
