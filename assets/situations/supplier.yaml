emoji: 📦
category: work
relation: service
examples:
  - "a supplier on the phone: I'd like to order five hundred more units."
  - "the sales rep at a wholesaler: Can you give us a better price?"
  - "our packaging supplier: Our order hasn't arrived."
  - "a factory's export manager: I'd like a quotation and some samples."
  - "the account manager at an office supplies company: You sent us the wrong items."
  - "a food wholesaler who delivers to my restaurant: I need an extra delivery tomorrow."
  - "a manufacturer at a trade fair: What's your minimum order?"
  - "the vendor's accounts department: There's a mistake on your invoice."
  - "a parts distributor: We need the shipment a week earlier."
  - "a printing company that my firm uses: We need brochures with our logo."
  - "a builders' merchant's trade desk: Part of the delivery was damaged."
  - "a fabric supplier on a video call: I'd like to change our purchase order."
  - "a salesperson negotiating a supply contract: We'd like sixty days to pay."
  - "the coffee bean supplier for our café: I want to set up a regular order."
greeting:
  - "Hello, what can we do for you today?"
  - "Hello, good to hear from you, how can I help?"
farewell:
  - "We really appreciate your business, so thank you very much."
  - "Thanks very much, and I'll be in touch soon."
requests:
  - "I'd like to place an order for two hundred units."
  - "I'm calling about our order, which is late."
  - "Could you give us a discount on a larger quantity?"
  - "Some of the goods arrived damaged."
  - "Could you send us a quotation?"
  - "We need to change our delivery date."
  - "We want order more, can cheaper a little?"
  - "Our goods when can arrive?"
  - "You send wrong model to us."
  - "I want know your minimum order is how many."
