# Model-written. docs/words.md describes the format.
(Oh, hi|Hello there)!: 哦，你好呀！
(Who are you|Do I know you)?: 你是哪位？
Do I know you?: 我认识你吗？
(Oh, hi|Hello)!: 哦，你好！
Do you live in this building?: 你住这栋楼吗？
(Oh|Ah), you're not the pizza!: 哎呀，不是送比萨的啊！
(Sorry, who are you|Have we met)?: 不好意思，你是哪位？
Have we met?: 我们见过吗？
(Oh|Ah), I was (hoping you were|expecting) my pizza.: 哎呀，我还以为是我的比萨到了呢。
I know the face, but remind me who you are?: 看着挺面熟的，你是哪位来着？
(Oh|Ah), (nice|lovely) to meet you, I'm Jess!: 哦，很高兴认识你，我是 Jess！
(Sorry|So), (who are you|where do you live)?: 那个，你是哪位？
(Sorry|So), where do you live?: 那个，你住哪儿？
(Sorry|Remind me), (which flat are you from|who are you exactly)?: 请问你是哪位来着？
(Sorry|Remind me), which flat are you from?: 请问你住几号来着？
Are you my neighbour?: 你是我的邻居吗？
Do you live downstairs?: 你住楼下吗？
Oh wait, you live downstairs, don't you?: 哦，等等，你住楼下，对吧？
(Oh|Really), I (didn't think|had no idea) that my music was loud.: 是吗，我没想到我的音乐那么吵。
(Oh|Really), I had no idea that (you could hear me|my music was so loud).: 是吗，我完全不知道我的音乐那么吵。
(Oh|Really), I had no idea that you could hear me.: 是吗，我完全不知道你能听见。
(So|Well), (what's the problem|what's wrong)?: 那么，出什么事了？
(So|Anyway), what (brings you up here so late|can I do for you at this hour)?: 那么，这么晚找我有什么事？
Is it about my music?: 是因为我的音乐吗？
Is something too loud?: 是有什么声音太吵了吗？
I suppose it's about my music.: 我猜是因为我的音乐吧。
Hmm, I never look at the clock when I play.: 嗯，我弹起琴来从不看时间。
Oh, {duration} of my guitar is more than I thought.: 哦，听我弹了{duration}的吉他，比我以为的要久啊。
(Oh|Hmm), I (do lose track of time|didn't think I played that often).: 嗯，我确实会忘了时间。
(Oh|Hmm), I didn't think I played that often.: 嗯，我没觉得自己弹得那么勤啊。
(Well|Phew), at least it isn't every night.: 还好，至少不是每晚都这样。
I (don't|hardly ever) play late.: 我一般不会弹到很晚。
(How often|When) do you hear it?: 你多久听到一次？
When do you hear it?: 你都是什么时候听到的？
I (hardly ever|almost never) play late, and nobody else has complained.: 我很少弹到很晚，而且别人都没抱怨过。
How often (do you hear it|has it bothered you)?: 你多久会被吵到一次？
(To be fair|In my defence), it's only the odd evening, and nobody else has said a word.: 说句公道话，也就偶尔一两个晚上，别人可什么都没说。
How often has it (actually|really) disturbed you?: 到底多久吵到你一次？
How often (do you hear it|has my music bothered you)?: 你多久会被我的音乐吵到一次？
Is it only tonight, or every night?: 只是今晚，还是每晚都这样？
How many nights this week?: 这周有几个晚上？
Okay, maybe I have played a lot this week.: 好吧，这周我可能是弹得有点多。
Oh dear, I didn't think of that.: 哎呀，这我倒没想到。
(Oh no|Oh dear), I (didn't think of that|never thought how it was for you).: 哎呀，我没想过你会这么受影响。
But I (must|need to) practise for my concert on Saturday.: 可是周六有演出，我必须练啊。
Why (is it a problem for you|do you need quiet)?: 这对你有什么影响呢？
Why do you need quiet?: 你为什么需要安静呢？
The thing is, my band's first concert is on Saturday, and I (have to|really must) practise.: 问题是，我们乐队周六第一次演出，我非练不可。
Why (is it such a problem|does it matter so much) for you?: 这对你影响怎么就那么大呢？
Saturday's concert could be my big break, so I (can't just stop|need every minute).: 周六的演出可能是我出头的大好机会，我可不能停下来。
Saturday's concert could be my big break, so I need every minute.: 周六的演出可能是我出头的大好机会，我得分秒必争。
What (harm is it actually doing you|difference does a bit of guitar make to you)?: 弹弹吉他到底碍着你什么了？
I have to practise for my concert on Saturday, so why is it such a problem for you?: 我得为周六的演出练习，这对你影响怎么就那么大呢？
Do you have to get up early?: 你得早起吗？
Is it hard for you to sleep?: 你是不是很难睡着？
Well, you do look tired.: 嗯，你看着确实挺累的。
Hmm, that's an idea, I suppose.: 嗯，这倒也是个办法。
(Hmm|Well), I could try being quieter, but it's (less fun|not the same).: 嗯，我可以试着小点声，不过就没那么带劲了。
(Hmm|Well), that (could|might just) work.: 嗯，这也许行得通。
(No way|Sorry), music is my (life|whole life), so what else could I do?: 那可不行，音乐就是我的命，还有别的办法吗？
I (can't stop|have to keep) playing.: 我不能不弹啊。
(What can I do|What's your idea)?: 我能怎么办呢？
What's your idea?: 你有什么主意？
I (can't give up|can't just stop) practising, though.: 不过，我总不能不练了吧。
What (do you suggest|do you want me to do)?: 你觉得我该怎么办？
I can't give up practising, so what (do you suggest|do you want me to do)?: 我不能不练，那你觉得我该怎么办？
Should I use headphones, or play earlier?: 我是该戴耳机，还是早点弹？
Should I play more quietly, or at another time?: 我是该小点声弹，还是换个时间？
I suppose I could look for my headphones.: 我倒是可以找找我的耳机。
(Wow|Hey), there's no need (for that|to talk like that).: 喂，用不着这样吧。
So you really want to turn this into a fight, is that right?: 这么说你是真想吵一架，是吗？
(Okay|All right), I can stop at the time you've asked for.: 好吧，我可以按你说的时间停。
So you want me to stop well before midnight, is that right?: 所以你想让我早点停，别拖到半夜，对吗？
(Okay|Fine), not midnight, so what time (do you want|is okay for you)?: 好吧，不弹到半夜，那你觉得几点合适？
(Brilliant|Great), you're (the best|so kind)!: 太好了，你真好！
So I can play until midnight, is that right?: 所以我可以弹到半夜十二点，对吗？
I (still need|also want) some loud practice.: 我还是需要放开音量练一练。
Can I play until (midnight|twelve at night), or when must I stop?: 我能弹到夜里十二点吗，不然得几点停？
I (still need|do want) some practice at full volume, maybe until midnight.: 我还是需要开足音量练一练，也许练到半夜十二点。
What time (should I stop|do you want me to finish)?: 你想让我几点停？
I'll still need to (turn it up|play properly) now and then, and midnight seems fair to me.: 我时不时还是得放开了弹，我觉得弹到半夜十二点挺合理的。
What time would you (draw the line at|like it to end)?: 你最晚能接受到几点？
I'd still like some loud practice until midnight, so what time (should I stop|do you want me to finish)?: 我还是想放开音量练到半夜十二点，那你想让我几点停？
Shall I stop at ten, or at midnight?: 我是十点停，还是十二点停？
What time do you go to bed?: 你几点睡觉？
Let's say midnight, then.: 那就定在半夜十二点吧。
I'm (switching it off|stopping) now, and I'm sorry about the noise.: 我这就停，吵到你了，对不起。
(Sleep well|Good night), and come to the concert!: 晚安，记得来看演出哦！
You'll have (peace|quiet) from tonight, I promise.: 从今晚起你就能清静了，我保证。
Thanks for being so (nice|friendly) about it!: 谢谢你这么好说话！
I'll (stop|turn it off) for tonight, but (I'm not promising anything|don't ask me for any favours).: 今晚我就不弹了，不过我可什么都不保证。
I'll (stop|turn it off) for tonight, but don't ask me for any favours.: 今晚我就不弹了，不过以后别找我帮忙。
Good night!: 晚安！
I'll (play|keep playing) until midnight every night, then.: 那我就每晚都弹到十二点。
(Maybe|Perhaps) you should buy some earplugs!: 也许你该买副耳塞！
So it's music until midnight.: 那就说定了，音乐放到半夜十二点。
(Good night|See you), and (good luck|try) sleeping!: 回见，但愿你能睡着！
(There|Okay), that's (better|a bit quieter).: 好了，这下小声点了。
(Okay|Fine), I'll (come out into the hall|step outside), then.: 好吧，那我到门外来。
(Sorry|Wait), it's hard to hear you with this song.: 不好意思，放着这首歌，我听不清你说话。
(Shall|Should) I turn it down while we talk?: 咱们说话的时候，要我把声音调小吗？
(Sorry|Hang on), I can (hardly|barely) hear you over this song.: 不好意思，这首歌太响，我几乎听不见你说话。
Do you want me to turn it down while we talk?: 咱们说话的时候，你要我把声音调小吗？
I can hardly hear you over this song, so shall I turn it down while we talk?: 这首歌太响，我几乎听不见你说话，要不我先把声音调小？
Shall I turn it down, yes or no?: 我把声音调小，要还是不要？
Do you want the music lower?: 你想让音乐小声点吗？
I'll just step outside.: 我还是到门外来吧。
(Hmm|Okay), I (suppose|guess) it's shorter than my songs.: 好吧，我想它总比我的歌短。
(Thanks|Thank you), these floors are (so|really) thin.: 谢谢，这楼板实在太薄了。
(But|You know,) your alarm clock wakes me every morning!: 不过，你的闹钟每天早上都把我吵醒！
Can you make it (quieter|less loud)?: 你能把它调小声点吗？
(Mind you|While we're complaining), your alarm clock wakes me every single morning.: 话说回来，你的闹钟可是天天早上都把我吵醒。
(Could|Can) you do something about that?: 你能想想办法吗？
Your alarm clock wakes me every morning, so could you make it quieter?: 你的闹钟每天早上都把我吵醒，能调小声点吗？
Can you turn your alarm down?: 你能把闹钟调小声点吗？
Will you use a quieter alarm?: 你愿意换个声音小点的闹铃吗？
Never mind, I always go back to sleep.: 算了，反正我总能接着睡。
(Okay|Fair enough), (bad idea|forget the earplugs).: 好吧，耳塞的事就算了。
(Here you are|Take two), but they won't (stop|block) everything.: 给你，不过它也不能把声音全挡住。
I have some (new|spare) earplugs.: 我有几副没用过的耳塞。
(Can|Could) you wear them at night?: 你晚上能戴着睡吗？
(I know|Here's an idea), I've got a whole box of earplugs.: 有了，我有一整盒耳塞呢。
(Could|Would) you just wear those?: 你戴上耳塞不就行了吗？
I've got some spare earplugs, so could you wear those at night?: 我有多余的耳塞，你晚上能戴着睡吗？
Do you want the earplugs, yes or no?: 耳塞你要还是不要？
Will earplugs help you?: 耳塞对你有用吗？
Okay, forget the earplugs.: 好吧，耳塞的事就算了。
It's on Saturday at 8 pm, at the Red Lion.: 周六晚上 8 点，在 Red Lion。
Tickets are £5, but it's free for neighbours.: 门票 5 英镑，不过邻居免费。
We're a rock band called the Night Owls, and I play the guitar.: 我们是支摇滚乐队，叫 Night Owls，我弹吉他。
I work in a shop most days until seven, and I play best at night.: 我大多数日子在店里上班到七点，而且我晚上弹得最好。
I think the rules say no noise after eleven, but I've never read them properly.: 好像规定十一点以后不能吵，不过我从没仔细看过。
After Saturday I'll only practise twice a week.: 过了周六，我每周就只练两次。
I'll put my number through your door, so you can just text me.: 我把号码从你门缝塞进去，你给我发短信就行。
I moved in a month ago.: 我一个月前搬来的。
Oh no, it's nearly midnight, and I thought it was about ten.: 糟了，都快半夜了，我还以为才十点左右呢。
You're the first to knock, but maybe the others are just too polite.: 你是第一个来敲门的，不过也许别人只是不好意思说。
I'm Jess, and this is my flat, mess and all.: 我是 Jess，这就是我家，乱是乱了点。
I ordered a pizza an hour ago, and I'm starting to lose hope.: 我一个小时前点了比萨，现在都快不抱希望了。
I've got a few minutes, and my fingers need a rest anyway.: 我有几分钟空，反正手指也该歇歇了。
Let's stay at the door, because my floor is covered in cables.: 咱们就在门口说吧，我屋里满地都是线。
After years next to a drummer, nothing sounds loud to me.: 在鼓手旁边待了这么多年，我听什么都不觉得吵。
I know, this building must be made of paper.: 可不是嘛，这楼准是纸糊的。
I can't play up here and listen down there, so I'll believe you.: 我没法一边在楼上弹一边在楼下听，那就信你吧。
That's my first live recording, then, and there's no need to prove it.: 那这就是我的第一份现场录音了，你不用证明给我看。
I play in the back room, which I suppose is right over your bed.: 我在里屋弹，估计正好在你的床上方。
I work in a shop most days from eleven until seven, so evenings are my guitar time.: 我大多数日子从十一点到七点在店里上班，所以晚上才是我弹吉他的时间。
I go to bed at about two and get up at nine, if I'm lucky.: 我两点左右睡，运气好的话九点起。
I need about two hours a day, and I often forget to stop.: 我每天得练两个小时左右，而且常常忘了停。
I could start at half past seven, but I usually begin late and finish after midnight.: 我七点半就能开始，不过通常开始得晚，过了半夜才结束。
I've got some old headphones somewhere, probably under the washing.: 我有副旧耳机，不知放哪儿了，大概压在那堆衣服下面。
That's really kind, and I promise I'd look after it.: 你真是太好了，我保证会好好爱惜的。
I need to know how it'll sound on stage, and rock isn't the same in a whisper.: 我得知道在台上是什么效果，摇滚轻声细语的就没那个味儿了。
The band hires a studio on Sundays, but at £15 an hour I can't go every night.: 乐队每周日租排练室，可一小时要 15 英镑，我没法每晚都去。
There are four of us, and you're lucky that the drummer lives across town.: 我们一共四个人，算你走运，鼓手住在城那头。
It's only me in here, though I sound like five people.: 屋里就我一个，虽然听着像有五个人。
It's our first real concert, and if it goes well, the pub will book us every month.: 这是我们第一场正式演出，要是顺利，酒吧每个月都会请我们。
I'm so nervous, because I still get the last song wrong every time.: 我好紧张，因为最后一首歌我还是每次都弹错。
I started at twelve, and my parents said just what you're saying.: 我十二岁开始弹的，那时我爸妈说的跟你一模一样。
It's one of my own, and it's called Wide Awake, I'm sorry to say.: 是我自己写的，说来不好意思，歌名叫《毫无睡意》。
Thanks, that's my first good review!: 谢谢，这是我收到的第一条好评！
Ouch, but I suppose no song sounds good fifty times through a ceiling.: 扎心了，不过什么歌隔着天花板听五十遍都不会好听吧。
Oh, then you know how hard it is to stop!: 哦，那你一定知道有多难停下来！
I'd love to teach you after Saturday, quietly of course.: 过了周六我很乐意教你，当然会小点声。
Thanks, it helps that you understand.: 谢谢，你能理解，我就好受多了。
Thanks, I'll need all the luck I can get!: 谢谢，我可太需要好运了！
I don't want a fight either, as we have to share the stairs.: 我也不想吵架，毕竟低头不见抬头见的。
No worries, I was up anyway, as you may have heard.: 没事，反正我还没睡，你大概也听见了。
You're right, I forget about everyone else when I'm playing.: 你说得对，我一弹起琴来就把别人全忘了。
That's true, but it's all I can think about this week.: 是这样，可这周我满脑子都是这件事。
I am sorry, and I never meant to keep anyone awake.: 真的很抱歉，我从没想过要吵得别人睡不着。
Sorry, I missed that completely, as I notice nothing when I'm playing.: 对不起，我完全没发现，我弹琴时什么都注意不到。
The landlord knows I have a guitar, but I'd much rather we sorted this out ourselves.: 房东知道我有吉他，不过我更希望咱们自己解决。
The guitar can rest while we talk, and then we'll agree on a time.: 咱们说话时吉他先歇着，然后再商量个时间。
Whatever time we agree, I'll set an alarm, and you can bang on the ceiling if I forget.: 不管定几点，我都会设个闹钟，要是我忘了，你就敲天花板。
I'll write whatever we agree on a big note and stick it to my guitar.: 不管怎么商定，我都会写在一张大纸条上，贴到吉他上。
Whatever we agree can start tonight.: 不管怎么商定，今晚就可以开始。
A bit of extra time at weekends would be lovely, but let's sort out work nights first.: 周末能多弹一会儿当然好，不过先把工作日晚上的事定下来吧。
My idea is playing until midnight, but I'm ready to hear a better one.: 我的想法是弹到半夜十二点，不过你有更好的主意我也愿意听。
I'm happy to meet you halfway, as long as I get some practice.: 只要还能练琴，我愿意各让一步。
By the time I've cooked and washed up it's nearly ten, so midnight gives me two hours.: 等我做完饭、洗完碗就快十点了，弹到十二点才有两个小时。
I just want to understand how bad it is down there.: 我只是想知道楼下到底有多吵。
I only hear your alarm, at six every morning, right under my pillow.: 我只听得到你的闹钟，每天早上六点，就在我枕头底下响。
My spare earplugs are new and free, and they block about half the noise.: 我多出来的耳塞是新的，不要钱，大概能挡住一半噪音。
Nobody needs to move house because of my guitar.: 谁都用不着因为我的吉他搬家。
I think people everywhere like their sleep, even here.: 我想哪儿的人都想睡个好觉，这儿也一样。
I understand you fine, and I'm quite new in this building myself.: 你说的我都听得懂，而且我自己也刚搬来这栋楼不久。
I'd love that, and I'll leave the guitar at home.: 那太好了，我会把吉他留在家里的。
I meant to, but at six in the morning I'm too sleepy for stairs.: 我本来想说的，可早上六点我困得下不了楼。
Oh, I don't want you sleeping through your alarm because of me.: 哦，我可不想害你听不到闹钟睡过头。
I could try the front room, which is further from your bed.: 我可以试试去前面那间屋，离你的床远一些。
That's kind, and after Saturday I'll need far less practice.: 你真好，过了周六我就不用练那么多了。
After the time we agree, it'll be headphones or nothing.: 过了咱们说好的时间，我要么戴耳机，要么不弹。
Oh, thanks, I wrote that one myself!: 哦，谢谢，那首是我自己写的！
Thanks, I'm so nervous!: 谢谢，我好紧张啊！
No worries, I was up anyway.: 没事，反正我还没睡。
Ha, you didn't come up here to talk about that!: 哈，你上来可不是为了聊这个吧！
That's a funny thing to say at this time of night.: 大半夜的说这个，还真有点怪。
Hmm, I can't promise that, sorry.: 嗯，这我可保证不了，抱歉。
Oh, I really don't know, sorry.: 哦，我真不知道，抱歉。
I've no idea about that one, sorry!: 这个我可一点都不知道，抱歉！
Sorry, I can't do that.: 抱歉，这我做不到。
Ha, that's too long a story for tonight.: 哈，这说来话长，今晚可讲不完。
Sorry, my ears are still ringing.: 不好意思，我耳朵还在嗡嗡响。
Sorry, I didn't get that.: 不好意思，我没听明白。
Look, I need to get back to my guitar, so knock again if you need me.: 那个，我得回去练吉他了，有事再来敲门吧。
