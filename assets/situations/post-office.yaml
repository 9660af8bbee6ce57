emoji: 📮
category: daily
relation: service
examples:
  - "a clerk at the post office: I want to send a parcel to China."
  - "the woman at the post office counter: I need some stamps for postcards."
  - "a postal worker: I need this letter to arrive by tomorrow."
  - "the man at the sorting office: I've come to collect a parcel with this card."
  - "a post office assistant: I'd like to send my passport by recorded post."
  - "the postmaster in a village post office: I want to post a birthday present abroad."
  - "a counter clerk: I need my post redirected to my new address."
  - "a post office worker on the phone: The letter I posted never arrived."
  - "the assistant at a post counter in a shop: I want to post back an online order."
  - "a mail clerk: I'd like to send perfume and tea to my mother."
  - "a clerk at the main post office: I need the cheapest way to ship a box of books."
  - "the person at the parcels window: I need to pay a fee on an item held for me."
  - "a post office cashier: I want to insure a valuable package."
  - "a clerk in the campus post room: I need an envelope and postage for some documents."
greeting: ["Hello, how can I help you?"]
farewell: ["Thanks very much, and take care!"]
requests:
  - "I'd like to send this parcel abroad, please."
  - "Could I have six first-class stamps?"
  - "I've come to collect a parcel."
  - "This letter has to arrive by Friday."
  - "I'm moving house and need my post sent on."
  - "What's the safest way to send these documents?"
  - "I want post this box to China, how much?"
  - "I have this red card, come to take my package."
  - "My letter send two weeks but still not arrive."
  - "I need buy stamp for send postcard."
