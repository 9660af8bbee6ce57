# Topics, questions and example answers for free talk with Robin; model-written.

travel:
  title: {en: "Travel", zh: "旅行"}
  name: "travel"
  emoji: "✈️"
  words: ["travel", "travelling", "traveling", "travelled", "trip", "trips", "abroad", "tourist", "sightseeing", "hotel", "passport", "vacation", "backpacking"]
  mine: ["I love going away by train, because I can watch the view.", "My best trips are to Cornwall, where I walk by the sea all day."]
  openers:
    - {ask: "Where would you most like to travel?", example: "I'd love to go to Iceland, because I want to see the northern lights."}
    - {ask: "What is your idea of a perfect holiday?", example: "My perfect holiday is a week in a small town with good food."}
    - {ask: "How do you feel about travelling?", example: "I love it, although I'm always happy to come home."}
  follow_ups:
    - after: ["I went to Japan last year", "I visited many countries in Europe", "my last trip was to Thailand"]
      react: "That sounds like quite a trip."
      ask: "What surprised you most there?"
      example: "I was surprised by how quiet the trains were."
    - after: ["I want to go to Paris one day", "my dream is travel to New Zealand", "I'd love to visit Tibet"]
      react: "I hope you get there one day."
      ask: "What would you do on your first day there?"
      example: "I'd walk around the old streets and try the local food."
    - after: ["I love travelling", "I like travel very much", "travelling makes me happy"]
      react: "It's a lovely thing to enjoy."
      ask: "Which trip do you remember best?"
      example: "I remember my trip to Yunnan best, because the views were amazing."
    - after: ["I have no time to travel", "travelling is too expensive for me", "I never have chance to go abroad"]
      react: "It isn't always easy to get away."
      ask: "Where could you go for just one day?"
      example: "I could take the bus to an old town near my city."
    - after: ["I usually travel with my family", "I go on trips with my friends", "I travel together with my husband"]
      react: "It's nice to have someone to share it with."
      ask: "How do you decide what to do each day?"
      example: "We each choose one place, so everybody is happy."
    - after: ["I like travelling alone", "I prefer travel by myself", "I went on a trip on my own"]
      react: "That takes a bit of courage."
      ask: "What is the hardest part of travelling alone?"
      example: "The hardest part is eating dinner with nobody to talk to."
    - after: ["I like beach holidays", "I prefer to go to the mountains", "I like visit old towns and historical places"]
      react: "That sounds like a good kind of holiday."
      ask: "Which place like that would you recommend to me?"
      example: "I'd recommend Dali, because it's beautiful and relaxed."
    - after: ["I don't like travelling", "travel makes me very tired", "tourist places have too many people"]
      react: "Travelling can be hard work."
      ask: "How would you rather spend a week off?"
      example: "I'd rather stay at home and see my friends."
    - after: ["I always try the local food when I travel", "I like to see different cultures", "I enjoy talking with local people"]
      react: "That's a good way to get to know a place."
      ask: "What have you discovered that way?"
      example: "I've discovered that every town has its own kind of breakfast."
    - after: ["I always make a plan before a trip", "I book hotel and tickets online", "I usually join a tour group"]
      react: "It helps to have things organised."
      ask: "What do you do when a plan goes wrong?"
      example: "I stay calm and look for something else nearby."
    - after: ["I missed my flight", "I lost my luggage on the trip", "we got lost and the hotel was terrible"]
      react: "Oh dear, that sounds stressful."
      ask: "How did you sort it out?"
      example: "I asked someone for help, and in the end it was fine."
    - after: ["the scenery there was beautiful", "people there are very friendly", "it was a wonderful trip and I took many photos"]
      react: "That sounds like a place to remember."
      ask: "What would you do if you went back?"
      example: "I'd stay longer and visit the villages nearby."

food:
  title: {en: "Food", zh: "美食"}
  name: "food"
  emoji: "🍜"
  words: ["food", "eat", "eating", "restaurant", "restaurants", "delicious", "spicy", "hot pot", "noodles", "dumplings", "snack", "snacks", "takeaway", "dessert"]
  mine: ["I can never say no to fish and chips by the sea.", "I love a good curry, as long as it isn't too hot."]
  openers:
    - {ask: "What kind of food do you enjoy most?", example: "I enjoy noodles most, especially in a hot soup."}
    - {ask: "What would you choose for a perfect dinner?", example: "I'd choose steamed fish with rice and green vegetables."}
    - {ask: "What food should a visitor to your country try first?", example: "They should try dumplings, because almost everyone likes them."}
  follow_ups:
    - after: ["my favourite food is hot pot", "I like dumplings very much", "I really love beef noodles"]
      react: "Now you're making me hungry."
      ask: "Where do you go for the best version of it?"
      example: "I go to a tiny restaurant near my old school."
    - after: ["I love spicy food", "I like Sichuan food because it is hot", "I can't eat without chilli"]
      react: "You're braver than I am."
      ask: "What is the hottest thing you have ever eaten?"
      example: "It was a hot pot in Chongqing that made me cry."
    - after: ["I don't like coriander", "I can't eat spicy food", "I hate the taste of bitter melon"]
      react: "We all have something we avoid."
      ask: "What do you do when someone serves it to you?"
      example: "I thank them and quietly eat the other dishes."
    - after: ["I like Japanese food", "I often eat Italian food", "Western food is my favourite"]
      react: "It's fun to eat food from other places."
      ask: "How is it different from the food you grew up with?"
      example: "It uses less oil, and everyone has their own plate."
    - after: ["I love cake and chocolate", "I like sweet food", "I drink milk tea every day"]
      react: "A little treat can improve the whole day."
      ask: "When do you most want something sweet?"
      example: "I want it most at about four in the afternoon."
    - after: ["I often order takeaway", "I usually eat in the canteen", "I eat outside almost every day"]
      react: "That saves on the washing-up."
      ask: "How do you choose what to have?"
      example: "I usually choose whatever looks fresh and isn't expensive."
    - after: ["I went to a new restaurant yesterday", "we had a big dinner last weekend", "I ate barbecue with my friends last night"]
      react: "I do love a good meal."
      ask: "Which dish was the best?"
      example: "The grilled fish was the best, because it was so fresh."
    - after: ["my mum's food is the best", "I miss my grandmother's dishes", "I prefer home-made food"]
      react: "Food from home is hard to beat."
      ask: "What makes it taste so special?"
      example: "It's simple and fresh, and it reminds me of being little."
    - after: ["I am vegetarian", "I try to eat healthy food", "I eat lots of vegetable and fruit"]
      react: "It sounds as if you think about what you eat."
      ask: "What does a typical lunch look like for you?"
      example: "I usually have rice, tofu and some green vegetables."
    - after: ["I like trying new food", "I can eat everything", "I want to taste food from all over the world"]
      react: "You'd be an easy guest to feed."
      ask: "What is the most unusual thing you have tasted?"
      example: "I once tasted ice cream made with soy sauce."
    - after: ["I often skip breakfast", "I have no time to eat lunch", "I always eat very fast"]
      react: "It's hard to eat well on a busy day."
      ask: "What do you grab when you get hungry?"
      example: "I usually grab a banana or a steamed bun."
    - after: ["I usually eat with my family", "I have lunch with my colleagues", "I like share food with friends"]
      react: "Meals are better with company."
      ask: "What do you talk about at the table?"
      example: "We talk about our day and our plans for the weekend."

cooking:
  title: {en: "Cooking", zh: "烹饪"}
  name: "cooking"
  emoji: "🍳"
  words: ["cook", "cooking", "cooked", "recipe", "recipes", "bake", "baking", "kitchen", "ingredients", "oven", "stir-fry", "wok", "chef"]
  mine: ["I cook most evenings, usually with some jazz on.", "I make a very good vegetable soup, but my bread is always too heavy."]
  openers:
    - {ask: "How do you feel about cooking?", example: "I enjoy it when I have plenty of time."}
    - {ask: "Which dish would you most like to be able to make?", example: "I'd like to make noodles by hand."}
    - {ask: "What do you think makes someone a good cook?", example: "A good cook is patient and tastes everything."}
  follow_ups:
    - after: ["I love cooking", "I cook dinner every day", "cooking make me relaxed"]
      react: "It's a lovely thing to be able to do."
      ask: "Which of your dishes are you proudest of?"
      example: "I'm proudest of my sweet and sour fish."
    - after: ["I can't cook", "I am not good at cooking", "I only can make instant noodles"]
      react: "Everyone has to start somewhere."
      ask: "What simple dish would you like to start with?"
      example: "I'd like to start with egg fried rice."
    - after: ["I can make tomato and eggs", "my best dish is braised pork", "I often cook fried rice"]
      react: "That sounds tasty."
      ask: "How do you make it?"
      example: "First I chop everything, and then I fry it in a hot pan."
    - after: ["my mother taught me to cook", "I learned cooking from my grandma", "my father showed me how to make it"]
      react: "That's a lovely way to learn."
      ask: "What was the best tip they gave you?"
      example: "The best tip was to add the salt a little at a time."
    - after: ["I learn recipes from videos", "I follow a cooking app", "I find the recipe on internet"]
      react: "There are so many ideas out there."
      ask: "How do you tell whether a recipe will be good?"
      example: "I read the comments and check that the steps are clear."
    - after: ["I have no time to cook", "I am too tired to cook after work", "I don't have a kitchen"]
      react: "That does make cooking difficult."
      ask: "What do you do for dinner instead?"
      example: "I usually buy noodles on my way home."
    - after: ["I like baking cakes", "I make bread at home", "I baked some cookies last week"]
      react: "Your kitchen must smell wonderful."
      ask: "What is the trickiest part of baking for you?"
      example: "The trickiest part is getting the temperature right."
    - after: ["I burned the food", "I put too much salt", "my first dish was terrible"]
      react: "That happens to every cook."
      ask: "What would you do differently next time?"
      example: "I'd turn the heat down and taste as I go."
    - after: ["my mum cooks for us", "my husband does the cooking", "in my home my father cook"]
      react: "It's nice to be cooked for."
      ask: "Which dish do you always ask for?"
      example: "I always ask for chicken soup with mushrooms."
    - after: ["I hate washing the dishes", "cooking is too much trouble", "I don't like cutting vegetables"]
      react: "Some kitchen jobs are no fun at all."
      ask: "What would make it easier for you?"
      example: "A bigger kitchen and a helper would make it easier."
    - after: ["I cook for my friends", "we make dumplings together", "I like cooking for my family"]
      react: "Food is a good way to bring people together."
      ask: "What would you make if I joined you?"
      example: "I'd make dumplings and teach you how to fold them."
    - after: ["home cooking is healthier", "cooking by myself saves money", "I think everyone should learn to cook"]
      react: "There's a lot to be said for that."
      ask: "Which ingredients should every kitchen have?"
      example: "Every kitchen should have eggs, rice and garlic."

films:
  title: {en: "Films", zh: "电影"}
  name: "films"
  emoji: "🎬"
  words: ["film", "films", "movie", "movies", "cinema", "director", "actor", "actress", "hollywood", "box office", "film star"]
  mine: ["I love old black-and-white comedies, even when I know all the jokes.", "I go to a tiny cinema in Bristol about once a month."]
  openers:
    - {ask: "What kind of films do you enjoy?", example: "I enjoy comedies, because they help me relax."}
    - {ask: "Which film would you recommend to a friend?", example: "I'd recommend Spirited Away, because it's so beautiful."}
    - {ask: "What makes a film worth watching?", example: "For me, it needs a good story and characters I care about."}
  follow_ups:
    - after: ["I like action movies", "I love science fiction films", "comedy is my favourite kind of movie"]
      react: "That sounds like a good night in."
      ask: "Which film of that kind should I watch first?"
      example: "You should start with Back to the Future, because it's great fun."
    - after: ["my favourite film is Titanic", "I like Harry Potter movies best", "I have watched Interstellar many times"]
      react: "It's lovely to have a favourite."
      ask: "Which scene stays in your mind?"
      example: "The last scene stays in my mind, because it's so moving."
    - after: ["I watched a movie last night", "I saw a new film last weekend", "yesterday I go to cinema"]
      react: "I'm always curious about what people have seen."
      ask: "What did you think of the ending?"
      example: "I thought it was clever, but a little too sudden."
    - after: ["I don't like horror films", "romantic movies are boring", "I hate violent movie"]
      react: "They're not for everyone."
      ask: "What puts you off them most?"
      example: "The stories are always the same, so I lose interest."
    - after: ["I prefer the cinema", "I like the big screen and the sound", "I often go to cinema with friends"]
      react: "The cinema does feel special."
      ask: "How do you choose which film to see?"
      example: "I watch the trailers and ask my friends."
    - after: ["I watch films at home", "I usually watch movie on my laptop", "cinema is expensive so I watch online"]
      react: "It's certainly more comfortable that way."
      ask: "How do you set up a perfect film night?"
      example: "I turn off the lights and make a big bowl of popcorn."
    - after: ["my favourite actor is Jackie Chan", "I really like Emma Watson", "I love the director Ang Lee"]
      react: "It's fun to follow one person's films."
      ask: "What would you ask if you met them?"
      example: "I'd ask which film was the hardest to make."
    - after: ["I don't have time for films", "I seldom watch movies", "movies are too long for me"]
      react: "A film does take up a whole evening."
      ask: "What sort of story would make you sit down and watch?"
      example: "A true story about an ordinary person would interest me."
    - after: ["the film made me cry", "the story is very touching", "that movie moved me a lot"]
      react: "Some stories really get to you."
      ask: "Which character did you feel closest to?"
      example: "I felt closest to the father, because he tried so hard."
    - after: ["I watch English movies with subtitles", "I learn English from films", "I prefer foreign movies"]
      react: "Films can open a window on another place."
      ask: "What have you picked up from watching them?"
      example: "I've picked up lots of everyday expressions."
    - after: ["I like animated films", "I love Disney movies", "I often watch Miyazaki cartoons"]
      react: "You're never too old for those."
      ask: "Which of those worlds would you like to live in?"
      example: "I'd like to live in Totoro's forest, because it's so peaceful."
    - after: ["the film was disappointing", "the plot didn't make sense", "it was so boring I fell asleep"]
      react: "What a shame."
      ask: "How would you have made it better?"
      example: "I would have made it shorter and changed the ending."

