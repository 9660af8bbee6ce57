# Asides shown beside the conversation.
in_english:
  en: Try saying it in English. This line is not scored.
  zh: 试着用英语说一遍。这一句不计分。
try_english:
  en: I can't translate that line. The sentence below is only an example for this scene, not what you said.
  zh: 这句话我翻译不了。下面只是这个情景里的一个例句，不是你那句话的意思。
only_english:
  en: I can't translate that line. Simple English is fine. Press Hint for an idea.
  zh: 这句话我翻译不了。用简单的英语就可以。可以点“提示”找思路。
translation_rejected:
  en: My translation may have changed your meaning, so I won't show it. Try a shorter sentence, or simple English.
  zh: 我的译文可能改变了你的意思，所以不给出。可以换一句短一点的，或者用简单的英语说。
whole_line:
  en: Here is your whole line in English.
  zh: 整句话用英语可以这样说。
unheard:
  en: That didn't come through clearly. Speak a little closer to the microphone, or type.
  zh: 没有听清。请靠近麦克风再说一遍，也可以打字。
care:
  en: Please talk to someone you trust today. If you are in danger, call your local emergency number. Helplines are 12356 in mainland China, 988 in the US and Canada, and 116 123 in the UK and Ireland.
  zh: 请今天就和你信任的人聊一聊。如果有危险，请马上拨打当地急救电话。心理援助热线：中国大陆 12356，美国和加拿大 988，英国和爱尔兰 116 123。
reassure:
  en: Speaking is the hardest part, and you are doing it. Say "easier" for an easier level, "stop" to finish, or just carry on.
  zh: 开口是最难的一步，而你已经做到了。说 “easier” 可以降低难度，说 “stop” 可以结束，也可以直接继续。
reassure_easiest:
  en: Speaking is the hardest part, and you are doing it. Ask for a hint, say "stop" to finish, or just carry on.
  zh: 开口是最难的一步，而你已经做到了。可以要一个提示，说 “stop” 可以结束，也可以直接继续。
left_out:
  en: This sound went missing, so give it a moment of its own.
  zh: 这个音漏掉了，给它留一点时间。
rude:
  en: That's clear, but a bare command sounds rude in English. Try "Could I have…, please?"
  zh: 意思很清楚，但在英语里直接用命令句会显得不礼貌。试试 “Could I have…, please?”
use_polite:
  en: Polite, and right with any stranger.
  zh: 礼貌的说法，对任何陌生人都合适。
use_everyday:
  en: Relaxed and friendly, for everyday talk.
  zh: 轻松自然，适合日常交谈。
use_formal:
  en: More formal, for when you are asking a favour.
  zh: 更正式，适合请人帮忙的时候。
use_corrected:
  en: Your own sentence, with the errors found put right.
  zh: 你自己的句子，已改正发现的错误。
praise_clean:
  en: A full sentence, with no errors found.
  zh: 完整的句子，没有发现错误。
praise_expression:
  en: You used a key expression.
  zh: 你用上了一个重点表达。
praise_polite:
  en: Polite and natural.
  zh: 礼貌又自然。
praise_clear:
  en: Clearly pronounced.
  zh: 发音很清楚。
praise_event:
  en: You handled something unexpected.
  zh: 你应对了一个突发情况。
praise_understood:
  en: You made yourself understood.
  zh: 你把意思表达出来了。
