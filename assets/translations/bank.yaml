# Model-written. docs/words.md describes the format.
(Hello|Good morning), (please sit down|I'm Martin).: 您好，请坐。
(Hello|Good morning), I'm Martin.: 您好，我是 Martin。
What's the problem today?: 今天遇到什么问题了？
(Good morning|Hello), I'm Martin, do take a seat.: 您好，我是 Martin，请坐。
Good morning, I'm Martin, do take a seat.: 早上好，我是 Martin，请坐。
What (seems to be the problem|can I help you with)?: 请问是什么问题呢？
What can I help you with?: 有什么可以帮您的？
(Good morning|Hello), I'm Martin, and I'm sure this (won't take long|is easily explained).: 您好，我是 Martin，我相信这用不了多久。
(Good morning|Hello), I'm Martin, and I'm sure this is easily explained.: 您好，我是 Martin，我相信这事很容易解释清楚。
What brings you in today?: 您今天来办什么事？
I'm sorry to hear about the money, although our system is hardly ever wrong.: 钱的事我很遗憾，不过我们的系统几乎从不出错。
Oh dear, although our system rarely makes mistakes.: 哎呀，不过我们的系统很少出错。
What is (wrong|the problem) with your (account|bank account)?: 您的账户有什么问题？
(So|Now), what (seems to be wrong|is the trouble) with your account?: 那么，您的账户出了什么问题呢？
Is there a payment that you didn't make?: 是有一笔款不是您付的吗？
Did somebody take money from your account?: 有人从您的账户里扣了钱吗？
Let's look at your recent payments.: 我们来看看您最近的付款记录。
I (have|can see) it here, £89 to FitZone on Monday.: 我查到了，周一付给 FitZone 89 英镑。
(Ah yes|Here it is), I (can see|have) £89 to FitZone on Monday.: 找到了，周一有一笔 89 英镑付给了 FitZone。
I expect you mean this one, £89 to FitZone on Monday.: 我想您说的是这一笔，周一付给 FitZone 的 89 英镑。
(I have|Here is) your account.: 查到您的账户了。
How much was the (payment|charge)?: 那笔扣款是多少钱？
I (have|can see) your account on my screen.: 我在屏幕上看到您的账户了。
Which payment (do you mean|is it), and for how much?: 您说的是哪一笔，金额是多少？
Which payment do you mean, and for how much?: 您说的是哪一笔，金额是多少？
How many pounds was it?: 是多少英镑？
What's the name of the company?: 那家公司叫什么名字？
I expect you mean this one, £89 to FitZone.: 我想您说的是这一笔，付给 FitZone 的 89 英镑。
(Very well|All right), I'll (note|write down) that it wasn't you.: 好吧，我记下来，这不是您本人付的。
I (can't help|can do nothing) unless you're certain, so (think carefully|think back), have you ever used FitZone?: 您不确定的话我就帮不上忙，所以请好好想想，您在 FitZone 消费过吗？
FitZone is a gym, and people (often|sometimes) forget.: FitZone 是一家健身房，办了卡又忘了的人不少。
Did you (join|sign up with) them?: 您在他们那儿办过会员吗？
FitZone is a gym, and people (often|do tend to) forget these things.: FitZone 是一家健身房，这种事大家常常会忘。
Did you (sign up for a free trial|join them), perhaps?: 您会不会是在他们那儿办过会员？
Did you sign up for a free trial, perhaps?: 您会不会是报名参加过免费试用？
Nine times out of ten, it's a gym membership that has (slipped someone's mind|been forgotten since January).: 这种情况十有八九是办了健身会员，自己却忘了。
Nine times out of ten, it's a gym membership that has been forgotten since January.: 这种情况十有八九是办了健身会员，一月份过后就忘了。
(Could you have signed up|Might you have joined) without realising?: 您会不会是无意中注册了会员？
FitZone is a gym, so did you perhaps join it and forget?: FitZone 是一家健身房，您会不会是办了会员又忘了？
Have you ever used FitZone?: 您在 FitZone 消费过吗？
Did you make this payment, yes or no?: 这笔款是您付的吗，是还是不是？
I'll put down that you don't recognise it.: 我就记成您对这笔款没有印象。
As you still have the card, the number may have been copied online.: 既然卡还在您手里，卡号可能是在网上被盗取的。
If the card left your hands, somebody else may have used it.: 如果卡离开过您的手，就可能被别人用过。
They (used|had) your card number.: 对方有您的卡号。
They used your card number.: 对方用了您的卡号。
Do you (still have|have) your card?: 您的卡还在吗？
(Somebody|Whoever it was) had your card number, you see.: 您看，是有人拿到了您的卡号。
(Do you still have the card|Is the card still with you)?: 卡还在您手里吗？
Somebody used your card number, so do you still have the card?: 有人用了您的卡号，那卡还在您手里吗？
Is your card with you, or is it lost?: 您的卡是在身边，还是丢了？
Have you got your card now?: 卡现在在您手上吗？
I'll leave that box empty.: 那一栏我就先空着。
(Very well|All right), I'll open a dispute and (refund|return) the £89 today.: 好吧，我今天就发起争议处理，把 89 英镑退给您。
So you'd like the bank to open a formal dispute, is that right?: 那么您想让银行正式发起争议处理，对吗？
(Wonderful|Excellent), that (saves|spares) us both a lot of forms.: 太好了，这样我们俩都能少填很多表。
So you'll ask FitZone for the money yourself, is that right?: 那么您自己去找 FitZone 要钱，对吗？
It's (easier|better) if you ask FitZone for the money.: 您去找 FitZone 要钱会更好办。
(Can|Will) you do that?: 您去要，可以吗？
This is really (between you and FitZone|a matter for FitZone).: 这其实是您和 FitZone 之间的事。
(Will you|Could you) ask them for the money yourself?: 您能自己去找他们要钱吗？
A formal dispute means (a great deal of paperwork|a lot of forms), mostly for me.: 正式的争议处理要填一大堆表，而且多半得我来填。
Would you be (happy|willing) to take it up with FitZone yourself?: 您愿意自己去找 FitZone 交涉吗？
Will you ask FitZone for the money yourself?: 您会自己去找 FitZone 要钱吗？
Will you ask FitZone, or do you want the bank to do it?: 是您去找 FitZone，还是想让银行来办？
Who should get your money back, you or the bank?: 这笔钱该由谁去要回来，您还是银行？
I'll assume that you'd like to try FitZone first.: 那我就当您想先找 FitZone 试试了。
Your new card will be waiting here in five working days.: 五个工作日后，您就可以来这里取新卡。
Your new card will reach you by post in five working days.: 新卡会在五个工作日后寄到您手上。
You (need|will need) a new card.: 您需要换一张新卡。
Shall I post it, or will you (collect it|pick it up) here?: 是我给您寄过去，还是您来这里取？
I'll have to (cancel|stop) your card and order a new one.: 我得把您的卡停掉，再申请一张新的。
Shall we post it, or will you (collect it|pick it up) here?: 是我们给您寄过去，还是您来这里取？
You'll need a new card, so shall I post it, or will you collect it here?: 您需要换张新卡，是我给您寄过去，还是您来这里取？
By post, or here at the bank?: 邮寄，还是来银行取？
Shall I send the card to your home?: 要我把卡寄到您家吗？
I'll post it to your home, then.: 那我就寄到您家。
I can't really argue, so I'll return the £15 as well.: 我确实没法反驳，那这 15 英镑我也退给您。
So you'd like the £15 fee back as well, is that right?: 那么这 15 英镑的费用您也想要回去，对吗？
(Thank you|How kind), I wish (all our customers were|everybody was) so understanding.: 谢谢您，要是大家都这么通情达理就好了。
So you're willing to pay the £15 fee, is that right?: 那么您愿意付这 15 英镑的费用，对吗？
The £15 overdraft fee is different, and normally you must pay it.: 15 英镑的透支费是另一回事，通常是必须付的。
Is that (okay|all right)?: 这样可以吗？
As for the £15 overdraft fee, that's a separate matter, and it normally stays.: 至于 15 英镑的透支费，那是另一回事，通常是不退的。
(Is that all right|Can you accept that)?: 您能接受吗？
That just leaves the £15 overdraft fee, which a dispute doesn't automatically cover.: 现在只剩 15 英镑的透支费了，争议处理并不自动包含这一项。
(Are you content to pay it|Can we leave it there)?: 您愿意付这笔钱吗？
Can we leave it there?: 这事就这样，可以吗？
As for the £15 overdraft fee, that normally stays, so can you accept that?: 至于 15 英镑的透支费，通常是不退的，您能接受吗？
Will you pay the £15, or do you want it back?: 这 15 英镑您是付，还是想要回去？
Do you accept the fee, yes or no?: 这笔费用您接受还是不接受？
I'll leave the fee as it is, then.: 那这笔费用就维持不变了。
The (full|whole) £104 will be back in your account by 5 pm.: 104 英镑会在下午 5 点前全额退回您的账户。
(Please don't tell my manager|There go my figures for the month)!: 可别告诉我们经理！
There go my figures for the month!: 我这个月的业绩算是泡汤了！
You'll have all £104 back (this afternoon|by 5 pm).: 104 英镑今天下午就会全额退给您。
You'll have all £104 back by 5 pm.: 104 英镑会在下午 5 点前全额退给您。
(I'm sorry for the trouble|I do apologise for all this).: 给您添麻烦了，实在抱歉。
Your £89 will be back (this afternoon|by 5 pm), and we'll keep the £15.: 您的 89 英镑今天下午就会退回，那 15 英镑我们不退。
Your £89 will be back by 5 pm, and we'll keep the £15.: 您的 89 英镑会在下午 5 点前退回，那 15 英镑我们不退。
(Have a lovely day|Thank you for banking with us)!: 祝您今天愉快！
Thank you for banking with us!: 感谢您选择我们银行！
There's no refund (today|for now), but you can still ask us to open a dispute.: 暂时不能退款，不过您仍然可以要求我们发起争议处理。
(Good luck with FitZone|I do hope they answer)!: 祝您和 FitZone 交涉顺利！
I do hope they answer!: 真希望他们能回复您！
(Luckily|Fortunately), you match the photo (on our system|in our records).: 幸好，您和我们系统里的照片对得上。
Thank you, your ID seems to be in order.: 谢谢，您的证件看来没问题。
(First|Before we start), I must check who you are.: 首先，我得核实您的身份。
What ID (do you have|can you show me)?: 您能出示什么证件？
Before I (open|discuss) the account, I have to check who you are.: 在处理账户的事之前，我得先核实您的身份。
What ID (have you brought|do you have with you)?: 您带了什么证件？
I must check who you are, so what ID can you show me?: 我得核实您的身份，您能出示什么证件？
Do you have a passport or a driving licence?: 您有护照或驾照吗？
Can you show me something with your photo on it?: 能给我看一下带您照片的证件吗？
Never mind, we have your photo on our system.: 没关系，我们系统里有您的照片。
(Luckily|Well), that one (was never completed|didn't go through), so it cost you nothing.: 好在那一笔没有交易成功，所以没扣您的钱。
(Good|Fine), so (it's only|that just leaves) the FitZone payment.: 好，那就只剩 FitZone 这一笔了。
I (also see|can also see) £4 at a coffee shop on Monday.: 我还看到周一在一家咖啡店有一笔 4 英镑的消费。
Was that (you|your payment)?: 那是您付的吗？
(There's also|I also notice) £4 at a coffee shop that same morning.: 同一天上午，在一家咖啡店还有一笔 4 英镑的消费。
(Was that one yours|Do you recognise that one)?: 那一笔是您付的吗？
Do you recognise that one?: 那一笔您有印象吗？
Was the £4 at a coffee shop on Monday yours?: 周一在咖啡店的那 4 英镑是您付的吗？
Did you buy a coffee on Monday?: 您周一买过咖啡吗？
Was the £4 yours, yes or no?: 那 4 英镑是您付的吗，是还是不是？
Let's keep to the larger payment.: 我们还是只谈金额大的那一笔吧。
So it's only you, which is a pity, as family is usually the easy answer.: 原来只有您自己用，可惜了，一般说是家里人用的就好解释了。
I'd advise against sharing a card, but I'll assume that they didn't join a gym.: 我不建议和别人共用一张卡，不过我就当他们没去办健身会员吧。
(Maybe|Perhaps) it was a friend, or your family.: 也许是您的朋友或者家人。
Does (anybody|anyone) else use your card?: 还有别人用您的卡吗？
It (often|usually) turns out to be a partner or a child.: 查到最后，往往是伴侣或者孩子用的。
Does anybody else use your card, such as a friend or your family?: 还有别人用您的卡吗，比如朋友或家人？
Are you the only person who uses it?: 只有您一个人用这张卡吗？
Is it only you, or your family too?: 是只有您用，还是家人也用？
I'll assume that it's only you.: 那我就当只有您一个人用了。
(Of course|Understood), but I (do have to|am told to) ask.: 我理解，不过按规定我得问一句。
(Excellent|Wonderful), I'll (give you|find you) the form to read at home.: 太好了，我把表格拿给您，您回家看看。
So you're interested in the insurance at £6 a month, is that right?: 那么您对每月 6 英镑的保险感兴趣，对吗？
We (sell|have) card insurance for £6 a month.: 我们有银行卡保险，每月 6 英镑。
(Do you want|Would you like) it?: 您要吗？
While you're here, our card insurance is (only|just) £6 a month.: 趁您在这儿顺便说一下，我们的银行卡保险每月只要 6 英镑。
(Can I interest you in it|Shall I sign you up)?: 您有兴趣吗？
Shall I sign you up?: 要我给您办一份吗？
Would you like our card insurance for £6 a month?: 您要办我们每月 6 英镑的银行卡保险吗？
Do you want the insurance, yes or no?: 这份保险您要还是不要？
Shall I add it for £6 a month?: 每月 6 英镑，要我给您加上吗？
Another time, perhaps.: 那就以后再说吧。
Once a dispute is open, the money is back by 5 pm the same day.: 争议处理一发起，钱当天下午 5 点前就会退回。
A dispute takes up to thirty days, and we write to you with the result.: 争议处理最多需要三十天，我们会书面通知您结果。
FitZone is a gym in London, and the payment was made on its website.: FitZone 是伦敦的一家健身房，这笔款是在它的网站上付的。
The £89 took your account below zero, and that costs £15.: 扣了那 89 英镑，您的余额就成了负数，所以要收 15 英镑。
We stop the card as part of any dispute, so nobody can use that number again.: 只要发起争议处理，我们都会停卡，这样谁也没法再用那个卡号。
A new card is free, and it takes five working days.: 新卡免费，需要五个工作日。
You can always take out cash at the counter with some ID.: 您随时可以凭证件在柜台取现金。
The manager is in a meeting, but I can deal with disputes and complaints myself.: 经理在开会，不过争议和投诉我自己就能处理。
We confirm every dispute by email, with a reference number.: 每笔争议我们都会发邮件确认，并附上受理编号。
That's possible, but only if FitZone returns it or we open a formal dispute.: 可以是可以，但得 FitZone 退款，或者我们正式发起争议处理才行。
The dispute is open, so the £89 will be back by 5 pm today.: 争议处理已经发起，89 英镑今天下午 5 点前就会退回。
Either you chase the company, which I'd prefer, or you ask us to open a dispute.: 要么您自己去催那家公司，我是更希望这样；要么您让我们发起争议处理。
Just watch for our email, and keep anything that FitZone sends you.: 留意我们的邮件就行，FitZone 发给您的东西也都请留好。
A dispute means that we return the payment to you and claim it from the company's bank.: 争议处理就是我们把钱退给您，再向那家公司的银行追讨。
A dispute costs you nothing, and costs me an afternoon.: 争议处理不花您一分钱，只是得花我一下午。
The forms are all mine, I'm sorry to say.: 说来不幸，表全都得我来填。
Your word is enough to begin with, but do keep any emails and screenshots.: 一开始有您的陈述就够了，不过邮件和截图请都留好。
We'd only take a refund back if the company proved that you'd agreed to pay.: 只有那家公司证明您同意过付款，我们才会收回退款。
Card numbers are often stolen from websites, and online you don't need the card itself.: 卡号常常是从网站上被盗的，而且网上付款不需要实体卡。
I can't see who typed in the number, and only our fraud team could find out.: 我看不到是谁输入的卡号，只有我们的反欺诈部门才查得出来。
It was made online, at 9:14 on Monday morning.: 是周一上午 9:14 在网上付的。
It may be a monthly membership, but there's only been one payment so far.: 可能是按月扣费的会员，不过目前只扣过一次。
No other large or unusual payment has left your account.: 您的账户没有其他大额或异常的支出。
Before any refund, you're £42 below zero, including our fee.: 退款之前，算上我们的费用，您透支了 42 英镑。
Only the card number seems to have been used, and nobody has logged in to your account.: 看来只是卡号被盗用了，没有人登录过您的账户。
Changing your PIN and passwords does no harm, but never tell them to anybody, even me.: 改一下银行卡密码和其他密码没坏处，但千万别告诉任何人，连我也不行。
Turn on payment alerts in our app, and only give your number to websites that you trust.: 请在我们的应用里打开付款提醒，卡号只提供给您信任的网站。
It looked like an ordinary payment to our system, which I admit is little comfort.: 在我们的系统看来，这就是一笔普通的付款，我承认这话安慰不了您。
You may certainly report it to the police, but a bank dispute doesn't depend on that.: 您当然可以报警，不过银行的争议处理并不以报警为前提。
Banks must normally refund payments that you didn't allow, and you can go to the ombudsman if we don't.: 未经您授权的付款，银行通常必须退还；如果我们不退，您可以找金融申诉专员。
I do hope it won't come to that, as it would look terrible in my figures.: 真希望别走到那一步，不然我的业绩就太难看了。
I'm not accusing you of anything, I simply have to ask.: 我不是在指责您什么，只是必须问一下。
I do understand that it's money you can't be without.: 我很理解，这笔钱对您来说少不得。
I quite understand, it's never pleasant.: 我完全理解，这种事谁碰上都不好受。
I only have the email address on their website, I'm afraid.: 抱歉，我只有他们网站上的那个邮箱地址。
A dispute can go ahead whether FitZone answers or not.: 不管 FitZone 回不回复，争议处理都可以进行。
You can still claim later, but the sooner you do it the better.: 您以后也还可以申请，不过越早越好。
The £15 is a single fee, and nothing more will be added this month.: 这 15 英镑只收一次，这个月不会再加收了。
Reporting a payment that you didn't make doesn't harm your credit record.: 申报一笔不是您付的款，不会影响您的信用记录。
You can switch the overdraft off in our app once you're above zero again.: 等余额恢复为正数，您就可以在我们的应用里关闭透支功能。
We can't give back more than was taken, I'm afraid.: 抱歉，我们退的钱不能多于被扣的钱。
Any refund goes straight back into the same account.: 退款都会直接退回原账户。
Somebody else has the old number, so that card will never be safe again.: 旧卡号已经落到别人手里，那张卡再也不安全了。
Five working days is our fastest, whether it's posted or collected.: 不管邮寄还是自取，最快都要五个工作日。
Your account number and direct debits stay the same, but websites will need the new card number.: 您的账号和自动扣款都不变，不过各个网站上需要换成新卡号。
The card comes in a plain envelope, and it won't work until you activate it.: 卡会装在没有标识的信封里寄出，您激活之前是用不了的。
We use the address shown in your app, and you can change it there.: 我们用的是您应用里显示的地址，您可以在那里修改。
We text you when a card arrives, and you collect it yourself with photo ID.: 卡到了我们会发短信，您本人带上有照片的证件来取。
We're open from nine to five on weekdays, and until one on Saturdays.: 我们工作日九点到五点营业，周六营业到下午一点。
I'll print you a statement before you go.: 您走之前我给您打印一份对账单。
I can't discuss an account with the wrong person, and anything official with your photo will do.: 账户的事我不能跟本人以外的人谈，任何带您照片的官方证件都可以。
It covers lost keys, wallets and bags, but I must admit that fraud refunds don't depend on it.: 钥匙、钱包和包丢了都能赔，不过我得承认，盗刷退款跟买不买它没关系。
You give your card number for a free week, and they charge you unless you cancel.: 就是您留下卡号，免费用一周，不取消的话他们就会扣费。
I see a few such cases every week, which is a few more than I'd like.: 这种事我每周都会碰到几起，真是一起都不想碰到。
Our ways may seem slow, but you have the same protection as any other customer.: 我们办事也许显得慢，但您和其他客户享有同样的保障。
And we do value your custom.: 我们也确实很珍惜您这位客户。
I do apologise for the wait.: 让您久等了，实在抱歉。
Head office counts my refunds every month, but that's my worry, not yours.: 总行每个月都统计我办了多少退款，不过这是我该操心的，不关您的事。
I'm Martin, and I've been an adviser at this branch for fourteen years.: 我叫 Martin，在这家支行当了十四年客户顾问。
It happened to me once, and I confess that I made a dreadful fuss.: 我自己也碰到过一次，说实话，我当时大闹了一场。
I joined one in January, and I hope to visit it soon.: 我一月份办了一张健身卡，希望很快能去上一回。
We'll come to the £15 fee once we've dealt with the payment itself.: 等处理完这笔付款，我们再谈那 15 英镑的费用。
You can freeze it in our app, but only a new number will keep you safe for good.: 您可以在我们的应用里冻结卡片，但只有换新卡号才能彻底安全。
You can add a new card to your phone through our app on the day that it's ordered.: 申请新卡的当天，您就可以通过我们的应用把它添加到手机上。
The £4 was at the Copper Kettle, on the High Street.: 那 4 英镑是在 High Street 的 Copper Kettle 消费的。
The insurance has no free month, but you can cancel it whenever you like.: 这份保险没有免费月，不过您随时可以取消。
We only contact a company through its own bank, as part of a formal dispute.: 我们只会在正式的争议处理中，通过对方的银行联系那家公司。
Of course, let's see what can be done.: 当然，我们看看能怎么办。
That's rather outside banking, I'm afraid.: 这恐怕不太属于银行业务。
Shall we keep to your account?: 我们还是谈您的账户好吗？
I'm not in a position to promise that, I'm afraid.: 这个我恐怕无权保证。
I'm afraid I couldn't tell you that.: 这个我恐怕说不上来。
That's not something I know, I'm afraid.: 抱歉，这个我不了解。
I'm afraid the system won't let me do that.: 抱歉，系统不允许我这么操作。
That isn't something we offer.: 我们不提供这项服务。
I couldn't possibly comment.: 这个我实在不便评论。
We're not supposed to chat, I'm afraid.: 抱歉，按规定我们不能闲聊。
I'm sorry, I don't quite follow.: 抱歉，我不太明白您的意思。
Forgive me, I'm not sure what to write down.: 不好意思，我不知道该怎么记录。
My next appointment is waiting, so do come back when you have the details.: 下一位预约的客户在等了，请您弄清详细情况后再来。