tv:
  title: {en: "TV", zh: "电视"}
  name: "TV"
  emoji: "📺"
  words: ["tv", "television", "series", "episode", "episodes", "tv show", "variety show", "sitcom", "netflix", "documentary", "documentaries", "reality show"]
  mine: ["I watch old sitcoms with my cat asleep on my knees.", "I love baking shows, although they always make me hungry."]
  openers:
    - {ask: "What do you like to watch on TV, if anything?", example: "I like nature programmes and the odd comedy."}
    - {ask: "Which programme is everyone talking about where you live?", example: "Everyone is talking about a new crime drama."}
    - {ask: "If you could make a TV show, what would it be about?", example: "It would be about street food in small towns."}
  follow_ups:
    - after: ["my favourite show is Friends", "I love the series Sherlock", "I like The Big Bang Theory best"]
      react: "A favourite show is like an old friend."
      ask: "Who is the best character in it?"
      example: "The best character is the shy one, because he's so funny."
    - after: ["I am watching a new drama", "recently I follow a Korean series", "I just started a TV show"]
      react: "It's nice to have something on the go."
      ask: "What has happened in it so far?"
      example: "A young doctor has just moved to a village by the sea."
    - after: ["I like crime dramas", "I love historical series", "I enjoy romantic TV play"]
      react: "Those can be hard to switch off."
      ask: "What keeps you watching them?"
      example: "I always want to know what will happen next."
    - after: ["I like variety shows", "I often watch reality shows", "I enjoy singing competitions on TV"]
      react: "That sounds like a fun way to relax."
      ask: "How would you feel about appearing on one?"
      example: "I'd be very nervous, but I'd love to try."
    - after: ["I like documentaries", "I watch the news every evening", "I watch programmes about history and science"]
      react: "It's good to learn while you watch."
      ask: "What is something interesting you found out recently?"
      example: "I found out that octopuses have three hearts."
    - after: ["I don't watch TV", "I have no television at home", "I am too busy to watch series"]
      react: "Plenty of people manage without it."
      ask: "How do you spend your evenings instead?"
      example: "I usually read or go for a walk."
    - after: ["I watched the whole series in one weekend", "I stay up late to watch dramas", "I can't stop watching episodes"]
      react: "One more episode is always tempting."
      ask: "How do you feel when a series is over?"
      example: "I feel a bit empty, and I miss the characters."
    - after: ["I watch TV with my family", "my parents and I watch after dinner", "I watch shows with my roommate"]
      react: "It's more fun with company."
      ask: "How do you agree on what to watch?"
      example: "We take turns, but my mum usually wins."
    - after: ["I watch shows on my phone", "I use Netflix", "I watch series on iPad in bed"]
      react: "It's so easy to watch anywhere now."
      ask: "How do you find your next show?"
      example: "I usually try whatever my friends are watching."
    - after: ["there are too many adverts", "TV shows are boring now", "the dramas have too many episodes"]
      react: "That can be annoying."
      ask: "What would you change if you ran a TV channel?"
      example: "I'd make shorter series with better stories."
    - after: ["I watched cartoons when I was a child", "I grew up with Journey to the West", "I like old TV shows"]
      react: "Old programmes bring back memories."
      ask: "How do they compare with today's shows?"
      example: "They look simpler, but the stories are warmer."
    - after: ["I watch TV to relax", "I watch one hour every night", "I always watch something while eating"]
      react: "It's an easy way to switch off."
      ask: "What is the best thing to watch after a hard day?"
      example: "A short comedy is best, because I don't have to think."

music:
  title: {en: "Music", zh: "音乐"}
  name: "music"
  emoji: "🎵"
  words: ["music", "song", "songs", "singer", "singing", "band", "concert", "guitar", "piano", "jazz", "karaoke", "album", "hip hop", "lyrics"]
  mine: ["I love jazz, especially Ella Fitzgerald on a rainy evening.", "I sing while I cook, but only my cat has to hear it."]
  openers:
    - {ask: "What kind of music do you like?", example: "I like gentle pop songs with good words."}
    - {ask: "What part does music play in your day?", example: "It wakes me up in the morning and helps me relax at night."}
    - {ask: "What music is popular where you live?", example: "Pop is the most popular, but young people like rap too."}
  follow_ups:
    - after: ["I like pop music", "I love rock and hip hop", "I usually listen classical music"]
      react: "It's good to know what you like."
      ask: "How did you get into that kind of music?"
      example: "A friend played it to me at school, and I loved it."
    - after: ["my favourite singer is Jay Chou", "I am a big fan of Taylor Swift", "I like the band Coldplay"]
      react: "You sound like a real fan."
      ask: "Which of their songs should I hear first?"
      example: "You should hear their first hit, because the tune is lovely."
    - after: ["I play the piano", "I am learning guitar", "I can play violin a little"]
      react: "Making your own music is wonderful."
      ask: "What do you most enjoy playing?"
      example: "I most enjoy playing slow songs from films."
    - after: ["I want to learn the guitar", "I can't play any instrument", "I wish I could play piano"]
      react: "It's never too late to start."
      ask: "Which piece would you love to be able to play?"
      example: "I'd love to play my mother's favourite song."
    - after: ["I went to a concert last month", "I saw my favourite band live", "I have been to a music festival"]
      react: "There's nothing like live music."
      ask: "What was the atmosphere like?"
      example: "It was amazing, because everyone was singing together."
    - after: ["I listen to music on the way to work", "I listen music when I study", "I always play songs while running"]
      react: "Music does help the time pass."
      ask: "What sort of songs work best for that?"
      example: "Songs with a steady beat work best for me."
    - after: ["I love singing", "I go to KTV with friends", "I often sing in the shower"]
      react: "Singing is good for the mood."
      ask: "Which song do you sing best?"
      example: "I sing an old love song best, because it isn't too high."
    - after: ["music makes me relaxed", "I listen to songs when I am sad", "music gives me energy"]
      react: "Music can really change how we feel."
      ask: "Which song always lifts your mood?"
      example: "Here Comes the Sun always lifts my mood."
    - after: ["I don't like loud music", "rap is too noisy for me", "I think new songs all sound the same"]
      react: "We can't like everything."
      ask: "What would you put on instead?"
      example: "I'd put on some quiet piano music."
    - after: ["I seldom listen to music", "I am not interested in music", "I prefer silence or podcasts"]
      react: "Not everyone needs music."
      ask: "What sounds do you enjoy hearing?"
      example: "I enjoy the sound of rain on the window."
    - after: ["this song reminds me of my school days", "I like old songs", "my parents always played this song"]
      react: "Songs can take us straight back in time."
      ask: "What do you picture when you hear that music?"
      example: "I picture long car journeys with my family."
    - after: ["the lyrics are beautiful", "I like the melody", "her voice is very special"]
      react: "That can make all the difference."
      ask: "How did you feel the first time you heard it?"
      example: "I felt so moved that I played it again straight away."

books:
  title: {en: "Books", zh: "读书"}
  name: "books"
  emoji: "📚"
  words: ["book", "books", "reading", "novel", "novels", "author", "writer", "fiction", "poetry", "bookshop", "kindle", "e-book", "literature"]
  mine: ["I work in a bookshop, so I take home more books than I can read.", "I love funny old detective stories, with a cup of tea beside me."]
  openers:
    - {ask: "What do you like to read, if anything?", example: "I like short stories, because I can finish one on the bus."}
    - {ask: "Which book would you give as a present?", example: "I'd give The Little Prince, because it suits any age."}
    - {ask: "If you wrote a book, what would it be about?", example: "It would be about my grandmother's life."}
  follow_ups:
    - after: ["I like detective novels", "I love science fiction books", "I usually read history book"]
      react: "We have a whole shelf of those in my shop."
      ask: "What draws you to that kind of book?"
      example: "They take me far away from my everyday life."
    - after: ["my favourite book is The Three-Body Problem", "I love Jane Eyre", "the best book I read is To Live"]
      react: "A favourite book stays with you for years."
      ask: "How would you describe it to someone who hasn't read it?"
      example: "It's about an ordinary person who never gives up."
    - after: ["I am reading a novel now", "I just started a new book", "recently I read a book about psychology"]
      react: "I love hearing what people are reading."
      ask: "What do you think of it so far?"
      example: "It started slowly, but now I can't put it down."
    - after: ["I have no time to read", "I buy books but never finish", "I want to read more but I am busy"]
      react: "I hear that in the shop every day."
      ask: "When could you fit in ten minutes of reading?"
      example: "I could read for ten minutes after lunch."
    - after: ["I don't like reading", "books make me sleepy", "I prefer videos to books"]
      react: "Books aren't the only way to enjoy a story."
      ask: "What subject might tempt you to open one?"
      example: "A short book about football might tempt me."
    - after: ["I read before bed", "I read on the subway", "I read books every weekend"]
      react: "That's a lovely habit."
      ask: "How do you pick your next book?"
      example: "I read the first page and see if I want more."
    - after: ["I prefer paper books", "I like the smell of real books", "I have many books on my shelf"]
      react: "As a bookseller, I'm glad to hear it."
      ask: "Which of your books would you never give away?"
      example: "I'd never give away the dictionary my father bought me."
    - after: ["I read on my Kindle", "I read web novels on my phone", "I listen to audiobooks"]
      react: "That's a handy way to carry a library."
      ask: "How has that changed the way you read?"
      example: "I read more often now, but for a shorter time."
    - after: ["my favourite writer is Yu Hua", "I like Agatha Christie", "I have read all books of Murakami"]
      react: "It's great to find a writer who suits you."
      ask: "What is special about the way they write?"
      example: "The language is simple, but the feelings are very deep."
    - after: ["I often go to the library", "I like spending time in bookshops", "I borrow books from my school"]
      react: "I feel at home in places like that."
      ask: "Which shelves do you go to first?"
      example: "I go to the travel shelves first."
    - after: ["reading teaches me a lot", "that book changed my life", "books open my mind"]
      react: "Books can be powerful things."
      ask: "Which idea from a book has stayed with you?"
      example: "I remember the idea that small habits make big changes."
    - after: ["I tried to read an English novel", "English books have too many new words", "I read Harry Potter in English"]
      react: "Reading in another language takes patience."
      ask: "What do you do when you meet a word you don't know?"
      example: "I guess the meaning first and check it later."

games:
  title: {en: "Games", zh: "游戏"}
  name: "games"
  emoji: "🎮"
  words: ["video game", "video games", "computer games", "mobile games", "gaming", "gamer", "board game", "board games", "chess", "mahjong", "minecraft", "nintendo", "playstation", "card games"]
  mine: ["I love word games, and I'm a terrible loser at Scrabble.", "My friends and I play board games at my kitchen table on Fridays."]
  openers:
    - {ask: "What games do you enjoy, if any?", example: "I enjoy card games, because everyone can join in."}
    - {ask: "What makes a game fun?", example: "A fun game is easy to learn but hard to win."}
    - {ask: "Which games are popular in your country?", example: "Mahjong is popular with older people, and students play phone games."}
  follow_ups:
    - after: ["my favourite game is Minecraft", "I play Honour of Kings", "I like Zelda very much"]
      react: "I'd need a lesson before I tried that."
      ask: "How would you explain it to a beginner?"
      example: "You explore a big world and collect things to get stronger."
    - after: ["I like strategy games", "I enjoy puzzle games", "I prefer role-playing game"]
      react: "It's easy to get lost in those."
      ask: "What skills do you need to be good at them?"
      example: "You need to be patient and think ahead."
    - after: ["I play online with my friends", "we play in a team", "I made friends through games"]
      react: "Playing together is half the fun."
      ask: "What makes someone a good teammate?"
      example: "A good teammate stays calm and helps the others."
    - after: ["I like board games", "I play mahjong with my family", "we often play cards"]
      react: "I love a game around a table."
      ask: "Who usually wins, and how?"
      example: "My aunt usually wins, because she remembers everything."
    - after: ["I play chess", "I am learning Go", "I like Chinese chess"]
      react: "That's a real workout for the brain."
      ask: "How did you learn to play?"
      example: "My grandfather taught me in the park."
    - after: ["I don't play games", "games are a waste of time", "I am not interested in video games"]
      react: "They're not everyone's cup of tea."
      ask: "What do you do for fun instead?"
      example: "I go out on my bike or meet a friend."
    - after: ["I play games too much", "I play until midnight", "I spend three hours on games every day"]
      react: "Time flies when you're playing."
      ask: "What makes it so hard to stop?"
      example: "I always think that I'll win the next one."
    - after: ["I used to play a lot", "I have no time for games now", "I played computer games when I was student"]
      react: "Life does get busier."
      ask: "What do you miss about playing?"
      example: "I miss laughing with my friends late at night."
    - after: ["I play games on my phone", "I play small games on the bus", "I play a little to relax"]
      react: "A quick game can be a nice break."
      ask: "What makes you keep a game rather than delete it?"
      example: "I keep it if each level feels different."
    - after: ["I always lose", "I am bad at this game", "I get angry when I lose"]
      react: "Losing is never much fun."
      ask: "How do you cheer yourself up afterwards?"
      example: "I have a snack and try an easier level."
    - after: ["I won the game yesterday", "I reached a high level", "I finally beat the boss"]
      react: "Well done, that must feel good."
      ask: "What was the secret of your success?"
      example: "I practised a lot and learned from my mistakes."
    - after: ["the graphics are beautiful", "the game has a great story", "I like the characters in the game"]
      react: "Games can be real works of art."
      ask: "What would you put in a game of your own?"
      example: "I'd put in an ancient city full of secrets."

