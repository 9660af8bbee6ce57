# Model-written, without sight of the scene's examples.
goals:
  symptoms:
    fluent: ["described: I've got a cough that won't go away, and my throat is really sore.", "vague: I just haven't been feeling myself lately."]
    broken: ["described: I always cough, throat is very pain.", "vague: Doctor, my body is not comfortable."]
    terse: ["described: Cough, sore throat.", "vague: I feel awful."]
    rambling: ["described: Well, um, I nearly didn't come, my wife made the appointment, she's fed up with the noise, but I keep coughing all day and it hurts when I swallow."]
  how_long:
    fluent: ["duration: It's been going on for about three weeks now.", "duration: It began at the start of the month, so roughly twenty days."]
    broken: ["duration: Already three week, still not good.", "duration: From half month more ago it begin."]
    terse: ["duration: Three weeks.", "duration: Almost a month."]
    rambling: ["duration: Um, let me see, it was just after my trip to Edinburgh, it rained the whole time and I had no umbrella, so that would be, yeah, three weeks ago."]
  fever:
    fluent: ["some: Yes, a slight one, mostly in the evenings.", "none: I don't think so. My temperature was normal when I checked."]
    broken: ["some: Have a little, thirty-seven point eight degree.", "none: I no have fever, head is not hot."]
    terse: ["some: A mild one.", "some: Yes, slightly."]
    rambling: ["some: Um, I couldn't find my thermometer, we just moved and everything is still in boxes, so I borrowed my neighbour's, and it said about thirty-eight, so yes, a bit."]
  tried:
    fluent: ["something: I've been taking honey and cough syrup, but neither has made any difference.", "nothing: I haven't taken anything yet, as I wanted to ask you first."]
    broken: ["something: I drink many hot water with honey, but no use.", "something: I buy the cough syrup in pharmacy, drink two bottle already."]
    terse: ["something: Honey and syrup.", "nothing: Nothing yet."]
    rambling: ["something: Oh, well, my mother told me on the phone to boil pears, it's a Chinese thing, she believes it cures everything, so I did that, and, um, some cough medicine too."]
  sleep:
    fluent: ["badly: Terribly. The cough wakes me up several times a night.", "badly: I'm only getting three or four hours, so I'm exhausted."]
    broken: ["badly: I lie down then cough, whole night cannot sleep.", "well: Sleep is okay, I can sleep to morning."]
    terse: ["badly: Hardly at all.", "badly: Not well."]
    rambling: ["badly: Ah, sleeping, um, my flatmate has actually bought earplugs, poor guy, he has exams, and I just lie there coughing and looking at the ceiling until four in the morning."]
  pattern:
    fluent: ["no_better: If anything, it's got worse, especially over the last few days.", "better: My throat has eased a little compared with the first week."]
    broken: ["no_better: No change, every day is same.", "no_better: It become more and more serious."]
    terse: ["no_better: Getting worse.", "better: Slightly better."]
    rambling: ["no_better: Hmm, at the beginning I thought it would just go away, I even went to my friend's birthday party, but, um, now the cough is deeper and it really hasn't improved."]
  object:
    fluent: ["objects: Not really. A cold shouldn't last three weeks, so could you examine me?", "objects: I know you're busy, but I'd feel much better if you listened to my chest."]
    broken: ["objects: I already rest long time, no use, I think is not cold.", "agrees: Okay doctor, I listen you, go home have a rest."]
    terse: ["objects: No, please check.", "agrees: All right, then."]
    rambling: ["objects: Um, I'm sorry, I saw all the people outside, there's a baby crying and everything, but I've had colds before and this feels different, so I don't want to just go home."]
  convince:
    fluent: ["reason: Because I've had a fever for three weeks, and I'm worried it could be a chest infection.", "gives_way: I suppose one more day won't hurt. I'll see the nurse."]
    broken: ["reason: Tomorrow I must work, cannot ask leave, and cough is more serious now.", "gives_way: Okay, you so busy, I tomorrow come find nurse."]
    terse: ["reason: It's getting worse.", "gives_way: Tomorrow is fine."]
    rambling: ["reason: Well, um, my uncle had a cough like this, he's a taxi driver, and he kept waiting and it was pneumonia, so I'm scared, and I can't face another night without sleep."]
  x_ray:
    fluent: ["time: This afternoon would be best, as I've already taken the day off.", "time: Could we make it tomorrow morning, around ten?"]
    broken: ["time: Today afternoon I have time, can go.", "time: Tomorrow is more convenience for me."]
    terse: ["time: This afternoon.", "time: Tomorrow, please."]
    rambling: ["time: Oh, an X-ray, okay, um, today I have to pick up my son from school, he has football and it always finishes late, so I think tomorrow is easier."]
  wrong_notes:
    fluent: ["corrects: No, I think you have the wrong file. My name is Li Wei.", "corrects: There's nothing wrong with my knee. I'm here about a cough."]
    broken: ["corrects: I am not Brown, my family name is Zhang.", "corrects: You make mistake, my knee no problem, is throat."]
    terse: ["corrects: No, I'm Chen.", "corrects: Wrong person."]
    rambling: ["corrects: Brown? Um, no, there was an older man with a stick in the waiting room, we chatted about the weather, maybe that's him, but I'm Wang Fang and my knees are fine."]
  student:
    fluent: ["allows: Yes, that's fine by me. Everyone has to learn somehow.", "refuses: I'd prefer to talk to you in private, if you don't mind."]
    broken: ["allows: Can, let her come in, I don't mind it.", "refuses: Sorry, have other people I feel shy, better not."]
    terse: ["allows: Sure, no problem.", "refuses: I'd rather not."]
    rambling: ["allows: Oh, a student, um, my cousin is studying medicine in Wuhan, and she always complains she never gets to see real patients, so, yeah, she's welcome to stay."]
  smoking:
    fluent: ["non_smoker: No, I've never touched a cigarette in my life.", "smoker: I do, I'm afraid, about five a day."]
    broken: ["non_smoker: I not smoke, I hate that smell.", "smoker: Sometime with friend drink, I will smoke one two."]
    terse: ["non_smoker: No, never.", "smoker: Only occasionally."]
    rambling: ["non_smoker: Um, my father does, like a chimney, we've been telling him to quit for twenty years, and I tried one at university, but no, I don't myself."]
irrelevant: ["I planted some tomatoes on the balcony at the weekend.", "My cat like sit on the window look bird.", "They're building a new cinema near the station.", "This year the house price is go up very fast.", "I've just started learning to play chess.", "Where did you go on your last holiday?", "Who is invent the telephone?", "Can I get a large latte to take away?", "My luggage not come out, is a red one.", "so about the um"]
