emoji: 🚆
category: travel
relation: service
examples:
  - "a clerk at the railway station ticket office: I'd like a return ticket."
  - "a ticket inspector on the train: I can't find my ticket."
  - "the station information desk: My train has been cancelled."
  - "a train conductor: Somebody is sitting in my reserved seat."
  - "a rail company's phone line: I want to change my ticket to another day."
  - "staff on the platform: I've missed my connection."
  - "the station's lost property office: I left my bag on the train."
  - "an attendant at the ticket barrier: My ticket won't open the gate."
  - "the guard on board: I think I'm on the wrong train."
  - "a railway booking office: I want a bed on the night train."
  - "rail customer services: I'd like a refund for a late train."
  - "an underground station assistant: I need to get to the airport."
  - "the ticket window: I'd like to buy a student railcard."
  - "a station agent: I want to take my bike on the train."
greeting: ["Hello, how can I help with your journey?"]
farewell: ["Thank you, and have a good journey!"]
requests:
  - "I'd like a return ticket, please."
  - "I've missed my train, what can I do?"
  - "Could I change my ticket?"
  - "I think I left my bag on the train."
  - "Excuse me, somebody's in my seat."
  - "When's the next train to the airport?"
  - "I want buy one ticket go and back."
  - "I think I take the wrong train."
  - "My ticket cannot open the gate."
  - "The train is cancel, I can get refund?"
