emoji: 🤝
category: daily
relation: service
examples:
  - "the president of a student society at the freshers' fair: I'd like to join."
  - "the captain of the football team: I want to try out for the team."
  - "a volunteer coordinator at a charity: I'd like to help at weekends."
  - "the secretary of a hiking club on the phone: Can I come on the next trip?"
  - "my basketball coach after training: I can't play in Saturday's match."
  - "the organiser of a book club: I'd like to come to a meeting."
  - "the leader of a community choir: Could I sing with you?"
  - "the manager of a food bank: I need to swap my volunteer shift."
  - "the treasurer of the badminton club: I want my membership fee back."
  - "a drama society director: I'd like a part in the play."
  - "the woman who runs the animal shelter volunteers: I need a letter confirming my hours."
  - "a photography club member: Can I bring a friend to the workshop?"
  - "the chair of the international students' society: I want to organise a New Year event."
  - "a running group leader in the park: I'm a beginner and I'd like to train with you."
greeting: ["Hi there, how can I help?", "Hello, what can I do for you?"]
farewell: ["Thanks, and I hope to see you soon!", "Take care, and keep in touch!"]
requests:
  - "I'd like to join your club."
  - "Are you looking for volunteers?"
  - "Could I come along and try it first?"
  - "I'm afraid I can't make it this weekend."
  - "I'd like to sign up for the trip."
  - "I have an idea for an event."
  - "I very like badminton, can I join?"
  - "I want do volunteer in here."
  - "I no have experience, also can come?"
  - "I want quit the club and get back money."
