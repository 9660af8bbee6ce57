emoji: 🔧
category: daily
relation: service
examples:
  - "a plumber on the phone: My kitchen sink is leaking."
  - "an electrician at your flat: Half of the sockets have stopped working."
  - "a cleaner from a cleaning company: I'd like my flat cleaned before I move out."
  - "a heating engineer on the phone: My boiler won't start and there's no hot water."
  - "a handyman at your front door: Could you put up some shelves for me?"
  - "the receptionist at a plumbing firm: I need someone to unblock my toilet."
  - "a painter and decorator in your living room: I'd like a quote for painting two rooms."
  - "a washing machine repairer at your home: The machine won't drain."
  - "a locksmith on the phone: I'm locked out of my flat."
  - "your weekly cleaner: Could you come on a different day?"
  - "a builder working on your bathroom: I need the work finished this week."
  - "a gardener on the phone: I'd like the hedge cut and the grass mown."
  - "a glazier calling you back: I need a broken window replaced."
  - "the electrician who came last week: The light you fixed has gone off again."
greeting:
  - "Hello, what can I do for you?"
  - "Hello there, what do you need doing?"
farewell:
  - "Thanks very much, and take care!"
  - "That's all agreed, then, so bye for now!"
requests:
  - "There's water coming from under my sink. Can you fix it?"
  - "Could you come and look at my boiler?"
  - "I'd like to book a deep clean for my flat."
  - "The power keeps going off in my kitchen."
  - "Could you give me a price for a small job?"
  - "You did a repair for me, but the problem has come back."
  - "My toilet is block, can you come to fix?"
  - "My home don't have hot water since yesterday."
  - "I want find someone help me clean the house."
  - "The light cannot open, I need you check it."
