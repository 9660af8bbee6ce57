# Model-written. docs/words.md describes the format.
(Hello|Good morning), I'm Brenda, and I sell the best chairs in town!: 您好，我是 Brenda，我卖的椅子全城最好！
What do you (need|want to order)?: 您想订点什么？
(Come in|Take a seat), that's one of ours you're sitting on.: 进来坐，您坐的这把就是我们的产品。
(So what are you looking to order|What can I sell you today)?: 您今天想订点什么？
(Do sit down|Make yourself comfortable), and notice how well it supports your back.: 请坐，别拘束，感受一下它多托腰。
Now, what (sort|size) of order are we talking about?: 那么，咱们要谈的是什么样的订单？
Now, what size of order are we talking about?: 那么，咱们要谈的订单有多大？
(Lovely|Wonderful), you've come to the right (place|factory).: 太好了，您来对地方了。
(So|Now), what do you (need|want to buy)?: 那么，您想买点什么？
(So|Now), what (are you looking to order|can we make for you)?: 那么，您想订点什么？
How many chairs do you (need|want)?: 您要多少把椅子？
Your email (said|mentioned) 200 office chairs.: 您邮件里说要 200 把办公椅。
(Everybody|Every buyer) wants (it cheaper|a discount), my dear.: 哪个买家不想便宜点呢，亲爱的。
I can't even (make|build) them for that!: 这个价我连做都做不出来！
What's your (serious|real) offer?: 您诚心出个价，多少？
(Goodness|Oh dear), that price eats into my profit.: 天哪，这个价可要吃掉我的利润了。
Goodness, £{figure} a chair would eat into my profit.: 天哪，每把 {figure} 英镑可要吃掉我的利润了。
I'd love that, but your (boss|manager) would (never|not) sign it, so let's talk properly.: 我倒是求之不得，可您的上司不会签字的，咱们还是正经谈吧。
Our price is £60 (a chair|for each chair).: 我们的价格是每把 60 英镑。
How much (can you|do you want to) pay for one?: 一把您能出多少？
They're £60 each, and (worth every penny|cheap at that).: 每把 60 英镑，绝对物有所值。
What price per chair (did you have in mind|were you hoping for)?: 您心里的单价是多少？
The list price is £60 a chair, and I (rarely|hardly ever) move from it.: 标价每把 60 英镑，我很少让价。
What figure (did you have in mind|were you hoping for)?: 您心里的价位是多少？
They're £60 each, so what price per chair did you have in mind?: 每把 60 英镑，您心里的单价是多少？
(Give me|Tell me) a number, please.: 请给我个数。
Is it £48, £50 or £52 a chair?: 每把是 48、50 还是 52 英镑？
I (expect|imagine) you want it cheaper.: 我猜您是想便宜点。
Well, I don't want to lose the order.: 好吧，我不想丢了这一单。
Their chairs (won't|will never) last like mine, but I (take|see) your point.: 他们的椅子可没我的耐用，不过我明白您的意思。
I do (like|love) a (big|good) customer.: 我就喜欢大客户。
I do (like|love) a good customer.: 我就喜欢好客户。
(Well|Ah), money is tight for (all of us|everybody).: 唉，大家手头都紧。
Other people pay £60.: 别人都付 60 英镑。
Why should (I give you|you get) a (lower|better) price?: 我为什么要给您更低的价？
My other customers (happily|all) pay £60.: 我别的客户都付 60 英镑。
Why should (you pay less|I treat you differently)?: 凭什么您就该少付呢？
Why should you pay less than my other customers?: 凭什么您该比我别的客户付得少？
Is it a (big|large) order, or do you have a cheaper offer?: 是因为订单大，还是您有更低的报价？
(Well|Still), I don't want to lose the order.: 不过，我不想丢了这一单。
Delivery is usually six weeks, but I can do it in under four if we work Saturdays.: 交货通常要六周，不过我们周六加班的话，不到四周就能交。
I wish (all my|more) customers were so (patient|relaxed).: 要是客户都这么不着急就好了。
So six weeks is all right for you, is it?: 所以六周对您来说没问题，是吧？
Before we (agree|fix) the price, delivery takes six weeks.: 定价之前先说一下，交货要六周。
Is that (okay|all right)?: 这样可以吗？
Before we settle the price, you should know that delivery takes six weeks.: 定价之前，得让您知道，交货要六周。
(Does that suit you|Can you live with that)?: 您能接受吗？
Delivery takes six weeks, so can you live with that?: 交货要六周，您能接受吗？
Can you wait six weeks, or do you need them (sooner|earlier)?: 您能等六周吗，还是需要更早？
I'll see what the factory can (do|manage).: 我看看工厂能做到什么程度。
I like half up front, but I can live with less.: 我喜欢预付一半，不过少一点也能接受。
I'd hoped for half up front, but I can live with {figure}%.: 我本希望预付一半，不过 {figure}% 也能接受。
So you want to pay less than half in advance, is that right?: 所以您想预付不到一半，对吗？
Money up front, now you're speaking my language.: 预付款，这话我爱听。
So you'll pay half in advance, is that right?: 所以您会预付一半，对吗？
I need money (for|to buy) materials.: 我需要钱买材料。
Can you pay half (now|today)?: 您能现在先付一半吗？
Now I need something from you, because materials (aren't cheap|cost money).: 现在我也有个要求，因为材料可不便宜。
Can you pay half (up front|in advance)?: 您能预付一半吗？
Can you pay half in advance?: 您能预付一半吗？
Is half now and half on delivery (okay|all right)?: 现在付一半，交货时付一半，可以吗？
Our accounts people can (sort that out|discuss that).: 这个可以让我们的财务人员去商量。
I'll bear that in mind when I write the contract.: 写合同的时候我会记着这一点。
(How|That's) very (trusting|kind) of you.: 您可真是信得过我。
(How|That's) very kind of you.: 您人可真好。
You've done this before, so I'll put late delivery in the contract.: 您是老手啊，那我就把延迟交货的条款写进合同。
I (prefer|like) a short contract, with nothing in it about late delivery.: 我喜欢合同简短些，不写延迟交货的条款。
What (would you want|do you expect) from me if we were late?: 如果我们交货晚了，您希望我怎么做？
What would you want from me if we were late?: 如果我们交货晚了，您希望我怎么做？
Would you want (a discount|money back) if the chairs were late?: 如果椅子交晚了，您想要折扣吗？
Would you want money back if the chairs were late?: 如果椅子交晚了，您想要退款吗？
We'll keep it (short|simple), then.: 那合同就从简吧。
I (can't|won't) go under £51, whatever you say.: 不管您怎么说，我都不会低于 51 英镑。
What's the (most|very most) you can pay?: 您最多能出多少？
So you're leaving without a deal today, is that right?: 所以您今天不成交就要走了，是吗？
(Oh|Well), (go on|all right), then.: 唉，那好吧。
Oh, go on, then, £{figure} it is.: 唉，那好吧，就 {figure} 英镑。
So that's your final offer, is it?: 这就是您的最终出价，是吧？
(Done|Sold), and (no going back|a pleasure it is too)!: 成交，可不许反悔！
(Done|Sold), and a pleasure it is too!: 成交，合作愉快！
Sold, at £{figure} a chair!: 成交，每把 {figure} 英镑！
So we have a deal at that price, do we?: 那咱们就按这个价成交，是吧？
I can (go down to|do) £56 a chair.: 我可以降到每把 56 英镑。
(Is that a deal, or what is your last offer|Do you agree, or do you have a last offer)?: 您同意吗，还是要最后再出个价？
Back to the price, and I can (come down to|stretch to) £56 a chair.: 说回价格，我可以降到每把 56 英镑。
Is that a deal, or (what's your final offer|do you have a final figure)?: 能成交吗，还是您要最后再出个价？
Back to the price, and £56 a chair is (almost giving them away|as low as I like to go).: 说回价格，每把 56 英镑，我不想再低了。
Back to the price, and £56 a chair is almost giving them away.: 说回价格，每把 56 英镑简直跟白送一样。
Do we shake on that, or (what's your final offer|do you have a final figure)?: 咱们就这么定了，还是您要最后再出个价？
I can come down to £56 a chair, so is that a deal, or what's your final offer?: 我可以降到每把 56 英镑，能成交吗，不然您最终出多少？
"What's your (last|final) price for one chair: £52, £54 or £56?": 一把椅子您最终出多少：52、54 还是 56 英镑？
We (seem to be|are) going round in circles.: 咱们好像一直在兜圈子。
You drive a hard bargain, but (it's a deal|we have a deal).: 您可真会砍价，不过成交了。
I'll send the contract (today|this afternoon).: 我今天就把合同发给您。
You can have them at your price, but don't tell my other customers.: 就按您的价给您，不过别告诉我别的客户。
I'll (draw up|email) the contract (today|tonight).: 我今天就把合同准备好给您。
Between (us|you and me), I would have taken £52.: 悄悄告诉您，52 英镑我本来也肯卖。
Let's leave it there (for today|for now).: 今天就先谈到这儿吧。
My offer of £56 stands until Friday, so (ring|call) me.: 我 56 英镑的报价到周五都有效，想好了给我打电话。
(Oh well|Never mind), the standard one (it is|is good too).: 好吧，标准款也不错，就它了。
I'll send you (a photo|some photos), but let's (price|start with) the standard one first.: 我会发照片给您，不过咱们先谈标准款吧。
We also have a (beautiful|lovely) leather chair for £95.: 我们还有一款漂亮的皮椅，95 英镑。
Do you want that one (instead|)?: 您想要那款吗？
Most smart buyers (go for|choose) our leather model, at only £95.: 有眼光的买家大多选我们的真皮款，只要 95 英镑。
(Can I tempt you|Would you like that instead)?: 您要不要考虑一下？
Can I tempt you with our leather model, at £95?: 我们的真皮款 95 英镑，您要不要考虑一下？
The leather chair, or the (standard|normal) one?: 要皮椅，还是标准款？
We'll (stay|stick) with the standard one.: 那就还是标准款。
(All right|Oh, very well), I'll (drop|forget) the charge.: 唉，好吧，这笔费用我免了。
(Lovely|Excellent), I'll (add it|put it on the bill).: 很好，我把它加到账单上。
So you'll pay the £300 for transport, is that right?: 所以您会付 300 英镑运费，对吗？
(Oh|Ah), and transport is £300 extra.: 哦，还有，运费另收 300 英镑。
I (should mention|forgot to say) that transport is £300 extra.: 我得补充一句，运费另收 300 英镑。
(Is that all right|Are you happy with that)?: 您看可以吗？
Transport is £300 extra, so is that all right?: 运费另收 300 英镑，可以吗？
Will you pay £300 for transport, or (should it be|do you want it) free?: 您愿意付 300 英镑运费，还是想免运费？
(Oh|Well), I'll let you off that one.: 好吧，这笔就给您免了。
Black it is, (then|my dear), (worse luck|more's the pity).: 那就黑色吧，真可惜。
Grey suits me, and I'll remember that when we get to the final price.: 灰色正合我意，最后定价的时候我会记着的。
Grey chairs are (easier|quicker) for me to make than black.: 对我来说，灰色的椅子比黑色的做起来省事。
Is grey (okay|all right)?: 灰色可以吗？
It would help me if you took grey instead of black, as I have (plenty|lots) of grey cloth.: 您要是不要黑色改要灰色，就帮了我的忙，我有很多灰色布料。
(Would grey do|Could you accept grey)?: 灰色您能接受吗？
Would you take grey instead of black?: 您愿意不要黑色，改要灰色吗？
(Do you want|Will it be) grey or black?: 您要灰色还是黑色？
We can (choose|pick) the colour later.: 颜色可以以后再选。
The list price is £60 a chair, including tax.: 标价每把 60 英镑，含税。
Every chair has a warranty for five years.: 每把椅子都保修五年。
I can send you a sample tomorrow.: 我明天可以给您寄个样品。
They come in black or grey.: 有黑色和灰色两种。
They have a steel frame and a cloth seat, and you can adjust everything.: 钢架配布面坐垫，各个部位都能调节。
Six weeks is our usual time, unless somebody talks me into working Saturdays.: 通常是六周，除非有人说动我周六加班。
They arrive ready to sit on.: 送到就能坐，不用组装。
All my prices include tax.: 我所有的报价都含税。
If I told you my lowest price, my dear, we'd have nothing to talk about.: 我要是把底价告诉您，亲爱的，咱们就没什么可谈的了。
A big order does soften my heart, but only by a few pounds a chair.: 大订单确实会让我心软，不过每把也就软个几英镑。
Two hundred at the list price is £12,000, and every pound off a chair saves you £200.: 两百把按标价是 12,000 英镑，每把便宜一英镑，您就省 200 英镑。
Mine have steel where the cheap ones have plastic, so they last twice as long.: 便宜货用塑料的地方，我的用钢，所以寿命长一倍。
I don't copy other people's prices, but I'll see how close I can get.: 我不照搬别人的价，不过我看看能靠多近。
No need, my dear, I know what my rivals charge better than they do.: 不用了，亲爱的，对手卖什么价，我比他们自己还清楚。
The standard chair is my cheapest, as I won't put my name on anything weaker.: 标准款就是最便宜的了，再差的我不愿挂自己的牌子。
It's real leather with a higher back, and it makes anybody look like the boss.: 是真皮的，靠背更高，谁坐上去都像老板。
They're built for eight hours a day and up to 130 kilos.: 是按每天坐八小时设计的，最多承重 130 公斤。
Ten years or more, and I've customers who've had them for fifteen.: 十年以上，我有客户已经用了十五年。
They meet the British safety standards, and I'll send the certificates with the contract.: 符合英国安全标准，证书我会随合同一起发给您。
Five years' warranty is present enough, my dear, so let's stick to the price.: 五年保修已经是份大礼了，亲爱的，咱们还是谈价格吧。
Anything that arrives damaged or wrong, I replace free within a week.: 到货有损坏或发错的，我一周内免费更换。
A logo is possible, but it adds time and money, so I'd leave it.: 可以加标志，不过费时又费钱，我看还是算了。
You can mix black and grey however you like.: 黑色和灰色您可以随意搭配。
Every one is made next door, and you're welcome to look round.: 每一把都是在隔壁做的，欢迎您去参观。
We make every chair to order, and there are other orders ahead of yours.: 我们的椅子都是接单生产，您前面还排着别的订单。
I can send them in two lots if that helps you.: 要是对您方便，我可以分两批发货。
I don't charge extra for speed, though my staff will expect cake.: 加急我不另收费，不过我的员工可等着吃蛋糕呢。
When I give a date I keep it, and I've missed only one in ten years.: 我说了哪天就是哪天，十年来只误过一次。
Transport is normally £300, though people have been known to talk me out of it.: 运费通常是 300 英镑，不过也有人说动我免掉过。
You could, but two hundred chairs fill two lorries.: 可以是可以，不过两百把椅子得装满两辆卡车。
My drivers carry them to any floor and take away whatever you don't want.: 不管几楼，我的司机都给搬上去，您不要的东西也会带走。
I have to buy the steel and cloth before I can make a single chair.: 我得先买钢材和布料，不然一把椅子也做不出来。
If I don't deliver, you get every penny back, and that's in the contract.: 我要是交不了货，钱一分不少退给您，这写在合同里。
Whatever's left is due on delivery.: 余款交货时付清。
I send an invoice, and you pay by bank transfer, in pounds.: 我开账单，您用英镑银行转账。
Make my life easier, and I'll remember it in the final price.: 您给我行个方便，最后定价时我会记着的。
Once we shake hands, you'll have everything in writing the same day.: 咱们一说定，当天就把所有书面文件给您。
My prices hold until Friday, and after that steel may go up again.: 我的报价到周五有效，之后钢材可能又要涨。
You can change the order in the first week, before we cut the cloth.: 第一周内，在我们裁布之前，您可以改订单。
Order again within a year, and you'll get whatever price we agree today.: 一年内再订，就按今天谈好的价。
I'll make anything from ten chairs to a thousand.: 从十把到一千把，我都做。
We only make chairs, which is why we're so good at them.: 我们只做椅子，所以才做得这么好。
The council and two hospitals sit on my chairs, and you can ring any of them.: 市政府和两家医院坐的都是我的椅子，您可以随便打电话去问。
I set the prices here, my dear, so you're talking to the right person.: 这儿的价格由我定，亲爱的，您找对人了。
You ring me, and I answer, even on Sundays.: 您打电话我就接，周日也一样。
That's kind, though I can't pay my staff in compliments.: 您真客气，不过我可没法拿好话给员工发工资。
Thirty years of practice, my dear, and you're not bad yourself.: 练了三十年了，亲爱的，您也不赖。
My father designed it himself, and I've never found a way to improve it.: 是我父亲亲手设计的，我至今没找到可改进的地方。
My father started it forty years ago, and there are thirty of us now.: 是我父亲四十年前创办的，现在我们有三十个人。
Steel costs more every week, but I mustn't complain.: 钢材每周都在涨价，不过还算过得去。
I've sat on the same standard chair for twelve years.: 同一把标准款椅子，我已经坐了十二年。
I dare say, but I'm just down the road when a wheel comes off.: 也许吧，可轮子掉了的时候，我可就在附近。
You're doing far too well for my liking.: 您表现得太好了，好得让我头疼。
I never say no to tea or dinner, but the price comes first.: 喝茶吃饭我从不拒绝，不过先谈价格。
I keep parts for every chair we have ever made, so nothing needs throwing away.: 我们做过的每款椅子我都留着配件，所以什么都不用扔。
Half the steel is recycled, and a chair that lasts is the greenest kind.: 一半的钢材是回收的，而且耐用的椅子最环保。
I only keep a few samples, as every order is made fresh.: 我只留几把样品，每一单都是现做的。
I've none to lend, my dear, so I'd rather just get yours there on time.: 我没有可借的，亲爱的，所以还是把您的货按时送到吧。
It's the same chair in the same time, and grey hides the dust better.: 椅子一样，工期一样，而且灰色更耐脏。
Everybody has a boss, my dear, so let's find terms that yours will sign.: 谁都有上司，亲爱的，那咱们就谈出您上司肯签的条件。
I don't plan to be late, but I'm willing to discuss putting something in the contract.: 我不打算延误，不过愿意商量在合同里加个条款。
My father designed it himself.: 是我父亲亲手设计的。
So do I, at the right price.: 我也是，只要价钱合适。
I only know about chairs, my dear.: 我只懂椅子，亲爱的。
Nice try, but let's get back to business.: 想得美，咱们还是说回正事吧。
I can't promise that, my dear.: 这我可保证不了，亲爱的。
I'd have to ask the factory.: 这我得问问工厂。
Now that I couldn't tell you.: 这个我可就说不上来了。
That's one thing I can't do.: 唯独这件事我办不到。
Not even for you, I'm afraid.: 就算是您，恐怕也不行。
Sign the order, and I'll tell you.: 签了订单我就告诉您。
That's a trade secret.: 这是商业机密。
You've lost me there.: 您把我说糊涂了。
Sorry, I didn't quite get that.: 抱歉，我没太听明白。
That depends on the price we agree.: 那要看咱们谈成什么价。
I have another buyer waiting.: 还有一位买家在等我。
Ring me when you're ready to talk numbers.: 您想好要谈价了就给我打电话。
