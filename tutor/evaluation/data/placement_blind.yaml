# Model-written, model-labelled speakers for evaluation only. Their writer saw the questions in assets/placement.yaml,
# and neither the estimator nor the other splits. Do not fit anything on them.
A2:
  # Retired bus driver; near the A1 boundary.
  - purpose: travel
    style: terse
    answers:
      - "My name is Wang Jianguo. I live in Shenyang. Before, I drive bus. Now no work. Winter very cold."
      - "Last year I go to Sanya, with my wife. We see the sea. Eat fish, very expensive."
      - "Group is good. Because my English is no good. They have car, have hotel."
      - "Too many people, I don't like. Um, ticket, more money. Who, sorry, I don't know how to say."
  # Receptionist; accurate, with a small range.
  - purpose: work
    style: terse
    answers:
      - "I work in a small hotel. I answer the phone. I start at eight. I like my job."
      - "One day the computer didn't work. A man was angry. I said sorry. I called my boss."
      - "I like the office. I have friends there. My home is small, and my son is very noisy."
      - "It's a difficult question. Machines are fast. But people need jobs. They need money. Maybe their family can help."
  # Vocational school student.
  - purpose: study
    style: terse
    answers:
      - "I study cooking in a school in Changsha. This is second year. I want learn make cake."
      - "Math is hard. I can't understand the teacher. So I ask my classmate. He teach me, but, uh, still hard."
      - "Classroom is better. Online I always play the game, and sleep. And cooking, you can't eat online."
      - "No exam, I am very happy. They can look, look you do something. For example, cook a dish. Fair? Maybe yes."
  # School leaver; recites memorised exam phrases.
  - purpose: ielts
    style: typical
    answers:
      - "My hometown is Luoyang, which is a beautiful city with a long history and profound culture. In my spare time, I like, uh, play phone and sleep."
      - "I would like to talk about an unforgettable experience. Last month I, my bike is bad. My classmate, she help me. She take me go to school. I am very thank her. A friend in need is a friend indeed."
      - "Every coin has two sides. As far as I am concerned, big city is good. Because have many shop, many, um, many delicious food. Small town is no have. So I like big city."
      - "With the rapid development of science and technology, phone is, is very important. I agree. My father every day look phone, he don't talk. If no phone, um, we can, we can talk. Last but not least, uh, eyes is good. That's all, thank you."
  # Mother planning a visit abroad.
  - purpose: travel
    style: typical
    answers:
      - "Hello, I'm Lili. I am fifty-two years old. I live in Wuxi with my husband. Near my home have a big lake. Every morning I go there walking."
      - "Three years ago I went to Canada to see my daughter. The plane is very long time. In the airport I can't find my bag. I am very worry. Then a Chinese girl help me ask, and we find it."
      - "I like with the tour group. Because I don't know the road, and alone is not safe. But they get up too early, and always go shopping. My daughter, she like alone."
      - "In spring my city have too many people. They come to see flowers. I want, um, more bus and more toilet. And the car don't come in. Who don't like? Maybe the driver. They will angry, because they must walk."
  # Factory technician; uses technical nouns from his job.
  - purpose: work
    style: typical
    answers:
      - "I am maintenance technician in Dongguan. Our factory make battery. I check the equipment, temperature and pressure. I work there six years."
      - "Last week the production line is stop. It's night, only me. I check the sensor, is okay. I check the motor, motor is too hot. So I change a new one. Two hours. Manager say good."
      - "For me, must go to factory. Because the machine is in the factory, not in my home. My wife sometimes work at home. She say it's comfortable, but she is, uh, boring."
      - "Now our factory have many robot. Before, one hundred worker, now thirty. Robot don't sleep, don't eat. Some people go back hometown. I think government can give some money. And boss also. For me is okay, because robot broken, they need me."
  # First-year nursing student; near the B1 boundary.
  - purpose: study
    style: typical
    answers:
      - "I'm a student in Guiyang. I study nurse, nursing. We learn about the body and medicine. I want to work in a children's hospital, because I love children."
      - "Swimming was hard for me. I was afraid the water. Last summer my brother took me to the pool every day. First I drink a lot of water. After one month I can swim a little. I was very happy."
      - "I think classroom is better, because I can ask the teacher and I can see my friends. Online is easy, you can stay in the bed. But my eyes are tired, and sometimes the internet is slow."
      - "Um, maybe they can talk with the students. Ask some questions, what do you like, why you come here. But I'm shy, so it's not good for me. I think exam is more fair. Everybody, um, everybody is same paper."
  # Market trader; fast, with minimal grammar.
  - purpose: work
    style: talkative
    answers:
      - "Okay, I am Amy, I have a shop in Yiwu. I sell socks, man socks, woman socks, baby socks, everything have. Many customer come my shop, India, Egypt, Russia. Every day very busy, no holiday, but I like, I like make money."
      - "Oh, problem, many problem. One customer, he want black, I give him blue. Five thousand! He call me, Amy, Amy, why blue? I say sorry sorry my friend, the factory is wrong. He very angry. I say okay, I give you cheap, next time I give you black. He say okay. Now he is my good friend, every year come."
      - "Home no good. Home I have two children, mama this, mama that, I can't work. And customer want see, want touch the socks, good or no good. So I go shop. In the shop I can drink tea, talk with people, very happy. Night I go home, use the phone, also work."
      - "Machine, yes, now socks all is machine make. Very fast, very cheap. But machine can't sell, can't say hello my friend, right? So I no worry. But my uncle, he no job now, he is old, every day at home watch TV. Who help? I help. I say you come my shop, take the box, I give you money. Family help family. Chinese people is like this."
  # Cycling enthusiast; repeats simple clauses.
  - purpose: travel
    style: talkative
    answers:
      - "Hi, my name is Zhao Peng, I'm from Chengdu. I am thirty-four and I have a wife and a dog. Chengdu is very good, have panda and hot pot. My home is in twenty floor. Welcome you come to Chengdu."
      - "I remember I go to Qinghai Lake, ride bike, with three friend. The lake is very big and very blue. And second day is rain, big rain, and very cold, and no hotel. And we see a house, and a old man say come in, come in. He give us milk tea and meat. And we sleep in his home. Very good man."
      - "I like alone, or with friend. Tour group I don't like. One time I go with my mother, tour group, and every day is bus, bus, bus, and take photo, and bus again. Alone, I want stop, I stop. I want eat, I eat. But old people, group is good, because is easy."
      - "Yes, Chengdu is too many people. Holiday you go to see panda, you can't see panda, only see people's head. If I am the, the big boss, I say one day only one thousand people. And everybody ride bike, no car. But the restaurant is not happy, and hotel is not happy, and taxi is not happy. Because no people, no money. So it's difficult, very difficult."
  # Hairdresser; near the B1 boundary, with one memorised opening.
  - purpose: ielts
    style: talkative
    answers:
      - "I come from a small town in Fujian, it's near the sea. There are many boats and the seafood is very fresh. I cut hair, so I only have Monday free. I like sing songs with my sister and watch Korean TV."
      - "Let me see. Last winter I was sick, I have a fever, and I live alone. My neighbor is a old lady. She come to my room and she cook noodles for me. And then she go to buy the medicine. I feel very warm, I want to cry, because she like my grandma. After, I cut her hair, no money."
      - "In my opinion, small town is better. Now I live in Xiamen, it's beautiful but the house is too expensive. My room is very small and no window. In my town, the house is big and the air is good, and my parents are there. But no job for young people. So I stay here."
      - "Lonely, um, yes, a little. When we have dinner, my friends all look the phone, nobody talk. I don't like it. But I also use the phone call my mother every night, I can see her face, so I am not lonely. So phone is good and not good. If we use less, maybe we go outside, go to the park, and sleep early. But I can't, I love my phone."
