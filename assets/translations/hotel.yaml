# Model-written. docs/words.md describes the format.
(Hello|Good evening), welcome!: 您好，欢迎光临！
Good evening, welcome!: 晚上好，欢迎光临！
What's your name, please?: 请问您叫什么名字？
(Good evening|Hello), and welcome to the Harbour House.: 您好，欢迎光临 Harbour House。
Good evening, and welcome to the Harbour House.: 晚上好，欢迎光临 Harbour House。
(May|Could) I (have|take) your name, please?: 请问您怎么称呼？
What name (is the booking under|shall I look for)?: 请问是用什么名字预订的？
(Thank you|Welcome|Lovely to meet you), {name}.: 谢谢您，{name}。
Welcome, {name}.: 欢迎您，{name}。
Lovely to meet you, {name}.: 很高兴见到您，{name}。
"{nights}, (certainly|lovely|of course).": "{nights}，好的。"
(Certainly|Very good), that's {nights}.: 好的，一共{nights}。
(Certainly|Of course|Very good), {room}.: 好的，{room}。
(Yes|Lovely), I have {room} for you.: 好的，我这儿有{room}可以给您。
(Certainly|Very good|Of course), that's {breakfast}.: 好的，那就是{breakfast}。
(Sure|Of course|No problem), you can pay {payment}.: 没问题，您可以{payment}付款。
Paying {payment} is (fine|no problem).: "{payment}付款没问题。"
Can I have your name, please?: 请问您叫什么名字？
What name (is the booking under|shall I put the room under)?: 请问是用什么名字预订的？
What name shall I put the room under?: 房间登记在谁的名下？
And your name, please?: 请问您的姓名是？
How many nights (are you staying|do you need)?: 您要住几晚？
How many nights (will you be staying|are you staying with us)?: 您打算在我们这儿住几晚？
(And how|How) long (will you be with us|is your stay)?: 您要住多久？
How many nights (would that be|shall I put down)?: 给您登记几晚呢？
(Would you like|Do you want) a single room or a double room?: 您要单人间还是大床房？
Would you like a single, a double or a twin room?: 您要单人间、大床房还是双床房？
"(What kind of|Which) room would you like: single, double or twin?": 您要哪种房间：单人间、大床房还是双床房？
What sort of room did you have in mind?: 您想要什么样的房间？
Which type of room would suit you best?: 哪种房型最适合您？
Single, double or twin?: 单人间、大床房还是双床房？
Shall I make it a single, a double or a twin?: 给您安排单人间、大床房还是双床房？
I beg your pardon, what should I change?: 对不起，需要改什么？
So that's {room} for {nights}, is that (right|correct)?: 那就是{room}，住{nights}，对吗？
(I have|That's) {room} for {nights}, (yes|is that right)?: 我记的是{room}，住{nights}，对吗？
Thank you, I'll just take a copy of that.: 谢谢，我复印一下就好。
Thank you, (that's perfect|and here it is back).: 谢谢，没问题了。
Thank you, and here it is back.: 谢谢，还给您。
Not to worry, you can show me your passport later.: 没关系，您可以稍后再给我看护照。
Can I see your passport, please?: 请给我看一下您的护照好吗？
(May|Could) I (see|borrow) your passport (for a moment|, please)?: 可以看一下您的护照吗？
I just need to see your passport or ID, please.: 麻烦您出示一下护照或身份证件。
You can bring it down later, that's fine.: 您可以晚点再拿下来，没关系。
(Would you like|Do you want) breakfast for £12 a day?: 您要早餐吗，每天 12 英镑？
Would you like to add breakfast, at £12 a day?: 您要加早餐吗，每天 12 英镑？
Shall I include breakfast for £12 a day?: 要给您加上每天 12 英镑的早餐吗？
You can always decide in the morning.: 您早上再决定也可以。
(That comes to|Your total is|Altogether that's) {due}.: 一共是{due}。
(How would you like to pay|Will that be card or cash)?: 您想怎么付款？
Will that be card or cash?: 您是刷卡还是付现金？
That comes to {due}, so how would you like to pay?: 一共是{due}，您想怎么付款？
(Will that be|Would you prefer) card or cash?: 您是刷卡还是付现金？
Thank you, that's all (paid|settled).: 谢谢，都付清了。
(That's|So that's|That will be) {due}, (whenever you're ready|please).: 一共是{due}，麻烦您付一下。
(Of course|Certainly), what would you like to know?: 当然可以，您想了解什么？
Here is your key for room 305.: 这是您 305 房间的钥匙。
Do you have any questions?: 您有什么问题吗？
Here's your key, and you're in room 305 on the third floor.: 这是您的钥匙，您住 305 房间，在四楼（英式的三楼）。
(Is there anything you'd like to know|Do you have any questions)?: 您有什么想了解的吗？
Here's your key for room 305, and is there anything you'd like to know?: 这是您 305 房间的钥匙，您还有什么想了解的吗？
(Is there anything|Anything) else I can help with?: 还有什么可以帮您的吗？
Any other questions?: 还有别的问题吗？
(Enjoy your stay|Have a lovely stay|Sleep well), {name}!: "{name}，祝您入住愉快！"
Sleep well, {name}!: "{name}，祝您睡个好觉！"
(Enjoy your stay|Have a lovely evening), and just call if you need anything.: 祝您入住愉快，有需要请随时来电话。
Have a lovely evening, and just call if you need anything.: 祝您今晚愉快，有需要请随时来电话。
(Sleep well|Have a lovely evening), {name}, and we'll see you at breakfast!: "{name}，祝您今晚愉快，早餐时见！"
Sleep well, {name}, and we'll see you at breakfast!: "{name}，祝您睡个好觉，早餐时见！"
(Enjoy your stay|Good night), and come down hungry in the morning!: 祝您入住愉快，明早记得空着肚子下来吃早餐！
Good night, and come down hungry in the morning!: 晚安，明早记得空着肚子下来吃早餐！
That's no trouble, as we have rooms free tonight.: 不要紧，我们今晚还有空房。
Ah, here's your booking, with your names the wrong way round.: 啊，找到您的预订了，您的姓和名写反了。
I've found your booking now, with your name spelled wrongly.: 现在找到您的预订了，是名字拼错了。
Sorry, I can't find your name.: 抱歉，我查不到您的名字。
How did you book?: 您是怎么预订的？
(Hmm|Oh dear), I can't see a booking under that name.: 哎呀，我查不到这个名字的预订。
How did you book, or do you have a confirmation?: 您是怎么预订的，或者您有确认单吗？
I can't find your name, so could you tell me how you booked?: 我查不到您的名字，能告诉我您是怎么预订的吗？
Did you book online, or by phone?: 您是在网上订的，还是打电话订的？
Never mind, I'll make you a new booking.: 没关系，我给您重新订一间。
For you, I'll make it £15.: 给您的话，就算 15 英镑吧。
So you'd like the sea view at a lower price, is that right?: 那您是想要海景房，但价格低一些，对吗？
Of course, the garden side is lovely too.: 好的，朝花园的那一面也很不错。
So you'll stay on the garden side, is that right?: 那您还是住朝花园的那一面，对吗？
Wonderful, you'll love the sunrise.: 太好了，您一定会喜欢那儿的日出。
So you'd like the sea view for £25, is that right?: 那您要加 25 英镑换海景房，对吗？
We have a room with a sea view for £25 more.: 我们有一间海景房，加 25 英镑就行。
Would you like it?: 您要吗？
As it happens, I could give you a sea view for £25 more for the whole stay.: 正巧，整个住宿期间总共加 25 英镑，我就可以给您换海景房。
(Would you be interested|Can I tempt you)?: 您有兴趣吗？
Would you like a sea view for £25 more for the whole stay?: 整个住宿期间总共加 25 英镑，您要换海景房吗？
Would you like the sea view for £25 more?: 您要加 25 英镑换海景房吗？
I'll leave you on the garden side, then.: 那就还是给您朝花园的房间。
Very good, and I'll let you know the moment it's ready.: 好的，房间一准备好我就通知您。
You're quite right, I'll have it finished this minute.: 您说得对，我马上让人收拾好。
Of course, I'll look after your bags.: 当然可以，我帮您看着行李。
Thank you, I'll bring you a pot of tea while you wait.: 谢谢您，您等的时候我给您送壶茶来。
I'm (so|terribly) sorry, but your room needs another half an hour.: 实在抱歉，您的房间还要半个小时才能准备好。
What would you like to do in the meantime?: 这段时间您想怎么安排？
I'm sorry, your room needs another half an hour, so what would you like to do?: 抱歉，您的房间还要半个小时，您想怎么安排？
Would you like to wait here, or leave your bags and go out?: 您想在这儿等，还是寄存行李出去走走？
Oh, housekeeping has just called, and it's ready after all.: 哦，客房部刚来电话，房间已经准备好了。
Cash is quite all right, thank you.: 现金完全可以，谢谢。
There, that's worked perfectly.: 好了，这次成功了。
Not to worry, we can settle it when you leave.: 没关系，您退房时再结也可以。
I'm (sorry|afraid), the payment (didn't go through|was declined).: 抱歉，付款没有成功。
Do you have another way to pay?: 您有别的付款方式吗？
I'm afraid the payment didn't go through, so do you have another way to pay?: 抱歉，付款没有成功，您有别的付款方式吗？
Shall we try again, or would you like to pay another way?: 我们再试一次，还是您想换种方式付？
Breakfast is from 7 to 10 am, in the garden room on the ground floor.: 早餐是上午 7 点到 10 点，在一楼的花园餐厅。
We serve breakfast in the garden room, from 7 until 10 am.: 早餐在花园餐厅供应，上午 7 点到 10 点。
Breakfast isn't in the room price, but you can add it for £12 a day.: 房价不含早餐，不过可以另加，每天 12 英镑。
Check-out is (at|by) 11 am, or 1 pm if you ask the night before.: 退房时间是上午 11 点，前一天晚上说一声的话，可以延到下午 1 点。
Check-in is from 2 pm, and there's somebody at the desk all night.: 下午 2 点起可以入住，前台整夜都有人。
The wifi is free, and the password is seagull.: 无线网免费，密码是 seagull。
Join our free wifi with the password seagull.: 用密码 seagull 就能连上我们的免费无线网。
A single is £80 a night, a double or twin is £110, a family room is £150, and the suite is £220.: 单人间每晚 80 英镑，大床房或双床房 110 英镑，家庭房 150 英镑，套房 220 英镑。
Your room is a quiet, non-smoking one near the top of the house.: 您的房间靠近顶层，很安静，是无烟房。
You'll be in room 305 on the third floor, and the lift is on your right.: 您住 305 房间，在四楼（英式的三楼），电梯在您右手边。
The room has a shower, towels, a kettle and a hairdryer, and you can call the desk for anything else.: 房间里有淋浴、毛巾、烧水壶和吹风机，需要别的可以给前台打电话。
There's free parking behind the hotel.: 酒店后面可以免费停车。
We don't have a gym or a pool, but the beach is just across the road.: 我们没有健身房和游泳池，不过马路对面就是海滩。
We only serve breakfast, but the fish restaurant next door is excellent.: 我们只供应早餐，不过隔壁的海鲜餐厅非常棒。
Just call the desk when you know the time, and we'll arrange a taxi or a wake-up call.: 时间定了给前台打个电话就行，我们会安排出租车或叫醒服务。
Of course, we can carry your bags up or keep them here for you.: 当然，我们可以帮您把行李送上去，也可以寄存在这儿。
The beach is across the road, and the old town is a short walk along the harbour.: 海滩就在马路对面，沿着港口走一小段就是老城区。
There's no deposit to pay.: 不用付押金。
The toilets are just past the lift, on your right.: 过了电梯就是洗手间，在您右手边。
(We take|You can pay with) cards, cash (and|or) phone payments.: 刷卡、现金、手机支付都可以。
Card, cash or phone are all fine.: 刷卡、现金或者手机支付都行。
(Of course|Certainly|No problem), I'll (print|give) you a receipt.: 没问题，我给您开张收据。
A single has one small bed, a double has one big bed, and a twin has two separate beds.: 单人间有一张小床，大床房有一张大床，双床房有两张分开的床。
The family room sleeps four, and the suite has a big bed and its own sitting room.: 家庭房可以住四个人，套房有一张大床和独立的客厅。
I'd choose a double for comfort, though a single is plenty for one person.: 想住得舒服的话我会选大床房，不过一个人住单人间也足够了。
Most rooms look over the garden, and a sea view, when there's one free, is £25 extra.: 大多数房间朝向花园，海景房有空的话，另加 25 英镑。
The £25 for a sea view covers your whole stay.: 海景房的 25 英镑是整个住宿期间的总价。
Every room has its own bathroom, with a shower and hot water all day.: 每个房间都有独立卫生间，带淋浴，全天供应热水。
We can bring up a cot or a child's folding bed at no charge.: 我们可以免费送一张婴儿床或儿童折叠床上去。
If the room doesn't please you when you see it, I'll gladly find you another.: 如果您看了房间不满意，我很乐意给您另换一间。
Our room and breakfast prices are fixed, I'm afraid, but the wifi, parking and sea air are free.: 抱歉，房价和早餐价格都是固定的，不过无线网、停车和海风都免费。
I do understand, and I promise that we'll try to be worth every penny.: 我很理解，我保证我们会努力让您每一分钱都花得值。
Our prices include tax, and there are no hidden charges.: 我们的价格含税，没有隐性收费。
Online bookings only hold the room, so nothing has been taken from your card before today.: 网上预订只是保留房间，所以今天之前没有从您的卡上扣过钱。
We take payment on arrival, so that you can simply walk out on your last morning.: 我们在入住时收款，这样您最后一天早上直接走就行。
You can add nights later, if you tell us by the evening before.: 您之后可以续住，前一天晚上之前告诉我们就行。
Give us a day's notice, and we'll refund any nights that you don't use.: 提前一天告诉我们，没住的那几晚会退款给您。
There's a full English breakfast, or porridge, eggs, toast and fruit, with tea or coffee.: 有全套英式早餐，也有燕麦粥、鸡蛋、吐司和水果，配茶或咖啡。
Our cook is used to special diets and allergies, so do have a word before you eat.: 我们的厨师很熟悉特殊饮食和过敏的情况，用餐前请一定说一声。
You can always come down on any morning and pay £12 for just that day.: 您哪天早上都可以下来吃，只付当天的 12 英镑就行。
Tell us the night before, and we'll leave a breakfast tray at your door at any hour.: 前一天晚上告诉我们，不管几点，我们都会把早餐托盘放在您门口。
Hotels here have to keep a record of their guests, and that's all it's for.: 这里的酒店必须登记住客信息，仅此而已。
I only need your passport for a moment, and we never keep it.: 您的护照我只用一小会儿，我们从不扣留。
Any photo ID will do for now, and you can show me a passport later.: 现在任何带照片的证件都可以，护照可以稍后再给我看。
Just say your name as it is in your passport, and I'll manage the spelling.: 按护照上的名字说就行，拼写我来搞定。
Please don't worry, we have a bed for you tonight whatever the computer says.: 请别担心，不管电脑上怎么显示，今晚都有您的床位。
The last guests left very late, and housekeeping is still catching up.: 上一批客人走得很晚，客房部还在赶着收拾。
The machine gives no reason, but banks often stop a card abroad, and nothing was taken.: 机器没显示原因，不过银行经常会拦截境外刷卡，钱没有被扣。
I can make you another key card at any time, free of charge.: 我随时可以再给您做一张房卡，不收费。
Your key opens the front door at any hour, so come and go as you please.: 您的钥匙任何时候都能开大门，您可以随意进出。
Leave your washing at the desk by nine, and it's back that evening for £8.: 九点前把要洗的衣服交到前台，当天晚上就能送回，收费 8 英镑。
We clean every morning, unless you hang the sign on your door.: 我们每天上午打扫，除非您在门上挂了牌子。
The tap water is safe to drink, and there's a kettle if you prefer it hot.: 自来水可以直接喝，想喝热的，房间里有烧水壶。
We keep adapters, chargers, slippers and toothbrushes at the desk, and you're welcome to them.: 前台备有转换插头、充电器、拖鞋和牙刷，您尽管来取。
There's no air conditioning, but each room has its own heating, a fan and spare blankets.: 没有空调，不过每个房间都有独立的暖气、风扇和备用毛毯。
It's a very peaceful town, and there's a small safe in your wardrobe.: 这个小镇很太平，您的衣柜里还有个小保险箱。
There's no smoking indoors, but you may smoke at the end of the garden.: 室内禁止吸烟，不过您可以到花园尽头去抽。
Well-behaved pets are welcome, except at breakfast.: 欢迎乖巧的宠物，只是不能带去吃早餐。
Visitors are welcome until ten, if they say hello at the desk.: 访客十点前都可以来，在前台打个招呼就行。
There's a small supermarket, a chemist and a cash machine two minutes to the left.: 往左走两分钟，有一家小超市、一家药店和一台取款机。
The station is ten minutes' walk away, and buses and airport trains both go from there.: 车站步行十分钟就到，公交车和机场火车都从那儿发车。
They're promising sun and showers, so do borrow one of our umbrellas.: 预报说时晴时雨，请借一把我们的伞吧。
You poor thing, we'll have you upstairs as soon as we can.: 真是辛苦您了，我们尽快让您上楼休息。
How kind of you to say so, thank you.: 您这么说真是太客气了，谢谢。
Then you're especially welcome, and I hope it won't be your last visit.: 那要特别欢迎您，希望您以后还会再来。
How interesting, we could probably learn a thing or two from Chinese hotels.: 真有意思，我们也许能向中国的酒店学上一两招。
It was a sea captain's house in 1880, and now it has eighteen bedrooms.: 1880 年时这里是一位船长的宅子，现在有十八间客房。
I'm Helen, and I've looked after this desk for twelve happy years.: 我叫 Helen，在这个前台愉快地工作了十二年。
I was born by this harbour, and I still walk along it every morning.: 我就出生在这个港口边，现在每天早上还会沿着港口散步。
You can ask again tomorrow, but I can't hold the sea view for you until then.: 您明天可以再问问，不过海景房我没法给您留到那时候。
There are no balconies, but the sea view rooms have a big window facing straight onto the water.: 没有阳台，不过海景房有一扇正对大海的大窗户。
The other free rooms are being cleaned too, I'm afraid, but I'll ask them to do yours first.: 抱歉，其他空房也都在打扫，不过我会让他们先收拾您那间。
The lounge is just behind you, and the tea and coffee there are on the house.: 休息厅就在您身后，那里的茶和咖啡都是免费的。
We only take pounds, but the post office by the harbour changes money.: 我们只收英镑，不过港口旁边的邮局可以换钱。
Certainly.: 当然可以。
Wonderful.: 太好了。
That's no problem, we have rooms free tonight.: 没问题，我们今晚还有空房。
You poor thing, we'll have you upstairs in no time.: 真是辛苦您了，我们马上就让您上楼休息。
Then let's get you to your room quickly.: 那我们快点让您进房间吧。
Oh, congratulations, how lovely!: 哦，恭喜您，真是太好了！
I'm afraid that's beyond the front desk.: 这恐怕超出前台的能力范围了。
Goodness, I'd better stick to rooms and keys.: 哎呀，我还是只管房间和钥匙吧。
Let's get you settled in first.: 我们先把您安顿好吧。
Oh, that's a story for a quieter evening.: 哦，这个得等哪天晚上清闲些再聊。
I'm so sorry, that's something we can't arrange.: 非常抱歉，这个我们安排不了。
I'm afraid I don't know that, I'm sorry.: 很抱歉，这个我不知道。
I'll do what I can, but I'm afraid I can't promise that.: 我会尽力，但恐怕没法保证。
Rooms start at £80 a night for a single.: 房价最低的是单人间，每晚 80 英镑。
I'm afraid I can only book from one to thirty nights.: 抱歉，我只能订一到三十晚。
(Yes|Certainly), I can offer you {thing}.: 可以，我能为您提供{thing}。
