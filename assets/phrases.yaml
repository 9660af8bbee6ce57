# Phrasal verbs and idioms. Model-written. `general` applies everywhere. Any other section applies, and takes precedence,
# in the bundled scene with that id.
#
# An entry is `pattern: Chinese | plain English | cues`, or a list of such senses. Cues are optional, as in senses.yaml.
# A pattern's first verb, and "be", match any inflection. Among equally good matches the first is used.
#   sb, sth, sb/sth      an object; before a particle it may also follow the particle, or be absent
#   one's, sb's, oneself a possessive or a reflexive pronoun
#   do-sth, doing-sth    a verb
#   a/b                  either word
#   [a/B]                required context, which is not part of the phrase: a lemma, or a CLAWS5 tag prefix
#   ^ and $              the start and the end of a clause
general:
  a better bet: 更稳妥的选择 | a safer choice
  a blessing in disguise: 因祸得福 | something good that seemed bad at first
  a born walker: 天生徒步的料 | someone naturally good at walking
  a cheap trick: 不厚道的花招 | an unfair way to get something
  a day out: 外出游玩的一天 | a one-day trip for fun
  a fair hearing: 把话说完的公平机会 | a chance to explain your view
  a fair point: 有道理的说法 | a reasonable argument
  a gesture of goodwill: 表示诚意之举 | something offered to be friendly
  a head start: 抢先一步 | an advantage from starting early
  a last resort: 万不得已的办法 | the final choice when others fail
  a long story: 说来话长 | too complicated to explain now
  a long way off: 很遥远 | far away
  a lot to be said for sth: 有不少好处 | many advantages to something
  a piece of cake $: 小菜一碟 | very easy
  a rough night: 一夜没睡好 | a night with little sleep
  a second opinion: 另一个人的意见 | advice from another person
  a straight answer: 直截了当的回答 | an honest, direct reply
  a strong case: 充分的理由 | a convincing set of reasons
  a thing or two: 一些有用的东西 | some useful things
  a tough customer: 难对付的人 | a person who is hard to persuade
  a weight off one's mind: 心里的石头落地 | a great relief
  account for sth: 解释；占（比例） | explain, or be a part of a total
  add up: 说得通；积少成多 | make sense, or grow into a large amount
  add sth up: 把……加起来 | find the total of
  advance ticket: （限定车次的）预售票 | a cheap ticket for one particular train
  after all [PUN/CJ/PNP]: 原来还是，终究 | despite what seemed true before
  against the law: 违法 | illegal
  allow for sth: 考虑到 | include in your plans
  along the way: 在这个过程中 | during the process
  an hour [POS/VBZ] grace: 一小时宽限 | one extra hour without a charge
  an open mind: 开放的态度 | willingness to consider other ideas
  apart from: 除了 | other than
  as a rule: 按惯例 | usually
  as far as i know: 据我所知 | from the information I have
  ^ as for: 至于 | on the subject of
  as gentle as a lamb: 非常温顺 | very calm and harmless
  as good a reason as any: 也算个好理由 | a perfectly acceptable reason
  as it happens: 正巧 | by chance
  as long as: 只要 | only if
  as things stand: 照目前的情况 | in the present situation
  as well as: 以及；和……一样好 | and also, or equally well
  ask for sth: 要求；索要 | say that you want
  ask sb out: 约某人出去 | invite someone on a date
  ask the way: 问路 | ask for directions
  ask sb the way: 问路 | ask for directions
  at fault: 有过错 | responsible for the problem
  at last: 终于 | finally
  at no charge: 免费 | without payment
  at one's best: 处于最佳状态 | in the best condition
  at sb's end: 在某人那边 | on someone's side
  at random: 随机 | by chance, without a pattern
  at stake: 处于得失关头 | at risk of being lost
  at the end of the day: 说到底；一天结束时 | when everything is considered
  at the last minute: 在最后一刻 | at the latest possible time
  at the latest: 最迟 | no later than that
  at the very latest: 最晚 | and no later
  at your service: 随时为您效劳 | ready to help you
  back down: 让步 | stop demanding something
  back out: 退出；反悔 | not do what you agreed to do
  back sb up: 支持 | support someone
  back sth up:
  - 备份 | make a copy of computer data | file data computer phone photo work
  - 证实 | give evidence for | evidence claim argument
  bargain hunter: 爱淘便宜货的人 | someone who looks for low prices
  be about to [VV/VB/VD/VH]: 正要 | be going to do very soon
  be all ears: 洗耳恭听 | be ready to listen carefully
  be hard on sb: 对某人苛刻 | treat someone severely
  be in a position to: 有权，有条件 | be able or allowed to
  be in no position to: 无权，没条件 | not be able or allowed to
  be in no state to: 状态不适合 | be too tired or unwell to
  be in touch: 联系 | contact someone
  be landed with sth: 摊上（苦差事） | be given an unwanted job
  be my guest: 请便 | please do it
  be named after sb: 以某人命名 | be given someone's name
  be no joke: 不是闹着玩的 | be serious or difficult
  be not one's night: 今晚诸事不顺 | have an unlucky evening
  be of service: 效劳 | help someone
  be off to sth: 动身去 | be leaving for a place
  '[not] be one''s night': 今晚诸事不顺 | have an unlucky evening
  be short of sth: 缺少 | not have enough
  be sick of sth: 受够了 | be very tired of something
  be straight with sb: 对某人实话实说 | be honest with someone
  be stuck with sth: 只能接受 | have to accept something you cannot change
  be stuck with sb: 甩不掉某人 | have to stay with someone
  be supposed to: 按规定应该 | be expected to by the rules
  be/get used to sth: 习惯于 | be familiar with
  bear sth in mind: 记着 | remember and consider
  bear with sb: 耐心等一下 | be patient with someone
  beat about/around the bush: 拐弯抹角 | avoid saying something directly
  beat the rush: 赶在高峰之前 | arrive before it gets busy
  become of sth: ……后来怎样 | happen to something in the end
  behind the times: 落伍 | old-fashioned
  behind the wheel: 开车 | driving
  bend a/the/that rule: 破例；通融 | allow something normally not allowed
  bend the rules: 通融 | allow something the rules normally forbid
  between ourselves: 私下说 | as a secret
  between you and me: 悄悄跟你说 | as a secret
  bidding war: 竞相抬价 | a competition to offer the most money
  big break: 出头的大好机会 | an important chance to succeed
  bit by bit: 一点一点地 | in small amounts
  bite the bullet: 硬着头皮去做 | do something unpleasant bravely
  bless you: 太谢谢你了 | thank you, you are very kind
  blow sth out: 吹灭 | stop a flame by blowing
  blow sth up: 炸毁；吹胀 | destroy with an explosion, or fill with air
  blow up: 爆炸 | explode
  bottom line: 底线 | the least someone will accept
  box sth up: 打包 | pack in a box
  ^ break a leg $: 祝你好运 | good luck
  break down:
  - 出故障；抛锚 | stop working
  - 情绪失控 | start crying | cry tear
  break sth down: 分解；细分 | divide into parts
  break in: 闯入 | enter by force
  break into sth: 闯入 | enter by force
  break off: 中断 | stop suddenly
  break sb's heart: 让某人心碎 | make someone very sad
  break out: 爆发 | start suddenly
  break the ice: 打破冷场 | make people feel relaxed
  break up:
  - 分手；解散 | end a relationship
  - （通话）断断续续 | be hard to hear on the phone | hear signal line
  break up with sb: 与某人分手 | end a relationship with
  bring sth about: 引起 | cause
  bring sth back: 带回；使想起 | return with
  bring sth down: 降低 | reduce
  bring sth forward: 提前 | move to an earlier time
  bring sth out: 推出；使显现 | produce or show
  bring sth round: 把……送过来 | bring something to this place
  bring sth up: 提起；拿上来 | start to talk about, or carry upstairs
  bring sb up: 抚养 | care for a child until it is an adult | _+up+by _+up+in born grandparent
  build sth up: 逐步建立 | develop slowly
  build up: 积聚 | increase slowly
  bump into sb: 偶遇 | meet by chance
  burn down: 烧毁 | be destroyed by fire
  burn out: 累垮 | become too tired from work
  by all means: 当然可以 | yes, certainly
  by any chance: 会不会碰巧 | possibly
  by chance: 偶然 | without planning
  by heart: 凭记忆 | from memory
  by mistake: 不小心 | accidentally
  by oneself: 独自 | alone, without help
  by the way: 对了，顺便说一下 | used to add a new topic
  call sb back: 回电话 | phone someone again
  call back: 回电话 | phone again
  call for sth: 需要；呼吁 | need or demand
  call it a day: 收工；到此为止 | stop working
  call it settled: 就算解决了 | agree that the matter is finished
  call sth off: 取消 | cancel
  calm down: 冷静下来 | become less upset
  calm sb down: 使冷静 | make someone less upset
  can't be bought: 收买不了 | will not accept bribes
  can't face sth: 受不了；不想面对 | feel unable to deal with something
  can't spare sb: 离不开某人 | need someone too much to release them
  can't stand: 受不了 | dislike very much
  cancel each other out: 互相抵消 | have equal and opposite effects
  care for sb: 照顾 | look after
  carry on: 继续 | continue
  carry on with sth: 继续 | continue
  carry sth out: 执行；实施 | do a task
  carry sth over: 结转 | move to the next period
  catch fire: 着火 | start burning
  catch on: 流行起来 | become popular
  catch sb's eye: 吸引某人的目光 | get someone's attention
  catch sb's name: 听清某人的名字 | hear what someone is called
  catch up: 赶上；叙旧 | reach the same level, or share news
  catch up on sth: 补做 | do what you had no time for
  catch up with sb: 赶上；与某人叙旧 | reach someone, or share news with them
  change one's mind: 改主意 | make a different decision
  change sb's mind: 让某人改变主意 | make someone decide differently
  cheap at that: 这个价还算便宜 | good value even at that price
  cheap at the price: 这个价很划算 | good value for the money
  check in: 办理入住；办理值机 | register at a hotel or an airport
  check on sb: 查看某人的情况 | see if someone is all right
  check out: 退房；结账 | pay and leave
  check sth out: 去看看；查看 | look at
  check out of sth: 退房 | pay and leave a hotel
  cheer up: 高兴起来 | become happier
  cheer sb up: 让某人开心起来 | make someone happier
  claim sth back: 事后理赔 | ask to be repaid
  clean sth up: 打扫干净 | make clean
  clear up: 放晴；痊愈 | get better
  clear sth up: 澄清；清理 | explain or tidy
  close down: 停业 | stop doing business
  close to home: 与自身密切相关 | connected with your own life
  come across sth: 偶然发现；偶遇 | find by chance
  come across as sth: 给人……的印象 | seem
  come and go: 来来去去 | appear and disappear
  come back: 回来 | return
  come down: 下来；下降 | become lower
  come down with sth: 染上（病） | become ill with
  come from sth: 来自 | have as a place of origin
  come in: 进来 | enter
  ^ come on $: 快点；得了吧 | hurry, or be reasonable
  come out: 出来；出版；公开 | appear
  come over: 过来 | visit
  come round: 来访；苏醒 | visit, or wake after fainting
  come straight to the point: 开门见山 | say the main thing immediately
  come to [CRD]: 总计 | add up to
  come to mind: 浮现在脑海 | be thought of
  come to think of it: 这么一想；对了 | I have just remembered
  come together: 成形；聚在一起 | take shape, or gather
  come true: 实现 | really happen
  come up: 出现；被提到 | happen or be mentioned
  come up with sth: 想出 | think of
  coming right up: 马上就来 | will be served very soon
  commit to sth: 承诺 | promise to do something
  common sense: 常识，明白道理 | good practical judgement
  cool down: 冷却；冷静 | become cooler
  copy sb in: 抄送某人 | send someone a copy
  cost a fortune: 贵得要命 | be very expensive
  cost sb a fortune: 贵得要命 | be very expensive
  cost an arm and a leg: 贵得要命 | be very expensive
  could do with sth: 很想要，需要 | would like or need something
  could do without sth: 没有最好 | would prefer not to have something
  count against sb: 对某人不利 | be a disadvantage to someone
  count as sth: 算作 | be considered as
  count sb in: 算上某人 | include someone
  count in sb's favour: 对某人有利 | be an advantage for someone
  count on sb/sth: 指望 | depend on
  cover for sb: 替某人顶班 | do an absent person's work
  cross sth out: 划掉 | draw a line through
  cut a few corners: 省工序；偷工减料 | save time by working less carefully
  cut back on sth: 削减 | use less of
  cut corners: 省工序；偷工减料 | save time by working less carefully
  cut sth down: 砍倒；减少 | make a tree fall, or reduce
  cut down on sth: 减少 | use less of
  cut it fine: 时间卡得很紧 | leave very little spare time
  cut sb/sth off: 切断；打断 | stop a supply or a call
  cut sth out: 戒掉；剪下 | stop using, or remove by cutting
  dare say: 估计；想必 | think something is probable
  day out: 一日出游 | a trip for one day
  daylight robbery: 明抢，贵得离谱 | a very unfair high price
  deal with sb/sth: 处理；应对 | take action about
  dear me: 哎呀 | said to show surprise
  depend on sb/sth: 取决于；依靠 | be decided by, or need
  die out: 灭绝 | disappear completely
  dig sth up: 挖开 | break open the ground
  dig up [the]: 挖开 | break open the ground
  direct debit: 自动扣款 | a regular automatic payment from your account
  do sb a favour: 帮某人的忙 | help someone
  do away with sth: 废除 | get rid of
  do sb credit: 值得称赞 | show that someone deserves praise
  do for a living: 以……为职业 | have as a job
  do nicely: 完全可以 | be perfectly suitable
  do no harm: 没有坏处 | cause no problems
  do one's homework: 事先做功课 | find out the facts beforehand
  do one's part: 做了该做的 | do what you should
  do the talking: 负责发言 | be the person who speaks
  do sth up: 系好；装修 | fasten or repair
  do without sth: 没有……也行 | manage without
  don't get me started: 别提了，一说就没完 | I could complain about that for ages
  doze off: 打瞌睡 | start to sleep
  drag on: 拖很久 | continue for too long
  draw a conclusion: 得出结论 | decide what the facts mean
  draw conclusions: 得出结论 | decide what the facts mean
  draw the line: 划定底线 | set a limit
  draw sth up: 起草 | prepare a document
  dress up: 盛装打扮 | wear smart or special clothes
  drift apart: 渐渐疏远 | slowly become less close
  drive a hard bargain: 很会讨价还价 | insist on a very good deal
  drive sb mad: 把某人逼疯 | annoy someone very much
  drop by: 顺便来访 | visit for a short time
  drop in: 顺便来访 | visit for a short time
  drop sb off: 让某人下车；送到 | take someone somewhere by car
  drop sth off: 送去 | deliver
  drop out: 辍学；退出 | leave before the end
  drop out of sth: 从……退学；退出 | leave before the end
  eat into sth: 占用 | use up part of something
  eat out: 下馆子 | eat in a restaurant
  either way: 不管哪种情况 | in both cases
  end up: 最终处于 | finally be in a place or a situation
  end up with sb: 最后落到某人头上 | finally go to someone
  even so: 即便如此 | despite that
  face to face: 当面 | in person
  fair enough: 有道理，可以理解 | that is reasonable
  fall apart: 散架；崩溃 | break into pieces
  fall asleep: 睡着 | start to sleep
  fall behind: 落后 | make less progress than others
  fall for sb/sth: 爱上；上当 | start to love, or be tricked by
  fall in love: 爱上 | start to love
  fall out: 闹翻；脱落 | quarrel, or drop out
  fall out with sb: 与某人闹翻 | quarrel with
  fall over: 摔倒 | fall to the ground
  fall short: 有欠缺 | not be good enough
  fall through: 落空 | fail to happen
  family ties: 亲情纽带 | connections between family members
  fed up: 受够了 | bored or annoyed
  feel at home: 感到自在 | feel comfortable
  figure sth out: 弄明白 | understand after thinking
  fill sth in: 填写 | complete a form
  fill in for sb: 替某人顶班 | do someone's work while they are away
  fill sth out: 填写 | complete a form
  fill sth up: 装满；加满 | make full
  find one's way: 找路 | discover the right route
  find sth out: 查明；得知 | learn a fact
  fine by me: 我没意见 | acceptable to me
  first aid: 急救 | basic emergency medical help
  first things first: 先办要紧的事 | do the most important thing first
  fit in: 融入 | be accepted by a group
  fly by: 一眨眼就过去 | pass very quickly
  follow sth up: 跟进 | take further action about
  for all i know: 说不定；谁知道呢 | it is possible, as I cannot know
  for good $: 永久地，彻底地 | permanently
  for once: 难得这一次 | this time, unlike usual
  for one's liking: 就某人的喜好而言 | compared with what someone would prefer
  free of charge: 免费 | without payment
  from scratch: 从零开始 | from the very beginning
  from time to time: 偶尔 | sometimes
  full marks: 满分 | completely correct
  gather one's thoughts: 理清思路 | organise what you want to say
  get a good look: 看清楚 | see clearly
  get sth across: 把……讲清楚 | make people understand
  get ahead of oneself: 操之过急 | act or decide too early
  get along: 合得来 | be friendly with each other
  get along with sb: 与某人合得来 | be friendly with
  get around: 四处出行 | travel from place to place
  get away: 离开；脱身 | leave or escape
  get away with sth: 做了……而未受惩罚 | not be punished for
  get back: 回来 | return
  get sth back: 拿回 | have again
  get back to sb: 回复某人 | reply later
  get by: 应付过去 | manage with difficulty
  get carried away: 一发不可收拾 | become too excited and do too much
  get cold feet: 临阵退缩 | become too nervous to do something
  get down to business: 谈正事 | start the serious discussion
  get hold of sb: 联系上某人 | manage to contact someone
  get in: 进入；抵达 | enter or arrive
  get in a muddle: 搞糊涂 | become confused
  get in the way: 碍事 | make things harder for others
  get in touch: 联系 | contact someone
  get into trouble: 惹上麻烦 | be blamed or punished
  get nowhere: 毫无进展 | make no progress
  get off: 下车 | leave a bus, a train or a plane
  get off sth: 下（车） | leave a bus, a train or a plane
  get on: 进展；相处 | make progress, or be friendly
  get on sth: 上（车） | enter a bus, a train or a plane
  get on sb's nerves: 惹某人心烦 | annoy someone
  get on well: 相处融洽 | be friendly with each other
  get on with sb: 与某人合得来 | be friendly with
  get on with sth: 继续做 | continue doing
  get sb's vote: 得到某人的支持 | be someone's choice
  get out: 出去 | leave
  get out of sth: 从……出来；逃避 | leave or avoid
  get out of hand: 失控 | become impossible to control
  get over sb/sth: 从……中恢复；克服 | feel better after
  get sth over with: 赶紧办完 | finish something unpleasant quickly
  get sth past sb: 让某人批准某事 | get someone to accept something
  get rid of sb/sth: 摆脱；扔掉 | remove
  get stuck: 卡住 | be unable to continue
  get the hang of sth: 掌握窍门 | learn how to do
  get through sth: 熬过；完成 | reach the end of
  get through to sb: 接通电话；使某人明白 | reach by phone, or make someone understand
  get tired of sth: 厌倦 | become bored with something
  '[will] get to [that/it]': 谈到（某事） | reach a topic later
  get to the bottom of sth: 查个水落石出 | find the real cause
  get together: 聚会 | meet
  get up: 起床；站起来 | leave your bed, or stand
  give sb a hand: 帮把手 | help someone
  give sb a lift: 让某人搭便车 | take someone in your car
  give sth away: 赠送；泄露 | give for free, or tell a secret
  give sth back: 归还 | return
  give in: 让步 | finally agree
  give notice: 提前通知 | tell someone in advance
  give one's word: 保证 | promise
  give sth out: 分发 | give to many people
  give sth some thought: 好好想想 | think about something carefully
  give sth up: 放弃；戒掉 | stop doing or having
  give up on sth: 对……不抱希望 | stop hoping for something
  give way: 让行 | let other traffic go first
  go ahead: 请便；进行 | start or continue
  go along with sth: 赞同 | agree with something
  go away: 走开；消失 | leave or disappear
  go back: 回去 | return
  go down: 下降；下去 | become lower
  go easy on sth: 少放 | use only a little of something
  go for sth: 选择；争取；去（做） | choose, or try to get
  go halves: 一人出一半 | each pay half
  go missing: 丢失 | become lost
  go off:
  - （警报、闹钟）响起；爆炸 | make a loud noise
  - 变质 | become bad to eat | milk food meat fish fridge smell
  - （灯、电）断了 | stop working | light power heating electricity
  go on: 继续；发生 | continue or happen
  go on then: 那行吧 | all right, I agree
  go on [PUN] then: 那好吧 | all right, I agree
  go out:
  - 出去 | leave home
  - 熄灭 | stop burning or shining | light fire candle
  go out with sb: 与某人交往；与某人出去 | date someone, or spend time out with them
  go over sth: 仔细检查；复习 | check carefully
  go private: 去私立医院看病 | pay for private medical care
  go round in circles: 兜圈子，没有结果 | keep discussing without progress
  go straight on: 一直往前走 | continue without turning
  go through sth: 经历；仔细检查 | experience, or check carefully
  go up: 上涨；上去 | become higher
  go well with sth: 和……很配 | look good together with something
  go without sth: 没有……也行 | manage without something
  go wrong: 出问题 | develop a problem
  going to [VVI/VVB/VBI/VDI/VHI]: 将要 | will
  ^ good for you: 真不错，好样的 | well done
  good heavens: 天哪 | said to show surprise
  good with people: 善于与人打交道 | able to get on well with others
  grow up: 长大 | become an adult
  had better: 最好 | should
  half the battle: 成功了一半 | a big part of succeeding
  hand sth in: 上交 | give to someone in charge
  hand sth out: 分发 | give to many people
  hand sth over: 交出；移交 | give to someone else
  hang around: 闲逛 | wait or stay with no purpose
  hang on: 等一下 | wait
  hang out: 一起玩；闲逛 | spend free time
  hang up: 挂电话 | end a phone call
  hang sth up: 挂起来 | put on a hook
  hard to beat: 很难有更好的 | almost the best possible
  hardly ever: 几乎从不 | almost never
  have a good eye: 有眼光 | be good at judging how things look
  have a heart $: 行行好 | be kind
  have a point [PUN/there/about]: 说得有道理 | say something reasonable
  have a word with sb: 跟某人谈谈 | speak briefly to someone
  have first claim: 有优先权 | have the right before others
  have sb got sth handy: 某物在手边 | have something near and ready
  have sth in mind: 心里想着 | be thinking of something
  have not the heart: 不忍心 | feel too kind to do something
  have sb's word for sth: 只有某人的说法为凭 | have someone's statement but no proof
  have to [VV/VB/VD/VH/PUN]: 必须；不得不 | must
  have sth to hand $: 手头有 | have something available now
  have/got sth handy: 某物在手边 | have something near and ready
  hay fever: 花粉过敏 | an allergy to pollen
  head office: 总行，总部 | a company's main office
  hear from sb: 收到某人的消息 | get a message from
  hear of sb/sth: 听说过 | know about
  hear oneself think: 静下心来思考 | have enough quiet to concentrate
  hear sb out: 听某人说完 | listen until someone finishes
  help oneself: 自取 | take what you want
  help sb out: 帮某人一把 | help someone
  ^ here you are [PUN/then/NP0]: 给你 | said when giving something
  here you go: 给您 | said when giving someone something
  hit a/the target: 完成指标 | reach a planned result
  hit the nail on the head: 一针见血 | be exactly right
  hit the road: 上路 | start a journey
  hold sb/sth back: 阻碍；抑制 | stop from moving or developing
  hold off: 暂缓 | wait before acting
  hold on: 等一下；抓紧 | wait, or hold tightly
  hold sb/sth up: 耽搁；举起 | delay or raise
  hop in: 上车 | get into the car
  hurry up: 赶快 | be quicker
  i beg your pardon: 对不起 | a formal way to say sorry
  i don't bite: 我又不吃人 | there is no need to fear me
  i don't blame you: 可以理解 | I understand your choice
  i grant you: 我承认 | I admit
  i haven't got all day: 我没那么多闲工夫 | please hurry
  i should hope so: 这是应该的 | that is the least I expect
  i'll give you that: 这一点我承认 | I admit that is true
  i'll tell you what: 这样吧 | here is my suggestion
  i'm afraid [PUN/PNP/CJ/AT0/DT0/EX0/DPS/XX0/NN/NP/PNI/CRD/so]: 恐怕；抱歉 | a polite way to give bad news
  i've been better: 我不怎么样 | I am not feeling great
  if only: 要是……就好了 | I wish
  if you ask me: 要我说 | in my opinion
  if you don't mind my asking: 冒昧问一句 | a polite way to ask something personal
  in a nutshell: 简单地说 | in very few words
  in a position to: 有资格；能够 | able or allowed to
  in advance: 预先 | before the usual time
  in an ideal world: 理想情况下 | if everything were perfect
  in any case: 反正 | whatever the details are
  in case: 以防 | because something might happen
  in charge: 负责 | having control
  in favour of: 赞成 | supporting
  in good company: 不止你一个 | like many other people
  in good time: 及时，提早 | early enough
  in it for sb: 对某人有好处 | a benefit for someone
  in my defence: 容我辩解一句 | as an excuse for what I did
  in no mood for sth: 没心情 | not wanting something now
  in no position to: 没资格 | without the right to
  in no time: 马上 | very quickly
  in sb's favour: 对某人有利 | to someone's advantage
  in order to: 为了 | so that you can
  in return: 作为回报 | in exchange
  in short $: 简而言之 | in a few words
  in spite of: 尽管 | even with a problem
  in stock: 有现货 | available in the shop
  in the long run: 从长远看 | over a long time
  in the meantime: 在此期间 | while waiting
  in the running: 还有机会 | still having a chance
  in the same boat: 处境相同 | in the same difficult situation
  in theory: 理论上 | as an idea, not in practice
  in trouble: 有麻烦 | likely to be punished
  in turn [PUN/VV/CJ]: 依次 | one after another
  in writing: 书面的 | as a written document
  isn't it just: 可不是嘛 | I completely agree
  it would be a crime: 那就太可惜了 | it would be a great pity
  it's a deal: 成交 | I agree to those terms
  it's a small world: 世界真小 | it is surprising how people are connected
  join in: 参加 | take part
  jump the queue: 插队 | go ahead of others who are waiting
  just in case: 以防万一 | because it might be needed
  just this once: 就这一回 | only on this occasion
  keep sth alive: 使……传承下去 | make something continue
  keep alive: 使……传承下去 | make something continue
  keep an eye on sb/sth: 留意；照看 | watch carefully
  keep sth clear of sth: 使……远离 | keep something away from something
  keep fit: 健身 | stay healthy through exercise
  keep sb in a job: 让某人有活干 | give someone work to do
  keep sb in the dark: 把某人蒙在鼓里 | not tell someone something important
  keep in touch: 保持联系 | continue to communicate
  keep it down: 小声点 | make less noise
  keep on: 继续 | continue
  keep sb on one's toes: 让某人不敢松懈 | make someone stay alert
  keep one's fingers crossed: 祈求好运 | hope for good luck
  keep one's records straight: 保持记录清楚 | keep records correct
  keep one's voice down: 小声说话 | speak quietly
  keep sb posted: 随时告知某人 | give someone the latest news
  keep sth to oneself: 保密 | not tell anyone
  keep up: 跟上 | go at the same speed
  keep sth up: 保持下去 | continue
  keep up with sb/sth: 跟上 | go at the same speed as
  kick off: 开始 | start
  kick sb out: 赶走 | force someone to leave
  kill two birds with one stone: 一举两得 | achieve two things with one action
  knock sth off: 减掉（价钱） | reduce a price by an amount
  knock sth off sth: 减掉（价钱） | reduce a price by an amount
  knock sb out: 使昏迷；淘汰 | make unconscious, or defeat
  knock sb/sth over: 撞倒 | make fall
  know better: 本该明白 | be wise enough not to do something
  know one's own mind: 有主见 | be sure what you want
  know when sb be beaten: 认输 | accept that you have lost
  land on sb's desk: 落到某人头上 | become someone's job
  lay sb off: 裁员；解雇 | end someone's job because there is no work
  learn a thing or two: 学上一两招 | learn something useful
  leave sth alone: 别动某物 | not touch something
  leave sb/sth behind: 落下；留下 | not take with you
  leave sb in peace: 不再打扰某人 | stop disturbing someone
  leave sb in the lurch: 撂挑子，丢下某人不管 | leave someone when they need help
  leave it at that: 就这样算了 | do or say nothing more
  leave it late: 拖得很晚 | wait too long before acting
  leave it with me: 包在我身上 | I will deal with it
  leave sb/sth out: 漏掉；略去 | not include
  leave sb out of sth: 不把某人扯进来 | not involve someone
  leave sth out of it: 别把……扯进来 | not involve something
  let sb down: 让某人失望 | disappoint
  let sb in: 让某人进来 | allow someone to enter
  let sb know: 告诉某人 | tell someone
  let sb off: 放过某人 | not punish
  let the cat out of the bag: 泄露秘密 | tell a secret by mistake
  lie down: 躺下 | put your body flat
  lift sb's mood: 让某人心情变好 | make someone happier
  line of work: 行业 | type of job
  line up: 排队 | stand in a line
  list price: 标价 | the official price before discounts
  little comfort: 算不上安慰 | not making someone feel much better
  live up to sth: 达到（期望） | be as good as expected
  lock sb out: 把某人锁在外面 | stop someone entering
  log in: 登录 | start using an account
  log on: 登录 | start using an account
  log out: 退出登录 | stop using an account
  look after sb/sth: 照顾；照看 | take care of
  look after oneself: 照顾好自己 | take care of your health
  look around: 四处看看 | see what is in a place
  look back: 回顾 | think about the past
  look down on sb: 看不起 | think that you are better than
  look for sb/sth: 寻找 | try to find
  look forward to sth: 期待 | be happy about a future event
  look into sth: 调查 | investigate
  look out $: 当心 | be careful
  look out for sb/sth: 留意 | try to notice
  look round: 参观 | walk around and see a place
  look round [any]: 参观 | walk around and see a place
  look through sth: 翻阅 | read quickly
  look sth up: 查找；查阅 | find information about
  look up to sb: 尊敬；钦佩 | admire
  lose one's temper: 发脾气 | become angry
  lose track of sth: 不知……的去向 | no longer know where something is
  lose track of time: 忘了时间 | not notice how much time has passed
  lost property: 失物 | things that people have lost
  loyalty card: 积分卡 | a card that rewards regular customers
  lucky you: 真羡慕你 | you are fortunate
  make a case for sth: 为……据理力争 | give good reasons to support something
  make a difference: 带来改变 | have a real effect
  make a fuss: 大闹，大惊小怪 | complain loudly
  make a living: 谋生 | earn enough money to live
  make a nice change: 挺新鲜 | be pleasantly different
  make a regular of sb: 让某人成为常客 | make someone a frequent customer
  make a start on sth: 着手做 | begin doing something
  make all the difference: 让一切大不一样 | have a very important effect
  make an exception: 破例 | not apply a rule this time
  make conversation: 闲聊，找话说 | talk just to be polite
  make do with sth: 凑合 | manage with less than you want
  make ends meet: 勉强维持生计 | have just enough money
  make fun of sb/sth: 取笑 | laugh at unkindly
  make it up to sb: 补偿某人 | do something good after causing trouble
  make sb's day: 让某人非常高兴 | make someone very happy
  make sb's morning: 让某人开心一上午 | make someone very happy that morning
  make sb's night: 让某人今晚很开心 | make someone very happy that evening
  make sth out: 看清；听清 | manage to see or hear
  make sense: 有道理 | be reasonable
  make the most of sth: 充分利用 | use something as well as possible
  make sth to order: 接单生产 | make only when a customer orders
  make sth up:
  - 编造 | invent | story excuse
  - 组成；占 | form | percent half _+up+of _+up+CRD
  make up: 和好 | become friends again | argue fight kiss quarrel
  make up for sth: 弥补 | do something good after something bad
  make up one's mind: 拿定主意 | decide
  mark the day: 纪念这一天 | do something to celebrate a day
  may well: 很可能 | is quite likely to
  meet halfway: 各让一步 | each give up part of a demand
  meet sb halfway: 各让一步 | agree to part of what someone wants
  meet in the middle: 各让一步 | agree on a halfway amount
  mess sth up: 搞砸 | spoil
  mind how you go: 慢走 | goodbye and take care
  mind you: 不过话说回来 | however
  miss out: 错失机会 | lose a chance
  miss out on sth: 错过 | lose a chance to have
  mix sb/sth up: 弄混 | confuse
  money is tight: 手头紧 | there is not much money
  money's tight: 手头紧 | there is not much money
  more like it: 这还差不多 | closer to what is wanted
  more's the pity: 真可惜 | unfortunately
  move in: 搬进来 | start living in a place
  move on: 继续往下；向前看 | go to the next thing
  move out: 搬走 | stop living in a place
  much of a talker: 不多嘴的人 | someone who says little
  music to sb's ears: 某人特别爱听的话 | something someone is very pleased to hear
  must dash: 得赶紧走了 | have to leave quickly
  mustn't complain: 还过得去 | things are fairly good
  my door is always open: 随时欢迎来找我 | you can always talk to me
  my money's on sth: 我敢打赌是…… | I think this is most likely
  my pleasure: 乐意效劳，不客气 | a polite answer to thanks
  nearly there: 快好了 | almost finished
  neither here nor there: 无关紧要 | not important
  never hear the end of it: 被念叨个没完 | be reminded of a mistake repeatedly
  never mind: 算了，没关系 | it does not matter
  never you mind: 你别管 | it is not your concern
  nice try: 想得美 | good attempt, but it will not work
  nine times out of ten: 十有八九 | almost always
  no call for sth: 没有必要 | no need for something
  no can do: 办不到 | I cannot do that
  no going back: 不许反悔 | the decision cannot change
  no hard feelings: 不往心里去 | I am not upset with you
  no harm done: 不要紧 | nothing bad has happened
  no harm in asking: 问问无妨 | asking cannot cause trouble
  no joke: 不是闹着玩的 | serious
  no offence taken: 我不介意 | I am not upset
  no rush: 不着急 | there is no need to hurry
  no time at all: 根本不算久 | a very short time
  ^ no way: 不行 | definitely not
  no worries: 没关系 | that is not a problem
  not at all $: 哪儿的话 | certainly not, said politely
  not cost a penny: 一分钱都不要 | be completely free
  not grow on trees: （钱）不是天上掉下来的 | not be easy to get
  not have the heart: 不忍心 | feel too kind to do something
  not like the sound of sth: 觉得不太妙 | be worried by something
  not so fast: 别急 | wait before you go further
  not to worry: 没关系 | it is not a problem
  nothing beats sth: 什么都比不上 | something is the best
  nothing but trouble: 净添乱 | always causing problems
  nothing of the kind: 根本不是那回事 | not that at all
  nothing personal: 不是针对你 | not meant to offend you
  '[POS/VBZ/VHZ/day/week/month] notice': 提前通知 | tell someone in advance
  now and then: 偶尔 | sometimes
  now we're talking: 这才像话；有门儿了 | that is what I wanted to hear
  off sick: 请病假 | away from work because of illness
  off the point: 跑题 | not relevant
  off the record: 私下说 | unofficially
  off the top of one's head: 不查资料一下子（说出） | from memory, without checking
  off work: 请假不上班 | away from work
  off you go: 快去吧 | you can leave now
  office hour: 答疑时间 | a time when teachers see students
  oh dear: 哎呀 | said when something bad happens
  on duty: 当班 | working
  on its way: 在路上 | coming now
  on one's best behaviour: 好好表现 | behaving as well as possible
  on sb's mind: 挂在某人心上 | worrying someone
  on one's mind: 心里想着的 | in someone's thoughts
  on one's own [PUN/PRP/CJ/AV/V/TO0]: 独自 | alone
  on one's way: 在路上 | coming now
  on purpose: 故意 | not by accident
  on second thoughts: 转念一想 | after thinking again
  on the house $: 店家免费提供 | free, paid for by the business
  on the other hand: 另一方面 | from the opposite point of view
  on the same page: 想法一致 | in agreement
  on the same side: 一条船上的 | working for the same goal
  on the spot: 当场 | immediately
  on the whole $: 总的来说 | in general
  on time: 按时 | not late
  on top of that: 此外 | in addition
  on track: 按计划进行 | progressing as planned
  on what grounds: 依据是什么 | for what reason
  once and for all: 最后明确地 | finally and definitely
  once in a blue moon: 千载难逢；极少 | very rarely
  once in a while: 偶尔 | sometimes
  one of those mornings: 诸事不顺的一个上午 | a morning when everything is difficult
  one thing at a time: 一件一件来 | deal with each thing separately
  one way or another: 不管用什么办法 | by some method
  one way or the other: 不管行不行 | whether it is yes or no
  one's cup of tea: 合某人口味的东西 | something a person likes
  '[be/not] sb''s doing $': 是某人造成的 | be caused by someone
  one's hands are tied: 无能为力 | rules stop someone from helping
  one's own business: 某人的私事 | a private matter
  '[not/really] one''s thing': 不是某人的强项 | not what someone likes or does well
  open a ticket: 建工单 | record a request for technical help
  open to offers: 价格可以商量 | willing to consider a lower price
  our kind of person: 我们的同道中人 | someone who is like us
  out loud: 出声地 | so that others can hear
  out of a job: 失业 | without work
  out of action: 坏了，不能用 | not working
  out of date: 过时；过期 | too old to use
  out of ideas: 没主意了 | unable to think of anything else
  out of sb's hands: 不由某人控制 | not under someone's control
  out of one's hands: 做不了主 | not under someone's control
  out of order: 出故障 | not working
  out of stock: 缺货 | not available to buy
  out of the blue: 突然；出乎意料 | unexpectedly
  out of the question: 绝对不行 | impossible or not allowed
  out of this world: 棒极了 | extremely good
  out with it: 快说吧 | say it now
  over the moon: 高兴极了 | very happy
  owe sb a favour: 欠某人人情 | need to repay someone's help
  owe sb one: 欠某人一个人情 | need to return someone's favour
  own up: 坦白 | admit doing something wrong
  pace up and down: 焦急地来回走 | walk back and forth anxiously
  pack up: 收摊 | put things away after work
  pass away: 去世 | die
  pass sth on: 转告；传递 | give to someone else
  pass out: 昏倒 | faint
  pass the time: 打发时间 | keep busy while waiting
  patch sth up: 修补 | repair something quickly
  pay attention: 注意 | listen or watch carefully
  pay sb/sth back: 还钱；偿还 | return money
  pay for itself: 回本 | save as much money as it cost
  pay off: 有回报 | bring a good result
  pay sth off: 还清 | finish paying a debt
  pay towards sth: 出一部分钱 | pay part of the cost
  '[it/always] pays to do-sth': 做某事有好处 | it is wise to do something
  peace and quiet: 清静 | calm with no noise
  pick on sb: 欺负；找茬 | treat unfairly
  pick sth out: 挑出 | choose
  pick sb up: 接（人） | collect someone, usually by car
  pick sth up:
  - 取；捡起 | collect or lift
  - 学会 | learn without studying | language english french chinese spanish skill habit accent
  - 接（电话） | answer the phone | _+up+the+phone call ring
  pick up: 好转 | improve | business sale economy trade
  pile up: 越积越多 | increase into a large amount
  play a part: 起作用 | be one of the causes
  play it by ear: 见机行事 | decide as things happen
  plug sth in: 插上电源 | connect to electricity
  point sth out: 指出 | tell someone a fact
  point taken: 说得有理 | I accept what you say
  poor you: 真可怜，真难为你 | I feel sorry for you
  pop back: 回来一下 | return for a short time
  pop in: 过来一下 | visit briefly
  pop over: 挪过去 | go somewhere nearby quickly
  print sth out: 打印 | print
  pull sb's leg: 开某人的玩笑 | tease someone with a false story
  pull out: 退出；驶出 | stop taking part, or move away
  pull over: 靠边停车 | stop at the side of the road
  push for sth: 力争 | try hard to make something happen
  push oneself: 逼自己努力 | make yourself try very hard
  put sth aside: 留出；存 | save for later
  put sth away: 收起来 | put in its usual place
  put sth back: 放回；推迟 | return to its place, or delay
  put sth down: 放下；记下 | stop holding, or write
  put sb down as sth: 把某人登记为 | record someone as something
  put sth down as sth: 登记为 | record something as something
  put sb down for sth: 给某人登记 | put someone's name on a list
  put sth down to sth: 把……归因于 | believe something is caused by something
  put sth forward: 提出 | suggest
  put sth into practice: 付诸实践 | use what you have learned
  put sth into words: 用语言表达 | say what you think or feel
  put it another way: 换个说法 | say it in different words
  put money down: 付定金 | pay part of the price first
  put sth off: 推迟 | delay until later
  put sb off: 让某人反感；使分心 | make someone dislike something
  put sth on:
  - 穿上；戴上 | start wearing
  - 打开；播放 | make a machine start | music light heating kettle tv film radio
  put sb on the street: 把某人赶出住处 | make someone homeless
  put on weight: 长胖 | become heavier
  put one's cards on the table: 打开天窗说亮话 | say openly what you want
  put sth out:
  - 扑灭；熄灭 | stop a fire | fire cigarette candle
  - 拿出去 | put outside | bin rubbish cat
  put sth right: 纠正，解决 | fix a problem
  put right: 纠正，解决 | fix a problem
  put things right: 补救 | correct a mistake
  put sb through: 为某人接通电话 | connect a phone call
  put sth together: 组装；整理出 | make from parts
  put sth up:
  - 张贴；搭起 | fix or build
  - 提高（价格） | increase | price rent fee tax
  put sb up: 留某人住宿 | let someone stay in your home
  put up with sb/sth: 忍受 | accept something unpleasant
  rain cats and dogs: 下倾盆大雨 | rain heavily
  rain or shine: 风雨无阻 | whatever the weather
  read sth out: 朗读 | read aloud
  rely on sb/sth: 依靠 | need or trust
  right you are: 好嘞 | yes, okay
  ring a bell: 听着耳熟 | sound familiar
  ring off: 挂电话 | end a phone call
  ring road: 环城路 | a road around a city
  ring sb up: 给某人打电话 | phone someone
  rip sb off: 敲竹杠 | charge too much
  rock bottom: 底价 | the lowest possible level
  round the corner: 就在附近 | very near
  rule sth out: 排除 | decide that it is not possible
  run a temperature: 发烧 | have a fever
  run a/the/that risk: 冒险 | accept possible danger
  run away: 逃跑 | escape
  run into sb: 偶遇 | meet by chance
  run into sth: 遇到（困难）；撞上 | meet a problem, or hit
  run its course: 自然发展直到结束 | develop and end naturally
  run late: 比预定时间晚 | be behind schedule
  run out: 用完；到期 | be finished
  run out of sth: 用完 | have no more of
  run sb over: 撞倒；碾过 | hit with a vehicle
  run through sth: 过一遍 | explain or practise quickly
  rush into sth: 仓促行事 | act without thinking enough
  safe and sound: 安然无恙 | not harmed or lost
  safe travels: 一路平安 | have a safe journey
  sales pitch/pitches: 推销说辞 | a talk to persuade someone to buy
  save sb's day: 救了某人这一天 | stop someone's day from being bad
  save sb's legs: 省得某人跑腿 | stop someone needing to walk
  save up: 攒钱 | keep money for later
  say sth back: 复述 | repeat what you heard
  say no more: 不再提 | treat the matter as finished
  see sth coming: 预料到 | expect a problem before it happens
  see eye to eye: 看法一致 | agree
  see for oneself: 亲自看看 | look at something personally
  see it sb's way: 同意某人的看法 | agree with someone's view
  see sb off: 送行 | say goodbye to someone who is travelling
  see sb's point: 明白某人的意思 | understand someone's reason
  see to sth: 处理 | deal with something
  sell out: 售完 | have no more to sell
  send sb a line: 给某人发个消息 | write someone a short message
  send sth back: 退回 | return
  send sth on: 转寄 | send to someone's new address
  send sth round: 发给大家 | send something to everyone
  set sb apart: 使与众不同 | make someone different and better
  set sth aside: 留出 | keep for a purpose
  set off: 出发 | start a journey
  set sth off: 触发 | make an alarm start | alarm bomb firework
  set out: 出发；着手 | start a journey or a task
  set sth up: 建立；安排；设置 | start or arrange
  settle down: 安定下来 | start a quiet life, or become calm
  settle for sth: 将就接受 | accept less than you wanted
  settle in: 安顿下来 | get comfortable in a new place
  settle on sth: 商定 | agree on something
  settle up: 结账 | pay what you owe
  shake hands on sth: 握手说定 | agree without a written contract
  shake on sth: 握手成交 | agree by shaking hands
  shake on it: 握手成交 | shake hands to agree
  share sth out: 分配 | divide among people
  shop around: 货比三家 | compare prices in different places
  short of breath: 喘不上气 | unable to breathe easily
  short of people: 缺人手 | without enough workers
  short of staff: 人手不够 | without enough workers
  short of time: 时间紧 | without enough time
  show sb around: 带某人参观 | be someone's guide
  show off: 炫耀 | try to impress people
  show up: 露面；出现 | arrive
  shut sth down: 关闭 | close or stop
  shut up: 闭嘴 | stop talking (rude)
  sign in: 签到；登录 | write your name on arriving, or log in
  sign up: 报名；注册 | agree to join
  silly me: 瞧我糊涂的 | I made a foolish mistake
  simply put: 简单说 | said in a simple way
  sink [CRD] into sth: 往……里砸钱 | spend a lot on something
  sink money into sth: 往……里砸钱 | spend a lot on something
  sit down: 坐下 | take a seat
  sit in on sth: 旁听 | attend without officially taking part
  sit through sth: 耐着性子听完 | stay until something boring ends
  sleep in: 睡懒觉 | sleep later than usual
  sleep on it: 考虑一晚再说 | wait until tomorrow to decide
  sleep through sth: 没被……吵醒 | not be woken by something
  slip sth on: 套上 | put clothes on quickly
  slip sb's mind: 被某人忘记 | be forgotten
  slow down: 慢下来 | go more slowly
  small talk: 闲聊 | polite talk about unimportant things
  so be it: 那就这样吧 | I accept that decision
  so far: 到目前为止 | until now
  ^ so much for sth: ……算是没用了 | that idea has failed
  something to go on: 线索 | information that helps an investigation
  sooner or later: 迟早 | at some time
  sort sth out: 解决；整理 | deal with a problem
  sound like a plan: 听起来可行 | seem a good idea
  spare a thought for sb: 替某人着想 | think about someone's difficulties
  speak sb's language: 说到某人心坎上 | say what someone likes to hear
  speak too soon: 话说早了 | say something before it is certain
  speak up: 大声点；直言 | talk louder, or give your opinion
  speak up for sb: 替某人说话 | speak to support someone
  speed sth up: 加快 | make faster
  spill the beans: 泄露秘密 | tell a secret
  split the bill: 分摊费用 | share the cost
  split the difference: 折中 | agree on an amount in the middle
  split up: 分手；分开 | separate
  squeeze sth in: 挤时间做 | find time for something when busy
  squeeze sb in: 把某人加进去 | find space for someone
  stand by: 待命 | be ready
  stand for sth: 代表 | be short for
  stand in for sb: 代替 | take someone's place
  stand one's ground: 坚持立场 | refuse to change your position
  stand out: 突出；显眼 | be easy to notice
  stand up: 站起来 | get on your feet
  stand up for sb/sth: 维护 | defend
  start over: 重新开始 | begin again
  stay in: 待在家里 | not go out
  stay in one's mind: 让人难忘 | be remembered for a long time
  stay put: 待在原处 | not move
  stay up: 熬夜 | go to bed late
  step down: 辞职 | leave an important job
  step out of [the/this/our/role]: 暂时退出 | leave something for a short time
  step right up: 快请过来 | come forward, said to attract customers
  stepping stone: 跳板 | something used only to reach something better
  stick to sth: 坚持；不偏离 | not change
  stick with sth: 维持原来的选择 | keep the same choice
  stop by: 顺路拜访 | visit for a short time
  stop the clock: 暂停计时 | stop counting time
  store credit: 本店购物金 | money to spend only in that shop
  straight away: 马上 | immediately
  stretch one's legs: 伸伸腿，走动一下 | move your legs after sitting
  strictly speaking: 严格来说 | if we follow the rules exactly
  suit yourself: 随你的便 | do what you want
  sum sth up: 概括 | give the main points
  support oneself: 负担自己的开销 | pay for your own needs
  switch sth off: 关掉 | stop a machine or a light
  switch sth on: 打开 | start a machine or a light
  take a knock: 受到磕碰 | be hit or bumped
  take a left: 往左拐 | turn left
  take a seat: 请坐 | sit down
  take advantage of sb/sth: 利用 | use for your own benefit
  take after sb: 像（长辈） | be like an older relative
  take ages: 花很长时间 | take a very long time
  take sth apart: 拆开 | separate into parts
  take sth away: 拿走；外带 | remove
  take sth back: 退回；收回 | return
  take care: 慢走，保重 | a friendly way to say goodbye
  take care of sb/sth: 照顾；处理 | look after, or deal with
  take sth down: 记下；取下 | write or remove
  take sb/sth for granted: 认为理所当然 | not value enough
  take sth in: 理解；吸收 | understand
  take sth into account: 考虑到 | consider when deciding
  take it easy: 放轻松 | relax
  take it or leave it: 要不要随你 | this offer will not change
  take notes: 记笔记 | write down the main points
  take off:
  - 起飞 | leave the ground | plane flight
  - 迅速成功 | suddenly succeed | business career sale idea
  take sth off:
  - 脱下；去掉 | remove | shoe coat jacket hat clothes belt
  - 请假；休假 | not work for a time | day week time month afternoon morning friday monday
  take sth off sb's hands: 替某人接手 | take over someone's task
  take offence: 生气，见怪 | feel insulted
  take sb/sth on: 承担；雇用 | accept work, or employ
  take one's business elsewhere: 改找别家 | buy from another company
  take sb's fancy: 合某人的心意 | attract or appeal to someone
  take sb's point: 明白某人的意思 | accept what someone says
  take one's time: 慢慢来 | do something without hurrying
  take sb's word for it: 相信某人的话 | believe someone without proof
  take sth out:
  - 取出 | remove from a place
  - 办理（贷款、保险） | arrange officially | loan insurance mortgage policy
  take sb out: 带某人出去 | invite someone to a meal or a show
  take sth over: 接管；接手 | take control of
  take part: 参加 | be involved
  take sth personally: 往心里去 | feel offended by something
  take place: 发生；举行 | happen
  take some getting used to: 需要慢慢适应 | need time to become familiar
  take that as a no: 就当是拒绝 | assume the answer is no
  take that as a yes: 就当是答应了 | assume the answer is yes
  take the liberty of: 自作主张 | do something without asking first
  take to doing-sth: 养成……的习惯 | start doing something regularly
  take sth to heart: 往心里去 | be upset by something
  take sth up:
  - 开始从事 | start a hobby
  - 占用 | use time or space | time space room much
  take sth up with sb: 找某人交涉某事 | complain to someone about something
  talk sb down: 跟某人砍价 | persuade someone to lower a price
  talk sb into sth: 说服某人接受 | persuade someone to do something
  talk numbers: 谈具体数字 | discuss amounts of money
  talk sb out of sth: 说服某人放弃 | persuade someone not to do something
  talk sth over: 商量 | discuss
  talk sb through sth: 向某人详细说明 | explain something step by step
  target to hit: 完成指标 | reach a planned result
  tear sth up: 撕碎 | tear into pieces
  tell sb/sth apart: 区分 | see the difference between
  tell sb off: 责备 | speak angrily to
  tell tales: 打小报告 | report other people's mistakes
  thank goodness: 谢天谢地 | said to show relief
  that makes two of us: 我也一样 | I feel the same
  that would be telling: 这可不能告诉你 | that is a secret
  that's a first: 这还是头一回 | that has never happened before
  that's a new one: 这说法倒新鲜 | I have never heard that before
  that's a shame: 真可惜 | that is disappointing
  that's all very well: 说得倒轻巧 | that sounds good but ignores a problem
  that's the spirit: 这就对了 | that is the right attitude
  the fact remains: 不管怎么说，事实仍是 | it is still true
  the happy couple: 新人 | the two people getting married
  the last straw: 压垮骆驼的最后一根稻草 | the final problem that is too much
  the odd evening: 偶尔一个晚上 | an occasional evening
  the one and only: 独一无二的 | the unique and famous
  the pleasure is ours: 是我们的荣幸 | we are glad to meet you too
  the safest bet: 最保险的选择 | the least risky choice
  the small print: 合同里的小字条款 | contract details that are easy to miss
  ^ the thing is: 是这样的 | used to introduce a problem
  the wrong way round: 颠倒了 | in the opposite order
  then again: 不过话说回来 | on the other hand
  there go my figures: 我的业绩泡汤了 | my work results are ruined
  there goes sth: ……泡汤了 | something is now lost
  there we go: 好了 | now it is done
  there you go: 给您 | said when giving someone something
  there's no point: 没有意义 | it is useless
  there's nothing like sth: 什么都比不上 | something is the best
  think again: 重新考虑 | reconsider a decision
  think as much: 猜也是这样 | already suspect it
  think better of sth: 觉得不妥而改主意 | decide against something after thinking
  think less of sb: 看轻某人 | respect someone less
  think sth over: 仔细考虑 | consider carefully
  think sth through: 想清楚 | consider fully
  this once: 就这一次 | only on this occasion
  throw sth away: 扔掉 | put in the rubbish
  throw sth out: 扔掉 | put in the rubbish
  throw up: 呕吐 | vomit
  tidy sth up: 收拾 | make neat
  time flies: 时间过得飞快 | time passes very quickly
  time off: 休假 | time away from work
  to be fair $: 说句公道话 | to be honest about both sides
  ^ to be fair: 说句公道话 | to be honest about both sides
  to begin with: 起初 | at the start
  to die for: 好吃得不得了 | extremely good
  '[have/got/nothing/something/anything] to do with sb/sth': 与……有关 | be connected with
  to say for oneself: 有话为自己辩解 | have an explanation for your behaviour
  too long a story: 说来话长 | too complicated to explain now
  top of the class: 全班第一 | the best student
  top sth up: 充值；加满 | add more to
  touch base: 联系一下 | talk briefly to share news
  trade fair: 展会 | an event where companies show products
  trade secret: 商业机密 | information a business keeps private
  try sth on: 试穿 | wear clothes to see if they fit
  try one's luck: 碰碰运气 | try without being sure of success
  try sth out: 试用 | test
  tucked away: 藏着 | kept hidden
  turn around: 转身 | face the other way
  turn sb away: 回绝某人 | refuse to help or admit someone
  turn back: 折返 | go back
  turn sb/sth down: 拒绝 | refuse
  turn sth down: 调低 | reduce sound or heat | music volume tv radio heating heat sound loud noise
  turn sth in: 上交 | give to someone in charge
  turn into sth: 变成 | become
  turn sth off: 关掉 | stop a machine or a light
  turn sth on: 打开 | start a machine or a light
  turn out: 结果是 | be in the end
  turn sth over: 翻过来 | show the other side of
  turn up: 出现；到场 | arrive or be found
  turn sth up: 调高 | increase sound or heat | music volume tv radio heating heat sound
  twist sb's arm: 劝某人答应 | persuade someone
  type sth up: 录入 | make a typed copy
  under the weather: 身体不舒服 | slightly ill
  up front: 预先（付款） | paid at the start
  up in the air: 悬而未决 | not decided yet
  '[be/not] up to sb': 由某人决定 | for someone to decide
  up to date: 最新的 | modern, or with the latest information
  ups and downs: 起起落落 | good and bad times
  use sth up: 用光 | use all of
  used to [VV/VB/VD/VH]: 过去常常 | did regularly in the past
  value sb's custom: 珍惜某人的惠顾 | be glad someone is your customer
  wake up: 醒来 | stop sleeping
  wake sb up: 叫醒 | stop someone sleeping
  wake-up call: 叫醒服务 | a phone call to wake you
  warm up: 热身；变暖 | prepare for exercise, or become warmer
  warm sth up: 加热 | make warmer
  wash up: 洗碗 | wash the dishes
  watch out: 小心 | be careful
  weak spot: 薄弱点 | a part that is easy to attack
  wear off: 逐渐消失 | slowly stop having an effect
  wear sb/sth out: 使疲惫；用坏 | make tired, or use until damaged
  weigh sth up: 权衡 | consider something carefully
  welcome aboard: 欢迎加入 | welcome to the team
  well played: 算你厉害 | you did that cleverly
  what a shame: 真可惜 | that is disappointing
  what brings you here: 你来有什么事 | why have you come
  what brings you in: 您来办什么事 | why have you come here
  what brings you to: 你来（某地）做什么 | why have you come to
  what do you say: 您看怎么样 | do you agree
  what kept you: 什么事耽搁了你 | why are you late
  what takes you to: 你为什么去（某地） | why are you going to
  what's more: 另外 | in addition
  what's the matter: 怎么了 | what is wrong
  where sb stand/stands: 某人目前的处境 | what someone's situation is
  win sb over: 说服某人 | persuade someone to agree
  wind sb up: 惹恼；逗弄 | annoy or tease
  wind up: 最终处于；结束 | finally be somewhere, or finish
  with empty hands: 空着手 | bringing nothing
  with hindsight: 事后看来 | looking back with what you know now
  with respect: 恕我直言 | a polite way to begin disagreeing
  with time to spare: 时间绰绰有余 | earlier than necessary
  within one's rights: 有权 | allowed by the rules
  work on sth: 从事；努力改进 | spend time making or improving
  work one's notice: 做满离职通知期 | keep working for a period after resigning
  work out:
  - 锻炼 | exercise | gym every week
  - 进展顺利 | end well | thing it+_ everything plan hope well
  work sth out: 算出；弄清楚 | calculate or understand
  worn out: 疲惫不堪 | very tired
  worse luck: 真倒霉 | unfortunately
  worth a try: 值得一试 | sensible to attempt
  worth every penny: 每一分钱都值 | completely worth the price
  would sooner: 宁可 | would prefer to
  would you care to: 能否劳驾 | would you please
  wrap sth up: 结束；包好 | finish, or cover in paper
  wrap up warm: 穿暖和点 | wear warm clothes
  write sth down: 写下 | write
  you can't miss [it/PUN]: 一眼就能看到 | it is very easy to find
  you lost me: 我没听懂 | I do not understand you
  you must be joking: 你在开玩笑吧 | that is completely unreasonable
  you poor thing: 真是辛苦你了 | I feel sorry for you
  you're a star: 你真是大好人 | you are very helpful
  you've got me there: 你把我问住了 | I do not know the answer
  you've lost me: 我没听懂 | I do not understand you
  your word against sb's: 各执一词 | two different stories with no proof
