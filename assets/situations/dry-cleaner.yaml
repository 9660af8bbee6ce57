emoji: 👔
category: daily
relation: service
examples:
  - "the assistant at a dry cleaner's: I need my suit cleaned for an interview."
  - "a dry cleaner: Can you get a red wine stain out of my dress?"
  - "a tailor: I'd like these trousers shortened."
  - "the man at a shoe repair shop: My boots need new heels."
  - "the woman at the cleaner's counter: I've come to collect my coat."
  - "a seamstress in an alterations shop: I need a dress taken in before a wedding."
  - "the manager of a dry cleaner's: My jumper came back shrunk."
  - "a cobbler: The sole is coming off my shoe."
  - "a laundry service worker: I want five shirts washed and ironed."
  - "someone at a clothes repair shop: The zip on my jacket is broken."
  - "a dry cleaner on the phone: I want to know if my silk blouse is ready."
  - "an attendant at a launderette: I need my duvet and curtains cleaned."
  - "a leather repairer at a heel bar: The strap on my handbag has torn."
  - "a tailor's assistant: I need the sleeves of my suit altered."
greeting: ["Hello, what can I do for you?"]
farewell: ["Thanks very much, and see you soon!"]
requests:
  - "I'd like to have this suit cleaned, please."
  - "Can you get this stain out?"
  - "Could you shorten these trousers for me?"
  - "I've come to pick up my coat."
  - "These shoes need new heels."
  - "The zip is broken, can you replace it?"
  - "I want dry wash this dress, Friday can take?"
  - "This trousers too long, can make short?"
  - "My shoe bottom is open, you can fix?"
  - "After you wash, my sweater become small."
