emoji: 🎟️
category: daily
relation: service
examples:
  - "the cashier at a cinema: I'd like two tickets for the seven o'clock film."
  - "a theatre box office clerk: Do you have seats for Saturday's musical?"
  - "a concert ticket hotline: I want to buy tickets for my favourite band."
  - "the ticket office at a football stadium: I'd like three tickets for the match."
  - "the woman at the ticket window of the opera house: Can I exchange my tickets for another night?"
  - "a ticket agent on the phone: The show was cancelled and I want a refund."
  - "the collection desk at an arena: I've come to pick up my tickets."
  - "a half-price ticket booth: What's the cheapest play tonight?"
  - "a music festival ticket seller: I need a weekend pass."
  - "the movie theater counter: I booked the wrong showing online."
  - "the door staff at a comedy club: My e-ticket won't scan."
  - "a concert hall booking office: I need a wheelchair space and a seat beside it."
  - "the ticket desk at a tennis tournament: We'd like to sit together."
  - "an usher at the ballet: Someone is sitting in my seat."
greeting:
  - "Hello, box office, how can I help?"
  - "Hello there, what can I do for you?"
farewell:
  - "Thanks very much, and have a lovely time!"
  - "Thank you, and we hope to see you soon!"
requests:
  - "I'd like two tickets for tonight, please."
  - "Have you got four seats together?"
  - "Can I change my tickets to another day?"
  - "I've come to collect the tickets I booked."
  - "I can't go any more, so could I get a refund?"
  - "Are there any tickets left for the match?"
  - "I want buy two ticket, sit in middle."
  - "I bought wrong time, can change?"
  - "Tonight's show still have seat?"
  - "I am student, ticket can cheaper?"
