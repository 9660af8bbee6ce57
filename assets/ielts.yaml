# Original IELTS-style speaking questions, cue cards and example answers; model-written.

hometown:
  title: {en: "Hometown", zh: "家乡"}
  name: "your hometown"
  part1:
    - {ask: "Whereabouts did you grow up?", example: "I grew up in a small city on the east coast of China."}
    - {ask: "What would a visitor notice first in your hometown?", example: "They'd notice the wide river that runs through the centre."}
    - {ask: "Which part of your hometown do you know best?", example: "I know the old town best, because my school was there."}
    - {ask: "Is your hometown livelier by day or by night?", example: "It's livelier at night, when the food stalls open."}
    - {ask: "What sounds remind you of your hometown?", example: "The sound of boats always reminds me of home."}
    - {ask: "Can you imagine growing old there?", example: "Yes, I can, because life there is slow and friendly."}
  card:
    task: "Describe a place in your hometown that you like to show visitors."
    example: "I'd like to talk about an old street where I take all my guests."
    points:
      - say: "where it is"
        examples:
          - "It's right in the centre of town."
          - "The park is next to the railway station."
          - "The temple stands on a hill outside the city."
          - "It's about ten minutes from my home."
          - "The market is located on the north bank of the river."
        phrases: ["located", "in the centre", "next to", "near", "outside the city", "minutes from", "north of", "opposite"]
      - say: "what people can do there"
        examples:
          - "You can try all kinds of local snacks."
          - "People go there to fly kites."
          - "Visitors can climb the tower and take photos."
          - "You can hire a boat on the lake."
          - "Many people just sit and drink tea."
        phrases: ["you can", "people can", "visitors can", "go there to", "take photos", "walk around"]
      - say: "who you have taken there"
        examples:
          - "I took my university roommate there last summer."
          - "I've shown it to several colleagues."
          - "My cousins came with me at New Year."
          - "I once brought a foreign teacher there."
          - "I went with two friends from Beijing."
        phrases: ["i took", "i've taken", "came with me", "brought", "went with", "shown it to"]
      - say: "and explain why you like showing it to visitors"
        examples:
          - "I like showing it because it tells the story of my town."
          - "It makes me proud of where I come from."
          - "Guests are always amazed by the view."
          - "The reason is that it shows real local life."
          - "It's the best way to understand our culture."
        phrases: ["like showing", "proud", "the reason", "amazed", "it shows", "special because"]
  part3:
    - {ask: "What makes some towns more attractive to visitors than others?", example: "Towns with their own character attract people, because they offer something different."}
    - {ask: "How can tourism change daily life for local people?", example: "It can make life more expensive, because shops start charging tourist prices."}
    - {ask: "Who should pay to look after a town's old buildings?", example: "The government should pay most, because the buildings belong to everyone's history."}
    - {ask: "Why do people often ignore the sights in their own town?", example: "They put off going, because they think the sights will always be there."}
    - {ask: "What could small towns do to keep their young people?", example: "They could support new businesses, since most young people leave to find work."}
    - {ask: "Will cities around the world look more alike in the future?", example: "Probably, because the same shops and designs are spreading everywhere."}

home:
  title: {en: "Home", zh: "住所"}
  name: "where you live"
  part1:
    - {ask: "What sort of building do you live in?", example: "I live in a tall block of flats near a park."}
    - {ask: "Where in your home do you spend the most time?", example: "I spend most of my time at the kitchen table."}
    - {ask: "How much daylight does your home get?", example: "It gets plenty, because the windows face south."}
    - {ask: "What do you do first when you get home?", example: "I take off my shoes and make some tea."}
    - {ask: "Is there anything in your home that needs fixing?", example: "Yes, the bathroom tap has been dripping for weeks."}
    - {ask: "How often do you have guests?", example: "I have friends round about once a month."}
  card:
    task: "Describe a room where you feel completely comfortable."
    example: "The room I've chosen is my grandmother's kitchen."
    points:
      - say: "where the room is"
        examples:
          - "It's at the back of my flat."
          - "The room is in my parents' house."
          - "It's on the top floor of the library."
          - "It's upstairs, next to the bathroom."
          - "It's in my aunt's home in the countryside."
        phrases: ["at the back", "floor", "upstairs", "downstairs", "in my flat", "house", "next to"]
      - say: "what it looks like"
        examples:
          - "It's small, with white walls and a big window."
          - "There's an old sofa in the corner."
          - "It's full of plants and books."
          - "The furniture is all made of dark wood."
          - "It looks bright and tidy."
        phrases: ["walls", "window", "furniture", "in the corner", "full of", "bright", "it looks"]
      - say: "what you do there"
        examples:
          - "I usually read and listen to music there."
          - "We sit and chat over tea."
          - "I do my homework at the desk."
          - "I often take a nap in the afternoon."
          - "I spend hours cooking there."
        phrases: ["i usually", "i often", "we sit", "spend hours", "read", "chat", "listen to"]
      - say: "and explain why you feel comfortable there"
        examples:
          - "I feel comfortable because nobody disturbs me."
          - "It reminds me of my childhood."
          - "I can be myself there."
          - "The quiet helps me forget my worries."
          - "It feels safe because everything is familiar."
        phrases: ["comfortable because", "reminds me", "be myself", "safe", "peaceful", "forget my worries"]
  part3:
    - {ask: "How does the design of a home affect people's mood?", example: "Light matters a lot, because dark rooms make people feel tired."}
    - {ask: "Why is owning a home so important to many people?", example: "It gives them security, because nobody can ask them to leave."}
    - {ask: "What is gained and lost when three generations share a home?", example: "They gain support but lose privacy, because someone is always around."}
    - {ask: "Should public buildings be designed to feel more like homes?", example: "Hospitals should, because patients recover better when they're relaxed."}
    - {ask: "How has working from home changed what people want from housing?", example: "People want an extra room, because they need a quiet place for calls."}
    - {ask: "How might cities house more people without becoming unpleasant?", example: "They could put parks between tall buildings, since everyone needs open space."}

work:
  title: {en: "Work", zh: "工作"}
  name: "work"
  part1:
    - {ask: "What kind of work do you do or hope to do?", example: "I hope to work as an engineer for a car company."}
    - {ask: "At what time of day do you get the most done?", example: "I get the most done before lunch."}
    - {ask: "Do you like working with people around you?", example: "Yes, I do, because I can share ideas easily."}
    - {ask: "Which job did you admire when you were small?", example: "I admired firefighters, because they seemed so brave."}
    - {ask: "What do you like to do during a break?", example: "I like to go outside and stretch my legs."}
    - {ask: "Is there a job you would never take?", example: "I'd never be a pilot, because I hate heights."}
  card:
    task: "Describe a piece of work that you were proud to finish."
    example: "I'm going to talk about a website that I built last year."
    points:
      - say: "what the work was"
        examples:
          - "It was a report for an important customer."
          - "My task was to design a poster."
          - "I had to organise a meeting for two hundred people."
          - "It was a research project about water."
          - "The job was to paint our whole flat."
        phrases: ["it was a", "my task", "project", "report", "i had to", "the job was"]
      - say: "how long it took"
        examples:
          - "It took me about three months."
          - "I finished it in a week."
          - "We worked on it from March to June."
          - "I spent two whole weekends on it."
          - "It lasted nearly a year."
        phrases: ["it took", "months", "weeks", "i spent", "lasted", "finished it in"]
      - say: "what difficulties you had"
        examples:
          - "The hardest part was finding the information."
          - "We didn't have enough time."
          - "My computer broke down halfway through."
          - "I struggled because I had no experience."
          - "One problem was that we couldn't agree."
        phrases: ["hardest", "difficult", "problem", "struggled", "challenge", "not enough", "broke down"]
      - say: "and explain why you were proud of it"
        examples:
          - "I was proud because I did it all myself."
          - "My manager said it was excellent."
          - "It proved that I could lead a team."
          - "The result really helped people."
          - "It gave me a great sense of achievement."
        phrases: ["proud because", "achievement", "proved", "praised", "the result", "satisfied"]
  part3:
    - {ask: "Apart from pay, what makes people try hard at work?", example: "Respect does, because people want their effort to be noticed."}
    - {ask: "Do deadlines improve the quality of work or harm it?", example: "They usually improve it, because they force people to focus."}
    - {ask: "How should a manager share out praise when a team succeeds?", example: "A manager should thank everyone, because quiet workers are easily forgotten."}
    - {ask: "Why are some essential jobs given so little respect?", example: "People hardly see them, because the work is often done at night."}
    - {ask: "What would happen if most people worked four days a week?", example: "They might be healthier, because they'd have more time to rest."}
    - {ask: "Which kinds of work will always need a human being?", example: "Nursing will, because ill people need real kindness."}

