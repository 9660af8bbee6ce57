# Model-written. docs/words.md describes the format.
(Good morning|Hello).: 您好。
Good morning.: 早上好。
(Can I see your passport|Your passport), please?: 请出示一下护照好吗？
Next, please.: 请下一位。
(Can|May) I have your passport?: 可以把护照给我吗？
(Good morning|Morning), step up to the desk.: 早上好，请到柜台前来。
(May|Could) I see your passport, please?: 请给我看一下您的护照好吗？
(Could|May) I have your passport?: 可以把护照给我吗？
(Good morning|Morning), right up to the desk, if you would.: 早上好，麻烦您走到柜台跟前来。
(May I see|Could I have a look at) your passport?: 可以看一下您的护照吗？
Thank you for waiting.: 让您久等了。
(Shall we|Can we) start with your passport?: 我们先看护照好吗？
Put it on the desk when you're ready, thank you.: 准备好了就放在柜台上，谢谢。
Thank you, your visa is in order.: 谢谢，您的签证没问题。
Thank you, I can see your visa.: 谢谢，我看到您的签证了。
(Can|May) I (see|have) your passport, please?: 请给我看一下您的护照好吗？
Your passport, please.: 请出示护照。
I (need|have) to see your passport (first|before anything else), please.: 我得先看您的护照，请出示一下。
Could you hand me your passport?: 能把护照递给我吗？
Please give me your passport.: 请把护照给我。
Can you put your passport on the desk?: 能把护照放在柜台上吗？
I'll take it from the desk, thank you.: 我自己从柜台上拿，谢谢。
I'll put that down as a private visit.: 我就登记为私人访问。
You can't (work|take a job) on a visitor's visa, so (what's the real reason for this trip|is this a holiday or not)?: 持访客签证不能工作，那您此行的真正目的是什么？
You can't (work|take a job) on a visitor's visa, so is this a holiday or not?: 持访客签证不能工作，那您到底是不是来度假的？
This visa doesn't allow work, so why are you here?: 这种签证不允许工作，那您来做什么？
A personal visit, I see.: 私人访问，明白了。
I'll put that down as a holiday.: 我就登记为度假。
(All right|Very well), your visa (allows|covers) that for a short time.: 好的，短期的话，您的签证是允许的。
That's allowed, if it's short.: 短期的话是允许的。
Why are you (visiting|coming to) (the UK|Britain)?: 您为什么来英国？
Why are you here?: 您来这里做什么？
What's the (purpose of|reason for) your (visit|trip)?: 您此行的目的是什么？
What brings you to the UK?: 您来英国做什么？
Are you here for a holiday, or for business?: 您是来度假，还是出差？
Is this a holiday?: 是来度假吗？
Your visa says visitor, so I'll put down a holiday.: 您持的是访客签证，那我就登记为度假。
Your visa form says two weeks, so I'll go by that.: 您的签证申请表上写的是两周，我就以此为准。
I need a clear answer within your visa, so how many weeks are you staying?: 我需要一个在签证期限之内的明确答复，您要待几周？
"{duration}, and I'll hold you to that.": "{duration}，您可要说到做到。"
Right, I've noted when you're leaving.: 好，您的离境时间我记下了。
How long (are you staying|will you stay) (here|in the UK)?: 您要在英国待多久？
How many days will you stay?: 您要待几天？
How long (do you plan|are you intending) to (stay|be here)?: 您打算待多久？
And how long is your visit?: 那您这次要待多久？
One week, two weeks, or longer?: 一周、两周，还是更久？
How many weeks will you be here?: 您要在这里待几周？
All right, keep the address with you.: 好的，请随身带好地址。
All right, keep the booking with you.: 好的，请随身带好预订单。
A private address, I see.: 私人住址，明白了。
I'll note that you're a guest in a private home.: 我记一下，您是在私人住宅做客。
Where (are you staying|will you stay) (in the UK|on this trip)?: 您这次在英国住在哪里？
Where will you sleep?: 您在哪里过夜？
Where (will you be|are you) staying (while you're here|during your visit)?: 您在这里期间住在哪里？
Where have you arranged to stay?: 您安排好住哪里了？
At a hotel, or with a friend?: 住酒店，还是住朋友家？
Are you staying at somebody's home?: 您是住在别人家里吗？
There's an address in Leeds on your form, so I'll use that.: 您的表上有一个利兹的地址，我就用那个。
I'll go by the bank statement in your visa file.: 我就以您签证材料里的银行对账单为准。
That worries me, so who is paying for this trip?: 这让我有些担心，那这次旅行由谁出钱？
All right, I'm happy about the money.: 好的，资金方面我没有疑问了。
You (can't|must not) work here.: 您不能在这里工作。
(How will you pay for your trip|What money do you have)?: 您怎么支付旅行的费用？
What money do you have?: 您有多少资金？
How much money do you have for this trip?: 这次旅行您准备了多少钱？
Britain isn't cheap, and you (can't|aren't allowed to) work.: 英国消费不低，而且您不能工作。
How (will you pay for|are you paying for) this trip?: 这次旅行的费用您怎么支付？
What money do you have to live on while you're here?: 您在这里期间靠什么钱生活？
I (need to be satisfied|have to be sure) that you won't be tempted to work.: 我得确信您不会动打工的念头。
How (are you funding this trip|will you support yourself)?: 您这次旅行的开销从哪里来？
Talk me through how you're paying for all this.: 跟我详细说说这些费用您是怎么支付的。
How will you pay for this trip?: 这次旅行的费用您怎么支付？
Do you have cash, or a bank card?: 您带了现金，还是银行卡？
How many pounds do you have?: 您有多少英镑？
I'll check with the airline myself, and yes, there is a booking.: 我自己向航空公司核实一下，嗯，确实有订票记录。
That works, and now I can see your flight back to China.: 可以，现在我看到您回中国的航班了。
All right, give it a moment, and yes, there's your flight home.: 好，稍等一下，嗯，看到您回国的航班了。
I still need to see your ticket home, so how else can we check?: 我还是需要看到您的返程机票，还有什么办法可以核实？
I can't just take your word about the ticket, so what do you suggest?: 机票的事我不能只听您说，您有什么办法？
I (need to|must) see your ticket home.: 我必须看一下您的返程机票。
(How can you show it to me|Can you show me)?: 能给我看看吗？
How can you show it to me?: 您有什么办法给我看？
Where is your ticket home?: 您的返程机票在哪里？
I (can't let you in without|still need) proof of your flight home.: 我还需要您返程航班的证明。
I can't let you in without proof of your flight home.: 没有返程航班的证明，我不能让您入境。
(How can I see it|What can you show me)?: 您能拿什么给我看？
How can you prove that you have a return flight?: 您怎么证明自己有返程航班？
(What bothers me is|My difficulty is) that I've seen no sign of a return flight.: 问题是，我没看到任何返程航班的凭证。
How (do you propose to|can you) prove there is one?: 您打算怎么证明确实有？
Without evidence of a flight home, we have a problem.: 没有返程航班的证明，就不好办了。
What do you suggest?: 您有什么办法？
How can you show me that you have a flight home?: 您怎么向我证明您有返程航班？
Do you need a charger, or shall I ask the airline?: 您需要充电器，还是让我问问航空公司？
Shall I check with your airline?: 要我向您的航空公司核实吗？
(Hmm|I see), that (isn't the answer I was hoping for|leaves me with doubts).: 嗯，这不是我希望听到的回答。
(Hmm|I see), that leaves me with doubts.: 嗯，这让我还有疑虑。
I'm afraid that doesn't convince me.: 这恐怕说服不了我。
So you might stay on here, is that right?: 那您有可能继续留在这里，对吗？
Good, that's a real reason to go home.: 好，这是个实实在在的回国理由。
So you have a life in China to go back to, is that right?: 那您在中国有自己的生活，是要回去的，对吗？
Some people don't use their ticket.: 有些人买了票也不走。
Why (will you|do you need to) go (home|back to China)?: 您为什么要回中国？
Last question.: 最后一个问题。
Why must you go back to China?: 您为什么必须回中国？
A ticket (isn't a promise|can be thrown away), though.: 不过，机票并不等于承诺。
A ticket can be thrown away, though.: 不过，机票是可以扔掉的。
What (do you have to go back to|is waiting for you) in China?: 中国有什么在等着您回去？
Give me one good reason why you'll go home.: 给我一个您会回国的充分理由。
Plenty of people (hold|buy) a return ticket and never use it.: 很多人有返程机票，却从来不用。
What (ties you to|is going to take you back to) China?: 您在中国有什么牵挂，让您一定会回去？
Before my stamp goes on this, convince me.: 在我盖章之前，请说服我。
Why will you go home?: 您为什么会回国？
What do you have to go back to in China?: 中国有什么在等着您回去？
Do you have a job or a family in China?: 您在中国有工作或家人吗？
What is waiting for you at home, a job or a family?: 国内有什么在等着您，工作还是家人？
I'm afraid I still have my doubts.: 恐怕我还是有疑虑。
(Here's your passport, with my stamp in it|There's your stamp).: 章盖好了，护照还给您。
(Welcome to the UK|Enjoy your stay, and print your ticket next time)!: 欢迎来到英国！
Enjoy your stay, and print your ticket next time!: 祝您旅途愉快，下次记得把机票打印出来！
You're free to go, and your bags are downstairs.: 您可以走了，行李在楼下。
(Welcome to Manchester|Have a good visit)!: 欢迎来到曼彻斯特！
Have a good visit!: 祝您旅途愉快！
I can't stamp this yet, so please (take a seat|wait) over there.: 我现在还不能盖章，请到那边稍等。
(A colleague|Another officer) will ask you a few more questions.: 另一位官员会再问您几个问题。
You'll (need|have) to have a second interview before you can go through.: 您需要接受第二次问询才能过关。
Please sit down, and think about what shows that you'll go home.: 请坐下，想一想有什么能证明您会回国。
Look at the camera, and yes, it's a match.: 请看摄像头，好，对得上。
That explains the photo, and the eyes are the same.: 难怪照片不太一样，眼睛倒是一样的。
(Wait|Hmm), you look (a little|a bit) different now.: 嗯，您现在看起来有点不一样。
What has changed?: 哪里变了？
But your face is not quite the same.: 可是您的脸不太一样。
Why?: 为什么？
(Mind you|Then again), you look (rather|quite) different now.: 不过话说回来，您现在看起来很不一样。
What's changed since the photo?: 拍了这张照片之后有什么变化？
The camera isn't so sure, though.: 不过摄像头可不太确定。
Why do you look different?: 您为什么看起来不一样？
Why do you look different from your photo?: 您为什么和照片上不一样？
Is it an old photo, or is your hair different?: 是照片太旧了，还是您换了发型？
Did you change your hair or your glasses?: 您换了发型或者眼镜吗？
A first visit, I see.: 第一次来，明白了。
Yes, I've found the record of your earlier visit.: 对，我查到您以前的入境记录了。
(Have you been to|Have you visited) (the UK|Britain) before?: 您以前来过英国吗？
Did you ever come here before?: 您以前来过这里吗？
This passport is (quite|fairly) new.: 这本护照挺新的。
Have you (been to|visited) the UK before?: 您以前来过英国吗？
Have you ever been to this country before?: 您以前来过这个国家吗？
Have you been to the UK before?: 您以前来过英国吗？
Have you been here before, yes or no?: 您以前有没有来过这里？
Did you visit us in another year?: 您往年来过我们这里吗？
I can look that up myself.: 这个我可以自己查。
That (can't come in|isn't allowed), so (hand it in|declare it) at customs.: 那个不能带入境，请交给海关。
That (can't come in|isn't allowed), so declare it at customs.: 那个不能带入境，请向海关申报。
Thank you for telling me, but customs will have to take that.: 谢谢您告诉我，不过那个海关得没收。
That's (fine|all right), (as long as|if) there's no meat or milk in it.: 只要里面不含肉或奶就没问题。
Just tell customs if there's any meat in it.: 如果里面有肉，告诉海关就行。
No food, good, that keeps things simple.: 没带食品，好，这就简单了。
Do you have any (food|meat or other food) in your (bags|luggage)?: 您的行李里有食品吗？
Do you have any meat or other food in your (bags|luggage)?: 您的行李里有肉类或其他食品吗？
Did you bring any food?: 您带食品了吗？
Our dog (was|seemed) very interested in your flight.: 我们的检疫犬对您这趟航班很感兴趣。
Are you (carrying|bringing in) any food?: 您携带食品了吗？
Have you packed any food, especially meat?: 您行李里装了食品吗，尤其是肉类？
Are you carrying any food, especially meat?: 您携带食品了吗，尤其是肉类？
Any meat, tea or snacks in your bag?: 包里有肉、茶叶或零食吗？
Is there food in your bag, yes or no?: 您的包里有没有食品？
Tell customs if you have any.: 如果有，请告诉海关。
I ask every visitor these things, so just answer honestly.: 这些问题我对每位访客都会问，如实回答就行。
Your visa allows a visit of up to six months.: 您的签证最长可以停留六个月。
You can't take a job on a visitor's visa, paid or unpaid.: 持访客签证不能工作，不管有没有报酬。
There's an hour's wait for an interpreter, so let's try in simple English first.: 口译员要等一个小时，我们先用简单的英语试试吧。
Bags are downstairs, after this desk.: 过了这个柜台，行李在楼下。
Trains to Leeds go from the airport station, and take about ninety minutes.: 去利兹的火车从机场火车站发车，大约九十分钟。
Your visa covers Scotland, but not France or the rest of Europe.: 您的签证可以去苏格兰，但不能去法国或欧洲其他国家。
The toilets are downstairs, by the bags.: 洗手间在楼下，行李提取处旁边。
You can go through when I've stamped your passport, and not before.: 等我在护照上盖了章，您才能过去。
It takes a few minutes if your answers are clear.: 如果您回答得清楚，几分钟就好。
If I have doubts, there's a second interview, and nobody is sent home without one.: 如果我有疑虑，会进行第二次问询，没有人会不经这一步就被遣返。
Another officer asks you more questions in a quiet room, usually within an hour.: 另一位官员会在一个安静的房间里再问您一些问题，一般在一小时之内。
A visa lets you travel here, but I still have to check that your plans haven't changed.: 签证允许您来到这里，但我仍要核实您的计划没有变。
It's nothing personal, as every visitor has to meet the same rules.: 这不是针对您，每位访客都要符合同样的规定。
You can ask for a senior officer, but that will take longer than answering me.: 您可以要求见上级官员，不过那比回答我的问题更费时间。
I need your passport and proof of your flight home, and there's no card to fill in.: 我需要您的护照和返程航班的证明，不用填入境卡。
That's useful, so keep it ready in case I need it.: 这个有用，请先准备好，我可能会用到。
Your visa file already has your papers from home, so I only need to hear it from you.: 您在国内的材料签证档案里都有，我只需要听您亲口说一下。
Keep your money in your pocket, as I have the bank statement from your visa file.: 钱不用拿出来，您的签证档案里有银行对账单。
There's no fixed amount, but it must cover your stay without working.: 没有固定的金额，但必须够您在不工作的情况下支付全程开销。
You only have to declare cash of £10,000 or more.: 现金达到或超过 10,000 英镑才需要申报。
There are cash machines and an exchange desk in the arrivals hall.: 到达大厅有取款机和货币兑换柜台。
Visa and Mastercard work nearly everywhere, but don't count on Chinese cards or apps.: Visa 和 Mastercard 几乎到处都能用，但别指望中国的银行卡或支付应用。
A flight home helps to show me that you plan to leave.: 返程航班有助于向我证明您打算离境。
A ticket on a screen is as good as paper, as long as I can read it.: 屏幕上的机票和纸质的一样有效，只要我看得清。
You may change your flight, as long as you leave within your six months.: 您可以改签，只要在六个月的期限内离境就行。
Staying beyond your visa is against the law, and you may be banned from coming back.: 签证过期后滞留是违法的，您可能会被禁止再次入境。
A short course is allowed, but anything over six months needs a student visa.: 短期课程是允许的，但超过六个月就需要学生签证。
You'd have to go home and apply for a different visa from there.: 那您得先回国，在国内申请另一种签证。
A few emails or calls for your job at home are fine, if that isn't why you came.: 为国内的工作处理几封邮件、打几个电话没问题，只要您不是为这个来的。
You can enter again while your visa is valid, but you'll be checked each time.: 签证有效期内您可以再次入境，但每次都要接受检查。
You can make your own calls once we've finished here.: 等这里办完，您就可以自己打电话了。
People in arrivals are used to waiting, and it's just past the bags.: 在到达大厅接机的人都等惯了，过了行李提取处就是。
The address and phone number on your visa form are enough for now.: 目前有您签证申请表上的地址和电话就够了。
Staying with a friend is allowed, and you don't need a hotel.: 可以住在朋友家，不需要订酒店。
Visitors don't have to register with the police or anybody else.: 访客不需要向警方或其他任何机构登记。
The airport wifi is free, and SIM cards are sold in the arrivals hall.: 机场的无线网是免费的，到达大厅有 SIM 卡卖。
Tea, sweets and biscuits are fine, but meat and milk products from China are not.: 茶叶、糖果和饼干没问题，但来自中国的肉类和奶制品不行。
If you declare it, customs just take it away, and there's no fine.: 只要您申报，海关就只是没收，不会罚款。
Meat has to be handed in, however it's packed, because it can carry animal diseases.: 肉类不管怎么包装都必须上交，因为可能携带动物疫病。
Customs is after the bags, and you take the red exit if you have something to declare.: 取完行李就是海关，有物品要申报就走红色通道。
Keep medicine in its packet, and show it to customs if you're not sure.: 药品请保留原包装，不确定的话就给海关看一下。
You can bring 200 cigarettes, four litres of spirits and ordinary small gifts without paying tax.: 您可以免税携带 200 支香烟、四升烈酒和普通的小礼物。
The dog checks bags for food, and he's friendlier than I am.: 那条狗负责检查行李里的食品，它可比我友善。
Just look at the camera with nothing on your face, and I'll say if I need fingerprints.: 脸上不要戴东西，看着摄像头就行，需要录指纹我会告诉您。
An old photo is fine, as long as I can tell that it's you.: 照片旧一点没关系，只要我能认出是您。
You'll have your passport back as soon as the checks are finished.: 检查一结束就会把护照还给您。
Your passport can't use the electronic gates, and three flights landed together, so the queue is long.: 您的护照不能走自助通道，又有三趟航班同时落地，所以队很长。
Visitors pay for most hospital care, so travel insurance is wise, but I don't need to see it.: 访客去医院看病大多要自费，所以最好买旅行保险，不过我不需要看。
There are seats and drinking water just to your left, if you need them.: 如果需要，您左边就有座位和饮用水。
I'm no tour guide, but York is half an hour from Leeds and worth the trip.: 我不是导游，不过约克离利兹只有半小时，值得一去。
This is Manchester, so it's either raining or about to.: 这里是曼彻斯特，不是正在下雨，就是快要下雨了。
Short, simple answers are all I need, and I'll repeat anything you like.: 简短的回答就可以，您需要的话我都可以重复。
It happens every day, but bring everything on paper next time.: 这种事天天都有，不过下次请把材料都打印出来带上。
I can't accept anything, and you mustn't offer it again.: 我什么都不能收，请您不要再给了。
I've done this for sixteen years, at about three hundred passports a day.: 这份工作我做了十六年，每天大约看三百本护照。
I've never been to China, and ni hao is all the Chinese I have.: 我没去过中国，中文只会说“你好”。
I try to be fair at work, and I save the smiling for home.: 工作时我尽量做到公正，笑容留到回家再用。
Don't buy anything yet, as the airline's own records will show any booking.: 先别买任何东西，有没有订票，航空公司的记录里都查得到。
I only ring an employer or a host if the answers don't add up.: 只有回答前后对不上，我才会给雇主或接待人打电话。
I don't need your old passport, as any earlier visits are on my screen.: 我不需要您的旧护照，以前的入境记录我的屏幕上都有。
If I let you in, you get one stamp with today's date, on a clean page.: 如果我准许您入境，会在空白页上盖一个带今天日期的章。
Being asked questions does no harm to a future visa, as long as you tell the truth.: 只要您说实话，接受问询不会影响以后的签证。
Most people are, so take your time.: 大多数人都这样，慢慢来。
Just tell me the truth, and take your time.: 说实话就行，慢慢来。
I'm sure, and this won't take long.: 我想也是，不会太久的。
Then let's keep this short.: 那我们就简短一点。
Let's keep to your visit, please.: 请只谈您这次的行程。
That isn't a matter for the border.: 这不归边检管。
I don't make promises at this desk.: 在这个柜台，我不做任何承诺。
I don't have that information.: 我没有这方面的信息。
You'd have to ask at the information desk.: 这个您得去问讯处问。
I can't allow that here.: 在这里我不能允许这样做。
That isn't possible at this desk.: 这个在本柜台办不到。
I ask the questions here.: 在这里是我来提问。
We're talking about you today, not me.: 今天谈的是您，不是我。
I didn't (follow|understand) that.: 我没听明白。
I need a clearer answer, please.: 请回答得更清楚一些。
Please take a seat over there for now.: 请先到那边坐一下。
I'll call you when you're ready.: 等您准备好了我会叫您。