airport:
  be down to sth: 是由于 | be caused by something
  be good for sth: 可用于 | be valid for something
  check in: 办理值机；托运 | register yourself or bags for a flight
  hold sth up: 耽搁 | delay something
  in order [PUN/CJ/AV0]: （证件）没问题 | correct and valid
  let it go: 不计较，通融 | ignore a small fault
  on board: 在飞机上 | on the plane
bank:
  come to that: 走到那一步 | reach that bad situation
  deal with sth: 处理 | take action to solve something
  go ahead: 进行 | start or continue
  go through: （付款）成功 | be completed successfully
  in order [PUN/CJ/AV0]: （证件）没问题 | correct and valid
  interest sb in sth: 向某人推销 | persuade someone to consider buying something
  keep to sth: 只谈，不偏离 | stay on one subject
  leave it there: 到此为止 | stop discussing something
  pick sth up: 领取 | collect something
  put sth down: 记下 | write something in a record
  sign sb up: 给某人办理 | register someone for something
  sign up: 注册，报名 | join or register for something
  take sth out: 取（钱） | get money from an account
  think back: 回想 | try to remember the past
  turn out: 结果是 | be found in the end
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
cafe:
  '[or/NN] to go $': 外带 | to carry out of the café
  come to [CRD/PUN]: 总计 | add up to a total
  down the road: 就在这条街上，不远 | nearby
  go for sth: 选择 | choose something
  go through: （付款）成功 | be completed successfully
  have a good one: 祝你今天愉快 | have a nice day
  name sth after sth: 以……命名 | give something the name of something else
  pick sth up: 取（餐） | collect something
  stick to sth: 只做（本行） | keep doing only one thing
  take away: 外带 | carry food out to eat elsewhere
  take sth off: （从订单上）去掉 | remove something from an order
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
  you got it: 好嘞，没问题 | yes, I will do that
