# The placement's questions, in order of rising difficulty. The durations of each purpose add up to three minutes.
# They elicit, in turn: description, past narration, comparison, and a hypothetical or abstract argument.
travel:
  - en: Tell me about yourself and the place where you live.
    zh: 介绍一下你自己和你住的地方。
    seconds: 30
  - en: Tell me about a trip that you remember well. What happened?
    zh: 讲一次你印象深刻的旅行。发生了什么事？
    seconds: 45
  - en: Is it better to travel alone or with a tour group? Why?
    zh: 独自旅行和跟团旅行，哪种更好？为什么？
    seconds: 45
  - en: Some cities have too many visitors. If you were in charge of one, what would you change, and who might disagree?
    zh: 有些城市游客太多。如果由你来管理这样一座城市，你会做哪些改变？谁可能会反对？
    seconds: 60
work:
  - en: Tell me about your job, or a job that you want.
    zh: 介绍一下你的工作，或者你想做的工作。
    seconds: 30
  - en: Tell me about a problem that you had at work or in a team. What did you do?
    zh: 讲一个你在工作或团队中遇到过的问题。你是怎么做的？
    seconds: 45
  - en: Is it better to work from home or in an office? Why?
    zh: 在家办公和在办公室办公，哪种更好？为什么？
    seconds: 45
  - en: If machines did half of the work that people do today, how would life change, and who should help those who lose their jobs?
    zh: 如果今天人们做的工作有一半由机器来做，生活会有什么变化？应该由谁来帮助失业的人？
    seconds: 60
study:
  - en: Tell me about what you study, or what you want to study.
    zh: 介绍一下你正在学什么，或者想学什么。
    seconds: 30
  - en: Tell me about something that was hard for you to learn. What did you do?
    zh: 讲一样你觉得很难学的东西。你是怎么做的？
    seconds: 45
  - en: Is it better to learn online or in a classroom? Why?
    zh: 在网上学习和在教室里学习，哪种更好？为什么？
    seconds: 45
  - en: If universities stopped using exams to choose students, what could they use, and would it be fairer?
    zh: 如果大学不再通过考试选拔学生，还可以用什么办法？那样会更公平吗？
    seconds: 60
ielts:
  - en: Tell me about your hometown and what you do in your free time.
    zh: 介绍一下你的家乡，以及你空闲时做些什么。
    seconds: 30
  - en: Describe a time when somebody helped you. What happened, and how did you feel?
    zh: 描述一次别人帮助你的经历。发生了什么事？你有什么感受？
    seconds: 45
  - en: Is life better in a big city or in a small town? Why?
    zh: 在大城市生活和在小城镇生活，哪种更好？为什么？
    seconds: 45
  - en: Some say that technology makes people lonelier. How far do you agree, and what would happen if we all used it less?
    zh: 有人说科技让人更孤独。你在多大程度上同意？如果大家都少用一些，会怎么样？
    seconds: 60
