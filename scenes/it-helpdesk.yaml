format: 2
title: {en: Calling the IT helpdesk, zh: 给IT服务台打电话}
emoji: 💻
category: work
level: A2
brief:
  en: Your work laptop can't connect to the internet. It stopped this morning after an update, and you have already restarted it twice. You have a video meeting with a client at 2 pm, so get help today.
  zh: 你的工作笔记本电脑上不了网了。问题是今天早上系统更新后出现的，你已经重启过两次。下午两点你要和客户开视频会议，请争取今天就得到帮助。
character:
  name: Kevin
  title: {en: IT support, zh: IT技术支持}
  role: the only person on the company's IT helpdesk today
  manner: laid-back, dry and sure that it is usually the user's fault
  aim: He wants to close the call quickly, without leaving his desk or missing his lunch.
  voice: {gender: male, pitch: 1.08, pace: 0.97}
grammar: [past, perfect, negation, present, prepositions, agreement]
vocabulary: [laptop, internet, wifi, connect, update, restart, error message, network, urgent, video meeting, borrow]
greeting:
  A2: ["(Hello|Hi), IT helpdesk, this is Kevin. What's (the problem|wrong)?"]
  B1: ["IT helpdesk, Kevin speaking, and (it's nearly my lunch break|I'm on my own today). What (seems to be the problem|has gone wrong)?"]
  B2+: ["IT helpdesk, Kevin speaking, with thirty jobs waiting and (a sandwich|my lunch) in one hand. What (have you broken|seems to be the trouble)?"]

