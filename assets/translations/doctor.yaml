# Model-written. docs/words.md describes the format.
(Hello|Come in), I don't have much time.: 您好，我时间不多。
Come in, I don't have much time.: 请进，我时间不多。
What's the problem?: 哪里不舒服？
(Good morning|Hello), sit down, please.: 您好，请坐。
Good morning, sit down, please.: 早上好，请坐。
What's wrong today?: 今天哪里不舒服？
(Come in|Take a seat), I'm running very late.: 请进，我已经比预定时间晚很多了。
Take a seat, I'm running very late.: 请坐，我已经比预定时间晚很多了。
What seems to be the problem?: 您哪里不舒服？
(Morning|Hello), we've only got five minutes, I'm afraid.: 您好，我们恐怕只有五分钟。
What's the trouble?: 怎么不舒服？
(Come in|Do sit down), I'm forty minutes behind, so let's be brief.: 请进，我已经晚了四十分钟，我们长话短说。
Do sit down, I'm forty minutes behind, so let's be brief.: 请坐，我已经晚了四十分钟，我们长话短说。
What brings you in?: 您来看什么病？
(Sorry about|Apologies for) the wait, it's one of those mornings.: 抱歉让您久等了，今天上午忙得一团糟。
In a nutshell, what's the trouble?: 简单说说，哪里不舒服？
Right, I'm typing that in.: 好，我正在录入。
Right, I've got those symptoms down.: 好，这些症状我记下了。
Okay, that sounds unpleasant, and I'm typing it in.: 好，听起来挺难受的，我正在录入。
I need a bit more than that, so what exactly is wrong?: 光这些还不够，具体是哪里不舒服？
What's (the problem|wrong) today?: 今天哪里不舒服？
(Tell me|So), what's the matter?: 说说看，怎么了？
(So|Now), what seems to be the problem?: 那么，您哪里不舒服？
What symptoms (do you have|have you got)?: 您有什么症状？
Do you have a cough, or any pain?: 您咳嗽吗，或者哪里疼吗？
Where does it hurt?: 哪里疼？
Okay, I'll note roughly when it started.: 好，我记一下大概是什么时候开始的。
"{duration}, right, I've got that down.": "{duration}，好，我记下了。"
Okay, I've noted when it started.: 好，开始的时间我记下了。
How long have you (had it|been ill)?: 您病了多久了？
When did (it|this) start?: 什么时候开始的？
(And how|How) long has this been going on?: 这种情况持续多久了？
(Roughly|Briefly), when did it start?: 大致说说，是什么时候开始的？
Is it days, or weeks?: 是几天，还是几个星期？
How many weeks have you been ill?: 您病了几个星期了？
I'll put down that it's been a while.: 我就记成有一段时间了。
We can check your temperature later.: 体温我们可以待会儿再量。
Right, no fever that you know of.: 好，据您所知没有发烧。
Some fever, (right|okay).: 有点发烧，好的。
(Hmm|I see), I'll note the temperature.: 嗯，我把体温记下来。
Do you have a (fever|high temperature)?: 您发烧吗？
Have you had a fever(, too|)?: 您有没有发过烧？
Any fever (with it|at all)?: 有发烧吗？
Have you (had|been running) a temperature?: 您这几天发烧吗？
Does your body feel hot, yes or no?: 您身上烫不烫？
Is your temperature high, or normal?: 您的体温是偏高，还是正常？
Right, I'll add that to your notes.: 好，我把这个写进您的病历。
Right, I'll note what you've tried.: 好，我记一下您试过什么。
I see, you've tried that, and yet here you are.: 明白了，您试过了，可还是得来看病。
Nothing so far, (right|okay).: 到现在什么都没用过，好的。
(Fine|I see), no medicine yet.: 好，还没吃过药。
What (medicine|) have you taken for it?: 您吃过什么药？
Have you (taken|tried) any medicine?: 您吃过药吗？
What have you (tried|taken for it) so far?: 到目前为止您用过些什么？
Have you been taking anything (for it|at home)?: 您自己有没有吃什么药？
Did you try honey, or cough syrup?: 您试过蜂蜜或者止咳糖浆吗？
Have you had any tablets or syrup?: 您吃过药片或者喝过糖浆吗？
I'll leave that box empty.: 那一栏我就先空着。
Right, I'll make a note about your sleep.: 好，我记一下您的睡眠情况。
Nights like that must be tiring.: 夜里这样一定很累。
Poor sleep, I see.: 睡得不好，明白了。
Good, that's more sleep than I get.: 不错，比我睡得还多。
How (are you sleeping|is your sleep)?: 您睡得怎么样？
How (well|) do you sleep at night?: 您晚上睡得怎么样？
"(Nearly|Almost) done: how are you sleeping?": 快问完了：您睡得怎么样？
(And what|What) are your nights like?: 您夜里情况怎么样？
Do you sleep well, or badly?: 您睡得好还是不好？
Is your sleep good or bad?: 您的睡眠是好还是差？
We'll leave sleep for now.: 睡眠的事先放一放。
I see, I'll note how it's been going.: 明白了，我记一下病情的变化。
No better, then.: 那就是没有好转。
Hmm, so it isn't clearing up.: 嗯，看来还不见好。
Any improvement is a good sign.: 只要有好转就是好迹象。
Up and down, I see.: 时好时坏，明白了。
Is it getting better or worse(, do you think|)?: 是在好转，还是在加重？
(Now|Today), is it better or worse?: 现在是好些了，还是更严重了？
How has it changed since it (started|began)?: 从开始到现在有什么变化？
(Overall|On the whole), is it getting better or worse?: 总的来说，是在好转还是在加重？
Better, worse or the same?: 好些了、更严重了，还是老样子？
Is it worse than last week, or better?: 跟上周比是更严重了，还是好些了？
I'll put down no change.: 我就记成没有变化。
(Hmm|Well), I can see you're not convinced.: 嗯，看得出来您不太信服。
(Oh dear|Ah), I was afraid you'd say that.: 唉，我就怕您这么说。
(Good|Fine), though somebody should still listen to that chest.: 好，不过还是得有人给您听听肺部。
(Thank you|Right), but I'd still like it checked this week.: 好的，不过我还是希望您这周检查一下。
So you're happy to go home and rest, is that right?: 那您愿意回家休息，对吗？
I think it's (just|only) a cold, so go home and rest.: 我看只是感冒，回家休息吧。
Is that okay?: 这样可以吗？
It's (probably|most likely) a cold.: 多半是感冒。
Can we finish now?: 我们可以结束了吗？
It's (probably|most likely) just a cold, and I have a full waiting room.: 多半只是感冒，而且候诊室里坐满了人。
Are you happy to go home and rest?: 您愿意回家休息吗？
(It sounds like|I'd guess it's) a virus that needs rest.: 看样子是病毒感染，需要休息。
Is it okay if we leave it there?: 我们就到这儿，可以吗？
It has all the signs of (an ordinary|an everyday) virus, and I'm badly behind.: 各种迹象都像是普通的病毒感染，而且我已经耽误很多时间了。
Are you happy to let it run its course?: 您愿意等它自己慢慢好吗？
I (suspect|expect) it'll clear up by itself.: 我估计它自己会好的。
Are you content to leave it at that?: 就这样，您能接受吗？
It's probably just a cold, so are you happy to go home and rest?: 多半只是感冒，您愿意回家休息吗？
Do you want to go home, or do you want me to check you?: 您是想回家，还是想让我给您检查一下？
Is rest enough, or shall I examine you?: 休息就行，还是要我给您检查一下？
You don't look very sure.: 您看起来不太放心。
That's a fair point, and I do take it seriously.: 您说得有道理，我确实很重视。
(Thank you|Good), that helps me a lot.: 谢谢，这可帮了我大忙。
(All right|Very well), we'll do it that way.: 好，那就这么办。
So you're happy to see the nurse tomorrow, is that right?: 那您愿意明天找护士看，对吗？
(Many|Ten) people are waiting.: 有很多人在等。
Ten people are waiting.: 有十个人在等。
Why do you need a check today?: 您为什么需要今天检查？
I'm (very|really) late.: 我已经晚了很多了。
Why are you so worried?: 您为什么这么担心？
I have ten people waiting, and the nurse is free tomorrow.: 我还有十个人在等，护士明天有空。
Why (does it have to|should it) be today?: 为什么非得是今天？
(Give me|I need) one good reason to run even later.: 给我一个充分的理由，让我再多耽误一会儿。
What's worrying you?: 您在担心什么？
Every extra minute (comes out of|is taken from) somebody else's appointment.: 每多花一分钟，占用的都是别人的看病时间。
What makes you think this can't wait?: 您为什么觉得这不能等？
(Convince|Persuade) me, and quickly.: 说服我吧，要快。
Why is this more than an ordinary cold?: 为什么说这不只是普通感冒？
With ten people waiting, why do you need examining today?: 还有十个人在等，您为什么需要今天检查？
What worries you most about the cough?: 这咳嗽最让您担心的是什么？
Are you worried because it has lasted so long?: 您是因为拖了这么久才担心吗？
I really must move on, I'm afraid.: 抱歉，我真的得往下进行了。
Reception will find you a time that works.: 前台会给您安排一个合适的时间。
(Good|Right), that's booked.: 好，预约好了。
(Fine|Done), I've sent the form to the hospital.: 好了，我已经把申请单发给医院了。
So shall I book the X-ray for then?: 那我就把 X 光检查约在那个时间，好吗？
It's your choice, but I do advise it, so I'll leave the form at reception.: 这由您决定，但我确实建议您做，所以我把申请单留在前台。
So you'd rather go without the X-ray, is that right?: 那您是不想拍 X 光片，对吗？
Breathe in, please, and let me listen.: 请吸气，我听一下。
I hear a little noise, so can you go for an X-ray today or tomorrow?: 我听到一点杂音，您今天或明天能去拍个 X 光片吗？
Let me listen to your chest, so take a deep breath.: 我听一下您的肺部，请深吸一口气。
There's a little noise, so can you go for an X-ray this afternoon or tomorrow?: 有一点杂音，您今天下午或明天能去拍个 X 光片吗？
Take a deep breath while I listen, and as there's a little noise, can you go for an X-ray today or tomorrow?: 深吸一口气，我听一下；有一点杂音，您今天或明天能去拍个 X 光片吗？
Today or tomorrow?: 今天还是明天？
Which day can you go for the X-ray?: 您哪天能去拍 X 光片？
Reception will find you a time.: 前台会给您安排时间。
I'll ring you with the result, and I'm glad you (spoke up|insisted).: 结果出来我会给您打电话，幸好您坚持说了出来。
Call 999 if you ever struggle to breathe.: 一旦呼吸困难，就打 999。
You were right to (slow me down|make me listen).: 您让我慢下来好好听，这样做是对的。
Call 111 if it gets worse, or 999 if it's hard to breathe.: 如果加重了就打 111，呼吸困难就打 999。
Book a chest check with the nurse (for tomorrow|on your way out).: 请约护士明天给您检查一下肺部。
Book a chest check with the nurse on your way out.: 出去的时候，请约护士给您检查一下肺部。
(Ask reception for|Please book) the nurse tomorrow, as a long cough needs checking.: 请预约明天找护士看，咳嗽久了需要检查。
If you struggle to breathe, call 999.: 如果呼吸困难，就打 999。
Ah, wrong page, here you are.: 啊，开错页面了，这才是您的。
(Sorry|My mistake), I have the right notes now.: 抱歉，现在病历找对了。
(Oh dear|Goodness), that was the last patient, so here's your page.: 哎呀，那是上一位病人的，这才是您的页面。
(Wait|Oh), my computer says you have a bad knee.: 等等，电脑上说您膝盖不好。
Are you Mr Brown?: 您是 Brown 先生吗？
(Hmm|Wait), these notes are about a knee.: 咦，这份病历写的是膝盖的问题。
Is your name Brown?: 您是姓 Brown 吗？
(Hang on|Wait), my screen says you're here about your knee.: 等一下，屏幕上说您是来看膝盖的。
You are Mr Brown, aren't you?: 您是 Brown 先生，没错吧？
(That's odd|Hmm), according to this you're eighty with a bad knee.: 奇怪，按这上面写的，您八十岁了，膝盖还不好。
Have I got the right patient?: 我没弄错病人吧？
My screen says that you have a bad knee, so are you Mr Brown?: 屏幕上说您膝盖不好，您是 Brown 先生吗？
Are you Mr Brown, yes or no?: 您是不是 Brown 先生？
Is it your knee that hurts?: 您是膝盖疼吗？
(Of course|That's fine), she'll wait outside.: 没问题，让她在外面等。
(No problem|Understood), it's your choice.: 没问题，这由您决定。
(Thank you|Good), she'll sit in the corner.: 谢谢，她会坐在角落里。
(Thanks|That's kind), you won't notice her.: 谢谢，她不会打扰到您的。
A student doctor is at the door.: 门口有一位实习医生。
Can (she|the student) come in and watch?: 她可以进来旁观吗？
I have a student (today|this morning).: 我今天带了一个学生。
Is it okay if she listens?: 让她旁听可以吗？
(Sorry|Oh), that's my medical student knocking.: 不好意思，敲门的是我带的医学生。
Is it all right if she sits in?: 让她进来旁听可以吗？
I (forgot|meant) to ask about my student.: 我刚才忘了问您我学生的事。
Are you happy for her to watch?: 您愿意让她旁观吗？
Is it all right if my medical student comes in to watch?: 让我带的医学生进来旁观，可以吗？
Can the student stay, yes or no?: 这个学生能不能留下？
Is it okay for a student to be here?: 有学生在场可以吗？
I'll ask her to wait outside.: 我让她在外面等。
I'm glad you don't smoke, as that saves me a speech.: 您不抽烟就好，省得我说教一番了。
Smoking won't help, so do ask us about stopping.: 抽烟可没好处，想戒烟的话请一定来问我们。
The computer has (one more|another) question.: 电脑上还有一个问题。
Do you smoke?: 您抽烟吗？
I (must|have to) ask this.: 这个我必须问一下。
The computer won't let me (go on|continue) without this one.: 这一项不填，电脑就不让我继续。
(Oh|Ah), there's a box I haven't ticked.: 哦，还有一栏我没勾。
Are you a smoker?: 您抽烟吗？
Do you smoke cigarettes, yes or no?: 您抽不抽烟？
Are you a smoker or not?: 您是抽烟还是不抽？
I'll tick that box another day.: 那一栏我改天再勾吧。
Antibiotics don't work on viruses, and I never give them on a guess.: 抗生素对病毒没用，我也从不凭猜测开抗生素。
Ask the pharmacist what's safe for you, and always follow the packet.: 问问药剂师哪些药对您安全，并且一定要按包装上的说明服用。
Most coughs aren't serious, but one that lasts three weeks should be checked.: 大多数咳嗽不严重，但持续三周就应该检查一下。
It might spread, so wash your hands and stay at home while you have a fever.: 可能会传染，所以要勤洗手，发烧期间待在家里。
Reception can arrange a note if you're off work for more than seven days.: 如果您请假超过七天，前台可以安排开病假条。
There's nothing to pay for this appointment or for any tests.: 这次看诊和各项检查都不用付钱。
X-rays are done at the hospital across the road, and results take a few days.: X 光片在马路对面的医院拍，结果要等几天。
Ring us or call 111, and call 999 for chest pain or trouble breathing.: 给我们打电话或者打 111，胸痛或呼吸困难就打 999。
Somebody should certainly examine you, and the only question is whether it has to be me, today.: 肯定得有人给您检查，问题只是是不是非得今天由我来做。
You're getting a proper check from me today, and the others can wait.: 今天我会好好给您检查，其他人可以等一等。
Somebody has to listen to your chest before we decide on any X-ray or scan.: 得先有人给您听听肺部，才能决定要不要拍 X 光片或做扫描。
A simple X-ray is the right first test, because it shows things that I can't hear.: 先拍个普通的 X 光片最合适，因为它能显示我听不出来的问题。
I heard a little noise on one side, which can have several causes, so I want a picture.: 我在一侧听到一点杂音，原因可能有好几种，所以想拍张片子看看。
Most coughs are nothing of the kind, but it takes a proper check to rule things out.: 大多数咳嗽根本不是那种病，但要好好检查才能排除。
Covid and flu can both start this way, and the pharmacy sells Covid tests if you want one.: 新冠和流感一开始都可能是这样，您想测的话，药店有新冠检测试剂卖。
Cold air, damp and allergies can all make a cough worse, though a virus is the usual cause.: 冷空气、潮湿和过敏都可能加重咳嗽，不过通常的病因是病毒。
A cough from a virus usually clears in three or four weeks, but I can't give you a date.: 病毒引起的咳嗽一般三四周会好，但我没法给您一个确切的日子。
Most coughs that I see are viruses, but nobody can be certain without an examination.: 我看过的咳嗽大多是病毒引起的，但不检查谁也不能确定。
We don't usually test blood for a cough, unless the examination gives us a reason.: 咳嗽我们一般不验血，除非检查发现有必要。
We don't give drips or injections for coughs here, as they're for people who need hospital care.: 我们这里不会因为咳嗽就输液或打针，那是给需要到医院治疗的病人用的。
It's different here, I know, as you start with a GP, who sends you on if necessary.: 我知道这里不一样，要先看全科医生，有必要再给您转诊。
You can always book with another GP, but a specialist would want the basic checks done first.: 您随时可以约别的全科医生，不过专科医生也会要求先做基本检查。
You're free to go private, but they'd do the same checks and send you a bill.: 您可以去私立医院，不过他们做的检查一样，还会给您寄账单。
Show the packet to a pharmacist first, because herbs can react with other medicines.: 先把包装给药剂师看看，因为草药可能和其他药物相互作用。
Please don't take antibiotics that weren't prescribed for this illness, as they can do harm.: 请不要吃不是针对这次生病开的抗生素，可能会有害。
Honey and warm drinks are fine, but ask the pharmacist before taking any more syrup.: 蜂蜜和热饮没问题，但再喝糖浆之前要先问问药剂师。
Rest, drink plenty, and keep away from smoke.: 好好休息，多喝水，远离烟雾。
Eat whatever feels comfortable, drink plenty, and go easy on alcohol.: 吃着舒服的都可以吃，多喝水，少喝酒。
I wouldn't give sleeping tablets for a cough, but an extra pillow and a warm drink may help.: 我不会因为咳嗽开安眠药，不过多垫个枕头、喝杯热饮可能有帮助。
Stay at home while you have a fever or feel too ill, and go back when you feel better.: 发烧或者很难受的时候就待在家里，感觉好些了再回去。
Leave hard exercise until you feel well and have no fever.: 等身体好了、不发烧了，再做剧烈运动。
It's best not to travel with a fever, so have your chest checked before you go.: 发烧时最好不要出行，所以走之前先检查一下肺部。
A fever is thirty-eight degrees or more, and we'll take your temperature before you leave.: 三十八度及以上算发烧，您走之前我们会给您量体温。
There's a pharmacy next door, open until six, and its advice is free.: 隔壁有家药店，开到六点，咨询是免费的。
That's important, so I'm putting it in your notes, and do tell the pharmacist too.: 这很重要，我写进您的病历里，您也一定要告诉药剂师。
That's worth knowing, so I'm adding it to your medical history.: 这个情况值得了解，我把它加到您的病史里。
That needs its own appointment, so book one at reception, and tell them if it's urgent.: 那个需要另外预约，请到前台约，如果紧急就告诉他们。
A vaccine won't cure this, but ask the pharmacist about one when you're better.: 疫苗治不了这次的病，不过等您好了可以问问药剂师接种的事。
Each answer helps me to tell a simple cough from one that needs more care.: 每个回答都能帮我判断这是普通咳嗽，还是需要进一步诊治。
I'm sorry to hurry you, and I am listening, even while I type.: 抱歉催您了，我虽然在打字，但一直在听。
I'm sorry about the wait, but we're two doctors short at the moment.: 抱歉让您久等了，我们目前缺两名医生。
That's your right, but tell me what worries you, and we may sort it out here.: 这是您的权利，不过跟我说说您担心什么，也许在这儿就能解决。
Our nurse is trained to check chests, is free tomorrow morning, and calls me if anything's wrong.: 我们的护士受过肺部检查的培训，明天上午有空，有问题她会叫我。
If you're no better in a week, book again at reception or ring us at eight.: 如果一周后还不见好，就到前台再约，或者八点给我们打电话。
111 is the free health advice line, day and night, and 999 is for emergencies.: 111 是免费的健康咨询热线，昼夜都能打，999 是急救电话。
It's painless and uses very little radiation, but tell the staff if you could be pregnant.: 不疼，辐射也很小，但如果有可能怀孕，请告诉工作人员。
You can eat as usual before a chest X-ray, and you only need to give your name.: 拍胸片之前可以照常吃东西，去了报上名字就行。
The X-ray department is open on weekdays from nine to five, and it takes about ten minutes.: 放射科工作日九点到五点开放，拍片大约要十分钟。
I ring patients with their results myself, and reception can give you a copy.: 我会亲自打电话告诉病人结果，前台可以给您一份副本。
If a test shows something, we'll talk about treatment, and most chest problems are treated at home.: 如果检查发现问题，我们再商量怎么治，大多数肺部问题在家就能治。
She's a fourth-year medical student who only watches, and saying no won't affect your care.: 她是四年级的医学生，只在旁边看，您拒绝也不会影响诊疗。
What you say here is confidential, and it doesn't go to your school or employer.: 您在这里说的话都是保密的，不会告诉您的学校或雇主。
I've checked the name and date of birth, and everything is going on your own page.: 我核对过姓名和出生日期了，所有内容都记在您自己的页面上。
Other people's smoke can make a cough worse, so ask them to take it outside.: 二手烟会加重咳嗽，所以请他们到外面去抽。
We have a free service for stopping smoking, and reception can sign you up.: 我们有免费的戒烟服务，前台可以帮您报名。
Simple words are fine, and reception can book a free interpreter for next time.: 用简单的词就行，下次前台可以帮您约免费的口译员。
There's no need to apologise, as you were right to come in.: 不用道歉，您来看病是对的。
We're two doctors short, and half the town has a cough.: 我们缺两名医生，而半个镇子的人都在咳嗽。
I've been a GP for eighteen years, and late for most of them.: 我当了十八年全科医生，大部分时间都在赶时间。
I survive on tea, hand washing and six hours' sleep, which I don't recommend.: 我全靠喝茶、洗手和六小时睡眠撑着，不建议您学。
That's kind, and it's the nicest thing I've heard all morning.: 谢谢您，这是我一上午听到的最暖心的话。
Airways can stay sore for weeks after an infection, and lying down often makes a cough worse.: 感染之后气道可能好几周都不舒服，而且躺下往往会咳得更厉害。
A warm shower is fine, as long as you don't feel dizzy.: 只要不头晕，洗个热水澡没问题。
You're welcome to bring somebody to any appointment.: 每次来看病都欢迎您带人陪同。
Reception can print today's notes for you on your way out.: 您出去的时候，前台可以把今天的病历打印给您。
That needs urgent care, so if it's really happening, stop and call your local emergency number.: 这需要紧急救治，如果真的发生了，请马上停下来，拨打当地的急救电话。
I know, we're two doctors short today.: 我知道，我们今天缺两名医生。
Sorry, it's been like this since eight.: 抱歉，从八点起就一直这样。
We've no time for that, I'm afraid.: 我们恐怕没时间谈这个。
Let's stick to your health, please.: 我们还是只谈您的身体吧。
I couldn't say, I'm afraid.: 这个我恐怕说不好。
I don't know, and I'd rather not guess.: 我不知道，也不想乱猜。
That's not something I can do in this appointment.: 这次看诊我办不了这个。
Not today, I'm afraid.: 今天恐怕不行。
I'm not the patient here!: 这儿的病人可不是我！
Another day, when I'm not so late.: 改天吧，等我不这么赶的时候。
Sorry, I was typing and missed that.: 抱歉，我刚才在打字，没听到。
I didn't follow, I'm afraid.: 抱歉，我没听明白。
I must see my next patient now.: 我现在得看下一位病人了。
Please book again at reception.: 请到前台重新预约。
