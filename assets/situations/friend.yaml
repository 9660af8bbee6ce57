emoji: ☕
category: daily
relation: acquaintance
examples:
  - "a friend on the phone: Would you like to go to the cinema on Friday?"
  - "your best friend in a café: Could you help me move house?"
  - "an old school friend: I'd like to meet up while I'm in town."
  - "your cousin on a video call: Can I stay with you for a few days?"
  - "a friend who borrowed money: Could you pay me back?"
  - "your aunt on the phone: I'd like to invite you to dinner."
  - "a classmate after the lesson: Could I borrow your laptop?"
  - "your brother at home: Could you give me a lift to the airport?"
  - "a close friend: I need to cancel our plans for tonight."
  - "a friend in the park: Let's plan a weekend trip together."
  - "your sister in the kitchen: Let's organise a surprise party for Mum."
  - "your host mother: I'd like to cook a meal for the family."
  - "a friend from the gym: Could you look after my dog while I'm away?"
  - "your English friend at the pub: Can you come to my birthday party?"
greeting:
  - "Hi, how are things?"
  - "Hello there, what's new?"
farewell:
  - "It was lovely to talk, and I'll see you soon!"
  - "Take care, and speak soon!"
requests:
  - "Are you free for dinner this weekend?"
  - "Could you do me a big favour?"
  - "I'm really sorry, but I need to change our plans."
  - "Do you fancy going away for a couple of days?"
  - "Could I borrow your bike for the day?"
  - "Do you remember the money I lent you?"
  - "I want invite you come my birthday party."
  - "This weekend you have time? We go to play together."
  - "Can you borrow me your car one day?"
  - "I will move house, can you help me to carry things?"
