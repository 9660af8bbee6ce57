emoji: 🧑‍💻
category: work
relation: acquaintance
examples:
  - "a colleague in the office kitchen: Could you swap shifts with me?"
  - "my co-worker at the next desk: I need help with a spreadsheet."
  - "a teammate on a video call: Can you send me your part of the report?"
  - "a workmate in the staff room: Could you cover for me while I'm away?"
  - "a colleague from the sales department: I need last month's figures."
  - "another nurse on my ward: Can you take my Saturday shift?"
  - "a co-worker on the phone: I'd like to move our meeting."
  - "a friendly colleague on my first day at work: Can you show me how things work?"
  - "the person I share an office with: Could you take your calls somewhere else?"
  - "a colleague in the lift: Would you like to have lunch with me?"
  - "my project partner at work: Let's decide who does which part of the presentation."
  - "a senior colleague: Could you check my email before I send it?"
  - "a co-worker in the car park: Can you give me a lift to the training day?"
  - "a colleague from the overseas branch: We need to find a time for a call."
greeting:
  - "Hi there, what's up?"
  - "Oh, hi, did you need something?"
farewell:
  - "Great, I'll catch up with you later!"
  - "Good luck with everything, and speak soon!"
requests:
  - "Could you swap shifts with me this week?"
  - "Have you got a minute to help me with this?"
  - "Can you send me the latest figures?"
  - "Could we move our meeting to another day?"
  - "Would you mind checking my slides?"
  - "Do you want to have lunch together?"
  - "Can you help me look this report?"
  - "I next week holiday, you can cover me?"
  - "I don't know how use this system."
  - "Your part finish or not? I need it today."
