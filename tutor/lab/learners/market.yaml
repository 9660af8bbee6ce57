# Model-written, without sight of the scene's examples.
goals:
  looking:
    fluent: ["jacket: I'm interested in that brown leather jacket hanging at the back.", "browsing: Nothing in particular, thanks. I'm just having a look around."]
    broken: ["jacket: I want see that brown colour leather coat.", "browsing: I just look look, not decide yet."]
    terse: ["jacket: That leather jacket.", "browsing: Just looking."]
    rambling: ["jacket: Well, um, I actually came out to buy vegetables, my fridge is totally empty, but then I walked past and saw that brown jacket, and I thought I'd ask about it."]
  size:
    fluent: ["given: I'm usually a medium, though it depends on the brand.", "given: A medium should be about right for me."]
    broken: ["given: I normal wear M size.", "given: In China I wear large, here maybe middle size."]
    terse: ["given: Medium.", "given: M, I think."]
    rambling: ["given: Um, it's confusing, because the sizes here are all bigger than at home, I ordered a shirt online and it was like a tent, but usually medium works."]
  opinion:
    fluent: ["doubtful: It's not bad, but it looks more worn than I expected.", "keen: I love it! It fits really well across the shoulders."]
    broken: ["doubtful: Just so-so, here is lose one button.", "keen: Very handsome, I very like this one."]
    terse: ["doubtful: Not sure.", "keen: Looks great!"]
    rambling: ["keen: Oh, wow, um, my dad had one like this in an old photo, with his motorbike, he looked so cool, and, yeah, I have to say it really suits me."]
  first_offer:
    fluent: ["offer: Eighty is a bit steep for me. Would you take forty?", "offer: I could give you thirty-five pounds for it."]
    broken: ["offer: Too expensive, forty pound can or not?", "no_good: Boss, can you more cheap a little?"]
    terse: ["offer: Forty-five.", "generous: Okay, eighty."]
    rambling: ["offer: Eighty, hmm, um, my aunt sells clothes in Guangzhou, and she always told me to start at half, so, don't be angry, I'll say forty pounds."]
  argue:
    fluent: ["flaw: There's a button missing, and I'd have to pay to get it replaced.", "rival: Another stall has a very similar one for fifty-five pounds."]
    broken: ["flaw: You see here, button is drop one, and it is old.", "money: I am student, no have so much money."]
    terse: ["flaw: Missing button.", "rival: Cheaper next door."]
    rambling: ["rival: Well, um, I've been walking around here for two hours, my feet are killing me, and the lady near the coffee van has nearly the same jacket for just fifty-five."]
  compare:
    fluent: ["leather: I prefer the real leather, because it'll last much longer.", "plastic: At that price, I might actually go for the plastic one."]
    broken: ["leather: Plastic I don't like, the real skin one is more better.", "plastic: Thirty pound is more cheap, I want try that one."]
    terse: ["leather: The brown leather.", "plastic: The cheaper one."]
    rambling: ["leather: Hmm, thirty is nice, but, um, I had a plastic one at university and it started peeling after one winter, little black bits everywhere, so honestly I still want the leather."]
  second_offer:
    fluent: ["holds: That's still more than I want to spend. I can go up to forty-five.", "no_number: That's a start, but surely you can do a bit better than that."]
    broken: ["holds: Seventy still expensive, I add little, forty-eight pound.", "gives_in: Okay okay, seventy I can accept, I buy."]
    terse: ["holds: Fifty pounds.", "no_number: Still too much."]
    rambling: ["holds: Seventy, um, thank you, but I just paid my rent, and London rent is crazy, you know, and there's still that button, so how about forty-six?"]
  last_offer:
    fluent: ["wins: Fifty pounds is my limit, and I'll take it off your hands right now.", "walks: Sorry, that's over my budget. I'll try the other stall."]
    broken: ["wins: Last price fifty, you agree I pay now.", "too_low: I most give you forty pound, cannot more."]
    terse: ["wins: Fifty, final.", "pays_more: Okay, sixty."]
    rambling: ["wins: Well, look, um, it's getting dark and it's going to rain, and you don't want to carry it home again, right? So let's say fifty and we can both go for dinner."]
  pay:
    fluent: ["paid: I'll pay by card, if that's all right.", "paid: I've got the exact money in cash. Here you are."]
    broken: ["paid: I use card to pay, can swipe?", "paid: I give you cash, you count it."]
    terse: ["paid: Cash.", "paid: Contactless, please."]
    rambling: ["paid: Um, let me check, I thought I had some notes, but, oh, I spent them on lunch, there's a great noodle stall over there, so it'll have to be card."]
  other_buyer:
    fluent: ["cool: Maybe, but only at the right price. If she wants it, she can have it.", "eager: Yes, definitely! Please don't sell it to her."]
    broken: ["cool: No matter, she want then give her, other shop also have.", "eager: I still want, I come first, you keep for me."]
    terse: ["cool: Depends on price.", "eager: Yes, very."]
    rambling: ["cool: Ha, um, they always say that in the markets in Beijing too, there's always some lady coming back, so, well, I might be, but I'm in no hurry."]
  scarf:
    fluent: ["declines: No, thanks, I'm only after the jacket today.", "tries: Go on, then, let's see how it looks with the jacket."]
    broken: ["declines: Scarf no need, my home have many.", "tries: Okay, this colour is nice, I try try."]
    terse: ["declines: No, thank you.", "tries: Sure, why not?"]
    rambling: ["declines: Oh, it's pretty, but, um, my grandmother knits me one every single winter, I have a whole drawer full of them, so I think I'll pass."]
  tourist:
    fluent: ["local: I live just around the corner, and I come here most weekends.", "visitor: I'm only here on holiday for a couple of weeks."]
    broken: ["local: I am live in London three year already.", "visitor: I from China come here travel, next week go back."]
    terse: ["local: I live here.", "visitor: Just visiting."]
    rambling: ["local: Well, um, I was born in Chengdu, you know, where the pandas are, but I've been working in Hackney for five years now, so I guess this is home."]
irrelevant: ["My laptop took ages to update this morning.", "Last night I dream I can fly.", "Our teacher is retiring at the end of term.", "My roommate cook fish, whole kitchen is smell.", "The river froze over last January.", "Can you play any musical instruments?", "Moon is how far from the earth?", "I'd like to send this parcel to Australia.", "My room heater is not work, please send people fix.", "or maybe when it"]
