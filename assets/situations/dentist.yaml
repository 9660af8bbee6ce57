emoji: 🦷
category: daily
relation: service
is_regulated: true
examples:
  - "a dentist in the surgery: I've got terrible toothache."
  - "the dental receptionist on the phone: I'd like to book a check-up."
  - "an emergency dentist: I've broken a front tooth."
  - "a dental hygienist: I'd like my teeth cleaned."
  - "my dentist: My filling has fallen out."
  - "the front desk at a dental practice: I want to register as a patient."
  - "an orthodontist: A wire on my braces has come loose."
  - "a private dentist: I'd like my teeth whitened before my wedding."
  - "a children's dentist: My son's tooth hurts when he eats."
  - "a dental surgeon: I want my wisdom tooth taken out."
  - "the receptionist at the dentist's: I need to move my appointment."
  - "a dental nurse: My gums keep bleeding."
  - "the dental practice manager: My bill for the crown is higher than I expected."
  - "a dentist abroad on holiday: My denture has cracked."
greeting:
  - "Hello, what can we do for you today?"
farewell:
  - "Take care, and ring us if you have any trouble."
requests:
  - "I'd like to book a check-up, please."
  - "I've had toothache since the weekend."
  - "One of my fillings has come out."
  - "I'd like to have my teeth cleaned."
  - "Could I change my appointment?"
  - "I've chipped a tooth and need it repaired."
  - "My tooth very pain, can see today?"
  - "I want wash my teeth."
  - "I want pull out my wisdom teeth."
  - "When I drink cold water, my teeth is hurt."
