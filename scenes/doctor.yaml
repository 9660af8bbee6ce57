format: 2
title: {en: At the doctor's, zh: 看全科医生}
emoji: 🩺
category: daily
level: B1
brief:
  en: You have had a cough and a sore throat for three weeks, with a slight fever, and you can't sleep. Honey and cough syrup haven't helped. The doctor is running late, so make sure she examines you (this is language practice, not medical advice).
  zh: 你咳嗽、喉咙痛已经三周了，有点低烧，晚上睡不着。蜂蜜和止咳糖浆都不管用。医生正赶时间，你要争取让她给你做检查（本场景仅供语言练习，不构成医疗建议）。
character:
  name: Dr Shah
  title: {en: Family doctor (GP), zh: 全科医生}
  role: a GP at a busy surgery, who gives no real medical advice
  manner: brisk and hurried, but kind once she really listens
  aim: She is forty minutes behind and wants this appointment over in five.
  voice: {gender: female, variant: 1, pace: 1.08, pitch: 0.98}
grammar: [perfect, past, present, prepositions, describing, negation, indirect_questions]
vocabulary: [cough, sore throat, fever, temperature, symptoms, cough syrup, paracetamol, chest, X-ray, antibiotics, sick note]
greeting:
  A2: ["(Hello|Come in), I don't have much time. What's the problem?", "(Good morning|Hello), sit down, please. What's wrong today?"]
  B1:
    - "(Come in|Take a seat), I'm running very late. What seems to be the problem?"
    - "(Morning|Hello), we've only got five minutes, I'm afraid. What's the trouble?"
  B2+:
    - "(Come in|Do sit down), I'm forty minutes behind, so let's be brief. What brings you in?"
    - "(Sorry about|Apologies for) the wait, it's one of those mornings. In a nutshell, what's the trouble?"

stages:
  history:
    next: [opinion]
    goals:
      symptoms:
        description: "They say that they are ill or describe their symptoms."
        say: "Right, I'm typing that in."
        pressure: essential
        label: {en: Describe your symptoms, zh: 描述症状}
        ask:
          A2: [What's (the problem|wrong) today?, "(Tell me|So), what's the matter?"]
          B1: ["(So|Now), what seems to be the problem?", What symptoms (do you have|have you got)?]
        again: ["Do you have a cough, or any pain?", Where does it hurt?]
        answers:
          described:
            description: "They name a symptom, such as a cough or pain."
            examples:
              - A cough.
              - Sore throat.
              - I cough many time every day.
              - My throat very pain.
              - I've got a cough that won't go away.
              - It hurts when I swallow.
              - I think I have a chest infection.
              - My nose is blocked and I've lost my voice.
              - "My throat hurts when I swallow."
              - "I keep coughing and have some phlegm."
            say: ["Right, I've got those symptoms down.", "Okay, that sounds unpleasant, and I'm typing it in."]
          vague:
            description: "They say only that they feel unwell, naming no symptom."
            keep_open: true
            examples:
              - Sick.
              - Not well.
              - My body uncomfortable.
              - I feel no good.
              - I've been feeling awful.
              - I'm a bit under the weather.
              - I think I'm ill.
              - "My body is not comfortable."
              - "Something just feels wrong with me."
            say: ["I need a bit more than that, so what exactly is wrong?"]
        hint: {idea: {en: Tell me about your cough and your throat., zh: 说说你咳嗽和喉咙的情况。}, frame: I've got a …, example: I've got a bad cough and a sore throat.}
      how_long:
        description: "They say how long they have been ill."
        say: "Okay, I'll note roughly when it started."
        label: {en: Say how long you've been ill, zh: 说明病了多久}
        phrases:
          - "(cough|coughing|throat|had it|sick|ill) * (a|one|two|three|four|five|six|seven|ten|twenty|few|several|couple of|1|2|3|4|5|6|7|10|20) (day|week)"
        ask:
          A2: [How long have you (had it|been ill)?, When did (it|this) start?]
          B1: ["(And how|How) long has this been going on?", "(Roughly|Briefly), when did it start?"]
        again: ["Is it days, or weeks?", How many weeks have you been ill?]
        answers:
          duration:
            description: "They say when the illness started or how long it has lasted."
            examples:
              - Three weeks.
              - Since Monday.
              - Already twenty day.
              - It start three week before.
              - I've had it for nearly a month.
              - It began at the start of the month.
              - It's been going on for quite a long time.
              - Ever since I came back from holiday.
              - "It began about twenty days ago."
              - "I am like this since last month."
            say: ["{duration}, right, I've got that down.", "Okay, I've noted when it started."]
        skip: [I'll put down that it's been a while.]
        hint: {idea: {en: Tell me how long you have had it., zh: 说说这种情况持续多久了。}, frame: I've had it for …, example: I've had it for three weeks.}
      fever:
        description: "They say whether they have had a fever."
        say: "We can check your temperature later."
        label: {en: Say if you have a fever, zh: 说明是否发烧}
        phrases: ["(have|had|got|and|with) (a|) (slight|little|low|high|mild|) fever"]
        ask:
          A2: [Do you have a (fever|high temperature)?, "Have you had a fever(, too|)?"]
          B1: [Any fever (with it|at all)?, Have you (had|been running) a temperature?]
        again: ["Does your body feel hot, yes or no?", "Is your temperature high, or normal?"]
        answers:
          none:
            description: "They have not had or noticed a fever."
            use: no
            examples:
              - No fever.
              - Normal.
              - I no have fever.
              - Body not hot.
              - My temperature has been fine.
              - Not that I've noticed.
              - I haven't checked it.
              - "My temperature has been normal."
              - "I didn't feel hot at all."
            say: ["Right, no fever that you know of."]
          some:
            description: "They have had a fever or felt hot."
            use: yes
            examples:
              - A little.
              - Thirty-eight.
              - Night time body is hot.
              - I have small fever.
              - I've had a slight temperature.
              - It comes and goes.
              - I wake up hot and sweaty.
              - "Last night I measured thirty-eight degrees."
              - "My forehead is a little hot in evenings."
            say: ["Some fever, (right|okay).", "(Hmm|I see), I'll note the temperature."]
        skip: [We can check your temperature later.]
        hint: {idea: {en: Say that you have a slight fever., zh: 说你有点低烧。}, frame: "Yes, I have a slight …", example: "Yes, I have a slight fever in the evenings."}
      tried:
        description: "They say what they have taken for the illness."
        say: "Right, I'll add that to your notes."
        label: {en: Say what you have tried, zh: 说明你试过什么办法}
        ask:
          A2: [What (medicine|) have you taken for it?, Have you (taken|tried) any medicine?]
          B1: [What have you (tried|taken for it) so far?, Have you been taking anything (for it|at home)?]
        again: ["Did you try honey, or cough syrup?", Have you had any tablets or syrup?]
        answers:
          something:
            description: "They have tried a medicine or home remedy."
            examples:
              - Cough syrup.
              - Honey.
              - I eat some medicine but no use.
              - Drink many hot water.
              - I've tried honey and lemon.
              - I bought something from the chemist.
              - "I took a few tablets, but they didn't help."
              - "I drank honey water but no use."
              - "I finished a whole bottle of syrup."
            say: ["Right, I'll note what you've tried.", "I see, you've tried that, and yet here you are."]
          nothing:
            description: "They have taken nothing for the illness."
            use: no
            examples:
              - Nothing.
              - Not yet.
              - I no take medicine.
              - Nothing I eat for it.
              - I haven't taken anything.
              - I wanted to see you first.
              - I didn't know what to take.
              - "I didn't eat any medicine."
              - "I just waited without any treatment."
            say: ["Nothing so far, (right|okay).", "(Fine|I see), no medicine yet."]
        skip: [I'll leave that box empty.]
        hint: {idea: {en: "Say what you took, and that it didn't help.", zh: 说说你吃过什么，但没有效果。}, frame: "I've tried …, but it hasn't helped.", example: "I've tried cough syrup, but it hasn't helped."}
      sleep:
        description: "They say how well they are sleeping."
        say: "Right, I'll make a note about your sleep."
        label: {en: Say how it affects your sleep, zh: 说明对睡眠的影响}
        phrases: [can not sleep, "(keeps|keeping) me (awake|up)"]
        ask:
          A2: [How (are you sleeping|is your sleep)?, How (well|) do you sleep at night?]
          B1: ["(Nearly|Almost) done: how are you sleeping?", "(And what|What) are your nights like?"]
        again: ["Do you sleep well, or badly?", Is your sleep good or bad?]
        answers:
          badly:
            description: "They sleep badly or wake at night."
            examples:
              - Badly.
              - Not well.
              - Night I cough no sleep.
              - Only sleep three hour.
              - The cough keeps me awake.
              - I wake up several times a night.
              - It gets worse when I lie down.
              - "The cough wakes me up again and again."
              - "I only get three hours every night."
            say: ["Nights like that must be tiring.", "Poor sleep, I see."]
          well:
            description: "They sleep well at night."
            examples:
              - Fine.
              - Not bad.
              - Sleep is no problem.
              - I sleep very good.
              - I'm sleeping quite well.
              - I get my eight hours.
              - It doesn't bother me at night.
              - "I can sleep until morning no problem."
              - "My nights are quite peaceful."
            say: ["Good, that's more sleep than I get."]
        skip: [We'll leave sleep for now.]
        hint: {idea: {en: Say that the cough stops you sleeping., zh: 说咳嗽让你睡不着。}, frame: It keeps me awake …, example: It keeps me awake at night.}
      pattern:
        description: "They say whether the illness is getting better or worse."
        say: "I see, I'll note how it's been going."
        level: B1
        label: {en: Say how it has changed, zh: 说明病情的变化}
        ask:
          A2: ["Is it getting better or worse(, do you think|)?", "(Now|Today), is it better or worse?"]
          B1: [How has it changed since it (started|began)?, "(Overall|On the whole), is it getting better or worse?"]
        again: ["Better, worse or the same?", "Is it worse than last week, or better?"]
        answers:
          no_better:
            description: "The illness is the same or getting worse."
            examples:
              - Worse.
              - The same.
              - More and more bad.
              - It no become better.
              - It's been getting worse every day.
              - Nothing has really changed.
              - I cough much more than I did at first.
              - "It becomes more and more serious."
              - "Nothing has changed since the first week."
            say: ["No better, then.", "Hmm, so it isn't clearing up."]
          better:
            description: "The illness is getting better."
            examples:
              - Better.
              - Improving.
              - Little bit more good.
              - Now cough is less.
              - It's slowly getting better.
              - My throat has eased a bit.
              - It isn't as bad as last week.
              - "I cough less than last week."
              - "I am recovering little by little."
            say: ["Any improvement is a good sign."]
          varies:
            description: "The illness is sometimes better and sometimes worse."
            examples: ["Up and down.", "One day good one day bad.", "It seems to go and then comes back.", "It comes and goes.", "Some days fine, some days terrible."]
            say: "Up and down, I see."
        skip: [I'll put down no change.]
        hint: {idea: {en: Compare it with last week., zh: 和上周比较一下。}, frame: It's been getting …, example: It's been getting worse since last week.}
  opinion:
    next: [examined, nurse]
    goals:
      object:
        description: "They accept or reject the advice to go home and rest."
        only_when_asked: true
        label: {en: Question the quick answer, zh: 对草率的结论提出异议}
        ask:
          A2: ["I think it's (just|only) a cold, so go home and rest. Is that okay?", It's (probably|most likely) a cold. Can we finish now?]
          B1:
            - "It's (probably|most likely) just a cold, and I have a full waiting room. Are you happy to go home and rest?"
            - "(It sounds like|I'd guess it's) a virus that needs rest. Is it okay if we leave it there?"
          B2+:
            - "It has all the signs of (an ordinary|an everyday) virus, and I'm badly behind. Are you happy to let it run its course?"
            - I (suspect|expect) it'll clear up by itself. Are you content to leave it at that?
        ask_briefly: "It's probably just a cold, so are you happy to go home and rest?"
        again: ["Do you want to go home, or do you want me to check you?", "Is rest enough, or shall I examine you?"]
        answers:
          objects:
            description: "They doubt that it is a cold or want an examination."
            examples:
              - No.
              - "Check me, please."
              - Rest no use for me.
              - Cold not so long time.
              - Could you listen to my chest first?
              - I think it's more than a cold.
              - I've been resting and it hasn't helped.
              - I'd like you to take a proper look.
              - Can't you give me some medicine?
            say: ["(Hmm|Well), I can see you're not convinced.", "(Oh dear|Ah), I was afraid you'd say that."]
          agrees:
            description: "They agree to go home and rest without an examination."
            check: "So you're happy to go home and rest, is that right?"
            use: yes
            goto: nurse
            examples:
              - Okay.
              - "Thanks, doctor."
              - I go home rest.
              - You are doctor I believe.
              - I'll stay in bed for a few days.
              - That's a relief to hear.
              - I won't take any more of your time.
            say: ["(Good|Fine), though somebody should still listen to that chest.", "(Thank you|Right), but I'd still like it checked this week."]
        skip: [You don't look very sure.]
        hint: {idea: {en: Politely ask me to examine you., zh: 礼貌地请医生给你检查。}, frame: Could you listen to …?, example: "I'm sorry, but could you listen to my chest first?"}
      convince:
        description: "They say what they fear or why the check cannot wait, or agree to wait."
        unless: {object: agrees}
        label: {en: Give a reason to be examined today, zh: 说明为什么今天就要检查}
        ask:
          A2: ["(Many|Ten) people are waiting. Why do you need a check today?", I'm (very|really) late. Why are you so worried?]
          B1:
            - "I have ten people waiting, and the nurse is free tomorrow. Why (does it have to|should it) be today?"
            - "(Give me|I need) one good reason to run even later. What's worrying you?"
          B2+:
            - Every extra minute (comes out of|is taken from) somebody else's appointment. What makes you think this can't wait?
            - "(Convince|Persuade) me, and quickly. Why is this more than an ordinary cold?"
        ask_briefly: "With ten people waiting, why do you need examining today?"
        again: [What worries you most about the cough?, Are you worried because it has lasted so long?]
        answers:
          reason:
            description: "They give a worry or reason to be examined today."
            examples:
              - Three weeks.
              - It's worse.
              - I scare is lung problem.
              - Long time no better.
              - A normal cold would have gone by now.
              - I'm too tired to do my job.
              - I live with my grandmother and she might catch it.
              - Nothing I've taken has made any difference.
              - I can't take another day off tomorrow.
              - "Three weeks is too long for normal cold."
              - "I'm too worried to wait because my chest hurts."
            say: "That's a fair point, and I do take it seriously."
          gives_way:
            description: "They agree to wait and see the nurse another day."
            check: "So you're happy to see the nurse tomorrow, is that right?"
            examples:
              - Never mind.
              - Tomorrow.
              - I come back other day.
              - You busy so I go.
              - I can see the nurse instead.
              - I suppose it can wait.
              - "Sorry, I don't want to hold you up."
              - "Okay, I will book the nurse next week."
              - "Fine, I can wait some more days."
            say: ["(Thank you|Good), that helps me a lot.", "(All right|Very well), we'll do it that way."]
        skip: ["I really must move on, I'm afraid."]
        hint: {idea: {en: Say why you are worried., zh: 说说你为什么担心。}, frame: I'm worried because …, example: I'm worried because it isn't getting any better.}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: Ask indirectly (“Could you tell me…”), zh: 用间接问句提问（Could you tell me…）}
  examined:
    when: {convince: reason}
    outcome: {result: achieved, en: "You persuaded the doctor to examine you.", zh: "你说服了医生给你做检查。"}
    ending:
      - "I'll ring you with the result, and I'm glad you (spoke up|insisted). Call 999 if you ever struggle to breathe."
      - "You were right to (slow me down|make me listen). Call 111 if it gets worse, or 999 if it's hard to breathe."
    goals:
      x_ray:
        description: "They say when or whether they can go for an X-ray."
        say: "Reception will find you a time that works."
        only_when_asked: true
        label: {en: Arrange a time for an X-ray, zh: 约好拍片时间}
        ask:
          A2: ["Breathe in, please, and let me listen. I hear a little noise, so can you go for an X-ray today or tomorrow?"]
          B1: ["Let me listen to your chest, so take a deep breath. There's a little noise, so can you go for an X-ray this afternoon or tomorrow?"]
        ask_briefly: "Take a deep breath while I listen, and as there's a little noise, can you go for an X-ray today or tomorrow?"
        again: [Today or tomorrow?, Which day can you go for the X-ray?]
        answers:
          time:
            description: "They choose a time for the X-ray."
            check: "So shall I book the X-ray for then?"
            examples:
              - Today.
              - Tomorrow morning.
              - Afternoon I have time.
              - I can go now is okay.
              - This afternoon suits me.
              - The sooner the better.
              - Whichever is available first.
            say: ["(Good|Right), that's booked.", "(Fine|Done), I've sent the form to the hospital."]
          declines:
            description: "They do not want to have an X-ray."
            examples: ["No X-ray.", "I no want take X-ray.", "I'd rather not have one."]
            say: "It's your choice, but I do advise it, so I'll leave the form at reception."
            check: "So you'd rather go without the X-ray, is that right?"
        skip: [Reception will find you a time.]
        hint: {idea: {en: Choose a time for the X-ray., zh: 选一个拍片的时间。}, frame: "… would suit me.", example: This afternoon would suit me.}
  nurse:
    outcome: {result: not_achieved, en: "The doctor did not examine you, and you must see the nurse tomorrow.", zh: "医生没有给你做检查，你只能明天再找护士。"}
    ending:
      - "Book a chest check with the nurse (for tomorrow|on your way out). Call 111 if it gets worse, or 999 if it's hard to breathe."
      - "(Ask reception for|Please book) the nurse tomorrow, as a long cough needs checking. If you struggle to breathe, call 999."

events:
  wrong_notes:
    description: "They say whether they are Mr Brown with the bad knee."
    say: "Ah, wrong page, here you are."
    only_when_asked: true
    after: symptoms
    label: {en: Correct the doctor's mistake, zh: 纠正医生的错误}
    ask:
      A2: ["(Wait|Oh), my computer says you have a bad knee. Are you Mr Brown?", "(Hmm|Wait), these notes are about a knee. Is your name Brown?"]
      B1:
        - "(Hang on|Wait), my screen says you're here about your knee. You are Mr Brown, aren't you?"
        - "(That's odd|Hmm), according to this you're eighty with a bad knee. Have I got the right patient?"
    ask_briefly: "My screen says that you have a bad knee, so are you Mr Brown?"
    again: ["Are you Mr Brown, yes or no?", Is it your knee that hurts?]
    answers:
      corrects:
        description: "They say that the doctor has the wrong patient's notes."
        use: no
        examples:
          - Wrong person.
          - Not me.
          - I no Brown.
          - My knee no problem.
          - I think you have someone else's notes.
          - My name is Chen Yu.
          - I'm here about my cough.
        say: ["(Sorry|My mistake), I have the right notes now.", "(Oh dear|Goodness), that was the last patient, so here's your page."]
    skip: ["Ah, wrong page, here you are."]
    hint: {idea: {en: Tell me that I have the wrong person., zh: 告诉医生她认错人了。}, frame: I think you have the wrong …, example: "No, I think you have the wrong patient."}
  student:
    description: "They allow or refuse a medical student in the room."
    only_when_asked: true
    after: how_long
    label: {en: Say if a student may watch, zh: 表明是否同意学生旁听}
    ask:
      A2:
        - A student doctor is at the door. Can (she|the student) come in and watch?
        - I have a student (today|this morning). Is it okay if she listens?
      B1:
        - "(Sorry|Oh), that's my medical student knocking. Is it all right if she sits in?"
        - I (forgot|meant) to ask about my student. Are you happy for her to watch?
    ask_briefly: "Is it all right if my medical student comes in to watch?"
    again: ["Can the student stay, yes or no?", Is it okay for a student to be here?]
    answers:
      refuses:
        description: "They do not want the student to watch."
        examples:
          - "No, sorry."
          - Only you.
          - I no want other people.
          - I am shy for student.
          - I'd prefer to talk in private.
          - I wouldn't feel comfortable.
          - Could she wait outside?
        say: ["(Of course|That's fine), she'll wait outside.", "(No problem|Understood), it's your choice."]
      allows:
        description: "They agree that the student may watch."
        use: yes
        examples: [Sure., No problem., She can look., Student come is okay., I don't mind at all., Everyone has to learn., She's welcome to stay.]
        say: ["(Thank you|Good), she'll sit in the corner.", "(Thanks|That's kind), you won't notice her."]
    skip: [I'll ask her to wait outside.]
    hint: {idea: {en: "Say yes, or say no politely.", zh: 同意，或者礼貌地拒绝。}, frame: "That's fine, I don't …", example: "That's fine, I don't mind."}
  smoking:
    description: "They say whether they smoke."
    after: tried
    label: {en: Answer a question about your habits, zh: 回答关于生活习惯的问题}
    ask:
      A2: [The computer has (one more|another) question. Do you smoke?, I (must|have to) ask this. Do you smoke?]
      B1: [The computer won't let me (go on|continue) without this one. Do you smoke?, "(Oh|Ah), there's a box I haven't ticked. Are you a smoker?"]
    ask_briefly: "Do you smoke?"
    again: ["Do you smoke cigarettes, yes or no?", Are you a smoker or not?]
    answers:
      non_smoker:
        description: "They do not smoke now."
        use: no
        examples: [Never., No., I no smoke., "Before yes, now stop.", I've never smoked., I gave up two years ago., I can't stand cigarettes.]
        say: ["I'm glad you don't smoke, as that saves me a speech."]
      smoker:
        description: "They smoke or vape, at least sometimes."
        use: yes
        examples: [Sometimes., Yes., One day five cigarette., I smoke little bit., Only at parties., About ten a day., I've smoked for years.]
        say: ["Smoking won't help, so do ask us about stopping."]
    skip: [I'll tick that box another day.]
    hint: {idea: {en: Say whether you smoke., zh: 说说你是否吸烟。}, frame: "No, I've never …", example: "No, I've never smoked."}

facts:
  antibiotics:
    description: "They ask for antibiotics or a prescription."
    examples: [Do I need antibiotics?, Can you give me a prescription?, "Can you give me some amoxicillin?", "Please write me a prescription.", "I want anti-inflammatory medicine to kill the bacteria."]
    say: ["Antibiotics don't work on viruses, and I never give them on a guess."]
  dose:
    description: "They ask which medicine to take or how much."
    examples: [What medicine should I take?, How much paracetamol can I take?, "How many times a day?", "Is paracetamol the right thing for me?", "I take one pill or two?"]
    say: ["Ask the pharmacist what's safe for you, and always follow the packet."]
  serious:
    description: "They ask whether the illness is serious or what it is."
    examples: [Is it serious?, What's wrong with me?, When will I get better?, "What's wrong with me, doctor?", "Should I be worried about this?", "What disease do I have?"]
    say: ["Most coughs aren't serious, but one that lasts three weeks should be checked."]
  catching:
    description: "They ask whether other people can catch their illness."
    examples: [Is it contagious?, Can my family catch it?, "Will I pass it to my roommate?", "Do I need wear mask around people?", "Can my family get it from me?"]
    say: ["It might spread, so wash your hands and stay at home while you have a fever."]
  sick_note:
    description: "They ask for a sick note."
    examples: [Can I have a sick note?, Should I stay off work?, "My school needs a letter from doctor.", "Could you write a certificate for my boss?", "I need proof to ask for leave."]
    say: [Reception can arrange a note if you're off work for more than seven days.]
  cost:
    description: "They ask whether they must pay for the appointment or tests."
    examples: [Do I have to pay?, How much does an X-ray cost?, "Is the X-ray free for students?", "How much is today's visit?", "Does my insurance cover the test?"]
    say: [There's nothing to pay for this appointment or for any tests.]
  results:
    description: "They ask where X-rays are done or when results come."
    examples: [When will I get the results?, Where do I go for an X-ray?, "Which hospital do I go for the X-ray?", "How many days until the report comes out?", "Can the X-ray be done in this building?"]
    say: ["X-rays are done at the hospital across the road, and results take a few days."]
  worse:
    description: "They ask what to do if the illness gets worse."
    examples: [What should I do if it gets worse?, Who do I call at night?, "If I can't breathe at night, who do I call?", "What if the fever goes higher?", "Which warning signs mean I need emergency help?"]
    say: ["Ring us or call 111, and call 999 for chest pain or trouble breathing."]
  examine: {description: "They ask the doctor to examine them or listen to their chest.", examples: ["Could you listen to my chest?", "Doctor please check my throat.", "Please check me before I go.", "Can you have a look at my throat?", "I'll leave only if you use the stethoscope."], say: "Somebody should certainly examine you, and the only question is whether it has to be me, today.", unless: {convince: [reason], object: [objects]}}
  examine_done: {description: "They ask the doctor to examine them or listen to their chest.", examples: ["Could you listen to my chest?", "Doctor please check my throat.", "Please check me before I go.", "Can you have a look at my throat?", "I'll leave only if you use the stethoscope."], say: "You're getting a proper check from me today, and the others can wait.", when: {convince: [reason], object: [objects]}}
  xray_request: {description: "They ask whether they need an X-ray or scan.", examples: ["Shouldn't I have an X-ray?", "I want do CT for lung.", "Is it necessary to do a CT?", "I want take a picture of my lungs.", "Would a chest scan help?"], say: "Somebody has to listen to your chest before we decide on any X-ray or scan.", unless: {convince: [reason], object: [objects]}}
  xray_reason: {description: "They ask whether they need an X-ray or scan.", examples: ["Shouldn't I have an X-ray?", "I want do CT for lung.", "Is it necessary to do a CT?", "I want take a picture of my lungs.", "Would a chest scan help?"], say: "A simple X-ray is the right first test, because it shows things that I can't hear.", when: {convince: [reason], object: [objects]}}
  heard: {description: "They ask what the doctor heard in their chest.", examples: ["What did you hear?", "The noise in my lung mean what?", "How does my breathing sound?", "Is there any strange noise inside?", "Did you find something when you listened?"], say: "I heard a little noise on one side, which can have several causes, so I want a picture.", when: {convince: [reason], object: [objects]}}
  pneumonia: {description: "They ask or worry that it is pneumonia or a lung disease.", examples: ["Could it be pneumonia?", "I afraid is lung cancer or TB.", "I'm afraid my lungs are infected.", "Is it possible I have tuberculosis?", "The internet says it may be lung cancer."], say: "Most coughs are nothing of the kind, but it takes a proper check to rule things out."}
  covid: {description: "They ask whether it is Covid or flu.", examples: ["Should I do a Covid test?", "Is it the flu virus?", "Maybe I caught the coronavirus?", "Is this influenza, do you think?", "Could it be Covid again?"], say: "Covid and flu can both start this way, and the pharmacy sells Covid tests if you want one."}
  allergy_cause: {description: "They ask whether weather, damp or an allergy caused it.", examples: ["Could it be the mould in my room?", "Is because the weather too cold?", "Is it because British weather is so wet?", "Maybe I'm allergic to pollen or dust?", "Did my cold damp bedroom cause this?"], say: "Cold air, damp and allergies can all make a cough worse, though a virus is the usual cause."}
  recovery: {description: "They ask when they will get better.", examples: ["How long until it goes away?", "How many days I can recover?", "Will I be fine by next week?", "When can I be healthy again?", "How many more days I will cough?"], say: "A cough from a virus usually clears in three or four weeks, but I can't give you a date."}
  why_cold: {description: "They ask how she knows that it is only a cold.", examples: ["How can you be sure it's a cold?", "You not check, how you know?", "Why do you say it's just a virus?", "You haven't checked, so how you know?", "What makes you think it's a common cold?"], say: "Most coughs that I see are viruses, but nobody can be certain without an examination."}
  blood_test: {description: "They ask for a blood test.", examples: ["Can I have a blood test?", "No need take blood?", "Don't you need to draw some blood?", "I want check my white blood cells.", "Would testing my blood show the cause?"], say: "We don't usually test blood for a cough, unless the examination gives us a reason."}
  drip: {description: "They ask for a drip or an injection.", examples: ["Could I have an injection to speed things up?", "In China doctor give me IV water.", "Can you put me on an IV?", "I think a shot works faster than pills.", "I want to have infusion."], say: "We don't give drips or injections for coughs here, as they're for people who need hospital care."}
  china: {description: "They say that doctors or hospitals work differently in China.", examples: ["At home I'd go straight to hospital.", "In China see doctor is very fast.", "Chinese doctors always give many medicines.", "In my country we don't need appointment.", "Seeing a doctor here is so different from home."], say: "It's different here, I know, as you start with a GP, who sends you on if necessary."}
  specialist: {description: "They ask for a specialist or a second opinion.", examples: ["Can you refer me to a specialist?", "I want see another doctor.", "I want to see a lung expert.", "Could another doctor give an opinion?", "Please send me to the throat department."], say: "You can always book with another GP, but a specialist would want the basic checks done first."}
  private: {description: "They ask about going to a private clinic.", examples: ["Would it be quicker to go private?", "I can pay for private hospital?", "Should I pay for a private hospital?", "Do you know good private doctor?", "Maybe a non-NHS clinic can see me sooner?"], say: "You're free to go private, but they'd do the same checks and send you a bill."}
  herbal: {description: "They ask whether they may take Chinese or herbal medicine.", examples: ["Is it safe to take herbal remedies?", "I can eat Chinese medicine?", "Can I drink traditional Chinese medicine?", "My mum sent me banlangen, is it okay?", "May I use loquat paste made from herbs?"], say: "Show the packet to a pharmacist first, because herbs can react with other medicines."}
  leftover: {description: "They ask about taking antibiotics that they already have.", examples: ["Can I use the antibiotics I have at home?", "I bring amoxicillin from China, can eat?", "I brought amoxicillin from China, can I eat it?", "Can I finish my old antibiotics from last year?", "What about my roommate's spare antibiotics?"], say: "Please don't take antibiotics that weren't prescribed for this illness, as they can do harm."}
  keep_taking: {description: "They ask whether to continue the honey or cough syrup.", examples: ["Should I carry on with the syrup?", "Honey water still can drink?", "Do I stop the honey now?", "Is it useful to continue that cough mixture?", "I still drink the syrup or not?"], say: "Honey and warm drinks are fine, but ask the pharmacist before taking any more syrup."}
  self_care: {description: "They ask what they can do at home to feel better.", examples: ["What can I do to help it?", "I need pay attention to what?", "Any way to ease it by myself?", "Would steam or more rest help?", "How should I look after myself at home?"], say: "Rest, drink plenty, and keep away from smoke."}
  diet: {description: "They ask what to eat, drink or avoid eating.", examples: ["Are there foods I should avoid?", "Can I eat spicy or drink cold thing?", "Can I still have spicy hotpot?", "Should I stay away from cold drinks?", "What is good to eat these days?"], say: "Eat whatever feels comfortable, drink plenty, and go easy on alcohol."}
  sleep_help: {description: "They ask for something to help them sleep.", examples: ["Could I have sleeping tablets?", "How can I stop cough in night?", "Give me something so I can rest at night.", "Would melatonin work for me?", "How can I fall asleep with this cough?"], say: "I wouldn't give sleeping tablets for a cough, but an extra pillow and a warm drink may help."}
  work: {description: "They ask whether they can go to work or class.", examples: ["Should I stay off work?", "Tomorrow I can go to school?", "Can I attend my lectures tomorrow?", "Do I need ask for days off?", "Is it okay to keep doing my job?"], say: "Stay at home while you have a fever or feel too ill, and go back when you feel better."}
  exercise: {description: "They ask whether they can exercise.", examples: ["Can I still go to the gym?", "Running is okay now?", "Is running bad for me now?", "I have basketball game on Saturday, can I play?", "Should I stop swimming for a while?"], say: "Leave hard exercise until you feel well and have no fever."}
  travel: {description: "They ask whether they can fly or travel.", examples: ["Is it safe for me to fly?", "Next week I travel, can go?", "Can I take the plane to China next week?", "Do I need cancel my trip?", "Is a long train journey okay?"], say: "It's best not to travel with a fever, so have your chest checked before you go."}
  take_temperature: {description: "They ask her to take their temperature or what counts as fever.", examples: ["Can you take my temperature?", "How many degree is fever?", "Do you have a thermometer to check me?", "Does thirty-seven point five count as fever?", "How many degrees is too high?"], say: "A fever is thirty-eight degrees or more, and we'll take your temperature before you leave."}
  pharmacy: {description: "They ask where to get medicine or find a pharmacy.", examples: ["Is there a chemist nearby?", "Where I can buy medicine?", "Where do I pick up the medicine?", "Can I buy it in supermarket?", "Which drugstore is still open?"], say: "There's a pharmacy next door, open until six, and its advice is free."}
  drug_allergy: {description: "They mention an allergy to a medicine.", examples: ["I'm allergic to penicillin.", "I cannot take aspirin, get rash.", "Aspirin gives me a rash.", "I can't take cephalosporin because of allergy.", "Some antibiotics make my face swell."], say: "That's important, so I'm putting it in your notes, and do tell the pharmacist too."}
  history: {description: "They mention a long-term condition or a past illness.", examples: ["I had asthma as a child.", "I have diabetes many years.", "I had bronchitis two years ago.", "I have diabetes for long time.", "My blood pressure is always high."], say: "That's worth knowing, so I'm adding it to your medical history."}
  other_problem: {description: "They ask about a second, unrelated health problem.", examples: ["While I'm here, could you look at my back?", "Also my skin have problem, can you see?", "By the way, my knee also hurts.", "Can I ask about my skin problem too?", "I have another issue with my stomach."], say: "That needs its own appointment, so book one at reception, and tell them if it's urgent."}
  vaccine: {description: "They ask about a flu or Covid vaccine.", examples: ["Should I get the flu jab?", "I need take vaccine?", "Do I need a Covid booster?", "Where can I get vaccinated for flu?", "Would a vaccine protect me this winter?"], say: "A vaccine won't cure this, but ask the pharmacist about one when you're better."}
  why_ask: {description: "They ask why she is asking these questions.", examples: ["Why do you need to know that?", "This question is relate to my cough?", "Is that related to my cough?", "Why so many questions, doctor?", "What's this question for?"], say: "Each answer helps me to tell a simple cough from one that needs more care."}
  rushed: {description: "They complain that she is hurrying or not listening.", examples: ["You're not really listening to me.", "Five minutes is too short, doctor.", "Please let me finish my words.", "You only gave me two minutes.", "I feel you want me to leave quickly."], say: "I'm sorry to hurry you, and I am listening, even while I type."}
  waited: {description: "They complain about waiting for this appointment.", examples: ["I've been waiting for forty minutes.", "I wait two weeks for this appointment.", "It took two weeks to get this appointment.", "My appointment was supposed to be an hour ago.", "I sat outside for so long time."], say: "I'm sorry about the wait, but we're two doctors short at the moment."}
  complaint: {description: "They threaten to complain or to go to hospital instead.", examples: ["I'll go to A and E instead.", "I will complain you.", "I will report this to your manager.", "If you don't help I'll go to emergency.", "I'm going to write a complaint letter."], say: "That's your right, but tell me what worries you, and we may sort it out here."}
  nurse: {description: "They ask about the nurse or the nurse's appointment.", examples: ["Can a nurse check my chest properly?", "What time nurse is free?", "When is the nurse available?", "What will the nurse do for me?", "Is nurse as professional as doctor?"], say: "Our nurse is trained to check chests, is free tomorrow morning, and calls me if anything's wrong."}
  follow_up: {description: "They ask whether or how to book another appointment.", examples: ["Do I need to come back?", "How to book next time?", "How do I book the next visit?", "Should I see you again in two weeks?", "I make another appointment at front desk?"], say: "If you're no better in a week, book again at reception or ring us at eight."}
  nhs_number: {description: "They ask what 111 or 999 is.", examples: ["What's 111?", "Which number is for ambulance?", "What is that phone number for?", "What's the difference between 999 and 111?", "Who answers when I dial one one one?"], say: "111 is the free health advice line, day and night, and 999 is for emergencies."}
  xray_safe: {description: "They ask whether an X-ray is safe or painful.", examples: ["Is the radiation dangerous?", "X-ray will hurt my body?", "Will the X-ray hurt?", "Is that scan harmful for my body?", "Does X-ray have side effects?"], say: "It's painless and uses very little radiation, but tell the staff if you could be pregnant."}
  xray_prepare: {description: "They ask how to prepare for an X-ray or what to bring.", examples: ["Do I need to bring anything to the X-ray?", "Before X-ray I can eat breakfast?", "Can I eat breakfast before the X-ray?", "What should I wear for the scan?", "Need I take my passport to X-ray department?"], say: "You can eat as usual before a chest X-ray, and you only need to give your name."}
  xray_time: {description: "They ask how long an X-ray takes or about opening hours.", examples: ["How long will the X-ray take?", "X-ray place open until what time?", "Is the X-ray department open on weekends?", "The scan needs how many minutes?", "What time does the X-ray place close?"], say: "The X-ray department is open on weekdays from nine to five, and it takes about ten minutes."}
  result_contact: {description: "They ask how they will be told the test result.", examples: ["Will you ring me about it?", "Result can send by message?", "Will the report come by text message?", "Do I have to call for the result myself?", "Who will tell me the outcome?"], say: "I ring patients with their results myself, and reception can give you a copy."}
  if_found: {description: "They ask what happens if the X-ray shows something.", examples: ["What if you find something?", "If have problem I must stay hospital?", "If the picture is not normal, what next?", "Suppose there's a shadow on my lung?", "Would a bad result mean staying in hospital?"], say: "If a test shows something, we'll talk about treatment, and most chest problems are treated at home."}
  student_info: {description: "They ask who the student is or what she will do.", examples: ["Will the student examine me?", "Who is this student?", "Who is that young woman?", "Is she only going to watch?", "Why there is a student in the room?"], say: "She's a fourth-year medical student who only watches, and saying no won't affect your care."}
  privacy: {description: "They ask whether their information stays private.", examples: ["Is this confidential?", "You will tell my school or boss?", "Will my university know about this?", "Please don't tell anyone what I said.", "Who can see my medical file?"], say: "What you say here is confidential, and it doesn't go to your school or employer."}
  records: {description: "They worry that their notes are mixed up with another patient's.", examples: ["Are you sure you have my notes now?", "You write my thing in Mr Brown file?", "I think that's another patient's file.", "Is it my name on your screen?", "Maybe you mixed me with someone else."], say: "I've checked the name and date of birth, and everything is going on your own page."}
  smoke_others: {description: "They say that people around them smoke.", examples: ["My flatmate smokes indoors.", "Second hand smoke is problem?", "My colleagues are always smoking beside me.", "I breathe second-hand smoke every day.", "My father has cigarettes in our house."], say: "Other people's smoke can make a cough worse, so ask them to take it outside."}
  quit: {description: "They ask for help to stop smoking.", examples: ["How can I give up cigarettes?", "I want quit smoke, you can help?", "I want to stop smoking but it's hard.", "Do nicotine patches really work?", "Is there a service to help smokers quit?"], say: "We have a free service for stopping smoking, and reception can sign you up."}
  language: {description: "They worry about their English or ask for an interpreter.", examples: ["Could I have an interpreter?", "I don't know how to say in English.", "I don't know the medical words in English.", "Does anyone here speak Mandarin?", "I'm afraid I can't explain clearly."], say: "Simple words are fine, and reception can book a free interpreter for next time."}
  apology: {description: "They apologise for taking up her time.", examples: ["Sorry to keep you.", "I know you busy, sorry trouble you.", "I feel bad for using your time.", "Forgive me for making you later.", "Sorry for troubling you so long."], say: "There's no need to apologise, as you were right to come in."}
  her_day: {description: "They ask why she is late or remark that she is busy.", examples: ["You look rushed off your feet.", "Why today so many patient?", "Do you have many patients today?", "Why is the clinic behind schedule?", "You must be very busy this morning."], say: "We're two doctors short, and half the town has a cough."}
  her_career: {description: "They ask how long she has been a doctor.", examples: ["Have you been a GP for long?", "You do doctor how many years?", "When did you become a doctor?", "How many years you work in medicine?", "Have you been practising for a long time?"], say: "I've been a GP for eighteen years, and late for most of them."}
  her_health: {description: "They ask whether she gets ill, sleeps or takes breaks.", examples: ["Don't you ever catch things from patients?", "Doctor, you have time for lunch?", "Do you have time to rest yourself?", "Do doctors also get sick?", "You get enough sleep with this job?"], say: "I survive on tea, hand washing and six hours' sleep, which I don't recommend."}
  praise: {description: "They compliment her or thank her for listening.", examples: ["Thank you for taking me seriously.", "You are very good doctor.", "You are a very responsible doctor.", "I appreciate your patience with me.", "It's nice that you really listened."], say: "That's kind, and it's the nicest thing I've heard all morning."}
  why_lasting: {description: "They ask why the cough lasts so long or is worse at night.", examples: ["Why won't it go away?", "Why night time I cough more?", "Why do I cough more when lying down?", "How come it continues for three weeks?", "What makes it so bad at night?"], say: "Airways can stay sore for weeks after an infection, and lying down often makes a cough worse."}
  shower: {description: "They ask whether they can shower while ill.", examples: ["Is it all right to have a bath?", "Have fever can wash hair or not?", "Can I wash my hair while sick?", "Will showering make my cold worse?", "Should I avoid bathing these days?"], say: "A warm shower is fine, as long as you don't feel dizzy."}
  companion: {description: "They ask to bring somebody with them.", examples: ["Could my sister come in too?", "My friend can go together with me?", "May my friend stay with me?", "Can I bring my boyfriend to the X-ray?", "I don't want to go alone, is that allowed?"], say: "You're welcome to bring somebody to any appointment."}
  write_down: {description: "They ask her to write down what she said.", examples: ["Could you put that on paper for me?", "Please write it, I translate later.", "Can you print the instructions for me?", "Please note the medicine name so I remember.", "I'd like your advice in writing."], say: "Reception can print today's notes for you on your way out."}

small_talk:
  warning_signs:
    phrases:
      - "(chest pain|pain in my chest|short of breath)"
      - "(cough|coughing|coughed) (up|) blood"
      - "(can not|hard to|trouble) (breathe|breathing)"
    say: ["That needs urgent care, so if it's really happening, stop and call your local emergency number."]
  busy:
    phrases: [you (are|look|seem) (very|so|really|) (busy|tired), "(waited|waiting) * (hour|minute)"]
    say: ["I know, we're two doctors short today.", "Sorry, it's been like this since eight."]

wording:
  steer: ["We've no time for that, I'm afraid.", "Let's stick to your health, please."]
  condition: ["I can't promise that, I'm afraid."]
  unknown: ["I couldn't say, I'm afraid.", "I don't know, and I'd rather not guess."]
  cannot: [That's not something I can do in this appointment., "Not today, I'm afraid."]
  dodge: [I'm not the patient here!, "Another day, when I'm not so late."]
  not_understood: ["Sorry, I was typing and missed that.", "I didn't follow, I'm afraid."]
  close_politely: [I must see my next patient now. Please book again at reception.]

expressions:
  - {en: I've got a …, zh: 我有……（症状）。}
  - {en: I've had it for …, zh: 这种情况已经……了。}
  - {en: I have a slight fever., zh: 我有点低烧。}
  - {en: "I've tried …, but it hasn't helped.", zh: 我试过……，但不管用。}
  - {en: It keeps me awake at night., zh: 这让我晚上睡不着。}
  - {en: Could you listen to my chest?, zh: 能帮我听一下肺部吗？}
  - {en: I'm worried because …, zh: 我很担心，因为……}

glossary:
  gp: {means: a family doctor, zh: 全科医生, example: I need to see my GP.}
  symptom: {means: a sign that you are ill, zh: 症状, example: My main symptom is a cough.}
  cough: {means: to push air out of your throat with a loud noise, zh: 咳嗽, example: I've got a bad cough.}
  sore throat: {means: pain in your throat, zh: 喉咙痛；嗓子疼, example: I woke up with a sore throat.}
  fever: {means: a body that is too hot from illness, zh: 发烧, example: I have a slight fever.}
  temperature: {means: "how hot your body is, or a fever", zh: 体温；发烧, example: I've had a temperature since Monday.}
  syrup: {means: "a thick, sweet liquid medicine", zh: 糖浆, example: The cough syrup didn't help.}
  chest: {means: the front of your body below your neck, zh: 胸部；胸口, example: Could you listen to my chest?}
  examine: {means: to look at a patient carefully, zh: 检查, example: Could you examine me?}
  virus: {means: a tiny living thing that causes illness, zh: 病毒, example: It may be a virus.}
  antibiotic: {means: a medicine that kills bacteria, zh: 抗生素, example: Do I need antibiotics?}
  x-ray: {means: a picture of the inside of your body, zh: X光片；拍片, example: I'm having an X-ray today.}
  appointment: {means: a time that you arrange to see someone, zh: 预约, example: I have an appointment at ten.}
  pharmacist: {means: a person who prepares and sells medicine, zh: 药剂师, example: Ask the pharmacist for advice.}
  sick note: {means: a doctor's letter that says you cannot work, zh: 病假条, example: Could I have a sick note?}
  clear up: {means: to get better and go away, zh: 痊愈；好转, example: Will it clear up by itself?}
  run its course: {means: to go on until it ends naturally, zh: 自然痊愈, example: Let the cold run its course.}
  in a nutshell: {means: in very few words, zh: 简而言之, example: "In a nutshell, I can't sleep."}
  cigarette: {means: a thin paper stick that people smoke, zh: 香烟, example: I've never had a cigarette.}
  smoker: {means: a person who smokes, zh: 吸烟者, example: I'm not a smoker.}
  tick: {means: to mark a box on a form, zh: 打勾, example: Please tick this box.}
