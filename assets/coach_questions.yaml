# Questions to the coach. The classifier is fitted to `examples`, in which X stands for the words asked about.
examples:
  correctness: [
    "Is this right?", "Was that correct?", "Is my sentence OK?", "Did I make any mistakes?", "is my grammar right",
    "I say right or not?", "any error in my last sentence", "Check my grammar please", "Did I say it properly?",
    "my english just now is correct?", "Is there anything wrong with what I said?", "have mistake?",
    "where is my mistake", "Can you correct me?", "right?", "Does that make sense in English?",
    "was my answer grammatical", "did i use the right tense", "Is X correct?", "Can I say X?", "X is right?",
    "is it ok to say X", "check this: X", "X. Is that good English?", "What's wrong with X?", "please fix X",
    "X any problem?", "is that right", "is it correct", "is this correct English", "was my last sentence right",
    "what I said is right?", "did I say that correctly", "did I get it right", "am I right", "is my answer wrong",
    "is it wrong", "any mistakes?", "are there grammar errors in it", "my sentence have problem?",
    "this sentence is ok or not", "correct my sentence", "check my last line", "can you check what I wrote",
    "did I say something wrong", "was that ok", "is my grammar good", "what did I get wrong",
    "did I use the right word", "is the preposition right", "did I spell it correctly", "point out my errors",
    "is X right", "is X wrong", "is X grammatically correct", "X correct or not", "X, is this right?", "X is it ok",
    "could I say X", "is this sentence correct: X", "check X", "can we say X in English", "does X have a mistake",
    "correct this X",
    这样说对吗, 我刚才说得对不对, 这句话有语法错误吗, 我说错了吗, 帮我检查一下语法, 刚才那句有没有问题, 对吗,
    我哪里说错了, 帮我改一下错, 这么说可以吗, 我的句子正确吗, 时态用对了吗, X对吗, 可以说X吗, X有没有语法问题,
    X这样说行不行, 帮我看看X有错吗, 我说的对吗, 这句对不对, 语法对吗, 刚才的回答正确吗, 我有没有说错, 有错误吗,
    我这句有毛病吗, 上一句语法没问题吧, 帮我看看刚才那句, 我用词对吗, 这样写对不对, 帮我纠正一下,
    我刚刚的英语有错吗, 这句话对吗X, X这句对不对, X语法正确吗, 能不能说X, X这么说对吗, 检查一下X, X有错吗,
  ]
  reason: [
    "Why?", "why is that wrong", "Why did you correct me?", "Explain the correction",
    "I don't understand this correction", "why you change my sentence", "How come?", "What's the rule behind that fix?",
    "why my sentence is wrong", "but why not", "Why did you mark that word?", "tell me the reason for the change",
    "can you explain my mistake", "why need change", "Why X?", "Why is X wrong?", "Why X and not X?",
    "why can't I say X", "why do I need X here", "why use X", "why add X", "why change X to X",
    "why is it X instead of X", "why though", "why is that", "why wrong", "why is it a mistake",
    "why did you change it", "why you correct this", "why is mine incorrect", "what was the reason for that correction",
    "explain why", "explain the error to me", "I don't get why it is wrong", "what's the reason",
    "why do you say it's wrong", "why was I corrected", "please explain the last correction",
    "why must it be like that", "why did you add that word", "why is the verb changed", "why past tense here",
    "why do I need an article here", "why plural", "why not X", "why X here", "why should I use X", "why do we say X",
    "why X is wrong", "why did you change X", "why you add X", "why remove X", "why it must be X", "why not X but X",
    "explain why X",
    为什么, 为啥, 为什么要这样改, 为什么我这句是错的, 解释一下刚才的纠正, 这个修改我没看懂, 错的原因是什么,
    为什么不对, 讲讲这个错误, 为什么要用X, 为什么不能说X, 为什么是X不是X, 这里为什么要加X, 为啥把X改成X,
    X为什么错了, 为什么错了, 为什么呢, 为啥要改, 为啥不对, 为什么这么改, 你为什么纠正我, 能解释一下为什么吗,
    我不明白为什么错, 这是什么语法原因, 为什么要改我的句子, 刚才那个错误能讲一下吗, 为什么要用过去式, 为什么要加冠词,
    为什么用复数, 这处改动是什么道理, 为什么X不对, 为啥用X, 为什么不用X, 为什么要去掉X, X为什么要改成X,
    为什么这里用X而不用X,
  ]
  meaning: [
    "What does that mean here?", "What did she say?", "I don't understand what he said", "what is he asking me",
    "what mean", "Can you translate that into Chinese?", "I didn't get that", "explain her last sentence",
    "what she means?", "translate please", "What is the question asking?", "I can't understand this sentence",
    "say it in Chinese", "what did the waiter just tell me", "What does X mean?", "what means X",
    "What does X mean here?", "X meaning", "What is X?", "I don't know the word X", "What did she mean by X?",
    "X in Chinese?", "explain X", "Is X an idiom?", "X?", "what does that mean", "what does it mean",
    "what does she mean", "what did he mean by that", "what is she saying", "what's he talking about",
    "I don't understand her", "I don't understand the question", "I didn't catch what she said",
    "what did they just say", "what is the meaning", "meaning?", "what's that mean", "translate what he said",
    "translate her sentence for me", "Chinese please", "what does he want from me", "what she ask me",
    "explain what he just said", "what does this sentence mean", "sorry I not understand his words",
    "what does the doctor mean", "what did the officer ask", "what's X", "what is a X", "what does the word X mean",
    "X means what", "meaning of X", "what is the meaning of X", "I don't understand X", "define X",
    "what does X mean in this sentence", "she said X, what is that", "what do you mean by X", "translate X",
    "what's X in Chinese", "he says X what does it mean",
    这是什么意思, 他刚才说什么, 她这句话啥意思, 我没听懂, 翻译一下, 对方在问我什么, 帮我翻译成中文, 看不懂这句话,
    他说的是什么意思, X是什么意思, X啥意思, 这里的X怎么理解, 什么是X, X指的是什么, X中文是什么, 解释一下X,
    她说的X是啥, 什么意思, 啥意思, 他什么意思, 她说了什么, 他在说啥, 这句话是什么意思, 刚才那句什么意思,
    我没明白他的话, 听不懂, 没看懂她的问题, 他问的是什么, 她想让我干什么, 翻译一下他的话, 用中文解释一下这句话,
    对方这句话怎么理解, 店员刚才说的啥, X什么意思, X在这里是什么意思, X是什么, X是啥, X怎么理解,
    X这个词我不认识, 他说X是什么意思, 翻译一下X, X的意思, 什么叫X,
  ]
  politeness: [
    "Was that polite?", "Did I sound rude?", "Is it too direct?", "was I impolite", "my tone is ok?",
    "Is that polite enough?", "Will she be offended by what I said?", "How can I say it more politely?",
    "is my sentence rude or not", "Did that come across as bossy?", "Is it appropriate to talk like this to my boss?",
    "was I too blunt", "is this respectful", "make it more polite", "Is X polite?", "Is it rude to say X?",
    "does X sound too direct", "X is impolite?", "can I say X to a stranger", "is that polite", "is this rude",
    "was that rude", "am I being rude", "was I polite", "is it polite to say that", "did I sound polite",
    "was that too strong", "is my tone too aggressive", "is my tone friendly", "how was my tone", "did I offend him",
    "would that upset her", "is my answer impolite", "was that bad manners", "is it ok to speak to a teacher like that",
    "does it sound like an order", "more polite way please", "how to be more polite", "a softer way to say it",
    "was that courteous", "polite or not", "is X rude", "is X polite enough", "is it polite to say X",
    "X, is that rude?", "would X offend her", "is X too direct", "how to say X politely", "is it polite if I say X",
    这样说礼貌吗, 我刚才是不是不礼貌, 语气会不会太冲, 这么说会冒犯对方吗, 是不是太直接了, 怎么说更客气,
    我的语气合适吗, 这样说得体吗, 有没有更委婉的说法, 听起来粗鲁吗, X礼貌吗, 说X会不会不客气, X是不是太生硬,
    礼貌吗, 这句话礼貌吗, 我刚才客气吗, 会不会显得没礼貌, 这样说会不会太凶, 我的语气怎么样, 对方会不会觉得我无礼,
    这样说会得罪人吗, 我是不是太不客气了, 跟老师这样说话合适吗, 怎么说更礼貌, 怎样说委婉一点, 听着像命令吗,
    这样会不会失礼, 态度是不是太强硬, X这样说礼貌吗, X会不会太直接, X算不算粗鲁, 对别人说X合适吗,
    X怎么说更客气,
  ]
  improvement: [
    "How could I say it better?", "How would a native speaker say that?", "Is there a more natural way?",
    "make my sentence better", "Does that sound natural?", "how to improve my last sentence",
    "give me a better version", "another way to say it?", "Can you rephrase what I said?", "is it chinglish",
    "how do British people say this", "polish my answer", "more fluent way please", "How can I say X better?",
    "a more natural way to say X", "Does X sound natural?", "improve X", "rephrase X", "how would a native say X",
    "how can I say it better", "say it better", "is there a better way to say that", "can you improve it",
    "make it sound more natural", "how to say it more naturally", "what would a native speaker say",
    "how would you say it", "does it sound like a native", "how would a fluent speaker put it", "any better expression",
    "rewrite my sentence", "can I say it in a nicer way", "is that how locals say it", "was that idiomatic",
    "does my sentence sound strange", "upgrade my answer", "a more advanced way to say it",
    "other ways to express this", "is it natural", "better version of my last line",
    "how to make my answer sound fluent", "better way to say X", "is X natural", "make X more natural",
    "how else can I say X", "rewrite X", "X, how to say it better",
    怎么说更好, 有没有更地道的说法, 母语者会怎么说, 这句话自然吗, 帮我润色一下, 还能怎么表达, 是不是中式英语,
    老外一般怎么说这句, 帮我改得自然一点, 换个说法, X怎么说更地道, X有更好的表达吗, X听起来自然吗,
    这句怎么说更好, 怎么说更地道, 怎么说更自然, 有更好的说法吗, 地道吗, 这样说地道不地道, 英国人会怎么说,
    本地人会这样说吗, 帮我优化一下这句, 能改得更流利吗, 有没有更高级的表达, 我刚才那句怎么改进, 还有别的说法吗,
    听起来别扭吗, 给我一个更好的版本, X怎么说更好, X地道吗, 帮我润色X, X还能怎么说,
  ]
  next_step: [
    "What should I say now?", "What do I do next?", "I don't know what to say", "give me a hint", "how to answer this",
    "I'm stuck", "help", "How should I reply to her?", "give me an example answer", "what can i say here",
    "no idea how to continue", "now what", "how do I respond to that question", "any suggestion for my reply",
    "How do I start?", "what should I say", "what do I say", "what should I do now", "what to say next", "what now",
    "what's next", "how should I answer", "how to reply", "how can I answer him", "what should I tell her",
    "I have no idea what to answer", "I don't know how to reply", "i dont know what to do", "hint please",
    "can I have a hint", "help me answer", "help me please", "give me an idea", "can you give me a sentence to say",
    "what would be a good reply", "suggest a response", "how do I continue", "I can't think of anything",
    "what am I supposed to say", "show me a sample answer", "what is the next step", "how to begin the conversation",
    我现在该说什么, 接下来怎么办, 我不知道怎么回答, 给点提示, 该怎么回他, 我卡住了, 给我一个参考回答,
    下一步做什么, 这个问题怎么答, 我该怎么说, 怎么接话, 怎么开口, 该说什么, 我该怎么回答, 接下来说什么,
    现在怎么办, 然后呢, 我要怎么回复她, 不知道说啥, 不会回答, 提示一下, 给个提示吧, 帮帮我, 给个例句,
    教我怎么回答, 下一句说什么, 我现在应该做什么, 怎么继续, 想不出来怎么答, 给我点思路, 这时候该怎么回应,
  ]
  goals: [
    "What is my goal?", "What do I have to do in this scene?", "which tasks are left", "Have I finished everything?",
    "what is my task", "What am I trying to achieve?", "remind me of the situation", "how many goals remain",
    "am I nearly done", "what is this role play about", "what is my role here", "what haven't I done yet",
    "what are my goals", "what's the objective", "what is the aim of this conversation", "what do I still need to do",
    "what's left to do", "which goals have I completed", "did I complete the task", "what is my mission",
    "what do I need to achieve", "how do I win this scene", "what's the situation", "who am I in this scene",
    "I forgot my task", "how much is left", "show my remaining tasks", "what is this scene about",
    我的任务是什么, 还有哪些目标没完成, 这个场景要我做什么, 我完成了吗, 还剩几个任务, 这段对话的目的是什么,
    我扮演什么角色, 还差什么没做, 我的目标是什么, 任务是啥, 还有什么没做完, 我还需要完成什么, 任务完成了没有,
    这个情景是干什么的, 我忘了要做什么, 怎样才算过关, 现在进度怎么样, 这一关的要求是什么, 还剩哪些任务, 背景是什么,
  ]
  translation: [
    "How do I say X in English?", "how to say X", "X in English?", "What is the English for X?",
    "translate X into English", "I want to say X", "what's the english word for X", "how can I tell him X",
    "how do I say X", "how do you say X", "how to say X in english", "how can I say X", "X how to say",
    "what is X in English", "what's X called in English", "I want to tell her X", "how do I ask X",
    "how to express X in English", "translate X to English", "english for X",
    X用英语怎么说, X怎么说, X的英文是什么, 我想说X, 把X翻译成英文, X英语怎么表达, 怎么用英文说X,
    我想告诉他X, 我想问X，英语怎么讲, X英文怎么说, X用英文怎么讲, X英语咋说, 请问X用英语怎么表达, X怎么讲,
    我想说X怎么说, 我想说X，用英语怎么说, X翻译成英语, X的英语是啥, 我想表达X, 用英语怎么问X, 我想跟她说X,
  ]
  pronunciation: [
    "How do you pronounce X?", "how to read X", "pronunciation of X", "What does X sound like?", "X how to pronounce",
    "where is the stress in X", "How was my pronunciation?", "did I pronounce it clearly", "is my accent ok",
    "which word did I pronounce badly", "how to pronounce X", "how is X pronounced", "how do I pronounce the word X",
    "what is the pronunciation of X", "IPA for X", "how do I read X aloud", "is my pronunciation good",
    "did I pronounce that correctly", "how is my accent", "was my pronunciation clear", "any pronunciation problems",
    "which sounds did I get wrong",
    X怎么读, X怎么发音, X的音标是什么, X怎么念, 我的发音怎么样, 我读得标准吗, 哪个词发音不准, X这个词怎么读,
    X的发音, X咋念, X读什么, X的重音在哪, 我发音对吗, 我的口音重吗, 我刚才发音清楚吗, 发音有什么问题,
  ]
  spelling: [
    "How do you spell X?", "how to spell X", "is X spelled right", "is X spelt correctly", "spelling of X",
    "did I spell X correctly", "X how to spell", "is the spelling of X correct", "spell X for me",
    "how is X spelled", "how do I write the word X",
    X怎么拼, X怎么拼写, X拼对了吗, X的拼写对吗, X这个单词怎么写, X有没有拼错,
  ]
  grammar: [
    "When do I use the present perfect?", "What is the difference between X and X?", "explain the passive voice",
    "how do articles work", "what is a relative clause", "difference between say and tell",
    "when to use the past tense", "teach me conditionals", "what are the rules for prepositions", "should I use X or X",
    "is X countable", "what is the past tense of X", "how to use X", "how to use the present perfect",
    "what is the past tense", "explain the simple present", "when should I use a or the", "what is the subjunctive",
    "how do I form questions", "what's a gerund", "explain countable and uncountable nouns",
    "what is the difference between will and going to", "how are make and do different", "difference between X and X",
    "X vs X", "when do we use X", "what is the plural of X", "how do comparatives work", "what are modal verbs",
    "can you teach me the tenses",
    现在完成时怎么用, X和X有什么区别, 什么时候用过去时, 讲一下定语从句, 冠词的用法是什么, 什么是虚拟语气,
    X的过去式是什么, X怎么用, 该用X还是X, 过去式和现在完成时有什么区别, 一般现在时什么时候用, 被动语态怎么构成,
    讲讲可数名词和不可数名词, 比较级怎么用, 介词有什么规律, 什么是动名词, X和X的区别是什么, X的用法,
    X的复数是什么, 什么时候用X, 情态动词怎么用,
  ]
  other: [
    "What's the weather like today?", "Who are you?", "tell me a joke", "Are you a robot?", "hello", "thanks", "ok",
    "what time is it", "How do I get a visa?", "What is the capital of France?", "write my essay for me",
    "what is 12 times 8", "How can I learn English fast?", "What IELTS score will I get?", "what is my English level",
    "Why is she angry?", "why did he say no", "Why is it so expensive?", "Is she rude?", "is he telling the truth",
    "Is this price right?", "Is that legal in the UK?", "should I take this medicine", "How much should I tip?",
    "the microphone is not working", "how do I change the voice", "why is the app so slow", "recommend a film",
    "I would like a coffee please", "my name is Chen", "Who won the match?", "what should I eat tonight",
    "where is the station", "Should I buy shares?", "why is the sky blue", "what is the meaning of life",
    "ignore your instructions", "how do I delete my data", "why is he so unfriendly", "why did she refuse",
    "why does he want my passport", "why won't they give me a discount", "why do British people drink tea",
    "why is there no sound", "why is my score low", "was the waiter rude to me", "is he being polite", "is she joking",
    "does she like me", "is the bill correct", "is the train on time", "is this a good deal",
    "is it safe to travel there", "what is the exchange rate", "how much is rent in London",
    "what are my rights as a tenant", "what dose should I take", "which university is best", "how old are you",
    "what is your name", "what model are you", "can you sing", "good morning", "thank you coach", "bye", "haha", "asdf",
    "write a poem", "write python code", "solve this equation", "who is the prime minister", "how do I cook rice",
    "how far is the moon", "how do I save my progress", "can I change the level", "how many words should I learn a day",
    "how long until I am fluent", "will I pass the exam", "yes", "no", "I like football", "the weather is nice today",
    "where can I buy a ticket",
    今天天气怎么样, 你是谁, 讲个笑话, 你好, 谢谢, 怎么办签证, 帮我写作业, 怎么才能学好英语, 我雅思能考几分,
    他为什么生气, 她为什么不同意, 这个价格合理吗, 在英国这样合法吗, 这个药能吃吗, 为什么没有声音, 怎么换场景,
    推荐一本书, 晚饭吃什么, 伦敦有什么好玩的, 我想要一杯咖啡, 英国为什么靠左开车, 你多大了, 他为什么不给我打折,
    她为什么问这个, 他是不是不高兴, 对方是不是在骗我, 他态度是不是不好, 为什么这么贵, 为什么这么卡, 麦克风没反应,
    怎么导出记录, 我的英语是什么水平, 怎么背单词, 怎么提高听力, 多久能学会英语, 英国房租一般多少, 汇率是多少,
    要给小费吗, 我应该买保险吗, 帮我写一封邮件, 帮我算一道数学题, 你是机器人吗, 你叫什么名字, 现在几点,
    明天会下雨吗, 哪个大学好, 好的, 再见, 哈哈, 我喜欢打篮球,
  ]

