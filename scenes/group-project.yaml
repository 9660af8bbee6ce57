format: 2
title: {en: The group project, zh: 小组作业}
emoji: 👥
category: study
level: B2+
brief:
  en: You, Priya and Jake give a twelve-minute presentation next Friday, on either food waste or fast fashion. Last time you did Jake's part as well as your own. You work all day on Saturday but are free on Sunday and on weekday evenings, so agree a plan that is fair to you.
  zh: 你、Priya 和 Jake 下周五要做十二分钟的小组展示，题目是“食物浪费”或“快时尚”。上次你连 Jake 的那部分也做了。你周六全天打工，周日和工作日晚上有空。请商定一个对你公平的方案。
character:
  name: Priya
  title: {en: Classmate, zh: 同学}
  role: a classmate who has made herself the leader of the group
  manner: quick, organised and a little bossy
  aim: She wants the top mark in the class, and a firm plan before anyone leaves.
  voice: {gender: female, variant: 0, pitch: 1.05, pace: 1.06}
others:
  - name: Jake
    title: {en: Classmate, zh: 同学}
    role: the third member of the group, who plays for the university football team
    manner: relaxed, friendly and good at avoiding work
    aim: He wants to pass with as little work as possible, and to keep his evenings for football.
    voice: {gender: male, pitch: 0.97, pace: 0.94}
grammar: [comparing, future, negation, past, prepositions, sentences, pronouns]
vocabulary: [presentation, food waste, fast fashion, research, slides, survey, rehearse, deadline, Priya, Jake]
greeting:
  A2: ["(Good|Great), we're all here. Which topic do you (want|prefer), food waste or fast fashion?", "(Hi|Hello), let's start. Do you want food waste or fast fashion?"]
  B1: ["(At last|Oh good), Jake and I can't agree on a topic. Which (do you prefer|gets your vote), food waste or fast fashion?", "(Right|Okay), we've only got this room for twenty minutes. Shall we do food waste or fast fashion?"]
  B2+: ["(Thank goodness you're here|Perfect timing), Jake and I are going round in circles. Which (gets your vote|would you go for), food waste or fast fashion?", "We're (stuck|getting nowhere), so you have the deciding vote. Is it food waste or fast fashion?"]

