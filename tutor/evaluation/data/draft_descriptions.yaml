# Model-written descriptions for `tutor eval drafts`, with the learner's lines for each goal. Never tune on them.
- id: draft-pharmacy-cough-syrup
  description: ["a pharmacist", "a pharmacy near the station", "buy cough syrup that doesn't make you sleepy", "the non-drowsy kind is sold out"]
  lines:
    need: ["Hello, I have a cough for three days, and I'm looking for some syrup which won't make me sleepy.", "I want to buy cough medicine, but not the sleepy kind.", "Do you have something for cough that I can take in daytime?"]
    detail: ["Because I drive to work every day, almost one hour, so it's dangerous if I feel sleepy.", "I have to drive, and I need a clear head at work.", "Last time I took the normal one and fell asleep in a meeting."]
    push: ["Oh no, all sold out? Could you call your other branch and ask them to keep one bottle for me?", "Maybe you can check if another shop has it? I can go there by myself.", "I really can't take the sleepy one. When will you get more?"]
    confirm: ["Yes, that's great. I can pick it up on my way home.", "Yes, it works for me.", "Sure, thank you for arranging it."]
    offer: ["Okay, I can try that, if you are sure I can still drive.", "All right, I'll take it.", "Yes, it's better than nothing."]
    alternative: ["Maybe some tablets or throat candy, just to help me stop coughing at work.", "I'd like tablets instead, if they have same effect.", "Could you order one bottle for tomorrow?"]
    questions: ["Yes, one question. Should I take it before or after the meal?", "Okay, I got it. That's all, thank you.", "No, nothing else. Bye."]

- id: draft-train-missed-connection
  description: ["Ticket office clerk", "Manchester Piccadilly station", "To get to Edinburgh tonight after missing a connection", "The last direct train has been cancelled"]
  lines:
    need: ["Excuse me, my first train was late so I missed the next one. I need to get to Edinburgh tonight, can you help me?", "I'd like to change to another train to Edinburgh.", "How can I go to Edinburgh this evening?"]
    detail: ["I have a job interview at nine tomorrow morning, and I already paid the hotel there.", "My interview is very early, so tomorrow is too late.", "It's for an interview. I can't miss it."]
    push: ["Cancelled? But it's not my fault. Can I go to York first and change there with the same ticket?", "I don't mind to change trains. Please find me another route.", "There must be some way to arrive tonight, right?"]
    confirm: ["Yes, that's fine. A little late is okay, as long as I arrive tonight.", "Yes, it suits me.", "No problem, let's do that."]
    offer: ["Hmm, sorry, I don't think that works for me. I'm afraid I will be late for the interview.", "No, thanks, it's too risky.", "I'd rather not."]
    alternative: ["I'd like to get my money back, then I can take the night coach.", "Just give me a refund, please.", "Could you put me on a train to Glasgow? My friend can pick me up."]
    questions: ["Which platform should I go to?", "And can I get some money back for the delay?", "That's everything. Thanks for your help."]

- id: draft-essay-extension
  description: ["your professor", "her office, during office hours", "asking for three more days on an essay", "she has to submit all the marks by Friday"]
  lines:
    need: ["Good afternoon, Professor. Sorry to disturb you. I want to ask if I can hand in my essay three days later.", "Could I have an extension for my essay?", "I need a little more time to finish it, about three days."]
    detail: ["Actually I had a high fever last week and stayed in bed, so I only finished half of it.", "I was sick, and I have a note from the doctor.", "Because I couldn't go to library for five days."]
    push: ["I see, I didn't know that. How about I send it on Thursday morning? Then you still have one day to read it.", "What if I only take one extra day?", "I understand, but I'm worried I will fail if I submit it now."]
    confirm: ["Yes, I can manage that. Thank you so much for understanding.", "Yes, I promise I won't be late again.", "That's good for me."]
    offer: ["Okay, I think that's fair. I will try my best.", "Yes, I accept that.", "All right, I'll do like you said."]
    alternative: ["If possible, I'd like to write a shorter essay, maybe one thousand five hundred words.", "Could I give you the first part now and the rest later?", "Maybe I can do a presentation instead."]
    questions: ["Do I need to send the doctor's note to the department office?", "Okay, no more questions. Thank you, Professor.", "That's all. Have a nice day."]

