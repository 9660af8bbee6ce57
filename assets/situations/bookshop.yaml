emoji: 📚
category: daily
relation: service
examples:
  - "a bookseller in a bookshop: I'm looking for a novel my teacher recommended."
  - "an assistant in the university bookshop: I need the textbook for my course."
  - "a bookstore clerk: I'd like to return a book I bought by mistake."
  - "the owner of a second-hand bookshop: I want to sell some old books."
  - "a bookshop on the phone: Has my order come in?"
  - "staff in the children's section of a book shop: I need a present for a six-year-old."
  - "the cashier at a bookstore: I'd like to pay with this book token."
  - "a bookshop assistant: Can you recommend something easy to read in English?"
  - "the manager of a bookshop: There are pages missing from my copy."
  - "the information desk in a large bookstore: I want an IELTS practice book."
  - "a bookseller at the station: I need a travel guide to Scotland."
  - "the events organiser at a bookshop: I'd like a ticket for the author's signing."
  - "a comic shop assistant: I'm after the next volume in this series."
  - "an independent bookseller: I'd like twenty copies of a dictionary for my class."
greeting: ["Hello, can I help you find something?"]
farewell: ["Thanks very much, and happy reading!"]
requests:
  - "I'm looking for a good English grammar book."
  - "Do you have this novel in paperback?"
  - "I'd like to order a textbook, please."
  - "I was given two copies, can I change one?"
  - "Could you recommend a book for my niece?"
  - "I've come to collect a book I ordered."
  - "I want find a book but I forget the name."
  - "You have easy English story for learner read?"
  - "This book have some page is missing."
  - "My teacher ask us buy the newest version."
