emoji: 👓
category: daily
relation: service
examples:
  - "an optician in the high street: I'd like an eye test."
  - "the assistant at the optician's: I've broken my glasses and need them fixed."
  - "an optometrist in the testing room: I can't read the board in class."
  - "the optician's on the phone: Are my new glasses ready?"
  - "a contact lens specialist: I'd like to try contact lenses."
  - "a salesperson in a glasses shop: I want these frames in black."
  - "a dispensing optician: My new glasses give me a headache."
  - "an optician in a holiday resort: I've lost my glasses and need a pair quickly."
  - "the receptionist at an eye care centre: I need to move my sight test."
  - "an eyewear store assistant: I'd like prescription sunglasses."
  - "a children's optician: My daughter needs her first pair of glasses."
  - "the man at the optician's counter: I've run out of daily lenses."
  - "the manager of an optical shop: My lenses are scratched and I want a refund."
  - "a local optician: Can you put new lenses in my old frames?"
greeting:
  - "Hello, how can I help you today?"
farewell:
  - "Thanks, and let us know if anything doesn't feel right."
requests:
  - "I'd like to book an eye test."
  - "I've come to collect my new glasses."
  - "Could you repair these frames?"
  - "I need some more contact lenses."
  - "I can't see clearly with my new glasses."
  - "I'm looking for a pair of reading glasses."
  - "I want make a new glasses."
  - "My glasses leg is broken, can fix?"
  - "I think my eye degree is go up."
  - "I see far thing not clear, want check eyes."
