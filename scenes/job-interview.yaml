format: 2
title: {en: A job interview, zh: 求职面试}
emoji: 💼
category: work
level: B1
brief:
  en: You want a customer service job at Sunshine Travel. You have worked in a busy shop for two years and speak Mandarin and English, but you have never worked in travel. Convince them that you can do the job and that you will stay.
  zh: 你在应聘 阳光旅行社的客服岗位。你在一家繁忙的商店工作了两年，会说普通话和英语，但从没做过旅游行业。让面试官相信你能胜任，而且会长期干下去。
character:
  name: Priya
  title: {en: Hiring manager, zh: 招聘经理}
  role: the customer service manager at Sunshine Travel
  manner: brisk, courteous and hard to impress
  aim: She wants someone who will stay, because the last two people she hired left within six months.
  voice: {gender: female, variant: 0, pitch: 0.98, pace: 1.02}
others:
  - name: Tom
    title: {en: Team leader, zh: 客服组长}
    role: the leader of the team that answers the phones
    manner: friendly and practical
    aim: He wants a calm colleague to take the difficult calls off his hands.
    voice: {gender: male, pitch: 1.02, pace: 1.0}
grammar: [perfect, past, present, future, describing, verb_forms, questions, indirect_questions]
vocabulary: [experience, customer service, strength, weakness, patient, Mandarin, career, training, salary, notice, apologise]
greeting:
  A2: ["(Hello|Good morning), I'm Priya, and this is Tom. What work do you do now?", "(Welcome|Please sit down), I'm Priya, and this is Tom. Can you tell us about your work?"]
  B1: ["(Thanks for coming in|Do take a seat), I'm Priya, and this is Tom. Could you tell us about your work so far?", "(Good morning|Welcome to Sunshine Travel), I'm Priya, and Tom here leads the team. What have you been doing until now?"]
  B2+: ["I'm Priya, this is Tom, and you're our (fifth|sixth) candidate today. Could you talk us through your background?", "(Do sit down|Good to meet you), I'm Priya, and Tom runs the team. How would you sum up your career so far?"]

