# Model-written, without sight of the scene's examples.
goals:
  background:
    fluent: ["told: I've spent the last two years as a sales assistant in a busy clothes shop.", "told: Mostly retail. I serve customers, work on the till and deal with returns."]
    broken: ["told: I am work in a shop since two years, every day help many customer.", "told: Before I do the cashier in supermarket, also sell things."]
    terse: ["told: Shop assistant.", "told: Two years in retail."]
    rambling: ["told: So, um, after university I wasn't sure what to do, my parents wanted me to be a teacher, but I ended up in a gift shop in the centre, and I've been serving customers there for two years."]
  motive:
    fluent: ["interest: I love travelling, and I'd enjoy using both my languages to help people with their holidays.", "practical: To be honest, the salary is better and the office is close to my flat."]
    broken: ["interest: I very interesting in travel, and your company have good reputation.", "practical: Because I need stable job for pay the rent."]
    terse: ["interest: I love travel.", "practical: Better hours."]
    rambling: ["interest: Well, um, last year I planned a trip to Scotland for my whole family, twelve people, it rained every day, but I enjoyed organising it so much that I thought, this should be my job."]
  strength:
    fluent: ["named: I stay calm under pressure, even when there's a long queue.", "named: I'm a good listener, and I speak both Mandarin and English."]
    broken: ["named: My advantage is very have patience to the customer.", "named: I am hard work, and learn new thing very fast."]
    terse: ["named: Patience.", "named: I'm very organised."]
    rambling: ["named: Hmm, it's difficult to say, in China we're taught not to praise ourselves, you know, but my colleagues always tell me I'm easy to talk to, so I guess it's getting on with people."]
  weakness:
    fluent: ["admitted: I find it hard to say no, so I sometimes take on too much.", "admitted: I get nervous speaking to large groups, but I'm taking a course to work on it."]
    broken: ["admitted: My shortcoming is English writing not so good, sometime have mistake.", "none: I think I don't have some big weak point."]
    terse: ["admitted: A bit shy.", "none: Nothing, really."]
    rambling: ["admitted: Oh, um, my flatmate could give you a long list, ha, but at work I'd say I check everything three or four times, and that makes me slower than I should be."]
  convince:
    fluent: ["case: Looking after customers is the same in any business, and I've done it for two years. I can pick up the rest quickly.", "case: I speak Mandarin, so I could help you with Chinese travellers from day one."]
    broken: ["case: Although I no travel experience, but I know how to service customer, and I learn fast.", "concede: Yes, you are right, maybe other people is more suitable than me."]
    terse: ["case: I learn quickly.", "concede: True, I have none."]
    rambling: ["case: That's true, but, um, when I joined the shop I knew nothing about shoes either, I only owned two pairs, and in three months I was their best seller, so I can do that again."]
  angry_customer:
    fluent: ["handle: I'd let them finish, apologise, and then ring the hotel to get them another room.", "pass_on: I think I'd transfer them to someone more senior."]
    broken: ["handle: First I say sorry, let him calm down, then help him change a clean hotel.", "pass_on: He shout I will scared, I ask manager come to solve."]
    terse: ["handle: Apologise, offer a refund.", "handle: Listen and stay calm."]
    rambling: ["handle: Oh, I stayed in a dirty hotel once, there was hair everywhere, so I understand them, um, I'd say how sorry I was, ask for some photos and try to fix it the same day."]
  achievement:
    fluent: ["example: I reorganised our returns desk, and we cut the waiting time by half.", "example: I was named employee of the month twice last year because of customer feedback."]
    broken: ["example: Last Christmas I sell the most in our shop, boss give me prize.", "example: I make a Chinese sign for tourist, then our sales is go up twenty percent."]
    terse: ["example: Top seller last year.", "example: Trained five people."]
    rambling: ["example: Um, let me think, one Saturday my manager was ill, she'd eaten some bad seafood, and I ran the whole shop by myself, and we actually took more money than any other day that month."]
  stay:
    fluent: ["long: I'm looking for a career, so I'd hope to be here for at least three or four years.", "short: Probably less than a year, because I'm planning to do a master's."]
    broken: ["long: I want do long time, I don't like always change job.", "short: Maybe half year, after that I possible go back my country."]
    terse: ["long: Five years, hopefully.", "long: Long term."]
    rambling: ["long: Well, um, we've just bought a flat nearby, it still needs a new bathroom, and my son's starting school here, so I'm not going anywhere, I'd like to be here for many years."]
  your_question:
    fluent: ["role: What sort of training would I get in the first few months?", "decision: When can I expect to hear back from you?"]
    broken: ["pay: I want to know one month how much money, and have how many holiday?", "role: The team have how many people, every day I do what?"]
    terse: ["pay: What's the salary?", "none: No questions, thanks."]
    rambling: ["decision: Um, I had a list but I left it on the bus, typical, oh yes, I'm going to visit my aunt next week, so I was wondering when you'll let people know the result."]
  leaving:
    fluent: ["growth: I've learned all I can at the shop, and I'm ready for a new challenge.", "unhappy: We got a new manager, and to be honest we don't get on very well."]
    broken: ["growth: I want improve myself, in shop have no develop space.", "unhappy: Now the job is too tired, boss always let me overtime and no pay."]
    terse: ["growth: To learn more.", "unhappy: Bad management."]
    rambling: ["growth: Well, the people are lovely, um, we go for hotpot together every month, but I do the same thing every day, and I'd like a job where I can move up and use my languages."]
  saturdays:
    fluent: ["able: That's no problem. I work most weekends at the moment anyway.", "unable: I'm afraid that would be difficult, as I look after my son at weekends."]
    broken: ["able: Can, one month only one time is very okay for me.", "unable: Sorry, Saturday I have class, cannot come."]
    terse: ["able: Sure, happy to.", "unable: Sorry, weekdays only."]
    rambling: ["able: Saturdays, um, I usually play badminton, though I'm terrible at it and nobody would miss me, so yes, if you tell me the date in advance I can come in."]
  start_date:
    fluent: ["date: I have to give two weeks' notice, so any time after that.", "date: I could be here on the first of next month."]
    broken: ["date: I need tell my boss first, after one month can come.", "date: Next Monday I can begin to work already."]
    terse: ["date: Right away.", "date: In two weeks."]
    rambling: ["date: Um, well, I promised to help with the summer sale, it's always crazy, people fight over the jackets, but that ends on the twentieth, so I could join you the week after."]
irrelevant: ["My cat knocked a plant off the shelf this morning.", "The river near my home was freeze last winter.", "I've run out of soy sauce again.", "This morning I see a very fat pigeon.", "They're digging up our road again.", "What's your star sign?", "Why the sea water is salty?", "I'd like to send this parcel by first class post.", "My room the heater is broken, can you send people fix?", "the one with, er"]
