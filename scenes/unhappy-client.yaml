format: 2
title: {en: Calming an unhappy client, zh: 安抚不满的客户}
emoji: 📞
category: work
level: B2+
brief:
  en: You work for a printing company. A client's 500 brochures were due yesterday, but your printing machine broke down, and nobody told him. You can deliver tomorrow by 9 am and offer up to 20% off, so try to keep his business.
  zh: 你在一家印刷公司工作。客户订的500本宣传册本该昨天送到，但印刷机坏了，也没人通知他。你可以在明早9点前送达，最多可减价20%，请设法留住这位客户。
character:
  name: Martin
  title: {en: Your client, zh: 你的客户}
  role: the owner of a travel company, who is phoning his printer about a late order
  manner: angry and sarcastic, but fair to anyone who is straight with him
  aim: He wants his brochures before his trade fair opens at 10 am tomorrow, and something for his trouble.
  voice: {gender: male, pitch: 0.93, pace: 1.05}
grammar: [past, future, perfect, prepositions, verb_forms, sentences]
vocabulary: [apologise, brochures, printing machine, broke down, deliver, courier, discount, refund, guarantee, trade fair]
greeting:
  A2: ["(Hello|Good morning), this is Martin, and my brochures (aren't here|didn't come)! What do you say to that?"]
  B1: ["It's Martin from Sunway Travel, and my 500 brochures (never arrived|didn't turn up) yesterday. What have you got to say (about that|for yourself)?"]
  B2+: ["Martin here, from Sunway Travel, (staring at|looking at) the empty space where 500 brochures ought to be. What have you got to say (about that|for yourself)?"]