facts:
  price:
    description: "They ask how much dental treatment costs."
    examples: ["How much will it cost?", "What's the price of a filling?", "Fix tooth how much money?", "Is a check-up expensive?"]
    say: "A check-up is £30, simple treatment starts at £75, and we agree the price before we begin."
  treatment_pain:
    description: "They ask whether treatment hurts and about anaesthetic."
    examples: ["Will it hurt?", "Will I have an injection?", "It is very pain?", "Can you numb it first?"]
    say: "We can numb the area if necessary, so you should only feel a little pressure."
  appointment_duration:
    description: "They ask how long the appointment lasts."
    examples: ["How long will the appointment take?", "Will I be out in an hour?", "One time need how long?", "Is it a quick job?"]
    say: "A check-up takes about twenty minutes, and most treatment takes under an hour."
  eating:
    description: "They ask about eating and drinking after treatment."
    examples: ["When can I eat?", "Can I have a hot drink afterwards?", "After finish can eat thing?", "Is there any food I should avoid?"]
    say: "Wait until any numbness has gone, and then follow the food advice on your aftercare sheet."
  pain_relief:
    description: "They ask how to manage pain at home."
    examples: ["What can I take for the pain?", "Can I take painkillers?", "At home pain, eat what medicine?", "What can I do until then?"]
    say: "The pharmacy next door can suggest a suitable painkiller, and you should follow the label."
  emergency_contact:
    description: "They ask what to do if it gets worse."
    examples: ["What if it gets worse?", "Who do I call at night?", "If face swollen, how to do?", "What if it keeps bleeding?"]
    say: "Ring us straight away, day or night, because our number connects to the emergency dentist when we're closed."
  visit_count:
    description: "They ask how many visits the treatment needs."
    examples: ["Will I need to come back?", "How many visits will it take?", "One time can finish?", "Do I need a second appointment?"]
    say: "Simple work usually takes one visit, and bigger jobs take two or three."
  payment_method:
    description: "They ask how and when to pay."
    examples: ["Can I pay by card?", "Do I pay today?", "First pay or after pay?", "Do you take cash?"]
    say: "You pay at reception after each visit, by card or in cash."
  instalments:
    description: "They ask about paying in instalments."
    examples: ["Can I pay monthly?", "Is there a payment plan?", "Can pay in several times?", "Do I have to pay it all at once?"]
    say: "Bills over £200 can be spread over six months, with no interest."
  insurance:
    description: "They ask about dental insurance and receipts."
    examples: ["Can I use my insurance?", "Could I have a receipt?", "Insurance can pay back?", "Will you sign my claim form?"]
    say: "We'll give you a detailed receipt, which you can send to your insurer."
  required_documents:
    description: "They ask what to bring to the dentist."
    examples: ["What should I bring?", "Do you need ID?", "I need bring old X-ray?", "Do you need my records?"]
    say: "Bring some ID, a list of your medicines and any recent dental records you have."
  arrival_time:
    description: "They ask how early they should arrive."
    examples: ["When should I arrive?", "Should I come early?", "Need early come write form?", "Is five minutes before enough?"]
    say: "Please come ten minutes early to fill in a short health form."
  cancellation:
    description: "They ask about cancelling or rescheduling later."
    examples: ["What if I can't make it?", "Is there a cancellation fee?", "Later I can change time?", "How much notice do you need?"]
    say: "Changes are normally free with a day's notice, and it's £20 after that."
  confirmation:
    description: "They ask for a confirmation or reminder."
    examples: ["Will you send a reminder?", "Can I have an appointment card?", "You give me message?", "Could you confirm that by text?"]
    say: "We text you when an appointment is booked, and again shortly before it."
  opening_hours:
    description: "They ask about the practice's opening hours."
    examples: ["When are you open?", "Do you work on Saturdays?", "You what time close?", "Are you open in the evening?"]
    say: "We're normally open from half past eight to six on weekdays, and on Saturday mornings."
  location:
    description: "They ask how to find the practice."
    examples: ["Where are you?", "Which bus stops nearby?", "Your clinic how to go?", "Are you near the station?"]
    say: "We're beside the pharmacy in the high street, five minutes from the bus and train stations."
  parking:
    description: "They ask about parking near the practice."
    examples: ["Can I park there?", "Is parking free?", "Have place stop car?", "Where's the nearest car park?"]
    say: "There are free spaces for patients behind the building."
  x_ray:
    description: "They ask about having a dental X-ray."
    examples: ["Will I need an X-ray?", "Are X-rays included?", "Need take photo of tooth?", "Is the X-ray done here?"]
    say: "We only take X-rays when they're needed, and they're included in the check-up price."
  brushing:
    description: "They ask about brushing and looking after their teeth."
    examples: ["Can I brush as normal?", "Which toothpaste should I use?", "How to protect my teeth?", "Should I use floss?"]
    say: "We'll show you how to clean around the area, and give you some toothpaste to try."
  numbness_duration:
    description: "They ask how long the numbness lasts."
    examples: ["How long will my mouth be numb?", "When does the injection wear off?", "Mouth no feeling for how long?", "Will I be able to talk?"]
    say: "After an injection, your mouth usually feels numb for two or three hours."
  return_to_work:
    description: "They ask about working or driving afterwards."
    examples: ["Can I go back to work afterwards?", "Can I drive home?", "After need rest?", "Should I take the day off?"]
    say: "Most people carry on as normal, and we'll warn you beforehand if you need a lift or time off."
  preparation:
    description: "They ask about eating or preparing before the appointment."
    examples: ["Can I eat before I come?", "Do I need to prepare?", "Before need empty stomach?", "Should I brush first?"]
    say: "Eat as normal and brush your teeth before you come, unless we've told you otherwise."
  anxiety:
    description: "They ask about help for nervous patients."
    examples: ["I'm nervous, can you go slowly?", "Can I ask you to stop?", "I very afraid, how to do?", "Can I listen to music?"]
    say: "You can wear headphones, and we'll stop whenever you raise your hand."
  companion:
    description: "They ask about bringing somebody with them."
    examples: ["Can my friend come in?", "Can I stay with my child?", "My husband can together?", "May I bring somebody to translate?"]
    say: "One friend or relative is welcome to stay in the room."
  treatment_lifespan:
    description: "They ask how long the dental work lasts."
    examples: ["How long will it last?", "Is it guaranteed?", "This can use how many years?", "What if it falls out again?"]
    say: "Permanent repairs usually last for years, and we redo them free if they fail within twelve months."
  appearance:
    description: "They ask how the dental work will look."
    examples: ["Will it look natural?", "Can I have a white filling?", "Other people can see it?", "Will the colour match?"]
    say: "We can match the colour to your own teeth, and we'll show you before we start."
  checkup_interval:
    description: "They ask how often to have a check-up."
    examples: ["How often should I come?", "When is my next check-up?", "How long time check once?", "Is once a year enough?"]
    say: "Most of our patients come every six months, and we'll remind you when it's time."
  children_fees:
    description: "They ask about prices for children or students."
    examples: ["Is it free for children?", "Is there a student discount?", "Child also need pay?", "Do you have a family price?"]
    say: "Children's check-ups are free, and students get ten per cent off."
  medical_history:
    description: "They ask about allergies, pregnancy or other medicines."
    examples: ["Does it matter that I'm pregnant?", "What if I'm allergic to the injection?", "I eat other medicine, is OK?", "Do you need my medical history?"]
    say: "Mention any medicines, allergies or pregnancy on the health form, and we'll check it before any treatment."
  treatment_plan:
    description: "They ask for a written treatment plan."
    examples: ["Can I have that in writing?", "Could you email me the estimate?", "Can write the plan give me?", "Can I think about it first?"]
    say: "You'll get a written plan with the prices, and you can take it home to think about."
  same_dentist:
    description: "They ask which dentist will treat them."
    examples: ["Who will I see?", "Will it be the same dentist?", "Next time is same doctor?", "Can I choose my dentist?"]
    say: "We try to keep you with the same dentist, and the name will be in your confirmation."
  attendance_letter:
    description: "They ask for a note for work or school."
    examples: ["Could I have a note for work?", "Can you confirm I was here?", "My teacher need proof, can give?", "Do you write letters for school?"]
    say: "Reception can print a note with the date and time of your visit."