cancelled-connection:
  '[be/not] up to sb': 由某人自己负责 | be someone's own responsibility
  be down [PUN/again/for/at/PRP/CJ/AV0]: （系统）瘫痪 | not be working
  be down to sb: 是某人的责任 | be someone's fault or responsibility
  be meant to: 据说会 | be expected to
  between us: 私下说 | as a secret
  bring sth up: （在屏幕上）调出 | show something on a screen
  check sth in: 托运 | give luggage to an airline
  fill up: 满员 | become full
  first thing: 一大早 | very early in the morning
  give sth out: 分配 | hand something to people
  i take it: 我想，我猜 | I assume
  like gold: 稀缺难得 | very hard to get
  live with sth: 将就，接受 | accept something you do not like
  stick to sth: 只谈 | keep to one subject
  turn out: 原来是 | be found in the end
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
car-hire:
  ^ much as: 虽然很…… | although very much
  come to [CRD/PUN]: 总计 | add up to a total
  fill sth up: 加满油 | fill a car with fuel
  get around: 四处出行 | travel from place to place
  give sb a ring: 给某人打电话 | phone someone
  go ahead: 继续办 | continue as planned
  hang on: 等一下 | wait a moment
  have sb down for sth: 登记了某人订的…… | have a record of someone's booking
  leave sth off: 不加上 | not include something
  on top [PUN/so]: 额外 | in addition
  pick sth up: 取（车） | collect something
  pop sth on: 顺手加上 | add something quickly
  send sb off: 送某人上路 | make or watch someone leave
  sort sth out: 处理 | deal with a problem
  take sth off: （从账单上）去掉 | remove something from a bill
  to be safe: 保险起见 | to avoid any risk
  turn sth down: 拒绝 | refuse an offer
