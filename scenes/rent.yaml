format: 2
title: {en: The rent rise, zh: 房租要涨了}
emoji: 🏠
category: daily
level: B2+
brief:
  en: You pay £900 a month, and your landlady wants £1,050. You have paid on time for three years, similar flats nearby cost £950, and the bathroom window is still broken. Talk her down to £980 or less.
  zh: 你现在的月租是 900 英镑，房东太太想涨到 1,050 英镑。三年来你一直按时交租，附近同类公寓月租 950 英镑，而且浴室的窗户还没修好。跟她谈到 980 英镑或更低。
character:
  name: Mrs Ashworth
  title: {en: Landlady, zh: 房东太太}
  role: a landlady who used to be an accountant, visiting her tenant
  manner: brisk, charming and hard to move
  aim: She wants as much rent as she can get without being left with an empty flat.
  voice: {gender: female, variant: 1, pitch: 0.96, pace: 1.03}
grammar: [comparing, perfect, future, sentences, plurals, word_choice, indirect_questions]
vocabulary: [rent, increase, afford, tenant, contract, mortgage, deposit, in advance, compromise, nine hundred and fifty, Ashworth]
greeting:
  A2: ["(Hello|Good evening), I (want|need) to put your rent up to £1,050 a month. Is that okay for you?"]
  B1: ["I'll (come straight to the point|be quick): the rent is going up from £900 to £1,050. (How do you feel about that|Is that all right with you)?"]
  B2+: ["I (do hate talking about money|won't keep you long), but I'm afraid the rent has to rise from £900 to £1,050. (I trust that's acceptable|How does that sound to you)?"]