stages:
  topic:
    next: [sharing]
    goals:
      choose:
        description: "They say which presentation topic they prefer."
        label: {en: Choose a topic, zh: 选定题目}
        ask:
          A2: ["(Do you want|Shall we do) food waste or fast fashion?", "Which (topic|one) is better, food waste or fast fashion?"]
          B1: ["(So|Come on), which (gets your vote|do you prefer), food waste or fast fashion?", "Are you for food waste or fast fashion?"]
        again: ["(Just choose|Pick one), food or fashion?"]
        answers:
          food:
            description: "They choose food waste as the topic."
            examples: [Food waste., The first., I choose food one., Waste topic more good., I'd rather talk about what people throw away., Let's do the one about wasted meals., My vote goes to food waste., "I'm with Jake on wasted food.", "Let's do the one about throwing away meals."]
            say: ["Jake: Nice, food is my kind of topic.", "Food waste it is, though I was hoping for fashion."]
          fashion:
            description: "They choose fast fashion as the topic."
            examples: [Fast fashion., The second., I choose clothes one., Fashion more good., I'd rather talk about cheap clothing., Let's look at the big brands., My vote goes to fast fashion., "My vote goes to the clothes topic.", "I prefer Priya's idea about fashion."]
            say: ["Excellent, fast fashion is my choice too.", "Jake: Fashion, great, and I own three shirts."]
          either:
            description: "They have no preference between the two topics."
            examples: [Either., Up to you., Both okay for me., You two decide it., I don't mind at all., I'm happy with any topic., I have no preference., "Both topics are okay for me.", "I'll follow whichever topic you two like."]
            keep_open: true
            say: ["(No|Sorry), it's one vote each, so you have to choose. Food waste or fast fashion?"]
        skip: ["(Fine|Right), I'm writing down fast fashion."]
        hint: {idea: {en: Say which topic you prefer., zh: 说出你更喜欢哪个题目。}, frame: "I'd go for …", example: "Personally, I'd go for food waste."}
      justify:
        description: "They give a reason for their choice of topic."
        say: "Okay, I can work with that reason."
        label: {en: Argue for the topic, zh: 说明选题理由}
        ask:
          A2: ["We need a (good|strong) reason. Why is that topic (better|good)?", "Jake: I (just|only) want to pass. Why is that topic better?"]
          B1: ["I want the (top|best) mark, so convince me. What makes that topic (better|stronger)?", "Jake: I (just|only) want something quick. Why is that one better?"]
          B2+: ["Half the class will (pick|choose) the same thing. What makes it (the stronger option|worth doing)?", "Jake: (Go on|Come on), sell it to me. Why is that one worth my evenings?"]
        ask_briefly: "What makes that topic the better one?"
        again: ["Is it (easier|simpler) to research, or more interesting for students?"]
        answers:
          practical:
            description: "Their topic is easier to research or familiar to them."
            examples: [It's easier., More data., Can find many information., I know this topic very much., We could ask people in the canteen., There's plenty of research online., I used to work in a shop that did it., "We can find lots of data online easily.", "I worked in restaurant so I know this well."]
            say: ["Jake: Any topic that makes life easier is fine by me.", "True, that would give us something solid."]
          matters:
            description: "Their topic is important, interesting or relevant to people."
            examples: [More interesting., The environment., Everybody have this problem., It close to our life., It affects every student in the room., So much gets thrown away every year., The class might actually change their habits., "It does great harm to the environment.", "Every student meets this problem in daily life."]
            say: ["(Okay|Good), (that's our opening line|I'm writing that down).", "Jake: (Fair enough|All right), even I'd listen to that."]
        skip: ["(Well|Fine), we'll find a reason later."]
        hint: {idea: {en: Give one reason for the topic., zh: 给出一个选题理由。}, frame: "The main advantage is that …", example: "The main advantage is that it's relevant to every student."}
  sharing:
    next: [planning]
    goals:
      role:
        description: "They say which part of the project they will do."
        say: "Okay, I'll fit the rest of the jobs around that."
        label: {en: Claim your part, zh: 认领你的任务}
        ask:
          A2: ["There are three jobs, (the|) research, slides and speaking. Which (do you want|will you do)?", "Do you want to do the research, the slides or the speaking?"]
          B1: ["I've (split|divided) it into research, slides and speaking. Which part (will you take|would you like)?", "We each need a job. Would you rather do the research, the slides or the speaking?"]
        ask_briefly: "Will you take the research, the slides or the speaking?"
        again: ["(Which one|Pick one), research, slides or speaking?"]
        answers:
          research:
            description: "They offer to do the research."
            examples: [Research., The reading., I find information., I can search article., I'm good at digging up facts., I'd like to run a survey., Let me collect the material., "Let me look for the articles and data.", "I'm good at collecting information."]
            say: ["(Good|Fine), the research is yours, and (I'll do|I'm taking) the slides."]
          slides:
            description: "They offer to make the slides."
            examples: [Slides., The design., I make PPT., I good at picture., I'll put the slides together., I'd enjoy making the charts., Let me handle the visuals., "Leave the PPT to me.", "I can design all the pages."]
            say: ["(Good|Fine), the slides are yours, and (I'll do|I'm taking) the research."]
          speaking:
            description: "They offer to give the talk."
            examples: [Speaking., The talking., I can say in front of class., I want practise speak., I'm happy to present., I'd like to give the talk., I'm confident on stage., "I'd like to be the presenter.", "I can stand in front and talk."]
            say: ["(Good|Fine), the speaking is yours, and (I'll do|I'm taking) the research."]
          any:
            description: "They will take any part of the project."
            examples: [Anything., You choose., All okay for me., Which one I can all do., I don't mind which., Give me whatever is left., I'm flexible., "Give me whichever job is left.", "I'm fine with any task."]
            say: ["Then the slides are yours, and (I'll do|I'm taking) the research."]
        skip: ["I'll put you down for the slides, and I'll do the research."]
        hint: {idea: {en: Offer to do one of the three jobs., zh: 主动认领三项任务中的一项。}, frame: "I'm happy to …", example: "I'm happy to take care of the research."}
      push_back:
        description: "They say whether they will do Jake's part too."
        label: {en: Respond when Jake passes on his work, zh: 回应 Jake 的推脱}
        ask:
          A2: ["Jake: I have football (all week|every day). (Can|Could) you do my part too?", "Jake: I'm very busy next week. Can you do my job too?"]
          B1: ["Jake: The thing is, I've got (a big match|football training) next week. (Could|Can) you do my part as well?", "Jake: You were (brilliant|amazing) last time. Could you do my part again?"]
          B2+: ["Jake: I'd only (slow you down|get in the way), to be honest. Any chance you could (cover|take on) my part as well?", "Jake: We had a (winning|perfect) system last time. Could you cover my part again?"]
        ask_briefly: "Jake: I've got football next week, so could you do my part as well?"
        again: ["Jake: (Will|Can) you do my part, yes or no?"]
        answers:
          no:
            description: "They refuse to do Jake's part."
            check: "Jake: So I have to do my own part, is that right?"
            examples: [No way., Not again., You must do by yourself., Last time I already help you., We all have other things to do., You need to pull your weight., I have enough with my own part., "Sorry Jake, you must finish it yourself.", "I won't take your work again."]
            say: ["Jake: All right, all right, I'll do my own part.", "Thank you, somebody needed to tell Jake that."]
          trade:
            description: "They offer Jake a swap or help with only some of his part."
            check: "Jake: So we'd share it, and I'd still do some, is that right?"
            examples: [Only half., Let's swap., I help little bit only., You do small part okay?, You could take a shorter section., I'll get you started and you finish it., We could work on it together., "I'll do yours only if you do my slides.", "I can help a little but not the whole."]
            say: ["Jake: (Okay|Deal), I can (manage|live with) that."]
          yes:
            description: "They agree to do all of Jake's part."
            check: "Jake: So you'll do my whole part for me, is that right?"
            use: yes
            examples: [Okay., Sure., I do for you., You play football I do., Leave it to me., I suppose I can cover for you., I'll do both parts., "Okay, I will cover everything for you.", "Just go play and leave your part to me."]
            say: ["Jake: (Brilliant|Amazing), (I owe you one|you're a hero)."]
        skip: ["Jake: I'll take that as a (yes|deal), then."]
        hint: {idea: {en: Tell Jake that everyone must do a fair share., zh: 告诉 Jake 每个人都得分担。}, frame: "I see your point, but …", example: "I see your point, but everyone should do their fair share."}
      mediate:
        description: "They say how many slides the presentation should have."
        say: "Then let's start with twelve slides, one a minute."
        level: B1
        label: {en: Settle a disagreement, zh: 调解分歧}
        ask: ["I want forty slides, and Jake (wants|says) five. How many (do you think we need|would you suggest)?", "Jake: Priya wants forty slides, and I (reckon|think) five will do. How many (would you have|do you say)?"]
        ask_briefly: "I want forty slides and Jake wants five, so how many would you have?"
        again: ["How many slides for twelve minutes, (about ten|maybe twelve) or more?"]
        answers:
          few:
            description: "They want seven slides or fewer, like Jake."
            figure: {most: 7}
            examples: [Five., Six., Five slide enough., I same as Jake., I agree with Jake., Seven would be plenty., As few as possible., "Five pages is enough.", "I agree with Jake to keep very few slides."]
            say: ["Only {figure} feels very thin, but I'll try it.", "So few slides feels very thin, but I'll try it."]
          middle:
            description: "They want 8 to 25 slides, or a compromise."
            figure: {least: 8, most: 25}
            examples: [Twelve., Fifteen., Forty too many so ten., We choose middle number., Let's meet halfway., One slide a minute sounds right., How about twenty?, "One slide per minute, so twelve.", "Let's meet halfway between you two."]
            say: ["Fine, I can live with {figure} slides.", "Jake: Somewhere in the middle, then, and peace at last."]
          many:
            description: "They want more than 25 slides, like Priya."
            figure: {least: 26}
            examples: [Forty., Thirty., Forty slide is good., I same as Priya., I agree with Priya., Thirty-five would cover everything., The more the better., "I support Priya's forty pages.", "We need at least thirty slides."]
            say: ["Jake: With {figure} slides, somebody will have to talk very fast.", "Jake: With that many slides, somebody will have to talk very fast."]
        skip: ["Let's (say|try) twelve, one a minute."]
        hint: {idea: {en: Suggest a number between the two., zh: 提出一个折中的数目。}, frame: "Why don't we meet in the middle …?", example: "Why don't we meet in the middle and have fifteen?"}
  planning:
    next: [team, lopsided]
    goals:
      meeting:
        description: "They say when they can or cannot rehearse."
        say: "I'll send round some other times tonight."
        label: {en: Find a time to rehearse, zh: 商定排练时间}
        ask:
          A2: ["I want to practise (all day|together) on Saturday. (Is that okay, or is another day better|Which day is good for you)?", "I think Saturday is best to practise. When are you free?"]
          B1: ["I've (put us down|booked a room) to rehearse on Saturday. (Does that work, or when are you free|Which day actually suits you)?", "We need to rehearse, and I'd like Saturday. When can you make it?"]
        ask_briefly: "I'd like to rehearse on Saturday, so when are you free?"
        again: ["(Can you come|Are you free) on Saturday, or is Sunday better?"]
        answers:
          other_day:
            description: "They suggest rehearsing on Sunday, a weekday or an evening."
            examples: [Sunday., Monday evening., Saturday I work Sunday can., Night time I have free., Could we do a weekday instead?, Any evening suits me., How about Wednesday after class?, "Sunday afternoon works better for me.", "We could practise Wednesday night after class."]
            say: ["All right, I'll move the rehearsal and rewrite my beautiful timetable."]
          busy:
            description: "They cannot come on Saturday and suggest no other day."
            examples: [Not Saturday., I can't., Saturday I must working., That day no time., I have a shift all day., That clashes with my job., Could we pick another day?, "I have a shift the whole Saturday.", "Saturday is impossible for me."]
            keep_open: true
            say: ["Well, if Saturday's out, we still have to rehearse. Which day can you do?"]
          saturday:
            description: "They agree to rehearse on Saturday."
            check: "So you can come on Saturday, is that right?"
            use: yes
            examples: [Saturday., That's fine., Saturday I can come., Any day okay., I'll take the day off., I can swap with someone and come., That works for me., "I can come to practise this Saturday.", "Saturday is fine with me."]
            say: ["(Perfect|Great), Saturday (it is|stays in the timetable)."]
        skip: ["I'll send (round|you) some other times tonight."]
        hint: {idea: {en: Say that Saturday is difficult and offer another day., zh: 说明周六不行，并提出别的时间。}, frame: "I can't make …, so how about …?", example: "I can't make Saturday, so how about Sunday?"}
      explain:
        use: reason
        level: B2+
        label: {en: Support a point with a reason, zh: 用理由支持你的意见}
      on_track:
        description: "They suggest how the group can finish on time."
        say: "Well, anything's better than last time."
        label: {en: Suggest how to stay on schedule, zh: 建议如何保证进度}
        ask:
          A2: ["Last time we (finished|were) very late. How can we (finish|be) on time?", "I don't want to be late again. What rule should we have?"]
          B1: ["Last time we finished at (three in the morning|the last minute). How can we (stay on schedule|avoid that)?", "Jake: I do forget (things|deadlines), I admit. How do we make sure everything's (ready|done) on time?"]
        ask_briefly: "How do we make sure that everything's ready on time?"
        again: ["Should we set (a deadline|an early deadline), or check in a group chat?"]
        answers:
          deadline:
            description: "They suggest early deadlines or a work schedule."
            examples: [A deadline., Start early., Everybody finish before Wednesday., We make time plan., Let's have everything ready two days ahead., We could do a little each day., Each part should have its own date., "Everyone should finish own part by Tuesday.", "Let's make a timetable for each task."]
            say: ["(Yes|Lovely), that's going (in|at the top of) my timetable."]
          check:
            description: "They suggest reminders, progress checks or a shared document."
            examples: [Group chat., Reminders., Every day we tell how much finish., We check each other., Let's use a shared document., We could have a quick call each evening., We should keep in touch more., "We report our progress in the chat every night.", "Use one Google Doc so everybody can see."]
            say: ["Jake: (Okay|Fine), I'll (even|actually) turn my phone on."]
          penalty:
            description: "They suggest a penalty for anyone whose work is late."
            examples: [A penalty., Tell the tutor., Who late buy coffee., Late people pay money., Whoever is late gets the pizza., We report anyone who does nothing., Anyone who misses it owes us dinner., "Whoever is late buys us all coffee.", "If someone delays, we remove his name."]
            say: ["Jake: (Tough|That hurts), but that would work on me."]
        skip: ["I'll just (remind|message) you both every morning."]
        hint: {idea: {en: Suggest a deadline or a way to check progress., zh: 建议设个截止时间，或互相检查进度。}, frame: "Let's agree to …", example: "Let's agree to finish our parts by Wednesday."}
  team:
    when: {push_back: [no, trade]}
    outcome: {result: achieved, en: "You agreed a plan in which all three of you do your share.", zh: "你们商定了三个人各自分担任务的计划。"}
    ending: ["(So|Right), we have a plan, and all three of us have work to do. (We might actually win this|Top mark, here we come)!", "Jake: I can't believe I'm leaving with (a job|homework). See you (both|two) at the rehearsal!"]
  lopsided:
    outcome: {result: not_achieved, en: "You ended up doing Jake's part again.", zh: "你又揽下了 Jake 的那部分任务。"}
    ending: ["Jake: (Great|Lovely) meeting, and thanks for doing my part. I'm off to (football|training)!", "So you're doing the work for Jake (again|as well). I don't think it's fair, but (it's in the plan now|I've written it down)."]

events:
  video:
    description: "They support or oppose playing a long video."
    only_when_asked: true
    after: justify
    label: {en: React to a wild idea, zh: 回应一个突发奇想}
    ask:
      A2: ["Jake: We (could|can) just show a long video. (Is that a good idea|Do you like that idea)?"]
      B1: ["Jake: We could just play a long video from (the internet|the news). (Good idea or not|Are you with me)?"]
    ask_briefly: "Jake: Shall we just play a long video instead?"
    again: ["Jake: A long video, (yes or no|good or bad)?"]
    answers:
      against:
        description: "They oppose playing a long video."
        examples: [Bad idea., Too long., Teacher will not happy., We must speak by ourself., A short clip would be better., We'd get a terrible mark., It has to be our own work.]
        say: ["(Thank you|Exactly), one minute of video at most."]
      for:
        description: "They support playing a long video."
        use: yes
        examples: [Good idea., Yes., Video very interesting., I like watch video., That would save us some work., The class would enjoy it., I'm with you on that.]
        say: ["Nice try, you two, but the rules allow one minute."]
    skip: ["We're not doing that, Jake."]
    hint: {idea: {en: Disagree politely and suggest something smaller., zh: 礼貌地反对，并提出折中办法。}, frame: "I'm not sure that …", example: "I'm not sure that would work, but a short clip might."}
  rewrite:
    description: "They accept or refuse Priya's rewriting of their part."
    only_when_asked: true
    after: role
    label: {en: Respond when Priya takes over, zh: 回应 Priya 的包办}
    ask:
      A2: ["I want to (change|rewrite) your part at the end, my way. Is that (okay|all right)?"]
      B1: ["(Obviously|Of course), I'll rewrite your part at the end so that it sounds like me. Is that (okay|all right) with you?"]
    ask_briefly: "Is it all right if I rewrite your part at the end?"
    again: ["(Can|May) I change your work, yes or no?"]
    answers:
      object:
        description: "They do not want Priya to rewrite their part."
        examples: [No., Ask me first., My part I decide., You no change my thing., I'd prefer you to give me comments., Let's edit it together., You need to trust the rest of us.]
        say: ["(Sorry|You're right), I do take over, so I'll just send comments."]
      accept:
        description: "They let Priya rewrite their part."
        use: yes
        examples: [Okay., Go ahead., You change no problem., Your English more good., I'd be glad of the help., Feel free to edit it., That doesn't bother me.]
        say: ["Jake: (Careful|Watch out), she'll change your name too."]
    skip: ["Maybe I'll just send comments."]
    hint: {idea: {en: Say that you want to keep control of your part., zh: 表示你希望自己负责自己的部分。}, frame: "I'd prefer …", example: "I'd prefer to go through the changes together."}
  place:
    description: "They say where the group should rehearse."
    say: "Fine, as long as we can work there."
    after: meeting
    label: {en: Suggest where to meet, zh: 建议见面地点}
    ask:
      A2: ["Jake: I want to meet in the pub, but Priya says (no|it's noisy). Where (should|can) we meet?"]
      B1: ["Jake: I vote we rehearse in the pub, but Priya is (giving me a look|shaking her head). Where (would you go|should we meet)?"]
    ask_briefly: "Jake: I vote for the pub, but where do you think we should rehearse?"
    again: ["The library, (a classroom|online) or the pub?"]
    answers:
      quiet:
        description: "They suggest a library, classroom, home or online meeting."
        examples: [The library., Online., We find empty classroom., Come my home is okay., Somewhere with a screen would be best., Let's book a study room., We need a place without distractions.]
        say: ["(Good|Perfect), somewhere we can hear ourselves think."]
      social:
        description: "They suggest meeting in a pub, cafe or park."
        examples: [The pub., A cafe., I like go bar., We drink coffee and practise., Somewhere we can get food., Let's sit outside in the park., Jake's idea sounds fun.]
        say: ["(Fine|All right), but we work first and relax afterwards."]
    skip: ["We'll meet in the library, then."]
    hint: {idea: {en: Suggest a place., zh: 建议一个地点。}, frame: "What about …?", example: "What about a study room in the library?"}

facts:
  date: {description: "They ask when the presentation is.", examples: [When is the presentation?, How much time do we have left?, "Which day do we present?", "It's next Friday, right?", "How many days we have left?"], say: ["It's next Friday at 11 am."]}
  length: {description: "They ask how long the presentation is.", examples: [How long is the presentation?, Will there be questions afterwards?, "How many minutes do we need to talk?", "Is there a time limit for us?", "The talk is ten minutes or twelve?"], say: ["It's twelve minutes, and then three minutes of questions."]}
  marking: {description: "They ask whether the mark is shared or how much it counts.", examples: [Do we all get the same mark?, How much is it worth?, "Is it group score or individual?", "What percent of the course is this?", "Will Jake get same grade as me?"], say: ["We all get the same mark, and it's 30% of the course."]}
  speakers: {description: "They ask whether everybody has to speak.", examples: [Does everyone have to speak?, Can one person present?, "Can only one person present?", "Must all three of us talk?", "Is it okay if I stay silent on stage?"], say: ["One person can give the talk, but we all answer questions."]}
  sources: {description: "They ask how many sources they need.", examples: [How many sources do we need?, Do we need references?, "Are five references enough?", "Did the tutor require a number of articles?", "We should cite how many papers?"], say: ["We need at least five sources, and I've already found nine."]}
  topics: {description: "They suggest or ask about a different topic.", examples: [Can we choose a different topic?, Are there any other topics?, "How about plastic pollution instead?", "Are these two the only options?", "I have a third idea for the subject."], say: ["The other groups have taken everything else."]}
  football: {description: "They ask when Jake has football or is free.", examples: [When is your match?, When are you free Jake?, "What days do you train, Jake?", "Jake, when do you have free time?", "Your game takes the whole weekend?"], say: ["Jake: The match is on Wednesday afternoon, so I suppose I'm free otherwise."]}
  views: {description: "They ask which topic Priya or Jake prefers.", examples: [Which topic do you two prefer?, What does Jake think?, "What's your choice, Priya?", "Jake, which one you like more?", "I want hear your opinions on the topic first."], say: ["I like fast fashion, and Jake likes food, in every sense."]}
  combine: {description: "They suggest combining both topics.", examples: ["Why not cover both?", "We can mix two topic together?", "We could put food and fashion together.", "Half about clothes and half about food?", "Let's talk about waste in the two industries."], say: "The tutor said one topic only, and twelve minutes is barely enough for that."}
  fashion_meaning: {description: "They ask what fast fashion means.", examples: ["What exactly is fast fashion?", "Fast fashion is mean what?", "I don't understand this word fast fashion.", "Does it mean cheap clothes like Zara?", "Can you explain the fashion term?"], say: "It's cheap clothes that are made quickly, worn a few times and thrown away."}
  food_scope: {description: "They ask what the food waste topic would cover.", examples: ["What would we say about food waste?", "Food waste include restaurant or only home?", "Is it about restaurants or families wasting food?", "What points does the food topic include?", "Which side of food waste we focus on?"], say: "It's all the good food that homes, shops and canteens throw away, and how to stop that."}
  why_fashion: {description: "They ask why Priya prefers fast fashion.", examples: ["Why are you so keen on fashion?", "Priya, why you like clothes topic?", "Priya, what's your reason for the clothes one?", "What makes fashion better in your eyes?", "Why you don't want food topic, Priya?"], say: "Fashion has shocking numbers and great pictures, and I may have started reading already."}
  why_food: {description: "They ask why Jake prefers food waste.", examples: ["Jake, why food waste?", "Why Jake want food one?", "What attracts you to the food topic?", "Jake, tell us your reason for that choice.", "You pick food just because it's easy?"], say: "Jake: I'm in the canteen three times a day, so I'm practically an expert."}
  other_groups: {description: "They ask what the other groups are doing.", examples: ["Is anyone else doing the same topic?", "Other group already start?", "What did the other teams pick?", "Have our classmates started already?", "Do you know what other groups will present?"], say: "Several groups have the same two topics, and one has started already, which keeps me awake."}
  criteria: {description: "They ask what the tutor wants or how to get top marks.", examples: ["What is the tutor looking for?", "How we can get high score?", "How can we get a high score?", "What are the teacher's requirements?", "Is there a marking rubric?"], say: "The tutor marks a clear argument, good evidence and teamwork, and she hates people reading from slides."}
  structure: {description: "They ask how to structure the presentation.", examples: ["How should we organise the talk?", "We talk what first, what second?", "What comes first after the introduction?", "Should we go problem, cause, then solution?", "We need an outline for the order."], say: "I'm thinking problem, causes and solutions, at four minutes each."}
  china_example: {description: "They suggest using examples from China.", examples: ["I could bring in some Chinese examples.", "We can compare China and UK.", "We can talk about China's clean plate campaign.", "Shein from my country is a good case.", "How about comparing with my hometown?"], say: "I love that, because no other group will have examples from China."}
  survey: {description: "They suggest or ask about a survey or interviews.", examples: ["Shall we survey some students?", "We make a questionnaire, okay?", "We could send out a questionnaire.", "Do we need to interview anybody?", "Let's ask people in canteen for our own data."], say: "A short survey would impress the tutor, as long as it goes out by Monday."}
  interaction: {description: "They suggest a quiz, props or audience participation.", examples: ["Let's open with a quiz.", "We can bring real thing to show class.", "We can ask the audience to raise hands.", "How about bringing real clothes to show?", "A small game will make classmates join in."], say: "Something for the audience is a good idea, if it takes under a minute."}
  research_job: {description: "They ask what the research job involves.", examples: ["How much work is the research?", "Research part need do what?", "What does the researcher need to do?", "If I take research, must I read a lot?", "Research means only finding data?"], say: "Research means finding the facts and writing two pages of notes for the other two."}
  slides_job: {description: "They ask what making the slides involves or which software.", examples: ["Which program do we use for the slides?", "Make PPT is much work?", "PowerPoint or Canva for this?", "Does the slide maker also write the text?", "How much work is making the PPT?"], say: "The slides go in one shared PowerPoint, with big pictures and few words, about an evening's work."}
  speaking_job: {description: "They ask what the speaking job involves or about notes.", examples: ["Can the speaker use notes?", "Speaking need remember all words?", "Do I have to memorise the whole script?", "What's the presenter responsible for?", "Is reading from cards allowed?"], say: "The speaker writes and gives the talk, and may use cards but not a full script."}
  priya_part: {description: "They ask which part Priya will do.", examples: ["What are you going to do, Priya?", "You take which job?", "Which task is yours, Priya?", "Priya, you only manage or also take a part?", "What job will Priya have?"], say: "I'll take the research or the slides, whichever you leave me, and the timetable, obviously."}
  jake_part: {description: "They ask which part Jake will do.", examples: ["And what's Jake doing?", "Jake do which part?", "Jake, which task do you take?", "What is left for Jake?", "Jake is responsible for what?"], say: "Jake gets the job that's left after you and me, and it's a real one."}
  split: {description: "They suggest dividing the work in a different way.", examples: ["Why don't we each do a section?", "Everybody do little of each job?", "Let's divide by subtopic, not by job.", "Maybe we all research and make slides together.", "I have another way to share the tasks."], say: "We tried that last time and got three different talks, so I'd keep one job each."}
  last_time: {description: "They complain that they did Jake's work last time.", examples: ["I did your part last time, Jake.", "Last project I do two people work.", "In the previous project I covered for you.", "You said the same thing before and I did everything.", "I stayed up doing your slides last term."], say: "Jake: I know, you saved me last time, and I never thanked you properly."}
  fair: {description: "They say that the work must be shared equally.", examples: ["We should all do the same amount.", "Everybody same score so must same work.", "Each person should take one third.", "It's not fair if someone does more.", "I agree only if the workload is equal."], say: "I agree, one mark for three people should mean three equal jobs."}
  jake_excuse: {description: "They question why football stops Jake from working.", examples: ["Is football more important than this?", "Jake, you really train every night?", "One match doesn't take the whole week.", "Why can't you work after training?", "Playing ball is not a good excuse."], say: "Jake: It's only two training sessions and a match, now that I count them."}
  jake_trust: {description: "They ask whether Jake will really do his work.", examples: ["Can we count on you this time?", "What if Jake not do again?", "Will you really finish it, Jake?", "How do I know you won't disappear?", "Can you promise to keep your word?"], say: "Jake: If my name's on a job I'll do it, mostly because I'm scared of Priya."}
  jake_skills: {description: "They ask what Jake is good at or wants to do.", examples: ["What are you good at, Jake?", "Jake, which job you like?", "Jake, which kind of work do you enjoy?", "What's your strong point, Jake?", "Maybe you're better at talking than writing?"], say: "Jake: I'm good at talking and terrible at reading, if that helps."}
  jake_owes: {description: "They ask what Jake will give in return.", examples: ["What's in it for me?", "I help you, you give me what?", "What will you do for me in exchange?", "If I help, how you pay me back?", "What do I get from covering you?"], say: "Jake: I can offer pizza, and a free seat at Wednesday's match."}
  tell_tutor: {description: "They threaten or suggest telling the tutor about unfair work.", examples: ["I'll tell the tutor who did what.", "I will report to teacher.", "Maybe we should report this to the teacher.", "Do your part or I email the professor.", "The tutor needs to hear you did nothing."], say: "Jake: There's no need to bring the tutor into it, I get the message."}
  peer_review: {description: "They ask whether the tutor knows who did what.", examples: ["Is there a peer assessment?", "Teacher can know who is lazy?", "Can the teacher see each person's contribution?", "Do we score each other afterwards?", "Must we list who made which part?"], say: "We each hand in a short form saying who did what, and I'll be honest on mine."}
  change_group: {description: "They ask about changing groups or working alone.", examples: ["Can I switch groups?", "I want do by myself, can?", "I'd rather do it by myself.", "Is it too late to join another team?", "Does teacher allow working alone?"], say: "The groups are fixed, I've checked, so we're stuck with each other."}
  priya_covers: {description: "They suggest that Priya does Jake's part.", examples: ["Why not ask Priya?", "Priya, you can do his part?", "Priya, could you take his share?", "Maybe Priya has time to help you.", "This time it's Priya's turn to cover Jake."], say: "I'm already doing my own job and organising us, so I'm not doing his too."}
  bossy: {description: "They complain that Priya is bossy or ask who made her leader.", examples: ["Who put you in charge?", "Priya, you decide everything, not good.", "You always give us orders, Priya.", "We never chose you as leader.", "Stop deciding everything for us."], say: "I do take over, I know, but you each get an equal vote."}
  why_forty: {description: "They ask why Priya wants so many slides.", examples: ["Why on earth forty?", "Forty slide in twelve minutes, how?", "What do we need so many pages for?", "Priya, how can forty fit in twelve minutes?", "What's your reason for such a long PPT?"], say: "I hate leaving anything out, though I admit that forty is eighteen seconds a slide."}
  slide_rule: {description: "They ask whether there is a limit on slides.", examples: ["Is there a slide limit?", "Teacher say how many page PPT?", "Did the tutor say a maximum number of pages?", "How many slides are we allowed?", "Any rule about the PPT length?"], say: "There's no limit on slides, but the tutor stops us at exactly twelve minutes."}
  video_rule: {description: "They ask whether a video is allowed.", examples: ["Are we allowed to use video?", "Video can be how long?", "Can we play a short clip?", "Will the teacher accept something from YouTube?", "Is putting film in slides against the rules?"], say: "The rules allow one minute of video, and no more."}
  why_rewrite: {description: "They ask why Priya wants to edit their work.", examples: ["Is something wrong with my writing?", "You change because my English bad?", "Why do you need to change our parts?", "Don't you trust our work, Priya?", "What's the point of editing everything again?"], say: "Your writing is fine, and I only want the talk to sound like one voice."}
  english: {description: "They worry about their English or ask for help with it.", examples: ["Could you check my grammar?", "I afraid my pronunciation not clear.", "I'm afraid people can't understand my accent.", "Can you help me practise pronunciation?", "My English is not as good as yours."], say: "Your English is easily good enough, and I'll gladly go through anything with you."}
  questions: {description: "They ask or worry about questions from the audience.", examples: ["What if we can't answer a question?", "Teacher will ask what question?", "Is there a Q and A after the talk?", "Who will reply when classmates ask something?", "I'm worried the tutor asks something difficult."], say: "I'll make a list of likely questions, and we'll help each other with the hard ones."}
  why_saturday: {description: "They ask why the rehearsal should be on Saturday.", examples: ["Does it have to be Saturday?", "Why you choose Saturday?", "What's special about Saturday?", "Why you choose that day to practise?", "Is there a reason it must be Saturday?"], say: "I picked Saturday because the rooms are empty, but I can be moved."}
  their_time: {description: "They ask when Priya or the others are free.", examples: ["Are you two free on Sunday?", "Priya, you have time in evening?", "When are you available, Priya?", "Do you both have time in the evenings?", "Which day suits the rest of you?"], say: "I can do Sunday or any evening, and so can Jake, whatever he says."}
  rehearsal_length: {description: "They ask how long or how often they will rehearse.", examples: ["How long will the rehearsal take?", "We need practise how many times?", "Is one hour of practice enough?", "How many times will we run through it?", "We need rehearse the whole afternoon?"], say: "Two hours should do it, which is three full runs and one argument."}
  room: {description: "They ask about booking a room.", examples: ["Can we get a room with a screen?", "Who book the study room?", "Who will reserve a study room?", "Does the library have space we can book?", "Should we find an empty classroom?"], say: "I can book a library room with a screen for any day, so leave that to me."}
  pub: {description: "They ask why Jake wants to meet in the pub.", examples: ["Why the pub, Jake?", "In pub how can we practise?", "Isn't a bar too noisy for practising?", "You just want to drink beer there?", "What's good about meeting in pub?"], say: "Jake: It's got big tables and chips, and I think better with chips."}
  parts_due: {description: "They ask when their own part must be ready.", examples: ["When do you need my part?", "My part finish before which day?", "What's the deadline for my section?", "By which day should I finish mine?", "Is Wednesday too late to give you my work?"], say: "I'd like every part finished by Wednesday night, so we have a day to fix things."}
  sharing: {description: "They ask how the group will share files or messages.", examples: ["Where do we put our work?", "We use WeChat or WhatsApp?", "Do we use WhatsApp or email?", "How should I send you my file?", "Is there a group chat I can join?"], say: "We'll use the group chat and one shared folder, and I'll send the link tonight."}
  summary: {description: "They ask for the plan in writing or what happens next.", examples: ["Can you send us the plan?", "So next step is what?", "So what's our next step?", "Could someone write down what we decided?", "Please list everyone's tasks after the meeting."], say: "I'll put the whole plan in the group chat tonight, with names and dates."}
  extension: {description: "They ask about postponing or missing the presentation.", examples: ["Could we ask for more time?", "If somebody sick that day, how?", "Can the presentation move to a later week?", "What if I'm absent on Friday?", "Would the tutor let us postpone?"], say: "The date only moves for illness with a doctor's note, so we plan for Friday."}
  ai: {description: "They ask about using AI for the project.", examples: ["Can we use ChatGPT?", "Let AI make it, okay?", "Is it okay to let AI make slides?", "Maybe DeepSeek can write our script.", "Does the teacher forbid AI tools?"], say: "We can use it for ideas if we say so, but the work has to be ours."}
  other_work: {description: "They say that they have other coursework or little time.", examples: ["I've got two essays due as well.", "Next week I also very busy.", "I also have an exam next week.", "My schedule is already very full.", "Other courses give me too much homework."], say: "We're all short of time, which is why nobody should have more than one job."}
  top_mark: {description: "They ask why Priya cares so much about the mark.", examples: ["Why does the top mark matter so much?", "Priya, just pass is not enough?", "Priya, isn't passing enough for you?", "Why are you so stressed about the score?", "Do you need high grade for scholarship?"], say: "I'm applying for a scholarship, and also I just hate coming second."}
  jake_team: {description: "They ask about Jake's team or position.", examples: ["What position do you play?", "Your team is strong?", "Which club do you play for?", "Are you the goalkeeper, Jake?", "Is your team doing well this season?"], say: "Jake: I'm the university's goalkeeper, which mostly means standing around, so it suits me."}
  praise: {description: "They compliment Priya on her organising.", examples: ["You're so well organised.", "Lucky we have you, Priya.", "Priya, you're a great leader.", "Your plan is really clear.", "We're lucky to have you arranging everything."], say: "Thank you, it's nice when somebody appreciates a good timetable."}
  break: {description: "They suggest a break, food or celebrating afterwards.", examples: ["Shall we get dinner afterwards?", "After presentation we go eat hotpot?", "Let's rest for ten minutes.", "I'm hungry, anyone want snacks?", "We should celebrate with hotpot when it's over."], say: "Jake: Now that's a part of the project that I'll happily organise."}
  vote: {description: "They suggest voting or tossing a coin to decide.", examples: ["Why don't we just toss a coin?", "We can vote, less people follow more people.", "Let's raise hands and majority wins.", "How about rock paper scissors?", "We can draw lots to decide."], say: "Jake and I always cancel each other out, so your vote decides it."}
  nervous: {description: "They say that speaking in public makes them nervous.", examples: ["I get stage fright.", "So many people look at me, I will very nervous.", "My legs shake in front of the class.", "I'm too shy to talk before many people.", "My mind goes blank when everyone looks at me."], say: "Everybody gets nervous, and that's exactly what the rehearsal is for."}
  jake_late: {description: "They ask what happens if somebody's part is late.", examples: ["What if Jake doesn't finish in time?", "If somebody not hand in, how we do?", "What do we do if someone misses the deadline?", "Is there a backup plan for missing parts?", "Suppose his section isn't ready on Thursday?"], say: "Then it goes on the form that tells the tutor who did what, and I'll be knocking on their door."}
  see_changes: {description: "They ask to see or approve Priya's changes.", examples: ["Will you show me before you change anything?", "After you change, let me check first.", "You can edit only if I check it after.", "Please send me the revised version first.", "I want to approve any change to my part."], say: "You'll see every change first, and you can say no to any of them."}
  online: {description: "They ask whether the group could meet online.", examples: ["Could we do it over a video call?", "Online meeting is possible or not?", "Can I join by Zoom?", "We don't need meet face to face.", "How about rehearsing on Teams from home?"], say: "A video call would work, as long as Jake turns his camera on."}
  clothes: {description: "They ask what to wear for the presentation.", examples: ["Do we have to dress up?", "That day need wear suit?", "Should I wear a suit?", "Are jeans okay on the day?", "Is there dress code for presenting?"], say: "Anything tidy is fine, which means no football shirt, Jake."}

small_talk:
  late: {phrases: [sorry * late], say: ["Jake: Don't worry, I only just got here myself."]}
  nervous: {phrases: [(am|feel|get) * nervous], say: ["So am I, that's why I make lists."]}
  luck: {phrases: [good luck * (match|game|football)], say: ["Jake: Cheers, we'll need it."]}

wording:
  steer: ["That's not on my list, so let's focus.", "Please, one Jake in the group is enough."]
  condition: ["I can't promise that, but I'm writing it down."]
  unknown: ["That's not in my notes, which annoys me.", "I don't know, which annoys me."]
  cannot: ["We can't do that, I've checked the rules."]
  dodge: ["Ask me after the presentation."]
  not_understood: ["Sorry, I didn't follow that.", "Wait, I'm not sure what to write down."]
  close_politely: ["Another group needs this room. Let's finish this in the group chat."]

expressions:
  - {en: "I'd go for …", zh: 我会选……}
  - {en: "The main advantage is that …", zh: 主要的好处是……}
  - {en: "I'm happy to take care of …", zh: 我愿意负责……}
  - {en: "I see your point, but …", zh: 我明白你的意思，但是……}
  - {en: "Everyone should do their fair share.", zh: 每个人都应该做好自己的那一份。}
  - {en: "I can't make …", zh: ……我来不了。}
  - {en: "Let's agree to …", zh: 我们说好……吧。}

glossary:
  presentation: {means: a talk that you give to a group, zh: 展示；演讲, example: "Our presentation is on Friday."}
  food waste: {means: food that is thrown away, zh: 食物浪费, example: "Food waste is a big problem."}
  fast fashion: {means: cheap clothes that are made and thrown away quickly, zh: 快时尚, example: "Fast fashion harms the planet."}
  topic: {means: the subject that you talk about, zh: 题目；话题, example: "Which topic do you prefer?"}
  research: {means: finding facts about a subject, zh: 调研；查资料, example: "I'll do the research."}
  slides: {means: the pages that you show on a screen in a talk, zh: 幻灯片, example: "Who will make the slides?"}
  rehearse: {means: to practise before a performance, zh: 排练, example: "Let's rehearse on Sunday."}
  rehearsal: {means: a practice before a performance, zh: 排练；彩排, example: "The rehearsal went well."}
  fair share: {means: the part that you should do, zh: 应承担的一份, example: "He didn't do his fair share."}
  cover: {means: to do someone's work for them, zh: 替人做；顶班, example: "I can't cover for you again."}
  deadline: {means: the time by which work must be finished, zh: 截止时间, example: "Let's set a deadline."}
  timetable: {means: a plan of days and times, zh: 时间表, example: "Priya made a timetable."}
  survey: {means: a set of questions that you ask many people, zh: 问卷调查, example: "We could do a short survey."}
  vote: {means: your choice in a group decision, zh: 投票, example: "Food waste gets my vote."}
  mark: {means: a score for a piece of work, zh: 分数, example: "We all get the same mark."}
  compromise: {means: an agreement where each side gives a little, zh: 折中；妥协, example: "That's a good compromise."}
  reckon: {means: to think, zh: 觉得, example: "I reckon ten is enough."}
  rewrite: {means: to write something again, zh: 重写, example: "Please don't rewrite my part."}
  tutor: {means: a university teacher, zh: 导师, example: "Let's ask the tutor."}
