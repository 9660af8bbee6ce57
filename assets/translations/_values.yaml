# The words that fill placeholders. A value is read from left to right, by the longest entry. Model-written.
",": ，
and: 和
with: 加
(a|an): 一份
"{count}": "{count}份"

# Payment, names and travel
by card: 刷卡
in cash: 用现金
by phone: 用手机
paying by card: 刷卡付款
paying in cash: 用现金付款
paying by phone: 用手机付款
(for|under) {name}: 名字是 {name}
flying to {destination}: 飞往 {destination}
"{count} (bag|bags)": "{count}件行李"
"{count} (bag|bags) to check in": 托运{count}件行李
no bags: 没有行李
no bags to check in: 没有行李要托运
a window seat: 靠窗的座位
an aisle seat: 靠过道的座位
a middle seat: 中间的座位

# Hotel
"{count} (night|nights)": "{count}晚"
for {count} (night|nights): 住{count}晚
"{due} a night": 每晚{due}
a single room: 一间单人房
a double room: 一间大床房
a twin room: 一间双床房
a family room: 一间家庭房
a suite: 一间套房
breakfast: 早餐
with breakfast: 含早餐
no breakfast: 不含早餐

# Food and drink
the salmon: 三文鱼
the roast chicken: 烤鸡
the mushroom risotto: 蘑菇烩饭
(latte|lattes): 拿铁
(mocha|mochas): 摩卡
(cappuccino|cappuccinos): 卡布奇诺
(flat white|flat whites): 馥芮白
(cortado|cortados): 可塔朵
(macchiato|macchiatos): 玛奇朵
(americano|americanos): 美式咖啡
(espresso|espressos): 浓缩咖啡
(chai latte|chai lattes): 印度香料奶茶
(matcha latte|matcha lattes): 抹茶拿铁
(hot chocolate|hot chocolates): 热巧克力
(tea|teas): 茶
(green tea|green teas): 绿茶
(croissant|croissants): 牛角包
(muffin|muffins): 玛芬蛋糕
(brownie|brownies): 布朗尼
small: 小杯
medium: 中杯
large: 大杯
decaf: 低因
iced: 冰
warmed: 加热的
whole milk: 全脂奶
semi-skimmed milk: 半脱脂奶
skimmed milk: 脱脂奶
oat milk: 燕麦奶
almond milk: 杏仁奶
soy milk: 豆奶
coconut milk: 椰奶
(with|) no milk: 不加奶
vanilla syrup: 香草糖浆
caramel syrup: 焦糖糖浆
hazelnut syrup: 榛果糖浆
chocolate sauce: 巧克力酱
an extra shot: 额外一份浓缩
to take away: 打包带走
for here: 在这儿用

# Topics of free talk
travel: 旅行
food: 美食
cooking: 烹饪
films: 电影
TV: 电视
music: 音乐
books: 读书
games: 游戏
sport: 体育
exercise: 锻炼
pets: 宠物
family: 家庭
friends: 朋友
your hometown: 你的家乡
your home: 你的住所
work: 工作
studying: 学习
learning English: 学英语
weekends: 周末
your daily routine: 你的日常生活
the weather: 天气
festivals: 节日
shopping: 购物
clothes: 服装
technology: 科技
social media: 社交媒体
nature: 大自然
health: 健康
getting around: 交通
art: 艺术
childhood: 童年
the future: 未来
money: 金钱
hobbies: 爱好
