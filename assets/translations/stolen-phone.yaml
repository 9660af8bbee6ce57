# Model-written. docs/words.md describes the format.
(Hello|Good afternoon), I'm Sergeant Briggs.: 您好，我是 Briggs 警长。
What happened?: 出什么事了？
(Next, please|Come in).: 下一位。
Come in.: 请进。
What is the problem?: 有什么问题？
(Good afternoon|Afternoon), I'm Sergeant Briggs.: 下午好，我是 Briggs 警长。
What would you like to report?: 您要报什么案？
You've (just|only just) caught me before I go home.: 您来得巧，我正要下班回家。
What's happened?: 出什么事了？
Ten minutes to the end of my shift, (naturally|of course).: 果然，偏偏还有十分钟就下班了。
What seems to be the trouble?: 您遇到什么麻烦了？
(Afternoon|Come in), and do tell me it's something quick.: 请进，但愿是件很快就能办完的事。
What's brought you here?: 您来有什么事？
(Oh dear|I'm sorry to hear it), that's my sixth phone today.: 唉，这是我今天接到的第六起手机案了。
I'm sorry to hear it, so let me find a pen.: 真遗憾，我先找支笔。
(So|Now), what happened?: 那么，出什么事了？
What is the (problem|trouble)?: 有什么问题？
What (would you like|have you come) to report?: 您要报什么案？
(So|Now then), what's happened to you?: 那么，您遇到什么事了？
Did (someone|somebody) take something from you?: 有人拿了您的东西吗？
It's (usually|nearly always) a phone, so I'll put that.: 一般都是手机，那我就这么写了。
I'll put the city centre for now.: 我先写市中心吧。
(Right|All right), I know the place.: 好，那地方我知道。
(Yes|Hmm), we hear about that area a lot.: 嗯，那一带常有人报案。
Where (did it happen|were you)?: 事发时您在哪儿？
Where were you (then|at the time)?: 您当时在哪儿？
Where (exactly|) did this happen?: 这事具体发生在哪儿？
Where were you when you last (had|saw) it?: 您最后一次见到它是在哪儿？
Was it (near|at) the station, in a shop, or somewhere else?: 是在车站那边、商店里，还是别的地方？
I'll (put|write) the city centre for now.: 我先写市中心吧。
I'll just put today, then.: 那我就写今天。
(Right|Thank you), I've got the time.: 好，时间记下了。
So it's been gone for {duration}.: 这么说，已经不见了{duration}。
(And when|When) did it happen?: 是什么时候发生的？
What time (was it|did it happen)?: 当时是几点？
(Roughly|About) what time was this?: 大概是几点的事？
(And how|How) long ago did it happen?: 是多久以前发生的？
Was it an hour ago, this morning, or (yesterday|last night)?: 是一小时前、今天早上，还是昨天？
Was it an hour ago, this morning, or last night?: 是一小时前、今天早上，还是昨晚？
I'll just (put|write) today.: 我就写今天吧。
I'll put down what we know about the phone.: 我把手机的已知情况记下来。
There's no phone like that in my drawer, I'm afraid.: 很遗憾，我抽屉里没有那样的手机。
Nobody has handed in a phone like that.: 没有人交来过那样的手机。
What does the phone look like(, please|)?: 请问手机是什么样的？
What (kind|colour and kind) of phone is it?: 是什么样的手机？
What colour and kind of phone is it?: 手机是什么颜色、什么型号的？
(Can|Could) you describe the phone for me?: 您能描述一下那部手机吗？
I have a drawer full of phones (here|back there).: 我这儿有满满一抽屉手机。
What does yours look like?: 您的是什么样的？
What colour is (it|the phone)?: 手机是什么颜色的？
I'll just (put|write) one mobile phone.: 我就写手机一部吧。
(Good|Right), lost property it is.: 好，那就按失物处理。
Then I'll (put it down|record it) as lost.: 那我就按遗失登记。
So you may simply have lost it, is that right?: 所以您可能只是把它弄丢了，对吗？
(All right|Very well), that does sound like theft.: 好吧，听起来确实是盗窃。
That's theft, so it's the long form for me.: 这是盗窃，那我得填那份长表了。
So somebody really took it from you, is that right?: 所以确实是有人从您那儿拿走的，对吗？
Maybe you (just|only) lost it.: 也许您只是弄丢了。
How do you know it was stolen?: 您怎么知道是被偷的？
Many people (drop|lose) their phones.: 很多人都会把手机弄丢。
Why do you say it was stolen?: 您为什么说是被偷的？
Most of these turn up in a coat pocket, and lost property is a (shorter|quicker) form.: 这种情况大多最后在外套口袋里找到，而且失物登记表填起来更快。
I'd (rather|prefer to) put this down as lost.: 我更想按遗失来登记。
What makes you sure someone took it?: 您凭什么确定是有人拿走的？
Nine times out of ten, a stolen phone turns out to be (mislaid|down the sofa).: 所谓被偷的手机，十有八九只是放错了地方。
Nine times out of ten, a stolen phone turns out to be down the sofa.: 所谓被偷的手机，十有八九是掉进了沙发缝。
Why should I treat this as a crime?: 我为什么要把这当成刑事案件？
With respect, I (suspect|rather think) you simply put it down somewhere.: 恕我直言，我怀疑您只是随手放在哪儿了。
What makes you so certain?: 您凭什么这么肯定？
How do you know it was stolen and not just lost?: 您怎么知道是被偷了，而不只是丢了？
Did you see someone take it, or did you (lose|drop) it?: 您是看见有人拿走了，还是自己弄丢的？
For now, I'll (put it down|record it) as lost.: 我暂时按遗失登记。
I'll add that to the description.: 我把这一点加到描述里。
(Thank you|Right), that's something to go on.: 好，这算是条线索。
(Hmm|Well), that sounds like someone we know.: 嗯，听着像是我们认识的某个人。
(Never mind|Don't worry), people rarely get a good look.: 没关系，很少有人能看清楚。
What (else can you tell me about|more do you remember about) the thief?: 关于那个小偷，您还记得什么？
What else can you (tell me|remember) about the thief's face or clothes?: 小偷的长相或衣着，您还记得什么？
Was the thief young or old, (tall or short|and in what clothes)?: 小偷是年轻还是年长，是高还是矮？
Was the thief young or old, and in what clothes?: 小偷是年轻还是年长，穿什么衣服？
We'll (manage|do) without a description.: 没有外貌描述也行。
Right, I'll put that in the box.: 好，我把这个填到这一栏。
(Yes|I see), it only takes a second.: 是啊，就是一眨眼的事。
(Right|Hmm), I hear that every day.: 嗯，这种事我天天都听到。
What were you doing (at the time|just before it went)?: 您当时在做什么？
And what were you doing (at that moment|when it happened)?: 那事发时您在做什么？
Were you (making a call|texting), looking at a map, or something else?: 您当时在打电话、看地图，还是做别的？
Were you texting, looking at a map, or something else?: 您当时在发短信、看地图，还是做别的？
That box can stay (empty|blank).: 那一栏可以空着。
You can always contact us instead.: 您也可以随时联系我们。
Good, that's how we'll reach you.: 好，我们就这样联系您。
(Thank you|Fine), I'll put those contact details on the form.: 好，我把联系方式填到表上。
Then take our card, and contact us when you can.: 那您拿张我们的联系卡，方便时联系我们。
You have no phone now.: 您现在没有手机了。
How can we (contact|find) you?: 我们怎么联系您？
How can we (contact|reach) you without your phone?: 您没了手机，我们怎么联系您？
I can hardly ring you, (can I|of course).: 我总不能给您打电话吧。
How shall we get in touch?: 我们该怎么联系您？
If it turns up, what's the best way to (reach|contact) you?: 要是找到了，怎么联系您最方便？
How can we contact you without your phone?: 您没了手机，我们怎么联系您？
Can we email you, or (call|ring) your hotel?: 我们可以给您发邮件，或者打电话到您的酒店吗？
You can (contact|ring) us instead, then.: 那就由您来联系我们吧。
(Oh, all right|Very well), my dinner can wait.: 唉，好吧，我的晚饭可以等等。
(Fine|All right), I'll type it up now.: 好吧，我现在就录入。
So you need the report today, is that right?: 所以您今天就需要报案证明，对吗？
(Thank you|Good), that's the best news I've had all day.: 太好了，这是我今天听到的最好的消息。
That's (kind|good) of you.: 您真体谅人。
So next week is all right for the report, is it?: 所以报案证明下周出也可以，是吧？
Everybody wants their report today, but I go home soon.: 人人都想今天拿到报案证明，可我马上就下班了。
Can yours wait until next week?: 您的能等到下周吗？
Everybody needs their report today, and I need my dinner.: 人人都今天就要报案证明，而我要吃晚饭。
Could yours possibly wait until next week?: 您的能不能等到下周？
Everybody tells me it is urgent, but my shift is nearly over.: 人人都跟我说很急，可我快下班了。
Could your report possibly wait until next week?: 您的报案证明能不能等到下周？
Everybody wants their report today, but could yours possibly wait until next week?: 人人都想今天拿到报案证明，您的能不能等到下周？
Is next week okay, or do you need it (today|now)?: 下周可以吗，还是您今天就要？
Next week it is, (then|I'm afraid).: 那就只能下周了。
Here's your report, and your crime number is 4172.: 这是您的报案证明，报案编号是 4172。
(Have a safe trip home|Take care of yourself)!: 祝您回程平安！
Take care of yourself!: 多保重！
Your crime number is 4172, so give that to your insurance company.: 您的报案编号是 4172，把它提供给保险公司。
I hope we (catch the thief|get your phone back).: 希望我们能抓到小偷。
I hope we get your phone back.: 希望我们能找回您的手机。
Here's a lost property report, but there's no crime number without a crime.: 这是失物登记证明，不过没有案件就没有报案编号。
(Good luck|I hope it turns up)!: 祝您好运！
I hope it turns up!: 希望能找到！
This (paper|form) says your phone is lost, not stolen.: 这张单子上写的是手机遗失，不是被盗。
I hope your insurance company accepts it.: 但愿您的保险公司认可。
Your report will be ready next week, and there's no number until then.: 您的报案证明下周才能好，在那之前没有编号。
(Good afternoon|Mind how you go)!: 再见，慢走！
You'll have to ask us for the report next week.: 您得下周再来找我们要报案证明。
Now I'm (going home|off home) at last!: 我总算可以回家了！
We'll (manage|do) without ID this once.: 这次没有证件就算了。
(Thank you|Good), that will do as ID.: 好，这个可以当身份证明。
First, I need some ID.: 首先，我需要看一下证件。
Do you have (your passport|any with you)?: 您带护照了吗？
Do you have any with you?: 您带了吗？
Can I see your (passport|ID), please?: 请出示一下您的证件好吗？
Can I see your passport, please?: 请出示一下您的护照好吗？
I can't (start|open) a report without ID.: 没有证件我没法登记报案。
What have you got with you?: 您身上带了什么证件？
Before we go on, have you got (a passport|any ID) on you?: 继续之前先问一下，您带证件了吗？
Before we go on, have you got a passport on you?: 继续之前先问一下，您带护照了吗？
Have you got a passport or any other ID with you?: 您带护照或者别的证件了吗？
Is your passport (here|with you), or at your hotel?: 您的护照在身上，还是在酒店？
We'll (manage|do) without it this once.: 这次没有就算了。
It's a pity there's no witness, but there may be a camera.: 可惜没有目击者，不过也许有监控。
(Good|Right), a witness always helps.: 好，有目击者总是有帮助的。
Did (anyone|anybody) else see it?: 还有别人看见吗？
Was (anyone|anybody) with you?: 当时有人跟您在一起吗？
So far I only have your word for (it|this).: 到目前为止，这只是您的一面之词。
Did anyone else see it?: 还有别人看见吗？
Were there any witnesses, (by any chance|at all)?: 有没有目击者？
Were you alone, or (was someone there|with a friend)?: 您当时是一个人，还是身边有人？
I'll leave that box (empty|blank).: 那一栏我就空着。
Do ring your bank today, from the free phone by the door.: 今天一定要给银行打电话，门边有免费电话。
(Good|Fine), that's one less worry.: 好，这就少了一件要担心的事。
(Good|Well), I wish everyone were so careful.: 很好，要是人人都这么小心就好了。
Your money may not be safe.: 您的钱可能不安全。
Did you (call|tell) your bank?: 您通知银行了吗？
Phones often have bank apps.: 手机里常装着银行的应用。
Did you (call|talk to) your bank?: 您联系银行了吗？
A phone is as good as a wallet (these days|now).: 如今手机就等于钱包。
Have you told your bank yet?: 您通知银行了吗？
I don't want you back here about an empty (account|bank account).: 我可不想您因为账户被掏空再来一趟。
Have you rung your bank?: 您给银行打电话了吗？
Does your bank know, (yes or no|or not yet)?: 您的银行知道了没有？
Do (call|ring) your bank today.: 今天一定要给银行打电话。
Honestly, we don't get many back, but it does happen.: 说实话，找回来的不多，但也不是没有。
There are cameras all over town, but we only check them for a crime.: 城里到处都有监控，但只有涉及案件我们才会调看。
You'll get a crime number for your insurance once a theft report is finished.: 盗窃报案手续办完后，您就会拿到保险要用的报案编号。
If it shows on a map, tell us where, and never go after it yourself.: 如果地图上显示了位置，就告诉我们，千万别自己去找。
There's a free phone by the door.: 门边有一部免费电话。
Ask your phone company to block it, and change your passwords.: 请运营商把手机锁掉，再把密码改了。
An officer reads the report, and we contact you if there's any news.: 会有警员看这份报案记录，有消息我们就联系您。
It costs you nothing, only my evening.: 不花您一分钱，只是搭上我一个晚上。
The toilets are down the hall, on the left.: 洗手间沿着走廊过去，在左边。
That's bad timing, so we'd better keep moving.: 时间真不凑巧，那我们得抓紧了。
The questions take five minutes, and the typing takes me rather longer.: 问话要五分钟，打字我可就得久一些了。
It's the reference for your case, and it shows your insurance company that you reported a theft.: 那是您案件的编号，用来向保险公司证明您报过盗窃案。
A lost phone gets a short form, and only a stolen one gets a crime number.: 手机遗失填短表，只有被盗才有报案编号。
That depends on your policy, so ring your insurance company as soon as you can.: 这要看您的保单，所以尽快给保险公司打电话。
You'll get a signed and stamped copy once it's typed.: 录入完，您会拿到一份签字盖章的副本。
Our emails take weeks, so paper from this desk is the safe way.: 我们发邮件要好几周，所以在这儿拿纸质的最稳妥。
There's a form online, but it only lands back on my pile.: 网上有表格，不过最后还是落到我这堆文件里。
Reports are in English only, but I can ring an interpreter if we get stuck.: 报案证明只有英文的，不过要是沟通不了，我可以打电话找翻译。
Take your time, you're clearer than most of the locals.: 慢慢说，您比大多数本地人说得还清楚。
Everyone else is out on the streets, so I'm all you've got.: 其他人都出去巡逻了，您只能找我。
You're right to expect a proper job, and you'll get one.: 您要求认真办理是应该的，我也会认真办。
I doubt everybody who comes to this desk, so don't take it personally.: 来这个窗口的人我个个都怀疑，所以别往心里去。
Every detail helps us match your case with others, and the form insists.: 每个细节都有助于我们把您的案子跟别的案子比对，再说表上也要求填。
There are forty reports on my pile, and I type with two fingers.: 我这儿压着四十份报案记录，而我只会用两根手指打字。
Phone thieves are miles away in minutes, but I'll pass the details to our patrols.: 偷手机的几分钟就跑出好几英里了，不过我会把情况通报给巡逻队。
We get about ten a day, mostly taken by lads on bikes.: 我们一天接到十起左右，大多是骑自行车的小伙子干的。
It's a fairly safe city for people, just not for phones.: 这座城市对人来说挺安全，对手机就不是了。
Stand away from the road, and keep your things in an inside pocket.: 站得离马路远一点，东西放在内侧口袋里。
All I've had today is two old phones and an umbrella, none of them yours.: 我今天只收到两部旧手机和一把伞，都不是您的。
If it turns up, we'll contact you and arrange to send it on.: 要是找到了，我们会联系您，安排寄过去。
We usually write within two weeks, and you can ring 101 to ask.: 我们通常两周内书面通知，您也可以打 101 询问。
Once your report is finished, it's very unlikely we'd need you here again.: 报案手续办完后，基本不需要您再来了。
You have to sign the report yourself, I'm afraid.: 抱歉，报案记录必须由您本人签字。
The serial number helps, and your phone company can give it to you later.: 有序列号会有帮助，您之后可以向运营商要。
That's a lot to lose, and I'll note the value.: 损失可不小，我会记下价值。
That's always the worst part, but do check whether they were saved online.: 这总是最让人难受的，不过一定查查有没有存到网上。
It's a nasty shock, but you're safe in here.: 是够吓人的，不过您在这儿很安全。
I'll note the injury, and do see a doctor if it keeps hurting.: 我会记下您的伤情，要是一直疼，一定去看医生。
I'm glad you're not hurt, as that matters more than any phone.: 您没受伤就好，这比什么手机都重要。
That was brave, but no phone is worth a fight.: 您很勇敢，不过为了手机动手不值得。
I'll list everything that's gone, and any cards should be cancelled today.: 丢的东西我都会列出来，银行卡今天就该挂失。
The airline can print your boarding pass if you show your passport.: 出示护照，航空公司就能给您打印登机牌。
Ring your bank or your family from our free phone, and ask about emergency cash.: 用我们的免费电话打给银行或家人，问问怎么拿到应急现金。
I'll give you a paper map, and they still work.: 我给您一张纸质地图，这东西现在还管用。
The supermarket across the road sells cheap phones and SIM cards.: 马路对面的超市卖便宜的手机和 SIM 卡。
You'd only need the embassy if your passport had gone too.: 只有护照也丢了，才需要找大使馆。
The police don't pay for phones, as that's what insurance is for.: 警方不赔手机，那是保险的事。
I wish I could say the same of this town.: 真希望我们这座城市也能这样。
If we catch him, that's for a court to decide.: 要是抓到他，那得由法院来判。
If we get a suspect, an officer may ask you to look at some photos.: 如果有了嫌疑人，警员可能会请您辨认照片。
Anything with your name and photo will do, just so I know whose report it is.: 有您姓名和照片的都行，我只是要知道是谁报的案。
Reporting a theft doesn't count against you, and your details are only used for the case.: 报盗窃案不会对您不利，您的信息也只用于本案。
There's a chair behind you and water in the corner.: 您身后有椅子，角落里有水。
The desk is open from eight to six, and mornings are dreadful.: 接待台八点到六点开放，上午忙得要命。
That's kind, but you didn't choose the timing.: 您真客气，不过这时间也不是您挑的。
I finish in a few minutes, in theory.: 理论上，我再过几分钟就下班了。
I'm Sergeant Briggs, number 218.: 我是 Briggs 警长，警号 218。
I've done twenty years, and about nineteen of them were paperwork.: 我干了二十年，其中大概十九年在填表。
My husband's made a fish pie, and it's getting drier by the minute.: 我丈夫做了鱼肉派，现在正一分钟比一分钟干呢。
I can't accept anything, not even a biscuit.: 我什么都不能收，连块饼干都不行。
We can email you anywhere, and post things abroad if you cover the postage.: 不管您在哪儿我们都能发邮件，您出邮费的话，也可以往国外寄东西。
I won't send you across town for it, not at this time of day.: 都这个点了，我不会让您为这个穿城跑一趟。
I can take a report without a witness, and we'd contact any ourselves.: 没有目击者我也能受理，有的话我们会自己联系。
That's kind, but once I leave this desk it's closed for the night.: 您真体贴，不过我一走，接待台今晚就关了。
The computer won't give me a number until the whole report is typed.: 整份记录不录完，电脑就不给我编号。
We only use email, letters and the telephone, I'm afraid.: 抱歉，我们只用邮件、信件和电话。
Another station would only start again from the first question.: 换个警局，也只会从第一个问题重新问起。
Don't blame yourself, it happens to careful people every day.: 别自责，再小心的人也会碰上，天天都有。
Of course, it's a nasty shock.: 当然，这事是够吓人的。
You're safe here, so take a breath.: 您在这儿很安全，先缓口气。
That's always the worst part, I know.: 我知道，这总是最让人难受的。
That's not a police matter.: 这不归警察管。
Let's keep to the phone, shall we?: 我们还是说手机的事，好吗？
The police can't make promises like that, I'm afraid.: 抱歉，警方不能做这种承诺。
I couldn't tell you that, I'm afraid.: 这个恐怕我说不上来。
Twenty years in the job, and I don't know that one.: 干了二十年，这个我还真不知道。
That's not something the police can do.: 这不是警方能办的事。
Not from this desk, I'm afraid.: 在这个窗口恐怕办不了。
I ask the questions here.: 在这儿是我来提问。
That's not going in the report.: 这个不会写进报案记录。
Sorry, I can't write that down as it is.: 抱歉，这样我没法记录。
I didn't follow that, I'm afraid.: 抱歉，我没听明白。
I have other people waiting, I'm afraid.: 抱歉，还有别人在等。
Come back when you're ready to make a report.: 您准备好报案了再来吧。
