format: 2
title: {en: Asking to move room, zh: 申请换宿舍}
emoji: 🏠
category: study
level: A2
brief:
  en: You live in a student hall, and your neighbour has played loud music at night for three weeks. You have asked him twice to stop, but you still can't sleep, and your exams are soon. Ask for another room; you pay £140 a week and can pay up to £15 more.
  zh: 你住在学生宿舍，隔壁同学连续三周在夜里大声放音乐。你找他说过两次，但还是睡不着，而且快考试了。去申请换房间；你现在每周付 140 英镑，最多能再多付 15 英镑。
character:
  name: Colin
  title: {en: Housing officer, zh: 宿舍管理处职员}
  role: the officer at a university housing desk
  manner: chatty and good-natured, but slow to do anything that needs a form
  aim: He wants to avoid a move if he can, and otherwise to let his one empty room at a good price.
  voice: {gender: male, pitch: 1.05, pace: 0.98}
grammar: [present, perfect, past, negation, prepositions, comparing, questions]
vocabulary: [move, neighbour, noisy, loud music, hall, rent, quiet, earplugs, exams, pounds]
greeting:
  A2: ["(Hello|Hi), this is the housing office. How can I help?", "(Hello|Good morning), I'm Colin. What do you need?"]
  B1: ["(Morning|Hello), you've found the housing office. What can I do for you?", "(Come in|Hello there), I was just having my tea. How can I help?"]
  B2+: ["(Morning|Hello there), I do hope it's only a lost key. What can I do for you?", "(Come in|Take a seat), you look as if you've had a rough night. What brings you here?"]

