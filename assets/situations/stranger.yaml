emoji: 🚶
category: travel
relation: acquaintance
examples:
  - "a passer-by in the street: How do I get to the station?"
  - "a passenger on the train: I think you're sitting in my seat."
  - "a woman at the bus stop: Does this bus go to the city centre?"
  - "a tourist outside the castle: Could you take a photo of us?"
  - "the man next to me on the plane: Would you mind swapping seats?"
  - "a stranger in a café: Could you watch my bag for a minute?"
  - "someone on the platform: My battery is dead, so may I use your phone?"
  - "a local walking her dog in the park: I'm lost and can't find my hotel."
  - "a fellow passenger in the quiet carriage: Could you turn your music down?"
  - "a man in the car park: Have you got change for the machine?"
  - "the person in front of me in the queue: May I go first?"
  - "an old lady on a bench: Have you seen a black wallet?"
  - "a commuter at the ticket machine: Can you show me how to buy a ticket?"
  - "another traveller on the coach: Could you help me with my suitcase?"
greeting: ["Hello, can I help you?", "Oh, hello, is everything all right?"]
farewell: ["Take care, and have a good day!", "Nice talking to you, and good luck!"]
requests:
  - "Excuse me, could you tell me the way to the station?"
  - "Sorry, I think that's my seat."
  - "Would you mind taking a photo of us?"
  - "Is anyone sitting here?"
  - "Could you keep an eye on my bag?"
  - "Do you know if this bus goes into town?"
  - "Excuse me, go to museum how to walk?"
  - "My phone no power, can I use yours?"
  - "I want sit with my friend, can we change?"
  - "I am lost the way, can you help me?"
