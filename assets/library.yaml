# Parts that a scene can borrow with `use:`.

# Moves
yes:
  phrases:
    - ^(yes|yeah|yep|yup|sure|okay|alright|all right|of course|certainly|absolutely|definitely|correct|right|exactly|fine|perfect|great|lovely) ~(not)
    - ^(no problem|no worries|why not|go ahead|go on|i think so|i guess so|please$|good$)
    - (that|it|this|everything) (is|sounds|would be|will be|looks) (all|) (right|correct|fine|good|great|okay|perfect|lovely|nice)
    - (sounds good|that works|i would love (to|that)|i do not mind)
  examples: [That's exactly what I meant., You've got it., I'd be happy to., I agree.]
no:
  phrases:
    - ^(no ~(problem|worries|hurry|rush|trouble)|nope|nah|none|nothing|not really|not quite|not now|not today|not at all|not this time|maybe later|never mind)
    - ^(certainly|absolutely|definitely|of course) not
    - i (do not think so|would rather not|do not (need|want) (it|that|one|any))
    - (that|it|this) is (not (right|correct)|wrong)
  examples: [I'll pass on that., I can manage without it., I'd prefer not to.]
nothing_more:
  ways: {polite: "No, that's everything, thank you.", everyday: "That's all for now, thanks."}
  phrases:
    - (that|this|it) (is|will be|would be|should be) (all|it|everything|enough)
    - (nothing (else|more)|no more|no (other|) questions|just (that|this|these)|only (that|this))
    - (i|we) (am|are) (good|fine|okay|all set|done|finished)
    - ^(no|nope|nah|nothing|not really|enough|all good|all clear|that will do)
    - (everything is|it is all) clear
    - not (have|need|want) (any|anything) (more|other|else|question)
  examples: [I don't need anything else., I have everything I need., You've answered all my questions.]
take_it:
  phrases:
    - ^(yes|yeah|yep|sure|okay|alright|go on|why not|great|perfect|please$)
    - (take|have|try|want|get|like|go with|go for|give me) (it|that|one|this|them)
    - sounds (good|great|nice|lovely|perfect)
hand_over:
  ways: {polite: "Here you are, thank you.", everyday: "There you go."}
  phrases:
    - (here|there) (you|it|they) (are|go|is)
    - ^(here|take it|give you|done|sure|okay|yes|of course|no problem|alright)
  examples: [Let me get it out for you., I have it right here., Take this., I've done it.]
thanks:
  ways: {polite: "Thank you very much.", everyday: "Thanks a lot."}
  phrases: [(thank you|thanks|cheers|appreciate|you too|same to you|i will$)]
  examples: [That's very kind of you., You've been a great help.]
call_for_help:
  phrases:
    - (ambulance|doctor|medic|paramedic|first aid|emergency|nurse|999|911|120|112)
    - (get|call|find|fetch|ask|need) * help
    - i (will|can|am) (call|calling|phone|ring|help|go|get|do it)
    - ^(yes|okay|sure|of course)
    - (is|are) (he|she|you) (okay|alright|all right|breathing|awake)
  examples: [I'm phoning for help now., Someone has collapsed and we need help., Give her some air and some water.]
insist:
  phrases: [(urgent|important|emergency|really need|must have|have to|not (wait|acceptable|fair)|manager|exception|complain)]
  examples: [I really need this to be done., Please help me., That isn't good enough., This matters a lot to me., I have no other choice.]
suggest:
  phrases: [(what about|how about|what if|instead|another|other|alternative|any way|anything (else|you can)|check again|possible), (could|can) (you|i|we)]
  examples: [Is there another option?, Maybe we can find a different way., Perhaps somebody else can help., Please try once more.]
give_up:
  phrases: [(never mind|forget it|does not matter|leave it|somewhere else)]
  examples: [Then there's nothing to be done., "Okay, I'll go without."]

# Ways of saying a thing, for goals that ask for fuller language
full_request:
  phrases:
    - (can|could|may) (i|we) (please|just|also|possibly|) (have|get|order|take|try|book|check in|pay)
    - (i|we) (would|will) (also|really|just|) (like|love|prefer|have|take)
    - (could|would|can) you (please|) (make|give|get|put|add|find)
    - (possible to|wondering if)
reason:
  phrases:
    - (because|since|as i|as we|so that|so i can|so we can|that is why|the thing is)
    - (i am|we are) (allergic|in a (hurry|rush)|running late|a light sleeper|trying to|(very|quite|rather|) tall)
    - ^so (i|we|could|can)
indirect_question:
  phrases:
    - (tell me|let me know|you (happen to|) know|like to know|wondering|wonder|any idea|(may|can|could) i ask) (if|whether|what|where|when|which|how|who)
question:
  phrases:
    - ^(what|where|when|which|how) * (is|are|do|does|can|could|should|will|would)
    - ^(do|does|is|are|have) (you|there|it|the|that|this|my|breakfast|i|we)
    - (tell me|you know|wondering) (if|whether|what|where|when|which|how)
    - how (much|many|long)

# Slots
name:
  ways: {polite: "My name is ….", everyday: "It's …."}
  type: name
  echo: under …
  say: ["(Thank you|Thanks|Lovely|Great), {name}."]
payment:
  ways: {polite: "Could I pay …, please?", everyday: "I'll pay ….", formal: "Would it be all right if I paid …?"}
  type: choice
  echo: paying …
  say: ["(Sure|Of course|No problem), you can pay {payment}.", "Paying {payment} is (fine|no problem)."]
  choices:
    card: {says: by card, phrases: ["(by|with|use|using|my|on|a|the|credit|debit|bank|another) (my|a|) card", ^card, "(visa|mastercard) card", "(mastercard|amex|contactless)", "(by|with) (visa|credit|debit)"], when_asked: [card, visa, credit, debit, tap]}
    cash: {says: in cash, phrases: [cash], when_asked: [(coin|banknote|note|pound)]}
    phone: {says: by phone, phrases: ["(apple|google|wechat|we chat|mobile|ali) pay", "(alipay|wechat)", "pay (by|with|on|using) (my|) (phone|mobile|watch)"], when_asked: [(phone|mobile)]}

# Facts
payment_methods:
  phrases: ["(take|accept|use) * (card|cash|visa|amex|alipay|wechat|pay)", how * pay, payment, "(card|cash) * (okay|fine|accepted)"]
  examples: [Which payment methods do you accept?, Is a credit card all right here?, How can I pay?]
  say: ["(We take|You can pay with) cards, cash (and|or) phone payments.", "Card, cash or phone are all fine."]
toilets:
  ways: {polite: "Excuse me, where are the toilets?", formal: "Could you tell me where the toilets are?"}
  phrases: [(toilet|restroom|rest room|washroom|lavatory|loo|wc|ladies|gents|wash my hands), (where|use|find|need|nearest) * bathroom]
  examples: [Where can I find the toilets?, May I use your bathroom?, I need the restroom.]
wifi:
  ways: {polite: "Could I have the wifi password, please?", everyday: "How do I get on the wifi?"}
  phrases: [(wifi|wi fi|internet|wireless|password|online|network)]
  examples: [How do I connect to the wifi?, Is there free internet here?, I need the wifi password.]
receipt:
  ways: {polite: "Could I have a receipt, please?", everyday: "Can I get a receipt?"}
  phrases: [(receipt|invoice)]
  examples: [Could you print me a receipt?, I need an invoice for my company.]
  say: ["(Of course|Certainly|No problem), I'll (print|give) you a receipt."]

# Tone
softener:
  phrases: [(please|thank you|thanks|sorry|excuse me|would you mind|i am afraid|if possible)]
command:
  phrases:
    - ^(just|) (give|get|bring|show|hand|sell|fetch) me
    - ^(hurry up|be quick|quickly$|do it now|come on$|listen to me)
    - ^you (must|have to|need to|should) (give|get|bring|make|change|find|do)
    - ^i (demand|insist|order you)
demand:
  phrases: ["^i want (a|an|one|two|three|some|the|my|you)", ^tell me]

# Other ways to put a line, for the report
ask_price:
  ways: {everyday: "How much is …?", formal: "Could you tell me how much … costs?"}
ask_if_available:
  ways: {everyday: "Do you have …?", formal: "Would it be possible to have …?"}
change_to:
  ways: {polite: "Could you make that …, please?", everyday: "Let's make it …."}
not_a_command:
  phrases: [give me (a|one) (second|moment|minute|hint|sec)]