facts:
  glasses_price:
    description: "They ask how much glasses cost."
    examples: ["How much are the glasses?", "Are lenses included in the price?", "One pair how much money?", "What's your cheapest pair?"]
    say: "Glasses start at £49, including standard lenses."
  test_price:
    description: "They ask how much an eye test costs."
    examples: ["How much is an eye test?", "Is the test free?", "Check eyes need money?", "Do children pay for the test?"]
    say: "An eye test is £25, and it's free for children and people over sixty."
  test_duration:
    description: "They ask how long an eye test takes."
    examples: ["How long does the test take?", "Can I do it in my lunch break?", "Check eyes need how long?", "Is the test quick?"]
    say: "An eye test takes about half an hour."
  production_time:
    description: "They ask how long making glasses normally takes."
    examples: ["How long do new glasses take?", "When can I pick them up?", "Make glasses need how many days?", "Do orders take long?"]
    say: "Orders normally take about a week, and we'll confirm the date on your receipt."
  ready_notification:
    description: "They ask how they will be notified."
    examples: ["Will you ring me when they're ready?", "Do I get a text?", "Finish you can tell me?", "Will you send a reminder?"]
    say: "We'll text you about any appointment, and as soon as an order is ready."
  required_items:
    description: "They ask what to bring to the optician."
    examples: ["What should I bring?", "Do you need my old prescription?", "I need bring old glasses?", "Do I need the receipt?"]
    say: "Bring any glasses you wear, and your last prescription or order receipt if you have it."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Is contactless all right?"]
    say: "We take cards, phone payments and cash."
  deposit:
    description: "They ask when to pay and about a deposit."
    examples: ["Do I pay now?", "Is there a deposit?", "I can pay when take glasses?", "Can I pay half today?"]
    say: "For orders, you pay half at the start and the rest when you collect."
  warranty:
    description: "They ask about the guarantee on glasses."
    examples: ["Is there a guarantee?", "What if they break again?", "Have warranty how long?", "Are scratches covered?"]
    say: "New glasses have a one-year guarantee against faults, but it doesn't cover accidents or scratches."
  exchange_period:
    description: "They ask what happens if new glasses don't suit them."
    examples: ["What if I don't like them?", "Can I change them later?", "Wear not comfortable can change?", "What if I still can't see well?"]
    say: "Come back within thirty days if they're not right, and we'll check them again for free."
  adjustment:
    description: "They ask about adjusting the fit of frames."
    examples: ["Can you tighten them?", "What if they slip down?", "Too tight, can adjust?", "Do you charge for fitting?"]
    say: "We adjust the fit for free, and you don't need an appointment for that."
  thin_lenses:
    description: "They ask about thinner or lighter lenses."
    examples: ["Will the lenses be thick?", "How much are thinner lenses?", "Have more thin one?", "Can you make them lighter?"]
    say: "Thinner, lighter lenses are £40 extra, and I can show you the difference."
  coatings:
    description: "They ask about lens coatings and tints."
    examples: ["Are they scratch-resistant?", "How much is anti-glare?", "Can stop blue light?", "What about a tint for the sun?"]
    say: "Scratch protection is included, and anti-glare coatings, blue light filters and tints are £25 each."
  prescription_copy:
    description: "They ask for a copy of their prescription."
    examples: ["Can I have my prescription?", "Could you email me the results?", "Can tell me my degree?", "Do I get a copy to keep?"]
    say: "You get a printed copy after every test, and we can email it too."
  test_interval:
    description: "They ask how often to have an eye test."
    examples: ["How often do I need a test?", "How long is a prescription valid?", "How long check one time?", "When should I come back?"]
    say: "Most people have a test every two years, and your next date is printed on your prescription."
  test_procedure:
    description: "They ask what happens during the eye test."
    examples: ["What happens in the test?", "Does it hurt?", "Need put eye drops?", "Can I drive after the test?"]
    say: "You read some letters while we look at your eyes, and we'll warn you first if drops are needed."
  adaptation:
    description: "They ask about getting used to new lenses."
    examples: ["How long until I get used to them?", "Is it normal to feel strange?", "Wear it little dizzy is normal?", "Will my eyes adjust?"]
    say: "New lenses can feel strange for a few days, but come back if that continues or worries you."
  wearing_schedule:
    description: "They ask when and how long to wear them."
    examples: ["Should I wear them all the time?", "Are they just for reading?", "One day can wear how many hours?", "Can I sleep in my lenses?"]
    say: "We'll write down when to wear them and for how long, so please follow that."
  cleaning:
    description: "They ask how to clean glasses or lenses."
    examples: ["How do I clean them?", "Can I use a tissue?", "Can use water wash?", "Which solution should I use?"]
    say: "Use a soft cloth and lens spray for glasses, and only the proper solution for contact lenses."
  case_included:
    description: "They ask whether a case is included."
    examples: ["Do they come with a case?", "Can I have a cloth?", "Box is free?", "Do I need to buy a case?"]
    say: "Every pair comes with a free hard case and a cleaning cloth."
  contact_lens_price:
    description: "They ask about the price of contact lenses."
    examples: ["How much are contact lenses?", "Are dailies more expensive?", "Contact lens one month how much?", "What do monthly lenses cost?"]
    say: "Monthly lenses are about £15 a month, and daily ones are about £30."
  contact_lens_training:
    description: "They ask about learning to use contact lenses."
    examples: ["How do I put lenses in?", "Will somebody show me?", "I never wear before, can teach me?", "Are they hard to take out?"]
    say: "Every contact lens fitting includes a free lesson on putting them in and taking them out."
  discounts:
    description: "They ask about discounts and second pairs."
    examples: ["Is there a student discount?", "Are there any offers?", "Buy two can cheaper?", "How much is a spare pair?"]
    say: "Students get ten per cent off, and a second pair is half price."
  insurance:
    description: "They ask for a receipt for insurance or work."
    examples: ["Could I have a receipt?", "Can I claim on my insurance?", "My company need invoice, can give?", "Will it show the details?"]
    say: "I'll give you a full receipt, which you can send to your insurer or employer."
  delivery:
    description: "They ask about having an order posted."
    examples: ["Can you post them to me?", "How much is delivery?", "Can send to my home?", "Do I have to come in for them?"]
    say: "Postage is £4, although it's best to collect glasses so we can check the fit."
  proxy_collection:
    description: "They ask whether somebody else can collect an order."
    examples: ["Can my wife collect them?", "Could I send a friend?", "Other people can help me take?", "Must I collect them myself?"]
    say: "Somebody else can collect your order if they bring the receipt."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["When do you close?", "Are you open at the weekend?", "Sunday you open door?", "How early can I come?"]
    say: "We're normally open from nine to six, and from eleven to four on Sundays."
  reschedule:
    description: "They ask about changing an appointment later."
    examples: ["What if I can't come?", "Can I change the time later?", "Cancel need pay?", "How do I cancel?"]
    say: "Just ring us the day before, and there's nothing to pay for the change."
  frame_selection:
    description: "They ask for help choosing or trying frames."
    examples: ["Can I try these on?", "Which shape suits me?", "You think which one good look?", "Is there a mirror?"]
    say: "Try on as many as you like by the mirror, and I'll help you find a shape that suits you."
  repair_price:
    description: "They ask how much a repair costs."
    examples: ["How much is a repair?", "Do you charge for a new screw?", "Fix it how much?", "Is mending them cheaper than new ones?"]
    say: "Screws and nose pads are free, and other repairs start at £15."
  other_branch:
    description: "They ask where the other branch is."
    examples: ["Where's your other branch?", "Is the other shop far?", "Other shop how to go?", "Can I walk there?"]
    say: "Our other branch is in the shopping centre, about ten minutes' walk from here."
  contact:
    description: "They ask how to contact the shop."
    examples: ["What's your number?", "Can I email you?", "Have problem how to find you?", "Who should I ask for?"]
    say: "Our number and email are on our website and your receipt, and any of us can help."
