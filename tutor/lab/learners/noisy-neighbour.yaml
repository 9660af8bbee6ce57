# Model-written, without sight of the scene's examples.
goals:
  introduce:
    fluent: ["neighbour: Hi, I'm Lin. I live in flat two, right below you.", "neighbour: Sorry, no pizza. I'm your neighbour from downstairs."]
    broken: ["neighbour: Hello, I am live in your downstairs, number two.", "neighbour: My name is Wei, I stay the flat two."]
    terse: ["neighbour: Flat two.", "neighbour: Downstairs."]
    rambling: ["neighbour: Oh, um, hi, we haven't really met, I think I saw you once by the bins with a big guitar case, I'm Mei, I moved into number two in September, just under here."]
  complain:
    fluent: ["noise: It's your music, I'm afraid. It's coming straight through my ceiling.", "noise: Would you mind turning the guitar down? It's nearly midnight."]
    broken: ["noise: Your music too loud, I cannot sleep.", "noise: You play guitar voice is very big, very noisy."]
    terse: ["noise: The noise.", "noise: Too loud."]
    rambling: ["noise: Well, um, this is a bit embarrassing, I'm in my pyjamas and I don't normally knock on doors, and you play very well, really, but it's so loud that my lamp is shaking."]
  how_often:
    fluent: ["often: I've heard it every single night this week.", "rarely: Only now and then, to be fair, but tonight it's really bad."]
    broken: ["often: This week everyday night I all can hear.", "rarely: Not many time, maybe one two times."]
    terse: ["often: Every night.", "often: Five nights running."]
    rambling: ["often: Um, let me count, Monday, yes, because I was calling my dad for his birthday and he asked if I was in a bar, then Tuesday, Wednesday, so basically all week, without a break."]
  effect:
    fluent: ["reason: I have to be up at six for work, and I can't fall asleep with the music on.", "reason: I'm so exhausted that I've started making mistakes at my job."]
    broken: ["reason: I six o'clock must get up go to work, sleep not enough.", "reason: Because cannot sleep, daytime my head very pain."]
    terse: ["reason: I work early.", "reason: I can't sleep."]
    rambling: ["reason: Oh, congratulations, um, I've never been to a concert here, but the thing is, I work in a hospital and my alarm goes at six, and yesterday I was so tired I slept past my bus stop."]
  suggest:
    fluent: ["quieter: Could you plug in some headphones when you play at night?", "elsewhere: Why not practise in the afternoon, or book a rehearsal room?"]
    broken: ["quieter: You can make the sound small a little.", "elsewhere: You can go your friend home practise, or daytime play."]
    terse: ["quieter: Use headphones.", "stop: Just stop playing."]
    rambling: ["quieter: Hmm, well, my cousin plays electric piano, he's terrible, honestly, and his wife bought him these big headphones, and now everyone's happy, so, um, maybe you could do that, or just keep the volume low."]
  quiet_time:
    fluent: ["earlier: Could you finish by ten on weeknights? That would give me enough sleep.", "midnight: Midnight is all right until your concert, I suppose."]
    broken: ["earlier: Ten o'clock before you must stop, is okay?", "too_late: Twelve is too late, I cannot accept."]
    terse: ["earlier: Ten thirty.", "too_late: Not midnight."]
    rambling: ["earlier: Um, well, I usually have a shower and read a bit, I'm in the middle of a detective story, and then I turn off the light, so if you could be done by ten, that would be perfect."]
  cannot_hear:
    fluent: ["please: Yes, please, then we won't have to shout.", "leave_it: Don't worry about it, I'll just speak up."]
    broken: ["please: Yes, please close the music, I also can't hear you.", "leave_it: No need, I speak big voice is okay."]
    terse: ["please: Yes, please.", "leave_it: No, it's fine."]
    rambling: ["please: Sorry, what, oh, um, yes, I have a bit of a sore throat, everyone in my office has a cold, so I can't shout, it would be great if you made it quieter."]
  your_alarm:
    fluent: ["apologise: Oh, I'm sorry, I had no idea. I'll put it on vibrate.", "defend: I need it to get to work, and it only rings for a few seconds."]
    broken: ["apologise: Sorry, I don't know you can hear, I will change small sound.", "defend: But I must use alarm, otherwise I late for work."]
    terse: ["apologise: Sure, sorry.", "defend: I need it."]
    rambling: ["apologise: Oh no, really, um, it's an old one my mother gave me, because I always overslept at school, I didn't realise it was so loud, sorry, I'll use my watch instead from tomorrow."]
  earplugs:
    fluent: ["refuse: I'm afraid not, because then I wouldn't hear my alarm.", "accept: I could give them a try tonight, thanks."]
    broken: ["refuse: Wear that my ear is pain, I don't want.", "accept: Okay, you give me two, I try try."]
    terse: ["refuse: They don't work.", "accept: Okay, I'll try."]
    rambling: ["refuse: Um, thanks, but I tried some on a flight to Shanghai, twelve hours, and they kept falling out, and anyway I can feel the bass through my bed, so that's not really going to help."]
irrelevant: ["I bought a second-hand bicycle at the weekend.", "The mango in supermarket today is very cheap.", "My best friend is moving to New Zealand.", "I've just learned how to make pancakes.", "My glasses is need change new one.", "When is your birthday?", "How tall is the most high mountain?", "I'd like to send this parcel by airmail.", "I want change two hundred dollar to pound.", "it's just that the"]
