emoji: 🛏️
category: study
relation: service
examples:
  - "the university accommodation officer: I'd like to change my room."
  - "the receptionist at a hall of residence: I've come to collect my key and move in."
  - "a dormitory manager: My roommate is too noisy."
  - "the student housing office on the phone: I want to apply for a room on campus."
  - "the warden of my student hall: The heating in my room doesn't work."
  - "a night porter at the college: I'm locked out of my room."
  - "the resident assistant in my dorm: Can my friend stay for the weekend?"
  - "the halls office: I want to stay over the summer holiday."
  - "a student residence manager: I need to end my contract early."
  - "the campus housing desk: I'd like to pay my rent late this month."
  - "the accommodation team at my college: I haven't got my deposit back."
  - "a hall supervisor: My flatmates never clean the shared kitchen."
  - "the front desk at a student apartment block: I'm expecting a parcel."
  - "a dorm administrator: I'd like a single room with my own bathroom."
greeting: ["Hello, accommodation office, how can I help?", "Hello, what can I do for you?"]
farewell: ["Take care, and let us know if you need anything else.", "Thanks, and good luck with your studies!"]
requests:
  - "I'd like to move to a quieter room."
  - "I'm here to pick up my key."
  - "The shower in my flat isn't working."
  - "Could I stay in my room over the summer?"
  - "I'd like to apply for a room in halls."
  - "I need to move out before my contract ends."
  - "My roommate very noisy, I can't sleep."
  - "I forget my key in the room."
  - "I want live in single room."
  - "When you give back my deposit?"
