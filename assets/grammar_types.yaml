# Kinds of error. `margin` is the evidence, in nats, that an edit needs when no pattern vouches for it.
# A type without one is corrected by patterns alone.

article_missing:
  severity: noticeable
  margin: 6
  name: {en: missing article, zh: 缺少冠词}
  reason: {en: 'This noun needs "a", "an" or "the" before it.', zh: 这个名词前面需要加冠词 a、an 或 the。}
article_extra:
  severity: polish
  margin: 7
  name: {en: extra article, zh: 多余的冠词}
  reason: {en: This word takes no article here., zh: 这个词在这里不用冠词。}
article_choice:
  severity: polish
  margin: 8
  name: {en: '"a" or "the"', zh: a 还是 the}
  reason: {en: 'Use "the" for the only or known one, and "a" for one of many.', zh: 特指或唯一的事物用 the，泛指其中一个用 a。}
a_an:
  severity: polish
  name: {en: '"a" or "an"', zh: a 还是 an}
  reason: {en: 'Use "an" before a vowel sound, and "a" before any other sound.', zh: 元音音素前用 an，其他音素前用 a。}
agreement:
  severity: noticeable
  margin: 4
  name: {en: subject and verb, zh: 主谓一致}
  reason: {en: 'The verb must match its subject: "I go, she goes; it is, they are".', zh: 动词要和主语的人称、单复数一致，如 I go、she goes。}
past_tense:
  severity: noticeable
  margin: 6
  name: {en: past tense, zh: 一般过去时}
  reason: {en: Use the simple past for something at a finished time., zh: 发生在过去某个时间的事要用一般过去时。}
present_perfect:
  severity: noticeable
  margin: 4
  name: {en: present perfect, zh: 现在完成时}
  reason: {en: 'Use "have" or "has" and a past participle for time up to now, or for a result that matters now.', zh: 到现在为止的经历、状态，或对现在有影响的事，要用 have/has 加过去分词。}
present_simple:
  severity: noticeable
  margin: 5
  name: {en: simple present, zh: 一般现在时}
  reason: {en: 'Use the simple present for habits, and for states such as knowing and wanting.', zh: 习惯以及 know、want 等状态要用一般现在时。}
future:
  severity: blocks
  margin: 5
  name: {en: future, zh: 将来时}
  reason: {en: 'The time is still to come, so use "will".', zh: 事情还没发生，要用 will。}
time_clause:
  severity: polish
  margin: 5
  name: {en: 'tense after "if" and "when"', zh: if 和 when 从句的时态}
  reason: {en: 'After "if", "when", "before", "after" and "until", use the present to talk about the future.', zh: if、when、before、after、until 引导的从句用一般现在时表示将来。}
unreal:
  severity: noticeable
  margin: 6
  name: {en: wishes and unreal conditions, zh: 虚拟语气}
  reason: {en: 'After "wish", and after "if" for something unreal, use a past form.', zh: wish 后面以及表示假设的 if 从句要用过去式。}
would_form:
  severity: noticeable
  margin: 6
  name: {en: '"would"', zh: would 的用法}
  reason: {en: 'Use "would" for something imagined or politely wished, or for the future as seen from the past.', zh: 表示假设、委婉的意愿或过去将来时，要用 would。}
base_form:
  severity: noticeable
  margin: 4
  name: {en: plain verb, zh: 动词原形}
  reason: {en: 'After words such as "can", "did", "let", "please" and "to", use the plain verb with nothing added.', zh: can、did、let、please、to 等词后面直接用动词原形。}
finite_verb:
  severity: noticeable
  margin: 5
  name: {en: main verb, zh: 谓语动词}
  reason: {en: 'An -ing form cannot be the main verb by itself.', zh: 动词的 -ing 形式不能单独作谓语。}
parallel_verbs:
  severity: noticeable
  margin: 5
  name: {en: 'verbs joined by "and" or "or"', zh: 并列动词}
  reason: {en: 'Here the verb after "and" or "or" takes the same form as the verb before it.', zh: 这里 and 或 or 连接的动词形式要一致。}
infinitive:
  severity: noticeable
  margin: 4
  name: {en: '"to" before a verb', zh: 动词不定式}
  reason: {en: 'Use "to" and the plain verb after words such as "want" and "easy", and to give a purpose: "I came to help".', zh: want、easy 等词后面，以及表示目的时，要用 to 加动词原形，如 I came to help。}
gerund:
  severity: noticeable
  margin: 5
  name: {en: -ing form, zh: 动名词}
  reason: {en: 'Use the -ing form as a noun, after a preposition, and after words such as "enjoy" and "worth".', zh: 动词作名词用、在介词或 enjoy、worth 等词后面时，要用 -ing 形式。}
