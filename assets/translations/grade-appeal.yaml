# Model-written. docs/words.md describes the format.
(Hello|Come in), sit down.: 你好，坐吧。
Come in, sit down.: 进来，坐吧。
What do you want to talk about?: 你想谈什么？
(Yes|Hello), come in.: 你好，请进。
How can I help?: 有什么需要我帮忙的？
(Come in|Have a seat), and mind the essays.: 请进，小心别碰到那些论文。
Have a seat, and mind the essays.: 请坐，小心别碰到那些论文。
What did you want to see me about?: 你找我有什么事？
(Ah|Hello), I've only just finished marking.: 你好，我才刚批完论文。
What can I do for you?: 有什么可以帮你的？
(Come in|Do sit down), though after ninety essays I'm not at my best.: 请进，不过批完九十篇论文，我状态可不太好。
Do sit down, though after ninety essays I'm not at my best.: 请坐，不过批完九十篇论文，我状态可不太好。
What's on your mind?: 你有什么心事？
(Ah|Well), I'm always popular the day after results.: 唉，出成绩的第二天我总是很受欢迎。
What brings you here?: 你来有什么事？
Very well, let me find your essay.: 好，我找一下你的论文。
Ah yes, I have your essay here, with its 52.: 啊，对，你的论文在这儿，52 分。
You got 52, and I do mark very carefully.: 你得了 52 分，我批改可是很仔细的。
What do you want to (talk|ask) about?: 你想谈什么？
How can I help (you|today)?: 有什么需要我帮忙的？
What did you want to (see me about|discuss)?: 你想找我谈什么？
(So|Now), what can I do for you?: 那么，有什么可以帮你的？
Is it about your (essay|mark)?: 是关于你的论文吗？
Is it about your mark?: 是关于你的分数吗？
I expect it's about the 52 on your essay.: 我猜是为了你论文那个 52 分吧。
More than I gave you, in any case.: 反正比我给的高就是了。
In this country, even 70 is (excellent|outstanding).: 在这个国家，70 分就算非常优秀了。
What's a more realistic number?: 现实一点的话是多少分？
I give that about once in (ten|twenty) years.: 那种分数我大概十年才给一次。
I give that about once in twenty years.: 那种分数我大概二十年才给一次。
What mark would really be fair?: 多少分才算真正公平？
Hmm, {figure} is not what I saw, but students and markers often differ.: 嗯，我看不值 {figure} 分，不过学生和阅卷人的看法常常不同。
Well, students and markers often see an essay differently.: 嗯，学生和阅卷人对一篇论文的看法常常不同。
What mark did you (expect|hope for)?: 你原本期望得多少分？
What mark do you think is (fair|right)?: 你觉得多少分才合理？
What mark (were you expecting|did you have in mind)?: 你心里预期的是多少分？
And what mark would you have given (it|yourself)?: 那你自己会打多少分？
Give me a number, (60, 65 or 70|55, 60 or 65)?: 给我个数，60、65 还是 70？
Give me a number, 55, 60 or 65?: 给我个数，55、60 还是 65？
More than I gave you, I imagine.: 我想，总比我给的高吧。
Hmm, let's test that against my comments.: 嗯，我们对照我的评语来看看。
It's a serious thing to say that my comments are wrong.: 说我的评语有错，这可不是小事。
If I've got something wrong, I want to know.: 如果我哪里弄错了，我想知道。
I can only mark what's on the (page|paper).: 我只能按纸上写的内容打分。
Which of my comments is wrong?: 我的哪条评语不对？
I (sympathise|understand), but that isn't a reason to change it.: 我理解，但这不是改分的理由。
What's wrong in my feedback?: 我的评语哪里不对？
Why do you think my mark is (wrong|too low)?: 你为什么觉得我打的分不对？
Why do you think my mark is too low?: 你为什么觉得我打的分太低？
What is (wrong|the problem) with my marking?: 我的评分有什么问题？
What (exactly|precisely) do you think I got wrong?: 你觉得我到底哪里弄错了？
What makes you think the mark is (wrong|unfair)?: 你为什么觉得这个分数不合理？
Disappointment isn't grounds for an appeal.: 失望不能作为申诉的理由。
Where (exactly|precisely) do you say I went wrong?: 你说我到底错在哪里？
In twenty years I've (rarely|hardly ever) had a mark changed.: 二十年来，我打的分几乎没被改过。
On what grounds are you challenging this one?: 你质疑这个分数的依据是什么？
What exactly do you think I got wrong?: 你觉得我到底哪里弄错了？
Is something in my (comments|feedback) not true?: 我的评语里有不符合事实的地方吗？
Let's look at my comments together, then.: 那我们一起来看看我的评语。
Well, the list of sources will settle that.: 嗯，看看参考文献列表就清楚了。
Odd, I don't remember seeing {figure} sources.: 奇怪，我不记得看到过 {figure} 篇文献。
That's rather more sources than I remember.: 这比我印象中的文献多不少。
Then my comment about sources stands.: 那我关于文献的评语就没错。
I saw only (three or four|a few) sources.: 我只看到几篇文献。
I saw only three or four sources.: 我只看到三四篇文献。
How many did you use?: 你用了多少篇？
I wrote that you (need|needed) more sources.: 我写的是你需要更多文献。
I remember (very few|only three or four) sources.: 我记得文献很少。
I remember only three or four sources.: 我记得只有三四篇文献。
How many do you say you used?: 你说你用了多少篇？
My note says the reading was (thin|weak).: 我的批注上写着阅读量不足。
How many sources did you actually use?: 你实际用了多少篇文献？
How many books and articles did you (use|read), two or twelve?: 你用了多少书和文章，两篇还是十二篇？
We'll leave the sources for now.: 文献的事先放一放。
Well, I can only go by what I read.: 嗯，我只能根据我读到的内容来判断。
Then I can hardly give marks for a conclusion.: 那我就很难给结论部分打分了。
Good heavens, there's a conclusion on page nine, and I haven't written a thing on it.: 天哪，第九页上有结论，而我一个字都没批。
Oh dear, here's page nine, and it seems I never saw it.: 哎呀，第九页在这儿，看来我根本没看到。
I didn't (see|find) a conclusion.: 我没看到结论。
Where is it?: 在哪儿？
Your essay just stops on page eight.: 你的论文到第八页就没了。
Where is the (conclusion|ending)?: 结论在哪儿？
As I remember, the essay simply (stops|ends) on page eight.: 我记得论文到第八页就直接结束了。
Where's your conclusion?: 你的结论在哪儿？
I can't give marks for a conclusion I can't (find|see).: 我找不到的结论，是没法给分的。
I (definitely|clearly) recall the argument breaking off on page eight.: 我清楚地记得，论证到第八页就中断了。
Where is this conclusion supposed to be?: 你说的这个结论到底在哪儿？
An essay without a conclusion can't expect (much|the sixties).: 没有结论的论文，别指望拿高分。
An essay without a conclusion can't expect the sixties.: 没有结论的论文，别指望拿六十多分。
Can you show me where yours is?: 能指给我看你的结论在哪儿吗？
Where exactly is your conclusion?: 你的结论到底在哪儿？
Which page is your conclusion (on|written on)?: 你的结论在第几页？
I can only go by what I read.: 我只能根据我读到的内容来判断。
It's hard to judge your own work, I know.: 我知道，评价自己的作品很难。
I respect you for admitting a weakness.: 你能承认不足，我很欣赏。
Then it would be the first perfect essay in my twenty years.: 那这就是我二十年来见到的第一篇完美论文了。
(Still|Even so), no essay is perfect.: 话虽如此，没有哪篇论文是完美的。
What would you say is the weakest part of yours?: 你觉得自己这篇最弱的是哪部分？
Let's see how (fair|honest) a judge you are.: 我们来看看你评判得公不公正。
What could you have done better?: 你哪些地方本来可以做得更好？
What would you say is the weakest part of your essay?: 你觉得你的论文最弱的是哪部分？
Could the (structure|introduction) be better, or perhaps the grammar?: 是结构可以更好，还是语法？
Could the introduction be better, or perhaps the grammar?: 是引言可以更好，还是语法？
Well, the usual step is to have it marked again.: 嗯，通常的做法是重新评分。
You're within your rights to ask for a second marking.: 你有权要求复评。
I can't say I'm pleased, but a second marking is a proper request.: 我不能说我很高兴，但要求复评是正当的。
I can't (hand out|add) marks like sweets.: 我不能像发糖一样随便给分。
Are you asking for it to be marked again?: 你是要求重新评分吗？
No mark changes without a (fresh|second) reading.: 不重新审阅，分数就不能改。
Is that what you want?: 这是你想要的吗？
Very well, though you should know what the choice is.: 好吧，不过你应该知道有什么选择。
What do you want me to do (now|about it)?: 你想让我怎么做？
(So|Well), what are you asking for?: 那么，你的要求是什么？
I've no wish to open up ninety essays again.: 我可不想把九十篇论文再翻一遍。
What (exactly|precisely) are you asking me to do?: 你到底想让我做什么？
(So|Well), what would you like to happen now?: 那么，你希望接下来怎么办？
What exactly are you asking me to do?: 你到底想让我做什么？
Do you want (somebody|another teacher) to mark it again?: 你想让别的老师重新评分吗？
The usual step is to have it marked again.: 通常的做法是重新评分。
That's (your choice|up to you), of course.: 当然，这由你决定。
(Very well|All right), there's no shame in being careful.: 好吧，谨慎一点没什么丢人的。
So you'd like to keep the 52 for now, is that right?: 那你想先保留这个 52 分，对吗？
You've got (courage|confidence), I'll give you that.: 你有胆量，这一点我承认。
(Very well|So be it), you know your own mind.: 那好吧，你很有主见。
So shall I send it to the second marker?: 那我就把它交给复评老师了，好吗？
A new mark can go up or down.: 重新评分后，分数可能升也可能降。
Do you want to (try|go ahead)?: 你还想试试吗？
A second teacher may give you less than 52.: 另一位老师给的可能比 52 分还低。
A second marker's decision is final, and it can go down as well as up.: 复评老师的决定是最终结果，分数可能升也可能降。
Do you want to (go ahead|take that risk)?: 你还要继续吗？
Do you want to take that risk?: 你愿意冒这个险吗？
I (should|must) warn you that a second marker could give you less than 52.: 我得提醒你，复评老师给的可能比 52 分还低。
Shall I send it to her?: 要我交给她吗？
A second mark is final and could be lower, so do you want to go ahead?: 复评分数是最终结果，而且可能更低，你还要继续吗？
Do you want a new mark, or will you (keep|stay with) 52?: 你是要重新评分，还是保留 52 分？
I won't do anything without a clear yes.: 你不明确同意，我什么都不会做。
I'll send every page to the second marker (today|this afternoon).: 我今天就把每一页都交给复评老师。
You'll have the result in ten days.: 十天后你会收到结果。
It goes to the second marker today, and you'll hear in ten days.: 今天就交给复评老师，十天后你会得到消息。
Between (us|ourselves), you were right to come.: 私下说一句，你来找我是对的。
The 52 (stands|stays) for now, then.: 那就暂时维持 52 分。
You have until Friday if you want to appeal.: 如果想申诉，周五之前都可以。
We'll leave it at 52 (for now|for the moment).: 我们暂时就维持 52 分。
The appeal form is online until Friday, should you want it.: 如果你需要，申诉表周五之前都可以在网上填。
(Forgive me|I'm sorry), it's been a long week.: 抱歉，这一周太累了。
(All right|Very well), perhaps I was too quick to take offence.: 好吧，也许是我太容易动气了。
Then you'd better be able to (prove|show) it.: 那你最好能拿出证据。
(Well|Goodness), you're certainly direct.: 哎呀，你可真够直接的。
(Wait|One moment), I'm a careful teacher.: 等一下，我可是个认真的老师。
Are you saying I'm bad at my job?: 你是说我不称职吗？
I work (very|really) hard on these essays.: 我批这些论文可是很用心的。
Do you think I'm careless?: 你觉得我马虎吗？
I gave up (my weekend|two weekends) for these essays.: 为了这些论文，我把周末都搭进去了。
I gave up two weekends for these essays.: 为了这些论文，我搭进去了两个周末。
Are you calling me careless?: 你是在说我马虎吗？
(Just a moment|Hold on).: 等一下。
Are you suggesting that I don't do my job properly?: 你的意思是我工作不尽责吗？
Do you think I'm a (bad|careless) teacher, yes or no?: 你是不是觉得我是个不称职的老师？
Do you think I'm a careless teacher, yes or no?: 你是不是觉得我是个马虎的老师？
Never mind, let's stick to the essay.: 算了，我们还是谈论文吧。
No matter, I took nothing off for lateness.: 没关系，我没有因为迟交扣分。
Yes, I can see now that yours came in on time.: 对，我现在看到了，你是按时交的。
Well, I took nothing off for lateness.: 嗯，我没有因为迟交扣分。
(Hmm|Wait), the computer says your essay was late.: 等等，电脑上显示你的论文迟交了。
When did you send it?: 你是什么时候交的？
There is a note here that says (late|one day late).: 这里有条备注，写着迟交。
There is a note here that says one day late.: 这里有条备注，写着迟交一天。
When did you send your essay?: 你的论文是什么时候交的？
(Hang on|Hmm), the system shows your essay as late.: 等一下，系统显示你的论文迟交了。
When did you hand it in?: 你是什么时候交的？
There's a late flag (beside|next to) your name.: 你的名字旁边有个迟交标记。
When did you submit it?: 你是什么时候提交的？
The system shows your essay as late, so when did you hand it in?: 系统显示你的论文迟交了，你是什么时候交的？
Did you send it (on time|before the deadline), or late?: 你是按时交的，还是迟交了？
No matter, I took nothing off for it.: 没关系，我没有因此扣分。
(No|Well), I didn't really think it would be.: 嗯，我本来也没觉得这样就够了。
I see that you don't give up (easily|quickly).: 看得出你不会轻易放弃。
You'll have the help, but (in truth|to be fair) this essay should be settled too.: 我会帮你的，不过说实话，这篇论文的事也该解决。
(Good|Thank you), though it wouldn't be right of me to stop there.: 好，不过我要是就此打住，也不合适。
I can help you with your next essay if you forget this one.: 你要是不再追究这一篇，下一篇论文我可以帮你。
Is that (enough|okay)?: 这样可以吗？
Let's forget this essay, and I'll help with the next one.: 这篇论文就算了吧，下一篇我来帮你。
Is that (enough|okay) for you?: 这样你觉得可以吗？
(Suppose|Let's say) we forget this one, and I read a draft of your next essay.: 要不这篇就算了，我帮你看下一篇论文的草稿。
Would that satisfy you?: 这样你满意吗？
I could give you an hour's help with the next essay (instead|and save us both the forms).: 我可以改为花一个小时辅导你的下一篇论文。
I could give you an hour's help with the next essay and save us both the forms.: 我可以花一个小时辅导你的下一篇论文，这样我们俩都不用填表了。
Would that be enough?: 这样够了吗？
Would it be enough if we forgot this essay and I helped with your next one?: 这篇论文就算了，我帮你写好下一篇，这样够了吗？
Is help with the next essay enough, (yes or no|do you think)?: 辅导你的下一篇论文，你觉得够不够？
No, forget I said that.: 不，就当我没说。
A second marking takes ten days.: 复评需要十天。
You can ask me, or fill in the appeal form online by Friday.: 你可以向我提出，也可以在周五之前在网上填申诉表。
The second marker is Doctor Green, and she wouldn't see your name or my mark.: 复评老师是 Green 博士，她看不到你的名字和我打的分。
The essay is forty per cent of the module.: 这篇论文占这门课成绩的百分之四十。
A pass is 40, the class average was 59, and 70 is excellent.: 40 分及格，全班平均分是 59，70 分就是优秀。
Only students who fail may write it again.: 只有不及格的学生才可以重写。
A second mark is final, whether it's higher or lower.: 复评分数不管更高还是更低，都是最终结果。
It costs nothing, except my pride.: 不花钱，只是伤我的面子。
My comments give two reasons, which are too few sources and no conclusion.: 我的评语给了两个理由：文献太少，没有结论。
I mark argument, evidence, structure and style, and the full list is on the module page.: 我按论点、论据、结构和文风打分，完整的标准在课程页面上。
I expect at least eight serious books or articles, in any language, all properly listed.: 我要求至少八本学术著作或文章，语种不限，都要规范列出。
There's no fixed number, but a conclusion and good sources can easily be worth ten marks.: 没有固定的分值，不过结论加上好的文献，值个十分很正常。
I mustn't guess a colleague's mark, but work that was missed rarely makes an essay worse.: 我不能猜同事会打多少分，不过被漏看的内容很少会让论文变差。
There's no limit in the rules, but I've never seen a mark fall by more than five.: 规定里没有限制，不过我从没见过降分超过五分的。
The second mark replaces mine either way, or all ninety of you would be at my door.: 不管高低，复评分数都会取代我的分数，不然你们九十个人都要来敲我的门了。
If the feedback is wrong on the facts, I'd appeal, and if you're only disappointed, I wouldn't.: 如果评语与事实不符，换了我会申诉；如果只是失望，我就不会。
You can keep the 52, or have the essay marked again by a second marker.: 你可以保留 52 分，也可以请复评老师重新评分。
Once marks are published I can't change them myself, so it has to be a second marker.: 成绩一公布，我自己就不能改了，所以必须由复评老师来。
A second marker reads the whole essay, from the first word to the last.: 复评老师会把整篇论文从头到尾读一遍。
You can't choose the marker, but Doctor Green is fair, and she enjoys disagreeing with me.: 你不能挑阅卷人，不过 Green 博士很公正，而且她就爱跟我唱反调。
The second mark is final, and you could only complain if the rules weren't followed.: 复评分数是最终结果，只有程序不合规定时你才能投诉。
You have until Friday to decide, and the form is online.: 你周五之前决定就行，表在网上。
It can go to a second marker as soon as you give me a final yes.: 只要你最后确认同意，就可以交给复评老师。
The exams office confirms any appeal by email, and sends the result the same way.: 考务办公室会发邮件确认收到申诉，结果也用邮件通知。
You needn't send anything, as the essay goes to her exactly as you submitted it.: 你什么都不用发，论文会按你提交时的原样交给她。
She hears nothing from either of us, but I'll make sure that she has every page.: 我们俩谁都不会跟她说什么，但我会确保她拿到每一页。
A second marking comes with fresh comments on every page, and they replace mine.: 复评时每一页都会有新的评语，取代我的评语。
An appeal will never count against you, and I mark without seeing names anyway.: 申诉绝不会对你不利，再说我批改时也看不到名字。
Your record shows only the final mark, with no mention of any appeal.: 你的成绩记录只显示最终分数，不会提到申诉。
My pride may suffer, but that's my problem and not yours.: 我的面子可能会受损，不过那是我的问题，不是你的。
You may go to the head of department or the students' union, but both will suggest a second marking.: 你可以去找系主任或学生会，不过他们都会建议复评。
I read what I believed was the whole essay, but after ninety of them I can't rule out a slip.: 我以为自己读的是全文，不过批了九十篇，不能排除有疏漏。
The file on the system is complete, so neither of us can blame the computer.: 系统里的文件是完整的，所以我们谁也不能怪电脑。
If I've missed part of your work, then the fault is mine, and I'm sorry.: 如果我漏看了你的部分内容，那是我的错，我很抱歉。
By all means, and I have it open on my screen as well.: 当然可以，我的屏幕上也正开着呢。
I don't discuss other students' work, just as I wouldn't discuss yours.: 我不谈论别的学生的作业，就像我也不会跟别人谈论你的。
It has happened three times in twenty years, and I remember every one.: 二十年里发生过三次，每一次我都记得。
I mark the history and not the grammar, and your English was clear enough.: 我评的是历史，不是语法，而且你的英语表达够清楚了。
I mark without seeing names, so I didn't know whose essay it was.: 我批改时看不到名字，所以不知道是谁的论文。
British marks are a shock, I know, but here 52 is a pass and 70 is excellent.: 我知道英国的分数让人吃惊，不过在这里 52 分是及格，70 分就是优秀。
I understand the worry, but one essay rarely decides a degree or a future.: 我理解你的担心，不过一篇论文很少能决定学位或前途。
State your argument on page one, test it against the evidence, and describe less.: 第一页就亮出论点，用证据加以检验，少做描述。
Your opening was clear, and you chose an interesting question.: 你的开头很清楚，选的题目也很有意思。
There are two excellent essays from last year on the module page.: 课程页面上有两篇去年的优秀论文。
The next essay is due in six weeks, and it's the other sixty per cent.: 下一篇论文六周后交，占剩下的百分之六十。
I'll gladly help with your next essay, whatever you decide about this one.: 不管这一篇你怎么决定，我都很乐意辅导你的下一篇。
We don't give marks for extra work, and I have quite enough to read.: 额外的作业我们不给分，而且我要读的已经够多了。
I took nothing off for lateness, so that isn't the reason for the 52.: 我没有因为迟交扣分，所以得 52 分不是这个原因。
I'll ask the exams office to check the time on your record today.: 我今天就请考务办公室核实你记录上的提交时间。
That's kind, but I can't accept anything while we're discussing a mark.: 谢谢你的好意，但我们正在讨论分数，我什么都不能收。
There's no need to apologise, as this is what my office hour is for.: 不用道歉，答疑时间就是用来做这个的。
It's my office hour, so you have my full, if tired, attention.: 现在是我的答疑时间，我虽然累，但会专心听你说。
Ninety essays took me two weekends, at about twenty minutes each.: 九十篇论文花了我两个周末，每篇大约二十分钟。
I've taught here for twenty years, mostly about Victorian cities and their drains.: 我在这里教了二十年书，主要讲维多利亚时代的城市和它们的下水道。
I once got 48 for an essay on Napoleon, and I'm nearly over it.: 我有一篇写拿破仑的论文得了 48 分，到现在总算快释怀了。
The student number matches, so the essay and the comments are both yours.: 学号对得上，所以论文和评语都是你的。
Ten days is the best I can promise, as she has her own pile to mark.: 我最快只能保证十天，她自己也有一大摞要批。
She mustn't know whose essay it is, so your pages will have to speak for you.: 她不能知道是谁的论文，所以只能让你的文章替你说话了。
A second marker reads every page, including the list of sources, and I can promise you that.: 复评老师每一页都会读，包括参考文献列表，这一点我可以保证。
A heading isn't required, but it does help a tired marker.: 小标题不是必须的，不过对疲惫的阅卷人确实有帮助。
I know a low mark hurts.: 我知道得低分很难受。
I do remember the feeling.: 那种感觉我还记得。
That's kind, but it earns no marks.: 谢谢你这么说，不过这可不加分。
I'm glad somebody does.: 总算有人喜欢，我很高兴。
That's rather off the point, as I often write in margins.: 这有点跑题了，我在页边批注里常这么写。
Let's keep to the essay, shall we?: 我们还是谈论文，好吗？
I'm in no position to promise that.: 这个我无权保证。
That's a question for the exams office.: 这个问题得问考务办公室。
I couldn't tell you, I'm afraid.: 这个我恐怕说不上来。
The rules don't allow me to do that.: 规定不允许我这么做。
That's out of the question, I'm afraid.: 这恐怕绝对不行。
I'm not the one being examined.: 接受考核的可不是我。
Another time, perhaps.: 改天再说吧。
I don't quite follow your argument.: 我不太明白你的论点。
I'm not sure what you mean by that.: 我不太清楚你这话是什么意思。
My office hour is over, I'm afraid.: 抱歉，我的答疑时间结束了。
Come back when you've gathered your thoughts.: 等你理清思路再来吧。
