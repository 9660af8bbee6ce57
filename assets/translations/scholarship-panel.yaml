# Model-written. docs/words.md describes the format.
(Hello|Welcome), I'm Margaret and this is Graham.: 您好，我是 Margaret，这位是 Graham。
What subject do you want to study?: 您想学什么专业？
(Come in|Sit down), I'm Margaret and this is Graham.: 请进，请坐，我是 Margaret，这位是 Graham。
What subject will you study?: 您要学什么专业？
(Do come in|Have a seat), I'm Margaret, and Graham here looks after the money.: 请进来坐，我是 Margaret，这位 Graham 是管钱的。
Which subject are you hoping to study?: 您希望学哪个专业？
(Welcome|Lovely to meet you), I'm Margaret and this is my colleague Graham.: 欢迎，很高兴见到您，我是 Margaret，这是我的同事 Graham。
What subject is your master's in?: 您的硕士读什么专业？
(Do sit down|Come in), I'm Margaret, and don't let Graham put you off.: 请进来坐，我是 Margaret，可别被 Graham 吓着。
Which field are you hoping to go into?: 您希望进入哪个领域？
(Welcome|Good to meet you), I'm Margaret, and Graham here guards the money.: 欢迎，我是 Margaret，这位 Graham 是看着钱袋子的。
To start us off, what are you proposing to study?: 先说说吧，您打算学什么？
Well, the details are here on your form.: 好，详细情况您的申请表上都有。
(Oh|Ah), what an interesting subject to choose.: 哦，您选的专业真有意思。
That's a fine subject, and we don't see it often enough.: 这是个好专业，可惜我们不常见到。
What subject (do you want to|will you) study?: 您想学什么专业？
(What|Which) subject is your master's in?: 您的硕士读什么专业？
(Which|What) subject are you hoping to study?: 您希望学什么专业？
What (field|subject) have you chosen for your master's?: 您的硕士选了什么专业？
Is it (engineering|science), business, or something else?: 是工程、商科，还是别的？
Is it science, business, or something else?: 是理科、商科，还是别的？
Never mind, it's here on your form.: 没关系，您的申请表上有。
Well, there's more than one road into a subject.: 嗯，走进一个专业的路不止一条。
(Good|Lovely), I like a student with a purpose.: 很好，我喜欢有目标的学生。
(Well|Hmm), at least that's practical.: 嗯，至少挺务实。
I can (hear|see) that the subject matters to you.: 看得出这个专业对您很重要。
Why (did you choose|do you like) this subject?: 您为什么选这个专业？
Why do you like this subject?: 您为什么喜欢这个专业？
Why is this subject (important|interesting) to you?: 这个专业为什么对您很重要？
Why is this subject interesting to you?: 您为什么对这个专业感兴趣？
What (first drew you to|made you choose) that subject?: 当初是什么让您选了这个专业？
Why does that subject matter (to you|so much to you)?: 这个专业为什么对您这么重要？
Did you choose it (for a job|for your career), to help people, or because you enjoy it?: 您选它是为了就业、为了帮助别人，还是因为喜欢？
Reasons can be hard to put into words.: 理由有时很难用语言表达。
Thank you, and your form says plenty more.: 谢谢，您的申请表上还写了不少。
Helping others is just the (kind|sort) of thing we hope to hear about.: 帮助别人，正是我们希望听到的。
(There|You see), Graham, somebody who thinks of others.: 你看，Graham，这是个会替别人着想的人。
You're (right|quite right) to be proud of that.: 您完全有理由为此自豪。
That must have taken (real effort|a lot of work).: 这一定下了很大功夫。
What have you done that makes you (proud|really proud)?: 您做过什么让自己自豪的事？
(Tell us|Tell Graham), what are you most proud of?: 说说看，您最自豪的是什么？
I'd like Graham to hear the best of you.: 我想让 Graham 听听您最出色的一面。
What (achievement are you|are you) most proud of?: 您最引以为豪的是什么？
What have you done (so far|up to now) that you're really proud of?: 到目前为止，您做过什么真正让自己自豪的事？
What achievement are you most proud of?: 您最引以为豪的成就是什么？
Have you (helped other people|run a club), or won a prize?: 您帮助过别人，或者得过奖吗？
Have you run a club, or won a prize?: 您办过兴趣班，或者得过奖吗？
You're shy about it, but your form says plenty.: 您不好意思说，不过申请表上写了不少。
That (won't do|isn't enough), I'm afraid.: 恐怕这样回答还不够。
What really kept you from studying?: 到底是什么耽误了您学习？
I need (more|a better answer) than that.: 我需要更充分的回答。
What else were you doing that term?: 那个学期您还在做什么？
(Well|Hmm), that's an honest account of a bad term.: 嗯，对那个糟糕的学期，您交代得很诚实。
I'll (admit|accept) that your marks went up again afterwards.: 我承认，您的成绩后来又上去了。
Your marks were (bad|very low) for one term.: 您有一个学期成绩很差。
Why?: 为什么？
I see one (bad|poor) term here.: 我看到这里有一个学期成绩不好。
What happened?: 是怎么回事？
(I'm more interested in|Let's talk about) the term when your marks fell.: 我想谈谈您成绩下滑的那个学期。
What went wrong?: 出了什么问题？
Your marks dropped (badly|a long way) for one term.: 您有一个学期成绩大幅下滑。
How do you explain that?: 您怎么解释？
(Forgive me|I hate to say it), but one term's marks are frankly poor.: 恕我直言，有一个学期的成绩实在很差。
How do you account for that?: 您对此作何解释？
Margaret is too (polite|kind) to mention the term when your marks collapsed.: Margaret 太客气，不好意思提您成绩一落千丈的那个学期。
What's your explanation?: 您怎么解释？
Why did your marks drop so badly for one term?: 您为什么有一个学期成绩下滑得这么厉害？
Were you (working|doing a job) that term, or were you ill?: 您那个学期是在打工，还是生病了？
I think we can forgive one bad term, Graham.: Graham，一个学期没考好，我想是可以原谅的。
Hmm, I'd have liked more of a plan.: 嗯，我本希望听到更像样的计划。
That sounds (like a plan|sensible), I suppose.: 听起来还算靠谱。
(Good|Right), so you've thought about it.: 好，看来您考虑过了。
A master's is (far|a great deal) harder.: 硕士可要难得多。
What will you do to stop your marks slipping again?: 您会怎么做，防止成绩再次下滑？
I don't (invest in|pay for) hope.: 我可不会为一句“希望”掏钱。
What would you do differently next time?: 下次您会有什么不同的做法？
Would you (work fewer hours|give up the job), or ask for help sooner?: 您会少打些工，还是早点求助？
Would you give up the job, or ask for help sooner?: 您会辞掉工作，还是早点求助？
I'll put a question mark there.: 这一项我要打个问号。
Hmm, I'll go by the figures on your form.: 嗯，那我就以申请表上的数字为准。
(Well|Hmm), I've heard worse uses for our money.: 嗯，比这更糟的用途我也听过。
That's (just|exactly) what the fund is for, Graham.: Graham，这笔基金正是干这个用的。
£5,000 is a lot of money.: 5,000 英镑可不是小数目。
What (do you need it for|will you use it for)?: 您要用它做什么？
Now, the money.: 现在谈谈钱。
Why do you need (£5,000|it)?: 您为什么需要这笔钱？
Why do you need £5,000?: 您为什么需要 5,000 英镑？
£5,000 doesn't grow on trees.: 5,000 英镑可不是天上掉下来的。
What (exactly|precisely) do you need it for?: 您具体要用它做什么？
I look after the money here.: 这里的钱归我管。
How would you (spend|use) our £5,000?: 您会怎么用我们这 5,000 英镑？
What exactly do you need our £5,000 for?: 您具体要用我们这 5,000 英镑做什么？
Is it for (your fees|the course), your rent, or books?: 是用来交学费、付房租，还是买书？
I'll go by the figures on your form, then.: 那我就以申请表上的数字为准。
(Oh|Now), this is no time to be modest.: 哎，现在可不是谦虚的时候。
What's your greatest strength?: 您最大的长处是什么？
Don't let him (worry|scare) you.: 别被他吓着。
What are you really good at?: 您真正擅长的是什么？
(Hmm|Well), that's a better case than I expected.: 嗯，您的理由比我预想的充分。
(Look|Goodness), Graham is actually writing that down.: 瞧，Graham 居然在记笔记呢。
Other students have (better|higher) marks.: 别的学生成绩更好。
Why should we choose you?: 我们为什么要选您？
Forty students want this money.: 有四十名学生想要这笔钱。
Why (you|choose you)?: 为什么要选您？
We have forty candidates, (some|several) with higher marks.: 我们有四十名候选人，有几位成绩更高。
I'm still not (convinced|persuaded).: 我还是没被说服。
What do you offer that the others don't?: 您有什么别人没有的优势？
(Frankly|To be honest), several of the other candidates look stronger on paper.: 坦白说，单看材料，有几位候选人更强。
What sets you apart?: 您有什么与众不同之处？
So far you're (pleasant|promising), but so are the others.: 到目前为止您还不错，可别人也一样。
Why should I take a risk on you?: 我为什么要在您身上冒这个险？
With forty candidates, some with higher marks, why should we choose you?: 有四十名候选人，有些成绩还更高，我们为什么要选您？
What he means is, what's (best|special) about you?: 他的意思是，您最突出的地方是什么？
Do you work hard, or are you good with people?: 您是很勤奋，还是善于跟人打交道？
I see, well, we'll have to judge from your form.: 明白了，那我们只好凭申请表来判断了。
That's a (pity|shame), but thank you for being honest.: 真可惜，不过谢谢您的坦诚。
(Oh dear|Ah), that does make it harder for us.: 哎呀，这确实让我们更难办了。
So you'd rather not help in the school, is that right?: 所以您不太愿意去学校帮忙，对吗？
(Wonderful|Excellent), the children would be lucky to have you.: 太好了，孩子们有您真是福气。
I was (hoping|sure) you'd say that.: 我就盼着您这么说呢。
I was sure you'd say that.: 我就知道您会这么说。
So you'll give the school two hours a week, is that right?: 所以您愿意每周去学校帮忙两小时，对吗？
Our students help in a school for two hours a week.: 我们的学生每周要去一所学校帮忙两小时。
(Can|Will) you do that?: 您能做到吗？
The winner helps in a school for two hours a week.: 获奖者每周要去一所学校帮忙两小时。
Is that (okay|all right) for you?: 您觉得可以吗？
There's one condition, which is two hours a week helping in a local school.: 有一个条件，就是每周去本地一所学校帮忙两小时。
(Could you|Would you) commit to that?: 您能保证做到吗？
Our winner gives two hours a week to a local school.: 我们的获奖者每周要为本地一所学校服务两小时。
Would you be (willing|able) to do that?: 您愿意这么做吗？
Our winner helps in a local school for two hours a week, so could you do that?: 我们的获奖者每周要去本地一所学校帮忙两小时，您能做到吗？
Can you help children for two hours a week, (yes or no|do you think)?: 每周花两小时辅导孩子，您能不能做到？
You can think that over at home.: 您可以回去再考虑考虑。
I came in ready to say no, and you've (changed my mind|won me over).: 我来的时候本打算拒绝，可您说服了我。
The scholarship is yours.: 奖学金是您的了。
Graham is (almost smiling|smiling), and that never happens.: Graham 脸上有笑意了，这可是从没有过的事。
Congratulations, the scholarship is yours!: 恭喜，奖学金是您的了！
We can't (agree|decide) today, so you're on our waiting list.: 我们今天定不下来，所以把您列入候补名单。
We'll write to you by Friday.: 我们会在周五前书面通知您。
I'm not (convinced|persuaded) yet, so it's the waiting list for now.: 我还没被说服，所以暂时先列入候补名单。
You'll hear from us by Friday.: 周五前您会收到我们的消息。
Never mind, I'll ring your tutor myself.: 没关系，我亲自给您的导师打电话。
(Very well|All right), as long as I have it by tomorrow.: 好吧，只要明天之前给我就行。
I'm sure it'll turn up (soon|by tomorrow), Graham.: Graham，我相信很快就会送到的。
(Wait|One moment), your teacher's letter is missing.: 等一下，您老师的推荐信不在。
What will you do about it?: 您打算怎么办？
We have no (letter|reference) from your teacher.: 我们没收到您老师的推荐信。
How can we get it?: 我们怎样才能拿到？
(Before we go on|One moment), the reference from your tutor isn't in this file.: 先等一下，这份材料里没有您导师的推荐信。
What do you propose to do?: 您打算怎么办？
I (can't find|don't see) a reference from your tutor.: 我没找到您导师的推荐信。
How are you going to get it to us?: 您打算怎么把它交给我们？
Your tutor's reference is missing, so how will you get it to us?: 您导师的推荐信不在，您打算怎么交给我们？
Can you (email|ring) your teacher today?: 您今天能给老师发邮件吗？
Can you ring your teacher today?: 您今天能给老师打电话吗？
I'll ring your tutor myself.: 我亲自给您的导师打电话吧。
(Well|Hmm), a little help is within the rules.: 嗯，得到一点帮助不算违规。
I (appreciate|respect) a straight answer.: 我欣赏直截了当的回答。
If it's all your own, it's a fine piece of writing.: 如果全是您自己写的，那确实写得很好。
Your letter to us is (very|almost too) good.: 您给我们的信写得非常好。
Your letter to us is almost too good.: 您给我们的信好得有点过头了。
Who wrote it?: 是谁写的？
The English in your letter is (perfect|excellent).: 您信里的英语无可挑剔。
Who really wrote it?: 到底是谁写的？
Your application is (almost too|extremely) well written.: 您的申请书写得极好。
Your application is almost too well written.: 您的申请书好得有点过头了。
Who actually wrote it?: 究竟是谁写的？
(These days|Sadly,) I have to ask about every application.: 如今每份申请我都不得不问一句。
Who wrote yours?: 您这份是谁写的？
Who actually wrote your very polished application?: 您这份文笔出众的申请书究竟是谁写的？
Did you write it (yourself|alone), or did somebody help?: 是您自己写的，还是有人帮忙？
That's enough, Graham, I'm sure it's honest work.: 够了，Graham，我相信这没有作假。
Let's hope it doesn't come to that.: 但愿不会到那一步。
If your degree depends on us, we must think very carefully.: 既然您能不能读这个学位取决于我们，我们就得非常慎重了。
So you don't give up (easily|quickly).: 看来您不会轻易放弃。
(Good|Sensible), I like a second plan.: 很好，我喜欢有备用方案的人。
(Maybe|Perhaps) we will say no.: 我们也许会拒绝您。
What will you do then?: 那您怎么办？
What will you do if you don't (win|get the money)?: 如果没拿到奖学金，您怎么办？
(Suppose|Let's say) we turn you down.: 假设我们拒绝了您。
What would you do then?: 那您会怎么办？
What's your plan if the money goes to (somebody else|another candidate)?: 如果这笔钱给了别人，您有什么打算？
What will you do if we turn you down?: 如果我们拒绝了您，您怎么办？
Would you (get a job|borrow the money), or try again next year?: 您会去找份工作，还是明年再试？
Would you borrow the money, or try again next year?: 您会去借钱，还是明年再试？
It's £5,000 for one year, for fees or living costs.: 金额是 5,000 英镑，为期一年，可用于学费或生活费。
If we both agree, we'll tell you today, and if not, by Friday.: 如果我们俩意见一致，今天就告诉您，否则周五前通知。
There are forty candidates, and one scholarship.: 候选人有四十名，奖学金只有一份。
We look for good marks, real need, and a wish to help others.: 我们看重的是成绩好、确有需要，而且愿意帮助别人。
It's a gift, so you never pay it back.: 这是赠款，不用还。
Half is paid in September, and half in January.: 九月付一半，一月付另一半。
The winner helps with homework for two hours a week, at the primary school next door.: 获奖者每周到隔壁小学辅导两小时作业。
Everybody is, so take a breath and remember that Graham doesn't bite.: 大家都一样，深呼吸，记住 Graham 不吃人。
We're very glad you could come.: 您能来，我们非常高兴。
We understand you perfectly well, and it's your ideas that we're judging.: 我们完全听得懂，而且我们评的是您的想法。
Take your time, and do help yourself to the water.: 慢慢来，水请随便喝。
Look at your notes if you like, but we'd rather hear you than them.: 想看笔记就看吧，不过我们更想听您自己说。
It's about fifteen minutes, on your subject, your record and the money.: 大约十五分钟，谈谈您的专业、以往的表现和钱的事。
Any subject is welcome, as long as you care about it.: 什么专业都欢迎，只要您真心喜欢。
You may change subject if you tell us, but the money stays at this university.: 告知我们就可以换专业，但这笔钱只能在本校用。
Students from every country have the same chance here.: 在这里，各国学生机会均等。
Customs differ, but here we want the whole person, and a little boasting is allowed.: 各地习惯不同，不过我们想全面了解一个人，稍微自夸一下也可以。
After your degree you're free to go anywhere, though we do like a postcard.: 毕业后您去哪儿都行，不过我们很乐意收到明信片。
We've both read it, and Graham has underlined things.: 我们俩都看过了，Graham 还划了重点。
You wouldn't be in that chair if you didn't have a real chance.: 要是没有真正的机会，您就不会坐在那把椅子上了。
One bad term isn't fatal, provided there's a good explanation.: 一个学期不好还不至于没戏，前提是有合理的解释。
I've seen the other terms, and I grant you they're good.: 其他学期的成绩我看了，我承认确实不错。
Pass your first term, or the second payment waits until you do.: 第一学期必须及格，否则第二笔钱就等您及格了再发。
Leave any papers with the office, and I shall read every page.: 有材料就交到办公室，我每一页都会看。
The figures on your form will do, and they stay private.: 申请表上的数字就够了，而且会保密。
A few hours is fine if your visa allows it, but no more nights, please.: 只要签证允许，打几个小时工没问题，但请别再上夜班了。
The student office has a list of other funds, and you may hold one alongside ours.: 学生事务处有其他资助的清单，您可以同时再领一项。
It's £5,000 and not a penny more, so the rest is for you to find.: 就 5,000 英镑，一分不多，其余的得您自己想办法。
We don't cut it up, so it's all or nothing.: 我们不拆分，要么全给，要么不给。
It's for one year only, and then it's somebody else's turn.: 只给一年，之后就轮到别人了。
I expect a one-page account in June, with receipts.: 六月我要看到一页纸的开支说明，附上收据。
We can hold it for one term, with a good reason.: 理由充分的话，我们可以保留一个学期。
The waiting list means that we haven't decided, and we write to you by Friday.: 候补名单就是说我们还没决定，周五前会书面通知您。
You may apply again, and two of our best winners did.: 您可以再申请，我们最优秀的获奖者里就有两位是这样。
Write to me afterwards, and I'll tell you honestly how you did.: 之后给我写信，我会如实告诉您表现如何。
I don't discuss them with you, or you with them.: 我不跟您谈他们，也不跟他们谈您。
Last year's winner is training to be a teacher, and still sends Graham her receipts.: 去年的获奖者正在接受教师培训，到现在还给 Graham 寄收据呢。
A local baker left it to us, having never been able to study herself.: 是本地一位面包师留给我们的，她自己一直没机会读书。
You'd choose any weekday afternoon that fits your timetable.: 周一到周五，您可以挑任何一个跟课表不冲突的下午。
You'd be free in exam weeks and school holidays.: 考试周和学校假期不用去。
It's unpaid, unless you count the £5,000.: 没有报酬，除非您把那 5,000 英镑算上。
They're seven to eleven, and help with maths is what they need most.: 他们七到十一岁，最需要的是数学辅导。
We arrange a background check and a morning's training, and a teacher is always with you.: 我们会安排背景审查和一上午的培训，而且始终有老师陪着您。
It has to be our school, I'm afraid, but do bring your club's ideas along.: 恐怕只能是我们指定的学校，不过欢迎把您兴趣班的点子带过来。
Children who meet a real student start to believe that they could be one.: 孩子们见到真正的大学生，就会开始相信自己也能上大学。
An email from your tutor to our office will do, by tomorrow.: 请您的导师明天之前给我们办公室发封邮件就行。
Anyone who has taught or employed you will do, but not your mother.: 教过您或雇过您的人都行，但您母亲不行。
Help with the language is allowed, as long as the ideas are yours.: 语言上可以请人帮忙，只要想法是您自己的。
Graham is like this with everyone, so please don't take it to heart.: Graham 对谁都这样，请别往心里去。
I teach history, and I only got to university through a scholarship myself.: 我教历史，我自己当年也是靠奖学金才上的大学。
I was a banker for thirty-five years, and now I guard this fund.: 我在银行干了三十五年，现在看管这笔基金。
I once failed Latin while working in a café, and Graham admits to nothing.: 我当年在咖啡馆打工时拉丁语挂过科，Graham 则什么都不承认。
Ask for help early, and get some sleep.: 及早求助，还要睡够觉。
Our winner has tea with me once a term, and as much advice as they can bear.: 获奖者每学期跟我喝一次茶，建议嘛，受得了多少就有多少。
Ask whatever you like, as we enjoy a curious candidate.: 想问什么就问，我们喜欢有好奇心的候选人。
I'd love to come, and Graham can check the children's sums.: 我很乐意去，Graham 还可以检查孩子们的算术题。
The school is next door to the university, so you'd walk there in two minutes.: 那所学校就在大学隔壁，走两分钟就到。
Two hours a week is the least we ask, and the school never says no to more.: 每周两小时是最低要求，您愿意多去，学校绝不会拒绝。
Just tell the school beforehand, as nobody loses a scholarship over one missed week.: 提前告诉学校就行，没人会因为缺一周就丢了奖学金。
Everybody is, and Graham doesn't bite.: 大家都一样，而且 Graham 不吃人。
Have some water, you're doing well.: 喝点水吧，您表现得很好。
The pleasure is ours.: 是我们的荣幸。
I don't see what that has to do with the scholarship.: 我看不出这跟奖学金有什么关系。
Let's come back to you, before Graham looks at his watch.: 趁 Graham 还没看表，我们还是说回您吧。
We can't promise that, I'm afraid.: 这个我们恐怕不能保证。
I'm afraid I don't know, but the office might.: 这我恐怕不知道，办公室也许清楚。
That isn't in my papers.: 我的材料里没有这个。
That's not in our power.: 这不是我们能做主的。
Oh, today is about you, not us.: 哦，今天的主角是您，不是我们。
I'm sorry, I didn't quite follow that.: 抱歉，我没太听明白。
You'll have to be clearer than that.: 您得说得再清楚些。
I'm afraid our next candidate is waiting.: 抱歉，下一位候选人已经在等了。
Thank you for coming in.: 谢谢您来参加面试。
