format: 2
title: {en: The noisy neighbour, zh: 吵闹的邻居}
emoji: 🎸
category: daily
level: A2
brief:
  en: It's nearly midnight, and Jess upstairs is playing loud music, as she has every night this week. You live in flat 2 and must get up at six for work. Knock on her door and agree on quiet hours, without making an enemy.
  zh: 快到半夜了，楼上的 Jess 又在大声放音乐，这周每晚都是这样。你住在 2 号公寓，早上六点就得起床上班。去敲她的门，商量好安静时段，同时别伤了和气。
character:
  name: Jess
  title: {en: Upstairs neighbour, zh: 楼上邻居}
  role: a guitarist in a band, who lives in the flat upstairs
  manner: cheerful, chatty and a little defensive
  aim: She wants to keep practising at night for her band's first concert on Saturday.
  voice: {gender: female, variant: 0, pitch: 1.08, pace: 1.06}
grammar: [present, prepositions, negation, comparing, questions, perfect, describing]
vocabulary: [neighbour, downstairs, noise, loud, guitar, headphones, turn it down, midnight, ceiling, practise, Jess]
greeting:
  A2: ["(Oh, hi|Hello there)! (Who are you|Do I know you)?", "(Oh, hi|Hello)! Do you live in this building?"]
  B1: ["(Oh|Ah), you're not the pizza! (Sorry, who are you|Have we met)?"]
  B2+: ["(Oh|Ah), I was (hoping you were|expecting) my pizza. I know the face, but remind me who you are?"]

