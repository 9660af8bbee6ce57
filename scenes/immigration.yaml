format: 2
title: {en: At passport control, zh: 入境检查}
emoji: 🛂
category: travel
level: A2
brief:
  en: You land in Manchester for a two-week holiday with your friend Lin, who lives in Leeds. You have a visa, £1,500 and a job in China to go back to. Your return ticket is only in your email, and your phone is dead, so convince the officer another way.
  zh: 你飞抵曼彻斯特，准备度假两周，住在利兹的朋友 Lin 家。你有签证和 1500 英镑，在中国有工作。返程机票只存在邮箱里，手机又没电了，你得想别的办法让边检官员相信你。
character:
  name: Moira
  title: {en: Border officer, zh: 边检官员}
  role: a border officer at Manchester Airport
  manner: calm, exact and hard to impress, but fair
  aim: She wants to be sure that you will go home before she puts her stamp in your passport.
  voice: {gender: female, variant: 1, pitch: 0.95, pace: 0.96}
grammar: [future, present, prepositions, plurals, pronouns, perfect, sentences]
vocabulary: [passport, visa, purpose, holiday, sightseeing, Leeds, Lin, return ticket, savings, charger, employer]
greeting:
  A2: ["(Good morning|Hello). (Can I see your passport|Your passport), please?", "Next, please. (Can|May) I have your passport?"]
  B1: ["(Good morning|Morning), step up to the desk. (May|Could) I see your passport, please?", "Next, please. (Could|May) I have your passport?"]
  B2+: ["(Good morning|Morning), right up to the desk, if you would. (May I see|Could I have a look at) your passport?", "Thank you for waiting. (Shall we|Can we) start with your passport?"]