sport:
  title: {en: "Sport", zh: "体育"}
  name: "sport"
  emoji: "⚽"
  words: ["sport", "sports", "football", "basketball", "badminton", "tennis", "table tennis", "volleyball", "soccer", "olympics", "world cup", "nba", "athlete", "stadium"]
  mine: ["I play badminton now and then, and I nearly always lose.", "I like watching the Tour de France, partly for the views."]
  openers:
    - {ask: "Which sports interest you, if any?", example: "Badminton interests me, because it's so fast."}
    - {ask: "Which sport would you like to be really good at?", example: "I'd like to be really good at tennis."}
    - {ask: "What sports do people enjoy where you live?", example: "Lots of people play table tennis in the park."}
  follow_ups:
    - after: ["I play basketball", "I like playing badminton", "I play football every week"]
      react: "That's a great way to stay active."
      ask: "How did you start playing?"
      example: "I started at school, because my friends all played."
    - after: ["I like watching football", "I often watch NBA", "I watch tennis matches on TV"]
      react: "Watching can be very exciting."
      ask: "What is the best match you have ever seen?"
      example: "The best was a final that was decided in the last minute."
    - after: ["I support Liverpool", "my favourite team is the Lakers", "I am a fan of our national team"]
      react: "Being a fan has its ups and downs."
      ask: "How do you react when they lose?"
      example: "I go quiet for an hour, and then I start hoping again."
    - after: ["my favourite player is Messi", "I admire Yao Ming", "I like Ma Long very much"]
      react: "Great players are a joy to watch."
      ask: "What could the rest of us learn from them?"
      example: "We could learn to stay calm under pressure."
    - after: ["I am not good at sports", "I don't like sport", "I hated PE class"]
      react: "Sport isn't for everyone."
      ask: "What would make sport more fun for you?"
      example: "It would be more fun if nobody kept the score."
    - after: ["I was in the school team", "I used to play volleyball", "I played a lot when I was young"]
      react: "Those sound like good days."
      ask: "What do you remember most about playing?"
      example: "I remember practising together until it got dark."
    - after: ["we won the match", "I got a medal in the competition", "I scored a goal last week"]
      react: "That's something to be proud of."
      ask: "How did you celebrate?"
      example: "I went out for a big dinner with my friends."
    - after: ["I want to learn tennis", "I'd like to try skiing", "I hope to try surfing someday"]
      react: "It's exciting to try something new."
      ask: "What attracts you to that sport?"
      example: "It looks exciting, and I'd be outside in the fresh air."
    - after: ["I hurt my knee playing", "I got injured in a match", "I twisted my ankle"]
      react: "Ouch, I'm sorry to hear that."
      ask: "How did that affect your daily life?"
      example: "I had to rest for a month and take the lift everywhere."
    - after: ["I play with my colleagues", "I like team sports", "I play ball with friends at weekend"]
      react: "It's good to have people to play with."
      ask: "What do you usually do together after a game?"
      example: "We usually get a cold drink and talk about the game."
    - after: ["I watched the Olympics", "I love the World Cup", "I went to the stadium for a big match"]
      react: "Big events have a special feeling."
      ask: "Why do you think they bring people together?"
      example: "I think it's because everyone hopes for the same thing."
    - after: ["I have no time for sport", "I can't find people to play with", "there is no court near my home"]
      react: "That's a pity."
      ask: "What would help you to play more often?"
      example: "A friendly club near my home would help."

exercise:
  title: {en: "Exercise", zh: "锻炼"}
  name: "exercise"
  emoji: "🏃"
  words: ["exercise", "exercising", "gym", "workout", "work out", "jogging", "go running", "yoga", "fitness", "keep fit", "marathon", "lift weights", "swimming"]
  mine: ["I cycle to work, and the hills in Bristol keep me fit.", "My favourite exercise is a long walk by the sea."]
  openers:
    - {ask: "How do you feel about exercise?", example: "I never want to start, but I always feel better afterwards."}
    - {ask: "What is the most enjoyable way to keep fit?", example: "I think dancing is, because it doesn't feel like work."}
    - {ask: "How active is a normal day for you?", example: "It's not very active, because I sit at a desk."}
  follow_ups:
    - after: ["I go running every morning", "I like jogging in the park", "I run five kilometres"]
      react: "That takes some energy."
      ask: "What do you think about while you run?"
      example: "I plan my day, or I just listen to my breathing."
    - after: ["I go to the gym", "I lift weights three times a week", "I work out with a trainer"]
      react: "That sounds like hard work."
      ask: "What does a typical workout look like for you?"
      example: "I warm up for ten minutes and then use the weights."
    - after: ["I do yoga", "I practise tai chi", "I do stretching and Pilates"]
      react: "That sounds good for both body and mind."
      ask: "What changes have you noticed since you started?"
      example: "My back hurts less, and I sleep better."
    - after: ["I like swimming", "I go cycling at weekends", "I dance to keep fit"]
      react: "That sounds like a fun way to move."
      ask: "Why does that suit you better than other exercise?"
      example: "It suits me because I never get bored."
    - after: ["I walk after dinner", "I walk ten thousand steps", "walking is my only exercise"]
      react: "I'm a great believer in walking."
      ask: "What do you see on your usual route?"
      example: "I see a river and lots of people with dogs."
    - after: ["I am too lazy to exercise", "I hate exercise", "I always give up after a week"]
      react: "Lots of people feel that way."
      ask: "What might get you off the sofa?"
      example: "A friend waiting outside might get me off the sofa."
    - after: ["I have no time to exercise", "I sit all day", "I am too tired to work out"]
      react: "It's hard to fit everything in."
      ask: "How could you add a little movement to your day?"
      example: "I could take the stairs instead of the lift."
    - after: ["I want to get fitter", "I exercise to lose weight", "my goal is to run a marathon"]
      react: "It helps to have a goal."
      ask: "What is your first step towards it?"
      example: "My first step is to exercise twice a week."
    - after: ["I feel great after exercise", "exercise reduces my stress", "working out gives me energy"]
      react: "That's the best reward."
      ask: "What would you say to someone who can't get started?"
      example: "I'd tell them to begin with just five minutes."
    - after: ["I exercise at home", "I follow fitness videos", "I use an app to work out"]
      react: "That's nice and convenient."
      ask: "How do you keep yourself motivated?"
      example: "I mark every workout on my calendar."
    - after: ["I exercise with my friend", "I joined a fitness class", "I am in a running club"]
      react: "Company makes it easier."
      ask: "How do you encourage each other?"
      example: "We send each other a message the night before."
    - after: ["my legs hurt after exercise", "the workout was so hard", "I was exhausted after training"]
      react: "It sounds as if you pushed yourself."
      ask: "What helps you to recover?"
      example: "A hot shower and an early night help me most."

pets:
  title: {en: "Pets", zh: "宠物"}
  name: "pets"
  emoji: "🐱"
  words: ["pet", "pets", "cat", "cats", "dog", "dogs", "puppy", "kitten", "hamster", "rabbit", "goldfish", "parrot", "vet"]
  mine: ["I have a cat who sits on whatever book I'm trying to read.", "My cat wakes me at six every morning, even on Sundays."]
  openers:
    - {ask: "How do you feel about having animals at home?", example: "I like the idea, because they're good company."}
    - {ask: "Which animal do you think makes the best pet?", example: "I think a cat does, because it's clean and quiet."}
    - {ask: "What pets are popular where you live?", example: "Small dogs are popular, because most people live in flats."}
  follow_ups:
    - after: ["I have a cat", "I have a dog at home", "I keep a rabbit"]
      react: "How lovely to have that company."
      ask: "What is your pet's personality like?"
      example: "She's shy with strangers but very playful with me."
    - after: ["my dog is called Lucky", "her name is Mimi", "we call him Doudou"]
      react: "What a sweet name."
      ask: "How did your pet come to live with you?"
      example: "A neighbour gave him to us when he was tiny."
    - after: ["I want to have a dog", "I'd love a cat one day", "I hope I can raise a pet"]
      react: "I can understand that wish."
      ask: "What would you most enjoy doing with it?"
      example: "I'd enjoy playing with it when I got home."
    - after: ["my flat is too small for a pet", "my parents don't allow pets", "I have no time to look after animals"]
      react: "It isn't always possible to keep one."
      ask: "Where else could you spend time with animals?"
      example: "I could visit my friend, who has two cats."
    - after: ["I don't have a pet", "I never had any pets", "no animals in my home"]
      react: "That does keep life simple."
      ask: "If you had to look after an animal for a week, which would you choose?"
      example: "I'd choose a tortoise, because it couldn't run away."
    - after: ["I am afraid of dogs", "I don't like animals", "I am allergic to cats"]
      react: "That can make things awkward."
      ask: "How do you manage when you visit someone with a pet?"
      example: "I ask them to keep it in another room."
    - after: ["I had a dog when I was a child", "we used to have a cat", "my old pet died"]
      react: "Animals stay in our hearts for a long time."
      ask: "What is your happiest memory of your pet?"
      example: "He used to wait for me at the gate after school."
    - after: ["my cat is very naughty", "my dog bites my shoes", "he always steals food"]
      react: "They do know how to make trouble."
      ask: "How do you deal with that?"
      example: "I try to be strict, but I usually end up laughing."
    - after: ["I walk my dog every day", "I feed her and clean up", "I play with my cat every evening"]
      react: "It sounds as if you take good care of your pet."
      ask: "What should a new owner know?"
      example: "They should know that a pet needs attention every day."
    - after: ["I prefer dogs to cats", "cats are better than dogs", "I am a cat person"]
      react: "People have strong feelings about that."
      ask: "What do you think that says about you?"
      example: "I think it shows that I like a quiet life."
    - after: ["pets are like family", "my pet makes me happy", "animals keep people company"]
      react: "They give us such a lot."
      ask: "What can people learn from animals?"
      example: "We can learn to enjoy simple things."
    - after: ["my cat sleeps all day", "my dog is so cute and clever", "she waits for me at the door"]
      react: "That makes me smile."
      ask: "What would your pet say if it could talk?"
      example: "I think she'd ask for a second dinner."

family:
  title: {en: "Family", zh: "家庭"}
  name: "family"
  emoji: "👪"
  words: ["family", "parents", "brother", "sister", "siblings", "cousin", "cousins", "grandparents", "relatives", "only child", "my son", "my daughter", "aunt", "uncle"]
  mine: ["I have a younger brother, who borrows my books and never returns them.", "I ring my mum every Sunday, and we mostly talk about food."]
  openers:
    - {ask: "What would you like to tell me about your family?", example: "We're a small family, and we all love eating."}
    - {ask: "What does the word family mean to you?", example: "It means the people who are always on my side."}
    - {ask: "How is family life changing in your country?", example: "Families are smaller now, and they often live far apart."}
  follow_ups:
    - after: ["there are four people in my family", "I have a small family", "my family has my parents and me"]
      react: "It's nice to hear about them."
      ask: "What do you enjoy doing together?"
      example: "We enjoy cooking a big meal on Sundays."
    - after: ["I have an older brother", "I have two sisters", "my younger sister is a student"]
      react: "Brothers and sisters keep life interesting."
      ask: "In what ways are you different from each other?"
      example: "I'm quiet, but my sister talks to everyone."
    - after: ["I am an only child", "I don't have brothers or sisters", "my parents only have me"]
      react: "That has its good and bad sides."
      ask: "Who did you spend most time with when you were growing up?"
      example: "I spent most of my time with my cousin."
    - after: ["I am close to my mother", "my father is my best friend", "I can tell my mum everything"]
      react: "That's a precious thing."
      ask: "What is the best advice they have given you?"
      example: "They told me not to compare myself with others."
    - after: ["I live far from my family", "I miss my parents", "I only go home once a year"]
      react: "Being apart can be hard."
      ask: "How do you stay close to them?"
      example: "We have a video call every weekend."
    - after: ["I have a daughter", "my son is five years old", "I have two children"]
      react: "That must keep you busy."
      ask: "What has surprised you about being a parent?"
      example: "I'm surprised by how quickly children learn."
    - after: ["my grandparents raised me", "I often visit my grandma", "my grandfather tells me stories"]
      react: "Grandparents can be very special."
      ask: "What have you learned from them?"
      example: "I've learned to be patient and not to waste food."
    - after: ["my parents are strict", "I sometimes argue with my family", "my parents don't understand me"]
      react: "Families aren't always easy."
      ask: "What do you wish they understood better?"
      example: "I wish they understood that I need to make my own choices."
    - after: ["we have dinner together every week", "my whole family meets at holidays", "I have many relatives and we often get together"]
      react: "That sounds lively."
      ask: "What usually happens when you all meet?"
      example: "Everyone talks at once, and we eat far too much."
    - after: ["I am married", "I live with my wife", "my husband is very kind"]
      react: "It's good to have someone to share life with."
      ask: "How did you two meet?"
      example: "We met at a friend's birthday dinner."
    - after: ["my father is a teacher", "my mum works in a hospital", "my parents are retired"]
      react: "It's interesting to hear what they do."
      ask: "In what ways do you take after your parents?"
      example: "I'm careful like my father and cheerful like my mother."
    - after: ["family is the most important thing", "my family always supports me", "I love my family very much"]
      react: "That's lovely to hear."
      ask: "How do you show them that you care?"
      example: "I cook for them and always make time to listen."

friends:
  title: {en: "Friends", zh: "朋友"}
  name: "friends"
  emoji: "🤝"
  words: ["friendship", "best friend", "close friend", "close friends", "make friends", "making friends", "old friend", "old friends", "new friends", "good friend"]
  mine: ["I met my best friend at school, and we still laugh at the same silly things.", "I have a few close friends, and I love cooking for them."]
  openers:
    - {ask: "What do you look for in a friend?", example: "I look for someone who is honest and easy to talk to."}
    - {ask: "What is a good way to make new friends?", example: "Joining a club is good, because you share an interest."}
    - {ask: "What kind of friend do you think you are?", example: "I think I'm the friend who listens."}
  follow_ups:
    - after: ["my best friend is called Lily", "I have a very close friend", "my best friend is funny and kind"]
      react: "That's a good person to have in your life."
      ask: "How did you become friends?"
      example: "We sat next to each other on our first day at school."
    - after: ["we met at university", "we have known each other ten years", "we were classmates in primary school"]
      react: "So you have some history together."
      ask: "What was your first impression of each other?"
      example: "I thought she was serious, and she thought I was noisy."
    - after: ["we go shopping together", "I often eat out with friends", "we hang out and chat"]
      react: "That sounds like time well spent."
      ask: "What is the most fun you have had together?"
      example: "We once stayed up all night to watch the sunrise."
    - after: ["I only have a few friends", "I prefer a small circle", "two or three close friends is enough"]
      react: "A few good friends can be plenty."
      ask: "How do you know when someone has become a close friend?"
      example: "I know when we can sit quietly and still feel comfortable."
    - after: ["I have lots of friends", "I like meeting new people", "it's easy for me to make friends"]
      react: "You sound very sociable."
      ask: "How do you start a conversation with someone new?"
      example: "I smile and ask where they're from."
    - after: ["it's hard to make friends", "I am shy with strangers", "I don't know anyone in this city"]
      react: "Many people find that difficult."
      ask: "In what kind of situation do you find it easiest to talk?"
      example: "I find it easiest when we're doing something together."
    - after: ["my friends live far away", "we are too busy to meet", "we only chat online now"]
      react: "It's a shame when you can't meet."
      ask: "What would you do with a whole day together?"
      example: "We'd have a long lunch and talk for hours."
    - after: ["I had an argument with my friend", "we sometimes quarrel", "my friend was angry with me"]
      react: "That can happen even between good friends."
      ask: "What is the best way to make up?"
      example: "The best way is to say sorry face to face."
    - after: ["my friend helped me a lot", "she is always there for me", "he supported me when I was sad"]
      react: "That's real friendship."
      ask: "How do you like to say thank you?"
      example: "I like to write a card and buy them dinner."
    - after: ["a friend should be honest", "trust is most important", "good friends listen to you"]
      react: "I think that matters too."
      ask: "When has a friend shown you that?"
      example: "A friend once told me a hard truth, and it really helped."
    - after: ["we have the same hobbies", "my friend and I are very different", "we have similar personality"]
      react: "It's interesting how people fit together."
      ask: "How have you influenced each other?"
      example: "She has made me braver, and I've made her more patient."
    - after: ["I lost touch with my old friends", "we don't talk any more", "I miss my school friends"]
      react: "People do drift apart sometimes."
      ask: "What would you say in a message to an old friend?"
      example: "I'd say that I often think about our time together."

