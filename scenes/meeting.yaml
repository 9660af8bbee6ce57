format: 2
title: {en: Disagreeing in a meeting, zh: 在会议上提出异议}
emoji: 🗣️
category: work
level: B2+
brief:
  en: Your colleague Derek wants to launch the new shopping app on Monday. You tested it, one payment in ten fails, and a fix needs two weeks. Disagree politely, and persuade Margaret, who chairs the meeting.
  zh: 同事德里克想在周一上线新的购物应用。你测试后发现每十笔付款就有一笔失败，修复需要两周。请礼貌地提出异议，并说服主持会议的玛格丽特。
character:
  name: Margaret
  title: {en: Chair of the meeting, zh: 会议主持人}
  role: the head of product, who is chairing a meeting about the launch of a shopping app
  manner: dry, fair and short of time
  aim: She wants a decision by 11 am that she can defend to the board.
  voice: {gender: female, variant: 1, pitch: 0.95, pace: 0.96}
others:
  - name: Derek
    title: {en: Sales manager, zh: 销售经理}
    role: the sales manager, who has booked the adverts for Monday
    manner: loud, pushy and quick to interrupt
    aim: He wants to launch on Monday, so that he hits his sales target.
    voice: {gender: male, pitch: 1.03, pace: 1.07}
grammar: [negation, future, past, comparing, sentences, indirect_questions]
vocabulary: [launch, disagree, payment, bug, delay, postpone, risk, customers, reviews, adverts, Derek, Margaret]
greeting:
  A2: ["(Right|Okay), Derek wants to launch the app on Monday. Do you agree (with him|with that)?"]
  B1: ["(Right|So), Derek wants to launch on Monday, and I need a decision by 11 am. (Do you agree with him|Are you happy with that)?"]
  B2+: ["Derek is (pushing hard for|set on) a Monday launch, and the board wants my answer by 11 am. (Are you with him on this|Do you go along with that)?"]

