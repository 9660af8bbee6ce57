# Kinds of remark that a learner volunteers. The examples (model-written) teach the embeddings to tell them apart.
# A small chat model must begin its reaction with one of the kind's openings, and finishes the sentence itself.
success:
  tone: glad
  openings:
    - Congratulations, you must be
    - Congratulations on your
    - What great news, you must be
    - How wonderful, you must be
  examples:
    - I got promoted last week.
    - I am getting married next month
    - my wife is pregnant
    - We got engaged yesterday!
    - I became a grandfather on Sunday.
    - our team win the championship
    - I got first prize in the competition.
    - the university accept me
    - My visa was approved at last.
    - I find a new job
    - I got a high score in the test.
    - It's my birthday today.
    - today is our ten year wedding anniversary
    - My daughter got into medical school.
    - I ran my first marathon.
    - I just get my master degree
    - I opened my own shop.
    - they give me more salary
    - My first book was published.
    - I stopped smoking one year ago.
    - We signed a big contract today.
    - my nephew was born this morning
pleasure:
  tone: glad
  openings:
    - Oh, that's lovely, I'm glad
    - Oh, that sounds
    - Oh good, I'm glad
  examples:
    - I am so happy today.
    - I had a wonderful weekend.
    - What a lovely sunny morning.
    - I slept very well
    - the journey was very smooth, no problem
    - I love this city.
    - We had a delicious dinner last night.
    - I found my lost wallet.
    - my father is better now, he leave the hospital
    - The doctor says it's nothing serious.
    - My back doesn't hurt now.
    - I don't have to work today.
    - my friend give me a nice gift
    - We adopted a puppy.
    - I bought a new bike.
    - people here is very friendly
    - The concert was amazing.
    - I made a new friend in class.
    - The holidays have started at last.
    - Luckily I didn't miss the bus.
plan:
  tone: glad
  openings:
    - Oh nice, I hope you enjoy your
    - Oh, I hope you have a
    - Oh good, I hope your
  examples:
    - We are going to the beach tomorrow.
    - I will visit my parents
    - I'm here on holiday.
    - tonight I go to watch a football match
    - I'm meeting an old classmate for lunch.
    - I want to see the old castle
    - I'm going to my cousin's wedding.
    - after this I go shopping
    - I am here for a conference.
    - I travel for work this week
    - I'm going home for the Spring Festival.
    - My family is coming to see me next week.
    - we plan to climb the mountain
    - I have a date this evening.
    - I start a new course on Monday.
    - I have never been here before.
    - This is my first trip abroad.
    - I'm on my way to the office.
    - my colleague will come here soon
    - I can't wait to see my children again.
trouble:
  tone: sorry
  openings:
    - Oh no, that's really
    - Oh dear, that must be so
    - Oh no, that sounds
    - Oh dear, I'm sorry about
  examples:
    - I can't find my keys.
    - I missed the last bus.
    - my car is broken
    - The traffic was terrible.
    - My flight was cancelled.
    - I got lost on the way here.
    - my laptop stop working
    - A thief took my bag.
    - I dropped my camera in the river.
    - It's freezing outside.
    - I got all wet in the storm
    - today too hot, I can't stand
    - I have too much work.
    - I'm exhausted after the long journey.
    - my neighbour make noise all night
    - I forgot my homework.
    - I had to wait two hours in the queue.
    - Today is a bad day.
    - I got a parking ticket.
    - my landlord raise the rent again
    - My teacher was angry with me.
    - our team lose the game
    - I woke up late and had no breakfast.
    - The party was no fun at all.
sorrow:
  tone: sorry
  openings:
    - I'm so sorry to hear about your
    - Oh, I'm so sorry about
    - I'm so sorry, that must be really
    - Oh, I'm sorry, that sounds
  examples:
    - My uncle passed away.
    - I am going to a funeral.
    - my dog is very sick
    - My mother has cancer.
    - my friend have a car accident
    - My boyfriend left me.
    - We are getting divorced.
    - The wedding was called off.
    - I was fired yesterday.
    - I failed my test.
    - the university refuse me
    - I did not pass the interview.
    - They gave the promotion to someone else.
    - My visa was refused.
    - I feel lonely here.
    - I miss my family so much
    - Nobody came to my birthday party.
    - I argued with my best friend.
    - My company closed down.
    - I am not happy these days
    - I caught a cold.
    - my stomach is pain
    - I hurt my knee.
    - our neighbour died suddenly
    - I burned my hand
    - I don't feel well.
    - my child has a fever
