format: 2
title: {en: A library fine, zh: 图书馆罚款}
emoji: 📚
category: study
level: A2
brief:
  en: The university library says you must pay £12 for a late book, a blue one called World History. But you returned it on time, two weeks ago on Monday, in the box by the door. You have no receipt, but your friend was with you; ask the librarian to cancel the fine.
  zh: 学校图书馆说你有一本书逾期，要罚 12 英镑，那是一本蓝色封面的《World History》。可你两周前的周一就按时把它放进了门口的还书箱。你没有凭条，但当时有朋友在场。请让管理员取消罚款。
character:
  name: Norman
  title: {en: Librarian, zh: 图书管理员}
  role: a librarian at the university library's help desk
  manner: quiet, exact and stubborn, but honest
  aim: He wants his records to be right, and hates to admit that his computer can be wrong.
  voice: {gender: male, pitch: 0.96, pace: 0.93}
grammar: [past, prepositions, negation, describing, be, questions]
vocabulary: [fine, returned, return box, receipt, on time, shelf, cancel, borrow, World History, overdue]
greeting:
  A2: ["(Hello|Good morning), quietly please. (How can I help|What's the problem)?", "(Next|Yes), please. What can I do for you?"]
  B1: ["(Good morning|Good afternoon), and quietly please, people are reading. (What seems to be the problem|How can I help)?", "One moment, (there|right), that's in order. What can I do for you?"]
  B2+: ["(Good morning|Good afternoon), you look like someone who's had one of our emails. What (seems to be the trouble|can I do for you)?", "Welcome to the help desk, where we (whisper|keep our voices down). What's the matter?"]

