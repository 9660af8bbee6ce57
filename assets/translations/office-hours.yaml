# Model-written. docs/words.md describes the format.
(Come in|Hello), I have ten minutes.: 你好，请进，我有十分钟。
(Why are you here|What do you want to talk about)?: 你来想谈什么？
(Please sit|Sit) down.: 请坐。
What can I do for you?: 找我有什么事？
(Come in|Take a seat), I can give you ten minutes.: 进来坐吧，我可以给你十分钟。
What (would you like to discuss|can I do for you)?: 你想找我谈什么？
(Hello|Good afternoon), just move those books.: 你好，把那些书挪开就行。
What have you come about?: 你来是为了什么事？
(Come in|Do sit down), you're all that stands between me and my book.: 进来坐吧，见完你我就能去写我的书了。
What (brings you here|did you want to discuss)?: 你来想谈什么？
You have ten minutes and (most|nearly all) of my attention.: 你有十分钟，还有我大部分的注意力。
Well, let's start with your last essay, which I have here.: 那就从你上一篇论文说起吧，就在我这儿。
I don't (change|bargain over) marks, but I do explain them.: 分数我不改，但我可以解释。
Would you like to (discuss|go through) the feedback?: 你想一起看看评语吗？
(Ah yes|Yes), (I remember your essay|I have your essay here).: 啊，对，我记得你的论文。
(Ah yes|Yes), I have your essay here.: 啊，对，你的论文就在我这儿。
(Good|Right), most people never ask about their essays.: 很好，大多数人从不来问自己的论文。
What (do you want|would you like) to (talk|ask) about?: 你想谈些什么？
Why are you here today?: 你今天为什么来？
(So|Now), what (have you come about|did you want to discuss)?: 那么，你来想谈什么？
What exactly can I do for you?: 你到底需要我帮什么忙？
Is it about your (essay|mark), or something else?: 是论文的事，还是别的事？
Is it about your mark, or something else?: 是分数的事，还是别的事？
I (imagine|expect) it's about your essay.: 我猜是为了你的论文吧。
In short, your own argument was missing.: 简单说，就是缺少你自己的论点。
(Exactly|Quite right), I heard six authors and (hardly a word from you|very little of you).: 没错，我听到了六位作者的声音，却几乎没听到你的。
(Perhaps|Possibly), but the (real|main) problem is that your own argument is missing.: 也许吧，但主要问题是缺少你自己的论点。
I mark (arguments|thinking), not effort.: 我打分看的是思考和论证，不是看你多用功。
What did you (leave out|fail to say), between all those summaries?: 写了那么多概述，你漏掉了什么？
I want you to think first.: 我想让你先自己想想。
What was (wrong with|the problem with) (your|the) essay?: 这篇论文的问题出在哪儿？
You tell me first.: 你先说说看。
Why was the mark low?: 分数为什么低？
I won't (simply|just) hand you the answer.: 我不会直接把答案告诉你。
What do you think (was missing from|went wrong in) the essay?: 你觉得这篇论文哪里有欠缺？
I called it too descriptive.: 我的评语是描述过多。
What do you think it was missing?: 你觉得它缺了什么？
I could tell you, but you'd forget by (Friday|the weekend).: 我可以告诉你，但你没几天就会忘。
Where do you think the essay (fell short|let you down)?: 你觉得这篇论文差在哪儿？
Imagine you were marking it yourself.: 假设是你自己来批改。
What would you criticise?: 你会挑什么毛病？
What do you think was missing from the essay?: 你觉得这篇论文缺了什么？
Was (there|it) too much summary, or too little of your own opinion?: 是概述太多，还是你自己的观点太少？
(In short|Simply put), your own argument was missing.: 简单说，就是缺少你自己的论点。
Well, you'll have to choose a side on paper.: 嗯，写的时候你总得选一个立场。
(That's|It's) a (safe|careful) position, but it is one.: 这个立场很保守，但好歹是个立场。
(Good|There), (an opinion at last|now you're arguing).: 很好，总算有自己的观点了。
Good, that opinion belonged (on page one|in your first paragraph).: 很好，这个观点本该写在文章开头。
(Now|So) tell me (your opinion|what you think).: 现在说说你的看法。
Should cities charge drivers?: 城市应该向开车的人收费吗？
I want your own idea.: 我要听你自己的想法。
Should drivers pay to enter a city?: 开车进城应该付费吗？
Let's hear (your|your own) view (now|at last).: 现在来听听你自己的观点吧。
Should cities charge drivers, or not?: 城市到底该不该向开车的人收费？
Forget the six authors for a moment.: 先把那六位作者放一边。
Do you think cities should charge drivers?: 你认为城市应该向开车的人收费吗？
In your own view, should cities charge drivers?: 依你自己看，城市应该向开车的人收费吗？
Is it (a good|the right) idea to make drivers pay, yes or no?: 让开车的人付费，这主意好还是不好？
(Well|Hmm), you'll have to choose a side on paper.: 嗯，写的时候你总得选一个立场。
Well, the London study would be a good place to start.: 嗯，从伦敦那项研究入手就不错。
That's proper evidence, (as long as|provided) you explain what it proves.: 这是像样的证据，前提是你要解释它证明了什么。
That's a (start|beginning), but you'd need (published|proper) research behind it.: 算是开了个头，但还需要正式的研究来支撑。
A reader may (not believe you|disagree).: 读者未必认同你。
What (facts|evidence) can you use?: 你能用什么证据？
An opinion needs facts.: 观点需要事实支撑。
What example can you give?: 你能举个什么例子？
Suppose I (disagree with|don't believe) you.: 假设我不认同你的说法。
What evidence (would|could) you show me?: 你会拿什么证据给我看？
Anyone can have an opinion about traffic.: 对交通问题，谁都可以有看法。
What evidence would you use?: 你会用什么证据？
I'm (not at all|far from) convinced so far.: 到目前为止，你还远没有说服我。
What evidence would (win me over|change my mind)?: 什么证据能让我改变看法？
My taxi driver has views on traffic, too.: 给我开出租车的司机对交通也有一套看法。
What evidence would back yours up?: 你的看法有什么证据支持？
What evidence would you use to back up your view?: 你会用什么证据来支持自己的观点？
Could you use (a study|some numbers), or an example from a real city?: 你能用研究数据，或者某个真实城市的例子吗？
The London study (would be|is) a good place to start.: 从伦敦那项研究入手就不错。
Good, a reader would expect you to answer that.: 很好，读者会希望你回应这一点。
(Yes|Good), that deserves a (whole|full) paragraph.: 很好，这一点值得写一整段。
(Yes|Good), and you'd have to answer (that|it) properly.: 很好，而且你得好好回应这一点。
(Now|Next), argue against yourself.: 现在，反驳你自己。
What's the (best|strongest) point on the other side?: 反方最有力的论点是什么？
A good essay (faces|answers) its critics.: 好论文要正面回应批评者。
What would (yours|they) say?: 批评你的人会怎么说？
What's the strongest point against your own view?: 反对你观点的最有力的理由是什么？
Would the other side talk about (cost|money), or about clean air?: 反方会谈费用，还是谈空气质量？
(Think about it|Consider it) on the way home.: 回去的路上想想吧。
I might manage one more short meeting.: 我也许还能挤出时间再简短地见一次。
If I read your draft, I'd have to read (ninety|all ninety).: 我要是看了你的草稿，就得把九十份全看了。
What (smaller|shorter) thing could I look at?: 有什么短一点的东西可以让我看？
(That's|That seems) (reasonable|possible), but my time has a price.: 这倒可以，不过我的时间是有代价的。
(Brave|That's brave), but I'd (suggest|recommend) one more meeting.: 勇气可嘉，不过我建议再见一次。
The next essay is due in three weeks.: 下一篇论文三周后交。
What help do you (want|need) (from me|with it)?: 你需要我帮什么忙？
You have three weeks for the next essay.: 你有三周时间写下一篇论文。
How can I help?: 我能怎么帮你？
(Now|Right), the next essay is due in three weeks.: 好，下一篇论文三周后交。
What help (would you like|are you hoping for) from me?: 你希望我帮你什么？
You have three weeks until the next essay.: 离交下一篇论文还有三周。
What would you like me to do?: 你想让我做什么？
What help would you like with the next essay, which is due in three weeks?: 下一篇论文三周后交，你希望得到什么帮助？
Would you like me to (look at|check) a short plan, or show you an example?: 你想让我看一份简短的提纲，还是给你看篇范文？
I might (manage|allow) one more short meeting.: 我也许还能再简短地见你一次。
(Well|Hmm), that's honest, (at least|I suppose).: 嗯，你倒是挺诚实。
So you'd rather come without preparing, is that right?: 所以你想不做准备就来，是吗？
Work like that is worth (fifteen minutes|a little) of my time.: 肯这样下功夫，就值得我花点时间。
Work like that is worth fifteen minutes of my time.: 肯这样下功夫，就值得我花十五分钟。
So you'll do that work before we meet, is that right?: 所以见面前你会把这些做好，是吗？
I (only help|only meet) students who work first.: 我只辅导自己先下功夫的学生。
What will you (prepare|bring me)?: 你会准备些什么？
You must do some work before we meet.: 见面之前你必须先做些功课。
What will you do?: 你打算做什么？
Every extra meeting (costs me|takes) a page of my book.: 每多见一次面，我的书就少写一页。
What will you (prepare|do) before you come back?: 下次来之前你会准备什么？
I don't meet students who come with empty hands.: 空着手来的学生我是不见的。
What will you bring?: 你会带什么来？
My publisher is (chasing me|losing patience), so convince me that you're worth the time.: 出版社正催我呢，所以你得让我相信，在你身上花时间是值得的。
What will you (have prepared|bring with you)?: 你会准备好什么带来？
I've been promised great things by students before.: 以前也有学生跟我说得天花乱坠。
What exactly will you prepare?: 你具体会准备什么？
What will you prepare before you come back?: 下次来之前你会准备什么？
Will you (write|bring) a plan, or do some reading first?: 你会先准备一份提纲，还是先读些文献？
I'm not hearing (much of a|a clear) plan yet.: 我还没听到什么像样的计划。
Tuesday at ten (it is|will do).: 那就周二十点。
So that's Tuesday at ten, is that right?: 那就是周二十点，对吗？
Thursday at two (it is|will do).: 那就周四两点。
So that's Thursday at two, is that right?: 那就是周四两点，对吗？
Then come to my office hour on Wednesday at three.: 那就周三三点，在我的答疑时间来吧。
(I can meet|I am free) on Tuesday at ten or Thursday at two.: 我周二十点或周四两点有空。
Which (is better|do you prefer)?: 你觉得哪个时间好？
I have (a gap|fifteen minutes) on Tuesday at ten or Thursday at two.: 我周二十点或周四两点有一点空。
I have fifteen minutes on Tuesday at ten or Thursday at two.: 我周二十点或周四两点有十五分钟的空。
Which (suits you|would you prefer)?: 哪个时间对你合适？
Would Tuesday at ten or Thursday at two suit you better?: 周二十点和周四两点，哪个对你更合适？
(Which day|Which one), Tuesday or Thursday?: 哪天，周二还是周四？
Let's say Thursday at two.: 那就定周四两点吧。
(Good|Right), you're in my diary.: 好，我记到日程里了。
Come ready to (argue|disagree) with me!: 来的时候准备好跟我辩论！
I (rather|quite) look forward to it.: 我还挺期待的。
Now (off you go|go away) and think, and let me write!: 好了，回去好好想想，让我写书吧！
Read the essay guide (online|on the course page), and come back when you have a plan.: 去网上看看论文指南，有了提纲再来。
(Goodbye|Good afternoon)!: 再见！
I'll keep my (time|afternoons) for my book, then.: 那我就把时间留着写书了。
Do try the writing centre (in the library|this week).: 一定去图书馆的写作中心试试。
Do try the writing centre this week.: 这周一定去写作中心试试。
Do watch the recording of that lecture, it's one of my (better|finer) performances.: 一定看看那节课的录像，那是我发挥得比较好的一次。
Good, then let's put that lecture (to use|into practice).: 很好，那就把那节课讲的用起来吧。
I gave a class about essays (last month|in week three).: 我上个月讲过一节论文写作课。
I gave a class about essays in week three.: 我第三周讲过一节论文写作课。
(Did you come|Were you there)?: 你来听了吗？
I (did give|gave) a whole lecture on essay writing.: 我可是用了整整一节课讲论文写作。
(Were you there|Did you come to it)?: 你来听了吗？
Did you come to my lecture on essay writing?: 我讲论文写作的那节课，你来了吗？
Did you come to (that class|my class on essays), yes or no?: 那节课你来了还是没来？
The recording is online, in any case.: 反正网上有录像。
(Very well|All right), they can wait.: 好吧，让他们等着。
You give in too easily, so stay where you are.: 你也太容易让步了，坐着别动。
(Oh dear|Ah), another student is at the door.: 哎呀，门口又来了个学生。
Do you want to (stop|leave) now, or continue?: 你想现在就结束，还是继续？
(Oh dear|Ah), there's another student knocking.: 哎呀，又有学生在敲门。
Shall we (stop there|leave it there), or do you need longer?: 我们就到这儿，还是你需要再谈一会儿？
Another student is knocking, so shall we stop, or do you need longer?: 又有学生在敲门，我们就到这儿，还是你需要再谈一会儿？
Do you (need|want) five more minutes?: 你还需要五分钟吗？
They seem to have gone away.: 那人好像走了。
Well, do check your references next time.: 嗯，下次一定要核对引用出处。
(Then|In that case) name the author next time, every time.: 那下次要注明作者，每一处都要。
(Then|In that case) I'd like more sentences like it.: 那我希望多看到这样的句子。
One sentence here has no (source|reference).: 这里有一句话没注明出处。
Is it (yours|your own), or from an article?: 是你自己写的，还是出自某篇文章？
This (rather fine|clever) sentence on page two has no reference.: 第二页这句话相当精彩，却没注明出处。
Is it your own, or (from an article|did you read it somewhere)?: 是你自己写的，还是从别处读来的？
Is this sentence on page two your own, or from an article?: 第二页这句话是你自己写的，还是出自某篇文章？
Did you write it yourself, or (find|read) it in an article?: 是你自己写的，还是在文章里看到的？
Do check your references next time.: 下次一定要核对引用出处。
40 is a pass, the average was 58, and 70 is excellent.: 40 分及格，平均分是 58，70 分就是优秀。
This essay is 20% of the course, and the next is 40%.: 这篇论文占总成绩的 20%，下一篇占 40%。
You passed, so you can't submit it again.: 你及格了，所以不能重交。
The next essay is 2,000 words on housing, due in three weeks.: 下一篇论文写住房问题，2,000 词，三周后交。
Six sources are plenty, if you question them.: 只要你肯质疑，六篇文献就足够了。
Write as yourself and disagree with anyone, especially me.: 写出你自己的想法，反驳谁都行，尤其是我。
The writing centre is in the library, and it's free.: 写作中心在图书馆里，是免费的。
My office hour is Wednesday at three, and I answer short emails.: 我的答疑时间是周三三点，简短的邮件我也会回。
Descriptive means that you told me what others said, but not what you make of it.: “描述过多”是说，你告诉了我别人怎么说，却没说你自己怎么看。
Ask of every source whether it's right, how we know, and why it matters.: 对每篇文献都要问：它对不对，我们凭什么知道，它为什么重要。
An argument is a claim that someone could disagree with, plus your reasons for it.: 论证就是一个别人可能反对的主张，再加上你的理由。
State your view in the first paragraph, and spend the rest defending it.: 第一段就亮出观点，剩下的篇幅都用来论证它。
Give each paragraph one point, some evidence and a sentence on what it proves.: 每段写一个要点，给些证据，再用一句话说明它证明了什么。
A conclusion answers the question once more, and contains no surprises.: 结论就是把问题再回答一遍，不要冒出新东西。
Summarise only what your point needs, which is usually a sentence or two.: 只概述论点需要的内容，通常一两句就够。
Your reading was thorough and your summaries were accurate, which is why you passed.: 你读得很细，概述也准确，所以才及了格。
The best essays take a clear position, test the evidence and answer the other side.: 最好的论文立场鲜明，会检验证据，也会回应反方。
Students often gain ten marks once they start arguing, though I promise nothing.: 学生一旦开始论证，常常能多拿十分，不过我可不打包票。
Your English was clear enough, and I mark the thinking rather than the commas.: 你的英语够清楚了，我打分看的是思路，不是逗号。
The criteria are in the essay guide on the course page, sadly unread.: 评分标准在课程网页的论文指南里，可惜没人看。
There are two good essays from last year on the course page.: 课程网页上有两篇去年的优秀论文。
A second marker checks a sample, and appeals go to the office, but only over procedure.: 会有另一位老师抽查复核，申诉要找办公室，但只受理程序问题。
I could see the work, and next time we'll point it in a better direction.: 我看得出你下了功夫，下次我们把劲儿用对地方。
My own first essay got 48, and I survived.: 我自己的第一篇论文只得了 48 分，不也过来了。
Many students find our system strange at first, and you'll learn it faster than you think.: 很多学生一开始都不习惯我们这一套，你会比自己想的适应得快。
You needn't know more than the authors, only ask whether their evidence supports their claims.: 你不必比作者懂得多，只要问他们的证据能否支持其主张。
There's no correct side, and I've given top marks to views I can't stand.: 立场没有对错，连我受不了的观点，我也给过最高分。
If I told you my view, I'd get it back in ninety essays.: 我要是说了我的观点，就会在九十篇论文里再看到它。
Give the other side its best point and then answer it, and your own case gets stronger.: 先摆出反方最有力的论点，再加以回应，你自己的论证就更有力了。
Published studies and official figures are best, while stories can only illustrate them.: 已发表的研究和官方数据最好，故事只能用来举例说明。
Chinese examples and sources are welcome, if you reference them and translate the titles.: 欢迎用中国的例子和文献，只要注明出处并翻译标题。
The London study shows that traffic fell at first, and you should ask whether that lasted.: 伦敦的研究表明车流量起初下降了，你该追问这种效果有没有持续。
Start with the first three items on the reading list, and follow their references.: 先读书单上的前三项，再顺着它们的参考文献往下读。
Use Harvard style, and name the source of every borrowed idea, even in your own words.: 用哈佛引用格式，凡是借用的观点都要注明出处，哪怕是用自己的话写的。
I'm treating one missing reference as a slip, but a habit would be serious.: 漏一处引用我就当是疏忽，但要是成了习惯就严重了。
Check the course rules and declare any tool you use, as the thinking must be yours.: 查一下课程规定，用了什么工具都要声明，因为思考必须是你自己的。
One page is enough, with your claim, three reasons and the evidence for each.: 一页就够，写上你的主张、三条理由和各自的证据。
Send one page the day before, and I'll read it on the train.: 提前一天发一页给我，我在火车上看。
I have ninety students, and what I do for one I must do for all.: 我有九十个学生，为一个人做的，就得为所有人做。
My price is not money, only that you do some thinking before you come.: 我要的不是钱，只要你来之前先动动脑子。
I allow fifteen minutes, in this room, and we start on time.: 我给十五分钟，就在这间屋，准时开始。
I prefer this room, where I can see you thinking.: 我更喜欢在这间屋里谈，能看着你思考。
Apart from Wednesday's office hour, I have only Tuesday at ten and Thursday at two.: 除了周三的答疑时间，我只有周二十点和周四两点有空。
Extensions come from the course office, and they need a reason such as illness.: 延期要由课程办公室批，而且得有理由，比如生病。
You may choose any city you like, but the subject is housing.: 城市随你选，但主题是住房。
Argue with your classmates as much as you like, then write it alone.: 跟同学怎么争论都行，但之后要独立写。
The recording and slides are on the course page, under week three.: 录像和幻灯片都在课程网页上，在第三周那一栏。
Please do, as it's rare that anyone wants to keep what I say.: 请便，难得有人想把我的话记下来。
This hour is for students, whatever my face may suggest.: 这一个小时就是留给学生的，别管我脸色如何。
Margaret will do perfectly well.: 叫我 Margaret 就很好。
My book is about trains, and like them it's running late.: 我的书是写火车的，而且跟火车一样，也晚点了。
I write a bad page every morning, and improve it every afternoon.: 我每天上午写一页烂稿，下午再把它改好。
I've taught for twenty-two years, and this term I have ninety students.: 我教了二十二年书，这学期有九十个学生。
I come by train, which gives me plenty of time to think.: 我坐火车来，所以有大把时间思考。
That's kind, though it won't change the mark.: 谢谢你这么说，不过分数是不会变的。
A one-page plan of your own argument would be the most useful thing.: 最有用的是一页纸的提纲，写出你自己的论证。
"Try this: the London study shows that traffic fell, but it doesn't prove that the charge caused it.": 试试这样写：伦敦的研究表明车流量下降了，但并不能证明这是收费造成的。
I'll mark three places in your essay where your own view should have been.: 我会在你的论文里标出三处本该有你自己观点的地方。
There's an exam in the summer, worth the last 40%, and it rewards argument too.: 夏天有场考试，占剩下的 40%，同样看重论证。
One extra meeting is my limit, though my Wednesday office hour is open to everyone.: 我最多额外见你一次，不过周三的答疑时间谁都可以来。
It's about trains, and like them it's running late.: 是写火车的，而且跟火车一样，也晚点了。
Very interesting, but not on my course.: 很有意思，但不在我的课程范围内。
We have ten minutes, so let's spend them on your writing.: 我们只有十分钟，还是用来谈你的写作吧。
I don't make bargains, I'm afraid, even with keen students.: 恐怕我不跟人讲条件，再好学的学生也不例外。
That's outside my field, I'm afraid.: 这恐怕超出我的专业范围了。
I don't know, and I try not to guess.: 我不知道，而且我尽量不瞎猜。
That isn't in my power, I'm afraid.: 这恐怕不是我能做主的。
We're here to examine your essay, not me.: 我们要研究的是你的论文，不是我。
I don't quite follow you.: 我不太明白你的意思。
I'm not sure I see your point.: 我好像没听懂你想说什么。
I'm afraid there's a queue outside.: 抱歉，外面还有人排队。
Come back on Wednesday with your questions written down.: 把问题写下来，周三再来吧。
