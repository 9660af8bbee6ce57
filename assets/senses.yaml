# Words with several everyday senses. In a line, these replace their entries in glosses.yaml. Model-written.
# Senses are separated by "|", the most common first. Each has its parts of speech (n, v, a for adjective, r for adverb,
# p for any other), its Chinese, and its cues. A cue is a lemma anywhere in the line, or a collocation in which "_" is the
# word itself and an upper-case item is the prefix of a CLAWS5 tag.
about: p 关于 | r 大约 _+CRD _+half _+an+hour
account: n 账户 | n 叙述 give detailed witness | v 解释
act: v 行动 | v 表演 film stage theatre actor | n 行为 | n 法案 law parliament
address: n 地址 | v 处理 problem issue concern | v 称呼 as | v 向……讲话 crowd audience
admit: v 承认 | v 准许进入 hospital university ticket
advance: n 进展 | n 预付款 salary pay | a 预先的 _+NN | v 前进
afraid: a 害怕 _+of _+to | a 恐怕
air: n 空气 | v 通风 room | v 播出 show programme
appear: v 出现 | v 似乎 _+to _+that
application: n 申请 | n 应用程序 phone software install download | n 应用 practical theory
apply: v 申请 _+for | v 适用 rule law discount fee charge condition | v 涂 cream skin ointment sunscreen | v 应用 theory knowledge method
appreciate: v 感激 | v 欣赏 art music beauty | v 理解 _+that
argue: v 争吵 | v 主张 _+that
argument: n 争吵 | n 论点 essay main strong convincing paper evidence
arm: n 手臂 | v 武装
article: n 文章 | n 冠词 noun definite grammar | n 物品 clothing
as: p 作为 | p 像……一样 _+AJ0+as _+AV0+as as+AJ0+_ as+AV0+_ same | p 因为；当……时 _+PNP
ask: v 问 | v 请求 _+for _+PNP+to
back: r 回；向后 | n 背部 DPS+_ pain hurt | n 后面 the+_ | a 后面的 _+door _+seat | v 支持
balance: n 平衡 | n 余额 account bank pay card check | v 使平衡
ball: n 球 | n 舞会 dance gown
band: n 乐队 | n 带子 rubber elastic | n 分数段 score ielts
bank: n 银行 | n 河岸 river stream canal lake
bar: n 酒吧 | n 条；块 chocolate soap metal gold | v 禁止
bark: vn 吠叫 | n 树皮 tree
base: n 基础；底部 | n 基地 military army | v 以……为基础 | v 设在 _+in
bass: n 低音 | n 鲈鱼 sea fish grilled catch
bat: n 球棒 | n 蝙蝠 fly cave night
bear: n 熊 | v 忍受 | v 承担 cost responsibility
beat: v 打败 | v 跳动 heart | v 搅打 egg | v 打 drum stick | n 节拍
bill: n 账单 | n 法案 parliament law congress | n 钞票 dollar+_ | v 开账单
bit: n 一点 a+_ little+_ | n 部分 this+_ that+_ best+_
bite: v 咬 | n 一口 | n 咬伤 mosquito insect dog snake
block: n 街区 | n 大楼 flat office apartment | n 块 wood ice | v 堵塞；阻挡
blow: v 吹 | n 打击
blue: an 蓝色的 | a 忧郁的 feel+_
board: n 板 | n 董事会 director meeting member approve | v 登上（飞机、车、船）
book: n 书 | v 预订
boot: n 靴子 | n 后备厢 car luggage suitcase taxi bag | v 启动
bore: v 使厌烦
bow: vn 鞠躬 take+a+_ | n 蝴蝶结 tie hair ribbon | n 弓 arrow violin | n 船头 ship boat
box: n 盒子；箱子 | n 方框 tick form | v 拳击
branch: n 分店 | n 树枝 tree bird leaf wind
break: v 打破；弄坏 | v 违反 law rule promise contract | v 折断 leg arm bone wrist ankle | n 休息
bright: a 明亮的 | a 聪明的 student child idea boy girl | a 鲜艳的 colour red yellow
brush: n 刷子 | v 刷
bug: n 虫子 | n 程序错误 software code fix app | n 小病 stomach catch | v 烦扰
button: n 按钮 | n 纽扣 shirt coat jacket sew | v 扣上
call: v 打电话 | v 叫作 be+_ _+it | n 电话
can: p 能；可以 | n 罐 a+_ _+of the+_
capital: n 首都 | n 资本 raise invest venture business | an 大写字母 _+letter write
card: n 卡 | n 纸牌 play deck | n 贺卡 birthday christmas
care: v 在乎 | n 照顾 | n 小心 with+_
case: n 情况 | n 案件 court police lawyer judge | n 箱子；盒子 pack heavy phone carry luggage open | n 病例 flu disease
cast: n 演员阵容 | n 石膏 arm leg | v 投；抛
catch: v 抓住；接住 | v 赶上 bus train flight plane | v 染上 cold flu virus | v 听清 name sorry say | n 隐藏的问题
cell: n 细胞 | n 牢房 prison police | n 手机 _+phone | n 单元格 spreadsheet
certain: a 确定的 | a 某个；某些 _+NN
chair: n 椅子 | n 主席 committee department | v 主持
chance: n 机会 | n 可能性 _+of _+that
change: v 改变 | v 换乘 train bus line station platform | v 更换 clothes shirt sheet bulb tyre | v 兑换 money dollar currency euro | n 变化 | n 零钱 keep+the+_ your+_ pound coin spare cash note
channel: n 频道 | n 渠道 official sale communication | n 海峡 ferry cross
character: n 性格 | n 角色 film book story main novel play | n 字符 chinese password write
charge: v 收费 | v 充电 phone battery laptop | v 指控 police murder theft crime | n 费用 | n 指控 police criminal murder
check: v 检查；核对 | n 检查 | n 账单 restaurant waiter please | n 支票 write cash bank
chest: n 胸部 | n 箱子 drawer wooden treasure
chip: n 薯条；薯片 | n 芯片 computer card memory phone | n 缺口 cup tooth windscreen
class: n 课；班级 | n 等级；舱位 first+_ business+_ economy+_ second+_ standard+_ | n 阶层 middle+_ working+_
clean: a 干净的 | v 清洁
clear: a 清楚的 | a 晴朗的 sky day | a 清澈的 water | v 清除；清理
close: v 关 _+AT0 _+DPS _+at+CRD we+AV0+_ NN2+_+PUN | ar 近的 _+to very+_ too+_ so+_ quite+_ | a 亲密的 _+friend family | n 结束
club: n 俱乐部；社团 | n 球杆 golf+_
coach: n 教练 | n 长途汽车 station by+_ ticket travel airport | n 车厢 train seat | v 指导
coat: n 外套 | n 涂层 paint
cold: a 冷的 | n 感冒 a+_+PUN have+a+_ catch+a+_ bad+_ | n 寒冷 the+_+PUN
company: n 公司 | n 陪伴 keep enjoy good+_
complete: v 完成 | v 填写 form | a 完整的；完全的
concern: n 担忧 | v 涉及 | v 使担心
condition: n 状况 | n 条件 term one+_ on+_ | n 疾病 medical heart skin
conduct: v 进行；实施 | v 指挥 orchestra | n 行为
content: n 内容 | a 满足的 be+_ feel+_ _+with | n 含量 fat sugar alcohol
contract: n 合同 | v 收缩 | v 感染 disease virus
cook: v 做饭；煮 | n 厨师
cool: a 凉爽的 | a 酷的 really that+is+_ so+_ look | v 冷却
copy: n 副本；一份 | v 复制 | v 抄袭 homework exam answer
count: v 数 | v 算数；重要 not what | n 计数
counter: n 柜台 | v 反驳
country: n 国家 | n 乡下 countryside cottage village
couple: n 夫妇；情侣 | n 两三个 _+of
course: n 课程 | n 一道菜 main+_ meal menu dinner | n 球场 golf+_ | n 疗程 antibiotic treatment | n 航向 ship
court: n 法庭 | n 球场 tennis basketball badminton
cover: v 覆盖 | v 承保；支付 insurance policy cost expense warranty | v 涵盖 topic course chapter lecture | n 封面；罩子 | n 保险范围 insurance full extra
crane: n 起重机 | n 鹤 bird fly
crash: vn 碰撞 | v 死机 computer laptop app system server
credit: n 信用 | n 学分 course module semester | n 功劳 deserve take give | n 余额 phone store | v 存入
cross: v 穿过 | a 生气的 be+_ get+_ | n 十字；叉号
cry: v 哭 | v 喊叫 help | n 叫声
current: a 当前的 | n 水流 river sea strong swim | n 电流 electric
cut: v 切；剪 | v 削减 cost price budget job tax | n 伤口 finger deep hand | n 削减 pay budget price tax
date: n 日期 | n 约会 on+a+_ first+_ blind+_ girlfriend boyfriend | v 约会 | n 枣 eat dried
deal: n 交易；协议 | v 处理 | n 大量 great+_+of good+_+of
decline: vn 下降 | v 拒绝 offer invitation card payment
degree: n 学位 | n 度 CRD+_ temperature | n 程度 some+_ certain+_ _+of
deliver: v 递送 | v 发表 speech lecture | v 兑现 promise result
deposit: n 押金 | n 存款 bank account | v 存入
desert: n 沙漠 | v 抛弃
develop: v 发展 | v 开发 software app product | v 患上 symptom cancer rash fever
die: v 死 | v 没电 phone battery
direction: n 方向 | n 指示 follow give ask
dish: n 菜 | n 盘子 wash do+the+_
down: rp 向下 | a 情绪低落的 feel+_ | a 出故障的 system server website network internet
draft: n 草稿 | v 起草
draw: v 画 | v 拉 curtain | v 吸引 attention crowd | v 提取 money cash | n 平局
dress: n 连衣裙 | v 穿衣 | v 包扎 wound
drill: n 钻 | n 演习；练习 fire+_ | v 钻孔
drink: v 喝 | n 饮料
drive: v 开车 | v 驱使 crazy mad growth | n 车程 | n 硬盘 hard+_ usb file shared
drop: v 掉落 | v 下降 price temperature sale rate | v 放弃 course subject class idea | v 让……下车 _+PNP+at | n 滴 | n 下降 _+in
dry: a 干的 | v 弄干
duck: n 鸭子 | v 低头躲避
due: a 到期的 | a 预计到达的 train bus flight baby | a 由于 _+to
duty: n 职责 | n 关税 customs pay import free
engaged: a 订婚的 | a 占线的 line phone | a 忙于 _+in
even: r 甚至 | r 更加 _+AJC _+more | a 偶数的 _+number | a 平的；均匀的
excuse: n 借口 | v 原谅
exercise: nv 锻炼 | n 练习 grammar page book homework | v 行使 right
expect: v 预料；期待 | v 怀孕 baby
experience: n 经验 | n 经历 an+_ a+AJ0+_ | v 经历
express: v 表达 | an 特快的
face: n 脸 | v 面对
fail: v 失败；未能 | v 不及格 exam test course | v 出故障 engine brake
faint: v 晕倒 | a 微弱的 | a 头晕的 feel+_
fair: a 公平的 | n 展会；集市 trade+_ job+_ book+_ the+_+PUN | a 浅色的 hair skin
fall: v 落下；跌倒 | v 下降 price temperature sale rate | n 下降；跌倒 | n 秋天 in+the+_ last+_ this+_
fan: n 迷；粉丝 | n 风扇 hot ceiling electric turn switch
fast: ar 快 | v 禁食
feel: v 感觉 | v 认为 _+that | n 感觉
field: n 田地 | n 领域 research expert study work | n 场地 football sports | n 字段 form required
figure: n 数字 | n 身材 slim keep | n 人物 public important historical | n 图表 _+CRD | v 认为
file: n 文件 | v 提交 report claim complaint | v 归档
film: n 电影 | v 拍摄
find: v 找到；发现 | v 觉得 _+it+AJ0 _+it+AV0+AJ0
fine: ar 好的 | n 罚款 a+_+PUN pay CRD+_ parking+_ the+_ | v 罚款 be+_+CRD | a 细的 sand hair
fire: n 火；火灾 | v 解雇 | v 开火 gun shot
firm: n 公司 | a 坚定的 | a 结实的 mattress bed
fish: n 鱼 | v 钓鱼
fit: v 合身；适合 | v 容纳 _+in _+into | v 安装 kitchen lock alarm | a 健康的 | n 合适的人或物
fix: v 修理 | v 确定 date time price | n 解决办法
flat: n 公寓 | a 平的 | a 没气的 tyre tire | a 没电的 battery | a 固定的 _+rate _+fee
floor: n 地板 | n 楼层 ORD+_ ground+_ top+_ which+_
fly: v 飞；乘飞机 | n 苍蝇
follow: v 跟随 | v 遵循 rule instruction advice | v 听懂 not+_ not+quite+_
foot: n 脚 | n 英尺 CRD+_
force: n 力量 | v 强迫
form: n 表格 | n 形式 _+of | v 形成
found: v 创立 be+_+in+CRD
free: a 免费的 | a 有空的 PNP+be+_ be+you+_ _+time tomorrow tonight | a 自由的 _+to country speech set | a 空着的 seat | v 释放
full: a 满的 | a 吃饱的 i+am+_ eat | a 完整的；全部的 _+name _+refund _+price
function: n 功能 | n 函数 math call value | v 运转
game: n 游戏 | n 比赛 football win team basketball
gas: n 煤气；气体 | n 汽油 car station tank
get: v 得到 | v 变得 _+AJ0 _+AJC _+VVN | v 到达 _+to _+home _+there _+here | v 明白 not+_+it joke | v 拿；买 _+PNP+AT0 | v 有 have+_
glass: n 玻璃 | n 玻璃杯 a+_ _+of wine water
goal: n 目标 | n 进球 score football match
grade: n 成绩 | n 年级 ORD+_ | v 评分
ground: n 地面 | n 理由 _+for what+_ | a 磨碎的 _+coffee _+beef _+pepper
grow: v 成长；增长 | v 种植 vegetable rice tomato flower farmer | v 变得 _+AJ0
hand: n 手 | v 递给
handle: v 处理 | n 把手
hard: a 难的 | r 努力地 work+_ study+_ try+_ | a 硬的 bed rock surface chair bread | r 猛烈地 rain hit push
head: n 头 | n 负责人 _+of | v 前往 | v 领导 team department
heavy: a 重的 | a 大量的；严重的 rain traffic snow smoker
help: vn 帮助 | v 忍住 can+not+_+VVG
hire: v 租用 | v 雇用 staff people someone company manager him her you | n 租用
hit: v 打；撞 | n 热门作品
hold: v 拿着 | v 举行 meeting party event election | v 保留 room table seat reservation | v 容纳 people litre | v 别挂电话 line please+_+PUN | n 抓握
hot: a 热的 | a 辣的 spicy chilli curry sauce pepper
house: n 房子 | v 容纳；给……提供住处
interest: n 兴趣 | n 利息 rate loan bank pay saving percent account | n 利益 best+_ conflict public+_ | v 使感兴趣
iron: n 铁 | n 熨斗 shirt board borrow an+_ | v 熨
issue: n 问题 | n 期 magazine journal | v 签发；发布
jam: n 果酱 | n 堵塞 traffic+_ paper+_ stuck | v 卡住
just: r 只是；就 | r 刚刚 have+_ _+VVD _+VVN _+now | r 正好 _+right _+what | a 公正的
keep: v 保持；保留 | v 不断 _+VVG
key: n 钥匙 | an 关键 _+to+success _+point _+factor _+issue | n 按键 press keyboard
kid: n 孩子 | v 开玩笑
kind: n 种类 _+of | a 友善的 be+_ very+_ so+_ how+_ very+_+of
land: n 土地 | v 降落 | v 获得 job contract
last: ap 上一个 _+week _+year _+night _+month _+time | ap 最后的 the+_ | v 持续 _+for _+CRD long will+_
late: ar 迟的；晚的 | a 已故的 DPS+_+husband DPS+_+wife DPS+_+father DPS+_+mother
lay: v 放置 | v 下（蛋） egg
lead: v 带领 | v 导致；通向 _+to | n 领先 | n 铅 pipe paint poisoning metal heavy pencil made+of+_ contain | n 线索 police | n 牵引绳；导线 dog
leaf: n 叶子 tree green autumn fall tea plant
lean: v 倚靠 | a 瘦的
leave: v 离开 | v 留下 _+DPS message tip _+it key bag be+_ | n 假期 annual+_ sick+_ maternity+_ on+_
left: nar 左边 turn+_ the+_ your+_ my+_ | a 剩下的 CRD+_ any only none nothing CRD+NN+_ no+NN+_
lesson: n 课 | n 教训 learn teach+PNP+a+_
let: v 让 | v 出租 flat room to+_+PUN
letter: n 信 | n 字母 capital alphabet spell word
lie: v 躺 bed floor sofa beach _+down _+on | v 说谎 _+to _+about truth never | n 谎言 | v 位于；在于 problem north south
life: n 生活；生命 save DPS+_
lift: n 电梯 | n 搭便车 give+PNP+a+_ need+a+_ want+a+_ | v 举起
light: n 灯；光 | a 轻的 bag carry weight suitcase heavy very+_ | a 浅色的 _+blue _+green _+grey _+brown | a 清淡的 meal lunch | v 点燃
like: v 喜欢 | p 像 look+_ sound+_ be+_ | v 想要 would+_ would+PNP+_
line: n 线 | n 队 wait stand long in+_ | n 线路 phone train busy underground bus | n 行；台词 read page write ORD+_ | v 排列
live: v 居住；生活 | ar 现场的；直播的 _+music _+show _+concert _+band broadcast | a 活的 _+animal _+fish
lock: v 锁上 | n 锁
long: ar 长的；长久地 | v 渴望
look: v 看 | v 看起来 _+AJ0 _+like _+AV0+AJ0 | n 看 | n 样子；神情 face new
lose: v 丢失 | v 输 game match team | v 减轻 weight
lot: n 许多 | n 场地 parking+_
mad: a 疯的 | a 生气的 _+at _+with | a 着迷的 _+about
major: a 主要的 | n 专业 | v 主修
make: v 做；制造 | v 使 _+PNP+AJ0 _+PNP+VV | v 挣 money profit | n 品牌
manage: v 管理 | v 设法做到 _+to can
mark: n 分数 | n 痕迹 wall shirt dirty leave skin | v 标记 | v 批改 essay exam paper
match: n 比赛 | n 火柴 light strike box candle | v 相配；相符 | n 相配的人或物 perfect good
matter: n 事情 | v 要紧 | n 物质 organic dark
may: p 可以；可能 | n 五月 in+_ of+_ CRD+_ ORD+_ _+CRD _+ORD
mean: v 意思是 | v 打算 _+to | a 刻薄的 be+_ so+_ | a 吝啬的 money | a 平均的 value
measure: v 测量 | n 措施
meet: v 见面；遇见 | v 满足；达到 need requirement deadline target standard demand
memory: n 记忆 | n 内存 computer phone card laptop
mind: v 介意 | v 当心 step gap head | n 头脑；想法
mine: p 我的 | n 矿 coal+_ gold+_ a+_ the+_ | v 开采
minute: n 分钟 | n 会议记录 take+the+_ | a 微小的 _+detail _+amount _+particle _+quantity _+trace
miss: v 错过 | v 想念 family home friend _+you parent mother much | n 小姐
model: n 模型 | n 型号 car phone new latest | n 模特 fashion | n 榜样 role+_
mole: n 痣 | n 鼹鼠 garden dig
mouse: n 老鼠 | n 鼠标 computer click keyboard wireless
move: v 移动 | v 搬家 house flat _+to+NP0 city | v 感动 deeply tear | n 举动
nail: n 指甲 | n 钉子 hammer wall wood tyre | v 钉
name: n 名字 | v 命名；说出名称
nature: n 自然 | n 性质；本性 _+of human+_ by+_
net: n 网 | a 净的 _+profit _+income _+weight
note: n 笔记；便条 | n 纸币 pound+_ CRD+_ cash change | n 音符 sing music high | v 注意；记下
notice: v 注意到 | n 通知
novel: n 小说 | a 新颖的
number: n 数字；号码 | n 数量 _+of
nurse: n 护士 | v 护理
nut: n 坚果 | n 螺母 bolt
object: n 物体 | v 反对 | n 宾语 verb sentence
odd: a 奇怪的 | a 奇数的 _+number | a 偶尔的 the+_
open: v 打开 | a 开着的；营业的
operation: n 手术 | n 运作 business company system | n 行动 police military rescue
order: v 点（餐）；订购 | n 订单 | n 顺序 alphabetical right+_ wrong+_ word+_ | nv 命令 judge officer soldier obey court
organ: n 器官 | n 管风琴 church play
own: ap 自己的 DPS+_ | v 拥有
pack: v 打包 | n 一包
palm: n 手掌 | n 棕榈树 tree beach oil
paper: n 纸 | n 论文 publish research write submit | n 报纸 read morning | n 试卷 exam
park: n 公园 | v 停车
part: n 部分 | n 零件 spare+_ engine replace | n 角色 play actor | v 分开
party: n 聚会 | n 政党 political vote election | n 一方 third+_ both+_ | n 一行人 _+of table
pass: v 经过 | v 通过 exam test interview law | v 递 salt _+me ball | n 通行证 | n 及格 exam mark
past: n 过去 | p 过了；经过 half+_ quarter+_ CRD+_ walk+_ go+_ | a 过去的
patient: n 病人 | a 耐心的 be+_ very+_
pay: v 付款 | n 工资
perfect: a 完美的 | v 使完善
perform: v 表演 | v 表现 well badly | v 执行 task operation test
performance: n 表现 | n 演出 theatre ticket concert tonight stage
period: n 时期 | n 月经 pain DPS+_ | n 句号 sentence comma
permit: v 允许 | n 许可证
pick: v 挑选 | v 摘 apple flower fruit strawberry | n 选择
picture: n 图片；照片 | v 想象
pitch: n 球场 | n 推销 sales investor | n 音高 voice high | v 推销 | v 搭（帐篷） tent
place: n 地方 | n 名额 course university offer | n 名次 ORD+_ | v 放置 | v 下（订单） order
plain: a 朴素的；原味的 | a 清楚的 english | n 平原
plant: n 植物 | n 工厂 power+_ nuclear worker chemical | v 种植
play: v 玩 | v 演奏 piano guitar violin instrument | v 打（球）；踢（球） football tennis basketball badminton | v 播放 music song video | v 扮演 role part | n 戏剧
plot: n 情节 | n 小块土地 land | nv 密谋 kill against
point: n 要点；观点 | n 意义 no+_ what+is+the+_ | n 分 CRD+_ score | n 时刻；地点 this+_ some+_ meeting+_ | v 指
policy: n 政策 | n 保单 insurance cover claim
polish: v 擦亮 | n 上光剂 nail+_ shoe+_ | a 波兰的 speak+_ be+_ poland
pool: n 游泳池 | n 台球 play+_ _+table | v 集中
poor: a 贫穷的 | a 差的 quality service health performance result signal | a 可怜的 _+thing _+you
position: n 位置 | n 职位 apply job offer manager | n 立场；处境 difficult
post: nv 邮寄；邮件 | v 发布 online photo website | n 帖子 blog online | n 职位 apply
pound: n 英镑 | n 磅 weigh _+of lose | v 猛击
power: n 力量；权力 | n 电力 cut electricity plant supply station off | v 驱动
practice: n 练习 | n 做法；实践 common+_ in+_ best+_ | n 诊所 doctor dental | v 练习
present: n 礼物 | a 出席的 be+_ | an 现在 at+_ _+situation _+tense | v 展示；提出
press: v 按 | n 新闻界
pretty: r 相当 _+AJ0 _+AV0 _+much | a 漂亮的
produce: v 生产 | v 出示 passport evidence ticket | n 农产品 fresh+_ local+_
program: n 程序 | n 项目 exchange training degree | n 节目 tv watch | v 编程
progress: n 进步；进展 | v 取得进展
project: n 项目 | v 预计 | v 投影 screen wall image
promote: v 促进 | v 提拔 be+_ get+_ manager | v 推广 product brand
promotion: n 晋升 | n 促销 sale discount special product
property: n 房产；财产 | n 特性 chemical physical
pupil: n 学生 | n 瞳孔 eye
quarter: n 四分之一 | n 一刻钟 _+past _+to hour | n 季度 ORD+_ this+_ sale profit
race: n 赛跑；比赛 | n 种族 religion gender human+_ | v 比赛；疾行
raise: v 提高；举起 | v 筹集 money fund charity | v 抚养 child kid family | v 提出 question issue concern point | n 加薪
rare: a 罕见的 | a 三分熟的 steak medium
rate: n 比率 | n 价格；费率 room hourly daily night exchange | v 评价
reach: v 到达；达到 | v 联系上 phone number email | v 够到 shelf | n 可及范围
rear: na 后部 | v 饲养
reception: n 前台 | n 信号 phone poor signal | n 招待会 wedding
record: n 记录 | n 唱片 music vinyl | v 记录；录制
reference: n 参考 | n 推荐信 employer letter landlord job | n 编号 booking+_ _+number
refuse: v 拒绝 | n 垃圾
relation: n 关系 | n 亲戚 friend distant
reservation: n 预订 | n 保留意见 _+about
rest: nv 休息 | n 其余部分 the+_
resume: v 继续；恢复 | n 简历
return: v 返回 | v 归还；退还 book _+it _+this key item car | n 返回 | na 往返票 single ticket | n 回报 investment
review: vn 审查；回顾 | n 评论 online read write good bad | v 复习 exam lesson note
rich: a 富有的 | a 丰富的 _+in history | a 油腻的；浓郁的 cake sauce food
right: a 正确的 | nar 右边 turn+_ the+_+PUN your+_ on+the+_ left _+hand _+side | n 权利 _+to human+_ | r 正好；就 _+here _+there _+now _+PRP
ring: n 戒指 | v 打电话 | v 响 bell phone+_ phone+be+_ alarm | n 环
rise: vn 上升 | n 加薪 pay+_ ask | v 升起 sun
rock: n 岩石 | n 摇滚乐 music band concert | v 摇晃
roll: v 滚动；卷 | n 小圆面包 bread butter | n 一卷 _+of
room: n 房间 | n 空间 enough+_ no+_ make+_ more+_ _+for much+_
rose: n 玫瑰
rough: a 粗糙的 | a 大致的 idea estimate guess draft | a 艰难的 day time night week
round: a 圆的 | pr 围绕；在周围 | n 一轮
row: n 排 | n 争吵 have+a+_ _+with _+about big+_ terrible+_ | v 划船
rule: n 规则 | v 统治 | v 裁定 court judge
run: v 跑 | v 经营 business company shop restaurant hotel | v 运行 program test train bus engine software | v 流 water nose tap river | n 跑步
safe: a 安全的 | n 保险箱 the+_+PUN a+_+PRP
sale: n 销售 | n 减价促销 on+_ in+the+_ summer+_
save: v 节省；存（钱） | v 救 life doctor | v 保存 file document work | v 留 seat
saw: n 锯子 a+_
scale: n 规模 | n 秤 weigh bag kitchen | n 等级 _+of+CRD | n 鳞 fish
scene: n 场景 | n 现场 crime accident police
score: n 分数 | v 得分
screen: n 屏幕 | v 筛查 | v 放映 film
seal: v 密封 | n 海豹 sea swim zoo | n 封条；印章
season: n 季节 | n 赛季；一季 football team episode | v 调味
seat: n 座位 | v 使就座；容纳
second: pa 第二 | n 秒 a+_+PUN CRD+_ few+_
see: v 看见 | v 明白 i+_+PUN _+what+you+mean _+why | v 见；看（医生） doctor dentist _+you
sense: n 感觉 | n 意义 word in+a+_ | v 察觉
sentence: n 句子 | nv 判刑 prison judge jail court
serve: v 服务 | v 供应 breakfast lunch dinner food _+with | v 发球 tennis
service: n 服务 | n 班次 train bus | nv 保养 car boiler
set: v 设定；放置 | v 落下 sun | n 一套 | a 固定的 _+menu | a 准备好的 all+_
settle: v 解决 | v 定居 _+in | v 结清 bill account
shape: n 形状 | n 状况 good+_ bad+_ | v 塑造
share: v 分享；合用 | n 份额 | n 股票 price buy sell stock
sharp: a 锋利的 | a 急剧的 rise fall increase drop turn | a 剧烈的 pain | r 整 CRD+_ o'clock+_
sheet: n 床单 | n 一张（纸） paper answer
shift: n 轮班 | vn 转移；转变 _+in _+from
ship: n 船 | v 运送
shoot: v 射击 | v 拍摄 film video photo scene
shop: n 商店 | v 购物
short: a 短的 | a 矮的 he she man tall | a 短缺的 _+of _+on
shot: n 射击 | n 一份（浓缩咖啡或烈酒） espresso extra coffee vodka | n 注射 flu | n 尝试 give | n 镜头 camera
show: v 给……看；表明 | n 演出；节目
shower: nv 淋浴 | n 阵雨 rain weather forecast sunny
sick: a 生病的 | a 恶心的 feel+_
side: n 一边 | n 配菜 salad chips dish order
sign: n 标志 | n 迹象 _+of | v 签名
single: a 单个的 | a 单身的 PNP+be+_ married | na 单程票 return ticket | a 单人的 _+room _+bed
sink: n 水槽 | v 下沉
skip: v 跳过 | v 蹦跳 rope
slip: v 滑倒 | n 纸条 | n 小错误 tongue
smart: a 聪明的 | a 整洁漂亮的 look suit dress clothes
smoke: v 吸烟 | n 烟
soft: a 柔软的 | a 不含酒精的 _+drink | a 轻柔的 voice music
sole: a 唯一的 | n 鞋底；脚底
solution: n 解决办法 | n 溶液 salt chemical saline
sort: n 种类 | v 分类；整理 | v 解决 problem be+_ get
sound: n 声音 | v 听起来 | a 合理的；可靠的
sow: v 播种 | n 母猪
space: n 空间 | n 太空 rocket astronaut outer+_ earth | n 车位 parking+_
spare: a 备用的 | a 空闲的 _+time | v 抽出；匀出
spell: v 拼写 | n 一段时间 | n 咒语 magic cast witch
spend: v 花（钱） | v 度过 time day weekend holiday year hour night week
spirit: n 精神 | n 烈酒 wine beer drink
spot: n 地点 | n 斑点 skin red face | v 发现
spring: n 春天 | n 弹簧 mattress bed metal | n 泉 hot+_ water | v 跳
square: n 广场 | an 正方形 shape circle draw | a 平方的 _+metre _+meter _+foot
stable: a 稳定的 | n 马厩
stage: n 阶段 | n 舞台 on+_ actor perform sing theatre | v 上演
stamp: n 邮票 | nv 盖章 passport visa
stand: v 站 | v 忍受 can+not+_ | n 摊位；架子
star: n 星星 | n 明星 film movie pop football | v 主演
state: n 状态 | n 州；国家 government california school | v 陈述
statement: n 声明；陈述 | n 对账单 bank+_ account
station: n 车站 | n 局；所 police+_ fire+_ | n 电台 radio+_
stay: v 停留；住 | v 保持 _+AJ0 | n 逗留
step: n 步；步骤 | n 台阶 mind stone climb door | v 迈步；踩
stick: v 粘；卡住 | n 棍
still: r 仍然 | a 静止的 stand+_ keep+_ sit+_ stay+_ | a 不含气的 _+water _+or sparkling
stock: n 库存 | n 股票 market price invest | n 高汤 chicken+_ soup | v 备货
stop: v 停止 | v 阻止 from | n 车站
store: n 商店 | v 储存
story: n 故事 | n 新闻报道 news newspaper
straight: r 直接；笔直地 | a 直的 | a 坦率的 answer
stress: n 压力 | n 重音 syllable word | v 强调
strike: n 罢工 | v 打；袭击 | v 罢工 worker union driver | v 让……觉得 _+me
strong: a 强壮的；强烈的 | a 浓的 coffee tea
study: v 学习 | n 研究 | n 学业 DPS+_ | n 书房 room bedroom desk
subject: n 科目 | n 主题 change email conversation | n 主语 verb sentence | a 取决于；须经 _+to | v 使遭受
suit: n 西装 | v 适合
support: vn 支持 | v 供养 family child
suspect: v 怀疑 | n 嫌疑人
swallow: v 吞咽 | n 燕子
sweet: a 甜的 | a 贴心的 _+of+you how+_ | n 糖果
switch: n 开关 | v 转换
table: n 桌子 | n 表格 figure data column show chart
tablet: n 药片 | n 平板电脑 phone laptop screen app
take: v 拿；带 | v 花费（时间） minute hour long day week time | v 乘坐 bus train taxi flight lift | v 服用 tablet pill medicine antibiotic | v 拍 photo picture | v 接受 card cash offer job | v 参加 exam test course class
tank: n 箱；罐 | n 坦克 army soldier war
tap: n 水龙头 | v 轻触
taste: n 味道 | n 品味 good+_+in music | v 尝；尝起来
tear: v 撕 | n 眼泪 eye cry cheek in+_ into+_ | n 裂口 shirt jacket dress sleeve page fabric
tell: v 告诉 | v 分辨 can+_ can+not+_ difference
temperature: n 温度 | n 发烧 have+a+_ high+_
term: n 学期 | n 术语 technical mean word | n 条款 condition contract agree | n 期限 long+_ short+_
test: nv 测试；考试 | n 化验 blood+_
text: n 文本 | nv 短信 send phone _+me _+you message
tie: n 领带 | v 系 | n 平局 game match score | n 联系 family close
time: n 时间 | n 次 CRD+_ ORD+_ many+_ every+_ several+_ | v 计时
tip: n 小费 | n 建议 useful some+_ any+_ _+for _+on | n 尖端 finger tongue nose | v 给小费
tired: a 累的 | a 厌倦的 _+of
toast: n 吐司 | nv 祝酒 glass propose raise
too: r 太 _+AJ _+AV0 _+much _+many | r 也 _+PUN
top: n 顶部 | n 上衣 wear skirt size | a 最高的；顶尖的 | v 超过
touch: vn 触摸 | v 感动 deeply kindness
tough: a 艰难的 | a 咬不动的 meat steak | a 强硬的 negotiator
track: n 轨道；小路 | n 曲目 album song | v 追踪
train: n 火车 | v 训练
treat: v 对待 | v 治疗 doctor infection disease patient | vn 款待 DPS+_ dinner lunch
trial: n 试用；试验 | n 审判 court judge murder jury
trip: n 旅行 | v 绊倒
trunk: n 树干 | n 后备厢 car luggage | n 象鼻 elephant
try: vn 尝试 | v 努力 _+to
turn: v 转 | v 变成 _+AJ0 _+CRD | n 轮次 DPS+_ | n 转弯
type: n 类型 | v 打字
upset: a 难过的 | a 不舒服的 stomach | v 使难过
use: v 使用 PUN+_+NN PUN+_+NP0 PUN+_+AJ | n 用途；使用
view: n 景色 | n 观点 in+DPS+_ _+on opinion point | v 看
volume: n 音量 | n 量；体积 _+of | n 卷 book
warm: a 温暖的 | v 加热
watch: v 观看 | v 当心；照看 step bag head | n 手表
water: n 水 | v 浇水
wave: n 波浪 | v 挥手
way: n 方法 | n 路；方向 on+the+_ this+_+PUN which+_ lose long+_ home | r 远远地 _+too
wear: v 穿；戴 | n 磨损
well: r 好 | p 嗯 PUN+_+PUN | a 健康的 feel+_ feel+AV0+_ get+_ | n 井 a+_ the+_
while: p 当……时 | n 一会儿 a+_
will: p 将；会 | n 意志 | n 遗嘱 die lawyer leave write
wind: n 风 | v 缠绕；上发条 | v 蜿蜒 road river path
work: vn 工作 | v 运转；起作用 not+_ it+_ machine printer key card wifi heating medicine | n 作品 art artist
wound: n 伤口 | v 使受伤 be+_ soldier badly
yard: n 院子 | n 码 CRD+_
yet: r 还；已经 | p 然而 PUN+_ and+_
