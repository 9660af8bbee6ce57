format: 2
title: {en: Joining a club, zh: 加入学生社团}
emoji: 🥾
category: study
level: A2
brief:
  en: You're a new student at the club fair, and you'd like to join the walking club to make friends. You work on Saturdays, you have trainers but no boots, and you can spend only £20. Find a way to join.
  zh: 你是新生，在社团招新会上想加入徒步社交朋友。你周六要打工，只有运动鞋、没有登山靴，而且最多只能花 20 英镑。想办法加入吧。
character:
  name: Tilly
  title: {en: Club president, zh: 社长}
  role: the president of the university walking club, at her table at the club fair
  manner: cheerful, energetic and a little pushy
  aim: She needs ten new members today, and enough money from them to keep the club's bus.
  voice: {gender: female, variant: 1, pitch: 1.08, pace: 1.04}
grammar: [present, perfect, negation, verb_forms, prepositions, questions, plurals]
vocabulary: [join, hiking, boots, trainers, member, borrow, beginner, discount, sign up, Sunday]
greeting:
  A2: ["(Hi|Hello), we're the walking club! Why (do you want|would you like) to join (us|a club)?", "(Hi|Hello), welcome to the walking club! What do you want from a club?"]
  B1: ["(Hi there|Hello), you've found the best club at the fair! What makes you (interested in|want to try) the walking club?", "(Don't walk past|Stop right there), we're the walking club! What are you hoping to get from a club?"]
  B2+: ["(Ignore|Forget) the chess club, we've got mountains and cake! What (draws you to|attracts you to) the walking club?", "You (look|seem) like a born walker! What are you hoping to get out of a club?"]

slots:
  name:
    use: name
    echo: for …
    say: ["(Great|Lovely|Brilliant), {name}, you're on the list."]

