# Model-written, model-labelled Mandarin-speaking learners. The placement's coefficients are fitted on these.
# Each has one transcript for each question of its purpose. There are no durations, which would only restate the label.
A2:
  - purpose: travel
    style: typical
    answers:
      - My name is Li Na. I live in Zhengzhou with my husband and my son. It is big city, have many people.
      - Last year I go to Qingdao. We see the sea and eat many seafood. My son is very happy. But second day is rain, so we stay in hotel.
      - Um, I like tour group. Because my English not good, and the guide can help me buy ticket.
      - This question is difficult. Maybe, uh, ticket more expensive. Then people not come. Shop boss will not happy.
  - purpose: travel
    style: talkative
    answers:
      - Hello hello, I am Old Wang, I am fifty-eight years old, I live in Shenyang, my home is near a park, every morning I go to the park and play with my friend, and then I go to buy vegetable, and then I cook for my wife. Shenyang winter very cold, very very cold, but I like.
      - I go to Thailand, with my wife and my wife sister, three people. We take plane five hour. Thailand very hot. We see elephant, elephant is so big, my wife she afraid, I am not afraid, I give it banana. And then we go to the sea, and I lose my glasses in the water, so I cannot see, and everybody laugh me. And the fruit is cheap, I eat many many.
      - I think group is good, because group have bus, have hotel, have lunch, you don't need think. And you can make friend, talk talk, play card. One people is no good, nobody take photo for you, and you don't know the road, and if you sick nobody know.
      - Too many people, yes, China holiday is people mountain people sea. If I am boss, I make more toilet, and more bus, and I tell people don't come same day, you come Monday, he come Tuesday. Who don't like? I think young people don't like, because they must work, they only have holiday time. So no way.
  - purpose: travel
    style: terse
    answers:
      - I am Chen. I live in Wuxi. It's a nice city.
      - I went to Beijing. I see Great Wall. Very tired.
      - Alone. I like free. Group is too fast.
      - Sorry, I don't know. Maybe more bus.
  - purpose: travel
    style: typical
    answers:
      - I'm a nurse. I'm from Guilin. Guilin has beautiful mountains and a river. I like it.
      - I went to Shanghai with my friend. We went to Disney. It was fun. We wait two hours for one game. I bought a hat.
      - I like to go with my friends. Tour group get up too early. I want to sleep.
      - Uh, I don't understand very well. Too many people is bad. The street is dirty. I will, um, clean the street.
  - purpose: work
    style: typical
    answers:
      - I work in a factory in Dongguan. We make shoes. I check the quality. I work here six years.
      - One time the machine is broken. My boss very angry. I call the engineer, he come and fix. We work to eleven o'clock.
      - Office is better. My job can't do at home. And home have baby, very noisy.
      - Machine is fast, no need rest. But people no job, no money. I think government should give money. Yes.
  - purpose: work
    style: talkative
    answers:
      - OK, my job is sales, I sell the LED light, my company in Zhongshan, we have many customer, India customer, Brazil customer, America customer. Every day I write email and send the price, and sometimes I go to exhibition. I do this job three year, I like my job because can make money.
      - Oh, have many problem. Last month one customer he order five thousand piece, he want white colour, but factory make yellow colour. So he very angry, he call me in the night, he say I don't pay. I say sorry sorry my friend, I give you discount, next time I check by myself. And then he say OK. So now he is still my customer, we are good friend.
      - I like in office, because in office have air conditioner and have colleague, we can together eat lunch, and if I don't know something I can ask my manager. At home I always want sleep, and play phone, and my mother always ask me do this do that, so I can't working.
      - Now already have many robot, my factory have robot, before ten people, now two people. I think is good for boss, not good for worker. Worker go back hometown. Who help them, I don't know, maybe family help them, maybe they can drive taxi or send food. But sales is OK, robot cannot drink with customer.
  - purpose: work
    style: terse
    answers:
      - I am driver. I drive truck, every day ten hours.
      - My truck is bad on the road. I call my friend. He help me.
      - Home is good. Can see my daughter.
      - No work, no money. Is big problem.
  - purpose: work
    style: typical
    answers:
      - I am accountant in a trade company. My major is finance. My work is, uh, make report and pay salary.
      - I have a new colleague. She always late. I must do her work. I tell to manager, and now she is not late.
      - I think at home is more better. I no need take subway. Subway is very crowded.
      - Maybe the life is more convenient. Computer can do my job, I am worry. We need study new thing.
  - purpose: study
    style: typical
    answers:
      - I am a student in grade one. My major is computer. I have six class every week.
      - Math is hard for me. Teacher speak too fast, I can't understand. I ask my roommate and do many exercise. Finally I pass.
      - Classroom. Because online I will play games. In classroom teacher look at me.
      - No exam? I am very happy. But, um, how to choose, I don't know. Maybe talk with student. I think exam is fair.
  - purpose: study
    style: talkative
    answers:
      - I study cooking in a school in Chengdu, I learn how to make Sichuan food and also cake and bread. My teacher is a old man, he is very good, he cook forty years. I want go to Australia and open a restaurant, so I must study English, but my English is very poor, I am sorry.
      - Swimming is very hard. When I am ten years old my father take me to the river, he put me in the water and I drink a lot of water, I cry. So I don't like swim. And last summer my girlfriend say you must learn, so I go to the pool every day, many children there, only me is big man. After one month I can swim a little, not very far.
      - I like both. Online is cheap and I can watch in my bed, and I can watch again and again. But cooking you must use hand, you must smell and eat, the phone can't give you this. So classroom is also good. And classroom have many friend, after class we go to play basketball.
      - I don't like exam, my exam is always bad, so I can't go to university. If no exam, maybe look what you can do, for example I make a dish and teacher eat, he say good, so I can go. But some people have money, they give teacher gift, this is not good. So I don't know which one.
  - purpose: study
    style: typical
    answers:
      - I'm sixteen. I study in a high school. I like history and music. I don't like physics.
      - English words are hard. I remember today and forget tomorrow. I write them in a small book. I read it on the bus.
      - I like the classroom. I can see my friends. Online class is boring and my eyes are tired.
      - Um. They can see the homework. Or sports. Is it fair? I don't know. Maybe not.
  - purpose: ielts
    style: typical
    answers:
      - My hometown is Lanzhou, it in the west of China. It famous for noodles. Free time I like watch movie.
      - Once I lost my wallet in train station. A aunt give me twenty yuan. I can go home. I am very thank her.
      - Big city is better. Have many job and big hospital. Small town is, uh, no interesting.
      - I agree. Everybody look phone, no talk. If we don't use phone, we can more talk with parents.
  - purpose: ielts
    style: talkative
    answers:
      - Well, my hometown is a beautiful coastal city, it has a long history and delicious food. In my spare time I like listen music and go shopping with my sister, and I also like cat, I have two cat, one is white and one is black, they are very cute, I play with them every day.
      - I want to talk about my teacher. She is very kindly. Last year I am sick, I have a fever, my parents not in home. She take me go hospital and buy some porridge give me. She stay with me to very late. I feel very moved and warm. I think she like my mother. I will never forget, and I want be a teacher too.
      - Every coin has two sides. Big city have many shop and many school, but the house is too expensive and many car. Small town the air is good and people is friendly, but the money is little. So young people like big city, old people like small town. I am young so I like big city.
      - With the development of technology, more and more people use the phone. My father every day look the video, my mother every day buy things, we eat dinner and no people speak. So I think is lonely. If use less, our eyes will good, and we can go outside do sports, and body will more healthy. That's all, thank you.
  - purpose: ielts
    style: terse
    answers:
      - I come from Hefei. I like run and play game.
      - My classmate help me carry the box. Box very heavy. I say thank you.
      - Small town. Quiet, and house is cheap.
      - Not agree. Phone can call my family.
