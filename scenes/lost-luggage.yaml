format: 2
title: {en: Lost luggage, zh: 行李丢失}
emoji: 🧳
category: travel
level: A2
brief:
  en: You have flown from Beijing to London, but your big blue suitcase with a red ribbon has not arrived. Your clothes are in it, and you are going to a wedding tomorrow. Report it, have it sent to the Station Hotel, and get money for new clothes.
  zh: 你从北京飞抵伦敦，可那只系着红丝带的蓝色大行李箱没有到。衣服都在里面，而你明天要参加婚礼。请报失，让对方把箱子送到 Station Hotel，并争取到买衣服的钱。
character:
  name: Bev
  title: {en: Baggage desk agent, zh: 行李服务柜台职员}
  role: an agent at an airline's baggage desk in a London airport
  manner: cheerful and breezy, and makes every problem sound small
  aim: She wants to close your report with a free wash bag and no cost to the airline.
  voice: {gender: female, variant: 0, pitch: 1.07, pace: 1.04}
grammar: [perfect, be, describing, plurals, articles, prepositions, future]
vocabulary: [suitcase, luggage, baggage, belt, ribbon, tag, Beijing, deliver, wedding, receipt, wash bag]
greeting:
  A2: ["(Hello|Hi there)! (What's the problem|What's wrong)?", "Hello, this is the baggage desk. (What's the problem|What happened)?"]
  B1: ["(Hello there|Good afternoon), you look a bit worried! (What's happened|What's the trouble)?", "Baggage desk, (hello|good afternoon)! What seems to be the problem?"]
  B2+: ["(Hello there|Afternoon), nobody ever visits me with good news! (What's happened|What's gone wrong)?", "(Cheer up|Don't look so worried), it's rarely as bad as it seems. What's the trouble?"]