stages:
  table:
    next: [money]
    goals:
      interest:
        description: "They say why they are interested in the walking club."
        say: "That's as good a reason as any!"
        label: {en: Say why you want to join, zh: 说明想加入的原因}
        ask:
          A2: ["Why (do you want|would you like) to join (us|the club)?", "What do you want from our club?"]
          B1: ["(So|Tell me), what (interests you about|brings you to) the walking club?", "What are you hoping to get from the club?"]
        again: ["Do you want to (make friends|meet people), or get some exercise?"]
        answers:
          people:
            description: "They want to make friends or practise English in the club."
            examples: [Friends., Meet people., I want know more people., I new student no friend., I'd like to practise my English., I've just arrived and I feel a bit lonely., It seems a nice way to get to know other students., "I feel lonely and hope to meet someone.", "I want more chance to speak English with locals."]
            say: ["Then you'll love us, because we talk even more than we walk!"]
          outdoors:
            description: "They want exercise, nature, fun or a break from studying."
            examples: [Exercise., Nature., I like climb mountain., Walk is good for body., I want to see more of the country., I need a break from studying., It sounds like fun., "I need fresh air after sitting in library.", "Hiking can keep my body healthy."]
            say: ["(Then|Oh,) you'll love (our hills|the hills near here)!"]
        skip: ["(Well|Never mind), everyone's welcome here!"]
        hint: {idea: {en: Tell me one reason to join., zh: 说出一个想加入的理由。}, frame: "I'd like to join because …", example: "I'd like to join because I want to make friends."}
      experience:
        description: "They say how much hill walking they have done before."
        say: "Well, we have walks for every level."
        label: {en: Talk about your experience, zh: 说说你的经验}
        ask:
          A2: ["Do you (often|ever) go (on|for) long walks?", "(Have you walked|Did you ever walk) in the hills before?"]
          B1: ["Have you done (much|any) hill walking before?", "(Are you used to|Do you go on) long walks, or are you a beginner?"]
        again: ["Are you a beginner, or do you walk (a lot|often)?"]
        answers:
          beginner:
            description: "They have little or no experience of hill walking."
            examples: [Beginner., Never., I no do before., Only walk in park., This would be my first time., I've tried it once or twice., I mostly just walk to class., "I only walked in city parks before.", "This will be my first time on a hill."]
            say: ["Most of us started as beginners, so you'll be fine."]
          walker:
            description: "They have done long walks or climbed mountains before."
            examples: [Yes., Quite often., In China I climb many mountain., Every week I walk far., I go hiking with my family., I walked twenty kilometres last summer., I've done a few long trails., "Last summer I reached the top of Mount Tai.", "I often hike twenty kilometres with my father."]
            say: ["Great, with your experience you can help me with the map!"]
          no:
            description: "They answer only no when asked about walking experience."
            examples: [No., Nope., No I not., No I no go., No I don't., No I wouldn't say so., Not now., "No, I have not.", "No, not really, sorry."]
            say: ["(That's fine|No problem), we'll teach you."]
        skip: ["We have (easy|short) walks too, so don't worry."]
        hint: {idea: {en: Tell me if you are new to long walks., zh: 说说你是不是徒步新手。}, frame: "I'm a beginner, but …", example: "I'm a beginner, but I learn quickly."}
      day:
        description: "They say which days they can or cannot come walking."
        label: {en: Find a day that you can come, zh: 找到你能参加的日子}
        ask:
          A2: ["Our big walk is (on Saturday|every Saturday). (Can you come|Are you free) then?", "I need more people on Saturdays. Can you come?"]
          B1: ["Our big walk is on Saturdays, and I (need|have) to fill the bus. (Can you make it|Are you free then)?", "The bus (leaves|goes) at eight every Saturday. Can you come along?"]
          B2+: ["Saturday is our big day out, and I've got (a bus|empty seats) to fill. Can I (count you in|put you down)?", "All the (best|serious) walkers come on Saturdays. Can I count on you?"]
        ask_briefly: "Can you come on our big walk on Saturdays?"
        again: ["Are you free on Saturday, or is (another day|Sunday) better?"]
        answers:
          other_day:
            description: "They are free on Sunday or suggest another day."
            examples: ["I work on Saturdays, so is there a walk on another day?", Sunday., Another day., Saturday work Sunday can., You have other day?, Do you walk on Sundays too?, I'm only free on Sunday., Is there anything during the week?, "Sunday I have nothing to do.", "I work Saturday but Wednesday would suit me."]
            say: ["Our other walk is on Sunday, and it's lovely too."]
          busy:
            description: "They are busy on Saturdays and suggest no other day."
            examples: [No., I work., Saturday I must working., That day no time., I have a part-time job then., I'm afraid Saturdays are impossible., I'm in the shop all day., "I have part-time job every Saturday.", "My boss won't give me Saturdays off."]
            keep_open: true
            say: ["Oh no, Saturday is our big walk! Which other day are you free?"]
          saturday:
            description: "They can come walking on Saturdays."
            use: yes
            examples: [Yes., Sure., Saturday I can., I come no problem., I can change my hours., I'll be there., Count me in., "I'm free all day on Saturday.", "Saturday is no problem for me."]
            say: ["Brilliant, that's one more seat on the Saturday bus!"]
        skip: ["There's a Sunday walk too, if that's easier."]
        hint: {idea: {en: Say that you work on Saturdays and ask about another day., zh: 说明你周六要打工，问问别的日子。}, frame: "I work on Saturdays, so is there …?", example: "I work on Saturdays, so is there a walk on another day?"}
      boots:
        description: "They say whether they have boots or how they will get some."
        label: {en: Solve the problem of boots, zh: 解决登山靴的问题}
        ask:
          A2: ["Everyone (needs|must have) walking boots. (Do you have|Have you got) some?", "The hills are very wet. Do you have boots?"]
          B1: ["We have one (strict|serious) rule, and that's proper boots. (Have you got|Do you own) a pair?", "It gets (very|really) muddy up there. Have you got walking boots?"]
        ask_briefly: "Have you got proper walking boots?"
        again: ["Do you have boots, or do you (need|want) to borrow some?"]
        answers:
          borrow:
            description: "They want to borrow or rent walking boots."
            examples: [Borrow some., Rent them., You lend me okay?, Club have boots for me?, Could I borrow a pair?, I'll ask a friend for hers., Does the club have any I can use?, "Maybe the club can lend me a pair.", "I'd rather rent boots than buy them."]
            say: ["Borrowing is easy, as the club lends boots for free."]
          buy:
            description: "They will buy walking boots."
            examples: [I'll buy some., Buy them., I go shop buy., Next week I buy., I can get a cheap pair., I'll order some online., I'm going to look in the sales., "I will go shopping for boots this week.", "I can order a pair of hiking shoes online."]
            say: ["Great, the shop by the station has cheap boots."]
          trainers:
            description: "They have no boots and no plan to get any."
            examples: [No., Only trainers., I no have boots., Sport shoes can?, I've only got running shoes., Are trainers good enough?, I'm afraid I don't own any., "I only have sports shoes.", "I'll just wear the sneakers on my feet."]
            keep_open: true
            say: ["Sorry, you can't come without boots, it isn't safe. Could you borrow or buy some?"]
          has:
            description: "They already have walking boots."
            use: yes
            examples: [Yes., I do., I have boot already., My boots in home., I brought a pair with me., I've got some old ones., Mine are waterproof., "I brought my hiking boots from China.", "There's a good pair of boots in my dorm."]
            say: ["Perfect, your feet will thank you for those boots."]
        skip: ["I'll find you an old pair from (our|the club) cupboard."]
        hint: {idea: {en: Ask if you can borrow some boots., zh: 问问能不能借一双靴子。}, frame: "Could I borrow …?", example: "I only have trainers, so could I borrow some boots?"}
  money:
    next: [joined, later]
    goals:
      enquire:
        use: question
        level: B1
        label: {en: Ask a question about the club, zh: 问一个关于社团的问题}
      explain:
        use: reason
        level: B2+
        label: {en: Give a reason for what you need, zh: 为你的需求说明理由}
      fee:
        description: "They say whether they can pay the £30 fee."
        only_when_asked: true
        label: {en: React to the price, zh: 对会费作出回应}
        ask:
          A2: ["(It's|The club costs) £30 for (one|the) year. Is that okay?", "Now, it's £30 a year. Can you pay that?"]
          B1: ["(Now|So), it's £30 for the year, and that (keeps our bus going|pays for our bus). Is that all right?", "Membership is (only|just) £30 a year. Can you manage that?"]
          B2+: ["It's (just|only) £30 a year, which is (a bargain|nothing) for all those mountains. Is that all right with you?", "Our poor old bus doesn't run on air, so it's £30 a year. Can you stretch to that?"]
        ask_briefly: "It's £30 for the year, so is that all right?"
        again: ["Is £30 okay, or (is it|is that) too much?"]
        answers:
          too_much:
            description: "The £30 fee is too much or they want a discount."
            figure: {most: 29}
            examples: [Too expensive., No., I only have twenty pound., Can more cheap?, That's more than I can spend., Is there a student discount?, Money is a bit tight for me.]
            say: ["Hmm, I don't want to lose you over the price."]
          fine:
            description: "They agree to pay the full £30 fee."
            check: "So you're happy to pay £30, is that right?"
            use: yes
            examples: [Okay., That's fine., Thirty I can pay., Price is good., That seems reasonable., I can manage that., It's worth it for a whole year.]
            say: ["(Wonderful|Brilliant), the bus (thanks you|lives on)!"]
        skip: ["(Hmm|Ah), you look worried about the price."]
        hint: {idea: {en: Tell me that it is too expensive for you., zh: 告诉她这对你来说太贵了。}, frame: "That's a bit too …", example: "That's a bit too expensive for me."}
      offer:
        description: "They say how much money they can pay to join."
        unless: {fee: fine}
        label: {en: Offer what you can pay, zh: 说出你能付多少}
        ask:
          A2: ["Maybe I can help. (How much|What) can you pay (today|for the year)?", "What's the most you can pay?"]
          B1: ["Maybe we can (make a deal|work something out). How much (could|can) you pay?", "Don't tell the others I asked. What's the most you could pay?"]
        ask_briefly: "What's the most you could pay for the year?"
        again: ["(Can|Could) you pay £20?"]
        answers:
          enough:
            description: "They can pay £20 or a little more to join."
            check: "So you can pay at least £20, is that right?"
            figure: {least: 20}
            examples: [Twenty., £20., I can pay twenty pound., Only have 20., My limit is twenty pounds., How about twenty-five?, I could manage £20 today., "My budget is twenty pounds.", "I can give you twenty-two at most."]
            say: ["All right, £{figure} will do, just for you.", "All right, I can accept that price, just for you."]
          low:
            description: "They offer less than £20 or ask to join free."
            figure: {most: 19}
            examples: [Ten., Half., I pay fifteen pound., Five pound okay?, Could I join for free?, How about twelve pounds?, I could manage £10., "I'll join if it's ten pounds.", "Let me in without paying anything."]
            keep_open: true
            say: ["Sorry, £{figure} isn't enough, as £20 is my lowest price. Could you pay that?", "Sorry, £20 is my lowest price. Could you pay that?"]
          cannot:
            description: "They cannot pay even £20."
            check: "So even £20 is too much, is that right?"
            examples: [No., I can't., Still too much money., I no money now., I can't afford that either., That's still too high., I really can't spend anything., "Even twenty is too much for me.", "I have no money at all this month."]
            say: ["That's a (shame|pity), but I can't go below £20."]
        skip: ["My best price is £20."]
        hint: {idea: {en: Tell me how much you can pay., zh: 说出你能付多少钱。}, frame: "I can only afford …", example: "I can only afford £20."}
      decide:
        description: "They decide whether to join the club today."
        only_when_asked: true
        label: {en: Decide whether to join, zh: 决定是否加入}
        ask:
          A2: ["(So|Now), (do you want|would you like) to join today?", "Can I put you on my list?"]
          B1: ["(So|Right), I've got my pen ready. (Shall I sign you up|Are you going to join us)?", "You'd be number ten today. Shall I put you on the list?"]
        ask_briefly: "Shall I put you on the list today?"
        again: ["(Will you|Do you want to) join, yes or no?"]
        answers:
          later:
            description: "They will not join the club today."
            check: "So you'd like to leave it for today, is that right?"
            examples: [Not today., Maybe later., I need think more., I look other club first., I'll let you know tomorrow., I don't think it's for me., I'd like some time to decide.]
            say: ["(Oh|Ah), (so close|what a shame)!"]
          join:
            description: "They agree to join the club today."
            check: "So you'd like to join today, is that right?"
            use: yes
            examples: [Yes please., I'm in., I want join., Write my name please., Sign me up., Let's do it., I'd love to be a member.]
            say: ["(Yes|Brilliant), that's (my tenth new member|number ten)!"]
        skip: ["I (won't|mustn't) push you."]
        hint: {idea: {en: Tell me that you want to join., zh: 告诉她你想加入。}, frame: "I'd like to sign …", example: "Yes, I'd like to sign up."}
  joined:
    when: {decide: join}
    outcome: {result: achieved, en: "You joined the walking club.", zh: "你加入了徒步社。"}
    ending: ["Welcome to the (club|walking club)! See you (at the main gate|this weekend), and bring a sandwich.", "You're one of us now! (See you|We'll see you) this weekend, (rain or shine|even if it rains)."]
    goals:
      who:
        slot: name
        label: {en: Give your name, zh: 报上姓名}
        ask:
          A2: ["(What's|Can I have) your name (for my list|for the card)?"]
          B1: ["What name (shall I|do I) (put on your card|write down)?"]
        again: ["(Just tell me|Tell me) your first name, please."]
        skip: ["You can write your name here yourself."]
        hint: {idea: {en: Tell me your name., zh: 说出你的名字。}, frame: "My name is …", example: "My name is Chen Yu."}
  later:
    outcome: {result: not_achieved, en: "You left with a leaflet and did not join the club.", zh: "你只拿了一张传单，没有加入社团。"}
    ending: ["(Take|Here's) a leaflet, and think about it. I'm here until four, (if you change your mind|so do come back)!", "(Enjoy|Have fun at) the rest of the fair. (Just|But) don't join the chess club!"]

events:
  photo:
    description: "They allow or refuse a photo of themselves."
    only_when_asked: true
    after: interest
    label: {en: Say yes or no to a photo, zh: 同意或婉拒拍照}
    ask:
      A2: ["I need photos for our (website|page). (Can|May) I take one of you?"]
      B1: ["Our (website|page) needs some new faces. (Can|Could) I take a quick photo of you?"]
    ask_briefly: "Can I take a quick photo of you for our website?"
    again: ["Is a photo (okay|all right), yes or no?"]
    answers:
      no:
        description: "They do not want their photo taken."
        examples: [No thanks., Not today., I no like photo., Sorry I shy., I'd prefer not to be online., Please don't take one., My hair's a mess today.]
        say: ["(No problem|That's fine), the camera's going away."]
      yes:
        description: "They agree to have their photo taken."
        check: "So I can put your photo on our website, is that right?"
        use: yes
        examples: [Sure., Okay., You can take., Photo no problem., Go ahead., Only if you send me a copy., Where should I stand?]
        say: ["(Lovely|Great), what a smile!"]
    skip: ["Never mind, no photo."]
    hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "I'd rather not, …", example: "I'd rather not, if that's okay."}
  rain:
    description: "They say how they feel about walking in the rain."
    after: experience
    label: {en: Say how you feel about rain, zh: 说说你怕不怕下雨}
    ask:
      A2: ["It rains a lot (here|in the hills). Can you walk in (the rain|bad weather)?"]
      B1: ["I (should|must) warn you, we go out in any weather. Are you (okay|all right) with rain?"]
    ask_briefly: "Are you all right with walking in the rain?"
    again: ["Is rain (okay|all right) for you?"]
    answers:
      dislike:
        description: "They do not want to walk in the rain."
        examples: [No., I hate rain., Rain I no go., Wet is not comfortable., I prefer sunny days., I'd stay at home in bad weather., I'm afraid of catching a cold.]
        say: ["(Then|Well,) we'll save the sunny days for you!"]
      fine:
        description: "They do not mind walking in the rain."
        use: yes
        examples: [Yes., No problem., I have rain coat., Small rain is okay., A bit of water won't hurt me., I'm used to it., I quite enjoy wet weather.]
        say: ["Great, anyone who walks in the rain is our kind of person!"]
    skip: ["We'll hope for sun, then."]
    hint: {idea: {en: Tell me if rain is a problem., zh: 说说下雨对你有没有影响。}, frame: "I don't mind …", example: "I don't mind the rain, because I have a good coat."}
  hat:
    description: "They accept or refuse the £8 club hat."
    only_when_asked: true
    after: boots
    label: {en: Respond to an extra offer, zh: 回应额外的推销}
    ask:
      A2: ["We (also have|sell) club hats for £8. (Do you want|Would you like) one?"]
      B1: ["You'd look (great|wonderful) in our orange club hat, and it's only £8. (Can I tempt you|Would you like one)?"]
    ask_briefly: "Would you like an orange club hat for £8?"
    again: ["(Do you want|Would you like) a hat for £8?"]
    answers:
      no:
        description: "They do not want to buy the club hat."
        examples: [No thanks., Maybe later., I no need hat., Money not enough., I've already got one., I have to watch my spending., Orange isn't really my colour.]
        say: ["(Oh well|Never mind), I've only got ninety left."]
      yes:
        description: "They want to buy the club hat."
        check: "So you'd like a hat for £8, is that right?"
        use: [yes, take_it]
        examples: [Yes please., One please., I buy one., Hat very nice I want., I'll take one., It would keep me warm., Go on then.]
        say: ["(Lovely|Great), I'll keep one for you, and you can pay another day."]
    skip: ["The hats can wait."]
    hint: {idea: {en: Say no politely., zh: 礼貌地拒绝。}, frame: "No, thanks, I don't …", example: "No, thanks, I don't need a hat."}

facts:
  price: {description: "They ask how much it costs to join the club.", examples: [How much does it cost to join?, Is there a fee?, "What's the membership fee?", "Is it expensive to be member?", "How many pounds I need pay?"], say: ["The normal price is £30 for the year."]}
  included: {description: "They ask what the fee includes or about extra costs.", examples: [What does the fee include?, Do I pay for the bus?, "Do I pay anything more after joining?", "Is the bus ticket covered by that?", "What can I get for this money?"], say: ["The bus and the cake are included, so just bring your lunch."]}
  times: {description: "They ask on which days or at what times the walks are.", examples: [When do the walks start?, How often do you meet?, "Which day you go walking?", "What time do we come back?", "Is the activity on weekend morning?"], say: ["We leave at eight on Saturdays and ten on Sundays, and we're back by five."]}
  meeting_point: {description: "They ask where the club meets for walks.", examples: [Where do you meet?, Where does the bus leave from?, "Where should I wait for you?", "We gather at the school gate?", "Which place does the group set off from?"], say: ["We meet at the university's main gate."]}
  routes: {description: "They ask how long or how difficult the walks are.", examples: [Where do you go?, How long are the walks?, Is it difficult?, "How many kilometres is one walk?", "Are the hills very steep?", "Usually we walk how many hours?"], say: ["Saturday is fifteen kilometres in the hills, and Sunday is an easy eight."]}
  members: {description: "They ask how many members there are or who they are.", examples: [How many members are there?, Are there other international students?, "Is it a big club?", "What kind of people join you?", "Are they mostly first-year students?"], say: ["There are about sixty of us, from twenty countries."]}
  kit: {description: "They ask what to bring or wear on a walk.", examples: [What should I bring?, What equipment do I need?, "What clothes are suitable for the hills?", "Do I need prepare any equipment?", "Should I carry a backpack?"], say: ["Bring boots, a coat, water and a sandwich."]}
  guest: {description: "They ask about a trial walk or bringing a friend.", examples: [Can I bring a friend?, Can I try one walk first?, "Can I try once before I pay?", "My roommate is not member, can she come?", "I'll join only if I can test one walk."], say: ["Anyone can try one walk for free."]}
  every_week: {description: "They ask whether they must come every week.", examples: [Do I have to come every week?, What if I miss a walk?, "Is it okay to skip sometimes?", "Is attendance compulsory for members?", "Can I only come when I'm free?"], say: ["Just come when you can."]}
  about: {description: "They ask in general what the club does.", examples: ["Tell me about the club.", "Your club do what?", "What kind of club is this?", "Could you introduce your activities?", "What you guys do here?"], say: "We take our bus to the countryside every weekend, walk, talk and eat cake!"}
  how_to_join: {description: "They ask how to join or what happens after joining.", examples: ["How do I sign up?", "After join, what is next step?", "Where do I write my name to become member?", "What happens after I register?", "Is there an application form to fill?"], say: "I write your name on my list, you pay, and you can come this weekend!"}
  places: {description: "They ask which places the club visits.", examples: ["Where do you usually go?", "Next trip go to which place?", "Do you visit the Lake District?", "Which mountains will we go to?", "Any walks near the sea or villages?"], say: "We go to hills, lakes and villages about an hour away, and this weekend there's a waterfall!"}
  beginners: {description: "They ask whether beginners or unfit people can manage.", examples: ["Will I be able to keep up?", "I walk very slow, is okay?", "Is it suitable for someone who never hiked?", "I'm not fit and I walk slowly.", "I'm afraid I will fall behind the team."], say: "Beginners are very welcome, and we always wait for the slowest walker."}
  friends: {description: "They ask whether it is easy to make friends there.", examples: ["Are the members friendly?", "I come alone, people will talk with me?", "Can I get to know people quickly there?", "Will anyone talk to me if I come alone?", "Is it good place for shy person to make friend?"], say: "Nearly everyone comes alone, and after one day of mud you'll have ten friends!"}
  chinese: {description: "They ask whether the club has Chinese members.", examples: ["Are there any other Chinese students?", "Somebody speak Mandarin in club?", "Does anybody in the club speak Mandarin?", "Am I the only one from China?", "You have members from my country?"], say: "We have five Chinese members, and they bring the best lunches!"}
  language: {description: "They worry that their English is not good enough.", examples: ["I might not understand everyone.", "My English is poor, can I join?", "My spoken English is quite poor.", "British people talk too fast for me.", "Is it a problem if I can't express well?"], say: "I understand you very well, and a long walk is perfect for practice."}
  new_here: {description: "They say that they have just arrived here.", examples: ["I only got here last week.", "I am new student, first time in UK.", "I'm a freshman and everything is new.", "I just came to UK few days ago.", "It's my first week in this city."], say: "Welcome, and you've found the friendliest table already!"}
  china: {description: "They compare walking here with mountains or clubs in China.", examples: ["Mountains in China have steps all the way.", "In China school club is different.", "In my hometown we take cable car up.", "Your hills are much lower than Chinese ones.", "University clubs in China are usually free."], say: "I'd love to walk in China, but here it's mostly mud and sheep!"}
  sunday: {description: "They ask what the Sunday walk is like.", examples: ["Is the Sunday walk any good?", "Sunday one is same with Saturday?", "How long is the Sunday one?", "Tell me more about Sunday's route.", "Sunday group is easier than Saturday?"], say: "Sunday is an easy eight kilometres, starting at ten, with the same bus and the same cake."}
  weekdays: {description: "They ask about walks on weekdays or evenings.", examples: ["Do you do anything midweek?", "Have walk in evening after class?", "Any walk from Monday to Friday?", "Can I walk with you after class?", "Is there an evening activity on Wednesday?"], say: "We only walk on Saturdays and Sundays, but we meet for tea on Wednesday evenings."}
  socials: {description: "They ask about parties or other social events.", examples: ["Do you have social events too?", "Only walking, no party?", "Do members have dinner together sometimes?", "Is there a welcome party?", "Besides walking, any other fun gatherings?"], say: "We have tea every Wednesday evening, and a big dinner at the end of term."}
  drinking: {description: "They ask whether they have to drink alcohol.", examples: ["Is there a lot of drinking?", "I don't drink beer, is problem?", "Must I have beer in the pub?", "I don't touch alcohol, is that okay?", "Can I just order juice when others drink?"], say: "Nobody has to drink, because this club runs on tea!"}
  trips: {description: "They ask about camping or longer trips.", examples: ["Do you ever stay overnight?", "Have trip to Scotland or camping?", "Do you go camping with tents?", "Any long journey in the holiday?", "I'd love a whole weekend away in Scotland."], say: "We have one camping weekend in Scotland every spring, which costs a little extra."}
  early: {description: "They complain that the walk starts too early.", examples: ["Eight is so early for a weekend!", "Too early, I cannot wake up.", "I can't wake up at that time.", "Why can't you set off a bit later?", "That hour I am still sleeping."], say: "Everyone sleeps on the bus, and Sundays don't start until ten."}
  late: {description: "They ask what happens if they miss the bus.", examples: ["Will the bus wait for me?", "If I late, how to do?", "What if I oversleep and you've gone?", "If I arrive ten minutes late, what happens?", "Can I follow by myself after missing the bus?"], say: "The bus waits ten minutes, so send me a message and run!"}
  leave_early: {description: "They ask about doing half a day or returning early.", examples: ["Could I just do the morning?", "I can come back earlier by myself?", "Can I come back before lunch?", "I can go only if it's half day.", "Is it possible to leave in the middle?"], say: "There's only one bus, so we all go and come back together, by five."}
  bus: {description: "They ask about the club's bus or transport.", examples: ["How do we get to the hills?", "Who drive the bus?", "Does the club have own coach?", "How long is the ride there?", "We go by train or by car?"], say: "We have our own old bus, called Doris, and a trained driver takes us there and back."}
  booking: {description: "They ask how to book walks or get club news.", examples: ["How do I hear about each walk?", "You have WeChat or group chat?", "Do I need reserve a seat for every walk?", "Is there a group chat for news?", "Where you post next week's plan?"], say: "We post every walk in our WhatsApp group, and you just reply by Thursday."}
  safety: {description: "They ask whether the walks are safe or have a guide.", examples: ["What if somebody gets hurt or lost?", "Is it dangerous in mountain?", "Is it dangerous on the mountain?", "Does a professional leader go with us?", "Has any accident happened before?"], say: "Every walk has two trained leaders with first aid, and we've never lost anyone!"}
  health: {description: "They mention an injury or health problem that affects walking.", examples: ["I have asthma, is that a problem?", "My knee is not so good.", "My knee hurts when I go downhill.", "I twisted my ankle last month.", "I have a small heart problem."], say: "Check with your doctor first, then tell the leader and start with the easy Sunday walk."}
  animals: {description: "They ask about animals on the walks.", examples: ["Will we see any wildlife?", "Have snake or bear there?", "Are there snakes in the hills?", "I'm scared of cows.", "Can we see sheep on the way?"], say: "You'll mostly see sheep, and the only danger is to your sandwich!"}
  weather: {description: "They ask about the weather or whether walks are cancelled.", examples: ["Do you still go when it rains?", "Winter is very cold there?", "Will it be cancelled for snow?", "Is it very cold and windy up there?", "What do you do on bad weather days?"], say: "We walk all year in rain and cold, and only cancel for storms or ice."}
  coat: {description: "They have no raincoat or ask to borrow one.", examples: ["Can I borrow a waterproof?", "I no have rain coat.", "I don't own any rain jacket.", "Does the club have spare raincoats?", "I only have umbrella for the rain."], say: "We lend raincoats and backpacks for free, all in lovely orange!"}
  why_boots: {description: "They ask why boots are needed or object to the rule.", examples: ["What's wrong with trainers?", "Why must wear boots?", "Are special shoes really necessary?", "I think this boots rule is too strict.", "Why I can't wear my sneakers?"], say: "The hills are wet and slippery, and boots keep your ankles safe on every walk."}
  boot_size: {description: "They ask whether the club has boots in their size.", examples: ["Have you got a size five?", "My feet very small, have my size?", "My feet are thirty-eight.", "Will the spare ones fit me?", "Do you have a pair for very small feet?"], say: "Our cupboard has boots in every size from three to twelve."}
  boot_loan: {description: "They ask about the cost or rules of borrowed boots.", examples: ["Is there a deposit for the boots?", "Where I pick up the borrow boots?", "Is borrowing the boots free?", "When must I give them back?", "What if I damage the club's pair?"], say: "Club boots are free, with no deposit, and I bring them to the bus for you."}
  boot_clean: {description: "They ask whether the borrowed boots are clean.", examples: ["Do the old boots smell?", "Other people wear before, is clean?", "Have they been washed after other people?", "Sharing shoes seems not very hygienic.", "I'll wear them only if they're disinfected."], say: "We clean the boots after every walk, but do bring thick socks!"}
  boot_shop: {description: "They ask where to buy boots or what boots cost.", examples: ["How much are walking boots?", "Where can buy cheap boots?", "Which store sells cheap hiking shoes?", "Can I find second-hand boots nearby?", "A new pair needs how much money?"], say: "The shop by the station has boots from about £35, but ours are free to borrow."}
  why_fee: {description: "They ask why the fee is so high.", examples: ["Where does all the money go?", "Walking is free, why need pay?", "Why does just walking cost so much?", "How come it's this expensive?", "What's the reason for such high price?"], say: "Nearly all of it goes on our bus, which drinks more than the rugby club!"}
  discount: {description: "They ask whether there is a discount.", examples: ["Is there a cheaper rate?", "New student have discount?", "Any special price for new students?", "Can you make it little cheaper?", "I'll join if you take some money off."], say: "There's no official discount, but I can sometimes help if money is tight."}
  instalments: {description: "They ask to pay later or in parts.", examples: ["Could I pay the rest next month?", "I pay half now half later okay?", "Can I give half now and half later?", "Could you wait until I get my salary?", "I'll join if I can split the payment."], say: "I can't take it in parts, but you can pay any time before your first walk."}
  per_walk: {description: "They ask to pay by walk, month or term.", examples: ["Can I join for one term only?", "I only come Sunday, pay each time can?", "Can I pay each time I come?", "Do you have monthly membership?", "How about paying just this semester?"], say: "We only have one membership, for the whole year, however often you come."}
  payment: {description: "They ask how to pay the fee.", examples: ["Do you take cards?", "Can use cash or Alipay?", "Is cash okay for you?", "Can I use Alipay or WeChat?", "Should I transfer to the club's bank account?"], say: "You can pay by cash or bank card, here or at the bus."}
  refund: {description: "They ask about leaving the club or getting money back.", examples: ["Can I get a refund if I quit?", "If I don't like, money can return?", "If I don't like it, money can come back?", "How do I cancel my membership?", "Am I free to leave the club anytime?"], say: "If you hate your first walk, I'll give you all your money back."}
  volunteer: {description: "They offer to help the club or bring new members.", examples: ["I could take photos for the club instead.", "I bring my roommates join, you give cheaper?", "I can bring three classmates to join.", "Let me design posters for you.", "I'll help at your stall if you lower the fee."], say: "I'd love your help, but the bus only runs on money, sadly!"}
  target: {description: "They ask why she needs members or how many more.", examples: ["Why do you need ten people?", "How many people join today?", "How many more names do you need today?", "What happens if not enough people join?", "Why you so need new members?"], say: "I need ten new members today to keep our bus, and I have nine!"}
  join_later: {description: "They ask whether they can join another time.", examples: ["Can I still sign up next week?", "Until what time you are here?", "Must I decide right now?", "Can I think and come back tomorrow?", "Is registration still open next term?"], say: "I'm here until four, and you can join online later, but only at the full price."}
  leaflet: {description: "They ask for a leaflet, website or contact details.", examples: ["Have you got something I can take away?", "How I contact you?", "Does the club have a website?", "Can I have your phone number?", "Give me a flyer to read at home."], say: "Here's a leaflet, with our website and my number on the back."}
  other_clubs: {description: "They ask about or mention other clubs.", examples: ["What's wrong with the chess club?", "Can I join two club same time?", "I'm also thinking about the badminton society.", "Which other clubs do you recommend?", "The running club over there is cheaper."], say: "Join as many clubs as you like, but only ours has mountains and cake!"}
  photo_use: {description: "They ask where the photo goes or for a copy.", examples: ["Who will see the picture?", "You can send photo to me?", "Will you post my face on Instagram?", "Can you send that photo to me?", "What is this picture used for?"], say: "Photos only go on our club page, with no names, and I'll send a copy or delete it any time."}
  hat_needed: {description: "They ask whether the hat is required.", examples: ["Do members have to wear the hat?", "Hat is must buy?", "Can I join without the hat?", "Is that cap compulsory?", "Everyone must buy one hat?"], say: "Nobody has to buy a hat, but it does make you easy to find!"}
  hat_colour: {description: "They ask about the hat's colour, size or material.", examples: ["Does it come in blue?", "Why the hat is orange?", "Is the hat made of wool?", "I don't want a green one.", "Do you have bigger size for my head?"], say: "They're all warm wool, one size and bright orange, because I ordered a hundred by mistake."}
  hat_price: {description: "They ask for the hat free or cheaper.", examples: ["Could you throw in the hat?", "Hat five pound okay?", "I'll join if the hat is free.", "Can you give me the hat as gift?", "How about half price for that cap?"], say: "The hats cost me £8 each, so I can't go any lower, sorry!"}
  food: {description: "They ask about lunch or food on the walks.", examples: ["Do we stop for lunch?", "Can I bring rice for eat?", "Should I pack my own sandwiches?", "Where we eat at noon?", "Does the club provide any snacks?"], say: "We stop for a picnic at one, so bring any lunch you like, and I bring the cake."}
  toilets: {description: "They ask about toilets on the walks.", examples: ["Are there toilets on the way?", "In mountain have toilet?", "What if I need the bathroom outside?", "Is there WC on the mountain?", "Do we stop for restroom breaks?"], say: "There are toilets at the start and the end, and only bushes in between!"}
  exams: {description: "They worry that the club will take up study time.", examples: ["I might be too busy with my course.", "Exam time also have walk?", "Will it affect my studies?", "I'll have lots of homework this term.", "I worry no time left for exam revision."], say: "Just come when you have time, and we take a break during exams."}
  pushy: {description: "They say that she is pushy or good at selling.", examples: ["You're quite a saleswoman!", "Don't push me so hard.", "You really know how to persuade people.", "Please don't push me so hard.", "You should work in sales."], say: "Sorry, I get excited, but it really is your choice!"}
  praise: {description: "They compliment her or the club.", examples: ["Your club sounds wonderful.", "You are so friendly girl.", "You are so warm and enthusiastic.", "This is the nicest stall at the fair.", "I really like your smile."], say: "Thank you, you're my favourite visitor today!"}
  her_role: {description: "They ask who she is or how long she has been a member.", examples: ["Are you in charge of the club?", "What's your name, you join how long?", "May I know your name?", "When did you join this club?", "You are the president here?"], say: "I'm Tilly, the president, and I joined three years ago without knowing anyone."}
  her_studies: {description: "They ask what she studies or where she is from.", examples: ["What course are you on?", "You are local people?", "What's your major at university?", "Where is your hometown?", "Are you local or from another city?"], say: "I'm from Bristol, and I study geography, so I've no excuse for getting lost!"}
  her_favourite: {description: "They ask about her favourite walk or why she walks.", examples: ["Which walk do you like best?", "Why you love walking?", "Why do you love hiking so much?", "What's the most beautiful route for you?", "What made you start walking?"], say: "I love the waterfall walk, because I forget all about my essays there."}
  member_card: {description: "They ask about a membership card or a receipt.", examples: ["Do I get a card or anything?", "After pay, you give me receipt?", "Can you write me a receipt?", "How do I prove I'm a member?", "Is there membership ID?"], say: "Every member gets a receipt and a little orange card with their name on it."}
  which_name: {description: "They ask which name to give or how to write it.", examples: ["Should I give my English name?", "You need full name or only family name?", "Do you want my Chinese name?", "Family name first or last?", "Can I write it in pinyin?"], say: "Any name that you like is fine, as long as you answer when I shout it!"}
  same_price: {description: "They ask whether members who come less often pay less.", examples: ["Is it cheaper if I only do Sundays?", "I can't go Saturday, why pay same money?", "I come less, so should I pay less?", "Same fee even if I miss all Saturdays?", "Do occasional walkers pay the full amount?"], say: "It's one membership for both days, and even Sundays alone give you about thirty walks!"}
  fee_once: {description: "They ask whether the fee is paid only once a year.", examples: ["Is that for the whole year?", "This money is every month or one time?", "I only pay one time?", "Will you charge me again next term?", "How long does this fee last?"], say: "You pay just once, and that covers the whole year."}
  dog: {description: "They ask about bringing a dog.", examples: ["Could my dog come too?", "Can take pet together?", "Are pets allowed on walks?", "I want to take my puppy along.", "Do other members bring their dogs?"], say: "I wish we could take dogs, but they aren't allowed on the bus."}

small_talk:
  cake: {phrases: [cake], say: ["Have a piece, I made it myself!"]}
  english: {phrases: [my english is (not|bad|poor)], say: ["You're doing great, and walking is perfect for practice."]}
  joining: {minor: true, phrases: [(like|want) to join], say: ["That's what I like to hear!"]}

wording:
  steer: ["Ha, tell me that on a hill some time!", "There's probably another club for that!"]
  condition: ["Ooh, I can't promise that, sorry!"]
  unknown: ["Oh, you've got me there, I'm not sure!", "Sorry, even the president doesn't know that!"]
  cannot: ["Sorry, even the president can't do that!"]
  dodge: ["That's a story for a long walk!"]
  not_understood: ["Sorry, it's so loud in here!", "Sorry, I didn't get that."]
  close_politely: ["Sorry, some more people are waiting. Take a leaflet and come back later!"]

expressions:
  - {en: "I'd like to join because …", zh: 我想加入，因为……}
  - {en: "I'm a beginner.", zh: 我是新手。}
  - {en: "I work on Saturdays.", zh: 我周六要上班。}
  - {en: "Could I borrow …?", zh: 我可以借……吗？}
  - {en: "That's a bit too expensive for me.", zh: 这对我来说有点贵。}
  - {en: "I'd like to sign up.", zh: 我想报名。}

glossary:
  club: {means: a group of people with the same hobby, zh: 社团；俱乐部, example: "I want to join a club."}
  fair: {means: an event where groups show what they do, zh: 招新会；展会, example: "I met her at the club fair."}
  join: {means: to become a member, zh: 加入, example: "Can I join today?"}
  member: {means: a person in a club, zh: 会员；成员, example: "I'm a new member."}
  membership: {means: being a member of a club, zh: 会员资格, example: "Membership costs £30."}
  sign up: {means: to put your name on a list, zh: 报名, example: "Where do I sign up?"}
  beginner: {means: a person who is new to something, zh: 新手, example: "I'm a beginner."}
  boots: {means: strong shoes that cover your ankles, zh: 靴子；登山靴, example: "I need walking boots."}
  trainers: {means: sports shoes, zh: 运动鞋, example: "I only have trainers."}
  borrow: {means: to take something and give it back later, zh: 借, example: "Could I borrow a map?"}
  afford: {means: to have enough money for, zh: 负担得起, example: "I can't afford £30."}
  discount: {means: a lower price, zh: 折扣；优惠, example: "Is there a discount?"}
  hiking: {means: going for long walks in the country, zh: 徒步, example: "I love hiking."}
  hill: {means: a small mountain, zh: 小山, example: "We walked up a hill."}
  muddy: {means: covered in wet earth, zh: 泥泞的, example: "The path is muddy."}
  leaflet: {means: a piece of paper with information, zh: 传单, example: "Take a leaflet."}
  president: {means: the leader of a club, zh: 社长, example: "Tilly is the club president."}
  chess: {means: a board game with kings and queens, zh: 国际象棋, example: "I play chess."}
