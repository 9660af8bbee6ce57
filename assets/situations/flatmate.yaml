emoji: 🛋️
category: daily
relation: acquaintance
examples:
  - "your flatmate in the kitchen: Could you do your washing-up?"
  - "your housemate in the living room: I'd like to set up a cleaning rota."
  - "your roommate in the student halls: Could you be quieter at night?"
  - "the person you share a flat with: You still owe me for the electricity bill."
  - "your flatmate at breakfast: Can my friend stay for a few nights?"
  - "your housemate by the fridge: Please stop eating my food."
  - "your flatmate on the phone: I've forgotten my keys, can you let me in?"
  - "a new flatmate: Can we agree on bathroom times in the morning?"
  - "your flatmate at home: I'd like to have a party here on Saturday."
  - "your roommate in the dormitory: Could we turn the heating down?"
  - "your flatmate, whose boyfriend is always there: We need to talk about guests."
  - "a housemate in your shared house: I'm planning to move out."
  - "your flatmate on the sofa: Could we swap rooms?"
  - "the student you live with: Shall we buy a new microwave together?"
greeting:
  - "Hi, what's up?"
  - "Hey, did you want to talk about something?"
farewell:
  - "I'm glad we talked, and I'll see you later!"
  - "Thanks for being so nice about it, and see you later!"
requests:
  - "Can we talk about the cleaning?"
  - "Could you keep the noise down after eleven?"
  - "You haven't paid your share of the bills yet."
  - "Would you mind if a friend stayed over?"
  - "I think someone has been using my milk."
  - "I'd like to invite a few people round for dinner."
  - "You always not wash the dishes, kitchen is very dirty."
  - "I have exam tomorrow, can you small your voice?"
  - "My friend want to live here three days, is it okay?"
  - "This month electric fee you still not give me."