stages:
  report:
    next: [details]
    goals:
      problem:
        description: "They say what has happened to their luggage."
        label: {en: Report your missing suitcase, zh: 报告行李没到}
        ask:
          A2: ["(So|Now), what's (the problem|wrong)?", "What happened to your bag?"]
          B1: ["(So|Now then), what's (happened|the trouble)?", "What brings you to the baggage desk?"]
        again: ["Is your bag lost, or is it broken?", "Did your suitcase arrive?"]
        answers:
          missing:
            description: "Their suitcase has not arrived."
            examples: [My suitcase., It's lost., My box no come out., I wait long time no see my luggage., Everyone else has their things but mine never appeared., The belt has stopped and my case isn't on it., I think my things were left in Beijing., "My luggage didn't come out.", "I flew from Beijing and can't find my bag."]
            say: ["(Oh|Ah), (I'm sure it's not far away|they nearly always turn up)!", "Oh, we never say lost here, only late!"]
        skip: ["No suitcase with you, so I can guess!"]
        hint: {idea: {en: Tell me that your suitcase is not here., zh: 告诉对方你的行李箱没到。}, frame: My suitcase hasn't …, example: My suitcase hasn't arrived.}
      waited:
        description: "They say whether they waited and checked the baggage belt."
        say: "Well, the belt's empty now, so I'll start a report."
        label: {en: Explain that you have already looked, zh: 说明你已经找过了}
        ask:
          A2: ["(Maybe|Perhaps) it's still on the belt. Did you (wait until the end|look carefully)?", "Did you wait for all the bags?"]
          B1: ["Most people (just give up too soon|simply miss it), you know. Did you (wait until the belt stopped|check the belt properly)?", "Before I start a report, have you really checked the belt?"]
          B2+: ["Nine times out of ten it's (still going round|sitting on the belt). Are you (quite|absolutely) sure you've looked properly?", "I'd hate to fill in a form for nothing. Did you wait until the very end?"]
        ask_briefly: "Did you wait at the belt until the very end?"
        again: ["Did you look at all the bags, yes or no?", "How long did you wait?"]
        answers:
          looked:
            description: "They waited at the belt or checked it thoroughly."
            use: yes
            examples: [I did., An hour., I wait very long nobody there., All bag finish mine no have., I was the last person standing there., I watched every single case go round., The screen says all the bags are out., "I stand there one hour until the belt stop.", "I checked every bag on the carousel."]
            say: ["{duration} is long enough to stare at a belt, so I'll start a report.", "You've done your part at the belt, so I'll start a report."]
          not_yet:
            description: "They did not wait or check the belt properly."
            use: no
            examples: [Not yet., Not really., I no wait finish., I only see quickly., I came straight here., Perhaps I left too early., I may have been at the wrong belt., "I only look two minutes and come here.", "I haven't been to the belt yet."]
            say: "Well, my camera shows an empty belt now, so I'll start a report."
        skip: ["The belt's empty now, so I'll start a report."]
        hint: {idea: {en: Tell me how long you waited., zh: 说说你等了多久。}, frame: I've already waited for …, example: I've already waited for an hour.}
  details:
    next: [claim]
    goals:
      describe:
        description: "They describe what their suitcase looks like."
        say: "I've put that in the report."
        label: {en: Describe your suitcase, zh: 描述你的行李箱}
        ask:
          A2: ["What does (your|the) (suitcase|bag) look like?", "What colour and size is it?"]
          B1: ["(Can|Could) you describe (it|the suitcase) for me?", "I have hundreds of bags back there, so what does yours look like?"]
        again: ["What colour is your suitcase?", "Is it big or small, and what colour?"]
        answers:
          described:
            description: "They give their suitcase's colour, size, brand or markings."
            examples: [Big and blue., Blue., It have red string on top., Is big box blue colour., It's a hard plastic case with four wheels., I tied something to the handle so I could spot it., It's quite large and has my name on the side., "It's a large blue one with four wheels.", "There is a red ribbon tie on the handle."]
            say: ["Lovely, a case like that should be easy to spot.", "I've put that description in the report."]
        skip: ["I'll use the photo from check-in, then."]
        hint: {idea: {en: Tell me its size and colour., zh: 说说箱子的大小和颜色。}, frame: It's a … suitcase with …, example: It's a big blue suitcase with a red ribbon.}
      contents:
        description: "They say what is inside their suitcase."
        say: "Ah, I've found it in Beijing, and it'll be here in two days!"
        label: {en: Say what is inside, zh: 说明箱子里有什么}
        ask:
          A2: ["(And what's|What is) (inside it|in the suitcase)?", "What things are in it?"]
          B1: ["(And what|What) (did you pack in it|have you got inside), in case the label's come off?", "Can you name a few things that are inside?"]
        again: ["Are there clothes in it, or other things?", "Tell me one thing in your suitcase."]
        answers:
          listed:
            description: "They name things that are packed in their suitcase."
            examples: [Clothes., Shoes and gifts., Inside have my dress., All my wear thing in there., Everything I was going to wear this week., Some presents for the bride and groom., Mostly personal things and a few documents., "Inside have my suit and shoes.", "I packed dresses, a camera and some tea."]
            say: "Good news, my screen says your things are in Beijing and will be here in two days!"
        skip: ["Never mind, I've found it in Beijing, and it'll be here in two days."]
        hint: {idea: {en: Name some things in your suitcase., zh: 说出箱子里的几样东西。}, frame: All my … are in it., example: All my clothes are in it.}
      delivery:
        description: "They say how they want to get their suitcase back."
        label: {en: Arrange how to get it back, zh: 安排如何取回行李}
        ask:
          A2: ["Your suitcase will come from Beijing in two days. Can you come back to the airport to get it?"]
          B1: ["Your suitcase gets in from Beijing in two days. Can you (come back|pop back) to the airport for it?"]
          B2+: ["Your suitcase lands from Beijing in two days, and our van (costs a fortune|is terribly busy). Could you (pop back|come back) for it?"]
        ask_briefly: "Your suitcase gets in from Beijing in two days, so can you come back to collect it?"
        again: ["Will you come here, or shall we send it to you?", "Do you want to collect it, or have it at your hotel?"]
        answers:
          deliver:
            description: "They want the suitcase delivered, or refuse to collect it."
            check: "So you'd like us to deliver it, is that right?"
            examples: [To my hotel., Too far., I cannot come you send me., Airport very far no time., It's your mistake so you should get it to me., I'd rather not make the trip again., I'll be busy with the wedding all week., "Please send it to the Station Hotel.", "I can't come back to airport for it."]
            say: "Oh, all right, our van will bring it to where you're staying, for free."
          collect:
            description: "They agree to collect the suitcase from the airport."
            check: "So you'll collect it from the airport, is that right?"
            use: yes
            examples: [I'll collect it., No problem., I come here take., I can back airport., I'm staying nearby so that's easy., Just tell me when and I'll be here., My friend can drive me over., "I can come here to take it myself.", "Picking it up at the airport is fine."]
            say: ["(Wonderful|You're a star), (we'll keep it here for you|it'll be waiting at this desk).", "Lovely, that saves our van a trip."]
        skip: ["I'll have it sent to the address in your booking."]
        hint: {idea: {en: Ask me to send it to your hotel., zh: 请对方把行李送到你的酒店。}, frame: Could you deliver it to …?, example: Could you deliver it to the Station Hotel?}
      explain: {use: reason, level: B1, label: {en: Give a reason for a request, zh: 为你的请求说明理由}}
  claim:
    next: [paid, wash_bag]
    goals:
      need:
        description: "They say what they need before the suitcase arrives."
        say: "Oh dear, I see your point."
        label: {en: Explain why you cannot wait, zh: 说明你为什么等不了}
        ask:
          A2: ["Your suitcase is only two days away! What do you need (before then|until then)?"]
          B1: ["The two days until your suitcase lands will fly by! Is there anything you (really need|can't do without) before then?"]
          B2+: ["Two days until your suitcase lands is (hardly a disaster|neither here nor there). Is there anything you (honestly|really) can't do without?"]
        ask_briefly: "Your suitcase will take two days to get here, so is there anything you really need before then?"
        again: ["Do you need clothes for tomorrow?", "Do you have something important tomorrow?"]
        answers:
          things:
            description: "They need clothes or other things before the suitcase comes."
            examples: [Clothes., A wedding., Tomorrow my friend marry I no clothes., I need buy something for wear., I can't turn up to a ceremony in these jeans., I only have what I'm standing in., I need something smart for tomorrow., "I have nothing to wear for tomorrow's wedding.", "Tonight I need toothbrush and clean underwear."]
            say: "Oh dear, it's an awkward time to be without your things."
          nothing:
            description: "They can manage without their suitcase for now."
            use: no
            examples: [Nothing., I'll manage., Two day is okay., I can waiting., I have spare things in my backpack., I can borrow what I need., It's not a big problem., "I have enough things in my backpack.", "I can get by for a couple of days."]
            say: ["(That's the spirit|How nice and easy), but I (can't send you off|won't let you go) with nothing.", "Lovely, though I do have to offer you something."]
        skip: ["Well, I do have to offer you something."]
        hint: {idea: {en: Tell me what you need for tomorrow., zh: 说说你明天需要什么。}, frame: I have nothing to wear to …, example: I have nothing to wear to a wedding tomorrow.}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}}
      offer:
        description: "They accept the free wash bag or ask for more."
        only_when_asked: true
        label: {en: Ask for more than a wash bag, zh: 争取洗漱包以外的补偿}
        ask:
          A2: ["(Here's|I can give you) a free wash bag with a T-shirt. Is that (enough|okay)?", "You can have a free toothbrush and T-shirt. Is that enough?"]
          B1: ["(Here's|Have) our lovely free wash bag, with a toothbrush and a T-shirt. (Will that do|Is that enough for you)?", "Will a free wash bag and a T-shirt be enough?"]
          B2+: ["(Luckily|Happily), our free wash bag comes with a very smart T-shirt. (Shall we call it settled|Will that see you through)?", "Can we settle this with a free wash bag and a T-shirt?"]
        ask_briefly: "Will a free wash bag and a T-shirt be enough?"
        again: ["Is the T-shirt enough, or do you need money for clothes?", "Do you want the wash bag, or money for clothes?"]
        answers:
          money:
            description: "They say the wash bag is not enough, or want money."
            check: "So you'd like us to pay for what you need, is that right?"
            examples: [Not enough., Money please., T-shirt cannot go wedding., You must give me buy new clothes., I expect the airline to cover a new outfit., That's kind but I need something much smarter., Can I claim for what I have to spend?, I need more than that.]
            say: "Oh, all right, we (do pay|can pay) for things that you really need."
          enough:
            description: "They accept the free wash bag as enough."
            check: "So the wash bag is all you need, is that right?"
            use: [yes, take_it, thanks]
            examples: [That'll do., The wash bag., T-shirt is okay for me., Enough I take., That's better than nothing., I can get by with that., I don't want to make a fuss.]
            say: ["(Wonderful|Lovely), I (wish everyone was like you|do like an easy customer)!", "Then we're all done!"]
        skip: ["I'll take that as a yes!"]
        hint: {idea: {en: Say no and ask the airline to pay for clothes., zh: 表示不够，并要求航空公司支付买衣服的钱。}, frame: "That's not enough, so will you pay for …?", example: "That's not enough, so will you pay for new clothes?"}
  paid:
    when: {offer: money}
    outcome: {result: achieved, en: "You reported the suitcase and got up to £150 for new clothes.", zh: "你报失了行李，还争取到最多 150 英镑的购衣费。"}
    ending: ["(Spend|You can spend) up to £150 on clothes, and send us the receipts. I'll text you when your suitcase lands in two days!", "I've put £150 for clothes on your report, so keep your receipts. (Happy shopping|Have a lovely time), and your suitcase will be here in two days!"]
  wash_bag:
    outcome: {result: partly, en: "You reported the suitcase, but got no money for clothes.", zh: "你报失了行李，但没有争取到购衣费。"}
    ending: ["(Here's|Take) your wash bag and a copy of the report. You'll have your suitcase in two days!", "Your report's done, and your suitcase will be here in two days. (Enjoy the T-shirt|Bye for now)!"]

events:
  tag:
    description: "They say whether they have their baggage tag."
    after: waited
    label: {en: Look for your baggage tag, zh: 找出行李票}
    ask:
      A2: ["I need the (little|small) sticker from check-in. (Do you have it|Have you got it)?", "Do you have your baggage tag?"]
      B1: ["It won't (open|start) without your baggage tag, the little sticker from check-in. (Have you still got it|Do you have it)?", "Did you keep the baggage tag they gave you?"]
    again: ["Is there a sticker on your boarding pass?", "Do you have the sticker, yes or no?"]
    answers:
      gone:
        description: "They do not have their baggage tag."
        use: no
        examples: [Lost it., Can't find it., I no have sticker., I throw already., I think I left it on the plane., Nobody gave me one., It must have fallen off.]
        say: "Never mind the tag, I can get the number from your booking."
      here:
        description: "They have or show their baggage tag."
        use: [yes, hand_over]
        examples: [This one?, Got it., I have in pocket., Is on my ticket back., It's stuck to my passport., I took a photo of it., I kept it in my wallet.]
        say: ["That's the tag I need, thank you.", "Lovely, most people throw that tag away."]
    skip: ["I'll find the number from your booking."]
    hint: {idea: {en: Say where your baggage tag is., zh: 说说你的行李票在哪里。}, frame: "Yes, it's on …", example: "Yes, it's on my boarding pass."}
  wrong_bag:
    description: "They say whether the small green bag is theirs."
    only_when_asked: true
    after: describe
    label: {en: Say that a bag is not yours, zh: 说明那不是你的箱子}
    ask:
      A2: ["(Oh, look|Wait), here's a small green bag! Is (it|this one) yours?", "Is this small green bag yours?"]
      B1: ["(Oh|Hang on), nobody has claimed this small green one. (Could it be yours|I don't suppose it's yours)?", "I'd love to get rid of this small green bag. Is it yours?"]
    ask_briefly: "I don't suppose this small green bag is yours?"
    again: ["Is your bag small and green?", "Is this your bag, yes or no?"]
    answers:
      not_mine:
        description: "The small green bag is not theirs."
        use: no
        examples: [Not mine., Wrong colour., My one more big., This no my bag., I've never seen that one before., That belongs to another passenger., It looks nothing like mine.]
        say: ["(What a pity|Oh well), (it was worth a try|back to the report).", "Shame, it's been here all week."]
      mine:
        description: "The small green bag is or may be theirs."
        use: yes
        examples: [That's mine., Maybe., I think is my bag., It could be the one., Let me have a closer look., It does look familiar.]
        say: ["(Oh|Ah), (sorry|no), the label has somebody else's name on it.", "Oh wait, this one came from Paris."]
    skip: ["No, it has somebody else's name on it."]
    hint: {idea: {en: Tell me how your suitcase is different., zh: 说说你的箱子有什么不同。}, frame: "No, mine is …", example: "No, mine is bigger and it's blue."}
  contact:
    description: "They say how the airline can contact them."
    say: "Well, you can always ring the number on the report."
    after: delivery
    label: {en: Say how to contact you, zh: 说明如何联系你}
    ask:
      A2: ["(Oh|Hmm), we have no phone number for you. How can we (contact|reach) you?", "How can we contact you in England?"]
      B1: ["(Oh|Hmm), your contact details (are missing|aren't here). What's the best way to reach you?", "How shall we get in touch while you're here?"]
    again: ["By phone, or by email?", "Can we call you, or call your hotel?"]
    answers:
      given:
        description: "They give a phone, email or other way to reach them."
        examples: [Email., By text., You call my hotel., My phone can use here., I'll write my details down for you., Just ring me., You can reach me through my friend.]
        say: ["Lovely, I've added your contact details.", "Good, we won't lose you as well!"]
    skip: ["You can always ring the number on the report."]
    hint: {idea: {en: Choose phone or email., zh: 选择电话或邮件。}, frame: You can reach me by …, example: You can reach me by email.}

facts:
  when:
    description: "They ask when their suitcase will arrive."
    examples: [When will I get my suitcase?, How long will it take?, "How many days I need wait?", "Which day will the bag reach London?", "Any idea how long it'll be?"]
    say: "Late bags usually take two days, and we text you when they land."
  why:
    description: "They ask why their suitcase did not arrive."
    examples: [How did this happen?, Why wasn't it on my plane?, "Why my bag not on the same plane?", "What went wrong in Beijing?", "What's the reason it was left behind?"]
    say: ["Usually a bag just misses the plane at the other end."]
  tracking:
    description: "They ask for a reference number or how to track it."
    examples: [Can I track it online?, Do I get a reference number?, "Please give me a case number.", "Is there an app to follow my bag?", "How I check the status by myself?"]
    say: ["Your reference is 4821, and you can follow the bag on our website."]
  never:
    description: "They ask what happens if the suitcase is never found."
    examples: [What if it never arrives?, What happens if you can't find it?, "If it's lost forever, how you compensate?", "Suppose you can't find it at all?", "What happens when a bag is gone for good?"]
    say: ["After 21 days it counts as lost, and you can claim for everything in it."]
  fee:
    description: "They ask whether delivery costs anything."
    examples: [Is delivery free?, Do I have to pay for delivery?, "Send to hotel need extra money?", "Who pays for the courier?", "Deliver it only if there's no charge."]
    say: ["Delivery is free, if you really need it."]
  shops:
    description: "They ask where to buy clothes."
    examples: [Where can I buy clothes?, Are there any shops nearby?, "Any shopping mall still open tonight?", "Which store sells formal dresses near here?", "Where I can find a cheap suit?"]
    say: ["There are clothes shops upstairs, and they're open until 10 pm."]
  insurance:
    description: "They ask about travel insurance or a copy of the report."
    examples: [Can I have a copy for my insurance?, Could I get that in writing?, "I bought travel insurance, it can use?", "My insurer will want proof of the delay.", "Please print one copy of the report for me."]
    say: "You'll get a copy of the report, which is what insurers usually ask for."
  hours:
    description: "They ask about the baggage desk's opening hours."
    examples: [When is this desk open?, What time do you close?, "What time you close tonight?", "Is someone here on Sunday morning?", "This counter work twenty-four hours?"]
    say: ["This desk is open from 6 am to 11 pm every day."]
  toilets: {description: "They ask where the toilets are.", examples: ["Is there a washroom near this desk?", "I need go to WC first.", "Which way to the ladies, please?"], use: toilets, say: ["The toilets are next to belt 3."]}
  where_now: {description: "They ask where their suitcase is now.", examples: ["Can you see where it is?", "My box now in where?", "My bag is still in Beijing?", "Which airport is it in at the moment?", "The system show its location?"], say: "My computer can search for it once I know what it looks like and what's inside.", unless: {contents: any}}
  where_found: {description: "They ask where their suitcase is now.", examples: ["Can you see where it is?", "My box now in where?", "My bag is still in Beijing?", "Which airport is it in at the moment?", "The system show its location?"], say: "It's safe and sound at Beijing airport, waiting for a plane.", when: {contents: any}}
  faster: {description: "They ask to get the suitcase sooner, by tomorrow.", examples: ["Can't you put it on tonight's flight?", "Can more fast, tomorrow morning?", "I must have it before the wedding.", "Is there any way to speed it up?", "Two days too late, please make it tomorrow morning."], say: "I'll mark it urgent, but two days really is the quickest we can do."}
  certain: {description: "They ask whether it will definitely arrive as promised.", examples: ["Can you guarantee that?", "Two day you sure?", "You are hundred percent sure it will come?", "Can I really rely on that date?", "Is that definite or only a maybe?"], say: "Nearly all of them come on time, and we'll text you if anything changes."}
  money: {description: "They ask whether the airline will pay compensation or expenses.", examples: ["Will the airline pay for new clothes?", "Have compensation or not?", "Your company should give me some compensation.", "Who covers the things I have to buy?", "I can wait only if you pay my expenses."], say: "The airline can cover real needs, though I always try our free gift first!", unless: {offer: any}}
  money_offered: {description: "They ask whether the airline will pay compensation or expenses.", examples: ["Will the airline pay for new clothes?", "Have compensation or not?", "Your company should give me some compensation.", "Who covers the things I have to buy?", "I can wait only if you pay my expenses."], say: "We can pay you back for things you really need, if you keep the receipts.", when: {offer: any}}
  limit: {description: "They ask how much they may spend or claim.", examples: ["What's the spending limit?", "Most can give how much money?", "Maximum how much I can spend?", "Is there a cap on the claim?", "Up to what amount will you cover?"], say: "When we agree to pay, I can allow up to £150."}
  more_money: {description: "They say that the allowance is too small.", examples: ["£150 won't buy a suit and shoes.", "This money too few, I want 300.", "This money is too little for London.", "Could you raise it to three hundred?", "I accept only if you give a higher amount."], say: "£150 is the most I can agree here, but you can ask for more on our website."}
  claim_how: {description: "They ask how to claim their money back.", examples: ["Where do I send the receipts?", "How to get back the money?", "What's the process for getting reimbursed?", "After shopping, how I apply the money?", "Is the claim made on your website?"], say: "Claims go through our website, with your reference and photos of your receipts."}
  claim_when: {description: "They ask how long repayment takes.", examples: ["When will I be paid back?", "Money how many days arrive?", "How many days the money come to my account?", "Does the refund take weeks?", "I need wait long time for repayment?"], say: "Claims are usually paid into your bank in about two weeks."}
  cash: {description: "They ask for cash or a voucher right now.", examples: ["Can I have the money today?", "You give me cash now?", "Give me a shopping voucher now, okay?", "I can't afford to pay first and claim later.", "Could you hand me some cash at this desk?"], say: "There's no money at this desk, so people buy first and claim afterwards."}
  foreign_account: {description: "They ask about repayment to a Chinese account.", examples: ["Can you pay into a Chinese bank?", "Can send to my Alipay?", "I don't have UK bank card, how you pay me?", "Can the refund go to my Alipay?", "Will it be sent to China in yuan?"], say: "We can pay into a bank account in any country, but not into phone apps."}
  covered: {description: "They ask which purchases can be claimed.", examples: ["Do shoes count as well?", "Make-up also can claim?", "What things I can buy and claim?", "Are make-up and underwear included?", "Would you pay for a tie and a coat too?"], say: "Sensible clothes, shoes and toiletries all count as needs, but diamonds don't!"}
  hire: {description: "They ask about hiring clothes.", examples: ["Could I hire a suit?", "Rent a dress is okay?", "Rent a dress also can claim?", "Is there somewhere that rents wedding outfits?", "Maybe I don't buy, just rent for one day?"], say: "Hiring is a clever idea, and it counts the same as buying."}
  keep_clothes: {description: "They ask whether they can keep what they buy.", examples: ["Do I have to give the clothes back?", "After, new dress is mine?", "After my bag come, new clothes still mine?", "Will the airline take what I bought?", "Can I keep the suit afterwards?"], say: "Anything you buy is yours to keep, we've got quite enough clothes back here!"}
  wash_bag: {description: "They ask what is in the wash bag.", examples: ["What's in the wash bag?", "This small bag have what inside?", "That small kit have toothbrush inside?", "Does it include shampoo and a razor?", "What do I get in the overnight pack?"], say: "It has a toothbrush, toothpaste, soap, a comb and one white T-shirt."}
  shirt: {description: "They ask about the T-shirt's size or look.", examples: ["What size is the T-shirt?", "T-shirt have other colour?", "The T-shirt can fit me?", "Has it got the airline's logo on it?", "You have this shirt in other colour?"], say: "It's white and extra large, with our name across the front!"}
  both: {description: "They ask whether they can have the wash bag and money.", examples: ["If I take the bag, can I still claim?", "Two both I can have?", "I want the kit and also the money.", "Do I have to choose one or the other?", "I take wash bag only if allowance is still there."], say: "The wash bag is yours either way, and it doesn't stop you claiming."}
  delivery_possible: {description: "They ask whether delivery is available.", examples: ["Do you do deliveries?", "You have send to door service?", "You have service to send bags to hotel?", "Is it possible to have it brought to me?", "Does the airline use a courier?"], say: "We do have a van, for people who really can't come back."}
  delivery_time: {description: "They ask what time the van will come.", examples: ["What time would it be delivered?", "Driver come morning or night?", "The driver come in morning or afternoon?", "Can you give me a time slot?", "Around how many o'clock the van arrive?"], say: "The van goes out between nine and six, and the driver rings first."}
  reception: {description: "They ask whether someone else can receive the suitcase.", examples: ["Can you leave it at reception?", "My friend take it for me okay?", "Hotel staff can sign for me?", "Must I be there in person when it comes?", "My friend receive it instead of me, okay?"], say: "A hotel reception or a friend can sign for it, with your reference number."}
  address: {description: "They ask about changing the delivery address.", examples: ["What if I move to another hotel?", "After two day I go Manchester, how?", "Can I change the address later?", "After Sunday I live in a different place.", "How do I redirect it to my friend's house?"], say: "We deliver anywhere in Britain, and you can change the address on our website."}
  know_hotel: {description: "They ask whether she needs the hotel's address.", examples: ["Do you know the Station Hotel?", "You need hotel address?", "You need the hotel postcode?", "Shall I look up the street for you?", "Only hotel name is enough for driver?"], say: "The hotel's name is enough, as our driver knows them all."}
  collect_how: {description: "They ask where to collect it or what to bring.", examples: ["What do I bring to collect it?", "I come back to which place?", "Which counter I go to pick up?", "Do I need ID when I fetch it?", "Is collection at this same terminal?"], say: "Bags are collected from this desk, with a passport and the reference number."}
  fare: {description: "They ask whether the airline pays for travel to the airport.", examples: ["Would you pay my taxi back here?", "Train ticket to airport who pay?", "Come back airport, the train ticket who pay?", "I'll collect it only if you cover the transport.", "Can I claim the journey to fetch it?"], say: "We don't pay fares to the airport, which is why some people ask for the van."}
  notify: {description: "They ask how they will be told about the suitcase.", examples: ["Will you let me know when it lands?", "Have news you call me?", "You will call me or send message?", "How will I know it has arrived?", "Please text me as soon as there's news."], say: "We'll send you a message the moment it lands."}
  desk_phone: {description: "They ask how to contact the baggage desk.", examples: ["Is there a number I can ring?", "Later how I find you?", "How I contact you after I leave?", "Does this desk have an email address?", "Give me your office telephone please."], say: "Our phone number is at the top of your report, and a real person answers!"}
  wechat: {description: "They ask about using WeChat or a Chinese phone number.", examples: ["Does a Chinese number work?", "Can add your WeChat?", "Can I add you on WeChat?", "My mobile is plus eighty-six, can you reach it?", "I don't have UK number, is it problem?"], say: "We can't do WeChat, but a Chinese number or an email is fine."}
  stolen: {description: "They worry that someone took their suitcase.", examples: ["Could someone have taken it by mistake?", "Maybe is stolen?", "I'm afraid a thief got it.", "Maybe other passenger take away my bag.", "Do you think it's been stolen?"], say: "That hardly ever happens, as nobody wants another person's washing!"}
  damage: {description: "They ask what happens if things are damaged or missing.", examples: ["What if something's broken inside?", "If inside thing lose, who pay?", "If the case arrives cracked, who is responsible?", "What if some things inside disappear?", "You will pay if my stuff is damage?"], say: "If anything's damaged or missing, tell us in writing within seven days of getting it."}
  opened: {description: "They ask about customs or the suitcase being opened.", examples: ["Will anyone open my case?", "Customs need my lock password?", "Customs will check it without me?", "It's locked, will they break the lock?", "I don't want strangers look inside my bag."], say: "Customs may take a quick look, but we handle all that for you."}
  medicine: {description: "They say that they need medicine from the suitcase.", examples: ["My tablets are in that case.", "I must eat medicine every day.", "I must take my pills every night.", "My inhaler was packed in the suitcase.", "My blood pressure medicine is inside and I need it."], say: "Please see the pharmacist in Arrivals today, as medicine shouldn't wait for a suitcase."}
  valuables: {description: "They worry about valuables or gifts in the suitcase.", examples: ["The wedding present is in there.", "Inside have very expensive thing.", "I'm worried about the jewellery I packed.", "There is expensive gift for the bride inside.", "That jade bracelet in my bag is worth a lot."], say: "Late bags are kept locked away, so your things should be quite safe."}
  other_belt: {description: "They ask her to check another belt or the storeroom.", examples: ["Could it be on another belt?", "You go back room look?", "Can you look in the back room?", "Maybe it went to the oversize area.", "Please help check the other carousels."], say: "I can see all the belts and the storeroom from here, and it's not there."}
  keep_waiting: {description: "They ask whether to keep waiting or may leave.", examples: ["Should I wait a bit longer?", "I can go hotel now?", "Can I go to my hotel now?", "Is there any point staying here?", "I still need wait in the airport?"], say: "There's no point waiting, so you can go as soon as the report's done."}
  report: {description: "They ask about making the report or its length.", examples: ["Do I have to fill in a form?", "Report need how long?", "How do I register the missing bag?", "This paperwork need how many minutes?", "Can we do the report now?"], say: "I fill in the report for you, and it only takes five minutes."}
  documents: {description: "They ask which documents or flight details she needs.", examples: ["Do you need my passport?", "Want see my boarding card?", "What papers you want from me?", "Shall I show my boarding pass?", "You need my flight number?"], say: "I've got your flight on my screen, so the baggage tag is all I might need."}
  what_tag: {description: "They ask what or where the baggage tag is.", examples: ["Which sticker do you mean?", "Baggage tag is what?", "Baggage tag is what thing?", "Where would I find that label?", "Is it the barcode behind my boarding pass?"], say: "It's a little barcode sticker, usually on the back of your boarding pass or passport."}
  why_ask: {description: "They ask why she needs those details.", examples: ["Why do you need to know what's inside?", "Why ask so detail?", "What are these questions for?", "These details really help to find it?", "Why you ask so much about my things?"], say: "Labels come off, so every detail helps us match the right bag to you."}
  photo: {description: "They offer a photo of the suitcase.", examples: ["I've got a picture of it.", "You want see photo?", "Want to see it on my phone?", "I took a photo before check in.", "Would an image of the case help?"], say: "A photo's lovely, though my form only takes words!"}
  others: {description: "They ask whether other passengers' bags are missing too.", examples: ["Am I the only one?", "This often happen?", "Other people on my flight also lose bags?", "How many suitcases were left behind?", "Is anyone else missing luggage today?"], say: "There are one or two on most long flights, so you're in good company!"}
  manager: {description: "They ask for a manager or how to complain.", examples: ["I'd like to make a complaint.", "Call your leader come.", "Please call your supervisor here.", "Who do I write to about this?", "I want speak with person in charge."], say: "Complaints go through our website, but I can sort out most things right here."}
  blame: {description: "They blame the airline or criticise its service.", examples: ["This is the airline's fault.", "Your service too bad.", "Your company service is terrible.", "You lost it, so you're responsible.", "I will never fly this airline again."], say: "It's our fault and not yours, and I really am sorry."}
  not_small: {description: "They object that she is not taking it seriously.", examples: ["It isn't funny.", "For you is small thing, for me is big.", "Please take this seriously.", "Why are you smiling about my problem?"], say: "You're right, it's no small thing when it's your own suitcase."}
  rights: {description: "They mention their legal rights as a passenger.", examples: ["I know my rights.", "Law say airline must responsible.", "The law says airlines must compensate passengers.", "What about the Montreal Convention?", "As passenger I am protected by regulation."], say: "It's true, airlines have to cover reasonable costs when a bag is late."}
  ticket_refund: {description: "They ask for a ticket refund, upgrade or miles.", examples: ["Can I get my fare back?", "Give me free upgrade next time?", "Give me business class for the return flight.", "Could I have some air miles for this?", "You should refund part of my plane ticket."], say: "Tickets and miles are another department, I only do bags!"}
  transport: {description: "They ask how to get into London or their hotel.", examples: ["How do I get to my hotel?", "Subway is where?", "Which underground line go to city centre?", "Is a taxi into town expensive?", "Where I take the train to London?"], say: "The trains into London leave from downstairs, and you've nothing heavy to carry!"}
  charger: {description: "They ask about charging a phone or getting a SIM.", examples: ["Where can I charge my phone?", "Where buy phone card?", "My mobile is almost no power.", "Is there a socket I can use?", "Where to buy a UK SIM card?"], say: "The phone shop in Arrivals has chargers and SIM cards."}
  first_visit: {description: "They say that they are new to Britain or to English.", examples: ["It's my first time in London.", "My English not good, sorry.", "I never come to UK before.", "I've only just started learning English.", "Everything in this country is new for me."], say: "Welcome to London, you're doing beautifully, and it gets better from here!"}
  praise: {description: "They praise her helpfulness or cheerfulness.", examples: ["You've been very helpful.", "You are so nice lady.", "You are so warm-hearted.", "Your smile makes me feel better.", "You're the nicest person I've met today."], say: "Aw, I don't hear that much at this desk!"}
  her_job: {description: "They ask about her job or her name.", examples: ["Do you like working here?", "What's your name, you work here long?", "How should I call you?", "How long have you been at this desk?", "Every day deal with lost bags, you feel tired?"], say: "I'm Bev, and I've loved twelve years of getting people and bags back together!"}
  her_bag: {description: "They ask whether she has ever lost a bag.", examples: ["Has it ever happened to you?", "You lose your luggage before?", "You also lost your luggage before?", "Did your own suitcase ever go missing?", "Have you been in my situation yourself?"], say: "Mine once had a week in Spain without me!"}
  her_china: {description: "They ask whether she has been to China.", examples: ["Have you ever been to Beijing?", "You go China before?", "You travel to China before?", "Did you ever see the Great Wall?", "Have you visited my country?"], say: "I've never been, though I've sent plenty of suitcases there!"}
  leaving: {description: "They ask what happens if they leave Britain before it arrives.", examples: ["What if I've flown home by then?", "I go Paris on Friday, bag can follow me?", "If I already go back China, you send where?", "Can it follow me home to Beijing?", "I leave UK on Monday, bag come later how?"], say: "If you've moved on by then, we'll fly it after you at no charge."}
  no_receipt: {description: "They ask about claiming without a receipt.", examples: ["What if I lose the receipts?", "No receipt also can get money?", "The shop don't give invoice, still can claim?", "Is a bank statement enough instead of receipts?", "Will you pay without proof of purchase?"], say: "We can't pay without a receipt, so take a photo of each one straight away."}
  promise_writing: {description: "They ask for her promise in writing.", examples: ["Could you write down what we've agreed?", "You give me a paper to prove you will pay?", "Please put that in an email to me.", "I agree only if you sign a note.", "Just speaking is not safe, I want it on paper."], say: "Everything we agree goes on your report, and you'll take a copy with you."}
  late_again: {description: "They ask about more money if the suitcase comes later.", examples: ["Will you pay more if it takes a week?", "If two days still not come, I can buy more?", "If delay more days, the allowance increase?", "Do I get extra for each additional day?", "Suppose it's late again, can I buy more clothes?"], say: "If it takes longer than two days, ring us and we'll look again at what you need."}

small_talk:
  worried:
    phrases: ["i (am|feel) (so|very|really|a bit|) (worried|upset|angry|anxious)"]
    say: ["Oh, don't be, they nearly all come home!", "I know, it's not a nice start."]
  tired:
    phrases: ["i (am|feel) (so|very|really|) (tired|exhausted)", long (flight|journey)]
    say: ["Poor you, I'll be quick.", "You'll be in a nice hot bath soon!"]

wording:
  steer: ["Oh, I only do bags, I'm afraid!", "Let's find your suitcase first, shall we?"]
  condition: ["Ooh, I'm not allowed to promise that, I'm afraid!"]
  unknown: ["Oh, you've got me there.", "I have no idea, sorry!"]
  cannot: ["I'd love to, but I can't do that here.", "That's too much for this little desk, I'm afraid!"]
  dodge: ["Oh, my life's nothing but suitcases!", "Never mind about me!"]
  not_understood: ["Sorry, I didn't quite (get|follow) that.", "Oh, you've lost me there."]
  close_politely: ["I'd better see to the next person now. Pop back when you're ready!"]

expressions:
  - {en: "My suitcase hasn't arrived.", zh: 我的行李箱没到。}
  - {en: "I've already waited for …", zh: 我已经等了……}
  - {en: "It's a … suitcase with …", zh: 是一个……的箱子，上面有……}
  - {en: "All my … are in it.", zh: 我所有的……都在里面。}
  - {en: "Could you deliver it to …?", zh: 能把它送到……吗？}
  - {en: "I have nothing to wear.", zh: 我没有衣服可穿。}
  - {en: "Will you pay for …?", zh: 你们会支付……的费用吗？}

glossary:
  suitcase: {means: a case for clothes when you travel, zh: 行李箱, example: "My suitcase is blue."}
  baggage: {means: the bags that you travel with, zh: 行李, example: "Where is the baggage desk?"}
  belt: {means: the moving track that brings out bags, zh: 行李传送带；行李转盘, example: "My bag wasn't on the belt."}
  tag: {means: a label with your bag's number, zh: 行李票；标签, example: "Here is my baggage tag."}
  sticker: {means: a small paper that sticks to things, zh: 贴纸, example: "The sticker is on my passport."}
  ribbon: {means: a thin band for tying things, zh: 丝带, example: "It has a red ribbon."}
  report: {means: a written record of a problem, zh: 报失单；报告, example: "Can I have a copy of the report?"}
  deliver: {means: to bring something to an address, zh: 送达；配送, example: "Please deliver it to my hotel."}
  collect: {means: to go and get something, zh: 领取；自取, example: "I'll collect it on Friday."}
  wash bag: {means: a small bag with soap and a toothbrush, zh: 洗漱包, example: "They gave me a wash bag."}
  receipt: {means: a paper that shows what you paid, zh: 收据；小票, example: "Keep the receipt."}
  claim: {means: to ask for something that you should get, zh: 索赔；认领, example: "Can I claim for new clothes?"}
  wedding: {means: the event where two people marry, zh: 婚礼, example: "The wedding is tomorrow."}
  turn up: {means: to be found or to arrive, zh: 出现；被找到, example: "I hope it will turn up soon."}
  reference: {means: a number that names your case, zh: 查询编号, example: "What is my reference?"}
  pop back: {means: to come back for a short time, zh: 回来一趟, example: "I can pop back tomorrow."}
  check-in: {means: the desk where you hand over your bags, zh: 值机；值机柜台, example: "I got the tag at check-in."}
