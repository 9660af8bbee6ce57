emoji: 🏡
category: travel
relation: service
examples:
  - "the host of a holiday flat on the phone: I can't open the key box."
  - "the owner of a country cottage: I'd like to rent it for a week."
  - "a campsite warden: I need a pitch for a tent for two nights."
  - "my holiday apartment host: The heating isn't working."
  - "the host of a short-stay flat I booked online: Can we check in early?"
  - "a caravan park office: We'd like to stay an extra night."
  - "the owner of a holiday villa: Can we bring two more friends?"
  - "a holiday let manager: The place was dirty when we arrived."
  - "the owner of a cabin by a lake: I'd like to bring my dog."
  - "a holiday home host after my stay: I'd like my deposit back."
  - "a camping site reception: We'd like to move nearer the showers."
  - "the owner of a beach house: I need to change our holiday dates."
  - "the host of a guest studio: I've broken a lamp and want to tell you."
  - "a self-catering apartment host: The Wi-Fi is down and I need it."
greeting: ["Hello, how can I help with your stay?"]
farewell: ["Thanks, and just send me a message if you need anything else."]
requests:
  - "Hello, we're outside and we can't get in."
  - "I'd like to book for next weekend."
  - "There's no hot water in the flat."
  - "Could we stay one more night?"
  - "Have you got a pitch for a small tent?"
  - "Could we arrive a little earlier?"
  - "I cannot find the key is where."
  - "The house is not same as the photo."
  - "We want bring one more people, is OK?"
  - "The air conditioner cannot open."
