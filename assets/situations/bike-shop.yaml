emoji: 🚲
category: daily
relation: service
examples:
  - "a mechanic in a bike shop: I've got a puncture."
  - "the assistant at a cycle hire shop: I'd like to rent a bike for the day."
  - "a bicycle repairer: My brakes aren't working properly."
  - "the owner of a cycle shop: I want a cheap second-hand bike for getting to college."
  - "a bike rental kiosk worker in the park: We need two bikes and a child seat."
  - "a cycle workshop on the phone: Is my bike ready to collect?"
  - "a bike mechanic on campus: My chain keeps coming off."
  - "the woman at a seaside bike hire stand: I want an electric bike for the weekend."
  - "a cycle shop assistant: I'd like to book a full service."
  - "the man at the bike rental desk: I'm returning my bike late."
  - "a salesperson in a bicycle shop: I need a helmet, lights and a lock."
  - "a cycle hire helpline: The bike I rented has broken down."
  - "a bike shop manager: The gears you fixed are still slipping."
  - "an e-bike technician: My bike's battery won't charge."
greeting: ["Hello, what can I do for you?"]
farewell: ["Thanks very much, and ride safely!"]
requests:
  - "I've got a flat tyre, can you fix it?"
  - "I'd like to hire a bike for the day."
  - "Could you have a look at my brakes?"
  - "I've come to collect my bike."
  - "I'm looking for a second-hand bike."
  - "Can I keep the hire bike for another day?"
  - "My bicycle tyre no air, can repair?"
  - "I want rent two bike, one day how much?"
  - "The chain always drop when I am ride."
  - "This bike too high for me, can change?"
