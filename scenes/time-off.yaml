format: 2
title: {en: Asking for time off, zh: 向经理请假}
emoji: 🗓️
category: work
level: B1
brief:
  en: You need five days off, from 12 to 16 December, for your sister's wedding in Chengdu. It's the busiest week of the year, and your sales report is due on the 16th. Your colleague Anna has offered to help, so persuade your manager.
  zh: 你想在12月12日至16日请五天假，回成都参加姐姐的婚礼。那是全年最忙的一周，你的销售报告也要在16日交。同事安娜愿意帮忙，请说服你的经理。
character:
  name: Graham
  title: {en: Your manager, zh: 你的经理}
  role: the manager of a small, overworked sales office
  manner: stressed and gloomy, but decent underneath
  aim: He wants to get through December without doing anybody else's work himself.
  voice: {gender: male, pitch: 0.95, pace: 0.98}
grammar: [future, prepositions, questions, indirect_questions, verb_forms, sentences]
vocabulary: [time off, annual leave, December, wedding, Chengdu, cover, Anna, report, deadline, handover, urgent]
greeting:
  A2: ["(Come in|Hello), I only have five minutes. What (do you need|can I do for you)?"]
  B1: ["(Come in|Take a seat), but please don't bring me another problem. What (did you want to see me about|can I do for you)?"]
  B2+: ["(Come in|Sit down), though I warn you I'm buried in December planning. What (did you want a word about|is on your mind)?"]

