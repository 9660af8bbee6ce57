# Stock lines. A scene can replace any of them under `wording:`.
confirm:
  A2: ["(Okay|Great|Sure|All right), {details}."]
  B1: ["(Sure|Great|Got it|Lovely|Of course|Perfect), {details}.", "{details}, (no problem|got it|perfect)."]
withdrawn:
  - "(No problem|That's fine|Okay|Sure), I've (taken off|cancelled|removed) {details}."
refund:
  - "I'll give you {due} back."
  - "That's {due} back to you."
total:
  - "(That's|That comes to|It's) {total} (altogether|in total|so far)."
no_total:
  - "(That|It) depends on what you choose."
price:
  - "(It's|That's|That would be) {price} for {thing}."
price_from:
  - "(It's|Prices start) from {price} for {thing}."
extra:
  - "{thing} is {price} extra."
  - "It's {price} more for {thing}."
no_charge:
  - "There's no (extra|) charge for that."
available:
  - "(Yes|Sure|Of course), (we can do|you can have) {thing}."
offer:
  A2: ["(Would you like|Do you want) that?"]
  B1: ["Would you like that?", "Shall I put that down for you?", "(Do you want|Would you like) to go for that?"]
not_sold:
  - "(Sorry,|I'm sorry,|I'm afraid) we don't have that here."
cannot:
  - "(Sorry|I'm sorry), I can't (help with|do) that here."
unknown:
  - "(Sorry|Hmm), I'm not sure about that."
  - "(Sorry,|I'm afraid) I don't know about that one."
later: ["We'll (come|get) to that in a (moment|minute).", "(One thing at a time|First things first)."]
condition: ["I can't promise that, I'm afraid."]
acknowledge: ["(All right|I see|Okay), thank you.", "(Right|Okay), I see."]
misheard: ["(Oh|Ah), sorry, I misunderstood you.", "My mistake, I'm sorry."]
already_told: ["Sorry, so you did.", "You did tell me, I'm sorry."]
rephrase: ["Let me put it another way.", "Sorry, let me make that simpler."]
make_sure: ["Let me be sure I've understood."]
out_of_range:
  - "(Sorry,|I'm afraid) I can't do that number."
not_understood:
  - "Sorry, I didn't (quite|) (get|catch|follow) that."
skip: ["(No problem|That's okay|Never mind), we can leave that (for now|)."]
noted: ["(Okay|All right), (good to know|that's no problem)."]
recall: ["(I remember you said|You told me before that) {memory}."]
react: ["(Oh|Ah), I see.", "Oh, really?", "Thanks for telling me."]
dodge: ["(Oh|Ha), that's a long story.", "Ask me when it's less busy!"]
english_word: ["In English, that's {word}.", "The English for that is {word}."]

hint_idea: ["(Take your time|No rush|That's okay). {hint}"]
hint_frame: ['(You can start like this|Try starting with this): "{hint}"']
hint_example: ['(You could say|Try this|Here is one way): "{hint}"']
no_hint: ["(Take your time|No rush), a few words are enough."]
repeat: [Of course., Sure., No problem.]
slower: ["(Of course|Sure|Sorry), I'll (slow down|go more slowly)."]
define: ['"{word}" means {means}.']
define_in_chinese: ['I''ve written "{word}" down in Chinese for you.']
cannot_define: ['Sorry, I don''t have a good way to explain "{word}".']
which_word: [Which word would you like me to explain?]
translating: [Let me see.]
in_english: ['(In English, you can say|You can say|Try it in English): "{phrase}"']
in_english_in_chinese: ['没关系，我们慢慢来，这句话用英语可以这样说："{phrase}"']
try_english: ['Sorry, I can''t translate that. This is only an example, not what you said: "{phrase}"']
try_english_in_chinese: ['抱歉，这句话我翻译不了，下面只是一个例句，不是你那句话的意思："{phrase}"']
only_english: ["Sorry, I can't translate that. Try it in English, with simple words."]
unheard:
  - "Sorry, I didn't (catch|hear) that. (Could|Can) you say it again?"
  - "Sorry, I missed that. One more time?"
steer: ["(Ha|Oh), I can't help with that one (here|today).", "That's a bit outside my job, I'm afraid."]
close_politely: ["I'm sorry, I have to help the next person now. Do come back when you're ready!"]
refuse: ["I won't talk about that. Let's keep this respectful."]
care:
  - "I'm stepping out of our scene, because I'm sorry you're hurting and you matter more than any practice. Please talk to someone you trust or a helpline now, and call your local emergency number if you're in danger."
reassure:
  - "(Don't worry|It's okay), speaking is hard and you're doing (well|better than you think). Would you like an easier level, or shall we stop for today?"
reassure_easiest:
  - "(Don't worry|It's okay), speaking is hard and you're doing (well|better than you think). We can go slowly with hints, or stop for today."
eased: ["(Okay|Sure), let's make it easier."]
carry_on: ["(Good|Great), let's carry on."]
change_scene: ["(Of course|Sure|No problem). Pick another scene, and I'll see you there!"]
goodbye: ["(No problem|All right|Okay), (see you next time|come back any time|take care). (Goodbye|Bye for now)!"]
new_topic: ["(Let's|We could) talk about {topic}.", "Now I'd like to hear about {topic}."]
summary: ["I (really enjoyed|loved) talking about {subjects} with you. (See you next time|Let's do this again soon)!"]
glad: ["That sounds (good|nice).", "Oh, (nice|lovely).", "That's good to hear."]
sympathise: ["That's a (shame|pity).", "That doesn't sound easy.", "Oh dear."]
condole: ["I'm so sorry to hear that."]