worry:
  tone: sorry
  openings:
    - Don't worry, you'll
    - That's only natural, but I'm sure
    - Try not to worry, I'm sure
  examples:
    - I'm nervous about my interview.
    - I am scared of the dentist
    - I worry I will be late
    - I have to give a speech and my hands are shaking.
    - I'm stressed about the deadline.
    - tomorrow big test, I am not ready
    - I've never travelled alone and I'm anxious.
    - I hope nothing goes wrong, I can't stop thinking about it
    - I'm afraid I'll forget everything on stage.
    - I don't know if they will like me.
    - I'm frightened of heights.
modesty:
  tone: sorry
  openings:
    - Don't worry, you're doing
    - Take your time, you're doing
  examples:
    - I am afraid to make mistake when I talk
    - I speak slowly, I am still learning.
    - I'm shy when I talk to foreigners.
    - Please excuse my accent.
    - I only know a little English
    - speaking English is hard for me
    - I always forget the words.
    - my listening is poor
home:
  tone: neutral
  openings:
    - Oh nice, I've heard it's
    - Oh, I hear it's a
    - Oh, that must be a
  examples:
    - I'm from Brazil.
    - my hometown is a small village near the sea
    - I was born in Osaka.
    - we are from Xi'an, in China
    - I grew up in Cairo.
    - my home is in Sichuan province
    - I am Korean, from Busan
    - My family comes from the north of Spain.
    - my city is famous for its lakes
praise:
  tone: glad
  openings:
    - Thank you, that's
    - Thanks, I'm glad you
    - Oh, thank you, I'm
  examples:
    - You are very kind.
    - I like your shirt.
    - This place is so cosy.
    - it smell so good in here
    - You have a nice smile.
    - your service is very fast
    - I love the music you are playing.
    - My friend said this is the best place in town.
    - the decoration here is pretty
    - You speak very clearly.
    - you are so patient with me
    - I like the flowers by the door.
    - I always enjoy coming here.
    - You're really good at your job.
fact:
  tone: neutral
  openings:
    - Oh, that sounds
    - Oh, that must be
    - Oh really, that's
  examples:
    - I am a teacher.
    - I work in a bank
    - I'm a software engineer.
    - I collect stamps
    - I live near here.
    - I am student, my major is history
    - I have two children.
    - My father is a farmer.
    - I have a rabbit at home
    - I play the piano.
    - my hobby is take photo
    - I like swimming.
    - I usually get up at six.
    - In my country people drink hot water.
    - My husband lives in Canada.
    - I moved here last year.
    - I am learning to cook.
    - I came here by bike.
    - I prefer winter to summer.
    - I don't watch much TV.
    - There are many people here today.
    - my sister work in a hospital
# A question about the character. The model answers in its own words.
personal:
  tone: neutral
  examples:
    - Do you have children?
    - Do you have any pets?
    - Are you married?
    - How old are you?
    - What's your name?
    - How are you feeling?
    - you like your work?
    - How long have you worked here?
    - Are you tired?
    - Are you busy this morning?
    - What do you do at the weekend?
    - what is your hobby
    - Which film do you like best?
    - Can you swim?
    - Can you speak French?
    - Did you watch the match last night?
    - Have you tried sushi?
    - Where do you live?
    - Do you prefer tea or coffee?
    - Would you like to live abroad?
    - where you go for holiday?
    - Do you enjoy travelling?
    - What do you think of this town?
    - And you?
# Only the scene knows what the place has and what the character can do, so a small model never answers these.
request:
  tone: neutral
  examples:
    - Do you have a swimming pool?
    - Do you sell sandwiches?
    - do you have charger for phone
    - Do you accept dollars?
    - Do you have any ice cream?
    - you have beer?
    - Do you have noodles?
    - Have you got a newspaper?
    - Do you have a spare towel?
    - What cakes do you have?
    - Do you allow pets?
    - Do you deliver?
    - Is there a bank nearby?
    - Where can I park?
    - How far is the station?
    - What time does the shop open?
    - How much is a ticket to the centre?
    - Can I smoke here?
    - Can I leave my coat with you?
    - Could you call me a taxi?
    - Can you give me a discount?
    - Will you upgrade me for free?
    - Are you open on Sundays?
    - Are you hiring?
    - Is it going to rain?
    - Who is the manager?
    - I need a pen.
    - give me a map please
    - Please turn the music down.
    - I want a refund.
    - I'd like to borrow an iron.
# Nothing to react to.
filler:
  tone: neutral
  examples:
    - Okay.
    - Hmm, let me think.
    - I see.
    - wait a moment
    - Maybe.
    - I don't know.
    - yes yes
    - Never mind.
    - It doesn't matter.
    - the thing is, um
