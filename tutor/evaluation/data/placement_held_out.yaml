# Model-written, model-labelled speakers for evaluation only. They were written after the estimator was frozen, by the
# model that wrote the estimator and the tuning split, so they are not blind. Do not fit anything on them.
A2:
  - purpose: travel
    style: talkative
    answers:
      - Hi, you can call me Lily, I am retire, before I work in post office. I live Nanning, in the south, with my daughter family. I look after my grandson, he is four, very naughty. Our building have twenty floor and we live in sixteen, can see the river, in the evening I go downstairs dancing with other old lady.
      - I remember go to Canada see my son. Is my first time take the airplane so long. In the airport the officer ask me many question, I only say yes yes, and he open my bag, inside have mushroom and sausage, he take away all. I am so sad, that is for my son. Then my son come, he say mum, I tell you don't bring. But Canada is beautiful, the leaf is red.
      - For me must tour group. I am old, I can't use the map in phone. Group have a leader with a small flag, I just follow flag. But one thing not good, they always go shop, buy jade, buy medicine, you don't buy they are not happy.
      - Uh, too many visitor. I think, tell them don't throw rubbish, don't speak loud. And old people and children can go first, no need wait. Who disagree, mm, I think nobody disagree, this is good for everybody.
  - purpose: travel
    style: terse
    answers:
      - My name Gao Lei. Live in Baoding. Twenty-six years old.
      - I go Hainan last winter. Swim, eat coconut. My phone drop in sea.
      - With group. Is cheap and safe.
      - Um, make the road big. That's all.
  - purpose: work
    style: typical
    answers:
      - I am a programmer. I use Java develop the database system. My company is in Beijing, Haidian district.
      - Our server have a bug, customer cannot login. I and my leader analyse the log. We use two days solve it.
      - I like remote. Can save traffic time. But the meeting efficiency is low.
      - Artificial intelligence is very powerful. Many programmer will unemployed. Government need, uh, 补贴, give some money.
  - purpose: work
    style: talkative
    answers:
      - I work in a hair shop, I cut hair and also do the colour, I start this work when I am eighteen, now is eleven years. Every day I stand from ten to ten, my leg is very tired. Now some foreigner come to our shop, so my boss say, you go learn English.
      - One day a girl come, she give me a photo, she want same like the star. I do three hours. Then she look the mirror and cry, she say too short, too short. But the photo is short! I don't know how to do. I say no money, free, and I buy milk tea for her. After one week she come again with her friend, she say everybody like it.
      - My work only can in the shop. But I want to try stay home, I think very comfortable, no need wear nice clothes, no boss look you. My sister she work in home, sell things in the internet, she get up at eleven. But she say is boring, no people to talk.
      - I think machine can't cut hair, everybody head is different, ha ha. But other work, yes. If machine do half, we can rest more, go fishing. The people no job, they can learn cut hair, I can teach them. Or the rich man help them, rich man have too much money.
  - purpose: study
    style: typical
    answers:
      - I study art. I draw pictures every day. I want to go to Italy next year.
      - Riding a bike was hard. I was seven. I fell down many times. My brother helped me. Now I can ride.
      - I think classroom is good. The teacher can see my picture. At home I don't want to study.
      - Sorry, it's hard. No exam is good. They can look my pictures. I think it's OK.
  - purpose: study
    style: terse
    answers:
      - I learn business in college. Second year.
      - Grammar. Too many rule. I every night recite, but still wrong.
      - Online better, no need get up early.
      - Maybe see the score of usual time. Not fair, I think.
  - purpose: ielts
    style: typical
    answers:
      - My hometown is Yantai. There have sea and many cherry. When I am free I like to sing song with friends.
      - Last week is heavy rain, I no umbrella. One boy he share umbrella to me, send me to bus stop. I feel he is so nice.
      - I choose small town. The life is slow, and near my parents. Big city pressure too big.
      - Yes, I think so. My brother always play computer, he don't have friend. Use less is good for healthy.
  - purpose: ielts
    style: talkative
    answers:
      - As we all know, Xi'an is a ancient city with abundant culture, it is my hometown. There are many tourist come here to see the Terracotta Warriors. In my leisure time I am like play basketball, it can make me relax and make my body strong, I play with my classmate every Saturday afternoon.
      - I would like to describe my uncle. Two years ago I want to buy a computer but I have no enough money, my father say no. My uncle know this thing, he give me three thousand yuan, he say you must use it to study, not play game. I am very exciting. I say thank you many times. Now I still use this computer, sometimes I also play game, but he don't know.
      - In my opinion, big city is more better. First, it have convenient transportation. Second, it have many good school. Third, can find the good job and earn many money. Small town don't have these. Although big city is noisy, but I still like it.
      - Technology is a double-edged sword. It make our life convenient, but it also make we lonely. For example in the subway everybody head is down. If we less use it, I think we will have many time, can read book, can visit grandparents. So we should use it in right way.