facts:
  price_estimate:
    description: "They ask how much the work will cost."
    examples: ["How much will it cost?", "Totally how much money?", "What's your hourly rate?", "Can you give me a rough price?"]
    say: "I normally charge £45 an hour, and I'll confirm the total before I start."
  job_duration:
    description: "They ask how long the work itself takes."
    examples: ["How long will the job take?", "You need how long to finish?", "Is it a quick job?", "Will it take all day?"]
    say: "Most jobs take two or three hours, though bigger ones can take a few days."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "I can use bank transfer?", "How do I pay you?"]
    say: "You can pay by card, in cash or by bank transfer."
  payment_timing:
    description: "They ask about a deposit or when to pay."
    examples: ["Do I pay in advance?", "When I need to pay?", "Is there a deposit?", "Can I pay afterwards?"]
    say: "You only pay once the work is finished, and you have seven days to do it."
  presence_required:
    description: "They ask whether they must be at home."
    examples: ["Do I need to be at home?", "I must stay at home wait you?", "Can my flatmate let you in?", "Can I go out while you work?"]
    say: "Any adult can let me in, and there's no need to stay while I work."
  arrival_notice:
    description: "They ask for a call or text before arrival."
    examples: ["Will you call before you come?", "Can you text me when you're on your way?", "Before you arrive can tell me?", "How will I know you're coming?"]
    say: "I'll text you about half an hour before I arrive."
  arrival_time:
    description: "They ask what time of day the visit starts."
    examples: ["What time will you arrive?", "You come morning or afternoon?", "Can you give me an exact time?", "When should I expect you?"]
    say: "I'll text you a one-hour arrival slot as soon as the job is in my diary."
  preparation:
    description: "They ask how to prepare for the visit."
    examples: ["Should I do anything before you come?", "I need prepare what?", "Shall I move the furniture?", "Do I need to empty the cupboard?"]
    say: "Just clear some space where I'll be working and put away anything that could break."
  interim_use:
    description: "They ask what to do while they wait."
    examples: ["What should I do in the meantime?", "Can I still use it?", "Now is safe or not?", "Should I turn it off?"]
    say: "Don't use anything faulty, and if you ever smell gas, go outside and ring the gas emergency number."
  guarantee:
    description: "They ask whether the work has a guarantee."
    examples: ["Is the work guaranteed?", "If it broken again, how to do?", "What if I'm not happy with it?", "How long is the warranty?"]
    say: "Repairs are guaranteed for a year, and I'll put right any mistake of mine for free."
  call_out_fee:
    description: "They ask whether there is a call-out fee."
    examples: ["Is there a call-out charge?", "Only come to look also need pay?", "Do you charge for travel?", "What's the minimum charge?"]
    say: "The minimum charge is £45, which covers my travel and the first hour."
  materials_cost:
    description: "They ask whether parts and materials are included."
    examples: ["Does that include parts?", "Material fee is include?", "Are the materials extra?", "Who pays for the new part?"]
    say: "Any parts or materials are extra, and I only charge what I pay for them."
  equipment:
    description: "They ask who brings the tools and supplies."
    examples: ["Do you bring your own tools?", "I need buy anything?", "Should I provide cleaning products?", "Do you need a ladder?"]
    say: "I bring all my own tools and supplies, so you don't need to buy anything."
  invoice:
    description: "They ask for a receipt or an invoice."
    examples: ["Can I have a receipt?", "Can you give me invoice?", "Will you email me the bill?", "I need proof of payment, is that possible?"]
    say: "I'll email you a full invoice, and a receipt once you've paid."
  written_quote:
    description: "They ask for the quote or booking in writing."
    examples: ["Could I have the quote in writing?", "Can you send me a confirm message?", "Will I get a confirmation?", "Is the written quote free?"]
    say: "I'll send you everything we've agreed in writing today, free of charge."
  landlord_billing:
    description: "They ask about the landlord paying for the work."
    examples: ["Can you bill my landlord?", "This should landlord pay, right?", "Do I need to tell my landlord?", "Could you send the bill to the agency?"]
    say: "If you rent, check with your landlord first, and I can bill them once they agree."
  contact:
    description: "They ask how to contact the tradesperson."
    examples: ["How can I reach you?", "Can I have your phone?", "Is it all right to text you?", "Who do I call if I have a question?"]
    say: "I'll text you my mobile number, and you can ring or message me on that."
  cancellation:
    description: "They ask about cancelling or moving the visit."
    examples: ["What if I need to cancel?", "Later I can change the time?", "Is there a cancellation fee?", "How much notice do you need?"]
    say: "Just tell me the day before if your plans change, and there's no charge."
  photos:
    description: "They ask whether to send photos of the job."
    examples: ["Shall I send you a photo?", "I take a video for you, okay?", "Would pictures help?", "Where should I send the photos?"]
    say: "A few photos or a short video would really help, so send them to my mobile."
  address_details:
    description: "They ask about giving their address and details."
    examples: ["Do you need my address?", "I tell you my postcode now?", "What details do you need?", "Shall I text you the door code?"]
    say: "Just text me your name, your full address and any door code."
  parking:
    description: "They ask whether the tradesperson needs a parking space."
    examples: ["Do you need somewhere to park?", "My building no parking, is okay?", "Should I get a visitor's permit?", "Where will you leave your van?"]
    say: "A space near the door helps, but otherwise I'll find one in the street."
  cleanup:
    description: "They ask about mess and taking rubbish away."
    examples: ["Will it make a mess?", "After finish you will clean?", "Do you take the old one away?", "What about the rubbish?"]
    say: "I always tidy up afterwards and take any rubbish away with me."
  utility_shutoff:
    description: "They ask whether water or power will be off."
    examples: ["Will you turn the water off?", "Need to cut the electricity?", "How long will the power be off?", "Can I use the internet while you work?"]
    say: "If I need to turn anything off, I'll warn you first and keep it under an hour."
  noise:
    description: "They ask whether the work will be noisy."
    examples: ["Will it be noisy?", "It will disturb neighbour?", "Can I work from home while you're here?", "Should I warn the people downstairs?"]
    say: "There may be a little noise, but it should be fine with the doors closed."
  qualifications:
    description: "They ask about the tradesperson's qualifications and experience."
    examples: ["Are you qualified?", "You have licence?", "How long have you been doing this?", "Can I see some reviews?"]
    say: "I'm fully trained, with fifteen years' experience, and I'm happy to show you my references."
  damage_insurance:
    description: "They ask what happens if something gets damaged."
    examples: ["Are you insured?", "If you break my thing, who pay?", "What if the floor gets scratched?", "Is accidental damage covered?"]
    say: "I'm fully insured, so any damage I cause is covered."
  working_hours:
    description: "They ask about normal working days and hours."
    examples: ["What hours do you work?", "Weekend you also work?", "How late do you normally work?", "What time do you start?"]
    say: "My usual hours are eight to six, Monday to Saturday."
  emergency_contact:
    description: "They ask what to do if it gets worse."
    examples: ["What if it gets worse tonight?", "Have emergency number?", "Can I ring you at night?", "Who do I call in an emergency?"]
    say: "Ring my mobile at any hour, but call the emergency services first if anyone is in danger."
  pets:
    description: "They ask about pets or children during the work."
    examples: ["Is it a problem that I have a dog?", "I have a cat, you mind?", "Can my children be at home?", "Should I shut my pet away?"]
    say: "Pets and children are fine, as long as they stay in another room while I work."
  extra_work:
    description: "They ask about adding another small job."
    examples: ["Could you look at something else too?", "By the way can check my tap?", "Can I add another job?", "Would a second job cost more?"]
    say: "Make me a list of any other little jobs, and I'll give you a price for each."
  prevention:
    description: "They ask how to keep the problem from returning."
    examples: ["How can I stop it happening again?", "Later I should pay attention to what?", "Do you have any tips?", "How often should it be done?"]
    say: "I'll show you a few simple ways to look after it when the job's done."
  worker_identity:
    description: "They ask who will come to do the work."
    examples: ["Will you come yourself?", "Who will come my home?", "How many people are coming?", "Will the person have ID?"]
    say: "It's normally just me, and if it's anyone else, I'll text you their name first."
  hidden_charges:
    description: "They ask about tax or unexpected extra charges."
    examples: ["Does the price include VAT?", "Have other fee or not?", "Could the price go up?", "Are there any hidden costs?"]
    say: "My prices include VAT, and I never add anything without asking you first."