facts:
  key_collection:
    description: "They ask how to get the key."
    examples: ["Where do we pick up the key?", "What's the code for the key box?", "How I get the key?", "Will somebody meet us?"]
    say: "Keys are normally in the box by the entrance, and I'll text you the code."
  key_return:
    description: "They ask where to leave the key afterwards."
    examples: ["Where do I leave the key?", "Do I hand the key back to you?", "When we go, key put where?", "How do I return the keys?"]
    say: "When you leave, just put the key in the box by the entrance."
  arrival_time:
    description: "They ask what the usual arrival time is."
    examples: ["What time is check-in?", "When can we arrive?", "What time we can go in?", "Is arrival in the afternoon?"]
    say: "Guests normally arrive from three in the afternoon."
  departure_time:
    description: "They ask what the usual departure time is."
    examples: ["What time is check-out?", "When do we have to leave?", "We must go before what time?", "Do we leave in the morning?"]
    say: "We normally ask guests to leave by ten in the morning."
  wifi:
    description: "They ask where to find the Wi-Fi password."
    examples: ["What's the Wi-Fi password?", "Is the internet included?", "Wi-Fi how to connect?", "Which network is yours?"]
    say: "Wi-Fi is included, and the password is on the first page of the welcome guide."
  parking:
    description: "They ask where they can park."
    examples: ["Where can we park?", "Is parking free?", "Have place to stop the car?", "Do I need a parking permit?"]
    say: "There's free parking right by the entrance, and you don't need a permit."
  contact:
    description: "They ask how to contact the host."
    examples: ["How can I reach you?", "Can I call you at night?", "If have problem again, I find who?", "Should I text or ring?"]
    say: "Ring or text me on the number in your booking, at any hour if it's urgent."
  host_distance:
    description: "They ask how far away the host lives."
    examples: ["Do you live nearby?", "How far away are you?", "You live near here or not?", "Are you on the site?"]
    say: "I live about fifteen minutes away by car."
  rubbish:
    description: "They ask what to do with the rubbish."
    examples: ["Where do we put the rubbish?", "Do we need to recycle?", "Garbage throw where?", "Which bin is for bottles?"]
    say: "The bins are by the gate, green for recycling and black for everything else."
  cleaning:
    description: "They ask what to clean before they leave."
    examples: ["Do we have to clean before we go?", "Is there a cleaning fee?", "We need do the cleaning?", "Should we wash the dishes?"]
    say: "Cleaning is included, so just wash your dishes and take the rubbish out."
  linen:
    description: "They ask about towels and bedding."
    examples: ["Are towels provided?", "Could we have more blankets?", "Need bring our own quilt?", "Where are the spare sheets?"]
    say: "We provide towels and bedding, and I can bring you extra if you need it."
  kitchen:
    description: "They ask what cooking equipment there is."
    examples: ["Can we cook there?", "Are there pots and pans?", "Kitchen have rice cooker?", "Is there a fridge?"]
    say: "The kitchen has a cooker, a fridge, a kettle, a microwave and plenty of pans."
  supermarket:
    description: "They ask where to buy food."
    examples: ["Is there a supermarket nearby?", "Where can we get milk?", "Where can buy vegetable?", "When does the shop close?"]
    say: "There's a small supermarket five minutes' walk away, open until ten at night."
  restaurants:
    description: "They ask where to eat out nearby."
    examples: ["Can you recommend a restaurant?", "Is there a pub nearby?", "Near here have what good to eat?", "Where can we go for dinner?"]
    say: "The pub at the end of the road does lovely food until nine."
  public_transport:
    description: "They ask about local buses."
    examples: ["Where's the nearest bus stop?", "Can we get there without a car?", "How to go to town?", "Is there a bus to the station?"]
    say: "A bus to the town centre and the station stops outside every half hour."
  sightseeing:
    description: "They ask what to do in the area."
    examples: ["What's there to see around here?", "Are there any good walks?", "Here have what fun place?", "Where should we take the children?"]
    say: "The walk along the river is beautiful, and the old market is well worth a visit."
  deposit_amount:
    description: "They ask how much the deposit is."
    examples: ["Is there a deposit?", "How big is the deposit?", "I need pay deposit how much?", "Do you take money for damage?"]
    say: "Our usual deposit is twenty per cent of the total price."
  refund_time:
    description: "They ask when deposits and refunds are returned."
    examples: ["When do I get my deposit back?", "How long would a refund take?", "The money when give back me?", "Will it go back to my card?"]
    say: "Any money due to you goes back to your card within a week."
  payment:
    description: "They ask how they should pay."
    examples: ["How do I pay?", "Can I pay in cash?", "I pay you direct or on the app?", "Do you take cards?"]
    say: "You can pay by card through the booking page, and you'll get a receipt by email."
  confirmation:
    description: "They ask for the agreement in writing."
    examples: ["Could you send me that in a message?", "Will you update the booking?", "Can write down for me?", "Will I get a confirmation?"]
    say: "I'll send you a message with everything we've agreed."
  heating:
    description: "They ask how to control the heating."
    examples: ["How do I turn the heating on?", "What if we get cold?", "How to open the heater?", "Can I change the temperature?"]
    say: "The heating controls are just inside the door, and I can lend you an electric heater too."
  showers:
    description: "They ask about showers and hot water."
    examples: ["Where are the showers?", "Is hot water included?", "Take shower need pay?", "Can we shower late at night?"]
    say: "There's hot water day and night, and the welcome guide shows you where everything is."
  laundry:
    description: "They ask where to wash their clothes."
    examples: ["Is there a washing machine?", "Where can we dry our clothes?", "How can I wash clothes?", "Do we need washing powder?"]
    say: "There's a washing machine and a dryer next to the kitchen, with free washing powder."
  quiet_hours:
    description: "They ask about the rules on noise."
    examples: ["Are there quiet hours?", "Can we play music?", "Night time can make some noise?", "When do we have to be quiet?"]
    say: "We ask everyone to keep the noise down between ten at night and seven in the morning."
  smoking:
    description: "They ask where smoking is allowed."
    examples: ["Can I smoke inside?", "Is there a smoking area?", "Where can smoking?", "Is vaping all right?"]
    say: "Smoking and vaping are only allowed outside, by the gate."
  barbecue:
    description: "They ask about barbecues and fires."
    examples: ["Can we have a barbecue?", "Are campfires allowed?", "We can make fire outside?", "Is there a grill?"]
    say: "There's a barbecue area outside, and that's the only place for a fire."
  luggage:
    description: "They ask about storing their luggage."
    examples: ["Can we leave our bags somewhere?", "Could we drop our cases off first?", "Luggage can put where?", "Is there somewhere safe for our things?"]
    say: "You can leave your bags in the locked shed by the entrance."
  breakage:
    description: "They ask what happens if they break something."
    examples: ["What if we break something?", "Do I pay for a broken glass?", "If something broken, I need pay?", "Should I report any damage?"]
    say: "Just let me know, as I don't normally charge for small things like cups or glasses."
  photos:
    description: "They ask whether to send the host photos."
    examples: ["Shall I send you a photo?", "Do you need pictures of it?", "I take photo give you see?", "Would a video help?"]
    say: "A photo or a short video is always helpful, so please send one to my phone."
  presence:
    description: "They ask whether to stay in for a visit."
    examples: ["Do we have to wait in?", "Can we go out while you come?", "I need stay here wait?", "Does someone need to be here?"]
    say: "You don't need to wait in, and I'll always text you before anyone comes."
  directions:
    description: "They ask for the address and directions."
    examples: ["How do we find the place?", "Could you send me the address?", "Can send me the location?", "Is it easy to find?"]
    say: "I'll text you the address, with a map and a photo of the entrance."
  electricity:
    description: "They ask whether electricity is included."
    examples: ["Is electricity included?", "Do we pay for power?", "Use electricity need extra money?", "Are there any bills on top?"]
    say: "Electricity and water are both included in the price."
  baby_equipment:
    description: "They ask about equipment for a baby."
    examples: ["Do you have a cot?", "Is there a high chair?", "Have small bed for baby?", "Should we bring our own cot?"]
    say: "I can lend you a cot and a high chair for free."
