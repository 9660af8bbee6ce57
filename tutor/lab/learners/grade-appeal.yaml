# Model-written, without sight of the scene's examples.
goals:
  concern:
    fluent:
      - "raised: I'd like to talk about the mark you gave my essay, if you have a moment."
      - "raised: It's about my essay result. I think there may have been a mistake in the marking."
    broken:
      - "raised: Teacher, my essay score is too low, I want ask why."
      - "raised: I have some question about my paper's grade, I not very agree."
    terse:
      - "raised: My essay mark."
      - "raised: About my grade."
    rambling:
      - "raised: Sorry, um, wow, that's a lot of paper, I hope I'm not disturbing you, it's just that I got my essay back on Monday, and I was quite surprised by the mark and the feedback."
  expected:
    fluent:
      - "fair: I was expecting something around sixty-five, based on my other essays."
      - "fair: I'd hoped for the mid-sixties, to be honest."
    broken:
      - "fair: I think should have sixty-five point about."
      - "too_high: In China I always get ninety, so I think at least eighty-five."
    terse:
      - "fair: Around 65."
      - "fair: Sixty or so."
    rambling:
      - "fair: Well, um, I know the system's different here, my parents still don't understand it, but I read the criteria carefully and I thought, maybe, sixty-four, sixty-five, something like that."
  grounds:
    fluent:
      - "evidence: Your feedback says there are too few sources and no conclusion, but I cited twelve and I did write one."
      - "evidence: I think you may have missed the last page, because there are no comments on it."
    broken:
      - "evidence: You say I no have conclusion, but I have, and reference also many."
      - "effort: I spend three week write it, every day very hard, 52 is not fair."
    terse:
      - "evidence: You missed my conclusion."
      - "evidence: The comment about sources."
    rambling:
      - "evidence: Um, I don't want to be rude, I really enjoy your lectures, especially the one on the plague, but the comments say there's no conclusion, and, well, there is one, and there are twelve sources too."
  sources:
    fluent:
      - "many: I used twelve, and they're all listed in the bibliography."
      - "many: There are seven books and five journal articles, so twelve altogether."
    broken:
      - "many: Total have twelve, you can see the last page list."
      - "many: I use twelve piece of reference, not few."
    terse:
      - "many: Twelve."
      - "many: A dozen."
    rambling:
      - "many: So, um, I counted them again last night, and I remember because I had to carry them all home in the rain, there are twelve, and each one is in the footnotes."
  conclusion:
    fluent:
      - "shown: It's on page nine. If you turn over, you'll see it there."
      - "shown: It actually carries on for one more page, and that's where the conclusion is."
    broken:
      - "shown: Not stop in eight, behind still have one page, conclusion in there."
      - "shown: In the number nine page, you look, here no any your comment."
    terse:
      - "shown: Page nine."
      - "shown: On the next page."
    rambling:
      - "shown: Ah, well, um, maybe the pages stuck together, the library printer does that sometimes, but if you look just after page eight, here, there's a whole last section with my conclusion."
  weakness:
    fluent:
      - "admitted: Probably the introduction. It's too long and takes a while to reach my argument."
      - "admitted: I relied too heavily on one historian and didn't consider the opposing view enough."
    broken:
      - "admitted: My grammar not so good, some sentence is too long."
      - "admitted: I think middle part only tell story, analyse is not enough deep."
    terse:
      - "admitted: The introduction."
      - "admitted: My structure, probably."
    rambling:
      - "admitted: Hmm, um, my flatmate read it, she studies chemistry, and she got lost in the second section, and I think she's right, it jumps around and the paragraphs don't really connect."
  request:
    fluent:
      - "remark: I'd like my essay to be marked again, ideally by a second marker."
      - "remark: Only mine. Could someone take a fresh look at the whole thing, including page nine?"
    broken:
      - "remark: I hope you can let other teacher check it one more time."
      - "just_raise: Can you give me add some point, change to 65?"
    terse:
      - "remark: A re-mark, please."
      - "remark: Mark it again."
    rambling:
      - "remark: Oh, no, um, not all ninety, I know you're exhausted, my mum's a teacher too, I'm just asking if my one could be read again and graded with the conclusion included."
  risk:
    fluent:
      - "proceed: Yes, I understand it could go down, but I'm confident in my work."
      - "withdraw: In that case, I think I'll keep the 52. I can't afford to fail."
    broken:
      - "proceed: I know have risk, but I still want try."
      - "withdraw: Can become more low? Then forget it, I not do."
    terse:
      - "proceed: Yes, go ahead."
      - "proceed: I'll risk it."
    rambling:
      - "proceed: Hmm, um, that's a bit scary, my friend lost three marks that way last year, but I really believe it's better than fifty-two, so, yes, let's do it."
  offended:
    fluent:
      - "tactful: Not at all. Anyone could miss a page with ninety to mark, and I'd just like you to check."
      - "blunt: Well, I'm afraid missing a whole page does seem careless to me."
    broken:
      - "tactful: No no, I not this meaning, I know you very hard, only maybe small mistake."
      - "tactful: Sorry teacher, I very respect you, just want you look one page."
    terse:
      - "tactful: No, not at all."
      - "tactful: Of course not."
    rambling:
      - "tactful: Oh, no, um, sorry, my English sometimes sounds too direct, my landlady says so too, I really appreciate all your work, I just think one page might have been overlooked."
  late_flag:
    fluent:
      - "on_time: I submitted it on Thursday morning, a day before the deadline, and I have the receipt."
      - "on_time: That can't be right. I uploaded it two hours before it was due."
    broken:
      - "on_time: I not late, deadline before one day I already submit."
      - "late: Sorry, that day internet broken, I late ten minute."
    terse:
      - "on_time: Before the deadline."
      - "on_time: On time, Thursday."
    rambling:
      - "on_time: Late? Um, that's strange, because I remember I went out for noodles afterwards to celebrate, it was about ten in the morning, and the deadline wasn't until noon, so it was early."
  quiet_deal:
    fluent:
      - "firm: That's kind of you, but this mark counts towards my degree, so I'd still like it reviewed."
      - "tempted: Actually, that would be really useful. I'd be happy with that."
    broken:
      - "firm: Thank you, but next is next, this one I still want mark again."
      - "tempted: Okay, this is also good, you help me see next essay."
    terse:
      - "firm: No, sorry."
      - "firm: Not really, no."
    rambling:
      - "firm: Um, well, I'd love the help, the next one's on Napoleon and I know nothing about him, but it wouldn't fix this mark, so I'm afraid I can't just let it go."
irrelevant:
  - "I've started swimming on Sunday mornings."
  - "The supermarket has run out of eggs again."
  - "My mother send me a box of mooncake."
  - "It gets dark so early in December."
  - "Tonight I want cook tomato and egg."
  - "Which football team do you support?"
  - "Panda can live how many years?"
  - "I'd like to book a double room for three nights."
  - "Doctor, my throat is pain two days."
  - "about when it, er"
