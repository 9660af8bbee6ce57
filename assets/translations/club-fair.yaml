# Model-written. docs/words.md describes the format.
(Hi|Hello), we're the walking club!: 你好，我们是徒步社！
Why (do you want|would you like) to join (us|a club)?: 你为什么想加入我们？
Why (do you want|would you like) to join a club?: 你为什么想加入社团？
(Hi|Hello), welcome to the walking club!: 你好，欢迎来到徒步社！
What do you want from a club?: 你想从社团得到什么？
(Hi there|Hello), you've found the best club at the fair!: 你好，你找到全场最棒的社团啦！
What makes you (interested in|want to try) the walking club?: 你为什么对徒步社感兴趣？
(Don't walk past|Stop right there), we're the walking club!: 别走别走，我们是徒步社！
What are you hoping to get from a club?: 你希望在社团里收获什么？
(Ignore|Forget) the chess club, we've got mountains and cake!: 别理国际象棋社了，我们有高山，还有蛋糕！
What (draws you to|attracts you to) the walking club?: 徒步社哪一点吸引了你？
You (look|seem) like a born walker!: 你一看就是天生徒步的料！
What are you hoping to get out of a club?: 你希望从社团里收获什么？
(Great|Lovely|Brilliant), {name}, you're on the list.: 太好了，{name}，你已经在名单上了。
That's as good a reason as any!: 这个理由也很好啊！
Then you'll love us, because we talk even more than we walk!: 那你一定会喜欢我们，因为我们聊的比走的还多！
(Then|Oh,) you'll love (our hills|the hills near here)!: 那你一定会喜欢这附近的山！
Why (do you want|would you like) to join (us|the club)?: 你为什么想加入我们社团？
What do you want from our club?: 你想从我们社团得到什么？
(So|Tell me), what (interests you about|brings you to) the walking club?: 说说看，徒步社哪一点吸引了你？
What are you hoping to get from the club?: 你希望在社团里收获什么？
Do you want to (make friends|meet people), or get some exercise?: 你是想交朋友，还是想锻炼身体？
(Well|Never mind), everyone's welcome here!: 没关系，我们这儿谁都欢迎！
Well, we have walks for every level.: 嗯，我们各种难度的路线都有。
Most of us started as beginners, so you'll be fine.: 我们大多数人一开始都是新手，你没问题的。
Great, with your experience you can help me with the map!: 太好了，你有经验，可以帮我看地图！
(That's fine|No problem), we'll teach you.: 没关系，我们会教你的。
Do you (often|ever) go (on|for) long walks?: 你平时会去长途徒步吗？
(Have you walked|Did you ever walk) in the hills before?: 你以前在山里徒步过吗？
Have you done (much|any) hill walking before?: 你以前有山地徒步的经验吗？
(Are you used to|Do you go on) long walks, or are you a beginner?: 你是常走长途，还是新手？
Are you a beginner, or do you walk (a lot|often)?: 你是新手，还是经常徒步？
We have (easy|short) walks too, so don't worry.: 我们也有轻松的路线，别担心。
We have short walks too, so don't worry.: 我们也有短途路线，别担心。
Our other walk is on Sunday, and it's lovely too.: 我们周日还有一次徒步，也很不错。
Oh no, Saturday is our big walk!: 哎呀，周六可是我们的重头活动！
Which other day are you free?: 你还有哪天有空？
Brilliant, that's one more seat on the Saturday bus!: 太棒了，周六的大巴又多坐一个人！
Our big walk is (on Saturday|every Saturday).: 我们的大型徒步活动在每周六。
(Can you come|Are you free) then?: 那天你能来吗？
I need more people on Saturdays.: 我周六需要更多人。
Can you come?: 你能来吗？
Our big walk is on Saturdays, and I (need|have) to fill the bus.: 我们的大型徒步活动在周六，我得把大巴坐满。
(Can you make it|Are you free then)?: 那天你能来吗？
The bus (leaves|goes) at eight every Saturday.: 大巴每周六八点出发。
Can you come along?: 你能一起来吗？
Saturday is our big day out, and I've got (a bus|empty seats) to fill.: 周六是我们集体出游的大日子，我还得把大巴的座位填满呢。
Can I (count you in|put you down)?: 能算你一个吗？
All the (best|serious) walkers come on Saturdays.: 真正的徒步高手都是周六来的。
Can I count on you?: 我能指望你来吗？
Can you come on our big walk on Saturdays?: 你能来参加我们周六的大型徒步吗？
Are you free on Saturday, or is (another day|Sunday) better?: 你周六有空吗，还是换一天更好？
Are you free on Saturday, or is Sunday better?: 你周六有空吗，还是周日更好？
There's a Sunday walk too, if that's easier.: 周日也有徒步，如果那天更方便的话。
Borrowing is easy, as the club lends boots for free.: 借很容易，社团免费出借登山靴。
Great, the shop by the station has cheap boots.: 太好了，车站旁边那家店有便宜的登山靴。
Sorry, you can't come without boots, it isn't safe.: 抱歉，没有登山靴不能来，不安全。
Could you borrow or buy some?: 你能借一双或者买一双吗？
Perfect, your feet will thank you for those boots.: 太好了，有那双靴子，你的脚可就享福了。
Everyone (needs|must have) walking boots.: 每个人都得有登山靴。
(Do you have|Have you got) some?: 你有吗？
The hills are very wet.: 山上很湿。
Do you have boots?: 你有登山靴吗？
We have one (strict|serious) rule, and that's proper boots.: 我们有一条硬性规定，就是要穿正规的登山靴。
(Have you got|Do you own) a pair?: 你有吗？
It gets (very|really) muddy up there.: 山上特别泥泞。
Have you got walking boots?: 你有登山靴吗？
Have you got proper walking boots?: 你有正规的登山靴吗？
Do you have boots, or do you (need|want) to borrow some?: 你有登山靴吗，还是需要借一双？
I'll find you an old pair from (our|the club) cupboard.: 我从社团的柜子里给你找双旧的。
Hmm, I don't want to lose you over the price.: 嗯，我可不想因为价钱失去你这个社员。
(Wonderful|Brilliant), the bus (thanks you|lives on)!: 太好了，我替大巴谢谢你！
(Wonderful|Brilliant), the bus lives on!: 太好了，大巴保住了！
So you're happy to pay £30, is that right?: 那你愿意付 30 英镑，对吗？
(It's|The club costs) £30 for (one|the) year.: 会费是一年 30 英镑。
Is that okay?: 可以吗？
Now, it's £30 a year.: 对了，会费一年 30 英镑。
Can you pay that?: 你付得了吗？
(Now|So), it's £30 for the year, and that (keeps our bus going|pays for our bus).: 会费一年 30 英镑，是用来养我们那辆大巴的。
Is that all right?: 可以吗？
Membership is (only|just) £30 a year.: 会费一年只要 30 英镑。
Can you manage that?: 你负担得起吗？
It's (just|only) £30 a year, which is (a bargain|nothing) for all those mountains.: 一年只要 30 英镑，能爬那么多山，太划算了。
Is that all right with you?: 你觉得可以吗？
Our poor old bus doesn't run on air, so it's £30 a year.: 我们那辆可怜的老大巴又不能靠空气跑，所以一年要 30 英镑。
Can you stretch to that?: 这个数你出得起吗？
It's £30 for the year, so is that all right?: 一年 30 英镑，可以吗？
Is £30 okay, or (is it|is that) too much?: 30 英镑可以吗，还是太贵了？
(Hmm|Ah), you look worried about the price.: 嗯，你好像在为价钱发愁。
All right, £{figure} will do, just for you.: 好吧，{figure} 英镑也行，只给你这个价。
All right, I can accept that price, just for you.: 好吧，这个价我可以接受，只给你这样哦。
So you can pay at least £20, is that right?: 那你至少能付 20 英镑，对吗？
Sorry, £{figure} isn't enough, as £20 is my lowest price.: 抱歉，{figure} 英镑不够，我最低只能到 20 英镑。
Could you pay that?: 这个价你能付吗？
Sorry, £20 is my lowest price.: 抱歉，我最低只能到 20 英镑。
That's a (shame|pity), but I can't go below £20.: 真可惜，可我不能低于 20 英镑。
So even £20 is too much, is that right?: 那连 20 英镑也太贵了，对吗？
Maybe I can help.: 也许我能帮上忙。
(How much|What) can you pay (today|for the year)?: 你今天能付多少？
(How much|What) can you pay for the year?: 一年的会费你能付多少？
What's the most you can pay?: 你最多能付多少？
Maybe we can (make a deal|work something out).: 也许我们可以商量商量。
How much (could|can) you pay?: 你能付多少？
Don't tell the others I asked.: 别告诉别人我这么问过。
What's the most you could pay?: 你最多能付多少？
What's the most you could pay for the year?: 一年的会费你最多能付多少？
(Can|Could) you pay £20?: 20 英镑你能付吗？
My best price is £20.: 我能给的最低价是 20 英镑。
(Oh|Ah), (so close|what a shame)!: 哎呀，真可惜！
(Oh|Ah), so close!: 哎呀，就差一点！
So you'd like to leave it for today, is that right?: 那你今天就先不加入了，对吗？
(Yes|Brilliant), that's (my tenth new member|number ten)!: 太棒了，这是我的第十个新社员！
So you'd like to join today, is that right?: 那你想今天就加入，对吗？
(So|Now), (do you want|would you like) to join today?: 那么，你想今天就加入吗？
Can I put you on my list?: 我可以把你写到名单上吗？
(So|Right), I've got my pen ready.: 好啦，我的笔已经准备好了。
(Shall I sign you up|Are you going to join us)?: 你要报名加入我们吗？
You'd be number ten today.: 你就是今天的第十个。
Shall I put you on the list?: 要我把你写到名单上吗？
Shall I put you on the list today?: 要我今天就把你写到名单上吗？
(Will you|Do you want to) join, yes or no?: 你要不要加入？
I (won't|mustn't) push you.: 我不勉强你。
(What's|Can I have) your name (for my list|for the card)?: 我登记一下，你叫什么名字？
What name (shall I|do I) (put on your card|write down)?: 我给你写什么名字？
(Just tell me|Tell me) your first name, please.: 告诉我你的名字就行，不用说姓。
You can write your name here yourself.: 你可以自己在这儿写上名字。
Welcome to the (club|walking club)!: 欢迎加入徒步社！
See you (at the main gate|this weekend), and bring a sandwich.: 正门见，记得带个三明治。
See you this weekend, and bring a sandwich.: 这周末见，记得带个三明治。
You're one of us now!: 你现在是我们的一员啦！
(See you|We'll see you) this weekend, (rain or shine|even if it rains).: 这周末见，风雨无阻。
(Take|Here's) a leaflet, and think about it.: 拿张传单，考虑一下吧。
I'm here until four, (if you change your mind|so do come back)!: 我四点之前都在，改主意了就回来找我！
I'm here until four, so do come back!: 我四点之前都在，一定要回来哦！
(Enjoy|Have fun at) the rest of the fair.: 祝你接下来逛得开心。
(Just|But) don't join the chess club!: 可别加入国际象棋社啊！
(No problem|That's fine), the camera's going away.: 没问题，我把相机收起来。
(Lovely|Great), what a smile!: 太好了，笑得真好看！
So I can put your photo on our website, is that right?: 那我可以把你的照片放到我们网站上，对吗？
I need photos for our (website|page).: 我们的网页需要一些照片。
(Can|May) I take one of you?: 我可以给你拍一张吗？
Our (website|page) needs some new faces.: 我们的网页需要一些新面孔。
(Can|Could) I take a quick photo of you?: 我可以给你拍张照吗？
Can I take a quick photo of you for our website?: 我可以给你拍张照，放到我们网站上吗？
Is a photo (okay|all right), yes or no?: 拍张照行不行？
Never mind, no photo.: 没关系，不拍了。
(Then|Well,) we'll save the sunny days for you!: 那我们把晴天都留给你！
Great, anyone who walks in the rain is our kind of person!: 太好了，下雨天也肯徒步的，就是我们的同道中人！
It rains a lot (here|in the hills).: 这边山里经常下雨。
Can you walk in (the rain|bad weather)?: 下雨天你能徒步吗？
Can you walk in bad weather?: 天气不好你也能徒步吗？
I (should|must) warn you, we go out in any weather.: 我得提醒你，我们什么天气都出发。
Are you (okay|all right) with rain?: 下雨你没问题吧？
Are you all right with walking in the rain?: 在雨里徒步你能接受吗？
Is rain (okay|all right) for you?: 下雨你能接受吗？
We'll hope for sun, then.: 那我们就盼着出太阳吧。
(Oh well|Never mind), I've only got ninety left.: 没关系，反正我也就剩九十顶了。
(Lovely|Great), I'll keep one for you, and you can pay another day.: 太好了，我给你留一顶，你改天再付钱就行。
So you'd like a hat for £8, is that right?: 那你想要一顶 8 英镑的帽子，对吗？
We (also have|sell) club hats for £8.: 我们还卖社团的帽子，8 英镑一顶。
(Do you want|Would you like) one?: 你要一顶吗？
You'd look (great|wonderful) in our orange club hat, and it's only £8.: 你戴我们社团的橙色帽子一定很好看，而且只要 8 英镑。
(Can I tempt you|Would you like one)?: 要不要来一顶？
Would you like an orange club hat for £8?: 要不要来一顶社团的橙色帽子，8 英镑？
(Do you want|Would you like) a hat for £8?: 你要一顶 8 英镑的帽子吗？
The hats can wait.: 帽子的事以后再说。
The normal price is £30 for the year.: 正常价格是一年 30 英镑。
The bus and the cake are included, so just bring your lunch.: 大巴和蛋糕都包含在内，你带上午饭就行。
We leave at eight on Saturdays and ten on Sundays, and we're back by five.: 我们周六八点出发，周日十点出发，五点前回来。
We meet at the university's main gate.: 我们在学校正门集合。
Saturday is fifteen kilometres in the hills, and Sunday is an easy eight.: 周六是在山里走十五公里，周日是轻松的八公里。
There are about sixty of us, from twenty countries.: 我们大约有六十个人，来自二十个国家。
Bring boots, a coat, water and a sandwich.: 带上登山靴、外套、水和一个三明治。
Anyone can try one walk for free.: 谁都可以免费体验一次徒步。
Just come when you can.: 有空来就行。
We take our bus to the countryside every weekend, walk, talk and eat cake!: 我们每个周末都坐自己的大巴去乡下，徒步、聊天、吃蛋糕！
I write your name on my list, you pay, and you can come this weekend!: 我把你的名字写到名单上，你交了钱，这周末就能来！
We go to hills, lakes and villages about an hour away, and this weekend there's a waterfall!: 我们去车程一小时左右的山、湖和村庄，这周末还有瀑布呢！
Beginners are very welcome, and we always wait for the slowest walker.: 非常欢迎新手，我们总会等走得最慢的人。
Nearly everyone comes alone, and after one day of mud you'll have ten friends!: 几乎每个人都是一个人来的，一起踩一天泥，你就有十个朋友了！
We have five Chinese members, and they bring the best lunches!: 我们有五个中国社员，他们带的午饭最好吃！
I understand you very well, and a long walk is perfect for practice.: 你说的我都听得懂，而且长途徒步最适合练口语了。
Welcome, and you've found the friendliest table already!: 欢迎你，你一来就找到了最友好的摊位！
I'd love to walk in China, but here it's mostly mud and sheep!: 我很想去中国徒步，我们这儿基本上只有泥巴和羊！
Sunday is an easy eight kilometres, starting at ten, with the same bus and the same cake.: 周日是轻松的八公里，十点出发，大巴一样，蛋糕也一样。
We only walk on Saturdays and Sundays, but we meet for tea on Wednesday evenings.: 我们只在周六和周日徒步，不过周三晚上会聚在一起喝茶。
We have tea every Wednesday evening, and a big dinner at the end of term.: 我们每周三晚上一起喝茶，期末还有一顿大餐。
Nobody has to drink, because this club runs on tea!: 谁都不用喝酒，我们社团全靠茶撑着！
We have one camping weekend in Scotland every spring, which costs a little extra.: 我们每年春天会找个周末去苏格兰露营，要另外交一点钱。
Everyone sleeps on the bus, and Sundays don't start until ten.: 大家都在大巴上补觉，而且周日十点才出发。
The bus waits ten minutes, so send me a message and run!: 大巴会等十分钟，所以给我发个消息，然后快跑！
There's only one bus, so we all go and come back together, by five.: 只有一辆大巴，所以大家同去同回，五点前回来。
We have our own old bus, called Doris, and a trained driver takes us there and back.: 我们有一辆自己的老大巴，叫 Doris，由受过培训的司机来回接送。
We post every walk in our WhatsApp group, and you just reply by Thursday.: 每次徒步我们都会发在 WhatsApp 群里，你周四之前回复就行。
Every walk has two trained leaders with first aid, and we've never lost anyone!: 每次徒步都有两名受过培训、懂急救的领队，我们还从没把谁弄丢过！
Check with your doctor first, then tell the leader and start with the easy Sunday walk.: 先问问医生，然后告诉领队，从周日的轻松路线开始。
You'll mostly see sheep, and the only danger is to your sandwich!: 你看到的基本都是羊，唯一有危险的是你的三明治！
We walk all year in rain and cold, and only cancel for storms or ice.: 我们全年都徒步，下雨天冷也照走，只有暴风雨或结冰才取消。
We lend raincoats and backpacks for free, all in lovely orange!: 雨衣和背包我们都免费借，全是漂亮的橙色！
The hills are wet and slippery, and boots keep your ankles safe on every walk.: 山上又湿又滑，每次徒步都得靠登山靴保护脚踝。
Our cupboard has boots in every size from three to twelve.: 我们柜子里从三码到十二码的靴子都有。
Club boots are free, with no deposit, and I bring them to the bus for you.: 社团的靴子免费借，不要押金，我会帮你带到大巴上。
We clean the boots after every walk, but do bring thick socks!: 每次徒步后我们都会清洗靴子，不过记得带厚袜子！
The shop by the station has boots from about £35, but ours are free to borrow.: 车站旁边那家店的靴子大约 35 英镑起，不过我们的可以免费借。
Nearly all of it goes on our bus, which drinks more than the rugby club!: 钱几乎都花在大巴上了，它喝油比橄榄球社喝酒还厉害！
There's no official discount, but I can sometimes help if money is tight.: 没有正式的折扣，不过你要是手头紧，我有时能帮帮忙。
I can't take it in parts, but you can pay any time before your first walk.: 不能分期付，不过第一次徒步之前随时付都行。
We only have one membership, for the whole year, however often you come.: 我们只有一种会员，管一整年，来多少次都一样。
You can pay by cash or bank card, here or at the bus.: 现金或银行卡都行，在这儿付或者上车时付都可以。
If you hate your first walk, I'll give you all your money back.: 如果你第一次徒步就很不喜欢，我全额退款。
I'd love your help, but the bus only runs on money, sadly!: 我很想要你帮忙，可惜大巴只有花钱才跑得动！
I need ten new members today to keep our bus, and I have nine!: 我今天得招到十个新社员才能保住大巴，现在已经有九个了！
I'm here until four, and you can join online later, but only at the full price.: 我四点之前都在，之后你也可以在网上加入，不过只能按原价。
Here's a leaflet, with our website and my number on the back.: 给你一张传单，背面有我们的网址和我的电话。
Join as many clubs as you like, but only ours has mountains and cake!: 你想加入几个社团都行，不过只有我们有高山和蛋糕！
Photos only go on our club page, with no names, and I'll send a copy or delete it any time.: 照片只放在社团网页上，不写名字，我随时可以发给你或者删掉。
Nobody has to buy a hat, but it does make you easy to find!: 帽子不是非买不可，不过戴上确实很好找到你！
They're all warm wool, one size and bright orange, because I ordered a hundred by mistake.: 都是暖和的羊毛帽，均码，亮橙色，因为我不小心订了一百顶。
The hats cost me £8 each, so I can't go any lower, sorry!: 帽子的进价就是每顶 8 英镑，所以不能再便宜了，抱歉！
We stop for a picnic at one, so bring any lunch you like, and I bring the cake.: 我们一点钟停下来野餐，午饭你想带什么都行，蛋糕我来带。
There are toilets at the start and the end, and only bushes in between!: 起点和终点有厕所，中间就只有灌木丛了！
Just come when you have time, and we take a break during exams.: 有时间来就行，考试期间我们会暂停活动。
Sorry, I get excited, but it really is your choice!: 抱歉，我容易激动，不过真的由你自己决定！
Thank you, you're my favourite visitor today!: 谢谢，今天来的人里我最喜欢你！
I'm Tilly, the president, and I joined three years ago without knowing anyone.: 我是社长 Tilly，三年前加入的时候一个人都不认识。
I'm from Bristol, and I study geography, so I've no excuse for getting lost!: 我来自布里斯托尔，学地理的，所以迷了路可找不到借口！
I love the waterfall walk, because I forget all about my essays there.: 我最喜欢瀑布那条路线，到了那儿就把论文全忘了。
Every member gets a receipt and a little orange card with their name on it.: 每个社员都会拿到一张收据，还有一张写着自己名字的橙色小卡片。
Any name that you like is fine, as long as you answer when I shout it!: 你喜欢什么名字都行，只要我喊的时候你答应！
It's one membership for both days, and even Sundays alone give you about thirty walks!: 一份会费两天都能参加，就算只来周日，也能走大约三十次呢！
You pay just once, and that covers the whole year.: 只用交一次钱，管一整年。
I wish we could take dogs, but they aren't allowed on the bus.: 我也希望能带狗，可是狗不能上大巴。
Have a piece, I made it myself!: 来一块吧，我自己做的！
You're doing great, and walking is perfect for practice.: 你说得很棒，而且徒步最适合练口语了。
That's what I like to hear!: 我就爱听这话！
Ha, tell me that on a hill some time!: 哈，改天到山上再跟我说这个吧！
There's probably another club for that!: 这个大概有别的社团管！
Ooh, I can't promise that, sorry!: 哎呀，这个我可没法保证，抱歉！
Oh, you've got me there, I'm not sure!: 哦，这可把我问住了，我不太清楚！
Sorry, even the president doesn't know that!: 抱歉，这个连社长也不知道！
Sorry, even the president can't do that!: 抱歉，这个连社长也办不到！
That's a story for a long walk!: 这个得留到长途徒步的时候慢慢讲！
Sorry, it's so loud in here!: 抱歉，这里太吵了！
Sorry, I didn't get that.: 抱歉，我没听明白。
Sorry, some more people are waiting.: 抱歉，还有别人在等呢。
Take a leaflet and come back later!: 拿张传单，待会儿再来吧！
