emoji: 🏡
category: daily
relation: acquaintance
examples:
  - "your upstairs neighbour at his door: Could you turn the music down?"
  - "the woman next door: Could you water my plants while I'm away?"
  - "a neighbour in the hallway: I think you have a parcel for me."
  - "your neighbour over the garden fence: Could I borrow your ladder?"
  - "the man across the road: Your car is blocking my drive."
  - "a neighbour whose dog barks all day: Could you keep your dog quiet?"
  - "your downstairs neighbour: I'm having a party and wanted to let you know."
  - "an elderly neighbour on the phone: Could you feed my cat this weekend?"
  - "a new neighbour on the stairs: I've just moved in and I'd like to invite you for tea."
  - "the neighbour in the flat above: Water is coming through my ceiling."
  - "a neighbour by the bins: Please don't leave rubbish outside my door."
  - "the owner of the house next door: Could you cut back your tree?"
  - "a neighbour who keeps your spare key: I've locked myself out."
  - "a neighbour doing building work: Could you stop drilling so early?"
greeting:
  - "Oh, hello, how are things?"
  - "Hello there, what can I do for you?"
farewell:
  - "I'm glad we had a chat, and I'll see you around!"
  - "Take care, and see you soon!"
requests:
  - "Sorry to bother you, but the noise is keeping me awake."
  - "Could you take in a parcel for me?"
  - "Would you mind moving your car?"
  - "I was wondering if I could borrow your drill."
  - "Could you keep an eye on my flat while I'm away?"
  - "I think there's a leak coming from your bathroom."
  - "Your music is too loud, I can't sleep well in the night."
  - "Can you help me to feed my cat when I go travel?"
  - "My package is in your home, can I take?"
  - "I just move here, can you borrow me a ladder?"
