emoji: 🏠
category: daily
relation: acquaintance
examples:
  - "your landlord on the phone: The heating isn't working."
  - "your landlady at the flat: I'd like my deposit back."
  - "the owner of your flat: Could I pay the rent a week late?"
  - "your landlord at the door: There's mould on the bedroom wall."
  - "the landlady of your shared house: I'd like to keep a cat."
  - "your landlord, calling about the contract: I'd like to stay for another year."
  - "the property manager of your building: I need to move out early."
  - "your landlord during an inspection: Could you replace the old fridge?"
  - "the man you rent a room from: Can my sister stay for two weeks?"
  - "your landlady on the phone: I've lost my keys."
  - "your landlord in the kitchen: I want to talk about the rent increase."
  - "the woman who owns your house: May I paint the living room?"
  - "the manager of your student accommodation: My shower has been broken for a week."
  - "your former landlord: I need a reference for my new flat."
greeting:
  - "Hello, what did you want to talk about?"
  - "Hello there, how's everything at the flat?"
farewell:
  - "Thanks for talking it over with me, and take care!"
  - "I'm glad we've sorted that out, and I'll speak to you soon!"
requests:
  - "The boiler has stopped working. Could you send someone?"
  - "I'm calling about my deposit."
  - "Would it be possible to pay the rent a bit late this month?"
  - "I'd like to renew my contract."
  - "There's a damp patch on the ceiling."
  - "Would you mind if I got a pet?"
  - "The washing machine is broken since three days."
  - "I want move out early one month, can or not?"
  - "The rent is too expensive, can you cheaper a little?"
  - "My room very cold, the window cannot close."