facts:
  required_documents:
    description: "They ask what documents they need to bring."
    examples: ["What do I need to bring?", "Do you need my student card?", "I need take passport?", "Should I show ID?"]
    say: "Just bring your student card or passport, and any email we've sent you."
  request_form:
    description: "They ask whether they must fill in a form."
    examples: ["Is there a form?", "Do I need to sign anything?", "I need write application?", "Can I do it online?"]
    say: "There's a short form on the housing portal, and you can sign it online."
  written_confirmation:
    description: "They ask for confirmation in writing."
    examples: ["Will you confirm by email?", "Can I have that in writing?", "How you will notice me?", "How will I hear about it?"]
    say: "I'll email you what we've agreed today, and again as soon as there's any news."
  reception_hours:
    description: "They ask when reception is open."
    examples: ["When is the office open?", "Are you here at weekends?", "What time you finish work?", "Can I come after class?"]
    say: "Reception is open from eight to six on weekdays, and ten to two at weekends."
  emergency_contact:
    description: "They ask who to contact at night."
    examples: ["Who do I call at night?", "Is there an emergency number?", "Midnight have problem, find who?", "Is there security on site?"]
    say: "Security staff are here all night, and their number is on the back of every bedroom door."
  key_collection:
    description: "They ask where to collect or return keys."
    examples: ["Where do I get the key?", "Where should I leave my old key?", "Key I give to who?", "Where is reception?"]
    say: "Keys are collected and returned at reception, just inside the main entrance."
  replacement_key_fee:
    description: "They ask what a lost key costs."
    examples: ["What if I lose my key?", "How much is a new key card?", "Key lost need pay how much?", "Is there a charge for a replacement?"]
    say: "A replacement key costs £15, and we cancel the old one for you."
  weekly_rent:
    description: "They ask how much the rooms cost."
    examples: ["How much is the rent?", "Is an en-suite more expensive?", "One week how much money?", "What does a single room cost?"]
    say: "Rooms start at £130 a week, or £165 with your own bathroom."
  included_bills:
    description: "They ask whether bills are included in the rent."
    examples: ["Are bills included?", "Do I pay for electricity?", "Water and heating need extra money?", "What does the rent cover?"]
    say: "The rent covers heating, water, electricity and wifi."
  payment_method:
    description: "They ask how to pay rent or charges."
    examples: ["How do I pay?", "Can I pay in cash?", "Can use foreign card?", "Do you accept bank transfers?"]
    say: "You pay on the housing portal, by bank transfer or with any debit or credit card."
  rent_due_date:
    description: "They ask when the rent is due."
    examples: ["When is the rent due?", "Do I pay monthly?", "Which day I must pay rent?", "How often do I pay?"]
    say: "Rent is normally due on the first of each month."
  deposit_terms:
    description: "They ask about the deposit and its return."
    examples: ["How much is the deposit?", "When do I get my deposit back?", "Deposit can return to me?", "Is the deposit refundable?"]
    say: "The deposit is £250, normally returned within four weeks of leaving, minus the cost of any damage."
  contract_length:
    description: "They ask how long the contract lasts."
    examples: ["How long is the contract?", "When does my contract end?", "I can live until which month?", "Does the contract include Christmas?"]
    say: "The standard contract runs from September to June, including the Christmas and Easter holidays."
  moving_times:
    description: "They ask what time to move in or out."
    examples: ["What time can I move in?", "When do I have to be out?", "What o'clock I can check in?", "What time is check-out?"]
    say: "On moving days, check-out is by ten and check-in is from two."
  room_viewing:
    description: "They ask to see a room first."
    examples: ["Can I see the room first?", "Are there any photos?", "I can go look look before decide?", "Could you show me around?"]
    say: "We do viewings every weekday afternoon, and there are photos on the housing portal."
  room_furniture:
    description: "They ask what furniture the rooms have."
    examples: ["Is the room furnished?", "Is there a desk?", "Room inside have what?", "Does it have a wardrobe?"]
    say: "Every room has a bed, a desk, a chair, a lamp and a wardrobe."
  bedding_supply:
    description: "They ask whether bedding is provided."
    examples: ["Do I need my own sheets?", "Is there a pillow?", "Have quilt or I buy?", "Are towels provided?"]
    say: "You bring your own bedding and towels, or buy a pack at reception for £25."
  kitchen_facilities:
    description: "They ask about the shared kitchen."
    examples: ["Can I cook?", "How many people share the kitchen?", "Kitchen have fridge?", "Is there a microwave?"]
    say: "About six students share each kitchen, which has a cooker, a fridge, a microwave and a kettle."
  appliance_policy:
    description: "They ask about using their own electrical appliances."
    examples: ["Can I use a rice cooker?", "Can I have my own heater?", "In room can boil water?", "Is a kettle allowed in my bedroom?"]
    say: "Rice cookers and kettles must stay in the kitchen, and only our own heaters are allowed."
  laundry_facilities:
    description: "They ask where to wash their clothes."
    examples: ["Where's the laundry?", "How much is a wash?", "Where can wash clothes?", "Is there a dryer?"]
    say: "The laundry room is on the ground floor, and it's £3 to wash and £1.50 to dry."
  wifi_access:
    description: "They ask how to connect to the wifi."
    examples: ["How do I get online?", "What's the wifi password?", "Room have internet?", "Which network should I use?"]
    say: "Choose the campus network, and sign in with your student username and password."
  cleaning_schedule:
    description: "They ask who does the cleaning."
    examples: ["Is there a cleaner?", "Do I have to clean the room?", "Who clean the kitchen?", "Should I clean before I leave?"]
    say: "Cleaners do the shared areas weekly, and you keep your own room clean."
  repair_reporting:
    description: "They ask how to report a future fault."
    examples: ["How do I report a repair?", "What if it breaks again?", "Something broken, I tell who?", "Do I pay for repairs?"]
    say: "Report any fault on the housing portal, and repairs are free unless you caused the damage."
  room_access:
    description: "They ask whether they must be in for staff visits."
    examples: ["Do I need to be in?", "Will they come in when I'm out?", "I must wait in room?", "Will I be told before someone comes?"]
    say: "You don't have to be in, as staff text you first and lock up afterwards."
  visitor_sign_in:
    description: "They ask how visitors sign in."
    examples: ["Do visitors have to sign in?", "What time must visitors leave?", "My friend come, need register?", "Does my guest need ID?"]
    say: "Visitors sign in at reception with ID, and normal visiting hours end at eleven."
  quiet_hours:
    description: "They ask about quiet hours in the building."
    examples: ["When are the quiet hours?", "Is it quiet at night?", "After what time cannot make noise?", "Are there rules about music?"]
    say: "Quiet hours are from eleven at night to seven in the morning."
  curfew_policy:
    description: "They ask whether the doors lock at night."
    examples: ["Is there a curfew?", "Can I come back late?", "What time the gate close?", "Can I get in after midnight?"]
    say: "There's no curfew, and your key opens the main door at any hour."
  parcel_collection:
    description: "They ask about receiving post and parcels."
    examples: ["Where does my post go?", "Can I get parcels delivered?", "My express delivery take where?", "What address should I use?"]
    say: "Post comes to reception, so just put your name and room number with the hall's address."
  luggage_help:
    description: "They ask for help with moving their luggage."
    examples: ["Can someone help with my things?", "Is there a lift?", "My luggage very heavy, have cart?", "Could I borrow a trolley?"]
    say: "Every building has a lift, and you can borrow a trolley from reception."
  campus_distance:
    description: "They ask how far the halls are from campus."
    examples: ["How far is it from campus?", "Can I walk to class?", "Go to school need how long?", "Is there a bus?"]
    say: "All our halls are within a fifteen-minute walk of the main campus."
  parking_facilities:
    description: "They ask where to park a bike or car."
    examples: ["Where can I keep my bike?", "Is there parking?", "My friend's car can stop where?", "Can we unload outside?"]
    say: "There's a locked bike shed, and cars can stop outside for an hour to unload."
  complaint_confidentiality:
    description: "They ask whether a complaint stays anonymous."
    examples: ["Will they know I complained?", "Can you keep my name out of it?", "Don't tell my roommate, okay?", "Is this confidential?"]
    say: "We never tell other residents who spoke to us, unless you agree first."
  rubbish_disposal:
    description: "They ask where to put their rubbish."
    examples: ["Where are the bins?", "Do you recycle?", "Rubbish throw where?", "What do I do with empty boxes?"]
    say: "The rubbish and recycling bins are behind the building, next to the bike shed."