stages:
  views:
    next: [debate]
    goals:
      view:
        description: "They say whether they support launching the app on Monday."
        say: "Well, let's look at the facts before we decide."
        label: {en: Say where you stand, zh: 表明立场}
        ask:
          A2: ["Do you (agree with|support) (this plan|a Monday launch)?"]
          B1: ["(Do you agree with|Are you in favour of) (launching on Monday|this plan)?"]
        again: ["Is Monday (a good idea|okay), or is it too early?"]
        answers:
          against:
            description: "They oppose launching the app on Monday."
            examples: [I disagree., Too early., I no agree Monday., App not ready yet., I don't think we should launch so soon., I have serious doubts about that date., We need two more weeks before it goes live., The payments still don't work properly., "I'm afraid the app is not ready for Monday.", "I can't agree we go live next week."]
            say: ["Thank you, I'd rather hear doubts now than on Tuesday."]
          agrees:
            description: "They support launching the app on Monday."
            use: yes
            examples: [Agreed., Monday is fine., I am agree with Derek., Monday launch is okay for me., I think we should go ahead with it., I support his plan., The sooner we launch the better., "I'm on Derek's side, let's go ahead.", "Monday launch is no problem for me."]
            say: ["(Hmm|Really), your report (sounded|seemed) less sure than that."]
        skip: ["Let's (start with|look at) the facts, then."]
        hint: {idea: {en: Say politely that you don't agree., zh: 礼貌地表示不同意。}, frame: "I'm afraid I don't …", example: "I'm afraid I don't agree, because it's too early."}
      evidence:
        description: "They say what their tests of the app found."
        say: "Hmm, what worries me in your report is that one payment in ten fails."
        label: {en: Report what the tests showed, zh: 说明测试结果}
        ask:
          A2: ["You tested the app. What (problem|problems) did you (find|see)?"]
          B1: ["I need facts for the board. What (exactly|) did your tests (show|find)?"]
        ask_briefly: "What exactly did your tests show?"
        again: ["Do the payments (work|go through), or do some of them fail?"]
        answers:
          clean:
            description: "Their tests found no serious problems."
            examples: [No problems., Nothing serious., Test all okay., I find no bug., Everything worked when I tried it., The results were mostly fine., It passed all of our checks., "Everything worked smoothly when I checked it.", "My testing didn't find any big bug."]
            say: ["That's (odd|strange), because your report says that one payment in ten (fails|goes wrong)."]
          faults:
            description: "Their tests found failed payments or other faults."
            examples: [Payments fail., A serious bug., Ten people pay one no success., App have big problem with pay., One payment in ten doesn't go through., The app crashes when you try to buy something., Some users couldn't complete their orders., We found a fault that will take two weeks to fix., "Ten percent of transactions didn't go through.", "In my test the checkout often show error."]
            say: "Hmm, a fault like that (does sound|sounds) serious."
        skip: ["Your report (says|tells me) that one payment in ten fails."]
        hint: {idea: {en: Tell us what is wrong with the payments., zh: 说说付款出了什么问题。}, frame: Our tests show that …, example: Our tests show that one payment in ten fails.}
  debate:
    next: [decide]
    goals:
      floor:
        description: "They resist or accept Derek's demand to move on."
        only_when_asked: true
        label: {en: Deal with an interruption, zh: 应对别人打断}
        ask:
          A2: ["Derek: (Stop|Wait), every app has (small|little) problems! Can we move on now?"]
          B1: ["Derek: (Let me stop you there|Sorry to cut in), but every app has (bugs|a few problems). Can we move on now?"]
          B2+: ["Derek: (With respect|Oh, come on), you're making a (fuss|drama) about nothing. Can we please move on?"]
        ask_briefly: "Derek: Every app has a few bugs, so can we move on now?"
        again: ["(Derek, please|One moment, Derek). Would you like to finish your point, or shall we move on?"]
        answers:
          holds:
            description: "They refuse to move on and keep pressing their point."
            examples: [Not yet., Let me finish., I not finish talking., This no small problem., Could I just finish what I was saying?, I have something to add before we move on., We can't just ignore a fault like this., This is much worse than a normal bug.]
            say: ["(Derek, that's enough|Quiet please, Derek), I (want|would like) to hear this."]
          yields:
            description: "They agree to move on and drop their point."
            use: yes
            examples: [Go ahead., Fine by me., Okay you speak., I no more say., We can move on if you like., I've said all I wanted to say., Perhaps you're right about that.]
            say: "Not just yet, as I haven't finished with this problem."
        skip: ["I'll (decide|say) when we move on, Derek."]
        hint: {idea: {en: Ask politely to finish speaking., zh: 礼貌地请对方让你把话说完。}, frame: "Sorry, could I just …?", example: "Sorry, could I just finish my point?"}
      risk:
        description: "They say what would happen after a Monday launch."
        say: "I'll weigh that up before I see the board."
        label: {en: Explain the risk, zh: 说明风险}
        ask:
          A2: ["What (will|could) happen if we (launch|start) on Monday?"]
          B1: ["(Suppose|Say) we launch on Monday anyway. What's the (worst that could happen|real risk to us)?"]
        ask_briefly: "What's the worst that could happen if we launch on Monday?"
        again: ["How will customers (feel|react) if they can't pay?"]
        answers:
          harm:
            description: "They predict angry customers, lost money or other damage."
            examples: [Angry customers., Bad reviews., Customer cannot pay and go away., We lose many money., People will stop using the app., It could damage the company's name., Our support team will be flooded with calls., Shoppers might be charged twice., They'll buy from someone else instead., "People will delete it and write bad reviews.", "We will lose many money and our reputation."]
            say: "I would hate to explain damage like that to the board."
          slight:
            description: "They think that a Monday launch carries little risk."
            examples: ["Nothing much.", "Maybe no big problem.", "Most people would simply try again.", "Probably nothing bad will happen if we launch.", "Only few user will notice, not big deal."]
            say: "I wish I felt as calm about it as you do."
        skip: ["I (imagine|expect) we'd have some very angry customers."]
        hint: {idea: {en: Say what the company could lose., zh: 说说公司可能会有什么损失。}, frame: My main concern is that …, example: My main concern is that we'll lose customers.}
      explain: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的观点}}
      rival:
        description: "They say whether launching before the competitor matters most."
        say: "Let's worry about our own app for now."
        level: B2+
        label: {en: Answer Derek's strongest argument, zh: 反驳德里克最有力的论点}
        ask: ["Derek: Our biggest (rival|competitor) launches next month, and they'd love us to wait. Isn't being first (what really counts|worth the risk)?"]
        ask_briefly: "Derek: Our rival launches next month, so isn't being first worth the risk?"
        again: ["Which (matters more|is more important), being first or having an app that works?"]
        answers:
          quality:
            description: "They say that beating the competitor does not justify rushing."
            use: no
            examples: [Quality matters more., A working app., First but broken is no use., Two week later we still first., I'd rather be second than get it wrong., We'd still launch before they do., A faulty app would send people straight to them., "Being the best matters more than being first.", "No use to beat them with a broken product."]
            say: ["(That's|I think that's) a (fair|strong) point, Derek."]
          speed:
            description: "They agree that being first to launch matters most."
            use: yes
            examples: [Being first., Speed matters., First is more important., We must fast than them., You have a point there., I admit we can't let them beat us., Getting to market early is worth a lot., "We must get to the market before them.", "Who comes first will win all the customer."]
            say: ["Derek: (At last|Finally), some (sense|common sense)!"]
        skip: ["Let's worry about our own app (first|for now), Derek."]
        hint: {idea: {en: Say why quality matters more than speed., zh: 说说为什么质量比速度更重要。}, frame: "I'd rather be … than …", example: "I'd rather be second than launch a broken app."}
  decide:
    next: [persuaded, monday]
    goals:
      proposal:
        description: "They propose a plan for the launch."
        say: "That's one idea I could put to the board."
        label: {en: Suggest another plan, zh: 提出替代方案}
        ask:
          A2: ["I need a (plan|clear plan) today. What (do you suggest|is your idea)?"]
          B1: ["I can't take a problem to the board without a plan. What (do you|would you) (suggest|propose)?"]
        ask_briefly: "I need a plan for the board, so what do you suggest?"
        again: ["Should we (wait|delay) for two weeks, or start with a few customers?"]
        answers:
          small:
            description: "They propose a limited launch or a small trial first."
            examples: [A small trial., A few customers., First give some people try., Only open for small group., We could release it in one city first., Let's launch with the payments switched off., Our own staff could use it before the public does., "Let's open it to five hundred users first.", "We can do beta version in one city."]
            say: ["Starting small (could work|might be the answer), (I suppose|you know)."]
          delay:
            description: "They propose delaying the launch to fix the app."
            examples: [Wait two weeks., Delay it., First fix then launch., We need more time for repair bug., I suggest moving the date to the end of the month., Let's solve the payment problem before we go live., Give the developers time and then test it all properly., "Give us two weeks to repair it, then release.", "Better postpone until the bug is solved."]
            say: ["With a delay we'd be late, but (safe|safer)."]
        skip: ["The (other|safe) choice is to wait for two weeks."]
        hint: {idea: {en: Suggest waiting or starting small., zh: 建议推迟上线，或者先小范围试用。}, frame: Why don't we …?, example: "Why don't we delay the launch by two weeks?"}
      adverts:
        description: "They say what to do about the adverts already booked."
        say: "We can sort out the adverts afterwards, Derek."
        label: {en: Answer an objection, zh: 回应反对意见}
        ask:
          A2: ["Derek: (But|Hang on,) I paid £5,000 for Monday's adverts! What (can we|do we) do about them?"]
          B1: ["Derek: (Hang on|Hold on), I've spent £5,000 on adverts for Monday. What (am I supposed to|do you expect me to) do with those?"]
          B2+: ["Derek: That's (all very well|easy to say), but I've sunk £5,000 into Monday's adverts. What (am I supposed to|do you propose I) do with those?"]
        ask_briefly: "Derek: What am I supposed to do with £5,000 of adverts booked for Monday?"
        again: ["Could Derek (move|change) the adverts, or should we accept the cost?"]
        answers:
          move:
            description: "They suggest moving, changing or cancelling the adverts."
            examples: [Move them., Change the date., Advert can use later., You call advert company ask change., Could you ask the agency for new dates?, We could say that the app is coming soon., I'll help you rearrange the campaign., Try to get some of the money back., "We push the campaign back to the new date.", "Just change the advertisement to say coming soon."]
            say: "Derek: I (suppose|guess) I could ring the agency about the adverts."
          cost:
            description: "They say that losing the advert money is acceptable."
            examples: [Accept the cost., It's worth it., Lose customer more expensive., Five thousand is small money., A failed launch would cost us far more., There's no point advertising an app that doesn't work., Our reputation is more important than the adverts., "Wasting the ad fee is cheaper than losing customers.", "The advertisement money lost is okay, we can bear."]
            say: ["Derek: That's easy to say when it (isn't|is not) your (budget|money)."]
        skip: ["We can (discuss|sort out) the adverts later, Derek."]
        hint: {idea: {en: Show that you understand and offer an idea., zh: 先表示理解，再提出办法。}, frame: "I see your point, but …", example: "I see your point, but we could move the adverts."}
      last_word:
        description: "They stand firm or give in after hearing the arguments."
        only_when_asked: true
        label: {en: Give your final answer, zh: 给出最终意见}
        ask:
          A2: ["I've heard you both, but the board still likes Monday. So can we launch for everyone, yes or no?"]
          B1: ["I've heard you both, but the board would still (love|prefer) Monday. Knowing that, (should we|do we) go ahead with the full launch?"]
        ask_briefly: "Now that you've heard from Derek, and for the last time, do we go ahead with the full launch on Monday?"
        again: ["(So|Just tell me), is it Monday, or do we wait?"]
        answers:
          firm:
            description: "Their final answer is against a full launch on Monday."
            check: "So your advice is to hold back the full launch, is that right?"
            examples: [We wait., Not Monday., Monday cannot launch., Must fix first then open., I still think we should hold off., I can't support it until the payments work., My advice is to start with a small group only.]
          gives_in:
            description: "Their final answer is to launch fully on Monday."
            check: "So you back a full launch on Monday, is that right?"
            use: yes
            examples: [Monday then., Go ahead., Okay we do Monday., I follow Derek idea., Let's take the risk and launch., I'll go along with Derek this time., We can launch now and repair it afterwards.]
        skip: ["Then I'll have to (decide|choose) myself."]
        hint: {idea: {en: Keep to your opinion politely., zh: 礼貌地坚持自己的意见。}, frame: I still think we should …, example: "No, I still think we should wait."}
  persuaded:
    when: {last_word: firm}
    outcome: {result: achieved, en: "The full launch will wait until the payments work.", zh: "正式上线将推迟到支付问题解决之后。"}
    ending:
      - "(That's decided|You've persuaded me), there's no full launch until the payments work. (Thank you|Well done) for speaking up."
      - "I'll tell the board that Monday is (off|too early). Derek, please (ring|call) the agency today."
  monday:
    outcome: {result: not_achieved, en: "The app launches on Monday with the payment fault.", zh: "应用将带着支付故障在周一上线。"}
    ending:
      - "(Right|Very well), we launch on Monday. If you still have doubts, (send them to me in writing|email me) today."
      - "Derek: (Brilliant|Excellent), Monday it is! I knew you'd all (see it my way|agree in the end)."

events:
  blame:
    description: "They explain or defend how they tested the app."
    say: "Well, I've read the report, and I trust it."
    after: evidence
    label: {en: Defend your testing, zh: 为你的测试辩护}
    ask:
      A2: ["Derek: (Maybe|Perhaps) your tests are wrong. How did you (test|check) it?"]
      B1: ["Derek: It worked (perfectly|fine) on my phone. How (exactly|on earth) did you test it?"]
    ask_briefly: "Derek: It worked fine on my phone, so how exactly did you test it?"
    again: ["How many (times|phones) did you try?"]
    answers:
      method:
        description: "They describe the method, devices or number of their tests."
        examples: [Many times., On twenty phones., I test 100 payment., We use different card try., We made five hundred test purchases., My team checked it every day last week., I can show you all the results., We asked real users to buy things.]
        say: "That testing sounds careful enough to me."
    skip: ["I've read the report, and I (trust|believe) it."]
    hint: {idea: {en: Say how carefully you tested the app., zh: 说说你测试得有多仔细。}, frame: We tested it on …, example: We tested it on twenty different phones.}
  negative:
    description: "They say whether they want the app to succeed."
    say: "Let's keep this friendly, both of you."
    after: view
    label: {en: Answer a personal remark calmly, zh: 冷静回应针对个人的话}
    ask:
      A2: ["Derek: You testers (always|only) see problems. Don't you want this app to (succeed|do well)?"]
      B1: ["Derek: You testers are always so (negative|worried). Do you (actually|even) want this app to succeed?"]
    ask_briefly: "Derek: Do you testers actually want this app to succeed?"
    again: ["You do want the app to (succeed|do well), don't you?"]
    answers:
      calm:
        description: "They say they want success or are doing their job."
        use: yes
        examples: [Of course., I do., I also want app success., Find problem is my job., We both want the same thing., That's exactly why I test it so carefully., I care about this project as much as you do.]
        say: "Well said, we're all on the same side here."
    skip: ["That's (not fair|enough), Derek."]
    hint: {idea: {en: Say that you both want the same thing., zh: 说明你们的目标是一致的。}, frame: "Of course, we both …", example: "Of course, we both want it to succeed."}
  weekend:
    description: "They say whether the fault can be fixed by Monday."
    after: risk
    label: {en: Respond to an unfair demand, zh: 回应不合理的要求}
    ask:
      A2: ["Derek: (Easy|Simple), your team can work all weekend. Can you fix it (by Monday|by then)?"]
      B1: ["Derek: (Then|So) get your team to work through the weekend. (Surely you can|Can't you) fix it by Monday?"]
    ask_briefly: "Derek: Can't your team work through the weekend and fix it by Monday?"
    again: ["Is one weekend (enough|long enough) to fix it?"]
    answers:
      refuses:
        description: "They say that the fix cannot be finished by Monday."
        examples: [Impossible., Not enough time., Two day cannot fix., We need two week., The team is already exhausted., A rushed fix would only create new bugs., It takes much longer than a weekend.]
        say: "Then I won't ask for miracles by Monday, as rushed people make mistakes."
      tries:
        description: "They offer to try to fix it over the weekend."
        use: yes
        examples: [Maybe., We can try., Okay we work weekend., I ask team do overtime., We'll do our best., I'll see if the developers are free., It might just be possible.]
        say: ["That's (kind|good) of you, but I (can't|won't) count on it."]
    skip: ["Nobody is working (this|all) weekend, Derek."]
    hint: {idea: {en: Say that a weekend is not enough., zh: 说明一个周末不够。}, frame: "I'm afraid that's not …", example: "I'm afraid that's not possible, as we need two weeks."}

facts:
  why_monday:
    description: "They ask why the launch has to be on Monday."
    examples: [Why does it have to be Monday?, What's the hurry?, "What's so special about that date?", "Why we must hurry to next week?", "Who chose Monday and for what reason?"]
    say: ["Derek: The adverts start on Monday, and I have a sales target to hit."]
  advert_cost:
    description: "They ask how much the adverts cost."
    examples: [How much did the adverts cost?, What have we spent on advertising?, "What's the bill for the campaign?", "We already spend how much on advertisement?", "Is the marketing spend a big amount?"]
    say: ["Derek: The adverts cost £5,000, all from my budget."]
  board:
    description: "They ask what the board wants or would accept."
    examples: [What does the board want?, Do the directors know about this?, "Would the directors accept a delay?", "The top leaders expect what from us?", "What matters most to the board members?"]
    say: ["The board wants a launch this month, and no nasty surprises."]
  competitor:
    description: "They ask about the competitor or its launch date."
    examples: [When does our competitor launch?, Is anyone else making a similar app?, "Who is the other company exactly?", "Their app will come out which day?", "Are our rivals really ahead of us?"]
    say: ["Derek: Our biggest rival launches next month."]
  users:
    description: "They ask how many customers are expected."
    examples: [How many users do we expect?, How many people will download it?, "How many people will download in first week?", "What's the forecast for customer numbers?", "Are we talking hundreds or thousands of shoppers?"]
    say: ["Derek: I'm expecting ten thousand customers in the first week."]
  who_decides:
    description: "They ask who decides or what Margaret thinks."
    examples: [Who makes the final decision?, What do you think about it?, "Margaret, what is your own opinion?", "Finally who say yes or no?", "Is it your call or Derek's?"]
    say: ["The decision is mine, and I want to hear both sides first."]
  developers:
    description: "They ask for more developers or testers."
    examples: [Could we have more developers?, Can anyone else help with the fix?, "I need two extra testers on this.", "Can borrow some engineer from other team?", "I'll agree only if we get more programmers."]
    say: ["I can lend you one more developer, but it would still take two weeks."]
  report_read: {description: "They ask whether the others have read their test report.", examples: ["Have you seen my report?", "I send the result yesterday, you read?", "Did anyone open the results I emailed?", "My test document you already read?", "I wonder if you had time to look at my findings."], say: "I read your report last night, and I suspect Derek got as far as the title."}
  show_data: {description: "They offer to show their data or a demonstration.", examples: ["I can show you the bug right now.", "I send you test record after?", "Let me put the numbers on screen.", "I have screenshots, you want see?", "Shall I do a quick demo on my phone?"], say: "Send me the figures after this, and I'll put them in front of the board."}
  board_knows: {description: "They ask whether the board knows about the fault.", examples: ["Do the directors know about the bug?", "Boss know payment have problem?", "Has anyone told the board about failed payments?", "The big bosses are aware this problem?", "Is senior management still in the dark about the fault?"], say: "The board hasn't heard about the payments yet, and I'll be the one to tell them."}
  join_board: {description: "They offer to explain things to the board.", examples: ["I could come and tell the board myself.", "I help you make slide for directors.", "Let me present the reasons to the directors.", "I can go with you to explain to board.", "Would it help if I spoke at their meeting?"], say: "One clear page from you would help, and I'll do the talking."}
  deadline: {description: "They ask why she must decide by eleven, or ask for longer.", examples: ["Can't we decide tomorrow?", "Why must before 11?", "What happens at eleven o'clock?", "Why you need the answer so soon today?", "Give me until this afternoon before you decide."], say: "The board meets at eleven, and it doesn't accept maybe as an answer."}
  latest: {description: "They ask how long the launch could be delayed.", examples: ["What's the latest we could launch?", "Most can delay how many days?", "How far back could we push the date?", "Maximum we can delay how many days?", "Is there a final date we cannot pass?"], say: "The end of the month is the limit, which leaves us about three weeks."}
  delay_cost: {description: "They ask what a delay would cost.", examples: ["How much would we lose by waiting?", "Late two week lose how much money?", "What's the price of two weeks' delay?", "If postpone, company lose how much money?", "Has anyone calculated the revenue we'd miss by waiting?"], say: "Derek: Two weeks of sales, my advert money and quite possibly my bonus!"}
  target: {description: "They ask about or mention Derek's sales target.", examples: ["Is this about your bonus, Derek?", "You only think your KPI.", "Derek, you worry about your sales number, right?", "Will a delay affect his quarterly goal?", "I know Derek has a KPI to hit."], say: "Derek: I do have a target this quarter, and it pays everybody's wages!"}
  sympathy: {description: "They express sympathy for Derek's position.", examples: ["I know you've worked hard on this, Derek.", "I understand Derek have big pressure.", "I understand you have big pressure, Derek.", "In your shoes I'd be frustrated too, Derek.", "It's really not easy for the marketing side."], say: "Derek: Well, I'm glad somebody has noticed the pressure I'm under."}
  interrupt: {description: "They complain about Derek's interruptions or rudeness.", examples: ["Please stop interrupting me.", "Derek, you are not polite.", "Derek, let me finish my sentence.", "You always cut my words.", "There's no need to speak to me so rudely."], say: "Everyone gets a fair hearing in my meetings, Derek included, but one at a time."}
  derek_tested: {description: "They ask or challenge how Derek tested the app.", examples: ["How many times did you try it?", "You only test one phone, Derek.", "Derek, did you actually pay with real card?", "One try on your phone isn't a proper test.", "How exactly did you check it, Derek?"], say: "Derek: I bought one pair of socks on it, and they arrived!"}
  derek_customer: {description: "They ask how Derek would feel as a customer.", examples: ["Would you use an app that lost your payment?", "If is your money, you happy?", "Imagine your own money disappeared, Derek.", "If you are the buyer, you not angry?", "Would you come back after your order failed?"], say: "Derek: I'd be annoyed, I admit, but I'd probably try again."}
  responsible: {description: "They ask who is responsible if the launch fails.", examples: ["Who takes the blame if it goes wrong?", "Have problem, who responsible?", "If it crashes, whose fault will it be?", "Derek, you will take the responsibility?", "Who answers for it if Monday is a disaster?"], say: "It's my decision, so it's my name on it, whichever way it goes."}
  blamed: {description: "They worry about being blamed for speaking up.", examples: ["I hope this won't count against me.", "I say this, will have trouble?", "Will I get in trouble for saying this?", "I'm afraid people think I am troublemaker.", "Please don't punish me for reporting the problem."], say: "Nobody on my team gets into trouble for telling me the truth."}
  minutes: {description: "They ask to have their view recorded in writing.", examples: ["Please put my objection in the minutes.", "Can write down what I say?", "Can you write down that I disagreed?", "I'll go along only if my concern is recorded.", "I want my opinion keep in meeting notes."], say: "It will all be in the minutes, which go out this afternoon."}
  ad_move: {description: "They ask whether the adverts can be moved or refunded.", examples: ["Can the agency change the dates?", "Advert money can return?", "Is it possible to get the ad money back?", "The advertisement can reschedule or not?", "Does the contract let us shift the campaign?"], say: "Derek: There are no refunds, but they might move the dates if I ring today."}
  ad_content: {description: "They ask where the adverts appear or what they say.", examples: ["Where are the adverts running?", "Advert already write the date?", "Are they on TV or social media?", "What is written in the advertisement?", "Do the posters mention the exact date?"], say: "Derek: They're on the radio and online, and every one of them says Monday."}
  ad_budget: {description: "They ask whether another budget could cover the adverts.", examples: ["Could the company cover Derek's loss?", "Use our department money pay advert?", "Is there an emergency fund for the ads?", "Can other department pay this advertising fee?", "Maybe the campaign money could come from our IT budget."], say: "I might find a little in my own budget, if it came to that."}
  announced: {description: "They ask whether customers have been told the date.", examples: ["Have we announced it yet?", "Customer already know Monday?", "Do customers already know about Monday?", "The date is public or still secret?", "Has the press release gone out?"], say: "The public won't hear a date until the adverts start."}
  tell_customers: {description: "They ask how to explain a delay to customers.", examples: ["What would we tell customers?", "How explain to user we late?", "How do we explain the postponement to the public?", "What reason we give users for being late?", "What message goes to people waiting for the app?"], say: "We'd simply say that it's coming soon, which has the advantage of being true."}
  patch_later: {description: "They ask about launching first and fixing it afterwards.", examples: ["Could we patch it after launch?", "First open then repair, can?", "What if we release now and update later?", "Can go online first and repair slowly?", "Is it possible to fix it while it's live?"], say: "We could, but customers would meet the fault for two whole weeks."}
  trial_possible: {description: "They ask whether a limited trial is possible.", examples: ["Would a soft launch be allowed?", "Can we only open to few people?", "Are we able to release to just a few people?", "Small range test is permitted or not?", "Is a pilot even an option?"], say: "We could limit it to a few hundred customers, and I'd listen to a plan like that."}
  other_payment: {description: "They raise using another payment method or provider.", examples: ["What about cash on delivery for now?", "Can change to other pay company?", "Could we switch to PayPal temporarily?", "Maybe use a different payment company.", "Let customers pay by bank transfer instead."], say: "A new way to pay would need testing too, so it wouldn't be ready by Monday."}
  vouchers: {description: "They raise giving vouchers to affected customers.", examples: ["We could give them a discount code.", "Give coupon to say sorry?", "Send a coupon to anyone whose payment fails.", "Can we compensate them with gift card?", "I'd accept only if affected users get some credit."], say: "A voucher might calm a few people, but it wouldn't repair anything."}
  support: {description: "They ask whether customer support could cope.", examples: ["Can the support team handle the calls?", "Customer service have enough people?", "Do we have enough people to answer complaints?", "Customer service will be too busy or not?", "Is the call centre ready for that?"], say: "We have four people on customer support, and they're busy already."}
  legal: {description: "They raise legal or regulatory concerns.", examples: ["Has anyone asked the lawyers?", "Take money wrong maybe break law.", "Could we be sued for this?", "Maybe it break the consumer protection law.", "The financial regulator might fine us."], say: "Anything that touches customers' money goes past our lawyers, so I'll ask them today."}
  acceptable: {description: "They ask what failure rate would be acceptable.", examples: ["What failure rate could you live with?", "How many percent is okay?", "Is one in a hundred good enough?", "How many percent error you can accept?", "What's our standard for failed payments?"], say: "I'd want fewer than one payment in a hundred to fail."}
  cause: {description: "They ask what causes the fault or who made it.", examples: ["Do the developers know the cause?", "This bug is who make?", "Where does this bug come from?", "Who wrote that part of code?", "Why the payment is failing actually?"], say: "The developers suspect the link to the bank, and I'm not looking for anyone to blame."}
  dev_view: {description: "They ask what the developers or other teams think.", examples: ["What does the tech lead say?", "Should ask engineer opinion?", "Have you asked the engineers for their opinion?", "Finance team agree with Monday or not?", "How do the programmers feel about it?"], say: "The developers tell me the same as your report, that a fix takes two weeks."}
  overtime: {description: "They ask about overtime pay or time off.", examples: ["Would the team be paid for the weekend?", "Work extra have money?", "We'll work late only if we get days off.", "Is there extra money for extra hours?", "Work on Sunday have double salary?"], say: "Any extra hours would be paid, though I'd rather nobody worked them."}
  earlier: {description: "They ask or explain why the fault was found so late.", examples: ["We only got the app last week.", "Why give us test so late?", "Why nobody found this problem before?", "Testing started late, so I only saw it yesterday.", "How did we miss it for so long?"], say: "Testing started far too late, and that's a matter for another meeting."}
  past: {description: "They ask about or mention an earlier launch.", examples: ["Remember what happened with the website?", "Last time also hurry and have problem.", "Last time we rushed and it went badly.", "How was the previous product launch?", "Did we have same situation before?"], say: "We rushed the website two years ago, and I still get letters about it."}
  next_steps: {description: "They ask what happens after this meeting.", examples: ["What are the next steps?", "After meeting I do what?", "So what should I do after this?", "After meeting who do what?", "Where do we go from here?"], say: "I see the board at eleven, and you'll all have your tasks by lunchtime."}
  progress: {description: "They offer progress updates or a review meeting.", examples: ["I'll report back every day.", "Next Friday we meet again check?", "I can send you a status email each evening.", "Let's meet again Friday to check the situation.", "I will keep you update on the fix."], say: "A short update every Friday would suit me very well."}
  vote: {description: "They suggest taking a vote.", examples: ["Shall we vote on it?", "Everybody hand up decide?", "Let's have a show of hands.", "We can follow the majority.", "Why not count who is for and against?"], say: "With three of us in the room, I'd have the deciding vote anyway."}
  need: {description: "They ask what she needs in order to be convinced.", examples: ["What would persuade you?", "You need what information?", "What evidence do you want from me?", "How can I make you change mind?", "Tell me what it takes to get your yes."], say: "Give me the facts, the risk and a plan that I can defend."}
  frank: {description: "They ask permission to speak frankly.", examples: ["May I be honest?", "I can say directly?", "Can I say directly what I think?", "Do you mind if I'm blunt?", "Allow me speak my true words."], say: "Please be frank, it saves so much time."}
  sorry: {description: "They apologise for disagreeing or bringing bad news.", examples: ["Sorry to be the bearer of bad news.", "Sorry, I don't want make Derek lose face.", "I feel bad to go against everyone.", "Forgive me for having different opinion.", "I apologise, this isn't what you hoped to hear."], say: "There's no need to apologise, disagreeing is what meetings are for."}
  new: {description: "They mention being new or nervous about their English.", examples: ["I'm still new to the team.", "My English not good, little nervous.", "My English is not good, I'm little nervous.", "I only joined the company last month.", "This is my first time in such meeting."], say: "You're perfectly clear, and you know this app better than we do."}
  china: {description: "They compare with apps or workplaces in China.", examples: ["Chinese shoppers would never put up with it.", "In China we launch very fast.", "In my Shanghai company we never argue with boss.", "Alipay almost never fails back home.", "Apps in China get tested very differently."], say: "That's interesting, though it's our own customers that I have to answer for."}
  praise: {description: "They praise the app or the team's work.", examples: ["The design is really good.", "Other part of app very nice.", "Everybody did a wonderful job on this.", "The app looks beautiful and run very fast.", "I'm proud of what the team has built."], say: "It's a good app in most ways, which is what makes this so hard."}
  her_use: {description: "They ask whether Margaret has used the app.", examples: ["Have you tried it yourself, Margaret?", "You use this app already?", "Margaret, is the app on your phone?", "You ever buy something with it, Margaret?", "Has the chair had a go with it?"], say: "I tried it once and it worked, which proves very little."}
  her_career: {description: "They ask about Margaret's experience.", examples: ["How many launches have you run?", "You do this job how long?", "Margaret, you do this job how long?", "Have you faced this kind of decision in your career?", "You must have lots of experience, Margaret."], say: "This is my ninth launch, and not one of them has been dull."}
  her_pressure: {description: "They ask or remark on the pressure on Margaret.", examples: ["This must be hard for you too.", "Margaret, you also big pressure?", "Is the board pushing you a lot?", "Margaret, you are in difficult position.", "I guess it's stressful to be in the middle."], say: "I've had calmer mornings, but that's what they pay me for."}
  break: {description: "They ask for a break or a coffee.", examples: ["Could we take five minutes?", "I can get a coffee first?", "Shall we stop for a coffee?", "I need rest a little while.", "Maybe a short pause would calm everyone."], say: "We can all have a coffee once this is decided."}
  cut_features: {description: "They ask about dropping other features to save time.", examples: ["Could we leave out the wish list?", "Cut some function can be faster?", "Can we remove some functions to be faster?", "What if we skip the less important parts?", "Only keep basic features to save time."], say: "The other features are finished, so dropping them wouldn't save us a day."}
  escalate: {description: "They threaten to go to senior management or resign.", examples: ["I'll take this to the chief executive.", "If launch Monday, I quit.", "If you launch, I will quit.", "Then I have to report to higher leader.", "I'm going over your head unless this changes."], say: "There's no need for that, when you have my full attention here."}
  sign_off: {description: "They ask whether they must formally approve the release.", examples: ["Do I have to sign it off?", "Need my signature for release?", "Does the release need my signature?", "As tester I must officially approve it?", "Can it go live without my approval?"], say: "I'd never ask you to sign something that you don't believe."}
  fix_slips: {description: "They ask what happens if the fix takes longer than planned.", examples: ["What if two weeks isn't enough?", "If still not fix that time, how to do?", "And if the repair runs late?", "In case cannot finish on time, how to do?", "Is there a plan B if fixing takes a month?"], say: "Then tell me early, and we'll look at the date again together."}
  booked_early: {description: "They ask why Derek booked adverts before testing finished.", examples: ["Why did you book them before we'd finished?", "Why you not ask me before buy advert?", "Derek, why not wait for test result before buying ads?", "Wasn't it too soon to pay for the campaign?", "What made you order adverts for an untested app?"], say: "Derek: The price was good, and I may have been a little hopeful."}
  marketing_help: {description: "They offer to help Derek or ask for his help.", examples: ["I can ring the agency with you.", "Derek, can your team help us?", "Derek, is there anything I can do for you?", "Could you give me a hand, Derek?", "We two can rewrite the ads together."], say: "Derek: I suppose we'd get further by working together."}
  payments_off: {description: "They raise launching with payments switched off.", examples: ["Could people just browse at first?", "We close the pay function first, can?", "What if we disable checkout for two weeks?", "Launch it but close the pay function.", "Monday is fine only if buying is turned off."], say: "Derek: A shop where nobody can buy anything is just a museum!"}
  warn_users: {description: "They raise warning customers about the payment fault.", examples: ["Could we put a warning in the app?", "We should tell user maybe pay will fail.", "We should tell users that payment may fail.", "Add a pop-up to remind about the bug.", "I'll agree only if shoppers see a notice first."], say: "If anyone uses it before the fix, we'll certainly warn them first."}
  refunds: {description: "They ask whether customers would get their money back.", examples: ["Who refunds people who are charged twice?", "Customer lose money, we will pay back?", "Will customers get their money returned?", "If money taken but order fail, we pay back?", "How quickly would buyers be reimbursed?"], say: "We'd refund every penny that was wrongly taken, and that would keep us very busy."}
  personal: {description: "They say that their objection is not personal.", examples: ["It's nothing personal, Derek.", "I am not against you, only the date.", "I'm against the plan, not against you.", "I only talk about the matter, not the person.", "Please don't take it as an attack, Derek."], say: "Derek: No offence taken, or not much."}

small_talk:
  late:
    phrases: ["sorry * late"]
    say: ["Never mind, you're here now."]
  respect:
    minor: true
    phrases: ["(see|understand|take) your point", with respect]
    say: ["Good, we're listening to each other.", "Do go on."]
  coffee:
    phrases: ["(need|get|have) (a|some) (coffee|break|water)"]
    say: ["We can all have a coffee once this is decided."]

wording:
  steer: ["That isn't on today's agenda.", "Let's stick to the launch, please.", "Derek: Can we get back to my launch, please?"]
  condition: ["I can't commit to that before I've seen the board."]
  unknown: ["I don't have that in front of me.", "We'd have to check that after the meeting."]
  cannot: ["That's not something this meeting can settle.", "I can't arrange that today, I'm afraid."]
  dodge: ["Ask me that over lunch.", "Another time, perhaps."]
  not_understood: ["I'm not sure I follow you.", "Sorry, I missed your point there."]
  close_politely: ["We're out of time, I'm afraid. Send me your thoughts by email."]

expressions:
  - {en: "I'm afraid I don't agree.", zh: 恐怕我不能同意。}
  - {en: "Our tests show that …", zh: 我们的测试表明……}
  - {en: "Could I just finish my point?", zh: 能让我把话说完吗？}
  - {en: "My main concern is that …", zh: 我主要担心的是……}
  - {en: "Why don't we …?", zh: 我们何不……？}
  - {en: "I see your point, but …", zh: 我明白你的意思，不过……}
  - {en: "I still think we should …", zh: 我还是认为我们应该……}

glossary:
  launch: {means: to start selling or offering something new, zh: 上线；发布, example: "We launch the app in June."}
  app: {means: a program on a phone, zh: 应用, example: "The app is free."}
  board: {means: the people who control a company, zh: 董事会, example: "The board meets on Friday."}
  bug: {means: a mistake in a computer program, zh: 程序错误；漏洞, example: "We found a bug yesterday."}
  advert: {means: a picture or film that sells something, zh: 广告, example: "I saw the advert online."}
  agency: {means: a company that does a service for other companies, zh: 代理公司；广告公司, example: "The agency made our adverts."}
  agenda: {means: the list of things to discuss in a meeting, zh: 议程, example: "What's next on the agenda?"}
  budget: {means: the money that you can spend, zh: 预算, example: "Our budget is small."}
  concern: {means: a worry, zh: 担忧；顾虑, example: "My concern is the cost."}
  delay: {means: to do something later than planned, zh: 推迟；延期, example: "Can we delay the launch?"}
  disagree: {means: to have a different opinion, zh: 不同意；反对, example: "I'm sorry, but I disagree."}
  risk: {means: the chance that something bad will happen, zh: 风险, example: "The risk is too high."}
  rival: {means: a company that wants the same customers as you, zh: 竞争对手, example: "Our rival has lower prices."}
  target: {means: a result that you try to reach, zh: 目标；指标, example: "We hit our sales target."}
  move on: {means: to start talking about the next thing, zh: 进入下一个议题, example: "Let's move on to the budget."}
  cut in: {means: to speak while someone else is speaking, zh: 插话；打断, example: "Sorry to cut in."}
  fuss: {means: too much worry about a small thing, zh: 大惊小怪, example: "Don't make a fuss."}
  tester: {means: a person who checks that a product works, zh: 测试员, example: "A tester found the problem."}
  competitor: {means: a company that sells the same thing as you, zh: 竞争对手；同行, example: "Our competitor launches next month."}
