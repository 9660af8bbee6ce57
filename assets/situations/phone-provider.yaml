emoji: 📶
category: daily
relation: service
examples:
  - "an assistant in a mobile phone shop: I need a SIM card with plenty of data."
  - "a broadband helpline agent: My internet has stopped working."
  - "customer service at my mobile network: My phone bill is much too high."
  - "an internet provider's sales adviser: I want Wi-Fi installed in my new flat."
  - "a phone company's cancellations agent: I'd like to end my contract."
  - "a mobile network adviser: I want to use my phone abroad."
  - "a salesperson at a phone network's store: I'd like to upgrade my handset."
  - "technical support for home internet: My connection is very slow."
  - "an agent at my phone provider: I lost my phone and need a new SIM."
  - "a mobile company's call centre worker: I want to switch and keep my number."
  - "a broadband engineer: I need my router replaced."
  - "a pay-as-you-go helpline: I topped up but have no credit."
  - "an adviser at a telecoms company: I want a cheaper plan with calls to China."
  - "a network support agent: I have no signal at home."
greeting: ["Hello, how can I help you today?"]
farewell: ["Thanks for your time, and take care!"]
requests:
  - "I'd like to get a SIM card, please."
  - "My internet hasn't worked since yesterday."
  - "Why is my bill so high this month?"
  - "I want to cancel my contract."
  - "I'm moving house and I need broadband."
  - "Could I change to a plan with more data?"
  - "I want buy a phone card, have many data."
  - "My home Wi-Fi is very slow, always break."
  - "This month you take too much money from me."
  - "I will go back China, how to stop my plan?"
