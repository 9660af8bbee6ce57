emoji: 📚
category: study
relation: service
examples:
  - "a librarian at the front desk: I'd like to borrow this book."
  - "the university library help desk: I need a textbook for my course."
  - "a library assistant on the phone: I want to renew my books."
  - "the public library in town: I'd like to get a library card."
  - "a librarian on campus: Can I book a group study room?"
  - "the man at the returns desk: I'm bringing back some overdue books."
  - "a school librarian: I've lost a book that I borrowed."
  - "the reference librarian: I'm looking for a journal article."
  - "staff at the city library: I need to use a computer and print something."
  - "the woman at the library counter: I want to ask about a fine on my account."
  - "an archivist in the reading room: I'd like to see some old newspapers."
  - "the children's librarian: I want to sign my daughter up for story time."
  - "the library enquiry desk: I've come to collect a book I reserved."
  - "a college library assistant: Could I borrow a laptop for the afternoon?"
greeting: ["Hello, how can I help you?", "Hello, library help desk, what can I do for you?"]
farewell: ["Thanks for using the library, and take care!", "Bye for now, and have a good day!"]
requests:
  - "I'm looking for a book for my course."
  - "I'd like to join the library, please."
  - "Could I renew these books?"
  - "I'd like to book a study room."
  - "I think this fine is a mistake."
  - "I can't open this article online."
  - "I want lend this book to home."
  - "I lost the library book, how to do?"
  - "Here have computer can print?"
  - "I forget return the book last week."
