format: 2
title: {en: Asking for an extension, zh: 申请论文延期}
emoji: ⏳
category: study
level: B1
brief:
  en: Your 2,000-word history essay is due tomorrow, Friday, at noon, and you've written only 800 words. You were in bed with flu for five days, and you have a doctor's note. Persuade your tutor to give you more time.
  zh: 你的两千词历史论文明天（周五）中午截止，可你只写了八百词。你得流感卧床了五天，手上有医生证明。请说服导师多给你一些时间。
character:
  name: Graham
  title: {en: Course tutor, zh: 课程导师}
  role: a history tutor who has heard every excuse
  manner: weary and sceptical, but fair
  aim: He wants to be fair to the other students and to finish all his marking before his holiday next Friday.
  voice: {gender: male, pitch: 0.93, pace: 0.95}
grammar: [past, perfect, future, prepositions, plurals, indirect_questions, verb_forms]
vocabulary: [extension, deadline, essay, flu, doctor's note, hand in, draft, fever, penalty, conclusion]
greeting:
  A2: ["(Hello|Good morning), come in. What (do you need|can I do for you)?", "You look (worried|nervous). How can I help?"]
  B1: ["(Come in|Sit down), you're my fourth visitor this morning. What (can I do for you|do you need)?", "I know that (worried|nervous) look. What have you come to ask?"]
  B2+: ["(Ah|Well), a visitor on the day before a deadline, what a (surprise|shock). What can I do for you?", "It's (remarkable|funny) how popular I become before a deadline. What have you come to ask?"]

stages:
  case:
    next: [terms]
    goals:
      request:
        description: "They ask for more time or say that the essay is unfinished."
        say: "Right, let's hear the rest."
        label: {en: Ask for an extension, zh: 提出延期申请}
        ask:
          A2: ["What do you (need|want) (from me|today)?", "How can I help you?"]
          B1: ["(So|Now), what (are you asking me for|did you want to ask)?", "What exactly do you need from me?"]
        again: ["Do you (need|want) more time for your essay?"]
        answers:
          more_time:
            description: "They ask for an extension or cannot finish on time."
            examples: [An extension., More time., I no can finish tomorrow., Teacher my homework give late okay?, Could I hand my paper in next week?, I'm behind with my assignment., I was wondering if I could have a few days longer., "I'm afraid my essay won't be ready tomorrow.", "I hope you can delay my deadline."]
            say: ["Ah, I was afraid it might be about the deadline.", "Hmm, I don't give extra time easily."]
        skip: ["Let me guess, you (need|want) more time for the essay."]
        hint: {idea: {en: Ask for more time for your essay., zh: 请求延期交论文。}, frame: "I was wondering if I could …", example: "I was wondering if I could have an extension on my essay."}
      reason:
        description: "They say why they could not finish the essay on time."
        say: "Well, I'll note that as your reason."
        label: {en: Give a good reason, zh: 给出正当理由}
        ask:
          A2: ["Everyone had six weeks. Why (do you need more time|can't you finish)?", "I need a (good|real) reason. What happened?"]
          B1: ["You've (had|known about it for) six weeks, like everyone else. (What happened|What went wrong)?", "I have to be fair to the (others|rest of the class). What's your reason?"]
          B2+: ["I've already heard about two (dead|broken) laptops and a missing cat today. What's your (story|reason)?", "The rest of the class (managed|got by) with the same six weeks. What makes your case different?"]
        ask_briefly: "Why can't you finish the essay on time?"
        again: ["Were you ill, or (was there|did you have) another problem?"]
        answers:
          ill:
            description: "Their own illness or injury delayed the essay."
            examples: [Flu., I was ill., I have fever five day., Body not good cannot get up., I came down with a nasty virus., I had a high temperature all week., I was too weak to study., "I caught flu and couldn't leave my bed.", "I hurt my hand so I couldn't type."]
            say: ["I'm sorry to hear that, and illness is a proper reason.", "{duration} of illness is no joke, and it does count as a reason."]
          emergency:
            description: "A family crisis, accident, theft or broken computer delayed the essay."
            examples: [Family problems., My laptop., My computer broken all lost., Home have urgent thing., I had to look after a relative., Somebody stole my bag with my notes., My flat was flooded., "My laptop was stolen with all the files.", "My grandmother suddenly passed away last week."]
            say: ["That (does sound|sounds) (difficult|hard), I admit."]
          weak:
            description: "They were busy, forgot, started late or found the essay hard."
            examples: [Too busy., I forgot., Many other homework I have., Topic too hard for me., I left it until the last minute., I've been doing extra shifts at my job., I had three exams this week., "My part-time job took all my time.", "I didn't manage my time well."]
            keep_open: true
            say: ["I'm afraid half the class could (say|tell me) that. Was there (anything|something) more serious, such as illness?"]
        skip: ["(Well|All right), we'll leave the reason for the form."]
        hint: {idea: {en: Tell me about your illness., zh: 说说你生病的情况。}, frame: "I came down with …", example: "I came down with flu and was in bed for five days."}
      so_late:
        description: "They say why they did not ask the tutor sooner."
        say: "Well, you're here now, at least."
        label: {en: Explain why you're asking so late, zh: 解释为什么现在才说}
        ask:
          A2: ["The deadline is tomorrow. Why didn't you (tell|email) me (before|earlier)?", "You're asking very late. Why did you wait?"]
          B1: ["(Still|But), the deadline is tomorrow. Why didn't you (tell me|get in touch) sooner?", "An email takes two minutes. Why did you wait until (today|now)?"]
          B2+: ["What (bothers|worries) me is the timing. Why am I only hearing about this (now|the day before)?", "You've left it rather late. What stopped you from getting in touch?"]
        ask_briefly: "Why didn't you tell me sooner?"
        again: ["Were you too ill to write, or did you (hope|think) you could finish?"]
        answers:
          hoped:
            description: "They waited because they hoped to finish on time."
            examples: [Hoped to finish., I tried., I think I can finish before., I want try by myself first., I expected to get better sooner., I thought I could catch up., It seemed possible until yesterday., "I thought I could still make it.", "I expected to recover quickly and finish."]
            say: ["(Hope|Confidence) is a fine thing, but (write to|tell) me sooner next time."]
          unable:
            description: "They were too ill or unable to contact the tutor sooner."
            examples: [Too ill., In bed., I sleep all day cannot write., Fever very high that time., I couldn't even look at a screen., Today is my first day back., I had no way to contact you., "I was too weak even to open email.", "I had no phone or internet to reach you."]
            say: ["All right, I can see why you didn't get in touch."]
          sorry:
            description: "They were afraid, forgot or did not know to ask sooner."
            examples: [My fault., I forgot., I afraid you angry., I not know can ask., I should have emailed you., I was too embarrassed to ask., I didn't want to bother you., "I was too shy to tell you.", "I didn't know students can ask for this."]
            say: ["(Well|All right), (next time|in future) just tell me, I don't bite."]
        skip: ["(Well|Anyway), you're here now."]
        hint: {idea: {en: Apologise and explain why you waited., zh: 道歉并解释为什么拖到现在。}, frame: "I should have …, but …", example: "I should have told you sooner, but I thought I could catch up."}
      progress:
        description: "They say how much of the essay they have written."
        say: "Right, that gives me some idea of where you are."
        label: {en: Say how much you've written, zh: 说明写作进度}
        ask:
          A2: ["How many words (do you have|have you written) (now|so far)?", "How much of the essay is ready?"]
          B1: ["(Be honest|Tell me the truth). How many words have you (actually|really) written?", "How much of the essay have you written so far?"]
        again: ["Have you written (about|around) half, or nothing yet?"]
        answers:
          little:
            description: "They have written nothing or under 500 words."
            figure: {most: 499}
            examples: [Nothing., Two hundred., I not start yet., Only little bit I write., I've only done the reading., I have just the introduction., About 300 words., "I only have the title and outline.", "I wrote about three hundred words."]
            say: ["Oh dear, {figure} words leaves a long way to go.", "Oh dear, that leaves a long way to go."]
          some:
            description: "They have written 500 words or more of the essay."
            figure: {least: 500}
            examples: [800., About half., I write eight hundred word., Almost half finish., I've done the introduction and the first section., Roughly a thousand words., Everything but the conclusion., "Eight hundred words are already done.", "I have finished nearly half of it."]
            say: ["Well, {figure} words is more than I feared.", "Well, you've written more than I feared."]
        skip: ["I'll assume there's (plenty|a lot) still to do."]
        hint: {idea: {en: Tell me the number of words., zh: 说出已经写了多少词。}, frame: "So far I've written …", example: "So far I've written about 800 words."}
  terms:
    next: [granted, refused]
    goals:
      days:
        description: "They say how much extra time they want."
        say: "Well, five days is the most I could give."
        label: {en: Negotiate the extra days, zh: 商量延期天数}
        ask:
          A2: ["I go on holiday (soon|next Friday). How many (extra|more) days do you need?", "How many more days do you want?"]
          B1: ["I want everything marked before my holiday. How many (extra|more) days (do you need|are you asking for)?", "I'm not promising anything yet. How many days would you need?"]
          B2+: ["I (refuse|don't intend) to mark essays on a beach. What's the (smallest|lowest) number of days you could manage with?", "Every extra day eats into my marking time. How many are you asking for?"]
        ask_briefly: "How many extra days do you need?"
        again: ["(Do you need|Shall we say) three days, or five?"]
        answers:
          too_long:
            description: "They ask for six days, a week or longer."
            figure: {least: 6}
            examples: [A week., Ten days., I need seven day., Give me one month okay?, Could I have until next Friday?, A fortnight would be ideal., I'd like another week., "I need two more weeks.", "Ten days would be best for me."]
            keep_open: true
            say: ["(That's too long|I can't go that far), five days is my limit. How many (can|could) you manage with?"]
          fair:
            description: "They ask for up to five days, or until Wednesday."
            figure: {most: 5}
            examples: [Five days., Three., I need four day more., Monday I can give., Could I have until Wednesday?, Just the weekend would be enough., A couple of days should do it., "Next Monday is enough for me.", "Just give me three extra days."]
            say: ["I could probably live with {duration}.", "I could probably live with a delay of that size."]
        skip: ["Five days (is|would be) the most I could give."]
        hint: {idea: {en: Ask for five days or fewer., zh: 请求延期五天或更短。}, frame: "Would it be possible to …?", example: "Would it be possible to have five more days?"}
      plan:
        description: "They say how they will finish the essay."
        say: "Well, do whatever gets it written."
        level: B1
        label: {en: Explain how you'll finish, zh: 说明你打算如何完成}
        ask: ["I don't want this (conversation|chat) again next week. How will you (make sure you finish|get it done)?", "Extra days (tend to|can) disappear. What's your plan for (finishing|using them)?"]
        ask_briefly: "What's your plan for finishing it?"
        again: ["Will you write (a little|some) every day, or work all weekend?"]
        answers:
          plan:
            description: "They give a concrete plan or schedule for finishing the essay."
            examples: [Write every day., All weekend., I go library and write write., One day three hundred word., I'll finish the main part first and then check it., I'm taking time off my job to study., I'll turn off my phone and work in the mornings., "I'll write four hundred words each day.", "Saturday I finish the body and Sunday the conclusion."]
            say: ["(That|It) sounds (like a real plan|sensible)."]
          promise:
            description: "They only promise to work hard, with no schedule."
            examples: [I promise., Trust me., I will very hard work., Sure can finish., I'll do my best., You have my word., I won't let you down., "I will do my best, trust me.", "I won't let you down this time."]
            say: ["A timetable would (comfort|convince) me more, but all right."]
        skip: ["I'd (suggest|aim for) 300 words a day."]
        hint: {idea: {en: Tell me when and how much you will write., zh: 说说你什么时候写、写多少。}, frame: "I'm planning to …", example: "I'm planning to write 300 words a day in the library."}
      explain:
        use: reason
        level: B2+
        label: {en: Link a request to its reason, zh: 把请求和理由连起来说}
      proof:
        description: "They say whether they have a doctor's note or other proof."
        label: {en: Offer some proof, zh: 提供证明}
        ask:
          A2: ["The office needs (proof|to see something). (Do you have|Can you send) a note or a letter?", "I can't say yes without proof. Do you have any?"]
          B1: ["(Now|Finally), the office won't accept my word or yours. (Have you got|Can you give me) any proof?", "I can't sign anything without evidence. Do you have a note or a letter?"]
        ask_briefly: "Have you got a note or any other proof for the office?"
        again: ["(Do you have|Can you get) a doctor's note, yes or no?"]
        answers:
          has:
            description: "They will get or send proof, or just confirm having some."
            check: "So you can give me proof in writing, is that right?"
            examples: [Yes., Here it is., I have a paper from doctor., Tomorrow I bring for you., I've got a note from the health centre., I can email it this afternoon., I'll ask the clinic for a letter., "I can ask the clinic for a letter tomorrow.", "Yes, I can send you some evidence."]
            say: ["Good, some proof will keep the office happy."]
          none:
            description: "They have no proof and will not get any."
            check: "So I should write that you have no proof, is that right?"
            examples: [No., No proof., I no go doctor., Paper I lost already., I'm afraid I have nothing in writing., You'll just have to believe me., I didn't see anybody about it., "I never went to doctor so there's nothing.", "There's no way for me to prove it."]
            say: ["Without proof, my hands are tied, I'm afraid."]
          note:
            description: "They already have a doctor's note or official letter."
            check: "So you have a note that I can see, is that right?"
            examples: [Doctor's note., A letter., Doctor write for me already., Hospital paper in my bag., My doctor signed something for me., There's a photo of it on my phone., The clinic gave me a certificate., "Here is the certificate from my GP.", "The hospital letter is in my bag."]
            say: ["Good, a note like that is just what the office likes."]
        skip: ["Without proof, there's (little|not much) I can do."]
        hint: {idea: {en: Tell me about your doctor's note., zh: 告诉导师你有医生证明。}, frame: "I have a …, and I can …", example: "I have a doctor's note, and I can send it to you today."}
  granted:
    when: {proof: [has, note]}
    outcome: {result: achieved, en: "You got more time for your essay.", zh: "你的论文获准延期。"}
    ending: ["You can have the extra days that we discussed, ending at noon, (and not a minute more|at the very latest). (Look after yourself|Now go and write)!", "(Send me the proof today, and|With that,) the extra time is yours, and I'll confirm the date by email. Don't ruin my holiday!"]
  refused:
    outcome: {result: not_achieved, en: "You got no extension, so the essay is still due tomorrow.", zh: "你没有获准延期，论文仍然明天截止。"}
    ending: ["(For now|As things stand), the deadline is still tomorrow at noon. Bring me (some proof|a note) before then, and I'll think again.", "Hand in what you have tomorrow, or (lose|it costs) five marks a day. If you find some proof, (come straight back|email me)."]

events:
  second_time:
    description: "They say whether they have asked for an extension before."
    after: request
    label: {en: Talk about your record, zh: 说明你以往的情况}
    ask:
      A2: ["(Wait|Hmm), I think you asked last term too. (Is that right|Was that you)?"]
      B1: ["(Hang on|Wait a moment), I seem to remember giving you extra time last term. (Was that you|Am I right)?"]
    ask_briefly: "Was it you who asked me for extra time last term?"
    again: ["Did you ask for more time (before|last term), yes or no?"]
    answers:
      never:
        description: "They have never asked for an extension before."
        examples: [Not me., First time., I never ask before., You remember wrong person., I've always handed my work in on time., You must be thinking of someone else., I wasn't in your class last term.]
        say: ["I believe you, and a first request does count in your favour."]
      once:
        description: "They have had an extension before."
        use: yes
        examples: [Yes., Only once., Last term I ask one time., Is me sorry., That was for a different reason., I'm afraid that was me., I did but this is more serious.]
        say: ["Well, thank you for being honest about last time."]
    skip: ["Perhaps it was somebody else."]
    hint: {idea: {en: Tell me that you have never asked before., zh: 说明你以前从没申请过。}, frame: "This is the first time …", example: "No, this is the first time I've asked."}
  seen:
    description: "They explain or deny being in town yesterday."
    only_when_asked: true
    after: so_late
    label: {en: Clear up a doubt, zh: 消除导师的怀疑}
    ask:
      A2: ["I saw you in town (yesterday|last night). (Why were you there|What were you doing)?"]
      B1: ["(Funny|It's odd), I'm sure I saw you in town yesterday. What were you (doing there|up to)?"]
    ask_briefly: "I'm sure I saw you in town yesterday, so what were you doing?"
    again: ["Were you (buying|getting) medicine, or was it someone else?"]
    answers:
      not_me:
        description: "They deny being in town yesterday."
        examples: [Not me., Someone else., Yesterday I stay home., You see wrong people., I didn't leave my room all day., That can't have been me., I was asleep all afternoon.]
        say: ["Then I (need|must get) new glasses."]
      errand:
        description: "They say why they were in town yesterday."
        examples: [Buying medicine., The doctor., I go buy food., I go see doctor there., I had to pick up my tablets., I just needed some fresh air., I was meeting a friend for an hour.]
        say: ["(Fair enough|All right), I had to ask."]
    skip: ["Never mind, I may be mistaken."]
    hint: {idea: {en: Explain why you went out., zh: 解释你为什么出门。}, frame: "I was on my way to …", example: "I was on my way to buy some medicine."}
  penalty:
    description: "They accept or refuse losing marks for late work."
    only_when_asked: true
    after: progress
    label: {en: Weigh up another option, zh: 权衡另一种方案}
    ask:
      A2: ["You (could|can) also hand it in late and lose five marks a day. Is that (okay|all right) for you?"]
      B1: ["You could (simply|always) hand it in late and lose five marks a day. Would you (accept|settle for) that?"]
    ask_briefly: "Would you accept handing it in late and losing five marks a day?"
    again: ["Are you happy to lose (some|five) marks, yes or no?"]
    answers:
      no:
        description: "They refuse to lose marks for late work."
        examples: [No., Not fair., I no want lose score., Mark very important for me., I'd rather have a proper extension., I shouldn't be punished for being ill., I can't afford a lower grade.]
        say: ["(No|Well), I wouldn't (like it|want that) either."]
      yes:
        description: "They accept losing marks for late work."
        use: yes
        examples: [Okay., Fine., Lose little is okay., I can accept lose mark., I'll take that if there's no other way., I suppose I could live with it., That's better than nothing.]
        say: ["Don't give up so fast, we may find something better."]
    skip: ["Let's try to avoid that."]
    hint: {idea: {en: Say politely that you do not want to lose marks., zh: 礼貌地表示你不想被扣分。}, frame: "I'd rather not …", example: "I'd rather not lose marks for being ill."}

facts:
  penalty: {description: "They ask what happens if the essay is late.", examples: [What happens if I hand it in late?, Will I lose marks?, "How many marks do I lose per day?", "Will I get zero after the deadline?", "Is there punishment for late submission?"], say: ["Late work loses five marks a day, unless you have an extension."]}
  deadline: {description: "They ask when the essay is currently due.", examples: [What time is the deadline?, When is the essay due?, "It's due tomorrow noon, right?", "When must we hand it in originally?", "Remind me the current due date please."], say: ["It's due tomorrow, Friday, at noon."]}
  longest: {description: "They ask how long an extension can be.", examples: [What is the longest extension?, How many days can you give me?, "How many days can you give at most?", "What's the maximum I can ask for?", "How much extra time is allowed?"], say: ["Five days is my limit, and the weekend counts."]}
  form: {description: "They ask how to apply or about a form.", examples: [Do I need to fill in a form?, How do I apply?, "What's the procedure to apply?", "Where can I download the application?", "Is there any paperwork to sign?"], say: ["There's a short form on the course page, and I sign it."]}
  evidence: {description: "They ask what kind of proof is acceptable.", examples: [What proof do you need?, Is a photo of the note enough?, "Is a doctor's letter enough?", "Which documents do you accept?", "What should I show you to prove it?"], say: "A doctor's note or an official letter is best, and a photo of it will do."}
  length: {description: "They ask about the word count or writing a shorter essay.", examples: [Can I write a shorter essay?, Do references count in the word limit?, "Would fifteen hundred words be acceptable?", "Does it have to be full two thousand?", "I can finish tomorrow if you cut the word count."], say: ["It's 2,000 words, not counting the references."]}
  submit: {description: "They ask where or how to submit the essay.", examples: [Where do I submit it?, Should I email you the essay?, "Do you want paper copy or online?", "Should I upload the essay to the system?", "Can I hand it in by email?"], say: ["Submit it on the course page, as usual."]}
  missed: {description: "They ask about classes that they missed.", examples: [What did I miss in class?, Can I get the lecture notes?, "Was there any homework while I was away?", "Can I get the slides from last week's lecture?", "What you taught when I was absent?"], say: ["The notes and recordings are all online."]}
  agreed: {description: "They ask whether the extension is now granted.", examples: ["So is that a yes?", "So you agree give me more time?", "You mean I have the extension?", "So you approve my request?", "Then we have a deal, right?"], say: "Nothing is signed yet, but you'll have my answer before you leave."}
  criteria: {description: "They ask what is needed to get an extension.", examples: ["What counts as a good reason?", "What situation can get extension?", "In what situation do you allow more time?", "What conditions must I meet?", "Is being sick a valid reason?"], say: "I need a serious reason, such as illness, some proof, and a sensible plan."}
  new_date: {description: "They ask what the new deadline would be.", examples: ["When would it be due then?", "New deadline is which day what time?", "So which day is my new deadline?", "After extending, what time I must submit?", "What date should I put in my calendar now?"], say: "If I agree, the latest possible deadline is Wednesday at noon."}
  weekend: {description: "They ask whether the weekend counts as extra days.", examples: ["Is that five working days?", "Saturday Sunday also count?", "Are Saturday and Sunday included?", "Do you count only weekdays?", "The weekend is part of those days?"], say: "The weekend counts, I'm afraid, as history doesn't stop on Saturdays."}
  marks_safe: {description: "They ask whether an extension lowers their mark.", examples: ["Would I still get full marks?", "With extension my score will be cut?", "Will the extra days reduce my score?", "I'll take it only if my grade isn't affected.", "Do you mark extended essays more strictly?"], say: "With an extension you lose no marks, and I read it like any other essay."}
  record: {description: "They ask whether an extension affects their record or visa.", examples: ["Will this go on my record?", "It will influence my visa or scholarship?", "Could this affect my student visa?", "Will my transcript show the extension?", "I don't want it in my school file."], say: "An extension doesn't show on your results, and it harms neither a visa nor a scholarship."}
  why_limit: {description: "They ask why the extension cannot be longer.", examples: ["Why only five days?", "Why cannot give one week?", "Why can't you give a whole week?", "What stops you from allowing longer?", "How come Wednesday is the limit?"], say: "Five days is all that a tutor may give, and I must mark it before next Friday."}
  after_holiday: {description: "They suggest that he marks the essay after his holiday.", examples: ["Couldn't you mark it when you get back?", "You can take my essay to holiday.", "You can read mine after your vacation.", "No need to grade it before you leave.", "How about I put it on your desk for your return?"], say: "The marks are due before I leave, and no essay is coming to Spain with me."}
  more_later: {description: "They ask what happens if they need more time again.", examples: ["What if I'm still not finished by then?", "If I sick again, can extend again?", "Can I extend again if I get sick?", "Suppose the new date is also not enough?", "If I need one more day later, what happens?"], say: "Anything beyond five days goes to the office, so email me at once if things get worse."}
  early: {description: "They ask whether they may hand it in before the new deadline.", examples: ["Can I send it sooner if it's ready?", "Finish early can submit early?", "If I finish on Sunday, may I submit then?", "Do I have to wait until the new date?", "Is handing in ahead of time okay?"], say: "Early work is always welcome, though I may faint."}
  partial: {description: "They offer to hand in the unfinished essay first.", examples: ["Shall I hand in what I have?", "I give half tomorrow, other half later okay?", "I can give you the first half tomorrow.", "How about submit the unfinished version first?", "Take my eight hundred words now and the rest later."], say: "I can only mark one version, so a finished essay is much better than two halves."}
  draft: {description: "They ask him to look at their draft.", examples: ["Would you read what I've got so far?", "Can you check my outline?", "Can you check if my beginning is okay?", "I'd like your comments on my draft.", "Please have a look whether my direction is right."], say: "Email me a one-page plan and I'll comment, but I can't read whole drafts."}
  topic: {description: "They ask to change the essay topic or do another task.", examples: ["Could I switch to a different question?", "Can I do presentation instead?", "May I write about something easier?", "Can I do a presentation instead?", "I want change my essay title."], say: "It has to be an essay on one of the listed questions, and I wouldn't start again now."}
  advice: {description: "They ask for advice on writing or finishing the essay.", examples: ["Any tips for getting it done?", "How can I write more fast?", "How can I write faster?", "What should I focus on in the rest?", "Please give me suggestion about the structure."], say: "Decide your argument first, write 300 words a day, and leave the polishing until last."}
  sources: {description: "They ask about sources, books or references for the essay.", examples: ["How many sources do I need?", "The library book is borrowed by other people.", "Which books do you recommend?", "Can I cite websites like Wikipedia?", "Where to find articles for this topic?"], say: "Six good sources are enough, and everything on the reading list is online."}
  english: {description: "They worry about their English or ask for language help.", examples: ["Writing in English takes me ages.", "Grammar mistake will lose mark?", "Can someone proofread my grammar?", "English is not my mother language so it's hard.", "Is there writing support for international students?"], say: "I mark ideas more than grammar, and the writing centre in the library helps for free."}
  ai: {description: "They ask about using AI or another person to write it.", examples: ["May I use ChatGPT to speed things up?", "My friend can help me write?", "Can my friend write some part for me?", "Is AI allowed for this essay?", "What if I pay someone to finish it?"], say: "It must be your own work, and I'd rather have it late than written by something else."}
  weight: {description: "They ask how much the essay counts.", examples: ["How much of the grade is it?", "This essay is how many percent?", "What percentage is this essay?", "Is it very important for final score?", "Does it count more than the exam?"], say: "The essay is half of your mark for the course."}
  fail: {description: "They ask or worry about failing the course.", examples: ["Am I going to fail?", "If not pass, I can write again?", "I'm scared I can't pass this course.", "Will I have to retake history?", "Is there still hope to pass?"], say: "The pass mark is forty, and anyone who misses it gets another try in the summer."}
  feedback: {description: "They ask when they will get their mark.", examples: ["When will we get the marks back?", "When I can know my score?", "How long until I know my score?", "Will my result come later than others?", "When you will return the essays?"], say: "Everybody gets a mark and comments next Friday, just before I run for the airport."}
  fairness: {description: "They ask or argue about fairness to other students.", examples: ["The others weren't ill, so it's fair.", "Is it unfair to my classmate?", "Would it be unfair to my classmates?", "I lost five days that everybody else had.", "I'm only asking for equal time as others."], say: "Fair means the same rule for everyone, which is extra time for a serious reason with proof."}
  others: {description: "They ask or say that other students got extensions.", examples: ["You gave my friend an extension.", "Other students also ask you?", "Did anyone else ask for more time?", "I heard my classmate got extra week.", "How many students have extensions this term?"], say: "I don't discuss other students, but they all get the same questions as you."}
  six_weeks: {description: "They say that they worked steadily before the problem began.", examples: ["I did start weeks ago.", "First five weeks I was reading, not lazy.", "I didn't leave it to the last minute.", "Before the flu I was writing every day.", "I was on schedule until I got sick."], say: "I'm glad to hear it, and I know that the last week is when most essays get written."}
  believe: {description: "They complain that he does not believe them.", examples: ["Do you think I'm making it up?", "I am not lying, teacher.", "I'm not lying to you.", "Why don't you trust me?", "It hurts that you doubt my words."], say: "It's nothing personal, but after twenty years of excuses I ask everyone the same things."}
  excuses: {description: "They ask about the excuses that he has heard.", examples: ["What's the worst excuse you've heard?", "Really somebody say cat is missing?", "What reasons do students usually give you?", "Did anyone say the dog ate homework?", "You must hear many funny stories for being late."], say: "My favourite was a student whose grandmother died three times in one year."}
  why_proof: {description: "They ask why proof is needed.", examples: ["Isn't my word enough?", "Why must have paper?", "Why must I show a document?", "Is evidence really necessary for just flu?", "What do you need the certificate for?"], say: "The office checks every extension that I sign, and it only believes paper."}
  send_proof: {description: "They ask how or when to send their proof.", examples: ["Shall I email you the note?", "I give the paper to you or office?", "Can I send a photo of the certificate?", "By when do you need the letter?", "Should I bring the original to your office?"], say: "Email me a photo of it before noon tomorrow, and I'll pass it to the office."}
  get_proof: {description: "They ask how to get a doctor's note.", examples: ["Can I still get a note now?", "Where can I get the sick paper?", "Where do I ask for a sick certificate?", "Will the campus clinic write one afterwards?", "How to get letter from GP?"], say: "Ask the campus health centre today, as they can usually write something the same day."}
  translation: {description: "They ask whether proof in Chinese is acceptable.", examples: ["Does it need translating?", "My note is Chinese, can use?", "My certificate is written in Chinese, okay?", "Must the note be in English?", "Can you accept a letter in my language?"], say: "A note in Chinese is fine if you add an English translation."}
  witness: {description: "They offer a friend's word or medicine as proof.", examples: ["My flatmate can confirm it.", "I can show you my medicine box.", "You can ask my roommate who looked after me.", "I can show you the medicine box.", "My friend saw me lying in bed."], say: "Friends and medicine boxes don't count, sadly, as the office wants something signed and dated."}
  privacy: {description: "They ask who will see their personal information.", examples: ["Will this stay between us?", "Classmates will know my reason?", "Who else will read my medical note?", "Please don't tell the class about my situation.", "Is my personal information kept secret?"], say: "Only the office and I will know, and neither of us is much of a talker."}
  office: {description: "They ask about the office or who else can decide.", examples: ["Is there anyone else I can ask?", "Where is this office?", "Can the student office give longer time?", "Who has the power to approve more?", "Where is the department office?"], say: "The history office is in room 12, and it deals with anything that I can't sign."}
  complain: {description: "They threaten to complain or appeal.", examples: ["I'll go to the head of department.", "If you say no I will complain.", "If you refuse, I will appeal.", "I'm going to tell the student union.", "Then I must make a formal complaint."], say: "You're free to appeal, but they'll ask for the same things that I do."}
  in_writing: {description: "They ask for written confirmation of the extension.", examples: ["Could you confirm that by email?", "System will show new date?", "Please write down the new date for me.", "Can I have some official record of your agreement?", "I'd feel safer with a confirmation message."], say: "Any extension is confirmed by email the same day, and the course page changes too."}
  exception: {description: "They plead for an exception or special treatment.", examples: ["Please, just this once.", "Teacher, I beg you give me a chance.", "I beg you to give me one chance.", "Can you treat me as special case?", "Couldn't you be flexible with the rule for me?"], say: "There's no need to beg, because a good reason with proof works much better."}
  gift: {description: "They offer him a gift or a favour.", examples: ["I'll bring you some Chinese tea.", "I treat you dinner if you agree.", "Let me treat you to dinner.", "I'll help organise your books if you agree.", "I have small present for you."], say: "That's kind, but I can't take presents, and a finished essay is all I want."}
  other_courses: {description: "They ask about extensions for other courses.", examples: ["Can you extend my other essay too?", "My economics homework also late, how?", "My economics paper is also due this week.", "Does this extension cover all my subjects?", "Should I ask my other teachers separately?"], say: "I can only help with history, so write to your other tutors today."}
  contagious: {description: "They say or worry that he might catch their illness.", examples: ["Don't worry, I'm not infectious now.", "I wear mask, afraid pass to you.", "I'd better sit far so you don't catch it.", "Should I wear a mask in your office?", "I hope I won't pass the flu to you."], say: "Just sit by the window, as I'd like to reach my holiday in good health."}
  still_ill: {description: "They say that they still feel ill or tired.", examples: ["I'm still not a hundred per cent.", "Now I still have little cough.", "I still have headache and cough.", "My body is very weak even now.", "I get tired after one hour of reading."], say: "Then do rest, and see the doctor again if it drags on, because health comes before history."}
  stress: {description: "They say that they are stressed or panicking.", examples: ["I'm really stressed about this.", "I am so anxious, want to cry.", "I'm so anxious that I want to cry.", "The pressure is too big for me.", "I'm panicking every time I think of it."], say: "It's only an essay, and the student support team is very good if the worry gets too much."}
  all_night: {description: "They ask or offer to stay up all night writing.", examples: ["Should I just work through the night?", "Tonight I no sleep, only write.", "I can skip sleeping tonight to write.", "Maybe I drink coffee and type until morning.", "Do you want me to stay up for it?"], say: "Please don't, as I've read essays written at four in the morning, and nobody enjoyed them."}
  china: {description: "They say that extensions or teachers are different in China.", examples: ["We don't have extensions in China.", "In my country student cannot ask teacher this.", "Chinese teachers never accept late homework.", "In my country we just ask the class monitor.", "Deadlines work differently back home."], say: "Here it's quite normal to ask, and the earlier the better."}
  apology: {description: "They apologise for the trouble or for adding to his work.", examples: ["Sorry to add to your marking.", "I am sorry for trouble you.", "I feel terrible for bothering you.", "Forgive me for the inconvenience.", "I'm sorry to mess up your schedule."], say: "Apology accepted, and you're far from my worst problem this week."}
  praise: {description: "They compliment him or his course.", examples: ["I really enjoy your lectures.", "You are the most kind teacher.", "You are my favourite teacher.", "Your class makes history so interesting.", "You're very understanding to students."], say: "Flattery earns no extra days, but do go on."}
  contact: {description: "They ask how or when to reach him.", examples: ["Can I email you over the weekend?", "When is your office hour?", "When are your office hours?", "How can I find you if I have question?", "What's your email address?"], say: "I'm here every morning until next Friday, and I answer emails within a day."}
  holiday: {description: "They ask about his holiday.", examples: ["Where are you off to?", "Your holiday go where, how long?", "Are you travelling with your family?", "How long is your vacation?", "When do you leave for your trip?"], say: "I'm off next Friday for a week in Spain, with no essays at all."}
  marking: {description: "They ask about or remark on his marking load.", examples: ["How many essays do you have to mark?", "You look tired, so much work?", "That's a huge pile of papers.", "Grading must take you a long time.", "You have to read all of them alone?"], say: "I have forty essays to mark in a week, which explains my face."}
  his_past: {description: "They ask whether he was ever late as a student.", examples: ["Did you never miss a deadline?", "When you are student you also ask extension?", "Did you ask for extensions at university?", "Were you always on time as student?", "I guess you also handed homework late once."], say: "I was late once, in 1994, and my excuse was terrible."}
  his_subject: {description: "They ask about his teaching career or favourite history.", examples: ["How long have you been teaching?", "Why you like history?", "Which period of history do you love most?", "Why you became a history teacher?", "What is your research about?"], say: "I've taught history for twenty years, and I still love the Victorians, who never asked for extensions."}
  library: {description: "They ask when the library is open.", examples: ["Can I use the library on Sunday?", "Library close at what time in night?", "What time does the library close?", "Is the library open twenty-four hours?", "Can I get into library at night?"], say: "The library is open until midnight every day, weekends included."}
  layout: {description: "They ask about the essay's font, layout or referencing style.", examples: ["Should it be double spaced?", "Need use what format for footnote?", "Which font size do you want?", "Harvard style or footnotes?", "Do I need cover page and page numbers?"], say: "Any clear font will do, double spaced, with your sources in footnotes."}
  sent_email: {description: "They say they already emailed him about the problem.", examples: ["But I did write to you on Tuesday.", "I sent mail before, you not see?", "Didn't you receive my message?", "I already explained this in an email.", "Please check your inbox for my letter."], say: "Then it's buried in my inbox, and I apologise for that."}
  midnight: {description: "They ask to submit in the evening instead of at noon.", examples: ["Could it be midnight rather than noon?", "Can hand in at night of that day?", "Can I hand in tomorrow night instead?", "Just a few more hours until the evening?", "That day works if it's by eight pm."], say: "Every deadline is at noon, I'm afraid, because the computer says so."}
  second_request: {description: "They ask whether an earlier extension prevents another.", examples: ["Is there a limit on how often I can ask?", "Only can have one time extension?", "I had one extension last term, does it matter?", "Can each student apply only once?", "If I use it now, can I ask for future essays?"], say: "Each request is judged by itself, though I do start to remember faces."}

small_talk:
  holiday: {phrases: [your holiday, where are you going], say: ["A week in Spain, with no essays at all."]}
  better: {phrases: [(feel|feeling|am) (much|a bit|a little|) better], say: ["I'm glad to hear it, but do sit by the window."]}

wording:
  steer: ["That's a new one, but let's stick to your essay.", "I have forty essays coming, so let's keep to yours."]
  condition: ["I can't promise that, I'm afraid."]
  unknown: ["You'd have to ask the office about that.", "I honestly couldn't tell you."]
  cannot: ["The rules don't let me do that, I'm afraid."]
  dodge: ["My own history is a very boring subject."]
  not_understood: ["I'm sorry, I don't follow.", "You've lost me, I'm afraid."]
  close_politely: ["I'm afraid I have a class now. Put it in an email before noon tomorrow."]

expressions:
  - {en: "I was wondering if I could …", zh: 不知道我能不能……}
  - {en: "I came down with …", zh: 我得了……（病）。}
  - {en: "I should have told you sooner.", zh: 我应该早点告诉您的。}
  - {en: "So far I've written …", zh: 到目前为止我写了……}
  - {en: "Would it be possible to …?", zh: 有没有可能……？}
  - {en: "I have a doctor's note.", zh: 我有医生证明。}

glossary:
  extension: {means: extra time to finish your work, zh: 延期, example: "Could I have an extension?"}
  deadline: {means: the time by which work must be finished, zh: 截止时间, example: "The deadline is Friday at noon."}
  essay: {means: a piece of writing that answers a question, zh: 论文, example: "My essay is half finished."}
  due: {means: expected by a certain time, zh: 到期；该交, example: "It's due tomorrow."}
  hand in: {means: to give your work to a teacher, zh: 上交, example: "I'll hand in my essay on Monday."}
  flu: {means: an illness like a very bad cold, zh: 流感, example: "I had flu last week."}
  fever: {means: a high body temperature, zh: 发烧, example: "I had a fever for three days."}
  note: {means: "a short letter, for example from a doctor", zh: 证明；假条, example: "Here is a note from my doctor."}
  proof: {means: something that shows that a thing is true, zh: 证明, example: "Do you need any proof?"}
  mark: {means: "a point in your score, or to give a score", zh: 分数；批改, example: "I don't want to lose a mark."}
  penalty: {means: a punishment for breaking a rule, zh: 处罚；扣分, example: "Is there a penalty for late work?"}
  catch up: {means: to do the work that you missed, zh: 赶上进度, example: "I need time to catch up."}
  come down with: {means: to become ill with, zh: 染上（病）, example: "I've come down with a cold."}
  submit: {means: to send in your work, zh: 提交, example: "Where do I submit it?"}
  term: {means: one part of the university year, zh: 学期, example: "It has been a busy term."}
  my hands are tied: {means: the rules stop me from helping, zh: 我无能为力, example: "I'm sorry, but my hands are tied."}
