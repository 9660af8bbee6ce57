emoji: 🧳
category: travel
relation: service
examples:
  - "the lost luggage desk at the airport: My suitcase hasn't arrived."
  - "an airline baggage agent: My case came out with a broken wheel."
  - "the baggage tracing line on the phone: I want to know where my bag is."
  - "a clerk in the baggage reclaim hall: Somebody has taken my bag by mistake."
  - "the airport lost property office: I left my laptop on the plane."
  - "baggage services: I need my suitcase delivered to my hotel."
  - "the baggage claims office: I want money for clothes while my bag is missing."
  - "an agent by the luggage carousel: Only one of my two bags is here."
  - "the oversized baggage counter in arrivals: I can't find my skis."
  - "a delayed baggage helpline: I need to change the delivery address."
  - "the airline's baggage desk: Something is missing from my suitcase."
  - "a luggage service agent: My medicine is in the missing bag."
  - "the arrivals baggage office: I've picked up the wrong suitcase."
  - "a baggage handler's help desk: My pushchair didn't come off the flight."
greeting: ["Hello, baggage services, how can I help?"]
farewell: ["Thank you for your patience, and we'll be in touch."]
requests:
  - "My suitcase didn't come out on the belt."
  - "I'd like to report a damaged bag."
  - "I'm calling about my missing luggage."
  - "I think I left something on the plane."
  - "Somebody may have taken my case by mistake."
  - "I need my bag before tomorrow morning."
  - "I wait one hour but my luggage not come."
  - "My suitcase wheel is broke."
  - "I cannot find my baggages."
  - "My box is lost, inside have important thing."