B1:
  - purpose: travel
    style: typical
    answers:
      - I'm Zhou Min, I'm a bank clerk and I have lived in Nanjing for eight years. It's an old city with a lot of trees, but the summer is really hot.
      - Two years ago I went to Japan with my sister. On the last day we took the wrong train and almost missed our flight. We were so nervous, but a old man showed us the way, and we arrived just ten minutes before the gate closed.
      - I prefer travel alone, because I can decide my own plan. If you join a group, you have to follow the guide and they always take you to shopping.
      - I think I will limit the number of tourist, for example they need to book on the internet before they come. The hotel and restaurant may disagree because they will earn less money.
  - purpose: travel
    style: talkative
    answers:
      - So my name is Kevin, I'm thirty-two and I live in Xiamen with my girlfriend and our dog. Our apartment is quite small but it's near the beach, so after dinner we usually take a walk there. I moved here because of my job, and now I don't want to leave.
      - The trip I remember most is when I rode a bike to Tibet after I graduated. It took me twenty-five days. At the beginning I thought it will be easy, but the mountain was so high and I had a terrible headache. One night it was snowing and I couldn't find a hotel, and a local family let me sleep in their kitchen. They didn't want any money. I still send them message every New Year.
      - It depends. When I was younger I liked go alone, because it's cheaper and you can meet a lot of interesting people. But last year I took my parents to Europe and we chose a group, because they can't walk too much and I don't want to worry about the tickets and the hotels every day. It was a little boring but it was safe.
      - Actually Xiamen has this problem. In the holiday we can't even get on the bus. If I am the mayor, I will build some new places outside the city centre, so the people won't all go to the same island. And maybe make the ticket more expensive in October. I think the tourists will complain, and also the people who sell things on the island.
  - purpose: travel
    style: terse
    answers:
      - I'm a dentist from Kunming. The weather there is comfortable all the year.
      - I visited Korea last spring. My luggage was lost, so I had to buy new clothes.
      - Alone, because I can change my plan when I want.
      - I would control the number of cars. Drivers might be unhappy.
  - purpose: work
    style: typical
    answers:
      - I'm a software tester in a internet company. My job is to find the bugs before the product is released. I've been doing it for four years.
      - Last year we had a project which was very urgent, and one developer suddenly left. Nobody understood his code. I suggested we should tell the customer the truth, and they gave us two more weeks.
      - For me, working at home is more efficient, because nobody disturb me. But sometimes communication is a problem, you send a message and wait for one hour.
      - I think people will have more free time, but many people will lose their income. The government should provide some training, and the companies also should take some responsibility.
  - purpose: work
    style: talkative
    answers:
      - I work at the front desk of a hotel in Hangzhou. I help the guests check in and check out, and answer their questions, like where to eat or how to get to the West Lake. Sometimes I need to work at night, which is very tiring, but I like meeting people from different country.
      - There was a time a family came at midnight and we didn't have their booking. They had two small kids and the father was shouting at me. I was really scared, but I tried to keep calm. I checked again and found they booked the wrong month. We didn't have any room, so I called another hotel near us and ordered a taxi for them. Next day he came back to say sorry.
      - Well, I never worked from home, because my job is impossible to do like that. But my husband does, and I think it's not so good as people say. He wears pyjamas all day and he never stop working, even ten o'clock he is still in a meeting. So I think office is better, when you leave, your work is finished.
      - In our hotel we already have a robot to send things to the rooms, and the children love it. If they can do half of the work, maybe we only need to work three days a week, that sounds great. But I'm afraid the boss will just keep half of the people. I think the country should help them to learn something new, especially the older people, because it's hard for them to find a job.
  - purpose: work
    style: terse
    answers:
      - I design furniture for a small company. I enjoy it.
      - A supplier sent us wrong materials, so I found another one quickly.
      - Office. It's easier to discuss with my colleagues.
      - Things would be cheaper, but some people would be poor. Government should support them.
  - purpose: work
    style: typical
    answers:
      - I am a mechanical engineer. I am responsible for the maintenance of equipment in a automobile factory.
      - Once the production line stopped and we can't find the reason. I checked the data for whole night, and finally I found a sensor was installed in wrong position. After that we changed the procedure.
      - I prefer the office, although it takes me one hour to get there. When we face to face, we can solve problem faster.
      - The efficiency will be improved, and dangerous work can be done by robots. But the workers who only have simple skill will be in trouble. Maybe the factory should teach them how to operate the machine.
  - purpose: study
    style: typical
    answers:
      - I'm in my second year at university and I'm studying marketing. I chose it because I'm interested in advertisements.
      - Driving was really hard for me. I failed the test twice because I was too nervous. Then my father practised with me every weekend, and the third time I passed it.
      - I think classroom is better, because you can ask questions immediately. When I study online, I can't concentrate for a long time.
      - They could use interviews, or look at the grades in high school. But I don't think it's fairer, because the students from countryside don't have many chance to practise speaking.
  - purpose: study
    style: talkative
    answers:
      - Right now I'm preparing to study abroad, I want to get a master degree in education. Before that I was a kindergarten teacher for three years. I love children, but I found I don't know enough about how they think, so I decided go back to school.
      - Um, the piano. My mother made me start when I was six, and I hated it, because other kids were playing outside and I had to sit there for two hours. My left hand always couldn't follow my right hand. I gave up in middle school. But when I became a teacher I needed it, so I started again, very slowly, just fifteen minutes a day, and this time I really enjoyed it.
      - I have tried both of them. Online is very convenient, you can choose the best teacher in the country and it doesn't cost so much. But I bought a lot of courses and I never finished them, because no one is checking. So for lazy people like me, I think going to a real class is more useful.
      - That's a big change for China, because everybody cares about the gaokao. Maybe they can ask the teachers to write a letter, or see what activities the student did. It will be less pressure. But rich families can pay for many activities, and poor families can't. So even though I don't like exams, I think we still need them.
  - purpose: study
    style: terse
    answers:
      - I'm studying nursing, and I will graduate next June.
      - Chemistry was difficult. I watched videos until I understood it.
      - Online, since I can repeat the lesson and save time.
      - Maybe interviews. But shy students would have less chances.
  - purpose: ielts
    style: typical
    answers:
      - I was born in Luoyang, which is an ancient city in Henan. In my free time I usually play badminton or watch some documentary.
      - When I first came to university, I didn't know anyone and I got a bad cold. My roommate bought medicine for me and took notes in the class. I felt very grateful, and we became best friends.
      - In my opinion, big city is better for young people, because there are more opportunities. However, the cost of living is much higher.
      - I partly agree. Some people spend too much time on social media and ignore their family. If we use it less, we will have more time to communicate, but it will be not convenient.
  - purpose: ielts
    style: talkative
    answers:
      - My hometown is a small city in Shandong, not very famous, but it produces a lot of apples. I go back twice a year. When I have time I like taking photos, mostly of the street and old buildings, and I put them on the internet, although not many people look at them.
      - I'd like to talk about my neighbour. Last winter I went out to throw the rubbish and the door closed behind me, and my key and my phone were both inside. It was very cold and I was only wearing slippers. I never talked with her before, but she asked me to come in and gave me hot tea, and she called someone to open the lock. I felt a little embarrassed but also very warm.
      - I have lived in both, so I can compare. In Beijing I can see shows and eat food from everywhere, but I spend three hours on the subway every day. In my hometown life is slow and relaxing, but everybody knows you and they always ask when you will get married. So now I still choose the big city.
      - I don't really agree, because my grandma lives alone and she can see us by video every evening. Without it she will be more lonely. But for teenagers maybe it's true, they just stay in their room and play games. So I think it depends on how you use it. If everyone used less, maybe we would sleep better.
  - purpose: ielts
    style: typical
    answers:
      - I come from Changsha. It is well known for spicy food and night life. I often go hiking on weekends to relax myself.
      - I remember my computer was broken the night before a deadline. My cousin drove to my home and lent me his laptop. Thanks to him I finished my paper on time. I was really touched.
      - Small towns have less pollution and less stress. But the education and medical service is not as good as cities, so I would rather stay in city.
      - To some extent it's true. We have hundreds of friends online, but few of them are real friend. If we put down the phone, maybe the relationship will become closer.