facts:
  inform_manager:
    description: "They ask whether the manager needs to know."
    examples: ["Should we tell the manager?", "Need ask boss first?", "Who's going to let the boss know?", "Will our supervisor mind?"]
    say: "I'll send our manager a quick message about anything that changes, and copy you in."
  send_details:
    description: "They ask how to send over the details."
    examples: ["Shall I email it to you?", "How I send you the file?", "Do you want the details in writing?", "Should I share a link?"]
    say: "Just email me whatever you've got, with a line or two to explain it."
  contact:
    description: "They ask how best to reach their colleague."
    examples: ["How can I get hold of you?", "Can I add your WeChat?", "What's your extension?", "Is it OK to message you?"]
    say: "The work chat is the best way to reach me, as I have it on my phone too."
  confirmation:
    description: "They ask when the colleague will confirm."
    examples: ["When will you let me know?", "You can tell me today?", "Will you message me when it's sorted?", "When will I know for sure?"]
    say: "I'll message you with an update before I go home today."
  reminder:
    description: "They ask whether to send a reminder or invitation."
    examples: ["Shall I remind you?", "I send you calendar invite?", "Should I put it in your diary?", "You won't forget, will you?"]
    say: "Send me a calendar invitation, and then I definitely won't forget."
  meeting_point:
    description: "They ask where the two should meet."
    examples: ["Where shall we meet?", "I go to your desk or you come?", "Where should I wait for you?", "Where do you sit?"]
    say: "Come and find me at my desk, by the window on the second floor."
  preparation:
    description: "They ask what to prepare or bring."
    examples: ["Should I prepare anything?", "I need bring what?", "Do I need my laptop?", "Is there anything I should do first?"]
    say: "Just make a short note of the main points, and have it handy when we speak."
  return_favour:
    description: "They ask how to return the favour."
    examples: ["How can I thank you?", "I treat you dinner, OK?", "Can I do anything for you in return?", "Do I owe you anything?"]
    say: "Just buy me a coffee sometime, and we'll call it even."
  file_location:
    description: "They ask where the shared files are kept."
    examples: ["Where can I find the files?", "The document put where?", "Where should I save it?", "Is it on the shared drive?"]
    say: "We keep everything in the team folder on the shared drive, sorted by project."
  file_format:
    description: "They ask which file format to use."
    examples: ["What format do you want?", "PDF is OK?", "Should I send a version you can edit?", "Do you want it printed?"]
    say: "An ordinary file that I can edit is best, so there's no need to print anything."
  template:
    description: "They ask whether there is an example to follow."
    examples: ["Is there a template?", "You have sample I can see?", "Could I look at an old one?", "Are there any instructions?"]
    say: "There are templates, guides and old examples in the team folder, under Useful Documents."
  file_access:
    description: "They ask how to get access to shared files."
    examples: ["How do I get access?", "The folder I can't open, how to do?", "Do I need a password for it?", "Can you give me permission?"]
    say: "Click Request Access when you open the link, and it's usually approved within the hour."
  rota_update:
    description: "They ask how changes get onto the rota."
    examples: ["Who updates the rota?", "We need change the schedule sheet?", "Where can I see the shifts?", "Is there a form for swaps?"]
    say: "The rota is on the staff website, and any changes go in with both our names."
  handover:
    description: "They ask what handover notes the colleague needs."
    examples: ["Shall I leave you some notes?", "I need write task list for you?", "What do you need to know about my work?", "Do you want my contacts?"]
    say: "For any handover, a simple list of tasks, dates and contacts is all I need."
  other_help:
    description: "They ask who else could help them."
    examples: ["Who else could I ask?", "Have other people know this?", "Is there an expert in the team?", "Who do I go to when you're away?"]
    say: "Priya is a good person to try, as she's been here the longest."
  further_questions:
    description: "They ask whether they can come back with questions."
    examples: ["Can I ask you again if I get stuck?", "I will disturb you too much?", "Do you mind if I have more questions?", "What if I still don't understand?"]
    say: "Ask me as often as you like, because I had hundreds of questions myself once."
  plan_change:
    description: "They ask what to do if something changes."
    examples: ["What if something comes up?", "If I late, how to do?", "Can we change it later?", "What if I have to cancel?"]
    say: "Just message me as soon as you know, and we'll work something else out."
  working_hours:
    description: "They ask what hours the colleague usually works."
    examples: ["What time do you start?", "You what time off work?", "How late are you here?", "What are your usual hours?"]
    say: "I'm usually in from about nine until half past five."
  after_hours:
    description: "They ask about making contact outside working hours."
    examples: ["Can I call you in the evening?", "Weekend I can message you?", "Do you check your email at home?", "What if it's urgent after work?"]
    say: "Ring me if it's really urgent, and otherwise I'll reply when I'm next at work."
  video_call:
    description: "They ask whether they can talk online instead."
    examples: ["Could we do it by video?", "We use online meeting can?", "Can you share your screen?", "Does it have to be face to face?"]
    say: "A video call is fine whenever we need to talk, and I can share my screen."
  room_booking:
    description: "They ask how to book a meeting room."
    examples: ["Should I book a room?", "Meeting room how to book?", "Which room is best?", "Is there somewhere quiet we can work?"]
    say: "You book rooms through the calendar, and the small one by the kitchen is the quietest."
  other_participants:
    description: "They ask whether to include other colleagues."
    examples: ["Should I invite anyone else?", "I need CC who?", "Can someone else join us?", "Should I copy in the team?"]
    say: "Feel free to include anyone who's involved, but there's no need for the whole team."
  lunch_location:
    description: "They ask where people go for lunch."
    examples: ["Where do you usually eat?", "Near here have good restaurant?", "Is there a canteen?", "Where's good for a coffee?"]
    say: "Most of us go to the café across the road, where lunch is about six pounds."
  break_time:
    description: "They ask when people take their breaks."
    examples: ["When's the lunch break?", "Noon we can rest how long?", "Do we get a coffee break?", "What time do you have lunch?"]
    say: "We get an hour for lunch, and most people go at about half past twelve."
  drink_preference:
    description: "They ask what the colleague would like to drink."
    examples: ["How do you take your coffee?", "You like drink what?", "Tea or coffee?", "Do you take sugar?"]
    say: "I'd love a white coffee with no sugar, thanks."
  shared_cost:
    description: "They ask how to share any costs."
    examples: ["Shall we split the cost?", "We AA, OK?", "How much should I give you?", "Can I pay you back by transfer?"]
    say: "If we spend anything, let's just split it and settle up by bank transfer."
  printer:
    description: "They ask where and how to print."
    examples: ["Where's the printer?", "How I print this?", "Can I print in colour?", "Where can I make copies?"]
    say: "The printer's next to the kitchen, and you just tap your staff card on it."
  technical_support:
    description: "They ask who fixes computer problems at work."
    examples: ["Who do I call about my computer?", "System broken, I find who?", "How do I contact IT?", "Should I report it to the help desk?"]
    say: "The IT help desk is on extension two hundred, and they're usually quite quick."
  manager_advice:
    description: "They ask how best to approach the manager."
    examples: ["What's the boss like?", "How I should say to manager?", "When is a good time to catch the boss?", "Is our manager strict?"]
    say: "Our manager's very fair, so go in first thing and get straight to the point."
  dress_code:
    description: "They ask what people wear for work."
    examples: ["What should I wear?", "I need wear suit?", "Are jeans OK?", "Is there a dress code?"]
    say: "Most of us dress fairly casually, and we only smarten up for visitors."
  confidentiality:
    description: "They ask whether the colleague will keep it private."
    examples: ["Can you keep this to yourself?", "Don't tell others, OK?", "Is this just between us?", "You won't mention it to anyone?"]
    say: "Anything personal stays between the two of us, I promise."
  inconvenience:
    description: "They ask whether they are causing too much trouble."
    examples: ["Are you sure you don't mind?", "This is too trouble you?", "Is it really OK for you?", "You're not annoyed, are you?"]
    say: "I really don't mind, and I know you'd do the same for me."