B1:
  # Accountant; accurate, with a small range.
  - purpose: work
    style: terse
    answers:
      - "I'm an accountant at a food company in Tianjin. I've worked there for five years. It's not exciting, but it's stable."
      - "Last year a colleague left suddenly, and I had to do her work too. I made some mistakes because I was tired. So I talked to my manager, and she found someone to help me."
      - "I prefer working at home, because my office is far away. I can save two hours every day. But for meetings, the office is better."
      - "I think we would have more free time, but many people would be worried about money. The government should help them to learn new things. It won't be easy for older people."
  # Postgraduate applicant; near the A2 boundary.
  - purpose: ielts
    style: terse
    answers:
      - "My hometown is Lanzhou, in the northwest. It's famous for beef noodles. When I'm free, I usually play badminton with my roommates."
      - "When I first came to university, I lost my wallet on the train. A stranger lent me fifty yuan, so I could take a taxi. I was really moved, because he even didn't know me."
      - "It depends on the age. For young people, big city has more chances. But when I get old, I want to live somewhere quiet."
      - "I don't really agree. Some people are lonely even they don't have a phone. If we use it less, maybe we will lose touch with old friends. That's more lonely, I think."
  # Dentist; near the B2 boundary.
  - purpose: travel
    style: terse
    answers:
      - "I'm a dentist and I live in Ningbo, a port city not far from Shanghai. My neighborhood is old, but quite convenient."
      - "Two years ago in Japan, we were driving to the hotel when it started snowing heavily. The road was closed, so we had to spend the night in the car. It was scary, but my son still talks about it."
      - "Alone, I think. Although it takes time to plan, you can change your mind any time. With a group you always have to wait somebody."
      - "I would ask visitors to book before they come, so we can control the number. Probably the shop owners will be against it, because their income depend on tourists. But local people also need a normal life."
  # Design undergraduate.
  - purpose: study
    style: typical
    answers:
      - "I'm studying product design in Wuhan, and this is my third year. We learn how to design things like chairs and lamps. I chose it because I liked drawing since I was a child, but actually we spend most time on computer."
      - "The hardest thing was a 3D software. There are so many buttons and all of them are in English. At the beginning I couldn't follow the teacher, and I almost gave up. Then I found some videos on the internet and practiced every night. After about two months, I finished my first model. It was just a cup, but I felt proud."
      - "I think classroom is better for my major, because the teacher can see my work and tell me where is wrong. Also, when I see other students are working hard, I don't want to be lazy. Online class has some advantages, for example you can watch again, but I'm not good at control myself."
      - "Maybe they can look at the students' works, or have an interview. For art students it's a good way, because exam can't show your ideas. But I'm not sure it's fairer. If your family is rich, you can find a teacher to help you, or even do it for you, and the university don't know. So I think we still need exam, but maybe not only one time."
  # IELTS candidate; recites memorised exam phrases.
  - purpose: ielts
    style: typical
    answers:
      - "Well, I was born and raised in Qingdao, a picturesque coastal city which is renowned for its beer. In my leisure time I'm a big fan of watching movies, because it can broaden my horizons and make me relax."
      - "Speaking of this topic, the first person that springs to mind is my cousin. Last year I failed my driving test two times and I was very sad. She took me to a empty place and teach me how to park the car. We practiced many weekends. Finally I passed it, and I was over the moon. I bought her a lipstick."
      - "That's a thought-provoking question. From my perspective, the advantages of big city outweigh the disadvantages. First and foremost, there are more jobs and the salary is more higher. Moreover, hospitals are better. My grandpa was sick and he must go to Beijing, because the doctor in his town can't, can't find the problem."
      - "It is universally acknowledged that technology is a double-edged sword. I agree to some extent. Many young people are addicted in the phone, so they don't want to go out and make friends. If we use it less, we will have more time to, um, to stay with family, and do some sports or something like that. In a nutshell, we should strike a balance."
  # Software tester.
  - purpose: work
    style: typical
    answers:
      - "I work as a software tester in Hangzhou. Our company makes a payment application, and I need to find the bugs before the users find them. I like my team, but we often work overtime."
      - "Once I found a serious bug just one day before release. I told the developer, but he said it's not his problem, and we had a, a small fight. So I recorded a video and showed it to him and our leader. Then he understood. We stayed until midnight to fix it. Now I always prepare the evidence first."
      - "Both have good points. At home it's quiet and I don't need to take the crowded subway. But the communication is slower. I send a message and wait one hour, nobody answer. In the office I just walk to his desk. So if I can choose, I'd like two days at home."
      - "Actually I'm a little worried about this, because AI already can do some of my work. Maybe things will become cheaper, and we only work four days. But if people have no salary, they can't buy anything. I think the big companies should help, because they earn a lot from the machines. They can give some training, or pay more tax."
  # Retired teacher; slow and mostly accurate.
  - purpose: travel
    style: typical
    answers:
      - "My name is Chen Hua. I used to teach music in a primary school, but now I'm retired. I live in Kunming. People call it Spring City, because it's never too hot or too cold."
      - "I remember my trip to Vienna. I had always wanted to hear a concert there. But we took the wrong tram and arrived late, so they didn't let us in. We had to stand outside the door for the first part. I was angry with my husband. But the second part was so beautiful that I forgot everything."
      - "When I was younger I liked to travel by myself, but now I prefer a group. They arrange the tickets and hotels, and if I feel sick, there is someone to help. The bad thing is the time is too short. I can't stay in a museum as long as I want."
      - "Lijiang has this problem. It was quiet before, but now it's full of bars. If I were the leader, I would close the bars at ten o'clock, and I would tell visitors about other towns near there. Of course the bar owners won't agree, and young people too. But I think the old town belongs to the people who live there."
  # Export salesman; fluent, with many fossilised errors and a B1 range.
  - purpose: work
    style: talkative
    answers:
      - "So I'm doing the sales for a furniture company in Foshan, already twelve years. Mostly I take care the customer from Middle East and Australia. They come here, I pick up them, show them the factory, talk the price. I really enjoy, because every day I can meet different people."
      - "Okay, so last year we have a big order, two hundred sofa for a hotel in Dubai, and the ship is delay three weeks. The customer call me every day, he say the hotel will open soon, if the sofa not arrive he will cancel. So what I do, I call all my old customer in Dubai, and one of them have some stock, so I borrow from him forty piece, just for the lobby. We lost some money, but the customer trust us, and this year he order again."
      - "For me, definitely office. You know, during the COVID I stay at home three months and I nearly go crazy. I get up late, I eat too much, my wife always ask me do the housework. And sales is about the feeling, you need the team around you, somebody get an order, everybody is exciting. Maybe for the IT guy, home is no problem, because they only need a computer. But my kind of job, cannot."
      - "Wow, half, that's a lot. I think life will be more easy for some people and more hard for other people. Like in our factory, the painting is already do by robot, and it's good, because that job is bad for the health. But those worker, they are fifty years old, they only know this one thing, you ask them learn computer, it's impossible. So who should help? I think first is government, because we pay the tax, right? The boss should help also, but honestly I know many boss, they won't do it if nobody push them."
  # High school student; informal, near the B2 boundary.
  - purpose: study
    style: talkative
    answers:
      - "I'm still in high school, so I study like everything, but in the future I want to study animal science, or maybe be a vet. I have two cats and a turtle, and I watch a lot of videos about saving animals. My mom wants me to study law, but no way."
      - "Oh, physics, for sure. Especially the part about electricity, because you can't see it, you know? I got forty points in the first test and I didn't dare to tell my parents. Then my deskmate, she's super smart, she said let's make a deal, I help you with physics and you help me with English. So we did that every lunch time. And she drew pictures for me, like the electricity is water. Now I'm still not good, but at least I can pass."
      - "I kind of like online, because you can choose the best teacher in the whole country, and if he talks too slow you can make it faster. But when we had online class in middle school, I just opened the class and then read novels, and my grades went down a lot. And I missed my friends. So I guess online is good if you really want to learn that thing, but if it's something boring, you need a teacher to watch you."
      - "That would be so great. I think they can see what you did in the three years, like your homework, your hobbies, if you were a volunteer, things like that. Because now it's only one exam, and if you have a stomachache on that day, you're finished. But wait, maybe it's not fair for the students in the countryside, because they don't have so many activities to join. And some parents will give gifts to the teacher. So, I don't know, I hate exams, but maybe it's the most fair way we have."
  # Restaurant owner; talkative, near the A2 boundary.
  - purpose: travel
    style: talkative
    answers:
      - "My name is Sun Mei, I'm from Harbin, and I have a small dumpling restaurant with my husband. We live upstairs, so it's very convenient. Harbin is famous of the ice festival. Many people think it's too cold, but inside the house is really warm."
      - "I want to talk about Thailand, it's my first time go abroad. We went to a island by boat, and when we came back, I found my phone is not in my bag. All the photos and money is in the phone, so I was very nervous. We told the hotel, and they called the boat man. He found it under the seat, and he rode the motorbike one hour to bring it to me. I wanted to give him money but he didn't take."
      - "I tried both. The tour group is cheaper and you don't need to think anything, just follow the flag. But the food is terrible, and I care about food very much. If I go by myself, I can go to the market and see what the local people eat, and maybe learn something for my restaurant. So I think alone is better, but first I need to improve my English, that's why I'm here."
      - "This happened in my city, last winter so many people came from the south. We couldn't get a taxi, and everything became expensive. If I am the mayor, I will make some activities in summer, so people don't come at the same time. And I will check the price, don't let the hotel cheat them. Some hotel will disagree, because they want to earn quick money. But if you want to make the visitors less, then I will disagree, because my restaurant need them."
