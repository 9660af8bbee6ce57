# Model-written. docs/words.md describes the format.
(Right|Okay), Derek wants to launch the app on Monday.: 好，Derek 想在周一上线这个应用。
Do you agree (with him|with that)?: 你同意吗？
(Right|So), Derek wants to launch on Monday, and I need a decision by 11 am.: 好，Derek 想周一上线，我需要在上午 11 点前做出决定。
(Do you agree with him|Are you happy with that)?: 你同意吗？
Derek is (pushing hard for|set on) a Monday launch, and the board wants my answer by 11 am.: Derek 坚持要周一上线，董事会要我在上午 11 点前答复。
(Are you with him on this|Do you go along with that)?: 你赞成他的意见吗？
Well, let's look at the facts before we decide.: 好，我们先看看事实再决定。
Thank you, I'd rather hear doubts now than on Tuesday.: 谢谢，有疑虑我宁可现在听到，也不想等到周二。
(Hmm|Really), your report (sounded|seemed) less sure than that.: 是吗，你的报告里可没这么有把握。
Do you (agree with|support) (this plan|a Monday launch)?: 你支持这个计划吗？
Do you (agree with|support) a Monday launch?: 你支持周一上线吗？
(Do you agree with|Are you in favour of) (launching on Monday|this plan)?: 你赞成周一上线吗？
(Do you agree with|Are you in favour of) this plan?: 你赞成这个计划吗？
Is Monday (a good idea|okay), or is it too early?: 周一可以吗，还是太早了？
Let's (start with|look at) the facts, then.: 那我们先看看事实。
Hmm, what worries me in your report is that one payment in ten fails.: 嗯，你的报告里让我担心的是，每十笔付款就有一笔失败。
That's (odd|strange), because your report says that one payment in ten (fails|goes wrong).: 这就怪了，你的报告里说每十笔付款就有一笔失败。
Hmm, a fault like that (does sound|sounds) serious.: 嗯，这样的故障听起来确实严重。
You tested the app.: 应用是你测试的。
What (problem|problems) did you (find|see)?: 你发现了什么问题？
I need facts for the board.: 我需要拿事实向董事会汇报。
What (exactly|) did your tests (show|find)?: 你的测试结果到底怎么样？
What exactly did your tests show?: 你的测试结果到底怎么样？
Do the payments (work|go through), or do some of them fail?: 付款都能成功，还是有些会失败？
Your report (says|tells me) that one payment in ten fails.: 你的报告里说，每十笔付款就有一笔失败。
(Derek, that's enough|Quiet please, Derek), I (want|would like) to hear this.: Derek，先别说了，我想听听这个。
Not just yet, as I haven't finished with this problem.: 先别急，这个问题我还没问完。
(Stop|Wait), every app has (small|little) problems!: 等等，哪个应用没点小毛病！
Can we move on now?: 现在可以往下谈了吗？
(Let me stop you there|Sorry to cut in), but every app has (bugs|a few problems).: 我打断一下，哪个应用都会有些毛病。
(With respect|Oh, come on), you're making a (fuss|drama) about nothing.: 恕我直言，你这是小题大做。
Oh, come on, you're making a (fuss|drama) about nothing.: 得了吧，你这是小题大做。
Can we please move on?: 我们能不能往下谈？
Every app has a few bugs, so can we move on now?: 哪个应用都会有些小毛病，现在可以往下谈了吗？
(Derek, please|One moment, Derek).: Derek，请等一下。
Would you like to finish your point, or shall we move on?: 你是想把话说完，还是我们往下谈？
I'll (decide|say) when we move on, Derek.: 什么时候往下谈由我决定，Derek。
I'll weigh that up before I see the board.: 见董事会之前，我会权衡一下这一点。
I would hate to explain damage like that to the board.: 我可不想去向董事会解释那样的损失。
I wish I felt as calm about it as you do.: 我要是能像你这么淡定就好了。
What (will|could) happen if we (launch|start) on Monday?: 如果我们周一上线，会怎么样？
(Suppose|Say) we launch on Monday anyway.: 假设我们还是在周一上线。
What's the (worst that could happen|real risk to us)?: 最坏的结果会是什么？
What's the real risk to us?: 我们真正的风险是什么？
What's the worst that could happen if we launch on Monday?: 如果周一上线，最坏的结果会是什么？
How will customers (feel|react) if they can't pay?: 如果付不了款，顾客会有什么反应？
I (imagine|expect) we'd have some very angry customers.: 我想会有一些顾客非常生气。
Let's worry about our own app for now.: 我们先操心自己的应用吧。
(That's|I think that's) a (fair|strong) point, Derek.: 这一点很有道理，Derek。
(At last|Finally), some (sense|common sense)!: 总算有句明白话了！
Our biggest (rival|competitor) launches next month, and they'd love us to wait.: 我们最大的竞争对手下个月上线，他们巴不得我们等着。
Isn't being first (what really counts|worth the risk)?: 抢先上线不才是最重要的吗？
Isn't being first worth the risk?: 为了抢先，难道不值得冒这个险吗？
Our rival launches next month, so isn't being first worth the risk?: 竞争对手下个月上线，为了抢先，难道不值得冒这个险吗？
Which (matters more|is more important), being first or having an app that works?: 哪个更重要，是抢先，还是应用能正常使用？
Let's worry about our own app (first|for now), Derek.: 我们先操心自己的应用吧，Derek。
That's one idea I could put to the board.: 这个想法我可以提交给董事会。
Starting small (could work|might be the answer), (I suppose|you know).: 先小范围上线，也许行得通。
With a delay we'd be late, but (safe|safer).: 推迟的话是会晚一些，但比较稳妥。
I need a (plan|clear plan) today.: 我今天就需要一个方案。
What (do you suggest|is your idea)?: 你有什么建议？
I can't take a problem to the board without a plan.: 我不能只带着问题、不带方案去见董事会。
What (do you|would you) (suggest|propose)?: 你有什么建议？
I need a plan for the board, so what do you suggest?: 我需要一个方案交给董事会，你有什么建议？
Should we (wait|delay) for two weeks, or start with a few customers?: 我们是推迟两周，还是先向少数顾客开放？
The (other|safe) choice is to wait for two weeks.: 另一个选择是等两周。
The safe choice is to wait for two weeks.: 稳妥的选择是等两周。
We can sort out the adverts afterwards, Derek.: 广告的事我们之后再处理，Derek。
I (suppose|guess) I could ring the agency about the adverts.: 广告的事，我想我可以给广告公司打个电话。
That's easy to say when it (isn't|is not) your (budget|money).: 花的不是你的钱，你当然说得轻巧。
(But|Hang on,) I paid £5,000 for Monday's adverts!: 可是周一的广告我已经付了 5,000 英镑！
What (can we|do we) do about them?: 那些广告怎么办？
(Hang on|Hold on), I've spent £5,000 on adverts for Monday.: 等一下，我已经为周一的广告花了 5,000 英镑。
What (am I supposed to|do you expect me to) do with those?: 那些广告你让我怎么办？
That's (all very well|easy to say), but I've sunk £5,000 into Monday's adverts.: 说得倒轻巧，可我已经在周一的广告上砸了 5,000 英镑。
What (am I supposed to|do you propose I) do with those?: 那些广告你让我怎么办？
What am I supposed to do with £5,000 of adverts booked for Monday?: 周一订好的 5,000 英镑的广告，你让我怎么办？
Could Derek (move|change) the adverts, or should we accept the cost?: 是让 Derek 调整广告，还是我们认了这笔损失？
We can (discuss|sort out) the adverts later, Derek.: 广告的事我们之后再谈，Derek。
So your advice is to hold back the full launch, is that right?: 那你的建议是暂缓全面上线，对吗？
So you back a full launch on Monday, is that right?: 那你支持周一全面上线，对吗？
I've heard you both, but the board still likes Monday.: 你们俩的意见我都听了，但董事会还是倾向周一。
So can we launch for everyone, yes or no?: 那我们到底能不能向所有用户上线？
I've heard you both, but the board would still (love|prefer) Monday.: 你们俩的意见我都听了，但董事会还是希望周一上线。
Knowing that, (should we|do we) go ahead with the full launch?: 考虑到这一点，我们还要照常全面上线吗？
Now that you've heard from Derek, and for the last time, do we go ahead with the full launch on Monday?: Derek 的意见你也听到了，我最后问一次，我们周一要不要照常全面上线？
(So|Just tell me), is it Monday, or do we wait?: 直说吧，是周一上线，还是再等等？
Then I'll have to (decide|choose) myself.: 那我只好自己决定了。
(That's decided|You've persuaded me), there's no full launch until the payments work.: 就这么定了，付款功能修好之前不全面上线。
You've persuaded me, there's no full launch until the payments work.: 你说服我了，付款功能修好之前不全面上线。
(Thank you|Well done) for speaking up.: 谢谢你直言不讳。
Well done for speaking up.: 你敢于直言，做得好。
I'll tell the board that Monday is (off|too early).: 我会告诉董事会，周一不上线了。
I'll tell the board that Monday is too early.: 我会告诉董事会，周一太早了。
Derek, please (ring|call) the agency today.: Derek，请今天就给广告公司打电话。
(Right|Very well), we launch on Monday.: 好，我们周一上线。
If you still have doubts, (send them to me in writing|email me) today.: 如果你还有疑虑，今天写下来发给我。
(Brilliant|Excellent), Monday it is!: 太好了，就定周一了！
I knew you'd all (see it my way|agree in the end).: 我就知道你们最后都会同意我的。
Well, I've read the report, and I trust it.: 嗯，报告我看过了，我信得过。
That testing sounds careful enough to me.: 我觉得这个测试做得够仔细了。
(Maybe|Perhaps) your tests are wrong.: 也许是你的测试有问题。
How did you (test|check) it?: 你是怎么测的？
It worked (perfectly|fine) on my phone.: 在我的手机上用着好好的。
How (exactly|on earth) did you test it?: 你到底是怎么测的？
It worked fine on my phone, so how exactly did you test it?: 在我的手机上用着好好的，你到底是怎么测的？
How many (times|phones) did you try?: 你试了多少次？
How many phones did you try?: 你试了多少部手机？
I've read the report, and I (trust|believe) it.: 报告我看过了，我信得过。
Let's keep this friendly, both of you.: 你们两个都和气一点。
Well said, we're all on the same side here.: 说得好，我们都是一条船上的人。
You testers (always|only) see problems.: 你们做测试的，眼里只有问题。
Don't you want this app to (succeed|do well)?: 难道你不希望这个应用成功吗？
You testers are always so (negative|worried).: 你们做测试的，总是往坏处想。
Do you (actually|even) want this app to succeed?: 你到底想不想让这个应用成功？
Do you testers actually want this app to succeed?: 你们做测试的到底想不想让这个应用成功？
You do want the app to (succeed|do well), don't you?: 你是希望这个应用成功的，对吧？
That's (not fair|enough), Derek.: 够了，Derek。
That's not fair, Derek.: 这么说不公平，Derek。
Then I won't ask for miracles by Monday, as rushed people make mistakes.: 那我就不指望周一之前出现奇迹了，人一赶就容易出错。
That's (kind|good) of you, but I (can't|won't) count on it.: 谢谢你的好意，不过我不能指望这个。
(Easy|Simple), your team can work all weekend.: 很简单，让你们团队整个周末加班就行了。
Can you fix it (by Monday|by then)?: 你们能在周一之前修好吗？
(Then|So) get your team to work through the weekend.: 那就让你们团队整个周末加班。
(Surely you can|Can't you) fix it by Monday?: 周一之前总能修好吧？
Can't your team work through the weekend and fix it by Monday?: 你们团队就不能周末加个班，在周一之前修好吗？
Is one weekend (enough|long enough) to fix it?: 一个周末够不够修好？
Nobody is working (this|all) weekend, Derek.: 周末谁也不用加班，Derek。
Nobody is working all weekend, Derek.: 谁也不用整个周末加班，Derek。
The adverts start on Monday, and I have a sales target to hit.: 广告周一就开始投放，我还有销售指标要完成。
The adverts cost £5,000, all from my budget.: 广告花了 5,000 英镑，全是从我的预算里出的。
The board wants a launch this month, and no nasty surprises.: 董事会希望这个月上线，而且别出什么乱子。
Our biggest rival launches next month.: 我们最大的竞争对手下个月上线。
I'm expecting ten thousand customers in the first week.: 我预计第一周会有一万名顾客。
The decision is mine, and I want to hear both sides first.: 决定由我来做，我想先听听双方的意见。
I can lend you one more developer, but it would still take two weeks.: 我可以再借给你一名开发人员，但还是需要两周。
I read your report last night, and I suspect Derek got as far as the title.: 你的报告我昨晚看了，我怀疑 Derek 只看到了标题。
Send me the figures after this, and I'll put them in front of the board.: 会后把数据发给我，我拿给董事会看。
The board hasn't heard about the payments yet, and I'll be the one to tell them.: 董事会还不知道付款的问题，我会亲自告诉他们。
One clear page from you would help, and I'll do the talking.: 你写一页清楚的说明会很有帮助，汇报由我来做。
The board meets at eleven, and it doesn't accept maybe as an answer.: 董事会十一点开会，他们可不接受“也许”这种回答。
The end of the month is the limit, which leaves us about three weeks.: 最晚到月底，也就是说我们还有三周左右。
Two weeks of sales, my advert money and quite possibly my bonus!: 两周的销售额、我的广告费，很可能还有我的奖金！
I do have a target this quarter, and it pays everybody's wages!: 我这个季度确实有指标，大家的工资可都靠它呢！
Well, I'm glad somebody has noticed the pressure I'm under.: 嗯，总算有人注意到我的压力了。
Everyone gets a fair hearing in my meetings, Derek included, but one at a time.: 在我的会上，每个人都有机会把话说完，包括 Derek，但要一个一个来。
I bought one pair of socks on it, and they arrived!: 我在上面买了一双袜子，还真送到了！
I'd be annoyed, I admit, but I'd probably try again.: 我承认我会恼火，不过多半会再试一次。
It's my decision, so it's my name on it, whichever way it goes.: 这是我的决定，所以不管结果如何，都由我负责。
Nobody on my team gets into trouble for telling me the truth.: 在我的团队里，没有人会因为跟我说实话而惹上麻烦。
It will all be in the minutes, which go out this afternoon.: 这些都会写进会议纪要，今天下午发出去。
There are no refunds, but they might move the dates if I ring today.: 不能退款，不过我今天打电话的话，他们也许能改期。
They're on the radio and online, and every one of them says Monday.: 电台和网上都有，每一条都说的是周一。
I might find a little in my own budget, if it came to that.: 真到了那一步，我也许能从自己的预算里挤出一点。
The public won't hear a date until the adverts start.: 广告投放之前，公众不会知道日期。
We'd simply say that it's coming soon, which has the advantage of being true.: 我们就说即将上线，这么说的好处是，它是实话。
We could, but customers would meet the fault for two whole weeks.: 可以是可以，但顾客会整整两周都碰到这个故障。
We could limit it to a few hundred customers, and I'd listen to a plan like that.: 我们可以限定在几百名顾客，这样的方案我愿意听听。
A new way to pay would need testing too, so it wouldn't be ready by Monday.: 新的付款方式也需要测试，所以周一之前来不及。
A voucher might calm a few people, but it wouldn't repair anything.: 代金券也许能安抚一些人，但什么也修不好。
We have four people on customer support, and they're busy already.: 我们的客服只有四个人，已经够忙的了。
Anything that touches customers' money goes past our lawyers, so I'll ask them today.: 凡是涉及顾客资金的事都要经过律师，我今天就去问他们。
I'd want fewer than one payment in a hundred to fail.: 我希望每一百笔付款里失败的不到一笔。
The developers suspect the link to the bank, and I'm not looking for anyone to blame.: 开发人员怀疑是和银行的接口有问题，我并不想追究谁的责任。
The developers tell me the same as your report, that a fix takes two weeks.: 开发人员的说法和你的报告一样，修复需要两周。
Any extra hours would be paid, though I'd rather nobody worked them.: 加班都会有加班费，不过我宁愿谁都不加班。
Testing started far too late, and that's a matter for another meeting.: 测试开始得实在太晚了，这件事另外开会再谈。
We rushed the website two years ago, and I still get letters about it.: 两年前我们赶着上线了网站，到现在我还会收到投诉信。
I see the board at eleven, and you'll all have your tasks by lunchtime.: 我十一点见董事会，午饭前你们都会收到各自的任务。
A short update every Friday would suit me very well.: 每周五简单汇报一下进展，对我来说正合适。
With three of us in the room, I'd have the deciding vote anyway.: 屋里就我们三个人，反正决定性的一票也在我手里。
Give me the facts, the risk and a plan that I can defend.: 给我事实、风险，还有一个我能向上面交代的方案。
Please be frank, it saves so much time.: 请有话直说，这样能省很多时间。
There's no need to apologise, disagreeing is what meetings are for.: 不用道歉，开会就是为了提出不同意见。
You're perfectly clear, and you know this app better than we do.: 你说得非常清楚，而且你比我们更了解这个应用。
That's interesting, though it's our own customers that I have to answer for.: 很有意思，不过我要负责的是我们自己的顾客。
It's a good app in most ways, which is what makes this so hard.: 这个应用大多数方面都很好，所以才这么难办。
I tried it once and it worked, which proves very little.: 我试过一次，能用，但这说明不了什么。
This is my ninth launch, and not one of them has been dull.: 这是我第九次负责上线了，没有一次是风平浪静的。
I've had calmer mornings, but that's what they pay me for.: 今天上午可不算太平，不过公司花钱雇我就是干这个的。
We can all have a coffee once this is decided.: 等这件事定下来，我们都可以去喝杯咖啡。
The other features are finished, so dropping them wouldn't save us a day.: 其他功能都做完了，砍掉它们连一天也省不下来。
There's no need for that, when you have my full attention here.: 用不着那样，我现在就在专心听你说。
I'd never ask you to sign something that you don't believe.: 我绝不会让你在自己不认同的东西上签字。
Then tell me early, and we'll look at the date again together.: 那就早点告诉我，我们再一起商量日期。
The price was good, and I may have been a little hopeful.: 当时价格很合适，我可能是有点太乐观了。
I suppose we'd get further by working together.: 我想，我们合作的话会更有进展。
A shop where nobody can buy anything is just a museum!: 谁都买不了东西的商店，那就是个博物馆！
If anyone uses it before the fix, we'll certainly warn them first.: 如果有人在修复之前使用，我们一定会先提醒他们。
We'd refund every penny that was wrongly taken, and that would keep us very busy.: 错扣的钱我们会一分不少地退还，那可够我们忙的。
No offence taken, or not much.: 我不介意，或者说不太介意。
Never mind, you're here now.: 没关系，你来了就好。
Good, we're listening to each other.: 很好，大家都在听对方说话。
Do go on.: 请继续说。
That isn't on today's agenda.: 这不在今天的议程上。
Let's stick to the launch, please.: 我们还是只谈上线的事吧。
Can we get back to my launch, please?: 我们能不能回到我的上线计划上来？
I can't commit to that before I've seen the board.: 见董事会之前，我没法承诺这一点。
I don't have that in front of me.: 我手头没有这个资料。
We'd have to check that after the meeting.: 这个我们得会后再查。
That's not something this meeting can settle.: 这不是这次会议能决定的。
I can't arrange that today, I'm afraid.: 这个我今天恐怕安排不了。
Ask me that over lunch.: 这个等吃午饭的时候再问我吧。
Another time, perhaps.: 改天再说吧。
I'm not sure I follow you.: 我好像没明白你的意思。
Sorry, I missed your point there.: 抱歉，我没抓住你的重点。
We're out of time, I'm afraid.: 我们恐怕没时间了。
Send me your thoughts by email.: 把你的想法发邮件给我吧。