facts:
  turnaround_time:
    description: "They ask how long the work usually takes."
    examples: ["When will it be ready?", "How long does it take?", "How many days can take back?", "Is it usually quick?"]
    say: "Cleaning normally takes three days, and repairs and alterations take about five."
  cleaning_price:
    description: "They ask how much cleaning costs."
    examples: ["How much is it to clean?", "What do you charge for a suit?", "Wash one coat how much?", "How much are shirts?"]
    say: "Cleaning is £4 for a shirt, £14 for a dress or coat, and £18 for a suit."
  alteration_price:
    description: "They ask how much alterations cost."
    examples: ["How much is it to shorten them?", "What does a new zip cost?", "Change size need how much?", "Is taking it in expensive?"]
    say: "Shortening is £12, a new zip is £16, and taking something in starts at £20."
  shoe_repair_price:
    description: "They ask how much shoe repairs cost."
    examples: ["How much are new heels?", "What do soles cost?", "Fix shoes how much money?", "Is that price for the pair?"]
    say: "New heels are £12 a pair, new soles are £28, and gluing starts at £5."
  express_fee:
    description: "They ask what the express service costs."
    examples: ["How much is express?", "Is it more if it's urgent?", "Quick service need add money?", "What's the fee for a rush job?"]
    say: "When we can fit in an express job, it's £5 extra per item."
  payment_time:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Can I pay when I collect?", "Need pay first?", "Do you want a deposit?"]
    say: "You pay when you collect it, and there's no deposit."
  payment_method:
    description: "They ask which ways of paying are accepted."
    examples: ["Can I pay by card?", "Do you take cash?", "Use phone pay okay?", "How can I pay?"]
    say: "We take cash, cards and phone payments."
  ticket:
    description: "They ask what to bring when collecting."
    examples: ["What do I need to bring?", "Do I get a ticket?", "When I come take, show what?", "Should I keep this slip?"]
    say: "Just bring the numbered ticket we give you when you leave something with us."
  lost_ticket:
    description: "They ask what happens if they lose the ticket."
    examples: ["What if I lose my ticket?", "Is a photo of the ticket enough?", "If paper is lost, how?", "What if I forget the slip?"]
    say: "Without the ticket, we'd need some ID and the phone number you gave us."
  ready_notification:
    description: "They ask how they will know it's ready."
    examples: ["Will you call me?", "How will I know it's done?", "Finish can send me message?", "Should I ring before I come?"]
    say: "We'll text you as soon as it's ready, so there's no need to ring."
  opening_hours:
    description: "They ask about the opening hours."
    examples: ["When do you close?", "Are you open on Saturday?", "Sunday can come take?", "Can I come before work?"]
    say: "We're open from eight until six, Monday to Saturday, and closed on Sundays."
  proxy_collection:
    description: "They ask about someone else collecting it."
    examples: ["Can my friend pick it up?", "Must I come myself?", "My husband help me take, okay?", "What does my sister need to collect it?"]
    say: "Anyone can collect it for you, as long as they have the ticket."
  home_delivery:
    description: "They ask about home delivery of their items."
    examples: ["Do you deliver?", "Can you send it to my office?", "Can send to my home?", "How much is delivery?"]
    say: "We deliver within three miles for £4, to your home or your work."
  holding_period:
    description: "They ask how long finished items are kept."
    examples: ["How long can you keep it?", "What if I collect it late?", "I go travel, can put here longer?", "Is there a storage charge?"]
    say: "We keep finished items for three months, free of charge."
  stain_result:
    description: "They ask how likely a stain is to come out."
    examples: ["Will the stain come out?", "Will it leave a mark?", "Can wash very clean?", "Do you charge if the stain stays?"]
    say: "We can't promise it'll come out, but you only pay for the stain treatment if it does."
  stain_advice:
    description: "They ask what to do about a stain at home."
    examples: ["Should I wash it first?", "What should I do next time I spill something?", "I can use hot water first?", "Does salt help?"]
    say: "Press it gently with a clean cloth, don't rub or heat it, and bring it in quickly."
  fabric_safety:
    description: "They ask whether the work could harm the material."
    examples: ["Will it shrink?", "Could the colour fade?", "Will it hurt the cloth?", "Is it safe for silk?"]
    say: "We check the label and test a hidden spot first, and we ring you if there's any risk."
  damage_compensation:
    description: "They ask about compensation for loss or damage."
    examples: ["What if you damage it?", "Are you insured?", "If you lose it, you pay me?", "Do you need my receipt for a claim?"]
    say: "If we lose or damage anything, we repair it or pay its value, so keep any purchase receipt."
  guarantee:
    description: "They ask what happens if they're unhappy with the work."
    examples: ["Is the work guaranteed?", "What if it still doesn't fit?", "If broken again, can come back?", "Can I bring it back if I'm not happy?"]
    say: "Bring it back within thirty days if anything's not right, and we'll redo the work for free."
  ironing:
    description: "They ask whether ironing is included."
    examples: ["Is ironing included?", "Will you press it too?", "You help me iron also?", "Will it be ready to wear?"]
    say: "Ironing is included with all cleaning and alterations, so clothes come back ready to wear."
  fitting:
    description: "They ask about trying it on or being measured."
    examples: ["Can I try it on?", "Do you need to measure me?", "Have fitting room?", "Should I bring the shoes I'll wear?"]
    say: "We have a fitting room for measuring and trying things on, and it helps to bring the right shoes."
  repair_appearance:
    description: "They ask whether a repair will be visible."
    examples: ["Will the repair show?", "Can you match the colour?", "After fix, look same as before?", "Will the new part look different?"]
    say: "We match the colour and material as closely as we can, so most repairs are hard to see."
  repair_durability:
    description: "They ask how long a repair will last."
    examples: ["How long will the repair last?", "Will it be strong?", "After fix can wear how long?", "Is it worth repairing?"]
    say: "With normal use, a good repair should last at least a year."
  minor_repairs:
    description: "They ask about buttons and other small extras."
    examples: ["Could you sew a button on too?", "How much is a button?", "Here have small hole, also can fix?", "Can you fix a loose thread?"]
    say: "We sew on loose buttons for free, and other small sewing jobs start at £4."
  aftercare:
    description: "They ask how to look after it at home."
    examples: ["How should I look after it?", "Can I wash it at home?", "Later I can use washing machine?", "How should I store it?"]
    say: "Follow the care label if there is one, and keep it somewhere dry, away from radiators."
  packaging:
    description: "They ask about hangers and protective bags."
    examples: ["Does it come on a hanger?", "Could you fold it?", "Can give me a bag?", "Will it be covered?"]
    say: "Clothes come on a hanger or folded, as you prefer, and everything goes in a free bag."
  chemicals:
    description: "They ask about cleaning chemicals and smells."
    examples: ["Will it smell of chemicals?", "What products do you use?", "My skin is sensitive, what you use?", "Is it perfumed?"]
    say: "We use unscented products, and I can show you the labels if you'd like to check."
  discount:
    description: "They ask about discounts for students or several items."
    examples: ["Is there a discount?", "Is it cheaper for three?", "Student can cheaper?", "Do you have a loyalty card?"]
    say: "You get ten per cent off with a student card, or when you bring three items or more."
  receipt:
    description: "They ask for a receipt or written price."
    examples: ["Can I have a receipt?", "Could you write the price down?", "I need invoice for company.", "Can you email me a receipt?"]
    say: "The price is written on your ticket, and you get a full receipt when you pay."
  price_change:
    description: "They ask whether the price could rise."
    examples: ["Is that the final price?", "Could it cost more?", "Later will add money?", "Will you ask before doing extra work?"]
    say: "We always ring you before doing anything that would change the price."
  work_location:
    description: "They ask where the work is done."
    examples: ["Do you do it here?", "Do you send it away?", "Is you do by yourself?", "Who does the work?"]
    say: "Most work is done here in the shop, and only specialist jobs are sent away."
  pocket_check:
    description: "They ask about things left in the pockets."
    examples: ["Do you check the pockets?", "What if I left something inside?", "Pocket have my key, how?", "Should I empty it first?"]
    say: "We check every pocket, and keep anything we find in an envelope with your name on it."