change-course:
  catch up: 赶上进度 | reach the same level as others
  come by: 过来一趟 | visit briefly
  fall through: 落空 | fail to happen
  fill sth in: 填写 | complete a form
  fit sb in: 给某人安排位子 | find space for someone
  go by: （时间）过去 | pass
  go by sth: 按照……办 | follow or judge according to something
  go through sth: 从头理一遍 | examine something step by step
  hand sth in: 提交 | give work to a teacher
  hang on: 等一下 | wait a moment
  keep up: 跟上 | stay level with the class
  make up: 补上 | do work that you missed
  put sth down: 记下 | write something in a record
  stick to sth: 只谈 | keep to one subject
  turn sb down: 拒绝某人 | refuse someone
club-fair:
  come along: 一起来 | join others going somewhere
  count on sb: 指望某人 | rely on someone
  draw sb to sth: 吸引某人 | attract someone to something
  get sth out of sth: 从……中收获 | gain a benefit from something
  live on: 继续存在 | continue to exist
  make it [PUN/to/on/tomorrow/tonight/PRP/in/that/CJ]: 能来 | be able to attend
  put sb down: 给某人登记 | write someone's name on a list
  run on sth: 靠……运转 | use something as fuel
  sign sb up: 给某人报名 | register someone
  so close: 就差一点 | almost successful
  stretch to sth: 勉强出得起 | manage to afford something
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
  work sth out: 商量出办法 | find a solution together