facts:
  phone_number:
    description: "They ask to exchange phone numbers."
    examples: ["Can I have your number?", "We can add contact?", "How can I reach you?", "Shall I give you my mobile number?"]
    say: "Let's swap mobile numbers, and then you can text me any time."
  home_hours:
    description: "They ask when the neighbour is usually home."
    examples: ["When are you usually in?", "What time you at home?", "When's a good time to knock?", "Are you around in the evenings?"]
    say: "On a normal day, I'm home from about six in the evening."
  recurrence:
    description: "They ask what to do if the problem returns."
    examples: ["What if it happens again?", "Next time I can tell you directly?", "Can I knock if there's a problem?", "Should I text you if it continues?"]
    say: "Just knock or text me straight away, because I'd much rather know."
  reminder:
    description: "They ask whether to send a reminder."
    examples: ["Shall I remind you?", "You will not forget, right?", "Should I text you the day before?", "Do you want me to write it down?"]
    say: "A quick text would be helpful, and I'll put it on my calendar too."
  status_update:
    description: "They ask the neighbour to keep them informed."
    examples: ["Will you let me know?", "Have news can tell me?", "Could you warn me next time?", "Will you text me if anything changes?"]
    say: "I'll send you a text as soon as there's anything you should know."
  return_favour:
    description: "They ask how to thank or repay the neighbour."
    examples: ["How can I thank you?", "I need give you some money?", "Can I do anything in return?", "Could I bring you something?"]
    say: "There's no need for anything, though I never turn down a cup of tea."
  offence:
    description: "They ask whether they have bothered the neighbour."
    examples: ["I hope you don't mind me asking?", "I disturb you or not?", "Are you upset with me?", "Is it too much trouble?"]
    say: "You haven't bothered me at all, and I'm glad you spoke to me."
  door_location:
    description: "They ask which door is the neighbour's."
    examples: ["Which number are you?", "You live in which one?", "Which bell should I ring?", "Which is your door?"]
    say: "Mine's the blue door with a plant outside, and the bell works."
  key_handover:
    description: "They ask how to hand over a key."
    examples: ["When shall I give you the key?", "Key I put where?", "Can I put it through your letterbox?", "How do I get my key back?"]
    say: "It's safest to hand keys over in person, so just knock when I'm in."
  item_return:
    description: "They ask when to return something borrowed."
    examples: ["When do you need it back?", "I can use how long?", "Is tomorrow all right to return it?", "Where shall I leave it afterwards?"]
    say: "If you borrow anything, just bring it back to my door within a few days."
  instructions:
    description: "They ask whether to leave written instructions."
    examples: ["Shall I leave you a note?", "I write down how to do, okay?", "Do you need instructions?", "Should I show you where things are?"]
    say: "A short note with the main details would be perfect."
  quiet_hours:
    description: "They ask about quiet hours in the neighbourhood."
    examples: ["What are the quiet hours?", "After what time cannot make noise?", "Is there a rule about noise?", "How late can people play music?"]
    say: "People round here are meant to keep quiet between eleven at night and seven in the morning."
  own_noise:
    description: "They ask whether their own noise is a problem."
    examples: ["Can you hear me through the wall?", "My side is noisy or not?", "Does my TV bother you?", "Do my children disturb you?"]
    say: "The walls are quite thin, but I'll tell you nicely if anything ever bothers me."
  bin_day:
    description: "They ask when the rubbish is collected."
    examples: ["When is bin day?", "Which day collect rubbish?", "When do I put the bins out?", "Do they come every week?"]
    say: "The bins are emptied early on Tuesdays, so put them out on Monday night."
  recycling:
    description: "They ask which bin to use for recycling."
    examples: ["Which bin is for recycling?", "Rubbish how to separate?", "Where does glass go?", "Can cardboard go in the black bin?"]
    say: "Paper, tins and glass go in the green bin, and everything else goes in the black one."
  parking:
    description: "They ask where residents and visitors can park."
    examples: ["Where can my visitors park?", "Here parking need pay?", "Do I need a permit?", "Is there anywhere else to park?"]
    say: "There are usually free spaces round the corner, and you don't need a permit there."
  parcel_delivery:
    description: "They ask where missed parcels usually go."
    examples: ["Where do they leave parcels?", "If I not home, package go where?", "What happens when I miss a delivery?", "Do drivers leave a card?"]
    say: "Drivers usually try a neighbour and put a card through your door to say who has it."
  property_manager:
    description: "They ask who manages the building or street."
    examples: ["Who manages this place?", "This thing should find who?", "Should we tell the landlord?", "Do you have the manager's number?"]
    say: "A management company looks after the shared areas, and I'll text you their number."
  tradesperson_referral:
    description: "They ask for a good plumber or handyman."
    examples: ["Do you know a good plumber?", "You have worker can introduce?", "Who do you use for repairs?", "Can you recommend a handyman?"]
    say: "I know a very reliable local handyman, and I'll send you his details."
  local_shops:
    description: "They ask where the nearest shops are."
    examples: ["Where's the nearest supermarket?", "Near here have shop?", "Is there a chemist nearby?", "Where can I buy one round here?"]
    say: "The high street is five minutes' walk away, with a supermarket, a chemist and a hardware shop."
  public_transport:
    description: "They ask about local buses and trains."
    examples: ["Where's the bus stop?", "How to go to city centre?", "Is the station far?", "How often do the buses run?"]
    say: "Buses to the centre and the station stop at the end of the road every ten minutes."
  area_safety:
    description: "They ask whether the area is safe."
    examples: ["Is it safe round here?", "Here have thief or not?", "Can I walk home at night?", "Have there been any break-ins?"]
    say: "It's a pretty safe area, and we all keep an eye out for each other."
  residence_duration:
    description: "They ask how long the neighbour has lived there."
    examples: ["How long have you lived here?", "You live here long time?", "When did you move in?", "Do you like living here?"]
    say: "I've been here about six years, and I really like it."
  household:
    description: "They ask who else lives with the neighbour."
    examples: ["Do you live alone?", "Your home have how many people?", "Will anyone else be in?", "Could you tell your family too?"]
    say: "I live with my partner, and I'll pass on what we've agreed."
  other_neighbours:
    description: "They ask about speaking to the other neighbours."
    examples: ["Should I tell the other neighbours?", "Other neighbour is friendly?", "Do you know the people opposite?", "Who else could I talk to?"]
    say: "The others are all friendly, so it's worth knocking or leaving them a note."
  group_chat:
    description: "They ask about a neighbours' group chat."
    examples: ["Is there a neighbours' group?", "Can you pull me in the group?", "How do I hear local news?", "Do the residents ever meet?"]
    say: "We have a group chat for the neighbours, and I'll gladly add you."
  name:
    description: "They ask what to call the neighbour."
    examples: ["What should I call you?", "How to call you?", "May I use your first name?", "Do you prefer your surname?"]
    say: "Just use my first name, as we're not formal round here."
  emergency_contact:
    description: "They ask about calling the neighbour in an emergency."
    examples: ["Can I call you in an emergency?", "Very late also can find you?", "What if something urgent happens?", "Is it all right to knock at night?"]
    say: "If it's urgent, ring me or knock at any hour."
  shared_cost:
    description: "They ask how to settle any shared costs."
    examples: ["Shall we split the cost?", "The money how to calculate?", "Should I keep the receipt?", "Can I pay you by transfer?"]
    say: "If there's anything to pay, let's agree it first and settle up by bank transfer."
  accidental_damage:
    description: "They ask what happens if something gets damaged."
    examples: ["What if something gets broken?", "If I make it broken, how to do?", "What if there's any damage?", "Should I take photos of the damage?"]
    say: "Just take a photo and tell me, and we'll work out something fair."
  tea_invitation:
    description: "They ask the neighbour round for tea sometime."
    examples: ["Would you like to come for tea sometime?", "Have time come my home sit?", "Do you like Chinese food?", "Shall we have a coffee one day?"]
    say: "I'd love to get together one day, and I'm happy to eat or drink whatever you're having."
  offer_of_help:
    description: "They ask whether they can help with anything."
    examples: ["Can I help at all?", "Need I do something?", "Do you need a hand?", "Is there anything I should do?"]
    say: "That's kind of you, and I'll knock if I need an extra pair of hands."
  plan_change:
    description: "They ask what to do if plans change."
    examples: ["What if my plans change?", "If I come back late, is okay?", "Can we change the time later?", "What if I don't need it after all?"]
    say: "Just let me know as early as you can, and we'll work something out."
