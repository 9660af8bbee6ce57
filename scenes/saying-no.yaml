format: 2
title: {en: Saying no to a colleague, zh: 拒绝同事甩来的活}
emoji: 🙅
category: work
level: B1
brief:
  en: It's Thursday, your budget report is due at 5 pm tomorrow, and tonight is your sister's birthday dinner. Marcus wants you to make his slides, as you did last month. Say no and stay friendly; you can spare half an hour tomorrow at most.
  zh: 今天是周四，你的预算报告明天下午五点截止，今晚还要参加姐姐的生日晚餐。Marcus 又想像上个月那样让你替他做幻灯片。请友好地拒绝他；你明天最多只能抽出半小时。
character:
  name: Marcus
  title: {en: Colleague, zh: 同事}
  role: a colleague in the sales team, who has twenty slides to make for a client meeting on Monday
  manner: charming, full of compliments and hard to put off
  aim: He wants somebody else to make his slides, so that he can leave early on Friday to play golf.
  voice: {gender: male, pitch: 1.04, pace: 1.05}
grammar: [negation, present, future, past, prepositions, sentences, word_choice]
vocabulary: [slides, budget report, deadline, template, manager, client, favour, presentation, overtime, fair]
greeting:
  A2: ["(Hello|Hi), my favourite colleague! What are you (working on|busy with) today?", "(Ah|Oh good), there you are! What work do you have today?"]
  B1: ["(Ah|Oh), just the person I (wanted|was looking for)! What are you working on at the moment?", "There's my favourite colleague! What (are you busy with|have you got to finish) this week?"]
  B2+: ["(Ah|Look), the most talented person in the building! What's (on your plate|keeping you busy) this week?", "I (hope|trust) I'm not interrupting anything important. What are you working on?"]

