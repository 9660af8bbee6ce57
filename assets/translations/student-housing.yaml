# Model-written. docs/words.md describes the format.
(Hello|Hi), this is the housing office.: 您好，这里是住宿办公室。
How can I help?: 有什么可以帮您？
(Hello|Good morning), I'm Colin.: 您好，我是 Colin。
What do you need?: 您有什么需要？
(Morning|Hello), you've found the housing office.: 您好，这儿就是住宿办公室。
What can I do for you?: 有什么可以帮您？
(Come in|Hello there), I was just having my tea.: 您好，请进，我正喝茶呢。
(Morning|Hello there), I do hope it's only a lost key.: 您好，但愿只是丢了钥匙。
(Come in|Take a seat), you look as if you've had a rough night.: 进来坐吧，您看着像是一夜没睡好。
What brings you here?: 您来有什么事？
(Oh dear|Ah), moving rooms means a lot of forms.: 哎呀，换房间可要填好多表。
(Hmm|Well), we don't usually move people during term.: 嗯，学期中我们一般不给换房间。
(Oh dear|Ah), I expect you want to move, then.: 哎呀，那我猜您是想换房间了。
That sounds like somebody who wants (a new|another) room.: 听起来是有人想换房间了。
How can I help (you|today)?: 有什么可以帮您？
What do you (need|need today)?: 您有什么需要？
What can I do for (you|you today)?: 我能为您做点什么？
What (brings you here|did you come about)?: 您来有什么事？
Do you want (a different|another) room?: 您想换个房间吗？
Ah, I have your email here, and you want to move room.: 啊，您的邮件在这儿，您想换房间。
I'll put that on the form.: 我把这个填到表上。
(Oh dear|Ah), nobody likes a noisy night.: 哎呀，夜里吵谁都受不了。
Noise, (yes|of course), it's nearly always noise.: 噪音，果然，十有八九都是噪音。
That (doesn't sound|can't be) nice, and I hear your floor is noisy too.: 那肯定不好受，而且我听说您那层楼还很吵。
What (exactly|) is the problem with your room?: 您的房间具体有什么问题？
Tell me (more|a bit more).: 再多说一点。
What is wrong there?: 那儿有什么问题？
I need a good reason for the form.: 我得在表上填个充分的理由。
What (exactly|) is the trouble?: 具体是什么问题？
Give me the (details|whole story).: 跟我详细说说。
What's going on there?: 那儿是怎么回事？
What exactly is the problem with your room?: 您的房间具体有什么问题？
Is it (noisy|too loud), or is something broken?: 是太吵，还是有东西坏了？
Your email says that it's loud music.: 您邮件里说是音乐声太大。
I'll just put a while, then.: 那我就写“有一段时间”吧。
That's long enough to make (anyone|anybody) cross.: 这么久，换谁都得恼火。
Oh dear, {duration} of that would make anybody cross.: 哎呀，这样过了{duration}，换谁都得恼火。
When did (it|this) start?: 是什么时候开始的？
How long have you had (this|the) problem?: 这个问题有多久了？
How long has this been (going on|happening)?: 这种情况持续多久了？
(And when|When) did all this start?: 这一切是什么时候开始的？
Is it a few days, or (a few|some) weeks?: 是几天，还是几周？
I'll just put a while.: 我就写“有一段时间”吧。
You did the right thing by asking him first.: 您先去找他说，做得对。
So you've tried him already, and there goes my easy answer.: 原来您已经找过他了，我那省事的办法没戏了。
Then I'll (write to|have a word with) him myself.: 那我亲自去跟他说。
Then I'll write to him myself.: 那我亲自给他写信。
It isn't easy to knock on a neighbour's door, I know.: 我知道，去敲邻居的门不容易。
Have you (talked|spoken) to your neighbour?: 您跟邻居谈过吗？
Did you (ask|tell) your neighbour to be quiet?: 您让邻居小声点了吗？
A friendly word often saves me a form.: 好好说一句，常常就能省我一张表。
Have you (spoken|talked) to your neighbour?: 您跟邻居谈过吗？
Most people (sort this out|fix this) over a cup of tea.: 大多数人一起喝杯茶就把这事解决了。
Have you tried talking to your neighbour?: 您试过跟邻居谈谈吗？
Have you spoken to your neighbour about it?: 这事您跟邻居谈过吗？
Did you (talk|speak) to him, yes or no?: 您跟他谈过没有？
I'll send him a letter anyway.: 不管怎样，我都给他发封信。
(All right|Okay), that does count as urgent.: 好吧，这确实算紧急情况。
Nobody can study like that, so I'll mark it urgent.: 那样谁都没法学习，我给您标成加急。
That's (three more months|a whole term) of noise, you know.: 要知道，那可还得再吵三个月。
That's a whole term of noise, you know.: 要知道，那可得吵上整整一个学期。
How is it hurting your studies?: 这对您的学习有什么影响？
Even I think you give up too (fast|easily).: 连我都觉得您太容易放弃了。
What is the noise doing to you?: 噪音对您有什么影响？
It's easier for me if you move next term.: 您下学期再搬，我会省事些。
Why (do you need to move now|can't you wait)?: 您为什么非得现在搬？
Most students wait until next term.: 大多数学生都会等到下学期。
Why do you need a room (now|so soon)?: 您为什么这么急着要房间？
I'd (much|really) rather leave any move until next term.: 换房的事，我真的更想留到下学期。
Why can't it wait?: 为什么不能等？
The waiting list is (three months|a whole term) long.: 排队要等三个月。
The waiting list is a whole term long.: 排队要等整整一个学期。
Why should you go first?: 为什么该让您优先？
As a rule, moves only happen between terms, and I'm (very happy|quite comfortable) with that.: 按惯例，只有学期之间才换房，我对这个规矩挺满意。
What makes yours so urgent?: 您的情况为什么这么急？
Everyone on my waiting list says they're (desperate|a special case).: 排队名单上的人个个都说自己急得不行。
Everyone on my waiting list says they're a special case.: 排队名单上的人个个都说自己情况特殊。
Why should you jump the queue?: 凭什么让您插队呢？
Why can't the move wait until next term?: 为什么不能等到下学期再搬？
Do you have exams soon, or are you (very|too) tired?: 您是快考试了，还是太累了？
Well, you do look tired, so let me check.: 嗯，您看着确实很累，我查查看。
For my one quiet room I need at least £10 a week more.: 我唯一那间安静的房间，每周至少得多收 10 英镑。
What's your best offer?: 您最多能出多少？
My boss won't let the quiet room go for less than £10 extra.: 那间安静的房间，加价少于 10 英镑我的上司不会同意。
How much can you pay?: 您能付多少？
My one quiet room has been empty for months, so let's call it just £10 more.: 我唯一那间安静的房间空了好几个月了，就只加 10 英镑吧。
You say £{figure}, but my quiet room earns nothing empty, so £10 extra will do.: 您说 {figure} 英镑，不过那间安静的房间空着也不挣钱，加 10 英镑就行。
I have one quiet room, but it's £30 more a week.: 我有一间安静的房间，不过每周要多 30 英镑。
How much (more|extra) can you pay?: 您能多付多少？
There is one quiet room, for £30 more a week.: 有一间安静的房间，每周多 30 英镑。
I do have one quiet room standing empty, at £30 a week more.: 我确实有一间安静的房间空着，每周多 30 英镑。
How much extra could you (manage|afford)?: 您能多负担多少？
There's a (lovely|nice) quiet room I'd like to fill, but it's £30 a week more.: 有间又好又安静的房间，我正想安排人住，不过每周要多 30 英镑。
How much extra could you pay?: 您能多付多少？
I have one quiet room at £30 a week more, so how much extra could you pay?: 我有一间安静的房间，每周多 30 英镑，您能多付多少？
Can you pay £10 more, or £15 (more|extra)?: 您能多付 10 英镑，还是 15 英镑？
I'll tell you what, let's say just £10 more.: 这样吧，就只加 10 英镑。
(Fair enough|I understand), it isn't for everybody.: 可以理解，不是人人都住得惯。
That's a (pity|shame), I nearly had it filled.: 真可惜，差一点就租出去了。
So you're turning the room down, is that right?: 所以这间房您不要了，对吗？
(Lovely|Wonderful), that's my empty room filled.: 太好了，我的空房间有人住了。
(Good|Great), and the stairs will keep you fit.: 很好，爬楼梯还能锻炼身体。
So you'll take the fifth-floor room, is that right?: 所以您要五楼那间房，对吗？
The room is on the fifth floor, with no lift.: 房间在五楼，没有电梯。
(Do you want|Will you take) it?: 您要吗？
It's on the fifth floor, and there is no lift.: 它在五楼，而且没有电梯。
Do you (still|) want it?: 您还要吗？
The catch is that it's on the fifth floor, with no lift.: 美中不足的是，它在五楼，没有电梯。
(Will you take it|Do you still want it)?: 您还要吗？
I should (mention|warn you) that it's five floors up, without a lift.: 我得提醒您，要爬五层楼，没有电梯。
Shall I put your name on it?: 要给您登记上吗？
The room is on the fifth floor with no lift, so will you take it?: 房间在五楼，没有电梯，您要吗？
Do you want the (quiet|new) room, yes or no?: 那间房您要还是不要？
I can't hold it without a clear yes.: 没有明确答复，我不能给您留着。
Room 52 is yours from Saturday, at £150 a week.: 从周六起，52 号房就归您了，每周 150 英镑。
(Sleep well|Sweet dreams)!: 祝您睡个好觉！
(Come|Pop in) for the key to room 52 on Saturday.: 周六来拿 52 号房的钥匙。
Good luck with your exams!: 祝您考试顺利！
I'll put you on the waiting list, and (write to|warn) your neighbour today.: 我把您加到排队名单上，今天就提醒您的邻居。
Call security if it's loud tonight.: 今晚要是还吵，就给保安打电话。
You're on my list for the next (free|empty) room.: 我给您排上了，等下一间空房。
Until then, I'll ask your neighbour to keep it down.: 在那之前，我会让您的邻居小声点。
So much for my box of earplugs.: 我这盒耳塞算是白准备了。
Nobody ever wants my earplugs.: 我的耳塞从来没人要。
Here you are, though (I admit|to be honest) they won't stop everything.: 给您，不过说实话，它挡不住所有声音。
Take two pairs, but we'd better (finish|do) the form too.: 拿两副吧，不过表最好还是填完。
I can give you free earplugs.: 我可以免费给您耳塞。
(Is that|Will that be) enough?: 这样够了吗？
(Look|Here), I have some earplugs.: 瞧，我这儿有耳塞。
Will they fix the problem?: 这能解决问题吗？
I've a whole box of free earplugs (here|under the desk).: 我这儿有一整盒免费耳塞。
Wouldn't they do the job?: 用这个不就行了吗？
(Before we start on forms|Here's an idea), I could give you earplugs.: 先别急着填表，我可以给您耳塞。
Would that be enough?: 这样够了吗？
Would some free earplugs be enough?: 给您几副免费耳塞，够不够？
Are earplugs enough, (yes or no|do you think)?: 有耳塞够不够？
I'll put them back in the box.: 那我放回盒子里。
(No|Well), you don't look the noisy type.: 嗯，您看着也不像爱吵闹的人。
I (thought|guessed) as much.: 我猜也是。
That's honest, and it's (nothing like|not as bad as) music at night.: 您很诚实，而且这比夜里放音乐轻多了。
(Well|Never mind), that's a small thing.: 没事，这是小事。
(Oh|Wait), your neighbour says that you are noisy too.: 等等，您的邻居说您也很吵。
Is that true?: 是真的吗？
(Hmm|Oh), this note says you make noise in the morning.: 嗯，这张条子上说您早上很吵。
(Hang on|That's funny), your neighbour has complained about you making noise in the mornings.: 等等，您的邻居投诉过您早上太吵。
Is there any truth in that?: 真有这回事吗？
I've (a note|an email) here saying that you're the noisy one.: 我这儿有条留言，说吵的人是您。
Is that right?: 是这样吗？
Your neighbour says that you're noisy in the mornings, so is that true?: 您的邻居说您早上很吵，是真的吗？
Do you make (a lot of|much) noise, yes or no?: 您动静大不大？
I expect he's just cross.: 我估计他只是在赌气。
Never mind, I'll ask the night (staff|guard).: 没关系，我去问问值夜班的人。
Then I'll (check|look at) the night guard's book.: 那我去查查夜班保安的记录本。
Proof like that will keep my boss happy.: 有这样的证据，我的上司就没话说了。
A bit of proof (helps|will help) a lot.: 有点证据就好办多了。
My boss will want proof.: 我的上司会要证据。
Do you have a (video|recording)?: 您有录音或视频吗？
I need proof for the form.: 填表需要证据。
Did you (record|film) it?: 您录下来了吗？
My boss always asks for proof.: 我的上司总是要证据。
Have you got a recording, or (a witness|someone who heard it)?: 您有录音，或者证人吗？
I can't do much on one person's word.: 光凭一个人的说法，我做不了什么。
Have you got any (proof|evidence)?: 您有证据吗？
Have you got a recording or a witness?: 您有录音或者证人吗？
Do you have it on your phone, (yes or no|perhaps)?: 您手机里有没有录下来？
I'll ask the night guard about it.: 这事我去问问夜班保安。
My one empty room has a desk, its own shower and a shared kitchen.: 我唯一的空房有书桌、独立淋浴间，厨房是共用的。
The empty room is on the fifth floor of Park House, five minutes from the library.: 空房在 Park House 五楼，离图书馆五分钟。
Heating, water and wifi are included in every room.: 每间房都含暖气、水和无线网。
There's no fee to move, and your deposit moves with you.: 换房不收费，押金也跟着转过去。
If we agree on a room, you can move on Saturday.: 房间要是谈妥了，您周六就能搬。
Quiet hours are from 11 pm to 7 am, and you can call security all night.: 安静时段是晚上 11 点到早上 7 点，保安整夜都可以联系。
I can warn him, but it takes three warnings and a whole term to move him.: 我可以警告他，但要让他搬走，得警告三次，还要花一整个学期。
Our staff can help you carry your things.: 我们的工作人员可以帮您搬东西。
I might have one quiet room tucked away, if your case is strong enough.: 如果您的理由够充分，我也许还藏着一间安静的房间。
I can warn your neighbour, put you on the waiting list or, if I must, look at a move.: 我可以警告您的邻居，给您排队，实在不行再考虑换房。
It's listed at £170 a week, but I'm open to offers.: 标价是每周 170 英镑，不过可以商量。
It would be £150 a week, with all the bills included.: 每周 150 英镑，各项费用全包。
It's bigger, it has its own shower, and peace and quiet is never cheap.: 它更大，有独立淋浴间，再说清静从来都不便宜。
It isn't very fair, I agree, but moving you is much quicker than moving him.: 我同意这不太公平，可让您搬比让他搬快多了。
I know money's tight for students, and I'm not a hard man.: 我知道学生手头紧，我也不是不讲情面的人。
I can't take anything more off, but the exercise is free.: 不能再便宜了，不过锻炼是免费的。
I can't give rent back, but you can write to my boss about it.: 我没法退房租，不过您可以给我的上司写信反映。
Whatever we agree stays fixed until the summer.: 不管谈成多少，到夏天之前都不变。
It goes on your usual monthly bill, so there's nothing to pay today.: 会算进您每月的账单里，所以今天不用付钱。
The neighbours there are two research students, and I've never heard a sound from them.: 那儿的邻居是两个研究生，我从没听他们出过一点声。
If there's any trouble there, come back and I'll find yet another form.: 那边要是有问题，再来找我，我再找张表出来。
I've got photos here, and you can look round any afternoon.: 我这儿有照片，您哪天下午去看房都行。
There's only one empty room in the whole university, I'm afraid.: 很遗憾，全校只有一间空房。
Park House is too old for a lift, so it's eighty steps to the top.: Park House 太老了，装不了电梯，到顶楼要爬八十级台阶。
People see the stairs and run away, but there's nothing wrong with the room.: 大家一看见楼梯就跑了，其实房间一点毛病都没有。
I can't hold a room without a clear yes, I'm afraid.: 抱歉，没有明确答复，我不能留房。
Saturday's the earliest, as the room needs cleaning, but security will come if it's loud before then.: 最早周六，因为房间要打扫，不过在那之前要是太吵，保安会过来。
A move is for the rest of the year, because I can't face the forms twice.: 一换就得住到学年结束，因为那些表我可不想填两遍。
A swap takes a whole term to approve, so it wouldn't help you now.: 互换房间要一整个学期才能批下来，现在帮不上您。
Your contract runs until June, so you'd do better to let me help.: 您的合同到六月才到期，所以还是让我来帮您比较好。
I'll email you whatever we agree, and there's just one page to sign.: 谈好的内容我会发邮件给您，只有一页要签字。
There are three forms, and I fill them in, so I only need your student card.: 有三张表，都由我来填，所以我只需要您的学生证。
We finish my questions, and then I email you whatever we've agreed.: 先把我的问题问完，然后我把谈好的内容发邮件给您。
There are twelve people on it, and the wait is about three months.: 名单上有十二个人，大约要等三个月。
The halls are nearly full in term time, so I save moves for urgent cases.: 学期中宿舍基本住满了，所以我只给紧急情况换房。
It's about three months away.: 还有三个月左右。
My boss is Mrs Shah, but she'd only send you back to me.: 我的上司是 Shah 太太，不过她只会让您回来找我。
For noise, try our security team first, as they come within ten minutes.: 噪音问题先找我们的保安，他们十分钟内就到。
I'm sorry about that, and I'll ask them why nothing was done.: 这事很抱歉，我会问问他们为什么没处理。
I never give names, so he won't hear yours from me.: 我从不透露姓名，他不会从我这儿知道是您。
I can't discuss his file, but yours isn't the quietest floor.: 他的记录我不能谈，不过您那层楼可不算最安静的。
It's just one note about morning noise, and it won't go on your record.: 只是一条说早上吵的留言，不会记入您的档案。
My boss won't sign a move unless every box on the form is filled.: 表上每一栏都填满，我的上司才肯签字同意换房。
The library's open all night, and its top floor is silent.: 图书馆通宵开放，顶楼非常安静。
I can give you a note about the noise to show your tutor.: 我可以给您开一张噪音情况证明，拿给导师看。
I don't need a doctor's note, but the health centre next door can help with poor sleep.: 我不需要医生证明，不过睡不好可以去隔壁的医务中心看看。
I can report it to maintenance, but they're even slower than I am.: 我可以报给维修部，不过他们比我还慢。
All keys come from this desk, and old ones come back here.: 钥匙都在这儿领，旧的也还到这儿。
The laundry, the post room and the bike shed are all on the ground floor.: 洗衣房、收发室和自行车棚都在底层。
Four people share it, and they even wash up.: 四个人共用，他们居然还会洗碗。
It's a single room, but a guest can stay for two nights.: 是单人间，不过客人可以住两晚。
I'm here from nine to four, and on Saturday mornings for keys.: 我九点到四点都在，周六上午也在，办钥匙的事。
It sounds as if we could learn a thing or two from your halls.: 听起来，你们那儿的宿舍有些地方值得我们学学。
You're explaining it very well, and you came to the right desk.: 您说得很清楚，也找对地方了。
That's all right, my tea can wait.: 没关系，茶可以等会儿再喝。
Do tell my boss that, as she'd be amazed.: 请一定告诉我的上司，她会大吃一惊的。
I've done this for fifteen years, and the forms get longer every one of them.: 这活儿我干了十五年，表格一年比一年长。
I once lived under a drummer, so you have my sympathy.: 我以前楼上住着个鼓手，所以很同情您。
I'll drink any tea at all, as long as it comes with a biscuit.: 什么茶我都喝，只要配块饼干。
I'm Colin, and I do rooms and keys.: 我是 Colin，管房间和钥匙。
There's a student support fund, and the advice centre can tell you whether you qualify.: 学校有学生资助基金，咨询中心能告诉您是否符合条件。
Email me whatever you have, as I'd rather not hear it at this hour.: 您有什么就发邮件给我吧，这个点我可不想听。
It's a good size and fully furnished, with a big sunny window over the park.: 房间挺大，家具齐全，有扇采光很好的大窗户，对着公园。
If a lower room comes free, I'll let you know, but don't count on it.: 低楼层有空房的话我会通知您，不过别抱太大希望。
Whenever you leave a room, just leave it clean and bring me the key.: 退房时，打扫干净，把钥匙交给我就行。
Park House has two fire exits, a locked front door and security all night.: Park House 有两个消防出口，大门上锁，整夜有保安。
You shouldn't have to put up with that, so leave any more knocking to security.: 您不该受这种气，以后敲门的事就交给保安吧。
You do look it, poor thing.: 看得出来，真可怜。
I'm no good without my eight hours either.: 我不睡够八小时也不行。
No bother at all.: 一点都不麻烦。
I only do rooms and keys, I'm afraid.: 抱歉，我只管房间和钥匙。
I'd love a chat, but let's sort out your room.: 我很想聊聊，不过还是先解决您的房间吧。
I'd love to promise that, but I can't.: 我很想答应您，可是不行。
Oh, I don't know about that.: 哦，这我可说不好。
You've got me there.: 这可把我问住了。
Sorry, there's no form for that.: 抱歉，这事可没有对应的表格。
My boss would never let me.: 我的上司绝不会同意的。
Oh, don't get me started.: 哦，别提了，一说就没完。
That's a story for my tea break.: 这个等我茶歇时再讲吧。
Sorry, I didn't get that.: 抱歉，我没听明白。
Sorry, you've lost me there.: 抱歉，您把我说糊涂了。
Sorry, I have to close the desk now.: 抱歉，我现在得关窗口了。
Come back any morning.: 哪天上午再来都行。