facts:
  postage_price:
    description: "They ask how much postage costs."
    examples: ["How much will it cost?", "What's the price to China?", "One kilo how much money?", "How much is it for a small parcel?"]
    say: "Small parcels start at £4 in this country and £15 abroad, and the price goes up with weight."
  delivery_time:
    description: "They ask how long the post takes."
    examples: ["When will it arrive?", "How long does it take abroad?", "How many days can arrive?", "Will it get there this week?"]
    say: "Standard post usually takes two or three days in this country, and about ten days abroad."
  express_service:
    description: "They ask about the fastest service."
    examples: ["What's the quickest way?", "How much is express?", "Have more fast way?", "How fast is express abroad?"]
    say: "Express normally takes one day here, from £9, or about four days abroad, from £35."
  economy_service:
    description: "They ask about the cheapest service."
    examples: ["What's the cheapest way?", "Is sea mail cheaper?", "Have more cheap one?", "Can I pay less if it goes slowly?"]
    say: "The cheapest is second class in this country, or sea mail abroad, which takes about two months."
  tracking:
    description: "They ask how to track an item."
    examples: ["Can I track it?", "Where's the tracking number?", "How I know it arrive or not?", "Can I check online?"]
    say: "Parcels and signed-for letters have a tracking number on the receipt, which you enter on our website."
  insurance:
    description: "They ask about insuring an item."
    examples: ["Is it insured?", "How much is extra cover?", "Can I buy insurance for it?", "Expensive thing have protect?"]
    say: "Parcels are covered up to £50, and for £4 more you can raise that to £500."
  loss_claim:
    description: "They ask what to do if it's lost or damaged."
    examples: ["What if it gets lost?", "How do I claim?", "If broken, who pay me?", "What happens if it never arrives?"]
    say: "If it's lost or damaged, fill in a claim form within two months and include your receipt."
  signature:
    description: "They ask about a signature on delivery."
    examples: ["Will they have to sign?", "Can I send it signed for?", "Need the person sign name?", "How much is recorded delivery?"]
    say: "For £2 extra, we get a signature on delivery, and you can see it online."
  customs_form:
    description: "They ask how to complete the customs form."
    examples: ["Do I need a customs form?", "What do I write on it?", "This form how to fill?", "Must I put the value?"]
    say: "Parcels going abroad need a short customs form, listing what's inside and what it's worth."
  customs_charge:
    description: "They ask who pays customs tax."
    examples: ["Will there be tax to pay?", "Who pays the duty?", "My mother need pay tax?", "Are customs charges included?"]
    say: "Postage doesn't include customs charges, so the person receiving it pays any that are due."
  address_format:
    description: "They ask how to write the delivery address."
    examples: ["Where do I write the address?", "Do I need the postcode?", "Can I write Chinese address?", "Should I add their phone number?"]
    say: "Write the address and postcode clearly on the front, in English, and add the local language if you like."
  return_address:
    description: "They ask about the sender's return address."
    examples: ["Do I put my own address?", "Where does the sender's name go?", "My address also need write?", "Will it come back if it can't be delivered?"]
    say: "Put your own address on the back, so we can return it if it can't be delivered."
  packaging_price:
    description: "They ask about buying boxes and envelopes."
    examples: ["Do you sell boxes?", "How much is a padded envelope?", "Where can buy the box?", "Is packaging free?"]
    say: "Envelopes start at 50p and boxes at £2, on the shelf by the door."
  stationery:
    description: "They ask to borrow a pen, tape or scissors."
    examples: ["Can I borrow a pen?", "Do you have some tape?", "Can lend me scissor?", "Could you help me seal it?"]
    say: "There are pens, tape and scissors on the side table, and they're free to use."
  fragile_items:
    description: "They ask how to pack fragile items."
    examples: ["How should I pack glass?", "Can you mark it fragile?", "It is easy broken, how to do?", "Is this wrapped well enough?"]
    say: "Wrap anything breakable in plenty of bubble wrap, and we'll put a fragile sticker on the box."
  size_limit:
    description: "They ask how size and weight are checked."
    examples: ["Can you weigh it?", "What's the weight limit?", "Most heavy can be how many kilo?", "How do I know if it's too big?"]
    say: "We weigh and measure it at the counter, and each service's limits are on the chart there."
  restricted_items:
    description: "They ask which items are restricted in the post."
    examples: ["What can't I send?", "Are there rules about batteries?", "Food and medicine can post?", "Is there a list of banned things?"]
    say: "There are special rules for batteries, liquids, food and medicine, and I can give you the full list."
  stamp_price:
    description: "They ask how much stamps cost."
    examples: ["How much is a stamp?", "What's a stamp for a postcard abroad?", "One stamp how much?", "Do you sell books of stamps?"]
    say: "Stamps are 90p for second class, £1.70 for first class and £3.20 for abroad."
  mail_class:
    description: "They ask about first and second class."
    examples: ["What's the difference between first and second class?", "Is first class much quicker?", "Second class is what meaning?", "Which class should I choose?"]
    say: "First class usually arrives the next working day, while second class takes two or three."
  last_collection:
    description: "They ask when the post is collected."
    examples: ["When's the last collection?", "Will it go today?", "Today can send out?", "What time does the van come?"]
    say: "The last collection is normally at five on weekdays and at noon on Saturdays."
  postbox:
    description: "They ask where to post or hand in items."
    examples: ["Where's the postbox?", "Do I leave it with you?", "I put it in where?", "Can I drop it in the box outside?"]
    say: "Stamped letters go in the postbox outside, and everything else is handed in at the counter."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["When do you close?", "Are you open on Saturday?", "Weekend you work or not?", "How early can I come?"]
    say: "We're open from nine to half past five on weekdays, and until one on Saturdays."
  identification:
    description: "They ask which identification to bring."
    examples: ["Do I need ID?", "Is my passport enough?", "I need bring what document?", "Will a student card do?"]
    say: "For collections or address changes, bring a passport or driving licence and something showing your address."
  proxy_collection:
    description: "They ask about someone else collecting for them."
    examples: ["Can my friend collect it?", "Do I have to come myself?", "My roommate help me take, okay?", "What would my husband need to bring?"]
    say: "Anyone collecting for you needs the delivery card, your ID and their own ID."
  holding_period:
    description: "They ask how long parcels are kept."
    examples: ["How long will you keep it?", "When will it be sent back?", "You can keep how many days?", "Will it still be here next week?"]
    say: "We keep parcels for eighteen days before returning them to the sender."
  recipient_absent:
    description: "They ask what happens if the recipient is out."
    examples: ["What if nobody's home?", "Will they try again?", "If he not at home, how?", "Will it be left outside?"]
    say: "If nobody's in, we leave a card explaining how to collect it or book another delivery."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Phone pay is okay?", "How do I pay?"]
    say: "You can pay by cash, card or phone at the counter."
  receipt:
    description: "They ask for a receipt or proof of posting."
    examples: ["Can I have a receipt?", "Do I get proof of posting?", "Have paper show I already send?", "Should I keep this slip?"]
    say: "Your receipt is your proof of posting, so keep it until the item has arrived."
  weekend_delivery:
    description: "They ask which days post is delivered."
    examples: ["Do you deliver on Saturdays?", "Does Sunday count?", "Holiday also send?", "Is there post at the weekend?"]
    say: "We deliver from Monday to Saturday, but not on Sundays or bank holidays."
  redirection:
    description: "They ask how mail redirection works."
    examples: ["How much is redirection?", "When would the forwarding start?", "I move house, letter how to follow?", "How long can my post be sent on?"]
    say: "Redirection costs £35 for three months, and it normally takes five working days to start."
  queue:
    description: "They ask about queuing when they come back."
    examples: ["Do I have to queue again?", "When is it quiet?", "Come back need line up again?", "Do I need an appointment?"]
    say: "If you're back the same day, come straight to my window; otherwise, mid-morning is quietest."
  other_branch:
    description: "They ask where another branch is."
    examples: ["Where's the main post office?", "Is there another branch nearby?", "The sorting office is far?", "How to go the other one?"]
    say: "The main branch and sorting office are next to the station, about ten minutes' walk away."