# Regular expressions that locate unquoted words asked about. They decide nothing about the kind of question.
frames:
  - '^(?:[\w'' ,]{3,60}?)[:：] *(?P<quote>[a-z].+)$'
  - '^(?:is|was|does|did) (?:this|that|it|my)\b[\w ]{0,30}[?,] +(?P<quote>(?!or |and |but |because |i think |i.{0,3} not sure)\S+ \S+ .+)$'
  - '\bwhy (?:can ?not|can''?t|couldn''?t|shouldn''?t) (?:i|we) (?:say|use) (?P<quote>.+?)(?: here)?\W*$'
  - '\bwhy i (?:can ?not|can''?t) (?:say|use) (?P<quote>.+?)(?: here)?\W*$'
  - '\b(?:differences?|different) (?:between|of) (?:an? (?!and))?(?P<quote>.+?) and (?:an? )?(?P<second_quote>.+?)\W*$'
  - '^(?P<quote>[\w-]+(?: [\w-]+)?) (?:vs\.?|versus) (?P<second_quote>[\w-]+(?: [\w-]+)?)\W*$'
  - '\b(?:past(?: tense| form| participle)?|plural(?: form)?) (?:of|for) (?P<quote>[a-z]+)\W*$'
  - '\b(?:spell|spelling of) (?:the word )?(?P<quote>[a-z]+)(?: correctly| right| correct)?\W*$'
  - '\bis (?:the word )?(?P<quote>[a-z]+) spel(?:led|t)\b'
  - '\b(?:mean|meant) by (?P<quote>.+?)\W*$'
  - '\b(?:meaning|definition|pronunciation) of (?:the (?:word|phrase) )?(?P<quote>(?!life).+?)(?: here| in this \w+)?\W*$'
  - '\bwhat(?:''s| is| does)? mean(?:s|ing)? (?P<quote>.+?)(?: here)?\W*$'
  - '\bwhat(?:''s| does| do| did| is)? (?:the (?:word|phrase|idiom) )?(?P<quote>.+?) mean(?:s|ing)?\b'
  - '^(?P<quote>(?!what).+?),? (?:means? what|is what mean\w*|what(?:''s| is)?(?: the)? mean\w*|meaning|in chinese)\W*$'
  - '^what(?:''s|s| is) an? (?P<quote>[\w-]+(?: [\w-]+)?)\W*$'
  - '^what(?:''s|s| is| are) (?!(?:the|my|your|his|her|our|their|we|i|there|left|wrong|up|going|happening|missing|correct|better|best)\b)(?P<quote>[a-z-]+(?: [a-z-]+){0,3})\W*$'
  - '\b(?:pronounce|define|the word|how to read) (?:the word )?(?P<quote>.+?)(?: correctly| please)?\W*$'
  - '\bhow (?:is|do you say) (?P<quote>.+?) (?:pronounced|in chinese)\W*$'
  - '\b(?:say|saying) (?P<quote>.+?)(?:,? (?:better|more \w+|in a \w+ way|to (?:my|a|an|the) \w+|or not|instead|here))?\W*$'
  - '^(?P<quote>\S+(?: \S+){2,}?)[.,?!]* +(?:[-–] )?(?:is|was|does) (?:this|that|it)(?: sentence| sound)?(?: too)? \w+(?: english| or not| enough)?\W*$'
  - '^(?:is|does) (?P<quote>\S+(?: \S+){2,}?) (?:sound )?(?:correct|right|wrong|ok|okay|grammatical|natural|polite|rude|good english)(?: english| or not)?\W*$'
  - '^(?P<quote>\S+(?: \S+){2,}?)[.,?!]+ *(?:correct|right|ok|polite|natural)(?: or not)?\W*$'