facts:
  platform:
    description: "They ask which platform to go to."
    examples: ["Which platform is it?", "Where does it leave from?", "I go which platform?", "How do I find the platform?"]
    say: "The platform is shown on the departure boards fifteen minutes before the train leaves."
  frequency:
    description: "They ask how often the trains run."
    examples: ["How often do they run?", "When's the one after that?", "How long have one train?", "Are there many trains a day?"]
    say: "On a normal day, there's a train every half hour."
  last_train:
    description: "They ask about the first and last trains."
    examples: ["When's the last train back?", "What time is the first train?", "Latest train is what time?", "Do they run at night?"]
    say: "Trains normally run from half past five in the morning until eleven at night."
  itinerary:
    description: "They ask about arrival times and changes."
    examples: ["What time will I arrive?", "Do I have to change?", "It is direct or need transfer?", "How long is the journey?"]
    say: "I'll give you a journey plan that shows your arrival time and any changes."
  missed_connection:
    description: "They ask what happens if they miss a connection."
    examples: ["What if I miss my connection?", "Will the other train wait?", "If cannot catch next train, how to do?", "Is there enough time to change?"]
    say: "Ten minutes is usually enough to change, and if we delay you, you can take the next train free."
  seat_reservation:
    description: "They ask how seat reservations work."
    examples: ["Do I need to reserve a seat?", "Can I sit anywhere?", "Ticket have seat number?", "How much is a reservation?"]
    say: "Reservations are free but optional, and you can use any unreserved seat in your class."
  carriage:
    description: "They ask how to find their carriage."
    examples: ["Where's my carriage?", "Which end of the train is it?", "How to find my coach number?", "Where's the quiet carriage?"]
    say: "The carriage letters are beside the doors, starting with the quiet carriage, A, at the front."
  payment:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone pay?", "Is contactless all right?"]
    say: "You can pay in cash, by card or with your phone."
  mobile_ticket:
    description: "They ask about using a ticket on their phone."
    examples: ["Can I show it on my phone?", "Do I need to print it?", "Electronic ticket is OK?", "Is there an app?"]
    say: "A ticket in our app is fine, so you don't need to print anything."
  barrier:
    description: "They ask how to get through the barrier."
    examples: ["Will this open the gate?", "Where do I scan it?", "Go out also need ticket?", "What if the barrier doesn't open?"]
    say: "Scan your ticket at both ends, and show it to the staff if the gate doesn't open."
  discount:
    description: "They ask about discounts and railcards."
    examples: ["Is there a student discount?", "How much is a railcard?", "Student can cheaper?", "Do older people pay less?"]
    say: "Students and people over sixty save a third with a railcard, which costs thirty pounds a year."
  child_fare:
    description: "They ask what children pay."
    examples: ["Do children need a ticket?", "How much is it for a child?", "My son five years old, need buy?", "Do babies travel free?"]
    say: "Children under five travel free, and it's half price up to fifteen."
  off_peak:
    description: "They ask when off-peak fares apply."
    examples: ["When is off-peak?", "What's the cheapest time to travel?", "Which time more cheap?", "Is it cheaper at weekends?"]
    say: "The cheaper off-peak fares are from half past nine to four, after seven, and all weekend."
  return_validity:
    description: "They ask how long a return ticket lasts."
    examples: ["When can I come back?", "How long is a return valid?", "Return ticket can use other day?", "Must I come back the same day?"]
    say: "A day return is for the same day, and an open return lasts a month."
  delay_claim:
    description: "They ask how to claim for a delay."
    examples: ["Can I claim for the delay?", "How do I get compensation?", "Train late, can give money back?", "Where's the claim form?"]
    say: "For delays of over half an hour, claim on our website with a photo of your ticket."
  refund_time:
    description: "They ask how long a refund takes."
    examples: ["When would I get the money?", "Does it go back to my card?", "Refund need wait how long?", "Are refunds paid in cash?"]
    say: "Any refund goes back the way you paid, within five working days."
  receipt:
    description: "They ask for a receipt or written note."
    examples: ["Can I have a receipt?", "Could you write that down for the inspector?", "Can give me a proof?", "What do I show if someone asks?"]
    say: "I'll give you a receipt noting what we've agreed, which you can show to any member of staff."
  luggage:
    description: "They ask about luggage on the train."
    examples: ["Where do I put my suitcase?", "Is there a luggage limit?", "Big luggage need pay?", "How many bags can I take?"]
    say: "You can take three bags for free, and there are racks at the end of each carriage."
  left_luggage:
    description: "They ask about storing bags at the station."
    examples: ["Can I leave my bag at the station?", "Are there lockers?", "Where can keep my luggage?", "How much is left luggage?"]
    say: "There are lockers by platform one at the main station, for six pounds a day."
  food:
    description: "They ask about food and drink on board."
    examples: ["Is there a café on the train?", "Can I bring my own food?", "Train have sell food?", "Can I get hot water?"]
    say: "The café in the middle of the train sells snacks and hot drinks, or you can bring your own."
  wifi:
    description: "They ask about Wi-Fi and sockets."
    examples: ["Is there Wi-Fi?", "Can I charge my phone?", "On train have internet?", "Are there sockets at the seats?"]
    say: "There's free Wi-Fi on board and a socket under every seat."
  toilets:
    description: "They ask where the toilets are."
    examples: ["Where's the toilet?", "Are there toilets on board?", "Station have washroom?", "Do I pay for the toilets?"]
    say: "There are free toilets at the station and in every second carriage."
  waiting_room:
    description: "They ask where they can wait."
    examples: ["Is there a waiting room?", "Where can I sit and wait?", "Have warm place to wait?", "Can I get a coffee while I wait?"]
    say: "There's a heated waiting room next to the station café."
  boarding_time:
    description: "They ask how early to be on the platform."
    examples: ["How early should I get there?", "When do the doors close?", "Need come early how many minutes?", "Is five minutes enough?"]
    say: "Be on the platform ten minutes early, as the doors close a minute before departure."
  accessibility:
    description: "They ask about lifts and assistance."
    examples: ["Is there a lift?", "Can someone help with my cases?", "My mother use wheelchair, can help?", "Are there many stairs?"]
    say: "There are lifts to every platform, and our staff can help you on and off."
  bicycles:
    description: "They ask about the rules for bicycles."
    examples: ["Where do bikes go?", "Do I pay for a bike?", "Bicycle need book?", "What about a folding bike?"]
    say: "Full-size bikes need a free reservation for the rear carriage, and folding bikes count as luggage."
  first_class:
    description: "They ask about first class prices and benefits."
    examples: ["How much is first class?", "What do you get in first class?", "Change to first class add how much?", "Is an upgrade expensive?"]
    say: "First class is normally twenty pounds extra, with wider seats and free drinks."
  updates:
    description: "They ask how to get service updates."
    examples: ["How will I know if it's late?", "Where can I check the times?", "If change, you will tell us?", "Will there be an announcement about delays?"]
    say: "We announce any changes, and our app shows live times for every train."
  stop_announcement:
    description: "They ask how to know when to get off."
    examples: ["How will I know my stop?", "Are the stations announced?", "I afraid miss my station.", "Where can I see the next stop?"]
    say: "Every stop is announced and shown on the screens in the carriage."
  lost_property:
    description: "They ask how to contact lost property."
    examples: ["Where is lost property?", "Who do I ring if I lose something?", "Lost thing go where to take?", "When is the lost property office open?"]
    say: "Lost property is at the main station, open from nine to six, and you'll need ID to collect things."
  onward_transport:
    description: "They ask about taxis and buses at the station."
    examples: ["Can I get a taxi when I arrive?", "Where does the replacement bus stop?", "After get off have bus?", "Where's the taxi rank?"]
    say: "Taxis and all buses leave from just outside the main entrance of the station."
  break_of_journey:
    description: "They ask about stopping on the way."
    examples: ["Can I stop on the way?", "Can I get off and continue later?", "Middle station can go out?", "Can I get off one stop early?"]
    say: "You can break your journey on a flexible ticket, but not on an advance ticket."