obstacles:
  over_size_limit:
    examples: ["I'm afraid your parcel is too heavy.", "It's over the two-kilo limit.", "That box is too big for this service.", "Sorry, it's too thick to go as a letter.", "It's just over the maximum size."]
    why: "Each service has a fixed limit, and anything over it gets sent back."
    offer: "You could split it into two smaller packages"
    second_offer: "I could send it as it is by our service for larger items"
    when: "Either would only take about ten minutes to arrange."
    cost: "Both cost a few pounds more, and I'll show you the exact price first."
  prohibited_item:
    examples: ["I'm afraid you can't send perfume abroad.", "We can't accept batteries in the post.", "That kind of food isn't allowed into the country.", "Sorry, liquids can't go by air.", "That item is on our banned list."]
    why: "There are strict safety and customs rules about what can go in the post."
    offer: "You could take that item out and send anything else as normal"
    second_offer: "I could give you the details of a specialist company that handles things like that"
    when: "Either will only take about five minutes."
    cost: "There's no charge for that, so you'd just pay for whatever you send."
  deadline_missed:
    examples: ["I'm afraid it won't arrive by Friday.", "You've just missed today's collection.", "Standard post will take at least two weeks.", "We can't guarantee next-day delivery there.", "There are long delays because of a strike."]
    why: "There's a lot of post waiting, and our vans only leave at fixed times."
    offer: "I could book it with an express courier, which is the fastest way left"
    second_offer: "You could take it to the main sorting office, where post goes out more often"
    when: "Either would probably save you at least a day."
    cost: "The courier is about £15 extra, but the sorting office charges the normal price."
  identification_missing:
    examples: ["I'm afraid I can't hand it over without ID.", "The name on your ID doesn't match.", "I need proof of your address.", "Sorry, I can't accept a photo of your passport.", "You can't collect it for someone else without their ID."]
    why: "We have to be sure that post only goes to the right person."
    offer: "I could keep everything ready here until you come back with the right document"
    second_offer: "I could show you how to confirm the details and arrange it online instead"
    when: "It takes five minutes at the counter, or about two days if you do it online."
    cost: "There's no extra charge either way."
  item_not_found:
    examples: ["I'm afraid your parcel isn't here.", "It hasn't come back from the van yet.", "It's been sent to another branch.", "I can't find it on our system.", "It seems to have gone missing in the post."]
    why: "It may have been put in the wrong bag at the sorting office."
    offer: "I could ask the sorting office to look for it and ring you"
    second_offer: "I could open an official search and give you a reference to follow online"
    when: "You should hear something within two working days."
    cost: "That's completely free."
  packaging_inadequate:
    examples: ["I'm afraid this isn't packed well enough.", "That box is too damaged to send.", "We can't accept it in a plastic bag.", "The envelope isn't strong enough.", "Anything fragile needs more padding."]
    why: "Everything goes through sorting machines, and it could easily get damaged."
    offer: "I could sell you some stronger packaging and help you repack it"
    second_offer: "You could repack it at home and bring it straight to my window"
    when: "Repacking should only take about five minutes."
    cost: "Our packaging is about £2, and using your own costs nothing."
  details_incomplete:
    examples: ["I'm afraid the postcode is missing.", "This address isn't complete.", "You haven't filled in the customs form.", "The barcode on your label won't scan.", "We need the receiver's phone number."]
    why: "Our system won't accept an item unless all the details are complete and clear."
    offer: "I could help you find the details and fill everything in again now"
    second_offer: "I could keep it to one side while you check the details on your phone"
    when: "It shouldn't take more than five minutes."
    cost: "You'd only pay the normal postage."
  unexpected_cost:
    examples: ["I'm afraid it'll cost £60 to send.", "That service is much more expensive than you expected.", "Our prices have just gone up.", "It's in a higher price band.", "Sending it abroad costs more than the gift itself."]
    why: "The price is set by the weight, the size and how quickly it travels."
    offer: "I could send it by a slower service for quite a bit less"
    second_offer: "You could use lighter packaging or take something out to bring the price down"
    when: "Repacking takes five minutes, but the slower service can add several weeks abroad."
    cost: "Either way, you'd pay less than the price I gave you."
  out_of_stock:
    examples: ["I'm afraid we've run out of those stamps.", "We don't have any boxes in that size.", "Sorry, the padded envelopes have sold out.", "We have none of those left today.", "The special stamps haven't come in yet."]
    why: "We've sold more than usual, and our new stock is late."
    offer: "I could find you something else that does the same job"
    second_offer: "I could ring the main branch and ask them to keep some for you"
    when: "I can do either in a couple of minutes."
    cost: "It would be about the same price."
