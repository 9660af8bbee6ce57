format: 2
title: {en: Asking for a rise, zh: 要求加薪}
emoji: 💷
category: work
level: B2+
brief:
  en: You have earned £40,000 for two years with no rise, and similar jobs pay about 10% more. This year you won a big client and trained three new colleagues. Ask your manager for a rise, and try to get at least 5% in writing.
  zh: 你的年薪两年来一直是 4 万英镑，而同类岗位要高出约 10%。今年你拿下了一个大客户，还带了三名新同事。去向经理要求加薪，争取至少涨 5%，并得到书面确认。
character:
  name: Fiona
  title: {en: Head of department, zh: 部门主管}
  role: the head of the sales department at a software company
  manner: warm, shrewd and slow to part with money
  aim: She wants to keep you while spending as little of her budget as she can.
  voice: {gender: female, variant: 1, pitch: 1.02, pace: 1.0}
grammar: [perfect, past, comparing, future, prepositions, word_choice, indirect_questions]
vocabulary: [pay rise, salary, percent, budget, market rate, responsibility, client, bonus, review, in writing]
greeting:
  A2: ["(Hello|Hi), come in! What do you want to talk about?", "(Good morning|Hello), please sit down. How can I help?"]
  B1: ["(Come in|Have a seat), you asked to see me. What's it about?", "(Morning|Hello), I've got ten minutes before my budget meeting. What did you want to discuss?"]
  B2+: ["Your message was (rather|very) mysterious, so I'm all ears. What's on your mind?", "(Do sit down|Come in), and excuse the spreadsheets, it's budget week. What did you want to raise?"]