facts:
  loan_period:
    description: "They ask how long they can keep a loan."
    examples: ["How long can I keep it?", "When is it due back?", "I can borrow how many days?", "Is it a two-week loan?"]
    say: "A standard loan is three weeks, and the exact date is shown on your account."
  loan_limit:
    description: "They ask how many items they can borrow."
    examples: ["How many books can I take?", "Is there a limit?", "One time can borrow how many?", "Can I have five at once?"]
    say: "The limit is ten items at a time."
  renewal_method:
    description: "They ask how to renew a loan."
    examples: ["How do I renew it?", "Do I have to come in to renew?", "How to continue borrow on internet?", "Can I renew by phone?"]
    say: "Renewal requests go through your online account, or you can ring us before the due date."
  overdue_fine:
    description: "They ask what the fine is for late returns."
    examples: ["What if I bring it back late?", "How much is the fine?", "Late one day pay how much?", "Do you charge for overdue books?"]
    say: "The standard fine is twenty pence a day for each item."
  return_location:
    description: "They ask where to return borrowed items."
    examples: ["Where do I return it?", "Is there a drop box?", "You closed, how I give back?", "Can I return it at another branch?"]
    say: "Use the desk at any branch, or the returns box outside when we're closed."
  opening_hours:
    description: "They ask when the library is open."
    examples: ["What time do you close?", "Are you open on Sundays?", "Weekend you open or not?", "When do you open in the morning?"]
    say: "We're open from nine to eight on weekdays, and ten to four at weekends."
  required_identification:
    description: "They ask what ID they need to bring."
    examples: ["What do I need to bring?", "Do you need proof of address?", "Passport is okay?", "Should I bring my card?"]
    say: "Bring your library card, or photo ID and proof of address if you haven't got one."
  membership_fee:
    description: "They ask whether joining or borrowing costs anything."
    examples: ["Is it free to join?", "Is there a membership fee?", "Borrow book need money?", "Do I pay a deposit?"]
    say: "Membership and ordinary loans are free, and there's no deposit."
  arrival_notification:
    description: "They ask how they will know it is ready."
    examples: ["Will you tell me when it arrives?", "How will I know it's ready?", "You will send message to me?", "Could you text me?"]
    say: "We'll send you a text and an email as soon as it's ready."
  collection_location:
    description: "They ask where to collect a reserved item."
    examples: ["Where do I pick it up?", "Do I collect it from this desk?", "I go where to take it?", "Where are reservations kept?"]
    say: "Reserved items are on the shelf next to the main desk, under your surname."
  hold_period:
    description: "They ask how long reservations are held."
    examples: ["How long will you hold it?", "Do I have to collect it the same day?", "You keep for me how long?", "What if I can't come straight away?"]
    say: "We hold reserved items for seven days after we contact you."
  reservation_fee:
    description: "They ask what reserving or ordering costs."
    examples: ["Does it cost anything to reserve?", "Is there a charge for ordering it?", "From other library need pay?", "Are reservations free?"]
    say: "Reservations from our own branches are free, and ordering from an outside library costs £3."
  payment_method:
    description: "They ask how they can pay a charge."
    examples: ["Can I pay by card?", "Do you take cash?", "Can use phone to pay?", "Can I pay online?"]
    say: "You can pay by cash, card or phone at the desk, or through your online account."
  loan_receipt:
    description: "They ask for a receipt or confirmation."
    examples: ["Can I have a receipt?", "Will I get a confirmation?", "Can give me a paper for proof?", "Could you write that down?"]
    say: "I'll email you a receipt with all the details on it."
  due_date_reminder:
    description: "They ask about reminders before the due date."
    examples: ["Will you remind me?", "Do you send reminders?", "I afraid I forget, you will tell me?", "Do I get a warning before it's due?"]
    say: "We email you a reminder three days before anything is due back."
  catalogue_search:
    description: "They ask how to find items on the shelves."
    examples: ["How do I find it?", "Which floor is it on?", "How to search the book?", "What does this shelf number mean?"]
    say: "Type the title into the online catalogue, and it shows you the floor and shelf number."
  account_login:
    description: "They ask how to access their online account."
    examples: ["How do I log in?", "What's my PIN?", "I forget password, how to do?", "Is there a library app?"]
    say: "Log in on our website with your card number, and you can reset your PIN there too."
  ebook_access:
    description: "They ask how to read e-books from home."
    examples: ["How do I read e-books?", "Can I use the online library at home?", "Electronic book can see on phone?", "Where are the online journals?"]
    say: "Our digital collection is on the website, and you can read it anywhere with your library login."
  printing_cost:
    description: "They ask what printing and copying cost."
    examples: ["How much is printing?", "Where's the photocopier?", "Print one page how much?", "Is scanning free?"]
    say: "The machines by the stairs charge ten pence a page, or thirty for colour, and scanning is free."
  copying_limit:
    description: "They ask how much of a book they may copy."
    examples: ["How many pages can I copy?", "Can I take photos of the pages?", "I can copy whole book?", "May I scan a chapter?"]
    say: "You can copy or photograph one chapter or one article, for your own study."
  wifi_access:
    description: "They ask how to connect to the wifi."
    examples: ["Is there wifi?", "What's the wifi password?", "How to connect internet here?", "Is the wifi free?"]
    say: "The wifi is free, and you just choose Library Guest, with no password."
  computer_location:
    description: "They ask where the public computers are."
    examples: ["Where are the computers?", "How long can I use a computer for?", "Computer is in which floor?", "Do I pay to use a PC?"]
    say: "The computers are on the first floor, and sessions are free and last two hours."
  room_booking_rules:
    description: "They ask about the rules for study rooms."
    examples: ["How long can we have a room?", "How many people fit in a study room?", "Discuss room how to book?", "Where do I get the room key?"]
    say: "Study rooms take six people for up to two hours, and the main desk handles bookings and keys."
  quiet_area:
    description: "They ask where to study quietly or talk."
    examples: ["Where's the quiet area?", "Can we talk in here?", "Where can make phone call?", "Is there a silent floor?"]
    say: "The top floor is silent, and you can talk or take calls on the ground floor."
  food_policy:
    description: "They ask about eating and drinking inside."
    examples: ["Can I bring a coffee?", "Is food allowed?", "Can eat lunch here?", "Is there a café?"]
    say: "Drinks with lids are fine everywhere, but please keep food in the café by the entrance."
  power_sockets:
    description: "They ask where to charge a device."
    examples: ["Where can I charge my laptop?", "Are there any sockets?", "My phone no power, where can charge?", "Do the desks have plugs?"]
    say: "There are sockets at all the desks along the windows."
  locker_access:
    description: "They ask where to leave their bag."
    examples: ["Are there lockers?", "Can I leave my things on the desk?", "My bag put where?", "Can I take my backpack in?"]
    say: "You can keep your bag with you, or use the free lockers near the entrance."
  toilet_location:
    description: "They ask where the toilets are."
    examples: ["Where are the toilets?", "Is there a bathroom on this floor?", "Washroom in where?", "Do you have a toilet I can use?"]
    say: "The toilets are on the ground floor, next to the lift."
  lost_item_policy:
    description: "They ask what happens if they lose or damage something."
    examples: ["What if I lose it?", "What happens if it gets damaged?", "If I make it dirty, need pay?", "How much is a replacement book?"]
    say: "Tell us straight away, and the most you'd pay is the price of a new copy."
  replacement_card:
    description: "They ask what a replacement card costs."
    examples: ["What if I lose my card?", "How much is a new card?", "Card lost, make new one how much?", "Where do I get a replacement card?"]
    say: "A replacement card costs £2 at the main desk."
  proxy_collection:
    description: "They ask whether someone else can collect or return items."
    examples: ["Can my friend collect it?", "Could someone else return it?", "My classmate can help me take?", "Do I have to come myself?"]
    say: "Anyone can return things for you, but they need your card to collect something."
  english_learning_materials:
    description: "They ask about books for learners of English."
    examples: ["Do you have easy English books?", "Can you recommend something for my level?", "I want improve English, read what?", "Where's the language section?"]
    say: "The short graded readers on the first floor are a great place to start."
  contact_method:
    description: "They ask how to contact the library."
    examples: ["How can I contact you?", "Is there a number I can ring?", "Have question later, ask who?", "Do you have an email address?"]
    say: "Our phone number and email are on the website, and on the back of every library card."
