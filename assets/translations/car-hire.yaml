# Model-written. docs/words.md describes the format.
(Hello|Hi there), welcome to City Car Hire!: 您好，欢迎来到 City Car Hire！
How can I help?: 有什么可以帮您？
(Hello|Good morning), I'm Darren!: 您好，我是 Darren！
Good morning, I'm Darren!: 早上好，我是 Darren！
What can I do for you?: 我能为您做点什么？
(Morning|Hello there), and welcome to City Car Hire!: 您好，欢迎来到 City Car Hire！
Morning, and welcome to City Car Hire!: 早上好，欢迎来到 City Car Hire！
What can I do for you today?: 今天能为您做点什么？
(Hi there|Good morning), you've picked the right desk!: 您好，您可选对柜台了！
Good morning, you've picked the right desk!: 早上好，您可选对柜台了！
What brings you to City Car Hire?: 您来 City Car Hire 有什么事？
(Ah|Lovely), a customer, just when I was losing hope!: 哎呀，我都快不抱希望了，总算来了位顾客！
(Morning|Hello there), step right up to the best desk in the airport!: 您好，快请到全机场最棒的柜台来！
How can I be of service?: 有什么可以为您效劳的？
(Lovely|Great), I have you down for a small car for three days.: 好嘞，我这儿登记的是您租一辆小型车，三天。
(Here you are|Found you), one small car for three days, all paid.: 查到了，一辆小型车，三天，钱都付清了。
(How|So how) can I help you?: 有什么可以帮您？
What can I do for you (today|this morning)?: 今天能为您做点什么？
So what (brings you to my desk|can I do for you today)?: 那您今天来有什么需要？
(Now|Right), how can I be of help?: 好，有什么可以帮您的？
Are you here to (collect|pick up) a car?: 您是来取车的吗？
(Ah|Hang on), here's your booking, a small car for three days.: 啊，找到您的订单了，一辆小型车，三天。
(Fair enough|Suit yourself), the little one it is.: 好吧，听您的，那就小的那辆。
(All right|Okay), I'll leave you in the small one.: 好吧，还是给您那辆小的。
So you're staying with the small car, is that right?: 那您还是要小型车，对吗？
(Wonderful|Excellent), that's £45 for the big one.: 太好了，大车加收 45 英镑。
(Good choice|That's the spirit), I've added £45.: 这就对了，我加上了 45 英镑。
So you'd like the big car for £45 more, is that right?: 那您想加 45 英镑换大车，对吗？
Your car is (very|really) small.: 您的车可真小。
Do you want a big one for £45 more?: 您想加 45 英镑换辆大的吗？
I have a (lovely|nice) big car for £45 more.: 我有一辆很棒的大车，加 45 英镑就行。
Would you like it?: 您要吗？
Between you and me, your car is (tiny|a bit of a toy).: 悄悄跟您说，您那辆车小得很。
Between you and me, your car is a bit of a toy.: 悄悄跟您说，您那辆车跟玩具似的。
Shall I upgrade you to a big one for £45?: 加 45 英镑，给您升级成大车怎么样？
For just £45 more, I could put you in something (much bigger|far more comfortable).: 只要加 45 英镑，我就能给您换辆大得多的车。
For just £45 more, I could put you in something far more comfortable.: 只要加 45 英镑，我就能给您换辆舒服得多的车。
Can I tempt you?: 心动吗？
I'd hate to send you off in (a shoebox|something that small).: 我真不忍心让您开那么小的车上路。
Surely an upgrade is worth £45?: 花 45 英镑升个级，总是值得的吧？
Most people (regret|complain about) the little one by the first hill.: 选小车的人，大多刚爬第一个坡就后悔了。
Most people complain about the little one by the first hill.: 选小车的人，大多刚爬第一个坡就抱怨了。
Shall we call it £45 for a proper car?: 就算 45 英镑，换辆像样的车，怎么样？
Your car's very small, so would you like a big one for £45 more?: 您的车很小，要不要加 45 英镑换辆大的？
(Will you keep|Do you want) the small car, or pay £45 for the big one?: 您是要小车，还是加 45 英镑换大车？
I'll leave you in the small one (for now|then).: 那就先还是给您那辆小的。
No insurance from me, eh, that's what they all say.: 不买我的保险啊，大家一开始都这么说。
Going without our insurance does make me nervous.: 您不买我们的保险，我可真替您捏把汗。
So you're saying no to our insurance, is that right?: 那您是不要我们的保险，对吗？
(Very wise|Wonderful), that's £60 for the insurance.: 太好了，保险是 60 英镑。
Very wise, that's £60 for the insurance.: 很明智，保险是 60 英镑。
(Lovely|Excellent), £60 and you've made my day.: 太好了，60 英镑，您可让我高兴坏了。
So you'd like our insurance for £60, is that right?: 那您要买我们 60 英镑的保险，对吗？
Our full insurance is £60.: 我们的全险是 60 英镑。
(Do you want|Would you like) it?: 您要吗？
(Now|Next), full insurance is only £60.: 接下来，全险只要 60 英镑。
Shall I add it?: 要我加上吗？
Now, (nearly everyone|every sensible driver) takes our full insurance, at £60.: 对了，几乎人人都会买我们的全险，60 英镑。
Now, every sensible driver takes our full insurance, at £60.: 对了，明智的司机都会买我们的全险，60 英镑。
You'll want our full insurance, (of course|naturally), at just £60.: 我们的全险您肯定是要的，才 60 英镑。
Can I put you down for that?: 我给您登记上好吗？
Shall I add our full insurance for £60?: 要我加上 60 英镑的全险吗？
Do you need our insurance, or (do you have your own|are you already covered)?: 您需要我们的保险，还是自己已经有保险了？
(Well|Now), think carefully about this one.: 嗯，这件事您可得想清楚。
(All right|Okay), you win, no insurance.: 好吧，您赢了，不买保险。
You're a (tough|hard) customer, so I'll leave the insurance off.: 您可真不好说动，那保险我就不加了。
So you'll manage without our insurance, is that right?: 那您不买我们的保险也行，对吗？
(Very wise|Good decision), that's £60.: 很明智，60 英镑。
You'll sleep better (now|tonight), and it's only £60.: 这下您能睡得更踏实了，而且才 60 英镑。
So you'll take our insurance for £60 after all, is that right?: 那您最后还是要买我们 60 英镑的保险，对吗？
I know you said no, but for damage you must first pay us up to £1,000.: 我知道您说了不要，可车要是有损坏，您得先付给我们最多 1,000 英镑。
Will you take that risk, or buy our insurance?: 您是愿意冒这个险，还是买我们的保险？
I know you said no to our insurance, but we'd charge you up to £1,000 on the day for any damage.: 我知道您说了不要我们的保险，可车一旦有损坏，我们当天就要向您收最多 1,000 英镑。
Will you take that risk, or pay the £60?: 您是愿意冒这个险，还是付这 60 英镑？
I know you've turned our cover down, but you'd owe us up to £1,000 on the spot, whatever you claim back later.: 我知道您拒绝了我们的保险，可不管事后能理赔多少，您都得当场付给我们最多 1,000 英镑。
Will you run that risk, or pay the £60?: 您是愿意冒这个险，还是付这 60 英镑？
I know you said no, but we'd charge up to £1,000 on the day for damage, so will you risk that or take our cover?: 我知道您说了不要，可车有损坏的话我们当天要收最多 1,000 英镑，您是冒这个险，还是买我们的保险？
Will you (use|trust) your own insurance, or buy ours for £60?: 您是靠自己的保险，还是花 60 英镑买我们的？
I'll leave the insurance off, (then|for now).: 那保险我就先不加了。
(Ah|Oh well), nobody buys my poor satnavs.: 唉，我可怜的导航仪就是没人要。
(Fine|All right), the satnav stays in my drawer.: 好吧，导航仪就继续待在我抽屉里吧。
(Lovely|Great), that's £15 for the satnav.: 好嘞，导航仪 15 英镑。
One satnav, £15, (thank you very much|and you'll never get lost).: 导航仪一台，15 英镑，非常感谢。
One satnav, £15, and you'll never get lost.: 导航仪一台，15 英镑，保您再也不迷路。
So you'd like the satnav for £15, is that right?: 那您要 15 英镑的导航仪，对吗？
Our satnav is (only|just) £15, and people do get lost.: 我们的导航仪只要 15 英镑，迷路的人可真不少。
How will you find your way?: 您打算怎么认路呢？
Then there's the satnav, (a bargain|yours) at £15.: 还有导航仪，15 英镑就给您用。
Then there's the satnav, a bargain at £15.: 还有导航仪，15 英镑，很划算。
How were you planning to get around without one?: 没有导航仪，您打算怎么认路呢？
Our satnav's only £15, so how will you find your way without it?: 我们的导航仪才 15 英镑，没有它您怎么认路呢？
Do you have (a map|maps) on your phone, or do you want the satnav?: 您手机上有地图，还是要导航仪？
(Okay|All right), no satnav.: 好吧，不要导航仪。
Fine, but I want that tank full to the top.: 行，不过油箱可得给我加得满满的。
Back with a full tank, then.: 那就加满油还回来。
So you'll fill the tank yourself, is that right?: 那您自己把油加满，对吗？
(Lovely|Perfect), that's £80 for the petrol.: 好嘞，油费 80 英镑。
(Easy|Done), £80 and you can forget about petrol.: 好办，付 80 英镑，加油的事您就不用管了。
So you'll pay us £80 for the petrol, is that right?: 那您付给我们 80 英镑油费，对吗？
Will you fill the tank (yourself|before you come back), or pay us £80 to do it?: 您是还车前自己把油加满，还是付 80 英镑让我们来加？
(Now|Next), the petrol.: 接下来说说汽油。
Will you fill it up, or pay us £80?: 您是自己加满，还是付给我们 80 英镑？
For £80 you can bring the car back empty, (no stress|no queues).: 付 80 英镑，您就可以空着油箱还车，省心。
For £80 you can bring the car back empty, no queues.: 付 80 英镑，您就可以空着油箱还车，不用排队。
Will you do that, or fill it up yourself?: 您是选这个，还是自己加满？
Petrol stations are (such a bother|hard to find) round here.: 这一带去加油站可麻烦了。
Petrol stations are hard to find round here.: 这一带加油站很难找。
Will you fill it up yourself, or pay us £80?: 您是自己加满，还是付给我们 80 英镑？
Will you fill the tank yourself, or pay us £80 to do it?: 您是自己把油加满，还是付 80 英镑让我们来加？
Who will (put in the petrol|fill the tank), you or us?: 油由谁来加，您还是我们？
Just bring it back full, (then|please).: 那还车的时候请加满油。
(Oh|Ah), all right, I've taken it off.: 唉，好吧，我已经去掉了。
You can't blame me for trying, (it's gone|it's off the bill).: 我试一试，您也不能怪我嘛，已经去掉了。
So you'd like the £30 taken off, is that right?: 那您是想把这 30 英镑去掉，对吗？
(Lovely|Wonderful), sign just there.: 好嘞，在那儿签个字就行。
(Thank you|Excellent), that's £30 well spent.: 太好了，这 30 英镑花得值。
So you're happy to pay the £30, is that right?: 那您愿意付这 30 英镑，对吗？
I (also added|have added) £30 for breakdown help.: 我还加了 30 英镑的道路救援费。
Is that okay?: 可以吗？
There is (also|one more thing,) £30 for breakdown help.: 另外还有 30 英镑的道路救援费。
Are you happy to pay it?: 您愿意付吗？
Here's the contract, and I've (popped on|added) our £30 breakdown package.: 这是合同，我把我们 30 英镑的道路救援套餐加上了。
Are you happy with that?: 您没意见吧？
That last line is (just|only) £30 for our breakdown package.: 最后一行只是我们的道路救援套餐，30 英镑而已。
All right to sign?: 可以签字了吗？
I've taken the liberty of adding our £30 breakdown package, (as most people want it|to save you asking).: 我自作主张加上了我们 30 英镑的道路救援套餐，因为大多数人都要。
I've taken the liberty of adding our £30 breakdown package, to save you asking.: 我自作主张加上了我们 30 英镑的道路救援套餐，省得您开口了。
Happy to sign?: 可以签字了吧？
Don't mind the small print, it's (only|just) a £30 breakdown package.: 那些小字不用在意，只是个 30 英镑的道路救援套餐。
Shall we go ahead?: 我们就这么办吧？
I've added our £30 breakdown package, so are you happy to pay that?: 我加上了我们 30 英镑的道路救援套餐，您愿意付吗？
Will you pay the £30, or shall I (take it off|remove it)?: 这 30 英镑您是付，还是让我去掉？
We'll sort that line out when you (come back|return the car).: 那一项等您还车的时候我们再处理。
You've turned down all my biggest offers, and that doesn't happen often!: 我最主要的几项推销全被您拒绝了，这可不多见！
Here are the keys, and (drive safely|enjoy the trip).: 钥匙给您，开车注意安全。
Here are the keys, and enjoy the trip.: 钥匙给您，祝您旅途愉快。
(Well played|I know when I'm beaten), you really can say no.: 算您厉害，您可真会拒绝人。
I know when I'm beaten, you really can say no.: 我认输了，您可真会拒绝人。
Your car is in bay 14, so drive safely!: 您的车在 14 号车位，开车注意安全！
Here are the keys, and any extras will go on your card.: 钥匙给您，附加费用都会从您的卡上扣。
(Drive safely|Enjoy the trip)!: 开车注意安全！
Enjoy the trip!: 祝您旅途愉快！
Your car is in bay 14, and we'll charge any extras to your card.: 您的车在 14 号车位，附加费用我们会从您的卡上扣。
(A pleasure doing business|Do ask for Darren next time)!: 合作愉快！
Do ask for Darren next time!: 下次还来找 Darren 啊！
No panic, our computer can read your licence for me.: 别慌，我们的电脑能帮我识别您的驾照。
Lovely, that licence will do nicely.: 好嘞，这本驾照完全可以。
I need your driving licence in English.: 我需要您的英文版驾照。
What (do you have|can you show me)?: 您有什么可以给我看的？
Is your licence in English?: 您的驾照是英文的吗？
(If not, do|Or do) you have a translation?: 不是的话，您有翻译件吗？
I can only accept a licence that I can read, (I'm afraid|unfortunately).: 不好意思，我只能接受我看得懂的驾照。
What have you got with you?: 您带了什么？
(Head office|My boss) wants every licence in English.: 上面要求所有驾照都得是英文的。
Do you have a translated copy, or an international permit?: 您有翻译件或者国际驾照吗？
Do you have your driving licence in English, or a translation?: 您有英文驾照或者翻译件吗？
Do you have an English copy of your licence, (yes or no|on paper or on your phone)?: 您有没有驾照的英文件？
Do you have an English copy of your licence, on paper or on your phone?: 您有驾照的英文件吗，纸质的或手机上的都行？
(Never mind|No matter), I'll check it online.: 没关系，我上网查一下。
(All right|Fair enough), I'll find you an automatic at no extra cost.: 好吧，我给您找辆自动挡的，不另外收费。
(Okay|Very well), one automatic, same price.: 好吧，一辆自动挡，价钱不变。
(Brilliant|Lovely), that saves me a walk.: 太好了，省得我跑一趟。
You're a (star|hero), the manual it is.: 您真是大好人，那就手动挡了。
So you're happy with the manual, is that right?: 那手动挡您没意见，对吗？
(Oh|Ah), the car outside is a manual.: 哎呀，外面那辆车是手动挡的。
Is that okay, or do you need an automatic?: 可以吗，还是您需要自动挡？
(Sorry|Oh dear), they brought a manual car.: 不好意思，他们开来的是辆手动挡。
Can you drive it?: 您会开吗？
(Ah|Hang on), they've brought round a manual, and automatics usually cost more.: 哎呀，他们开来的是辆手动挡，自动挡一般要贵一些。
Can you manage with that?: 您能凑合开吗？
There's a (slight|small) problem, the car they've washed is a manual.: 有个小问题，他们洗好的那辆是手动挡。
Will that do?: 那辆行吗？
They've brought round a manual, so will that do, or do you need an automatic?: 他们开来的是辆手动挡，这样行吗，还是您需要自动挡？
(Which do you want|What will it be), manual or automatic?: 您要哪种，手动挡还是自动挡？
I'll (find|get) you an automatic, to be safe.: 保险起见，我给您找辆自动挡的。
(All right|Very well), I've noted the scratch.: 好吧，划痕我记下了。
You don't miss much, so (it's on the form|I've written it down).: 什么都逃不过您的眼睛，我已经记下来了。
(Lovely|Great), less paperwork for me.: 太好了，我可以少填点单子。
(Good|Right), we'll say no more about it.: 好，那这事就不提了。
The car has a (small|little) scratch on the door.: 车门上有一道小划痕。
Do you want me to write it down?: 要我记下来吗？
There is (a|an old) scratch on the door.: 车门上有一道划痕。
There is an old scratch on the door.: 车门上有一道旧划痕。
Shall I put it on the form?: 要我写在单子上吗？
There's a scratch on the door, but it's (hardly there|nothing really).: 车门上有道划痕，不过真不算什么。
Do you want it written down?: 您要把它记下来吗？
By the way, the door has a (tiny|little) scratch that nobody will notice.: 对了，车门上有道小划痕，谁也不会注意到的。
Do I really have to put it on the form?: 我真的非得写在单子上吗？
There's a little scratch on the door, so shall I write it down?: 车门上有道小划痕，要我记下来吗？
Shall I (write down|record) the scratch, or leave it?: 这道划痕我是记下来，还是不管它？
I'll note it down (anyway|to be safe).: 我还是把它记下来吧。
Bring it back to this car park by 11 am, three days from now.: 三天后的上午 11 点前，把车还到这个停车场。
You can drive as far as you like, and for once that's free.: 您想开多远都行，难得这一项是免费的。
We hold a £200 deposit on your card until the car is back.: 我们会在您的卡上冻结 200 英镑押金，还车后解冻。
Basic insurance is included, with a £1,000 excess, and our optional £60 cover brings that down to nothing.: 基本保险已经包含了，自付额是 1,000 英镑，自愿加购我们 60 英镑的保险，自付额就降到零。
It takes petrol, and I admit there's a station just outside the airport.: 这车加汽油，我承认，一出机场就有加油站。
Only you can drive it, unless they come to the desk with a licence and £25.: 只有您能开，除非对方带上驾照来柜台，再付 25 英镑。
We come out free if the engine fails, and the £30 package adds flat tyres and lost keys.: 发动机出故障我们免费上门救援，30 英镑的套餐还管爆胎和丢钥匙。
The one you booked is a little blue Toyota, and we bring all cars to bay 14, just outside.: 您订的是一辆蓝色的 Toyota 小车，所有的车我们都会开到门外的 14 号车位。
You'll get a receipt and a copy of the contract with the keys.: 收据和合同副本会连同钥匙一起给您。
It hurts me to say it, but all my extras are optional.: 说出来我都心疼，不过所有附加项目都是自愿的。
The excess is the part of any repair bill that you pay, up to £1,000.: 自付额就是修理费里由您承担的那部分，最多 1,000 英镑。
You can use your own, but you pay us for any damage first and claim it back.: 您可以用自己的保险，但车有损坏得先赔给我们，再自己去理赔。
No need to show me, my friend, I'll take your word for it.: 不用给我看，朋友，我信您。
All my prices are for the whole three days, which makes them bargains.: 我报的都是整整三天的价，所以很划算。
Your £120 covers the car, tax and basic insurance, so only extras cost more.: 您付的 120 英镑包含车、税和基本保险，只有附加项目才另外收费。
Every charge is on the contract, so you'll see it all before you sign.: 每项费用都写在合同上，您签字前都能看到。
I'd love to, but head office sets the prices, and I only supply the charm.: 我倒是想啊，可价格是总部定的，我只负责施展魅力。
I prefer to call it reassuringly expensive, but I take your point.: 我更愿意说这叫贵得让人放心，不过您的意思我明白。
Sorry, my friend, it's a habit, and you can always tell me no.: 抱歉，朋友，习惯了，您随时可以拒绝我。
Since you ask, I'm just one sale away from this month's bonus.: 既然您问了，我再做成一单就能拿这个月的奖金了。
No need for that, my friend, I can put anything right myself.: 用不着，朋友，有什么问题我自己就能解决。
It's a big, comfy Volvo with heated seats, though it does drink more petrol.: 是一辆宽敞舒适的 Volvo，带座椅加热，就是比较费油。
The small one takes four people and two bags, if everyone breathes in.: 小的那辆能装四个人和两件行李，只要大家都收收肚子。
It's nearly new and perfectly safe, just a bit slow on hills.: 车几乎是新的，绝对安全，就是爬坡有点慢。
Your booking says automatic, so you've every right to one at no extra cost.: 您的订单上写的是自动挡，所以您完全有权要一辆，不用加钱。
All our cars have air conditioning, Bluetooth, and a holder and socket for your phone.: 我们的车都有空调、蓝牙，还有手机支架和充电口。
The lads outside have child seats, and they'll fit one for you.: 外面的小伙子们有儿童座椅，他们会帮您装好。
It goes out with a full tank, and you can check before you drive off.: 交车时是满油的，您开走前可以检查一下。
A full tank's about £50 at the pump, but don't say I told you.: 在加油站加满一箱大约 50 英镑，可别说是我告诉您的。
If it comes back short, we fill it up and charge you £3 a litre.: 还车时油不满的话，我们来加满，每升收您 3 英镑。
With our £80 deal there's no refund, however much is left in the tank.: 选了我们 80 英镑的方案，不管油箱里剩多少油都不退钱。
You get an hour's grace, and after that it's £40 a day, so give us a ring.: 有一小时的宽限，之后每天收 40 英镑，所以请给我们打个电话。
It has to come back here, and early is fine, but there's no refund.: 车必须还到这里，提前还可以，但不退钱。
We're here from six until midnight, and there's a key box outside after that.: 我们从六点到午夜都在，之后可以把钥匙放进外面的钥匙箱。
Stop safely, ring 999 if anyone's hurt, then ring the number on the key ring.: 先安全停车，有人受伤就打 999，然后打钥匙圈上的电话。
Extras have to go on before you drive away, I'm afraid.: 不好意思，附加项目得在您把车开走之前加上。
Phone maps work fine, I admit, but download them first, as the signal drops in the hills.: 我承认手机地图挺好用，不过要先下载好，山里信号不好。
It's a little map screen that tells you the way, in twenty languages, Chinese included.: 就是一个给您指路的小地图屏幕，有二十种语言，包括中文。
Keep left, give way to the right at roundabouts, and remember the signs are in miles.: 靠左行驶，在环岛要让右边的车，记住路牌上的单位是英里。
The main roads are fine, and it's only the country lanes that get narrow.: 大路都没问题，只有乡间小路比较窄。
Turn left out of the car park, and the signs will take you from there.: 出了停车场左转，然后跟着路牌走就行。
Most roads are free, but any tolls, parking and fines are yours to pay.: 大多数路不收费，但过路费、停车费和罚款都得您自己付。
Take the coast road, my friend, it's the best thing here that I can't charge for.: 走海边那条路吧，朋友，那是这儿我收不了钱的东西里最棒的。
Walk round it and take all the photos you like before you drive off.: 开走之前，您可以绕车看一圈，照片随便拍。
You never pay for damage that's already on the form, but anything else could be blamed on you.: 单子上已经记下的损伤绝不用您赔，但其他的就可能算到您头上。
There's just one scratch, on the driver's door, about as long as a finger.: 只有一道划痕，在驾驶座车门上，大约一根手指那么长。
Normal dirt is fine, but no smoking and no pets, please.: 正常的脏没关系，但请不要吸烟，也不要带宠物。
I need your licence and a bank card, and visitors can normally drive on their home licence.: 我需要您的驾照和一张银行卡，游客一般可以凭本国驾照开车。
It's cards only, and any extras go on the one you booked with.: 只能刷卡，附加费用都从您预订时用的那张卡上扣。
Read every line, my friend, though it's not much of a story.: 每一行都尽管看，朋友，不过可没什么精彩情节。
Two more minutes and those keys are yours.: 再过两分钟，钥匙就是您的了。
Then grab a coffee before you drive, and take it gently.: 那开车前先喝杯咖啡，路上慢点开。
Sounds lovely, but I'd be out of a job over there!: 听起来真不错，可我要是在那儿就得失业了！
Thanks, my friend, do tell my boss!: 谢谢，朋友，一定要跟我老板说啊！
I drive a tiny old Fiat and never buy extras, but don't copy me.: 我自己开一辆又小又旧的 Fiat，从不买附加项目，不过您可别学我。
I'm Darren, eight years on this desk, and I love every minute.: 我叫 Darren，在这个柜台八年了，每分钟都干得很开心。
Just behind you, past the coffee machine.: 就在您身后，过了咖啡机就是。
Our small cars are all the same blue petrol Toyota, my friend, so there's not much to choose.: 我们的小型车都是一样的蓝色 Toyota 汽油车，朋友，所以没什么可挑的。
I put it on every contract, I confess, but nothing counts until you sign.: 我坦白，每份合同我都加了这一项，不过您签字之前都不算数。
The lads can have an automatic outside in five minutes.: 小伙子们五分钟就能把一辆自动挡开到门外。
Anywhere in England, Scotland or Wales is fine, but no ferries and no trips abroad.: 英格兰、苏格兰、威尔士哪儿都能去，但不能上渡轮，也不能出国。
Then we'll have you on the road in no time.: 那我们马上就让您上路。
Just keep left and you'll be fine.: 靠左开就没问题。
Well, I am just one sale away from my bonus.: 嗯，我再做成一单就能拿奖金了。
(Ha|Ah), if I can't sell it, I can't help with it.: 哈，不是我能卖的东西，我可就帮不上忙了。
Let's get you on the road first.: 我们先把车办好，让您上路吧。
I can't promise that, my friend, much as I'd like to.: 朋友，我倒是很想答应，可这个没法保证。
You've got me there, my friend.: 这您可把我问住了，朋友。
I'd love to, but the computer won't let me.: 我倒是想啊，可电脑不让。
That's one thing I can't do, my friend.: 这件事我可办不到，朋友。
Oh, never mind me, I just live for cars.: 哦，别管我了，我这人心里只有车。
Ask me once I've won my bonus!: 等我拿到奖金再问我吧！
Sorry, you've lost me there.: 抱歉，这我没听懂。
Sorry, my friend, I didn't follow that.: 抱歉，朋友，我没听明白。
Sorry, my friend, there's a queue behind you.: 抱歉，朋友，您后面还有人排队呢。
Come back when you're ready for the keys!: 等您准备好拿钥匙了再来吧！
Your £120 is already paid, and there's nothing on top so far.: 您的 120 英镑已经付过了，目前没有额外费用。
Your extras come to {total} so far.: 您的附加项目目前一共是{total}。
