# Model-written, without sight of the scene's examples.
goals:
  problem:
    fluent: ["missing: I've just flown in from Beijing and my suitcase hasn't turned up.", "missing: I'd like to report a lost bag. It wasn't on the carousel."]
    broken: ["missing: My luggage is not come out, I can't find.", "missing: Everybody take their box, only my one is disappear."]
    terse: ["missing: Suitcase missing.", "missing: No bag."]
    rambling: ["missing: Well, um, it's been such a long day, I left home at five this morning, and now everyone else from my flight has gone off with their things and my case just isn't there."]
  waited:
    fluent: ["looked: Yes, I stood there until it stopped, and there was nothing left on it.", "not_yet: To be honest, it was still moving when I came over here."]
    broken: ["looked: I already wait one hour, the belt is not move now.", "not_yet: Not yet stop, I too worry so I come first."]
    terse: ["looked: Yes, I did.", "looked: Until the end."]
    rambling: ["looked: Oh, believe me, um, I watched the same cardboard box go round about thirty times, I nearly made friends with it, and then the machine switched off, and I checked the other belts too."]
  describe:
    fluent: ["described: It's a large blue suitcase with a red ribbon tied to the handle.", "described: It's dark blue, hard-sided and quite big, with four wheels."]
    broken: ["described: Is blue colour, very big, on top have a red rope.", "described: My box is big one, blue, I tie red ribbon on it."]
    terse: ["described: Big and blue.", "described: Blue, red ribbon."]
    rambling: ["described: Um, so, it's blue, about this high, I bought it for university, and my mum tied a red ribbon on it, because red is lucky in China, although not today, I suppose."]
  contents:
    fluent: ["listed: Mostly clothes, including the suit I'm wearing to a wedding.", "listed: There's a green silk dress, two pairs of shoes and a gift for the bride."]
    broken: ["listed: Inside have my all clothes and some tea.", "listed: I put many cloth, shoes, and one present for marry."]
    terse: ["listed: My clothes.", "listed: Dress and shoes."]
    rambling: ["listed: Oh, let me think, um, I packed at midnight with the cat sitting in it, so, some shirts, trousers, my best jacket, and a tea set wrapped in a jumper."]
  delivery:
    fluent: ["deliver: I'd rather not. Could you have it sent to the Station Hotel instead?", "collect: I suppose I could pick it up, if you let me know when it arrives."]
    broken: ["deliver: Airport too far, please you send to my hotel.", "collect: OK, I can by myself come back take it."]
    terse: ["deliver: Please deliver it.", "deliver: No, Station Hotel."]
    rambling: ["deliver: Hmm, well, I don't have a car, and, um, I got completely lost on the underground last time I was here, so I really think you should bring it to me at the Station Hotel."]
  need:
    fluent: ["things: Yes, I'm going to a wedding tomorrow and I have nothing to wear.", "things: I need a formal outfit and some shoes by tomorrow morning."]
    broken: ["things: Tomorrow my friend marry, I no have clothes, cannot wear this.", "nothing: No need anything, I can borrow from my cousin."]
    terse: ["things: Wedding clothes.", "things: A suit."]
    rambling: ["things: Two days? Um, the thing is, my best friend is getting married tomorrow, we've known each other since kindergarten, and all I've got is this tracksuit, so I really need a dress."]
  offer:
    fluent: ["money: That's kind, but I can't wear a T-shirt to a wedding. Will the airline pay for new clothes?", "money: I'm afraid not. If I buy a suit and keep the receipt, can I claim it back?"]
    broken: ["money: This not enough, you should give me money buy new clothes.", "enough: OK, this is can, thank you give me."]
    terse: ["money: I need compensation.", "enough: That'll do."]
    rambling: ["money: Well, um, the toothbrush is useful, thank you, but imagine the wedding photos, everybody in beautiful dresses and me in an airline T-shirt, so I really think you should cover the cost of an outfit."]
  tag:
    fluent: ["here: Yes, they stuck it on the back of my boarding pass. Here you are.", "gone: I'm sorry, I think I threw it away on the plane."]
    broken: ["here: Is this small paper? I have, give you.", "gone: I can't find, maybe I lose it in Beijing."]
    terse: ["here: Right here.", "gone: Lost it."]
    rambling: ["here: The sticker, um, hang on, I keep everything, my husband laughs at me because my purse is full of old receipts, no, not that one, ah, yes, here it is."]
  wrong_bag:
    fluent: ["not_mine: No, that's not it. Mine's blue and much bigger.", "not_mine: I'm afraid that belongs to somebody else."]
    broken: ["not_mine: This not my, my one is blue colour.", "not_mine: No, too small, I never see this bag."]
    terse: ["not_mine: Not mine.", "not_mine: No, mine's blue."]
    rambling: ["not_mine: Oh, I wish it was, um, it's actually nicer than mine, my sister has one just like it, but no, I'm looking for a big blue one with a ribbon."]
  contact:
    fluent: ["given: You can ring me on 07700 900635, any time.", "given: Email's probably best. It's fang dot li at example dot com."]
    broken: ["given: You can call to Station Hotel find me.", "given: My China number cannot use here, you send email to me."]
    terse: ["given: Text me.", "given: By phone."]
    rambling: ["given: Um, well, I've just bought a British SIM card from that machine, it was so expensive, and I haven't learned the number yet, so it's best to leave a message at my hotel's reception."]
irrelevant: ["My grandfather does tai chi in the park every morning.", "This year the strawberry is very sweet.", "I've nearly finished a thousand-piece jigsaw.", "My computer update by itself again.", "Our team came second in the pub quiz.", "Why is the sky blue?", "You can play guitar or not?", "Two seats for the late show, near the back, please.", "Teacher, when we need hand in the essay?", "well, if it's about the"]