study:
  title: {en: "Study", zh: "学习"}
  name: "studying"
  part1:
    - {ask: "Which subject have you enjoyed studying most?", example: "I've enjoyed geography most, because I love maps."}
    - {ask: "Where do you go when you need to concentrate?", example: "I go to a quiet corner of the library."}
    - {ask: "Do you take notes by hand or on a screen?", example: "I take them by hand, because I remember more that way."}
    - {ask: "How do you feel the night before a test?", example: "I feel nervous, so I try to go to bed early."}
    - {ask: "Do you like asking questions in class?", example: "Not really, so I usually ask the teacher afterwards."}
    - {ask: "What would you like to study just for pleasure?", example: "I'd like to study the stars and planets."}
  card:
    task: "Describe a lesson that you still remember clearly."
    example: "I'd like to describe a science lesson that we had outdoors."
    points:
      - say: "when and where it took place"
        examples:
          - "It was in my second year of high school."
          - "The lesson took place in the school garden."
          - "It happened about five years ago at university."
          - "I was ten, and we were in the music room."
          - "It was an online class last winter."
        phrases: ["years ago", "took place", "high school", "at university", "classroom", "when i was"]
      - say: "who taught it"
        examples:
          - "Our physics teacher, Mr Wang, taught it."
          - "The teacher was a young woman from Canada."
          - "It was given by a visiting professor."
          - "My driving instructor was in charge."
          - "We were taught by a retired doctor."
        phrases: ["teacher", "taught by", "professor", "instructor", "given by", "tutor"]
      - say: "what happened in it"
        examples:
          - "We built a small bridge out of paper."
          - "She asked us to act out a story."
          - "He showed us an experiment with ice."
          - "First we watched a film, and then we discussed it."
          - "I had to give a speech to the class."
        phrases: ["asked us", "showed us", "experiment", "first we", "discussed", "in groups"]
      - say: "and explain why you still remember it"
        examples:
          - "I remember it because it was so different."
          - "It changed the way I think about history."
          - "It was the first time I felt clever."
          - "I'll never forget how much we laughed."
          - "That lesson made me choose my career."
        phrases: ["remember it because", "never forget", "the first time", "changed the way", "made me", "impression"]
  part3:
    - {ask: "Why do people forget so much of what they learn at school?", example: "They forget it because they never use it in real life."}
    - {ask: "Should lessons always try to be entertaining?", example: "Not always, because some skills need quiet, repeated practice."}
    - {ask: "What can students learn from each other that teachers cannot give them?", example: "They learn to cooperate, because they have to solve problems as equals."}
    - {ask: "How could schools measure progress without exams?", example: "They could use projects, because these show what students can really do."}
    - {ask: "In what ways is learning different for adults and children?", example: "Adults are more focused, because they've chosen to learn."}
    - {ask: "Will classrooms still be needed in fifty years?", example: "I think so, because children need to be with other children."}

family:
  title: {en: "Family", zh: "家庭"}
  name: "family"
  part1:
    - {ask: "Who in your family do you talk to most?", example: "I talk to my mother most, usually in the evening."}
    - {ask: "Which relative do people say you look like?", example: "People say I look just like my father."}
    - {ask: "When does your family usually get together?", example: "We usually get together for Sunday lunch."}
    - {ask: "Do you keep family photos where you can see them?", example: "Yes, I have one on my desk."}
    - {ask: "What jobs did you do at home as a child?", example: "I washed the rice and swept the floor."}
    - {ask: "Does your family have any little traditions?", example: "Yes, we always eat noodles on birthdays."}
  card:
    task: "Describe something useful that an older relative taught you."
    example: "I'd like to talk about how my grandfather taught me to mend a bike."
    points:
      - say: "who the relative is"
        examples:
          - "She's my grandmother on my father's side."
          - "The person is my uncle, who is a farmer."
          - "It was my mother, who is now sixty."
          - "He's my eldest cousin."
          - "My aunt is a retired nurse."
        phrases: ["grandmother", "grandfather", "uncle", "aunt", "my mother", "my father", "cousin"]
      - say: "what they taught you"
        examples:
          - "She taught me how to make dumplings."
          - "I learned to manage my money."
          - "He taught me to swim."
          - "The skill was growing vegetables."
          - "I learned how to stay calm in an argument."
        phrases: ["taught me", "how to", "i learned", "the skill", "lesson"]
      - say: "how they taught you"
        examples:
          - "She showed me each step slowly."
          - "He let me try and corrected my mistakes."
          - "We practised together every weekend."
          - "I watched her and copied what she did."
          - "He explained it by telling stories."
        phrases: ["showed me", "step by step", "let me try", "practised", "watched", "explained", "copied"]
      - say: "and explain how it has been useful to you"
        examples:
          - "It's useful now that I live alone."
          - "It has saved me a lot of money."
          - "I still use it almost every day."
          - "Thanks to that, I'm more confident."
          - "It helps me get on with my colleagues."
        phrases: ["useful", "saved me", "still use", "thanks to", "helps me", "benefit"]
  part3:
    - {ask: "What kinds of knowledge are best passed on within families?", example: "Everyday skills are, because children learn them by watching."}
    - {ask: "Why do young people sometimes reject advice from their elders?", example: "They feel it's out of date, because the world has changed so fast."}
    - {ask: "What can older people gain from listening to the young?", example: "They gain fresh ideas, because young people see things differently."}
    - {ask: "How does moving away for work affect family ties?", example: "It can weaken them, because people miss the small daily moments."}
    - {ask: "Should caring for old people be the duty of families or of the state?", example: "It should be shared, because small families can't manage alone."}
    - {ask: "How might smaller families change society?", example: "People may rely more on friends, because they'll have fewer relatives."}