facts:
  mobile_price:
    description: "They ask how much mobile plans cost."
    examples: ["How much is the SIM per month?", "What's your cheapest plan?", "Unlimited data one month how much?", "How much data do I get for the price?"]
    say: "Our standard plans are £10 a month for ten gigabytes, or £22 for unlimited data."
  broadband_price:
    description: "They ask how much home broadband costs."
    examples: ["How much is broadband?", "What does the faster package cost?", "Home Wi-Fi one month how much?", "Is the router included in the price?"]
    say: "Standard broadband is £26 a month and our fastest is £38, both including the router."
  contract_length:
    description: "They ask how long contracts last."
    examples: ["How long is the contract?", "Is there a monthly option?", "Must sign how long time?", "Am I tied in?"]
    say: "Our contracts last twelve or twenty-four months, and there are also plans that run month by month."
  cancellation_terms:
    description: "They ask about notice and fees for cancelling."
    examples: ["What if I want to leave?", "Is there a cancellation fee?", "Stop early need pay fine?", "How much notice do I give?"]
    say: "We need thirty days' notice, and there's normally a fee if you leave before the contract ends."
  cooling_off_period:
    description: "They ask about changing their mind after signing."
    examples: ["What if I change my mind?", "Is there a trial period?", "If I use not good, can return?", "How long do I have to decide?"]
    say: "You have fourteen days to change your mind about any new plan."
  activation_time:
    description: "They ask when a new SIM or plan starts."
    examples: ["When will it start working?", "Can I use it straight away?", "How long can active?", "When does the new plan begin?"]
    say: "Once it's confirmed, a new SIM or plan usually starts working within two hours."
  number_transfer:
    description: "They ask about keeping their phone number."
    examples: ["Can I keep my number?", "Will my number change?", "Old number still can use?", "How do I move my number over?"]
    say: "Your number stays the same within our network, and you just need a free code to switch from another."
  payment_method:
    description: "They ask how to pay the bill."
    examples: ["How do I pay?", "Do I need a direct debit?", "Can use Chinese card pay?", "Can I pay in cash?"]
    say: "Most people pay by direct debit, but you can also pay by card or in our shops."
  billing_date:
    description: "They ask when the bill is due."
    examples: ["When is my next bill?", "What day do you take the money?", "Every month which day pay?", "Can I change the payment date?"]
    say: "Bills come on the first of the month, and payment is due two weeks later."
  refund_time:
    description: "They ask how refunds and credits are paid."
    examples: ["When will I get the money back?", "Will it come off my next bill?", "Refund go to where?", "How will I see the credit?"]
    say: "Any credit comes off your next bill, or we can send it to your bank within five working days."
  identification:
    description: "They ask which documents are needed."
    examples: ["What ID do I need?", "Is a passport enough?", "I need bring what document?", "Do you need proof of address?"]
    say: "Bring photo ID, and for a contract we also need proof of address and your bank details."
  usage_check:
    description: "They ask how to check usage and bills."
    examples: ["How do I check my data?", "Where can I see my bill?", "How to know I left how much?", "Is there an app?"]
    say: "Our free app shows your bills, your balance and how much data you have left."
  data_overage:
    description: "They ask what happens when data runs out."
    examples: ["What if I use all my data?", "Can I buy extra data?", "Data finish will auto charge?", "Will you warn me?"]
    say: "We text you when your data is low, and you can buy five more gigabytes for £5."
  spending_cap:
    description: "They ask how to prevent extra charges."
    examples: ["Can I set a limit?", "How do I stop this happening again?", "I don't want extra fee, how to do?", "Can you block extra charges?"]
    say: "You can set a free spending limit in the app, and extra charges stop when you reach it."
  international_calls:
    description: "They ask about the cost of calling abroad."
    examples: ["How much is it to call China?", "Are international calls included?", "Call my parents abroad is expensive?", "Is there an overseas calls package?"]
    say: "International calls are extra, and our £5 monthly bundle gives you two hundred minutes."
  roaming:
    description: "They ask about roaming charges abroad."
    examples: ["What does roaming cost?", "Will I pay more in France?", "Go back China use data how much?", "Is Europe included?"]
    say: "Roaming normally costs £2 a day in Europe and £6 a day elsewhere."
  included_calls:
    description: "They ask whether local calls and texts are included."
    examples: ["Are calls included?", "How many texts do I get?", "Call UK number is free?", "Do I get minutes too?"]
    say: "All our monthly mobile plans include unlimited calls and texts within the UK."
  top_up:
    description: "They ask how to top up credit."
    examples: ["How do I top up?", "Where can I buy credit?", "How to charge money to phone?", "What's the smallest top-up?"]
    say: "You can top up from £5 in our app or at most supermarkets."
  engineer_visit:
    description: "They ask about the time of an engineer's visit."
    examples: ["What time will the engineer come?", "Do I need to be at home?", "Worker come need how long?", "Will he ring first?"]
    say: "Engineers ring before they arrive, usually stay about an hour, and need an adult at home."
  engineer_fee:
    description: "They ask whether installation or repairs cost anything."
    examples: ["Is the engineer free?", "Is there a set-up fee?", "Install need pay money?", "Do I pay for the repair?"]
    say: "Standard installation is free, and so is any repair to our line or equipment."
  equipment_delivery:
    description: "They ask when a SIM or router is delivered."
    examples: ["When will the router arrive?", "Will you post the SIM?", "New one how many days send to me?", "Can I collect it from a shop?"]
    say: "Anything we send usually arrives in two working days, or you can collect it from a shop."
  equipment_return:
    description: "They ask how to return old equipment."
    examples: ["Do I send the router back?", "What do I do with the old one?", "Old machine need give back?", "Is return postage free?"]
    say: "We send a prepaid bag for anything that needs returning, and you have thirty days to post it."
  setup:
    description: "They ask how to set it up."
    examples: ["How do I set it up?", "Is it easy to install?", "I don't know how to put, can teach?", "Where's the Wi-Fi password?"]
    say: "Just follow the picture guide in the pack, which also shows where to find any passwords."
  troubleshooting:
    description: "They ask what to try if the connection fails."
    examples: ["What should I do if it stops again?", "Should I restart it?", "If no internet again, first do what?", "Is there anything I can try myself?"]
    say: "Switch it off for thirty seconds and on again, then run the connection test in our app."
  speed:
    description: "They ask how fast the connection is."
    examples: ["How fast is it?", "Is it good enough for video calls?", "Watch video will be slow?", "How many devices can I use?"]
    say: "When it's working normally, even our standard speed is enough for video calls on several devices."
  coverage:
    description: "They ask how to check the signal in an area."
    examples: ["Is the signal good where I live?", "Is there 5G?", "My area signal good or not?", "How can I check coverage?"]
    say: "Put your postcode into the map on our website, and it shows the signal street by street."
  compatibility:
    description: "They ask whether the SIM fits their phone."
    examples: ["Will it fit my phone?", "Do you do eSIMs?", "My phone buy in China, can use?", "Does my phone need to be unlocked?"]
    say: "We have eSIMs and SIM cards in every size, and they work in most unlocked phones."
  price_increase:
    description: "They ask whether the price will rise."
    examples: ["Will the price go up?", "Is the price fixed?", "Later will become more expensive?", "What happens when the contract ends?"]
    say: "Your monthly price is fixed during the contract, and we'll write to you before any change after that."
  discount:
    description: "They ask about student or family discounts."
    examples: ["Is there a student discount?", "Are there any offers?", "Two people together more cheap?", "Do loyal customers get a deal?"]
    say: "Students get ten per cent off, and so does anyone with two plans on one account."
  outage_compensation:
    description: "They ask about compensation for lost service."
    examples: ["Will I get compensation?", "Do I pay for the days it was down?", "No internet these days, still need pay?", "Can I get something off for the fault?"]
    say: "When a fault is ours, we give you credit for every full day without service."
  confirmation:
    description: "They ask for written confirmation or a reference."
    examples: ["Can I have that in writing?", "What's my reference number?", "Can send email to me?", "Will I get a copy of the contract?"]
    say: "I'll email you everything we've agreed, with a reference number at the top."
  support_contact:
    description: "They ask how and when to contact support."
    examples: ["Who do I call if there's a problem?", "When is the helpline open?", "Weekend have people answer?", "Is there an online chat?"]
    say: "Our free helpline and online chat are open every day from eight until eight."
