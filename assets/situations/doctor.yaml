emoji: 🩺
category: daily
relation: service
is_regulated: true
examples:
  - "a GP in the consulting room: I've had a cough for two weeks."
  - "my family doctor: I'd like something to help me sleep."
  - "a nurse at the health centre: I'm here for a blood test."
  - "a doctor on the hospital ward: I'd like to go home today."
  - "a doctor in accident and emergency: I fell and hurt my ankle."
  - "a GP on a telephone appointment: I need a sick note for work."
  - "a children's doctor: My baby has a rash and a temperature."
  - "a hospital consultant: I want to know when I can have my operation."
  - "the night nurse on the ward: I'm in pain and need something stronger."
  - "a university doctor: I keep getting headaches and want a scan."
  - "a practice nurse: I need vaccinations before my trip."
  - "a doctor at a walk-in clinic: I'd like antibiotics for my throat."
  - "a physiotherapist at the hospital: I want to start running again after my injury."
  - "a specialist at a follow-up visit: I'd like to discuss my test results."
greeting:
  - "Hello, how can I help you today?"
farewell:
  - "Look after yourself, and tell us if anything changes."
requests:
  - "I've had a bad cough for over a week."
  - "My back hurts, and I'd like something for it."
  - "Could I have a sick note for work?"
  - "I'd like to be referred to a specialist."
  - "Have you got my test results?"
  - "When can I go home?"
  - "Doctor, my head very pain since three days."
  - "I feel not comfortable, can you give me some medicine?"
  - "I want do a body check."
  - "I always can't sleep good at night."