obstacles:
  no_room_available:
    examples: ["I'm afraid all our rooms are taken.", "There are no single rooms left.", "We can't move you until next term.", "That hall is completely full.", "There's a long waiting list for en-suite rooms."]
    why: "We've had more applications than ever this year."
    offer: "I could put you on the priority list for the next suitable room"
    second_offer: "I could ask our partner residence down the road whether they have anything"
    when: "I should have some news within a week."
    cost: "There's no fee, and you'd just pay the normal rent for the room you get."
  repair_delay:
    examples: ["Nobody can fix it until next week.", "The maintenance team has gone home.", "We're waiting for a spare part.", "The boiler is broken in the whole building.", "The engineer can't come today."]
    why: "Our maintenance team has several big jobs to deal with at once."
    offer: "I could give you a key to the guest flat to use until it's fixed"
    second_offer: "I could mark it as urgent and ask an outside company to come sooner"
    when: "I should be able to arrange that within a few hours."
    cost: "You won't have to pay anything for that."
  room_not_ready:
    examples: ["Your room isn't ready yet.", "The last student hasn't moved out.", "I can't find your booking.", "Your room has been given to someone else by mistake.", "Your contract doesn't start until Monday."]
    why: "The dates and details on our system don't match what you were expecting."
    offer: "I could put you in a guest room until we've sorted it out"
    second_offer: "We could store your luggage safely while I look for another room"
    when: "I can arrange that within an hour."
    cost: "You wouldn't pay any more than the normal rent."
  contract_fixed:
    examples: ["I'm afraid you can't end your contract early.", "You have to pay until the end of the year.", "We need two months' notice.", "Rent isn't refundable.", "The cancellation period has ended."]
    why: "The room was reserved for you for the whole contract period."
    offer: "We could advertise your room and release you when another student takes it"
    second_offer: "I could ask the manager to consider your case, if you put your reasons in writing"
    when: "It usually takes two or three weeks."
    cost: "You'd pay rent until it's agreed, but nothing on top."
  unpaid_rent:
    examples: ["Your rent is overdue.", "We haven't received your deposit.", "There's a late fee on your account.", "The full amount is due this week.", "That room costs more than your current one."]
    why: "The charges and dates are fixed in the housing contract."
    offer: "I could split the amount into three smaller payments"
    second_offer: "I could ask the finance team to give you two more weeks"
    when: "I can confirm that by tomorrow afternoon."
    cost: "The total would stay the same, with no interest."
  guest_not_allowed:
    examples: ["Overnight guests aren't allowed.", "Visitors can only stay for two nights.", "You need to register guests a week in advance.", "The halls are closed over the summer.", "Only current students can stay here."]
    why: "We have strict safety rules about who can stay in the building and when."
    offer: "I could check whether there's a short-stay room at our partner residence"
    second_offer: "I could get you our discount at a guest house nearby"
    when: "I can find out by the end of the day."
    cost: "It's usually about £35 a night."
  resident_dispute:
    examples: ["I can't make your roommate move out.", "Nobody else has complained about the noise.", "We can't act without a written complaint.", "Your flatmates tell a different story.", "You have to try talking to them first."]
    why: "We have to hear both sides before we take any action."
    offer: "I could arrange a friendly meeting with everyone involved and one of our wardens"
    second_offer: "You could keep a diary of what happens, and I'll take it to the manager"
    when: "We should be able to do that within a week."
    cost: "That's all free for residents."
  damage_charge:
    examples: ["We're keeping part of your deposit.", "There's a charge for the broken chair.", "Your room failed the inspection.", "Everyone in the flat has to pay for the damage.", "You'll have to pay a cleaning fee."]
    why: "The inspection found a problem that wasn't on the original room report."
    offer: "You could send me any photos you have, and I'll ask for the charge to be reviewed"
    second_offer: "I could arrange a second inspection with you there"
    when: "You'd have a decision within five working days."
    cost: "That's free, and the charge can't go up."
  key_unavailable:
    examples: ["I can't give you a key without ID.", "We don't have a spare key for your room.", "The key card machine is broken.", "We can't make a new key until tomorrow.", "The person with the master key is out."]
    why: "We control keys very carefully to keep everyone's room safe."
    offer: "I could ask security to check who you are and let you in"
    second_offer: "You could wait in the common room while I contact the duty manager"
    when: "It should take about half an hour."
    cost: "There's no charge unless you need a replacement key."