friends:
  title: {en: "Friends", zh: "朋友"}
  name: "friends"
  part1:
    - {ask: "Who is the friend you have known the longest?", example: "It's a girl I met in kindergarten."}
    - {ask: "Where do you like to meet your friends?", example: "I like to meet them in a quiet cafe."}
    - {ask: "Are you usually the one who makes the plans?", example: "No, I usually let someone else decide."}
    - {ask: "Do you remember your friends' birthdays?", example: "I do, but only because my phone reminds me."}
    - {ask: "What do you and your friends laugh about?", example: "We laugh about silly things we did at school."}
    - {ask: "Do you have friends of very different ages?", example: "Yes, one of my best friends is twenty years older than me."}
  card:
    task: "Describe a time when a friend pleasantly surprised you."
    example: "I'll tell you about the day my best friend appeared at my door."
    points:
      - say: "who the friend is"
        examples:
          - "Her name is Mei, and we met at school."
          - "He's my old roommate."
          - "She's a colleague I've known for years."
          - "It was my best friend from childhood."
          - "He's a neighbour who plays football with me."
        phrases: ["name is", "best friend", "roommate", "colleague", "we met", "known for", "classmate"]
      - say: "when it happened"
        examples:
          - "It happened on my twentieth birthday."
          - "This was two years ago."
          - "It was just after my final exams."
          - "It was last winter, when I was ill."
          - "It was the day before I moved away."
        phrases: ["happened", "years ago", "last year", "birthday", "just after", "the day before"]
      - say: "what the surprise was"
        examples:
          - "She organised a secret party."
          - "He travelled all night to see me."
          - "She gave me an album of our photos."
          - "He had bought tickets for a concert."
          - "She turned up with a home-made dinner."
        phrases: ["secret", "gave me", "turned up", "organised", "had bought", "the surprise was"]
      - say: "and explain how you felt about it"
        examples:
          - "I was so touched that I cried."
          - "I felt lucky to have such a friend."
          - "At first I was shocked, and then delighted."
          - "It made me feel less lonely."
          - "I'm still grateful for it today."
        phrases: ["i felt", "touched", "grateful", "delighted", "moved", "made me feel", "shocked"]
  part3:
    - {ask: "Why do some friendships last a lifetime while others fade?", example: "Some last because both people keep making an effort."}
    - {ask: "Are small acts of kindness worth more than expensive gifts?", example: "I think they are, because they show real attention."}
    - {ask: "Why can adults find it harder than children to make friends?", example: "Adults find it harder because they have less free time."}
    - {ask: "Should friends always tell each other the truth?", example: "They usually should, because trust depends on honesty."}
    - {ask: "What are the risks of doing business with a friend?", example: "You could lose the friendship, because money causes arguments."}
    - {ask: "How could cities help people to feel less lonely?", example: "They could offer free clubs, because people need a reason to meet."}

food:
  title: {en: "Food", zh: "饮食"}
  name: "food"
  part1:
    - {ask: "Which meal of the day do you look forward to most?", example: "I look forward to dinner, because I can take my time."}
    - {ask: "What did you have for breakfast today?", example: "I had a boiled egg and some soya milk."}
    - {ask: "Is there a food you have learned to like?", example: "Yes, I hated mushrooms, but now I love them."}
    - {ask: "Do you eat quickly or slowly?", example: "I eat quite quickly, especially at lunchtime."}
    - {ask: "What can you cook without a recipe?", example: "I can cook fried rice without even thinking."}
    - {ask: "Which fruit do you buy most often?", example: "I buy oranges most often, because they keep well."}
  card:
    task: "Describe a dish that reminds you of a particular time in your life."
    example: "The dish I want to talk about is my mother's tomato noodle soup."
    points:
      - say: "what the dish is"
        examples:
          - "It's a simple bowl of beef noodles."
          - "The dish is called mapo tofu."
          - "It's a kind of pancake from the north."
          - "I'm thinking of my father's fish soup."
          - "It's a traditional rice cake."
        phrases: ["the dish is", "is called", "a kind of", "bowl of", "traditional", "soup"]
      - say: "what it is made from"
        examples:
          - "It's made from flour, eggs and spring onions."
          - "The main ingredients are pork and cabbage."
          - "You need rice, sugar and red beans."
          - "It contains lots of garlic and chilli."
          - "It's cooked with ginger and soy sauce."
        phrases: ["made from", "made of", "made with", "ingredients", "contains", "cooked with", "you need"]
      - say: "when you used to eat it"
        examples:
          - "I ate it every morning before school."
          - "We used to have it at New Year."
          - "I had it most nights at university."
          - "My mum made it whenever I was ill."
          - "I lived on it during my first job."
        phrases: ["used to", "every morning", "at university", "whenever", "when i was", "during"]
      - say: "and explain what memories it brings back"
        examples:
          - "It brings back memories of my grandmother's kitchen."
          - "The smell takes me back to my school days."
          - "It reminds me of laughing with my roommates."
          - "I think of cold evenings at home."
          - "It makes me miss those simple days."
        phrases: ["brings back", "memories", "reminds me", "takes me back", "think of", "miss"]
  part3:
    - {ask: "Why is food so closely tied to people's sense of who they are?", example: "It's because we eat our local food from the very start of life."}
    - {ask: "What is lost when families stop eating together?", example: "They lose a chance to talk, because meals are often their only shared time."}
    - {ask: "How have delivery services changed people's eating habits?", example: "People cook less, because ordering is so easy."}
    - {ask: "Does it matter if traditional dishes are changed for foreign tastes?", example: "Not much, because recipes have always changed as they travel."}
    - {ask: "What could restaurants do to reduce waste?", example: "They could offer smaller dishes, because people often order too much."}
    - {ask: "How might concern for the planet change what people eat?", example: "People may eat less meat, because it uses so much land."}

travel:
  title: {en: "Travel", zh: "旅行"}
  name: "travel"
  part1:
    - {ask: "Where did you go on your most recent trip?", example: "I went to Xiamen for three days."}
    - {ask: "Do you pack early or at the last minute?", example: "I always pack at the last minute."}
    - {ask: "What do you always take with you when you go away?", example: "I always take my own pillow."}
    - {ask: "Do you like going back to places you have visited?", example: "Yes, because I notice new things the second time."}
    - {ask: "What do you bring home from a trip?", example: "I usually bring home local snacks for my friends."}
    - {ask: "How do you find your way in a new place?", example: "I use the map on my phone."}
  card:
    task: "Describe a trip on which you discovered something unexpected."
    example: "I'd like to talk about a short trip that led me to a hidden village."
    points:
      - say: "where you went"
        examples:
          - "I went to a small island in the south."
          - "We travelled to Xi'an by train."
          - "The trip was to northern Thailand."
          - "I visited a mountain town in Yunnan."
          - "We flew to London for a week."
        phrases: ["went to", "travelled to", "trip was to", "visited", "flew to", "drove to"]
      - say: "who you were with"
        examples:
          - "I was with my parents."
          - "Two classmates came along."
          - "I was travelling on my own."
          - "My husband and I went together."
          - "I joined a small tour group."
        phrases: ["i was with", "on my own", "alone", "together", "came along", "tour group", "with my"]
      - say: "what you discovered"
        examples:
          - "We found a beach that wasn't on the map."
          - "I discovered that I love spicy food."
          - "We came across a tiny museum."
          - "It turned out that our host knew my father."
          - "I realised that I could manage alone."
        phrases: ["found", "discovered", "came across", "turned out", "realised", "noticed"]
      - say: "and explain why it was unexpected"
        examples:
          - "I hadn't expected it, because no guidebook mentioned it."
          - "I had always thought the area was dull."
          - "It was surprising because we were only there by chance."
          - "Nobody had told us about it."
          - "It was the opposite of what I had imagined."
        phrases: ["expected", "surprising", "by chance", "had always thought", "imagined", "no idea"]
  part3:
    - {ask: "Is it possible to plan a trip too carefully?", example: "Yes, because a full timetable leaves no room for surprises."}
    - {ask: "How have online reviews changed the way people travel?", example: "Everyone visits the same places, because they follow the same advice."}
    - {ask: "How much can a short visit teach someone about another culture?", example: "It teaches only a little, because tourists rarely see ordinary life."}
    - {ask: "Should popular places limit the number of visitors?", example: "They should, because crowds damage the things people come to see."}
    - {ask: "Why do some people have no wish to travel?", example: "They may find it stressful, because they like familiar things."}
    - {ask: "Could virtual travel ever replace real journeys?", example: "I doubt it, because you can't taste or smell a place on a screen."}