facts:
  ticket_price:
    description: "They ask how much tickets usually cost."
    examples: ["How much are the tickets?", "One ticket how much?", "What's the cheapest seat?", "What do the best seats cost?"]
    say: "Standard seats usually start at fifteen pounds, and the best ones are about forty."
  payment_method:
    description: "They ask which payment methods are accepted."
    examples: ["Can I pay by card?", "Can use Alipay?", "Do you take cash?", "Can I pay with my phone?"]
    say: "We take cash, all major cards and contactless phone payments, but not QR code apps."
  concessions:
    description: "They ask about student, child or senior prices."
    examples: ["Is there a student discount?", "Old people have cheap price?", "Do children pay less?", "Do I need my student card?"]
    say: "Students, children and over-sixty-fives normally get twenty per cent off with ID."
  group_discount:
    description: "They ask about discounts for larger groups."
    examples: ["Is there a group rate?", "Many people buy can cheaper?", "How many make a group?", "Do you do school bookings?"]
    say: "Groups of ten or more normally get ten per cent off when they book together."
  booking_fee:
    description: "They ask whether there is a booking fee."
    examples: ["Is there a booking fee?", "Have service charge?", "Is it cheaper online?", "Are there any extra charges?"]
    say: "Prices are the same here, online and by phone, with no booking fee."
  ticket_collection:
    description: "They ask where and how to collect tickets."
    examples: ["Where do I collect them?", "Take ticket need bring what?", "Can a friend pick them up?", "Can I get them on the day?"]
    say: "Anyone with the booking number can collect tickets at the box office, right up to the start."
  electronic_ticket:
    description: "They ask whether tickets on a phone are accepted."
    examples: ["Can I show it on my phone?", "Need print out?", "Will you email the tickets?", "Is a screenshot OK?"]
    say: "We email every ticket, and you can just show the code on your phone."
  doors_open:
    description: "They ask how early they should arrive."
    examples: ["When do the doors open?", "Need come how early?", "What time should we get there?", "Can we go in now?"]
    say: "The doors open forty-five minutes before the start, and it's best to arrive twenty minutes early."
  duration:
    description: "They ask how long the event lasts."
    examples: ["How long does it last?", "What time finish?", "What's the running time?", "Will we be out in time for the last train?"]
    say: "Allow about two and a half hours from the start time on your ticket."
  interval:
    description: "They ask whether there is a break."
    examples: ["Is there an interval?", "Middle have rest time?", "How long is the break?", "Is there a half-time?"]
    say: "Live events usually have a fifteen-minute break halfway, while films run straight through."
  late_arrival:
    description: "They ask what happens if they arrive late."
    examples: ["What if we're late?", "Late still can go in?", "Do you let latecomers in?", "Can I enter after it starts?"]
    say: "If you're late, our staff will take you in at a suitable moment."
  entrance:
    description: "They ask how to find their entrance and seats."
    examples: ["Which entrance do we use?", "My seat how to find?", "Are the seats numbered?", "Which way do we go?"]
    say: "Your door, row and seat are on your ticket, and staff inside will show you the way."
  seat_view:
    description: "They ask about the view from the seats."
    examples: ["Will we have a good view?", "There can see clearly?", "Which seats are best?", "Can I see a seating plan?"]
    say: "The middle has the best view, and any seats with a limited view are marked on our plan."
  exchange_policy:
    description: "They ask about changing tickets later on."
    examples: ["Can I change them later?", "If I have something, can change day?", "What's your exchange policy?", "Is there a fee to swap?"]
    say: "Standard tickets can normally be exchanged up to a day before, for two pounds each."
  refund_time:
    description: "They ask how and when refunds are paid."
    examples: ["How long does a refund take?", "Money go back to my card?", "What if it's cancelled?", "Will the refund be in cash?"]
    say: "Any refund, including for a cancelled event, goes back the way you paid within five working days."
  ticket_transfer:
    description: "They ask about giving a ticket to someone else."
    examples: ["Can I give my ticket to a friend?", "Ticket have my name, other people can use?", "Do you check names?", "Can I buy it as a present?"]
    say: "You can normally give a ticket to a friend, as long as you tell us their name."
  receipt:
    description: "They ask for a receipt or confirmation."
    examples: ["Can I have a receipt?", "You will send confirm message?", "What's my booking number?", "Could I have proof of payment?"]
    say: "I'll email you a receipt, with your booking number at the top."
  food_sales:
    description: "They ask where to buy snacks and drinks."
    examples: ["Can we buy drinks inside?", "Have popcorn?", "Is there a bar?", "Where can we eat beforehand?"]
    say: "The kiosk and bar inside sell snacks, hot food and drinks from when the doors open."
  own_food:
    description: "They ask about bringing their own food."
    examples: ["Can I bring my own snacks?", "Water can take inside?", "Can we take drinks to our seats?", "Is outside food allowed?"]
    say: "Water and small snacks are fine at your seat, but please don't bring glass or alcohol."
  bags:
    description: "They ask about bags and the cloakroom."
    examples: ["Is there a cloakroom?", "Big bag can bring in?", "Where can I leave my coat?", "Do you search bags?"]
    say: "Small bags can go in after a quick check, and the cloakroom takes anything else for two pounds."
  photography:
    description: "They ask whether photos or filming are allowed."
    examples: ["Can I take photos?", "Can record video?", "Are cameras allowed?", "Must I turn my phone off?"]
    say: "Photos are welcome before and after, but please don't film once it starts."
  age_rules:
    description: "They ask about age limits and children."
    examples: ["Is it suitable for children?", "Baby need ticket?", "Is there an age limit?", "Can my son go alone?"]
    say: "Any age limit is shown on the listing, and under-fourteens need a ticket and an adult."
  accessibility:
    description: "They ask about access for disabled visitors."
    examples: ["Is there wheelchair access?", "My mother can't climb stairs, have lift?", "Does a carer pay?", "Is there a hearing loop?"]
    say: "We have lifts, step-free entrances and a hearing loop, and carers come in free."
  subtitles:
    description: "They ask about subtitles and the language used."
    examples: ["Are there subtitles?", "Have Chinese words on screen?", "Is it in English?", "Will I be able to follow it?"]
    say: "Most things here are in English, and anything with subtitles is marked on our listings."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where are the toilets?", "Washroom in where?", "Are there toilets inside?", "Is there a baby changing room?"]
    say: "There are toilets and baby changing rooms on every level, beside the stairs."
  parking:
    description: "They ask where they can park."
    examples: ["Is there a car park?", "Car can stop where?", "How much is parking?", "Can I park nearby?"]
    say: "The car park next door is four pounds if you show your ticket."
  transport:
    description: "They ask about public transport to the venue."
    examples: ["How do I get there?", "After finish still have bus?", "Where's the nearest station?", "Can I get a taxi afterwards?"]
    say: "The station is five minutes away, and buses and taxis run from outside until midnight."
  opening_hours:
    description: "They ask when the box office is open."
    examples: ["When are you open?", "Sunday you open?", "What time do you close?", "When can I ring back?"]
    say: "The box office is open every day from ten in the morning until nine at night."
  dress_code:
    description: "They ask what they should wear."
    examples: ["Is there a dress code?", "Need wear formal?", "Are jeans OK?", "Should I bring a jacket?"]
    say: "Wear whatever's comfortable, and bring an extra layer in case it's cool."
  reentry:
    description: "They ask whether they can leave and return."
    examples: ["Can I go out and come back?", "Go out smoke can come in again?", "Is re-entry allowed?", "Do I need to keep my ticket?"]
    say: "You can pop out and come back, as long as you show your ticket at the door."
  merchandise:
    description: "They ask about programmes and souvenirs."
    examples: ["Can I buy a programme?", "Have souvenir sell?", "Is there a shop?", "Where can I get a T-shirt?"]
    say: "Programmes and souvenirs are sold just inside the main entrance, from five pounds."
  membership:
    description: "They ask about membership and gift vouchers."
    examples: ["Do you have a membership scheme?", "Member card have what benefit?", "Do you sell gift vouchers?", "How do I hear about new tickets first?"]
    say: "Membership is thirty pounds a year and includes early booking, and gift vouchers start at ten pounds."
  reservation_hold:
    description: "They ask how long seats can be held."
    examples: ["Can you hold them for me?", "I ask my friend first, can keep?", "Can I pay later?", "How long can you reserve them?"]
    say: "I can hold any seats I've offered for twenty-four hours, or until an hour before the start."