obstacles:
  item_on_loan:
    examples: ["I'm afraid all our copies are out.", "Someone else has borrowed it.", "It isn't due back until next month.", "It should be on the shelf, but it's missing.", "Your reservation hasn't arrived yet."]
    why: "It's been very popular recently, and we don't have many."
    offer: "I could ask another branch to send one over for you"
    second_offer: "I could help you find something similar to use in the meantime"
    when: "You should have something to use within two or three days."
    cost: "That's free for library members."
  item_not_in_collection:
    examples: ["We don't have that title in our collection.", "We don't subscribe to that journal.", "We only have the old edition.", "It's only held at another library.", "We don't have it in that language."]
    why: "Our budget is limited, so we can't buy everything we'd like to."
    offer: "I could order it for you from an outside library"
    second_offer: "I could help you search for something else on the same subject"
    when: "We can search straight away, but an order takes about a week."
    cost: "Searching is free, and an outside order costs £3."
  reference_only:
    examples: ["That's for reference only.", "I'm afraid it can't leave the building.", "You can only use it in the reading room.", "We don't lend out journals.", "That one is only on a four-hour loan."]
    why: "We need to keep it here so that everyone has a chance to use it."
    offer: "I could keep it at the desk for you to use here whenever you come in"
    second_offer: "I could help you scan the section you need most"
    when: "I can arrange that in about ten minutes."
    cost: "There's no charge for that at all."
  renewal_blocked:
    examples: ["I can't renew it because someone has reserved it.", "You've already renewed it three times.", "It has to come back by tomorrow.", "There's a waiting list for that one.", "We can't lend it for that long."]
    why: "We limit loans so that other readers get their turn."
    offer: "I could reserve the next available one for you when you bring it back"
    second_offer: "You could scan the part you still need before it's due"
    when: "Arranging that only takes a few minutes, and most reservations arrive within two weeks."
    cost: "It's free, as long as it comes back on time."
  account_blocked:
    examples: ["You have an unpaid fine on your account.", "Your card is blocked because of an overdue book.", "You've reached your borrowing limit.", "Our system says you haven't returned it.", "These are two weeks late, so there's a charge."]
    why: "The system flags an account automatically when there's anything outstanding."
    offer: "We could go through your account together and clear whatever is outstanding"
    second_offer: "I could ask my manager to give you another week to sort it out"
    when: "It should only take about five minutes."
    cost: "You'd only pay any fines that are already due."
  missing_identification:
    examples: ["I can't do that without your library card.", "You need proof of your address to join.", "Your membership has expired.", "That's only for students of this university.", "I'm afraid I can't accept that as ID."]
    why: "We need a valid membership record for everyone who uses our services."
    offer: "I could give you a temporary pass while you sort out your membership"
    second_offer: "I could hold what you need for a week, until you can show us the right documents"
    when: "I can set that up in five minutes."
    cost: "That won't cost you anything."
  room_unavailable:
    examples: ["All the study rooms are booked.", "There are no free computers at the moment.", "The reading room is closed today.", "We're closing early this evening.", "That session is already full."]
    why: "We're short of space and staff this week."
    offer: "I could book you the next available slot"
    second_offer: "I could check whether our other branch has space at the time you want"
    when: "I can check and book it in a couple of minutes."
    cost: "There's no charge for the booking."
  item_damaged:
    examples: ["I'm afraid this book is damaged.", "There are some pages missing.", "You'll have to pay for the lost book.", "There's a coffee stain on the cover.", "Someone has written all over it."]
    why: "We need every item to be here and in good condition for the next reader."
    offer: "You could bring in a good second-hand copy as a replacement"
    second_offer: "I could ask my manager to reduce any charge, as it's an older copy"
    when: "You'd have two weeks to sort it out."
    cost: "It usually comes to about half the price of a new copy."
  equipment_outage:
    examples: ["The printer is out of order.", "Our computer system is down.", "The online database isn't working.", "The self-service machine is broken.", "The wifi is off at the moment."]
    why: "There's a technical fault, and we're waiting for the engineer."
    offer: "I could take the details and do it for you as soon as it's fixed"
    second_offer: "I could ring our other branch and ask them to help you there"
    when: "It should be sorted out within a couple of hours."
    cost: "You wouldn't pay anything more than usual."
