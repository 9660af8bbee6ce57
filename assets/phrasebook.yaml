# Phrases for any scene, offered when a learner says one of them in Chinese. Model-written.
Hello.: 你好
Thank you.: 谢谢
Goodbye.: 再见
Yes, that's right.: 对，没错
Okay.: 好的
No, thank you.: 不用了，谢谢
That's all, thanks.: 就这些，没有别的了
Sorry.: 对不起
Just a moment, please.: 请等一下
Could you say that one more time?: 请再说一遍
Could you speak more slowly?: 你说得太快了，请说慢一点
I don't understand.: 我听不懂
I'm not sure what to say.: 我不知道该说什么
What does that mean?: 这是什么意思
How much is it?: 多少钱
Where are the toilets?: 洗手间在哪里
What's the wifi password?: 无线网密码是多少
Can I pay by card?: 可以刷卡吗
I'll pay in cash.: 我付现金
Here you are.: 给你
I'd like to stop for today.: 我不想练了，今天就到这里
