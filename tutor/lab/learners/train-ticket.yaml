# Model-written, without sight of the scene's examples.
goals:
  ticket:
    fluent: ["shown: Of course, just a second, it's on my phone.", "shown: Sure, there you go. It's a single to York."]
    broken: ["shown: Okay, give you, this is my ticket.", "shown: Wait a moment, I open my phone let you see."]
    terse: ["shown: Here you are.", "shown: Yes, this one."]
    rambling: ["shown: Oh, yes, um, where did I put it, sorry, I have so many things in my bag because I'm visiting my cousin, ah, here it is, inside my book, please have a look."]
  why:
    fluent: ["cancelled: I was booked on the ten o'clock, but it never ran, so I caught the next one.", "mistake: I'm sorry, I assumed I could use it on any train to York this morning."]
    broken: ["cancelled: Because ten o'clock train is cancel, I have no choice.", "mistake: Sorry, I not know this ticket only can take one train."]
    terse: ["cancelled: Mine was cancelled.", "cancelled: No ten o'clock train."]
    rambling: ["cancelled: Well, um, I got to the station really early, I even had time for a coffee, which was terrible, and then suddenly they announced my train wasn't running, so, you know, here I am."]
  permission:
    fluent: ["staff: One of your colleagues at King's Cross did. She was standing on the platform in uniform.", "nobody: I didn't actually check with anyone, I just followed the other passengers."]
    broken: ["staff: A lady wear uniform, he tell me can take next train.", "staff: Is the station worker say, she let me sit this one."]
    terse: ["staff: Woman on the platform.", "nobody: No one did."]
    rambling: ["staff: Uh, I don't know her name, I'm bad with names even in Chinese, but there was a lady with a blue jacket and a radio, she works there, and she pointed at this train and said get on."]
  fare:
    fluent: ["object: No, I don't think I should. I've already paid once, and the cancellation wasn't my fault.", "agree: That's a lot of money, but if those are the rules, I'll pay by card."]
    broken: ["object: I already buy ticket, why I need pay again? Is not fair.", "agree: Okay, no other way, I buy new one, can use card?"]
    terse: ["object: Ninety-six? No way.", "agree: Fine, I'll pay."]
    rambling: ["object: Ninety-six pounds, wow, um, that's like my food for two weeks, I'm only a student, and, I mean, your company cancelled the train, not me, so sorry, I'm not buying another ticket."]
  proof:
    fluent: ["shown: Yes, I took a picture of the departure board. You can see it says cancelled right here.", "none: I'm afraid I can't show you anything, because my phone has just died."]
    broken: ["shown: I have take a photo of the big screen, you look.", "none: Sorry, I no have evidence, only hear the broadcast."]
    terse: ["shown: This photo.", "shown: Yes, look here."]
    rambling: ["shown: Hmm, let me think, oh, actually I sent a picture to my mum, she always worries when I travel, wait, that's my lunch, here, this one, the board with the red letters."]
  deal:
    fluent: ["firm: I'd rather not. I did exactly what your staff told me, so I shouldn't be charged anything.", "pay: All right, ten pounds is much better than ninety-six. Let's do that."]
    broken: ["firm: Although ten pound is not much, but is not my wrong, I don't pay.", "pay: Ten pound I can accept, give you cash."]
    terse: ["firm: No, not a penny.", "pay: Okay, deal."]
    rambling: ["firm: Well, um, I know you're just doing your job, my uncle works on the railway too, but nobody told me about any stamp, and you've seen the photo, so I really think it should be free."]
  bought:
    fluent: ["told: I booked it on the Trainline app about a month ago.", "told: I got it from the ticket office at King's Cross last week."]
    broken: ["told: I buy on internet, very early so is cheap.", "told: My roommate help me bought from official website."]
    terse: ["told: Online.", "told: Station machine."]
    rambling: ["told: Oh, um, my classmate told me it's cheaper if you book early, she knows all these tricks, so I got it on the train company's website, like, six weeks ago, I think."]
  seat:
    fluent: ["move: Of course, I didn't notice the sign. I'll find somewhere else.", "stay: I'd prefer to keep sitting here unless someone turns up, as I lost my own reservation."]
    broken: ["move: Sorry, I don't know have people book it, I will change seat.", "stay: My luggage too heavy, can I still sit here?"]
    terse: ["move: Sure, no problem.", "stay: I'd rather stay."]
    rambling: ["move: Oh, really, sorry, I just sat down at the first empty one, I like the window because of the sheep, um, but yes, I'll take my things and go before they get on."]
  witness:
    fluent: ["accept: That's very kind of you. Could you tell him what the woman said?", "decline: Thank you so much, but I think I can sort this out myself."]
    broken: ["accept: Yes, thank you auntie, please help me say to him.", "decline: No need trouble you, I can explain by myself."]
    terse: ["accept: Yes, please!", "decline: I'm fine, thanks."]
    rambling: ["accept: Oh, you were there, yes, I remember your little dog, it's so cute, um, that would really help, because my English is not so good when I'm nervous and he doesn't believe me."]
irrelevant: ["My sister has just started learning the violin.", "Yesterday I cook too much rice, cannot finish.", "Those clouds look like it might snow.", "I need to get a haircut soon.", "My basketball team lose again last weekend.", "Do you have any grandchildren?", "Which river is most long in the world?", "I'd like the steak medium rare, please.", "Doctor, my throat is pain for three days.", "and then the, um"]