- id: draft-landlord-heating
  description: ["You are talking to your landlord.", "You are on the phone in your flat.", "You want the heating fixed today.", "The engineer can't come until next Tuesday."]
  lines:
    need: ["Hi, this is Chen from flat six. The heating stopped working last night, could you send someone to fix it today?", "My heating is broken and I need it repaired.", "I'm calling about the heater. It doesn't work at all."]
    detail: ["It's only eight degrees in the room, and my daughter is just two years old. I'm afraid she will catch cold.", "We have a small child and it's freezing here.", "We were too cold to sleep last night."]
    push: ["Next Tuesday? That's five days! Can I find another engineer by myself and you pay the bill?", "It's too long. Please try a different company.", "We can't live without heating for so many days."]
    confirm: ["Yes, that's fine. I will keep the receipt and send you a photo.", "Yes, I'm happy with that.", "Good, let's do it this way."]
    offer: ["Well, okay, it's not perfect, but we can accept it for a few days.", "Okay, if you can do it tonight.", "Fine, thank you."]
    alternative: ["I'd like you to bring two electric heaters, and reduce a little rent for this month.", "Could you lend us a heater until then?", "At least we need something to keep the bedroom warm."]
    questions: ["Should I turn off the boiler while we are waiting?", "Okay, that's all. Please text me if anything changes.", "Nothing else, thanks. Bye."]

- id: draft-bank-account
  description: ["银行柜员", "伦敦的一家银行", "开一个学生账户", "没有带地址证明，不能办理"]
  lines:
    need: ["Good morning. I just came to London for my master degree, and I'd like to open a student account.", "I want to open a bank account, please.", "Can I apply a student account here?"]
    detail: ["I need to pay my rent next week, and my Chinese card charges a high fee every time.", "My parents need to send me the living cost.", "My landlord only accepts transfer from a UK bank."]
    push: ["Oh, I only brought my passport. I have the rent contract in my phone, can I email it to you now?", "Can you accept an electronic one?", "Nobody told me that, and I already waited for forty minutes."]
    confirm: ["Yes, perfect. I'll send it right now.", "Yes, that's convenient for me.", "Sure, no problem."]
    offer: ["Okay, I can do that, if I don't need to queue again.", "Yes, that sounds fine.", "All right, thank you."]
    alternative: ["Could I fill the form today and bring the letter from my university tomorrow?", "I'd like to make an appointment for tomorrow afternoon.", "Maybe I can finish it online at home."]
    questions: ["How long does it take to get the card?", "Is there any monthly fee?", "Great, that's all I want to know. Thank you."]

- id: draft-restaurant-birthday
  description: ["restaurant host", "Italian restaurant, Saturday evening", "a table for eight", "no record of the booking"]
  lines:
    need: ["Good evening. We booked a table for eight people at seven o'clock, the name is Liu.", "We need a table for eight, please.", "I have a reservation for tonight, eight persons."]
    detail: ["Today is my mother's sixty birthday, so the whole family came here to celebrate.", "It's a birthday dinner for my mum.", "Because we are a big family and we want to sit together."]
    push: ["That's strange, I called on Monday and a man said it's okay. Could you put those two small tables together for us?", "Can you check again? It's L, I, U.", "I'm quite disappointed. Everybody is already here."]
    confirm: ["Yes, that's fine. A little crowded doesn't matter.", "Yes, we'd love that.", "Great, I'll tell my family to come in."]
    offer: ["Sorry, I don't think so. My parents are old and the children are already hungry.", "No, that's not good for us.", "Thanks, but no."]
    alternative: ["We could sit outside in the garden, if you have heaters there.", "I'd prefer two tables next to each other.", "Could you recommend another restaurant nearby?"]
    questions: ["We brought our own cake. Can you keep it in your fridge?", "Wonderful, that's all for now.", "No, thank you."]