transport:
  title: {en: "Transport", zh: "交通"}
  name: "transport"
  part1:
    - {ask: "Which journey do you make most often?", example: "It's the bus ride from my home to my office."}
    - {ask: "Where do you like to sit on a bus or train?", example: "I like to sit by the window."}
    - {ask: "How far are you happy to walk?", example: "I'm happy to walk for about half an hour."}
    - {ask: "When did you last ride a bicycle?", example: "I rode one to the shops last Sunday."}
    - {ask: "What do you do while you wait for a bus or train?", example: "I usually read the news on my phone."}
    - {ask: "Are the roads near your home busy?", example: "Yes, they're very busy in the morning."}
  card:
    task: "Describe an everyday journey that you know very well."
    example: "I'm going to describe my daily ride to work."
    points:
      - say: "where it starts and ends"
        examples:
          - "It goes from my flat to my office."
          - "I start at the dormitory and finish at the library."
          - "The route runs between my home and my parents' village."
          - "I set off from the station and end up at school."
          - "It begins at my door and ends at the market."
        phrases: ["from my", "starts", "ends", "set off", "between", "begins", "route"]
      - say: "how you travel"
        examples:
          - "I take the underground and change once."
          - "I usually go by bike."
          - "I walk the whole way."
          - "I catch the number twelve bus."
          - "I drive, unless it's snowing."
        phrases: ["by bike", "by bus", "underground", "subway", "on foot", "i walk", "i drive", "catch"]
      - say: "what you see on the way"
        examples:
          - "I pass a park where people are dancing."
          - "I can see the river from the bridge."
          - "There are lots of breakfast stalls along the road."
          - "We go past some tall office buildings."
          - "I always notice the same man with his dog."
        phrases: ["i pass", "go past", "can see", "on the way", "along the", "notice"]
      - say: "and explain how you feel about this journey"
        examples:
          - "I enjoy it because it gives me time to think."
          - "To be honest, I find it tiring."
          - "It's the most peaceful part of my day."
          - "I feel bored, since it never changes."
          - "I'd miss it if I moved."
        phrases: ["i enjoy", "i find it", "i feel", "tiring", "peaceful", "boring", "to be honest"]
  part3:
    - {ask: "How does a long daily journey affect people's quality of life?", example: "It lowers it, because they have less time for sleep and family."}
    - {ask: "What would persuade drivers to leave their cars at home?", example: "Faster buses would, because most people simply choose the quickest way."}
    - {ask: "Should city centres be kept for walkers and cyclists?", example: "I think so, because the streets would be safer and cleaner."}
    - {ask: "Why is it hard to provide good transport in the countryside?", example: "It's expensive, because there are few passengers and long distances."}
    - {ask: "How does a new railway change the towns along it?", example: "It helps them grow, because people can live there and work elsewhere."}
    - {ask: "Who should be responsible when a driverless car has an accident?", example: "The maker should, because the passenger has no control."}

technology:
  title: {en: "Technology", zh: "科技"}
  name: "technology"
  part1:
    - {ask: "Which device do you pick up first each day?", example: "I pick up my phone to turn off the alarm."}
    - {ask: "How old were you when you first used a computer?", example: "I was about seven, and it was at school."}
    - {ask: "Do you prefer typing messages or recording them?", example: "I prefer typing, because I can check my words."}
    - {ask: "What do you do when a device stops working?", example: "I restart it and then search for advice online."}
    - {ask: "Is there anything you still prefer to do on paper?", example: "Yes, I still write my shopping lists on paper."}
    - {ask: "How long do you usually keep a phone?", example: "I usually keep one for about four years."}
  card:
    task: "Describe a device or app that solved a problem for you."
    example: "I'd like to talk about a simple app that changed my mornings."
    points:
      - say: "what it is"
        examples:
          - "It's a map app on my phone."
          - "The device is a pair of wireless headphones."
          - "It's a small robot that cleans the floor."
          - "I'm talking about an online dictionary."
          - "It's a smart watch."
        phrases: ["app", "device", "it's a", "is called", "machine", "program"]
      - say: "how you heard about it"
        examples:
          - "A colleague recommended it."
          - "I saw an advert online."
          - "My sister told me about it."
          - "I read a review in a magazine."
          - "I found it by chance while searching."
        phrases: ["recommended", "advert", "told me about", "review", "heard about", "found it"]
      - say: "what problem you had"
        examples:
          - "I was always getting lost."
          - "I couldn't concentrate because of the noise."
          - "I never had time to clean."
          - "The problem was that I kept forgetting words."
          - "I used to sleep through my alarm."
        phrases: ["problem", "couldn't", "used to", "kept forgetting", "trouble", "was always"]
      - say: "and explain how it has changed things for you"
        examples:
          - "Now I arrive everywhere on time."
          - "It saves me an hour a day."
          - "Since then, I've felt much less stressed."
          - "I no longer need to ask for help."
          - "It has made studying far easier."
        phrases: ["now i", "saves me", "since then", "no longer", "easier", "has changed"]
  part3:
    - {ask: "Does technology create as many problems as it solves?", example: "Sometimes it does, because every new tool brings new risks."}
    - {ask: "Which skills are people losing because machines do things for them?", example: "We're losing our sense of direction, because phones guide us everywhere."}
    - {ask: "Why do people replace devices that still work?", example: "They do it because adverts make older models seem dull."}
    - {ask: "How can society support people who cannot use digital services?", example: "It should keep staffed offices open, because some people need personal help."}
    - {ask: "Is convenience a good enough reason to share personal information?", example: "Not always, because we can't control how it's used later."}
    - {ask: "Which decisions should never be left to computers?", example: "Decisions in court shouldn't be, because they need human judgement."}

books:
  title: {en: "Books", zh: "阅读"}
  name: "reading"
  part1:
    - {ask: "What was the last thing you read for pleasure?", example: "It was a short detective novel."}
    - {ask: "Where is your favourite place to read?", example: "My favourite place is in bed, with a lamp on."}
    - {ask: "Did anyone read to you when you were small?", example: "Yes, my father read to me every night."}
    - {ask: "Do you finish books that you are not enjoying?", example: "No, I give up after about fifty pages."}
    - {ask: "How do you feel about lending your books?", example: "I don't mind, as long as they come back."}
    - {ask: "Does a cover ever make you choose a book?", example: "Yes, a beautiful cover always catches my eye."}
  card:
    task: "Describe a book or story that you would like to pass on to someone else."
    example: "The book I'd like to pass on is The Little Prince."
    points:
      - say: "what it is about"
        examples:
          - "It's about a farmer who loses everything."
          - "The story follows a girl at a magic school."
          - "It explains how habits work."
          - "The main character is an old fisherman."
          - "It tells the history of tea."
        phrases: ["it's about", "the story", "main character", "it tells", "it explains", "follows"]
      - say: "when you first read it"
        examples:
          - "I first read it when I was twelve."
          - "I read it last summer."
          - "It was during my first year at university."
          - "I came across it three years ago."
          - "We studied it in middle school."
        phrases: ["first read", "when i was", "years ago", "last summer", "during", "in school"]
      - say: "who you would give it to"
        examples:
          - "I'd give it to my younger brother."
          - "I would pass it on to my best friend."
          - "It would be perfect for my mother."
          - "I'd like my future children to have it."
          - "I'd lend it to a colleague."
        phrases: ["give it to", "pass it on", "perfect for", "lend it", "recommend it to"]
      - say: "and explain why you think they should read it"
        examples:
          - "It would help him to be braver."
          - "She'd love it because it's so funny."
          - "It teaches us to value what we have."
          - "They could learn a lot about patience."
          - "It might comfort her at a difficult time."
        phrases: ["would help", "teaches", "could learn", "should read", "love it because", "inspire"]
  part3:
    - {ask: "Why do some stories stay popular for hundreds of years?", example: "They last because they deal with feelings that never change."}
    - {ask: "Can reading fiction make people kinder?", example: "I believe so, because it lets us see life through other eyes."}
    - {ask: "Should children be free to choose everything they read?", example: "Mostly yes, because choice makes them enjoy reading."}
    - {ask: "How are short online texts affecting our ability to concentrate?", example: "They weaken it, because we get used to constant change."}
    - {ask: "What should a public library offer besides books?", example: "It should offer classes and quiet desks, because many people lack space at home."}
    - {ask: "Would it matter if a good novel had been written by a machine?", example: "It would to me, because I read to connect with another person."}

