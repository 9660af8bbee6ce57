# Model-written. docs/words.md describes the format.
(Hello|Hi), this coffee is (terrible|awful)!: 你好，这咖啡真难喝！
I'm Fiona, and what's your name?: 我是 Fiona，你叫什么名字？
(Careful|Don't get excited), the coffee is (terrible|awful).: 当心，这咖啡很难喝。
Don't get excited, the coffee is (terrible|awful).: 别抱希望，这咖啡很难喝。
I'm Fiona, by the way, and what's your name?: 对了，我是 Fiona，你叫什么名字？
If you're (queuing|waiting) for the coffee, I'd (lower your hopes|think again).: 你要是在排队等咖啡，我劝你别抱太大希望。
If you're (queuing|waiting) for the coffee, I'd think again.: 你要是在排队等咖啡，我劝你三思。
I'm Fiona, and I don't think I caught your name?: 我是 Fiona，好像还没请教你的名字？
(Nice|Good|Lovely|Pleased) to meet you, {name}.: 很高兴认识你，{name}。
(Sorry|And), what's your name(, please|)?: 请问你叫什么名字？
I can't (read|see) your badge.: 我看不清你的胸牌。
(What's your name|What should I call you)?: 你怎么称呼？
What should I call you?: 我该怎么称呼你？
(I'm|My name is) Fiona, and your name is?: 我叫 Fiona，你呢？
(Never mind|No matter), I'm terrible with names anyway.: 没关系，反正我也记不住名字。
Personally, I nearly fell asleep during the robots.: 就我而言，讲机器人的时候我差点睡着了。
You didn't miss much with the robots, (believe me|to be honest).: 说真的，机器人那场你没听也没什么损失。
At last, somebody honest about that talk!: 总算有人对那场演讲说实话了！
You're kinder to that talk than I am, as I (nearly|almost) fell asleep.: 你对那场演讲可比我宽容，我都差点睡着了。
Did you (like|enjoy) the talk about robots(, then|)?: 你喜欢那场关于机器人的演讲吗？
(So|Tell me), what did you (think|make) of that talk about robots?: 说说看，你觉得那场关于机器人的演讲怎么样？
Was the talk (interesting|useful), or boring?: 那场演讲是有意思，还是很无聊？
Was the talk useful, or boring?: 那场演讲是有用，还是很无聊？
(Personally|Myself), I nearly fell asleep.: 我自己是差点睡着了。
Well, that keeps you busy, I'm sure.: 嗯，那肯定够你忙的。
Ah, so you're in the right room for business.: 啊，那你要谈生意可来对地方了。
That makes a nice change, though your badge says delivery software.: 这倒挺新鲜，不过你的胸牌上写的是配送软件。
(So|And) (what's your job|what work do you do)?: 那你是做什么工作的？
(So|And) what (do you do for a living|line of work are you in)?: 那你是做哪一行的？
What (kind|sort) of company do you work for?: 你在什么样的公司工作？
(Ah|Oh), your badge says delivery software.: 啊，你的胸牌上写着配送软件。
Well, I run forty food shops, and deliveries cost me a fortune.: 我呢，经营着四十家食品店，配送花了我一大笔钱。
I'm here because deliveries to my forty food shops cost (a fortune|far too much), and (it's getting worse|I'm sick of it).: 我来这儿，是因为给我那四十家食品店配送实在太花钱，而且越来越严重。
I'm here because deliveries to my forty food shops cost (a fortune|far too much), and I'm sick of it.: 我来这儿，是因为给我那四十家食品店配送实在太花钱，我受够了。
I've run forty food shops in Scotland for ten years, and the deliveries (drive me mad|keep me awake) (these days|lately).: 我在苏格兰经营四十家食品店已经十年了，最近配送的事快把我逼疯了。
I've run forty food shops in Scotland for ten years, and the deliveries keep me awake (these days|lately).: 我在苏格兰经营四十家食品店已经十年了，最近配送的事愁得我睡不着。
People here only talk about (themselves|their own companies).: 这儿的人只会谈自己。
People here only talk about their own companies.: 这儿的人只会谈自己的公司。
What (do you want|would you like) to know about my work?: 关于我的工作，你想了解什么？
Everyone here talks at me, and nobody (asks me anything|ever asks a question).: 这儿人人都冲着我说个不停，就是没人问我问题。
What would you like to know about (my work|my business)?: 关于我的生意，你想了解什么？
Nobody here ever asks me anything, so what would you like to know about my business?: 这儿从来没人问我问题，那关于我的生意，你想了解什么？
(Go on|Please), ask me about my job or my shops.: 来吧，问问我的工作或者我的店。
(Well|Anyway), I run forty food shops, and deliveries cost me a fortune.: 总之，我经营着四十家食品店，配送花了我一大笔钱。
Hmm, I'll give that some thought.: 嗯，我会考虑一下。
Hmm, software like that (might|could) actually be useful.: 嗯，这样的软件说不定还真有用。
They all (say|said) that!: 他们都这么说！
What would it (actually|really) save me?: 它到底能帮我省多少？
(Five|Six) companies tried to sell me software today.: 今天有五家公司想向我推销软件。
Six companies tried to sell me software today.: 今天有六家公司想向我推销软件。
(Why is yours better|How can yours help me)?: 你们的好在哪儿？
How can yours help me?: 你们的能怎么帮到我？
(Mind you|Then again), five people have tried to sell me software today.: 不过话说回来，今天已经有五个人向我推销软件了。
(What makes yours different|What could yours do for me)?: 你们的有什么不一样？
What could yours do for me?: 你们的能为我做什么？
(Mind you|Then again), I've sat through five sales pitches today, all exactly the same.: 不过话说回来，我今天已经耐着性子听了五场推销，全都一个样。
(What sets you apart|Why should I listen to a sixth)?: 你们有什么与众不同的？
Why should I listen to a sixth?: 我为什么还要听第六场？
Five people have tried to sell me software today, so what could yours do for me?: 今天已经有五个人向我推销软件了，你们的能为我做什么？
(Can|Will) it save me money or time?: 它能帮我省钱或者省时间吗？
I (suppose|expect) it's meant to save me money.: 我猜它是用来帮我省钱的。
Well, I expect I can find you on the conference list.: 好吧，我想在参会名单上能找到你。
I don't have WeChat, (but|so) I'll take a (photo|picture) of your badge.: 我没有微信，我给你的胸牌拍张照吧。
Thanks, I'll try not to lose your details.: 谢谢，我尽量不把你的联系方式弄丢。
The next talk starts (soon|in five minutes).: 下一场演讲马上就开始了。
The next talk starts in five minutes.: 下一场演讲五分钟后开始。
How can I (contact|find) you?: 我怎么联系你？
I (must|should) find a seat for the next talk.: 我得去给下一场演讲找个座位了。
(What's the best way to reach you|How do I get in touch with you)?: 怎么联系你最方便？
Before the next talk starts, what's the best way to reach you?: 趁下一场演讲还没开始，怎么联系你最方便？
Do you have a (card|business card) or an email address?: 你有名片或者邮箱吗？
I (expect|suppose) you're on the conference list.: 我想参会名单上应该有你。
(Very|How) (polite|kind) of you.: 你真客气。
So you'd rather leave it there, is that right?: 那你是想就到此为止，对吗？
You ask for what you want, and I (rather|quite) like that.: 你想要什么就直接开口，这一点我挺喜欢。
So you'd like us to meet again, is that right?: 那你是想我们再见一面，对吗？
Fine, I'll add your brochure to the pile.: 好，我会把你的宣传册放到那一摞里。
So you'll just send me a brochure, is that right?: 那你就只给我寄一份宣传册，对吗？
I'm very busy, so (maybe just|you can just) send me a brochure.: 我很忙，要不你就给我寄份宣传册吧。
Or (do you want|would you like) to meet again?: 还是你想再见一面？
My diary is (packed|very full), so perhaps just send me a brochure.: 我的日程排得满满的，要不你就给我寄份宣传册吧。
Or do you (really|honestly) think we should meet?: 还是你真觉得我们该见一面？
My diary is (completely full|packed), so the easy thing is to send me a brochure.: 我的日程全排满了，所以最省事的是给我寄份宣传册。
Or can you (persuade|convince) me that we should meet?: 还是你能说服我，我们该见一面？
My diary is packed, so is a brochure enough, or should we really meet?: 我的日程排满了，一份宣传册够不够，还是我们真该见一面？
Which (is it|do you prefer), a brochure or a short meeting?: 你选哪个，寄宣传册还是简短地见一面？
Let's (say|make it) a brochure, then.: 那就寄宣传册吧。
I can (give you|spare) fifteen minutes tomorrow at 8 am, in the café across the road.: 明天早上 8 点我可以给你十五分钟，就在马路对面的咖啡馆。
(Bring your numbers|Don't be late)!: 带上你的数据！
Don't be late!: 别迟到！
Find me (here|by this table) at 8 am tomorrow, and I'll buy you a (proper|decent) coffee.: 明天早上 8 点到这儿来找我，我请你喝杯像样的咖啡。
(Well|Anyway), it was nice (talking to|meeting) you.: 好了，很高兴和你聊天。
(Well|Anyway), it was nice meeting you.: 好了，很高兴认识你。
Enjoy the rest of the conference!: 祝你接下来参会愉快！
I must (run|dash), or I'll never get a seat.: 我得赶紧走了，不然就没座位了。
(Good luck with it all|Enjoy the next talk)!: 祝你一切顺利！
Enjoy the next talk!: 祝你下一场听得愉快！
I'll have to go and see it for myself.: 我得亲自去看看才行。
(It sounds|That sounds) (a long way|very different) from my little town.: 听起来跟我住的小镇大不一样。
(Oh|Wait), your badge says Shanghai!: 哦，你的胸牌上写着上海！
What is (the city|it) like?: 那座城市是什么样的？
Your badge says Shanghai, and I've (never been|always wanted to go).: 你的胸牌上写着上海，我还没去过呢。
Your badge says Shanghai, and I've always wanted to go.: 你的胸牌上写着上海，我一直都想去。
What's it like (to live there|as a city)?: 那座城市怎么样？
What's it like to live there?: 在那儿生活是什么感觉？
Your badge says Shanghai, so what's it like there?: 你的胸牌上写着上海，那儿是什么样的？
Is Shanghai (busy|noisy) or quiet?: 上海是热闹还是安静？
I'll have to (go and see|see it) for myself.: 我得亲自去看看才行。
(Sorry|My mistake), I've (seen|met) too many faces today.: 抱歉，我今天见的人太多了。
(Well|Ah), it's a (small|very small) world.: 啊，世界真小。
(Wait|Oh), I think I know you.: 等等，我好像认识你。
Did we meet (in Paris|in London) last year?: 我们去年是不是在伦敦见过？
Did we meet in Paris last year?: 我们去年是不是在巴黎见过？
(Hang on|Wait a moment), you look familiar.: 等一下，你看着很面熟。
You look familiar, so did we meet in London last year?: 你看着很面熟，我们去年是不是在伦敦见过？
Have we met (before|somewhere), or is this the first time?: 我们以前见过，还是第一次见面？
(Perhaps|Maybe) it was somebody else.: 也许是别人吧。
I'll look you up later.: 我回头查查你们。
All right, I may ring one of those customers, you know.: 好，我可能真会给其中一家客户打电话哦。
Well, at least you don't invent any.: 嗯，至少你没有瞎编。
(But|Hmm, but) I don't know your company.: 可是我不了解你们公司。
Who (uses|buys) your software now?: 现在都有谁在用你们的软件？
(Still|Mind you), I've never heard of your company.: 不过，我从没听说过你们公司。
Who (actually|already) uses your software?: 到底有谁在用你们的软件？
I've never heard of your company, so who already uses your software?: 我从没听说过你们公司，有谁已经在用你们的软件了？
Do any shops or supermarkets (use it|buy from you)?: 有商店或超市是你们的客户吗？
I'll (look you up|search for you) later.: 我回头查查你们。
I'm the director of Greenleaf, a chain of forty food shops.: 我是 Greenleaf 的总经理，这是一家有四十家门店的食品连锁。
I live in a little town near Perth, in Scotland, and our head office is there too.: 我住在苏格兰珀斯附近的一个小镇，我们的总部也在那儿。
It's my sixth year here, and the coffee has never improved.: 这是我第六年来了，咖啡从来没有长进。
The next talk is at 11:30, and it's about online shopping.: 下一场演讲在 11:30，讲的是网上购物。
Too many robots and not enough real shops, if you ask me.: 要我说，机器人讲得太多，真正的商店讲得太少。
I've never been to China, though I buy a lot of its tea.: 我没去过中国，不过我买了很多中国茶叶。
I've run out of cards, but I'm easy to find on the Greenleaf website.: 我的名片发完了，不过在 Greenleaf 的网站上很容易找到我。
I'm here until tomorrow afternoon.: 我会待到明天下午。
I'm surviving, thank you, on biscuits mostly.: 还撑得住，谢谢，主要靠饼干。
It's Fiona Campbell, but just Fiona will do.: 我叫 Fiona Campbell，叫我 Fiona 就行。
I think they made that coffee last Tuesday.: 我看那咖啡是上周二煮的。
I'd take a good cup of tea any day, but the tea here is just warm water.: 我什么时候都更愿意来杯好茶，可这儿的茶就是温水。
The café across the road is excellent, and I dream of it during every talk.: 马路对面那家咖啡馆很棒，每场演讲我都在惦记它。
That's kind, but I've had all I can face for one morning.: 谢谢你的好意，不过今天上午我已经一口都喝不下了。
Lunch is at one and there's a dinner tonight, which I plan to escape.: 午餐在一点，今晚还有晚宴，我打算溜掉。
It was a professor with ninety slides, all about robots in warehouses.: 是一位教授，放了九十张幻灯片，全是讲仓库里的机器人。
I'll buy a robot when it can chat to a customer about cheese.: 等机器人能跟顾客聊奶酪了，我就买一个。
I only sit at the back and complain.: 我只负责坐在后排发牢骚。
Try the shop owners' session at three, where people actually say what they think.: 去听听三点的店主专场吧，那儿的人会说真心话。
We sell fresh local food, mostly fruit, vegetables, bread and far too much cheese.: 我们卖本地的新鲜食品，主要是水果、蔬菜、面包，还有多得过分的奶酪。
We have forty shops and about five hundred staff, from Glasgow up to the Highlands.: 我们有四十家店，大约五百名员工，从格拉斯哥一直开到苏格兰高地。
I took over my mother's grocery ten years ago, and got rather carried away.: 十年前我接手了母亲的杂货店，结果一发不可收拾。
We run twenty-five vans of our own from one warehouse, six days a week.: 我们自己有二十五辆货车，从一个仓库发货，每周跑六天。
Deliveries cost us about a million pounds a year, and I feel every one.: 配送每年要花我们大约一百万英镑，每一英镑我都心疼。
Fuel is dear, the roads are long, and half my vans come home empty.: 油价贵，路又远，而且一半的货车都是空车返回。
We plan our routes with a spreadsheet and a man called Dougie.: 我们规划路线靠的是一张电子表格，和一个叫 Dougie 的人。
We started online orders last year, which only made the deliveries worse.: 我们去年开始接网上订单，结果配送更糟了。
I'd like ten more shops, once I can afford to get the food to them.: 等我负担得起送货的成本，我想再开十家店。
Sales are good, but the big supermarkets beat us on price every time.: 销量不错，可在价格上我们每次都拼不过大超市。
They all promised me the future, and not one asked about my shops.: 他们个个都向我许诺美好的未来，却没有一个问起我的店。
I want real numbers, simple software and a person who answers the phone.: 我要的是真实的数据、简单的软件，还有一个会接电话的人。
I care less about the price than about how fast it pays for itself.: 比起价格，我更在意它多快能回本。
I make the decision, and then my finance director sighs about it.: 我来做决定，然后我的财务总监负责叹气。
That's a tempting offer, but I'd want to see the numbers first.: 这个条件很诱人，不过我想先看看数据。
I'm curious, but I never buy anything with a cup in my hand.: 我挺好奇的，不过我从不端着杯子买东西。
My worry would be getting help at six in the morning, Scottish time.: 我担心的是，苏格兰时间早上六点能不能找到人帮忙。
I don't hand out our figures until I know someone rather better.: 不是比较熟的人，我不会透露我们的数据。
My only gap is at eight tomorrow morning, here or in the café across the road.: 我只有明天早上八点有空，在这儿或者马路对面的咖啡馆都行。
That's generous, but my lunches and dinners are all taken, so early coffee is all I have.: 你真大方，不过我的午餐和晚餐都约满了，只剩一早喝杯咖啡的时间。
It's a long way north, so let's not book any trains just yet.: 往北去可远着呢，先别急着订火车票。
One page of real numbers from a real customer, and no slides, please.: 一页纸，写上真实客户的真实数据，拜托别用幻灯片。
One colleague is fine, but two would feel like an attack.: 带一位同事可以，带两位就像是围攻了。
I have a pile of brochures at home, and it holds the door open beautifully.: 我家里有一摞宣传册，用来挡门特别好使。
I use email and LinkedIn, and that's as modern as I get.: 我用电子邮件和 LinkedIn，我也就新潮到这个程度了。
Don't worry, everyone here is selling something, and at least you're polite about it.: 别担心，这儿人人都在推销东西，至少你还挺有礼貌。
I'd love to see Shanghai, if my shops could spare me for a week.: 要是店里能让我走开一个星期，我很想去上海看看。
Scotland is beautiful, wet and best seen in May.: 苏格兰很美，也很多雨，五月去最好。
Nobody comes to Britain for the weather or the food, I'm afraid.: 恐怕没人是冲着天气或者美食来英国的。
Well, now you know me, which is a start.: 嗯，现在你认识我了，这就是个开始。
Your English is far better than my Chinese, and my accent confuses even the English.: 你的英语比我的中文好多了，而且我的口音连英格兰人都听不懂。
Thank you, it's mostly hard work and not enough sleep.: 谢谢，主要是靠拼命干活和少睡觉。
At home I have two teenagers and a dog, and I go hill walking with the dog.: 我家里有两个十几岁的孩子和一条狗，陪我爬山的是那条狗。
I'll do my best with it, and do correct me if I get it wrong.: 我会尽量念对，念错了请一定纠正我。
I came down by train, and I'm staying in the hotel next door.: 我是坐火车南下来的，住在隔壁的酒店。
I only ever see the station and this hall, but I hear the river walk is lovely.: 我每次只见得到车站和这个会场，不过听说河边的步道很美。
With a name like Greenleaf, I'm rather ashamed of all the diesel we burn.: 顶着 Greenleaf（绿叶）这么个名字，却烧那么多柴油，我挺惭愧的。
You're welcome to join me in the back row, as long as you don't whisper about software.: 欢迎你跟我一起坐后排，只要别在我耳边嘀咕软件的事。
I hear nothing on video calls but my own dog, so I prefer face to face.: 开视频会议时我只听得见自家的狗叫，所以我更喜欢面谈。
We buy a little from abroad, but Scotland is quite enough to sell to.: 我们会从国外进一点货，不过要说卖，苏格兰的市场就足够了。
Mostly local families and pensioners, and they all know us by name.: 主要是本地的家庭和退休老人，他们都叫得出我们的名字。
I love the shops and the people, and I could do without the vans.: 我喜欢那些店和那些人，货车嘛，没有最好。
Fifteen minutes is the most that anyone gets, including my accountant.: 谁都最多只有十五分钟，包括我的会计。
Ask questions, listen to the answers, and never be late.: 多提问，认真听回答，永远别迟到。
I don't mind where a company is or how small, as long as the thing works.: 我不在乎公司在哪儿、有多小，只要东西好用就行。
I think they made it last Tuesday.: 我看那是上周二煮的。
It gets bigger every year.: 规模一年比一年大。
Well, now you know me.: 嗯，现在你认识我了。
That's a bit deep for a coffee break.: 茶歇时间聊这个，有点太深奥了。
Ha, let's save that one for the bar.: 哈，这个留到酒吧再聊吧。
I never make promises during a coffee break.: 我从不在茶歇时间做承诺。
I couldn't tell you that off the top of my head.: 这个我一下子还真说不上来。
You've got me there, I'm afraid.: 这你恐怕把我问住了。
I can't help you there, I'm afraid.: 这个我恐怕帮不了你。
Oh, we've only just met!: 哎呀，我们才刚认识呢！
That story is longer than this break.: 这事说来话长，茶歇这点时间可不够。
Sorry, it's so noisy in here.: 抱歉，这里太吵了。
Sorry, you've lost me.: 抱歉，我没听懂。
Oh, I've just seen someone I must catch.: 哦，我刚看到一个人，得赶紧去找他。
Enjoy the conference!: 祝你参会愉快！