facts:
  written_confirmation:
    description: "They ask for the agreement in writing."
    examples: ["Could you put that in writing?", "Can you send me email to confirm?", "Will I get something written?", "Could you text me what we agreed?"]
    say: "I'll email you what we've agreed this evening, so we both have a record."
  contact:
    description: "They ask how best to contact the landlord."
    examples: ["How can I contact you?", "I should call or send message?", "When's a good time to ring?", "Can I email you?"]
    say: "A text to my mobile is best, and I usually reply the same day."
  next_step:
    description: "They ask what they need to do next."
    examples: ["What should I do now?", "I need do anything?", "Is there a form to fill in?", "Do I have to sign anything?"]
    say: "Just send me a short email with the details, and I'll deal with any paperwork."
  repair_cost:
    description: "They ask who pays for repairs."
    examples: ["Who pays for the repair?", "This money I need pay?", "Will you charge me for fixing it?", "Are repairs your responsibility?"]
    say: "I pay for anything that wears out, and you only pay for damage you've caused."
  repair_access:
    description: "They ask whether they must be home for visits."
    examples: ["Do I need to be at home?", "I must wait the worker at home?", "Can you let them in?", "What if I'm at work then?"]
    say: "I have a spare key, so with your permission I can let people in while you're out."
  visit_notice:
    description: "They ask about notice before anyone visits."
    examples: ["Will you tell me before you come?", "What time the worker will come?", "How much warning will I get?", "Will they ring first?"]
    say: "I'll text you the time before anyone comes, normally at least a day ahead."
  photos:
    description: "They ask whether to send photos as evidence."
    examples: ["Shall I send you a photo?", "Need I take video?", "Do you want to see pictures?", "Where do I send the photos?"]
    say: "A few clear photos would be useful, so please send them to my mobile."
  reimbursement:
    description: "They ask how to claim back money they spend."
    examples: ["Will you pay me back?", "If I pay first, you return me?", "Should I keep the receipt?", "How do I claim the money?"]
    say: "Check with me before you spend anything, then send me the receipt so we can settle up."
  emergency_contact:
    description: "They ask whom to call in an emergency."
    examples: ["What if it gets worse?", "At night have problem, I call who?", "Is there an emergency number?", "Can I ring you at the weekend?"]
    say: "Ring my mobile at any hour, but call the emergency services first if anyone is in danger."
  rent_due_date:
    description: "They ask when the rent is normally due."
    examples: ["When is the rent due?", "Every month which day pay rent?", "What's the usual payment date?", "Do I pay monthly?"]
    say: "The rent is normally due on the first of each month."
  payment_method:
    description: "They ask how to pay the landlord."
    examples: ["How should I pay?", "Can I give you cash?", "Is it the same bank account?", "I transfer to you, okay?"]
    say: "Please pay by bank transfer to my usual account, with your name as the reference."
  deposit_return:
    description: "They ask how and when deposits are returned."
    examples: ["When will I get my deposit back?", "Deposit how to return me?", "Does it go into my bank account?", "How long does the deposit take?"]
    say: "Deposits normally go back by bank transfer within ten days of agreeing the final amount."
  deposit_protection:
    description: "They ask where the deposit is kept."
    examples: ["Is my deposit protected?", "My deposit is put where?", "Which scheme holds the money?", "Can I see the deposit certificate?"]
    say: "It's held in a protection scheme, and the certificate is attached to your contract."
  deposit_deductions:
    description: "They ask what can be deducted from the deposit."
    examples: ["Will this affect my deposit?", "You will deduct my deposit?", "What do you take money off for?", "Do small marks count as damage?"]
    say: "I only take money off for damage, cleaning or unpaid rent, and I always show you the figures."
  notice_period:
    description: "They ask how much notice to give before leaving."
    examples: ["How much notice do I have to give?", "Move out need tell you how early?", "Is a month's notice enough?", "How do I give notice?"]
    say: "The usual notice is one month, and an email is fine."
  final_inspection:
    description: "They ask about the inspection when they move out."
    examples: ["Will you inspect the flat?", "When you come check the room?", "Can I be there for the inspection?", "What do you check at the end?"]
    say: "We'll go round together on your last day and compare everything with the inventory."
  final_cleaning:
    description: "They ask how clean the flat must be left."
    examples: ["Do I need a professional cleaner?", "I clean by myself is okay?", "How clean should it be?", "Must I clean the oven before I go?"]
    say: "Just leave it as clean as you found it, especially the oven and the bathroom."
  key_return:
    description: "They ask how to return the keys."
    examples: ["Where should I leave the keys?", "Key I give to who?", "When do I hand the keys back?", "Can I put them through the letterbox?"]
    say: "Just hand all the keys to me on the day you move out."
  spare_key:
    description: "They ask about the cost of an extra key."
    examples: ["How much is a new key?", "I can copy one more key?", "Where do I get a spare key?", "Is there a charge for another key?"]
    say: "Extra keys cost £10 each, and I order them from my locksmith."
  utility_bills:
    description: "They ask which bills the rent includes."
    examples: ["Are bills included?", "Water and electric who pay?", "Do I pay the council tax?", "Is the internet part of the rent?"]
    say: "Water is included in the rent, and the other bills are yours."
  meter_location:
    description: "They ask where the meters and fuse box are."
    examples: ["Where's the meter?", "The fuse box is in where?", "How do I take a meter reading?", "Where can I switch the power off?"]
    say: "The meters and the fuse box are in the cupboard by the front door."
  water_shutoff:
    description: "They ask how to turn off the water."
    examples: ["How do I turn the water off?", "How to close the water?", "Where's the stopcock?", "Is there a main tap?"]
    say: "The stop tap is under the kitchen sink, and you turn it clockwise to stop the water."
  contract_copy:
    description: "They ask for a copy of the contract."
    examples: ["Could I have a copy of the contract?", "I can't find contract, can send again?", "Where does the agreement say that?", "Can I see the inventory?"]
    say: "I'll email you the contract and the inventory, so you can check all the details."
  renewal_process:
    description: "They ask when the contract gets reviewed."
    examples: ["When do we talk about renewing?", "Continue rent need new contract?", "What happens when my contract ends?", "How does renewal work?"]
    say: "I normally get in touch two months before the end, and we put any changes in writing."
  rent_review:
    description: "They ask how often the rent is reviewed."
    examples: ["Will the rent go up again?", "Next year rent will increase?", "How often does the rent change?", "Will you warn me about increases?"]
    say: "I review the rent once a year and always give two months' notice of any change."
  rent_receipt:
    description: "They ask for a receipt for their rent."
    examples: ["Can I have a receipt?", "Can give me proof I paid rent?", "Will you confirm you've got the money?", "Could I get a rent statement?"]
    say: "I can email you a statement showing every payment you've made."
  reference_details:
    description: "They ask what a landlord's reference needs."
    examples: ["Can I give your name as a reference?", "Reference letter need what information?", "Who should the new agency contact?", "How long does a reference take?"]
    say: "Reference requests should come to my email, and I normally answer within three days."
  contractor_identity:
    description: "They ask who carries out the repairs."
    examples: ["Who will do the work?", "You come yourself or find worker?", "Can I have the plumber's number?", "Do you use someone reliable?"]
    say: "I use a local firm I've known for years, and I'll text you their number."
  bin_collection:
    description: "They ask about the bins and rubbish collection."
    examples: ["When are the bins collected?", "Rubbish I throw where?", "Which bin is for recycling?", "Where do the bins go?"]
    say: "The bins are behind the building, and they're emptied on Tuesday mornings."
  mail_forwarding:
    description: "They ask what happens to post after they leave."
    examples: ["What about my post?", "My letter can you help me keep?", "Do you need my new address?", "Could you forward my mail?"]
    say: "Leave me your new address when you go, and I'll send on any post."
  contents_insurance:
    description: "They ask whether their belongings are insured."
    examples: ["Are my things insured?", "My stuff damaged, insurance can pay?", "Do I need my own insurance?", "What does your insurance cover?"]
    say: "My insurance covers the building and my furniture, but not your own belongings."
  damp_prevention:
    description: "They ask how to prevent damp and mould."
    examples: ["How can I stop the mould?", "Room is wet, how to do?", "Should I open the windows?", "Can I dry clothes indoors?"]
    say: "It helps to open the windows for ten minutes a day, especially after showers or drying clothes."
  status_update:
    description: "They ask when they will hear from the landlord."
    examples: ["When will you let me know?", "When you can reply me?", "Will you keep me updated?", "What if I don't hear from you?"]
    say: "I'll send you an update by tomorrow evening, and do ring me if I forget."