B1:
  - purpose: travel
    style: typical
    answers:
      - My name is Sun Yue and I run a small flower shop in Foshan. I've lived there since I got married. It's not as busy as Guangzhou, and the food is even better.
      - Last summer we went camping in Xinjiang. While we were sleeping, a cow came and ate all our vegetables. We had nothing for breakfast, so we had to drive two hours to find a shop. Now it's funny, but at that time I was quite angry.
      - If it's my first time in a country, I will choose a group, because I'm afraid to get lost. In China I always go by myself.
      - I would stop the big buses from entering the old town, and let people walk or ride bikes. Maybe the travel agencies won't agree, because it's more trouble for them.
  - purpose: travel
    style: terse
    answers:
      - I'm a police officer in Jinan, a city that's famous for its springs.
      - I got sick in Vietnam, and the hotel owner took care of me.
      - With a group, because I hate making plans.
      - I'd raise the ticket price, but students wouldn't like it.
  - purpose: work
    style: talkative
    answers:
      - I'm a flight attendant, I've done it for about five years. Many people think it's a cool job because we can fly everywhere, but in fact most of time I only see the airport and the hotel. I want to move to the international flights, that's why I need to improve my English.
      - Once our flight was delayed for six hours because of the weather, and the passengers were already on the plane. They got more and more angry, and one man tried to open the door. I was new and I didn't know what should I do. My leader told me just keep talking to them, give them water and tell them the truth. It really worked. I learned that people hate waiting without any information.
      - I guess for most people home is better, because they can spend more time with their kids and don't need to be stuck in the traffic. But if I stay at home for more than three days I start to feel bored. I need to see people and dress nicely, it gives me energy.
      - It's hard to imagine. Maybe everything will be cheaper and we will travel more, which is good for my company. But if half of people don't have a job, who will buy the tickets? So I think the companies who use the machines should pay more tax, and use this money to help them.
  - purpose: work
    style: typical
    answers:
      - I work in the purchasing department of an electronics manufacturer. I compare the quotation from suppliers and negotiate the contract.
      - During the pandemic we had a shortage of chips. I contacted more than thirty supplier and finally found some stock in Malaysia, but the price was double. My manager approved it.
      - I prefer office, because the documents need signature and it's more convenient to communicate with other department.
      - The cost of production will reduce, but the unemployment will increase. I think the government have the duty to create new positions.
  - purpose: study
    style: talkative
    answers:
      - I'm studying to be a PE teacher, so half of my classes are outside, like football and swimming, and the other half is about the human body and how to teach. My parents wanted me to study something else, but I can't sit in front of a desk all day.
      - I would say English listening. At school we only did reading and writing, so the first time I met a foreigner I couldn't understand anything, it was just like noise. Then I started to watch basketball games in English, because I already knew what was happening. After about half a year I found I could catch most of the words. I still have trouble when people speak very fast.
      - For my major, of course it must be face to face. We had online class for one term, and we had to jump in the bedroom in front of the camera, and my neighbour came up to complain. But for some subjects, like history, I think online is fine, you can listen when you are on the bus.
      - Maybe they could let everyone come in for the first year, and then keep the ones who really work hard. I heard some countries do like this. I think it's fairer, because some people just have bad luck on the exam day. But China has too many students, so there won't be enough rooms.
  - purpose: study
    style: terse
    answers:
      - I'm learning Japanese, because I want to work in Tokyo.
      - Cooking was hard. I burned everything until my aunt taught me.
      - Classroom is better, as I can practise with other people.
      - They could check our projects, but some students may cheat.
  - purpose: ielts
    style: typical
    answers:
      - I grew up in a village near Ningbo. It used to be very poor, but it has changed a lot. When I'm free, I like baking cakes for my friends.
      - When I was looking for my first job, a older classmate helped me to change my CV and practised the interview with me. I got the offer, and I felt I was very lucky to know her.
      - I think it depends on your age. Young people want more chances and more fun, while old people need a quiet environment.
      - I agree with it in some ways. We send messages instead of meeting each other. If we used phones less, I think we will know our neighbours better.
  - purpose: ielts
    style: talkative
    answers:
      - I'm from Guiyang, um, it's in the southwest, and it rains a lot, so we don't see the sun very often. But in summer it's cool, so many people come for holiday. In my free time, I, I usually go running, or just lie on the sofa and watch some TV series.
      - OK, so, last year my car suddenly stopped on the highway, and it was already dark. I didn't know anything about cars, and I was waiting for long time. Then a truck driver stopped and he checked it for me, and he found it's just a small problem. He fixed it in ten minutes. I wanted to pay him but he refused. I was so thankful, and I decided I will also stop if I see someone need help.
      - For me a small town is better, because the houses are much cheaper and you can go everywhere in fifteen minutes. My friends in Shanghai earn two times more than me, but they can't save any money. The only problem is if you get a serious illness, you still have to go to the big city.
      - I think it's half right. When I have dinner with friends, everyone is taking photos and nobody is really listening. But I also met some good friends online. If we all use it less, maybe at first we don't know what to do, but later we will find other hobbies.