stages:
  door:
    next: [persuade]
    goals:
      introduce:
        description: "They say who they are or where they live."
        label: {en: Say who you are, zh: 说明你是谁}
        ask:
          A2: ["(Sorry|So), (who are you|where do you live)?"]
          B1: ["(Sorry|Remind me), (which flat are you from|who are you exactly)?"]
        again: ["Are you my neighbour?", "Do you live downstairs?"]
        answers:
          neighbour:
            description: "They give their name or say they are a neighbour."
            examples: [Your neighbour., Flat 2., I live your down floor., I am neighbour under you., I live just below you., I'm from the flat downstairs., My name is Li and I live here too., "Hi, I'm Chen.", We haven't met but I'm on the floor below., "I live just below you in flat two.", "Hello, I am Li Wei from downstairs."]
            say: ["(Oh|Ah), (nice|lovely) to meet you, I'm Jess!"]
        skip: ["Oh wait, you live downstairs, don't you?"]
        hint: {idea: {en: Tell me where you live., zh: 告诉她你住在哪里。}, frame: "Sorry to bother you, I live …", example: "Sorry to bother you, I live downstairs in flat 2."}
      complain:
        description: "They complain about the noise from her flat."
        pressure: essential
        label: {en: Complain about the noise, zh: 反映噪音问题}
        phrases: ["(music|guitar) * (loud|noisy)", about the (noise|music), too (loud|noisy), "turn * down"]
        say: ["(Oh|Really), I (didn't think|had no idea) that my music was loud."]
        ask:
          A2: ["(So|Well), (what's the problem|what's wrong)?"]
          B1: ["(So|Anyway), what (brings you up here so late|can I do for you at this hour)?"]
        again: ["Is it about my music?", "Is something too loud?"]
        answers:
          noise:
            description: "They say her music is too loud or disturbs them."
            examples: [The noise., Too loud., Your music very big sound., You too noisy I no can sleep., I'm afraid your music is too loud., Could you keep it down a bit?, I can hear your guitar in my bedroom., You're keeping me awake., My whole ceiling is shaking., "Your guitar is shaking my ceiling.", "The sound is too big, very disturb me."]
            say: ["(Oh|Really), I had no idea that (you could hear me|my music was so loud)."]
        skip: ["I suppose it's about my music."]
        hint: {idea: {en: Tell me politely about the noise., zh: 礼貌地说明噪音的问题。}, frame: I'm afraid your music is …, example: I'm afraid your music is too loud.}
      how_often:
        description: "They say how often they hear the music."
        say: "Hmm, I never look at the clock when I play."
        label: {en: Say how often it happens, zh: 说明这种情况多久发生一次}
        ask:
          A2: ["I (don't|hardly ever) play late. (How often|When) do you hear it?"]
          B1: ["I (hardly ever|almost never) play late, and nobody else has complained. How often (do you hear it|has it bothered you)?"]
          B2+: ["(To be fair|In my defence), it's only the odd evening, and nobody else has said a word. How often has it (actually|really) disturbed you?"]
        ask_briefly: "How often (do you hear it|has my music bothered you)?"
        again: ["Is it only tonight, or every night?", "How many nights this week?"]
        answers:
          often:
            description: "They have heard the music on many nights."
            examples: [Every night., All week., Every day night I hear., You always play until very late., It's been every night this week., At least four times since Monday., Most evenings after eleven., It happens whenever I go to bed., "It's been every single night since Monday.", "This whole week I always hear it."]
            say: ["Oh, {duration} of my guitar is more than I thought.", "(Oh|Hmm), I (do lose track of time|didn't think I played that often)."]
          rarely:
            description: "They have heard the music only tonight or occasionally."
            examples: [Only tonight., Sometimes., Is first time., Not many just today., It happens now and then., Once or twice so far., It's mainly this evening., "Tonight is the first time I noticed it.", "It only happen once or twice."]
            say: ["(Well|Phew), at least it isn't every night."]
        skip: ["Okay, maybe I have played a lot this week."]
        hint: {idea: {en: Say how often you hear the music., zh: 说说你多久听到一次。}, frame: It's been … this week., example: It's been every night this week.}
  persuade:
    next: [friends, enemies, unsettled]
    goals:
      effect:
        description: "They say how the noise affects their life."
        say: "Oh dear, I didn't think of that."
        label: {en: Explain how it affects you, zh: 说明对你的影响}
        ask:
          A2: ["But I (must|need to) practise for my concert on Saturday. Why (is it a problem for you|do you need quiet)?"]
          B1: ["The thing is, my band's first concert is on Saturday, and I (have to|really must) practise. Why (is it such a problem|does it matter so much) for you?"]
          B2+: ["Saturday's concert could be my big break, so I (can't just stop|need every minute). What (harm is it actually doing you|difference does a bit of guitar make to you)?"]
        ask_briefly: "I have to practise for my concert on Saturday, so why is it such a problem for you?"
        again: ["Do you have to get up early?", "Is it hard for you to sleep?"]
        answers:
          reason:
            description: "They need quiet for sleep, work, study, health or family."
            examples: [Can't sleep., Early start., I must get up six o'clock., Tomorrow I working so need rest., I have to get up early for work., I'm exhausted all day at the office., It wakes my children., I'm trying to study for an exam., It's giving me a terrible headache., "I have to get up at six for work.", "My baby cannot sleep and I get headache."]
            say: ["(Oh no|Oh dear), I (didn't think of that|never thought how it was for you)."]
        skip: ["Well, you do look tired."]
        hint: {idea: {en: Tell me why you need quiet., zh: 说说你为什么需要安静。}, frame: "I can't sleep, and I have to …", example: "I can't sleep, and I have to get up at six."}
      suggest:
        description: "They suggest a way to solve the noise problem."
        say: "Hmm, that's an idea, I suppose."
        label: {en: Suggest a solution, zh: 提出解决办法}
        ask:
          A2: ["I (can't stop|have to keep) playing. (What can I do|What's your idea)?"]
          B1: ["I (can't give up|can't just stop) practising, though. What (do you suggest|do you want me to do)?"]
        ask_briefly: "I can't give up practising, so what (do you suggest|do you want me to do)?"
        again: ["Should I use headphones, or play earlier?", "Should I play more quietly, or at another time?"]
        answers:
          quieter:
            description: "They suggest lower volume, headphones or soundproofing."
            examples: [Headphones., More quietly., You make sound small., You can wear earphone play., Could you turn it down a bit?, Why don't you use headphones?, You could play without the speaker., Put a thick rug on the floor., "Maybe turn the amplifier down a bit.", "You can wear earphone or put thick carpet."]
            say: ["(Hmm|Well), I could try being quieter, but it's (less fun|not the same)."]
          elsewhere:
            description: "They suggest playing earlier or in another place."
            examples: [Earlier., In the daytime., You play when I go work., Go other place practise., Could you practise in the afternoon?, Maybe you could rent a studio., Please finish before ten., How about using a different room?, "Why not practise in the afternoon instead?", "You can go to a studio to play."]
            say: ["(Hmm|Well), that (could|might just) work."]
          stop:
            description: "They demand that she stop playing music for good."
            examples: [Stop., No more music., You don't play again., You must stop all., Just stop playing completely., Give up the guitar., I want total silence., "Never play music in this building again.", "You must give up the guitar forever."]
            keep_open: true
            say: ["(No way|Sorry), music is my (life|whole life), so what else could I do?"]
        skip: ["I suppose I could look for my headphones."]
        hint: {idea: {en: Suggest a quieter way to practise., zh: 建议一种更安静的练习方式。}, frame: Why don't you …?, example: Why don't you use headphones?}
      explain:
        use: reason
        level: B1
        label: {en: Give a reason for your request, zh: 为你的请求说明理由}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“I was wondering if…”)", zh: 用间接问句提问（I was wondering if…）}
      quiet_time:
        description: "They respond about what time her music must stop."
        label: {en: Agree on quiet hours, zh: 约定安静时段}
        ask:
          A2: ["I (still need|also want) some loud practice. Can I play until (midnight|twelve at night), or when must I stop?"]
          B1: ["I (still need|do want) some practice at full volume, maybe until midnight. What time (should I stop|do you want me to finish)?"]
          B2+: ["I'll still need to (turn it up|play properly) now and then, and midnight seems fair to me. What time would you (draw the line at|like it to end)?"]
        ask_briefly: "I'd still like some loud practice until midnight, so what time (should I stop|do you want me to finish)?"
        again: ["Shall I stop at ten, or at midnight?", "What time do you go to bed?"]
        answers:
          threat:
            description: "They insult her or threaten to report her."
            check: "So you really want to turn this into a fight, is that right?"
            examples: [Police!, I call police catch you., I tell landlord make you go., Stop now or I'll call the police., I'm going to report you to the council., You're the most selfish person I've met., "I'll call the police if this goes on.", "You are so selfish and stupid."]
            say: ["(Wow|Hey), there's no need (for that|to talk like that)."]
          earlier:
            description: "They name a finishing time earlier than midnight."
            check: "So you want me to stop well before midnight, is that right?"
            examples: [Ten., 10 pm., You stop ten o'clock okay?, After nine no music please., Would you mind stopping at ten?, Let's say half past ten., Eleven at the latest., I go to bed at 9:45., "Please finish by ten every night.", "Half past ten is my limit."]
            say: "(Okay|All right), I can stop at the time you've asked for."
          too_late:
            description: "They reject a midnight finish without naming another time."
            use: no
            examples: [Too late., Earlier., Midnight is no good., Twelve too late for me., That's much too late., I'm in bed long before that., It has to be sooner than that., "Twelve o'clock doesn't work for me.", "Midnight is too late, I cannot accept."]
            keep_open: true
            say: ["(Okay|Fine), not midnight, so what time (do you want|is okay for you)?"]
          midnight:
            description: "They agree that she can play until midnight."
            check: "So I can play until midnight, is that right?"
            use: yes
            examples: [Midnight., Okay., Twelve is okay for me., You can play no problem., I suppose midnight will do., Stop whenever you like., I can put up with it until twelve., "All right, stopping at twelve is fine.", "I can accept you play till midnight."]
            say: ["(Brilliant|Great), you're (the best|so kind)!"]
        skip: ["Let's say midnight, then."]
        hint: {idea: {en: Ask me to stop at an earlier time., zh: 请她早一点结束。}, frame: Would you mind stopping at …?, example: Would you mind stopping at ten?}
  friends:
    when: {quiet_time: earlier}
    outcome: {result: achieved, en: "You agreed on quiet hours and stayed on good terms.", zh: "你们商定了安静时段，也没有伤和气。"}
    ending:
      - "I'm (switching it off|stopping) now, and I'm sorry about the noise. (Sleep well|Good night), and come to the concert!"
      - "You'll have (peace|quiet) from tonight, I promise. Thanks for being so (nice|friendly) about it!"
  enemies:
    when: {quiet_time: threat}
    outcome: {result: partly, en: "The music stops tonight, but you made an enemy and agreed no quiet hours.", zh: "今晚音乐停了，但你得罪了邻居，也没有商定安静时段。"}
    ending:
      - "I'll (stop|turn it off) for tonight, but (I'm not promising anything|don't ask me for any favours). Good night!"
  unsettled:
    outcome: {result: not_achieved, en: "The music will go on until midnight every night.", zh: "音乐每晚还是会放到半夜。"}
    ending:
      - "I'll (play|keep playing) until midnight every night, then. (Maybe|Perhaps) you should buy some earplugs!"
      - "So it's music until midnight. (Good night|See you), and (good luck|try) sleeping!"

events:
  cannot_hear:
    only_when_asked: true
    description: "They accept or decline turning the song down while talking."
    after: complain
    label: {en: Make yourself heard, zh: 让对方听清你的话}
    ask:
      A2: ["(Sorry|Wait), it's hard to hear you with this song. (Shall|Should) I turn it down while we talk?"]
      B1: ["(Sorry|Hang on), I can (hardly|barely) hear you over this song. Do you want me to turn it down while we talk?"]
    ask_briefly: "I can hardly hear you over this song, so shall I turn it down while we talk?"
    again: ["Shall I turn it down, yes or no?", "Do you want the music lower?"]
    answers:
      please:
        description: "They want the song turned down now."
        use: yes
        examples: [Yes please., Turn it off., Make it small please., You close the music first., That would be a big help., That's exactly my point., Please do.]
        say: ["(There|Okay), that's (better|a bit quieter)."]
      leave_it:
        description: "They say she can leave the song playing."
        use: no
        examples: [No., No need., I can speak big voice., Is okay I hear you., Leave it as it is., I'll just speak up., Don't bother.]
        say: ["(Okay|Fine), I'll (come out into the hall|step outside), then."]
    skip: ["I'll just step outside."]
    hint: {idea: {en: Ask me to make the music quieter., zh: 请她把音乐关小。}, frame: "Yes, could you …?", example: "Yes, could you turn it down, please?"}
  your_alarm:
    only_when_asked: true
    description: "They respond to her complaint about their alarm clock."
    after: how_often
    label: {en: Answer a complaint about you, zh: 回应对方对你的抱怨}
    ask:
      A2: ["(But|You know,) your alarm clock wakes me every morning! Can you make it (quieter|less loud)?"]
      B1: ["(Mind you|While we're complaining), your alarm clock wakes me every single morning. (Could|Can) you do something about that?"]
    ask_briefly: "Your alarm clock wakes me every morning, so could you make it quieter?"
    again: ["Can you turn your alarm down?", "Will you use a quieter alarm?"]
    answers:
      defend:
        description: "They defend their alarm clock or deny it is loud."
        examples: [No., Not mine., My alarm no loud., Small sound I cannot wake up., I need it to get up for work., It only rings for a few seconds., That's not the same thing at all.]
        say: ["(Hmm|Okay), I (suppose|guess) it's shorter than my songs."]
      apologise:
        description: "They apologise for their alarm or agree to change it."
        use: yes
        examples: [Sorry., Of course., I make it small., Sorry I not know this., I'll turn it down tomorrow., I had no idea you could hear it., I can put my phone on vibrate.]
        say: ["(Thanks|Thank you), these floors are (so|really) thin."]
    skip: ["Never mind, I always go back to sleep."]
    hint: {idea: {en: "Say sorry, and offer to change it.", zh: 道个歉，并表示会调整。}, frame: "Sorry, I'll …", example: "Sorry, I'll turn it down."}
  earplugs:
    only_when_asked: true
    description: "They accept or refuse her offer of earplugs."
    after: effect
    label: {en: Turn down a poor solution, zh: 回应不太合适的办法}
    ask:
      A2: ["I have some (new|spare) earplugs. (Can|Could) you wear them at night?"]
      B1: ["(I know|Here's an idea), I've got a whole box of earplugs. (Could|Would) you just wear those?"]
    ask_briefly: "I've got some spare earplugs, so could you wear those at night?"
    again: ["Do you want the earplugs, yes or no?", "Will earplugs help you?"]
    answers:
      refuse:
        description: "They do not want to wear earplugs."
        use: no
        examples: [No thanks., They hurt., I try already no use., Wear it I cannot hear clock., I wouldn't hear my alarm., I can't sleep with things in my ears., I shouldn't need earplugs in my own home.]
        say: ["(Okay|Fair enough), (bad idea|forget the earplugs)."]
      accept:
        description: "They agree to try the earplugs."
        use: [yes, take_it]
        examples: [Okay., I'll try., You give me I try., Maybe is help., They might help a bit., I'll give them a go tonight., I'll take a pair.]
        say: ["(Here you are|Take two), but they won't (stop|block) everything."]
    skip: ["Okay, forget the earplugs."]
    hint: {idea: {en: Say why earplugs won't help., zh: 说明为什么耳塞不管用。}, frame: "No, thanks, I wouldn't …", example: "No, thanks, I wouldn't hear my alarm."}

facts:
  concert:
    description: "They ask when or where her concert is."
    examples: [When is your concert?, Where are you playing?, "Which day is the show?", "You will perform in which place?", "What time does your gig start?"]
    say: ["It's on Saturday at 8 pm, at the Red Lion."]
  tickets:
    description: "They ask about tickets or coming to her concert."
    examples: [Can I come to the concert?, How much are the tickets?, "How much to get in to your show?", "I want go watch your performance.", "I'll agree only if you give me a free ticket."]
    say: ["Tickets are £5, but it's free for neighbours."]
  band:
    description: "They ask about her band, instrument or kind of music."
    examples: [What's your band called?, What kind of music do you play?, "What style of music do you play?", "That is electric guitar or bass?", "Are you in a rock group?"]
    say: ["We're a rock band called the Night Owls, and I play the guitar."]
  why_late:
    description: "They ask why she plays so late at night."
    examples: ["Why do you play so late?", "Why you must practise in night time?", "What stops you practising before night?", "Why always choose the middle of night?", "Is there a reason you start after eleven?"]
    say: ["I work in a shop most days until seven, and I play best at night."]
  rules:
    description: "They mention the building's rules or the law on noise."
    examples: [Do you know the building's rules?, Are there quiet hours here?, "The contract says no noise after eleven.", "This is illegal in UK, you know?", "Our building has official quiet hours."]
    say: ["I think the rules say no noise after eleven, but I've never read them properly."]
  afterwards:
    description: "They ask whether the noise will continue after the concert."
    examples: [Will it stop after the concert?, How much longer will this go on?, "Next week will be quiet again?", "Is this only until your show?", "When performance finish you still play like this?"]
    say: ["After Saturday I'll only practise twice a week."]
  number:
    description: "They ask for her number or to message her."
    examples: [Can I have your phone number?, Can I text you if it's too loud?, "Could I text you when it's too loud?", "Let's add WhatsApp each other.", "How do I reach you without coming upstairs?"]
    say: ["I'll put my number through your door, so you can just text me."]
  lived_here:
    description: "They ask how long she has lived here."
    examples: [How long have you lived here?, When did you move in?, "You stay in this building many years?", "Are you a new tenant?"]
    say: ["I moved in a month ago."]
  know_time: {description: "They point out how late it is right now.", examples: ["Do you know what time it is?", "Now is almost twelve already!", "It's almost twelve at night!", "Look at the clock, so late already.", "Most people are in bed at this hour."], say: "Oh no, it's nearly midnight, and I thought it was about ten."}
  others: {description: "They ask or say whether other neighbours are disturbed.", examples: ["Has anyone else complained?", "Other neighbour also not happy.", "The old lady next door also can't sleep.", "Am I the only one who knocked?", "Other neighbours say nothing about it?"], say: "You're the first to knock, but maybe the others are just too polite."}
  her_name: {description: "They ask her name or who she is.", examples: ["What's your name?", "You are the people live here?", "How should I call you?", "Are you Jess, by any chance?", "I don't know who you are yet."], say: "I'm Jess, and this is my flat, mess and all."}
  pizza: {description: "They ask or joke about her pizza delivery.", examples: ["Are you waiting for a pizza?", "Sorry, I no have pizza for you.", "Sorry, I'm not the delivery guy.", "You ordered takeaway so late?", "No pepperoni with me, I'm afraid."], say: "I ordered a pizza an hour ago, and I'm starting to lose hope."}
  moment: {description: "They ask whether she has a moment to talk.", examples: ["Have you got a minute?", "Can I talk with you a little?", "Can we have a quick word?", "Now is convenient to talk?", "I only need two minutes of your time."], say: "I've got a few minutes, and my fingers need a rest anyway."}
  come_in: {description: "They ask to come inside her flat.", examples: ["May I come in?", "We can go inside talk?", "Could we talk inside?", "The corridor is cold, let me enter okay?", "Mind if I step into your flat?"], say: "Let's stay at the door, because my floor is covered in cables."}
  unaware: {description: "They ask whether she realises how loud she is.", examples: ["Didn't you know how loud it is?", "You yourself not feel noisy?", "Do you realise I can hear everything?", "Maybe you not notice the volume?", "Have you any idea how far the sound travels?"], say: "After years next to a drummer, nothing sounds loud to me."}
  thin_floor: {description: "They say the walls or floors are thin.", examples: ["The walls here are so thin.", "This building sound proof very bad.", "This old building has no sound insulation.", "The ceiling is like paper.", "Between our floors nothing block the sound."], say: "I know, this building must be made of paper."}
  come_listen: {description: "They invite her to hear the noise from their flat.", examples: ["Come down and hear it for yourself.", "You go my room listen.", "Try standing in my bedroom while it plays.", "You can go my home and listen.", "Want to check how it sounds downstairs?"], say: "I can't play up here and listen down there, so I'll believe you."}
  recording: {description: "They say they have recorded or measured the noise.", examples: ["I've recorded it on my phone.", "I have video can prove.", "My app measured seventy decibels.", "I have a video of last night's noise.", "I already save the sound as evidence."], say: "That's my first live recording, then, and there's no need to prove it."}
  which_room: {description: "They ask which room she practises in.", examples: ["Which room do you play in?", "You play just on top my bedroom?", "Is your amplifier right above my bed?", "You practise in bedroom or living room?", "Where in the flat do you set up?"], say: "I play in the back room, which I suppose is right over your bed."}
  job: {description: "They ask about her job or daytime routine.", examples: ["What do you do during the day?", "You no need go to work?", "Do you work or study?", "Daytime you are not at home?", "Is music your full-time job?"], say: "I work in a shop most days from eleven until seven, so evenings are my guitar time."}
  sleep: {description: "They ask when she sleeps or gets up.", examples: ["When do you ever sleep?", "You not tired in morning?", "What time do you wake up?", "You no need to go to bed?", "Do you stay in bed all morning?"], say: "I go to bed at about two and get up at nine, if I'm lucky."}
  practice_length: {description: "They ask how much practice she needs.", examples: ["How many hours do you need to practise?", "Every day you must play how long?", "Is one hour a day enough?", "Every night you must play how long?", "How much rehearsal do you still need?"], say: "I need about two hours a day, and I often forget to stop."}
  usual_hours: {description: "They ask when she can start or usually finishes playing.", examples: ["What time do you usually finish?", "What time you can begin practise?", "What's the earliest you could begin?", "Normally you play until when?", "From what time are you free to practise?"], say: "I could start at half past seven, but I usually begin late and finish after midnight."}
  own_headphones: {description: "They ask whether she owns headphones.", examples: ["Don't you have any headphones?", "You have earphone or not?", "Is there a headset in your flat?", "What happened to your own headphones?"], say: "I've got some old headphones somewhere, probably under the washing."}
  lend: {description: "They offer to lend or buy her some equipment.", examples: ["I can lend you my headphones.", "I have one carpet can give you.", "I have a spare headset you can use.", "I buy a rug for you, no problem.", "You can borrow mine if you keep it quiet."], say: "That's really kind, and I promise I'd look after it."}
  why_loud: {description: "They ask why she needs to play so loudly.", examples: ["Why does it have to be so loud?", "Small sound cannot practise?", "Is full volume really necessary?", "Why cannot practise with small sound?", "What's the reason for turning it up so high?"], say: "I need to know how it'll sound on stage, and rock isn't the same in a whisper."}
  studio_cost: {description: "They ask whether she has a studio or practice room.", examples: ["Doesn't your band have a rehearsal room?", "Where your band practise together?", "Is there no studio you can use?", "Your group have a place for practice?", "Is renting a music room too expensive?"], say: "The band hires a studio on Sundays, but at £15 an hour I can't go every night."}
  bandmates: {description: "They ask who plays in her band.", examples: ["Who else is in the band?", "Your band have how many people?", "How many people in your group?", "Who's the singer and the drummer?", "You play with friends or classmates?"], say: "There are four of us, and you're lucky that the drummer lives across town."}
  alone: {description: "They ask whether she is alone or having a party.", examples: ["Are you having a party?", "You live by yourself?", "Is anybody else in there?", "Only you one person at home?", "Have you got guests tonight?"], say: "It's only me in here, though I sound like five people."}
  importance: {description: "They ask why the concert matters so much.", examples: ["Why is this concert so important?", "This show is big thing for you?", "What's so special about this gig?", "This show mean a lot for you?", "Will it change your career or something?"], say: "It's our first real concert, and if it goes well, the pub will book us every month."}
  nerves: {description: "They ask whether she is ready or nervous.", examples: ["Are you nervous about Saturday?", "You prepare well already?", "Do you feel ready for the show?", "You are scared to go on stage?", "Are you feeling confident about performing?"], say: "I'm so nervous, because I still get the last song wrong every time."}
  years_playing: {description: "They ask how long she has played the guitar.", examples: ["How long have you been playing?", "When you start learn guitar?", "When did you first pick up the guitar?", "You learn it since child?", "How many years of guitar have you done?"], say: "I started at twelve, and my parents said just what you're saying."}
  song: {description: "They ask about the song she is playing.", examples: ["What's that song called?", "This song you write by yourself?", "Did you write that tune yourself?", "Just now you play is which song?", "Who sings the piece I keep hearing?"], say: "It's one of my own, and it's called Wide Awake, I'm sorry to say."}
  compliment: {description: "They praise her playing or her music.", examples: ["You actually play really well.", "Your song is good listen.", "You've got real talent.", "Your guitar sound very beautiful.", "I honestly like the melody."], say: "Thanks, that's my first good review!"}
  dislike: {description: "They say her music is bad or repetitive.", examples: ["I'm sick of that same song.", "Your music is not good listen.", "It's just horrible noise, not music.", "Always repeat same part, so boring.", "Your playing is really not good."], say: "Ouch, but I suppose no song sounds good fifty times through a ceiling."}
  also_plays: {description: "They say they play or love music themselves.", examples: ["I play the piano myself.", "I also very like rock music.", "I was in a band at university.", "Me too, I very love rock music.", "I learned erhu when I was small."], say: "Oh, then you know how hard it is to stop!"}
  lessons: {description: "They ask her to teach them the guitar.", examples: ["Could you give me lessons?", "You can teach me play?", "I'd love to learn some chords from you.", "You can be my guitar teacher?", "It's a deal if you show me how to play."], say: "I'd love to teach you after Saturday, quietly of course."}
  understanding: {description: "They say they understand her need to practise.", examples: ["I know your concert is important.", "I understand you need practise.", "I see why you have to rehearse.", "Musician need practise a lot, I understand.", "Of course you want to be well prepared."], say: "Thanks, it helps that you understand."}
  good_luck: {description: "They wish her success at the concert.", examples: ["Good luck on Saturday.", "Wish your show success.", "Hope the show goes really well.", "Wish your performance big success.", "I'll keep my fingers crossed for you."], say: "Thanks, I'll need all the luck I can get!"}
  peace: {description: "They say they want to stay friendly neighbours.", examples: ["I don't want to fall out with you.", "We are neighbour, I not want fight.", "I'm not here to start a fight.", "I hope we keep good relationship.", "Neighbours should get along with each other."], say: "I don't want a fight either, as we have to share the stairs."}
  sorry_knock: {description: "They apologise for knocking or complaining.", examples: ["Sorry to knock so late.", "Sorry for disturb you.", "I hate to bother you like this.", "Excuse me for disturb your practice.", "I feel bad coming up to complain."], say: "No worries, I was up anyway, as you may have heard."}
  unfair: {description: "They say she should think about other people.", examples: ["You're not the only one living here.", "You should think other people feeling.", "Please have some consideration for others.", "You should think about neighbour's feeling.", "This building belongs to all of us."], say: "You're right, I forget about everyone else when I'm playing."}
  her_problem: {description: "They say her concert is not their problem.", examples: ["Your concert isn't my problem.", "Your show have no relation with me.", "I don't care about your show.", "Your performance have nothing to do with me.", "That's your business, not mine."], say: "That's true, but it's all I can think about this week."}
  want_apology: {description: "They ask her to apologise.", examples: ["You could at least say sorry.", "You should apologise to me.", "I think you owe me an apology.", "You should say sorry to me first.", "I'll forget it only if you apologise."], say: "I am sorry, and I never meant to keep anyone awake."}
  came_before: {description: "They say they knocked or left a note before.", examples: ["I left you a note yesterday.", "Last night I knock but nobody open.", "I knocked on Tuesday but nobody answered.", "Didn't you see my message under the door?", "This is second time I come up."], say: "Sorry, I missed that completely, as I notice nothing when I'm playing."}
  landlord: {description: "They ask what the landlord knows or thinks.", examples: ["Does the landlord know that you play?", "Landlord allow you play guitar?", "What would the owner say about this?", "The house agent allow you play guitar?", "Has the landlord ever talked to you about it?"], say: "The landlord knows I have a guitar, but I'd much rather we sorted this out ourselves."}
  tonight: {description: "They ask her to stop for tonight.", examples: ["Can you stop for tonight?", "Today can finish now?", "Please call it a night now.", "Today no more playing, okay?", "I'll go only if you switch it off right now."], say: "The guitar can rest while we talk, and then we'll agree on a time."}
  promise: {description: "They ask whether she will keep her word.", examples: ["Do you promise?", "What if you forget the time again?", "How do I know you'll stick to it?", "You won't forget after two days?", "Can I really trust you on this?"], say: "Whatever time we agree, I'll set an alarm, and you can bang on the ceiling if I forget."}
  in_writing: {description: "They ask to write the agreement down.", examples: ["Can we put that in writing?", "We write a paper and sign?", "Let's both sign a little note.", "I agree only if it's on paper.", "Better write down so we have record."], say: "I'll write whatever we agree on a big note and stick it to my guitar."}
  from_when: {description: "They ask when the quiet hours would begin.", examples: ["Will that start from tomorrow?", "From which day you do like this?", "Which day does the new rule begin?", "It is effective immediately or next week?", "When do our quiet hours kick in?"], say: "Whatever we agree can start tonight."}
  weekends: {description: "They ask about or allow later playing at weekends.", examples: ["You can play later at weekends.", "How about Friday and Saturday night?", "Friday and Saturday nights I don't mind.", "What about Sundays, same rule?", "Weekend can be late if weekdays are quiet."], say: "A bit of extra time at weekends would be lovely, but let's sort out work nights first."}
  her_idea: {description: "They ask what solution she would propose.", examples: ["What do you think we should do?", "You have any good idea?", "Do you have any suggestion?", "You tell me how to solve it.", "What would work from your side?"], say: "My idea is playing until midnight, but I'm ready to hear a better one."}
  compromise: {description: "They ask to find a compromise.", examples: ["Can we find a compromise?", "We each step back a little, okay?", "Let's meet each other halfway.", "We both give one step, okay?", "There must be something fair for us both."], say: "I'm happy to meet you halfway, as long as I get some practice."}
  why_midnight: {description: "They ask why she wants to play until midnight.", examples: ["Why does it have to be midnight?", "Why you need until twelve?", "What do you need the time until twelve for?", "Why must until twelve, not earlier?", "Is that last hour before midnight so necessary?"], say: "By the time I've cooked and washed up it's nearly ten, so midnight gives me two hours."}
  why_ask: {description: "They ask why she needs to know that.", examples: ["Why do you want to know?", "Why you ask me this?", "What's that got to do with it?", "Why you ask me this question?", "Does my answer matter to you?"], say: "I just want to understand how bad it is down there."}
  alarm_heard: {description: "They ask what she hears from their flat.", examples: ["Can you really hear my alarm?", "I also make noise to you?", "Do I make noise for you too?", "My clock also wake you up?", "What sounds come up from my flat?"], say: "I only hear your alarm, at six every morning, right under my pillow."}
  earplug_details: {description: "They ask whether her earplugs work or cost anything.", examples: ["Do those earplugs really work?", "The earplug is new one? Need pay?", "How much do I owe for the earplugs?", "These ear things can block guitar sound?", "Are they free to keep?"], say: "My spare earplugs are new and free, and they block about half the noise."}
  swap: {description: "They talk about moving out or swapping flats.", examples: ["Maybe I should just move out.", "We two can change the flat?", "How about we exchange apartments?", "I'm thinking to find another place to live.", "You live downstairs and I live upstairs."], say: "Nobody needs to move house because of my guitar."}
  home_country: {description: "They compare things with their home country.", examples: ["In China nobody plays this late.", "My country the neighbour is different.", "Back home the security guard would handle this.", "In my hometown neighbours are much more noisy.", "Flats in Beijing have thicker walls than here."], say: "I think people everywhere like their sleep, even here."}
  new_here: {description: "They say they are new here or their English is weak.", examples: ["I've only just moved to this country.", "Sorry, my English not very good.", "Sorry, my English is not very well.", "I arrived in this building two weeks ago.", "I'm still learning how things work here."], say: "I understand you fine, and I'm quite new in this building myself."}
  invite: {description: "They offer her food or invite her to visit.", examples: ["Come down for tea some time.", "Next time I make dumpling for you.", "I made dumplings, would you like some?", "Welcome to my home for dinner.", "Drop by my place whenever you're free."], say: "I'd love that, and I'll leave the guitar at home."}
  alarm_silence: {description: "They ask why she never mentioned their alarm before.", examples: ["Why didn't you tell me about my alarm?", "You never say my clock is noisy, why?", "You never complained about my clock, why?", "If it wake you, why keep silent so long?", "You should have mentioned the ringing earlier."], say: "I meant to, but at six in the morning I'm too sleepy for stairs."}
  miss_alarm: {description: "They worry about oversleeping or not hearing their alarm.", examples: ["Then I wouldn't hear my alarm.", "If I cannot wake up I will late for work.", "With earplugs I might oversleep.", "I afraid cannot wake up if ears blocked.", "What if I sleep through the ringing?"], say: "Oh, I don't want you sleeping through your alarm because of me."}
  other_room: {description: "They ask her to play in another room of her flat.", examples: ["Could you play in the kitchen instead?", "You can change to other room?", "Move the amp away from above my bedroom.", "Can you change to living room to practise?", "It's okay only if you use the back room."], say: "I could try the front room, which is further from your bed."}
  this_week: {description: "They offer to allow later playing only until her concert.", examples: ["You can play later just until Saturday.", "Only this week I can bear it.", "I can bear it till the show, no longer.", "Only these few days I allow you late.", "Late nights are fine if they end after the gig."], say: "That's kind, and after Saturday I'll need far less practice."}
  quiet_after: {description: "They ask her to use headphones after the agreed time.", examples: ["After ten, please use headphones.", "Later than that you play with earphone, okay?", "Past that time, only with earphones.", "After eleven you plug in headset, okay?", "Keep going later only if it's through headphones."], say: "After the time we agree, it'll be headphones or nothing."}

small_talk:
  praise:
    phrases: ["you (play|sing|sound) (very|really|so|) (well|good|great)", (nice|great|good) song]
    say: ["Oh, thanks, I wrote that one myself!"]
  luck:
    phrases: [good luck]
    say: ["Thanks, I'm so nervous!"]
  bother:
    minor: true
    phrases: [sorry to (bother|disturb|trouble)]
    say: ["No worries, I was up anyway."]

wording:
  steer: ["Ha, you didn't come up here to talk about that!", "That's a funny thing to say at this time of night."]
  condition: ["Hmm, I can't promise that, sorry."]
  unknown: ["Oh, I really don't know, sorry.", "I've no idea about that one, sorry!"]
  cannot: ["Sorry, I can't do that."]
  dodge: ["Ha, that's too long a story for tonight."]
  not_understood: ["Sorry, my ears are still ringing.", "Sorry, I didn't get that."]
  close_politely: ["Look, I need to get back to my guitar, so knock again if you need me."]

expressions:
  - {en: "Sorry to bother you.", zh: 不好意思打扰了。}
  - {en: "I live downstairs.", zh: 我住在楼下。}
  - {en: "I'm afraid your music is too loud.", zh: 不好意思，你的音乐太吵了。}
  - {en: "It's been every night this week.", zh: 这周每晚都是这样。}
  - {en: "I have to get up at …", zh: 我……点就得起床。}
  - {en: "Why don't you …?", zh: 你要不要试试……？}
  - {en: "Would you mind …?", zh: 你介意……吗？}

glossary:
  neighbour: {means: a person who lives near you, zh: 邻居, example: "I'm your neighbour."}
  downstairs: {means: on the floor below, zh: 楼下, example: "I live downstairs."}
  upstairs: {means: on the floor above, zh: 楼上, example: "The noise comes from upstairs."}
  flat: {means: a home on one floor of a building, zh: 公寓, example: "I live in flat 2."}
  noise: {means: a loud sound that you don't want, zh: 噪音, example: "I've come about the noise."}
  loud: {means: making a lot of sound, zh: 大声；吵, example: "The music is too loud."}
  turn down: {means: to make something quieter, zh: 调低；关小, example: "Please turn down the music."}
  volume: {means: how loud a sound is, zh: 音量, example: "Could you lower the volume?"}
  headphones: {means: things that you wear on your ears to listen alone, zh: 耳机, example: "You could use headphones."}
  earplugs: {means: soft things that you put in your ears to stop noise, zh: 耳塞, example: "I can't sleep in earplugs."}
  bother: {means: to give somebody a little trouble, zh: 打扰, example: "Sorry to bother you."}
  complain: {means: to say that you are not happy about something, zh: 抱怨；投诉, example: "I don't like to complain."}
  practise: {means: to do something often so that you get better, zh: 练习, example: "Can you practise earlier?"}
  band: {means: a group that plays music, zh: 乐队, example: "She plays in a band."}
  concert: {means: a show with music, zh: 演出；音乐会, example: "The concert is on Saturday."}
  midnight: {means: twelve o'clock at night, zh: 午夜；半夜, example: "It's nearly midnight."}
  alarm: {means: a sound that wakes you up, zh: 闹钟, example: "My alarm rings at six."}
  ceiling: {means: the top of a room, zh: 天花板, example: "I hear it through the ceiling."}
  big break: {means: the chance that makes somebody successful, zh: 成名的机会, example: "This could be her big break."}
  owl: {means: a bird that is awake at night, zh: 猫头鹰, example: "She's a real night owl."}