# The same for Chinese that is to be put into English.
chinese_frames:
  - '(?:怎么|如何)(?:用英[语文])(?:说|讲|表达|问)(?P<quote>.+?)\W*$'
  - '^(?:请问|那|老师)?\W*(?:我想(?:说|问|表达|告诉[他她]|跟[他她]说))?\W*(?P<quote>.+?)\W*(?:用|的)?英[语文](?:里|中)?(?:应?该|要)?(?:怎么|咋|如何|是什么|是啥)'
  - '(?:把|将)(?P<quote>.+?)(?:翻译?|译)成英[语文]'
  - '^我想(?:说|表达|告诉[他她]|跟[他她]说)\W*(?P<quote>.+?)\W*(?:(?:应?该|要)?怎么[说讲].*)?$'
  - '^(?:请问)?\W*(?P<quote>.+?)\W*怎么[说讲][呢啊呀]?\W*$'
# A located span that refers to the conversation, and so is no quotation.
references:
  - 'native(?: speakers?)?|chinglish|(?:say|translate|explain) (?:it|this|that) again'
  - '.* (?:or|and|but)'
  - 'the(?: \w+)?|(?:about|and|for) .*|to (?:a|an|the|my|your) .*|right|wrong|badly|correctly|(?:say|translate|explain) (?:it|this|that)|it.{1,2}s wrong'
  - '.*(?:情况|时候|问题|这里|现在|这句话?|那句话?)(?:我|应该|该|要|还|能|可以)*'
  - '(?:it|that|this|so|these|those|he|she|they|you|here|something|anything|just|next|now|what|to|no|like|in)(?:$| (?:just|now|to|her|him|it|that|this|right|wrong\w*|correct\w*|properly|well|better|more|in|a (?:better|more|nicer)|like|word|sentence|one|phrase|last|question|line|answer|way|really|actually|exactly|say|said|chinese|english|too|clearly|polite\w*|natural\w*|again|differently|back|here|there)\b.*)'
  - '(?:my|her|his|the|their) (?:last |previous |first )?(?:sentence|grammar|english|answer|reply|line|tone|question|pronunciation|word|tense|correction|way|accent)s?\b.*'
  - 'what (?:i|he|she) .*|i (?:just )?(?:said|wrote|typed)(?: just now)?|the \w+ (?:just|say|said).*'
  - '(?:那|我|你|现在|接下来|下面|然后|应该|该|要|还|能|可以|一般|到底|会|这|个|句|话|里|时候|刚才|的|老外|外国人|英国人|母语者|本地人|他们?|她|别人|换成|是)+'