facts:
  walking_distance:
    description: "They ask how far it is to walk."
    examples: ["How far is it?", "Can I walk there?", "Walk need how many minutes?", "Is it a long way?"]
    say: "Most places in the centre are within fifteen minutes' walk of the station."
  navigation_landmark:
    description: "They ask what landmark to look out for."
    examples: ["What should I look out for?", "Is it signposted?", "Have any big building near?", "How will I know I'm going the right way?"]
    say: "Look out for the clock tower, as everything is signposted from there."
  map_request:
    description: "They ask to be shown on a map."
    examples: ["Could you show me on the map?", "Where are we on this map?", "You can point on my phone?", "Is there a map anywhere?"]
    say: "If you show me a map, I can point out where we are."
  written_note:
    description: "They ask to have something written down."
    examples: ["Could you write it down?", "How do you spell that?", "Can you type in my phone?", "Would you note the name for me?"]
    say: "I'll write it down for you, so you can show it to someone if you need to."
  bus_route:
    description: "They ask which bus to take."
    examples: ["Which bus should I take?", "Is there a bus to the centre?", "I sit which number bus?", "What number do I need?"]
    say: "The number five is the most useful bus, as it goes to the station and the centre."
  bus_stop_location:
    description: "They ask where the bus stop is."
    examples: ["Where's the bus stop?", "Which side of the road do I wait on?", "Bus station in where?", "Where do I catch it?"]
    say: "The main bus stops are on the high street, just outside the station."
  service_frequency:
    description: "They ask how often buses or trains run."
    examples: ["How often do they run?", "When's the next one?", "I need wait how long for bus?", "Do the trains come often?"]
    say: "Local buses normally come every ten minutes, and trains about every half an hour."
  last_departure:
    description: "They ask when the last bus or train leaves."
    examples: ["When's the last bus?", "Do the trains run late?", "Night still have bus?", "What time do they stop running?"]
    say: "The last buses and trains usually leave at about eleven at night."
  ticket_purchase:
    description: "They ask how to buy a ticket."
    examples: ["Where do I buy a ticket?", "Can I pay on the bus?", "Can use bank card take bus?", "Do I need cash?"]
    say: "You can tap a bank card on buses, but buy train tickets before you get on."
  local_fare:
    description: "They ask how much the fare is."
    examples: ["How much is the fare?", "Is the bus expensive?", "One ticket how much?", "Is there a day ticket?"]
    say: "Local buses are about £2 a journey, or £5 for the whole day."
  taxi_access:
    description: "They ask where to get a taxi."
    examples: ["Where can I get a taxi?", "Is a taxi expensive?", "How to call taxi here?", "Is there a taxi rank?"]
    say: "There are usually taxis outside the station, and a short ride costs about £8."
  stop_announcement:
    description: "They ask how to know where to get off."
    examples: ["How will I know when to get off?", "Do they announce the stops?", "Arrive can you tell me?", "What's the next stop?"]
    say: "Each stop is announced and shown on the screen, so you'll have plenty of warning."
  platform_information:
    description: "They ask where to check platforms and connections."
    examples: ["Which platform do I need?", "Do I have to change?", "Where can see the gate number?", "Are we running on time?"]
    say: "The departure screens show all the platforms, gates and delays, so check those first."
  staff_location:
    description: "They ask where to find staff or information."
    examples: ["Where can I find a member of staff?", "Is there an information desk?", "Where have worker can ask?", "Who else could help me?"]
    say: "Look for anyone in uniform, or try the information desk at the station."
  toilet_location:
    description: "They ask where the nearest toilet is."
    examples: ["Is there a toilet nearby?", "Where are the loos?", "Washroom in where?", "Do I have to pay for the toilet?"]
    say: "There are free toilets in the station, and at the end of most train carriages."
  cash_machine_location:
    description: "They ask where to get cash or change."
    examples: ["Where's a cash machine?", "Is there a bank nearby?", "Where can take money?", "Where could I get some coins?"]
    say: "There's a free cash machine outside the station, and the newsagent there will usually give you change."
  restaurant_recommendation:
    description: "They ask where to eat or get coffee."
    examples: ["Where's a good place to eat?", "Can I get a coffee anywhere?", "Have any delicious restaurant?", "Can you recommend somewhere cheap?"]
    say: "I usually go to the market square, where the cafés are good and not too expensive."
  sightseeing_recommendation:
    description: "They ask what is worth seeing locally."
    examples: ["What's worth seeing?", "What do you recommend doing here?", "Here have what fun place?", "Where's the best view?"]
    say: "I'd walk through the old town to the river, where the view is lovely."
  shop_location:
    description: "They ask where to find a shop or chemist."
    examples: ["Is there a supermarket nearby?", "Where's the nearest chemist?", "Where can buy water?", "Where could I buy an umbrella?"]
    say: "There's a supermarket and a chemist on the high street, close to the station."
  closing_times:
    description: "They ask when local places close."
    examples: ["What time do the shops close?", "Will it still be open?", "Sunday also open?", "How late do places stay open?"]
    say: "Most shops close at about half past five, or four on Sundays."
  phone_charging:
    description: "They ask where to charge a phone."
    examples: ["Where can I charge my phone?", "Is there a socket anywhere?", "Where can rent power bank?", "Do the seats have plugs?"]
    say: "Most trains and cafés have sockets that you can use for free."
  wifi_access:
    description: "They ask where to get free wifi."
    examples: ["Is there free wifi?", "Where can I get online?", "Here have internet?", "Do I need a password for the wifi?"]
    say: "Stations and most cafés have free wifi, and you just sign in with your email."
  lost_property:
    description: "They ask where to report lost property."
    examples: ["Where's lost property?", "Is there a police station?", "I lost thing, go where ask?", "Where would someone hand it in?"]
    say: "Things usually get handed in at the station's lost property office, or to the police next door."
  luggage_storage:
    description: "They ask where to put their luggage."
    examples: ["Where can I leave my suitcase?", "Is there a luggage rack?", "Big bag put where?", "Are there lockers anywhere?"]
    say: "The station has luggage lockers, and on trains there are racks by the doors."
  step_free_access:
    description: "They ask about lifts and avoiding stairs."
    examples: ["Is there a lift?", "Are there many steps?", "Have elevator? My bag is heavy.", "Can I get there with a pushchair?"]
    say: "The centre is mostly flat, and the station has lifts to every platform."
  area_safety:
    description: "They ask whether the area is safe."
    examples: ["Is it safe around here?", "Can I walk there at night?", "Here have many thief?", "Is there anywhere I should avoid?"]
    say: "It's generally safe, but keep your bag closed and stay on the main streets after dark."
  weather_forecast:
    description: "They ask about the weather later."
    examples: ["Is it going to rain?", "Do I need an umbrella?", "Here weather always like this?", "What's the forecast?"]
    say: "The weather changes quickly here, so I always carry an umbrella."
  travel_app:
    description: "They ask which app or website to use."
    examples: ["Is there an app for that?", "Which map do you use?", "I should download what app?", "Where can I check times online?"]
    say: "I just use the map on my phone, which shows bus and train times too."
  payment_offer:
    description: "They ask whether they can pay for the help."
    examples: ["Can I give you something for your trouble?", "Do I owe you anything?", "I give you money, okay?", "Let me buy you a coffee."]
    say: "That's very kind, but I don't want anything for it."
  inconvenience_check:
    description: "They ask whether they are causing any trouble."
    examples: ["Are you sure you don't mind?", "Am I holding you up?", "Is too trouble for you?", "I hope I'm not bothering you."]
    say: "It's no trouble at all, and I'm glad to do what I can."
  stranger_origin:
    description: "They ask where the other person is from."
    examples: ["Where are you from?", "Where's home for you?", "You are which place people?", "Did you grow up in this country?"]
    say: "I grew up in a small town in the north of England."
  stranger_destination:
    description: "They ask where the other person is going."
    examples: ["Where are you heading?", "Are you travelling for work?", "You go to where?", "Are you on holiday?"]
    say: "I'm on my way to see an old friend."
  stranger_name:
    description: "They ask for the other person's name."
    examples: ["What's your name?", "May I ask your name?", "How to call you?", "I didn't catch your name."]
    say: "I'm Sam, and it's nice to meet you."
