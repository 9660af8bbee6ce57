# Model-written. docs/words.md describes the format.
(Hello|Yes), Grimshaw here.: 喂，我是 Grimshaw。
(What's the problem|What's wrong) in the flat?: 公寓出什么问题了？
Grimshaw speaking, and I hope this (is cheap|won't cost me anything).: 我是 Grimshaw，但愿这事不用我破费。
(What's wrong with|What's the trouble at) the flat?: 公寓出什么毛病了？
Grimshaw here, and nobody ever rings me with (good news|anything cheap).: 我是 Grimshaw，给我打电话的从来没好事。
Grimshaw here, and nobody ever rings me with anything cheap.: 我是 Grimshaw，给我打电话的从来没有省钱的事。
What's (gone wrong|supposed to be wrong) with the flat this time?: 这回公寓又出什么毛病了？
Oh dear, and that boiler has (worked perfectly|been fine) for twenty years.: 哎呀，那台锅炉二十年来可一直好好的。
(So|Well), (what's the problem|what is broken) in the flat?: 那么，公寓里什么坏了？
(Come on|Out with it), what (exactly is wrong|has stopped working) in the flat?: 快说吧，公寓里到底什么坏了？
Is it the heating, or the hot water?: 是暖气，还是热水？
Is something wrong with the boiler?: 是锅炉出毛病了吗？
I suppose it's that boiler again.: 我猜又是那台锅炉。
Well, you've survived so far.: 嗯，你这不也挺过来了嘛。
"{duration}, and you've survived so far.": "{duration}，你这不也挺过来了嘛。"
Well, you've (managed|survived) so far.: 嗯，你这不也撑到现在了嘛。
Oh, {duration} is no time at all.: 哦，{duration}根本不算久。
Oh, then it hasn't been off for long.: 哦，那也没停多久嘛。
When did the boiler (stop working|break)?: 锅炉是什么时候坏的？
How (many days|long) has it been broken?: 坏了多久了？
(And how|So how) long has the boiler been (like this|out of action)?: 那锅炉这样有多久了？
Did it break today, or a few days ago?: 是今天坏的，还是几天前？
"How many days: one, two or three?": 几天了：一天、两天还是三天？
It can't have been very long, then.: 那应该也没多久。
Well, it doesn't sound like an easy job.: 嗯，听起来不太好修。
Best leave it alone, or you'll make it worse.: 最好别动它，不然越弄越糟。
Pity, I was hoping a restart would save me a bill.: 可惜，我还指望重启一下能省笔钱呢。
(Maybe|Perhaps) you can fix it yourself.: 说不定你自己就能修好。
Did you (turn|switch) it off and on?: 你关掉再打开试过吗？
(Most boilers just need|It probably only needs) a restart, which is free.: 多半重启一下就好，还不花钱。
(What have you tried so far|Have you tried that)?: 你试过了吗？
What have you tried so far?: 你都试过什么办法了？
Have you tried restarting it, which is free?: 你试过重启吗，那可不花钱？
Did you try to restart it?: 你试过重启吗？
Have you pressed the reset button?: 你按过复位键吗？
Well, I suppose it is January.: 唉，也是，毕竟是一月。
All right, I admit that's no way to (live|spend January).: 好吧，我承认，这日子是没法过。
(Wonderful|Good), but then why ring me, (what's so bad about a cold flat|how is it hurting you)?: 那挺好啊，那你还给我打电话干吗，屋里冷点有什么大不了的？
(Wonderful|Good), but then why ring me, how is it hurting you?: 那挺好啊，那你还给我打电话干吗，这碍着你什么了？
You can wear (a coat|a warm hat) at home.: 你在家可以穿件大衣嘛。
You can wear a warm hat at home.: 你在家可以戴顶暖和的帽子嘛。
Why (can't this wait|is it so urgent)?: 为什么这么急，就不能等等吗？
In my day we just put on (another jumper|a second pair of socks).: 我们那个年代，多穿件毛衣就行了。
In my day we just put on a second pair of socks.: 我们那个年代，多穿双袜子就行了。
Why (can't this wait a bit|is it so urgent)?: 为什么这么急，就不能等一等吗？
I grew up with ice on the windows, and it (never did me any harm|made me the man I am).: 我小时候窗户上都结冰，不也好好的。
I grew up with ice on the windows, and it made me the man I am.: 我小时候窗户上都结冰，这才炼成了今天的我。
What makes this (such an emergency|so very urgent)?: 这事怎么就这么十万火急了？
Why can't this wait a bit?: 为什么就不能等一等？
Is the flat too cold, or is it hard to wash?: 是屋里太冷，还是洗澡不方便？
What can't you do without the boiler?: 没有锅炉，你有什么事做不了？
(Fine|All right), any bill (is mine|comes to me), but it was worth a try.: 好吧，费用都算我的，不过我总得试一试嘛。
So you expect me to pay the whole bill, is that right?: 那你是要我付全部费用，对吗？
A tenant who offers money, that's the best news I've had all year.: 房客主动出钱，这是我一年来听到的最好的消息。
So you'll pay towards the repair, is that right?: 那你愿意出一部分维修费，对吗？
An engineer (costs|will cost me) £120.: 请个维修师傅要 120 英镑。
(Will|Can) you pay half?: 你能出一半吗？
An engineer (charges|wants) £120 just to walk through the door.: 维修师傅光是进个门就要 120 英镑。
(Will you pay half|Shall we split the bill)?: 我们一人出一半怎么样？
An engineer is £120, which is (daylight robbery|quite shocking).: 请个维修师傅要 120 英镑，简直是明抢。
An engineer is £120, which is quite shocking.: 请个维修师傅要 120 英镑，真是吓人。
Since you're the one who (uses|wore out) the boiler, will you go halves?: 既然锅炉是你在用，你出一半怎么样？
Since you're the one who wore out the boiler, will you go halves?: 既然锅炉是你用坏的，你出一半怎么样？
An engineer costs £120, so will you pay half?: 请个维修师傅要 120 英镑，你能出一半吗？
Who should pay for the repair, you or me?: 维修费该谁出，你还是我？
Will you pay £60, yes or no?: 60 英镑你出不出？
We'll argue about the bill later.: 费用的事我们以后再争。
(All right, all right|Oh, very well), I'll (ring|book) a real engineer.: 好吧好吧，我去请个正规的维修师傅。
So you want a real engineer instead of Barry, is that right?: 那你是要正规的维修师傅，不要 Barry，对吗？
(Wonderful|Excellent), I knew you were a (sensible|reasonable) person.: 太好了，我就知道你是个通情达理的人。
So you'll wait two weeks for Barry, is that right?: 那你愿意等 Barry 两个星期，对吗？
My cousin Barry can (fix it|do it) for free in two weeks.: 我表弟 Barry 两个星期后可以免费来修。
(Can|Will) you wait for him?: 你能等他吗？
(Then again|Mind you), my cousin Barry would do it for nothing in two weeks.: 不过话说回来，我表弟 Barry 两个星期后能来修，一分钱不要。
(Then again|Mind you), my cousin Barry is back from Spain in a fortnight, and he works for tea and biscuits.: 不过话说回来，我表弟 Barry 两个星期后就从西班牙回来了，给点茶和饼干他就肯干活。
(Can you hold on|Are you prepared to wait) until then?: 你能等到那时候吗？
Will you wait two weeks for my cousin Barry, who'd do it for nothing?: 我表弟 Barry 来修不要钱，你愿意等他两个星期吗？
Will you wait two weeks, or do you need an engineer now?: 你是等两个星期，还是现在就要维修师傅？
Barry in two weeks, or an engineer tomorrow?: 是两个星期后让 Barry 来，还是明天让维修师傅来？
I'll take that as a yes to Barry.: 那我就当你同意让 Barry 来了。
Right, and I have a key if she misses you.: 好，她要是没碰上你，我有钥匙。
Right, I've made a note of when you're in.: 好，你在家的时间我记下了。
If you're out, I can open the door with my key.: 你要是不在家，我可以用我的钥匙开门。
The engineer can come tomorrow.: 维修师傅明天能来。
Is morning or afternoon better?: 上午好还是下午好？
The engineer can (come|fit you in) tomorrow, and I'm not paying her to wait outside.: 维修师傅明天能来，我可不花钱让她在门外干等。
(When|What time) will you be at home?: 你什么时候在家？
What time tomorrow can you be at home for the engineer?: 你明天几点能在家等维修师傅？
Tomorrow morning, or tomorrow afternoon?: 明天上午，还是明天下午？
Will you be at home before lunch, or after?: 你是午饭前在家，还是午饭后？
I'll let her in myself, then.: 那我自己去给她开门。
(You'll have|Expect) your heating back tomorrow.: 明天你的暖气就能恢复了。
Now I need to (sit down|lie down) and think about that £120.: 现在我得去缓一缓，想想那 120 英镑。
Your boiler will be (fixed|working) tomorrow.: 你的锅炉明天就能修好。
Goodbye, and (don't break anything else|go easy on the hot water)!: 再见，可别再弄坏别的东西了！
Goodbye, and go easy on the hot water!: 再见，热水省着点用！
Barry will (be round|see you) in two weeks, or possibly three.: Barry 两个星期后过去，也可能是三个星期。
(Wrap up warm|Keep your coat on)!: 穿暖和点！
Keep your coat on!: 大衣别脱！
So that's two more (cold|fresh) weeks for you, and no bill for me.: 那就是你再凉快两个星期，我一分钱不用花。
So that's two more cold weeks for you, and no bill for me.: 那就是你再冻两个星期，我一分钱不用花。
(Goodbye|Lovely talking to you)!: 再见！
Lovely talking to you!: 跟你聊得真愉快！
Yes, I heard you that time.: 嗯，这回我听见了。
(Yes|Oh dear), that's what I (was afraid of|thought you said).: 唉，我就怕是这个。
(Yes|Oh dear), that's what I thought you said.: 唉，我刚才听着就是这个。
(Sorry|Wait), this (old|cheap) phone is bad.: 等等，这破电话不好使。
What did you say is broken?: 你刚才说什么坏了？
(Hang on|Wait), this phone (only cost £5|is older than you) and I may have heard wrongly.: 等一下，这电话才花了 5 英镑，我可能听错了。
(Hang on|Wait), this phone is older than you and I may have heard wrongly.: 等一下，这电话比你岁数还大，我可能听错了。
What did you say was broken?: 你刚才说什么坏了？
This line is terrible, so what did you say was broken?: 线路太差了，你刚才说什么坏了？
Did you say the boiler, or the toilet?: 你说的是锅炉，还是马桶？
Once more, what is broken?: 再说一遍，什么坏了？
I can guess, it's the boiler.: 我猜得到，是锅炉。
Hmm, I wouldn't know what that means.: 嗯，我可不懂那是什么意思。
(Hmm|Oh dear), a quiet boiler is (an expensive boiler|a bad sign).: 哎呀，锅炉没动静可不是好兆头。
(Hmm|Oh dear), a quiet boiler is an expensive boiler.: 哎呀，锅炉一没动静，就得花大钱了。
(Hmm|Oh dear), that (sounds expensive|doesn't sound cheap).: 哎呀，听起来可不便宜。
(Go and look|Have a look) at the boiler.: 去看看锅炉。
What can you (see or hear|see on it)?: 你在上面看到什么了？
What can you see or hear?: 你看到或者听到什么了？
(Go and look|Have a look) at it, because looking is free.: 去看一眼吧，反正看看又不花钱。
Is there (a light or a noise|a message or a light) of any kind?: 有没有亮什么灯，或者有什么响声？
Is there a message or a light of any kind?: 有没有什么提示信息，或者亮什么灯？
Is there a light, a message or a noise from the boiler?: 锅炉有没有亮灯、显示信息或者发出响声？
Is there a red light?: 有红灯亮着吗？
Is the screen on or off?: 屏幕是亮着还是灭了？
Never mind, I wouldn't know what it meant.: 算了，反正我也不懂是什么意思。
All right, I'm not saying it's your fault.: 好吧，我也没说是你的错。
(Well|Hmm), at least you're honest, and it (is|was always) an old machine.: 嗯，至少你挺诚实，再说那机器本来也旧了。
It worked for (the last tenant|everybody else).: 以前别人用都好好的。
It worked for the last tenant.: 上一个房客用着都好好的。
Did you (break|damage) it?: 是你弄坏的吗？
(The last tenant|The couple before you) never had any trouble.: 上一个房客从没遇到过问题。
The couple before you never had any trouble.: 在你之前住的那对夫妻从没遇到过问题。
Did you (do something to it|break it somehow)?: 你是不是把它怎么着了？
Did you do something to break it?: 是不是你做了什么把它弄坏了？
Did you break the boiler, yes or no?: 锅炉是不是你弄坏的？
Was it your fault?: 是你的错吗？
Well, I can't prove anything.: 好吧，我也证明不了什么。
(Hmm|Well), I (can see|suppose) that a heater won't solve this.: 嗯，看来一台取暖器解决不了问题。
I'll bring the heater round tonight, but I want it back.: 我今晚把取暖器送过去，不过可得还我。
I (have|own) a small electric heater.: 我有一台小电暖器。
Do you want to (borrow|use) it for now?: 你要不要先借去用？
There's an old electric heater in my (garage|garden shed), which hardly smokes at all.: 我车库里有台旧电暖器，几乎不怎么冒烟。
There's an old electric heater in my garden shed, which hardly smokes at all.: 我花园棚子里有台旧电暖器，几乎不怎么冒烟。
Would you like to (borrow it|have it) for now?: 你要不要先借去用？
Would you like to borrow my old electric heater for now?: 你要不要先借我的旧电暖器用用？
Do you want the heater, yes or no?: 取暖器你要还是不要？
Shall I bring the heater?: 要我把取暖器拿过去吗？
It can stay where it is, then.: 那就让它待在原地吧。
It's only twenty years old, and I'm not buying a new one.: 它才用了二十年，我可不买新的。
It had its gas safety check last March, and I'm still upset about the bill.: 去年三月刚做过燃气安全检查，那张账单我到现在还心疼。
An engineer costs £120, and that's before any parts.: 请个维修师傅要 120 英镑，还不算零件。
The contract does say that the landlord pays for repairs, in very small letters.: 合同上是写着维修费由房东出，字小得很。
The rent stays as it is, and please don't worry me like that.: 房租照旧，你可别这么吓我。
My cousin Barry isn't exactly qualified, but he's watched a lot of videos.: 我表弟 Barry 算不上有资质，不过他看过很多视频。
I always use Sandra, who is properly registered for gas and charges like it.: 我一直找 Sandra，她有正规的燃气维修资质，收费也够“正规”的。
It usually takes about an hour, once somebody is there.: 只要人到了，一般一个小时左右就好。
If you ever smell gas, open the windows, go outside and ring the gas emergency line, 0800 111 999.: 一旦闻到煤气味，就打开窗户，到屋外去，拨打燃气紧急热线 0800 111 999。
Not so fast, I like to try everything cheap before I ring an engineer.: 别急，我喜欢先把省钱的办法都试一遍，再叫维修师傅。
The engineer will come tomorrow, and I'll ring her as soon as you hang up.: 维修师傅明天会来，你一挂电话我就打给她。
Nobody could come before tomorrow, whatever I paid them.: 明天之前谁也来不了，我出多少钱都没用。
Nobody touches that boiler unless I've booked them myself.: 除非是我亲自约的人，否则谁也不许碰那台锅炉。
Leave the rent out of it, because any bill goes through me.: 别把房租扯进来，所有账单都得经我的手。
Stopping the rent would only make trouble for both of us, so let's sort this out.: 停交房租只会给我们俩都惹麻烦，还是把这事解决了吧。
There's no need to bring officials into it, I'm a reasonable man underneath.: 用不着惊动政府部门，我骨子里还是讲道理的。
The law does say I must keep the heating and hot water working, sadly.: 很不幸，法律确实规定我必须保证暖气和热水能用。
Don't be hasty, an empty flat costs me even more than a boiler.: 别冲动，房子空着比修锅炉还让我亏钱。
You do pay on time, and it's what I like best about you.: 你交租确实准时，这是我最喜欢你的一点。
I've no other flat, and I don't even pay for hotels on my own holidays.: 我没有别的空房，而且我自己度假都不花钱住酒店。
I'm not buying one, but there's an old electric heater of mine somewhere.: 我可不买，不过我有台旧电暖器，不知放哪儿了。
It's only dust, but keep it clear of curtains and switch it off when you sleep.: 那只是灰尘，不过要让它远离窗帘，睡觉时关掉。
The electricity bill is yours, so I'd heat one room and stay in it.: 电费是你自己付，所以换了我，就只暖一个房间，待在里面不出来。
Shut the doors, close the curtains and get a hot-water bottle.: 关上门，拉上窗帘，再灌个热水袋。
A kettle and a bowl did for my whole family, and there are showers at the sports centre.: 我们全家当年靠一个水壶一个盆就够了，再说体育中心也能洗澡。
Damage to my flat, now that really does frighten me.: 我的房子会受损，这可真把我吓着了。
All right, perhaps there's a limit to what wool can do.: 好吧，也许毛衣再厚也有不顶用的时候。
I'll take your word for it, with petrol the price it is.: 汽油这么贵，我就信你的话吧。
There's a reset button on the front, and you hold it for five seconds.: 正面有个复位键，按住五秒钟。
Never take the cover off, because that's a job for a registered gas engineer.: 千万别拆外壳，那得由注册的燃气维修师傅来做。
I couldn't say what's wrong inside, I only understand the bills.: 里面什么毛病我说不上来，我只看得懂账单。
The boiler's in the kitchen cupboard, and the manual should be on top of it.: 锅炉在厨房的柜子里，说明书应该就在它上面。
I'm a lot older than that boiler, and nobody's replacing me.: 我比那台锅炉老多了，也没人要把我换掉啊。
Nobody's ever complained, though I don't always answer the phone.: 从来没人抱怨过，虽说我也不是每次都接电话。
Strictly speaking you don't have to, but a man can hope.: 严格来说你不用出，可人总能有点盼头吧。
Any parts would be my bill, and it hurts me to say it.: 零件钱都算我的，说这话我都心疼。
Don't hand over a penny at the door, the bill comes to me.: 人家上门时你一分钱都别给，账单归我。
I cancelled the boiler cover last year, to save money.: 为了省钱，我去年把锅炉保险退了。
Your deposit and your rent stay as they are, as I can't charge you for old age.: 你的押金和房租都不变，机器老化总不能算到你头上。
Barry's in Spain for two weeks, and he's never hurried in his life.: Barry 要在西班牙待两个星期，而且他这辈子就没着过急。
Then ring me again and I'll get it put right, with tears in my eyes.: 那就再给我打电话，我含着泪也会找人修好。
I'll send you a text with whatever we agree, since texts are free.: 我们商量好的内容我会发短信给你，反正短信不要钱。
I'll pass on your number, and she always rings half an hour before.: 我会把你的号码给她，她总会提前半小时打电话。
She works from eight until six, and any time in between costs the same.: 她从八点干到六点，这中间什么时候来价钱都一样。
It's best if you're in, but I have a key if you're not.: 你最好在家，不在的话我有钥匙。
Just clear the cupboard round the boiler, as I pay by the hour.: 把柜子里锅炉周围的东西清空就行，我可是按小时付钱的。
Send it if you like, but my phone is too old to show pictures.: 你想发就发吧，不过我的手机太旧，看不了图片。
I never check my messages, as they're always bad news.: 我从来不看留言，反正都是坏消息。
One disaster at a time, please, so put that one in a letter.: 拜托，倒霉事一件一件来，那件事你写信说吧。
Every flat has its own boiler, so this one is all yours.: 每套公寓都有自己的锅炉，所以这台只有你在用。
I prefer the word careful, and I'm not completely heartless.: 我更喜欢“精打细算”这个说法，而且我也不是完全没良心。
Shocking, isn't it, I should have been an engineer myself.: 吓人吧，我当初真该自己去当维修师傅。
I ask because questions are free and engineers aren't.: 我问这些，是因为问问题不花钱，请师傅可要花钱。
They must have very rich landlords over there.: 那边的房东一定都很有钱。
Well, you've rung now, and at least it's on your phone bill.: 好吧，反正你现在打来了，至少花的是你的电话费。
Flattery is free, so I'll take as much as you've got.: 奉承话不要钱，你有多少我收多少。
My own heating goes on for one hour a day, and two at Christmas.: 我自己家的暖气每天只开一小时，圣诞节开两小时。
I'm seventy-one, and I never saw a radiator until I was twenty.: 我七十一了，二十岁之前连暖气片都没见过。
I own three flats, and every one of them is trying to ruin me.: 我有三套公寓，每一套都想让我倾家荡产。
If an engineer I've booked doesn't turn up, ring me and I'll find another the same day.: 我约的师傅要是没来，就给我打电话，我当天另找一个。
If you want the heater, I can bring it round tonight, on the bus.: 你要是想要取暖器，我今晚可以坐公交车给你送过去。
After six she charges double, so it's daytime or I let her in with my key.: 六点以后她收双倍的钱，所以要么白天来，要么我用钥匙给她开门。
Nobody goes in without your permission, and I'd stay and watch every expensive minute.: 没有你的允许谁也不会进去，而且我会留在那儿，盯着烧钱的每一分钟。
Money that reaches me rarely finds its way back, so don't count on that.: 钱到了我手里就很少再回去，所以别指望了。
Poorer every day, thank you.: 一天比一天穷，谢谢关心。
I was fine until the phone rang.: 电话响之前我还挺好的。
Yes, I know your number.: 嗯，我认得你的号码。
Ah, my favourite tenant.: 啊，我最喜欢的房客。
I call this weather fresh, myself.: 要我说，这天气叫清爽。
I haven't got all day, so let's stick to the flat.: 我可没那么多闲工夫，还是说公寓的事吧。
That's nothing to do with my flat.: 这跟我的公寓没关系。
I'm making no promises, as promises cost money.: 我什么都不保证，保证是要花钱的。
I've no idea, I only collect the rent.: 我哪知道，我只管收租。
I couldn't tell you that.: 这个我可说不上来。
That's more than I can do, I'm afraid.: 这个我恐怕办不到。
Never you mind about that.: 这个你就别管了。
That's my own business.: 那是我自己的事。
Eh, I didn't follow that.: 啊，我没听明白。
You've lost me there.: 你把我说糊涂了。
My dinner's getting cold, so ring me back when you know what you want.: 我的晚饭要凉了，等你想清楚要什么再打给我吧。