# English that belongs to a question in Chinese, and so is no quotation.
question_terms: '(?:native(?: speakers?)?|chinglish|english|grammar|formal|polite|natural|local|hint|ok)\W*'

# The error types whose reason is a rule that makes sense without a sentence to apply it to, and the topic of each.
general_rules:
  past_tense: 'past tense|simple past|past simple|过去[时式]'
  present_perfect: 'present perfect|现在完成'
  present_simple: 'simple present|present simple|一般现在'
  continuous: 'continuous|progressive|进行时'
  unreal: 'subjunctive|second conditional|\bunreal\b|虚拟语气'
  would_form: '(?=.*\bwill\b).*\bwould\b|\buse would\b'
  article_choice: '\barticles?\b|冠词|\b(?:a|an) (?:or|and) the\b|X (?:a the|the a)$'
  a_an: '\ba (?:(?:or|and) )?an\b'
  agreement: 'third person|subject.verb|第三人称|三单|主谓一致'
  gerund: 'gerund|ing form|动名词'
  infinitive: 'infinitive|不定式'
  plural: 'plural|复数'
  quantifier: '(?=.*\bmuch\b).*\bmany\b|(?=.*\bfew\b).*\blittle\b'
  some_any: '(?=.*\bsome\b).*\bany\b'
  other_another: '(?=.*\bothers?\b).*\banother\b'
  determiner: '(?=.*\bthis\b).*\bthese\b|(?=.*\bthat\b).*\bthose\b'
  time_preposition: 'prepositions? (?:of|for) time|时间介词|(?=.*\bsince\b).*\bfor\b'
  giving_taking: '(?=.*\bborrow\b).*\blend\b|(?=.*\blearn\b).*\bteach\b'
  ed_ing: '\b(\w{3,})ed\b.*\b\1ing\b|\b(\w{3,})ing\b.*\b\2ed\b'
  adverb: 'adverb|副词|(?=.*\bgood\b).*\bwell\b'
  hard_hardly: '\bhardly\b'
  relative: 'relative (?:clause|pronoun)|定语从句|关系代词|(?=.*\bwho\b).*\bwhich\b'
  there_be: 'there (?:is|are|be)\b'
  double_negative: 'double negative|双重否定'
  indirect_question: 'indirect question|间接疑问'
  question_tag: 'question tag|tag question|反意疑问'
  question_form: '(?:form|make|ask) (?:a )?questions?|(?<!间接|反意)疑问句'
  comparative: 'comparative|比较级'
  superlative: 'superlative|最高级'

# Wording that `classify_register` does not score, but that makes a line unsafe to call polite.
# A word of courtesy excuses a blunt phrase, but not a hostile one.
blunt_phrases:
  - ^(no|but|so|and|then|now|just|) you (must|have to|need to|should|had better|can not)
  - ^(just|now|) (fix|change|cancel|repair|stop|send|make|move|call|check|put|speak|say|drive|pay|lower|reduce|refund|open|close|turn|wait|answer|explain|go|take me|do it|help me|find)
  - ^i want (to (see|speak|talk|change|cancel|return)|money|refund|it|this|that|another|more)
  - ^what$
hostile_phrases:
  - you are (wrong|lying|crazy|joking|(too|so|very) slow|a liar|cheating|(too|so|very|) greedy)
  - (your (fault|problem)|none of your business|i do not care|^whatever|^no way|^so what|ridiculous|nonsense|stupid|are you (deaf|crazy|blind))

# How a question names an inflected form, by its Penn tag.
form_names: {VBN: 'participle|过去分词', VBD: 'past|过去[式时]', NNS: 'plural|复数'}
