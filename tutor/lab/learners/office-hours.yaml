# Model-written, without sight of the scene's examples.
goals:
  purpose:
    fluent: ["feedback: I got my essay back last week, and I'd like to understand what you meant by too descriptive.", "new_mark: I was quite disappointed with 52, so I wondered if you could look at the grade again."]
    broken: ["feedback: Teacher, my essay only get 52, I want to know how can I write more better.", "new_mark: I think my score is too low, can you give me add some points?"]
    terse: ["feedback: My essay comments.", "feedback: How to improve."]
    rambling: ["feedback: Sorry, I know you're busy, there was a long queue outside. Um, it's about my essay, the drivers one, I read your comment on the bus and, well, I don't really understand what I did wrong."]
  weakness:
    fluent: ["no_view: I suppose I just reported what the articles said and never really argued anything myself.", "defend: Honestly, I'm not sure anything was. I read six articles and spent two weeks on it."]
    broken: ["no_view: I only write other people's idea, my thinking just have one sentence in the last.", "other: Maybe my grammar have many mistake, and the data is not enough."]
    terse: ["no_view: My own opinion.", "other: More examples, maybe?"]
    rambling: ["no_view: Hmm, well, in my high school we always had to repeat the experts, you know, that was the safe way, so I think I did the same here and, um, forgot to say what I believe until the very end."]
  position:
    fluent: ["for: Yes, I think they should. Drivers cause pollution and delays, so it's fair that they pay.", "mixed: It depends on the city. It makes sense with a good metro, but not where people have no alternative."]
    broken: ["against: I think should not, drivers already pay many tax.", "for: City should collect the money, because now car is too much."]
    terse: ["for: Yes, they should.", "against: No, it's unfair."]
    rambling: ["for: Well, um, I come from Chengdu, and my father spends two hours in traffic every day, he listens to whole novels in the car, so, yeah, I'd say make people pay to drive into the centre."]
  evidence:
    fluent: ["research: I'd point to the London study, which found that traffic fell noticeably after the charge came in.", "personal: In my hometown, my neighbours all switched to the metro when driving got more expensive."]
    broken: ["research: Have one paper about London, it say after charge the car reduce twenty percent.", "personal: My uncle is drive taxi, he tell me the road every day very block."]
    terse: ["research: The London study.", "research: Traffic statistics."]
    rambling: ["research: Okay, so, one of the articles, I forget the author, it was the really long one with tiny print, um, it measured London's traffic before and after the charge, and I'd show you those numbers."]
  counter:
    fluent: ["cost: People on low incomes would be hit hardest, especially if they need a car to get to work.", "benefit: They'd say a charge cleans up the air and raises money for better buses."]
    broken: ["cost: For poor people is not fair, rich people don't care this small money.", "benefit: Other side will say, if charge, the traffic jam become less and air more fresh."]
    terse: ["cost: Shops lose customers.", "benefit: Less pollution."]
    rambling: ["cost: Oh, that's hard, um, let me think. My aunt is a nurse, she works nights, she's always tired, and there's no bus at that time, so people like her would have to pay every day with no choice."]
  request:
    fluent: ["smaller: Could you glance at a one-page outline before I start writing?", "draft: Would you be willing to read the whole essay before I submit it?"]
    broken: ["draft: After I write finish, can you help me check all the essay one time?", "smaller: I want you see my first paragraph only, tell me the direction is right or not."]
    terse: ["smaller: Check my plan?", "draft: Read my draft."]
    rambling: ["smaller: Well, I know you have so many students, my flatmate is in your class too, actually, so, um, nothing big, maybe just ten minutes to talk through my main argument before I write it."]
  commit:
    fluent: ["prepare: I'll bring an outline with my main claim and the evidence for each point.", "prepare: I'll do the reading first and write a short introduction that states my view."]
    broken: ["prepare: I will first read the article and write down my three opinion give you see.", "nothing: Sorry, these days I have many exam, maybe no time to prepare."]
    terse: ["prepare: A one-page plan.", "prepare: My thesis statement."]
    rambling: ["prepare: Oh, you're writing a book? I didn't know that, wow. Um, okay, so I'll go to the library this weekend, find some sources, and come with my argument written down and a list of questions."]
  day:
    fluent: ["tuesday: Tuesday morning would be perfect, thank you.", "thursday: I have a seminar on Tuesday, so Thursday would be better."]
    broken: ["thursday: Thursday afternoon two o'clock I have time.", "tuesday: I choose the Tuesday, because Thursday I have class."]
    terse: ["tuesday: Ten on Tuesday.", "thursday: Thursday, please."]
    rambling: ["thursday: Let me see, um, Tuesday I've got statistics, and it's right on the other side of campus, and he always finishes late, so I think the Thursday one is safer for me."]
  lecture:
    fluent: ["missed: I'm afraid I wasn't. I had a dentist's appointment that morning.", "came: Yes, I was, and I took notes, but I found it hard to apply them."]
    broken: ["missed: Sorry, that day I am sick so I didn't went.", "came: I have go, but you speak a little fast, I only understand half."]
    terse: ["came: Yes, I was.", "missed: No, sorry."]
    rambling: ["missed: Um, was that in week two? Because my visa was delayed, it was a nightmare, I kept phoning the embassy, and I only arrived in week three, so no, I didn't get to hear it."]
  knock:
    fluent: ["stay: Could I have just a few more minutes? I still have an important question.", "leave: That's all right, I don't want to keep them waiting. I can come another time."]
    broken: ["stay: Please wait, I still have question not ask finish.", "leave: Oh, no problem, I go first, let him come in."]
    terse: ["stay: Two more minutes?", "leave: We can stop."]
    rambling: ["stay: Oh, um, I feel bad for them, I waited forty minutes in that cold corridor myself, but we haven't really finished, so if you don't mind I'd like to carry on a little."]
  own_words:
    fluent: ["borrowed: I think that came from the London article. Sorry, I forgot to cite it.", "own: I wrote that one myself, actually. It took me ages."]
    broken: ["borrowed: This sentence is I see from the paper, I forget put the author name.", "own: Is I write by myself, not copy."]
    terse: ["own: It's mine.", "borrowed: From an article."]
    rambling: ["borrowed: Let me look, um, oh, that one. My notes were a real mess, I had them on my phone and on paper, and I think I copied it from one of the readings and lost the source."]
irrelevant:
  - "The canteen has started selling dumplings on the second floor."
  - "My bicycle tyre is broke again this morning."
  - "I bought a lovely plant for my windowsill."
  - "Yesterday night my roommate play guitar very loud."
  - "The leaves in the park have all turned yellow."
  - "Do you have any pets at home?"
  - "Which river is most long in the world?"
  - "I'd like a window seat and one bag to check in."
  - "Give me one large latte, no sugar."
  - "And then the, um"
