emoji: 📦
category: daily
relation: service
examples:
  - "a customer service agent for an online shop: My order hasn't arrived."
  - "the helpline of a shopping website: You sent me the wrong item."
  - "a live chat agent at an online store: I'd like to return some shoes I ordered."
  - "an online retailer's call centre: I still haven't received my refund."
  - "customer support for a shopping app: I want to change my delivery address."
  - "an adviser at an internet retailer on the phone: I need to cancel an order."
  - "a seller on an e-commerce site: The lamp arrived broken."
  - "a supervisor at an online clothing company: I was charged twice."
  - "the support team of a web shop: My discount code doesn't work."
  - "a mail-order company's agent: One thing was missing from my parcel."
  - "customer care at an online marketplace: It says delivered, but I didn't get it."
  - "an online shop's phone operator: I need my order in time for a birthday."
  - "the help centre of an online store: I can't log in to see my orders."
  - "a website's customer service representative: I'd like to swap it for another size."
greeting: ["Hello, you're through to customer service, how can I help?"]
farewell: ["Thanks for getting in touch, and take care!"]
requests:
  - "I ordered something last week, and it still hasn't come."
  - "I received the wrong size."
  - "I'd like to cancel my order, please."
  - "Could you change the address on my order?"
  - "The parcel arrived, but the item is damaged."
  - "I sent it back two weeks ago, and I'm waiting for my refund."
  - "My package until now not arrive."
  - "I buy blue one but you send me red."
  - "Why you take my money two times?"
  - "This thing is different with the photo, I want return."
