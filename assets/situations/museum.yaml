emoji: 🏛️
category: travel
relation: service
examples:
  - "the ticket desk at a museum: I'd like two tickets for the special exhibition."
  - "a member of staff at the zoo entrance: We'd like a family ticket."
  - "the information desk at an art gallery: Can I get an audio guide in Chinese?"
  - "a guide at a castle: I'd like to join the next guided tour."
  - "the aquarium's booking line: I want to bring a school group."
  - "guest services at a theme park: Can we change our tickets to tomorrow?"
  - "an attendant at the science museum: Where can I see the dinosaurs?"
  - "the cashier at a botanical garden: Is there a student discount?"
  - "the visitor centre at a historic palace: I need to borrow a wheelchair."
  - "a zookeeper: We'd like to see the pandas being fed."
  - "the ticket office of an observation tower: I'd like to go to the top at sunset."
  - "the museum cloakroom attendant: I want to leave my suitcase here."
  - "a volunteer at a cathedral that tourists visit: May I take photos inside?"
  - "the front desk at a planetarium: I booked online but missed my time slot."
greeting:
  - "Hello and welcome, how can I help?"
  - "Hello there, what can I do for you today?"
farewell:
  - "Thank you, and enjoy your visit!"
  - "Thanks very much, and have a lovely day!"
requests:
  - "Two adults and one child, please."
  - "I'd like to see the special exhibition."
  - "Can we join a guided tour today?"
  - "I'd like to book a visit for a school group."
  - "Could I change my ticket to another day?"
  - "We'd like to see the penguins being fed."
  - "I want buy ticket, student have discount?"
  - "You have Chinese audio guide or not?"
  - "I booked ten o'clock but I late, still can go in?"
  - "We want see panda, how to go?"
