# Model-written. docs/words.md describes the format.
(Next, please|Good evening).: 请下一位。
Good evening.: 晚上好。
(What's the problem|What's wrong)?: 出什么问题了？
(Hello|Evening), sorry about the queue.: 您好，抱歉让您排了这么久。
Evening, sorry about the queue.: 晚上好，抱歉让您排了这么久。
What's the problem?: 有什么问题？
(Good evening|Evening), and sorry about the queue.: 晚上好，抱歉让您排了这么久。
(What's happened|What seems to be the problem)?: 请问出什么事了？
(Who's next|Next, please)?: 下一位是谁？
Tell me what's gone wrong.: 跟我说说出什么问题了。
(Evening|Hello there), I can tell from your face that it isn't good news.: 您好，看您的脸色就知道不是好消息。
(What's happened|What's gone wrong)?: 出什么事了？
You've (survived|reached the end of) the queue, well done.: 您总算排到头了，真不容易。
What seems to be the trouble?: 请问遇到什么麻烦了？
(Ah|Oh yes), the 8 pm to Edinburgh, (like half of this queue|you and ninety others).: 啊，晚上 8 点去爱丁堡的那班，这队里有一半人都是。
(Ah|Oh yes), the 8 pm to Edinburgh, you and ninety others.: 啊，晚上 8 点去爱丁堡的那班，除了您还有九十个人呢。
I'm sorry, that's the Edinburgh flight, and it's not going tonight.: 抱歉，那是去爱丁堡的航班，今晚飞不了了。
(So|Now), what's (the problem|wrong) with your flight?: 那么，您的航班有什么问题？
What is the trouble this evening?: 今晚遇到什么麻烦了？
(So|Now), what's (happened to|gone wrong with) your flight?: 那么，您的航班出什么事了？
What brings you to my desk this evening?: 您今晚来我这个柜台有什么事？
Is your flight late, or is it cancelled?: 您的航班是晚点了，还是取消了？
Was your next flight cancelled?: 您的下一程航班取消了吗？
I expect you're on the cancelled Edinburgh flight, like everyone else.: 我猜您和大家一样，也是被取消的那班爱丁堡航班的旅客。
(Never mind|No matter), I (can find|have found) you on the passenger list.: 没关系，我在旅客名单上能查到您。
That's all right, you're on my list.: 没关系，我的名单上有您。
(Thank you|Thanks), (I've got your booking|there you are on my screen).: 谢谢，我查到您的订单了。
Right, I've found you.: 好，查到您了。
(Can|May) I (see|have) your boarding pass?: 可以看一下您的登机牌吗？
Your boarding pass, please.: 请出示登机牌。
(Could|May) I (see|scan) your boarding pass, please?: 可以看一下您的登机牌吗？
(Could|May) I scan your boarding pass, please?: 可以扫一下您的登机牌吗？
Have you got your boarding pass handy?: 您的登机牌在手边吗？
Can you show me your ticket, on paper or on your phone?: 能给我看看您的机票吗，纸质的或手机上的都行？
Could you give me your ticket or your passport?: 能把您的机票或护照给我吗？
Never mind, I've found you on the passenger list.: 没关系，我在旅客名单上查到您了。
Hmm, the whole queue wants an early flight.: 嗯，排队的人个个都想要早班机。
I was afraid you'd want an early one.: 我就怕您想要早班的。
Ah, I'm sorry, the 4 pm has just filled up.: 啊，抱歉，下午 4 点那班刚刚满了。
I (can try|can look at) the flight at 4 pm tomorrow.: 我可以看看明天下午 4 点的航班。
Is that (okay|all right)?: 这样可以吗？
There's a flight at 4 pm tomorrow.: 明天下午 4 点有一班。
Is that okay?: 可以吗？
The (easiest|simplest) thing is the 4 pm flight tomorrow.: 最省事的是坐明天下午 4 点的航班。
(Would that do|Does that suit you)?: 您看行吗？
I'm moving most people to 4 pm tomorrow.: 大多数旅客我都改到明天下午 4 点了。
Can you live with that?: 您能将就一下吗？
I'm (pushing|moving) everyone towards the 4 pm tomorrow, as it keeps things simple.: 我在把大家都往明天下午 4 点那班安排，这样省事。
(I take it that's acceptable|Will that do)?: 这样可以吧？
How would 4 pm tomorrow suit you?: 明天下午 4 点您看怎么样？
Would the flight at 4 pm tomorrow be all right?: 明天下午 4 点的航班可以吗？
Is 4 pm okay, or do you need an earlier flight?: 下午 4 点可以吗，还是您需要更早的航班？
Is tomorrow afternoon too late for you?: 明天下午对您来说太晚了吗？
Ah, that one has just filled up anyway.: 啊，反正那一班也刚刚满了。
That's honest of you, but the later flights are full now, so I've put you on the 7 am.: 您真诚实，不过晚些的航班现在都满了，所以我给您改到了早上 7 点那班。
That's a good reason, so I've booked you on the 7 am, which lands at 8:30.: 这个理由很充分，我给您订了早上 7 点那班，8:30 落地。
That does sound urgent, so my last seat at 7 am tomorrow is yours.: 听起来确实很急，明早 7 点的最后一个座位就给您了。
I have one seat at 7 am, for urgent trips.: 早上 7 点那班我有一个座位，是留给有急事的旅客的。
Why (is your trip urgent|do you need it)?: 您为什么需要这个座位？
Why is your trip urgent?: 您的行程为什么很急？
There's (one|just one) seat at 7 am.: 早上 7 点那班只有一个座位。
Why do you need it?: 您为什么需要它？
There's one seat at 7 am, but I'm (saving|keeping) it for urgent cases.: 早上 7 点那班有一个座位，不过我要留给有急事的人。
(Why do you need to be there early|What makes your trip urgent)?: 您为什么急着赶过去？
I do have one seat at 7 am.: 早上 7 点那班我确实有一个座位。
Why should it go to you?: 为什么该给您呢？
I've a single seat at 7 am, and (a whole queue|ninety people) who'd love it.: 早上 7 点那班我只有一个座位，可排队的人个个都想要。
I've a single seat at 7 am, and ninety people who'd love it.: 早上 7 点那班我只有一个座位，可有九十个人都想要。
(What makes your case special|Why should it be yours)?: 您的情况有什么特别的？
Why should it be yours?: 为什么该给您呢？
There's one seat at 7 am, if you can convince me.: 早上 7 点那班有一个座位，就看您能不能说服我了。
What's at stake?: 赶不到会耽误什么事？
I have one seat at 7 am for urgent trips, so why do you need it?: 早上 7 点那班我有一个留给急事旅客的座位，您为什么需要它？
What do you have to do in Edinburgh tomorrow?: 您明天在爱丁堡要办什么事？
Do you have a meeting, or something else important?: 您是要开会，还是有别的要紧事？
Nobody else has claimed it, so I've put you on the 7 am.: 没有别人要这个座位，所以我给您改到了早上 7 点那班。
(That's music to my ears|If only everyone said that), but I (must|have to) check if we owe you a room.: 这话我可太爱听了，不过我得查查我们是不是该给您安排房间。
If only everyone said that, but I (must|have to) check if we owe you a room.: 要是人人都这么说就好了，不过我得查查我们是不是该给您安排房间。
Lovely, but the rules say I have to check about a room.: 太好了，不过按规定我得核实一下房间的事。
As for a hotel, we only pay when it's our fault.: 至于酒店，只有责任在我们时才由我们付钱。
A room depends on why we cancelled, I'm afraid.: 有没有房间，恐怕得看航班取消的原因。
(Here's|You can have) a £15 meal voucher, but (a bed|a room) depends on why we cancelled.: 可以给您一张 15 英镑的餐券，但住宿得看航班取消的原因。
A £15 meal voucher is easy, but a room is harder.: 15 英镑的餐券好办，房间就比较难了。
(Now|So), what do you need for tonight?: 那么，您今晚需要什么？
What (do you need|would you like) from us tonight?: 今晚您需要我们提供什么？
That (just|only) leaves tonight.: 那就只剩今晚的问题了。
What (do you need|are you expecting) from us?: 您希望我们提供什么？
I hardly dare ask, but what do you need for tonight?: 我都不太敢问，您今晚需要什么？
What do you need from us for tonight?: 今晚您需要我们提供什么？
Do you need a place to sleep?: 您需要住的地方吗？
Do you need a hotel, or some food?: 您需要酒店，还是吃的？
You'll want a bed, I suppose, but that depends on why we cancelled.: 我想您是需要住宿的，不过这得看航班取消的原因。
You're right, it was a technical fault, and that's down to us.: 您说得对，是技术故障，责任在我们。
I've checked, and you're right, the fault was with our plane.: 我查过了，您说得对，是我们的飞机出了故障。
(To be honest|To be fair), my screen (says|shows) a technical fault, so it's down to us.: 说实话，我的屏幕上显示是技术故障，所以责任在我们。
I'd better be honest, it was a technical fault.: 我还是实话实说吧，是技术故障。
I think it was (bad weather|the weather).: 我想是天气原因。
What (does|did) our text say?: 我们的短信是怎么说的？
Was it the weather?: 是天气原因吗？
What does your text say?: 您的短信上怎么说？
I (believe|think) it was the weather, which isn't our fault.: 我想是天气原因，这不是我们的责任。
What reason (did our text give|were you given)?: 通知您的是什么原因？
Most of tonight's trouble is the weather.: 今晚的麻烦多半是天气造成的。
What did our text say?: 我们的短信是怎么说的？
As far as I (know|can tell) it was the weather, which is out of our hands.: 据我所知是天气原因，这不是我们能控制的。
(Were you told otherwise|What reason did our text give)?: 您收到的通知不是这么说的吗？
What reason did our text give?: 我们的短信说是什么原因？
I'd put it down to the weather myself.: 要我说，就是天气的缘故。
What did our text actually say?: 我们的短信到底是怎么说的？
I think it was the weather, but what reason did our text give?: 我想是天气原因，不过我们的短信说是什么原因？
Does the text say bad weather, or a technical fault?: 短信上说的是天气不好，还是技术故障？
Was it the weather, or a problem with the plane?: 是天气原因，还是飞机出了问题？
Oh, my screen says a technical fault, so it's down to us.: 哦，我的屏幕上显示是技术故障，所以责任在我们。
All right, a hotel it is.: 好吧，那就住酒店。
Well, I had to try, so you'll have your hotel.: 唉，我总得试一试嘛，酒店会给您安排的。
So you want the hotel, is that right?: 那么您是要酒店，对吗？
(Thank you|Bless you), you've (made my night|saved my budget).: 太谢谢您了，这是我今晚最高兴的事。
(Thank you|Bless you), you've saved my budget.: 太谢谢您了，您可保住了我的预算。
That's a great help to me.: 这可帮了我大忙。
So you'll take the lounge and the £30 voucher, is that right?: 那么您选休息室加 30 英镑代金券，对吗？
Hotels are (expensive|very dear) for us.: 酒店对我们来说很贵。
Will you (stay|sleep) in our lounge for a £30 voucher?: 给您一张 30 英镑的代金券，您愿意在我们的休息室过夜吗？
Can you take a lounge chair and a £30 voucher, and no hotel?: 不住酒店，给您休息室的一把椅子加一张 30 英镑的代金券，您能接受吗？
(Still|Even so), I'm over my hotel budget.: 话虽如此，我的酒店预算已经超了。
Would you (take|accept) a night in the lounge and a £30 voucher instead?: 改成在休息室过夜，再给您一张 30 英镑的代金券，您愿意吗？
How about the lounge and a £30 voucher instead of a hotel?: 不住酒店，改成休息室加一张 30 英镑的代金券怎么样？
(Between us|To be honest), one more hotel bill and my manager will cry.: 跟您说句实话，再来一张酒店账单，我们经理就要哭了。
Could I (tempt you with|talk you into) the lounge and a £30 voucher instead?: 能不能劝您改选休息室加一张 30 英镑的代金券？
A hotel is hardly worth it for a few hours.: 就几个小时，住酒店不太值当。
Will you settle for the lounge and a £30 voucher?: 休息室加一张 30 英镑的代金券，您能将就一下吗？
Would you take a night in the lounge and a £30 voucher instead of a hotel?: 您愿意不住酒店，改在休息室过夜，再拿一张 30 英镑的代金券吗？
Which do you want, the hotel or the lounge?: 您要哪个，酒店还是休息室？
A hotel bed, or a chair in the lounge?: 要酒店的床，还是休息室的椅子？
I'll put you down for the lounge for now.: 我先给您登记休息室。
(Here's your|You have a) room at the Park Hotel, with dinner, and the free shuttle goes from stop 2.: 给您安排了 Park Hotel 的房间，含晚餐，免费班车在 2 号站台发车。
(Be back by 6 am|Sleep well, and good luck tomorrow)!: 请在早上 6 点前回来！
Sleep well, and good luck tomorrow!: 睡个好觉，祝您明天顺利！
We're paying for your room and dinner at the Park Hotel.: 您在 Park Hotel 的房费和晚餐由我们承担。
Take the shuttle from stop 2, and (don't miss the 7 am|set your alarm)!: 在 2 号站台坐班车，别误了早上 7 点的航班！
Take the shuttle from stop 2, and set your alarm!: 在 2 号站台坐班车，记得定闹钟！
Here's your £30 voucher, and the lounge is (upstairs|next to gate 10).: 这是您的 30 英镑代金券，休息室在楼上。
Here's your £30 voucher, and the lounge is next to gate 10.: 这是您的 30 英镑代金券，休息室在 10 号登机口旁边。
(Ask for a blanket, and|Get some rest, and) don't miss the 7 am!: 好好休息一下，别误了早上 7 点的航班！
Ask for a blanket, and don't miss the 7 am!: 去要条毯子，别误了早上 7 点的航班！
The lounge is upstairs, and here's your £30 voucher.: 休息室在楼上，这是您的 30 英镑代金券。
(Good luck tomorrow|See you at 6 am)!: 祝您明天顺利！
See you at 6 am!: 早上 6 点见！
Hand luggage only, good, that's one less thing to lose.: 只有手提行李，很好，又少了一样会丢的东西。
Your checked luggage stays with us and flies when you do.: 您的托运行李由我们保管，会跟您同机走。
(Oh|Hmm), I can't see any bags here.: 咦，我这儿没看到有行李。
Did you check (a bag|a suitcase) in?: 您托运行李了吗？
Did you check in a bag in Shanghai?: 您在上海托运行李了吗？
(Hmm|Oh dear), my screen has lost track of the luggage.: 哎呀，我的电脑上查不到行李的去向了。
Did you check (anything|a bag) in at Shanghai?: 您在上海托运行李了吗？
The bag system is down.: 行李系统瘫痪了。
Have you got any checked luggage?: 您有托运行李吗？
Do you have a big suitcase, or only hand luggage?: 您有大行李箱，还是只有手提行李？
Did you give us a suitcase in Shanghai?: 您在上海把行李箱交给我们了吗？
Any bags will follow you anyway.: 反正有行李的话都会跟着您走。
(I don't blame you|Fair enough), (back to the flights|let me look at the flights again).: 可以理解，那我再看看航班。
No, nobody ever wants it.: 是啊，从来没人愿意坐。
(Ah|Oh), (sorry|I'm sorry), it's just left, so back to the flights.: 啊，抱歉，车刚开走，那还是看航班吧。
Sorry, it turns out to be full.: 抱歉，原来已经满座了。
(There is|We have) a night bus, and it takes ten hours.: 有一趟夜间大巴，要开十个小时。
(Do you want|Would you like) that?: 您要坐吗？
How about ten hours on the night bus?: 坐十个小时的夜间大巴怎么样？
I'm (told|supposed) to offer you the night coach, which takes ten hours.: 按要求，我得问您要不要坐夜间大巴，全程十个小时。
(Are you interested|Would you consider it)?: 您愿意考虑吗？
Could you face ten hours on the night coach?: 坐十个小时的夜间大巴，您受得了吗？
Would you take the night coach, which takes ten hours?: 夜间大巴要开十个小时，您愿意坐吗？
Do you want the bus, or a plane?: 您想坐大巴，还是飞机？
Is the bus okay, yes or no?: 坐大巴行还是不行？
Forget the bus, let me look at the flights again.: 不说大巴了，我再看看航班。
Right, and do keep an eye on the screens as well.: 好的，也请留意显示屏。
I've added your contact details to the booking.: 我已经把您的联系方式加到订单里了。
Then do check the screens first thing in the morning.: 那请您明天一早就看看显示屏。
The gate (may|might) change.: 登机口可能会变。
(How can we contact you|Shall we text or email you)?: 我们怎么联系您？
Shall we text or email you?: 我们给您发短信还是发邮件？
If the gate changes, how can we tell you?: 如果登机口变了，我们怎么通知您？
The gate (may well|could) change in the night.: 登机口夜里有可能会变。
(What's the best way to reach you|How should we contact you)?: 我们怎么联系您比较好？
How can we reach you if anything changes?: 如果有变动，我们怎么联系您？
How can we contact you if the gate changes?: 如果登机口变了，我们怎么联系您？
Do you want a text or an email?: 您想收短信还是邮件？
By phone, or by email?: 打电话，还是发邮件？
Just keep an eye on the screens, then.: 那就请留意显示屏吧。
You can claim compensation on our website, and they usually answer within a month.: 您可以在我们的网站上申请赔偿，一般一个月内会答复。
Checked bags stay with us and go on your new flight.: 托运行李由我们保管，会装上您的新航班。
The new flight costs you nothing.: 新航班不用您花钱。
It's an hour and a half to Edinburgh, so a 7 am flight lands at 8:30.: 到爱丁堡要一个半小时，所以早上 7 点的航班 8:30 落地。
Edinburgh flights usually go from gate 10, and you should be here an hour before.: 去爱丁堡的航班一般在 10 号登机口，您要提前一小时到这儿。
The one we use is the Park Hotel, ten minutes away by free shuttle.: 我们合作的是 Park Hotel，坐免费班车十分钟就到。
You wouldn't reach the station in time for the last train.: 您来不及到车站赶末班火车了。
I'll print you a letter that confirms the cancellation.: 我给您打印一份航班取消证明。
The airport wifi is free, with no password.: 机场的无线网是免费的，不用密码。
The toilets are behind you, on the left.: 洗手间在您身后的左边。
Nothing else goes to Scotland tonight, I'm afraid.: 抱歉，今晚没有别的航班去苏格兰了。
I've tried the other airlines and airports, and they're all full until tomorrow afternoon.: 别的航空公司和机场我都查过了，到明天下午之前全满了。
There are flights tomorrow, mostly in the afternoon, and the early seats are like gold.: 明天有航班，大多在下午，早班的座位可是一票难求。
You're confirmed on the 7 am tomorrow, and nobody can take that seat from you.: 您明早 7 点的航班已经确认了，这个座位谁也抢不走。
We pay for a hotel when we accept that it's our fault.: 我们确认是自己的责任时，才会付酒店的费用。
It was our fault, so any hotel would be on our bill, sadly.: 是我们的责任，所以很遗憾，住酒店的话得由我们买单。
You could have a refund for this part, but then getting to Edinburgh would be up to you.: 这一段您可以退票，但那样就得您自己想办法去爱丁堡了。
It's four hundred miles, so we won't pay for that, and you're in no state to drive.: 有四百英里呢，这笔钱我们不会出，而且您现在的状态也不适合开车。
They never give this desk the details, only the queue.: 他们从来不把详情交给这个柜台，交过来的只有排队的人。
I can't promise, but it's a different plane, and the first flight is rarely late.: 我没法保证，不过那是另一架飞机，而且头班机很少晚点。
The tram into town takes about thirty-five minutes, so a 7 am flight gets you there by ten.: 坐有轨电车进城大约三十五分钟，所以坐早上 7 点的航班，十点前就能到。
I'll print a new boarding pass before you go, so there's no need to check in again.: 您走之前我会打印一张新登机牌，不用再值机了。
Tonight I'm grateful for any seat at all, so there's no choice, I'm afraid.: 今晚能有个座位我就谢天谢地了，所以恐怕没得挑。
I can only deal with your booking, so anyone else must see me separately.: 我只能处理您的订单，其他人得单独来找我。
The rest of your booking stays exactly as it was.: 您订单的其余部分完全不变。
I can't get checked bags back tonight, but I can give you an overnight kit.: 托运行李今晚取不出来，不过我可以给您一个过夜洗漱包。
The lounge has soft chairs, blankets and free snacks, but no beds or showers.: 休息室有软椅、毛毯和免费零食，但没有床，也不能洗澡。
The lounge is open and staffed all night, though the lights never go off.: 休息室整夜开放，有人值班，不过灯一直不关。
Our vouchers work in any airport shop or café, but they can't be changed for cash.: 我们的代金券在机场任何商店和咖啡馆都能用，但不能兑换现金。
£30 is as high as I can go, and it only comes with the lounge.: 我最多只能给到 30 英镑，而且只有选休息室才有。
The café by gate 10 is open all night, and the sandwiches are better than they look.: 10 号登机口旁的咖啡馆通宵营业，三明治比看上去好吃。
Our hotel bookings include dinner, and an early breakfast in a bag.: 我们订的酒店含晚餐，还有一份一早可以带走的早餐。
Park Hotel rooms are plain, clean and private, with a bed and a hot shower.: Park Hotel 的房间简单干净，是独立的单间，有床，能洗热水澡。
The hotel shuttle runs from 4 am, and both hotel and lounge staff will wake you if you ask.: 酒店班车凌晨 4 点开始运行，只要您说一声，酒店和休息室的工作人员都会叫醒您。
Claims are slow and need receipts, so it's safer to settle tonight's plans with me.: 事后报销很慢，还要收据，所以今晚的安排还是在我这儿定下来更稳妥。
Edinburgh's in the UK too, so the same entry permission covers a night in London.: 爱丁堡也在英国，所以凭同一份入境许可就能在伦敦住一晚。
I see you've read the rules, and I do have to follow them.: 看来您读过规定了，我确实得照章办事。
My manager has a longer queue than mine, but there's a complaints form on our website.: 我们经理那儿的队比我这儿还长，不过我们网站上有投诉表。
I'd feel the same, and I am sorry.: 换了我也会这么想，真的很抱歉。
It was only cancelled while you were in the air, I'm afraid.: 抱歉，航班是您还在飞机上的时候才取消的。
Quite so, the budget is my headache, not yours.: 没错，预算该头疼的是我，不是您。
That's one for your travel insurance, so keep every receipt.: 这得找您的旅行保险，所以每张收据都请留好。
You can use the phone at the end of this desk for free.: 柜台那头的电话您可以免费用。
There are charging points under the seats behind you.: 您身后的座椅下面有充电口。
It leaves at ten and arrives at eight, with a toilet and seats that barely lean back.: 十点发车，八点到，车上有厕所，座椅几乎放不倒。
I only need to find your booking, so a passport or a name will do too.: 我只是要查您的订单，所以给护照或者报名字也行。
It's been windy in places, but it's meant to be calm tomorrow.: 有些地方一直在刮风，不过据说明天就没风了。
There are ninety of you, and most are going tomorrow afternoon.: 你们一共九十个人，大多数明天下午走。
I'm sure you are, it's a long way from Shanghai.: 那肯定的，从上海过来可够远的。
I'm sorry about the wait, there should be three of us tonight.: 抱歉让您久等了，今晚本该有三个人值班的。
Then I'm sorry that we're your welcome to Britain.: 那真抱歉，您刚到英国，我们就这样迎接您。
It's a poor start, but I won't leave you without a plan.: 开头是不顺，但我不会不给您安排好的。
Thank you, that's the first kind word I've had since lunch.: 谢谢，这是我午饭以后听到的第一句暖心话。
I should have gone home two hours ago.: 我两个小时前就该下班回家了。
I'm Gareth, and I've been apologising at this desk for eleven years.: 我叫 Gareth，在这个柜台道歉道了十一年了。
Off the record, I'd want an early flight and a proper bed.: 私下说一句，换了我，我会要早班机和一张像样的床。
All our Edinburgh flights leave from this terminal, so that's one thing that can't go wrong.: 我们去爱丁堡的航班都从这个航站楼出发，所以至少这一点出不了错。
Our texts reach Chinese numbers and we can email too, but we don't use WeChat.: 我们的短信能发到中国号码，也可以发邮件，但我们不用微信。
There's no need to show me, as I can bring up the same message here.: 不用给我看，我这儿能调出同一条短信。
I can give you an overnight kit, and the pharmacy by the lifts is open until ten.: 我可以给您一个过夜洗漱包，电梯旁的药店开到十点。
There's no waiting list, as I give out any early seat myself, to whoever needs it most.: 没有候补名单，早班的座位由我亲自分配，谁最需要就给谁。
That makes two of us.: 我也一样。
I'm sure, it's a long way from Shanghai.: 那肯定的，从上海过来可够远的。
It's the worst evening we've had all year.: 这是我们今年最糟糕的一个晚上。
With this queue, I'd better stick to flights.: 队排得这么长，我还是只谈航班吧。
(Sorry|I'm afraid), I only do flights tonight.: 抱歉，我今晚只管航班的事。
I've learned not to promise anything tonight, I'm afraid.: 抱歉，我算是学乖了，今晚什么都不敢保证。
My screen doesn't tell me that, I'm afraid.: 抱歉，我的电脑上查不到这个。
Nobody has told me that one.: 这个没人告诉过我。
I can't do that from this desk, I'm afraid.: 抱歉，这个我在这个柜台办不了。
The system won't let me do that.: 系统不允许我这么操作。
Ask me when the queue has gone.: 等没人排队了再问我吧。
Oh, you don't want to hear about me.: 哦，我的事没什么好听的。
Sorry, it's noisy here, and I didn't (follow|get) that.: 抱歉，这儿太吵，我没听明白。
Sorry, you've lost me.: 抱歉，我没听懂您的意思。
I'm sorry, I have to keep this queue moving.: 抱歉，我得接着给后面排队的人办了。
Come back when you're ready.: 您准备好了再来吧。
