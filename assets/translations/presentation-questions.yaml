# Model-written. docs/words.md describes the format.
(Thank you|Thanks), I have some questions.: 谢谢，我有几个问题。
What is your main result?: 您的主要结论是什么？
That was (a lot of|many) slides.: 幻灯片可真不少。
What did you find, in one sentence?: 用一句话说，您发现了什么？
(Thank you|Interesting), but I got lost in all those slides.: 讲得不错，不过那么多幻灯片把我看晕了。
What's your main finding, in one sentence?: 用一句话说，您的主要发现是什么？
I'll go first, (if I may|as usual).: 那我就先来吧。
What did you actually find?: 您究竟发现了什么？
(Thank you|Very nice), though I only question talks that might be worth it.: 很好，不过我只对可能有价值的报告提问。
What, in one sentence, is your central claim?: 用一句话说，您的核心论点是什么？
(Lovely|Beautiful) slides, but I'm here for the argument.: 幻灯片很漂亮，但我是冲着论证来的。
What's the one finding I should take away?: 我最该记住的一个发现是什么？
Hmm, I'll go by your last slide, which says phones cost us sleep.: 嗯，那我就以您最后一页为准，上面说手机让我们少睡觉。
That's a clear claim, so now let's see if it's true.: 论点很明确，现在来看看它对不对。
Good, a clear claim gives me something to attack.: 很好，论点明确，我就有靶子可打了。
What is your main (result|finding)?: 您的主要发现是什么？
What did you (find|learn), in one sentence?: 用一句话说，您发现了什么？
What's your main (finding|claim), in one sentence?: 用一句话说，您的主要结论是什么？
What did you (actually|really) find?: 您究竟发现了什么？
Do students who use phones in bed sleep (more or less|better or worse)?: 在床上玩手机的学生睡得更多还是更少？
Do students who use phones in bed sleep better or worse?: 在床上玩手机的学生睡得更好还是更差？
I'll go by your last slide, which says phones cost us sleep.: 那我就以您最后一页为准，上面说手机让我们少睡觉。
I see, though your handout only mentions a survey.: 明白了，不过您的讲义上只提到了问卷调查。
(Hmm|Ah), so you trust what students say about themselves.: 嗯，这么说您相信学生对自己的描述。
Asking people is the usual method, with the usual problems.: 问人是常规方法，也有那些常见的毛病。
How did you get your (numbers|information)?: 您的数据是怎么得来的？
How did you (find this out|collect your data)?: 您是怎么调查出来的？
How (exactly|precisely) did you collect your data?: 您具体是怎么收集数据的？
Where do those (numbers|figures) come from?: 这些数字是哪儿来的？
Did you use a (survey|list of questions), or did you talk to people?: 您是用问卷，还是找人访谈？
Your handout says it was a survey.: 您的讲义上说是问卷调查。
Hmm, I still have my doubts about that sample.: 嗯，我对这个样本还是有疑虑。
(Good|Well), at least you know the limits of your sample.: 好，至少您知道样本的局限。
Most speakers won't admit that their sample is weak.: 大多数报告人都不肯承认自己的样本有问题。
I'm not quite convinced about the sample, but you stand your ground.: 样本这一点我还不太信服，不过您倒是守得住立场。
You asked only 120 students at one university.: 您只调查了一所大学的 120 名学生。
Is that (enough|really enough)?: 这样够吗？
120 students is a (small|very small) group.: 120 名学生，人数很少。
Do you think it's enough?: 您觉得够吗？
120 students from one university is a (small|tiny) sample.: 一所大学的 120 名学生，样本很小。
Is that really enough?: 这真的够吗？
You only asked people at your own university.: 您只调查了本校的人。
Why should I (trust|believe) such a small sample?: 这么小的样本，我凭什么相信？
You're drawing (grand|big) conclusions from 120 people on one campus.: 您凭一个校园里的 120 个人就得出了这么大的结论。
How do you defend that sample?: 您怎么为这个样本辩护？
With respect, 120 of your (neighbours|classmates) are hardly the human race.: 恕我直言，您身边的 120 个人可代表不了全人类。
Isn't that sample far too narrow?: 这个样本是不是太窄了？
Is a sample of 120 students from one university really enough?: 一所大学 120 名学生的样本真的够吗？
Is your group big enough, or do you need (more people|a bigger one)?: 您调查的人数够多吗，还是需要更多？
I'll put that down as a weak spot.: 那我就把这记作一个薄弱点。
Blaming phones alone is (bold|brave), for someone who never measured stress.: 压力都没测过，就把责任全推给手机，够大胆的。
You're (surer|more certain) of the cause than your evidence allows.: 您对原因的把握，超出了证据能支持的程度。
So you're certain that phones are the cause, is that right?: 所以您确定原因就是手机，对吗？
You allow for other causes, and now you sound like a scientist.: 您考虑到了别的原因，这才像个科学家。
Good, an open mind about the cause is what I was hoping for.: 很好，对原因保持开放态度，正是我想听到的。
So you accept that stress could be the cause, is that right?: 所以您承认压力也可能是原因，对吗？
Maybe the real problem is stress, not phones.: 也许真正的问题是压力，而不是手机。
Is that (possible|a possible reason)?: 有这种可能吗？
Maybe (worried|stressed) students can't sleep, so they use their phones.: 也许学生是心里焦虑睡不着，才玩手机的。
Could that be true?: 会不会是这样？
Perhaps stressed students lie awake, and only then (reach for|pick up) their phones.: 也许是压力大的学生躺着睡不着，然后才拿起手机。
Could that explain your result?: 这能解释您的结果吗？
I think the real cause is (stress|stress or coffee), not phones.: 我认为真正的原因是压力，而不是手机。
I think the real cause is stress or coffee, not phones.: 我认为真正的原因是压力或咖啡，而不是手机。
Could I be right?: 我有可能说对了吗？
You've shown a link, not a cause, and stress would explain it (just as well|equally well).: 您证明的是相关，不是因果，用压力同样解释得通。
Can you accept that?: 您能接受这一点吗？
(Surely|I imagine) anxious people both sleep badly and stare at their phones.: 焦虑的人想必既睡不好，又爱盯着手机。
Might you have the cause entirely wrong?: 您会不会把原因完全弄错了？
Could stress, rather than phones, be the real reason for the lost sleep?: 睡眠减少的真正原因会不会是压力，而不是手机？
Could stress be (the reason|part of it), yes or no?: 会不会跟压力有关，会还是不会？
That's a question to take home with you.: 这个问题您带回去想想吧。
Well, read it first, and then decide.: 嗯，先读一读，再下判断。
That's (reasonable|sensible), and I'll send you the paper.: 有道理，我会把那篇论文发给您。
(Fair enough|All right), do read it when you can.: 好吧，有空一定读一读。
That's a brave verdict on a paper I haven't sent you yet.: 论文我还没发给您，您就敢下结论，够勇敢的。
A much larger study last year found (no effect|nothing) at all.: 去年一项规模大得多的研究完全没发现有影响。
Why might your result be different?: 您的结果为什么会不一样呢？
A (big|national) study of adults found no such link.: 一项针对成年人的大规模研究没有发现这种关联。
How do you explain the difference?: 您怎么解释这个差异？
A much larger study of adults found no such link, so why might your result be different?: 一项规模大得多的成年人研究没有发现这种关联，您的结果为什么会不一样呢？
Could it be that they studied (different|older) people, or used another method?: 会不会是他们研究的人群不同，或者用了别的方法？
Could it be that they studied older people, or used another method?: 会不会是他们研究的人年纪更大，或者用了别的方法？
I'll send you the paper.: 我会把那篇论文发给您。
Hmm, you'll need a stronger reason than that to wake this audience.: 嗯，想叫醒在座的听众，您得拿出更有力的理由。
Lost sleep would explain my (morning|nine o'clock) lectures.: 缺觉倒是能解释我早课上的情形。
(All right|Very well), you've made me care a little about those 40 minutes.: 好吧，您让我有点在乎那 40 分钟了。
It's only 40 minutes of sleep.: 不过是 40 分钟的睡眠而已。
Why is that (important|a problem)?: 这有什么要紧的？
40 minutes is not (much|long).: 40 分钟并不长。
Why should we care?: 我们为什么要在乎？
Even if you're right, it's only 40 minutes.: 就算您是对的，也不过 40 分钟。
Why should (anyone|we) care?: 大家为什么要在乎？
I lose 40 minutes in every (meeting|staff meeting).: 我每开一次会都要浪费 40 分钟。
Why does it matter?: 这有什么要紧的？
It's only 40 minutes of sleep, so why should anyone care?: 不过是 40 分钟的睡眠，大家为什么要在乎？
Does less sleep hurt students' (health|bodies), or their studies?: 睡得少会影响学生的健康，还是学业？
Always have an answer ready for that one.: 这个问题，一定要随时备好答案。
Well, the students have heard you, so it's up to them now.: 好，学生们都听到了，接下来就看他们自己了。
I might even try that advice (myself|tonight).: 这个建议说不定我也会试试。
That's sensible advice, though the students won't thank you.: 建议很明智，不过学生们可不会感谢您。
No advice without better evidence is a careful position, and I respect it.: 没有更好的证据就不给建议，这个态度很严谨，我尊重。
What should students do (tonight|about this)?: 那学生们该怎么做？
What is your advice (for|to) students?: 您对学生有什么建议？
What would you (advise|tell) the students in this room to do?: 您会建议在座的学生怎么做？
Let's be practical.: 我们说点实际的。
What should students do (differently|about it)?: 学生们该做出什么改变？
Should students (turn off|put away) their phones before bed?: 学生睡前应该把手机收起来吗？
Should students turn off their phones before bed?: 学生睡前应该关掉手机吗？
They wouldn't have listened anyway.: 反正他们也不会听的。
No study is perfect, not even (mine|my own).: 没有哪项研究是完美的，我的也不例外。
What's one thing you'd add?: 如果补充一点，您会补充什么？
(Oh, come on|Surely not), after all my questions.: 不会吧，我都问了这么多问题了。
What could you do better?: 您有什么可以改进的？
That's a study I'd (like to read|happily read).: 这样的研究我很乐意读。
Good, that would make it a stronger study.: 很好，这样研究就更扎实了。
This is my last question.: 这是我最后一个问题。
How will you make your study better (next time|in future)?: 下次您会怎样改进研究？
One (last|more) question.: 最后再问一个问题。
What will you change in your next study?: 下一项研究您会做什么改变？
I have a reason for asking this last one.: 我问最后这个问题是有用意的。
How would you (improve|strengthen) the study?: 您会怎样完善这项研究？
(Suppose|Imagine) I gave you a summer and some money.: 假设我给您一个暑假和一笔经费。
How would you make the study better?: 您会怎样改进这项研究？
How would you make the study better next time?: 下次您会怎样改进这项研究？
Would you ask more people, or (do an experiment|measure stress too)?: 您会调查更多的人，还是做个实验？
Would you ask more people, or measure stress too?: 您会调查更多的人，还是把压力也测一测？
We seem to be out of time.: 时间好像到了。
You took that (better than most professors|very well).: 您应对得非常好。
You took that better than most professors.: 您应对得比大多数教授都好。
I need a research assistant this summer, so come and see me.: 今年夏天我需要一名研究助理，来找我吧。
No more questions, and (well done|nicely handled).: 没有问题了，答得很好。
There's a summer job in my lab, if you want it.: 我的实验室有份暑期工作，您愿意的话可以来。
I'm not (convinced|persuaded) yet, but thank you for facing me.: 我还没被说服，不过谢谢您敢于面对我的提问。
Think hard about what your data can really prove.: 好好想想您的数据到底能证明什么。
That's all from me, and I still have (my doubts|some doubts).: 我问完了，不过我还是有些疑虑。
Strengthen the evidence, and I'll come to your next talk.: 把证据做扎实，您下次的报告我还来。
It's when the people who reply give a false picture, and you're (right|wise) not to pretend.: 就是指参与回答的人反映不了真实情况，您没有不懂装懂，这很对。
(Good|Excellent), then give it a slide next time.: 很好，那下次专门用一页幻灯片讲讲它。
Then you know why I'm (worried|asking).: 那您就明白我在担心什么了。
And what about (response|selection) bias?: 那选择偏差呢？
And what about response bias?: 那应答偏差呢？
Do you know that term?: 您知道这个术语吗？
I'm worried about (response|selection) bias.: 我担心存在选择偏差。
I'm worried about response bias.: 我担心存在应答偏差。
Do you know what that is?: 您知道那是什么吗？
Then there's the matter of (response|selection) bias.: 另外还有选择偏差的问题。
Then there's the matter of response bias.: 另外还有应答偏差的问题。
Are you familiar with the term?: 您熟悉这个术语吗？
I (suspect|smell) some selection bias here.: 我怀疑这里有选择偏差。
Do you know what I mean by that?: 您明白我指的是什么吗？
I'm worried about selection bias, so do you know what that term means?: 我担心存在选择偏差，您知道这个术语的意思吗？
Do you know the term, or shall I (explain|tell you)?: 您知道这个术语吗，还是要我解释一下？
It means that your answers may give a false picture.: 意思是，您收到的回答可能反映不了真实情况。
I'll go with the 40 in your handout, but do check your slides.: 那我就以讲义上的 40 为准，不过一定要检查一下幻灯片。
Your handout says 40, so (fix|correct) slide six tonight.: 您的讲义上写的是 40，今晚就把第六页改过来吧。
I'll go with the 40 in your handout, but (do check|always check) your slides.: 那我就以讲义上的 40 为准，不过幻灯片一定要检查。
(Wait|One moment), slide six says 14 minutes, but slide nine says 40.: 等一下，第六页写的是 14 分钟，第九页却是 40。
Which is right?: 哪个是对的？
One slide says 14 minutes, and (another|one) says 40.: 一页幻灯片上写的是 14 分钟，另一页却是 40。
(Hang on|First), slide six says 14 minutes and slide nine says 40.: 先等一下，第六页写的是 14 分钟，第九页却是 40。
Which should I believe?: 我该信哪个？
I (noticed|spotted) 14 minutes on one slide and 40 on another.: 我注意到一页写着 14 分钟，另一页写着 40。
Which is correct?: 哪个是对的？
Slide six says 14 minutes and slide nine says 40, so which is right?: 第六页写的是 14 分钟，第九页是 40，到底哪个对？
Is the right number (14 or 40|fourteen or forty)?: 正确的数字是 14 还是 40？
I'll assume it's 40, as in your handout.: 那我就按讲义上写的，当它是 40。
If you keep your phone out of bed, you're (stronger|better) than I am.: 您要是能不带手机上床，那可比我强。
I take my phone to bed too, (I'm sorry to say|I'm afraid).: 说来惭愧，我也带手机上床。
A researcher who admits to the habit, how (rare|nice).: 肯承认自己也有这习惯的研究者，真难得。
Now (be honest|tell the truth).: 现在说实话。
Do you use your phone in bed?: 您在床上玩手机吗？
(And you|What about you)?: 那您呢？
Do you take your phone to bed?: 您会带手机上床吗？
Now (be honest|tell the truth), in front of everyone.: 现在当着大家的面，说实话。
Do you use your own phone in bed?: 您自己在床上玩手机吗？
I (can't resist asking|have to ask).: 我忍不住要问一句。
Do you take your own phone to bed?: 您自己会带手机上床吗？
Be honest, do you use your own phone in bed?: 说实话，您自己在床上玩手机吗？
Did you look at your phone in bed (last night|this week)?: 您昨晚在床上看手机了吗？
Did you look at your phone in bed this week?: 您这周在床上看手机了吗？
I think we can all guess.: 我想大家都猜得到。
I'm Judith, I teach psychology, and I've run the sleep lab for twenty years.: 我是 Judith，教心理学，主持睡眠实验室二十年了。
It was clear and interesting, with about ten slides too many.: 讲得清楚，也有意思，就是幻灯片多了十来页。
I'd want five hundred people, from at least three universities.: 我会要五百人，至少来自三所大学。
I'd take the phones away from half of them for a month, and compare.: 我会把其中一半人的手机收走一个月，然后做比较。
Email me tonight, and I'll send you three papers.: 今晚给我发邮件，我发三篇论文给您。
There's tea afterwards, but the room would like an answer now.: 会后有茶点，不过大家现在就想听到答案。
I take one paid assistant every summer, and I choose carefully.: 我每年夏天招一名带薪助理，而且挑得很仔细。
It's eight paid weeks of watching strangers sleep and checking their data.: 为期八周，有报酬，就是看陌生人睡觉，再核对他们的数据。
I want someone who takes criticism well and knows what the data can't prove.: 我要的人得听得进批评，还得知道数据证明不了什么。
I want to see how you think, which slides never tell me.: 我想看看您是怎么思考的，这从幻灯片上可看不出来。
I only ask hard questions when a talk deserves them, so take it as praise.: 只有值得问的报告我才会出难题，所以就当是夸奖吧。
I have only a handful, and the chair is too frightened to stop me.: 我只有几个问题，而且主持人不敢拦我。
Take your time, as thinking is still allowed in this university.: 慢慢来，这所大学目前还是允许思考的。
I do try to earn my seat in the front row.: 我总得对得起这个前排座位。
It hardly shows, and I dropped all my notes at my first talk.: 几乎看不出来，我第一次做报告时还把讲稿掉了一地呢。
Your English is doing its job, and it's the argument I'm testing.: 您的英语够用了，我考的是论证。
Ten slides fewer would do it, with the main result on the first.: 少十页幻灯片就行，再把主要结论放在第一页。
I have the handout here, but I'd rather hear it in your own words.: 讲义我这儿有，但我更想听您自己说。
Do send it, as I read other people's data for pleasure.: 一定发给我，看别人的数据是我的消遣。
My email is on the psychology website, and my office is next to the sleep lab.: 我的邮箱在心理学系网站上，办公室就在睡眠实验室旁边。
I'm not marking you, so you can afford to be honest.: 我又不给您打分，您尽管说实话。
A student journal might take it, if you're open about its limits.: 只要您坦承它的局限，学生期刊也许会收。
It's a useful first step, and a weak point doesn't make a study worthless.: 这是有益的第一步，有弱点并不代表研究没价值。
A survey can show that two things go together, but never which one causes the other.: 问卷能说明两件事相关，却永远说明不了谁是因谁是果。
I suspect phones do some harm, but suspecting isn't showing.: 我怀疑手机确实有些害处，但怀疑不等于证明。
Nobody ever has enough time or money, so we claim only what we can show.: 谁的时间和经费都不够，所以我们能证明多少就说多少。
I've argued with your supervisor for years, and today it's your turn.: 我跟您的导师争论了好多年，今天轮到您了。
Some do, but being in good company isn't the same as being right.: 确实有人这样，但有人作伴不等于您就是对的。
Everyone once knew that the sun went round the earth.: 从前人人都“知道”太阳绕着地球转。
People are poor judges of their own sleep, and worse judges of their screen time.: 人们估不准自己的睡眠，对看屏幕的时间就更估不准了。
A wrist tracker and a sleep diary are good enough for most studies.: 对大多数研究来说，一个监测手环加一本睡眠日记就够了。
Use a standard ten-question stress scale, and have people count their cups of coffee.: 用标准的十题压力量表，再让大家记下喝了几杯咖啡。
Stress and coffee both keep people awake, and people who are awake reach for their phones.: 压力和咖啡都让人睡不着，而睡不着的人就会去拿手机。
I can't prove it's stress, but it's your claim, so the proving falls to you.: 我证明不了是压力，但论点是您提的，该由您来证明。
Umbrellas and wet streets go together, but umbrellas don't cause the rain.: 雨伞和湿漉漉的街道总是一起出现，但雨可不是伞招来的。
Students on one campus share timetables and habits, so they may be unlike everyone else.: 同一个校园的学生作息和习惯相近，所以可能跟其他人不一样。
Write to other universities and offer a prize, as students will do anything for pizza.: 给别的大学写信，再设个奖品，学生为了比萨什么都肯干。
Choose people at random, keep their names secret, and chase those who don't reply.: 随机抽人，对姓名保密，没回复的就去催。
Statistics can tell you a result is unlikely to be luck, but not why it happened.: 统计能告诉您结果不太可能是巧合，却不能告诉您原因。
The big study last year followed five thousand working adults, using wrist trackers.: 去年那项大型研究用监测手环跟踪了五千名在职成年人。
The department has summer grants of about £2,000, for people with a good plan.: 系里有约 2,000 英镑的暑期资助，给那些有好方案的人。
Bring me a one-page plan, and I'll think about lending you my trackers and my time.: 拿一份一页纸的方案来，我会考虑把手环借给您，再搭上我的时间。
You'd need willing volunteers and the ethics committee, which is slower than any experiment.: 您需要自愿参加的人，还得过伦理委员会，那可比什么实验都慢。
Give it at least a month, and stay well away from exam time.: 至少要做一个月，而且要远远避开考试期。
Most young adults need seven to nine hours, preferably not in my lectures.: 大多数年轻人需要睡七到九个小时，最好别在我的课上睡。
The light may play a small part, but the endless messages probably matter more.: 光线也许有点影响，但没完没了的消息多半影响更大。
I do the crossword on mine every night, against all my own advice.: 我每晚都在手机上做填字游戏，完全违背我自己的建议。
I manage six hours and five coffees, so don't copy me.: 我靠六小时睡眠和五杯咖啡撑着，所以别学我。
I tell people to get up at the same time every day, and they ignore me.: 我劝大家每天同一时间起床，可没人理我。
After twenty years, my main finding is that tired people have no idea how tired they are.: 研究了二十年，我的主要发现是：疲惫的人根本不知道自己有多疲惫。
My first study had nineteen people in it, and one of them was my mother.: 我的第一项研究只有十九个人，其中一个还是我母亲。
Comparing two countries would make an interesting study in itself.: 比较两个国家，本身就是一项有意思的研究。
Most good research starts with something close to home.: 好的研究大多是从身边的事开始的。
Saying what you don't know is the most scientific thing you can do.: 说出自己不知道什么，是最有科学精神的做法。
The others will get their turn, once they've put their phones down.: 等其他人放下手机，自然会轮到他们。
I lost you somewhere around the fourth bar chart.: 大概讲到第四张柱状图，我就跟不上了。
I'm sure they were honest, but honest people still guess their sleep badly.: 我相信他们很诚实，但诚实的人照样估不准自己的睡眠。
I'd miss it badly, but it's your job to convince the room.: 真少了我会很难受，不过说服大家是您的事。
They studied older people with better equipment, and either could explain it.: 他们研究的人年纪更大，设备也更好，哪一点都可能是原因。
I thought so too.: 我也这么觉得。
I do try.: 我确实在尽力。
It doesn't show much, so carry on.: 不太看得出来，继续吧。
So was I, at my first talk.: 我第一次做报告时也一样。
That's a neat way to avoid my question.: 您这样回避我的问题，倒挺巧妙。
Interesting, but not what I asked.: 有意思，但不是我问的。
I make no promises from the front row.: 我坐在前排可不做任何承诺。
I don't know, and you see how easy that is to say.: 我不知道，您看，这句话说出来多容易。
I can't tell you that offhand.: 这我一下子说不上来。
I'm afraid I can't do that for you.: 这个恐怕我帮不了您。
You can question me after my own talk.: 等我自己做完报告，您再来问我。
I didn't follow that.: 我没听明白。
I'm not sure that answers my question.: 这好像没有回答我的问题。
I'll let somebody else have a turn.: 我把机会让给别人吧。
Thank you for the talk.: 谢谢您的报告。