hometown:
  title: {en: "Hometown", zh: "家乡"}
  name: "your hometown"
  emoji: "🏘️"
  words: ["hometown", "home town", "my city", "my town", "my village", "born in", "come from", "native place", "province", "where i grew up"]
  mine: ["I'm from Bristol, a hilly city with a harbour and lots of street art.", "My favourite place in Bristol is the old bridge, especially at sunset."]
  openers:
    - {ask: "What is your hometown like?", example: "It's a small, friendly city beside a river."}
    - {ask: "What would you show me first in your hometown?", example: "I'd show you the night market, because it's so lively."}
    - {ask: "How would you describe the place where you grew up?", example: "It was quiet and green, with hills all around."}
  follow_ups:
    - after: ["I come from Chengdu", "my hometown is in Shandong province", "I was born in the south of China"]
      react: "I'd love to hear more about it."
      ask: "What is it best known for?"
      example: "It's best known for its tea houses and its food."
    - after: ["my hometown is a small town", "I grew up in a village", "it is a quiet place in the countryside"]
      react: "That sounds peaceful."
      ask: "What do people do there in the evenings?"
      example: "They sit outside and chat with their neighbours."
    - after: ["it is a big city", "my city is modern and busy", "there are many people and tall buildings"]
      react: "There must be a lot going on."
      ask: "Where do you go there to find some peace?"
      example: "I go to a small park behind the library."
    - after: ["my hometown is famous for its food", "we have special noodles", "the local snacks are delicious"]
      react: "That's a good reason to visit."
      ask: "What should I order on my first night there?"
      example: "You should order the lamb noodles with extra garlic."
    - after: ["there are mountains and a lake", "my hometown is near the sea", "the scenery in my town is beautiful"]
      react: "That sounds beautiful."
      ask: "When is the best time to visit, and why?"
      example: "October is best, because it's cool and sunny."
    - after: ["my city has a long history", "there are many old temples", "it was an ancient capital"]
      react: "I love places with a past."
      ask: "What story do local people tell about it?"
      example: "They say that a famous poet once lived by the river."
    - after: ["my hometown has changed a lot", "it developed very fast", "the old houses are gone"]
      react: "Places can change so quickly."
      ask: "How do you feel about those changes?"
      example: "Life is easier now, but I miss the old streets."
    - after: ["I left my hometown for work", "I miss my hometown", "I moved away five years ago"]
      react: "Leaving home is a big step."
      ask: "What is the first thing you do when you go back?"
      example: "I go straight to my favourite breakfast stall."
    - after: ["I still live in my hometown", "I have lived here all my life", "I never want to leave my city"]
      react: "You must know it really well."
      ask: "What do you know about it that visitors never find out?"
      example: "I know a hill where you can see the whole city."
    - after: ["my hometown is boring", "there are few jobs there", "the air in my city is not good"]
      react: "No place is perfect."
      ask: "What would you improve first if you were in charge?"
      example: "I'd build more places for young people to meet."
    - after: ["people there are friendly", "everybody knows each other", "life is slow in my hometown"]
      react: "That sounds like a nice place to live."
      ask: "How do people there welcome a newcomer?"
      example: "They invite you in and give you lots of food."
    - after: ["we speak a local dialect", "my hometown has its own customs", "our accent is very different"]
      react: "Local ways make a place special."
      ask: "Which local expression or custom could you teach me?"
      example: "We greet people by asking if they've eaten."

home:
  title: {en: "Home", zh: "住所"}
  name: "your home"
  emoji: "🏠"
  words: ["my flat", "apartment", "bedroom", "living room", "balcony", "furniture", "flatmate", "roommate", "landlord", "housework", "dormitory", "move house", "neighbours"]
  mine: ["I live in a small flat with too many books and one cat.", "My favourite room is the kitchen, because it gets the morning sun."]
  openers:
    - {ask: "What is the place where you live like?", example: "It's a small, bright flat on the sixth floor."}
    - {ask: "What makes a place feel like home?", example: "For me, it's the smell of dinner cooking."}
    - {ask: "What would your dream home be like?", example: "It would be a little house with a garden."}
  follow_ups:
    - after: ["I live in a flat", "my apartment has two bedrooms", "we live in a house"]
      react: "I'm starting to picture it."
      ask: "What can you see from your window?"
      example: "I can see some trees and a busy road."
    - after: ["my favourite room is my bedroom", "I like the living room best", "I love sitting on my balcony"]
      react: "It's good to have a favourite spot."
      ask: "How have you made that space your own?"
      example: "I've added a soft chair and lots of photos."
    - after: ["I live alone", "I rent a room by myself", "I have my own place"]
      react: "That gives you plenty of freedom."
      ask: "What have you learned from living on your own?"
      example: "I've learned to cook and to fix small things."
    - after: ["I live with my parents", "I share with two flatmates", "I live in a dormitory"]
      react: "So there's usually someone around."
      ask: "What is the secret of living happily with other people?"
      example: "The secret is to give each other some space."
    - after: ["my room is too small", "my home is noisy", "my flat is old and dark"]
      react: "That can't be easy."
      ask: "What do you like about it in spite of that?"
      example: "I like that it's close to the shops."
    - after: ["I just moved house", "we bought a new apartment", "I moved here last month"]
      react: "Moving is a big job."
      ask: "What made you choose that place?"
      example: "I chose it because it's quiet and near my work."
    - after: ["I want a big house with a garden", "my dream home is by the sea", "I hope to buy my own flat"]
      react: "That's a lovely thing to dream about."
      ask: "What is the first thing you would put in it?"
      example: "I'd put in a big table for family dinners."
    - after: ["I hate housework", "my room is always messy", "I don't like cleaning"]
      react: "Housework never seems to end."
      ask: "Which job would you give to a robot?"
      example: "I'd give it the ironing, because it takes so long."
    - after: ["I like keeping my home tidy", "I clean every weekend", "I enjoy decorating my room"]
      react: "It sounds as if you look after your home."
      ask: "What tip would you give an untidy person like me?"
      example: "I'd tell you to put one thing away every time you stand up."
    - after: ["my neighbours are friendly", "I don't know my neighbours", "the people next door are noisy"]
      react: "Neighbours can make a big difference."
      ask: "What do you think makes a good neighbour?"
      example: "A good neighbour is quiet and ready to help."
    - after: ["my home is near the subway", "there are shops and a park nearby", "my area is very convenient"]
      react: "That sounds handy."
      ask: "What is missing from your area?"
      example: "We don't have a good swimming pool."
    - after: ["my home is cosy", "I love staying at home", "I feel relaxed in my house"]
      react: "That's just how a home should feel."
      ask: "Which object there means the most to you?"
      example: "My grandfather's old clock means the most to me."

work:
  title: {en: "Work", zh: "工作"}
  name: "work"
  emoji: "💼"
  words: ["job", "jobs", "office", "boss", "colleague", "colleagues", "career", "overtime", "my company", "manager", "at work", "coworkers", "promotion"]
  mine: ["I work in a bookshop, and I love finding the right book for someone.", "The worst part of my job is carrying heavy boxes upstairs."]
  openers:
    - {ask: "What kind of work do you do, or would you like to do?", example: "I work in an office, but I'd like to be a designer."}
    - {ask: "What makes a job a good one?", example: "A good job has kind people and something new to learn."}
    - {ask: "Which job would you like to try for just one day?", example: "I'd like to be a train driver for a day."}
  follow_ups:
    - after: ["I am an engineer", "I work as a teacher", "I work in a bank"]
      react: "I'd like to hear more about that."
      ask: "What does a normal working day involve?"
      example: "I answer messages in the morning and meet people after lunch."
    - after: ["I love my job", "my work is interesting", "I enjoy what I do"]
      react: "That's really good to hear."
      ask: "Which part gives you the most satisfaction?"
      example: "Solving a difficult problem gives me the most satisfaction."
    - after: ["I work overtime a lot", "my job is stressful", "I am very busy at work"]
      react: "That sounds tiring."
      ask: "How do you switch off when you finish?"
      example: "I put my phone away and take a long shower."
    - after: ["my job is boring", "I don't like my work", "I do the same thing every day"]
      react: "That can make the days feel long."
      ask: "What would make your work more interesting?"
      example: "I'd enjoy it more if I could try my own ideas."
    - after: ["my colleagues are nice", "I have a good team", "my boss helps me a lot"]
      react: "Good people make all the difference."
      ask: "What have you picked up from working with them?"
      example: "I've learned to ask questions when I'm not sure."
    - after: ["my boss is very strict", "some customers are rude", "my colleague is hard to work with"]
      react: "That sounds difficult."
      ask: "How do you handle those moments?"
      example: "I take a deep breath and try to stay polite."
    - after: ["I want to change my job", "I am looking for a job", "I have an interview next week"]
      react: "I hope it goes well for you."
      ask: "What matters most to you in your next job?"
      example: "The chance to learn new skills matters most."
    - after: ["I work from home", "I am a freelancer", "I run my own business"]
      react: "That must take some discipline."
      ask: "How do you keep work and free time apart?"
      example: "I close my laptop at six and go outside."
    - after: ["I just started a new job", "I am doing an internship", "this is my first job"]
      react: "There's so much to take in at first."
      ask: "What has been different from what you expected?"
      example: "There are far more meetings than I expected."
    - after: ["I have worked here ten years", "I got a promotion", "I manage a small team"]
      react: "You must have learned a lot."
      ask: "What advice would you give someone just starting?"
      example: "I'd tell them not to be afraid of mistakes."
    - after: ["I don't work at the moment", "I am retired", "I am still a student so no job"]
      react: "Work is only one part of life."
      ask: "What takes up most of your time these days?"
      example: "Most of my time goes on my family and my studies."
    - after: ["salary is the most important", "I want a stable job", "work-life balance matters to me"]
      react: "A lot of people would agree with you."
      ask: "What would you be willing to give up for that?"
      example: "I'd be willing to give up living in a big city."

study:
  title: {en: "Study", zh: "学习"}
  name: "studying"
  emoji: "🎓"
  words: ["university", "college", "exam", "exams", "homework", "my major", "degree", "subject", "subjects", "lecture", "semester", "campus", "thesis", "gaokao"]
  mine: ["I studied history, and I still love reading about it.", "I always did my homework at the last minute, I'm afraid."]
  openers:
    - {ask: "Which subject do you find most interesting?", example: "I find biology most interesting, because it explains how we work."}
    - {ask: "How do you learn best?", example: "I learn best by trying things for myself."}
    - {ask: "If you could take any course, what would it be?", example: "I'd take a course in photography."}
  follow_ups:
    - after: ["my major is computer science", "I study economics", "I studied law at university"]
      react: "That's a big subject."
      ask: "What made you choose it?"
      example: "I chose it because I like solving problems."
    - after: ["I am a university student", "I am in high school", "I am in my second year"]
      react: "Student life can be very full."
      ask: "What is the best part of your week as a student?"
      example: "The best part is Friday, when we work on projects."
    - after: ["my favourite subject is maths", "I like history class", "I was good at physics"]
      react: "It's nice when a subject clicks."
      ask: "How would you get someone else interested in it?"
      example: "I'd show them how it's useful in real life."
    - after: ["chemistry is difficult for me", "I hate maths", "I can't understand the lectures"]
      react: "That can be frustrating."
      ask: "What do you do when you get stuck?"
      example: "I ask a classmate to explain it in simple words."
    - after: ["I have an exam next week", "I am preparing for the entrance exam", "exams make me nervous"]
      react: "Exams can be a lot of pressure."
      ask: "How do you go about revising?"
      example: "I make short notes and test myself every evening."
    - after: ["I have too much homework", "I study until midnight", "I am busy writing my thesis"]
      react: "That's a heavy load."
      ask: "What do you do when you need a break?"
      example: "I walk around outside for ten minutes."
    - after: ["I had a great teacher", "my professor is very kind", "my teacher encouraged me"]
      react: "A good teacher is hard to forget."
      ask: "What is special about the way they teach?"
      example: "They use stories, so everything is easy to remember."
    - after: ["I study in the library", "I prefer studying alone", "I study best in the morning"]
      react: "It helps to know what works for you."
      ask: "Why does that help you to concentrate?"
      example: "It's quiet, so nobody interrupts me."
    - after: ["I can't focus on study", "I always put off my homework", "my phone distracts me in class"]
      react: "I know that feeling well."
      ask: "What tricks have you tried so far?"
      example: "I've tried leaving my phone in another room."
    - after: ["I want to study abroad", "I plan to do a master's degree", "I hope to enter a good university"]
      react: "That's an exciting plan."
      ask: "What do you hope to get out of it?"
      example: "I hope to learn a lot and become more independent."
    - after: ["I graduated last year", "I finished school long ago", "I miss my university life"]
      react: "Student days go by so fast."
      ask: "What would you do differently if you were a student again?"
      example: "I'd worry less about marks and join more clubs."
    - after: ["I passed my exam", "I got a high score", "I won a scholarship"]
      react: "Well done, that's great."
      ask: "What helped you most to do so well?"
      example: "Studying a little every day helped me most."

