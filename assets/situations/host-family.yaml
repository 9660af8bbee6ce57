emoji: 🏡
category: daily
relation: acquaintance
examples:
  - "my host mother in the kitchen: I'd like to come home late on Saturday."
  - "my homestay father in the living room: Can a friend stay overnight?"
  - "my host family at dinner: I can't eat some of this food."
  - "the lady I'm staying with in England: My bedroom is too cold."
  - "my homestay host on the phone: Could you pick me up from the station?"
  - "my host mum: I'd like to cook a Chinese meal for everyone."
  - "the host dad at breakfast: May I use the washing machine?"
  - "my exchange partner's mother: I've lost my house key."
  - "my host parents on the first evening: I'd like to know the house rules."
  - "the couple I live with while I study: I want to stay two more weeks."
  - "my host sister: I need some quiet to study."
  - "my British homestay family: I broke something and want to say sorry."
  - "my host grandmother: Could we have dinner a little earlier?"
  - "the mother in my au pair family: I'd like to go away for the weekend."
greeting: ["Hello, how's everything going?", "Hi there, what can I do for you?"]
farewell: ["Lovely, and remember you can always talk to me.", "I'm really glad we talked about it!"]
requests:
  - "Would it be okay if I came home late tonight?"
  - "Could my friend come for dinner?"
  - "My room gets quite cold at night."
  - "Could you give me a lift tomorrow?"
  - "I'd like to stay for two more weeks."
  - "I'm really sorry, but I've broken something."
  - "Auntie, I want use kitchen to cook."
  - "I am not used to eat cold food."
  - "The wifi in my room is very not good."
  - "Can I wash my clothes in today?"
