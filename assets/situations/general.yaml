emoji: 🎭
category: daily
relation: service
examples: []
greeting: ["Hello, what can I do for you?"]
farewell: ["Good luck, and take care!"]
requests: []
facts:
  payment:
    description: "They ask which payment methods they can use."
    examples: ["Can I pay by card?", "Do you take cash?", "How do I pay?"]
    say: "If there's anything to pay, card or cash is fine."
  documents:
    description: "They ask what they need to bring, show or sign."
    examples: ["Do I need to bring anything?", "Which documents do you need?", "Is there a form to fill in?", "Should I sign something?", "What should I bring?", "Do you need my passport or ID?"]
    say: "Something with your name on it is all that I need, and there's no form."
  notification:
    description: "They ask how they will be contacted."
    examples: ["Will you call me?", "How will you let me know?", "Can you send me a message when it's ready?", "Do you need my phone number?"]
    say: "Leave me your number, and I'll call or text you, whichever you prefer."
  contact:
    description: "They ask how to get in touch later."
    examples: ["How can I contact you?", "What is your phone number?", "Can I call you if there's a problem?", "What's your email address?"]
    say: "I'll write down my number and email address, so you can reach me directly."
  confirmation:
    description: "They ask for a written confirmation."
    examples: ["Can I have that in writing?", "Could you send me a confirmation email?", "Can I get a receipt?"]
    say: "Of course, I'll put everything in an email for you."
  complaint:
    description: "They ask how to make a formal complaint."
    examples: ["How do I make a complaint?", "I will write a bad review."]
    say: "You can complain in writing, but I'd like to put things right first."
  change:
    description: "They ask whether they can change their mind later."
    examples: ["What if I need to cancel later?", "Can I change my mind afterwards?"]
    say: "You can change your mind, as long as you let me know a day before."
obstacles:
  schedule:
    examples: ["We are fully booked.", "There are no appointments left this week.", "There are no free tables or rooms.", "All the seats are taken.", "I am too busy today.", "The doctor is away on holiday.", "We are about to close.", "There is a long queue.", "The class is full.", "The waiting list is long.", "Nobody can come until next week.", "It takes two weeks.", "The team is short of staff.", "They are all in use."]
    why: "We have more people to look after than we can manage at the moment."
    offer: "I could put you first on my list and call you as soon as there's an opening"
    second_offer: "We could look for another day that suits you"
    when: "I expect to have something for you within a day or two."
    cost: "It won't cost you anything extra."
  stock:
    examples: ["It is sold out.", "It is out of stock.", "We do not have your size.", "There are none left.", "That model is no longer available.", "We have run out.", "The last one has just been sold.", "The delivery has not arrived.", "We only have a different colour."]
    why: "There's been a lot of demand, and we haven't been able to keep up."
    offer: "I could find you something very similar for the same price"
    second_offer: "I could order it and let you know as soon as it arrives"
    when: "I can arrange something similar today, but otherwise it may be a week."
    cost: "It won't cost you anything extra."
  proof:
    examples: ["You lost the receipt.", "You have no receipt.", "You forgot your passport.", "You left your ID at home.", "A document is missing.", "The card has expired.", "We need proof of address.", "You do not have a prescription.", "A signature or a letter is required.", "You do not remember your password or number."]
    why: "I have to be able to show that I've checked everything properly."
    offer: "I could go ahead today if you send me some other proof this week"
    second_offer: "You could come back with it later, and I'll see you straight away"
    when: "I can do it today, and you have until the end of the week to send the proof."
    cost: "It won't cost you anything extra."
  price:
    examples: ["It is too expensive.", "There is an extra fee.", "The price has gone up.", "It costs more than you can pay.", "There is a cancellation charge.", "You have to pay fifty pounds.", "It costs double."]
    why: "Our own costs have gone up, so we have to charge for it."
    offer: "I could take twenty per cent off for you"
    second_offer: "You could pay half now and the rest next month"
    when: "I can arrange it today."
    cost: "The most that I can do is twenty per cent off the usual charge."
  record:
    examples: ["We cannot find your booking.", "There is no record of it.", "Your name is not on the list.", "The computer system is down.", "The machine is broken.", "The parcel has been lost.", "It was sent to the wrong address.", "There is a mistake in the order."]
    why: "Something has gone wrong on our side, and I'm very sorry about it."
    offer: "I could look into it myself and sort it out by the end of the day"
    second_offer: "I could start again with you now and treat it as urgent"
    when: "It should be sorted out by the end of the day."
    cost: "It won't cost you anything extra."
  rule:
    examples: ["It is against the rules.", "It is not allowed.", "The policy does not permit it.", "The deadline has passed.", "The warranty has ended.", "It is non-refundable.", "We do not give refunds.", "The contract says no.", "The manager has to approve it."]
    why: "The rule is there so that everybody is treated in the same way."
    offer: "I could try to make an exception and give you a definite answer tomorrow"
    second_offer: "We could look for something smaller that stays within the rules"
    when: "You'll hear from me by tomorrow afternoon."
    cost: "It won't cost you anything extra."
