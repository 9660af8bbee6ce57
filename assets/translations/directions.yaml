# Model-written. docs/words.md describes the format.
(Hello|Good morning), dear, you look lost.: 你好，亲爱的，你像是迷路了。
Good morning, dear, you look lost.: 早上好，亲爱的，你像是迷路了。
Where do you (want|need) to go?: 你要去哪儿？
You (look|seem) a bit lost, dear.: 亲爱的，你好像有点迷路了。
Where are you trying to (get to|go)?: 你想去哪儿呀？
That's the (third|second) time you've walked past me and my dog, dear.: 亲爱的，这是你第三次从我和我的狗身边走过了。
That's the second time you've walked past me and my dog, dear.: 亲爱的，这是你第二次从我和我的狗身边走过了。
(Where are you trying to get to|What is it you're looking for)?: 你在找什么地方呀？
(Ah|Oh), the station, (I know it well|that's easy).: 啊，车站呀，我熟得很。
(Ah|Oh), the station, that's easy.: 啊，车站呀，那好找。
That's right by the station, dear, so I'll send you there.: 那地方就在车站旁边，亲爱的，我就给你指去车站的路吧。
Where do you (want|need) to go(, dear|)?: 你要去哪儿呀？
(So|Now), (where are you heading|which place are you looking for)?: 那么，你要去什么地方？
Are you looking for the station?: 你是在找车站吗？
Is it the station, or somewhere else?: 是车站，还是别的地方？
With that suitcase, you must want the station.: 看你拖着箱子，准是要去车站。
Well, we'll get you there in good time, dear.: 放心，亲爱的，一定让你及时赶到。
Oh, {duration}, then there's no need to run, dear.: 哦，{duration}，那就不用跑了，亲爱的。
Oh, there's no need to run, dear, I'm sure.: 哦，肯定用不着跑，亲爱的。
Never mind, dear, there's a train every hour.: 没关系，亲爱的，每小时都有一班火车。
(When is your train|When does your train leave)(, dear|)?: 你的火车几点开呀？
How much time do you have?: 你还有多少时间？
(And how|How) long have you got before your train (leaves|goes)?: 离你的火车开还有多久？
How many minutes do you have?: 你还有几分钟？
Is your train soon, or later today?: 你的火车是马上就开，还是今天晚些时候？
Oh well, the trains here are always late.: 算了，反正这儿的火车老是晚点。
The quick way takes ten minutes, though it's a shame to miss our castle.: 走近路要十分钟，不过看不到我们的城堡，怪可惜的。
Oh, all right, the quick way is ten minutes.: 唉，好吧，走近路是十分钟。
So you'd like the quick way, is that right?: 那你想走近路，对吗？
(Wonderful|Oh good), (you won't be sorry|you'll love it)!: 太好了，你不会后悔的！
(Wonderful|Oh good), you'll love it!: 太好了，你一定会喜欢的！
So you'll go by the castle and take a later train, is that right?: 那你要从城堡那边走，坐晚一班火车，对吗？
You (must|should) see our castle, it's only forty minutes that way!: 你一定得看看我们的城堡，走那条路只要四十分钟！
Do you want the castle way, or the (quick|short) way?: 你想走城堡那条路，还是走近路？
You (can't|mustn't) leave without seeing our castle, and it's only forty minutes that way round.: 你可不能没看我们的城堡就走，从那边绕也就四十分钟。
Will you go by the castle, or take the (boring|dull) quick way?: 你是从城堡那边走，还是走那条没意思的近路？
It would be a crime to (miss|leave without seeing) our castle, and the walk is only forty minutes.: 不看我们的城堡就走，那简直是罪过，而且只要走四十分钟。
Can I tempt you, or do you insist on the (dull|boring) direct route?: 动心了吗，还是你非要走那条没意思的直路？
Will you go by our lovely castle, which takes forty minutes, or the quick way?: 你是花四十分钟从我们美丽的城堡那边走，还是走近路？
The long way, or the quick way?: 走远路，还是近路？
Do you have forty minutes for the castle?: 你有四十分钟去看城堡吗？
You look worried, so I'll give you the quick way.: 看你挺着急的，我就告诉你近路吧。
(Very good|Well done), (full marks|top of the class)!: 很好，满分！
(Very good|Well done), top of the class!: 很好，全班第一！
(Careful|Let's be sure), dear, it's left at the church, so which way (do you turn|will you go)?: 可别弄错，亲爱的，到了教堂是往左，那你该往哪边拐？
Go straight on, and turn left at the church.: 一直往前走，到教堂往左拐。
(Now|So), (what do you do|which way do you turn) at the church?: 那么，到了教堂你该怎么走？
Go straight (along|down) this street, and turn left at the church.: 沿着这条街一直走，到教堂往左拐。
I used to be a teacher, so (say that back to me|tell me what you do).: 我以前是老师，所以你给我复述一遍。
Carry straight on past where the old cinema used to be, ignore the first turning, and take a left at the church.: 一直往前走，经过老电影院的旧址，第一个路口别拐，到教堂再往左拐。
(Humour|Be kind to) an old teacher and (repeat that|say it back).: 就当哄哄我这个老教师，复述一遍吧。
Go straight on and turn left at the church, and now say that back to me.: 一直往前走，到教堂往左拐，现在你给我复述一遍。
Straight on, then left at the church.: 直走，然后到教堂往左。
Do you turn left or right?: 你是往左拐还是往右拐？
It's left at the church.: 到了教堂往左。
Can you say that?: 你能说一遍吗？
Just remember, left at the church.: 记住就行，到教堂往左。
Silly me, Old Tom is our big clock tower, and you turn right there.: 瞧我糊涂的，Old Tom 就是我们的大钟楼，你到那儿往右拐。
(Really|Are you sure), dear, because visitors never do, so do you know what it looks like?: 真的吗，亲爱的？外地人可从来都不知道，那你知道它长什么样吗？
(That's it|Yes), the big clock tower, and you turn right (there|at it).: 对，就是那座大钟楼，你到那儿往右拐。
(Then|Next,) cross the bridge and turn right at Old Tom.: 然后过桥，到 Old Tom 那儿往右拐。
Do you know (Old Tom|what that is)?: 你知道 Old Tom 是什么吗？
(Then|After that,) you cross the bridge and turn right at Old Tom.: 然后你过桥，到 Old Tom 那儿往右拐。
(Do you know what that is|You do know Old Tom, don't you)?: 你知道那是什么吗？
You do know Old Tom, don't you?: 你知道 Old Tom 的吧？
Then cross the bridge and turn right at Old Tom, and do you know what that is?: 然后过桥，到 Old Tom 那儿往右拐，你知道那是什么吗？
Do you know Old Tom, yes or no?: 你知不知道 Old Tom？
Have you heard of Old Tom?: 你听说过 Old Tom 吗？
It's the big clock tower, dear, and you turn right there.: 就是那座大钟楼，亲爱的，你到那儿往右拐。
(Perfect|Excellent), you (listen better than my husband|were really listening)!: 好极了，你真的认真听了！
(Perfect|Excellent), you listen better than my husband!: 好极了，你比我老伴听得认真多了！
(Good thing you said|No harm done), it's right at the clock tower, so which way do you turn?: 幸亏你说了，到钟楼是往右，那你该往哪边拐？
No harm done, it's right at the clock tower, so which way do you turn?: 不要紧，到钟楼是往右，那你该往哪边拐？
(Oh dear|No, dear), it's right, (or you'll end up in the river|not left)!: 哎呀，是往右，不是往左！
(Oh dear|No, dear), it's right, or you'll end up in the river!: 哎呀，是往右，不然你就走到河里去了！
So you'd turn left at the clock tower, would you?: 这么说，你到了钟楼要往左拐，是吗？
Then you (will|can) see the station, opposite the supermarket.: 然后你就能看到车站了，在超市对面。
(So|Now), which way do you turn at the clock tower?: 那么，到了钟楼你该往哪边拐？
After that, the station is (just|directly) opposite the supermarket.: 再往前，车站就在超市正对面。
"(Last test|One last check): what do you do after the bridge?": 最后再考你一下：过了桥该怎么走？
The station's then opposite the supermarket, so which way do you turn at the clock tower?: 然后车站就在超市对面，那到了钟楼你该往哪边拐？
At the clock tower, do you turn left or right?: 到了钟楼，你是往左拐还是往右拐？
Is it left or right at Old Tom?: 到了 Old Tom 是往左还是往右？
It's right at the clock tower, dear.: 到钟楼是往右，亲爱的。
(Thank you|Thanks) for the chat, and you'll be there with time to spare.: 谢谢你陪我聊天，你到那儿时间还绰绰有余呢。
(Come back for the castle|Have a good journey), dear!: 一路顺风，亲爱的！
Come back for the castle, dear!: 以后回来看城堡啊，亲爱的！
Off you go, and you'll (easily|certainly) catch your train.: 快去吧，你肯定赶得上火车。
(Safe journey|Next time, see the castle)!: 一路平安！
Next time, see the castle!: 下次去看看城堡啊！
I think (the dog and I|we) had better walk you there.: 我看还是我和狗陪你走过去吧。
Come along, and (I'll tell you|you can hear) all about the castle!: 走吧，路上我给你好好讲讲城堡！
Follow the brown signs up the hill, then (go|walk) down the other side to the station.: 跟着棕色路牌上山，再从另一边下去就是车站。
You'll miss your train, but there's (another|one) every hour!: 你会误了这班火车，不过每小时都有一班！
The train station's the nearer of our two, luckily.: 幸好，两个车站里火车站比较近。
That's a train ticket in your hand, dear, so (I'll send you to|you want) the train station.: 你手里拿的是火车票，亲爱的，所以你要去的是火车站。
(Wait|Oh), we have two stations.: 等等，我们这儿有两个车站。
Do you (want|need) the bus station or the train station?: 你要去汽车站还是火车站？
(Hang on|Wait a moment), we do have two of them.: 等一下，我们这儿可有两个车站呢。
Is it the bus station or the railway station you (want|need)?: 你要去的是汽车站还是火车站？
Do you want the bus station or the train station?: 你要去汽车站还是火车站？
Bus or train?: 汽车还是火车？
Are you going by bus or by train?: 你是坐汽车还是坐火车？
It's usually the train station that people want.: 大家要找的一般都是火车站。
Never mind the phone, dear, you've got me.: 别管手机了，亲爱的，有我呢。
Never mind your phone, dear, I don't need a battery.: 别管你的手机了，亲爱的，我可用不着电池。
You're wise to ask, as I'm far better than a map.: 你问我算是问对了，我比地图强多了。
Most people (use|have) a map on their phone.: 大多数人都用手机上的地图。
(Why don't you|Where is yours)?: 你怎么不用呢？
Where is yours?: 你的呢？
Nobody (asks|ever asks) me the way now that they all have maps on their phones.: 现在人人手机上都有地图，再也没人向我问路了。
(What's happened to|What's wrong with) yours?: 你的手机怎么了？
Why aren't you using the map on your phone, dear?: 亲爱的，你怎么不用手机上的地图呢？
Is your phone working?: 你的手机还能用吗？
Does your phone have any battery?: 你的手机还有电吗？
Never mind, you've got me.: 没关系，有我呢。
(Good|Lovely), the park gate is beside the church, and (it leads|the path goes) to the bridge.: 好，公园的门就在教堂旁边，那条小路通到桥那儿。
(Good|Right), the steps are beside the church, and they (lead|go) straight to the bridge.: 好，台阶就在教堂旁边，直接通到桥那儿。
(Oh|Wait), the road to the bridge is closed.: 哦，等等，去桥那边的路封了。
Do you want to (take|use) the steps, or go through the park?: 你想走台阶，还是穿过公园？
(Oh|Wait), they're digging up the road between the church and the bridge.: 哦，等等，教堂和桥之间那段路正在开挖施工。
Would you rather (take|use) the steps, or the path through the park?: 你想走台阶，还是走公园里的小路？
The road to the bridge is closed, so will you take the steps or go through the park?: 去桥那边的路封了，你是走台阶还是穿过公园？
The steps, or the park?: 走台阶，还是走公园？
Can you manage steps, or is the park better?: 台阶你走得了吗，还是走公园更好？
Take the path through the park, and you'll reach the bridge.: 走公园里的小路，就能到桥那儿。
It's ten minutes on foot the quick way, or forty by the castle.: 走近路十分钟，从城堡那边走要四十分钟。
The number 7 goes there, but you've just missed it, so walking is quicker.: 7 路车能到，不过你刚错过一班，所以走路更快。
The only taxis are at the station, dear, which isn't much help.: 只有车站才有出租车，亲爱的，这可帮不上什么忙。
Old Tom is our big clock tower, just over the bridge, with a gold face you can't miss.: Old Tom 是我们的大钟楼，一过桥就是，钟面是金色的，一眼就能看到。
It's the grey church with the red door, two minutes down this street.: 就是那座有红门的灰色教堂，沿这条街走两分钟。
I've no map, and the only signs are for the castle.: 我没有地图，这儿的路牌也都只指向城堡。
This is Market Square, right in the middle of town.: 这里是 Market Square，就在镇子正中心。
The castle is eight hundred years old, and you can see the sea from the top!: 城堡有八百年历史了，从顶上还能看到大海呢！
There's a train every hour, and a ticket machine by the door.: 火车每小时一班，门边有售票机。
There are toilets at the station, dear.: 车站里有厕所，亲爱的。
The quick way is only ten minutes, dear, so you'll manage it without running.: 走近路只要十分钟，亲爱的，不用跑也来得及。
It's forty minutes by the castle, dear, so you might need the next train.: 从城堡那边走要四十分钟，亲爱的，你可能得坐下一班火车了。
It's open from ten to five, and it doesn't cost a penny.: 十点到五点开放，一分钱都不要。
It's up on the hill behind me, and you can just see the flag from the station.: 就在我身后的山上，从车站刚好能看到上面的旗子。
I shall hold you to that, dear.: 你可得说话算话啊，亲爱的。
It's named after Tom Baxter, who wound the clock for fifty years.: 它是以 Tom Baxter 命名的，他给那座钟上了五十年发条。
There's only one bridge, an old stone one, three minutes past the church.: 只有一座桥，是座老石桥，过了教堂再走三分钟。
This street here, dear, the one with the bakery on the corner.: 就是这条街，亲爱的，街角有家面包店的这条。
It's a long red building opposite the supermarket, with the door in the middle.: 是超市对面一栋长长的红房子，门在正中间。
It's the only one we have, dear, with a big green sign.: 我们这儿就这一家，亲爱的，挂着一块绿色的大招牌。
It's just two minutes from the clock tower to the station.: 从钟楼到车站只要两分钟。
There's one set of traffic lights, by the station, and do look right first.: 只有一处红绿灯，在车站旁边，过马路一定要先看右边。
The cinema's a carpet shop now, so just walk past it and the turning until you reach the church.: 电影院现在是地毯店了，走过它和那个路口，一直走到教堂就行。
Nothing beats ten minutes, dear, unless you can swim.: 没有比十分钟更快的了，亲爱的，除非你游过去。
The quick way is nice and flat, but the castle way is all hill.: 近路很平坦，城堡那条路可全是坡。
There are thirty steps, and the park path is flat but a minute longer.: 台阶有三十级，公园的小路是平的，不过要多走一分钟。
It's the water pipes again, dear, for the third time this year.: 又是修水管，亲爱的，今年都第三回了。
Just ask in any shop, dear, and say that Maureen sent you.: 随便进哪家店问问就行，亲爱的，就说是 Maureen 让你来的。
You'll be quicker without my knees, dear, but I'll come if you get in a muddle.: 我腿脚不好，你自己走更快，亲爱的，不过你要是搞不清楚，我就陪你去。
I've no pen, dear, but there are only two turns to remember.: 我没带笔，亲爱的，不过只要记住两个拐弯就行。
What you say out loud, you remember, dear.: 大声说出来的东西才记得住，亲爱的。
Hold up both hands, dear, and the left finger and thumb make an L.: 把两只手举起来，亲爱的，左手的食指和拇指正好比成一个 L。
It's a quarter to eleven, dear.: 现在十一点差一刻，亲爱的。
Mine's at home in a drawer, dear, where it can't bother me.: 我的在家里抽屉里呢，亲爱的，省得它来烦我。
There are sockets in the station waiting room.: 车站候车室里有插座。
There are only two platforms, and the board by the door will tell you which.: 只有两个站台，看门边的显示牌就知道是哪个了。
They're often late, dear, but never when you are.: 火车经常晚点，亲爱的，可你一迟到，它就准点了。
That depends on your ticket, dear, so ask at the station.: 那要看你的票了，亲爱的，到车站问问吧。
There's a little café at the station, and the scones are very good.: 车站有家小咖啡馆，司康饼很好吃。
You'll find a cash machine and a few shops right by the station.: 车站旁边就有取款机和几家商店。
The bus station's right across town, dear, so don't mix them up.: 汽车站在镇子的另一头，亲爱的，可别弄混了。
It's perfectly safe, dear, apart from the ducks.: 安全得很，亲爱的，只要当心那些鸭子。
My knees say that it'll stay dry until teatime.: 我的膝盖告诉我，下午茶之前不会下雨。
It's the finest town in England, dear.: 这是全英格兰最好的小镇，亲爱的。
There's the river and the Saturday market, but nothing beats the castle.: 有河，还有周六的集市，不过什么都比不上城堡。
Our streets were planned by sheep, dear, so everybody gets lost.: 我们这儿的街道是羊规划的，亲爱的，所以谁都会迷路。
Then you're very welcome, dear, and I'm glad you found us.: 那非常欢迎你，亲爱的，很高兴你来到我们这儿。
How interesting, dear, I've always wanted to see China.: 真有意思，亲爱的，我一直想去中国看看。
You're doing better than half my old pupils, dear.: 你比我以前一半的学生都强，亲爱的。
Not at all, dear, you're the most exciting thing to happen all morning.: 哪儿的话，亲爱的，遇到你是我这一上午最有意思的事。
It's a pleasure, dear, and all I ask is that you come back one day.: 我很乐意，亲爱的，只希望你哪天再回来。
This is Biscuit, who's nine, and he knows the town as well as I do.: 它叫 Biscuit，九岁了，对镇子跟我一样熟。
He's as gentle as a lamb, dear, and he loves a pat.: 它温顺得像只小羊，亲爱的，最喜欢让人摸了。
I taught history for thirty-five years, and I can't seem to stop.: 我教了三十五年历史，到现在好像还停不下来。
I'm Maureen, dear, and I've lived here for sixty years.: 我叫 Maureen，亲爱的，在这儿住了六十年了。
There's just my Harold, who hasn't listened to a word since our wedding.: 家里就我老伴 Harold，从结婚那天起，我的话他一句都没听进去过。
The turning is just as you reach the church door, dear, so don't walk past it.: 一到教堂门口就是那个路口，亲爱的，可别走过了。
We've nothing like that here, dear, and the cobbles would shake your teeth out.: 我们这儿可没有那种东西，亲爱的，再说这石子路能把你的牙都颠掉。
You get a lovely view of the castle from the bridge, dear.: 从桥上看城堡可漂亮了，亲爱的。
This is Biscuit, and he knows the town as well as I do.: 它叫 Biscuit，对镇子跟我一样熟。
Don't worry, you've found the right person.: 别担心，你找对人了。
We could chat all day, dear, but you'd still be lost.: 我们可以聊上一整天，亲爱的，可你还是找不着路啊。
Pay attention, dear.: 专心听，亲爱的。
I can't promise that, dear.: 这个我可没法保证，亲爱的。
Sixty years in this town, and I don't know that!: 在这镇上住了六十年，这个我还真不知道！
I couldn't tell you, dear.: 这我可说不上来，亲爱的。
Oh, I can't do that, dear.: 哦，这个我可办不到，亲爱的。
Oh, that story would take all day.: 哦，这事要讲起来得讲一整天。
That would be telling, dear.: 这可不能告诉你，亲爱的。
I didn't quite follow, dear.: 我没太听明白，亲爱的。
Sorry, dear, you've lost me.: 抱歉，亲爱的，我没听懂。
The dog wants his lunch, dear, so do ask in one of the shops.: 狗该吃午饭了，亲爱的，你找家店问问吧。
