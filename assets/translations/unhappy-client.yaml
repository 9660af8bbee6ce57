# Model-written. docs/words.md describes the format.
(Hello|Good morning), this is Martin, and my brochures (aren't here|didn't come)!: 你好，我是 Martin，我的宣传册还没到！
What do you say to that?: 这事你怎么说？
It's Martin from Sunway Travel, and my 500 brochures (never arrived|didn't turn up) yesterday.: 我是 Sunway Travel 的 Martin，我那 500 本宣传册昨天根本没送到。
What have you got to say (about that|for yourself)?: 你有什么要解释的？
Martin here, from Sunway Travel, (staring at|looking at) the empty space where 500 brochures ought to be.: 我是 Sunway Travel 的 Martin，正盯着一块空地方看呢，那儿本该放着 500 本宣传册。
That's (not good enough|no help to me)!: 这么说可不行，帮不了我！
Don't I (even|at least) get an apology?: 难道连句道歉都没有吗？
Well, an apology is a start, (I suppose|but only a start).: 好吧，道歉好歹算个开头。
My order is (late|a day late).: 我的订单延误了。
My order is a day late.: 我的订单晚了一天。
What do you (say|have to say) to that?: 这事你怎么说？
(So|Well), what have you got to say about my (late|missing) order?: 那么，我的货到现在没到，你有什么要说的？
What have you got to say about my late order?: 我的订单延误了，你有什么要说的？
(Aren't you|Are you not) even going to say sorry?: 你连句对不起都不打算说吗？
I (see|can see) I'm not getting (an apology|much of an apology).: 看来我是等不到像样的道歉了。
So you have a problem, and I pay for it.: 所以你们出了问题，倒霉的是我。
At least that explanation sounds like the truth.: 至少这个解释听着像实话。
So things go wrong at your end, and I pay for it.: 所以你们那边出了岔子，倒霉的是我。
I (would have thought|rather hoped) you'd know (by now|already).: 我还以为你们早该弄清楚了。
(Why is my order late|What went wrong)(, exactly|)?: 我的订单到底为什么延误了？
What went wrong(, exactly|)?: 到底出了什么问题？
I want the truth, (please|not excuses).: 我要听实话。
I want the truth, not excuses.: 我要听实话，不要借口。
What (exactly|actually) went wrong?: 到底出了什么问题？
What exactly went wrong?: 到底出了什么问题？
Was there a problem with (your machine|the printing)?: 是印刷出了问题吗？
Was there a problem with your machine?: 是你们的机器出了问题吗？
(Never mind|Forget) the reason, then.: 那原因就不管了。
One phone call would have been enough.: 本来打一个电话就够了。
Thank you for admitting that somebody should have rung.: 谢谢你承认本该有人给我打电话。
That sounds like an excuse, when one phone call would have done.: 这听着像借口，明明一个电话就能解决。
I waited all day (yesterday|for you).: 我昨天等了一整天。
Why did nobody (call|tell) me?: 为什么没人通知我？
I waited in all day, and I didn't hear a word.: 我守了一整天，一点消息都没有。
Why did nobody (ring|bother to call|think to warn|contact) me?: 为什么没人联系我说一声？
Why did nobody ring to warn me?: 为什么没人打电话提前告诉我？
Do you agree that somebody should have (called|told) me?: 本该有人通知我，这你同意吗？
One phone call (is all it needed|would have been enough).: 本来打一个电话就够了。
That's no (use|good) to me!: 那对我一点用都没有！
Can you get them here (before|by) 10 am tomorrow?: 你们能在明天上午 10 点前送到吗？
With my fair opening at ten tomorrow, that's cutting it fine, but it will do.: 我的展会明天十点开幕，时间够紧的，不过也行。
So I'll have them before 10 am tomorrow, is that right?: 所以明天上午 10 点前我能拿到，对吗？
My trade fair (opens|starts) at 10 am tomorrow.: 我的展会明天上午 10 点开幕。
When (will|can) I get my brochures?: 我什么时候能拿到宣传册？
My trade fair opens at 10 am tomorrow, and I have nothing to hand out.: 我的展会明天上午 10 点开幕，我却没东西可发。
When (exactly|) (will I get|can you deliver) them?: 你们到底什么时候能送到？
My trade fair opens at 10 am tomorrow, so when will I get my brochures?: 我的展会明天上午 10 点开幕，我什么时候能拿到宣传册？
Can you (deliver|bring) them by 9 am tomorrow?: 你们能在明天上午 9 点前送到吗？
I'll expect them by 9 am, (and no later|not a minute later).: 上午 9 点前我必须见到货，一分钟都不能晚。
(After all this|After a mess like this), you must be joking.: 搞成这样，你是在开玩笑吧。
What can you take off the bill?: 账单上你能减多少？
That's (not much of a|hardly a generous) discount, but I'll take it.: 这折扣可不算大方，不过我接受。
"{figure}% is hardly generous, but I'll take it.": 减 {figure}% 可不算大方，不过我接受。
Now that's a serious discount.: 这才算有诚意的折扣。
Well, {figure}% off is more like it.: 嗯，减 {figure}% 还差不多。
(All right|Fine), but I want that offer (in writing|in an email).: 好吧，不过这个方案我要书面确认。
I (won't|don't want to) pay the full price.: 我不会付全款的。
What (discount can you give me|can you offer me)?: 你能给我什么优惠？
I'm (certainly|definitely) not paying full price after this.: 出了这种事，我绝不会付全款。
What (are you going to|can you) offer me?: 你打算给我什么补偿？
You can't (seriously|possibly) expect me to pay in full after this mess.: 搞成这样，你总不会还指望我付全款吧。
How do you (propose|intend) to make it up to me?: 你打算怎么补偿我？
What are you going to offer me for all this trouble?: 添了这么多麻烦，你打算给我什么补偿？
(Can|Will) you give me 10% or 20% off?: 你能给我减 10% 或者 20% 吗？
We'll (talk|argue) about the bill later.: 账单的事我们回头再说。
(Well|Oh well), it was worth (a try|asking).: 好吧，我也就是试试。
I doubt your boss (will allow|would like) that, so (check|ask) before you promise.: 我看你老板未必同意，先问问再答应吧。
So I pay nothing at all, is that right?: 所以我一分钱都不用付，对吗？
(On second thoughts|Come to think of it), I (deserve|ought to get) the whole order for free.: 仔细想想，整批货都该给我免单。
Will you agree to that?: 你同意吗？
Will you let me have the whole order for free?: 整批货给我免单，行吗？
Can I have it all (free|for nothing), yes or no?: 全部免费，行还是不行？
I'll take that as a no(, then|).: 那我就当你是不同意了。
(Well|Hmm), that's honest, (at least|I suppose).: 嗯，至少你还算诚实。
So nothing is going to change, is that right?: 所以什么都不会改，是吗？
I'll hold you to that on every future order.: 以后每一单，我都要你说到做到。
So that's a promise for all my future orders, is it?: 所以这是对我以后所有订单的承诺，是吧？
I (may|might) use another printer next time.: 下次我可能会换一家印刷厂。
How will you stop this (happening again|from happening again)?: 你们怎么防止再出这种事？
Another printer (wants|is asking for) my business.: 另一家印刷厂正想接我的生意。
What will you (change|do differently) so that this never happens again?: 你们会做什么改变，保证不再出这种事？
Frankly, I'm (tempted|ready) to take my business elsewhere.: 坦白说，我真想把生意交给别家。
What will you (change|do differently) to make sure there's no next time?: 你们会做什么改变，确保没有下一次？
What will you change so that this never happens again?: 你们会做什么改变，保证不再出这种事？
Will you (check my orders yourself|call me early if there's a problem)?: 你会亲自检查我的订单吗？
Will you call me early if there's a problem?: 有问题的话，你会及早给我打电话吗？
That doesn't (fill me with confidence|make me feel any better).: 这话可没法让我放心。
(All right|Very well), you have one more chance.: 好吧，再给你们一次机会。
If tomorrow goes well, (you'll get|I'll send you) my summer order.: 要是明天顺利，我夏天的订单就给你们。
I was ready to (leave|walk away), but you've handled this (well|properly).: 我本来都打算不合作了，不过这事你处理得不错。
We'll speak tomorrow.: 我们明天再联系。
Just get me (those|my) brochures.: 把宣传册给我送来就行了。
After that, I'll be (looking for|talking to) another printer.: 之后我会另找一家印刷厂。
I'll take this order, but it (may well|will probably) be my last.: 这批货我收，但很可能是最后一单了。
(Goodbye|Good day to you).: 再见。
I haven't got time to start again with a manager, so you'll have to do.: 我没时间跟经理从头再说一遍，就凑合着跟你谈吧。
(Right|All right), (prove it|let's see), then.: 好，那就做给我看。
(Maybe|Perhaps) I should talk to your manager.: 也许我该找你们经理谈。
Can you (fix|solve) this yourself?: 这事你自己能解决吗？
I'm (tempted|starting to think I ought) to ask for your manager.: 我都有点想找你们经理了。
Can you (sort this out|deal with this) yourself?: 这事你自己能处理吗？
Can you sort this out yourself, or do I need your manager?: 这事你自己能解决吗，还是我得找你们经理？
Will you help me, or (shall|must) I ask your manager?: 是你来帮我，还是我得找你们经理？
You'll have to do (for now|for the moment).: 暂时就先凑合着跟你谈吧。
Then (find a way|make it happen), because that's where I'll be.: 那就想办法，因为我到时候就在那儿。
(Good|Right), I'm on stand 12 at the City Hall.: 好，我在市政厅的 12 号展位。
I (won't be|am not) at my office tomorrow.: 我明天不在办公室。
Can you (bring|send) them to the City Hall?: 你们能送到市政厅吗？
I'll be setting up my stand, not sitting in the office.: 我到时候在布置展位，不会坐在办公室里。
Can you (deliver|send them) (straight|directly) to the City Hall?: 你们能直接送到市政厅吗？
Can you deliver them straight to the City Hall?: 你们能直接送到市政厅吗？
Is the City Hall (okay|all right) for the delivery?: 送到市政厅可以吗？
I'll (email|send) you the address anyway.: 不管怎样，我都把地址发给你。
I'll decide about the review tomorrow.: 评价的事我明天再决定。
(Fine|All right), I'll (wait|hold off) until tomorrow.: 好吧，我等到明天再说。
Careful, or I just might.: 小心点，我可真做得出来。
I (want|am going) to write a bad review online.: 我要上网写差评。
Why (shouldn't I|should I wait)?: 我为什么不该写？
Why should I wait?: 我为什么要等？
I've already (written|typed) a terrible review.: 我已经写好了一条狠狠的差评。
Why shouldn't I post it (now|today)?: 我凭什么不现在就发出去？
Why shouldn't I post a terrible review today?: 我凭什么不今天就发一条狠狠的差评？
Do you want (a chance|some time) to put this right first?: 你想要个机会先补救一下吗？
I'll (decide|think) about the review tomorrow.: 评价的事我明天再考虑。
It's order 4172, for 500 colour brochures.: 订单号是 4172，500 本彩色宣传册。
The fair opens at 10 am tomorrow, and I need them before that.: 展会明天上午 10 点开幕，我得在那之前拿到。
The fair is at the City Hall, and I'm on stand 12.: 展会在市政厅，我在 12 号展位。
The bill is £800, and I haven't paid a penny of it yet.: 账单是 800 英镑，我还一分钱都没付。
I want my brochures in time, and I want something off the bill.: 我要宣传册及时送到，账单还得给我减一些。
I can't put a computer file into a visitor's hand.: 我总不能把一个电脑文件塞到观众手里。
You have my mobile number, but I want answers now.: 你有我的手机号，但我现在就要答复。
I've waited since yesterday, so I suppose I can manage one more minute.: 我从昨天等到现在，再多等一分钟大概也行。
I'll calm down when I'm holding my brochures.: 等宣传册拿到手，我自然会冷静。
Your English is fine, and I'll try to be angry more slowly.: 你的英语没问题，我尽量把火发得慢一点。
Then you've had bad luck, but you're the one who picked up the phone.: 那算你倒霉，可接电话的是你。
Enough to show you're sorry, and I'll know it when I hear it.: 要多到能看出你们的歉意，够不够我一听就知道。
I run a business too, so I know there are limits.: 我也是做生意的，知道凡事有个限度。
If the brochures come in time and the bill is fair, I can live with it.: 只要宣传册及时送到，账单公道，我就能接受。
That depends on tomorrow, and on whether I believe it won't happen again.: 那要看明天，还要看我信不信不会再出这种事。
Ask me again when the boxes are on my stand.: 等箱子摆到我展位上了再问我。
Some are better than none, but I want all 500 before the doors open.: 有一些总比没有强，但开门之前 500 本我全都要。
I got through four hundred on the first day last year.: 去年第一天我就发出去四百本。
I sell sunshine, and you can't do that with cheap grey copies.: 我卖的是阳光，靠灰扑扑的廉价复印件可卖不了。
I don't care whose machine prints them, as long as they look right.: 用谁的机器印我不管，只要效果对就行。
I have a stand to build, so you'll be doing the driving.: 我还要搭展位，所以得你们开车送。
I'll be at the hall from seven, pacing up and down.: 我七点起就在展厅，急得来回转。
Ask for me or my assistant, Priya.: 找我或者我的助理 Priya。
Use the back entrance and give my name, and they'll let you in.: 走后门，报我的名字，他们就会让你进。
Do, because I'd much rather hear too much than nothing.: 一定要，我宁可消息太多，也不要没消息。
Put it all in an email, to the address on the order.: 全写在邮件里，发到订单上的那个地址。
Send me a photo of the first copy, as I don't want fast and ugly.: 印出第一本就拍照发给我，我可不要又快又难看的。
Don't change a word, just print it.: 一个字都别改，直接印。
Extra copies are always useful, once I have the first 500.: 多印些总是有用的，但得先把那 500 本给我。
I've a big summer catalogue coming, and I haven't decided who prints it.: 我马上有一大本夏季目录要印，还没决定交给谁。
They're a little dearer than you, but I hear they own a telephone.: 他们比你们贵一点，不过听说他们有电话。
Cancelling won't fill my stand, so I still want them.: 取消订单又摆不满我的展位，所以我还是要。
I take a third of my year's bookings at this fair, and people book from brochures.: 我全年三分之一的预订来自这个展会，而客人是看宣传册下单的。
So far it's cost me a wasted day and a night's sleep.: 到目前为止，我已经白白搭上了一天，还一夜没睡。
It's two days and five thousand visitors, and the first morning is the busiest.: 展会两天，五千名观众，第一天上午人最多。
I ordered three weeks ago, and you promised them for yesterday.: 我三周前下的单，你们答应昨天交货。
I had no message at all, and when I rang, I got your music.: 我什么消息都没收到，打电话过去，只听到你们的等待音乐。
Somebody called Dave, who has been very hard to find since.: 一个叫 Dave 的，之后就很难找到他了。
Six years I've been with you, which is why I expected better.: 我跟你们合作六年了，所以才指望你们做得更好。
That's true, but you picked a fine week to start.: 这倒是，可你们头一回出错就挑了个好时候。
I'm delighted for the machine, so keep it running.: 我真替那台机器高兴，那就让它别停。
Good, then I won't be the only one awake.: 很好，那今晚没觉睡的就不止我一个了。
Your other customers have my sympathy, but it doesn't fill my stand.: 我同情你们的其他客户，可这摆不满我的展位。
I should hope so, after yesterday.: 昨天出了那种事，这是应该的。
Quote the small print at me, and you'll lose a customer.: 你要是跟我搬合同细则，就会失去一个客户。
I want brochures, not lawyers.: 我要的是宣传册，不是律师。
It's one star on Google, and that's only because there's no zero.: 在 Google 上打一星，那还是因为没有零星可选。
Put it right, and I'll say so just as loudly.: 把事情补救好，我也会同样大声地夸你们。
Your manager can apologise next week, once the fair is over.: 你们经理可以等下周展会结束了再道歉。
That's a nice thought, but I can't hand it out at a fair.: 心意不错，可这东西我没法在展会上发。
I'm writing that down, and I will use it.: 这话我记下来了，到时候我可真会用。
We sell holidays all over the world, and I could do with one myself.: 我们卖世界各地的度假产品，我自己现在就很需要度个假。
I've a half-built stand and an empty brochure rack, so I've been better.: 展位才搭了一半，资料架空空如也，所以好不到哪儿去。
Thank you, it's my biggest day of the year.: 谢谢，这是我一年里最重要的一天。
Of course things go wrong, but then I ring the customer first.: 出问题当然难免，但那时我会先给客户打电话。
I didn't have much choice, did I.: 我也没什么选择，不是吗。
Just get this order right, and that will be plenty.: 把这一单做好就足够了。
I'll remember that promise, though I'd much rather have the brochures.: 这个承诺我记住了，不过我更想要的是宣传册。
Do ask, and tell your boss that I've been a customer for six years.: 去问吧，告诉你老板，我是六年的老客户了。
Six years I've been with you, so I should hope so.: 我跟你们合作六年了，这是应该的。
I didn't have much choice.: 我也没什么选择。
It's my biggest day of the year.: 这是我一年里最重要的一天。
I didn't ring up for a chat.: 我打电话来不是为了闲聊。
What has that got to do with my brochures?: 这跟我的宣传册有什么关系？
You're in no position to set conditions.: 你没资格提条件。
I couldn't tell you, I'm only the customer.: 这我可说不上来，我只是客户。
I have no idea, I'm afraid.: 这我恐怕一点都不知道。
That's your job, not mine.: 那是你的事，不是我的。
I can't do that, I'm afraid.: 这我恐怕办不到。
I'm in no mood for that today.: 我今天没这个心情。
Never mind about me.: 别管我怎么样。
I don't follow you.: 我不明白你的意思。
That made no sense to me, I'm afraid.: 抱歉，我完全没听懂。
I have a stand to build.: 我还要去搭展位。
Ring me when you have some answers.: 等你有答复了再给我打电话。