stages:
  argue:
    next: [bargain]
    goals:
      object:
        description: "They react to the rent rising to £1,050."
        label: {en: Object to the rise, zh: 对涨租表示异议}
        ask:
          A2: ["Is £1,050 (a month|) (okay|all right) for you?"]
          B1: ["(So|Well), (how do you feel about|can you accept) £1,050 a month?"]
        again: ["Is £1,050 okay, or is it too much?", "Can you pay £1,050, yes or no?"]
        answers:
          too_much:
            description: "They object to the rent rise."
            use: no
            examples: [Too much., No way., So expensive I cannot pay., You add too many money., That's more than I can afford., That's a very big increase., I was hoping we could talk about that., I'm not happy about it at all., An extra £150 a month seems rather high., You must be joking., "One hundred fifty more is really too high.", "I can't agree with this increase."]
            say: ["(Oh dear|Ah), I (thought|had a feeling) you might say that."]
          accept:
            description: "They accept paying £1,050 a month."
            examples: [Okay., That's fine., Is okay for me., I can pay no problem., I suppose that's reasonable., I accept the new rent., I don't mind paying more., "Okay, I will pay the 1,050.", "The new price in your letter is fine for me."]
            keep_open: true
            say: ["(Really|Goodness), that's £1,800 more a year, so (are you sure you can afford it|isn't it too much for you)?"]
        skip: ["I can see from your face that you're not pleased."]
        hint: {idea: {en: Say politely that it is too much., zh: 礼貌地表示涨得太多了。}, frame: I'm afraid that's more than …, example: I'm afraid that's more than I can afford.}
      market:
        description: "They give a reason why £1,050 is too high."
        say: "Well, we shall have to disagree about what it's worth."
        label: {en: Argue that the price is too high, zh: 说明这个价格为什么太高}
        ask:
          A2: ["(All my bills|My costs) are going up too. Why (is my price|do you think it is) too high?"]
          B1: ["My (mortgage has|costs have) gone up, and so has everything else. Why (do you think £1,050 is too high|shouldn't I charge £1,050)?"]
          B2+: ["My agent (promises|tells) me that £1,050 is a bargain for this street. What makes you think (he's wrong|otherwise)?"]
        ask_briefly: "My own costs have gone up, so why do you think £1,050 is too high?"
        again: ["What do other flats near here cost?", "Are other flats cheaper, or is something wrong with this one?"]
        answers:
          prices:
            description: "They compare with other rents or with inflation."
            examples: [Others are cheaper., Only £950., Other house near here more cheap., My friend pay less same size., Similar flats in this area cost £950., I've looked online and nobody charges that much., It's well above the going rate., That's a rise of nearly seventeen per cent., "Same size apartments on this street only ask 950.", "Inflation is much lower than seventeen percent."]
            say: ["(Hmm|Well), I see you've done your homework on prices."]
          condition:
            description: "They point out faults in the flat."
            examples: [The window., It's too small., Bathroom window still broke., Flat is old and have many problem., You still haven't fixed the bathroom window., Nothing has been improved since I moved in., The flat isn't in good enough condition., "The bathroom window still cannot close.", "This place is old and has mould on wall."]
            say: ["(Well|All right), I (admit|accept) that the flat isn't perfect."]
          budget:
            description: "They say their income cannot cover the rise."
            examples: [My salary., No money., I am student money is not enough., My boss no give more pay., My wages haven't gone up this year., It would be half of my income., I have my own bills to pay too., "My salary didn't go up at all.", "I will have no money left for food."]
            say: ["I'm sorry that money is tight, but I'm (not a charity|running a business)."]
        skip: ["Well, we shall have to disagree about that."]
        hint: {idea: {en: Compare the price with other flats., zh: 拿附近公寓的租金来比较。}, frame: Similar flats in this area cost …, example: Similar flats in this area cost only £950.}
      record:
        description: "They say why she should keep them as a tenant."
        say: "Well, I suppose I'd rather not advertise."
        label: {en: Show that you are a good tenant, zh: 说明你是个好租客}
        ask:
          A2: ["I (can|could) find a new tenant. Why (should I keep you|are you a good tenant)?"]
          B1: ["I could (probably|easily) find somebody else. Why (should I keep you|are you better than a new tenant)?"]
          B2+: ["I (dare say|imagine) I could fill this flat in a week. What makes you (worth keeping|a better bet than a stranger)?"]
        ask_briefly: "I could find another tenant, so why should I keep you?"
        again: ["Do you always pay on time?", "How long have you lived here, and do you look after the flat?"]
        answers:
          reliable:
            description: "They say they have been a reliable, careful tenant."
            examples: [Always on time., Three years., I never pay late money., I keep house very clean., I've paid on time for three years., I look after the flat as if it were mine., The neighbours have never complained about me., I don't cause you any problems., "Three years I never pay late.", "I always keep your flat clean and quiet."]
            say: ["I can't deny that you've (never given me any trouble|been an excellent tenant)."]
          risk:
            description: "They say changing tenants would cost her or be risky."
            examples: [Agent fees., It's risky., New people maybe is bad., If I go you lose money., An empty flat would cost you more., Finding someone new takes time and money., You don't know what the next person will be like., "If I move out it may be empty for months.", "A stranger maybe damage things and not pay."]
            say: ["(Hmm|Well), changing tenants (is expensive|is a risk), I'll give you that."]
        skip: ["Well, I suppose I'd rather not advertise."]
        hint: {idea: {en: Remind me how you have behaved as a tenant., zh: 提醒房东你一直是怎样的租客。}, frame: I've always …, example: I've always paid on time and looked after the flat.}
      explain:
        use: reason
        level: B1
        label: {en: Back up your position with a reason, zh: 为你的立场说明理由}
      indirect:
        use: indirect_question
        level: B2+
        label: {en: "Ask indirectly (“I was wondering if…”)", zh: 用间接问句提问（I was wondering if…）}
  bargain:
    next: [overpaid, terms]
    goals:
      offer:
        description: "They propose a monthly rent or the size of the rise."
        label: {en: Make an offer, zh: 提出你的报价}
        ask:
          A2: ["(Tell me|Give me) your price. How much (can|will) you pay each month?"]
          B1: ["(Let's talk numbers|Make me an offer), then. What monthly rent (would you suggest|could you pay)?"]
          B2+: ["(Let's get down to business|Let's put our cards on the table). What monthly figure (did you have in mind|are you proposing)?"]
        ask_briefly: "What monthly rent (would you suggest|could you pay)?"
        again: ["Can you give me a number between £900 and £1,050?", "How many pounds a month, in total?"]
        answers:
          firm:
            description: "They offer a monthly rent from £900 to £980."
            figure: {least: 900, most: 980}
            examples: [£950., Nine hundred and forty., I can pay 930 pound., 960 is okay for me., Would you consider £950 a month?, I could go up to £975., I'd like to keep the rent the same., Let's meet in the middle., "I can do 950 each month.", "Nine hundred seventy is my best price."]
            say: ["Oh, £{figure} is less than I was hoping for.", "(Oh|Come now), that's a long way from my figure."]
          generous:
            description: "They offer a monthly rent from £981 to £1,049."
            check: "So that's your offer for each month, is it?"
            figure: {least: 981, most: 1049}
            examples: ["£1,000.", 990., I can pay 1000 pound., One thousand is okay for me., "I could manage £1,020 a month.", Would you take £995?, My limit is 1000 a month., "Let's say one thousand a month.", "I could go up to 1,020."]
            say: ["Done, £{figure} it is, before you change your mind!", "(Done|Agreed), before you change your mind!"]
          small_rise:
            description: "They offer a small increase of up to £80."
            figure: {least: 15, most: 80}
            examples: [£50 more., Thirty extra., I can add 40 pound., More 50 is okay., I could pay an extra £60 a month., How about a rise of £25?, I'd accept five per cent., "I can add fifty pounds more.", "Five percent increase is okay for me."]
            say: ["Come now, £{figure} is a very small rise.", "Come now, that's a very small rise."]
          unclear:
            description: "They offer under £900, or give no usable monthly figure."
            figure: {least: 15}
            examples: [£800., "£1,050.", I want pay 700., I add 100 pound., Could you bring it down to £850?, I can't pay 1050., As little as possible., "I want to pay 850 only.", "Just make it a little bit cheaper."]
            keep_open: true
            say: ["I need the (whole|full) monthly rent, from £900 up but under £1,050, so (what do you offer|what's your figure)?"]
        skip: ["If you won't name a figure, I will."]
        hint: {idea: {en: Offer a monthly rent between £900 and £980., zh: 报一个 900 到 980 英镑之间的月租。}, frame: Would you consider …?, example: Would you consider £950 a month?}
  terms:
    next: [agreed, no_deal]
    goals:
      trade:
        description: "They say what they offer in return for lower rent."
        label: {en: Offer something in return, zh: 提出交换条件}
        ask:
          A2: ["I (can|could) say £1,000. For less, (what can you give me|what do I get): a longer contract, or early payment?"]
          B1: ["I (could|might) come down to £1,000, but below that I want something back. (Could you|Would you) sign for longer, say, or pay in advance?"]
          B2+: ["I'll come down to £1,000, and not a penny further unless there's something in it for me. What (can you offer|do I get) in return, a longer contract (perhaps|for instance)?"]
        ask_briefly: "I could say £1,000, but to go lower, what do I get in return: a longer contract, or early payment?"
        again: ["Can you sign for two years?", "Can you stay longer, pay early, or help with the garden?"]
        answers:
          nothing:
            description: "They offer nothing in return for a lower rent."
            use: no
            examples: [Nothing., "No, sorry.", I no can sign long time., I have no thing give you., I can't promise to stay longer., I've got nothing else to offer., I don't want to be tied down., "I have nothing to give you for exchange.", "I won't promise anything extra."]
            say: ["You (drive a hard bargain|are hard work), but I (don't want|can't face) an empty flat."]
          longer:
            description: "They offer to sign a longer contract."
            examples: [Two years., A longer contract., I can sign more long., I stay here long time., I'd be willing to sign for two years., I'll commit to another eighteen months., I can promise not to move out., "I can sign for two years.", "I'm willing to commit to a longer lease."]
            say: ["Now, {duration} without advertising is worth something to me.", "(Now|Ah), I (do like|rather like) a tenant who stays."]
          favour:
            description: "They offer early payment or work on the property."
            use: yes
            examples: [Early payment., The garden., I pay three month one time., I can help you fix window., I could pay six months in advance., I'll paint the flat myself., I could take care of small repairs., "I can pay three months in advance.", "I could paint the walls and cut the grass."]
            say: ["(Now|Well), that (is worth something to me|would certainly help)."]
        skip: ["Well, I don't want an empty flat."]
        hint: {idea: {en: Offer to stay for longer., zh: 提出可以签更长的租期。}, frame: "In return, I'd be willing to …", example: "In return, I'd be willing to sign for two years."}
      decide:
        only_when_asked: true
        description: "They respond to her final offer of £980."
        label: {en: Accept or refuse the final offer, zh: 接受或拒绝最终报价}
        ask:
          A2: ["My (last|final) price is £980 a month. (Do you agree|Is that okay)?"]
          B1: ["I'll (take|settle for) £980 a month, and that's my final offer. (Do we have a deal|Will you accept it)?"]
          B2+: ["I may regret this, but I'll (go down to|settle for) £980, take it or leave it. (Do we have a deal|Shall we shake on it)?"]
        ask_briefly: "My final offer is £980 a month, so do we have a deal?"
        again: ["Is it yes or no to £980?", "Will you pay £980, or move out?"]
        answers:
          push:
            description: "They ask for a rent lower than £980."
            figure: {least: 200, most: 979}
            examples: [£960?, A bit lower., 970 can or not?, Give me more cheap please., Could you make it £965?, How about 950 instead?, Can't you come down a little more?]
            keep_open: true
            say: ["(Nice try|No, my dear), £980 (really is my limit|is as low as I go), so is it yes or no?"]
          refuse:
            description: "They refuse the rent of £980."
            check: "So you're turning down £980, is that right?"
            examples: [No deal., Still too high., I find other house., I no agree this price., I think I'll have to move out., I'm afraid I can't accept that., I need some time to think it over.]
            say: ["(What a pity|That's a shame), I (thought|really felt) we were close."]
          accept:
            description: "They agree to pay £980 a month."
            check: "So you agree to £980 a month, is that right?"
            use: yes
            examples: [Deal., Yes., 980 is okay I pay., I am agree., That sounds fair to me., I can live with that., I'll take it if you fix the window., You've got yourself a deal.]
            say: ["(Wonderful|Excellent), (I'm glad that's settled|we got there in the end)."]
        skip: ["I can't take that as a yes."]
        hint: {idea: {en: "Accept, and ask to have it in writing.", zh: 接受报价，并要求写成书面协议。}, frame: "It's a deal, but could you …?", example: "It's a deal, but could you put that in writing?"}
  overpaid:
    when: {offer: generous}
    outcome: {result: partly, en: "You kept the flat, but agreed to pay more than £980.", zh: "你保住了房子，但答应的房租超过了 980 英镑。"}
    ending:
      - "I'll (send|bring) the new contract tomorrow. Between ourselves, I (would have taken|might have accepted) £980!"
      - "You'll have it in writing (tomorrow|by Friday). Next time, my dear, (start lower|don't begin so high)!"
  agreed:
    when: {decide: accept}
    outcome: {result: achieved, en: "You kept the flat at £980, and the window will be fixed.", zh: "你以 980 英镑的房租保住了房子，窗户也会修好。"}
    ending:
      - "I'll put £980 in writing (tonight|tomorrow), and I'll even fix that window. You (should work for me|ought to go into business)!"
      - "It's £980 from March, and (I'll have that window fixed|the window will be fixed first). (Good evening|Do enjoy your evening)!"
  no_deal:
    outcome: {result: not_achieved, en: "You reached no agreement on the rent, so you lose the flat.", zh: "房租没有谈成，你没能保住房子。"}
    ending:
      - "I'll (start looking for|have to advertise for) a new tenant next week. (Ring|Call) me before then if you want it at £980."
      - "We have no (deal|agreement), then. My offer is open until Friday, so (do think it over|sleep on it)."

events:
  letter:
    description: "They say whether they received her letter about the rise."
    after: object
    label: {en: Say whether you had a warning, zh: 说明是否收到过通知}
    ask:
      A2: ["I (sent|posted) you a letter about this last month. Did you (get|see) it?"]
      B1: ["It (shouldn't|can't) be a surprise, as I wrote to you last month. Did you (get|receive) my letter?"]
    ask_briefly: "Did you get the letter I sent about this last month?"
    again: ["Did my letter arrive, yes or no?", "Have you seen my letter?"]
    answers:
      missed:
        description: "They received no letter or warning about the rise."
        use: no
        examples: [No., What letter?, I no see letter., Nothing come to my mailbox., I never received anything., This is the first I've heard of it., It must have got lost in the post.]
        say: ["(Oh|Oh dear), then I'm sorry (for the shock|to surprise you)."]
      read:
        description: "They received her letter about the rise."
        use: yes
        examples: [Yes., I did., I already see it., Letter I have get., I read it last week., It came but I wanted to talk in person., I got it and I was shocked.]
        say: ["Good, since you had my letter, you've had time to (think|prepare)."]
    skip: ["Well, you know about it now."]
    hint: {idea: {en: Say whether the letter came., zh: 说说你有没有收到信。}, frame: "No, I never …", example: "No, I never received it."}
  fridge:
    only_when_asked: true
    description: "They respond to her offer of a new fridge."
    after: market
    label: {en: Respond to a distraction, zh: 回应房东的小恩小惠}
    ask:
      A2: ["I (can|could) buy you a new fridge. Will you pay £1,050 (then|if I do)?"]
      B1: ["(Suppose|Let's say) I put in a lovely new fridge. Would you pay £1,050 (then|in that case)?"]
    ask_briefly: "Would you pay £1,050 if I put in a new fridge?"
    again: ["Do you want a new fridge, or a lower rent?", "Is a fridge worth £150 a month to you?"]
    answers:
      decline:
        description: "They will not pay more for a new fridge."
        use: no
        examples: [No thanks., Lower rent., I no need fridge., Old fridge still can use., I'd rather have a lower rent., A fridge isn't worth that much., That's kind but it doesn't help me pay.]
        say: ["(Pity|Never mind), that (worked on my last tenant|usually works)."]
      tempted:
        description: "They are interested in the new fridge."
        use: yes
        examples: [Maybe., A new fridge., New fridge I like., If you buy I can think., A new fridge would be nice., That's quite tempting., I might if it's a big one.]
        say: ["(On second thoughts|Actually), fridges are (terribly|very) expensive, so forget I spoke."]
    skip: ["Let's forget the fridge."]
    hint: {idea: {en: Say that the rent matters more to you., zh: 说明你更在意房租。}, frame: "That's kind, but I'd rather …", example: "That's kind, but I'd rather have a lower rent."}
  rival:
    description: "They say whether they want to stay in the flat."
    after: record
    label: {en: Stay calm under pressure, zh: 面对施压保持冷静}
    ask:
      A2: ["A young couple (asked about|would like) this flat. Do you (really|still) want to stay?"]
      B1: ["I (should mention|ought to say) that a young couple have asked about the flat. Do you (really want|actually plan) to stay, or might you move?"]
    ask_briefly: "A young couple have asked about the flat, so do you really want to stay?"
    again: ["Do you want to stay, or move out?", "Would you like to keep the flat?"]
    answers:
      stay_put:
        description: "They say they do not want to move out."
        examples: [Not moving., No plans to leave., I no want move., I not like change house., I really don't want to move., I'd hate to leave this place., I'm not planning on leaving.]
        say: ["I'm glad, because the couple who asked about the flat have three dogs."]
      may_leave:
        description: "They say they might move out."
        use: no
        examples: [It depends., I might move., Too expensive I go other place., You can give them., I'll leave if the rent is too high., I've seen other flats that I like., Only if the price is right.]
        say: ["(Now|Oh), let's not (rush into anything|do anything sudden)."]
      stay:
        description: "They say they like the flat and want to stay."
        use: yes
        examples: [Yes., Stay., I want live here more., Here is near my work I like., I'd like to stay at a fair price., This is my home., I'm very happy in this flat.]
        say: ["I'm glad, because the couple who asked about the flat play the drums."]
    skip: ["Well, I haven't promised them anything."]
    hint: {idea: {en: Say that you want to stay at a fair price., zh: 表示价格合理的话你愿意续租。}, frame: "I'd like to stay, as long as …", example: "I'd like to stay, as long as the rent is fair."}

facts:
  why:
    description: "They ask why the rent is going up."
    examples: [Why is the rent going up?, What's the reason for the increase?, "What's the reason for this increase?", "Why you want more money now?", "How come the price changed?"]
    say: ["My mortgage and insurance have both gone up, and your rent hasn't changed for three years."]
  start:
    description: "They ask when the new rent starts."
    examples: [When does the new rent start?, Do I pay more from next month?, "From which month I pay more?", "Is it beginning next month already?", "What date does the increase take effect?"]
    say: ["The new rent would start on the first of March."]
  bills:
    description: "They ask whether the rent includes bills."
    examples: [Does that include bills?, Is council tax included?, "Water and electricity are inside this price?", "Do I still pay gas separately?", "Is internet covered by the rent?"]
    say: ["Water is included, but the other bills are yours, as they are now."]
  window:
    description: "They ask her to repair the bathroom window."
    examples: [Will you fix the bathroom window?, When will the repairs be done?, "I'll pay more only if the window is repaired.", "Please send someone for the broken window.", "Can you mend that glass in bathroom first?"]
    say: ["I'll see to the window once we've agreed on the rent."]
  deposit:
    description: "They ask about their deposit."
    examples: [Will my deposit go up too?, Do I get my deposit back?, "Is my deposit still safe?", "Need I add more security money?", "Can I get the deposit back when I go?"]
    say: ["Your deposit stays at £900, and you get it back when you leave."]
  notice:
    description: "They ask how much notice they must give to leave."
    examples: ["How much notice do I have to give?", "If I move, need tell you how early?", "If I move out, how early must I tell you?", "Is one month warning enough to leave?", "How long is the notice period?"]
    say: ["If you decide to leave, I need two months' notice."]
  next_year:
    description: "They ask about contract length or future rent rises."
    examples: [Will it go up again next year?, How long is the new contract?, "How long this price will stay?", "I agree only if no more increase for two years.", "Is the new contract twelve months?"]
    say: ["The usual contract is twelve months, and the rent is fixed for as long as you sign."]
  sharing:
    description: "They ask to share or sublet the flat."
    examples: [Could I get a flatmate?, Can I share the flat with a friend?, "Can my friend move in and split the cost?", "Is it allowed to sublet one room?", "I'll pay that only if I can have roommate."]
    say: ["It's a flat for one person or a couple, so no flatmates, I'm afraid."]
  negotiable: {description: "They ask whether the rent is open to discussion.", examples: ["Is there room to negotiate?", "This price can discuss?", "Can we talk about the price?", "Is this number final?", "The rent is fixed or still can discuss?"], say: "I'm always willing to listen, my dear, though I'm rarely moved."}
  lowest: {description: "They ask for her lowest price.", examples: ["What's the lowest you'd take?", "Your bottom price is how much?", "What is your bottom line?", "How cheap can you go?", "Tell me the minimum you accept."], say: "I was an accountant for thirty years, and I never gave that away for nothing.", unless: {trade: any}}
  lowest_final: {description: "They ask for her lowest price.", examples: ["What's the lowest you'd take?", "Your bottom price is how much?", "What is your bottom line?", "How cheap can you go?", "Tell me the minimum you accept."], say: "£980 is the very lowest that my sums allow.", when: {trade: any}}
  calculation: {description: "They ask how she arrived at her figure.", examples: ["How did you work out that figure?", "Why exactly 150 more?", "Where does 1,050 come from?", "Why exactly one hundred fifty?", "This number is based on what?"], say: "My agent suggested £1,050, and my calculator agreed with him."}
  mortgage: {description: "They ask how much her costs have risen.", examples: ["How much has your mortgage gone up?", "Can I see your cost?", "How much more you pay the bank now?", "Did your costs really rise 150 a month?", "Your expenses increased by how many percent?"], say: "My costs are up by about £70 a month, and I doubt they've finished."}
  her_problem: {description: "They say her costs are not their responsibility.", examples: ["Your mortgage isn't my problem.", "Why I must pay your loan?", "Why should I pay for your loan?", "Your costs have nothing to do with me.", "That's between you and your bank."], say: "Perhaps not, but a flat that loses money doesn't stay a rented flat for long."}
  agent: {description: "They ask about or doubt her agent.", examples: ["Who is this agent?", "Agent just want more commission.", "Which agency told you that?", "The agent just want higher commission.", "Did that agent even see this flat?"], say: "He's a young man with shiny shoes, and I admit that he earns more when I do."}
  proof: {description: "They offer to show her adverts for other flats.", examples: ["I can show you the listings.", "You look my phone, have many advert.", "Look at these ads on my phone.", "I can send you the links from Rightmove.", "Want to see screenshots of the other flats?"], say: "Do send them to me, and I'll read every word tonight."}
  why_better: {description: "They ask what makes this flat worth more.", examples: ["What makes this flat worth more?", "What I get for extra money?", "What does mine have that others don't?", "Why this apartment is more expensive than neighbours?", "Is there anything special here for that price?"], say: "It's the same flat, but it has a garden, a quiet street and a charming landlady."}
  legal: {description: "They ask whether the rise is legal or allowed.", examples: ["Are you allowed to raise it that much?", "The law permit this?", "Does the law permit such big increase?", "Isn't it against our contract?", "I think this may be illegal."], say: "I may propose a rise with proper notice, and you may challenge it if it's above the market."}
  advice: {description: "They say they will get advice or complain officially.", examples: ["I'll speak to Citizens Advice.", "I will complain to council.", "I'm going to ask a lawyer.", "I will report this to the council.", "Then I take it to the rent tribunal."], say: "You're free to take advice, but I'd rather we settled it between us."}
  no_agreement: {description: "They ask what happens if they refuse.", examples: ["What happens if I say no?", "If I not agree, you kick me out?", "Will you kick me out if I don't agree?", "And if we can't make a deal?", "Suppose I refuse to pay, then what?"], say: "Nobody is put on the street, my dear, but we'd have to talk about your moving on."}
  sudden: {description: "They complain that the rise is too sudden.", examples: ["This is very short notice.", "Why you tell me so suddenly?", "You should tell me much earlier.", "It came so fast, I have no preparation.", "One month warning is too hurry."], say: "I did post a letter last month, and nothing changes until March."}
  letter_details: {description: "They ask for a copy or details of her letter.", examples: ["Could you send me a copy?", "Which day you send it?", "I can't find your letter, can you resend?", "What exactly the letter said?", "Which day did you post it?"], say: "I posted it on the third of last month, and I'll email you a copy."}
  delay: {description: "They ask to delay the start of the rise.", examples: ["Could it start in the summer instead?", "Can begin few month later?", "Can I keep old price three more months?", "I accept only if it begins after Christmas.", "Please put off the increase for a while."], say: "The date stays at March, so it's only the figure that we can discuss."}
  gradual: {description: "They propose raising the rent in steps.", examples: ["Could it go up gradually?", "Every year add a little, okay?", "How about half now and half next year?", "Can we raise it step by step?", "Add a little every few months, okay?"], say: "I like one figure and one date, as it keeps my books tidy."}
  writing: {description: "They ask to have the agreement in writing.", examples: ["Can I have that in writing?", "We need sign new contract?", "Please put this in the contract.", "Can you email me what we agreed?", "It's a deal only if we both sign a paper."], say: "Whatever we agree goes in writing, and you'll have it tomorrow."}
  think: {description: "They ask for time to think or consult someone.", examples: ["Can I have a few days to think?", "I need ask my wife first.", "Let me discuss with my wife first.", "I'll give you answer on Monday.", "I need some time to consider."], say: "You may have until Friday, though I'd much prefer an answer tonight."}
  window_when: {description: "They ask exactly when the window will be repaired.", examples: ["What date will the window be done?", "Window still need wait how long?", "Which day the repair man will come?", "Will the window be finished this week?", "How soon exactly you fix it?"], say: "My handyman can come next week, and this time I'll really ring him."}
  window_delay: {description: "They complain that she ignored their repair requests.", examples: ["I reported it months ago.", "Why you never reply about window?", "I told you three times and nobody came.", "You never reply my messages about the repair.", "I waited whole winter for you to fix it."], say: "That should have been done long ago, and I do apologise."}
  other_repairs: {description: "They ask for other repairs or improvements.", examples: ["Could you repaint the kitchen?", "The heater also need change.", "The kitchen tap is leaking, can you fix too?", "I'd pay more only if you change the carpet.", "Please do something about the old boiler."], say: "Send me a list, and I'll mend what's broken, but I'm not redecorating."}
  repair_cost: {description: "They ask who pays for repairs.", examples: ["Who pays for the repair?", "Fix fee is you or me?", "Is fixing it your cost or mine?", "Will you charge me for the new glass?", "Landlord should pay for maintenance, right?"], say: "Repairs are my bill, unless you broke the thing yourself."}
  fridge_details: {description: "They ask about the new fridge or its price.", examples: ["What sort of fridge?", "One fridge only cost how much?", "How big is the new refrigerator?", "How much that fridge cost?", "Is it brand new with a freezer?"], say: "I was thinking of a nice white one at about £300, but please don't do the sum."}
  couple: {description: "They ask about or doubt other interested tenants.", examples: ["Would that couple really pay so much?", "Really have other people want it?", "Is somebody else really interested?", "Who are these people want my flat?", "I don't believe you have other tenants waiting."], say: "A couple did ring my agent, but they haven't seen the flat or signed anything."}
  how_long_sign: {description: "They ask how long a contract she wants.", examples: ["How long would you want me to sign for?", "Longer means how many year?", "Do you prefer one year or two?", "How many months you want me to commit?", "What length of lease is good for you?"], say: "Two years would make me very happy, with the rent fixed throughout."}
  leave_early: {description: "They ask about leaving a long contract early.", examples: ["What if I have to leave early?", "If my job change, can break contract?", "Is there a break clause?", "If my job changes can I end the contract?", "I'll sign two years only if I can quit halfway."], say: "If life changes, give me two months' notice and we'll part as friends."}
  advance: {description: "They ask how much advance payment she wants.", examples: ["How far in advance would I pay?", "Early pay means how many month?", "How many months you want upfront?", "Is three months prepay enough?", "How much should I give you ahead?"], say: "Three months at a time would do nicely, if you chose to offer it."}
  what_return: {description: "They ask what she would like in return.", examples: ["What would you like from me?", "What can make you lower price?", "What can I do to get lower price?", "What's your condition for agreeing?", "You want what in exchange?"], say: "I like a tenant who stays for years, pays early or keeps the garden tidy."}
  payment: {description: "They ask how or which day to pay.", examples: ["Do I pay the same way?", "Can change the pay day?", "Still bank transfer to same account?", "Which day is the rent due?", "Do you take cash or standing order?"], say: "It's a bank transfer on the first of the month, just as it is now."}
  fees: {description: "They ask about fees for a new contract.", examples: ["Is there a renewal fee?", "Sign again need extra money?", "Does the new contract cost anything?", "Need I pay admin charge to sign again?", "Any extra money for the paperwork?"], say: "There's no fee for a new contract, not even from me."}
  other_tenants: {description: "They ask what her other tenants pay.", examples: ["Are you raising everyone's rent?", "Upstairs people pay how much?", "How much does downstairs pay you?", "Is it only me who get the increase?", "Your other renters got same letter?"], say: "All my tenants are having this little chat, but their figures stay private."}
  cheaper_flat: {description: "They ask whether she has a cheaper flat.", examples: ["Do you have anything cheaper?", "You have other small room?", "Do you own a smaller place I can move to?", "Any other room with lower rent?", "Maybe you have a studio for less money?"], say: "I have three flats, and the other two are taken."}
  selling: {description: "They ask whether she plans to sell the flat.", examples: ["Are you planning to sell?", "This house you will sell?", "Will you put this place on the market?", "You want to keep the flat or sell?", "I heard you are looking for a buyer?"], say: "I've no plans to sell, as these flats are my pension."}
  reference: {description: "They ask for a landlord's reference.", examples: ["Would you give me a reference?", "If I move you write letter for me?", "Can you write a recommendation for my next landlord?", "If I move, will you say I was good tenant?", "I may need a reference letter from you."], say: "You'd have an excellent reference from me, whatever happens."}
  pets: {description: "They ask to keep a pet.", examples: ["Could I get a cat?", "Can I keep small dog?", "Is a small dog allowed here?", "I'll pay that only if I can keep a pet.", "I'd like to raise a kitten, okay?"], say: "Ask me in writing and I'll consider it, but not as part of the rent."}
  parking: {description: "They ask about parking or using the garden.", examples: ["Could I have a parking space?", "I can grow vegetable in garden?", "May I use the back garden?", "Is there somewhere to put my car?", "I agree only if the garage is included."], say: "Parking is on the street, and the garden is yours to enjoy, weeds and all."}
  happy_with: {description: "They ask whether she is happy with them as a tenant.", examples: ["Have I ever caused you trouble?", "You think I am good tenant?", "Am I a good tenant for you?", "Do you have any complaint about me?", "You are satisfied with me these years?"], say: "I've no complaints at all, which is why I came in person."}
  unfair: {description: "They say they feel hurt or call her greedy.", examples: ["I'm disappointed after all this time.", "You only care money.", "You only care about money.", "This really hurt my feelings.", "I think you are too greedy."], say: "It's only arithmetic, my dear, and nothing against you."}
  sympathy: {description: "They say they understand her rising costs.", examples: ["I know your costs have risen.", "I understand you also not easy.", "I understand it's not easy for you either.", "Yes, interest rates are hard for landlords now.", "I can see you also have pressure from bank."], say: "Thank you, few people spare a thought for the landlady."}
  compliment: {description: "They praise her as a landlady.", examples: ["You've always been a good landlady.", "You are very kind lady.", "You are the nicest landlord I've had.", "You always treat me very kind.", "I'm lucky to rent from you."], say: "How sweet, though compliments don't pay the mortgage."}
  home_country: {description: "They compare with renting in their home country.", examples: ["In China rents don't jump like this.", "My hometown this money rent big house.", "In my hometown landlords reward old tenants.", "Renting in Shanghai is quite different.", "Back home we pay rent every three months."], say: "I'm sure it's different there, but this flat is stuck in England."}
  tea: {description: "They offer her a drink or a seat.", examples: ["Would you like some tea?", "Please sit, drink something.", "Please come in and sit down.", "Can I make you a coffee?", "Have some water first."], say: "How kind, but business first."}
  her_career: {description: "They ask about her work or skill with numbers.", examples: ["What did you do before?", "Why you so good at number?", "Were you an accountant?", "You are so good at numbers, how come?", "Do you still work or retired?"], say: "I was an accountant for thirty years, and I still count stairs."}
  her_home: {description: "They ask where she lives or about her family.", examples: ["Do you live nearby?", "You live with your children?", "Do you have children?", "Which area is your own house?", "How is your husband and family?"], say: "I live ten minutes away, with a husband who leaves the lights on."}
  her_health: {description: "They ask how she is.", examples: ["How have you been?", "Long time no see, you are well?", "Are you keeping well?", "How are you today?", "Long time no see, everything fine?"], say: "I'm very well, thank you, apart from my bills."}
  loyalty: {description: "They ask for a discount for students or loyal tenants.", examples: ["Is there a discount for long-term tenants?", "Student can have special price?", "Any special price for students?", "Old tenant should get some discount, no?", "Can you take something off for my loyalty?"], say: "I don't do discounts, my dear, but I do listen to a good argument."}
  meter: {description: "They complain about their energy bills or council tax.", examples: ["My heating bills have doubled.", "Electric fee also go up so much.", "Electricity is so expensive now.", "Council tax also went up this year.", "I already spend a fortune on gas."], say: "Mine are just as dreadful, and I've taken to wearing two cardigans."}
  visits: {description: "They ask about inspections or viewings of the flat.", examples: ["Will you be showing people round?", "You want check the room now?", "When is the next inspection?", "Will strangers come to view my home?", "Do you need to come check the rooms?"], say: "Nobody comes in without a day's notice and your agreement, including me."}
  other_appliance: {description: "They ask for a washing machine or other new furniture.", examples: ["Could I have a washing machine instead?", "You can buy me new sofa?", "I'd rather have a new sofa.", "I'll agree only if you buy a better bed.", "Can you provide a dishwasher?"], say: "I'm not going shopping for the flat, my dear, though I'll replace anything that's broken."}
  payment_day: {description: "They ask to change the day that rent is due.", examples: ["Could I pay on the tenth instead?", "My salary come late, can change the pay day?", "Can we move the due date after my payday?", "End of month is easier for me to pay.", "I want change the rent day to fifteenth."], say: "I can move the day to suit your wages, as long as it's the same each month."}
  own_repair: {description: "They ask to arrange the window repair themselves.", examples: ["Can I get it fixed and send you the bill?", "I find worker for window by myself, okay?", "Let me find a worker for the window myself.", "Can I repair it and deduct from rent?", "My friend can change the glass, if you allow."], say: "Show me the price first, and I'll pay for the window if it's sensible."}

small_talk:
  drink:
    phrases: ["(like|want|have) * (tea|coffee)"]
    say: ["How kind, but business first.", "No, thank you, you won't win me over with a hot drink."]
  how_are_you:
    phrases: [how are you, how have you been]
    say: ["Very well, thank you, apart from my bills."]
  welcome:
    minor: true
    phrases: [(come in|have a seat|sit down|nice to see you)]
    say: ["Thank you, my dear."]

wording:
  steer: ["How nice, but I came about the rent.", "Let's not change the subject, my dear."]
  condition: ["I can't promise that, my dear."]
  unknown: ["I really couldn't say, my dear.", "I'd have to look into that."]
  cannot: ["That's out of the question, I'm afraid."]
  dodge: ["We're discussing your rent, my dear, not my life."]
  not_understood: ["I don't quite follow you.", "Forgive me, I'm not sure what you mean."]
  close_politely: ["I have another tenant to see, so do ring me when you're ready to talk."]

expressions:
  - {en: "That's more than I can afford.", zh: 这超出了我的承受能力。}
  - {en: "Similar flats in this area cost …", zh: 这一带同类公寓的租金是……}
  - {en: "I've always paid on time.", zh: 我一直按时交租。}
  - {en: "Would you consider …?", zh: 您能考虑……吗？}
  - {en: "In return, I'd be willing to …", zh: 作为交换，我愿意……}
  - {en: "It's a deal.", zh: 成交。}
  - {en: "Could you put that in writing?", zh: 您能把它写成书面的吗？}

glossary:
  rent: {means: money that you pay to live in a home, zh: 房租；租金, example: "The rent is £900 a month."}
  rise: {means: an increase, zh: 上涨；涨价, example: "That's a big rise."}
  landlady: {means: a woman who owns the home that you rent, zh: 女房东；房东太太, example: "My landlady lives nearby."}
  tenant: {means: a person who rents a home, zh: 租客；房客, example: "I'm a reliable tenant."}
  flat: {means: a home on one floor of a building, zh: 公寓, example: "I like this flat."}
  afford: {means: to have enough money for something, zh: 负担得起, example: "I can't afford that."}
  mortgage: {means: money borrowed from a bank to buy a home, zh: 房贷, example: "Her mortgage has gone up."}
  agent: {means: a person who finds tenants for an owner, zh: 中介, example: "The agent charges a fee."}
  contract: {means: a written agreement, zh: 合同；租约, example: "I'll sign a longer contract."}
  deposit: {means: money that you pay first and get back later, zh: 押金, example: "Will my deposit change?"}
  notice: {means: a warning that you are going to leave, zh: 提前通知, example: "I have to give two months' notice."}
  in advance: {means: before the usual time, zh: 提前；预付, example: "I can pay in advance."}
  in return: {means: as an exchange, zh: 作为交换, example: "What do I get in return?"}
  figure: {means: an amount given as a number, zh: 数目；金额, example: "What figure did you have in mind?"}
  offer: {means: a price that you say you will pay or take, zh: 报价；出价, example: "That's my final offer."}
  deal: {means: an agreement, zh: 成交；协议, example: "It's a deal."}
  bargain: {means: a good price or an agreement about a price, zh: 划算的买卖, example: "This flat is a bargain."}
  drive a hard bargain: {means: to argue strongly for a good price, zh: 很会讨价还价, example: "You drive a hard bargain."}
  settle for: {means: to accept less than you wanted, zh: 勉强接受, example: "I'll settle for £980."}
  advertise: {means: to tell the public that something is available, zh: 登广告, example: "She will advertise the flat."}
  flatmate: {means: a person who shares your flat, zh: 合租室友, example: "Could I get a flatmate?"}
