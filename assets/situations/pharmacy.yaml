emoji: 💊
category: daily
relation: service
is_regulated: true
examples:
  - "a pharmacist at the chemist's: I need something for a bad cough."
  - "the assistant at the pharmacy counter: I've come to collect my prescription."
  - "a pharmacist on the phone: Is my repeat medicine ready yet?"
  - "the night pharmacist: My son has a fever and I need some syrup for him."
  - "a chemist in a holiday town: I left my tablets at home and need some more."
  - "a drugstore clerk: I'm looking for hay fever tablets that won't make me sleepy."
  - "the pharmacist in a supermarket: I'd like three boxes of painkillers."
  - "a hospital pharmacy dispenser: The doctor sent me down to get this medicine."
  - "a local pharmacist: I want to buy antibiotics for my sore throat."
  - "a pharmacy technician: I think you gave me the wrong pills."
  - "a woman working at the chemist's: I'm picking up my neighbour's inhaler."
  - "the pharmacist at the airport: Have you got anything for travel sickness?"
  - "a pharmacist in the high street: I'd like a flu jab."
  - "the man behind the medicines counter: I need a cream for an itchy rash."
greeting:
  - "Hello, how can I help you?"
farewell:
  - "Take care, and ring us if you have any questions."
requests:
  - "I've come to pick up my prescription."
  - "Have you got anything for a sore throat?"
  - "I need something for hay fever, please."
  - "I've run out of my usual tablets."
  - "Could you recommend a cream for insect bites?"
  - "I'd like to collect some medicine for my mother."
  - "I want buy some cold medicine."
  - "My stomach very pain, you have medicine?"
  - "Doctor give me this paper, I come take medicine."
  - "My child have fever, what medicine he can eat?"
