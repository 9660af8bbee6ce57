emoji: 🏘️
category: daily
relation: service
examples:
  - "an estate agent in her office: I'm looking for a one-bedroom flat to rent."
  - "a letting agent on the phone: I'd like to arrange a viewing."
  - "an agent showing you round a flat: I'd like to take this one."
  - "a rental agency near the university: I need a room for six months."
  - "the receptionist at a lettings office: I'm calling about the flat on your website."
  - "an estate agent on the high street: We want to buy a small house."
  - "a letting agent at his desk: I'd like to move in on the first of the month."
  - "a property agent at a viewing: Could the rent be a little lower?"
  - "a student housing adviser: I want a house to share with three friends."
  - "an agent checking your application: I'm ready to sign the tenancy agreement."
  - "a landlord showing a room to let: I'm interested in renting the room."
  - "a relocation agent on a video call: I need a furnished place near my new office."
  - "a rental agent on the phone: I need somewhere that accepts dogs."
  - "an estate agent handling a sale: I'd like to make an offer."
greeting:
  - "Hello, how can I help you today?"
  - "Hello, what can I do for you?"
farewell:
  - "Thanks for choosing us, and we'll be in touch!"
  - "It was nice talking to you, and good luck with the move!"
requests:
  - "I'm looking for a two-bedroom flat near the centre."
  - "Could I view the flat this weekend?"
  - "Is the studio on your website still available?"
  - "I'd like to apply for the flat I saw yesterday."
  - "I need a furnished place from next month."
  - "We'd like to make an offer on the house."
  - "I want rent a flat near to the university."
  - "Can I go to see the house in Saturday?"
  - "My budget is 800 pound, have any room?"
  - "I am interesting in this apartment."
