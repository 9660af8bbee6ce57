# Model-written. docs/words.md describes the format.
(Hello|Hi), my friend!: 你好啊，朋友！
What are you looking for?: 想找点什么？
(Come|Come closer) and have a look!: 过来瞧一瞧，看一看！
What do you want today?: 今天想要点什么？
(Afternoon|Hello there), you're my last customer of the day!: 你好啊，你是我今天最后一位顾客！
Afternoon, you're my last customer of the day!: 下午好，你是我今天最后一位顾客！
Best clothes in (London|the market), right here!: 全伦敦最好的衣服，就在这儿！
Best clothes in the market, right here!: 全市场最好的衣服，就在这儿！
What's caught your eye?: 看上哪件了？
(Now|Ah), here's somebody with taste, and just as I was packing up!: 哟，我正要收摊，就来了位有眼光的！
What are you after?: 想找点什么？
(Don't be shy|Step right up), it all has to go tonight!: 别客气，快来看，今晚全部清仓！
What's taken your fancy?: 相中哪件了？
Before anything else, you must see this brown leather jacket!: 先别管别的，你一定得看看这件棕色皮夹克！
This brown leather jacket is the (best|finest) thing on the stall!: 这件棕色皮夹克是我摊上最好的货！
(Ah|Oh), then this brown leather jacket is the one for you!: 啊，那这件棕色皮夹克正适合你！
Then (look at|feel) this lovely leather jacket!: 那就看看这件漂亮的皮夹克！
Then feel this lovely leather jacket!: 那就摸摸这件漂亮的皮夹克！
Looking is free, so (try|start with) this leather jacket!: 看看又不要钱，先瞧瞧这件皮夹克吧！
Looking is free, so try this leather jacket!: 看看又不要钱，试试这件皮夹克吧！
What are you looking for(, my friend|)?: 你想找点什么？
What (do you want|would you like) to see?: 你想看点什么？
(So|Come on), what's caught your eye?: 说吧，看上哪件了？
What are you (after|looking for) today?: 今天想找点什么？
Do you want to see a jacket?: 想看看夹克吗？
Is it the brown jacket that you like?: 你喜欢的是那件棕色夹克吗？
I saw you looking at this leather jacket!: 我看见你在瞧这件皮夹克了！
You look like a medium to me, so put it on.: 我看你穿中号，穿上试试。
This one (should|will) fit you, so put it on.: 这件你穿应该合身，穿上试试。
(Perfect|Lovely), slip this one on.: 好嘞，把这件套上试试。
What size (are you|do you wear)?: 你穿多大号？
What's your size(, my friend|)?: 你是什么尺码？
What size do you (usually|normally) take?: 你平时穿多大号？
(Now|So), what size are we looking at?: 那么，要多大号的？
Small, medium or large?: 小号、中号还是大号？
Are you a medium, or a large?: 你穿中号还是大号？
You look like a medium, so put it on.: 我看你穿中号，穿上试试。
Well, I think it looks wonderful.: 反正我觉得好看极了。
(Ah|Oh), you're a hard one to please!: 哎呀，你可真难伺候！
I knew it was your jacket the moment I saw you!: 我一见到你，就知道这夹克是你的！
You look (great|like a film star)!: 你穿着真好看！
You look like a film star!: 你穿着跟电影明星似的！
What do you think?: 你觉得怎么样？
(Look|Have a look) in the mirror.: 照照镜子。
How is it?: 怎么样？
It could have been made for you!: 简直就是给你量身定做的！
(What do you think|How does it feel)?: 你觉得怎么样？
(Look at that|There now), ten years younger!: 瞧瞧，年轻了十岁！
How do you like it?: 喜欢吗？
Now that you've got it on, what do you think?: 现在穿上了，觉得怎么样？
Does it fit, or not?: 合不合身？
Do you like the jacket?: 你喜欢这件夹克吗？
I need a (serious|proper) number, my friend.: 朋友，给个正经的价吧。
How much will you pay?: 你愿意出多少？
(Come on|Have a heart), I've got a family to feed!: 行行好吧，我还有一家人要养呢！
What's your real offer?: 你真心想出多少？
£{figure}, oh, you're breaking my heart!: "{figure} 英镑，哎哟，你让我心都碎了！"
Dear me, that's a long way from my price!: 我的天，这跟我的价差得也太远了！
Sold for £{figure}, before you change your mind!: "{figure} 英镑成交，趁你还没改主意！"
(Shake on it|It's a deal), my favourite customer!: 成交，你是我最喜欢的顾客！
So you'll buy it at that price, is that right?: 那你就按这个价买了，对吗？
It's (only|just) £80.: 只要 80 英镑。
How much do you want to pay?: 你想出多少？
The price is £80(, my friend|).: 价钱是 80 英镑。
What's your offer?: 你出个价？
It's £80, and (cheap at the price|worth every penny).: 80 英镑，绝对物有所值。
What will you give me for it?: 你愿意出多少？
I'm asking £80, but I (want to go home|am packing up).: 我要价 80 英镑，不过我想收摊回家了。
It's marked at £80, which is (nearly|almost) giving it away.: 标价 80 英镑，差不多是白送了。
What figure did you have in mind?: 你心里的价位是多少？
You'd pay (double|twice as much) in a shop, and I'm only asking £80.: 在店里你得花两倍的钱，我才要 80 英镑。
Care to make me an offer?: 要不要出个价？
I'm asking £80, so what's your offer?: 我要价 80 英镑，你出多少？
How many pounds will you pay?: 你愿意出多少英镑？
Give me a number.: 给我个数。
What's your price?: 你出什么价？
I can see that you think it's too much.: 看得出来，你嫌贵了。
Well, it's late, and I like your face.: 好吧，天也晚了，我看你也顺眼。
(Ah|Oh), I hoped you wouldn't notice that.: 哎呀，我还指望你看不出来呢。
You've got (sharp|good) eyes, I'll give you that.: 你眼睛真尖，这我承认。
(Ha|Oh), theirs is probably plastic, but I take your point.: 哈，他们那件多半是人造革的，不过你的意思我懂。
(So|Ah), you've been shopping around!: 哟，你还货比三家了！
You know how to (talk to|get round) a tired man.: 你可真会哄一个累坏了的人。
(Well|Hmm), I do want one more sale today.: 嗯，我今天确实还想再做成一单。
This is (real|very good) leather.: 这可是真皮。
This is very good leather.: 这可是上好的皮子。
Why should it be cheaper?: 凭什么要便宜？
It's a (great|beautiful) jacket.: 这可是件好夹克。
Why should I take less?: 我凭什么少收钱？
That's real Italian leather, (you know|my friend).: 这可是正宗的意大利皮。
Why should I drop the price?: 我凭什么降价？
(Give me|I want) one good reason.: 给我一个好理由。
Leather like that (lasts a lifetime|only improves with age).: 这样的皮子能穿一辈子。
Leather like that only improves with age.: 这样的皮子越穿越好看。
What makes you think it's overpriced?: 你凭什么觉得它贵了？
(Go on|All right) then, talk me down.: 那来吧，看你怎么砍价。
Why isn't it worth what I'm asking?: 它怎么就不值我要的价了？
It's real Italian leather, so why should I drop the price?: 这可是正宗的意大利皮，我凭什么降价？
Is something wrong with the jacket?: 这夹克有什么毛病吗？
Have you seen a cheaper one?: 你见过更便宜的？
Believe me, the leather one is the one for you.: 相信我，真皮的这件才适合你。
(Exactly|There you are), and quality costs money!: 就是嘛，一分钱一分货！
(Ha|There), I knew you had taste!: 哈，我就知道你有眼光！
(Ah|Oh), it's a child's size, so back to the leather.: 啊，这是童装尺码，还是说真皮的吧。
(Sorry|Oh dear), that one is torn, so it's the leather or nothing.: 哎呀，那件破了，要买就只有真皮的了。
This plastic jacket is (only|just) £30.: 这件人造革夹克只要 30 英镑。
Which one is better for you?: 哪件更适合你？
I (also|) have a plastic one for £30.: 我这儿有件人造革的，30 英镑。
Which do you like more?: 你更喜欢哪件？
If money's tight, I've got a plastic one for £30.: 要是手头紧，我有件人造革的，30 英镑。
(Which do you prefer|How do they compare), honestly?: 说实话，两件比起来你觉得哪件好？
(There's always|You could have) this plastic one at £30.: 你也可以要这件人造革的，30 英镑。
Which would you rather wear?: 你更愿意穿哪件？
I've got a plastic one for £30, so which would you rather wear?: 我有件人造革的，30 英镑，你更愿意穿哪件？
Leather or plastic?: 真皮还是人造革？
Do you prefer the leather one, or the plastic one?: 你喜欢真皮的，还是人造革的？
No, the leather one is the one for you.: 不，真皮的这件才适合你。
I've moved, so now it's your turn.: 我已经让步了，现在该你了。
What's your (number|price)?: 你出多少？
Don't just (shake your head|complain), my friend.: 别光摇头啊，朋友。
Don't just complain, my friend.: 别光抱怨啊，朋友。
How much?: 多少钱？
£{figure}, you drive a hard bargain!: "{figure} 英镑，你可真会砍价！"
(Oh|Dear me), you're worse than my mother!: 我的天，你比我妈还狠！
Done at £{figure}, shake my hand!: "{figure} 英镑成交，握个手！"
(Lovely|Wonderful), we have a deal!: 太好了，成交！
For you, the leather jacket is £70.: 给你的话，这件皮夹克 70 英镑。
(What do you say|What's your offer now)?: 你看怎么样？
What's your offer now?: 你现在出多少？
(Okay|All right), £70 for the leather one.: 好吧，真皮的这件 70 英镑。
How much can you pay?: 你能出多少？
I'll (come down|drop) to £70 for the leather.: 真皮的这件我降到 70 英镑。
(Call it|Let's say) £70 for the leather, and I'm losing money.: 真皮的就算 70 英镑吧，我都亏本了。
What can you do?: 你能出多少？
I'll knock a tenner off the leather and (call it|make it) £70.: 真皮的我给你减十英镑，算 70 英镑。
How far can you stretch?: 你最多能加到多少？
(Just this once|Since it's you), £70 for the leather.: 就这一回，真皮的 70 英镑。
Since it's you, £70 for the leather.: 看在是你的份上，真皮的 70 英镑。
What do you say to that?: 这个价你看怎么样？
I'll come down to £70 for the leather, so what's your offer now?: 真皮的我降到 70 英镑，你现在出多少？
What's your new price, in pounds?: 你的新价是多少英镑？
Will you pay £70, or a different number?: 你是出 70 英镑，还是另说个数？
The silent type, are you?: 你是不爱说话的那种人，是吧？
(Suit yourself|Fair enough), my friend.: 好吧，随你，朋友。
(Ah well|Oh well), I did my best.: 唉，我尽力了。
So you're leaving without the jacket, is that right?: 那你不买这件夹克就要走了，对吗？
I paid £45 for it (myself|last month)!: 我自己进货都花了 45 英镑！
I paid £45 for it last month!: 我上个月进货都花了 45 英镑！
What's the very most you can do?: 你最多最多能出多少？
Under £45, I'd (rather|sooner) keep it.: 低于 45 英镑，我宁可自己留着。
What number can you reach?: 你能加到多少？
Oh, go on then, it's yours for £{figure}!: 唉，行吧，{figure} 英镑归你了！
You're robbing me, but (it's a deal|shake my hand)!: 你这是在抢我啊，不过成交！
So that's your final offer, is it?: 这就是你最后的出价了，是吗？
My last price is £60.: 我的最低价是 60 英镑。
What's (yours|your last price)?: 你最后出多少？
(Okay|All right), £60.: 好吧，60 英镑。
What's your last offer?: 你最后出多少？
It's £60, and I'm (packing up|loading the van).: 60 英镑，我可要收摊了。
What's your final offer?: 你最后出多少？
(Last chance|Right), £60 and it's yours.: 好了，60 英镑就归你。
Last chance, £60 and it's yours.: 最后的机会，60 英镑就归你。
What's the most you'll pay?: 你最多出多少？
£60 is rock bottom, and (don't tell my wife|I'll deny I ever said it).: 60 英镑是底价了，可别告诉我老婆。
£60 is rock bottom, and I'll deny I ever said it.: 60 英镑是底价了，回头我可不承认说过这话。
What's your very best offer?: 你最高能出多少？
Any less than £60 and it's (daylight robbery|charity).: 低于 60 英镑，那就是明抢了。
Any less than £60 and it's charity.: 低于 60 英镑，那就是做慈善了。
Where do you draw the line?: 你的底线是多少？
My last price is £60, so what's your final offer?: 我的最低价是 60 英镑，你最后出多少？
What's the most you can pay, in pounds?: 你最多能出多少英镑？
Can you say a number close to £50?: 你能说个接近 50 英镑的数吗？
I can't wait all night, my friend.: 朋友，我可不能等一晚上。
We'll make that work, my friend.: 这个好办，朋友。
(Lovely|Thank you), that's all paid.: 好嘞，钱付清了。
That'll do (nicely|fine).: 这样就很好。
Cash or card(, my friend|)?: 现金还是刷卡？
How (do you want|would you like) to pay?: 你想怎么付？
(Quick|Now), before I change my mind, is it cash or card?: 快，趁我还没改主意，现金还是刷卡？
How are you paying, (you thief|my friend)?: 你怎么付钱，朋友？
How are you paying, you thief?: 你怎么付钱，你这个小强盗？
Will you pay by card, or in cash?: 你是刷卡还是付现金？
Is it cash, card or phone?: 现金、刷卡还是手机支付？
Just tap your card here.: 把卡在这儿碰一下就行。
That's the bargain of the (day|year).: 这是今天最划算的一笔买卖。
That's the bargain of the year.: 这是今年最划算的一笔买卖。
Don't tell anyone what you paid!: 可别告诉别人你花了多少钱！
Enjoy the jacket, and (come and work for me|stay away from my stall) next week!: 夹克穿得开心，下周来给我干活吧！
Enjoy the jacket, and stay away from my stall next week!: 夹克穿得开心，下周可别再来我的摊了！
Enjoy the jacket!: 夹克穿得开心！
Between (us|you and me), I'd have taken £50.: 悄悄告诉你，其实 50 英镑我也会卖。
A pleasure doing business with you.: 跟你做生意真愉快。
Next time, (push a bit harder|try me at £50)!: 下回再砍狠一点！
Next time, try me at £50!: 下回跟我还 50 英镑试试！
Back on the rail it goes.: 那就挂回架子上喽。
I'm here (next Saturday|every Saturday) if you change your mind!: 你要是改主意了，我下周六还在这儿！
I'm here every Saturday if you change your mind!: 你要是改主意了，我每周六都在这儿！
No sale today, then.: 那今天是做不成生意了。
(Come back|Try me again) next week, if it's still here!: 下周再来吧，要是它还在的话！
(Well|Hmm), perhaps they aren't coming back.: 嗯，也许那人不会回来了。
You're a (cool|calm) one, aren't you?: 你可真沉得住气，是吧？
(Good|Lovely), then let's talk money.: 好，那我们来谈谈价钱。
I (thought|hoped) you'd say that.: 我就知道你会这么说。
I hoped you'd say that.: 我就盼着你这么说。
(Another man|A lady) wants this jacket too.: 还有位先生也想要这件夹克。
A lady wants this jacket too.: 还有位女士也想要这件夹克。
Are you still interested?: 你还有兴趣吗？
Somebody (else|over there) likes this jacket.: 还有别人看上这件夹克了。
Do you still want it?: 你还要吗？
(Mind you|I should warn you), a lady said she'd come back for it.: 不过我得提醒你，有位女士说她会回来买。
I've had three people asking about it (today|since lunch).: 今天已经有三个人问过这件了。
I've had three people asking about it since lunch.: 午饭后已经有三个人问过这件了。
Shall I keep it for you?: 要我给你留着吗？
Somebody else has been asking about it, so are you still interested?: 还有别人在问这件，你还有兴趣吗？
Are you interested, yes or no?: 你到底有没有兴趣？
Shall I sell it to somebody else?: 那我卖给别人了？
Well, you're here and they're not.: 好吧，反正你在这儿，人家不在。
You can't blame a man for (trying|asking)!: 我试一试，你总不能怪我吧！
(All right|Fine), just the jacket.: 好吧，只要夹克。
The scarf's free with the jacket, if we (agree a price|make a deal).: 要是价钱谈妥了，围巾就随夹克白送。
This (red|wool) scarf goes well with it.: 这条红围巾跟它很配。
This wool scarf goes well with it.: 这条羊毛围巾跟它很配。
Do you want to try it too?: 要不要也试试？
(Do you want|Would you like) to try a scarf with it?: 要不要配条围巾试试？
What that jacket needs is this (lovely|red) scarf.: 那件夹克就缺这条漂亮的围巾。
What that jacket needs is this red scarf.: 那件夹克就缺这条红围巾。
Want to try it as well?: 要不要也试试？
Nobody wears leather without a scarf (these days|this year).: 如今穿皮衣的没有不配围巾的。
Shall I find you one?: 要我给你找一条吗？
Do you want to try this red scarf with it?: 要不要配这条红围巾试试？
A scarf too, yes or no?: 围巾也来一条，要不要？
Do you want the scarf, or only the jacket?: 你要围巾吗，还是只要夹克？
We'll forget the scarf.: 围巾就算了。
Well, everyone's welcome at my stall.: 嗯，我的摊子谁来都欢迎。
A local, so you know all my tricks!: 本地人啊，那我的招数你全知道！
Then you need something to (take home|remember us by)!: 那你得带点东西回去留个纪念！
Welcome to (London|the market), I love visitors!: 欢迎来伦敦，我最喜欢游客了！
Welcome to the market, I love visitors!: 欢迎来这个集市，我最喜欢游客了！
Are you on holiday, or do you live (here|in London)?: 你是来度假的，还是住在这儿？
Do you live here, or are you (a tourist|visiting)?: 你是住在这儿，还是来玩的？
Not that it changes the price, but are you (a tourist|on holiday) or a local?: 倒不是说价钱会不一样，不过你是游客还是本地人？
I haven't seen you (before|round here).: 我以前没在这儿见过你。
Are you visiting, or do you live here?: 你是来玩的，还是住在这儿？
Tourist or local?: 游客还是本地人？
Are you here on holiday, or is this your home?: 你是来度假的，还是家就在这儿？
A person of mystery, I like it.: 神秘人物，我喜欢。
The label says £80, but I'm always ready to talk.: 标价是 80 英镑，不过价钱随时好商量。
It's real leather, made in Italy, so have a smell!: 是真皮的，意大利制造，你闻闻！
It's about ten years old, with one careful owner.: 大概有十年了，只有过一个主人，很爱惜。
The leather one only comes in brown, my friend.: 真皮的只有棕色，朋友。
Be my guest, the mirror's by the van.: 请便，镜子在货车旁边。
Keep the receipt I write you, and you can swap it next Saturday.: 留好我给你写的收据，下周六可以来换。
A little rain is fine, but just wipe it, and never put it in the machine.: 淋点小雨没事，擦一擦就行，千万别放进洗衣机。
I'm here every Saturday, from eight until five.: 我每周六都在，八点到五点。
Cash is best, but I take cards and phones too.: 最好是现金，不过刷卡和手机支付也行。
This is a market, my friend, so I'd be hurt if you didn't try!: 这可是集市，朋友，你不还价我还伤心呢！
If I told you my lowest price, I'd have to give up the stall!: 我要是把底价告诉你，这摊子就别摆了！
Leather like this costs three hundred new, and it only gets softer.: 这样的皮衣，新的要三百，而且越穿越软。
I paid good money for it, and there's less profit in it than you think!: 我进货可花了不少钱，赚的没你想的那么多！
Cash makes me smile, but it's the number that makes me say yes.: 现金能让我笑，可让我点头的还得是价钱。
Everyone's a student when they see my prices!: 一看到我的价钱，人人都成学生了！
I like the sound of meeting in the middle, but I only shake hands on a number.: 各让一步听着不错，不过得有个具体的数我才成交。
Buy the jacket and there's a scarf in it for you.: 买了夹克，就送你一条围巾。
Let's settle the jacket first, and then I'll be kind about the rest.: 先把夹克谈妥，别的我会给你优惠的。
I've no spare, but the sewing stall will put one on for a couple of pounds.: 我没有备用的，不过缝纫摊花个两三英镑就能给你钉一颗。
The zip works and the lining's perfect, so check every inch.: 拉链好使，里衬完好，你尽管一寸一寸地检查。
Everything's cleaned before it goes on my rail, so all you can smell is leather.: 每件衣服挂上架之前都清洗过，所以你只会闻到皮子味。
I bought it from a retired music teacher, who only wore it on Sundays.: 我是从一位退休的音乐老师那儿收来的，人家只在星期天穿。
It's from a little Italian workshop, so you pay for the leather and not the name.: 是意大利一家小作坊做的，所以你花钱买的是皮子，不是牌子。
It's a medium and the only one I've got, but leather gives a little.: 是中号，我就这一件，不过皮子穿穿会松一点。
Our sizes run about one bigger than Chinese ones, so trust the mirror.: 我们的尺码比中国的大约大一号，所以还是信镜子吧。
With a jumper underneath, it'll see you through a London winter.: 里面加件毛衣，就够你在伦敦过冬了。
Look after it and it'll last another twenty years.: 好好保养，还能再穿二十年。
It has two pockets outside and one inside, for all the money you're saving!: 外面两个口袋，里面一个，正好装你省下来的钱！
It's for anybody who looks good in it, my friend.: 谁穿着好看就是给谁穿的，朋友。
You look like a film star, and I'd say so even if I wasn't selling it!: 你穿着跟电影明星似的，就算不是我在卖，我也会这么说！
I do say it to everyone, but with you I mean it!: 我确实对谁都这么说，可对你是真心的！
I've got hats, scarves, jeans and other jackets, but nothing as fine as this.: 我有帽子、围巾、牛仔裤和别的夹克，不过都没这件好。
The plastic one keeps the rain off, but it squeaks when you walk.: 人造革的能挡雨，就是走起路来吱吱响。
The scarf is pure wool and £10 alone, but free with the jacket.: 围巾是纯羊毛的，单买 10 英镑，买夹克就白送。
Nobody's put any money down yet, I'll admit that much.: 还没人付过定金，这我承认。
I can keep it until I've loaded the van, and not a minute longer.: 我可以留到装完车，多一分钟都不行。
I don't copy other stalls, my friend, but I do listen to offers.: 我不跟别的摊学，朋友，不过你出价我愿意听。
I start too high with everybody, wherever they're from!: 我对谁开价都高，不管是哪儿来的！
There's a cash machine outside the station, two minutes away.: 车站外面有取款机，走两分钟就到。
It's pounds only and no Chinese apps, but any ordinary bank card will do.: 只收英镑，不能用中国的支付应用，不过普通的银行卡都行。
I've got a pocket full of change, so don't you worry.: 我有一口袋零钱，你不用担心。
It's all on the day, my friend, as I'm not a bank.: 得当天付清，朋友，我又不是银行。
Wear it home or have a bag, they're both free!: 穿着回家或者拿个袋子装都行，都不要钱！
Take all the pictures you like, and get my good side!: 照片随便拍，记得拍我好看的那一面！
There are no tax forms here, so the price we agree is the price you pay.: 这儿没有什么税单，所以谈好多少你就付多少。
I pack up at five, so you're my last hope of the day!: 我五点收摊，你是我今天最后的希望了！
Terrible, I've sold two hats all day!: 糟透了，一整天才卖了两顶帽子！
I'm Ray, and I've stood here thirty years, like my dad before me.: 我叫 Ray，在这儿摆了三十年摊，以前我爸也是。
I've a wife, three kids and a dog, and the dog eats the most!: 我有老婆、三个孩子和一条狗，吃得最多的是狗！
Keep talking like that and I'll forget to make a profit!: 你再这么说下去，我都要忘了赚钱了！
I'd love your markets, my friend, but I pay London rent!: 我肯定会喜欢你们那儿的市场，朋友，可我交的是伦敦的租金啊！
The food stalls and toilets are at the far end, by the church.: 小吃摊和厕所在最那头，教堂旁边。
They're lovely people, but I wouldn't buy a sock from them.: 他们人都挺好，不过他们的东西，我连一只袜子都不会买。
Rub in a little leather cream twice a year, and keep it off the radiator.: 每年擦两次皮革护理油，别靠近暖气片。
No offence taken, my friend, this is the best fun I've had all day!: 我不介意，朋友，这是我今天一整天最开心的时候！
The sewing stall does leather, and they'll alter it for about ten pounds.: 缝纫摊能改皮衣，花十英镑左右就能给你改。
Send them all along, my friend, but promises don't pay my rent!: 把他们都叫来吧，朋友，不过空口许诺可交不了租金！
It'll be better when you buy something!: 你买点东西，我就更好了！
Thirty years I've stood here!: 我在这儿摆了三十年摊了！
It was my dad's stall before me.: 在我之前，这是我爸的摊子。
I only know about clothes, my friend!: 我只懂衣服，朋友！
Chat doesn't pay my rent!: 聊天可交不了租金！
No ifs and no promises at this stall, my friend!: 朋友，我这摊上不讲“如果”，也不打包票！
You've got me there, my friend.: 这你可把我问住了，朋友。
No idea, I just sell the stuff!: 不知道，我只管卖货！
Not even for you, my friend!: 就算是你也不行，朋友！
That's more than I can do from a stall.: 这我一个摆摊的可办不到。
Buy the jacket and I'll tell you!: 买了夹克我就告诉你！
Ha, that's a trade secret.: 哈，那是商业机密。
Sorry, this market's so loud!: 抱歉，这市场太吵了！
You've lost me, my friend.: 我没听懂，朋友。
I've got a van to load, my friend.: 我还得装车呢，朋友。
Come back next Saturday!: 下周六再来吧！