stages:
  request:
    next: [persuade]
    goals:
      leave:
        description: "They ask for time off work."
        label: {en: Ask for time off, zh: 提出请假}
        ask:
          A2: ["(So|Now), what (do you need|do you want to ask)?"]
          B1: ["(So|Now), what (did you want to ask me|is this about)?"]
        again: ["Is (this|it) about some time off?"]
        answers:
          asked:
            description: "They ask for leave or days off work."
            examples: [Time off., Some leave please., I want ask five day holiday., I need rest some day in December., Could I take a week off next month?, I was hoping to use some of my annual leave., I need to go back to China for a few days., I'd like to talk about being away in December., "I'd like to take five days off.", "I want to apply some annual leave."]
            say: ["Time off, oh dear, I (was afraid of that|thought it might be that)."]
        skip: ["I (see|can see) you're holding a holiday form."]
        hint: {idea: {en: Ask me for some days off., zh: 向经理提出请假。}, frame: I'd like to take …, example: "I'd like to take some time off, please."}
      dates:
        description: "They say when they want to be away."
        label: {en: Give the dates, zh: 说明请假日期}
        phrases: ["(12|12 th|twelfth|twelve) * (16|sixteenth|sixteen)"]
        say: "Any time around December is bad for us, I'm afraid."
        ask:
          A2: ["(Which|What) (days|dates) do you want?"]
          B1: ["(Which|What) dates (did you have in mind|are we talking about)?"]
        again: ["When (does your leave start|is your first day off)?"]
        answers:
          given:
            description: "They give the dates or week of their leave."
            examples: [12 to 16 December., The twelfth., December twelve until sixteen., I go 12 and back 16., It's five days in the middle of December., I'd be away from Monday to Friday that week., The week that the sales report is due., "It's from the twelfth to the sixteenth of December.", "I'll be away the second week in December."]
            say: ["You (couldn't have|could hardly have) (picked|chosen) a busier time.", "That's (right in|in the middle of) our busiest month."]
        skip: ["Your form says 12 to 16 December, our (busiest|worst) week."]
        hint: {idea: {en: Tell me the first and last day., zh: 说出请假的起止日期。}, frame: I'd be away from … to …, example: I'd be away from 12 to 16 December.}
      why:
        description: "They say why they need the time off."
        say: "Well, I suppose you have your reasons."
        label: {en: Explain why it matters, zh: 说明请假原因}
        ask:
          A2: ["Why (do you need|must you have) (those days|that week)?"]
          B1: ["I've already said no to two people. (Why is it so important|What's the reason) (this time|in your case)?"]
        ask_briefly: "Why do you need that week in particular?"
        again: ["Is it for (something in your family|a family event)?"]
        answers:
          wedding:
            description: "They need the leave to attend a wedding."
            examples: [A wedding., My sister's wedding., My sister will marry., Sister have wedding in Chengdu., My only sister is getting married., I've promised to give a speech at the ceremony., It's her big day and I can't miss it., "My sister is getting married in Chengdu.", "I must go back for a family wedding."]
            say: ["(Well|Oh), congratulations to (your family|the happy couple)."]
          personal:
            description: "They need the leave for a reason other than a wedding."
            examples: [Family reasons., It's personal., My home have important thing., I must go see parents., There's a big family event in China., I haven't been home for two years., I'm worn out and I really need a break., "My father is having an operation.", "I just want to travel and have a rest."]
            say: ["I (do understand|can see) that it (matters|is important) to you."]
        skip: ["(Well|All right), I suppose that's your own business."]
        hint: {idea: {en: Tell me about the wedding., zh: 说说婚礼的事。}, frame: The reason is that …, example: The reason is that my sister is getting married.}
  persuade:
    next: [bargain]
    goals:
      january:
        description: "They say whether their leave could move to another month."
        label: {en: Respond to a refusal, zh: 回应经理的拒绝}
        ask:
          A2: ["I need you here in December. Is there any way you can go in January?"]
          B1: ["I (can't|really can't) spare you in December. Is there any chance at all of moving it to January?"]
          B2+: ["Losing you that week would leave me (badly|seriously) short-staffed. Could you possibly put it off until January?"]
        ask_briefly: "Is there any chance at all of moving it to January?"
        again: ["Can the date (change|move), or is it fixed?"]
        answers:
          fixed:
            description: "The date of their trip cannot be changed."
            examples: [Impossible., It's fixed., Wedding date cannot change., January is too late already., The whole family has already made plans., I'd miss the wedding if I went then., It really has to be that week., I wish I could but it isn't up to me., "The wedding date can't be moved.", "January is too late, everything already booked."]
            say: ["So the date can't move, and I was afraid of that.", "I suppose the date won't change just to suit me."]
          flexible:
            description: "They could take the leave in January instead."
            check: "So you could go in January instead, is that right?"
            use: yes
            examples: [January is fine., Maybe January., Okay I go next year., I can change to January., I suppose I could go later., I'll ask my family about another date., I could visit them after the busy season., "I could go in January instead.", "After New Year is also okay for me."]
            say: ["You don't (look|sound) happy about that, so let's (look at December again|give December one more look)."]
        skip: ["I (can see|take it) that January is no good."]
        hint: {idea: {en: Say that the date cannot change., zh: 说明日期无法更改。}, frame: "I know it's a busy time, but …", example: "I know it's a busy time, but the date is fixed."}
      cover:
        description: "They say who will do their work while they are away."
        say: "Well, as long as the customers don't end up with me."
        label: {en: Say who will cover for you, zh: 说明由谁代班}
        ask:
          A2: ["I can't do your job (too|as well). Who (will|can) help your customers that week?"]
          B1: ["I'm not doing your job on top of mine. Who would (look after|deal with) your customers (that week|while you're away)?"]
        ask_briefly: "Who would look after your customers while you're away?"
        again: ["(Can|Could) Anna or another colleague help?"]
        answers:
          nobody:
            description: "They have not found anyone to cover their work."
            examples: [Nobody., No one yet., I not find people., No person can do., I haven't asked anyone yet., I was hoping you could find someone., I haven't thought about that., "I haven't found anyone to replace me.", "So far nobody can take my work."]
            say: ["Then (talk to|ask) Anna about your customers, because it (won't|can't) be me."]
          colleague:
            description: "A colleague will cover their work."
            examples: [Anna., A colleague., Anna say she help me., My workmate can do it., She has offered to look after them., Someone in the team has agreed to take my calls., I've arranged for Tom to handle my accounts., "Anna has agreed to look after my clients.", "My workmate will do my job that week."]
            say: ["I'm glad you've found cover, and gladder that it isn't me.", "Well, at least your customers won't land on my desk."]
          myself:
            description: "They will look after their customers themselves while away."
            examples: [Myself., Me by email., I can work online there., I bring laptop do it., I'll answer them from China., I'll contact them all before I leave., I can handle them remotely., "I'll handle my customers myself from China.", "My clients can still deal with me directly."]
            say: ["That's (brave|good) of you, but ask Anna to help (too|as well)."]
        skip: ["It would (have|need) to be Anna, I suppose."]
        hint: {idea: {en: Tell me who has offered to help., zh: 说说谁愿意帮你代班。}, frame: … has offered to cover for me., example: Anna has offered to cover for me.}
      explain: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的请求}}
      fairness:
        description: "They say what they will do for colleagues in return."
        say: "I'll see what the others make of that."
        level: B2+
        label: {en: Make it fair to the team, zh: 兼顾对同事的公平}
        ask: ["The others will (say|complain) that you're getting special treatment. What can you (offer|do for) them in return?"]
        ask_briefly: "What can you offer the others in return?"
        again: ["Could you (cover for them|take their work) at Christmas, for example?"]
        answers:
          offer:
            description: "They offer extra work or a favour to their colleagues."
            use: yes
            examples: [Christmas cover., Extra shifts., They holiday I help them., I do more work after come back., I'll work between Christmas and New Year., I'd gladly return the favour., I'll take everyone out for lunch., "I'll work over Christmas so others can rest.", "Next time I can cover for my colleagues."]
            say: ["That (should|might) stop the others complaining."]
          nothing:
            description: "They think that they owe their colleagues nothing."
            examples: ["Nothing.", "Is my holiday why I must give?", "I've covered for them often enough already.", "I don't owe the team anything.", "Other people's holidays are not my problem."]
            say: "Then I'll deal with the grumbling myself, as usual."
        skip: ["I'll (have to|just) deal with them myself, as usual."]
        hint: {idea: {en: Offer to help the others later., zh: 提出之后帮同事顶班。}, frame: "In return, I could …", example: "In return, I could cover for them at Christmas."}
  bargain:
    next: [approved, undecided]
    goals:
      contact:
        description: "They say whether they can be contacted while away."
        label: {en: Agree how to keep in touch, zh: 商定假期的联系方式}
        ask:
          A2: ["Things (can|often) go wrong in December. Can I (call|phone) you when you're away?"]
          B1: ["Something always goes wrong in December. (Could|Can) I (reach|get hold of) you while you're away?"]
        ask_briefly: "Can I reach you while you're away?"
        again: ["Will you (answer|check) your phone or email?"]
        answers:
          private:
            description: "They do not want to be contacted while away."
            examples: [Please don't., Better not., Holiday I no answer phone., No work in wedding time., I'd prefer to switch off completely., I'll be too busy with my family., Please ask Anna instead of me., "Please don't call me during the trip.", "I will turn off my phone that week."]
            say: ["(Fair enough|All right), a holiday is a holiday(, I suppose|)."]
          reachable:
            description: "They can be contacted by phone or email while away."
            use: yes
            examples: [By email., Any time., You can call me no problem., I everyday look message., Only if it's really urgent., I'll check my inbox once a day., I'll keep my mobile switched on., "I'll check my email every evening.", "You can ring me any time if urgent."]
            say: ["(Good|Thank you), I'd only contact you in (an emergency|a real emergency)."]
        skip: ["I'll (try|do my best) not to bother you, then."]
        hint: {idea: {en: Say when I may contact you., zh: 说说什么情况下可以联系你。}, frame: You can reach me …, example: You can reach me by email if it's urgent.}
      report:
        description: "They say when the sales report will be finished."
        label: {en: Find a plan for the report, zh: 为报告想出办法}
        ask:
          A2: ["(Last thing|One more problem), I need your sales report on the 16th. (What will you do about it|When will you finish it)?"]
          B1: ["(That leaves|My last worry is) your sales report, which is due on the 16th. (What's your plan for that|How will you get it done)?"]
        ask_briefly: "How will you get your sales report done by the 16th?"
        again: ["(Can|Could) you finish the report before you go?"]
        answers:
          late:
            description: "The sales report will not be ready by the deadline."
            check: "So the report would be late, is that right?"
            examples: [After the holiday., Next month., I come back then write., Report give you late okay?, Could you extend the deadline?, I'll do it when I get back., I won't be able to finish it in time., "I can only finish the report after I return.", "The report won't be ready by the sixteenth."]
            say: ["(Hmm|Oh dear), the director (won't|will not) wait for that report."]
          on_time:
            description: "The sales report will be finished on time or early."
            check: "So I'll have the report by the 16th, is that right?"
            use: yes
            examples: [Before I go., By the ninth., I finish first then go., I work late for do it., It'll be on your desk a week early., I'll write it now and Anna can add the final numbers., I can send it from China on the day., "I'll hand in the report before I fly.", "The sales report will be done one week early."]
            say: ["A report on time is what I wanted to hear.", "Now that's a proper plan for the report."]
        skip: ["That report still (worries|bothers) me."]
        hint: {idea: {en: Promise to finish the report early., zh: 承诺提前完成报告。}, frame: I'll make sure …, example: I'll make sure it's finished before I leave.}
  approved:
    when: {report: on_time}
    outcome: {result: achieved, en: "You got your five days off for the wedding.", zh: "你请到了五天假去参加婚礼。"}
    ending:
      - "(All right|Go on, then), you can have your five days in December. Bring me back (something sweet|some cake)!"
      - "I'll sign the form for 12 to 16 December (now|today). (Have a wonderful time|Enjoy every minute)!"
  undecided:
    outcome: {result: not_achieved, en: "Your manager did not approve your time off.", zh: "经理没有批准你的假。"}
    ending:
      - "I can't say yes (yet|today), I'm afraid. Bring me a plan for that report (by Friday|tomorrow), and I'll think again."
      - "For now, (the answer is|it has to be) no. Show me how the report gets done on time, and I (may|might) change my mind."

events:
  notice:
    description: "They explain why they did not ask for leave earlier."
    say: "Well, I know now."
    after: dates
    label: {en: Explain the short notice, zh: 解释为什么现在才说}
    ask:
      A2: ["That's (very|quite) soon. Why didn't you (tell me|ask me) before?"]
      B1: ["That's only a month away. Why am I (only|just) (hearing about it|being told) now?"]
    ask_briefly: "Why am I only hearing about this now?"
    again: ["When did you (learn|find out) the date?"]
    answers:
      explained:
        description: "They give a reason or apology for asking so late."
        examples: [I forgot., Only last week., Sister just tell me., Before I don't know date., I only found out a few days ago., They changed the date at the last minute., I should have told you sooner., You always looked so busy.]
        say: ["Well, I know now, but give me more warning next time if you can."]
    skip: ["(Well|Anyway), I know now."]
    hint: {idea: {en: Say sorry and explain., zh: 道歉并解释原因。}, frame: "I'm sorry, I only …", example: "I'm sorry, I only found out last week."}
  flights:
    description: "They say whether they have booked their flights."
    after: why
    label: {en: Say whether you have booked, zh: 说明是否已订机票}
    ask:
      A2: ["(Wait|Just a moment). Have you (bought|booked) your plane ticket already?"]
      B1: ["(Hang on|Be honest with me). Have you already (booked|paid for) your flights?"]
    ask_briefly: "Have you already booked your flights?"
    again: ["Do you have a ticket (now|already), yes or no?"]
    answers:
      waiting:
        description: "They have not booked their flights yet."
        use: no
        examples: [Not yet., I haven't., I no buy ticket., Wait you agree then buy., I wanted to ask you first., I'll book as soon as you say yes., I'm still looking at prices.]
        say: ["Thank you for asking me before you book."]
      booked:
        description: "They have already booked their flights."
        use: yes
        examples: [Already booked., I have., I buy ticket yesterday., Ticket have already., I got them before the price went up., My parents paid for the flight., I have a ticket but I can change it.]
        say: ["(Hmm|Well), next time please ask me before you book."]
    skip: ["Don't (book|pay for) anything until I've decided."]
    hint: {idea: {en: Tell me if you have a ticket., zh: 说说你有没有买机票。}, frame: "Not yet, I wanted to …", example: "Not yet, I wanted to ask you first."}
  shorter:
    description: "They say whether fewer than five days would be enough."
    only_when_asked: true
    after: january
    label: {en: Negotiate the number of days, zh: 商量请假天数}
    ask:
      A2: ["Five days is (a lot|a long time). (Is three days enough|Can you take only three)?"]
      B1: ["A whole week is a lot to (ask|lose). Could you (manage with|make do with) three days?"]
    ask_briefly: "Could you manage with three days instead of five?"
    again: ["Do you need all five days, or (only|just) three?"]
    answers:
      five:
        description: "Three days are not enough for them."
        examples: [All five., Too short., Three day not enough., China very far need more day., The journey alone takes two days., I'd spend the whole time on a plane., I really do need the full week.]
        say: ["I suppose three days would be rather a rush."]
      fewer:
        description: "They agree to take fewer than five days."
        check: "So you could manage with fewer days, is that right?"
        use: yes
        examples: [Three is okay., Four days?, Three day also can., I come back early okay., I could manage with a shorter trip., How about meeting in the middle at four?, That's better than nothing.]
        say: ["That's (good|kind) of you, but you'd be exhausted, so let's (plan for|talk about) five."]
    skip: ["Let's (say|call it) five for now."]
    hint: {idea: {en: Explain why you need five days., zh: 解释为什么需要五天。}, frame: "I really need …, because …", example: "I really need five days, because the journey is so long."}

facts:
  balance:
    description: "They ask or say how much leave they have left."
    examples: [How many days of leave do I have left?, Do I have enough holiday?, "I still have eight days unused.", "Can you check my remaining holiday?", "Is my annual leave enough for this?"]
    say: ["You have eight days left this year, so that isn't the problem."]
  form:
    description: "They ask about the leave form or telling HR."
    examples: [Do I need to fill in a form?, Should I tell HR?, "Should I tell HR myself?", "Where do I submit the leave request?", "Is there any paperwork for this?"]
    say: ["There's just one form, and it needs my signature."]
  pay:
    description: "They ask about pay or offer to take unpaid leave."
    examples: [Will I still be paid?, Could I take unpaid leave?, "I can take it without salary.", "Will you cut my wages for those days?", "Is this paid holiday or not?"]
    say: ["It would be paid leave, but it's people I'm short of, not money."]
  busy:
    description: "They ask why that week is so busy."
    examples: [Why is that week so busy?, What's happening in December?, "What's so special about mid-December?", "How come we have so much work then?", "What is happening in company that week?"]
    say: ["Half our customers place their orders just before Christmas."]
  others_off:
    description: "They ask who else is away or was refused leave."
    examples: [Is anyone else away that week?, Who else has asked for leave?, "Who else asked for those dates?", "Did you say no to other people?", "Are any colleagues on holiday the same time?"]
    say: ["Two others asked for that week, and I said no to both."]
  deadline:
    description: "They ask when the sales report is due."
    examples: [When is the report due?, What's the deadline?, "Which day must I hand in the report?", "The report is for the sixteenth, right?", "What's the last date for sales report?"]
    say: ["The director wants the sales report on 16 December."]
  carry_over:
    description: "They ask about carrying leave over to next year."
    examples: [Can I carry my leave over to next year?, Will I lose my holiday if I don't use it?, "Will I lose my unused days after December?", "Can I save the rest for next year?", "Does my holiday expire at year end?"]
    say: ["You can carry five days over to next year."]
  approved_yet: {description: "They ask whether the leave is approved.", examples: ["So is that a yes?", "You agree my holiday or not?", "Does that mean I can go?", "So you agree my leave?", "Do I have your permission, then?"], say: "I'll say yes if I'm sure that your customers and your report are taken care of."}
  decide_when: {description: "They ask when he will decide.", examples: ["When will you let me know?", "I need answer today, can?", "How soon can I get your answer?", "Can you decide by Friday?", "How long you need to think about it?"], say: "You'll have an answer before you leave this room, one way or the other."}
  conditions: {description: "They ask what would make him agree.", examples: ["What would it take for you to say yes?", "What you need me do?", "What do you need from me to approve it?", "How can I persuade you?", "Under what condition you let me go?"], say: "I need your customers looked after and your report on time, with none of it done by me."}
  can_book: {description: "They ask whether they can book flights now.", examples: ["Can I go ahead and book?", "Ticket price is going up, I buy now?", "Is it safe to buy my ticket now?", "May I pay for the flight tonight?", "Should I wait before booking the plane?"], say: "Don't spend any more money until I've signed the form."}
  in_writing: {description: "They ask for written confirmation.", examples: ["Could you confirm it by email?", "You write it down for me okay?", "Please send me a written approval.", "Can you sign something to say it's agreed?", "I'd like a record of your yes."], say: "Whatever I decide, you'll have it in an email today."}
  if_no: {description: "They ask what happens if he refuses.", examples: ["What if you say no?", "If you not agree, I can do what?", "And if you don't approve it?", "What can I do if I'm refused?", "Suppose the answer is no, then what?"], say: "Then you'd bring me a better plan, and I'd think again."}
  higher_up: {description: "They ask or threaten to go to the director or HR.", examples: ["Should I ask the director instead?", "I will find HR to say.", "I'll take this to HR, then.", "Maybe your boss can approve it.", "If you refuse, I go to the director."], say: "You can, but they'd only send you straight back to me."}
  resign: {description: "They threaten to resign or to go without permission.", examples: ["I'll go anyway, even if I have to quit.", "You say no, I leave this job.", "Then I'll have to leave this job.", "I'm flying whether you allow it or not.", "Give me the leave or I resign."], say: "Please don't say that, I can't face interviews in December as well."}
  entitled: {description: "They say that they have a right to their leave.", examples: ["It's my holiday and I'm entitled to it.", "Contract say I can have leave.", "The law says I can take my leave.", "My contract gives me these days.", "Annual leave is my right, you can't refuse."], say: "The days are yours, certainly, but I do have to agree the dates."}
  good_record: {description: "They point to their hard work or few absences.", examples: ["I haven't had a day off all year.", "I always work overtime, never late.", "I always hit my sales targets.", "I've never been late or sick.", "I work very hard for you three years."], say: "I know how hard you work, which is exactly why I hate to lose you."}
  unfair: {description: "They complain that he is being unfair.", examples: ["That's really not fair.", "Other people can go, why me cannot?", "You're treating me worse than the others.", "This is unreasonable of you.", "Why you are so strict only to me?"], say: "I'm trying to be fair to everyone, which is why everyone's cross with me."}
  culture: {description: "They explain how important family events are in their culture.", examples: ["In China the whole family must attend.", "If I not go, my parents lose face.", "For Chinese people family comes first.", "My parents will lose face if I'm absent.", "In our tradition missing it is very rude."], say: "I do understand that family comes first, even in December."}
  long_journey: {description: "They say how long the journey is.", examples: ["The flight alone takes fifteen hours.", "Go and back already need two days.", "It takes a whole day to get there.", "I must change planes twice.", "Chengdu is eight thousand kilometres away."], say: "That's an awfully long way, and I complain about the bus."}
  homesick: {description: "They say they have not seen their family for long.", examples: ["I haven't been home in three years.", "I very miss my parents.", "I miss my parents so much.", "Last time I saw my family was before COVID.", "So long time I didn't meet my sister."], say: "That's a long time to be away from your family, I do see that."}
  more_days: {description: "They ask for more than five days.", examples: ["Could I add a couple more days?", "Can I stay until Christmas?", "Actually, could I have two weeks?", "Seven days would be better than five.", "Can I stay a bit longer than that?"], say: "Five days is already giving me a headache, so let's not make it more."}
  weekends: {description: "They ask whether weekends count or when they must return.", examples: ["Can I use the weekends as well?", "Which day I must come back office?", "Do Saturday and Sunday count as leave?", "Which day must I be back at my desk?", "Is returning on Monday okay?"], say: "Your weekends are your own, as long as I see you on the Monday after."}
  overtime: {description: "They offer to work extra hours before or after.", examples: ["I can stay late the week before.", "I work weekend to make up.", "I'll come in at weekends before I go.", "After I'm back I can do extra hours.", "I can work overtime to catch up."], say: "Extra hours would certainly help, and I never turn those down."}
  handover: {description: "They offer or ask about handover notes.", examples: ["I'll write a full handover.", "I need make list for Anna?", "I'll leave clear notes about every account.", "Do you want a list of my tasks for Anna?", "I can prepare instructions before leaving."], say: "A page of notes on each customer would help me sleep at night."}
  tell_customers: {description: "They offer or ask about warning their customers.", examples: ["Shall I let my clients know?", "I set auto reply for customer.", "I'll email all my customers in advance.", "Should I set an out-of-office for clients?", "I can warn the buyers that I'm away."], say: "Do warn your customers a week ahead, and tell them who to ring."}
  anna_able: {description: "They ask what he thinks of Anna or who could cover.", examples: ["Do you think Anna can manage?", "Who you suggest to help me?", "Is Anna experienced enough in your opinion?", "Who would you choose to cover me?", "Do you trust her with my clients?"], say: "Anna's very capable, and she's the only one here who still smiles."}
  talk_to_anna: {description: "They suggest that he checks with Anna.", examples: ["You can ask Anna yourself.", "I call Anna come here now?", "Just check with her if you don't believe me.", "Shall we call Anna in to confirm?", "Anna will tell you the same if you ask."], say: "I'll have a word with Anna this afternoon."}
  temp: {description: "They suggest hiring temporary staff.", examples: ["Couldn't we get a temp?", "Company should hire more people.", "What about hiring someone for one week?", "An agency could send a short-term worker.", "Maybe find an intern to fill in."], say: "I ask for more staff every year, and every year the director laughs."}
  you_do_it: {description: "They ask whether he could do their work.", examples: ["Could you take my calls?", "Maybe you help me write report?", "Would you look after my clients yourself?", "Maybe you can replace me for few days?", "Any chance you could write it for me?"], say: "I'm already doing three jobs, and yours won't be the fourth."}
  extend: {description: "They ask whether the report deadline can move.", examples: ["Is the deadline flexible at all?", "Director can wait few days?", "Could I hand it in a week later?", "Can the report wait until I'm back?", "Please give me few more days for the report."], say: "The director needs it for a meeting on the 16th, so that date won't move."}
  report_content: {description: "They ask what the report must contain.", examples: ["What should the report include?", "Report need how many page?", "Which figures do you want in it?", "How detailed must the report be?", "Do I need put charts and forecast?"], say: "The usual ten pages, with this year's sales and next year's hopes."}
  final_numbers: {description: "They ask about figures that come after they leave.", examples: ["What about the last week's figures?", "December number not ready, how to do?", "Some sales will come in after I go.", "Who adds the latest data when I'm away?", "Can I estimate the final days' numbers?"], say: "Use the figures up to the 9th, and the rest can be added in five minutes."}
  director: {description: "They ask who the director is or why the report matters.", examples: ["Who actually reads this report?", "Why director so hurry?", "Why is this report so important?", "Which director is waiting for it?", "What do they use the report for?"], say: "Mrs Cole, the director, uses it to plan next year's budget."}
  laptop: {description: "They ask about taking a laptop or logging in abroad.", examples: ["Can I take my work laptop?", "Company system can use in China?", "Does our system work from China?", "Will I need a VPN to log in?", "Am I allowed to bring company computer abroad?"], say: "You'd have to check with IT, as our system barely works from here."}
  time_difference: {description: "They mention the time difference.", examples: ["China is eight hours ahead.", "Your afternoon is my midnight.", "Remember we'll be in different time zones.", "When office opens here, Chengdu is already evening."], say: "I'll try to remember the time difference before I touch the phone."}
  emergency: {description: "They ask why or how often he would call.", examples: ["What would count as an emergency?", "You will call me every day?", "How often would you ring me?", "What kind of thing would you call about?", "Will you phone me every day?"], say: "I'd only ring if a big order went missing, and I hope none will."}
  wechat: {description: "They ask whether he uses WeChat.", examples: ["Do you have WeChat?", "You can download WeChat?", "Could I add you on WeChat?", "Have you ever used Weixin?", "Can you install WeChat to message me?"], say: "I can barely manage email, so let's not add anything new."}
  christmas: {description: "They ask about Christmas opening or staffing.", examples: ["Is the office open over Christmas?", "Christmas week need people or not?", "Who is working on Christmas Eve?", "Do we close between Christmas and New Year?", "Are you short of people for the Christmas days?"], say: "We only close on the 25th and 26th, and nobody wants to work the days after."}
  notice_rule: {description: "They ask how much notice is required.", examples: ["How much notice should I give?", "Next time I should ask how early?", "How early are we supposed to apply?", "Is one month ahead enough?", "What's the rule about asking in advance?"], say: "A month is the rule, but for December I like three."}
  why_reason: {description: "They ask why they must give a reason.", examples: ["Do I have to tell you why?", "Reason is private, must say?", "Isn't the reason my private business?", "Why you need to know what it's for?", "Must I explain just to get leave?"], say: "You don't have to tell me, but a good reason makes it easier to say yes."}
  career: {description: "They ask whether leave will harm their bonus or job.", examples: ["Will this affect my bonus?", "You will think I am bad worker?", "Could this hurt my promotion?", "Will I lose my job for going?", "Is it bad for my yearly review?"], say: "Asking for leave won't count against you, however gloomy I look."}
  delayed: {description: "They ask what happens if they come back late.", examples: ["What if my flight back is delayed?", "If plane cancel, how to do?", "What happens if I return one day late?", "Suppose the plane is cancelled and I'm stuck?", "If I can't get back on time, how?"], say: "Just let me know at once, and I'll panic quietly."}
  tell_team: {description: "They ask what to tell the team.", examples: ["What should I tell the others?", "Colleagues will angry with me?", "Should I announce it to my colleagues?", "How do I explain this to the team?", "Do you want me keep it quiet in office?"], say: "Leave the team to me, as they're used to my bad news."}
  gift: {description: "They offer to bring him a gift or food.", examples: ["I'll bring you back some sweets.", "I give you Sichuan tea.", "Would you like some Sichuan tea as a present?", "I can get you a panda souvenir.", "I will bring delicious snacks for you."], say: "I can't be bought, although I do like cake."}
  invite: {description: "They invite him to come or offer to show photos.", examples: ["You should come along!", "I show you wedding photo later.", "You're welcome to join the wedding.", "I'll show you the pictures afterwards.", "Why not fly to Chengdu with me?"], say: "That's kind, but photos are as close as I'll get to a party this year."}
  china_been: {description: "They ask whether he knows China or Chengdu.", examples: ["Have you ever been to China?", "You know Chengdu?", "Do you know where Chengdu is?", "Did you visit my country before?", "Have you heard of Sichuan?"], say: "I've never been, but I hear Chengdu has pandas and very hot food."}
  his_family: {description: "They ask about his family or his own wedding.", examples: ["Do you have a sister?", "If your family marry, you go or not?", "Are you married yourself?", "How was your own wedding?", "How many children you have?"], say: "I missed my brother's wedding for a meeting, and my mother still mentions it."}
  his_holiday: {description: "They ask about or suggest a holiday for him.", examples: ["When did you last have a holiday?", "You also should take rest.", "You should take a break too.", "Any travel plans for yourself?", "Don't you ever use your own leave?"], say: "My last holiday was two years ago, and it rained."}
  stressed: {description: "They notice or ask about his stress.", examples: ["You look exhausted.", "Are you okay, so many work?", "Are you under a lot of pressure?", "You seem worried today.", "Is everything okay, did you sleep enough?"], say: "I haven't had a proper lunch since September."}
  help_now: {description: "They offer to help him with his own work.", examples: ["Is there anything I can take off your desk?", "I can help your planning.", "Let me do some of your tasks today.", "Do you need a hand with those files?", "I can share some your work now."], say: "Careful, I might say yes to that."}
  apology: {description: "They apologise for the timing or the trouble.", examples: ["I'm sorry about the timing.", "Sorry make you difficult.", "Sorry to cause you this headache.", "I apologise for picking the busiest week.", "I feel bad to bring you trouble."], say: "I know you didn't do it just to annoy me."}
  compliment: {description: "They praise him as a manager.", examples: ["You're the best boss I've had.", "You always very understand us.", "You always take good care of your staff.", "I've learned so much from you.", "You are very understanding leader."], say: "That's the nicest thing anyone's said to me since the summer."}
  bad_time: {description: "They ask whether he has time to talk now.", examples: ["Is this a bad time?", "I come back later is better?", "Have you got five minutes?", "Are you free to talk now?", "Should I come back later when you're not busy?"], say: "There's never a good time, so now will do."}
  wedding_custom: {description: "They describe the wedding or their part in it.", examples: ["There will be three hundred guests.", "I need give speech and pour tea.", "I'm going to be the bridesmaid.", "We'll have a tea ceremony and big banquet.", "I must give a speech at the dinner."], say: "That sounds a lot more cheerful than my December."}
  workload: {description: "They ask how much work will wait for their return.", examples: ["What will be waiting when I get back?", "After come back have many work?", "Will my tasks pile up while I'm gone?", "How busy will I be after the trip?", "Is there a lot to catch up on afterwards?"], say: "There will be a mountain of emails, and I shall leave it untouched for you."}
  anna_reward: {description: "They ask whether Anna gets extra pay or time off for helping.", examples: ["Could Anna have a bonus for this?", "Anna help me, company give her overtime money?", "Will Anna be paid more for covering?", "She deserves a day off in return.", "What does Anna get for helping me?"], say: "There's no extra money, but I'll remember it when Anna wants a day off."}
  ticket_prices: {description: "They say that flights are expensive or selling out.", examples: ["The fares go up every day.", "Ticket soon sold out.", "Only a few seats are left on the plane.", "December flights cost a fortune.", "If I wait, ticket becomes more expensive."], say: "Everything costs more in December, so I won't keep you waiting for an answer."}
  in_my_place: {description: "They ask what he would do in their position.", examples: ["What would you do if it were your sister?", "If you are me, you go or not?", "Wouldn't you go if you were me?", "Would you miss your own sister's wedding?", "In my situation, how would you choose?"], say: "I'd be sitting where you are, asking somebody just as gloomy."}
  remote_work: {description: "They ask whether they may work remotely for part of the week.", examples: ["Could I work from China for two days?", "I do online work there, can count?", "Can part of it count as working from home?", "What if I do three days online?", "Would you let me work remotely some days?"], say: "I'd rather you were properly on leave than half at work from the other side of the world."}
  review_draft: {description: "They ask him to read an early draft of the report.", examples: ["Could you check a draft first?", "I give you see first version, okay?", "Can I show you an early version?", "Would you give feedback before I finish it?", "Please look my first draft next week."], say: "Put a draft on my desk, and I'll read it over the lunch I never have."}
  lighter_load: {description: "They ask for fewer other tasks or help before they leave.", examples: ["Could I skip some meetings to write it?", "Before I go, give me less work?", "Can someone take my other tasks before I go?", "I can finish early only if you give me less work.", "I need a helper for preparing the report."], say: "You can miss the Monday meetings if that helps, and I only wish I could."}
  roaming: {description: "They ask whether the company pays for calls or travel.", examples: ["Can I claim for work calls?", "Company pay my phone fee in China?", "Who pays my phone bill abroad?", "Does the company cover roaming data?", "Can the firm pay part of my flight?"], say: "We'd pay for any work calls, but nothing else, I'm afraid."}

small_talk:
  minute:
    minor: true
    phrases: ["(have|got|spare) a (minute|moment)", have a word]
    say: ["Just about.", "If it's quick."]
  stressed:
    phrases: ["you (look|seem|sound) * (tired|busy|stressed)"]
    say: ["I haven't had a proper lunch since September."]
  gift:
    phrases: ["bring (you|back) * (gift|present|tea|cake|sweet|something)"]
    say: ["I can't be bought, although I do like cake."]

wording:
  steer: ["I really haven't got time for that today.", "Let's stick to the calendar, shall we?"]
  condition: ["I can't promise that, not in December."]
  unknown: ["I'd have to look that up.", "I honestly couldn't tell you."]
  cannot: ["That's out of my hands, I'm afraid.", "I can't do that, not this month."]
  dodge: ["Ask me in January, if I survive.", "Oh, don't get me started."]
  not_understood: ["Sorry, my mind was on my inbox.", "Sorry, I didn't follow that."]
  close_politely: ["I'm late for my next call. Come back when you know what you need."]

expressions:
  - {en: "I'd like to take some time off.", zh: 我想请几天假。}
  - {en: "I'd be away from … to …", zh: 我从……到……不在。}
  - {en: "The reason is that …", zh: 原因是……}
  - {en: "I know it's a busy time, but …", zh: 我知道现在很忙，但是……}
  - {en: "… has offered to cover for me.", zh: ……愿意替我代班。}
  - {en: "You can reach me by …", zh: 你可以通过……联系我。}
  - {en: "I'll make sure …", zh: 我会确保……}

glossary:
  time off: {means: days when you do not have to work, zh: 休假；请假, example: "I need some time off in May."}
  leave: {means: days off that your company allows, zh: 假；假期, example: "I'm on leave next week."}
  annual leave: {means: your paid holiday for the year, zh: 年假, example: "I have twenty days of annual leave."}
  cover: {means: to do someone's job while they are away, zh: 代班；顶班, example: "Can you cover for me on Friday?"}
  colleague: {means: a person who works with you, zh: 同事, example: "My colleague will call you."}
  deadline: {means: the last day for finishing something, zh: 截止日期, example: "The deadline is Friday."}
  due: {means: expected by a certain date, zh: 到期；该交, example: "The report is due tomorrow."}
  fixed: {means: decided and not able to change, zh: 定好的, example: "The date is fixed."}
  wedding: {means: the event where two people get married, zh: 婚礼, example: "The wedding is on Wednesday."}
  spare: {means: to manage without someone, zh: 腾出；抽出, example: "Can you spare me for a day?"}
  short-staffed: {means: without enough workers, zh: 人手不足, example: "We're short-staffed today."}
  urgent: {means: needing attention now, zh: 紧急, example: "Call me if it's urgent."}
  in return: {means: as a way to thank someone, zh: 作为回报, example: "In return, I'll work on Saturday."}
  put off: {means: to move something to a later time, zh: 推迟, example: "We put off the trip."}
  carry over: {means: to keep days of leave for next year, zh: 结转, example: "Can I carry over three days?"}
  inbox: {means: the place where your emails arrive, zh: 收件箱, example: "My inbox is full."}
  signature: {means: your name as you write it on a form, zh: 签名, example: "I need your signature here."}
  anna: {means: the name of your colleague, zh: 安娜, example: "Anna has offered to help."}