facts:
  required_documents:
    description: "They ask which documents they need to provide."
    examples: ["What documents do you need?", "I need bring what?", "Is my passport enough?", "Do you need proof of income?"]
    say: "We need your passport, any visa details, and proof of your income or studies."
  deposit_amount:
    description: "They ask how much the deposit is."
    examples: ["How much is the deposit?", "Deposit need how many month?", "Is there a deposit?", "What do I pay up front?"]
    say: "For rentals, it's five weeks' rent as a deposit, plus the first month in advance."
  utility_bills:
    description: "They ask whether bills are included in the rent."
    examples: ["Are bills included?", "The rent include water and electric?", "How much are the bills?", "Do I pay for gas separately?"]
    say: "Bills are usually separate, and they come to about £150 a month."
  agency_fee:
    description: "They ask whether the agency charges a fee."
    examples: ["Is there an agency fee?", "I need pay you service money?", "Do you charge for viewings?", "Are there any other fees?"]
    say: "The owner pays our fees, so viewings and applications are free for you."
  contract_length:
    description: "They ask how long a standard contract lasts."
    examples: ["How long is the contract?", "At least I need rent how long?", "Is it a one-year lease?", "What's the usual term?"]
    say: "Our standard rental agreement is for twelve months, unless we agree something different."
  viewing_location:
    description: "They ask where to meet for the viewing."
    examples: ["Where shall we meet?", "I go your office or the flat?", "Can you send me the address?", "Will you be there?"]
    say: "I'll meet you outside the property, and I'll text you the address beforehand."
  viewing_duration:
    description: "They ask how long a viewing takes."
    examples: ["How long does a viewing take?", "See the house need how long?", "Is half an hour enough?", "Will I have time to look around?"]
    say: "A viewing takes about twenty minutes, and I won't rush you."
  viewing_companion:
    description: "They ask about bringing someone to the viewing."
    examples: ["Can I bring a friend?", "My husband can together come?", "Do I have to come alone?", "May my parents see it too?"]
    say: "You're welcome to bring one or two people with you."
  property_details:
    description: "They ask for photos or a floor plan."
    examples: ["Could you send me some photos?", "Have video of the room?", "Is there a floor plan?", "How big is it?"]
    say: "I'll email you the photos and the floor plan, with all the room sizes."
  furniture:
    description: "They ask what furniture and appliances are provided."
    examples: ["Is it furnished?", "Inside have bed or not?", "Is there a washing machine?", "What comes with the flat?"]
    say: "Our furnished places have a bed, wardrobe, sofa and table, and all have a fridge and washing machine."
  public_transport:
    description: "They ask about public transport near the property."
    examples: ["Is it near a station?", "Go to city centre is convenient?", "Is there a bus stop nearby?", "How long does it take to get into town?"]
    say: "All our properties are near a bus stop, and the centre is twenty minutes away at most."
  area_safety:
    description: "They ask whether the area is safe and quiet."
    examples: ["Is the area safe?", "At night is noisy?", "What's the neighbourhood like?", "What are the neighbours like?"]
    say: "It's a friendly, fairly quiet part of town, and the streets are well lit."
  local_amenities:
    description: "They ask about shops and services nearby."
    examples: ["Is there a supermarket nearby?", "Near there have Chinese shop?", "Are there any schools in the area?", "Is there a park?"]
    say: "You'll find shops, schools and a park within about fifteen minutes' walk."
  parking:
    description: "They ask about parking at the property."
    examples: ["Is there parking?", "My car can park where?", "Do I need a permit?", "Does parking cost extra?"]
    say: "Most streets have residents' parking, and a permit costs about £90 a year."
  internet:
    description: "They ask about internet at the property."
    examples: ["Is there Wi-Fi?", "Network I need install myself?", "Is the broadband fast?", "Who sets up the internet?"]
    say: "The area has fast broadband, which you set up yourself for about £30 a month."
  council_tax:
    description: "They ask about paying council tax."
    examples: ["How much is the council tax?", "Student also need pay council tax?", "Is council tax included?", "Who pays the council tax?"]
    say: "Council tax is separate, at roughly £120 a month, and full-time students can ask the council about exemption."
  application_process:
    description: "They ask how to apply for a property."
    examples: ["How do I apply?", "If I like it, next step is what?", "Is there a form?", "What happens next?"]
    say: "I'll email you a short form, and we start our checks as soon as you return it."
  application_duration:
    description: "They ask how long the application checks take."
    examples: ["How long do the checks take?", "When I can know the result?", "When will I hear back?", "Is approval quick?"]
    say: "Our checks normally take three working days, and I'll ring you with the result."
  holding_deposit:
    description: "They ask how to reserve a property."
    examples: ["How do I reserve it?", "Can you keep it for me first?", "Is there a holding deposit?", "Can I have a day to think?"]
    say: "You reserve a rental by paying one week's rent, which comes off your first payment."
  guarantor:
    description: "They ask who can act as a guarantor."
    examples: ["Who can be my guarantor?", "Guarantor is what meaning?", "What does a guarantor do?", "Can a friend guarantee the rent?"]
    say: "A guarantor is someone, usually a UK resident, who agrees to pay the rent if you can't."
  references:
    description: "They ask which references are needed."
    examples: ["Do I need a reference?", "Reference letter who can write?", "Will you contact my employer?", "Is a letter from my university enough?"]
    say: "We normally ask for one reference from a previous landlord, an employer or a university."
  payment_method:
    description: "They ask how and when to pay rent."
    examples: ["How do I pay the rent?", "Can I pay by cash?", "When is the rent due?", "Rent is give you or landlord?"]
    say: "Rent is paid to us by bank transfer on the first of each month."
  deposit_return:
    description: "They ask about getting the deposit back."
    examples: ["Will I get my deposit back?", "Deposit when return to me?", "Is the deposit protected?", "Who keeps the deposit?"]
    say: "It's kept in a protection scheme and returned when you leave, minus any damage or unpaid rent."
  key_collection:
    description: "They ask how to collect the keys."
    examples: ["When do I get the keys?", "Where I take the key?", "How many keys will I get?", "What time can I pick them up?"]
    say: "You collect two sets from our office, from ten o'clock on the day you move in."
  contract_signing:
    description: "They ask about reading and signing the contract."
    examples: ["Can I read the contract first?", "Can sign on internet?", "Where do I sign?", "Will I get a copy?"]
    say: "We email you the contract, so you can read it carefully and sign online."
  notice_period:
    description: "They ask about notice for ending the tenancy."
    examples: ["How much notice must I give?", "If I want leave early, how to do?", "Is there a break clause?", "How do I end the contract?"]
    say: "Our standard agreement lets you give two months' notice once you've been there six months."
  repair_responsibility:
    description: "They ask who deals with repairs."
    examples: ["Who do I call if something breaks?", "Thing is broken, who fix?", "Do you manage the property?", "Do I pay for repairs?"]
    say: "You report repairs to our office, and the landlord pays unless you caused the damage."
  pet_policy:
    description: "They ask how to get permission for pets."
    examples: ["What's the rule on pets?", "Keep cat need ask who?", "How do I ask about a dog?", "Do pets need permission?"]
    say: "Pets need the owner's written permission, so put the details on your application."
  heating:
    description: "They ask about heating and energy efficiency."
    examples: ["What kind of heating is there?", "In winter is cold?", "Is it double-glazed?", "What's the energy rating?"]
    say: "Nearly all our properties have central heating and double glazing, and I'll send you the energy certificate."
  office_hours:
    description: "They ask when the agency is open."
    examples: ["What are your opening hours?", "Saturday you open?", "When do you close?", "Can I come in after work?"]
    say: "We're open from nine to six on weekdays, and until one on Saturdays."
  contact:
    description: "They ask how to contact the agent."
    examples: ["How can I contact you?", "Can I have your name card?", "Do you have a direct number?", "Can I email you with questions?"]
    say: "I'll send you my direct number and email address, so you can reach me either way."
  confirmation:
    description: "They ask for confirmation of the arrangement."
    examples: ["Will you send a confirmation?", "Can you message me the time?", "Could I have that in writing?", "Will I get a reminder?"]
    say: "I'll email you everything we've agreed within the hour."
  rescheduling:
    description: "They ask about changing or cancelling an appointment."
    examples: ["What if I can't make it?", "I can change the time later?", "How do I cancel the viewing?", "What if I'm running late?"]
    say: "Just ring or text me beforehand, and we'll look for another time."