facts:
  delivery:
    description: "They ask whether the bag will be delivered."
    examples: ["Can you deliver it?", "Do I have to come back for it?", "You can send to my hotel?", "Will you bring it to my home?"]
    say: "Once a bag is with us, we can normally deliver it to your home or hotel."
  delivery_cost:
    description: "They ask who pays for the delivery."
    examples: ["Is delivery free?", "Do I pay the driver?", "Send to me need money?", "How much is the courier?"]
    say: "We pay for the delivery of any delayed or repaired bag."
  delivery_hours:
    description: "They ask what time of day deliveries come."
    examples: ["What time would the driver come?", "Do you deliver at night?", "Weekend also can send?", "Will the driver ring first?"]
    say: "Our drivers work from eight in the morning until ten at night every day, and they ring an hour ahead."
  recipient:
    description: "They ask whether someone else can receive the bag."
    examples: ["What if I'm out?", "Can the hotel take it for me?", "My friend can help me receive?", "Do I have to sign for it myself?"]
    say: "A friend or a hotel receptionist can sign for it with your reference number."
  address_change:
    description: "They ask how to change the delivery address."
    examples: ["What if I move hotels?", "Can I give you a different address?", "Tomorrow I go other city, how to do?", "How do I update my address?"]
    say: "You can change the address on our tracking page until the driver sets off."
  reference_number:
    description: "They ask for a reference number or report copy."
    examples: ["Do I get a reference number?", "Can I have a copy of the report?", "Have any paper give me?", "Where's my case number?"]
    say: "I'll send you a copy of the report, with your reference number at the top."
  tracking:
    description: "They ask how to track the bag online."
    examples: ["Can I track it?", "Is there a website to check?", "How I can see where is my bag?", "Does the app show its status?"]
    say: "Enter your reference number on our tracking page to see the latest news."
  notification:
    description: "They ask how they will be contacted."
    examples: ["Will you call me?", "How will I know when it's here?", "You find it will tell me?", "Will I get a text?"]
    say: "We'll text and email you as soon as there's any news."
  contact:
    description: "They ask how to contact the baggage team."
    examples: ["What number should I ring?", "Who do I call if I hear nothing?", "How to contact you?", "Can I email you?"]
    say: "Our direct phone number and email address are on your report."
  foreign_number:
    description: "They ask about giving a foreign phone number."
    examples: ["Is a Chinese number all right?", "I don't have a local number.", "My phone cannot use here, how?", "Can you use email instead?"]
    say: "A foreign number is fine, or we can just use your email address."
  essentials:
    description: "They ask about buying clothes and essentials meanwhile."
    examples: ["Can I buy some clothes?", "How much can I spend?", "I buy things, you will pay?", "Will you cover what I need meanwhile?"]
    say: "While a checked bag is delayed, you can claim up to fifty pounds a day for essentials."
  receipts:
    description: "They ask whether to keep their receipts."
    examples: ["Should I keep the receipts?", "Is a photo of the receipt enough?", "Need keep the invoice?", "What if I lose a receipt?"]
    say: "Please keep your receipts, although a clear photo or a bank statement will also do."
  claim_form:
    description: "They ask how to make a claim."
    examples: ["How do I claim?", "Where do I send the receipts?", "How to apply the compensation?", "Is there a form to fill in?"]
    say: "Fill in the short claim form on our website and add photos of your receipts."
  claim_deadline:
    description: "They ask about the deadline for a claim."
    examples: ["How long do I have to claim?", "Is there a deadline?", "I must apply in how many days?", "Can I claim when I get home?"]
    say: "Please claim within seven days for damage, or within three weeks for a delay."
  reimbursement:
    description: "They ask when and how claims are paid."
    examples: ["When will I get the money?", "Can you pay into a foreign account?", "Money how to give me?", "Do you pay in cash?"]
    say: "We pay approved claims into any bank account within two weeks."
  permanent_loss:
    description: "They ask what happens if it is never found."
    examples: ["What if you never find it?", "When does it count as lost?", "If always cannot find, how to do?", "Would you pay for everything inside?"]
    say: "After twenty-one days, a checked bag counts as lost, and you can claim for it and its contents."
  recovery_time:
    description: "They ask how quickly missing bags usually turn up."
    examples: ["Do bags usually turn up?", "How long does it normally take?", "Usually how many days can find?", "What are the chances of finding it?"]
    say: "Most missing bags turn up within two days."
  overnight_kit:
    description: "They ask for toiletries for the night."
    examples: ["Do you have an overnight kit?", "Could I get a toothbrush?", "I have nothing for wash face.", "Can you give me anything for tonight?"]
    say: "We have free overnight kits with a toothbrush, soap and a T-shirt."
  documents:
    description: "They ask which documents the desk needs."
    examples: ["Do you need my boarding pass?", "What should I show you?", "I need give you passport?", "What ID do I bring?"]
    say: "We need your passport and your flight details."
  baggage_tag:
    description: "They ask about their baggage tag."
    examples: ["Where's my baggage tag?", "What if I've lost the sticker?", "The small paper I throw already, is OK?", "Do you need the tag number?"]
    say: "The tag is usually stuck to your boarding pass, but I can find the number from your booking."
  description:
    description: "They ask how to describe the bag."
    examples: ["Would a photo help?", "Do you need the colour and brand?", "I need tell you inside have what?", "What details do you need about it?"]
    say: "Tell us the colour, the brand and a few things inside, and add a photo if you have one."
  collection:
    description: "They ask where to collect it in person."
    examples: ["Can I pick it up myself?", "Where is your office?", "I come to take, go where?", "Which terminal do I come to?"]
    say: "You can collect things from our office in the arrivals hall, next to the lifts."
  opening_hours:
    description: "They ask when the baggage desk is open."
    examples: ["When are you open?", "Are you here at weekends?", "What time you close?", "Can I come late at night?"]
    say: "We're open every day from six in the morning until midnight."
  insurance:
    description: "They ask about proof for their travel insurance."
    examples: ["Should I tell my insurer?", "Can I have a letter for my insurance?", "Insurance company need proof, can give?", "Is the report enough for insurance?"]
    say: "I can email you an official letter to send to your insurance company."
  medicine:
    description: "They ask about replacing medicine from the bag."
    examples: ["My medicine is inside, what should I do?", "Is there a pharmacy here?", "Where can buy medicine?", "How can I replace my tablets?"]
    say: "Please speak to the pharmacist in the arrivals hall straight away about any medicine you need."
  repair:
    description: "They ask how damaged cases are repaired."
    examples: ["Who would repair it?", "How long does a repair take?", "If cannot fix, give me new one?", "Can I choose the repair shop?"]
    say: "Approved repairs take a week at our workshop, and we replace cases that can't be mended."
  customs:
    description: "They ask about customs checks on the bag."
    examples: ["Will customs open it?", "Do you need the lock code?", "My bag need pass customs?", "Do I fill in a customs form?"]
    say: "Customs may need to open it, so we'll need the lock code and your signature on a short form."
  international_forwarding:
    description: "They ask about sending the bag abroad."
    examples: ["What if I've flown home by then?", "Can you send it to another country?", "Can send back to China?", "Do you deliver overseas?"]
    say: "We can send a delayed bag abroad, which takes about three more days."
  storage_period:
    description: "They ask how long found items are kept."
    examples: ["How long will you keep it?", "Can I collect it next week?", "You can keep how many days?", "Is there a storage charge?"]
    say: "We keep everything safely for ninety days, free of charge."
  leaving_airport:
    description: "They ask whether they must wait at the airport."
    examples: ["Do I need to wait here?", "Can I go to my hotel now?", "I can leave first?", "Should I stay by the belt?"]
    say: "Once the report is finished, you don't need to wait at the airport."
  complaint:
    description: "They ask how to make a complaint."
    examples: ["How do I complain?", "Can I speak to a manager?", "I want complain, find who?", "Where can I send feedback?"]
    say: "You can write to our baggage manager through the website, and she'll reply within a week."
  shops:
    description: "They ask where to buy clothes nearby."
    examples: ["Where can I buy clothes?", "Is there a shop in the airport?", "Where can buy charger?", "Are any shops still open?"]
    say: "There's a shop in the arrivals hall that sells basic clothes and chargers day and night."