facts:
  severity:
    description: "They ask whether the condition is serious."
    examples: ["Is it serious?", "Should I be worried?", "My problem is very bad?", "Is it anything dangerous?"]
    say: "We'll keep a close eye on it, and I'll tell you honestly if anything worries me."
  recovery_time:
    description: "They ask how long recovery will take."
    examples: ["How long until I feel better?", "Will it clear up soon?", "How many days can be good?", "When will I be back to normal?"]
    say: "We'll check your progress in a week, and I can give you a clearer date then."
  dosage:
    description: "They ask how and when to take their medicine."
    examples: ["How often do I take it?", "Should I take it with food?", "One day eat how many?", "How long do I take the tablets for?"]
    say: "The label on any medicine will say how much to take and when, so follow that exactly."
  side_effects:
    description: "They ask about side effects or risks of treatment."
    examples: ["Are there any side effects?", "Will it make me drowsy?", "This treatment have risk?", "Is it safe?"]
    say: "I'll explain the side effects and risks before you start anything, and give you a leaflet."
  follow_up:
    description: "They ask about a follow-up appointment."
    examples: ["Do I need to come back?", "When should I see you again?", "I need come again check?", "How do I book the next visit?"]
    say: "I'd like to check on you in a week, and reception will arrange the time."
  worsening_symptoms:
    description: "They ask what to do if they get worse."
    examples: ["What if it gets worse?", "What if it doesn't help?", "If night very pain, how to do?", "When should I get urgent help?"]
    say: "Tell us straight away if things get worse, and get emergency help if it's sudden or severe."
  pharmacy:
    description: "They ask where to collect their medicine."
    examples: ["Where do I get the medicine?", "Is there a pharmacy here?", "I go where take medicine?", "Can I use any chemist?"]
    say: "The nearest pharmacy is by the main entrance, and it's open until seven."
  return_to_work:
    description: "They ask about going to work or school."
    examples: ["Can I go to work?", "Should I stay at home?", "I need rest how many days?", "When can I go back to class?"]
    say: "Tell me what your day involves, and we'll put any time off in your care plan."
  sick_note:
    description: "They ask how to get a note for their employer."
    examples: ["How do I get a sick note?", "What do I show my boss?", "My company need proof, how to get?", "Can the note be emailed?"]
    say: "Any note we write goes to reception, and they can print it or email it to you."
  diet:
    description: "They ask what they should eat or drink."
    examples: ["Is there anything I shouldn't eat?", "Can I have coffee?", "I can eat spicy food?", "Should I drink more water?"]
    say: "I'll give you a sheet about food and drink, and mark anything you should avoid."
  exercise:
    description: "They ask about exercise and physical activity."
    examples: ["Can I still exercise?", "Is swimming all right?", "I can do sport?", "Should I avoid lifting things?"]
    say: "Take things gently for now, and we'll go through which activities are safe for you."
  alcohol:
    description: "They ask whether they can drink alcohol."
    examples: ["Can I drink alcohol?", "Is one beer all right?", "I can drink little wine?", "Do I have to stop drinking?"]
    say: "Let me check your medicines first, because some of them don't mix with alcohol."
  results_notification:
    description: "They ask when and how test results come."
    examples: ["When will I get the results?", "Will somebody ring me?", "Result when come out?", "Can I see the results online?"]
    say: "Most results take about a week, and we'll contact you once we've looked at them."
  test_location:
    description: "They ask where to go for tests."
    examples: ["Where do I go for the test?", "Where's the X-ray department?", "Take blood in which room?", "Is the scan done here?"]
    say: "Reception will give you a form with the department and directions for any test you need."
  test_preparation:
    description: "They ask how to prepare for a test or procedure."
    examples: ["Do I need to fast?", "How should I prepare?", "Before check need empty stomach?", "What should I bring to the test?"]
    say: "You'll get written instructions beforehand, including what to bring and whether you can eat."
  procedure_pain:
    description: "They ask whether a test or treatment will hurt."
    examples: ["Will it hurt?", "Is the test painful?", "Injection very pain?", "Will I feel anything?"]
    say: "We'll explain beforehand what you might feel, and you can ask us to stop at any time."
  other_medicines:
    description: "They ask about continuing other medicines or herbal remedies."
    examples: ["Can I keep taking my other tablets?", "Is it OK with vitamins?", "I can eat Chinese medicine together?", "Can I take painkillers too?"]
    say: "Show me everything you take, including herbal medicine, and I'll check it before you change anything."
  allergies:
    description: "They ask about allergies to medicines."
    examples: ["What if I'm allergic to it?", "Does it contain penicillin?", "I have allergy, is OK?", "Do you know about my allergy?"]
    say: "I'll put any allergies on your record and check them before you're given anything."
  contagion:
    description: "They ask whether other people could catch it."
    examples: ["Is it catching?", "Could my children get it?", "It will pass to other people?", "Should I wear a mask?"]
    say: "I'll tell you if you need to stay away from people, and washing your hands is always sensible."
  cause:
    description: "They ask what caused the health problem."
    examples: ["What caused it?", "Could it be stress?", "Why I get this sick?", "Is it something I did?"]
    say: "There are a few possible causes, and I'll go through them with you one by one."
  home_care:
    description: "They ask how to look after themselves at home."
    examples: ["What can I do at home?", "Should I use ice or heat?", "I need pay attention what?", "How can I stop it coming back?"]
    say: "I'll give you a leaflet on looking after yourself, and underline the parts that matter most."
  fees:
    description: "They ask about the cost of treatment."
    examples: ["Do I have to pay?", "How much is the prescription?", "This need how much money?", "Will my insurance cover it?"]
    say: "Prescriptions are about £10 an item, and reception will explain any other charges before you agree."
  referral_process:
    description: "They ask how a specialist referral works."
    examples: ["How will I hear from the specialist?", "Do I ring the hospital myself?", "Wait specialist need how long?", "Will I get a letter?"]
    say: "After a referral, the specialist's team writes to you with a date, usually within three weeks."
  driving:
    description: "They ask whether it is safe to drive."
    examples: ["Can I drive?", "Do I need a lift home?", "I can myself drive car?", "Should I take a taxi?"]
    say: "I'll tell you if your treatment affects driving, and you shouldn't drive if you feel dizzy or sleepy."
  travel:
    description: "They ask about flying or travelling."
    examples: ["Can I still fly?", "Is it OK to go on holiday?", "I can take plane back China?", "Should I cancel my trip?"]
    say: "Give me your travel dates, and we'll review how you are before you go."
  contact:
    description: "They ask how to contact the doctor or nurse."
    examples: ["Can I ring you with questions?", "How do I get in touch?", "Have problem I find who?", "Can I send you a message?"]
    say: "Leave a message with reception, and one of our team will get back to you the same day."
  written_summary:
    description: "They ask for the advice or records in writing."
    examples: ["Could you write that down?", "Can I have a copy of my notes?", "This sick name how to spell?", "Will my own doctor get a report?"]
    say: "I'll print a summary in plain English, which you can also show to any other doctor."
  interpreter:
    description: "They ask for an interpreter or translation."
    examples: ["Could I have an interpreter?", "Is the leaflet available in Chinese?", "Have people speak Chinese?", "Can somebody translate next time?"]
    say: "We have a free telephone interpreter service, and I'll add your language to your notes."
  companion:
    description: "They ask about bringing somebody or having visitors."
    examples: ["Can my husband come with me?", "When can my family visit?", "My friend can stay with me?", "Do I have to come alone?"]
    say: "Somebody can come with you to appointments, and hospital visiting hours are from two to eight."
  confidentiality:
    description: "They ask whether the consultation is confidential."
    examples: ["Is this confidential?", "Will you tell my employer?", "My family will know?", "Who can see my notes?"]
    say: "What you tell me stays with your care team, unless somebody is in serious danger."
  second_opinion:
    description: "They ask about getting a second opinion."
    examples: ["Can I get a second opinion?", "Could another doctor look at it?", "I can ask other doctor?", "Would you mind if I checked with somebody else?"]
    say: "You're always welcome to ask for a second opinion, and it won't affect your care."
  washing:
    description: "They ask about showering or changing a dressing."
    examples: ["Can I have a shower?", "Can I get it wet?", "I can wash body?", "When do I change the bandage?"]
    say: "The nurse will explain about washing, and show you how to look after any dressing."
  missed_dose:
    description: "They ask what to do after missing a dose."
    examples: ["What if I forget a tablet?", "What if I miss a dose?", "Forget eat medicine, how to do?", "Should I take two next time?"]
    say: "The leaflet explains what to do about a missed dose, or you can ring the pharmacist."
