# Model-written. docs/words.md describes the format.
(Hello|Good morning)!: 您好！
Good morning!: 早上好！
Where are you (flying|going) today?: 您今天飞哪里？
(Good morning|Hello), welcome to Northwind Air.: 您好，欢迎乘坐 Northwind Air 的航班。
Good morning, welcome to Northwind Air.: 早上好，欢迎乘坐 Northwind Air 的航班。
Where are you (flying|travelling) to today?: 您今天要飞往哪里？
(Good morning|Hello there), thanks for waiting.: 您好，让您久等了。
Good morning, thanks for waiting.: 早上好，让您久等了。
Where are you (off to|headed) today?: 您今天要去哪儿？
"{destination}, (lovely|very good|wonderful).": "{destination}，好的。"
(Right|Good), I have your flight to {destination} here.: 好的，我查到您飞往{destination}的航班了。
(Yes|Ah), here's the flight to {destination}.: 找到了，这是飞往{destination}的航班。
(Okay|Right|That's fine), {bags} to check in.: 好的，托运行李：{bags}。
(Certainly|No problem|Good news), I have {seat} for you.: 没问题，我这儿有{seat}可以给您。
Good news, I have {seat} for you.: 好消息，我这儿有{seat}可以给您。
(Right|Okay), I've given you {seat}.: 好的，我给您安排了{seat}。
(Sure|Of course|No problem), you can pay {payment}.: 没问题，您可以{payment}付款。
Paying {payment} is (fine|no problem).: "{payment}付款没问题。"
(Where|Which city) are you (flying|travelling) to (today|)?: 您这次要飞往哪个城市？
(And what's|What's) your destination (today|this morning)?: 您今天的目的地是哪里？
(Thank you|Thanks), your passport's fine.: 谢谢，您的护照没问题。
(Thank you|Thanks), that's all in order.: 谢谢，都没问题。
Don't panic, that's your passport under your phone, thank you.: 别慌，您的护照就压在手机下面呢，谢谢。
Your passport, please.: 请出示护照。
Can I see your passport, please?: 请给我看一下您的护照好吗？
(May|Could) I (see|have) your passport, please?: 可以请您出示一下护照吗？
I'll just need your passport, please.: 麻烦您给我一下护照就行。
Ah, it's there on the desk, thank you.: 啊，就在柜台上呢，谢谢。
Well, I hope the trip goes smoothly.: 那祝您旅途顺利。
A holiday, how nice!: 去度假啊，真好！
Lucky you, I could do with a holiday myself!: 真羡慕您，我也好想放个假！
I hope the work goes well, and leaves you a little free time.: 祝您工作顺利，还能留出点空闲时间。
I'm sure they'll be very glad to see you.: 他们见到您一定会很高兴的。
Then good luck with your studies.: 那祝您学业顺利。
What takes you to {destination}?: 您去{destination}做什么呢？
What's taking you to {destination}, if you don't mind my asking?: 冒昧问一句，您去{destination}做什么呢？
How many bags do you (have|want to check in)?: 您有几件行李？
How many bags do you want to check in?: 您要托运几件行李？
How many bags are you checking in (today|)?: 您这次托运几件行李？
(And how|How) many bags (will you be checking in|are going in the hold)?: 您有几件行李要托运？
I'll put you down as hand luggage only for now.: 我先给您登记成只有手提行李。
No batteries, good, so on the belt it goes.: 没有电池，好的，那就放上传送带吧。
That's all fine for the hold, so I'll put the tag on.: 这些都可以托运，我来给您挂上行李牌。
Batteries and lighters can't go in the hold, so please keep those with you.: 电池和打火机不能托运，请您随身携带。
Do have a quick look, and keep any batteries with you in the cabin.: 请您简单检查一下，有电池的话要随身带进客舱。
Are there any batteries in your luggage?: 您的行李里有电池吗？
(Are there|Have you packed) any power banks or spare batteries in there?: 里面有充电宝或备用电池吗？
Is there anything in there that I should know about, like spare batteries or lighters?: 里面有什么需要告诉我的东西吗，比如备用电池或打火机？
Just keep any batteries with you in the cabin.: 有电池的话随身带进客舱就行。
(Thank you|Thanks), that's paid.: 谢谢，已经付好了。
So you're happy to pay the luggage fee, is that right?: 那么您愿意付行李费，对吗？
(There's|That's) {due} to pay for the luggage, by card or cash.: 行李费需要付{due}，刷卡或现金都可以。
The luggage fee (is|comes to) {due}, (if that's all right|when you're ready).: 行李费是{due}，麻烦您付一下。
I'll find you a good seat near the front, then.: 那我给您找个靠前的好座位。
(Do you want|Would you like) a window seat or an aisle seat?: 您想要靠窗还是靠过道的座位？
Would you (prefer|like) a window or an aisle seat?: 您喜欢靠窗还是靠过道的座位？
Where would you like to sit, window or aisle?: 您想坐哪儿，靠窗还是靠过道？
Do you have a seating preference at all?: 您对座位有什么偏好吗？
Any preference as to where you sit?: 座位方面有什么偏好吗？
Window or aisle?: 靠窗还是靠过道？
Would you rather have the window or the aisle?: 您更想靠窗还是靠过道？
I'll find you a good one near the front.: 我给您找个靠前的好座位。
(Of course|Sure), what would you like to know?: 当然可以，您想了解什么？
Here is your boarding pass for gate B12.: 这是您的登机牌，登机口是 B12。
Do you have any questions?: 您有什么问题吗？
Here's your boarding pass, and you'll be leaving from gate B12.: 这是您的登机牌，请在 B12 登机口登机。
(Any questions|Is there anything else you need)?: 有什么问题吗？
Is there anything else you need?: 您还有别的需要吗？
Here's your boarding pass for gate B12, and do you have any questions?: 这是您的登机牌，登机口是 B12，您有什么问题吗？
Anything else (I can help with|you need)?: 还有什么需要帮忙的吗？
Any other questions?: 还有别的问题吗？
(Have a good flight|Have a pleasant flight|Enjoy your trip), and (goodbye|safe travels)!: 祝您旅途愉快，再见！
(Have a good flight|Have a pleasant flight|Enjoy your trip), and safe travels!: 祝您旅途愉快，一路平安！
(Enjoy|Have a wonderful time in) {destination}!: 祝您在{destination}玩得开心！
With no bags to (wait for|collect), you'll be the first out when you land.: 不用等行李，落地后您准是第一个出去的。
(Have a good flight|Enjoy your trip)!: 祝您旅途愉快！
Thank you for being so understanding.: 非常感谢您的理解。
I'm sorry, it's the weather, but here's a meal voucher and a letter to explain the delay.: 抱歉，是天气原因，这是给您的餐券和一份延误证明。
I'm sorry, your plane may leave two hours late.: 抱歉，您的航班可能会晚两个小时起飞。
Is that a problem?: 这对您有影响吗？
I should warn you that your flight may be delayed by two hours.: 我得提醒您，您的航班可能会延误两个小时。
Will that cause you any problems?: 这会给您带来不便吗？
Your flight may be two hours late, so is that a problem for you?: 您的航班可能会晚两个小时，这对您有影响吗？
Is a two-hour delay a problem for you?: 延误两个小时对您有影响吗？
Do keep an eye on the screens, anyway.: 不管怎样，请留意显示屏。
That's better, it's just under the limit now.: 这下好了，现在刚好没超重。
Well, since you asked so nicely, I'll let it go this once.: 好吧，既然您说得这么客气，这次我就通融一下。
No problem, I'll add that on.: 没问题，我把这笔费用加上。
So you'd like to pay the £30, is that right?: 那么您愿意付这 30 英镑，对吗？
Oh, this bag is 3 kilos too heavy.: 哦，这件行李超重了 3 公斤。
Do you want to take something out, or pay £30?: 您是想拿点东西出来，还是付 30 英镑？
(Ah|Oh dear), this bag is 3 kilos over the limit.: 哎呀，这件行李超重了 3 公斤。
Would you rather take something out or pay £30?: 您是想拿点东西出来，还是付 30 英镑？
This bag is 3 kilos too heavy, so will you take something out or pay £30?: 这件行李超重了 3 公斤，您是拿点东西出来，还是付 30 英镑？
Will you take something out, or pay the £30?: 您是拿点东西出来，还是付这 30 英镑？
Never mind, I'll let it go this once.: 算了，这次我就通融一下。
Thank you, she's awake now and the medics are with her.: 谢谢您，她已经醒了，急救人员在照顾她。
Don't worry, my colleague is calling the medics now.: 别担心，我同事正在叫急救人员。
Oh, the lady behind you has fainted!: 哎呀，您身后那位女士晕倒了！
Could you call for help while I get some water?: 我去拿点水，您能帮忙叫人吗？
The lady behind you has fainted, so could you call for help?: 您身后那位女士晕倒了，您能帮忙叫人吗？
Please, can you call for a doctor?: 拜托，您能叫一下医生吗？
It's all right, the medics are with her now.: 没事了，急救人员已经在照顾她了。
I quite understand, you'll keep your seat.: 我完全理解，您的座位给您保留。
So you'd like to stay on this flight, is that right?: 那么您还是想坐这趟航班，对吗？
You drive a hard bargain, so I'll put you on the list with a lounge pass too.: 您可真会讨价还价，那我把您加进名单，再送您一张贵宾休息室的券。
So you'd fly this evening for a better offer, is that right?: 那么条件再好一些，您就愿意今晚飞，对吗？
That's very good of you, we'll call you at the gate if we need your seat.: 您真是太好了，如果需要您让出座位，我们会在登机口叫您。
So you're happy to fly this evening, is that right?: 那么您愿意今晚再飞，对吗？
(By the way|One more thing), this flight is overbooked.: 对了，还有件事，这趟航班超售了。
Would you fly this evening instead, for a £200 voucher?: 给您一张 200 英镑的代金券，您愿意改到今晚飞吗？
This flight is overbooked, so would you fly this evening for a £200 voucher?: 这趟航班超售了，给您一张 200 英镑的代金券，您愿意今晚再飞吗？
Would you take the evening flight for a £200 voucher?: 给您一张 200 英镑的代金券，您愿意坐晚上的航班吗？
Don't worry, I'll ask somebody else.: 没关系，我再问问别人。
It's gate B12, about ten minutes' walk after security.: 是 B12 登机口，过了安检大约走十分钟。
You need gate B12, so turn left after security.: 您要去 B12 登机口，过了安检往左拐。
Boarding (starts|begins) at 10:40, and the gate closes at 11:05.: 10:40 开始登机，11:05 登机口关闭。
It's scheduled to leave at 11:20, and the screens will show any change.: 计划 11:20 起飞，如有变动，显示屏上会通知。
The arrival time is printed on your boarding pass.: 到达时间印在您的登机牌上。
Your ticket includes one checked bag of up to 23 kilos, plus 8 kilos of hand luggage.: 您的机票含一件不超过 23 公斤的托运行李，外加 8 公斤手提行李。
You can check in one bag of up to 23 kilos for free.: 您可以免费托运一件不超过 23 公斤的行李。
The first bag is free, and each extra one is £45.: 第一件行李免费，之后每加一件收 45 英镑。
You can take one cabin bag of up to 8 kilos, and a small personal item.: 您可以带一件不超过 8 公斤的登机行李，再加一件小的随身物品。
Liquids in the cabin must be 100 millilitres or less, so bigger bottles go in a checked bag.: 带进客舱的液体不能超过 100 毫升，大瓶的要放进托运行李。
Security is straight ahead and up the escalator.: 安检往前直走，上自动扶梯就到。
There's a meal on board with a vegetarian choice, and do tell the crew about any allergies.: 机上有餐食，可以选素食，如果有过敏请一定告诉乘务员。
The shops, cafés and lounge are all just after security.: 商店、咖啡馆和贵宾休息室都是一过安检就到。
I'm sorry, business class and the seats with extra legroom are all taken today.: 抱歉，今天商务舱和腿部空间加大的座位都满了。
Your seat number is printed on your boarding pass.: 座位号印在您的登机牌上。
It's a direct flight, and checked bags go straight to baggage claim.: 这是直飞航班，托运行李会直接送到行李提取处。
The airport wifi is free, with no password.: 机场的无线网是免费的，不用密码。
The toilets are just behind you, next to the lifts.: 洗手间就在您身后，电梯旁边。
(We take|You can pay with) cards, cash (and|or) phone payments.: 刷卡、现金、手机支付都可以。
Card, cash or phone are all fine.: 刷卡、现金或者手机支付都行。
(Of course|Certainly|No problem), I'll (print|give) you a receipt.: 没问题，我给您开张收据。
Keep laptops and ordinary power banks with you in the cabin, and things like shavers can be packed.: 笔记本电脑和普通充电宝要随身带进客舱，剃须刀之类的可以托运。
Batteries can catch fire, and the crew can only reach them in the cabin.: 电池可能起火，只有放在客舱里，机组人员才能及时处理。
Dry food can fly, but do check your destination's customs rules, especially for meat and fruit.: 干的食品可以带上飞机，但请查一下目的地的海关规定，尤其是肉类和水果。
Keep medicine in your hand luggage, with its label or your prescription.: 药品请放在手提行李里，带好标签或处方。
I'll put a fragile label on it, but anything precious is safer with you.: 我会贴上易碎标签，不过贵重物品还是随身带着更安全。
Keep your bag receipt, and if a bag ever goes missing, we'll trace it and deliver it.: 请保管好行李票，万一行李丢了，我们会查找并给您送去。
Large items go to the special desk on your left, and pushchairs travel free.: 大件物品请到您左边的专用柜台办理，婴儿车免费托运。
The scale by your knee shows the weight, and the limit is 23 kilos.: 您膝盖旁边的秤上有重量显示，限重是 23 公斤。
Just lay it flat on the belt beside my desk.: 把它平放在我柜台旁边的传送带上就行。
Our scales are tested every week, and they're usually less kind than bathroom ones.: 我们的秤每周都校验，一般可不像家里的体重秤那么留情面。
I know, and I'm sorry, but the airline sets the fees, not me.: 我明白，很抱歉，不过收费是航空公司定的，不是我定的。
Window, aisle and middle seats are all free to choose.: 靠窗、靠过道和中间的座位都可以免费选。
An aisle seat is next to the walkway, so you can get up easily.: 靠过道的座位就在走道旁边，起身很方便。
The window is best for sleeping, and the aisle for stretching your legs.: 想睡觉最好靠窗，想伸伸腿就靠过道。
I'll put you as close to the part you like as I can.: 我会尽量把您安排在靠近您喜欢的区域。
I'll make sure that you're sitting together.: 我一定把你们安排在一起。
You can ask the crew to move you once the doors are closed.: 舱门关闭后，您可以请乘务员帮您换座位。
It's very full today, so it's good that you came early.: 今天人很满，幸好您来得早。
Every seat has films, a blanket and a charging socket, but there's no wifi in the air.: 每个座位都有电影、毛毯和充电插座，不过飞行途中没有无线网。
Security takes about twenty minutes, so you have plenty of time.: 安检大约要二十分钟，您的时间很充裕。
Entry rules depend on your passport, and my system checks them when I scan it.: 入境规定要看您持哪国护照，我一扫描，系统就会核查。
It has to be your passport, so that I can match you to the booking.: 必须是您的护照，这样我才能核对您和订票信息是否一致。
Your passport is all I need to find the booking.: 有您的护照，我就能查到订单。
The pass in our app works just as well, and the gate can print another.: 我们应用里的电子登机牌一样能用，登机口也可以再打印一张。
I'm only making conversation, so tell me as little as you like.: 我只是随便聊聊，您不想多说也没关系。
Any delay today is down to strong winds, which are holding up incoming planes.: 今天如果延误，都是因为大风耽搁了进港的飞机。
There's no cash compensation for weather, but a two-hour delay gets you a meal voucher.: 天气原因没有现金赔偿，不过延误两小时可以领一张餐券。
If it's on the same ticket, we'll move you to the next flight for free.: 如果是同一张联程票，我们会免费给您改到下一班。
There's nothing earlier, and our only other flight there is at 7 this evening.: 没有更早的了，我们去那里的航班只剩今晚 7 点那一班。
The evening flight leaves at 7 pm, and any bags would travel with you.: 晚上的航班 7 点起飞，行李会跟您同机走。
The £200 voucher isn't cash, but it's good for any Northwind flight for a year.: 这张 200 英镑的代金券不是现金，但一年内可用于 Northwind 的任何航班。
We sell a few extra seats because some people never come, but today everybody did.: 因为总有人不来，我们会多卖几个座位，可今天大家全来了。
It's entirely your choice, and your seat is safe if you say no.: 完全由您决定，就算不同意，您的座位也不受影响。
You can add this flight to your Northwind miles in our app.: 您可以在我们的应用里把这趟航班计入 Northwind 里程。
Our assistance team is just opposite, and they'll take you to the gate for free.: 我们的特殊旅客服务人员就在对面，他们会免费送您到登机口。
The currency desk by the escalator can advise you on that.: 这个您可以问问自动扶梯旁边的货币兑换柜台。
Don't worry, the crew will take good care of you.: 别担心，乘务员会好好照顾您的。
I'm sorry about the wait, we're two desks short this morning.: 抱歉让您久等了，今天早上我们少开了两个柜台。
Ring 999, or use the red phone on that pillar for the airport medics.: 打 999，或者用那根柱子上的红色电话叫机场急救人员。
Every country does it a little differently, and I'm stuck with our way.: 每个国家的做法都不太一样，我也只能照我们的规矩来。
That's kind of you, and I don't hear it often at this desk.: 谢谢您这么说，我在这个柜台可不常听到这样的话。
I send people there every day, but I've never been, so I'm no guide.: 我天天送人去那儿，自己却从没去过，所以当不了向导。
I'm Martin, and after nine years at this desk I still enjoy it.: 我叫 Martin，在这个柜台干了九年，还是很喜欢这份工作。
I get cheap flights, and I always spend them on a window seat to Portugal.: 我有优惠机票，每次都用来坐靠窗的位子去葡萄牙。
I'm sorry, the price for extra bags is the same for everyone, students and members too.: 抱歉，额外行李的价格对谁都一样，学生和会员也不例外。
There are free water fountains after security, and the cafés will give you hot water.: 过了安检有免费饮水机，咖啡馆也会给您热水。
Nobody looks like their passport photo, so don't worry about that.: 谁都长得不像自己的护照照片，不用担心。
The lounge is only for business class and people with a pass, but there are quiet seats by the gate.: 贵宾休息室只对商务舱旅客和持券的人开放，不过登机口旁边有安静的座位。
Anyone who moves gets a confirmed seat on the 7 pm flight.: 凡是改签的旅客，都保证有晚上 7 点那班的座位。
We'll text you about any change, and it'll be on the screens too.: 如有变动我们会发短信通知您，显示屏上也会有。
Certainly.: 当然可以。
Of course, you're at the right desk.: 当然，您找对柜台了。
I hope the work goes well.: 祝您工作顺利。
Then I hope you get a little free time too.: 那希望您也能有点空闲时间。
I'm afraid I only know about flights.: 抱歉，我只懂航班的事。
That's not one for the check-in desk, I'm afraid.: 这恐怕不归值机柜台管。
Let's get you on your plane first.: 我们先把您登机的事办好吧。
That's a story for a shorter queue, I'm afraid.: 这个恐怕得等排队的人少了再聊。
I'm sorry, I can't do that from this desk.: 抱歉，这个我在这个柜台办不了。
I'm afraid I don't have that information at this desk.: 抱歉，我这个柜台查不到这个信息。
I'm afraid I can't promise that.: 这个我恐怕没法保证。
There's nothing to pay so far, and your first bag is free.: 目前不用付钱，您的第一件行李是免费的。
I'm afraid I can only check in six bags for one passenger.: 抱歉，每位旅客我最多只能办理六件托运行李。
(Yes|Let me see, yes), I can give you {thing}.: 可以，我能给您安排{thing}。