obstacles:
  service_disrupted:
    examples: ["I'm afraid that train has been cancelled.", "The line is closed for engineering work.", "We're running about an hour late.", "There's a strike that day.", "There are no direct trains today."]
    why: "There are problems on the line, so we can't run the normal timetable."
    offer: "I could find you a different route with one change"
    second_offer: "You could take the replacement bus from outside the station"
    when: "It would add about forty minutes to your journey."
    cost: "You wouldn't pay any more than the normal fare."
  sold_out:
    examples: ["I'm afraid that train is fully booked.", "There are no seats left.", "The sleeper is sold out.", "All the bike spaces are taken.", "I can't find seats together."]
    why: "It's a very popular service, and most people book well ahead."
    offer: "I could book you on the next train that has space"
    second_offer: "I could look for space on a slower route"
    when: "I can book it in a couple of minutes."
    cost: "It would be the normal fare, with no booking fee."
  ticket_invalid:
    examples: ["I'm afraid your ticket isn't valid on this train.", "This is an off-peak ticket.", "Your railcard has expired.", "This ticket is for a different day.", "You're in first class with a standard ticket."]
    why: "Cheaper tickets come with conditions, and we have to check them."
    offer: "I could let you pay just the difference, without a penalty"
    second_offer: "I could give you a notice, so you can appeal before paying anything"
    when: "It will only take a couple of minutes."
    cost: "The difference is usually around fifteen pounds, and appealing is free."
  ticket_missing:
    examples: ["I can't let you through without a ticket.", "I'm afraid there's a penalty if you can't show your ticket.", "I can't find your booking.", "A receipt isn't enough, I'm afraid.", "Your ticket won't scan."]
    why: "We have to see a valid ticket for every passenger."
    offer: "I could search for your booking using the card you paid with"
    second_offer: "You could buy a new ticket and claim the money back when you find the original"
    when: "It should take less than five minutes."
    cost: "Searching is free, and a new ticket would be the normal fare."
  train_missed:
    examples: ["I'm afraid that train has just left.", "You've missed the last train.", "You're on the wrong train.", "This train doesn't stop there.", "Your connection won't wait."]
    why: "The trains have to keep to their timetable, I'm afraid."
    offer: "I could work out the next connection and mark your ticket so that it's accepted"
    second_offer: "I could help you find a coach or taxi for the rest of the way"
    when: "I can check the times in a couple of minutes."
    cost: "There's no extra rail fare, but you'd pay for a coach or taxi."
  fare_restriction:
    examples: ["I'm afraid that ticket is non-refundable.", "Advance tickets can't be changed for free.", "The cheap tickets have all gone.", "I can't give you the discount without a railcard.", "It's much more expensive at that time."]
    why: "Our lowest fares are limited, and they come with strict rules."
    offer: "I could look for the cheapest option at a quieter time"
    second_offer: "I could ask my supervisor for a voucher towards your journey"
    when: "I can tell you in about five minutes."
    cost: "Checking is free, and I'll tell you any price before you decide."
  item_not_found:
    examples: ["I'm afraid nothing has been handed in.", "That train has already gone to the depot.", "The lost property office is closed.", "The guard couldn't find it.", "Your bag is at the other end of the line."]
    why: "Things are only collected when the train finishes its journey."
    offer: "I could ring the staff at the last station and ask them to look out for it"
    second_offer: "I could fill in a report so that we contact you when it reaches us"
    when: "We usually hear something within a day."
    cost: "There's no charge for that."
  seat_conflict:
    examples: ["I'm afraid that seat has been booked twice.", "The reservations aren't working today.", "Your carriage isn't on this train.", "The heating is broken in that carriage.", "I can't ask that passenger to move."]
    why: "We had to use a different train at the last minute."
    offer: "I could look for a seat for you in another carriage"
    second_offer: "I could let you use first class as soon as there's a space"
    when: "It should take about five minutes."
    cost: "You wouldn't pay anything extra."
  payment_failed:
    examples: ["I'm afraid the card reader isn't working.", "Your card has been declined.", "The ticket machine is out of order.", "I don't have change for that note.", "Our ticket system is down."]
    why: "We've been having trouble with payments all day."
    offer: "You could buy your ticket in our app instead"
    second_offer: "I could give you a note so that you can pay when you arrive"
    when: "It only takes a couple of minutes."
    cost: "It's the same fare, with no penalty."