stages:
  problem:
    next: [checks]
    goals:
      fault:
        description: "They say what is wrong with their computer."
        say: "Right, I've opened a ticket for that."
        label: {en: Describe the problem, zh: 描述问题}
        ask:
          A2: ["(So|Okay), what's (the problem|wrong)?"]
          B1: ["(So|Right), what (seems to be the problem|isn't working)?"]
        again: ["Is it (your laptop|your computer), or the internet?"]
        answers:
          offline:
            description: "Their laptop cannot connect to the internet."
            examples: [No internet., The wifi., Laptop cannot connect net., My computer no have internet., I can't get online., My laptop won't connect to the network., None of my websites or emails will load., The connection has been down all morning., "My computer can't go online.", "No websites open and the wifi won't connect."]
            say: ["(Ah|Right), no internet, (my favourite|the third one today)."]
          vague:
            description: "They say only that their laptop has some problem."
            examples: [My laptop., It's broken., Computer no work., My laptop have problem., Something is wrong with my computer., My laptop isn't working properly., I'm having trouble with my machine., "My laptop have some problem.", "Something is wrong with my work computer."]
            keep_open: true
            say: ["I need (a bit|a little) more than that. What (can't it do|doesn't work)?"]
        skip: ["My screen (shows|says) that your laptop is offline."]
        hint: {idea: {en: Tell me what your laptop can't do., zh: 说说你的电脑哪里不能用。}, frame: My laptop won't …, example: My laptop won't connect to the internet.}
      since:
        description: "They say when the laptop problem started."
        say: "Okay, I've noted when it started."
        label: {en: Say when it started, zh: 说明问题何时出现}
        ask:
          A2: ["When did (it|the problem) (start|begin)?"]
          B1: ["(And when|When) did (it stop working|you first notice it)?"]
        again: ["Did it start today, or (yesterday|before today)?"]
        answers:
          update:
            description: "The problem started after a software update."
            examples: [After the update., Since updating., Morning update then no internet., It update and then broke., It stopped right after an update this morning., Everything was fine until the system updated., It began when I installed the new version., "It broke right after Windows installed something.", "The system upgrade itself and then no network."]
            say: ["(Ah|Oh), (those|our) updates are nothing but trouble."]
          time:
            description: "They say when the problem started, without mentioning an update."
            examples: [This morning., Today., Start from morning., Two hour before., It started at about nine., It was fine yesterday., I noticed it as soon as I got to the office., "It start from about nine this morning.", "Yesterday evening it was still fine."]
            say: ["{duration} offline, and you're still alive.", "Okay, I've noted when it started."]
        skip: ["I'll (just put|write down) today."]
        hint: {idea: {en: Tell me when the problem began., zh: 说说问题是什么时候开始的。}, frame: It stopped working …, example: It stopped working this morning after an update.}
  checks:
    next: [help]
    goals:
      restart:
        description: "They say whether they have restarted the laptop."
        label: {en: Say what you have tried, zh: 说明你试过的办法}
        ask:
          A2: ["(Did you|Have you tried to) (restart it|turn it off and on)?"]
          B1: ["(Now for|Here comes) my famous question. Have you tried (turning it off and on|restarting it)?"]
        ask_briefly: "Have you tried turning it off and on?"
        again: ["Did you restart the laptop, (yes or no|or not)?"]
        answers:
          not_yet:
            description: "They have not restarted the laptop yet."
            examples: [Not yet., I haven't., I no restart., Now I try it., I didn't think of that., Let me do that now., I'll give it a go., "I didn't try reboot it.", "I haven't switched it off at all."]
            say: "Well, give it a restart after this call."
          tried:
            description: "They have already restarted the laptop."
            use: yes
            examples: [Twice., Already done., I restart two time., Restart no use., I've already tried that., It made no difference., That was the first thing I did., "I turned it off and on two times.", "Already reboot, but still same."]
            say: "Shame, a restart (usually|normally) gets me off the phone."
        skip: ["Let's (try|check) something else."]
        hint: {idea: {en: Tell me that you restarted it., zh: 告诉对方你已经重启过了。}, frame: I've already tried …, example: "I've already tried that twice."}
      screen:
        description: "They say what the laptop's screen or wifi icon shows."
        say: "Hmm, that isn't something I can fix on the phone."
        label: {en: Say what is on the screen, zh: 描述屏幕上的内容}
        ask:
          A2: ["Look at the wifi sign on your screen. What (can|do) you see: a red cross, (a message|some words) or nothing?"]
          B1: ["(Have a look at|Click on) the wifi sign in the corner. Is there a red cross, (an error message|a message) or nothing at all?"]
        ask_briefly: "Does the wifi sign show a red cross, a message or nothing at all?"
        again: ["Is there a red cross (on it|there), yes or no?"]
        answers:
          blank:
            description: "The wifi icon is missing, or shows nothing unusual."
            use: no
            examples: [Nothing., It's gone., I no see anything., Wifi sign not have., The icon has disappeared., I can't find it anywhere., It looks the same as usual., "The wifi sign is disappeared.", "Everything on the screen looks normal."]
            say: "With no clue on the screen, I can't fix it from here."
          error:
            description: "The screen shows a cross, warning or error message."
            use: yes
            examples: [A red cross., An error., It say no network., Have one red X., There's a message saying it can't connect., I can see a little warning sign., It says that no networks are available., "There is a red X in the corner.", "A box pop up and say no network found."]
            say: "That warning means I can't fix it (from here|on the phone)."
        skip: ["I (don't think I can|probably can't) fix it on the phone."]
        hint: {idea: {en: Tell me what you can see., zh: 说说你在屏幕上看到了什么。}, frame: There's a message that says …, example: There's a message that says no network.}
      explain: {use: reason, level: B1, label: {en: Give a reason for a request, zh: 为你的请求说明理由}}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}}
  help:
    next: [rescued, queued]
    goals:
      wait:
        description: "They accept or refuse a three-day wait for help."
        only_when_asked: true
        label: {en: Respond to a long wait, zh: 回应过长的等待时间}
        ask:
          A2: ["I can (look at it|come) in three days. Is that (okay|all right)?"]
          B1: ["I can (fit you in|have a look at it) in three days. (Does that work for you|Is that all right)?"]
          B2+: ["The way my queue is looking, (you'll see me|I'll get to it) in about three days. (Can you live with that|Will that do)?"]
        ask_briefly: "I can look at it in three days, so can you wait that long?"
        again: ["Can you wait three days, or do you need it (today|sooner)?"]
        answers:
          urgent:
            description: "They refuse to wait three days for help."
            examples: [Too late., Today please., Three day too long., I cannot wait I need now., I really need it this afternoon., I have a video meeting at two., Is there any way you could come sooner?]
            say: "Nobody ever likes my three days."
          patient:
            description: "They agree to wait three days for help."
            check: "So you're happy to wait three days, is that right?"
            use: yes
            examples: [That's fine., I can wait., Three day okay., No hurry for me., I suppose that will have to do., Come whenever you're free., I'll manage until then.]
            say: "A patient caller, that's a first."
        skip: ["I'll (put|keep) you on the list for now."]
        hint: {idea: {en: Say that you need help today., zh: 说明你今天就需要解决。}, frame: I'm afraid I can't …, example: "I'm afraid I can't wait that long."}
      why:
        description: "They say what they need the laptop for today."
        label: {en: Explain why it is urgent, zh: 说明为什么紧急}
        ask:
          A2: ["I only (hurry|run) for very important things. (What do you need the laptop for today|Why do you need it today)?"]
          B1: ["I only miss my lunch for (a real emergency|something serious). What (exactly|) do you need the laptop for today?"]
        ask_briefly: "What do you need the laptop for today?"
        again: ["Do you have (a meeting|anything important) today?"]
        answers:
          ordinary:
            description: "They have nothing urgent to do on the laptop today."
            check: "So today's work can wait, is that right?"
            examples: [Nothing special., Just emails., Only normal work., Today no important thing., It isn't really urgent., I only want to read the news., I can do other things for now., "Today I only have some normal emails.", "There's nothing that can't wait until next week."]
            say: "If it's nothing urgent, my sandwich is safe."
          important:
            description: "They have an important meeting or urgent work today."
            check: "So you need it for something important today, is that right?"
            examples: [A client meeting., Video call., Two o'clock I have meeting., Afternoon must talk with customer., I'm presenting to an important client at two., We could lose a big deal if I'm not online., I can't do any of my work without it., "I have video call with client at two.", "My report must be sent out this afternoon."]
            say: "All right, that does sound important."
        skip: ["I can't (call|mark) it urgent without a reason."]
        hint: {idea: {en: Tell me about your meeting., zh: 说说你下午的会议。}, frame: It's urgent because …, example: It's urgent because I have a client meeting at 2 pm.}
  rescued:
    when: {why: important}
    outcome: {result: achieved, en: "You will be back online before your 2 pm meeting.", zh: "下午两点开会之前，你就能恢复上网。"}
    ending:
      - "You'll be online (before|in time for) 2 pm, I promise. You owe me a (sandwich|coffee)!"
      - "Don't worry, you'll be ready (by|before) 2 pm. My lunch (can|will have to) wait."
    goals:
      choice:
        description: "They choose between a repair and a spare laptop."
        only_when_asked: true
        label: {en: Choose a solution, zh: 选择解决办法}
        ask:
          A2: ["I can come and fix it, or (lend|give) you another laptop. Which do you (want|prefer)?"]
          B1: ["I can come up and fix it, or you can (borrow|collect) a spare laptop. Which (would you prefer|suits you better)?"]
        ask_briefly: "Shall I come and fix it, or lend you a spare laptop?"
        again: ["(Shall I|Do you want me to) fix your laptop, or lend you one?"]
        answers:
          spare:
            description: "They choose to borrow a spare laptop."
            check: "So you'd like the spare laptop, is that right?"
            examples: [Another laptop., The spare., Give me other computer., I borrow one okay., I'll come down and collect one., A spare would be safer., Could you lend me one for the afternoon?]
            say: "Good, I'll get a spare ready for you."
          repair:
            description: "They choose to have their own laptop repaired."
            check: "So you'd like me to fix your own laptop, is that right?"
            examples: [Fix it., Please come., You come repair better., I want use my laptop., I'd rather you fixed mine., All my files are on this one., Could you come up to my desk?]
            say: ["(Fine|All right), I'm (on my way|leaving my chair)."]
          either:
            description: "They want both repair and spare, or accept either."
            examples: [Either., Both please., Which fast I choose which., You decide is okay., I don't mind at all., Whichever is quicker., Do whatever is easiest for you.]
            say: ["Then I'll come up with a spare, (just in case|to be safe)."]
        skip: ["I'll (bring|carry) a spare one up to you."]
        hint: {idea: {en: Choose one of the two., zh: 从两个办法中选一个。}, frame: Could I borrow …?, example: "Could I borrow a spare laptop, please?"}
  queued:
    outcome: {result: not_achieved, en: "You got no help today, and must wait three days.", zh: "你今天没有得到帮助，还要等三天。"}
    ending:
      - "You're number 31 on my list, so I'll see you in three days. (Call|Ring) me if it (gets|becomes) urgent."
      - "I'll (come|be there) in three days, then. Until then, (try|enjoy) a pen and paper!"

events:
  others:
    description: "They say whether their colleagues can get online."
    say: "Well, the office network looks fine from here."
    after: fault
    label: {en: Say who else has the problem, zh: 说明别人是否也有问题}
    ask:
      A2: ["Look at the people (near|next to) you. (Do they have|Can they use the) internet?"]
      B1: ["Please tell me it isn't the whole (floor|office). Can the people (around|near) you get online?"]
    ask_briefly: "Can the people around you get online?"
    again: ["Is the internet (okay|working) for other people?"]
    answers:
      only_me:
        description: "Other people's internet is working normally."
        examples: [Only me., They can., Other people no problem., Colleague computer is okay., Everyone else is online., It seems to be just my laptop., The person next to me is working normally.]
        say: ["(Good|Great), so it's (only|just) your laptop."]
      unsure:
        description: "Colleagues are offline too, absent, or have not been asked."
        examples: [Not sure., They can't., Here only I alone., They also no internet., There's nobody else here., I haven't asked them., I think they have the same problem.]
        say: ["(Well|Hmm), the office network looks (fine|okay) from here."]
    skip: ["The office network looks (fine|okay) from here."]
    hint: {idea: {en: Say if other people have internet., zh: 说说别人能不能上网。}, frame: "Yes, it's only …", example: "Yes, it's only my laptop."}
  blame:
    description: "They say whether they dropped or damaged the laptop."
    after: since
    label: {en: Say if you did anything to it, zh: 说明是否是你造成的}
    ask:
      A2: ["(Be honest|Tell me the truth). Did you drop it, or (spill|pour) coffee on it?"]
      B1: ["(Be honest|Own up), because I always find out. Have you dropped it, or spilled (anything|coffee) on it?"]
    ask_briefly: "Be honest, have you dropped it or spilled anything on it?"
    again: ["Did the laptop have an accident, (yes or no|or not)?"]
    answers:
      innocent:
        description: "They deny dropping or damaging the laptop."
        use: no
        examples: [Never., Of course not., I no drop it., I do nothing only update., I'm always very careful with it., It hasn't left my desk., I don't even drink coffee.]
        say: "All right, I believe it's not your fault, for now."
      guilty:
        description: "They admit dropping the laptop or spilling something on it."
        use: yes
        examples: [A little., Maybe once., It fall down yesterday., Some water go inside., I dropped it last week., I spilled a bit of tea on it., It slipped out of my bag.]
        say: "Thanks for owning up, though that may not be the cause."
    skip: ["I'll (pretend|say) I didn't ask."]
    hint: {idea: {en: Tell me that you did nothing wrong., zh: 说明你没有弄坏它。}, frame: "No, I didn't …", example: "No, I didn't do anything to it."}
  desk:
    description: "They say where they are sitting or working."
    say: "Fine, I'll find you on the office map."
    after: restart
    label: {en: Say where you sit, zh: 说明你的工位在哪里}
    ask:
      A2: ["My form (needs|wants) to know where you are. (Which floor are you on|Where is your desk)?"]
      B1: ["The system won't let me (go on|continue) without a location. (Which floor are you on|Where do you sit)?"]
    ask_briefly: "Where do you sit, so I can put it on my form?"
    again: ["Are you on the first, second or (third|top) floor?"]
    answers:
      place:
        description: "They give their floor, room, department or desk location."
        examples: [Third floor., Room 204., I sit five floor., My desk near window., I'm in the sales department., I'm on the second floor by the kitchen., It's the desk opposite the lift.]
        say: ["(Of course|Typical), that's a long (way|walk) from my chair."]
    skip: ["I'll (find|look for) you on the office map."]
    hint: {idea: {en: Tell me where your desk is., zh: 说说你的工位在哪里。}, frame: I'm on the … floor., example: "I'm on the third floor, next to the kitchen."}

facts:
  how_long:
    description: "They ask how long the repair itself will take."
    examples: [How long will it take to fix?, Is it a quick job?, "The repair need how many minutes?", "Is it a quick job once you start?", "How much time you will work on it?"]
    say: ["It takes about twenty minutes, once I have the laptop."]
  files:
    description: "They ask or worry about losing their files."
    examples: [Will I lose my files?, Is my data safe?, "My documents are still safe, right?", "I have no backup of my reports.", "Please don't delete anything inside the laptop."]
    say: ["Your files are safe, so don't worry."]
  cause:
    description: "They ask what caused the fault, such as a virus."
    examples: [What caused the problem?, Is it a virus?, "Maybe my computer get a virus?", "Why did it suddenly stop working?", "Do you think I've been hacked?"]
    say: "My money's on this morning's update, and not on a virus."
  ticket:
    description: "They ask for a ticket number or written confirmation."
    examples: [Can I have a ticket number?, What's my reference?, "Please send me an email to confirm.", "What's the reference for this case?", "You already record my request in system?"]
    say: "Your ticket number is 4821, and the system will email you a copy."
  where:
    description: "They ask where the helpdesk is."
    examples: [Where is the helpdesk?, Can I bring it to you?, "Your office is in which floor?", "How do I find the IT room?", "Are you in this building?"]
    say: ["I'm in the basement, behind the boxes."]
  cable:
    description: "They suggest using a cable or a phone hotspot."
    examples: [Could I use a cable?, Can I use my phone's hotspot?, "What about sharing internet from my mobile?", "Maybe plug in the network wire can work?", "Would an ethernet connection get me online?"]
    say: ["Nice idea, but this fault usually stops every kind of connection."]
  hours:
    description: "They ask about the helpdesk's opening hours."
    examples: [What time does the helpdesk close?, When can I call you?, "Are you open at the weekend?", "Until when IT people are working?", "What time do you start in the morning?"]
    say: ["The helpdesk is open from 8 am to 6 pm."]
  password:
    description: "They ask whether he needs their password."
    examples: [Do you need my password?, Shall I tell you my login?, "Should I tell you my login code?", "Can you get in without my PIN?", "I must give the password to you?"]
    say: ["Never tell anyone your password, not even me."]
  help_today: {description: "They ask him to help today or right now.", examples: ["Can you come and look today?", "You help me now can?", "I really need you fix it now.", "Could you squeeze me in this afternoon?", "Please help me today, I can't wait three days."], say: "Same-day visits are for real emergencies, and I decide what counts.", unless: {why: [important]}}
  help_today_agreed: {description: "They ask him to help today or right now.", examples: ["Can you come and look today?", "You help me now can?", "I really need you fix it now.", "Could you squeeze me in this afternoon?", "Please help me today, I can't wait three days."], say: "Your meeting beats my sandwich, so you'll get help today.", when: {why: [important]}}
  ready_by: {description: "They ask whether it will work by a certain time.", examples: ["Will it be working by two?", "Before afternoon can finish?", "Can you finish before my meeting start?", "Do you promise I'll be online by half past one?", "It's okay only if it's done before two o'clock."], say: "That depends on where you end up on my list.", unless: {why: [important]}}
  ready_by_agreed: {description: "They ask whether it will work by a certain time.", examples: ["Will it be working by two?", "Before afternoon can finish?", "Can you finish before my meeting start?", "Do you promise I'll be online by half past one?", "It's okay only if it's done before two o'clock."], say: "One way or another, you'll be online well before 2 pm.", when: {why: [important]}}
  arrival: {description: "They ask when he will come.", examples: ["How soon can you get here?", "What time you come?", "What time you come to my desk?", "When should I expect you?", "You are on the way already?"], say: "Normal jobs wait about three days, and real emergencies about ten minutes.", unless: {why: [important]}}
  arrival_agreed: {description: "They ask when he will come.", examples: ["How soon can you get here?", "What time you come?", "What time you come to my desk?", "When should I expect you?", "You are on the way already?"], say: "I can be with you in ten minutes, if the lift is working.", when: {why: [important]}}
  queue: {description: "They ask why the wait is so long.", examples: ["Why does it take three days?", "You have so many job?", "How many people are before me?", "What makes the waiting list so long?", "Why IT so slow to reach my turn?"], say: "I have thirty jobs waiting and only one pair of hands."}
  priority: {description: "They ask how to get priority in the queue.", examples: ["What counts as an emergency?", "Can put me in front?", "How can I jump to the front?", "Can you mark my case as urgent?", "What I need do to be first in line?"], say: "Anything that could cost us a client or a deadline goes to the top."}
  colleague: {description: "They ask for another technician.", examples: ["Is there anyone else who could come?", "Your team have other people?", "Your workmate is free now?", "Could another technician take this?", "If you are busy, please send other person."], say: "I'm the whole team today, because the other two are on a course."}
  manager: {description: "They threaten to complain or involve a manager.", examples: ["I'll have to tell my boss about this.", "I want complain to your leader.", "I will complain to your leader.", "Do I need to get my director involved?", "Fix it or I report to the IT manager."], say: "Managers are welcome to ring, but a good reason works faster on me."}
  loan: {description: "They ask whether a spare laptop is available.", examples: ["Do you have one I could borrow?", "Company have extra computer?", "Any spare computer for me to use today?", "Lend me another machine for the meeting, okay?", "I can wait only if you give me a temporary laptop."], say: "I do have a spare or two, which I save for urgent jobs."}
  spare_software: {description: "They ask whether the spare laptop has the necessary software.", examples: ["Does the spare have Zoom on it?", "That computer have camera and Office?", "That one already install Teams?", "Can the loan machine run video calls and PowerPoint?", "I take the spare only if it has Office."], say: "The spares have a camera, video calls and all the usual office programs."}
  spare_files: {description: "They ask how to reach their files on another computer.", examples: ["Can I open my slides on the spare?", "My document how to move to new one?", "How I get my documents on the other computer?", "Will the shared drive work on the borrowed one?", "My presentation can copy to the spare?"], say: "Log in as usual, and your files will be there on the company drive."}
  spare_return: {description: "They ask when to return the spare laptop.", examples: ["How long can I keep the spare?", "When I give back to you?", "When I must give it back?", "Do you need the borrowed one back tonight?", "Can I use the spare until Friday?"], say: "You can keep a spare until your own laptop is working again."}
  spare_quality: {description: "They ask whether the spare laptop is old or slow.", examples: ["Is the spare any good?", "That one is very old?", "That backup computer is very slow?", "How old is the one you're lending me?", "I hope the spare won't freeze all the time."], say: "The spares are heavy and ugly, but they never let me down."}
  advice: {description: "They ask which option is quicker or better.", examples: ["Which would you recommend?", "Which one more fast?", "Repair or borrow, which is faster?", "What would you do in my position?", "You think which way is more safe?"], say: "A spare is the safest bet, but with a repair you keep your own machine."}
  bring_down: {description: "They offer to bring the laptop to him.", examples: ["Shall I bring it down to you?", "I take computer go your office okay?", "I can carry it to your office now.", "Would it help if I came to you?", "How about I take the computer downstairs?"], say: "It would save my legs, but it doesn't move you up the list."}
  remote: {description: "They ask him to fix it remotely.", examples: ["Can't you log in from there?", "You remote control my computer okay?", "You can control my computer from your side?", "Is remote access an option?", "Maybe you repair it online, no need to come."], say: "I can't get into a laptop that isn't online, which is the sad part."}
  self_fix: {description: "They ask what they can try by themselves.", examples: ["Is there anything I can do myself?", "You teach me how to fix?", "Teach me the steps and I try.", "What could I check on my own?", "Have some easy way I can repair by myself?"], say: "Check that flight mode is off, and leave everything else to me."}
  undo_update: {description: "They ask about removing the update.", examples: ["Can we roll back the update?", "I can delete this update?", "How to go back to the old version?", "Just uninstall this morning's update, can?", "Could you restore it to how it was yesterday?"], say: "Only I can remove an update, and I need the laptop in my hands."}
  driver: {description: "They ask about drivers or network settings.", examples: ["Could it be the wifi driver?", "Need change network setting?", "Maybe the network setting is changed?", "Do I need to reinstall the adapter software?", "Is my IP address set wrongly?"], say: "It could well be the driver or the settings, but please don't touch them."}
  restart_again: {description: "They ask whether they should restart the laptop.", examples: ["Should I restart it once more?", "Need I turn off again?", "You want me reboot now?", "Would switching it off a third time help?", "Need I shut down and open again?"], say: "A restart never hurts, but after two it's just a hobby."}
  why_restart: {description: "They complain about being told to restart.", examples: ["IT always says turn it off and on.", "Why you always ask restart?", "Restart, restart, you only know restart.", "Please don't tell me to reboot again.", "Is rebooting your answer to everything?"], say: "I ask because it fixes half my calls, and I don't have to stand up."}
  icon: {description: "They ask where or what the wifi icon is.", examples: ["Where do I find the wifi sign?", "Which one is wifi mark?", "The wifi icon look like what?", "Which corner should I look in?", "You mean the small picture like a fan?"], say: "It's the little fan shape in the bottom right corner, next to the clock."}
  error_meaning: {description: "They ask what the error or red cross means.", examples: ["What does this warning mean?", "Why have red X?", "Why there is a red X?", "I don't understand this error message.", "What is the little cross telling me?"], say: "It means the laptop can't find the network, though it's too shy to say why."}
  screenshot: {description: "They offer to send a photo of the screen.", examples: ["Shall I send you a picture of it?", "I take photo give you see?", "I can take a photo by my phone for you.", "Would a screenshot be useful?", "Let me show you the screen in a picture."], say: "Just tell me what you see, because I won't reach my inbox before Friday."}
  outage: {description: "They ask whether others have reported the same problem.", examples: ["Is the network down?", "Other people also call you for this?", "Other colleagues also can't connect?", "Is it just me or the whole office?", "Has anyone else called about this today?"], say: "The network is fine, but you're the third laptop to go offline today."}
  serious: {description: "They ask whether the fault is serious or fixable.", examples: ["Is it something serious?", "My computer can still save?", "It can be repaired or totally dead?", "Is this a big problem or a small one?", "How bad does it sound to you?"], say: "It's annoying but rarely serious, and I've never lost one to this yet."}
  new_laptop: {description: "They ask for a brand-new laptop to keep.", examples: ["Can't I just get a new laptop?", "This one too old, company change new for me?", "Company should buy me a new computer.", "I'd like a permanent replacement.", "Can I change to the latest model and keep it?"], say: "New laptops come every four years, however nicely you ask."}
  cost: {description: "They ask whether they have to pay.", examples: ["Will I be charged for this?", "Repair need my money?", "The repair is free or not?", "Does the money come out of my salary?", "How much I need pay you?"], say: "It's a work laptop, so the company pays for everything."}
  trouble: {description: "They ask whether they will be blamed.", examples: ["Am I in trouble?", "You will tell my boss is my fault?", "Company will think it's my fault?", "Could I be punished for this?", "My boss will blame me or not?"], say: "Nobody's in trouble, as I only fix things and never tell tales."}
  accused: {description: "They object to being suspected of causing the fault.", examples: ["Why do you assume it's me?", "You think I break it?", "I didn't touch anything, don't blame me.", "Are you saying I broke it?", "It's not fair to think I did something wrong."], say: "Don't take it personally, I suspect everybody."}
  why_ask: {description: "They ask why he needs this information.", examples: ["Why do you need to know that?", "This question important?", "This question is related to the repair?", "What has that got to do with it?", "You ask this for what?"], say: "It helps me work out what's wrong, and my form won't close without it."}
  details: {description: "They ask whether he needs their name or staff number.", examples: ["Do you need my employee ID?", "I tell you laptop number?", "Shall I give you my name and department?", "You want my staff number?", "Need I tell you who I am?"], say: "Your name and laptop number came up on my screen when you rang."}
  phone_meeting: {description: "They mention joining the meeting by phone instead.", examples: ["Could I join the call on my mobile?", "Use phone for meeting too small.", "Maybe I use cellphone to attend the meeting.", "My phone is too small for a client call.", "I suppose I could dial in instead."], say: "A phone will do in a crisis, but it's no way to show a client anything."}
  own_computer: {description: "They suggest using a personal or colleague's computer.", examples: ["Can I use my own laptop?", "I use my colleague computer okay?", "I have a personal MacBook in my bag.", "What if I use my colleague's machine?", "My private computer is allowed for work?"], say: "Home computers aren't allowed on our network, but you can log in on a colleague's."}
  move_meeting: {description: "They say that their meeting cannot be moved.", examples: ["I can't reschedule the call.", "This meeting cannot change time.", "The client only free at two o'clock.", "Postponing is not an option.", "This meeting time is impossible to change."], say: "I wouldn't ask you to move it, as clients are even less patient than me."}
  meanwhile: {description: "They ask how to work while they wait.", examples: ["What do I do in the meantime?", "No computer how I work?", "How can I work without internet these days?", "Do I just sit here until it's fixed?", "Before you come, how I do my job?"], say: "Anything saved on the laptop still opens, and there's always pen and paper."}
  recur: {description: "They ask how to stop the problem happening again.", examples: ["Will this happen again?", "Next time how to avoid?", "How to avoid this next time?", "Can I prevent it after future updates?", "I don't want same problem come back tomorrow."], say: "Once I've fixed it, I'll block that update so it can't come back."}
  bad_updates: {description: "They complain about the company's updates or equipment.", examples: ["These updates always break something.", "Company computer really rubbish.", "Company computers are really rubbish.", "Why do they force updates in working hours?", "Every upgrade make my laptop worse."], say: "Head office chooses these things, and I just clean up afterwards."}
  stay: {description: "They ask whether they must stay or prepare anything.", examples: ["Do I need to be at my desk?", "Before you come I need prepare what?", "Should I prepare something before you come?", "Can I go for lunch while you work on it?", "I must wait beside the computer?"], say: "Just save your work, keep it plugged in and stay nearby to log in."}
  test_call: {description: "They ask him to test the video call with them.", examples: ["Could you check that the video works afterwards?", "You can help test camera and sound?", "Can we try a practice call together?", "After repair, help me test camera and microphone.", "Please stay until we've checked Zoom is working."], say: "I always test the camera and sound before I close a job."}
  callback: {description: "They ask how to contact him again.", examples: ["What if it stops again, can I ring you?", "How I find you later?", "What's your direct extension?", "How I find you if still have problem?", "Can I message you on Teams later?"], say: "Ring this same number, and sadly it will be me who answers."}
  bribe: {description: "They offer him food or coffee for his help.", examples: ["I'll buy you lunch if you come.", "I treat you milk tea!", "I treat you a milk tea for helping.", "There's a coffee in it for you.", "Come now and I give you my chocolate."], say: "I can't be bought, though I've never been known to refuse a snack."}
  sorry_lunch: {description: "They apologise for interrupting him or his lunch.", examples: ["Sorry to spoil your break.", "Sorry trouble you eating time.", "Sorry for disturb you eating.", "I feel bad calling at lunchtime.", "I didn't mean to interrupt your work."], say: "Don't worry, my sandwich is used to waiting."}
  lunch_first: {description: "They object that he puts lunch before helping them.", examples: ["Surely this matters more than a sandwich.", "You only care eating!", "You can eat after you help me.", "Is your lunch more important than my client?", "I have emergency and you only think about food."], say: "Harsh but fair, though I do put it down for real emergencies."}
  stressed: {description: "They say that they are worried or stressed.", examples: ["I'm starting to panic.", "I very anxious now.", "I am so anxious now.", "This is giving me a lot of pressure.", "My hands are shaking with worry."], say: "Take a breath, because I see this every week and everyone survives."}
  non_technical: {description: "They say that they know little about computers.", examples: ["I'm hopeless with technology.", "Computer thing I not understand.", "I don't understand computer things.", "These technical words mean nothing to me.", "I am not good at IT at all."], say: "That's fine, it keeps me in a job."}
  newcomer: {description: "They say that they are new to the company.", examples: ["I only joined last week.", "I am new staff here.", "I'm new staff in this company.", "This is only my third day here.", "I just start this job, not familiar yet."], say: "Welcome aboard, everybody meets me sooner or later."}
  china: {description: "They compare IT support with China or a previous employer.", examples: ["At my old firm IT came at once.", "In China IT come in five minute.", "In China, IT come in five minutes.", "My last company had much better support.", "In Shanghai office we just WeChat the technician."], say: "That sounds lovely, and I bet they had more than one Kevin."}
  praise: {description: "They praise him or his skills.", examples: ["You're a lifesaver.", "Everybody say you are best IT.", "You are really computer expert.", "What a genius you are.", "You're the best person in this company."], say: "Do put that in writing, my boss would be amazed."}
  sandwich: {description: "They ask what he is having for lunch.", examples: ["What's in your sandwich?", "You eat lunch already?", "What are you eating today?", "Your lunch is delicious?", "Is that chicken or cheese you're having?"], say: "Lunch is cheese and tomato, and I've had exactly one bite."}
  name: {description: "They ask his name or whether this is IT.", examples: ["Who am I speaking to?", "Here is IT department?", "Hello, is this the IT department?", "How should I call you?", "Sorry, I didn't catch your name."], say: "You've got Kevin on the IT helpdesk, the one and only."}
  job: {description: "They ask about his job or experience.", examples: ["Do you enjoy working in IT?", "You do this job how long?", "How many years you do this work?", "Where did you learn to repair computers?", "Is helpdesk a hard job?"], say: "I've done this for seven years, and I like the computers very much."}
  his_day: {description: "They ask how his day is going.", examples: ["Having a busy day?", "How are you today?", "How are things with you today?", "Today you have many calls?", "Has your morning been all right?"], say: "The phone hasn't stopped since eight, so I've been better."}
  fallback: {description: "They ask what happens if the repair fails.", examples: ["What if you can't fix it?", "If repair not success, how to do?", "If still not work after repair, then how?", "Is there a plan B?", "What happens if your method fails?"], say: "If a repair beats me, you get a spare laptop, so you won't be left with nothing."}
  spare_delivery: {description: "They ask him to bring the spare laptop to them.", examples: ["Could you bring the spare up to my desk?", "Spare one you send to me or I go take?", "Can somebody send the spare to my office?", "I'll borrow it if you deliver it here.", "I can't leave, please carry that laptop to me."], say: "For an urgent job I'll carry the spare up myself, and call it exercise."}
  spare_extras: {description: "They ask whether the spare comes with a charger or mouse.", examples: ["Does the spare come with a charger?", "Borrow laptop have mouse and headphone also?", "You also lend me the power cable?", "Is a mouse included with it?", "I'll need a charger for the borrowed one too."], say: "Every spare comes in a bag with a charger, a mouse and a headset."}
  spare_chinese: {description: "They ask about typing Chinese on the spare laptop.", examples: ["Can I type Chinese on the spare?", "Spare one have pinyin input?", "That computer have pinyin input?", "I need to write Chinese characters on the loan laptop.", "Could you add a Chinese keyboard to it?"], say: "I can add Chinese typing to a spare in about a minute."}
  tell_boss: {description: "They ask him to explain the problem to their boss.", examples: ["Could you tell my manager why I'm offline?", "You can write to my boss, say not me lazy?", "Please help me explain to my leader.", "Would you email my supervisor about the fault?", "My boss will believe it if you tell her."], say: "I'll copy your boss in on the ticket, so it's clear that the laptop is the lazy one."}

small_talk:
  lunch:
    phrases: ["(your|having) (lunch|sandwich)"]
    say: ["It's cheese and tomato, and I've had one bite."]
  not_technical:
    phrases: ["not (good|great) (with|at) (computer|technology)"]
    say: ["That's fine, it keeps me in a job."]
  bother:
    minor: true
    phrases: ["sorry to (bother|trouble|disturb)"]
    say: ["That's what I'm here for, sadly."]

wording:
  steer: ["I only do computers, I'm afraid.", "If it has no plug, it's not my job."]
  condition: ["I never make promises where computers are involved."]
  unknown: ["No idea, sorry.", "That one isn't in my notes."]
  cannot: ["I can't do that from here.", "That's beyond my powers, I'm afraid."]
  dodge: ["That's a story for a quieter day."]
  not_understood: ["Sorry, I didn't get that.", "Sorry, you lost me there."]
  close_politely: ["I have another call waiting. Ring back when you're ready."]

expressions:
  - {en: "My laptop won't …", zh: 我的笔记本电脑无法……}
  - {en: "It stopped working …", zh: 它从……开始就不能用了。}
  - {en: "I've already tried that.", zh: 我已经试过了。}
  - {en: "There's a message that says …", zh: 有一条提示说……}
  - {en: "I'm afraid I can't wait that long.", zh: 恐怕我等不了那么久。}
  - {en: "It's urgent because …", zh: 这很紧急，因为……}

glossary:
  helpdesk: {means: the team that helps with computer problems, zh: 服务台；技术支持, example: "Call the helpdesk."}
  laptop: {means: a small computer that you can carry, zh: 笔记本电脑, example: "My laptop is new."}
  connect: {means: to join a network, zh: 连接, example: "I can't connect to the wifi."}
  network: {means: computers that are joined together, zh: 网络, example: "The office network is down."}
  offline: {means: not connected to the internet, zh: 离线；断网, example: "My laptop is offline."}
  update: {means: a new version of a program, zh: 更新, example: "The update took an hour."}
  restart: {means: to turn something off and on, zh: 重启, example: "Please restart your computer."}
  screen: {means: the part of a computer that you look at, zh: 屏幕, example: "The screen is black."}
  error message: {means: words on a screen that say something is wrong, zh: 错误提示, example: "I get an error message."}
  cross: {means: a sign made of two lines that meet in the middle, zh: 叉号, example: "There's a red cross on it."}
  urgent: {means: needing attention now, zh: 紧急, example: "This is urgent."}
  spare: {means: extra and ready to use, zh: 备用的, example: "Do you have a spare laptop?"}
  borrow: {means: to use something and give it back later, zh: 借用, example: "Can I borrow your charger?"}
  lend: {means: to let someone use something for a time, zh: 借给, example: "I can lend you mine."}
  ticket: {means: a record of your problem at the helpdesk, zh: 工单, example: "What's your ticket number?"}
  spill: {means: to drop a drink by accident, zh: 洒；打翻, example: "Don't spill your tea."}
  queue: {means: a list of people who are waiting, zh: 队列；排队, example: "You're third in the queue."}
  basement: {means: the floor under the ground, zh: 地下室, example: "The helpdesk is in the basement."}