facts:
  dinner_time:
    description: "They ask what time dinner is."
    examples: ["What time is dinner?", "When do we eat in the evening?", "What o'clock we have supper?", "When should I be home to eat?"]
    say: "We usually have dinner at about half past six."
  breakfast_routine:
    description: "They ask about breakfast in the house."
    examples: ["What time is breakfast?", "Do I make my own breakfast?", "Morning eat what?", "Where's the cereal?"]
    say: "Breakfast is from seven, and you can help yourself to toast, cereal, eggs or fruit."
  missed_meal:
    description: "They ask what to do about missing a meal."
    examples: ["What if I miss dinner?", "Should I tell you if I eat out?", "Can leave some food for me?", "Will you wait for me to eat?"]
    say: "Text me by four if you'll miss dinner, and tell me whether to save you a plate."
  lunch_arrangements:
    description: "They ask what to do about lunch."
    examples: ["What about lunch?", "Can I make a sandwich to take?", "Noon I eat at where?", "Is lunch included?"]
    say: "You can make a sandwich on weekdays, and we have lunch together at weekends."
  snack_access:
    description: "They ask about snacks and hot drinks."
    examples: ["Can I help myself to a snack?", "May I make tea?", "Where have hot water to drink?", "What if I get hungry later?"]
    say: "Help yourself to fruit and biscuits, and use the kettle whenever you like."
  drinking_water:
    description: "They ask whether the tap water is drinkable."
    examples: ["Can I drink the tap water?", "Should I buy bottled water?", "Water need boil first?", "Is the water safe?"]
    say: "The cold water from the kitchen tap is fine to drink."
  food_storage:
    description: "They ask where to keep their own food."
    examples: ["Can I put things in the fridge?", "Where can I keep my food?", "My snack put where?", "Is there a cupboard for me?"]
    say: "The top shelf of the fridge and the small cupboard beside it are yours."
  contact_method:
    description: "They ask how to reach the host."
    examples: ["What's your mobile number?", "Should I call or text?", "If I late, how to tell you?", "Who do I ring in an emergency?"]
    say: "Text my mobile if your plans change, and ring me at any hour if you need help."
  house_key:
    description: "They ask about the key and locking up."
    examples: ["Do I get my own key?", "How do I lock the door?", "Come back I need ring bell?", "Should I lock up when I go out?"]
    say: "Guests have their own key, and we always lock the front door behind us."
  quiet_hours:
    description: "They ask when they need to be quiet."
    examples: ["What time do you go to bed?", "When should I be quiet?", "Night I can call my parents?", "Will I wake you up?"]
    say: "We go to bed around half past ten, so please keep your voice down after that."
  shower_routine:
    description: "They ask about using the shower."
    examples: ["When can I have a shower?", "How long can I spend in the bathroom?", "Night can take shower?", "When is the bathroom free?"]
    say: "Evenings are usually easiest, and a ten-minute shower leaves enough hot water for everyone."
  laundry_routine:
    description: "They ask how laundry works in the house."
    examples: ["Where do I put dirty clothes?", "How does the washing machine work?", "Wet clothes hang where?", "Do I need my own washing powder?"]
    say: "The basket, powder and drying rack are beside the machine, and I'll show you which programme to use."
  linen_supply:
    description: "They ask about towels, sheets and blankets."
    examples: ["Where are the clean towels?", "How often are the sheets changed?", "Have more quilt?", "Do I need my own towel?"]
    say: "Towels and bedding are in the cupboard on the landing, and we change them weekly."
  wifi_password:
    description: "They ask for the wifi password."
    examples: ["What's the wifi password?", "How do I get online?", "Internet how to connect?", "Which network is yours?"]
    say: "The Wi-Fi name and password are on the card stuck to the fridge."
  heating_schedule:
    description: "They ask when the heating is on."
    examples: ["When does the heating come on?", "How do I turn up the radiator?", "Heater how to open?", "Is the heating on all night?"]
    say: "The heating normally comes on in the morning and evening, and there's a dial on your radiator."
  household_chores:
    description: "They ask how they can help around the house."
    examples: ["Can I help with anything?", "Should I wash up?", "I need do housework?", "Do I clean my own room?"]
    say: "Just keeping your room tidy and helping clear the table would be lovely."
  kitchen_equipment:
    description: "They ask where the pans and dishes are."
    examples: ["Where are the pans?", "Which dishes can I use?", "You have wok?", "How do I turn on the cooker?"]
    say: "The pans and dishes are in the cupboards by the cooker, and I'll show you how everything works."
  extra_payment:
    description: "They ask whether they should pay anything extra."
    examples: ["Should I pay for that?", "Do I owe you anything?", "I need give more money?", "Can I give you something towards it?"]
    say: "Everyday things are all included, and I'd always tell you first if anything cost extra."
  school_notification:
    description: "They ask whether the school needs to know."
    examples: ["Should I tell the school?", "Does the agency need to know?", "I need ask my teacher?", "Who is the homestay coordinator?"]
    say: "The school only needs to know about nights away or changed dates, and I'll email them for you."
  bus_route:
    description: "They ask how to get to school or town."
    examples: ["How do I get to school?", "Where's the bus stop?", "Go city centre take which bus?", "How long is the journey?"]
    say: "The number twelve bus stops at the end of our road and takes twenty minutes into town."
  last_bus:
    description: "They ask about getting home late at night."
    examples: ["When's the last bus?", "How do I get a taxi?", "Night walk back is safe?", "What if I miss the bus?"]
    say: "The last bus is at eleven, and after that please use the taxi number I'll text you."
  home_address:
    description: "They ask for the address of the house."
    examples: ["What's the address here?", "What's the postcode?", "My parcel can send to here?", "What do I tell the taxi driver?"]
    say: "I'll text you our full address, and you're welcome to use it for post too."
  nearby_shops:
    description: "They ask where the nearest shops are."
    examples: ["Is there a supermarket nearby?", "Where can I buy Chinese food?", "Near here have shop?", "Where's the chemist?"]
    say: "There's a supermarket and a chemist five minutes away, and a Chinese grocer in town."
  shoe_policy:
    description: "They ask whether to take their shoes off."
    examples: ["Should I take my shoes off?", "Where do I put my coat?", "Need change slippers?", "Do you wear shoes indoors?"]
    say: "We leave our shoes and coats in the hall, and wear socks or slippers indoors."
  rubbish_disposal:
    description: "They ask where rubbish and recycling go."
    examples: ["Where does the rubbish go?", "Which bin is for recycling?", "Bottle throw in which one?", "Do you separate your waste?"]
    say: "Paper, cans and bottles go in the green bin, and everything else goes in the black one."
  form_of_address:
    description: "They ask what to call the hosts."
    examples: ["What should I call you?", "Can I use your first name?", "I can call you auntie?", "Should I say Mr and Mrs?"]
    say: "Please use our first names, because you're part of the family here."
  english_correction:
    description: "They ask for help practising their English."
    examples: ["Could you correct my English?", "Can we practise talking?", "Can you speak slow a little?", "Will you tell me when I say something wrong?"]
    say: "I'm happy to help with your English, so just stop me whenever I speak too fast."
  illness_support:
    description: "They ask what to do if they feel ill."
    examples: ["What if I feel ill?", "Is there a doctor nearby?", "If I uncomfortable at night, how?", "Where's the first-aid kit?"]
    say: "Tell me straight away, even at night, and I'll help you or ring the doctor."
  appliance_borrowing:
    description: "They ask to borrow a small household item."
    examples: ["Is there a hairdryer?", "Do you have an adapter?", "Can borrow me umbrella?", "Where's the iron?"]
    say: "The iron, hairdryer, umbrellas and spare adapters are all in the cupboard under the stairs."
  weekend_plans:
    description: "They ask what the family does at weekends."
    examples: ["What do you do at weekends?", "Can I join you on Sunday?", "Weekend you have what plan?", "Do you go out as a family?"]
    say: "We often go for a walk on Sundays, and you're always welcome to join us."
  living_room_access:
    description: "They ask about using the living room."
    examples: ["Can I watch TV?", "May I sit in the living room?", "I can go garden?", "Do I have to stay in my room?"]
    say: "The living room and garden are for everyone, so make yourself at home."
  guest_details:
    description: "They ask what the host needs to know about visitors."
    examples: ["Do you want to meet my friend first?", "How early should I ask about visitors?", "I need give you my friend's number?", "What do you need to know about them?"]
    say: "Please always ask me a day ahead about visitors, and give me their name and number."
  smoking_policy:
    description: "They ask about smoking at the house."
    examples: ["Can I smoke here?", "Is vaping allowed?", "In room can smoke?", "Does anyone here smoke?"]
    say: "Nobody smokes or vapes indoors here, so it's only allowed in the garden."