stages:
  complain:
    next: [persuade]
    goals:
      move:
        description: "They ask to change room or complain about their room."
        label: {en: Ask to move room, zh: 提出换房间}
        ask:
          A2: ["How can I help (you|today)?", "What do you (need|need today)?"]
          B1: ["What can I do for (you|you today)?", "What (brings you here|did you come about)?"]
        again: ["Do you want (a different|another) room?"]
        answers:
          asked:
            description: "They ask to move to another room."
            examples: [New room., Room change please., I want change my room., I no want live there., I'd like to move to another room., Is it possible to live somewhere quieter?, I can't stay in my room any longer., I have a problem with my accommodation., "I'd like to change to a different room.", "Please transfer me to somewhere quieter."]
            say: ["(Oh dear|Ah), moving rooms means a lot of forms.", "(Hmm|Well), we don't usually move people during term."]
          complaint:
            description: "They complain about their room without asking to move."
            examples: [My neighbour., Too noisy., Next door very loud., I cannot sleep in dorm., I want to complain about the noise., The student next door keeps me awake., I'm here about the music in my hall., "I have a big problem with my room.", "I'm really not happy living in my dormitory."]
            say: ["(Oh dear|Ah), I expect you want to move, then.", "That sounds like somebody who wants (a new|another) room."]
        skip: ["Ah, I have your email here, and you want to move room."]
        hint: {idea: {en: Say that you want a different room., zh: 说你想换一个房间。}, frame: I'd like to move to …, example: "I'd like to move to another room, please."}
      problem:
        description: "They say what is wrong with their room."
        say: "I'll put that on the form."
        label: {en: Describe the problem, zh: 描述问题}
        ask:
          A2: ["What (exactly|) is the problem with your room?", "Tell me (more|a bit more). What is wrong there?"]
          B1: ["I need a good reason for the form. What (exactly|) is the trouble?", "Give me the (details|whole story). What's going on there?"]
        ask_briefly: "What exactly is the problem with your room?"
        again: ["Is it (noisy|too loud), or is something broken?"]
        answers:
          noise:
            description: "Their room is noisy because of a neighbour."
            examples: [Loud music., The noise., Neighbour play music every night., Too noisy I no can sleep., My neighbour keeps playing music until three., The walls are so thin that I hear everything., The guy beside me has friends round all night., "The guy next door plays loud music every night.", "My neighbour always has party until three."]
            say: ["(Oh dear|Ah), nobody likes a noisy night.", "Noise, (yes|of course), it's nearly always noise."]
          other:
            description: "Their room has a problem other than noise."
            examples: [Too cold., It's damp., Heater no work., Kitchen very dirty always., There's mould on the wall., I don't get on with my flatmates., The room smells of smoke., "The heating in my room is broken.", "My room is damp and smell very bad."]
            say: ["That (doesn't sound|can't be) nice, and I hear your floor is noisy too."]
        skip: ["Your email says that it's loud music."]
        hint: {idea: {en: Say what your neighbour does at night., zh: 说说邻居夜里在做什么。}, frame: My neighbour keeps …, example: My neighbour keeps playing loud music at night.}
      how_long:
        description: "They say how long the problem has lasted."
        say: "I'll just put a while, then."
        label: {en: Say how long it has gone on, zh: 说明持续了多久}
        ask:
          A2: ["When did (it|this) start?", "How long have you had (this|the) problem?"]
          B1: ["How long has this been (going on|happening)?", "(And when|When) did all this start?"]
        again: ["Is it a few days, or (a few|some) weeks?"]
        answers:
          told:
            description: "They say when the problem started or how long it has lasted."
            examples: [Three weeks., A month., Already three week., From I move in until now., It's been going on for three weeks., It started at the beginning of the month., Ever since he arrived., About twenty days now., "It has been like this for three weeks.", "It start from the beginning of this month."]
            say: ["That's long enough to make (anyone|anybody) cross.", "Oh dear, {duration} of that would make anybody cross."]
        skip: ["I'll just put a while."]
        hint: {idea: {en: Say how many weeks it has been., zh: 说出已经持续了几周。}, frame: It's been going on for …, example: It's been going on for three weeks.}
      reasons: {use: reason, level: B1, label: {en: Give a reason for your request, zh: 为你的请求说明理由}}
  persuade:
    next: [offer]
    goals:
      tried:
        description: "They say whether they have spoken to the neighbour."
        label: {en: Say what you have already tried, zh: 说明你已经做过什么}
        ask:
          A2: ["Have you (talked|spoken) to your neighbour?", "Did you (ask|tell) your neighbour to be quiet?"]
          B1: ["A friendly word often saves me a form. Have you (spoken|talked) to your neighbour?", "Most people (sort this out|fix this) over a cup of tea. Have you tried talking to your neighbour?"]
        ask_briefly: "Have you spoken to your neighbour about it?"
        again: ["Did you (talk|speak) to him, yes or no?"]
        answers:
          already:
            description: "They have already asked the neighbour to stop."
            use: yes
            examples: [Twice., I have., I tell him two time no use., He say sorry but do again., I've already asked him to stop., I left a note under his door., He just laughed at me., "I knocked on his door twice about it.", "I told him turn it down but no use."]
            say: ["You did the right thing by asking him first.", "So you've tried him already, and there goes my easy answer."]
          not_yet:
            description: "They have not spoken to the neighbour."
            use: no
            examples: [Not yet., Never., I no talk to him., I too shy for say., I'm a bit scared of him., I haven't had the chance., He's never in during the day., "I haven't said anything to him yet.", "I am too shy to talk with him."]
            say: ["Then I'll (write to|have a word with) him myself.", "It isn't easy to knock on a neighbour's door, I know."]
        skip: ["I'll send him a letter anyway."]
        hint: {idea: {en: Say that you have talked to him., zh: 说你已经找他谈过了。}, frame: I've already asked him to …, example: I've already asked him to stop twice.}
      urgent:
        description: "They say whether the move is urgent and why."
        label: {en: Explain why you can't wait, zh: 解释为什么不能再等}
        ask:
          A2: ["It's easier for me if you move next term. Why (do you need to move now|can't you wait)?", "Most students wait until next term. Why do you need a room (now|so soon)?"]
          B1: ["I'd (much|really) rather leave any move until next term. Why can't it wait?", "The waiting list is (three months|a whole term) long. Why should you go first?"]
          B2+: ["As a rule, moves only happen between terms, and I'm (very happy|quite comfortable) with that. What makes yours so urgent?", "Everyone on my waiting list says they're (desperate|a special case). Why should you jump the queue?"]
        ask_briefly: "Why can't the move wait until next term?"
        again: ["Do you have exams soon, or are you (very|too) tired?"]
        answers:
          need:
            description: "They cannot wait because of exams, studies, sleep or health."
            examples: [My exams., No sleep., I have exam soon need sleep., Every day very tired cannot study., It's affecting my studies., I keep falling asleep in lectures., It's making me ill., I can't stand another night of it., "My exams start in two weeks.", "I will get sick if I keep not sleeping."]
            say: ["(All right|Okay), that does count as urgent.", "Nobody can study like that, so I'll mark it urgent."]
          can_wait:
            description: "They are willing to wait until next term to move."
            examples: [I'll wait., No hurry., Okay I wait next term., Later also can., I suppose I could wait., Next term is fine., It isn't that urgent., "Moving next term is fine for me.", "No hurry, I can stay until after the holiday."]
            keep_open: true
            say: ["That's (three more months|a whole term) of noise, you know. How is it hurting your studies?", "Even I think you give up too (fast|easily). What is the noise doing to you?"]
        skip: ["Well, you do look tired, so let me check."]
        hint: {idea: {en: Tell him about your sleep and your exams., zh: 说说你的睡眠和考试。}, frame: It can't wait because …, example: It can't wait because my exams start soon.}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}}
  offer:
    next: [moving, waiting]
    goals:
      price:
        description: "They say how much extra rent they can pay."
        label: {en: Say how much more you can pay, zh: 说出你能多付多少}
        ask:
          A2: ["I have one quiet room, but it's £30 more a week. How much (more|extra) can you pay?", "There is one quiet room, for £30 more a week. How much (more|extra) can you pay?"]
          B1: ["I do have one quiet room standing empty, at £30 a week more. How much extra could you (manage|afford)?", "There's a (lovely|nice) quiet room I'd like to fill, but it's £30 a week more. How much extra could you pay?"]
        ask_briefly: "I have one quiet room at £30 a week more, so how much extra could you pay?"
        again: ["Can you pay £10 more, or £15 (more|extra)?"]
        answers:
          too_low:
            description: "They offer under £10 extra or refuse to pay more rent."
            figure: {most: 9}
            examples: [Nothing., Five pounds., I no want pay more., Too expensive for me., I think the rent should stay the same., I can't afford that., Why should I pay for his noise?, "I can only add five pounds.", "I won't pay one penny more than now."]
            keep_open: true
            say: ["For my one quiet room I need at least £10 a week more. What's your best offer?", "My boss won't let the quiet room go for less than £10 extra. How much can you pay?"]
          offered:
            description: "They offer to pay at least £10 more a week."
            figure: {least: 10}
            examples: [Fifteen pounds., Ten more., I only can pay 15., Most 155 one week., The most I can pay is £15 more., Could we meet halfway?, I could manage a little extra., "I could manage fifteen pounds more a week.", "One hundred fifty per week is okay for me."]
            say: ["My one quiet room has been empty for months, so let's call it just £10 more.", "You say £{figure}, but my quiet room earns nothing empty, so £10 extra will do."]
        skip: ["I'll tell you what, let's say just £10 more."]
        hint: {idea: {en: Say the most that you can pay., zh: 说出你最多能多付多少。}, frame: The most I can pay is …, example: The most I can pay is £15 more.}
      decide:
        description: "They accept or refuse the fifth-floor room."
        only_when_asked: true
        label: {en: Decide about the room, zh: 决定要不要这个房间}
        ask:
          A2: ["The room is on the fifth floor, with no lift. (Do you want|Will you take) it?", "It's on the fifth floor, and there is no lift. Do you (still|) want it?"]
          B1: ["The catch is that it's on the fifth floor, with no lift. (Will you take it|Do you still want it)?", "I should (mention|warn you) that it's five floors up, without a lift. Shall I put your name on it?"]
        ask_briefly: "The room is on the fifth floor with no lift, so will you take it?"
        again: ["Do you want the (quiet|new) room, yes or no?"]
        answers:
          decline:
            description: "They do not take the fifth-floor room."
            check: "So you're turning the room down, is that right?"
            examples: ["No, thanks.", Too high., Five floor I cannot., I no want this room., I'd rather wait for another room., I can't manage all those stairs., Let me think about it.]
            say: ["(Fair enough|I understand), it isn't for everybody.", "That's a (pity|shame), I nearly had it filled."]
          accept:
            description: "They take the fifth-floor room."
            check: "So you'll take the fifth-floor room, is that right?"
            use: [yes, take_it]
            examples: [I'll take it., Deal., Quiet is okay I want., Stair no problem for me., I don't mind the stairs., It'll be good exercise., Anything is better than that noise., When can I move in?]
            say: ["(Lovely|Wonderful), that's my empty room filled.", "(Good|Great), and the stairs will keep you fit."]
        skip: ["I can't hold it without a clear yes."]
        hint: {idea: {en: Say whether you want the room., zh: 说说你要不要这个房间。}, frame: "I don't mind …, so I'll take it.", example: "I don't mind the stairs, so I'll take it."}
  moving:
    when: {decide: accept}
    outcome: {result: achieved, en: "You got another room, within your budget.", zh: "你在预算之内换到了新房间。"}
    ending:
      - "Room 52 is yours from Saturday, at £150 a week. (Sleep well|Sweet dreams)!"
      - "(Come|Pop in) for the key to room 52 on Saturday. Good luck with your exams!"
  waiting:
    outcome: {result: not_achieved, en: "You got no new room, only a place on the waiting list.", zh: "你没有换到房间，只进了候补名单。"}
    ending:
      - "I'll put you on the waiting list, and (write to|warn) your neighbour today. Call security if it's loud tonight."
      - "You're on my list for the next (free|empty) room. Until then, I'll ask your neighbour to keep it down."

events:
  earplugs:
    description: "They say whether earplugs would help."
    after: how_long
    label: {en: Respond to an easy answer, zh: 回应对方的敷衍办法}
    ask:
      A2: ["I can give you free earplugs. (Is that|Will that be) enough?", "(Look|Here), I have some earplugs. Will they fix the problem?"]
      B1: ["I've a whole box of free earplugs (here|under the desk). Wouldn't they do the job?", "(Before we start on forms|Here's an idea), I could give you earplugs. Would that be enough?"]
    ask_briefly: "Would some free earplugs be enough?"
    again: ["Are earplugs enough, (yes or no|do you think)?"]
    answers:
      refuse:
        description: "They say that earplugs are not enough."
        use: no
        examples: [Not enough., Tried them., I use already still hear., Earplug no use music too big., They hurt my ears., I wouldn't hear my alarm., Thanks but I really need a different room.]
        say: ["So much for my box of earplugs.", "Nobody ever wants my earplugs."]
      accept:
        description: "They agree to try the earplugs."
        use: [yes, take_it]
        examples: [Maybe., "Yes, please.", Okay I try it., Give me I use tonight., I'll take them for now., They might help a little., I can give them a go.]
        say: ["Here you are, though (I admit|to be honest) they won't stop everything.", "Take two pairs, but we'd better (finish|do) the form too."]
    skip: ["I'll put them back in the box."]
    hint: {idea: {en: Say politely that earplugs are not enough., zh: 礼貌地说耳塞不管用。}, frame: "Thanks, but …", example: "Thanks, but earplugs are not enough."}
  accused:
    description: "They admit or deny being noisy themselves."
    only_when_asked: true
    after: tried
    label: {en: Answer a complaint about you, zh: 回应别人对你的投诉}
    ask:
      A2: ["(Oh|Wait), your neighbour says that you are noisy too. Is that true?", "(Hmm|Oh), this note says you make noise in the morning. Is that true?"]
      B1: ["(Hang on|That's funny), your neighbour has complained about you making noise in the mornings. Is there any truth in that?", "I've (a note|an email) here saying that you're the noisy one. Is that right?"]
    ask_briefly: "Your neighbour says that you're noisy in the mornings, so is that true?"
    again: ["Do you make (a lot of|much) noise, yes or no?"]
    answers:
      deny:
        description: "They deny making noise themselves."
        use: no
        examples: [Not true., Never., I very quiet person., He say wrong not me., I always use headphones., That must be somebody else., I'm in the library all day.]
        say: ["(No|Well), you don't look the noisy type.", "I (thought|guessed) as much."]
      admit:
        description: "They admit making some noise themselves."
        use: yes
        examples: [Sometimes., A little., Maybe my clock is loud., I get up early sorry., It could be my alarm., I'll try to be quieter., I do phone my family in the morning.]
        say: ["That's honest, and it's (nothing like|not as bad as) music at night.", "(Well|Never mind), that's a small thing."]
    skip: ["I expect he's just cross."]
    hint: {idea: {en: Say if it is true or not., zh: 说说这是不是真的。}, frame: "That's not true, I …", example: "That's not true, I'm always very quiet."}
  evidence:
    description: "They say whether they have proof of the noise."
    after: problem
    label: {en: Say who or what can prove it, zh: 说明有什么证据或证人}
    ask:
      A2: ["My boss will want proof. Do you have a (video|recording)?", "I need proof for the form. Did you (record|film) it?"]
      B1: ["My boss always asks for proof. Have you got a recording, or (a witness|someone who heard it)?", "I can't do much on one person's word. Have you got any (proof|evidence)?"]
    ask_briefly: "Have you got a recording or a witness?"
    again: ["Do you have it on your phone, (yes or no|perhaps)?"]
    answers:
      none:
        description: "They have no recording or witness of the noise."
        examples: [Not yet., Nothing., I no have video., I forget record it., I didn't think of that., I can record it tonight., I'm afraid I haven't got any.]
        say: ["Never mind, I'll ask the night (staff|guard).", "Then I'll (check|look at) the night guard's book."]
      have:
        description: "They have a recording, notes or a witness of the noise."
        use: [yes, hand_over]
        examples: [A video., On my phone., I have record you listen., My friend also hear it., I made a recording last night., Everyone on my floor can tell you., I've written down all the dates.]
        say: ["Proof like that will keep my boss happy.", "A bit of proof (helps|will help) a lot."]
    skip: ["I'll ask the night guard about it."]
    hint: {idea: {en: Say what proof you have., zh: 说说你有什么证据。}, frame: I have … on my phone., example: I have a recording on my phone.}

facts:
  new_room:
    description: "They ask what the new room is like or includes."
    examples: [What is the new room like?, Does it have its own bathroom?, "Tell me more about that room.", "What comes with the new one?"]
    say: ["My one empty room has a desk, its own shower and a shared kitchen."]
  where:
    description: "They ask where the new room is."
    examples: [Where is the room?, Is it far from the campus?, "Which building is it in?", "The new room is on which floor?"]
    say: ["The empty room is on the fifth floor of Park House, five minutes from the library."]
  bills:
    description: "They ask whether bills or wifi are included."
    examples: [Are bills included?, Is there wifi?, "Do I pay separately for electricity?", "Is the internet free there?", "That price already has water and heating?"]
    say: ["Heating, water and wifi are included in every room."]
  fee:
    description: "They ask about a moving fee or their deposit."
    examples: [Is there a fee for moving?, What happens to my deposit?, "Will you charge me for the transfer?", "Do I need pay any admin cost?"]
    say: ["There's no fee to move, and your deposit moves with you."]
  when:
    description: "They ask when they could move."
    examples: [When could I move?, How soon is the room ready?, "Which day is the room ready?", "What's the earliest moving date?", "How soon I can go in?"]
    say: ["If we agree on a room, you can move on Saturday."]
  rules:
    description: "They ask about noise rules or who to call at night."
    examples: [Are there rules about noise?, Who can I call at night?, "What time do quiet hours start?", "Who should I phone when it's loud at midnight?", "Is loud music allowed in the hall?"]
    say: ["Quiet hours are from 11 pm to 7 am, and you can call security all night."]
  him:
    description: "They ask him to warn, punish or move the neighbour."
    examples: [Why can't he move instead?, Can you make him stop?, "Please give him a warning.", "You should kick that guy out.", "Can the university fine my neighbour?"]
    say: ["I can warn him, but it takes three warnings and a whole term to move him."]
  boxes:
    description: "They ask for help carrying their things."
    examples: [Can somebody help me carry my things?, Could I borrow a trolley?, "My suitcases are too heavy for one person.", "Is there a trolley or a porter?", "I'll take it only if someone carries my boxes."]
    say: ["Our staff can help you carry your things."]
  available: {description: "They ask whether any other room is free.", examples: ["Do you have any rooms free?", "Still have empty room or not?", "Is any place empty at the moment?", "There must be a spare room somewhere.", "Could you check for a vacancy?"], say: "I might have one quiet room tucked away, if your case is strong enough."}
  options: {description: "They ask what their options are or what he advises.", examples: ["What do you suggest I do?", "I have what choice?", "What choices do I have?", "Can you give me some advice?", "So how can we solve this?"], say: "I can warn your neighbour, put you on the waiting list or, if I must, look at a move."}
  rent: {description: "They ask how much the new room costs.", examples: ["How much would the new room be?", "New room one week how much money?", "What's the weekly price there?", "How much more I need to pay?", "Is that room the same rent as mine?"], say: "It's listed at £170 a week, but I'm open to offers.", unless: {price: [offered]}}
  rent_agreed: {description: "They ask how much the new room costs.", examples: ["How much would the new room be?", "New room one week how much money?", "What's the weekly price there?", "How much more I need to pay?", "Is that room the same rent as mine?"], say: "It would be £150 a week, with all the bills included.", when: {price: [offered]}}
  why_dearer: {description: "They ask why the quiet room costs more.", examples: ["Why is it more expensive?", "Why this room need thirty more?", "What makes it cost more than mine?", "How come quiet room has higher price?", "What is the extra money for?"], say: "It's bigger, it has its own shower, and peace and quiet is never cheap."}
  unfair: {description: "They complain that paying or moving is unfair to them.", examples: ["Why should I pay for his noise?", "He is wrong but I lose money, not fair.", "I'm the victim but I must pay more?", "It's not fair that I'm the one who suffers.", "He makes trouble and I get the punishment."], say: "It isn't very fair, I agree, but moving you is much quicker than moving him."}
  tight_budget: {description: "They say that they have little money.", examples: ["I'm on a student budget.", "My parents give me not much money.", "I don't have much money.", "My parents already spend a lot for me.", "My scholarship hardly covers my food."], say: "I know money's tight for students, and I'm not a hard man."}
  discount: {description: "They ask for a discount because of the stairs.", examples: ["Make it cheaper, as there's no lift.", "Five floor should less money.", "So many stairs should mean lower rent.", "Top floor without elevator deserves some discount.", "I'll climb the stairs only if you reduce the price."], say: "I can't take anything more off, but the exercise is free."}
  refund: {description: "They ask for rent back for the noisy weeks.", examples: ["Can I get some rent back?", "These three week you should compensate me.", "I want compensation for these three weeks.", "Will you return money for the nights I couldn't sleep?", "Last month's rent should be refunded."], say: "I can't give rent back, but you can write to my boss about it."}
  rent_fixed: {description: "They ask whether the rent will rise later.", examples: ["Will the price stay the same?", "Next term you will increase rent?", "Will you raise it next term?", "Is this rent fixed for whole year?", "I agree only if it doesn't go up later."], say: "Whatever we agree stays fixed until the summer."}
  how_pay: {description: "They ask how or when to pay the rent.", examples: ["When do I pay the extra?", "I pay by card or how?", "Can I pay by card every month?", "Is the rent taken from my account?", "Which date is the first payment?"], say: "It goes on your usual monthly bill, so there's nothing to pay today."}
  really_quiet: {description: "They ask whether the new room is really quiet.", examples: ["Are you sure it's quiet?", "Who live next door there?", "No parties on that floor?", "Can I really sleep well there?", "Do the people there make any noise?"], say: "The neighbours there are two research students, and I've never heard a sound from them."}
  noisy_again: {description: "They ask what happens if the new room is bad too.", examples: ["What if the new room is noisy too?", "If I don't like, can move back?", "And if I get another loud neighbour?", "What can I do if same problem happens there?", "Suppose I don't like the new one either?"], say: "If there's any trouble there, come back and I'll find yet another form."}
  viewing: {description: "They ask to see the room first.", examples: ["Could I see it first?", "You have photo of the room?", "Let me have a look before I decide.", "Can you show me around it today?", "I'll only sign after I visit the room."], say: "I've got photos here, and you can look round any afternoon."}
  lower_floor: {description: "They ask for a lower, cheaper or different room.", examples: ["Is there anything on a lower floor?", "You have other room more cheap?", "Do you have a cheaper one?", "I prefer something on the ground floor.", "Any other room except that one?"], say: "There's only one empty room in the whole university, I'm afraid."}
  lift: {description: "They ask about the lift or the number of stairs.", examples: ["Is there really no lift?", "How many stairs I must climb?", "How many stairs must I climb?", "Does that building have elevator?", "So I walk up every day?"], say: "Park House is too old for a lift, so it's eighty steps to the top."}
  why_empty: {description: "They ask why the room has been empty.", examples: ["Why has nobody taken it?", "Empty so long, it has some problem?", "Is something wrong with it, that nobody lives there?", "Why did the last student leave?", "How come such good room is still free?"], say: "People see the stairs and run away, but there's nothing wrong with the room."}
  hold: {description: "They ask how long they have to decide.", examples: ["Could you hold it until tomorrow?", "I must decide now?", "When must I give my answer?", "Can I think about it for two days?", "Please keep it while I ask my parents."], say: "I can't hold a room without a clear yes, I'm afraid."}
  sooner: {description: "They ask to move before Saturday or sleep elsewhere tonight.", examples: ["Can't I move tonight?", "Before Saturday where I sleep?", "Saturday is too late for me.", "Is there a bed I can use tonight?", "Any way to get in before the weekend?"], say: "Saturday's the earliest, as the room needs cleaning, but security will come if it's loud before then."}
  temporary: {description: "They ask to move only for the exam period.", examples: ["Could I move just for the exams?", "Only stay one month is okay?", "I only need it for a few weeks.", "After exams I can go back my old room.", "Is a short stay possible until my tests finish?"], say: "A move is for the rest of the year, because I can't face the forms twice."}
  swap: {description: "They propose swapping rooms with another student.", examples: ["Could I swap with someone?", "My friend want exchange room with me.", "Maybe another student wants to exchange with me.", "My friend would take my room and I take hers.", "Can two students trade their rooms?"], say: "A swap takes a whole term to approve, so it wouldn't help you now."}
  leave_hall: {description: "They ask about or threaten leaving university housing.", examples: ["Then I'll rent somewhere in town.", "I can cancel contract and live outside?", "I'll move out of the hall if nothing changes.", "Can I end my contract and live off campus?", "Maybe private flat is better for me."], say: "Your contract runs until June, so you'd do better to let me help."}
  contract: {description: "They ask for a new contract or written confirmation.", examples: ["Can I have that in writing?", "I need sign new contract?", "Will I sign a new agreement?", "Please email me to confirm the deal.", "I want this price written on paper."], say: "I'll email you whatever we agree, and there's just one page to sign."}
  forms: {description: "They ask about the forms or documents needed.", examples: ["What forms do I have to fill in?", "You need my student card?", "Is there much paperwork?", "Which documents should I bring?", "Do I need write an application?"], say: "There are three forms, and I fill them in, so I only need your student card."}
  next_steps: {description: "They ask what happens next.", examples: ["So what happens now?", "Next I should do what?", "What's the next step for me?", "After today, what is the process?", "And then what do I do?"], say: "We finish my questions, and then I email you whatever we've agreed."}
  waiting_list: {description: "They ask about the waiting list.", examples: ["How long is the waiting list?", "How many people wait before me?", "How many people are ahead of me?", "Can you put my name in the queue?", "How does that list work?"], say: "There are twelve people on it, and the wait is about three months."}
  why_not_now: {description: "They ask why moves are not allowed during term.", examples: ["Why can't people move during term?", "Why must wait next term?", "What's the reason for no changes mid-term?", "Why I have to wait until the term ends?", "How come the rule forbids moving now?"], say: "The halls are nearly full in term time, so I save moves for urgent cases."}
  next_term: {description: "They ask when next term starts.", examples: ["When does next term begin?", "Next term is which month?", "Which date is the new semester?", "How many weeks until next term?", "Next term means January?"], say: "It's about three months away."}
  boss: {description: "They ask for his boss or threaten to complain.", examples: ["Can I speak to your manager?", "I will complain to university.", "I'll make a formal complaint to the university.", "Who is in charge of this office?", "Then I go to find your leader."], say: "My boss is Mrs Shah, but she'd only send you back to me."}
  police: {description: "They ask about or threaten calling the police.", examples: ["Should I call the police?", "Next time I call police.", "Next time I will phone the police.", "Can police do something about the noise?", "If you don't help, I report him to police."], say: "For noise, try our security team first, as they come within ten minutes."}
  security_failed: {description: "They say that security or hall staff did not help.", examples: ["I called security and nothing changed.", "I tell reception already, no use.", "The warden did nothing about it.", "The guard came once but it was useless.", "I told reception and they ignore me."], say: "I'm sorry about that, and I'll ask them why nothing was done."}
  anonymous: {description: "They worry that the neighbour will learn who complained.", examples: ["Will he know it was me?", "Please don't say my name, he will angry.", "Please don't tell him my name.", "Can you keep my complaint secret?", "I worry he finds out I came here."], say: "I never give names, so he won't hear yours from me."}
  other_complaints: {description: "They ask whether others have complained about the neighbour.", examples: ["Has anyone else complained?", "Only me say about him?", "Am I the only one who reported him?", "Do other students say he's noisy too?", "Has he been in trouble before?"], say: "I can't discuss his file, but yours isn't the quietest floor."}
  my_record: {description: "They ask about the complaint made against them.", examples: ["What exactly did he say about me?", "This complain is bad for my record?", "Somebody complained about me?", "What am I accused of?", "Is that report against me in my file?"], say: "It's just one note about morning noise, and it won't go on your record."}
  why_proof: {description: "They ask why proof or details are needed.", examples: ["Why do you need proof?", "Why you ask so many thing?", "Isn't my word enough?", "What are all these details for?", "Why I must give evidence?"], say: "My boss won't sign a move unless every box on the form is filled."}
  study_place: {description: "They ask where they can study quietly.", examples: ["Where can I revise in peace?", "Library is open at night?", "Is the library open all night?", "Any quiet place to prepare my exams?", "I need somewhere to do my reading."], say: "The library's open all night, and its top floor is silent."}
  exam_letter: {description: "They ask for a letter or help about their exams.", examples: ["Could you write to my tutor?", "If I fail exam, you can prove for me?", "Can you explain my situation to my department?", "I need a note to get exam extension.", "Will the examiners be told about this noise?"], say: "I can give you a note about the noise to show your tutor."}
  doctor: {description: "They ask about seeing a doctor or getting a medical note.", examples: ["Do I need a doctor's note?", "Where I can see doctor for sleep?", "Should I go to the health centre?", "Would a medical certificate help my case?", "Where can I see a GP about my sleep?"], say: "I don't need a doctor's note, but the health centre next door can help with poor sleep."}
  soundproof: {description: "They ask about making the walls quieter or fixing the room.", examples: ["Can't you soundproof the wall?", "You send worker fix my room?", "Could you put something on the thin walls?", "Maybe a thicker door would block the sound.", "Can someone come and repair my room?"], say: "I can report it to maintenance, but they're even slower than I am."}
  keys: {description: "They ask about collecting or returning keys.", examples: ["Where do I get the key?", "Old key I give who?", "Who do I give my old key to?", "When can I pick up the door card?", "Do I collect keys from this office?"], say: "All keys come from this desk, and old ones come back here."}
  laundry: {description: "They ask about laundry, bikes or post in the building.", examples: ["Is there a laundry?", "My parcel and bike put where?", "Where can I wash my clothes there?", "Is there a place to park my bicycle?", "Will my parcels come to the new building?"], say: "The laundry, the post room and the bike shed are all on the ground floor."}
  kitchen: {description: "They ask how many people share the kitchen.", examples: ["How many share the kitchen?", "Kitchen is crowded or not?", "Is the kitchen crowded?", "How many people I cook together with?", "Do I get a kitchen to myself?"], say: "Four people share it, and they even wash up."}
  guests: {description: "They ask about having guests or sharing the room.", examples: ["Can a friend stay over?", "My girlfriend can live together?", "Are visitors allowed at night?", "Can my girlfriend live there with me?", "My mum wants to stay few days, okay?"], say: "It's a single room, but a guest can stay for two nights."}
  hours: {description: "They ask when the housing office is open.", examples: ["When is the office open?", "Weekend you work?", "What time do you close today?", "Are you here on weekends?", "Can I find you here tomorrow morning?"], say: "I'm here from nine to four, and on Saturday mornings for keys."}
  china: {description: "They compare with student housing in China.", examples: ["In China the lights go off at eleven.", "My old dorm six people but very quiet.", "At my Chinese university six people share one room.", "Back home the dormitory auntie would stop him.", "Dorms in my country are much cheaper."], say: "It sounds as if we could learn a thing or two from your halls."}
  foreign: {description: "They say they are new here or their English is weak.", examples: ["It's my first year abroad.", "Sorry my English not good.", "Sorry, my English isn't very good.", "I just arrived in the UK.", "I'm international student and don't know the system."], say: "You're explaining it very well, and you came to the right desk."}
  apology: {description: "They apologise for bothering him.", examples: ["Sorry to interrupt your tea.", "Sorry make you more work.", "I'm sorry to give you trouble.", "Excuse me for disturbing your break.", "I feel bad taking so much your time."], say: "That's all right, my tea can wait."}
  compliment: {description: "They praise him for being kind or helpful.", examples: ["You've been so helpful.", "You are really good man.", "You're really a kind person.", "Nobody else listened to me like you.", "You are the nicest staff in this university."], say: "Do tell my boss that, as she'd be amazed."}
  his_job: {description: "They ask about his job or his dislike of forms.", examples: ["Have you worked here long?", "Why you hate form so much?", "Do you like working in this office?", "Why do you hate paperwork so much?", "You deal with students' problems every day?"], say: "I've done this for fifteen years, and the forms get longer every one of them."}
  his_neighbours: {description: "They ask whether he has had noisy neighbours.", examples: ["Have you ever had a noisy neighbour?", "If is you, you can sleep?", "Is it quiet where you live?", "Did this kind of thing happen to you?", "Do people next to your house play music?"], say: "I once lived under a drummer, so you have my sympathy."}
  his_tea: {description: "They ask about his tea.", examples: ["What tea are you drinking?", "You like Chinese tea?", "Is that green tea or black?", "Do you take milk in it?", "Your tea smells nice, what kind?"], say: "I'll drink any tea at all, as long as it comes with a biscuit."}
  his_name: {description: "They ask his name.", examples: ["What's your name?", "How I call you?", "How should I call you?", "Sorry, who am I talking to?", "May I know your surname?"], say: "I'm Colin, and I do rooms and keys."}
  hardship: {description: "They ask about financial help from the university.", examples: ["Is there a fund that could help with rent?", "School have money support for poor student?", "Does the university give money to poor students?", "Can I apply for a grant?", "Any financial support for housing?"], say: "There's a student support fund, and the advice centre can tell you whether you qualify."}
  send_recording: {description: "They ask whether to play or send their recording.", examples: ["Shall I email you the video?", "You want listen now?", "Do you want to hear what I recorded?", "Can I play it for you now?", "Where should I send the audio file?"], say: "Email me whatever you have, as I'd rather not hear it at this hour."}
  furniture: {description: "They ask about the new room's size, furniture or window.", examples: ["Is it bigger than mine?", "It has bed and window sunshine?", "Does it have a desk and wardrobe?", "How many square metres is it?", "What can I see from the window?"], say: "It's a good size and fully furnished, with a big sunny window over the park."}
  first_refusal: {description: "They ask to move again if a lower room becomes free.", examples: ["Could I move down later on?", "Later have low floor room, give me first?", "Tell me first when a downstairs room is free.", "I'll take it if I can change to lower floor later.", "Can I have the next empty one on ground floor?"], say: "If a lower room comes free, I'll let you know, but don't count on it."}
  clean_old: {description: "They ask what to do with their old room on leaving.", examples: ["Must I clean my old room?", "Old room you will check?", "What should I do with my current room?", "Will someone inspect it when I leave?", "Can I leave some stuff in the old one?"], say: "Whenever you leave a room, just leave it clean and bring me the key."}
  safe_building: {description: "They ask whether the building is safe or has fire exits.", examples: ["What if there's a fire up there?", "That building at night is safe?", "Where is the emergency exit?", "Is that old building secure?", "Does the top floor have smoke alarms?"], say: "Park House has two fire exits, a locked front door and security all night."}
  afraid: {description: "They say that the neighbour is rude or frightens them.", examples: ["He shouted at me and slammed the door.", "I am little scared of him.", "I'm a bit scared of that guy.", "He said bad words to me.", "He gets aggressive when he is drunk."], say: "You shouldn't have to put up with that, so leave any more knocking to security."}

small_talk:
  tired:
    phrases: [(so|very|really) (tired|sleepy|exhausted)]
    say: ["You do look it, poor thing.", "I'm no good without my eight hours either."]
  bother:
    phrases: [sorry (to|for) (bother|bothering|trouble|disturb)]
    say: ["That's all right, my tea can wait.", "No bother at all."]

wording:
  steer: ["I only do rooms and keys, I'm afraid.", "I'd love a chat, but let's sort out your room."]
  condition: ["I'd love to promise that, but I can't."]
  unknown: ["Oh, I don't know about that.", "You've got me there."]
  cannot: ["Sorry, there's no form for that.", "My boss would never let me."]
  dodge: ["Oh, don't get me started.", "That's a story for my tea break."]
  not_understood: ["Sorry, I didn't get that.", "Sorry, you've lost me there."]
  close_politely: ["Sorry, I have to close the desk now. Come back any morning."]

expressions:
  - {en: "I'd like to move to …", zh: 我想搬到……}
  - {en: "My neighbour keeps …", zh: 我的邻居总是……}
  - {en: "It's been going on for …", zh: 这种情况已经持续了……}
  - {en: "I've already asked him to …", zh: 我已经请他……了。}
  - {en: "It can't wait because …", zh: 不能再等了，因为……}
  - {en: "The most I can pay is …", zh: 我最多能付……}
  - {en: "I don't mind …", zh: 我不介意……}

glossary:
  housing: {means: places for people to live, zh: 住宿, example: Ask at the housing office.}
  hall: {means: a building where students live, zh: 学生宿舍楼, example: I live in a hall.}
  move: {means: to go and live in another place, zh: 搬；换房间, example: I want to move.}
  neighbour: {means: a person who lives next to you, zh: 邻居, example: My neighbour is noisy.}
  noisy: {means: making a lot of sound, zh: 吵闹的, example: The hall is noisy.}
  earplugs: {means: soft things for your ears that stop noise, zh: 耳塞, example: I sleep with earplugs.}
  rent: {means: the money that you pay for a room, zh: 房租, example: The rent is £140 a week.}
  term: {means: one part of the school year, zh: 学期, example: I can't wait until next term.}
  urgent: {means: needing action now, zh: 紧急的, example: It's urgent.}
  waiting list: {means: the people who are waiting for something, zh: 等候名单, example: I'm on the waiting list.}
  proof: {means: something that shows a thing is true, zh: 证据, example: I have proof.}
  recording: {means: sound or video that you have saved, zh: 录音；录像, example: Listen to this recording.}
  lift: {means: an elevator, zh: 电梯, example: There is no lift.}
  deposit: {means: money that you pay first and get back later, zh: 押金, example: Will I get my deposit back?}
  security: {means: the people who keep a building safe, zh: 保安, example: Call security at night.}
  form: {means: a paper with questions to fill in, zh: 表格, example: Please sign the form.}
  cross: {means: a little angry, zh: 生气的, example: He was cross with me.}