B2:
  - purpose: travel
    style: typical
    answers:
      - I'm an architect based in Chongqing, which is probably the most confusing city in China, since it's built on hills. You can enter a building on the ground floor and come out on the tenth.
      - A few years ago I was driving around Iceland when a storm blocked the road. We ended up being stuck in a tiny guesthouse for three days. At first I was frustrated, but it turned out to be the highlight, because we got to know the owners really well.
      - I'd definitely go for travelling alone. Groups are convenient, but the schedule is so tight that you hardly get a feeling of the place.
      - I would probably introduce a tourist tax and spend it on public transport, so that residents get some benefit. Hotel owners would object, of course, but in the long run overcrowding damages their business as well.
  - purpose: travel
    style: terse
    answers:
      - I'm a pharmacist, living in a fairly quiet suburb of Tianjin.
      - My passport was stolen in Rome, so I spent most of the holiday dealing with the embassy.
      - Alone. I can't stand being rushed around souvenir shops.
      - I'd restrict short-term rentals, although landlords would certainly complain about losing income.
  - purpose: travel
    style: talkative
    answers:
      - Well, I grew up in the northeast but I've been living in Shenzhen for about a decade. It's a very young city, almost everyone comes from somewhere else, so nobody treats you as an outsider, which is what I appreciate most.
      - The one that comes to mind is a trip to Nepal. I had signed up for a ten-day trek without doing any proper training, which was a huge mistake. By the fourth day my knees were killing me and I was seriously considering to give up. Our guide kept telling me the next village was just around the corner, which was a complete lie, but it worked. When I finally saw the sunrise at the base camp, I actually burst into tears.
      - I think it depends on the destination. If it's somewhere remote, or you don't speak the language at all, a group saves you a lot of trouble. Otherwise I prefer to be independent, because the best experiences tend to be the unexpected ones, and you can't have those when every minute has been arranged for you.
      - I wouldn't try to ban anybody, but I would try to spread the visitors out, for instance by offering discounts in the low season and promoting the areas that are less known. I suppose the businesses in the centre would be against it, as they've paid high rents for those locations. But if the locals all move away, the city loses its character anyway.
  - purpose: work
    style: typical
    answers:
      - I'm a product manager at a medical device company, so basically I act as a bridge between the engineers and the hospitals that use our equipment.
      - We once promised a feature that turned out to be technically impossible. Sales and engineering were blaming each other, so I got them in one room and we worked out a simpler alternative. The client wasn't thrilled, but they renewed the contract.
      - I'd say a mixture is ideal. I'm more productive at home, whereas new employees really need the office to pick up things from others.
      - It could widen the gap between rich and poor, because the profits would go to whoever owns the technology. So I believe those companies should be taxed, and the money should be invested on retraining.
  - purpose: work
    style: terse
    answers:
      - I handle logistics for a clothing exporter, mainly customs paperwork.
      - A shipment got held up at the port, so I negotiated a later deadline with the buyer.
      - Home, as long as you're disciplined. Commuting is a waste of energy.
      - Unemployment would rise sharply at first. Employers ought to share the cost of retraining.
  - purpose: work
    style: talkative
    answers:
      - I've been working in human resources for seven years, currently for a German chemical firm in Shanghai. I'm mostly in charge of recruitment, which means I spend my days interviewing candidates and persuading managers that the perfect person doesn't exist.
      - Last year we had to close one department, and I was the one who had to inform the staffs. Some of them had been with us for over fifteen years. The headquarter wanted it done by email, but I insisted on meeting everyone individually, and I contacted other firms to recommend them. It was emotionally exhausting, but most of them found a position within three months.
      - From what I've observed, people are happier at home but they're less loyal to the company. They don't build the same relationships, so when a better offer comes, there's nothing to hold them. On the other hand, flexibility makes a huge difference for working mothers. So we ask for three days in the office, which seems a reasonable compromise.
      - I'm not as pessimistic as some people, because new kinds of job have always appeared. What worries me is the speed. Someone in their fifties can't just become a programmer overnight. The state would have to provide a basic safety net, and schools should focus more on creativity instead of memorising facts.
  - purpose: work
    style: typical
    answers:
      - I'm a data analyst in insurance industry. I build models to estimate the risk and detect suspicious claims.
      - I once discovered a serious error in a report that had already been submitted to the director. I was tempted to keep silent, but I admitted it and proposed a review process. Surprisingly, it improved my reputation rather than damage it.
      - Remote work suits the tasks that require deep concentration. The drawback is that the boundary between work and private life become unclear.
      - Living standard would probably rise, but many people would lose their sense of purpose. Financial support is not sufficient. Communities would need to offer them something meaningful to do.
  - purpose: study
    style: typical
    answers:
      - I'm doing a master's in environmental science, and my research focuses on how plastic waste affects rivers.
      - Academic writing was a real struggle. I used to translate directly from Chinese, and my supervisor said he couldn't follow my argument. So I started analysing how published papers were structured, and gradually it began to make sense.
      - Online courses are great for getting information, but they lack the atmosphere. I find I'm far more motivated when I'm surrounded by other students.
      - They might rely on portfolios or recommendations, which would give a fuller picture of a person. The trouble is that these are subjective, so wealthy families could take advantage of the system more easily.
  - purpose: study
    style: terse
    answers:
      - I'm majoring in law, and hoping to specialise in intellectual property.
      - Public speaking terrified me, so I forced myself to join the debate society.
      - In a classroom. There are too many distractions online.
      - Interviews, perhaps, though they'd favour confident applicants rather than capable ones.
  - purpose: study
    style: talkative
    answers:
      - I'm in my final year of psychology. I originally applied for economics and didn't get in, but it's worked out well, since I've become fascinated by how people make decisions, and I'm planning to carry on with it abroad.
      - Statistics, without a doubt. I had chosen psychology partly to avoid maths, so it came as quite a shock. I failed the midterm, which had never happened to me before. What helped in the end was collecting my own data, because once I cared about the result, the formulas stopped being so abstract. Now I even tutor the first-year students.
      - Having spent nearly two years on online classes, I'd choose the classroom any time. In theory the content is the same, but in reality everyone turns off the camera and does something else. You also miss the conversations after class, and that's often where I realised what I hadn't understood.
      - I guess they would look at your performance over several years, plus some kind of project. That would reduce the pressure of a single day deciding your future. But I doubt it would be fairer. Standards vary a lot between schools, and teachers could be influenced by parents. The exam is cruel, but at least it's transparent.
  - purpose: ielts
    style: typical
    answers:
      - I'm from Suzhou, which is known for its classical gardens, although nowadays it's more of an industrial centre. I've recently taken up pottery to get away from screens.
      - During my internship I accidentally deleted an important file. A senior colleague noticed that I was panicking and stayed late to help me recover it. She never mentioned it to anyone, and I was incredibly relieved.
      - It depends what stage of life you're at. Cities offer better career prospects, while towns give you a stronger sense of community.
      - I agree up to a point. We tend to compare ourselves with the perfect images online, which makes us feel isolated. If we cut down, we might have fewer contacts but deeper friendships.
  - purpose: ielts
    style: terse
    answers:
      - Dalian, a port up north. I mostly spend my weekends rock climbing.
      - A stranger once paid my fare when my phone had died. I was embarrassed but grateful.
      - The city, despite the rent. I'd get bored anywhere else.
      - It's a bit exaggerated. Lonely people turn to their phones, not the other way round.
  - purpose: ielts
    style: talkative
    answers:
      - I come from Wuhan, right on the Yangtze River. It has changed so dramatically that I sometimes get lost when I go back. In my spare time I volunteer at an animal shelter, and I'm also quite keen on detective novels.
      - When I was about seventeen, my grades dropped and I had more or less lost confidence. My maths teacher, who had a reputation of being very strict, called me to her office. I was expecting to be criticised, but instead she told me about her own failures, and offered to go through my mistakes every Friday. Looking back, if she hadn't done that, I probably wouldn't have got into university.
      - Both have their attractions. Cities have much better facilities, and you're exposed to all sorts of people and ideas. The downside is the constant competition. Several of my friends have moved back to their hometowns, and although they earn less, they can afford a house and they seem much less anxious than me.
      - There's some truth in it. Since everything can be delivered, you can survive for weeks without speaking to a human being. But technology also allows people with unusual interests to find each other. If we all used it less, I imagine it would feel uncomfortable at first, but eventually we'd make more effort with our neighbours.
