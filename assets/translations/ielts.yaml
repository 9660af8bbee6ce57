# Model-written. docs/words.md describes the format.
Good morning, I'm Margaret, and to begin I'd like to ask you about your hometown.: 早上好，我是 Margaret，首先我想问问您的家乡。
Whereabouts did you grow up?: 您是在哪里长大的？
Good morning, I'm Margaret, and in this first part I'd like to ask you about your hometown.: 早上好，我是 Margaret，在第一部分，我想问问您的家乡。
Hello, I'm Margaret, and to begin I'd like to ask you about your hometown.: 您好，我是 Margaret，首先我想问问您的家乡。
Hello, I'm Margaret, and in this first part I'd like to ask you about your hometown.: 您好，我是 Margaret，在第一部分，我想问问您的家乡。
Let's talk about your hometown.: 我们来聊聊您的家乡吧。
What would a visitor notice first in your hometown?: 游客到了您的家乡，首先会注意到什么？
Which part of your hometown do you know best?: 您最熟悉家乡的哪个地方？
Is your hometown livelier by day or by night?: 您的家乡是白天更热闹，还是晚上更热闹？
What sounds remind you of your hometown?: 什么声音会让您想起家乡？
Can you imagine growing old there?: 您能想象在那里终老吗？
"Now here is your card: you have a minute to prepare, and two minutes to speak.": 这是您的话题卡：您有一分钟准备，两分钟作答。
Describe a place in your hometown that you like to show visitors.: 请描述家乡一个您喜欢带客人去看的地方。
Thank you, and now I'd like to ask some more general questions.: 谢谢，现在我想问一些更宽泛的问题。
What makes some towns more attractive to visitors than others?: 为什么有些城镇比别的更吸引游客？
How can tourism change daily life for local people?: 旅游业会怎样改变当地人的日常生活？
Who should pay to look after a town's old buildings?: 维护城镇老建筑的费用应该由谁承担？
Why do people often ignore the sights in their own town?: 为什么人们常常忽视自己城市里的景点？
What could small towns do to keep their young people?: 小城镇可以怎样留住年轻人？
Will cities around the world look more alike in the future?: 未来世界各地的城市会越来越像吗？
Thank you, that is the end of the speaking test.: 谢谢，口语考试到此结束。
Let's keep to the question.: 我们还是回到这个问题上来。
Good morning, I'm Margaret, and to begin I'd like to ask you about where you live.: 早上好，我是 Margaret，首先我想问问您住的地方。
What sort of building do you live in?: 您住在什么样的房子里？
Good morning, I'm Margaret, and in this first part I'd like to ask you about where you live.: 早上好，我是 Margaret，在第一部分，我想问问您住的地方。
Hello, I'm Margaret, and to begin I'd like to ask you about where you live.: 您好，我是 Margaret，首先我想问问您住的地方。
Hello, I'm Margaret, and in this first part I'd like to ask you about where you live.: 您好，我是 Margaret，在第一部分，我想问问您住的地方。
Let's talk about where you live.: 我们来聊聊您住的地方吧。
Where in your home do you spend the most time?: 您在家里哪个地方待得最久？
How much daylight does your home get?: 您家的采光怎么样？
What do you do first when you get home?: 您回到家先做什么？
Is there anything in your home that needs fixing?: 您家里有什么需要修的东西吗？
How often do you have guests?: 您家多久来一次客人？
Describe a room where you feel completely comfortable.: 请描述一个让您感到十分自在的房间。
How does the design of a home affect people's mood?: 住宅的设计会怎样影响人的心情？
Why is owning a home so important to many people?: 为什么拥有自己的房子对很多人这么重要？
What is gained and lost when three generations share a home?: 三代同住有什么得与失？
Should public buildings be designed to feel more like homes?: 公共建筑应该设计得更有家的感觉吗？
How has working from home changed what people want from housing?: 居家办公怎样改变了人们对住房的需求？
How might cities house more people without becoming unpleasant?: 城市怎样才能容纳更多人，又不失宜居？
Good morning, I'm Margaret, and to begin I'd like to ask you about work.: 早上好，我是 Margaret，首先我想问问工作方面的情况。
What kind of work do you do or hope to do?: 您做什么工作，或者希望做什么工作？
Good morning, I'm Margaret, and in this first part I'd like to ask you about work.: 早上好，我是 Margaret，在第一部分，我想问问工作方面的情况。
Hello, I'm Margaret, and to begin I'd like to ask you about work.: 您好，我是 Margaret，首先我想问问工作方面的情况。
Hello, I'm Margaret, and in this first part I'd like to ask you about work.: 您好，我是 Margaret，在第一部分，我想问问工作方面的情况。
Let's talk about work.: 我们来聊聊工作方面的情况吧。
At what time of day do you get the most done?: 您一天中什么时候效率最高？
Do you like working with people around you?: 您喜欢工作时身边有人吗？
Which job did you admire when you were small?: 您小时候向往什么职业？
What do you like to do during a break?: 休息时您喜欢做什么？
Is there a job you would never take?: 有没有您绝不会做的工作？
Describe a piece of work that you were proud to finish.: 请描述一项您完成后感到自豪的工作。
Apart from pay, what makes people try hard at work?: 除了薪水，还有什么让人努力工作？
Do deadlines improve the quality of work or harm it?: 截止期限会提高还是损害工作质量？
How should a manager share out praise when a team succeeds?: 团队取得成功时，管理者应该怎样分别给予表扬？
Why are some essential jobs given so little respect?: 为什么有些必不可少的工作得不到多少尊重？
What would happen if most people worked four days a week?: 如果大多数人每周工作四天，会怎么样？
Which kinds of work will always need a human being?: 哪些工作永远需要人来做？
Good morning, I'm Margaret, and to begin I'd like to ask you about studying.: 早上好，我是 Margaret，首先我想问问学习方面的情况。
Which subject have you enjoyed studying most?: 您最喜欢学的是哪门学科？
Good morning, I'm Margaret, and in this first part I'd like to ask you about studying.: 早上好，我是 Margaret，在第一部分，我想问问学习方面的情况。
Hello, I'm Margaret, and to begin I'd like to ask you about studying.: 您好，我是 Margaret，首先我想问问学习方面的情况。
Hello, I'm Margaret, and in this first part I'd like to ask you about studying.: 您好，我是 Margaret，在第一部分，我想问问学习方面的情况。
Let's talk about studying.: 我们来聊聊学习方面的情况吧。
Where do you go when you need to concentrate?: 需要集中精力时，您会去哪里？
Do you take notes by hand or on a screen?: 您是手写笔记，还是用电子设备记？
How do you feel the night before a test?: 考试前一晚您是什么感觉？
Do you like asking questions in class?: 您喜欢在课堂上提问吗？
What would you like to study just for pleasure?: 如果纯粹出于兴趣，您想学什么？
Describe a lesson that you still remember clearly.: 请描述一堂您至今记忆犹新的课。
Why do people forget so much of what they learn at school?: 为什么人们会忘掉那么多在学校学过的东西？
Should lessons always try to be entertaining?: 课堂应该总是力求有趣吗？
What can students learn from each other that teachers cannot give them?: 学生能从彼此身上学到哪些老师给不了的东西？
How could schools measure progress without exams?: 不考试的话，学校可以怎样衡量学生的进步？
In what ways is learning different for adults and children?: 成年人和孩子的学习有哪些不同？
Will classrooms still be needed in fifty years?: 五十年后还需要教室吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about family.: 早上好，我是 Margaret，首先我想问问家庭方面的情况。
Who in your family do you talk to most?: 在家里您跟谁聊得最多？
Good morning, I'm Margaret, and in this first part I'd like to ask you about family.: 早上好，我是 Margaret，在第一部分，我想问问家庭方面的情况。
Hello, I'm Margaret, and to begin I'd like to ask you about family.: 您好，我是 Margaret，首先我想问问家庭方面的情况。
Hello, I'm Margaret, and in this first part I'd like to ask you about family.: 您好，我是 Margaret，在第一部分，我想问问家庭方面的情况。
Let's talk about family.: 我们来聊聊家庭方面的情况吧。
Which relative do people say you look like?: 大家说您长得像哪位亲人？
When does your family usually get together?: 您的家人通常什么时候团聚？
Do you keep family photos where you can see them?: 您会把家人的照片放在看得见的地方吗？
What jobs did you do at home as a child?: 您小时候在家做哪些家务？
Does your family have any little traditions?: 您家有什么小传统吗？
Describe something useful that an older relative taught you.: 请描述一位长辈教给您的一样有用的东西。
What kinds of knowledge are best passed on within families?: 哪些知识最适合在家庭中传承？
Why do young people sometimes reject advice from their elders?: 为什么年轻人有时不接受长辈的建议？
What can older people gain from listening to the young?: 年长者倾听年轻人的想法能有什么收获？
How does moving away for work affect family ties?: 去外地工作对亲情有什么影响？
Should caring for old people be the duty of families or of the state?: 照顾老人应该是家庭的责任，还是国家的责任？
How might smaller families change society?: 家庭规模变小可能会怎样改变社会？
Good morning, I'm Margaret, and to begin I'd like to ask you about friends.: 早上好，我是 Margaret，首先我想问问有关朋友的事。
Who is the friend you have known the longest?: 您认识最久的朋友是谁？
Good morning, I'm Margaret, and in this first part I'd like to ask you about friends.: 早上好，我是 Margaret，在第一部分，我想问问有关朋友的事。
Hello, I'm Margaret, and to begin I'd like to ask you about friends.: 您好，我是 Margaret，首先我想问问有关朋友的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about friends.: 您好，我是 Margaret，在第一部分，我想问问有关朋友的事。
Let's talk about friends.: 我们来聊聊有关朋友的事吧。
Where do you like to meet your friends?: 您喜欢在哪里和朋友见面？
Are you usually the one who makes the plans?: 通常是您来安排活动吗？
Do you remember your friends' birthdays?: 您记得朋友们的生日吗？
What do you and your friends laugh about?: 您和朋友会因为什么事发笑？
Do you have friends of very different ages?: 您有年龄相差很大的朋友吗？
Describe a time when a friend pleasantly surprised you.: 请描述一次朋友给您惊喜的经历。
Why do some friendships last a lifetime while others fade?: 为什么有些友谊能持续一生，有些却渐渐淡了？
Are small acts of kindness worth more than expensive gifts?: 小小的善举比昂贵的礼物更可贵吗？
Why can adults find it harder than children to make friends?: 为什么成年人交朋友可能比孩子更难？
Should friends always tell each other the truth?: 朋友之间应该永远说实话吗？
What are the risks of doing business with a friend?: 和朋友做生意有什么风险？
How could cities help people to feel less lonely?: 城市可以怎样帮助人们减少孤独感？
Good morning, I'm Margaret, and to begin I'd like to ask you about food.: 早上好，我是 Margaret，首先我想问问饮食方面的事。
Which meal of the day do you look forward to most?: 一天中您最期待哪一餐？
Good morning, I'm Margaret, and in this first part I'd like to ask you about food.: 早上好，我是 Margaret，在第一部分，我想问问饮食方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about food.: 您好，我是 Margaret，首先我想问问饮食方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about food.: 您好，我是 Margaret，在第一部分，我想问问饮食方面的事。
Let's talk about food.: 我们来聊聊饮食方面的事吧。
What did you have for breakfast today?: 您今天早餐吃了什么？
Is there a food you have learned to like?: 有没有哪种食物是您后来才慢慢喜欢上的？
Do you eat quickly or slowly?: 您吃饭快还是慢？
What can you cook without a recipe?: 不看菜谱，您会做什么菜？
Which fruit do you buy most often?: 您最常买哪种水果？
Describe a dish that reminds you of a particular time in your life.: 请描述一道让您想起人生某段时光的菜。
Why is food so closely tied to people's sense of who they are?: 为什么食物与人们的身份认同联系得如此紧密？
What is lost when families stop eating together?: 家人不再一起吃饭，会失去什么？
How have delivery services changed people's eating habits?: 外卖服务怎样改变了人们的饮食习惯？
Does it matter if traditional dishes are changed for foreign tastes?: 为了迎合外国人的口味而改动传统菜肴，这要紧吗？
What could restaurants do to reduce waste?: 餐馆可以怎样减少浪费？
How might concern for the planet change what people eat?: 对地球环境的关注可能会怎样改变人们的饮食？
Good morning, I'm Margaret, and to begin I'd like to ask you about travel.: 早上好，我是 Margaret，首先我想问问旅行方面的事。
Where did you go on your most recent trip?: 您最近一次旅行去了哪里？
Good morning, I'm Margaret, and in this first part I'd like to ask you about travel.: 早上好，我是 Margaret，在第一部分，我想问问旅行方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about travel.: 您好，我是 Margaret，首先我想问问旅行方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about travel.: 您好，我是 Margaret，在第一部分，我想问问旅行方面的事。
Let's talk about travel.: 我们来聊聊旅行方面的事吧。
Do you pack early or at the last minute?: 您是早早收拾行李，还是拖到最后一刻？
What do you always take with you when you go away?: 出远门时您总会带上什么？
Do you like going back to places you have visited?: 您喜欢重游去过的地方吗？
What do you bring home from a trip?: 您旅行会带什么回家？
How do you find your way in a new place?: 在陌生的地方您怎么找路？
Describe a trip on which you discovered something unexpected.: 请描述一次让您有意外发现的旅行。
Is it possible to plan a trip too carefully?: 旅行计划会不会做得过于周密？
How have online reviews changed the way people travel?: 网上的评价怎样改变了人们的旅行方式？
How much can a short visit teach someone about another culture?: 短暂的游览能让人对另一种文化了解多少？
Should popular places limit the number of visitors?: 热门景点应该限制游客人数吗？
Why do some people have no wish to travel?: 为什么有些人不想旅行？
Could virtual travel ever replace real journeys?: 虚拟旅行有可能取代真正的旅行吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about transport.: 早上好，我是 Margaret，首先我想问问交通出行方面的事。
Which journey do you make most often?: 您最常走的是哪段路程？
Good morning, I'm Margaret, and in this first part I'd like to ask you about transport.: 早上好，我是 Margaret，在第一部分，我想问问交通出行方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about transport.: 您好，我是 Margaret，首先我想问问交通出行方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about transport.: 您好，我是 Margaret，在第一部分，我想问问交通出行方面的事。
Let's talk about transport.: 我们来聊聊交通出行方面的事吧。
Where do you like to sit on a bus or train?: 坐公交车或火车时，您喜欢坐在哪里？
How far are you happy to walk?: 您愿意步行多远？
When did you last ride a bicycle?: 您上一次骑自行车是什么时候？
What do you do while you wait for a bus or train?: 等公交车或火车时您会做什么？
Are the roads near your home busy?: 您家附近的路上车多吗？
Describe an everyday journey that you know very well.: 请描述一段您非常熟悉的日常路程。
How does a long daily journey affect people's quality of life?: 每天长距离通勤对人们的生活质量有什么影响？
What would persuade drivers to leave their cars at home?: 怎样才能让开车的人把车留在家里？
Should city centres be kept for walkers and cyclists?: 市中心应该只留给行人和骑车的人吗？
Why is it hard to provide good transport in the countryside?: 为什么在农村很难提供便利的交通？
How does a new railway change the towns along it?: 一条新铁路会怎样改变沿线的城镇？
Who should be responsible when a driverless car has an accident?: 无人驾驶汽车出了事故，应该由谁负责？
Good morning, I'm Margaret, and to begin I'd like to ask you about technology.: 早上好，我是 Margaret，首先我想问问科技方面的事。
Which device do you pick up first each day?: 您每天最先拿起的是哪个设备？
Good morning, I'm Margaret, and in this first part I'd like to ask you about technology.: 早上好，我是 Margaret，在第一部分，我想问问科技方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about technology.: 您好，我是 Margaret，首先我想问问科技方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about technology.: 您好，我是 Margaret，在第一部分，我想问问科技方面的事。
Let's talk about technology.: 我们来聊聊科技方面的事吧。
How old were you when you first used a computer?: 您第一次用电脑时多大？
Do you prefer typing messages or recording them?: 您更喜欢打字发消息，还是发语音？
What do you do when a device stops working?: 设备出故障时您会怎么做？
Is there anything you still prefer to do on paper?: 有没有什么事您仍然更喜欢在纸上做？
How long do you usually keep a phone?: 您一部手机通常用多久？
Describe a device or app that solved a problem for you.: 请描述一个帮您解决过问题的设备或应用。
Does technology create as many problems as it solves?: 科技制造的问题和它解决的一样多吗？
Which skills are people losing because machines do things for them?: 因为有机器代劳，人们正在丧失哪些技能？
Why do people replace devices that still work?: 为什么人们会换掉还能用的设备？
How can society support people who cannot use digital services?: 社会可以怎样帮助不会使用数字服务的人？
Is convenience a good enough reason to share personal information?: 为了方便就提供个人信息，这个理由够充分吗？
Which decisions should never be left to computers?: 哪些决定绝不应该交给电脑来做？
Good morning, I'm Margaret, and to begin I'd like to ask you about reading.: 早上好，我是 Margaret，首先我想问问阅读方面的事。
What was the last thing you read for pleasure?: 您最近一次为了消遣读的是什么？
Good morning, I'm Margaret, and in this first part I'd like to ask you about reading.: 早上好，我是 Margaret，在第一部分，我想问问阅读方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about reading.: 您好，我是 Margaret，首先我想问问阅读方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about reading.: 您好，我是 Margaret，在第一部分，我想问问阅读方面的事。
Let's talk about reading.: 我们来聊聊阅读方面的事吧。
Where is your favourite place to read?: 您最喜欢在哪里阅读？
Did anyone read to you when you were small?: 您小时候有人读书给您听吗？
Do you finish books that you are not enjoying?: 不喜欢的书您会读完吗？
How do you feel about lending your books?: 您对把书借给别人怎么看？
Does a cover ever make you choose a book?: 您会因为封面而选一本书吗？
Describe a book or story that you would like to pass on to someone else.: 请描述一本您想分享给别人的书或一个故事。
Why do some stories stay popular for hundreds of years?: 为什么有些故事能流传几百年而不衰？
Can reading fiction make people kinder?: 读小说能让人更善良吗？
Should children be free to choose everything they read?: 孩子读什么，应该完全由他们自己选吗？
How are short online texts affecting our ability to concentrate?: 网上的短文正怎样影响我们的专注力？
What should a public library offer besides books?: 除了书，公共图书馆还应该提供什么？
Would it matter if a good novel had been written by a machine?: 如果一部好小说是机器写的，这要紧吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about films and TV.: 早上好，我是 Margaret，首先我想问问电影和电视方面的事。
What did you last watch on a screen for fun?: 您最近一次为了消遣看的是什么节目或视频？
Good morning, I'm Margaret, and in this first part I'd like to ask you about films and TV.: 早上好，我是 Margaret，在第一部分，我想问问电影和电视方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about films and TV.: 您好，我是 Margaret，首先我想问问电影和电视方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about films and TV.: 您好，我是 Margaret，在第一部分，我想问问电影和电视方面的事。
Let's talk about films and TV.: 我们来聊聊电影和电视方面的事吧。
Do you like to know the story before you see a film?: 看电影之前，您喜欢先了解剧情吗？
Who do you usually watch things with?: 您通常和谁一起看？
How do you feel about subtitles?: 您对字幕怎么看？
Have you ever stopped a film halfway through?: 您有没有电影看到一半就不看了？
Which programme did you love as a child?: 您小时候最爱看哪个节目？
Describe a character from a film or series who stayed in your mind.: 请描述一个让您难忘的电影或电视剧角色。
Why do audiences often enjoy watching bad characters?: 为什么观众常常爱看反派角色？
How much do screen heroes influence children's behaviour?: 银幕英雄对孩子的行为有多大影响？
Do films about real events have a duty to be accurate?: 根据真实事件改编的电影有责任忠于事实吗？
Why are so many old films made again?: 为什么那么多老电影被翻拍？
What can a country gain when its films become popular abroad?: 一个国家的电影在海外走红，能给它带来什么？
What will cinemas have to offer in order to survive?: 电影院要生存下去，必须提供什么？
Good morning, I'm Margaret, and to begin I'd like to ask you about music.: 早上好，我是 Margaret，首先我想问问音乐方面的事。
What have you been listening to this week?: 您这周在听什么？
Good morning, I'm Margaret, and in this first part I'd like to ask you about music.: 早上好，我是 Margaret，在第一部分，我想问问音乐方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about music.: 您好，我是 Margaret，首先我想问问音乐方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about music.: 您好，我是 Margaret，在第一部分，我想问问音乐方面的事。
Let's talk about music.: 我们来聊聊音乐方面的事吧。
Do you use headphones or speakers more?: 您用耳机多，还是用音箱多？
Do you pay more attention to the words or the tune?: 您更注意歌词还是旋律？
What were music lessons like at your school?: 您学校的音乐课是什么样的？
How do you come across new songs?: 您是怎么发现新歌的？
Are there times when you want complete silence?: 您有没有想要完全安静的时候？
Describe an occasion when music made a moment special.: 请描述一次音乐让某个时刻变得特别的经历。
Why is music part of ceremonies in nearly every culture?: 为什么几乎每种文化的仪式中都有音乐？
Is background music in public places a pleasure or a nuisance?: 公共场所的背景音乐是享受还是干扰？
Why do people stay loyal to the music of their youth?: 为什么人们始终钟爱年轻时听的音乐？
What can be done to keep traditional music alive?: 怎样才能让传统音乐传承下去？
Has easy access to music made people value it less?: 音乐随手可得，是否让人们不那么珍惜它了？
Does success in music depend more on talent or on luck?: 在音乐上取得成功，更靠天赋还是运气？
Good morning, I'm Margaret, and to begin I'd like to ask you about sport and exercise.: 早上好，我是 Margaret，首先我想问问运动和锻炼方面的事。
What exercise have you had this week?: 您这周做了什么运动？
Good morning, I'm Margaret, and in this first part I'd like to ask you about sport and exercise.: 早上好，我是 Margaret，在第一部分，我想问问运动和锻炼方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about sport and exercise.: 您好，我是 Margaret，首先我想问问运动和锻炼方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about sport and exercise.: 您好，我是 Margaret，在第一部分，我想问问运动和锻炼方面的事。
Let's talk about sport and exercise.: 我们来聊聊运动和锻炼方面的事吧。
Would you rather exercise indoors or outdoors?: 您更愿意在室内还是户外锻炼？
Which sport did you play most at school?: 您上学时最常做哪项运动？
How much do you care about winning?: 您有多在乎输赢？
Is there a sport whose rules confuse you?: 有没有哪项运动的规则让您搞不懂？
Where do people exercise in your area?: 您那一带的人在哪里锻炼？
Describe a physical activity that was harder than you expected.: 请描述一项比您预想的更难的体育活动。
Why do some people choose very tough physical challenges?: 为什么有些人会选择非常艰苦的体能挑战？
Should school sport focus on competition or on enjoyment?: 学校体育应该注重竞争还是乐趣？
What stops many adults from being more active?: 是什么让很多成年人不能多运动？
Is public money better spent on top athletes or on local facilities?: 公共资金用在顶尖运动员身上好，还是用在社区设施上好？
What can losing teach people that winning cannot?: 失败能教给人哪些胜利教不了的东西？
How are fitness trackers changing attitudes to exercise?: 运动手环正在怎样改变人们对锻炼的态度？
Good morning, I'm Margaret, and to begin I'd like to ask you about health.: 早上好，我是 Margaret，首先我想问问健康方面的事。
How many hours of sleep do you need?: 您需要睡几个小时？
Good morning, I'm Margaret, and in this first part I'd like to ask you about health.: 早上好，我是 Margaret，在第一部分，我想问问健康方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about health.: 您好，我是 Margaret，首先我想问问健康方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about health.: 您好，我是 Margaret，在第一部分，我想问问健康方面的事。
Let's talk about health.: 我们来聊聊健康方面的事吧。
What do you drink during the day?: 您白天喝什么？
When do you have the most energy?: 您什么时候精力最充沛？
How do you relax after a stressful day?: 紧张了一天之后，您怎么放松？
Do you take the stairs or the lift?: 您走楼梯还是坐电梯？
Who gives you advice about your health?: 谁会给您健康方面的建议？
Describe a small change that made you feel healthier.: 请描述一个让您感觉更健康的小改变。
Why do people keep habits that they know are harmful?: 为什么人们明知有些习惯有害，却还是不改？
How far should employers be responsible for the health of their staff?: 雇主应该在多大程度上对员工的健康负责？
Is taxing unhealthy food a fair way to change behaviour?: 对不健康食品征税，是改变人们行为的公平办法吗？
How can people judge whether health advice online is reliable?: 人们怎样判断网上的健康建议是否可靠？
Why is mental health discussed more openly than it used to be?: 为什么现在人们比过去更公开地讨论心理健康？
What challenges will societies face as people live longer?: 随着人们寿命延长，社会将面临哪些挑战？
Good morning, I'm Margaret, and to begin I'd like to ask you about the weather.: 早上好，我是 Margaret，首先我想问问有关天气的事。
What was the weather like when you woke up today?: 您今天醒来时天气怎么样？
Good morning, I'm Margaret, and in this first part I'd like to ask you about the weather.: 早上好，我是 Margaret，在第一部分，我想问问有关天气的事。
Hello, I'm Margaret, and to begin I'd like to ask you about the weather.: 您好，我是 Margaret，首先我想问问有关天气的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about the weather.: 您好，我是 Margaret，在第一部分，我想问问有关天气的事。
Let's talk about the weather.: 我们来聊聊有关天气的事吧。
Which month has the nicest weather where you live?: 您住的地方哪个月天气最好？
How often do you check the forecast?: 您多久看一次天气预报？
Do you usually carry an umbrella?: 您平时带伞吗？
Do you eat different things in different seasons?: 您在不同季节会吃不同的东西吗？
How do you feel during a thunderstorm?: 雷雨天您是什么感觉？
Describe a day when the weather changed your plans.: 请描述天气改变了您计划的一天。
Which kinds of business depend most on the weather?: 哪些行业最依赖天气？
Does climate shape the character of a region's people?: 气候会塑造一个地区的人的性格吗？
Why is the weather such a common subject for small talk?: 为什么天气是如此常见的闲聊话题？
How should cities prepare for hotter summers?: 城市应该怎样应对越来越热的夏天？
Has modern life made the seasons less important?: 现代生活是否让季节变得不那么重要了？
Should people be allowed to stay away from work in extreme weather?: 遇到极端天气，应该允许人们不去上班吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about shopping.: 早上好，我是 Margaret，首先我想问问购物方面的事。
Which shop do you go into most often?: 您最常去哪家商店？
Good morning, I'm Margaret, and in this first part I'd like to ask you about shopping.: 早上好，我是 Margaret，在第一部分，我想问问购物方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about shopping.: 您好，我是 Margaret，首先我想问问购物方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about shopping.: 您好，我是 Margaret，在第一部分，我想问问购物方面的事。
Let's talk about shopping.: 我们来聊聊购物方面的事吧。
Do you write a list before you go shopping?: 您购物前会列清单吗？
How long do you take to choose something?: 您挑一样东西要花多长时间？
Do you like getting help from shop assistants?: 您喜欢店员来帮忙吗？
Have you ever bought anything second-hand?: 您买过二手的东西吗？
What do you least enjoy shopping for?: 您最不喜欢买什么？
Describe something inexpensive you bought that turned out to be very useful.: 请描述一件您买的不贵却很有用的东西。
Why do people often assume that expensive things are better?: 为什么人们常常认为贵的东西更好？
What are the hidden costs of very cheap goods?: 特别便宜的商品有哪些隐性代价？
How do shops encourage customers to buy more than they planned?: 商店怎样促使顾客买得比原计划多？
What does a neighbourhood lose when its small shops close?: 小店关门后，社区会失去什么？
Should companies have to make products that can be repaired?: 应该要求企业生产可维修的产品吗？
Will people own fewer things in the future?: 未来人们拥有的东西会更少吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about nature.: 早上好，我是 Margaret，首先我想问问有关大自然的事。
What is the nearest green space to your home?: 离您家最近的绿地是哪里？
Good morning, I'm Margaret, and in this first part I'd like to ask you about nature.: 早上好，我是 Margaret，在第一部分，我想问问有关大自然的事。
Hello, I'm Margaret, and to begin I'd like to ask you about nature.: 您好，我是 Margaret，首先我想问问有关大自然的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about nature.: 您好，我是 Margaret，在第一部分，我想问问有关大自然的事。
Let's talk about nature.: 我们来聊聊有关大自然的事吧。
Do you keep any plants?: 您养植物吗？
Which birds or animals do you see in daily life?: 您在日常生活中会见到哪些鸟或动物？
Would you rather spend a day in a forest or on a beach?: 您更愿意在森林里还是海滩上待一天？
When did you last look at the stars?: 您上一次看星星是什么时候？
Did you play outdoors much as a child?: 您小时候经常在户外玩吗？
Describe a natural place that you hope will never change.: 请描述一处您希望永远不变的自然之地。
Why do people who live in cities feel a need for nature?: 为什么住在城市里的人会渴望大自然？
How should a country balance new building with protecting wild places?: 一个国家应该怎样平衡新的建设与保护自然环境？
Does visiting wild places help to protect them or damage them?: 去原生态的地方游览，是有助于保护它们，还是会破坏它们？
Why do some endangered animals get more attention than others?: 为什么有些濒危动物比别的更受关注？
What is the best way to teach children to respect nature?: 教孩子尊重自然的最好方法是什么？
Can individual choices make a real difference to the environment?: 个人的选择能给环境带来真正的改变吗？
Good morning, I'm Margaret, and to begin I'd like to ask you about celebrations.: 早上好，我是 Margaret，首先我想问问有关节日庆祝的事。
Which holiday do you look forward to most?: 您最期待哪个节日？
Good morning, I'm Margaret, and in this first part I'd like to ask you about celebrations.: 早上好，我是 Margaret，在第一部分，我想问问有关节日庆祝的事。
Hello, I'm Margaret, and to begin I'd like to ask you about celebrations.: 您好，我是 Margaret，首先我想问问有关节日庆祝的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about celebrations.: 您好，我是 Margaret，在第一部分，我想问问有关节日庆祝的事。
Let's talk about celebrations.: 我们来聊聊有关节日庆祝的事吧。
How did you spend your last birthday?: 您上一个生日是怎么过的？
Do you enjoy large parties?: 您喜欢大型聚会吗？
Do you decorate your home for any occasion?: 您会为某些节日或场合装饰家里吗？
How do you send greetings on special days?: 在特别的日子里，您怎么送祝福？
Which festival food would you happily eat all year?: 哪种节日食品您一年到头都乐意吃？
Describe a celebration that you helped to prepare.: 请描述一次您参与筹备的庆祝活动。
Why do communities need shared celebrations?: 为什么社区需要共同的庆祝活动？
Do people feel too much pressure to spend money on special occasions?: 在特殊的日子里，人们花钱的压力是不是太大了？
Why do some foreign festivals catch on while others do not?: 为什么有些外国节日能流行起来，有些却不能？
Can a tradition keep its value once people forget its origin?: 人们忘了一项传统的起源后，它还能保有价值吗？
Is it better for everyone to have holidays at the same time or at different times?: 大家同时放假好，还是错开放假好？
How is technology changing the way people celebrate?: 科技正在怎样改变人们的庆祝方式？
Good morning, I'm Margaret, and to begin I'd like to ask you about art and photos.: 早上好，我是 Margaret，首先我想问问艺术和照片方面的事。
What is on the walls where you live?: 您住处的墙上有什么？
Good morning, I'm Margaret, and in this first part I'd like to ask you about art and photos.: 早上好，我是 Margaret，在第一部分，我想问问艺术和照片方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about art and photos.: 您好，我是 Margaret，首先我想问问艺术和照片方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about art and photos.: 您好，我是 Margaret，在第一部分，我想问问艺术和照片方面的事。
Let's talk about art and photos.: 我们来聊聊艺术和照片方面的事吧。
When did you last draw something?: 您上一次画画是什么时候？
What do you take photos of most?: 您最常拍什么？
How do you feel about being photographed?: 您对被人拍照有什么感觉？
Which colours do you like to have around you?: 您喜欢身边有哪些颜色？
Have you ever made a present by hand?: 您亲手做过礼物吗？
Describe a picture that you never get tired of looking at.: 请描述一幅您百看不厌的画或照片。
Do people value photos less now that they take so many?: 如今照片拍得这么多，人们是不是没那么珍惜了？
Why do people travel to see a painting they could view online?: 明明能在网上看，为什么人们还要远道去看一幅画？
What does public art add to a city?: 公共艺术能给城市增添什么？
Should art have as much time in school as science?: 在学校里，艺术课的课时应该和科学课一样多吗？
When does editing a photo become dishonest?: 修图修到什么程度就算不诚实了？
How will computer-made images affect working artists?: 电脑生成的图像会怎样影响职业艺术家？
Good morning, I'm Margaret, and to begin I'd like to ask you about your childhood.: 早上好，我是 Margaret，首先我想问问您的童年。
Where did you play when you were small?: 您小时候在哪里玩？
Good morning, I'm Margaret, and in this first part I'd like to ask you about your childhood.: 早上好，我是 Margaret，在第一部分，我想问问您的童年。
Hello, I'm Margaret, and to begin I'd like to ask you about your childhood.: 您好，我是 Margaret，首先我想问问您的童年。
Hello, I'm Margaret, and in this first part I'd like to ask you about your childhood.: 您好，我是 Margaret，在第一部分，我想问问您的童年。
Let's talk about your childhood.: 我们来聊聊您的童年吧。
What was your favourite snack as a child?: 您小时候最喜欢什么零食？
How did you get to your first school?: 您上第一所学校时是怎么去上学的？
Did you have a nickname?: 您有过小名或外号吗？
What were you afraid of when you were little?: 您小时候害怕什么？
Have you kept anything from your childhood?: 您还留着童年时的什么东西吗？
Describe the first time you did something by yourself as a child.: 请描述您小时候第一次独自做某件事的经历。
How can parents tell when a child is ready for more freedom?: 父母怎样判断可以给孩子更多自由了？
Are children today protected too much?: 现在的孩子是不是被保护过度了？
What do children gain from play that adults have not organised?: 孩子能从没有大人安排的玩耍中得到什么？
Should children be expected to help with housework?: 应该要求孩子帮忙做家务吗？
Why do adults often remember childhood as better than it was?: 为什么成年人记忆中的童年往往比实际更美好？
How does growing up in a city differ from growing up in a village?: 在城市长大和在农村长大有什么不同？
Good morning, I'm Margaret, and to begin I'd like to ask you about languages.: 早上好，我是 Margaret，首先我想问问语言方面的事。
Which languages or dialects do you hear every day?: 您每天会听到哪些语言或方言？
Good morning, I'm Margaret, and in this first part I'd like to ask you about languages.: 早上好，我是 Margaret，在第一部分，我想问问语言方面的事。
Hello, I'm Margaret, and to begin I'd like to ask you about languages.: 您好，我是 Margaret，首先我想问问语言方面的事。
Hello, I'm Margaret, and in this first part I'd like to ask you about languages.: 您好，我是 Margaret，在第一部分，我想问问语言方面的事。
Let's talk about languages.: 我们来聊聊语言方面的事吧。
When do you use English outside lessons?: 课堂之外，您什么时候会用英语？
How do you remember new words?: 您怎么记新单词？
Do you ever talk to yourself in English?: 您会用英语自言自语吗？
Which language do you like the sound of?: 您觉得哪种语言好听？
Which word from your language would you teach a visitor first?: 您会最先教外国客人您母语里的哪个词？
Describe a time when you managed to communicate despite a language difficulty.: 请描述一次您克服语言障碍、成功沟通的经历。
How much can people communicate without words?: 不用语言，人们能沟通到什么程度？
Will translation tools make language learning unnecessary?: 翻译工具会让学语言变得没有必要吗？
What is lost when a local dialect disappears?: 一种方言消失了，我们会失去什么？
Why are many adults embarrassed to speak a foreign language?: 为什么很多成年人不好意思说外语？
Is it fair that one language dominates international business?: 一种语言主导国际商务，这公平吗？
Do people judge each other too much by their accents?: 人们是不是太以口音取人了？
Could you say more about that?: 您能再多说一些吗？
Why do you say that?: 您为什么这么说？
Could you explain why that matters?: 您能解释一下这为什么重要吗？
Can you give me an example of what you mean?: 您能举个例子说明一下吗？
What might somebody who disagrees with you say?: 不同意您观点的人可能会怎么说？