continuous:
  severity: noticeable
  margin: 4
  name: {en: action in progress, zh: 进行时}
  reason: {en: 'For an action in progress or a fixed plan, use "be" and the -ing form.', zh: 正在进行或已经安排好的动作要用 be 加动词的 -ing 形式。}
participle:
  severity: noticeable
  margin: 4
  name: {en: past participle, zh: 过去分词}
  reason: {en: 'Use the past participle here, as in "have seen" and "is closed".', zh: 这里要用过去分词，如 have seen、is closed。}
irregular:
  severity: noticeable
  margin: 5
  name: {en: irregular form, zh: 不规则变化}
  reason: {en: This word has an irregular form and does not take the usual ending., zh: 这个词是不规则变化，不能直接加词尾。}
plural:
  severity: noticeable
  margin: 5
  name: {en: plural, zh: 名词复数}
  reason: {en: 'Use the plural for more than one, or for things in general.', zh: 表示不止一个或泛指一类事物时，名词要用复数。}
singular:
  severity: noticeable
  margin: 6
  name: {en: singular, zh: 名词单数}
  reason: {en: This noun stays singular here., zh: 这个名词在这里要用单数。}
uncountable:
  severity: noticeable
  margin: 3
  name: {en: uncountable noun, zh: 不可数名词}
  reason: {en: 'In this meaning the noun cannot be counted, so it takes no "a" and no -s.', zh: 这个名词在这里不可数，不能加 a，也不能加 -s。}
quantifier:
  severity: noticeable
  margin: 4
  name: {en: words of quantity, zh: 数量词}
  reason: {en: 'Use "many" and "a few" with plurals, and "much" and "a little" with what cannot be counted. "A lot of" suits both.', zh: 可数名词复数用 many、a few，不可数名词用 much、a little，a lot of 两者都可以。}
general_quantity:
  severity: noticeable
  name: {en: '"most", "some" and "all"', zh: most、some 和 all}
  reason: {en: 'For a group in general, put "most", "some", "many" or "all" straight before the noun: "most people".', zh: 泛指一类人或事物时，most、some、many、all 直接放在名词前，如 most people。}
degree_word:
  severity: noticeable
  margin: 6
  name: {en: '"very", "too" or "much"', zh: 程度副词}
  reason: {en: 'Put "very", "so" or "too" straight before an adjective, and "much" before a comparative: "too big, much bigger".', zh: very、so、too 直接修饰形容词，much 修饰比较级，如 too big、much bigger。}
