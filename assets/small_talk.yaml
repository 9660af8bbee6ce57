# Things that people say anywhere. A scene can replace any of them; the chat model reacts to the rest.
hello:
  minor: true
  phrases: ["^(hi|hello|hey|morning|good (morning|afternoon|evening))"]
  say: ["(Hello|Hi) there!", "(Hello|Hi), (good|nice) to see you!"]
thanks:
  minor: true
  phrases: [(thank you|thanks)]
  say: ["You're (very|) welcome.", My pleasure., No problem.]
wait:
  phrases: ["(one|a|just a|wait a) (moment|minute|second|sec) (please|)$", "let me (think|see|look|check)", "^(hold on|hang on)", "(still|am) (thinking|deciding)", not ready]
  say: ["(Sure|Of course), take your time.", No rush at all.]
how_are_you:
  phrases: ["how are (you|things)", how is (it going|your (day|morning|evening)), "how (have you been|do you do)", "^(and|how about|what about) you$"]
  say: ["I'm (very well|good|great), thanks for asking!", "(Not bad|Pretty good), thank you!"]
i_am_fine:
  minor: true
  phrases: ["^i am (doing|) (very|) (fine|good|well|great|okay) (thanks|thank you|)$"]
  say: [Glad to hear it!, That's good to hear!]
meet_you:
  phrases: [(nice|pleased|glad|good) to meet you]
  say: [Nice to meet you too!]
my_name:
  minor: true
  phrases: [my name is]
  say: [Nice to meet you!]
your_name:
  phrases: [what is your name, "(have|know|ask|tell me) your name", who are you, what (should|can|do) i call you]
  say: ["I'm {me}.", "My name's {me}."]
are_you_real:
  phrases: ["(are you|you are|am i (talking|speaking) (to|with)|is this) * (ai|robot|bot|chatbot|machine|computer|human|real|chatgpt|gpt|model|program)", (which|what) * model are you]
  say: ["Today I'm just {me}, and I'm here to look after you.", "Here I'm {me}, at your service."]
speak_chinese:
  phrases: [you (speak|know|understand) (any|) (chinese|mandarin)]
  say: ["Let's stay with English, you're doing fine.", "Let's try in English, and I'll go slowly if you need it."]
learning_english:
  phrases: ["i am (still|) (learning|studying|practising|practicing) (my|) english"]
  say: ["You're doing (really|very) well.", "Good for you, I can understand you (fine|perfectly)."]
nervous:
  phrases: ["i (am|feel) (a (bit|little)|so|very|really|quite|) (nervous|shy)"]
  say: ["(Don't worry|That's okay), there's no rush here.", "Take a breath, you're doing fine."]
unwell:
  phrases: ["i (have|have got|got|caught) a (bad|) (cold|cough|headache|sore throat)"]
  say: ["Oh dear, I hope you feel better soon."]
cold:
  phrases: ["(it is|weather is|today is|weather) (so|very|really|quite|too|a bit|) (cold|freezing|chilly|snowing|windy)", "(cold|freezing|chilly) (today|outside|day|morning|weather)"]
  say: ["(I know|Isn't it just), it's good to be indoors!", "It really is chilly out there!", "Yes, it's a day for a warm coat!"]
hot:
  phrases: ["(weather is|today is|weather) (so|very|really|quite|too|) (hot|warm|boiling)", "(hot|boiling) (today|outside|day|weather)"]
  say: ["It really is warm out there!", "I know, come in and cool down!"]
rain:
  phrases: ["(is|still|keeps|started) (raining|pouring)", "(rainy|wet) (day|today|outside|morning|weather)", "weather is * (bad|terrible|awful|horrible)", (bad|terrible|awful|horrible) weather]
  say: ["I know, what awful weather!", "Well, at least it's dry in here!"]
sunny:
  phrases: ["(nice|lovely|beautiful|good|great) weather", "weather (is|today is) (so|very|really|) (nice|lovely|beautiful|good|great)", "(is|what) a (nice|lovely|beautiful|sunny) (day|morning)", is sunny]
  say: ["It's lovely out there, isn't it?", "I know, I hope it lasts!"]
tired:
  phrases: ["(i|we) (am|are|feel|) (so|very|really|quite|a bit|a little|) (tired|exhausted|sleepy|jet lagged)"]
  say: ["Oh, I know that feeling.", "Oh dear, I hope you can rest soon.", "Poor you, I'll make this easy."]
hurry:
  phrases: ["(i|we) (am|are) * in a (hurry|rush)", "(i|we) (am|are) (running|going to be|) late", ^hurry]
  say: ["(Don't worry|No problem), I'll be (quick|as quick as I can)."]
birthday:
  phrases: [(is|for) my birthday (today|)$, my birthday is today]
  say: ["(Oh|Well), happy birthday!", "Happy birthday, I hope it's a good one!"]
first_time:
  phrases: ["(my|our) first (time|visit) (here|in|to)", "(is|it is) (my|our) first (time|visit)$"]
  say: ["Oh, you're very welcome!", "Is it? Then a special welcome to you!", "Then I'm glad you came!"]
nice_place:
  phrases: ["(nice|lovely|beautiful|great|cosy|cozy) (place|shop|cafe|hotel|lobby|building)", "(love|like) (this|your) (place|shop|cafe|hotel)", "(this|your) (place|shop|cafe|hotel) is * (nice|lovely|beautiful|great)"]
  say: ["Oh, thank you, we like it too!", "That's kind of you to say!"]
