format: 2
title: {en: A cancelled connection, zh: 转机航班被取消}
emoji: 🛫
category: travel
level: B1
brief:
  en: You have flown from Shanghai to London, and a text says that your 8 pm flight to Edinburgh is cancelled because of a technical fault. You have a meeting there at 11 am tomorrow. Get an early flight, and a hotel for tonight at the airline's cost.
  zh: 你从上海飞抵伦敦，收到短信说晚上 8 点飞往爱丁堡的航班因技术故障取消了。你明天上午 11 点要在那里开会。请改签到早班飞机，并让航空公司承担今晚的酒店费用。
character:
  name: Gareth
  title: {en: Transfer desk agent, zh: 中转柜台地勤}
  role: an airline agent at a London transfer desk, on an evening of cancellations
  manner: weary, dry and polite, and always offers the cheapest thing first
  aim: He wants to clear his queue without paying for another hotel room.
  voice: {gender: male, pitch: 0.97, pace: 1.03}
grammar: [past, perfect, future, prepositions, comparing, sentences, indirect_questions]
vocabulary: [cancelled, connecting flight, Edinburgh, boarding pass, rebook, technical fault, voucher, lounge, shuttle, compensation]
greeting:
  A2: ["(Next, please|Good evening). (What's the problem|What's wrong)?", "(Hello|Evening), sorry about the queue. What's the problem?"]
  B1: ["(Good evening|Evening), and sorry about the queue. (What's happened|What seems to be the problem)?", "(Who's next|Next, please)? Tell me what's gone wrong."]
  B2+: ["(Evening|Hello there), I can tell from your face that it isn't good news. (What's happened|What's gone wrong)?", "You've (survived|reached the end of) the queue, well done. What seems to be the trouble?"]

