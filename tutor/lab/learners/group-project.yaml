# Model-written, without sight of the scene's examples.
goals:
  choose:
    fluent: ["food: I'd go for food waste, if that's okay with you both.", "fashion: Fast fashion sounds more interesting to me."]
    broken: ["fashion: I more like the fast fashion this topic.", "either: Two topic both okay for me, you decide."]
    terse: ["food: Food waste.", "fashion: The clothes one."]
    rambling: ["food: Hmm, well, I did think about fashion, my sister orders clothes every single week, it's crazy, but, um, in the end I think I'd rather do the one about throwing away food."]
  justify:
    fluent: ["practical: There's loads of data online, so the research won't take us long.", "matters: It affects everyone in the class, and it does huge damage to the environment."]
    broken: ["practical: This one is more easy find the information, I before write a report about it.", "matters: Because is very serious problem, every year people throw so many, bad for the earth."]
    terse: ["practical: Easy to research.", "matters: Everyone can relate."]
    rambling: ["matters: Well, um, I walked past the bins behind our hall yesterday, I was looking for my bike actually, and they were overflowing, and I thought, this is a real problem and students ought to hear about it."]
  role:
    fluent: ["research: I'm good at finding sources, so I'll take the research.", "speaking: I'd like to do the presenting. I need the practice."]
    broken: ["slides: I can make the PPT, I am good at design.", "any: Which part all can, you give me what I do what."]
    terse: ["slides: The slides.", "research: Research, please."]
    rambling: ["slides: Um, not speaking, please, last time my hands were shaking so much I dropped my cards, it was awful, but I quite enjoy making things look nice, so let me do the slides."]
  push_back:
    fluent: ["no: Sorry, Jake, I did your part last time. You'll have to do your own.", "trade: I could find your pictures, but only if you write the handout in return."]
    broken: ["no: Cannot, I also very busy, everyone should do himself part.", "yes: Okay, this time I help you do, you go match."]
    terse: ["no: No way.", "trade: Let's swap tasks."]
    rambling: ["no: Look, um, I hope you win, really, I might even come and watch, but I've got a job and two essays, and I covered for you before, so this time the answer's no."]
  mediate:
    fluent: ["middle: About twelve, I'd say. That's one slide a minute.", "few: I'm with Jake on this. Five clear slides would be plenty."]
    broken: ["middle: Forty too many, five too little, I think fifteen page is okay.", "many: I think need thirty page, we have many picture to show."]
    terse: ["middle: Maybe twenty.", "few: Six is enough."]
    rambling: ["middle: Well, um, my economics teacher uses about sixty and everybody falls asleep, but five looks like we did nothing, you know, so why not something like twelve or fourteen?"]
  meeting:
    fluent: ["other_day: I work all day Saturday, but I'm free on Sunday.", "busy: Sorry, Saturday's impossible for me. I've got a shift."]
    broken: ["other_day: Saturday I must go work, change to Wednesday night can or not?", "busy: That day I have part-time job, whole day no time."]
    terse: ["other_day: Sunday is better.", "other_day: Weekday evenings."]
    rambling: ["other_day: Ah, Saturday, um, that's when I'm at the bubble tea shop, and my boss never lets anyone swap, she's really strict, so could we do Sunday afternoon, or any evening in the week?"]
  on_track:
    fluent: ["deadline: Let's all finish our parts by Tuesday, so we have two days spare.", "check: We could post a quick update in the group chat every evening."]
    broken: ["penalty: Who is late, who buy the dinner for everybody.", "deadline: We can set a early time, everyone must finish before Wednesday."]
    terse: ["check: Daily check-ins.", "deadline: Set earlier deadlines."]
    rambling: ["check: Oh, don't remind me, I drank four coffees and slept through my lecture. Um, I think the trouble was nobody knew what the others were doing, so let's have a short call every two days."]
  video:
    fluent: ["against: I don't think so. We're being marked on our own work, not someone else's.", "for: Actually, I like that. It would keep the audience interested."]
    broken: ["against: Not good, teacher will think we are lazy.", "for: I think is good idea, so we can speak less."]
    terse: ["against: Bad idea.", "for: Sure, why not?"]
    rambling: ["against: Ha, um, a group in my other class tried that, and the wifi died and they just stood there for five minutes, it was so embarrassing, so no, let's do the talking ourselves."]
  rewrite:
    fluent: ["object: I'd prefer to keep my own words, but I'm happy to hear your suggestions.", "accept: That's fine with me, as long as you keep my main points."]
    broken: ["object: No, this is my part, if you change I don't know how to say it.", "accept: Okay, your English is more good, you can help me change."]
    terse: ["object: Please don't.", "accept: Fine by me."]
    rambling: ["object: Um, I know you write really well, you got the top mark in the last module, didn't you, but I'll have worked hard on it, and I'd like it to still sound like me."]
  place:
    fluent: ["quiet: Let's book a study room in the library. They have screens there.", "social: The pub's fine by me, as long as we get a big table."]
    broken: ["quiet: Pub is too noisy, we can find a empty classroom.", "social: We can go coffee shop, one side drink one side practise."]
    terse: ["quiet: The library.", "social: Pub sounds good."]
    rambling: ["quiet: Well, um, I do like that pub, their chips are amazing, but there's always football on and we'd get nothing done, so I'd say one of the seminar rooms upstairs."]
irrelevant:
  - "I finally got my hair cut yesterday."
  - "My cat is sleep on the sofa all day."
  - "The moon was really bright last night."
  - "I lost one glove on the way here."
  - "My hometown winter have very big snow."
  - "Have you ever been to Iceland?"
  - "Who is invent the telephone?"
  - "I'd like to open a savings account, please."
  - "Doctor, my left ear is very pain."
  - "So if the other, er"