facts:
  written_confirmation:
    description: "They ask for written confirmation of the agreement."
    examples: ["Can you confirm that in writing?", "You send me email confirm?", "Will I get an order confirmation?", "Could you send an updated quote?"]
    say: "I'll email you everything we've agreed, with prices and dates, within the hour."
  purchase_order:
    description: "They ask whether to send a purchase order."
    examples: ["Do you need a purchase order?", "I need send PO?", "What do you need from me?", "Is there anything to sign?"]
    say: "Just reply to my email with your purchase order number, and that's all we need."
  payment_terms:
    description: "They ask when payment is normally due."
    examples: ["When do we have to pay?", "Can pay after receive goods?", "What are your payment terms?", "How many days' credit do we get?"]
    say: "Our standard terms are thirty days from the date of the invoice."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["How can we pay?", "Can use company card?", "Do you take bank transfers?", "Where are your bank details?"]
    say: "We take bank transfers and company cards, and our details are on every invoice."
  deposit:
    description: "They ask whether a deposit is required."
    examples: ["Do you need a deposit?", "Need pay some money first?", "How much is due up front?", "Is there an advance payment?"]
    say: "We normally ask for a thirty per cent deposit on first orders and custom work only."
  invoice:
    description: "They ask when and how the invoice arrives."
    examples: ["When will you send the invoice?", "Can give me fapiao?", "Could you send it to our accounts team?", "Will we get a corrected invoice?"]
    say: "We email the final invoice to you and your accounts team when the goods leave us."
  vat:
    description: "They ask whether the prices include VAT."
    examples: ["Does that include VAT?", "This price have tax?", "Is tax extra?", "Are your prices before tax?"]
    say: "Our prices are before VAT, which is shown separately on the invoice."
  currency:
    description: "They ask which currencies they can pay in."
    examples: ["Can we pay in dollars?", "Use RMB can or not?", "What currency is that in?", "Do you accept euros?"]
    say: "We quote in pounds, but we can also invoice in euros or US dollars."
  delivery_charge:
    description: "They ask how much standard delivery costs."
    examples: ["How much is delivery?", "Shipping fee who pay?", "Is carriage included?", "Do you deliver for free?"]
    say: "Standard delivery is twenty-five pounds, or free on orders over five hundred pounds."
  tracking:
    description: "They ask how to track the shipment."
    examples: ["Can I track it?", "How I know goods is where?", "Will you tell me when it ships?", "Is there a tracking number?"]
    say: "You'll get a tracking link by email as soon as the goods leave our warehouse."
  delivery_window:
    description: "They ask what time of day deliveries arrive."
    examples: ["What time will the driver come?", "Driver will call before?", "Can you deliver in the morning?", "Do you give a time slot?"]
    say: "We deliver between eight and five, and the driver rings an hour before arriving."
  delivery_address:
    description: "They ask about changing the delivery address."
    examples: ["Can you send it to another address?", "Can send to our other shop?", "How do I change the address?", "Could it go straight to our customer?"]
    say: "Email me any new address before the goods leave, and I'll update the order."
  unloading:
    description: "They ask who unloads and signs for goods."
    examples: ["Does someone need to sign?", "Driver can help move inside?", "Do we need a forklift?", "Who unloads it?"]
    say: "Our driver unloads everything to your ground floor, and any of your staff can sign."
  collection:
    description: "They ask about collecting goods from the warehouse."
    examples: ["Can we collect it ourselves?", "Your warehouse is where?", "When can we pick it up?", "Could I send our own van?"]
    say: "Once an order's ready, you can collect it from our warehouse on the ring road."
  minimum_order:
    description: "They ask what the usual minimum order is."
    examples: ["Is there a minimum order?", "At least must buy how many?", "What's your MOQ?", "Can we mix products to reach the minimum?"]
    say: "The minimum is set for each product, and I'll show it clearly on your quote."
  volume_discount:
    description: "They ask about discounts on future larger orders."
    examples: ["Is it cheaper if we order more next time?", "Old customer have discount?", "Do you have bulk rates?", "What about a yearly contract?"]
    say: "Our standard scheme gives five per cent back once you spend ten thousand pounds in a year."
  quote_validity:
    description: "They ask how long the price is valid."
    examples: ["How long is the quote valid?", "This price will change later?", "When do I have to decide?", "Can I check with my boss first?"]
    say: "Any price I give you holds for thirty days, so you have time to check."
  samples:
    description: "They ask how to get product samples."
    examples: ["Can we see a sample first?", "Sample is free?", "How do I order samples?", "How long do samples take?"]
    say: "Samples of our standard products are free, and normally take three days by post."
  catalogue:
    description: "They ask for a catalogue or price list."
    examples: ["Do you have a catalogue?", "Can send me price list?", "Where can I see the specifications?", "What else do you sell?"]
    say: "I'll email you our latest catalogue, with all the specifications and list prices."
  quality_control:
    description: "They ask how product quality is checked."
    examples: ["How do you check quality?", "Quality is same as before?", "Do you have certificates?", "Can you send photos before shipping?"]
    say: "Every batch is checked before it leaves, and I can send you the report and photos."
  warranty:
    description: "They ask what guarantee the goods have."
    examples: ["Is there a warranty?", "Guarantee is how long?", "Are the goods guaranteed?", "What if they turn out to be faulty later?"]
    say: "We guarantee everything against faults for twelve months, or until its use-by date."
  damage_reporting:
    description: "They ask how to report damaged or missing goods."
    examples: ["What if something arrives broken?", "I need take photo for you?", "How do I report missing items?", "How soon must we report damage?"]
    say: "Email me photos and the delivery note, ideally within seven days of delivery."
  returns:
    description: "They ask how to send goods back."
    examples: ["How do we return them?", "Wrong goods how to deal?", "Who pays for the return?", "Will you collect the old ones?"]
    say: "Keep any returns in their boxes, and we'll collect them free if the mistake was ours."
  refund_method:
    description: "They ask how refunds or credits are paid."
    examples: ["How do we get our money back?", "Can cut from next order?", "Will you send a credit note?", "How long does a refund take?"]
    say: "Any money we owe comes as a credit note or a bank transfer within seven days."
  order_change:
    description: "They ask about changing or cancelling an order later."
    examples: ["Can we still change the quantity?", "If we cancel have fee?", "When is the last day for changes?", "Can I add something later?"]
    say: "Changes and cancellations are normally free until we start making or packing your order."
  customisation:
    description: "They ask about adding their logo or design."
    examples: ["Can you add our logo?", "Can make our own design?", "Do you do custom packaging?", "What artwork do you need?"]
    say: "For custom work, send us your design, and we'll prepare a proof for you to approve."
  packaging:
    description: "They ask how the goods are packed."
    examples: ["How are they packed?", "The box is strong enough?", "Do they come on pallets?", "Is the packaging recyclable?"]
    say: "Everything comes in strong recyclable boxes, and larger orders go on pallets."
  export:
    description: "They ask about overseas shipping and customs."
    examples: ["Do you ship abroad?", "Customs paper who do?", "Who pays the import duty?", "Is the shipment insured?"]
    say: "For overseas orders we arrange insurance and export papers, and the buyer pays any import duty."
  contact:
    description: "They ask who their contact person is."
    examples: ["Who should I contact?", "Later I still find you?", "Can I have your direct line?", "Who do I call if there's a problem?"]
    say: "I'll be your contact, and my direct number is at the bottom of my emails."
  opening_hours:
    description: "They ask when the supplier is open."
    examples: ["What are your opening hours?", "Saturday you work?", "How late can I call?", "When is the warehouse open?"]
    say: "The office and warehouse are open from eight to five, Monday to Friday."
  reordering:
    description: "They ask how to place repeat orders."
    examples: ["How do we reorder?", "Next time can order online?", "Can we set up a monthly order?", "How early should we order in future?"]
    say: "Reorder online or by email, ideally a month ahead, or we can set up a regular order."
  late_delivery:
    description: "They ask what happens if delivery is late."
    examples: ["What if it's late again?", "If delay, you will compensate?", "Can you guarantee the date?", "Is there a penalty for delays?"]
    say: "If we miss the date in my email, we'll take five per cent off the invoice."