obstacles:
  too_busy:
    examples: ["I'm afraid I'm really busy today.", "I've got a deadline of my own.", "I'm in meetings all afternoon.", "I'm just about to leave.", "Sorry, I can't take on anything else right now."]
    why: "Several urgent jobs have all landed on me at once."
    offer: "I could make time for you first thing on my next working day"
    second_offer: "I could ask Priya whether she's free to step in"
    when: "I can let you know within the hour."
    cost: "It won't cost you anything, except perhaps a coffee."
  schedule_conflict:
    examples: ["I'm afraid I've already got plans that day.", "I have a dentist's appointment then.", "I'm already working that shift.", "I've got to pick up my children at that time.", "Sorry, I have another meeting then."]
    why: "I arranged it weeks ago, and it's hard to change now."
    offer: "We could compare our calendars and pick another time"
    second_offer: "I could ask around and see who else is free then"
    when: "We should have it sorted by the end of the day."
    cost: "It wouldn't cost either of us anything."
  away_from_office:
    examples: ["I'm afraid I'm on holiday that week.", "I'll be away on a business trip.", "I'm not in the office that day.", "I'm on a training course then.", "I'm afraid I'm off from tomorrow."]
    why: "It's been in the calendar for a couple of months."
    offer: "I could do as much as possible for you before I go"
    second_offer: "I could put you in touch with the person who's covering for me"
    when: "I can arrange that before I leave today."
    cost: "There's nothing to pay, as it's all part of the job."
  work_unfinished:
    examples: ["I'm afraid I haven't finished my part.", "The figures aren't ready yet.", "I'm still waiting for the data from finance.", "Sorry, I completely forgot about it.", "I'm running a few days behind."]
    why: "I've had so many other things on that I fell behind."
    offer: "I could send you what I have now and the rest later"
    second_offer: "We could sit down and finish as much as we can together"
    when: "You'd have something to work with in about an hour."
    cost: "It will only cost us a bit of time."
  missing_expertise:
    examples: ["I'm afraid I don't know much about that.", "I've never used that program.", "That isn't really my area.", "I don't work on that project any more.", "I haven't been trained to do that."]
    why: "My own work is quite different, so it never comes up."
    offer: "I could introduce you to someone who does it every day"
    second_offer: "We could find the instructions and work through them together"
    when: "We could get started in about half an hour."
    cost: "It's free, as we'd only be using what the company already has."
  file_unavailable:
    examples: ["I'm afraid I can't find the file.", "My laptop crashed and I lost it.", "I don't have access to that folder.", "The system is down at the moment.", "I only have the old version."]
    why: "Something went wrong when IT updated the system."
    offer: "I could ask IT to get us a copy as soon as possible"
    second_offer: "We could piece it together from our old emails"
    when: "It should take two hours at the most."
    cost: "It won't cost anything apart from our time."
  approval_required:
    examples: ["I'm afraid the manager has to agree first.", "We aren't allowed to swap without permission.", "I can't share that without approval.", "That would put me over my weekly hours.", "The boss has told me to do something else."]
    why: "The rules have been much stricter since the start of the year."
    offer: "We could go and explain it to the manager together"
    second_offer: "I could email the manager now and ask what we're allowed to do"
    when: "We usually get an answer the same day."
    cost: "It doesn't cost anything to ask."
  resource_unavailable:
    examples: ["I'm afraid I need it myself today.", "I've already lent it to someone else.", "I've booked that room for my own meeting.", "Sorry, I left it at home.", "I'm afraid mine is broken."]
    why: "There just aren't enough to go round in this place."
    offer: "I could ask the team next door if they have one free"
    second_offer: "I could help you reserve one for the next free slot"
    when: "I can find out in about ten minutes."
    cost: "Staff don't pay anything for that."
  disagreement:
    examples: ["I'm afraid I don't agree with that plan.", "I don't think that's a fair way to split the work.", "I'd rather do it my way.", "I covered for you last time as well.", "I'm afraid that would make my job harder."]
    why: "I feel it would leave me with more than my share of the trouble."
    offer: "We could each say what matters most and meet in the middle"
    second_offer: "We could ask someone neutral in the team to suggest a fair solution"
    when: "Twenty minutes should be enough to settle it."
    cost: "It won't cost us anything to try."
