# Model-written. docs/words.md describes the format.
(Hello|Evening), get in!: 您好，上车吧！
Where (are you going|do you want to go)?: 您要去哪儿？
Where to?: 去哪儿？
(Evening|Hello there), jump in!: 您好，快上车！
Where (are we off to|can I take you)?: 咱们去哪儿？
(At last|Lovely), a customer!: 太好了，总算来客人了！
(Evening|Hop in), you're my first fare in two hours!: 上车吧，您是我两个小时来的第一位客人！
Where (are we off to|am I taking you)?: 咱们去哪儿？
(Jump|Hop) in, I'd nearly given up on today.: 快上车，我都快对今天不抱希望了。
Where are we heading?: 咱们往哪儿走？
The Grand, (lovely|no problem), (sit back and relax|leave it to me)!: Grand 酒店，没问题，您就放心坐着吧！
Right you are, the Grand it is!: 好嘞，就去 Grand 酒店！
(So|Now), where (are you going|do you want to go)?: 那么，您要去哪儿？
(So|Right), where (are we off to|am I taking you)?: 好，咱们去哪儿？
Where shall I drop you?: 把您送到哪儿？
Which hotel are you going to?: 您去哪家酒店？
What's the name of the place?: 那地方叫什么名字？
I see the Grand Hotel on your booking, so off we go!: 我看您订单上写的是 Grand Hotel，咱们出发！
(Ah|Oh), there (are roadworks|is terrible traffic) on the bridge, trust me!: 啊，桥上在修路，相信我！
(Ah|Oh), there is terrible traffic on the bridge, trust me!: 啊，桥上堵得厉害，相信我！
The bridge is blocked, my friend, so I'm doing you a favour!: 桥堵死了，朋友，我这可是为您好！
(Good|That's the way), because the bridge is (blocked|terrible) today anyway.: 这就对了，反正今天桥上也不好走。
Lovely, the bridge is all roadworks anyway.: 好嘞，反正桥上到处在修路。
We're going (round|around) the city, not over the bridge.: 咱们绕城走，不过桥。
Is (something wrong|there a problem)?: 有什么问题吗？
This is the ring road, and you're looking at your map.: 这是环城路，我看您在看地图。
What's wrong?: 怎么了？
(Twenty minutes on|All this way round) the ring road, and you keep checking your map.: 在环城路上走了这么久，您一直在看地图。
Twenty minutes on the ring road, and you keep checking your map.: 在环城路上走了二十分钟，您一直在看地图。
(Is something wrong|What's the matter)?: 有什么不对吗？
You've been looking at your map since we passed the bridge.: 从路过那座桥起，您就一直在看地图。
(Lovely|Wonderful) views from the ring road, and you've not looked up from that map.: 环城路上风景这么好，您却一直盯着地图，头都不抬。
(Something bothering you|What's on your mind)?: 您有什么心事吗？
You've gone very quiet since we turned away from the bridge.: 从咱们拐弯没上桥起，您就不怎么说话了。
Is anything the matter?: 有什么不对吗？
We're on the ring road now and you keep checking your map, so is something wrong?: 咱们现在在环城路上，您一直在看地图，有什么不对吗？
Do you think this is the wrong way?: 您觉得走错路了吗？
Is this road okay, or is it too long?: 这条路行吗，还是太远了？
Don't worry, I'm only avoiding the roadworks on the bridge.: 别担心，我只是在避开桥上修路的地方。
(Well|Sorry), (the meter doesn't lie|I don't set the prices), my friend.: 哎，朋友，计价器可不会骗人。
(Well|Sorry), I don't set the prices, my friend.: 哎，朋友，价钱可不是我定的。
That's what the meter says, and I've had a very slow day.: 计价器上就是这个数，而且我今天生意很差。
(Hmm|Oh), you (don't look|hardly look) happy, and I don't want a complaint.: 嗯，您看着不太高兴，我可不想被投诉。
You say that, but I can see you're surprised.: 您嘴上这么说，可我看得出您挺意外。
So you're happy to pay £32, is that right?: 所以您愿意付 32 英镑，对吗？
(Here we are|Here's your hotel), and it's £32.: 到酒店了，32 英镑。
Is that (okay|all right)?: 可以吗？
We're here, and the meter says £32.: 到了，计价器上是 32 英镑。
Okay?: 行吗？
(Here we are at last|And here's the Grand), and the meter says £32.: 总算到 Grand 酒店了，计价器上是 32 英镑。
(All right with you|Happy with that)?: 您没意见吧？
That's the Grand, and it comes to £32.: 这就是 Grand 酒店，一共 32 英镑。
Is that all right?: 可以吗？
(Here we are|There you go), door to door for just £32.: 到了，一直送到门口，只要 32 英镑。
Safe and sound at the Grand, and it's only £32.: 平平安安到了 Grand 酒店，才 32 英镑。
Here's the Grand and the meter says £32, so is that all right?: Grand 酒店到了，计价器上是 32 英镑，可以吗？
Is £32 okay, or is it too much?: 32 英镑可以吗，还是太贵了？
Do you think £32 is a fair price?: 您觉得 32 英镑这个价合理吗？
I can see from your face that you expected less.: 看您的表情就知道，您没想到这么贵。
It's £15 over the bridge, but not with roadworks.: 走桥是 15 英镑，可修路的时候就不是了。
That sort of price is only for when the bridge is clear.: 那种价钱只有桥上通畅的时候才有。
£{figure}, maybe, on a day with no roadworks.: "{figure} 英镑，不修路的日子也许可以。"
(Well|To be fair), it's (about|around) £15 when the bridge is clear.: 说句公道话，桥上通畅的时候是 15 英镑左右。
It's £15 over the bridge, but not with those roadworks.: 走桥是 15 英镑，可那儿在修路就不是了。
How much (did you think it was|did you expect it to be), (then|my friend)?: 那您原以为是多少钱？
What price did you expect?: 您原以为是什么价？
(So|Go on), what (did you think it would|were you told it would) cost?: 说说看，您原以为要多少钱？
(So|Go on), what were you told it would cost?: 说说看，别人告诉您要多少钱？
How much were you expecting, then?: 那您原以为是多少？
What price did the hotel tell you?: 酒店跟您说的是什么价？
How many pounds is it usually?: 平时是多少英镑？
(Well|To be honest), (perhaps|maybe) those roadworks did finish last week.: 说实话，那段路也许上周就修完了。
All right, I didn't actually check the bridge myself.: 好吧，我其实没亲自去看桥上的情况。
Well, perhaps those roadworks have finished, but I wasn't taking the risk.: 嗯，路也许已经修完了，可我不想冒这个险。
Clear, you say, so perhaps my news about the bridge is a little old.: 您说很通畅，那也许我关于那座桥的消息有点过时了。
I say the bridge was (closed|blocked).: 我说那座桥就是过不去。
What does your (map|phone) say?: 您的手机地图上怎么显示的？
How do you know that the bridge was okay?: 您怎么知道桥上没问题？
I've (driven here|done this job) for twenty years, and I say it was blocked.: 我干这行二十年了，我说堵就是堵。
What (makes you think it wasn't|does your map say)?: 您凭什么觉得不堵？
What does your map say?: 您的地图上怎么显示的？
Can you show me that the bridge was clear?: 您能证明桥上是通畅的吗？
It's twenty years behind the wheel against (a visitor's guess|your word).: 一边是我二十年的驾龄，一边是您的一面之词。
It's twenty years behind the wheel against a visitor's guess.: 一边是我二十年的驾龄，一边是一个游客的猜测。
What (makes you so sure|have you got to show) that the bridge was clear?: 您凭什么说桥上是通畅的？
I saved you from an hour in traffic.: 我可是让您少堵了一个小时。
What makes you think otherwise?: 您凭什么觉得不是这样？
What makes you think that the bridge was clear?: 您凭什么觉得桥上是通畅的？
Does your map show the bridge open or closed?: 您的地图上显示桥是通的还是封了？
Look at your phone.: 看看您的手机。
Is there traffic on the bridge?: 桥上堵车吗？
All right, perhaps those roadworks have finished.: 好吧，路也许已经修完了。
(Come on|Be fair), I did get you here, so what's (a serious|your real) offer?: 讲点道理嘛，我好歹把您送到了，您诚心给多少？
That won't even cover the fuel, so what will you really pay?: 这连油钱都不够，您到底肯付多少？
(Oh|Oh dear), you're hard on a poor driver.: 哎呀，您对一个穷司机也太狠了。
£{figure} won't make up for my slow day.: "{figure} 英镑可补不回我这冷清的一天。"
(Now|Ah), that's very decent of you.: 啊，您真厚道。
£{figure} has a nice sound to it.: "{figure} 英镑，听着真顺耳。"
I still need some money.: 钱我总还是要收一些的。
(How much|What) will you (pay|give me)?: 您肯付多少？
So how much will you pay?: 那您肯付多少？
I (still have|have) to make a living, though.: 不过我也得养家糊口啊。
(What will you offer me|How much will you pay)?: 您肯给多少？
Go on, then, what do you call a fair price?: 那您说说，多少算公道？
(Still|Even so), fuel doesn't pay for itself.: 话虽如此，油可不是白来的。
What (figure did you have in mind|are you prepared to pay)?: 您打算付多少？
Make me an offer that won't break my heart.: 出个别让我心碎的价吧。
So how much will you actually pay me?: 那您到底肯付我多少？
Tell me a number of pounds.: 告诉我多少英镑。
Will you pay £15, £20, or more?: 您肯付 15 英镑、20 英镑，还是更多？
All right, I'll name a price myself.: 好吧，那我自己开个价。
(All right, all right|Okay, okay), (you win|I don't want a complaint).: 好了好了，您赢了。
(All right, all right|Okay, okay), I don't want a complaint.: 好了好了，我可不想被投诉。
Fine, it's not worth my licence.: 行吧，犯不着为这个丢了执照。
So you're saying no to £25, is that right?: 所以 25 英镑您不答应，是吗？
(Lovely|Good), (no hard feelings|you're a star)!: 太好了，咱们不伤和气！
(Lovely|Good), you're a star!: 太好了，您真是大好人！
I knew we'd get along!: 我就知道咱们合得来！
So you'll pay £25, is that right?: 所以您付 25 英镑，对吗？
I need £25.: 我得收 25 英镑。
Can we (say|finish at) that?: 就这个数，行吗？
My own price is £25, and then nobody needs to complain.: 我的价是 25 英镑，这样谁也不用投诉了。
(Deal|Do we have a deal)?: 成交吗？
My own figure is £25, and then there's no need to trouble the licensing office.: 我的价是 25 英镑，这样就不用惊动出租车管理处了。
(Do we have a deal|Shall we shake on it)?: 咱们就这么说定了？
Could you come up to £25, so that we part as friends?: 您加到 25 英镑，咱们好聚好散，行吗？
Will you pay £25, or do you say no?: 您是付 25 英镑，还是不答应？
Is £25 okay, or still too much?: 25 英镑可以吗，还是仍然太贵？
I'll take that as a yes.: 那我就当您答应了。
(Just give me|Let's make it) the usual £15, and here's your receipt.: 就照平常收 15 英镑吧，这是您的收据。
(Next time I'll take the bridge|Enjoy your stay)!: 祝您住得愉快！
Next time I'll take the bridge!: 下次我一定走桥！
It's £15, the normal fare, and (I'm sorry about the tour|we'll say no more).: 15 英镑，正常价，这事就不提了。
It's £15, the normal fare, and I'm sorry about the tour.: 15 英镑，正常价，带您绕了一圈，对不住。
That's £25, (thank you very much|and you've saved my day).: 25 英镑，非常感谢。
That's £25, and you've saved my day.: 25 英镑，您可救了我这一天。
(Enjoy the Grand|Call me if you want another tour)!: 祝您在 Grand 酒店住得愉快！
Call me if you want another tour!: 还想兜风就给我打电话！
£25 it is, and here's your receipt.: 那就 25 英镑，这是您的收据。
(Mind how you go|Don't forget your bag)!: 您慢走！
I'll take what you've offered, and here's your receipt.: 就按您说的数收，这是您的收据。
(Enjoy the Grand|Don't forget your bag)!: 祝您在 Grand 酒店住得愉快！
Don't forget your bag!: 别忘了您的包！
You may know the place, but the roads have (all changed|changed a lot) lately.: 这地方您也许熟，可最近路变了很多。
A first visit, (wonderful|perfect), so leave the roads to me!: 第一次来，太好了，那走哪条路就交给我吧！
Is this your first (time|visit) (here|in our city)?: 您是第一次来这儿吗？
Are you new here?: 您是刚来这儿吗？
(Tell me|So), is this your first (time in|visit to) our city?: 对了，您是第一次来我们这座城市吗？
First time here, is it?: 第一次来，是吧？
Is it your first visit, yes or no?: 您是不是第一次来？
Is today your first day in this city?: 今天是您到这座城市的第一天吗？
Well, just leave the roads to me.: 好，走哪条路就交给我吧。
(All right|Fine), (it can wait|I'll do it afterwards).: 好吧，那我回头再去。
No harm in asking!: 问问又不碍事！
(Thanks|Kind of you), but (look at that queue|they're closed), so I'll drive on.: 谢谢，不过您看排那么长的队，我还是接着开吧。
(Thanks|Kind of you), but they're closed, so I'll drive on.: 谢谢，不过那儿关门了，我还是接着开吧。
Oh, it's shut, never mind.: 哦，关门了，算了。
I (want|need) to stop for petrol, with the meter on.: 我想停下来加个油，计价器照走。
Can I stop for petrol?: 我能停下来加个油吗？
The meter stays on.: 计价器不停。
I'd like to (stop|pull in) for petrol, with the meter running.: 我想停下来加个油，计价器照走。
Is that (okay|all right) with you?: 您看可以吗？
Can I make a quick petrol stop on your meter?: 我能打着您的表去快速加个油吗？
Can I stop for petrol with the meter running?: 我能不停计价器去加个油吗？
Can I stop now, yes or no?: 我现在停一下，行还是不行？
Shall I stop, or drive to the hotel?: 我是停一下，还是直接开到酒店？
Oh, it's shut anyway.: 哦，反正也关门了。
(All right|Okay), (forget the bag|the bag goes free).: 好吧，包就不收钱了。
Only joking, bags are free!: 开个玩笑，行李不收钱！
(No|Oh), (I haven't the heart|that's too cheeky even for me), the bag goes free.: 算了，我实在不好意思，包就不收钱了。
So you'll pay £3 for the bag, is that right?: 所以您愿意为包付 3 英镑，对吗？
(Oh|And), your bag is £3 (more|extra).: 哦，还有，您的包要另加 3 英镑。
Is that okay?: 可以吗？
Can I have £3 more for your bag?: 您的包能再给我加 3 英镑吗？
(Come to think of it|By the way), I (usually|normally) add £3 for a bag.: 对了，一个包我一般要加收 3 英镑。
I haven't even added the £3 for your bag.: 您那个包的 3 英镑我还没算呢。
Will you pay that?: 这个您付吗？
Will you pay £3 extra for your bag?: 您愿意为包多付 3 英镑吗？
Will you pay £3 for the bag, yes or no?: 包的 3 英镑，您付还是不付？
Is £3 for the bag okay?: 包收 3 英镑可以吗？
Oh, forget the bag.: 哦，包就算了。
It's £3 to start, and then it goes by distance and time.: 起步价 3 英镑，之后按里程和时间算。
Whatever the meter says, my friend, and that depends on the traffic.: 计价器显示多少就是多少，朋友，得看路况。
It's 4172, on the badge there, but there's no need for that.: 是 4172，就在那个牌子上，不过用不着这样吧。
It's City Cabs, and complaints go to the council, but let's not rush into that.: 是 City Cabs 公司，投诉找市政府，不过咱们先别急着走那一步。
Tips are up to you, and always welcome!: 小费您随意，给我随时欢迎！
See the castle, and try the fish and chips by the market.: 去看看城堡，再尝尝市场旁边的炸鱼薯条。
The buttons are by your door, so help yourself.: 按钮就在您那边的车门上，您自己调。
Card or cash, I don't mind.: 刷卡或现金，我都行。
You'll get a receipt when we've settled up.: 结完账就给您收据。
The meter says £32, but I'm a reasonable man.: 计价器上是 32 英镑，不过我是个讲道理的人。
It's ten minutes on a good day, but I wouldn't call this a good day.: 顺的时候十分钟，不过今天可算不上顺。
Hotels always say ten minutes, my friend, but they don't have to drive it.: 酒店总说十分钟，朋友，反正又不用他们开。
Leave the roads to me, my friend, I don't trust that bridge today.: 走哪条路交给我吧，朋友，今天那座桥我信不过。
I like the ring road, which goes round the city and keeps moving.: 我喜欢走环城路，绕着城走，不堵车。
I heard there were roadworks on the bridge, so I went round.: 我听说桥上在修路，所以绕了一下。
Another driver told me, though I admit that was a little while ago.: 是另一个司机告诉我的，不过我承认那是前一阵的事了。
Something to do with pipes, and nobody ever tells us when they finish.: 好像跟管道有关，什么时候完工从来没人告诉我们。
You're right, I should have mentioned it, but I got chatting.: 您说得对，我该提一句的，可一聊起来就忘了。
The meter has to run while you're in the cab, but we can talk about the price.: 您在车上，计价器就得开着，不过价钱可以商量。
I always run the meter, and we can have a chat when we get there.: 我一向打表，到了咱们可以再商量。
The council tests that meter every year, so it's more honest than I am.: 市政府每年都检测这个计价器，它可比我老实。
That hurts, my friend, because I treat all my passengers exactly the same.: 这话真伤人，朋友，我对所有乘客都一视同仁。
There's no need for that, my friend, we can sort this out between us.: 用不着这样，朋友，咱们自己就能解决。
Let's not trouble the police over a few pounds.: 为了几英镑，就别惊动警察了。
No need to bother the hotel, they only ever quote the cheapest trip.: 不用麻烦酒店，他们从来只报最便宜的价。
I might come down a little, as I like you.: 看您投缘，我也许能便宜一点。
Money's tight for both of us, so I'm sure we'll work something out.: 咱俩手头都紧，肯定能商量出个办法。
That's true, my friend, but you can't blame a man for trying.: 这倒是，朋友，不过试一试也不算罪过吧。
Then we'd both sit here all night, and neither of us wants that.: 那咱俩就得在这儿坐一宿，谁也不想这样。
It's somewhere between my meter and your hopes, my friend.: 就在我的计价器和您的期望之间，朋友。
The price list on the window has no extras, though I sometimes forget that.: 车窗上的价目表里没有附加费，不过我有时会忘。
I've got plenty of change, as nobody's taken any off me today.: 零钱我有的是，今天还没人让我找过钱呢。
It's pounds only, my friend, by card or cash.: 只收英镑，朋友，刷卡或现金都行。
There's one in the hotel, but I take cards anyway.: 酒店里有一台，不过我这儿也能刷卡。
Leave the bag to me, I'll lift it in and out.: 包交给我，我来搬上搬下。
I won't keep you a minute longer than I have to.: 我一分钟都不会多耽误您。
I'll take it gently, and do open the window if you need air.: 我开稳一点，您想透气就开窗。
I can't drop you on a main road, my friend, it isn't safe.: 我不能让您在主路上下车，朋友，不安全。
There's a cable between the seats, and that one's free.: 座位中间有根充电线，这个是免费的。
Sit wherever you like, as long as you put your belt on.: 随便坐，系好安全带就行。
Everybody knows the Grand, with its soft beds and famous breakfast.: Grand 酒店谁都知道，床很软，早餐也有名。
That's the old biscuit factory, which most visitors never get to see.: 那是老饼干厂，大多数游客可没机会看到。
There's a bus and you can walk, but neither comes with my conversation.: 有公交车，也可以走路，不过那就没我陪您聊天了。
Take my card and ring any time, as I'm hardly busy.: 拿张我的名片，随时打电话，反正我也不忙。
Maybe so, my friend, but you wouldn't get my stories.: 也许吧，朋友，可那您就听不到我的故事了。
I keep the whole map in my head, my friend.: 整张地图都在我脑子里呢，朋友。
There's enough to reach the Grand, I just like a full tank.: 油够开到 Grand 酒店，我只是喜欢加满。
Just being friendly, my friend, nothing more.: 只是想热情点，朋友，没别的意思。
You'll be in a soft bed soon enough.: 您很快就能躺到软和的床上了。
Your English is fine, it's me who talks too fast.: 您的英语挺好，是我说得太快。
The weather's terrible here, which is usually good for taxis.: 这儿的天气很糟，这对出租车倒往往是好事。
I've had three fares since breakfast, would you believe?: 从早饭到现在我才拉了三趟，您敢信吗？
Twenty years, and I still love it, on the days when somebody gets in.: 二十年了，我还是喜欢这行，只要有人上车。
I was born here, and I've two daughters who spend faster than I drive.: 我是本地生的，有两个女儿，花钱比我开车还快。
I'm Terry, the friendliest driver in town.: 我叫 Terry，全城最热情的司机。
I follow our local team, who are even slower than my day.: 我支持本地的球队，他们比我今天的生意还没劲。
Best cab in the best city in England, I always say!: 我常说，这是英格兰最好的城市里最好的出租车！
We've come so far round that turning back would take even longer.: 都绕这么远了，掉头回去更费时间。
It's about £15 over the bridge, and rather more the long way.: 走桥大约 15 英镑，绕远路就要多不少。
There's no need to bring the office into it, my friend, they only confuse things.: 不用把公司扯进来，朋友，他们只会越搅越乱。
Filling up takes five minutes, or ten if there's a queue.: 加油要五分钟，排队的话十分钟。
That's kind, my friend, as I could do with a happy customer today.: 您真好，朋友，我今天正需要一位满意的客人。
I always stop right at the front door, my friend.: 我一向都停在正门口，朋友。
Point taken, my friend, I'll ask first in future.: 您说得对，朋友，以后我会先问一声。
Three fares since breakfast, would you believe?: 从早饭到现在才三趟，您敢信吗？
It's been the slowest day all year.: 今天是一年里生意最差的一天。
Best city in England, and I know every street!: 英格兰最好的城市，每条街我都熟！
And it looks best from my taxi!: 而且从我的车里看最美！
I just drive the cab, my friend.: 我只管开车，朋友。
Ha, that's a chat for a longer ride!: 哈，这得路程再长点才聊得完！
I can't promise that, my friend.: 这我可保证不了，朋友。
You've got me there, my friend.: 这可把我问住了，朋友。
Twenty years driving, and I couldn't tell you.: 开了二十年车，这我还真说不上来。
No can do, my friend.: 办不到，朋友。
Not in this cab, sorry.: 在这辆车上不行，抱歉。
Oh, that story would cost you a fortune on the meter!: 哦，要打着表讲那个故事，您可得花一大笔钱！
Me, I'm just a poor driver.: 我嘛，就是个穷司机。
Sorry, my friend, I didn't (get|follow) that.: 抱歉，朋友，我没听明白。
You've lost me there.: 您把我说糊涂了。
I've got another job waiting, my friend.: 我还有下一单等着呢，朋友。
Let's leave it there.: 就到这儿吧。