directions:
  '[a] good thing [PNP/CJT]': 幸亏 | it is lucky that
  ^ good thing: 幸亏 | it is lucky that
  carry on [past/PUN/until/to]: 继续走 | continue
  come along: 一起走吧 | come with me
  end up: 最后到了 | finally be somewhere without planning it
  get to: 到达 | reach a place
  hang on: 等一下 | wait a moment
  hold sb to sth: 要某人说话算话 | make someone keep a promise
  mix sth up: 弄混 | confuse one thing with another
doctor:
  clear up: （病）痊愈 | get better and disappear
  get sth down: 记下 | write something in a record
  go on: 持续；继续 | continue
  go without sth: 不要，不做 | manage without something
  hang on: 等一下 | wait a moment
  leave it there: 到此为止 | stop discussing something
  move on: 往下进行 | go to the next thing
  put sth down: 记下 | write something in a record
  rule sth out: 排除 | show something is not the cause
  send sb on: 转诊 | send someone to a specialist
  sign sb up: 给某人报名 | register someone
  sit in: 旁听 | be present to watch and listen
  sort sth out: 解决 | solve a problem
  speak up: 大胆说出来 | say what you think
  stick to sth: 只谈 | keep to one subject
  up and down: 时好时坏 | sometimes better, sometimes worse
