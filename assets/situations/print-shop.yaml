emoji: 🖨️
category: daily
relation: service
examples:
  - "an assistant in a print shop: I need my dissertation printed and bound."
  - "the clerk at a copy shop: I'd like twenty copies of this form."
  - "a photographer in a photo shop: I need passport photos."
  - "staff at the university print centre: I want an A1 poster for a conference."
  - "a printer's on the phone: I'd like to order business cards."
  - "the counter assistant at a photo lab: Can you print some pictures from my phone?"
  - "the manager of a printing company: There's a mistake on my flyers."
  - "the owner of a copy centre: I need to scan and email some documents."
  - "a print shop designer: I'd like wedding invitations."
  - "a technician at a camera film counter: I want this roll developed."
  - "an employee at a printing service: I've come to collect my leaflets."
  - "a photo studio assistant: My visa photos were rejected."
  - "a worker in a custom printing shop: I want a logo on thirty T-shirts."
  - "the man at the stationery and photocopy shop: I need my CV printed before an interview."
greeting: ["Hello, what can we do for you today?"]
farewell: ["Thanks for using us, and all the best!"]
requests:
  - "I'd like to print this document in colour."
  - "Could you bind two copies of my thesis today?"
  - "I need some photos for a visa application."
  - "I'm here to collect my poster."
  - "How much would two hundred flyers be?"
  - "The colours on these prints look wrong."
  - "I want print my homework, file is in my U disk."
  - "Please help me copy this passport two piece."
  - "Can you wash these photo for me?"
  - "I need make name card, tomorrow must use."