stages:
  opening:
    next: [testing]
    goals:
      background:
        description: "They describe their work experience or current situation."
        say: "Thank you, that gives us a picture."
        label: {en: Describe your experience, zh: 介绍你的工作经历}
        ask:
          A2: ["What (work|job) do you do now?", "(Can|Could) you tell us about your work?"]
          B1: ["What (kind|sort) of work have you done so far?", "(Could|Would) you tell us about your experience?"]
        again: ["Where do you work (now|at the moment): in a shop, in an office, or somewhere else?"]
        answers:
          told:
            description: "They say what work or studies they have done."
            examples: [Shop assistant., In a shop., I work shop two year., I sell clothes to customer., I've spent two years in a busy store., I serve customers and deal with returns., I've just finished university., My last job was in a bank., I'm between jobs at the moment., "I was shop assistant for two years.", "I studied business at a university in Wuhan."]
            say: ["Thank you, that gives us a picture of your background.", "{duration} of that should have taught you something useful."]
        skip: ["We (have|can read) your CV, so let's move on."]
        hint: {idea: {en: Say where you have worked and for how long., zh: 说说你在哪里工作过、做了多久。}, frame: I've worked in … for …, example: I've worked in a busy shop for two years.}
      motive:
        description: "They say why they want this job."
        say: "Well, I can see why you applied."
        label: {en: Say why you want the job, zh: 说明应聘的理由}
        ask:
          A2: ["Why do you want (this job|to work here)?", "(So|And) why do you want to work for us?"]
          B1: ["What made you apply (for this job|to Sunshine Travel)?", "Why (this job|us), and not another one?"]
        again: ["Is it the travel, the people, or (something else|a new challenge)?"]
        answers:
          interest:
            description: "They want this job for the work, travel, company or growth."
            examples: [The travel., New challenge., I very like help people., Your company is famous and good., I'd love to use my languages at work., I enjoy planning trips for other people., I want to grow and learn new skills., I've heard you treat your staff well., "I love helping people plan their holidays.", "Your company is famous and I can learn a lot."]
            say: ["That's a better reason for applying than most I've heard today."]
          practical:
            description: "They want this job for the pay, hours or location."
            examples: [The money., Better pay., I need job for living., Office is near my home., I'm tired of my current job., The hours suit me better., Honestly I have bills to pay., "The office is very near my home.", "I apply because the money is better than shop."]
            say: ["A practical reason for applying, and an honest one."]
        skip: ["Perhaps that will become (clear|clearer) as we talk."]
        hint: {idea: {en: Say what interests you about the job., zh: 说说这份工作哪里吸引你。}, frame: I'm interested in … because …, example: I'm interested in this job because I love travel and helping people.}
      strength:
        description: "They say what they are good at."
        say: "It's never easy to praise yourself, I know."
        label: {en: Name a strength, zh: 说出自己的一个优点}
        ask:
          A2: ["What are you (good|best) at?", "What is your (best|strongest) point at work?"]
          B1: ["What would you say is your (greatest|main) strength?", "What would your (manager|colleagues) say you do best?"]
        again: ["Are you patient, friendly, (careful|calm), or something else?"]
        answers:
          named:
            description: "They name a personal strength or skill."
            examples: [Patience., Two languages., I am work very hard., I good at talk with customer., I stay calm under pressure., I pick things up quickly., I pay attention to detail., People find me easy to get on with., I'm never late., "I am very patient with people.", "Speaking two languages is my biggest advantage."]
            say: ["That's a strength that we could use here.", "That would certainly help in this team."]
        skip: ["It's (hard|never easy) to praise yourself, I know."]
        hint: {idea: {en: Name one thing that you do well., zh: 说出一件你擅长的事。}, frame: I'm good at …, example: I'm good at staying calm with customers.}
      weakness:
        description: "They say whether they have a weakness at work."
        say: "Thank you, I know it's an awkward question."
        level: B1
        label: {en: Talk about a weakness, zh: 谈谈自己的不足}
        ask: ["And what's your (biggest|main) weakness?", "What do you (find hardest|most need to improve) at work?"]
        again: ["What is one thing you'd like to (do better|get better at)?"]
        answers:
          none:
            description: "They claim to have no weakness."
            examples: [None., Nothing really., I no have weakness., I am good at all thing., I can't think of any., I don't believe I have one., My work has always been perfect., "I don't have any shortcoming.", "I can't think of anything I'm bad at."]
            keep_open: true
            say: ["Everyone has one, so what would you like to (improve|do better)?", "I've never met a perfect (person|candidate), so what do you find hard?"]
          admitted:
            description: "They admit a personal weakness at work."
            examples: [Public speaking., A bit shy., Sometimes I worry too much., My writing need improve., I take on too many tasks at once., I find it hard to say no., I spend too long checking details., I'm slow with new software but I'm taking a course., "Sometimes I am too slow because check everything.", "I find it hard to say no to colleagues."]
            say: ["I like people who know their weak points.", "That's something we could work on."]
        skip: ["We'll (leave|skip) that one."]
        hint: {idea: {en: Name a small weakness and what you do about it., zh: 说一个小缺点，以及你在怎样改进。}, frame: "I sometimes …, but I'm working on it.", example: "I sometimes get nervous, but I'm working on it."}
  testing:
    next: [closing]
    goals:
      convince:
        description: "They say whether they should be hired despite no travel experience."
        label: {en: Answer a doubt about your experience, zh: 回应对你经验不足的质疑}
        ask:
          A2: ["You have never worked in travel. Why should we (choose|pick) you?", "Other people have (more experience|worked in travel). Why are you better?"]
          B1: ["My worry is that your CV shows no travel experience (at all|whatever). Why should we choose you?", "I've just seen someone with five years in (travel|the business). What can you offer that they can't?"]
          B2+: ["To be honest, on paper you're the least (experienced|qualified) person we've seen. Why should I take the risk?", "Training a (beginner|new person) costs me three months. What makes you worth it?"]
        ask_briefly: "Why should we choose you, when you've never worked in travel?"
        again: ["Can you learn quickly, or do you have (other|useful) skills?"]
        answers:
          case:
            description: "They argue why the company should hire them."
            examples: [Fast learner., My Mandarin., I can study very quick., I know how make customer happy., Looking after customers is the same in any business., I can bring you clients from China., Nobody will try harder than me., I've travelled a lot so I know what travellers need., "My shop skills can use in travel too.", "You should choose me because I can win Chinese customers."]
            say: ["Well, that's a fair point in your favour.", "Good, you make a case for yourself."]
          concede:
            description: "They say that other candidates would be better."
            check: "So you think that we should choose somebody else, is that right?"
            examples: [Choose them., I'm not better., Maybe other people more good., Sorry I have nothing., I suppose I'm not the right person., They probably would do it better., I can't really compete with that., "Maybe other people is more suitable than me.", "Someone with travel experience would do it better."]
            say: ["(Oh|Hmm), I was hoping you'd argue with me.", "That's (modest|honest), but it doesn't help me."]
        skip: ["That (worry|doubt) stays on my list, then."]
        hint: {idea: {en: Agree and then say what you can offer., zh: 先承认，再说出你的优势。}, frame: "That's true, but …", example: "That's true, but I learn quickly and I speak Mandarin."}
      angry_customer:
        description: "They say how they would deal with an angry customer."
        say: "Tom: Well, that's one way, and we do teach a few others."
        label: {en: Say how you'd handle an angry customer, zh: 说明如何应对生气的顾客}
        ask:
          A2: ["Tom: A customer is (angry|very angry) about a bad hotel. What do you do?", "Tom: A customer (calls|phones) and shouts about her hotel. What do you do?"]
          B1: ["Tom: I get all the angry calls, and I'd (love|like) to share them. What would you do if a customer shouted about a dirty hotel?", "Tom: (Imagine|Say) a customer rings, furious about her hotel. How would you handle it?"]
        ask_briefly: "Tom: What would you do if a customer rang and shouted about her hotel?"
        again: ["Tom: Do you listen and say sorry, or (call|get) your manager?"]
        answers:
          handle:
            description: "They would listen, apologise or solve an angry customer's problem."
            examples: [Listen first., Say sorry., I help her change hotel., I let her talk and give money back., I'd stay calm and find out what went wrong., I would apologise and offer a solution., I'd tell her I understand how she feels., I'd ask what she wants us to do., "First I let him finish and say sorry.", "I'd calm them down and find another hotel."]
            say: ["Tom: Lovely, you can have my angry callers any day."]
          pass_on:
            description: "They would pass on or refuse an angry customer."
            examples: [Call the manager., Hang up., I give phone to boss., I tell her is not my problem., I'd pass her on to you., I'd ask someone more senior to deal with it., I won't talk to people who shout., "I give the angry customer to my manager.", "If they shout, I just hang up."]
            say: ["Tom: (Ah|Oh dear), so that call ends up with me again.", "Tom: (Hmm|Well), I was hoping you'd try to solve it first."]
        skip: ["Tom: (Don't worry|Never mind), we do teach that."]
        hint: {idea: {en: Say what you would do first and next., zh: 说说你会先做什么、再做什么。}, frame: "First I would …, and then …", example: "First I would listen and apologise, and then I'd find a solution."}
      achievement:
        description: "They say what they have achieved at work."
        say: "Well, do have an example ready in future."
        level: B2+
        label: {en: Give an example of a success, zh: 举一个成功的例子}
        ask: ["Anyone can (talk|answer) in theory. What's something you've actually achieved at work?", "I'd like (evidence|a real example) now. What have you done at work that you're proud of?"]
        ask_briefly: "What have you done at work that you're proud of?"
        again: ["Have you ever (helped a difficult customer|solved a problem), and what did you do?"]
        answers:
          example:
            description: "They give an example of a success at work."
            examples: [Best seller award., Training new staff., I make sales go up last year., One time customer lose bag and I find it., I ran the shop alone when my manager was ill., I turned a complaint into a regular customer., I set up a new system for our stock., "Last year I was best seller in our shop.", "Once I turned a complaint into a regular customer."]
            say: ["Good, that's the kind of example I remember."]
        skip: ["Do have an example ready (next time|in future)."]
        hint: {idea: {en: Describe one thing that you did and its result., zh: 讲一件你做过的事及其结果。}, frame: Last year I …, example: Last year I trained three new staff and our sales increased.}
      stay:
        description: "They say how long they would stay in this job."
        label: {en: Say how long you plan to stay, zh: 说明你打算做多久}
        ask:
          A2: ["My last two people left (quickly|after six months). How long will you stay?", "I need someone who (stays|will stay). How long do you want to work here?"]
          B1: ["The last two people I hired left within six months. How long (would you stay|do you plan to stay)?", "I'm tired of training people who (leave|move on). How long can I count on you?"]
          B2+: ["I've been (let down|left in the lurch) twice this year. How long do you honestly see yourself here?", "I don't want to be a stepping stone (again|for anyone). How long a commitment can you make?"]
        ask_briefly: "How long would you stay with us?"
        again: ["Will you stay for a few months, or for (years|a long time)?"]
        answers:
          short:
            description: "They would stay under a year or cannot commit."
            check: "So you might leave within a year, is that right?"
            examples: [A few months., It depends., Maybe half year then I go., I not sure my future., Only until I go back to university., I can't promise anything., I'll stay until something better comes along., "Maybe after six months I go back China.", "I can't promise how long I'll be here."]
            say: ["Hmm, I was hoping for somebody who would stay longer.", "Hmm, {duration} is less than I'd hoped for."]
          long:
            description: "They plan to stay for a year or much longer."
            check: "So you plan to stay for the long term, is that right?"
            examples: [Five years., Long term., I want stay long long time., I will not leave quick., I'd like to build a career here., I hope to grow with the company., I see myself leading a team here one day., I'm looking for something stable., "I want to build my career in this company.", "At least three years I will not leave."]
            say: ["Good, I need somebody who'll stay, and I'll hold you to that.", "{duration} would suit me very well."]
        skip: ["I'll (put|leave) a question mark there."]
        hint: {idea: {en: Say that you want to stay for years., zh: 表明你想长期做下去。}, frame: I'd like to build …, example: I'd like to build a career here.}
  closing:
    next: [offer, in_touch]
    goals:
      your_question:
        description: "They ask a question about the job or have none."
        only_when_asked: true
        label: {en: Ask a question of your own, zh: 向面试官提问}
        ask:
          A2: ["What do you want to ask (us|about the job)?", "Do you have (a question|any questions) for us?"]
          B1: ["That's (all|everything) from us. What would you like to ask?", "Now it's your turn, so what would you like to know about (the job|us)?"]
        ask_briefly: "What would you like to ask us?"
        again: ["Would you like to ask about the (pay|hours), the training, or the team?"]
        answers:
          pay:
            description: "They ask about pay, hours, holiday or working from home."
            examples: [The salary?, Working hours?, How much money one month?, I need work weekend or no?, What does the job pay?, How much holiday would I get?, Can I work from home?]
            say: ["You're right to ask about the conditions, and we'll give you a copy to take home."]
          role:
            description: "They ask about training, the team, the duties or promotion."
            examples: [Training?, The team., You will teach me or not?, How many people work together?, What does a typical day look like?, Are there chances to move up?, What would I be doing in my first month?]
            say: ["I'm glad you're thinking about the work itself."]
          decision:
            description: "They ask about the hiring decision or the start date."
            examples: [Next steps?, The result?, When I can know answer?, I get this job or no?, When will I hear from you?, How soon will you make a decision?, When would you want me to start?]
            say: ["We won't keep you waiting long."]
          none:
            description: "They have no questions for the interviewers."
            examples: [No questions., Nothing., I no have question., All is clear for me., I think you've covered everything., Not at the moment., I have all the information I need.]
            say: ["(All right|Very well), then we're finished.", "Then that's (everything|all for today)."]
        skip: ["You can always email (us|me) your questions."]
        hint: {idea: {en: Ask about the training or the team., zh: 问问培训或团队的情况。}, frame: Could you tell me more about …?, example: Could you tell me more about the training?}
  offer:
    when: {convince: case, stay: long}
    outcome: {result: achieved, en: "You were offered the job.", zh: "你得到了这份工作。"}
    ending: ["I don't usually decide on the spot, but I'd like to offer you the job. (Congratulations|Welcome to Sunshine Travel)!", "Tom is (happy|smiling), and so am I. The job is yours if you want it!"]
  in_touch:
    outcome: {result: not_achieved, en: "You left without a job offer.", zh: "你没有得到录用。"}
    ending: ["We have other people to see, so I can't promise anything. (Thank you for coming in|We'll be in touch).", "I still have (some|one or two) doubts, to be honest. We'll write to you by Friday."]

events:
  leaving:
    description: "They say why they are leaving their current job."
    say: "Well, people move on for all sorts of reasons."
    after: background
    label: {en: Explain why you want a change, zh: 说明想换工作的原因}
    ask:
      A2: ["Why do you want a (change|new job) now?", "(And|So) why are you looking for a new job?"]
      B1: ["I always (wonder|ask) why people move on. Why are you looking for a change?", "What's (making you|made you) look for something new?"]
    ask_briefly: "Why are you looking for a change?"
    again: ["Do you want to learn more, or (are you unhappy|is something wrong) where you are?"]
    answers:
      unhappy:
        description: "They dislike their current job or have lost it."
        examples: [Low pay., Bad boss., Old job too tired., The shop will close., I don't get on with my manager., The hours are too long., I lost my last job.]
        say: ["(I see|Well), these things happen.", "(Right|All right), thank you for being open."]
      growth:
        description: "They are leaving to learn more or find a new challenge."
        examples: [To grow., New challenge., I want learn more thing., There no chance go up., I've gone as far as I can there., I'm ready for more responsibility., I've always wanted to move into travel.]
        say: ["(Good|Well), I like a bit of ambition.", "That (makes sense|seems reasonable)."]
    skip: ["(Well|Never mind), you'll have your reasons."]
    hint: {idea: {en: Give a positive reason., zh: 给出一个积极的理由。}, frame: I'm ready for …, example: I'm ready for a new challenge.}
  saturdays:
    description: "They say whether they can work on Saturdays."
    after: strength
    label: {en: Say whether you can work Saturdays, zh: 说明周六能否上班}
    ask:
      A2: ["Tom: We work one Saturday (a|every) month. Can you do that?", "Tom: (Sorry|Excuse me), a quick question. Can you work one Saturday a month?"]
      B1: ["Tom: Sorry to (jump in|interrupt), but I'm always short of people at weekends. Could you do one Saturday a month?", "Tom: Before I forget, we all (work|cover) one Saturday a month. Could you manage that?"]
    ask_briefly: "Tom: Could you work one Saturday a month?"
    again: ["Tom: Is one Saturday a month (okay|all right) for you?"]
    answers:
      unable:
        description: "They cannot work on Saturdays."
        examples: [Not Saturdays., Only weekdays., Saturday I cannot., Weekend I must look after child., I'd rather keep my weekends free., That would be difficult for me., I have classes on that day.]
        say: ["Tom: That's a shame about Saturdays, but you might be able to swap with someone."]
      able:
        description: "They can work on Saturdays or weekends."
        use: yes
        examples: [No problem., I can., Saturday is okay for me., I always work weekend in shop., I'm quite flexible., Once a month is fine., As long as I know in advance.]
        say: ["Tom: Brilliant, I might get a Saturday off at last."]
    skip: ["Tom: We can (sort that out|talk about it) later."]
    hint: {idea: {en: Say if you can work on Saturdays., zh: 说说你周六能不能上班。}, frame: I'm used to …, example: "Yes, I'm used to working at weekends."}
  start_date:
    description: "They say when they could start the job."
    say: "We can settle the dates later."
    after: angry_customer
    label: {en: Say when you could start, zh: 说明何时能入职}
    ask:
      A2: ["We are very busy (now|at the moment). When can you start?", "If we (choose|pick) you, when can you start?"]
      B1: ["I've had an empty desk for (weeks|a month). How soon could you start?", "Supposing we (chose|picked) you, when would you be free to start?"]
    ask_briefly: "How soon could you start?"
    again: ["Could you start next week, or (next month|in a month)?"]
    answers:
      date:
        description: "They give a start date or a notice period."
        examples: [Next month., Tomorrow., I can start after two week., Any time is okay for me., I have to give a month's notice., I'm available immediately., From the first of June.]
        say: ["Thank you, I'll make a note of when you could start.", "{duration} is something we could plan around."]
    skip: ["We can (leave|discuss) dates for later."]
    hint: {idea: {en: Give a time when you could start., zh: 说一个你能入职的时间。}, frame: I could start …, example: I could start next month.}

facts:
  salary:
    description: "They ask what the salary is."
    examples: [What is the salary?, How much does the job pay?, "How much I can earn one month?", "Could you tell me the pay range?", "What does this position pay per year?"]
    say: ["The salary is £26,000 a year."]
  hours:
    description: "They ask about working hours or weekend work."
    examples: [What are the working hours?, Would I work at weekends?, "What time start and finish every day?", "Would I have to come in at weekends?", "Is it nine to five?"]
    say: ["It's nine to five, Monday to Friday, and one Saturday a month."]
  holiday:
    description: "They ask about holiday, staff discounts or other benefits."
    examples: [How much holiday is there?, What benefits do you offer?, "Staff can buy cheaper trips?", "What benefits come with the job?", "How many days annual leave I have?"]
    say: ["You'd get 25 days' holiday, and cheap flights too."]
  training:
    description: "They ask about training."
    examples: [Do you provide training?, Who would teach me?, "Somebody will teach me at the beginning?", "Is there a course for new staff?", "How would I learn about your products?"]
    say: ["Tom trains everyone for their first three months."]
  team:
    description: "They ask about the team or its size."
    examples: [How big is the team?, Who would I work with?, "How many colleagues I will have?", "Who would I be working with?", "Could you tell me about the people in the department?"]
    say: ["Tom: There are eight of us, and we're a friendly lot."]
  duties:
    description: "They ask what the job involves."
    examples: [What does the job involve?, What would I do every day?, "Every day I need do what?", "Could you describe a typical day?", "What would my main responsibilities be?"]
    say: ["You'd answer calls and emails, change bookings and deal with complaints."]
  remote:
    description: "They ask about working from home."
    examples: [Can I work from home?, Is the job in the office?, "Must I come to office every day?", "Is hybrid working possible?", "I'd accept if I can do two days at home."]
    say: ["The job is in the office, with the rest of the team."]
  visa:
    description: "They ask about visa sponsorship or work permits."
    examples: [Can you sponsor a visa?, Do I need a work permit?, "Company can help me get work permit?", "I would need sponsorship next year.", "I can join only if you support my visa."]
    say: ["You'd need the right to work here, as we can't help with visas."]
  decision:
    description: "They ask about the next steps or when they will hear."
    examples: [When will I hear from you?, What is the next step?, "How long I need wait the result?", "Will you call me this week with an answer?"]
    say: "You'll have our decision by Friday at the latest."
  got_job: {description: "They ask whether they have the job or how they are doing.", examples: ["So have I got the job?", "You think I have chance?", "You think I pass this interview?", "How am I doing so far?", "Does that mean you're hiring me?"], say: "You're still in the running, and I'll tell you where you stand before you leave."}
  more_pay: {description: "They ask for a higher salary.", examples: ["Is the salary negotiable?", "Can you give twenty-eight thousand?", "Can the money be a little higher?", "I was hoping for two thousand more.", "I will accept only if you improve the pay."], say: "Everyone starts on £26,000, and we review it after the first year."}
  rise: {description: "They ask about pay rises or bonuses.", examples: ["Is there a bonus?", "Salary will increase every year?", "Do staff get commission on top?", "When is the first pay review?"], say: "Pay is reviewed every year, and there's a small bonus when customers rate the team well."}
  promotion: {description: "They ask about promotion or career progress.", examples: ["Are there chances to move up?", "Later I can be manager?", "In future I can become team leader?", "What does the career path look like?", "How long it takes to get promoted?"], say: "Good people do move up, and Tom went from the phones to team leader in three years."}
  overtime: {description: "They ask about overtime or extra pay for Saturdays.", examples: ["Are Saturdays paid extra?", "Need often work overtime?", "If I work late, have more money?", "Do you pay double at the weekend?", "I'll do Saturdays only if there's extra pay."], say: "Tom: Overtime is rare and paid, and you get a weekday off for each Saturday."}
  swap: {description: "They ask about choosing or swapping their Saturday.", examples: ["Can I choose which Saturday?", "If I busy, can change with colleague?", "I can exchange my Saturday with colleague?", "Who decides which weekend I work?", "Saturday is fine if I pick the date myself."], say: "Tom: We plan Saturdays two months ahead, and people swap all the time."}
  flexible: {description: "They ask about part-time or flexible hours.", examples: ["Could I work part-time?", "I can come late and leave late?", "Can I start later and finish later?", "Four days a week is possible?", "I need to leave early some afternoons for class."], say: "It's a full-time job with fixed hours, because the phones open at nine."}
  long_leave: {description: "They ask about time off to visit home.", examples: ["Could I take three weeks to visit China?", "Spring Festival I can go home?", "I want go home for Spring Festival.", "Can I save up my days to see my parents?", "I'll accept if I get a month in China yearly."], say: "You can take up to three weeks together, if you ask early and avoid the summer."}
  contract: {description: "They ask about the contract or probation period.", examples: ["Is it a permanent position?", "Have probation time?", "How long is the probation?", "The contract is sign for how many years?", "Is this temporary or long-term employment?"], say: "It's a permanent contract, with a three-month trial on full pay."}
  trial: {description: "They offer to work a trial period.", examples: ["Give me a month to prove myself.", "I can try work free one week.", "Let me try two weeks and you see.", "I'm happy to do a test shift first.", "You can test me first before really hire."], say: "I like the confidence, but we always pay people, and everyone's first three months are a trial."}
  start: {description: "They ask when the job starts.", examples: ["When would the job begin?", "You want me come from which day?", "Which day is my first day?", "How soon do you need someone?", "The new person begin from next Monday?"], say: "The job starts next month, and we can wait a little for the right person."}
  why_left: {description: "They ask why the last employees left.", examples: ["Why did the last two leave?", "Before people why quit so fast?", "What happened to the people before me?", "Why your staff quit so quickly?", "Was there a reason they resigned?"], say: "One went to an airline, and the other found that he hated telephones."}
  why_ask: {description: "They ask why a question is being asked.", examples: ["Why do you ask that?", "This question is important for job?", "What is the purpose of this question?", "How is that relevant to the job?", "You want know this for what?"], say: "I ask everyone the same questions, to see who'll suit the work and stay."}
  experience_needed: {description: "They ask whether travel experience is necessary.", examples: ["Is travel experience essential?", "I never do travel job, is big problem?", "I never work in tourism, is it problem?", "Would you consider someone from retail?", "Must have travel agency background or not?"], say: "Travel experience helps, but we can teach it more easily than we can teach patience."}
  looking_for: {description: "They ask what kind of person the company wants.", examples: ["What are you looking for in a candidate?", "What quality is most important?", "What type of person is suitable here?", "Which qualities matter most to you?", "Could you describe your ideal employee?"], say: "I want somebody calm, quick to learn and still here in three years."}
  candidates: {description: "They ask about the other candidates.", examples: ["How many people have applied?", "Other candidate is better than me?", "Are you interviewing anyone else?", "Other applicants are very strong?", "How much competition is there for this job?"], say: "We're seeing eight people for one job, and I don't discuss any of them with the others."}
  company: {description: "They ask about the company or what it sells.", examples: ["Tell me about Sunshine Travel.", "Your company is how big?", "What kind of holidays you sell?", "How long has the business been running?", "Your company have how many branches?"], say: "We're a family firm of forty people, and we've sold holidays in Europe and Asia for twenty-five years."}
  customers: {description: "They ask who the customers are.", examples: ["Who are your typical customers?", "Customer is mostly old people?", "What kind of people book with you?", "Your clients are mostly family or old people?", "Who would I be serving most of the time?"], say: "They're mostly British families and retired couples, with more Chinese visitors every year."}
  mandarin: {description: "They ask whether Mandarin is useful in the job.", examples: ["Would I get to use my Mandarin?", "You have Chinese customer?", "Speak Chinese is helpful for this position?", "Do you need someone for Chinese-speaking callers?", "Is my first language an advantage here?"], say: "Tom: We get Mandarin calls every week, and at the moment nobody can answer them."}
  english: {description: "They worry that their English or accent is a problem.", examples: ["Will my accent be a problem?", "My English is enough for this job?", "I worry customers can't understand me.", "Is my English good enough for the phone?", "I'm not native speaker, you mind it?"], say: "I've understood you well so far, and on the phone clear matters more than perfect."}
  calls: {description: "They ask how many calls there are or how stressful it is.", examples: ["How many calls would I take a day?", "Angry customer is very many?", "This job has big pressure?", "Does the phone ring non-stop?", "One day about how many customers phone in?"], say: "Tom: It's about forty calls a day, and only two or three are angry."}
  complaints: {description: "They ask what customers usually complain about.", examples: ["What do people complain about most?", "Why she angry with hotel?", "Customers usually angry for what reason?", "What are the most common problems on trips?", "Most complaints is about hotel or flight?"], say: "Tom: It's usually a dirty room, a late flight or a sea view with no sea."}
  authority: {description: "They ask whether they may give refunds or change hotels.", examples: ["Would I be allowed to offer a refund?", "What is company rule for compensation?", "I can change their hotel by myself?", "Do I need permission to give money back?", "How much compensation I have power to give?"], say: "Tom: You could change a hotel or refund up to £100 yourself, and above that you'd ask me."}
  abuse: {description: "They ask what support there is with rude callers.", examples: ["What if a caller is abusive?", "Customer say bad words, I can hang up?", "If customer scold me with bad words, who help?", "Am I allowed to hang up on rude people?", "How does the company protect staff from shouting callers?"], say: "Tom: If anyone's abusive, you warn them once and end the call, and I'll back you up."}
  tom_way: {description: "They ask how Tom would handle an angry customer.", examples: ["How would you handle it, Tom?", "What is the correct answer for angry customer?", "Tom, what you say to this angry customer?", "I'd like to hear Tom's answer to that.", "If it's you, how you calm them down?"], say: "Tom: I let them finish, say sorry and fix one thing straight away."}
  targets: {description: "They ask about sales targets or how work is measured.", examples: ["Are there sales targets?", "How you judge my performance?", "I have KPI every month?", "How will you measure my performance?", "Must I sell a certain number of holidays?"], say: "There are no sales targets, as we judge you on how happy the customers are."}
  software: {description: "They ask which computer systems are used.", examples: ["What booking system do you use?", "Need know special software?", "Which computer program I need to know?", "Is your reservation software hard to learn?", "You use Excel or some special system?"], say: "Tom: We have our own booking system, and most people learn it in two weeks."}
  travel: {description: "They ask whether the job includes travelling.", examples: ["Would I get to travel?", "Have business trip chance?", "This job have business trips?", "Do staff ever visit the resorts?", "Any chance to go abroad for work?"], say: "It's a desk job, but everyone visits one of our hotels once a year."}
  busy_season: {description: "They ask about the busiest time of year.", examples: ["When is your busy season?", "Summer is very busy?", "Which month is the most busy?", "Does it get crazy in summer?", "What time of year have most bookings?"], say: "Tom: January is busy with bookings, and August is busy with complaints."}
  location: {description: "They ask where the job is or about transport.", examples: ["Would I be based here?", "Office have parking?", "The work place is in which area?", "Is there a bus stop near the office?", "Can I park here if I drive to work?"], say: "You'd work in this building, five minutes from the station, with no parking, I'm afraid."}
  dress: {description: "They ask about the dress code.", examples: ["Is there a dress code?", "Need wear uniform?", "I need wear suit every day?", "Do you provide a uniform?", "Are jeans okay in the office?"], say: "Tom: There's no uniform, so anything clean and tidy will do."}
  lunch: {description: "They ask about breaks or lunch.", examples: ["How long is the lunch break?", "Company provide lunch?", "At noon we can rest how long?", "Is there a canteen for staff?", "Do we get any tea breaks?"], say: "Tom: You get an hour for lunch and two short breaks, and there's a kitchen but no canteen."}
  culture: {description: "They ask about the atmosphere or foreign staff.", examples: ["What's the atmosphere like?", "Have other foreigner work here?", "Colleagues here are friendly to each other?", "Do you have other staff from abroad?", "Would a foreigner fit in here?"], say: "Tom: It's busy but friendly, with people from five countries and cake on Fridays."}
  boss: {description: "They ask who their manager would be.", examples: ["Who would I report to?", "Who will be my boss?", "Who will be my leader?", "Would I work directly under you?", "Which of you would supervise me?"], say: "You'd report to Tom, and Tom reports to me."}
  qualifications: {description: "They ask whether a degree or certificate is needed.", examples: ["Do I need a tourism qualification?", "Chinese degree is accept?", "Must have university diploma for this job?", "Is any certificate required?", "My Chinese degree is accepted here?"], say: "You don't need any particular degree, because we care more about how you treat people."}
  references: {description: "They offer or ask about references.", examples: ["Would you like a reference?", "You can call my shop manager.", "My shop manager can write recommendation letter.", "How many referees do you need?", "You can phone my old boss to ask about me."], say: "We ask for two references, but only after an offer, and with your permission."}
  cv: {description: "They ask whether the interviewers have their CV.", examples: ["Have you had a chance to read my CV?", "You need my resume copy?", "You received my resume or not?", "Do you need a printed copy of my CV?", "Did my application documents reach you both?"], say: "I have your CV here, but I'd rather hear it in your own words."}
  rounds: {description: "They ask about further interviews or the length of this one.", examples: ["Is there a second interview?", "Today interview take how long?", "Total how many rounds I need pass?", "How long will today's interview last?", "After today I must come to meet other manager?"], say: "There's only this one interview, of about half an hour, and no test."}
  feedback: {description: "They ask for feedback or about applying again.", examples: ["Could I have feedback if I'm unsuccessful?", "If fail, I can apply again?", "If I fail, can you tell me why?", "May I apply again next year?", "Please give some advice how I can improve."], say: "We give feedback to everyone that we interview, and you can always apply again."}
  in_writing: {description: "They ask for an offer in writing or time to consider.", examples: ["Would I get the offer in writing?", "I can think few days before answer?", "Can I think two days before answer?", "Please email me the details of the offer.", "I'll say yes once I have it on paper."], say: "Any offer comes by email with the contract, and you'd have a week to reply."}
  other_offer: {description: "They say that they have another job offer.", examples: ["I've had an offer from another company.", "Other company also want me.", "Another agency also want me.", "I have a different job waiting for my reply.", "A hotel already gave me offer yesterday."], say: "Thank you for telling me, and we won't keep you waiting beyond Friday."}
  china: {description: "They say that work or interviews differ in China.", examples: ["In China we don't praise ourselves.", "In my country interview is different.", "Chinese interviews are much more formal.", "In my country we work six days a week.", "Back home the boss never ask this kind question."], say: "I appreciate that it's different here, so just be direct with us."}
  praise: {description: "They compliment the office or the interviewers.", examples: ["What a lovely office.", "You two are very kind.", "You two are very friendly.", "I like how bright this place is.", "Your questions are so professional."], say: "Thank you, we do try, especially on interview days."}
  priya_career: {description: "They ask how long Priya has worked there or why.", examples: ["What do you like about working here?", "Priya, you work here how many years?", "What made you join this company, Priya?", "Why have you stayed here so long?"], say: "I've been here eleven years, and I still enjoy rescuing somebody's holiday."}
  tom_career: {description: "They ask Tom about his own job or start.", examples: ["How did you start, Tom?", "Tom, you like your job?", "Tom, what is your position here?", "Was this your first job, Tom?", "Tom also begin from answering phones?"], say: "Tom: I came from a shoe shop six years ago, and I still like it most days."}
  favourite_place: {description: "They ask about the interviewers' favourite destinations or travels.", examples: ["Where do you like to go on holiday?", "You have been to China?", "Which country you like the most?", "What's the best trip you've ever had?", "You two have been to many places?"], say: "Portugal is my favourite, though a week in Shanghai came close."}
  nervous: {description: "They say that they are nervous in this interview.", examples: ["Sorry, I'm a bit nervous today.", "My heart beat very fast, first interview in English.", "My heart is beating very fast.", "Interviews always make me anxious.", "I'm so tense that my mind is blank."], say: "Nearly everyone is, so take your time."}
  notice: {description: "They ask whether the company can wait for their notice period.", examples: ["Can you wait while I work my notice?", "I must tell my boss one month before, it's OK?", "I must tell my shop one month before.", "Is it okay if I can't leave my job immediately?", "I need four weeks to resign, you can wait?"], say: "We'd expect you to work your notice, and a month is no problem."}
  regular_saturday: {description: "They ask whether it is really only one Saturday a month.", examples: ["It won't turn into every weekend, will it?", "Only one Saturday, no Sunday, right?", "Really just one Saturday each month?", "Can you promise the Saturdays won't increase?", "I agree only if it stays once a month."], say: "Tom: It's one Saturday a month and never a Sunday, I promise."}
  commit: {description: "They ask whether they must promise to stay a fixed time.", examples: ["Is there a minimum period I have to stay?", "If I leave early, need pay penalty?", "I must sign to stay two years?", "Is there a penalty if I quit early?", "Do you need me to guarantee a fixed time?"], say: "There's no minimum and no penalty, just a month's notice, so I'm relying on your word."}

small_talk:
  nerves:
    phrases: ["(i am|i feel) (a bit|a little|so|very|quite|) nervous"]
    say: ["Everyone is, so take your time.", "That only shows you care."]
  invited:
    minor: true
    phrases: [for (having|inviting|seeing) me, for (this|the) opportunity]
    say: ["It's our pleasure.", "We're glad you could come."]

wording:
  steer: ["Let's keep to the job, if we may.", "Interesting, but we only have half an hour."]
  condition: ["I can't promise that at this stage."]
  unknown: ["I'd have to check that for you.", "I don't have that to hand."]
  cannot: ["That's not something I can arrange.", "I'm afraid that isn't up to me."]
  dodge: ["It's you we're here to talk about.", "Ask me again if you get the job."]
  not_understood: ["Sorry, I'm not sure I follow.", "Forgive me, I didn't quite understand."]
  close_politely: ["Our next candidate is waiting, so we'll stop there. Thank you for coming in."]

expressions:
  - {en: "I've worked in … for …", zh: 我在……工作了……}
  - {en: "I'm interested in this job because …", zh: 我对这份工作感兴趣，因为……}
  - {en: "I'm good at …", zh: 我擅长……}
  - {en: "That's true, but …", zh: 确实如此，不过……}
  - {en: "First I would …, and then …", zh: 我会先……，然后……}
  - {en: "I'd like to build a career here.", zh: 我想在这里长期发展。}
  - {en: "Could you tell me more about …?", zh: 能多介绍一下……吗？}

glossary:
  cv: {means: a list of your jobs and education, zh: 简历, example: "It's on my CV."}
  candidate: {means: a person who wants the job, zh: 应聘者；候选人, example: "I'm the right candidate."}
  apply: {means: to ask for a job, zh: 申请；应聘, example: "I decided to apply last week."}
  experience: {means: what you know from work that you have done, zh: 经验；经历, example: "I have two years' experience."}
  background: {means: your past work and education, zh: 背景, example: "My background is in sales."}
  strength: {means: something that you do well, zh: 优点；强项, example: "My main strength is patience."}
  weakness: {means: something that you do less well, zh: 缺点；弱点, example: "My weakness is public speaking."}
  career: {means: your working life, zh: 职业生涯；事业, example: "I want a career in travel."}
  customer service: {means: the work of helping customers, zh: 客服；客户服务, example: "I enjoy customer service."}
  salary: {means: the money that a job pays in a year, zh: 薪水；工资, example: "What is the salary?"}
  training: {means: lessons in how to do a job, zh: 培训, example: "Is there any training?"}
  notice: {means: the time between saying you will leave and leaving, zh: 离职通知期, example: "I must give a month's notice."}
  hire: {means: to give someone a job, zh: 录用；雇用, example: "I hope you'll hire me."}
  handle: {means: to deal with, zh: 处理；应对, example: "I can handle complaints."}
  commitment: {means: a promise to stay with something, zh: 承诺, example: "I can make a long commitment."}
  stepping stone: {means: a job taken only to reach a better one, zh: 跳板, example: "This job isn't a stepping stone."}
  in the lurch: {means: without help when it is needed, zh: 陷入困境, example: "I won't leave you in the lurch."}
  on the spot: {means: at once, zh: 当场, example: "She decided on the spot."}
  beginner: {means: a person who is new to something, zh: 新手, example: "I'm a beginner, but I learn fast."}
  furious: {means: very angry, zh: 非常生气的, example: "The customer was furious."}
  modest: {means: not saying much about your own abilities, zh: 谦虚的, example: "Don't be too modest."}