facts:
  meeting_time:
    description: "They ask what time to meet."
    examples: ["What time shall we meet?", "We when meet?", "What time suits you?", "Should I come early?"]
    say: "Let's fix the exact time by text tonight, once I've checked my diary."
  meeting_location:
    description: "They ask where to meet."
    examples: ["Where shall we meet?", "We meet in where?", "Shall I come to yours?", "Should we meet there?"]
    say: "If we're going out, let's meet by the station entrance, as it's easy to find."
  items_to_bring:
    description: "They ask what they should bring."
    examples: ["Should I bring anything?", "I need take what?", "Shall I bring some food?", "Do you want me to get drinks?"]
    say: "There's nothing special to bring, though a few snacks are always welcome."
  additional_guest:
    description: "They ask about bringing another person."
    examples: ["Can I bring a friend?", "My roommate can come together?", "Is it all right if my partner joins us?", "Shall we invite anyone else?"]
    say: "One more is fine by me, so just tell me who it is beforehand."
  attendees:
    description: "They ask who else will be there."
    examples: ["Who else is coming?", "Have how many people?", "Will I know anyone?", "Is it just us?"]
    say: "I haven't asked anyone else so far, and I'll tell you if I do."
  transport:
    description: "They ask how to get there."
    examples: ["How do we get there?", "We take bus or taxi?", "Is it far?", "What's the best way to go?"]
    say: "The bus is usually easiest, and I'll look up the route and send it to you."
  address:
    description: "They ask for the address or location."
    examples: ["Can you send me the address?", "Send me the position, okay?", "What's your postcode?", "How will I find it?"]
    say: "I'll send the address to your phone, with a link to the map."
  cost_split:
    description: "They ask how to share the cost."
    examples: ["Shall we split the bill?", "We AA, okay?", "Who's paying?", "Can I treat you?"]
    say: "Let's go halves on anything we do together, as that's fairest."
  budget:
    description: "They ask how much money they will need."
    examples: ["How much will it cost?", "Is very expensive?", "How much money should I bring?", "What's our budget?"]
    say: "Let's keep it cheap, and I'll check with you before spending more than £20."
  payment_method:
    description: "They ask how to send money to each other."
    examples: ["Shall I transfer the money?", "I give you cash, can?", "Do you need my bank details?", "How shall we settle up?"]
    say: "A bank transfer is easiest, so let's swap details by text."
  booking:
    description: "They ask who will make any booking."
    examples: ["Do we need to book?", "Ticket who buy?", "Shall I reserve a table?", "Can you book it online?"]
    say: "If anything needs booking, I'll do it online tonight and send you the details."
  dress_code:
    description: "They ask what they should wear."
    examples: ["What should I wear?", "Need wear formal?", "Are jeans all right?", "Will I need a coat?"]
    say: "Just wear something comfortable, and bring a jacket in case it gets cold."
  bad_weather:
    description: "They ask what happens if the weather is bad."
    examples: ["What if it rains?", "If weather not good, how to do?", "Should I bring an umbrella?", "Have we got a plan for bad weather?"]
    say: "Let's check the forecast the night before and change the plan if it looks bad."
  late_arrival:
    description: "They ask what to do if running late."
    examples: ["What if I'm late?", "I maybe late ten minutes, okay?", "Will you wait for me?", "Does it matter if I'm not on time?"]
    say: "Just text me if you're running late, as I don't mind waiting a bit."
  plan_change:
    description: "They ask about changing the plan later."
    examples: ["What if something comes up?", "Later I can change the day?", "Can I let you know tomorrow?", "What if I have to cancel?"]
    say: "Just let me know as soon as you can, and we'll work something out."
  contact:
    description: "They ask how to keep in touch."
    examples: ["Shall I call or text?", "You use WeChat or not?", "Is your number still the same?", "When can I ring you?"]
    say: "A text to my usual number is best, or ring me any evening."
  confirmation:
    description: "They ask when the friend will confirm."
    examples: ["When will you know for sure?", "When you can tell me?", "Will you let me know?", "Can you confirm tonight?"]
    say: "I'll message you by tomorrow evening at the latest."
  reminder:
    description: "They ask whether to remind the friend."
    examples: ["Shall I remind you?", "You don't forget, okay?", "Should I text you the day before?", "Will you remember?"]
    say: "I'm putting it in my phone now, but a reminder never hurts."
  food_preference:
    description: "They ask what food the friend likes."
    examples: ["What would you like to eat?", "You can eat spicy?", "Is there anything you don't eat?", "Do you like Chinese food?"]
    say: "I'm not fussy, and I love Chinese food as long as it isn't too hot."
  drink_preference:
    description: "They ask what the friend likes to drink."
    examples: ["What do you like to drink?", "You drink alcohol or not?", "Tea or coffee?", "Do you prefer beer or wine?"]
    say: "I'm happy with tea or juice, so don't buy anything special."
  meal_plan:
    description: "They ask about eating before or afterwards."
    examples: ["Shall we eat first?", "After finish we go eat?", "Should I have dinner before I come?", "Do you want to get a coffee afterwards?"]
    say: "Let's get something together if there's time, as I know a nice little place."
  end_time:
    description: "They ask how long the friend can stay."
    examples: ["How long can you stay?", "About what time finish?", "Do you need to leave early?", "Will we be back late?"]
    say: "On a free day I'm in no hurry, as long as I'm home by eleven."
  return_journey:
    description: "They ask how to get home afterwards."
    examples: ["How will we get home?", "Late night still have bus?", "When's the last train?", "Shall we share a taxi back?"]
    say: "Buses and trains run until about eleven, and after that we can share a taxi."
  parking:
    description: "They ask about parking near the friend's home."
    examples: ["Can I park at yours?", "Your home there have parking?", "Is parking free?", "Where should I leave the car?"]
    say: "You can park for free in my street, and there's usually a space."
  item_return:
    description: "They ask when to return something borrowed."
    examples: ["When do you need it back?", "I can keep how long?", "Is next week all right to return it?", "Shall I bring it back to yours?"]
    say: "You can give back anything you borrow the next time we see each other."
  return_favour:
    description: "They ask how to thank the friend."
    examples: ["How can I thank you?", "Next time I invite you eat, okay?", "What do I owe you for helping?", "Can I do anything in return?"]
    say: "Buy me a coffee sometime, and we'll call it even."
  gift:
    description: "They ask about buying a present."
    examples: ["Should I get a present?", "Buy what gift is good?", "Are flowers all right?", "What do people usually give here?"]
    say: "Nobody expects much, but chocolates or flowers always go down well."
  offence:
    description: "They ask whether the friend minds or is upset."
    examples: ["Are you sure you don't mind?", "You not angry me?", "Is it too much trouble?", "Are we still okay?"]
    say: "Don't worry at all, because you can always talk to me about anything."
  preparation:
    description: "They ask what they can do to prepare."
    examples: ["Can I do anything to help?", "I need prepare something?", "What do you need from me?", "Shall I send you the details?"]
    say: "Just send me the details in a message, so I've got them all in one place."
  wellbeing:
    description: "They ask how the friend has been."
    examples: ["How have you been?", "Recently you are busy?", "How's work going?", "Is everything all right with you?"]
    say: "Life's been pretty busy lately, but I'm doing fine, thanks."
  family_news:
    description: "They ask about the friend's family."
    examples: ["How's the family?", "Your family all good?", "Is everyone well at home?", "Will you say hello to everyone for me?"]
    say: "Everyone's well, thanks, and I'll tell them you asked after them."
  sharing_plan:
    description: "They ask about telling other people the plan."
    examples: ["Can I tell the others?", "This need keep secret?", "Shall I make a group chat?", "Who's going to tell everyone?"]
    say: "Let's keep it between us until it's definite, and then you can tell whoever needs to know."
