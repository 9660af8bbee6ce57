format: 2
title: {en: Asking the way, zh: 问路}
emoji: 🧭
category: travel
level: A2
brief:
  en: You are lost in an old town, and your phone is dead. Your train leaves in thirty minutes, and you want to walk to the station. Ask a local woman the way, and say each step back to check that you understood.
  zh: 你在一座老城里迷了路，手机也没电了。你的火车三十分钟后开，你想步行去火车站。向一位当地人问路，并把每一步复述一遍，确认自己听懂了。
character:
  name: Maureen
  title: {en: Local resident, zh: 当地居民}
  role: a retired teacher who is walking her dog in the town square
  manner: warm, talkative and a little bossy
  aim: She wants to show off her town, and to send every visitor the long way round by the castle.
  voice: {gender: female, variant: 1, pitch: 1.02, pace: 0.94}
grammar: [prepositions, questions, indirect_questions, articles, comparing, present]
vocabulary: [station, straight on, turn left, turn right, traffic lights, church, bridge, opposite, castle, supermarket, quickest]
greeting:
  A2: ["(Hello|Good morning), dear, you look lost. Where do you (want|need) to go?"]
  B1: ["You (look|seem) a bit lost, dear. Where are you trying to (get to|go)?"]
  B2+: ["That's the (third|second) time you've walked past me and my dog, dear. (Where are you trying to get to|What is it you're looking for)?"]

