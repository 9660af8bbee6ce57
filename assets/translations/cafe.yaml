# Model-written. docs/words.md describes the format.
(Hello|Hi|Good morning)!: 您好！
What would you like (today|to drink)?: 您今天想来点什么？
(Hi there|Morning|Hello), welcome to the Copper Kettle!: 您好，欢迎光临 Copper Kettle！
Morning, welcome to the Copper Kettle!: 早上好，欢迎光临 Copper Kettle！
What can I get (you|for you)?: 您要来点什么？
(Good morning|Hi there)!: 您好！
Good morning!: 早上好！
What are you having today?: 您今天来点什么？
(Morning|Hi there), sorry to keep you waiting!: 您好，抱歉让您久等了！
Morning, sorry to keep you waiting!: 早上好，抱歉让您久等了！
What can I get started for you?: 先给您做点什么？
(Hello|Morning), you've just beaten the rush!: 您好，您正好赶在高峰前面了！
Morning, you've just beaten the rush!: 早上好，您正好赶在高峰前面了！
What do you fancy today?: 今天想来点什么？
Sorry, was that oat milk, or no milk?: 不好意思，您说的是燕麦奶，还是不加奶？
(Okay|Sure|Great), {order}.: 好的，{order}。
(Sure|Lovely|Great|Of course|Got it), {order}.: 好嘞，{order}。
"{order}, (no problem|good choice|you got it).": "{order}，没问题。"
"{order}, good choice.": "{order}，选得好。"
Small, medium or large?: 小杯、中杯还是大杯？
"What size would you like: small, medium or large?": 您要多大杯的：小杯、中杯还是大杯？
What size would you like?: 您要多大杯的？
(Which|What) size for the {item}?: "{item}要多大杯的？"
Would you like (that|the {item}) small, medium or large?: "{item}您要小杯、中杯还是大杯？"
What size are we going for?: 来个多大杯的？
And how big would you like the {item}?: 那{item}您要多大杯的？
(What|Which) (kind of|) milk would you like?: 您要哪种奶？
Whole milk, oat, almond or soy?: 全脂奶、燕麦奶、杏仁奶还是豆奶？
Which milk shall I use for the {item}?: "{item}给您用哪种奶？"
(Sure|Great|No problem), {serving}.: 好的，{serving}。
"{serving}, (lovely|got it).": "{serving}，好嘞。"
(Sure|Of course|No problem), you can pay {payment}.: 没问题，您可以{payment}付款。
Paying {payment} is (fine|no problem).: "{payment}付款没问题。"
(Thank you|Thanks|Lovely|Great), {name}.: 好的，{name}。
(Thank you|Thanks), {name}.: 谢谢，{name}。
What would you like?: 您想要点什么？
What would you like to (drink|have|order)?: 您想点些什么？
What would you like to drink?: 您想喝点什么？
(So, what|What) can I get (you|for you) (today|)?: 您要来点什么？
What (would you like|are you having) (today|this morning)?: 您今天想来点什么？
What (shall|can) I make for you?: 给您做点什么呢？
(So, what|What) (do you fancy|takes your fancy) (today|this morning)?: 今天想来点什么呢？
Have you decided what you're having?: 您想好要点什么了吗？
(Sure|Of course), what else (would you like|can I get you)?: 当然可以，您还要点什么？
Anything else?: 还要别的吗？
(Would you like|Do you want) anything else?: 您还要别的吗？
Anything else (for you|today|with that)?: 还要点别的吗？
(Can I get you|Would you like) anything else?: 您还需要别的吗？
Can I tempt you with anything else?: 要不要再来点别的？
Anything else while you're here?: 还要顺便来点别的吗？
For here or to take away?: 在这儿用还是带走？
Is that for here or to go?: 是在这儿用还是带走？
Is that (to have here|for here) or to take away?: 您是在这儿用还是带走？
Are you (having it here|staying) or taking it (away|with you)?: 您是在店里用还是带走？
I'll put it in a takeaway cup, just in case.: 我给您用外带杯装吧，以防万一。
(Oh, sorry|Sorry about that), what (should I|would you like to) change?: 哦，抱歉，您要改什么？
So that's {order}, (right|is that right|yes)?: 那就是{order}，对吗？
(I've got|I have) {order}, is that (right|correct)?: 我记的是{order}，对吗？
That's {due}, please.: 一共{due}，谢谢。
(That's|That comes to|That'll be) {due}.: 一共是{due}。
(How would you like to pay|Card or cash|How are you paying)?: 您怎么付款？
Card or cash?: 刷卡还是现金？
That's {due}, so how would you like to pay?: 一共{due}，您想怎么付款？
(Would you like to pay|Are you paying) by card or in cash?: 您是刷卡还是付现金？
(Thanks|Thank you|Lovely).: 好的，谢谢。
(Just tap|Tap) here for {due} when you're ready.: 一共{due}，准备好了在这儿碰一下就行。
That's {due}, so (just|please) tap on the (reader|machine).: 一共{due}，请在刷卡机上碰一下。
(Thanks|Thank you), and here's your change.: 谢谢，这是找您的钱。
Oh, that's very kind!: 哦，您真是太好了！
(That's|So that's) {due}, (please|whenever you're ready).: 一共是{due}，麻烦您付一下。
What's your name, please?: 请问您叫什么名字？
(Can|Could) I (take|get|have) a name for the order?: 点单能留个名字吗？
What name shall I put on it?: 上面写什么名字呢？
No worries, I'll just wave when it's ready.: 没关系，做好了我朝您招手就行。
"(Here you go|Here we are|All done): {order}.": 您的{order}好了。
Enjoy!: 请慢用！
"(Here you are|There you go), {name}: {order}.": "{name}，您的{order}好了。"
(Enjoy|I hope you enjoy it)!: 请慢用！
I hope you enjoy it!: 希望您喜欢！
(Thank you|Thanks), have a (nice|good) day!: 谢谢，祝您今天愉快！
Goodbye, {name}, see you soon!: 再见，{name}，回头见！
(Take care|Thanks for coming in), and have a (lovely|great) day!: 慢走，祝您今天愉快！
Thanks for coming in, and have a (lovely|great) day!: 谢谢光临，祝您今天愉快！
See you next time, {name}!: 下次见，{name}！
Bye, {name}, have a (good one|lovely day)!: 再见，{name}，祝您今天愉快！
(Find yourself a table|Sit wherever you like), and (enjoy|give me a wave if you need anything)!: 随便找个位子坐，请慢用！
(Find yourself a table|Sit wherever you like), and give me a wave if you need anything!: 随便找个位子坐，有需要就朝我招招手！
Make yourself comfortable, {name}, and (enjoy|stay as long as you like)!: "{name}，随意坐，请慢用！"
Make yourself comfortable, {name}, and stay as long as you like!: "{name}，随意坐，想待多久都行！"
Thank you, he's sitting up now and help is on its way.: 谢谢您，他已经坐起来了，救援的人正在路上。
Thanks so much, he's awake and my manager's with him.: 太谢谢您了，他醒了，我们经理在陪着他。
Don't worry, my manager's ringing for an ambulance now.: 别担心，我们经理正在打电话叫救护车。
Oh no, the man behind you has fainted!: 糟了，您身后那位先生晕倒了！
(Can|Could) you call for help while I check on him?: 我去看看他，您能帮忙叫人吗？
Oh no, the man behind you has fainted, so could you call for help?: 糟了，您身后那位先生晕倒了，您能帮忙叫人吗？
Please, can you call an ambulance?: 拜托，您能叫一下救护车吗？
It's okay, he's awake and my manager's with him.: 没事了，他醒了，我们经理在陪着他。
I understand, I'll do yours first.: 我理解，我先做您的。
In that case I'll squeeze yours in next.: 那我插个空，下一个就做您的。
Thanks for being so patient.: 谢谢您这么有耐心。
Thank you, I'll be as quick as I can.: 谢谢，我会尽快的。
Sorry, we are very busy.: 抱歉，我们现在很忙。
Can you wait ten minutes?: 您能等十分钟吗？
I'm (so|really) sorry, but we're short of staff and it'll be ten minutes.: 实在抱歉，我们人手不够，得等十分钟。
Do you mind waiting?: 您介意等一下吗？
I'm sorry, we're very busy, so can you wait ten minutes?: 抱歉，我们现在很忙，您能等十分钟吗？
Is ten minutes all right for you?: 等十分钟您可以吗？
Cash is perfect, thank you.: 现金完全可以，谢谢。
There we go, that's gone through.: 好了，付款成功了。
That worked this time, thank you.: 这次成功了，谢谢。
Don't panic, it was our machine, and it's just gone through.: 别慌，是我们机器的问题，刚才已经付成功了。
Oh, sorry, it didn't work.: 哦，抱歉，没付成功。
Do you have another card, or cash?: 您有别的卡或者现金吗？
(Oh|Hmm), I'm afraid that's been declined.: 哎呀，不好意思，这笔付款被拒了。
(Do you have another way to pay|What would you like to do)?: 您有别的付款方式吗？
What would you like to do?: 您看怎么办呢？
Sorry, that payment didn't work, so do you have another card, or cash?: 抱歉，刚才没付成功，您有别的卡或者现金吗？
Would you like to try again, or pay another way?: 您想再试一次，还是换种方式付？
Oh wait, it's gone through after all.: 哦，等等，原来已经付成功了。
Oh, I'm so sorry, that's my own breakfast from next door!: 哎呀，真对不起，那是我自己从隔壁买的早餐！
Oops, my mistake, sorry about that!: 哎呀，我弄错了，不好意思！
Oh wait, that's not yours at all, sorry!: 哦，等等，那根本不是您的，抱歉！
(Here you go|Here we are), one strawberry smoothie!: 来啦，一杯草莓奶昔！
Is that everything?: 就这些了吗？
Here's one strawberry smoothie, is that right?: 这是一杯草莓奶昔，对吗？
You did order the strawberry smoothie, didn't you?: 您点的是草莓奶昔，没错吧？
We (do|have) latte, cappuccino, mocha, americano and all the usual coffees, plus tea, chai, matcha and hot chocolate.: 我们有拿铁、卡布奇诺、摩卡、美式等各种常见的咖啡，还有茶、印度奶茶、抹茶和热巧克力。
(Sure|Of course), we (do|have) latte, cappuccino, americano, mocha and espresso.: 当然，我们有拿铁、卡布奇诺、美式、摩卡和意式浓缩。
We have (fresh|) croissants, blueberry muffins and brownies.: 我们有牛角包、蓝莓玛芬和布朗尼。
(I'd recommend|I'd go for|You should try) the mocha, it's (my favourite|our most popular drink).: 我推荐摩卡，那是我的最爱。
(I'd recommend|I'd go for|You should try) the mocha, it's our most popular drink.: 我推荐摩卡，那是我们最受欢迎的饮品。
Drinks start at £2.20 for an espresso, and a small latte is £3.20.: 饮品最便宜的是意式浓缩，2.20 英镑，小杯拿铁是 3.20 英镑。
We have small, medium for 30p more, and large for 60p more.: 我们有小杯，中杯加 30 便士，大杯加 60 便士。
We have whole and skimmed milk, and oat, almond, soy or coconut for 40p extra.: 我们有全脂奶和脱脂奶，换燕麦奶、杏仁奶、豆奶或椰奶要加 40 便士。
We have vanilla, caramel, hazelnut and chocolate, for 50p each.: 我们有香草、焦糖、榛果和巧克力味的，每种 50 便士。
The pastries all have gluten, milk and egg, and there are nuts in the brownies, almond milk and hazelnut syrup.: 糕点都含麸质、牛奶和鸡蛋，布朗尼、杏仁奶和榛果糖浆里含坚果。
Espresso is the strongest, and I can make any coffee decaf.: 意式浓缩最浓，哪种咖啡我都可以做成低因的。
You'll find sugar, napkins, lids and all that at the end of the counter.: 糖、纸巾、杯盖之类的都在柜台那头。
Tap water's free, just help yourself from the jug.: 自来水免费，从水壶里自己倒就行。
The wifi is free, and the password is coffeebean.: 无线网免费，密码是 coffeebean。
We have free wifi, and the password is coffeebean, all one word.: 我们有免费无线网，密码是 coffeebean，连着写，没有空格。
The toilets are at the back, on the left.: 洗手间在最里面的左边。
The toilet's just past the counter, at the back on your left.: 过了柜台就是洗手间，在最里面您的左手边。
We're open every day from 7 am to 6 pm.: 我们每天早上 7 点到下午 6 点营业。
We open at 7 am and close at 6 pm, every day.: 我们每天早上 7 点开门，下午 6 点关门。
Sit anywhere you like, and there are sockets by the window.: 随便坐，窗边有插座。
It's normally two or three minutes, and you pick it up right here.: 一般两三分钟就好，就在这儿取。
We don't do discounts or loyalty cards, I'm afraid.: 不好意思，我们没有折扣，也没有积分卡。
(We take|You can pay with) cards, cash (and|or) phone payments.: 刷卡、现金、手机支付都可以。
Card, cash or phone are all fine.: 刷卡、现金或者手机支付都行。
(Of course|Certainly|No problem), I'll (print|give) you a receipt.: 没问题，我给您打张小票。
Hot water's free, so I'll pour you a cup.: 热水免费，我给您倒一杯。
Then I'll be as quick as I can.: 那我尽量快点。
I know, blame the rent, but we're still cheaper than the big chains.: 是啊，都怪房租，不过我们还是比那些大连锁店便宜。
Plant milk costs us about twice as much, so we add 40p.: 植物奶的成本差不多是两倍，所以要加 40 便士。
Both are espresso with hot milk, but a latte is milkier and a cappuccino has more foam.: 两种都是浓缩咖啡加热牛奶，不过拿铁奶更多，卡布奇诺奶泡更多。
A mocha is coffee, chocolate and hot milk, so it's a bit sweet.: 摩卡是咖啡加巧克力和热牛奶，所以有点甜。
A flat white is strong and milky, a cortado is half milk, and a macchiato has just a spoonful.: 馥芮白咖啡味浓、奶也多，可塔朵一半是奶，玛奇朵只加一勺奶。
An espresso is a tiny, strong black coffee, and an americano is that with hot water.: 意式浓缩是一小杯很浓的黑咖啡，美式就是它再兑上热水。
Chai is sweet spiced tea and matcha is green tea powder, both with milk and no coffee.: 印度奶茶是加了香料的甜茶，抹茶是绿茶粉，两种都加奶，都不含咖啡。
We've got English breakfast and green tea, plus chai and matcha lattes.: 我们有英式早餐茶和绿茶，还有印度奶茶拿铁和抹茶拿铁。
Without coffee, there's tea, green tea, chai, matcha and hot chocolate.: 不含咖啡的有红茶、绿茶、印度奶茶、抹茶和热巧克力。
We don't sell that, I'm afraid, just coffee, tea, hot chocolate and a few pastries.: 不好意思，我们不卖那个，只有咖啡、茶、热巧克力和几样糕点。
Only the mocha, chai and hot chocolate come sweet, and I can go easy on those.: 只有摩卡、印度奶茶和热巧克力是甜的，我可以给您少放点糖。
I can do any coffee or tea over ice, at no extra cost.: 咖啡和茶都能做成冰的，不另外收费。
No problem, I'll make it just the temperature you like.: 没问题，我就按您喜欢的温度做。
An extra shot of espresso is 70p, and it'll certainly wake you up.: 加一份浓缩是 70 便士，保准让您清醒。
I can warm any of the pastries in a few seconds.: 哪种糕点都能加热，几秒钟就好。
They come from the bakery round the corner at six every morning.: 都是每天早上六点从拐角那家面包房送来的。
An americano or a green tea has almost no calories, but don't ask about the brownies.: 美式和绿茶几乎没有热量，布朗尼嘛，您就别问了。
The pastries are all vegetarian, but none is vegan, as they have butter and egg.: 糕点都是素的，但都不是纯素，因为里面有黄油和鸡蛋。
Our beans come from Colombia, and they're roasted just down the road.: 我们的咖啡豆产自哥伦比亚，就在这条街上烘焙。
I'm happy to use your own cup, and it saves me the washing-up.: 很乐意用您自己的杯子，我还省得洗了。
Paper bags and cup holders are free, so I'll get you one.: 纸袋和杯托都免费，我给您拿一个。
It's the same price whether you stay or go.: 堂食和外带价格一样。
Stay as long as you like, laptops and all.: 想待多久都行，用电脑也没问题。
It's only so I can call you when it's ready, and any name will do.: 只是为了做好了方便叫您，随便什么名字都行。
Don't worry, I spell everybody's name wrong, even Bob.: 别担心，谁的名字我都会拼错，连 Bob 都不例外。
There's no need to tip, but the jar never says no.: 不用给小费，不过小费罐可是来者不拒。
A big note's fine, as I've got plenty of change this morning.: 大面额的没问题，今天早上我零钱很多。
I can only take cash in pounds, but foreign cards usually work.: 现金我只能收英镑，不过外国的银行卡一般都能用。
Just hold it on top of the reader until it beeps, with no PIN.: 把它放在刷卡机上，听到嘀一声就行，不用输密码。
The machine never tells me why, but it's often just a bad signal.: 机器从来不显示原因，不过往往只是信号不好。
A failed payment takes nothing, so you only pay once.: 付款失败是不会扣钱的，所以您只会付一次。
Nice try, but my manager counts every penny at closing time.: 想得美，我们经理打烊时每一分钱都要数的。
It's not too late, just tell me what you'd like instead.: 还来得及，告诉我您想换成什么就行。
It's the morning rush, and my colleague's off sick, so it's mostly me.: 现在是早高峰，我同事又请了病假，基本上就我一个人。
It's 999 for an ambulance, and we're the Copper Kettle on the High Street.: 叫救护车打 999，我们这儿是 High Street 的 Copper Kettle。
Oh, thank you, that's made my morning!: 哦，谢谢，您这话能让我开心一上午！
Then welcome, and I hope we'll make a regular of you!: 那欢迎您，希望您以后成为我们的常客！
I'd love to see that, as I've only ever made drinks on this street!: 我真想见识一下，我还只在这条街上做过饮品呢！
You're doing fine, and better than most people before their first coffee.: 您说得挺好的，比大多数还没喝上第一杯咖啡的人都强。
I've been here three years, and I love everything but the five o'clock alarm.: 我在这儿三年了，除了五点的闹钟，什么都喜欢。
I have two mochas a day, which is why I talk so fast.: 我一天喝两杯摩卡，所以说话才这么快。
I'm Rosie, and I grew up two streets from here.: 我叫 Rosie，就在离这儿两条街的地方长大。
The owner named it after her granny's kettle, and I just make the coffee.: 店名是老板照她奶奶的水壶起的，我只管做咖啡。
There's a cash machine just across the road, outside the bank.: 马路对面就有取款机，在银行外面。
I'll happily refund anything if it isn't ready in time for you.: 要是没能及时给您做好，我很乐意给您退款。
I'll put yours at the front, but don't tell the queue.: 我把您的排到最前面，可别告诉排队的人。
An espresso or an americano is quickest, at about a minute.: 意式浓缩或美式最快，大概一分钟。
I pour the milk slowly and get a heart, though some days it's more of a potato.: 我慢慢倒牛奶，就能拉出一颗心，不过有时候更像个土豆。
That's fine, I'll keep it on the counter for you.: 没问题，我给您放在柜台上留着。
Of course!: 当然可以！
Sure!: 好呀！
Oh, you've come to the right place!: 哦，那您可来对地方了！
I know the feeling, let's wake you up!: 我懂那种感觉，来给您提提神吧！
(Sorry|I'm sorry), we don't (have|do|sell) that here.: 抱歉，我们这儿没有这个。
I'm afraid we don't have that, just hot and iced drinks and a few pastries.: 不好意思，我们没有这个，只有冷热饮品和几样糕点。
Ha, ask me when the queue's gone!: 哈，等没人排队了再问我吧！
Sorry, that's one thing I can't do here.: 抱歉，这件事我在这儿可办不到。
Ooh, you've got me there, I'm afraid.: 哎呀，这您可把我问住了。
I honestly don't know that one, sorry.: 这个我真不知道，抱歉。
I'll do my best, but I can't promise that.: 我会尽力，但没法保证。
Ha, I only know about coffee, I'm afraid.: 哈，不好意思，我只懂咖啡。
That's (too much|a big one) for me this early in the morning!: 这一大早的，这个问题我可招架不住！
I'd better stick to making drinks.: 我还是老老实实做饮品吧。
Would you like (that|to try it)?: 您要来一份吗？
Would you like to try it?: 您想尝尝吗？
(Shall I|Do you want me to) add that (for you|to your order)?: 要我给您加上吗？
(No problem|That's fine|Okay|Sure), I've (taken off|cancelled) {details}.: 好的，我已经把{details}去掉了。