english:
  title: {en: "Learning English", zh: "学英语"}
  name: "learning English"
  emoji: "🗣️"
  words: ["english", "grammar", "vocabulary", "pronunciation", "fluent", "fluently", "ielts", "toefl", "native speaker", "foreign language", "new words", "language learning"]
  mine: ["I grew up with English, and I still find the spelling strange.", "I'm learning a little French, so I know how brave you have to be to speak."]
  openers:
    - {ask: "Why are you learning English?", example: "I'm learning it so that I can talk to people when I travel."}
    - {ask: "How do you feel when you speak English?", example: "I feel a bit nervous at first, but then I enjoy it."}
    - {ask: "What would you most like to be able to do in English?", example: "I'd like to tell a joke and make people laugh."}
  follow_ups:
    - after: ["I need English for my job", "I have meetings with foreign clients", "English is useful for my career"]
      react: "That's a strong reason to learn."
      ask: "Which work situation would you like to feel more ready for?"
      example: "I'd like to feel ready for phone calls."
    - after: ["I am preparing for IELTS", "I need to pass an English test", "I want a high score in TOEFL"]
      react: "That's a clear goal."
      ask: "What will a good result let you do?"
      example: "It will let me apply to a university abroad."
    - after: ["speaking is difficult for me", "I am afraid of making mistakes", "my oral English is poor"]
      react: "You're speaking it right now, and that's what helps."
      ask: "What makes you feel more relaxed when you speak?"
      example: "I feel more relaxed when the other person is patient."
    - after: ["I always forget new words", "my vocabulary is small", "I can't remember English words"]
      react: "Words do slip away easily."
      ask: "Which ways of learning words have you tried?"
      example: "I've tried cards, and I also write my own sentences."
    - after: ["English grammar is confusing", "I mix up the tenses", "my pronunciation is not good"]
      react: "Many learners say the same."
      ask: "How is that different in your own language?"
      example: "In Chinese, the verb doesn't change for the past."
    - after: ["native speakers talk too fast", "listening is the hardest", "I can't understand different accents"]
      react: "Real speech can be hard to follow."
      ask: "What do you say when you miss something?"
      example: "I say sorry and ask them to speak more slowly."
    - after: ["I have learned English for ten years", "I started English in primary school", "I began learning last year"]
      react: "Learning a language is a long journey."
      ask: "What do you remember about your first lessons?"
      example: "I remember singing the alphabet song."
    - after: ["I practise English every day", "I listen to English podcasts", "I use an app to learn English"]
      react: "Regular practice really adds up."
      ask: "What can you do now that you couldn't do before?"
      example: "Now I can follow a short video without subtitles."
    - after: ["I have nobody to practise with", "no chance to speak English", "people around me only speak Chinese"]
      react: "Well, you can always talk to me."
      ask: "What would you most like to practise talking about?"
      example: "I'd like to practise talking about my daily life."
    - after: ["I talked with a foreigner", "I used English on my trip", "I helped a tourist in English"]
      react: "It's great that you used it for real."
      ask: "How did the conversation go?"
      example: "It went well, although I had to use my hands a lot."
    - after: ["I want to speak fluently", "I hope to make foreign friends", "I want to use English to travel"]
      react: "That's well worth working for."
      ask: "What will you do this week to get closer to that?"
      example: "I'll speak English for ten minutes every day."
    - after: ["I like English", "English sounds beautiful", "learning languages is fun"]
      react: "Enjoying it is half the battle."
      ask: "Which English word do you like best, and why?"
      example: "I like the word cosy, because it sounds warm."

weekends:
  title: {en: "Weekends", zh: "周末"}
  name: "weekends"
  emoji: "🛋️"
  words: ["weekend", "weekends", "saturday", "saturdays", "sunday", "sundays", "day off", "days off", "friday night", "lie-in"]
  mine: ["I often work on Saturdays, so Sunday is my day for a walk by the sea.", "My perfect weekend has a slow breakfast and an old comedy in it."]
  openers:
    - {ask: "How do you usually spend your weekends?", example: "I usually sleep late and then meet a friend."}
    - {ask: "What would your perfect Sunday be like?", example: "It would start with a big breakfast and end with a film."}
    - {ask: "What was last weekend like for you?", example: "It was quiet, because I stayed in and rested."}
  follow_ups:
    - after: ["I sleep late at weekends", "I stay in bed until noon", "on Sunday I just sleep"]
      react: "A good long sleep is a real treat."
      ask: "What finally gets you out of bed?"
      example: "I get up when I start to feel hungry."
    - after: ["I usually stay at home", "I just relax and do nothing", "I don't like going out on weekend"]
      react: "A quiet weekend can be lovely."
      ask: "How do you pass the time indoors?"
      example: "I read, water my plants and watch videos."
    - after: ["I meet my friends on Saturday", "we go out for dinner at weekends", "I go to a cafe with friends"]
      react: "That sounds sociable."
      ask: "How do your plans usually come together?"
      example: "Someone sends a message on Friday, and we all vote."
    - after: ["I have to work at weekends", "I have classes on Saturday", "I only have one day off"]
      react: "That doesn't leave much time to rest."
      ask: "How do you make the most of the time you do have?"
      example: "I keep one evening free just for myself."
    - after: ["I do housework on Sunday", "I wash clothes and buy groceries", "weekend is for cleaning"]
      react: "Those jobs do pile up."
      ask: "How do you reward yourself when it's all done?"
      example: "I sit down with a coffee and a piece of cake."
    - after: ["I visit my parents at weekends", "I take my kids to the park", "I spend Sunday with my family"]
      react: "That's a nice way to spend the time."
      ask: "Which part of that day do you look forward to most?"
      example: "I look forward to our long lunch together."
    - after: ["last weekend I went hiking", "I went to a party on Saturday", "last Sunday I visited a museum"]
      react: "That sounds like a good break."
      ask: "What was the highlight?"
      example: "The highlight was meeting some really interesting people."
    - after: ["this weekend I will see a friend", "I plan to go out on Saturday", "next weekend I am going to the beach"]
      react: "It's nice to have something to look forward to."
      ask: "What do you need to do to get ready?"
      example: "I need to check the weather and buy a ticket."
    - after: ["I have no plan for the weekend", "I don't know what to do on Sunday", "my weekends are boring"]
      react: "An empty weekend is full of possibilities."
      ask: "What is one new thing you could try?"
      example: "I could explore a part of town that I don't know."
    - after: ["the weekend is too short", "I hate Sunday night", "I wish I had three days off"]
      react: "Monday always comes too soon."
      ask: "What would you do with an extra day every week?"
      example: "I'd use it to learn to paint."
    - after: ["I always go out at weekends", "I often drive out of the city", "I like exploring new places on my day off"]
      react: "You make good use of your time."
      ask: "What is the best place you have found so far?"
      example: "The best is a little lake about an hour away."
    - after: ["everywhere is crowded at weekends", "restaurants have long queues on Saturday", "too many people go out on Sunday"]
      react: "Everyone has the same idea at once."
      ask: "How do you avoid the crowds?"
      example: "I go out early, before most people are up."

routine:
  title: {en: "Daily routine", zh: "日常生活"}
  name: "your daily routine"
  emoji: "⏰"
  words: ["routine", "daily life", "wake up", "get up", "go to bed", "alarm", "every morning", "typical day", "schedule", "early bird", "night owl", "stay up late"]
  mine: ["I feed the cat, make some tea and cycle to the shop every morning.", "I always read a few pages before I go to sleep."]
  openers:
    - {ask: "What is a typical day like for you?", example: "I get up at seven, work until six and relax in the evening."}
    - {ask: "Which part of the day do you like best?", example: "I like the early evening, when everything slows down."}
    - {ask: "How do your mornings usually begin?", example: "They begin with a glass of warm water."}
  follow_ups:
    - after: ["I get up at six", "I am a morning person", "I always wake up early"]
      react: "You get a head start on the day."
      ask: "What do you like about the early hours?"
      example: "I like how quiet the streets are."
    - after: ["I stay up late", "I am a night owl", "I go to bed after midnight"]
      react: "The night can be very peaceful."
      ask: "What keeps you up so late?"
      example: "It's the only time I have for myself."
    - after: ["it's hard to get up", "I press snooze many times", "I am always late in the morning"]
      react: "Mornings can be a struggle."
      ask: "What could you do the night before to help?"
      example: "I could pack my bag and go to bed earlier."
    - after: ["I drink coffee first", "I brush my teeth and have breakfast", "I check my phone when I wake up"]
      react: "We all have our morning habits."
      ask: "What happens next in your day?"
      example: "Next I get dressed and walk to the station."
    - after: ["every day is the same", "my life is just work and home", "my routine is boring"]
      react: "Days can start to look alike."
      ask: "What small change would brighten your day?"
      example: "Eating lunch outside would brighten my day."
    - after: ["my schedule is very full", "I am busy from morning to night", "I never have enough time"]
      react: "That's a lot to manage."
      ask: "How do you decide what to do first?"
      example: "I start with whatever can't wait until tomorrow."
    - after: ["I take a nap after lunch", "I have a break at noon", "I rest a little in the afternoon"]
      react: "A break sounds very sensible."
      ask: "How does your day go if you miss it?"
      example: "I feel sleepy and make silly mistakes."
    - after: ["I get home at seven", "in the evening I have dinner and rest", "I take a shower before bed"]
      react: "It's good to slow down at the end of the day."
      ask: "What is the last thing you do before you sleep?"
      example: "I set my alarm and listen to some music."
    - after: ["I make a to-do list", "I like to plan my day", "I follow a strict timetable"]
      react: "You sound well organised."
      ask: "How do you cope when something unexpected comes up?"
      example: "I move the less important things to the next day."
    - after: ["I don't have a routine", "every day is different", "I work shifts"]
      react: "That must keep you on your toes."
      ask: "What is one thing you do every day, whatever happens?"
      example: "I always make myself a proper breakfast."
    - after: ["I want to build a good habit", "I am trying to get up earlier", "I should change my lifestyle"]
      react: "Changing a habit takes time."
      ask: "What difference would that make to your life?"
      example: "I'd have more energy and feel less rushed."
    - after: ["my routine changed recently", "I used to have more free time", "my days are different since I moved"]
      react: "It takes a while to get used to a change."
      ask: "What do you miss about your old routine?"
      example: "I miss having a slow breakfast."

weather:
  title: {en: "Weather", zh: "天气"}
  name: "the weather"
  emoji: "🌦️"
  words: ["weather", "rain", "raining", "rainy", "sunny", "snow", "snowing", "cloudy", "windy", "humid", "temperature", "typhoon", "forecast", "climate"]
  mine: ["It rains a lot in Bristol, so I never cycle without a coat.", "I love cold, bright days, especially by the sea."]
  openers:
    - {ask: "What is the weather like where you are today?", example: "It's warm and cloudy, with a little wind."}
    - {ask: "Which season do you like best, and why?", example: "I like autumn best, because the air is cool and fresh."}
    - {ask: "How does the weather affect your mood?", example: "Sunshine gives me energy, and grey days make me sleepy."}
  follow_ups:
    - after: ["it is sunny today", "the weather is very nice", "I like warm sunny days"]
      react: "Good weather makes everything easier."
      ask: "What is the best way to spend a day like that?"
      example: "The best way is to have a picnic in the park."
    - after: ["it is raining now", "it rains a lot here", "I don't like rainy days"]
      react: "That sounds just like Bristol."
      ask: "How does the rain change your day?"
      example: "I take the bus instead of walking."
    - after: ["it is very hot", "summer here is too hot and humid", "it's almost forty degrees"]
      react: "I'd melt in that heat."
      ask: "How do you keep cool?"
      example: "I stay indoors and eat lots of watermelon."
    - after: ["it is very cold", "winter is freezing here", "I hate cold weather"]
      react: "That makes me want a hot drink."
      ask: "What do you do to stay warm?"
      example: "I wear lots of layers and drink ginger tea."
    - after: ["I love snow", "it snowed yesterday", "we have heavy snow in winter"]
      react: "Snow makes everything look different."
      ask: "What do you like to do when it snows?"
      example: "I like to go out early and take photos."
    - after: ["my favourite season is spring", "I like autumn best", "I prefer summer"]
      react: "Every season has its own magic."
      ask: "What tells you that it has arrived?"
      example: "I know it's here when the trees change."
    - after: ["I like rainy days", "I enjoy the sound of rain", "cloudy weather makes me calm"]
      react: "There's something cosy about that."
      ask: "Where do you most like to be on a day like that?"
      example: "I like to be by the window with a book."
    - after: ["we had a typhoon", "there was a big storm", "our street was flooded"]
      react: "That sounds frightening."
      ask: "How do people there prepare for weather like that?"
      example: "They buy food and bring everything in from the balcony."
    - after: ["the weather changes quickly", "the forecast is often wrong", "it's warm in the day but cold at night"]
      react: "That makes it hard to plan."
      ask: "How do you decide what to wear?"
      example: "I look out of the window and take a jacket anyway."
    - after: ["summers are getting hotter", "the climate is changing", "there is less snow than before"]
      react: "Many people have noticed changes."
      ask: "How is that affecting life where you live?"
      example: "People spend more time indoors than they used to."
    - after: ["I have never seen snow", "I want to live somewhere warm", "I wish we had four seasons"]
      react: "We often want the weather we don't have."
      ask: "Where would you go to find your perfect weather?"
      example: "I'd go to Kunming, because it's mild all year."
    - after: ["today is cloudy", "it's a bit windy", "the weather is just so-so, not hot not cold"]
      react: "That sounds like a very British day."
      ask: "What weather are you hoping for tomorrow?"
      example: "I'm hoping for sunshine, so I can go out."