facts:
  price_label:
    description: "They ask how much the book costs."
    examples: ["How much is it?", "Where's the price?", "This book how much money?", "Is it expensive?"]
    say: "The price is on the back cover, and most paperbacks are about £10, though textbooks cost more."
  payment_methods:
    description: "They ask how they can pay."
    examples: ["Can I pay by card?", "Is cash OK?", "Can use phone pay money?", "Where do I pay?"]
    say: "The till's by the front door, and we take cash, cards and phone payments."
  order_deposit:
    description: "They ask whether orders are paid in advance."
    examples: ["Do I pay now or when it comes?", "Is there a deposit?", "Order need first pay?", "Does ordering cost extra?"]
    say: "There's no fee for ordering, and you pay when you collect."
  notification:
    description: "They ask how they will hear about an order."
    examples: ["Will you let me know when it's in?", "Can you text me?", "Book arrive how I know?", "Do you need my email?"]
    say: "Give me your number or email address, and we'll message you the day it comes in."
  reservation_period:
    description: "They ask how long a reserved book is kept."
    examples: ["How long will you keep it?", "When must I collect it by?", "Can help me keep how many days?", "What if I can't come this week?"]
    say: "We keep reserved books behind the counter for two weeks."
  collection:
    description: "They ask how to collect a book."
    examples: ["What do I need to collect it?", "Can a friend pick it up?", "My classmate help me take, can?", "Where do I collect it?"]
    say: "You or a friend can just give your surname at the main counter."
  opening_hours:
    description: "They ask about the shop's opening hours."
    examples: ["What time do you close?", "Are you open on Sundays?", "Weekend you also open?", "Can I come after class?"]
    say: "We're open from nine to half past six, and eleven to five on Sundays."
  postage_fee:
    description: "They ask what postage costs."
    examples: ["How much is postage?", "Is home delivery free?", "Mail to my home how much?", "What does it cost to post abroad?"]
    say: "UK postage is £3, or free over £25, and overseas postage starts at £10."
  student_discount:
    description: "They ask about a student discount."
    examples: ["Do students get a discount?", "Do I need my student card?", "I am student, can cheap?", "Is there a discount for teachers?"]
    say: "Students and teachers get ten per cent off full-price books with their college card."
  return_procedure:
    description: "They ask about returning a new purchase later."
    examples: ["What if it's the wrong book?", "How long do I have to return it?", "If my friend already have, how to do?", "What's your returns policy?"]
    say: "Anything you buy today can be returned in perfect condition until the date on your receipt."
  refund_timing:
    description: "They ask how a refund is paid."
    examples: ["When would I get the money?", "Does it go back on my card?", "Refund is cash or card?", "How long do refunds take?"]
    say: "Any refund goes back the way you paid, and card refunds take about three working days."
  gift_wrapping:
    description: "They ask about gift wrapping."
    examples: ["Could you wrap it?", "Can you cover the price?", "Is a gift, can pack?", "Is gift wrapping free?"]
    say: "We gift-wrap for free, and I'll put a sticker over the price."
  gift_cards:
    description: "They ask how gift cards work."
    examples: ["Do you sell gift cards?", "How long is a voucher valid?", "Gift card can use many times?", "Can I spend the credit online?"]
    say: "Our gift cards start at £5 and last two years, and you can spend them here or online."
  receipt:
    description: "They ask for a receipt."
    examples: ["Could I have a receipt?", "Can you email it to me?", "School need invoice, can give?", "Could I get a gift receipt?"]
    say: "I can print or email a receipt, with or without the prices showing."
  bags:
    description: "They ask for a bag."
    examples: ["Can I have a bag?", "Do bags cost anything?", "Have bag give me?", "Do you sell cloth bags?"]
    say: "Paper bags are free, and our cotton ones are £4."
  section_directions:
    description: "They ask where a section of the shop is."
    examples: ["Where's the fiction section?", "Which floor are the textbooks on?", "Children book in where?", "How are the shelves arranged?"]
    say: "Fiction and children's books are on the ground floor, and study, language and travel books are upstairs."
  reading_level:
    description: "They ask whether the English is the right level."
    examples: ["Is it difficult to read?", "Is it OK for B1?", "My English not good, can understand?", "How do I know my level?"]
    say: "Try one page, and if there are fewer than five new words, it's about the right level."
  recommendation:
    description: "They ask what else they should read."
    examples: ["What else would you recommend?", "What's popular at the moment?", "Have other good book introduce?", "What should I read next?"]
    say: "Short mysteries are very popular, and our own favourites are on the table by the door."
  browsing:
    description: "They ask about reading in the shop."
    examples: ["Can I look inside first?", "Is there somewhere to sit?", "I can here read a while?", "May I read the first chapter?"]
    say: "You're welcome to read for as long as you like in the armchairs by the window."
  edition_differences:
    description: "They ask how editions differ."
    examples: ["What's the difference between the editions?", "Is the old edition OK?", "New version and old version is same?", "Are the page numbers the same?"]
    say: "Editions are usually very similar, but page numbers and exercises can change, so check with your teacher."
  binding_differences:
    description: "They ask how hardbacks and paperbacks differ."
    examples: ["Is the paperback the same?", "Why is the hardback dearer?", "Hard cover and soft cover what different?", "Which one's lighter?"]
    say: "The text is the same, but paperbacks are lighter and usually about half the price."
  answer_key:
    description: "They ask whether answers or audio are included."
    examples: ["Does it have the answers?", "Is there a CD?", "Listening part how to get?", "Does it come with an online code?"]
    say: "The back cover shows whether answers and audio are included, and audio usually comes with an online code."
  digital_formats:
    description: "They ask how e-books and audiobooks work."
    examples: ["How do I get an e-book?", "Can I read on my phone?", "Electronic book how to download?", "Where do I find audiobooks?"]
    say: "You buy e-books and audiobooks on our website, and they work on any phone or tablet."
  used_condition:
    description: "They ask about the condition of used books."
    examples: ["Are the used ones in good condition?", "Is there any writing in it?", "Second-hand book is clean?", "How much cheaper are used copies?"]
    say: "Our second-hand books are all checked for missing pages and notes, and they're about half price."
  buyback:
    description: "They ask how selling books back works."
    examples: ["How do I sell it back afterwards?", "What do you pay for used books?", "Use finish sell to you, how much?", "How do you value old books?"]
    say: "We look at each book's condition, and for those we take, we pay about a quarter of the cover price."
  search_details:
    description: "They ask what details are needed to find a book."
    examples: ["Do you need the ISBN?", "What if I don't know the author?", "I only have photo, can find?", "Is the title enough?"]
    say: "The title, the author or a photo of the cover is enough, but the ISBN is best."
  age_suitability:
    description: "They ask what age a book suits."
    examples: ["What age is it for?", "Is it suitable for children?", "Eight years old can read?", "Is it too scary for a child?"]
    say: "Our children's books are arranged by age, and there's an age guide on each shelf."
  loyalty_card:
    description: "They ask about the loyalty card."
    examples: ["Do you have a loyalty card?", "How do I collect stamps?", "Can make member card?", "Is it free to join?"]
    say: "Our free card gives you a stamp for every £10, and ten stamps get you £10 off."
  events:
    description: "They ask about events and book clubs."
    examples: ["Do you have a book club?", "When are the author talks?", "Here have reading activity?", "How do I hear about events?"]
    say: "Our book club meets on the first Thursday of the month, and author talks are listed on our website."
  stationery:
    description: "They ask about stationery and cards."
    examples: ["Do you sell notebooks?", "Where are the birthday cards?", "Have pen and bookmark?", "Could I have a bookmark?"]
    say: "Cards, pens and notebooks are next to the till, and the bookmarks are free."
  other_branch:
    description: "They ask where the other branch is."
    examples: ["Where's your other shop?", "Is the other branch far?", "Another bookshop how to go?", "Can I walk there?"]
    say: "Our other branch is beside the university, about fifteen minutes' walk away."
  library:
    description: "They ask about the nearest library."
    examples: ["Is there a library nearby?", "Could I borrow it somewhere?", "Library is in where?", "Is the library free to join?"]
    say: "The public library is just across the square, and it's free to join."
  contact:
    description: "They ask how to contact the shop."
    examples: ["Can I ring to check?", "Do you have a website?", "I want ask later, how to contact?", "What's your number?"]
    say: "Our number and website are on this bookmark, and we answer the phone whenever we're open."
