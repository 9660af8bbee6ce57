format: 2
title: {en: Small talk at a conference, zh: 会议茶歇时的寒暄}
emoji: 🤝
category: work
level: B1
brief:
  en: It's the coffee break at a conference, just after a talk about robots. You work in sales for a small Shanghai company whose software makes deliveries 20% cheaper. Get to know Fiona, who runs a chain of shops, and arrange to meet her again.
  zh: 行业大会茶歇时间，一场关于机器人的演讲刚结束。你在上海一家小公司做销售，公司的软件能让配送成本降低20%。请结识经营连锁店的菲奥娜，并约她再次见面。
character:
  name: Fiona
  title: {en: Director of a chain of shops, zh: 连锁店总监}
  role: the director of Greenleaf, a chain of forty food shops in Scotland, on a coffee break at a conference
  manner: witty, restless and tired of being sold to
  aim: She wants one useful contact from this conference, and to escape anyone who wastes her break.
  voice: {gender: female, variant: 0, pitch: 1.04, pace: 1.04}
grammar: [present, questions, past, describing, comparing, be, indirect_questions]
vocabulary: [conference, robots, software, delivery, Shanghai, sales, business card, LinkedIn, keep in touch, Fiona]
greeting:
  A2: ["(Hello|Hi), this coffee is (terrible|awful)! I'm Fiona, and what's your name?"]
  B1: ["(Careful|Don't get excited), the coffee is (terrible|awful). I'm Fiona, by the way, and what's your name?"]
  B2+: ["If you're (queuing|waiting) for the coffee, I'd (lower your hopes|think again). I'm Fiona, and I don't think I caught your name?"]

slots:
  name:
    use: name
    echo: "…"
    say: ["(Nice|Good|Lovely|Pleased) to meet you, {name}."]

