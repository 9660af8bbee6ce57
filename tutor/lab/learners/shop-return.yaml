# Model-written, without sight of the scene's examples.
goals:
  purpose:
    fluent: ["returning: I'd like to return these headphones and get a refund, please.", "returning: I bought these here recently, and they've stopped working properly."]
    broken: ["returning: This earphone is broken, I want back my money.", "returning: Hello, I come to give back this one, it have problem."]
    terse: ["returning: A refund, please.", "returning: Returning these."]
    rambling: ["returning: Hi, um, sorry, I went to the wrong counter first, this shop is so big, anyway, I've got these headphones from you and I want to bring them back."]
  fault:
    fluent: ["described: There's no sound coming out of the left side at all.", "described: The right ear is fine, but the left one has gone completely dead."]
    broken: ["described: Left side no have voice, only right can hear.", "described: One ear is not work, music cannot come out."]
    terse: ["described: Left side's dead.", "described: No sound."]
    rambling: ["described: So, um, I was on the bus listening to a podcast, a really good one about history, and suddenly the left ear went silent, and it never came back."]
  bought:
    fluent: ["date: I bought them last Saturday, in the afternoon.", "date: Just this past weekend, so less than a week ago."]
    broken: ["date: I buy it in last week Saturday.", "date: About five day before, is weekend."]
    terse: ["date: Last Saturday.", "date: Four days ago."]
    rambling: ["date: Um, let me think, it was the day I met my friend for hotpot, she was visiting from Manchester, and we came here afterwards, so, yes, that was Saturday."]
  receipt:
    fluent: ["lost: I'm afraid I can't find it anywhere. I must have thrown it away.", "claims: Yes, I think it's here in my wallet somewhere."]
    broken: ["lost: Sorry, the small ticket I lose it already.", "lost: Receipt no have, but I use card pay."]
    terse: ["lost: I lost it.", "claims: Yes, here."]
    rambling: ["lost: Ah, well, that's the thing, um, I put it in my jeans, and then my flatmate did the washing, he never checks pockets, so it's gone, I'm afraid."]
  proof:
    fluent: ["shown: I paid by card, and I can show you the payment in my banking app.", "shown: Here's the transaction on my phone: forty-five pounds to Bright's on Saturday."]
    broken: ["shown: You look my phone, bank app have the record.", "none: I don't know how to proof, but I really buy in here."]
    terse: ["shown: My bank statement.", "none: I can't prove it."]
    rambling: ["shown: Hmm, okay, wait, um, I never use cash, in China nobody does any more, so it must be in my bank account, yes, look, there's your shop's name and the amount."]
  blame:
    fluent: ["denies: No, I've been very careful with them. They just stopped working.", "denies: Absolutely not. They've been in their case whenever I wasn't using them."]
    broken: ["denies: I never drop, it broken by itself.", "admits: Only one time fall on the sofa, very light."]
    terse: ["denies: No, never.", "admits: Maybe once."]
    rambling: ["denies: No, no, um, I'm really careful with my things, I've had the same phone for six years, my friends laugh at me, and these have never touched the floor."]
  repair:
    fluent: ["too_slow: Six weeks is far too long. I need them for work every day.", "willing: I suppose I could wait, as long as the repair is free."]
    broken: ["too_slow: Six week too long, I only use few days, don't want fix.", "willing: Okay, you help me repair, I can wait."]
    terse: ["too_slow: Way too long.", "too_slow: No repair, thanks."]
    rambling: ["too_slow: Six weeks? Um, I have online classes every evening, and my roommate plays games so loudly, you wouldn't believe it, so I really can't be without them for that long."]
  voucher:
    fluent: ["money: No, thank you. I'd like the forty-five pounds put back on my card.", "swap: Could you just exchange them for a new pair instead?"]
    broken: ["money: I don't want coupon, I want return my money.", "takes: Okay, voucher also can, I next time buy other thing."]
    terse: ["money: Refund only, please.", "takes: Okay, I'll take it."]
    rambling: ["money: Hmm, a voucher, well, um, I'm moving to Bristol next month for a new job, and I don't need anything else from here, so I'd really prefer my money back."]
  insist:
    fluent: ["argues: Because they're faulty, and by law I'm entitled to a refund within thirty days.", "argues: They broke in less than a week through no fault of mine. I'm happy to explain that to your manager."]
    broken: ["argues: Is your product quality problem, not my wrong, so you must give money.", "settles: Okay, forget it, I take the voucher is fine."]
    terse: ["argues: They're faulty.", "argues: It's my right."]
    rambling: ["argues: Well, um, I'm glad your manager is happy, mine never is, but I paid forty-five pounds for something that doesn't work, and I've shown you the payment, so it's only fair."]
  wrong_desk:
    fluent: ["now: I'm sorry, but I can't come tomorrow. Could we sort it out quickly now?", "later: All right, I can pop in tomorrow after work."]
    broken: ["now: Tomorrow I no time, please today help me do.", "later: Okay, you go rest, I tomorrow come again."]
    terse: ["now: No, today please.", "later: Okay, tomorrow."]
    rambling: ["now: Oh, um, I know everyone needs a break, I love tea too, but I took two buses to get here, almost an hour, so I really need to finish this today."]
  charged:
    fluent: ["tested: Yes, I connected them to my laptop too, and it was exactly the same.", "untested: No, I've only used them with my phone so far."]
    broken: ["tested: I try my friend phone, also left side no sound.", "untested: Not try yet, I only have one phone."]
    terse: ["tested: Yes, my tablet.", "untested: No, not yet."]
    rambling: ["tested: Yeah, um, I thought so too, because my phone is really old, it was my sister's before, so I checked on the computer at work, and still nothing on the left."]
  cable:
    fluent: ["elsewhere: Sorry, I must have left it on my desk at home. I can bring it in later.", "here: Oh, it's right here in my bag. There you go."]
    broken: ["elsewhere: Aiya, I forget it in my dormitory.", "here: The line is in my pocket, give you."]
    terse: ["elsewhere: At home.", "here: Here it is."]
    rambling: ["elsewhere: Oh no, um, I packed in such a hurry this morning, my alarm didn't go off, so I think it's still plugged into the wall beside my bed."]
irrelevant: ["The leaves in the park are turning yellow already.", "My grandpa every morning do the tai chi.", "I made dumplings for my classmates and they loved them.", "Swimming pool near my home is very crowd.", "My sister is expecting twins in the spring.", "Have you ever ridden a horse?", "Why the sea water is salty?", "A table for four by the window, please.", "I have toothache, want make appointment with dentist.", "but the one that"]
