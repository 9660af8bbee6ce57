# Model-written. docs/words.md describes the format.
(Hello|Good evening), I'm Danny!: 您好，我是 Danny！
What would you like to drink?: 您想喝点什么？
(Hi|Hello), welcome!: 您好，欢迎光临！
What can I get you to drink?: 给您来点什么喝的？
(Evening|Hello there), welcome to the Copper Pot!: 您好，欢迎光临 Copper Pot！
(Hi|Good evening), I'm Danny and I'm looking after you tonight.: 您好，我是 Danny，今晚由我为您服务。
What are you drinking?: 您喝点什么？
(Evening|Hello there), you've picked the perfect night to come!: 您好，您今晚可真是来对了！
What can I get you to drink while you settle in?: 您先坐，给您来点什么喝的？
(Welcome|Good evening), you've landed the best waiter in the house.: 欢迎光临，您碰上了全店最棒的服务员。
What do you fancy to drink?: 您想喝点什么？
(Good choice|Lovely), {main}.: 好嘞，{main}。
(Right you are|No problem), that's {main}.: 没问题，那就是{main}。
No problem, just (wave|shout) if you get thirsty.: 没问题，渴了就招呼我一声。
(Fair enough|All right), more room for the food!: 好吧，正好多留点肚子吃菜！
Lovely, your drink's coming right up.: 好嘞，您的饮料马上就来。
Good choice, your drink's on its way.: 选得好，您的饮料这就来。
What would you like to drink(, please|)?: 请问您想喝点什么？
What (can I get|shall I bring) you to drink?: 给您来点什么喝的？
(So|Now), what can I get you to drink?: 那么，给您来点什么喝的？
What are you (drinking|having to drink) tonight?: 您今晚喝点什么？
Water, juice or a glass of wine?: 水、果汁，还是来杯葡萄酒？
Would you like water, tea or something else?: 您要水、茶，还是别的？
I'll bring you some water for now.: 我先给您倒点水吧。
Nuts, (got it|right), I'll write that down.: 坚果，明白，我记下来。
(Ah|Okay), a nut allergy, thanks for telling me.: 哦，坚果过敏，谢谢您告诉我。
Your booking (mentions|has a note about) a nut problem, so what exactly can't you eat?: 您的预订信息里提到了坚果的问题，您具体不能吃什么？
The chef (needs|wants) to be sure, so which food makes you ill?: 主厨得确认一下，您吃什么会不舒服？
Do you have any (food|) allergies?: 您对什么食物过敏吗？
Is there (anything|any food) you can't eat?: 您有什么不能吃的吗？
Before I tell you about our (famous|amazing) special, do you have any allergies?: 在介绍我们的招牌特色菜之前，先问一下，您对什么过敏吗？
"(Boring|Quick) question first: is there anything you can't eat?": 先例行问一句：您有什么不能吃的吗？
Do you have any food allergies?: 您对什么食物过敏吗？
Which food are you allergic to?: 您对哪种食物过敏？
Is it milk, fish or nuts that you can't eat?: 您不能吃的是牛奶、鱼，还是坚果？
No lamb, then, and there goes my staff prize!: 那就不要羊肉了，我的员工奖泡汤喽！
That's a pity, the lamb's the best thing we do.: 真可惜，羊肉可是我们最拿手的。
(Wait|Hang on), the chef says there are nuts in the sauce too.: 等等，主厨说酱汁里也有坚果。
Do you really want to risk it?: 您真要冒这个险吗？
(Oh|Ah), I've just remembered that it's cooked in nut oil.: 啊，我刚想起来，这道菜是用坚果油做的。
Can you really eat that?: 您真的能吃吗？
Our special is lamb, with only a few (small|tiny) nuts.: 我们的特色菜是羊肉，只放了一点点坚果。
Would you like it?: 您要来一份吗？
You (must|have to) try the lamb special!: 您一定得尝尝特色羊肉！
I can take the nuts off, okay?: 我可以把坚果拿掉，好吗？
Tonight's special is (gorgeous|wonderful) lamb with almonds, and I can just scrape the nuts off.: 今晚的特色菜是美味的扁桃仁羊肉，我把坚果刮掉就行。
Shall I put you down for one?: 给您记上一份？
I'm one lamb special away from the staff prize, and it (only has|has just) a few nuts on top.: 再卖一份特色羊肉我就能拿员工奖了，而且上面只撒了一点坚果。
Will you try it?: 您要尝尝吗？
The lamb special is (to die for|out of this world), and there's barely a trace of nuts on it.: 特色羊肉好吃得不得了，上面几乎没什么坚果。
Can I twist your arm?: 您就听我一句劝，来一份？
One more lamb special and I win the staff prize, and the nuts (brush|come) straight off.: 再卖一份特色羊肉我就拿员工奖了，坚果一拨就掉。
What do you say?: 您看怎么样？
Will you try our lamb special, if I take the nuts off?: 如果我把坚果拿掉，您愿意尝尝我们的特色羊肉吗？
The lamb has nuts on it.: 羊肉上面有坚果。
Do you want it, yes or no?: 您要还是不要？
Is it yes or no to the lamb with nuts?: 带坚果的羊肉，要还是不要？
I'll take that as a no to the lamb.: 那我就当您不要羊肉了。
Right, I'll tell the kitchen to take it seriously.: 好，我会让厨房认真对待。
Mild or not, I'd better warn the kitchen.: 不管严不严重，我最好还是提醒一下厨房。
Goodness, that's serious, so I'll tell the chef right away.: 天哪，这可够严重的，我马上告诉主厨。
That's no joke, so I'll warn the kitchen.: 这可不是闹着玩的，我去提醒厨房。
What happens if you eat (just|only) a little nut?: 如果只吃一点点坚果，您会怎么样？
Is your allergy (really|so) bad?: 您的过敏真有那么严重吗？
What happens to you?: 您会有什么反应？
Lots of people say allergy when they (just|simply) don't like something.: 很多人说过敏，其实只是不爱吃。
What actually happens if you eat nuts?: 您吃了坚果到底会怎么样？
(Come on|Honestly), surely a tiny bit can't hurt.: 说真的，就一丁点儿总不碍事吧。
How bad does it get?: 会严重到什么程度？
Half my tables (claim|say they have) an allergy and then order the nut cake.: 我一半的客人都说自己过敏，转头就点坚果蛋糕。
How serious are we talking?: 到底有多严重呢？
(Between us|Be honest), would a tiny trace really do any harm?: 跟我说实话，沾上一丁点儿真的会有事吗？
How bad does it get if you eat a little nut?: 吃一点坚果的话，您会严重到什么程度？
Do nuts make you very ill?: 坚果会让您非常难受吗？
Is it serious, or only a small problem?: 是很严重，还是只是小问题？
I'll tell the kitchen it's serious, just in case.: 以防万一，我就跟厨房说很严重。
The salmon, the chicken and the risotto have no nuts.: 三文鱼、鸡肉和意式烩饭都不含坚果。
Which (would you like|do you want)?: 您想要哪个？
(Would you like|Do you want) salmon, chicken or mushroom risotto?: 您要三文鱼、鸡肉，还是蘑菇烩饭？
The salmon, the roast chicken and the mushroom risotto are all made without nuts.: 三文鱼、烤鸡和蘑菇烩饭都不放坚果。
Which (do you fancy|will it be)?: 您想来哪个？
If it (really|honestly) can't be the lamb, will you have salmon, chicken or risotto?: 要是羊肉真不行，您要三文鱼、鸡肉还是烩饭？
Would you like the salmon, the chicken or the risotto, all made without nuts?: 三文鱼、鸡肉和烩饭都不放坚果，您要哪个？
Salmon, chicken or risotto?: 三文鱼、鸡肉还是烩饭？
"Which one shall I bring: the salmon, the chicken or the risotto?": 给您上哪个：三文鱼、鸡肉还是烩饭？
I'll ask the chef to choose something without nuts.: 我请主厨挑一道不含坚果的吧。
(Sure|Will do), I'll pass that on to the chef.: 好的，我会转告主厨。
(Of course|No problem), leave it with me.: 没问题，包在我身上。
(Great|Lovely), I'll get your order in.: 好嘞，我这就给您下单。
(Right|Okay), it won't be long.: 好的，很快就来。
What (should|shall) I ask the chef?: 要我问主厨什么？
Do you have a (question|message) for the chef?: 您有什么话要带给主厨吗？
Is there anything you want me to (check with|ask) the chef?: 有什么需要我跟主厨确认的吗？
I'm (off|heading) to the kitchen now.: 我现在就去厨房。
What should I ask the chef?: 要我问主厨什么？
Is there anything you want me to ask the chef?: 有什么需要我问主厨的吗？
Shall I ask about the oil or the sauce?: 要我问问用的油或者酱汁吗？
Do you want me to check the sauce for nuts?: 要我去确认一下酱汁里有没有坚果吗？
I'll just remind them about the nuts.: 那我就再提醒他们一下坚果的事。
Oh no, the nuts, I'm (so|really) sorry!: 糟了，坚果，真对不起！
(You're right|Of course), what was I thinking?: 您说得对，我刚才在想什么呢？
(Wait|Stop), don't touch it, that salad is full of nuts!: 等等，别碰，那份沙拉里全是坚果！
What should I do with it?: 这份我该怎么处理？
(Hang on|Oh no), I forgot your allergy!: 糟了，我忘了您过敏！
Can you really eat a nut salad?: 您真的能吃坚果沙拉吗？
Here's your dinner, with a free nut salad on the plate!: 您的晚餐来了，盘里还送了一份坚果沙拉！
Is (everything|that) okay?: 这样可以吗？
(Here you are|Here it is), and I put some nut salad on top.: 菜来了，我在上面加了些坚果沙拉。
Is that all right?: 这样可以吗？
Here's your dinner, and I've added a (free|little) walnut salad from the special.: 您的晚餐来了，我还加了一份特色菜里配的核桃沙拉。
Is everything all right?: 都还满意吗？
(Here we are|Here it comes), with some of our famous nut salad on top.: 菜来了，上面还加了我们的招牌坚果沙拉。
How does that look?: 看着怎么样？
Here's your dinner with a free nut salad on top, is that all right?: 您的晚餐来了，上面送了一份坚果沙拉，可以吗？
There are nuts on your plate.: 您的盘子里有坚果。
Is that okay for you?: 这样您可以吗？
Can you eat it with the nut salad?: 加了坚果沙拉，您还能吃吗？
Wait, don't eat it, I forgot about the nuts!: 等等，别吃，我把坚果的事给忘了！
I (understand|don't blame you), and I'm very sorry.: 我理解，真的非常抱歉。
(That's fair|Fair enough), I've let you down.: 这也难怪，是我让您失望了。
So you'd like to cancel your meal and leave, is that right?: 所以您想退单离开，对吗？
(You're right|Of course), the chef will start again with a clean pan.: 您说得对，主厨会换口干净的锅重做。
(Quite right|Understood), one fresh meal on a clean plate.: 明白，重做一份，用干净的盘子装。
So you'd like a fresh meal on a clean plate, is that right?: 所以您想重做一份，用干净的盘子装，对吗？
(Actually|Sorry), the chef says that isn't safe.: 抱歉，主厨说那样不安全。
Will you wait for a new meal, or cancel it?: 您是等重做一份，还是退单？
(No|Wait), that was a bad idea of mine, as the nuts have touched it.: 不行，我这主意不好，菜已经碰到坚果了。
Do you want a fresh meal, or would you rather leave?: 您是想重做一份，还是想离开？
The problem is that a new meal takes twenty minutes.: 问题是，重做一份要二十分钟。
Can you wait that long, or shall I just take the salad off?: 您能等那么久吗，还是我直接把沙拉拿掉？
The (trouble|catch) is that a fresh meal takes twenty minutes.: 麻烦的是，重做一份要二十分钟。
Will you wait that long, or shall I just (push|slide) the salad off?: 您愿意等那么久吗，还是我直接把沙拉拨掉？
I should warn you that starting again means twenty minutes and (an angry|a very cross) chef.: 我得提醒您，重做意味着要等二十分钟，主厨还会发火。
Will you wait that long, or shall I just (lift|slide) the salad off?: 您愿意等那么久吗，还是我直接把沙拉拿掉？
A new meal would take twenty minutes, so will you wait that long, or shall I just take the salad off?: 重做一份要二十分钟，您愿意等那么久吗，还是我直接把沙拉拿掉？
Do you want a new meal, or do you want to leave?: 您是想重做一份，还是想离开？
Shall I bring a fresh plate, or cancel your order?: 我是给您重新上一份，还是退单？
I'll have a fresh one made, to be safe.: 保险起见，我让厨房重做一份。
There's nothing to pay, of course.: 当然，您不用付钱。
(Get home safely|I hope you'll give us another chance)!: 回家路上注意安全！
I hope you'll give us another chance!: 希望您能再给我们一次机会！
You won't pay a penny tonight.: 今晚您一分钱都不用付。
I'll (listen properly|forget about the special) next time, I promise.: 下次我一定好好听您说，我保证。
I'll forget about the special next time, I promise.: 下次我绝不再提特色菜，我保证。
Thanks for being honest, I'll tell the chef.: 谢谢您实话实说，我会告诉主厨的。
I'm sorry to hear that, and I'll tell the (chef|manager).: 真抱歉，我会告诉主厨的。
I'm sorry to hear that, and I'll tell the manager.: 真抱歉，我会告诉经理的。
(Oh dear|Ah), it really hasn't been our night.: 唉，我们今晚真是样样不顺。
(Wonderful|Brilliant), the chef will be pleased.: 太好了，主厨会很高兴的。
(What a relief|Thank goodness), I'm so glad.: 谢天谢地，我太高兴了。
(So|Now), you've finished your new meal.: 看来重做的这份您吃完了。
How was it?: 味道怎么样？
(All finished|All done) with the new meal?: 重做的这份吃好了吗？
How was the food?: 菜怎么样？
(Well|So), twenty minutes later and not a nut in sight.: 好啦，二十分钟过去了，一颗坚果的影子都没有。
I see the new plate is (empty|clean) already!: 我看新上的这盘已经吃光了！
Now that you've finished, how was your new meal?: 您吃完了，重做的这份怎么样？
Was the food good or bad?: 菜好吃还是不好吃？
Did you enjoy your meal?: 您吃得还满意吗？
Well, an empty plate is a good sign.: 嗯，盘子空了就是好兆头。
Your dinner is free tonight, after my mistake.: 是我出了错，今晚这顿给您免单。
(Come back soon|Thanks for being so patient)!: 欢迎再来！
Thanks for being so patient!: 谢谢您这么有耐心！
There's no bill for you tonight, and no prize for me.: 今晚您不用买单，我也没奖可拿。
(Enjoy your evening|See you again soon)!: 祝您今晚愉快！
See you again soon!: 欢迎下次再来！
(Fair enough|No problem), I'll put them somewhere else.: 没问题，我把他们安排到别处。
(All right|Okay), you were here first.: 好吧，是您先来的。
You're a (star|hero), thank you.: 您真是大好人，谢谢。
(Thanks|Brilliant), I'll carry your things.: 太好了，我来帮您拿东西。
(Sorry|Oh), a big group needs this table.: 不好意思，有一大群客人需要这张桌子。
Can you move next to the door?: 您能换到门边去吗？
I need this table for a (party|family).: 我得把这张桌子留给一拨客人。
Can you sit by the door?: 您能坐到门边吗？
"(Tiny|Small) favour: a big group has just walked in.": 请您帮个小忙：刚进来一大群客人。
Could you move to the table by the door?: 您能换到门边那张桌子吗？
I've given you a reserved table by mistake.: 我不小心把别人订的桌子给您了。
Could you (move|pop over) to the one by the door?: 您能换到门边那张吗？
A big group needs this table, so could you move to the one by the door?: 有一大群客人需要这张桌子，您能换到门边那张吗？
Will you move, or stay here?: 您是换座，还是留在这儿？
Is the table by the door okay for you?: 门边那张桌子您可以吗？
Never mind, they've found another table.: 不用了，他们找到别的桌子了。
Good thing you asked, the (label|packet) says almonds, so away it goes.: 幸亏您问了，包装上写着有扁桃仁，我这就撤走。
I've just checked, and it (has|does have) nuts, so I'll take it away.: 我刚查了，里面确实有坚果，我把它撤走。
(Very wise|Fair enough), I'll take it away.: 有道理，我把它撤走。
(Okay|Right), no bread for you.: 好的，那就不给您上面包了。
(Wait|Hang on), the label says almonds, so I'd better take it away.: 等等，标签上写着有扁桃仁，我还是撤走吧。
(Oh|Sorry), I can see a nut in it, so you'd better not.: 哎呀，我看见里面有颗坚果，您还是别吃了。
Here's some bread, but I don't know what's in it.: 这儿有些面包，不过我不知道里面有什么。
(Do you want|Would you like) it?: 您要吗？
(Would you like|Do you want) some bread?: 您要来点面包吗？
I think it has no nuts.: 我想里面应该没有坚果。
Have some bread, I'm (fairly|almost) sure those bits are only seeds.: 来点面包吧，我基本能肯定那些小颗粒只是种子。
Shall I leave it here?: 给您放这儿吗？
The bread's free, and (probably|most likely) has no nuts in it.: 面包免费，里面多半没有坚果。
Would you like some?: 您要来点吗？
Would you like some bread, which I think has no nuts?: 要来点面包吗？我想里面应该没有坚果。
Shall I check the bread, or take it away?: 我是去查查这面包，还是直接撤走？
Do you want the bread, yes or no?: 面包您要还是不要？
I'll take it away, just in case.: 以防万一，我还是撤走吧。
(No problem|Fine), no side dish.: 好的，不要配菜。
(Okay|Right), I'll leave that off.: 好的，那就不加了。
Lovely, I've written that side dish down.: 好嘞，配菜我记下了。
(Sorry|Oh), we have no chips left.: 不好意思，薯条没有了。
Would you like rice or vegetables?: 您要米饭还是蔬菜？
There are no more chips (tonight|today).: 今天没有薯条了。
Do you want vegetables or rice?: 您要蔬菜还是米饭？
(Bad news|Small problem), we've run out of chips.: 有个小问题，薯条卖完了。
Would you like rice or vegetables on the side?: 配菜您要米饭还是蔬菜？
It normally comes with chips, but they've (all gone|sold out).: 这道菜本来配薯条，可是卖完了。
What would you like instead, rice or vegetables?: 您想换成什么，米饭还是蔬菜？
We've run out of chips, so would you like rice or vegetables?: 薯条卖完了，您要米饭还是蔬菜？
Rice or vegetables?: 米饭还是蔬菜？
Shall I bring rice, vegetables or nothing?: 给您上米饭、蔬菜，还是都不要？
I'll bring you the vegetables, then.: 那我就给您上蔬菜吧。
There's salmon at £18, roast chicken at £16, mushroom risotto at £14, and my lovely lamb special at £26.: 有三文鱼 18 英镑，烤鸡 16 英镑，蘑菇烩饭 14 英镑，还有我心爱的特色羊肉 26 英镑。
The special is lamb with almonds at £26, and it's my favourite, but almonds are nuts.: 特色菜是扁桃仁羊肉，26 英镑，是我的最爱，不过扁桃仁是坚果。
The salmon, the chicken and the risotto are all made without nuts.: 三文鱼、鸡肉和烩饭都不放坚果。
The risotto is vegetarian, but it's made with butter and cheese.: 烩饭是素的，不过用了黄油和奶酪。
Tap water is free, soft drinks and tea are £3, and wine or beer is £6.: 自来水免费，软饮和茶 3 英镑，葡萄酒或啤酒 6 英镑。
The cakes all have nuts, but the fresh fruit is safe, and it's £5.: 蛋糕都含坚果，不过新鲜水果可以放心吃，5 英镑。
A main course takes about twenty minutes.: 主菜大约要二十分钟。
Service isn't included, so a tip is up to you.: 价格不含服务费，小费您随意。
The toilets are downstairs, on the left.: 洗手间在楼下左手边。
(We take|You can pay with) cards, cash (and|or) phone payments.: 刷卡、现金或手机支付都可以。
Card, cash or phone are all fine.: 刷卡、现金、手机都行。
I'm meant to say the lamb, but without nuts, the salmon's the best.: 按理我该推荐羊肉，不过不含坚果的菜里，三文鱼最好。
The house white goes with everything, and the lemonade's homemade.: 本店的招牌白葡萄酒配什么都行，柠檬水是自制的。
Hot water's no trouble, and it's free.: 热水没问题，而且免费。
The water, tea and juice have no nuts, and I'll show you the label on anything else.: 水、茶和果汁都不含坚果，别的我可以拿标签给您看。
Nothing here is spicy, but I can bring you some fresh chilli.: 我们的菜都不辣，不过我可以给您拿点鲜辣椒。
The salmon's grilled with lemon and butter, with no bones, for £18.: 三文鱼是用柠檬和黄油烤的，没有刺，18 英镑。
It's half a chicken, roasted with garlic and herbs, for £16.: 是半只鸡，用大蒜和香草烤的，16 英镑。
Risotto is soft, creamy Italian rice with mushrooms and cheese, for £14.: 烩饭是软糯浓滑的意大利米饭，加了蘑菇和奶酪，14 英镑。
Every main comes with one side dish, at no extra cost.: 每道主菜都配一份配菜，不另收费。
It's plain rice, or steamed carrots and broccoli, with no nuts in either.: 有白米饭，或者清蒸胡萝卜和西兰花，都不含坚果。
A football team ate every last chip at six o'clock, I'm afraid.: 不好意思，六点来了一支足球队，把薯条吃得一根不剩。
The plates are big, so one main course is plenty.: 分量很大，一道主菜就足够了。
We've no starters or soup tonight, just four main courses.: 今晚没有前菜和汤，只有四道主菜。
The chef only does salmon, chicken, risotto and lamb tonight, I'm afraid.: 不好意思，主厨今晚只做三文鱼、鸡肉、烩饭和羊肉。
I wish he could, but the lamb's been sitting with the almonds since lunchtime.: 要是能做就好了，可羊肉从中午起就跟扁桃仁放在一起了。
Only the lamb has nut oil, and the rest is cooked in olive oil or butter.: 只有羊肉用坚果油，其他的用橄榄油或黄油。
There are nuts in our kitchen, but the chef uses clean pans and knives for allergies.: 我们厨房里有坚果，不过给过敏的客人做菜，主厨会用干净的锅和刀。
Don't just take my word for it, I'll have the chef check it himself.: 别光听我说，我会请主厨亲自确认。
There's a full allergen list on the back of your menu.: 菜单背面有完整的过敏原清单。
There's no pork here, and the back of the menu shows dairy, gluten and the rest.: 我们这儿没有猪肉，菜单背面标了乳制品、麸质等等。
Almonds and walnuts are both nuts, so they count for a nut allergy.: 扁桃仁和核桃都是坚果，坚果过敏的话都得避开。
You're right, even a trace can be dangerous, and I should know better.: 您说得对，哪怕一丁点儿都可能有危险，我本该明白的。
We'd ring 999 at once, and if you carry an adrenaline pen, you should use it straight away.: 我们会立刻打 999，如果您带着肾上腺素笔，应该马上使用。
Thanks for telling me, and let's make sure you don't need it tonight.: 谢谢您告诉我，咱们要确保今晚用不上它。
That's fair, and I'm sorry, I talk more than I listen.: 您说得对，抱歉，我总是说得多、听得少。
I put it on everybody's plate without thinking, and that's my fault, not the chef's.: 我想都没想就给每个人的盘子里都加了，是我的错，不怪主厨。
The chef's the boss tonight, and I'll ask him to come over when he can leave the stove.: 今晚主厨说了算，等他能离开灶台，我就请他过来。
You've every right to, but I'd like to put things right first.: 您完全有权这么做，不过我想先把事情补救好。
Nice try, but I can't change the prices, even for my favourite table.: 想得美，就算是我最喜欢的客人，我也改不了价。
After my mistake, you won't pay a penny tonight.: 是我出了错，今晚您一分钱都不用付。
No rush, you pay at the end, right here at the table.: 不急，吃完再付，就在桌边结账。
Put your wallet away, there's nothing to pay.: 把钱包收起来吧，不用付钱。
It's not cheap, I know, but the risotto's only £14.: 我知道不便宜，不过烩饭只要 14 英镑。
I'll ask the chef to put yours at the front of the queue.: 我请主厨先做您的。
Whoever sells the most lamb gets Saturday night off, and I'm one short!: 谁卖的羊肉最多，谁周六晚上就能休息，我就差一份了！
That's sweet of you, and there's still hope with table six.: 您真贴心，六号桌那边还有希望。
It's only this one or the one by the door tonight, I'm afraid.: 不好意思，今晚只有这张和门边那张了。
It's a bit breezy by the door, I admit, but there's a heater.: 我承认门边有点风，不过那儿有取暖器。
We never charge for bread.: 我们的面包从来不收钱。
Take your time, I'm not going anywhere.: 您慢慢来，我就在这儿。
I can box up anything that you'd like to take home.: 您想带走什么，我都可以打包。
We've no chopsticks, but I'll bring clean cutlery and napkins.: 我们没有筷子，不过我给您拿干净的刀叉和餐巾。
The wifi's free, and the password is on the back of the menu.: 无线网免费，密码在菜单背面。
We're open every evening, and the kitchen closes at ten.: 我们每晚都营业，厨房十点停止供餐。
It's like this most nights, and it keeps me thin!: 大多数晚上都这样，所以我才胖不起来！
Oh, stop it, or say it louder so the chef hears!: 哎呀，别夸了，要不就大点声，让主厨也听见！
Don't be sorry, looking after you is my job.: 别不好意思，照顾您是我的本分。
Then welcome, and I'll try to be on my best behaviour!: 那欢迎您，我一定好好表现！
I like the sound of that, and I really must eat my way round China one day.: 听着真不错，哪天我一定要吃遍中国。
I've been here six months, just until my acting career takes off.: 我来这儿六个月了，等我的演艺事业火了就不干了。
I eat anything, mostly leftover lamb, and I'm only allergic to early mornings.: 我什么都吃，主要是剩下的羊肉，我只对早起过敏。
That's Marco, from Naples, and he's far more careful than I am.: 那是 Marco，那不勒斯人，他可比我细心多了。
Only the lamb's sauce has nuts, and I'll have the chef check yours anyway.: 只有羊肉的酱汁含坚果，不过您这份我还是会请主厨确认一下。
A new meal means new food, a clean pan and a clean plate, with nothing reused.: 重做就是新食材、干净的锅、干净的盘子，什么都不重复用。
I can bring you some fresh fruit while you wait, cut with a clean knife.: 您等的时候，我可以给您上点新鲜水果，用干净的刀切。
Good thinking, I'll wash my hands and wipe the table down.: 想得周到，我去洗手，再把桌子擦一遍。
We do get allergy training, and I think I'm due to go again.: 我们确实有过敏知识培训，看来我该再去一次了。
If we have to cook something again, you never pay for that.: 如果需要重做，绝不会让您付那份钱。
Anyone who moves tables for me gets a free lemonade.: 谁肯帮我换桌，我就送一杯柠檬水。
Then you've come to the right place!: 那您可来对地方了！
That's what I like to hear.: 我就爱听这话。
Whoever sells the most lamb gets Saturday night off!: 谁卖的羊肉最多，谁周六晚上就能休息！
Ha, that's not on tonight's menu!: 哈，今晚的菜单上可没这个！
Let's get you fed first.: 还是先让您吃上饭吧。
I'd love to promise that, but I'd better not.: 我很想答应您，不过还是别乱保证的好。
Oh, you've got me there.: 哦，这可把我问住了。
No idea, I only carry the plates!: 不知道，我只管端盘子！
I'd love to, but the chef would never allow it.: 我倒是很乐意，可主厨绝不会同意。
Sorry, even I can't manage that.: 抱歉，这个连我也办不到。
Ha, ask me when my shift is over!: 哈，等我下班了再问吧！
That's a story for a quieter night.: 这个等哪天晚上不忙了再讲。
Sorry, it's noisy in here and I missed that.: 不好意思，这儿太吵，我没听清。
Oops, you've lost me.: 哎呀，您把我说糊涂了。
Table six is waving at me, so I must run.: 六号桌在朝我招手，我得赶紧过去了。
Call me when you're ready!: 您想好了就叫我！
Your main course is {total}.: 您的主菜是 {total}。
Main courses start at £14.: 主菜 14 英镑起。