B2:
  # Civil engineer; concise.
  - purpose: work
    style: terse
    answers:
      - "I'm a civil engineer, specializing in bridges. Most of my work involves inspecting older ones and deciding whether they're worth repairing."
      - "We once discovered that a supplier had been using lower quality steel. My manager wanted to keep it quiet, since we were behind schedule. I refused to sign the report until it was replaced. It damaged our relationship, but I'd do the same again."
      - "It depends on your experience. Senior people are often more productive at home, whereas graduates learn mainly by watching others. So on the whole I support the office."
      - "In theory we'd all work less. In reality, I suspect the gap between rich and poor would get wider. The companies that benefit should cover the cost of retraining, but the government would have to force them, otherwise nothing will happen."
  # Pharmacy student; accurate, with a modest range, near the B1 boundary.
  - purpose: study
    style: terse
    answers:
      - "I'm doing a master's in pharmacy. I'm looking at how different medicines affect each other when they're taken together, especially in older patients."
      - "Giving presentations. I used to get so nervous that I'd forget what I had prepared. What helped was recording myself, even though it was painful to watch. I still don't enjoy it, but I can handle it now."
      - "For theory, online works well, as long as you're organized. However, lab skills can't be learned from a video. You need someone to correct you before it becomes a habit."
      - "They could use school grades instead, which would reduce the pressure. The trouble is that every school has different standards, so it would be hard to compare students. I doubt it would be fairer. It would just be unfair in a different way."
  # Photographer; near the C1 boundary.
  - purpose: travel
    style: terse
    answers:
      - "I'm a wedding photographer based in Dali. I moved here to get away from the pressure of Shenzhen, and so far I haven't regretted it."
      - "Mongolia, probably. Our jeep broke down in the middle of nowhere, and we ended up staying with a herding family for three days. We had no language in common, yet somehow we got along. I took my best pictures there."
      - "Alone, definitely. A group protects you from the unexpected, which for me is the whole point of traveling. I admit it gets lonely at dinner, though."
      - "I'd limit the number of homes that can be turned into guesthouses, because that's what pushes up the rent. Landlords would obviously object. And some would say outsiders like me are part of the problem, which is fair enough."
  # Marketing graduate; mixes memorised phrases with independent argument.
  - purpose: ielts
    style: typical
    answers:
      - "I'm from Suzhou, which is best known for its classical gardens, although these days it's more of a manufacturing center. In my free time I'm really into rock climbing. It's a great way to let off steam after sitting in front of a screen all week."
      - "I'd like to talk about my former landlady. Two years ago I was laid off without any warning, and I was struggling to pay the rent. I'd been avoiding her for days, but when I finally explained the situation, she told me to pay whenever I could. She even introduced me to her nephew, who was hiring. I felt grateful, of course, but also a bit ashamed that I had expected the worst from her."
      - "Well, there are pros and cons to both. Cities offer a wider range of opportunities, and you have more privacy, nobody cares whether you're married or not. On the other hand, the cost of living is so high that many people can't really enjoy what the city provides. So all things considered, I'd go for a medium-sized city, if that's allowed."
      - "I agree up to a point. Social media gives us the impression that we're connected, but clicking like isn't the same as having a conversation. Having said that, I think long working hours are a more important reason. People are simply too exhausted to meet. If we all used it less, we might pay more attention on the people around us, but those who live far from their family would probably feel even more isolated."
  # Economics undergraduate.
  - purpose: study
    style: typical
    answers:
      - "I'm majoring in economics at a university in Nanjing. Originally it was my parents' choice, but I gradually became interested in it, especially behavioral economics, which tries to explain why people make decisions that aren't good for themselves."
      - "I really struggled with academic writing during my exchange semester. I was used to summarizing what the experts said, so I was shocked when my first essay came back with the comment, where is your argument? I started going to the writing center every week, and I forced myself to put my opinion in one sentence before writing anything else. It took the whole term, but my marks improved significantly."
      - "I'd say the classroom, although not because of the teaching. The lectures online are often higher quality. What's missing is the discussion, and the feeling that somebody will notice if you don't show up. I've signed up for maybe ten online courses and only completed one. But for people who have a full-time job, it may be the only realistic option."
      - "They could combine interviews with some kind of project, which would show abilities that exams tend to ignore, like creativity or teamwork. But whether it's fairer is another question. The more subjective the standard is, the easier it is for wealthy families to take advantage. I come from a small county, and without the gaokao I probably wouldn't have got into my university. So I'd rather reform the exam than get rid of it."
  # Hospital doctor; technical vocabulary with article and agreement errors.
  - purpose: work
    style: typical
    answers:
      - "I'm a physician in the emergency department of a public hospital in Zhengzhou. Apart from treating patients, I'm also responsible for training the junior doctors. The workload is quite heavy, but it's rewarding to see the result immediately."
      - "We used to have a problem that important information was lost when we changed shift. Once a patient was nearly given the same drug twice. Instead of blaming anyone, I suggested we introduce a simple checklist. At first my colleagues complained it was waste of time, so I collected data for three months, and showed them the errors had dropped by half. After that, they were convinced."
      - "Obviously I don't have much choice, but generally speaking I think it's healthier to keep work and home separate. My husband works remotely, and although he saves the commuting time, he never really switch off. He's replying emails at midnight. So flexibility sounds attractive, but it can turn into being available all the time."
      - "I think the impact would be psychological as well as financial. For many people, job is part of their identity, and we know unemployment is closely related with depression. So just giving money wouldn't be enough. The government should take the main responsibility, and guide people to the areas where we lack of staff, such as elderly care. That kind of work is unlikely to be replaced, but it has to be better paid."
  # Civil servant; near the B1 boundary.
  - purpose: travel
    style: typical
    answers:
      - "I'm Gao Yuan, and I work for the local tax office in Xi'an. I live just outside the city wall, in an area that has changed a lot recently. It used to be mostly factories, but they've been turned into cafes and galleries."
      - "The one I remember best is taking my father to Tibet. He had dreamed about it for years, but as soon as we arrived, I was the one who got altitude sickness. So instead of me looking after him, he spent two days looking after me. We missed half of the sights, which was a pity, but we talked more than we had in ten years, so it was worth it."
      - "It mainly depends on the destination. If it's somewhere I can't speak the language, or the transport isn't reliable, a group saves a lot of trouble. Otherwise I'd rather go on my own. The problem with cheap tours is that they make their profit from shopping, so you end up wasting your time in jade stores."
      - "First of all, I would charge a tourist tax in the peak season, and spend it on public transport, so the residents can get some benefit too. I'd also try to promote the less famous areas. I expect travel agencies would be against it, and some people might argue that it's unfair to poorer families, who can only travel during the national holidays. That's a reasonable point, so maybe children should be free."
  # Logistics manager; very fluent, with many fossilised errors and a B2 range.
  - purpose: work
    style: talkative
    answers:
      - "I'm running the regional logistics for a sportswear brand, so basically anything between the factory gate and the store is my headache. I have a team of fifteen, spread in three country. I never plan to go into this field, I just kind of fell into it, but it suit me, because I get bored easily and here no two days are same."
      - "So a couple years back we merge with a Singapore company, and the two team just didn't trust each other. Everybody was holding back informations, and whenever a shipment go wrong they start pointing fingers. I realize more meetings is not going to solve it, so I swap two people from each side for three months. My boss thought I'm crazy, and to be honest the first few weeks was a mess. But once they see what kind of pressure the other side is dealing with, the attitude totally changed. Two of them even got married, but I can't take credit for that."
      - "I've changed my mind on this, actually. I used to be quite old-fashioned, if I can't see you, I assume you are not working. But then we were forced to try, and the performance didn't drop at all, some people even do better. The downside is more long term. The new hires don't feel any loyalty, because for them the company is just a laptop, so they quit as soon as someone offer a bit more. That's why we settle on a compromise, three days in, and the rest is up to you."
      - "Well, in warehouse it's already happening, so it's not really an if. I think the people who own the technology will do extremely well, and the ordinary consumer get cheaper stuff, but the middle is going to be squeezed. And everybody keep saying retraining, retraining, but let's be realistic, a forklift driver is not going to become data analyst overnight. So I would say the responsibility have to be shared. The employer should give proper notice, like one or two year, and the government provide the safety net. Otherwise you end up with a lot of angry people with nothing to lose, and that's bad for business as well."
  # Video game artist; conversational.
  - purpose: ielts
    style: talkative
    answers:
      - "I grew up in Chongqing, which is this crazy city built on mountains, so you can walk out of the twentieth floor and find yourself on a street. Even the map apps get confused. In my free time I mostly draw, and recently I've got into baking, although the results haven't been very impressive so far."
      - "Okay, so this was when I'd just moved to Shanghai. I had paid a deposit for an apartment, and it turned out the agent was fake, he just disappeared with my money. I was sitting in a convenience store with two suitcases, crying, basically, and the woman who worked there asked what was going on. She let me leave my luggage in the back, and after her shift she went to the police station with me. I never got the money back, but it completely changed how I felt about the city. I still drop by sometimes."
      - "For someone like me, a big city, without doubt. It's not only about jobs, it's more that you can find people who share your interests, no matter how strange they are. In a small town, everybody knows your business, and there's a lot of pressure to live in a certain way. But I can see the attraction. My cousin stayed in our grandparents' town, and she earns maybe a third of what I do, yet she has a bigger house and she actually sees her kids. So sometimes I wonder who made the smarter choice."
      - "I'm not totally convinced, to be honest. I met some of my closest friends through online games, and those friendships are as real as any other. I think it depends on whether you're using it to interact or just scrolling passively. What technology does is it makes being alone too comfortable. You can get food, entertainment, everything, without speaking to a single person, so you stop making the effort. If we all cut down, I guess we'd be really bored at first, and then maybe that boredom would push us to knock on the neighbor's door. But it only works if everyone does it at the same time."
  # Career changer; talkative, with plain vocabulary and good control.
  - purpose: study
    style: talkative
    answers:
      - "Well, I worked in a bank for eight years, and now I'm planning to go back to school to study psychology. It's a bit of a risk at my age, but I noticed that the part of the job I enjoyed most was listening to customers' problems, rather than selling them anything."
      - "That would be statistics, which I hadn't expected to need at all. I hadn't touched math since I was eighteen, so for the first month I was just memorizing formulas without knowing what they were for. Then a friend suggested that I should try it on something I cared about, so I started keeping a record of my daughter's sleep, and checking whether it had anything to do with what she ate. It didn't, by the way. But once the numbers meant something to me, it all started to make sense."
      - "As a mother, I have to say online, simply because I wouldn't be able to study otherwise. I can listen to a lecture while I'm cooking, and go back over the parts I missed. But if you're asking which one is more effective, then it's probably the classroom. When other people ask questions, you find out what you didn't understand yourself. And in a subject like mine, you need to practice with real people and see how they react, which is quite hard through a screen."
      - "One possibility is to let in everyone who wants to come, and then decide after the first year who can continue. I've heard some European countries do something like that. The good side is that you'd be judged on how you actually study, not on how well you were trained at seventeen, and it would give people like me a second chance. On the other hand, it would cost a huge amount, and you might just be moving the competition one year later. So I think it would be slightly fairer, but I can't imagine it working in a country with our population."