obstacles:
  out_of_stock:
    examples: ["I'm afraid that item is out of stock.", "We only have half that quantity.", "We've run out of that colour.", "We won't have any more until next month.", "I'm afraid we can't fill the whole order."]
    why: "Demand has been much higher than we expected this season."
    offer: "We could supply a very similar product from stock instead"
    second_offer: "We could reserve our next batch for you and send it by express delivery"
    when: "The alternative could leave tomorrow, and the next batch as soon as it's in."
    cost: "We'd keep the same price and cover any extra delivery costs."
  delivery_delay:
    examples: ["I'm afraid the shipment is running two weeks late.", "The goods are stuck at customs.", "We can't deliver by that date.", "Production has been delayed.", "I'm afraid our lorry has broken down."]
    why: "There have been hold-ups all along our supply chain this month."
    offer: "We could send part of the order early from our other warehouse"
    second_offer: "We could lend you similar goods to keep you going until yours arrive"
    when: "We could get those to you in two working days."
    cost: "We'd cover the extra transport ourselves."
  price_increase:
    examples: ["I'm afraid our prices have gone up.", "We can't offer that big a discount.", "That quote has expired.", "That's already our lowest price.", "I'm afraid there's now a surcharge."]
    why: "Our material and transport costs have risen sharply this year."
    offer: "I could take three per cent off if you agree to order regularly"
    second_offer: "We could look at a simpler version that fits your budget"
    when: "I can send you the new figures within the hour."
    cost: "There are no extra fees, so you'd only pay what's on the new quote."
  below_minimum:
    examples: ["I'm afraid that's below our minimum order.", "We only sell full pallets.", "The minimum is a thousand units.", "We can't make such a small batch.", "The discount only applies to larger orders."]
    why: "Small orders cost us almost as much to prepare as large ones."
    offer: "You could order the larger quantity and take it in several deliveries"
    second_offer: "You could add other products to bring the order up to the minimum"
    when: "I can set that up for you today."
    cost: "You'd only pay for the goods as they're delivered."
  incorrect_goods:
    examples: ["I'm afraid we sent the wrong model.", "That batch has a fault.", "Some boxes were damaged on the way.", "Part of your order was left behind.", "I'm afraid the order was entered incorrectly."]
    why: "Something was missed during the final check in our warehouse."
    offer: "We could send what you need as a priority and collect anything you can't use"
    second_offer: "I could give you a credit note for the affected goods"
    when: "I can get that arranged within two working days."
    cost: "We'll cover all the costs of putting it right."
  discontinued:
    examples: ["I'm afraid we've stopped making that.", "That model has been discontinued.", "We don't do it in that size.", "We can't print your logo on that one.", "I'm afraid we can't meet that specification."]
    why: "The factory changed its equipment and its range this year."
    offer: "I could send you a free sample of the closest match"
    second_offer: "I could ask a partner factory whether they can make it for you"
    when: "You should hear from me within three working days."
    cost: "That's free, and I'd confirm the price before you order."
  payment_hold:
    examples: ["I'm afraid your last invoice is still unpaid.", "We can't offer sixty days' credit.", "New customers have to pay in advance.", "You've reached your credit limit.", "We haven't received your deposit."]
    why: "Our accounts team has strict limits on how much credit we give."
    offer: "You could pay half now and the rest on delivery"
    second_offer: "I could ask our finance director to review your account"
    when: "I should be able to confirm it by tomorrow."
    cost: "There wouldn't be any interest or extra fees."
  order_locked:
    examples: ["I'm afraid the order has already been shipped.", "It's too late to change the quantity.", "Production has already started.", "We can't cancel custom orders.", "I'm afraid we can't take those goods back."]
    why: "We start work on each order as soon as it's confirmed."
    offer: "I could adjust your next order to make up for it"
    second_offer: "I could ask my manager to approve a partial exchange"
    when: "I'll have that confirmed within two days."
    cost: "You'd only pay for any extra goods and transport."
  invoice_mismatch:
    examples: ["I'm afraid our records show a different amount.", "You've been charged twice.", "The discount wasn't applied to the invoice.", "I can't find your order in our system.", "I'm afraid I can't change the invoice myself."]
    why: "We recently changed our ordering system, and some details didn't transfer properly."
    offer: "You could send me your paperwork, and I'll have our records corrected"
    second_offer: "I could put any payment on hold while our accounts team checks it"
    when: "It should be cleared up in two working days."
    cost: "There's no charge, and you'll only pay what was agreed."