obstacles:
  property_taken:
    examples: ["I'm afraid that flat has just been let.", "Someone paid a deposit this morning.", "That property is no longer available.", "I'm afraid the owner has accepted another offer.", "The room has already gone."]
    why: "Good places go very quickly, and somebody else got there first."
    offer: "I could show you a very similar place a few streets away"
    second_offer: "I could ring you about new properties before we advertise them"
    when: "I should have something to show you within two days."
    cost: "That's free, and I'd stay in the same price range."
  over_budget:
    examples: ["I'm afraid there's nothing in that area for your budget.", "The rent is higher than the advert says.", "The owner won't lower the price.", "I'm afraid bills aren't included in that price.", "Flats of that size cost a lot more."]
    why: "Lots of people want to live there, so prices are high."
    offer: "I could show you somewhere cheaper a little further out"
    second_offer: "I could look for a slightly smaller place in the same area"
    when: "I can send you a list by the end of today."
    cost: "The search is free, and I'd keep to your budget."
  viewing_unavailable:
    examples: ["I'm afraid there are no viewings that day.", "We don't do viewings in the evening.", "The tenants won't let us in this week.", "I'm afraid I haven't got the keys.", "All the viewing slots are taken."]
    why: "We can only get into the property at certain times."
    offer: "I could send you a full video tour to start with"
    second_offer: "I could give you the first viewing slot that comes up"
    when: "I'll get back to you by tomorrow morning."
    cost: "There's no charge for that at all."
  move_in_date:
    examples: ["I'm afraid it isn't free until next month.", "The current tenants haven't moved out yet.", "The flat won't be ready by that date.", "I'm afraid your moving date has been put back.", "The owner wants someone to move in sooner."]
    why: "The dates are set by the owner and the people living there before you."
    offer: "I could ask the owner to meet you halfway on the date"
    second_offer: "I could look for a similar place that fits your dates"
    when: "I should have an answer within two days."
    cost: "There's no fee, and rent only starts on the agreed date."
  missing_references:
    examples: ["I'm afraid you need a UK guarantor.", "We can't go ahead without references.", "Your income is too low for this flat.", "I'm afraid we need three months of payslips.", "You don't have a credit history here."]
    why: "The owner wants to be sure that the rent will be paid."
    offer: "I could ask the owner to accept a letter from your employer or university"
    second_offer: "You could use a company that acts as a guarantor for tenants"
    when: "Either way, it usually takes about three working days."
    cost: "A letter is free, but a guarantor company charges around three weeks' rent."
  owner_restriction:
    examples: ["I'm afraid the landlord doesn't allow pets.", "The owner doesn't want students.", "The flat is for one person only.", "I'm afraid it isn't available to sharers.", "Smoking isn't allowed in that property."]
    why: "The owner has set strict conditions for this property."
    offer: "I could explain your situation and ask the owner to make an exception"
    second_offer: "I could show you a similar place with a more flexible owner"
    when: "I should know more by tomorrow afternoon."
    cost: "We don't charge you anything for that."
  minimum_term:
    examples: ["I'm afraid the minimum contract is twelve months.", "We don't do short lets.", "The owner won't agree to six months.", "I'm afraid the length of the lease is fixed.", "It's only available until the summer."]
    why: "The owner has planned around those dates and doesn't want to change them."
    offer: "I could look for another place with a more flexible contract"
    second_offer: "I could show you a serviced flat that you rent by the month"
    when: "I can send you some options by tomorrow."
    cost: "Flexible contracts usually cost about ten per cent more."
  missing_feature:
    examples: ["I'm afraid the flat is unfurnished.", "There's no parking space with it.", "It doesn't have a washing machine.", "I'm afraid there's no lift in the building.", "We've got nothing with a garden in that area."]
    why: "Most of the properties round there are older and quite basic."
    offer: "I could look a little further out for a place with what you need"
    second_offer: "I could ask the owner for a lower price to make up for it"
    when: "I'll have some news for you within two days."
    cost: "There's no charge, and you don't have to accept anything."
  upfront_payment:
    examples: ["I'm afraid we need the full deposit today.", "I can't hold it without a payment.", "The deposit is more than you expected.", "I'm afraid the first month has to be paid in advance.", "We can't take that kind of payment."]
    why: "The owner won't take it off the market until some money arrives."
    offer: "You could transfer one week's rent now and the rest before you move in"
    second_offer: "I could ask the owner to give you two more days to arrange the money"
    when: "I can confirm that within a couple of hours."
    cost: "The total stays the same, with no extra fees."
