format: 2
title: {en: Questioning a mark, zh: 申请成绩复核}
emoji: 📝
category: study
level: B2+
brief:
  en: Your essay got 52, and you expected about 65. The feedback says that you had too few sources and no conclusion, but you used twelve sources and your conclusion is on page nine, where there are no comments at all. Persuade your lecturer to have it marked again.
  zh: 你的论文只得了 52 分，而你预期在 65 分左右。评语说你引用的文献太少、没有结论，可你引用了十二篇文献，结论就在第九页，而那一页上没有任何批注。说服老师安排重新评分。
character:
  name: Martin
  title: {en: Lecturer, zh: 任课老师}
  role: a university history lecturer who has just marked ninety essays
  manner: proud, precise and a little defensive, but honest when shown evidence
  aim: He wants to protect his name as a careful marker, and not to reopen a pile of essays.
  voice: {gender: male, pitch: 0.97, pace: 0.96}
grammar: [past, perfect, comparing, negation, indirect_questions, plurals, sentences]
vocabulary: [essay, mark, feedback, sources, conclusion, appeal, second marker, criteria, bibliography, re-mark]
greeting:
  A2: ["(Hello|Come in), sit down. What do you want to talk about?", "(Yes|Hello), come in. How can I help?"]
  B1: ["(Come in|Have a seat), and mind the essays. What did you want to see me about?", "(Ah|Hello), I've only just finished marking. What can I do for you?"]
  B2+: ["(Come in|Do sit down), though after ninety essays I'm not at my best. What's on your mind?", "(Ah|Well), I'm always popular the day after results. What brings you here?"]

