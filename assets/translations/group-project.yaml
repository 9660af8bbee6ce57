# Model-written. docs/words.md describes the format.
(Good|Great), we're all here.: 好，人都到齐了。
Which topic do you (want|prefer), food waste or fast fashion?: 你想选哪个题目，食物浪费还是快时尚？
(Hi|Hello), let's start.: 嗨，我们开始吧。
Do you want food waste or fast fashion?: 你想选食物浪费还是快时尚？
(At last|Oh good), Jake and I can't agree on a topic.: 你可来了，我和 Jake 在题目上谈不拢。
Which (do you prefer|gets your vote), food waste or fast fashion?: 你选哪个，食物浪费还是快时尚？
(Right|Okay), we've only got this room for twenty minutes.: 好了，这个房间我们只能用二十分钟。
Shall we do food waste or fast fashion?: 我们做食物浪费还是快时尚？
(Thank goodness you're here|Perfect timing), Jake and I are going round in circles.: 你来得正好，我和 Jake 争来争去一直在兜圈子。
Which (gets your vote|would you go for), food waste or fast fashion?: 你选哪个，食物浪费还是快时尚？
We're (stuck|getting nowhere), so you have the deciding vote.: 我们僵住了，所以你这一票说了算。
Is it food waste or fast fashion?: 是食物浪费还是快时尚？
Nice, food is my kind of topic.: 好啊，吃的正合我胃口。
Food waste it is, though I was hoping for fashion.: 那就食物浪费吧，虽然我本来想做时尚。
Excellent, fast fashion is my choice too.: 太好了，我选的也是快时尚。
Fashion, great, and I own three shirts.: 时尚啊，可真棒，我总共就三件衬衫。
(No|Sorry), it's one vote each, so you have to choose.: 不行，一人一票，你必须选一个。
Food waste or fast fashion?: 食物浪费还是快时尚？
(Do you want|Shall we do) food waste or fast fashion?: 你想做食物浪费还是快时尚？
Which (topic|one) is better, food waste or fast fashion?: 哪个题目更好，食物浪费还是快时尚？
(So|Come on), which (gets your vote|do you prefer), food waste or fast fashion?: 说吧，你选哪个，食物浪费还是快时尚？
Are you for food waste or fast fashion?: 你支持选食物浪费还是快时尚？
(Just choose|Pick one), food or fashion?: 选一个就行，食物还是时尚？
(Fine|Right), I'm writing down fast fashion.: 好吧，那我写快时尚了。
Okay, I can work with that reason.: 行，这个理由我能接受。
Any topic that makes life easier is fine by me.: 只要省事，什么题目我都没意见。
True, that would give us something solid.: 没错，这样我们就有扎实的内容了。
(Okay|Good), (that's our opening line|I'm writing that down).: 好，我把这个记下来。
(Okay|Good), that's our opening line.: 好，这就是我们的开场白。
(Fair enough|All right), even I'd listen to that.: 有道理，这个连我都愿意听。
We need a (good|strong) reason.: 我们需要一个充分的理由。
Why is that topic (better|good)?: 为什么那个题目更好？
I (just|only) want to pass.: 我只想及格。
Why is that topic better?: 为什么那个题目更好？
I want the (top|best) mark, so convince me.: 我想拿最高分，所以你得说服我。
What makes that topic (better|stronger)?: 那个题目好在哪儿？
I (just|only) want something quick.: 我只想选个做起来快的。
Why is that one better?: 为什么那个更好？
Half the class will (pick|choose) the same thing.: 班上有一半人都会选同一个题目。
What makes it (the stronger option|worth doing)?: 它为什么更值得做？
(Go on|Come on), sell it to me.: 来吧，说服我。
Why is that one worth my evenings?: 那个题目凭什么值得我搭上几个晚上？
What makes that topic the better one?: 那个题目好在哪儿？
Is it (easier|simpler) to research, or more interesting for students?: 是资料更好查，还是学生更感兴趣？
(Well|Fine), we'll find a reason later.: 好吧，理由我们以后再想。
Okay, I'll fit the rest of the jobs around that.: 好，剩下的活儿我照这个来安排。
(Good|Fine), the research is yours, and (I'll do|I'm taking) the slides.: 好，查资料归你，我来做幻灯片。
(Good|Fine), the slides are yours, and (I'll do|I'm taking) the research.: 好，幻灯片归你，我来查资料。
(Good|Fine), the speaking is yours, and (I'll do|I'm taking) the research.: 好，上台讲归你，我来查资料。
Then the slides are yours, and (I'll do|I'm taking) the research.: 那幻灯片归你，我来查资料。
There are three jobs, (the|) research, slides and speaking.: 一共三项任务：查资料、做幻灯片和上台讲。
Which (do you want|will you do)?: 你想做哪一项？
Do you want to do the research, the slides or the speaking?: 你想查资料、做幻灯片，还是上台讲？
I've (split|divided) it into research, slides and speaking.: 我把任务分成了查资料、做幻灯片和上台讲。
Which part (will you take|would you like)?: 你想负责哪部分？
We each need a job.: 我们每个人都得有一项任务。
Would you rather do the research, the slides or the speaking?: 你更想查资料、做幻灯片，还是上台讲？
Will you take the research, the slides or the speaking?: 你负责查资料、做幻灯片，还是上台讲？
(Which one|Pick one), research, slides or speaking?: 选哪个，查资料、做幻灯片还是上台讲？
I'll put you down for the slides, and I'll do the research.: 那我就给你安排做幻灯片，我来查资料。
All right, all right, I'll do my own part.: 好好好，我自己那部分我自己做。
Thank you, somebody needed to tell Jake that.: 谢谢，总得有人跟 Jake 说这话。
So I have to do my own part, is that right?: 所以我那部分得自己做，对吗？
(Okay|Deal), I can (manage|live with) that.: 行，这样我能接受。
So we'd share it, and I'd still do some, is that right?: 所以我们分着做，我还是得做一些，对吗？
(Brilliant|Amazing), (I owe you one|you're a hero).: 太棒了，我欠你个人情。
(Brilliant|Amazing), you're a hero.: 太棒了，你真是大救星。
So you'll do my whole part for me, is that right?: 所以我那部分你全帮我做了，对吗？
I have football (all week|every day).: 我这周天天都要踢球。
(Can|Could) you do my part too?: 你能把我那部分也做了吗？
I'm very busy next week.: 我下周特别忙。
Can you do my job too?: 你能把我的活儿也做了吗？
The thing is, I've got (a big match|football training) next week.: 是这样，我下周有场重要的比赛。
The thing is, I've got football training next week.: 是这样，我下周有足球训练。
(Could|Can) you do my part as well?: 你能把我那部分也做了吗？
You were (brilliant|amazing) last time.: 你上次做得太棒了。
Could you do my part again?: 你能再帮我做一次我那部分吗？
I'd only (slow you down|get in the way), to be honest.: 说实话，我只会拖你们后腿。
Any chance you could (cover|take on) my part as well?: 你能不能把我那部分也包了？
We had a (winning|perfect) system last time.: 我们上次的分工简直完美。
Could you cover my part again?: 你能再替我做一次我那部分吗？
I've got football next week, so could you do my part as well?: 我下周要踢球，你能把我那部分也做了吗？
(Will|Can) you do my part, yes or no?: 你到底帮不帮我做我那部分？
I'll take that as a (yes|deal), then.: 那我就当你答应了。
Then let's start with twelve slides, one a minute.: 那我们先做十二张幻灯片吧，一分钟一张。
Only {figure} feels very thin, but I'll try it.: 只有 {figure} 张感觉太单薄了，不过我试试吧。
So few slides feels very thin, but I'll try it.: 幻灯片这么少感觉太单薄了，不过我试试吧。
Fine, I can live with {figure} slides.: 好吧，{figure} 张幻灯片我能接受。
Somewhere in the middle, then, and peace at last.: 那就折中一下，总算太平了。
With {figure} slides, somebody will have to talk very fast.: "{figure} 张幻灯片，那可得有人讲得飞快了。"
With that many slides, somebody will have to talk very fast.: 那么多幻灯片，那可得有人讲得飞快了。
I want forty slides, and Jake (wants|says) five.: 我想做四十张幻灯片，Jake 只想做五张。
How many (do you think we need|would you suggest)?: 你觉得需要多少张？
Priya wants forty slides, and I (reckon|think) five will do.: Priya 想做四十张幻灯片，我觉得五张就够了。
How many (would you have|do you say)?: 你说做多少张？
I want forty slides and Jake wants five, so how many would you have?: 我想做四十张幻灯片，Jake 想做五张，你觉得该做多少张？
How many slides for twelve minutes, (about ten|maybe twelve) or more?: 十二分钟要多少张幻灯片，十张左右还是更多？
How many slides for twelve minutes, maybe twelve or more?: 十二分钟要多少张幻灯片，十二张还是更多？
Let's (say|try) twelve, one a minute.: 那就十二张吧，一分钟一张。
I'll send round some other times tonight.: 今晚我再发几个别的时间给大家。
All right, I'll move the rehearsal and rewrite my beautiful timetable.: 好吧，我把排练改个时间，重写我那份漂亮的时间表。
Well, if Saturday's out, we still have to rehearse.: 好吧，就算周六不行，我们还是得排练。
Which day can you do?: 你哪天可以？
(Perfect|Great), Saturday (it is|stays in the timetable).: 太好了，那就还是周六。
So you can come on Saturday, is that right?: 那你周六能来，对吗？
I want to practise (all day|together) on Saturday.: 我想周六一起排练。
I want to practise all day on Saturday.: 我想周六排练一整天。
(Is that okay, or is another day better|Which day is good for you)?: 你哪天方便？
Is that okay, or is another day better?: 这样可以吗，还是换一天更好？
I think Saturday is best to practise.: 我觉得周六排练最好。
When are you free?: 你什么时候有空？
I've (put us down|booked a room) to rehearse on Saturday.: 我把我们的排练定在周六了。
I've booked a room to rehearse on Saturday.: 我订了周六的房间用来排练。
(Does that work, or when are you free|Which day actually suits you)?: 这样行吗，不行的话你什么时候有空？
Which day actually suits you?: 你到底哪天方便？
We need to rehearse, and I'd like Saturday.: 我们得排练，我想定在周六。
When can you make it?: 你什么时候能来？
I'd like to rehearse on Saturday, so when are you free?: 我想周六排练，你什么时候有空？
(Can you come|Are you free) on Saturday, or is Sunday better?: 你周六能来吗，还是周日更好？
I'll send (round|you) some other times tonight.: 今晚我再发几个别的时间给你们。
Well, anything's better than last time.: 好吧，怎么都比上次强。
(Yes|Lovely), that's going (in|at the top of) my timetable.: 好，这条我要写进时间表里。
(Okay|Fine), I'll (even|actually) turn my phone on.: 好吧，我连手机都会开着的。
(Tough|That hurts), but that would work on me.: 够狠，不过这招对我管用。
Last time we (finished|were) very late.: 上次我们拖到很晚才做完。
How can we (finish|be) on time?: 我们怎样才能按时完成？
I don't want to be late again.: 我不想再拖到那么晚了。
What rule should we have?: 我们该定个什么规矩？
Last time we finished at (three in the morning|the last minute).: 上次我们到最后一刻才做完。
Last time we finished at three in the morning.: 上次我们凌晨三点才做完。
How can we (stay on schedule|avoid that)?: 我们怎样才能不再拖延？
I do forget (things|deadlines), I admit.: 我承认，我确实爱忘事。
I do forget deadlines, I admit.: 我承认，我确实会忘记截止日期。
How do we make sure everything's (ready|done) on time?: 我们怎么保证所有东西都按时完成？
How do we make sure that everything's ready on time?: 我们怎么保证所有东西都按时准备好？
Should we set (a deadline|an early deadline), or check in a group chat?: 我们是定个截止日期，还是在群里对进度？
Should we set an early deadline, or check in a group chat?: 我们是定个早一点的截止日期，还是在群里对进度？
I'll just (remind|message) you both every morning.: 那我就每天早上提醒你们俩。
(So|Right), we have a plan, and all three of us have work to do.: 好了，计划有了，我们三个都有活儿干。
(We might actually win this|Top mark, here we come)!: 说不定我们真能拿第一！
Top mark, here we come!: 最高分，我们来啦！
I can't believe I'm leaving with (a job|homework).: 真不敢相信，我居然要带着任务走。
See you (both|two) at the rehearsal!: 你们俩，排练时见！
(Great|Lovely) meeting, and thanks for doing my part.: 这会开得真不错，谢谢你帮我做我那部分。
I'm off to (football|training)!: 我踢球去啦！
I'm off to training!: 我训练去啦！
So you're doing the work for Jake (again|as well).: 这么说，Jake 的活儿又归你做了。
I don't think it's fair, but (it's in the plan now|I've written it down).: 我觉得这不公平，不过我已经写进计划了。
(Thank you|Exactly), one minute of video at most.: 就是嘛，视频最多一分钟。
Nice try, you two, but the rules allow one minute.: 你们俩想得美，按规定只能放一分钟。
We (could|can) just show a long video.: 我们放一段长视频不就行了。
(Is that a good idea|Do you like that idea)?: 你觉得这主意好吗？
We could just play a long video from (the internet|the news).: 我们从网上找段长视频放一放就行了。
We could just play a long video from the news.: 我们从新闻里找段长视频放一放就行了。
(Good idea or not|Are you with me)?: 这主意你赞成吗？
Shall we just play a long video instead?: 要不我们干脆放一段长视频？
A long video, (yes or no|good or bad)?: 放长视频，行还是不行？
We're not doing that, Jake.: 我们不会那么做的，Jake。
(Sorry|You're right), I do take over, so I'll just send comments.: 你说得对，我确实爱包办，那我只提意见好了。
Sorry, I do take over, so I'll just send comments.: 抱歉，我确实爱包办，那我只提意见好了。
(Careful|Watch out), she'll change your name too.: 小心点，她连你的名字都会改掉。
I want to (change|rewrite) your part at the end, my way.: 最后我想按我的方式把你那部分改一遍。
Is that (okay|all right)?: 可以吗？
(Obviously|Of course), I'll rewrite your part at the end so that it sounds like me.: 当然啦，最后我会把你那部分重写一遍，改成我的风格。
Is that (okay|all right) with you?: 你没意见吧？
Is it all right if I rewrite your part at the end?: 最后我把你那部分重写一遍，可以吗？
(Can|May) I change your work, yes or no?: 我能不能改你写的东西？
Maybe I'll just send comments.: 那我还是只提意见吧。
Fine, as long as we can work there.: 行，只要在那儿能干活就好。
(Good|Perfect), somewhere we can hear ourselves think.: 很好，是个能静下心来的地方。
(Fine|All right), but we work first and relax afterwards.: 好吧，不过我们先干活，后放松。
I want to meet in the pub, but Priya says (no|it's noisy).: 我想在酒吧碰头，可 Priya 不同意。
I want to meet in the pub, but Priya says it's noisy.: 我想在酒吧碰头，可 Priya 嫌太吵。
Where (should|can) we meet?: 我们在哪儿碰头？
I vote we rehearse in the pub, but Priya is (giving me a look|shaking her head).: 我提议去酒吧排练，可 Priya 在瞪我。
I vote we rehearse in the pub, but Priya is shaking her head.: 我提议去酒吧排练，可 Priya 在摇头。
Where (would you go|should we meet)?: 你觉得我们该去哪儿？
I vote for the pub, but where do you think we should rehearse?: 我投酒吧一票，你觉得我们该在哪儿排练？
The library, (a classroom|online) or the pub?: 图书馆、教室还是酒吧？
The library, online or the pub?: 图书馆、线上还是酒吧？
We'll meet in the library, then.: 那我们就在图书馆碰头。
It's next Friday at 11 am.: 是下周五上午 11 点。
It's twelve minutes, and then three minutes of questions.: 讲十二分钟，然后提问三分钟。
We all get the same mark, and it's 30% of the course.: 我们的分数都一样，占这门课的 30%。
One person can give the talk, but we all answer questions.: 可以由一个人讲，但问题我们都要回答。
We need at least five sources, and I've already found nine.: 我们至少需要五份资料，我已经找到九份了。
The other groups have taken everything else.: 别的题目都被其他小组选走了。
The match is on Wednesday afternoon, so I suppose I'm free otherwise.: 比赛在周三下午，所以别的时间我应该都有空。
I like fast fashion, and Jake likes food, in every sense.: 我喜欢快时尚，Jake 喜欢食物，不管是做题目还是拿来吃。
The tutor said one topic only, and twelve minutes is barely enough for that.: 导师说只能选一个题目，而且十二分钟讲一个都勉强。
It's cheap clothes that are made quickly, worn a few times and thrown away.: 就是那些做得很快、穿几次就扔的廉价衣服。
It's all the good food that homes, shops and canteens throw away, and how to stop that.: 就是家庭、商店和食堂扔掉的那些好好的食物，以及怎么避免这种浪费。
Fashion has shocking numbers and great pictures, and I may have started reading already.: 时尚这个题目有惊人的数据和很棒的图片，而且我可能已经开始看资料了。
I'm in the canteen three times a day, so I'm practically an expert.: 我一天去三次食堂，基本算是专家了。
Several groups have the same two topics, and one has started already, which keeps me awake.: 好几个组都是这两个题目，有一组已经开始了，急得我睡不着。
The tutor marks a clear argument, good evidence and teamwork, and she hates people reading from slides.: 导师看的是论点清晰、论据充分和团队合作，她最讨厌照着幻灯片念。
I'm thinking problem, causes and solutions, at four minutes each.: 我想分成问题、原因和解决办法，每部分四分钟。
I love that, because no other group will have examples from China.: 这个我喜欢，因为别的组都不会有中国的例子。
A short survey would impress the tutor, as long as it goes out by Monday.: 做个简短的问卷调查会给导师留下好印象，只要周一之前发出去就行。
Something for the audience is a good idea, if it takes under a minute.: 跟观众互动一下是个好主意，只要不超过一分钟。
Research means finding the facts and writing two pages of notes for the other two.: 查资料就是找出相关事实，给另外两个人写两页笔记。
The slides go in one shared PowerPoint, with big pictures and few words, about an evening's work.: 幻灯片做在一个共享的 PowerPoint 里，图要大，字要少，大概一个晚上的工作量。
The speaker writes and gives the talk, and may use cards but not a full script.: 主讲人负责写稿和上台讲，可以用提示卡，但不能拿完整的稿子。
I'll take the research or the slides, whichever you leave me, and the timetable, obviously.: 查资料和做幻灯片，你挑剩哪个我就做哪个，时间表当然也归我。
Jake gets the job that's left after you and me, and it's a real one.: 你我挑完剩下的那项归 Jake，而且是实打实的任务。
We tried that last time and got three different talks, so I'd keep one job each.: 我们上次试过，结果成了三个各讲各的展示，所以我觉得还是一人一项。
I know, you saved me last time, and I never thanked you properly.: 我知道，上次是你救了我，我还没好好谢过你。
I agree, one mark for three people should mean three equal jobs.: 我同意，三个人拿同一个分数，就该干一样多的活儿。
It's only two training sessions and a match, now that I count them.: 这么一数，其实也就两次训练加一场比赛。
If my name's on a job I'll do it, mostly because I'm scared of Priya.: 只要任务写了我的名字我就会做，主要是因为我怕 Priya。
I'm good at talking and terrible at reading, if that helps.: 我能说会道，但很不擅长看资料，不知道这有没有用。
I can offer pizza, and a free seat at Wednesday's match.: 我可以请你吃比萨，再请你免费看周三的比赛。
There's no need to bring the tutor into it, I get the message.: 用不着惊动导师，我明白你的意思了。
We each hand in a short form saying who did what, and I'll be honest on mine.: 我们每人都要交一张简表，写明谁做了什么，我会如实写的。
The groups are fixed, I've checked, so we're stuck with each other.: 分组是定死的，我查过了，所以我们谁也甩不掉谁。
I'm already doing my own job and organising us, so I'm not doing his too.: 我已经要做自己那份，还要组织大家，所以他那份我不会做。
I do take over, I know, but you each get an equal vote.: 我知道我爱包办，不过你们每人都有平等的一票。
I hate leaving anything out, though I admit that forty is eighteen seconds a slide.: 我什么都舍不得删，不过我承认，四十张的话每张只有十八秒。
There's no limit on slides, but the tutor stops us at exactly twelve minutes.: 幻灯片数量不限，但一到十二分钟导师就会叫停。
The rules allow one minute of video, and no more.: 按规定视频只能放一分钟，不能再多。
Your writing is fine, and I only want the talk to sound like one voice.: 你写得挺好的，我只是想让整个展示风格统一。
Your English is easily good enough, and I'll gladly go through anything with you.: 你的英语完全够用，有什么我都很乐意陪你过一遍。
I'll make a list of likely questions, and we'll help each other with the hard ones.: 我会把可能被问到的问题列出来，难的我们互相帮忙。
I picked Saturday because the rooms are empty, but I can be moved.: 我选周六是因为教室都空着，不过可以商量。
I can do Sunday or any evening, and so can Jake, whatever he says.: 我周日或者哪天晚上都行，Jake 也一样，别管他怎么说。
Two hours should do it, which is three full runs and one argument.: 两个小时应该够了，能完整练三遍，外加吵一架。
I can book a library room with a screen for any day, so leave that to me.: 图书馆带屏幕的房间我哪天都能订，这事交给我吧。
It's got big tables and chips, and I think better with chips.: 那儿有大桌子和薯条，我吃着薯条脑子更好使。
I'd like every part finished by Wednesday night, so we have a day to fix things.: 我希望各部分周三晚上之前都做完，这样还有一天可以修改。
We'll use the group chat and one shared folder, and I'll send the link tonight.: 我们用群聊和一个共享文件夹，我今晚把链接发出来。
I'll put the whole plan in the group chat tonight, with names and dates.: 今晚我把整个计划发到群里，写明负责人和日期。
The date only moves for illness with a doctor's note, so we plan for Friday.: 只有生病并且有医生证明才能改期，所以我们就按周五准备。
We can use it for ideas if we say so, but the work has to be ours.: 只要注明，就可以用它找思路，但内容必须是我们自己做的。
We're all short of time, which is why nobody should have more than one job.: 我们时间都紧，所以谁都不该做一项以上的任务。
I'm applying for a scholarship, and also I just hate coming second.: 我在申请奖学金，而且我就是讨厌得第二。
I'm the university's goalkeeper, which mostly means standing around, so it suits me.: 我是校队的守门员，基本上就是站着，所以很适合我。
Thank you, it's nice when somebody appreciates a good timetable.: 谢谢，有人懂得欣赏一份好的时间表，真好。
Now that's a part of the project that I'll happily organise.: 项目里的这一部分，我倒是很乐意张罗。
Jake and I always cancel each other out, so your vote decides it.: 我和 Jake 的票总是互相抵消，所以由你这一票决定。
Everybody gets nervous, and that's exactly what the rehearsal is for.: 谁都会紧张，排练就是为了这个。
Then it goes on the form that tells the tutor who did what, and I'll be knocking on their door.: 那就写进交给导师的分工表里，而且我会上门去催。
You'll see every change first, and you can say no to any of them.: 每处改动都会先给你看，哪一处你都可以不同意。
A video call would work, as long as Jake turns his camera on.: 视频通话也行，只要 Jake 把摄像头打开。
Anything tidy is fine, which means no football shirt, Jake.: 穿得整洁就行，也就是说别穿球衣，Jake。
Don't worry, I only just got here myself.: 没事，我也刚到。
So am I, that's why I make lists.: 我也是，所以我才列清单。
Cheers, we'll need it.: 谢啦，我们正需要呢。
That's not on my list, so let's focus.: 这不在我的清单上，我们专心点吧。
Please, one Jake in the group is enough.: 拜托，组里有一个 Jake 就够了。
I can't promise that, but I'm writing it down.: 这个我没法保证，不过我先记下来。
That's not in my notes, which annoys me.: 我的笔记里没有这个，真让我恼火。
I don't know, which annoys me.: 我不知道，真让我恼火。
We can't do that, I've checked the rules.: 不能这么做，我查过规定了。
Ask me after the presentation.: 等展示完了再问我吧。
Sorry, I didn't follow that.: 抱歉，我没听明白。
Wait, I'm not sure what to write down.: 等等，我不知道该记什么。
Another group needs this room.: 别的小组要用这个房间了。
Let's finish this in the group chat.: 我们到群里接着说完吧。
