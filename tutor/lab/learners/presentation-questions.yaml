# Model-written, without sight of the scene's examples.
goals:
  finding:
    fluent:
      - "stated: Students who use their phones in bed sleep about forty minutes less than those who don't."
      - "stated: In short, taking your phone to bed is linked to shorter sleep."
    broken:
      - "stated: Student play phone on the bed, sleep time will less forty minute."
      - "stated: My finding is, before sleep look mobile, sleep is more short."
    terse:
      - "stated: Phones mean less sleep."
      - "stated: Forty minutes less sleep."
    rambling:
      - "stated: Sorry, um, yes, there were too many slides, my supervisor warned me about that, so basically the people who scroll in bed get, er, roughly forty minutes less sleep a night."
  method:
    fluent:
      - "described: I ran an online survey, and 120 students at this university filled it in."
      - "described: I sent out a questionnaire asking about phone habits and hours of sleep."
    broken:
      - "described: I make a questionnaire on internet, have 120 classmate answer."
      - "described: I put the link in WeChat group, let student write their sleep time."
    terse:
      - "described: An online survey."
      - "described: By questionnaire."
    rambling:
      - "described: So, um, at first I wanted to use those smart watches, but they're so expensive, so in the end I made an online form and emailed it round, and a hundred and twenty people replied."
  sample:
    fluent:
      - "concede: You're right, it's limited, and I wouldn't claim it applies to all students."
      - "defend: I believe it's enough for a first study, because the difference was large and consistent."
    broken:
      - "concede: Yes, people is a little few, only one school, cannot represent everybody."
      - "defend: I think 120 is enough, already can see very clear trend."
    terse:
      - "concede: Probably not."
      - "defend: Enough for a pilot."
    rambling:
      - "concede: Well, um, I did hope for three hundred, I even offered free chocolate, but, yeah, I accept it's small and they're all from here, so we should be careful with the result."
  cause:
    fluent:
      - "open: Yes, it could. I didn't measure stress, so I can only show a link, not a cause."
      - "insist: I don't think so. I'm convinced it's the phone itself that keeps them awake."
    broken:
      - "open: Have this possible, I didn't ask about pressure and coffee."
      - "insist: No, reason must be phone, the light make people cannot sleep."
    terse:
      - "open: That's possible."
      - "open: Yes, it might."
    rambling:
      - "open: Hmm, um, that's a good point, actually my roommate is just like that before exams, and I didn't put any stress questions in, so, no, I can't rule it out."
  counter:
    fluent:
      - "reasoned: They may have studied a different age group, whereas mine were all students."
      - "reasoned: Perhaps they measured sleep with devices, while I relied on what people reported."
    broken:
      - "reasoned: Maybe they ask different people, worker and student life is not same."
      - "reasoned: Because my survey in exam season, and my sample small, so maybe have error."
    terse:
      - "reasoned: Different methods, perhaps."
      - "reasoned: My smaller sample."
    rambling:
      - "reasoned: Oh, um, I haven't read that one, I must have missed it over the summer, but maybe they counted phone use all day, and I only looked at bedtime, so that could be why."
  matters:
    fluent:
      - "explained: Forty minutes a night is nearly five hours a week, which affects memory and concentration."
      - "explained: Most students are already short of sleep, so losing more can harm their health and grades."
    broken:
      - "explained: Every day forty minute, add together is many, body will become bad."
      - "explained: Sleep not enough, second day class cannot focus, score go down."
    terse:
      - "explained: It adds up."
      - "explained: Tired students learn less."
    rambling:
      - "explained: Well, um, it sounds small, it's like one episode of a TV show, but it's every single night, you know, and over a term people get really tired and their mood and work suffer."
  advice:
    fluent:
      - "given: I'd suggest charging your phone on the other side of the room."
      - "given: Try switching off half an hour before bed for a week, and see how you feel."
    broken:
      - "given: I suggest everyone sleep before don't play phone, can read book."
      - "given: Put the mobile far from bed, buy a alarm clock."
    terse:
      - "given: No phones in bed."
      - "given: Switch off earlier."
    rambling:
      - "given: Um, I don't want to sound like my mother, she says this every day, but I'd say just leave the phone on your desk at night and, you know, read something on paper instead."
  next_step:
    fluent:
      - "improved: I'd recruit students from several universities and ask about stress and caffeine too."
      - "improved: I'd use sleep trackers rather than trusting people's own estimates."
    broken:
      - "improved: Next time I find more people, also add the coffee question."
      - "improved: I want do experiment, one group have phone, one group no have, then compare."
    terse:
      - "improved: A bigger sample."
      - "improved: Measure stress too."
    rambling:
      - "improved: Oh, um, so many things, if I had the money, which I don't, I'm a student, I'd follow people for a whole term and record their real screen time with an app."
  jargon:
    fluent:
      - "unsure: I'm afraid I'm not. Could you explain what it means?"
      - "knows: Yes, it's when people don't answer accurately, for example to make themselves look better."
    broken:
      - "unsure: Sorry professor, this word I never hear, what meaning?"
      - "knows: I know, is people answer not true, so result is not correct."
    terse:
      - "unsure: No, sorry."
      - "unsure: Response what?"
    rambling:
      - "unsure: Um, I think I saw it in a textbook once, the big blue one from first year, but honestly I can't remember what it means, so could you put it more simply?"
  wrong_slide:
    fluent:
      - "corrected: Forty is the right figure. Slide six is a typo, and I apologise."
      - "corrected: Thank you for spotting that. Please go by slide nine, and I'll fix the other one."
    broken:
      - "corrected: Sorry, I type wrong, should be forty, not fourteen."
      - "corrected: Nine page is correct, six page is my careless."
    terse:
      - "corrected: Forty, sorry."
      - "corrected: Slide nine."
    rambling:
      - "corrected: Oh no, um, how embarrassing, I made those at two in the morning, and fourteen and forty always sound the same to me, but it's forty, four zero, that's the real result."
  personal:
    fluent:
      - "guilty: I'm afraid I do, almost every night. That's partly why I chose the topic."
      - "clean: Not any more. Since doing this study, I've left it in the kitchen."
    broken:
      - "guilty: Yes, I also play, every night watch short video, cannot stop."
      - "clean: I don't use, sleep before I already close it."
    terse:
      - "guilty: Yes, sometimes."
      - "clean: No, never."
    rambling:
      - "guilty: Ha, um, well, my family's in Chengdu, and with the time difference they message me really late, so, yes, I admit it, I'm usually lying there looking at it."
irrelevant:
  - "My umbrella broke on the way here."
  - "We're going hiking in Wales next month."
  - "The duck in the lake is very fat."
  - "I've just learned how to bake bread."
  - "My father like fishing in weekend."
  - "Were you born in this city?"
  - "Which mountain is most high in Europe?"
  - "I'd like to send this parcel by airmail."
  - "This jacket too small, can give me refund?"
  - "or maybe under the"