obstacles:
  fully_booked:
    examples: ["I'm afraid we have no eye tests free today.", "I'm afraid the optometrist is off sick.", "I'm afraid we're booked up until next week.", "I'm afraid I can't find your appointment.", "I'm afraid that time has gone."]
    why: "We only have one testing room, and the diary has changed this week."
    offer: "I could look for an appointment at our other branch"
    second_offer: "I could ring you as soon as another time becomes free"
    when: "I should be able to tell you within an hour."
    cost: "You'd only pay the normal price."
  order_delayed:
    examples: ["I'm afraid your glasses aren't ready.", "I'm afraid the lenses will take two weeks.", "I'm afraid the lab has delayed your order.", "I'm afraid we can't make them today.", "I'm afraid the delivery hasn't come."]
    why: "The lenses come from an outside lab, and it's very busy."
    offer: "I could ask the lab to treat your order as urgent"
    second_offer: "I could look for something temporary for you to wear until then"
    when: "I'll have an answer for you this afternoon."
    cost: "We wouldn't charge you extra for that."
  out_of_stock:
    examples: ["I'm afraid those frames are sold out.", "I'm afraid we don't have that colour.", "I'm afraid your lenses are out of stock.", "I'm afraid that style has been discontinued.", "I'm afraid we haven't got your size."]
    why: "The maker hasn't sent us any more of those."
    offer: "I could show you something very similar that we have here"
    second_offer: "I could ask our other branches whether they have any left"
    when: "It'll take about ten minutes to check."
    cost: "We'd keep the price the same for you."
  prescription_invalid:
    examples: ["I'm afraid your prescription is out of date.", "I'm afraid you need an eye test first.", "I'm afraid we can't use that prescription.", "I'm afraid you need a fitting before you buy lenses.", "I'm afraid we have no record of your prescription."]
    why: "We need up-to-date measurements to be sure the lenses are right for you."
    offer: "I could book you the next available test and keep your order open"
    second_offer: "I could ask your last optician whether they have newer details"
    when: "I can arrange that in about ten minutes."
    cost: "A test is £25, and there are no other extra charges."
  repair_unavailable:
    examples: ["I'm afraid these can't be repaired.", "I'm afraid we don't have the right part.", "I'm afraid we'd have to send them away.", "I'm afraid the frame is too badly damaged.", "I'm afraid our technician isn't here today."]
    why: "They need a part and some tools that we don't have here."
    offer: "I could look for a new frame that fits your lenses"
    second_offer: "I could try a temporary fix so you can wear them for now"
    when: "That would take about half an hour."
    cost: "A temporary fix is free, and a new frame would be around £30."
  unexpected_price:
    examples: ["I'm afraid your lenses cost extra.", "I'm afraid those frames aren't in the offer.", "I'm afraid your voucher has expired.", "I'm afraid that's above your budget.", "I'm afraid your insurance won't cover it."]
    why: "The basic price and the offers only cover our standard range."
    offer: "I could show you something similar from our cheaper range"
    second_offer: "We could split the cost into three monthly payments"
    when: "I can work out the price in a couple of minutes."
    cost: "There's no extra fee, and you'd see the total first."
  incorrect_order:
    examples: ["I'm afraid the lab used the wrong prescription.", "I'm afraid they've sent the wrong frames.", "I'm afraid one lens arrived scratched.", "I'm afraid the coating is missing.", "I'm afraid we ordered the wrong strength."]
    why: "There was a mistake between us and the lab, and I'm sorry."
    offer: "We could order them again and mark them as urgent"
    second_offer: "I could cancel the order and give you your money back"
    when: "Either way, it should take about three working days."
    cost: "You won't pay anything for our mistake."
  refund_refused:
    examples: ["I'm afraid the guarantee has run out.", "I'm afraid accidental damage isn't covered.", "I'm afraid we can't refund prescription lenses.", "I'm afraid I need the receipt.", "I'm afraid we can't take back opened boxes."]
    why: "We can only give refunds for faults, with a receipt and within the guarantee."
    offer: "I could offer you a replacement at half price"
    second_offer: "I could ask the manager about giving you a credit note"
    when: "I can confirm that in about ten minutes."
    cost: "You'd pay half the usual price at most."
  unsuitable_product:
    examples: ["I'm afraid contact lenses aren't suitable for you.", "I'm afraid your lenses won't fit those frames.", "I'm afraid your prescription is too strong for that style.", "I'm afraid we can't reuse your old frames.", "I'm afraid we can't make those in your prescription."]
    why: "They wouldn't fit properly or give you clear vision."
    offer: "I could show you the closest options that would suit your eyes"
    second_offer: "I could ask a specialist supplier what they can make for you"
    when: "I should have some options for you by the end of the day."
    cost: "The advice is free, and I'll give you the price before you order."