C1:
  - purpose: travel
    style: typical
    answers:
      - I'm a freelance translator, and I've ended up in Dali, which has become something of a refuge for people who've burnt out in the big cities.
      - I once got stranded in rural Georgia after misreading a timetable. A farmer took pity on me, and before I knew it I'd been roped into a wedding banquet, proposing toasts to total strangers. Had everything gone to plan, I doubt I'd remember the trip at all.
      - Alone, by a long way. A group insulates you from precisely the sort of friction that makes travel worthwhile, though I can see the appeal if you're pressed for time.
      - I'd clamp down on holiday lets, since they hollow out entire neighbourhoods. There would inevitably be a backlash from property owners, and not without reason, given that many have staked their savings on it, so it would have to be phased in gradually.
  - purpose: travel
    style: terse
    answers:
      - I'm a surgeon in Guangzhou. Sprawling, humid, but oddly addictive.
      - Mongolia stands out. Our jeep broke down miles from anywhere, and we were taken in by nomads, whose hospitality was humbling.
      - Alone. Being herded around defeats the purpose.
      - I'd cap cruise arrivals, which contribute next to nothing. Retailers would be up in arms, predictably.
  - purpose: travel
    style: talkative
    answers:
      - I suppose I'd describe myself as a reluctant Beijinger. I came for university, fully intending to leave, and twenty years on I'm still here, tucked away in one of the few alleys that the developers have somehow overlooked.
      - The one that's stayed with me is taking my father back to the village he'd been sent to as a teenager. He'd always been fairly tight-lipped about that period, so I had no idea what to expect. The place was virtually deserted, but one elderly woman recognised him straight away, and they just sat there reminiscing for hours. It dawned on me that he'd had this whole other life I knew nothing about.
      - I used to be a bit of a snob about tours, to be honest, but I've come round to them. A really knowledgeable guide can bring a pile of ruins to life in a way no guidebook can. That said, there's a lot to be said for solitude. You're more approachable, and you're forced to rely on your own wits.
      - It's a genuine dilemma, because the obvious remedy, pricing people out, effectively turns our shared heritage into a privilege of the wealthy. I'd be more inclined to allocate entry by lottery. The tourism lobby would fight it tooth and nail, since they'd much rather have big spenders, but it strikes me as the least unjust option.
  - purpose: work
    style: typical
    answers:
      - I head up the compliance team at an investment firm, which essentially involves telling ambitious people what they can't get away with.
      - We uncovered some irregularities involving one of our top performers, and there was considerable pressure to sweep it under the carpet. I documented everything and escalated it to the board. It didn't make me popular, but in hindsight it spared us a hefty fine.
      - It's a trade-off. Experienced staff thrive remotely, whereas juniors miss out on all the tacit knowledge you absorb by overhearing things.
      - A great deal hinges on how the gains are distributed. Left to the market, they'd accrue to a handful of shareholders, so I'd argue the onus is on governments to cushion the transition.
  - purpose: work
    style: terse
    answers:
      - I edit a business magazine, for my sins.
      - Our cover story fell through hours before the deadline, so I cobbled together a replacement overnight.
      - The office, marginally. Spontaneous ideas rarely survive being scheduled.
      - We'd be wealthier overall, yet far more unequal. Whoever reaps the rewards should foot the bill, though I wouldn't hold my breath.
  - purpose: work
    style: talkative
    answers:
      - I run a small consultancy that helps Chinese brands break into overseas markets. On paper it's marketing, but in practice much of it comes down to managing expectations and explaining why a slogan that works brilliantly here would fall completely flat in Berlin.
      - Early on, my co-founder and I fell out quite badly over whether to accept outside investment. She was keen to scale up, whereas I was wary of giving up control, and it got to the point where we were barely on speaking terms. Eventually we brought in a mediator, and it emerged that the real grievance was workload. Once that was out in the open, the rest was relatively straightforward.
      - I'm not convinced there's an universal answer. What I have noticed is that the people who advocate remote work most passionately tend to have a spare room and an established network. If you're twenty-three and sharing a cramped flat, the office is a lifeline. So I'd be cautious about designing policy around the preferences of senior people.
      - Assuming it happened within a generation, the upheaval would be enormous, and not only financially. So much of our identity is bound up with what we do for a living. Some form of guaranteed income would probably be unavoidable, but we'd also have to rethink what counts as a contribution, caring for relatives being the obvious example.
  - purpose: work
    style: typical
    answers:
      - I'm a principal engineer working on battery storage, overseeing everything from the initial prototype through to mass production.
      - We had an intermittent fault that nobody could reproduce, and morale was deteriorating. Rather than assigning blame, I had the team challenge every assumption we'd made, and we eventually traced it to a contaminated batch from a subcontractor.
      - Hardware doesn't really lend itself to remote work, so I'm biased. Nevertheless, I'd concede that mandatory attendance is often just a substitute for competent management.
      - Historically, automation has displaced tasks rather than whole occupations, but that's little consolation to those affected. Ideally the burden would be shared, with industry funding apprenticeships and the state underwriting the risk.
  - purpose: study
    style: typical
    answers:
      - I'm halfway through a doctorate in sociology, looking at how migration reshapes family obligations in rural areas.
      - Oddly enough, the hardest thing was learning to keep quiet in interviews. I had a tendency to jump in whenever there was an awkward pause. It was only when I listened back to the recordings that I realised how much I'd been steering people.
      - For conveying information, online is perfectly adequate. What it can't replicate is having your half-formed ideas picked apart in real time.
      - Presumably they'd fall back on essays and references, which sounds more humane but tends to reward polish over potential. For all their flaws, exams are comparatively hard to rig, so I'd be reluctant to scrap them altogether.
  - purpose: study
    style: terse
    answers:
      - Philosophy, much to my parents' dismay.
      - Formal logic was utterly baffling at first. I persevered, mostly out of stubbornness, until it finally clicked.
      - In person. Left to my own devices, I procrastinate endlessly.
      - A lottery among qualified candidates, arguably. It would at least dispel the illusion that success is entirely deserved.
  - purpose: study
    style: talkative
    answers:
      - I trained as a doctor, but I've gone back to do a degree in public health, largely because I grew tired of patching up patients whose illnesses could have been prevented in the first place.
      - I'd have to say breaking bad news. Nothing in the textbooks prepares you for it, and my instinct was to hide behind jargon, which of course left families even more bewildered. I asked a consultant I admired whether I could shadow her, and what struck me was how little she actually said. It took me years to become anywhere near as comfortable with silence, and I wouldn't claim to have mastered it.
      - The evidence seems to suggest that it widens existing gaps. Highly motivated learners flourish online, while those who are already struggling quietly drop out, and nobody notices. So although I welcome it as a supplement, I'd be uneasy about seeing it used as an excuse to cut back on teaching staff.
      - One possibility would be to admit the top few percent from every school, regardless of where it is. That would go some way towards offsetting regional inequality. Whether it's fairer depends on what you mean by fair, though. Parents in affluent districts would feel their children were being penalised, and no doubt some would find ingenious ways to game the system.
  - purpose: ielts
    style: typical
    answers:
      - I'm originally from Quanzhou, once a thriving port and now a rather sleepy one. Whatever spare time I can carve out goes on restoring old furniture.
      - When my first business collapsed, a former rival rang out of the blue and offered me a desk, no strings attached. I was taken aback, and frankly a little suspicious, but it was sheer generosity, and it's shaped how I treat competitors ever since.
      - Cities offer anonymity, which is liberating or alienating depending on your temperament. Personally, I'd find a small town rather claustrophobic.
      - I think it's more a symptom than a cause. Long hours and scattered families were eroding communities well before smartphones came along, so merely switching them off wouldn't bring about the revival people imagine.
  - purpose: ielts
    style: terse
    answers:
      - Harbin, which is bitterly cold. I dabble in calligraphy when I get the chance.
      - A professor once vouched for me when I'd been wrongly accused of plagiarism. I'm still indebted to her.
      - Cities, on balance, provided you can afford to enjoy them.
      - Only partly. It amplifies whatever habits we already have, so cutting back would hardly be a cure.
  - purpose: ielts
    style: talkative
    answers:
      - I was brought up in Taiyuan, which doesn't have the most glamorous reputation, it's mainly associated with coal, but I've got a real soft spot for it. Outside work I sing in a choir, with rather more enthusiasm than talent.
      - This goes back to my first winter abroad. I'd been putting on a brave face, but I was desperately homesick, and my landlady must have picked up on it. Without saying a word she tracked down a recipe for dumplings and spent the whole afternoon making them. They were, to put it kindly, barely edible, but I don't think I've ever been so moved by a meal.
      - People tend to romanticise whichever one they don't live in. City dwellers dream of peace and quiet, conveniently forgetting the gossip and the lack of opportunity. If I had to commit, I'd opt for somewhere in between, big enough to have a decent hospital, yet small enough that you still bump into people you know.
      - I'd go along with that to a degree. These platforms are deliberately engineered to hold our attention, and they offer just enough contact to take the edge off, so we never seek out the real thing. Were we all to cut back at once, I suspect we'd be better off. The catch is that nobody can afford to be the first to opt out.
