# Model-written, without sight of the scene's examples.
goals:
  request:
    fluent: ["rise: I'd like to talk about my pay. It hasn't changed in two years.", "rise: Thanks for making time. I was hoping we could look at increasing my salary."]
    broken: ["rise: I want ask can you add my salary a little.", "rise: My wage already two year no change, I hope can more high."]
    terse: ["rise: A pay rise.", "rise: My salary."]
    rambling: ["rise: Um, so, this is a bit awkward, I practised it on the bus this morning and now I've forgotten everything, but basically I think it's time I was paid a bit more."]
  merit:
    fluent: ["results: I brought in our biggest new client this year, and I trained three new colleagues.", "circumstances: Well, my rent has gone up a lot, and I've been on the same pay for two years."]
    broken: ["results: This year I get a big customer for company, also teach three new people.", "circumstances: Now everything is expensive, and I have baby need to feed."]
    terse: ["results: Won a major client.", "results: Trained three newcomers."]
    rambling: ["results: Well, um, you remember that hospital group, I drove up there five times, once in the snow, my car nearly died, and in the end they signed with us, and that was my deal."]
  timing:
    fluent: ["press: I understand, but I've already waited two years. I'd like to settle it now.", "press: I'd rather not leave it. The client I won more than covers the cost."]
    broken: ["press: Next year too late, I wait so long time already, hope today can decide.", "wait: Okay, I understand company is difficult, next year talk also fine."]
    terse: ["press: No, this year.", "wait: I can wait."]
    rambling: ["press: Hmm, I know money's tight, they've even stopped the free biscuits, but, um, I heard the same thing last spring, and I really don't think it's fair to put it off again."]
  opening_figure:
    fluent: ["modest: I was thinking of somewhere around eight percent.", "in_pounds: I'd like to go up to forty-four thousand a year."]
    broken: ["modest: I hope can increase seven percent.", "bold: I want add twenty percent, is it can?"]
    terse: ["modest: Ten percent.", "in_pounds: Four thousand more."]
    rambling: ["bold: Well, um, I did some sums last night, my husband helped, he's an accountant so he loves this sort of thing, and we came out at, er, eighteen percent."]
  evidence:
    fluent: ["research: I've looked at job adverts, and similar roles pay about ten percent more than mine.", "research: A recruiter showed me a salary survey, and the average for my position is forty-four thousand."]
    broken: ["research: I check on internet, other company same job is more high ten percent.", "feeling: I just feel I should get more, no special reason."]
    terse: ["research: Market rates.", "feeling: Just seems fair."]
    rambling: ["research: So, um, I had dinner with some old classmates, at that new Sichuan place, and they all earn more doing the same job, so I checked three salary websites, and they showed the same gap."]
  counter:
    fluent: ["middle: I appreciate that, but could we meet at six percent?", "push: Three is a lot less than I was hoping for. Can you do any better?"]
    broken: ["middle: Three too little, five percent how about?", "too_high: No, I at least want nine percent."]
    terse: ["middle: Five and a half.", "accept: Okay, deal."]
    rambling: ["middle: Hmm, three, well, um, my mother bargains for everything at the market, and she'd be ashamed of me if I just said yes, so let's say six and we're both happy."]
  in_return:
    fluent: ["offer: I'd be happy to take charge of training all the new starters.", "decline: Honestly, I think the rise should be for the work I'm already doing."]
    broken: ["offer: I can responsible more customer, and find two new big one next year.", "decline: My work already very full, cannot add more thing."]
    terse: ["offer: A higher sales target.", "offer: Mentoring juniors."]
    rambling: ["offer: Um, well, nobody's looked after the northern accounts since Paul retired, I hear he's growing roses now, so I could pick those up as well as my own, if that helps."]
  start:
    fluent: ["sooner: Six months is a long time. I'd prefer it to begin with my next payslip.", "later: That's fine with me, as long as the date is fixed."]
    broken: ["sooner: Half year too long, can it from next month start?", "later: Okay, six month after I can accept."]
    terse: ["sooner: Next month, please.", "later: That works."]
    rambling: ["sooner: Oh, um, the thing is, my landlord's putting the rent up, and he still hasn't fixed the window, so I can't really hang on that long, could we bring it forward?"]
  writing:
    fluent: ["written: I do trust you, but I'd still like a short email confirming the figure and the date.", "trust: Of course. You've always kept your promises."]
    broken: ["written: I believe you, but better have black and white paper.", "written: Please write a letter for me, in case later forget."]
    terse: ["written: In writing, please.", "trust: Yes, that's enough."]
    rambling: ["written: Oh, it's nothing personal, um, my friend had a promise like that and then her boss moved to Australia and nobody knew about it, so could you just put it in an email?"]
  other_offer:
    fluent: ["staying: No, I'm happy here. I just want to be paid fairly.", "looking: To be honest, another company has approached me, and I'm considering it."]
    broken: ["staying: I didn't find other job, I like our team, don't want leave.", "looking: Have a headhunter call me, I go one interview already."]
    terse: ["staying: No, I'm not.", "looking: Yes, a little."]
    rambling: ["staying: Me? Um, no, I mean, I get those messages on LinkedIn like everybody, my photo there is ten years old, but I never reply, I'd much rather carry on here."]
  mistake:
    fluent: ["explained: You're right, and I'm sorry about that. Every report since then has been on time.", "explained: That was the week I was closing the big deal, and I had to put the client first."]
    broken: ["explained: That time I am sick, only late two day, after never happen again.", "explained: Sorry, is my fault, now I set the reminder for not forget."]
    terse: ["explained: It won't happen again.", "explained: The figures came late."]
    rambling: ["explained: Ah, March, yes, um, that was when the three new people started, and one of them didn't even have a chair, so I was overloaded, but I should have warned you, and I've learned from it."]
  new_title:
    fluent: ["money: That's flattering, but a title won't pay my bills. It's the salary I'm here about.", "title: Actually, yes. Being a senior would be good for my career."]
    broken: ["money: Only name is no use, I more want the money.", "title: Senior sound very good, okay, I take this one."]
    terse: ["money: Money, please.", "money: No, the rise."]
    rambling: ["money: Ha, well, my parents would love it, they'd tell the whole village, um, but I can't spend it in the supermarket, can I, so I'd still prefer the extra pay."]
irrelevant: ["I saw a fox in the garden this morning.", "My bicycle chain is drop again.", "We're going to try camping by the lake.", "This tea is from my hometown, smell very nice.", "I finally finished that detective novel.", "Can you play any instruments?", "Panda can live how many years?", "Which gate does the flight to Dublin leave from?", "My tooth is very pain when I drink cold water.", "well, about the, uh"]