- id: draft-manager-annual-leave
  description: ["I'm the student's line manager", "We're in a meeting room at work", "They want two weeks off in February", "I tell them a colleague has already booked the same dates"]
  lines:
    need: ["Thanks for your time. I'd like to take two weeks off in February, from the eighth to the nineteenth.", "I want to ask for leave in February.", "Can I use ten days of my annual leave?"]
    detail: ["It's Spring Festival, and I haven't went back to see my parents for three years.", "I want to spend Chinese New Year with my family.", "The flight is very long, so one week is not enough."]
    push: ["Oh, I didn't realise. What if I take only one week off, and work from China in the second week?", "Maybe I can talk with my colleague and see if we can swap.", "But the festival date can't be changed. It's really important to me."]
    confirm: ["Yes, that works well. The time difference is no problem for me.", "Yes, I'm glad we found a way.", "Definitely. Thank you."]
    offer: ["I appreciate it, but then I will miss the family dinner, so I have to say no.", "Sorry, that doesn't really help me.", "No, I'd prefer to keep my dates."]
    alternative: ["I'd like to have at least five days around the New Year's Eve, and take the rest in summer.", "A shorter holiday would be okay.", "Could I leave one week earlier instead?"]
    questions: ["Do I need to put it in the HR system before I book the flight?", "Okay, that's all from me.", "Nothing else. Thanks again."]

- id: draft-airport-suitcase
  description: ["airline worker for baggage", "in airport after land", "I want find my suitcase", "suitcase is go to other city, not come today"]
  lines:
    need: ["Excuse me, I just arrived from Shanghai and I waited one hour, but my suitcase didn't come out. Can you help me find it?", "My luggage is missing. It's a big blue one.", "I'm looking for my suitcase. Here is the tag."]
    detail: ["All my clothes are inside, including the suit for my friend's wedding on Saturday.", "I have nothing to wear except these.", "Because my charger and the gifts are in it."]
    push: ["What? How did it go to another city? Can you send it to my hotel as soon as it arrives?", "I can't come back to the airport. Please deliver it to me.", "So what should I do tonight without my things?"]
    confirm: ["Yes, that's okay. You can leave it at the reception.", "Yes, I'll be there until Sunday.", "That suits me, thanks."]
    offer: ["All right, I'll accept that, but please write it down for me.", "Okay, I guess I have no choice.", "Yes, please do that."]
    alternative: ["I'd like the airline to pay for some clothes and a toothbrush.", "I want some compensation so I can rent a suit.", "Could you put it on an earlier flight?"]
    questions: ["Is there a number I can call to check where it is?", "Got it. That's all, thank you.", "No more questions."]

- id: draft-gym-cancellation
  description: ["GYM RECEPTIONIST", "Front Desk Of A Gym", "Cancel Membership", "contract has 4 more months + early cancellation fee"]
  lines:
    need: ["Hi, I've been a member here since last spring, but I'd like to cancel my membership from next month.", "I want to stop my gym card.", "Please help me end my membership."]
    detail: ["My company is moving me to another city, so I can't come here any more.", "I'm moving away in two weeks.", "My new home is too far from here."]
    push: ["Really? Nobody mentioned this fee when I joined. Can I transfer the last four months to my roommate?", "My friend wants to join, so could she use my contract?", "I don't think it's fair to pay for something I can't use."]
    confirm: ["Yes, that's perfect. I'll bring her here tomorrow.", "Yes, I'm fine with it.", "Sounds good."]
    offer: ["No, thanks. I won't come back to this city, so it's no use for me.", "Sorry, I'm not interested in that.", "No, I still want to cancel."]
    alternative: ["I'd like to pay just one more month and then finish the contract.", "Could you make the fee half?", "I want to speak to the manager about the fee."]
    questions: ["Will you send me an email to confirm it?", "Good, then that's it. Thanks.", "No, I'm done. See you."]

- id: draft-car-rental-automatic
  description: ["租车公司的工作人员", "新西兰机场的租车柜台", "我想取预订好的自动挡汽车", "店里只剩下手动挡的车了"]
  lines:
    need: ["Hello, I booked an automatic car online for five days, and I'm here to pick it up. My name is Zhao Min.", "I'd like to collect my rental car.", "I reserved a small automatic. Here's my booking."]
    detail: ["We're going to travel around the South Island, and my licence is only for automatic cars.", "I never learned to drive manual.", "Because there is no bus to the places we want to visit."]
    push: ["But I booked it two months ago! Could you get one from your city office? We can wait for an hour.", "I really can't drive manual. Please check other branches.", "Will anybody return an automatic today?"]
    confirm: ["Yes, that's all right. We'll have a coffee and wait.", "Yes, that's okay for us.", "Good, thank you."]
    offer: ["If there is no extra charge, then yes, I'll take it.", "Okay, that could work.", "Yes, let's go with that."]
    alternative: ["I'd like you to bring an automatic to our hotel tomorrow morning, and not charge for today.", "Any automatic is fine, even a bigger one.", "Otherwise I want a full refund."]
    questions: ["Do I need to fill the tank before I return it?", "And does the insurance cover my husband too?", "Okay, that's all. Thanks a lot."]