films:
  title: {en: "Films and TV", zh: "影视"}
  name: "films and TV"
  part1:
    - {ask: "What did you last watch on a screen for fun?", example: "I watched a comedy about a family restaurant."}
    - {ask: "Do you like to know the story before you see a film?", example: "No, I prefer to be surprised."}
    - {ask: "Who do you usually watch things with?", example: "I usually watch with my flatmate."}
    - {ask: "How do you feel about subtitles?", example: "I like them, because I don't miss anything."}
    - {ask: "Have you ever stopped a film halfway through?", example: "Yes, I stopped one last week because it was so slow."}
    - {ask: "Which programme did you love as a child?", example: "I loved a cartoon about a clever sheep."}
  card:
    task: "Describe a character from a film or series who stayed in your mind."
    example: "I'd like to talk about Mulan, a character I've never forgotten."
    points:
      - say: "which film or series they are in"
        examples:
          - "She's in an animated film called Mulan."
          - "He appears in a British detective series."
          - "The film is Forrest Gump."
          - "He comes from an old Chinese TV drama."
          - "She's the heroine of a Korean series."
        phrases: ["film called", "appears in", "series", "the film is", "drama", "movie"]
      - say: "what kind of person they are"
        examples:
          - "She's brave and very loyal."
          - "He's clever but rather rude."
          - "He is a simple, honest man."
          - "She seems cold, but she has a kind heart."
          - "His personality is cheerful and curious."
        phrases: ["brave", "clever", "honest", "personality", "kind heart", "kind of person", "funny"]
      - say: "what they do in the story"
        examples:
          - "She joins the army to save her father."
          - "He solves crimes for the police."
          - "He runs across the whole country."
          - "She leaves home and starts a business."
          - "In the end, he gives up everything for his son."
        phrases: ["in the story", "in the end", "saves", "decides to", "fights", "solves", "leaves"]
      - say: "and explain why they stayed in your mind"
        examples:
          - "I remember her because she never gave up."
          - "He reminds me of my own father."
          - "I saw myself in that character."
          - "The acting was so real that I cried."
          - "She inspired me to take a risk."
        phrases: ["remember", "reminds me", "saw myself", "inspired", "never forget", "admire"]
  part3:
    - {ask: "Why do audiences often enjoy watching bad characters?", example: "They enjoy it because those characters break rules that we have to follow."}
    - {ask: "How much do screen heroes influence children's behaviour?", example: "They influence it a lot, because children copy people they admire."}
    - {ask: "Do films about real events have a duty to be accurate?", example: "They do, because many viewers believe whatever they see."}
    - {ask: "Why are so many old films made again?", example: "Studios remake them because a famous title is less risky."}
    - {ask: "What can a country gain when its films become popular abroad?", example: "It gains visitors, because people want to see the places on screen."}
    - {ask: "What will cinemas have to offer in order to survive?", example: "They'll have to offer a special night out, because home screens are so good."}

music:
  title: {en: "Music", zh: "音乐"}
  name: "music"
  part1:
    - {ask: "What have you been listening to this week?", example: "I've been listening to some gentle piano music."}
    - {ask: "Do you use headphones or speakers more?", example: "I use headphones more, so I don't disturb anyone."}
    - {ask: "Do you pay more attention to the words or the tune?", example: "I notice the tune first and the words later."}
    - {ask: "What were music lessons like at your school?", example: "They were fun, because we mostly sang together."}
    - {ask: "How do you come across new songs?", example: "My friends usually send them to me."}
    - {ask: "Are there times when you want complete silence?", example: "Yes, I need silence when I'm writing."}
  card:
    task: "Describe an occasion when music made a moment special."
    example: "I'd like to describe the night we all sang at our graduation."
    points:
      - say: "what the occasion was"
        examples:
          - "It was my sister's wedding."
          - "The occasion was our graduation party."
          - "It was the last night of a camping trip."
          - "We were celebrating my grandfather's birthday."
          - "It was an ordinary evening in a station."
        phrases: ["occasion", "wedding", "graduation", "party", "celebrating", "birthday", "ceremony"]
      - say: "what the music was"
        examples:
          - "It was an old love song."
          - "Someone played a slow piece on the violin."
          - "A band was playing jazz."
          - "The song was a folk tune from my hometown."
          - "It was a pop hit that everyone knew."
        phrases: ["song", "piece", "band", "tune", "piano", "guitar", "jazz"]
      - say: "how people reacted"
        examples:
          - "Everyone started singing along."
          - "Some people had tears in their eyes."
          - "The whole room went quiet."
          - "The guests got up and danced."
          - "The crowd clapped and cheered."
        phrases: ["everyone", "singing along", "tears", "danced", "clapped", "cheered", "went quiet"]
      - say: "and explain why the music made the moment special"
        examples:
          - "It was special because the words matched our feelings."
          - "The music brought us all closer."
          - "It said what we couldn't say ourselves."
          - "Without it, the evening would have been ordinary."
          - "It created such a warm atmosphere."
        phrases: ["special because", "brought us", "atmosphere", "without it", "feelings", "meaningful"]
  part3:
    - {ask: "Why is music part of ceremonies in nearly every culture?", example: "It's because music helps a group to share one feeling."}
    - {ask: "Is background music in public places a pleasure or a nuisance?", example: "It's often a nuisance, because people can't choose it."}
    - {ask: "Why do people stay loyal to the music of their youth?", example: "They love it because it's tied to their strongest memories."}
    - {ask: "What can be done to keep traditional music alive?", example: "Schools could teach it, because people value what they know early."}
    - {ask: "Has easy access to music made people value it less?", example: "Perhaps it has, because we skip songs without really listening."}
    - {ask: "Does success in music depend more on talent or on luck?", example: "It depends more on luck, because many gifted people are never heard."}

sport:
  title: {en: "Sport and exercise", zh: "运动"}
  name: "sport and exercise"
  part1:
    - {ask: "What exercise have you had this week?", example: "I've been for two short runs."}
    - {ask: "Would you rather exercise indoors or outdoors?", example: "I'd rather be outdoors, in the fresh air."}
    - {ask: "Which sport did you play most at school?", example: "I played table tennis nearly every day."}
    - {ask: "How much do you care about winning?", example: "I don't care much, as long as I play well."}
    - {ask: "Is there a sport whose rules confuse you?", example: "Yes, I've never understood cricket."}
    - {ask: "Where do people exercise in your area?", example: "Most people use the path beside the river."}
  card:
    task: "Describe a physical activity that was harder than you expected."
    example: "I'm going to talk about the first time I went skiing."
    points:
      - say: "what the activity was"
        examples:
          - "It was a ten-kilometre race."
          - "I tried a yoga class."
          - "The activity was rock climbing."
          - "We climbed a mountain at night."
          - "I took swimming lessons."
        phrases: ["activity", "i tried", "race", "class", "climbing", "swimming", "running"]
      - say: "why you decided to try it"
        examples:
          - "My friend persuaded me to join her."
          - "I wanted to get fit."
          - "It looked easy in the videos."
          - "My doctor suggested it."
          - "I decided to try because I needed a challenge."
        phrases: ["decided", "persuaded", "wanted to", "suggested", "invited me", "looked easy"]
      - say: "what made it hard"
        examples:
          - "I couldn't keep my balance."
          - "My legs were aching after ten minutes."
          - "The path was very steep."
          - "I was soon out of breath."
          - "The hardest thing was the heat."
        phrases: ["couldn't", "aching", "out of breath", "hardest", "steep", "exhausted", "difficult"]
      - say: "and explain what you learned from it"
        examples:
          - "I learned that preparation matters."
          - "It taught me not to give up."
          - "I realised that I'm stronger than I thought."
          - "Now I respect athletes much more."
          - "Next time, I'll start more slowly."
        phrases: ["i learned", "taught me", "realised", "next time", "respect", "lesson"]
  part3:
    - {ask: "Why do some people choose very tough physical challenges?", example: "They want to test themselves, because daily life is so comfortable."}
    - {ask: "Should school sport focus on competition or on enjoyment?", example: "It should focus on enjoyment, because then children stay active for life."}
    - {ask: "What stops many adults from being more active?", example: "Long working hours do, because they leave people with no energy."}
    - {ask: "Is public money better spent on top athletes or on local facilities?", example: "Local facilities are better, because far more people benefit."}
    - {ask: "What can losing teach people that winning cannot?", example: "It teaches them to improve, because it shows their weaknesses."}
    - {ask: "How are fitness trackers changing attitudes to exercise?", example: "They make it feel like a game, because people chase daily targets."}