extension:
  a long way to go: 还差得远 | much still to do
  at once: 马上 | immediately
  be up to sth: 在干（某事） | be doing something, perhaps secretly
  far from: 远远不是 | not at all
  get by: 应付过去 | manage with what you have
  give sth up: 放弃 | stop trying
  go on: 接着说 | continue
  go that far: 做到那种程度 | agree to that much
  hand sth in: 提交 | give work to a teacher
  hang on: 等一下 | wait a moment
  live with sth: 接受，将就 | accept something you do not like
  stick to sth: 只谈 | keep to one subject
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
free-talk:
  a night in [PUN/with/or]: 在家度过的夜晚 | an evening at home
  be up to sth: 在忙某事 | be doing something
  come back to sb: 被某人想起 | return to someone's memory
  draw sb to sth: 吸引某人 | attract someone to something
  feel like sth: 想要 | want something
  for real: 真正地 | in a real situation
  get about: 出行 | travel from place to place
  get into sth: 喜欢上 | become interested in something
  get lost in sth: 沉迷于 | give something all your attention
  get to sb: 打动某人 | affect someone's feelings
  go about sth: 着手做 | approach a task
  keep sb going: 让某人坚持下去 | give someone strength to continue
  on one's list: 在计划之中 | something someone plans to do
  on the go: 正在进行 | in progress
  slip away: 被忘掉 | be forgotten
  turn to sb: 向某人求助 | ask someone for help