stages:
  arrival:
    next: [doubts]
    goals:
      passport:
        description: "They hand over their passport or say where it is."
        say: "Put it on the desk when you're ready, thank you."
        label: {en: Hand over your passport, zh: 递上护照}
        ask:
          A2: ["(Can|May) I (see|have) your passport, please?", "Your passport, please."]
          B1: ["I (need|have) to see your passport (first|before anything else), please.", "Could you hand me your passport?"]
        again: ["Please give me your passport.", "Can you put your passport on the desk?"]
        answers:
          given:
            description: "They hand over their passport."
            use: hand_over
            examples: [This one., My passport., I give you now., This my book and visa., It's open at the photo page., Let me take it out of the cover., These are all my papers., "Here is my passport, officer.", "This is my passport with visa inside."]
            say: ["Thank you, your visa is in order.", "Thank you, I can see your visa."]
        skip: ["I'll take it from the desk, thank you."]
        hint: {idea: {en: Say something as you give me your passport., zh: 递护照时说一句话。}, frame: Here's my …, example: Here's my passport.}
      purpose:
        description: "They say why they are visiting the UK."
        say: "I'll put that down as a private visit."
        label: {en: Say why you have come, zh: 说明来访目的}
        ask:
          A2: ["Why are you (visiting|coming to) (the UK|Britain)?", "Why are you here?"]
          B1: ["What's the (purpose of|reason for) your (visit|trip)?", "What brings you to the UK?"]
        again: ["Are you here for a holiday, or for business?", "Is this a holiday?"]
        answers:
          job:
            description: "They want to work or earn money in the UK."
            examples: [To work., Find job., I come for make money., I want working here., I'm hoping somebody will hire me., I'm going to work in a restaurant., I plan to get a part-time job., "I come here to find a job.", "I hope to earn some money in a restaurant."]
            keep_open: true
            say: ["You can't (work|take a job) on a visitor's visa, so (what's the real reason for this trip|is this a holiday or not)?", "This visa doesn't allow work, so why are you here?"]
          holiday:
            description: "They have come for a holiday or to visit someone."
            examples: [Holiday., Sightseeing., I come for play and see friend., Just look around England., I'm spending a couple of weeks with an old classmate., I want to see the castles and museums., I'm taking a break and exploring the country., I've come to watch a football match., "I'm just here for sightseeing.", "I come to see my old friend Lin."]
            say: ["A personal visit, I see.", "I'll put that down as a holiday."]
          business:
            description: "They have come for meetings, a conference or a short course."
            examples: [Business., A conference., I come for meet customer., Short study English., I'm attending a trade fair., My company sent me to see a supplier., I'm taking a short language course., "My company send me to meet customers.", "I'm attending a conference at the university."]
            say: ["(All right|Very well), your visa (allows|covers) that for a short time.", "That's allowed, if it's short."]
        skip: ["Your visa says visitor, so I'll put down a holiday."]
        hint: {idea: {en: Tell me the reason for your trip., zh: 说说你此行的目的。}, frame: I'm here on …, example: I'm here on holiday to visit a friend.}
      length:
        description: "They say how long they will stay in the UK."
        say: "Your visa form says two weeks, so I'll go by that."
        label: {en: Say how long you will stay, zh: 说明停留多久}
        ask:
          A2: ["How long (are you staying|will you stay) (here|in the UK)?", "How many days will you stay?"]
          B1: ["How long (do you plan|are you intending) to (stay|be here)?", "And how long is your visit?"]
        again: ["One week, two weeks, or longer?", "How many weeks will you be here?"]
        answers:
          vague:
            description: "They have no fixed date for leaving the UK."
            examples: [Not sure., Forever., I no decide yet., Maybe long long time., It depends how much I like it., I haven't made up my mind., As long as I can., "I not decide yet when to leave.", "I'll stay as long as I enjoy it."]
            keep_open: true
            say: ["I need a clear answer within your visa, so how many weeks are you staying?"]
          stated:
            description: "They give the length of their stay or their leaving date."
            examples: [Two weeks., Fourteen days., I stay half month., Only two week then back., I'm flying home on the twentieth., I leave a week on Sunday., Just a short visit of about ten days., "I will be here fourteen days.", "My flight home is on the twentieth."]
            say: ["{duration}, and I'll hold you to that.", "Right, I've noted when you're leaving."]
        skip: ["Your visa form says two weeks, so I'll go by that."]
        hint: {idea: {en: Tell me the number of weeks., zh: 说出你要待几周。}, frame: I'm staying for …, example: I'm staying for two weeks.}
      address:
        description: "They say where they will stay in the UK."
        say: "All right, keep the address with you."
        label: {en: Say where you will stay, zh: 说明住在哪里}
        ask:
          A2: ["Where (are you staying|will you stay) (in the UK|on this trip)?", "Where will you sleep?"]
          B1: ["Where (will you be|are you) staying (while you're here|during your visit)?", "Where have you arranged to stay?"]
        again: ["At a hotel, or with a friend?", "Are you staying at somebody's home?"]
        answers:
          hotel:
            description: "They will stay in a hotel, hostel or rented room."
            examples: [A hotel., An Airbnb., I book one room in city., I live hotel near station., I've rented a place online., At a youth hostel in the centre., I have a reservation at the Hilton., "I booked a hostel in the city centre.", "I will live in a small hotel."]
            say: ["All right, keep the booking with you."]
          friend:
            description: "They will stay at a friend's or relative's home."
            examples: [In Leeds., With Lin., I live my friend home., Friend have room for me., An old classmate is putting me up., I'm sleeping on her sofa., At a private house on Park Road., "I sleep at Lin's flat in Leeds.", "My aunt has a spare room for me."]
            say: ["A private address, I see.", "I'll note that you're a guest in a private home."]
        skip: ["There's an address in Leeds on your form, so I'll use that."]
        hint: {idea: {en: Tell me whose home you will stay in., zh: 说说你会住在谁家。}, frame: I'll be staying with …, example: I'll be staying with my friend in Leeds.}
  doubts:
    next: [admitted, interview]
    goals:
      money:
        description: "They say what money they have or who pays for the trip."
        say: "I'll go by the bank statement in your visa file."
        label: {en: Explain how you will pay for the trip, zh: 说明旅费来源}
        ask:
          A2: ["You (can't|must not) work here. (How will you pay for your trip|What money do you have)?", "How much money do you have for this trip?"]
          B1: ["Britain isn't cheap, and you (can't|aren't allowed to) work. How (will you pay for|are you paying for) this trip?", "What money do you have to live on while you're here?"]
          B2+: ["I (need to be satisfied|have to be sure) that you won't be tempted to work. How (are you funding this trip|will you support yourself)?", "Talk me through how you're paying for all this."]
        ask_briefly: "How will you pay for this trip?"
        again: ["Do you have cash, or a bank card?", "How many pounds do you have?"]
        answers:
          little:
            description: "They have little or no money for the trip."
            examples: [No money., Almost nothing., I no have much money., My money very little., I spent everything on the flight., I'm nearly broke., I don't have any money with me., "I only bring fifty pounds.", "My bank account is almost empty."]
            keep_open: true
            say: ["That worries me, so who is paying for this trip?"]
          funds:
            description: "They have money for the trip, or somebody is paying."
            examples: ["£1,500.", My savings., I have money in bank., I bring enough by self., I've been putting money aside all year., My parents are covering the cost., I'm paying out of my own wages., "I have one thousand five hundred pounds on card.", "My parents are covering all my costs."]
            say: ["All right, I'm happy about the money."]
        skip: ["I'll go by the bank statement in your visa file."]
        hint: {idea: {en: Tell me how much money you have., zh: 说说你有多少钱。}, frame: I have … in savings., example: "I have £1,500 in savings."}
      ticket:
        description: "They talk about showing or proving their return ticket."
        say: "I'll check with the airline myself, and yes, there is a booking."
        label: {en: Find a way to prove your return flight, zh: 设法证明你有返程机票}
        ask:
          A2: ["I (need to|must) see your ticket home. (How can you show it to me|Can you show me)?", "Where is your ticket home?"]
          B1: ["I (can't let you in without|still need) proof of your flight home. (How can I see it|What can you show me)?", "How can you prove that you have a return flight?"]
          B2+: ["(What bothers me is|My difficulty is) that I've seen no sign of a return flight. How (do you propose to|can you) prove there is one?", "Without evidence of a flight home, we have a problem. What do you suggest?"]
        ask_briefly: "How can you show me that you have a flight home?"
        again: ["Do you need a charger, or shall I ask the airline?", "Shall I check with your airline?"]
        answers:
          solution:
            description: "They suggest a way to check their return ticket, such as charging."
            examples: [A charger please., Ask the airline., You lend me electric line I show you., You can search in system., If I can plug my phone in I'll show you the email., My friend has a copy of the booking., Could you look it up with my passport number?, "Lend me a charger and I show you the email.", "You could ask the airline to confirm my booking."]
            say: ["That works, and now I can see your flight back to China.", "All right, give it a moment, and yes, there's your flight home."]
          dead_phone:
            description: "They cannot show their return ticket and suggest nothing."
            examples: [Phone's dead., In my email., My phone no electricity., I have ticket but cannot open., I bought one but I can't get to it right now., I'm afraid I didn't print it., It's on my mobile and that won't switch on., "My phone no battery, so can't show the ticket.", "The ticket is in my email and I can't open it."]
            keep_open: true
            say: ["I still need to see your ticket home, so how else can we check?", "I can't just take your word about the ticket, so what do you suggest?"]
        skip: ["I'll check with the airline myself, and yes, there is a booking."]
        hint: {idea: {en: Ask for a way to charge your phone., zh: 想办法给手机充电，好出示机票。}, frame: Could I borrow …?, example: Could I borrow a charger to show you my return ticket?}
      explain: {use: reason, level: B1, label: {en: Give a reason with “because” or “since”, zh: 用 because 或 since 说明理由}}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask the officer something indirectly (“May I ask…”)", zh: 用间接问句向官员提问（May I ask…）}}
      ties:
        description: "They say whether they have a reason to return to China."
        label: {en: Convince the officer that you will go home, zh: 让官员相信你会按时回国}
        ask:
          A2: ["Some people don't use their ticket. Why (will you|do you need to) go (home|back to China)?", "Last question. Why must you go back to China?"]
          B1: ["A ticket (isn't a promise|can be thrown away), though. What (do you have to go back to|is waiting for you) in China?", "Give me one good reason why you'll go home."]
          B2+: ["Plenty of people (hold|buy) a return ticket and never use it. What (ties you to|is going to take you back to) China?", "Before my stamp goes on this, convince me. Why will you go home?"]
        ask_briefly: "What do you have to go back to in China?"
        again: ["Do you have a job or a family in China?", "What is waiting for you at home, a job or a family?"]
        answers:
          weak:
            description: "They have no reason to return or might stay in Britain."
            check: "So you might stay on here, is that right?"
            examples: [Nothing really., No reason., Maybe I not go back., If good I want stay here., I've just left my job., I might stay on if I like it., I don't see why I should tell you., "Maybe I don't go back if I like here.", "There's nothing waiting for me in China."]
            say: ["(Hmm|I see), that (isn't the answer I was hoping for|leaves me with doubts).", "I'm afraid that doesn't convince me."]
          strong:
            description: "They have a job, studies, family or home in China."
            check: "So you have a life in China to go back to, is that right?"
            examples: [My job., My family., I must back for working., Company only give two week holiday., I'm due at my desk on the Monday after., My whole life is in China., I have to finish my degree., I run a shop and nobody else can look after it., "My boss expects me back at the office next month.", "My parents and my daughter all in Chengdu."]
            say: ["Good, that's a real reason to go home."]
        skip: ["I'm afraid I still have my doubts."]
        hint: {idea: {en: Tell me about your job at home., zh: 说说你在国内的工作。}, frame: I have to go back to …, example: I have to go back to my job in China.}
  admitted:
    when: {ties: strong}
    outcome: {result: achieved, en: "The officer stamped your passport and let you in.", zh: "官员在你的护照上盖了章，准许你入境。"}
    ending:
      - "(Here's your passport, with my stamp in it|There's your stamp). (Welcome to the UK|Enjoy your stay, and print your ticket next time)!"
      - "You're free to go, and your bags are downstairs. (Welcome to Manchester|Have a good visit)!"
  interview:
    outcome: {result: not_achieved, en: "The officer was not convinced, and kept you for more questions.", zh: "你没能说服官员，被留下继续接受询问。"}
    ending:
      - "I can't stamp this yet, so please (take a seat|wait) over there. (A colleague|Another officer) will ask you a few more questions."
      - "You'll (need|have) to have a second interview before you can go through. Please sit down, and think about what shows that you'll go home."

events:
  photo:
    description: "They explain why they look different from their passport photo."
    say: "Look at the camera, and yes, it's a match."
    after: passport
    label: {en: Explain why you look different, zh: 解释你为什么和照片不一样}
    ask:
      A2: ["(Wait|Hmm), you look (a little|a bit) different now. What has changed?", "But your face is not quite the same. Why?"]
      B1: ["(Mind you|Then again), you look (rather|quite) different now. What's changed since the photo?", "The camera isn't so sure, though. Why do you look different?"]
    ask_briefly: "Why do you look different from your photo?"
    again: ["Is it an old photo, or is your hair different?", "Did you change your hair or your glasses?"]
    answers:
      changed:
        description: "Their appearance has changed since the passport photo."
        examples: [Old photo., My hair., I cut hair short., That time I am more fat., It was taken when I was a student., I've been awake for twenty hours., I've just aged a bit since then.]
        say: ["That explains the photo, and the eyes are the same."]
    skip: ["Look at the camera, and yes, it's a match."]
    hint: {idea: {en: Say what has changed since the photo., zh: 说说拍照之后你有什么变化。}, frame: I had … then., example: I had longer hair then.}
  been_before:
    description: "They say whether they have visited the UK before."
    after: length
    label: {en: Talk about earlier trips, zh: 说说以前的出行经历}
    ask:
      A2: ["(Have you been to|Have you visited) (the UK|Britain) before?", "Did you ever come here before?"]
      B1: ["This passport is (quite|fairly) new. Have you (been to|visited) the UK before?", "Have you ever been to this country before?"]
    ask_briefly: "Have you been to the UK before?"
    again: ["Have you been here before, yes or no?", "Did you visit us in another year?"]
    answers:
      first:
        description: "This is their first visit to the UK."
        use: no
        examples: [Never., First time., I no come before., This is my number one time., I've only travelled in Asia., It's all new to me., I've been to France but not here.]
        say: ["A first visit, I see."]
      before:
        description: "They have visited the UK before."
        use: yes
        examples: [Once., Twice., I come here two year before., Before I study in London., I spent a week in Scotland in 2019., I came with my parents as a child., This is my third visit.]
        say: ["Yes, I've found the record of your earlier visit."]
    skip: ["I can look that up myself."]
    hint: {idea: {en: Say if this is your first visit., zh: 说说这是不是你第一次来。}, frame: "No, this is my …", example: "No, this is my first visit."}
  food:
    description: "They say whether they are carrying any food."
    after: money
    label: {en: Say what food you are carrying, zh: 说明是否携带食品}
    ask:
      A2: ["Do you have any (food|meat or other food) in your (bags|luggage)?", "Did you bring any food?"]
      B1: ["Our dog (was|seemed) very interested in your flight. Are you (carrying|bringing in) any food?", "Have you packed any food, especially meat?"]
    ask_briefly: "Are you carrying any food, especially meat?"
    again: ["Any meat, tea or snacks in your bag?", "Is there food in your bag, yes or no?"]
    answers:
      meat:
        description: "They are carrying meat or milk products."
        examples: [Sausages., Some beef., I bring duck neck., My mother give me pork., I've got some dried meat as a present., There's a ham sandwich in my bag., I packed a few chicken feet.]
        say: ["That (can't come in|isn't allowed), so (hand it in|declare it) at customs.", "Thank you for telling me, but customs will have to take that."]
      other:
        description: "They are carrying tea, snacks or other food without meat."
        examples: [Some tea., Only snacks., I bring little candy., Have instant noodle two bag., Just a box of biscuits for my friend., There's a jar of chilli oil., I have some crisps from the plane.]
        say: ["That's (fine|all right), (as long as|if) there's no meat or milk in it.", "Just tell customs if there's any meat in it."]
      none:
        description: "They are carrying no food."
        use: no
        examples: [Nothing., No food., I no bring eat thing., Bag only have clothes., I ate it all on the plane., I know it isn't allowed so I left it at home., There's nothing like that in my luggage.]
        say: ["No food, good, that keeps things simple."]
    skip: ["Tell customs if you have any."]
    hint: {idea: {en: Say if you have any food., zh: 说说你有没有带食品。}, frame: I only have some …, example: I only have some tea for my friend.}

facts:
  why:
    description: "They ask why she is asking or whether there is a problem."
    examples: [Why are you asking so many questions?, Is there a problem?, "Is there something wrong, officer?", "What you need this information for?", "Did I say something not right?"]
    say: ["I ask every visitor these things, so just answer honestly."]
  visa:
    description: "They ask how long their visa lets them stay."
    examples: [How long can I stay on this visa?, Can I extend my visa?, "When does my visa run out?", "Maximum how many days I am allowed?", "Is it valid for six months?"]
    say: ["Your visa allows a visit of up to six months."]
  working:
    description: "They ask whether they may work in the UK."
    examples: [Am I allowed to work here?, Can I do a part-time job?, "Can I do some part-time job?", "Is it legal to help in my friend's shop?", "With this visa, earn money here is okay?"]
    say: "You can't take a job on a visitor's visa, paid or unpaid."
  interpreter:
    description: "They ask for an interpreter or a Chinese speaker."
    examples: [Could I have an interpreter?, Does anyone here speak Mandarin?, "Anybody here can speak Mandarin?", "I need someone to translate for me.", "Could we do this in Chinese with a translator?"]
    say: ["There's an hour's wait for an interpreter, so let's try in simple English first."]
  bags:
    description: "They ask where to collect their luggage."
    examples: [Where do I collect my luggage?, Which way is baggage reclaim?, "My suitcase come out from where?", "Do you know which belt is for my flight?"]
    say: ["Bags are downstairs, after this desk."]
  trains:
    description: "They ask how to travel on from the airport."
    examples: [How do I get to Leeds?, Where is the railway station?, "Is there a railway station in this airport?", "Where I can take bus to the city?", "Should I get a taxi or a coach from here?"]
    say: ["Trains to Leeds go from the airport station, and take about ninety minutes."]
  europe:
    description: "They ask whether the visa covers Scotland or other countries."
    examples: [Can I go to France with this visa?, Can I visit Scotland too?, "Edinburgh need another visa or not?", "Is Ireland included in this one?", "I also want travel to Italy, this visa can use?"]
    say: ["Your visa covers Scotland, but not France or the rest of Europe."]
  toilets: {description: "They ask where the toilets are.", examples: ["Is there a washroom near here?", "Sorry, I need go to WC.", "Which way to the gents, please?"], use: toilets, say: ["The toilets are downstairs, by the bags."]}
  can_go: {description: "They ask whether they can go through now.", examples: ["Can I go now?", "Finish? I can enter?", "So everything finish, I can pass?", "Is that all, officer?", "Am I free to go through?"], say: "You can go through when I've stamped your passport, and not before."}
  how_long: {description: "They ask how long the check will take or say they are hurrying.", examples: ["Will this take long?", "My train leave soon, can be quick?", "My train leaves soon, can be quicker?", "How many more minutes do you need?", "I'm in a bit of a rush."], say: "It takes a few minutes if your answers are clear."}
  refused: {description: "They ask or worry about being refused entry.", examples: ["Could you send me back?", "If you not believe, what happen?", "Please don't put me on a plane home.", "You will not let me enter UK?", "I'm scared of being turned away."], say: "If I have doubts, there's a second interview, and nobody is sent home without one."}
  second_interview: {description: "They ask what a second interview involves.", examples: ["What happens at the second interview?", "I need wait in small room how long?", "What they will ask me in that room?", "Who does the further questioning?", "Another interview means what exactly?"], say: "Another officer asks you more questions in a quiet room, usually within an hour."}
  have_visa: {description: "They object that they already have a visa.", examples: ["But I've already got a visa.", "Embassy already check all this thing.", "The embassy already checked all these things.", "Isn't my visa enough to get in?", "Your government approved me, why check again?"], say: "A visa lets you travel here, but I still have to check that your plans haven't changed."}
  singled_out: {description: "They complain that they are treated unfairly or suspected.", examples: ["Is this because I'm Chinese?", "Other people pass so fast, why only me?", "Other people pass so fast, why only stop me?", "You're treating me like a criminal.", "I feel this is not fair to me."], say: "It's nothing personal, as every visitor has to meet the same rules."}
  supervisor: {description: "They ask for a supervisor or threaten to complain.", examples: ["I'd like to see your manager.", "I want call my embassy and complain.", "Please call your leader to come.", "I'm going to make an official complaint.", "Is there a senior officer I can talk to?"], say: "You can ask for a senior officer, but that will take longer than answering me."}
  documents: {description: "They ask which other documents she needs.", examples: ["Do you need anything else from me?", "Boarding pass and landing card also need?", "What other papers you want to see?", "Is the passport enough for you?", "Which materials I still need provide?"], say: "I need your passport and proof of your flight home, and there's no card to fill in."}
  invitation: {description: "They offer an invitation letter or travel plan.", examples: ["I have a letter from my friend.", "You want see my travel plan?", "Lin wrote an invitation for me.", "Would you like to see my itinerary?", "Here is my plan for every day of the trip."], say: "That's useful, so keep it ready in case I need it."}
  job_proof: {description: "They ask whether she needs proof of their job.", examples: ["Do you want a letter from my employer?", "I can show my work card, need?", "Need I prove that I have work?", "Would my staff card or payslip help?", "You want to look my employment certificate?"], say: "Your visa file already has your papers from home, so I only need to hear it from you."}
  bank_proof: {description: "They ask whether they must show their money.", examples: ["Do you want to see my bank statement?", "I need take out cash for you?", "Must I take out the cash for you to count?", "Do you need evidence of my savings?", "I need show you my account balance?"], say: "Keep your money in your pocket, as I have the bank statement from your visa file."}
  enough_money: {description: "They ask how much money a visitor needs.", examples: ["Is that enough money?", "At least need how much pounds?", "How much a tourist should bring at least?", "Is there a minimum amount for visitors?", "For two weeks, 1,500 is too little?"], say: "There's no fixed amount, but it must cover your stay without working."}
  cash_limit: {description: "They ask whether they must declare cash.", examples: ["Do I have to declare my cash?", "How much cash can bring?", "How much cash can carry in without report?", "Is there a limit on banknotes?", "The money in my bag, I need tell customs?"], say: "You only have to declare cash of £10,000 or more."}
  exchange: {description: "They ask where to change or withdraw money.", examples: ["Is there a cash machine here?", "Where can change RMB?", "Where I can change RMB to pounds?", "I need to find an ATM.", "Does the airport have a currency counter?"], say: "There are cash machines and an exchange desk in the arrivals hall."}
  cards: {description: "They ask whether Chinese cards or payment apps work here.", examples: ["Will my UnionPay card work here?", "Can use Alipay in England?", "Shops in England accept Alipay?", "Can I pay with WeChat over here?", "My Chinese bank card can use in UK?"], say: "Visa and Mastercard work nearly everywhere, but don't count on Chinese cards or apps."}
  why_ticket: {description: "They ask why she needs to see a return ticket.", examples: ["Why does the return ticket matter?", "Must have ticket back?", "What do you need my flight home for?", "Why I must show the go-back ticket?", "Is a return booking really so important?"], say: "A flight home helps to show me that you plan to leave."}
  ticket_format: {description: "They ask whether an electronic ticket is acceptable.", examples: ["Does it have to be printed?", "Screenshot of ticket is okay?", "E-ticket is okay or must be paper?", "Would a screenshot of the booking count?", "You accept the confirmation email as ticket?"], say: "A ticket on a screen is as good as paper, as long as I can read it."}
  change_flight: {description: "They ask about changing their flight or staying a little longer.", examples: ["What if I want a few more days?", "I can change my ticket later?", "Can I move my return to a later date?", "If I stay three weeks not two, is problem?", "Do I need to tell you if I rebook?"], say: "You may change your flight, as long as you leave within your six months."}
  overstay: {description: "They ask what happens if they stay beyond their visa.", examples: ["What happens if someone overstays?", "If I not leave on time, how?", "If visa expire and I still here, what happen?", "What's the punishment for staying too long?", "Would I be banned for leaving after the visa ends?"], say: "Staying beyond your visa is against the law, and you may be banned from coming back."}
  study: {description: "They ask whether they may study on this visa.", examples: ["Can I take an English course here?", "This visa can go to school?", "Visitor can go to language school?", "Am I allowed to attend a few classes?", "I want join a short course, visa allow it?"], say: "A short course is allowed, but anything over six months needs a student visa."}
  switch_visa: {description: "They ask about changing to another visa or settling here.", examples: ["Could I switch to a work visa?", "How can I live here long time?", "How I can live in UK forever?", "Is it possible to apply for a student visa from here?", "Tourist visa can change to other type?"], say: "You'd have to go home and apply for a different visa from there."}
  remote_work: {description: "They ask about doing their home job online while visiting.", examples: ["May I answer work emails here?", "My boss call me online meeting, is okay?", "My boss may ask me join online meeting, okay?", "Does using my laptop for my Chinese company count?", "Can I do my own job remotely on holiday?"], say: "A few emails or calls for your job at home are fine, if that isn't why you came."}
  reentry: {description: "They ask about leaving and entering the UK again.", examples: ["Can I come back on the same visa?", "Go out and come in again okay?", "Is this a multiple entry visa?", "If I go out UK, I can enter again?", "Would I need to reapply for a second visit?"], say: "You can enter again while your visa is valid, but you'll be checked each time."}
  phone_use: {description: "They ask to use a phone or contact their friend.", examples: ["May I ring my friend?", "I want tell Lin I arrived.", "Can I borrow your phone one minute?", "Let me send a message to Lin.", "Is it allowed to make a call here?"], say: "You can make your own calls once we've finished here."}
  friend_waiting: {description: "They say that somebody is waiting for them outside.", examples: ["My friend's waiting in arrivals.", "Lin wait me outside, she will worry.", "Lin is outside to pick me up.", "Someone has been standing at the exit for an hour.", "My friend wait me at the gate and will worry."], say: "People in arrivals are used to waiting, and it's just past the bags."}
  friend_details: {description: "They ask whether she needs their host's address or details.", examples: ["Do you need my friend's number?", "I forget the postcode, is problem?", "Shall I write down where Lin lives?", "You want her full name and postcode?", "Is my host's address necessary?"], say: "The address and phone number on your visa form are enough for now."}
  stay_friend: {description: "They ask whether staying with a friend is allowed.", examples: ["Is it a problem to stay with a friend?", "Must I book hotel?", "Must I book a hotel instead?", "Live in friend's home is allowed?", "Are visitors permitted to sleep in a private house?"], say: "Staying with a friend is allowed, and you don't need a hotel."}
  register: {description: "They ask whether they must register with the police.", examples: ["Do I have to register anywhere?", "Need go police station report?", "I need go to police station after arrive?", "Must foreigners report their address to the police?", "Is there any registration within twenty-four hours?"], say: "Visitors don't have to register with the police or anybody else."}
  wifi: {description: "They ask about wifi or a SIM card.", examples: ["Is there wifi here?", "Where can buy phone card?", "Where can I buy a SIM card?", "How to connect the airport internet?", "I need a UK number with some data."], say: "The airport wifi is free, and SIM cards are sold in the arrivals hall."}
  food_rules: {description: "They ask which food may be brought in.", examples: ["Is tea allowed?", "What food cannot bring?", "Can I bring in beef jerky?", "What snacks are forbidden in UK?", "I have some mooncakes, is it okay?"], say: "Tea, sweets and biscuits are fine, but meat and milk products from China are not."}
  food_fine: {description: "They ask whether they will be fined for food.", examples: ["Will I be fined for it?", "I have trouble because the sausage?", "I need pay penalty for the sausage?", "How much is the fine for bringing meat?", "You will punish me because these snacks?"], say: "If you declare it, customs just take it away, and there's no fine."}
  keep_food: {description: "They ask to keep or eat forbidden food.", examples: ["Can't I keep it, as it's a present?", "Vacuum pack also cannot? I eat now?", "Can I eat it here right now?", "Please don't throw away, my mother made it.", "Let me take just one small pack through."], say: "Meat has to be handed in, however it's packed, because it can carry animal diseases."}
  customs: {description: "They ask where customs is or how to declare something.", examples: ["Where do I declare things?", "Red way or green way I go?", "Should I go red channel or green channel?", "How do I fill in a declaration?", "Customs check is in which direction?"], say: "Customs is after the bags, and you take the red exit if you have something to declare."}
  medicine: {description: "They ask about bringing in medicine.", examples: ["Can I bring my own medicine?", "I have some Chinese medicine, okay?", "I carry some Chinese herbs for my stomach, okay?", "Do my pills need a prescription to come in?", "Are painkillers allowed through?"], say: "Keep medicine in its packet, and show it to customs if you're not sure."}
  tobacco: {description: "They ask about bringing in cigarettes, alcohol or gifts.", examples: ["How many cigarettes can I bring?", "I bring one bottle baijiu for gift, can?", "Two bottles of baijiu is over the limit?", "What's the duty-free allowance?", "I bring some presents for friend, need pay tax?"], say: "You can bring 200 cigarettes, four litres of spirits and ordinary small gifts without paying tax."}
  dog: {description: "They ask about the airport dog.", examples: ["What's the dog for?", "The dog will bite?", "Why that dog smell my bag?", "Is that a police dog?", "The dog will bite people or not?"], say: "The dog checks bags for food, and he's friendlier than I am."}
  camera: {description: "They ask about the camera, fingerprints, glasses or a mask.", examples: ["Should I take my glasses off?", "Need press my finger?", "Where should I look for the photo?", "Which finger I put on the machine?", "Do I need to remove my mask?"], say: "Just look at the camera with nothing on your face, and I'll say if I need fingerprints."}
  new_photo: {description: "They ask whether they need a new passport photo.", examples: ["Do I need a new passport?", "Old photo is a problem?", "Should I replace this old picture?", "My face changed, must I take photo again?", "Will I have to update the passport photo?"], say: "An old photo is fine, as long as I can tell that it's you."}
  passport_back: {description: "They ask for their passport back.", examples: ["When do I get my passport back?", "You will keep my passport?", "Please return my passport to me.", "Are you keeping that document?", "You finish with my passport, can give me?"], say: "You'll have your passport back as soon as the checks are finished."}
  egates: {description: "They ask about the electronic gates or the queue.", examples: ["Could I have used the e-gates?", "Why the line so long?", "Why the line is so long today?", "Can Chinese passports use the automatic gates?", "Am I standing in the right queue?"], say: "Your passport can't use the electronic gates, and three flights landed together, so the queue is long."}
  health: {description: "They ask about insurance or seeing a doctor in Britain.", examples: ["Do I need travel insurance?", "If I sick here, see doctor is free?", "If I get sick here, how to see doctor?", "Is the hospital free for tourists?", "Visitor must buy medical insurance?"], say: "Visitors pay for most hospital care, so travel insurance is wise, but I don't need to see it."}
  water: {description: "They ask for water or to sit down.", examples: ["Could I have some water?", "I can sit a moment?", "My legs are tired, can I sit?", "I'm very thirsty after the flight.", "Is there a chair I could use?"], say: "There are seats and drinking water just to your left, if you need them."}
  sights: {description: "They ask what to see or eat in Britain.", examples: ["What should I see while I'm here?", "Leeds have what fun place?", "Which British food I must try?", "Any places you'd recommend in Yorkshire?", "Manchester have what fun things?"], say: "I'm no tour guide, but York is half an hour from Leeds and worth the trip."}
  weather: {description: "They ask about the weather.", examples: ["What's the weather like outside?", "Here always rain?", "Is it raining in Manchester today?", "These two weeks will be cold?", "Will I need a warm coat out there?"], say: "This is Manchester, so it's either raining or about to."}
  english: {description: "They apologise for their English or mention her accent.", examples: ["Sorry, my English isn't very good.", "Your accent is difficult for me.", "Your accent is a little hard for me.", "Forgive my poor grammar.", "I learn English only short time, sorry."], say: "Short, simple answers are all I need, and I'll repeat anything you like."}
  apology: {description: "They apologise for being unprepared.", examples: ["Sorry, I should have printed it.", "Is my fault, I not prepare well.", "It's my fault for not charging my phone.", "Sorry, I didn't prepare well the documents.", "I apologise for not having it ready."], say: "It happens every day, but bring everything on paper next time."}
  bribe: {description: "They offer her money or a gift.", examples: ["Would some tea help things along?", "I give you little money, okay?", "I give you fifty pounds, you let me pass.", "Please accept this small gift from my hometown.", "Here is a red envelope for you."], say: "I can't accept anything, and you mustn't offer it again."}
  her_job: {description: "They ask about her job or her working day.", examples: ["How long have you done this job?", "You check how many people one day?", "How many passengers you check every day?", "Is it tiring to sit here all shift?", "You like to be a border officer?"], say: "I've done this for sixteen years, at about three hundred passports a day."}
  her_china: {description: "They ask whether she has been to China or speaks Chinese.", examples: ["Have you ever been to China?", "You can speak Chinese?", "You can speak a little Chinese?", "Did you ever visit Shanghai or Beijing?", "Have you travelled to my country?"], say: "I've never been to China, and ni hao is all the Chinese I have."}
  her_manner: {description: "They remark that she is strict, serious or kind.", examples: ["You're very strict.", "You are nice officer, why no smile?", "Why you never smile?", "You're much nicer than I expected.", "You look so serious, madam."], say: "I try to be fair at work, and I save the smiling for home."}
  buy_ticket: {description: "They ask about buying a new return ticket now.", examples: ["Should I book another flight right here?", "I need buy one new ticket now?", "If I buy one more return ticket, can pass?", "Where could I purchase a flight home now?", "Must I pay for a new ticket today?"], say: "Don't buy anything yet, as the airline's own records will show any booking."}
  call_employer: {description: "They ask whether she will contact their employer or host.", examples: ["Are you going to ring my boss?", "You will call my friend to check me?", "You will phone my company to check?", "Do you plan to contact Lin yourself?", "Will my manager get a call from you?"], say: "I only ring an employer or a host if the answers don't add up."}
  old_passport: {description: "They ask whether she needs their old passport.", examples: ["Should I have brought my previous passport?", "Old passport is in home, it's problem?", "My expired passport is at home, you need it?", "Do you want to see the earlier one too?", "This passport is new, old one also must show?"], say: "I don't need your old passport, as any earlier visits are on my screen."}
  stamp: {description: "They ask about the stamp in their passport.", examples: ["Do I get a stamp?", "Can you put the stamp on empty page?", "Why no chop on my passport?", "Could you stamp it as a souvenir?", "What does this stamp mean?"], say: "If I let you in, you get one stamp with today's date, on a clean page."}
  future_visa: {description: "They ask whether this check will affect future visas.", examples: ["Will this go on my record?", "Next time I apply visa, this have influence?", "Next time apply visa will be harder?", "Does today's check count against me later?", "This will influence my future application?"], say: "Being asked questions does no harm to a future visa, as long as you tell the truth."}

small_talk:
  nervous:
    phrases: ["i (am|feel) (so|very|really|a bit|a little|) (nervous|worried|scared)"]
    say: ["Most people are, so take your time.", "Just tell me the truth, and take your time."]
  tired:
    phrases: ["i (am|feel) (so|very|really|a bit|) (tired|exhausted|sleepy)", long (flight|journey)]
    say: ["I'm sure, and this won't take long.", "Then let's keep this short."]

wording:
  steer: ["Let's keep to your visit, please.", "That isn't a matter for the border."]
  condition: ["I don't make promises at this desk."]
  unknown: ["I don't have that information.", "You'd have to ask at the information desk."]
  cannot: ["I can't allow that here.", "That isn't possible at this desk."]
  dodge: ["I ask the questions here.", "We're talking about you today, not me."]
  not_understood: ["I didn't (follow|understand) that.", "I need a clearer answer, please."]
  close_politely: ["Please take a seat over there for now. I'll call you when you're ready."]

expressions:
  - {en: "Here's my passport.", zh: 这是我的护照。}
  - {en: "I'm here on holiday.", zh: 我是来度假的。}
  - {en: "I'm staying for …", zh: 我要待……}
  - {en: "I'll be staying with …", zh: 我会住在……家。}
  - {en: "I have … in savings.", zh: 我有……存款。}
  - {en: "Could I borrow …?", zh: 我能借用一下……吗？}
  - {en: "I have to go back to …", zh: 我必须回到……}

glossary:
  passport: {means: the document that you need to go abroad, zh: 护照, example: "Here is my passport."}
  visa: {means: permission to enter a country, zh: 签证, example: "I have a visitor's visa."}
  purpose: {means: the reason for something, zh: 目的, example: "The purpose of my trip is a holiday."}
  border: {means: the place where you enter a country, zh: 边境, example: "They checked my visa at the border."}
  return ticket: {means: a ticket for the journey home, zh: 返程票；往返票, example: "My return ticket is in my email."}
  savings: {means: money that you have kept, zh: 存款；积蓄, example: "I'm paying with my savings."}
  proof: {means: something that shows a thing is true, zh: 证明；证据, example: "Do you have proof of your booking?"}
  charger: {means: a thing that gives a phone power, zh: 充电器, example: "Could I borrow a charger?"}
  stamp: {means: an official mark in a passport, zh: 印章；盖章, example: "She put a stamp in my passport."}
  customs: {means: the place where bags are checked at a border, zh: 海关, example: "We went through customs."}
  declare: {means: to tell customs what you are carrying, zh: 申报, example: "I have nothing to declare."}
  sightseeing: {means: visiting famous places, zh: 观光；旅游, example: "We are going sightseeing."}
  bank statement: {means: a list of the money in your account, zh: 银行流水；对账单, example: "Here is my bank statement."}
  interpreter: {means: a person who puts speech into another language, zh: 口译员, example: "I need an interpreter."}
  in order: {means: correct and complete, zh: 齐全有效, example: "Your papers are in order."}
  leeds: {means: a city in the north of England, zh: 利兹, example: "My friend lives in Leeds."}
  manchester: {means: a big city in the north of England, zh: 曼彻斯特, example: "We landed in Manchester."}