obstacles:
  dates_unavailable:
    examples: ["I'm afraid it's booked for those dates.", "Other guests are arriving that day.", "I'm sorry, all our pitches are taken.", "I've made a double booking by mistake.", "I'm afraid you can't stay an extra night."]
    why: "It's our busiest time of year, and the bookings have come in very quickly."
    offer: "I could ask my neighbour, who has a similar place just down the road"
    second_offer: "I could offer you the nearest free dates with ten per cent off"
    when: "I can let you know within an hour."
    cost: "It wouldn't be more than our usual price."
  schedule_conflict:
    examples: ["I'm afraid it won't be ready until later.", "The cleaner hasn't finished yet.", "I'm sorry, I can't offer an early check-in.", "I'm afraid a late check-out isn't possible.", "The last guests are still there."]
    why: "We only have a few hours to get everything ready between guests."
    offer: "You could leave your bags with me and spend the time in town"
    second_offer: "I could ask the cleaner to change her hours and give you an extra hour"
    when: "I can arrange that in about ten minutes."
    cost: "I wouldn't charge you for that."
  access_failure:
    examples: ["I'm afraid the key box is jammed.", "I'm out of town, so I can't let you in.", "It seems I sent you the wrong code.", "The last guests took the key with them.", "I'm afraid I don't have a spare key with me."]
    why: "I'm not able to check the keys myself between every stay."
    offer: "I could ask my neighbour to come and let you in"
    second_offer: "I could send the cleaner over with her key while you wait in the café"
    when: "Somebody should be with you in about half an hour."
    cost: "It wouldn't cost you anything."
  repair_delayed:
    examples: ["I'm afraid the plumber can't come until tomorrow.", "I can't get the heating fixed today.", "The internet is down in the whole building.", "I'm sorry, the showers are out of order.", "The electrician is away until next week."]
    why: "There are very few people who do repairs around here, and they're all busy."
    offer: "I could arrange for you to use my other place nearby until it's fixed"
    second_offer: "I could take thirty per cent off for each day that it isn't working"
    when: "I can arrange that within an hour."
    cost: "I'd pay for everything, of course."
  cleaner_unavailable:
    examples: ["I'm afraid the cleaner can't come back today.", "It seems the place wasn't cleaned.", "I'm sorry, our cleaner is ill.", "The clean sheets haven't been delivered.", "Nobody can bring fresh towels until tomorrow."]
    why: "We only have one cleaner, and she's had to take the day off."
    offer: "I could try another cleaning company and ask them to bring fresh sheets and towels"
    second_offer: "I could give you some money back and have it all done first thing tomorrow"
    when: "I'll confirm it within half an hour."
    cost: "You wouldn't pay anything for that."
  rule_restriction:
    examples: ["I'm afraid we don't allow pets.", "That's more guests than we can take.", "I'm sorry, parties aren't allowed.", "We don't accept large groups.", "I'm afraid that's against our rules."]
    why: "Our insurance is very strict about that, I'm afraid."
    offer: "I could put you in touch with a place nearby that allows it"
    second_offer: "I could let you cancel for free so that you can look elsewhere"
    when: "I can sort that out by this evening."
    cost: "I wouldn't charge you anything for that."
  extra_charge:
    examples: ["I'm afraid I have to keep part of your deposit.", "The cleaner found some damage.", "There's an extra charge for that.", "You'll have to pay for a replacement.", "I'm afraid the price is higher than you expected."]
    why: "I have to cover my own costs, and it's in the booking conditions."
    offer: "I could reduce the amount by half"
    second_offer: "I could send you all the details to check before you pay anything"
    when: "I can do that by this evening."
    cost: "There wouldn't be any other charges on top."
  non_refundable:
    examples: ["I'm afraid it's too late for a refund.", "The booking is non-refundable.", "I can't give your money back if you leave early.", "The free cancellation period has ended.", "I can't change the dates for free now."]
    why: "I've turned other guests away, and it's hard to find new ones at short notice."
    offer: "I could give you half the money as credit for another stay"
    second_offer: "I could advertise the dates again and refund you if somebody books them"
    when: "I'll let you know within two days."
    cost: "You wouldn't have to pay anything more."
  listing_mismatch:
    examples: ["I'm afraid the photos are out of date.", "There's only one bed, not two.", "I'm sorry, the pool is closed this month.", "That pitch doesn't have electricity.", "I'm afraid that isn't included, although the advert says so."]
    why: "Some things have changed recently, and I haven't updated the advert."
    offer: "I could take twenty per cent off the price of your stay"
    second_offer: "I could help you move to a place nearby that has what you need"
    when: "I can sort that out within a couple of hours."
    cost: "You wouldn't pay anything extra."