health:
  title: {en: "Health", zh: "健康"}
  name: "health"
  part1:
    - {ask: "How many hours of sleep do you need?", example: "I need about eight hours to feel well."}
    - {ask: "What do you drink during the day?", example: "I mostly drink warm water and green tea."}
    - {ask: "When do you have the most energy?", example: "I have the most energy in the late morning."}
    - {ask: "How do you relax after a stressful day?", example: "I take a long shower and listen to music."}
    - {ask: "Do you take the stairs or the lift?", example: "I take the stairs, unless I'm carrying something."}
    - {ask: "Who gives you advice about your health?", example: "My mother does, whether I ask or not."}
  card:
    task: "Describe a small change that made you feel healthier."
    example: "I'd like to talk about my decision to walk after dinner."
    points:
      - say: "what the change was"
        examples:
          - "I started going to bed before eleven."
          - "I gave up sweet drinks."
          - "The change was cycling to work."
          - "I began cooking my own lunch."
          - "I stopped using my phone in bed."
        phrases: ["i started", "gave up", "the change was", "began", "stopped", "cut down"]
      - say: "why you made it"
        examples:
          - "I was tired all the time."
          - "My doctor advised me to do it."
          - "I had read an article about sugar."
          - "I wanted to set an example for my son."
          - "I was worried about my eyes."
        phrases: ["advised", "wanted to", "worried about", "the reason", "tired all the time", "because i"]
      - say: "how easy it was to keep up"
        examples:
          - "The first week was really hard."
          - "It was easier than I expected."
          - "I sometimes forgot at weekends."
          - "After a month, it became a habit."
          - "I nearly gave up, but a friend encouraged me."
        phrases: ["at first", "first week", "easier than", "became a habit", "keep it up", "stick to", "nearly gave up"]
      - say: "and explain what difference it has made"
        examples:
          - "I have much more energy now."
          - "As a result, I sleep better."
          - "I hardly ever catch colds these days."
          - "My mood has really improved."
          - "The biggest difference is that I can concentrate."
        phrases: ["more energy", "as a result", "improved", "difference", "feel better", "these days"]
  part3:
    - {ask: "Why do people keep habits that they know are harmful?", example: "They keep them because the pleasure comes now and the harm comes later."}
    - {ask: "How far should employers be responsible for the health of their staff?", example: "They should do a lot, because work causes much of our stress."}
    - {ask: "Is taxing unhealthy food a fair way to change behaviour?", example: "It isn't completely fair, because it hits poorer people hardest."}
    - {ask: "How can people judge whether health advice online is reliable?", example: "They should check who wrote it, because many writers are selling something."}
    - {ask: "Why is mental health discussed more openly than it used to be?", example: "It's partly because well-known people have shared their own problems."}
    - {ask: "What challenges will societies face as people live longer?", example: "They'll need more carers, because very old people often need daily help."}

weather:
  title: {en: "Weather and seasons", zh: "天气与季节"}
  name: "the weather"
  part1:
    - {ask: "What was the weather like when you woke up today?", example: "It was grey and a little foggy."}
    - {ask: "Which month has the nicest weather where you live?", example: "October does, because it's dry and mild."}
    - {ask: "How often do you check the forecast?", example: "I check it every morning before I get dressed."}
    - {ask: "Do you usually carry an umbrella?", example: "Yes, I keep a small one in my bag."}
    - {ask: "Do you eat different things in different seasons?", example: "Yes, I have soup in winter and cold noodles in summer."}
    - {ask: "How do you feel during a thunderstorm?", example: "I find it exciting, as long as I'm indoors."}
  card:
    task: "Describe a day when the weather changed your plans."
    example: "I'll tell you about a picnic that never happened."
    points:
      - say: "what you had planned"
        examples:
          - "We had planned a picnic by the lake."
          - "I was going to fly home."
          - "I was supposed to run in a race."
          - "We wanted to climb a mountain."
          - "My plan was to study indoors all day."
        phrases: ["had planned", "was going to", "supposed to", "wanted to", "my plan", "intended"]
      - say: "what the weather was like"
        examples:
          - "It suddenly poured with rain."
          - "There was thick fog everywhere."
          - "It snowed heavily all morning."
          - "A typhoon was coming."
          - "It turned out hot and sunny."
        phrases: ["rain", "fog", "snowed", "typhoon", "storm", "sunny", "wind", "freezing"]
      - say: "what you did instead"
        examples:
          - "We went to a museum instead."
          - "I stayed at home and baked."
          - "We ended up playing cards in a cafe."
          - "I took a train the next day."
          - "In the end, I went to the beach."
        phrases: ["instead", "ended up", "stayed at home", "in the end", "decided to", "cancelled"]
      - say: "and explain how you felt about the change"
        examples:
          - "I was disappointed at first."
          - "It actually turned out better than my plan."
          - "I felt annoyed about the wasted tickets."
          - "I was relieved that we were safe."
          - "Looking back, I'm glad it happened."
        phrases: ["disappointed", "i felt", "annoyed", "relieved", "glad", "looking back"]
  part3:
    - {ask: "Which kinds of business depend most on the weather?", example: "Farming depends on it most, because one storm can ruin a crop."}
    - {ask: "Does climate shape the character of a region's people?", example: "It may do, because warm places encourage a social, outdoor life."}
    - {ask: "Why is the weather such a common subject for small talk?", example: "It's a safe subject, because everyone shares it."}
    - {ask: "How should cities prepare for hotter summers?", example: "They should plant more trees, because shade cools the streets."}
    - {ask: "Has modern life made the seasons less important?", example: "It has, because we can heat or cool our homes all year."}
    - {ask: "Should people be allowed to stay away from work in extreme weather?", example: "Yes, because no job is worth a dangerous journey."}

