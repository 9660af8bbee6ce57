# Model-written. docs/words.md describes the format.
(Hello|Good morning), quietly please.: 您好，请小声一点。
Good morning, quietly please.: 早上好，请小声一点。
(How can I help|What's the problem)?: 有什么可以帮您？
What's the problem?: 有什么问题？
(Next|Yes), please.: 请下一位。
Yes, please.: 您请讲。
What can I do for you?: 有什么可以帮您的？
(Good morning|Good afternoon), and quietly please, people are reading.: 早上好，请小声一点，大家在看书。
Good afternoon, and quietly please, people are reading.: 下午好，请小声一点，大家在看书。
(What seems to be the problem|How can I help)?: 请问有什么事？
One moment, (there|right), that's in order.: 稍等，好了，这下整理妥当了。
(Good morning|Good afternoon), you look like someone who's had one of our emails.: 早上好，看您的样子，像是收到了我们的邮件。
Good afternoon, you look like someone who's had one of our emails.: 下午好，看您的样子，像是收到了我们的邮件。
What (seems to be the trouble|can I do for you)?: 请问有什么事？
Welcome to the help desk, where we (whisper|keep our voices down).: 欢迎来到服务台，在这里我们都小声说话。
What's the matter?: 怎么了？
(Ah yes|Yes), my computer (says|shows) £12, for one late book.: 对，我的电脑显示有一本书逾期，罚款 12 英镑。
(I see|Here it is), one book, twelve days late, £12.: 查到了，一本书，逾期十二天，12 英镑。
(So|Now), what is (the|your) problem?: 那么，您有什么问题？
How can I help you?: 有什么可以帮您？
(Now|So), what (seems to be the problem|have you come about)?: 那么，您来是为了什么事？
What can I help you with?: 有什么需要我帮忙的？
Is it about a (fine|late book)?: 是罚款的事吗？
Is it about a late book?: 是图书逾期的事吗？
(Ah|Well), I can see a £12 fine on your account.: 啊，我看到您的账户上有一笔 12 英镑的罚款。
Hmm, I have no date here at all.: 嗯，我这里根本没有日期记录。
(Hmm|Well), that sounds late to me, but let's check.: 嗯，听起来是逾期了，不过我们查一下。
"{duration} ago, you say, yet I have no record of it.": 您说是{duration}前，可我这里没有记录。
Strange, I have no record of it coming back then.: 奇怪，我这里没有那时候还书的记录。
My computer is never wrong.: 我的电脑从不出错。
When did you (return|bring back) (the|this) book?: 这本书您是什么时候还的？
When did you give the book back?: 您是什么时候还书的？
The computer (says|tells me) it never came back.: 电脑显示这本书一直没还。
When (do you say you returned|exactly did you return) it?: 您说您到底是什么时候还的？
Our records are very rarely wrong.: 我们的记录极少出错。
When did you bring it back?: 您是什么时候还回来的？
In twenty years I've (hardly ever|rarely) known the system to be wrong.: 二十年来，我几乎没见过系统出错。
When do you (claim|believe) you returned it?: 照您说，您是什么时候还的？
According to my records, you still have it.: 根据我的记录，书还在您手里。
When is it supposed to have come back?: 照您的说法，书是什么时候还回来的？
When exactly did you return the book?: 您到底是什么时候还的书？
(Was it|Did you return it) this week, or two weeks ago?: 是这周还的，还是两周前？
(Well|Hmm), I have no date here at all.: 嗯，我这里根本没有日期记录。
Well, it must be somewhere.: 嗯，它总该在什么地方。
Hmm, books do (sometimes|occasionally) go missing from that box.: 嗯，放进那个箱子的书确实偶尔会不见。
Hmm, if you left it in here, somebody should have scanned it.: 嗯，如果您是放在馆里的，应该有人扫过码才对。
(And where|Where) did you (put|leave) the book?: 您把书放在哪儿了？
Where did you return it?: 您是在哪儿还的？
(And where|Where) exactly did you (leave|put) it?: 您具体把它放在哪儿了？
Which part of the library did you return it to?: 您把书还到图书馆的哪个地方了？
Did you (put|leave) it in the box, or at this desk?: 您是放进了还书箱，还是放在这个服务台？
(Well|Hmm), it must be somewhere.: 嗯，它总该在什么地方。
Well, I'll write that down.: 好，我记下来。
A witness is not a receipt, but (it's something|I'll write it down).: 证人不等于凭条，不过总比没有强。
A witness is not a receipt, but I'll write it down.: 证人不等于凭条，不过我会记下来。
Well, a record like that (might|could) help you.: 嗯，这样的记录也许对您有帮助。
Oh dear, having no proof makes it (harder|difficult).: 哎呀，没有证据就比较难办了。
I need some proof.: 我需要证据。
Do you have a receipt, or did (someone|anyone) (see|come with) you?: 您有凭条吗，或者有人看见您还书吗？
Do you have a receipt, or did (someone|anyone) come with you?: 您有凭条吗，或者当时有人和您一起来吗？
How can you show that?: 您怎么证明呢？
Do you have a receipt?: 您有凭条吗？
(Everyone|Every student) tells me that, I'm afraid.: 抱歉，人人都跟我这么说。
Have you got (a receipt|any proof), or did anyone see you?: 您有凭证吗，或者有人看见您还书吗？
I can't just take your word for it.: 我不能光凭您一句话。
What proof do you have?: 您有什么证据？
(Forgive me|With respect), but I hear that story (daily|every day).: 恕我直言，这种说法我天天都听到。
Is there anything or anyone to back it up?: 有什么东西或者什么人能证明吗？
So far it's your word against my computer.: 到目前为止，是您和我的电脑各执一词。
What proof can you offer?: 您能提供什么证据？
Do you have a receipt, or did anyone see you return it?: 您有凭条吗，或者有人看见您还书吗？
Was (a friend|anyone) with you that day?: 那天有人和您在一起吗？
I'll write down (no proof|no receipt) for now.: 我先记成没有凭证。
Oh, here it is on the shelf behind me, and nobody scanned it.: 哦，就在我身后的书架上，没人给它扫码。
(Oh|Goodness), that book is on the shelf right behind me, and nobody scanned it.: 哎呀，那本书就在我身后的书架上，没人给它扫码。
I'll look on (this|the) shelf behind me.: 我到身后的书架上找找。
What does the book look like?: 那本书是什么样子的？
I can look for it (here|now).: 我现在就可以在这儿找找。
What colour is it, and what is it called?: 它是什么颜色的，叫什么名字？
I (suppose I could|had better) check the shelf behind me.: 我还是查一下身后的书架吧。
(What does the book look like|Can you describe the book)?: 那本书是什么样子的？
Let me look through these books.: 我在这些书里找找看。
What's the title, or the colour?: 书名是什么，或者是什么颜色？
What does the book look like, so I can check the shelf behind me?: 我查一下身后的书架，那本书是什么样子的？
What colour is (the book|it)?: 那本书是什么颜色的？
Oh, here it is on the shelf, and nobody scanned it.: 哦，就在书架上，没人给它扫码。
(Dear me|Goodness), you are (determined|firm).: 哎呀，您可真坚决。
So you'd like the whole fine cancelled, is that right?: 那您是想把罚款全部取消，对吗？
I can't take £{figure}, as it's £6 or no fine at all.: 我不能收 {figure} 英镑，要么 6 英镑，要么一分不罚。
This is not a market, so it's £6 or no fine at all.: 这里不是菜市场，要么 6 英镑，要么一分不罚。
(Thank you|Good), that's very (sensible|reasonable).: 很好，您很通情达理。
So you agree to pay £6, is that right?: 那您同意付 6 英镑，对吗？
The book is here, but I don't know when it came back.: 书是在这儿，但我不知道它是什么时候还回来的。
(Will|Can) you pay half, (just|only) £6?: 您付一半，只要 6 英镑，可以吗？
So the book is on our shelf, but I can't tell when it came back.: 书确实在我们的书架上，但我看不出是什么时候还的。
(Will you|Would you agree to) pay half, just £6?: 您愿意付一半，只付 6 英镑吗？
We have the book, but it could still have been late.: 书是在我们这儿，但仍然有可能是逾期还的。
Will you pay £6, and we'll say no more?: 您付 6 英镑，这事就不再提了，好吗？
The book is on our shelf, (but that doesn't tell|though that hardly tells) me when it arrived.: 书是在我们的书架上，但这说明不了它是什么时候还的。
Shall we (split the difference|meet halfway) at £6?: 我们各让一步，6 英镑怎么样？
The book is here on our shelf, but with no return date, so will you pay half, just £6?: 书在我们的书架上，但没有归还日期，您愿意付一半，只付 6 英镑吗？
(Will|Can) you pay £6, yes or no?: 6 英镑您付还是不付？
(Well|Then), half seems fair to me.: 嗯，我觉得付一半很公平。
Well, I admit the mistake may be ours.: 好吧，我承认可能是我们的错。
So you're saying the mistake was the library's, is that right?: 那您是说，这是图书馆的错，对吗？
I'm sorry, but I can't (write|put) that on the form.: 抱歉，这个我没法写到表上。
Whose mistake was it?: 是谁的错？
(Then|In that case) we'll keep to half.: 那我们就还是按一半算。
So you'd rather pay the £6, is that right?: 那您宁愿付这 6 英镑，对吗？
I must write a reason (here|on this form).: 我必须在这张表上写明理由。
Why should I cancel (the fine|it all)?: 我为什么要把罚款全部取消？
Give me one good reason.: 给我一个充分的理由。
Why should you pay nothing?: 您为什么一分钱都不该付？
My form (needs|asks for) a reason.: 我的表上得填理由。
Why should I cancel the (whole|entire) fine?: 我为什么要把罚款全部取消？
I'll have to explain this to my manager.: 这件事我得向主管解释。
For my form, why should I cancel the whole fine?: 我要填表，请问为什么该把罚款全部取消？
Was it your mistake, or (the library's|ours)?: 是您的错，还是我们图书馆的错？
Without a reason, I can only take off half.: 没有理由的话，我只能减免一半。
The fine is cancelled, and I'm (sorry|very sorry).: 罚款取消了，非常抱歉。
Please don't tell (anyone|the others) about my computer!: 我电脑的事，请别告诉别人！
(There|Done), you (owe us|have to pay) nothing.: 好了，您一分钱都不用付了。
It seems my computer can be wrong.: 看来我的电脑也会出错。
Your fine is now £6, and you can pay (online|at the machine).: 您的罚款现在是 6 英镑，可以在网上付。
Your fine is now £6, and you can pay at the machine.: 您的罚款现在是 6 英镑，可以在自助机上付。
(Next time|In future), ask for a receipt!: 以后记得要凭条！
That's £6, (then|please), any time this month.: 那就是 6 英镑，这个月内随时付都行。
(Goodbye|Good day), and close the door quietly.: 再见，关门请轻一点。
Card or no card, you look like the photo on my screen.: 不管有没有卡，您和我屏幕上的照片对得上。
Thank you, your card is in order.: 谢谢，您的卡没问题。
I must check that it's (you|your account).: 我得核实一下是不是您本人的账户。
(Can|May) I see your student card?: 可以看一下您的学生证吗？
I (have to|had better) make sure this is your account.: 我得确认这是您的账户。
(Could|May) I see your student card?: 可以看一下您的学生证吗？
May I see your student card, to check that it's your account?: 可以看一下您的学生证，核实这是您的账户吗？
Do you have your (student|library) card with you?: 您带学生证了吗？
Do you have your library card with you?: 您带借书证了吗？
Never mind, I have your photo here.: 没关系，我这儿有您的照片。
Well, next time please tell us at once.: 好吧，下次请马上告诉我们。
Do look out for our reminders, I write them very carefully.: 请留意我们的提醒邮件，我可是很用心写的。
(Well|I see), next time please tell us at once.: 好吧，下次请马上告诉我们。
We sent you (three|several) emails.: 我们给您发过好几封邮件。
We sent you three emails.: 我们给您发过三封邮件。
Why didn't you (answer|come before)?: 您为什么没回复？
Why didn't you come before?: 您为什么没早点来？
We (did send|sent) you three reminders by email.: 我们给您发过三封提醒邮件。
Why didn't you (reply|come in sooner)?: 您为什么没回复？
Why didn't you come in sooner?: 您为什么没早点来？
Why didn't you answer our three reminder emails?: 我们的三封提醒邮件，您为什么都没回复？
Did you (see|read) our emails?: 您看过我们的邮件吗？
Nobody ever reads my emails.: 从来没人看我的邮件。
(Hmm|Well), let's not search your room just yet.: 嗯，那就先不搜您的房间了。
(Well|Hmm), you do (sound|seem) very sure.: 嗯，您好像确实很肯定。
Students often find books under (the|their) bed.: 学生们经常在床底下找到书。
Are you sure it's not (at home|in your room)?: 您确定它不在您住的地方吗？
Most lost books turn up under (a|somebody's) bed.: 丢的书大多最后都是在床底下找到的。
Are you (quite|completely) sure you returned it?: 您完全确定已经还了吗？
Are you quite sure the book isn't still at home?: 您确定那本书不是还在家里吗？
Are you sure, or (not really|not very) sure?: 您是确定，还是不太确定？
Well, let's go on.: 好，我们继续吧。
It's £1 a day, and my computer counted twelve days.: 每天 1 英镑，我的电脑算出来是十二天。
It was due twelve days ago, on a Wednesday.: 应还日期是十二天前，一个周三。
You can borrow as usual, as long as you owe no more than £10.: 只要欠款不超过 10 英镑，您就可以照常借书。
You can have ten books for three weeks, and renew them online.: 您可以借十本书，借期三周，可以在网上续借。
Fines can be paid online, or by card at the machine, but not in cash.: 罚款可以在网上付，也可以在自助机上刷卡，但不收现金。
We empty the box every morning, and scan each book by hand.: 我们每天早上清空还书箱，然后逐本手工扫码。
The manager is away today, but there's a complaint form on our website.: 主管今天不在，不过我们的网站上有投诉表。
We're open from 8 am to 10 pm every day.: 我们每天早上 8 点到晚上 10 点开放。
I can cancel a fine, but only with a good reason for my form.: 我可以取消罚款，但必须有充分的理由可以填到表上。
I can cancel it if the mistake was ours, and it may well have been.: 如果是我们的错，我可以取消，而且很可能就是我们的错。
I can check the shelf behind me, once I know what it looks like.: 只要知道它是什么样子，我就可以查一下身后的书架。
I've just found the book on the shelf behind me, so there's no need to search any more.: 我刚在身后的书架上找到这本书了，不用再找了。
This screen shows only a long number, one late book and £12.: 屏幕上只显示一长串编号、一本逾期的书和 12 英镑。
The computer only knows what we scan, and I like to think we scan everything.: 电脑只知道我们扫过码的书，而我愿意相信我们每本都扫了。
I've read your record twice, and it still shows no return.: 您的记录我看了两遍，还是没有还书记录。
There's a camera by the door, but it only keeps its pictures for a week.: 门口有个摄像头，不过录像只保存一周。
The box gives no receipts, I admit, so you only get one at this desk.: 我承认，还书箱不出凭条，只有在这个服务台还书才有。
A receipt is best, but a photo or a witness is better than nothing.: 最好是凭条，不过有照片或证人总比没有强。
There's no need to fetch anyone, and please don't phone in the library.: 不用去叫人来，也请不要在图书馆里打电话。
Several of us work here on any day, and I'd rather not name anyone.: 这里每天都有好几个人上班，我不想点谁的名。
We scan by hand, so now and then two books stick together and one is missed.: 我们是手工扫码，所以偶尔会有两本书粘在一起，漏掉一本。
It has happened four times in twenty years, and I remember each one.: 二十年里发生过四次，每一次我都记得。
With no date on record, either of us could be right, so half seemed fair.: 没有日期记录，我们谁都可能是对的，所以我觉得一半比较公平。
An unpaid fine stays on your account, and above £10 it stops you borrowing.: 没交的罚款会一直留在您的账户上，超过 10 英镑就不能借书了。
Anything you owe can be paid at any time this month.: 欠款在这个月内随时都可以付。
I've stopped the clock while we look into it, so it won't go up.: 核查期间我已经暂停计费，所以罚款不会再涨。
A small fine has nothing to do with your marks, and leaves no trace once it's cleared.: 小额罚款跟您的成绩无关，结清后也不会留下记录。
Whatever we decide, I'll confirm it by email today.: 不管我们怎么定，我今天都会发邮件确认。
Any change shows on your account within five minutes.: 任何变动都会在五分钟内显示在您的账户上。
It's one page that I fill in myself, and you needn't sign it.: 只有一页，由我来填，您不用签字。
You can pay the fine, or you can show me that it's wrong.: 您可以交罚款，也可以向我证明罚错了。
A clean record does you credit, but I go by what happened to this book.: 记录良好值得称赞，但我只看这本书的情况。
The university sets the fines, and I only count them.: 罚款标准是学校定的，我只负责计算。
I'm not calling you dishonest, I simply have to check everything.: 我不是说您不诚实，只是每件事我都得核实。
If the mistake is ours you'll have my apology, though nothing more expensive.: 如果是我们的错，我会向您道歉，不过更贵的补偿就没有了。
A lost book costs £30 to replace, but it rarely comes to that.: 丢一本书要赔 30 英镑，不过很少会到那一步。
A fine that's paid is closed for good, so it's better to settle it now.: 罚款一旦交了就彻底结案了，所以最好现在就弄清楚。
That's kind, but my computer only understands pounds.: 谢谢您的好意，不过我的电脑只认英镑。
Reminders go to your university address, one every four days.: 提醒邮件会发到您的学校邮箱，每四天一封。
You can add another email address or a phone number on your library account page.: 您可以在图书馆账户页面上添加别的邮箱或电话号码。
Return books at this desk, ask for a receipt and check your account that evening.: 在这个服务台还书，要一张凭条，当天晚上再查一下账户。
Log in to the library website with your student number, and it's all there.: 用学号登录图书馆网站，上面都有。
The return box is by the main door, and it's open day and night.: 还书箱在正门旁边，昼夜都能用。
A student number or any card with your photo will do.: 学号或者任何带您照片的证件都可以。
Student Services will print you a new card, in the building opposite.: 学生服务中心会给您补办新卡，就在对面那栋楼。
Every detail helps me work out what happened to the book.: 每个细节都能帮我弄清这本书是怎么回事。
You may borrow it again once it's checked in and your account is in order.: 等这本书登记入库、您的账户也没问题了，就可以再借。
You can always read any book inside the library, fine or no fine.: 不管有没有罚款，您随时都可以在馆内看任何书。
This will take only a few minutes, even at my speed.: 就算按我的速度，也只要几分钟。
There's no need to be upset, we'll get to the bottom of it.: 不用着急，我们会查个水落石出的。
A whisper is perfect, as people are reading.: 小声说正好，大家都在看书。
The rules take some getting used to, and I'm happy to explain any of them.: 这些规定是需要慢慢适应，哪一条我都乐意解释。
Every library has its own ways, and ours are rather old.: 每家图书馆都有自己的做法，我们的比较老派。
I've asked for a box that scans books every year since 2015.: 从 2015 年起，我年年都申请一个能自动扫码的还书箱。
Every pound goes on new books, and none of it on me.: 每一英镑都用来买新书，一分也不归我。
That's kind of you, we do try to keep things in order.: 谢谢您这么说，我们确实尽力把一切打理得井井有条。
I've been at this desk for twenty years, and enjoyed every quiet minute.: 我在这个服务台二十年了，安静的每一分钟我都很享受。
I read mostly history, because the dates stay where you put them.: 我主要读历史，因为那里面的日期都老老实实待在原处。
I was one day late in 1998, and I still think about it.: 我在 1998 年晚还过一天，到现在还耿耿于怀。
I'm Norman, as it says on my badge.: 我叫 Norman，胸牌上写着呢。
The book was on the shelf behind me all along, and nobody had scanned it.: 那本书一直就在我身后的书架上，只是没人给它扫码。
Unscanned books stay behind this desk, so you'd better leave the looking to me.: 没扫码的书都放在服务台后面，所以还是让我来找吧。
Your friend needn't write anything, as I can note a witness on my form.: 您的朋友什么都不用写，我在表上注明有证人就行。
There's nothing else on your account, just this one book.: 您的账户上没有别的了，只有这一本书。
Thank you, a whisper is perfect.: 谢谢，小声说正好。
I'm glad, chapter four is my favourite.: 那太好了，我最喜欢第四章。
We may have a book on that, but first your fine.: 我们也许有这方面的书，不过先说您的罚款吧。
One thing at a time, please.: 请一件一件来。
I'm afraid I can't agree to conditions at this desk.: 抱歉，在这个服务台我不能答应什么条件。
My computer doesn't tell me that.: 我的电脑上查不到这个。
I have no record of that.: 我没有这方面的记录。
I'm sorry, the rules don't allow it.: 抱歉，规定不允许。
I like to keep a few secrets.: 我想保留几个小秘密。
I'm sorry, I didn't quite follow.: 抱歉，我没太听明白。
Pardon me, I didn't understand that.: 对不起，我没听懂。
I'm sorry, there's a queue behind you.: 抱歉，您后面还有人排队。
Please come back later.: 请稍后再来。