obstacles:
  schedule_conflict:
    examples: ["I'm afraid I'm busy that day.", "I have to work that evening.", "I've already made other plans.", "I'm afraid I'm away that weekend.", "I've got an exam the next morning."]
    why: "It's been in my diary for weeks, and I can't move it."
    offer: "We could do it another day, as soon as I'm free"
    second_offer: "I could ask another friend of ours to take my place"
    when: "I'll check and let you know by tonight."
    cost: "Changing the plan shouldn't cost anything."
  over_budget:
    examples: ["I'm afraid I can't afford it.", "That's a bit too expensive for me.", "I'm trying to save money.", "I'm afraid I haven't got that much to spare.", "The tickets cost more than I thought."]
    why: "I had a big bill this month, and there isn't much left."
    offer: "We could sit down together and look for a cheaper way to do it"
    second_offer: "We could wait until after I get paid"
    when: "We could have it sorted out by the end of the month."
    cost: "We'd agree on an amount that we're both happy with."
  repayment_delay:
    examples: ["I'm afraid I can't pay you back yet.", "I don't get paid until next week.", "I've only got half of the money.", "I'm afraid I forgot all about what I owe you.", "I need a bit longer to repay you."]
    why: "I had an unexpected bill, and I'm sorry I didn't say so sooner."
    offer: "I could give you half now and the rest on payday"
    second_offer: "I could send you a bit every week until it's all paid"
    when: "You'd have it all within a month."
    cost: "You'll get every penny back."
  item_unavailable:
    examples: ["I'm afraid I need it myself.", "I've lent it to someone else.", "Mine isn't working at the moment.", "I'm afraid I'd rather not lend it out.", "I don't have one any more."]
    why: "I don't want to promise it and then let you down."
    offer: "I could ask around and see if anyone has one to spare"
    second_offer: "I could help you find one to hire cheaply"
    when: "I should have an answer by tomorrow."
    cost: "Borrowing is free, and we'd check the price before hiring anything."
  transport_unavailable:
    examples: ["I'm afraid my car is at the garage.", "I can't drive you there.", "There are no trains that day.", "I'm afraid it's too far for me to travel.", "There isn't enough room in my car."]
    why: "Transport is a real problem for me just now."
    offer: "I could ask someone I know to do the driving"
    second_offer: "I could book a taxi and share the fare with you"
    when: "I can arrange it this evening."
    cost: "It would be a share of the petrol or the fare, and nothing more."
  preference_conflict:
    examples: ["I'm afraid I don't really like that kind of film.", "I can't eat spicy food.", "I've already seen it.", "I'm afraid camping isn't my thing.", "I'd rather not go there."]
    why: "It's just not for me, but I'd still love to spend time together."
    offer: "We could each suggest two other ideas and pick one we both like"
    second_offer: "You could choose something else, and I'll come along"
    when: "We can decide in five minutes."
    cost: "It shouldn't cost any more than your first idea."
  illness:
    examples: ["I'm afraid I've got a bad cold.", "I've hurt my back.", "I'm not feeling well enough.", "I'm afraid my son is ill.", "I'm completely exhausted."]
    why: "It came on suddenly, and I need to stay at home for now."
    offer: "We could put it off until things are better"
    second_offer: "I could ask another friend of ours to step in for me"
    when: "I should know where things stand in a day or two."
    cost: "It won't cost you anything extra."
  hosting_unavailable:
    examples: ["I'm afraid my spare room is taken.", "My flat is too small for that.", "We've got builders in.", "I'm afraid my landlord doesn't allow it.", "I've already got visitors that week."]
    why: "There's just no way to make it work at my place right now."
    offer: "I could ask a friend nearby who has much more space"
    second_offer: "I could help you find somewhere cheap close to me"
    when: "I'll have some news by tomorrow evening."
    cost: "A friend wouldn't charge, and we'd check the price of anywhere else first."
  event_unavailable:
    examples: ["I'm afraid the tickets have sold out.", "The restaurant is fully booked.", "It's closed on that day.", "I'm afraid it's going to rain all weekend.", "The concert has been cancelled."]
    why: "It's just bad luck, and I only found out when I checked today."
    offer: "We could look for another date and plan it properly"
    second_offer: "We could do something else indoors on the same day"
    when: "I'll have a look tonight and message you."
    cost: "It should cost about the same, or even less."
  borrowed_item_damage:
    examples: ["I'm afraid I've lost the book you lent me.", "I've broken it by accident.", "I left it at my parents' house.", "I'm afraid I can't find it anywhere.", "I spilt coffee on it."]
    why: "I was careless, and I'm really sorry."
    offer: "I could get you another one just like it"
    second_offer: "I could give you the money to replace it"
    when: "I'll sort it out within the week."
    cost: "It's my fault, so you won't pay a thing."