facts:
  start_date:
    description: "They ask when the new arrangement starts."
    examples: ["When shall we start?", "From today begin?", "Can we start this week?", "Does that begin straight away?"]
    say: "Let's start as soon as we can, before we both forget."
  written_plan:
    description: "They ask about writing the agreement down."
    examples: ["Shall we write it down?", "We make a table, okay?", "Where shall we put the rota?", "Can you message me the plan?"]
    say: "Let's write it down and stick it on the fridge where we'll both see it."
  reminder:
    description: "They ask about reminding the flatmate."
    examples: ["Can I remind you?", "If you forget, how to do?", "What if it happens again?", "Will you remember?"]
    say: "I'll set a reminder on my phone, and do tell me if I still forget."
  bill_split:
    description: "They ask how shared costs are divided."
    examples: ["How do we split the bills?", "We pay half half?", "Do we all pay the same?", "Who pays for that?"]
    say: "We normally split anything shared equally and pay for our own things ourselves."
  payment_method:
    description: "They ask how to transfer money between them."
    examples: ["Shall I transfer the money?", "Give cash can or not?", "Do you need my bank details?", "How do you want to settle up?"]
    say: "A bank transfer is easiest, so let's text each other our details."
  bill_amount:
    description: "They ask how much the bills usually are."
    examples: ["How much are the bills?", "One month electric how much?", "What's my usual share?", "Can I see the bill?"]
    say: "The bills usually come to about £70 each a month, and they're all in the kitchen drawer."
  payment_due_date:
    description: "They ask when rent and bills are due."
    examples: ["When is the rent due?", "Which day need pay the bill?", "When does the money go out?", "Is it due this week?"]
    say: "The rent goes out on the first of the month, and the bills on the fifteenth."
  cleaning_frequency:
    description: "They ask how often the flat should be cleaned."
    examples: ["How often should we clean?", "One week clean how many time?", "Is once a week enough?", "Which day is best for cleaning?"]
    say: "Once a week should be enough, and the weekend is usually easiest."
  chore_preference:
    description: "They ask which chores the flatmate prefers."
    examples: ["Which jobs do you prefer?", "You want clean kitchen or toilet?", "Who does the bathroom?", "Shall we take turns?"]
    say: "I like hoovering best, but I'm happy to take turns with everything."
  cleaning_supplies:
    description: "They ask where the cleaning things are kept."
    examples: ["Where's the hoover?", "Cleaning things put where?", "Do we have any bin bags?", "Have we got a mop?"]
    say: "The hoover and mop are in the hall cupboard, and everything else is under the sink."
  shared_purchases:
    description: "They ask who buys shared household supplies."
    examples: ["Who buys the toilet paper?", "Washing liquid we buy together?", "Shall we have a shared pot of money?", "Should I keep the receipts?"]
    say: "Let's each put £10 a month in a jar for things we all use."
  bin_day:
    description: "They ask when to take the rubbish out."
    examples: ["When do the bins go out?", "Which day throw rubbish?", "Is recycling the same day?", "When is the rubbish collected?"]
    say: "The rubbish and the recycling both go out on Monday night."
  fridge_space:
    description: "They ask how to share fridge space."
    examples: ["Which shelf is mine?", "I write my name on food?", "How do we know whose food is whose?", "Where can I put my shopping?"]
    say: "You have the top shelves, I'll have the bottom ones, and we can label anything special."
  kitchenware:
    description: "They ask about using the flatmate's kitchen things."
    examples: ["Can I use your pans?", "Your pot I can use?", "Do we share plates?", "May I take a little of your oil?"]
    say: "Help yourself to my pans, plates, salt and oil, and just ask about anything else."
  quiet_hours:
    description: "They ask what time the flat should be quiet."
    examples: ["When should we be quiet?", "You usually what time sleep?", "Is eleven too late for noise?", "What about quiet time at weekends?"]
    say: "Let's aim for quiet from eleven on weeknights and from midnight at weekends."
  guest_notice:
    description: "They ask how much notice to give about guests."
    examples: ["Should I tell you before friends come?", "Bring friend need say early?", "Will you warn me about visitors?", "How much notice do you want?"]
    say: "Let's always text each other at least a day before anyone comes over."
  guest_bedding:
    description: "They ask about spare bedding for a visitor."
    examples: ["Do we have a spare duvet?", "Have extra quilt?", "Is there an air bed?", "Where are the spare pillows?"]
    say: "There's an air bed and a spare duvet on top of the hall cupboard."
  bathroom_schedule:
    description: "They ask when the flatmate uses the bathroom."
    examples: ["When do you need the bathroom?", "Morning you what time shower?", "Can I shower at night?", "Who goes first in the morning?"]
    say: "I usually shower at about half past seven, and I don't need the bathroom much after that."
  laundry:
    description: "They ask about using the washing machine."
    examples: ["When can I do my washing?", "Clothes I dry in where?", "Which programme should I use?", "Is it too late to run the machine?"]
    say: "Use the forty-degree wash any time before ten, and hang things on the rack in the hall."
  heating_controls:
    description: "They ask how the heating is controlled."
    examples: ["How do I work the heating?", "How to open the heater?", "Where's the thermostat?", "When does the heating come on?"]
    say: "The thermostat's in the hall, and it's on a timer for mornings and evenings."
  wifi_password:
    description: "They ask for the Wi-Fi details."
    examples: ["What's the Wi-Fi password?", "Wi-Fi how to connect?", "Where's the router?", "Can my guest use the internet?"]
    say: "The password is on the back of the router, next to the TV, and anyone can use it."
  landlord_contact:
    description: "They ask about telling the landlord."
    examples: ["Should we tell the landlord?", "Who go to ask landlord?", "Do we need permission?", "Have you got the landlord's number?"]
    say: "If it affects the flat or the contract, I'll email the landlord and copy you in."
  other_flatmates:
    description: "They ask about telling anyone else affected."
    examples: ["Should we tell the others?", "Other people will agree?", "Shall we have a house meeting?", "Who will tell everyone?"]
    say: "I'll send a message to anyone else it affects, so nobody gets a surprise."
  home_time:
    description: "They ask when the flatmate will be home."
    examples: ["What time will you be back?", "Tonight you at home?", "When are you usually in?", "Will you be around later?"]
    say: "I'm usually back by about seven, and I'll text you if that changes."
  contact:
    description: "They ask how to reach the flatmate when out."
    examples: ["Can I text you?", "You at work I can call you?", "What's the best way to reach you?", "Will you let me know if anything changes?"]
    say: "Let's keep in touch by text, as I can't always answer calls."
  spare_key:
    description: "They ask whether there is a spare key."
    examples: ["Do we have a spare key?", "Have one more key?", "Where's the spare kept?", "Could my guest borrow a key?"]
    say: "There's one spare key in the kitchen drawer, so put it back if you use it."
  offence:
    description: "They ask whether the flatmate is upset."
    examples: ["Are you annoyed with me?", "You will not angry, right?", "Are we okay?", "Do you mind that I brought it up?"]
    say: "I'm not upset at all, and I'd always rather talk about things."
  own_habits:
    description: "They ask whether their own habits are annoying."
    examples: ["Do I do anything that annoys you?", "I have something need change?", "Does my cooking smell bother you?", "Am I too noisy?"]
    say: "You're easy to live with, though it helps if you open the window when you cook."
  shared_meal:
    description: "They ask about having a meal together."
    examples: ["Shall we cook together sometime?", "Want eat hotpot together?", "Can I make you dinner to say thanks?", "Do you like spicy food?"]
    say: "I'd love to have a meal together soon, and I eat almost anything."
  trial_review:
    description: "They ask when to review the arrangement."
    examples: ["What if it doesn't work?", "We try first, later can change?", "Shall we talk again next week?", "How long shall we try it for?"]
    say: "Let's see how it goes and have another chat in two weeks."
  task_swap:
    description: "They ask about swapping turns when busy or away."
    examples: ["Can we swap if I'm busy?", "If I not at home, how to do?", "What about during exams?", "What if I miss my turn?"]
    say: "Just tell me beforehand, and we can swap turns."
  breakage:
    description: "They ask who pays if something gets broken."
    examples: ["What if something gets broken?", "Thing broken who pay?", "Do I have to replace it?", "Will it come out of our deposit?"]
    say: "Whoever breaks something should replace it, so it doesn't come out of the deposit."
  offer_of_help:
    description: "They ask whether they can help the flatmate."
    examples: ["Do you want a hand?", "Need I help you?", "What can I do?", "Shall we do it together?"]
    say: "A hand would be great, and things are always quicker with two of us."
