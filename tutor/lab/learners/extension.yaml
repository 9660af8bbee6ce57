# Model-written, without sight of the scene's examples.
goals:
  request:
    fluent: ["more_time: I was wondering if I could have an extension on the history essay.", "more_time: I don't think I can finish by noon tomorrow. Could I hand it in next week?"]
    broken: ["more_time: Teacher, my essay can't write finish, can you give me more few days?", "more_time: I want apply to delay the deadline."]
    terse: ["more_time: An extension, please.", "more_time: More time."]
    rambling: ["more_time: Um, sorry, I know you've had lots of people this morning, I saw one of them on the stairs, but it's about the essay for tomorrow, and, well, I was hoping to submit it a bit later."]
  reason:
    fluent: ["ill: I came down with flu and couldn't get out of bed for five days.", "weak: I had three other assignments due, and I didn't manage my time well."]
    broken: ["ill: Last week I catch the flu, have high fever, five days lie on bed.", "emergency: My grandma suddenly go into hospital, I must take care the family thing."]
    terse: ["ill: I had flu.", "ill: High fever."]
    rambling: ["ill: Well, I did start, but then my flatmate came back from a festival coughing, he never covers his mouth, and, um, two days later I had it too, and I was in bed nearly all week."]
  so_late:
    fluent: ["hoped: I really thought I'd recover quickly and still finish on time.", "unable: I was too ill even to open my laptop. Today's the first day I've felt up to it."]
    broken: ["sorry: Sorry, is my fault, I am afraid you angry so I don't dare say.", "hoped: I think before I can catch up, but yesterday I find is impossible."]
    terse: ["unable: Too sick.", "sorry: Sorry, I forgot."]
    rambling: ["hoped: Yeah, um, my mum said the same thing on the phone, she calls every night, but I kept telling myself tomorrow I'll feel better and I'll get it done, and then suddenly it was Thursday."]
  progress:
    fluent: ["some: About eight hundred, so I've done the introduction and the first section.", "some: I'm a bit under halfway, at around 800 words."]
    broken: ["some: Now I only write eight hundred word.", "little: Honest say, I just have the title and some note, not really start."]
    terse: ["some: Eight hundred.", "some: Nearly half."]
    rambling: ["some: Well, um, it was a thousand, but I deleted a paragraph about the railways because I wrote it with a fever and it made no sense, so now it's about eight hundred."]
  days:
    fluent: ["fair: Five days would make up for the time I lost.", "too_long: Would a full week be possible?"]
    broken: ["fair: Give me three day is enough, I Monday give you.", "too_long: I want two weeks, because my body still not very good."]
    terse: ["fair: Four days.", "fair: Until Tuesday."]
    rambling: ["fair: Oh, you're going on holiday, that's nice, I don't want to spoil that. Um, I write quite slowly in English, so, let me count, the weekend and then two more, so four days, I think."]
  plan:
    fluent: ["plan: I'll write four hundred words a day in the library and leave the last day for editing.", "promise: You have my word, I'll get it done and I won't ask again."]
    broken: ["plan: Every morning I go library write three hours, Sunday finish the main part, then check.", "promise: I will very hard working, please believe me, sure can finish."]
    terse: ["plan: 300 words daily.", "promise: I promise."]
    rambling: ["plan: So, um, I was meant to go to Manchester this weekend for a friend's birthday, but I've cancelled that, and I'll do the middle section on Saturday, the conclusion on Sunday, and then the references."]
  proof:
    fluent: ["note: Yes, I've got a note from my doctor right here.", "has: I can show you my appointment confirmation and the pharmacy receipt."]
    broken: ["note: I have, doctor write a paper for me, it say I am flu.", "has: Yes I have the prove, I can send you by email."]
    terse: ["note: A doctor's note.", "has: Yes, I do."]
    rambling: ["note: Yes, um, hang on, it's somewhere in my bag, sorry, it's full of tissues. I went to the health centre on Monday and the doctor signed a letter with the dates I was ill."]
  second_time:
    fluent: ["never: No, that must have been someone else. This is the first time I've asked.", "once: Yes, that was me. I had two extra days when my laptop died."]
    broken: ["never: Not me, I before always hand in on time.", "once: Yes, last term I ask one time, but only one day."]
    terse: ["never: No, never.", "once: Yes, once."]
    rambling: ["never: Um, I don't think so, there's another student called Wang in our group, people mix us up all the time, we even have the same glasses, but I've never had an extension before."]
  seen:
    fluent: ["not_me: That can't have been me. I didn't leave my room all day.", "errand: I just went to the chemist's to pick up my medicine, then went straight home."]
    broken: ["not_me: Maybe you see wrong person, yesterday I whole day in dormitory.", "errand: I go out for buy some food, my fridge is nothing."]
    terse: ["errand: Buying medicine.", "not_me: Wasn't me."]
    rambling: ["errand: Oh, um, yes, around three? My flatmate usually does the shopping but he's gone to visit his girlfriend, so I had to go out for cough syrup and some soup, only twenty minutes."]
  penalty:
    fluent: ["no: I'd rather not. It doesn't seem fair to lose marks for being ill.", "yes: If there's really no other way, I suppose I'd have to."]
    broken: ["no: Five marks one day is too much, I will fail, I can't accept.", "yes: Okay, if no other method, I can accept minus some score."]
    terse: ["no: No, please.", "yes: I guess so."]
    rambling: ["no: Hmm, five a day, so three days is fifteen, and, um, I'm applying for a master's next year, in Edinburgh hopefully, and they look at every grade, so no, I really can't afford that."]
irrelevant:
  - "There's a new bakery opening opposite the station."
  - "My brother just buy a electric car."
  - "I watched a great film about penguins."
  - "This building's lift is always so slow."
  - "I like play badminton with my neighbour."
  - "Which football team do you support?"
  - "How many people is living in Canada?"
  - "Do you have these jeans in a smaller size?"
  - "I want book a table for four person."
  - "Because of the, you know, that"
