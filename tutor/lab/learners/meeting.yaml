# Model-written, without sight of the scene's examples.
goals:
  view:
    fluent: ["against: I see why Derek's keen, but I don't think the app is ready yet.", "against: I'm afraid I can't support Monday. We have a serious problem with payments."]
    broken: ["against: Sorry, I am not agree, Monday is too hurry.", "agrees: I think Monday maybe can, I follow Derek."]
    terse: ["against: Not really, no.", "agrees: Yes, I agree."]
    rambling: ["against: Um, well, I really respect Derek, we joined in the same week, actually, and I know how hard he's worked, but honestly I think going live that soon would be a mistake."]
  evidence:
    fluent: ["faults: About one in ten payments didn't go through.", "faults: Browsing is fine, but the checkout fails ten percent of the time, and fixing it will take two weeks."]
    broken: ["faults: Every ten time pay, have one time is fail.", "clean: Test result is basic okay, no find big problem."]
    terse: ["faults: Ten percent payment failures.", "faults: Checkout errors."]
    rambling: ["faults: So, um, I was here until nine on Wednesday, the cleaner thought I lived here, and I made two hundred purchases, and twenty of them just stopped with an error at the payment page."]
  floor:
    fluent: ["holds: Sorry, Derek, I'd just like to finish. This isn't an ordinary bug.", "holds: Not quite yet. This one affects people's money, so Margaret needs to hear it."]
    broken: ["holds: Please wait, let me speak finish, this is very important.", "yields: Oh, okay, sorry, you continue say."]
    terse: ["holds: Let me finish.", "yields: Okay, move on."]
    rambling: ["holds: Well, yes, um, my banking app has bugs too, it keeps turning into French, but hang on, I haven't got to the main point, so please give me one more minute."]
  risk:
    fluent: ["harm: Thousands of customers won't be able to pay, and they'll leave terrible reviews.", "harm: People could be charged without getting their orders, and we'd lose their trust."]
    broken: ["harm: Customer will very angry, delete our app and never come back.", "harm: We lose many money, company's name also become bad."]
    terse: ["harm: Lost customers.", "harm: Complaints and refunds."]
    rambling: ["harm: Well, um, my sister had this with a food app, she was so hungry, and she told everyone she knows never to use it, so imagine that times ten thousand, all over social media."]
  rival:
    fluent: ["quality: Being first won't help if the app doesn't work. We'd just be sending customers to them.", "quality: We only need two weeks, so we can fix it and still beat them."]
    broken: ["quality: First is not most important, good to use is most important.", "speed: You say is also right, we should more fast than them."]
    terse: ["quality: Reliability matters more.", "speed: True, first wins."]
    rambling: ["quality: Hmm, but, um, does anybody remember who made the first smartphone? I don't, and my dad sold phones for years. People remember the one that worked properly, so let's be that one."]
  proposal:
    fluent: ["delay: I suggest we push the launch back two weeks and fix the payments first.", "small: We could release it to a few hundred users on Monday, and open it to everyone once it's fixed."]
    broken: ["delay: We can put off half month, repair good then online.", "small: First let a little people try to use, no problem then give all."]
    terse: ["delay: Wait two weeks.", "small: A limited beta."]
    rambling: ["small: Um, well, when my uncle opened his restaurant he only invited friends the first week, and the food was awful, so maybe we do that, start with just one city and see how it goes."]
  adverts:
    fluent: ["move: Could you ask the agency to reschedule them? They'll probably just change the dates.", "cost: Five thousand is much less than we'd lose from a failed launch."]
    broken: ["move: You can change the advertisement to two week later, money not waste.", "cost: Five thousand is small money, lose customer is more expensive."]
    terse: ["move: Postpone them.", "cost: Accept the loss."]
    rambling: ["move: Oh, they're great adverts, um, I loved the one with the dancing dog, and we don't have to throw them away, we could just change the words to coming soon and run them longer."]
  last_word:
    fluent: ["firm: No. My recommendation is to hold off until the payments are reliable.", "firm: I'm sorry, but I still can't back a full launch next week."]
    broken: ["firm: I insist my opinion, Monday cannot, must fix first.", "gives_in: Okay, if everybody want, then Monday launch it."]
    terse: ["firm: No, not Monday.", "gives_in: Fine, go ahead."]
    rambling: ["firm: Um, I know you've got the board waiting, and I hate being the difficult one, I hardly slept last night, but no, we shouldn't, not while people can't pay."]
  blame:
    fluent: ["method: I ran five hundred payments on twelve different phones, using several kinds of card.", "method: We followed the standard test plan on both Android and iPhone, and repeated it three times."]
    broken: ["method: I use many different mobile, buy thing two hundred times, every time write down.", "method: We test three day, different bank card all try."]
    terse: ["method: Hundreds of test purchases.", "method: On twenty devices."]
    rambling: ["method: Well, um, your phone's brand new, isn't it, mine's ancient, so I borrowed lots of different ones from around the office and placed orders on each, on wifi and on mobile data, and logged everything."]
  negative:
    fluent: ["calm: Of course I do. That's exactly why I'm raising this now.", "calm: We're on the same side, Derek. I just want customers to love it."]
    broken: ["calm: I also hope it success, I only talk the problem, not against you.", "calm: Of course want, find bug is my job, is for the app good."]
    terse: ["calm: Yes, very much.", "calm: Of course."]
    rambling: ["calm: Ha, well, um, my wife says I find problems in everything too, even on holiday, but really, I've spent six months on this app and I want it to do well as much as you do."]
  weekend:
    fluent: ["refuses: That isn't realistic. It's two weeks of work, and rushing it would only create new bugs.", "tries: I can ask the team, and we'll do our best, but I can't promise anything."]
    broken: ["refuses: Impossible, two day not enough, my team already very tired.", "tries: Okay, we overtime try try, maybe can finish."]
    terse: ["refuses: Can't be done.", "tries: We'll try."]
    rambling: ["refuses: Um, look, they've already done three weekends, Li even missed his son's birthday, and you just can't squeeze a fortnight into two days, so no, I won't ask them."]
irrelevant: ["My sister's just adopted a rabbit.", "The canteen soup today is too much salty.", "I've started doing yoga before breakfast.", "I lose my glove in the park, left hand one.", "The cherry trees are flowering early this year.", "Are you scared of spiders?", "Brazil people speak what language?", "I'd like to check out of room twelve, please.", "Just cut a little short, the side don't touch.", "or else when they"]