obstacles:
  medicine_not_indicated:
    examples: ["I'm afraid antibiotics won't help.", "I'm afraid I can't prescribe sleeping tablets.", "I'm afraid I can't give you anything stronger.", "I'm afraid that medicine isn't right for you.", "I'm afraid you can't take that with your other tablets."]
    why: "In your case, it could do more harm than good."
    offer: "I could go through some safer ways to ease your symptoms"
    second_offer: "We could check again in a few days and change the plan if necessary"
    when: "We can make a plan now, in about five minutes."
    cost: "You'd only pay if you needed a prescription."
  tests_required:
    examples: ["I'm afraid we need to do some tests first.", "I'm afraid I can't tell without an X-ray.", "I'm afraid I need to examine you in person.", "I'm afraid your blood pressure is too high.", "I'm afraid I can't decide until we know more."]
    why: "I need a clearer picture before I can decide safely."
    offer: "I could arrange the checks for later today"
    second_offer: "We could book the checks for a time that suits you this week"
    when: "The checks usually take about half an hour."
    cost: "There's no extra charge for the checks."
  waiting_list:
    examples: ["I'm afraid there's a long wait for a specialist.", "I'm afraid the scan can't be done until next month.", "I'm afraid your operation has been postponed.", "I'm afraid the X-ray machine is broken.", "I'm afraid there's no bed free at the moment."]
    why: "The department is very busy, and emergencies have to go first."
    offer: "I could ask them to call you as soon as there's a space"
    second_offer: "I could ask whether another hospital can see you sooner"
    when: "I should have an answer within a day or two."
    cost: "It won't cost you anything extra."
  results_unavailable:
    examples: ["I'm afraid your results aren't back yet.", "I'm afraid the lab has lost your sample.", "I'm afraid the results weren't clear.", "I'm afraid we have to repeat the test.", "I'm afraid I haven't received your notes."]
    why: "There's been a problem in the department that sends them to us."
    offer: "I could ring the department now and contact you as soon as they reply"
    second_offer: "We could do the test again and mark it as urgent"
    when: "We should know more within two days."
    cost: "You won't be charged for that."
  discharge_delayed:
    examples: ["I'm afraid you can't go home today.", "I'm afraid we need to keep you in overnight.", "I'm afraid you need to go to hospital.", "I'm afraid the consultant has to see you before you leave.", "I'm afraid you'll have to stay a little longer."]
    why: "We need to watch you closely until we're sure it's safe."
    offer: "I could ask the senior doctor to review you as early as possible"
    second_offer: "We could ring your family or your work and help you make arrangements"
    when: "I can arrange that within the hour."
    cost: "There's no charge for that."
  activity_restricted:
    examples: ["I'm afraid you shouldn't fly at the moment.", "I'm afraid you can't play sport for six weeks.", "I'm afraid you aren't fit for work yet.", "I'm afraid you need complete rest.", "I'm afraid you mustn't drive for now."]
    why: "Your body needs time, and doing too much could set you back."
    offer: "I could write a letter explaining why you need to change your plans"
    second_offer: "We could review it next week and plan a gradual return"
    when: "I can arrange that before the end of today."
    cost: "That won't cost you anything."
  certificate_refused:
    examples: ["I'm afraid I can't give you a sick note for that long.", "I'm afraid I can't backdate the note.", "I'm afraid I can't sign that form.", "I'm afraid we don't write notes for the first week.", "I'm afraid I can't give you a certificate today."]
    why: "I can only sign something if the rules allow it and I've checked it myself."
    offer: "I could write a short letter confirming that we spoke today"
    second_offer: "We could book a review and look at the paperwork again then"
    when: "I can have that arranged by this afternoon."
    cost: "There's no charge for that."
  referral_not_indicated:
    examples: ["I'm afraid I can't refer you yet.", "I'm afraid a scan isn't necessary.", "I'm afraid you don't meet the criteria for that test.", "I'm afraid it's too early to consider surgery.", "I'm afraid only a specialist can decide that."]
    why: "There are some steps we have to go through first."
    offer: "I could write to a specialist and ask for their advice"
    second_offer: "You could keep a diary of your symptoms, and we'll review it together"
    when: "We should know more in about two weeks."
    cost: "Neither of those would cost you anything."
  treatment_unavailable:
    examples: ["I'm afraid we've run out of the vaccine.", "I'm afraid we don't do that treatment here.", "I'm afraid that medicine isn't available in this country.", "I'm afraid the nurse who does that is away.", "I'm afraid there isn't time to do that today."]
    why: "We don't have everything we need to do it properly today."
    offer: "I could ring another clinic and ask them to help you"
    second_offer: "I could look into the options and book you a longer appointment"
    when: "I should be able to tell you by tomorrow."
    cost: "There's no charge for arranging it."