obstacles:
  fully_booked:
    examples: ["I'm afraid I can't come until next week.", "I'm afraid we're fully booked today.", "I've got no free slots on that day.", "I'm afraid nobody is available this morning.", "I can't fit you in before the weekend."]
    why: "I've had a lot of urgent jobs come in at once."
    offer: "I could ask a colleague I trust to come out sooner"
    second_offer: "I could book my first free slot and ring you if anyone cancels"
    when: "I should be able to confirm a time within the hour."
    cost: "It would be the normal rate, with nothing extra."
  part_unavailable:
    examples: ["I'm afraid I don't have the right part with me.", "The part has to be ordered.", "My supplier is out of stock.", "I'm afraid I haven't got the equipment for that.", "The materials haven't arrived yet."]
    why: "It isn't something I normally carry, and my supplier has run out."
    offer: "I could order what's needed now and come as soon as it arrives"
    second_offer: "I could try another supplier for something similar that does the same job"
    when: "It should take two working days at most."
    cost: "You'd pay for the materials, but not for an extra visit."
  higher_price:
    examples: ["I'm afraid it will cost more than I quoted.", "The job is bigger than I thought.", "That's going to be more than your budget.", "I'm afraid our prices have gone up.", "That isn't included in the price."]
    why: "There's more work in it than usual, and materials have gone up too."
    offer: "I could do just the essential work now and leave the rest for later"
    second_offer: "I could let you pay in two halves, a month apart"
    when: "I can send you the new figures this evening."
    cost: "There's no fee for arranging it that way, only the cost of the work."
  beyond_repair:
    examples: ["I'm afraid it can't be repaired.", "The whole thing needs replacing.", "It's too old to be worth fixing.", "I'm afraid they don't make parts for this model any more.", "The damage is too bad to put right."]
    why: "It's badly worn, so a repair simply wouldn't last."
    offer: "I could find you a basic new one and fit it for you"
    second_offer: "I could look for a good second-hand one with a guarantee"
    when: "I could probably have one within three days."
    cost: "You'd pay for the replacement, and I'd fit it at half my usual rate."
  out_of_hours:
    examples: ["I'm afraid I don't work at weekends.", "There's an extra charge for evening visits.", "I can only come while you're at work.", "I'm afraid an emergency call-out costs double.", "We don't make visits that late."]
    why: "I normally work on my own, so I have to keep to regular hours."
    offer: "I could come at eight on a weekday morning, at the normal rate"
    second_offer: "You could leave a key with a neighbour, and I'd come during the day"
    when: "I can confirm the visit by the end of today."
    cost: "You'd only pay the normal daytime rate."
  owner_approval:
    examples: ["I'm afraid I need your landlord's permission first.", "I can't start without the owner's approval.", "The agency hasn't approved the work.", "I'm afraid the building manager has to agree.", "Your landlord hasn't agreed to pay for this."]
    why: "Whoever is responsible for the property has to agree to work like this."
    offer: "I could ring them myself and explain what needs doing"
    second_offer: "I could write a short quote for you to send on to them"
    when: "People usually reply within a day."
    cost: "I won't charge anything for that."
  specialist_required:
    examples: ["I'm afraid I don't do that kind of work.", "I'm not qualified to work on gas.", "You'll need a specialist for that.", "I'm afraid we don't cover your area.", "That isn't one of our services."]
    why: "We're a small business, so we can't take on every job."
    offer: "I could give you the number of someone reliable who can do it"
    second_offer: "I could ring a firm I know and ask them to call you"
    when: "You should be able to speak to them today."
    cost: "There's no charge from me, and they'll give you their own price."
  schedule_delay:
    examples: ["I'm afraid I'm running two hours late.", "I won't be able to finish today.", "I'm afraid I have to cancel our appointment.", "The work will take longer than planned.", "My van has broken down."]
    why: "I've had some unexpected problems, and they've put me behind."
    offer: "I could make you my first job tomorrow morning"
    second_offer: "I could bring a colleague so that the work goes twice as fast"
    when: "I'll confirm the new plan within half an hour."
    cost: "It won't cost you any more than we agreed."
  repeat_visit_dispute:
    examples: ["I'm afraid I can't give you a refund.", "That isn't covered by the guarantee.", "I don't think my work caused the problem.", "I'm afraid the guarantee has run out.", "I'd have to charge you for coming back."]
    why: "The guarantee has its limits, and I have to treat every customer the same."
    offer: "I could take another look for free and show you what I find"
    second_offer: "I could do any further work at half my usual rate"
    when: "I could fit that in within two or three days."
    cost: "Looking is free, and I'd agree any price with you before starting."
