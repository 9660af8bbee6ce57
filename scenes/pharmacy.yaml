format: 2
title: {en: At the pharmacy, zh: 在药店买药}
emoji: 💊
category: daily
level: A2
brief:
  en: You have had hay fever since Monday, with sneezing and itchy eyes, and the strong tablets you brought from home have run out. You have no prescription, take no other medicine, and drive to work every day. Get something that won't make you sleepy (this is language practice, not medical advice).
  zh: 你从周一开始花粉过敏，打喷嚏、眼睛痒，从国内带来的强效药吃完了。你没有处方，没在吃别的药，每天开车上班。请买一种不会让人犯困的药（本场景仅供语言练习，不构成医疗建议）。
character:
  name: Grace
  title: {en: Pharmacist, zh: 药剂师}
  role: the pharmacist at a high-street chemist's, who gives no real medical advice
  manner: motherly, thorough and impossible to rush
  aim: She wants every safety question answered before a single box leaves her counter.
  voice: {gender: female, variant: 1, pitch: 1.05, pace: 0.94}
grammar: [present, perfect, negation, questions, plurals, prepositions, comparing]
vocabulary: [hay fever, sneezing, itchy, tablets, prescription, allergic, sleepy, drowsy, side effects, eye drops]
greeting:
  A2: ["(Hello|Good morning), dear. What's the problem today?", "(Hello|Oh dear), you don't look well. What's wrong?"]
  B1:
    - "(Good morning|Hello), you look as if you're suffering. What's the trouble?"
    - "(Hello|Morning), dear, have a tissue. What can I help you with?"
  B2+:
    - "(Goodness|Oh dear), I could hear you from the back of the shop. What seems to be the trouble?"
    - "(Good morning|Hello), you look quite worn out, if I may say so. What's been bothering you?"