obstacles:
  curfew_conflict:
    examples: ["I'm afraid that's too late to come home.", "We need you back by ten on school nights.", "I'm not happy about you travelling alone at night.", "I can't let you stay away without permission.", "We lock the door at eleven."]
    why: "We're responsible for you while you're here, and I'd worry about you."
    offer: "You could go for part of the time, and I'll come and collect you"
    second_offer: "I could ring the school and ask whether we can make an exception this once"
    when: "We can have it settled by tomorrow."
    cost: "You wouldn't need to pay me anything."
  guest_not_allowed:
    examples: ["I'm afraid we can't have overnight guests.", "We don't have a spare bed.", "I'd rather you didn't have a party here.", "We've already got visitors that weekend.", "That's too many people for our house."]
    why: "We haven't got much space, and the house is already quite busy."
    offer: "We could arrange a short daytime visit when the house is quieter"
    second_offer: "I could help you find somewhere nearby that isn't too expensive"
    when: "We could sort that out in half an hour or so."
    cost: "Visiting us is free, and we'd check the price of anywhere else first."
  meal_conflict:
    examples: ["I've already cooked dinner.", "I can't make a separate meal every night.", "We can't eat any earlier, I'm afraid.", "I didn't know you couldn't eat that.", "I've already done the shopping for this week."]
    why: "I plan our meals a week ahead, around everyone's work and school."
    offer: "I could keep some simple things in the fridge for you to heat up yourself"
    second_offer: "We could sit down together and plan meals that suit you better"
    when: "We can start that from tomorrow."
    cost: "Your meals are included, so there's nothing to pay."
  host_unavailable:
    examples: ["I'm working then, so I can't take you.", "We're going away that weekend.", "The car is at the garage.", "Nobody will be at home at that time.", "We've already made plans for that evening."]
    why: "It was arranged a while ago, and I can't really change it."
    offer: "I could ask our neighbour to help, as she's very kind"
    second_offer: "We could look at the calendar together and find another way to fit it in"
    when: "I should be able to tell you by tomorrow morning."
    cost: "It shouldn't cost you anything."
  appliance_broken:
    examples: ["The washing machine is broken.", "There's no hot water at the moment.", "The heating isn't working properly.", "The wifi doesn't reach your room.", "The repair man can't come until next week."]
    why: "It's getting old, and it's been giving us trouble for a while."
    offer: "I could ask the neighbours to help us out until it's sorted"
    second_offer: "I could ring round and find someone who can look at it sooner"
    when: "I hope to have something arranged by tomorrow."
    cost: "That's for us to pay, so please don't worry."
  household_schedule_conflict:
    examples: ["I need the kitchen at that time.", "Everyone uses the bathroom in the morning.", "It would wake the children at night.", "We can't leave the heating on all day.", "We only do the washing at weekends."]
    why: "We all share the house, so we have to keep to a bit of a routine."
    offer: "We could agree on a regular time that suits you and the rest of the family"
    second_offer: "We could try it your way once and see how everyone gets on"
    when: "We can start tomorrow, once I've told the others."
    cost: "It won't cost you anything extra."
  room_unavailable:
    examples: ["Another student is arriving that week.", "I'm afraid we need the room back then.", "We don't have another bedroom.", "Your room won't be ready until the evening.", "You'd have to arrange a longer stay through the school."]
    why: "Our rooms are booked through the school months in advance."
    offer: "I could ask a friend who also hosts students whether she has a room"
    second_offer: "I could ring the school with you and see what they can arrange"
    when: "We should hear back within a day or two."
    cost: "It should be about the same as your usual rate."
  household_noise:
    examples: ["I can't keep the children quiet all evening.", "The dog has always lived indoors.", "Our son has to practise his drums.", "The builders will be here all week.", "The walls are very thin, I'm afraid."]
    why: "It's a busy family house, and some things are hard to change."
    offer: "I could make the dining room a peaceful space just for you in the evenings"
    second_offer: "I could talk to everyone and agree some rules about your part of the house"
    when: "I can do that by tomorrow evening."
    cost: "That won't cost anything at all."
  property_damage:
    examples: ["Oh dear, that was quite expensive.", "That was our only spare key.", "I don't think that stain will come out.", "We'll have to change the lock.", "I'm afraid it will need replacing."]
    why: "It's something we use a lot, so we can't just leave it."
    offer: "We could share the cost of putting it right"
    second_offer: "I could check whether the school's insurance covers it"
    when: "I should know more in a couple of days."
    cost: "I wouldn't ask you for more than £20."