obstacles:
  fully_booked:
    examples: ["I'm afraid we're fully booked today.", "I'm afraid the next appointment is in three weeks.", "I'm afraid there's nothing free after five.", "I'm afraid all our emergency slots have gone.", "I'm afraid that time is already taken."]
    why: "We have one dentist fewer than usual at the moment."
    offer: "I could ring you as soon as somebody cancels"
    second_offer: "I could look for a space at our other practice across town"
    when: "I should know by the end of the day."
    cost: "You'd pay the normal price, and nothing extra."
  appointment_disrupted:
    examples: ["I'm afraid your dentist is off sick.", "I'm afraid the hygienist isn't in today.", "I'm afraid we're running an hour late.", "I'm afraid I can't find your booking.", "I'm afraid you've missed your appointment."]
    why: "The diary has changed, and we have other patients waiting."
    offer: "I could ask a colleague to fit you in"
    second_offer: "I could book a new time when you'd be the first patient"
    when: "I can check the diary in a couple of minutes."
    cost: "There's no charge for the change."
  treatment_deferred:
    examples: ["I'm afraid I can't take it out today.", "I'm afraid we have to treat the infection first.", "I'm afraid it'll need two visits.", "I'm afraid there isn't time to do it now.", "I'm afraid you need a check-up before we can do that."]
    why: "It has to be done in stages to be safe and to last."
    offer: "We could do the first step today and book the rest straight away"
    second_offer: "We could book one longer visit and do as much as possible then"
    when: "We can usually finish everything within two weeks."
    cost: "The total price would be the same either way."
  additional_treatment:
    examples: ["I'm afraid you need root canal treatment.", "I'm afraid the tooth can't be saved.", "I'm afraid a filling won't be enough.", "I'm afraid I've found another cavity.", "I'm afraid you'll need a crown."]
    why: "The damage goes deeper than it looks from the outside."
    offer: "We could make it comfortable for now while you think about the options"
    second_offer: "We could take an X-ray and plan the treatment together today"
    when: "That would take about twenty minutes."
    cost: "That part would be £30, and you'd get a written price for the rest."
  unexpected_price:
    examples: ["I'm afraid it'll cost more than we thought.", "I'm afraid your insurance doesn't cover that.", "I'm afraid that's only available privately.", "I'm afraid our prices have gone up.", "I'm afraid that counts as cosmetic treatment."]
    why: "That kind of work isn't included in the standard price."
    offer: "We could spread the cost over a few months"
    second_offer: "We could look at a simpler treatment that costs less"
    when: "I can work out the figures in five minutes."
    cost: "There's no extra fee, and you'd see the full price first."
  registration_closed:
    examples: ["I'm afraid we aren't taking new patients.", "I'm afraid you're not registered here.", "I'm afraid our patient list is full.", "I'm afraid you've been taken off our list.", "I'm afraid we only see our own patients."]
    why: "Our dentists already have as many patients as they can look after."
    offer: "I could add you to our waiting list and ring you when there's a place"
    second_offer: "I could contact a practice nearby that still has space"
    when: "I can do that today, and you should hear within a week."
    cost: "There's no charge for that."
  equipment_unavailable:
    examples: ["I'm afraid your crown hasn't come back from the lab.", "I'm afraid the X-ray machine is broken.", "I'm afraid the new one doesn't fit.", "I'm afraid we've run out of the material.", "I'm afraid your braces aren't ready."]
    why: "We've had a problem with one of our suppliers."
    offer: "We could do something temporary until we have everything we need"
    second_offer: "I could ask our other practice to help us finish it sooner"
    when: "It should all be sorted out within a week."
    cost: "You won't pay anything extra for the delay."
  specialist_required:
    examples: ["I'm afraid you'll need to see a specialist.", "I'm afraid we don't do that here.", "I'm afraid it has to be done in hospital.", "I'm afraid we can't put you to sleep here.", "I'm afraid it's too complicated for our practice."]
    why: "It needs equipment and training that we don't have here."
    offer: "I could send a referral to the dental hospital today"
    second_offer: "I could ring a private specialist who may see you sooner"
    when: "You should hear from them within a week."
    cost: "The referral is free, and they'll tell you their price first."
  cancellation_fee:
    examples: ["I'm afraid there's a fee for cancelling so late.", "I'm afraid you owe us for a missed appointment.", "I'm afraid we need a day's notice.", "I'm afraid the deposit isn't refundable.", "I'm afraid there's an unpaid charge on your account."]
    why: "We kept that time free and couldn't give it to anybody else."
    offer: "I could ask the manager to drop the charge this once"
    second_offer: "I could count that money towards your next visit"
    when: "I can confirm that in about ten minutes."
    cost: "There would be nothing more to pay on top."