obstacles:
  out_of_stock:
    examples: ["I'm afraid it's out of stock.", "I'm sorry, we sold the last copy yesterday.", "I'm afraid we don't have enough copies.", "Unfortunately, our only copy is reserved.", "I'm afraid we don't keep that one in the shop."]
    why: "We've only got room for a few books of each kind, and they go quickly."
    offer: "I could order it from our supplier for you"
    second_offer: "I could ring our other branch and ask if they have it"
    when: "I can check now, and orders usually take about three working days."
    cost: "You'd just pay the normal cover price."
  out_of_print:
    examples: ["I'm afraid it's out of print.", "I'm sorry, the publisher has stopped making it.", "I'm afraid we can't order that title.", "Unfortunately, it isn't sold in this country.", "I'm afraid I can't find it on our system."]
    why: "None of our suppliers has it on their list at the moment."
    offer: "I could try to find you a second-hand copy"
    second_offer: "I could recommend a similar book that we do have"
    when: "I can have a good look in about ten minutes."
    cost: "Searching is free, and I'll tell you the price before you decide."
  edition_unavailable:
    examples: ["I'm afraid we only have the hardback.", "I'm sorry, we've only got the old edition.", "I'm afraid we don't have it in Chinese.", "Unfortunately, ours doesn't include the answers.", "I'm afraid we only have the advanced level."]
    why: "The publisher sells several versions, and we can't stock them all."
    offer: "I could give you ten per cent off the one we have"
    second_offer: "I could ask the publisher about the version you need"
    when: "You can take ours today, and the publisher usually replies within two days."
    cost: "You wouldn't pay more than the cover price."
  order_delayed:
    examples: ["I'm afraid your order hasn't arrived.", "I'm sorry, it'll take three weeks to come.", "I'm afraid it isn't published until next month.", "Unfortunately, the supplier sent the wrong book.", "I'm afraid we can't get it before your course starts."]
    why: "We're waiting for the publisher, and we can't control their dates."
    offer: "I could post it to you for free as soon as it comes in"
    second_offer: "I could help you find something similar to use until then"
    when: "I'll check the date and message you by tomorrow."
    cost: "There's no charge for arranging that."
  missing_receipt:
    examples: ["I'm afraid I can't refund it without a receipt.", "I'm sorry, I need proof that it came from us.", "I'm afraid I can't find the sale.", "Unfortunately, this receipt is for a different book.", "I'm afraid we need a receipt for returns."]
    why: "The same books are sold everywhere, so we have to check that it was bought here."
    offer: "You could show me the payment on a bank statement"
    second_offer: "I could ask the manager to let you swap it for another book"
    when: "It'll only take a few minutes."
    cost: "You'd only pay if you chose a more expensive book."
  return_refused:
    examples: ["I'm afraid we can't take it back with writing in it.", "I'm sorry, the online code has been used.", "I'm afraid it's too late for a refund.", "Unfortunately, the cover is bent, so I can't refund it.", "I'm afraid sale books can't be returned."]
    why: "We can only refund recent purchases that we can sell again at full price."
    offer: "I could buy it back from you as a second-hand book"
    second_offer: "I could ask the manager about giving you some shop credit"
    when: "I can give you a figure in five minutes."
    cost: "It costs nothing, but you wouldn't get the full price back."
  over_budget:
    examples: ["I'm afraid it costs more than that.", "I'm sorry, it isn't part of the offer.", "I'm afraid your book token has expired.", "Unfortunately, the discount doesn't apply to textbooks.", "I'm afraid we can't match the online price."]
    why: "We make very little on each book, so our prices and offers are fixed."
    offer: "I could look for a cheaper second-hand copy"
    second_offer: "I could show you a similar book at a lower price"
    when: "It'll take me about five minutes to look."
    cost: "You could save up to half the price."
  damaged_copy:
    examples: ["I'm afraid our last copy is damaged.", "I'm sorry, the cover is torn.", "I'm afraid we've only got the display copy.", "Unfortunately, the whole batch has a printing fault.", "I'm afraid some of the pages are marked."]
    why: "It wasn't in perfect condition when it reached us."
    offer: "I could take a quarter off the price"
    second_offer: "I could ask the publisher to send a perfect copy"
    when: "The discount's immediate, and a new copy takes about a week."
    cost: "You wouldn't pay anything extra."
  buyback_refused:
    examples: ["I'm afraid we aren't buying books at the moment.", "I'm sorry, we don't take old editions.", "I'm afraid I can only offer you two pounds.", "Unfortunately, we already have too many of those.", "I'm afraid we can't pay cash for them."]
    why: "Our shelves are full, and used books are selling slowly."
    offer: "You could put an advert on our noticeboard"
    second_offer: "I could give you the name of a dealer who may be interested"
    when: "We can do that in a couple of minutes."
    cost: "That's completely free."
  event_full:
    examples: ["I'm afraid the event is sold out.", "I'm sorry, the author has cancelled.", "I'm afraid the book club is full.", "Unfortunately, all the signed copies have gone.", "I'm afraid the signing has been moved."]
    why: "Our events are small, and the arrangements sometimes change at short notice."
    offer: "I could put you first on the list for the next one"
    second_offer: "I could ask the publisher for a signed copy for you"
    when: "I should have some news within a week."
    cost: "You'd only pay if you got a ticket or a book."