obstacles:
  sold_out:
    examples: ["I'm afraid that's sold out.", "There are no tickets left for Saturday.", "The seven o'clock showing is full.", "The last seats have just gone.", "I'm afraid we have nothing for that match."]
    why: "It's been very popular, and the tickets went much faster than usual."
    offer: "I could find you good seats for the next date with space"
    second_offer: "I could put you on the returns list and ring you if any come back"
    when: "I can set that up in a couple of minutes."
    cost: "You'd just pay the normal ticket price, with nothing extra."
  seats_separate:
    examples: ["I'm afraid we have no seats together.", "There are only single seats left.", "You'd have to sit in different rows.", "I can only seat two of you side by side.", "I'm afraid your group would be split up."]
    why: "Most people booked early and left only single gaps."
    offer: "I could give you the closest seats we have, one behind the other"
    second_offer: "I could find you seats together at another time"
    when: "It will only take a minute to check the plan."
    cost: "They'd be the same price as the ones you wanted."
  seat_type_unavailable:
    examples: ["I'm afraid only the expensive seats are left.", "We only have the front row.", "Those seats have a restricted view.", "The wheelchair spaces are all taken.", "I'm afraid it's standing room only."]
    why: "The seats you're after are always the first to go."
    offer: "I could look for the seats you want on a different date"
    second_offer: "I could ring you first if any suitable seats are returned"
    when: "I can check the other dates now, and returns usually come in on the day."
    cost: "You'd pay the usual price for those seats and nothing more."
  nonrefundable:
    examples: ["I'm afraid the tickets are non-refundable.", "It's too late to exchange them.", "Sale tickets can't be changed.", "Those tickets were for yesterday.", "I'm afraid I can't give you your money back."]
    why: "It's one of the conditions of that type of ticket."
    offer: "I could ask my manager to give you a credit voucher instead"
    second_offer: "I could check whether we can offer you a discount on another date"
    when: "I can get you an answer in about five minutes."
    cost: "It costs nothing to ask, and you'd only pay for any new tickets."
  event_cancelled:
    examples: ["I'm afraid tonight's performance is cancelled.", "The match has been postponed.", "That film isn't showing any more.", "The concert has moved to another date.", "I'm afraid the start time has changed."]
    why: "The organisers changed the schedule at short notice."
    offer: "I could book you in for the next available date"
    second_offer: "I could find you something similar at around the time you wanted"
    when: "I can do that for you straight away."
    cost: "There's no fee for the change, so it's just the ticket price."
  booking_not_found:
    examples: ["I'm afraid I can't find your booking.", "This ticket won't scan.", "Your online payment didn't go through.", "I can't hand them over without the booking number.", "I'm afraid those seats were sold twice."]
    why: "Our website and our ticket system don't always update together."
    offer: "I could trace the booking using your email address and bank card"
    second_offer: "I could ask the duty manager to issue new tickets once we've checked"
    when: "It should take no more than ten minutes."
    cost: "You won't be charged twice for the same tickets."
  discount_invalid:
    examples: ["I'm afraid the discount doesn't apply at weekends.", "I need to see your student card.", "That voucher has expired.", "The offer is only available online.", "I'm afraid your group is too small for the discount."]
    why: "The offer has strict conditions, and the till won't let me change them."
    offer: "I could look for cheaper seats so you pay about the same"
    second_offer: "I could check for an off-peak date with lower prices"
    when: "It'll only take me a moment to look."
    cost: "It should come to within a pound or two of the discounted price."
  age_restriction:
    examples: ["I'm afraid that film is for over-eighteens.", "Children under five aren't admitted.", "I need to see proof of age.", "Your son is too young for this show.", "I'm afraid under-sixteens can't go in the standing area."]
    why: "We have to follow the age rules in our licence."
    offer: "I could find you something else that's open to all ages"
    second_offer: "I could give you a voucher for another day if you've already paid"
    when: "I can sort that out in a couple of minutes."
    cost: "There's no fee, and family events are usually a little cheaper."
  payment_unavailable:
    examples: ["I'm afraid our card machine isn't working.", "Your card has been declined.", "We can't take cash at this window.", "Our booking system is down.", "I'm afraid we don't accept that app."]
    why: "Our system can't process that payment at the moment."
    offer: "I could keep the seats aside while you find another way to pay"
    second_offer: "I could send you a link so you can pay online"
    when: "It should only take about five minutes."
    cost: "The price stays exactly the same."
