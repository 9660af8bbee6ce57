# Model-written. docs/words.md describes the format.
(Okay|Great|Sure|All right), {details}.: 好的，{details}。
(Sure|Great|Got it|Lovely|Of course|Perfect), {details}.: 好的，{details}。
"{details}, (no problem|got it|perfect).": "{details}，好的。"
(No problem|That's fine|Okay|Sure), I've (taken off|cancelled|removed) {details}.: 好的，我已经把{details}去掉了。
I'll give you {due} back.: 我退给您{due}。
That's {due} back to you.: 退您{due}。
(That's|That comes to|It's) {total} (altogether|in total|so far).: 一共是{total}。
(That's|That comes to|It's) {total} so far.: 目前一共是{total}。
(That|It) depends on what you choose.: 这要看您选什么。
(It's|That's|That would be) {price} for {thing}.: "{thing}的价格是{price}。"
(It's|Prices start) from {price} for {thing}.: "{thing}的价格是{price}起。"
"{thing} is {price} extra.": "{thing}要另加{price}。"
It's {price} more for {thing}.: "{thing}要多付{price}。"
There's no (extra|) charge for that.: 这个不另外收费。
(Yes|Sure|Of course), (we can do|you can have) {thing}.: 可以，我们能提供{thing}。
(Would you like|Do you want) that?: 您要吗？
Would you like that?: 您要吗？
Shall I put that down for you?: 要我给您记上吗？
(Do you want|Would you like) to go for that?: 您要选这个吗？
(Sorry,|I'm sorry,|I'm afraid) we don't have that here.: 抱歉，我们这儿没有这个。
(Sorry|I'm sorry), I can't (help with|do) that here.: 抱歉，这件事我在这儿办不了。
(Sorry|Hmm), I'm not sure about that.: 这个我不太确定。
(Sorry,|I'm afraid) I don't know about that one.: 抱歉，这个我不知道。
We'll (come|get) to that in a (moment|minute).: 这个我们一会儿就会说到。
(One thing at a time|First things first).: 一件一件来。
First things first.: 先办要紧的事。
I can't promise that, I'm afraid.: 这个我恐怕没法保证。
(All right|I see|Okay), thank you.: 好的，谢谢。
(Right|Okay), I see.: 好，我明白了。
(Oh|Ah), sorry, I misunderstood you.: 啊，抱歉，我理解错了。
My mistake, I'm sorry.: 是我弄错了，对不起。
Sorry, so you did.: 抱歉，您确实说过。
You did tell me, I'm sorry.: 您确实告诉过我，对不起。
Let me put it another way.: 我换个说法吧。
Sorry, let me make that simpler.: 抱歉，我说得简单一点。
Let me be sure I've understood.: 我确认一下有没有理解对。
(Sorry,|I'm afraid) I can't do that number.: 抱歉，这个数我办不到。
Sorry, I didn't (quite|) (get|catch|follow) that.: 抱歉，我没太听明白。
(No problem|That's okay|Never mind), we can leave that (for now|).: 没关系，这个可以先放一放。
(Okay|All right), (good to know|that's no problem).: 好的，知道了。
(Okay|All right), that's no problem.: 好的，没问题。
(I remember you said|You told me before that) {memory}.: 我记得你之前说过：{memory}。
(Oh|Ah), I see.: 哦，原来是这样。
Oh, really?: 哦，真的吗？
Thanks for telling me.: 谢谢你告诉我。
(Oh|Ha), that's a long story.: 这可就说来话长了。
Ask me when it's less busy!: 等不那么忙的时候再问我吧！
In English, that's {word}.: 用英语说是 {word}。
The English for that is {word}.: 这个用英语说是 {word}。
(Take your time|No rush|That's okay).: 没关系，慢慢来。
"(You can start like this|Try starting with this): \"{hint}\"": 可以这样开头：“{hint}”
"(You could say|Try this|Here is one way): \"{hint}\"": 可以这样说：“{hint}”
(Take your time|No rush), a few words are enough.: 不着急，说几个词就行。
Of course.: 当然可以。
Sure.: 好的。
No problem.: 没问题。
(Of course|Sure|Sorry), I'll (slow down|go more slowly).: 好的，我说慢一点。
Sorry, I'll (slow down|go more slowly).: 抱歉，我说慢一点。
"\"{word}\" means {means}.": “{word}”的意思是“{means}”。
I've written "{word}" down in Chinese for you.: 我把“{word}”的中文意思给你写下来了。
Sorry, I don't have a good way to explain "{word}".: 抱歉，我想不出该怎么解释“{word}”。
Which word would you like me to explain?: 你想让我解释哪个词？
"(In English, you can say|You can say|Try it in English): \"{phrase}\"": 用英语可以这样说：“{phrase}”
没关系，我们慢慢来，这句话用英语可以这样说："{phrase}": 没关系，我们慢慢来，这句话用英语可以这样说：“{phrase}”
Sorry, I can't translate that.: 抱歉，这句话我翻译不了。
"This is only an example, not what you said: \"{phrase}\"": 这只是一个例句，不是你刚才说的话：“{phrase}”
抱歉，这句话我翻译不了，下面只是一个例句，不是你那句话的意思："{phrase}": 抱歉，这句话我翻译不了，下面只是一个例句，不是你那句话的意思：“{phrase}”
Try it in English, with simple words.: 试着用英语说说看，用简单的词就行。
Sorry, I didn't (catch|hear) that.: 抱歉，我没听清。
(Could|Can) you say it again?: 能再说一遍吗？
Sorry, I missed that.: 抱歉，我刚才没听清。
One more time?: 再说一遍好吗？
(Ha|Oh), I can't help with that one (here|today).: 哎呀，这个忙我这会儿可帮不上。
That's a bit outside my job, I'm afraid.: 这恐怕有点超出我的工作范围了。
I'm sorry, I have to help the next person now.: 抱歉，我得接待下一位了。
Do come back when you're ready!: 准备好了请一定再来！
I won't talk about that.: 这个话题我不谈。
Let's keep this respectful.: 我们说话还是互相尊重吧。
I'm stepping out of our scene, because I'm sorry you're hurting and you matter more than any practice.: 我先暂停一下情景对话，因为知道你这么痛苦，我很难过，你比任何练习都重要。
Please talk to someone you trust or a helpline now, and call your local emergency number if you're in danger.: 请现在就找一个你信任的人聊聊，或者拨打求助热线；如果你有危险，请拨打当地的紧急电话。
(Don't worry|It's okay), speaking is hard and you're doing (well|better than you think).: 别担心，开口说本来就难，你已经做得很不错了。
(Don't worry|It's okay), speaking is hard and you're doing better than you think.: 别担心，开口说本来就难，你比自己想的要好。
Would you like an easier level, or shall we stop for today?: 你想换个简单点的难度，还是今天就先到这儿？
We can go slowly with hints, or stop for today.: 我们可以看着提示慢慢来，也可以今天先到这儿。
(Okay|Sure), let's make it easier.: 好，我们来点简单的。
(Good|Great), let's carry on.: 好，我们继续。
(Of course|Sure|No problem).: 当然，没问题。
Pick another scene, and I'll see you there!: 另选一个场景吧，我们到那儿见！
(No problem|All right|Okay), (see you next time|come back any time|take care).: 好的，下次见。
(No problem|All right|Okay), take care.: 好的，多保重。
(No problem|All right|Okay), come back any time.: 好的，随时欢迎再来。
(Goodbye|Bye for now)!: 再见！
(Let's|We could) talk about {topic}.: 我们来聊聊{topic}吧。
Now I'd like to hear about {topic}.: 现在我想听你说说{topic}。
I (really enjoyed|loved) talking about {subjects} with you.: 和你聊{subjects}，我特别开心。
(See you next time|Let's do this again soon)!: 下次见！
Let's do this again soon!: 我们过两天再聊吧！
That sounds (good|nice).: 听起来不错。
Oh, (nice|lovely).: 哦，真好。
That's good to hear.: 那真不错。
That's a (shame|pity).: 真可惜。
That doesn't sound easy.: 听起来可不容易。
Oh dear.: 哎呀。
I'm so sorry to hear that.: 听到这个我真难过。
(Hello|Hi) there!: 你好呀！
(Hello|Hi), (good|nice) to see you!: 你好，见到你真高兴！
You're (very|) welcome.: 不客气。
My pleasure.: 乐意效劳。
(Sure|Of course), take your time.: 当然，慢慢来。
No rush at all.: 一点都不用着急。
I'm (very well|good|great), thanks for asking!: 我很好，谢谢关心！
(Not bad|Pretty good), thank you!: 挺好的，谢谢！
Glad to hear it!: 那就好！
That's good to hear!: 那太好了！
Nice to meet you too!: 我也很高兴认识你！
Nice to meet you!: 很高兴认识你！
I'm {me}.: 我是{me}。
My name's {me}.: 我叫{me}。
Today I'm just {me}, and I'm here to look after you.: 今天我就是{me}，专门来为您服务的。
Here I'm {me}, at your service.: 在这儿我是{me}，随时为您效劳。
Let's stay with English, you're doing fine.: 我们还是继续说英语吧，你说得挺好的。
Let's try in English, and I'll go slowly if you need it.: 我们试着用英语说吧，需要的话我可以说慢一点。
You're doing (really|very) well.: 你表现得非常好。
Good for you, I can understand you (fine|perfectly).: 真不错，你说的我都能听懂。
(Don't worry|That's okay), there's no rush here.: 别担心，在这儿不用着急。
Take a breath, you're doing fine.: 深呼吸，你说得挺好的。
Oh dear, I hope you feel better soon.: 哎呀，希望你早点好起来。
(I know|Isn't it just), it's good to be indoors!: 可不是嘛，还是待在屋里好！
It really is chilly out there!: 外面真挺冷的！
Yes, it's a day for a warm coat!: 是啊，这天得穿件厚外套！
It really is warm out there!: 外面真挺热的！
I know, come in and cool down!: 可不是嘛，快进来凉快凉快！
I know, what awful weather!: 可不是嘛，这天气真糟糕！
Well, at least it's dry in here!: 好在这里面淋不着雨！
It's lovely out there, isn't it?: 外面天气真好，是吧？
I know, I hope it lasts!: 是啊，但愿能一直这样！
Oh, I know that feeling.: 哦，我懂那种感觉。
Oh dear, I hope you can rest soon.: 哎呀，希望你能早点休息。
Poor you, I'll make this easy.: 真难为你了，我尽量让你省点心。
(Don't worry|No problem), I'll be (quick|as quick as I can).: 别担心，我会尽快的。
(Oh|Well), happy birthday!: 哎呀，生日快乐！
Happy birthday, I hope it's a good one!: 生日快乐，祝你过得开心！
Oh, you're very welcome!: 哦，非常欢迎你！
Is it?: 是吗？
Then a special welcome to you!: 那要特别欢迎你！
Then I'm glad you came!: 那我真高兴你来了！
Oh, thank you, we like it too!: 哦，谢谢，我们也很喜欢！
That's kind of you to say!: 谢谢你这么说！
Let me see.: 我想想。