stages:
  questions:
    next: [request]
    goals:
      trouble:
        description: "They say what is wrong or what they came for."
        pressure: essential
        label: {en: Say what's wrong, zh: 说明哪里不舒服}
        ask:
          A2: ["What's (the problem|wrong), dear?", How (can I help|are you feeling) today?]
          B1: [What (seems to be|is) the trouble?, What symptoms (do you have|have you got)?]
        again: ["Is it your nose, or your eyes?", Are you sneezing a lot?]
        answers:
          symptoms:
            description: "They have hay fever, sneezing, or nose or eye symptoms."
            examples:
              - Hay fever.
              - Itchy eyes.
              - My nose always water.
              - Flower make me sneeze.
              - I can't stop sneezing.
              - I need something for my allergies.
              - My eyes are red and watery.
              - "I can't stop sneezing and my eyes itch."
              - "My nose always running because of pollen."
            say: ["You poor thing, the pollen is (terrible|very bad) this week.", "(Oh dear|You poor thing), that does sound miserable."]
          just_tablets:
            description: "They ask for medicine without naming any symptom."
            keep_open: true
            examples:
              - Tablets.
              - Some medicine.
              - I want buy strong pill.
              - My medicine finish.
              - I've run out of my tablets.
              - Do you sell this medicine?
              - I don't feel very well.
              - "I'd like to buy some strong pills."
              - "Please give me a box of medicine."
            say: ["(First things first|Not so fast), dear: what are your symptoms?", I (need|have) to know more first. What exactly is wrong?]
          other_symptoms:
            description: "They name only other symptoms, such as headache or cough."
            examples: ["I have a headache.", "My throat very pain.", "I keep coughing at night.", "I've got a bad headache.", "My throat is pain and I cough."]
            say: "I'm sorry to hear that, dear, and do tell a doctor if it goes on."
        hint: {idea: {en: Tell me about your hay fever., zh: 说说你花粉过敏的情况。}, frame: I need something for …, example: I need something for hay fever.}
      how_long:
        description: "They say when their symptoms started."
        say: "Never mind the exact day, dear."
        label: {en: Say when it started, zh: 说明什么时候开始的}
        phrases: [since (last|) (monday|tuesday|wednesday|thursday|friday|saturday|sunday|yesterday|weekend)]
        ask:
          A2: [When did (it|this) start?, How long have you (had it|felt like this)?]
          B1: [How long has it been (bothering you|going on)?, "(And when|When) did you first notice it?"]
        again: [Which day did it start?, How many days have you had it?]
        answers:
          duration:
            description: "They say since when or how long they have been unwell."
            examples:
              - Monday.
              - Three days.
              - From Monday begin.
              - Already four day like this.
              - It started at the beginning of the week.
              - I've had it for a few days.
              - I get it every spring.
              - "It all started on Monday."
              - "I am like this four days already."
            say: ["Oh dear, {duration} is quite long enough to feel like this.", "That's quite long enough to feel like this, dear."]
        skip: [I'll put down a few days.]
        hint: {idea: {en: Tell me the day it started., zh: 说出是哪天开始的。}, frame: I've had it since …, example: I've had it since Monday.}
      other_medicine:
        description: "They say whether they take any other medicine."
        label: {en: Say if you take other medicine, zh: 说明是否在吃别的药}
        ask:
          A2: [Do you take any other (medicine|tablets)?, Are you taking (any|some) other medicine now?]
          B1: [Are you (on|taking) any other medication at the moment?, "I never skip this one, (dear|you know). Do you take any other medicine?"]
        again: ["Any other medicine, yes or no?", Do you take tablets for anything else?]
        answers:
          none:
            description: "They are taking no other medicine now."
            use: no
            examples:
              - None.
              - Nothing else.
              - I no eat other medicine.
              - Other pill I don't have.
              - I'm not taking anything at the moment.
              - "Only my old tablets, and they've run out."
              - I'm usually very healthy.
              - "I'm not on any medication at the moment."
              - "Now I don't eat any other medicine."
            say: ["(Good|Lovely), with no other medicine it's much simpler."]
          some:
            description: "They are taking another medicine or supplement now."
            use: yes
            examples:
              - Vitamins.
              - Yes.
              - I eat Chinese medicine.
              - Every day one pill for heart.
              - I take tablets for my blood pressure.
              - Sometimes I have a painkiller.
              - I use an inhaler.
              - "I use blood pressure pills every day."
              - "I am also taking vitamin and fish oil."
            say: ["Thank you, I'll check what you take (carefully|properly) before I give you anything."]
        skip: [We'll have to go over that before you leave.]
        hint: {idea: {en: Say that you take nothing else., zh: 说你没有在吃别的药。}, frame: I'm not taking …, example: "No, I'm not taking anything else."}
      reactions:
        description: "They say whether they are allergic to any medicine."
        label: {en: Say if you're allergic to any medicine, zh: 说明是否有药物过敏}
        ask:
          A2: [Are you allergic to any (medicine|tablets)?, Does any medicine make you (ill|sick)?]
          B1: [Have you ever had (a bad|an allergic) reaction to a medicine?, "(Bear with me|Nearly there), dear. Are you allergic to any medicines?"]
        again: ["Any problems with medicine before, yes or no?", Is there a medicine that you can't take?]
        answers:
          none:
            description: "They have no known allergy to any medicine."
            use: no
            examples:
              - Never.
              - Only pollen.
              - Medicine I no allergy.
              - All medicine is okay for me.
              - Not that I know of.
              - I've never had a reaction.
              - I've always been fine with tablets.
              - "No drug has ever given me a reaction."
              - "I am not allergic with any medicine."
            say: ["(Good|Lovely), that's one less thing to worry about.", I'm (glad|pleased) to hear it.]
          some:
            description: "They are allergic to a medicine or once reacted badly."
            use: yes
            examples:
              - Penicillin.
              - "Yes, aspirin."
              - One medicine make me red skin.
              - Antibiotic I cannot.
              - I'm allergic to penicillin.
              - I once got a rash from some tablets.
              - Some painkillers upset my stomach.
              - "Penicillin gives me a rash."
              - "One time aspirin make my face swollen."
            say: ["That's important, and I'll check every label for anything that upsets you."]
        skip: ["We'll read the label together, to be safe."]
        hint: {idea: {en: Say whether any medicine is a problem for you., zh: 说说你是否对药物过敏。}, frame: Not that I …, example: Not that I know of.}
  request:
    next: [see_doctor, choose]
    goals:
      prescription:
        description: "They say whether they have a prescription."
        label: {en: Explain that you have no prescription, zh: 说明你没有处方}
        ask:
          A2:
            - "For strong tablets, you need a prescription. Do you have (one|it)?"
            - Strong tablets need a (paper|prescription) from a doctor. Do you have one?
          B1:
            - The (really|very) strong tablets are prescription only. Have you got one from a doctor here?
            - "If you're (after|hoping for) the strong ones, I'll need a prescription. Do you have one?"
        ask_briefly: "Strong tablets need a prescription, so have you got one from a doctor here?"
        again: ["Do you have a paper from a doctor, yes or no?", Did a doctor here give you a prescription?]
        answers:
          none:
            description: "They have no prescription."
            use: no
            examples:
              - "No, sorry."
              - No prescription.
              - Doctor paper I no have.
              - In China no need this.
              - I'm afraid I haven't got one.
              - I didn't know I needed one.
              - I haven't seen a doctor here yet.
              - "I haven't got any paper from a doctor."
              - "Nobody write prescription for me."
            say: ["(Ah|Oh dear), with no prescription, the strong ones are a problem."]
          from_home:
            description: "They offer a foreign prescription or their old medicine box."
            use: yes
            examples:
              - From China.
              - Yes.
              - I have old box here.
              - My China doctor give me.
              - I've got a photo of the packet.
              - I have one from my doctor at home.
              - Will this empty box do?
              - "Here is the empty box I brought from China."
              - "I have the note from my Beijing hospital."
            say: ["I'm sorry, dear, but only a prescription from a doctor here will do."]
        skip: [I'll take that as a no.]
        hint: {idea: {en: Say that you don't have one., zh: 说你没有处方。}, frame: I don't have a …, example: "I'm sorry, I don't have a prescription."}
      way_out:
        description: "They say what to do about getting no strong tablets."
        label: {en: Find another solution, zh: 另想办法}
        ask:
          A2:
            - I can't sell you the strong ones. What (do you want|would you like) to do?
            - So no strong tablets (today|from me). What would you like to do now?
          B1:
            - "I can't sell you the strong ones, however (nicely|much) you ask. What would you like to do instead?"
            - "The strong ones stay (on my shelf|behind the counter), I'm afraid. What shall we do instead?"
          B2+:
            - Handing over the strong ones would cost me my (licence|job). How would you like to proceed?
            - "I've not bent that rule in (thirty|all these) years, so the strong ones are out. What would you like to do instead?"
        ask_briefly: "I can't sell you the strong ones, so what would you like to do instead?"
        again: ["Do you want a different medicine, or to see a doctor?", "Shall I find you something else, or will you see a doctor?"]
        answers:
          alternative:
            description: "They ask for a different medicine that needs no prescription."
            examples:
              - Something else.
              - Weaker ones.
              - You have other medicine?
              - Not strong one also okay.
              - Is there anything I can buy without a prescription?
              - What would you recommend?
              - I'll take whatever you're allowed to sell.
              - "I'll take something over the counter instead."
              - "Give me other kind that no need doctor's paper."
            say: ["I have some gentler tablets that need no prescription."]
          doctor:
            description: "They decide to go and see a doctor."
            check: "So you'd like to see a doctor first, is that right?"
            goto: see_doctor
            examples:
              - A doctor.
              - The GP.
              - I go find doctor.
              - First I get paper then come.
              - I'd better see a doctor.
              - I'll come back with a prescription.
              - I'll make an appointment.
              - "Then I'll book an appointment with a GP."
              - "Okay, I go to clinic first."
            say: ["(Good|Quite right), a doctor can decide what you need."]
          pleads:
            description: "They beg for strong tablets without a prescription."
            keep_open: true
            examples:
              - Just this once.
              - Strong ones.
              - Please sell me one box.
              - "I really need, I pay more."
              - Can't you make an exception?
              - I've taken them for years.
              - Nobody will know.
              - "Please make an exception just this once."
              - "Just sell me the strong one, I won't tell anybody."
            say:
              - "(No|Sorry), dear, it's the law. Would you like something else, or to see a doctor?"
              - "I (can't|won't), even for those poor eyes. Shall we try a different medicine, or a doctor?"
        skip: [Let me show you what I can sell.]
        hint: {idea: {en: Ask for something that needs no prescription., zh: 问问有没有不需要处方的药。}, frame: Is there anything I can buy …?, example: Is there anything I can buy without a prescription?}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for what you need, zh: 说明你为什么有这个需要}
  see_doctor:
    when: {way_out: doctor}
    outcome: {result: partly, en: "You left without medicine, but you know where to get a prescription.", zh: "你没有买到药，但知道了去哪里开处方。"}
    ending:
      - "The surgery next door opens at two. Bring me the prescription, and (keep your windows shut|take these tissues)!"
      - "(Try|Ask at) the surgery next door, and show them your old box. Feel better soon, dear!"
  choose:
    next: [sold]
    goals:
      sleepy:
        description: "They say whether feeling sleepy is a problem for them."
        label: {en: Ask for tablets that won't make you sleepy, zh: 要不会犯困的药}
        ask: ["Some hay fever tablets work well, but (can|do) make you drowsy. Would that be all right?"]
        ask_briefly: "Some of these tablets make you sleepy, so would that be all right?"
        again: [Do you need to drive?, Do you drive to work?]
        answers:
          awake:
            description: "They drive or do not want to feel sleepy."
            examples:
              - I drive.
              - Not okay.
              - I need drive car.
              - Sleepy no good for my job.
              - I have to stay awake at work.
              - Do you have a non-drowsy one?
              - That would be a problem for me.
              - "I go to work by car every day."
              - "I must keep clear head, cannot be drowsy."
            say: ["Then it's the daytime kind for you, which rarely makes people sleepy, but don't drive if it does."]
          unconcerned:
            description: "They do not mind feeling sleepy."
            use: yes
            examples:
              - That's fine.
              - No problem.
              - Sleepy is okay for me.
              - I like sleep more.
              - I don't mind feeling tired.
              - I could do with the rest.
              - I'll take them at bedtime.
              - "Being a bit drowsy doesn't bother me."
              - "Sleepy is no problem, I just stay home."
            say: ["I'd still (rather|prefer to) give you the daytime kind, in case you drive."]
        skip: ["I'll give you the daytime kind, to be safe."]
        hint: {idea: {en: Explain that you have to drive., zh: 说明你需要开车。}, frame: I'd prefer something that …, example: "I drive to work, so I'd prefer something that won't make me sleepy."}
      brand:
        description: "They choose between the famous brand and the cheap one."
        level: B1
        label: {en: Choose between two brands, zh: 在两个品牌中做选择}
        ask:
          A2: ["The famous (brand|box) is £9, and ours is £3. Which do you want?", "(Do you want|Would you like) the £9 brand, or our £3 one?"]
          B1:
            - "It's £9 for the famous brand or £3 for our own, with the same medicine inside. Which (will you have|would you like)?"
            - "(Would you prefer|Do you want) the big brand at £9, or the same thing in our box at £3?"
        ask_briefly: "Would you like the famous brand at £9, or our own at £3?"
        again: ["The cheap one, or the famous one?", "£3 or £9?"]
        answers:
          own:
            description: "They choose the pharmacy's cheaper £3 tablets."
            check: "So you'd like our own tablets at £3, is that right?"
            figure: {least: 3, most: 3}
            examples:
              - The cheaper one.
              - Yours.
              - I buy three pound one.
              - Same so I want cheap.
              - I'll take your own brand.
              - There's no point paying more.
              - The plain box is fine.
              - "I'll go for the three pound box."
              - "Your shop's own cheap one is enough."
            say: ["Our own are £3, and they're what I'd buy myself."]
          famous:
            description: "They choose the famous £9 brand."
            check: "So you'd like the famous brand at £9, is that right?"
            examples:
              - The famous one.
              - Nine pounds.
              - I want big brand.
              - Expensive one more good.
              - I trust the name I know.
              - I'll pay extra for the brand.
              - I'd like the well-known one.
              - "I trust the well-known brand more."
              - "Give me the nine pounds one."
            say: ["The famous brand is £9, and it (is|really is) a prettier box."]
        skip: ["I'll give you our own, at £3."]
        hint: {idea: {en: "Choose one, and say why.", zh: 选一种，并说明理由。}, frame: I'll take the …, example: "I'll take the cheaper one, as they're the same."}
  sold:
    outcome: {result: achieved, en: "You bought hay fever medicine without a prescription.", zh: "你没用处方就买到了治花粉症的药。"}
    ending:
      - "Read the leaflet first, and see a doctor if you're no better in a week. (Take care|Feel better soon), dear!"
      - "(Here you are|There you go), and do read the leaflet. If they don't help in a week, see your doctor."
    goals:
      dose:
        only_when_asked: true
        description: "They say how many tablets they will take each day."
        label: {en: Check the instructions, zh: 确认用法用量}
        ask:
          A2:
            - "This box says one tablet a day, with water. (So|Now), how many will you take?"
            - "With these, it's one tablet a day. How many (will you|do you) take?"
          B1:
            - "This box says one tablet a day, and never more. (Just so I can sleep tonight|To keep me happy), how will you take them?"
            - "With these it's one a day, with water. (Now|So), what are you going to do each day?"
        ask_briefly: "The box says one tablet a day, with water, so how many will you take?"
        again: ["Is it one tablet a day, or more?", How many tablets each day?]
        answers:
          wrong:
            description: "They plan to take more than one tablet a day."
            keep_open: true
            examples:
              - Two.
              - Twice a day.
              - One day three time.
              - I eat two pill.
              - I'll take two tablets a day.
              - One with every meal.
              - As many as I need.
            say:
              - "No, dear, (only|just) one a day. So how many will you take?"
              - "That's too many, as the box says one a day. How many (is it|each day)?"
          right:
            description: "They will take one tablet a day."
            examples:
              - One.
              - Once a day.
              - One day one pill.
              - Every day I eat one.
              - I'll take one tablet a day.
              - "Just one, with a glass of water."
              - A single tablet each morning.
            say: ["(Perfect|Exactly right), full marks.", "(That's it|Good), and never more than that."]
        skip: ["I'll write it on the box: one a day."]
        hint: {idea: {en: Tell me how many you will take., zh: 复述一下每天吃几片。}, frame: So I take …, example: So I take one tablet a day.}

events:
  who_for:
    description: "They say who the medicine is for."
    after: trouble
    label: {en: Say who the medicine is for, zh: 说明药是给谁用的}
    ask:
      A2: ["Is the medicine for you, or for (a child|someone else)?", "Who is the medicine for(, dear|)?"]
      B1:
        - "It may sound (silly|obvious), but who is the medicine for?"
        - "(I have|I'm required) to ask: is this just for you, or for somebody else too?"
    again: ["Is it for you, yes or no?", "For you, or for another person?"]
    answers:
      others:
        description: "Another person will also use the medicine."
        examples:
          - My son.
          - Both of us.
          - My wife also use.
          - For child too.
          - My daughter has it as well.
          - I'd like to share it with a friend.
          - It's for the whole family.
        say:
          - "I'd need to ask about them separately, so (let's start with|today is about) you."
          - "Please don't share it, (dear|though), as I can only check for you now."
      self:
        description: "They say the medicine is only for themselves."
        examples: [Me., Myself., Is I use., Only I eat this., It's just for me., I'm the one who's suffering., Nobody else will take it.]
        say: ["I thought so, from those (eyes|poor eyes).", "(Good|Thank you), I do have to check."]
    skip: ["From those eyes, I'd say it's for you."]
    hint: {idea: {en: Say that it is for you., zh: 说药是你自己用的。}, frame: It's for …, example: It's just for me.}
  delivery:
    only_when_asked: true
    description: "They say whether they can wait five minutes."
    after: how_long
    label: {en: Respond to an interruption, zh: 应对被打断的情况}
    ask:
      A2: ["(Oh|Sorry), the phone is ringing. Can you wait five minutes?", A doctor is (on the phone|calling me). Can you wait a little?]
      B1:
        - "(Oh dear|Sorry), that's the surgery on the phone. Could you wait five minutes?"
        - My delivery has (just|finally) arrived. Can you spare five minutes while I sign for it?
    ask_briefly: "I'm needed at the back, dear, so could you wait five minutes?"
    again: ["Can you wait, or are you in a hurry?", Is five minutes okay?]
    answers:
      hurried:
        description: "They cannot wait five minutes."
        examples:
          - "No, sorry."
          - I'm late.
          - I no have time.
          - My bus coming soon.
          - I'm in a bit of a hurry.
          - Could you serve me first?
          - I have to be at work in ten minutes.
        say: [Then my (assistant|colleague) can deal with it., "(All right|Very well), you were here first."]
      waits:
        description: "They agree to wait for her."
        use: yes
        examples: [Sure., No problem., I can waiting., "You go, I stay here.", Take your time., I'll look round the shop., I'm happy to wait.]
        say: ["(Thank you|Bless you), dear, that's all done now.", "(There|All done), thank you for waiting."]
    skip: ["Oh, my assistant has dealt with it."]
    hint: {idea: {en: Say if you can wait., zh: 说说你能不能等。}, frame: "Of course, take …", example: "Of course, take your time."}
  breathing:
    description: "They say whether they have trouble breathing."
    after: other_medicine
    label: {en: Answer a safety question, zh: 回答安全问询}
    ask:
      A2: ["(One more|Another) question, dear. Do you have any problems breathing?", This one is (important|very important). Is it hard to breathe?]
      B1:
        - I don't (like|much like) the sound of that nose. Have you had any trouble breathing?
        - "(Here's|Now for) an important one. Do you ever get short of breath with it?"
    ask_briefly: "Have you had any trouble breathing, dear?"
    again: ["Is breathing difficult, yes or no?", Do you have any trouble with your chest?]
    answers:
      fine:
        description: "Their breathing is fine."
        use: no
        examples:
          - No.
          - Only my nose.
          - Breathe is no problem.
          - "Chest okay, just eye."
          - My breathing is fine.
          - Nothing like that.
          - I can breathe normally.
        say: ["I'm glad your breathing is all right."]
      trouble:
        description: "They have asthma, a tight chest or difficulty breathing."
        examples:
          - Sometimes.
          - A little.
          - Night time breathe difficult.
          - My chest is tight.
          - I have asthma.
          - I get short of breath on the stairs.
          - I've been wheezing.
        say: ["A doctor must check your breathing today, and do call 999 if it gets bad."]
    skip: ["If breathing is ever hard, get help at once."]
    hint: {idea: {en: Say how your breathing is., zh: 说说你的呼吸情况。}, frame: "No, it's only …", example: "No, it's only my nose and eyes."}

facts:
  price:
    description: "They ask how much the tablets cost."
    examples: ["How much are the tablets?", "One box need how much money?", "What does a box cost?", "This medicine need how much money?", "What do I owe you for these?"]
    say: ["Our own hay fever tablets are £3, and the famous brand is £9."]
  side_effects:
    description: "They ask about side effects or whether the tablets are safe."
    examples: [Are there any side effects?, Is it safe?, "Will it harm my stomach?", "This medicine is safe for body?", "Could they give me any bad reactions?"]
    say: ["Some people get a dry mouth or feel sleepy, and the leaflet lists the rest."]
  how_to_take:
    description: "They ask how often or how to take the tablets."
    examples: [How often do I take it?, Should I take it with food?, "What's the daily dose?", "Eat before meal or after meal?", "Do I swallow it or chew it?"]
    say: ["Always follow the box, and the daytime ones say one a day, with or without food."]
  alcohol:
    description: "They ask about drinking alcohol with the tablets."
    examples: [Can I drink alcohol with it?, Is a glass of wine okay?, "Is one beer all right?", "Tonight have party, wine is okay?", "Must I stay away from the pub while on these?"]
    say: ["It's best to avoid alcohol, as it can make you sleepy."]
  pregnancy:
    description: "They raise pregnancy or giving the tablets to children."
    examples: [Can I take it if I'm pregnant?, Is it safe for children?, "My son is six, can he use too?", "I'm expecting a baby, does that matter?", "Are they okay while breastfeeding?"]
    say: ["In pregnancy, or for a child, always check with a doctor or pharmacist before taking anything."]
  drops:
    description: "They ask about eye drops, nose spray or tissues."
    examples: [Do you sell eye drops?, Have you got a nose spray?, "Have you got a spray for my nose?", "I also need a pack of tissues.", "Any liquid to put in itchy eyes?"]
    say: ["Eye drops are £4, nose spray is £5, and tissues are £1."]
  surgery:
    description: "They ask where or how to see a doctor."
    examples: [Where can I see a doctor?, How do I get a prescription?, "Is there a clinic near here?", "How to make appointment with GP?", "Should I go to the hospital to find a doctor?"]
    say: ["The surgery next door opens at two, and a doctor there can write prescriptions."]
  hours:
    description: "They ask about the pharmacy's opening hours."
    examples: [When do you close?, Are you open on Sunday?, "Are you open on Sundays?", "Tomorrow morning what time open door?", "Will the shop still be open after work?"]
    say: ["We're open from nine to six, Monday to Saturday."]
  paying: {description: "They ask which ways of paying are accepted.", examples: ["Can I pay by card?", "You accept cash or Apple Pay?", "Is contactless all right here?"], use: payment_methods}
  why_questions: {description: "They ask or complain about why she asks these questions.", examples: ["Why do you need to know that?", "Just buy medicine, why so many question?", "Why you ask me so many things?", "Is all this questioning really necessary?", "I only want tablets, not an interview."], say: "Even simple tablets don't suit everyone, dear, so my questions keep you safe."}
  more_questions: {description: "They ask how much longer this will take.", examples: ["Will this take long?", "Still have how many question?", "Are we nearly done?", "Still need how many minutes?", "I'm in a hurry, is there much more?"], say: "Only a few minutes in all, dear, and I never skip a step."}
  what_hay_fever: {description: "They ask what hay fever is or what causes it.", examples: ["What causes hay fever?", "Why I sneeze so much in UK?", "What does hay fever mean exactly?", "Why flowers make me sick?", "Where does this allergy come from?"], say: "Hay fever is an allergy to pollen, the fine dust from grass and trees."}
  cold: {description: "They ask whether it could be a cold or infectious.", examples: ["Could it be a cold?", "I will pass it to other people?", "Can my colleagues catch it from me?", "Maybe I just got flu?", "How do you know it isn't a virus?"], say: "Itchy eyes usually point to hay fever, which nobody can catch, but a temperature suggests something else."}
  serious: {description: "They ask whether it is serious or needs a doctor.", examples: ["Is it serious?", "I need go hospital or not?", "Should I be worried about this?", "My situation need go hospital or not?", "Can it turn into something dangerous?"], say: "Hay fever is rarely serious, but see a doctor if it gets worse or your chest feels tight."}
  season: {description: "They ask when hay fever will end or be cured.", examples: ["When will the pollen season end?", "This can be cure forever?", "Will I have this all summer?", "This illness can be cured forever?", "Which month does it usually stop?"], say: "There's no cure, I'm afraid, but it usually settles when the pollen goes, by about September."}
  tips: {description: "They ask how to avoid pollen or ease it without medicine.", examples: ["What can I do at home?", "Wear mask is useful?", "Would wearing a mask help?", "How to keep away from pollen?", "Should I keep my windows shut?"], say: "Keep your windows shut, wear sunglasses or a mask outside, and shower when you come home."}
  suffering: {description: "They say the symptoms spoil their sleep or work.", examples: ["I can't sleep because of it.", "So suffer, I cannot do my work.", "I can't concentrate in the office.", "Whole night nose blocked, no rest at all.", "It's ruining my work this week."], say: "It really does wear you out, dear, but the right treatment usually helps a lot."}
  ran_out: {description: "They say their tablets from home have run out.", examples: ["My tablets from home have run out.", "The medicine I bring is finish.", "I finished the last pill yesterday.", "The medicine I bring from China is use up.", "There's nothing left in my old box."], say: "They always run out at the worst moment, dear."}
  same_tablets: {description: "They ask whether she stocks their tablets from home.", examples: ["Do you have the same ones I use at home?", "You have this Chinese brand?", "Do you stock this Chinese brand?", "I want exactly same as my old medicine.", "Is my usual kind sold here?"], say: "Brands differ between countries, dear, and anything really strong needs a prescription here."}
  what_prescription: {description: "They ask what a prescription is.", examples: ["What is a prescription?", "Prescription mean what paper?", "I don't know this word prescription.", "Prescription is what meaning?", "You mean some kind of doctor's letter?"], say: "A prescription is a doctor's note that tells me which medicine to give you."}
  why_prescription: {description: "They ask why strong tablets need a prescription.", examples: ["Why do I need a prescription for them?", "Only allergy pill, why so strict?", "What's the reason the strong ones are restricted?", "Only allergy medicine, why must doctor agree?", "How come you can't simply sell them?"], say: "Strong medicine can do harm, so the law says a doctor must check you first."}
  home_country: {description: "They say buying medicine is different in their country.", examples: ["In China I can just buy them.", "My country no need doctor paper.", "Back home no one asks for a doctor's note.", "In my country pharmacy sell everything directly.", "It's much easier to get medicine in Shanghai."], say: "Every country has its own rules, dear, and I have to follow ours."}
  elsewhere: {description: "They ask about buying strong tablets online or elsewhere.", examples: ["Could I get them at another pharmacy?", "I can buy on internet?", "Can I order the strong ones on the internet?", "Maybe supermarket will sell to me?", "Would a different chemist let me have them?"], say: "Every proper pharmacy has the same rule, and websites that ignore it aren't safe."}
  write_one: {description: "They ask her to write or arrange a prescription.", examples: ["Can't you write me one?", "You help me call doctor get it?", "Could you phone a doctor to get it approved?", "You open a prescription for me okay?", "Are pharmacists allowed to prescribe it?"], say: "I can't arrange that from here, dear, because a doctor needs to speak to you first."}
  doctor_wait: {description: "They ask or complain about waiting for a doctor's appointment.", examples: ["How long does it take to get an appointment?", "See GP must wait two week.", "Two weeks is too long to wait for GP.", "Can doctor see me today?", "Is the queue at the clinic very long?"], say: "It can take a few days, but the surgery next door keeps some same-day appointments."}
  doctor_cost: {description: "They ask what a doctor or prescription costs.", examples: ["Do I have to pay to see a doctor?", "Prescription is free?", "Is the GP free for foreigners?", "One prescription charge how much?", "Will a consultation be expensive?"], say: "Seeing an NHS family doctor is free, and a prescription in England usually costs about £10."}
  register: {description: "They raise registering with a doctor.", examples: ["I'm not registered with a GP.", "Foreigner can register the doctor?", "How do I sign up at a surgery?", "I don't have family doctor here yet.", "What documents do I need to join a practice?"], say: "Anyone living here can register for free, and the surgery next door will give you the form."}
  options: {description: "They ask what their options are.", examples: ["What are my options?", "So I have what choice?", "So what can I do now?", "Have any other way for me?", "Tell me the choices I have."], say: "You can try gentler tablets from me, or ask a doctor about strong ones."}
  effective: {description: "They ask or doubt whether the gentler tablets work.", examples: ["Will the weaker ones really work?", "I worry this one no use for me.", "I doubt the mild kind is strong enough.", "This gentle one is useful or not?", "I'll buy them only if they really stop the sneezing."], say: "They help most people with hay fever, though I can't promise for every nose."}
  how_fast: {description: "They ask how quickly the tablets work.", examples: ["How soon will I feel better?", "After eat, how long have effect?", "When does it kick in?", "After eating need how long to have effect?", "Will my eyes calm down within an hour?"], say: "They usually start working in about an hour, and last all day."}
  no_better: {description: "They ask what to do if the tablets fail.", examples: ["What if they don't help?", "If still not good, I do what?", "Should I come back if I'm still sneezing?", "If no effect, how to do?", "Suppose nothing changes after a week?"], say: "If you're no better in a week, see a doctor, and never take extra."}
  extra_dose: {description: "They ask about taking more than one tablet.", examples: ["Can I take two if it's bad?", "Eat double is more fast?", "Is doubling the dose dangerous?", "One pill not enough, can add another?", "May I have a second one the same day?"], say: "Never take more than the box says, dear, as extra tablets can make you ill."}
  missed_dose: {description: "They ask what to do after forgetting a tablet.", examples: ["What if I forget one?", "If I miss one day how to do?", "If I skip a day, does it matter?", "Forget to eat, need make up later?", "What do I do after missing a dose?"], say: "Take it when you remember, unless the next is nearly due, and never take two together."}
  time_of_day: {description: "They ask what time of day to take the tablet.", examples: ["Should I take it in the morning?", "Before sleep eat or get up eat?", "Is bedtime or breakfast time better?", "Which hour of day is best to eat it?", "Does it matter if I have it in the evening?"], say: "Any time will do, dear, as long as it's about the same time each day."}
  how_many_days: {description: "They ask how many days to keep taking the tablets.", examples: ["How long should I take them for?", "When I feel good can stop?", "Can I stop once I feel fine?", "Need continue eat for how many weeks?", "Do I stay on them all summer?"], say: "Take them while the pollen bothers you, and check with me or a doctor if that's many weeks."}
  box_size: {description: "They ask how many tablets are in a box.", examples: ["How many are in a pack?", "One box can use how many day?", "Is it seven tablets or thirty?", "One box have how many pills?", "Will one packet last a month?"], say: "There are fourteen in a box, so that's two weeks."}
  two_boxes: {description: "They ask to buy more than one box.", examples: ["Can I have two boxes?", "I want buy more for keep.", "I'd like a few extra packs to keep.", "Can buy more boxes one time?", "Is there a limit on how many I buy?"], say: "Try one box first, dear, and come back for more if they suit you."}
  driving: {description: "They ask whether the tablets are safe for driving.", examples: ["Is it safe to drive on them?", "After eat I can drive car?", "Can I still use my car after taking one?", "It will affect me on the road?", "I'll take them only if they're okay behind the wheel."], say: "Most people can drive on the daytime kind, but see how you feel first, and never drive sleepy."}
  how_sleepy: {description: "They ask how sleepy the tablets make people.", examples: ["How drowsy would I be?", "This one will make me want sleep?", "Will I just yawn or fall asleep?", "The sleepy feeling is strong or light?", "Do they make everyone very tired?"], say: "The older kind can make you sleepy for many hours, but the daytime kind rarely does."}
  difference: {description: "They ask how the two brands differ.", examples: ["What's the difference between them?", "Why famous one so expensive?", "Why one is three pounds and other nine?", "Is the famous brand any better?", "Are these two boxes the same inside?"], say: "The medicine inside is just the same, and the extra £6 pays for the adverts."}
  which_brand: {description: "They ask which of the two brands she would choose.", examples: ["Which brand would you buy?", "If you are me, choose cheap or famous?", "If you were me, which one?", "These two you recommend which?", "Would you pick the cheap or the famous one?"], say: "I'd buy our own and spend the change on cake."}
  ingredient: {description: "They ask the name or ingredients of the tablets.", examples: ["What's in them?", "This medicine call what name?", "What is this medicine called?", "Is it loratadine or cetirizine?", "Inside have what chemical?"], say: "They're antihistamines, which calm the allergy, and everything in them is listed on the box."}
  mixing: {description: "They ask about combining the tablets with other medicines.", examples: ["Can I take them with paracetamol?", "Together with my other pill is okay?", "Is it okay together with ibuprofen?", "It will conflict with my cold medicine?", "Do I have to stop my other pills?"], say: "Show me the packet of anything else you take, and I'll check before you mix them."}
  what_counts: {description: "They ask whether vitamins or herbs count as medicine.", examples: ["Do vitamins count?", "Herb tea is also medicine?", "Chinese herbal tea is also medicine?", "Should I mention my supplements?", "Does your question include fish oil?"], say: "Vitamins and herbs count too, dear, because some don't mix well with tablets."}
  food: {description: "They ask whether to avoid any food or soft drink.", examples: ["Is there anything I shouldn't eat?", "I can drink coffee and eat spicy?", "Can I still have spicy dishes?", "Need avoid seafood or milk?", "Is grapefruit juice or cola a problem?"], say: "You can usually eat and drink as normal, but take the tablet with plain water."}
  natural: {description: "They ask for a natural or herbal remedy.", examples: ["Have you got anything natural?", "Honey can help hay fever?", "I prefer something made from plants.", "You sell traditional herb medicine?", "Would local honey do instead of chemicals?"], say: "There's little proof for honey or herbs, but a salt-water nose rinse can help."}
  antibiotics: {description: "They ask for antibiotics or an injection.", examples: ["Do I need antibiotics?", "Can give me injection, more fast?", "Can you give me some amoxicillin?", "I want an injection, it's more fast.", "Could I get a drip or a shot?"], say: "Antibiotics do nothing for hay fever, and injections are a matter for a doctor."}
  allergy_test: {description: "They ask how to find out their allergies.", examples: ["Can I have an allergy test?", "How I know I am allergy or not?", "How do I find out what I'm allergic to?", "Where can check which pollen is my problem?", "Would a blood test show the trigger?"], say: "A doctor can advise on tests, and if you ever swell up or struggle to breathe, call 999."}
  refund: {description: "They ask about returning the tablets for a refund.", examples: ["Can I bring them back?", "No use can give back money?", "If unopened, can I get my money back?", "Not useful can return or not?", "I'll buy only if they're refundable."], say: "I can't take medicine back for a refund, dear, but advice is always free."}
  discount: {description: "They ask for a discount or say it is expensive.", examples: ["Is there a student discount?", "Medicine here too expensive.", "That's a bit dear for me.", "Can you make cheaper a little?", "I'll take it if there's a special offer."], say: "I can't do discounts, dear, but our own tablets are only £3."}
  receipt: {description: "They ask for a receipt or a bag.", examples: ["Could I have a receipt?", "Give me a small bag please.", "I need the invoice for my insurance.", "Can you print proof of payment?"], say: "Anything you buy comes with a receipt and a little paper bag."}
  write_down: {description: "They ask her to write the instructions down.", examples: ["Could you write that down?", "My English not good, you write for me?", "Please put the instructions on the box.", "I afraid forget, can you note on paper?", "A written version would help me remember."], say: "I'll write the instructions on the box in nice big letters."}
  take_now: {description: "They ask for water or to take a tablet now.", examples: ["Can I take one right now?", "You have water? I want eat now.", "Could I get a glass of water?", "I want eat one here immediately.", "Is it okay to start before I leave the shop?"], say: "Once we've finished, I'll fetch you some water, but see how you feel before driving."}
  seat: {description: "They ask to sit down or talk privately.", examples: ["Is there somewhere I can sit?", "Can we talk in private place?", "Could we talk in a private room?", "I want a chair for a moment.", "I'd rather other customers didn't hear this."], say: "There's a chair by the counter, and a private room if you'd prefer."}
  privacy: {description: "They ask about showing ID or who sees their details.", examples: ["Do you need to see my ID?", "You will tell my information to others?", "Must I show my passport?", "My information will give to who?", "Will my employer find out what I tell you?"], say: "I don't need any ID, dear, and what you tell me stays private."}
  qualified: {description: "They ask about her job or experience.", examples: ["Are you a doctor?", "How long you work in here?", "How long have you been a pharmacist?", "You studied medicine in university?", "What exactly is your job here?"], say: "I'm a pharmacist, not a doctor, and I've stood behind this counter for thirty years."}
  own_hay_fever: {description: "They ask whether she gets hay fever herself.", examples: ["Do you get hay fever too?", "You also have this problem?", "Does pollen bother you as well?", "You yourself also sneeze in spring?", "Have you ever suffered from this?"], say: "I get it every June, dear, and my husband says I sneeze like a horse."}
  her_name: {description: "They ask her name.", examples: ["What's your name?", "How I can call you?", "How should I call you?", "Who do I ask for next time?", "I can't read your name badge."], say: "I'm Grace, dear, just as it says on my badge."}
  common: {description: "They ask whether many people have hay fever now.", examples: ["Is it bad for everyone this week?", "Many people come for same problem?", "Do lots of customers come in with this?", "Recently many people same as me?", "Is this allergy widespread in Britain now?"], say: "The pollen is very high this week, and half the town has been in sneezing."}
  compliment: {description: "They praise her for being kind or careful.", examples: ["You've been so helpful.", "You are very careful, like my mother.", "You are very patient and professional.", "I appreciate how carefully you check everything.", "You are so kind-hearted person."], say: "Bless you, dear, I do like to look after people properly."}
  new_here: {description: "They say they are new to this country.", examples: ["I've only just moved here.", "This my first time in UK pharmacy.", "I arrived in the UK last month.", "This is my first spring in England.", "I am newcomer, not familiar with here."], say: "Welcome, dear, and I'm sorry our pollen found you so quickly."}
  half_tablet: {description: "They ask about taking half a tablet.", examples: ["Could I just take half?", "I cut it to half, then not sleepy?", "Is it okay to cut one in two?", "Only eat half piece will be less sleepy?", "What about splitting the pill?"], say: "Stick to the dose on the box, dear, as half may not work and could still make you sleepy."}
  night_only: {description: "They suggest taking the drowsy tablets only at night.", examples: ["What if I take the drowsy ones at bedtime?", "Sleepy one I only eat before sleep, okay?", "I could use the sleepy kind just before bed.", "Evening eat it, morning drive, is okay?", "I'll have the drowsy ones only after I get home."], say: "The drowsy kind can still affect you next morning, so it isn't safe for drivers."}
  usual_tablets: {description: "They say they have taken the strong tablets safely before.", examples: ["I've used the strong ones for years without trouble.", "I always eat that strong one, very safe.", "The strong kind never caused me any harm.", "I eat that medicine every spring, always fine.", "My body is already used to those tablets."], say: "I believe you, dear, but here a doctor still has to prescribe the strong ones."}

small_talk:
  many_questions:
    phrases: ["(so many|too many|lot of) question"]
    say: ["I know, dear, but it's how I keep you safe.", My husband says the same.]
  sneeze:
    phrases: ["(achoo|atishoo)"]
    say: [Bless you!, "Bless you, have a tissue."]

wording:
  steer: ["Let's look after that nose first, dear.", I've nothing on my shelves for that.]
  condition: ["I can't promise that, dear."]
  unknown: ["I don't know, dear, and I never guess.", "I'd have to check that, dear."]
  cannot: ["I'm afraid I can't do that, dear."]
  dodge: ["Oh, never mind me, dear, you're the one we're looking after."]
  not_understood: ["Sorry, dear, I didn't quite follow.", "I want to get this right, and I missed that."]
  close_politely: ["I have prescriptions to finish, dear. Come back whenever you're ready."]

expressions:
  - {en: I need something for …, zh: 我想买点治……的药。}
  - {en: I've had it since …, zh: 我从……开始就这样了。}
  - {en: I'm not taking anything else., zh: 我没有在吃别的药。}
  - {en: Not that I know of., zh: 据我所知没有。}
  - {en: I don't have a prescription., zh: 我没有处方。}
  - {en: Is there anything I can buy without a prescription?, zh: 有不需要处方就能买的药吗？}
  - {en: I'd prefer something that …, zh: 我更想要……的。}

glossary:
  hay fever: {means: an allergy to flowers and grass, zh: 花粉过敏；花粉症, example: I get hay fever every spring.}
  pollen: {means: the fine powder from flowers, zh: 花粉, example: I'm allergic to pollen.}
  sneeze: {means: to blow air suddenly out of your nose, zh: 打喷嚏, example: I sneeze all day.}
  itchy: {means: making you want to scratch, zh: 痒；发痒的, example: My eyes are itchy.}
  tablet: {means: "a small, hard piece of medicine", zh: 药片, example: Take one tablet a day.}
  prescription: {means: a doctor's paper that lets you get a medicine, zh: 处方, example: I don't have a prescription.}
  pharmacist: {means: a person who prepares and sells medicine, zh: 药剂师, example: Ask the pharmacist.}
  medication: {means: medicine that you take regularly, zh: 药物, example: I'm not on any medication.}
  allergic: {means: made ill by a certain thing, zh: 过敏的, example: I'm allergic to penicillin.}
  reaction: {means: a bad effect on your body, zh: 不良反应, example: I've never had a reaction.}
  drowsy: {means: sleepy, zh: 犯困的；昏昏欲睡的, example: Will it make me drowsy?}
  side effect: {means: an extra effect of a medicine that you don't want, zh: 副作用, example: Are there any side effects?}
  leaflet: {means: the paper with instructions inside the box, zh: 说明书, example: Read the leaflet first.}
  surgery: {means: the place where family doctors work, zh: 诊所, example: The surgery is next door.}
  eye drops: {means: liquid medicine for your eyes, zh: 眼药水, example: Do you sell eye drops?}
  brand: {means: the name of a company's product, zh: 品牌, example: Is there a cheaper brand?}
  symptom: {means: a sign that you are ill, zh: 症状, example: My worst symptom is sneezing.}
  tissue: {means: soft paper for your nose, zh: 纸巾, example: Could I have a tissue?}
  daytime: {means: for use during the day, zh: 日用的；白天, example: I need the daytime tablets.}
  spray: {means: liquid medicine that comes out in tiny drops, zh: 喷雾剂, example: Do you have a nose spray?}
  scratch: {means: to move your nails over your skin, zh: 挠；抓, example: Try not to scratch your eyes.}
