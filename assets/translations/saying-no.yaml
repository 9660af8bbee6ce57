# Model-written. docs/words.md describes the format.
(Hello|Hi), my favourite colleague!: 嗨，我最喜欢的同事！
What are you (working on|busy with) today?: 你今天在忙什么？
(Ah|Oh good), there you are!: 啊，你在这儿呢！
What work do you have today?: 你今天有什么活儿？
(Ah|Oh), just the person I (wanted|was looking for)!: 啊，我正找你呢！
What are you working on at the moment?: 你这会儿在忙什么？
There's my favourite colleague!: 这不是我最喜欢的同事嘛！
What (are you busy with|have you got to finish) this week?: 你这周有什么要忙的？
(Ah|Look), the most talented person in the building!: 瞧，全楼最有才华的人！
What's (on your plate|keeping you busy) this week?: 你这周手头都有什么活儿？
I (hope|trust) I'm not interrupting anything important.: 但愿我没打扰你干什么要紧事。
What are you working on?: 你在忙什么？
Well, you always make it look easy.: 嗯，什么事到你手里都显得很轻松。
(Oh|Ah), someone as quick as you will get through that work in no time.: 哎，你手脚这么快，那点活儿一会儿就干完了。
You always make being busy look so easy.: 你再忙也总是显得那么轻松。
(Oh|Now), that's (just what I hoped to hear|wonderful news).: 哦，这可真是个好消息。
What are you (working on|busy with) (today|now)?: 你这会儿在忙什么？
(So|Come on), what are you (working on|busy with) at the moment?: 说说看，你这会儿在忙什么？
What have you got to finish this week?: 你这周有什么必须完成的？
(Are you busy with|Is that) a report, or are you free?: 你是在忙报告，还是有空？
(Well|Anyway), I'm sure it can wait.: 反正，那事肯定不急。
(Oh|Come on), don't (say no so quickly|break my heart).: 哎呀，别这么快就拒绝嘛。
(Oh|Come on), don't break my heart.: 哎呀，别伤我的心嘛。
(Hmm|Ah), I was afraid you'd say that.: 唉，我就怕你这么说。
(Ah|Well), that (sounds|is) almost like a yes.: 啊，这差不多就算答应了吧。
(Brilliant|Wonderful), I knew I could (count on|rely on) you.: 太好了，我就知道你靠得住。
So you'll make the slides for me, is that right?: 所以你会帮我做幻灯片，对吗？
I need twenty slides for Monday.: 我周一要用二十页幻灯片。
(Can|Could) you (make|do) them for me?: 你能帮我做吗？
I have a small problem.: 我有个小麻烦。
Can you make twenty slides for me?: 你能帮我做二十页幻灯片吗？
I've got a tiny favour to ask.: 我想请你帮个小小的忙。
(Could|Would) you (make|put together) twenty slides for my meeting on Monday?: 你能帮我做二十页幻灯片，周一开会用吗？
My client wants twenty slides on Monday.: 我的客户周一要二十页幻灯片。
(Could|Can) you do them for me?: 你能帮我做吗？
I've been landed with twenty slides for Monday, and (naturally|of course) I thought of you.: 我摊上了二十页幻灯片，周一就要，自然就想到了你。
Could you (take them off my hands|put them together for me)?: 你能替我做了吗？
It's only twenty little slides for Monday.: 就区区二十页幻灯片，周一要。
Can I count on you to do them?: 我能指望你来做吗？
Could you make twenty slides for my client meeting on Monday?: 你能帮我做二十页幻灯片，周一见客户用吗？
(Can|Will) you make my slides, yes or no?: 帮我做幻灯片，行还是不行？
(Wait|Hang on), hear me out first.: 等等，先听我说完。
(All right|Fine|Okay), I won't (steal|touch) your evening.: 好吧，我不占用你晚上的时间。
(Honestly|Really), you're too good (to me|for this place).: 说真的，你人也太好了。
So you can stay late tonight, is that right?: 所以你今晚能留下来加班，对吗？
The office is quiet after six.: 六点以后办公室很安静。
(Can|Could) you (stay|work) late tonight?: 你今晚能加个班吗？
The evening is a good time for slides.: 晚上正适合做幻灯片。
Are you free tonight?: 你今晚有空吗？
The office is lovely and quiet after six.: 六点以后办公室又清静又舒服。
(Could|Can) you stay late and (do|start) them tonight?: 你今晚能留下来做吗？
They'd only take you one evening.: 你只要一个晚上就能做完。
Are you free (tonight|after work)?: 你今晚下班后有空吗？
Could you stay late tonight and make a start on my slides?: 你今晚能加个班，先把我的幻灯片做起来吗？
(Are you free|Can you work) tonight, or do you have plans?: 你今晚有空吗，还是有安排了？
(Fine|All right), forget about tonight.: 好吧，今晚就算了。
(Oh|Well), I suppose it can't be your job every month.: 唉，也是，总不能每个月都让你来做。
(Oh dear|Hmm), the compliments usually work.: 哎呀，说好话平时挺管用的。
(Careful|Ha), I (might|will) hold you to that.: 小心哦，这话我可要当真的。
So you'll do them every month, is that right?: 所以你每个月都会帮我做，对吗？
Your slides last month were (great|beautiful).: 你上个月做的幻灯片太棒了。
(Can|Will) you do mine every month?: 你能每个月都帮我做吗？
You're so good at slides.: 你太会做幻灯片了。
Can you always do mine?: 以后我的都由你来做，行吗？
You did them (so well|perfectly) last month.: 你上个月做得太好了。
(Shall we make it|Can it be) your job every month?: 以后每个月都交给你，好不好？
You're far better at slides than I am.: 你做幻灯片比我强多了。
Would you do mine every month?: 你愿意每个月都帮我做吗？
You have a (gift|real talent) for slides, and it's a crime to waste it.: 你做幻灯片真有天赋，浪费了简直是罪过。
Shall we make this a (regular|monthly) arrangement?: 咱们以后就固定这么办，好不好？
After last month, the client won't accept anything less.: 有了上个月那次，差一点的客户都看不上了。
Could you do mine from now on?: 以后我的都由你来做，行吗？
You're so good at slides, so would you do mine every month?: 你这么会做幻灯片，愿意每个月都帮我做吗？
Is it (okay|all right) if you do my slides every month?: 每个月都由你帮我做幻灯片，可以吗？
(Well|Okay), let's just think about Monday.: 好吧，咱们先只说周一的事。
Hmm, I'll have to think of something, then.: 嗯，那我只好想想办法了。
(Hmm|Well), I suppose I could ask, though nobody's as good as you.: 嗯，我倒是可以去问问，不过谁都比不上你。
(That|It) sounds (a lot|rather) like work, but it might do.: 听着还是挺费事的，不过也许行得通。
I'm (very slow|so bad) with slides.: 我做幻灯片实在不在行。
What (can|should) I do without you?: 没有你，我该怎么办？
I need another idea too.: 我还需要别的办法。
Who or what can help me?: 有什么人或者什么东西能帮我？
Suppose I had to (manage|do it) without you.: 假设我不得不自己应付。
What would you (suggest|tell me to do)?: 你会给我什么建议？
I'm terrible with slides, you know.: 你知道的，我做幻灯片一塌糊涂。
How else could I get them done?: 我还有什么办法能做完？
How else could I get the slides done?: 我还有什么办法能把幻灯片做完？
Should I (ask|try) someone else, or use some old slides?: 我是该找别人，还是用些旧的幻灯片？
(Oh well|Never mind), I'm out of ideas too.: 算了，我也没主意了。
Well, {duration} isn't long, but I'll take it.: 嗯，{duration}不算长，不过我要了。
That's not much time, but I'll take it.: 时间不算多，不过我要了。
(Goodness|Wow), you (are tough|drive a hard bargain).: 天哪，你可真不好说话。
Goodness, {duration} is generous, with your own work to finish.: 天哪，你自己还有活儿要赶，还肯给我{duration}，真大方。
That's generous, with your own work to finish.: 你自己还有活儿要赶，这真够大方的。
So you can really give me that long, is that right?: 所以你真能给我那么长时间，对吗？
I'd love (some|a little) advice tomorrow morning, at least.: 至少明天上午给我点建议吧。
How many minutes (can|could) you spare?: 你能抽出几分钟？
Let's say we look at them together tomorrow.: 要不咱们明天一起看看。
How long could you give me?: 你能给我多长时间？
How many minutes could you spare tomorrow, just for some advice?: 只是提点建议的话，你明天能抽出几分钟？
(Could you give me|Can I have) ten minutes, or thirty?: 你能给我十分钟，还是三十分钟？
I'll (just|) come by and try my luck.: 那我就直接过来碰碰运气。
(All right|Okay), (message received|I know when I'm beaten).: 好吧，我明白了。
(All right|Okay), I know when I'm beaten.: 好吧，我认输。
So your final answer is no, is that right?: 所以你最终的答复是不行，对吗？
(You're|You really are) (a star|the best)!: 你真是太好了！
So you'll make all twenty slides, is that right?: 所以二十页幻灯片你全包了，对吗？
I know I've asked already, but I'd (love|really like) to leave early tomorrow.: 我知道已经问过了，可我明天真的很想早点走。
Once and for all, will you make the slides for me?: 给句准话，你帮不帮我做幻灯片？
So, once and for all, will you make the slides for me?: 那么，给句准话，你帮不帮我做幻灯片？
Is (that|it) a yes or a no to my slides?: 我的幻灯片，你是答应还是不答应？
(Well|Okay), I didn't hear a no.: 好，反正我没听见你说不。
I'll (make|do) the slides myself, and the golf can wait.: 幻灯片我自己做，高尔夫改天再打。
Good luck with (your report|your own work)!: 祝你的报告顺利！
Good luck with your own work!: 祝你自己的工作顺利！
I'd better (go and|) start my own slides, then.: 那我还是自己动手做幻灯片吧。
No hard feelings, and (enjoy your evening|have a good evening)!: 我不会往心里去的，祝你今晚愉快！
I'll send you the file now, all twenty slides by Monday.: 我这就把文件发给你，二十页，周一前做完。
(I'll think of you|Wish me luck) (at golf|on the golf course)!: 我打高尔夫的时候会想着你的！
Wish me luck (at golf|on the golf course)!: 祝我打高尔夫好运吧！
The file's on your desk, and I'm (off|leaving) early tomorrow.: 文件放你桌上了，我明天要早走。
Don't work too (late|hard)!: 别太辛苦哦！
(Oh well|Pity), it was worth (a try|asking).: 唉，好歹试过了。
(Ah|Good), now we're (getting somewhere|talking).: 啊，这下有门儿了。
I can buy you (lunch|a nice lunch) for the slides.: 你帮我做幻灯片，我可以请你吃午饭。
There's a (free|very nice) lunch in it for you.: 做了的话，我请你吃顿午饭。
(Can I tempt you|Are you interested)?: 心动吗？
Can I tempt you with a free lunch in return for the slides?: 用一顿免费午餐换幻灯片，心动吗？
(Do you want|Would you like) a free lunch, yes or no?: 免费午餐，要还是不要？
(Fine|Okay), forget the lunch.: 好吧，午饭的事就算了。
(All right|Sorry), I'll tell her I spoke too soon.: 好吧，我去跟她说，是我话说早了。
(Phew|Oh good), that's a (relief|weight off my mind).: 呼，这下我就放心了。
So you're happy with what I told her, is that right?: 所以我跟她那么说，你没意见，对吗？
(Oh|Er), I told our manager that the slides are your job.: 呃，我跟经理说幻灯片归你做了。
Is that (okay|all right)?: 没问题吧？
(By the way|Er), I've already told our manager that you're doing the slides.: 对了，我已经跟经理说幻灯片由你来做了。
Is that (okay|all right) with you?: 你没意见吧？
I've already told our manager that you're doing the slides, so is that all right?: 我已经跟经理说幻灯片由你来做了，没问题吧？
Is that okay, or (should|must) I talk to her again?: 这样行吗，还是我得再去跟她说说？
From your face, I'd better talk to her again.: 看你的脸色，我还是再去跟她说说吧。
I'm glad we're still friends, as I'd hate to upset you.: 咱们还是朋友就好，我可不想惹你不高兴。
(Sorry|I'm sorry), I know I (push|ask) too much.: 对不起，我知道我要求太多了。
You look (a bit|a little) serious today.: 你今天看起来有点严肃。
Are you (angry|upset) with me?: 你在生我的气吗？
You've gone (a bit|rather) serious, and I thought we were friends.: 你怎么严肃起来了，我还以为咱们是朋友呢。
Are you (annoyed|upset) with me?: 你在生我的气吗？
Are you (angry|upset), or just busy?: 你是生气了，还是只是忙？
I'll assume we're still friends.: 那我就当咱们还是朋友。
The meeting is on Monday at 10 am.: 会议在周一上午 10 点。
It's twenty slides, so four hours at most.: 一共二十页，最多四个小时。
They show this year's sales, with lots of lovely charts.: 内容是今年的销售情况，配上好多漂亮的图表。
It's the big supermarket, our best client.: 是那家大超市，我们最好的客户。
I have a very important appointment tomorrow afternoon, on a golf course.: 我明天下午有个非常重要的约，在高尔夫球场。
Because you're the best, and you said yes last time.: 因为你最棒，而且你上次答应了。
I've done the title, and it's a very good title.: 标题我已经写好了，而且写得非常好。
Our manager gave the job to me, to be honest.: 说实话，这活儿是经理派给我的。
I only came about a few tiny slides, and for the pleasure of your company.: 我来只是为了几页小小的幻灯片，顺便跟你聊聊天。
I'm wonderful, apart from twenty slides that refuse to make themselves.: 我好极了，就是有二十页幻灯片死活不肯自己做好。
I'm looking for a little gap in your diary, about the size of twenty slides.: 我想在你的日程里找个小空当，大概二十页幻灯片那么大。
It's only flattery if it isn't true.: 不是真话才叫拍马屁呢。
I meant every word, even the useful ones.: 我句句都是真心的，连那些别有用心的也是。
I know, and I did say it was the last time, didn't I.: 我知道，我还说过那是最后一次，对吧。
I should have said that last month's were yours, and I'll put that right.: 我本该说明上个月的是你做的，我会去澄清的。
The client loved last month's, especially the blue chart.: 客户很喜欢上个月的，尤其是那张蓝色图表。
When you put it like that, it does sound rather bad.: 你这么一说，听着是挺不像话的。
I could move the golf, but it would break my heart.: 高尔夫是可以改期，可我会心碎的。
I play with my brother at two tomorrow, and I'm terrible, but very keen.: 我明天两点跟我兄弟打，我水平很差，但瘾很大。
You're welcome any time, and you'll probably beat me.: 随时欢迎你来，你多半能赢我。
I've known for two weeks, but they went by so fast.: 我两周前就知道了，可时间过得太快了。
I've nothing in the diary but golf, though I was hoping to keep it that way.: 我的日程上只有高尔夫，不过我本想保持原样的。
The client is coming all the way from Leeds, so Monday is fixed.: 客户要大老远从利兹赶来，所以周一改不了。
That's kind, though it won't save me on Monday.: 你真好，不过这在周一可救不了我。
The client asked for twenty, but I doubt they'd count them.: 客户要的是二十页，不过我看他们未必会数。
Careful, if you make one, I'll only ask for the other nineteen.: 小心哦，你要是做了一页，我就会求你做剩下的十九页。
I'd be glad of your expert eye, even if it means I do the work.: 有你这位行家把关我就很高兴了，哪怕活儿得我自己干。
Last month's file is somewhere in my inbox, under four thousand unread emails.: 上个月的文件在我收件箱里，压在四千封未读邮件底下。
The numbers are all in one spreadsheet, just waiting to look beautiful.: 数字都在一张表格里，就等着变漂亮呢。
I came to you first, though our intern did look rather bored.: 我第一个找的就是你，不过咱们的实习生看着确实挺闲。
It's the charts, because mine always come out looking like pizza.: 难在图表，我做出来的总是像比萨。
You have more faith in me than I do.: 你比我自己还信得过我。
There's a course every month, and I keep meaning to go.: 每个月都有培训课，我一直想去来着。
I'd have to face our best client with nothing but my smile.: 那我就只能带着一张笑脸去见我们最好的客户了。
You really don't want me near a budget, as I can't even add up my golf score.: 你可千万别让我碰预算，我连高尔夫的杆数都算不清。
I can't offer money, only lunch and my lifelong thanks.: 钱我给不了，只有午饭和一辈子的感激。
I was thinking of the Italian on the corner, any day next week.: 我想的是街角那家意大利餐厅，下周哪天都行。
I do owe you, and the list is getting embarrassing.: 我确实欠你人情，都多得不好意思了。
There's no overtime pay here, sadly, only the cleaner for company.: 可惜这儿没有加班费，只有保洁员作伴。
I'd hate to get you into trouble over your report.: 我可不想害你因为报告惹上麻烦。
Even my charm can't move a budget deadline.: 我再有魅力，也改不了预算的截止日期。
There's no need to trouble her, as I think I know what she'd say.: 不用麻烦她了，我大概知道她会怎么说。
She asked me about the slides this morning, and your name just slipped out.: 她今早问起幻灯片，我一不留神就说了你的名字。
I'm in sales, so I'm trained not to hear the first no.: 我是做销售的，受过训练，第一声“不”是听不见的。
Don't feel too bad, as I'll like you whatever you decide.: 别太过意不去，不管你怎么决定，我都喜欢你。
I couldn't be cross with you if I tried.: 我就是想生你的气也生不起来。
You poor thing, this place does work you hard.: 真可怜，公司把你使唤得太狠了。
Do wish your sister a happy birthday from me.: 一定替我祝你姐姐生日快乐。
The bakery by the station does a chocolate cake that never fails.: 车站旁那家面包店的巧克力蛋糕，买它准没错。
Any time before lunch tomorrow suits me, and I'll come to your desk.: 明天午饭前我什么时候都行，我到你工位来。
I'll bring a draft, but I can't promise it'll be pretty.: 我会带份草稿来，不过不保证好看。
I'll try very hard not to ask next month.: 下个月我一定努力忍住不求你。
People here say no to me all the time, and we still have lunch together.: 这儿的人整天拒绝我，我们照样一起吃午饭。
I've been in sales for six years, mostly talking, which is what I do best.: 我做销售六年了，主要靠说，这是我最拿手的。
I have one brother and one dog, and they both ignore me.: 我有一个兄弟和一条狗，他俩都不搭理我。
Coffee is one job that I can do, so the next one's on me.: 买咖啡这活儿我还是会的，下一杯我请。
Thanks, I'll need it.: 谢谢，我正需要呢。
Just one more minute, and then I'll leave you in peace.: 再给我一分钟，然后我就不烦你了。
All right, it's a medium favour, but it looked tiny from my desk.: 好吧，是个中等大小的忙，不过从我的座位看过来挺小的。
Bribe is such an ugly word for a lovely plate of pasta.: 一盘那么好吃的意面，说成贿赂多难听啊。
I'm playing golf at two, which sounds worse out loud.: 我两点要打高尔夫，说出来更不像话了。
I'll go and put it right with her this afternoon.: 我今天下午就去跟她说清楚。
Thank you, nobody else here understands me.: 谢谢，这儿除了你没人懂我。
Don't, I can almost smell the grass.: 别说了，我都快闻到草香了。
Ha, nice try, but I'm here about my slides.: 哈，想得美，我可是为幻灯片来的。
Tell me over lunch, once my slides are safe.: 等我的幻灯片有着落了，吃午饭时再跟我说吧。
Ah, I can't promise that, much as I'd like to.: 啊，我虽然很想答应，但保证不了。
No idea, details aren't really my thing.: 不知道，细节不是我的强项。
You've got me there.: 这可把我问住了。
Ah, I would if I could, honestly.: 啊，说真的，能办的话我早办了。
Oh, enough about me, you're the interesting one.: 哦，别说我了，你才有意思呢。
Sorry, you've lost me there.: 抱歉，你把我说糊涂了。
Hang on, I didn't follow that.: 等等，我没听明白。
I can see it's a bad moment.: 看来我来得不是时候。
I'll try somebody else!: 我去找别人试试！
