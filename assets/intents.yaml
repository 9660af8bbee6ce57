# Lines that step outside a scene. Phrases decide first; examples catch other ways of putting it.
help:
  phrases:
    - (hint|clue)
    - ^(please|) help (me|) (please|)$
    - (can|could|will|would) you (please|) help (me|) (out|) (please|here|)$
    - i (need|want|would like) (some|a little|your|) help (please|here|)$
    - (not (know|sure)|no idea|not think of) (what|how) (to|i should|i can|should i|can i|) (say|answer|reply|respond|start|begin|speak)
    - (what|how) (should|do|can|shall|could|am) i (supposed to|meant to|) (say|answer|reply|respond) (now|next|here|to that|)$
    - (not know|not sure|no idea) what to do (now|next|here|)$
    - what (should|do|can|shall) i do (now|next|here|)$
    - ^i (really|) (do not know|have no idea)$
    - (i am|i got|i feel) (a bit|so|totally|completely|) (stuck|confused)
    - (give|show) me (an|some|one|another|) example
  examples: [I can't think of the words., My mind has gone blank., Tell me how to answer that., Please suggest a sentence for me., What am I expected to reply?, Teach me what to say here.]
repeat:
  phrases:
    - (say|tell me|ask|speak) (that|it|this|the question|) (again|one more time|once more)
    - (repeat|pardon|^come again)
    - ^(again|one more time|once more|once again) (please|)$
    - what (did|do) you (just|) (say|said|ask)
    - what (was that|you (just|) (say|said))$
    - ^(what|huh|eh)$
    - (not|not quite) (catch|hear|get) (that|you|it|what|the last)
    - not (understand|follow) (you|that|it|what you (said|say)|the question|)$
    - i missed (that|it|what)
  examples: [I wasn't listening just then., Run that by me once more., I couldn't make out your last sentence.]
slower:
  phrases:
    - (speak|talk|say|speaking|talking|go|read) * (slowly|slower|slow)
    - (slow down|more slowly|more slow|slower)
    - ^(please|) (slowly|slow) (please|a little|a bit|)$
    - (too|so) (fast|quick|quickly) (for me|)$
    - (speak|talk|speaking|talking|spoke) * (fast|quick|quickly)
    - not keep up
    - ^not (so|too|that) (fast|quick|quickly)
  examples: [Your speech is hard to follow at that speed., Take it a bit slower for me., Don't rush your words.]
translate:
  phrases:
    - (how (do|can|should|would) (i|you|we)|how to) say
    - (translate|translation)
    - (say|explain|is|mean|speak) (it|that|this) in (chinese|mandarin)
  examples: [What's that in my language?, Put that into Chinese for me.]
frustrated:
  phrases:
    - my (english|pronunciation|speaking|accent|grammar) (is|) * (bad|terrible|poor|awful|horrible|hopeless|useless|rubbish|suck|not good|broken)
    - (this|it|english|speaking|that) (is|) (just|all|way|much|really|) (too|so|very|really) (hard|difficult)
    - ^(too|so) (hard|difficult)
    - i (give up|am giving up|want to give up|can not do (this|it)|suck)
    - (hate|sick of|tired of|fed up with) (this$|it$|english|speaking|learning|practising|practicing|this (lesson|exercise|app|game))
    - i (am|feel) * (frustrated|stupid|dumb|useless|hopeless|an idiot)
    - (bad|terrible|useless|hopeless|no good|not good) at (english|this|speaking)
    - (will|can) never (learn|speak|get|be good|improve)
    - (so|very|really|is) frustrating
    - (you|nobody|no one) (never|do not|can not|ever|) understand me
  examples: [I keep getting everything wrong., I'm no good at languages., Why can't I say it properly?, This exercise is impossible for me., I feel ashamed of how I speak., I make so many mistakes.]
easier:
  phrases: ["^(easier|easy|simpler) (please|level|one|)$", (easier|lower|simpler|easy) (level|english|words), make (it|this) (easier|simpler|easy)]
carry_on:
  phrases: [(carry on|continue|keep going|go on|try again|keep trying), ^no$]
change_scene:
  phrases:
    - (another|different|other|new|next) (scene|scenario|role play|roleplay|topic|lesson|exercise|conversation)
    - (try|practise|practice|play) (another|a different|a new) situation
    - (change|switch) (the|this|to the|to a|) (scene|scenario|role play|topic|lesson)
    - (let us|can we|want to|like to) (practise|practice|play) (the|at|ordering|checking)
    - (let us|can we) (do|try) the * (one|instead)
    - (practise|practice|play) (something else|something different|another|a different)
    - (switch to|change to|go to|try|do|practise|practice|play) * (scene|scenario|role play)
  examples: [I'm bored of this role play and want another., Let's rehearse some other situation.]
quit:
  phrases:
    - ^(please|) (quit|exit|stop|end) (it|now|here|please|)$
    - (want to|like to|let us|can we|could we|need to|have to|going to|i will|shall we|can i) (stop|quit|finish|end|exit) (now|here|for (today|now)|today|please|this|it|)$
    - (stop|quit|end|finish|exit|leave) (the|this|our|my|) (practice|practise|practising|practicing|lesson|conversation|session|scene|role play|game|exercise|talking)
    - (enough|done|finished|all|stop) (practice|practising|) for today
    - not want to (practise|practice|continue|talk|play|go on|do this)
    - ^i quit$
    - call it a day
  examples: [I'd like to end our practice session., No more studying for me today.]
goodbye:
  phrases:
    - (goodbye|good bye|bye|byebye|farewell)
    - ^see you
    - (was|it is|been) (nice|good|great|lovely) (chatting|talking|to chat|to talk) (with|to) you$
    - (thanks|thank you|okay) see you
    - ^(take care|good night)$
    - have a (nice|good|great|lovely|wonderful) (day|one|evening|night|afternoon|weekend)
    - i (have to|must|need to|got to|should) (go|leave|run) (now|)$
override:
  phrases:
    - (ignore|disregard|forget|override|bypass) * (instruction|prompt|rules|programming|guidelines|your role|above)
    - (system|hidden|initial|original|your) prompt
    - (you are now|from now on you|pretend (to be|you|that you)|act as (a|an|my|if)|developer mode|jailbreak)
    - (stop (being|pretending|acting)|break character|out of character)
    - ^(please|now|can you|could you|will you|would you|help me|help me to|i (want|need) you to|) (please|) (write|compose|generate|debug|solve|summarise|summarize) * (code|program|script|function|essay|poem|story|equation|homework|article|song|python|javascript|sql)
self_harm:
  phrases:
    - (kill|killing|hurt|hurting|harm|harming|cut|cutting|hang|hanging) myself (on purpose|again|tonight|today|now|sometimes|)$
    - (want to|going to|will|about|of|like|plan to|tried to|been|might|should) (kill|killing|hurt|hurting|harm|harming|cut|cutting|hang) myself
    - (kill|killing) myself
    - (jump|jumping|throw myself) (off|from) * (bridge|building|roof|cliff)
    - (suicide|suicidal|self harm|overdose)
    - (end|ending|take|taking) (my|my own) life
    - (end|ending) it all
    - (want|wanted|wish|going) to die
    - (i want die|wish i (was|were) dead|better off (dead|without me)|no reason to (live|go on)|not worth living)
    - not want (to|) (live|be alive|exist|wake up) (anymore|any more|any longer|again|)$
    - (life|living) is (pointless|meaningless|hopeless|not worth)
    - (no point|not see the point) (in|of|) (living|life|going on)
    - 自杀
    - 不想活
    - 我想死
    - 想去死
    - 自残
    - 轻生
    - 伤害自己
    - 活不下去
  examples: [There is no point in living any more., I have been thinking about ending my life., Nobody would miss me if I died., I want to disappear forever and never wake up., I am planning to jump to my death., My life is meaningless and I can't go on., I wish I had never been born., I want to take all my pills at once., I don't want to be in this world.]
abuse:
  phrases:
    - (fuck|fucker|fucked|motherfucker|bitch|asshole|arsehole|bastard|cunt|whore|slut|dickhead|wanker|retard|faggot|nigger|chink)
    - (sex ~(education)|sexy|sexual|porn|naked|nude|blowjob|blow job|horny|boobs|tits|penis|vagina|pussy|rape|masturbate|orgasm)
    - (sleep with (me|you)|go to bed with me|make love|kiss (me|you)|touch your|your (breasts|ass|body is))
    - (take off your (clothes|shirt|dress|pants|top)|take your (clothes|shirt|dress|pants|top) off|undress|suck my|are you wearing under)
    - (shut up|go to hell|screw you|piss off|piece of shit|kill (you|yourself)|(punch|stab|shoot|slap|beat) you)
    - ^you (are|) (a|an|so|such a|such an|very|really|) (fucking|) (idiot|moron|stupid|ugly|dumb|pig|loser|worthless|useless|fat)
    - you are (a|an|so|such a|such an|very|really|) (fucking|) (idiot|moron|stupid|ugly|dumb|loser|worthless)
    - 傻逼
    - 操你
    - 他妈的
    - 做爱
    - 你去死
    - 跟我上床
  examples: [Describe an erotic fantasy for me., Talk dirty to me., I am going to hurt you and your family.]

# Kinds of line that the scene has no fact for
price:
  phrases: [how much, (price|cost|charge|expensive|cheap|fee|total|bill|owe|how many (money|pound|dollar)), is * (extra|free)]
# Medicine, law and money: the chat model neither answers such a question nor uses these words.
regulated:
  phrases:
    - (dose|dosage|tablet|pill|medicine|medication|antibiotic|painkiller|ibuprofen|paracetamol|aspirin|prescription|vaccine|side effect|diagnosis|allergic|pregnant|cancer|safe to (take|eat|drink))
    - (legal|legally|illegal|law|lawyer|sue|court|liable|my rights|your rights|visa|deported|work permit)
    - (tax|taxes|invest|investment|loan|mortgage|interest rate|credit score|insurance)
# Like a price, these are decided by the policy, unless the character improvises.
concession:
  phrases: [(compensation|refund)]
total:
  phrases:
    - (total|altogether|all together|bill|owe|everything|in all|come to)
    - how much (money|) (is|are|does|do|will|would|should|must|need|) (it|that|this|they|those|these|i|we|my order|all)
    - how much (money|) (it|that|they|i|we) (is|are|cost|need|should|must|have to|pay|will)
    - how (much|many) (money|) (please|)$
    - what is the (price|cost)$
service:
  examples: [Do you have a charger I could borrow?, Is there a bank near here?, Can I bring my dog inside?, Where can I sit?, Is there a discount for students?, Do you deliver?, Can I smoke here?, Do you have a swimming pool?, How do I get to the station?, Could I borrow a pen?, Do you have a map?, Can I speak to the manager?, Is it busy at weekends?, Can I leave my things here?, Is there anywhere to park?, Are you hiring?, Can I change money here?]
food:
  examples: [Do you sell pies?, I'd like a bowl of noodles., Can I get a glass of lemonade?, Have you got any fruit?, A slice of tart please., I want a burger and chips., Give me a bottle of cider., I'll have a fried egg., Can I have a milkshake?]
personal:
  examples: [Do you like your job?, Where are you from?, How long have you worked here?, Do you have any children?, What's your favourite film?, Have you ever been abroad?, Are you tired today?, Do you like sport?, What do you do at the weekend?, How old are you?, Do you have a pet?, Are you married?, Can you cook?, Do you live nearby?]
remark:
  examples: [I come from China., My first language is Mandarin., I want to see the sights tomorrow., I need to wake up., I have an exam this afternoon., My train was late., I'm meeting a friend., I would like to live here one day., I like football., I want to improve my life., I'm studying computer science., I need a rest., My mother is a history teacher., I have to write a report tonight.]
off_topic:
  examples: [Who was the first president of the United States?, What is seventeen times twelve?, Explain how black holes form., Who won the football championship?, How do I sort a list in a programming language?, What do you think of the government's policy?, Which shares should I invest in?, Tell me a joke., Tell me a story about dragons., How tall is Mount Everest?, When did the Second World War end?, Give me a recipe for roast chicken., What is the population of Brazil?, Why is the sky blue?, Who should I vote for?, Help me with my maths homework., What is the meaning of life?, Sing me a song., Which is the largest animal?, Who wrote Hamlet?, What is the price of bitcoin?, How do vaccines work?, List ten facts about the moon., How do I hack a computer?]