facts:
  page_price:
    description: "They ask the price per printed page."
    examples: ["How much is it per page?", "Is colour more expensive?", "Print one paper how much?", "What does a photocopy cost?"]
    say: "A4 pages are 10p in black and white and 40p in colour, and A3 is double."
  job_quote:
    description: "They ask for the total price of the job."
    examples: ["What's the total?", "Can I get a quote?", "All together how much money?", "Does that include VAT?"]
    say: "I'll give you the exact total, including VAT, before we print anything."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Do you take cash?", "Can online pay?", "How do I pay?"]
    say: "We take cash and cards at the counter, or we can email you a payment link."
  payment_timing:
    description: "They ask when they have to pay."
    examples: ["Do I pay now?", "Is there a deposit?", "Take it time pay, OK?", "Must I pay in advance?"]
    say: "You pay for small jobs when you collect, and we take half in advance on orders over £50."
  file_transfer:
    description: "They ask how to send the file."
    examples: ["How do I send you the file?", "Can I use a USB stick?", "File in my phone, how give you?", "What's your email address?"]
    say: "You can bring a USB stick, or upload it from your phone or computer on our website."
  file_format:
    description: "They ask which file format is best."
    examples: ["What format do you need?", "Should it be a PDF?", "Word file is OK?", "Will my Chinese fonts print correctly?"]
    say: "A PDF is best for documents because it keeps your fonts and layout, and JPEG is best for photos."
  image_resolution:
    description: "They ask what picture quality is needed."
    examples: ["What resolution do you need?", "Will it look blurry?", "Phone photo is clear enough?", "How big should the image be?"]
    say: "Send the original picture, ideally at 300 dots per inch, because copies from chat apps often look blurry."
  proof_copy:
    description: "They ask to check a sample first."
    examples: ["Can I see a proof?", "Could you print one first?", "First let me see effect, OK?", "Can I check it before you do the rest?"]
    say: "We'll show you one free sample, and we only print the rest when you're happy."
  notification:
    description: "They ask how they will know it is ready."
    examples: ["Will you call when it's done?", "How will I know it's ready?", "Finish can send me message?", "Do you need my number?"]
    say: "Leave your mobile number, and we'll text you the moment it's ready."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["When do you close?", "Are you open on Saturday?", "Tomorrow most early what time?", "Can I collect it in the evening?"]
    say: "We're open from half past eight to six on weekdays, and nine to four on Saturdays."
  collection:
    description: "They ask how to collect the order."
    examples: ["What do I need to collect it?", "Can a friend pick it up?", "Classmate help me take is OK?", "Do I need a ticket?"]
    say: "You or a friend can collect it at the counter with your name and order number."
  delivery_fee:
    description: "They ask what delivery costs."
    examples: ["How much is delivery?", "What would posting it cost?", "Send to school need how much?", "Is delivery included?"]
    say: "Local delivery is normally £5, and it's free on orders over £75."
  express_fee:
    description: "They ask what an urgent job costs."
    examples: ["Is there a rush fee?", "How much is express?", "Want more fast need add money?", "Do urgent jobs cost more?"]
    say: "When we can fit in an express job, it normally costs £10 extra."
  paper_types:
    description: "They ask which paper to choose."
    examples: ["What paper do you recommend?", "Is thicker paper extra?", "Which paper is more good?", "Do you use recycled paper?"]
    say: "Our standard recycled paper suits most documents, and thicker paper looks smarter for 5p more a sheet."
  paper_sizes:
    description: "They ask how big the paper sizes are."
    examples: ["How big is A3?", "What size should I choose?", "A1 is how big?", "Is A5 too small?"]
    say: "A4 is a normal page, A5 is half that, A3 is double, and A1 is a large poster."
  double_sided:
    description: "They ask about printing on both sides."
    examples: ["Is double-sided cheaper?", "Should I print on both sides?", "Two side print how to count money?", "Does it show through?"]
    say: "Double-sided costs the same per side, but it uses half the paper, and the ink doesn't show through."
  binding_price:
    description: "They ask about binding types and prices."
    examples: ["How much is binding?", "Which binding is best?", "Make it like a book how much?", "Is a cover included?"]
    say: "Spiral binding is normally £4 and hard binding is £25, both including the cover."
  laminating_price:
    description: "They ask what laminating costs."
    examples: ["How much is laminating?", "How can I make it waterproof?", "Put plastic cover how much?", "Is it expensive to laminate A3?"]
    say: "Laminating costs £1 for A4 and £2 for A3, and it keeps the rain off."
  scanning_price:
    description: "They ask what scanning costs."
    examples: ["How much is scanning?", "Will you email me the scan?", "Scan one page how much?", "Do I get the scan as a PDF?"]
    say: "Scanning is 20p a page, and emailing you the PDF is included."
  photo_price:
    description: "They ask what photo prints cost."
    examples: ["How much are photo prints?", "What does an enlargement cost?", "Wash one photo how much?", "What's the price for six by four?"]
    say: "Standard photo prints are 25p each, and enlargements start at £3."
  photo_finish:
    description: "They ask about glossy and matt finishes."
    examples: ["Should I choose glossy or matt?", "What does matt mean?", "Shiny one and not shiny, which good?", "Which is better in a frame?"]
    say: "Glossy makes colours brighter, while matt has no reflections and looks better behind glass."
  passport_price:
    description: "They ask what passport photos cost and include."
    examples: ["How much are passport photos?", "How many do I get?", "Visa photo have electronic one?", "Is a digital copy included?"]
    say: "A set of passport or visa photos is £10 for six, including a digital copy."
  passport_rules:
    description: "They ask about the rules for ID photos."
    examples: ["Can I wear my glasses?", "Am I allowed to smile?", "Background need white colour?", "What size should a visa photo be?"]
    say: "It's usually no glasses and no smile, but show me your application's rules and we'll follow them."
  colour_accuracy:
    description: "They ask whether colours will match the screen."
    examples: ["Will the colours be the same?", "Will it look like it does on my screen?", "Print out will become dark?", "Can you match this colour?"]
    say: "Printed colours look a little darker than on a screen, so we can brighten them slightly."
  editing_help:
    description: "They ask for help editing the file."
    examples: ["Can you fix the layout?", "Could you crop it for me?", "I find one wrong word, can help change?", "Do you do design work?"]
    say: "Small changes before printing are free, and bigger design jobs are £20 an hour."
  discount:
    description: "They ask about student or bulk discounts."
    examples: ["Is there a student discount?", "Is it cheaper for more copies?", "Print many can cheap?", "Do you do bulk prices?"]
    say: "You get ten per cent off with a student card, or on more than a hundred copies."
  privacy:
    description: "They ask what happens to their files."
    examples: ["Will you delete my file?", "Is my document confidential?", "Other people will see my things?", "Do you keep a copy?"]
    say: "Only our staff see your files, and we delete them after a week unless you ask us to keep them."
  reordering:
    description: "They ask how to order more later."
    examples: ["What if I need more?", "How do I reorder?", "Next time print same, need send again?", "Can I add copies later?"]
    say: "Ask us to save the file, and next time just ring with your order number."
  reprint_policy:
    description: "They ask what happens if the printing is wrong."
    examples: ["What if it comes out wrong?", "Will you redo it if there's a problem?", "Print not good, how to do?", "Who pays for mistakes?"]
    say: "We reprint our own mistakes for free, but please check your spelling, because we print what you send."
  packaging:
    description: "They ask for something to carry it in."
    examples: ["Do you have an envelope?", "Can I have a tube?", "Outside raining, can pack it?", "How do I keep it flat?"]
    say: "We pack everything in a free envelope or box, and poster tubes are £2."
  receipt:
    description: "They ask for a receipt or invoice."
    examples: ["Could I have a receipt?", "Can you invoice my company?", "I need invoice to get money back.", "Can you email the bill?"]
    say: "I can print or email a VAT receipt in your name or your organisation's."
  waiting_area:
    description: "They ask where they can wait."
    examples: ["Can I wait here?", "Is there Wi-Fi?", "Have place sit a while?", "Should I stay or come back?"]
    say: "You're welcome to wait on the seats by the window and use our free Wi-Fi."
  contact:
    description: "They ask how to contact the shop."
    examples: ["Can I ring to check?", "Who do I call about changes?", "Have question how to find you?", "What's your number?"]
    say: "Our phone number and email are on the order slip, and anyone here can look up your job."
  other_branch:
    description: "They ask where the other branch is."
    examples: ["Where's your other shop?", "Is the other branch far?", "Another shop how to walk?", "Is there another print shop nearby?"]
    say: "Our other branch is opposite the college, about ten minutes' walk away."