shopping:
  title: {en: "Shopping", zh: "购物"}
  name: "shopping"
  part1:
    - {ask: "Which shop do you go into most often?", example: "I go into the fruit shop near my flat most days."}
    - {ask: "Do you write a list before you go shopping?", example: "Yes, or I forget half of what I need."}
    - {ask: "How long do you take to choose something?", example: "I take ages, because I compare everything."}
    - {ask: "Do you like getting help from shop assistants?", example: "Not really, as I prefer to look by myself."}
    - {ask: "Have you ever bought anything second-hand?", example: "Yes, I bought my desk second-hand."}
    - {ask: "What do you least enjoy shopping for?", example: "I least enjoy shopping for trousers."}
  card:
    task: "Describe something inexpensive you bought that turned out to be very useful."
    example: "I'd like to talk about a little lamp that cost almost nothing."
    points:
      - say: "what it is"
        examples:
          - "It's a small reading lamp."
          - "I bought a plain canvas bag."
          - "The item is a metal water bottle."
          - "It's a stand for my laptop."
          - "It's a pair of rubber boots."
        phrases: ["it's a", "i bought a", "the item", "a pair of", "made of"]
      - say: "where you bought it"
        examples:
          - "I got it at a street market."
          - "I ordered it online."
          - "It came from a supermarket near my home."
          - "I found it in a second-hand shop."
          - "I picked it up at the airport."
        phrases: ["market", "online", "supermarket", "shop", "ordered", "picked it up", "store"]
      - say: "how you use it"
        examples:
          - "I use it every night for reading."
          - "I carry my shopping in it."
          - "I take it with me wherever I go."
          - "I put my computer on it while I work."
          - "I wear them whenever it rains."
        phrases: ["i use it", "carry", "take it with me", "every day", "whenever", "use it for"]
      - say: "and explain why it was such good value"
        examples:
          - "It cost very little and has lasted for years."
          - "It has saved me a lot of money."
          - "It works as well as an expensive one."
          - "It was worth it because my neck no longer hurts."
          - "For that price, the quality is amazing."
        phrases: ["cost", "lasted", "worth", "value", "price", "saved me", "quality"]
  part3:
    - {ask: "Why do people often assume that expensive things are better?", example: "They trust the price because quality is hard to judge."}
    - {ask: "What are the hidden costs of very cheap goods?", example: "They create waste, because they break and get thrown away."}
    - {ask: "How do shops encourage customers to buy more than they planned?", example: "They use short offers, because people hate missing a bargain."}
    - {ask: "What does a neighbourhood lose when its small shops close?", example: "It loses its social life, because shops are where neighbours meet."}
    - {ask: "Should companies have to make products that can be repaired?", example: "Yes, because that would save both money and materials."}
    - {ask: "Will people own fewer things in the future?", example: "I think so, because renting and sharing are getting easier."}

nature:
  title: {en: "Nature", zh: "大自然"}
  name: "nature"
  part1:
    - {ask: "What is the nearest green space to your home?", example: "It's a small park at the end of my road."}
    - {ask: "Do you keep any plants?", example: "Yes, I have three on my windowsill."}
    - {ask: "Which birds or animals do you see in daily life?", example: "I mostly see sparrows and a few street cats."}
    - {ask: "Would you rather spend a day in a forest or on a beach?", example: "I'd choose the forest, because it's cooler."}
    - {ask: "When did you last look at the stars?", example: "I looked at them last summer in my grandparents' village."}
    - {ask: "Did you play outdoors much as a child?", example: "Yes, I was outside almost every afternoon."}
  card:
    task: "Describe a natural place that you hope will never change."
    example: "I'd like to describe a quiet lake near my grandparents' home."
    points:
      - say: "where it is"
        examples:
          - "It's in the mountains west of my city."
          - "The beach is on a small island."
          - "It lies just outside my village."
          - "The forest is two hours from Hangzhou."
          - "It's located near the border."
        phrases: ["located", "outside", "in the mountains", "near", "hours from", "west of", "island"]
      - say: "how you first came to know it"
        examples:
          - "My father took me there as a child."
          - "I first went on a school trip."
          - "A friend told me about it."
          - "I found it by accident while cycling."
          - "I saw a photo and decided to go."
        phrases: ["took me", "first went", "told me about", "by accident", "school trip", "first time"]
      - say: "what you can see and hear there"
        examples:
          - "You can hear birds and running water."
          - "There are tall pines all around."
          - "The water is so clear that you can see fish."
          - "The only sound is the wind."
          - "In spring, the hills are covered in flowers."
        phrases: ["can see", "can hear", "sound", "there are", "covered in", "birds", "trees"]
      - say: "and explain why you hope it will never change"
        examples:
          - "I hope it stays the same because such places are rare."
          - "I want my children to enjoy it too."
          - "Many animals depend on it."
          - "It holds my happiest memories."
          - "Hotels would destroy its peace."
        phrases: ["i hope", "stays the same", "rare", "protect", "destroy", "my children", "memories"]
  part3:
    - {ask: "Why do people who live in cities feel a need for nature?", example: "They need a rest, because city life is noisy and fast."}
    - {ask: "How should a country balance new building with protecting wild places?", example: "It should reuse old sites first, because wild land can't be replaced."}
    - {ask: "Does visiting wild places help to protect them or damage them?", example: "It can help, because people defend places they love."}
    - {ask: "Why do some endangered animals get more attention than others?", example: "The cute ones get more, because people give with their hearts."}
    - {ask: "What is the best way to teach children to respect nature?", example: "Let them grow something, because they learn by caring for it."}
    - {ask: "Can individual choices make a real difference to the environment?", example: "They can, because companies follow what customers want."}

festivals:
  title: {en: "Festivals and celebrations", zh: "节日与庆祝"}
  name: "celebrations"
  part1:
    - {ask: "Which holiday do you look forward to most?", example: "I look forward to the Mid-Autumn Festival most."}
    - {ask: "How did you spend your last birthday?", example: "I had a quiet dinner with two friends."}
    - {ask: "Do you enjoy large parties?", example: "Not much, because I prefer small groups."}
    - {ask: "Do you decorate your home for any occasion?", example: "Yes, we put up red paper at New Year."}
    - {ask: "How do you send greetings on special days?", example: "I usually send a short voice message."}
    - {ask: "Which festival food would you happily eat all year?", example: "I'd happily eat sweet rice balls all year."}
  card:
    task: "Describe a celebration that you helped to prepare."
    example: "I'm going to talk about my grandmother's eightieth birthday party."
    points:
      - say: "what was being celebrated"
        examples:
          - "We were celebrating the Spring Festival."
          - "It was my parents' wedding anniversary."
          - "The party was for a friend's new job."
          - "It was our school's fiftieth birthday."
          - "My cousin was getting married."
        phrases: ["celebrating", "anniversary", "birthday", "festival", "party was for", "wedding"]
      - say: "who came"
        examples:
          - "All my relatives came."
          - "We invited about twenty friends."
          - "The guests were mostly colleagues."
          - "Our neighbours joined us."
          - "Hundreds of old students attended."
        phrases: ["came", "invited", "guests", "joined us", "attended", "relatives"]
      - say: "what you did to prepare"
        examples:
          - "I decorated the room with balloons."
          - "My job was to book the restaurant."
          - "I spent all morning cooking."
          - "I made a video of old photos."
          - "I was in charge of the music."
        phrases: ["decorated", "my job was", "booked", "in charge of", "prepared", "i made", "organised"]
      - say: "and explain how well the celebration went"
        examples:
          - "It went even better than we had hoped."
          - "Everyone said they had a wonderful time."
          - "The cake was late, but nobody minded."
          - "It was a great success."
          - "It was a bit of a mess, but we laughed a lot."
        phrases: ["it went", "success", "wonderful time", "enjoyed", "turned out", "overall"]
  part3:
    - {ask: "Why do communities need shared celebrations?", example: "They need them because celebrating together builds trust."}
    - {ask: "Do people feel too much pressure to spend money on special occasions?", example: "They do, because they compare themselves with others."}
    - {ask: "Why do some foreign festivals catch on while others do not?", example: "The fun ones spread, because they need no special beliefs."}
    - {ask: "Can a tradition keep its value once people forget its origin?", example: "It can, because it still brings families together."}
    - {ask: "Is it better for everyone to have holidays at the same time or at different times?", example: "Different times are better, because trains and hotels would be less crowded."}
    - {ask: "How is technology changing the way people celebrate?", example: "It includes more people, because distant relatives can join by video."}

