# Model-written, without sight of the scene's examples.
goals:
  switch:
    fluent:
      - "asked: I'd like to drop Advanced Statistics and take Marketing instead."
      - "asked: I was wondering if it's still possible to transfer to the Marketing module."
    broken:
      - "asked: Teacher, I want change my course, from Statistic to Marketing."
      - "asked: I don't want continue the statistics class, can I go another one?"
    terse:
      - "asked: Changing modules."
      - "asked: Switching to Marketing."
    rambling:
      - "asked: Thanks, um, I'll be quick, I know there's a queue outside, so I've been thinking a lot, and talking with my parents, and I'd really like to move out of Statistics and into Marketing."
  problem:
    fluent:
      - "serious: The maths is far beyond my level, and I can't follow the lectures however hard I try."
      - "serious: It assumes we've done calculus, which I haven't, and I failed the first quiz."
    broken:
      - "serious: The math too difficult for me, teacher write formula I totally not understand."
      - "bored: This class is very boring, I have no interesting on it."
    terse:
      - "serious: Maths is too hard."
      - "serious: I can't keep up."
    rambling:
      - "serious: Well, um, the lecturer's nice, he even brings biscuits, but it's all proofs and matrices, and I spend, like, five hours on one worksheet and still get everything wrong."
  benefit:
    fluent:
      - "suits: I want to work in advertising after I graduate, so it's directly relevant."
      - "suits: I did an internship in a brand team last summer, and that's the career I'm aiming for."
    broken:
      - "suits: Future I want do the brand manager, this course is useful to my job."
      - "easy: I hear Marketing is more easy, no math, can get high score."
    terse:
      - "suits: Fits my career plans."
      - "suits: I want advertising work."
    rambling:
      - "suits: So, um, my family has a small tea business, mostly green tea, it's really good actually, and after graduating I plan to sell it abroad, so I need to understand customers and branding."
  deadline:
    fluent:
      - "ill: I was in bed with flu and couldn't leave my room."
      - "ill: I meant to come, but I had food poisoning and spent the day at the clinic."
    broken:
      - "ill: Last Friday I have a fever, very high, cannot get up."
      - "slipped: Sorry, I remember wrong the date, I think is this Friday."
    terse:
      - "ill: I was sick."
      - "ill: Bad flu."
    rambling:
      - "ill: Yeah, um, I'm really sorry, I had the form all ready, but my flatmate came back from London with some virus, and by Friday I'd caught it and was throwing up all day."
  proof:
    fluent:
      - "shown: Yes, here's a note from my doctor, dated last Friday."
      - "shown: The health centre gave me a certificate, and I can email it to you now."
    broken:
      - "shown: Have, doctor write a paper for me, you can look."
      - "none: I no have any paper with me, sorry."
    terse:
      - "shown: A doctor's note."
      - "shown: Yes, right here."
    rambling:
      - "shown: Um, yes, I think so, hang on, my bag's a mess, that's my shopping list, ah, here it is, the letter from the GP saying I had to stay at home."
  catch_up:
    fluent:
      - "plan: I'll watch all the recorded lectures this weekend and read one chapter every evening."
      - "plan: A friend on the course is lending me her notes, and I'll take any questions to the lecturer's office hour."
    broken:
      - "plan: I borrow classmate note, and every night see two lecture video."
      - "vague: I will try my best, very very hard study, please believe me."
    terse:
      - "plan: Watch the lecture recordings."
      - "vague: Work harder."
    rambling:
      - "plan: Okay, so, um, I was going to visit Bath on Saturday, but I'll cancel that, and I've already got the textbook, so I'll do the first three chapters and go through the slides online."
  essay:
    fluent:
      - "promise: Yes, you have my word. I'll start tonight and hand it in on time."
      - "cannot: I'm afraid Monday isn't realistic for me, as I'd need a few more days."
    broken:
      - "promise: No problem, Monday before I sure can finish."
      - "promise: I guarantee, this weekend not go out, only write it."
    terse:
      - "promise: Yes, I promise."
      - "promise: Monday's fine."
    rambling:
      - "promise: Monday, wow, um, that's soon, and it's my friend's birthday on Sunday, but she'll understand, so, okay, yes, I'll get it done by then, even if I have to stay up."
  extra_help:
    fluent:
      - "decline: Thanks, but I don't think so. Even with help, Statistics isn't what I need for my career."
      - "consider: It might help, I suppose. I'd be willing to try if I can't move."
    broken:
      - "decline: I think no use, my math base too weak, I still want change."
      - "consider: Maybe can try, the extra class is what time?"
    terse:
      - "decline: Not really."
      - "decline: I'd rather switch."
    rambling:
      - "decline: Hmm, um, I'm sorry about the forms, I hate forms too, but I already had a private tutor for two weeks and it made no difference, so I'd really prefer to move."
  full_group:
    fluent:
      - "chosen: Tuesday at eight works for me, as I'm an early riser."
      - "neither: Unfortunately I have a lab on Tuesday mornings and I work on Friday evenings."
    broken:
      - "chosen: Morning I cannot get up, I choose Friday six o'clock."
      - "chosen: Tuesday is okay for me, eight clock I can come."
    terse:
      - "chosen: Friday, please."
      - "chosen: Tuesday morning."
    rambling:
      - "chosen: Oh, um, neither is perfect, is it, my bus is always late in the mornings because of the school traffic, so I guess I'll go for the Friday evening one."
  lecturer:
    fluent:
      - "not_yet: No, I wanted to check with you first, but I can contact him today."
      - "asked: Yes, I saw him yesterday, and he said he's happy to have me."
    broken:
      - "not_yet: Still not, I don't know his office in where."
      - "asked: I already send email to him, he say is okay."
    terse:
      - "not_yet: Not yet."
      - "asked: Yes, he agreed."
    rambling:
      - "not_yet: Um, well, I did go to his office, it's in that new building with the funny stairs, but he wasn't there, so no, I haven't actually talked to him."
irrelevant:
  - "The canteen has started selling bubble tea."
  - "I saw a fox near the bins last night."
  - "My shoes is all wet because the rain."
  - "My cousin is getting married in May."
  - "I buy a new lamp, colour is green."
  - "Do you have any pets?"
  - "Who invent the telephone?"
  - "Two tickets for the seven o'clock film, please."
  - "This soup is cold, I want speak to manager."
  - "so with the other"
