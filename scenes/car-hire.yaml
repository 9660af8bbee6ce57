format: 2
title: {en: Hiring a car, zh: 租车}
emoji: 🚗
category: travel
level: B1
brief:
  en: You paid £120 online for a small automatic car for three days. You have one bag, maps on your phone, and your own insurance that covers any damage. Collect the car without paying for extras.
  zh: 你在网上花 120 英镑订了一辆小型自动挡汽车，租期三天。你只有一件行李，手机里有地图，还自己买了能赔付车损的保险。去取车，别为附加项目多花钱。
character:
  name: Darren
  title: {en: Car hire agent, zh: 租车行业务员}
  role: an agent at the airport desk of City Car Hire
  manner: matey, quick and hard to put off
  aim: He wants to sell one more extra today and win this month's bonus.
  voice: {gender: male, pitch: 1.05, pace: 1.05}
grammar: [negation, perfect, comparing, future, articles, questions, indirect_questions]
vocabulary: [upgrade, insurance, excess, automatic, manual, licence, satnav, petrol, tank, deposit, scratch]
greeting:
  A2: ["(Hello|Hi there), welcome to City Car Hire! How can I help?", "(Hello|Good morning), I'm Darren! What can I do for you?"]
  B1: ["(Morning|Hello there), and welcome to City Car Hire! What can I do for you today?", "(Hi there|Good morning), you've picked the right desk! What brings you to City Car Hire?"]
  B2+: ["(Ah|Lovely), a customer, just when I was losing hope! What can I do for you?", "(Morning|Hello there), step right up to the best desk in the airport! How can I be of service?"]

