# Model-written. docs/words.md describes the format.
(Hello|Good morning), I'm Priya, and this is Tom.: 您好，我是 Priya，这位是 Tom。
Good morning, I'm Priya, and this is Tom.: 早上好，我是 Priya，这位是 Tom。
What work do you do now?: 您现在做什么工作？
(Welcome|Please sit down), I'm Priya, and this is Tom.: 欢迎，我是 Priya，这位是 Tom。
Please sit down, I'm Priya, and this is Tom.: 请坐，我是 Priya，这位是 Tom。
Can you tell us about your work?: 能跟我们说说您的工作吗？
(Thanks for coming in|Do take a seat), I'm Priya, and this is Tom.: 感谢您来面试，我是 Priya，这位是 Tom。
Do take a seat, I'm Priya, and this is Tom.: 请坐，我是 Priya，这位是 Tom。
Could you tell us about your work so far?: 能说说您到目前为止的工作经历吗？
(Good morning|Welcome to Sunshine Travel), I'm Priya, and Tom here leads the team.: 早上好，我是 Priya，这位 Tom 是团队主管。
Welcome to Sunshine Travel, I'm Priya, and Tom here leads the team.: 欢迎来到 Sunshine Travel，我是 Priya，这位 Tom 是团队主管。
What have you been doing until now?: 您之前一直在做什么工作？
I'm Priya, this is Tom, and you're our (fifth|sixth) candidate today.: 我是 Priya，这位是 Tom，您是我们今天的第五位应聘者。
I'm Priya, this is Tom, and you're our sixth candidate today.: 我是 Priya，这位是 Tom，您是我们今天的第六位应聘者。
Could you talk us through your background?: 能给我们介绍一下您的经历吗？
(Do sit down|Good to meet you), I'm Priya, and Tom runs the team.: 很高兴见到您，我是 Priya，Tom 负责带团队。
Do sit down, I'm Priya, and Tom runs the team.: 请坐，我是 Priya，Tom 负责带团队。
How would you sum up your career so far?: 您会怎么概括自己到目前为止的职业经历？
Thank you, that gives us a picture.: 谢谢，我们大致了解了。
Thank you, that gives us a picture of your background.: 谢谢，我们大致了解您的经历了。
"{duration} of that should have taught you something useful.": 做了{duration}，您应该学到了一些有用的东西。
What (work|job) do you do now?: 您现在做什么工作？
(Can|Could) you tell us about your work?: 能跟我们说说您的工作吗？
What (kind|sort) of work have you done so far?: 您到目前为止做过哪类工作？
(Could|Would) you tell us about your experience?: 能跟我们说说您的工作经验吗？
"Where do you work (now|at the moment): in a shop, in an office, or somewhere else?": 您现在在哪里工作：商店、办公室，还是别的地方？
We (have|can read) your CV, so let's move on.: 我们有您的简历，那就往下谈吧。
Well, I can see why you applied.: 嗯，我明白您为什么来应聘了。
That's a better reason for applying than most I've heard today.: 这个应聘理由比我今天听到的大多数都好。
A practical reason for applying, and an honest one.: 这个应聘理由很实际，也很坦诚。
Why do you want (this job|to work here)?: 您为什么想来这里工作？
(So|And) why do you want to work for us?: 那您为什么想来我们公司工作？
What made you apply (for this job|to Sunshine Travel)?: 您为什么来应聘这份工作？
What made you apply to Sunshine Travel?: 您为什么来 Sunshine Travel 应聘？
Why (this job|us), and not another one?: 为什么选我们，而不是别家？
Why this job, and not another one?: 为什么选这份工作，而不是别的？
Is it the travel, the people, or (something else|a new challenge)?: 是因为旅游、与人打交道，还是别的原因？
Is it the travel, the people, or a new challenge?: 是因为旅游、与人打交道，还是想迎接新的挑战？
Perhaps that will become (clear|clearer) as we talk.: 也许聊下去就清楚了。
It's never easy to praise yourself, I know.: 我知道，夸自己从来都不容易。
That's a strength that we could use here.: 这个优点我们这里正用得上。
That would certainly help in this team.: 这对我们团队肯定有帮助。
What are you (good|best) at?: 您擅长什么？
What is your (best|strongest) point at work?: 您在工作中最大的优点是什么？
What would you say is your (greatest|main) strength?: 您觉得自己最大的优势是什么？
What would your (manager|colleagues) say you do best?: 在您的同事看来，您最擅长什么？
What would your manager say you do best?: 在您的经理看来，您最擅长什么？
Are you patient, friendly, (careful|calm), or something else?: 您是有耐心、待人友好、做事细心，还是有别的优点？
Are you patient, friendly, calm, or something else?: 您是有耐心、待人友好、遇事冷静，还是有别的优点？
It's (hard|never easy) to praise yourself, I know.: 我知道，夸自己不容易。
Thank you, I know it's an awkward question.: 谢谢，我知道这个问题不好回答。
Everyone has one, so what would you like to (improve|do better)?: 缺点人人都有，您想在哪方面改进？
I've never met a perfect (person|candidate), so what do you find hard?: 我还没见过完美的人，您觉得什么比较难？
I like people who know their weak points.: 我喜欢了解自己短处的人。
That's something we could work on.: 这一点我们可以一起改进。
And what's your (biggest|main) weakness?: 那您最大的缺点是什么？
What do you (find hardest|most need to improve) at work?: 您在工作中觉得最难的是什么？
What do you most need to improve at work?: 您在工作中最需要改进的是什么？
What is one thing you'd like to (do better|get better at)?: 说一件您想做得更好的事吧，是什么？
We'll (leave|skip) that one.: 这个问题我们跳过。
Well, that's a fair point in your favour.: 嗯，这一点有道理，对您有利。
Good, you make a case for yourself.: 很好，您很会为自己争取。
(Oh|Hmm), I was hoping you'd argue with me.: 哦，我本来还希望您反驳我呢。
That's (modest|honest), but it doesn't help me.: 您很坦诚，但这对我没什么帮助。
That's modest, but it doesn't help me.: 您很谦虚，但这对我没什么帮助。
So you think that we should choose somebody else, is that right?: 那您觉得我们应该选别人，对吗？
You have never worked in travel.: 您从没做过旅游行业。
Why should we (choose|pick) you?: 我们为什么要选您？
Other people have (more experience|worked in travel).: 别的人更有经验。
Other people have worked in travel.: 别的人做过旅游行业。
Why are you better?: 您比他们强在哪里？
My worry is that your CV shows no travel experience (at all|whatever).: 我担心的是，您的简历上完全没有旅游行业的经验。
Why should we choose you?: 我们为什么要选您？
I've just seen someone with five years in (travel|the business).: 我刚面试了一个在旅游行业干了五年的人。
What can you offer that they can't?: 您有什么是对方没有的？
To be honest, on paper you're the least (experienced|qualified) person we've seen.: 说实话，单看简历，您是我们见过的人里资历最浅的。
Why should I take the risk?: 我为什么要冒这个险？
Training a (beginner|new person) costs me three months.: 培训一个新人要花我三个月。
What makes you worth it?: 您凭什么值得我这么做？
Why should we choose you, when you've never worked in travel?: 您从没做过旅游行业，我们为什么要选您？
Can you learn quickly, or do you have (other|useful) skills?: 您学东西快吗，或者有其他用得上的技能吗？
That (worry|doubt) stays on my list, then.: 那这个顾虑我还是保留着。
Well, that's one way, and we do teach a few others.: 嗯，这算一种办法，我们还会教几种别的。
Lovely, you can have my angry callers any day.: 太好了，我那些发火的来电随时都可以交给您。
(Ah|Oh dear), so that call ends up with me again.: 唉，那这通电话最后又落到我头上了。
(Hmm|Well), I was hoping you'd try to solve it first.: 嗯，我本来希望您会先试着自己解决。
A customer is (angry|very angry) about a bad hotel.: 有位顾客因为酒店太差而很生气。
What do you do?: 您会怎么做？
A customer (calls|phones) and shouts about her hotel.: 有位顾客打来电话，为酒店的事大喊大叫。
I get all the angry calls, and I'd (love|like) to share them.: 发火的电话全是我接，我很想有人分担一下。
What would you do if a customer shouted about a dirty hotel?: 如果顾客因为酒店不干净而大吵大闹，您会怎么做？
(Imagine|Say) a customer rings, furious about her hotel.: 假设有位顾客打来电话，为酒店的事大发雷霆。
How would you handle it?: 您会怎么处理？
What would you do if a customer rang and shouted about her hotel?: 如果顾客打来电话，为酒店的事大喊大叫，您会怎么做？
Do you listen and say sorry, or (call|get) your manager?: 您是倾听并道歉，还是去找经理？
(Don't worry|Never mind), we do teach that.: 没关系，这个我们会教的。
Well, do have an example ready in future.: 嗯，以后请事先准备一个例子。
Good, that's the kind of example I remember.: 很好，这样的例子我才记得住。
Anyone can (talk|answer) in theory.: 纸上谈兵谁都会。
What's something you've actually achieved at work?: 您在工作中实际取得过什么成绩？
I'd like (evidence|a real example) now.: 现在我想听一个实际的例子。
What have you done at work that you're proud of?: 您在工作中做过什么让自己自豪的事？
Have you ever (helped a difficult customer|solved a problem), and what did you do?: 您接待过难缠的顾客吗，当时是怎么做的？
Have you ever solved a problem, and what did you do?: 您解决过什么问题吗，当时是怎么做的？
Do have an example ready (next time|in future).: 以后请事先准备一个例子。
Hmm, I was hoping for somebody who would stay longer.: 嗯，我本来希望找个能干得更久的人。
Hmm, {duration} is less than I'd hoped for.: 嗯，{duration}比我期望的要短。
So you might leave within a year, is that right?: 那您可能一年之内就会离职，对吗？
Good, I need somebody who'll stay, and I'll hold you to that.: 很好，我需要能留下来的人，您可要说到做到。
"{duration} would suit me very well.": "{duration}对我来说非常合适。"
So you plan to stay for the long term, is that right?: 那您打算长期干下去，对吗？
My last two people left (quickly|after six months).: 我前两个员工都很快就走了。
My last two people left after six months.: 我前两个员工都是六个月后就走了。
How long will you stay?: 您会干多久？
I need someone who (stays|will stay).: 我需要能留下来的人。
How long do you want to work here?: 您想在这里工作多久？
The last two people I hired left within six months.: 我之前招的两个人都不到六个月就走了。
How long (would you stay|do you plan to stay)?: 您打算干多久？
I'm tired of training people who (leave|move on).: 培训完人就走，这种事我受够了。
How long can I count on you?: 我能指望您干多久？
I've been (let down|left in the lurch) twice this year.: 今年我已经被人撂挑子两次了。
How long do you honestly see yourself here?: 说实话，您觉得自己会在这里干多久？
I don't want to be a stepping stone (again|for anyone).: 我不想再给别人当跳板了。
How long a commitment can you make?: 您能承诺干多久？
How long would you stay with us?: 您会在我们这里干多久？
Will you stay for a few months, or for (years|a long time)?: 您是干几个月，还是长期干下去？
I'll (put|leave) a question mark there.: 那这一项我先打个问号。
You're right to ask about the conditions, and we'll give you a copy to take home.: 您问工作条件是对的，我们会给您一份带回去看。
I'm glad you're thinking about the work itself.: 很高兴您在考虑工作本身。
We won't keep you waiting long.: 我们不会让您等太久。
(All right|Very well), then we're finished.: 好的，那我们就结束了。
Then that's (everything|all for today).: 那今天就到这里。
What do you want to ask (us|about the job)?: 您有什么想问我们的？
What do you want to ask about the job?: 关于这份工作，您有什么想问的？
Do you have (a question|any questions) for us?: 您有什么问题要问我们吗？
That's (all|everything) from us.: 我们要问的就这些。
What would you like to ask?: 您想问些什么？
Now it's your turn, so what would you like to know about (the job|us)?: 现在轮到您了，关于这份工作，您想了解什么？
Now it's your turn, so what would you like to know about us?: 现在轮到您了，关于我们公司，您想了解什么？
What would you like to ask us?: 您想问我们些什么？
Would you like to ask about the (pay|hours), the training, or the team?: 您想问问薪资、培训，还是团队的情况？
Would you like to ask about the hours, the training, or the team?: 您想问问工作时间、培训，还是团队的情况？
You can always email (us|me) your questions.: 有问题您随时可以发邮件来问。
I don't usually decide on the spot, but I'd like to offer you the job.: 我一般不当场做决定，但我想录用您。
(Congratulations|Welcome to Sunshine Travel)!: 恭喜您！
Welcome to Sunshine Travel!: 欢迎加入 Sunshine Travel！
Tom is (happy|smiling), and so am I.: Tom 很满意，我也是。
The job is yours if you want it!: 只要您愿意，这份工作就是您的了！
We have other people to see, so I can't promise anything.: 我们还要面试其他人，所以现在没法承诺什么。
(Thank you for coming in|We'll be in touch).: 感谢您来面试。
We'll be in touch.: 我们会再联系您。
I still have (some|one or two) doubts, to be honest.: 说实话，我还有些顾虑。
We'll write to you by Friday.: 我们会在周五之前书面通知您。
Well, people move on for all sorts of reasons.: 嗯，换工作的原因各种各样。
(I see|Well), these things happen.: 嗯，这种事难免。
(Right|All right), thank you for being open.: 好的，谢谢您这么坦诚。
(Good|Well), I like a bit of ambition.: 很好，我喜欢有点上进心的人。
That (makes sense|seems reasonable).: 这很合理。
Why do you want a (change|new job) now?: 您为什么现在想换工作？
(And|So) why are you looking for a new job?: 那您为什么在找新工作？
I always (wonder|ask) why people move on.: 我总想知道大家为什么换工作。
Why are you looking for a change?: 您为什么想换个环境？
What's (making you|made you) look for something new?: 是什么让您想找新的机会？
Do you want to learn more, or (are you unhappy|is something wrong) where you are?: 您是想多学点东西，还是在现在的地方不太顺心？
(Well|Never mind), you'll have your reasons.: 好吧，您自有您的理由。
That's a shame about Saturdays, but you might be able to swap with someone.: 周六不行有点可惜，不过也许可以跟别人换班。
Brilliant, I might get a Saturday off at last.: 太好了，我总算有可能休一个周六了。
We work one Saturday (a|every) month.: 我们每个月要上一个周六的班。
Can you do that?: 您可以吗？
(Sorry|Excuse me), a quick question.: 不好意思，插一个小问题。
Can you work one Saturday a month?: 您每个月能上一个周六的班吗？
Sorry to (jump in|interrupt), but I'm always short of people at weekends.: 抱歉打断一下，我周末总是缺人手。
Could you do one Saturday a month?: 您每个月能上一个周六的班吗？
Before I forget, we all (work|cover) one Saturday a month.: 趁我还没忘，我们每个人每月都要上一个周六的班。
Could you manage that?: 您能做到吗？
Could you work one Saturday a month?: 您每个月能上一个周六的班吗？
Is one Saturday a month (okay|all right) for you?: 每个月上一个周六的班，您可以吗？
We can (sort that out|talk about it) later.: 这个我们可以以后再商量。
We can settle the dates later.: 日期我们可以以后再定。
Thank you, I'll make a note of when you could start.: 谢谢，我记一下您可以到岗的时间。
"{duration} is something we could plan around.": "{duration}的话，我们可以安排得开。"
We are very busy (now|at the moment).: 我们现在非常忙。
When can you start?: 您什么时候可以到岗？
If we (choose|pick) you, when can you start?: 如果我们录用您，您什么时候可以到岗？
I've had an empty desk for (weeks|a month).: 我这儿有个位子已经空了好几周了。
I've had an empty desk for a month.: 我这儿有个位子已经空了一个月了。
How soon could you start?: 您最快什么时候能到岗？
Supposing we (chose|picked) you, when would you be free to start?: 假如我们录用您，您什么时候方便到岗？
Could you start next week, or (next month|in a month)?: 您是下周就能到岗，还是要到下个月？
We can (leave|discuss) dates for later.: 日期我们可以以后再谈。
The salary is £26,000 a year.: 年薪是 26,000 英镑。
It's nine to five, Monday to Friday, and one Saturday a month.: 周一到周五，朝九晚五，另外每月上一个周六的班。
You'd get 25 days' holiday, and cheap flights too.: 您会有 25 天年假，还有优惠机票。
Tom trains everyone for their first three months.: 每个人头三个月都由 Tom 来培训。
There are eight of us, and we're a friendly lot.: 我们一共八个人，大家都很好相处。
You'd answer calls and emails, change bookings and deal with complaints.: 您要接电话、回邮件、改订单和处理投诉。
The job is in the office, with the rest of the team.: 这份工作要在办公室和团队其他人一起做。
You'd need the right to work here, as we can't help with visas.: 您需要有在本地工作的资格，因为我们没法协助办签证。
You'll have our decision by Friday at the latest.: 最迟周五您就会收到我们的决定。
You're still in the running, and I'll tell you where you stand before you leave.: 您还有机会，您走之前我会告诉您目前的情况。
Everyone starts on £26,000, and we review it after the first year.: 每个人的起薪都是 26,000 英镑，满一年后再评估调整。
Pay is reviewed every year, and there's a small bonus when customers rate the team well.: 薪资每年评估一次，顾客给团队的评价好，还会有一笔小奖金。
Good people do move up, and Tom went from the phones to team leader in three years.: 优秀的人确实能晋升，Tom 三年就从接线员做到了团队主管。
Overtime is rare and paid, and you get a weekday off for each Saturday.: 很少加班，加班有加班费，每上一个周六还能调休一个工作日。
We plan Saturdays two months ahead, and people swap all the time.: 周六的班我们提前两个月排，大家经常互相换班。
It's a full-time job with fixed hours, because the phones open at nine.: 这是全职工作，时间固定，因为电话九点就开始接听。
You can take up to three weeks together, if you ask early and avoid the summer.: 只要提早申请并避开夏天，最多可以连休三周。
It's a permanent contract, with a three-month trial on full pay.: 这是无固定期限合同，试用期三个月，工资全额发放。
I like the confidence, but we always pay people, and everyone's first three months are a trial.: 我欣赏您的自信，不过我们从不让人白干，而且每个人头三个月都是试用期。
The job starts next month, and we can wait a little for the right person.: 这个岗位下个月开始上班，遇到合适的人，我们可以稍微等一等。
One went to an airline, and the other found that he hated telephones.: 一个去了航空公司，另一个发现自己讨厌接电话。
I ask everyone the same questions, to see who'll suit the work and stay.: 我对每个人都问同样的问题，看看谁适合这份工作，又能留下来。
Travel experience helps, but we can teach it more easily than we can teach patience.: 有旅游行业的经验当然好，不过教业务比教耐心容易。
I want somebody calm, quick to learn and still here in three years.: 我想要一个遇事冷静、学得快、三年后还在这里的人。
We're seeing eight people for one job, and I don't discuss any of them with the others.: 一个岗位我们要面试八个人，我不会跟任何一位谈论其他人。
We're a family firm of forty people, and we've sold holidays in Europe and Asia for twenty-five years.: 我们是一家四十人的家族企业，做欧洲和亚洲的度假产品已经二十五年了。
They're mostly British families and retired couples, with more Chinese visitors every year.: 主要是英国的家庭和退休夫妇，中国游客也一年比一年多。
We get Mandarin calls every week, and at the moment nobody can answer them.: 我们每周都会接到说普通话的电话，目前没人接得了。
I've understood you well so far, and on the phone clear matters more than perfect.: 到目前为止您说的我都听得很明白，而且在电话里，清楚比完美更重要。
It's about forty calls a day, and only two or three are angry.: 每天大约四十个电话，发火的只有两三个。
It's usually a dirty room, a late flight or a sea view with no sea.: 一般是房间脏、航班晚点，或者海景房看不到海。
You could change a hotel or refund up to £100 yourself, and above that you'd ask me.: 您可以自己做主换酒店，或者退 100 英镑以内的款，超过的话就来问我。
If anyone's abusive, you warn them once and end the call, and I'll back you up.: 如果有人辱骂您，警告一次就可以挂电话，我会给您撑腰。
I let them finish, say sorry and fix one thing straight away.: 我会让他们把话说完，道个歉，然后马上解决一件事。
There are no sales targets, as we judge you on how happy the customers are.: 没有销售指标，我们按顾客的满意度来考核。
We have our own booking system, and most people learn it in two weeks.: 我们有自己的预订系统，大多数人两周就能学会。
It's a desk job, but everyone visits one of our hotels once a year.: 这是坐办公室的工作，不过每个人每年都会去考察一家我们的酒店。
January is busy with bookings, and August is busy with complaints.: 一月忙着接订单，八月忙着接投诉。
You'd work in this building, five minutes from the station, with no parking, I'm afraid.: 您会在这栋楼里上班，离车站五分钟，可惜没有停车位。
There's no uniform, so anything clean and tidy will do.: 没有制服，干净整洁就行。
You get an hour for lunch and two short breaks, and there's a kitchen but no canteen.: 午休一小时，还有两次短休息，有厨房，但没有食堂。
It's busy but friendly, with people from five countries and cake on Fridays.: 很忙，但气氛很好，同事来自五个国家，周五还有蛋糕吃。
You'd report to Tom, and Tom reports to me.: 您向 Tom 汇报，Tom 向我汇报。
You don't need any particular degree, because we care more about how you treat people.: 不需要特定的学历，因为我们更看重您怎么待人。
We ask for two references, but only after an offer, and with your permission.: 我们需要两位推荐人，不过只在发出录用通知后，并且经您同意才联系。
I have your CV here, but I'd rather hear it in your own words.: 您的简历就在我这儿，但我更想听您自己讲。
There's only this one interview, of about half an hour, and no test.: 只有这一轮面试，大约半小时，没有笔试。
We give feedback to everyone that we interview, and you can always apply again.: 我们会给每位面试者反馈，您也随时可以再次应聘。
Any offer comes by email with the contract, and you'd have a week to reply.: 录用通知会连同合同一起发邮件给您，您有一周的时间答复。
Thank you for telling me, and we won't keep you waiting beyond Friday.: 谢谢您告诉我，我们不会让您等到周五以后。
I appreciate that it's different here, so just be direct with us.: 我理解这里的情况不一样，所以跟我们有话直说就好。
Thank you, we do try, especially on interview days.: 谢谢，我们确实在努力，尤其是有面试的日子。
I've been here eleven years, and I still enjoy rescuing somebody's holiday.: 我在这里十一年了，到现在还是很享受挽救别人假期的感觉。
I came from a shoe shop six years ago, and I still like it most days.: 我六年前从一家鞋店过来，大多数日子里还是挺喜欢这份工作的。
Portugal is my favourite, though a week in Shanghai came close.: 我最喜欢葡萄牙，不过在上海的那一周也不相上下。
Nearly everyone is, so take your time.: 几乎人人都这样，慢慢来。
We'd expect you to work your notice, and a month is no problem.: 我们理解您要做满离职通知期，一个月没问题。
It's one Saturday a month and never a Sunday, I promise.: 每月就一个周六，绝不会有周日，我保证。
There's no minimum and no penalty, just a month's notice, so I'm relying on your word.: 没有最短期限，也没有违约金，提前一个月通知就行，所以我靠的是您的承诺。
Everyone is, so take your time.: 人人都这样，慢慢来。
That only shows you care.: 这只说明您很重视。
It's our pleasure.: 这是我们的荣幸。
We're glad you could come.: 很高兴您能来。
Let's keep to the job, if we may.: 可以的话，我们还是谈工作吧。
Interesting, but we only have half an hour.: 很有意思，不过我们只有半个小时。
I can't promise that at this stage.: 现阶段我没法承诺这一点。
I'd have to check that for you.: 这个我得帮您查一下。
I don't have that to hand.: 我手头没有这个信息。
That's not something I can arrange.: 这个我安排不了。
I'm afraid that isn't up to me.: 这恐怕不是我说了算的。
It's you we're here to talk about.: 我们今天要谈的是您。
Ask me again if you get the job.: 等您被录用了再问我吧。
Sorry, I'm not sure I follow.: 抱歉，我好像没听明白。
Forgive me, I didn't quite understand.: 不好意思，我没太听懂。
Our next candidate is waiting, so we'll stop there.: 下一位应聘者在等了，我们就到这里吧。
Thank you for coming in.: 感谢您来面试。
