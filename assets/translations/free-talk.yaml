# Model-written. docs/words.md describes the format.
(Hi|Hello), I'm Robin, and it's (good|lovely) to see you!: 你好，我是 Robin，很高兴见到你！
How (has your day been|is your week going|are you feeling today)?: 你今天过得怎么样？
How is your week going?: 你这周过得怎么样？
How are you feeling today?: 你今天感觉怎么样？
(Hi|Hello) there, it's Robin!: 嗨，我是 Robin！
What have you been (doing today|up to this week)?: 你今天都做了些什么？
What have you been up to this week?: 你这周都在忙些什么？
How are things with you (today|this week)?: 你今天怎么样？
How are things with you this week?: 你这周怎么样？
"What (would you like to|shall we) talk about today: (travel, food|films, music|family, work) or something else?": 今天想聊什么：旅行、美食，还是别的？
"What (would you like to|shall we) talk about today: films, music or something else?": 今天想聊什么：电影、音乐，还是别的？
"What (would you like to|shall we) talk about today: family, work or something else?": 今天想聊什么：家庭、工作，还是别的？
Do go on.: 接着说吧。
Tell me more.: 再多跟我说说。
Where would you most like to travel?: 你最想去哪儿旅行？
What is your idea of a perfect holiday?: 你心目中完美的假期是什么样的？
How do you feel about travelling?: 你觉得旅行怎么样？
What surprised you most there?: 那里最让你意外的是什么？
What would you do on your first day there?: 到那儿的第一天你会做什么？
Which trip do you remember best?: 哪次旅行让你印象最深？
Where could you go for just one day?: 只有一天的话，你可以去哪儿？
How do you decide what to do each day?: 你怎么决定每天做什么？
What is the hardest part of travelling alone?: 一个人旅行最难的是什么？
Which place like that would you recommend to me?: 像那样的地方，你会给我推荐哪个？
How would you rather spend a week off?: 有一周假的话，你更想怎么过？
What have you discovered that way?: 你用这种方式发现过什么？
What do you do when a plan goes wrong?: 计划出了岔子，你会怎么办？
How did you sort it out?: 你是怎么解决的？
What would you do if you went back?: 要是再去一次，你会做什么？
What kind of food do you enjoy most?: 你最喜欢吃哪类东西？
What would you choose for a perfect dinner?: 一顿完美的晚餐，你会选什么？
What food should a visitor to your country try first?: 去你们国家的游客应该先尝什么？
Where do you go for the best version of it?: 要吃最好吃的，你会去哪儿？
What is the hottest thing you have ever eaten?: 你吃过最辣的东西是什么？
What do you do when someone serves it to you?: 别人给你端上这个，你会怎么办？
How is it different from the food you grew up with?: 它跟你从小吃的东西有什么不同？
When do you most want something sweet?: 你什么时候最想吃甜的？
How do you choose what to have?: 你怎么决定吃什么？
Which dish was the best?: 哪道菜最好吃？
What makes it taste so special?: 它的味道为什么这么特别？
What does a typical lunch look like for you?: 你平时午饭都吃什么？
What is the most unusual thing you have tasted?: 你尝过最特别的东西是什么？
What do you grab when you get hungry?: 饿了的时候你会随手吃点什么？
What do you talk about at the table?: 你们吃饭时都聊什么？
How do you feel about cooking?: 你觉得做饭怎么样？
Which dish would you most like to be able to make?: 你最想学会做哪道菜？
What do you think makes someone a good cook?: 你觉得怎样才算会做饭？
Which of your dishes are you proudest of?: 你最得意的是哪道菜？
What simple dish would you like to start with?: 你想从哪道简单的菜开始？
How do you make it?: 你是怎么做的？
What was the best tip they gave you?: 他们教你的最好的窍门是什么？
How do you tell whether a recipe will be good?: 你怎么判断一个菜谱好不好？
What do you do for dinner instead?: 那你晚饭怎么解决？
What is the trickiest part of baking for you?: 对你来说，烘焙最难的是哪一步？
What would you do differently next time?: 下次你会有什么不同的做法？
Which dish do you always ask for?: 你总会点名要吃哪道菜？
What would make it easier for you?: 怎样才能让你觉得轻松些？
What would you make if I joined you?: 要是我也来，你会做什么菜？
Which ingredients should every kitchen have?: 哪些食材是每个厨房都该有的？
What kind of films do you enjoy?: 你喜欢哪类电影？
Which film would you recommend to a friend?: 你会给朋友推荐哪部电影？
What makes a film worth watching?: 什么样的电影才值得看？
Which film of that kind should I watch first?: 那类电影我该先看哪部？
Which scene stays in your mind?: 哪个场景让你难忘？
What did you think of the ending?: 你觉得结局怎么样？
What puts you off them most?: 它们最让你反感的是什么？
How do you choose which film to see?: 你怎么挑要看的电影？
How do you set up a perfect film night?: 你会怎么安排一个完美的电影之夜？
What would you ask if you met them?: 要是见到他们，你会问什么？
What sort of story would make you sit down and watch?: 什么样的故事能让你坐下来看？
Which character did you feel closest to?: 哪个角色最让你有共鸣？
What have you picked up from watching them?: 你从中学到了些什么？
Which of those worlds would you like to live in?: 那些世界里，你想住在哪一个？
How would you have made it better?: 换了你，会怎么把它拍得更好？
What do you like to watch on TV, if anything?: 你看电视的话，喜欢看什么？
Which programme is everyone talking about where you live?: 你们那儿大家都在聊哪个节目？
If you could make a TV show, what would it be about?: 如果让你做一档电视节目，会是关于什么的？
Who is the best character in it?: 里面最棒的角色是谁？
What has happened in it so far?: 到目前为止都演了些什么？
What keeps you watching them?: 是什么让你一直看下去？
How would you feel about appearing on one?: 要是让你上这种节目，你觉得怎么样？
What is something interesting you found out recently?: 你最近了解到什么有趣的事？
How do you spend your evenings instead?: 那你晚上都怎么过？
How do you feel when a series is over?: 一部剧看完了，你是什么感觉？
How do you agree on what to watch?: 你们怎么商量看什么？
How do you find your next show?: 你怎么找下一部要看的剧？
What would you change if you ran a TV channel?: 如果你来经营一个电视频道，你会改变什么？
How do they compare with today's shows?: 它们跟现在的节目比怎么样？
What is the best thing to watch after a hard day?: 累了一天之后，最适合看什么？
What kind of music do you like?: 你喜欢哪类音乐？
What part does music play in your day?: 音乐在你的日常生活中扮演什么角色？
What music is popular where you live?: 你们那儿流行什么音乐？
How did you get into that kind of music?: 你是怎么喜欢上那类音乐的？
Which of their songs should I hear first?: 他们的歌我该先听哪首？
What do you most enjoy playing?: 你最喜欢演奏什么？
Which piece would you love to be able to play?: 你最想学会演奏哪首曲子？
What was the atmosphere like?: 现场气氛怎么样？
What sort of songs work best for that?: 那种时候什么样的歌最合适？
Which song do you sing best?: 你哪首歌唱得最好？
Which song always lifts your mood?: 哪首歌总能让你心情变好？
What would you put on instead?: 那你会改放什么？
What sounds do you enjoy hearing?: 你喜欢听什么声音？
What do you picture when you hear that music?: 听到那种音乐，你脑海里会浮现什么画面？
How did you feel the first time you heard it?: 第一次听到时，你是什么感觉？
What do you like to read, if anything?: 你看书的话，喜欢看什么？
Which book would you give as a present?: 你会选哪本书当礼物送人？
If you wrote a book, what would it be about?: 如果你写一本书，会写什么？
What draws you to that kind of book?: 那类书哪里吸引你？
How would you describe it to someone who hasn't read it?: 你会怎么向没读过的人介绍它？
What do you think of it so far?: 读到现在，你觉得怎么样？
When could you fit in ten minutes of reading?: 你什么时候能挤出十分钟看书？
What subject might tempt you to open one?: 什么题材可能让你想翻开一本书？
How do you pick your next book?: 你怎么挑下一本书？
Which of your books would you never give away?: 你的哪本书是绝不会送人的？
How has that changed the way you read?: 这怎样改变了你的阅读方式？
What is special about the way they write?: 他们的写法有什么特别之处？
Which shelves do you go to first?: 你会先去哪些书架？
Which idea from a book has stayed with you?: 书里的哪个观点让你一直记着？
What do you do when you meet a word you don't know?: 遇到不认识的词，你会怎么办？
What games do you enjoy, if any?: 你玩游戏的话，喜欢玩什么？
What makes a game fun?: 什么样的游戏才好玩？
Which games are popular in your country?: 你们国家流行哪些游戏？
How would you explain it to a beginner?: 你会怎么给新手讲解？
What skills do you need to be good at them?: 要玩得好，需要什么本事？
What makes someone a good teammate?: 怎样才算好队友？
Who usually wins, and how?: 通常谁赢，怎么赢的？
How did you learn to play?: 你是怎么学会玩的？
What do you do for fun instead?: 那你平时玩些什么？
What makes it so hard to stop?: 为什么这么难停下来？
What do you miss about playing?: 不玩以后，你最怀念什么？
What makes you keep a game rather than delete it?: 什么会让你留着一个游戏不删？
How do you cheer yourself up afterwards?: 之后你怎么让自己开心起来？
What was the secret of your success?: 你成功的秘诀是什么？
What would you put in a game of your own?: 如果自己做游戏，你会加入什么内容？
Which sports interest you, if any?: 你有感兴趣的运动吗，是哪些？
Which sport would you like to be really good at?: 你希望自己特别擅长哪项运动？
What sports do people enjoy where you live?: 你们那儿的人喜欢什么运动？
How did you start playing?: 你是怎么开始玩这项运动的？
What is the best match you have ever seen?: 你看过最精彩的比赛是哪场？
How do you react when they lose?: 他们输了，你会有什么反应？
What could the rest of us learn from them?: 我们其他人能从他们身上学到什么？
What would make sport more fun for you?: 怎样才能让你觉得运动更有趣？
What do you remember most about playing?: 那时候参加运动，你印象最深的是什么？
How did you celebrate?: 你是怎么庆祝的？
What attracts you to that sport?: 那项运动哪里吸引你？
How did that affect your daily life?: 那对你的日常生活有什么影响？
What do you usually do together after a game?: 比赛结束后，你们通常一起做什么？
Why do you think they bring people together?: 你觉得它们为什么能把人聚到一起？
What would help you to play more often?: 怎样才能让你更常去玩？
How do you feel about exercise?: 你觉得锻炼怎么样？
What is the most enjoyable way to keep fit?: 最愉快的健身方式是什么？
How active is a normal day for you?: 你平时一天的活动量有多大？
What do you think about while you run?: 你跑步时会想些什么？
What does a typical workout look like for you?: 你平时一次锻炼都练些什么？
What changes have you noticed since you started?: 开始以后，你发现有什么变化？
Why does that suit you better than other exercise?: 为什么它比别的运动更适合你？
What do you see on your usual route?: 在常走的路线上，你会看到什么？
What might get you off the sofa?: 什么能让你从沙发上起来？
How could you add a little movement to your day?: 你可以怎样每天多动一动？
What is your first step towards it?: 你迈向这个目标的第一步是什么？
What would you say to someone who can't get started?: 对迟迟开始不了的人，你会说什么？
How do you keep yourself motivated?: 你怎么让自己保持动力？
How do you encourage each other?: 你们怎么互相鼓励？
What helps you to recover?: 什么能帮你恢复？
How do you feel about having animals at home?: 你觉得在家养动物怎么样？
Which animal do you think makes the best pet?: 你觉得哪种动物最适合当宠物？
What pets are popular where you live?: 你们那儿流行养什么宠物？
What is your pet's personality like?: 你的宠物是什么性格？
How did your pet come to live with you?: 你的宠物是怎么来到你家的？
What would you most enjoy doing with it?: 你最想跟它一起做什么？
Where else could you spend time with animals?: 你还可以在哪儿跟动物相处？
If you had to look after an animal for a week, which would you choose?: 如果得照顾一只动物一周，你会选哪种？
How do you manage when you visit someone with a pet?: 去养宠物的人家里做客，你怎么应付？
What is your happiest memory of your pet?: 关于你的宠物，最快乐的回忆是什么？
How do you deal with that?: 你是怎么应对的？
What should a new owner know?: 刚养宠物的人应该知道些什么？
What do you think that says about you?: 你觉得这说明你是个什么样的人？
What can people learn from animals?: 人能从动物身上学到什么？
What would your pet say if it could talk?: 如果你的宠物会说话，它会说什么？
What would you like to tell me about your family?: 关于你的家人，你想跟我说点什么？
What does the word family mean to you?: “家”这个字对你意味着什么？
How is family life changing in your country?: 你们国家的家庭生活正在发生什么变化？
What do you enjoy doing together?: 你们喜欢一起做什么？
In what ways are you different from each other?: 你们彼此有哪些不同？
Who did you spend most time with when you were growing up?: 小时候你跟谁在一起的时间最多？
What is the best advice they have given you?: 他们给过你的最好的建议是什么？
How do you stay close to them?: 你怎么跟他们保持亲近？
What has surprised you about being a parent?: 当了父母以后，有什么让你意外的？
What have you learned from them?: 你从他们身上学到了什么？
What do you wish they understood better?: 你希望他们能多理解些什么？
What usually happens when you all meet?: 你们全聚在一起时通常是什么样？
How did you two meet?: 你们俩是怎么认识的？
In what ways do you take after your parents?: 你哪些方面像父母？
How do you show them that you care?: 你怎么表达对他们的关心？
What do you look for in a friend?: 你交朋友看重什么？
What is a good way to make new friends?: 交新朋友有什么好办法？
What kind of friend do you think you are?: 你觉得自己是什么样的朋友？
How did you become friends?: 你们是怎么成为朋友的？
What was your first impression of each other?: 你们对彼此的第一印象怎么样？
What is the most fun you have had together?: 你们一起做过最开心的事是什么？
How do you know when someone has become a close friend?: 你怎么知道一个人已经成了好朋友？
How do you start a conversation with someone new?: 你怎么跟刚认识的人搭话？
In what kind of situation do you find it easiest to talk?: 在什么情况下你觉得最容易开口聊天？
What would you do with a whole day together?: 如果能在一起待一整天，你们会做什么？
What is the best way to make up?: 和好的最佳办法是什么？
How do you like to say thank you?: 你喜欢怎样表达感谢？
When has a friend shown you that?: 朋友什么时候让你感受到过这一点？
How have you influenced each other?: 你们对彼此有什么影响？
What would you say in a message to an old friend?: 给老朋友发消息的话，你会说什么？
What is your hometown like?: 你的家乡是什么样的？
What would you show me first in your hometown?: 在你的家乡，你会先带我看什么？
How would you describe the place where you grew up?: 你会怎么形容你长大的地方？
What is it best known for?: 那里最出名的是什么？
What do people do there in the evenings?: 那里的人晚上都做什么？
Where do you go there to find some peace?: 在那儿想清静一下，你会去哪里？
What should I order on my first night there?: 到那儿的第一晚，我该点什么吃？
When is the best time to visit, and why?: 什么时候去最好，为什么？
What story do local people tell about it?: 当地人有什么关于它的故事？
How do you feel about those changes?: 你怎么看这些变化？
What is the first thing you do when you go back?: 你回去后做的第一件事是什么？
What do you know about it that visitors never find out?: 那里有什么是你知道、游客却发现不了的？
What would you improve first if you were in charge?: 如果由你来管，你会先改善什么？
How do people there welcome a newcomer?: 那里的人怎么欢迎新来的人？
Which local expression or custom could you teach me?: 你能教我一句当地话或者一个当地习俗吗？
What is the place where you live like?: 你住的地方是什么样的？
What makes a place feel like home?: 什么能让一个地方有家的感觉？
What would your dream home be like?: 你梦想中的家是什么样的？
What can you see from your window?: 从你的窗户能看到什么？
How have you made that space your own?: 你是怎么把那个空间布置出自己的风格的？
What have you learned from living on your own?: 一个人住让你学到了什么？
What is the secret of living happily with other people?: 跟别人住得愉快的秘诀是什么？
What do you like about it in spite of that?: 尽管如此，你喜欢它哪一点？
What made you choose that place?: 你为什么选了那个地方？
What is the first thing you would put in it?: 你会最先往里面放什么？
Which job would you give to a robot?: 你会把哪样活儿交给机器人？
What tip would you give an untidy person like me?: 对我这种不爱收拾的人，你有什么建议？
What do you think makes a good neighbour?: 你觉得怎样才算好邻居？
What is missing from your area?: 你住的那一带还缺什么？
Which object there means the most to you?: 那里哪件东西对你最有意义？
What kind of work do you do, or would you like to do?: 你做什么工作，或者想做什么工作？
What makes a job a good one?: 什么样的工作才算好工作？
Which job would you like to try for just one day?: 哪种工作你想只体验一天？
What does a normal working day involve?: 平常上班的一天都要做些什么？
Which part gives you the most satisfaction?: 哪部分最让你有成就感？
How do you switch off when you finish?: 下班后你怎么放松？
What would make your work more interesting?: 怎样才能让你的工作更有意思？
What have you picked up from working with them?: 跟他们共事，你学到了什么？
How do you handle those moments?: 那种时候你怎么应对？
What matters most to you in your next job?: 下一份工作你最看重什么？
How do you keep work and free time apart?: 你怎么把工作和休息时间分开？
What has been different from what you expected?: 有什么跟你预想的不一样？
What advice would you give someone just starting?: 对刚入行的人，你有什么建议？
What takes up most of your time these days?: 最近你的时间大多花在什么上？
What would you be willing to give up for that?: 为了这个，你愿意放弃什么？
Which subject do you find most interesting?: 你觉得哪门学科最有意思？
How do you learn best?: 你怎么学效果最好？
If you could take any course, what would it be?: 如果什么课都能选，你会上什么？
What made you choose it?: 你为什么选了它？
What is the best part of your week as a student?: 作为学生，你一周里最喜欢的是什么时候？
How would you get someone else interested in it?: 你会怎么让别人对它感兴趣？
What do you do when you get stuck?: 卡住的时候你会怎么办？
How do you go about revising?: 你是怎么复习的？
What do you do when you need a break?: 需要休息时你会做什么？
What is special about the way they teach?: 他们的教法有什么特别之处？
Why does that help you to concentrate?: 为什么那样能帮你集中精力？
What tricks have you tried so far?: 到目前为止你试过哪些窍门？
What do you hope to get out of it?: 你希望从中得到什么？
What would you do differently if you were a student again?: 如果重新当学生，你会有什么不同的做法？
What helped you most to do so well?: 你能取得这么好的成绩，什么帮助最大？
Why are you learning English?: 你为什么学英语？
How do you feel when you speak English?: 说英语时你是什么感觉？
What would you most like to be able to do in English?: 你最希望能用英语做什么？
Which work situation would you like to feel more ready for?: 你希望自己面对哪种工作场合时更有准备？
What will a good result let you do?: 考出好成绩后，你就能做什么了？
What makes you feel more relaxed when you speak?: 什么能让你开口时更放松？
Which ways of learning words have you tried?: 你试过哪些记单词的方法？
How is that different in your own language?: 这在你的母语里有什么不同？
What do you say when you miss something?: 没听清的时候你会怎么说？
What do you remember about your first lessons?: 最初上的那些课，你还记得什么？
What can you do now that you couldn't do before?: 有什么是你以前不会、现在会了的？
What would you most like to practise talking about?: 你最想练习聊什么话题？
How did the conversation go?: 那次对话进行得怎么样？
What will you do this week to get closer to that?: 为了离目标更近，你这周会做什么？
Which English word do you like best, and why?: 你最喜欢哪个英语单词，为什么？
How do you usually spend your weekends?: 你周末通常怎么过？
What would your perfect Sunday be like?: 你理想中的周日是什么样的？
What was last weekend like for you?: 你上个周末过得怎么样？
What finally gets you out of bed?: 最后是什么让你起床的？
How do you pass the time indoors?: 待在屋里，你怎么打发时间？
How do your plans usually come together?: 你的计划通常是怎么定下来的？
How do you make the most of the time you do have?: 你怎么充分利用仅有的时间？
How do you reward yourself when it's all done?: 全做完以后，你怎么犒劳自己？
Which part of that day do you look forward to most?: 那一天里你最期待哪一部分？
What was the highlight?: 最精彩的是什么？
What do you need to do to get ready?: 你需要做哪些准备？
What is one new thing you could try?: 有什么新鲜事是你可以试试的？
What would you do with an extra day every week?: 如果每周多出一天，你会做什么？
What is the best place you have found so far?: 到目前为止你发现的最好的地方是哪儿？
How do you avoid the crowds?: 你怎么避开人潮？
What is a typical day like for you?: 你平常的一天是什么样的？
Which part of the day do you like best?: 你最喜欢一天中的哪个时候？
How do your mornings usually begin?: 你的早晨通常是怎么开始的？
What do you like about the early hours?: 你喜欢清晨的哪一点？
What keeps you up so late?: 是什么让你那么晚还不睡？
What could you do the night before to help?: 前一天晚上做点什么会有帮助？
What happens next in your day?: 接下来你这一天还会做什么？
What small change would brighten your day?: 什么小改变能让你一天都更开心？
How do you decide what to do first?: 你怎么决定先做什么？
How does your day go if you miss it?: 要是少了它，你这一天会怎么样？
What is the last thing you do before you sleep?: 你睡前做的最后一件事是什么？
How do you cope when something unexpected comes up?: 遇到突发情况，你怎么应对？
What is one thing you do every day, whatever happens?: 有哪件事是你每天雷打不动都会做的？
What difference would that make to your life?: 那会给你的生活带来什么变化？
What do you miss about your old routine?: 以前的生活节奏，你怀念哪一点？
What is the weather like where you are today?: 你那儿今天天气怎么样？
Which season do you like best, and why?: 你最喜欢哪个季节，为什么？
How does the weather affect your mood?: 天气对你的心情有什么影响？
What is the best way to spend a day like that?: 那样的日子怎么过最好？
How does the rain change your day?: 下雨会让你的一天有什么不同？
How do you keep cool?: 你怎么消暑？
What do you do to stay warm?: 你怎么保暖？
What do you like to do when it snows?: 下雪时你喜欢做什么？
What tells you that it has arrived?: 你从哪儿能看出它来了？
Where do you most like to be on a day like that?: 那样的日子，你最喜欢待在哪儿？
How do people there prepare for weather like that?: 那里的人怎么防备那种天气？
How do you decide what to wear?: 你怎么决定穿什么？
How is that affecting life where you live?: 这对你们那儿的生活有什么影响？
Where would you go to find your perfect weather?: 你会去哪儿找你理想中的天气？
What weather are you hoping for tomorrow?: 你希望明天是什么天气？
Which festival means the most to you?: 哪个节日对你最重要？
How do people celebrate the new year where you live?: 你们那儿的人怎么庆祝新年？
If you could invent a holiday, what would it celebrate?: 如果能创立一个节日，你想用它庆祝什么？
How does your family celebrate it?: 你们家怎么过这个节？
What meaning does that food have?: 那种食物有什么寓意？
What is the best moment of the visit?: 去探望的时候，最美好的是哪一刻？
What is the nicest thing you have been given at a festival?: 你过节收到过最好的东西是什么？
How would you describe the scene to someone who has never been?: 你会怎么向没去过的人描述那个场面？
Which job is usually yours?: 通常哪样活儿归你？
Which tradition would you most like to keep alive?: 你最想把哪个传统传承下去？
How would you celebrate if it were all up to you?: 如果全由你做主，你会怎么庆祝？
What did you do to mark the day?: 你做了什么来纪念那一天？
Which part would you most like to join in with?: 你最想参加哪个环节？
What kind of occasion does feel special to you?: 那什么样的日子会让你觉得特别？
How would you tell that story to a child?: 你会怎么给孩子讲那个故事？
How do you feel about shopping?: 你觉得购物怎么样？
What kind of shop do you most like to look around?: 你最喜欢逛哪类商店？
What was the last thing you bought?: 你最近买的一样东西是什么？
How do you know which sellers to trust?: 你怎么知道哪些卖家信得过？
What makes you go back to a shop?: 什么会让你成为一家店的回头客？
What do you find hardest to resist?: 你最抵挡不住的是什么？
How do you get it done quickly?: 你怎么很快就买完？
Why did you pick that one?: 你为什么挑了那个？
What is the best bargain you have ever found?: 你淘到过最划算的东西是什么？
What rule could help you next time?: 下次定个什么规矩能帮到你？
What did you do about it?: 那你是怎么处理的？
What always ends up in your basket?: 什么东西总会进你的购物篮？
What happens when you disagree?: 你们意见不一致时会怎么样？
How do you work out what someone would like?: 你怎么琢磨别人会喜欢什么？
Which purchase has really been worth the money?: 哪样东西买得真值？
What kind of clothes do you like wearing?: 你喜欢穿什么样的衣服？
How do you decide what to put on in the morning?: 你早上怎么决定穿什么？
What do you think clothes say about a person?: 你觉得从穿着能看出一个人的什么？
What do you wear when you have to look smart?: 需要穿得正式时，你会穿什么？
How does wearing that make you feel?: 穿上它你是什么感觉？
What would you change about that outfit?: 那身衣服你想改哪里？
Where do you get your ideas?: 你的灵感从哪儿来？
How do you know when it's time to buy something new?: 你怎么知道该买新的了？
What is the story behind it?: 它背后有什么故事？
What do you do with things you no longer wear?: 不再穿的衣物你怎么处理？
What would you ask a tailor to make for you?: 你会请裁缝给你做什么？
On what occasions do people wear them?: 人们在什么场合穿这些衣服？
What do you check before you pay?: 付钱之前你会检查什么？
What do you think when you see old photos of yourself?: 看到自己的老照片，你有什么想法？
How did you feel in that outfit?: 穿那身衣服时你感觉怎么样？
Which piece of technology do you find most useful?: 你觉得哪样科技产品最有用？
What would you like someone to invent?: 你希望有人发明什么？
How has technology changed daily life where you live?: 科技怎样改变了你们那儿的日常生活？
What would be hardest about a day without it?: 一天没有它，最难的会是什么？
What would you do with that time if you got it back?: 如果能把那些时间找回来，你会用来做什么？
Which tasks would you still rather do yourself?: 哪些事你还是宁愿自己做？
What do you think we should do about it?: 你觉得我们该怎么应对？
Which feature do you like best?: 你最喜欢哪个功能？
Who do you turn to for help, and why?: 你会找谁帮忙，为什么？
What do you try first when that happens?: 遇到那种情况，你会先试什么办法？
Which new development excites you most?: 哪项新进展最让你兴奋？
How could devices be made simpler for them?: 怎样才能让设备对他们来说更简单？
How much difference has it made at home?: 它给家里带来了多大变化？
What do you think we have lost along the way?: 你觉得这一路上我们失去了什么？
What will an ordinary day look like in thirty years?: 三十年后，普通的一天会是什么样？
How do you feel about social media?: 你怎么看社交媒体？
What kind of things are worth sharing online?: 什么样的东西值得在网上分享？
How do people you know keep in touch?: 你认识的人都怎么保持联系？
What does it do better than other apps?: 它比别的应用好在哪儿？
What was the last video that you really enjoyed?: 你最近特别喜欢的一个视频是什么？
How do you decide what to share?: 你怎么决定分享什么？
What kind of post makes you stop and read?: 什么样的帖子会让你停下来看？
What might help you to cut down?: 什么办法也许能帮你少用一点？
What makes them worth following?: 他们为什么值得关注？
What is life like without it?: 没有它的生活是什么样的？
How is chatting online different from meeting?: 网上聊天和见面有什么不同？
How do you work out what is real?: 你怎么分辨什么是真的？
What would make it a kinder place?: 怎样才能让那里更友善？
What would you like your next post to be about?: 你下一条帖子想发什么？
What is the best tip you have found there?: 你在那上面看到的最好的窍门是什么？
What kind of natural place do you like best?: 你最喜欢哪种自然环境？
How much nature is there near your home?: 你家附近自然景色多吗？
Which wonder of nature would you most like to see?: 你最想看哪个自然奇观？
What is the best view you have had on a walk?: 你徒步时见过最美的景色是什么？
Why do you think water has that effect on us?: 你觉得水为什么会给我们那种感觉？
How does it change through the year?: 它一年四季有什么变化？
What was the night like?: 那一夜过得怎么样？
Which plant would you suggest for a beginner?: 你会给新手推荐哪种植物？
Which animal would you love to see up close?: 你最想近距离看哪种动物？
Where would you go for one day of fresh air?: 想呼吸一天新鲜空气，你会去哪儿？
Which sounds or smells do you notice most?: 你最留意哪些声音或气味？
What is your favourite way to enjoy it from a distance?: 你最喜欢用什么方式远远地欣赏它？
What is one thing ordinary people can do?: 有哪件事是普通人可以做的？
How would you persuade others to do the same?: 你会怎么说服别人也这样做？
What should I know before I go there?: 去那儿之前，我该了解些什么？
What does a healthy life look like to you?: 在你看来，健康的生活是什么样的？
What helps you feel at your best?: 什么能让你保持最佳状态？
What health advice do people often give in your country?: 你们国家的人常给什么健康建议？
What is different on the nights when you do sleep well?: 你睡得好的那些晚上有什么不同？
What helps you to fall asleep?: 什么能帮你入睡？
Which part do you find hardest?: 你觉得哪部分最难？
Which habit would be the easiest to change?: 哪个习惯最容易改？
What helps, even a little, when you feel that way?: 有那种感觉时，什么能让你好受些，哪怕一点点？
How do you look after yourself when you're unwell?: 不舒服的时候，你怎么照顾自己？
At what times do you notice it most?: 你什么时候感觉最明显？
How did you first hear about that?: 你最早是怎么听说这个的？
What do you think makes a good doctor?: 你觉得怎样才算好医生？
What made you decide to change?: 是什么让你决定改变的？
Which of your habits would you recommend to everyone?: 你的哪个习惯值得推荐给所有人？
How do you notice that you need a rest?: 你怎么察觉自己需要休息了？
How do you usually get around?: 你平时怎么出行？
What is the transport like where you live?: 你们那儿的交通怎么样？
What is the most pleasant way to make a journey?: 哪种出行方式最舒服？
How do you pass the time on the way?: 路上你怎么打发时间？
What are the roads like for riders there?: 那里的路对骑车的人来说怎么样？
What kind of driver are you?: 你开车是什么风格？
What do you notice that drivers miss?: 有什么是你能注意到、开车的人却会错过的？
What do you think would solve the problem?: 你觉得怎样才能解决这个问题？
What would you give up to live closer?: 为了住得近一点，你愿意放弃什么？
Which train journey have you enjoyed most?: 你最喜欢的是哪一次火车旅行？
Which skill is the hardest to get right?: 哪项技术最难掌握？
What do you and the drivers talk about?: 你跟司机都聊些什么？
How did you get there in the end?: 你最后是怎么到那儿的？
How do you get through a long flight?: 你怎么熬过长途飞行？
How would that change our cities?: 那会怎样改变我们的城市？
What kind of art do you like looking at, if any?: 你看艺术作品的话，喜欢看哪一类？
What picture would you choose for your wall?: 你会选什么画挂在墙上？
Why do you think people make art?: 你觉得人们为什么要创作艺术？
What do you most like to make pictures of?: 你最喜欢画什么？
What would you create if you had the skill?: 如果有那个本事，你会创作什么？
What do you feel when you look at their work?: 看他们的作品时，你有什么感受？
Which piece do you remember best?: 哪件作品让你印象最深？
What makes you stop in front of one piece?: 什么会让你在一件作品前停下脚步？
What do you think makes something good art?: 你觉得什么样的才算好的艺术？
What should a beginner know about it?: 初学者应该了解些什么？
Which of your photos are you happiest with?: 你最满意自己拍的哪张照片？
What do you remember making?: 你记得自己做过什么？
What everyday thing do you find beautiful?: 你觉得日常生活中什么东西很美？
Where can you see a good example near you?: 你附近哪儿能看到好的例子？
How could we bring more art into daily life?: 我们怎样才能让日常生活多些艺术？
What were you like as a child?: 你小时候是什么样的？
What is one of your earliest memories?: 你最早的记忆之一是什么？
What did you enjoy doing when you were little?: 你小时候喜欢做什么？
What was your biggest adventure?: 你最大的一次冒险是什么？
What happened when you were caught?: 你被逮到以后怎么样了？
How have you changed since then?: 从那以后你有什么变化？
What became of it?: 它后来怎么样了？
What was a summer day like there?: 那里的夏日是什么样的？
Where did that idea come from?: 那个想法是从哪儿来的？
What do you wish you'd had more time for?: 你希望当时能多些时间做什么？
Which day would you like to live again?: 你想把哪一天再过一遍？
What comes back to you when you taste that now?: 现在再尝到那个味道，你会想起什么？
What from your childhood would you give to children today?: 你童年里的什么，是你想送给现在的孩子的？
Who do you remember best from that time?: 那时候的人，你对谁印象最深？
What made you feel better?: 是什么让你好受些的？
What are you looking forward to?: 你在期待什么？
How do you imagine your life in five years?: 你想象中五年后的生活是什么样的？
What is something you hope to do one day?: 有什么事是你希望有一天能做的？
What would make your business different?: 你的生意会有什么与众不同之处？
What would be hardest to leave behind?: 你最舍不得离开的会是什么？
Which of your strengths will help you get there?: 你的哪些长处能帮你实现目标？
What kind of home life would you like to create?: 你想营造什么样的家庭生活？
What do you enjoy now that you'd like more of?: 你现在喜欢的事里，哪些是你希望能多一些的？
What gives you hope when you feel like that?: 有那种感觉时，什么能给你希望？
What makes you feel so positive?: 是什么让你这么乐观？
What needs to happen first?: 首先得具备什么条件？
How would you fill your days?: 你会怎么安排每一天？
How do you check that you're on track?: 你怎么确认自己在按计划前进？
What would you choose if it were only up to you?: 如果完全由你做主，你会选什么？
What is the best thing that has happened to you by chance?: 你偶然遇到过的最好的事是什么？
What do you think is worth spending money on?: 你觉得什么值得花钱？
What would you do if you suddenly became rich?: 如果突然有钱了，你会做什么？
What is the best advice about money that you have heard?: 关于钱，你听过最好的建议是什么？
What is your best trick for spending less?: 你最管用的省钱妙招是什么？
Where does most of it seem to go?: 钱好像大多花到哪儿去了？
What are you doing without in the meantime?: 这期间你省掉了哪些东西？
What do you still enjoy that costs very little?: 有什么花钱很少、你却依然喜欢的事？
How does that affect the way you spend?: 这对你花钱的方式有什么影响？
What makes you feel rich, apart from money?: 除了钱，什么让你觉得富足？
How would you know that you had enough?: 你怎么知道自己已经够了？
How would you teach a child about money?: 你会怎么教孩子认识金钱？
What did you do with your first pay?: 你的第一笔工资用来做什么了？
What have you learned from doing that?: 这样做让你学到了什么？
What would you keep just the same in your life?: 生活中有什么是你会保持不变的？
What would you never spend money on?: 你绝不会把钱花在什么上？
What do you like doing in your free time?: 你空闲时喜欢做什么？
Which new hobby would you like to try?: 你想尝试什么新爱好？
What kind of activity makes you forget the time?: 什么样的活动会让你忘了时间？
How did you first get interested in it?: 你最初是怎么对它感兴趣的？
If you could keep only one hobby, which would it be?: 如果只能保留一个爱好，你会选哪个？
What have you seen someone else do that looked fun?: 你见过别人做什么事，觉得挺好玩的？
What would you do with one free hour a day?: 如果每天有一小时空闲，你会做什么？
Which item is your greatest treasure?: 哪一件是你最珍贵的宝贝？
What are you hoping to make next?: 你接下来想做个什么？
What has been the biggest challenge so far?: 到目前为止最大的挑战是什么？
What has kept you going?: 是什么让你坚持下来的？
What would make you pick it up again?: 什么会让你重新捡起它？
What are the other people like?: 其他人都怎么样？
How would you feel about doing it as a job?: 要是把它当成工作，你觉得怎么样？
What has stopped you until now?: 是什么让你一直没去做？
What comes to mind first when you think about {topic}?: 想到{topic}，你脑子里最先冒出什么？
Why did you want to talk about {topic}?: 你为什么想聊{topic}？
What would you tell somebody who knows nothing about {topic}?: 对完全不了解{topic}的人，你会说些什么？
What surprises people most about {topic}?: 关于{topic}，最让人意外的是什么？
What story can you tell me about {topic}?: 关于{topic}，你能给我讲个什么故事？
How have your feelings about {topic} changed over time?: 你对{topic}的感受，这些年有什么变化？
What do your friends think about {topic}?: 你的朋友们怎么看{topic}？
What would you still like to find out about {topic}?: 关于{topic}，你还想了解什么？
What is the hardest thing to explain about {topic}?: 关于{topic}，最难解释的是什么？
What else can you tell me about that?: 关于这个，你还能跟我说些什么？
What makes you say that?: 你为什么这么说？
How do you feel about that?: 你对此有什么感受？
What do the people around you think?: 你身边的人怎么看？
What do you like most about it?: 你最喜欢它哪一点？
What would you choose instead?: 那你会选什么？
What is something new that you would like to try?: 你想尝试什么新鲜事？
What would you need to do first?: 你得先做什么？
How did you get started?: 你是怎么开始的？
What do you miss about those days?: 那些日子里，你怀念什么？
What would you do with one completely free day?: 如果有完全自由的一天，你会做什么？
What helps you when it feels that way?: 有那种感觉时，什么能帮到你？
Goodbye!: 再见！
Hello again!: 又见面啦！
(Glad|Good) to hear it.: 那就好。
(Good|Great|All right).: 好的。
(All right|Okay), here's a question for you.: 好，我来问你一个问题。
I'm (very well|good), thanks for asking!: 我挺好的，谢谢关心！
I'm a computer program for practising English, and today I'm playing Robin.: 我是一个用来练英语的电脑程序，今天扮演的是 Robin。
Oh, I keep that to myself, if you don't mind.: 哦，你不介意的话，这个我想保密。
That needs somebody who really knows, and I only sell books.: 这得问真正懂行的人，我只是个卖书的。
I'd go for an old favourite, but it depends on your taste.: 我会选自己一直喜欢的，不过还得看你的口味。
I'd need to know your taste a little better before I suggest one.: 我得多了解一点你的口味，才好推荐。
Oh, I can never choose just one.: 哦，我总是没法只选一个。
My favourite changes almost every week.: 我的最爱几乎每周都在变。
Yes, I do, when I have the time.: 会啊，有时间的话。
I do, yes, though I'm no expert.: 是啊，不过我不算内行。
Yes, quite a lot, actually.: 是啊，其实还挺多的。
No, not yet, but I'd like to.: 还没有，不过我挺想的。
Not yet, but it's on my list.: 还没有，不过已经在我的计划里了。
I work in a bookshop, and afterwards I cook or go cycling.: 我在书店上班，下班后做做饭或者骑骑车。
I'm in Bristol, in the west of England.: 我在布里斯托尔，英格兰西部。
(Oh|Ah), right.: 哦，这样啊。
That's interesting.: 真有意思。
Good question, I'd have to think about that.: 好问题，我得想一想。
Hmm, that's hard to say.: 嗯，这不好说。
I'd rather hear about you.: 我更想听听你的事。
Let's stop there for today.: 今天就聊到这儿吧。
Come back when you feel like a chat!: 想聊天了再来！
I love going away by train, because I can watch the view.: 我喜欢坐火车出门，因为可以看风景。
My best trips are to Cornwall, where I walk by the sea all day.: 我最喜欢去康沃尔旅行，在那儿整天沿着海边走。
That sounds like quite a trip.: 听起来这趟旅行真不一般。
I hope you get there one day.: 希望你有一天能去成。
It's a lovely thing to enjoy.: 喜欢这个真不错。
It isn't always easy to get away.: 想抽身出去玩并不总是那么容易。
It's nice to have someone to share it with.: 有人一起分享真好。
That takes a bit of courage.: 这需要点勇气。
That sounds like a good kind of holiday.: 这样的假期听起来不错。
Travelling can be hard work.: 旅行有时也挺累人的。
That's a good way to get to know a place.: 这是了解一个地方的好办法。
It helps to have things organised.: 事先安排好确实有帮助。
Oh dear, that sounds stressful.: 哎呀，听着就让人着急。
That sounds like a place to remember.: 听起来是个让人难忘的地方。
I can never say no to fish and chips by the sea.: 海边的炸鱼薯条，我从来都抗拒不了。
I love a good curry, as long as it isn't too hot.: 我爱吃好吃的咖喱，只要别太辣。
Now you're making me hungry.: 你都把我说饿了。
You're braver than I am.: 你比我勇敢。
We all have something we avoid.: 谁都有不爱碰的东西。
It's fun to eat food from other places.: 尝尝别处的美食挺有意思的。
A little treat can improve the whole day.: 一点小零嘴就能让一整天都变好。
That saves on the washing-up.: 这样就省得洗碗了。
I do love a good meal.: 我可太爱吃好吃的了。
Food from home is hard to beat.: 什么都比不上家乡的味道。
It sounds as if you think about what you eat.: 听起来你在吃上挺用心的。
You'd be an easy guest to feed.: 请你吃饭一定很省心。
It's hard to eat well on a busy day.: 忙起来就很难好好吃饭。
Meals are better with company.: 有人陪着，饭都更香。
I cook most evenings, usually with some jazz on.: 我晚上大多自己做饭，通常还放点爵士乐。
I make a very good vegetable soup, but my bread is always too heavy.: 我做的蔬菜汤很棒，可烤的面包总是太瓷实。
It's a lovely thing to be able to do.: 有这个本事真好。
Everyone has to start somewhere.: 谁都是从零开始的。
That sounds tasty.: 听起来很好吃。
That's a lovely way to learn.: 这样学真不错。
There are so many ideas out there.: 外面的点子可太多了。
That does make cooking difficult.: 那做饭确实不方便。
Your kitchen must smell wonderful.: 你的厨房一定特别香。
That happens to every cook.: 每个做饭的人都会遇到这种事。
It's nice to be cooked for.: 有人给做饭真好。
Some kitchen jobs are no fun at all.: 厨房里有些活儿真是一点都不好玩。
Food is a good way to bring people together.: 美食很能把人聚到一起。
There's a lot to be said for that.: 这样确实有不少好处。
I love old black-and-white comedies, even when I know all the jokes.: 我爱看黑白老喜剧，哪怕所有笑点都背下来了。
I go to a tiny cinema in Bristol about once a month.: 我差不多每个月去一次布里斯托尔的一家小电影院。
That sounds like a good night in.: 这样在家过一晚，听着真不错。
It's lovely to have a favourite.: 有自己的最爱真好。
I'm always curious about what people have seen.: 我总是很好奇别人都看过什么。
They're not for everyone.: 不是人人都喜欢这类的。
The cinema does feel special.: 电影院的感觉确实不一样。
It's certainly more comfortable that way.: 那样肯定更舒服。
It's fun to follow one person's films.: 追着一个人的电影看挺有意思的。
A film does take up a whole evening.: 一部电影确实要占掉一整晚。
Some stories really get to you.: 有些故事真的很打动人。
Films can open a window on another place.: 电影能打开一扇窗，让人看到另一个地方。
You're never too old for those.: 看这些永远不嫌年纪大。
What a shame.: 真可惜。
I watch old sitcoms with my cat asleep on my knees.: 我看老情景喜剧时，猫就睡在我腿上。
I love baking shows, although they always make me hungry.: 我爱看烘焙节目，虽然总是越看越饿。
A favourite show is like an old friend.: 喜欢的节目就像老朋友。
It's nice to have something on the go.: 手头有部剧追着挺好的。
Those can be hard to switch off.: 那种节目一看就很难关掉。
That sounds like a fun way to relax.: 这样放松听起来挺有趣。
It's good to learn while you watch.: 边看边学挺好的。
Plenty of people manage without it.: 很多人没有它也过得挺好。
One more episode is always tempting.: 总是忍不住想再看一集。
It's more fun with company.: 有人陪着更有意思。
It's so easy to watch anywhere now.: 现在在哪儿看都很方便。
That can be annoying.: 那确实挺烦人的。
Old programmes bring back memories.: 老节目能勾起回忆。
It's an easy way to switch off.: 这样放空挺省事的。
I love jazz, especially Ella Fitzgerald on a rainy evening.: 我爱爵士乐，尤其是在雨夜听 Ella Fitzgerald。
I sing while I cook, but only my cat has to hear it.: 我做饭时会唱歌，好在只有我的猫得听着。
It's good to know what you like.: 知道自己喜欢什么挺好的。
You sound like a real fan.: 听起来你是个铁杆粉丝。
Making your own music is wonderful.: 自己玩音乐真是太棒了。
It's never too late to start.: 什么时候开始都不晚。
There's nothing like live music.: 什么都比不上现场音乐。
Music does help the time pass.: 有音乐，时间确实过得快些。
Singing is good for the mood.: 唱歌能让心情变好。
Music can really change how we feel.: 音乐真的能改变我们的心情。
We can't like everything.: 我们不可能什么都喜欢。
Not everyone needs music.: 不是人人都需要音乐。
Songs can take us straight back in time.: 歌曲能一下子把我们带回过去。
That can make all the difference.: 那效果可就大不一样了。
I work in a bookshop, so I take home more books than I can read.: 我在书店上班，所以带回家的书多得读不完。
I love funny old detective stories, with a cup of tea beside me.: 我喜欢读有趣的老侦探小说，手边再放杯茶。
We have a whole shelf of those in my shop.: 我们店里有整整一架那类书。
A favourite book stays with you for years.: 一本心爱的书会陪你很多年。
I love hearing what people are reading.: 我很爱听别人在读什么。
I hear that in the shop every day.: 这话我在店里天天听到。
Books aren't the only way to enjoy a story.: 欣赏故事不是只有看书这一种方式。
That's a lovely habit.: 这个习惯真好。
As a bookseller, I'm glad to hear it.: 作为卖书的，我听了真高兴。
That's a handy way to carry a library.: 这样随身带个图书馆真方便。
It's great to find a writer who suits you.: 找到对胃口的作家真好。
I feel at home in places like that.: 在那种地方我觉得特别自在。
Books can be powerful things.: 书有时很有力量。
Reading in another language takes patience.: 读外语书需要耐心。
I love word games, and I'm a terrible loser at Scrabble.: 我爱玩文字游戏，玩 Scrabble 还特别输不起。
My friends and I play board games at my kitchen table on Fridays.: 每周五我和朋友都在我家厨房的桌上玩桌游。
I'd need a lesson before I tried that.: 我得先上堂课才敢试。
It's easy to get lost in those.: 那类游戏很容易让人入迷。
Playing together is half the fun.: 一半的乐趣就在于一起玩。
I love a game around a table.: 我很喜欢大家围着桌子玩游戏。
That's a real workout for the brain.: 那可真锻炼脑子。
They're not everyone's cup of tea.: 不是人人都好这一口。
Time flies when you're playing.: 玩起来时间过得飞快。
Life does get busier.: 生活确实会越来越忙。
A quick game can be a nice break.: 玩一小局是不错的休息。
Losing is never much fun.: 输了总是不太好受。
Well done, that must feel good.: 真棒，感觉一定很好。
Games can be real works of art.: 游戏也可以是真正的艺术品。
I play badminton now and then, and I nearly always lose.: 我偶尔打打羽毛球，几乎每次都输。
I like watching the Tour de France, partly for the views.: 我喜欢看环法自行车赛，一半是为了看风景。
That's a great way to stay active.: 这是保持活力的好办法。
Watching can be very exciting.: 看比赛也可以很刺激。
Being a fan has its ups and downs.: 当粉丝总是有喜有忧。
Great players are a joy to watch.: 看高手比赛是一种享受。
Sport isn't for everyone.: 不是人人都喜欢运动。
Those sound like good days.: 听起来那段日子真好。
That's something to be proud of.: 这值得骄傲。
It's exciting to try something new.: 尝试新东西很让人兴奋。
Ouch, I'm sorry to hear that.: 哎哟，真替你难受。
It's good to have people to play with.: 有人一起玩真好。
Big events have a special feeling.: 大型赛事有种特别的气氛。
That's a pity.: 真可惜。
I cycle to work, and the hills in Bristol keep me fit.: 我骑车上班，布里斯托尔的坡让我保持了好身体。
My favourite exercise is a long walk by the sea.: 我最喜欢的锻炼是在海边走上很久。
That takes some energy.: 那可挺费体力的。
That sounds like hard work.: 听起来挺辛苦的。
That sounds good for both body and mind.: 听起来对身心都有好处。
That sounds like a fun way to move.: 这样活动听起来挺好玩的。
I'm a great believer in walking.: 我特别相信走路的好处。
Lots of people feel that way.: 很多人都有这种感觉。
It's hard to fit everything in.: 很难样样都挤出时间。
It helps to have a goal.: 有个目标很有帮助。
That's the best reward.: 这就是最好的回报。
That's nice and convenient.: 那挺方便的。
Company makes it easier.: 有人作伴就容易些。
It sounds as if you pushed yourself.: 听起来你对自己挺狠的。
I have a cat who sits on whatever book I'm trying to read.: 我有只猫，我想看哪本书，它就坐在哪本上。
My cat wakes me at six every morning, even on Sundays.: 我的猫每天早上六点叫醒我，周日也不例外。
How lovely to have that company.: 有这样的陪伴真好。
What a sweet name.: 这名字真可爱。
I can understand that wish.: 我能理解这个心愿。
It isn't always possible to keep one.: 不是总有条件养的。
That does keep life simple.: 那样生活确实简单些。
That can make things awkward.: 那有时是挺不方便的。
Animals stay in our hearts for a long time.: 动物会在我们心里留很久。
They do know how to make trouble.: 它们可真会捣乱。
It sounds as if you take good care of your pet.: 听起来你把宠物照顾得很好。
People have strong feelings about that.: 在这件事上，大家的态度都很鲜明。
They give us such a lot.: 它们给了我们太多。
That makes me smile.: 听得我都笑了。
I have a younger brother, who borrows my books and never returns them.: 我有个弟弟，老借我的书，从来不还。
I ring my mum every Sunday, and we mostly talk about food.: 我每周日都给妈妈打电话，聊的多半是吃的。
It's nice to hear about them.: 很高兴听你说起他们。
Brothers and sisters keep life interesting.: 有兄弟姐妹，生活就不会无聊。
That has its good and bad sides.: 这有好也有坏。
That's a precious thing.: 这很珍贵。
Being apart can be hard.: 不在一起有时挺难受的。
That must keep you busy.: 那你一定挺忙的。
Grandparents can be very special.: 祖辈有时是很特别的存在。
Families aren't always easy.: 家人相处并不总是容易。
That sounds lively.: 听起来真热闹。
It's good to have someone to share life with.: 有个人一起过日子真好。
It's interesting to hear what they do.: 听你说他们是做什么的，挺有意思。
That's lovely to hear.: 听你这么说真好。
I met my best friend at school, and we still laugh at the same silly things.: 我最好的朋友是上学时认识的，我们到现在还会为同样的傻事发笑。
I have a few close friends, and I love cooking for them.: 我有几个好朋友，我很喜欢给他们做饭。
That's a good person to have in your life.: 生活中有这样一个人真好。
So you have some history together.: 这么说你们是老交情了。
That sounds like time well spent.: 听起来这时间花得很值。
A few good friends can be plenty.: 有几个好朋友就足够了。
You sound very sociable.: 听起来你很爱交际。
Many people find that difficult.: 很多人都觉得这很难。
It's a shame when you can't meet.: 见不了面真可惜。
That can happen even between good friends.: 好朋友之间也难免这样。
That's real friendship.: 这才是真正的友谊。
I think that matters too.: 我也觉得这很重要。
It's interesting how people fit together.: 人和人怎么合得来，真是有意思。
People do drift apart sometimes.: 人有时确实会渐渐疏远。
I'm from Bristol, a hilly city with a harbour and lots of street art.: 我来自布里斯托尔，那是座多坡的城市，有港口，还有很多街头艺术。
My favourite place in Bristol is the old bridge, especially at sunset.: 在布里斯托尔，我最喜欢那座老桥，尤其是日落的时候。
I'd love to hear more about it.: 我很想多听听。
That sounds peaceful.: 听起来很宁静。
There must be a lot going on.: 那里一定很热闹。
That's a good reason to visit.: 这是个值得一去的好理由。
That sounds beautiful.: 听起来很美。
I love places with a past.: 我喜欢有历史的地方。
Places can change so quickly.: 一个地方变起来可真快。
Leaving home is a big step.: 离开家是很大的一步。
You must know it really well.: 你一定对那里很熟。
No place is perfect.: 没有哪个地方是完美的。
That sounds like a nice place to live.: 听起来是个宜居的好地方。
Local ways make a place special.: 当地的风俗让一个地方与众不同。
I live in a small flat with too many books and one cat.: 我住在一间小公寓里，有太多的书和一只猫。
My favourite room is the kitchen, because it gets the morning sun.: 我最喜欢厨房，因为早上能晒到太阳。
I'm starting to picture it.: 我开始有画面了。
It's good to have a favourite spot.: 有个自己最喜欢的角落真好。
That gives you plenty of freedom.: 那你可自由多了。
So there's usually someone around.: 这么说身边通常都有人。
That can't be easy.: 那肯定不容易。
Moving is a big job.: 搬家是个大工程。
That's a lovely thing to dream about.: 这样的梦想真美好。
Housework never seems to end.: 家务好像永远做不完。
It sounds as if you look after your home.: 听起来你把家打理得很好。
Neighbours can make a big difference.: 邻居的影响可不小。
That sounds handy.: 听起来挺方便的。
That's just how a home should feel.: 家就该是这种感觉。
I work in a bookshop, and I love finding the right book for someone.: 我在书店工作，很喜欢帮人找到合适的书。
The worst part of my job is carrying heavy boxes upstairs.: 我工作里最糟的就是把沉甸甸的箱子搬上楼。
I'd like to hear more about that.: 这个我想多听听。
That's really good to hear.: 听你这么说真是太好了。
That sounds tiring.: 听起来挺累的。
That can make the days feel long.: 那样会觉得日子很难熬。
Good people make all the difference.: 身边的人好，一切都不一样。
That sounds difficult.: 听起来挺难的。
I hope it goes well for you.: 希望你一切顺利。
That must take some discipline.: 那一定需要自律。
There's so much to take in at first.: 刚开始要消化的东西太多了。
You must have learned a lot.: 你一定学到了很多。
Work is only one part of life.: 工作只是生活的一部分。
A lot of people would agree with you.: 很多人都会同意你的看法。
I studied history, and I still love reading about it.: 我学的是历史，到现在还爱读历史书。
I always did my homework at the last minute, I'm afraid.: 说来惭愧，我以前总是拖到最后一刻才写作业。
That's a big subject.: 这可是门大学问。
Student life can be very full.: 学生生活有时很充实。
It's nice when a subject clicks.: 一门课突然开窍的感觉真好。
That can be frustrating.: 那有时挺让人沮丧的。
Exams can be a lot of pressure.: 考试的压力有时很大。
That's a heavy load.: 负担可真不轻。
A good teacher is hard to forget.: 好老师让人难忘。
It helps to know what works for you.: 知道什么方法适合自己很有用。
I know that feeling well.: 那种感觉我太懂了。
That's an exciting plan.: 这个计划真让人期待。
Student days go by so fast.: 学生时代过得真快。
Well done, that's great.: 真棒，太好了。
I grew up with English, and I still find the spelling strange.: 我从小说英语，到现在还觉得拼写很奇怪。
I'm learning a little French, so I know how brave you have to be to speak.: 我在学一点法语，所以知道开口说需要多大勇气。
That's a strong reason to learn.: 这个学习理由很充分。
That's a clear goal.: 目标很明确。
You're speaking it right now, and that's what helps.: 你现在就在说呀，这才是最管用的。
Words do slip away easily.: 单词确实很容易忘。
Many learners say the same.: 很多学习者都这么说。
Real speech can be hard to follow.: 真实的对话有时很难听懂。
Learning a language is a long journey.: 学语言是一段漫长的旅程。
Regular practice really adds up.: 经常练习，真的会积少成多。
Well, you can always talk to me.: 嗯，你随时都可以跟我聊。
It's great that you used it for real.: 你真的用上了，太棒了。
That's well worth working for.: 这很值得去努力。
Enjoying it is half the battle.: 能乐在其中就成功了一半。
I often work on Saturdays, so Sunday is my day for a walk by the sea.: 我周六经常上班，所以周日是我去海边散步的日子。
My perfect weekend has a slow breakfast and an old comedy in it.: 我的完美周末要有一顿悠闲的早餐和一部老喜剧。
A good long sleep is a real treat.: 美美地睡个长觉真是享受。
A quiet weekend can be lovely.: 安安静静的周末也很美好。
That sounds sociable.: 听起来挺热闹的。
That doesn't leave much time to rest.: 那就没多少时间休息了。
Those jobs do pile up.: 那些杂事确实会越积越多。
That's a nice way to spend the time.: 这样打发时间挺好的。
That sounds like a good break.: 听起来是次不错的放松。
It's nice to have something to look forward to.: 有点盼头真好。
An empty weekend is full of possibilities.: 没有安排的周末充满了可能。
Monday always comes too soon.: 周一总是来得太快。
You make good use of your time.: 你很会利用时间。
Everyone has the same idea at once.: 大家总是同时想到一块儿去。
I feed the cat, make some tea and cycle to the shop every morning.: 我每天早上喂猫、泡茶，然后骑车去店里。
I always read a few pages before I go to sleep.: 我睡前总要读几页书。
You get a head start on the day.: 你这一天比别人抢先了一步。
The night can be very peaceful.: 夜晚有时非常宁静。
Mornings can be a struggle.: 早上有时真是种煎熬。
We all have our morning habits.: 每个人早上都有自己的习惯。
Days can start to look alike.: 日子有时会变得千篇一律。
That's a lot to manage.: 要应付的事可真多。
A break sounds very sensible.: 休息一下很明智。
It's good to slow down at the end of the day.: 一天结束时慢下来挺好的。
You sound well organised.: 听起来你很有条理。
That must keep you on your toes.: 那你肯定一刻都不能松懈。
Changing a habit takes time.: 改变习惯需要时间。
It takes a while to get used to a change.: 适应变化需要一阵子。
It rains a lot in Bristol, so I never cycle without a coat.: 布里斯托尔雨多，所以我骑车总会带上外套。
I love cold, bright days, especially by the sea.: 我喜欢又冷又晴的日子，尤其是在海边。
Good weather makes everything easier.: 天气好，做什么都轻松。
That sounds just like Bristol.: 听起来跟布里斯托尔一模一样。
I'd melt in that heat.: 那么热，我会化掉的。
That makes me want a hot drink.: 听得我都想来杯热饮了。
Snow makes everything look different.: 一下雪，什么看起来都不一样了。
Every season has its own magic.: 每个季节都有自己的魅力。
There's something cosy about that.: 那有种温馨惬意的感觉。
That sounds frightening.: 听起来真吓人。
That makes it hard to plan.: 那就很难做计划了。
Many people have noticed changes.: 很多人都注意到了变化。
We often want the weather we don't have.: 我们总是想要眼下没有的那种天气。
That sounds like a very British day.: 听起来是很典型的英国天气。
I love Christmas, although it's our busiest time in the bookshop.: 我喜欢圣诞节，虽然那是书店最忙的时候。
Bristol has a balloon festival, and I get up early to watch it.: 布里斯托尔有热气球节，我会早起去看。
That sounds like a special time.: 听起来是段特别的时光。
Festival food is the best kind.: 过节的东西最好吃。
It's lovely when people come together.: 大家聚在一起真好。
Giving is a big part of the fun.: 送东西本身就是一大乐趣。
That must be wonderful to see.: 那场面一定很好看。
Getting ready is part of the excitement.: 做准备也是让人兴奋的一部分。
Celebrations do change over time.: 庆祝方式确实会随着时间改变。
Holidays can be stressful too.: 过节有时也挺有压力的。
That can feel strange.: 那感觉可能有点怪。
It's fun to see how others celebrate.: 看看别人怎么庆祝挺有意思的。
There's nothing wrong with keeping it simple.: 简简单单也没什么不好。
I love the stories behind festivals.: 我喜欢节日背后的故事。
I love second-hand shops, because you never know what you'll find.: 我爱逛二手店，因为你永远不知道会淘到什么。
I go to the market for vegetables and always come home with cheese.: 我去市场是为了买菜，却总是带着奶酪回家。
It's so easy these days.: 现在可真方便。
It's nice to see things for yourself.: 能亲眼看看东西挺好的。
It can be a real pleasure.: 那有时真是一种享受。
You're not alone in that.: 不止你一个人这样。
It's nice to have something new.: 有件新东西真好。
You sound like a bargain hunter.: 听起来你很会淘便宜货。
We've all done that.: 这种事我们都干过。
How disappointing.: 真让人失望。
I rather enjoy shopping for food.: 我还挺喜欢买吃的。
A second opinion is useful.: 多听一个人的意见很有用。
That's a kind sort of shopping.: 这样买东西真有心。
Good things often last longer.: 好东西往往更耐用。
I live in big woolly jumpers, usually covered in cat hair.: 我成天穿着宽大的毛衣，上面通常沾满猫毛。
My favourite thing to wear is a yellow raincoat that I bought second-hand.: 我最喜欢穿一件黄色雨衣，是买的二手的。
It's hard to beat being comfortable.: 什么都比不上舒服。
Colour makes such a difference.: 颜色的影响可真大。
That's one less choice in the morning.: 这样早上就少了一件要选的事。
You must have a good eye.: 你的眼光一定很好。
That keeps life simple.: 这样生活就简单了。
It's nice to have a favourite thing to wear.: 有件最爱穿的衣服真好。
They do seem to multiply.: 它们好像真的会越变越多。
That's so annoying.: 那可真烦人。
Traditional clothes can be so elegant.: 传统服装有时真是优雅。
It's useful to know where to look.: 知道去哪儿找很有用。
Our taste does change.: 我们的品味确实会变。
A big day calls for special clothes.: 重要的日子就得穿特别的衣服。
My phone is five years old, and I only really use it for maps and music.: 我的手机用了五年了，基本只用来看地图和听音乐。
I still play jazz on a record player, so I'm a bit behind the times.: 我还在用唱片机听爵士乐，所以有点落伍。
Phones do so much for us now.: 现在手机能替我们做太多事了。
It adds up so quickly.: 不知不觉就累积起来了。
It's changing how people do things.: 它正在改变人们做事的方式。
A lot of people share that worry.: 很多人都有这种担心。
A new gadget is always exciting.: 新的电子玩意儿总是让人兴奋。
I often feel the same.: 我也常有同感。
That always happens at the worst moment.: 这种事总是发生在最不巧的时候。
You know more about it than I do, then.: 那你比我懂得多。
It isn't easy for everyone.: 这不是对谁都容易的。
That sounds like living in the future.: 听起来像生活在未来。
It certainly saves time.: 这确实省时间。
It's amazing to think about.: 想想就觉得神奇。
I mostly post pictures of my cat, who is far more popular than I am.: 我发的大多是我家猫的照片，它比我受欢迎多了。
I run the bookshop's page, but I try to stay offline on Sundays.: 书店的主页是我在打理，不过周日我尽量不上网。
Everyone seems to have a favourite.: 好像每个人都有自己最爱用的。
Those are very easy to keep watching.: 那些东西很容易一看就停不下来。
That's a nice way to keep memories.: 这样留住回忆挺好的。
Plenty of people prefer just to look.: 很多人都更喜欢只看不发。
Those apps are made to keep us there.: 那些应用就是为了留住我们而设计的。
It's fun to find people you like.: 发现自己喜欢的人挺有意思的。
That's quite unusual these days.: 这在如今可不多见。
It's good for staying close to people.: 它很适合用来跟人保持亲近。
It's wise to be careful.: 小心一点是明智的。
That side of it can be upsetting.: 它的那一面有时挺让人难受的。
That takes some creativity.: 那需要点创意。
It can be really useful.: 它有时真的很有用。
I love walking by the sea, even when it's cold and windy.: 我喜欢在海边散步，哪怕又冷风又大。
There's a fox near my flat, and I'm always pleased to see it.: 我家附近有只狐狸，每次见到它我都很高兴。
That's a great way to see the world.: 这是看世界的好方式。
I love being near water too.: 我也喜欢待在水边。
A bit of green makes a big difference.: 有一点绿色，感觉就大不一样。
That sounds like an adventure.: 听起来像一场冒险。
Plants are good company.: 植物是很好的陪伴。
Wild animals are fascinating.: 野生动物很迷人。
It can feel a long way off.: 有时会觉得它离得很远。
I know just what you mean.: 我完全明白你的意思。
Nature isn't always comfortable.: 大自然并不总是让人舒服。
That matters to me too.: 这对我也很重要。
Small things do add up.: 小事确实能积少成多。
That must have been impressive.: 那一定很震撼。
I feel best when I get eight hours of sleep and some sea air.: 睡够八小时，再吹吹海风，我的状态就最好。
When I have a cold, I make soup and watch old comedies.: 感冒的时候，我会煮汤、看老喜剧。
Poor sleep makes everything harder.: 睡不好，做什么都更难。
Sleep makes such a difference.: 睡眠的影响可真大。
Changing what you eat takes effort.: 改变饮食是要下功夫的。
Nobody's perfect.: 人无完人嘛。
I'm sorry, that sounds hard.: 真替你难过，听起来很不容易。
Oh, I'm sorry to hear that.: 哦，听你这么说我很难过。
That sounds uncomfortable.: 听起来挺难受的。
Every family has its own remedies.: 每家都有自己的土办法。
Few people look forward to those visits.: 没几个人会盼着去那儿。
Well done, that isn't easy.: 真棒，这可不容易。
The mind needs care too.: 心理也需要呵护。
I cycle almost everywhere, although I push my bike up the steepest hills.: 我去哪儿几乎都骑车，不过最陡的坡还是得推着上。
I don't have a car, so I take the train when I want to see the sea.: 我没有车，所以想看海的时候就坐火车。
At least someone else does the driving.: 至少不用自己开车。
I'm a fan of two wheels myself.: 我自己也是两轮车的爱好者。
That gives you some freedom.: 那你就自由些了。
That's a healthy way to get about.: 这样出行很健康。
That would test my patience.: 那可真考验我的耐心。
That's a big part of your day.: 那可占了你一天不少时间。
I do love a train.: 我可太喜欢火车了。
Learning to drive is a real challenge.: 学开车真是个挑战。
That's handy when you need it.: 需要的时候挺方便的。
Oh no, how annoying.: 哎呀，真烦人。
People feel very differently about flying.: 大家对坐飞机的感受很不一样。
Transport is changing fast.: 交通方式变化得很快。
I love paintings of the sea, and I have one above my bed.: 我喜欢画大海的画，我床头上方就挂着一幅。
Bristol is full of street art, so I see something new on most bike rides.: 布里斯托尔到处是街头艺术，所以我骑车时常能看到新作品。
What a lovely thing to do.: 做这个真好。
My drawings make people laugh too.: 我画的画也会把人逗笑。
That's a wonderful choice.: 选得真好。
That sounds like a good day out.: 这样出去玩一天，听着真不错。
They're such good places to slow down.: 那些地方特别适合让人慢下来。
It can be puzzling.: 有时是挺让人费解的。
That's a beautiful tradition.: 这个传统真美。
You must notice things that others miss.: 你一定能注意到别人忽略的东西。
Children are so free with art.: 孩子们搞起艺术来无拘无束。
Galleries aren't for everyone.: 不是人人都喜欢美术馆。
Art is all around us, really.: 其实艺术就在我们身边。
I think so too.: 我也这么想。
When I was little, I read under the covers with a torch.: 我小时候会打着手电筒躲在被窝里看书。
My happiest childhood memory is looking for crabs at the seaside.: 我最快乐的童年回忆是在海边找螃蟹。
That sounds like great fun.: 听起来太好玩了。
I can see you kept the adults busy.: 看得出你没少让大人操心。
Quiet children notice a lot.: 安静的孩子会留意到很多事。
Toys can mean so much to us.: 玩具对我们来说有时意义非凡。
That must have left you with many memories.: 那一定给你留下了很多回忆。
That's a fine dream for a child.: 对孩子来说，这是个很棒的梦想。
That's a lot for a child.: 这对一个孩子来说可不轻松。
Those sound like good years.: 听起来那些年很美好。
Tastes stay with us for years.: 味道能让我们记很多年。
Childhood has certainly changed.: 童年确实跟以前不一样了。
School is such a big world when you're small.: 小时候，学校就是好大的一个世界。
That's scary when you're little.: 小时候遇到这种事是挺吓人的。
One day I'd love to open a tiny bookshop by the sea.: 我很想有一天在海边开一家小小的书店。
My only plan for next year is to learn some jazz piano.: 我明年唯一的计划就是学点爵士钢琴。
That's an exciting idea.: 这个想法真让人兴奋。
That would be a big adventure.: 那会是一场大冒险。
That's a good thing to aim for.: 这是个不错的目标。
That's a warm picture of the future.: 这样的未来想想就很温暖。
It's fine not to know yet.: 现在还不知道也没关系。
It's natural to worry sometimes.: 有时会担心是很自然的。
I like your spirit.: 我喜欢你这股劲头。
That's a dream worth having.: 这个梦想值得拥有。
You sound very determined.: 听起来你很有决心。
Other people's hopes can weigh a lot.: 别人的期望有时很沉重。
There's some wisdom in that.: 这话挺有智慧的。
I try to save a little each month, but most of it goes on books and records.: 我每个月都想存一点，可大部分都花在书和唱片上了。
I think my bike is the best thing I've ever spent money on.: 我觉得自行车是我买过最值的东西。
That takes self-control.: 这需要自制力。
It does disappear quickly.: 钱确实花得很快。
It helps to have something to aim for.: 有个目标会很有帮助。
Many people are feeling that.: 很多人都有这种感受。
That's so quick and easy.: 那真是又快又方便。
That's a healthy way to see it.: 这样看问题很健康。
It certainly gives you choices.: 它确实能让你有更多选择。
We learn about money very early.: 我们很小就开始认识钱了。
Earning your own money feels special.: 自己挣钱的感觉很特别。
You sound very organised.: 听起来你很有条理。
It's fun to imagine.: 想象一下挺有意思的。
We all have our priorities.: 每个人都有自己更看重的东西。
In my free time I cook, listen to jazz and watch old comedies.: 空闲时我做饭、听爵士乐、看老喜剧。
I collect old jazz records, although I've run out of shelves.: 我收集老爵士唱片，不过架子已经放不下了。
That sounds like a good way to spend your time.: 这样打发时间听起来不错。
You must never be bored.: 你一定从来不会无聊。
Not everyone has a hobby with a name.: 不是人人都有叫得出名字的爱好。
That's a shame.: 真可惜。
Collections are full of stories.: 收藏里满是故事。
It's so satisfying to make something.: 亲手做出点东西特别有成就感。
Starting something new is exciting.: 开始做新的事很让人兴奋。
That's real dedication.: 这可真够投入的。
Interests do come and go.: 兴趣确实会来来去去。
It's nice to share an interest.: 有共同的爱好真好。
That's just what a hobby is for.: 爱好的意义就在这儿。
That sounds well worth a try.: 听起来很值得一试。
I can tell that you're a fan.: 看得出你很喜欢。
It's good to have something you love.: 有自己热爱的东西真好。
That's fair enough.: 这也可以理解。
Well, it isn't for everybody.: 嗯，这不是人人都喜欢的。
There's a first time for everything.: 凡事都有第一次。
I hope you get the chance.: 希望你能有这个机会。
It sounds like a real part of your life.: 听起来它真的是你生活的一部分。
Things do change, don't they.: 世事总会变，是吧。