obstacles:
  bag_misrouted:
    examples: ["I'm afraid your bag is still at the last airport.", "Your suitcase was sent to another city.", "It missed the connection.", "Your bag won't arrive until tomorrow.", "I'm sorry, it was never loaded onto the plane."]
    why: "There was a mistake when the bags were being sorted."
    offer: "We could put it on the next flight and deliver it to you"
    second_offer: "You could buy what you need for now, and we'd pay you back"
    when: "The bag should be with you within a day or two."
    cost: "It won't cost you anything if you keep to our daily limit of fifty pounds."
  bag_untraced:
    examples: ["I'm afraid we don't know where your bag is.", "It isn't showing in our system.", "We still haven't found it.", "There's no record of that tag number.", "Our tracking system is down."]
    why: "We haven't had a scan from the label, so we can't see where it is."
    offer: "I could start an urgent search using your description and ring you with any news"
    second_offer: "I could arrange some money for essentials while we keep looking"
    when: "You'll hear from us within twenty-four hours."
    cost: "There's no charge for any of that."
  delivery_unavailable:
    examples: ["I'm afraid we can't deliver it today.", "Our last driver has already left.", "We don't deliver to that area.", "The courier can't come until after the weekend.", "I can't promise a delivery time."]
    why: "We only have a few drivers, and their routes are fixed in advance."
    offer: "You could collect it from the airport, and we'd pay your fare"
    second_offer: "I could send it to a collection point near you on the next available van"
    when: "I can confirm the details within an hour."
    cost: "We'd cover the cost ourselves."
  replacement_unavailable:
    examples: ["I'm afraid we can't replace your suitcase today.", "We can't repair it here.", "We don't have a case of that size.", "The damage has to be inspected first.", "I'm afraid we don't normally cover wheels and handles."]
    why: "Our workshop has to look at any damage before we can decide."
    offer: "We could lend you a case while our workshop looks at yours"
    second_offer: "I could offer you a forty-pound voucher towards a new one"
    when: "The voucher is ready today, and the workshop takes about a week."
    cost: "You wouldn't pay anything for that."
  proof_missing:
    examples: ["I can't make a report without your baggage tag.", "I'm afraid we need a receipt for that.", "I need proof that it's yours.", "I can't find it without your reference number.", "We need your boarding pass first."]
    why: "We have to be sure that we're dealing with the right person and the right bag."
    offer: "I could look up your booking and use those details for now"
    second_offer: "I could keep your case open while you email us any other proof"
    when: "It should only take about ten minutes to set up."
    cost: "There's no charge for that."
  compensation_refused:
    examples: ["I'm afraid I can't give you any cash here.", "That's more than our daily limit.", "We don't cover valuables in checked bags.", "It's too late to make a claim.", "I can't approve compensation myself."]
    why: "Our claims team sets the rules, and I can't change them at this desk."
    offer: "I could ask the claims manager to look at it as a special case"
    second_offer: "I could write a report for you to send to your travel insurer"
    when: "I'll do it today, and you should hear back within a week."
    cost: "It won't cost you anything."
  bag_swapped:
    examples: ["I think another passenger has taken your bag.", "This case belongs to someone else.", "There's a very similar suitcase left here.", "The other passenger isn't answering the phone.", "I'm afraid we delivered it to the wrong person."]
    why: "A lot of cases look alike, and the labels aren't always checked."
    offer: "We could keep ringing the other passenger and send a driver to fetch your bag"
    second_offer: "I could arrange some money for essentials until we get it back"
    when: "We usually sort these things out within a day."
    cost: "There's nothing for you to pay."
  item_not_found:
    examples: ["I'm afraid nothing has been handed in.", "The cleaners didn't find it on the plane.", "The plane has already left again.", "You can't go back on board to look.", "The lost property store is closed now."]
    why: "Only the cleaning team can search the plane, and things take time to reach us."
    offer: "I could ask the crew to check around your seat again"
    second_offer: "I could add it to our lost property list and ring you if it turns up"
    when: "We should know more by tomorrow afternoon."
    cost: "The search is free of charge."
  customs_hold:
    examples: ["I'm afraid customs are holding your bag.", "Your suitcase has been kept for a security check.", "We can't release it yet.", "They need to open your case first.", "Your bag hasn't cleared customs."]
    why: "Some bags are chosen for an extra check, and we can't skip that."
    offer: "You could sign a form so that we can handle the check and deliver it afterwards"
    second_offer: "I could book a time for you to open it with an officer"
    when: "The check is usually finished within a day."
    cost: "We don't charge for that."