- id: draft-library-textbook
  description: ["the librarian", "university library help desk", "to borrow a statistics textbook for the weekend", "the only copy left is reference-only"]
  lines:
    need: ["Hi, I'm looking for this statistics textbook. I'd like to borrow it for the weekend if it's possible.", "Can I take this book home until Monday?", "I need to borrow Introduction to Statistics."]
    detail: ["I have an exam on Monday, and the book is too expensive to buy, about seventy pounds.", "I need to review for my exam.", "Our teacher said the questions will come from chapter five."]
    push: ["Oh, so I can't take it out? Then could I scan the chapter I need?", "Is it okay to just copy some pages?", "That's a pity. I live very far, so it's hard to study here."]
    confirm: ["Yes, one chapter is enough for me. Thank you.", "Yes, that solves my problem.", "That's fine."]
    offer: ["Oh, I didn't know I can do that. Yes, please.", "Sure, that's helpful.", "Okay, I'll try it."]
    alternative: ["Do you have an older edition or an e-book? Either one is okay.", "I'd like a similar book with exercises.", "Could you tell me when someone returns a copy?"]
    questions: ["What time does the library close on Sunday?", "Thanks, that's all I need.", "No, nothing more."]

- id: draft-dry-cleaner-coat
  description: ["Someone who works at a dry cleaner's", "at the counter", "Picking up a wool coat", "The coffee stain is still there and a button has come off"]
  lines:
    need: ["Hello, I left a grey wool coat here on Monday, and I came to pick it up. Here is my ticket.", "I'm here for my coat.", "Is my grey coat ready?"]
    detail: ["I'm going on a business trip on Friday, and it's my only formal coat.", "I need to wear it to meet a client.", "It's getting cold and I don't have other warm coat."]
    push: ["Oh dear, and the button was fine when I gave it to you. Can you clean it again for free and sew the button by Thursday?", "I paid eighteen pounds, so I hope you can do it again.", "I'm not happy with this. It's worse than before."]
    confirm: ["Yes, Thursday is okay. I'll come after work.", "Yes, if it's really clean this time.", "That will do."]
    offer: ["Thank you, but that's not what I want. I just need a coat I can wear.", "No, I don't think it's enough.", "Sorry, I can't accept it."]
    alternative: ["I'd like my money back, and I'll take it to another place.", "Please fix the button now and return the cleaning fee.", "A refund would be better."]
    questions: ["No, that's all. Please be careful with it.", "Nothing else, thank you.", "No. Goodbye."]

- id: draft-it-support-laptop
  description: ["IT support guy", "office help desk", "Student's laptop won't start and she needs it working for a 2pm presentation", "Repair will take two days"]
  lines:
    need: ["Hi, sorry, my laptop can't turn on this morning. Could you have a look and fix it before two o'clock?", "I need my computer working as soon as possible.", "The screen is totally black. Can you repair it?"]
    detail: ["I will give a presentation to an important customer this afternoon, and all my slides are in it.", "I have a presentation at two.", "Without it I can't show our new product."]
    push: ["Two days is too late for me. Can you lend me a spare laptop and copy my slides to it?", "Could I borrow another one just for today?", "Is there any way to get my files out first?"]
    confirm: ["Yes, that's great. You saved my life!", "Yes, as long as it can connect the projector.", "That works."]
    offer: ["Okay, let's try it. I hope the newest version is there.", "Yes, good idea.", "Fine, I can use that."]
    alternative: ["I'd like you to save the slides on a USB stick, then I can use my colleague's computer.", "Even a tablet would be okay.", "Maybe you can set up the meeting room computer for me."]
    questions: ["Can I log in with my usual password?", "Great. That's it, thank you so much.", "No, I should go and prepare now."]