some_any:
  severity: noticeable
  margin: 6
  name: {en: '"some" or "any"', zh: some 还是 any}
  reason: {en: 'Use "any" after a negative, as in "I don''t have any".', zh: 否定句中用 any，如 I don't have any。}
determiner:
  severity: noticeable
  margin: 5
  name: {en: one or several, zh: 限定词的单复数}
  reason: {en: 'Use "this" and "that" for one, and "these" and "those" for several.', zh: this、that 用于单数，these、those 用于复数。}
other_another:
  severity: noticeable
  margin: 5
  name: {en: '"other" or "another"', zh: other 还是 another}
  reason: {en: 'Say "another room" for one more, "other rooms" or "others" for several, and "no other room" or "the other room".', zh: “另一个”用 another，复数名词前或 no、the 后面用 other，后面没有名词时用 others。}
preposition:
  severity: noticeable
  margin: 5
  name: {en: preposition, zh: 介词}
  reason: {en: These words go with a different preposition., zh: 这个搭配要用另一个介词。}
time_preposition:
  severity: noticeable
  margin: 5
  name: {en: preposition of time, zh: 时间介词}
  reason: {en: 'Say "at six", "at night", "on Monday", "in May", "in the morning", "for two days" and "since 2020".', zh: 钟点和 night 用 at，某天用 on，月份、季节、年份和上下午用 in，一段时间用 for，起点用 since。}
preposition_missing:
  severity: noticeable
  margin: 5
  name: {en: missing preposition, zh: 缺少介词}
  reason: {en: 'This phrase needs a preposition.', zh: 这个搭配需要一个介词。}
preposition_extra:
  severity: noticeable
  margin: 7
  name: {en: extra preposition, zh: 多余的介词}
  reason: {en: No preposition is needed here., zh: 这里不需要介词。}
missing_be:
  severity: noticeable
  margin: 5
  name: {en: 'missing "be"', zh: 缺少 be 动词}
  reason: {en: 'This sentence needs a form of "be", such as "am", "is" or "are".', zh: 这句话需要 be 动词，如 am、is、are。}
extra_be:
  severity: noticeable
  margin: 5
  name: {en: 'extra "be"', zh: 多余的 be 动词}
  reason: {en: 'The main verb stands alone here, with no form of "be".', zh: 这里已有实义动词，不需要 be 动词。}
be_not_have:
  severity: blocks
  name: {en: '"be", not "have"', zh: 用 be，不用 have}
  reason: {en: 'English uses "be" for age and for feelings such as hunger.', zh: 表示年龄、饥渴等状态要用 be 动词。}
there_be:
  severity: blocks
  margin: 5
  name: {en: '"there is" and "there are"', zh: there be 句型}
  reason: {en: 'To say that something exists, use "there is" or "there are", not "have".', zh: 表示某处“有”用 there is/are，不用 have。}
missing_pronoun:
  severity: noticeable
  margin: 6
  name: {en: missing subject or object, zh: 缺少主语或宾语}
  reason: {en: 'English needs a word such as "it" here, even when the meaning is clear.', zh: 即使意思清楚，英语里也不能省略 it 等主语或宾语。}
pronoun:
  severity: noticeable
  margin: 5
  name: {en: pronoun form, zh: 代词形式}
  reason: {en: 'The pronoun must suit its job in the sentence: "I, me, my, mine".', zh: 代词要用对形式，如 I、me、my、mine。}
pronoun_gender:
  severity: blocks
  margin: 7
  name: {en: he or she, zh: he 还是 she}
  reason: {en: 'Use "he, him, his" for a man or a boy, and "she, her" for a woman or a girl.', zh: 指男性用 he、him、his，指女性用 she、her。}
pronoun_number:
  severity: noticeable
  margin: 7
  name: {en: '"it" or "they"', zh: it 还是 they}
  reason: {en: 'Use "it" for one thing or something uncountable, and "they" or "them" for a plural.', zh: 指单数或不可数的事物用 it，指复数用 they 或 them。}
double_subject:
  severity: noticeable
  margin: 7
  name: {en: subject said twice, zh: 主语重复}
  reason: {en: 'The sentence already has its subject, so it needs no "it", "he" or "she".', zh: 句子已经有主语，不需要再加 it、he 或 she。}
double_object:
  severity: noticeable
  margin: 7
  name: {en: object said twice, zh: 宾语重复}
  reason: {en: 'The object has already been named, so do not repeat it with "it" or "them".', zh: 前面已经说出了宾语，不需要再用 it 或 them 重复。}
relative:
  severity: noticeable
  margin: 7
  name: {en: '"who", "which" or "that"', zh: 关系代词}
  reason: {en: 'After a noun, use "who" for people, and "which" or "that" for things, but never "what".', zh: 定语从句中，指人用 who，指物用 which 或 that，不能用 what。}
what_clause:
  severity: noticeable
  margin: 7
  name: {en: '"what" for "the thing that"', zh: what 引导的从句}
  reason: {en: 'With no noun before it, use "what" to mean "the thing that".', zh: 前面没有名词时，用 what 表示“……的事物”。}
possessive:
  severity: noticeable
  margin: 6
  name: {en: possessive, zh: 所有格}
  reason: {en: "Add 's to show whose it is.", zh: 表示“某人的”要加 's。}
negation:
  severity: blocks
  margin: 5
  name: {en: saying "not", zh: 否定句}
  reason: {en: 'Put "don''t", "doesn''t" or "didn''t" before a main verb, and "not" after "be" or "can".', zh: 实义动词前用 don't、doesn't 或 didn't 否定，be 和 can 后面用 not。}
no_not:
  severity: noticeable
  margin: 5
  name: {en: '"no" or "not"', zh: no 还是 not}
  reason: {en: 'Use "no" straight before a noun, as in "no time".', zh: 名词前面直接用 no，如 no time。}
double_negative:
  severity: blocks
  margin: 6
  name: {en: double negative, zh: 双重否定}
  reason: {en: 'One negative is enough: after it, use words such as "any", "anything" and "ever".', zh: 一个否定词就够了，后面要用 any、anything、ever 等词。}
question_form:
  severity: noticeable
  margin: 5
  name: {en: helping verb in a question, zh: 疑问句的助动词}
  reason: {en: 'Ask with "do", "does" or "did" for a plain verb, and with "be" for an adjective, a noun, a place or an -ing form.', zh: 实义动词的疑问句用 do、does 或 did；后面是形容词、名词、地点或 -ing 形式时用 be 动词。}
question_order:
  severity: noticeable
  margin: 5
  name: {en: question order, zh: 疑问句语序}
  reason: {en: 'In a question, the helping verb comes before the subject.', zh: 疑问句中，助动词要放在主语前面。}
indirect_question:
  severity: noticeable
  margin: 5
  name: {en: indirect question, zh: 间接疑问句}
  reason: {en: 'A question inside a sentence keeps the order of a statement: subject, then verb.', zh: 间接疑问句要用陈述语序：先主语，后动词。}
question_tag:
  severity: polish
  name: {en: question tag, zh: 反意疑问句}
  reason: {en: A tag repeats the sentence's own helping verb and subject., zh: 反意疑问句的助动词和主语要与前面的句子一致。}
question_word:
  severity: noticeable
  margin: 7
  name: {en: '"what" or "how"', zh: what 还是 how}
  reason: {en: 'Use "what" to ask for a thing, a name or an opinion, and "how" for a way.', zh: 问事物、名称或看法用 what，问方式用 how。}
word_order:
  severity: noticeable
  margin: 5
  name: {en: word order, zh: 语序}
  reason: {en: These words go in a different order in English., zh: 这几个词在英语里的顺序不同。}
ago:
  severity: noticeable
  name: {en: '"ago"', zh: ago 的用法}
  reason: {en: 'To count back from now, put "ago" after the length of time: "two days ago".', zh: 表示“多久以前”，在时间段后面加 ago，如 two days ago。}
comparative:
  severity: noticeable
  margin: 5
  name: {en: comparing, zh: 比较级}
  reason: {en: 'Compare with -er for a short word or "more" for a long one (never both), and then "than".', zh: 比较时短词加 -er，长词前加 more（不能同时用），比较对象前用 than。}
equal_comparison:
  severity: noticeable
  margin: 5
  name: {en: '"as ... as" and "the same as"', zh: 同级比较}
  reason: {en: 'Say "as big as", with the plain adjective, and "the same as".', zh: 同级比较用 as 加形容词原级加 as；“和……一样”用 the same as。}
superlative:
  severity: noticeable
  margin: 6
  name: {en: superlative, zh: 最高级}
  reason: {en: 'For the top of a group, use "the" with -est for a short word or "most" for a long one, never both.', zh: 最高级前用 the，短词加 -est，长词前加 most，两者不能同时用。}
ed_ing:
  severity: blocks
  margin: 4
  name: {en: -ed and -ing adjectives, zh: -ed 和 -ing 形容词}
  reason: {en: 'Use -ed for how someone feels, and -ing for what causes the feeling.', zh: -ed 表示人的感受，-ing 表示让人产生这种感受。}
adverb:
  severity: polish
  margin: 5
  name: {en: adjective or adverb, zh: 形容词还是副词}
  reason: {en: 'An adverb says how or how much, and an adjective says what someone or something is like.', zh: 修饰动作或表示程度用副词，描述人或事物用形容词。}
hard_hardly:
  severity: noticeable
  margin: 5
  name: {en: '"hard" or "hardly"', zh: hard 还是 hardly}
  reason: {en: '"Hard" is already an adverb, and "hardly" means "almost not".', zh: hard 本身就是副词，hardly 的意思是“几乎不”。}
word_form:
  severity: noticeable
  margin: 5
  name: {en: word form, zh: 词性}
  reason: {en: Another word of the same family fits here., zh: 这里要用同一词族中另一种词性的词。}
very_verb:
  severity: noticeable
  margin: 5
  name: {en: '"very" before a verb', zh: very 修饰动词}
  reason: {en: '"Very" cannot go before a verb. Use "really", or end with "very much".', zh: very 不能直接修饰动词，可以用 really，或在句末加 very much。}
double_conjunction:
  severity: noticeable
  margin: 5
  name: {en: two linking words, zh: 连词重复}
  reason: {en: 'Use "although" or "but", and "because" or "so", but not both.', zh: although 和 but、because 和 so 不能同时使用。}
word_choice:
  severity: noticeable
  margin: 7
  name: {en: word choice, zh: 用词搭配}
  reason: {en: English uses a different word in this phrase., zh: 这个说法在英语里要用另一个词。}
age:
  severity: noticeable
  name: {en: giving an age, zh: 年龄的说法}
  reason: {en: 'Give an age as "twenty" or "twenty years old", not "twenty years".', zh: 年龄说 twenty 或 twenty years old，不说 twenty years。}
needless_word:
  severity: polish
  margin: 7
  name: {en: extra word, zh: 多余的词}
  reason: {en: The meaning is complete without this word., zh: 这个词是多余的，去掉后意思已经完整。}
giving_taking:
  severity: blocks
  margin: 7
  name: {en: who gives and who gets, zh: 动作的方向}
  reason: {en: 'You lend or teach to someone, and borrow or learn from someone.', zh: lend、teach 是给别人，borrow、learn 是从别人那里得到。}
spelling:
  severity: polish
  margin: 5
  name: {en: spelling, zh: 拼写}
  reason: {en: 'The word needed here is spelled differently.', zh: 这里要用的词不是这样拼写的。}