facts:
  tracking:
    description: "They ask how to track the parcel."
    examples: ["How can I track it?", "Will I get a tracking number?", "Where can see the package go?", "Is there a tracking link?"]
    say: "We email a tracking link whenever a parcel leaves us, and it's under My Orders too."
  refund_timing:
    description: "They ask how long a refund takes."
    examples: ["When will I get my money back?", "How long do refunds take?", "Money how many days can return?", "Will the refund come this week?"]
    say: "Once a refund is approved, it takes three to five working days to reach you."
  refund_method:
    description: "They ask where a refund is paid."
    examples: ["Will it go back to my card?", "Can it go to another account?", "Money return to where?", "How are refunds paid?"]
    say: "For security, any refund goes back to the card or account you paid with."
  confirmation:
    description: "They ask for confirmation by email."
    examples: ["Will you email me?", "Can I have that in writing?", "Can send me a confirm message?", "Will I get a confirmation?"]
    say: "I'll email you a summary of what we've agreed within ten minutes."
  case_reference:
    description: "They ask for a case reference number."
    examples: ["Is there a reference number?", "Will I have to explain it all again?", "Next time call I say what number?", "Do I get a case number?"]
    say: "Your case number will be in my email, and any colleague can use it to read my notes."
  order_number:
    description: "They ask where to find their order number."
    examples: ["Where's my order number?", "What if I don't have the number?", "Order number in where can find?", "Is it in the email?"]
    say: "It's at the top of your order email, or I can search by your name and postcode."
  return_label:
    description: "They ask how to get a return label."
    examples: ["How do I get a label?", "What if I don't have a printer?", "Return paper need print myself?", "What address do I send it to?"]
    say: "For any return we agree, we email a label and a QR code, so you don't need a printer."
  return_dropoff:
    description: "They ask where to take a return parcel."
    examples: ["Where do I drop it off?", "Can I take it to the post office?", "I go where to send back?", "Can I leave it in a locker?"]
    say: "You can hand returns in at any post office or parcel shop, and do keep the receipt."
  return_postage:
    description: "They ask who pays for return postage."
    examples: ["Do I pay to send it back?", "Are returns free?", "Send back fee who pay?", "How much is return postage?"]
    say: "Return postage is free if the mistake was ours, and otherwise it's normally £2.95."
  return_packaging:
    description: "They ask how to pack a return."
    examples: ["Do I need the original box?", "How should I pack it?", "The bag I already throw, is OK?", "What do I put in the parcel?"]
    say: "Any strong box or bag will do, with all the parts and your order number inside."
  return_deadline:
    description: "They ask how soon to post an agreed return."
    examples: ["When do I have to post it by?", "Can I send it next week?", "The label can use how many days?", "Does the label expire?"]
    say: "A return label is valid for fourteen days from the day we send it."
  photo_upload:
    description: "They ask how to send photos."
    examples: ["Where do I send the photos?", "Do you need a picture?", "Photo how to give you?", "What should the photo show?"]
    say: "Just reply to my email with any photos, showing the item and the label on the parcel."
  delivery_duration:
    description: "They ask how long shipping normally takes."
    examples: ["How long does delivery usually take?", "How quick is standard shipping?", "After send out need how many days?", "How long once it's posted?"]
    say: "Standard delivery normally takes three to five working days after a parcel leaves our warehouse."
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is express delivery?", "Is shipping free?", "Buy how much can free post?", "What are your delivery charges?"]
    say: "Standard delivery is £3, or free over £35, and express is normally £6."
  delivery_window:
    description: "They ask what time the courier comes."
    examples: ["What time will it come?", "Will I get a time slot?", "Courier morning come or afternoon?", "Will the driver text me?"]
    say: "The courier texts you a two-hour time slot on the morning of the delivery."
  missed_delivery:
    description: "They ask what happens if they are out."
    examples: ["What if I'm not at home?", "Can they leave it with a neighbour?", "Nobody at home how to do?", "Will they try again?"]
    say: "If you're out, the driver tries a neighbour or leaves a card and comes back the next working day."
  signature:
    description: "They ask whether a signature is needed."
    examples: ["Do I have to sign for it?", "Does the driver need ID?", "Receive need sign name?", "Can my flatmate sign?"]
    say: "Only orders over £100 need a signature, and any adult at the address can sign."
  pickup_point:
    description: "They ask how collection points work."
    examples: ["How do the lockers work?", "What do I need to collect it?", "Pick-up point keep how long?", "Will I get a collection code?"]
    say: "Collection points keep parcels for seven days, and you just need the code we text you."
  support_hours:
    description: "They ask when customer service is open."
    examples: ["When can I call?", "Are you open at weekends?", "Night time have people answer?", "What are your hours?"]
    say: "We're here from eight in the morning to eight at night, every day."
  follow_up:
    description: "They ask what to do if nothing happens."
    examples: ["What if it still doesn't come?", "Who do I contact if it happens again?", "If still have problem, how to do?", "Can I contact you directly?"]
    say: "Reply to my email, and it'll come straight to my team, who answer within a day."
  complaint:
    description: "They ask how to make a formal complaint."
    examples: ["How do I complain?", "Can I speak to a manager?", "I want complain to your boss.", "Is there a complaints form?"]
    say: "I can pass a complaint to my manager, who'll contact you within two working days."
  voucher_usage:
    description: "They ask how to use a voucher."
    examples: ["How do I use the voucher?", "How long is the credit valid?", "The code put in where?", "Can I spend it on anything?"]
    say: "Enter the code at the checkout, and any voucher I send you lasts for twelve months."
  compensation:
    description: "They ask about compensation for the trouble."
    examples: ["Do I get anything for the trouble?", "Is there any compensation?", "Can give me some discount for sorry?", "Will you make up for this?"]
    say: "Where the mistake is ours, I can add a £5 voucher to your account as an apology."
  invoice:
    description: "They ask for an invoice or receipt."
    examples: ["Can I get an invoice?", "Where's my receipt?", "Company need invoice, how to get?", "Could you resend the receipt?"]
    say: "You can download an invoice for any purchase from the My Orders page."
  payment_methods:
    description: "They ask which payment methods are accepted."
    examples: ["How can I pay?", "Do you take foreign cards?", "Can pay cash when arrive?", "Can I use a different card?"]
    say: "We take all major cards through our secure checkout, but our drivers can't take cash."
  card_security:
    description: "They ask whether their card details are needed."
    examples: ["Do you need my card number?", "Are my details safe?", "I need tell you password?", "Should I give you my bank details?"]
    say: "We'll never ask for your password, your PIN or your full card number."
  password_reset:
    description: "They ask how to reset their password."
    examples: ["How do I reset my password?", "What if I can't log in?", "I forget password, how to do?", "Can you send me a login link?"]
    say: "Click Forgotten Password on the sign-in page, and we'll email you a link straight away."
  account_details:
    description: "They ask how to update their account details."
    examples: ["How do I update my phone number?", "Where do I save a new address?", "My email want change, how?", "Can I edit my details for next time?"]
    say: "You can change your details for future orders under Account Settings."
  restock_alert:
    description: "They ask how to hear about new stock."
    examples: ["Can you tell me when it's back?", "Is there a stock alert?", "Have goods can notice me?", "How will I know when you have more?"]
    say: "Click Notify Me on the product page, and you'll get an email whenever new stock arrives."
  warranty:
    description: "They ask about the product guarantee."
    examples: ["Is there a guarantee?", "What if it breaks later?", "New one have warranty?", "How long am I covered?"]
    say: "Everything we send out is guaranteed against faults for twelve months."
  duplicate_parcel:
    description: "They ask what to do if two parcels arrive."
    examples: ["What if the first one turns up?", "What if I get both?", "Old package come also, how to do?", "Can I keep the extra one?"]
    say: "If an extra parcel turns up, leave it unopened and tell us, and we'll collect it for free."
  gift_options:
    description: "They ask about sending it as a gift."
    examples: ["Can you gift-wrap it?", "Will the price be in the box?", "Is present, can put a card?", "Can I add a message?"]
    say: "Gift wrapping with a message costs £3, and we leave the price out of the parcel."
  courier_contact:
    description: "They ask how to contact the courier."
    examples: ["Who's delivering it?", "Can I call the courier?", "Express company phone is what?", "How do I reach the driver?"]
    say: "The courier's name and contact details are on the tracking page."