obstacles:
  no_time_for_chores:
    examples: ["I'm afraid I haven't got time to clean this week.", "I've got exams, so I can't do it now.", "I'm too tired after work.", "I'm afraid I'm working late every night.", "I'm just about to go out."]
    why: "I've got so much on that I'm hardly keeping up."
    offer: "I could do my share at the weekend, and a bit extra too"
    second_offer: "We could swap jobs, so I take the ones I can do at any time"
    when: "I'll have caught up by Sunday evening."
    cost: "It won't cost anything except a bit of my time."
  insufficient_funds:
    examples: ["I'm afraid I can't pay until next week.", "I haven't been paid yet.", "I'm really short of money this month.", "I'm afraid I can't afford my share.", "My student loan is late."]
    why: "Some money I was expecting hasn't come through yet."
    offer: "I could give you half now and the rest when my money arrives"
    second_offer: "I could pay you a little every week until we're even"
    when: "You'd have it all within a month at the latest."
    cost: "You won't end up paying any more than your share."
  disputed_share:
    examples: ["I don't think it's fair to split it equally.", "I was away for half the month.", "I hardly ever use it.", "I'm afraid I don't want to pay for that.", "I thought I'd already paid you."]
    why: "I see the numbers a bit differently, and I have to watch my money."
    offer: "We could go through the figures together and work out a fair share"
    second_offer: "We could use an app to track what each of us uses and pays"
    when: "It would only take about twenty minutes."
    cost: "Working it out is free, and we'd each pay only our share."
  disputed_responsibility:
    examples: ["I don't think it's my turn.", "Those dishes aren't mine.", "I did it last time.", "I'm afraid I don't think the place is that messy.", "It wasn't me who left it like that."]
    why: "We've never really agreed who does what."
    offer: "We could deal with it together now and start again from there"
    second_offer: "We could make a simple rota so it's always clear whose turn it is"
    when: "It shouldn't take more than half an hour."
    cost: "It won't cost either of us anything."
  noise_conflict:
    examples: ["I'm afraid I have to make calls late at night.", "I need to practise for a concert.", "I get home from work after midnight.", "I'm afraid I can't study without music.", "I've already invited people over tonight."]
    why: "We have such different routines at the moment."
    offer: "I could keep the door shut and make as little noise as possible"
    second_offer: "We could agree on some quiet hours that work for both of us"
    when: "We can start that tonight."
    cost: "It won't cost a thing."
  guest_conflict:
    examples: ["I'm afraid I've got an exam the next morning.", "My parents are staying that weekend.", "I'm not comfortable having strangers here.", "I'm afraid that's too long for a guest to stay.", "I need the living room that evening."]
    why: "It's a small flat, and I really need some space just then."
    offer: "You could keep the visit shorter and mostly use your own room"
    second_offer: "We could choose another date, when I'm going to be away"
    when: "We can check our calendars and decide tonight."
    cost: "There's nothing to pay, as it's your home too."
  used_belongings:
    examples: ["I'm afraid I've eaten it.", "I thought it was for everyone.", "I borrowed it and left it at work.", "I'm afraid I broke it by accident.", "I've used the last of it."]
    why: "I was in a hurry and didn't think, and I'm sorry."
    offer: "I could get you another one from the shops"
    second_offer: "I could give you the money so you can choose a new one"
    when: "I'll do it by tomorrow evening."
    cost: "It's my fault, so I'm paying."
  shared_resource_conflict:
    examples: ["I'm afraid I need the bathroom at that time too.", "I get cold if the heating's off.", "I need the kitchen then as well.", "I'm afraid I don't want to swap rooms.", "There isn't any more space in the fridge."]
    why: "It matters to me too, so I can't just give it up."
    offer: "We could take turns and see how that goes"
    second_offer: "We could meet halfway and try that for a week"
    when: "We can start tomorrow."
    cost: "It shouldn't add anything to our bills."
  move_out_conflict:
    examples: ["I'm afraid I can't pay the rent on my own.", "We've both signed until the summer.", "That's very short notice.", "I'm afraid I'm moving out next month.", "The landlord won't change the contract."]
    why: "We're both on the contract, so any change affects us both."
    offer: "We could advertise the room and choose someone new together"
    second_offer: "We could talk to the landlord together and agree on a date"
    when: "It'll probably take three or four weeks to arrange."
    cost: "Each of us would just pay our own rent until it's settled."
  flatmate_absent:
    examples: ["I'm afraid I won't be home until late.", "I'm away this weekend.", "I can't leave work right now.", "I'm afraid I won't be in to open the door.", "I'm not free that day."]
    why: "I've promised to be somewhere else, and I can't get out of it."
    offer: "I could ask our neighbour to help, as she's usually in"
    second_offer: "I could ring the landlord and see if someone can come round"
    when: "I'll text you an answer within half an hour."
    cost: "I don't think anyone would charge for that."