festivals:
  title: {en: "Festivals", zh: "节日"}
  name: "festivals"
  emoji: "🏮"
  words: ["festival", "festivals", "new year", "christmas", "mid-autumn", "mooncakes", "red envelope", "red envelopes", "fireworks", "lantern", "dragon boat", "celebrate", "celebration"]
  mine: ["I love Christmas, although it's our busiest time in the bookshop.", "Bristol has a balloon festival, and I get up early to watch it."]
  openers:
    - {ask: "Which festival means the most to you?", example: "The Spring Festival does, because everyone comes home."}
    - {ask: "How do people celebrate the new year where you live?", example: "They have a big dinner and stay up until midnight."}
    - {ask: "If you could invent a holiday, what would it celebrate?", example: "It would celebrate old friends, and everyone would visit one."}
  follow_ups:
    - after: ["my favourite is Spring Festival", "I like Mid-Autumn Festival", "Chinese New Year is the most important"]
      react: "That sounds like a special time."
      ask: "How does your family celebrate it?"
      example: "We all meet at my grandmother's home for dinner."
    - after: ["we eat dumplings at New Year", "we have mooncakes", "we make zongzi for the festival"]
      react: "Festival food is the best kind."
      ask: "What meaning does that food have?"
      example: "It stands for good luck and being together."
    - after: ["the whole family gets together", "I go back home for the festival", "we visit relatives"]
      react: "It's lovely when people come together."
      ask: "What is the best moment of the visit?"
      example: "The best moment is when we all sit down to eat."
    - after: ["children get red envelopes", "we give gifts to each other", "I received lucky money"]
      react: "Giving is a big part of the fun."
      ask: "What is the nicest thing you have been given at a festival?"
      example: "The nicest thing was a scarf that my aunt made."
    - after: ["we set off fireworks", "there are lanterns everywhere", "we watch the dragon dance"]
      react: "That must be wonderful to see."
      ask: "How would you describe the scene to someone who has never been?"
      example: "The streets are bright, noisy and full of happy people."
    - after: ["we clean the house before New Year", "we put up red decorations", "we buy new clothes for the festival"]
      react: "Getting ready is part of the excitement."
      ask: "Which job is usually yours?"
      example: "My job is to hang the decorations by the door."
    - after: ["festivals are not like before", "New Year was more fun when I was small", "young people forget the traditions"]
      react: "Celebrations do change over time."
      ask: "Which tradition would you most like to keep alive?"
      example: "I'd like to keep making the food by hand."
    - after: ["it's hard to buy tickets at New Year", "festivals make me tired", "relatives ask too many questions"]
      react: "Holidays can be stressful too."
      ask: "How would you celebrate if it were all up to you?"
      example: "I'd have a quiet meal with just my parents."
    - after: ["I couldn't go home for the festival", "I spent New Year alone", "I had to work during the holiday"]
      react: "That can feel strange."
      ask: "What did you do to mark the day?"
      example: "I cooked something nice and rang my family."
    - after: ["I want to experience Christmas", "I'd like to see a carnival", "I am curious about Western festivals"]
      react: "It's fun to see how others celebrate."
      ask: "Which part would you most like to join in with?"
      example: "I'd like to join in with the singing and the big meal."
    - after: ["I don't really celebrate", "festivals are normal days for me", "I just rest in the holidays"]
      react: "There's nothing wrong with keeping it simple."
      ask: "What kind of occasion does feel special to you?"
      example: "A close friend's birthday feels special to me."
    - after: ["the festival has a long history", "there is a legend about it", "it is to remember a poet"]
      react: "I love the stories behind festivals."
      ask: "How would you tell that story to a child?"
      example: "I'd say that long ago, a brave man loved his country very much."

shopping:
  title: {en: "Shopping", zh: "购物"}
  name: "shopping"
  emoji: "🛍️"
  words: ["shopping", "mall", "supermarket", "taobao", "amazon", "discount", "bargain", "on sale", "buy online", "refund", "parcel", "shop assistant"]
  mine: ["I love second-hand shops, because you never know what you'll find.", "I go to the market for vegetables and always come home with cheese."]
  openers:
    - {ask: "How do you feel about shopping?", example: "I enjoy it when I'm not in a hurry."}
    - {ask: "What kind of shop do you most like to look around?", example: "I like looking around shops that sell pens and notebooks."}
    - {ask: "What was the last thing you bought?", example: "The last thing I bought was a new umbrella."}
  follow_ups:
    - after: ["I usually shop online", "I buy everything on Taobao", "online shopping is convenient"]
      react: "It's so easy these days."
      ask: "How do you know which sellers to trust?"
      example: "I read the reviews and look at buyers' photos."
    - after: ["I prefer real shops", "I like going to the mall", "I want to see things before I buy"]
      react: "It's nice to see things for yourself."
      ask: "What makes you go back to a shop?"
      example: "I go back if the staff are friendly but not pushy."
    - after: ["I love shopping", "shopping makes me happy", "I go shopping every week"]
      react: "It can be a real pleasure."
      ask: "What do you find hardest to resist?"
      example: "I find shoes the hardest to resist."
    - after: ["I hate shopping", "shopping is tiring", "I only buy what I need"]
      react: "You're not alone in that."
      ask: "How do you get it done quickly?"
      example: "I write a list and go to just one shop."
    - after: ["I bought new headphones", "yesterday I buy a bag", "I just ordered a coffee machine"]
      react: "It's nice to have something new."
      ask: "Why did you pick that one?"
      example: "I picked it because it was well made and not too expensive."
    - after: ["I wait for the sales", "I always compare prices", "I bought a lot on Double Eleven"]
      react: "You sound like a bargain hunter."
      ask: "What is the best bargain you have ever found?"
      example: "I once found a winter coat at half price."
    - after: ["I buy things I don't need", "I spend too much on shopping", "I regret buying it"]
      react: "We've all done that."
      ask: "What rule could help you next time?"
      example: "I could wait two days before I pay."
    - after: ["the quality was bad", "it looked different from the picture", "the parcel arrived broken"]
      react: "How disappointing."
      ask: "What did you do about it?"
      example: "I sent it back and asked for a refund."
    - after: ["I go to the supermarket", "I buy vegetables at the market", "I do grocery shopping on Sunday"]
      react: "I rather enjoy shopping for food."
      ask: "What always ends up in your basket?"
      example: "Eggs and tomatoes always end up in my basket."
    - after: ["I go shopping with my sister", "my friend helps me choose", "I like shopping with my mum"]
      react: "A second opinion is useful."
      ask: "What happens when you disagree?"
      example: "I listen politely and then buy it anyway."
    - after: ["I bought a gift for my mother", "I need to buy a birthday present", "I like choosing presents"]
      react: "That's a kind sort of shopping."
      ask: "How do you work out what someone would like?"
      example: "I listen for things they mention during the year."
    - after: ["quality is more important than price", "I prefer famous brands", "I don't mind paying more for good things"]
      react: "Good things often last longer."
      ask: "Which purchase has really been worth the money?"
      example: "My desk chair has been worth every penny."

clothes:
  title: {en: "Clothes", zh: "服装"}
  name: "clothes"
  emoji: "👕"
  words: ["clothes", "clothing", "fashion", "wear", "wearing", "jeans", "dress", "t-shirt", "jacket", "shoes", "outfit", "uniform", "wardrobe"]
  mine: ["I live in big woolly jumpers, usually covered in cat hair.", "My favourite thing to wear is a yellow raincoat that I bought second-hand."]
  openers:
    - {ask: "What kind of clothes do you like wearing?", example: "I like simple clothes that are easy to move in."}
    - {ask: "How do you decide what to put on in the morning?", example: "I check the weather and take whatever is clean."}
    - {ask: "What do you think clothes say about a person?", example: "They can show whether someone is relaxed or serious."}
  follow_ups:
    - after: ["I like casual clothes", "I usually wear jeans and T-shirt", "comfort is most important"]
      react: "It's hard to beat being comfortable."
      ask: "What do you wear when you have to look smart?"
      example: "I wear a white shirt and dark trousers."
    - after: ["I like wearing black", "my favourite colour for clothes is blue", "I love bright colours"]
      react: "Colour makes such a difference."
      ask: "How does wearing that make you feel?"
      example: "It makes me feel calm and confident."
    - after: ["I have to wear a uniform", "I wear a suit for work", "we wore school uniforms"]
      react: "That's one less choice in the morning."
      ask: "What would you change about that outfit?"
      example: "I'd make it softer and add some pockets."
    - after: ["I love fashion", "I follow the trends", "I enjoy matching outfits"]
      react: "You must have a good eye."
      ask: "Where do you get your ideas?"
      example: "I get them from people I see in the street."
    - after: ["I don't care about fashion", "I wear the same thing every day", "I have no idea about style"]
      react: "That keeps life simple."
      ask: "How do you know when it's time to buy something new?"
      example: "I know when my old things get holes in them."
    - after: ["my favourite is a red dress", "I have an old jacket I love", "I really like my white trainers"]
      react: "It's nice to have a favourite thing to wear."
      ask: "What is the story behind it?"
      example: "I bought it with the money from my first job."
    - after: ["I have too many clothes", "my wardrobe is full", "many clothes I never wear"]
      react: "They do seem to multiply."
      ask: "What do you do with things you no longer wear?"
      example: "I give them to my cousin or to a charity."
    - after: ["it's hard to find my size", "clothes online never fit", "I can't find clothes that suit me"]
      react: "That's so annoying."
      ask: "What would you ask a tailor to make for you?"
      example: "I'd ask for a long coat that fits perfectly."
    - after: ["I like traditional clothes", "I have tried hanfu", "qipao is very beautiful"]
      react: "Traditional clothes can be so elegant."
      ask: "On what occasions do people wear them?"
      example: "People wear them at weddings and festivals."
    - after: ["I buy clothes at Uniqlo", "I get cheap clothes online", "I buy second-hand clothes"]
      react: "It's useful to know where to look."
      ask: "What do you check before you pay?"
      example: "I check the material and how to wash it."
    - after: ["my style has changed", "I used to wear strange clothes", "my mum chose my clothes before"]
      react: "Our taste does change."
      ask: "What do you think when you see old photos of yourself?"
      example: "I laugh and wonder why I wore that."
    - after: ["I dressed up for a wedding", "I wore a suit to the interview", "I bought a dress for the party"]
      react: "A big day calls for special clothes."
      ask: "How did you feel in that outfit?"
      example: "I felt smart, but a little uncomfortable."

technology:
  title: {en: "Technology", zh: "科技"}
  name: "technology"
  emoji: "📱"
  words: ["technology", "smartphone", "my phone", "laptop", "computer", "gadget", "gadgets", "ai", "artificial intelligence", "robot", "robots", "software", "tablet"]
  mine: ["My phone is five years old, and I only really use it for maps and music.", "I still play jazz on a record player, so I'm a bit behind the times."]
  openers:
    - {ask: "Which piece of technology do you find most useful?", example: "My phone is the most useful, because it does everything."}
    - {ask: "What would you like someone to invent?", example: "I'd like a machine that folds my clothes."}
    - {ask: "How has technology changed daily life where you live?", example: "People now pay for everything with their phones."}
  follow_ups:
    - after: ["I can't live without my phone", "I use my phone for everything", "my smartphone is the most useful"]
      react: "Phones do so much for us now."
      ask: "What would be hardest about a day without it?"
      example: "The hardest thing would be finding my way around."
    - after: ["I spend too much time on my phone", "my screen time is eight hours", "I look at screens all day"]
      react: "It adds up so quickly."
      ask: "What would you do with that time if you got it back?"
      example: "I'd go outside more and sleep earlier."
    - after: ["I use AI every day", "I ask a chatbot for help", "AI is very useful for my work"]
      react: "It's changing how people do things."
      ask: "Which tasks would you still rather do yourself?"
      example: "I'd still rather write to my friends myself."
    - after: ["I worry AI will take our jobs", "technology makes people lazy", "I am worried about my privacy"]
      react: "A lot of people share that worry."
      ask: "What do you think we should do about it?"
      example: "I think we need clear rules and better education."
    - after: ["I bought a new laptop", "I just changed my phone", "I got a smart watch"]
      react: "A new gadget is always exciting."
      ask: "Which feature do you like best?"
      example: "I like the battery best, because it lasts for days."
    - after: ["I am not good with technology", "new apps confuse me", "I don't understand computers"]
      react: "I often feel the same."
      ask: "Who do you turn to for help, and why?"
      example: "I turn to my nephew, because he's very patient."
    - after: ["my computer crashed", "my phone is broken", "the internet is very slow"]
      react: "That always happens at the worst moment."
      ask: "What do you try first when that happens?"
      example: "I turn it off and on again."
    - after: ["I like programming", "I love new gadgets", "I follow technology news"]
      react: "You know more about it than I do, then."
      ask: "Which new development excites you most?"
      example: "Cars that drive themselves excite me most."
    - after: ["I teach my parents to use phones", "old people find apps difficult", "my grandma can't use a smartphone"]
      react: "It isn't easy for everyone."
      ask: "How could devices be made simpler for them?"
      example: "They could have bigger buttons and fewer choices."
    - after: ["I have a robot vacuum", "I use a smart speaker", "I control my lights by phone"]
      react: "That sounds like living in the future."
      ask: "How much difference has it made at home?"
      example: "It saves me about half an hour every day."
    - after: ["technology makes life convenient", "the internet helps us a lot", "everything is faster now"]
      react: "It certainly saves time."
      ask: "What do you think we have lost along the way?"
      example: "I think we've lost some of our patience."
    - after: ["robots will do everything in future", "cars will drive themselves", "technology will develop very fast"]
      react: "It's amazing to think about."
      ask: "What will an ordinary day look like in thirty years?"
      example: "I think we'll work less and talk to machines more."