obstacles:
  repair_delay:
    examples: ["I'm afraid the plumber can't come until next week.", "I can't get anyone out today.", "The part won't arrive for ten days.", "I'm afraid my usual engineer is on holiday.", "The repair will have to wait."]
    why: "The firm I use is small, and they're very behind at the moment."
    offer: "I could ring round and find another firm that can do it sooner"
    second_offer: "I could lend you whatever you need to manage until it's fixed"
    when: "I should have that arranged by tomorrow."
    cost: "I'll cover that, so it won't cost you anything."
  deposit_deduction:
    examples: ["I'm afraid I can't return the whole deposit.", "I need to keep some money for cleaning.", "There's a stain on the carpet.", "I'm afraid you'll have to pay for the damage.", "The flat wasn't left in good condition."]
    why: "It isn't in the same condition as when you moved in."
    offer: "You could put it right yourself, and then I'd check it again"
    second_offer: "We could look at the old photos together and agree a fair amount"
    when: "We could have it all settled within a week."
    cost: "You'd only pay what it really costs to put right."
  rent_increase:
    examples: ["I'm afraid the rent is going up.", "I can't lower the rent.", "The new contract will be more expensive.", "I'm afraid I can't keep it at the same price.", "I can't give you a discount this month."]
    why: "My own costs have gone up a lot this year."
    offer: "I could include the internet in the rent, so you'd save on bills"
    second_offer: "I could fix the rent for two years, so you'd have no surprises"
    when: "I can send you the new terms by tomorrow."
    cost: "There's no fee for changing the agreement."
  late_payment:
    examples: ["I'm afraid I can't wait that long for the rent.", "I need the rent on time.", "Your payment hasn't arrived.", "I'm afraid there's a charge for paying late.", "I can't change the payment date."]
    why: "I have to pay the mortgage at the same time every month."
    offer: "You could pay half now and the rest in two weeks"
    second_offer: "We could spread this payment over the next three months"
    when: "I can email you the plan this evening."
    cost: "I won't add anything if you keep to the plan."
  permission_denied:
    examples: ["I'm afraid the contract doesn't allow that.", "Pets aren't allowed in the building.", "I don't let tenants redecorate.", "I'm afraid guests can't stay that long.", "You can't sublet the room."]
    why: "I've had problems with that before, so I put it in the contract."
    offer: "I could look into making an exception if you send me the details in writing"
    second_offer: "We could meet at the flat and agree on something that stays within the rules"
    when: "I'd give you an answer within a week."
    cost: "There's no fee, though you'd have to pay for any damage."
  early_termination:
    examples: ["I'm afraid your contract runs for another six months.", "You need to give me more notice.", "You can't leave before the contract ends.", "I'm afraid you'd still owe the remaining rent.", "There's no break clause in your agreement."]
    why: "I rely on the rent, and it takes time to find a new tenant."
    offer: "I could let you go early if you find someone suitable to take over"
    second_offer: "I could advertise it now and stop your rent when somebody moves in"
    when: "It usually takes three or four weeks to find someone."
    cost: "You'd just pay the rent until the new tenant arrives."
  renewal_unavailable:
    examples: ["I'm afraid I'm selling the flat.", "I can't renew your contract.", "A new tenant is moving in straight after you.", "I'm afraid I need the flat back.", "You can't stay beyond the end date."]
    why: "I've already made other plans for the property."
    offer: "I could show you another flat of mine that's free soon"
    second_offer: "I could put you in touch with a landlord I know nearby"
    when: "I could arrange a viewing within a few days."
    cost: "The rent would be about the same, and there's no fee."
  replacement_declined:
    examples: ["I'm afraid I can't afford a new one right now.", "I don't think it needs replacing.", "That isn't the landlord's responsibility.", "I'm afraid I won't pay for that.", "I don't provide extra furniture."]
    why: "I've already spent a lot on the property this year."
    offer: "I could look for a cheaper way of doing it and pay for that"
    second_offer: "We could split the cost between us"
    when: "We could get it done within two weeks."
    cost: "You'd pay half at most, and we'd agree the amount first."
  landlord_absent:
    examples: ["I'm afraid I'm abroad until next week.", "I can't come round today.", "I'm not free at that time.", "I'm afraid I'm too far away to bring the key.", "I can't do the inspection on that day."]
    why: "I've got a family commitment that I can't change."
    offer: "I could ask my brother, who lives nearby, to come instead"
    second_offer: "I could ask the local letting agent to handle it for me"
    when: "I'll ring now and text you a time within the hour."
    cost: "It won't cost you anything."