grade-appeal:
  '[be/not] up to sb': 由某人决定 | someone's own choice
  be over sth: 释怀 | no longer be upset about something
  fill sth in: 填写 | complete a form
  get sth wrong: 弄错 | make a mistake about something
  give sth up: 放弃；牺牲 | stop trying, or do without something
  go ahead: 继续进行 | continue with a plan
  go by sth: 根据……判断 | judge using something
  hand sth in: 提交 | give work to a teacher
  hand sth out: 分发 | give to many people
  hold on: 等一下 | wait a moment
  no matter $: 没关系 | it is not important
  rule sth out: 排除 | say something is impossible
  stick to sth: 只谈 | keep to one subject
  take sth off: 扣（分） | subtract marks
group-project:
  '[there] any chance': 能不能 | is it possible that
  ^ any chance: 能不能 | is it possible that
  are you with me: 你赞成吗 | do you support me
  bring sb into it: 把某人牵扯进来 | involve someone
  get the message: 明白意思 | understand what someone wants
  give sb a look: 瞪某人一眼 | look at someone with disapproval
  go for sth: 选择 | choose something
  go through sth: 过一遍 | check or practise something carefully
  hand sth in: 提交 | give work to a teacher
  leave sth out: 删掉，略去 | not include something
  live with sth: 接受，将就 | accept something you do not like
  make it [PUN/to/on/tomorrow/tonight/PRP/in/that/CJ]: 能来 | be able to attend
  put sb down for sth: 给某人安排 | write someone's name for a task
  sell sth to sb: 说服某人接受 | persuade someone that an idea is good
  take sth on: 承担 | accept a job
  take sth over: 包办 | take control from others
  watch out: 小心 | be careful
  will do [PUN/for/nicely/fine/too]: 就够了 | will be enough
  will that do $: 就够了 | will be enough
  work on sb: 对某人管用 | have an effect on someone
hotel:
  as you please: 随意 | however you like
  be welcome to sth: 尽管取用 | be free to take something
  catch up: 赶进度 | do work that is late
  come to [CRD/PUN]: 总计 | add up to a total
  go through: （付款）成功 | be completed successfully
  have a word: 说一声 | talk briefly
  look after sth: 照看 | take care of something
  look over sth: 朝向，俯瞰 | have a view of something
  put sth down: 登记 | write something in a record
  stick to sth: 只管 | keep to one subject
  this minute: 马上 | immediately
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
ielts:
  keep to sth: 不偏离 | stay with one subject
immigration:
  add up: 说得通，对得上 | make sense together
  count on sth: 指望 | rely on something
  fill sth in: 填写 | complete a form
  go by sth: 以……为准 | use something as a guide
  go through: 过关 | pass a checkpoint
  hand sth in: 上交 | give something to an official
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  if you would $: 麻烦您 | please
  in order [PUN/CJ/AV0]: （证件）没问题 | correct and valid
  keep to sth: 只谈 | stay on one subject
  let sb in: 准许入境 | allow someone to enter
  live on sth: 靠……生活 | use money for daily needs
  look sth up: 查找 | search for information
  stay on: 继续留下 | stay longer than planned
  step up: 走上前 | come forward
  take sb's word: 听信某人的话 | believe someone without proof
  tie sb to sth: 使某人有牵挂 | keep someone connected to a place
it-helpdesk:
  come up: （在屏幕上）出现 | appear on a screen
  could well: 很可能 | is quite likely to
  end up: 最后处于 | finally be in a position
  find sth out: 查出 | discover
  fit sb in: 抽空安排某人 | find time for someone
  get to sth: 腾出手处理 | find time to deal with something
  go on: 继续 | continue
  let sb down: 让某人失望，掉链子 | fail someone
  live with sth: 接受，将就 | accept something you do not like
  will do [PUN/for/nicely/fine/too]: 就可以，能凑合 | will be good enough
  will that do $: 就可以，能凑合 | will be good enough
  work sth out: 弄清楚 | find the answer
job-interview:
  '[be/not] up to sb': 由某人决定 | someone's decision
  back sb up: 给某人撑腰 | support someone
  come close: 不相上下 | be almost as good
  could use sth: 正用得上 | would find something helpful
  count on sb: 指望某人 | rely on someone
  give sb a picture: 让某人大致了解 | give someone a general idea
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  jump in: 插话 | interrupt
  let sb down: 让某人失望 | fail someone
  move on: 往下谈；换工作 | go to the next topic or job
  move up: 晋升 | get a higher position
  on paper: 单看书面材料 | judging only from written information
  report to sb: 向某人汇报 | have someone as your manager
  sort sth out: 解决，商量好 | arrange or solve something
  sum sth up: 概括 | describe briefly
  talk sb through sth: 向某人详细介绍 | explain something step by step
  work on sth: 努力改进 | try to improve something
landlord-repair:
  be in [PUN/to/tomorrow/then/all/between/at/on]: 在家 | be at home
  be round: 上门，过来 | come to someone's home
  bring sb into it: 把某人牵扯进来 | involve someone
  bring sth round: 送过去 | bring something to someone's home
  count on sth: 指望 | rely on something
  fit sb in: 抽空安排某人 | find time for someone
  for nothing: 免费 | without payment
  hand sth over: 交出 | give something to someone
  hang on: 等一下 | wait a moment
  hang up: 挂电话 | end a phone call
  hold on: 等待，撑着 | wait
  in my day: 我们那个年代 | when I was young
  let sb in: 给某人开门 | open the door for someone
  pass sth on: 转交 | give information to someone else
  sort sth out: 解决 | solve a problem
  stick to sth: 只谈 | keep to one subject
  turn up: 出现，到场 | arrive
  wear sth out: 用坏 | damage something by using it a lot
library-fine:
  all along [PUN/that]: 一直 | the whole time
  at once: 马上 | immediately
  back sth up: 证实 | show that something is true
  check sth in: 登记入库 | record something as returned
  come to that: 到那一步 | reach that bad situation
  fill sth in: 填写 | complete a form
  go by sth: 根据……判断 | judge using something
  in order [PUN/CJ/AV0]: 妥当，没问题 | correct or properly arranged
  keep to sth: 维持 | not change from something
  look into sth: 核查 | investigate
  look out for sth: 留意 | try to notice something
  look through sth: 翻找 | search among things
  take off: 减免 | subtract from an amount
  turn up: 被找到 | be found
  will do [PUN/for/nicely/fine/too]: 就可以 | will be good enough
  will that do $: 就可以 | will be good enough
  work sth out: 弄清楚 | find the answer
lost-luggage:
  cheer up: 别发愁 | stop feeling sad
  come off: 脱落 | become separated
  do without sth: 没有……也行 | manage without something
  fill sth in: 填写 | complete a form
  for nothing: 白白地 | with no useful result
  get in: 抵达 | arrive
  give sth up: 放弃 | stop trying
  hang on: 等一下 | wait a moment
  move on: 去别处 | go to another place
  pay sb back: 给某人报销 | return money that someone spent
  see sb through sth: 够某人撑过去 | be enough for a difficult period
  see to sb: 接待某人 | deal with someone's needs
  send sb off: 打发某人走 | make or let someone leave
  sign for sth: 签收 | sign to show you received something
  sort sth out: 解决 | solve a problem
  turn up: 被找到 | be found
  will do [PUN/for/nicely/fine/too]: 就够了 | will be enough
  will that do $: 就够了 | will be enough
market:
  be after sth: 想找，想要 | be looking for something
  care to: 要不要 | would you like to
  come down: 降价 | lower a price
  get round sb: 哄某人答应 | persuade someone by being nice
  give sth away: 白送 | give something for free
  give sth up: 放弃 | stop having or doing something
  look after sth: 保养 | take care of something
  see sb through sth: 够某人撑过去 | be enough for a difficult period
meeting:
  answer for sth: 对……负责 | be responsible for something
  be off [PUN/today/for]: 取消 | be cancelled
  be set on sth: 坚持要 | be determined to have something
  be with sb: 赞成某人 | agree with or support someone
  come to that: 到那一步 | reach that bad situation
  count on sth: 指望 | rely on something
  cut in: 插话 | interrupt
  go ahead: 照常进行 | continue as planned
  go through: （付款）成功 | be completed successfully
  hang on: 等一下 | wait a moment
  hold back: 暂缓 | delay something
  hold on: 等一下 | wait a moment
  move on: 往下谈 | go to the next topic
  on earth: 到底 | used to make a question stronger
  out of time: 没时间了 | having no time left
  put sth to sb: 向某人提出 | present an idea to someone
  sort sth out: 处理 | deal with a problem
  speak up: 直言 | say what you think
  stick to sth: 只谈 | keep to one subject
networking:
  be meant to: 是用来……的 | be intended to
  hand sth out: 分发，透露 | give to people freely
  hang on: 等一下 | wait a moment
  leave it there: 到此为止 | stop discussing something
  look sb up: 查某人的资料 | search for information about someone
  make of sth: 觉得……怎么样 | have an opinion about something
  no matter $: 没关系 | it is not important
  run out of sth: 用完 | have no more of something
  take sth over: 接手 | take control of something
  talk at sb: 冲着某人说个不停 | speak to someone without listening
  will do [PUN/for/nicely/fine/too]: 就行 | will be good enough
  will that do $: 就行 | will be good enough
noisy-neighbour:
  give sth up: 放弃 | stop doing something
  hang on: 等一下 | wait a moment
  look after sb/sth: 爱惜；照看 | take care of
  move in: 搬进来 | start living in a new home
  move in [a/ORD/CRD]: 搬进来 | start living in a new home
  sort sth out: 解决 | solve a problem
  turn sth down: 调小音量 | make something quieter
  turn sth up: 调大音量 | make something louder
  wash up: 洗碗 | wash the dishes