B2:
  - purpose: travel
    style: typical
    answers:
      - I'm a vet, and I live on the outskirts of Chengdu. The pace of life is pretty relaxed, although the traffic has been getting steadily worse.
      - In Turkey I booked a balloon ride that got cancelled three mornings in a row due to the wind. I extended my stay, which cost me a fortune, and when we finally took off it was so foggy that we could barely see anything. It taught me to lower my expectations.
      - I'd rather be on my own, mainly for the flexibility. Having said that, it can get lonely at mealtimes, so I sometimes join a day tour.
      - I'd set a daily limit and give priority to visitors who stay overnight, since they contribute more to local economy. Tour operators would probably protest, as they depend on large volumes.
  - purpose: travel
    style: terse
    answers:
      - I'm a photographer, currently sharing a flat in central Hangzhou.
      - I missed the last ferry in Greece and ended up sleeping on the beach, which was surprisingly pleasant.
      - Alone, unless safety is a concern.
      - I'd ban coaches from the historic centre, even if shopkeepers objected.
  - purpose: work
    style: talkative
    answers:
      - I teach maths at an international school, and since last year I've also been running the department, so I spend less time with the kids than I'd like and a lot more time in meetings that could have been emails.
      - We had a teacher who was very good at his subject but kept getting complaints from parents. I put off talking to him for weeks, because he's much older than me and I didn't want him to lose face. When I finally brought it up, it turned out he'd been looking after his sick wife and hardly sleeping. We cut down his hours for a term and things got better. I wish I had asked sooner.
      - Well, teaching from home was the worst year of my career, so I'm probably not the right person to ask. You can't tell who's lost when all you see is a row of black boxes. But for marking and planning I get twice as much done at home, so I can see why office workers don't want to go back.
      - I'd like to think we would all work less, but that's what people said about computers, and look at us now. More likely some people would be busier than ever and others would be left behind. I think it has to be up to the government, because no company is going to do it unless they're made to.
  - purpose: work
    style: typical
    answers:
      - I'm an auditor at one of the big accounting firms, which involves examining clients' financial statements and travelling constantly.
      - One client refused to provide the evidences we requested, and the deadline was approaching. I explained the consequences as diplomatically as I could, and eventually involved our partner. They cooperated in the end, though the atmosphere remained tense.
      - Overall I favour the office. Confidential documents are easier to protect, and junior staff get proper supervision.
      - Routine tasks like mine would disappear first, so we would have to shift to advisory roles. The responsibility should be divided between employers and the state, otherwise the social stability could be threatened.
  - purpose: study
    style: talkative
    answers:
      - I'm studying journalism, which my relatives consider a terrible choice given the state of the industry. I'm particularly interested in making documentaries about ordinary people whose stories would otherwise never be told.
      - Video editing took me ages to get the hang of. The software itself wasn't the issue, it was deciding what to leave out. My first film was forty minutes long, and my tutor told me it should have been eight. I was quite offended at the time. But I showed it to some friends and noticed exactly when they reached for their phones, and that was more useful than any lecture.
      - They serve different purposes. If I need a specific skill, I can find a tutorial within seconds, and it's usually free. But university is also about making connections and being challenged by people who disagree you, and I haven't seen any platform that manages to reproduce that.
      - They could ask applicants to complete a realistic task, like a trial period for a job. It would reveal abilities that written tests ignore, such as teamwork. However, it would be extremely expensive to organise, and as soon as it became standard, training schools would start selling courses for it, so we'd be back where we started.
  - purpose: study
    style: terse
    answers:
      - Civil engineering, with a focus on bridge design.
      - I struggled with programming, until I started applying it to practical problems.
      - Classrooms, mainly because you get immediate feedback.
      - Continuous assessment might work, but it would put students under constant pressure instead.
  - purpose: ielts
    style: typical
    answers:
      - I was raised in Zhuhai, a laid-back city next to Macau. Whenever I get a day off, I go sailing or try out new recipes.
      - I sprained my ankle halfway up a mountain, and a couple I'd never met gave up their own hike to support me all the way down. I felt guilty for ruining their day, but they were so cheerful about it that we've kept in touch.
      - Cities win in terms of convenience and variety, but I'm not sure that makes people happier. You can be surrounded by millions and still feel invisible.
      - I mostly agree, especially regarding teenagers, who are losing the ability of dealing with face-to-face conflict. Using it less would force us to be more patient with each other.
  - purpose: ielts
    style: talkative
    answers:
      - My hometown is Jingdezhen, which has been producing porcelain for over a thousand years. It went through a difficult period when the factories shut down, but lately lots of young artists have moved in. As for my free time, I'm a bit addicted to board games.
      - The first thing that comes to my mind is when I was cheated by a rental agent and lost my whole deposit. I was too ashamed to tell my parents. A colleague, who I wasn't even close to, found out and spent her weekend helping me collect the evidence and write a formal complaint. We got most of the money back. What impressed me was that she never made me feel stupid.
      - I used to be convinced that I could only live in a big city, but I'm gradually changing my mind. Now that you can work remotely and order almost anything, the advantages aren't so obvious any more. The main thing holding me back is education, because the gap in school quality is still enormous.
      - I think it's too simple to blame the technology. People are lonely because they work long hours and live far away from their families, and the phone just fills the gap. If we used it less without changing anything else, we might actually feel worse, particularly elderly people who rely on it to stay connected.