obstacles:
  deadline_unavailable:
    examples: ["I'm afraid it won't be ready until next week.", "We can't do it by tomorrow.", "Our same-day service is full.", "The tailor is away until Monday.", "That job takes at least five days."]
    why: "We have a lot of work waiting, and it needs to be done carefully."
    offer: "I could ask our other branch to do it as an express job"
    second_offer: "I could do a quick tidy-up for now and the full job afterwards"
    when: "The other branch usually needs a day, and a quick job takes about an hour."
    cost: "Express is £5 extra, and the quick job is included in the normal price."
  order_not_ready:
    examples: ["I'm afraid it isn't ready yet.", "It hasn't come back from the workshop.", "Our machine broke down yesterday.", "Sorry, we haven't started on it.", "It's been delayed by a couple of days."]
    why: "One of our machines broke down, and we're still catching up."
    offer: "I could make it our very next job and deliver it to you myself"
    second_offer: "I could text you when it's done and take half off the price"
    when: "We should have it finished within a day."
    cost: "You won't pay anything extra, as the delay is our fault."
  persistent_stain:
    examples: ["I'm afraid the stain may not come out.", "We couldn't remove the mark completely.", "That stain has already set.", "I can't promise to get the wine out.", "There's still a faint mark on the front."]
    why: "The stain has gone deep into the material, and strong products could damage the colour."
    offer: "I could try a gentle treatment by hand, testing a hidden spot first"
    second_offer: "I could send it to a specialist who deals with difficult stains"
    when: "It would take two days here, or about a week with the specialist."
    cost: "It's £5 here or £15 with the specialist, and you only pay that if it works."
  item_missing:
    examples: ["I'm afraid I can't find your jacket.", "It seems we gave it to another customer.", "One of your shirts is missing.", "It isn't on the rail.", "I think it's been sent to the wrong branch."]
    why: "It looks as if two tickets got mixed up."
    offer: "I could track it down and bring it to you as soon as it's found"
    second_offer: "I could start a claim now, so we pay you if it doesn't turn up"
    when: "I'll have news for you within a day."
    cost: "It won't cost you anything, and we won't charge for the work."
  item_damaged:
    examples: ["I'm afraid it shrank during cleaning.", "A button broke in the machine.", "The colour has faded a little.", "I'm sorry, we've cut them too short.", "There's a small tear that wasn't there before."]
    why: "We made a mistake while we were working on it, and I'm very sorry."
    offer: "I could ask our most experienced colleague to try to put it right"
    second_offer: "I could ask the owner to pay you what it's worth"
    when: "A repair would take about three days, and a payment about a week."
    cost: "You won't pay a penny, as it was our mistake."
  specialist_required:
    examples: ["I'm afraid we can't clean leather here.", "This fabric is too delicate for our machines.", "There isn't enough material to let it out.", "That sole is too worn for a normal repair.", "We don't do that kind of alteration."]
    why: "It needs special skills and equipment that we don't have in this shop."
    offer: "I could send it to a specialist we trust and get you a price"
    second_offer: "I could give you the specialist's details, so you can take it there yourself"
    when: "They usually need about a week, or a little less if you go yourself."
    cost: "Getting a price is free, and their work usually starts at about £30."
  material_unavailable:
    examples: ["I'm afraid we don't have a zip in that colour.", "We've run out of those heels.", "I can't match these buttons.", "We don't have the right thread.", "That type of sole has to be ordered."]
    why: "It's an unusual type, and we only keep the common ones in stock."
    offer: "I could use the closest match we have and show you first"
    second_offer: "I could order an exact match from our supplier"
    when: "The closest match means no delay, but ordering adds about a week."
    cost: "The price is the same either way."
  ticket_missing:
    examples: ["I'm afraid I can't give it to you without the ticket.", "This is the wrong ticket.", "I can't find your order without the number.", "The ticket is in someone else's name.", "I can't read the number on this slip."]
    why: "Many items look alike, and we mustn't give one to the wrong person."
    offer: "I could look it up by phone number if you describe it and show some ID"
    second_offer: "I could keep it safe until you come back with the right ticket"
    when: "Looking it up takes five minutes, and we can keep it for three months."
    cost: "You'd only pay for the work itself."
  unexpected_cost:
    examples: ["I'm afraid it'll cost more than usual.", "Silk is charged at a higher price.", "The whole sole needs replacing, so it's £45.", "There's an extra charge because it's lined.", "It's a bigger job than it looks."]
    why: "It has to be done by hand, which takes much longer."
    offer: "I could do only the most important part for a lower price"
    second_offer: "I could take twenty per cent off if you can wait a bit longer"
    when: "The smaller job takes the usual time, and the cheaper full job takes about ten days."
    cost: "Both would cost less than I quoted, and I'll write the new price on your ticket."