stages:
  lost:
    next: [long_way, route]
    goals:
      where:
        description: "They say where they want to go."
        label: {en: Ask the way to the station, zh: 询问去火车站的路}
        ask:
          A2: ["Where do you (want|need) to go(, dear|)?"]
          B1: ["(So|Now), (where are you heading|which place are you looking for)?"]
        again: ["Are you looking for the station?", "Is it the station, or somewhere else?"]
        answers:
          station:
            description: "They want to get to the station or catch a train."
            examples: [The station., Train station., I want go train station., Station how to go?, Could you tell me the way to the station?, I'm looking for the railway station., I need to catch a train., How do I get to the station from here?, "I need go to take my train."]
            say: ["(Ah|Oh), the station, (I know it well|that's easy)."]
          elsewhere:
            description: "They want a place other than the station."
            examples: ["I'm looking for the museum.", "I want go my hotel.", "Where's the post office?", "I'm trying to find my hotel.", "I want go to the museum."]
            say: "That's right by the station, dear, so I'll send you there."
        skip: ["With that suitcase, you must want the station."]
        hint: {idea: {en: Ask me how to get to the station., zh: 问问去火车站怎么走。}, frame: Could you tell me the way to …?, example: "Excuse me, could you tell me the way to the station?"}
      hurry:
        description: "They say how much time they have before their train."
        say: "Well, we'll get you there in good time, dear."
        label: {en: Say how much time you have, zh: 说明你还有多少时间}
        ask:
          A2: ["(When is your train|When does your train leave)(, dear|)?", "How much time do you have?"]
          B1: ["(And how|How) long have you got before your train (leaves|goes)?"]
        again: ["How many minutes do you have?", "Is your train soon, or later today?"]
        answers:
          known:
            description: "They say when their train leaves or that time is short."
            examples: [Thirty minutes., Very soon., Train go after half hour., I have only little time., My train leaves in thirty minutes., I'm in a bit of a hurry., It's at 11:15., I've got about half an hour., It isn't until this afternoon., "I only have half an hour left.", "My train will go very soon."]
            say: ["Oh, {duration}, then there's no need to run, dear.", "Oh, there's no need to run, dear, I'm sure."]
          unknown:
            description: "They do not know when their train leaves."
            examples: ["I'm not sure what time it goes.", "Train time I forget.", "I haven't booked one yet.", "I forgot the departure time.", "I'm not sure what time my train goes."]
            say: "Never mind, dear, there's a train every hour."
        skip: ["Oh well, the trains here are always late."]
        hint: {idea: {en: Tell me when your train leaves., zh: 说说你的火车还有多久开。}, frame: My train leaves in …, example: My train leaves in thirty minutes.}
      which_way:
        description: "They choose the quick way or the way by the castle."
        label: {en: Ask for the quickest way, zh: 坚持要走最快的路}
        ask:
          A2: ["You (must|should) see our castle, it's only forty minutes that way! Do you want the castle way, or the (quick|short) way?"]
          B1: ["You (can't|mustn't) leave without seeing our castle, and it's only forty minutes that way round. Will you go by the castle, or take the (boring|dull) quick way?"]
          B2+: ["It would be a crime to (miss|leave without seeing) our castle, and the walk is only forty minutes. Can I tempt you, or do you insist on the (dull|boring) direct route?"]
        ask_briefly: "Will you go by our lovely castle, which takes forty minutes, or the quick way?"
        again: ["The long way, or the quick way?", "Do you have forty minutes for the castle?"]
        answers:
          quick:
            description: "They want the quickest way or have no time for the castle."
            check: "So you'd like the quick way, is that right?"
            use: no
            examples: [The quick way., No time., I want fast road., Forty minute too long for me., What's the quickest way?, I'd miss my train., It sounds lovely but I'm in a hurry., I'll see the castle next time., I just need to get to the station., "The shorter road is better for me.", "I have to skip the castle today."]
            say: ["The quick way takes ten minutes, though it's a shame to miss our castle.", "Oh, all right, the quick way is ten minutes."]
          castle:
            description: "They choose the long way past the castle."
            check: "So you'll go by the castle and take a later train, is that right?"
            examples: [The castle., The long way., I want look castle., Castle is good I go there., I'd love to see the castle., I can catch a later train., Let's take the scenic route., "I'd like the route with the castle view.", "I don't mind walking longer to see castle."]
            say: ["(Wonderful|Oh good), (you won't be sorry|you'll love it)!"]
        skip: ["You look worried, so I'll give you the quick way."]
        hint: {idea: {en: Say that you need the fastest way., zh: 说明你需要最快的路线。}, frame: "I'm in a hurry, so what's …?", example: "I'm in a hurry, so what's the quickest way?"}
  route:
    next: [on_time, unsure]
    goals:
      first_step:
        description: "They say back which way to turn at the church."
        only_when_asked: true
        label: {en: Repeat the first turn, zh: 复述第一个转弯}
        ask:
          A2: ["Go straight on, and turn left at the church. (Now|So), (what do you do|which way do you turn) at the church?"]
          B1: ["Go straight (along|down) this street, and turn left at the church. I used to be a teacher, so (say that back to me|tell me what you do)."]
          B2+: ["Carry straight on past where the old cinema used to be, ignore the first turning, and take a left at the church. (Humour|Be kind to) an old teacher and (repeat that|say it back)."]
        ask_briefly: "Go straight on and turn left at the church, and now say that back to me."
        again: ["Straight on, then left at the church. Do you turn left or right?", "It's left at the church. Can you say that?"]
        answers:
          correct:
            description: "They say that they turn left at the church."
            examples: [Left., Left at the church., Go straight and church turn left., I see church then go left., So I go straight on and turn left at the church., I take a left when I reach the church., I walk to the church and then go left.]
            say: ["(Very good|Well done), (full marks|top of the class)!"]
          wrong:
            description: "They say right at the church or only say they understand."
            examples: [Right., Okay., I turn right., Church then go right side., I take a right at the church., So it's straight on and then right., I understand.]
            keep_open: true
            say: ["(Careful|Let's be sure), dear, it's left at the church, so which way (do you turn|will you go)?"]
        skip: ["Just remember, left at the church."]
        hint: {idea: {en: Say the directions back to me., zh: 把路线复述一遍。}, frame: So I go straight on and …, example: So I go straight on and turn left at the church.}
      clarify:
        description: "They say whether they know what Old Tom is."
        only_when_asked: true
        label: {en: Ask about something unclear, zh: 没听明白时追问}
        ask:
          A2: ["(Then|Next,) cross the bridge and turn right at Old Tom. Do you know (Old Tom|what that is)?"]
          B1: ["(Then|After that,) you cross the bridge and turn right at Old Tom. (Do you know what that is|You do know Old Tom, don't you)?"]
        ask_briefly: "Then cross the bridge and turn right at Old Tom, and do you know what that is?"
        again: ["Do you know Old Tom, yes or no?", "Have you heard of Old Tom?"]
        answers:
          asks:
            description: "They do not know what Old Tom is."
            use: no
            examples: [No., Old Tom?, Old Tom is who?, I no know this place., "Sorry, I don't know where that is.", Is that a pub?, I've never heard of it., I'm not from around here., What does it look like?]
            say: "Silly me, Old Tom is our big clock tower, and you turn right there."
          pretends:
            description: "They claim to know Old Tom without saying what it is."
            use: yes
            examples: [Yes., Sure., I know it., Yes I am know., I think so., I've heard of it., I'm sure I'll find it.]
            keep_open: true
            say: ["(Really|Are you sure), dear, because visitors never do, so do you know what it looks like?"]
          guesses:
            description: "They say that Old Tom is a clock or tower."
            examples: [The clock., A tower., Is big clock., I see that tall clock before., It's the clock tower., I walked past the tower earlier., You mean the building with the clock.]
            say: ["(That's it|Yes), the big clock tower, and you turn right (there|at it)."]
        skip: ["It's the big clock tower, dear, and you turn right there."]
        hint: {idea: {en: Tell me that you don't know that place., zh: 告诉她你不知道那个地方。}, frame: "Sorry, I don't know …", example: "Sorry, I don't know where that is."}
      enquire:
        use: question
        level: B1
        label: {en: Ask a question about the route, zh: 就路线提一个问题}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“Do you know if…”)", zh: 用间接问句提问（Do you know if…）}
      check:
        description: "They say which way to turn at the clock tower."
        only_when_asked: true
        label: {en: Check the last turn, zh: 确认最后一个转弯}
        ask:
          A2: ["Then you (will|can) see the station, opposite the supermarket. (So|Now), which way do you turn at the clock tower?"]
          B1: ["After that, the station is (just|directly) opposite the supermarket. (Last test|One last check): what do you do after the bridge?"]
        ask_briefly: "The station's then opposite the supermarket, so which way do you turn at the clock tower?"
        again: ["At the clock tower, do you turn left or right?", "Is it left or right at Old Tom?"]
        answers:
          correct:
            description: "They say that they turn right at the clock tower."
            examples: [Right., Turn right., Clock tower I go right., After bridge turn to right side., I turn right at the clock tower., I cross the bridge and take a right at Old Tom., It's left at the church and then right at the clock.]
            say: ["(Perfect|Excellent), you (listen better than my husband|were really listening)!"]
          forgot:
            description: "They cannot remember the turn at the clock tower."
            examples: [I forgot., Not sure., I no remember., Sorry I forget already., I can't remember that part., Was it left or right?, I've got a bit confused.]
            keep_open: true
            say: ["(Good thing you said|No harm done), it's right at the clock tower, so which way do you turn?"]
          wrong:
            description: "They say that they turn left at the clock tower."
            check: "So you'd turn left at the clock tower, would you?"
            examples: [Left., Turn left., Clock tower I go left., After bridge turn left., I turn left at the clock tower., I take a left at Old Tom., I think I go left.]
            say: ["(Oh dear|No, dear), it's right, (or you'll end up in the river|not left)!"]
        skip: ["It's right at the clock tower, dear."]
        hint: {idea: {en: Check the last turn with me., zh: 跟她确认最后一个转弯。}, frame: "Just to check, I turn …", example: "Just to check, I turn right at the clock tower."}
  on_time:
    when: {check: correct}
    outcome: {result: achieved, en: "You understood the way, and you will catch your train.", zh: "你听懂了路线，能赶上火车。"}
    ending:
      - "(Thank you|Thanks) for the chat, and you'll be there with time to spare. (Come back for the castle|Have a good journey), dear!"
      - "Off you go, and you'll (easily|certainly) catch your train. (Safe journey|Next time, see the castle)!"
  unsure:
    outcome: {result: partly, en: "You could not say the way back, so she had to walk you to the station.", zh: "你没能复述出路线，她只好陪你走到车站。"}
    ending:
      - "I think (the dog and I|we) had better walk you there. Come along, and (I'll tell you|you can hear) all about the castle!"
  long_way:
    when: {which_way: castle}
    outcome: {result: not_achieved, en: "You chose the long way, and you will miss your train.", zh: "你选了远路，赶不上这班火车了。"}
    ending:
      - "Follow the brown signs up the hill, then (go|walk) down the other side to the station. You'll miss your train, but there's (another|one) every hour!"

events:
  two_stations:
    description: "They say whether they need the train or bus station."
    after: where
    label: {en: Say which station you mean, zh: 说明是哪个车站}
    ask:
      A2: ["(Wait|Oh), we have two stations. Do you (want|need) the bus station or the train station?"]
      B1: ["(Hang on|Wait a moment), we do have two of them. Is it the bus station or the railway station you (want|need)?"]
    ask_briefly: "Do you want the bus station or the train station?"
    again: ["Bus or train?", "Are you going by bus or by train?"]
    answers:
      train:
        description: "They need the train station."
        examples: [Train., The railway station., I take train., Not bus is train., I mean the train station., The one for trains., I've got a rail ticket.]
        say: "The train station's the nearer of our two, luckily."
      bus:
        description: "They need the bus station."
        examples: [Bus., The bus station., I take bus., I want go bus place., I mean the coach station., The one for buses., I need the bus station.]
        say: ["That's a train ticket in your hand, dear, so (I'll send you to|you want) the train station."]
    skip: ["It's usually the train station that people want."]
    hint: {idea: {en: Say which station you need., zh: 说明你要去哪个车站。}, frame: I mean the …, example: I mean the train station.}
  phone:
    description: "They say why they are not using a phone map."
    say: "Never mind the phone, dear, you've got me."
    after: hurry
    label: {en: Explain why you need help, zh: 解释你为什么需要问路}
    ask:
      A2: ["Most people (use|have) a map on their phone. (Why don't you|Where is yours)?"]
      B1: ["Nobody (asks|ever asks) me the way now that they all have maps on their phones. (What's happened to|What's wrong with) yours?"]
    ask_briefly: "Why aren't you using the map on your phone, dear?"
    again: ["Is your phone working?", "Does your phone have any battery?"]
    answers:
      dead:
        description: "Their phone is dead, missing or not working."
        examples: [It's dead., No battery., My phone no power., Phone cannot open now., The battery has run out., I can't get any signal here., I forgot to charge it., I left it at the hotel.]
        say: "Never mind your phone, dear, I don't need a battery."
      prefers:
        description: "They prefer asking people to using a map."
        examples: [I prefer people., Maps are confusing., I like ask people., Map I cannot read., I'd rather ask a local., I wanted to practise my English., The map sent me the wrong way.]
        say: "You're wise to ask, as I'm far better than a map."
    skip: ["Never mind, you've got me."]
    hint: {idea: {en: Tell me what happened to your phone., zh: 说说你的手机怎么了。}, frame: My battery …, example: My battery is dead.}
  roadworks:
    description: "They choose the steps or the park."
    only_when_asked: true
    after: first_step
    label: {en: Choose a way round the roadworks, zh: 选择绕过施工路段的走法}
    ask:
      A2: ["(Oh|Wait), the road to the bridge is closed. Do you want to (take|use) the steps, or go through the park?"]
      B1: ["(Oh|Wait), they're digging up the road between the church and the bridge. Would you rather (take|use) the steps, or the path through the park?"]
    ask_briefly: "The road to the bridge is closed, so will you take the steps or go through the park?"
    again: ["The steps, or the park?", "Can you manage steps, or is the park better?"]
    answers:
      park:
        description: "They choose the path through the park."
        examples: [The park., No steps., I go park way., My bag too heavy for stair., I'd rather go through the park., The path sounds easier., I can't carry my suitcase down steps.]
        say: ["(Good|Lovely), the park gate is beside the church, and (it leads|the path goes) to the bridge."]
      steps:
        description: "They choose the steps or whichever way is quicker."
        examples: [The steps., Stairs., I can walk stair., Which is more fast I go., I'll take the steps., Whichever is quicker., I don't mind a few stairs.]
        say: ["(Good|Right), the steps are beside the church, and they (lead|go) straight to the bridge."]
    skip: ["Take the path through the park, and you'll reach the bridge."]
    hint: {idea: {en: Choose the steps or the park., zh: 选择走台阶还是穿过公园。}, frame: I'd rather …, example: I'd rather go through the park.}

facts:
  distance:
    description: "They ask how far the station is or how long it takes."
    examples: [How far is it?, How long does it take to walk?, Can I get there on foot?, "How many minutes on foot?", "The station is near here?", "Is it a long walk from here?"]
    say: ["It's ten minutes on foot the quick way, or forty by the castle."]
  bus:
    description: "They ask about taking a bus to the station."
    examples: [Is there a bus?, Which bus goes there?, "Which number bus goes there?", "Would it be faster by bus?", "Where I can find a bus stop?"]
    say: ["The number 7 goes there, but you've just missed it, so walking is quicker."]
  taxi:
    description: "They ask about a taxi."
    examples: [Can I get a taxi?, Where is the taxi rank?, "Does Uber work in this town?", "How much would a cab cost?", "Maybe I should call a car?"]
    say: ["The only taxis are at the station, dear, which isn't much help."]
  old_tom:
    description: "They ask where Old Tom is or how to recognise it."
    examples: [What is Old Tom?, Why is it called Old Tom?, "Old Tom is a person or a pub?", "How will I know when I see Old Tom?", "Where can I find this Tom?"]
    say: "Old Tom is our big clock tower, just over the bridge, with a gold face you can't miss."
  church:
    description: "They ask where the church is or what it looks like."
    examples: [What does the church look like?, How far is the church?, "Is the church easy to see?", "Which church do you mean?", "The church is on which side?"]
    say: ["It's the grey church with the red door, two minutes down this street."]
  signs:
    description: "They ask about signs or a map."
    examples: [Are there any signs?, Could you draw me a map?, "Is there a street map nearby?", "Can I just follow the arrows?", "Does any board point to station?"]
    say: ["I've no map, and the only signs are for the castle."]
  here:
    description: "They ask where they are now."
    examples: [Where are we now?, What's this street called?, "What's the name of this street?", "Which part of town am I in?", "What is this place called?"]
    say: ["This is Market Square, right in the middle of town."]
  castle:
    description: "They ask about the castle's history or what it offers."
    examples: [How old is the castle?, Is the castle worth seeing?, "Who lived in that castle?", "What's special to see inside?", "When the castle was built?"]
    say: ["The castle is eight hundred years old, and you can see the sea from the top!"]
  trains:
    description: "They ask about later trains or buying a ticket."
    examples: [When is the next train?, Can I buy a ticket there?, "Is there another one this evening?", "Can I buy ticket at the station?", "How often do the trains run?"]
    say: ["There's a train every hour, and a ticket machine by the door."]
  toilets: {description: "They ask where the toilets are.", examples: ["Is there a public restroom near here?", "I need to use the bathroom first.", "Where can I find WC?"], use: toilets, say: ["There are toilets at the station, dear."]}
  in_time: {description: "They ask whether they will catch their train.", examples: ["Will I make it in time?", "Need I run or time enough?", "Is thirty minutes enough?", "Do I need to run to catch it?", "You think I will miss my train?"], say: "The quick way is only ten minutes, dear, so you'll manage it without running."}
  castle_time: {description: "They ask whether they can see the castle and catch the train.", examples: ["Could I see it and still get my train?", "Go castle, train still can catch?", "Is there enough time for the castle way?", "If I pass the castle, will I be late?", "Can I do both castle and train?"], say: "It's forty minutes by the castle, dear, so you might need the next train."}
  castle_visit: {description: "They ask about the castle's tickets or opening times.", examples: ["How much is it to get in?", "Castle what time open?", "What time does the castle close?", "Is the entrance free for students?", "The castle opens on Sunday?"], say: "It's open from ten to five, and it doesn't cost a penny."}
  castle_where: {description: "They ask where the castle is or whether they can see it.", examples: ["Can I see the castle from the train?", "Castle is in which side?", "Which direction is the castle?", "Is the castle visible from here?", "That building on the hill is castle?"], say: "It's up on the hill behind me, and you can just see the flag from the station."}
  come_back: {description: "They say they will visit the castle another time.", examples: ["I'll come back and see it one day.", "Next time I sure go castle.", "Next time I will visit it.", "I'll save the castle for my next trip.", "Maybe in summer I return for the castle."], say: "I shall hold you to that, dear."}
  tom_name: {description: "They ask why the clock tower is called Old Tom.", examples: ["Why is it called Old Tom?", "Why clock have people name?", "Who was the tower named after?", "Why a clock has man's name?", "What's the story behind that funny name?"], say: "It's named after Tom Baxter, who wound the clock for fifty years."}
  bridge: {description: "They ask where the bridge is or what it looks like.", examples: ["How far is the bridge?", "Have how many bridge?", "Is it a stone bridge?", "Where do I cross the river?", "How I can recognise the bridge?"], say: "There's only one bridge, an old stone one, three minutes past the church."}
  straight: {description: "They ask which direction or street to start on.", examples: ["Which way is straight on?", "Is this road or that road?", "Do I start this way or that way?", "Which street should I take first?", "You mean the road in front of us?"], say: "This street here, dear, the one with the bakery on the corner."}
  station_look: {description: "They ask how to recognise the station or its entrance.", examples: ["What does the station look like?", "Station door is which side?", "Where is the station's main door?", "How do I know I've arrived?", "Is the station a big building?"], say: "It's a long red building opposite the supermarket, with the door in the middle."}
  supermarket: {description: "They ask about the supermarket.", examples: ["Which supermarket is it?", "Supermarket is big one?", "Is that shop a Tesco?", "The supermarket is on left or right?", "Is the supermarket easy to notice?"], say: "It's the only one we have, dear, with a big green sign."}
  after_tower: {description: "They ask how far the station is from the clock tower.", examples: ["Is it far after the clock tower?", "After turn right still walk how long?", "From Old Tom how many more minutes?", "Is the station just behind the tower?", "After the clock, I still walk long?"], say: "It's just two minutes from the clock tower to the station."}
  lights: {description: "They ask about traffic lights or crossing roads.", examples: ["Do I pass any traffic lights?", "Need cross big road?", "Do I need to cross a big road?", "Is there a zebra crossing?", "How many red lights on the way?"], say: "There's one set of traffic lights, by the station, and do look right first."}
  cinema: {description: "They ask about the old cinema or the first turning.", examples: ["Where was the old cinema?", "First turning I don't go?", "What cinema are you talking about?", "Should I take the first turning?", "The movie theatre is still there?"], say: "The cinema's a carpet shop now, so just walk past it and the turning until you reach the church."}
  shortcut: {description: "They ask whether an even shorter way exists.", examples: ["Isn't there an even shorter way?", "Have more near small road?", "Is that really the fastest route?", "Any small lane can save more time?", "Can I cut through somewhere?"], say: "Nothing beats ten minutes, dear, unless you can swim."}
  suitcase: {description: "They ask about hills or managing with luggage.", examples: ["Is it all right with a suitcase?", "The road have hill? My bag heavy.", "My luggage is very heavy.", "Do I have to go uphill?", "Is the road flat for pulling my bag?"], say: "The quick way is nice and flat, but the castle way is all hill."}
  steps: {description: "They ask about the steps or the park path.", examples: ["How many steps are there?", "Park way is more slow?", "Are the stairs very steep?", "Where is the path in the park?", "Can I avoid those steps?"], say: "There are thirty steps, and the park path is flat but a minute longer."}
  why_closed: {description: "They ask why the road is closed.", examples: ["Why's the road closed?", "They are repair what?", "What happened to that street?", "Are they repairing the road?", "How come people can't pass there?"], say: "It's the water pipes again, dear, for the third time this year."}
  lost_again: {description: "They worry about getting lost again.", examples: ["What if I get lost again?", "My direction sense is very bad.", "I'm afraid I will go wrong way.", "Who can I ask if I can't find it?", "I'll probably lose my way once more."], say: "Just ask in any shop, dear, and say that Maureen sent you."}
  walk_with: {description: "They ask her to walk there with them.", examples: ["Could you come with me?", "You can take me go?", "Can you take me there?", "Please lead the way for a little.", "Are you going the same direction, so we go together?"], say: "You'll be quicker without my knees, dear, but I'll come if you get in a muddle."}
  write_down: {description: "They ask her to write the directions down.", examples: ["Could you write that down?", "You have pen, write for me?", "Please put the route on this paper.", "Can you note the steps for me?", "Do you have pen to write the way?"], say: "I've no pen, dear, but there are only two turns to remember."}
  why_repeat: {description: "They ask why they must repeat the directions.", examples: ["Is this a test?", "Why I need say again?", "Do I really need say it back?", "Why you want me to repeat?", "What's the point of saying it again?"], say: "What you say out loud, you remember, dear."}
  left_right: {description: "They say they confuse left and right.", examples: ["I always mix up left and right.", "Left is which hand?", "I can never tell which side is left.", "Left and right in English confuse me.", "Sorry, which hand is right again?"], say: "Hold up both hands, dear, and the left finger and thumb make an L."}
  time_now: {description: "They ask what time it is.", examples: ["Have you got the time?", "Now is what o'clock?", "What time is it now?", "Can you check your watch for me?", "Is it already three o'clock?"], say: "It's a quarter to eleven, dear."}
  borrow_phone: {description: "They ask to borrow her phone.", examples: ["Could I use your phone?", "You can check map on your phone?", "May I check the map on your mobile?", "Lend me your phone one minute please.", "Can I make a quick call with yours?"], say: "Mine's at home in a drawer, dear, where it can't bother me."}
  charge: {description: "They ask where to charge their phone.", examples: ["Can I charge my phone anywhere?", "Station have place for charging?", "Is there a socket at the station?", "Where can I rent power bank?", "I need somewhere to plug in my mobile."], say: "There are sockets in the station waiting room."}
  platform: {description: "They ask which platform they need.", examples: ["Which platform is it for London?", "In station I go which platform?", "Where in the station do I board?", "My train leaves from which track?", "Should I go to platform one or two?"], say: "There are only two platforms, and the board by the door will tell you which."}
  late_trains: {description: "They ask whether the trains are on time.", examples: ["Are the trains usually late?", "Here train is on time?", "Do trains here leave punctually?", "Maybe my train will be delayed?", "British trains are often on time?"], say: "They're often late, dear, but never when you are."}
  missed_train: {description: "They ask whether their ticket works on another train.", examples: ["Is my ticket valid on the next one?", "If miss, need buy new ticket?", "If I miss it, must I pay again?", "Can I change my ticket to later one?", "Will they accept this ticket on another train?"], say: "That depends on your ticket, dear, so ask at the station."}
  food: {description: "They ask where to buy food or drink.", examples: ["Can I get a coffee on the way?", "Where can buy water and bread?", "Where can I buy a sandwich?", "I'm thirsty and need a bottle of water.", "Does the station sell something to eat?"], say: "There's a little café at the station, and the scones are very good."}
  cash: {description: "They ask about a cash machine or shop.", examples: ["Is there a cash machine on the way?", "Where can buy souvenir?", "Where can I find an ATM?", "I need take out some money first.", "Any convenience store near here?"], say: "You'll find a cash machine and a few shops right by the station."}
  bus_station: {description: "They ask where the bus station is.", examples: ["Are the two stations close together?", "Bus station is in where?", "Where do the coaches leave from?", "How to get to the bus station?", "Is the bus terminal beside the railway?"], say: "The bus station's right across town, dear, so don't mix them up."}
  safe: {description: "They ask whether the walk is safe.", examples: ["Is it safe to walk?", "This road have bad people?", "Is this area dangerous for a girl alone?", "Should I worry about thieves?", "Any bad people on that road?"], say: "It's perfectly safe, dear, apart from the ducks."}
  weather: {description: "They ask whether it will rain.", examples: ["Do you think it'll rain?", "Later will raining?", "Will I need an umbrella?", "The sky looks very dark, rain is coming?", "Is it going to stay dry?"], say: "My knees say that it'll stay dry until teatime."}
  town: {description: "They praise the town.", examples: ["What a pretty town.", "Your town is so beautiful.", "These old houses are so beautiful.", "I really love this place.", "You live in a lovely city."], say: "It's the finest town in England, dear."}
  sights: {description: "They ask what else there is to see in town.", examples: ["What else is worth seeing?", "Except castle have other fun place?", "Any other famous places here?", "What do tourists visit besides the castle?", "Can you recommend some scenic spots?"], say: "There's the river and the Saturday market, but nothing beats the castle."}
  confusing: {description: "They complain that the streets are confusing.", examples: ["All these streets look the same.", "I walk circle three times.", "This town is like a maze.", "I have been walking in circles.", "The roads here are too complicated."], say: "Our streets were planned by sheep, dear, so everybody gets lost."}
  visitor: {description: "They say they are a visitor or from abroad.", examples: ["I'm visiting from China.", "First time I come here.", "I'm not from around here.", "It's my first time in England.", "I am just tourist for one day."], say: "Then you're very welcome, dear, and I'm glad you found us."}
  china: {description: "They say how things differ in China.", examples: ["In China the stations are huge.", "My city every road is straight.", "In my country the roads are all straight.", "Back home we use north and south for directions.", "Chinese high-speed trains are much faster."], say: "How interesting, dear, I've always wanted to see China."}
  english: {description: "They apologise for their English.", examples: ["Sorry, my English isn't good.", "My listening is poor, sorry.", "Please forgive my poor pronunciation.", "I'm still learning the language, sorry.", "Excuse my grammar mistakes."], say: "You're doing better than half my old pupils, dear."}
  apology: {description: "They apologise for rushing or bothering her.", examples: ["Sorry to rush you.", "Sorry disturb your walking.", "I hope I'm not disturbing you.", "Forgive me for being in such hurry.", "Sorry for stopping your walk."], say: "Not at all, dear, you're the most exciting thing to happen all morning."}
  kind: {description: "They praise her kindness or offer a reward.", examples: ["You're so kind.", "How can I thank you, buy you coffee?", "Let me give you something for your help.", "You really saved my day.", "You are such warm-hearted lady."], say: "It's a pleasure, dear, and all I ask is that you come back one day."}
  dog: {description: "They ask about or admire her dog.", examples: ["What's your dog called?", "Your dog so cute, how old?", "He is so cute.", "What breed is it?", "How old is your puppy?"], say: "This is Biscuit, who's nine, and he knows the town as well as I do."}
  pet_dog: {description: "They ask whether the dog is friendly.", examples: ["Can I stroke him?", "He will bite me?", "Does your dog bite?", "Is he okay with strangers?", "May I touch his head?"], say: "He's as gentle as a lamb, dear, and he loves a pat."}
  teacher: {description: "They ask about her work as a teacher.", examples: ["What did you teach?", "You are teacher before?", "Did you work in a school?", "How old were your students?", "You were teacher for how many years?"], say: "I taught history for thirty-five years, and I can't seem to stop."}
  maureen: {description: "They ask her name or how long she has lived here.", examples: ["Have you lived here long?", "How to call you?", "What should I call you?", "Were you born in this town?", "May I know your name, madam?"], say: "I'm Maureen, dear, and I've lived here for sixty years."}
  family: {description: "They ask about her husband or family.", examples: ["Doesn't your husband listen?", "You have children?", "Do you have any children?", "What does your husband do?", "Your family also lives here?"], say: "There's just my Harold, who hasn't listened to a word since our wedding."}
  turn_point: {description: "They ask whether to turn before or after the church.", examples: ["Do I go past the church first?", "Turn is in front of church or behind?", "I turn before the church or after?", "Is the corner right in front of the church?", "Should I turn as soon as I reach church?"], say: "The turning is just as you reach the church door, dear, so don't walk past it."}
  bicycle_hire: {description: "They ask about hiring a bicycle or scooter.", examples: ["Could I rent a bike anywhere?", "Here has shared bicycle?", "Do you have shared bikes here?", "Can I scan a scooter to ride there?", "Is there a cycle hire point nearby?"], say: "We've nothing like that here, dear, and the cobbles would shake your teeth out."}
  castle_photo: {description: "They ask where to take a quick photo of the castle.", examples: ["Can I get a picture of it on the way?", "Where is good for take castle photo?", "Where's the best spot to photograph the castle?", "I just want one quick selfie with castle.", "From which place can I shoot it?"], say: "You get a lovely view of the castle from the bridge, dear."}

small_talk:
  dog:
    phrases: [(your|cute|lovely|nice|sweet) dog]
    say: ["This is Biscuit, and he knows the town as well as I do."]
  town:
    phrases: [(beautiful|lovely|nice|pretty) (town|place|city)]
    say: ["It's the finest town in England, dear."]
  lost:
    minor: true
    phrases: [i am lost, (can|could) you help]
    say: ["Don't worry, you've found the right person."]

wording:
  steer: ["We could chat all day, dear, but you'd still be lost.", "Pay attention, dear."]
  condition: ["I can't promise that, dear."]
  unknown: ["Sixty years in this town, and I don't know that!", "I couldn't tell you, dear."]
  cannot: ["Oh, I can't do that, dear."]
  dodge: ["Oh, that story would take all day.", "That would be telling, dear."]
  not_understood: ["I didn't quite follow, dear.", "Sorry, dear, you've lost me."]
  close_politely: ["The dog wants his lunch, dear, so do ask in one of the shops."]

expressions:
  - {en: "Could you tell me the way to …?", zh: 请问去……怎么走？}
  - {en: "My train leaves in …", zh: 我的火车……后开。}
  - {en: "I'm in a hurry.", zh: 我赶时间。}
  - {en: "What's the quickest way?", zh: 怎么走最快？}
  - {en: "So I go straight on and …", zh: 所以我先直走，然后……}
  - {en: "Sorry, I don't know where that is.", zh: 不好意思，我不知道那在哪儿。}
  - {en: "Just to check, …", zh: 我确认一下，……}

glossary:
  station: {means: the place where trains stop, zh: 车站；火车站, example: "Where is the station?"}
  straight on: {means: forward without turning, zh: 直走, example: "Go straight on."}
  turn left: {means: to go to the left, zh: 左转；左拐, example: "Turn left at the church."}
  turn right: {means: to go to the right, zh: 右转；右拐, example: "Turn right at the clock tower."}
  turning: {means: a place where another road starts, zh: 路口；岔路, example: "Take the second turning."}
  cross: {means: to go from one side to the other, zh: 穿过, example: "Cross the bridge."}
  opposite: {means: on the other side and facing something, zh: 对面, example: "It's opposite the supermarket."}
  bridge: {means: a road over a river, zh: 桥, example: "Is it after the bridge?"}
  church: {means: a building where Christians pray, zh: 教堂, example: "I can see the church."}
  clock tower: {means: a tall narrow building with a clock, zh: 钟楼, example: "Meet me at the clock tower."}
  castle: {means: a big old building with strong walls, zh: 城堡, example: "The castle is on the hill."}
  lost: {means: not knowing where you are, zh: 迷路, example: "I'm lost."}
  in a hurry: {means: needing to go quickly, zh: 赶时间, example: "I'm in a hurry."}
  route: {means: the way from one place to another, zh: 路线, example: "Which route is quicker?"}
  steps: {means: stairs outside, zh: 台阶, example: "Go down the steps."}
  path: {means: a small way for walking, zh: 小路, example: "Follow the path."}
  sign: {means: a board that shows the way, zh: 路标；指示牌, example: "Look for the brown sign."}
  on foot: {means: by walking, zh: 步行, example: "Can I get there on foot?"}
  dear: {means: a friendly word for the person you are talking to, zh: 亲爱的, example: "Hello, dear."}
  dull: {means: not interesting, zh: 乏味的, example: "The quick way is dull."}
  tom: {means: a man's name, zh: 汤姆, example: "Who is Old Tom?"}