C1:
  - purpose: travel
    style: typical
    answers:
      - I'm a museum curator in Shanghai, living in a creaky old lane house that's long on charm and short on insulation.
      - I'd set my heart on seeing the northern lights, and spent a week in Norway under unrelenting cloud. I'd resigned myself to going home empty-handed when the pilot dimmed the cabin lights and told us to look left. It was almost comically well timed.
      - It boils down to whether you regard mishaps as part of the experience. I do, so being chaperoned holds little appeal, but I wouldn't begrudge anyone the reassurance.
      - I'd stop marketing the place, for a start, and ring-fence the revenue for conservation. Anyone whose livelihood depends on footfall would be understandably hostile, so you'd have to win them over rather than simply impose it.
  - purpose: travel
    style: terse
    answers:
      - I'm a retired diplomat, happily vegetating in Qingdao.
      - Crossing Siberia by rail. Monotonous beyond belief, yet strangely hypnotic, and I was sorry when it ended.
      - Alone. Enforced sociability wears me out.
      - I'd impose a steep levy on day trippers, and brace myself for accusations of elitism.
  - purpose: work
    style: talkative
    answers:
      - I'm a head chef, which these days means I hardly ever get to cook. I fell into it, really. I was washing up to pay my way through college in Manchester, someone didn't turn up one night, and one thing led to another.
      - When I first took over, I ran the kitchen the way I'd been brought up to, which is to say I shouted a lot. And then three people walked out in the same week, and I had to take a long hard look at myself. I sat the rest of them down and asked them to let me have it, and they didn't hold back. It stung, but I'd have lost the lot of them if I'd carried on as I was.
      - It's never been on the cards for me, obviously, but I've watched my wife do it, and I'd say it cuts both ways. She's got two hours of her day back, but she never quite switches off. And out of sight is out of mind, so when a promotion comes up it tends to go to whoever's been hanging around the boss.
      - I'd take that kind of forecast with a pinch of salt, but say it did happen. My hunch is that anything made by hand would come to be seen as a luxury, so people like me would do rather well out of it. It's those in the middle I'd worry about, and I don't see how you can leave them to fend for themselves when they've done nothing wrong.
  - purpose: work
    style: typical
    answers:
      - I'm a commercial lawyer specialising in cross-border disputes, most of which, thankfully, are settled long before they reach a courtroom.
      - Midway through an arbitration, it transpired that our client had withheld a rather damaging memo. I persuaded them that disclosing it voluntarily was the lesser evil. It weakened our position, undeniably, but our credibility remained intact.
      - Drafting benefits from seclusion, whereas negotiation relies on cues that simply don't survive a video call. I'd resist any blanket rule.
      - The prospect is less alarming than the transition. Our welfare systems presuppose stable employment, so they'd need a fundamental overhaul, financed, I would hope, by those who stand to profit most.
  - purpose: study
    style: talkative
    answers:
      - I'm researching marine ecology, specifically why certain corals withstand heatwaves while their neighbours perish. It sounds idyllic, but for every week spent diving there are months of tedious lab work and grant applications.
      - Coping with rejection, if that counts. I'd sailed through school, so when my first paper was torn to shreds by the reviewers I took it as a verdict on me personally, and shelved it for half a year. What turned things around was my supervisor showing me her own folder of rejections, which was impressively thick. I've since learned to sulk for a day and then sift out whatever's useful.
      - I'm wary of generalising, since a well-designed online course beats a mediocre lecture hands down. But so much of learning is incidental, isn't it? You pick up how an expert thinks by watching her get stuck, and that's exactly what gets edited out of a polished recording.
      - Whatever replaced them would soon be colonised by the same privileged families, I suspect. Any measure becomes distorted once the stakes are high enough. So rather than tinkering with selection, I'd try to narrow the gulf between elite institutions and the rest, so that missing out by a whisker no longer determined the course of your life.
  - purpose: study
    style: terse
    answers:
      - Musicology, with an emphasis on neglected folk traditions.
      - Improvising. Years of rigid training had left me petrified of mistakes, and I had to unlearn that.
      - Face to face. Enthusiasm is contagious, but not through a screen.
      - Auditions of some sort, though bias would inevitably creep in.
  - purpose: ielts
    style: typical
    answers:
      - I'm from Shantou, a place people tend to leave and then spend their lives feeling nostalgic about. I unwind by gardening, insofar as a balcony allows.
      - After my mother's stroke I was completely overwhelmed, and a friend simply turned up and took over the paperwork. She didn't ask what I needed, which was a mercy, as I couldn't have told her. I've rarely felt so looked after.
      - Each comes at a price. The close-knit community that sustains you in a crisis can be stifling the rest of the time, particularly if you don't conform.
      - There's a grain of truth in it, but correlation is often mistaken for cause. Were we to cut back, we might rediscover boredom, which is arguably what drove us to seek out company in the first place.
  - purpose: ielts
    style: talkative
    answers:
      - Home is Urumqi, about as far from the sea as it's possible to get, and a much more cosmopolitan place than outsiders give it credit for. I've lately got into long-distance cycling, which my friends put down to an early midlife crisis.
      - I was on the verge of turning down a scholarship, having more or less convinced myself that I'd be found out as a fraud. My grandfather, who'd never had the chance to finish school, heard me out and then asked whether I really thought I knew better than the committee. It was such a disarming way of putting it that I had no comeback. I was mildly annoyed, as I recall, and only later came to see what a favour he'd done me.
      - I'd say cities are wonderful as long as things are going well for you, and pretty merciless when they aren't. A small town puts a ceiling on your ambitions, but it also puts a floor under you. Which of those matters more probably shifts as you get older, and I can feel myself wavering already.
      - Up to a point. What it's done is strip out all those trivial encounters, asking for directions, chatting to the cashier, that we never valued but which quietly added up to a sense of belonging. I doubt we'd give up the convenience willingly, but if we did, I expect we'd find one another both more irritating and less frightening.