obstacles:
  location_unknown:
    examples: ["Sorry, I'm not from around here.", "I've never heard of that place.", "I'm not sure which way it is.", "I don't know which bus goes there.", "I've never used one of these machines."]
    why: "I don't come this way very often."
    offer: "I could look it up on my phone for you"
    second_offer: "We could ask someone who works nearby, and I'll help you explain"
    when: "It should only take a minute or two."
    cost: "It won't cost you anything, of course."
  wrong_direction:
    examples: ["You're going the wrong way, I'm afraid.", "This train doesn't stop there.", "It's much too far to walk.", "You're on the wrong bus.", "You've already gone past it."]
    why: "It's an easy mistake, because the signs and maps aren't very clear."
    offer: "I could work out the quickest way from here and write it down for you"
    second_offer: "I could help you book a taxi to take you straight there"
    when: "You should be there in about half an hour."
    cost: "Public transport is a few pounds, and a taxi is probably about ten."
  route_closed:
    examples: ["The road is closed for repairs.", "I think the last bus has gone.", "There are no trains today.", "The station is shut this weekend.", "That bus doesn't run on Sundays."]
    why: "The usual routes and times have changed, and it's caught a lot of people out."
    offer: "I could check on my phone for another way to get there"
    second_offer: "I could show you where to get a taxi"
    when: "It'll only take a couple of minutes to find out."
    cost: "Another route shouldn't cost much, but a taxi would be about ten pounds."
  destination_closed:
    examples: ["I think it's closed today.", "That shop moved last year.", "It shut half an hour ago.", "There isn't one near here.", "You can't get in without booking."]
    why: "Quite a few things have changed recently, and the information online is often out of date."
    offer: "I could look for somewhere similar that's open now"
    second_offer: "I could find their number and ring to ask what you can do"
    when: "That should only take a few minutes."
    cost: "Finding out won't cost you anything."
  seat_conflict:
    examples: ["My ticket has this seat number too.", "Sorry, I'm saving this seat for someone.", "I'd rather not swap, as I booked the window.", "I need to sit next to my daughter.", "I can't move because of my bad leg."]
    why: "I chose this seat specially, and I'd really like to keep it."
    offer: "We could ask a member of staff to find a seat that works for you"
    second_offer: "I could help you look for a free seat nearby"
    when: "It shouldn't take more than five minutes."
    cost: "I don't think you'd have to pay anything."
  time_constraint:
    examples: ["Sorry, I'm in a real hurry.", "My bus is just coming.", "I'm getting off at the next stop.", "I have to leave in a minute.", "I can't wait, as I'm late myself."]
    why: "I've got someone waiting for me, and I'm already running late."
    offer: "I could do what I can in the minute I've got"
    second_offer: "I could quickly ask someone else here to help you"
    when: "It'll only take a moment."
    cost: "There's nothing to pay, of course."
  item_unavailable:
    examples: ["Sorry, my battery is dead too.", "I don't have any change.", "I'd rather not lend my phone.", "My charger won't fit yours.", "I haven't got one with me."]
    why: "I only carry what I need for the day, so I've nothing to spare."
    offer: "I could ask the people around us whether they can help"
    second_offer: "We could find a member of staff nearby and ask them"
    when: "It should only take a couple of minutes."
    cost: "I doubt anyone would ask you for money."
  assistance_declined:
    examples: ["I can't lift that because of my back.", "I'd rather not be responsible for your bag.", "I've got my hands full.", "I'm terrible at taking photos.", "I can't see the screen without my glasses."]
    why: "I'm worried that I'd do more harm than good."
    offer: "I could ask that person over there to give you a hand"
    second_offer: "I could wait with you until someone comes who can help"
    when: "I'm sure we'll find someone in a minute or two."
    cost: "People are happy to do that for nothing."
  comfort_conflict:
    examples: ["Sorry, but this is an important call.", "I've forgotten my headphones.", "I'd rather keep the window open.", "I need to put my seat back to sleep.", "There's nowhere else to put my bag."]
    why: "It's been a long day, and I didn't realise it was bothering anyone."
    offer: "We could agree on ten more minutes, and then I'll do as you ask"
    second_offer: "I could look for another spot, so we're both comfortable"
    when: "Just give me a few minutes."
    cost: "It won't cost either of us anything."
  lost_item_not_seen:
    examples: ["Sorry, I haven't seen it.", "There was nothing here when I sat down.", "I think the cleaner took it away.", "I saw someone pick it up and leave.", "I'm fairly sure this one is mine."]
    why: "I wasn't paying much attention, and lots of people have come past."
    offer: "I could help you have a good look around"
    second_offer: "I could help you report it to lost property"
    when: "It should only take five or ten minutes."
    cost: "That won't cost you anything."
