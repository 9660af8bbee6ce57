# Model-written, without sight of the scene's examples.
goals:
  fault:
    fluent: ["offline: My work laptop won't connect to the internet, so I can't get my email or open any websites.", "vague: Sorry to catch you before lunch, but something's wrong with my laptop."]
    broken: ["offline: My notebook cannot go on the net, web page all cannot open.", "vague: My computer have some problem, cannot use."]
    terse: ["offline: No wifi.", "vague: Laptop's broken."]
    rambling: ["offline: Hi Kevin, um, sorry, I know you're hungry, I haven't eaten either, but I've been sitting here for ages trying to load a page and my laptop just won't get online at all."]
  since:
    fluent: ["update: It was fine until it installed an update this morning.", "time: I first noticed it at about nine, when I got to my desk."]
    broken: ["update: Today morning it upgrade the system, after that cannot use.", "time: Yesterday still good, today ten o'clock suddenly not work."]
    terse: ["time: This morning.", "update: After the update."]
    rambling: ["update: Um, let me think, I came in, made some tea, chatted with Lucy about her holiday, and then a box popped up asking to install new software, I clicked yes, and it's been like this since."]
  restart:
    fluent: ["tried: Yes, I've rebooted it twice, and it made no difference.", "tried: That was the first thing I did, but I still can't connect."]
    broken: ["tried: I already close and open two times, still same.", "not_yet: I still not try, I afraid my file will lose."]
    terse: ["tried: Yes, twice.", "not_yet: No, not yet."]
    rambling: ["tried: Ha, I knew you'd ask that, um, my brother works in IT and he always says the same, so yes, I did it once, waited a bit, did it again, and nothing changed."]
  screen:
    fluent: ["error: There's a small red cross on it, and it says no networks are available.", "blank: I can't see anything there. The icon seems to have disappeared."]
    broken: ["error: Have a red colour X, it write cannot connect.", "blank: Corner there what also don't have, is empty."]
    terse: ["error: Red cross.", "blank: Nothing at all."]
    rambling: ["error: Hang on, um, I need my glasses, these icons are so tiny, that's the battery, that's the sound, okay, yes, when I click it there's a message saying network adapter not found."]
  wait:
    fluent: ["urgent: I'm afraid that's far too late. I need it working before two this afternoon.", "patient: I suppose I can manage with my phone until then."]
    broken: ["urgent: Three day too long, I today must use, very hurry.", "patient: Okay, you are busy, I can wait three day."]
    terse: ["urgent: No, today please.", "urgent: That's too slow."]
    rambling: ["urgent: Three days, oh no, um, I know you're on your own today, and that's really not fair on you, but I can't wait that long, is there any way you could look at it now?"]
  why:
    fluent: ["important: I have a video call with a major client at two, and we could lose the contract if I miss it.", "ordinary: Mainly for answering emails and updating a few spreadsheets."]
    broken: ["important: Afternoon two o'clock I with customer open video meeting, cannot cancel.", "ordinary: Just do some normal work, look look the document."]
    terse: ["important: Client meeting at two.", "ordinary: Just emails."]
    rambling: ["important: Well, um, there's this customer in Germany, it took me three months to get a slot with them, they're always on holiday, and I'm presenting to them online this afternoon, so I really need it."]
  choice:
    fluent: ["spare: I'll borrow one, please, since that's probably quicker.", "repair: I'd rather you came and fixed it, because all my files are on this one."]
    broken: ["spare: You lend me another computer is okay, I go down to take.", "either: Two way all can, which one fast I choose which."]
    terse: ["repair: Come up, please.", "either: Either is fine."]
    rambling: ["repair: Hmm, um, last time I borrowed one the keyboard was French, I couldn't even type my password, so if you don't mind the stairs, could you come and have a look at mine?"]
  others:
    fluent: ["only_me: Everyone else seems to be connected, so it's just my machine.", "unsure: I couldn't tell you, as there's nobody else in the room right now."]
    broken: ["only_me: My colleague they all can use, only I cannot.", "unsure: I don't know, I not ask them."]
    terse: ["only_me: Just me.", "unsure: Not sure."]
    rambling: ["only_me: Um, let me look, well, Peter next to me is watching football videos, don't tell his boss, and Mei is sending emails, so yes, their internet is working fine."]
  blame:
    fluent: ["innocent: No, I promise. It hasn't left my desk all week.", "guilty: I did knock a little tea over the keyboard last Friday, but it worked afterwards."]
    broken: ["innocent: No have, I use it very careful, never fall down.", "guilty: Yesterday I not careful, it drop on the floor one time."]
    terse: ["innocent: No, never.", "guilty: A little coffee."]
    rambling: ["innocent: No, no, um, I ruined my own phone in the bath last year, so now I'm really careful, I don't even keep water on the desk, nothing like that has happened to it."]
  desk:
    fluent: ["place: I'm on the fourth floor, in the sales area next to the kitchen.", "place: You'll find me on level six, just opposite the lifts."]
    broken: ["place: I at three floor, near the window that seat.", "place: My position is in five floor, marketing department."]
    terse: ["place: Second floor.", "place: Seventh."]
    rambling: ["place: Um, we used to be on the second, but they moved us when the roof leaked, no, the pipes, anyway, now I'm up on the fifth, right at the back by the big plant."]
irrelevant:
  - "Strawberries are really cheap at the market now."
  - "My grandpa every morning play tai chi."
  - "We're painting our bedroom light green."
  - "I buy a new jacket but sleeve too long."
  - "The ducks on the canal have had babies."
  - "Do you have any brothers or sisters?"
  - "Who is invent the paper?"
  - "I'd like to send this parcel to Beijing by airmail."
  - "Waiter, this fish I not order."
  - "or maybe just a"
