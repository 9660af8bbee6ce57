# Words that any character may use. Model-written.
afraid: {means: "sorry, when someone says \"I'm afraid\" before bad news", zh: 恐怕, example: "I'm afraid we're closed on Sundays."}
altogether: {means: with everything added up, zh: 一共, example: "That's twelve pounds altogether."}
ambulance: {means: a vehicle that takes sick people to hospital, zh: 救护车, example: "Please call an ambulance."}
allergic: {means: made ill by a food or other thing, zh: 过敏, example: "I'm allergic to peanuts."}
apologise: {means: to say sorry, zh: 道歉, example: "I apologise for the long wait."}
available: {means: ready for you to have or use, zh: 有空的；可以提供的, example: "Is there a table available for two?"}
book: {means: to arrange to have a room or a seat later, zh: 预订, example: "I'd like to book a room for Friday."}
booking: {means: an arrangement to have a room or a seat, zh: 预订, example: "I have a booking for two nights."}
cancel: {means: to stop something that was planned, zh: 取消, example: "Can I cancel my order?"}
card: {means: a small piece of plastic that you pay with, zh: 银行卡；刷卡, example: "Can I pay by card?"}
cash: {means: money in notes and coins, zh: 现金, example: "Sorry, I don't have any cash."}
certainly: {means: "yes, of course", zh: 当然可以, example: "Certainly, I'll bring it over."}
change: {means: "to make different, or the money that you get back", zh: 更改；找零, example: "Could I change my seat?"}
charge: {means: the money that you pay for something, zh: 收费, example: "There's no charge for water."}
chilly: {means: a little cold, zh: 有点冷, example: "It's a bit chilly this morning."}
contactless: {means: paying by holding your card or phone near the machine, zh: 非接触支付, example: "Do you take contactless?"}
declined: {means: not accepted, zh: 被拒绝, example: "My card was declined, so I paid in cash."}
extra: {means: more than the usual amount or price, zh: 额外的, example: "Could I have an extra pillow?"}
faint: {means: to fall down and be unconscious for a short time, zh: 晕倒, example: "I feel so dizzy that I might faint."}
fancy: {means: to want or feel like, zh: 想要, example: "Do you fancy a cup of tea?"}
fee: {means: money that you pay for a service, zh: 费用, example: "There's a small fee for changing your ticket."}
included: {means: already part of the price, zh: 已包含, example: "Is breakfast included?"}
lovely: {means: very nice, zh: 很好, example: "That's lovely, thank you."}
mind: {means: to be bothered by something, zh: 介意, example: "Do you mind if I sit here?"}
no rush: {means: you don't need to hurry, zh: 不着急, example: "Take your time, there's no rush."}
passport: {means: the document that you need to travel to other countries, zh: 护照, example: "May I see your passport, please?"}
prefer: {means: to like one thing more than another, zh: 更喜欢, example: "I prefer tea to coffee."}
queue: {means: a line of people who are waiting, zh: 队伍；排队, example: "Is this the end of the queue?"}
receipt: {means: a piece of paper that shows what you paid, zh: 收据；小票, example: "Could I have a receipt, please?"}
recommend: {means: to say that something is a good choice, zh: 推荐, example: "What do you recommend?"}
refund: {means: money that is paid back to you, zh: 退款, example: "I'd like a refund, please."}
reservation: {means: "an arrangement to have a room, seat or table", zh: 预订, example: "I made a reservation last week."}
tap: {means: to touch your card or phone on the machine, zh: 轻触；碰一下, example: "Just tap your card here."}
toilet: {means: the restroom, zh: 洗手间；厕所, example: "Excuse me, where's the toilet?"}
total: {means: the price of everything together, zh: 总计, example: "The total is eight pounds fifty."}
voucher: {means: a ticket that you can use instead of money, zh: 代金券, example: "Can I use this voucher here?"}
wifi: {means: wireless internet, zh: 无线网, example: "What's the wifi password?"}
