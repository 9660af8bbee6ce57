# Grammar points that a learner's errors are remembered under. Model-written.
# A line uses a point when it has one of the `phrases` or CLAWS part-of-speech `tags`. `goal` draws the point out in a scene.
# A sentence meets the goal when it has one of the `goal_phrases` and, if there are any, one of the `goal_tags`.
past:
  name: {en: past tense, zh: 过去时}
  types: [past_tense, irregular]
  tags: [VVD, VBD, VHD, VDD]
  goal: {en: Mention something that you did yesterday, zh: 提一件你昨天做过的事}
  goal_phrases: ["(yesterday|last night)"]
  goal_tags: [VVD, VBD, VHD, VDD]
perfect:
  name: {en: present perfect, zh: 现在完成时}
  types: [present_perfect, participle]
  tags: [VVN, VBN, VHN, VDN]
  goal: {en: "Say what you have or haven't done before (“I've never…”)", zh: 说说你做过或没做过的事（I've never…）}
  goal_phrases: ["(i|we) have"]
  goal_tags: [VVN, VBN, VHN, VDN]
present:
  name: {en: present tenses, zh: 现在时}
  types: [present_simple, continuous, extra_be]
  tags: [VVG, VDG, VHG]
  phrases: [(usually|always|often|every day)]
  goal: {en: "Say what you usually do, or are doing today", zh: 说说你平时做什么，或今天在做什么}
  goal_phrases: ["(i|we) (do not|) (usually|always|often|normally|sometimes)", "(i|we) * every day", "(i am|we are) * (today|right now|this morning|this afternoon)"]
future:
  name: {en: talking about the future, zh: 将来时}
  types: [future, time_clause, unreal, would_form]
  phrases: [(will|going to)]
  goal: {en: Mention a plan for tomorrow, zh: 提一个明天的计划}
  goal_phrases: ["(will|going to) * * tomorrow", "tomorrow * (will|going to)"]
articles:
  name: {en: articles, zh: 冠词}
  types: [article_missing, article_extra, article_choice, a_an]
  phrases: [(a|an|the)]
  goal: {en: "Ask for something with “a”, “an” or “the”", zh: 用 a、an 或 the 要一样东西}
  goal_phrases: ["(could|can|may) (i|we) (please|) (have|get|borrow|try|see) (a|an|the)", "(would like|want|need|will have|will take|give me|bring me) (a|an|the)", "^(a|an|the) * please"]
agreement:
  name: {en: subject and verb, zh: 主谓一致}
  types: [agreement]
  phrases: ["(he|she|my (friend|sister|brother|mother|father|wife|husband|son|daughter|boss|colleague))"]
  goal: {en: "Say what a friend likes or wants (“She likes…”)", zh: 说说朋友喜欢或想要什么（She likes…）}
  goal_phrases: ["(he|she|my (friend|sister|brother|mother|father|wife|husband|son|daughter|boss|colleague)) (really|also|) (likes|loves|wants|needs|prefers|enjoys)"]
verb_forms:
  name: {en: verb forms, zh: 动词形式}
  types: [base_form, infinitive, gerund, finite_verb, parallel_verbs]
  phrases: [(want|like|need|have|hope|plan|going|forgot) to, (enjoy|mind|finish|keep|forward to)]
  goal: {en: "Say what you'd like to do (“I'd like to…”)", zh: 说说你想做什么（I'd like to…）}
  goal_phrases: ["(i|we) (would like|would love|want|hope|plan) to"]
plurals:
  name: {en: singular and plural, zh: 名词单复数}
  types: [plural, singular, uncountable, quantifier, general_quantity, determiner, other_another]
  tags: [NN2]
  goal: {en: Talk about two or more of something, zh: 说到两个或更多的东西}
  goal_tags: [NN2]
prepositions:
  name: {en: prepositions, zh: 介词}
  types: [preposition, time_preposition, preposition_missing, preposition_extra]
  phrases: [(in|on|at|for|with|by|from)]
  goal: {en: "Say where or when, with “in”, “on” or “at”", zh: 用 in、on 或 at 说出时间或地点}
  goal_phrases: ["(in|on|at) ~(all|least|fact|english)"]
be:
  name: {en: the verb “be”, zh: be 动词}
  types: [missing_be, be_not_have, there_be]
  phrases: [(am|is|are|was|were)]
  goal: {en: "Say how you are, or ask “Is there…?”", zh: 说说你的状态，或用 Is there…? 提问}
  goal_phrases: ["^(i am|we are) ~going", "(is|are) there"]
pronouns:
  name: {en: pronouns, zh: 代词}
  types: [missing_pronoun, pronoun, pronoun_gender, pronoun_number, relative, what_clause, possessive, double_subject, double_object]
  phrases: [(him|her|them|his|their|mine|it|who|which)]
  goal: {en: "Mention somebody else, with “he”, “she” or “they”", zh: 用 he、she 或 they 提到别人}
  goal_phrases: ["(he|she|they)"]
negation:
  name: {en: saying “not”, zh: 否定句}
  types: [negation, no_not, double_negative, some_any]
  phrases: [not]
  goal: {en: Say something that you don't want or need, zh: 说一样你不想要或不需要的东西}
  goal_phrases: ["(i|we) (do|would|will) not (really|) (want|need|like)"]
questions:
  name: {en: questions, zh: 疑问句}
  types: [question_form, question_order, question_word, question_tag]
  phrases: ["^(what|where|when|which|how|why) * (is|are|do|does|did|can|could|should)", "^(do|does|did|is|are|can|could) (you|i|we|it|there|the)"]
  goal: {en: "Ask a question with “what”, “where” or “when”", zh: 用 what、where 或 when 提一个问题}
  goal_phrases: ["^(what|where|when) ~(i|we|you|he|she|it|they|my|the|a) * (is|are|was|were|do|does|did|can|could|should|will|would|have|has)"]
indirect_questions:
  name: {en: indirect questions, zh: 间接问句}
  types: [indirect_question]
  phrases: [(tell me|know|wondering|wonder) (if|whether|what|where|when|which|how)]
  goal: {en: "Ask something with “Do you know…?”", zh: 用 Do you know…? 提问}
  goal_phrases: ["do you know (if|whether|what|where|when|which|how|who|why)"]
comparing:
  name: {en: comparing, zh: 比较级和最高级}
  types: [comparative, equal_comparison, superlative]
  tags: [AJC, AJS]
  goal: {en: "Ask which is better, bigger or cheaper", zh: 问问哪个更好、更大或更便宜}
  goal_phrases: ["^(which|what)"]
  goal_tags: [AJC, AJS]
describing:
  name: {en: adjectives and adverbs, zh: 形容词和副词}
  types: [ed_ing, adverb, hard_hardly, word_form, very_verb, degree_word]
  phrases: [(really|very much|excited|exciting|interested|interesting|tired|tiring|bored|boring)]
  goal: {en: "Say how you feel, or what you really like", zh: 说说你的感受，或你很喜欢什么}
  goal_phrases: ["i (really|) feel ~(that|like)", "i really (like|love|enjoy)", "i (like|love|enjoy) * very much", "i am (so|very|really|quite|a bit|a little|) (excited|interested|tired|bored|worried|nervous|happy|sad|angry|disappointed|pleased)"]
sentences:
  name: {en: word order and linking, zh: 语序和连词}
  types: [word_order, double_conjunction]
  phrases: [(because|although|but|so i)]
  goal: {en: "Join two ideas with “because” or “but”", zh: 用 because 或 but 把两个意思连起来}
  goal_phrases: ["(because|but)"]
word_choice:
  name: {en: word choice, zh: 用词}
  types: [word_choice, giving_taking, needless_word, ago, age]
  phrases: [(turn on|turn off|take|borrow|lend|make|watch)]
  goal: {en: Ask to borrow something, zh: 开口借一样东西}
  goal_phrases: ["(could|can|may|to) (i|we|) (please|) borrow", "you (please|) lend (me|us)"]