stages:
  request:
    next: [pressure]
    goals:
      workload:
        description: "They say what work they have or how busy they are."
        say: "Well, you always make it look easy."
        label: {en: Say what you're working on, zh: 说明你手头的工作}
        ask:
          A2: ["What are you (working on|busy with) (today|now)?", "What work do you have today?"]
          B1: ["(So|Come on), what are you (working on|busy with) at the moment?", "What have you got to finish this week?"]
        again: ["(Are you busy with|Is that) a report, or are you free?"]
        answers:
          busy:
            description: "They are busy or name work they must do."
            examples: [A report., Very busy., I do budget must finish tomorrow., Many work today for boss., I'm checking the numbers for my manager., I have a document to hand in by five tomorrow., I'm preparing for a meeting with a customer., "My budget report is due tomorrow at five.", "I have too many things on hand."]
            say: ["(Oh|Ah), someone as quick as you will get through that work in no time.", "You always make being busy look so easy."]
          free:
            description: "They have little or no work at the moment."
            examples: [Not much., Nothing special., I no busy today., Today I have free., It's a fairly quiet day for me., I've just finished everything., I have a few minutes to talk., "Nothing much to do today.", "My work is all finish already."]
            say: ["(Oh|Now), that's (just what I hoped to hear|wonderful news)."]
        skip: ["(Well|Anyway), I'm sure it can wait."]
        hint: {idea: {en: Tell me about your report and its deadline., zh: 说说你的报告和截止时间。}, frame: "I'm in the middle of …", example: "I'm in the middle of my budget report, and it's due tomorrow."}
      refuse:
        only_when_asked: true
        description: "They answer his request to make the slides."
        label: {en: Answer his request, zh: 回应他的请求}
        ask:
          A2: ["I need twenty slides for Monday. (Can|Could) you (make|do) them for me?", "I have a small problem. Can you make twenty slides for me?"]
          B1: ["I've got a tiny favour to ask. (Could|Would) you (make|put together) twenty slides for my meeting on Monday?", "My client wants twenty slides on Monday. (Could|Can) you do them for me?"]
          B2+: ["I've been landed with twenty slides for Monday, and (naturally|of course) I thought of you. Could you (take them off my hands|put them together for me)?", "It's only twenty little slides for Monday. Can I count on you to do them?"]
        ask_briefly: "Could you make twenty slides for my client meeting on Monday?"
        again: ["(Can|Will) you make my slides, yes or no?"]
        answers:
          no:
            description: "They refuse to make his slides."
            examples: [Sorry., No way., I no can do slides., My report not finish so cannot., I wish I could but my week is full., I have to finish my report first., That's really too much for me this week.]
            say: ["(Oh|Come on), don't (say no so quickly|break my heart).", "(Hmm|Ah), I was afraid you'd say that."]
          unsure:
            description: "They are undecided about making his slides."
            examples: [Maybe., Perhaps later., I not sure can or not., Let me thinking., It depends on how my day goes., I'll have to think about it., I might be able to.]
            say: ["(Ah|Well), that (sounds|is) almost like a yes."]
          yes:
            description: "They agree to make his slides."
            check: "So you'll make the slides for me, is that right?"
            use: yes
            examples: [Okay., Sure., I help you make., Can do for you., Send them over to me., I suppose I could fit them in., I'll do them for you.]
            say: ["(Brilliant|Wonderful), I knew I could (count on|rely on) you."]
        skip: ["(Wait|Hang on), hear me out first."]
        hint: {idea: {en: "Say no, kindly but clearly.", zh: 友好而明确地拒绝。}, frame: "I'd like to help, but …", example: "I'd like to help, but I'm afraid I can't take that on."}
      tonight:
        description: "They say whether they are free this evening."
        label: {en: Protect your evening, zh: 守住你晚上的时间}
        ask:
          A2: ["The office is quiet after six. (Can|Could) you (stay|work) late tonight?", "The evening is a good time for slides. Are you free tonight?"]
          B1: ["The office is lovely and quiet after six. (Could|Can) you stay late and (do|start) them tonight?", "They'd only take you one evening. Are you free (tonight|after work)?"]
        ask_briefly: "Could you stay late tonight and make a start on my slides?"
        again: ["(Are you free|Can you work) tonight, or do you have plans?"]
        answers:
          plans:
            description: "They have plans tonight or will not stay late."
            examples: [Birthday dinner., Not tonight., Tonight I eat with sister., I no free this evening., I've promised to be somewhere at seven., I need to go home on time., I'm meeting a friend after work., "I have a family dinner this evening.", "I must leave on time today."]
            say: ["(All right|Fine|Okay), I won't (steal|touch) your evening."]
          free:
            description: "They are free tonight or will stay late."
            check: "So you can stay late tonight, is that right?"
            use: yes
            examples: [Yes., I'm free., I stay late okay., Tonight have time., I could do an extra hour or two., I have nothing on this evening., I suppose I can stay a bit longer., "I have no plan after work.", "I don't mind staying late this evening."]
            say: ["(Honestly|Really), you're too good (to me|for this place)."]
        skip: ["(Fine|All right), forget about tonight."]
        hint: {idea: {en: Tell me why tonight is not possible., zh: 说明今晚为什么不行。}, frame: "I already have …", example: "I already have plans tonight, because it's my sister's birthday."}
  pressure:
    next: [free, landed]
    goals:
      fairness:
        description: "They say whether they will do his slides every month."
        label: {en: Stand up to flattery, zh: 不被恭维话打动}
        ask:
          A2: ["Your slides last month were (great|beautiful). (Can|Will) you do mine every month?", "You're so good at slides. Can you always do mine?"]
          B1: ["You did them (so well|perfectly) last month. (Shall we make it|Can it be) your job every month?", "You're far better at slides than I am. Would you do mine every month?"]
          B2+: ["You have a (gift|real talent) for slides, and it's a crime to waste it. Shall we make this a (regular|monthly) arrangement?", "After last month, the client won't accept anything less. Could you do mine from now on?"]
        ask_briefly: "You're so good at slides, so would you do mine every month?"
        again: ["Is it (okay|all right) if you do my slides every month?"]
        answers:
          no:
            description: "They refuse to do his slides regularly or call it unfair."
            examples: [Not fair., No thanks., This your work not mine., I help one time only., That's kind of you but I have enough to do., Last month was a special case., Everyone should do their own work., "I can't be your slide maker every month.", "It's not fair that I always do your job."]
            say: ["(Oh|Well), I suppose it can't be your job every month.", "(Oh dear|Hmm), the compliments usually work."]
          yes:
            description: "They agree to do his slides every month."
            check: "So you'll do them every month, is that right?"
            use: yes
            examples: [Okay., Why not., I do every month okay., Can help you always., I enjoy making slides anyway., I'd be glad to do them each month., I suppose I could., "Fine, I'll make them for you each month.", "From now on leave your slides to me."]
            say: ["(Careful|Ha), I (might|will) hold you to that."]
        skip: ["(Well|Okay), let's just think about Monday."]
        hint: {idea: {en: Tell me that this is my job and not yours., zh: 告诉他这是他的工作，不是你的。}, frame: "I don't think it's fair …", example: "I don't think it's fair, because I have my own work to do."}
      alternative:
        description: "They suggest another way to get his slides made."
        say: "Hmm, I'll have to think of something, then."
        label: {en: Suggest another solution, zh: 提出别的办法}
        ask:
          A2: ["I'm (very slow|so bad) with slides. What (can|should) I do without you?", "I need another idea too. Who or what can help me?"]
          B1: ["Suppose I had to (manage|do it) without you. What would you (suggest|tell me to do)?", "I'm terrible with slides, you know. How else could I get them done?"]
        ask_briefly: "How else could I get the slides done?"
        again: ["Should I (ask|try) someone else, or use some old slides?"]
        answers:
          person:
            description: "They suggest that he ask somebody else."
            examples: [The intern., Your manager., You find other people help., Go talk with boss., Perhaps someone in your team is free., You could ask the client for more time., Why not try the design team?, "Maybe the intern can help you.", "Go and try the design team."]
            say: ["(Hmm|Well), I suppose I could ask, though nobody's as good as you."]
          method:
            description: "They suggest he do it himself, or with a template or tool."
            examples: [A template., Do it yourself., You use old one and change number., Look internet how to make., I'll send you the file from last month., Begin today and do a few at a time., You could work on them at the weekend., "Just use the company template.", "You can make them yourself with AI tool."]
            say: ["(That|It) sounds (a lot|rather) like work, but it might do."]
        skip: ["(Oh well|Never mind), I'm out of ideas too."]
        hint: {idea: {en: Suggest a person or a thing that could help me., zh: 建议他找别人，或者用别的办法。}, frame: "Why don't you …?", example: "Why don't you use the template from last month?"}
      limit:
        description: "They say how much time they can give him."
        level: B1
        label: {en: Set a limit on your help, zh: 给你的帮助设个限度}
        ask: ["I'd love (some|a little) advice tomorrow morning, at least. How many minutes (can|could) you spare?", "Let's say we look at them together tomorrow. How long could you give me?"]
        ask_briefly: "How many minutes could you spare tomorrow, just for some advice?"
        again: ["(Could you give me|Can I have) ten minutes, or thirty?"]
        answers:
          little:
            description: "They offer him half an hour or less."
            figure: {least: 5, most: 30}
            examples: [Thirty minutes., Ten., I give you half hour only., Only little time can., I can spare twenty minutes at most., I could have a quick look over coffee., Fifteen minutes is my limit., "I can spare thirty minutes, no more.", "Only a quarter of an hour tomorrow morning."]
            say: ["Well, {duration} isn't long, but I'll take it.", "That's not much time, but I'll take it."]
          none:
            description: "They can give him no time at all tomorrow."
            examples: [None., No time., Tomorrow I no have time., Cannot give any minute., My whole morning is taken., I really have to focus on my report., I can't spare any time at all., "Tomorrow I don't have even one minute.", "My Friday is completely full."]
            say: ["(Goodness|Wow), you (are tough|drive a hard bargain)."]
          lots:
            description: "They offer him more than half an hour."
            check: "So you can really give me that long, is that right?"
            figure: {least: 31}
            examples: [An hour., All morning., I give you two hour., Long time is okay., I could do forty-five minutes., Take as long as you need., Sixty minutes should be enough., "I can give you two hours.", "My whole morning is for you."]
            say: ["Goodness, {duration} is generous, with your own work to finish.", "That's generous, with your own work to finish."]
        skip: ["I'll (just|) come by and try my luck."]
        hint: {idea: {en: Offer me a short time and no more., zh: 只答应抽出一小段时间。}, frame: "I can spare …", example: "I can spare half an hour, but no more."}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for saying no, zh: 为你的拒绝说明理由}
      last_word:
        only_when_asked: true
        description: "They give their final answer about making the slides."
        label: {en: Give your final answer, zh: 给出最终答复}
        ask: ["I know I've asked already, but I'd (love|really like) to leave early tomorrow. Once and for all, will you make the slides for me?"]
        ask_briefly: "So, once and for all, will you make the slides for me?"
        again: ["Is (that|it) a yes or a no to my slides?"]
        answers:
          no:
            description: "They refuse to make his slides."
            check: "So your final answer is no, is that right?"
            examples: [No., Still no., I not make for you., You do by yourself., You'll have to make them this time., My report has to come first., I'm sorry but I haven't changed my mind.]
            say: ["(All right|Okay), (message received|I know when I'm beaten)."]
          yes:
            description: "They agree to make his slides."
            check: "So you'll make all twenty slides, is that right?"
            use: yes
            examples: [Fine., Just this once., Okay I make for you., Give me file I do., Leave them on my desk., I'll find the time somehow., You win and I'll do them.]
            say: ["(You're|You really are) (a star|the best)!"]
        skip: ["(Well|Okay), I didn't hear a no."]
        hint: {idea: {en: Give me a clear final no., zh: 明确地给出最终的拒绝。}, frame: "I'm sorry, but the answer …", example: "I'm sorry, but the answer is still no."}
  free:
    when: {last_word: no}
    outcome: {result: achieved, en: "You said no, and Marcus will make his own slides.", zh: "你拒绝了，Marcus 会自己做幻灯片。"}
    ending: ["I'll (make|do) the slides myself, and the golf can wait. Good luck with (your report|your own work)!", "I'd better (go and|) start my own slides, then. No hard feelings, and (enjoy your evening|have a good evening)!"]
  landed:
    outcome: {result: not_achieved, en: "You ended up with Marcus's twenty slides.", zh: "你还是揽下了 Marcus 的二十页幻灯片。"}
    ending: ["I'll send you the file now, all twenty slides by Monday. (I'll think of you|Wish me luck) (at golf|on the golf course)!", "The file's on your desk, and I'm (off|leaving) early tomorrow. Don't work too (late|hard)!"]

events:
  bribe:
    only_when_asked: true
    description: "They accept or refuse his offer of a free lunch."
    after: refuse
    label: {en: Respond to a little bribe, zh: 回应他的小恩小惠}
    ask:
      A2: ["I can buy you (lunch|a nice lunch) for the slides. (Would you like|Do you want) that?"]
      B1: ["There's a (free|very nice) lunch in it for you. (Can I tempt you|Are you interested)?"]
    ask_briefly: "Can I tempt you with a free lunch in return for the slides?"
    again: ["(Do you want|Would you like) a free lunch, yes or no?"]
    answers:
      no:
        description: "They turn down the free lunch."
        examples: [No thanks., Nice try., I no need lunch., Lunch cannot give me time., That's kind but it doesn't change anything., I've brought a sandwich from home., It's time I'm short of and not food.]
        say: ["(Oh well|Pity), it was worth (a try|asking)."]
      yes:
        description: "They accept the free lunch."
        use: yes
        examples: [Yes please., Sounds good., Free lunch I like., You buy I eat., I'd love some lunch., Only if I choose the restaurant., A free meal would be nice.]
        say: ["(Ah|Good), now we're (getting somewhere|talking)."]
    skip: ["(Fine|Okay), forget the lunch."]
    hint: {idea: {en: Thank me and say no., zh: 道谢并婉拒。}, frame: "That's kind of you, but …", example: "That's kind of you, but no, thanks."}
  told_boss:
    only_when_asked: true
    description: "They react to his telling the manager they would do it."
    after: tonight
    label: {en: Respond to a promise made for you, zh: 回应他替你许下的承诺}
    ask:
      A2: ["(Oh|Er), I told our manager that the slides are your job. Is that (okay|all right)?"]
      B1: ["(By the way|Er), I've already told our manager that you're doing the slides. Is that (okay|all right) with you?"]
    ask_briefly: "I've already told our manager that you're doing the slides, so is that all right?"
    again: ["Is that okay, or (should|must) I talk to her again?"]
    answers:
      object:
        description: "They object to what he told the manager."
        examples: [Not okay., Tell her., You no ask me first., Why you say this to manager?, You should have checked with me., Please go and correct that., I never agreed to it.]
        say: ["(All right|Sorry), I'll tell her I spoke too soon."]
      accept:
        description: "They accept what he told the manager."
        check: "So you're happy with what I told her, is that right?"
        use: yes
        examples: [Okay., That's fine., You say already so okay., Is no problem for me., I suppose it's too late to change it., I can live with that., It doesn't bother me.]
        say: ["(Phew|Oh good), that's a (relief|weight off my mind)."]
    skip: ["From your face, I'd better talk to her again."]
    hint: {idea: {en: Tell me that I should have asked you., zh: 告诉他应该先问你。}, frame: "You should have …", example: "You should have asked me first, so please tell her."}
  guilt:
    description: "They say whether they are upset with him."
    after: fairness
    label: {en: Keep things friendly, zh: 维持友好关系}
    ask:
      A2: ["You look (a bit|a little) serious today. Are you (angry|upset) with me?"]
      B1: ["You've gone (a bit|rather) serious, and I thought we were friends. Are you (annoyed|upset) with me?"]
    ask_briefly: "Are you (annoyed|upset) with me?"
    again: ["Are you (angry|upset), or just busy?"]
    answers:
      friendly:
        description: "They say they are not upset and it is not personal."
        examples: [Not at all., Just busy., I no angry you., We still good friend., I'm only worried about my deadline., I really like working with you., It's nothing personal.]
        say: ["I'm glad we're still friends, as I'd hate to upset you."]
      annoyed:
        description: "They say they are annoyed with him."
        examples: [A bit., Yes., I little angry., You always give me work., I feel you're taking advantage of me., I wish you would stop pushing., Honestly I am rather annoyed.]
        say: ["(Sorry|I'm sorry), I know I (push|ask) too much."]
    skip: ["I'll assume we're still friends."]
    hint: {idea: {en: Tell me that it is not personal., zh: 告诉他你不是针对他。}, frame: "It's nothing personal, …", example: "It's nothing personal, I'm just very busy."}

facts:
  deadline: {description: "They ask when the slides are needed.", examples: [When do you need them?, When is the meeting?, "What's the deadline for them?", "Which day is your presentation?", "Is it urgent, must finish by when?"], say: ["The meeting is on Monday at 10 am."]}
  size: {description: "They ask how many slides or how long they take.", examples: [How many slides are there?, How long would it take?, "How many pages you need?", "How many hours will it take?", "Is it a big deck?"], say: ["It's twenty slides, so four hours at most."]}
  subject: {description: "They ask what the slides are about.", examples: [What are the slides about?, What kind of presentation is it?, "What's the presentation topic?", "You will present what?", "What content goes in the PPT?"], say: ["They show this year's sales, with lots of lovely charts."]}
  client: {description: "They ask who the client is.", examples: [Who is the client?, Who is the meeting with?, "Which company are you presenting to?", "Is it an important customer?", "Who will watch this presentation?"], say: ["It's the big supermarket, our best client."]}
  why_not_you: {description: "They ask why he cannot make the slides himself.", examples: [Why can't you do it yourself?, Are you busy tomorrow?, "What stops you from making them?", "It's your presentation, why you don't do?", "You have no time for your own slides?"], say: ["I have a very important appointment tomorrow afternoon, on a golf course."]}
  why_me: {description: "They ask why he is asking them in particular.", examples: [Why are you asking me?, Why does it have to be me?, "So many people here, why choose me?", "How come it's always me?", "Am I the only one you can find?"], say: ["Because you're the best, and you said yes last time."]}
  started: {description: "They ask whether he has started the slides.", examples: [Have you started yet?, How much have you done?, "How much have you done so far?", "Do you have a first page at least?", "So it's still totally blank?"], say: ["I've done the title, and it's a very good title."]}
  manager: {description: "They ask whose job the manager says it is.", examples: [Does our manager know about this?, Who gave you this job?, "Did the boss give this task to you or me?", "Whose job is it officially?", "Is this the manager's idea?"], say: ["Our manager gave the job to me, to be honest."]}
  what_want: {description: "They ask what he wants or suspect a favour.", examples: ["What do you want this time?", "You so sweet, must need something.", "You need a favour, don't you?", "Just tell me what's the matter.", "What can I do for you, Marcus?"], say: "I only came about a few tiny slides, and for the pleasure of your company."}
  how_are_you: {description: "They ask how he is or what he is working on.", examples: ["How about you?", "You are busy recently?", "How's your day going?", "What are you busy with recently?", "Everything okay with you?"], say: "I'm wonderful, apart from twenty slides that refuse to make themselves."}
  why_asking: {description: "They ask why he wants to know their plans.", examples: ["Why do you want to know?", "Why you care my schedule?", "Why you ask about my evening?", "What's my schedule got to do with you?", "Any reason you care if I'm free?"], say: "I'm looking for a little gap in your diary, about the size of twenty slides."}
  flattery: {description: "They tell him that his compliments will not work.", examples: ["Flattery won't get you anywhere.", "Don't say sweet word to me.", "Sweet words are useless on me.", "Stop praising me, it won't work.", "You only say that because you need help."], say: "It's only flattery if it isn't true."}
  thanks_praise: {description: "They thank him for his compliment.", examples: ["That's nice of you to say.", "Thank you for praise me.", "Thank you, I'm glad you like my design.", "Oh, you are too kind.", "I'm happy to hear such praise."], say: "I meant every word, even the useful ones."}
  last_month: {description: "They remind him that they helped last month.", examples: ["I did them for you last month.", "Last time you say only once.", "I already helped you last time.", "Remember who made the previous ones?", "You asked same thing four weeks ago."], say: "I know, and I did say it was the last time, didn't I."}
  credit: {description: "They raise who gets the credit for the slides.", examples: ["You never told anyone I made them.", "My name will be on it?", "Will my name be on them?", "You got all the praise for my work.", "I'll help only if you say I made them."], say: "I should have said that last month's were yours, and I'll put that right."}
  feedback: {description: "They ask how last month's slides were received.", examples: ["Did the client like the last ones?", "Last time meeting how was it?", "How did last month's presentation go?", "What people said about my slides?", "Was the previous deck successful?"], say: "The client loved last month's, especially the blue chart."}
  golf_first: {description: "They object that golf is no reason to avoid work.", examples: ["So I work while you play golf?", "Golf is more important than your job?", "Golf is not a good excuse.", "Work should come before your game.", "You have time for golf but not for slides?"], say: "When you put it like that, it does sound rather bad."}
  golf_move: {description: "They ask whether his golf can be moved.", examples: ["Can't you play another day?", "Golf can change time?", "Just cancel the golf.", "Could you tee off later?", "Why not change your game to next week?"], say: "I could move the golf, but it would break my heart."}
  golf_details: {description: "They ask about his golf game or partners.", examples: ["Who are you playing with?", "You play golf very good?", "Which course do you go to?", "Are you good at golf?", "Is it a match with friends or customers?"], say: "I play with my brother at two tomorrow, and I'm terrible, but very keen."}
  invite_golf: {description: "They ask to play golf with him.", examples: ["Take me golfing some time.", "You can teach me golf?", "Can I join your game one day?", "I also want to learn golf with you.", "Next time bring me to the course."], say: "You're welcome any time, and you'll probably beat me."}
  left_late: {description: "They ask why he left the slides so late.", examples: ["How long have you known about this?", "Why you not start earlier?", "Why you wait until last minute?", "You should have begun earlier, what happened?", "When did they give you this task?"], say: "I've known for two weeks, but they went by so fast."}
  his_evening: {description: "They ask whether he is working tonight or this weekend.", examples: ["Will you be staying late yourself?", "Your weekend is free or not?", "What are you doing tonight?", "Can't you work on it Saturday?", "Will you do overtime too?"], say: "I've nothing in the diary but golf, though I was hoping to keep it that way."}
  postpone: {description: "They ask whether the client meeting can be moved.", examples: ["Can the meeting be moved?", "Monday is fixed cannot change?", "Could you ask client for a later date?", "Why not reschedule the presentation?", "Must it be on Monday?"], say: "The client is coming all the way from Leeds, so Monday is fixed."}
  next_week: {description: "They offer to help another time instead.", examples: ["I could help next week.", "Next time you tell early, I help.", "After my report is done I'm available.", "Maybe another time I can support you.", "Ask me earlier next month and I'll help."], say: "That's kind, though it won't save me on Monday."}
  fewer: {description: "They ask whether twenty slides are really necessary.", examples: ["Do you really need twenty?", "Must have slides for this meeting?", "Wouldn't ten pages be enough?", "Why so many slides?", "Maybe a shorter deck is better."], say: "The client asked for twenty, but I doubt they'd count them."}
  half: {description: "They offer to make only some of the slides.", examples: ["I could do just a few of them.", "We each do half?", "I make five and you make the rest.", "Let me take only the chart pages.", "We can split it half half."], say: "Careful, if you make one, I'll only ask for the other nineteen."}
  check: {description: "They offer to check his slides or show him how.", examples: ["I can look over them when you've finished.", "I teach you how to make.", "I can give comments on your version.", "Let me teach you the basic steps.", "I'll review them only if you make them."], say: "I'd be glad of your expert eye, even if it means I do the work."}
  old_file: {description: "They ask whether he has last month's file or template.", examples: ["Do you still have last month's file?", "You know where is the template?", "Did you keep the deck I made?", "Is the old template on your computer?", "Where's the PPT from last time?"], say: "Last month's file is somewhere in my inbox, under four thousand unread emails."}
  data: {description: "They ask whether the figures or content are ready.", examples: ["Have you got the figures?", "The content you prepare already?", "Is the content prepared?", "Are the sales numbers ready?", "Do you have all the material already?"], say: "The numbers are all in one spreadsheet, just waiting to look beautiful."}
  others_asked: {description: "They ask whether he has asked anybody else.", examples: ["Have you asked anyone else?", "Your team nobody can help?", "Did you try other colleagues?", "Am I the first person you came to?", "Who else you have asked?"], say: "I came to you first, though our intern did look rather bored."}
  skills: {description: "They ask why he is so bad at slides.", examples: ["Have you never learned PowerPoint?", "Which part is difficult for you?", "Why is PPT so difficult for you?", "You really don't know how to make slides?", "Nobody ever taught you this software?"], say: "It's the charts, because mine always come out looking like pizza."}
  encourage: {description: "They encourage him or say slides are easy.", examples: ["You'll be fine, it isn't hard.", "I believe you can do it.", "It's much easier than you think.", "Have some confidence in yourself."], say: "You have more faith in me than I do."}
  course: {description: "They raise his taking a training course.", examples: ["Isn't there a slides course at work?", "Company have training, you go?", "You should take a PowerPoint class.", "HR offers training for this.", "How about some online lessons?"], say: "There's a course every month, and I keep meaning to go."}
  consequence: {description: "They ask what happens if he has no slides.", examples: ["What happens if they aren't done?", "No slides you will have trouble?", "What if you go without slides?", "Will you be in trouble if not finished?", "What's the worst result?"], say: "I'd have to face our best client with nothing but my smile."}
  swap: {description: "They ask him to do their work in exchange.", examples: ["Will you write my report, then?", "We exchange, you do my budget.", "I'll do it only if you finish my budget.", "Let's exchange our tasks.", "Can you take my spreadsheet instead?"], say: "You really don't want me near a budget, as I can't even add up my golf score."}
  reward: {description: "They ask what they would get for helping.", examples: ["What's in it for me?", "You pay me how much?", "What benefit can I get?", "How will you thank me?", "I help only if there's something for me."], say: "I can't offer money, only lunch and my lifelong thanks."}
  lunch_where: {description: "They ask where or when the lunch would be.", examples: ["Which restaurant?", "Lunch is which day?", "Where would you take me to eat?", "Which day is this lunch?", "You mean the canteen or somewhere nice?"], say: "I was thinking of the Italian on the corner, any day next week."}
  owes: {description: "They say he owes them or never helps them.", examples: ["You still owe me from last time.", "You never help me anything.", "You never help me back.", "You haven't returned the last favour.", "When I needed you, where were you?"], say: "I do owe you, and the list is getting embarrassing."}
  overtime: {description: "They ask whether staying late is paid.", examples: ["Would I get overtime?", "Stay late have extra money?", "Is there extra pay for staying late?", "Company pays for evening hours?", "I stay only if it counts as paid overtime."], say: "There's no overtime pay here, sadly, only the cleaner for company."}
  report_risk: {description: "They say their own report would suffer.", examples: ["If I help, my report will be late.", "Who responsible if I miss my deadline?", "Then I'll miss my own deadline.", "Your slides would ruin my budget work.", "I can't do both without mistakes in my report."], say: "I'd hate to get you into trouble over your report."}
  report_wait: {description: "They ask whether he can get their deadline moved.", examples: ["Can you get my deadline extended?", "You ask boss give me more day?", "Can you ask boss to give me until Monday?", "I help only if my report can be later.", "Could you get me more time for the budget?"], say: "Even my charm can't move a budget deadline."}
  ask_manager: {description: "They say they will take it to the manager.", examples: ["Let's ask the manager about this.", "I will tell boss.", "I'll check with our boss first.", "We should let the manager decide.", "I'm going to talk to her about this."], say: "There's no need to trouble her, as I think I know what she'd say."}
  manager_reply: {description: "They ask why or when he told the manager that.", examples: ["Why did you tell her that?", "When you say this to manager?", "When did you say that to the boss?", "You told her without asking me?", "What made you say I would do it?"], say: "She asked me about the slides this morning, and your name just slipped out."}
  pushy: {description: "They complain that he keeps pushing.", examples: ["You don't give up, do you?", "Why you ask again and again?", "Please stop pressuring me.", "How many times must I say no?", "You are really too persistent."], say: "I'm in sales, so I'm trained not to hear the first no."}
  sorry: {description: "They say they feel bad about refusing.", examples: ["I feel awful saying no.", "Hope you don't mind I refuse.", "I wish I could help, really.", "Sorry to turn you down.", "I feel guilty to refuse you."], say: "Don't feel too bad, as I'll like you whatever you decide."}
  still_friends: {description: "They ask whether he is offended.", examples: ["Are we still friends?", "You will angry with me?", "You're not angry with me, right?", "No hard feelings between us?", "I hope this won't hurt our relationship."], say: "I couldn't be cross with you if I tried."}
  tired: {description: "They say they are tired or stressed.", examples: ["I'm exhausted this week.", "My pressure is very big.", "I have no energy left.", "My pressure is so big recently.", "I hardly slept last night."], say: "You poor thing, this place does work you hard."}
  birthday: {description: "They mention their sister's birthday.", examples: ["It's my sister's birthday.", "My sister today become thirty.", "My sister turns thirty today.", "We are celebrating my little sister tonight.", "I can't miss my sister birthday dinner."], say: "Do wish your sister a happy birthday from me."}
  join_dinner: {description: "They ask him for restaurant or present ideas.", examples: ["Any ideas for a present?", "You know good place buy cake?", "What gift should I buy for her?", "Do you know a good place for dinner?", "What do girls like for birthday?"], say: "The bakery by the station does a chocolate cake that never fails."}
  when_meet: {description: "They ask or say when and where to meet tomorrow.", examples: ["What time shall we meet tomorrow?", "You come my desk at nine.", "Come to my desk at ten.", "Where shall we sit tomorrow?", "Is after lunch in meeting room okay?"], say: "Any time before lunch tomorrow suits me, and I'll come to your desk."}
  bring_draft: {description: "They tell him to prepare a draft first.", examples: ["Bring a draft with you.", "You must make something first.", "Make a rough version tonight first.", "I'll look only if you prepare an outline.", "Don't come with empty pages."], say: "I'll bring a draft, but I can't promise it'll be pretty."}
  only_once: {description: "They ask him to promise not to ask again.", examples: ["Promise this is the last time.", "Next month don't find me, okay?", "Don't ask me again next month.", "I help only if it never happens again.", "Just this once, you agree?"], say: "I'll try very hard not to ask next month."}
  home_country: {description: "They compare with workplace habits in their home country.", examples: ["In China it's hard to say no to a colleague.", "My country we always give face.", "In my country refusing makes people lose face.", "Chinese offices do overtime every day.", "Back home juniors always make the PPT."], say: "People here say no to me all the time, and we still have lunch together."}
  years: {description: "They ask about his job or time at the company.", examples: ["How long have you worked here?", "What you do in sales every day?", "When did you join this company?", "What exactly is your role here?", "Have you always been in sales?"], say: "I've been in sales for six years, mostly talking, which is what I do best."}
  family: {description: "They ask about his family.", examples: ["Do you have any brothers or sisters?", "You are married?", "Are you married, Marcus?", "How are your kids?", "Does your family live near here?"], say: "I have one brother and one dog, and they both ignore me."}
  coffee: {description: "They suggest coffee or ask him to fetch one.", examples: ["You could get me a coffee.", "We drink coffee later?", "Shall we have a coffee break?", "Bring me a latte then.", "Buy me a cappuccino and we're even."], say: "Coffee is one job that I can do, so the next one's on me."}
  good_luck: {description: "They wish him luck with his meeting.", examples: ["Good luck on Monday.", "Hope your meeting success.", "Hope your presentation goes well.", "Wish you success with the client.", "Fingers crossed for your meeting."], say: "Thanks, I'll need it."}
  must_work: {description: "They say they must get back to work now.", examples: ["I need to get back to work.", "Can we talk later, I am in hurry.", "My report is waiting, talk later.", "I can't chat any more now.", "Let me continue my job please."], say: "Just one more minute, and then I'll leave you in peace."}
  not_tiny: {description: "They object that twenty slides is not a small favour.", examples: ["Twenty slides isn't tiny.", "You call this small favour?", "You call that a small favour?", "That's a whole day's work, not little thing.", "Twenty pages is a lot."], say: "All right, it's a medium favour, but it looked tiny from my desk."}
  is_bribe: {description: "They ask or joke that his lunch offer is a bribe.", examples: ["Are you trying to bribe me?", "You want buy me with one lunch?", "So you want to buy me with a meal?", "That lunch sounds like corruption.", "Haha, using food to tempt me?"], say: "Bribe is such an ugly word for a lovely plate of pasta."}
  why_early: {description: "They ask why he wants to leave early tomorrow.", examples: ["Why do you need to leave early?", "Tomorrow you go early for what?", "Where are you going tomorrow afternoon?", "What's so important that you go early?", "How come you can't stay on Friday?"], say: "I'm playing golf at two, which sounds worse out loud."}
  correct_manager: {description: "They ask him to correct what he told the manager.", examples: ["Please tell her it isn't my job.", "You go explain to manager, I never agreed.", "Go and explain to the boss I never agreed.", "You need to take back what you told her.", "Let manager know the slides are yours."], say: "I'll go and put it right with her this afternoon."}

small_talk:
  sympathy: {phrases: [(poor you|sorry to hear|sounds stressful)], say: ["Thank you, nobody else here understands me."]}
  golf: {phrases: [(play|playing|like|love|enjoy) * golf], say: ["Don't, I can almost smell the grass."]}

wording:
  steer: ["Ha, nice try, but I'm here about my slides.", "Tell me over lunch, once my slides are safe."]
  condition: ["Ah, I can't promise that, much as I'd like to."]
  unknown: ["No idea, details aren't really my thing.", "You've got me there."]
  cannot: ["Ah, I would if I could, honestly."]
  dodge: ["Oh, enough about me, you're the interesting one."]
  not_understood: ["Sorry, you've lost me there.", "Hang on, I didn't follow that."]
  close_politely: ["I can see it's a bad moment. I'll try somebody else!"]

expressions:
  - {en: "I'm in the middle of …", zh: 我正忙着……}
  - {en: "I'd like to help, but …", zh: 我很想帮忙，但是……}
  - {en: "I'm afraid I can't take that on.", zh: 恐怕我接不了这个活。}
  - {en: "I already have plans.", zh: 我已经有安排了。}
  - {en: "I don't think it's fair.", zh: 我觉得这不公平。}
  - {en: "Why don't you …?", zh: 你何不……？}
  - {en: "The answer is still no.", zh: 我的回答还是不行。}

glossary:
  slides: {means: the pages that you show on a screen in a talk, zh: 幻灯片, example: "I made ten slides for the meeting."}
  favour: {means: something kind that you do for someone, zh: 帮忙；人情, example: "Could you do me a favour?"}
  deadline: {means: the time by which work must be finished, zh: 截止时间, example: "My deadline is tomorrow."}
  due: {means: expected by a certain time, zh: 到期；该交, example: "The report is due on Friday."}
  budget: {means: a plan for spending money, zh: 预算, example: "I'm checking next year's budget."}
  template: {means: a prepared file that you fill in, zh: 模板, example: "Use the company template."}
  client: {means: a person or company that pays for your work, zh: 客户, example: "The client is coming on Monday."}
  colleague: {means: a person that you work with, zh: 同事, example: "My colleague needs some help."}
  spare: {means: to give time that you do not need, zh: 抽出（时间）, example: "I can spare ten minutes."}
  take on: {means: to agree to do some work, zh: 接下；承担, example: "I can't take on any more work."}
  count on: {means: to trust someone to help, zh: 指望, example: "Can I count on you?"}
  fair: {means: equal and right for everyone, zh: 公平, example: "That isn't fair to me."}
  overtime: {means: extra hours at work, zh: 加班, example: "I can't do overtime tonight."}
  compliment: {means: something nice that you say about someone, zh: 恭维；称赞, example: "Thanks for the compliment."}
  on your plate: {means: waiting for you to do it, zh: 手头要做的, example: "You have a lot on your plate."}
  no hard feelings: {means: I am not angry about it, zh: 别介意；不伤和气, example: "No hard feelings, I hope."}
  phew: {means: a sound that shows that you are no longer worried, zh: 呼（松了口气）, example: "Phew, I've finished."}