stages:
  desk:
    next: [rebook]
    goals:
      problem:
        description: "They say what has gone wrong with their flight."
        label: {en: Explain what has happened, zh: 说明发生了什么}
        ask:
          A2: ["(So|Now), what's (the problem|wrong) with your flight?", "What is the trouble this evening?"]
          B1: ["(So|Now), what's (happened to|gone wrong with) your flight?", "What brings you to my desk this evening?"]
        again: ["Is your flight late, or is it cancelled?", "Was your next flight cancelled?"]
        answers:
          cancelled:
            description: "Their connecting flight is cancelled or they need another."
            examples: [Cancelled., My connection., My next plane no fly tonight., Message say flight is stop., I've just landed and my onward flight has gone from the board., I need you to put me on a different flight., I got a text saying the 8 pm service isn't running., I can't get to Scotland tonight., "I got a message my Edinburgh flight is not going.", "My next plane was cancelled and I need rebooking."]
            say: ["(Ah|Oh yes), the 8 pm to Edinburgh, (like half of this queue|you and ninety others).", "I'm sorry, that's the Edinburgh flight, and it's not going tonight."]
        skip: ["I expect you're on the cancelled Edinburgh flight, like everyone else."]
        hint: {idea: {en: Tell me what happened to your next flight., zh: 说说你的下一段航班出了什么事。}, frame: My connecting flight has been …, example: My connecting flight has been cancelled.}
      pass:
        description: "They show their boarding pass or say they cannot."
        label: {en: Show your boarding pass, zh: 出示登机牌}
        ask:
          A2: ["(Can|May) I (see|have) your boarding pass?", "Your boarding pass, please."]
          B1: ["(Could|May) I (see|scan) your boarding pass, please?", "Have you got your boarding pass handy?"]
        again: ["Can you show me your ticket, on paper or on your phone?", "Could you give me your ticket or your passport?"]
        answers:
          missing:
            description: "They do not have their boarding pass."
            examples: [Lost it., Can't find it., I no have the paper., Ticket is gone I don't know where., I think it's still on the last plane., They never gave me one in Shanghai., I must have dropped it somewhere., "I think I left my boarding pass on the plane.", "Sorry, I can't find the boarding card anywhere."]
            say: ["(Never mind|No matter), I (can find|have found) you on the passenger list.", "That's all right, you're on my list."]
          shown:
            description: "They show their boarding pass, ticket or passport."
            use: hand_over
            examples: [This one., On my phone., I give you look., My paper is this., It's in my bag so I'll get it out., I've only got the electronic one., These are the passes for both flights., "Here are my ticket and passport.", "This is the boarding pass I got in Shanghai."]
            say: ["(Thank you|Thanks), (I've got your booking|there you are on my screen).", "Right, I've found you."]
        skip: ["Never mind, I've found you on the passenger list."]
        hint: {idea: {en: Say something as you show me your boarding pass., zh: 出示登机牌时说一句话。}, frame: Here's my …, example: Here's my boarding pass.}
  rebook:
    next: [tonight]
    goals:
      first_offer:
        description: "They say whether a flight tomorrow afternoon suits them."
        label: {en: Respond to the first offer, zh: 回应对方的第一个方案}
        ask:
          A2: ["I (can try|can look at) the flight at 4 pm tomorrow. Is that (okay|all right)?", "There's a flight at 4 pm tomorrow. Is that okay?"]
          B1: ["The (easiest|simplest) thing is the 4 pm flight tomorrow. (Would that do|Does that suit you)?", "I'm moving most people to 4 pm tomorrow. Can you live with that?"]
          B2+: ["I'm (pushing|moving) everyone towards the 4 pm tomorrow, as it keeps things simple. (I take it that's acceptable|Will that do)?", "How would 4 pm tomorrow suit you?"]
        ask_briefly: "Would the flight at 4 pm tomorrow be all right?"
        again: ["Is 4 pm okay, or do you need an earlier flight?", "Is tomorrow afternoon too late for you?"]
        answers:
          too_late:
            description: "They need a flight earlier than tomorrow afternoon."
            examples: [Too late., No good., Four o'clock I cannot., I must arrive more fast., I have to be there by eleven., Is that really the first one you have?, That would ruin my whole trip., Could you check the other flights?, "Four in the afternoon doesn't work for me.", "I must fly in the early morning."]
            say: ["Hmm, the whole queue wants an early flight.", "I was afraid you'd want an early one."]
          accept:
            description: "They accept the flight at 4 pm tomorrow."
            use: [yes, take_it]
            examples: [That'll do., Afternoon is fine., Four o'clock I can., Tomorrow okay for me., I suppose I have no choice., Put me on that one then., I'm happy to wait until then., "Tomorrow four o'clock is fine for me.", "Okay, book me on the afternoon one."]
            say: "Ah, I'm sorry, the 4 pm has just filled up."
        skip: ["Ah, that one has just filled up anyway."]
        hint: {idea: {en: Say that it is too late and ask for an earlier flight., zh: 说明太晚了，并询问更早的航班。}, frame: "That's too late, so is there …?", example: "That's too late for me, so is there an earlier flight?"}
      urgent:
        description: "They say why their trip is or is not urgent."
        label: {en: Explain why you need the early seat, zh: 说明你为什么需要早班座位}
        ask:
          A2: ["I have one seat at 7 am, for urgent trips. Why (is your trip urgent|do you need it)?", "There's (one|just one) seat at 7 am. Why do you need it?"]
          B1: ["There's one seat at 7 am, but I'm (saving|keeping) it for urgent cases. (Why do you need to be there early|What makes your trip urgent)?", "I do have one seat at 7 am. Why should it go to you?"]
          B2+: ["I've a single seat at 7 am, and (a whole queue|ninety people) who'd love it. (What makes your case special|Why should it be yours)?", "There's one seat at 7 am, if you can convince me. What's at stake?"]
        ask_briefly: "I have one seat at 7 am for urgent trips, so why do you need it?"
        again: ["What do you have to do in Edinburgh tomorrow?", "Do you have a meeting, or something else important?"]
        answers:
          no_hurry:
            description: "Their trip is not urgent."
            examples: [No hurry., Not urgent., I not so hurry., Give other people is okay., I'm only on holiday so I can wait., Let another passenger have it., Any flight tomorrow will do., "I have no special plan, any time is okay.", "I'm only on holiday so there's no rush."]
            say: "That's honest of you, but the later flights are full now, so I've put you on the 7 am."
          appointment:
            description: "They have a meeting or another urgent reason to travel."
            examples: [A meeting., Business., I have important thing eleven o'clock., If late my company lose big money., Twenty people are expecting me in the morning., I'm giving a talk and it can't be moved., I've flown all the way from China just for this., My course starts tomorrow morning., "My client is expecting me at eleven tomorrow.", "I have important interview and cannot miss it."]
            say: ["That's a good reason, so I've booked you on the 7 am, which lands at 8:30.", "That does sound urgent, so my last seat at 7 am tomorrow is yours."]
        skip: ["Nobody else has claimed it, so I've put you on the 7 am."]
        hint: {idea: {en: Tell me what you must do tomorrow morning., zh: 说说你明天上午有什么要紧事。}, frame: I have to be there by …, example: I have to be there by 11 am for an important meeting.}
      explain: {use: reason, level: B1, label: {en: Back up a request with a reason, zh: 为你的要求给出理由}}
  tonight:
    next: [hotel, lounge]
    goals:
      need:
        description: "They say what they need for tonight."
        label: {en: Say what you need for tonight, zh: 说明今晚需要什么}
        ask:
          A2: ["(Now|So), what do you need for tonight?", "What (do you need|would you like) from us tonight?"]
          B1: ["That (just|only) leaves tonight. What (do you need|are you expecting) from us?", "I hardly dare ask, but what do you need for tonight?"]
        ask_briefly: "What do you need from us for tonight?"
        again: ["Do you need a place to sleep?", "Do you need a hotel, or some food?"]
        answers:
          nothing:
            description: "They need nothing from the airline tonight."
            examples: [Nothing., I'm fine., No need anything., I wait in airport okay., I'll just sit at the gate until morning., I can look after myself., I can stay with a friend in London., "I can stay with my friend, no need anything.", "I'll manage by myself tonight, thanks."]
            say: ["(That's music to my ears|If only everyone said that), but I (must|have to) check if we owe you a room.", "Lovely, but the rules say I have to check about a room."]
          room:
            description: "They want a hotel or somewhere to sleep tonight."
            examples: [A hotel., A bed., I need place for sleeping., You give me one room tonight., I'd like the airline to put me up., Where am I supposed to spend the night?, I can't sit on a chair until morning., I need to lie down somewhere., "I have no place to sleep tonight.", "Please arrange accommodation for me until the morning."]
            say: ["As for a hotel, we only pay when it's our fault.", "A room depends on why we cancelled, I'm afraid."]
          food:
            description: "They ask for food tonight but not for a room."
            examples: [Dinner., Some food., I want eat something., Very hungry need meal., I haven't had anything since lunch., Something hot to drink would be nice., Could you cover my evening meal?, "I only need some dinner, no hotel.", "I'm hungry, so a meal voucher would be enough."]
            say: ["(Here's|You can have) a £15 meal voucher, but (a bed|a room) depends on why we cancelled.", "A £15 meal voucher is easy, but a room is harder."]
        skip: ["You'll want a bed, I suppose, but that depends on why we cancelled."]
        hint: {idea: {en: Ask the airline for a hotel., zh: 请航空公司安排酒店。}, frame: Could you arrange …?, example: "Could you arrange a hotel for tonight, please?"}
      cause:
        description: "They say why the flight was cancelled."
        label: {en: Say why the flight was cancelled, zh: 说明航班取消的原因}
        ask:
          A2: ["I think it was (bad weather|the weather). What (does|did) our text say?", "Was it the weather? What does your text say?"]
          B1: ["I (believe|think) it was the weather, which isn't our fault. What reason (did our text give|were you given)?", "Most of tonight's trouble is the weather. What did our text say?"]
          B2+: ["As far as I (know|can tell) it was the weather, which is out of our hands. (Were you told otherwise|What reason did our text give)?", "I'd put it down to the weather myself. What did our text actually say?"]
        ask_briefly: "I think it was the weather, but what reason did our text give?"
        again: ["Does the text say bad weather, or a technical fault?", "Was it the weather, or a problem with the plane?"]
        answers:
          fault:
            description: "The flight was cancelled for a technical fault."
            examples: [Technical fault., Not weather., It say plane have problem., Is your company reason., The message says something was wrong with the aircraft., Read it yourself because it doesn't mention any storm., The airline is responsible for this one., "The text says the plane has technical problem.", "It was cancelled because your aircraft is broken."]
            say: ["You're right, it was a technical fault, and that's down to us.", "I've checked, and you're right, the fault was with our plane."]
          unsure:
            description: "They do not know the cause or blame the weather."
            examples: [No idea., The weather., I not read it., Maybe big wind., I can't remember what it said., I deleted the message., Nobody gave me a reason., "Nobody told me why it was cancelled.", "Maybe the flight stopped because of fog or storm."]
            say: ["(To be honest|To be fair), my screen (says|shows) a technical fault, so it's down to us.", "I'd better be honest, it was a technical fault."]
        skip: ["Oh, my screen says a technical fault, so it's down to us."]
        hint: {idea: {en: Tell me the reason in the airline's text., zh: 说出航空公司短信里写的原因。}, frame: It was cancelled because of …, example: It was cancelled because of a technical fault.}
      indirect: {use: indirect_question, level: B2+, label: {en: "Ask indirectly (“Could you tell me…”)", zh: 用间接问句提问（Could you tell me…）}}
      last_offer:
        description: "They choose between a hotel and the lounge with a voucher."
        only_when_asked: true
        label: {en: Hold out for a hotel or take the deal, zh: 坚持要酒店，或接受替代方案}
        ask:
          A2: ["Hotels are (expensive|very dear) for us. Will you (stay|sleep) in our lounge for a £30 voucher?", "Can you take a lounge chair and a £30 voucher, and no hotel?"]
          B1: ["(Still|Even so), I'm over my hotel budget. Would you (take|accept) a night in the lounge and a £30 voucher instead?", "How about the lounge and a £30 voucher instead of a hotel?"]
          B2+: ["(Between us|To be honest), one more hotel bill and my manager will cry. Could I (tempt you with|talk you into) the lounge and a £30 voucher instead?", "A hotel is hardly worth it for a few hours. Will you settle for the lounge and a £30 voucher?"]
        ask_briefly: "Would you take a night in the lounge and a £30 voucher instead of a hotel?"
        again: ["Which do you want, the hotel or the lounge?", "A hotel bed, or a chair in the lounge?"]
        answers:
          insist:
            description: "They refuse the lounge or insist on a hotel."
            check: "So you want the hotel, is that right?"
            examples: [Hotel please., No thanks., Chair I cannot sleeping., I too tired must have bed., I've been travelling for fifteen hours and I need real sleep., Your budget isn't my problem., The airline has to put me up for the night., I can't go to a meeting after a night in a chair.]
            say: ["All right, a hotel it is.", "Well, I had to try, so you'll have your hotel."]
          accept:
            description: "They accept the lounge and the £30 voucher."
            check: "So you'll take the lounge and the £30 voucher, is that right?"
            use: [yes, take_it]
            examples: [The lounge., Deal., Voucher is okay for me., I sleep here no problem., It's only a few hours so I'll stay in the airport., I'd rather have the thirty pounds., At least I'll be near the gate.]
            say: ["(Thank you|Bless you), you've (made my night|saved my budget).", "That's a great help to me."]
        skip: ["I'll put you down for the lounge for now."]
        hint: {idea: {en: Refuse politely and ask for the hotel again., zh: 礼貌地拒绝，并再次要求安排酒店。}, frame: "Thank you, but I'm entitled to …", example: "Thank you, but I'm entitled to a hotel room."}
  hotel:
    when: {last_offer: insist}
    outcome: {result: achieved, en: "You got a morning flight, and a hotel at the airline's cost.", zh: "你改签了早班机，酒店费用也由航空公司承担。"}
    ending:
      - "(Here's your|You have a) room at the Park Hotel, with dinner, and the free shuttle goes from stop 2. (Be back by 6 am|Sleep well, and good luck tomorrow)!"
      - "We're paying for your room and dinner at the Park Hotel. Take the shuttle from stop 2, and (don't miss the 7 am|set your alarm)!"
  lounge:
    outcome: {result: partly, en: "You got a morning flight and a £30 voucher, but no hotel.", zh: "你改签了早班机，拿到 30 英镑代金券，但没有争取到酒店。"}
    ending:
      - "Here's your £30 voucher, and the lounge is (upstairs|next to gate 10). (Ask for a blanket, and|Get some rest, and) don't miss the 7 am!"
      - "The lounge is upstairs, and here's your £30 voucher. (Good luck tomorrow|See you at 6 am)!"

events:
  checked_bag:
    description: "They say whether they checked in any luggage."
    after: pass
    label: {en: Say whether you checked in a bag, zh: 说明是否托运了行李}
    ask:
      A2: ["(Oh|Hmm), I can't see any bags here. Did you check (a bag|a suitcase) in?", "Did you check in a bag in Shanghai?"]
      B1: ["(Hmm|Oh dear), my screen has lost track of the luggage. Did you check (anything|a bag) in at Shanghai?", "The bag system is down. Have you got any checked luggage?"]
    ask_briefly: "Did you check in a bag in Shanghai?"
    again: ["Do you have a big suitcase, or only hand luggage?", "Did you give us a suitcase in Shanghai?"]
    answers:
      none:
        description: "They have only hand luggage."
        use: no
        examples: [Hand luggage., Only this., I no have big bag., All thing is with me., I'm travelling light., Everything fits in my backpack., I took my case into the cabin.]
        say: "Hand luggage only, good, that's one less thing to lose."
      checked:
        description: "They checked in a suitcase."
        use: yes
        examples: [One suitcase., Two., I have one big box., I give it in Shanghai., It was labelled all the way to Edinburgh., There's a large black one in the hold., I dropped one off this morning.]
        say: "Your checked luggage stays with us and flies when you do."
    skip: ["Any bags will follow you anyway."]
    hint: {idea: {en: Say if you checked in a suitcase., zh: 说说你有没有托运行李。}, frame: "Yes, I checked in …", example: "Yes, I checked in one suitcase."}
  coach:
    description: "They accept or refuse the night coach."
    only_when_asked: true
    after: first_offer
    label: {en: Respond to an offer of a coach, zh: 回应改乘大巴的提议}
    ask:
      A2: ["(There is|We have) a night bus, and it takes ten hours. (Do you want|Would you like) that?", "How about ten hours on the night bus?"]
      B1: ["I'm (told|supposed) to offer you the night coach, which takes ten hours. (Are you interested|Would you consider it)?", "Could you face ten hours on the night coach?"]
    ask_briefly: "Would you take the night coach, which takes ten hours?"
    again: ["Do you want the bus, or a plane?", "Is the bus okay, yes or no?"]
    answers:
      decline:
        description: "They refuse the night coach."
        examples: [No way., A plane., Bus too long time., I no like bus., I paid for an air ticket., I'd be exhausted when I arrived., I'd rather not spend all night on the road.]
        say: ["(I don't blame you|Fair enough), (back to the flights|let me look at the flights again).", "No, nobody ever wants it."]
      accept:
        description: "They are willing to take the night coach."
        use: [yes, take_it]
        examples: [The bus., Why not., Bus is okay for me., I can sleep in bus., I'll do anything to get there., That's better than waiting here., Book me a place on it.]
        say: ["(Ah|Oh), (sorry|I'm sorry), it's just left, so back to the flights.", "Sorry, it turns out to be full."]
    skip: ["Forget the bus, let me look at the flights again."]
    hint: {idea: {en: Say if you want the bus or a flight., zh: 说说你想坐大巴还是飞机。}, frame: "No, thank you, I'd rather …", example: "No, thank you, I'd rather fly."}
  contact:
    description: "They say how the airline can contact them."
    say: "Right, and do keep an eye on the screens as well."
    after: urgent
    label: {en: Say how the airline can reach you, zh: 说明航空公司如何联系你}
    ask:
      A2: ["The gate (may|might) change. (How can we contact you|Shall we text or email you)?", "If the gate changes, how can we tell you?"]
      B1: ["The gate (may well|could) change in the night. (What's the best way to reach you|How should we contact you)?", "How can we reach you if anything changes?"]
    ask_briefly: "How can we contact you if the gate changes?"
    again: ["Do you want a text or an email?", "By phone, or by email?"]
    answers:
      given:
        description: "They ask to be contacted by text, phone or email."
        examples: [Email., By text., You send me message., My phone can use here., Use the details in my booking., Just ring me., My Chinese SIM doesn't work so write to me instead.]
        say: "I've added your contact details to the booking."
      unreachable:
        description: "They have no working phone or email here."
        examples: ["My phone doesn't work here.", "I no have signal in UK.", "You can't reach me, my battery's dead."]
        say: "Then do check the screens first thing in the morning."
    skip: ["Just keep an eye on the screens, then."]
    hint: {idea: {en: Choose a text or an email., zh: 选择短信或邮件。}, frame: Please send me …, example: Please send me an email.}

facts:
  compensation:
    description: "They ask for compensation for the cancellation."
    examples: [Can I get compensation?, Will I get any money back?, "Will the airline pay me money for this trouble?", "How I claim for the cancelled flight?", "I heard passengers get 220 pounds in this case."]
    say: "You can claim compensation on our website, and they usually answer within a month."
  luggage:
    description: "They ask what happens to their checked luggage."
    examples: [What happens to my suitcase?, Do I need to collect my bag?, "Where is my checked baggage now?", "My bag will go to Edinburgh automatically?", "Do I have to collect it and check it in again?"]
    say: ["Checked bags stay with us and go on your new flight."]
  fee:
    description: "They ask whether the new flight costs anything."
    examples: [Do I have to pay for the new flight?, Is there a fee for the change?, "The rebooking is free, right?", "I'll take it only if there's no extra charge.", "Is there any price difference for morning one?"]
    say: ["The new flight costs you nothing."]
  duration:
    description: "They ask how long the flight takes or when it lands."
    examples: [How long is the flight?, When would I land?, "What time it arrive in Edinburgh?", "Is it about one hour in the air?", "When would we land?"]
    say: "It's an hour and a half to Edinburgh, so a 7 am flight lands at 8:30."
  gate:
    description: "They ask about the gate or when to be there."
    examples: [Which gate does it leave from?, When do I need to be at the gate?, "How early I should be at the gate?", "What time does boarding start tomorrow?", "Where do I get on the plane?"]
    say: ["Edinburgh flights usually go from gate 10, and you should be here an hour before."]
  shuttle:
    description: "They ask which hotel it is or how to get there."
    examples: [How far away is the hotel?, How do I get to the hotel?, "What's the name of the hotel?", "Is there a bus to take me there?", "Can I walk to the hotel from here?"]
    say: ["The one we use is the Park Hotel, ten minutes away by free shuttle."]
  train:
    description: "They ask about going by train."
    examples: [Could I take a train instead?, Is there a train tonight?, "Is there a night sleeper to Scotland?", "Maybe railway is faster?", "Would you pay for a rail ticket?"]
    say: ["You wouldn't reach the station in time for the last train."]
  letter:
    description: "They ask for written proof of the cancellation."
    examples: [Can I have that in writing?, I need proof for my insurance., "My company need a certificate of cancellation.", "Could you print something for my insurance?", "Please give me a document with the reason."]
    say: ["I'll print you a letter that confirms the cancellation."]
  wifi: {description: "They ask about the wifi.", examples: ["How to connect the airport internet?", "Is there free wifi here?", "I have no data and need to get online."], use: wifi, say: ["The airport wifi is free, with no password."]}
  toilets: {description: "They ask where the toilets are.", examples: ["Where is the washroom?", "I need to find a bathroom first.", "Any WC near this desk?"], use: toilets, say: ["The toilets are behind you, on the left."]}
  tonight: {description: "They ask whether any flight leaves tonight.", examples: ["Is there nothing else tonight?", "Today still have plane?", "Can I still fly today?", "The last plane already left?", "Even a midnight departure is okay for me."], say: "Nothing else goes to Scotland tonight, I'm afraid."}
  other_airline: {description: "They ask about another airline or another airport.", examples: ["Can you put me on another airline?", "Fly to Glasgow can or not?", "How about flying to Glasgow instead?", "Does easyJet have any seat?", "I could leave from Gatwick if necessary."], say: "I've tried the other airlines and airports, and they're all full until tomorrow afternoon."}
  options: {description: "They ask which flight they can take.", examples: ["What are my options?", "Now I can take which plane?", "When is the next available flight?", "Which plane you can give me?", "What times do you have to Edinburgh?"], unless: {urgent: any}, say: "There are flights tomorrow, mostly in the afternoon, and the early seats are like gold."}
  booked: {description: "They ask which flight they can take.", examples: ["So which flight am I on?", "My seat is confirm already?", "When is the next available flight?", "Which plane you can give me?", "What times do you have to Edinburgh?"], when: {urgent: any}, say: "You're confirmed on the 7 am tomorrow, and nobody can take that seat from you."}
  hotel_paid: {description: "They ask who pays for a hotel.", examples: ["Will the airline pay for the hotel?", "Hotel money who pay?", "The room is free for me?", "I'll go only if you cover the hotel bill.", "Who is paying for tonight's stay?"], unless: {cause: any}, say: "We pay for a hotel when we accept that it's our fault."}
  hotel_owed: {description: "They ask who pays for a hotel.", examples: ["Do I have to pay for the room?", "Hotel is free for me?", "The room is free for me?", "I'll go only if you cover the hotel bill.", "Who is paying for tonight's stay?"], when: {cause: any}, say: "It was our fault, so any hotel would be on our bill, sadly."}
  refund: {description: "They ask for a ticket refund instead of flying.", examples: ["Can I just have a refund?", "I don't fly, return my ticket money?", "I don't want fly anymore, return my money.", "What if I cancel this part of the ticket?", "How much do I get back if I don't travel?"], say: "You could have a refund for this part, but then getting to Edinburgh would be up to you."}
  drive: {description: "They ask about a taxi or hire car to Edinburgh.", examples: ["Could I hire a car and drive?", "You pay taxi to Edinburgh?", "Can you get me a taxi to Edinburgh?", "How many hours by car to there?", "Would the airline cover a rental car?"], say: "It's four hundred miles, so we won't pay for that, and you're in no state to drive."}
  what_fault: {description: "They ask what was wrong with the flight.", examples: ["What exactly went wrong?", "Why you cancel my plane?", "Which part of the plane is broken?", "Is it an engine problem?", "Why they can't repair it tonight?"], say: "They never give this desk the details, only the queue."}
  again: {description: "They worry that tomorrow's flight will be cancelled or unsafe.", examples: ["What if that one's cancelled too?", "Tomorrow plane is safe, on time?", "Are you sure the morning one will really fly?", "It's not the same broken plane, is it?", "I'm afraid this happen again tomorrow."], say: "I can't promise, but it's a different plane, and the first flight is rarely late."}
  to_city: {description: "They ask whether they can reach central Edinburgh in time.", examples: ["Will I make an 11 o'clock meeting?", "Airport to city need how long?", "How long from Edinburgh airport to downtown?", "Can I be in the city centre before eleven?", "Is the tram quick enough for my meeting?"], say: "The tram into town takes about thirty-five minutes, so a 7 am flight gets you there by ten."}
  new_pass: {description: "They ask about a new boarding pass or checking in again.", examples: ["Do I need to check in again?", "Old boarding pass still can use?", "This old boarding card still works tomorrow?", "Will you print me another pass now?", "Must I go to the check-in counter in the morning?"], say: "I'll print a new boarding pass before you go, so there's no need to check in again."}
  seat: {description: "They ask for a particular seat or an upgrade.", examples: ["Could you upgrade me?", "I want window seat.", "I'd like to sit by the window.", "I accept only if it's business class.", "Give me front row so I get off quickly."], say: "Tonight I'm grateful for any seat at all, so there's no choice, I'm afraid."}
  companion: {description: "They ask for a seat for a companion.", examples: ["My colleague needs a seat too.", "We are two people, can together?", "We are two people travelling together.", "Can my wife get on the same flight?", "Please also rebook my friend."], say: "I can only deal with your booking, so anyone else must see me separately."}
  return_flight: {description: "They ask whether their return flight is affected.", examples: ["Is my flight home still all right?", "Go back ticket have change?", "Does this change my ticket back to Shanghai?", "The return trip won't be cancelled, right?", "What about my way back next week?"], say: "The rest of your booking stays exactly as it was."}
  get_bag: {description: "They ask to get things from their checked luggage tonight.", examples: ["Can I get my suitcase tonight?", "My clothes all in big bag, can take out?", "My pyjamas are in the checked bag, can I take?", "I need my suit from the luggage this evening.", "Could someone bring my case out for the night?"], say: "I can't get checked bags back tonight, but I can give you an overnight kit."}
  lounge: {description: "They ask what the lounge is like.", examples: ["Are there beds in the lounge?", "Lounge can take shower?", "Can I take shower in the lounge?", "Is it quiet enough to sleep in there?", "The waiting room only has chairs?"], say: "The lounge has soft chairs, blankets and free snacks, but no beds or showers."}
  lounge_safe: {description: "They ask whether the lounge is open and safe all night.", examples: ["Is the lounge open all night?", "Sleep in airport is safe?", "Will anyone steal my things while I sleep there?", "They won't ask me to leave at midnight?", "Is there security in the lounge until morning?"], say: "The lounge is open and staffed all night, though the lights never go off."}
  voucher: {description: "They ask how a voucher can be used.", examples: ["Where can I spend the voucher?", "Voucher can change to cash?", "This coupon work in every shop?", "Can I exchange the voucher for cash?", "How long is it valid?"], say: "Our vouchers work in any airport shop or café, but they can't be changed for cash."}
  more_voucher: {description: "They ask for a bigger voucher or both voucher and hotel.", examples: ["Make it £100.", "Hotel and voucher both can?", "That voucher is too little, give me more.", "Can I have the coupon and the room as well?", "I'll stay in the airport only if you double it."], say: "£30 is as high as I can go, and it only comes with the lounge."}
  eat: {description: "They ask where they can eat.", examples: ["Is anywhere still open for food?", "Where have restaurant?", "Where can I get dinner at this hour?", "Any Chinese restaurant in the airport?", "Which way is the food court?"], say: "The café by gate 10 is open all night, and the sandwiches are better than they look."}
  hotel_meals: {description: "They ask whether a hotel stay includes meals.", examples: ["Is dinner included at the hotel?", "Hotel have breakfast?", "The room come with breakfast?", "Do I pay for my own food at the hotel?", "Will they feed me when I check in there?"], say: "Our hotel bookings include dinner, and an early breakfast in a bag."}
  hotel_room: {description: "They ask what the hotel room is like.", examples: ["Would I have my own room?", "Hotel is clean, have shower?", "I don't have to share with stranger, right?", "Does it have a private bathroom?", "Is the room clean and quiet?"], say: "Park Hotel rooms are plain, clean and private, with a bed and a hot shower."}
  morning: {description: "They ask about waking up or returning in the morning.", examples: ["How do I get back in the morning?", "If I sleep over, who call me?", "Can the hotel give me a wake-up call?", "What time is the first bus back to airport?", "I'm afraid I will oversleep tomorrow."], say: "The hotel shuttle runs from 4 am, and both hotel and lounge staff will wake you if you ask."}
  own_hotel: {description: "They ask to book their own hotel and claim the cost.", examples: ["Can I book somewhere and claim it back?", "I find hotel myself, you pay after?", "If I find a hotel myself, you reimburse?", "I could pay first and send you the receipt.", "May I choose my own place and get the money later?"], say: "Claims are slow and need receipts, so it's safer to settle tonight's plans with me."}
  visa: {description: "They ask whether they may leave the airport.", examples: ["Can I leave the airport with my visa?", "Go outside need pass customs?", "Am I allowed to go outside the terminal?", "Do I need pass immigration to reach the hotel?", "I only have transit permission, is it a problem?"], say: "Edinburgh's in the UK too, so the same entry permission covers a night in London."}
  rights: {description: "They raise their legal rights as a passenger.", examples: ["I know my rights.", "The law say airline must take care me.", "By law you must look after me.", "UK261 says the airline has a duty of care.", "The regulation is on passenger's side."], say: "I see you've read the rules, and I do have to follow them."}
  manager: {description: "They ask for a manager or threaten to complain.", examples: ["Get me your supervisor.", "I will complain your company.", "I want to talk with the person in charge.", "I will make a formal complaint about this.", "If you can't decide, call your boss."], say: "My manager has a longer queue than mine, but there's a complaints form on our website."}
  angry: {description: "They complain about the airline's poor service.", examples: ["This is a disgrace.", "Your company is too bad, never again.", "Your service is really terrible.", "I will never fly this airline again.", "How can you treat customers like this?"], say: "I'd feel the same, and I am sorry."}
  short_notice: {description: "They complain that they were told too late.", examples: ["Why wasn't I told sooner?", "Why only one message, so late?", "I only got the message after landing.", "You should inform us before we left Shanghai.", "Two hours' warning is not enough."], say: "It was only cancelled while you were in the air, I'm afraid."}
  budget: {description: "They ask or complain about the airline's hotel budget.", examples: ["Your budget isn't my problem.", "Big company why no money for hotel?", "Why your company has no money for rooms?", "How much are you allowed to spend on hotels?", "Such a big airline can afford one night."], say: "Quite so, the budget is my headache, not yours."}
  lost_booking: {description: "They ask about costs lost in Edinburgh.", examples: ["I've already paid for a hotel in Edinburgh.", "My meeting lose money, who pay?", "Who pay for my Edinburgh room I can't use?", "My booking there tonight is non-refundable.", "I also lose the money for my airport pickup there."], say: "That's one for your travel insurance, so keep every receipt."}
  phone_call: {description: "They need to make a call or tell somebody.", examples: ["Can I ring my boss from here?", "I need tell my family.", "I must let my client know.", "Is there a telephone I can borrow?", "My family is waiting for news from me."], say: "You can use the phone at the end of this desk for free."}
  charging: {description: "They ask where to charge their phone.", examples: ["Is there somewhere to charge my phone?", "My phone no power, have socket?", "My battery is almost dead.", "Where can I find a socket?", "You have a charger or adapter I can use?"], say: "There are charging points under the seats behind you."}
  coach_details: {description: "They ask about the night coach's times or comfort.", examples: ["When would the coach get in?", "Bus have bed and toilet?", "How many hours is the night bus?", "Can I sleep well on the coach?", "What time the bus leave London?"], say: "It leaves at ten and arrives at eight, with a toilet and seats that barely lean back."}
  why_pass: {description: "They ask why the boarding pass is needed.", examples: ["Why do you need my boarding pass?", "Passport instead is okay?", "Can't you find me by my name?", "That flight is cancelled, so what's the pass for?", "Is it necessary to show boarding card?"], say: "I only need to find your booking, so a passport or a name will do too."}
  weather: {description: "They ask about or comment on the weather.", examples: ["The weather looks fine to me.", "Edinburgh now is snow?", "Is there a storm in Scotland?", "It's not even raining outside.", "What's the forecast for tomorrow?"], say: "It's been windy in places, but it's meant to be calm tomorrow."}
  others: {description: "They ask about the other passengers.", examples: ["What's everybody else doing?", "How many people same like me?", "Did the other passengers get hotel?", "How many people were on my flight?", "Is everyone in this line going to Edinburgh?"], say: "There are ninety of you, and most are going tomorrow afternoon."}
  tired: {description: "They say they are exhausted.", examples: ["I've been awake for twenty hours.", "I am so tired now.", "I can hardly keep my eyes open.", "After twelve hours flying I have no energy.", "The jet lag is killing me."], say: "I'm sure you are, it's a long way from Shanghai."}
  queue: {description: "They complain about the queue.", examples: ["I've queued for over an hour.", "Why only one staff here?", "This line moved so slowly.", "Why only one desk for so many people?", "I stood here forever just to see you."], say: "I'm sorry about the wait, there should be three of us tonight."}
  china: {description: "They say how airlines treat passengers in China.", examples: ["In China they'd have given us a hotel at once.", "Chinese airline give food directly.", "Chinese airlines always give free meal and room.", "Back home the staff arrange everything for us.", "In my country this is handled much faster."], say: "Then I'm sorry that we're your welcome to Britain."}
  first_time: {description: "They say they are new to Britain or alone here.", examples: ["I don't know anybody in London.", "First time I come UK.", "It's my first time in UK.", "I'm all alone in this country.", "Everything here is new and strange for me."], say: "It's a poor start, but I won't leave you without a plan."}
  sympathy: {description: "They sympathise with the agent or praise him.", examples: ["I know it's not your fault.", "You also very hard tonight.", "You must have a very hard evening too.", "You are really patient and kind.", "I'm sorry everyone is shouting at you."], say: "Thank you, that's the first kind word I've had since lunch."}
  shift: {description: "They ask when the agent finishes work.", examples: ["When do you get to go home?", "You work whole night?", "Do you have to work all night?", "What time you get off work?", "Are you on duty until the morning?"], say: "I should have gone home two hours ago."}
  gareth: {description: "They ask the agent's name or about his job.", examples: ["What's your name?", "You do this job how long?", "How should I call you?", "Have you been with this airline long?", "Do you like this job?"], say: "I'm Gareth, and I've been apologising at this desk for eleven years."}
  would_you: {description: "They ask what the agent would do in their place.", examples: ["Would you sleep in a chair?", "If you are me, you choose what?", "If you are me, which you choose?", "What would you do in my situation?", "Would you accept this for yourself?"], say: "Off the record, I'd want an early flight and a proper bed."}
  terminal: {description: "They ask which terminal the new flight leaves from.", examples: ["Is it from this terminal?", "Tomorrow I go which terminal?", "Tomorrow I go to Terminal 5 or 3?", "Do I need to change buildings?", "Which terminal for the morning flight?"], say: "All our Edinburgh flights leave from this terminal, so that's one thing that can't go wrong."}
  foreign_number: {description: "They ask whether a Chinese number or WeChat will work.", examples: ["Can you text a Chinese mobile?", "You can use WeChat tell me?", "Can you contact me on WeChat?", "My number start with plus 86, is it okay?", "I don't have a UK SIM, will I get the update?"], say: "Our texts reach Chinese numbers and we can email too, but we don't use WeChat."}
  show_text: {description: "They offer to show the airline's text message.", examples: ["Would you like to read the message?", "Look my phone, it write here.", "Look, here is the SMS you sent.", "I can show you on my phone.", "See for yourself what the airline wrote."], say: "There's no need to show me, as I can bring up the same message here."}
  toiletries: {description: "They ask for toiletries or a pharmacy.", examples: ["Where can I get a toothbrush?", "Airport has medicine shop?", "Do you give an overnight kit?", "I need to buy toothpaste and face wash.", "Is there a pharmacy for headache pills?"], say: "I can give you an overnight kit, and the pharmacy by the lifts is open until ten."}
  standby: {description: "They ask to join a waiting list for an earlier flight.", unless: {urgent: any}, examples: ["Could you put me on standby?", "If somebody cancel, give me his seat?", "If somebody doesn't come, can I take their seat?", "Is there a waiting list for the early one?", "Call me if a morning seat becomes free."], say: "There's no waiting list, as I give out any early seat myself, to whoever needs it most."}

small_talk:
  tired:
    phrases: ["(i|we) (am|are|feel) (so|very|really|) (tired|exhausted|jet lagged)", long (flight|journey)]
    say: ["That makes two of us.", "I'm sure, it's a long way from Shanghai."]
  busy:
    phrases: [(long|huge|terrible) (queue|line), (busy|hard|rough|long) (night|evening|shift)]
    say: ["I should have gone home two hours ago.", "It's the worst evening we've had all year."]

wording:
  steer: ["With this queue, I'd better stick to flights.", "(Sorry|I'm afraid), I only do flights tonight."]
  condition: ["I've learned not to promise anything tonight, I'm afraid."]
  unknown: ["My screen doesn't tell me that, I'm afraid.", "Nobody has told me that one."]
  cannot: ["I can't do that from this desk, I'm afraid.", "The system won't let me do that."]
  dodge: ["Ask me when the queue has gone.", "Oh, you don't want to hear about me."]
  not_understood: ["Sorry, it's noisy here, and I didn't (follow|get) that.", "Sorry, you've lost me."]
  close_politely: ["I'm sorry, I have to keep this queue moving. Come back when you're ready."]

expressions:
  - {en: "My connecting flight has been cancelled.", zh: 我的转机航班被取消了。}
  - {en: "Here's my boarding pass.", zh: 这是我的登机牌。}
  - {en: "Is there an earlier flight?", zh: 有更早的航班吗？}
  - {en: "I have to be there by …", zh: 我必须在……之前到。}
  - {en: "Could you arrange …?", zh: 你能安排……吗？}
  - {en: "It was cancelled because of …", zh: 是因为……而取消的。}
  - {en: "I'm entitled to …", zh: 我有权得到……}

glossary:
  connecting flight: {means: the next flight of a journey with a change, zh: 转机航班；联程航班, example: "My connecting flight leaves at eight."}
  cancelled: {means: stopped and not going to happen, zh: 被取消的, example: "Our flight was cancelled."}
  boarding pass: {means: the card that lets you on a plane, zh: 登机牌, example: "My boarding pass is on my phone."}
  rebook: {means: to book again for another time, zh: 改签, example: "Can you rebook me for tomorrow?"}
  technical fault: {means: a problem with a machine, zh: 技术故障；机械故障, example: "The plane has a technical fault."}
  voucher: {means: a paper that you can use like money, zh: 代金券, example: "They gave me a meal voucher."}
  lounge: {means: a comfortable waiting room, zh: 休息室；贵宾室, example: "We waited in the lounge."}
  shuttle: {means: a bus that goes between two places, zh: 接驳车；班车, example: "The shuttle is free."}
  compensation: {means: money for trouble that you were caused, zh: 赔偿；补偿, example: "Can I claim compensation?"}
  entitled: {means: having the right to something, zh: 有权享有的, example: "You are entitled to a meal."}
  urgent: {means: needing to be done very soon, zh: 紧急的, example: "My trip is urgent."}
  queue: {means: a line of waiting people, zh: 队伍；排队, example: "The queue is very long."}
  budget: {means: the money that you may spend, zh: 预算, example: "We are over our budget."}
  coach: {means: a bus for long journeys, zh: 长途大巴, example: "The coach takes ten hours."}
  gate: {means: the place where you get on a plane, zh: 登机口, example: "Go to gate 10."}
  at stake: {means: in danger of being lost, zh: 利害攸关, example: "My job is at stake."}
  edinburgh: {means: the capital of Scotland, zh: 爱丁堡, example: "I'm flying to Edinburgh."}
  cancellation: {means: a decision that something will not run, zh: 取消, example: "Nobody told me about the cancellation."}
