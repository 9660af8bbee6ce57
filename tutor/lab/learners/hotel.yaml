# Model-written, without sight of the scene's examples.
goals:
  who:
    fluent: ["Good evening. I have a reservation under Chen Yiming.", "Yes, it's Laura Wang."]
    broken: ["My family name is Liu, name is Jiahui.", "I am call Zhao Lei, I already book."]
    terse: ["Li Na.", "Mr Huang."]
    rambling: ["Oh, good evening, sorry, I'm a bit out of breath, the taxi dropped me at the bottom of the hill, um, anyway, my name is Sun Wei."]
  how_long:
    fluent: ["I'll be here for three nights, leaving on Friday.", "Just the one night, I'm moving on tomorrow."]
    broken: ["I will live here two night.", "I want stay four day, four evening."]
    terse: ["Five nights.", "A week."]
    rambling: ["Well, um, I wanted to stay longer because everyone says the coast is beautiful, but my manager wouldn't give me more time off, so it's only two nights."]
  which_room:
    fluent: ["A double would be great, I like a bit of space.", "Could we have a twin? My sister's joining me later."]
    broken: ["I only one people, so single room is enough.", "I want the room have one big bed."]
    terse: ["Single, please.", "A twin."]
    rambling: ["Hmm, I always mix those up, um, last time I got a tiny bed and my feet were hanging off the end all night, so let me have the double."]
  read_back:
    fluent: ["yes: Yes, that's exactly what I need.", "no: Not quite, I'm actually staying four nights."]
    broken: ["yes: Right, no have mistake.", "no: No no, room is wrong, I want is twin."]
    terse: ["yes: Correct.", "no: No, three nights."]
    rambling: ["yes: Um, let me just check my calendar, my brain isn't working after twelve hours on trains and buses, one moment, yes, that's right, that's what I want."]
  passport:
    fluent: ["given: No problem, here you are.", "given: Of course. Feel free to make a copy if you need one."]
    broken: ["given: Here is, you can take look.", "given: Wait a moment, OK, passport give you."]
    terse: ["given: Sure, here.", "given: There you go."]
    rambling: ["given: Ah, yes, um, please don't laugh at the photo, it was taken eight years ago when I had a terrible haircut, it's in my coat somewhere, here, take it."]
  morning:
    fluent: ["Yes, please, I'd love to try a full English.", "I'll skip it, thanks. I'm planning to sleep in."]
    broken: ["OK, help me add the breakfast, every day I want.", "No need, I morning usually not eat."]
    terse: ["Yes, please.", "No breakfast."]
    rambling: ["Hmm, twelve pounds, um, at home I just have porridge and an egg, but I'll be walking all day and I don't know the cafés around here, so yes, please add it."]
  method:
    fluent: ["I'd like to pay by credit card, please.", "I'll pay in cash, as I've just changed some money."]
    broken: ["I use phone pay, is OK?", "Can I brush the card? Is Visa."]
    terse: ["Card.", "In cash."]
    rambling: ["Well, um, my father gave me a lot of notes before I left, he doesn't trust banks abroad, and I don't like carrying them around, so I'll pay cash."]
  settle:
    fluent: ["done: Here you are, that should cover it.", "done: Right, I've put my PIN in. Has it gone through?"]
    broken: ["done: OK, I now pay you, please check.", "done: I pay finish already."]
    terse: ["done: Here it is.", "done: Okay, paid."]
    rambling: ["done: Yes, sorry, um, just let me put these bags down, I really shouldn't have packed so many shoes, now where's my wallet, okay, there you go, that's the full amount."]
  room_key:
    fluent: ["done: No, I think I'm all set. Thanks, and good night.", "yes: Yes, there are a couple of things I wanted to ask."]
    broken: ["done: No more question, I very tired, want go sleep.", "yes: Yes, I have a small thing want to know."]
    terse: ["done: Nothing, thanks.", "yes: One question."]
    rambling: ["done: Three oh five, okay, um, that's funny, it's the same number as my dormitory at university, so I won't forget, no, nothing else for now, I just need a shower, thanks."]
  no_booking:
    fluent: ["proof: I booked online last month. Here's the confirmation email.", "none: Oh, I haven't actually made a reservation. I was hoping you'd have something available."]
    broken: ["proof: I book on Ctrip, have the order number, you see.", "none: I not book before, I just directly come."]
    terse: ["proof: On your website.", "none: I didn't book."]
    rambling: ["proof: Oh, really? Um, my wife did it on her laptop, she arranges everything in our house, and she sent me a screenshot, wait, here it is, with the reference number."]
  sea_view:
    fluent: ["accept: That sounds lovely, I'll take it.", "bargain: It's tempting, but could you do it for a bit less?"]
    broken: ["decline: No need, I just sleep in room, not look sea.", "bargain: Twenty-five little expensive, cheaper some can?"]
    terse: ["accept: Yes, why not.", "decline: No, thank you."]
    rambling: ["accept: Oh, um, I grew up in Xi'an, very far from the coast, and I didn't see the sea until I was twenty, so yes, I think it's worth the money."]
  not_ready:
    fluent: ["bags: Could I leave my suitcase with you and go for a walk along the beach?", "complain: That's rather disappointing. I've been travelling all day and check-in was supposed to start at three."]
    broken: ["wait: No matter, I sit in sofa wait a while.", "bags: I can put my luggages here? I go out eat something."]
    terse: ["wait: I'll wait here.", "bags: Leave my bags?"]
    rambling: ["wait: Oh, well, um, I promised to ring my mother when I arrived, and she always talks for at least half an hour, so I'll just sit in the lobby until it's ready."]
  declined:
    fluent: ["retry: That's strange. Could you try this Mastercard instead?", "cash: Sorry about that. Luckily I've got enough cash on me."]
    broken: ["retry: Maybe I press wrong password, let me do again.", "cash: Then I use the cash, I have pound."]
    terse: ["retry: Another card.", "cash: Is cash okay?"]
    rambling: ["cash: Oh dear, um, I forgot to tell my bank I was going abroad, and it's the middle of the night in China so I can't ring them, I'll just give you notes."]
irrelevant: ["My niece lost her first tooth on Sunday.", "I am study how to play chess recently.", "Our office printer keeps jamming.", "My cat very like sleep in box.", "That new science fiction film was far too long.", "What's the longest river in Africa?", "You is married or not?", "Could you check the oil and the front tyres?", "I want send this parcel to Canada, how heavy?", "sort of the, er, when"]