- id: draft-vet-appointment
  description: ["lady in animal hospital", "telephone", "my cat is not eat, need see doctor today", "today is full no time"]
  lines:
    need: ["Hello, my cat doesn't want to eat anything. I'd like to bring her to see the vet today.", "Can I make an appointment for my cat today?", "I need a vet to check my cat, please."]
    detail: ["She hasn't eaten for two days and she threw up this morning. She's twelve years old, so I'm very worried.", "She is weak and always hiding under the bed.", "Because she is getting worse."]
    push: ["Oh no, I don't think she can wait. Could I come and sit there, and the vet sees her between two appointments?", "Can you fit us in before you close?", "Please, it's urgent. It only takes ten minutes."]
    confirm: ["Yes, of course. I don't mind waiting. I'll leave home now.", "Yes, that's very kind.", "That's good, thank you."]
    offer: ["Okay, if that is the fastest way, I'll do it.", "Yes, please arrange it.", "All right, I agree."]
    alternative: ["Could the vet call me for five minutes and tell me what to do?", "Please give me the number of an emergency clinic.", "Then I want the first appointment tomorrow."]
    questions: ["Can I give her some water before we come?", "And about how much will it cost?", "Okay, thank you. See you later."]

- id: draft-post-office-parcel
  description: ["邮局职员", "在邮局", "学生要寄一个包裹回中国，希望十天内到", "包裹里有香水，不能空运"]
  lines:
    need: ["Hello, I'd like to send this parcel to Chengdu in China, and I hope it can arrive in ten days.", "I want to post this box to China by air.", "Can you send this to China quickly?"]
    detail: ["It's a birthday present for my sister, and her birthday is on the twentieth.", "I don't want to miss my sister's birthday.", "They are gifts for my family."]
    push: ["Oh, I didn't know perfume is not allowed. Can I take it out now and send the other things by air?", "How about I remove the bottle?", "Even a small one is not okay? It's only thirty millilitres."]
    confirm: ["Yes, that's fine. I'll give her the perfume when I go home.", "Yes, let me open the box.", "Okay, no problem."]
    offer: ["Hmm, no, thanks. I'm afraid it will arrive after her birthday.", "No, I don't want to do that.", "I think I'll pass."]
    alternative: ["I'd like to send only the scarf and the chocolate, by the fastest way.", "Just send it without the perfume.", "Maybe I'll change the gift and come back this afternoon."]
    questions: ["Can I write the address in Chinese?", "Okay, just give me the tracking number and that's all.", "No, thanks. Have a good day."]

- id: draft-supplier-late-order
  description: ["A sales rep at your furniture supplier", "video call", "confirm that 50 office chairs will arrive by 1 March", "Only 30 are in stock; the rest will be three weeks late."]
  lines:
    need: ["Good morning. I'm calling about our order of fifty office chairs. I want to make sure they will arrive before March first.", "I'd like to confirm the delivery date of our chairs.", "We need all fifty chairs by the first of March."]
    detail: ["Our new office opens on that day, and fifty staffs will start to work there.", "Otherwise people have no place to sit.", "We already told everyone the moving date."]
    push: ["That's a big problem for us. Could you send the thirty first, and lend us twenty other chairs until the rest arrive?", "I suggest you deliver what you have and find some temporary ones.", "The contract says March first. Why didn't you tell us earlier?"]
    confirm: ["Yes, we can accept that, if we don't pay the delivery twice.", "Yes, that's a good solution.", "Agreed."]
    offer: ["That sounds reasonable. If the total price isn't higher, we'll go ahead.", "Okay, I think my boss will agree.", "Yes, we can work with that."]
    alternative: ["We'd prefer twenty chairs of a similar model, in the same colour.", "I'd like a ten percent discount for the delay.", "Then please cancel the twenty and we'll buy them elsewhere."]
    questions: ["Could you send me the updated invoice today?", "Good, I think we covered everything.", "That's all. Talk to you soon."]

- id: draft-hair-salon
  description: ["hairdresser", "salon", "getting a cut and colour", "not enough time for both before closing"]
  lines:
    need: ["Hi, I'd like to cut my hair a bit shorter, to the shoulder, and dye it dark brown.", "A haircut and colour, please.", "I want to have my hair cut and change the colour."]
    detail: ["My graduation is this Saturday, and I want to look nice in the photos.", "It's for my graduation ceremony.", "I didn't cut it for half a year, and it looks messy."]
    push: ["Ah, I came too late. How about we do the cut today and I come back tomorrow for the colour?", "Can we separate it into two days?", "Is it impossible even if you don't dry my hair?"]
    confirm: ["Yes, tomorrow I'm free all day, so it's perfect.", "Yes, I like that plan.", "Sure, let's start."]
    offer: ["Okay, why not? As long as it's finished before Saturday.", "Yes, that's fine with me.", "Sounds good."]
    alternative: ["Then I'd like only the haircut. The colour is not so important.", "Just a trim, please.", "Could I book both for Friday morning?"]
    questions: ["Do I pay everything today, or separately?", "Okay, no other questions.", "That's all, thanks."]