stages:
  raise:
    next: [evidence]
    goals:
      concern:
        description: "They say that they have come about their essay or mark."
        say: "Very well, let me find your essay."
        label: {en: Say that you want to discuss your mark, zh: 说明你想谈谈成绩}
        ask:
          A2: ["What do you want to (talk|ask) about?", "How can I help (you|today)?"]
          B1: ["What did you want to (see me about|discuss)?", "(So|Now), what can I do for you?"]
        again: ["Is it about your (essay|mark)?"]
        answers:
          raised:
            description: "They want to discuss or question their essay mark."
            examples: [My essay., The mark., My score too low I think wrong., Teacher why I only get 52?, I'd like to discuss the mark for my essay., I was disappointed with my result., I think there may be a mistake in my grade., I have some questions about your comments., "I come to talk about my essay score.", "I'm not satisfied with the grade you gave."]
            say: ["Ah yes, I have your essay here, with its 52.", "You got 52, and I do mark very carefully."]
        skip: ["I expect it's about the 52 on your essay."]
        hint: {idea: {en: Say that you have come about your essay mark., zh: 说明你是为论文成绩来的。}, frame: I'd like to discuss …, example: I'd like to discuss the mark for my essay.}
      expected:
        description: "They say what mark they expected or deserve."
        say: "More than I gave you, in any case."
        label: {en: Say what mark you expected, zh: 说出你预期的分数}
        ask:
          A2: ["What mark did you (expect|hope for)?", "What mark do you think is (fair|right)?"]
          B1: ["What mark (were you expecting|did you have in mind)?", "And what mark would you have given (it|yourself)?"]
        again: ["Give me a number, (60, 65 or 70|55, 60 or 65)?"]
        answers:
          too_high:
            description: "They expected a mark above 75."
            figure: {least: 76}
            examples: [Ninety., Full marks., I think 85 is okay., I want get 90 score., I was expecting at least 80., It deserves the top mark., I'd have given it 95., "I thought I could get at least eighty-five.", "In my mind it deserves ninety."]
            keep_open: true
            say: ["In this country, even 70 is (excellent|outstanding). What's a more realistic number?", "I give that about once in (ten|twenty) years. What mark would really be fair?"]
          fair:
            description: "They expected a higher mark, of 75 or less."
            figure: {least: 13, most: 75}
            examples: [Sixty-five., About 60., I think can get 65., Should be more high., I was expecting something closer to 65., Somewhere in the sixties., I usually get around 68., A good deal higher than this., "I was hoping for around sixty-five.", "I guessed it would be sixty something."]
            say: ["Hmm, {figure} is not what I saw, but students and markers often differ.", "Well, students and markers often see an essay differently."]
        skip: ["More than I gave you, I imagine."]
        hint: {idea: {en: Name the mark that you expected., zh: 说出你预期的分数。}, frame: I was expecting something closer to …, example: I was expecting something closer to 65.}
  evidence:
    next: [remedy]
    goals:
      grounds:
        description: "They say why they think that the mark is wrong."
        say: "Hmm, let's test that against my comments."
        label: {en: Say why the mark is wrong, zh: 说明分数为什么有问题}
        ask:
          A2: ["Why do you think my mark is (wrong|too low)?", "What is (wrong|the problem) with my marking?"]
          B1: ["What (exactly|precisely) do you think I got wrong?", "What makes you think the mark is (wrong|unfair)?"]
          B2+: ["Disappointment isn't grounds for an appeal. Where (exactly|precisely) do you say I went wrong?", "In twenty years I've (rarely|hardly ever) had a mark changed. On what grounds are you challenging this one?"]
        ask_briefly: "What exactly do you think I got wrong?"
        again: ["Is something in my (comments|feedback) not true?"]
        answers:
          evidence:
            description: "They say that the feedback is wrong or missed something."
            examples: [The feedback., My conclusion., You say no conclusion but I have., I think you not read all., The feedback doesn't match what I wrote., I used far more sources than you say., Part of my essay seems to have been missed., I answered the question and met all the requirements., "Your comments don't match what I wrote.", "I think part of my essay wasn't read."]
            say: ["It's a serious thing to say that my comments are wrong.", "If I've got something wrong, I want to know."]
          effort:
            description: "They argue from effort, need or other students' marks."
            examples: [So much effort., It's unfair., I work very hard on it., My friend get more high., I spent three weeks writing it., I need a better mark for my scholarship., My parents will be so disappointed., "I spent three whole weeks on it.", "My friend wrote less but got higher score."]
            keep_open: true
            say: ["I can only mark what's on the (page|paper). Which of my comments is wrong?", "I (sympathise|understand), but that isn't a reason to change it. What's wrong in my feedback?"]
        skip: ["Let's look at my comments together, then."]
        hint: {idea: {en: Say that the feedback doesn't fit your essay., zh: 指出评语与你的论文不符。}, frame: "With respect, … doesn't match …", example: "With respect, the feedback doesn't match what I wrote."}
      sources:
        description: "They say how many sources they used in the essay."
        say: "Well, the list of sources will settle that."
        label: {en: Defend your sources, zh: 为你引用的文献辩护}
        ask:
          A2: ["I saw only (three or four|a few) sources. How many did you use?", "I wrote that you (need|needed) more sources. How many did you use?"]
          B1: ["I remember (very few|only three or four) sources. How many do you say you used?", "My note says the reading was (thin|weak). How many sources did you actually use?"]
        ask_briefly: "How many sources did you actually use?"
        again: ["How many books and articles did you (use|read), two or twelve?"]
        answers:
          many:
            description: "They used many sources, six or more."
            figure: {least: 6}
            examples: [Twelve., A dozen., I use 12 source., I read many book and article., I actually cited twelve sources., They're all listed in the bibliography., There are twelve books and articles in all., "My reference list has twelve items.", "I cited more than ten books and articles."]
            say: ["Odd, I don't remember seeing {figure} sources.", "That's rather more sources than I remember."]
          few:
            description: "They used few sources, five or fewer."
            figure: {most: 5}
            examples: [Three., Only a few., I use not many., Maybe four book only., You're right that I didn't read enough., I mostly relied on the textbook., I could have used more., "I only used three books.", "There are just four references in it."]
            say: ["Then my comment about sources stands."]
        skip: ["We'll leave the sources for now."]
        hint: {idea: {en: Say how many sources you used., zh: 说出你引用了多少文献。}, frame: I actually used …, example: I actually used twelve sources.}
      conclusion:
        description: "They say whether or where the essay has a conclusion."
        say: "Well, I can only go by what I read."
        label: {en: Point out what he missed, zh: 指出老师漏看的部分}
        ask:
          A2: ["I didn't (see|find) a conclusion. Where is it?", "Your essay just stops on page eight. Where is the (conclusion|ending)?"]
          B1: ["As I remember, the essay simply (stops|ends) on page eight. Where's your conclusion?", "I can't give marks for a conclusion I can't (find|see). Where is it?"]
          B2+: ["I (definitely|clearly) recall the argument breaking off on page eight. Where is this conclusion supposed to be?", "An essay without a conclusion can't expect (much|the sixties). Can you show me where yours is?"]
        ask_briefly: "Where exactly is your conclusion?"
        again: ["Which page is your conclusion (on|written on)?"]
        answers:
          absent:
            description: "They admit that they wrote no conclusion."
            examples: [I forgot., There isn't one., I no write it., No time for finish., I ran out of time at the end., You're right that I left it out., I didn't think I needed one., "I ran out of time to write the ending.", "It's true I forgot the conclusion."]
            say: ["Then I can hardly give marks for a conclusion."]
          shown:
            description: "They say that the essay has a conclusion, or where it is."
            examples: [Page nine., At the end., Conclusion in last page., You look here have it., If you look at page nine you'll find it., There's another page that you haven't commented on., It comes just before the bibliography., I think you may have missed a page., "My summary is on page nine.", "I did conclude in the final paragraph."]
            say: ["Good heavens, there's a conclusion on page nine, and I haven't written a thing on it.", "Oh dear, here's page nine, and it seems I never saw it."]
        skip: ["I can only go by what I read."]
        hint: {idea: {en: Tell him which page to look at., zh: 告诉老师该看哪一页。}, frame: "If you look at …, you'll find …", example: "If you look at page nine, you'll find my conclusion."}
      weakness:
        description: "They say what is weak in their essay, or that nothing is."
        say: "It's hard to judge your own work, I know."
        level: B2+
        label: {en: Admit a weakness in your essay, zh: 承认论文的一处不足}
        ask: ["(Still|Even so), no essay is perfect. What would you say is the weakest part of yours?", "Let's see how (fair|honest) a judge you are. What could you have done better?"]
        ask_briefly: "What would you say is the weakest part of your essay?"
        again: ["Could the (structure|introduction) be better, or perhaps the grammar?"]
        answers:
          admitted:
            description: "They admit a weakness in their essay."
            examples: [The introduction., My grammar., My English have some mistake., Middle part not so clear., I admit the structure could be tighter., I described too much and analysed too little., I should have considered the other side., "My introduction was a bit too long.", "Maybe my argument is not deep enough."]
            say: ["I respect you for admitting a weakness."]
          denied:
            description: "They say that their essay has no weakness."
            examples: ["Nothing.", "My essay no have weak point.", "I wouldn't change a word of it.", "I can't find any problem in my essay.", "Every part of it is well written."]
            say: "Then it would be the first perfect essay in my twenty years."
        skip: ["It's hard to judge your own work, I know."]
        hint: {idea: {en: Admit one small weakness., zh: 承认一处小小的不足。}, frame: I admit that …, example: I admit that the introduction could be clearer.}
      reasons: {use: reason, level: B1, label: {en: Back up a point with a reason, zh: 用理由支持你的观点}}
  remedy:
    next: [remarked, stands]
    goals:
      request:
        description: "They say what they want done about the mark."
        say: "Well, the usual step is to have it marked again."
        label: {en: Ask for the essay to be marked again, zh: 请求重新评分}
        ask:
          A2: ["What do you want me to do (now|about it)?", "(So|Well), what are you asking for?"]
          B1: ["I've no wish to open up ninety essays again. What (exactly|precisely) are you asking me to do?", "(So|Well), what would you like to happen now?"]
        ask_briefly: "What exactly are you asking me to do?"
        again: ["Do you want (somebody|another teacher) to mark it again?"]
        answers:
          remark:
            description: "They ask for the essay to be read or marked again."
            examples: [A re-mark., Second opinion., Please you check one more time., I want other teacher see it., Would it be possible to have it marked again?, I'd like you to read the whole essay., I want to make a formal appeal., Could you take the last page into account?, "I want another teacher to grade it.", "Please arrange a second check of my paper."]
            say: ["You're within your rights to ask for a second marking.", "I can't say I'm pleased, but a second marking is a proper request."]
          just_raise:
            description: "They ask him simply to raise the mark."
            examples: [More marks., Just 65., You give me high score., Please add ten point., Could you just raise it to 65?, I want you to change my grade., Put the mark up a bit., "Just add ten points for me.", "You can directly change it to sixty-five."]
            keep_open: true
            say: ["I can't (hand out|add) marks like sweets. Are you asking for it to be marked again?", "No mark changes without a (fresh|second) reading. Is that what you want?"]
          drop:
            description: "They want only an explanation or advice, not a new mark."
            examples: [Nothing., Leave it., No need do anything., I only want know why., I just wanted to understand the mark., I'd like advice for next time., Let's forget about it., "I don't need new score, only to understand.", "Some advice is enough and the mark can stay."]
            say: ["Very well, though you should know what the choice is."]
        skip: ["The usual step is to have it marked again."]
        hint: {idea: {en: Ask politely for a new marking., zh: 礼貌地请求重新评分。}, frame: Would it be possible to …?, example: Would it be possible to have it marked again?}
      risk:
        description: "They decide whether to risk a second marking."
        only_when_asked: true
        label: {en: Decide whether to take the risk, zh: 决定是否承担风险}
        ask:
          A2: ["A new mark can go up or down. Do you want to (try|go ahead)?", "A second teacher may give you less than 52. Do you want to (try|go ahead)?"]
          B1: ["A second marker's decision is final, and it can go down as well as up. Do you want to (go ahead|take that risk)?", "I (should|must) warn you that a second marker could give you less than 52. Shall I send it to her?"]
        ask_briefly: "A second mark is final and could be lower, so do you want to go ahead?"
        again: ["Do you want a new mark, or will you (keep|stay with) 52?"]
        answers:
          withdraw:
            description: "They keep the 52 for now instead of risking a re-mark."
            check: "So you'd like to keep the 52 for now, is that right?"
            examples: [Too risky., Keep 52., I scared it go down., No need I keep this score., I'd rather not take the chance., I need to think about it first., On second thoughts I'll leave it.]
            say: ["That's (your choice|up to you), of course.", "(Very well|All right), there's no shame in being careful."]
          proceed:
            description: "They accept the risk and want the second marking."
            check: "So shall I send it to the second marker?"
            use: yes
            examples: [Go ahead., I'm sure., I still want try., I not afraid please check., I'm willing to take that risk., I'm confident in my work., I understand and I'd still like a second opinion.]
            say: ["You've got (courage|confidence), I'll give you that.", "(Very well|So be it), you know your own mind."]
        skip: ["I won't do anything without a clear yes."]
        hint: {idea: {en: Say whether you accept the risk., zh: 说说你是否愿意承担风险。}, frame: I'm willing to …, example: I'm willing to take that risk.}
  remarked:
    when: {risk: proceed}
    outcome: {result: achieved, en: "Your essay will be marked again.", zh: "你的论文将被重新评分。"}
    ending:
      - "I'll send every page to the second marker (today|this afternoon). You'll have the result in ten days."
      - "It goes to the second marker today, and you'll hear in ten days. Between (us|ourselves), you were right to come."
  stands:
    outcome: {result: not_achieved, en: "Your essay will not be marked again, so the 52 stands.", zh: "你的论文不会重评，成绩仍是 52 分。"}
    ending:
      - "The 52 (stands|stays) for now, then. You have until Friday if you want to appeal."
      - "We'll leave it at 52 (for now|for the moment). The appeal form is online until Friday, should you want it."

events:
  offended:
    description: "They say whether they think that the lecturer is careless."
    only_when_asked: true
    after: grounds
    label: {en: Calm him down without giving in, zh: 安抚老师但不让步}
    ask:
      A2: ["(Wait|One moment), I'm a careful teacher. Are you saying I'm bad at my job?", "I work (very|really) hard on these essays. Do you think I'm careless?"]
      B1: ["I gave up (my weekend|two weekends) for these essays. Are you calling me careless?", "(Just a moment|Hold on). Are you suggesting that I don't do my job properly?"]
    ask_briefly: "Are you calling me careless?"
    again: ["Do you think I'm a (bad|careless) teacher, yes or no?"]
    answers:
      tactful:
        description: "They reassure him that they do not think him careless."
        use: no
        examples: [Not at all., Of course not., Sorry I no mean that., You are good teacher just small mistake., Anyone could miss something with so many essays., I didn't mean to offend you., I only want to understand the mark.]
        say: ["(Forgive me|I'm sorry), it's been a long week.", "(All right|Very well), perhaps I was too quick to take offence."]
      blunt:
        description: "They tell him that he was careless."
        use: yes
        examples: [A little., This time yes., You not careful this time., I think you mark too fast., Frankly I think you rushed it., You should have read it properly., It does look careless to me.]
        say: ["Then you'd better be able to (prove|show) it.", "(Well|Goodness), you're certainly direct."]
    skip: ["Never mind, let's stick to the essay."]
    hint: {idea: {en: Say that you don't mean to blame him., zh: 表明你无意责怪他。}, frame: "Not at all, I just …", example: "Not at all, I just think something was missed."}
  late_flag:
    description: "They say when they handed in the essay."
    say: "No matter, I took nothing off for lateness."
    after: expected
    label: {en: Say when you handed it in, zh: 说明交论文的时间}
    ask:
      A2: ["(Hmm|Wait), the computer says your essay was late. When did you send it?", "There is a note here that says (late|one day late). When did you send your essay?"]
      B1: ["(Hang on|Hmm), the system shows your essay as late. When did you hand it in?", "There's a late flag (beside|next to) your name. When did you submit it?"]
    ask_briefly: "The system shows your essay as late, so when did you hand it in?"
    again: ["Did you send it (on time|before the deadline), or late?"]
    answers:
      on_time:
        description: "They handed in the essay on time."
        examples: [On time., Thursday night., I send before deadline., I not late have email., I submitted it two days early., I've got the receipt to prove it., It went in at noon on the due date.]
        say: ["Yes, I can see now that yours came in on time."]
      late:
        description: "They handed in the essay late."
        examples: [A day late., Slightly late., I late one hour sorry., Internet broken so I send next day., I missed the deadline by ten minutes., It went in the morning after., I had trouble uploading it.]
        say: ["Well, I took nothing off for lateness."]
    skip: ["No matter, I took nothing off for it."]
    hint: {idea: {en: Say that you were on time., zh: 说明你是按时交的。}, frame: I handed it in …, example: "I handed it in on time, and I have the receipt."}
  quiet_deal:
    description: "They accept or refuse help with the next essay instead."
    only_when_asked: true
    after: conclusion
    label: {en: Respond to a different offer, zh: 回应对方的折中提议}
    ask:
      A2: ["I can help you with your next essay if you forget this one. Is that (enough|okay)?", "Let's forget this essay, and I'll help with the next one. Is that (enough|okay) for you?"]
      B1: ["(Suppose|Let's say) we forget this one, and I read a draft of your next essay. Would that satisfy you?", "I could give you an hour's help with the next essay (instead|and save us both the forms). Would that be enough?"]
    ask_briefly: "Would it be enough if we forgot this essay and I helped with your next one?"
    again: ["Is help with the next essay enough, (yes or no|do you think)?"]
    answers:
      firm:
        description: "They say that help with the next essay is not enough."
        use: no
        examples: [Not enough., "No, thanks.", Thank you but this score important., I want fix this one first., That's kind but this mark counts towards my degree., I'd still like this essay looked at., It doesn't solve the problem.]
        say: ["(No|Well), I didn't really think it would be.", "I see that you don't give up (easily|quickly)."]
      tempted:
        description: "They accept help with the next essay instead."
        use: yes
        examples: [All right., That's helpful., Okay you help me next one., Is good idea thank you., I'd be grateful for the help., That would be really useful., I'll accept your offer.]
        say: ["You'll have the help, but (in truth|to be fair) this essay should be settled too.", "(Good|Thank you), though it wouldn't be right of me to stop there."]
    skip: ["No, forget I said that."]
    hint: {idea: {en: "Thank him, but stay with this essay.", zh: 表示感谢，但坚持先解决这篇论文的问题。}, frame: "I appreciate that, but …", example: "I appreciate that, but this mark still matters to me."}

facts:
  how_long:
    description: "They ask how long a second marking takes."
    examples: [How long does a re-mark take?, When would I get the result?, "When will I know the new result?", "How many days I need to wait?", "Is second marking a slow process?"]
    say: ["A second marking takes ten days."]
  procedure:
    description: "They ask how to appeal or by when."
    examples: [How do I appeal?, Is there a deadline for appeals?, "Is there a form for requesting review?", "What's the last day to appeal?", "What steps should I follow to apply?"]
    say: ["You can ask me, or fill in the appeal form online by Friday."]
  marker:
    description: "They ask who the second marker is or what she sees."
    examples: [Who is the second marker?, Would she see my first mark?, "Which teacher will read it again?", "Can she see the score you gave?", "Will she know my name?"]
    say: ["The second marker is Doctor Green, and she wouldn't see your name or my mark."]
  weight:
    description: "They ask how much the essay counts towards their grade."
    examples: [How much does this essay count?, Will it affect my final grade?, "What percent of the module is it?", "Is this paper important for final grade?", "Does it count more than the exam?"]
    say: ["The essay is forty per cent of the module."]
  scale:
    description: "They ask about the pass mark, class average or marking scale."
    examples: [What was the class average?, What is the pass mark?, "Is fifty-two a pass here?", "What score is considered good in UK?", "How many points for a first?"]
    say: ["A pass is 40, the class average was 59, and 70 is excellent."]
  rewrite:
    description: "They ask to rewrite or resubmit the essay."
    examples: [Can I rewrite the essay?, Could I submit a new version?, "May I hand in an improved version?", "Give me a chance to do it again.", "What if I fix it and submit once more?"]
    say: ["Only students who fail may write it again."]
  lower:
    description: "They ask whether the mark could go down."
    examples: [Could my mark go down?, Is there any risk?, "Is there a risk of getting less?", "The second teacher might reduce my score?", "Can the result become worse than now?"]
    say: ["A second mark is final, whether it's higher or lower."]
  fee:
    description: "They ask whether an appeal costs money."
    examples: [Does an appeal cost anything?, Is there a fee?, "Do I have to pay for re-marking?", "Is the review free?", "How much money for second marking?"]
    say: ["It costs nothing, except my pride."]
  why_mark: {description: "They ask why the essay got only 52.", examples: ["Why did I only get 52?", "Can you explain why so low?", "What made my score so low?", "Can you explain the reason for this grade?", "Where did I lose so many points?"], say: "My comments give two reasons, which are too few sources and no conclusion."}
  criteria: {description: "They ask what the marking criteria are.", examples: ["What do you mark us on?", "Can I see the standard of score?", "What standard do you use to grade?", "Can I see the rubric?", "Which things matter most when you score essays?"], say: "I mark argument, evidence, structure and style, and the full list is on the module page."}
  source_rule: {description: "They ask how many sources were required or which count.", examples: ["How many sources did you expect?", "Website and Chinese book can count as source?", "Is twelve references not enough?", "Do websites count as sources?", "What's the minimum number of books to cite?"], say: "I expect at least eight serious books or articles, in any language, all properly listed."}
  conclusion_worth: {description: "They ask how many marks a conclusion or sources are worth.", examples: ["How much did the conclusion cost me?", "No conclusion will lose how many point?", "How many points is the ending part?", "What share of marks goes to references?", "How much did you deduct for the sources?"], say: "There's no fixed number, but a conclusion and good sources can easily be worth ten marks."}
  chances: {description: "They ask whether the mark is likely to go up.", examples: ["Do you think it'll go up?", "How many chance I get higher score?", "Do I have hope to reach sixty?", "How likely is a better score for me?", "Will she probably give me more?"], say: "I mustn't guess a colleague's mark, but work that was missed rarely makes an essay worse."}
  how_low: {description: "They ask how far the mark could fall or about failing.", examples: ["Could I end up failing?", "The most it can drop how much?", "What's the worst score I could get?", "Might it drop below the pass line?", "At most how many points can I lose?"], say: "There's no limit in the rules, but I've never seen a mark fall by more than five."}
  keep_higher: {description: "They ask to keep the higher of the two marks.", examples: ["Can I keep the 52 if hers is lower?", "Choose the high one from two score, okay?", "I'll agree only if the better score counts.", "Can I choose between the two marks?", "Promise my original grade stays as the minimum."], say: "The second mark replaces mine either way, or all ninety of you would be at my door."}
  advice: {description: "They ask whether he advises them to appeal.", examples: ["What would you do in my position?", "You suggest me appeal or not?", "Do you suggest me to appeal?", "Is it worth trying, in your opinion?", "Would you take the risk if you were me?"], say: "If the feedback is wrong on the facts, I'd appeal, and if you're only disappointed, I wouldn't."}
  options: {description: "They ask what their options are.", examples: ["What can I do about it?", "I have what choice now?", "What choices do I have now?", "Is there any way to solve this?", "Which routes are open to me?"], say: "You can keep the 52, or have the essay marked again by a second marker."}
  self_remark: {description: "They ask whether he can re-mark it himself.", examples: ["Couldn't you just reread it yourself?", "You mark again now, no need other teacher?", "Can you grade it again by yourself?", "Why need another teacher when you are here?", "I'd prefer you to do the second reading."], say: "Once marks are published I can't change them myself, so it has to be a second marker."}
  part_only: {description: "They ask to have only one part marked again.", examples: ["Could she look at just the last page?", "Only check page nine, other part no change?", "Can we re-mark only the conclusion?", "I agree if the other sections stay untouched.", "Just check the reference part, not whole essay."], say: "A second marker reads the whole essay, from the first word to the last."}
  choose_marker: {description: "They ask for a different marker or doubt her fairness.", examples: ["Won't she just agree with her colleague?", "Can I choose which teacher mark it?", "Can I pick another teacher instead of her?", "She's your friend so maybe not objective.", "I want someone from outside the department."], say: "You can't choose the marker, but Doctor Green is fair, and she enjoys disagreeing with me."}
  further: {description: "They ask what they can do after the second mark.", examples: ["What if I disagree with her too?", "After second mark can appeal again?", "Can I appeal again after her result?", "Is the second mark final?", "If still unhappy, is there third marker?"], say: "The second mark is final, and you could only complain if the rules weren't followed."}
  think_time: {description: "They ask for time to decide.", examples: ["Can I sleep on it?", "I tell you tomorrow is okay?", "Let me consider for few days.", "May I answer you tomorrow?", "I need to discuss with someone before deciding."], say: "You have until Friday to decide, and the form is online."}
  agreed: {description: "They ask whether the essay will now be marked again.", examples: ["So will it be re-marked?", "So you agree to check again?", "You mean you accept my appeal?", "So you'll send it to her, right?", "Is the second marking confirmed now?"], say: "It can go to a second marker as soon as you give me a final yes."}
  notify: {description: "They ask how they will hear or for written confirmation.", examples: ["Could I have that in writing?", "Result will send to my email?", "Will the result come by email?", "How you will inform me?", "Please send me a message confirming this."], say: "The exams office confirms any appeal by email, and sends the result the same way."}
  documents: {description: "They ask what they must send for the second marking.", examples: ["Do I need to send the essay again?", "I need prepare what material?", "What materials should I prepare for her?", "Must I print a clean copy?", "Should I attach my reference list too?"], say: "You needn't send anything, as the essay goes to her exactly as you submitted it."}
  tell_marker: {description: "They ask him to tell the second marker about the error.", examples: ["Will you tell her you missed a page?", "Can I explain to the second teacher?", "Please let her know page nine was skipped.", "Can you explain the mistake to second teacher?", "I agree if you add a note about the error."], say: "She hears nothing from either of us, but I'll make sure that she has every page."}
  new_feedback: {description: "They ask for new or corrected written feedback.", examples: ["Will I get new comments?", "Can you correct the wrong feedback?", "Will she write her own remarks?", "I'd like comments on the last page too."], say: "A second marking comes with fresh comments on every page, and they replace mine."}
  grudge: {description: "They worry that appealing will harm their future marks.", examples: ["Will you hold this against me?", "You will angry and give me low score next time?", "Will you be angry and mark me lower next time?", "I'm afraid this hurts our relationship.", "Could appealing affect my later essays?"], say: "An appeal will never count against you, and I mark without seeing names anyway."}
  record: {description: "They ask whether an appeal appears on their record.", examples: ["Will the appeal show on my transcript?", "Other university can see I appealed?", "Does it stay in my student file?", "Can other universities see I appealed?", "Will both scores be on my record?"], say: "Your record shows only the final mark, with no mention of any appeal."}
  his_trouble: {description: "They ask whether an appeal will cause him trouble.", examples: ["Will this get you into trouble?", "I don't want you lose face.", "Will your boss blame you for it?", "I don't want you to be punished.", "Is an appeal bad for your job?"], say: "My pride may suffer, but that's my problem and not yours."}
  complain: {description: "They threaten to complain or ask who else to see.", examples: ["I'll take this to the head of department.", "Who else I can talk to?", "Who is above you that I can talk to?", "I will go to the student union.", "If you refuse I'll make formal complaint."], say: "You may go to the head of department or the students' union, but both will suggest a second marking."}
  how_missed: {description: "They ask how he could miss a page or the sources.", examples: ["How did you miss a whole page?", "Did you really read all my essay?", "Why didn't you see my conclusion?", "Did you stop reading at page eight?", "How could twelve references be overlooked?"], say: "I read what I believed was the whole essay, but after ninety of them I can't rule out a slip."}
  upload: {description: "They ask whether a technical fault hid part of the file.", examples: ["Maybe the file didn't upload properly?", "System maybe lose my last page?", "Perhaps the system cut off the last page?", "Did you receive the complete PDF?", "Could it be a computer error?"], say: "The file on the system is complete, so neither of us can blame the computer."}
  apologise: {description: "They ask him to admit a mistake or apologise.", examples: ["So you admit you made a mistake?", "I think you should say sorry.", "I think you owe me an apology.", "At least you should say sorry.", "Then it was your fault, not mine?"], say: "If I've missed part of your work, then the fault is mine, and I'm sorry."}
  show_copy: {description: "They offer to show their copy or ask him to look.", examples: ["I've brought a copy, if you'd like to see.", "Can we open my essay look together?", "Please turn to page nine and see.", "I can open it on my laptop now.", "Have a look at this printout."], say: "By all means, and I have it open on my screen as well."}
  others: {description: "They ask about other students' marks or appeals.", examples: ["Has anyone else complained?", "Who get the highest score in class?", "What did my classmates get?", "Am I the only one who came to you?", "Who got highest score in our class?"], say: "I don't discuss other students' work, just as I wouldn't discuss yours."}
  changed_before: {description: "They ask how often marks are changed.", examples: ["Do appeals ever succeed?", "Before you have change mark for student?", "How many students got a new score before?", "Is it common for grades to be changed?", "Have you ever seen a successful appeal?"], say: "It has happened three times in twenty years, and I remember every one."}
  language: {description: "They ask whether their English lowered the mark.", examples: ["Did I lose marks for my English?", "Is because my grammar is bad?", "Is it because my grammar is bad?", "Did my vocabulary pull the score down?", "Would better English get me more points?"], say: "I mark the history and not the grammar, and your English was clear enough."}
  bias: {description: "They suggest that he is harder on foreign students.", examples: ["Are you stricter with international students?", "Is it because I am Chinese?", "I feel local students get better treatment.", "Is it because I'm Chinese?", "You seem to give foreigners lower scores."], say: "I mark without seeing names, so I didn't know whose essay it was."}
  china: {description: "They compare the mark with marks in China.", examples: ["In China 52 is a fail.", "In my country I always get 90.", "Back home I always got above ninety.", "In my country sixty is the pass line.", "Chinese teachers give much higher scores."], say: "British marks are a shock, I know, but here 52 is a pass and 70 is excellent."}
  future: {description: "They worry about their degree, scholarship or parents.", examples: ["This could ruin my master's application.", "My parents will be very angry.", "I may lose my scholarship with this.", "I'm worried I can't get a good degree."], say: "I understand the worry, but one essay rarely decides a degree or a future."}
  improve: {description: "They ask how to write a better essay.", examples: ["How can I do better next time?", "How to get 70?", "What should I change in my writing?", "Give me some tips to reach seventy.", "How to make my argument stronger?"], say: "State your argument on page one, test it against the evidence, and describe less."}
  good_points: {description: "They ask what was good in their essay.", examples: ["Was there anything you liked?", "My essay have some good part?", "Which part did I do well?", "Does my essay have any strong point?", "Was it all bad?"], say: "Your opening was clear, and you chose an interesting question."}
  example: {description: "They ask to see an example of a good essay.", examples: ["Could I see a first-class essay?", "You have sample for me learn?", "Do you have a model answer?", "Can you show me a high score sample?", "I'd like to read an excellent student's paper."], say: "There are two excellent essays from last year on the module page."}
  next_essay: {description: "They ask about the next essay or assignment.", examples: ["When is the next essay due?", "Next assignment is about what?", "What's the topic of next assignment?", "Is there another paper this term?", "How long should the second essay be?"], say: "The next essay is due in six weeks, and it's the other sixty per cent."}
  both: {description: "They ask for help with the next essay as well.", examples: ["Can I have the help and the re-mark?", "Next time you can read my draft?", "Could you also check my next draft?", "I want second marking plus your guidance.", "Must I choose only one of the two?"], say: "I'll gladly help with your next essay, whatever you decide about this one."}
  extra_credit: {description: "They ask to do extra work for more marks.", examples: ["Could I do some extra work instead?", "I write one more essay for add point?", "Is there any bonus task to add points?", "Can I give a presentation to raise my grade?", "I'll write one additional report for more marks."], say: "We don't give marks for extra work, and I have quite enough to read."}
  late_effect: {description: "They ask whether lateness lowered the mark.", examples: ["Did you take marks off for lateness?", "The late flag make my score low?", "Is the low score because of late submission?", "Was there a late penalty in this 52?", "Did that late sign affect my grade?"], say: "I took nothing off for lateness, so that isn't the reason for the 52."}
  receipt: {description: "They ask him to correct the late flag.", examples: ["Can you remove the late flag?", "Please fix the system record.", "Please fix the system to show on time.", "My receipt proves it, so delete the late label.", "That late mark should be corrected."], say: "I'll ask the exams office to check the time on your record today."}
  gift: {description: "They offer him a gift or a favour.", examples: ["I brought you some tea from home.", "I invite you dinner, okay?", "Let me invite you for dinner.", "Here is a small present for you.", "I can help your research if you agree."], say: "That's kind, but I can't accept anything while we're discussing a mark."}
  bother: {description: "They apologise for troubling him.", examples: ["Sorry to add to your work.", "Sorry disturb you, professor.", "I feel bad for disturbing you.", "Please forgive me taking your time.", "I don't mean to make trouble for you."], say: "There's no need to apologise, as this is what my office hour is for."}
  time_now: {description: "They ask whether he has time to talk.", examples: ["Is now a good time?", "You have five minutes?", "Could you spare me five minutes?", "Are you free at the moment?", "Is it convenient to talk now?"], say: "It's my office hour, so you have my full, if tired, attention."}
  workload: {description: "They ask about or remark on his marking load.", examples: ["Ninety essays must be exhausting.", "You spend how long for one essay?", "How many papers did you have to grade?", "You must be tired from so much marking.", "How long you spend on each essay?"], say: "Ninety essays took me two weekends, at about twenty minutes each."}
  career: {description: "They ask about his career or his research.", examples: ["How long have you taught here?", "You research which history?", "What is your research area?", "Why did you become a lecturer?", "Where you worked before this university?"], say: "I've taught here for twenty years, mostly about Victorian cities and their drains."}
  own_marks: {description: "They ask whether he ever got a bad mark.", examples: ["Did you ever get a low mark?", "When you are student you appeal before?", "Were your scores always good as a student?", "Have you failed an essay yourself?", "Did a teacher ever grade you unfairly?"], say: "I once got 48 for an essay on Napoleon, and I'm nearly over it."}
  mixed_up: {description: "They suggest that he confused their essay with another student's.", examples: ["Could these comments be meant for someone else?", "Maybe you mix my essay with other people's?", "Are you sure this is my paper?", "Maybe you gave me another student's score.", "Someone in class has similar name to mine."], say: "The student number matches, so the essay and the comments are both yours."}
  faster: {description: "They ask to get the second mark sooner than ten days.", examples: ["Could she do it by next week?", "Ten days too long, can be more quick?", "Ten days is too long for me.", "Is there any way to speed it up?", "I agree only if the result comes by Friday."], say: "Ten days is the best I can promise, as she has her own pile to mark."}
  attend: {description: "They ask to meet or talk to the second marker.", examples: ["Could I explain it to her in person?", "I can go talk with second teacher?", "May I be there when she marks it?", "Can I make appointment with the second teacher?", "I'd like to speak to her directly."], say: "She mustn't know whose essay it is, so your pages will have to speak for you."}
  every_page: {description: "They ask for a promise that every page will be read.", examples: ["Will she read all of it this time?", "You must promise she see the page nine.", "Promise me no page will be skipped.", "I agree only if she reads to the end.", "How can I be sure the whole essay gets read?"], say: "A second marker reads every page, including the list of sources, and I can promise you that."}
  heading: {description: "They ask whether a conclusion needs a heading.", examples: ["Should I have labelled it Conclusion?", "Last part need a title or not?", "Does the ending need a subtitle?", "Is it wrong to have no title above conclusion?", "Must I put a header on that section?"], say: "A heading isn't required, but it does help a tired marker."}

small_talk:
  upset:
    phrases: [(upset|disappointed|shocked|worried)]
    say: ["I know a low mark hurts.", "I do remember the feeling."]
  praise:
    phrases: [(enjoy|enjoyed|love|like) your (lecture|class|course|module)]
    say: ["That's kind, but it earns no marks.", "I'm glad somebody does."]

wording:
  steer: ["That's rather off the point, as I often write in margins.", "Let's keep to the essay, shall we?"]
  condition: ["I'm in no position to promise that."]
  unknown: ["That's a question for the exams office.", "I couldn't tell you, I'm afraid."]
  cannot: ["The rules don't allow me to do that.", "That's out of the question, I'm afraid."]
  dodge: ["I'm not the one being examined.", "Another time, perhaps."]
  not_understood: ["I don't quite follow your argument.", "I'm not sure what you mean by that."]
  close_politely: ["My office hour is over, I'm afraid. Come back when you've gathered your thoughts."]

expressions:
  - {en: "I'd like to discuss …", zh: 我想谈一谈……}
  - {en: "I was expecting something closer to …", zh: 我原本预期在……左右。}
  - {en: "With respect, …", zh: 恕我直言，……}
  - {en: "I actually used …", zh: 其实我用了……}
  - {en: "If you look at …, you'll find …", zh: 您看一下……就会发现……}
  - {en: "Would it be possible to …?", zh: 能不能……？}
  - {en: "I'm willing to take that risk.", zh: 我愿意承担这个风险。}

glossary:
  mark: {means: "a score, or to give a score", zh: 分数；评分, example: I got a low mark.}
  marker: {means: a person who gives scores, zh: 阅卷人, example: A second marker read it.}
  essay: {means: a piece of writing for a course, zh: 论文, example: My essay has nine pages.}
  feedback: {means: comments on your work, zh: 评语；反馈, example: The feedback was short.}
  source: {means: a book or article that you use, zh: 文献；资料来源, example: Name every source.}
  conclusion: {means: the last part of an essay, zh: 结论, example: The conclusion is on page nine.}
  appeal: {means: a formal request to change a decision, zh: 申诉, example: I made an appeal.}
  grounds: {means: good reasons, zh: 理由；依据, example: What are your grounds?}
  bibliography: {means: the list of sources at the end, zh: 参考文献, example: It's in the bibliography.}
  submit: {means: to hand in, zh: 提交, example: When did you submit it?}
  draft: {means: an early form of a piece of writing, zh: 草稿, example: Could you read my draft?}
  careless: {means: not paying enough attention, zh: 粗心的, example: It was a careless mistake.}
  realistic: {means: sensible and possible, zh: 现实的, example: Is that a realistic goal?}
  risk: {means: the chance of something bad, zh: 风险, example: I'll take the risk.}
  go ahead: {means: to start or continue with a plan, zh: 继续进行, example: Please go ahead.}
  office hour: {means: the time when students can visit a teacher, zh: 答疑时间, example: Come in my office hour.}
  disappointment: {means: feeling sad when a result is worse than you hoped, zh: 失望, example: The mark was a disappointment.}
  judgement: {means: an opinion formed with care, zh: 判断, example: I trust your judgement.}
  module: {means: one course that is part of a degree, zh: 课程；一门课, example: I passed the module.}
  sympathise: {means: to understand how somebody feels, zh: 同情；理解, example: I sympathise with you.}
