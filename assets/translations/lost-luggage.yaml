# Model-written. docs/words.md describes the format.
(Hello|Hi there)!: 您好！
(What's the problem|What's wrong)?: 出什么问题了？
Hello, this is the baggage desk.: 您好，这里是行李服务台。
(What's the problem|What happened)?: 出什么事了？
(Hello there|Good afternoon), you look a bit worried!: 您好，您看起来有点着急呀！
Good afternoon, you look a bit worried!: 下午好，您看起来有点着急呀！
(What's happened|What's the trouble)?: 出什么事了？
Baggage desk, (hello|good afternoon)!: 行李服务台，您好！
Baggage desk, good afternoon!: 行李服务台，下午好！
What seems to be the problem?: 请问有什么问题？
(Hello there|Afternoon), nobody ever visits me with good news!: 您好，来找我的人从来没有好消息！
Afternoon, nobody ever visits me with good news!: 下午好，来找我的人从来没有好消息！
(What's happened|What's gone wrong)?: 出什么事了？
(Cheer up|Don't look so worried), it's rarely as bad as it seems.: 别发愁，事情一般没有看起来那么糟。
What's the trouble?: 遇到什么麻烦了？
(Oh|Ah), (I'm sure it's not far away|they nearly always turn up)!: 哦，它肯定没跑远！
(Oh|Ah), they nearly always turn up!: 哦，行李几乎总能找回来的！
Oh, we never say lost here, only late!: 哦，我们这儿从不说“丢了”，只说“迟到了”！
(So|Now), what's (the problem|wrong)?: 那么，出什么问题了？
What happened to your bag?: 您的行李怎么了？
(So|Now then), what's (happened|the trouble)?: 那么，出什么事了？
What brings you to the baggage desk?: 您来行李服务台有什么事？
Is your bag lost, or is it broken?: 您的行李是丢了，还是坏了？
Did your suitcase arrive?: 您的行李箱到了吗？
No suitcase with you, so I can guess!: 您身边没有行李箱，我猜也猜得到！
Well, the belt's empty now, so I'll start a report.: 好吧，传送带已经空了，我来做个登记。
"{duration} is long enough to stare at a belt, so I'll start a report.": 盯着传送带看了{duration}，够久了，我来做个登记。
You've done your part at the belt, so I'll start a report.: 您在传送带那儿该等的都等了，我来做个登记。
Well, my camera shows an empty belt now, so I'll start a report.: 好吧，监控里传送带已经空了，我来做个登记。
(Maybe|Perhaps) it's still on the belt.: 也许它还在传送带上。
Did you (wait until the end|look carefully)?: 您一直等到最后了吗？
Did you look carefully?: 您仔细看过了吗？
Did you wait for all the bags?: 您等到所有行李都出来了吗？
Most people (just give up too soon|simply miss it), you know.: 您知道吗，大多数人只是放弃得太早了。
Most people simply miss it, you know.: 您知道吗，大多数人只是看漏了。
Did you (wait until the belt stopped|check the belt properly)?: 您等到传送带停下来了吗？
Did you check the belt properly?: 您好好看过传送带了吗？
Before I start a report, have you really checked the belt?: 在我登记之前，您真的看过传送带了吗？
Nine times out of ten it's (still going round|sitting on the belt).: 十有八九它还在传送带上呢。
Are you (quite|absolutely) sure you've looked properly?: 您确定仔细看过了吗？
I'd hate to fill in a form for nothing.: 我可不想白填一张表。
Did you wait until the very end?: 您一直等到最后了吗？
Did you wait at the belt until the very end?: 您在传送带旁一直等到最后了吗？
Did you look at all the bags, yes or no?: 所有的行李您是不是都看过了？
How long did you wait?: 您等了多久？
The belt's empty now, so I'll start a report.: 传送带已经空了，我来做个登记。
I've put that in the report.: 这个我写进登记单了。
Lovely, a case like that should be easy to spot.: 太好了，那样的箱子应该很好认。
I've put that description in the report.: 我把这些特征写进登记单了。
What does (your|the) (suitcase|bag) look like?: 您的行李箱是什么样子的？
What colour and size is it?: 是什么颜色，多大？
(Can|Could) you describe (it|the suitcase) for me?: 能给我描述一下那个行李箱吗？
I have hundreds of bags back there, so what does yours look like?: 我后面有几百件行李呢，您的是什么样子的？
What colour is your suitcase?: 您的行李箱是什么颜色的？
Is it big or small, and what colour?: 是大的还是小的，什么颜色？
I'll use the photo from check-in, then.: 那我就用值机时拍的照片。
Ah, I've found it in Beijing, and it'll be here in two days!: 啊，找到了，它在北京，两天后就到！
Good news, my screen says your things are in Beijing and will be here in two days!: 好消息，屏幕上显示您的东西在北京，两天后就到！
(And what's|What is) (inside it|in the suitcase)?: 箱子里装了什么？
What things are in it?: 里面有些什么东西？
(And what|What) (did you pack in it|have you got inside), in case the label's come off?: 万一标签掉了好核对，您里面装了什么？
Can you name a few things that are inside?: 能说几样里面的东西吗？
Are there clothes in it, or other things?: 里面是衣服，还是别的东西？
Tell me one thing in your suitcase.: 说一样您箱子里的东西吧。
Never mind, I've found it in Beijing, and it'll be here in two days.: 没关系，找到了，它在北京，两天后就到。
Oh, all right, our van will bring it to where you're staying, for free.: 哦，好吧，我们的车会免费送到您的住处。
So you'd like us to deliver it, is that right?: 那您是想让我们送过去，对吗？
(Wonderful|You're a star), (we'll keep it here for you|it'll be waiting at this desk).: 太好了，我们就把它放在这儿等您来取。
Lovely, that saves our van a trip.: 太好了，省得我们的车跑一趟。
So you'll collect it from the airport, is that right?: 那您自己来机场取，对吗？
Your suitcase will come from Beijing in two days.: 您的行李箱两天后从北京运到。
Can you come back to the airport to get it?: 您能回机场来取吗？
Your suitcase gets in from Beijing in two days.: 您的行李箱两天后从北京运到。
Can you (come back|pop back) to the airport for it?: 您能回机场一趟来取吗？
Your suitcase lands from Beijing in two days, and our van (costs a fortune|is terribly busy).: 您的行李箱两天后从北京运到，可我们派一趟车贵得要命。
Your suitcase lands from Beijing in two days, and our van is terribly busy.: 您的行李箱两天后从北京运到，可我们的送货车忙得要命。
Could you (pop back|come back) for it?: 您能回来取一下吗？
Your suitcase gets in from Beijing in two days, so can you come back to collect it?: 您的行李箱两天后从北京运到，您能回来取吗？
Will you come here, or shall we send it to you?: 是您过来，还是我们给您送去？
Do you want to collect it, or have it at your hotel?: 您是想自己取，还是送到您的酒店？
I'll have it sent to the address in your booking.: 我会让人送到您订单上的地址。
Oh dear, I see your point.: 哎呀，我明白您的意思了。
Oh dear, it's an awkward time to be without your things.: 哎呀，这时候没有自己的东西，真是不巧。
(That's the spirit|How nice and easy), but I (can't send you off|won't let you go) with nothing.: 这样想就对了，不过我不能让您空着手走。
How nice and easy, but I (can't send you off|won't let you go) with nothing.: 您可真好说话，不过我不能让您空着手走。
Lovely, though I do have to offer you something.: 太好了，不过我总得给您点什么。
Your suitcase is only two days away!: 您的行李箱再过两天就到了！
What do you need (before then|until then)?: 在那之前您需要什么？
The two days until your suitcase lands will fly by!: 等行李箱的这两天一眨眼就过去了！
Is there anything you (really need|can't do without) before then?: 在那之前，有什么是您非要不可的吗？
Two days until your suitcase lands is (hardly a disaster|neither here nor there).: 等两天行李箱，也没什么大不了的。
Is there anything you (honestly|really) can't do without?: 有什么是您真的少不了的吗？
Your suitcase will take two days to get here, so is there anything you really need before then?: 您的行李箱要两天才到，在那之前有什么是您确实需要的吗？
Do you need clothes for tomorrow?: 您需要明天穿的衣服吗？
Do you have something important tomorrow?: 您明天有重要的事吗？
Well, I do have to offer you something.: 嗯，我总得给您点什么。
Oh, all right, we (do pay|can pay) for things that you really need.: 哦，好吧，您确实需要的东西，我们可以出钱。
So you'd like us to pay for what you need, is that right?: 那您是想让我们承担必需品的费用，对吗？
(Wonderful|Lovely), I (wish everyone was like you|do like an easy customer)!: 太好了，要是人人都像您这样就好了！
(Wonderful|Lovely), I do like an easy customer!: 太好了，我就喜欢好说话的顾客！
Then we're all done!: 那就都办好啦！
So the wash bag is all you need, is that right?: 那您只要洗漱包就够了，对吗？
(Here's|I can give you) a free wash bag with a T-shirt.: 我可以免费给您一个洗漱包，里面有件 T 恤。
Is that (enough|okay)?: 这样够了吗？
You can have a free toothbrush and T-shirt.: 您可以免费领一把牙刷和一件 T 恤。
Is that enough?: 这样够了吗？
(Here's|Have) our lovely free wash bag, with a toothbrush and a T-shirt.: 送您一个我们漂亮的免费洗漱包，里面有牙刷和 T 恤。
(Will that do|Is that enough for you)?: 这样够了吗？
Will a free wash bag and a T-shirt be enough?: 一个免费洗漱包加一件 T 恤，够了吗？
(Luckily|Happily), our free wash bag comes with a very smart T-shirt.: 好在我们的免费洗漱包里还有一件很体面的 T 恤。
(Shall we call it settled|Will that see you through)?: 这事就算解决了，好吗？
Will that see you through?: 这够您撑过这两天吗？
Can we settle this with a free wash bag and a T-shirt?: 给您一个免费洗漱包和一件 T 恤，这事就算解决了，好吗？
Is the T-shirt enough, or do you need money for clothes?: T 恤就够了，还是您需要钱买衣服？
Do you want the wash bag, or money for clothes?: 您是要洗漱包，还是要买衣服的钱？
I'll take that as a yes!: 那我就当您同意啦！
(Spend|You can spend) up to £150 on clothes, and send us the receipts.: 您最多可以花 150 英镑买衣服，再把收据寄给我们。
I'll text you when your suitcase lands in two days!: 两天后您的行李箱一到，我就给您发短信！
I've put £150 for clothes on your report, so keep your receipts.: 我在登记单上写了 150 英镑的购衣费，请保管好收据。
(Happy shopping|Have a lovely time), and your suitcase will be here in two days!: 祝您购物愉快，您的行李箱两天后就到！
Have a lovely time, and your suitcase will be here in two days!: 祝您玩得开心，您的行李箱两天后就到！
(Here's|Take) your wash bag and a copy of the report.: 这是您的洗漱包和登记单副本。
You'll have your suitcase in two days!: 两天后您就能拿到行李箱了！
Your report's done, and your suitcase will be here in two days.: 登记好了，您的行李箱两天后就到。
(Enjoy the T-shirt|Bye for now)!: 希望您喜欢那件 T 恤！
Bye for now!: 再见啦！
Never mind the tag, I can get the number from your booking.: 没有行李票也没关系，我可以从您的订单里查到号码。
That's the tag I need, thank you.: 我要的就是这张行李票，谢谢。
Lovely, most people throw that tag away.: 太好了，大多数人都把这张行李票扔了。
I need the (little|small) sticker from check-in.: 我需要值机时给您的那张小贴纸。
(Do you have it|Have you got it)?: 您有吗？
Do you have your baggage tag?: 您有行李票吗？
It won't (open|start) without your baggage tag, the little sticker from check-in.: 没有您的行李票就没法开始办，就是值机时给的那张小贴纸。
(Have you still got it|Do you have it)?: 您还留着吗？
Did you keep the baggage tag they gave you?: 他们给您的行李票还留着吗？
Is there a sticker on your boarding pass?: 您的登机牌上有贴纸吗？
Do you have the sticker, yes or no?: 那张贴纸您有还是没有？
I'll find the number from your booking.: 我从您的订单里查号码吧。
(What a pity|Oh well), (it was worth a try|back to the report).: 唉，算了，总得试一试嘛。
(What a pity|Oh well), back to the report.: 唉，算了，接着登记吧。
Shame, it's been here all week.: 可惜，它在这儿都放了一个星期了。
(Oh|Ah), (sorry|no), the label has somebody else's name on it.: 啊，不对，标签上是别人的名字。
Oh wait, this one came from Paris.: 哦，等等，这个是从巴黎来的。
(Oh, look|Wait), here's a small green bag!: 哦，您看，这儿有个绿色的小包！
Is (it|this one) yours?: 这个是您的吗？
Is this small green bag yours?: 这个绿色的小包是您的吗？
(Oh|Hang on), nobody has claimed this small green one.: 等一下，这个绿色的小包还没人认领。
(Could it be yours|I don't suppose it's yours)?: 会不会是您的？
I'd love to get rid of this small green bag.: 我真想把这个绿色的小包打发走。
Is it yours?: 是您的吗？
I don't suppose this small green bag is yours?: 这个绿色的小包该不会是您的吧？
Is your bag small and green?: 您的行李是绿色的小包吗？
Is this your bag, yes or no?: 这是不是您的包？
No, it has somebody else's name on it.: 不是，上面是别人的名字。
Well, you can always ring the number on the report.: 嗯，您随时可以打登记单上的电话。
Lovely, I've added your contact details.: 好的，我把您的联系方式加上了。
Good, we won't lose you as well!: 很好，这样我们就不会把您也弄丢了！
(Oh|Hmm), we have no phone number for you.: 哦，我们没有您的电话号码。
How can we (contact|reach) you?: 我们怎么联系您？
How can we contact you in England?: 您在英格兰期间，我们怎么联系您？
(Oh|Hmm), your contact details (are missing|aren't here).: 哦，这里没有您的联系方式。
What's the best way to reach you?: 怎么联系您最方便？
How shall we get in touch while you're here?: 您在这儿期间，我们怎么联系您？
By phone, or by email?: 打电话，还是发邮件？
Can we call you, or call your hotel?: 我们是打给您，还是打给您的酒店？
You can always ring the number on the report.: 您随时可以打登记单上的电话。
Late bags usually take two days, and we text you when they land.: 延误的行李一般两天就到，到了我们会给您发短信。
Usually a bag just misses the plane at the other end.: 一般只是行李在出发地没赶上飞机。
Your reference is 4821, and you can follow the bag on our website.: 您的查询编号是 4821，可以在我们的网站上追踪行李。
After 21 days it counts as lost, and you can claim for everything in it.: 过了 21 天就算丢失，里面的所有东西您都可以索赔。
Delivery is free, if you really need it.: 如果您确实需要，配送是免费的。
There are clothes shops upstairs, and they're open until 10 pm.: 楼上有服装店，开到晚上 10 点。
You'll get a copy of the report, which is what insurers usually ask for.: 您会拿到一份登记单副本，保险公司一般要的就是这个。
This desk is open from 6 am to 11 pm every day.: 这个服务台每天早上 6 点到晚上 11 点都有人。
The toilets are next to belt 3.: 洗手间在 3 号传送带旁边。
My computer can search for it once I know what it looks like and what's inside.: 只要知道它长什么样、里面有什么，我的电脑就能查找。
It's safe and sound at Beijing airport, waiting for a plane.: 它好好地待在北京机场，等着上飞机呢。
I'll mark it urgent, but two days really is the quickest we can do.: 我会标成加急，不过最快真的也要两天。
Nearly all of them come on time, and we'll text you if anything changes.: 几乎都能按时到，有变化我们会给您发短信。
The airline can cover real needs, though I always try our free gift first!: 确实需要的东西航空公司可以报销，不过我总会先拿免费赠品试试！
We can pay you back for things you really need, if you keep the receipts.: 只要您留好收据，确实需要的东西我们可以报销。
When we agree to pay, I can allow up to £150.: 如果我们同意报销，我最多能批 150 英镑。
£150 is the most I can agree here, but you can ask for more on our website.: 我在这儿最多只能批 150 英镑，不过您可以到我们的网站上申请更多。
Claims go through our website, with your reference and photos of your receipts.: 索赔在我们的网站上办，需要查询编号和收据的照片。
Claims are usually paid into your bank in about two weeks.: 赔款一般两周左右打到您的银行账户。
There's no money at this desk, so people buy first and claim afterwards.: 这个服务台没有钱，所以大家都是先买，再报销。
We can pay into a bank account in any country, but not into phone apps.: 我们可以打款到任何国家的银行账户，但不能打到手机支付应用里。
Sensible clothes, shoes and toiletries all count as needs, but diamonds don't!: 合理的衣服、鞋子和洗漱用品都算必需品，钻石可不算！
Hiring is a clever idea, and it counts the same as buying.: 租衣服是个好主意，和买的一样可以报销。
Anything you buy is yours to keep, we've got quite enough clothes back here!: 您买的东西都归您，我们后面的衣服已经够多了！
It has a toothbrush, toothpaste, soap, a comb and one white T-shirt.: 里面有牙刷、牙膏、香皂、梳子和一件白 T 恤。
It's white and extra large, with our name across the front!: 是白色的，加大码，胸前印着我们公司的名字！
The wash bag is yours either way, and it doesn't stop you claiming.: 不管怎样洗漱包都给您，也不影响您索赔。
We do have a van, for people who really can't come back.: 我们确实有送货车，是给实在没法回来取的人用的。
The van goes out between nine and six, and the driver rings first.: 送货时间是九点到六点，司机会先打电话。
A hotel reception or a friend can sign for it, with your reference number.: 酒店前台或朋友可以凭您的查询编号代为签收。
We deliver anywhere in Britain, and you can change the address on our website.: 全英国我们都能送，您可以在我们的网站上改地址。
The hotel's name is enough, as our driver knows them all.: 有酒店的名字就够了，我们的司机哪家都认识。
Bags are collected from this desk, with a passport and the reference number.: 凭护照和查询编号到这个服务台取行李。
We don't pay fares to the airport, which is why some people ask for the van.: 来机场的路费我们不报销，所以有些人会要求送货。
We'll send you a message the moment it lands.: 它一到我们就给您发消息。
Our phone number is at the top of your report, and a real person answers!: 我们的电话就在登记单最上面，而且是真人接听哦！
We can't do WeChat, but a Chinese number or an email is fine.: 我们用不了微信，不过中国的手机号或邮箱都可以。
That hardly ever happens, as nobody wants another person's washing!: 这种事几乎不会发生，谁会想要别人的脏衣服呀！
If anything's damaged or missing, tell us in writing within seven days of getting it.: 如果有东西损坏或丢失，请在收到行李后七天内书面通知我们。
Customs may take a quick look, but we handle all that for you.: 海关可能会简单看一下，不过这些都由我们替您办。
Please see the pharmacist in Arrivals today, as medicine shouldn't wait for a suitcase.: 请今天就去找到达大厅的药剂师，吃药的事可不能等行李箱。
Late bags are kept locked away, so your things should be quite safe.: 延误的行李都锁起来保管，您的东西应该很安全。
I can see all the belts and the storeroom from here, and it's not there.: 我在这儿能看到所有传送带和库房，都没有。
There's no point waiting, so you can go as soon as the report's done.: 再等也没用，登记完您就可以走了。
I fill in the report for you, and it only takes five minutes.: 登记单我来帮您填，只要五分钟。
I've got your flight on my screen, so the baggage tag is all I might need.: 我的屏幕上有您的航班信息，最多只需要您的行李票。
It's a little barcode sticker, usually on the back of your boarding pass or passport.: 是一张带条形码的小贴纸，一般贴在登机牌或护照背面。
Labels come off, so every detail helps us match the right bag to you.: 标签会掉，所以每个细节都能帮我们找对您的行李。
A photo's lovely, though my form only takes words!: 有照片很好，可惜我的表只能填文字！
There are one or two on most long flights, so you're in good company!: 大多数长途航班都会有一两件，所以不止您一个！
Complaints go through our website, but I can sort out most things right here.: 投诉要通过我们的网站，不过大多数事我在这儿就能解决。
It's our fault and not yours, and I really am sorry.: 是我们的错，不是您的错，我真的很抱歉。
You're right, it's no small thing when it's your own suitcase.: 您说得对，轮到自己的行李箱，这就不是小事了。
It's true, airlines have to cover reasonable costs when a bag is late.: 没错，行李延误时，航空公司必须承担合理的费用。
Tickets and miles are another department, I only do bags!: 机票和里程归别的部门管，我只管行李！
The trains into London leave from downstairs, and you've nothing heavy to carry!: 进伦敦市区的火车在楼下坐，而且您还不用提重东西！
The phone shop in Arrivals has chargers and SIM cards.: 到达大厅的手机店有充电器和 SIM 卡。
Welcome to London, you're doing beautifully, and it gets better from here!: 欢迎来到伦敦，您表现得很棒，接下来会越来越顺的！
Aw, I don't hear that much at this desk!: 哎呀，我在这个服务台可不常听到这话！
I'm Bev, and I've loved twelve years of getting people and bags back together!: 我叫 Bev，十二年来一直帮人和行李团聚，干得很开心！
Mine once had a week in Spain without me!: 我的行李箱有一回撇下我，自己在西班牙待了一个星期！
I've never been, though I've sent plenty of suitcases there!: 我没去过，不过我送过好多行李箱去那儿！
If you've moved on by then, we'll fly it after you at no charge.: 如果那时您已经去了别处，我们会免费空运给您。
We can't pay without a receipt, so take a photo of each one straight away.: 没有收据我们没法报销，所以每张收据都马上拍个照。
Everything we agree goes on your report, and you'll take a copy with you.: 我们说好的内容都会写进登记单，您可以带走一份副本。
If it takes longer than two days, ring us and we'll look again at what you need.: 如果超过两天，就给我们打电话，我们再看看您还需要什么。
Oh, don't be, they nearly all come home!: 哦，别担心，行李几乎都会回家的！
I know, it's not a nice start.: 我知道，这个开头可不太好。
Poor you, I'll be quick.: 真难为您了，我会快点的。
You'll be in a nice hot bath soon!: 您很快就能舒舒服服泡个热水澡了！
Oh, I only do bags, I'm afraid!: 哦，不好意思，我只管行李！
Let's find your suitcase first, shall we?: 我们先找您的行李箱，好吗？
Ooh, I'm not allowed to promise that, I'm afraid!: 哎呀，这个我恐怕不能保证！
Oh, you've got me there.: 哦，这您可把我问住了。
I have no idea, sorry!: 我完全不知道，抱歉！
I'd love to, but I can't do that here.: 我很想帮忙，可这个我在这儿办不了。
That's too much for this little desk, I'm afraid!: 这恐怕不是我这个小服务台能办的！
Oh, my life's nothing but suitcases!: 哦，我的生活里除了行李箱还是行李箱！
Never mind about me!: 别管我啦！
Sorry, I didn't quite (get|follow) that.: 抱歉，我没太听明白。
Oh, you've lost me there.: 哦，这我可没听懂。
I'd better see to the next person now.: 我得接待下一位了。
Pop back when you're ready!: 准备好了再过来吧！