obstacles:
  engineer_unavailable:
    examples: ["I'm afraid no engineer is free until next week.", "The earliest installation date is in ten days.", "We can't send anyone today.", "There are no weekend appointments.", "Your line won't be connected until the end of the month."]
    why: "Our engineers in your area are fully booked at the moment."
    offer: "I could lend you a mobile Wi-Fi box to use until the engineer comes"
    second_offer: "I could put you on our cancellation list for an earlier visit"
    when: "The box takes two working days, and cancellations often come up within the week."
    cost: "Both are free of charge."
  network_outage:
    examples: ["I'm afraid there's a fault in your area.", "The network is down until tomorrow.", "A mast near you is being repaired.", "We can't fix it from here.", "A cable has been damaged in your street."]
    why: "Some of our equipment has been damaged, and the engineers need time to replace it."
    offer: "I could lend you a mobile Wi-Fi box that uses a different network"
    second_offer: "I could take the lost days off your bill and text you when it's fixed"
    when: "The box takes two working days, and I can add the credit now."
    cost: "Neither will cost you anything."
  early_termination_fee:
    examples: ["I'm afraid you still have six months on your contract.", "There's a fee for leaving early.", "You can't cancel until next year.", "You aren't due for an upgrade yet.", "I can't change your plan during the minimum term."]
    why: "You agreed to a minimum period, and your price is based on that."
    offer: "I could ask my manager to halve the fee for changing early"
    second_offer: "I could take twenty per cent off your bill until the contract ends"
    when: "I can confirm either one today."
    cost: "You'd still pay half the fee with the first option, but nothing extra with the second."
  eligibility_failure:
    examples: ["I'm afraid you need a UK bank account.", "You haven't passed the credit check.", "We need proof of address for a contract.", "You haven't lived here long enough.", "I can't set it up without photo ID."]
    why: "A contract is a kind of credit, so we have to make certain checks first."
    offer: "I could start you on a prepaid plan, which doesn't need those checks"
    second_offer: "I could save your application and hold the price until you have what we need"
    when: "Prepaid takes ten minutes to set up, and I can hold the price for a month."
    cost: "Prepaid starts at £10 a month, and holding the price is free."
  disputed_charge:
    examples: ["I'm afraid you went over your data limit.", "Those calls weren't included in your plan.", "The extra charge is for roaming.", "I can't remove that charge myself.", "Your discount ended last month."]
    why: "Anything your plan doesn't cover is charged automatically at the standard rate."
    offer: "I could ask my manager to take off half of the extra amount"
    second_offer: "I could spread it over three bills and find you a more suitable plan"
    when: "I can arrange it today, and you'll see it on your next bill."
    cost: "There's no fee for arranging either."
  plan_unavailable:
    examples: ["I'm afraid that offer has ended.", "That deal is only for new customers.", "Fibre isn't available at your address.", "That plan doesn't include calls abroad.", "We don't offer that on a short contract."]
    why: "What we can offer is fixed by head office, and I can't change it."
    offer: "I could give you the closest plan we have, with the first month free"
    second_offer: "I could set up a monthly plan that you can leave if something better comes up"
    when: "It takes about ten minutes to arrange."
    cost: "It would be within a few pounds a month of what you wanted."
  device_out_of_stock:
    examples: ["I'm afraid that phone is out of stock.", "We don't have any replacement SIMs here.", "The new router won't arrive until next week.", "That model has sold out.", "We have none left in that colour."]
    why: "Demand has been high, and our next delivery is late."
    offer: "I could reserve one for you at another of our shops"
    second_offer: "I could order one for you and lend you something to use meanwhile"
    when: "Another shop could have it ready tomorrow, and an order takes about a week."
    cost: "You'd only pay the normal price, with nothing extra."
  verification_failure:
    examples: ["I'm afraid the account isn't in your name.", "Those details don't match our records.", "I can only speak to the account holder.", "That isn't the right password.", "I can't find your account."]
    why: "We have to protect every account, so the details must match exactly."
    offer: "I could send the account holder a secure link to confirm the details"
    second_offer: "You could sort it out in one of our shops, with the account holder's photo ID"
    when: "Either check takes about ten minutes."
    cost: "There's no charge for that."
