# The template of `Tutor.draft_scene`. A <placeholder> comes from the description, from its situation in
# assets/situations/, or from below.
names: [Sam, Alex, Robin, Chris, Jo, Charlie]

# By the situation's `relation`.
relations:
  service:
    acknowledgement: Right, I see.
    push_question: what would you like to do
    last_question: Is there anything else you'd like to know?
    manager: Nobody else is free just now, but I can decide this myself.
  acquaintance:
    acknowledgement: Oh, I see.
    push_question: what do you think we should do
    last_question: Is there anything else you wanted to ask?
    manager: You can if you like, but I think we can sort it out between us.

# For a value that is still empty: the first alternative whose placeholders all have values. Evaluated in order.
defaults:
  why: ["I know it's frustrating, but I have other people to think about too."]
  offer: [I could look into it now and see what I can do]
  second_offer: [We could go through it together and find another way]
  cost: [It won't cost you anything extra.]
  title_zh: [自定义场景：<where_zh>, 自定义场景]
  who_zh: [<who>]
  need_zh: [<task>]
  setting_zh: [你正在和对方（<who_zh>）交谈，地点：<where_zh>。, 你正在和对方（<who_zh>）交谈。]

scene:
  format: 2
  title: {en: Talking to <who>, zh: <title_zh>}
  emoji: <emoji>
  category: <category>
  brief:
    en: You are talking to <role>. <task> Be ready to explain, and don't give up at the first no.
    zh: <setting_zh>你的目标：<need_zh>（请做好解释的准备，被拒绝时不要轻易放弃。）
  character:
    name: <name>
    title: {en: <job_title>, zh: 对方}
    role: <character_role>
    manner: polite and practical
    aim: <name> wants to be fair, and gives way to a good reason or a practical idea.
    background: Your first answer to their request is "<problem>."
  grammar: [articles, verb_forms, questions, sentences]
  stages:
    request:
      next: [obstacle]
      goals:
        need:
          description: They make a request or report a problem.
          say_only: true
          any_answer: true
          say: [<acknowledgement>]
          label: {en: Say what you need, zh: 说明你的需求}
          ask: ["What can I do for you?"]
          again: ["So what exactly do you need?"]
          answers:
            request:
              description: They make a request.
              examples: [<request>, I'd like to arrange something.]
              say: [<acknowledgement>]
            enquiry:
              description: They ask whether something is available.
              examples: ["Do you have one available?"]
              say: [<acknowledgement>]
            problem:
              description: They report a problem.
              examples: [Something has gone wrong., It doesn't work.]
              say: ["Oh, I'm sorry to hear that."]
            introduction:
              description: They only introduce themselves.
              phrases: [my name is * $, (nice|pleased|glad|good) to (meet|see) you, sorry (to|for) (disturb|bother|trouble)]
              keep_open: true
              say: ["And what can I do for you?"]
          skip: [I think I know what this is about.]
          hint: {idea: {en: Tell me what you need., zh: 说说你需要什么。}, frame: "I'd like …", example: <request>}
    obstacle:
      next: [unsettled, settled]
      goals:
        push:
          description: They make a request or a suggestion.
          only_when_asked: true
          any_answer: true
          label: {en: Look for a way round the problem, zh: 争取解决办法}
          ask: ["<problem>. So <push_question>?"]
          ask_briefly: ["<problem>, so <push_question>?"]
          again: ["So <push_question>?"]
          say: [I see what you mean.]
          answers:
            suggest:
              description: They make a request or a suggestion.
              examples: ["Can I use something else instead?", "What if I do that part myself?"]
              say: ["Yes, I think that would work."]
            suggest_time:
              description: They suggest a day or time.
              examples: ["How about next Tuesday?"]
              say: ["Yes, that time should be possible."]
            comply:
              description: They agree to wait or pay.
              examples: ["That's fine, I can wait."]
              say: ["Thank you for being so understanding."]
            ask_options:
              description: They ask an open question about what to do.
              examples: ["Is there any other way?", "What do you suggest?"]
              say: ["Well, there is one possibility."]
            ask_availability:
              description: They ask whether something is available.
              examples: ["Do you have a different one?"]
              say: ["Yes, I think I can find that for you."]
            ask_detail:
              description: They ask for information about the problem.
              examples: ["Which one is it?", "When did that happen?"]
              say: [I see what you mean.]
            insist:
              description: They beg for help or an exception.
              examples: ["Please help me, I really need it.", "Can you make an exception?"]
              say: ["I can see how much this matters to you."]
            complain:
              description: They complain or object.
              examples: [That's not fair., "But I did everything right, and nobody told me."]
              say: ["I understand, and I'm sorry about that."]
            ask_manager:
              description: They ask to speak to a manager.
              examples: ["Can I speak to the manager?"]
            give_up:
              description: They will go somewhere else.
              examples: [I'll try somewhere else.]
              say: ["Before you do that, I have an idea."]
          skip: ["Let me see what I can do."]
          hint: {idea: {en: Ask whether there is another way., zh: 问问有没有别的办法。}, frame: "Is there any …?", example: "Is there any other way?"}
        confirm:
          description: They confirm or reject the plan.
          when: {push: [suggest, suggest_time, ask_availability, comply]}
          only_when_asked: true
          label: {en: Confirm the plan, zh: 确认方案}
          ask: ["Shall we go ahead with that, then?"]
          again: ["Are you happy to go ahead?"]
          answers:
            accept:
              description: They agree to go ahead.
              check: ["So you'd like to go ahead, is that right?"]
              examples: ["Yes, please.", Okay.]
              say: ["Good, that's agreed."]
            decline:
              description: They do not want to go ahead.
              check: ["So you'd rather not do that, is that right?"]
              examples: [No.]
              say: ["All right, I have another idea."]
          skip: ["Let me suggest something else."]
          hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "That's fine, as long as …", example: "That's fine, as long as it won't take long."}
        offer:
          description: They accept or refuse the offer.
          unless: {confirm: accept}
          only_when_asked: true
          generic: true
          label: {en: Accept or decline the offer, zh: 接受或拒绝提议}
          ask: ["<offer>. Would that work for you?"]
          ask_briefly: ["<offer>, so would that work for you?"]
          again: ["So would my suggestion work for you?"]
          answers: &offer_answers
            accept:
              description: They accept the offer.
              check: ["So you'd like to go ahead, is that right?"]
              examples: ["Yes, thank you.", Okay.]
              say: ["Good, that's agreed."]
            counter:
              description: They make a request.
              examples: ["Could you do it sooner instead?", "What if we do it another way?"]
              say: ["Yes, we can do it that way."]
            decline:
              description: They refuse the offer.
              check: ["So that wouldn't work for you, is that right?"]
              examples: [No., That's too late for me.]
              say: ["I understand."]
          skip: ["Let's say yes for now, and you can always change your mind."]
          hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "That would be fine, as long as …", example: "That would be fine, as long as it's soon."}
        second_offer:
          description: They accept or refuse the offer.
          when: {offer: decline}
          only_when_asked: true
          generic: true
          label: {en: Consider another offer, zh: 考虑另一个提议}
          ask: ["<second_offer>. Would that be better?"]
          ask_briefly: ["<second_offer>, so would that be better?"]
          again: ["So would my second idea be better?"]
          answers: *offer_answers
          skip: ["Let's say yes for now, and you can always change your mind."]
          hint: {idea: {en: "Say yes, or say no politely.", zh: 答应，或者礼貌地拒绝。}, frame: "Yes, that would be better, as long as …", example: "Yes, that would be better, as long as it's soon."}
        alternative:
          description: They make a request or a suggestion.
          when: {second_offer: decline}
          only_when_asked: true
          label: {en: Suggest something else, zh: 提出别的办法}
          ask: ["What would work better for you?"]
          again: ["What could I do for you instead?"]
          answers:
            suggest:
              description: They make a request or a suggestion.
              check: ["So you'd like me to do that instead, is that right?"]
              examples: ["Could we try another day?"]
              say: ["Yes, I can agree to that this time."]
            give_up:
              description: They will go somewhere else.
              check: ["So you'd rather leave it, is that right?"]
              examples: [Nothing., "Forget it, I'll try somewhere else."]
              say: ["I quite understand."]
          skip: ["Let's keep to my offer for now, then."]
          hint: {idea: {en: Suggest another way., zh: 提出另一种办法。}, frame: "Could we … instead?", example: "Could we try another day instead?"}
    unsettled:
      when: {alternative: give_up}
      ending: ["I'm sorry I couldn't do more. Let me know if you change your mind."]
      outcome: {result: not_achieved, en: You did not reach an agreement., zh: 你们没有达成一致。}
    settled:
      generic: true
      outcome: {result: achieved, en: You found a way round the problem., zh: 你找到了解决问题的办法。}
      goals:
        questions:
          description: They need nothing else.
          only_when_asked: true
          label: {en: Ask any last questions, zh: 问清剩下的问题}
          ask: [<last_question>]
          again: ["Anything else?"]
          answers:
            done:
              description: They have no more questions.
              examples: ["No, that's all."]
              say: [All right.]
            thanks:
              description: They say thanks or goodbye.
              examples: ["Okay, thanks.", See you later.]
              say: [All right.]
          skip: ["I think that's everything."]
          hint: {idea: {en: "Ask a question, or say that you have finished.", zh: 提一个问题，或者说没有别的事了。}, frame: "No, that's …", example: "No, that's all, thank you."}
  facts:
    problem_reason:
      description: They ask why there is a problem.
      examples: ["Why not?", "Why is that?", "How did this happen?", "Why can't you do it?", "What is the reason?"]
      when: {need: any}
      say: [<why>]
    offer_duration:
      description: They ask how long it will take.
      examples: ["How long will that take?", "When will I know?", "How many days must I wait?", "How soon can you do it?"]
      when: {push: any}
      unless: {push: [suggest, suggest_time, ask_availability, comply]}
      say: [<when>]
    offer_cost:
      description: They ask whether it costs extra.
      examples: ["Do I need to pay extra?", "Is that free?", "Will you charge me for that?", "Is the price the same?"]
      when: {push: any}
      say: [<cost>]
    manager_request:
      description: They ask to speak to a manager.
      examples: ["Can I speak to the manager?", "I want to talk to your boss.", "Who is in charge here?"]
      say: [<manager>]
    certainty:
      description: They ask for a promise or whether it is certain.
      examples: ["Are you sure?", "Can you promise?", "Is that guaranteed?"]
      say: ["I'm as sure as I can be, and I'll tell you at once if anything changes."]
    plan_failure:
      description: They ask what happens if the plan fails.
      examples: ["What if it doesn't work?", "What happens if there is still a problem?"]
      when: {push: any}
      say: ["In that case, come straight back to me and we'll find another way."]
  wording:
    condition: ["I'll do my very best to arrange that."]
    cannot: ["I'll see what I can do about that."]
    dodge: ["I'm not sure, but I can find out for you."]
    unknown: ["I'm not sure, but I can find out for you."]
  expressions:
    - {en: "I'd like …, please.", zh: 我想要……}
    - {en: "It's important because …", zh: 这很重要，因为……}
    - {en: "Is there any other way?", zh: 还有别的办法吗？}
    - {en: "Could we … instead?", zh: 我们能不能改成……？}
    - {en: "That would be fine, thank you.", zh: 这样可以，谢谢。}
