# Model-written. docs/words.md describes the format.
(Next, please|Hello).: 您好。
Next, please.: 下一位。
How can I help?: 有什么可以帮您？
(Good afternoon|Yes, hello).: 您好。
What do you need?: 您有什么需要？
(Next, please|Afternoon), this is the returns desk.: 您好，这里是退货柜台。
Next, please, this is the returns desk.: 下一位，这里是退货柜台。
What can I do for you?: 有什么可以帮您？
(Oh dear|Hello), I see you've brought a box.: 哎呀，我看您带了个盒子来。
(Afternoon|Next, please), and do tell me that isn't another return.: 您好，可别告诉我又是来退货的。
(Well|Ah), I was having such a quiet day.: 唉，我今天本来挺清闲的。
What brings you to the returns desk?: 您来退货柜台有什么事？
(Hmm|Well), let's not get ahead of ourselves.: 嗯，咱们先别急着下结论。
(I see|Right), I'll need to ask a few questions.: 好，我得先问几个问题。
How can I help (you|today)?: 有什么可以帮您？
What (do you need|can I do for you)?: 您有什么需要？
(So|Now), what can I do for you?: 那么，有什么可以帮您？
What (brings you|have you brought) to the returns desk?: 您来退货柜台有什么事？
What have you brought to the returns desk?: 您带了什么来退货柜台？
Do you want to return something?: 您想退货吗？
What have you got in the box?: 盒子里是什么？
All right, that goes on the form.: 好，这个填到表上。
(Hmm|Well), that does sound like a fault, if it's true.: 嗯，如果属实，听起来确实是故障。
(All right|Fine), that fault goes on the form.: 好，这个故障填到表上。
We're far less generous when people simply change their minds.: 要是顾客只是改了主意，我们可就没那么大方了。
What's (wrong|the problem) with them?: 耳机有什么问题？
They look (fine|okay) to me.: 我看着挺好的。
What's wrong?: 有什么问题？
What exactly is (wrong|the matter) with them?: 耳机到底有什么问题？
They look (perfectly|quite) all right to me.: 我看着一点毛病都没有。
What's the fault?: 是什么故障？
Is it the sound, or the battery?: 是声音的问题，还是电池？
Which side doesn't work?: 哪一边不响？
I'll just write that they don't work.: 那我就写“不能用”吧。
Never mind the exact date, the computer will know.: 记不清具体日期没关系，电脑里有。
(Hmm|Right), that's inside our thirty days, unfortunately.: 嗯，很不幸，还在我们的三十天期限内。
That's recent, I'll give you that.: 是刚买不久，这我承认。
Only {duration}, and back at my desk already.: 才{duration}，就找到我柜台来了。
That's a while ago, but the guarantee does last a year.: 那有一阵子了，不过保修期确实有一年。
After {duration}, you're lucky I'm listening.: 都{duration}了，我还肯听就算您走运了。
When did you (buy|get) them?: 您是什么时候买的？
(What|Which) day did you buy them?: 您是哪天买的？
And when (exactly|) did you buy them?: 那您具体是什么时候买的？
How long ago did you (buy|get) them?: 您买了多久了？
Was it last week, or last month?: 是上周，还是上个月？
Which day of the week did you buy them?: 您是星期几买的？
I'll leave the date for now.: 日期我先空着。
No receipt, (oh dear|I see).: 哦，没有小票啊。
(Ah|Hmm), that makes things difficult.: 嗯，这就难办了。
I can (only|just) see a bus ticket, so where's the receipt?: 我只看到一张公交车票，小票呢？
There's no receipt (here|in this box), so have you lost it?: 这里面没有小票，您是弄丢了吗？
Do you have (the|your) receipt?: 您有小票吗？
Can I see (the|your) receipt?: 能看一下您的小票吗？
I'll need to see (the|your) receipt.: 我得看一下您的小票。
Have you got it?: 您带了吗？
(And|Now,) you've kept the receipt, I hope?: 小票您应该还留着吧？
Have you got the receipt?: 您有小票吗？
Do you have the paper from the shop, yes or no?: 店里给的那张单子，您有还是没有？
Is the receipt with you, or is it lost?: 小票是在您身上，还是丢了？
I'll take it that there's no receipt.: 那我就当是没有小票了。
(Hmm|Well), luckily for you, the number on the box is one of ours.: 嗯，算您走运，盒子上的编号是我们店的。
I've scanned the box, and (sadly|unfortunately) it did come from here.: 我扫了一下盒子，很不幸，确实是我们这儿卖的。
(Oh|Hmm), that does match a sale on my computer.: 嗯，跟我电脑里的一笔销售记录对得上。
(All right|Fine), that will do as proof that they came from here.: 好吧，这可以证明是在这儿买的。
No receipt, no refund.: 没有小票，就不能退款。
(Can you|How can you) show that you paid here?: 您能拿什么证明是在这儿付的款？
(Other|Lots of) shops sell these too.: 别的店也卖这款。
How can you show you bought them here?: 您怎么证明是在这儿买的？
The rule is no receipt, no refund.: 按规定，没有小票就不能退款。
How do I know you (bought|got) them here?: 我怎么知道您是在这儿买的？
They could have come from (any shop|anywhere).: 这耳机在哪儿买的都有可能。
What proof have you got?: 您有什么凭证？
Without proof of purchase, my hands are tied.: 没有购买凭证，我也无能为力。
What (else|evidence) can you show me?: 您还能给我看什么凭证？
For all I know, you (found them on a bus|got them off the internet).: 谁知道呢，说不定是您在公交车上捡的。
For all I know, you got them off the internet.: 谁知道呢，说不定是您在网上买的。
How do you propose to prove otherwise?: 您打算怎么证明不是这样？
Without a receipt, how can you show that you bought them here?: 没有小票，您怎么证明是在这儿买的？
Did you pay by card?: 您是刷卡付的吗？
Can you show me the payment on your phone?: 能给我看看手机上的付款记录吗？
Well, I've scanned the box, and it is one of ours.: 好吧，我扫了盒子，是我们店的。
(Well|Hmm), I can't find a mark on them.: 嗯，我没找到一点磕碰的痕迹。
(All right|Fine), they do look new.: 好吧，看着确实挺新。
(Hmm|Well), you're lucky that there's no mark on them.: 嗯，算您走运，上面没有痕迹。
(Honest of you|I see), but I can't find any damage.: 这样啊，不过我没发现有损坏。
Honest of you, but I can't find any damage.: 您倒是诚实，不过我没发现有损坏。
Did you (drop|break) them?: 您摔过吗？
Did you break them?: 是您弄坏的吗？
Did you drop them, or get them wet(, maybe|)?: 您是不是摔过，或者弄湿过？
They don't (usually|normally) break by themselves.: 耳机一般不会自己坏。
Did you drop them?: 您摔过吗？
(Be honest|Now then), have you dropped them or got them wet?: 说实话，您摔过或者弄湿过吗？
Nine times out of ten it's the customer's doing.: 十有八九是顾客自己弄的。
Have they been (dropped|sat on), by any chance?: 会不会是摔过？
Have they been sat on, by any chance?: 会不会是被坐到过？
We don't cover (damage by customers|accidents), you know.: 要知道，人为或意外损坏我们是不保的。
Did they take a knock?: 磕碰过吗？
Have you dropped them or got them wet?: 您摔过或者弄湿过吗？
Did they fall on the floor, yes or no?: 掉到地上过没有？
Did you damage them?: 是您弄坏的吗？
Well, I can't see any damage.: 嗯，我没看出有损坏。
(Well|Oh well), the repair was worth a try.: 好吧，维修这招总得试一试。
Nobody ever wants the repair.: 从来就没人愿意维修。
(Ah|Oh), the computer says this model can't be repaired after all.: 啊，电脑显示这个型号其实修不了。
(Sorry|Ah), it turns out there are no parts for these.: 抱歉，原来这款没有配件。
So you're happy to wait six weeks for a repair, is that right?: 所以您愿意等六周维修，对吗？
A repair takes six weeks.: 维修要六周。
(Is that okay|Can you wait)?: 您能等吗？
I can send them (away|for repair) for six weeks.: 我可以送去维修，要六周。
Is that okay?: 这样可以吗？
I could send them off for repair, which (only|usually) takes six weeks.: 我可以送去维修，一般也就六周。
How does that sound?: 您觉得怎么样？
(Our repair centre|The factory) could look at them in six weeks or so.: 可以送回去检修，大概要六周。
Would that do?: 这样行吗？
I could send them for repair, so can you wait six weeks?: 我可以送去维修，您能等六周吗？
Can you wait six weeks, yes or no?: 六周，您能不能等？
Is six weeks okay, or too long?: 六周可以吗，还是太久了？
Let's forget the repair, then.: 那维修就算了。
A new pair, (yes|now), that I can do.: 换副新的，嗯，这我能办。
(Good|Lovely), an exchange doesn't count as a refund.: 很好，换货不算退款。
So you'd like a new pair instead of your money, is that right?: 所以您想换副新的，不要退款，对吗？
(Oh dear|Ah), I was afraid of that.: 唉，我就怕这个。
(Hmm|Well), you don't give up, do you?: 嗯，您还真是不死心，是吧？
So it's your money back that you want, is that right?: 所以您要的是退款，对吗？
(Lovely|Wonderful), a sensible customer at last.: 太好了，总算来了位通情达理的顾客。
(Good|Excellent), I'll print it now.: 很好，我这就打印。
So you'll take the £45 voucher, is that right?: 所以您接受 45 英镑的代金券，对吗？
I can give you a £45 voucher for this shop.: 我可以给您一张本店 45 英镑的代金券。
(Is that okay|Do you want it)?: 您看可以吗？
(How about|Would you like) a shop voucher for £45?: 给您一张 45 英镑的本店代金券怎么样？
The best I can (do|offer) is a £45 voucher.: 我最多能给您一张 45 英镑的代金券。
Will you take that?: 您接受吗？
I'll (give|write) you a nice £45 voucher to spend here.: 我给您开一张 45 英镑的代金券，在本店用。
Is that all right?: 这样可以吗？
As a gesture of goodwill, I'm (prepared|willing) to offer £45 in store credit.: 为表诚意，我愿意给您 45 英镑的本店购物金。
Do we have a deal?: 就这么说定了？
I can stretch to a £45 voucher, which is (rather|pretty) generous.: 我最多能给一张 45 英镑的代金券，这已经很大方了。
Shall I print it?: 要我打印吗？
Will you take a £45 voucher for this shop?: 您愿意接受本店 45 英镑的代金券吗？
Do you want a voucher, a new pair or your money back?: 您想要代金券、换副新的，还是退款？
Is it the voucher you want, or a refund?: 您要的是代金券，还是退款？
You don't look keen on the voucher.: 看样子您不太想要代金券。
(All right|Fine), you win, faulty goods get a refund.: 好吧，您赢了，商品有质量问题就退款。
(Very well|Oh, all right), I can't argue with that.: 好吧，这我没法反驳。
So you still want the full refund, is that right?: 所以您还是要全额退款，对吗？
(Lovely|Good), I knew we'd agree.: 很好，我就知道咱们能谈拢。
(Thank you|Wonderful), my record is safe.: 太好了，我的纪录保住了。
So you'll take the voucher after all, is that right?: 所以您最后还是接受代金券，对吗？
My manager reads every refund form.: 每张退款单我们经理都要看。
What is the main reason I should write?: 主要理由我该写什么？
I have to explain every refund to (my manager|head office).: 每笔退款我都得向上面解释。
What's the main reason I should give?: 我该给出什么主要理由？
Head office (questions|goes through) every refund I give.: 我办的每笔退款，总部都要过问。
What's the strongest reason I can put on the form?: 我能在表上填的最有力的理由是什么？
I've heard your story, but which one reason for the refund shall I put on the form?: 您的情况我都听了，可表上的退款理由我该填哪一条？
Is it because they're faulty?: 是因为耳机有故障吗？
Why do you want your money and not a voucher?: 您为什么要退款，不要代金券？
Without a reason, it has to be the voucher.: 没有理由，就只能给代金券。
The £45 will be back on your card in three days.: 45 英镑三天后退回您的卡上。
There goes my (perfect|lovely) record!: 我的完美纪录就这么没了！
That's £45 back to your card, within three days.: 45 英镑三天内退回您的卡上。
(Do|Please) keep the receipt next time!: 下次一定留好小票！
Here's your new pair, and a new receipt.: 这是您的新耳机，还有新的小票。
(Don't lose this one|Keep it somewhere safe)!: 这张可收好，别再丢了！
I've tested these, and both sides work.: 这副我试过了，两边都响。
(Enjoy them|Off you go), and keep the receipt!: 拿去用吧，记得留好小票！
Here's your £45 voucher, and it lasts a year.: 这是您的 45 英镑代金券，有效期一年。
(Next, please|Have a nice day)!: 祝您愉快！
Next, please!: 下一位！
That's a voucher for £45, and still no refunds today.: 这是 45 英镑的代金券，今天依然是零退款。
(Goodbye|Mind how you go)!: 再见，慢走！
(Fine|Oh, all right), my tea can wait.: 唉，好吧，茶可以等会儿再喝。
(Very well|All right), let's get it over with.: 好吧，那就赶紧办完吧。
(Oh|Well), now I feel bad, so let's do it today.: 唉，这下我倒过意不去了，那就今天办吧。
(Actually|On second thoughts), tomorrow's worse, so stay there.: 转念一想，明天更忙，您还是别走了。
It's (almost|nearly) time for my break.: 我快到休息时间了。
Can you come back tomorrow?: 您能明天再来吗？
I'm (very|really) busy today.: 我今天特别忙。
My tea break starts in (two|five) minutes.: 再过两分钟我就该茶歇了。
My tea break starts in five minutes.: 再过五分钟我就该茶歇了。
Could you come back tomorrow?: 您能明天再来吗？
Returns take (ages|such a long time), you know.: 要知道，退货可费时间了。
Could you come another day?: 您能改天再来吗？
It's nearly my tea break, so could you come back tomorrow?: 我快到茶歇时间了，您能明天再来吗？
Today, or tomorrow?: 今天，还是明天？
Do you need to do it now, or can you come back?: 您是必须现在办，还是可以改天再来？
Oh, never mind, you're here now.: 唉，算了，您来都来了。
I'll try mine, and (no|oh), the left side is dead.: 我用我的手机试试，哦，左边果然没声。
(Well|Hmm), they don't work with mine either.: 嗯，连我的手机也不行。
(Oh|Hmm), so it isn't the phone.: 哦，那就不是手机的问题。
(Well|I see), you have done your homework.: 嗯，您还真是有备而来。
Maybe the problem is your phone.: 也许是您手机的问题。
Did you try (another|a different) one?: 您换一部试过吗？
(Maybe|Perhaps) your phone is broken.: 也许是您的手机坏了。
Did you try them with a computer?: 您连电脑试过吗？
It's (usually|nearly always) the customer's phone.: 一般都是顾客手机的问题。
Have you tried them with anything else?: 您连别的设备试过吗？
I (expect|bet) it's your phone.: 我猜准是您手机的问题。
Have you tested them on another device?: 您在别的设备上试过吗？
Have you tried them with another phone or a computer?: 您连别的手机或电脑试过吗？
Did you test them with another phone, yes or no?: 您用别的手机试过没有？
Have you tried them with a computer?: 您连电脑试过吗？
Well, they don't work with mine either.: 嗯，连我的手机也不行。
I'll let the cable go, just this once.: 线的事我就不计较了，下不为例。
(All right|Fine), we have spare cables.: 好吧，我们有备用的线。
(Oh|Ah), so it's all here.: 哦，那东西都齐了。
(Hmm|Right), nothing missing after all.: 嗯，原来什么都不缺。
The cable isn't in the box.: 线不在盒子里。
Where is it(, please|)?: 请问在哪儿？
I can't (see|find) the cable.: 我没找到线。
Where is it?: 在哪儿呢？
(Wait|Hang on), the charging cable is missing from the box.: 等等，盒子里少了充电线。
Where has it gone?: 它去哪儿了？
There (should|ought to) be a cable in here.: 这里面应该有根线。
What's happened to it?: 它哪儿去了？
The charging cable isn't in the box, so where is it?: 充电线不在盒子里，在哪儿呢？
Is the cable with you, or at home?: 线在您身上，还是在家里？
Do you have the cable in your bag?: 线在您包里吗？
Oh, it was under the lid.: 哦，原来在盒盖底下。
You have thirty days to bring faulty goods back, with proof that you bought them here.: 有质量问题的商品三十天内可以退，但要有在本店购买的凭证。
The manager's out until five, so you've got me.: 经理五点才回来，所以您只能找我。
The guarantee covers faults for a year.: 保修期一年，保的是故障。
A refund, when I give one, takes three days to reach your card.: 退款嘛，如果我给退的话，三天到您卡上。
A voucher lasts a year, in any of our shops or online.: 代金券有效期一年，我们各家门店和网店都能用。
We have the same model in stock, still at £45.: 同款有现货，还是 45 英镑。
We're open from nine to six every day.: 我们每天九点到六点营业。
Refunds do happen, but only when I've run out of other ideas.: 退款也是有的，但得等我别的招都用完了。
There's repair, exchange, a voucher or, as a very last resort, a refund.: 可以维修、换货、给代金券，实在万不得已才退款。
I always recommend the voucher, but then I do work here.: 我总是推荐代金券，不过谁让我在这儿上班呢。
An exchange is possible once I've finished my checks, and I much prefer it to a refund.: 等我检查完就可以换货，比起退款，我可更愿意换货。
We have six other models, from £20 to £200, and a voucher works on any of them.: 我们还有六款，从 20 到 200 英镑，都能用代金券。
Any refund has to go back to the card that you paid with.: 退款必须退回您付款的那张卡。
Whatever we settle on, it will be worth the full £45.: 不管最后怎么处理，都按 45 英镑全额算。
I like a receipt, but other proof, such as a card payment, can do.: 有小票最好，不过别的凭证也行，比如刷卡记录。
People bring me things from other shops, so I need to know they're ours.: 有人会拿别家店的东西来退，所以我得确认是我们卖的。
The till won't print old receipts, I'm afraid.: 抱歉，收银机打不了以前的小票。
A bank statement or the payment in a banking app would do.: 银行对账单或者银行应用里的付款记录都行。
I test everything that comes back, don't you worry.: 退回来的东西我样样都测，您放心。
Head office gave me a form, and every box on it must be filled.: 总部给了我一张表，每一栏都必须填。
It's five minutes if the form goes smoothly.: 表填得顺利的话，五分钟。
We finish my form, and then we see what I can offer you.: 先把我的表填完，再看我能给您什么方案。
One signature at the end will do, and I don't need any ID.: 最后签个名就行，不需要证件。
Whatever we agree, you'll get it on paper, and do keep it this time.: 不管怎么商定，都会给您书面凭证，这回可要留好。
They go to the factory abroad, and then they sit in a queue.: 要送到国外的工厂，然后在那儿排队。
The factory takes six weeks, and nothing I say makes it quicker.: 工厂就是要六周，我说什么也快不了。
There's nothing to pay when the goods are faulty.: 商品有质量问题的话，不用付钱。
We don't lend headphones, because they never come back.: 我们不外借耳机，因为总是有去无回。
It's a piece of paper worth £45 that you can only spend at Bright's.: 就是一张值 45 英镑的纸，只能在 Bright's 用。
A voucher never turns back into money, which is why I like it.: 代金券永远换不回现金，所以我才喜欢它。
Anybody can spend a voucher, as there's no name on it.: 代金券不记名，谁都能用。
You can spend a voucher bit by bit, and we keep the balance for you.: 代金券可以分次用，余额我们给您留着。
You paid £45, and £45 is as far as I can go.: 您付了 45 英镑，我最多也只能给 45 英镑。
The computer does one or the other, never half and half.: 电脑只能二选一，不能一半一半。
The law does protect buyers of faulty goods for thirty days, as I'm sadly aware.: 很遗憾，我也知道，法律确实给买到问题商品的人三十天的保护期。
There's no need for that, as we can settle it at this desk.: 用不着那样，咱们在这个柜台就能解决。
Head office's address is on our website, and they answer within a week.: 总部的地址在我们网站上，他们一周内会答复。
Every refund comes off our sales figures, and my manager reads those like a novel.: 每笔退款都要从销售额里扣，而我们经理看那些数字跟看小说一样起劲。
I agree that £45 ought to buy you more than a few days of music.: 我同意，45 英镑不该只让您听几天音乐。
Yours is only the second pair to come back this year.: 您这副才是今年退回来的第二副。
It's usually a loose wire, but I'm no engineer.: 一般是线松了，不过我可不是工程师。
A new pair has its own guarantee, so you'd come and see me again.: 新耳机有它自己的保修，到时您再来找我就是。
It's nothing personal, dear, I doubt everybody equally.: 不是针对您，亲爱的，我对谁都一样怀疑。
I'm sorry you feel that way, but I am getting there, one rule at a time.: 让您有这种感觉我很抱歉，不过我正按规定一条一条往下办呢。
I can see that it's a nuisance to be without them.: 我明白，没有耳机用是挺不方便的。
That's not much of a present with only one side working.: 只有一边响，这礼物可不怎么样。
That sounds lovely for the customers, but this is Bright's.: 对顾客来说那是挺好，可这里是 Bright's。
You're making yourself perfectly clear, unfortunately for me.: 您说得清楚极了，这对我可不是好事。
Then we'd better settle this today.: 那我们最好今天就解决。
That'll be Kevin, who promises everything and remembers nothing.: 那准是 Kevin，他什么都答应，什么都记不住。
The state of the box doesn't matter when the goods are faulty.: 商品有质量问题的话，盒子什么样都没关系。
I'd love to send you to the maker, but it's the shop's job.: 我倒很想让您去找厂家，可这是商店的责任。
The faulty pair stays with me and goes back to the maker.: 坏的这副留在我这儿，退回给厂家。
I like a full box, but a missing cable won't stop a return.: 配件齐全最好，不过少根线不影响退货。
I get fifteen minutes, and I've yet to drink a cup while it's hot.: 我有十五分钟休息，可还从没喝上过一杯热茶。
That's all right, trouble is what this desk is for.: 没关系，这个柜台就是处理麻烦的。
Flattery isn't on my form, but I don't mind it.: 我的表上没有“奉承”这一栏，不过我不介意听。
I'm Denise, as it says on the badge.: 我叫 Denise，胸牌上写着呢。
I've had eleven years on returns, and I enjoy it more than I should.: 我管退货十一年了，而且喜欢得有点过分。
After a day at this desk, dear, I listen to silence.: 在这个柜台待上一天，亲爱的，我就只想听听安静。
I'd get a long look from my manager, and I'd survive it.: 经理会盯着我看半天，不过我扛得住。
I can look for the sale, but I need something to match it with, like a card payment.: 我可以查销售记录，但得有东西核对，比如刷卡记录。
A look at your screen is enough, in any language, as long as I can read the numbers.: 看一眼您的屏幕就行，什么语言都可以，只要数字看得清。
Then let's make sure that one trip is enough.: 那咱们就争取让您只跑这一趟。
It's printed on the back of the receipt, which I admit doesn't help you much.: 印在小票背面，我承认这对您没多大用。
And we'd like to keep you, whatever my face may suggest.: 我们也想留住您这位顾客，别管我脸色如何。
You can test any new pair right here, both sides.: 新耳机您可以当场试，两边都试。
What I decide at this desk is final, and they only grumble afterwards.: 我在这个柜台定了就算数，他们只会事后发发牢骚。
We have one sale a year, in January, and no other discounts.: 我们一年只促销一次，在一月，没有别的折扣。
Most people at this desk are.: 来这个柜台的人大多都这样。
I'm sorry about that, truly.: 这事我很抱歉，真的。
And we're very grateful, I'm sure.: 那我们可真是感激不尽。
Then you'll know how I love a rule.: 那您该知道我有多爱讲规矩了。
This is the returns desk, dear.: 这里是退货柜台，亲爱的。
That's not on my form.: 我的表上没有这一项。
I can't make promises like that at this desk, I'm afraid.: 抱歉，在这个柜台我不能做这种承诺。
I couldn't tell you that, dear.: 这我可说不上来，亲爱的。
That's one thing my rule book doesn't say.: 这一条我的规章手册上还真没写。
That's against the rules, I'm afraid.: 抱歉，这不合规定。
The computer won't let me.: 电脑不让我这么操作。
I ask the questions at this desk.: 在这个柜台，是我来提问。
Never mind about me.: 别管我了。
I can't put that on the form.: 这个我没法填到表上。
Sorry, I didn't follow that.: 抱歉，我没听明白。
There's a queue behind you, I'm afraid.: 抱歉，您后面还有人排队。
Come back when you're ready.: 您想好了再来吧。