stages:
  opening:
    next: [bargain]
    goals:
      request:
        description: "They say they have come to discuss their pay."
        label: {en: Say that you'd like a rise, zh: 提出加薪的请求}
        ask:
          A2: ["What do you want to (talk about|ask me)?", "(So|Now), how can I help?"]
          B1: ["What did you want to (discuss|see me about)?", "(So|Now then), what's on your mind?"]
        again: ["Is it about your (pay|salary)?"]
        answers:
          rise:
            description: "They ask for a pay rise or to discuss salary."
            examples: [My salary., A pay rise., I want more money., Two year my pay no change., I'd like to discuss my pay., I think it's time we reviewed what I earn., I was hoping to talk about an increase., I feel I'm not paid enough for my work., "I'd like to talk about my pay.", "I hope you can increase my salary."]
            say: ["(Ah|Oh), a pay rise, and in budget week too.", "(Ah|Well), I thought it might be money."]
        skip: ["I (expect|suspect) this is about your pay."]
        hint: {idea: {en: Say that you want to talk about your pay., zh: 说明你想谈谈薪水。}, frame: I'd like to discuss …, example: I'd like to discuss my salary.}
      merit:
        description: "They give a reason why they should earn more."
        say: "Well, I do know your work."
        label: {en: Say what you have achieved, zh: 说明你的业绩}
        ask:
          A2: ["Why should I pay you (more|more money)?", "What (good work|special work) did you do this year?"]
          B1: ["Everyone would like more, (of course|naturally). What have you done to earn it?", "What have you (achieved|done) this year that deserves a rise?"]
          B2+: ["I'd have to (justify|defend) every penny upstairs. What's your case?", "Doing the job well is what the salary is (for|meant for). What have you done beyond that?"]
        ask_briefly: "What have you (achieved|done) this year that deserves a rise?"
        again: ["Did you win a client, or (train|help) new people?"]
        answers:
          results:
            description: "They describe their achievements, effort or extra responsibilities."
            examples: [A big client., Trained three people., I bring big customer for company., I teach new colleague and work very hard., I've taken on a lot more responsibility., I beat my targets every quarter., I've saved the company a lot of money., I'm doing the work of two people., "I brought in our biggest customer this year.", "Three new colleagues were all trained by me."]
            say: ["You've had a good year, and I have noticed.", "I can't deny that you've done good work."]
          circumstances:
            description: "They cite living costs, frozen pay or higher salaries elsewhere."
            examples: [Inflation., My rent., Everything more expensive now., Two year no rise., The cost of living has gone up., Other companies pay more., I have a family to support., "Rent and food become much more expensive.", "My wage stayed the same for two years."]
            say: ["I (understand|do see that), though it's results that impress the directors."]
        skip: ["(Well|Never mind), I do know your work."]
        hint: {idea: {en: Name your best results this year., zh: 说出你今年最突出的业绩。}, frame: This year I've …, example: This year I've won a big client and trained three colleagues.}
      timing:
        only_when_asked: true
        description: "They say whether the rise can wait until next year."
        label: {en: Don't let her put it off, zh: 不让对方拖延}
        ask:
          A2: ["Money is (a problem|tight) this year. Can you wait until next year?", "I don't have much money (now|this year). Can we talk next year?"]
          B1: ["The trouble is, my budget is (very|terribly) tight. Could this wait until next year?", "It's (a bad|not a good) time to ask. Shall we look at it next year?"]
          B2+: ["In an ideal world I'd say yes, but (my hands are tied|the money isn't there). Could we come back to it next year?", "Your timing could (hardly|not) be worse. Would you be willing to park this until next year?"]
        ask_briefly: "My budget is very tight, so could this wait until next year?"
        again: ["Is next year okay, or do you (want|need) to talk now?"]
        answers:
          press:
            description: "They refuse to wait until next year."
            examples: [Now please., Too late., I already wait two year., Next year too long for me., I'd rather settle this today., I understand but the company is doing well., My work has brought in far more than I'm asking for., I may have to look elsewhere if we wait.]
            say: ["(All right|Very well), I can see you won't be put off.", "(Fine|Well), it was worth a try."]
          wait:
            description: "They agree to wait until next year."
            use: yes
            examples: [Okay then., I can wait., Next year also okay., No money so I wait., I suppose that's reasonable., Let's leave it until then., I don't want to cause trouble.]
            say: ["That's (kind|good) of you, but I'd rather not lose you over it, so let's talk.", "You give up too easily, (you know|I must say), so let's at least talk numbers."]
        skip: ["(Well|Oh well), since you're here, let's talk numbers."]
        hint: {idea: {en: Show understanding but ask to decide now., zh: 表示理解，但要求现在就谈。}, frame: "I understand, but …", example: "I understand, but I've already waited two years."}
  bargain:
    next: [terms]
    goals:
      opening_figure:
        description: "They say how big a rise they want."
        say: "If you won't name a figure, I'll have to."
        label: {en: Name your figure, zh: 说出你期望的涨幅}
        ask:
          A2: ["What percent (more|rise) do you want?", "How much more do you want, (in|as a) percent?"]
          B1: ["What percentage (did you have in mind|are you hoping for)?", "Give me a (number|figure). What percentage are you asking for?"]
        ask_briefly: "What percentage (did you have in mind|are you hoping for)?"
        again: ["(Five|Is it five) percent, ten percent, or another number?"]
        answers:
          modest:
            description: "They ask for a rise of six percent or less."
            figure: {most: 6}
            examples: [Five percent., 6%., I want 5 percent more., Maybe add 4 percent okay., I was hoping for six percent., At least 5% seems fair., I'd be happy with a rise of 5.5%., "I'm hoping for five percent.", "Around 4% more would be okay."]
            say: ["Hmm, {figure} percent isn't mad, but it isn't nothing.", "(Right|Well), I've heard worse figures this week."]
          bold:
            description: "They ask for a rise of more than six percent."
            figure: {least: 6.01, most: 100}
            examples: [Ten percent., 15%., I want 10 percent more., Give me add 20 percent., I was thinking of around eight percent., A 12% rise would match the market., I believe ten per cent is fair., "I want ten percent increase.", "Twelve percent is what I have in mind."]
            say: ["Goodness, {figure} percent is more than I'd planned for.", "(Goodness|Well), you don't aim low."]
          in_pounds:
            description: "They name the rise or salary they want in pounds."
            figure: {least: 100.01}
            examples: ["£44,000.", "4000 more.", I want 45000 one year., Add 300 pound every month., "I was hoping for £43,000.", Something around 44k would be fair., An extra four thousand a year., "I'd like to earn 44,000 a year.", "Please add three thousand pounds."]
            say: ["Hmm, let me see what £{figure} does to my budget.", "(Hmm|Right), let me turn that into a percentage."]
        skip: ["Then I'll (go first|name a figure myself)."]
        hint: {idea: {en: Ask for a little more than you expect., zh: 开价要比心理预期高一点。}, frame: I was hoping for …, example: I was hoping for ten percent.}
      evidence:
        description: "They say what their requested figure is based on."
        say: "Hmm, I'll see what Finance make of that."
        level: B1
        label: {en: Back up your figure, zh: 为你的数字提供依据}
        ask: ["What (are you basing your request on|makes you think you're underpaid)?", "Finance will want (evidence|proof). How do you know what you're worth?"]
        ask_briefly: "What evidence can I show Finance for that figure?"
        again: ["Have you (looked at|checked) what other companies pay?"]
        answers:
          research:
            description: "They cite market pay or other figures as evidence."
            examples: [Market rate., Job adverts., Other company pay more high., I check on internet., Similar roles pay about ten percent more., A recruiter told me what I could get., It reflects the business I've brought in., I've compared salaries across the industry., "Job websites show this role pays ten percent more.", "I checked a salary survey for our industry."]
            say: ["You've (clearly|obviously) done your homework.", "(Hmm|Well), those are facts I can use upstairs."]
          feeling:
            description: "They admit their figure is only a guess or feeling."
            examples: [Just a feeling., A guess., I just think so., I no check anything., I haven't really looked into it., It seemed like a nice round number., It simply feels right to me., "I just feel that number is right.", "Honestly I didn't do any research."]
            say: ["Finance don't (pay for|care about) feelings, sadly.", "That won't (go far|help much) upstairs."]
        skip: ["I'll (check|look up) the market myself."]
        hint: {idea: {en: Compare your pay with similar jobs., zh: 拿同类岗位的薪水作比较。}, frame: Similar jobs pay …, example: Similar jobs pay about ten percent more.}
      counter:
        only_when_asked: true
        description: "They respond to her offer of three percent."
        label: {en: Make a counter-offer, zh: 还价}
        ask:
          A2: ["I can give you three percent. (Is that okay|Do you accept), or what is your number?", "My offer is three percent. (Yes|Will you take it), or do you have another number?"]
          B1: ["I can (offer|manage) three percent. Will you take it, or what's your counter-offer?", "My budget (allows|stretches to) three percent. If that won't do, what would?"]
          B2+: ["Three percent is what I can do without a (fight|battle) upstairs. If that won't do, what's your bottom line?", "I could sign off three percent (today|this minute). What would you settle for, if not that?"]
        ask_briefly: "I can offer three percent, so will you take it, or what's your number?"
        again: ["Will you take three percent, or (ask for|try for) five or six?"]
        answers:
          # Her own three percent is in no range, since naming it can be a yes or a no.
          middle:
            description: "They propose more than three percent, up to six."
            check: "So you'd settle for that figure, is that right?"
            figure: {least: 3.01, most: 6}
            examples: [Five percent., Six., 3 is too small I want 5., Can you give 6 percent?, Could we meet in the middle at six percent?, I'd settle for 5%., Make it five and a half and we have a deal., Four percent is my minimum.]
            say: ["You drive a hard bargain, but I can agree to {figure} percent.", "(All right|Very well), that figure I can just about manage."]
          too_high:
            description: "They demand more than six percent."
            figure: {least: 6.01}
            examples: [Ten percent., Eight., I still want 10., No less than 9 percent., Could you go up to seven percent?, I'm sticking with 12%., "I really need £44,000."]
            keep_open: true
            say: ["I can't go above six percent, so what percentage (could you accept|would you settle for)?", "Anything over six percent (needs the board|is out of my hands), so what percentage will you take?"]
          push:
            description: "They want more than three percent but name no figure."
            check: "So you want more than three percent, is that right?"
            examples: [Too low., Not enough., Three percent is too little., Can you give more a little?, Could you meet me halfway?, I was expecting better than that., That doesn't even cover inflation.]
            say: ["(All right|Very well), five percent, and not a penny more.", "I can (stretch|go) to five percent, and that's final."]
          accept:
            description: "They accept the three percent rise."
            check: "So you accept three percent, is that right?"
            use: [yes, take_it]
            examples: [Deal., I accept., Three percent is okay for me., Okay I take three., That's better than nothing., I can live with that., Thank you for the offer and I'll take it.]
            say: ["(Lovely|Wonderful), that was easier than I expected.", "Three percent it is, (then|and thank you)."]
        skip: ["We'll (say|call it) three percent, then."]
        hint: {idea: {en: Suggest a number between hers and yours., zh: 提出一个折中的数字。}, frame: Could we meet in the middle at …?, example: Could we meet in the middle at six percent?}
  terms:
    next: [in_writing, small_rise, a_promise]
    goals:
      in_return:
        description: "They say what they will do in return for the rise."
        say: "Well, I'll find a way to tell the directors that."
        level: B2+
        label: {en: Offer something in return, zh: 提出你能给予的回报}
        ask: ["I'll need something to (show|tell) the directors. What will you take on in return?", "Nothing comes free, (of course|as you know). What more can I expect from you next year?"]
        ask_briefly: "What will you take on next year in return?"
        again: ["Could you (lead|run) a project, or find more clients?"]
        answers:
          decline:
            description: "They offer no extra work in return."
            examples: [Nothing extra., The same., I already do many work., No time for more job., This rise is for what I've already done., My plate is full as it is., I'll keep up my current standard., "I already do enough, I won't take more.", "I can't promise any additional duty."]
            say: ["(Fair enough|Point taken), you do plenty already.", "(Well|Ah well), I had to ask."]
          offer:
            description: "They promise future work, results or loyalty."
            examples: [More clients., Higher targets., I can teach more new people., I will do more hard work., I'd be happy to lead the next project., I could look after our biggest accounts., I'll commit to staying another two years., "I will bring two more clients next year.", "I'm ready to stay long term and lead the team."]
            say: ["(Good|Excellent), the directors will like that promise.", "I'll (hold you to|remind you of) that next year."]
        skip: ["I'll think of something to tell (them|the directors)."]
        hint: {idea: {en: Offer one new responsibility., zh: 提出愿意多承担一项职责。}, frame: I'd be happy to …, example: I'd be happy to lead the next project.}
      start:
        description: "They say when the new pay should start."
        label: {en: Agree when the rise starts, zh: 商定加薪何时生效}
        ask:
          A2: ["The new pay can start in six months. Is that (okay|all right)?", "Can we start the new pay in six months(, please|)?"]
          B1: ["It would (help|suit) my budget to start it in six months. Is that all right?", "Naturally, it (wouldn't|won't) begin for six months. Can you live with that?"]
        ask_briefly: "Would it be all right to start the new pay in six months?"
        again: ["Do you want it next month, or (is six months okay|can you wait six months)?"]
        answers:
          sooner:
            description: "They want the new pay to start sooner than six months."
            examples: [Next month., Too long., Six month I cannot wait., I want start now., I'd like it to begin sooner than that., Could it be in my next pay packet?, I was expecting it to apply immediately., How about three months?, "I want the new salary from next month.", "Half a year is too long to wait."]
            say: ["(Oh, all right|Very well), any rise we agree can start next month."]
          later:
            description: "They accept the new pay starting in six months."
            check: "So you're happy to start in six months, is that right?"
            use: yes
            examples: [That's fine., I can wait., Six month is okay., Later start no problem., I can live with that., If it helps the budget I don't mind., As long as it really happens., "Starting in six months is fine.", "I can wait half year for the money."]
            say: ["(Thank you|Lovely), six months from now it is.", "(Good|Wonderful), my budget thanks you."]
        skip: ["Six months from now, (then|shall we say)."]
        hint: {idea: {en: Ask for an earlier start., zh: 要求早一点生效。}, frame: I'd prefer it to start …, example: I'd prefer it to start next month.}
      writing:
        description: "They say whether they want the rise confirmed in writing."
        label: {en: Get it in writing, zh: 要求书面确认}
        ask:
          A2: ["I'm too busy to write a letter. Is my (word|promise) enough?", "I don't want to write a letter. Is my (word|promise) okay for you?"]
          B1: ["Let's not bother with (paperwork|a letter) just yet. Is my word good enough?", "We can (keep this informal|just shake hands on it), I hope. Will you take my word for it?"]
        ask_briefly: "Is my word good enough, without a letter?"
        again: ["Do you want (an email|a letter), or just my word?"]
        answers:
          written:
            description: "They want the agreement confirmed in writing."
            check: "So you'd like it in writing, is that right?"
            examples: [An email please., In writing., Please write down for me., I need paper is more safe., I trust you but I'd like it confirmed., Could you send me a quick note?, I'd prefer to have my contract updated., "Please send me an email to confirm.", "I need it in black and white."]
            say: ["You'll have it in writing, and I'd ask for the same myself."]
          trust:
            description: "They accept her word with nothing in writing."
            check: "So my word is enough for you, is that right?"
            examples: [I trust you., Your word., No need letter., You say is enough for me., A handshake will do., That's good enough for me., Let's keep it informal., "Your word is enough for me.", "No need any letter, I believe you."]
            say: ["(Lovely|Good), I do like to keep things simple.", "How (nice|lovely) to be trusted."]
        skip: ["We'll leave the paperwork (for now|for later)."]
        hint: {idea: {en: Ask politely for a letter or an email., zh: 礼貌地要求书面或邮件确认。}, frame: Could you put that …?, example: "Could you put that in writing, please?"}
  in_writing:
    when: {counter: [middle, push], writing: written}
    outcome: {result: achieved, en: "You got more than the 3% offered, in writing.", zh: "你争取到了高于最初 3% 的加薪，并有书面确认。"}
    ending: ["You'll have the letter today, and you've cost me more than I'd planned. (Well done|Congratulations)!", "I'll confirm your rise in writing this afternoon. Now go and (bargain|negotiate) like that with our clients!"]
  small_rise:
    when: {writing: written}
    outcome: {result: partly, en: "You got a rise in writing, but only 3%.", zh: "你拿到了书面的加薪确认，但只有 3%。"}
    ending: ["I'll send you a letter for three percent (today|this afternoon). Between us, I'd have gone higher.", "You'll have your three percent in writing (today|by tonight). Next time, push me a little harder."]
  a_promise:
    outcome: {result: not_achieved, en: "You left with only a promise, and nothing in writing.", zh: "你只得到口头承诺，没有任何书面确认。"}
    ending: ["I'll mention it to Finance when I get a moment. Do remind me if (I forget|nothing happens)!", "Nothing's official until it's on paper, but I'll (do my best|see what I can do). Thanks for coming in."]

events:
  other_offer:
    description: "They say whether they are thinking of leaving the company."
    after: request
    label: {en: Say whether you're thinking of leaving, zh: 回应你是否打算跳槽}
    ask:
      A2: ["(Wait|Tell me), are you looking for another job?", "Do you want to leave (us|the company)?"]
      B1: ["I (have to|must) ask, because I can't afford to lose you. Are you looking elsewhere?", "This (usually|often) means a recruiter has rung. Are you thinking of leaving?"]
    ask_briefly: "Are you thinking of leaving us?"
    again: ["Do you want to stay here, or (move|go) to another company?"]
    answers:
      staying:
        description: "They want to stay and are not job hunting."
        use: no
        examples: [I'm staying., Not at all., I like here very much., I no want leave., I'd much rather stay if the pay is fair., I'm happy in this team., I haven't applied anywhere.]
        say: ["I'm (glad|relieved) that you want to stay."]
      looking:
        description: "They might leave or have another job offer."
        examples: [Maybe., It depends., Other company want me., If no more money I go., I've had an offer., I'm keeping my options open., I have been looking around a bit.]
        say: ["If I might lose you, I'd better listen carefully."]
    skip: ["Perhaps I'd rather not know(, actually|)."]
    hint: {idea: {en: Say that you want to stay if the pay is fair., zh: 表明只要薪水合理，你愿意留下。}, frame: I'd like to stay if …, example: I'd like to stay if the pay is fair.}
  mistake:
    only_when_asked: true
    say: "Well, it was a long time ago."
    description: "They respond to her criticism of the late report."
    after: merit
    label: {en: Respond to a criticism, zh: 回应批评}
    ask:
      A2: ["But your report was late in (March|the spring). What happened?", "I remember one (late|very late) report in March. Why was it late?"]
      B1: ["Then again, there was that late report in (March|the spring). What do you say to that?", "The directors (still|do) remember your late report in March. How do I explain it?"]
    ask_briefly: "What happened with that late report in March?"
    again: ["Was it your mistake, or was there (a reason|a good reason)?"]
    answers:
      explained:
        description: "They explain, admit or play down the late report."
        examples: [My mistake., Only once., That time I was sick., I too busy with big client., I've met every deadline since then., I was waiting for numbers from another team., You're right and I've learned from it., One report shouldn't outweigh a whole year.]
        say: ["(All right|Fair enough), I'll let that one go.", "(Well|True), it was only the once."]
      denied:
        description: "They deny the late report or do not remember it."
        examples: ["That wasn't my report.", "I not remember this thing.", "I handed it in on time."]
        say: "Then perhaps my notes are wrong, and I'll let it go."
    skip: ["(Well|Still), it was a long time ago."]
    hint: {idea: {en: Admit it and say what has changed., zh: 承认问题，并说明之后的改进。}, frame: "That was my mistake, but …", example: "That was my mistake, but I haven't been late since then."}
  new_title:
    only_when_asked: true
    description: "They respond to her offer of a title instead of money."
    after: timing
    label: {en: Respond to an offer of a title instead, zh: 回应用头衔代替加薪的提议}
    ask:
      A2: ["(Or|Wait,) I can give you a better job title, with no more money. Do you want that?", "Here is (an|another) idea. Do you want a better job title instead of money?"]
      B1: ["(First|Before that), a thought: titles cost me nothing. Would you take a senior title instead of a rise?", "(Unless|Or perhaps) I could make you a senior manager, on the same pay. Would that do instead?"]
    ask_briefly: "Would you take a senior title instead of a rise?"
    again: ["Which (matters more|is more important), the title or the money?"]
    answers:
      money:
        description: "They want money rather than only a better title."
        use: no
        examples: [The money., Both., Title cannot buy food., I want salary not name., A title won't pay my rent., That's kind but I came about my pay., Only if a rise comes with it.]
        say: ["(Ah well|Never mind), I didn't think a title alone would work.", "(All right|Very well), back to the money."]
      title:
        description: "They accept the better job title."
        check: "So you'd like the title, is that right?"
        use: yes
        examples: [The title., Yes please., Senior is good for me., I like new job name., That would look good on my CV., I'd be glad to be a senior manager., A promotion sounds nice.]
        say: ["It's yours, though I'd feel guilty (paying|giving) you nothing more.", "(Done|Agreed), but I suppose we should still talk about money."]
    skip: ["(No|Well), that was a cheap trick."]
    hint: {idea: {en: Thank her and return to the money., zh: 先道谢，再把话题拉回薪水。}, frame: "That's kind, but …", example: "That's kind, but the salary matters more to me."}

facts:
  average:
    description: "They ask what rise other staff are getting."
    examples: [What is the usual rise?, What are other people getting?, "How many percent do other people get?", "What's the standard increase this year?", "Is everyone else getting the same raise?"]
    say: ["Most people are getting two percent this year, if anything."]
  company:
    description: "They raise the company's results or why money is tight."
    examples: [How is the company doing?, Why is the budget so tight?, "But our profit grew a lot this year.", "Why the budget is so limited?", "Is business really that bad?"]
    say: ["Sales are up, I admit, but so are our costs."]
  bonus:
    description: "They ask for or about a bonus."
    examples: [Could I have a bonus?, Is there a bonus this year?, "How about a one-time payment?", "Is there year-end bonus this time?", "I accept only if you add a bonus."]
    say: ["There are no bonuses this year, not even for me."]
  perks:
    description: "They ask for more holiday or working from home."
    examples: [Could I have more holiday instead?, Can I work from home?, "Can I work from home two days?", "I'll take it only with five more days off.", "Some extra annual leave would help."]
    say: ["Holiday is fixed at 25 days, but I'm happy for you to work from home on Fridays."]
  review:
    description: "They ask when their pay can next be reviewed."
    examples: [When is the next pay review?, Can we look at it again later?, "When can we discuss my salary again?", "Could we look at it again in spring?", "How often the company reviews pay?"]
    say: "I can't bring the next pay review forward, and it's a year from now."
  who_decides:
    description: "They ask who decides or approves a rise."
    examples: [Who makes the decision?, Do you need approval?, "Can you approve it by yourself?", "Who has the final say on salary?", "Is it up to you or HR?"]
    say: ["I can agree a small rise myself, and anything large goes to the board."]
  promotion:
    description: "They ask about their chances of promotion."
    examples: [Is there a chance of promotion?, What do I need to do to move up?, "When could I move up to manager?", "Do I have hope to be promoted?", "Is any higher position opening for me?"]
    say: ["Lead a big project well, and you'll be top of my list."]
  current_pay:
    description: "They ask what a percentage means in pounds."
    examples: [How much is that in pounds?, What would my new salary be?, "Three percent equals how much money?", "So what would my yearly salary become?", "How many pounds more each month?"]
    say: ["You're on £40,000, so each one percent is £400 a year."]
  performance:
    description: "They ask what she thinks of their work."
    examples: [Are you happy with my work?, How do you rate my performance?, "How do you rate me this year?", "Do you think I'm doing a good job?", "What's your opinion about my performance?"]
    say: ["You're one of my best, though I shouldn't say so just now."]
  good_time: {description: "They ask whether she has time to talk.", examples: ["Is this a good time?", "You are busy now?", "Do you have ten minutes for me?", "Are you busy right now?", "Is it convenient to talk?"], say: "I have ten minutes before my budget meeting, and they're all yours."}
  awkward: {description: "They say they feel awkward asking about money.", examples: ["I find this rather awkward.", "Talk money make me shy.", "It's embarrassing for me to talk money.", "I'm a bit shy to say this.", "I don't know how to open my mouth about it."], say: "Nobody enjoys talking about money, but you're right to ask."}
  home_country: {description: "They compare with pay customs in their home country.", examples: ["In China the boss raises it without being asked.", "My country have thirteen month salary.", "In my country we get thirteenth month salary.", "Chinese staff seldom negotiate with their boss.", "Back home pay goes up every Spring Festival."], say: "Here, I'm afraid, people who don't ask tend not to get."}
  why_frozen: {description: "They ask why their pay has not risen before.", examples: ["Why haven't I had a rise before now?", "Why two year no change?", "Why my salary didn't change for two years?", "How come I was skipped last year?", "What's the reason my pay was frozen?"], say: "We froze pay after a bad year, and nobody hurried to unfreeze it."}
  possible: {description: "They ask whether a rise is possible at all.", examples: ["Is there any chance at all?", "So you can agree or not?", "Is a raise even possible this year?", "So there is no hope?", "Can anything be done about my pay?"], say: "Something is possible, and the only question is how much."}
  maximum: {description: "They ask the most that she can offer.", examples: ["What's the most you can do?", "Your budget have how much?", "What is your upper limit?", "How high can you go?", "Is that really your best offer?"], say: "A good negotiator never shows her limit, and I taught you that myself."}
  her_figure: {description: "They ask her to name a figure first.", examples: ["What do you think would be fair?", "You say a number first.", "How much are you thinking to give?", "I'd like to hear your offer before mine."], say: "I always like to hear the other person's number first.", unless: {opening_figure: any}}
  her_figure_later: {description: "They ask her to name a figure first.", examples: ["What do you think would be fair?", "You say a number first.", "How much are you thinking to give?", "I'd like to hear your offer before mine."], say: "Three percent is what comes easily, and anything more needs arguing for.", when: {opening_figure: any}}
  why_three: {description: "They ask why her offer is so low.", examples: ["Why only three percent?", "How you calculate this number?", "Why is the offer so small?", "How come just this little?", "What's the reason you stop at three?"], say: "I have one small pot for twelve people, and most of them will get two percent."}
  board: {description: "They ask to take their request to the board or HR.", examples: ["Could you put it to the board?", "I can talk with HR directly?", "Can you ask the directors for me?", "May I speak with HR about it?", "Please pass my request to higher level."], say: "You can go higher, but the board takes months and usually says no."}
  criteria: {description: "They ask what would justify a bigger rise.", examples: ["What would convince the directors?", "How I can get more high rise?", "What must I achieve to get more?", "Which results would deserve ten percent?", "What's the standard for a bigger raise?"], say: "The directors like money coming in, and proof of what other firms pay."}
  market_view: {description: "They ask whether she knows the market rate.", examples: ["Do you know what our competitors pay?", "You think my pay is market level?", "Have you checked the market rate?", "Are you aware what this job pays elsewhere?", "You know other companies' salary level?"], say: "I know we're not the best payers in town, though I'd never say so upstairs."}
  colleagues_pay: {description: "They raise what a colleague or new hire earns.", examples: ["The new people earn more than I do.", "How much is Tom salary?", "How much does my teammate make?", "The person I trained has higher salary.", "I heard newcomers start on 43,000."], say: "I can't discuss anyone else's pay, just as I'd never discuss yours."}
  pay_band: {description: "They ask about the salary range for their role.", examples: ["What's the pay band for my job?", "My position highest can get how much?", "What's the salary range of my position?", "Am I at the bottom of my grade?", "What's the top pay for this level?"], say: "Your role pays from £36,000 to £46,000, so there's some room."}
  commission: {description: "They ask for commission or pay linked to targets.", examples: ["Could I have commission instead?", "If I reach target, give me extra?", "Can I get a percentage of my sales?", "How about linking my pay to targets?", "Give me more only if I hit my KPI."], say: "I can't change the commission rules for one person, so let's stick to salary."}
  shares: {description: "They ask for shares, pension, travel costs or other benefits.", examples: ["What about share options?", "Company can pay my train ticket?", "Could the company pay my train ticket?", "What about a higher pension contribution?", "I'd accept if you add health insurance."], say: "Benefits are the same for everyone, so salary is the only thing I can move."}
  training: {description: "They ask the company to pay for training.", examples: ["Would you pay for a course?", "Have any study support?", "Can company sponsor my certificate?", "I'll agree only if you fund some training.", "Is there money for me to study MBA?"], say: "Training comes from somebody else's budget, so I'll happily say yes to a course."}
  fewer_hours: {description: "They ask for fewer hours or less work.", examples: ["Could I work four days instead?", "Same money but less work, okay?", "Then can you reduce my workload?", "Same money but shorter week, is possible?", "I accept only if Friday afternoons are off."], say: "I can't spare you for an hour, which rather helps your case."}
  steps: {description: "They propose getting the rise in stages.", examples: ["Could we do it in two stages?", "Half now, half next year?", "Three percent now and the rest later?", "We could increase it step by step.", "How about split the raise in two parts?"], say: "I can't spend next year's budget, so let's agree one figure for now."}
  backdate: {description: "They ask for the rise to be backdated.", examples: ["Could it be backdated?", "The past months can make up?", "Can it count from last January?", "I'll wait only if you pay the missed months.", "Will I get back pay?"], say: "Those months are closed, and not even I can open them again."}
  why_six_months: {description: "They ask why the rise should start in six months.", examples: ["Why wait six months?", "What is reason start so late?", "What's the reason for half year delay?", "Why can't it begin right now?", "How come it starts so late?"], say: "A new budget opens in six months, so waiting would make my sums prettier."}
  next_year_promise: {description: "They ask whether a rise next year is guaranteed.", examples: ["Can you guarantee it next year?", "Next year sure have money?", "Is next year's raise for sure?", "How do I know I'll really get it next year?", "I'll wait only if next year is promised."], say: "I can't guarantee anything about next year, to be honest."}
  why_no_letter: {description: "They ask why she avoids putting it in writing.", examples: ["Why don't you want to write it down?", "Write a letter is so difficult?", "Is there some problem with a short email?", "Why only oral agreement?", "What stops you from signing something?"], say: "Letters go to Finance, and Finance ask questions, that's all."}
  letter_when: {description: "They ask when or how it would be confirmed.", examples: ["When would I get the letter?", "Need sign new contract?", "Will the confirmation come by email?", "Can HR send the paper by Friday?", "How soon I receive the official document?"], say: "A short letter is all it takes, and I could write one this afternoon."}
  next_steps: {description: "They ask what happens after this meeting.", examples: ["What happens next?", "After today I need do what?", "What should I do after today?", "So what's the process from here?", "After this meeting, then what?"], say: "Once we agree, I tell Finance, and they change your pay."}
  she_leaves: {description: "They worry she may forget or leave.", examples: ["What if you move to another job?", "Maybe you forget after busy.", "I'm afraid you may forget this.", "A new manager won't know our deal.", "Suppose you quit, who remembers the promise?"], say: "I'm not planning to go anywhere, though I admit my memory isn't perfect."}
  tax: {description: "They ask about tax on the rise.", examples: ["Is that before tax?", "After tax I get how much?", "How much will the tax take?", "Is this gross or net?", "Will I go into higher tax band?"], say: "All my figures are before tax, and payroll can tell you what you'd take home."}
  confidential: {description: "They ask whether this talk stays private.", examples: ["Will this stay between us?", "I can tell colleague about this?", "Please don't tell my colleagues.", "Is this conversation private?", "Nobody else will know I asked, right?"], say: "I'll tell only those who must sign, and I'd be grateful if you were quiet too."}
  held_against: {description: "They worry that asking will be held against them.", examples: ["I hope you won't think I'm greedy.", "Ask this will affect my job?", "Will asking this hurt my future here?", "I worry you have bad impression of me now.", "You won't punish me for raising it?"], say: "I'd think less of a salesperson who never asked for more."}
  job_cuts: {description: "They ask whether job cuts are coming.", examples: ["Are there going to be redundancies?", "Company will fire people?", "Is the company planning layoffs?", "Is my position safe?", "I heard some people will be let go."], say: "Money is tight, but nobody is planning to cut jobs."}
  undervalued: {description: "They say they feel undervalued or unfairly treated.", examples: ["I don't feel valued here.", "This is not fair for me.", "Nobody notices my contribution.", "It's not fair how company treats me.", "I feel I'm taken for granted."], say: "I'm sorry you feel that, because I value you more than your pay shows."}
  match_offer: {description: "They ask whether she would match an outside offer.", examples: ["Would you match another offer?", "Other company give more, you can follow?", "If another company gives 45,000, will you follow?", "Would you make a counter-offer to keep me?", "Can you pay same as the offer I got?"], say: "I don't do bidding wars, but I do want to keep you."}
  replacement: {description: "They say replacing them would cost more.", examples: ["Replacing me would cost far more.", "Hire new people is more expensive.", "Hiring a new person is more expensive.", "If I go you'll spend more on recruiting.", "Training someone for my job costs more than this raise."], say: "I've done that sum too, and I didn't enjoy it."}
  title_details: {description: "They ask what the senior title would involve.", examples: ["What would the title be exactly?", "Senior means more work?", "What does senior mean in practice?", "Does the new title change my duties?", "What will be written on my business card?"], say: "It would be Senior Account Manager, with the same desk and nicer business cards."}
  which_report: {description: "They ask which late report she means.", examples: ["Which report do you mean?", "It late how many day?", "What report was late?", "I don't remember that, when was it?", "Are you talking about the March one?"], say: "It was the March sales report, which reached the directors three days late."}
  expectations: {description: "They ask what extra work she expects.", examples: ["What would you like me to take on?", "Next year my target will be higher?", "What more do you need from me?", "Which extra duties you have in mind?", "What kind of new responsibility should I do?"], say: "I need someone to lead a project or find two more big clients."}
  documents: {description: "They offer to show or send supporting documents.", examples: ["I can send you the figures.", "I print some job advert, you want see?", "I prepared a list, want to see?", "Let me show you the printed survey.", "I'll email you the proof this afternoon."], say: "Do send me what you have, as Finance love a piece of paper."}
  think_over: {description: "They ask for time to think it over.", examples: ["Can I think about it?", "I want discuss with my family first.", "Give me a few days to consider.", "I want to discuss with family first.", "May I answer you tomorrow?"], say: "The budget closes after today's meeting, so it's best to settle it now."}
  sympathy: {description: "They say they understand her budget difficulties.", examples: ["I know the budget is tight.", "I understand you also difficult.", "I understand your hands are tied.", "It's not easy for you to find the money.", "I can see you have pressure on costs."], say: "Thank you, that's more sympathy than I get from Finance."}
  compliment: {description: "They praise her as a manager.", examples: ["You've always been a great boss.", "I learn many from you.", "I learned so much from you.", "You are very supportive leader.", "I really enjoy working under you."], say: "Flattery is free, so I'll take as much as you like."}
  her_pay: {description: "They ask about her own pay or rise.", examples: ["Did you get a rise this year?", "How much you earn?", "Was your salary frozen too?", "How much do you earn yourself?", "Managers also only get three percent?"], say: "My pay stays private, but it hasn't moved for two years either."}
  her_experience: {description: "They ask whether she ever asked for a rise.", examples: ["Have you ever had to ask for a rise?", "If you are me, you will accept?", "Did you negotiate your own pay before?", "How did you ask your boss for more?", "You were ever in my situation?"], say: "I've sat in your chair, and I never took the first answer."}
  her_years: {description: "They ask about her career at the company.", examples: ["How long have you been here?", "How you become department head?", "When did you join the company?", "How you became a manager here?", "What was your first position in this firm?"], say: "I started on the phones eleven years ago and never learned to leave."}
  her_week: {description: "They ask how she is or about budget week.", examples: ["How's budget week going?", "So many spreadsheet, you are tired?", "How are you today?", "You look tired, busy week?", "Is the budget planning nearly done?"], say: "I've been dreaming in spreadsheets since Monday, but I'll live."}
  why_evidence: {description: "They ask why she needs them to justify the rise.", examples: ["Why do I have to prove it?", "You know my work, why still ask?", "You know my work, why need explain?", "Why you need evidence from me?", "What's the purpose of giving all these reasons?"], say: "I know your work, but the people upstairs only know what I can tell them."}
  references: {description: "They suggest asking clients or colleagues about their work.", examples: ["Ask the client what they think of me.", "You can ask new colleague about me.", "You can check with the people I trained.", "My teammates will speak for me.", "Just call our customer and hear their opinion."], say: "I've asked already, and they all said annoyingly nice things."}
  visa: {description: "They ask about visa sponsorship or its salary requirement.", examples: ["My visa needs a higher salary.", "Company can support my work visa?", "Will the company continue to sponsor me?", "Home Office raised the minimum income for work permit.", "I can't renew my visa on this pay."], say: "HR know the visa rules far better than I do, so do see them this week."}
  extra_hours: {description: "They ask whether new duties would mean longer hours.", examples: ["Would that mean working overtime?", "More duty, so I must stay late?", "Will I have to stay later every day?", "Can the new duties fit in normal hours?", "Does it include weekends?"], say: "I'd want it done in normal hours, as tired people lose clients."}
  trust_her: {description: "They assure her that they do trust her personally.", examples: ["It's not that I don't trust you.", "Of course I believe you, don't misunderstand.", "Of course I believe you as a person.", "It's nothing personal against you.", "I know you are honest, don't misunderstand."], say: "No offence taken, as business is business."}
  title_and_rise: {description: "They ask for a better title as well as a rise.", examples: ["Could I have the title and the money?", "I want both, senior title and rise.", "I want both, senior title and higher pay.", "Can you add senior on top of the raise?", "Five percent is okay only with a better title too."], say: "The title is free, so you can have it on top of whatever we agree."}

small_talk:
  awkward:
    phrases: [(awkward|embarrassing|embarrassed|nervous)]
    say: ["Nobody enjoys talking about money.", "Don't worry, I don't bite."]
  time:
    minor: true
    phrases: [for (seeing me|your time|making time|meeting me)]
    say: ["Not at all.", "My door is always open."]

wording:
  steer: ["Nice as that is, it's not why you came.", "Let's keep to business, shall we?"]
  condition: ["I can't promise that, I'm afraid."]
  unknown: ["I couldn't say, off the top of my head.", "I'd have to look into that."]
  cannot: ["My hands are tied on that one."]
  dodge: ["We're here to talk about you, not me."]
  not_understood: ["Sorry, I'm not quite with you.", "I'm not sure what you mean by that."]
  close_politely: ["I must get to my budget meeting. Book another time when you've thought it through."]

expressions:
  - {en: "I'd like to discuss …", zh: 我想谈谈……}
  - {en: "This year I've …", zh: 今年我已经……}
  - {en: "I understand, but …", zh: 我理解，但是……}
  - {en: "I was hoping for …", zh: 我期望的是……}
  - {en: "Could we meet in the middle?", zh: 我们能各让一步吗？}
  - {en: "I'd prefer it to start …", zh: 我希望从……开始生效。}
  - {en: "Could you put that in writing?", zh: 能给我书面确认吗？}

glossary:
  rise: {means: an increase in pay, zh: 加薪；涨工资, example: "I'd like to ask for a rise."}
  salary: {means: the money that a job pays in a year, zh: 薪水；工资；年薪, example: "My salary hasn't changed."}
  percent: {means: parts in every hundred, zh: 百分之, example: "I was hoping for ten percent."}
  percentage: {means: an amount out of a hundred, zh: 百分比, example: "What percentage can you offer?"}
  budget: {means: the money that you can spend, zh: 预算, example: "I know the budget is tight."}
  tight: {means: with very little to spare, zh: 紧张的, example: "Money is tight this year."}
  figure: {means: a number or an amount, zh: 数字；数额, example: "I have a figure in mind."}
  market rate: {means: what most companies pay for a job, zh: 市场行情, example: "I'm paid below the market rate."}
  underpaid: {means: paid too little, zh: 薪水偏低的, example: "I think I'm underpaid."}
  counter offer: {means: an offer made in reply to another, zh: 还价, example: "Here is my counter offer."}
  bottom line: {means: the least that you will accept, zh: 底线, example: "Five percent is my bottom line."}
  bargain: {means: to argue about a price, zh: 讨价还价, example: "I don't like to bargain."}
  in writing: {means: in a letter or an email, zh: 以书面形式, example: "Could I have that in writing?"}
  bonus: {means: extra money for good work, zh: 奖金, example: "Is there a bonus?"}
  review: {means: a meeting to look at your work and pay, zh: 考核；评估, example: "When is my next review?"}
  finance: {means: the department that controls the money, zh: 财务部, example: "Finance must agree to it."}
  board: {means: the directors of a company, zh: 董事会, example: "The board meets next week."}
  recruiter: {means: a person who finds people for jobs, zh: 猎头；招聘人员, example: "A recruiter called me."}
  spreadsheet: {means: a table of numbers on a computer, zh: 电子表格, example: "It's all in this spreadsheet."}
  informal: {means: not official, zh: 非正式的, example: "It was only an informal promise."}
  justify: {means: to give good reasons for something, zh: 证明……合理, example: "I can justify that figure."}
  mysterious: {means: strange and not explained, zh: 神秘的, example: "Sorry to be so mysterious."}
  paperwork: {means: forms and documents, zh: 文书工作；手续, example: "When will the paperwork be ready?"}
