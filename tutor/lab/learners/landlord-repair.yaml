# Model-written, without sight of the scene's examples.
goals:
  problem:
    fluent: ["boiler: The boiler has stopped working, so there's no heating or hot water.", "boiler: I'm calling because the radiators are stone cold and the shower won't heat up."]
    broken: ["boiler: The boiler is bad, no have hot water, room very cold.", "boiler: My home heating cannot open, the machine not work."]
    terse: ["boiler: Boiler's broken.", "boiler: No heating."]
    rambling: ["boiler: Hello, Mr Grimshaw, um, sorry to call at dinner time, I hope your knee is better, the thing is, that white box in the kitchen, the boiler, it's stopped, and everything is freezing."]
  how_long:
    fluent: ["days: It broke down on Monday, so this is the third day.", "recent: It only went off completely this morning."]
    broken: ["days: Already three day, until now still not good.", "days: From the day before yesterday's night it is broke."]
    terse: ["days: Three days.", "days: Since Sunday."]
    rambling: ["days: Let me think, um, it was the evening my friend came for hotpot, and we couldn't wash the dishes, that was Tuesday, and today is Friday, so, yeah, about three days now."]
  tried:
    fluent: ["done: I've switched it off and on several times, but it made no difference.", "not_yet: I haven't touched it, because I was worried about the gas."]
    broken: ["done: I already restart many time, no use.", "not_yet: I not try yet, don't know press which button."]
    terse: ["done: Restarted it twice.", "not_yet: Nothing yet."]
    rambling: ["done: Well, um, I found a video online, the man had a very strong accent, it took me ages, and I held the reset button like he said and checked the pressure, but still nothing."]
  urgent:
    fluent: ["hardship: It's below zero outside, and I can see my breath in the bedroom. I'm going to get ill.", "hardship: I can't shower or wash anything, and I have a small child here."]
    broken: ["hardship: I already wear three clothes still cold, night cannot sleep.", "can_wait: Maybe wait few days also okay, I have thick quilt."]
    terse: ["hardship: It's freezing!", "hardship: I'm getting sick."]
    rambling: ["hardship: Um, I'm wearing two jumpers already, my grandmother knitted one, it's very ugly but warm, and still my fingers are too cold to type, and I haven't had a proper wash for three days."]
  cost:
    fluent: ["refuse: No, the contract clearly says that repairs are your responsibility.", "share: I suppose I could put in sixty pounds if it gets done quickly."]
    broken: ["refuse: Contract write landlord pay the repair, so should not me pay.", "share: Okay, we one person half, just fix quickly."]
    terse: ["refuse: No, you pay.", "share: Okay, half."]
    rambling: ["refuse: Half, hmm, well, I read the agreement last night, with a dictionary, it took two hours, and, um, on page four it says the owner covers things like this, so I won't be paying."]
  fix:
    fluent: ["insist: Two weeks is far too long in January. I need a qualified engineer by tomorrow.", "wait: If he really can't come sooner, I'll stay with a friend until then."]
    broken: ["insist: Two week I will freeze die, please find professional people tomorrow.", "wait: Okay, I wait your cousin, hope he come early."]
    terse: ["insist: No, tomorrow.", "insist: Too long."]
    rambling: ["insist: Um, I'm sure Barry is a lovely man, he did the shelf, right, the one that fell down, but this is gas, you know, and I can't manage another fortnight, somebody proper has to come now."]
  visit:
    fluent: ["time: I'll be in all morning, so any time before twelve is fine.", "away: I'm at work all day tomorrow. Could you use your spare key?"]
    broken: ["time: Tomorrow afternoon three o'clock after I am at home.", "away: Tomorrow whole day I have class, home no people."]
    terse: ["time: After two.", "time: All day."]
    rambling: ["time: Tomorrow, um, let me see, I have the dentist at nine, just a check, I hate it, and then the bus takes half an hour, so I'll be back from eleven onwards."]
  bad_line:
    fluent: ["repeated: I said the boiler. There's no heating and no hot water.", "repeated: It's the boiler that isn't working. Can you hear me now?"]
    broken: ["repeated: I say is boiler, make hot water that machine.", "repeated: Heating is broke, heating, you can hear?"]
    terse: ["repeated: The boiler!", "repeated: Heating, hot water."]
    rambling: ["repeated: Oh, okay, um, maybe it's my signal, it's always bad in the kitchen, wait, I'll go to the window, is that better, I was saying the boiler has broken down, the boiler."]
  screen:
    fluent: ["signs: There's a red light flashing, and the display says F22.", "nothing: No, the screen is blank and it's completely silent."]
    broken: ["signs: Have a red lamp always flash, and ka ka sound.", "nothing: No have light, also no have voice."]
    terse: ["signs: A clicking noise.", "nothing: Nothing at all."]
    rambling: ["signs: Okay, hang on, I'm walking there, um, I have to move the rice cooker first, this kitchen is so small, right, I can see a little orange light blinking and it's sort of humming."]
  blame:
    fluent: ["deny: No, I've only used it normally. It just stopped by itself.", "unsure: I don't think so, but I did turn the temperature up, so I can't be sure."]
    broken: ["deny: I nothing do, it broken by itself, too old.", "unsure: Maybe I press wrong button, I am not sure."]
    terse: ["deny: Never touched it.", "unsure: Maybe, not sure."]
    rambling: ["deny: Me, no, um, I was asleep when it happened, actually I was dreaming about the beach, and I woke up cold, I never even open that cupboard, so it's really not my fault."]
  heater:
    fluent: ["not_enough: No, thanks. That doesn't sound safe, and it won't give me hot water.", "accept: Yes, please, it's better than nothing until the repair."]
    broken: ["not_enough: Have smoke is too danger, I only want you fix boiler.", "accept: Okay, you first lend me use, thank you."]
    terse: ["not_enough: Smokes? No thanks.", "accept: Yes, please."]
    rambling: ["not_enough: Um, that's kind, but my aunt had one like that and it burned her curtains, and anyway I can't take a shower with a heater, can I, so what I need is the real repair."]
irrelevant: ["I finally finished that thousand-piece puzzle.", "My brother next month will marry.", "The new bakery sells wonderful almond cakes.", "I saw a fox in the park on my run.", "Recently I am learn play the chess.", "Where did you go to school?", "Who is write the Harry Potter?", "I'd like a window seat on the flight to Rome.", "Two ticket for seven o'clock movie, please.", "sort of like a"]