facts:
  opening_hours:
    description: "They ask about opening and closing times."
    examples: ["What time do you close?", "Tomorrow what time open?", "When is last entry?", "What are your hours?"]
    say: "Our usual hours are ten to six, with last entry at five."
  ticket_price:
    description: "They ask how much admission normally costs."
    examples: ["How much is it to get in?", "Ticket how much one person?", "What's the adult price?", "Is entry free?"]
    say: "A standard adult ticket is normally sixteen pounds."
  child_price:
    description: "They ask about child and family tickets."
    examples: ["How much is it for children?", "Small kid need ticket?", "Is there a family ticket?", "Do babies go free?"]
    say: "Children are half price, under-fives go free, and a family ticket is forty pounds."
  concessions:
    description: "They ask about student and senior discounts."
    examples: ["Is there a student discount?", "Old people can cheaper?", "Do you accept foreign student cards?", "Do pensioners pay less?"]
    say: "Students and over-sixty-fives normally pay twelve pounds with valid ID from any country."
  group_visits:
    description: "They ask about prices for groups and schools."
    examples: ["Is there a group rate?", "Twenty people have discount?", "Do teachers go free?", "How do I book for a class?"]
    say: "Groups of ten or more normally save twenty per cent, and the group leader goes free."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Can use WeChat pay?", "Do you take cash?", "Is contactless OK?"]
    say: "We take cash, cards and contactless phone payments, but not QR code apps."
  ticket_inclusions:
    description: "They ask what a standard ticket includes."
    examples: ["What does the ticket include?", "Inside need pay again?", "Is the special exhibition extra?", "Can I see everything with this?"]
    say: "A standard ticket covers all the main areas, while special exhibitions and experiences are five pounds extra."
  electronic_ticket:
    description: "They ask about phone tickets and receipts."
    examples: ["Can I show the ticket on my phone?", "Need print it?", "Will you email a confirmation?", "Could I have a receipt?"]
    say: "We email your ticket and receipt, and you can show the code on your phone."
  visit_duration:
    description: "They ask how long a visit takes."
    examples: ["How long do we need?", "See all need how long?", "Is two hours enough?", "Is there a time limit?"]
    say: "Most people spend two to three hours here, and you can stay until we close."
  map:
    description: "They ask for a map or directions inside."
    examples: ["Can I have a map?", "Which way I should go?", "Where do we start?", "How do I find it?"]
    say: "Pick up a free map at the entrance, and follow the coloured signs from there."
  highlights:
    description: "They ask what is most worth seeing."
    examples: ["What shouldn't we miss?", "What is most famous here?", "What do you recommend?", "What can we see in an hour?"]
    say: "Follow the red route on the map, which covers our ten highlights in about an hour."
  audio_guide:
    description: "They ask about audio guide price and use."
    examples: ["How much is the audio guide?", "The guide machine how to use?", "Where do I return the headset?", "Is there an app?"]
    say: "Audio guides are normally four pounds from the front desk, and our app is free."
  translations:
    description: "They ask about written information in other languages."
    examples: ["Is there a leaflet in Chinese?", "Have Chinese introduction?", "Are the signs only in English?", "Which languages are your leaflets in?"]
    say: "The signs are in English, but our free leaflet comes in eight languages, including Chinese."
  guided_tours:
    description: "They ask about guided tour times and meeting point."
    examples: ["When do the tours start?", "Tour where to gather?", "How long is the tour?", "Does the tour cost extra?"]
    say: "Our free one-hour tours usually leave from the main entrance at eleven and two."
  daily_events:
    description: "They ask about talks, shows and feeding times."
    examples: ["When is the next show?", "What time feed animals?", "Are there any talks today?", "Where can I see what's on?"]
    say: "Talks and demonstrations usually start on the hour, and they're listed on the board by the entrance."
  photography:
    description: "They ask whether they may take photos."
    examples: ["Can I take photos?", "Can use flash?", "Is filming allowed?", "May I use a selfie stick?"]
    say: "Personal photos are fine unless a sign says otherwise, but please don't use flash or selfie sticks."
  lockers:
    description: "They ask where to leave bags and coats."
    examples: ["Where can I leave my bag?", "Backpack can take inside?", "Are there lockers?", "Is there a cloakroom?"]
    say: "Small bags can stay with you, and lockers by the entrance cost one pound."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where are the toilets?", "Washroom is in where?", "Is there a baby changing room?", "Are there toilets inside?"]
    say: "There are toilets and baby changing rooms by the entrance and next to the café."
  cafe:
    description: "They ask where to buy food and drink."
    examples: ["Is there a café?", "Inside have place to eat?", "Where can we get lunch?", "Can I buy water?"]
    say: "The café in the centre serves drinks, sandwiches and hot meals until five."
  own_food:
    description: "They ask about bringing their own food."
    examples: ["Can we bring a picnic?", "Own food can bring in?", "Where can I fill my bottle?", "Can I take a drink round with me?"]
    say: "You can eat your own food and refill bottles in the picnic area beside the café."
  gift_shop:
    description: "They ask about the gift shop."
    examples: ["Is there a gift shop?", "Souvenir where can buy?", "Do you sell postcards?", "When does the shop close?"]
    say: "The gift shop is by the exit, and it stays open until we close."
  reentry:
    description: "They ask whether they can leave and return."
    examples: ["Can we go out and come back?", "Go out eat lunch, can enter again?", "Is the ticket valid all day?", "Do I need a hand stamp?"]
    say: "Keep your ticket, and you can come and go all day."
  accessibility:
    description: "They ask about wheelchair and pushchair access."
    examples: ["Is it wheelchair accessible?", "Baby car can push inside?", "Is there a lift?", "Are there places to sit down?"]
    say: "The main route is suitable for wheelchairs and pushchairs, with benches all along the way."
  child_activities:
    description: "They ask what there is for children."
    examples: ["Is there anything for children?", "Five years old will feel boring?", "Do you have a play area?", "Are there family activities?"]
    say: "Children love our free activity trail, and there's a play area near the café."
  touching_rules:
    description: "They ask about touching exhibits or feeding animals."
    examples: ["Can we touch things?", "Can give food to animals?", "Is anything hands-on?", "Are there any rules we should know?"]
    say: "Please stay behind the barriers, and follow the signs, which show where you can touch things or join in."
  quiet_times:
    description: "They ask when it is least crowded."
    examples: ["When is it quietest?", "What time people is less?", "Will there be a long queue?", "What's the best time to come?"]
    say: "Weekday mornings are quietest, and you'll rarely queue for more than ten minutes then."
  advance_booking:
    description: "They ask how to book a future visit."
    examples: ["Should I book ahead next time?", "Can buy on internet?", "How early should I book?", "Do I need a time slot?"]
    say: "It's best to book a time on our website two or three days ahead."
  ticket_change:
    description: "They ask about changing the ticket date later."
    examples: ["Can I change the date later?", "If can't come, can return ticket?", "What if our plans change?", "What if we're late?"]
    say: "Let us know before your entry time, and we can normally move your ticket for free."
  parking:
    description: "They ask where visitors can park."
    examples: ["Is there a car park?", "Parking how much?", "Where can our coach stop?", "Can I park all day?"]
    say: "Our car park is five pounds for the day, and coaches park free."
  transport:
    description: "They ask about public transport to the attraction."
    examples: ["How do I get there by bus?", "Subway station is far?", "Where can I get a taxi?", "How do we get back to town?"]
    say: "The number twelve bus runs between our entrance and the station every ten minutes."
  membership:
    description: "They ask about annual passes and membership."
    examples: ["Do you have an annual pass?", "Year card how much?", "What do members get?", "Can I upgrade my ticket?"]
    say: "An annual pass is forty-five pounds, and we take the price of your ticket off that."
  lost_property:
    description: "They ask about lost items or lost children."
    examples: ["Where's lost property?", "If my child lost, how to do?", "What if I leave something behind?", "Is there a meeting point?"]
    say: "If you lose anything or anyone, tell any staff member, and they'll radio the front desk."
  weather:
    description: "They ask what happens in bad weather."
    examples: ["What if it rains?", "Rain day still can play?", "Is it all indoors?", "Do we need umbrellas?"]
    say: "There's plenty to see under cover, and we lend umbrellas at the entrance."
  pets:
    description: "They ask whether dogs are allowed in."
    examples: ["Can I bring my dog?", "Pet can go inside?", "Are guide dogs allowed?", "Is it dog-friendly?"]
    say: "Assistance dogs are welcome, but other pets have to stay at home."
