# Model-written. docs/words.md describes the format.
(Hello|Morning), come in!: 你好，进来吧！
Will the online shop be ready on Friday?: 网店周五能做好吗？
(Hi|Ah), there you are.: 啊，你来了。
Is the project on time for Friday?: 项目能按时在周五完成吗？
(Come in|Sit down), I could do with some good news.: 进来坐，我正想听点好消息。
Are we on track for Friday?: 周五交付没问题吧？
(Morning|Ah, good), I've just told the client that all is well.: 来得正好，我刚跟客户说一切顺利。
Will the shop be ready on Friday?: 网店周五能做好吗？
(Just|Exactly) the person I wanted, as I've given my word on Friday.: 我正要找你，我可是保证了周五交付的。
Where do we stand with the shop?: 网店进展到哪一步了？
I've got (five|ten) minutes, so keep it short.: 我只有五分钟，长话短说。
I've got ten minutes, so keep it short.: 我只有十分钟，长话短说。
Are we still on course for Friday?: 我们还能按计划周五交付吗？
(Oh no|Oh dear), I promised them Friday myself.: 糟了，是我亲口答应他们周五的。
A delay is (the last thing|not what) I wanted to hear about.: 我最不想听到的就是延期。
Your face says something (else|different), so is it late?: 你的表情可不是这么说的，是要延期了吗？
The test report (says|shows) otherwise, so are we behind?: 测试报告可不是这么说的，我们是不是落后了？
Will (it|the shop) be ready on Friday?: 周五能做好吗？
Is (it|the project) on time?: 项目能按时完成吗？
Are we (on track|still all right) for Friday?: 周五交付还没问题吧？
(So|Well), will we make Friday's deadline?: 那么，我们赶得上周五的期限吗？
Is it on time, or (is it|will it be) late?: 是能按时，还是要延期？
I can (see|tell) from your face that it's late.: 看你的表情就知道要延期了。
Well, whatever the cause, it's our problem now.: 唉，不管什么原因，现在都是我们的问题了。
(Well|Right), we can't sell anything with a fault like that.: 唉，有这种故障，什么都卖不了。
(Ah|Hmm), that's not a small fault.: 嗯，这可不是小故障。
(Well|Right), we should have seen that coming.: 唉，我们早该料到的。
(I see|Hmm), that would slow anyone down.: 嗯，这种事谁碰上都得耽误。
What (is the problem|went wrong)?: 出什么问题了？
Why is (it|the project) late?: 为什么会延期？
What (exactly|on earth) has gone wrong?: 到底出了什么问题？
What's (holding it up|causing the delay)?: 是什么耽误了进度？
Is the problem the payment system, or (something else|the team)?: 问题出在支付系统，还是别的地方？
Is the problem the payment system, or the team?: 问题出在支付系统，还是团队？
I'll (read|get) the details in the test report, then.: 那我去看测试报告了解详情吧。
Well, next time I want to know the same day.: 好吧，下次我要当天就知道。
I'm not looking for someone to blame, (just|only) for some warning.: 我不是要追究谁，只是希望提前打个招呼。
(All right|Fine), but next time tell me the same day.: 好吧，不过下次当天就告诉我。
I (appreciate|value) the honesty, but I'd have liked it sooner.: 我欣赏你的坦诚，不过要是早点说就好了。
Why didn't you tell me (before|sooner)?: 你怎么不早点告诉我？
It's (already|now) Wednesday.: 都已经周三了。
Why are you only telling me now?: 你怎么现在才告诉我？
Why am I only hearing about this (now|two days before the deadline)?: 这事我怎么现在才听说？
Why am I only hearing about this two days before the deadline?: 这事我怎么到截止前两天才听说？
I (hate|can't stand) surprises.: 我最受不了突发状况。
Why didn't you come to me sooner?: 你怎么不早点来找我？
I've been (telling|promising) the client Friday all week.: 我这一整周都在跟客户说周五交付。
Why was I kept in the dark?: 为什么把我蒙在鼓里？
Bad news I can (take|live with), but not late bad news.: 坏消息我能接受，迟来的坏消息可不行。
Why did you sit on it?: 你为什么压着不说？
Why didn't you (tell me|come to me) sooner?: 你怎么不早点来跟我说？
Did you (try|hope) to fix it yourself first?: 你是想先自己解决吗？
We'll (talk about|come back to) that another day.: 这事我们改天再谈。
That's not much of a date, so I'll plan for two weeks.: 这算不上什么准日子，那我就按两周来安排。
Oh dear, {duration} is more than I'd hoped.: 哎呀，{duration}，比我希望的要久。
(Oh dear|Right), the client will feel every day of that delay.: 唉，每多拖一天，客户都不好受。
How much more time do you (need|want)?: 你还需要多少时间？
How many more (days or weeks|weeks) do you need?: 你还需要几天，或者几周？
How much longer do you (honestly|really) need?: 说实话，你还需要多久？
Give me (a real number|the truth).: 给我个实在的说法。
How late will it be?: 会晚多久？
How much more time do you (honestly|really) need?: 说实话，你还需要多少时间？
Do you need one week, two weeks, or (more|longer)?: 你需要一周、两周，还是更久？
I'll (assume|plan for) two weeks, then.: 那我就按两周算了。
(Fine|All right), you're right, that was the panic talking.: 好吧，你说得对，我刚才是急昏头了。
(All right|Very well), the testing stays.: 好吧，测试照做。
So you want to keep the testing, is that right?: 所以你想保留测试，对吗？
You agreed (too|rather) quickly, and now I'm frightened of my own idea.: 你答应得这么快，我倒被自己的主意吓着了。
(Hmm|Oh), hearing you agree makes me think better of it.: 嗯，听你一答应，我反而觉得不妥了。
So you'd launch on Friday with no testing, is that right?: 所以你打算不测试就在周五上线，对吗？
"I have an idea: no testing.": 我有个主意：不做测试。
Can we finish (on Friday|this week) that way?: 这样周五能完成吗？
Can we finish this week that way?: 这样这周能完成吗？
Testing takes (time|a long time).: 测试很花时间。
Can we finish on Friday without it?: 不做测试的话，周五能完成吗？
(Suppose|Let's say) we skip the testing.: 假设我们跳过测试。
Could you give me everything on Friday then?: 那你周五能全部交给我吗？
I (really|badly) need Friday.: 我真的非常需要周五交付。
Can't we just launch it all without testing?: 我们就不能不测试，直接全部上线吗？
Surely we could cut a few corners and patch things up (later|afterwards).: 我们总可以先省几道工序，回头再修补吧。
Will you launch it untested on Friday?: 你愿意周五不测试就上线吗？
Nobody ever thanked us for (testing|being careful).: 我们再仔细测试，也从没有人谢过我们。
Can we drop the tests and launch the lot on Friday?: 我们能不能不测了，周五全部上线？
Could we skip the testing and launch everything on Friday?: 我们能不能跳过测试，周五全部上线？
Is it safe to launch without testing, (yes or no|do you think)?: 不测试就上线，你说安全不安全？
(No|Actually), forget I said that.: 算了，当我没说。
(Well|Hmm), that leaves me with empty hands.: 唉，那我就两手空空了。
That's going to be a (short|painful) meeting.: 那这个会可就难熬了。
That's going to be a short meeting.: 那这个会可开不了多久。
So I go to them with empty hands on Friday, is that right?: 所以周五我得空着手去见他们，是吗？
(Now|Ah), that's a plan I can sell to the client.: 啊，这个方案我能说服客户接受。
(Good|Well), that plan might just save us.: 好，这个方案说不定能救我们。
So that's your plan for Friday, is it?: 所以这就是你周五的方案，对吧？
I need something for the client on Friday.: 周五我总得给客户点东西。
What (can we give them|is your plan)?: 我们能给他们什么？
What is your plan?: 你有什么方案？
What can we (show|give) the client on Friday?: 周五我们能拿什么给客户？
I can't go to them with (empty hands|nothing).: 我不能空着手去见他们。
What do you suggest for Friday?: 周五怎么办，你有什么建议？
So bring me a (plan|solution).: 那就给我拿个方案出来。
What can we give them on Friday?: 周五我们能给他们什么？
What can we (give|show) the client on Friday?: 周五我们能拿什么给客户？
Can we show them the (finished parts|parts that are ready) first?: 能先把做好的部分给他们看吗？
I'll have to think of something (myself|on my own).: 那我只好自己想办法了。
I'll see what I can do about that.: 这事我看看能怎么办。
(All right|Fine), but shout if you do need help.: 好吧，真需要帮忙就说一声。
(Fine|All right), I'll get you what help I can today.: 好，我今天就尽量给你找支援。
Leave that with me, and I'll do what I can.: 这事交给我，我会尽力。
What do you need from me to (get this done|speed things up)?: 要尽快做完，你需要我做什么？
I can't afford a second delay.: 我可经不起再延期一次了。
What (support|resources) do you need?: 你需要什么支持？
Do you need another developer, or (shall I ring the supplier|a call to the supplier)?: 你需要加一个开发人员，还是要我给供应商打个电话？
Let me know (if|when) you think of something.: 想到什么就告诉我。
Hmm, the directors may want more than that.: 嗯，光这样董事们恐怕不会满意。
That's a good lesson, and I'll pass it on as my own idea.: 这个教训总结得好，我就当成自己的主意汇报上去了。
That (should|ought to) keep the directors quiet.: 这下董事们应该没话说了。
The directors will ask how we stop this (happening again|becoming a habit).: 董事们会问，怎样避免再出这种事。
What do I tell them?: 我该怎么跟他们说？
With hindsight, what (will|would) you do differently next time?: 回头看，下次你会有什么不同的做法？
What (will|would) you do differently next time?: 下次你会有什么不同的做法？
Would you test earlier, or (report problems sooner|allow more time)?: 你会早点测试，还是早点上报问题？
Would you test earlier, or allow more time?: 你会早点测试，还是多留些时间？
Have a think about it (before Monday|this week).: 这周好好想想。
Have a think about it before Monday.: 周一之前好好想想。
Well, I'll ring them myself, then.: 好吧，那我自己给他们打电话。
(Good|Fine), we'll face the client together.: 好，我们一起面对客户。
(All right|Agreed), we'll both ring the client at three.: 好，三点我们俩一起给客户打电话。
(Fine|All right), I'll ring the client, as that's what I'm paid for.: 好吧，我来给客户打电话，我拿工资就是干这个的。
(Good|Thank you), telling the client yourself takes some courage.: 很好，亲自告诉客户是需要勇气的。
(Right|Good), the client is yours to ring this afternoon.: 好，今天下午就由你给客户打电话。
Who will (tell|call) the client, you or me?: 谁来通知客户，你还是我？
Someone must (tell|call) the client today.: 今天必须有人通知客户。
Will you do it, or shall I?: 你来，还是我来？
Someone has to (ring|tell) the client this afternoon.: 今天下午得有人通知客户。
Is that you or me?: 是你来还是我来？
That leaves the (fun|painful) part.: 那就剩下最“美妙”的环节了。
That leaves the painful part.: 那就剩下最难受的环节了。
Who's going to tell the client?: 谁去告诉客户？
Who's going to tell the client, you or me?: 谁去告诉客户，你还是我？
Will you (call|ring) the client, or shall I?: 你给客户打电话，还是我来打？
I'll (ring|call) them myself.: 我自己给他们打电话吧。
You brought me a plan as well as a problem, so you've got your extra time.: 你不光带来了问题，还带来了方案，所以多给你的时间我批了。
(Don't let me down|Now go and fix it)!: 别让我失望！
Now go and fix it!: 现在快去解决吧！
You have the extra time, and I'll back you all the way.: 时间给你了，我会全力支持你。
(Well handled|Thanks for being straight with me).: 处理得不错。
Thanks for being straight with me.: 谢谢你跟我实话实说。
I'm still (worried|not happy), so I'll run this project myself for now.: 我还是不放心，所以这个项目暂时由我亲自来管。
Send me a report every morning.: 每天早上给我发一份报告。
I'm not sure this is under control.: 我觉得局面未必控制得住。
From now on, (check every decision with me|we meet every morning at eight).: 从现在起，每个决定都要先问过我。
From now on, we meet every morning at eight.: 从现在起，我们每天早上八点开会。
(Yes|Right), they can wait until we've finished.: 对，让他们等我们谈完再说。
(Good|Agreed), I'll let it ring.: 好，那就让它响着吧。
(Ah|Oh), too late, they've rung off.: 啊，晚了，他们挂了。
Brave advice, but (it's stopped ringing|they've just given up).: 这建议够大胆，不过电话已经不响了。
Oh no, the client is (calling|phoning) me now!: 糟了，客户现在打电话来了！
Shall I answer, or call back later?: 我是接，还是等会儿回过去？
(Look|Wait), the client is calling!: 等等，客户来电话了！
Do I answer now, or later?: 我是现在接，还是等会儿再说？
(Oh no|Hang on), that's the client on my phone.: 哎呀，是客户打来的。
Shall I pick up, or ring back later?: 我是接，还是等会儿回过去？
The client's ringing (right now|this minute), of course.: 果然，客户偏偏这会儿打来了。
Do I answer, or let it ring?: 我是接，还是让它响着？
That's the client on my phone, so shall I answer now or ring back later?: 是客户打来的，我是现在接，还是等会儿回过去？
Answer now, or (call|ring) back later?: 现在接，还是等会儿回过去？
(Oh|Ah), it's stopped ringing.: 哦，不响了。
(Good|Fair enough), I like people who stand by their team.: 好，我喜欢维护自己团队的人。
(All right|Fine), I'll leave him out of it.: 好吧，我不把他扯进来。
(Hmm|Well), it's still your project.: 嗯，这毕竟还是你的项目。
Then he needs (more|some) help from you.: 那你得多帮帮他。
There is a new man in your team.: 你们组来了个新人。
Is this (his fault|because of him)?: 这是他的错吗？
I hear that your new designer is (slow|very slow).: 听说你那位新设计师干活很慢。
Is he the problem?: 问题出在他身上吗？
(Be honest|Between us), your designer has only been here a month.: 咱们实话实说，你的设计师才来了一个月。
Is this his fault?: 这是他的错吗？
The directors will want (a name|someone to blame).: 董事们会要个担责的人。
Is it that new man in your team?: 是你们组那个新人吗？
Is this the fault of the new designer in your team?: 这是你们组那位新设计师的错吗？
Did he cause (the problem|this), yes or no?: 问题是他造成的吗，是还是不是？
(No|Well), that wasn't a fair question.: 算了，这么问不公平。
(Fine|Understood), keep your weekend.: 好吧，周末你照常休息。
Thank you, I'll make up for your lost weekend.: 谢谢，你搭进去的周末我会补偿的。
So you'll work this weekend, is that right?: 所以这个周末你会加班，对吗？
Can you work (this weekend|on Saturday and Sunday)?: 你这个周末能加班吗？
Every day (helps|is important).: 每一天都很宝贵。
Can you work this weekend?: 你这个周末能加班吗？
I hate to ask, but could you (work|come in) this weekend?: 真不想开这个口，不过你这个周末能来加班吗？
Every day counts (now|here).: 现在每一天都很宝贵。
Would you give up your weekend?: 你愿意牺牲周末吗？
Could you work this weekend?: 你这个周末能加班吗？
Can you come in on Saturday, (yes or no|or not)?: 你周六能不能来？
(No|Well), I shouldn't have asked.: 算了，我不该问的。
Their adverts start on Saturday, which is why I promised Friday.: 他们的广告周六开始投放，所以我才答应了周五。
The contract takes £500 off our fee for each week that we're late.: 按合同，每延期一周，就要扣我们 500 英镑。
They know nothing yet, and they hate surprises even more than I do.: 他们还什么都不知道，而且比我还讨厌突发状况。
I can find about £2,000, and no more.: 我能挤出 2,000 英镑左右，再多就没有了。
Our best developer is free from Monday.: 我们最好的开发人员从周一起有空。
Nobody's losing their job over one late project.: 不会有人因为一个项目延期就丢工作。
Above all, they want people to see their products.: 他们最想要的，是让大家看到他们的产品。
I'm listening, though I don't like that face.: 我听着呢，不过你这表情让我心里发毛。
Thank you, but a plan will help me more than an apology.: 谢谢，不过比起道歉，方案对我更有用。
I'm glad the rest is ready, at least.: 至少其余部分做好了，这还不错。
I don't doubt the effort for a moment.: 你们的努力我一点都不怀疑。
I'm not angry, I'm worried, and worrying is most of my job.: 我不是生气，是担心，我的工作多半就是担心。
That makes two of us, but we'll get through it.: 我也一样，不过我们会挺过去的。
I promised because the last report looked fine, and I should have checked with you.: 我是看上一份报告没问题才答应的，我本该先跟你确认。
It was tight, I admit, and I'll allow more time on the next one.: 我承认时间是紧了，下个项目我会多留些时间。
They'll stay if we're honest and have something to show them.: 只要我们坦诚，又拿得出东西，他们就不会走。
It's Mrs Patel, who owns three furniture shops and likes plain speaking.: 是 Patel 太太，她有三家家具店，喜欢有话直说。
The adverts are booked and paid for, so people will visit that site on Saturday.: 广告已经订好，钱也付了，所以周六就会有人访问那个网站。
The directors don't know yet, and I'll deal with them on Monday.: 董事们还不知道，周一我去应付他们。
I'll have one very bad meeting, but I've survived those before.: 我得开一场很难熬的会，不过以前也都熬过来了。
Your pay is safe, and your review will depend on how you handle this.: 你的工资不受影响，考评要看你怎么处理这件事。
It stays yours if you show me a safe plan.: 只要你拿出稳妥的方案，项目就还归你。
I'll decide on the extra time once we've been through the whole plan.: 等我们把整个方案过一遍，我再决定给不给时间。
They might bear two weeks, but a month would finish us.: 两周他们也许能忍，一个月我们就完了。
I'd start from whatever already works, but you know the site better than I do.: 我会从已经能用的部分入手，不过网站你比我熟。
I know their sales director, and he owes me a favour.: 我认识他们的销售总监，他还欠我个人情。
They were quick enough to answer when they wanted our money.: 想收我们钱的时候，他们回得倒是挺快。
I'll go through their contract tonight, but that won't fix the shop.: 今晚我会细看他们的合同，不过那也修不好网店。
I chose them because they were cheap, and now I know why.: 我是图便宜才选他们的，现在知道为什么便宜了。
We're free to change supplier, if it's really quicker and properly tested.: 我们可以换供应商，前提是确实更快，而且经过充分测试。
I could stretch to ten percent off, or three months of free support.: 我最多能给到九折，或者三个月免费技术支持。
Any extra hours are paid, or you can take the time off afterwards.: 加班都有加班费，或者之后调休也行。
Work wherever you like, as long as you answer your phone.: 你在哪儿干活都行，只要接电话。
I can't write code, but I'll be here whenever you are, with sandwiches.: 我不会写代码，不过只要你在，我就带着三明治陪着。
A freelancer is fine by me, up to about £2,000.: 请自由职业者我没意见，最多 2,000 英镑左右。
This shop comes first, and everything else can wait.: 这个网店优先，别的都可以等。
In the end it's my name on the contract, which is why I don't sleep.: 说到底，合同上签的是我的名字，所以我才睡不着。
I gave my word on Friday, and I'm trying every way to keep it.: 我保证过周五交付，正在想尽办法守住承诺。
Keep it simple for me, and put the details in an email.: 跟我说得简单点，细节写在邮件里。
This morning's test report is on my desk, and I've only got as far as the red bits.: 今早的测试报告就在我桌上，我才只看了标红的部分。
Send me one page by five, and I'll confirm what we've agreed by email.: 五点前给我发一页纸，我会发邮件确认我们商定的内容。
Two lines every morning will do, especially if the news is bad.: 每天早上写两行就行，有坏消息更要写。
We say sorry once, give the real reason, and go straight to the plan.: 我们道一次歉，说出真正的原因，然后直接讲方案。
We tell them the truth, because they'd find out by Saturday anyway.: 我们跟他们说实话，反正到周六他们也会发现。
They need to hear this afternoon, by three if possible.: 今天下午就得告诉他们，最好在三点前。
Bad news goes by phone first, with an email afterwards.: 坏消息先打电话说，之后再补邮件。
They're coming here at two on Friday.: 他们周五两点过来。
Your English is clear enough, and honest matters more than perfect.: 你的英语够清楚了，诚实比完美更重要。
Here, I'd rather have bad news early than a hero late.: 在这儿，我宁可早点听到坏消息，也不要事后逞英雄的人。
It's only office talk, and I shouldn't listen to it.: 只是办公室里的闲话，我不该听的。
My first project was six weeks late, and that's when my hair went grey.: 我的第一个项目晚了六周，头发就是那时候白的。
I've been here twelve years, and it feels like twenty today.: 我在这儿十二年了，今天感觉像二十年。
I've had four coffees and no lunch, so I'm as calm as I look.: 我喝了四杯咖啡，还没吃午饭，有多镇定你也看到了。
Thank me when the shop is open.: 等网店开张了再谢我吧。
I'll hold you to that, because I can only say sorry to them once.: 这话我可记下了，因为我只能跟他们道一次歉。
Whoever does the talking, I'll be in the room and on your side.: 不管谁来讲，我都会在场，站在你这边。
If they've made no progress in a week, we'll look for another supplier.: 要是一周后他们还没进展，我们就另找供应商。
Leave the directors to me, as I need you on the shop.: 董事们交给我，你得专心做网店。
That makes two of us.: 我也一样。
I know, and we'll get through it.: 我知道，我们会挺过去的。
Go on.: 接着说。
I'm listening.: 我听着呢。
Not now, we have a deadline to deal with.: 现在不是时候，我们还要赶工期呢。
Let's stick to the project.: 我们还是谈项目吧。
I can't promise that, not this week.: 这我保证不了，这周不行。
I don't know, I'd have to find out.: 我不知道，得去问问。
That's out of my hands.: 这事我做不了主。
Ask me when this is over.: 等这事过去了再问我吧。
Sorry, I don't follow.: 抱歉，我没听明白。
You've lost me there.: 你把我说糊涂了。
I'm due in another meeting.: 我该去开另一个会了。
Come back when you can tell me where we stand.: 等你能说清楚进展了再来。
