# Model-written, without sight of the scene's examples.
goals:
  interest:
    fluent: ["people: I've just moved here and don't know anyone, so I'd love to make some friends.", "outdoors: I'd like to get out of the city and see the countryside."]
    broken: ["people: I am new student, want to know more friend.", "outdoors: I like the nature and climb mountain, is good for healthy."]
    terse: ["people: Meeting people.", "outdoors: Fresh air."]
    rambling: ["people: Well, um, I nearly joined the chess club, they had free sweets, but nobody there was talking, and I've been a bit lonely since I arrived, so I want somewhere I can chat to people."]
  experience:
    fluent: ["beginner: Only a little. I've done a couple of easy walks with my family.", "walker: Yes, I used to go hiking most weekends back home."]
    broken: ["no: No, I never climb the hill before.", "walker: I climbed many mountain in China, like Huangshan and Taishan."]
    terse: ["no: No, never.", "beginner: Just a bit."]
    rambling: ["beginner: Um, well, I'm from Shanghai and it's completely flat, the highest thing is the office towers, so, you know, I walk in parks and went up one small hill once, but I'm pretty new to it."]
  day:
    fluent: ["other_day: I work on Saturdays, unfortunately. Do you do anything on Sundays?", "busy: I'm afraid I can't. That's the day I work."]
    broken: ["busy: Saturday I have part-time job, cannot come.", "other_day: Saturday no, but Sunday I have time, can I go that day?"]
    terse: ["busy: Sorry, I'm working.", "other_day: Only Sundays."]
    rambling: ["other_day: Oh, that's a pity, um, I just got a job in a supermarket, I only started last week so I can't ask for Saturdays off yet, but I'm completely free on Sunday."]
  boots:
    fluent: ["trainers: I've only got trainers. Would those be okay?", "borrow: I haven't, but is there a pair I could borrow?"]
    broken: ["trainers: I no have boots, only have the sport shoes.", "buy: Now don't have, but I can go buy a second-hand one."]
    terse: ["borrow: Can I borrow some?", "trainers: Just trainers."]
    rambling: ["borrow: Um, no, my suitcase was so full, my mum packed a rice cooker in it, so I left them out, but my flatmate has some and we're the same size, so I could ask her to lend me hers."]
  fee:
    fluent: ["too_much: That's a bit more than I can afford, to be honest.", "too_much: Thirty's over my budget. Is there a discount for new students?"]
    broken: ["too_much: Thirty pound is too expensive for me, can cheaper a little?", "fine: One year thirty, is okay, not expensive."]
    terse: ["too_much: Too expensive.", "fine: That's fine."]
    rambling: ["too_much: Oh, thirty, um, I understand buses aren't cheap, but I've just paid my deposit and bought all my textbooks, one was sixty pounds, can you believe it, so I don't have that much."]
  offer:
    fluent: ["enough: I could pay twenty pounds today. That's all I have.", "low: Would you take fifteen?"]
    broken: ["enough: I most can give twenty pound.", "low: Ten pound can or not? I am poor student."]
    terse: ["enough: Twenty.", "low: Maybe twelve pounds?"]
    rambling: ["enough: Let me look, um, I don't get paid until the end of the month, and I still need to buy rice and things, so, well, I could manage twenty, but really no more."]
  decide:
    fluent: ["join: Yes, please, I can't wait for the first walk.", "later: I'd like to look at the other clubs first and come back, if that's okay."]
    broken: ["join: Okay, I want join, you write my name.", "later: Let me think think, tomorrow I tell you."]
    terse: ["join: Sign me up!", "later: Maybe later."]
    rambling: ["join: Well, um, I promised myself I'd look at every table first, there's a whole other hall, apparently, but you've been so friendly, so yes, go on, put me on the list."]
  who:
    fluent: ["My name's Li Wen.", "You can put Emily Zhang, please."]
    broken: ["My name is call Chen Hao.", "I am Wang Fang, Wang is family name."]
    terse: ["Zhou Min.", "Kevin."]
    rambling: ["Um, well, my teacher at primary school gave me an English name, but I never liked it and nobody uses it now, so just put my real one, it's Liu Yang."]
  photo:
    fluent: ["yes: Sure, go ahead. Where should I stand?", "no: I'd rather not, thanks. I don't like having my picture online."]
    broken: ["yes: Can, no problem, please take me beautiful a little.", "no: Sorry, I am shy, don't like take photo."]
    terse: ["yes: Yes, okay.", "no: No, thanks."]
    rambling: ["no: Oh, um, today? I only got off the plane on Sunday and I've hardly slept, the jet lag is terrible, and my hair's a mess, so I'd prefer not to, sorry."]
  rain:
    fluent: ["fine: I don't mind it at all. I've got a good waterproof jacket.", "dislike: To be honest, I really hate getting wet."]
    broken: ["fine: Rain is no problem, my hometown every day is raining.", "dislike: I don't very like rain, easy to catch cold."]
    terse: ["fine: Rain's fine.", "dislike: Not really."]
    rambling: ["fine: Ha, well, everyone warned me about British weather, my grandmother made me bring three umbrellas, but, um, we have typhoons where I'm from, so a bit of rain won't bother me."]
  hat:
    fluent: ["no: It's lovely, but I can't spend any more today.", "yes: Go on, then. I love orange, so I'll take one."]
    broken: ["no: No need, thank you, my money is not enough.", "yes: Is very cute, I want buy one."]
    terse: ["no: No hat, thanks.", "yes: Yes, please!"]
    rambling: ["no: Oh, it's very, um, bright, isn't it? My dad has one like that for fishing. But I've got to be careful with money this month, so I think I'll leave it."]
irrelevant:
  - "My laptop keeps restarting by itself."
  - "This morning I eat two egg and a toast."
  - "The chemistry lecture was moved to another room."
  - "My sister is study piano for ten years."
  - "I've nearly finished that detective novel."
  - "What's your favourite TV series?"
  - "Australia capital is which city?"
  - "I'd like to send this parcel by airmail."
  - "Excuse me, this soup is cold, I want change one."
  - "It was just, like, when"