facts:
  meeting_schedule:
    description: "They ask when the group meets."
    examples: ["When do you meet?", "How often is training?", "Every week which day have activity?", "What time does it start?"]
    say: "Our regular sessions are on Wednesdays at seven and Saturdays at ten."
  meeting_location:
    description: "They ask where the group meets."
    examples: ["Where do you meet?", "Where should I go?", "Gather place is where?", "How do I find you?"]
    say: "We meet at the main entrance of the community centre, and I'll send you a map."
  membership_fee:
    description: "They ask how much membership costs."
    examples: ["How much is it to join?", "Is there a fee?", "Member need pay how much?", "Do volunteers have to pay?"]
    say: "Standard membership is £30 a year, or £20 for students, and volunteering is always free."
  required_items:
    description: "They ask what they should bring."
    examples: ["What should I bring?", "Do I need anything on the day?", "First time I take what?", "Should I bring water?"]
    say: "Just bring a bottle of water, and something warm in case we're outside."
  clothing_advice:
    description: "They ask what they should wear."
    examples: ["What should I wear?", "Is there a uniform?", "Need wear special shoes?", "Do I get a T-shirt?"]
    say: "Wear comfortable clothes and trainers, and we'll lend you a club T-shirt if you need one."
  equipment_loan:
    description: "They ask whether they need their own equipment."
    examples: ["Do I need my own equipment?", "Can I borrow things?", "Tool I must buy myself?", "Is the kit provided?"]
    say: "We have basic equipment to lend, so don't buy anything yet."
  registration_process:
    description: "They ask how to sign up."
    examples: ["How do I sign up?", "Is there a form?", "Where to write my name?", "Can I register online?"]
    say: "I'll send you a short online form, which asks for your details and an emergency contact."
  payment_method:
    description: "They ask how and when to pay."
    examples: ["How do I pay?", "Do you take cash?", "I need pay today?", "Can I pay by transfer?"]
    say: "You can pay any fees by card, cash or bank transfer, once your place is confirmed."
  session_duration:
    description: "They ask how long a session lasts."
    examples: ["How long does it last?", "What time do you finish?", "One time is how many hours?", "How long is a shift?"]
    say: "A normal session lasts about two hours, with a short break."
  group_chat:
    description: "They ask how to get news and updates."
    examples: ["Is there a group chat?", "How will I hear about events?", "Can you pull me in the group?", "Do you have a mailing list?"]
    say: "All our news goes in the group chat, and I'll send you the link."
  contact_person:
    description: "They ask who to contact with questions."
    examples: ["Who should I ask for?", "Can I have your number?", "Have question I find who?", "Who's in charge?"]
    say: "Just ask for me, and I'll text you so that you have my number."
  absence_reporting:
    description: "They ask what to do if they cannot come."
    examples: ["What if I can't come one week?", "Who do I tell if I'm ill?", "How to ask for leave?", "What if I'm running late?"]
    say: "Just send me a message, ideally the day before, so we can plan around it."
  time_commitment:
    description: "They ask how much time they must give."
    examples: ["Do I have to come every week?", "How much time does it take up?", "At least need come how many times?", "Can I take a break during exams?"]
    say: "Most people come once a week, and we understand when work or exams get busy."
  initial_training:
    description: "They ask whether someone will show them what to do."
    examples: ["Is there any training?", "Will someone show me what to do?", "Have people teach me?", "What happens on the first day?"]
    say: "Everyone new gets a short introduction, and an experienced member stays with them at first."
  language_level:
    description: "They ask whether their English will be a problem."
    examples: ["Is my English good enough?", "Will I understand everyone?", "My English not good, is problem?", "Do I need to speak a lot?"]
    say: "Your English is fine for this, and people will happily repeat things if you ask."
  member_count:
    description: "They ask how big the group is."
    examples: ["How many members are there?", "Is it a big group?", "You have how many people?", "How many usually come?"]
    say: "We have about forty people, and around fifteen come to a typical session."
  member_profile:
    description: "They ask what the other members are like."
    examples: ["How old are the members?", "Are there other international people?", "Have Chinese in your club?", "Is it men and women together?"]
    say: "We're a friendly mix of men and women, of different ages and from lots of countries."
  arrival_time:
    description: "They ask how early to arrive."
    examples: ["How early should I come?", "Should I get there before the start?", "I need early arrive?", "When do people turn up?"]
    say: "Come about fifteen minutes early, so there's time to say hello and get ready."
  transport_arrangements:
    description: "They ask about transport to events."
    examples: ["How do we get to events?", "Do I need a car?", "Go to match have bus?", "Could someone give me a lift?"]
    say: "For anything further away, we travel together from our usual meeting place."
  parking_facilities:
    description: "They ask where they can park."
    examples: ["Is there parking?", "Where can I leave my bike?", "Car can stop where?", "Do I pay to park?"]
    say: "There's free parking for cars and bikes behind the community centre."
  refreshment_supply:
    description: "They ask whether food and drink are provided."
    examples: ["Is there any food?", "Should I bring lunch?", "Have something to eat?", "Are drinks provided?"]
    say: "We provide tea and biscuits, but bring a packed lunch for all-day events."
  changing_facilities:
    description: "They ask where to change and leave belongings."
    examples: ["Are there changing rooms?", "Where can I leave my bag?", "After can take shower?", "Are there lockers?"]
    say: "The centre has changing rooms, showers and free lockers."
  weather_policy:
    description: "They ask what happens in bad weather."
    examples: ["What if it rains?", "Do you ever cancel?", "Weather bad still go?", "How will I know if it's off?"]
    say: "We go ahead in light rain, and message everyone two hours before if we have to cancel."
  social_events:
    description: "They ask about social events with the group."
    examples: ["Do you have social events?", "Do people go out afterwards?", "Have party or dinner together?", "How can I get to know people?"]
    say: "We often go to a café afterwards, and we have a meal together once a month."
  upcoming_events:
    description: "They ask about future events, trips or matches."
    examples: ["When's the next event?", "Do you enter competitions?", "Have any trip this year?", "Is there a calendar?"]
    say: "There's a bigger event about once a month, and the dates are all on our website."
  additional_costs:
    description: "They ask about extra costs and expenses."
    examples: ["Are there any other costs?", "Do you pay travel expenses?", "Trip need extra money?", "Can I claim back my bus fare?"]
    say: "Trips usually cost about £10 extra, and volunteers get their bus fares back with a receipt."
  participation_reference:
    description: "They ask about a reference or certificate."
    examples: ["Could I get a reference later?", "Do you record my hours?", "Finish have certificate?", "Can I put this on my CV?"]
    say: "We record everyone's hours, and normally write references after three months of regular attendance."
  required_identification:
    description: "They ask whether they need ID or checks."
    examples: ["Do you need to see ID?", "Is there a background check?", "I need bring student card?", "Do you want a photo?"]
    say: "We just need photo ID, plus a background check if you'll be working with children or vulnerable adults."
  injury_procedure:
    description: "They ask about safety and injuries."
    examples: ["Is it safe?", "What if I get hurt?", "Have insurance or not?", "Should I tell you about an old injury?"]
    say: "We're insured and always have a first-aider, but please tell us about any health problems beforehand."
  membership_cancellation:
    description: "They ask how to leave the group later."
    examples: ["What if I want to leave?", "Does it renew automatically?", "Later I don't want come, how?", "Do I have to give notice?"]
    say: "Nothing renews automatically, so just send me a message if you decide to stop."
  written_confirmation:
    description: "They ask for the details in writing."
    examples: ["Could you send me the details?", "Will I get a confirmation?", "You can message me this?", "Can I have a receipt?"]
    say: "I'll message you all the details today, with a receipt for anything you've paid."
  guest_registration:
    description: "They ask how to bring a friend along."
    examples: ["How can my friend sign up?", "Can someone come and watch?", "My roommate also interested, how?", "Do I need to tell you if I bring someone?"]
    say: "Send me your friend's name beforehand, and I'll check the numbers for that day."
  photo_policy:
    description: "They ask about photos at sessions."
    examples: ["Can I take photos?", "Will my picture go online?", "I can post to social media?", "Do you film the sessions?"]
    say: "Photos are fine, but we always ask people before posting them online."