obstacles:
  sold_out:
    examples: ["I'm afraid the exhibition is sold out today.", "All the morning slots have gone.", "The next tour is full.", "We can't take a group that size then.", "I'm afraid there are no places left for that session."]
    why: "We limit the numbers so that everyone can see properly."
    offer: "I could book you into the next session with enough space"
    second_offer: "I could put you on the waiting list while you explore the other areas"
    when: "I can arrange that in a couple of minutes."
    cost: "It would be the normal price, with nothing extra."
  area_closed:
    examples: ["I'm afraid that gallery is closed for repairs.", "The pandas aren't on view today.", "That painting is on loan to another museum.", "The tower is closed because of the wind.", "I'm afraid that ride isn't running."]
    why: "Our team had to make that decision to keep everything safe and well looked after."
    offer: "I could mark some similar highlights on a map for you"
    second_offer: "I could give you a ticket that lets you come back another time"
    when: "I can have that ready for you in a minute."
    cost: "There's no charge beyond your normal ticket."
  closing_time:
    examples: ["I'm afraid we close in half an hour.", "Last entry was at five.", "We're closed on Mondays.", "We're closing early for a private event.", "I'm afraid we aren't open that day."]
    why: "We can only let visitors in when we have enough staff on duty."
    offer: "I could book you in for the first slot when we're next open"
    second_offer: "I could find you another day that fits your plans"
    when: "It only takes two minutes to book."
    cost: "You'd just pay the usual ticket price."
  tour_cancelled:
    examples: ["I'm afraid today's tour is cancelled.", "You've just missed the feeding.", "Our guide is off sick.", "The last show has already started.", "I'm afraid there's no tour at that time."]
    why: "We only have a few trained staff, so we can't run as many sessions as we'd like."
    offer: "I could reserve you a place at the next one"
    second_offer: "You could follow our free app, which has videos from our experts"
    when: "I can set that up for you right away."
    cost: "Neither option costs anything extra."
  language_unavailable:
    examples: ["I'm afraid we have no Chinese audio guides.", "All the headsets are in use.", "The tour is only in English.", "Our audio guides aren't working today.", "I'm afraid our Mandarin-speaking guide isn't here."]
    why: "We only have a limited number of guides and headsets, and it's been a busy week."
    offer: "I could give you a printed guide in your own language"
    second_offer: "You could use our app, which translates the main information on your phone"
    when: "You can have that in just a minute or two."
    cost: "Both of those are free."
  discount_invalid:
    examples: ["I'm afraid I need to see a student card.", "That voucher has expired.", "The family ticket only covers two children.", "Your city pass isn't accepted here.", "I'm afraid that isn't included in your ticket."]
    why: "Each ticket and offer has its own conditions, and I can't change them."
    offer: "I could work out the cheapest combination of tickets for you"
    second_offer: "You could book a late afternoon slot, when prices are lower"
    when: "It will only take me a moment to check."
    cost: "It should come to a few pounds less than the full price."
  booking_invalid:
    examples: ["I'm afraid your ticket was for yesterday.", "I can't find your booking.", "You've missed your time slot.", "This code won't scan.", "I'm afraid these tickets can't be refunded."]
    why: "Our system ties each ticket to one booking and one entry time."
    offer: "I could check your payment and issue a ticket for the next free slot"
    second_offer: "I could ask my supervisor for a voucher you can use another day"
    when: "It should take about five minutes."
    cost: "There's no extra charge if you've already paid."
  item_prohibited:
    examples: ["I'm afraid large bags aren't allowed inside.", "You can't take that camera in.", "The lockers are all full.", "Food isn't allowed in the galleries.", "I'm afraid pushchairs can't go in that area."]
    why: "We have to protect everything on show and keep the walkways clear."
    offer: "I could keep it safely behind the desk until you leave"
    second_offer: "You could use the luggage office just across the road"
    when: "It only takes a few minutes either way."
    cost: "It's free at our desk, and about three pounds across the road."
  access_unavailable:
    examples: ["I'm afraid the lift is out of order.", "All our wheelchairs are in use.", "That part can only be reached by stairs.", "The little train isn't running today.", "I'm afraid there's no ramp on that side."]
    why: "It's an old site, and our access equipment is limited at the moment."
    offer: "I could show you a short, level route with plenty of places to rest"
    second_offer: "I could move your visit to a day when we can arrange more help"
    when: "I can arrange that in about five minutes."
    cost: "We never charge for help with access."
  age_restriction:
    examples: ["I'm afraid your child is too young for that.", "There's a minimum height for that ride.", "Children must be with an adult.", "That workshop is for over-twelves only.", "I'm afraid you need more adults for a group that size."]
    why: "It's a safety rule, so we can't make exceptions."
    offer: "I could book you onto a family activity led by our staff instead"
    second_offer: "I could plan you a route that's suitable for everyone in your group"
    when: "The next activity starts within the hour, and a route only takes a minute."
    cost: "It's all included in the normal ticket."
