# Model-written, without sight of the scene's examples.
goals:
  subject:
    fluent:
      - "named: I'm hoping to do a master's in environmental engineering."
      - "named: I've applied for public health, with a focus on nutrition."
    broken:
      - "named: I want study the computer science master."
      - "named: My major will be economy, about the poor area develop."
    terse:
      - "named: Data science."
      - "named: Maths education."
    rambling:
      - "named: Well, um, thank you for seeing me, I thought about law for a long time, because my uncle's a lawyer, but in the end I decided on, er, architecture and urban design."
  motive:
    fluent:
      - "purpose: The river in my hometown is badly polluted, and I want to learn how to clean it up."
      - "interest: I had a brilliant teacher at school, and I've been fascinated by it ever since."
    broken:
      - "purpose: Because my village no have good doctor, I want change this situation."
      - "interest: From small I very like the number, solve problem make me happy."
    terse:
      - "purpose: To help poor children."
      - "interest: I just love it."
    rambling:
      - "interest: Um, it's a funny story actually, I was waiting for my mum in a library, it was raining, and I picked up a book about it, and, you know, I just couldn't stop reading."
  proud:
    fluent:
      - "helping: I set up a free maths club for local children, and twenty of them now come every Saturday."
      - "success: I won first prize in a national modelling competition in my second year."
    broken:
      - "helping: I open a math club teach children, no need money, their score improve a lot."
      - "success: I am first one in my family go to university, and get top mark in class."
    terse:
      - "helping: My free maths club."
      - "success: Winning a national prize."
    rambling:
      - "helping: Oh, um, I don't usually talk about myself, but there's a little boy in my club, he's crazy about football, and he hated maths, and after I taught him for a year he passed his exam."
  marks:
    fluent:
      - "explained: I was working nights in a restaurant to pay my rent, and I was too exhausted to study properly."
      - "explained: My father lost his job that term, so I took on late shifts as a waiter and missed morning lectures."
    broken:
      - "explained: That time I every night work in restaurant, daytime very sleepy, cannot listen class."
      - "brush_off: Is nothing special, just that term luck not good."
    terse:
      - "explained: I worked nights."
      - "explained: Restaurant job, no sleep."
    rambling:
      - "explained: Yes, um, I thought you'd ask, so, my family was short of money, and I was washing dishes in a hotpot place, a really popular one, until two every morning, and I just couldn't keep up."
  lesson:
    fluent:
      - "plan: I won't take any night shifts, and I'll keep to a weekly study timetable."
      - "plan: I'll meet my tutor regularly and ask for help as soon as I start falling behind."
    broken:
      - "plan: I will not do night job again, every day go library study four hours."
      - "plan: I make the schedule, study put first, only weekend do little work."
    terse:
      - "plan: No more night work."
      - "plan: A strict timetable."
    rambling:
      - "plan: Well, um, I learned a lot from that, my mum still reminds me about it, so this time I'll plan each week ahead, start assignments early and, you know, actually get enough sleep."
  money:
    fluent:
      - "need: It would go towards my tuition fees, which my parents simply can't afford."
      - "need: Mainly rent and books, so that I don't have to work through the night again."
    broken:
      - "need: My family is not rich, this money I use for pay school fee."
      - "need: I need it for rent room and eat, here living cost too high."
    terse:
      - "need: Tuition fees."
      - "need: Rent and books."
    rambling:
      - "need: So, um, I made a spreadsheet, I love spreadsheets, and about four thousand would be for the course fees, and the rest for, er, textbooks and the bus, because my parents can't help."
  why_you:
    fluent:
      - "strength: I've shown that I keep going when things are hard, and I already use what I learn to help others."
      - "strength: Marks aren't everything. I built a club from nothing while holding down a job, so you know I'll deliver."
    broken:
      - "strength: Because I very hardworking, can eat bitter, never give up."
      - "too_modest: Other people maybe more excellent than me, I am just ordinary student."
    terse:
      - "strength: I'm determined."
      - "strength: Hard work and leadership."
    rambling:
      - "strength: Hmm, forty, that's a lot, um, I met some outside and they seem nice, but I think I know the value of this chance, and I work harder than anyone, and I'll pass it on."
  give_back:
    fluent:
      - "commit: Absolutely, I'd enjoy that. It's very close to what I do already."
      - "refuse: I'm sorry, but with such a heavy course I don't think I could promise that every week."
    broken:
      - "commit: Can, two hours no problem, I very like children."
      - "commit: Of course, I am willing go school help them."
    terse:
      - "commit: Yes, gladly."
      - "commit: Definitely."
    rambling:
      - "commit: Oh, um, two hours, let me think, I usually play table tennis on Wednesdays, but that's not important, so yes, I'd be really happy to do it, maybe even more."
  no_reference:
    fluent:
      - "chase: I'm sorry about that. I'll ring my tutor straight after this and ask her to resend it."
      - "chase: I thought it had been sent. Could I get a copy to you by tomorrow morning?"
    broken:
      - "chase: Sorry, I right now contact my teacher, let him send again."
      - "chase: Maybe she forget, today I go her office take it give you."
    terse:
      - "chase: I'll email her today."
      - "chase: I'll ask him again."
    rambling:
      - "chase: Oh dear, um, that's strange, he's been at a conference in Germany, so maybe it slipped his mind, but I'll message him this afternoon and make sure you get it."
  own_words:
    fluent:
      - "mine: I did, every word. I can show you my earlier drafts if you like."
      - "helped: I wrote it, although a friend checked the grammar for me."
    broken:
      - "mine: Is I myself write, I change it many many times."
      - "helped: Idea is all my, but teacher help me correct some word."
    terse:
      - "mine: I did."
      - "mine: All my own work."
    rambling:
      - "mine: Oh, um, I suppose that's a compliment, well, it was me, I spent three weeks on it in the library, drinking terrible coffee, and nobody else even saw it."
  plan_b:
    fluent:
      - "persist: I'd work for a year, save as much as possible and apply again."
      - "give_up: Honestly, I'd have to forget about the master's, because there's no other way to pay."
    broken:
      - "persist: I will find other scholarship, or borrow from bank, anyway I must study."
      - "give_up: Then I no way to read master, only can go back hometown."
    terse:
      - "persist: Try again next year."
      - "persist: Get a loan."
    rambling:
      - "persist: Well, um, I'd be sad, of course, I'd probably eat a lot of ice cream, but then I'd look for other funding or maybe study part-time, because I'm going to do it somehow."
irrelevant:
  - "The leaves in the park have turned yellow already."
  - "My bicycle has a flat tyre."
  - "Today noon I eat a very big sandwich."
  - "There's a new series about pirates on television."
  - "My neighbour cat always sit on my window."
  - "Where did you buy that scarf?"
  - "Moon is how far from earth?"
  - "A window seat, please, and I've got one bag to check in."
  - "This shower no hot water, can send someone fix?"
  - "if the, um, over"