office-hours:
  back sth up: 支持；佐证 | support with evidence
  far from: 远非 | not at all
  give in: 让步 | stop resisting
  go through sth: 仔细过一遍 | look at something carefully
  leave it there: 到此为止 | stop discussing it now
  leave sth out: 漏掉 | not include
  let sb down: 拖后腿；让人失望 | fail or disappoint someone
  look forward to sth: 期待 | feel happy about something coming
  make of sth: 对……怎么看 | think about something
  on paper: 在书面上 | in writing
  stand between sb and sth: 妨碍某人做某事 | stop someone from getting to something
  will do [PUN/for/nicely/fine/too]: 就行 | is good enough
  will that do $: 就行 | is good enough
pharmacy:
  at once: 马上 | immediately
  be after sth: 想要 | want to get something
  deal with sb/sth: 处理 | take action on
  go on: 持续 | continue
  go over sth: 仔细核对 | check something carefully
  hand sth over: 交给 | give to someone
  look after sb/sth: 照顾 | take care of
  point to sth: 表明 | suggest that something is true
  put sth down: 记下 | write something
  run out: 用完 | be all used
  stick to sth: 严格遵照 | follow without changing
  wear sb out: 让人筋疲力尽 | make someone very tired
  will do [PUN/for/nicely/fine/too]: 就行 | is good enough
  will that do $: 就行 | is good enough
presentation-questions:
  '[be/not] up to sb': 由某人决定 | someone's own choice
  allow for sth: 考虑到 | include as a possibility
  carry on: 继续 | continue
  come on: 得了吧；不会吧 | said when you do not believe someone
  falls to sb: 是某人的责任 | be someone's duty
  find sth out: 查明 | discover
  go by sth: 以……为准 | use something as a guide
  go with sth: 采用 | choose or accept something
  hang on: 等一下 | wait a moment
  out of time: 没时间了 | having no time left
  put sth away: 收起来 | put in its usual place
  put sth down as: 把……记作 | record or consider something as
  take sth away: 记住；从中学到 | remember something as the main lesson
project-update:
  between us: 私下说 | as a secret
  get through sth: 挺过去 | survive a difficult time
  give sth up: 放弃 | stop trying, or do without
  go through sth: 仔细查看 | examine carefully
  hang on: 等一下 | wait a moment
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  hold sth up: 耽误 | delay something
  leave sth with sb: 把事情交给某人 | let someone deal with something
  let sb down: 让某人失望 | disappoint someone
  live with sth: 接受；忍受 | accept something unpleasant
  make up for sth: 补偿 | give something to balance a loss
  on course: 按计划进行 | likely to finish as planned
  on earth: 到底 | used to make a question stronger
  pass sth on: 转达 | tell something to others
  pick sth up: 接电话 | answer the phone
  sit on sth: 压着不说 | delay sharing information
  stand by sb: 维护某人 | stay loyal to someone
  stick to sth: 不偏离 | stay with one subject
  stretch to sth: 最多能给到 | manage to offer, with difficulty
  the lot [PUN/on/for]: 全部 | everything
  where we stand: 目前的进展 | what our situation is
rent:
  ^ come now $: 得了吧 | please be reasonable
  come down to [CRD]: 降价到 | lower a price to
  look after sb/sth: 爱惜；照看 | take care of
  look into sth: 查一查 | investigate
  move on: 搬走 | leave for somewhere else
  put sth up: 提高（价格） | increase a price
  settle for sth: 勉强接受 | accept less than you wanted
  think sth over: 仔细考虑 | consider carefully
  turn sth down: 拒绝 | refuse an offer
  win sb over: 争取；收买 | gain someone's agreement
restaurant:
  '[be/not] up to sb': 由某人决定 | someone's own choice
  between us: 私下说 | as a secret
  come on: 得了吧 | said when you do not believe someone
  hang on: 等一下 | wait a moment
  in the house: 全店 | in this restaurant
  let sb down: 让某人失望 | disappoint someone
  look after sb/sth: 招待；照顾 | take care of
  on the side: 作为配菜 | served with the main dish
  pass sth on: 转告 | give someone a message
  put sb down for sth: 给某人记上一份 | write down someone's order
  run out of sth: 用完；卖完 | have none left
  take off: （事业）起飞 | become successful
  the catch: 麻烦之处 | the hidden problem
salary:
  '[be] not with sb': 没听懂某人的话 | not understand someone
  between us: 私下说 | as a secret
  bring sth forward: 提前 | move to an earlier date
  give sth up: 放弃 | stop trying
  go far: 很管用 | achieve much
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  just about: 勉强 | only with difficulty
  let sth go: 不再追究 | decide to ignore something
  live with sth: 接受；忍受 | accept something unpleasant
  look into sth: 查一查 | investigate
  look sth up: 查询 | search for information
  make of sth: 对……怎么看 | think about something
  on top of sth: 除……之外另加 | in addition to
  put sb off: 打发；搪塞某人 | make someone wait or give up
  settle for sth: 勉强接受 | accept less than you wanted
  sign off: 批准 | approve officially
  stick to sth: 只谈；不偏离 | stay with one subject
  stretch to sth: 最多能给到 | manage to pay, with difficulty
  take sth on: 承担 | accept work or responsibility
  won't do $: 不行 | is not good enough
saying-no:
  be on [me/us]: 由某人请客 | be paid for by someone
  come by: 顺路过来 | visit briefly
  count on sb: 指望某人 | rely on someone
  get somewhere: 有进展 | make progress
  get through sth: 做完 | finish something
  hang on: 等一下 | wait a moment
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  on one's plate: 手头要做的 | waiting to be done by someone
  put sth together: 做出；整理出 | prepare something
  slip out: 不小心说出口 | be said by accident
scholarship-panel:
  account for sth: 解释 | explain
  all or nothing: 要么全有，要么全无 | the whole amount or none
  come to that: 到那一步 | reach that bad situation
  draw sb to sth: 吸引某人 | attract someone to something
  give sth up: 放弃 | stop doing or trying
  go by sth: 以……为准 | use something as a guide
  go into sth: 进入（某领域） | start a career in something
  keep sb from sth: 妨碍某人做某事 | stop someone doing something
  look after sb/sth: 管理 | be responsible for
  not bite: 不吃人；不可怕 | not be frightening
  on paper: 从书面材料看 | judging from written information
  put sb off: 吓着；使某人分心 | make someone nervous or discouraged
  set sb apart: 使某人与众不同 | make someone different and better
  think sth over: 仔细考虑 | consider carefully
  turn sb down: 拒绝某人 | refuse someone
  turn up: 出现；送到 | arrive or be found
  will do [PUN/for/nicely/fine/too]: 就行 | is good enough
  will that do $: 就行 | is good enough
  won't do $: 不行 | is not good enough
shop-return:
  get there: 有进展；快办成了 | make progress towards finishing
  give sth up: 放弃 | stop trying
  go through sth: 仔细审查 | examine carefully
  hang on: 等一下 | wait a moment
  let sth go: 不计较 | decide to ignore something
  run out of sth: 用完 | have none left
  stretch to sth: 最多能给到 | manage to offer, with difficulty
  take it that: 就当作 | assume that
  turn out: 结果是 | prove to be
  will do [PUN/for/nicely/fine/too]: 就行 | is good enough
  will that do $: 就行 | is good enough
stolen-phone:
  as good as: 等于 | almost the same as
  by the minute: 一分钟比一分钟更 | more with every minute
  do without sth: 没有……也行 | manage without something
  go after sth: 去追 | chase or try to get something
  hand sth in: 上交（失物） | give a found item to the authorities
  keep to sth: 不偏离 | stay with one subject
  put sth down as: 把……登记为 | record something as
  turn out: 结果是 | prove to be
  turn up: 被找到 | be found
  will do [PUN/for/nicely/fine/too]: 就行 | is good enough
  will that do $: 就行 | is good enough
student-housing:
  count on sth: 指望 | expect something to happen
  do the job: 管用 | achieve what is needed
  fill sth in: 填写 | complete a form
  give sth up: 放弃 | stop trying
  go on: 发生；持续 | happen or continue
  hang on: 等一下 | wait a moment
  put up with sth: 忍受 | accept something unpleasant
  sort sth out: 解决 | solve a problem
  the catch: 美中不足之处 | the hidden problem
  turn sth down: 拒绝 | refuse an offer
  wash up: 洗碗 | wash the dishes
  will do [PUN/for/nicely/fine/too]: 就行 | is enough
  will that do $: 就行 | is enough
supplier:
  come down to [CRD]: 降价到 | lower a price to
  down the road: 就在附近 | nearby
  eat into sth: 侵蚀（利润） | use up part of something
  give sth away: 白送 | give for free
  go for sth: 选择 | choose
  leave it there: 到此为止 | stop discussing it now
  let sb off: 给某人免了 | not make someone pay
  let sb off sth: 给某人免了 | not make someone pay
  live with sth: 接受 | accept something not ideal
  sort sth out: 处理好 | arrange or solve
  stretch to sth: 最多让到 | manage to offer, with difficulty
  talk sb into sth: 说服某人做 | persuade someone to do something
taxi:
  '[be/not] up to sb': 由某人决定 | someone's own choice
  a slow day: 生意冷清的一天 | a day with few customers
  come down: 降价 | lower the price
  come down [a]: 降价 | lower the price
  come to [CRD/PUN]: 总计 | add up to
  fill up: 加满油 | fill the tank with fuel
  get along: 合得来 | be friendly with each other
  jump in: 上车 | get into the car
  leave it there: 到此为止 | stop discussing it now
  make up for sth: 弥补 | balance a loss
  pull in: 靠边停车 | drive off the road and stop
  sort sth out: 解决 | solve a problem
  work sth out: 商量出办法 | find a solution
time-off:
  be buried in sth: 忙得焦头烂额 | be extremely busy with something
  hang on: 等一下 | wait a moment
  have a word: 谈一谈 | talk briefly
  look after sb/sth: 负责；照应 | take care of
  look sth up: 查一下 | search for information
  make of sth: 对……怎么看 | think about something
  on top of sth: 除……之外 | in addition to
  put sth off: 推迟 | delay until later
  stick to sth: 不偏离 | stay with one subject
  take it that: 看来；认为 | assume that
  turn sth down: 拒绝 | refuse an offer
train-ticket:
  back sb up: 支持；为某人作证 | confirm what someone says
  catch up: 跟上；更新 | become up to date
  hold on: 等一下 | wait a moment
  in sb's place: 换作是某人 | if in someone's situation
  leave it there: 到此为止 | stop discussing it now
  put sth down as: 把……登记为 | record something as
  trouble sb for sth: 麻烦某人给…… | politely ask someone for something
  turn up: 出现 | arrive
unhappy-client:
  for nothing: 免费 | without paying
  get through sth: 用掉 | use up
  hand sth out: 分发 | give to many people
  hold sb to sth: 要某人说到做到 | make someone keep a promise
  live with sth: 接受 | accept something not ideal
  pay for sth: 为……承担后果 | suffer because of something
  set sth up: 布置；搭建 | prepare for use
  sort sth out: 解决 | solve a problem
  take sth off: 减掉 | reduce a price by an amount
  turn up: 送到；出现 | arrive
  wait in: 在家（或办公室）等 | stay inside expecting someone
  walk away: 不再合作 | leave a deal or relationship
  will do [PUN/for/nicely/fine/too]: 也行 | is good enough
  will that do $: 也行 | is good enough
