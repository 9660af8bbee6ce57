# Model-written. docs/words.md describes the format.
(Come in|Hello), I only have five minutes.: 你好，进来吧，我只有五分钟。
What (do you need|can I do for you)?: 你有什么事？
(Come in|Take a seat), but please don't bring me another problem.: 进来坐吧，不过可别再给我添麻烦了。
What (did you want to see me about|can I do for you)?: 你找我有什么事？
(Come in|Sit down), though I warn you I'm buried in December planning.: 进来坐吧，不过先说好，十二月的计划已经把我忙得焦头烂额了。
What (did you want a word about|is on your mind)?: 你想谈什么？
Time off, oh dear, I (was afraid of that|thought it might be that).: 请假啊，哎呀，我就猜到是这事。
(So|Now), what (do you need|do you want to ask)?: 那么，你有什么事？
(So|Now), what (did you want to ask me|is this about)?: 那么，你找我是什么事？
Is (this|it) about some time off?: 是请假的事吗？
I (see|can see) you're holding a holiday form.: 我看见你拿着请假单呢。
Any time around December is bad for us, I'm afraid.: 十二月前后，哪天对我们来说恐怕都不合适。
You (couldn't have|could hardly have) (picked|chosen) a busier time.: 你可真是挑了个最忙的时候。
That's (right in|in the middle of) our busiest month.: 那正好是我们最忙的一个月。
(Which|What) (days|dates) do you want?: 你想请哪几天？
(Which|What) dates (did you have in mind|are we talking about)?: 你说的是哪几天？
When (does your leave start|is your first day off)?: 你的假从哪天开始？
Your form says 12 to 16 December, our (busiest|worst) week.: 你的单子上写的是 12 月 12 日到 16 日，正是我们最忙的一周。
Well, I suppose you have your reasons.: 好吧，我想你有你的理由。
(Well|Oh), congratulations to (your family|the happy couple).: 哦，恭喜你们家。
(Well|Oh), congratulations to the happy couple.: 哦，恭喜这对新人。
I (do understand|can see) that it (matters|is important) to you.: 我明白这对你很重要。
Why (do you need|must you have) (those days|that week)?: 你为什么非要那几天？
I've already said no to two people.: 我已经拒绝两个人了。
(Why is it so important|What's the reason) (this time|in your case)?: 你这次是有什么要紧的理由？
Why do you need that week in particular?: 你为什么偏偏要那一周？
Is it for (something in your family|a family event)?: 是家里有事吗？
(Well|All right), I suppose that's your own business.: 好吧，我想那是你的私事。
So the date can't move, and I was afraid of that.: 看来日期改不了，我就怕这个。
I suppose the date won't change just to suit me.: 我想，日期也不会为了迁就我而改。
You don't (look|sound) happy about that, so let's (look at December again|give December one more look).: 你好像不太乐意，那我们再看看十二月吧。
So you could go in January instead, is that right?: 所以你可以改到一月去，对吗？
I need you here in December.: 十二月我需要你在这儿。
Is there any way you can go in January?: 你有没有可能改到一月去？
I (can't|really can't) spare you in December.: 十二月我实在离不开你。
Is there any chance at all of moving it to January?: 有没有一点可能改到一月？
Losing you that week would leave me (badly|seriously) short-staffed.: 那一周少了你，我的人手会严重不足。
Could you possibly put it off until January?: 你能不能推迟到一月？
Can the date (change|move), or is it fixed?: 日期能改吗，还是已经定死了？
I (can see|take it) that January is no good.: 看来一月是不行了。
Well, as long as the customers don't end up with me.: 好吧，只要客户最后别落到我头上就行。
Then (talk to|ask) Anna about your customers, because it (won't|can't) be me.: 那你的客户就去跟 Anna 商量，反正我是不会接的。
I'm glad you've found cover, and gladder that it isn't me.: 你找到人顶班我很高兴，不是我就更高兴了。
Well, at least your customers won't land on my desk.: 嗯，至少你的客户不会落到我头上。
That's (brave|good) of you, but ask Anna to help (too|as well).: 难为你有这份心，不过也请 Anna 帮帮忙吧。
I can't do your job (too|as well).: 我没法连你的活儿也一起干。
Who (will|can) help your customers that week?: 那一周谁来照应你的客户？
I'm not doing your job on top of mine.: 我可不会干完自己的活儿再干你的。
Who would (look after|deal with) your customers (that week|while you're away)?: 你不在的那一周，谁来负责你的客户？
Who would look after your customers while you're away?: 你不在的时候，谁来负责你的客户？
(Can|Could) Anna or another colleague help?: Anna 或者别的同事能帮忙吗？
It would (have|need) to be Anna, I suppose.: 我看只能是 Anna 了。
I'll see what the others make of that.: 我看看其他人怎么说。
That (should|might) stop the others complaining.: 这样其他人大概就不会抱怨了。
Then I'll deal with the grumbling myself, as usual.: 那就照老样子，牢骚由我来应付。
The others will (say|complain) that you're getting special treatment.: 其他人会说你受到了特殊照顾。
What can you (offer|do for) them in return?: 作为回报，你能为他们做点什么？
What can you offer the others in return?: 作为回报，你能为其他人做点什么？
Could you (cover for them|take their work) at Christmas, for example?: 比如，圣诞节你能替他们顶班吗？
I'll (have to|just) deal with them myself, as usual.: 那就只好照老样子，我自己去应付他们。
(Fair enough|All right), a holiday is a holiday(, I suppose|).: 也对，休假就是休假。
(Good|Thank you), I'd only contact you in (an emergency|a real emergency).: 好，只有遇到紧急情况我才会联系你。
Things (can|often) go wrong in December.: 十二月容易出状况。
Can I (call|phone) you when you're away?: 你不在的时候，我能给你打电话吗？
Something always goes wrong in December.: 十二月总会出点状况。
(Could|Can) I (reach|get hold of) you while you're away?: 你不在的时候，我能联系上你吗？
Can I reach you while you're away?: 你不在的时候，我能联系上你吗？
Will you (answer|check) your phone or email?: 你会看手机或邮件吗？
I'll (try|do my best) not to bother you, then.: 那我尽量不打扰你。
(Hmm|Oh dear), the director (won't|will not) wait for that report.: 哎呀，那份报告总监可不会等。
So the report would be late, is that right?: 所以报告会迟交，对吗？
A report on time is what I wanted to hear.: 报告按时交，我就想听这句话。
Now that's a proper plan for the report.: 这才是像样的报告安排。
So I'll have the report by the 16th, is that right?: 所以我 16 日之前能拿到报告，对吗？
(Last thing|One more problem), I need your sales report on the 16th.: 还有一件事，你的销售报告我 16 日就要。
(What will you do about it|When will you finish it)?: 你打算怎么办？
When will you finish it?: 你什么时候能写完？
(That leaves|My last worry is) your sales report, which is due on the 16th.: 最后就剩你的销售报告了，16 日要交。
(What's your plan for that|How will you get it done)?: 你打算怎么完成？
How will you get your sales report done by the 16th?: 你怎么在 16 日之前完成销售报告？
(Can|Could) you finish the report before you go?: 你能在走之前写完报告吗？
That report still (worries|bothers) me.: 那份报告还是让我不放心。
(All right|Go on, then), you can have your five days in December.: 好吧，十二月那五天假我准了。
Bring me back (something sweet|some cake)!: 给我带点甜的回来！
Bring me back some cake!: 给我带点蛋糕回来！
I'll sign the form for 12 to 16 December (now|today).: 12 月 12 日到 16 日的假条，我这就签。
(Have a wonderful time|Enjoy every minute)!: 好好玩！
I can't say yes (yet|today), I'm afraid.: 恐怕我现在还不能答应。
Bring me a plan for that report (by Friday|tomorrow), and I'll think again.: 周五前给我一个完成报告的方案，我再考虑。
Bring me a plan for that report tomorrow, and I'll think again.: 明天给我一个完成报告的方案，我再考虑。
For now, (the answer is|it has to be) no.: 目前只能说不行。
Show me how the report gets done on time, and I (may|might) change my mind.: 让我看到报告怎么按时完成，我也许会改主意。
Well, I know now.: 好吧，现在我知道了。
Well, I know now, but give me more warning next time if you can.: 好吧，现在我知道了，不过下次尽量早点打招呼。
That's (very|quite) soon.: 那可没多久了。
Why didn't you (tell me|ask me) before?: 你之前怎么不跟我说？
That's only a month away.: 那只剩一个月了。
Why am I (only|just) (hearing about it|being told) now?: 我怎么现在才听说？
Why am I only hearing about this now?: 这事我怎么现在才听说？
When did you (learn|find out) the date?: 你是什么时候知道日期的？
(Well|Anyway), I know now.: 好吧，反正现在我知道了。
Thank you for asking me before you book.: 谢谢你订票前先来问我。
(Hmm|Well), next time please ask me before you book.: 嗯，下次请先问过我再订票。
(Wait|Just a moment).: 等一下。
Have you (bought|booked) your plane ticket already?: 你已经订好机票了吗？
(Hang on|Be honest with me).: 等一下。
Be honest with me.: 跟我说实话。
Have you already (booked|paid for) your flights?: 你是不是已经订好机票了？
Have you already booked your flights?: 你已经订好机票了吗？
Do you have a ticket (now|already), yes or no?: 你现在有票了没有？
Don't (book|pay for) anything until I've decided.: 我做决定之前，什么都别订。
I suppose three days would be rather a rush.: 我想三天是太赶了。
That's (good|kind) of you, but you'd be exhausted, so let's (plan for|talk about) five.: 你真体谅人，不过那样你会累坏的，还是按五天来谈吧。
So you could manage with fewer days, is that right?: 所以少几天你也行，对吗？
Five days is (a lot|a long time).: 五天可不短。
(Is three days enough|Can you take only three)?: 只请三天够吗？
A whole week is a lot to (ask|lose).: 整整一周，实在太久了。
Could you (manage with|make do with) three days?: 三天你能凑合吗？
Could you manage with three days instead of five?: 不请五天，三天你能凑合吗？
Do you need all five days, or (only|just) three?: 你是五天都需要，还是三天就行？
Let's (say|call it) five for now.: 那就先按五天算。
You have eight days left this year, so that isn't the problem.: 你今年还剩八天假，所以问题不在这儿。
There's just one form, and it needs my signature.: 只有一张表，需要我签字。
It would be paid leave, but it's people I'm short of, not money.: 这是带薪假，不过我缺的是人，不是钱。
Half our customers place their orders just before Christmas.: 我们一半的客户都赶在圣诞节前下单。
Two others asked for that week, and I said no to both.: 另外有两个人也要请那一周，我都拒绝了。
The director wants the sales report on 16 December.: 总监要求 12 月 16 日交销售报告。
You can carry five days over to next year.: 你可以把五天假转到明年。
I'll say yes if I'm sure that your customers and your report are taken care of.: 只要我确定你的客户和报告都安排好了，我就同意。
You'll have an answer before you leave this room, one way or the other.: 不管行不行，你出这个门之前都会有答复。
I need your customers looked after and your report on time, with none of it done by me.: 我要你的客户有人管、报告按时交，而且一样都不用我来做。
Don't spend any more money until I've signed the form.: 我签字之前，别再花钱了。
Whatever I decide, you'll have it in an email today.: 不管我怎么决定，今天都会发邮件给你。
Then you'd bring me a better plan, and I'd think again.: 那你就拿个更好的方案来，我再考虑。
You can, but they'd only send you straight back to me.: 可以，不过他们只会让你直接回来找我。
Please don't say that, I can't face interviews in December as well.: 千万别这么说，十二月再加上面试，我可受不了。
The days are yours, certainly, but I do have to agree the dates.: 假当然是你的，但日期得经我同意。
I know how hard you work, which is exactly why I hate to lose you.: 我知道你有多努力，正因为这样我才舍不得放你走。
I'm trying to be fair to everyone, which is why everyone's cross with me.: 我想对每个人都公平，结果每个人都生我的气。
I do understand that family comes first, even in December.: 我明白家人最重要，哪怕是在十二月。
That's an awfully long way, and I complain about the bus.: 那可真够远的，我坐个公交还抱怨呢。
That's a long time to be away from your family, I do see that.: 离开家人那么久，我能理解。
Five days is already giving me a headache, so let's not make it more.: 五天已经够我头疼了，就别再加了。
Your weekends are your own, as long as I see you on the Monday after.: 周末是你自己的，只要之后的周一能见到你就行。
Extra hours would certainly help, and I never turn those down.: 多加点班当然有帮助，这我从不拒绝。
A page of notes on each customer would help me sleep at night.: 每个客户写一页交接说明，我晚上就能睡得着了。
Do warn your customers a week ahead, and tell them who to ring.: 一定提前一周通知客户，告诉他们该给谁打电话。
Anna's very capable, and she's the only one here who still smiles.: Anna 很能干，而且是这儿唯一还笑得出来的人。
I'll have a word with Anna this afternoon.: 我今天下午跟 Anna 说一下。
I ask for more staff every year, and every year the director laughs.: 我年年申请加人，总监年年都笑。
I'm already doing three jobs, and yours won't be the fourth.: 我已经一个人干三份活儿了，你的可别想成为第四份。
The director needs it for a meeting on the 16th, so that date won't move.: 总监 16 日开会要用，所以这个日期改不了。
The usual ten pages, with this year's sales and next year's hopes.: 还是老样子，十页，写今年的销售和明年的展望。
Use the figures up to the 9th, and the rest can be added in five minutes.: 用截至 9 日的数据，剩下的五分钟就能补上。
Mrs Cole, the director, uses it to plan next year's budget.: 总监 Cole 太太要用它来做明年的预算。
You'd have to check with IT, as our system barely works from here.: 这你得问 IT 部门，我们的系统在这儿都勉强能用。
I'll try to remember the time difference before I touch the phone.: 拿起电话之前，我会尽量想着时差。
I'd only ring if a big order went missing, and I hope none will.: 只有大订单出了岔子我才会打电话，但愿不会。
I can barely manage email, so let's not add anything new.: 我连邮件都应付不过来，就别再添新玩意儿了。
We only close on the 25th and 26th, and nobody wants to work the days after.: 我们只有 25 日和 26 日休息，之后那几天谁都不想上班。
A month is the rule, but for December I like three.: 规定是提前一个月，不过十二月的假，我希望提前三个月。
You don't have to tell me, but a good reason makes it easier to say yes.: 你可以不告诉我，不过理由充分的话，我更容易答应。
Asking for leave won't count against you, however gloomy I look.: 不管我脸色多难看，请假都不会对你不利。
Just let me know at once, and I'll panic quietly.: 马上告诉我就行，我会默默地慌。
Leave the team to me, as they're used to my bad news.: 同事那边交给我，他们听惯我的坏消息了。
I can't be bought, although I do like cake.: 我是收买不了的，虽然我确实爱吃蛋糕。
That's kind, but photos are as close as I'll get to a party this year.: 你真好，不过今年我顶多只能看看照片，就当参加聚会了。
I've never been, but I hear Chengdu has pandas and very hot food.: 我没去过，不过听说成都有熊猫，菜还特别辣。
I missed my brother's wedding for a meeting, and my mother still mentions it.: 我为了开会错过了我兄弟的婚礼，我妈到现在还念叨。
My last holiday was two years ago, and it rained.: 我上次休假是两年前，还下雨了。
I haven't had a proper lunch since September.: 从九月起我就没好好吃过一顿午饭。
Careful, I might say yes to that.: 小心哦，我可能真会答应。
I know you didn't do it just to annoy me.: 我知道你不是存心气我。
That's the nicest thing anyone's said to me since the summer.: 从夏天到现在，这是我听过的最暖心的话。
There's never a good time, so now will do.: 什么时候都不合适，那就现在吧。
That sounds a lot more cheerful than my December.: 听起来比我的十二月开心多了。
There will be a mountain of emails, and I shall leave it untouched for you.: 邮件会堆成山，我会原封不动地给你留着。
There's no extra money, but I'll remember it when Anna wants a day off.: 没有额外的钱，不过等 Anna 想请假时，我会记着的。
Everything costs more in December, so I won't keep you waiting for an answer.: 十二月什么都贵，所以我不会让你一直等答复。
I'd be sitting where you are, asking somebody just as gloomy.: 那我就会坐在你的位置上，求一个同样愁眉苦脸的人。
I'd rather you were properly on leave than half at work from the other side of the world.: 我宁愿你踏踏实实休假，也别在地球另一头半工半休。
Put a draft on my desk, and I'll read it over the lunch I never have.: 把草稿放我桌上，我用那顿从来吃不上的午饭的时间看。
You can miss the Monday meetings if that helps, and I only wish I could.: 要是有帮助，周一的会你可以不参加，我巴不得自己也能不去。
We'd pay for any work calls, but nothing else, I'm afraid.: 工作电话的费用我们出，别的恐怕就不行了。
Just about.: 勉强吧。
If it's quick.: 快的话可以。
I really haven't got time for that today.: 我今天真没时间说这个。
Let's stick to the calendar, shall we?: 我们还是谈日期，好吗？
I can't promise that, not in December.: 这我保证不了，十二月不行。
I'd have to look that up.: 这我得查一下。
I honestly couldn't tell you.: 这我真说不上来。
That's out of my hands, I'm afraid.: 这事恐怕我做不了主。
I can't do that, not this month.: 这我办不到，这个月不行。
Ask me in January, if I survive.: 一月再问我吧，如果我还活着的话。
Oh, don't get me started.: 哦，别提了，一说就没完。
Sorry, my mind was on my inbox.: 抱歉，我刚才在想邮件的事。
Sorry, I didn't follow that.: 抱歉，我没听明白。
I'm late for my next call.: 我下一个电话会要迟到了。
Come back when you know what you need.: 等你想清楚需要什么再来吧。