art:
  title: {en: "Art and photography", zh: "艺术与摄影"}
  name: "art and photos"
  part1:
    - {ask: "What is on the walls where you live?", example: "There's a calendar and a painting of some horses."}
    - {ask: "When did you last draw something?", example: "I drew a map for a friend last week."}
    - {ask: "What do you take photos of most?", example: "I mostly take photos of food and sunsets."}
    - {ask: "How do you feel about being photographed?", example: "I feel a bit shy, so I never know how to smile."}
    - {ask: "Which colours do you like to have around you?", example: "I like soft greens and blues."}
    - {ask: "Have you ever made a present by hand?", example: "Yes, I once made a clay cup for my father."}
  card:
    task: "Describe a picture that you never get tired of looking at."
    example: "The picture I've chosen is an old photo of my parents."
    points:
      - say: "what it shows"
        examples:
          - "It shows a boat on a misty river."
          - "It's a photo of my family on a beach."
          - "There are yellow flowers in a vase."
          - "In the background, you can see mountains."
          - "It's a portrait of a smiling old woman."
        phrases: ["it shows", "photo of", "painting of", "in the background", "portrait", "in the middle"]
      - say: "who made it"
        examples:
          - "It was painted by Van Gogh."
          - "My uncle took the photo."
          - "The artist is not well known."
          - "My daughter drew it at school."
          - "I took it myself."
        phrases: ["painted by", "took the photo", "artist", "drew", "photographer", "taken by", "myself"]
      - say: "where you see it"
        examples:
          - "It hangs above my desk."
          - "I keep it in my wallet."
          - "It's on the screen of my phone."
          - "I see it whenever I visit the city museum."
          - "It's on the wall in my parents' hall."
        phrases: ["hangs", "i keep it", "on the wall", "my phone", "museum", "above my"]
      - say: "and explain why you never get tired of it"
        examples:
          - "I notice something new every time."
          - "It always makes me feel calm."
          - "It reminds me of a very happy day."
          - "I love it because the colours are so warm."
          - "It gives me hope when I'm low."
        phrases: ["every time", "makes me feel", "reminds me", "love it because", "gives me", "never get tired"]
  part3:
    - {ask: "Do people value photos less now that they take so many?", example: "I think so, because we rarely look at any of them twice."}
    - {ask: "Why do people travel to see a painting they could view online?", example: "They go because the real thing has a size and power that screens lack."}
    - {ask: "What does public art add to a city?", example: "It adds character, because it makes each street different."}
    - {ask: "Should art have as much time in school as science?", example: "It should have more than it does now, because every job needs creativity."}
    - {ask: "When does editing a photo become dishonest?", example: "It's dishonest in the news, because people expect the truth there."}
    - {ask: "How will computer-made images affect working artists?", example: "Some will lose work, because machines are cheaper and faster."}

childhood:
  title: {en: "Childhood", zh: "童年"}
  name: "your childhood"
  part1:
    - {ask: "Where did you play when you were small?", example: "I played in the yard behind our building."}
    - {ask: "What was your favourite snack as a child?", example: "I loved sugar-coated fruit on a stick."}
    - {ask: "How did you get to your first school?", example: "My grandfather took me on his bike."}
    - {ask: "Did you have a nickname?", example: "Yes, everyone called me Little Tiger."}
    - {ask: "What were you afraid of when you were little?", example: "I was afraid of our neighbour's goose."}
    - {ask: "Have you kept anything from your childhood?", example: "Yes, I've kept a box of picture books."}
  card:
    task: "Describe the first time you did something by yourself as a child."
    example: "I'd like to talk about the first time I went to the shop alone."
    points:
      - say: "what you did"
        examples:
          - "I took the bus to school alone."
          - "I cooked a meal for my parents."
          - "I went to buy some eggs by myself."
          - "I rode a bike without any help."
          - "I stayed at a summer camp for a week."
        phrases: ["alone", "by myself", "on my own", "without help", "i went", "i took"]
      - say: "how old you were"
        examples:
          - "I was about seven years old."
          - "I had just turned ten."
          - "It was in my first year of primary school."
          - "I must have been five or six."
          - "It happened at the age of nine."
        phrases: ["years old", "just turned", "at the age of", "primary school", "must have been", "i was about"]
      - say: "what the adults around you said or did"
        examples:
          - "My mother secretly followed me."
          - "My father told me to be careful."
          - "My grandparents praised me afterwards."
          - "The teacher gave me a big smile."
          - "My parents were worried, but they let me go."
        phrases: ["my mother", "my father", "my parents", "praised", "told me", "let me", "encouraged"]
      - say: "and explain how the experience affected you"
        examples:
          - "It made me much more confident."
          - "I felt like a grown-up."
          - "After that, I wanted to do everything myself."
          - "I learned that mistakes aren't the end of the world."
          - "I've been independent ever since."
        phrases: ["made me", "confident", "grown-up", "after that", "i learned", "independent", "ever since"]
  part3:
    - {ask: "How can parents tell when a child is ready for more freedom?", example: "They can start with small tasks, because these show how responsible the child is."}
    - {ask: "Are children today protected too much?", example: "Often they are, because parents hear so much frightening news."}
    - {ask: "What do children gain from play that adults have not organised?", example: "They gain imagination, because they must invent their own rules."}
    - {ask: "Should children be expected to help with housework?", example: "Yes, because it teaches them to look after themselves."}
    - {ask: "Why do adults often remember childhood as better than it was?", example: "They do so because happy memories get retold more often."}
    - {ask: "How does growing up in a city differ from growing up in a village?", example: "City children have more classes but less freedom, because the streets are busy."}

languages:
  title: {en: "Languages", zh: "语言"}
  name: "languages"
  part1:
    - {ask: "Which languages or dialects do you hear every day?", example: "I hear Mandarin at work and Cantonese at home."}
    - {ask: "When do you use English outside lessons?", example: "I use it when I play games online."}
    - {ask: "How do you remember new words?", example: "I put them into sentences about my own life."}
    - {ask: "Do you ever talk to yourself in English?", example: "Yes, I sometimes do while I'm cooking."}
    - {ask: "Which language do you like the sound of?", example: "I like the sound of Italian, because it's so musical."}
    - {ask: "Which word from your language would you teach a visitor first?", example: "I'd teach them our word for thank you."}
  card:
    task: "Describe a time when you managed to communicate despite a language difficulty."
    example: "I'll tell you about the time I helped a lost tourist."
    points:
      - say: "where you were"
        examples:
          - "I was at a railway station in Japan."
          - "It happened in a small restaurant."
          - "We were in an online meeting."
          - "I was on the street near my home."
          - "I was staying in a village in the south."
        phrases: ["i was at", "i was in", "we were in", "station", "restaurant", "on the street", "airport"]
      - say: "who you were talking to"
        examples:
          - "I was talking to an elderly French woman."
          - "He was a taxi driver who spoke no English."
          - "The other person was a new customer."
          - "She was a tourist from Brazil."
          - "It was my friend's grandmother, who only spoke a dialect."
        phrases: ["talking to", "speaking to", "tourist", "driver", "the other person", "who spoke", "waiter"]
      - say: "how you made yourself understood"
        examples:
          - "I used my hands a lot."
          - "I drew a little map."
          - "We used a translation app."
          - "I spoke slowly and chose simple words."
          - "I pointed at a picture on my phone."
        phrases: ["gestures", "my hands", "drew", "translation", "spoke slowly", "pointed", "body language"]
      - say: "and explain what the experience taught you"
        examples:
          - "It taught me that a smile goes a long way."
          - "I realised that perfect grammar isn't necessary."
          - "I learned to be more patient."
          - "It showed me why languages matter."
          - "Since then, I've been less afraid to speak."
        phrases: ["taught me", "realised", "i learned", "showed me", "since then", "lesson"]
  part3:
    - {ask: "How much can people communicate without words?", example: "They can share quite a lot, because faces show feelings clearly."}
    - {ask: "Will translation tools make language learning unnecessary?", example: "No, because real friendship needs direct conversation."}
    - {ask: "What is lost when a local dialect disappears?", example: "Part of a culture is lost, because many jokes and songs exist only in it."}
    - {ask: "Why are many adults embarrassed to speak a foreign language?", example: "They feel embarrassed because they're used to sounding clever."}
    - {ask: "Is it fair that one language dominates international business?", example: "Not entirely, because native speakers start with an advantage."}
    - {ask: "Do people judge each other too much by their accents?", example: "They do, because they link accents with class and education."}
