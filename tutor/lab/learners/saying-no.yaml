# Model-written, without sight of the scene's examples.
goals:
  workload:
    fluent: ["busy: I'm trying to finish the budget report, which has to be in by five tomorrow.", "free: Nothing too urgent right now, just clearing out my inbox."]
    broken: ["busy: I am do the budget report, tomorrow must hand in, very busy.", "free: Now no have special thing, a little free."]
    terse: ["busy: The budget report.", "busy: A big deadline."]
    rambling: ["busy: Oh, hi Marcus, um, well, finance sent me the wrong figures, again, that's the third time this year, so I'm redoing the whole budget, and it's due tomorrow, I'm drowning a bit."]
  refuse:
    fluent: ["no: I'm sorry, Marcus, but I've got my own deadline tomorrow, so I can't take that on.", "unsure: I'm not sure I'll have time. Let me see how my report goes."]
    broken: ["no: Sorry, this time I help not you, myself work still not finish.", "yes: Okay, you give me the material, I help you do."]
    terse: ["no: Sorry, I can't.", "unsure: Hmm, maybe."]
    rambling: ["no: Twenty, um, that's not exactly tiny, is it, last time it took my whole Sunday and I missed my yoga class, so, look, I'd like to help, but I have to say no."]
  tonight:
    fluent: ["plans: Tonight's out, I'm afraid. We're having dinner for my sister's birthday.", "free: I suppose I could stay for an hour or two after work."]
    broken: ["plans: Tonight cannot, my sister pass birthday, whole family together eat.", "plans: After work I have thing already, must on time go."]
    terse: ["plans: No, family dinner.", "free: Okay, I'll stay."]
    rambling: ["plans: Oh, um, it is quiet, yes, but my sister turns thirty today, and we've booked this hotpot place, you have to wait weeks for a table, so I'm leaving at six sharp."]
  fairness:
    fluent: ["no: That's kind of you, but it was a one-off. They're your clients, so they should be your slides.", "no: I'm glad you liked them, but I can't make it a regular thing."]
    broken: ["no: Thank you praise me, but this is your work, every month I cannot.", "yes: If you feel I do good, every month also okay."]
    terse: ["no: No way, sorry.", "no: Nice try, no."]
    rambling: ["no: Ha, um, thanks, I did like the blue design, I got the idea from my cousin, but I've got enough work of my own already, so no, let's not start that."]
  alternative:
    fluent: ["person: Why don't you ask Lily, the new intern? She's good at design and has some free time.", "method: You could reuse last month's presentation and just update the figures."]
    broken: ["person: You can find Tom help, he this week not busy.", "method: Company have the template, you put word inside is okay, very easy."]
    terse: ["method: Use a template.", "person: Try the marketing team."]
    rambling: ["method: Well, um, honestly, clients never look at twenty slides, I fell asleep in a meeting like that once, so I'd cut it down to ten, keep them simple and start this afternoon."]
  limit:
    fluent: ["little: I can give you half an hour at nine, but then I have to get back to my report.", "none: I'm sorry, but tomorrow I haven't got a single minute free."]
    broken: ["little: Most twenty minute, more I really don't have.", "lots: I can give you two hour, we slowly look."]
    terse: ["little: Fifteen minutes.", "little: Thirty, tops."]
    rambling: ["little: Um, let me look at my calendar, I've got a call at ten, and that man always talks forever, so, okay, if you come early with a coffee, we can do twenty-five minutes."]
  last_word:
    fluent: ["no: No, Marcus, you'll have to do these yourself. I'm happy to glance at them once they're done.", "yes: Oh, all right, send it over, but this is the last time."]
    broken: ["no: Really cannot, I already say, this file you take back.", "no: Sorry, I also want early go home, you self do it."]
    terse: ["no: Still no.", "yes: Fine, I'll do it."]
    rambling: ["no: Ah, um, we'd all love to leave early, the weather's supposed to be beautiful, but my report won't write itself, so, as your friend, my answer hasn't changed, I'm not doing them."]
  bribe:
    fluent: ["no: That's tempting, but lunch won't give me any extra hours, so I'll pass.", "yes: Well, if it's that sushi place, you might persuade me."]
    broken: ["no: Thank you, no need invite me eat, I really no time.", "yes: You treat me? Okay, then I want eat the steak."]
    terse: ["no: No, thanks.", "yes: Okay, deal."]
    rambling: ["no: Ha, um, you know I love food, and that Thai place is amazing, I went twice last week, but I'll be eating a sandwich at my desk tomorrow, so it's not going to work."]
  told_boss:
    fluent: ["object: No, it isn't. You should have asked me first, so please tell her there's been a mistake.", "accept: Well, if she's already expecting it, I suppose I'll go along with it."]
    broken: ["object: How you can like this? I not agree yet, you go explain to manager.", "accept: You already say, then no way, I do it."]
    terse: ["object: Not okay.", "accept: That's all right."]
    rambling: ["object: Wait, um, you did what? I saw her in the lift this morning and wondered why she thanked me, look, I never agreed to that, so I need you to go and correct it."]
  guilt:
    fluent: ["friendly: Not at all, of course we're friends. I'm just under a lot of pressure this week.", "annoyed: A little, to be honest, because you keep asking after I've said no."]
    broken: ["friendly: I no angry, we still good friend, only today too busy.", "annoyed: Yes have a little unhappy, you always let me do your work."]
    terse: ["friendly: Of course not.", "annoyed: Yes, a bit."]
    rambling: ["friendly: Oh, no, um, that's just my face when I look at numbers, my mum says I frown like my dad, really, we're fine, let's get a coffee next week when things calm down."]
irrelevant:
  - "My bicycle has a flat tyre again."
  - "This year winter not so cold like before."
  - "I've been growing tomatoes on the balcony."
  - "My roommate buy a very big fish tank."
  - "They're building a swimming pool near my flat."
  - "Where did you grow up?"
  - "Elephant can live how many year?"
  - "Is the deposit included in the monthly rent?"
  - "I want change to window seat, this my passport."
  - "well it was kind of"
