# Model-written, without sight of the scene's examples.
goals:
  apology:
    fluent: ["sorry: I'm terribly sorry, Martin. You should have had them yesterday, and we've let you down.", "sorry: Please accept my apologies. I completely understand why you're upset."]
    broken: ["sorry: Very sorry, Mr Martin, we give you bring so big trouble.", "denies: This is not my problem, is the factory side make late."]
    terse: ["sorry: I really apologise.", "denies: Not our fault."]
    rambling: ["sorry: Oh, Martin, yes, um, I've got your order right here on my screen, I was just talking about it with my colleague, and I feel awful about this, really, I'm so sorry."]
  cause:
    fluent: ["explained: Our main press broke down halfway through your job, and we had to wait for a spare part.", "unsure: I don't have the full picture yet, so I'll need to check with the production team."]
    broken: ["explained: Our print machine suddenly is bad, cannot work whole day.", "unsure: I also not very clear the reason, I go ask."]
    terse: ["explained: Machine broke down.", "explained: A printer fault."]
    rambling: ["explained: Okay, so, um, on Monday there was this strange noise in the workshop, we thought it was the builders next door, but it was our printer, the motor had burned out and everything stopped."]
  silence:
    fluent: ["owns: That was my responsibility, and I failed to do it. You should have heard from us straight away.", "excuse: Everyone was so busy with the repair that there just wasn't time to phone customers."]
    broken: ["owns: Is our mistake, I forget give you call, really should not.", "excuse: Because the call customer colleague yesterday is sick, not come."]
    terse: ["owns: My fault entirely.", "excuse: We were too busy."]
    rambling: ["owns: Yeah, um, I thought my colleague had called, and she thought I had, we sit right next to each other, it's ridiculous, but there's no excuse, I should have checked, and that's on me."]
  delivery:
    fluent: ["in_time: You'll have all five hundred by nine tomorrow morning, an hour before the doors open.", "in_time: We're printing through the night, and I'll bring them over myself at half past eight."]
    broken: ["in_time: Tomorrow morning nine o'clock before, sure can arrive.", "too_late: Maybe tomorrow afternoon two o'clock can send to you."]
    terse: ["in_time: By nine tomorrow.", "too_late: Around noon."]
    rambling: ["in_time: Right, so, the engineer has just left, um, he was here for hours, and the ink needs to dry overnight, but our van goes out early, so nine in the morning at the latest."]
  amends:
    fluent: ["generous: I'd like to take twenty percent off your invoice to make up for the stress.", "other: We could print a set of posters for your stand at no charge."]
    broken: ["small: I can give you cheap five percent, is okay?", "generous: We give you discount twenty percent, this is my most big power."]
    terse: ["small: Ten percent off.", "other: Free delivery next time."]
    rambling: ["generous: No, of course not, um, I wouldn't either, and you've been with us since we were in the old building, so let me see, I can reduce the bill by twenty percent."]
  half:
    fluent: ["holds: I understand how you feel, but I can't do it for nothing. Twenty percent is as far as I can go.", "caves: All right, given what's happened, we won't charge you for this order."]
    broken: ["holds: Sorry, all free really cannot, we also have the paper cost.", "caves: Okay okay, this time you no need pay money."]
    terse: ["holds: Sorry, I can't.", "holds: Only the discount."]
    rambling: ["holds: Oh, um, I'd love to say yes, really, but we're a small business, there's only six of us and we've just paid for the repair, so I'm afraid I have to stick with my offer."]
  future:
    fluent: ["plan: We'll have the machines serviced every month, and I'll ring you personally at the first sign of a delay.", "resigned: I can't honestly guarantee that, because machines do fail from time to time."]
    broken: ["plan: After we will buy one more machine, have problem first time tell you.", "resigned: This thing hard to say, if you want change company I also no way."]
    terse: ["plan: A backup printer.", "plan: Regular maintenance checks."]
    rambling: ["plan: Well, um, we had a long meeting about it this morning, nobody even had breakfast, and we've arranged with another workshop to take our jobs if anything breaks, and we'll send you updates as well."]
  manager:
    fluent: ["handles: Yes, I can. I know your order best, and I'll see it through personally.", "passes: If you'd prefer to speak to my manager, I can put you through now."]
    broken: ["handles: No need find manager, I can solve, please believe me.", "passes: This I cannot decide, I let my boss call back you."]
    terse: ["handles: Leave it to me.", "passes: I'll get her."]
    rambling: ["handles: Well, you can, of course, um, she's at the dentist at the moment, but honestly she'd only hand it back to me, and I have the authority, so yes, let me fix it."]
  address:
    fluent: ["agrees: Certainly, I'll tell the driver to bring them directly to your stand.", "unsure: I'll have to check whether our driver covers that part of town."]
    broken: ["agrees: No problem, we direct send to City Hall, you tell me which place.", "unsure: I not sure can or not, need ask the driver first."]
    terse: ["agrees: Yes, of course.", "unsure: I'll have to ask."]
    rambling: ["agrees: City Hall, um, that's the one by the river with the big clock, right? Parking is a nightmare there, but yes, that's fine, we'll bring the boxes right in to you."]
  review:
    fluent: ["chance: You have every right to, but please let us put things right first and then decide.", "chance: Could you hold off until the brochures arrive? I think you'll feel differently."]
    broken: ["chance: Please don't send, give us one more time opportunity.", "chance: You wait tomorrow see, if still not good you post again."]
    terse: ["chance: One more chance, please.", "chance: Please wait until tomorrow."]
    rambling: ["chance: Well, um, I can't stop you, and I read reviews myself, always, before I book a hotel, but we've worked together for years, so I'd just ask you to see how we fix this first."]
irrelevant:
  - "The cherry trees in the park are blooming early."
  - "My mother very like dance in the square."
  - "I've switched to oat milk in my tea."
  - "Last weekend I climb mountain, leg still sour."
  - "There's a new film about pandas coming out."
  - "Can you play the piano?"
  - "Canada capital is which city?"
  - "A table for three by the window, please."
  - "I want return this library book."
  - "the one with a"