stages:
  complaint:
    next: [remedy]
    goals:
      apology:
        description: "They apologise for the late order or refuse the blame."
        label: {en: Apologise, zh: 道歉}
        ask:
          A2: ["My order is (late|a day late). What do you (say|have to say) to that?"]
          B1: ["(So|Well), what have you got to say about my (late|missing) order?"]
        ask_briefly: "What have you got to say about my late order?"
        again: ["(Aren't you|Are you not) even going to say sorry?"]
        answers:
          denies:
            description: "They deny blame or dismiss the client's complaint."
            examples: [Not my fault., Calm down., This not my problem., Only one day late no big thing., There's no need to get angry., You'll have to speak to another department., These things happen all the time., "This isn't really our fault.", "One day late is not big deal."]
            keep_open: true
            say: ["That's (not good enough|no help to me)! Don't I (even|at least) get an apology?"]
          sorry:
            description: "They apologise or sympathise about the late order."
            examples: [So sorry., My apologies., Very sorry for late., Is our wrong please forgive., I do apologise for the delay., You have every right to be angry., That should never have happened., I understand how frustrating this must be., "I'm terribly sorry about your brochures.", "I totally understand why you are angry."]
            say: ["Well, an apology is a start, (I suppose|but only a start)."]
        skip: ["I (see|can see) I'm not getting (an apology|much of an apology)."]
        hint: {idea: {en: Say sorry for the late order., zh: 为订单延误道歉。}, frame: I'm very sorry about …, example: I'm very sorry about the delay.}
      cause:
        description: "They say why the order is late."
        label: {en: Explain what went wrong, zh: 解释出了什么问题}
        phrases: ["(machine|printer|press) * (broke|broken)"]
        say: "So you have a problem, and I pay for it."
        ask:
          A2: ["(Why is my order late|What went wrong)(, exactly|)?"]
          B1: ["I want the truth, (please|not excuses). What (exactly|actually) went wrong?"]
        ask_briefly: "What exactly went wrong?"
        again: ["Was there a problem with (your machine|the printing)?"]
        answers:
          explained:
            description: "They name the problem that delayed the order."
            examples: [Machine problem., A breakdown., Our machine is broke., Printer no work two day., Our printing machine broke down on Monday., We had a technical fault at the factory., We had to wait for a spare part., Production stopped before your order was finished., "Our printing machine broke down.", "We ran out of paper because supplier was late."]
            say: ["At least that explanation sounds like the truth.", "So things go wrong at your end, and I pay for it."]
          unsure:
            description: "They do not know yet why the order is late."
            examples: [I'll check., Not sure yet., I need ask factory., I go find reason., Let me look into it for you., I'm still waiting for the details., I'll find out what happened., "I don't know yet what went wrong.", "I still need find out the reason."]
            say: ["I (would have thought|rather hoped) you'd know (by now|already)."]
        skip: ["(Never mind|Forget) the reason, then."]
        hint: {idea: {en: Tell me about the machine., zh: 说明机器出了故障。}, frame: "Unfortunately, our …", example: "Unfortunately, our printing machine broke down."}
      silence:
        description: "They say why nobody warned the client."
        say: "One phone call would have been enough."
        label: {en: Take responsibility, zh: 承担责任}
        ask:
          A2: ["I waited all day (yesterday|for you). Why did nobody (call|tell) me?"]
          B1: ["I waited in all day, and I didn't hear a word. Why did nobody (ring|bother to call|think to warn|contact) me?"]
        ask_briefly: "Why did nobody ring to warn me?"
        again: ["Do you agree that somebody should have (called|told) me?"]
        answers:
          owns:
            description: "They admit that they should have warned the client."
            use: yes
            examples: [Our mistake., We forgot., I forget call you sorry., Is my fault no tell you., We should have let you know at once., There's no excuse for that., I take full responsibility., "We should have phoned you straight away.", "Not telling you was our mistake."]
            say: ["Thank you for admitting that somebody should have rung."]
          excuse:
            description: "They give an excuse for not warning the client."
            examples: [Too busy., Nobody told me., We busy fix machine., I think colleague already call., We thought we could still finish on time., I only heard about it this morning., We tried to ring but couldn't get through., "We were too busy to call you.", "I thought my colleague already told you."]
            say: ["That sounds like an excuse, when one phone call would have done."]
        skip: ["One phone call (is all it needed|would have been enough)."]
        hint: {idea: {en: Agree that it was your company's mistake., zh: 承认这是你们的失误。}, frame: "You're right, we should have …", example: "You're right, we should have called you."}
  remedy:
    next: [trust]
    goals:
      delivery:
        description: "They say when the brochures will arrive."
        label: {en: Promise a delivery time, zh: 承诺送达时间}
        ask:
          A2: ["My trade fair (opens|starts) at 10 am tomorrow. When (will|can) I get my brochures?"]
          B1: ["My trade fair opens at 10 am tomorrow, and I have nothing to hand out. When (exactly|) (will I get|can you deliver) them?"]
        ask_briefly: "My trade fair opens at 10 am tomorrow, so when will I get my brochures?"
        again: ["Can you (deliver|bring) them by 9 am tomorrow?"]
        answers:
          too_late:
            description: "They give a vague time or one after 10 am tomorrow."
            examples: [Next week., Very soon., Maybe three day later., We try quick as possible., It should be some time tomorrow afternoon., We'll send them as soon as we can., I can't give you a time yet., "They'll be with you tomorrow afternoon.", "We will send them as soon as possible."]
            keep_open: true
            say: ["That's no (use|good) to me! Can you get them here (before|by) 10 am tomorrow?"]
          in_time:
            description: "They promise the brochures before 10 am tomorrow."
            check: "So I'll have them before 10 am tomorrow, is that right?"
            use: yes
            examples: [Tomorrow morning., By nine., Tomorrow 9 o'clock arrive., We send you before fair start., They'll be with you by 9 am., I'll bring them to your stand myself first thing., We'll print overnight so that you have them in time., "You'll have them by nine tomorrow morning.", "Our driver bring everything at eight a.m."]
            say: ["With my fair opening at ten tomorrow, that's cutting it fine, but it will do."]
        skip: ["I'll expect them by 9 am, (and no later|not a minute later)."]
        hint: {idea: {en: Give me an exact time., zh: 给出明确的送达时间。}, frame: You'll have them by …, example: You'll have them by 9 am tomorrow.}
      amends:
        description: "They say what compensation they will give."
        label: {en: Offer something for the trouble, zh: 提出补偿}
        ask:
          A2: ["I (won't|don't want to) pay the full price. What (discount can you give me|can you offer me)?"]
          B1: ["I'm (certainly|definitely) not paying full price after this. What (are you going to|can you) offer me?"]
          B2+: ["You can't (seriously|possibly) expect me to pay in full after this mess. How do you (propose|intend) to make it up to me?"]
        ask_briefly: "What are you going to offer me for all this trouble?"
        again: ["(Can|Will) you give me 10% or 20% off?"]
        answers:
          nothing:
            description: "They refuse to give any discount or compensation."
            examples: [No discount., Nothing., Price cannot change., You must pay all money., I'm not able to offer anything., The price has to stay the same., We don't give refunds for delays., "We can't offer any discount.", "You still need pay the full price."]
            keep_open: true
            say: ["(After all this|After a mess like this), you must be joking. What can you take off the bill?"]
          small:
            description: "They offer a discount of less than 15%."
            figure: {least: 4, most: 14.99}
            examples: [10%., Five percent., I give you 10% off., We cut ten percent okay?, I could take 5% off the bill., How about a 12% discount?, We can reduce the price by ten per cent., "I can take ten percent off.", "We give you five percent discount."]
            say: ["That's (not much of a|hardly a generous) discount, but I'll take it.", "{figure}% is hardly generous, but I'll take it."]
          generous:
            description: "They offer a discount of 15% or more."
            figure: {least: 15, most: 400}
            examples: [20%., Fifteen percent., I give you 20% discount., Twenty percent cheaper for you., I can take 20% off this order., Would 15% off be acceptable?, The most I can offer is twenty per cent., "I'll reduce the bill by twenty percent.", "You can have fifteen percent off this order."]
            say: ["Now that's a serious discount.", "Well, {figure}% off is more like it."]
          other:
            description: "They offer compensation without naming a percentage."
            examples: [A discount., Free delivery., Next order we give cheap., I give some money back., We'll print some extra copies at no charge., I can take something off the bill., I'll ask my manager about a partial refund., "We'll make the delivery free for you.", "I will give you a voucher as compensation."]
            say: ["(All right|Fine), but I want that offer (in writing|in an email)."]
        skip: ["We'll (talk|argue) about the bill later."]
        hint: {idea: {en: Offer me a discount., zh: 提出给客户打折。}, frame: "To make up for it, I can offer you …", example: "To make up for it, I can offer you 20% off."}
      explain: {use: reason, level: B1, label: {en: Give a reason for what you say, zh: 为你的说法给出理由}}
      half:
        description: "They agree or refuse to make the whole order free."
        only_when_asked: true
        level: B2+
        label: {en: Turn down a demand politely, zh: 礼貌地拒绝过分的要求}
        ask: ["(On second thoughts|Come to think of it), I (deserve|ought to get) the whole order for free. Will you agree to that?"]
        ask_briefly: "Will you let me have the whole order for free?"
        again: ["Can I have it all (free|for nothing), yes or no?"]
        answers:
          holds:
            description: "They refuse to make the whole order free."
            examples: [Sorry no., Not possible., Free is cannot., Only 20% is my most., I'm afraid that's more than I can offer., I wish I could but we have costs to cover., I'd have to ask my manager about that.]
            say: ["(Well|Oh well), it was worth (a try|asking)."]
          caves:
            description: "They agree to make the whole order free."
            check: "So I pay nothing at all, is that right?"
            use: yes
            examples: [All right., Agreed., Okay all free for you., You no need pay., We won't charge you anything., I'll cancel the whole bill., You can have it for nothing.]
            say: ["I doubt your boss (will allow|would like) that, so (check|ask) before you promise."]
        skip: ["I'll take that as a no(, then|)."]
        hint: {idea: {en: Say no politely and give your limit., zh: 礼貌地拒绝，并说明你的底线。}, frame: I'm afraid … is the most I can offer., example: I'm afraid 20% is the most I can offer.}
  trust:
    next: [kept, lost]
    goals:
      future:
        description: "They say whether they can prevent another late order."
        label: {en: Win back his trust, zh: 重新赢得信任}
        ask:
          A2: ["I (may|might) use another printer next time. How will you stop this (happening again|from happening again)?"]
          B1: ["Another printer (wants|is asking for) my business. What will you (change|do differently) so that this never happens again?"]
          B2+: ["Frankly, I'm (tempted|ready) to take my business elsewhere. What will you (change|do differently) to make sure there's no next time?"]
        ask_briefly: "What will you change so that this never happens again?"
        again: ["Will you (check my orders yourself|call me early if there's a problem)?"]
        answers:
          resigned:
            description: "They offer no way to prevent it happening again."
            check: "So nothing is going to change, is that right?"
            examples: [Up to you., Can't promise., Machine broke I no can control., You want change then change., There's nothing we can do about it., You're free to use another printer., I can't guarantee anything., "Machines break and we can't do anything.", "I can't promise it never happen again."]
            say: ["(Well|Hmm), that's honest, (at least|I suppose)."]
          plan:
            description: "They promise a change to prevent future delays."
            check: "So that's a promise for all my future orders, is it?"
            use: yes
            examples: [A backup machine., Regular checks., Next time I call you early., We buy new machine., I'll look after your orders personally., We'll print your jobs a few days ahead., You'll hear from me the moment anything goes wrong., We're changing how we track our orders., "We're going to buy a backup printer.", "From now we call you at once about any problem."]
            say: ["I'll hold you to that on every future order."]
        skip: ["That doesn't (fill me with confidence|make me feel any better)."]
        hint: {idea: {en: Tell me what you will do differently., zh: 说说你们今后会怎么改进。}, frame: "From now on, I'll …", example: "From now on, I'll check your orders personally."}
  kept:
    when: {future: plan}
    outcome: {result: achieved, en: "You kept the client's business.", zh: "你留住了这位客户。"}
    ending:
      - "(All right|Very well), you have one more chance. If tomorrow goes well, (you'll get|I'll send you) my summer order."
      - "I was ready to (leave|walk away), but you've handled this (well|properly). We'll speak tomorrow."
  lost:
    outcome: {result: not_achieved, en: "You lost the client to another printer.", zh: "客户决定另找印刷厂，你没能留住他。"}
    ending:
      - "Just get me (those|my) brochures. After that, I'll be (looking for|talking to) another printer."
      - "I'll take this order, but it (may well|will probably) be my last. (Goodbye|Good day to you)."

events:
  manager:
    description: "They say whether they or their manager will handle it."
    after: apology
    label: {en: Handle a demand for the manager, zh: 应对客户要求找经理}
    ask:
      A2: ["(Maybe|Perhaps) I should talk to your manager. Can you (fix|solve) this yourself?"]
      B1: ["I'm (tempted|starting to think I ought) to ask for your manager. Can you (sort this out|deal with this) yourself?"]
    ask_briefly: "Can you sort this out yourself, or do I need your manager?"
    again: ["Will you help me, or (shall|must) I ask your manager?"]
    answers:
      passes:
        description: "They pass the complaint to their manager."
        examples: [My manager can., Ask my boss., I tell boss call you., Manager later talk you., I'll put you through to her., I can ask my manager to ring you back., You're welcome to speak to him.]
        say: ["I haven't got time to start again with a manager, so you'll have to do."]
      handles:
        description: "They will deal with the complaint themselves."
        use: yes
        examples: [I can., Leave it with me., I can solve for you., No need manager I do it., I'm in charge of your order., Please give me a chance to put it right., I'll deal with it personally.]
        say: ["(Right|All right), (prove it|let's see), then."]
    skip: ["You'll have to do (for now|for the moment)."]
    hint: {idea: {en: Say that you will deal with it., zh: 表示你会亲自处理。}, frame: I'll deal with …, example: "Yes, I'll deal with it myself."}
  address:
    description: "They say whether they can deliver to the fair."
    after: delivery
    label: {en: Deal with a change of address, zh: 处理送货地址变更}
    ask:
      A2: ["I (won't be|am not) at my office tomorrow. Can you (bring|send) them to the City Hall?"]
      B1: ["I'll be setting up my stand, not sitting in the office. Can you (deliver|send them) (straight|directly) to the City Hall?"]
    ask_briefly: "Can you deliver them straight to the City Hall?"
    again: ["Is the City Hall (okay|all right) for the delivery?"]
    answers:
      unsure:
        description: "They cannot confirm delivery to the City Hall."
        examples: [Not sure., I'll check., Address cannot change., I need ask driver., We normally only deliver to your office., Let me confirm that with the courier., That might be difficult.]
        say: ["Then (find a way|make it happen), because that's where I'll be."]
      agrees:
        description: "They will deliver to the fair at the City Hall."
        use: yes
        examples: [No problem., We can., Okay we send there., I tell driver new address., We'll take them straight to your stand., I'll change the address right now., Just give me your stand number.]
        say: ["(Good|Right), I'm on stand 12 at the City Hall."]
    skip: ["I'll (email|send) you the address anyway."]
    hint: {idea: {en: Agree to the new address., zh: 答应送到新地址。}, frame: "Of course, we'll deliver …", example: "Of course, we'll deliver them straight to the City Hall."}
  review:
    description: "They respond to the threat of a bad review."
    say: "I'll decide about the review tomorrow."
    only_when_asked: true
    after: silence
    label: {en: Respond to a threat calmly, zh: 冷静应对差评威胁}
    ask:
      A2: ["I (want|am going) to write a bad review online. Why (shouldn't I|should I wait)?"]
      B1: ["I've already (written|typed) a terrible review. Why shouldn't I post it (now|today)?"]
    ask_briefly: "Why shouldn't I post a terrible review today?"
    again: ["Do you want (a chance|some time) to put this right first?"]
    answers:
      chance:
        description: "They ask him to hold the review and give them a chance."
        use: yes
        examples: [Please wait., One more chance., Please no write I fix it., First see our solve then decide., Let me put things right before you post it., We've never let you down before., That's your right but I hope to change your mind.]
        say: ["(Fine|All right), I'll (wait|hold off) until tomorrow."]
      go_ahead:
        description: "They tell him to post the review if he likes."
        examples: ["Go ahead.", "You want write then write.", "I don't care what you post."]
        say: "Careful, or I just might."
    skip: ["I'll (decide|think) about the review tomorrow."]
    hint: {idea: {en: Ask for a chance to fix it., zh: 请对方给你一次补救的机会。}, frame: Please give us a chance to …, example: Please give us a chance to put it right.}

facts:
  order_number:
    description: "They ask for the order number or details."
    examples: [Could I have your order number?, Which order is this about?, "What's the reference on your confirmation?", "Which order are you calling about?", "Tell me your company name and what you ordered."]
    say: ["It's order 4172, for 500 colour brochures."]
  fair_time:
    description: "They ask when the fair opens or he needs the brochures."
    examples: [When do you need them?, What time does the fair open?, "What's the latest you can accept them?", "Your exhibition starts on which day?"]
    say: ["The fair opens at 10 am tomorrow, and I need them before that."]
  place:
    description: "They ask where the fair is or where to deliver."
    examples: [Where should we deliver them?, Where is the trade fair?, "What's the address of the fair?", "Shall we send to your office or the venue?", "Which hall is your stand in?"]
    say: ["The fair is at the City Hall, and I'm on stand 12."]
  bill:
    description: "They ask how much the bill is or whether he has paid."
    examples: [How much was the order?, Have you paid yet?, "Have you paid us already?", "What's the total on your invoice?", "How much did we charge you?"]
    say: ["The bill is £800, and I haven't paid a penny of it yet."]
  wants:
    description: "They ask what he would like them to do."
    examples: [What would you like us to do?, How can we put this right?, "How can I make this right?", "What solution do you hope for?", "Tell me what you expect from us."]
    say: ["I want my brochures in time, and I want something off the bill."]
  digital:
    description: "They offer a digital copy of the brochure."
    examples: [Would a digital copy help?, Shall I email you the file?, "I can email you the PDF now.", "How about a QR code for visitors?", "You could show electronic version on a tablet."]
    say: ["I can't put a computer file into a visitor's hand."]
  phone:
    description: "They ask for his number or to call him back."
    examples: [Can I call you back?, What's the best number for you?, "What's your mobile number?", "Let me ring you in ten minutes.", "Which number is best to reach you?"]
    say: ["You have my mobile number, but I want answers now."]
  hold: {description: "They ask him to wait while they check.", examples: ["Could you hold for a moment?", "Wait, I check the system.", "One second, I'll look in the system.", "Please stay on the line.", "Wait a minute while I ask the workshop."], say: "I've waited since yesterday, so I suppose I can manage one more minute."}
  calm: {description: "They ask him to calm down or stop shouting.", examples: ["Please don't shout at me.", "You don't be so angry.", "Let's talk about this calmly.", "Could you lower your voice, sir?", "Please don't be so angry, take a breath."], say: "I'll calm down when I'm holding my brochures."}
  slower: {description: "They ask him to speak slowly or mention their English.", examples: ["Could you slow down a little?", "Sorry, my English not so good.", "You speak too fast for me.", "English isn't my first language.", "Please say it again more slow."], say: "Your English is fine, and I'll try to be angry more slowly."}
  new_staff: {description: "They say that they are new in the job.", examples: ["I only started last week.", "I am new here, not familiar.", "This is my first month here.", "I'm still a trainee.", "I just join this company recently."], say: "Then you've had bad luck, but you're the one who picked up the phone."}
  how_much_off: {description: "They ask how big a discount he expects.", examples: ["What figure did you have in mind?", "How many percent you want?", "What discount would be fair to you?", "How many percent do you want?", "How much reduction are you expecting?"], say: "Enough to show you're sorry, and I'll know it when I hear it."}
  limit: {description: "They say that they cannot authorise any more.", examples: ["That's the most I'm allowed to give.", "More than this I no have power.", "I have no authority to go higher.", "This is already my maximum.", "Company rules don't let me offer more."], say: "I run a business too, so I know there are limits."}
  acceptable: {description: "They ask whether their solution is acceptable.", examples: ["Would that work for you?", "Like this you can satisfy?", "Are you happy with this plan?", "Is that okay for you?", "Can you accept this solution?"], say: "If the brochures come in time and the bill is fair, I can live with it."}
  stay: {description: "They ask whether he will remain a customer.", examples: ["Will you stay with us?", "Next time you still order from us?", "Can we keep your business?", "You won't change to another printer, will you?", "I hope you continue to work with us."], say: "That depends on tomorrow, and on whether I believe it won't happen again."}
  forgive: {description: "They ask to be forgiven or trusted.", examples: ["Can you forgive us?", "Please believe me this time.", "Please give us one more chance.", "Can you trust me this time?", "I hope you won't hold it against us."], say: "Ask me again when the boxes are on my stand."}
  part_order: {description: "They offer to send some of the brochures first.", examples: ["Could we send a hundred first?", "First give you half, okay?", "We can deliver half tonight.", "What if some arrive early and the rest later?", "Let me bring the finished ones today."], say: "Some are better than none, but I want all 500 before the doors open."}
  how_many: {description: "They ask how many brochures he needs at first.", examples: ["How many do you need for the morning?", "500 all use in first day?", "What's the minimum you need to open?", "Would two hundred be enough to start?", "How many copies you use in first hours?"], say: "I got through four hundred on the first day last year."}
  lower_quality: {description: "They propose black and white or cheaper copies.", examples: ["Would black and white do for now?", "We use normal paper, more fast.", "We could make simple photocopies today.", "Is thinner paper okay for the moment?", "How about a version without colour?"], say: "I sell sunshine, and you can't do that with cheap grey copies."}
  outsource: {description: "They propose using another print shop for this order.", examples: ["We could get a partner to print them.", "I find other factory help print.", "Another shop could do this job tonight.", "Shall I pass your order to a different printer?", "We can borrow other factory's machine."], say: "I don't care whose machine prints them, as long as they look right."}
  collect: {description: "They ask whether he could collect the brochures.", examples: ["Could you pick them up?", "You come our shop take, okay?", "Can you come to our shop for them?", "Would you send someone to fetch the boxes?", "Is it convenient to take them yourself?"], say: "I have a stand to build, so you'll be doing the driving."}
  earliest: {description: "They ask how early he can receive the delivery.", examples: ["What time will you be there?", "Seven o'clock have people receive?", "Is seven too early for you?", "From when can you take the delivery?", "How early do you arrive at the stand?"], say: "I'll be at the hall from seven, pacing up and down."}
  receiver: {description: "They ask who will receive the delivery.", examples: ["Who should the driver ask for?", "Who sign for the boxes?", "Who will sign for the boxes?", "Will you receive them yourself?", "Which person we should give them to?"], say: "Ask for me or my assistant, Priya."}
  access: {description: "They ask about parking or getting into the hall.", examples: ["Where can the driver park?", "Go inside hall need pass?", "Does our van need a pass?", "Which gate is for deliveries?", "How can the driver enter the hall?"], say: "Use the back entrance and give my name, and they'll let you in."}
  updates: {description: "They offer to keep him updated or send tracking details.", examples: ["I'll text you when the van leaves.", "I send you tracking number.", "I'll send you a tracking link.", "I can report the progress every two hours.", "You'll get a message once printing is done."], say: "Do, because I'd much rather hear too much than nothing."}
  in_writing: {description: "They offer written confirmation or ask for his email.", examples: ["Shall I confirm that by email?", "What is your email address?", "What's your email address?", "I'll put our agreement in a letter.", "You will get written confirmation in five minutes."], say: "Put it all in an email, to the address on the order."}
  quality_check: {description: "They promise or ask about checking the print quality.", examples: ["I'll check every box myself.", "You want see sample photo first?", "We'll inspect the colours before packing.", "Do you want to approve a proof first?", "I make sure every page is printed perfectly."], say: "Send me a photo of the first copy, as I don't want fast and ugly."}
  changes: {description: "They ask whether he wants any changes to the brochure.", examples: ["Any changes before we print?", "Design is still same?", "Is the design still the same?", "Do you want to correct any text?", "Anything to update in the brochure?"], say: "Don't change a word, just print it."}
  extra_copies: {description: "They ask whether extra copies would be useful.", examples: ["Would extra copies be any use?", "You need more brochure?", "Do you need more than five hundred?", "Would fifty spare ones help?", "Shall we print some additional for you?"], say: "Extra copies are always useful, once I have the first 500."}
  next_order: {description: "They ask about his next order.", examples: ["When is your next order?", "Later you have other thing to print?", "Any more printing planned this year?", "What will you need from us after the fair?", "Do you have new project coming soon?"], say: "I've a big summer catalogue coming, and I haven't decided who prints it."}
  rival: {description: "They ask about the other printer.", examples: ["Which printer has approached you?", "Other company is cheaper?", "Who is the other company?", "What did our competitor offer you?", "Can that other shop really do it faster?"], say: "They're a little dearer than you, but I hear they own a telephone."}
  cancel: {description: "They ask whether he wants to cancel the order.", examples: ["Would you rather cancel?", "You still want this order?", "Do you still want the brochures?", "Should I stop the order?", "You mean you give up this order?"], say: "Cancelling won't fill my stand, so I still want them."}
  why_matter: {description: "They ask why the brochures or the fair matter so much.", examples: ["How important is this fair?", "No brochure will have what effect?", "Why are the brochures so essential?", "Can't you do the fair without them?", "What does this event mean for your business?"], say: "I take a third of my year's bookings at this fair, and people book from brochures."}
  losses: {description: "They ask whether the delay has cost him anything.", examples: ["Has this cost you money?", "You have some loss already?", "Have you lost any customers because of us?", "What damage did the delay cause?", "Did you have extra expenses from this?"], say: "So far it's cost me a wasted day and a night's sleep."}
  fair_length: {description: "They ask how long the fair lasts or how big it is.", examples: ["How many days is the fair?", "How many people will come?", "When does the exhibition end?", "How many visitors are expected?", "Is it a big event?"], say: "It's two days and five thousand visitors, and the first morning is the busiest."}
  due_date: {description: "They ask when the order was due or was placed.", examples: ["When were they supposed to arrive?", "You order on which day?", "What delivery date did we promise?", "When did you place the order?", "They should come yesterday, is it right?"], say: "I ordered three weeks ago, and you promised them for yesterday."}
  did_you_call: {description: "They ask whether he tried to contact them or got a message.", examples: ["Did you try ringing us?", "You didn't receive our email?", "Did anyone leave you a message?", "Have you contacted us before today?", "You didn't get any email from us?"], say: "I had no message at all, and when I rang, I got your music."}
  who_promised: {description: "They ask who took his order.", examples: ["Who did you deal with?", "Which colleague promise you?", "Which colleague took your order?", "Do you remember the salesperson's name?", "Who gave you that date?"], say: "Somebody called Dave, who has been very hard to find since."}
  history: {description: "They mention or ask about his years as a customer.", examples: ["You're one of our most valued clients.", "We cooperate so many years.", "How long have you been ordering from us?", "We've worked together for so many years.", "You are our old and loyal customer."], say: "Six years I've been with you, which is why I expected better."}
  first_time: {description: "They say that this has never happened before.", examples: ["We've never been late before.", "This is first time have problem.", "This is the first delay in our history.", "Normally we always deliver on time.", "Such thing never happened in our company."], say: "That's true, but you picked a fine week to start."}
  machine_fixed: {description: "They say that the machine is working again.", examples: ["The engineer has fixed it.", "Machine now is okay already.", "The printer is running again now.", "We repaired it this morning.", "Our equipment is already back to normal."], say: "I'm delighted for the machine, so keep it running."}
  overnight: {description: "They say that staff will work overnight.", examples: ["We'll work through the night.", "Our worker tonight no sleep.", "Our team will stay until morning.", "We've arranged a night shift for this.", "Nobody goes home tonight before it's finished."], say: "Good, then I won't be the only one awake."}
  other_clients: {description: "They say that other customers were affected too.", examples: ["Other orders were delayed too.", "Not only you, many customer late.", "You're not the only one waiting.", "Several customers have the same problem.", "The breakdown affected everybody's jobs."], say: "Your other customers have my sympathy, but it doesn't fill my stand."}
  priority: {description: "They say that his order has top priority.", examples: ["Your job is first in the queue.", "We print yours before all others.", "We'll print yours before anyone else's.", "I've marked your order as most urgent.", "All other work stops for your brochures."], say: "I should hope so, after yesterday."}
  contract_terms: {description: "They refer to the contract or its terms.", examples: ["Our terms don't cover breakdowns.", "Contract say can late two days.", "According to the agreement, dates are only estimates.", "Please check the small print.", "The contract allows two days' delay."], say: "Quote the small print at me, and you'll lose a customer."}
  legal: {description: "They ask whether he will take legal action.", examples: ["Are you going to sue us?", "You will find lawyer?", "Will you involve a lawyer?", "Do you plan to take us to court?", "You are not thinking about lawsuit, right?"], say: "I want brochures, not lawyers."}
  review_text: {description: "They ask what his review says or where it will appear.", examples: ["What does the review say?", "You will post on which website?", "Which website will you post it on?", "How many stars are you giving us?", "What did you write about us?"], say: "It's one star on Google, and that's only because there's no zero."}
  review_later: {description: "They ask for a good review if things go well.", examples: ["Would you change the review afterwards?", "If tomorrow good, give five star?", "If they arrive on time, please give five stars.", "Could you write something nice once it's solved?", "I hope for good comment after tomorrow."], say: "Put it right, and I'll say so just as loudly."}
  manager_call: {description: "They ask whether he would like a call from the manager.", examples: ["Would you like my manager to ring too?", "You need our boss say sorry?", "Shall I have my boss phone you?", "Do you want to hear from our director?", "Our manager can call to apologise, you want?"], say: "Your manager can apologise next week, once the fair is over."}
  gift: {description: "They offer a personal gift, a meal or a visit.", examples: ["Let me take you to lunch.", "I bring you some good tea.", "I'd like to send you a bottle of wine.", "May I visit your office to say sorry?", "Dinner is on me next week."], say: "That's a nice thought, but I can't hand it out at a fair."}
  direct_line: {description: "They give their name or direct number.", examples: ["Here's my direct number.", "My name is Li, you find me any time.", "My name is Li Wei.", "You can reach me on extension 204.", "Take my personal mobile for any problem."], say: "I'm writing that down, and I will use it."}
  company: {description: "They ask about his company or its holidays.", examples: ["What kind of trips do you sell?", "Your company have tour to China?", "What does your business do?", "Which countries do your tours go to?", "How big is your travel agency?"], say: "We sell holidays all over the world, and I could do with one myself."}
  how_are_you: {description: "They ask how he is or how preparations are going.", examples: ["How are you today?", "Your stand is ready?", "Is your stand nearly ready?", "How is your day going?", "Everything else for the fair is going well?"], say: "I've a half-built stand and an empty brochure rack, so I've been better."}
  luck: {description: "They wish him success at the fair.", examples: ["Good luck tomorrow.", "Wish your fair very success.", "I hope the fair goes really well.", "Wish you get many new customers.", "All the best for your exhibition."], say: "Thank you, it's my biggest day of the year."}
  own_mistakes: {description: "They ask whether his own firm ever has problems.", examples: ["Hasn't a trip of yours ever gone wrong?", "Your company never make mistake?", "Doesn't your company ever make mistakes?", "Surely your tours get delayed sometimes?", "You never had accident in your own business?"], say: "Of course things go wrong, but then I ring the customer first."}
  thanks_patience: {description: "They thank him for calling or for his patience.", examples: ["Thank you for your patience.", "Thanks you tell us this problem.", "I appreciate you letting us know.", "Thanks for being so understanding.", "It's kind of you to wait so long."], say: "I didn't have much choice, did I."}
  anything_else: {description: "They ask whether he needs anything else.", examples: ["Is there anything else I can do for you?", "You have other request?", "Do you have any other questions?", "Will that be all for today?", "Something more you need help with?"], say: "Just get this order right, and that will be plenty."}
  late_again: {description: "They promise a refund if tomorrow's delivery is late.", examples: ["If we're late tomorrow, you pay nothing.", "Tomorrow late again, I return all money.", "Full refund if they miss nine o'clock.", "If we fail again, the order is free.", "You get all money back if tomorrow is delayed."], say: "I'll remember that promise, though I'd much rather have the brochures."}
  ask_boss: {description: "They offer to ask their boss for a bigger discount.", examples: ["I can ask my manager for more.", "I try apply more discount from boss.", "Let me see if my boss allows thirty percent.", "I'll try to get a bigger discount approved.", "Maybe my supervisor can agree to more off."], say: "Do ask, and tell your boss that I've been a customer for six years."}

small_talk:
  loyal:
    phrases: ["(valued|important|loyal|best) (customer|client)", value your business]
    say: ["Six years I've been with you, so I should hope so."]
  calling:
    minor: true
    phrases: ["(thank you|thanks) for (calling|letting|telling|your patience)"]
    say: ["I didn't have much choice."]
  luck:
    phrases: [good luck, "hope * fair"]
    say: ["It's my biggest day of the year."]

wording:
  steer: ["I didn't ring up for a chat.", "What has that got to do with my brochures?"]
  condition: ["You're in no position to set conditions."]
  unknown: ["I couldn't tell you, I'm only the customer.", "I have no idea, I'm afraid."]
  cannot: ["That's your job, not mine.", "I can't do that, I'm afraid."]
  dodge: ["I'm in no mood for that today.", "Never mind about me."]
  not_understood: ["I don't follow you.", "That made no sense to me, I'm afraid."]
  close_politely: ["I have a stand to build. Ring me when you have some answers."]

expressions:
  - {en: "I'm very sorry about …", zh: 对于……我非常抱歉。}
  - {en: "Unfortunately, …", zh: 很遗憾，……}
  - {en: "You're right, we should have …", zh: 您说得对，我们本应该……}
  - {en: "You'll have them by …", zh: 您会在……之前收到。}
  - {en: "To make up for it, …", zh: 为了弥补，……}
  - {en: "I can offer you …", zh: 我可以为您提供……}
  - {en: "From now on, I'll …", zh: 从现在起，我会……}

glossary:
  brochure: {means: a thin book about a product, zh: 宣传册, example: "The brochure shows all our tours."}
  trade fair: {means: an event where companies show their products, zh: 展销会；展会, example: "We met at a trade fair."}
  stand: {means: a company's place at a fair, zh: 展位, example: "Come and visit our stand."}
  apologise: {means: to say sorry, zh: 道歉, example: "I apologise for the mistake."}
  apology: {means: words that say sorry, zh: 歉意, example: "Please accept my apology."}
  delay: {means: a time when something is late, zh: 延误, example: "Sorry about the delay."}
  break down: {means: to stop working, zh: 出故障；坏了, example: "Old machines often break down."}
  printer: {means: a company or machine that prints, zh: 印刷厂；印刷机, example: "We need a new printer."}
  deliver: {means: to take goods to someone, zh: 送货；送达, example: "We deliver every morning."}
  discount: {means: money taken off a price, zh: 折扣；优惠, example: "We can give you a discount."}
  refund: {means: money that is paid back, zh: 退款, example: "He asked for a refund."}
  excuse: {means: a weak reason for doing something wrong, zh: 借口, example: "That's just an excuse."}
  make up for: {means: to do something good after a mistake, zh: 弥补, example: "How can I make up for it?"}
  review: {means: a customer's written opinion, zh: 评价, example: "She wrote a good review."}
  in writing: {means: in a letter or an email, zh: 以书面形式, example: "Please confirm it in writing."}
  cutting it fine: {means: leaving very little time, zh: 时间卡得很紧, example: "Five minutes is cutting it fine."}
  sunway: {means: the name of a travel company, zh: 阳光之路旅行社, example: "Sunway Travel sells holidays."}
  frankly: {means: speaking honestly, zh: 坦白说, example: "Frankly, I'm not happy."}
