# Model-written. docs/words.md describes the format.
(Hello|Good evening), I (want|need) to put your rent up to £1,050 a month.: 您好，我想把您的房租涨到每月 1,050 英镑。
Is that okay for you?: 您看可以吗？
"I'll (come straight to the point|be quick): the rent is going up from £900 to £1,050.": 我就直说了：房租要从 900 英镑涨到 1,050 英镑。
(How do you feel about that|Is that all right with you)?: 您觉得可以吗？
I (do hate talking about money|won't keep you long), but I'm afraid the rent has to rise from £900 to £1,050.: 我真不爱谈钱，可房租恐怕得从 900 英镑涨到 1,050 英镑了。
I won't keep you long, but I'm afraid the rent has to rise from £900 to £1,050.: 我不会耽误您太久，只是房租恐怕得从 900 英镑涨到 1,050 英镑了。
(I trust that's acceptable|How does that sound to you)?: 您觉得怎么样？
I trust that's acceptable?: 想必您能接受吧？
(Oh dear|Ah), I (thought|had a feeling) you might say that.: 哎呀，我就猜到您会这么说。
(Really|Goodness), that's £1,800 more a year, so (are you sure you can afford it|isn't it too much for you)?: 天哪，那一年可要多付 1,800 英镑，您真负担得起吗？
Is £1,050 (a month|) (okay|all right) for you?: 月租 1,050 英镑，您看可以吗？
(So|Well), (how do you feel about|can you accept) £1,050 a month?: 那么，每月 1,050 英镑，您能接受吗？
Is £1,050 okay, or is it too much?: 1,050 英镑可以吗，还是太贵了？
Can you pay £1,050, yes or no?: 1,050 英镑，您能不能付？
I can see from your face that you're not pleased.: 看您的表情就知道您不高兴。
Well, we shall have to disagree about what it's worth.: 好吧，这房子值多少，我们只好各持己见了。
(Hmm|Well), I see you've done your homework on prices.: 嗯，看来您对行情做过功课。
(Well|All right), I (admit|accept) that the flat isn't perfect.: 好吧，我承认这套公寓不是十全十美。
I'm sorry that money is tight, but I'm (not a charity|running a business).: 您手头紧我很同情，可我不是做慈善的。
(All my bills|My costs) are going up too.: 我的各项开销也在涨。
Why (is my price|do you think it is) too high?: 您为什么觉得我的价太高？
My (mortgage has|costs have) gone up, and so has everything else.: 我的开销涨了，别的也样样在涨。
My mortgage has gone up, and so has everything else.: 我的房贷涨了，别的也样样在涨。
Why (do you think £1,050 is too high|shouldn't I charge £1,050)?: 您为什么觉得我不该收 1,050 英镑？
My agent (promises|tells) me that £1,050 is a bargain for this street.: 我的中介跟我说，在这条街上 1,050 英镑算便宜的。
What makes you think (he's wrong|otherwise)?: 您凭什么认为他说得不对？
My own costs have gone up, so why do you think £1,050 is too high?: 我自己的开销也涨了，您为什么觉得 1,050 英镑太高？
What do other flats near here cost?: 附近别的公寓租多少钱？
Are other flats cheaper, or is something wrong with this one?: 是别的公寓更便宜，还是这套有什么毛病？
Well, we shall have to disagree about that.: 好吧，这一点我们只好各持己见了。
Well, I suppose I'd rather not advertise.: 好吧，我想我也不愿意再登广告招租。
I can't deny that you've (never given me any trouble|been an excellent tenant).: 不可否认，您一直是个让人省心的好房客。
(Hmm|Well), changing tenants (is expensive|is a risk), I'll give you that.: 嗯，换房客是挺费钱的，这我承认。
(Hmm|Well), changing tenants is a risk, I'll give you that.: 嗯，换房客是有风险，这我承认。
I (can|could) find a new tenant.: 我可以另找房客。
Why (should I keep you|are you a good tenant)?: 我为什么要留您呢？
Why are you a good tenant?: 您好在哪儿，称得上好房客呢？
I could (probably|easily) find somebody else.: 我要另找个人应该不难。
Why (should I keep you|are you better than a new tenant)?: 我为什么要留您，而不是找个新房客？
I (dare say|imagine) I could fill this flat in a week.: 我估计一周之内就能把这套公寓租出去。
What makes you (worth keeping|a better bet than a stranger)?: 您有什么值得我留下您的？
I could find another tenant, so why should I keep you?: 我可以另找房客，为什么要留您呢？
Do you always pay on time?: 您一直按时交租吗？
How long have you lived here, and do you look after the flat?: 您在这儿住多久了，爱惜房子吗？
Oh, £{figure} is less than I was hoping for.: 哦，{figure} 英镑比我希望的要少。
(Oh|Come now), that's a long way from my figure.: 哎呀，这离我的数可差远了。
Done, £{figure} it is, before you change your mind!: 成交，就 {figure} 英镑，趁您还没反悔！
(Done|Agreed), before you change your mind!: 成交，趁您还没反悔！
So that's your offer for each month, is it?: 这就是您出的月租，对吧？
Come now, £{figure} is a very small rise.: 得了吧，{figure} 英镑，这涨得也太少了。
Come now, that's a very small rise.: 得了吧，这涨得也太少了。
I need the (whole|full) monthly rent, from £900 up but under £1,050, so (what do you offer|what's your figure)?: 我要的是月租总数，900 英镑起，低于 1,050 英镑，您出多少？
(Tell me|Give me) your price.: 说说您的价吧。
How much (can|will) you pay each month?: 您每个月能付多少？
(Let's talk numbers|Make me an offer), then.: 那您出个价吧。
What monthly rent (would you suggest|could you pay)?: 您觉得月租多少合适？
(Let's get down to business|Let's put our cards on the table).: 咱们谈正事吧。
Let's put our cards on the table.: 咱们打开天窗说亮话吧。
What monthly figure (did you have in mind|are you proposing)?: 您心里的月租是多少？
Can you give me a number between £900 and £1,050?: 您能在 900 到 1,050 英镑之间说个数吗？
How many pounds a month, in total?: 每个月一共多少英镑？
If you won't name a figure, I will.: 您不肯出价，那就我来。
You (drive a hard bargain|are hard work), but I (don't want|can't face) an empty flat.: 您可真难对付，不过我也不想让房子空着。
Now, {duration} without advertising is worth something to me.: 嗯，{duration}不用招租，这对我来说还是值点钱的。
(Now|Ah), I (do like|rather like) a tenant who stays.: 啊，我就喜欢长住的房客。
(Now|Well), that (is worth something to me|would certainly help).: 嗯，这对我确实有好处。
I (can|could) say £1,000.: 我可以降到 1,000 英镑。
"For less, (what can you give me|what do I get): a longer contract, or early payment?": 想再低的话，您能给我什么：签长约，还是提前付款？
I (could|might) come down to £1,000, but below that I want something back.: 我可以降到 1,000 英镑，但再低我就得有点回报。
(Could you|Would you) sign for longer, say, or pay in advance?: 比如说，您能签久一点，或者预付房租吗？
I'll come down to £1,000, and not a penny further unless there's something in it for me.: 我降到 1,000 英镑，除非对我有好处，否则一分也不再让。
What (can you offer|do I get) in return, a longer contract (perhaps|for instance)?: 您拿什么来换呢，比如签个长约？
"I could say £1,000, but to go lower, what do I get in return: a longer contract, or early payment?": 我可以降到 1,000 英镑，但要再低，您拿什么来换：签长约，还是提前付款？
Can you sign for two years?: 您能签两年吗？
Can you stay longer, pay early, or help with the garden?: 您能住久一点、提前付款，或者帮忙打理花园吗？
Well, I don't want an empty flat.: 好吧，我不想让房子空着。
(Nice try|No, my dear), £980 (really is my limit|is as low as I go), so is it yes or no?: 不行啊，亲爱的，980 英镑真是我的底线了，行还是不行？
(What a pity|That's a shame), I (thought|really felt) we were close.: 真可惜，我还以为快谈成了呢。
So you're turning down £980, is that right?: 所以您不接受 980 英镑，是吗？
(Wonderful|Excellent), (I'm glad that's settled|we got there in the end).: 太好了，总算谈妥了。
So you agree to £980 a month, is that right?: 所以您同意每月 980 英镑，对吗？
My (last|final) price is £980 a month.: 我的最终价是每月 980 英镑。
(Do you agree|Is that okay)?: 您同意吗？
I'll (take|settle for) £980 a month, and that's my final offer.: 每月 980 英镑我就接受，这是最终价了。
(Do we have a deal|Will you accept it)?: 能成交吗？
I may regret this, but I'll (go down to|settle for) £980, take it or leave it.: 我也许会后悔，不过就降到 980 英镑吧，要不要随您。
(Do we have a deal|Shall we shake on it)?: 咱们就这么说定了？
My final offer is £980 a month, so do we have a deal?: 我的最终价是每月 980 英镑，能成交吗？
Is it yes or no to £980?: 980 英镑，行还是不行？
Will you pay £980, or move out?: 您是付 980 英镑，还是搬走？
I can't take that as a yes.: 这我可不能当您是答应了。
I'll (send|bring) the new contract tomorrow.: 我明天把新合同给您。
Between ourselves, I (would have taken|might have accepted) £980!: 悄悄告诉您，980 英镑我本来也能接受！
You'll have it in writing (tomorrow|by Friday).: 明天就给您书面文件。
You'll have it in writing by Friday.: 周五前给您书面文件。
Next time, my dear, (start lower|don't begin so high)!: 亲爱的，下次开价低一点！
I'll put £980 in writing (tonight|tomorrow), and I'll even fix that window.: 我今晚就把 980 英镑写成书面的，连那扇窗户也给您修好。
I'll put £980 in writing tomorrow, and I'll even fix that window.: 我明天就把 980 英镑写成书面的，连那扇窗户也给您修好。
You (should work for me|ought to go into business)!: 您真该去做生意！
You should work for me!: 您真该来替我做事！
It's £980 from March, and (I'll have that window fixed|the window will be fixed first).: 从三月起 980 英镑，窗户我会找人修好。
(Good evening|Do enjoy your evening)!: 祝您晚上愉快！
I'll (start looking for|have to advertise for) a new tenant next week.: 我下周就开始找新房客。
(Ring|Call) me before then if you want it at £980.: 您要是愿意按 980 英镑租，就在那之前给我打电话。
We have no (deal|agreement), then.: 那就是没谈成了。
My offer is open until Friday, so (do think it over|sleep on it).: 我的报价到周五都有效，您好好考虑一下。
(Oh|Oh dear), then I'm sorry (for the shock|to surprise you).: 哎呀，那真抱歉，让您措手不及了。
Good, since you had my letter, you've had time to (think|prepare).: 很好，既然收到了信，您也有时间考虑过了。
I (sent|posted) you a letter about this last month.: 上个月我为这事给您寄过一封信。
Did you (get|see) it?: 您收到了吗？
It (shouldn't|can't) be a surprise, as I wrote to you last month.: 您应该不意外，我上个月给您写过信。
Did you (get|receive) my letter?: 您收到我的信了吗？
Did you get the letter I sent about this last month?: 我上个月为这事寄的信，您收到了吗？
Did my letter arrive, yes or no?: 我的信到了还是没到？
Have you seen my letter?: 您看到我的信了吗？
Well, you know about it now.: 好吧，现在您知道了。
(Pity|Never mind), that (worked on my last tenant|usually works).: 可惜，这招平时挺管用的。
(Pity|Never mind), that worked on my last tenant.: 可惜，这招对上一个房客挺管用的。
(On second thoughts|Actually), fridges are (terribly|very) expensive, so forget I spoke.: 仔细想想，冰箱可贵了，就当我没说。
I (can|could) buy you a new fridge.: 我可以给您买台新冰箱。
Will you pay £1,050 (then|if I do)?: 那样的话，您愿意付 1,050 英镑吗？
(Suppose|Let's say) I put in a lovely new fridge.: 假设我给您添一台漂亮的新冰箱。
Would you pay £1,050 (then|in that case)?: 那样的话，您愿意付 1,050 英镑吗？
Would you pay £1,050 if I put in a new fridge?: 如果我添一台新冰箱，您愿意付 1,050 英镑吗？
Do you want a new fridge, or a lower rent?: 您想要新冰箱，还是低一点的房租？
Is a fridge worth £150 a month to you?: 对您来说，一台冰箱值每月 150 英镑吗？
Let's forget the fridge.: 冰箱的事就算了。
I'm glad, because the couple who asked about the flat have three dogs.: 那就好，因为来问房的那一对养了三条狗。
(Now|Oh), let's not (rush into anything|do anything sudden).: 哎，咱们先别急着做决定。
I'm glad, because the couple who asked about the flat play the drums.: 那就好，因为来问房的那一对是打鼓的。
A young couple (asked about|would like) this flat.: 有一对年轻人对这套公寓感兴趣。
Do you (really|still) want to stay?: 您真的还想住下去吗？
I (should mention|ought to say) that a young couple have asked about the flat.: 我得提一句，有一对年轻人来问过这套公寓。
Do you (really want|actually plan) to stay, or might you move?: 您是真打算住下去，还是有可能搬走？
A young couple have asked about the flat, so do you really want to stay?: 有一对年轻人来问过这套公寓，您真的想住下去吗？
Do you want to stay, or move out?: 您想住下去，还是搬走？
Would you like to keep the flat?: 您想继续租这套公寓吗？
Well, I haven't promised them anything.: 反正我什么都还没答应他们。
My mortgage and insurance have both gone up, and your rent hasn't changed for three years.: 我的房贷和保险都涨了，而您的房租三年没变过。
The new rent would start on the first of March.: 新房租从三月一日开始算。
Water is included, but the other bills are yours, as they are now.: 水费包含在内，其他费用还跟现在一样，由您自己付。
I'll see to the window once we've agreed on the rent.: 等房租谈妥了，我就处理窗户的事。
Your deposit stays at £900, and you get it back when you leave.: 您的押金还是 900 英镑，搬走时退给您。
If you decide to leave, I need two months' notice.: 您要是决定搬走，得提前两个月通知我。
The usual contract is twelve months, and the rent is fixed for as long as you sign.: 合同通常是十二个月，您签多久，房租就多久不变。
It's a flat for one person or a couple, so no flatmates, I'm afraid.: 这套公寓只住一个人或一对伴侣，所以恐怕不能找人合租。
I'm always willing to listen, my dear, though I'm rarely moved.: 我总是愿意听的，亲爱的，只是很少被说动。
I was an accountant for thirty years, and I never gave that away for nothing.: 我当了三十年会计，可从没白白让过这个。
£980 is the very lowest that my sums allow.: 我怎么算，980 英镑都是最低了。
My agent suggested £1,050, and my calculator agreed with him.: 我的中介建议 1,050 英镑，我的计算器也同意。
My costs are up by about £70 a month, and I doubt they've finished.: 我的开销每月涨了 70 英镑左右，而且恐怕还没涨完。
Perhaps not, but a flat that loses money doesn't stay a rented flat for long.: 也许是吧，可亏钱的房子是不会一直往外租的。
He's a young man with shiny shoes, and I admit that he earns more when I do.: 他是个皮鞋锃亮的年轻人，我承认，我赚得多他也赚得多。
Do send them to me, and I'll read every word tonight.: 一定发给我，我今晚会一字不落地看。
It's the same flat, but it has a garden, a quiet street and a charming landlady.: 房子还是那套，但它有花园，有安静的街道，还有位迷人的房东太太。
I may propose a rise with proper notice, and you may challenge it if it's above the market.: 只要按规定提前通知，我就可以提出涨租；如果高于市价，您也可以提出异议。
You're free to take advice, but I'd rather we settled it between us.: 您尽可以去咨询，不过我更希望咱们自己解决。
Nobody is put on the street, my dear, but we'd have to talk about your moving on.: 不会有人被赶到大街上的，亲爱的，不过咱们就得谈谈您搬家的事了。
I did post a letter last month, and nothing changes until March.: 我上个月确实寄了信，而且三月之前一切照旧。
I posted it on the third of last month, and I'll email you a copy.: 我是上个月三号寄的，我会用邮件给您发份副本。
The date stays at March, so it's only the figure that we can discuss.: 时间还是三月，所以能商量的只有金额。
I like one figure and one date, as it keeps my books tidy.: 我喜欢一个数目、一个日期，这样账目清楚。
Whatever we agree goes in writing, and you'll have it tomorrow.: 不管谈成什么都会写下来，明天就给您。
You may have until Friday, though I'd much prefer an answer tonight.: 您可以考虑到周五，不过我更希望今晚就有答复。
My handyman can come next week, and this time I'll really ring him.: 我的维修工下周能来，这回我真的会给他打电话。
That should have been done long ago, and I do apologise.: 这事早就该办了，实在抱歉。
Send me a list, and I'll mend what's broken, but I'm not redecorating.: 给我列个单子，坏了的我会修，但我不会重新装修。
Repairs are my bill, unless you broke the thing yourself.: 维修费我出，除非东西是您自己弄坏的。
I was thinking of a nice white one at about £300, but please don't do the sum.: 我想的是一台漂亮的白色冰箱，300 英镑左右，不过请您别细算这笔账。
A couple did ring my agent, but they haven't seen the flat or signed anything.: 确实有一对给我的中介打过电话，但他们没看过房，也什么都没签。
Two years would make me very happy, with the rent fixed throughout.: 能签两年我会很高兴，期间房租不变。
If life changes, give me two months' notice and we'll part as friends.: 要是情况有变，提前两个月告诉我，咱们好聚好散。
Three months at a time would do nicely, if you chose to offer it.: 您要是愿意，一次付三个月就很好。
I like a tenant who stays for years, pays early or keeps the garden tidy.: 我喜欢一住好几年、提前付款或者把花园收拾整齐的房客。
It's a bank transfer on the first of the month, just as it is now.: 每月一号银行转账，跟现在一样。
There's no fee for a new contract, not even from me.: 签新合同不收费，连我都不收。
All my tenants are having this little chat, but their figures stay private.: 我跟每位房客都要这样聊一聊，不过他们的租金是保密的。
I have three flats, and the other two are taken.: 我有三套公寓，另外两套都租出去了。
I've no plans to sell, as these flats are my pension.: 我没打算卖，这些公寓是我养老的本钱。
You'd have an excellent reference from me, whatever happens.: 不管结果如何，我都会给您写一封很好的推荐信。
Ask me in writing and I'll consider it, but not as part of the rent.: 您书面提出来，我会考虑，但不能跟房租混在一起谈。
Parking is on the street, and the garden is yours to enjoy, weeds and all.: 车停在路边，花园您随便用，杂草也归您。
I've no complaints at all, which is why I came in person.: 我没有任何不满，所以才亲自过来。
It's only arithmetic, my dear, and nothing against you.: 只是算账而已，亲爱的，不是针对您。
Thank you, few people spare a thought for the landlady.: 谢谢，很少有人替房东着想。
How sweet, though compliments don't pay the mortgage.: 嘴真甜，可惜好话还不了房贷。
I'm sure it's different there, but this flat is stuck in England.: 我相信那边不一样，可这套公寓偏偏在英格兰。
How kind, but business first.: 您真客气，不过先谈正事。
I was an accountant for thirty years, and I still count stairs.: 我当了三十年会计，到现在上楼还数台阶。
I live ten minutes away, with a husband who leaves the lights on.: 我住的地方离这儿十分钟，家里有个老不关灯的丈夫。
I'm very well, thank you, apart from my bills.: 我很好，谢谢，就是账单让人头疼。
I don't do discounts, my dear, but I do listen to a good argument.: 我不打折，亲爱的，不过有道理的话我会听。
Mine are just as dreadful, and I've taken to wearing two cardigans.: 我的账单也一样吓人，我现在都穿两件开衫了。
Nobody comes in without a day's notice and your agreement, including me.: 不提前一天通知、不经您同意，谁都不能进来，包括我。
I'm not going shopping for the flat, my dear, though I'll replace anything that's broken.: 我不会给公寓添置东西，亲爱的，不过坏了的我会换。
I can move the day to suit your wages, as long as it's the same each month.: 交租日可以按您发工资的日子调整，只要每月固定就行。
Show me the price first, and I'll pay for the window if it's sensible.: 先给我看报价，价钱合理的话，修窗户的钱我出。
No, thank you, you won't win me over with a hot drink.: 不用了，谢谢，一杯热饮可收买不了我。
Very well, thank you, apart from my bills.: 很好，谢谢，就是账单让人头疼。
Thank you, my dear.: 谢谢您，亲爱的。
How nice, but I came about the rent.: 真不错，不过我是来谈房租的。
Let's not change the subject, my dear.: 咱们别岔开话题，亲爱的。
I can't promise that, my dear.: 这我可保证不了，亲爱的。
I really couldn't say, my dear.: 这我真说不好，亲爱的。
I'd have to look into that.: 这我得去查查。
That's out of the question, I'm afraid.: 这恐怕绝对不行。
We're discussing your rent, my dear, not my life.: 咱们谈的是您的房租，亲爱的，不是我的生活。
I don't quite follow you.: 我不太明白您的意思。
Forgive me, I'm not sure what you mean.: 不好意思，我不太确定您是什么意思。
I have another tenant to see, so do ring me when you're ready to talk.: 我还要去见另一位房客，您想好要谈了就给我打电话。
