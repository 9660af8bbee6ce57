# Model-written. docs/words.md describes the format.
(Hello|Good morning), dear.: 您好，亲爱的。
What's the problem today?: 今天哪里不舒服？
(Hello|Oh dear), you don't look well.: 哎呀，您气色不太好。
What's wrong?: 怎么了？
(Good morning|Hello), you look as if you're suffering.: 您好，您看起来挺难受的。
What's the trouble?: 哪里不舒服？
(Hello|Morning), dear, have a tissue.: 您好，亲爱的，拿张纸巾吧。
What can I help you with?: 有什么可以帮您？
(Goodness|Oh dear), I could hear you from the back of the shop.: 哎呀，我在店后头都听见您的动静了。
What seems to be the trouble?: 您是哪里不舒服？
(Good morning|Hello), you look quite worn out, if I may say so.: 您好，恕我直言，您看起来很疲惫。
What's been bothering you?: 您最近哪里难受？
You poor thing, the pollen is (terrible|very bad) this week.: 真可怜，这周花粉太厉害了。
(Oh dear|You poor thing), that does sound miserable.: 哎呀，听着可真遭罪。
"(First things first|Not so fast), dear: what are your symptoms?": 别急，亲爱的，先说说您有什么症状？
I (need|have) to know more first.: 我得先多了解一些情况。
What exactly is wrong?: 具体是哪里不舒服？
I'm sorry to hear that, dear, and do tell a doctor if it goes on.: 听您这么说真让人心疼，亲爱的，要是一直这样，一定要告诉医生。
What's (the problem|wrong), dear?: 怎么了，亲爱的？
How (can I help|are you feeling) today?: 今天有什么可以帮您？
How are you feeling today?: 您今天感觉怎么样？
What (seems to be|is) the trouble?: 您是哪里不舒服？
What symptoms (do you have|have you got)?: 您有什么症状？
Is it your nose, or your eyes?: 是鼻子不舒服，还是眼睛？
Are you sneezing a lot?: 您老打喷嚏吗？
Never mind the exact day, dear.: 记不清是哪天也没关系，亲爱的。
Oh dear, {duration} is quite long enough to feel like this.: 哎呀，这样难受了{duration}，可够久的。
That's quite long enough to feel like this, dear.: 难受了这么些时候，可够久的，亲爱的。
When did (it|this) start?: 是什么时候开始的？
How long have you (had it|felt like this)?: 您这样多久了？
How long has it been (bothering you|going on)?: 这种情况持续多久了？
(And when|When) did you first notice it?: 您最早是什么时候发现的？
Which day did it start?: 是哪天开始的？
How many days have you had it?: 您这样有几天了？
I'll put down a few days.: 那我就记作几天吧。
(Good|Lovely), with no other medicine it's much simpler.: 很好，没吃别的药就简单多了。
Thank you, I'll check what you take (carefully|properly) before I give you anything.: 谢谢，给您拿药之前，我会仔细核对您在吃的药。
Do you take any other (medicine|tablets)?: 您还吃别的药吗？
Are you taking (any|some) other medicine now?: 您现在在吃别的药吗？
Are you (on|taking) any other medication at the moment?: 您目前在服用其他药物吗？
I never skip this one, (dear|you know).: 这个问题我可从来不会漏掉。
Do you take any other medicine?: 您还吃别的药吗？
Any other medicine, yes or no?: 别的药，有还是没有？
Do you take tablets for anything else?: 您有没有因为别的毛病在吃药？
We'll have to go over that before you leave.: 您走之前，我们得把这个弄清楚。
(Good|Lovely), that's one less thing to worry about.: 很好，这就少了一件要担心的事。
I'm (glad|pleased) to hear it.: 那就好。
That's important, and I'll check every label for anything that upsets you.: 这很重要，我会逐个查看标签，看有没有会让您不适的成分。
Are you allergic to any (medicine|tablets)?: 您对什么药过敏吗？
Does any medicine make you (ill|sick)?: 有没有什么药您吃了会不舒服？
Have you ever had (a bad|an allergic) reaction to a medicine?: 您吃药有没有出现过不良反应？
Have you ever had an allergic reaction to a medicine?: 您吃药有没有出现过过敏反应？
(Bear with me|Nearly there), dear.: 再耐心等一下，亲爱的，就快好了。
Are you allergic to any medicines?: 您对什么药物过敏吗？
Any problems with medicine before, yes or no?: 以前吃药出过问题吗，有还是没有？
Is there a medicine that you can't take?: 有没有什么药是您不能吃的？
We'll read the label together, to be safe.: 保险起见，我们一起看看标签。
(Ah|Oh dear), with no prescription, the strong ones are a problem.: 哎呀，没有处方，强效药就不好办了。
I'm sorry, dear, but only a prescription from a doctor here will do.: 抱歉，亲爱的，只有本地医生开的处方才行。
For strong tablets, you need a prescription.: 买强效药需要处方。
Do you have (one|it)?: 您有吗？
Strong tablets need a (paper|prescription) from a doctor.: 强效药需要医生开的处方。
Do you have one?: 您有吗？
The (really|very) strong tablets are prescription only.: 药效很强的药只能凭处方买。
Have you got one from a doctor here?: 您有本地医生开的处方吗？
If you're (after|hoping for) the strong ones, I'll need a prescription.: 您要是想买强效的，我得看处方。
Strong tablets need a prescription, so have you got one from a doctor here?: 强效药需要处方，您有本地医生开的处方吗？
Do you have a paper from a doctor, yes or no?: 医生开的单子，您有还是没有？
Did a doctor here give you a prescription?: 这里的医生给您开过处方吗？
I'll take that as a no.: 那我就当是没有了。
I have some gentler tablets that need no prescription.: 我这儿有些温和一点的药，不需要处方。
(Good|Quite right), a doctor can decide what you need.: 这就对了，医生能判断您需要什么药。
So you'd like to see a doctor first, is that right?: 所以您想先去看医生，对吗？
(No|Sorry), dear, it's the law.: 不行啊，亲爱的，这是法律规定。
Would you like something else, or to see a doctor?: 您想换别的药，还是去看医生？
I (can't|won't), even for those poor eyes.: 就算您的眼睛这么遭罪，我也不能卖。
Shall we try a different medicine, or a doctor?: 我们是换种药试试，还是去看医生？
I can't sell you the strong ones.: 强效的我不能卖给您。
What (do you want|would you like) to do?: 您想怎么办？
So no strong tablets (today|from me).: 所以这次不能给您强效药。
What would you like to do now?: 那您现在想怎么办？
I can't sell you the strong ones, however (nicely|much) you ask.: 不管您怎么求我，强效的我都不能卖给您。
What would you like to do instead?: 那您想换个什么办法？
The strong ones stay (on my shelf|behind the counter), I'm afraid.: 抱歉，强效的我不能拿给您。
What shall we do instead?: 那我们换个什么办法呢？
Handing over the strong ones would cost me my (licence|job).: 把强效药给了您，我的饭碗可就保不住了。
How would you like to proceed?: 您接下来想怎么办？
I've not bent that rule in (thirty|all these) years, so the strong ones are out.: 这么多年我从没破过这条规矩，所以强效药是不行的。
I can't sell you the strong ones, so what would you like to do instead?: 强效的我不能卖给您，那您想换个什么办法？
Do you want a different medicine, or to see a doctor?: 您想换种药，还是去看医生？
Shall I find you something else, or will you see a doctor?: 是我给您找点别的药，还是您去看医生？
Let me show you what I can sell.: 我给您看看我能卖的药吧。
The surgery next door opens at two.: 隔壁诊所两点开门。
Bring me the prescription, and (keep your windows shut|take these tissues)!: 把处方拿来给我，还有，记得关好窗户！
Bring me the prescription, and take these tissues!: 把处方拿来给我，还有，这些纸巾您拿着！
(Try|Ask at) the surgery next door, and show them your old box.: 去隔壁诊所问问，把您的旧药盒给他们看看。
Feel better soon, dear!: 祝您早日康复，亲爱的！
Then it's the daytime kind for you, which rarely makes people sleepy, but don't drive if it does.: 那就给您日用型的，这种很少让人犯困，但要是犯困就别开车。
I'd still (rather|prefer to) give you the daytime kind, in case you drive.: 我还是想给您日用型的，以防您要开车。
Some hay fever tablets work well, but (can|do) make you drowsy.: 有些花粉过敏药效果不错，但会让人犯困。
Would that be all right?: 这样可以吗？
Some of these tablets make you sleepy, so would that be all right?: 这些药有的会让人犯困，您能接受吗？
Do you need to drive?: 您需要开车吗？
Do you drive to work?: 您开车上班吗？
I'll give you the daytime kind, to be safe.: 保险起见，我给您日用型的。
Our own are £3, and they're what I'd buy myself.: 我们的自有品牌 3 英镑，换了我也会买这个。
So you'd like our own tablets at £3, is that right?: 所以您要我们自有品牌 3 英镑的药，对吗？
The famous brand is £9, and it (is|really is) a prettier box.: 名牌的 9 英镑，盒子确实更好看。
So you'd like the famous brand at £9, is that right?: 所以您要 9 英镑的名牌药，对吗？
The famous (brand|box) is £9, and ours is £3.: 名牌的 9 英镑，我们自己的 3 英镑。
Which do you want?: 您要哪种？
(Do you want|Would you like) the £9 brand, or our £3 one?: 您要 9 英镑的名牌，还是我们 3 英镑的？
It's £9 for the famous brand or £3 for our own, with the same medicine inside.: 名牌的 9 英镑，我们自己的 3 英镑，里面的药是一样的。
Which (will you have|would you like)?: 您要哪种？
(Would you prefer|Do you want) the big brand at £9, or the same thing in our box at £3?: 您要 9 英镑的大牌子，还是药一样、换成我们包装的 3 英镑的？
Would you like the famous brand at £9, or our own at £3?: 您要 9 英镑的名牌，还是我们 3 英镑的自有品牌？
The cheap one, or the famous one?: 要便宜的，还是名牌的？
£3 or £9?: 3 英镑的还是 9 英镑的？
I'll give you our own, at £3.: 那我给您我们自己的，3 英镑。
No, dear, (only|just) one a day.: 不对，亲爱的，一天只吃一片。
So how many will you take?: 那您要吃几片？
That's too many, as the box says one a day.: 太多了，盒子上写的是一天一片。
How many (is it|each day)?: 那每天该吃几片？
(Perfect|Exactly right), full marks.: 完全正确，满分。
(That's it|Good), and never more than that.: 对了，千万别多吃。
This box says one tablet a day, with water.: 盒子上写着一天一片，用水送服。
(So|Now), how many will you take?: 那么，您要吃几片？
With these, it's one tablet a day.: 这种药一天吃一片。
How many (will you|do you) take?: 您要吃几片？
This box says one tablet a day, and never more.: 盒子上写着一天一片，绝不能多吃。
(Just so I can sleep tonight|To keep me happy), how will you take them?: 为了让我放心，您说说打算怎么吃？
With these it's one a day, with water.: 这种药一天一片，用水送服。
(Now|So), what are you going to do each day?: 那么，您每天要怎么吃？
The box says one tablet a day, with water, so how many will you take?: 盒子上写着一天一片，用水送服，那您要吃几片？
Is it one tablet a day, or more?: 是一天一片，还是更多？
How many tablets each day?: 每天几片？
"I'll write it on the box: one a day.": 我给您写在盒子上：一天一片。
Read the leaflet first, and see a doctor if you're no better in a week.: 先看说明书，一周后还不见好就去看医生。
(Take care|Feel better soon), dear!: 多保重，早日康复，亲爱的！
(Here you are|There you go), and do read the leaflet.: 给您，一定要看说明书。
If they don't help in a week, see your doctor.: 要是一周还不管用，就去看医生。
I'd need to ask about them separately, so (let's start with|today is about) you.: 别人的情况我得另外问，所以先说您的吧。
Please don't share it, (dear|though), as I can only check for you now.: 不过请别把药给别人吃，我现在只能核对您的情况。
I thought so, from those (eyes|poor eyes).: 看您那双眼睛，我就猜到了。
(Good|Thank you), I do have to check.: 好的，谢谢，我是必须问清楚的。
Is the medicine for you, or for (a child|someone else)?: 这药是您自己吃，还是给别人的？
Is the medicine for you, or for a child?: 这药是您自己吃，还是给孩子的？
Who is the medicine for(, dear|)?: 这药是给谁用的？
It may sound (silly|obvious), but who is the medicine for?: 这么问也许有点多余，不过这药是给谁用的？
"(I have|I'm required) to ask: is this just for you, or for somebody else too?": 我必须问一下：这药只是您自己用，还是别人也要用？
Is it for you, yes or no?: 是您自己用吗，是还是不是？
For you, or for another person?: 给您自己，还是给别人？
From those eyes, I'd say it's for you.: 看您那双眼睛，我猜是您自己用。
Then my (assistant|colleague) can deal with it.: 那就让我同事去处理吧。
(All right|Very well), you were here first.: 好吧，是您先来的。
(Thank you|Bless you), dear, that's all done now.: 谢谢您，亲爱的，都处理好了。
(There|All done), thank you for waiting.: 好了，谢谢您等我。
(Oh|Sorry), the phone is ringing.: 不好意思，电话响了。
Can you wait five minutes?: 您能等五分钟吗？
A doctor is (on the phone|calling me).: 有位医生打电话找我。
Can you wait a little?: 您能稍等一下吗？
(Oh dear|Sorry), that's the surgery on the phone.: 不好意思，是诊所打来的电话。
Could you wait five minutes?: 您能等五分钟吗？
My delivery has (just|finally) arrived.: 我的货刚送到。
Can you spare five minutes while I sign for it?: 我去签收一下，您能等五分钟吗？
I'm needed at the back, dear, so could you wait five minutes?: 后面有事找我，亲爱的，您能等五分钟吗？
Can you wait, or are you in a hurry?: 您能等吗，还是赶时间？
Is five minutes okay?: 五分钟可以吗？
Oh, my assistant has dealt with it.: 哦，我的助手已经处理好了。
I'm glad your breathing is all right.: 您呼吸没问题就好。
A doctor must check your breathing today, and do call 999 if it gets bad.: 您今天必须找医生检查一下呼吸，要是严重了，一定要打 999。
(One more|Another) question, dear.: 还有一个问题，亲爱的。
Do you have any problems breathing?: 您呼吸有什么问题吗？
This one is (important|very important).: 这个问题很重要。
Is it hard to breathe?: 呼吸费劲吗？
I don't (like|much like) the sound of that nose.: 您这鼻子听着可不太妙。
Have you had any trouble breathing?: 您有没有出现过呼吸困难？
(Here's|Now for) an important one.: 接下来这个问题很重要。
Do you ever get short of breath with it?: 发作的时候您会喘不上气吗？
Have you had any trouble breathing, dear?: 您有没有出现过呼吸困难，亲爱的？
Is breathing difficult, yes or no?: 呼吸困难吗，是还是不是？
Do you have any trouble with your chest?: 您胸口有什么不舒服吗？
If breathing is ever hard, get help at once.: 一旦呼吸困难，要马上求助。
Our own hay fever tablets are £3, and the famous brand is £9.: 我们自有品牌的花粉过敏药 3 英镑，名牌的 9 英镑。
Some people get a dry mouth or feel sleepy, and the leaflet lists the rest.: 有些人会口干或犯困，其他的说明书上都列了。
Always follow the box, and the daytime ones say one a day, with or without food.: 一定要按盒子上的说明吃，日用型的是一天一片，空腹或随餐都行。
It's best to avoid alcohol, as it can make you sleepy.: 最好别喝酒，因为会让您犯困。
In pregnancy, or for a child, always check with a doctor or pharmacist before taking anything.: 孕期用药或给孩子用药，一定要先问医生或药剂师。
Eye drops are £4, nose spray is £5, and tissues are £1.: 眼药水 4 英镑，鼻喷剂 5 英镑，纸巾 1 英镑。
The surgery next door opens at two, and a doctor there can write prescriptions.: 隔壁诊所两点开门，那里的医生可以开处方。
We're open from nine to six, Monday to Saturday.: 我们周一到周六营业，九点到六点。
(We take|You can pay with) cards, cash (and|or) phone payments.: 刷卡、现金或手机支付都可以。
Card, cash or phone are all fine.: 刷卡、现金、手机都行。
Even simple tablets don't suit everyone, dear, so my questions keep you safe.: 再普通的药也不是人人都适合，亲爱的，我问这些是为了您的安全。
Only a few minutes in all, dear, and I never skip a step.: 总共就几分钟，亲爱的，我可一步都不会省。
Hay fever is an allergy to pollen, the fine dust from grass and trees.: 花粉症就是对花粉过敏，花粉是草和树散出的细粉。
Itchy eyes usually point to hay fever, which nobody can catch, but a temperature suggests something else.: 眼睛痒通常是花粉过敏，不会传染，但如果发烧，就可能是别的问题。
Hay fever is rarely serious, but see a doctor if it gets worse or your chest feels tight.: 花粉过敏一般不严重，但如果加重或者胸闷，就要去看医生。
There's no cure, I'm afraid, but it usually settles when the pollen goes, by about September.: 恐怕没法根治，不过到九月前后花粉没了，通常就会好转。
Keep your windows shut, wear sunglasses or a mask outside, and shower when you come home.: 关好窗户，出门戴墨镜或口罩，回家后洗个澡。
It really does wear you out, dear, but the right treatment usually helps a lot.: 这确实很折磨人，亲爱的，不过用对了药通常会好很多。
They always run out at the worst moment, dear.: 药总是在最要紧的时候吃完，亲爱的。
Brands differ between countries, dear, and anything really strong needs a prescription here.: 各国的牌子不一样，亲爱的，而且在这儿，强效药都需要处方。
A prescription is a doctor's note that tells me which medicine to give you.: 处方就是医生开的单子，告诉我该给您什么药。
Strong medicine can do harm, so the law says a doctor must check you first.: 强效药可能伤身体，所以法律规定必须先让医生给您检查。
Every country has its own rules, dear, and I have to follow ours.: 每个国家都有自己的规定，亲爱的，我得遵守我们这儿的。
Every proper pharmacy has the same rule, and websites that ignore it aren't safe.: 正规药房都是这个规定，不守规定的网站不安全。
I can't arrange that from here, dear, because a doctor needs to speak to you first.: 我在这儿没法安排，亲爱的，因为医生得先跟您谈谈。
It can take a few days, but the surgery next door keeps some same-day appointments.: 可能要等几天，不过隔壁诊所会留一些当天的号。
Seeing an NHS family doctor is free, and a prescription in England usually costs about £10.: 看 NHS 的家庭医生是免费的，在英格兰凭处方拿药一般要 10 英镑左右。
Anyone living here can register for free, and the surgery next door will give you the form.: 住在这里的人都可以免费注册，隔壁诊所会给您表格。
You can try gentler tablets from me, or ask a doctor about strong ones.: 您可以在我这儿买温和些的药试试，或者找医生问问强效药。
They help most people with hay fever, though I can't promise for every nose.: 这药对大多数花粉过敏的人都有效，不过我不敢保证每个鼻子都买账。
They usually start working in about an hour, and last all day.: 通常一个小时左右起效，能管一整天。
If you're no better in a week, see a doctor, and never take extra.: 一周后还不见好就去看医生，千万别加量。
Never take more than the box says, dear, as extra tablets can make you ill.: 千万别超过盒子上写的量，亲爱的，多吃会伤身体。
Take it when you remember, unless the next is nearly due, and never take two together.: 想起来就补吃，但快到下一次服药时间就别补了，千万别一次吃两片。
Any time will do, dear, as long as it's about the same time each day.: 什么时候吃都行，亲爱的，只要每天时间差不多。
Take them while the pollen bothers you, and check with me or a doctor if that's many weeks.: 花粉让您难受的时候就吃，要是得连吃好多周，就问问我或医生。
There are fourteen in a box, so that's two weeks.: 一盒十四片，够吃两周。
Try one box first, dear, and come back for more if they suit you.: 先试一盒，亲爱的，合适的话再来买。
Most people can drive on the daytime kind, but see how you feel first, and never drive sleepy.: 大多数人吃了日用型的可以开车，但要先看看自己的反应，犯困时千万别开。
The older kind can make you sleepy for many hours, but the daytime kind rarely does.: 老一代的药会让人困上好几个小时，日用型的很少会。
The medicine inside is just the same, and the extra £6 pays for the adverts.: 里面的药完全一样，多出的 6 英镑是广告费。
I'd buy our own and spend the change on cake.: 换了我就买我们自己的，省下的钱买蛋糕。
They're antihistamines, which calm the allergy, and everything in them is listed on the box.: 这是抗组胺药，能缓解过敏，所有成分都列在盒子上。
Show me the packet of anything else you take, and I'll check before you mix them.: 您要是还吃别的药，把包装给我看看，我查过了您再一起吃。
Vitamins and herbs count too, dear, because some don't mix well with tablets.: 维生素和草药也算，亲爱的，因为有些不能跟药片一起吃。
You can usually eat and drink as normal, but take the tablet with plain water.: 一般可以正常饮食，不过药要用白水送服。
There's little proof for honey or herbs, but a salt-water nose rinse can help.: 蜂蜜和草药没多少证据证明有效，不过用盐水洗鼻会有帮助。
Antibiotics do nothing for hay fever, and injections are a matter for a doctor.: 抗生素对花粉过敏没用，打针的事得问医生。
A doctor can advise on tests, and if you ever swell up or struggle to breathe, call 999.: 检测的事可以咨询医生，一旦出现肿胀或呼吸困难，就打 999。
I can't take medicine back for a refund, dear, but advice is always free.: 药品不能退货退款，亲爱的，不过咨询永远免费。
I can't do discounts, dear, but our own tablets are only £3.: 我没法打折，亲爱的，不过我们自己的药只要 3 英镑。
Anything you buy comes with a receipt and a little paper bag.: 不管买什么，都有小票和一个小纸袋。
I'll write the instructions on the box in nice big letters.: 我会用大大的字把用法写在盒子上。
Once we've finished, I'll fetch you some water, but see how you feel before driving.: 等我们说完，我去给您倒点水，不过开车前要先看看自己的反应。
There's a chair by the counter, and a private room if you'd prefer.: 柜台边有把椅子，您愿意的话也有单独的房间。
I don't need any ID, dear, and what you tell me stays private.: 我不需要看证件，亲爱的，您说的我都会保密。
I'm a pharmacist, not a doctor, and I've stood behind this counter for thirty years.: 我是药剂师，不是医生，在这个柜台后面站了三十年了。
I get it every June, dear, and my husband says I sneeze like a horse.: 我每年六月都犯，亲爱的，我丈夫说我打喷嚏像匹马。
I'm Grace, dear, just as it says on my badge.: 我叫 Grace，亲爱的，胸牌上写着呢。
The pollen is very high this week, and half the town has been in sneezing.: 这周花粉特别多，半个镇的人都打着喷嚏来过了。
Bless you, dear, I do like to look after people properly.: 您真贴心，亲爱的，我就喜欢把人照顾得妥妥当当。
Welcome, dear, and I'm sorry our pollen found you so quickly.: 欢迎您，亲爱的，真不好意思，我们这儿的花粉这么快就找上您了。
Stick to the dose on the box, dear, as half may not work and could still make you sleepy.: 按盒子上的剂量吃，亲爱的，吃半片可能没效果，还照样可能犯困。
The drowsy kind can still affect you next morning, so it isn't safe for drivers.: 会犯困的那种到第二天早上还可能有影响，所以开车的人吃不安全。
I believe you, dear, but here a doctor still has to prescribe the strong ones.: 我相信您，亲爱的，可在这儿，强效药还是得由医生开。
I know, dear, but it's how I keep you safe.: 我知道，亲爱的，可这样才能保证您的安全。
My husband says the same.: 我丈夫也这么说。
Bless you!: 保重啊！
Bless you, have a tissue.: 保重啊，拿张纸巾吧。
Let's look after that nose first, dear.: 咱们先管管您的鼻子吧，亲爱的。
I've nothing on my shelves for that.: 我的货架上可没有管这个的药。
I can't promise that, dear.: 这我可不敢保证，亲爱的。
I don't know, dear, and I never guess.: 我不知道，亲爱的，我也从不乱猜。
I'd have to check that, dear.: 这我得查一查，亲爱的。
I'm afraid I can't do that, dear.: 这个恐怕不行，亲爱的。
Oh, never mind me, dear, you're the one we're looking after.: 哦，别管我啦，亲爱的，要照顾的是您。
Sorry, dear, I didn't quite follow.: 抱歉，亲爱的，我没太听明白。
I want to get this right, and I missed that.: 我不想弄错，可刚才没听清。
I have prescriptions to finish, dear.: 我还有处方药要配，亲爱的。
Come back whenever you're ready.: 您想好了随时再来。
