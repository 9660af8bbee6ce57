# Model-written. docs/words.md describes the format.
(Hello|Hi), IT helpdesk, this is Kevin.: 您好，IT 服务台，我是 Kevin。
What's (the problem|wrong)?: 出什么问题了？
IT helpdesk, Kevin speaking, and (it's nearly my lunch break|I'm on my own today).: IT 服务台，我是 Kevin，我马上就要午休了。
IT helpdesk, Kevin speaking, and I'm on my own today.: IT 服务台，我是 Kevin，今天就我一个人。
What (seems to be the problem|has gone wrong)?: 出什么问题了？
IT helpdesk, Kevin speaking, with thirty jobs waiting and (a sandwich|my lunch) in one hand.: IT 服务台，我是 Kevin，还有三十个活儿等着，一只手里还拿着午饭。
IT helpdesk, Kevin speaking, with thirty jobs waiting and a sandwich in one hand.: IT 服务台，我是 Kevin，还有三十个活儿等着，一只手里还拿着三明治。
What (have you broken|seems to be the trouble)?: 遇到什么麻烦了？
What have you broken?: 您又把什么弄坏了？
Right, I've opened a ticket for that.: 好，我已经建了一张工单。
(Ah|Right), no internet, (my favourite|the third one today).: 啊，上不了网，我的“最爱”。
(Ah|Right), no internet, the third one today.: 啊，上不了网，今天第三个了。
I need (a bit|a little) more than that.: 光这些还不太够。
What (can't it do|doesn't work)?: 是什么用不了？
(So|Okay), what's (the problem|wrong)?: 那么，出什么问题了？
(So|Right), what (seems to be the problem|isn't working)?: 那么，是哪里不好使了？
Is it (your laptop|your computer), or the internet?: 是您的电脑有问题，还是网络有问题？
My screen (shows|says) that your laptop is offline.: 我的屏幕上显示您的笔记本没联网。
Okay, I've noted when it started.: 好，开始的时间我记下了。
(Ah|Oh), (those|our) updates are nothing but trouble.: 唉，这些更新净添乱。
"{duration} offline, and you're still alive.": 断网{duration}，您居然还活着。
When did (it|the problem) (start|begin)?: 问题是什么时候开始的？
(And when|When) did (it stop working|you first notice it)?: 是什么时候开始不能用的？
(And when|When) did you first notice it?: 您最早是什么时候发现的？
Did it start today, or (yesterday|before today)?: 是今天开始的，还是之前就这样了？
Did it start today, or yesterday?: 是今天开始的，还是昨天？
I'll (just put|write down) today.: 我就写今天吧。
Well, give it a restart after this call.: 那挂了电话重启一下吧。
Shame, a restart (usually|normally) gets me off the phone.: 可惜，平时一重启，我就能挂电话了。
(Did you|Have you tried to) (restart it|turn it off and on)?: 您试过重启吗？
(Now for|Here comes) my famous question.: 下面是我的招牌问题。
Have you tried (turning it off and on|restarting it)?: 您试过关机再开机吗？
Have you tried turning it off and on?: 您试过关机再开机吗？
Did you restart the laptop, (yes or no|or not)?: 您有没有重启过笔记本？
Let's (try|check) something else.: 我们试试别的。
Hmm, that isn't something I can fix on the phone.: 嗯，这个我在电话里修不了。
With no clue on the screen, I can't fix it from here.: 屏幕上没有任何线索，我在这儿修不了。
That warning means I can't fix it (from here|on the phone).: 出现那个警告，就说明我没法远程修。
Look at the wifi sign on your screen.: 看一下屏幕上的无线网图标。
"What (can|do) you see: a red cross, (a message|some words) or nothing?": 您看到了什么：红叉、提示文字，还是什么都没有？
(Have a look at|Click on) the wifi sign in the corner.: 看一下角落里的无线网图标。
Click on the wifi sign in the corner.: 点一下角落里的无线网图标。
Is there a red cross, (an error message|a message) or nothing at all?: 是有红叉、有提示信息，还是什么都没有？
Does the wifi sign show a red cross, a message or nothing at all?: 无线网图标上是显示红叉、提示信息，还是什么都没有？
Is there a red cross (on it|there), yes or no?: 上面有没有红叉？
I (don't think I can|probably can't) fix it on the phone.: 我在电话里大概修不了。
Nobody ever likes my three days.: 我一说三天，从来没人乐意。
A patient caller, that's a first.: 来电的人这么有耐心，还是头一回。
So you're happy to wait three days, is that right?: 那您愿意等三天，对吗？
I can (look at it|come) in three days.: 我三天后可以过去看看。
Is that (okay|all right)?: 可以吗？
I can (fit you in|have a look at it) in three days.: 我三天后可以抽空给您看看。
(Does that work for you|Is that all right)?: 您看行吗？
The way my queue is looking, (you'll see me|I'll get to it) in about three days.: 照现在排队的情况，大约三天后才轮得到您。
(Can you live with that|Will that do)?: 您能接受吗？
I can look at it in three days, so can you wait that long?: 我三天后可以看，您能等那么久吗？
Can you wait three days, or do you need it (today|sooner)?: 您能等三天吗，还是需要更快？
Can you wait three days, or do you need it today?: 您能等三天吗，还是今天就要用？
I'll (put|keep) you on the list for now.: 我先把您排在名单上。
If it's nothing urgent, my sandwich is safe.: 要是没什么急事，我的三明治就保住了。
So today's work can wait, is that right?: 那今天的工作可以等一等，对吗？
All right, that does sound important.: 好吧，听起来确实很重要。
So you need it for something important today, is that right?: 那您今天有重要的事要用它，对吗？
I only (hurry|run) for very important things.: 只有特别重要的事才能让我着急。
(What do you need the laptop for today|Why do you need it today)?: 您今天要用笔记本做什么？
I only miss my lunch for (a real emergency|something serious).: 只有真正要紧的事才能让我不吃午饭。
What (exactly|) do you need the laptop for today?: 您今天要用笔记本做什么？
What do you need the laptop for today?: 您今天要用笔记本做什么？
Do you have (a meeting|anything important) today?: 您今天有会要开吗？
Do you have anything important today?: 您今天有什么重要的事吗？
I can't (call|mark) it urgent without a reason.: 没有理由，我不能把它定为紧急。
Good, I'll get a spare ready for you.: 好，我给您准备一台备用机。
So you'd like the spare laptop, is that right?: 那您是想要备用笔记本，对吗？
(Fine|All right), I'm (on my way|leaving my chair).: 好吧，我这就过去。
So you'd like me to fix your own laptop, is that right?: 那您是想让我修您自己的笔记本，对吗？
Then I'll come up with a spare, (just in case|to be safe).: 那我带台备用机上去，以防万一。
I can come and fix it, or (lend|give) you another laptop.: 我可以过去修，也可以另外借您一台笔记本。
Which do you (want|prefer)?: 您想选哪个？
I can come up and fix it, or you can (borrow|collect) a spare laptop.: 我可以上去修，您也可以来借一台备用笔记本。
Which (would you prefer|suits you better)?: 您觉得哪个更合适？
Shall I come and fix it, or lend you a spare laptop?: 是我过去修，还是借您一台备用笔记本？
(Shall I|Do you want me to) fix your laptop, or lend you one?: 是要我修您的笔记本，还是借您一台？
I'll (bring|carry) a spare one up to you.: 我给您拿一台备用机上去。
You'll be online (before|in time for) 2 pm, I promise.: 我保证您下午 2 点前能上网。
You owe me a (sandwich|coffee)!: 您欠我一个三明治！
You owe me a coffee!: 您欠我一杯咖啡！
Don't worry, you'll be ready (by|before) 2 pm.: 别担心，下午 2 点前一定给您弄好。
My lunch (can|will have to) wait.: 我的午饭就先等等吧。
You're number 31 on my list, so I'll see you in three days.: 您在我的名单上排第 31 位，我们三天后见。
(Call|Ring) me if it (gets|becomes) urgent.: 要是变得紧急了，就给我打电话。
I'll (come|be there) in three days, then.: 那我三天后过去。
Until then, (try|enjoy) a pen and paper!: 在那之前，就用纸和笔吧！
Well, the office network looks fine from here.: 嗯，从我这儿看，办公室的网络是正常的。
(Good|Great), so it's (only|just) your laptop.: 好，那就只是您的笔记本有问题。
(Well|Hmm), the office network looks (fine|okay) from here.: 嗯，从我这儿看，办公室的网络是正常的。
Look at the people (near|next to) you.: 看看您旁边的人。
(Do they have|Can they use the) internet?: 他们能上网吗？
Please tell me it isn't the whole (floor|office).: 可千万别告诉我整层楼都断网了。
Please tell me it isn't the whole office.: 可千万别告诉我整个办公室都断网了。
Can the people (around|near) you get online?: 您周围的人能上网吗？
Can the people around you get online?: 您周围的人能上网吗？
Is the internet (okay|working) for other people?: 别人的网络正常吗？
The office network looks (fine|okay) from here.: 从我这儿看，办公室的网络是正常的。
All right, I believe it's not your fault, for now.: 好吧，我暂且相信不是您的错。
Thanks for owning up, though that may not be the cause.: 谢谢您坦白，不过那未必是原因。
(Be honest|Tell me the truth).: 说实话。
Did you drop it, or (spill|pour) coffee on it?: 您是不是摔过它，或者把咖啡洒上去了？
(Be honest|Own up), because I always find out.: 老实交代吧，反正我总能查出来。
Have you dropped it, or spilled (anything|coffee) on it?: 您有没有摔过它，或者把什么洒上去？
Have you dropped it, or spilled coffee on it?: 您有没有摔过它，或者把咖啡洒上去？
Be honest, have you dropped it or spilled anything on it?: 说实话，您有没有摔过它，或者把什么洒上去？
Did the laptop have an accident, (yes or no|or not)?: 这台笔记本有没有出过什么意外？
I'll (pretend|say) I didn't ask.: 就当我没问。
Fine, I'll find you on the office map.: 好，我在办公室平面图上找您的位置。
(Of course|Typical), that's a long (way|walk) from my chair.: 果然，离我的椅子可真够远的。
My form (needs|wants) to know where you are.: 我的表上得填您的位置。
(Which floor are you on|Where is your desk)?: 您在几楼？
Where is your desk?: 您的工位在哪儿？
The system won't let me (go on|continue) without a location.: 不填位置，系统就不让我继续。
(Which floor are you on|Where do you sit)?: 您在几楼？
Where do you sit?: 您坐在哪儿？
Where do you sit, so I can put it on my form?: 我要填表，您坐在哪儿？
Are you on the first, second or (third|top) floor?: 您是在二楼、三楼还是四楼（英式的一、二、三楼）？
Are you on the first, second or top floor?: 您是在二楼、三楼（英式的一、二楼）还是顶楼？
I'll (find|look for) you on the office map.: 我在办公室平面图上找您的位置吧。
It takes about twenty minutes, once I have the laptop.: 拿到笔记本后，大约二十分钟就好。
Your files are safe, so don't worry.: 您的文件都没事，别担心。
My money's on this morning's update, and not on a virus.: 我敢打赌是今天早上的更新闹的，不是病毒。
Your ticket number is 4821, and the system will email you a copy.: 您的工单号是 4821，系统会给您发一封邮件。
I'm in the basement, behind the boxes.: 我在地下室，那堆箱子后面。
Nice idea, but this fault usually stops every kind of connection.: 主意不错，不过这种故障一般会让所有连接方式都用不了。
The helpdesk is open from 8 am to 6 pm.: 服务台的工作时间是早上 8 点到下午 6 点。
Never tell anyone your password, not even me.: 千万别把密码告诉任何人，连我也不行。
Same-day visits are for real emergencies, and I decide what counts.: 当天上门只限真正紧急的情况，算不算紧急由我说了算。
Your meeting beats my sandwich, so you'll get help today.: 您的会议比我的三明治重要，所以今天就给您处理。
That depends on where you end up on my list.: 那要看您最后在我的名单上排第几。
One way or another, you'll be online well before 2 pm.: 不管用什么办法，下午 2 点前您早就能上网了。
Normal jobs wait about three days, and real emergencies about ten minutes.: 普通的活儿要等三天左右，真正紧急的等十分钟左右。
I can be with you in ten minutes, if the lift is working.: 只要电梯没坏，我十分钟就能到。
I have thirty jobs waiting and only one pair of hands.: 还有三十个活儿等着，我可只有一双手。
Anything that could cost us a client or a deadline goes to the top.: 凡是可能让我们丢客户或者误期限的，都排在最前面。
I'm the whole team today, because the other two are on a course.: 今天整个团队就我一个，另外两个去培训了。
Managers are welcome to ring, but a good reason works faster on me.: 欢迎经理们来电话，不过对我来说，一个好理由更管用。
I do have a spare or two, which I save for urgent jobs.: 我确实有一两台备用机，是留给紧急情况的。
The spares have a camera, video calls and all the usual office programs.: 备用机有摄像头，能开视频会议，常用的办公软件也都有。
Log in as usual, and your files will be there on the company drive.: 照常登录就行，您的文件都在公司的网盘上。
You can keep a spare until your own laptop is working again.: 备用机您可以一直用到自己的笔记本修好。
The spares are heavy and ugly, but they never let me down.: 备用机又重又丑，但从不掉链子。
A spare is the safest bet, but with a repair you keep your own machine.: 用备用机最保险，不过修好的话，您就能继续用自己的电脑。
It would save my legs, but it doesn't move you up the list.: 那倒省得我跑腿，不过您的排位不会因此提前。
I can't get into a laptop that isn't online, which is the sad part.: 没联网的笔记本我没法远程连进去，惨就惨在这儿。
Check that flight mode is off, and leave everything else to me.: 检查一下飞行模式是不是关了，别的都交给我。
Only I can remove an update, and I need the laptop in my hands.: 只有我能卸载更新，而且得把笔记本拿到手才行。
It could well be the driver or the settings, but please don't touch them.: 很可能是驱动或设置的问题，不过请别去动它们。
A restart never hurts, but after two it's just a hobby.: 重启总没坏处，不过两次以后再重启，就纯属个人爱好了。
I ask because it fixes half my calls, and I don't have to stand up.: 我这么问，是因为一半的来电都能靠它解决，我还不用站起来。
It's the little fan shape in the bottom right corner, next to the clock.: 就是右下角那个小扇形，在时钟旁边。
It means the laptop can't find the network, though it's too shy to say why.: 意思是笔记本找不到网络，只是它太害羞，不肯说原因。
Just tell me what you see, because I won't reach my inbox before Friday.: 直接告诉我您看到了什么吧，周五之前我都顾不上看邮箱。
The network is fine, but you're the third laptop to go offline today.: 网络没问题，不过您这是今天第三台断网的笔记本了。
It's annoying but rarely serious, and I've never lost one to this yet.: 这毛病很烦人，但很少是大问题，我还没有哪台电脑因此报废过。
New laptops come every four years, however nicely you ask.: 笔记本四年才换一次，您说得再好听也没用。
It's a work laptop, so the company pays for everything.: 这是工作用的笔记本，所以费用全由公司出。
Nobody's in trouble, as I only fix things and never tell tales.: 谁都不会有麻烦，我只管修东西，从不打小报告。
Don't take it personally, I suspect everybody.: 别往心里去，我谁都怀疑。
It helps me work out what's wrong, and my form won't close without it.: 这能帮我判断问题出在哪儿，而且不填的话我的表就关不掉。
Your name and laptop number came up on my screen when you rang.: 您一打进来，您的名字和笔记本编号就显示在我的屏幕上了。
A phone will do in a crisis, but it's no way to show a client anything.: 紧急时用手机也能凑合，但没法给客户展示东西。
Home computers aren't allowed on our network, but you can log in on a colleague's.: 私人电脑不能接入我们的网络，不过您可以在同事的电脑上登录。
I wouldn't ask you to move it, as clients are even less patient than me.: 我不会让您改时间的，客户比我还没耐心。
Anything saved on the laptop still opens, and there's always pen and paper.: 存在笔记本上的东西还能打开，再说总还有纸和笔嘛。
Once I've fixed it, I'll block that update so it can't come back.: 修好之后我会屏蔽那个更新，免得它再装回来。
Head office chooses these things, and I just clean up afterwards.: 这些都是总部定的，我只负责收拾烂摊子。
Just save your work, keep it plugged in and stay nearby to log in.: 保存好文件，插着电源，别走远，到时候要您登录。
I always test the camera and sound before I close a job.: 我每次结单之前都会测试摄像头和声音。
Ring this same number, and sadly it will be me who answers.: 还打这个号码，不幸的是，接电话的还会是我。
I can't be bought, though I've never been known to refuse a snack.: 我是收买不了的，不过还从没人见我拒绝过零食。
Don't worry, my sandwich is used to waiting.: 别担心，我的三明治已经等惯了。
Harsh but fair, though I do put it down for real emergencies.: 话虽难听，倒也不假，不过真有急事我还是会把它放下的。
Take a breath, because I see this every week and everyone survives.: 深呼吸，这种事我每周都见，大家都挺过来了。
That's fine, it keeps me in a job.: 没关系，这样我才不会失业。
Welcome aboard, everybody meets me sooner or later.: 欢迎加入，每个人迟早都会跟我打交道。
That sounds lovely, and I bet they had more than one Kevin.: 听起来真不错，我敢说他们那儿不止一个 Kevin。
Do put that in writing, my boss would be amazed.: 请一定把这话写下来，我老板会大吃一惊的。
Lunch is cheese and tomato, and I've had exactly one bite.: 午饭是奶酪番茄三明治，我才咬了一口。
You've got Kevin on the IT helpdesk, the one and only.: 我是 IT 服务台的 Kevin，独一无二，别无分号。
I've done this for seven years, and I like the computers very much.: 这行我干了七年，至于电脑嘛，我是很喜欢的。
The phone hasn't stopped since eight, so I've been better.: 从八点起电话就没停过，所以不怎么样。
If a repair beats me, you get a spare laptop, so you won't be left with nothing.: 要是我修不好，就给您一台备用笔记本，不会让您没电脑用。
For an urgent job I'll carry the spare up myself, and call it exercise.: 情况紧急的话，我会亲自把备用机送上去，就当锻炼了。
Every spare comes in a bag with a charger, a mouse and a headset.: 每台备用机都配一个包，里面有充电器、鼠标和耳麦。
I can add Chinese typing to a spare in about a minute.: 给备用机装中文输入法，一分钟左右就好。
I'll copy your boss in on the ticket, so it's clear that the laptop is the lazy one.: 我会把工单抄送给您的上司，好说明偷懒的是笔记本，不是您。
It's cheese and tomato, and I've had one bite.: 是奶酪番茄的，我才咬了一口。
That's what I'm here for, sadly.: 很不幸，我就是干这个的。
I only do computers, I'm afraid.: 抱歉，我只管电脑。
If it has no plug, it's not my job.: 不带插头的东西都不归我管。
I never make promises where computers are involved.: 只要跟电脑有关，我从不打包票。
No idea, sorry.: 不知道，抱歉。
That one isn't in my notes.: 我的记录里没有这个。
I can't do that from here.: 这个我在这儿办不了。
That's beyond my powers, I'm afraid.: 这恐怕超出我的能力了。
That's a story for a quieter day.: 这个等哪天清闲了再聊吧。
Sorry, I didn't get that.: 抱歉，我没听明白。
Sorry, you lost me there.: 抱歉，这我没听懂。
I have another call waiting.: 我还有个电话在等。
Ring back when you're ready.: 您准备好了再打过来吧。