stages:
  desk:
    next: [search]
    goals:
      problem:
        description: "They say why they have come to the library desk."
        label: {en: Explain the problem, zh: 说明问题}
        ask:
          A2: ["(So|Now), what is (the|your) problem?", "How can I help you?"]
          B1: ["(Now|So), what (seems to be the problem|have you come about)?", "What can I help you with?"]
        again: ["Is it about a (fine|late book)?"]
        answers:
          fine:
            description: "They have come about a library fine or late book."
            examples: [A fine., Twelve pounds., Library say I must pay money., I give back book but you want money., I got an email about a late book., My account says I owe you something., I've been charged for a book I brought back., "I got email saying I owe twelve pounds.", "My account shows an overdue charge."]
            say: ["(Ah yes|Yes), my computer (says|shows) £12, for one late book.", "(I see|Here it is), one book, twelve days late, £12."]
        skip: ["(Ah|Well), I can see a £12 fine on your account."]
        hint: {idea: {en: Tell me that the fine is wrong., zh: 告诉管理员罚款弄错了。}, frame: "I think there's a mistake with …", example: "I think there's a mistake with my fine."}
      when_back:
        description: "They say when they returned the book."
        say: "Hmm, I have no date here at all."
        label: {en: Say when you returned the book, zh: 说明还书时间}
        ask:
          A2: ["My computer is never wrong. When did you (return|bring back) (the|this) book?", "When did you give the book back?"]
          B1: ["The computer (says|tells me) it never came back. When (do you say you returned|exactly did you return) it?", "Our records are very rarely wrong. When did you bring it back?"]
          B2+: ["In twenty years I've (hardly ever|rarely) known the system to be wrong. When do you (claim|believe) you returned it?", "According to my records, you still have it. When is it supposed to have come back?"]
        ask_briefly: "When exactly did you return the book?"
        again: ["(Was it|Did you return it) this week, or two weeks ago?"]
        answers:
          recent:
            description: "They returned the book today, yesterday or this week."
            examples: [Yesterday., This morning., I give back today., This week I return., I only brought it in last night., I dropped it off an hour ago., It was earlier this week., "I just give it back yesterday.", "I brought the book in this morning."]
            say: ["(Hmm|Well), that sounds late to me, but let's check."]
          on_time:
            description: "They returned the book on time, or weeks ago."
            examples: [Monday., Two weeks ago., I return before two week., I give back on time., It was on the day it was due., I brought it back before the deadline., About a fortnight ago in the evening., "I return it on Monday two weeks before.", "The book came back before the deadline."]
            say: ["{duration} ago, you say, yet I have no record of it.", "Strange, I have no record of it coming back then."]
        skip: ["(Well|Hmm), I have no date here at all."]
        hint: {idea: {en: Tell me the day., zh: 说出你是哪天还的。}, frame: "I returned it on time, …", example: "I returned it on time, two weeks ago."}
      where_back:
        description: "They say where they left the book when returning it."
        say: "Well, it must be somewhere."
        label: {en: Say where you left it, zh: 说明还到了哪里}
        ask:
          A2: ["(And where|Where) did you (put|leave) the book?", "Where did you return it?"]
          B1: ["(And where|Where) exactly did you (leave|put) it?", "Which part of the library did you return it to?"]
        again: ["Did you (put|leave) it in the box, or at this desk?"]
        answers:
          box:
            description: "They put the book in the return box or machine."
            examples: [The box., By the door., I put in return box., Outside have a box I put., I dropped it through the slot., I used the machine near the entrance., In that big metal thing at the front., "I drop it in the box beside the door.", "It went through the slot at the entrance."]
            say: "Hmm, books do (sometimes|occasionally) go missing from that box."
          inside:
            description: "They left the book with staff, or inside the library."
            examples: [This desk., On the shelf., I give to a woman., I put on table there., I handed it to your colleague., I left it on the trolley., I put it back where I found it., "I gave the book to a lady at the counter.", "I left it on a table upstairs."]
            say: "Hmm, if you left it in here, somebody should have scanned it."
        skip: ["(Well|Hmm), it must be somewhere."]
        hint: {idea: {en: Tell me the place., zh: 说出你把书放在了哪里。}, frame: "I put it in …", example: "I put it in the box by the door."}
      proof:
        description: "They say whether they can prove that they returned it."
        say: "Well, I'll write that down."
        label: {en: Say what proof you have, zh: 说明有没有证据}
        ask:
          A2: ["I need some proof. Do you have a receipt, or did (someone|anyone) (see|come with) you?", "How can you show that? Do you have a receipt?"]
          B1: ["(Everyone|Every student) tells me that, I'm afraid. Have you got (a receipt|any proof), or did anyone see you?", "I can't just take your word for it. What proof do you have?"]
          B2+: ["(Forgive me|With respect), but I hear that story (daily|every day). Is there anything or anyone to back it up?", "So far it's your word against my computer. What proof can you offer?"]
        ask_briefly: "Do you have a receipt, or did anyone see you return it?"
        again: ["Was (a friend|anyone) with you that day?"]
        answers:
          witness:
            description: "Another person saw them return the book."
            examples: [My friend., A witness., My friend see me put., No receipt but friend together., My flatmate can tell you., Somebody was with me at the time., You can phone my classmate., "My friend was together with me that day.", "My classmate watched me put it in."]
            say: "A witness is not a receipt, but (it's something|I'll write it down)."
          record:
            description: "They point to a receipt, photo or camera as proof."
            examples: [The camera., Yes., I have photo in phone., You look video can see., Could you check the security camera?, I have the receipt at home., I took a picture when I returned it., "The camera must have filmed me.", "I took a photo when I return it."]
            say: "Well, a record like that (might|could) help you."
          none:
            description: "They have no receipt and name no witness."
            examples: [No., No receipt., I no have paper., Box not give me anything., I'm afraid I was alone., You'll have to believe me., I didn't think I'd need one., "I don't have any evidence.", "There's no receipt and I was alone."]
            say: "Oh dear, having no proof makes it (harder|difficult)."
        skip: ["I'll write down (no proof|no receipt) for now."]
        hint: {idea: {en: Tell me who was with you., zh: 说说当时谁和你在一起。}, frame: "I don't have a receipt, but …", example: "I don't have a receipt, but my friend was with me."}
  search:
    next: [appeal, half]
    goals:
      describe:
        description: "They give the book's title, colour or appearance."
        say: "Oh, here it is on the shelf behind me, and nobody scanned it."
        label: {en: Describe the book, zh: 描述那本书}
        ask:
          A2: ["I'll look on (this|the) shelf behind me. What does the book look like?", "I can look for it (here|now). What colour is it, and what is it called?"]
          B1: ["I (suppose I could|had better) check the shelf behind me. (What does the book look like|Can you describe the book)?", "Let me look through these books. What's the title, or the colour?"]
        ask_briefly: "What does the book look like, so I can check the shelf behind me?"
        again: ["What colour is (the book|it)?"]
        answers:
          described:
            description: "They name or describe the book that they returned."
            examples: [Blue., World History., Is big blue book., Name is World History., It's a heavy one with a picture on the front., It has a dark cover and gold letters., It's a textbook about the past., "The name is World History.", "It's a thick one with blue cover."]
            say: "(Oh|Goodness), that book is on the shelf right behind me, and nobody scanned it."
        skip: ["Oh, here it is on the shelf, and nobody scanned it."]
        hint: {idea: {en: Tell me the colour and the title., zh: 说出书的颜色和书名。}, frame: "It's a … book called …", example: "It's a blue book called World History."}
      enquire:
        use: question
        level: B1
        label: {en: Ask about the library's rules, zh: 询问图书馆的规定}
      explain:
        use: reason
        level: B2+
        label: {en: Back up your case with a reason, zh: 用理由支持你的说法}
      offer:
        description: "They respond to the offer to pay half the fine."
        only_when_asked: true
        label: {en: Respond to his offer, zh: 回应他的提议}
        ask:
          A2: ["The book is here, but I don't know when it came back. (Will|Can) you pay half, (just|only) £6?"]
          B1: ["So the book is on our shelf, but I can't tell when it came back. (Will you|Would you agree to) pay half, just £6?", "We have the book, but it could still have been late. Will you pay £6, and we'll say no more?"]
          B2+: ["The book is on our shelf, (but that doesn't tell|though that hardly tells) me when it arrived. Shall we (split the difference|meet halfway) at £6?"]
        ask_briefly: "The book is here on our shelf, but with no return date, so will you pay half, just £6?"
        again: ["(Will|Can) you pay £6, yes or no?"]
        answers:
          refuse:
            description: "They refuse to pay any of the fine."
            check: "So you'd like the whole fine cancelled, is that right?"
            examples: [No., Not fair., I no pay this money., Is library mistake not me., I shouldn't have to pay anything., Please remove the whole fine., I did nothing wrong.]
            say: ["(Dear me|Goodness), you are (determined|firm)."]
          lower:
            description: "They offer or ask to pay less than £6."
            figure: {most: 5}
            examples: [Three pounds., Too much., I pay two pound okay?, Can more cheap?, Could you make it less?, How about four?, That's still a lot for a student.]
            say: ["I can't take £{figure}, as it's £6 or no fine at all.", "This is not a market, so it's £6 or no fine at all."]
          accept:
            description: "They agree to pay £6."
            check: "So you agree to pay £6, is that right?"
            use: yes
            examples: [Okay., Deal., Six pound I pay., Half is okay for me., I suppose that's better than twelve., I'll pay it by card., Let's do that and finish.]
            say: ["(Thank you|Good), that's very (sensible|reasonable)."]
        skip: ["(Well|Then), half seems fair to me."]
        hint: {idea: {en: Say no politely and ask me to cancel it., zh: 礼貌地拒绝，并要求取消罚款。}, frame: "I don't think that's fair, so …", example: "I don't think that's fair, so could you cancel the fine?"}
  appeal:
    when: {offer: [refuse, lower]}
    next: [cancelled, half]
    goals:
      case:
        description: "They argue why the fine should or should not be cancelled."
        label: {en: Say why the fine should go, zh: 说明为什么应该取消罚款}
        ask:
          A2: ["I must write a reason (here|on this form). Why should I cancel (the fine|it all)?", "Give me one good reason. Why should you pay nothing?"]
          B1: ["My form (needs|asks for) a reason. Why should I cancel the (whole|entire) fine?", "I'll have to explain this to my manager. Why should you pay nothing?"]
        ask_briefly: "For my form, why should I cancel the whole fine?"
        again: ["Was it your mistake, or (the library's|ours)?"]
        answers:
          library:
            description: "They argue that the library, not they, made the mistake."
            check: "So you're saying the mistake was the library's, is that right?"
            examples: [Your mistake., Not my fault., I give back not late., Book is here you no scan., The book was here all the time., I followed the rules., Your staff forgot to check it in., "Your staff forgot to scan it.", "I shouldn't pay for the library's error."]
            say: "Well, I admit the mistake may be ours."
          money:
            description: "They plead that they are short of money."
            examples: [No money., Too expensive., I am poor student., I no have six pound., I can't afford it this week., I need that money for food., I just don't want to pay., "I am a poor student and can't afford.", "Twelve pounds is my food for three days."]
            keep_open: true
            say: ["I'm sorry, but I can't (write|put) that on the form. Whose mistake was it?"]
          give_in:
            description: "They admit being at fault, or give up arguing."
            check: "So you'd rather pay the £6, is that right?"
            examples: [My mistake., I'll pay., Maybe I late., Okay I give six pound., Perhaps I got the date wrong., Let's just forget it., I'd rather pay than argue., "Maybe I remember wrong, it's my fault.", "Forget it, I'll just pay the fine."]
            say: ["(Then|In that case) we'll keep to half."]
        skip: ["Without a reason, I can only take off half."]
        hint: {idea: {en: Tell me whose mistake it was., zh: 说明这是谁的失误。}, frame: "It wasn't my fault, because …", example: "It wasn't my fault, because I returned the book on time."}
  cancelled:
    when: {case: library}
    outcome: {result: achieved, en: "The fine was cancelled.", zh: "罚款被取消了。"}
    ending: ["The fine is cancelled, and I'm (sorry|very sorry). Please don't tell (anyone|the others) about my computer!", "(There|Done), you (owe us|have to pay) nothing. It seems my computer can be wrong."]
  half:
    outcome: {result: partly, en: "The fine was halved, but you still owe £6.", zh: "罚款减半了，但你还是要交 6 英镑。"}
    ending: ["Your fine is now £6, and you can pay (online|at the machine). (Next time|In future), ask for a receipt!", "That's £6, (then|please), any time this month. (Goodbye|Good day), and close the door quietly."]

events:
  card:
    description: "They show their student card or say they lack it."
    after: problem
    label: {en: Show who you are, zh: 证明你的身份}
    ask:
      A2: ["I must check that it's (you|your account). (Can|May) I see your student card?"]
      B1: ["I (have to|had better) make sure this is your account. (Could|May) I see your student card?"]
    ask_briefly: "May I see your student card, to check that it's your account?"
    again: ["Do you have your (student|library) card with you?"]
    answers:
      missing:
        description: "They do not have their student card with them."
        examples: [Forgot it., At home., I no bring card., Card in my room., I'm afraid I've lost it., Can I give you my number instead?, It's in my other bag.]
        say: "Card or no card, you look like the photo on my screen."
      shown:
        description: "They show their student card."
        use: hand_over
        examples: [Here., Sure., This my card., Give you look., Of course you can., Let me find it in my wallet., I have it on my phone.]
        say: "Thank you, your card is in order."
    skip: ["Never mind, I have your photo here."]
    hint: {idea: {en: Say something as you give me your card., zh: 递学生卡时说一句话。}, frame: "Of course, here …", example: "Of course, here it is."}
  reminders:
    description: "They explain why they did not answer the reminder emails."
    say: "Well, next time please tell us at once."
    after: when_back
    label: {en: Explain about the emails, zh: 解释邮件的事}
    ask:
      A2: ["We sent you (three|several) emails. Why didn't you (answer|come before)?"]
      B1: ["We (did send|sent) you three reminders by email. Why didn't you (reply|come in sooner)?"]
    ask_briefly: "Why didn't you answer our three reminder emails?"
    again: ["Did you (see|read) our emails?"]
    answers:
      unseen:
        description: "They did not see the library's reminder emails."
        examples: [Didn't see them., Spam folder., I no look email., Today I first time see., They never arrived., I rarely check that account., I only found out this morning.]
        say: "Do look out for our reminders, I write them very carefully."
      seen:
        description: "They were busy, away or ignored the reminder emails."
        examples: [Too busy., I forgot., I think is mistake., I have exam no time., I'd already returned the book., I assumed it would fix itself., I was away for a week.]
        say: ["(Well|I see), next time please tell us at once."]
    skip: ["Nobody ever reads my emails."]
    hint: {idea: {en: Say why you did not answer., zh: 说明你为什么没有回复。}, frame: "I'm sorry, I didn't …", example: "I'm sorry, I didn't see them until today."}
  at_home:
    description: "They say how sure they are that they returned it."
    after: where_back
    label: {en: Say how sure you are, zh: 表明你有多确定}
    ask:
      A2: ["Students often find books under (the|their) bed. Are you sure it's not (at home|in your room)?"]
      B1: ["Most lost books turn up under (a|somebody's) bed. Are you (quite|completely) sure you returned it?"]
    ask_briefly: "Are you quite sure the book isn't still at home?"
    again: ["Are you sure, or (not really|not very) sure?"]
    answers:
      unsure:
        description: "They are not sure that they returned the book."
        examples: [Maybe., Not sure., I forget little., I go home look again., Now you've made me wonder., I could check my room tonight., I can't remember exactly.]
        say: ["(Hmm|Well), let's not search your room just yet."]
      sure:
        description: "They stress that they are certain they returned the book."
        use: yes
        examples: [Yes., Very sure., My room no have book., I really give back., I remember it clearly., I've looked everywhere at home., There's no doubt about it.]
        say: ["(Well|Hmm), you do (sound|seem) very sure."]
    skip: ["Well, let's go on."]
    hint: {idea: {en: Tell me that you are sure., zh: 告诉他你很确定。}, frame: "I'm sure, because …", example: "I'm sure, because I remember it clearly."}

facts:
  rate: {description: "They ask how much the fine is or how it's calculated.", examples: [How much is the fine per day?, Why is it twelve pounds?, "How you calculate this twelve pounds?", "What do I owe in total?", "Late one day need pay how much?"], say: ["It's £1 a day, and my computer counted twelve days."]}
  due: {description: "They ask when the book was due.", examples: [When was the book due?, What was the due date?, "What was the deadline for returning it?", "Which day I should give it back?", "Could you tell me the due date?"], say: ["It was due twelve days ago, on a Wednesday."]}
  borrowing: {description: "They ask whether they can still borrow books.", examples: [Can I still borrow books?, Is my account blocked?, "My card is blocked now?", "Does this stop me taking books out?", "Before I pay, can borrow or not?"], say: "You can borrow as usual, as long as you owe no more than £10."}
  loans: {description: "They ask about loan periods, limits or renewing.", examples: [How long can I keep a book?, How do I renew a book?, "One time maximum how many books?", "How do I renew something?", "Is the normal loan two weeks or a month?"], say: ["You can have ten books for three weeks, and renew them online."]}
  paying: {description: "They ask how to pay a fine.", examples: ["Can I pay by card or only cash?", "Where I go to give the money?", "Is there a way to settle the fine online?"], use: payment_methods, say: "Fines can be paid online, or by card at the machine, but not in cash."}
  box: {description: "They ask how the return box is emptied and checked.", examples: [How often do you empty the box?, Who checks the return box?, "Who take the books out from the box?", "Does someone check that box every day?", "What happens to books after they go in the slot?"], say: ["We empty the box every morning, and scan each book by hand."]}
  manager: {description: "They ask for a manager or how to complain.", examples: [Can I speak to your manager?, How do I make a complaint?, "I want talk with your leader.", "Where can I make a formal complaint?", "Is the head librarian in today?"], say: "The manager is away today, but there's a complaint form on our website."}
  hours: {description: "They ask about the library's opening hours.", examples: [When does the library close?, Are you open at the weekend?, "Sunday the library is open?", "What time do you open in the morning?", "Until how late can I study here?"], say: ["We're open from 8 am to 10 pm every day."]}
  cancel: {description: "They ask him to cancel the fine.", examples: ["Could you remove the fine?", "You help me cancel this money okay?", "Please delete this twelve pounds from my account.", "I'd like the charge to be waived.", "I won't leave unless you cancel it."], say: "I can cancel a fine, but only with a good reason for my form.", unless: {case: [library]}}
  cancel_agreed: {description: "They ask him to cancel the fine.", examples: ["Could you remove the fine?", "You help me cancel this money okay?", "Please delete this twelve pounds from my account.", "I'd like the charge to be waived.", "I won't leave unless you cancel it."], say: "I can cancel it if the mistake was ours, and it may well have been.", when: {case: [library]}}
  search: {description: "They ask him to look for the book.", examples: ["Could you check the shelves?", "You go find, book must in library.", "Maybe it's on the shelf, you go have a look?", "Would you search the history section for it?", "Please see if it's stuck inside the box."], say: "I can check the shelf behind me, once I know what it looks like.", unless: {describe: any}}
  search_done: {description: "They ask him to look for the book.", examples: ["Could you check the shelves?", "You go find, book must in library.", "Maybe it's on the shelf, you go have a look?", "Would you search the history section for it?", "Please see if it's stuck inside the box."], say: "I've just found the book on the shelf behind me, so there's no need to search any more.", when: {describe: any}}
  which_book: {description: "They ask which book the fine is for.", examples: ["Which book is it about?", "This fine is for what book?", "What's the title you say is late?", "I borrowed several, you mean which one?"], say: "This screen shows only a long number, one late book and £12."}
  computer: {description: "They suggest that the computer system is wrong.", examples: ["Computers make mistakes too.", "Maybe your system have bug.", "Maybe your system have a bug.", "The database might not be up to date.", "You can't always trust the machine."], say: "The computer only knows what we scan, and I like to think we scan everything."}
  check_again: {description: "They ask him to check their account again.", examples: ["Could you look at my record once more?", "You check computer again please.", "Please refresh my account and see.", "Are you sure you opened the right student's record?", "Can you double check in the system?"], say: "I've read your record twice, and it still shows no return."}
  camera: {description: "They ask about the security cameras.", examples: ["Is there CCTV by the door?", "You have monitor video?", "Can we watch the video of that Monday?", "The entrance have monitor camera or not?", "How long do you keep the security recordings?"], say: "There's a camera by the door, but it only keeps its pictures for a week."}
  box_receipt: {description: "They ask about or point out the lack of box receipts.", examples: ["The box doesn't give receipts.", "How can I get receipt when return?", "How can I get receipt from a box?", "Nothing prints out when you drop a book in.", "Should the box have given me a slip?"], say: "The box gives no receipts, I admit, so you only get one at this desk."}
  what_proof: {description: "They ask what would count as proof.", examples: ["What sort of proof do you need?", "What thing can prove?", "How I can prove it to you?", "Does a witness count as evidence?", "What would make you accept my story?"], say: "A receipt is best, but a photo or a witness is better than nothing."}
  call_friend: {description: "They offer to call or bring their friend.", examples: ["Shall I ring my friend now?", "I can ask my classmate come here.", "I can ask my friend come here.", "Do you want to speak to her on the phone?", "Let me fetch my classmate to tell you."], say: "There's no need to fetch anyone, and please don't phone in the library."}
  ask_staff: {description: "They ask who was working, or who failed to scan.", examples: ["Who was on duty that day?", "You can ask your colleague?", "Which colleague forgot to scan my book?", "Can you find out who worked that Monday?", "That day is who in charge the returns?"], say: "Several of us work here on any day, and I'd rather not name anyone."}
  why_unscanned: {description: "They ask how a returned book could go unrecorded.", examples: ["How could it not be scanned?", "Why book is here but computer don't know?", "I returned it, so why no record?", "How can a book get back without being registered?", "What makes the staff miss one book?"], say: "We scan by hand, so now and then two books stick together and one is missed."}
  happened_before: {description: "They ask whether this has happened to others.", examples: ["Does this happen often?", "Other student also have this problem?", "Other students also meet this problem?", "Am I the first person with this complaint?", "Have you seen cases like mine?"], say: "It has happened four times in twenty years, and I remember each one."}
  why_half: {description: "They ask why they should pay half.", examples: ["Why six pounds?", "Book is here, why still pay?", "If I'm right, why still pay fifty percent?", "What's the reason for splitting it?", "I don't understand why half is on me."], say: "With no date on record, either of us could be right, so half seemed fair."}
  not_pay: {description: "They ask what happens if they do not pay.", examples: ["What if I just don't pay?", "If no pay will how?", "If I refuse, what you will do?", "What are the consequences of ignoring the fine?", "Never give this money will have what result?"], say: "An unpaid fine stays on your account, and above £10 it stops you borrowing."}
  deadline: {description: "They ask when they must pay, or to pay later.", examples: ["Do I have to pay today?", "Can I pay next week?", "Can I pay next month?", "What's the last day for payment?", "I'll pay only if you give me more time."], say: "Anything you owe can be paid at any time this month."}
  growing: {description: "They ask whether the fine is still increasing.", examples: ["Will it keep going up?", "Tomorrow become thirteen pound?", "Tomorrow it become thirteen pounds?", "Has the fine stopped at twelve?", "While you check, the money still adding?"], say: "I've stopped the clock while we look into it, so it won't go up."}
  record: {description: "They ask whether the fine affects their record or studies.", examples: ["Will this stay on my record?", "It influence my graduate or visa?", "This will influence my graduation?", "Will my tutor find out about it?", "Could a fine affect my marks or visa?"], say: "A small fine has nothing to do with your marks, and leaves no trace once it's cleared."}
  writing: {description: "They ask for written confirmation or a receipt now.", examples: ["Can I have that in writing?", "You send me email to confirm?", "Please email me that it's cancelled.", "Could you print a confirmation for me?", "This time I want a receipt."], say: "Whatever we decide, I'll confirm it by email today."}
  how_soon: {description: "They ask how soon their account will be updated.", examples: ["When will my account show it?", "How long the system can change?", "How long until the fine disappear in system?", "Will my account be clear by tonight?", "The change is immediately or need wait?"], say: "Any change shows on your account within five minutes."}
  form: {description: "They ask about the form that he must fill in.", examples: ["Do I need to sign anything?", "What is this form?", "What's that paper you're filling in?", "This form is for what?", "Does the form take long to complete?"], say: "It's one page that I fill in myself, and you needn't sign it."}
  options: {description: "They ask what they can do about the fine.", examples: ["What are my options?", "So now I should do what?", "So what I can do now?", "Is there any other way to solve this?", "What choices do I have about the fine?"], say: "You can pay the fine, or you can show me that it's wrong."}
  exception: {description: "They ask for an exception as a first offence.", examples: ["It's my first time, can't you let it go?", "I never late before, give me one chance.", "I never late before, forgive me this once.", "Could you bend the rule just one time?", "My record is always clean, give me one chance."], say: "A clean record does you credit, but I go by what happened to this book."}
  expensive: {description: "They complain that library fines are too high.", examples: ["A pound a day is a lot.", "Twelve pound too expensive!", "Twelve pounds can buy a new book.", "Your fines are far too high.", "This charge is like robbery."], say: "The university sets the fines, and I only count them."}
  believe: {description: "They object that he does not believe them.", examples: ["Are you calling me a liar?", "Why you not trust me?", "Why you don't trust me?", "I'm telling the truth and you keep doubting it.", "You think I make up the story?"], say: "I'm not calling you dishonest, I simply have to check everything."}
  apology: {description: "They ask for an apology or compensation.", examples: ["I think you owe me an apology.", "You waste my time, should say sorry.", "Library should say sorry to me.", "Do I get anything for my wasted time?", "I want some compensation for this trouble."], say: "If the mistake is ours you'll have my apology, though nothing more expensive."}
  lost_cost: {description: "They ask what happens if the book is lost.", examples: ["What if you can't find it?", "If lost I need buy new one?", "If the book is gone, I must buy new one?", "How much is the replacement charge?", "What happens if it never turns up?"], say: "A lost book costs £30 to replace, but it rarely comes to that."}
  refund: {description: "They ask about paying now and being refunded later.", examples: ["If I pay, can I get it back later?", "I pay first, after you return money?", "I pay first, you return money when find it?", "I'll pay only if it's refundable.", "Would you reimburse me if I'm proved right?"], say: "A fine that's paid is closed for good, so it's better to settle it now."}
  work_off: {description: "They offer something other than money instead.", examples: ["Could I volunteer instead of paying?", "I give library a book instead okay?", "I can help you arrange books instead of money.", "How about I donate a book instead?", "Let me work two hours to cover the fine."], say: "That's kind, but my computer only understands pounds."}
  emails: {description: "They ask when or where the reminders were sent.", examples: ["Which address did you write to?", "When you send the email?", "When did you send the reminder?", "I never receive any notice, you sent where?", "Did the warnings go to my university inbox?"], say: "Reminders go to your university address, one every four days."}
  change_email: {description: "They ask to get reminders another way.", examples: ["Could you text me instead?", "Can change to my QQ email?", "Please use my personal email in future.", "Can you remind me by WeChat?", "I'd prefer a phone message next time."], say: "You can add another email address or a phone number on your library account page."}
  avoid: {description: "They ask how to avoid this in future.", examples: ["How do I stop this happening again?", "Next time how to return is safe?", "Next time how I return more safely?", "Any advice so I don't get fined again?", "What should I do differently in future?"], say: "Return books at this desk, ask for a receipt and check your account that evening."}
  online: {description: "They ask how to see their account online.", examples: ["Can I see my loans on the website?", "Have app to check my books?", "Library have an app to check my account?", "How do I log in to view my books?", "Where on the internet I can see my fines?"], say: "Log in to the library website with your student number, and it's all there."}
  where_box: {description: "They ask where or when books can be returned.", examples: ["Can I return books at night?", "Return box is where?", "Where is the place for give back books?", "Is there another drop-off point on campus?", "Weekend also can return books?"], say: "The return box is by the main door, and it's open day and night."}
  other_id: {description: "They ask whether other identification will do.", examples: ["Will my passport do?", "I tell you student number can?", "Can I just tell you my student number?", "I only bring driving licence, is okay?", "Would a photo of my card be accepted?"], say: "A student number or any card with your photo will do."}
  new_card: {description: "They ask how to replace a lost student card.", examples: ["Where do I get a new card?", "Card lost how to make again?", "My student card lost, how to make another?", "Which office replaces ID cards?", "How much does a replacement card cost?"], say: "Student Services will print you a new card, in the building opposite."}
  why_ask: {description: "They ask why he needs that information.", examples: ["Why does that matter?", "Why you ask so many question?", "What you need this information for?", "Is that question really relevant?", "Why do you want to know that?"], say: "Every detail helps me work out what happened to the book."}
  borrow_again: {description: "They ask to borrow the same book again.", examples: ["Could I take it out again?", "This book I want borrow one more time.", "I didn't finish it, can borrow one more time?", "May I have World History back for another week?", "That same book I still want to read."], say: "You may borrow it again once it's checked in and your account is in order."}
  need_books: {description: "They say that they need books for an exam or essay.", examples: ["I need books for my essay this week.", "Exam is coming, I must use library.", "My exam is coming and I must borrow textbooks.", "I can't write my paper without the library.", "For my dissertation I need many reference books."], say: "You can always read any book inside the library, fine or no fine."}
  hurry: {description: "They say that they are in a hurry.", examples: ["I've got a class in ten minutes.", "Can be quick? I no time.", "Can we be quick, my bus is coming.", "I don't have much time.", "My lecture start very soon."], say: "This will take only a few minutes, even at my speed."}
  upset: {description: "They say that they are worried or upset.", examples: ["This has really upset me.", "I am very worry about it.", "I couldn't sleep because this fine.", "I feel really anxious about it.", "This thing make me want to cry."], say: "There's no need to be upset, we'll get to the bottom of it."}
  loud: {description: "They apologise for being loud or ask about being quiet.", examples: ["Sorry, was I too loud?", "Here cannot speak big voice?", "I will speak more quietly, sorry.", "Do we have to whisper here?", "My voice disturb other people?"], say: "A whisper is perfect, as people are reading."}
  new_student: {description: "They say that they are new and don't know the rules.", examples: ["It's my first term here.", "I am foreign student, not know rule.", "I just arrive this university, don't know the rules.", "Nobody explained the system to us freshers.", "I'm a first year and still learning how it works."], say: "The rules take some getting used to, and I'm happy to explain any of them."}
  china: {description: "They compare this library with libraries in China.", examples: ["At home it's all automatic.", "In China library fine is very cheap.", "Chinese university library fine is only few cents.", "In my country we return books by face scan.", "My old library in Nanjing was less strict."], say: "Every library has its own ways, and ours are rather old."}
  suggestion: {description: "They suggest that the library improve its system.", examples: ["You should get a box that scans.", "Library need upgrade machine.", "Why not send a message after every return?", "The library needs a better system.", "I suggest put a receipt printer beside the box."], say: "I've asked for a box that scans books every year since 2015."}
  money_use: {description: "They ask what the fine money is used for.", examples: ["Where does the money go?", "Library use fine to earn money?", "You use the fines to buy new books?", "Who gets all this money?", "What does the library spend it on?"], say: "Every pound goes on new books, and none of it on me."}
  praise: {description: "They praise him or the library.", examples: ["You've been very patient.", "This library very beautiful.", "You are a very responsible librarian.", "This is my favourite building on campus.", "I love how tidy your library is."], say: "That's kind of you, we do try to keep things in order."}
  his_job: {description: "They ask how long he has worked there or whether he likes it.", examples: ["Have you worked here long?", "You like be librarian?", "You like working in library?", "How many years have you been a librarian?", "This job is boring or interesting for you?"], say: "I've been at this desk for twenty years, and enjoyed every quiet minute."}
  his_reading: {description: "They ask what he reads, or whether he read the book.", examples: ["Have you read it yourself?", "You like what kind book?", "What kind of books you like?", "Are you interested in history too?", "Who is your favourite writer?"], say: "I read mostly history, because the dates stay where you put them."}
  his_fine: {description: "They ask whether he has ever returned a book late.", examples: ["Have you never had a fine?", "You yourself never late?", "You also forget to return book sometimes?", "Were you ever late when you were a student?", "Librarian himself ever got overdue?"], say: "I was one day late in 1998, and I still think about it."}
  his_name: {description: "They ask his name.", examples: ["May I have your name?", "How to call you?", "How should I call you?", "Who am I talking to, please?", "Sorry, you are Mr what?"], say: "I'm Norman, as it says on my badge."}
  is_found: {description: "They ask whether the book has been found.", examples: ["So it was here all along?", "You find my book already?", "You find it already?", "Any luck on the shelf?", "Is that my book in your hand?"], when: {describe: any}, say: "The book was on the shelf behind me all along, and nobody had scanned it."}
  look_myself: {description: "They ask to search the shelves themselves.", examples: ["May I go and look for it myself?", "I can go upstairs find it by myself?", "Let me go upstairs to find it.", "Tell me the shelf number and I'll check.", "I can search by myself, okay?"], say: "Unscanned books stay behind this desk, so you'd better leave the looking to me."}
  friend_statement: {description: "They ask whether their friend can confirm it in writing.", examples: ["Could my friend email you a statement?", "My friend write a letter for prove, OK?", "My friend write a letter to prove, is okay?", "Would a signed note from her be enough?", "She can't come, can she send you a message?"], say: "Your friend needn't write anything, as I can note a witness on my form."}
  other_books: {description: "They ask about other books or fines on their account.", examples: ["Is anything else overdue?", "My account have other problem?", "I still have other books not return?", "Is this the only fine on my account?", "What else is on loan in my name?"], say: "There's nothing else on your account, just this one book."}

small_talk:
  loud: {phrases: [sorry * (loud|noise|noisy)], say: ["Thank you, a whisper is perfect."]}
  enjoyed: {phrases: [(enjoyed|liked|loved) (the|that|this) book], say: ["I'm glad, chapter four is my favourite."]}

wording:
  steer: ["We may have a book on that, but first your fine.", "One thing at a time, please."]
  condition: ["I'm afraid I can't agree to conditions at this desk."]
  unknown: ["My computer doesn't tell me that.", "I have no record of that."]
  cannot: ["I'm sorry, the rules don't allow it."]
  dodge: ["I like to keep a few secrets."]
  not_understood: ["I'm sorry, I didn't quite follow.", "Pardon me, I didn't understand that."]
  close_politely: ["I'm sorry, there's a queue behind you. Please come back later."]

expressions:
  - {en: "I think there's a mistake with …", zh: 我觉得……弄错了。}
  - {en: "I returned it on time.", zh: 我是按时还的。}
  - {en: "I put it in …", zh: 我把它放进了……}
  - {en: "I don't have a receipt, but …", zh: 我没有凭条，但是……}
  - {en: "It's a … book called …", zh: 是一本……的书，叫……}
  - {en: "I don't think that's fair.", zh: 我觉得这不公平。}
  - {en: "Could you cancel the fine?", zh: 能取消罚款吗？}

glossary:
  fine: {means: money that you pay for breaking a rule, zh: 罚款, example: "I got a £12 fine."}
  return: {means: to give something back, zh: 归还；还书, example: "I need to return this book."}
  borrow: {means: to take something and give it back later, zh: 借, example: "Can I borrow this book?"}
  due: {means: expected back on a certain day, zh: 到期, example: "The book is due on Wednesday."}
  overdue: {means: not given back in time, zh: 逾期, example: "This book is overdue."}
  on time: {means: not late, zh: 按时, example: "I returned it on time."}
  receipt: {means: a paper that shows that you paid or returned something, zh: 凭条；收据, example: "I don't have a receipt."}
  proof: {means: something that shows that a thing is true, zh: 证据, example: "Do you have any proof?"}
  shelf: {means: a flat board for books, zh: 书架, example: "The book is on the shelf."}
  scan: {means: to read a code with a machine, zh: 扫描, example: "Please scan your card."}
  cancel: {means: to stop or take away, zh: 取消, example: "Could you cancel the fine?"}
  renew: {means: to keep a library book for longer, zh: 续借, example: "Can I renew it online?"}
  account: {means: your record at the library, zh: 账户, example: "Please check my account."}
  owe: {means: to need to pay, zh: 欠, example: "How much do I owe?"}
  fault: {means: a mistake that you caused, zh: 过错, example: "It wasn't my fault."}
  reminder: {means: a message that helps you to remember, zh: 提醒, example: "I didn't get a reminder."}
  halfway: {means: in the middle, zh: 折中；各让一步, example: "Let's meet halfway."}
  whisper: {means: to speak very quietly, zh: 低声说, example: "Please whisper in the library."}
