# Model-written. docs/words.md describes the format.
(Good morning|Hello).: 您好。
(Can|May) I see your ticket, please?: 请出示一下车票好吗？
Tickets, please!: 查票了！
(Can|May) I see yours?: 能看一下您的吗？
All tickets from London, please!: 从伦敦上车的旅客，请出示车票！
(Could|May) I (see|check) yours?: 能看一下您的吗？
(Good morning|Morning).: 早上好。
Could I see your ticket, please?: 请出示一下车票好吗？
(Sorry to disturb you|Good morning), it's a full ticket check.: 打扰一下，现在全车查票。
(May I see|Could I trouble you for) yours?: 麻烦出示一下您的好吗？
Tickets and passes, (please|if you would).: 请出示车票和乘车证。
Have you got yours handy?: 您的在手边吗？
(Ah|Oh dear), this ticket is for the 10:00, and (this train is|you're on) the 10:30.: 哎呀，这张票是 10:00 那班的，而这班是 10:30 的。
Hmm, this ticket is only valid on the 10:00 train.: 嗯，这张票只能坐 10:00 那班车。
(Can|May) I (see|check) your ticket, please?: 请出示一下车票好吗？
Your ticket, please.: 请出示车票。
I (do need|still need) to (see|check) your ticket, please.: 我还是得看一下您的车票。
Could you show me your ticket?: 能给我看看您的车票吗？
Is your ticket on paper, or on your phone?: 您的票是纸质的，还是在手机上？
Please show me your ticket.: 请把车票给我看一下。
I can see it on the table, and it's for the 10:00, not the 10:30.: 我看见票在桌上了，是 10:00 那班的，不是 10:30 的。
Whatever the reason, an Advance ticket is for one train only.: 不管什么原因，预售票只能坐指定的那一班车。
(Hmm|Really), my machine (shows no cancellation|says nothing about a cancellation).: 嗯，我的机器上没显示有车次取消。
So you say, but I've had no message about a cancellation.: 您是这么说，可我没收到任何取消的通知。
(I'm afraid|Unfortunately) an Advance ticket is for one train (only|and no other).: 很遗憾，预售票只能坐指定的那一班车。
That alone doesn't make the ticket valid.: 光凭这一点，这张票还不能算有效。
Why (are you on|did you take) (this|the wrong) train?: 您为什么上了这班车？
Why didn't you take your train?: 您为什么没坐自己那班车？
(Can you tell me|Would you explain) why you're (on the wrong train|not on your own train)?: 能解释一下您为什么没坐自己那班车吗？
So how do you come to be on my train?: 那您是怎么上了我这班车的？
I've heard (every excuse there is|them all), but do go on.: 什么借口我都听过，不过您请讲。
Why (are you on my train|aren't you on the train you booked)?: 您为什么没坐订好的那班，而上了这班？
Would you care to explain what you're doing on this one?: 能劳驾解释一下您为什么在这班车上吗？
Why aren't you on the train that you booked?: 您为什么没坐订好的那班车？
Did you miss your train, or was it cancelled?: 您是没赶上车，还是车取消了？
What happened to the 10:00 train?: 10:00 那班车怎么了？
Well, nobody has signed your ticket.: 可是，没有人在您的票上签字。
It (always pays|is always best) to ask the staff first.: 先问问工作人员总是没错的。
Without asking the staff, you took a risk.: 没问工作人员，您这是在冒险。
The staff may have said so, but nobody has signed your ticket.: 工作人员也许是这么说的，但没有人在您的票上签字。
The staff should have stamped your ticket, and they haven't.: 工作人员本该在您的票上盖章，可他们没盖。
Who (said you could|told you to) (take|get on) this train?: 是谁让您上这班车的？
Did anyone tell you to take this train?: 有人让您坐这班车吗？
You need permission to (change|switch) trains.: 改乘别的车次需要得到许可。
Who (said you could take|sent you to) this one?: 是谁让您坐这班的？
Did anybody actually tell you to board this train?: 真的有人让您上这班车吗？
Did anybody actually tell you to take this train?: 真的有人让您坐这班车吗？
Did you ask somebody at the station?: 您在车站问过人吗？
Did a station worker tell you, or nobody?: 是车站工作人员告诉您的，还是没人说过？
I note your objection, and I shan't take £96 until I've checked everything.: 您的异议我记下了，全部核实之前，我不会收这 96 英镑。
(Not so fast|Hold on), I (must|have to) check everything before I take money.: 先别急，收钱之前我得把一切核实清楚。
Wait a moment, I like to do these things properly.: 等一下，这种事我喜欢按规矩来。
So you're willing to pay the £96, is that right?: 所以您愿意付这 96 英镑，对吗？
Without a stamp, the rules say you need a new ticket, which is £96.: 没有盖章，按规定您得重新买票，96 英镑。
(Are you going to pay|Will you pay that now)?: 您现在付吗？
With no stamp on your ticket, a new one is £96, so will you pay that?: 您的票没盖章，重新买一张要 96 英镑，您付吗？
Is £96 okay, or do you think it's unfair?: 96 英镑可以吗，还是您觉得不公平？
Will you pay £96, yes or no?: 96 英镑，您付还是不付？
Before I charge you, I'll do this properly.: 收您钱之前，我要按规矩核实一下。
Well, well, having checked that, I accept that the 10:00 was cancelled.: 哎呀，核实之后，我承认 10:00 那班确实取消了。
Let me see, and yes, the 10:00 never ran.: 我看看，没错，10:00 那班根本没开。
(Wait|One moment), my machine has (just updated|finally caught up), and the 10:00 was cancelled.: 等一下，我的机器刚更新，10:00 那班确实取消了。
Luckily for you, a message has just come in that the 10:00 was cancelled.: 算您走运，刚收到消息，10:00 那班取消了。
(Can you show me|Do you have) (any proof|anything) about the 10:00 train?: 关于 10:00 那班车，您有什么证据吗？
What proof do you have?: 您有什么证据？
(Have you got|Is there) anything that (shows|proves) what happened to the 10:00?: 有什么能证明 10:00 那班车的情况吗？
What proof can you give me?: 您能给我什么证据？
Do you have a photo or a message?: 您有照片或者短信吗？
Did you take a photo at the station?: 您在车站拍照了吗？
Ah, my machine has just updated, and the 10:00 was cancelled.: 啊，我的机器刚更新，10:00 那班确实取消了。
(Hmm|Well), (you have a point|I can't argue with that), it wasn't your doing.: 嗯，您说得有道理，这不是您造成的。
All right, I know when I'm beaten.: 好吧，我认输。
So you're refusing to pay the £10, is that right?: 所以您拒绝付这 10 英镑，对吗？
(Thank you|Very good), that (keeps my records straight|is very sensible).: 很好，这样我的记录就清楚了。
(Thank you|Very good), that is very sensible.: 很好，这很明智。
A wise choice.: 明智的选择。
So you'll pay the £10, is that right?: 所以您愿意付这 10 英镑，对吗？
I'll forget the £96, but your ticket still wasn't stamped.: 96 英镑就算了，可您的票毕竟没盖章。
(Shall we say|Will you pay) £10 to change it, and leave it there?: 您付 10 英镑改签费，这事就到此为止，怎么样？
I'll forget the £96, but will you pay £10 to change the ticket?: 96 英镑就算了，不过您愿意付 10 英镑改签吗？
Will you pay £10, or do you still say no?: 您是付 10 英镑，还是仍然不同意？
Is £10 okay, yes or no?: 10 英镑，行还是不行？
I'll put it down as a £10 change, then.: 那我就按 10 英镑改签来登记。
I've signed your ticket, and there's (nothing to pay|no charge).: 我已经在您的票上签了字，不用付钱。
(Enjoy York|Have a pleasant journey)!: 祝您旅途愉快！
Enjoy York!: 祝您在约克玩得愉快！
There's no charge, and I'm sorry (for the trouble|that I doubted you).: 不收费，给您添麻烦了，抱歉。
There's no charge, and I'm sorry that I doubted you.: 不收费，抱歉刚才怀疑了您。
You can claim for the delay on our website, too.: 您还可以在我们的网站上申请晚点赔偿。
(Here's your receipt for £10|That's £10), and your ticket is now valid.: 收您 10 英镑，您的票现在有效了。
Here's your receipt for £10, and your ticket is now valid.: 这是您 10 英镑的收据，您的票现在有效了。
(You can appeal online if you wish|Have a pleasant journey).: 祝您旅途愉快。
You can appeal online if you wish.: 如有异议，您可以在网上申诉。
Your ticket is changed, for £10.: 您的票改签好了，收费 10 英镑。
Next time, (ask for a stamp|get it signed) before you board.: 下次上车前，先找人盖章或签字。
Well, the ticket's code is real, at least.: 嗯，至少票上的码是真的。
(Yes|All right), the ticket's code is (genuine|real), at least.: 好吧，至少票上的码是真的。
Well, the ticket itself is real.: 嗯，票本身是真的。
This ticket was (very|really) cheap.: 这张票非常便宜。
Where did you (buy|get) it?: 您在哪儿买的？
Where did you buy this ticket?: 这张票您是在哪儿买的？
And £38 is (very|really) cheap.: 而且 38 英镑非常便宜。
Where did you (buy|get) this ticket?: 这张票您是在哪儿买的？
We've had a lot of fake tickets lately.: 最近我们查到不少假票。
Where did you buy yours?: 您的是在哪儿买的？
Did you buy it online, or at the station?: 您是在网上买的，还是在车站？
On the internet, or from a machine?: 在网上，还是在售票机上？
Well, the code is real, at least.: 嗯，至少这个码是真的。
(Very well|All right), stay (there|put) unless somebody asks for it.: 好吧，没人来要这个座位，您就先坐着。
Then let's hope that they don't turn up.: 那但愿那个人别来。
(Thank you|Good), there are (free|empty) seats in the next coach.: 好，下一节车厢有空座。
You'll find plenty of room in the next coach.: 下一节车厢空位很多。
(Also|And), this seat is for (another person|somebody else) from the next stop.: 还有，从下一站起，这个座位是别人的。
Can you move?: 您能换个座位吗？
Somebody has booked this seat.: 这个座位有人订了。
Can you move soon?: 您能尽快换个座位吗？
(What's more|On top of that), this seat is reserved from the next stop.: 另外，这个座位从下一站起有人预订了。
(Will you move|Could you move) when we get there?: 到站时您能换个座位吗？
You're in a reserved seat, too.: 而且您坐的是别人预订的座位。
Can you move at the next stop?: 到下一站您能换个座位吗？
This seat is reserved from the next stop, so can you move then?: 这个座位从下一站起有人预订了，到时您能换一下吗？
Can you sit in another seat?: 您能坐别的座位吗？
Will you change seats, yes or no?: 您换不换座位？
There are free seats in the next coach if you need one.: 需要的话，下一节车厢有空座。
(All right|Very well), dear, (you stand your ground|don't let him worry you).: 好吧，亲爱的，你可别让步。
(All right|Very well), dear, don't let him worry you.: 好吧，亲爱的，别被他吓着。
Good for you, dear.: 好样的，亲爱的。
(Inspector|Young man), this passenger (is telling the truth|has done nothing wrong)!: 查票员，这位乘客说的是实话！
(Inspector|Young man), this passenger has done nothing wrong!: 查票员，这位乘客没做错任何事！
Inspector, it was a mess at that station, and you know it!: 查票员，当时车站乱成一团，这您是知道的！
(Excuse me|Sorry), dear, I saw you at the station.: 打扰一下，亲爱的，我在车站见过你。
(Can I help you|Do you want my help)?: 要我帮忙吗？
I was at the station too, dear.: 我当时也在车站，亲爱的。
Shall I help?: 要我帮忙吗？
(Excuse me|Sorry to interrupt), dear, but I was behind you on the platform.: 不好意思插一句，亲爱的，在站台上我就在你后面。
(Shall I speak up for you|Would you like me to back you up)?: 要我替你作证吗？
I saw the whole thing, dear.: 我全都看见了，亲爱的。
Shall I tell him?: 要我告诉他吗？
I saw it all at the station, dear, so shall I speak up for you?: 车站的事我全看见了，亲爱的，要我替你说句话吗？
Do you want me to talk to him?: 你要我跟他说说吗？
Shall I help you, yes or no?: 要不要我帮你？
Thank you, madam, I'll deal with this.: 谢谢您，女士，这事我来处理。
An Advance ticket is cheap because it's only for the train printed on it.: 预售票之所以便宜，就是因为只能坐票面上的那班车。
We're due in York at 12:30.: 我们预计 12:30 到约克。
The next stop is in twenty minutes, but we must settle this first.: 二十分钟后到下一站，不过我们得先把这事解决。
I'm in charge on this train, but you can appeal online within 21 days.: 这班车上我说了算，不过您可以在 21 天内上网申诉。
If we make you half an hour late, you can claim half your fare online.: 如果我们让您晚了半小时，您可以上网申请退一半票款。
If a fare isn't paid, I take your address and the company writes to you.: 如果不付票款，我会记下您的地址，公司会给您寄信。
I can't give railcard discounts on the train.: 在车上我不能给铁路优惠卡的折扣。
The cafe is at the back of the train.: 餐吧在列车尾部。
I can take a card, cash or a phone payment, if there's anything to pay.: 如果需要付钱，刷卡、现金或手机支付都可以。
There's a toilet at the end of this coach.: 这节车厢的尽头有洗手间。
Give me the facts and any proof you have, and then I'll decide what's owed.: 把情况和您手里的证据告诉我，我再决定该付多少。
That depends on the facts, and I haven't quite finished with them.: 这要看事实，而我还没完全核实完。
If a train really is cancelled, you may take our next one, but I like to see a stamp.: 如果车次确实取消了，您可以坐我们的下一班，不过我希望看到盖章。
Station staff stamp or sign your ticket to show that you may take another train.: 车站工作人员会在票上盖章或签字，表示您可以改乘别的车。
It's in the conditions of travel, which I admit nobody reads but me.: 乘车条款里写着呢，我承认除了我没人看。
I can sign it myself, once we've settled what's owed, if anything.: 等我们弄清要不要付钱、付多少，我可以亲自签字。
£96 is the full fare on the day, valid on any train.: 96 英镑是当天的全价票，哪班车都能坐。
I can't bargain over fares, as this isn't a market.: 票价不能讨价还价，这儿不是菜市场。
It's the standard fee for moving an Advance ticket to another train.: 这是预售票改签到其他车次的标准手续费。
You can appeal online within 21 days, and if you win, you get it back.: 您可以在 21 天内上网申诉，申诉成功就退钱。
The company can write to you, but I much prefer to settle things on the train.: 公司可以给您寄信，不过我更愿意在车上解决。
I don't wish to empty your pockets, only to get my records straight.: 我不是想掏空您的口袋，只是想把记录弄清楚。
Whatever we settle, you'll have it in writing from me.: 不管怎么解决，我都会给您书面凭证。
I don't make exceptions, but I do listen to good arguments.: 我不破例，不过有道理的话我会听。
If the railway's at fault, I shan't pretend otherwise.: 如果是铁路方面的错，我不会不认。
I don't doubt that you paid, as my only question is about the train.: 我不怀疑您付过钱，我问的只是车次。
It may seem a small thing, but an Advance ticket names one train.: 这看着也许是小事，但预售票是指定车次的。
I accuse nobody, but I hear twenty stories a day and check them all.: 我不指责任何人，只是我一天要听二十种说法，每一种都得核实。
My machine only updates when there's a signal, so it can be rather behind.: 我的机器有信号才更新，所以有时会比较滞后。
I'll check what I can from here, though the signal is poor.: 我会在这儿尽量查，不过信号不好。
A photo of the departure board or a message from the railway would do.: 发车信息屏的照片或者铁路公司的通知都行。
We have two hundred staff at that station, so I shan't ask you to find her.: 那个车站有两百名员工，我不会让您去找她的。
They never tell me the reasons, but it's usually a missing driver.: 他们从不告诉我原因，不过通常是缺司机。
I shall get to every one of them in turn.: 我会一个一个都查到的。
This is only a question about a fare, so there's no call for the police.: 这只是票款问题，用不着叫警察。
You may stay on board, as I've never thrown anybody off a train.: 您可以留在车上，我从没把谁赶下过车。
Once I've dealt with your ticket, nobody else will question it.: 您的票经我处理后，就不会再有人质疑了。
A return ticket isn't affected, as long as you take the train printed on it.: 返程票不受影响，只要您坐票面上的那班车。
Ask the staff for a stamp, or buy an Anytime ticket, which works on every train.: 找工作人员盖个章，或者买不限车次的 Anytime 票，哪班车都能坐。
We're running on time for 12:30, and the York staff can help you from there.: 我们会在 12:30 正点到达，之后约克站的工作人员可以帮您。
I only take names and addresses when a fare is left unpaid.: 只有欠票款时，我才登记姓名和地址。
Take your time, as neither of us is getting off.: 慢慢来，反正我们俩都不下车。
Paper or phone makes no difference, as long as I can scan it.: 纸质票还是手机票都一样，只要能扫就行。
Cheap tickets are perfectly legal, but I check the code on every one.: 便宜票完全合法，不过每张票的码我都要查。
There are plenty of free seats in the next coach.: 下一节车厢有很多空座。
A reservation is only for one train, and a red light marks the reserved seats.: 订座只对一班车有效，亮红灯的就是已预订的座位。
There's a rack at the end of each coach, and I can give you a hand.: 每节车厢尽头都有行李架，我可以帮您搭把手。
The wifi is free, and there's a socket under your seat.: 无线网免费，座位下面有插座。
So I'm often told, but I can only apply our own rules.: 常有人这么跟我说，可我只能按我们的规定办。
You're doing very well, and our tickets confuse the locals too.: 您说得很好，我们的车票连本地人都搞不清。
You're not the first to say so, even this morning.: 这么说的不止您一个，光今天上午就有。
That's civil of you, and I shall bear it in mind.: 您很客气，我会记着的。
Thank you, not many people say so.: 谢谢，这么说的人可不多。
I'm Colin, staff number 3058, and you're welcome to write it down.: 我叫 Colin，工号 3058，您尽可以记下来。
Twenty-six years, and the best excuse so far involved a goat.: 二十六年了，至今最精彩的借口跟一只山羊有关。
In your place I'd have asked for a stamp, but then I'm unusual.: 换了我，我会要求盖章，不过我这种人不多见。
The Railway Museum, naturally, and I'm told there's also a cathedral.: 当然是铁路博物馆，听说还有一座大教堂。
I know those queues, and I'll take that into account.: 我知道那儿排队是什么样，我会考虑这一点的。
Some websites sell tickets that aren't real, so I always ask.: 有些网站卖假票，所以我总要问一句。
My machine gives no names, and whoever booked it has first claim.: 我的机器不显示姓名，谁订了座谁优先。
Our tickets confuse the locals too.: 我们的车票连本地人都搞不清。
You're welcome here, but the rules are the same for everyone.: 欢迎您来，不过规定对谁都一样。
Twenty-six years, and never a fare missed.: 二十六年了，一张票都没漏查过。
Let's keep to the matter of your ticket.: 我们还是谈您车票的事吧。
That won't change the subject, I'm afraid.: 这恐怕岔不开话题。
I'm not in a position to promise that.: 我没有资格做这种承诺。
That isn't in my rule book.: 我的规章手册里没有这一条。
I couldn't tell you that.: 这我说不上来。
The rules don't allow that.: 规定不允许这样做。
I have no power to do that.: 我没有这个权限。
Not while I'm on duty.: 我当班的时候不行。
It's your ticket we're discussing, not me.: 我们谈的是您的车票，不是我。
I'm afraid I don't follow.: 抱歉，我没听明白。
I beg your pardon, I didn't understand that.: 对不起，我没听懂。
I have six more coaches to check.: 我还有六节车厢要查。
I'll come back to you later.: 我待会儿再来找您。