obstacles:
  group_full:
    examples: ["I'm afraid the team is full.", "We don't need any more volunteers at the moment.", "All the places on the trip have gone.", "There's a waiting list to join.", "We've already given out all the parts."]
    why: "We've had a lot of interest, and we can only manage a certain number."
    offer: "I could put you first on the reserve list, in case somebody drops out"
    second_offer: "I could introduce you to a similar group nearby that has space"
    when: "I should have some news within two weeks."
    cost: "You won't pay anything until you have a place."
  schedule_conflict:
    examples: ["We only meet on weekday evenings.", "That's the only shift we have.", "We can't move the training time.", "You'd need to come twice a week.", "We don't have anything on that day."]
    why: "Our timetable depends on when the venue and our leaders are available."
    offer: "You could come just when you're free, and I'll keep you up to date"
    second_offer: "I could ask whether a few others would like to meet at a different time"
    when: "I can let you know by next week."
    cost: "It wouldn't cost any more than usual."
  insufficient_experience:
    examples: ["That group is for experienced players only.", "You need to do the training first.", "You have to pass an audition.", "That trip is too hard for beginners.", "We need someone with more experience for that role."]
    why: "We need to know that everyone can keep up and take part safely."
    offer: "You could start with something easier and move up when you're ready"
    second_offer: "I could pair you with an experienced member to help you prepare"
    when: "Most people are ready in four to six weeks."
    cost: "The extra help is completely free."
  registration_closed:
    examples: ["Sign-up closed last week.", "The trials have already finished.", "We don't take new people in the middle of the season.", "You've missed the introduction day.", "The list has already been sent off."]
    why: "We have to fix our numbers early so that we can plan properly."
    offer: "I could ask the committee to accept a late application"
    second_offer: "You could help out informally for now and have first choice next time"
    when: "I'll have an answer within a week."
    cost: "There's no extra charge for that."
  missing_eligibility:
    examples: ["You need a background check first.", "It's for members only.", "We need two references before you can start.", "Your membership has run out.", "I can't sign you up without a student card."]
    why: "Our insurance only covers people whose paperwork is complete."
    offer: "We could start the paperwork now, and I'll keep a place for you"
    second_offer: "You could come and watch as my guest until it's all sorted out"
    when: "It usually takes a week or two."
    cost: "The paperwork is free, so it's only the usual fee, if there is one."
  fee_conflict:
    examples: ["You have to pay for the whole year at once.", "The fee has gone up.", "I'm afraid we can't give refunds.", "The trip isn't included in your membership.", "You haven't paid this term's fee."]
    why: "We run on a small budget and pay most of our costs in advance."
    offer: "I could ask our treasurer to reduce what you pay this time"
    second_offer: "You could help at one of our events in return for some free sessions"
    when: "I should have an answer in two or three days."
    cost: "It certainly wouldn't cost you any more than it does now."
  event_cancelled:
    examples: ["This week's session is cancelled.", "The trip is off because of the weather.", "Our coach is ill.", "The hall isn't available that day.", "We don't have the budget for that event."]
    why: "We can't get everything we need to run it properly."
    offer: "We could look for a new date, and you'd be the first to know"
    second_offer: "We could organise something smaller and simpler instead"
    when: "I'll confirm the plan within a week."
    cost: "You wouldn't have to pay anything extra."
  no_cover_available:
    examples: ["We're already short of people that day.", "There's nobody to cover your shift.", "We really need you for this match.", "It's very short notice to drop out.", "If you miss training, you can't play."]
    why: "We made our plans around the people who said they could come."
    offer: "I could ask in the group chat whether anyone can swap with you"
    second_offer: "You could come for just part of it, and we'll manage the rest"
    when: "I should know by tomorrow evening."
    cost: "It won't cost you anything, and you'll keep your place."