social-media:
  title: {en: "Social media", zh: "社交媒体"}
  name: "social media"
  emoji: "💬"
  words: ["social media", "wechat", "weibo", "tiktok", "douyin", "instagram", "facebook", "xiaohongshu", "followers", "influencer", "blogger", "short videos", "scrolling"]
  mine: ["I mostly post pictures of my cat, who is far more popular than I am.", "I run the bookshop's page, but I try to stay offline on Sundays."]
  openers:
    - {ask: "How do you feel about social media?", example: "It's useful, but it takes up too much of my time."}
    - {ask: "What kind of things are worth sharing online?", example: "I think useful tips and happy news are worth sharing."}
    - {ask: "How do people you know keep in touch?", example: "Most of them send voice messages."}
  follow_ups:
    - after: ["I use WeChat every day", "my favourite app is Xiaohongshu", "I mostly use Instagram"]
      react: "Everyone seems to have a favourite."
      ask: "What does it do better than other apps?"
      example: "It makes it easy to find people with my interests."
    - after: ["I watch short videos", "I scroll Douyin before bed", "I like funny clips on TikTok"]
      react: "Those are very easy to keep watching."
      ask: "What was the last video that you really enjoyed?"
      example: "It was a video of a dog trying to carry a huge stick."
    - after: ["I post photos of my life", "I share my travel pictures", "I often update my Moments"]
      react: "That's a nice way to keep memories."
      ask: "How do you decide what to share?"
      example: "I only share things that would make my friends smile."
    - after: ["I never post anything", "I only read other people's posts", "I keep my life private"]
      react: "Plenty of people prefer just to look."
      ask: "What kind of post makes you stop and read?"
      example: "I stop for true stories about ordinary people."
    - after: ["I waste too much time on social media", "I can't stop scrolling", "I check my messages every minute"]
      react: "Those apps are made to keep us there."
      ask: "What might help you to cut down?"
      example: "Turning off the notifications might help."
    - after: ["I follow a food blogger", "I like some influencers", "I follow my favourite star on Weibo"]
      react: "It's fun to find people you like."
      ask: "What makes them worth following?"
      example: "They're honest, and they always teach me something."
    - after: ["I deleted the app", "I don't use social media", "I took a break from it"]
      react: "That's quite unusual these days."
      ask: "What is life like without it?"
      example: "It's calmer, although I sometimes miss the news."
    - after: ["I use it to keep in touch", "we have a family group chat", "I chat with old classmates online"]
      react: "It's good for staying close to people."
      ask: "How is chatting online different from meeting?"
      example: "It's quicker, but it's easier to misunderstand each other."
    - after: ["there is a lot of fake news", "you can't believe everything online", "people only show their perfect life"]
      react: "It's wise to be careful."
      ask: "How do you work out what is real?"
      example: "I check whether other sources say the same thing."
    - after: ["people are rude online", "I got a bad comment", "social media makes me anxious"]
      react: "That side of it can be upsetting."
      ask: "What would make it a kinder place?"
      example: "It would help if people thought before they typed."
    - after: ["I make my own videos", "I have many followers", "I want to be a blogger"]
      react: "That takes some creativity."
      ask: "What would you like your next post to be about?"
      example: "I'd like it to be about breakfast in my city."
    - after: ["I learn a lot from social media", "I find restaurants and tips there", "I get news from the apps"]
      react: "It can be really useful."
      ask: "What is the best tip you have found there?"
      example: "The best tip was how to pack a small suitcase."

nature:
  title: {en: "Nature", zh: "大自然"}
  name: "nature"
  emoji: "🌿"
  words: ["nature", "forest", "mountains", "hiking", "camping", "wildlife", "countryside", "environment", "flowers", "trees", "birds", "outdoors", "national park"]
  mine: ["I love walking by the sea, even when it's cold and windy.", "There's a fox near my flat, and I'm always pleased to see it."]
  openers:
    - {ask: "What kind of natural place do you like best?", example: "I like forests, because they're cool and quiet."}
    - {ask: "How much nature is there near your home?", example: "There's a small park with a lake and some old trees."}
    - {ask: "Which wonder of nature would you most like to see?", example: "I'd most like to see a really big waterfall."}
  follow_ups:
    - after: ["I like hiking", "I often climb mountains", "I walk in the hills at weekends"]
      react: "That's a great way to see the world."
      ask: "What is the best view you have had on a walk?"
      example: "I once saw the sun come up over a sea of clouds."
    - after: ["I love the sea", "I like sitting by the lake", "I enjoy walking along the river"]
      react: "I love being near water too."
      ask: "Why do you think water has that effect on us?"
      example: "I think the gentle sound slows our thoughts down."
    - after: ["I go to the park", "there is a garden near my home", "I like the green space in my city"]
      react: "A bit of green makes a big difference."
      ask: "How does it change through the year?"
      example: "It's pink in spring and golden in autumn."
    - after: ["I went camping", "we slept in a tent", "we camped and watched the stars"]
      react: "That sounds like an adventure."
      ask: "What was the night like?"
      example: "It was cold, but the sky was beautiful."
    - after: ["I grow plants at home", "I like flowers", "I have vegetables on my balcony"]
      react: "Plants are good company."
      ask: "Which plant would you suggest for a beginner?"
      example: "I'd suggest mint, because it grows almost anywhere."
    - after: ["I like watching birds", "I saw wild monkeys", "I love pandas and wild animals"]
      react: "Wild animals are fascinating."
      ask: "Which animal would you love to see up close?"
      example: "I'd love to see a whale up close."
    - after: ["I live in a big city with no nature", "I seldom go outdoors", "I have no time to go to the countryside"]
      react: "It can feel a long way off."
      ask: "Where would you go for one day of fresh air?"
      example: "I'd go to the bamboo forest outside the city."
    - after: ["nature makes me relaxed", "I like the fresh air", "I feel peaceful in the forest"]
      react: "I know just what you mean."
      ask: "Which sounds or smells do you notice most?"
      example: "I notice the birds and the smell of wet earth."
    - after: ["I hate insects", "I am not an outdoor person", "I am afraid of snakes"]
      react: "Nature isn't always comfortable."
      ask: "What is your favourite way to enjoy it from a distance?"
      example: "I like looking at the hills from a train window."
    - after: ["pollution is a big problem", "we should protect the environment", "people leave rubbish everywhere"]
      react: "That matters to me too."
      ask: "What is one thing ordinary people can do?"
      example: "We can all use less plastic."
    - after: ["I recycle my rubbish", "I bring my own bag", "I try to save water and energy"]
      react: "Small things do add up."
      ask: "How would you persuade others to do the same?"
      example: "I'd show them how easy it is."
    - after: ["I visited a national park", "I have been to Huangshan", "I saw the desert last year"]
      react: "That must have been impressive."
      ask: "What should I know before I go there?"
      example: "You should go early and wear good shoes."

health:
  title: {en: "Health", zh: "健康"}
  name: "health"
  emoji: "🍎"
  words: ["health", "healthy", "unhealthy", "doctor", "medicine", "illness", "sick", "headache", "insomnia", "diet", "check-up", "hospital", "vitamins"]
  mine: ["I feel best when I get eight hours of sleep and some sea air.", "When I have a cold, I make soup and watch old comedies."]
  openers:
    - {ask: "What does a healthy life look like to you?", example: "It means good sleep, simple food and time outside."}
    - {ask: "What helps you feel at your best?", example: "A walk in the morning helps me feel at my best."}
    - {ask: "What health advice do people often give in your country?", example: "People always tell you to drink more hot water."}
  follow_ups:
    - after: ["I can't sleep well", "I only sleep five hours", "I often wake up at night"]
      react: "Poor sleep makes everything harder."
      ask: "What is different on the nights when you do sleep well?"
      example: "On those nights, I've usually been outside during the day."
    - after: ["I sleep eight hours", "I go to bed early to stay healthy", "good sleep is most important"]
      react: "Sleep makes such a difference."
      ask: "What helps you to fall asleep?"
      example: "A dark room and a boring book help me."
    - after: ["I try to eat less sugar", "I am on a diet", "I eat more vegetables for my health"]
      react: "Changing what you eat takes effort."
      ask: "Which part do you find hardest?"
      example: "The hardest part is saying no to snacks."
    - after: ["I eat too much junk food", "my lifestyle is unhealthy", "I drink too much coffee"]
      react: "Nobody's perfect."
      ask: "Which habit would be the easiest to change?"
      example: "The easiest would be drinking water instead of cola."
    - after: ["I feel stressed", "I have a lot of pressure", "I worry too much"]
      react: "I'm sorry, that sounds hard."
      ask: "What helps, even a little, when you feel that way?"
      example: "Talking to a good friend helps a little."
    - after: ["I caught a cold", "I was sick last week", "I have a headache"]
      react: "Oh, I'm sorry to hear that."
      ask: "How do you look after yourself when you're unwell?"
      example: "I rest, drink plenty of water and eat rice porridge."
    - after: ["my back hurts from sitting", "my eyes are tired", "my neck is always stiff"]
      react: "That sounds uncomfortable."
      ask: "At what times do you notice it most?"
      example: "I notice it most after a long day at my desk."
    - after: ["I believe in Chinese medicine", "I drink hot water and herbal tea", "my mum makes ginger soup for colds"]
      react: "Every family has its own remedies."
      ask: "How did you first hear about that?"
      example: "My grandmother told me about it when I was small."
    - after: ["I have a check-up every year", "I went to see the doctor", "I don't like hospitals"]
      react: "Few people look forward to those visits."
      ask: "What do you think makes a good doctor?"
      example: "A good doctor listens and explains things clearly."
    - after: ["I gave up smoking", "I stopped drinking cola", "I am healthier than before"]
      react: "Well done, that isn't easy."
      ask: "What made you decide to change?"
      example: "I wanted to have more energy for my children."
    - after: ["I am quite healthy", "I seldom get ill", "I exercise and eat well"]
      react: "That's good to hear."
      ask: "Which of your habits would you recommend to everyone?"
      example: "I'd recommend a short walk after every meal."
    - after: ["mental health is important", "a good mood keeps you healthy", "I meditate to stay calm"]
      react: "The mind needs care too."
      ask: "How do you notice that you need a rest?"
      example: "I notice that small things start to annoy me."

transport:
  title: {en: "Transport", zh: "交通"}
  name: "getting around"
  emoji: "🚲"
  words: ["transport", "transportation", "bus", "subway", "metro", "underground", "taxi", "traffic", "commute", "driving", "bike", "bicycle", "rush hour", "high-speed train"]
  mine: ["I cycle almost everywhere, although I push my bike up the steepest hills.", "I don't have a car, so I take the train when I want to see the sea."]
  openers:
    - {ask: "How do you usually get around?", example: "I usually take the underground and then walk."}
    - {ask: "What is the transport like where you live?", example: "It's cheap and fast, but very crowded."}
    - {ask: "What is the most pleasant way to make a journey?", example: "I think the train is, because you can relax."}
  follow_ups:
    - after: ["I take the subway to work", "I go to school by bus", "I usually use public transport"]
      react: "At least someone else does the driving."
      ask: "How do you pass the time on the way?"
      example: "I listen to podcasts or just watch people."
    - after: ["I ride a bike", "I use shared bikes", "I go by electric scooter"]
      react: "I'm a fan of two wheels myself."
      ask: "What are the roads like for riders there?"
      example: "There are wide bike lanes, but they get busy."
    - after: ["I drive to work", "I have my own car", "I like driving"]
      react: "That gives you some freedom."
      ask: "What kind of driver are you?"
      example: "I'm a careful driver, and I never hurry."
    - after: ["I walk to work", "I go everywhere on foot", "my school is near so I walk"]
      react: "That's a healthy way to get about."
      ask: "What do you notice that drivers miss?"
      example: "I notice the small shops and the smell of breakfast."
    - after: ["the traffic is terrible", "there is always traffic jam", "the subway is too crowded at rush hour"]
      react: "That would test my patience."
      ask: "What do you think would solve the problem?"
      example: "It would help if people started work at different times."
    - after: ["my commute takes one hour", "I live far from my office", "I spend too long on the road"]
      react: "That's a big part of your day."
      ask: "What would you give up to live closer?"
      example: "I'd happily give up some space at home."
    - after: ["I like the high-speed train", "trains are fast and comfortable", "I go home by train"]
      react: "I do love a train."
      ask: "Which train journey have you enjoyed most?"
      example: "I enjoyed the one to Guilin, because of the hills."
    - after: ["I am learning to drive", "I just got my licence", "I failed my driving test"]
      react: "Learning to drive is a real challenge."
      ask: "Which skill is the hardest to get right?"
      example: "Parking in a small space is the hardest."
    - after: ["I often take a taxi", "I call a Didi when I'm late", "I use an app to book a car"]
      react: "That's handy when you need it."
      ask: "What do you and the drivers talk about?"
      example: "We usually talk about the traffic and the weather."
    - after: ["I missed the bus", "my train was delayed", "I took the wrong line"]
      react: "Oh no, how annoying."
      ask: "How did you get there in the end?"
      example: "I waited for the next one and ran the last bit."
    - after: ["I prefer flying", "I am afraid of planes", "I often take flights"]
      react: "People feel very differently about flying."
      ask: "How do you get through a long flight?"
      example: "I watch films and try to sleep."
    - after: ["electric cars are the future", "I want to buy an electric car", "people should drive less"]
      react: "Transport is changing fast."
      ask: "How would that change our cities?"
      example: "They'd be quieter, and the air would be cleaner."

art:
  title: {en: "Art", zh: "艺术"}
  name: "art"
  emoji: "🎨"
  words: ["art", "artist", "artists", "painting", "paintings", "drawing", "gallery", "exhibition", "sculpture", "calligraphy", "sketch", "museum", "van gogh"]
  mine: ["I love paintings of the sea, and I have one above my bed.", "Bristol is full of street art, so I see something new on most bike rides."]
  openers:
    - {ask: "What kind of art do you like looking at, if any?", example: "I like paintings of mountains and rivers."}
    - {ask: "What picture would you choose for your wall?", example: "I'd choose a big photo of the sea at sunrise."}
    - {ask: "Why do you think people make art?", example: "I think they want to show feelings that are hard to say."}
  follow_ups:
    - after: ["I like drawing", "I paint in my free time", "I do sketches and watercolours"]
      react: "What a lovely thing to do."
      ask: "What do you most like to make pictures of?"
      example: "I like to make pictures of old streets."
    - after: ["I can't draw", "I have no talent for art", "my paintings look terrible"]
      react: "My drawings make people laugh too."
      ask: "What would you create if you had the skill?"
      example: "I'd paint a picture of my parents."
    - after: ["my favourite artist is Van Gogh", "I like Monet's paintings", "I love Qi Baishi"]
      react: "That's a wonderful choice."
      ask: "What do you feel when you look at their work?"
      example: "I feel calm, as if I were inside the picture."
    - after: ["I went to an exhibition", "I visited an art museum", "last month I saw a gallery show"]
      react: "That sounds like a good day out."
      ask: "Which piece do you remember best?"
      example: "I remember a huge blue painting near the door."
    - after: ["I often go to museums", "I like visiting galleries", "I see exhibitions at weekends"]
      react: "They're such good places to slow down."
      ask: "What makes you stop in front of one piece?"
      example: "I stop when the colours surprise me."
    - after: ["I don't understand modern art", "abstract paintings are strange", "some art looks like a child did it"]
      react: "It can be puzzling."
      ask: "What do you think makes something good art?"
      example: "I think good art needs both skill and feeling."
    - after: ["I practise calligraphy", "I like Chinese ink painting", "I love traditional paper cutting"]
      react: "That's a beautiful tradition."
      ask: "What should a beginner know about it?"
      example: "A beginner should know that it takes a lot of patience."
    - after: ["I like taking photos", "photography is my art", "I take pictures of streets and people"]
      react: "You must notice things that others miss."
      ask: "Which of your photos are you happiest with?"
      example: "I'm happiest with one of my grandfather laughing."
    - after: ["I learned painting as a child", "we had art class at school", "I used to draw cartoons"]
      react: "Children are so free with art."
      ask: "What do you remember making?"
      example: "I remember making a picture of a purple horse."
    - after: ["I am not interested in art", "I never go to galleries", "art is boring for me"]
      react: "Galleries aren't for everyone."
      ask: "What everyday thing do you find beautiful?"
      example: "I find the city lights at night beautiful."
    - after: ["I like street art", "I love beautiful buildings", "I am interested in design"]
      react: "Art is all around us, really."
      ask: "Where can you see a good example near you?"
      example: "There's a good example next to the old station."
    - after: ["art makes life better", "children should learn art", "art helps express feelings"]
      react: "I think so too."
      ask: "How could we bring more art into daily life?"
      example: "We could put paintings in stations and hospitals."