facts:
  dosage:
    description: "They ask how much to take and how often."
    examples: ["How often should I take it?", "How many tablets do I take?", "One day eat how many times?", "What's the dose?"]
    say: "The dose is on the label, and I'll go through it with you before you take any."
  with_food:
    description: "They ask whether to take it with food."
    examples: ["Should I take it with food?", "I eat it before meal or after meal?", "Can I take it on an empty stomach?", "Do I need to eat first?"]
    say: "I'll check whether you should take it before or after meals and write that on the box."
  side_effects:
    description: "They ask about side effects, such as sleepiness."
    examples: ["Are there any side effects?", "Will it make me sleepy?", "It have bad effect?", "Could it upset my stomach?"]
    say: "The leaflet lists the possible side effects, and I'll point out the common ones for you."
  price:
    description: "They ask how much the medicine costs."
    examples: ["How much is it?", "What do I owe you?", "This medicine how much money?", "Is it expensive?"]
    say: "Prescriptions are about £10 an item, and most other medicines are around £5."
  payment_method:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Is contactless OK?"]
    say: "You can pay by card, by phone or in cash."
  opening_hours:
    description: "They ask about the pharmacy's opening hours."
    examples: ["What time do you close?", "Are you open on Sunday?", "You what time open door?", "How late can I come?"]
    say: "We're normally open from eight to seven, and from ten to four on Sundays."
  course_duration:
    description: "They ask how many days to keep taking it."
    examples: ["How long should I take it for?", "Can I stop when I feel better?", "I need eat how many days?", "Do I have to finish the box?"]
    say: "Follow the number of days on the label, and check with us before you change that."
  drug_interactions:
    description: "They ask about taking it with other medicines."
    examples: ["Can I take it with my other tablets?", "Is it safe with vitamins?", "Can eat together with Chinese medicine?", "What about painkillers at the same time?"]
    say: "Show me everything else you take, including herbal medicine, and I'll check that they're safe together."
  no_improvement:
    description: "They ask what to do if they don't get better."
    examples: ["What if it doesn't help?", "Should I see a doctor?", "If still not good, how to do?", "What if I get worse?"]
    say: "See a doctor if you're not better in a few days, or straight away if you get worse."
  ready_notification:
    description: "They ask how they will know it is ready."
    examples: ["Will you text me?", "How will I know when it's in?", "It arrive you can tell me?", "Should I ring before I come?"]
    say: "Leave us your mobile number, and we'll text you as soon as it's ready."
  required_documents:
    description: "They ask what to bring or show when collecting."
    examples: ["What do I need to bring?", "Do you need my ID?", "I need take passport come?", "Should I bring the old box?"]
    say: "Just bring some ID, and your prescription or the old box if you have one."
  proxy_collection:
    description: "They ask whether somebody else can collect it."
    examples: ["Can my husband pick it up?", "Do I have to come myself?", "My friend can help me take?", "Could I send my flatmate?"]
    say: "Somebody else can usually collect for you if they know your full name, address and date of birth."
  collection_counter:
    description: "They ask where to collect it or wait."
    examples: ["Where do I pick it up?", "Do I have to queue again?", "I can sit where to wait?", "Which counter should I go to?"]
    say: "Come straight to the collection counter at the back, where there are some seats too."
  preparation_time:
    description: "They ask how long preparing a prescription takes."
    examples: ["How long does a prescription take?", "Is there a long wait?", "Prepare medicine need how long?", "Have I got time to do some shopping?"]
    say: "Once we have everything we need, it takes about fifteen minutes to prepare."
  delivery:
    description: "They ask about home delivery of medicines."
    examples: ["Do you deliver?", "How much is delivery?", "Can send to my home?", "When does your driver come?"]
    say: "Our driver normally does local deliveries on weekday afternoons, for £3."
  alcohol:
    description: "They ask about drinking alcohol with the medicine."
    examples: ["Can I drink alcohol with it?", "Is a glass of wine OK?", "Eat this can drink beer?", "Do I have to avoid alcohol?"]
    say: "Some medicines don't mix with alcohol, so let me check the label before you drink any."
  driving:
    description: "They ask about driving after taking the medicine."
    examples: ["Can I drive after taking it?", "Is it safe to use machines?", "I eat it can drive car?", "Should I avoid driving?"]
    say: "We'll check the box for a driving warning, and you should never drive if you feel sleepy."
  children:
    description: "They ask whether the medicine suits children."
    examples: ["Is it safe for children?", "Can my daughter have it too?", "Small child can eat?", "Is there an age limit?"]
    say: "Tell me the child's age and weight, and I'll check before you give them any."
  pregnancy:
    description: "They ask about taking it while pregnant or breastfeeding."
    examples: ["Is it safe in pregnancy?", "Can I take it while breastfeeding?", "Pregnant woman can use?", "My wife is expecting, can she have it?"]
    say: "If you're pregnant or breastfeeding, let me check that it's suitable before you take any."
  allergies:
    description: "They ask about allergies and the ingredients."
    examples: ["What's in it?", "What if I'm allergic?", "I have allergy, it is OK?", "Does it contain lactose?"]
    say: "Tell me about any allergies, and I'll check them against the ingredients."
  storage:
    description: "They ask how to store the medicine."
    examples: ["Does it need to go in the fridge?", "Where should I keep it?", "Need put in fridge?", "How do I store it?"]
    say: "Always keep it away from children, and check the label to see whether it goes in the fridge."
  missed_dose:
    description: "They ask what to do about a missed dose."
    examples: ["What if I forget to take it?", "What should I do if I miss one?", "I forget eat, how to do?", "Can I take two next time?"]
    say: "Check the leaflet or ring us, and don't take extra to catch up."
  generic_equivalence:
    description: "They ask how different brands compare."
    examples: ["Is the other brand just as good?", "Is it the same medicine?", "Cheap one effect is same?", "What's the difference between them?"]
    say: "Different brands often have the same active ingredient, and I'll compare the boxes with you."
  onset_time:
    description: "They ask how quickly the medicine works."
    examples: ["How soon will it work?", "When will I feel better?", "How long it have effect?", "Does it work quickly?"]
    say: "The leaflet says how soon it should work, and I'll mark that part for you."
  receipt:
    description: "They ask for a receipt for the medicine."
    examples: ["Could I have a receipt?", "I need proof for my insurance.", "Can give me invoice?", "Will the receipt show what I bought?"]
    say: "I'll print you a full receipt, which you can also use for insurance."
  contact:
    description: "They ask how to contact the pharmacy later."
    examples: ["What's your phone number?", "Can I ring if I have a question?", "How I contact you?", "Who should I ask for?"]
    say: "Our number is on the bag and the receipt, so just ring and ask for the pharmacist."
  other_pharmacy:
    description: "They ask where the nearest other pharmacy is."
    examples: ["Is there another chemist nearby?", "How far is your other branch?", "Other pharmacy in where?", "Is anywhere open at night?"]
    say: "Our other branch is opposite the station, ten minutes' walk away, and it's open until midnight."
  nearest_doctor:
    description: "They ask where they can find a doctor."
    examples: ["Where's the nearest doctor?", "Is there a clinic near here?", "I go where see doctor?", "How do I get to the walk-in centre?"]
    say: "There's a walk-in centre next to the library, and it's open until eight every evening."
  repeat_order:
    description: "They ask how to order more next time."
    examples: ["How do I get more?", "Can I order online next time?", "Eat finish, how I get again?", "How early should I reorder?"]
    say: "Ring us or use our app about a week before you run out, and we'll check what's needed."
  charge_exemption:
    description: "They ask about free prescriptions and discounts."
    examples: ["Do students get a discount?", "Who gets free prescriptions?", "Old people need pay?", "Is there any help with the cost?"]
    say: "Children, people over sixty and some people on low incomes get free prescriptions, and we have the forms here."
  disposal:
    description: "They ask what to do with unused medicine."
    examples: ["What do I do with the leftovers?", "Can I bring it back if I don't use it?", "Not use finish, can throw?", "Do you take old tablets?"]
    say: "Bring any unused medicine back, and we'll get rid of it safely, although we can't reuse it."
  expiry_date:
    description: "They ask how long the medicine keeps."
    examples: ["When does it expire?", "How long does it last once it's open?", "Can keep how long?", "Where's the use-by date?"]
    say: "The expiry date is on the end of the box, with any advice about keeping it once it's open."
  written_instructions:
    description: "They ask for written or translated instructions."
    examples: ["Could you write that down?", "Are there instructions inside?", "Have Chinese instruction?", "Can you spell the name for me?"]
    say: "I'll write down the name and the instructions in simple English, so they're easy to translate."