C1:
  # Lawyer; concise and precise.
  - purpose: work
    style: terse
    answers:
      - "I'm an in-house lawyer for a carmaker. Nominally I handle contracts, though much of the job is talking people out of things they've already promised."
      - "I inherited a negotiation that had been deadlocked for months, ostensibly over price. It dawned on me that their lead simply couldn't be seen to back down. So we repackaged the same terms as his proposal, and he signed within a week."
      - "Home for anything requiring concentration, the office for anything delicate. What I object to is being made to commute, only to sit on video calls all day."
      - "That hinges on who owns the machines. Left to itself, the market would hand the gains to shareholders and the losses to everyone else. So it has to fall to the state, I think. Expecting firms to look after people they no longer need strikes me as wishful thinking."
  # Mathematician; plain vocabulary with full control.
  - purpose: study
    style: terse
    answers:
      - "I'm finishing a PhD in probability. Roughly speaking, I look at how things spread through networks, be it a virus or a rumor."
      - "Driving, embarrassingly enough. I'm used to thinking my way through things, and that's exactly what you can't do at a roundabout. It wasn't until my instructor got me chatting, to take my mind off it, that it finally clicked."
      - "The classroom, by a narrow margin. A good video can leave you feeling you've understood something when all you've done is follow along. It takes being put on the spot to tell the two apart."
      - "I'd be tempted by a lottery among everyone who clears a certain bar. It sounds flippant, but the differences at the top are mostly noise anyway. Would it be fairer? Arguably. Whether parents would ever stand for it is another matter."
  # Architect; near the B2 boundary.
  - purpose: ielts
    style: terse
    answers:
      - "I'm from Datong, a former coal town that's trying to reinvent itself for tourists, with mixed results. What little free time I have goes into restoring old furniture."
      - "The night before my final review, my model collapsed. A classmate I'd barely spoken to, and had always seen as a rival, stayed up to rebuild it with me. It was humbling, really. I'm not sure I would have done the same for her."
      - "I'd say size matters less than layout. A walkable neighborhood in a huge city can feel like a village, while plenty of small towns have been hollowed out. If pushed, I'd take the city."
      - "Only partly. It tends to amplify whatever's already there, so sociable people get more sociable, and withdrawn people withdraw further. Cutting back might help, provided there's somewhere to go instead. Otherwise you're just taking away the painkiller without treating the cause."
  # Book editor.
  - purpose: travel
    style: typical
    answers:
      - "I'm Shen Yi, I edit children's books, and I live in one of the few hutongs in Beijing that hasn't been either knocked down or smartened up. It's cramped, and the plumbing is a nightmare, but I've grown so attached to it that I can't see myself leaving."
      - "The one that's stayed with me is a trip to Georgia, the country, that is. I'd misread the timetable and got stranded in a mountain village, where it so happened there was a funeral going on. I was trying to make myself invisible, but they wouldn't hear of it, and before I knew it I was at the table being asked to toast a man I'd never met. I'd lost my own grandfather that spring, so I talked about him instead. I doubt anyone understood a word, but it was oddly comforting."
      - "I used to be a terrible snob about tour groups, until I went on one with my mother and saw how liberating it was for her not to have to worry about anything. So I've softened a bit. For myself, I'd still go alone, mainly because you're so much more approachable. In a group you carry your own little bubble around with you, and the place becomes a sort of backdrop."
      - "I'd go after the day trippers, I think, since they account for most of the crowding and contribute next to nothing. So perhaps a fairly steep entry fee, which is waived if you stay overnight. The coach companies would be up in arms, naturally. But the objection I'd find harder to answer is that you're effectively rationing beauty by income. You could set aside some free days to offset that, though I suspect any scheme that really works is bound to shut somebody out."
  # Product manager.
  - purpose: work
    style: typical
    answers:
      - "I'm a product manager at a company that makes hearing aids. I sit somewhere between the engineers and the users, translating in both directions. It's one of those roles where you're accountable for everything without actually being in charge of anyone, which keeps you diplomatic."
      - "We'd sunk about a year into a feature that I had personally championed, and then the trials came back and it was clear that older users couldn't make head or tail of it. The temptation was to keep tweaking, because nobody wanted to, well, I didn't want to lose face. In the end I went to the director and recommended pulling the plug. With hindsight I should have done it months earlier, but it did make it easier for others to own up when things weren't working."
      - "I think it's a trade-off between the short term and the long term. On any given day I get far more done at home. But I'm drawing on relationships that were built up in person, over lunches and so on, and those wear thin if you don't top them up. So it suits established people like me very nicely, somewhat at the expense of those who are just starting out."
      - "A lot would depend on the pace. Spread over two generations, we'd probably absorb it, much as we did when people left the land. If it happened within a decade, I think it would be enormously destabilizing, not least because our whole pension system assumes that most adults are earning. As for who should step in, it has to be primarily the government, funded by some kind of levy on the winners. What no government can hand out, though, is the sense of being needed, and that's what worries me most."
  # Environmental scientist; academic register, occasional slips, near the B2 boundary.
  - purpose: study
    style: typical
    answers:
      - "I'm doing a doctorate in environmental science, focusing on heavy metal contamination in farmland. Essentially we're trying to establish whether certain plants can draw the pollutants out of the soil, at a cost that farmers could realistically bear."
      - "Surprisingly, it wasn't anything technical, it was learning to interview farmers. I turned up with a forty-item questionnaire, and got nothing but polite, evasive answers. It took me a while to grasp that, from their point of view, I was a threat, because if word got out that the land was polluted, their rice would be unsellable. So I put the clipboard away and spent a season helping with the harvest. Only then did people begin to open up."
      - "I'd draw a distinction between acquiring information and developing judgment. For the former, online is perfectly adequate, and it has opened doors for people who were previously shut out. But judgment is something you pick up by watching how an experienced person reacts to a half-formed idea, and I've yet to see a platform that replicates it. So ideally they would complement each other."
      - "The obvious candidates are continuous assessment and recommendations, but both have serious drawbacks. Continuous assessment would turn three years of adolescence into one endless exam, and recommendations are wide open to abuse in a society that runs on connections. For all its faults, the exam is at least transparent. If fairness is really the goal, I'd rather tackle the regional quotas, which heavily favor the big cities. By the time students are eighteen, most of the inequality is already baked in, whichever method you use."
  # Secondary school teacher.
  - purpose: ielts
    style: typical
    answers:
      - "I come from Shantou, on the south coast, a place that takes its food and its family ties extremely seriously. Teaching doesn't leave me much spare time, but I sing in an amateur choir, where we make up in enthusiasm for what we lack in talent."
      - "In my first year of teaching I had a class that was walking all over me, and I was on the verge of resigning. An older colleague must have noticed, because she asked if she could sit in, claiming she wanted to pick up some fresh ideas. Afterwards she just mentioned, almost in passing, that I never waited for silence before speaking. That was all it took. It was only years later that I appreciated how tactful she'd been, letting me think I was doing her a favor."
      - "They're two sides of the same thing, really. The closeness that means someone will bring you soup when you're ill also means they'll have opinions about your divorce. In a city you're spared the gossip, but nobody brings the soup. At this stage of my life I value the anonymity, though I can well imagine feeling differently once I'm older and more dependent on others."
      - "I'd go along with that where teenagers are concerned. I see it at break time, the corridors have gone eerily quiet. They're constantly in touch, but they get very little practice at the awkward, unscripted side of friendship. That said, for a child who doesn't fit in, the internet can be a lifeline, so I'm wary of blanket statements. When our school banned phones, there was a fortnight of sulking and then the card games came out. I imagine adults would be much the same, only with more sulking."
  # Documentary producer; fast, with restarts.
  - purpose: travel
    style: talkative
    answers:
      - "Sure, so I'm Luo Han, I produce documentaries, mostly about food, and I'm based in Guangzhou, in so far as I'm based anywhere. I've got a flat in the old part of town, above a shop selling dried seafood, which you stop noticing after a while. It's not the most glamorous city, but it's wonderfully unpretentious, and that's what has kept me here."
      - "Oh, there's one I'll never live down. We'd gone all the way to Peru to film this potato harvest, months of planning, and the airline managed to send our equipment to Chile. And the harvest obviously wasn't going to wait for us. So after a brief meltdown on my part, we decided to shoot the whole thing on our phones. And the funny thing is, without this great big camera in their faces, people completely let their guard down. The kids were grabbing the phones and filming each other. It turned out to be far and away the best episode, which was slightly galling, given what we'd spent on the gear."
      - "See, I'm supposed to say alone, aren't I? But I think independent travel is a bit overrated, or rather, it's not as independent as we like to think. We all read the same reviews and end up queuing outside the same supposedly hidden cafe. Whereas a really knowledgeable guide can get you into places you'd never stumble across in a million years. I'm not talking about being herded on and off a bus, that's my idea of hell. But six or seven people, with someone who knows the place inside out, I'd take that any day."
      - "Well, the first thing I'd do is scrap the marketing budget, because it's absurd how many cities complain about being overrun while they're still paying influencers to come. And then I'd clamp down on short-term rentals, since what really kills a place isn't the crowds as such, it's when the residents get priced out and you're left with a kind of stage set. Now, the pushback wouldn't only come from big business. It would be the retired couple whose spare flat is their pension, and I've got a lot of sympathy for them. So you'd have to phase it in, maybe exempt people who live on the premises. And I'd almost certainly be voted out before any of it paid off."
  # Entrepreneur; wide range, with residual article and agreement slips.
  - purpose: work
    style: talkative
    answers:
      - "I run a small company that gives a second life to electric car batteries. We take the ones that are no longer fit for the road and repurpose them for energy storage. On paper I'm the CEO, but with thirty staff that means I'm also the fundraiser, the therapist, and occasionally the one who unblocks the sink."
      - "The toughest one was falling out with my co-founder. He wanted to scale up aggressively, and I felt we'd be cutting corners on safety, and because we were old friends we kept tiptoeing around it, which only let the resentment build up. Meanwhile the team were getting contradictory instructions. What brought it to a head was our best engineer handing in her notice. So we got a mediator in, and eventually agreed I would buy him out. It nearly bankrupted me, and had we been frank with each other from the outset, I think we could have salvaged the friendship."
      - "I have a vested interest here, since I'm paying the rent, so take this with a pinch of salt. For well-defined tasks, remote is fine, probably superior. But in a startup hardly anything is well defined, and half of our breakthroughs came from somebody overhearing a conversation they weren't supposed to be part of. You can't schedule that. Where I do think the critics have a point is that many bosses confuse presence with commitment, and that penalize anyone with caring responsibilities, which in practice means women. So office by default, but no one's counting the hours."
      - "I'm cautiously optimistic, in the long run at least. Every wave of automation has thrown up jobs that nobody could have foreseen, and I'd expect anything with human touch to command a premium. The catch is that the new jobs rarely go to the same people, or even the same towns. My parents were laid off from a state factory in the nineties, and the economy as a whole boomed, but they never really got back on their feet. So I'm skeptical about leaving it to the market. I'd favor something like wage insurance, where the state makes up part of the shortfall, and firms like mine should foot a fair share of the bill, much as it pains me to say so."
  # Former exchange student; colloquial, with mostly high-frequency vocabulary.
  - purpose: ielts
    style: talkative
    answers:
      - "So I'm from Hefei, which, if you've never heard of it, don't worry, it's kind of a running joke how forgettable we are. Although it's really taken off lately, to the point where I get lost when I go back. As for free time, I took up running to get through a breakup, and it's gotten a little out of hand. I'm training for my third marathon."
      - "Yeah, so when I was on exchange in Minnesota, my dad had a stroke, and I got the call at like three in the morning. And I just froze, I couldn't think straight. And my roommate, who I'd been having this petty fight with over the dishes, just took over. She booked the flight, emailed my professors, and drove me two hours through the snow, and not once did she tell me it was going to be okay, which I really appreciated, because neither of us knew that. He pulled through, thankfully. But it's changed how I show up for people. I don't ask what they need anymore, I just get on with it."
      - "I go back and forth on this. There's this whole fantasy among people my age of quitting the rat race and opening a coffee shop in some sleepy town, and I get it, I do. But the ones who actually go through with it tend to be back within a year, because it turns out that without family connections you can't get anything done there. Big cities wear you down, no question, but at least they don't care who your father is, or not as much. So if you're starting from scratch, I'd say the city's still your best bet."
      - "I think it's a bit of a scapegoat, honestly. I mean, we've had hundreds of millions of people move away from everyone they grew up with, most of us have no siblings, we work ridiculous hours, and then we turn around and blame the phone. If anything, it's what's holding a lot of families together. Where I would agree is that it takes the edge off just enough that you never do anything about it. It's like snacking, you're never quite hungry enough to cook. So if we all used it less, my guess is we'd feel worse before we felt better, and we'd have to face up to how little room we've left in our lives for other people."