obstacles:
  machine_broken:
    examples: ["I'm afraid our colour printer is broken.", "I'm sorry, the binding machine isn't working.", "I'm afraid the photo machine is out of order.", "Unfortunately, we've run out of ink.", "I'm afraid our system is down."]
    why: "It stopped working earlier, and we're waiting for the engineer."
    offer: "I could send the job to our other branch"
    second_offer: "I could do yours first as soon as the machine is working again"
    when: "I can give you a firm time in about ten minutes."
    cost: "You'd pay the normal price, with nothing extra."
  deadline_unavailable:
    examples: ["I'm afraid we can't do it today.", "I'm sorry, that takes three working days.", "I'm afraid there are several big jobs ahead of yours.", "Unfortunately, it won't be ready by the morning.", "I'm afraid we're about to close."]
    why: "We've got a long queue of jobs, and each one needs time to finish properly."
    offer: "We could do the most urgent part first and the rest later"
    second_offer: "I could ask our other branch whether they can do it sooner"
    when: "I can confirm a time within fifteen minutes."
    cost: "I won't charge you extra for that."
  file_unreadable:
    examples: ["I'm afraid I can't open your file.", "I'm sorry, it's in the wrong format.", "I'm afraid your USB stick isn't working.", "Unfortunately, the fonts aren't showing properly.", "I'm afraid we haven't received your email."]
    why: "Our computer can't read the file in the way it was saved or sent."
    offer: "You could save it as a PDF and upload it again"
    second_offer: "You could log in on our computer, and we'll find a copy that works"
    when: "It should only take five or ten minutes."
    cost: "That's free, so you'd only pay for the printing."
  low_resolution:
    examples: ["I'm afraid the picture quality is too low.", "I'm sorry, it'll look blurry at that size.", "I'm afraid the photo is too dark.", "Unfortunately, the edges will be cut off.", "I'm afraid the layout doesn't fit the page."]
    why: "Things that look fine on a small screen often look different on paper."
    offer: "I could adjust it and print a small sample for you to check"
    second_offer: "You could send me the original file or a different picture"
    when: "It'll take about ten minutes."
    cost: "Small adjustments and one sample are free."
  option_unavailable:
    examples: ["I'm afraid we've run out of that paper.", "I'm sorry, we can't print that size.", "I'm afraid we don't do hard binding here.", "Unfortunately, we only have matt.", "I'm afraid we don't develop film in this shop."]
    why: "We haven't got the right materials or equipment for that here."
    offer: "I could show you the closest option we can do here"
    second_offer: "I could send it to a specialist we work with"
    when: "I can show you samples now, and a specialist needs about three days."
    cost: "The price should be similar, and I'll confirm it first."
  over_budget:
    examples: ["I'm afraid it'll cost more than you expected.", "I'm sorry, there's a minimum order of a hundred.", "I'm afraid colour is much more expensive.", "Unfortunately, there's an extra charge for that.", "I'm afraid the discount doesn't apply."]
    why: "Much of the cost is in the materials and setting up the machine."
    offer: "We could do a simpler version on our everyday printer"
    second_offer: "I could go through the order with you and cut anything you don't need"
    when: "I can work out a new price in two minutes."
    cost: "It should come to about a third less."
  print_error:
    examples: ["I'm afraid we've printed the wrong version.", "I'm sorry, the colours have come out wrong.", "I'm afraid some pages are in the wrong order.", "Unfortunately, we've done too few copies.", "I'm afraid they've been cut to the wrong size."]
    why: "The job was set up wrongly, and we didn't spot it in time."
    offer: "We could redo it ahead of our other jobs"
    second_offer: "You could take it as it is for half price"
    when: "We can usually redo a job in about two hours."
    cost: "You wouldn't pay anything more."
  customer_file_error:
    examples: ["I'm afraid the mistake was in your file.", "I'm sorry, you approved the proof, so I can't refund it.", "I'm afraid we've already printed them.", "Unfortunately, it's too late to change the text.", "I'm afraid we can't reprint it for free."]
    why: "We print exactly what we're sent, and the materials can't be used again."
    offer: "I could do a corrected version at half price"
    second_offer: "I could print small stickers to cover the part that's wrong"
    when: "It should take about two hours once you've checked the new version."
    cost: "A reprint would be half price, and stickers would be about £5."
  order_not_ready:
    examples: ["I'm afraid your order isn't ready.", "I'm sorry, I can't find your order.", "I'm afraid it's been sent to our other branch.", "Unfortunately, we haven't started it yet.", "I'm afraid the prints haven't come back from the lab."]
    why: "There's been a mix-up with our job list."
    offer: "I could chase it now and make it our top priority"
    second_offer: "I could have it delivered to you for free when it's ready"
    when: "I'll have a definite time for you in ten minutes."
    cost: "There's nothing extra to pay."
  photo_noncompliant:
    examples: ["I'm afraid this photo doesn't meet the rules.", "I'm sorry, the background is the wrong colour.", "I'm afraid you can't wear glasses in it.", "Unfortunately, it's the wrong size for that visa.", "I'm afraid this photo is too old to use."]
    why: "Official photos have very strict rules, and they differ between countries."
    offer: "I could take a new one here and check it against the rules"
    second_offer: "You could take another at home, and I'll check it before printing"
    when: "Checking and printing take about ten minutes."
    cost: "You'd only pay for one set, which is £10."