stages:
  desk:
    next: [extras]
    goals:
      collect:
        description: "They say they have come for a hire car."
        label: {en: Say that you've come for your car, zh: 说明你是来取车的}
        ask:
          A2: ["(How|So how) can I help you?", "What can I do for you (today|this morning)?"]
          B1: ["So what (brings you to my desk|can I do for you today)?", "(Now|Right), how can I be of help?"]
        again: ["Are you here to (collect|pick up) a car?"]
        answers:
          car:
            description: "They have booked a car or come to collect one."
            examples: [My car., Picking up., I book car on internet three day., I come take my car., I've come to collect the car I reserved., I have a booking for a small automatic., I'd like to rent a car for three days., There should be a car waiting under my name., "I have a reservation under the name Wang.", "I rented a car online and come to pick up."]
            say: ["(Lovely|Great), I have you down for a small car for three days.", "(Here you are|Found you), one small car for three days, all paid."]
        skip: ["(Ah|Hang on), here's your booking, a small car for three days."]
        hint: {idea: {en: Say that you booked a car and want to collect it., zh: 说明你订了车，现在来取。}, frame: I'm here to collect …, example: I'm here to collect the car that I booked online.}
      upgrade:
        description: "They keep the small car or take a bigger one."
        label: {en: Turn down a bigger car, zh: 拒绝升级车型}
        ask:
          A2: ["Your car is (very|really) small. Do you want a big one for £45 more?", "I have a (lovely|nice) big car for £45 more. Would you like it?"]
          B1: ["Between you and me, your car is (tiny|a bit of a toy). Shall I upgrade you to a big one for £45?", "For just £45 more, I could put you in something (much bigger|far more comfortable). Can I tempt you?"]
          B2+: ["I'd hate to send you off in (a shoebox|something that small). Surely an upgrade is worth £45?", "Most people (regret|complain about) the little one by the first hill. Shall we call it £45 for a proper car?"]
        ask_briefly: "Your car's very small, so would you like a big one for £45 more?"
        again: ["(Will you keep|Do you want) the small car, or pay £45 for the big one?"]
        answers:
          keep:
            description: "They want to keep the small car without an upgrade."
            check: "So you're staying with the small car, is that right?"
            use: no
            examples: [The small one., No upgrade., Small car is enough for me., I only one person no need big., I'll stick with what I booked., I only have one bag., A little car is easier to park., I don't want to spend any more money., "The small one is enough for me.", "I only have one bag, no need bigger car."]
            say: ["(Fair enough|Suit yourself), the little one it is.", "(All right|Okay), I'll leave you in the small one."]
          accept:
            description: "They want to upgrade to the bigger car."
            check: "So you'd like the big car for £45 more, is that right?"
            use: [yes, take_it]
            examples: [The big one., Upgrade please., Big car more comfortable I take., I pay 45 for big., I could do with more space., Let's go for the larger car., That sounds like a good deal., "Okay, change me to the larger one.", "More space sounds good, I'll take the SUV."]
            charge: 45
            say: ["(Wonderful|Excellent), that's £45 for the big one.", "(Good choice|That's the spirit), I've added £45."]
        skip: ["I'll leave you in the small one (for now|then)."]
        hint: {idea: {en: Say no politely and keep your car., zh: 礼貌地拒绝，保留原来的车。}, frame: "No, thanks, I'll stick with …", example: "No, thanks, I'll stick with the small car because it's big enough for me."}
      explain:
        use: reason
        level: B1
        label: {en: Give a reason for saying no, zh: 拒绝时说明理由}
  extras:
    next: [contract]
    goals:
      cover:
        description: "They accept or refuse the company's full insurance."
        label: {en: Respond to the offer of insurance, zh: 回应保险推销}
        ask:
          A2: ["Our full insurance is £60. (Do you want|Would you like) it?", "(Now|Next), full insurance is only £60. Shall I add it?"]
          B1: ["Now, (nearly everyone|every sensible driver) takes our full insurance, at £60. Shall I add it?", "You'll want our full insurance, (of course|naturally), at just £60. Can I put you down for that?"]
        ask_briefly: "Shall I add our full insurance for £60?"
        again: ["Do you need our insurance, or (do you have your own|are you already covered)?"]
        answers:
          decline:
            description: "They refuse the full insurance or already have their own."
            check: "So you're saying no to our insurance, is that right?"
            use: no
            examples: [Already covered., No insurance., I have insurance myself., I buy before on internet no need., I've got my own policy., My credit card covers rental cars., The basic cover will do for me., That's more than I want to spend., "I already bought insurance from another company.", "No extra cover for me, thank you."]
            say: ["No insurance from me, eh, that's what they all say.", "Going without our insurance does make me nervous."]
          accept:
            description: "They want to buy the company's full insurance."
            check: "So you'd like our insurance for £60, is that right?"
            use: [yes, take_it]
            examples: [Add it., Full insurance please., I buy it more safe., I want this insurance., Better safe than sorry., I'd feel safer with full cover., Put that on as well., "Please add the full protection.", "I'll pay for your insurance to be safe."]
            charge: 60
            say: ["(Very wise|Wonderful), that's £60 for the insurance.", "(Lovely|Excellent), £60 and you've made my day."]
        skip: ["(Well|Now), think carefully about this one."]
        hint: {idea: {en: Say that you have your own insurance., zh: 说明你自己已经有保险了。}, frame: I already have …, example: "I already have my own insurance, so I don't need it."}
      stand_firm:
        only_when_asked: true
        description: "They choose between the £1,000 risk and the £60 insurance."
        unless: {cover: accept}
        label: {en: Stay firm under pressure, zh: 面对施压坚持立场}
        ask:
          A2: ["I know you said no, but for damage you must first pay us up to £1,000. Will you take that risk, or buy our insurance?"]
          B1: ["I know you said no to our insurance, but we'd charge you up to £1,000 on the day for any damage. Will you take that risk, or pay the £60?"]
          B2+: ["I know you've turned our cover down, but you'd owe us up to £1,000 on the spot, whatever you claim back later. Will you run that risk, or pay the £60?"]
        ask_briefly: "I know you said no, but we'd charge up to £1,000 on the day for damage, so will you risk that or take our cover?"
        again: ["Will you (use|trust) your own insurance, or buy ours for £60?"]
        answers:
          firm:
            description: "They accept the risk of damage or rely on their own insurer."
            check: "So you'll manage without our insurance, is that right?"
            examples: ["Still no.", "My own.", "My insurance can pay it.", "I drive very careful no need.", "I'll claim it back from my insurer.", "I'm happy to take the risk.", "I understand but I haven't changed my mind.", "Then I would pay for the damage myself.", "I've never had an accident.", "I'll take the risk.", "Still no, my insurer pays me back."]
            say: ["(All right|Okay), you win, no insurance.", "You're a (tough|hard) customer, so I'll leave the insurance off."]
          give_in:
            description: "They change their mind and buy the £60 insurance."
            check: "So you'll take our insurance for £60 after all, is that right?"
            examples: [Add it then., I'll take yours., So expensive so I buy your insurance., I am afraid so I pay 60., You've convinced me., In that case I'd better take the full cover., Maybe I should buy it after all.]
            charge: 60
            say: ["(Very wise|Good decision), that's £60.", "You'll sleep better (now|tonight), and it's only £60."]
        skip: ["I'll leave the insurance off, (then|for now)."]
        hint: {idea: {en: Stay firm and say who would pay., zh: 坚持立场，说明由谁来赔。}, frame: "I understand, but …", example: "I understand, but my own insurance covers that."}
      satnav:
        description: "They say how they will find their way."
        level: B1
        label: {en: Explain how you'll find your way, zh: 说明你打算怎么认路}
        ask: ["Our satnav is (only|just) £15, and people do get lost. How will you find your way?", "Then there's the satnav, (a bargain|yours) at £15. How were you planning to get around without one?"]
        ask_briefly: "Our satnav's only £15, so how will you find your way without it?"
        again: ["Do you have (a map|maps) on your phone, or do you want the satnav?"]
        answers:
          own:
            description: "They will find their way without renting the satnav."
            use: no
            examples: [My phone., Google Maps., I use phone navigation., I have map no need., I've downloaded the route already., I know the area quite well., I'll just follow the road signs., My friend will give me directions., "I just use Google Maps on my phone.", "I can find the road without your GPS."]
            say: ["(Ah|Oh well), nobody buys my poor satnavs.", "(Fine|All right), the satnav stays in my drawer."]
          accept:
            description: "They want to rent the satnav."
            check: "So you'd like the satnav for £15, is that right?"
            use: yes
            examples: [Satnav please., I'll take one., I easy get lost so I want it., Give me satnav., That would be useful., I'd better rent yours., Fifteen pounds isn't too bad., "Please add the navigation device.", "I'd better rent your GPS so I don't get lost."]
            charge: 15
            say: ["(Lovely|Great), that's £15 for the satnav.", "One satnav, £15, (thank you very much|and you'll never get lost)."]
        skip: ["(Okay|All right), no satnav."]
        hint: {idea: {en: Say what you will use instead., zh: 说说你会用什么代替。}, frame: I'll use …, example: I'll use the maps on my phone.}
      fuel:
        description: "They say who will refill the petrol tank."
        label: {en: Decide about the petrol, zh: 决定油费怎么算}
        ask:
          A2: ["Will you fill the tank (yourself|before you come back), or pay us £80 to do it?", "(Now|Next), the petrol. Will you fill it up, or pay us £80?"]
          B1: ["For £80 you can bring the car back empty, (no stress|no queues). Will you do that, or fill it up yourself?", "Petrol stations are (such a bother|hard to find) round here. Will you fill it up yourself, or pay us £80?"]
        ask_briefly: "Will you fill the tank yourself, or pay us £80 to do it?"
        again: ["Who will (put in the petrol|fill the tank), you or us?"]
        answers:
          refill:
            description: "They will refill the petrol tank themselves."
            check: "So you'll fill the tank yourself, is that right?"
            use: no
            examples: [Myself., I'll fill it., I add oil by myself., I go gas station before return., I'll bring it back with a full tank., It's cheaper if I buy the petrol., I'd rather refuel on the way back., Eighty pounds is far too much., "I go to petrol station myself before return."]
            say: ["Fine, but I want that tank full to the top.", "Back with a full tank, then."]
          prepay:
            description: "They will pay £80 for the company to refill the tank."
            check: "So you'll pay us £80 for the petrol, is that right?"
            examples: [You do it., I'll pay., I no have time so you fill., I give you 80 pound., I'll bring it back empty., It's easier if you take care of it., I'll take your fuel option., "I'll pay the eighty and you fill it up.", "The prepaid fuel is easier, I take that."]
            charge: 80
            say: ["(Lovely|Perfect), that's £80 for the petrol.", "(Easy|Done), £80 and you can forget about petrol."]
        skip: ["Just bring it back full, (then|please)."]
        hint: {idea: {en: Say that you will buy the petrol yourself., zh: 说你会自己加油。}, frame: I'd rather …, example: I'd rather fill it up myself.}
  contract:
    next: [not_a_penny, keys]
    goals:
      check_terms:
        use: indirect_question
        level: B2+
        label: {en: "Check a detail indirectly (“Could you tell me…”)", zh: 用间接问句确认细节（Could you tell me…）}
      hidden_fee:
        description: "They accept or refuse the added £30 breakdown package."
        only_when_asked: true
        label: {en: Challenge a charge that you didn't ask for, zh: 对擅自添加的费用提出异议}
        ask:
          A2: ["I (also added|have added) £30 for breakdown help. Is that okay?", "There is (also|one more thing,) £30 for breakdown help. Are you happy to pay it?"]
          B1: ["Here's the contract, and I've (popped on|added) our £30 breakdown package. Are you happy with that?", "That last line is (just|only) £30 for our breakdown package. All right to sign?"]
          B2+: ["I've taken the liberty of adding our £30 breakdown package, (as most people want it|to save you asking). Happy to sign?", "Don't mind the small print, it's (only|just) a £30 breakdown package. Shall we go ahead?"]
        ask_briefly: "I've added our £30 breakdown package, so are you happy to pay that?"
        again: ["Will you pay the £30, or shall I (take it off|remove it)?"]
        answers:
          challenge:
            description: "They object to the added £30 breakdown package."
            check: "So you'd like the £30 taken off, is that right?"
            examples: [Remove it., Not okay., I no ask this thing., Why you add money?, I never agreed to that charge., Please take that off before I sign., I only want to pay what I booked., You should have asked me first., Isn't that optional?]
            say: ["(Oh|Ah), all right, I've taken it off.", "You can't blame me for trying, (it's gone|it's off the bill)."]
          accept:
            description: "They agree to pay for the £30 breakdown package."
            check: "So you're happy to pay the £30, is that right?"
            use: yes
            examples: [I'll pay., Keep it., Thirty pound is okay for me., I can sign now., Where do I sign?, That could be useful if the car stops., You can leave it on.]
            charge: 30
            say: ["(Lovely|Wonderful), sign just there.", "(Thank you|Excellent), that's £30 well spent."]
        skip: ["We'll sort that line out when you (come back|return the car)."]
        hint: {idea: {en: Say that you didn't ask for it and want it removed., zh: 说明你没要这一项，请他去掉。}, frame: "I didn't ask for that, so …", example: "I didn't ask for that, so could you take it off, please?"}
  not_a_penny:
    when: {upgrade: keep, stand_firm: firm, fuel: refill, hidden_fee: challenge}
    outcome: {result: achieved, en: "You collected the car and turned down all the expensive extras.", zh: "你取到了车，并拒绝了所有昂贵的附加项目。"}
    ending: ["You've turned down all my biggest offers, and that doesn't happen often! Here are the keys, and (drive safely|enjoy the trip).", "(Well played|I know when I'm beaten), you really can say no. Your car is in bay 14, so drive safely!"]
  keys:
    outcome: {result: partly, en: "You collected the car, but you did not turn down every extra charge.", zh: "你取到了车，但没有拒绝掉所有的额外收费。"}
    ending: ["Here are the keys, and any extras will go on your card. (Drive safely|Enjoy the trip)!", "Your car is in bay 14, and we'll charge any extras to your card. (A pleasure doing business|Do ask for Darren next time)!"]

events:
  licence:
    description: "They say whether they have a driving licence in English."
    after: collect
    label: {en: Sort out a question about your licence, zh: 解决驾照问题}
    ask:
      A2: ["I need your driving licence in English. What (do you have|can you show me)?", "Is your licence in English? (If not, do|Or do) you have a translation?"]
      B1: ["I can only accept a licence that I can read, (I'm afraid|unfortunately). What have you got with you?", "(Head office|My boss) wants every licence in English. Do you have a translated copy, or an international permit?"]
    ask_briefly: "Do you have your driving licence in English, or a translation?"
    again: ["Do you have an English copy of your licence, (yes or no|on paper or on your phone)?"]
    answers:
      none:
        description: "They have no English version of their driving licence."
        use: no
        examples: [Only Chinese., No copy., I no have English one., My licence is China language., I didn't know I needed one., I left the English copy at home., I've only got my licence from home.]
        say: "No panic, our computer can read your licence for me."
      shown:
        description: "They show a driving licence in English, translation or permit."
        use: [yes, hand_over]
        examples: [International permit., Here., I have English paper., This my licence have English., I had it translated before the trip., There's a copy on my phone., Mine is a British licence.]
        say: "Lovely, that licence will do nicely."
    skip: ["(Never mind|No matter), I'll check it online."]
    hint: {idea: {en: Say which document you have., zh: 说说你带了什么证件。}, frame: Here is my …, example: Here is my international driving permit.}
  gearbox:
    description: "They say whether a manual car will do."
    only_when_asked: true
    after: upgrade
    label: {en: Get the kind of car that you booked, zh: 争取你预订的车型}
    ask:
      A2: ["(Oh|Ah), the car outside is a manual. Is that okay, or do you need an automatic?", "(Sorry|Oh dear), they brought a manual car. Can you drive it?"]
      B1: ["(Ah|Hang on), they've brought round a manual, and automatics usually cost more. Can you manage with that?", "There's a (slight|small) problem, the car they've washed is a manual. Will that do?"]
    ask_briefly: "They've brought round a manual, so will that do, or do you need an automatic?"
    again: ["(Which do you want|What will it be), manual or automatic?"]
    answers:
      automatic:
        description: "They insist on an automatic car."
        examples: [Automatic., Not manual., I can't drive this kind., I book automatic car already., I've never used a gear stick., Please give me what I paid for., That isn't the car in my booking.]
        say: ["(All right|Fair enough), I'll find you an automatic at no extra cost.", "(Okay|Very well), one automatic, same price."]
      manual:
        description: "They are willing to drive a manual car."
        check: "So you're happy with the manual, is that right?"
        use: yes
        examples: [Manual is fine., Either., I can drive it no problem., Manual also okay for me., I learned on a manual., I don't mind changing gear., It makes no difference to me.]
        say: ["(Brilliant|Lovely), that saves me a walk.", "You're a (star|hero), the manual it is."]
    skip: ["I'll (find|get) you an automatic, to be safe."]
    hint: {idea: {en: Say which kind you booked., zh: 说明你订的是哪种车。}, frame: I booked …, example: "I booked an automatic, so that's what I need."}
  scratch:
    description: "They say whether the scratch should be recorded."
    only_when_asked: true
    after: fuel
    label: {en: Get old damage written down, zh: 要求记录车辆原有的损伤}
    ask:
      A2: ["The car has a (small|little) scratch on the door. Do you want me to write it down?", "There is (a|an old) scratch on the door. Shall I put it on the form?"]
      B1: ["There's a scratch on the door, but it's (hardly there|nothing really). Do you want it written down?", "By the way, the door has a (tiny|little) scratch that nobody will notice. Do I really have to put it on the form?"]
    ask_briefly: "There's a little scratch on the door, so shall I write it down?"
    again: ["Shall I (write down|record) the scratch, or leave it?"]
    answers:
      record:
        description: "They want the scratch on the door recorded."
        examples: [Write it., Yes please., Must write or later I pay., I take photo first., I'd like that in writing., I don't want to be charged for it later., Please add it to the damage report.]
        say: ["(All right|Very well), I've noted the scratch.", "You don't miss much, so (it's on the form|I've written it down)."]
      leave:
        description: "They do not need the scratch recorded."
        use: no
        examples: [Leave it., No need., Small scratch is no problem., Not important for me., Don't bother., I trust you., It doesn't matter if it's so tiny.]
        say: ["(Lovely|Great), less paperwork for me.", "(Good|Right), we'll say no more about it."]
    skip: ["I'll note it down (anyway|to be safe)."]
    hint: {idea: {en: Ask me to record the scratch., zh: 请他把划痕记录下来。}, frame: Please write …, example: "Yes, please write it down on the form."}

facts:
  returning:
    description: "They ask when or where to return the car."
    examples: [When do I have to bring it back?, Where do I return the car?, "Where do I drop the car off?", "What time is the deadline on the last day?", "I give it back at this same place?"]
    say: ["Bring it back to this car park by 11 am, three days from now."]
  mileage:
    description: "They ask about a limit on distance."
    examples: [Is there a limit on how far I can drive?, Is the mileage unlimited?, "Are the miles unlimited?", "How many kilometres per day I can go?", "Do I pay more for a long distance?"]
    say: ["You can drive as far as you like, and for once that's free."]
  deposit:
    description: "They ask about the deposit."
    examples: [Do I have to leave a deposit?, When do I get the deposit back?, "How much will you hold on my card?", "When the deposit come back to me?", "Is any security money needed?"]
    say: ["We hold a £200 deposit on your card until the car is back."]
  included:
    description: "They ask what insurance is included or what it covers."
    examples: [What does the insurance cover?, Is basic insurance included?, Do I have to buy it?, "Is there basic insurance in my price already?", "Tyres and windows are protected or not?", "What do I get with the full cover?"]
    say: ["Basic insurance is included, with a £1,000 excess, and our optional £60 cover brings that down to nothing."]
  petrol:
    description: "They ask which fuel to use or where to buy it."
    examples: [What fuel does it take?, Where is the nearest petrol station?, "Is it diesel or unleaded?", "Where is the nearest gas station?", "Which kind of oil I should add, 95?"]
    say: ["It takes petrol, and I admit there's a station just outside the airport."]
  second_driver:
    description: "They ask whether somebody else may drive."
    examples: [Can my friend drive too?, How much is a second driver?, "My wife want to take turns with me.", "How much to add another driver?", "Am I the only one allowed behind the wheel?"]
    say: ["Only you can drive it, unless they come to the desk with a licence and £25."]
  breakdown:
    description: "They ask about breakdowns or what the breakdown package covers."
    examples: [What if the car breaks down?, What is the breakdown package?, "Who comes if the engine stop on the road?", "What's in the roadside assistance package?", "Does it include towing or a flat tyre?"]
    say: ["We come out free if the engine fails, and the £30 package adds flat tyres and lost keys."]
  the_car:
    description: "They ask what model their car is or where it is."
    examples: [Where is the car parked?, What kind of car is it?, "Which brand is my car?", "How do I find it in the car park?", "What model I'm getting?"]
    say: "The one you booked is a little blue Toyota, and we bring all cars to bay 14, just outside."
  receipt: {description: "They ask for a receipt or a copy of the contract.", examples: ["Can I keep a copy of the agreement?", "I need an invoice for my company.", "Please email me the receipt."], use: receipt, say: "You'll get a receipt and a copy of the contract with the keys."}
  optional: {description: "They ask whether an extra is compulsory.", examples: ["Do I have to take it?", "This is must buy or can choose?", "Is this compulsory or my choice?", "Can I still get the car without it?", "It's a must by law?"], say: "It hurts me to say it, but all my extras are optional."}
  what_excess: {description: "They ask what the excess is.", examples: ["What does excess mean?", "This one thousand is what money?", "Sorry, I don't know this word excess.", "So I pay the first thousand pounds myself?", "Is excess same as deductible?"], say: "The excess is the part of any repair bill that you pay, up to £1,000."}
  own_policy: {description: "They ask whether their own insurance is accepted.", examples: ["Can I use my own insurance here?", "My insurance you accept or not?", "Do you accept a policy from another company?", "The cover I bought online is valid here?", "Why isn't my own insurance good enough?"], say: "You can use your own, but you pay us for any damage first and claim it back."}
  proof: {description: "They offer to show their insurance papers or booking.", examples: ["Do you want to see my policy?", "I show you the email, need?", "I can show you the certificate on my phone.", "Look, here is my confirmation email.", "Need to check my insurance document?"], say: "No need to show me, my friend, I'll take your word for it."}
  per_day: {description: "They ask whether a price is per day or in total.", examples: ["Is that per day?", "This price is one day or three day?", "That price is for all three days?", "Twenty pounds daily or altogether?", "Do you mean each day or just once?"], say: "All my prices are for the whole three days, which makes them bargains."}
  prepaid: {description: "They ask whether the booking is fully paid.", examples: ["I've paid for everything, haven't I?", "I pay 120 online, still need pay?", "Does your system show my 120 pounds?", "I already paid online, so nothing owing right?", "Is the booking settled in full?"], say: "Your £120 covers the car, tax and basic insurance, so only extras cost more."}
  more_charges: {description: "They ask whether there are other or hidden charges.", examples: ["Are there any more hidden fees?", "Still have other money to pay?", "That's the final amount, nothing else?", "Will you take other money from my card later?", "Any tax or airport fee on top?"], say: "Every charge is on the contract, so you'll see it all before you sign."}
  discount: {description: "They ask for an extra free or at a lower price.", examples: ["Can you upgrade me for free?", "Cheaper a little, can?", "Can you make it a bit cheaper?", "I'll take it only if it costs nothing.", "How about half price for the GPS?"], say: "I'd love to, but head office sets the prices, and I only supply the charm."}
  too_dear: {description: "They complain that an extra is expensive.", examples: ["That's a rip-off.", "So expensive, half of my rent car money!", "That's more than the car itself!", "Too expensive for only three days.", "I can't afford such a high price."], say: "I prefer to call it reassuringly expensive, but I take your point."}
  pushy: {description: "They complain that the agent keeps selling extras.", examples: ["Please stop trying to sell me things.", "Why you always want me buy?", "I said no many times already.", "Why you keep offering me extra things?", "Enough selling, I don't like this pressure."], say: "Sorry, my friend, it's a habit, and you can always tell me no."}
  bonus: {description: "They ask about the agent's commission or bonus.", examples: ["Are you on commission?", "You sell this can get bonus?", "You earn more if I buy this?", "Do you have a sales target to reach?", "How much of that goes to you?"], say: "Since you ask, I'm just one sale away from this month's bonus."}
  manager: {description: "They ask for the manager or threaten to complain.", examples: ["I'd like to speak to your manager.", "I will give you bad review.", "Please call your boss here.", "I will write a complaint to head office.", "Is there a supervisor I can talk with?"], say: "No need for that, my friend, I can put anything right myself."}
  big_car: {description: "They ask what the bigger car is like.", examples: ["What's the bigger car?", "Big one is what brand?", "What brand is the upgrade one?", "How many seats does the large car have?", "The SUV use more petrol?"], say: "It's a big, comfy Volvo with heated seats, though it does drink more petrol."}
  small_size: {description: "They ask how much fits in the small car.", examples: ["Will my suitcase fit in the boot?", "Small car can sit how many people?", "How big is the trunk of mine?", "Four people can sit in the small one?", "Is there enough room for luggage in it?"], say: "The small one takes four people and two bags, if everyone breathes in."}
  small_safe: {description: "They ask whether the small car is safe or powerful enough.", examples: ["Is the small car all right on the motorway?", "Small car can climb mountain?", "Can such a little engine climb hills?", "Is it dangerous to drive the small one?", "My car has enough power for highway?"], say: "It's nearly new and perfectly safe, just a bit slow on hills."}
  is_automatic: {description: "They ask whether their booking is for an automatic.", examples: ["It is an automatic, isn't it?", "My car is auto or not?", "I booked auto gear, please check.", "It's not a manual, right?", "I can't use a clutch, so which gearbox is it?"], say: "Your booking says automatic, so you've every right to one at no extra cost."}
  equipment: {description: "They ask about phone holders, charging, Bluetooth or air conditioning.", examples: ["Can I connect my phone?", "Car have air conditioner and USB?", "Does it have air conditioning?", "There is USB port for charging?", "Do you have a holder for my mobile?"], say: "All our cars have air conditioning, Bluetooth, and a holder and socket for your phone."}
  child_seat: {description: "They ask about a child seat.", examples: ["Do you have child seats?", "My baby need a chair.", "I need a seat for my baby.", "How much is a booster for a five-year-old?", "Must my daughter use a safety chair?"], say: "The lads outside have child seats, and they'll fit one for you."}
  tank_now: {description: "They ask whether the tank is full now.", examples: ["Does it come with a full tank?", "Now inside have how much oil?", "How much petrol is inside now?", "Do I need to get fuel straight away?", "You already filled it up?"], say: "It goes out with a full tank, and you can check before you drive off."}
  fuel_cost: {description: "They ask what filling the tank would cost.", examples: ["How much is a tank of petrol?", "I add oil myself need how much?", "What's the price per litre here?", "If I fill it myself, about how much?", "Would a full tank really cost eighty?"], say: "A full tank's about £50 at the pump, but don't say I told you."}
  not_full: {description: "They ask what happens if the tank is not full.", examples: ["What if I forget to fill it?", "If return not full, how?", "Is there a penalty for returning it half empty?", "If petrol is a little less, you charge me?", "Suppose I have no time to refuel?"], say: "If it comes back short, we fill it up and charge you £3 a litre."}
  unused_fuel: {description: "They ask about a refund for unused petrol.", examples: ["Do I get money back for petrol I don't use?", "Oil not use finish can refund?", "If half tank is left, you refund me?", "So the leftover fuel is just wasted?", "I'll prepay only if you return the unused part."], say: "With our £80 deal there's no refund, however much is left in the tank."}
  late: {description: "They ask about returning late or keeping the car longer.", examples: ["What if I'm late bringing it back?", "Can rent one more day?", "Can I keep it one more day?", "If I return one hour after the time, any fee?", "How do I extend the rental?"], say: "You get an hour's grace, and after that it's £40 a day, so give us a ring."}
  early: {description: "They ask about returning early or at another branch.", examples: ["Can I drop it off in another city?", "Return early can get money back?", "If I only use two days, can give back sooner?", "Could I leave it at your downtown branch?", "Is one-way return possible?"], say: "It has to come back here, and early is fine, but there's no refund."}
  hours: {description: "They ask about desk hours or returning keys at night.", examples: ["Are you open at night?", "If nobody here, key give who?", "What time does this desk close?", "Where I put the key if nobody is here?", "Will anyone be working at five in the morning?"], say: "We're here from six until midnight, and there's a key box outside after that."}
  accident: {description: "They ask what to do after an accident.", examples: ["Who do I ring if I have a crash?", "If hit other car I should do what?", "What should I do if I hit another car?", "After a collision, call police or you first?", "Suppose somebody run into me, what's the procedure?"], say: "Stop safely, ring 999 if anyone's hurt, then ring the number on the key ring."}
  add_later: {description: "They ask whether they can add an extra later.", examples: ["Can I add it later if I change my mind?", "Tomorrow buy also can?", "Can I decide about that tomorrow?", "If I need it after, I can phone to buy?", "Is it possible to get the insurance halfway through?"], say: "Extras have to go on before you drive away, I'm afraid."}
  signal: {description: "They ask about phone signal or using phone maps.", examples: ["Will my phone maps work here?", "Countryside have signal?", "Is there 4G in the countryside?", "Will I lose reception in the mountains?", "Google Maps is reliable in this area?"], say: "Phone maps work fine, I admit, but download them first, as the signal drops in the hills."}
  what_satnav: {description: "They ask what the satnav is or does.", examples: ["What's a satnav?", "Your GPS can speak Chinese?", "Satnav is same as GPS?", "What can that device do?", "Sorry, I never heard the word satnav."], say: "It's a little map screen that tells you the way, in twenty languages, Chinese included."}
  left: {description: "They raise driving on the left or local road rules.", examples: ["I've never driven on the left.", "UK drive have what rule?", "What's the speed limit here?", "Which side of road I should drive?", "How do the roundabouts work in Britain?"], say: "Keep left, give way to the right at roundabouts, and remember the signs are in miles."}
  roads: {description: "They ask about the local roads or traffic.", examples: ["Are the roads really that narrow?", "Now traffic is bad?", "Is there traffic jam at this time?", "Are the country lanes difficult?", "How is the road condition around here?"], say: "The main roads are fine, and it's only the country lanes that get narrow."}
  way_out: {description: "They ask the way out of the airport.", examples: ["How do I get to the motorway?", "Go city centre which road?", "Which exit I take from the car park?", "How to drive out of the airport?", "Left or right when I leave the gate?"], say: "Turn left out of the car park, and the signs will take you from there."}
  fines: {description: "They ask about tolls, parking or fines.", examples: ["What happens if I get a parking ticket?", "Highway need pay money?", "Do I need to pay for the highway?", "If a speed camera catch me, who pays?", "Is parking free in town?"], say: "Most roads are free, but any tolls, parking and fines are yours to pay."}
  sights: {description: "They ask where to go on their trip.", examples: ["Where's nice to drive round here?", "Have good place to play?", "Any beautiful place you suggest to visit?", "What should I see in three days?", "Is the coast worth a trip?"], say: "Take the coast road, my friend, it's the best thing here that I can't charge for."}
  inspect: {description: "They ask to inspect or photograph the car.", examples: ["Can I look over the car first?", "I want take photo of car.", "I want take some photos before driving.", "Could we check the car together?", "I'll sign only after I've seen its condition."], say: "Walk round it and take all the photos you like before you drive off."}
  old_damage: {description: "They ask whether they could be charged for old damage.", examples: ["Will I be blamed for that scratch?", "Old damage also I pay?", "That mark isn't mine, so I won't pay, right?", "How you know the dent was there before me?", "I'll take it only if you record the old damage."], say: "You never pay for damage that's already on the form, but anything else could be blamed on you."}
  scratch_size: {description: "They ask about the scratch or other existing damage.", examples: ["How big is the scratch?", "Car have other broken place?", "Where exactly is the scratch?", "Does the car have any other dents?", "The damage is serious or just small mark?"], say: "There's just one scratch, on the driver's door, about as long as a finger."}
  cleaning: {description: "They ask about cleaning, smoking or pets in the car.", examples: ["Do I have to wash it?", "In car can smoke or take dog?", "Can my dog ride in it?", "Is smoking allowed inside?", "Any fee if I return it dirty?"], say: "Normal dirt is fine, but no smoking and no pets, please."}
  documents: {description: "They ask which documents are needed or accepted.", examples: ["What documents do you need?", "Chinese licence can use here?", "Is a Chinese driving licence okay?", "You need to see my passport too?", "Must I have an international permit?"], say: "I need your licence and a bank card, and visitors can normally drive on their home licence."}
  paying: {description: "They ask how they can pay.", examples: ["Can I pay cash?", "Alipay is okay?", "Do you accept UnionPay or Alipay?", "Debit card is okay?", "Does it have to be a credit card?"], say: "It's cards only, and any extras go on the one you booked with."}
  read_contract: {description: "They ask to read the contract before signing.", examples: ["Let me read it before I sign.", "I want look contract slowly.", "Give me a minute to check the terms.", "What am I signing here exactly?", "I want look through the small print first."], say: "Read every line, my friend, though it's not much of a story."}
  hurry: {description: "They are in a hurry or ask when they get the keys.", examples: ["How much longer will this take?", "Can give me key now?", "Can I have the keys now?", "Please be quick, someone is waiting for me.", "I don't have much time."], say: "Two more minutes and those keys are yours."}
  tired: {description: "They say they are tired from the journey.", examples: ["I've just got off a long flight.", "I am very tired now.", "I'm so sleepy after the trip.", "I didn't rest for twenty hours.", "I'm exhausted and jet-lagged."], say: "Then grab a coffee before you drive, and take it gently."}
  china: {description: "They say how car hire or driving differs in China.", examples: ["In China insurance is always included.", "In my country rent car use app only.", "In my country we rent cars just by app.", "Chinese rental companies don't ask so many things.", "Back home almost every car is automatic."], say: "Sounds lovely, but I'd be out of a job over there!"}
  compliment: {description: "They praise the agent or his sales talk.", examples: ["You're a very good salesman.", "You talk so funny.", "You explain everything so well.", "You almost persuaded me, nice try.", "Your service is very friendly."], say: "Thanks, my friend, do tell my boss!"}
  darren_car: {description: "They ask what the agent drives or would choose himself.", examples: ["What do you drive?", "You yourself will buy this?", "Would you buy this insurance yourself?", "If you are me, which car you choose?", "Is your own car big or small?"], say: "I drive a tiny old Fiat and never buy extras, but don't copy me."}
  darren_job: {description: "They ask about the agent or his job.", examples: ["How long have you worked here?", "You like your job?", "Do you like this work?", "What's your name, by the way?", "You have many customers every day?"], say: "I'm Darren, eight years on this desk, and I love every minute."}
  toilets: {description: "They ask where the toilets are.", examples: ["Is there a toilet nearby?", "Washroom is where?", "Where is the washroom?", "I need the bathroom before I drive.", "You have WC in this office?"], say: "Just behind you, past the coffee machine."}
  other_car: {description: "They ask for a different colour or kind of small car.", examples: ["Have you got another one in red?", "You have electric one or other small car?", "I don't like white, any other colour?", "Could I swap for a different model same size?", "Is there a small Toyota instead?"], say: "Our small cars are all the same blue petrol Toyota, my friend, so there's not much to choose."}
  added_unasked: {description: "They ask why a charge was added without their agreement.", examples: ["Why did you put that on without asking?", "Who tell you add this one?", "I never agreed to this charge.", "Who said I want breakdown package on my bill?", "What's this extra line I didn't order?"], say: "I put it on every contract, I confess, but nothing counts until you sign."}
  automatic_wait: {description: "They ask how long getting an automatic would take.", examples: ["How soon could you bring an automatic round?", "Change to automatic need wait how long?", "How many minutes until the automatic is ready?", "If I wait for an auto, is it long?", "When will one with automatic gears come back?"], say: "The lads can have an automatic outside in five minutes."}
  abroad: {description: "They ask about taking the car on a ferry or abroad.", examples: ["Could I take it over to France?", "This car can go on ship to Ireland?", "Can this car go on a ferry?", "I plan drive to Ireland, is allowed?", "Am I permitted to cross into another country?"], say: "Anywhere in England, Scotland or Wales is fine, but no ferries and no trips abroad."}

small_talk:
  tired:
    phrases: [long (flight|journey), (i am|we are) (so|very|really|) (tired|exhausted)]
    say: ["Then we'll have you on the road in no time."]
  nervous:
    phrases: [(drive|driving) on the left, first time * (drive|driving)]
    say: ["Just keep left and you'll be fine."]
  commission:
    phrases: [(commission|bonus|salesman)]
    say: ["Well, I am just one sale away from my bonus."]

wording:
  steer: ["(Ha|Ah), if I can't sell it, I can't help with it.", "Let's get you on the road first."]
  condition: ["I can't promise that, my friend, much as I'd like to."]
  unknown: ["You've got me there, my friend."]
  cannot: ["I'd love to, but the computer won't let me.", "That's one thing I can't do, my friend."]
  dodge: ["Oh, never mind me, I just live for cars.", "Ask me once I've won my bonus!"]
  not_understood: ["Sorry, you've lost me there.", "Sorry, my friend, I didn't follow that."]
  close_politely: ["Sorry, my friend, there's a queue behind you. Come back when you're ready for the keys!"]
  no_total: ["Your £120 is already paid, and there's nothing on top so far."]
  total: ["Your extras come to {total} so far."]

expressions:
  - {en: "I'm here to collect …", zh: 我来取……}
  - {en: "I'll stick with …", zh: 我还是要……}
  - {en: "I already have …", zh: 我已经有……了。}
  - {en: "I understand, but …", zh: 我明白，但是……}
  - {en: "I'd rather …", zh: 我宁愿……}
  - {en: "I didn't ask for that.", zh: 我没有要这一项。}
  - {en: "Could you take it off, please?", zh: 能把这一项去掉吗？}

glossary:
  hire: {means: to pay to use something for a short time, zh: 租；租用, example: "I'd like to hire a car."}
  upgrade: {means: a change to something bigger or better, zh: 升级, example: "I don't need an upgrade."}
  insurance: {means: a plan that pays if something goes wrong, zh: 保险, example: "I have my own insurance."}
  excess: {means: the part of a repair bill that you pay yourself, zh: 免赔额；自付额, example: "How much is the excess?"}
  cover: {means: the protection that insurance gives, zh: 保障；承保, example: "Does it cover the windows?"}
  liable: {means: having to pay by law, zh: 负有赔偿责任的, example: "Am I liable for the damage?"}
  automatic: {means: a car that changes gear by itself, zh: 自动挡, example: "I booked an automatic."}
  manual: {means: a car in which you change gear by hand, zh: 手动挡, example: "I can't drive a manual."}
  licence: {means: the document that lets you drive, zh: 驾照, example: "Here's my licence."}
  satnav: {means: a machine that tells a driver the way, zh: 导航仪；车载导航, example: "I don't need a satnav."}
  petrol: {means: the fuel that most cars use, zh: 汽油, example: "Does it take petrol?"}
  tank: {means: the part of a car that holds the fuel, zh: 油箱, example: "The tank is full."}
  breakdown: {means: a time when a car stops working, zh: 抛锚；故障, example: "We had a breakdown on the motorway."}
  scratch: {means: a thin mark in the paint, zh: 划痕, example: "There's a scratch on the door."}
  deposit: {means: money that you pay first and get back later, zh: 押金, example: "When do I get my deposit back?"}
  bay: {means: a marked space for one car, zh: 车位, example: "The car is in bay 14."}
  small print: {means: the details of a contract that are easy to miss, zh: 合同细则, example: "Always read the small print."}
  shoebox: {means: a box for shoes or a very small space, zh: 鞋盒；狭小的空间, example: "This car is a shoebox."}
  toyota: {means: a Japanese make of car, zh: 丰田, example: "It's a blue Toyota."}
  optional: {means: not something that you must have, zh: 可选的, example: "Is that charge optional?"}
  paperwork: {means: forms and documents, zh: 文书工作；手续, example: "Is the paperwork ready?"}
  tyre: {means: the rubber ring round a wheel, zh: 轮胎, example: "I have a flat tyre."}