stages:
  hello:
    next: [business]
    goals:
      who:
        slot: name
        label: {en: Introduce yourself, zh: 自我介绍}
        ask:
          A2: ["(Sorry|And), what's your name(, please|)?"]
          B1: ["I can't (read|see) your badge. (What's your name|What should I call you)?"]
        ask_briefly: "What should I call you?"
        again: ["(I'm|My name is) Fiona, and your name is?"]
        skip: ["(Never mind|No matter), I'm terrible with names anyway."]
        hint: {idea: {en: Tell me your name., zh: 告诉对方你的名字。}, frame: "Nice to meet you, I'm …", example: "Nice to meet you, I'm Chen Yu."}
      talk:
        description: "They give their opinion of the talk about robots."
        say: "Personally, I nearly fell asleep during the robots."
        label: {en: Give your opinion of the talk, zh: 谈谈对演讲的看法}
        ask:
          A2: ["Did you (like|enjoy) the talk about robots(, then|)?"]
          B1: ["(So|Tell me), what did you (think|make) of that talk about robots?"]
        again: ["Was the talk (interesting|useful), or boring?"]
        answers:
          missed:
            description: "They missed the talk about robots."
            examples: [I missed it., Wasn't there., I come late no see., I not listen that talk., I was in the other room., I've only just arrived., I had to take a call during that one., "I arrived too late for the robot session.", "I was outside on phone so didn't hear it."]
            say: "You didn't miss much with the robots, (believe me|to be honest)."
          cool:
            description: "They found the robot talk boring, difficult or only average."
            use: no
            examples: [Boring., Too long., I no like this talk., Speaker talk too much no point., I found it a bit hard to follow., There was nothing new in it., It was all right but nothing special., "The speech was too technical and I nearly slept.", "That robot presentation is just so-so."]
            say: "At last, somebody honest about that talk!"
          keen:
            description: "They liked the talk about robots."
            use: yes
            examples: [Very interesting., Loved it., Robot is very cool., I learn many thing from him., I thought the speaker was excellent., It gave me a lot of new ideas., The part about warehouses was really good., "The robot demo was really fascinating.", "I learned a lot from that speech, very interesting."]
            say: "You're kinder to that talk than I am, as I (nearly|almost) fell asleep."
        skip: ["(Personally|Myself), I nearly fell asleep."]
        hint: {idea: {en: Say what you thought of the talk., zh: 说说你觉得演讲怎么样。}, frame: I found it …, example: I found it really interesting.}
      job:
        description: "They say what their job or company is."
        say: "Well, that keeps you busy, I'm sure."
        label: {en: Say what you do, zh: 介绍你的工作}
        ask:
          A2: ["(So|And) (what's your job|what work do you do)?"]
          B1: ["(So|And) what (do you do for a living|line of work are you in)?"]
        again: ["What (kind|sort) of company do you work for?"]
        answers:
          told:
            description: "They work in sales or for a software or delivery company."
            examples: [Sales., Software company., I do sale in Shanghai company., My job is sell delivery program., I work for a small firm in Shanghai., We make software that plans deliveries., I look after our overseas customers., I run my own business., "I sell software for a small Shanghai firm.", "My company do logistics technology and I find clients."]
            say: "Ah, so you're in the right room for business."
          other_work:
            description: "They are a student, or work in an unrelated field."
            examples: ["I'm a student.", "I am teacher in university.", "I work as an accountant.", "I'm still doing my master's degree.", "I am nurse in a hospital."]
            say: "That makes a nice change, though your badge says delivery software."
        skip: ["(Ah|Oh), your badge says delivery software."]
        hint: {idea: {en: Tell me your job and your company., zh: 说说你的职位和公司。}, frame: I work in … for …, example: I work in sales for a software company.}
  business:
    next: [parting]
    goals:
      interest:
        description: "They ask Fiona about her work or business."
        say: "Well, I run forty food shops, and deliveries cost me a fortune."
        label: {en: Show interest in her, zh: 主动询问对方的情况}
        ask:
          A2: ["People here only talk about (themselves|their own companies). What (do you want|would you like) to know about my work?"]
          B1: ["Everyone here talks at me, and nobody (asks me anything|ever asks a question). What would you like to know about (my work|my business)?"]
        ask_briefly: "Nobody here ever asks me anything, so what would you like to know about my business?"
        again: ["(Go on|Please), ask me about my job or my shops."]
        answers:
          troubles:
            description: "They ask about her problems, deliveries or reason for attending."
            examples: [Any problems?, Your biggest challenge?, You how deliver goods?, Your delivery cost is high?, What brings you to the conference?, How do you get products to your shops?, What's the hardest part of your job?, "What's your biggest headache at work these days?", "Why you come to this conference?"]
            say: ["I'm here because deliveries to my forty food shops cost (a fortune|far too much), and (it's getting worse|I'm sick of it)."]
          her_work:
            description: "They ask in general about her job or her shops."
            examples: [Your job?, And you?, You do what work?, Your shop sell what?, What does your company do?, How many shops do you have?, Where are you based?, How did you get started in the business?, "And what do you do for a living?", "Tell me something about your shops please."]
            say: ["I've run forty food shops in Scotland for ten years, and the deliveries (drive me mad|keep me awake) (these days|lately)."]
        skip: ["(Well|Anyway), I run forty food shops, and deliveries cost me a fortune."]
        hint: {idea: {en: Ask me a question about my work., zh: 问问对方的工作。}, frame: What brings you …?, example: "What brings you to the conference?"}
      pitch:
        description: "They say why their software is worth buying."
        say: "Hmm, I'll give that some thought."
        label: {en: Say why your company is worth her time, zh: 说明你们公司的优势}
        ask:
          A2: ["(Five|Six) companies tried to sell me software today. (Why is yours better|How can yours help me)?"]
          B1: ["(Mind you|Then again), five people have tried to sell me software today. (What makes yours different|What could yours do for me)?"]
          B2+: ["(Mind you|Then again), I've sat through five sales pitches today, all exactly the same. (What sets you apart|Why should I listen to a sixth)?"]
        ask_briefly: "Five people have tried to sell me software today, so what could yours do for me?"
        again: ["(Can|Will) it save me money or time?"]
        answers:
          benefit:
            description: "They name a specific benefit of their software, like savings."
            examples: [Cheaper deliveries., Twenty percent less., We help you save money., Our software make delivery cost down., It finds the shortest route for each van., We're small so you get personal service., Our customers spend a fifth less on transport., It's simple and your drivers can learn it in a day., "Our clients cut delivery costs by twenty percent.", "It find shorter route so you use less fuel."]
            say: "Hmm, software like that (might|could) actually be useful."
          boast:
            description: "They only claim vaguely that their product is very good."
            examples: [It's the best., Very good., We number one., Our product very good quality., Ours is simply better than theirs., It's a really great product., You just have to trust me., "We have the best product in the world.", "Our software is very amazing, everybody love it."]
            keep_open: true
            say: ["They all (say|said) that! What would it (actually|really) save me?"]
        skip: ["I (suppose|expect) it's meant to save me money."]
        hint: {idea: {en: Tell me how much I could save., zh: 说说能帮对方省多少钱。}, frame: We help companies …, example: We help companies make deliveries 20% cheaper.}
      explain: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的说法}}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“May I ask…”)", zh: 用间接问句提问（May I ask…）}}
  parting:
    next: [meeting, polite_goodbye]
    goals:
      details:
        description: "They offer their own contact details."
        say: "Well, I expect I can find you on the conference list."
        label: {en: Exchange contact details, zh: 交换联系方式}
        ask:
          A2: ["The next talk starts (soon|in five minutes). How can I (contact|find) you?"]
          B1: ["I (must|should) find a seat for the next talk. (What's the best way to reach you|How do I get in touch with you)?"]
        ask_briefly: "Before the next talk starts, what's the best way to reach you?"
        again: ["Do you have a (card|business card) or an email address?"]
        answers:
          wechat:
            description: "They offer to connect on WeChat."
            examples: [WeChat., Scan this., You add my WeChat., I scan you okay?, Do you use WeChat?, You can scan my QR code., WeChat is the easiest way to find me., "Let's add WeChat, I scan you.", "Here is my WeChat QR code."]
            say: ["I don't have WeChat, (but|so) I'll take a (photo|picture) of your badge."]
          shared:
            description: "They offer their card, email, phone number or LinkedIn."
            examples: [By email., My card., This my name card., I give you phone number., Let me give you my business card., You can find me on LinkedIn., I'll write my details down for you., "Please take my business card.", "I write my email and mobile for you."]
            say: "Thanks, I'll try not to lose your details."
        skip: ["I (expect|suppose) you're on the conference list."]
        hint: {idea: {en: Offer me your card., zh: 递上你的名片。}, frame: "Here's my …", example: "Here's my card, and let's keep in touch."}
      follow_up:
        description: "They say whether to meet again or send a brochure."
        label: {en: Ask for a meeting, zh: 争取再次见面}
        ask:
          A2: ["I'm very busy, so (maybe just|you can just) send me a brochure. Or (do you want|would you like) to meet again?"]
          B1: ["My diary is (packed|very full), so perhaps just send me a brochure. Or do you (really|honestly) think we should meet?"]
          B2+: ["My diary is (completely full|packed), so the easy thing is to send me a brochure. Or can you (persuade|convince) me that we should meet?"]
        ask_briefly: "My diary is packed, so is a brochure enough, or should we really meet?"
        again: ["Which (is it|do you prefer), a brochure or a short meeting?"]
        answers:
          declines:
            description: "They say that there is no need to meet again."
            check: "So you'd rather leave it there, is that right?"
            examples: [No need., No thanks., You busy so no meet., Not meet is okay., I don't want to take up your time., We don't have to meet., Let's leave it for now., "I don't think another meeting is necessary.", "No need see again, we already talk enough."]
            say: ["(Very|How) (polite|kind) of you."]
          meet:
            description: "They ask for another meeting, call or demonstration."
            check: "So you'd like us to meet again, is that right?"
            examples: [A meeting., Coffee tomorrow?, I want meet you again., Give me ten minute I show you., Could we have a quick chat tomorrow?, It's much easier to explain in person., I could visit your office next week., "I'd love to give you a demo next week.", "Can we make appointment to talk more?"]
            say: "You ask for what you want, and I (rather|quite) like that."
          brochure:
            description: "They settle for sending a brochure or information."
            check: "So you'll just send me a brochure, is that right?"
            examples: [A brochure., I'll send it., Okay I send you information., I email to you tonight., I'll put one in the post., You can read about us when you have time., A brochure is fine for now., "Fine, I'll just email you our leaflet.", "Then I only send some introduction material."]
            say: "Fine, I'll add your brochure to the pile."
        skip: ["Let's (say|make it) a brochure, then."]
        hint: {idea: {en: Suggest a short meeting., zh: 提议简短地见一面。}, frame: Would you be free for …?, example: "Would you be free for a quick coffee tomorrow?"}
  meeting:
    when: {follow_up: meet}
    outcome: {result: achieved, en: "Fiona agreed to meet you tomorrow.", zh: "Fiona 同意明天和你见面。"}
    ending:
      - "I can (give you|spare) fifteen minutes tomorrow at 8 am, in the café across the road. (Bring your numbers|Don't be late)!"
      - "Find me (here|by this table) at 8 am tomorrow, and I'll buy you a (proper|decent) coffee."
  polite_goodbye:
    outcome: {result: not_achieved, en: "Fiona left without agreeing to meet again.", zh: "Fiona 走了，你们没有约好再见面。"}
    ending:
      - "(Well|Anyway), it was nice (talking to|meeting) you. Enjoy the rest of the conference!"
      - "I must (run|dash), or I'll never get a seat. (Good luck with it all|Enjoy the next talk)!"

events:
  home:
    description: "They say what their home city is like."
    say: "I'll have to go and see it for myself."
    after: job
    label: {en: Chat about your city, zh: 聊聊你的城市}
    ask:
      A2: ["(Oh|Wait), your badge says Shanghai! What is (the city|it) like?"]
      B1: ["Your badge says Shanghai, and I've (never been|always wanted to go). What's it like (to live there|as a city)?"]
    ask_briefly: "Your badge says Shanghai, so what's it like there?"
    again: ["Is Shanghai (busy|noisy) or quiet?"]
    answers:
      described:
        description: "They describe Shanghai or life there."
        examples: [Very busy., Huge., Shanghai many people many tall building., Food very delicious there., It's a modern city that never sleeps., You should see the river at night., It's hot in summer but I love living there.]
        say: ["(It sounds|That sounds) (a long way|very different) from my little town."]
    skip: ["I'll have to (go and see|see it) for myself."]
    hint: {idea: {en: Describe Shanghai in a few words., zh: 用几句话介绍上海。}, frame: It's a … city., example: "It's a huge, lively city with great food."}
  mistaken:
    description: "They say whether they have met Fiona before."
    only_when_asked: true
    after: who
    label: {en: Clear up a mix-up, zh: 化解认错人的尴尬}
    ask:
      A2: ["(Wait|Oh), I think I know you. Did we meet (in Paris|in London) last year?"]
      B1: ["(Hang on|Wait a moment), you look familiar. Did we meet (in Paris|in London) last year?"]
    ask_briefly: "You look familiar, so did we meet in London last year?"
    again: ["Have we met (before|somewhere), or is this the first time?"]
    answers:
      stranger:
        description: "They have not met Fiona before."
        use: no
        examples: [Not me., First time., I never go there., You maybe remember wrong people., You must be thinking of someone else., I don't believe we've met., I was in China all last year.]
        say: ["(Sorry|My mistake), I've (seen|met) too many faces today."]
      perhaps:
        description: "They have or may have met Fiona before."
        use: yes
        examples: [Maybe., We did., I also remember you., Last year I go there., You look familiar too., It's quite possible., How nice to see you again.]
        say: ["(Well|Ah), it's a (small|very small) world."]
    skip: ["(Perhaps|Maybe) it was somebody else."]
    hint: {idea: {en: Tell me politely if we have met., zh: 礼貌地说明你们是否见过。}, frame: I don't think we've …, example: I don't think we've met before.}
  proof:
    description: "They say who already uses their software."
    say: "I'll look you up later."
    after: pitch
    label: {en: Win over a doubter, zh: 打消对方的疑虑}
    ask:
      A2: ["(But|Hmm, but) I don't know your company. Who (uses|buys) your software now?"]
      B1: ["(Still|Mind you), I've never heard of your company. Who (actually|already) uses your software?"]
    ask_briefly: "I've never heard of your company, so who already uses your software?"
    again: ["Do any shops or supermarkets (use it|buy from you)?"]
    answers:
      users:
        description: "They name or count customers who use their software."
        use: yes
        examples: [Supermarkets., Fifty companies., Many China shop use it., We have customer in Shanghai., A large restaurant chain uses it every day., We mostly work with retailers in Asia., You'd be our first client in Britain.]
        say: "All right, I may ring one of those customers, you know."
      none:
        description: "They have no customers yet or cannot name them."
        examples: ["Nobody yet.", "Customer name is secret.", "We're still looking for our first client."]
        say: "Well, at least you don't invent any."
    skip: ["I'll (look you up|search for you) later."]
    hint: {idea: {en: Tell me about your customers., zh: 介绍一下你们的客户。}, frame: Our customers include …, example: Our customers include several supermarkets in China.}

facts:
  company:
    description: "They ask the name of her company or her job title."
    examples: ["What's your company called?", "You work in which company?", "Which firm are you with?", "What is your position there?", "Your shops use what name?"]
    say: "I'm the director of Greenleaf, a chain of forty food shops."
  based:
    description: "They ask where she lives or is based."
    examples: [Where are you from?, Where is your company based?, "Which city do you live in?", "Your head office is in where?", "Are you local to this area?"]
    say: "I live in a little town near Perth, in Scotland, and our head office is there too."
  first_time:
    description: "They ask whether she has attended this conference before."
    examples: [Is this your first time here?, Do you come to this conference every year?, "Did you come last year too?", "You attend this event how many times?", "Are you a regular at this conference?"]
    say: ["It's my sixth year here, and the coffee has never improved."]
  next_talk:
    description: "They ask about the next talk or when the break ends."
    examples: [What's the next talk about?, When does the break finish?, "When do we have to go back in?", "After the break is what topic?", "How many minutes of coffee time are left?"]
    say: ["The next talk is at 11:30, and it's about online shopping."]
  her_view:
    description: "They ask her opinion of the talk or conference."
    examples: [Did you enjoy the talk?, What do you think of the conference?, "What did you make of that presentation?", "You feel this conference is useful?", "How are you finding the event so far?"]
    say: ["Too many robots and not enough real shops, if you ask me."]
  china:
    description: "They ask whether she has been to China."
    examples: [Have you ever been to China?, Do you know Shanghai?, "Did you visit Beijing or Shanghai before?", "You went to my country ever?", "Has your work ever taken you to China?"]
    say: ["I've never been to China, though I buy a lot of its tea."]
  her_card:
    description: "They ask for her card or contact details."
    examples: [Could I have your card?, How can I contact you?, "What's your email address?", "How I can contact you later?", "Would you leave me your phone number?"]
    say: ["I've run out of cards, but I'm easy to find on the Greenleaf website."]
  staying:
    description: "They ask how long she is staying at the conference."
    examples: [How long are you staying?, Will you be here tomorrow?, "Will you still be here tomorrow?", "Which day you go back home?", "Are you here for the whole event?"]
    say: ["I'm here until tomorrow afternoon."]
  how_are_you: {description: "They ask how she is.", examples: ["How's your day going?", "How are you today?", "How are you doing?", "You feel good today?", "Is everything well with you this morning?"], say: "I'm surviving, thank you, on biscuits mostly."}
  her_name: {description: "They ask her name or how to address her.", examples: ["Sorry, what was your name again?", "I can call you Fiona?", "How should I call you?", "May I just say Fiona?", "I can't see the name on your badge."], say: "It's Fiona Campbell, but just Fiona will do."}
  coffee: {description: "They comment on the bad coffee.", examples: ["This coffee really is awful.", "Coffee taste like medicine.", "It tastes like dirty water, doesn't it?", "The coffee here too bitter and cold.", "I can hardly drink this stuff."], say: "I think they made that coffee last Tuesday."}
  tea: {description: "They ask about or recommend tea or other drinks.", examples: ["Is the tea any better?", "You should try Chinese tea.", "You should try green tea instead.", "Do they have juice or hot water?", "Maybe drink tea is safer choice."], say: "I'd take a good cup of tea any day, but the tea here is just warm water."}
  cafe: {description: "They ask where to get better coffee.", examples: ["Is there a decent café nearby?", "Where have good coffee?", "Where can we buy a proper latte?", "Outside have Starbucks or something?", "Do you know a place with nicer coffee?"], say: "The café across the road is excellent, and I dream of it during every talk."}
  fetch: {description: "They offer to fetch her a drink or snack now.", examples: ["Can I get you some water?", "I take a biscuit for you?", "Shall I bring you a biscuit?", "I go take another cup for you.", "Let me grab you something from the table."], say: "That's kind, but I've had all I can face for one morning."}
  lunch: {description: "They ask about the conference lunch or evening event.", examples: ["Are you going to the dinner tonight?", "Lunch is what time?", "What time do they serve lunch?", "The conference provide meal or not?", "Is there a party this evening?"], say: "Lunch is at one and there's a dinner tonight, which I plan to escape."}
  speaker: {description: "They ask about the robot talk's speaker or content.", examples: ["Who was the speaker?", "That talk say what?", "What did he say about the robots?", "That presenter come from which company?", "Can you tell me the main idea of that talk?"], say: "It was a professor with ninety slides, all about robots in warehouses."}
  robots: {description: "They ask whether she would use robots or AI.", examples: ["Would you have robots in your shops?", "You think AI will replace worker?", "Are you thinking of using AI in your business?", "You want machine to replace your staff?", "Could a robot ever work for you?"], say: "I'll buy a robot when it can chat to a customer about cheese."}
  speaking: {description: "They ask whether she is giving a talk.", examples: ["Are you one of the speakers?", "You also give speech?", "Will you be on stage today?", "You also have a presentation here?", "Are you presenting or just listening?"], say: "I only sit at the back and complain."}
  recommend: {description: "They ask which sessions or people she recommends.", examples: ["Which talk is worth seeing?", "Who I should meet here?", "Is there anyone here I ought to meet?", "This afternoon you suggest I listen which one?", "Any session I shouldn't miss?"], say: "Try the shop owners' session at three, where people actually say what they think."}
  products: {description: "They ask what her shops sell.", examples: ["What kind of food do you sell?", "Your shop sell what thing?", "What can people buy in your stores?", "Your shop is selling clothes or grocery?", "What are your best-selling items?"], say: "We sell fresh local food, mostly fruit, vegetables, bread and far too much cheese."}
  size: {description: "They ask about her number of shops or staff.", examples: ["How big is the business?", "You have how many worker?", "How many branches have you got?", "How many people work for you?", "Your chain has many stores?"], say: "We have forty shops and about five hundred staff, from Glasgow up to the Highlands."}
  history: {description: "They ask how or when she started the business.", examples: ["How did you get started?", "You open first shop when?", "When did you open the first shop?", "You build this company by yourself?", "What made you go into business?"], say: "I took over my mother's grocery ten years ago, and got rather carried away."}
  vans: {description: "They ask about her vehicles or how deliveries are organised.", examples: ["How many vans do you run?", "You deliver by yourself or other company?", "Do you have your own trucks and drivers?", "How the goods arrive to each shop?", "Is everything sent from one warehouse?"], say: "We run twenty-five vans of our own from one warehouse, six days a week."}
  spend: {description: "They ask how much she spends on deliveries.", examples: ["What do deliveries cost you?", "One year delivery fee how much?", "How big is your transport bill?", "Every year you pay how much for shipping?", "What share of your money goes on logistics?"], say: "Deliveries cost us about a million pounds a year, and I feel every one."}
  why_costly: {description: "They ask why her deliveries are so expensive.", examples: ["What makes them so costly?", "Is because oil price or road?", "Is it fuel or wages pushing the cost up?", "Why your delivery need so much money?", "Where does the waste come from?"], say: "Fuel is dear, the roads are long, and half my vans come home empty."}
  system: {description: "They ask what software or planning method she uses now.", examples: ["How do you plan routes at the moment?", "Now you use which system?", "Which software are you using now?", "You still arrange the route by hand?", "Is it all done in Excel?"], say: "We plan our routes with a spreadsheet and a man called Dougie."}
  online: {description: "They ask whether she sells online or delivers to homes.", examples: ["Do you do home delivery?", "Customer can order on internet?", "Can people order from your website?", "You send goods to customer's door?", "Have you got an internet shop?"], say: "We started online orders last year, which only made the deliveries worse."}
  plans: {description: "They ask about her plans for the business.", examples: ["Are you planning to expand?", "Future you will open in England?", "Where do you see the company in five years?", "You want open more stores next year?", "What's your next big goal?"], say: "I'd like ten more shops, once I can afford to get the food to them."}
  rivals: {description: "They ask about her competitors or how business is going.", examples: ["How's business these days?", "Big supermarket is your competitor?", "Are the big supermarkets taking your customers?", "Who is your main competitor?", "Sales this year is good or bad?"], say: "Sales are good, but the big supermarkets beat us on price every time."}
  other_sellers: {description: "They ask about the other software sellers.", examples: ["What did the other five offer?", "Other company not good?", "Have many salespeople approached you today?", "Those other software companies is how?", "Why did you turn the other vendors down?"], say: "They all promised me the future, and not one asked about my shops."}
  wants: {description: "They ask what she wants from a supplier.", examples: ["What are you looking for in a supplier?", "You care price or service?", "What matters most when you choose a vendor?", "What kind of partner you need?", "What would the ideal provider do for you?"], say: "I want real numbers, simple software and a person who answers the phone."}
  budget: {description: "They ask about her budget or raise their price.", examples: ["What's your budget?", "Our price only 500 pound one month.", "How much could you afford for software?", "Our fee is two thousand pounds per month.", "Do you want know our price?"], say: "I care less about the price than about how fast it pays for itself."}
  decider: {description: "They ask who makes buying decisions.", examples: ["Who would I need to convince?", "Buy software is you decide?", "Do you sign the contracts yourself?", "In your company who decide to buy?", "Does a purchase need someone else's approval?"], say: "I make the decision, and then my finance director sighs about it."}
  trial: {description: "They offer a free trial or discount.", examples: ["You could try it free for a month.", "I give you special price.", "I can give you thirty percent off.", "First three months no need pay.", "You pay only if it saves you money."], say: "That's a tempting offer, but I'd want to see the numbers first."}
  buy: {description: "They ask whether she is interested or will buy.", examples: ["So are you interested?", "We can sign contract?", "Does that sound like something you'd use?", "You want to order our software?", "Do we have a chance of a deal?"], say: "I'm curious, but I never buy anything with a cup in my hand."}
  doubt: {description: "They ask what worries her about their product or company.", examples: ["Does it bother you that we're in China?", "You worry what?", "What's holding you back?", "You have any concern about our product?", "Which part makes you not trust us?"], say: "My worry would be getting help at six in the morning, Scottish time."}
  share_data: {description: "They ask for her delivery data.", examples: ["Could you send me a week of your routes?", "Give me your data, I calculate for you.", "May I see your delivery records?", "Give me some real numbers and I calculate for you.", "I can prove it only if you share your data."], say: "I don't hand out our figures until I know someone rather better."}
  free_when: {description: "They ask when or where she could meet.", examples: ["When would suit you?", "Tomorrow you have time?", "Which day are you available?", "Where is convenient for you to meet?", "Do you have time Thursday morning?"], say: "My only gap is at eight tomorrow morning, here or in the café across the road."}
  meal: {description: "They invite her to lunch or dinner.", examples: ["Let me take you to dinner.", "I treat you eat hot pot tonight.", "I want treat you to hot pot.", "Shall we have lunch together, on me?", "Be my guest at a restaurant tonight."], say: "That's generous, but my lunches and dinners are all taken, so early coffee is all I have."}
  visit: {description: "They suggest visiting her shops or office.", examples: ["I could come up to Scotland.", "I go your company see see?", "May I go see your shops?", "I can travel to your office.", "How about I look around your warehouse?"], say: "It's a long way north, so let's not book any trains just yet."}
  prepare: {description: "They ask what to bring or send her.", examples: ["What should I bring along?", "You want see what material?", "Which documents do you want beforehand?", "I need prepare what for our meeting?", "Is there anything I should email you first?"], say: "One page of real numbers from a real customer, and no slides, please."}
  colleague: {description: "They ask about involving a colleague or manager.", examples: ["May I bring our engineer?", "My boss also want know you.", "Can my boss join us too?", "Should your logistics manager also attend?", "I want introduce my teammate to you."], say: "One colleague is fine, but two would feel like an attack."}
  read_brochure: {description: "They doubt that she will read a brochure.", examples: ["Would you actually read it?", "Brochure you will throw away.", "I guess the leaflet will go in the bin.", "You are so busy, really will look the PDF?", "Nobody ever opens brochures, right?"], say: "I have a pile of brochures at home, and it holds the door open beautifully."}
  linkedin: {description: "They ask which apps or networks she uses.", examples: ["Are you on LinkedIn?", "You have WhatsApp?", "Do you use WhatsApp or WeChat?", "Which social media you have?", "What app do people here use to keep in touch?"], say: "I use email and LinkedIn, and that's as modern as I get."}
  not_selling: {description: "They promise not to sell to her or apologise for selling.", examples: ["Don't worry, no sales pitch.", "Sorry, I am number six.", "I only want chat, not push product.", "Sorry for sounding like a salesman.", "I promise I won't ask you to buy anything."], say: "Don't worry, everyone here is selling something, and at least you're polite about it."}
  invite_china: {description: "They invite her to visit China.", examples: ["You must come to Shanghai one day.", "Welcome you to China, I be your guide.", "Welcome to my country, I be your guide.", "Why not come and see us in China?", "I'd love to show you around my hometown."], say: "I'd love to see Shanghai, if my shops could spare me for a week."}
  scotland: {description: "They ask or talk about Scotland.", examples: ["What's Scotland like?", "I very want go Scotland travel.", "I always dream to see the Highlands.", "Is Edinburgh as beautiful as people say?", "I heard Scottish whisky is very famous."], say: "Scotland is beautiful, wet and best seen in May."}
  weather: {description: "They comment on the British weather or food.", examples: ["Does it always rain here?", "England food I not used to.", "It's so cold and grey in this country.", "I eat fish and chips three days already.", "British food is a bit plain for me."], say: "Nobody comes to Britain for the weather or the food, I'm afraid."}
  newcomer: {description: "They say it is their first conference or UK visit.", examples: ["I don't know anyone here.", "First time I come UK.", "I never attend this kind of event before.", "It's my first trip to Britain.", "I just landed and everything is new to me."], say: "Well, now you know me, which is a start."}
  english: {description: "They apologise for their English or struggle with her accent.", examples: ["Please excuse my English.", "Your accent little difficult for me.", "Your accent is little hard for me.", "Sorry, I make many grammar mistakes.", "I'm not used to Scottish pronunciation."], say: "Your English is far better than my Chinese, and my accent confuses even the English."}
  praise: {description: "They compliment her or her business.", examples: ["Forty shops, that's impressive.", "You are very successful woman.", "You are really a successful woman.", "I admire what you've built.", "Your company sounds so wonderful."], say: "Thank you, it's mostly hard work and not enough sleep."}
  hobby: {description: "They ask about her free time or family.", examples: ["What do you do at weekends?", "You have children?", "Do you have children?", "After work you like do what?", "How do you relax when you're off?"], say: "At home I have two teenagers and a dog, and I go hill walking with the dog."}
  name_hard: {description: "They explain how to say their name or offer another.", examples: ["My name's a bit hard to pronounce.", "You can use my English name.", "You can just call me Kevin.", "The X in my name sounds like sh.", "My English name is more easy for you."], say: "I'll do my best with it, and do correct me if I get it wrong."}
  journey: {description: "They ask about her journey or hotel.", examples: ["Did you fly down?", "You live which hotel?", "Which hotel are you in?", "You come here by train or drive?", "Was it a long trip this morning?"], say: "I came down by train, and I'm staying in the hotel next door."}
  sightseeing: {description: "They ask what to see or do in the city.", examples: ["What should I see while I'm here?", "This city have what fun place?", "Any good museums in this city?", "I have one free day, go where to play?", "What's the must-visit place around here?"], say: "I only ever see the station and this hall, but I hear the river walk is lovely."}
  green: {description: "They ask whether she cares about the environment.", examples: ["Do carbon emissions matter to you?", "Your company care environment protection?", "Is sustainability important for your company?", "You care about reduce pollution?", "Are you trying to be more eco-friendly?"], say: "With a name like Greenleaf, I'm rather ashamed of all the diesel we burn."}
  sit_together: {description: "They ask to sit with her at the next talk.", examples: ["May I sit with you?", "We go listen next talk together?", "Is the seat next to you free?", "We go in and listen together okay?", "Mind if I join you for the next session?"], say: "You're welcome to join me in the back row, as long as you don't whisper about software."}
  video_call: {description: "They ask whether an online meeting or call is possible.", examples: ["Would a video call be easier?", "You can do Zoom meeting?", "Could we do it on Zoom?", "Talk by phone is also okay for you?", "Does it have to be face to face?"], say: "I hear nothing on video calls but my own dog, so I prefer face to face."}
  abroad: {description: "They ask whether she trades or plans to expand abroad.", examples: ["Would you ever open a shop overseas?", "You want sell your food to China?", "Do you import from other countries?", "You think about enter Chinese market?", "Is your business only in the UK?"], say: "We buy a little from abroad, but Scotland is quite enough to sell to."}
  customers: {description: "They ask who shops in her shops.", examples: ["What sort of people shop with you?", "Your customer is young or old?", "Who are your typical buyers?", "Your guests mostly young or old?", "Is it mainly locals or tourists who come in?"], say: "Mostly local families and pensioners, and they all know us by name."}
  enjoy_job: {description: "They ask whether she enjoys her job.", examples: ["Do you like running a business?", "Be a boss is happy or tired?", "Are you happy being the boss?", "This work make you feel fun or tired?", "Do you still love what you do?"], say: "I love the shops and the people, and I could do without the vans."}
  meeting_length: {description: "They ask how much time she could give them.", examples: ["How long could you spare?", "You can give me how many minutes?", "Would half an hour be too much?", "I'll come if I can have a full hour."], say: "Fifteen minutes is the most that anyone gets, including my accountant."}
  advice: {description: "They ask for advice on selling or networking in Britain.", examples: ["Any tips for selling to British firms?", "How to make business friend here?", "How do people make business contacts here?", "Can you teach me how to approach UK clients?", "What mistakes should a foreign salesperson avoid?"], say: "Ask questions, listen to the answers, and never be late."}
  foreign_supplier: {description: "They ask whether she would use a small or foreign supplier.", examples: ["Would you work with a Chinese firm?", "You mind our company is small?", "Is a tiny company like ours acceptable?", "You only buy from British vendor?", "Have you ever used an overseas provider?"], say: "I don't mind where a company is or how small, as long as the thing works."}

small_talk:
  coffee:
    phrases: ["coffee * (bad|terrible|awful|cold|horrible)", prefer tea]
    say: ["I think they made it last Tuesday."]
  venue:
    phrases: ["(so many|lots of|a lot of) people", "(nice|lovely|great) (venue|building|hall)"]
    say: ["It gets bigger every year."]
  nervous:
    phrases: ["not know (anyone|anybody)", my first conference]
    say: ["Well, now you know me."]

wording:
  steer: ["That's a bit deep for a coffee break.", "Ha, let's save that one for the bar."]
  condition: ["I never make promises during a coffee break."]
  unknown: ["I couldn't tell you that off the top of my head.", "You've got me there, I'm afraid."]
  cannot: ["I can't help you there, I'm afraid."]
  dodge: ["Oh, we've only just met!", "That story is longer than this break."]
  not_understood: ["Sorry, it's so noisy in here.", "Sorry, you've lost me."]
  close_politely: ["Oh, I've just seen someone I must catch. Enjoy the conference!"]

expressions:
  - {en: "Nice to meet you, I'm …", zh: 很高兴认识你，我是……, slot: name}
  - {en: "I found it really interesting.", zh: 我觉得很有意思。}
  - {en: "I work in … for …", zh: 我在……公司做……工作。}
  - {en: "What brings you to …?", zh: 你怎么会来……？}
  - {en: "We help companies …", zh: 我们帮助企业……}
  - {en: "Let's keep in touch.", zh: 我们保持联系。}
  - {en: "Would you be free for …?", zh: 你有空……吗？}

glossary:
  conference: {means: a large meeting with talks about one subject, zh: 大会；会议, example: "The conference lasts two days."}
  talk: {means: a speech to a group of people, zh: 演讲, example: "The talk starts at ten."}
  badge: {means: a card that you wear to show your name, zh: 胸牌, example: "Your name is on your badge."}
  business card: {means: a small card with your name and job, zh: 名片, example: "Here's my business card."}
  chain: {means: a group of shops with one owner, zh: 连锁店, example: "She runs a chain of cafés."}
  delivery: {means: taking goods to a place, zh: 配送；送货, example: "The delivery arrives at six."}
  software: {means: computer programs, zh: 软件, example: "We make software for shops."}
  sales pitch: {means: a short speech that tries to sell something, zh: 推销；推销辞, example: "His sales pitch was too long."}
  brochure: {means: a thin book about a product, zh: 宣传册, example: "I'll send you a brochure."}
  diary: {means: your list of meetings for each day, zh: 日程, example: "My diary is full this week."}
  packed: {means: completely full, zh: 排满的；挤满的, example: "The room was packed."}
  fortune: {means: a lot of money, zh: 一大笔钱, example: "It costs a fortune."}
  familiar: {means: seeming like someone or something that you know, zh: 眼熟；熟悉, example: "You look familiar."}
  keep in touch: {means: to go on writing or speaking to someone, zh: 保持联系, example: "Let's keep in touch."}
  for a living: {means: as your job, zh: 以……为业, example: "What do you do for a living?"}
  dash: {means: to leave quickly, zh: 赶紧走, example: "Sorry, I must dash."}
  greenleaf: {means: the name of a chain of food shops, zh: 绿叶连锁店, example: "Greenleaf has forty shops."}
  wechat: {means: a Chinese app for messages, zh: 微信, example: "Are you on WeChat?"}
  pile: {means: a lot of things on top of each other, zh: 一堆；一摞, example: "I have a pile of brochures."}