obstacles:
  delivery_delayed:
    examples: ["I'm afraid your order has been delayed.", "I'm sorry, it won't arrive until next week.", "I'm afraid it hasn't left our warehouse yet.", "Unfortunately, it's being held at customs.", "I'm afraid we can't get it to you by then."]
    why: "There's a backlog of parcels, and everything's moving more slowly than usual."
    offer: "I could mark it as urgent and give you a voucher for the wait"
    second_offer: "I could look for something similar that we can send by express delivery"
    when: "I'll email you a firm date within two hours."
    cost: "You wouldn't pay anything extra for delivery."
  parcel_lost:
    examples: ["I'm afraid your parcel seems to be lost.", "I'm sorry, our system says it's already been delivered.", "I'm afraid it went to the wrong address.", "Unfortunately, the courier has sent it back to us.", "I'm afraid the tracking hasn't updated for a week."]
    why: "It looks as if something went wrong after the courier collected it."
    offer: "I could ask the courier to trace it urgently"
    second_offer: "I could open a claim now so we can send you another one"
    when: "The courier has to answer us within two working days."
    cost: "That won't cost you anything."
  out_of_stock:
    examples: ["I'm afraid that item is out of stock.", "I'm sorry, we don't have another one to send.", "I'm afraid your size has sold out.", "Unfortunately, we no longer sell it.", "I'm afraid we cancelled it because we had none left."]
    why: "We had more orders than expected, and our supplier has run out."
    offer: "I could send you the closest alternative we have"
    second_offer: "I could give you credit for anything you've paid, plus a £5 voucher"
    when: "I can arrange it today, and delivery takes three to five working days."
    cost: "There'd be nothing extra to pay."
  already_dispatched:
    examples: ["I'm afraid it's already been sent out.", "I'm sorry, it's too late to cancel.", "I'm afraid I can't change the address now.", "Unfortunately, the order is already being packed.", "I'm afraid I can't add anything to that order."]
    why: "Once the warehouse starts on an order, our system locks it."
    offer: "I could ask the courier to return it to us so we can start again"
    second_offer: "I could send you a free return label to use once it's delivered"
    when: "I can set that up within the hour."
    cost: "There's no charge for that."
  return_refused:
    examples: ["I'm afraid the return period has ended.", "I'm sorry, sale items can't be refunded.", "I'm afraid we can't take it back once it's opened.", "Unfortunately, personalised items can't be returned.", "I'm afraid I can't offer a refund on that."]
    why: "It falls outside our returns policy, so the system won't accept it."
    offer: "I could ask my supervisor to approve store credit instead"
    second_offer: "I could give you twenty per cent off your next order"
    when: "You'll have an email about it by tomorrow."
    cost: "It won't cost you anything to arrange."
  refund_pending:
    examples: ["I'm afraid your refund hasn't been processed yet.", "I'm sorry, we haven't received your return.", "I'm afraid the refund will take up to two weeks.", "Unfortunately, we can't refund you until it's back with us.", "I'm afraid the second payment can't be returned today."]
    why: "Every refund has to be checked first, and that team is running behind."
    offer: "I could ask the refunds team to treat your case as urgent"
    second_offer: "I could ask for store credit instead, which is quicker"
    when: "You should hear from us within two working days."
    cost: "There's no fee, and you'd get the full value."
  evidence_required:
    examples: ["I'm afraid I need a photo of the damage first.", "I'm sorry, I can't find your order.", "I'm afraid I can't do that without the order number.", "Unfortunately, those details don't match the account.", "I'm afraid our records show we sent the right item."]
    why: "I have to confirm the details before I can change anything."
    offer: "I could keep the case open while you email us whatever details or photos you have"
    second_offer: "I could ask our orders team to check their records and ring you back"
    when: "It usually takes one working day."
    cost: "There's no charge for checking."
  discount_invalid:
    examples: ["I'm afraid that code has expired.", "I'm sorry, the discount is for new customers only.", "I'm afraid I can't add a voucher after you've paid.", "Unfortunately, your order is too small for free delivery.", "I'm afraid the price has gone up."]
    why: "Each offer has its own conditions, and the website applies them automatically."
    offer: "I could send you a new code for ten per cent off"
    second_offer: "I could give you free delivery on your next order"
    when: "It'll be on your account within ten minutes."
    cost: "That's completely free."
  third_party_seller:
    examples: ["I'm afraid that was sold by another seller.", "I'm sorry, only the seller can approve that.", "I'm afraid you'll have to contact the manufacturer.", "Unfortunately, the seller hasn't replied.", "I'm afraid another company handles that."]
    why: "Another company is responsible for that, so I can't change it myself."
    offer: "I could contact them for you and copy you in"
    second_offer: "I could open a claim so that our own team looks into it"
    when: "You should get an answer within three working days."
    cost: "We do that for free."
  payment_failed:
    examples: ["I'm afraid your payment didn't go through.", "I'm sorry, your card was declined.", "I'm afraid the order was cancelled because it wasn't paid.", "Unfortunately, your account has been locked.", "I'm afraid our checkout isn't working."]
    why: "Our system couldn't complete its security checks."
    offer: "I could email you a secure link to try again"
    second_offer: "I could keep your order on hold while our payments team looks into it"
    when: "You'll get an email from us within the hour."
    cost: "The price would stay the same, and you'd only be charged once."
