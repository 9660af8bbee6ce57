# Model-written. docs/words.md describes the format.
(Hello|Hi), come in!: 你好，进来吧！
What do you want to talk about?: 你想谈什么？
(Good morning|Hello), please sit down.: 你好，请坐。
How can I help?: 有什么事吗？
(Come in|Have a seat), you asked to see me.: 进来坐吧，你说要见我。
What's it about?: 是什么事？
(Morning|Hello), I've got ten minutes before my budget meeting.: 你好，离预算会还有十分钟。
What did you want to discuss?: 你想谈什么事？
Your message was (rather|very) mysterious, so I'm all ears.: 你的留言神神秘秘的，我洗耳恭听。
What's on your mind?: 你有什么想说的？
(Do sit down|Come in), and excuse the spreadsheets, it's budget week.: 进来坐，到处都是报表，别介意，这周在做预算。
What did you want to raise?: 你想提什么事？
(Ah|Oh), a pay rise, and in budget week too.: 啊，加薪，还偏偏赶在做预算的这周。
(Ah|Well), I thought it might be money.: 啊，我就猜可能是钱的事。
What do you want to (talk about|ask me)?: 你想跟我谈什么？
(So|Now), how can I help?: 那么，有什么事？
What did you want to (discuss|see me about)?: 你找我想谈什么？
(So|Now then), what's on your mind?: 那么，你有什么想说的？
Is it about your (pay|salary)?: 是关于你的工资吗？
I (expect|suspect) this is about your pay.: 我猜是关于你的工资吧。
Well, I do know your work.: 嗯，你的工作我是了解的。
You've had a good year, and I have noticed.: 你今年干得不错，我都看在眼里。
I can't deny that you've done good work.: 不可否认，你干得很好。
I (understand|do see that), though it's results that impress the directors.: 我理解，不过能打动董事们的是业绩。
Why should I pay you (more|more money)?: 我为什么要给你加薪？
What (good work|special work) did you do this year?: 你今年有什么突出的成绩？
Everyone would like more, (of course|naturally).: 当然，谁都想多拿点。
What have you done to earn it?: 你做了什么，配得上加薪？
What have you (achieved|done) this year that deserves a rise?: 你今年做出了什么值得加薪的成绩？
I'd have to (justify|defend) every penny upstairs.: 每一分钱我都得向上面交代。
What's your case?: 你的理由是什么？
Doing the job well is what the salary is (for|meant for).: 把工作做好，本来就是拿这份工资该做的。
What have you done beyond that?: 除此之外你还做了什么？
Did you win a client, or (train|help) new people?: 你拿下过客户，或者带过新人吗？
(Well|Never mind), I do know your work.: 好吧，你的工作我是了解的。
(All right|Very well), I can see you won't be put off.: 好吧，看来是打发不了你了。
(Fine|Well), it was worth a try.: 好吧，我总得试一试。
That's (kind|good) of you, but I'd rather not lose you over it, so let's talk.: 你真体谅人，不过我可不想因为这个失去你，咱们谈谈吧。
You give up too easily, (you know|I must say), so let's at least talk numbers.: 你也太容易放弃了，咱们至少谈谈数字吧。
Money is (a problem|tight) this year.: 今年资金很紧张。
Can you wait until next year?: 你能等到明年吗？
I don't have much money (now|this year).: 我眼下没多少钱。
Can we talk next year?: 我们明年再谈行吗？
The trouble is, my budget is (very|terribly) tight.: 问题是，我的预算非常紧。
Could this wait until next year?: 这事能等到明年吗？
It's (a bad|not a good) time to ask.: 现在提可不是时候。
Shall we look at it next year?: 我们明年再考虑好吗？
In an ideal world I'd say yes, but (my hands are tied|the money isn't there).: 要是条件允许我肯定答应，可我实在无能为力。
In an ideal world I'd say yes, but the money isn't there.: 要是条件允许我肯定答应，可就是没有这笔钱。
Could we come back to it next year?: 我们明年再谈这事行吗？
Your timing could (hardly|not) be worse.: 你挑的时机真是不能更糟了。
Would you be willing to park this until next year?: 你愿意把这事先放到明年吗？
My budget is very tight, so could this wait until next year?: 我的预算非常紧，这事能等到明年吗？
Is next year okay, or do you (want|need) to talk now?: 明年行吗，还是你想现在就谈？
(Well|Oh well), since you're here, let's talk numbers.: 好吧，既然你来了，就谈谈数字吧。
If you won't name a figure, I'll have to.: 你不肯说个数，那只好我来说了。
Hmm, {figure} percent isn't mad, but it isn't nothing.: 嗯，{figure}% 不算离谱，但也不是小数目。
(Right|Well), I've heard worse figures this week.: 嗯，这周我还听过更离谱的数字。
Goodness, {figure} percent is more than I'd planned for.: 天哪，{figure}% 超出我的计划了。
(Goodness|Well), you don't aim low.: 嚯，你胃口可不小。
Hmm, let me see what £{figure} does to my budget.: 嗯，我看看 {figure} 英镑对我的预算有多大影响。
(Hmm|Right), let me turn that into a percentage.: 嗯，我来换算成百分比。
What percent (more|rise) do you want?: 你想涨百分之几？
How much more do you want, (in|as a) percent?: 按百分比说，你想涨多少？
What percentage (did you have in mind|are you hoping for)?: 你心里想的是百分之几？
Give me a (number|figure).: 给我个数。
What percentage are you asking for?: 你要求涨百分之几？
(Five|Is it five) percent, ten percent, or another number?: 百分之五、百分之十，还是别的数？
Then I'll (go first|name a figure myself).: 那我先说个数。
Hmm, I'll see what Finance make of that.: 嗯，我看看财务部怎么说。
You've (clearly|obviously) done your homework.: 看得出你做足了功课。
(Hmm|Well), those are facts I can use upstairs.: 嗯，这些事实我可以拿去跟上面说。
Finance don't (pay for|care about) feelings, sadly.: 可惜，财务部不管个人感受。
That won't (go far|help much) upstairs.: 这话在上面可不太管用。
What (are you basing your request on|makes you think you're underpaid)?: 你提这个要求的依据是什么？
What makes you think you're underpaid?: 你凭什么觉得自己工资偏低？
Finance will want (evidence|proof).: 财务部会要证据。
How do you know what you're worth?: 你怎么知道自己值多少？
What evidence can I show Finance for that figure?: 这个数，我能拿什么依据给财务部看？
Have you (looked at|checked) what other companies pay?: 你了解过别的公司给多少吗？
I'll (check|look up) the market myself.: 我自己去查查行情吧。
You drive a hard bargain, but I can agree to {figure} percent.: 你可真会讨价还价，不过 {figure}% 我可以答应。
(All right|Very well), that figure I can just about manage.: 好吧，这个数我勉强能办到。
So you'd settle for that figure, is that right?: 所以这个数你可以接受，对吗？
I can't go above six percent, so what percentage (could you accept|would you settle for)?: 我不能超过百分之六，你能接受百分之几？
Anything over six percent (needs the board|is out of my hands), so what percentage will you take?: 超过百分之六我就做不了主了，你能接受百分之几？
Anything over six percent needs the board, so what percentage will you take?: 超过百分之六就得董事会批，你能接受百分之几？
(All right|Very well), five percent, and not a penny more.: 好吧，百分之五，一分都不能再多了。
I can (stretch|go) to five percent, and that's final.: 我最多给到百分之五，就这么定了。
So you want more than three percent, is that right?: 所以你想要的不止百分之三，对吗？
(Lovely|Wonderful), that was easier than I expected.: 太好了，比我想的容易。
Three percent it is, (then|and thank you).: 好，那就百分之三。
So you accept three percent, is that right?: 所以你接受百分之三，对吗？
I can give you three percent.: 我可以给你涨百分之三。
(Is that okay|Do you accept), or what is your number?: 你接受吗，不然你要多少？
My offer is three percent.: 我给的是百分之三。
(Yes|Will you take it), or do you have another number?: 你接受吗，还是另有个数？
I can (offer|manage) three percent.: 我能给百分之三。
Will you take it, or what's your counter-offer?: 你接受吗，不然你还个价？
My budget (allows|stretches to) three percent.: 我的预算只够涨百分之三。
If that won't do, what would?: 如果这不行，多少才行？
Three percent is what I can do without a (fight|battle) upstairs.: 不用跟上面争的话，我能给百分之三。
If that won't do, what's your bottom line?: 如果这不行，你的底线是多少？
I could sign off three percent (today|this minute).: 百分之三我马上就能批。
What would you settle for, if not that?: 这个不行的话，多少你能接受？
I can offer three percent, so will you take it, or what's your number?: 我能给百分之三，你接受吗，不然你要多少？
Will you take three percent, or (ask for|try for) five or six?: 你是接受百分之三，还是想争取百分之五或六？
We'll (say|call it) three percent, then.: 那就定百分之三吧。
Well, I'll find a way to tell the directors that.: 好吧，我想办法跟董事们说。
(Fair enough|Point taken), you do plenty already.: 有道理，你做的已经够多了。
(Well|Ah well), I had to ask.: 好吧，我总得问一问。
(Good|Excellent), the directors will like that promise.: 很好，董事们会喜欢这个承诺的。
I'll (hold you to|remind you of) that next year.: 明年我可要找你兑现的。
I'll need something to (show|tell) the directors.: 我总得对董事们有个交代。
What will you take on in return?: 作为回报，你能多承担些什么？
Nothing comes free, (of course|as you know).: 你也知道，天下没有免费的午餐。
What more can I expect from you next year?: 明年我能指望你多做些什么？
What will you take on next year in return?: 作为回报，你明年能多承担些什么？
Could you (lead|run) a project, or find more clients?: 你能带个项目，或者多找些客户吗？
I'll think of something to tell (them|the directors).: 我会想个说法跟他们交代的。
(Oh, all right|Very well), any rise we agree can start next month.: 唉，好吧，不管谈成多少，都可以从下个月开始涨。
(Thank you|Lovely), six months from now it is.: 好极了，那就六个月后开始。
(Good|Wonderful), my budget thanks you.: 太好了，我替我的预算谢谢你。
So you're happy to start in six months, is that right?: 所以你愿意六个月后再开始，对吗？
The new pay can start in six months.: 新工资可以六个月后开始算。
Is that (okay|all right)?: 这样可以吗？
Can we start the new pay in six months(, please|)?: 新工资六个月后再开始算，行吗？
It would (help|suit) my budget to start it in six months.: 六个月后再开始，我的预算会宽松些。
Is that all right?: 这样可以吗？
Naturally, it (wouldn't|won't) begin for six months.: 当然，要六个月后才开始。
Can you live with that?: 你能接受吗？
Would it be all right to start the new pay in six months?: 新工资六个月后再开始算，可以吗？
Do you want it next month, or (is six months okay|can you wait six months)?: 你想下个月就开始，还是可以等六个月？
Six months from now, (then|shall we say).: 那就六个月后吧。
You'll have it in writing, and I'd ask for the same myself.: 我会给你书面确认，换了我也会这么要求。
So you'd like it in writing, is that right?: 所以你想要书面确认，对吗？
(Lovely|Good), I do like to keep things simple.: 很好，我就喜欢简单省事。
How (nice|lovely) to be trusted.: 被人信任的感觉真好。
So my word is enough for you, is that right?: 所以有我这句话就够了，对吗？
I'm too busy to write a letter.: 我太忙了，没空写确认函。
Is my (word|promise) enough?: 我口头答应就够了吧？
I don't want to write a letter.: 我不想写确认函。
Is my (word|promise) okay for you?: 我口头答应，你看行吗？
Let's not bother with (paperwork|a letter) just yet.: 书面手续就先不麻烦了吧。
Is my word good enough?: 有我这句话够不够？
We can (keep this informal|just shake hands on it), I hope.: 我想，咱们口头说定就行了。
Will you take my word for it?: 你信得过我的话吗？
Is my word good enough, without a letter?: 不写确认函，有我这句话够不够？
Do you want (an email|a letter), or just my word?: 你想要书面确认，还是我口头答应就行？
We'll leave the paperwork (for now|for later).: 书面手续就以后再说。
You'll have the letter today, and you've cost me more than I'd planned.: 确认函今天就给你，你可让我超支了。
(Well done|Congratulations)!: 干得漂亮！
Congratulations!: 恭喜你！
I'll confirm your rise in writing this afternoon.: 今天下午我就书面确认你的加薪。
Now go and (bargain|negotiate) like that with our clients!: 现在拿出这股劲头去跟客户谈吧！
I'll send you a letter for three percent (today|this afternoon).: 我今天就把加薪百分之三的确认函发给你。
Between us, I'd have gone higher.: 私下说一句，我本来还能再多给点的。
You'll have your three percent in writing (today|by tonight).: 百分之三的书面确认今天就给你。
Next time, push me a little harder.: 下次再多逼我一把。
I'll mention it to Finance when I get a moment.: 我有空会跟财务部提一下。
Do remind me if (I forget|nothing happens)!: 要是没动静，记得提醒我！
Nothing's official until it's on paper, but I'll (do my best|see what I can do).: 没落到纸上就都不算数，不过我会尽力的。
Thanks for coming in.: 谢谢你过来。
I'm (glad|relieved) that you want to stay.: 你想留下，我就放心了。
If I might lose you, I'd better listen carefully.: 既然有可能失去你，我可得认真听了。
(Wait|Tell me), are you looking for another job?: 等等，你在找别的工作吗？
Do you want to leave (us|the company)?: 你想离开公司吗？
I (have to|must) ask, because I can't afford to lose you.: 我必须问一句，因为我可少不了你。
Are you looking elsewhere?: 你在看别的机会吗？
This (usually|often) means a recruiter has rung.: 这往往说明有猎头来过电话了。
Are you thinking of leaving?: 你在考虑辞职吗？
Are you thinking of leaving us?: 你在考虑离开我们吗？
Do you want to stay here, or (move|go) to another company?: 你想留在这儿，还是去别的公司？
Perhaps I'd rather not know(, actually|).: 也许我还是不知道为好。
Well, it was a long time ago.: 算了，那是很久以前的事了。
(All right|Fair enough), I'll let that one go.: 好吧，那件事我就不追究了。
(Well|True), it was only the once.: 也是，就那么一次。
Then perhaps my notes are wrong, and I'll let it go.: 那也许是我记错了，就不追究了。
But your report was late in (March|the spring).: 可你三月份的报告交晚了。
But your report was late in the spring.: 可你春天那份报告交晚了。
What happened?: 是怎么回事？
I remember one (late|very late) report in March.: 我记得三月份有份报告交晚了。
Why was it late?: 为什么交晚了？
Then again, there was that late report in (March|the spring).: 话又说回来，三月份有份报告交晚了。
Then again, there was that late report in the spring.: 话又说回来，春天有份报告交晚了。
What do you say to that?: 这你怎么说？
The directors (still|do) remember your late report in March.: 董事们还记得你三月份迟交的那份报告。
How do I explain it?: 我该怎么解释？
What happened with that late report in March?: 三月份那份迟交的报告是怎么回事？
Was it your mistake, or was there (a reason|a good reason)?: 是你的失误，还是事出有因？
(Well|Still), it was a long time ago.: 算了，那是很久以前的事了。
(Ah well|Never mind), I didn't think a title alone would work.: 算了，我也没指望光靠一个头衔就能行。
(All right|Very well), back to the money.: 好吧，接着谈钱。
It's yours, though I'd feel guilty (paying|giving) you nothing more.: 头衔归你了，不过一分钱不加，我会过意不去的。
(Done|Agreed), but I suppose we should still talk about money.: 就这么定了，不过我想钱还是该谈一谈。
So you'd like the title, is that right?: 所以你想要这个头衔，对吗？
(Or|Wait,) I can give you a better job title, with no more money.: 要不，我给你一个更好的头衔，但不加钱。
Do you want that?: 你想要吗？
Here is (an|another) idea.: 我有个主意。
Do you want a better job title instead of money?: 不加钱，给你一个更好的头衔，你要吗？
"(First|Before that), a thought: titles cost me nothing.": 先说个想法：头衔不花我一分钱。
Would you take a senior title instead of a rise?: 不加薪，给你一个高级头衔，你愿意吗？
(Unless|Or perhaps) I could make you a senior manager, on the same pay.: 要不我升你做高级经理，工资不变。
Would that do instead?: 换成这样行吗？
Which (matters more|is more important), the title or the money?: 哪个更重要，头衔还是钱？
(No|Well), that was a cheap trick.: 算了，这招不太厚道。
Most people are getting two percent this year, if anything.: 今年大多数人就算涨，也只涨百分之二。
Sales are up, I admit, but so are our costs.: 我承认销售额涨了，可成本也涨了。
There are no bonuses this year, not even for me.: 今年没有奖金，连我都没有。
Holiday is fixed at 25 days, but I'm happy for you to work from home on Fridays.: 年假固定是 25 天，不过你周五在家办公我没意见。
I can't bring the next pay review forward, and it's a year from now.: 下次调薪在一年后，我没法提前。
I can agree a small rise myself, and anything large goes to the board.: 小幅加薪我自己能定，幅度大的得报董事会。
Lead a big project well, and you'll be top of my list.: 把一个大项目带好，你就是我的第一人选。
You're on £40,000, so each one percent is £400 a year.: 你现在年薪 40,000 英镑，所以每百分之一就是一年 400 英镑。
You're one of my best, though I shouldn't say so just now.: 你是我最得力的人之一，虽然这会儿我不该这么说。
I have ten minutes before my budget meeting, and they're all yours.: 离预算会还有十分钟，这十分钟都归你。
Nobody enjoys talking about money, but you're right to ask.: 谁都不爱谈钱，不过你提出来是对的。
Here, I'm afraid, people who don't ask tend not to get.: 在这儿，不开口的人恐怕往往就得不到。
We froze pay after a bad year, and nobody hurried to unfreeze it.: 有一年效益不好，我们冻结了工资，后来也没人急着解冻。
Something is possible, and the only question is how much.: 涨是可能的，问题只是涨多少。
A good negotiator never shows her limit, and I taught you that myself.: 会谈判的人从不亮底牌，这还是我教你的。
I always like to hear the other person's number first.: 我总喜欢先听对方报数。
Three percent is what comes easily, and anything more needs arguing for.: 百分之三好办，再多就得去争取了。
I have one small pot for twelve people, and most of them will get two percent.: 我只有一小笔钱，要分给十二个人，大多数人只能涨百分之二。
You can go higher, but the board takes months and usually says no.: 你可以要更高，但董事会要拖好几个月，而且通常不批。
The directors like money coming in, and proof of what other firms pay.: 董事们喜欢看到进账，还有别家公司薪资的证据。
I know we're not the best payers in town, though I'd never say so upstairs.: 我知道我们的工资在本地不算最高，不过这话我绝不会跟上面说。
I can't discuss anyone else's pay, just as I'd never discuss yours.: 我不能谈别人的工资，就像我绝不会谈你的一样。
Your role pays from £36,000 to £46,000, so there's some room.: 你这个岗位的薪资是 36,000 到 46,000 英镑，所以还有些空间。
I can't change the commission rules for one person, so let's stick to salary.: 我不能为一个人改提成规定，还是只谈工资吧。
Benefits are the same for everyone, so salary is the only thing I can move.: 福利人人都一样，所以我能动的只有工资。
Training comes from somebody else's budget, so I'll happily say yes to a course.: 培训花的是别人的预算，所以你想上课我乐得答应。
I can't spare you for an hour, which rather helps your case.: 我一个小时都离不开你，这对你倒是挺有利。
I can't spend next year's budget, so let's agree one figure for now.: 我不能花明年的预算，所以先定一个数吧。
Those months are closed, and not even I can open them again.: 那几个月的账已经结了，连我也没法重开。
A new budget opens in six months, so waiting would make my sums prettier.: 六个月后有新预算，等一等我的账会好看些。
I can't guarantee anything about next year, to be honest.: 说实话，明年的事我什么都保证不了。
Letters go to Finance, and Finance ask questions, that's all.: 确认函要送到财务部，财务部就会问东问西，仅此而已。
A short letter is all it takes, and I could write one this afternoon.: 一封简短的确认函就行，我今天下午就能写。
Once we agree, I tell Finance, and they change your pay.: 我们一谈妥，我就通知财务部，他们会调整你的工资。
I'm not planning to go anywhere, though I admit my memory isn't perfect.: 我没打算走，不过我承认自己记性不算完美。
All my figures are before tax, and payroll can tell you what you'd take home.: 我说的都是税前数字，到手多少可以问薪资部门。
I'll tell only those who must sign, and I'd be grateful if you were quiet too.: 我只会告诉必须签字的人，也希望你别声张。
I'd think less of a salesperson who never asked for more.: 从不多争取的销售，我反倒会看轻。
Money is tight, but nobody is planning to cut jobs.: 资金是紧张，但没人打算裁员。
I'm sorry you feel that, because I value you more than your pay shows.: 你这么想我很难过，我对你的看重，远不止工资体现的那些。
I don't do bidding wars, but I do want to keep you.: 我不跟别家竞相抬价，但我确实想留住你。
I've done that sum too, and I didn't enjoy it.: 这笔账我也算过，算得我很不舒服。
It would be Senior Account Manager, with the same desk and nicer business cards.: 头衔是高级客户经理，桌子不变，名片更漂亮。
It was the March sales report, which reached the directors three days late.: 是三月份的销售报告，晚了三天才送到董事们手里。
I need someone to lead a project or find two more big clients.: 我需要有人带个项目，或者再找两个大客户。
Do send me what you have, as Finance love a piece of paper.: 把你手头的材料发给我，财务部就爱看白纸黑字。
The budget closes after today's meeting, so it's best to settle it now.: 今天开完会预算就定了，所以最好现在就谈妥。
Thank you, that's more sympathy than I get from Finance.: 谢谢，财务部可没这么体谅我。
Flattery is free, so I'll take as much as you like.: 好话不花钱，你说多少我都收着。
My pay stays private, but it hasn't moved for two years either.: 我的工资是保密的，不过也两年没动过了。
I've sat in your chair, and I never took the first answer.: 我也坐过你这个位置，而且我从不接受第一个答复。
I started on the phones eleven years ago and never learned to leave.: 我十一年前从电话销售做起，后来就一直没舍得离开。
I've been dreaming in spreadsheets since Monday, but I'll live.: 从周一起我连做梦都是报表，不过还撑得住。
I know your work, but the people upstairs only know what I can tell them.: 我了解你的工作，但上面的人只知道我能告诉他们的。
I've asked already, and they all said annoyingly nice things.: 我已经问过了，他们说的全是好话，真让人没辙。
HR know the visa rules far better than I do, so do see them this week.: 签证规定人事部比我清楚得多，这周一定去找他们。
I'd want it done in normal hours, as tired people lose clients.: 我希望在正常工作时间内完成，人累了会丢客户的。
No offence taken, as business is business.: 我不介意，公事公办嘛。
The title is free, so you can have it on top of whatever we agree.: 头衔不花钱，所以不管谈成多少，都可以另外给你。
Nobody enjoys talking about money.: 谁都不爱谈钱。
Don't worry, I don't bite.: 别紧张，我又不吃人。
Not at all.: 哪里的话。
My door is always open.: 随时欢迎你来找我。
Nice as that is, it's not why you came.: 这是挺好，可你不是为这个来的。
Let's keep to business, shall we?: 我们还是谈正事，好吗？
I couldn't say, off the top of my head.: 这我一下子说不上来。
I'd have to look into that.: 这我得去查查。
My hands are tied on that one.: 这件事我无能为力。
We're here to talk about you, not me.: 我们要谈的是你，不是我。
Sorry, I'm not quite with you.: 抱歉，我没太听明白。
I'm not sure what you mean by that.: 我不太清楚你这话是什么意思。
I must get to my budget meeting.: 我得去开预算会了。
Book another time when you've thought it through.: 你想清楚了再约个时间吧。