facts:
  repair_price:
    description: "They ask how much a repair costs."
    examples: ["How much will the repair be?", "What do you charge for a puncture?", "Fix brake how much money?", "Does that include parts?"]
    say: "A puncture is £12, and most brake, gear or chain jobs are £15 to £35, including parts."
  hire_price:
    description: "They ask how much hiring a bike costs."
    examples: ["How much is it to hire?", "What's the daily rate?", "Rent one hour how much?", "Are electric bikes more expensive?"]
    say: "Hire is £5 an hour, £18 a day or £60 a week, and electric bikes are double."
  repair_duration:
    description: "They ask how long a repair takes."
    examples: ["How long will it take to fix?", "Can I wait while you do it?", "Repair need how long time?", "Is it a quick job?"]
    say: "Once we get started, small jobs take about half an hour, and bigger ones take a day."
  service_contents:
    description: "They ask about the price and contents of a service."
    examples: ["What does a service include?", "How much is a full service?", "Whole bike check have what?", "Do you check the gears in a service?"]
    say: "A service is £45, and covers the brakes, gears, chain, wheels and tyres."
  quote:
    description: "They ask about agreeing the price before repairs."
    examples: ["Will you tell me the price first?", "Is it free to look at it?", "If have other problem, you call me?", "Could it cost more?"]
    say: "We check the bike for free, and always agree the price with you before doing any work."
  deposit:
    description: "They ask about the hire deposit."
    examples: ["Is there a deposit?", "When do I get the deposit back?", "Need pay deposit how much?", "Do you hold money on my card?"]
    say: "The usual hire deposit is £50, and you get it back when you return the bike."
  identification:
    description: "They ask what documents to bring."
    examples: ["Do I need ID?", "Is my student card enough?", "Need leave my passport?", "What do I show when I collect it?"]
    say: "For hire we need to see photo ID, and for collecting a repair, just your ticket."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Phone pay can or not?", "How do I pay?"]
    say: "We normally take cash, cards and phone payments."
  payment_time:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Can I pay afterwards?", "First pay or come back pay?", "When do you want the money?"]
    say: "You pay for hire before you set off, and for repairs when you collect the bike."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["When do you close?", "Are you open on Sunday?", "Tomorrow what time open?", "Can I come after work?"]
    say: "We're open from half past eight until six, seven days a week."
  ready_notification:
    description: "They ask how they will know it's ready."
    examples: ["Will you ring me?", "How will I know it's ready?", "Finish can send message?", "Should I call first?"]
    say: "We'll text you as soon as the bike is ready."
  warranty:
    description: "They ask about the guarantee on repairs or purchases."
    examples: ["Is it guaranteed?", "What if it breaks again?", "Have warranty or not?", "Can I bring it back if there's a problem?"]
    say: "Repairs and used bikes are guaranteed for three months, and anything new for a year."
  helmet:
    description: "They ask about getting a helmet."
    examples: ["Is a helmet included?", "Do I need a helmet?", "Have safety hat?", "How much are your helmets?"]
    say: "We always recommend helmets, and they're free with hire or from £25 to buy."
  lock:
    description: "They ask about locks and locking the bike."
    examples: ["Does it come with a lock?", "Where should I lock it?", "How to not let people steal?", "How much is a good lock?"]
    say: "Locks are free with hire or £20 to buy, and you should always lock the frame to a bike stand."
  lights:
    description: "They ask about lights for riding at night."
    examples: ["Does it have lights?", "Do I need lights?", "Night time can ride?", "How much is a set of lights?"]
    say: "You need lights after dark, and they're included with hire or £15 a set to buy."
  return_time:
    description: "They ask when a hire bike is due back."
    examples: ["When do I bring it back?", "Can I keep it overnight?", "What time must return?", "Is a day twenty-four hours?"]
    say: "Bikes are due back by six on the last day of your hire."
  return_location:
    description: "They ask where to return a hire bike."
    examples: ["Where do I return it?", "Can I leave it at the station?", "Must return to same place?", "Is there another drop-off point?"]
    say: "Hire bikes come back here to the shop, where we check them in with you."
  late_return:
    description: "They ask about returning late or extending the hire."
    examples: ["What if I'm late?", "How do I keep it longer?", "Return late have fine?", "How much is an extra hour?"]
    say: "Ring us if you need longer, and extra time is normally £5 an hour."
  breakdown:
    description: "They ask what to do if it breaks down."
    examples: ["What if I get a puncture on the way?", "Who do I ring if it breaks?", "Half way broken, how to do?", "Will you come and get me?"]
    say: "Ring the number on your receipt, and we'll come out to you within ten miles."
  insurance:
    description: "They ask about insurance for theft or damage."
    examples: ["Is it insured?", "What if it's stolen?", "If I break it, need pay?", "How much is insurance?"]
    say: "Hire insurance is £3 a day and covers theft and damage, which you'd otherwise pay for yourself."
  bike_fit:
    description: "They ask about bike size and saddle height."
    examples: ["What size do I need?", "Can you lower the seat?", "Seat too high, can adjust?", "Will it fit me?"]
    say: "We'll check the size against your height and adjust the saddle before you leave."
  test_ride:
    description: "They ask about trying the bike first."
    examples: ["Can I try it first?", "May I ride it round the block?", "I can test ride?", "Can I check it before I pay?"]
    say: "You're welcome to have a quick test ride behind the shop before you pay."
  routes:
    description: "They ask about cycle routes and maps."
    examples: ["Where's a good place to ride?", "Do you have a map?", "Which road is good for bike?", "Is there a route without traffic?"]
    say: "The river path is flat and free of traffic, and we have free maps of local routes."
  road_rules:
    description: "They ask about the rules for cycling."
    examples: ["Can I ride on the pavement?", "Which side do I ride on?", "Bike also need wait red light?", "Are there any rules I should know?"]
    say: "Ride on the left, stop at red lights, and stay off pavements unless a sign allows bikes."
  child_equipment:
    description: "They ask the price of children's bikes and seats."
    examples: ["How much is a child seat?", "Do children pay less?", "Kid bike is same price?", "Is a child's helmet extra?"]
    say: "Children's bikes are half price to hire, and child seats are £4 a day, with a helmet."
  luggage:
    description: "They ask about baskets and carrying bags."
    examples: ["Does it have a basket?", "Where do I put my bag?", "Can add a basket?", "Can you fit a rack?"]
    say: "We can fit a basket or rack, free on hire bikes or from £15 on your own."
  battery_range:
    description: "They ask about an electric bike's battery range."
    examples: ["How far does the battery go?", "How do I charge it?", "Electric one can ride how far?", "Will the battery last all day?"]
    say: "A full battery lasts about forty miles, and it charges in four hours from an ordinary socket."
  maintenance_advice:
    description: "They ask how to look after the bike."
    examples: ["How do I stop it happening again?", "How often should I oil the chain?", "How to protect my bike good?", "When should it next be serviced?"]
    say: "Pump up the tyres and oil the chain every two weeks, and have a service once a year."
  tyre_pump:
    description: "They ask about pumping up the tyres."
    examples: ["Can I use your pump?", "Could you put some air in?", "Can help me add air?", "How hard should the tyres be?"]
    say: "Our pump by the door is free, and the right pressure is printed on the tyre."
  riding_safety:
    description: "They ask whether a faulty bike is safe to ride."
    examples: ["Is it safe to ride?", "Can I ride it home like this?", "Now still can ride?", "Is it dangerous?"]
    say: "If anything's wrong with the brakes, wheels or steering, please don't ride it until it's fixed."
  purchase_price:
    description: "They ask how much bikes cost to buy."
    examples: ["How much is a new bike?", "What do second-hand ones cost?", "Buy one most cheap how much?", "Would a new one be cheaper than repairing?"]
    say: "Second-hand bikes usually start at about £90, and new ones at £280."
  discount:
    description: "They ask about student or group discounts."
    examples: ["Is there a student discount?", "Is it cheaper for a group?", "Can give cheaper little?", "Any special offers?"]
    say: "Students and groups of four or more get ten per cent off."
  bike_storage:
    description: "They ask about leaving their bike at the shop."
    examples: ["Can I leave it here overnight?", "What if I can't collect it today?", "Put here two days okay?", "Will it be safe with you?"]
    say: "We can keep your bike locked indoors for up to two weeks, free of charge."