- id: draft-museum-group-tour
  description: ["The learner speaks to a ticket seller.", "At the entrance of an art museum.", "He would like three tickets for the 11 o'clock guided tour.", "There is only one place left on that tour."]
  lines:
    need: ["Good morning. Can I have three tickets for the guided tour at eleven? One adult and two seniors.", "We'd like to join the eleven o'clock tour.", "Three for the tour, please."]
    detail: ["My parents are visiting from China and they love paintings, but our train leaves at four.", "We don't know much about Western art, so we need a guide.", "Today is our last day in this city."]
    push: ["Only one? We want to stay together because I need to translate for them. Could we join the one o'clock tour instead?", "Can you put us in the next group?", "Could you add two more people? We'll be very quiet."]
    confirm: ["Yes, that suits us. We can have lunch first.", "Yes, we still have enough time.", "Perfect, three tickets then."]
    offer: ["Oh, that's not bad. My parents will like it. We'll take that.", "Yes, okay, for three people.", "Good, let's do it."]
    alternative: ["We'd like normal tickets and audio guides in Chinese, if you have.", "Maybe we just walk around by ourselves.", "Three ordinary tickets and a map, please."]
    questions: ["Is there a lift? My father's knee is not good.", "Are we allowed to take photos inside?", "Lovely, that's all. Thank you."]

- id: draft-neighbour-noise
  description: ["my upstairs neighbour", "at his front door, 10 pm", "I need him to stop drilling in the evenings", "he works all day and says evening is his only free time"]
  lines:
    need: ["Hi, I live downstairs. Sorry to knock so late, but the drilling is really loud. Could you stop doing it in the evening?", "I'd like to ask you not to drill at night.", "Can you keep it quiet after dinner time, please?"]
    detail: ["I'm a nurse and I have to get up at five, so I go to bed very early.", "I can't fall asleep with the noise.", "It's just above my bedroom, and it's been like this for a week."]
    push: ["I understand you are busy, but I also need to rest. What about stopping at eight, and doing the noisy part on weekends?", "Could you at least finish before eight?", "But ten o'clock is really too late. Other neighbours can hear it too."]
    confirm: ["Yes, that's fair for both of us. Thanks for understanding.", "Yes, I can live with that.", "Okay, it's a deal."]
    offer: ["Sorry, I don't think that will help. The sound goes through the whole wall.", "No, I still won't be able to sleep.", "I'm afraid that's not okay for me."]
    alternative: ["I'd prefer you do it on Saturday. I can even come up and give you a hand.", "Maybe do the quiet jobs at night, like painting.", "You could drill on Wednesdays when I work night shift."]
    questions: ["Just one thing, how many days more will it take?", "All right, that's it. Good night.", "Nothing else. Thanks for listening."]

- id: draft-language-course-transfer
  description: ["语言学校的教务老师", "学校办公室", "把上午的英语课换到晚上", "晚班已经满员，而且换班要收手续费"]
  lines:
    need: ["Excuse me, I'm in the morning intermediate class now, and I'd like to change to the evening one from next week.", "Can I move to the evening class?", "I want to switch my class time to after six."]
    detail: ["I just found a part-time job in a cafe, and I have to work from eight to one every day.", "My new job is at the same time as the class.", "Because I'm not free in the mornings any more."]
    push: ["Oh, it's full, and there's a fee too? Could you put me on the waiting list and let me study in the afternoon class for now?", "Can I join another class until somebody leaves?", "I already paid the whole term, so I don't think I should pay more."]
    confirm: ["Yes, that's okay. I can come here directly after work.", "Yes, it fits my schedule.", "Fine, thank you, teacher."]
    offer: ["Hmm, it's not my first choice, but okay, I'll try it for two weeks.", "Yes, I can accept that.", "Okay, please sign me up."]
    alternative: ["I'd like to take a weekend class or an online class, if it's the same level.", "Saturday would be good for me.", "Or could you keep my lessons for next term?"]
    questions: ["Can I still use the same textbook?", "Good. I have no other questions, thank you.", "That's all. See you next week."]