childhood:
  title: {en: "Childhood", zh: "童年"}
  name: "childhood"
  emoji: "🧸"
  words: ["childhood", "when i was a child", "when i was little", "when i was small", "when i was young", "as a child", "as a kid", "kindergarten", "primary school", "toy", "toys", "hide and seek"]
  mine: ["When I was little, I read under the covers with a torch.", "My happiest childhood memory is looking for crabs at the seaside."]
  openers:
    - {ask: "What were you like as a child?", example: "I was quiet and curious, and I asked lots of questions."}
    - {ask: "What is one of your earliest memories?", example: "I remember riding on the back of my father's bike."}
    - {ask: "What did you enjoy doing when you were little?", example: "I enjoyed playing outside until it got dark."}
  follow_ups:
    - after: ["I played outside all day", "we played hide and seek", "I climbed trees with other kids"]
      react: "That sounds like great fun."
      ask: "What was your biggest adventure?"
      example: "We once followed the river all the way to the next village."
    - after: ["I was a naughty child", "I often got into trouble", "I broke things when I was little"]
      react: "I can see you kept the adults busy."
      ask: "What happened when you were caught?"
      example: "I had to say sorry and stay in all weekend."
    - after: ["I was shy as a child", "I was a quiet kid", "I was a good and obedient child"]
      react: "Quiet children notice a lot."
      ask: "How have you changed since then?"
      example: "I'm much more confident with new people now."
    - after: ["my favourite toy was a bear", "I loved Lego", "I had a doll I took everywhere"]
      react: "Toys can mean so much to us."
      ask: "What became of it?"
      example: "It's still in a box at my parents' home."
    - after: ["I lived with my grandparents", "I grew up in the countryside", "I spent summers at my grandma's"]
      react: "That must have left you with many memories."
      ask: "What was a summer day like there?"
      example: "It was long and hot, and we ate fruit in the shade."
    - after: ["I wanted to be a scientist", "my childhood dream was to be a teacher", "when I was small I want to be a pilot"]
      react: "That's a fine dream for a child."
      ask: "Where did that idea come from?"
      example: "It came from a picture book that I loved."
    - after: ["I had many extra classes", "I studied all the time as a child", "my parents made me practise piano"]
      react: "That's a lot for a child."
      ask: "What do you wish you'd had more time for?"
      example: "I wish I'd had more time to play with my friends."
    - after: ["I had a happy childhood", "I miss being a child", "I had no worries at that time"]
      react: "Those sound like good years."
      ask: "Which day would you like to live again?"
      example: "I'd like to live my eighth birthday again."
    - after: ["I loved sweets as a kid", "I bought snacks after school", "I remember the ice lollies in summer"]
      react: "Tastes stay with us for years."
      ask: "What comes back to you when you taste that now?"
      example: "I think of the little shop by the school gate."
    - after: ["children today only play on phones", "kids now have more pressure", "our childhood was simpler"]
      react: "Childhood has certainly changed."
      ask: "What from your childhood would you give to children today?"
      example: "I'd give them long afternoons with nothing planned."
    - after: ["I remember my first day at school", "I liked my primary school", "I cried at kindergarten"]
      react: "School is such a big world when you're small."
      ask: "Who do you remember best from that time?"
      example: "I remember a teacher who always smiled at me."
    - after: ["I was afraid of the dark", "I once got lost as a child", "I fell off my bike when I was six"]
      react: "That's scary when you're little."
      ask: "What made you feel better?"
      example: "A hug from my mother made me feel better."

future:
  title: {en: "The future", zh: "未来"}
  name: "the future"
  emoji: "🔭"
  words: ["future", "in five years", "in ten years", "ambition", "ambitions", "my goal", "my goals", "life plan", "long-term", "someday", "when i retire"]
  mine: ["One day I'd love to open a tiny bookshop by the sea.", "My only plan for next year is to learn some jazz piano."]
  openers:
    - {ask: "What are you looking forward to?", example: "I'm looking forward to having more free time next year."}
    - {ask: "How do you imagine your life in five years?", example: "I imagine living in my own flat and doing a job I enjoy."}
    - {ask: "What is something you hope to do one day?", example: "I hope to take my parents on a long trip."}
  follow_ups:
    - after: ["I want to start my own business", "my dream is to open a cafe", "I hope to be my own boss"]
      react: "That's an exciting idea."
      ask: "What would make your business different?"
      example: "I'd know every customer by name."
    - after: ["I want to live abroad", "I plan to move to another city", "I hope to work in another country"]
      react: "That would be a big adventure."
      ask: "What would be hardest to leave behind?"
      example: "My family would be the hardest to leave behind."
    - after: ["I want to be a doctor", "I hope to find a good job", "I want to become a manager"]
      react: "That's a good thing to aim for."
      ask: "Which of your strengths will help you get there?"
      example: "I'm patient, and I don't give up easily."
    - after: ["I want to get married", "I hope to have children", "I want a happy family in future"]
      react: "That's a warm picture of the future."
      ask: "What kind of home life would you like to create?"
      example: "I'd like a home where everyone eats and laughs together."
    - after: ["I don't know what I want", "I have no plan for the future", "I am not sure about my direction"]
      react: "It's fine not to know yet."
      ask: "What do you enjoy now that you'd like more of?"
      example: "I enjoy helping people, so I'd like more of that."
    - after: ["I worry about the future", "competition is very strong", "I am afraid I will fail"]
      react: "It's natural to worry sometimes."
      ask: "What gives you hope when you feel like that?"
      example: "I remember that I've got through hard times before."
    - after: ["I am optimistic", "I believe the future will be better", "I am excited about next year"]
      react: "I like your spirit."
      ask: "What makes you feel so positive?"
      example: "I can see that my hard work is starting to pay off."
    - after: ["I want to travel the world", "I hope to write a book", "my dream is to buy a house"]
      react: "That's a dream worth having."
      ask: "What needs to happen first?"
      example: "First I need to save some money and make a plan."
    - after: ["I want to retire early", "I just want a simple life", "I will live in the countryside when I am old"]
      react: "That sounds peaceful."
      ask: "How would you fill your days?"
      example: "I'd grow vegetables and go for long walks."
    - after: ["I have a five-year plan", "I set goals every year", "I always plan ahead"]
      react: "You sound very determined."
      ask: "How do you check that you're on track?"
      example: "I look at my list at the end of every month."
    - after: ["my parents want me to be a civil servant", "my family has plans for me", "people expect me to marry soon"]
      react: "Other people's hopes can weigh a lot."
      ask: "What would you choose if it were only up to you?"
      example: "I'd choose to try a few different things first."
    - after: ["I live in the present", "plans always change", "I take one step at a time"]
      react: "There's some wisdom in that."
      ask: "What is the best thing that has happened to you by chance?"
      example: "I met my best friend because I missed a bus."

money:
  title: {en: "Money", zh: "金钱"}
  name: "money"
  emoji: "💰"
  words: ["money", "savings", "save money", "saving up", "budget", "cash", "credit card", "invest", "investment", "rich", "lottery", "pocket money", "cost of living"]
  mine: ["I try to save a little each month, but most of it goes on books and records.", "I think my bike is the best thing I've ever spent money on."]
  openers:
    - {ask: "What do you think is worth spending money on?", example: "I think travel is worth it, because the memories last."}
    - {ask: "What would you do if you suddenly became rich?", example: "I'd buy my parents a house and then see the world."}
    - {ask: "What is the best advice about money that you have heard?", example: "The best advice is to save first and spend what's left."}
  follow_ups:
    - after: ["I save money every month", "I am a saver", "I am careful with my money"]
      react: "That takes self-control."
      ask: "What is your best trick for spending less?"
      example: "I take my own lunch instead of buying it."
    - after: ["I can't save money", "I spend all my salary", "my money goes very fast"]
      react: "It does disappear quickly."
      ask: "Where does most of it seem to go?"
      example: "Most of it goes on meals out and taxis."
    - after: ["I am saving for a flat", "I want to save for a trip", "I am saving up to buy a car"]
      react: "It helps to have something to aim for."
      ask: "What are you doing without in the meantime?"
      example: "I'm doing without new clothes this year."
    - after: ["everything is expensive now", "rent is too high", "prices keep going up"]
      react: "Many people are feeling that."
      ask: "What do you still enjoy that costs very little?"
      example: "I still enjoy an evening walk by the river."
    - after: ["I pay with my phone", "I never use cash", "I use Alipay for everything"]
      react: "That's so quick and easy."
      ask: "How does that affect the way you spend?"
      example: "I spend more, because it doesn't feel like real money."
    - after: ["money can't buy happiness", "health is more important than money", "I only need enough money"]
      react: "That's a healthy way to see it."
      ask: "What makes you feel rich, apart from money?"
      example: "Having time for my friends makes me feel rich."
    - after: ["money is very important", "I want to earn more", "money gives me freedom"]
      react: "It certainly gives you choices."
      ask: "How would you know that you had enough?"
      example: "I'd know when I stopped worrying about bills."
    - after: ["I got pocket money as a child", "my parents taught me to save", "I kept my lucky money in a box"]
      react: "We learn about money very early."
      ask: "How would you teach a child about money?"
      example: "I'd give them a little each week and let them choose."
    - after: ["I had a part-time job", "I remember my first salary", "I earned my first money by tutoring"]
      react: "Earning your own money feels special."
      ask: "What did you do with your first pay?"
      example: "I took my parents out for dinner."
    - after: ["I keep a budget", "I record my spending in an app", "I invest some of my money"]
      react: "You sound very organised."
      ask: "What have you learned from doing that?"
      example: "I've learned that small amounts really add up."
    - after: ["I would buy a big house", "if I won the lottery I would quit my job", "I'd give money to my parents"]
      react: "It's fun to imagine."
      ask: "What would you keep just the same in your life?"
      example: "I'd keep the same friends and the same simple food."
    - after: ["I spend most on food", "I like spending on experiences", "I spend a lot on my hobby"]
      react: "We all have our priorities."
      ask: "What would you never spend money on?"
      example: "I'd never spend money on an expensive watch."

hobbies:
  title: {en: "Hobbies", zh: "爱好"}
  name: "hobbies"
  emoji: "🧩"
  words: ["hobby", "hobbies", "free time", "spare time", "pastime", "my interests", "leisure", "collecting", "knitting", "crafts", "jigsaw", "fishing"]
  mine: ["In my free time I cook, listen to jazz and watch old comedies.", "I collect old jazz records, although I've run out of shelves."]
  openers:
    - {ask: "What do you like doing in your free time?", example: "I like taking photos and trying new cafes."}
    - {ask: "Which new hobby would you like to try?", example: "I'd like to try making pots."}
    - {ask: "What kind of activity makes you forget the time?", example: "Drawing makes me forget the time completely."}
  follow_ups:
    - after: ["my hobby is photography", "I like dancing in my free time", "I enjoy fishing"]
      react: "That sounds like a good way to spend your time."
      ask: "How did you first get interested in it?"
      example: "A friend invited me to try it, and I loved it."
    - after: ["I have many hobbies", "I like reading, music and sports", "I am interested in everything"]
      react: "You must never be bored."
      ask: "If you could keep only one hobby, which would it be?"
      example: "I'd keep music, because I can enjoy it anywhere."
    - after: ["I don't have any hobby", "nothing special interests me", "I just play with my phone in free time"]
      react: "Not everyone has a hobby with a name."
      ask: "What have you seen someone else do that looked fun?"
      example: "I saw my neighbour making bread, and that looked fun."
    - after: ["I have no time for hobbies", "I am too tired in my spare time", "work takes all my time"]
      react: "That's a shame."
      ask: "What would you do with one free hour a day?"
      example: "I'd use it to practise the guitar."
    - after: ["I collect stamps", "I have a collection of figures", "I like collecting postcards"]
      react: "Collections are full of stories."
      ask: "Which item is your greatest treasure?"
      example: "My greatest treasure is the first one I ever got."
    - after: ["I like knitting", "I build models", "I make things by hand"]
      react: "It's so satisfying to make something."
      ask: "What are you hoping to make next?"
      example: "I'm hoping to make a present for my sister."
    - after: ["I just started a new hobby", "I am a beginner", "I began learning pottery last month"]
      react: "Starting something new is exciting."
      ask: "What has been the biggest challenge so far?"
      example: "The biggest challenge is being patient with myself."
    - after: ["I have done it for ten years", "I started this hobby as a child", "I practise it every day"]
      react: "That's real dedication."
      ask: "What has kept you going?"
      example: "There's always something new to learn."
    - after: ["I gave up my hobby", "I used to paint but stopped", "I lose interest quickly"]
      react: "Interests do come and go."
      ask: "What would make you pick it up again?"
      example: "I'd start again if a friend did it with me."
    - after: ["I joined a club", "I do it with my friends", "I met people through my hobby"]
      react: "It's nice to share an interest."
      ask: "What are the other people like?"
      example: "They're all ages, and they're very welcoming."
    - after: ["my hobby helps me relax", "it makes me forget my worries", "it gives me a sense of achievement"]
      react: "That's just what a hobby is for."
      ask: "How would you feel about doing it as a job?"
      example: "I'd worry that it would stop being fun."
    - after: ["I want to learn to dance", "I'd like to try pottery", "I hope to take up gardening"]
      react: "That sounds well worth a try."
      ask: "What has stopped you until now?"
      example: "I haven't found a class near my home."
