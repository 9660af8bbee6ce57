# Model-written. docs/words.md describes the format.
(Hello|Come in), I'm Fiona.: 你好，我是 Fiona。
Come in, I'm Fiona.: 请进，我是 Fiona。
What do you need?: 你有什么事？
(Hello|Good morning), sit down.: 你好，坐吧。
Good morning, sit down.: 早上好，坐吧。
How can I help?: 有什么需要我帮忙的？
(Come in|Have a seat), I've got ten minutes.: 请进，我有十分钟时间。
Have a seat, I've got ten minutes.: 请坐，我有十分钟时间。
What did you want to see me about?: 你找我有什么事？
(Hello|Morning), you've caught me between meetings.: 你好，你来得正巧，我刚好在两个会之间有点空。
What can I do for you?: 有什么可以帮你的？
(Come in|Take a seat), and please tell me it's something simple.: 请进，拜托告诉我是件简单的事。
Take a seat, and please tell me it's something simple.: 请坐，拜托告诉我是件简单的事。
What brings you here?: 你来有什么事？
(Hello|Morning), you're my ninth student today.: 你好，你是我今天见的第九个学生了。
What did you want to discuss?: 你想谈什么？
Right, let's see what can be done.: 好，我们看看能怎么办。
Hmm, I don't often allow changes this late.: 嗯，这么晚了我一般不同意换课。
Right, a late change isn't easy, but I'm listening.: 好，过了期限再换课可不容易，不过你说吧。
What do you (need|want to ask)?: 你有什么事？
How can I help (you|today)?: 有什么需要我帮忙的？
What did you want to (see me about|discuss)?: 你想找我谈什么？
(So|Now), what can I do for you?: 那么，有什么可以帮你的？
Do you want to (change|leave) one of your modules?: 你是想换一门课吗？
Do you want to leave one of your modules?: 你是想退一门课吗？
Ah, your email says you want to move from Statistics to Marketing.: 啊，你邮件里说想从统计学换到市场营销。
Well, Statistics isn't the right module for everyone.: 嗯，统计学不是人人都适合的。
I can't put that on (a form|the form).: 这个理由我可没法写到表上。
Is there a more serious problem, like the maths?: 有没有更实际的困难，比如数学？
My head of department would laugh at (that|me).: 我们系主任看了会笑话的。
Is the work itself too hard?: 是课程本身太难了吗？
You're not the first to tell me that about Statistics.: 这么说统计学的，你不是第一个。
What is (wrong|the problem) with Statistics?: 统计学有什么问题？
Why do you want to (leave|stop) Statistics?: 你为什么想退掉统计学？
What's (gone wrong|the trouble) with Statistics?: 统计学遇到什么困难了？
You chose Statistics yourself.: 统计学可是你自己选的。
Why do you want to (drop|leave) it now?: 为什么现在又想退了？
Is Statistics too (hard|difficult), or just not useful for you?: 统计学是太难了，还是对你没什么用？
I'll just write that it doesn't suit you.: 那我就写这门课不适合你。
All right, I'll put that down as your reason for Marketing.: 好，我就把这个写成你选市场营销的理由。
Marketing is no easier, believe me.: 相信我，市场营销一点也不比它轻松。
How would it help your future?: 它对你的将来有什么帮助？
Now that's a reason for Marketing that I can put on the form.: 这个选市场营销的理由，我才能写到表上。
Good, then Marketing makes some sense for you.: 好，那你选市场营销还是有些道理的。
Why is Marketing (better|good) for you?: 为什么市场营销更适合你？
Why do you (want|choose) Marketing?: 你为什么想选市场营销？
Marketing isn't a holiday, you know.: 要知道，上市场营销可不是度假。
Why would it (suit you better|be better for you)?: 为什么它更适合你？
(And why|Why) Marketing, out of all the modules we offer?: 我们开了那么多课，为什么偏偏选市场营销？
Will Marketing help with your (future job|career), or do you just enjoy it?: 市场营销对你将来的工作有帮助，还是你只是喜欢？
I'll leave that box empty for now.: 那一栏我先空着。
I see, I'll note that as the reason for the delay.: 明白了，我把这个记作延误的原因。
That's honest, but it (isn't|is hardly) a strong case.: 你很诚实，但这个理由不太充分。
(Hmm|Oh dear), that won't be easy to defend.: 哎呀，这个理由可不太站得住脚。
I'm sorry to hear that, and it could excuse a missed deadline.: 真为你难过，这倒可以作为错过截止日期的正当理由。
"{duration} of that can't have been pleasant, and it could excuse a missed deadline.": 这样过了{duration}肯定不好受，这倒可以作为错过截止日期的正当理由。
The (deadline|last day to change) was Friday.: 换课周五就截止了。
Why are you late?: 你为什么来晚了？
You had until last Friday.: 上周五之前你都可以办的。
Why didn't you (come|ask) then?: 你那时候为什么不来申请？
The trouble is, the deadline was last Friday.: 问题是，上周五就截止了。
Why (didn't you come then|did you miss it)?: 你为什么没按时来？
Changes closed last Friday, and I (sent|wrote) three emails about it.: 换课上周五就截止了，我还为这事发了三封邮件。
What happened?: 出什么事了？
The fact remains that the deadline passed on Friday, and I've already turned (two|several) students away.: 不管怎么说，周五就已经截止了，我都回绝好几个学生了。
The fact remains that the deadline passed on Friday, and I've already turned two students away.: 不管怎么说，周五就已经截止了，我都回绝两个学生了。
What kept you?: 什么事把你耽搁了？
If I bend the rules, I have to (justify|defend) it upstairs.: 我要是通融，就得向上面交代。
Why did you let Friday's deadline go by?: 你为什么错过了周五的截止日期？
The deadline was last Friday, so why did you miss it?: 上周五就截止了，你为什么错过了？
Were you (ill|sick) last Friday, or did you forget?: 你上周五是生病了，还是忘了？
Well, late is late, whatever the reason.: 唉，不管什么原因，晚了就是晚了。
Then my hands are (rather|pretty well) tied.: 那我基本上就无能为力了。
That's a (pity|shame), because paper is what counts upstairs.: 真可惜，上面只认书面材料。
So I should write that you have no proof, is that right?: 那我就写你没有证明，对吗？
Good, proof on paper is just what I need.: 好，我要的就是书面证明。
A copy of that will help a lot.: 给我一份复印件会很有帮助。
So you can give me proof in writing, is that right?: 那你能给我书面证明，对吗？
My boss will want proof.: 我的上司会要证明的。
Do you have a (note|letter)?: 你有证明信吗？
I can't just take your word.: 我不能光凭你一句话。
(What|Which) papers can you show me?: 你有什么材料可以给我看？
My head of department won't take (your|anybody's) word for it.: 口说无凭，我们系主任是不会信的。
Have you got anything in writing?: 你有什么书面材料吗？
I can't make an exception without (proof|evidence).: 没有证明，我不能破例。
What can you show me?: 你有什么可以给我看的？
Have you got any proof of why you missed the deadline?: 错过截止日期的原因，你有证明吗？
Do you have a (note|letter) from a doctor?: 你有医生开的证明吗？
I'll have to put no proof for now.: 那我只能先写没有证明。
Well, that's a start on catching up.: 嗯，要赶上进度，这算是个开头。
That's a (wish|hope), not a plan.: 这是愿望，不是计划。
What will you read or watch?: 你打算读什么、看什么？
I need (details|something clear).: 我需要具体一点的。
What will you do first?: 你第一步要做什么？
That's more of a plan than most people bring.: 这比大多数人拿来的计划都像样。
Good, you might actually catch up that way.: 好，这样你说不定真能赶上。
You have missed three weeks of Marketing.: 市场营销你已经落下三周了。
How will you (catch up|learn that work)?: 你打算怎么补上？
The Marketing class started three weeks ago.: 市场营销三周前就开课了。
What will you do (to catch up|about that)?: 你打算怎么补上？
My last late student failed, and I got the blame.: 我上一个晚换课的学生挂科了，结果怪到了我头上。
How would you catch up on (three weeks|three weeks of work)?: 三周的功课你要怎么补上？
You'd be three weeks behind (the others|everybody else).: 你会比别人落后三周。
What's your plan for catching up?: 你有什么计划赶上进度？
The last person I let in late (never caught up|failed badly), and I never heard the end of it.: 我上次放进去的那个晚换课的学生一直没跟上，害我被念叨个没完。
The last person I let in late failed badly, and I never heard the end of it.: 我上次放进去的那个晚换课的学生挂得很惨，害我被念叨个没完。
How would you make up three weeks?: 三周的课你要怎么补？
I won't swap one (disaster|problem) for another.: 我可不想解决一个麻烦，又换来另一个。
How exactly do you propose to make up three weeks?: 你具体打算怎么补上这三周的课？
How would you catch up on three weeks of Marketing?: 三周的市场营销课你要怎么补上？
Will you (watch the lectures online|read the book), or borrow a friend's notes?: 你是在网上看讲课录像，还是借朋友的笔记？
Will you read the book, or borrow a friend's notes?: 你是看教材，还是借朋友的笔记？
You'll need to give that some thought.: 这个你得好好想想。
Then I can't (sign|approve) this by myself.: 那我一个人可批不了。
(Ah|Well), that's one favour too many for me.: 唉，还要再通融一次，我就办不到了。
So Monday is too soon for you, is that right?: 那周一对你来说太赶了，对吗？
(Good|Right), that's what I hoped to hear.: 好，我就想听这句话。
I'm (writing that down|making a note of that).: 这我可记下了。
So you promise to hand it in by Monday, is that right?: 那你保证周一之前交，对吗？
The first Marketing essay is for Monday, with no extra time.: 市场营销的第一篇论文周一要交，不能延期。
Can you (do|finish) it?: 你能完成吗？
The class must write an essay by Monday.: 全班都得在周一之前写一篇论文。
(Can|Will) you do it too?: 你也能做到吗？
The first essay is due on Monday, and there'd be no extension.: 第一篇论文周一截止，不能延期。
Can you (promise|manage) that?: 你能保证做到吗？
I won't ask for two favours, so Monday's essay deadline would stand.: 我不会去求两次人情，所以论文还是周一截止。
(Will you|Can you) meet it?: 你能按时交吗？
Can you finish the first Marketing essay by Monday, with no extension?: 不延期的话，你能在周一之前写完市场营销的第一篇论文吗？
Can you write the essay by Monday, (yes or no|do you think)?: 周一之前你能不能写完论文？
I can't count that as a promise.: 这我可不能算作保证。
(All right|Very well), I'll make an exception and sign it.: 好吧，我就破个例，给你签字。
You're in Marketing, so don't make me sorry!: 你换到市场营销了，可别让我后悔！
You've (persuaded|convinced) me, and I think I can defend it upstairs.: 你说服我了，我想我能向上面交代。
Welcome to Marketing.: 欢迎加入市场营销课。
I'll (send|pass) your request to the committee, which meets on Wednesday.: 我会把你的申请交给委员会，他们周三开会。
Until then, keep going to Statistics.: 在那之前，统计学还要照常去上。
The committee will have to decide (this one|this) on Wednesday.: 这件事得由委员会周三来决定。
For now, you're still in Statistics.: 目前你还是统计学课的学生。
(Well|Oh well), it was worth a try.: 好吧，我总得试一试。
I can see you've (made up your mind|thought about it).: 看得出来你已经想好了。
Then we'll keep that as (a second plan|another choice).: 那我们就把它当作备选方案。
(Good|Fine), that's there if the change falls through.: 好，万一换课不成，还有这条路。
There is a free maths (class|group) for Statistics students.: 有一个给统计学学生开的免费数学辅导班。
Do you want to try that?: 你想试试吗？
You (can|could) stay and get extra help with maths.: 你可以留下来，再接受额外的数学辅导。
Is that enough for you?: 这样对你来说够了吗？
It would save me a lot of (forms|trouble) if you stayed and took extra maths classes.: 你要是留下来，再上点数学辅导课，我就省事多了。
Would that solve it?: 这样能解决问题吗？
(Before we go further|Hang on), there's a free maths support group.: 先等一下，我们有个免费的数学辅导小组。
Would you try that instead?: 你愿意改去那儿试试吗？
Would you try our free maths support group instead of changing?: 你愿意不换课，试试我们的免费数学辅导小组吗？
Do you want extra maths help, or do you still want to (change|switch)?: 你是想要数学辅导，还是仍然想换课？
I'll take that as a no.: 那我就当你不愿意了。
Then I'd have to (beg for|find) one more chair in another group.: 那我就得想办法在别的组再要一个位子了。
I'd have to ask the lecturer to (fit|squeeze) you in, then.: 那我就得请任课老师把你加进去了。
I'll make a note of that, but (no promises yet|I haven't said yes).: 这个我记下了，不过我还没答应呢。
(Good|Fine), that's one problem fewer.: 好，又少了一个问题。
(Oh|Hmm), most Marketing groups are full.: 哦，市场营销的小组大多都满了。
Which is better, Tuesday morning or Friday evening?: 周二早上和周五晚上，哪个更合适？
Only two groups have (space|a place).: 只有两个组还有名额。
Do you want Tuesday morning or Friday evening?: 你要周二早上还是周五晚上？
(Hmm|Oh dear), all the popular seminar groups are full.: 哎呀，热门的研讨小组全满了。
Could you do Tuesday at 8 am or Friday at 6 pm?: 周二早上 8 点或者周五晚上 6 点，你行吗？
The only (seats|places) left are on Tuesday at 8 am and Friday at 6 pm.: 只剩周二早上 8 点和周五晚上 6 点有名额了。
Which would you take?: 你选哪个？
The only seminar places are on Tuesday at 8 am or Friday at 6 pm, so which would you take?: 研讨课只有周二早上 8 点和周五晚上 6 点还有名额，你选哪个？
(Tuesday or Friday|Morning or evening), which is better?: 周二还是周五，哪个更合适？
Morning or evening, which is better?: 早上还是晚上，哪个更合适？
We can look at groups another time.: 分组的事我们改天再看。
Then write to the Marketing lecturer today, please.: 那请你今天就给市场营销的老师写封邮件。
Good, that saves me a call to Doctor Green.: 好，省得我给 Green 博士打电话了。
It was sensible of you to contact the lecturer.: 你先联系了任课老师，做得很对。
The Marketing teacher must (agree|say yes) too.: 还得市场营销的老师同意才行。
Have you asked him?: 你问过他了吗？
Have you (talked|spoken) to the Marketing teacher?: 你跟市场营销的老师谈过了吗？
The Marketing lecturer (hates|can't stand) surprises.: 市场营销的老师最讨厌事先不打招呼。
Have you spoken to him yet?: 你跟他谈过了吗？
I don't want an angry (call|email) from the Marketing lecturer.: 我可不想市场营销的老师来找我发火。
Have you spoken to the Marketing lecturer yet?: 你跟市场营销的老师谈过了吗？
Did you (ask|email) the Marketing teacher, yes or no?: 你有没有问过市场营销的老师？
I'll mention it to him myself.: 我自己跟他说一声吧。
There's no fee for changing a module.: 换课不收费。
Both modules are twenty credits, so you'd finish on time.: 两门课都是二十学分，所以你能按时毕业。
Marketing has two essays and no exam, and the first is 1,000 words, due on Monday.: 市场营销要写两篇论文，没有考试，第一篇 1,000 词，周一交。
Doctor Green teaches Marketing, and his email is on the module page.: 市场营销由 Green 博士教，他的邮箱在课程页面上。
Marketing lectures are on Thursdays at 10 am, and they're all recorded.: 市场营销的大课在每周四上午 10 点，都有录像。
A change of module doesn't touch your record or your visa.: 换课不会影响你的学业记录或签证。
I can sign a strong case today, and anything else goes to Wednesday's committee.: 理由充分的我今天就能签字，其他的都要交给周三的委员会。
A late change is possible, but only with a good reason, proof and a plan for catching up.: 过了期限也可以换课，但必须有正当理由、证明和补课计划。
I do make exceptions, but only ones that I can defend to my head of department.: 我是会破例，但前提是我能向系主任交代。
Nothing is signed yet, but you'll have my answer before you leave this room.: 现在还什么都没签，不过你出这个门之前我会给你答复。
I need your reasons, proof of why you're late and a plan, and I'll do the form.: 我需要你的理由、来晚的证明和一份计划，表由我来填。
There's one form, which I'm filling in as we talk, so you only need to sign it.: 只有一张表，我边谈边填，你只要签个字就行。
Changes closed last Friday at five o'clock.: 换课上周五五点就截止了。
It feels hard, I know, but late starters often fail, and that's why we have the rule.: 我知道这显得不近人情，但晚开始的学生常常挂科，所以才有这条规定。
The reminders went to your university address, so do check it, junk folder and all.: 提醒邮件都发到你的学校邮箱了，一定要查看，垃圾邮件箱也别漏了。
Every answer goes on the form, and my head of department reads every word.: 你的每个回答都要写到表上，我们系主任每个字都会看。
Professor Ward is our head of department, and she only looks at cases that come through me.: 我们的系主任是 Ward 教授，她只看经我提交的申请。
It's three lecturers who meet on Wednesday, read the form and email you the same day.: 委员会由三位老师组成，周三开会看申请表，当天就发邮件通知你。
You'd stay in Statistics, with free maths support, and you could take Marketing next year.: 那你就继续上统计学，有免费的数学辅导，明年可以再选市场营销。
With proof and a real plan your chances are good, and without them they're poor.: 有证明和切实的计划，希望就很大；没有的话，希望就很小。
Choose the module that fits your future, and start on the missed work tonight.: 选适合你将来发展的那门课，今晚就开始补落下的功课。
A dated doctor's note is best, but any official letter or receipt with the date will help.: 最好是注明日期的医生证明，不过任何带日期的正式信函或收据都有用。
A clear photo is fine, sent to my university email today.: 清晰的照片就行，今天发到我的学校邮箱。
A note in Chinese is fine, as long as you add an English translation.: 中文的证明也可以，附上英文翻译就行。
Only the people who decide your case will see it, and nobody else.: 只有审批你申请的人会看到，别人都看不到。
I can't go ringing people about you, so it has to be on paper.: 我不能到处打电话核实你的情况，所以必须是书面的。
So far they've done customers, brands and market research, which is chapters one to three.: 到目前为止他们学了顾客、品牌和市场调研，也就是第一到第三章。
Marketing has plenty of reading and writing, but students who keep up nearly always pass.: 市场营销要读要写的很多，但跟得上进度的学生几乎都能及格。
Marketing has a few charts and percentages, but nothing that would keep you awake.: 市场营销有一些图表和百分比，但不至于让你愁得睡不着。
The slides are on the module page, and the library has the textbook, so don't buy it.: 课件在课程页面上，教材图书馆里有，不用买。
Doctor Green sees students on Thursday afternoons, and he likes the ones who bring questions.: Green 博士每周四下午见学生，他喜欢带着问题来的学生。
You've missed three lectures and three chapters, so allow about twenty hours.: 你落下了三次大课和三章内容，要留出大约二十个小时。
Marketing has a few places left, though not at the popular times.: 市场营销还剩几个名额，不过都不在热门时段。
Only Tuesday at 8 am and Friday at 6 pm have space, but you could swap if somebody leaves.: 只有周二早上 8 点和周五晚上 6 点有名额，不过有人退出的话你可以调换。
Nobody loves those hours, which is exactly why there are still seats.: 没人喜欢这两个时段，所以才会有空位。
I've looked at your timetable, and the Marketing lecture doesn't clash with anything.: 我看过你的课表了，市场营销的大课跟别的课都不冲突。
If the change is approved, you'd start with this Thursday's lecture.: 如果换课批准了，你就从这周四的大课开始上。
Keep going to Statistics until the change is signed.: 换课签字之前，统计学还要照常去上。
It's 1,000 words on why one brand is successful, and you choose the brand.: 写 1,000 词，分析某个品牌为什么成功，品牌由你自己选。
It's due on Monday at noon, through the module page.: 周一中午截止，在课程页面上提交。
There's no extension on Monday's essay, because one favour is all I can get you.: 周一的论文不能延期，因为我只能帮你争取一次通融。
Late work loses five marks a day, but the first essay is only thirty per cent of the module.: 迟交每天扣五分，不过第一篇论文只占这门课的百分之三十。
The writing centre in the library helps with English for free, even at weekends.: 图书馆的写作中心免费辅导英语，周末也开。
The maths group is free, and a research student runs it on Mondays at four.: 数学小组是免费的，每周一四点由一位研究生带。
Everything else is full, so it's Advanced Statistics or Marketing this term.: 别的课都满了，所以这学期只能在高级统计学和市场营销里选。
You may sit in on a lecture, but you can only be registered for one of the two.: 你可以去旁听，但两门课只能注册一门。
You need those twenty credits, so you can't drop one module without taking another.: 你需要这二十学分，所以不能只退课不选课。
One late change is all you'd get, so do be sure.: 逾期换课只有一次机会，所以一定要想好。
Advanced Statistics is optional for your degree, and it runs again next year.: 高级统计学在你的专业里是选修课，明年还会开。
If you fail a module, you get one more try in August.: 如果挂科了，八月还有一次补考机会。
The weeks before you joined wouldn't count against you.: 你加入之前的那几周不会算你缺课。
I judge each case by itself, and the late starters who fail are the ones with no plan.: 我都是具体情况具体分析，晚开始又挂科的，都是没有计划的学生。
I'd tell the Statistics lecturer myself, and she never takes it personally.: 我会亲自告诉统计学老师，她从来不往心里去。
Doctor Green likes to be asked, but he's never turned down a student that I've sent.: Green 博士喜欢别人先问他一声，不过我介绍去的学生他从没拒绝过。
You'll get the decision by email, and your timetable updates the day after any change.: 结果会发邮件通知你，换课后第二天课表就会更新。
You have every right to appeal, but a good case will get you there faster.: 你完全有权申诉，不过把理由讲充分会更快。
It's a lot to learn in a new country, but I have to go by our rules.: 刚到一个国家，要学的是很多，但我得照我们的规定办。
That's a lot of pressure, so let's get you into a module that you can do well in.: 那压力真不小，我们就给你安排一门你能学好的课吧。
Thank you, but late forms are half my job.: 谢谢，不过我的工作有一半就是处理迟交的表格。
That's nice to hear, but there's no box for it on the form.: 这话很好听，可惜表上没有这一栏。
I've got ten minutes before my next meeting, and they're yours.: 离下一个会还有十分钟，这十分钟都归你。
Email me any time, or come by on a weekday morning.: 随时给我发邮件，或者工作日上午过来。
I studied economics, and I passed statistics by exactly one mark.: 我学的是经济学，统计学正好只比及格线高一分。
I've done this for fourteen years, and I like everything except the forms.: 这份工作我做了十四年，除了填表，什么都喜欢。
It's been students and meetings since eight, and my tea is cold again.: 从八点起不是见学生就是开会，我的茶又凉了。
You discuss things in groups at the seminars, but each essay must be your own work.: 研讨课上会分组讨论，但每篇论文都必须独立完成。
Checking your spelling is fine, but the ideas and the sentences must be your own.: 检查拼写没问题，但观点和句子必须是你自己的。
Plenty of our students go on to marketing jobs, and the careers office can tell you about internships.: 我们很多学生后来都做了市场营销工作，实习的事可以问就业指导中心。
I'll send Doctor Green a line, but he'll want to hear from you as well.: 我会给 Green 博士发个消息，不过他也会希望你本人联系他。
It would have to be the full 1,000 words, the same as everybody else.: 必须写满 1,000 词，和其他人一样。
There's a class forum on the module page, and somebody there will gladly share notes.: 课程页面上有班级论坛，那里会有人乐意分享笔记的。
I can see that, so let's go through it slowly.: 我看得出来，那我们慢慢理一遍。
You did the right thing by coming in.: 你来找我是对的。
It's what I'm here for.: 这本来就是我的工作。
You're no trouble, unlike the forms.: 你不麻烦，表格才麻烦。
I've a queue outside, so let's stick to modules.: 外面还有人排队，我们还是只谈选课吧。
That's not one for your adviser, I'm afraid.: 这恐怕不归学业导师管。
I can't make promises like that, I'm afraid.: 这样的事我恐怕没法保证。
You'd have to ask the school office about that.: 这个你得去问学院办公室。
I don't know, and I won't guess.: 我不知道，也不想乱猜。
That's not something I can sign.: 这个我不能签字。
I'd never get that past my head of department.: 这在我们系主任那儿绝对通不过。
We're here to talk about you.: 我们是来谈你的事的。
Ask me in the holidays.: 等放假了再问我吧。
Sorry, you've lost me.: 抱歉，我没听懂。
I didn't quite follow that.: 我没太明白你的意思。
My next student is waiting, I'm afraid.: 抱歉，下一个学生在等了。
Book another time when you're ready.: 准备好了再约个时间吧。