obstacles:
  part_unavailable:
    examples: ["I'm afraid we don't have that part in stock.", "We've run out of inner tubes in that size.", "We'll have to order a new wheel.", "The brake pads won't come until Friday.", "We don't keep parts for that model."]
    why: "It's an unusual type, and we only have room for the common ones."
    offer: "I could order it and lend you a bike until it arrives"
    second_offer: "I could look for a good second-hand part that fits"
    when: "Ordering takes about three days, and I'd know about a used part within the hour."
    cost: "The loan bike is free, and a used part is about half the price of new."
  workshop_delay:
    examples: ["I'm afraid we can't fix it today.", "Our mechanic is off until Monday.", "There are ten bikes ahead of yours.", "Your bike isn't ready yet.", "The workshop is fully booked this week."]
    why: "We're short of mechanics, and a lot of bikes have come in at once."
    offer: "I could lend you a bike to use until yours is done"
    second_offer: "I could ring another workshop nearby and ask them to fit it in"
    when: "I can arrange either in about ten minutes."
    cost: "You'd only pay the normal price for the repair."
  hire_bike_unavailable:
    examples: ["I'm afraid all our bikes are out.", "We have no electric bikes left.", "There's nothing in your size at the moment.", "We only have one bike left.", "The child seats are all booked."]
    why: "A large group booked a lot of our equipment in advance."
    offer: "I could reserve what you need as soon as it comes back"
    second_offer: "I could ask our partner shop by the station to supply what you need"
    when: "I should be able to confirm it within half an hour."
    cost: "It would be our usual hire price, with nothing extra."
  unexpected_cost:
    examples: ["I'm afraid the whole wheel needs replacing.", "It'll cost more than you expected.", "The chain and gears are worn out too.", "The repair would cost more than the bike is worth.", "That tyre can't be patched."]
    why: "The damage is worse than it looks from the outside."
    offer: "I could do just what's needed to make it safe, using second-hand parts"
    second_offer: "I could take your bike in part exchange for a good used one"
    when: "The repair would take about a day, and an exchange about half an hour."
    cost: "Used parts are about half price, and used bikes start at £90 before your exchange."
  deposit_requirement:
    examples: ["I'm afraid I can't hire it out without ID.", "We need a credit card for the deposit.", "Your card has been declined.", "We can't take the deposit in cash.", "I can't accept a photo of your passport."]
    why: "Our insurance sets strict rules about ID and deposits."
    offer: "I could keep the bike for you while you fetch what we need"
    second_offer: "You could ask a friend to put the hire in their name, with you as the rider"
    when: "I can hold it for two hours, and the form only takes five minutes."
    cost: "There's no extra charge for either."
  hire_surcharge:
    examples: ["I'm afraid there's a late fee.", "The bike has come back damaged.", "I can't return your full deposit.", "There's a charge for the lost key.", "You'll have to pay for an extra day."]
    why: "The hire agreement covers extra time, lost items and damage, and we have to follow it."
    offer: "I could ask the manager to cut the charge by half"
    second_offer: "I could give you the same amount as credit towards your next hire"
    when: "It'll only take about five minutes."
    cost: "You'd pay half the charge with the first option, or all of it with the second."
  hire_period_unavailable:
    examples: ["I'm afraid you can't keep it overnight.", "That bike is booked by someone else tomorrow.", "We close before you'd get back.", "We only hire by the full day.", "You can't leave it at another location."]
    why: "We plan our hires around fixed times, so each bike is ready for the next customer."
    offer: "I could change the hire to fit our times and take a little off the price"
    second_offer: "I could book you with our partner shop, which has more flexible rules"
    when: "I can arrange either in about ten minutes."
    cost: "It wouldn't be more than our usual hire price."
  product_unavailable:
    examples: ["I'm afraid that model has sold out.", "We don't have that helmet in your size.", "There are no second-hand bikes at that price.", "We've just sold the last one.", "That lock is out of stock."]
    why: "They sell very quickly at this time of year."
    offer: "I could show you the closest thing we have and take ten per cent off"
    second_offer: "I could find one for you and ring you when it comes in"
    when: "You can see the other one now, and finding one usually takes about a week."
    cost: "There's no fee, and you only pay if you decide to buy."
