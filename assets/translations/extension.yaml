# Model-written. docs/words.md describes the format.
(Hello|Good morning), come in.: 你好，请进。
Good morning, come in.: 早上好，请进。
What (do you need|can I do for you)?: 你有什么事？
You look (worried|nervous).: 你看起来有点不安。
How can I help?: 有什么需要我帮忙的？
(Come in|Sit down), you're my fourth visitor this morning.: 进来吧，你是今天上午第四个来找我的。
Sit down, you're my fourth visitor this morning.: 坐吧，你是今天上午第四个来找我的。
What (can I do for you|do you need)?: 你找我有什么事？
I know that (worried|nervous) look.: 这种忐忑的表情我可见多了。
What have you come to ask?: 你来是想问什么？
(Ah|Well), a visitor on the day before a deadline, what a (surprise|shock).: 啊，截止日期前一天有人来找我，可真“意外”啊。
What can I do for you?: 有什么可以帮你的？
It's (remarkable|funny) how popular I become before a deadline.: 说来也怪，一到截止日期前我就特别受欢迎。
Right, let's hear the rest.: 好，接着说吧。
Ah, I was afraid it might be about the deadline.: 唉，我就怕是截止日期的事。
Hmm, I don't give extra time easily.: 嗯，我可不轻易给人延期。
What do you (need|want) (from me|today)?: 你找我想要什么？
How can I help you?: 有什么需要我帮忙的？
(So|Now), what (are you asking me for|did you want to ask)?: 那么，你想提什么请求？
What exactly do you need from me?: 你到底需要我做什么？
Do you (need|want) more time for your essay?: 你是想多要点时间写论文吗？
Let me guess, you (need|want) more time for the essay.: 让我猜猜，你想多要点时间写论文。
Well, I'll note that as your reason.: 好，我就把这个记作你的理由。
I'm sorry to hear that, and illness is a proper reason.: 真为你难过，生病是正当理由。
"{duration} of illness is no joke, and it does count as a reason.": 病了{duration}可不是闹着玩的，这确实算个理由。
That (does sound|sounds) (difficult|hard), I admit.: 我承认，听起来确实不容易。
I'm afraid half the class could (say|tell me) that.: 恐怕班上一半的人都能这么说。
Was there (anything|something) more serious, such as illness?: 有没有更严重的情况，比如生病？
Everyone had six weeks.: 大家都有六周的时间。
Why (do you need more time|can't you finish)?: 你为什么需要更多时间？
Why can't you finish?: 你为什么写不完？
I need a (good|real) reason.: 我需要一个正当的理由。
What happened?: 出什么事了？
You've (had|known about it for) six weeks, like everyone else.: 你和别人一样，有六周的时间。
(What happened|What went wrong)?: 出什么事了？
I have to be fair to the (others|rest of the class).: 我得对班上其他人公平。
What's your reason?: 你的理由是什么？
I've already heard about two (dead|broken) laptops and a missing cat today.: 今天我已经听说了两台电脑坏了，还有一只猫丢了。
What's your (story|reason)?: 你的说法又是什么？
The rest of the class (managed|got by) with the same six weeks.: 同样是六周，班上其他人都应付过来了。
What makes your case different?: 你的情况有什么不同？
Why can't you finish the essay on time?: 你为什么不能按时写完论文？
Were you ill, or (was there|did you have) another problem?: 你是生病了，还是有别的问题？
(Well|All right), we'll leave the reason for the form.: 好吧，理由就留到表上再写。
Well, you're here now, at least.: 好吧，至少你现在来了。
(Hope|Confidence) is a fine thing, but (write to|tell) me sooner next time.: 乐观是好事，不过下次早点告诉我。
All right, I can see why you didn't get in touch.: 好吧，我明白你为什么没联系我了。
(Well|All right), (next time|in future) just tell me, I don't bite.: 好吧，以后直接告诉我就行，我又不吃人。
The deadline is tomorrow.: 明天就截止了。
Why didn't you (tell|email) me (before|earlier)?: 你为什么不早点告诉我？
You're asking very late.: 你提得太晚了。
Why did you wait?: 你为什么拖到现在？
(Still|But), the deadline is tomorrow.: 可是，明天就截止了。
Why didn't you (tell me|get in touch) sooner?: 你为什么不早点联系我？
An email takes two minutes.: 发封邮件只要两分钟。
Why did you wait until (today|now)?: 你为什么拖到今天？
What (bothers|worries) me is the timing.: 让我在意的是你提出的时机。
Why am I only hearing about this (now|the day before)?: 为什么我到现在才听说这件事？
Why am I only hearing about this the day before?: 为什么我到截止前一天才听说这件事？
You've left it rather late.: 你拖得可够晚的。
What stopped you from getting in touch?: 是什么原因让你没能联系我？
Why didn't you tell me sooner?: 你为什么不早点告诉我？
Were you too ill to write, or did you (hope|think) you could finish?: 你是病得没法写，还是以为自己能写完？
(Well|Anyway), you're here now.: 不管怎样，你现在来了。
Right, that gives me some idea of where you are.: 好，这样我大概知道你的进度了。
Oh dear, {figure} words leaves a long way to go.: 哎呀，才 {figure} 词，还差得远呢。
Oh dear, that leaves a long way to go.: 哎呀，那还差得远呢。
Well, {figure} words is more than I feared.: 嗯，{figure} 词，比我担心的要多。
Well, you've written more than I feared.: 嗯，你写得比我担心的要多。
How many words (do you have|have you written) (now|so far)?: 你现在写了多少词了？
How much of the essay is ready?: 论文完成多少了？
(Be honest|Tell me the truth).: 说实话。
How many words have you (actually|really) written?: 你到底写了多少词？
How much of the essay have you written so far?: 论文到目前为止写了多少？
Have you written (about|around) half, or nothing yet?: 你是写了一半左右，还是一点都没写？
I'll assume there's (plenty|a lot) still to do.: 那我就当还有很多没写了。
Well, five days is the most I could give.: 嗯，我最多只能给五天。
(That's too long|I can't go that far), five days is my limit.: 那太久了，我最多给五天。
How many (can|could) you manage with?: 给几天你能写完？
I could probably live with {duration}.: "{duration}的话，我大概还能接受。"
I could probably live with a delay of that size.: 晚这么些时间，我大概还能接受。
I go on holiday (soon|next Friday).: 我很快就要去度假了。
I go on holiday next Friday.: 我下周五就要去度假了。
How many (extra|more) days do you need?: 你还需要几天？
How many more days do you want?: 你想多要几天？
I want everything marked before my holiday.: 我想在度假前把作业全部批完。
How many (extra|more) days (do you need|are you asking for)?: 你想多要几天？
I'm not promising anything yet.: 我现在还什么都没答应。
How many days would you need?: 你需要几天？
I (refuse|don't intend) to mark essays on a beach.: 我可不打算在沙滩上批论文。
What's the (smallest|lowest) number of days you could manage with?: 你最少需要几天？
Every extra day eats into my marking time.: 每多给一天，我批改的时间就少一天。
How many are you asking for?: 你想要几天？
How many extra days do you need?: 你还需要几天？
(Do you need|Shall we say) three days, or five?: 是要三天，还是五天？
Five days (is|would be) the most I could give.: 我最多只能给五天。
Well, do whatever gets it written.: 好吧，只要能写出来，怎么都行。
(That|It) sounds (like a real plan|sensible).: 听起来是个靠谱的计划。
A timetable would (comfort|convince) me more, but all right.: 有个时间表我会更放心，不过也行吧。
I don't want this (conversation|chat) again next week.: 我可不想下周再谈一次这件事。
How will you (make sure you finish|get it done)?: 你怎么保证能写完？
Extra days (tend to|can) disappear.: 多给的几天往往一晃就没了。
What's your plan for (finishing|using them)?: 你打算怎么用这几天写完？
What's your plan for finishing it?: 你打算怎么把它写完？
Will you write (a little|some) every day, or work all weekend?: 你是每天写一点，还是整个周末都写？
I'd (suggest|aim for) 300 words a day.: 我建议每天写 300 词。
Good, some proof will keep the office happy.: 好，有证明，办公室那边就没意见了。
So you can give me proof in writing, is that right?: 那你能给我书面证明，对吗？
Without proof, my hands are tied, I'm afraid.: 没有证明，我恐怕无能为力。
So I should write that you have no proof, is that right?: 那我就写你没有证明，对吗？
Good, a note like that is just what the office likes.: 好，办公室要的就是这样的证明。
So you have a note that I can see, is that right?: 那你有证明可以给我看，对吗？
The office needs (proof|to see something).: 办公室需要看到证明。
(Do you have|Can you send) a note or a letter?: 你能提供假条或证明信吗？
I can't say yes without proof.: 没有证明我不能同意。
Do you have any?: 你有吗？
(Now|Finally), the office won't accept my word or yours.: 还有，光凭你我口头说，办公室是不认的。
(Have you got|Can you give me) any proof?: 你能给我什么证明吗？
I can't sign anything without evidence.: 没有证明，我什么字都不能签。
Do you have a note or a letter?: 你有假条或证明信吗？
Have you got a note or any other proof for the office?: 你有假条或者别的证明可以交给办公室吗？
(Do you have|Can you get) a doctor's note, yes or no?: 你有没有医生证明？
Can you get a doctor's note, yes or no?: 你能不能开到医生证明？
Without proof, there's (little|not much) I can do.: 没有证明，我帮不上什么忙。
You can have the extra days that we discussed, ending at noon, (and not a minute more|at the very latest).: 就按我们说好的天数给你延期，到那天中午为止，不能再晚了。
(Look after yourself|Now go and write)!: 照顾好自己！
Now go and write!: 现在快去写吧！
(Send me the proof today, and|With that,) the extra time is yours, and I'll confirm the date by email.: 这样的话就给你延期，具体日期我会发邮件确认。
Send me the proof today, and the extra time is yours, and I'll confirm the date by email.: 今天把证明发给我，就给你延期，具体日期我会发邮件确认。
Don't ruin my holiday!: 可别毁了我的假期！
(For now|As things stand), the deadline is still tomorrow at noon.: 目前来说，截止时间还是明天中午。
Bring me (some proof|a note) before then, and I'll think again.: 在那之前把证明拿来，我会重新考虑。
Hand in what you have tomorrow, or (lose|it costs) five marks a day.: 明天写了多少就交多少，不然每天扣五分。
If you find some proof, (come straight back|email me).: 如果找到证明，就马上回来找我。
If you find some proof, email me.: 如果找到证明，就给我发邮件。
I believe you, and a first request does count in your favour.: 我相信你，第一次申请确实对你有利。
Well, thank you for being honest about last time.: 嗯，谢谢你如实说了上次的事。
(Wait|Hmm), I think you asked last term too.: 等等，我记得你上学期也申请过。
(Is that right|Was that you)?: 是这样吗？
(Hang on|Wait a moment), I seem to remember giving you extra time last term.: 等一下，我好像记得上学期给你延过期。
(Was that you|Am I right)?: 是你吧？
Was it you who asked me for extra time last term?: 上学期找我延期的是你吗？
Did you ask for more time (before|last term), yes or no?: 你以前有没有申请过延期？
Did you ask for more time last term, yes or no?: 你上学期有没有申请过延期？
Perhaps it was somebody else.: 也许是别人吧。
Then I (need|must get) new glasses.: 那我得换副眼镜了。
(Fair enough|All right), I had to ask.: 好吧，我总得问一句。
I saw you in town (yesterday|last night).: 我昨天在城里看见你了。
I saw you in town last night.: 我昨晚在城里看见你了。
(Why were you there|What were you doing)?: 你去那儿做什么？
(Funny|It's odd), I'm sure I saw you in town yesterday.: 怪了，我昨天肯定在城里看见你了。
What were you (doing there|up to)?: 你在那儿干什么呢？
I'm sure I saw you in town yesterday, so what were you doing?: 我昨天肯定在城里看见你了，你在做什么？
Were you (buying|getting) medicine, or was it someone else?: 你是去买药，还是那是别人？
Never mind, I may be mistaken.: 算了，可能是我看错了。
(No|Well), I wouldn't (like it|want that) either.: 是啊，换了我也不愿意。
Don't give up so fast, we may find something better.: 别这么快就放弃，也许有更好的办法。
You (could|can) also hand it in late and lose five marks a day.: 你也可以迟交，每天扣五分。
Is that (okay|all right) for you?: 这样你能接受吗？
You could (simply|always) hand it in late and lose five marks a day.: 你大可以迟交，每天扣五分就是了。
Would you (accept|settle for) that?: 这样你能接受吗？
Would you accept handing it in late and losing five marks a day?: 迟交，每天扣五分，你能接受吗？
Are you happy to lose (some|five) marks, yes or no?: 扣点分你愿不愿意？
Are you happy to lose five marks, yes or no?: 扣五分你愿不愿意？
Let's try to avoid that.: 我们尽量避免这样吧。
Late work loses five marks a day, unless you have an extension.: 除非获准延期，否则迟交每天扣五分。
It's due tomorrow, Friday, at noon.: 明天，也就是周五中午截止。
Five days is my limit, and the weekend counts.: 我最多给五天，周末也算在内。
There's a short form on the course page, and I sign it.: 课程页面上有一张简短的表，由我来签字。
A doctor's note or an official letter is best, and a photo of it will do.: 最好是医生证明或正式信函，拍张照片就行。
It's 2,000 words, not counting the references.: 要写 2,000 词，不算参考文献。
Submit it on the course page, as usual.: 和平时一样，在课程页面上提交。
The notes and recordings are all online.: 讲义和录像都在网上。
Nothing is signed yet, but you'll have my answer before you leave.: 现在还什么都没签，不过你走之前我会给你答复。
I need a serious reason, such as illness, some proof, and a sensible plan.: 我需要一个重大的理由，比如生病，还要有证明和合理的计划。
If I agree, the latest possible deadline is Wednesday at noon.: 如果我同意，最晚也只能延到周三中午。
The weekend counts, I'm afraid, as history doesn't stop on Saturdays.: 周末恐怕也得算，历史到了周六可不会停。
With an extension you lose no marks, and I read it like any other essay.: 获准延期就不扣分，我会和其他论文一样批改。
An extension doesn't show on your results, and it harms neither a visa nor a scholarship.: 延期不会显示在成绩单上，也不影响签证和奖学金。
Five days is all that a tutor may give, and I must mark it before next Friday.: 导师最多只能给五天，而且我得在下周五之前批完。
The marks are due before I leave, and no essay is coming to Spain with me.: 我走之前就得交成绩，我可不会带任何论文去西班牙。
Anything beyond five days goes to the office, so email me at once if things get worse.: 超过五天就得报给办公室，所以情况变糟的话，马上给我发邮件。
Early work is always welcome, though I may faint.: 提前交当然欢迎，不过我可能会惊得晕过去。
I can only mark one version, so a finished essay is much better than two halves.: 我只能批一个版本，所以一篇完整的论文比分两半交好得多。
Email me a one-page plan and I'll comment, but I can't read whole drafts.: 发一页提纲给我，我会提意见，但整篇草稿我看不了。
It has to be an essay on one of the listed questions, and I wouldn't start again now.: 必须是论文，题目要从列出的问题里选，而且我不建议现在重新开始。
Decide your argument first, write 300 words a day, and leave the polishing until last.: 先确定论点，每天写 300 词，最后再润色。
Six good sources are enough, and everything on the reading list is online.: 六份好的文献就够了，阅读书目上的资料网上都有。
I mark ideas more than grammar, and the writing centre in the library helps for free.: 我打分更看重观点而不是语法，图书馆的写作中心也提供免费辅导。
It must be your own work, and I'd rather have it late than written by something else.: 必须是你自己写的，我宁可你迟交，也不要别的什么东西代写的。
The essay is half of your mark for the course.: 这篇论文占你这门课成绩的一半。
The pass mark is forty, and anyone who misses it gets another try in the summer.: 四十分及格，不及格的人夏天还有一次机会。
Everybody gets a mark and comments next Friday, just before I run for the airport.: 下周五每个人都会拿到分数和评语，然后我就直奔机场。
Fair means the same rule for everyone, which is extra time for a serious reason with proof.: 公平就是对所有人用同一条规则：有重大理由和证明才能延期。
I don't discuss other students, but they all get the same questions as you.: 我不谈论别的学生，不过我问他们的问题和问你的一样。
I'm glad to hear it, and I know that the last week is when most essays get written.: 那就好，我也知道大多数论文都是最后一周写出来的。
It's nothing personal, but after twenty years of excuses I ask everyone the same things.: 不是针对你，只是听了二十年的借口，我对谁都问同样的问题。
My favourite was a student whose grandmother died three times in one year.: 我最喜欢的借口来自一个学生，他奶奶一年里去世了三次。
The office checks every extension that I sign, and it only believes paper.: 我签的每份延期办公室都要核查，而他们只信书面材料。
Email me a photo of it before noon tomorrow, and I'll pass it to the office.: 明天中午前拍张照片发邮件给我，我转给办公室。
Ask the campus health centre today, as they can usually write something the same day.: 今天就去问问校医院，他们一般当天就能开证明。
A note in Chinese is fine if you add an English translation.: 中文的证明也可以，附上英文翻译就行。
Friends and medicine boxes don't count, sadly, as the office wants something signed and dated.: 可惜朋友作证和药盒都不算，办公室要的是有签名和日期的材料。
Only the office and I will know, and neither of us is much of a talker.: 只有办公室和我会知道，而我们都不是多嘴的人。
The history office is in room 12, and it deals with anything that I can't sign.: 历史系办公室在 12 号房间，我不能签字的事都归他们处理。
You're free to appeal, but they'll ask for the same things that I do.: 你可以申诉，不过他们要的东西和我要的一样。
Any extension is confirmed by email the same day, and the course page changes too.: 延期都会在当天发邮件确认，课程页面也会更新。
There's no need to beg, because a good reason with proof works much better.: 不用求我，正当理由加上证明要管用得多。
That's kind, but I can't take presents, and a finished essay is all I want.: 谢谢你的好意，但我不能收礼物，我只想要一篇写完的论文。
I can only help with history, so write to your other tutors today.: 我只管得了历史课，所以今天就给其他导师写邮件吧。
Just sit by the window, as I'd like to reach my holiday in good health.: 那你坐到窗边去吧，我还想健健康康地去度假呢。
Then do rest, and see the doctor again if it drags on, because health comes before history.: 那就好好休息，老不好就再去看医生，健康比历史重要。
It's only an essay, and the student support team is very good if the worry gets too much.: 只是一篇论文而已，如果焦虑得受不了，学生支持中心很能帮上忙。
Please don't, as I've read essays written at four in the morning, and nobody enjoyed them.: 可别这样，我读过凌晨四点写出来的论文，写的人和读的人都不好受。
Here it's quite normal to ask, and the earlier the better.: 在这儿提出申请很正常，而且越早越好。
Apology accepted, and you're far from my worst problem this week.: 我接受你的道歉，你还远远算不上我这周最头疼的事。
Flattery earns no extra days, but do go on.: 拍马屁换不来延期，不过你尽管接着说。
I'm here every morning until next Friday, and I answer emails within a day.: 下周五之前我每天上午都在，邮件一天之内就回。
I'm off next Friday for a week in Spain, with no essays at all.: 我下周五去西班牙待一周，一篇论文都不带。
I have forty essays to mark in a week, which explains my face.: 我一周要批四十篇论文，所以才是这副脸色。
I was late once, in 1994, and my excuse was terrible.: 我在 1994 年迟交过一次，找的借口烂透了。
I've taught history for twenty years, and I still love the Victorians, who never asked for extensions.: 我教了二十年历史，至今还很喜欢维多利亚时代的人，他们从不申请延期。
The library is open until midnight every day, weekends included.: 图书馆每天开到午夜，周末也一样。
Any clear font will do, double spaced, with your sources in footnotes.: 字体清晰就行，双倍行距，文献出处写在脚注里。
Then it's buried in my inbox, and I apologise for that.: 那就是淹没在我的收件箱里了，我向你道歉。
Every deadline is at noon, I'm afraid, because the computer says so.: 抱歉，截止时间一律是中午，电脑就是这么定的。
Each request is judged by itself, though I do start to remember faces.: 每次申请都单独考虑，不过来得多了我可会记住脸的。
A week in Spain, with no essays at all.: 去西班牙待一周，一篇论文都不带。
I'm glad to hear it, but do sit by the window.: 那就好，不过你还是坐到窗边去吧。
That's a new one, but let's stick to your essay.: 这说法倒新鲜，不过我们还是谈你的论文吧。
I have forty essays coming, so let's keep to yours.: 我还有四十篇论文要收，我们就只谈你这篇吧。
You'd have to ask the office about that.: 这个你得去问办公室。
I honestly couldn't tell you.: 这个我真说不上来。
The rules don't let me do that, I'm afraid.: 恐怕规定不允许我这么做。
My own history is a very boring subject.: 我自己的历史可是个很无聊的话题。
I'm sorry, I don't follow.: 抱歉，我没听明白。
You've lost me, I'm afraid.: 抱歉，我没听懂你的意思。
I'm afraid I have a class now.: 抱歉，我现在有课了。
Put it in an email before noon tomorrow.: 明天中午之前写邮件告诉我吧。