obstacles:
  planned_party:
    examples: ["I'm afraid we're having a party tonight.", "It's my birthday, and the guests have just arrived.", "I've got friends coming round this weekend.", "I'm afraid I can't cancel it now.", "We're in the middle of a celebration."]
    why: "It was arranged weeks ago, and everyone's been looking forward to it."
    offer: "I could turn the music down and keep the windows shut"
    second_offer: "I could move everyone to the room furthest from you"
    when: "It would only take me a few minutes."
    cost: "It won't cost you anything at all."
  unavoidable_noise:
    examples: ["I'm afraid I have to practise every day.", "The builders will be here for another two weeks.", "I work late, so evenings are my only free time.", "I'm afraid I can't stop the baby crying.", "I didn't think it was that loud."]
    why: "The walls are thin, and sound travels more than you'd think."
    offer: "I could keep the noise as far from your bedroom as possible"
    second_offer: "You could tell me which hours matter most, and I'd try to plan around them"
    when: "I can start doing that from today."
    cost: "It won't cost you a penny."
  neighbour_unavailable:
    examples: ["I'm afraid I'm away that weekend.", "I'll be at work all day.", "I'm just on my way out.", "I'm afraid I can't do every day.", "I've already got plans that evening."]
    why: "I've got something arranged that I really can't move."
    offer: "I could ask my sister, who lives nearby, to step in"
    second_offer: "We could look at our diaries and find a time that suits us both"
    when: "I'll let you know by this evening."
    cost: "There's no need to pay anything."
  item_unavailable:
    examples: ["I'm afraid I've lent it to someone else.", "Mine is broken.", "I need it myself today.", "I'm afraid I don't have one.", "I can't find it anywhere."]
    why: "It's just bad timing, or I'd gladly lend you one."
    offer: "I could ask in the neighbours' group if anyone has one"
    second_offer: "I could ring my brother and ask him to bring his over"
    when: "I should hear back within an hour or two."
    cost: "Nobody would charge you for borrowing it."
  parking_conflict:
    examples: ["I'm afraid there's nowhere else to park.", "My car won't start.", "I thought that space was mine.", "I'm afraid my partner has the car keys.", "That's my visitor's van."]
    why: "Parking is so tight here, and I didn't realise it was causing trouble."
    offer: "I could get it moved round the corner as soon as possible"
    second_offer: "I could find you another space nearby to use for now"
    when: "Give me about half an hour."
    cost: "It's free to park round the corner."
  missing_parcel:
    examples: ["I'm afraid I don't have your parcel.", "Nothing was delivered here.", "I gave it back to the driver.", "I'm afraid I passed it to someone else.", "I left it in the hall, and now it's gone."]
    why: "The deliveries round here often get mixed up."
    offer: "I could ask the other neighbours whether they've seen it"
    second_offer: "I could help you ring the delivery company and explain what happened"
    when: "We should know something by this evening."
    cost: "It won't cost you anything to ask."
  dog_disturbance:
    examples: ["I'm afraid my dog barks when I'm at work.", "I can't take the dog with me.", "He's only a puppy.", "I'm afraid I can't keep him indoors all day.", "I had no idea he was bothering you."]
    why: "He gets bored and restless when nobody's with him."
    offer: "I could get a dog walker to take him out every day"
    second_offer: "I could ask my sister to have him while I'm busy"
    when: "I could start that next week."
    cost: "He's my dog, so I'll pay for it."
  maintenance_delay:
    examples: ["I'm afraid I can't get it fixed until next week.", "I can't afford to have the tree cut.", "I don't think the leak is coming from my flat.", "I'm afraid the fence isn't my responsibility.", "My landlord has to agree to the work."]
    why: "I need someone to look at it properly before I can promise anything."
    offer: "I could ask a handyman I know to take a look"
    second_offer: "We could take photos and contact the management company together"
    when: "We should get an answer within a couple of days."
    cost: "Asking is free, and we'd discuss any cost before going ahead."
  favour_unsuitable:
    examples: ["I'm afraid I'm allergic to cats.", "I've got a bad back, so I can't lift things.", "I'm no good with plants.", "I'm afraid I don't feel comfortable keeping your key.", "I haven't got room for it."]
    why: "I'd hate to say yes and then let you down."
    offer: "I could ask my partner to help you instead"
    second_offer: "I could introduce you to a neighbour who often helps with things like that"
    when: "I'll ask today and tell you this evening."
    cost: "Nobody would expect any money for it."
  shared_space:
    examples: ["I'm afraid I've got nowhere else to put it.", "My bin is already full.", "My bike won't fit inside.", "I'm afraid it's too heavy to move by myself.", "The council won't collect it until next week."]
    why: "I'm really short of space at the moment."
    offer: "We could move it round the back together, out of your way"
    second_offer: "I could ask a friend with a van to take it off my hands"
    when: "It should be out of the way within two days."
    cost: "You won't have to pay anything."