obstacles:
  out_of_stock:
    examples: ["I'm afraid we're out of stock.", "I'm afraid we've just sold the last one.", "I'm afraid our delivery hasn't arrived.", "I'm afraid we don't keep that brand.", "I'm afraid we only have half the amount you need."]
    why: "Our supplier has been short of it all week."
    offer: "I could ring our other branch and ask them to put some aside for you"
    second_offer: "I could look for a similar one that's suitable and in stock"
    when: "It'll only take me five minutes to check."
    cost: "You'd only pay for the medicine itself."
  prescription_required:
    examples: ["I'm afraid you need a prescription for that.", "I'm afraid I can't sell that over the counter.", "I'm afraid we can't accept a foreign prescription.", "I'm afraid a doctor has to see you first.", "I'm afraid that strength is prescription only."]
    why: "The law says a doctor here has to check that it's safe for you."
    offer: "I could ring the walk-in centre and ask a doctor to see you today"
    second_offer: "I could help you book a video call with a doctor from our private room"
    when: "You can usually speak to a doctor within two hours."
    cost: "The doctor may charge about £25, and you'd pay for any medicine."
  prescription_invalid:
    examples: ["I'm afraid your prescription has expired.", "I'm afraid the surgery hasn't sent it through.", "I'm afraid the doctor hasn't signed it.", "I'm afraid I can't find your prescription on the system.", "I'm afraid the details on the prescription are wrong."]
    why: "We can only hand it over when we have a complete, up-to-date prescription."
    offer: "I could ring the surgery now and ask them to send a new one"
    second_offer: "I could ask the out-of-hours doctor to arrange a few days' supply"
    when: "They usually reply within an hour."
    cost: "You'd only pay the normal prescription charge."
  not_ready:
    examples: ["I'm afraid it isn't ready yet.", "I'm afraid the pharmacist is at lunch.", "I'm afraid there's a long wait today.", "I'm afraid we're just about to close.", "I'm afraid our computer system is down."]
    why: "We're short of staff, and everything is taking longer today."
    offer: "I could put you first on the list and text you when we're ready"
    second_offer: "I could ask our branch by the station to help you instead"
    when: "I'll be able to give you an exact time in ten minutes."
    cost: "There's no extra charge for that."
  unsuitable_medicine:
    examples: ["I'm afraid that isn't safe with your other tablets.", "I'm afraid it's not suitable for young children.", "I'm afraid that one can make you sleepy.", "I'm afraid it contains something you're allergic to.", "I'm afraid I can't recommend that in your case."]
    why: "There's a warning on the label that applies in this case."
    offer: "I could ask you a few questions and look for a safer choice"
    second_offer: "I could ring your doctor and ask what they recommend instead"
    when: "It should take about ten minutes."
    cost: "The advice is free, and you'd only pay for any medicine."
  quantity_limit:
    examples: ["I'm afraid I can only sell you two packets.", "I'm afraid there's a limit per customer.", "I'm afraid it's too early for your next supply.", "I'm afraid I can only give you one month's worth.", "I'm afraid you can't buy that many at once."]
    why: "There are safety rules about how much we can give one person."
    offer: "I could give you what's allowed now and tell you when to come back"
    second_offer: "I could ask your doctor whether they can prescribe a larger amount"
    when: "I should be able to arrange it by the end of the day."
    cost: "You'd only pay for the amount you take home."
  unexpected_price:
    examples: ["I'm afraid the price has gone up.", "I'm afraid your insurance doesn't cover this medicine.", "I'm afraid we only have the expensive brand.", "I'm afraid you'll have to pay the full charge.", "I'm afraid your exemption certificate has run out."]
    why: "The prices and rules changed at the start of the month."
    offer: "I could ask our supplier for a cheaper version of the same medicine"
    second_offer: "I could check whether you can get any help with the cost"
    when: "I can find out in about five minutes."
    cost: "Checking is free, and I'll tell you the price before you decide."
  identity_unverified:
    examples: ["I'm afraid I can't hand it over without ID.", "I'm afraid we need the patient's permission.", "I'm afraid the name doesn't match our records.", "I'm afraid I can't give you somebody else's medicine.", "I'm afraid I need proof of your age."]
    why: "We have to be sure that medicine goes to the right person."
    offer: "I could keep it behind the counter while you fetch the proof we need"
    second_offer: "I could ring the surgery and ask them to confirm the details"
    when: "Once we have the proof, it'll only take two minutes."
    cost: "That won't cost you anything extra."
  dispensing_error:
    examples: ["I'm afraid we gave you the wrong one.", "I'm afraid that's the wrong strength.", "I'm afraid one item is missing from your bag.", "I'm afraid we mixed up two orders.", "I'm afraid the label has a mistake on it."]
    why: "We missed something in our checks, and I'm very sorry."
    offer: "I could check your order again now and prepare exactly what you need"
    second_offer: "We could bring the correct order to your home this evening"
    when: "I can have it checked in about fifteen minutes."
    cost: "You won't pay anything for our mistake."
