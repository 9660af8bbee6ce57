# Model-written learners' answers to the questions of assets/ielts.yaml, by topic and goal.
# An off-topic case is an answer given to the same goal of another topic in its split, or one of `evasions`.
tuning:
  evasions: [My cat is black and white., "Yesterday I buy new shoes, they are very comfortable.", I love pizza., The moon is far from the earth.]
  answers:
    hometown:
      part1_2: Maybe the big mountain, you can see it from everywhere.
      part1_4: By night, I think.
      part1_6: No, I can't. The hospitals there are not so good.
      long_turn: I always take my guest to the old harbour. It is in the south of city, and people can eat seafood and look the ships. Last year I took my classmate there. I like it because it shows how our city began.
      part3_2: The streets become crowded and the rent goes up, but many families can earn money by opening a small hotel.
      part3_5: They need more good jobs and cheap apartment, otherwise everybody go to Shanghai.
    work:
      part1_2: Early morning, before the phone starts ringing.
      part1_4: When I was small I want to be a pilot, it looks very cool.
      part1_6: Yes, a nurse. I am afraid of blood.
      long_turn: Last spring I designed a website for a client in only three weeks. It was hard because two colleagues were ill, so I stayed late every night. When it went live my boss thanked me in front of everyone, and I felt really proud.
      part3_2: A little pressure helps us to focus, but if the time is too short we make careless mistakes.
      part3_5: I suppose people would be happier and less tired, although some companies might produce less.
    family:
      part1_2: My father. We have the same nose.
      part1_4: Not really, they are all in my phone.
      part1_6: Every Sunday we make dumplings together at my grandma's home.
      long_turn: My grandfather teach me how to repair a bicycle when I was ten. We sat in the yard and he show me every tool. It took the whole summer. Now I never pay for repair, and I always think of him when I do it.
      part3_2: Because the world has changed so fast that their parents' experience seems out of date.
      part3_5: Both, I think. Children should give love, and government should give the money and nursing homes.
    food:
      part1_2: Just two eggs and soy milk.
      part1_4: Very quickly, because my lunch break is only twenty minutes.
      part1_6: Oranges.
      long_turn: I want to talk about tomato and egg noodles. In my last year of high school my mother cooked it every night when I came back late. It is simple and a bit sweet. When I smell it now, I remember that hard year.
      part3_2: They lose the chance to talk, so parents don't know what is happening in their children's life.
      part3_5: They could serve smaller portions and give the leftovers to charity.
    transport:
      part1_2: Next to the window.
      part1_4: About two years ago, when I was still in university.
      part1_6: Yes, terribly, there are jams every morning.
      long_turn: Every day I go from my flat to the office. First I walk ten minutes, then I take line two for nine stops and change to a bus. It takes one hour. I know every station by heart, and I use the time for podcasts.
      part3_2: If the subway is cheaper and parking is more expensive, they will change.
      part3_5: House prices rise and new shops open, because people can commute to the big city.
    books:
      part1_2: In bed, before I sleep.
      part1_4: No, life is too short. I just give up.
      part1_6: Sometimes. If the picture is beautiful I will pick it up.
      long_turn: The one I would give to my little brother is The Little Prince. I read it at fifteen. It is about a boy who travels between planets and learns about love. I think it would teach him what really matters.
      part3_2: I believe so, since a novel puts you inside another person's head and you understand their pain.
      part3_5: Free computers, quiet study rooms and maybe some lectures for old people.
    music:
      part1_2: Headphones, mostly.
      part1_4: Quite boring. We only sang the same old songs.
      part1_6: Yes, when I am studying or have a headache.
      long_turn: At my sister's wedding my father stood up and played the erhu. Nobody knew that he had practised for months. It was a song from her childhood, and the whole room went quiet and many guests cried.
      part3_2: It depends on the volume. Soft piano in a cafe is nice, but loud pop in a supermarket annoys me.
      part3_5: Probably. My parents saved money for one album, but we skip a song after ten seconds.
    health:
      part1_2: Hot water and green tea.
      part1_4: I take a long shower and lie on the sofa.
      part1_6: My mum, all the time.
      long_turn: Half a year ago I stopped drinking cola. Before, I had two bottles each day and I was always tired. The first week was difficult. Now I have lost four kilos and I sleep much better.
      part3_2: Companies should give a safe office and yearly check, but what I eat is my own business.
      part3_5: Famous people talk about their depression online, so it's not a shame any more.
    shopping:
      part1_2: Never. I just remember it.
      part1_4: No, they follow me everywhere and I feel nervous.
      part1_6: Trousers, because I have to try so many.
      long_turn: I bought a small clip lamp online for fifteen yuan. I only wanted it for one trip, but now I use it every night, and it even helped in a power cut. It is the best value thing I own.
      part3_2: The workers get very low pay, and the factories pollute rivers.
      part3_5: Definitely. It is crazy to throw away a whole machine because one small part is broken.
    festivals:
      part1_2: I had hot pot with some friends and then we sang karaoke.
      part1_4: Only at Spring Festival.
      part1_6: Mooncakes, the ones with egg inside.
      long_turn: When my grandmother turned eighty, I organised her party. I booked the restaurant, invited forty relatives and made a video from old photos. It took a month, but she was so happy that it was worth it.
      part3_2: Yes, the red envelopes get bigger every year and nobody wants to lose face.
      part3_5: Different times is better, because on National Day all the trains and hotels are full.
    childhood:
      part1_2: Spicy strips. I bought them at the school gate.
      part1_4: Yes, Little Potato.
      part1_6: I still have my old teddy bear.
      long_turn: When I was seven my mother sent me to buy salt alone. The shop was two streets away and I held the coin very tightly. I was scared of a dog on the way, but I came home feeling like an adult.
      part3_2: I think so. Parents do everything for them, so they can't solve any problem alone.
      part3_5: We forget the boring days and only keep the sweet moments, and we had no bills to pay then.
held_out:
  evasions: [Apples are my favourite., "My brother is tall and he play basketball every weekend.", The bus was late., Water boils at one hundred degrees.]
  answers:
    home:
      part1_2: In the kitchen, probably.
      part1_4: I take off my shoes and feed the cat.
      part1_6: Maybe once a month, my place is too small for more.
      long_turn: I'd like to describe my bedroom in my parents' house. It is small but has a big window and a soft chair. I read and listen to music there. Nobody disturb me, so I can totally relax.
      part3_2: It gives them security, and in China it is hard to get married without an apartment.
      part3_5: Now they want one more room for an office, and they don't mind living far from the centre.
    study:
      part1_2: To the library.
      part1_4: Very nervous, I usually can't sleep.
      part1_6: Astronomy, because I have always been curious about stars.
      long_turn: In middle school our chemistry teacher made a small explosion in class to explain hydrogen. We all screamed and then laughed. After that he let us try in pairs. I remember it because it was the first time science felt real.
      part3_2: Not always. Fun helps, but some things like grammar just need hard practice.
      part3_5: Kids copy and play without fear, whereas grown-ups need to understand the reason first.
    friends:
      part1_2: Usually in a coffee shop near campus.
      part1_4: Only if my phone reminds me.
      part1_6: Yes, one of them is nearly sixty.
      long_turn: Last winter I was sick and alone in Beijing. My old roommate took a five hour train without telling me and knocked my door with soup. I couldn't believe it. It showed me how much she cares.
      part3_2: For me yes, because anyone can pay money but helping needs your time and heart.
      part3_5: If the company fails you may lose both the money and the relationship.
    travel:
      part1_2: Always at the last minute.
      part1_4: Not really, I prefer somewhere new.
      part1_6: I use the map on my phone or ask local people.
      long_turn: Two years ago I went to Yunnan and got off the bus at the wrong village. There I found a family who make paper by hand. They invited me to stay for dinner. It became the best part of the holiday.
      part3_2: Everybody checks the stars before booking, so we all end up in the same hotels and restaurants.
      part3_5: Some find it tiring and expensive, and they feel more comfortable at home.
    technology:
      part1_2: About eight.
      part1_4: I turn it off and on, and then I call my brother.
      part1_6: Three or four years, until the battery dies.
      long_turn: I used to spend all my salary before the end of month. Then I downloaded a budgeting app which records each payment and draws charts. I saw that taxis were the problem. Now I save two thousand yuan monthly.
      part3_2: Handwriting and mental arithmetic. I forget how to write many characters.
      part3_5: No, once a company has your data you can never take it back.
    films:
      part1_2: No, I hate spoilers.
      part1_4: They are useful, I learn many words from them.
      part1_6: Tom and Jerry.
      long_turn: I will talk about Forrest Gump. He is not clever but he is honest and never stops running. I watched the movie with my dad in high school. He stays with me because he proves that simple people can do great things.
      part3_2: A lot. My nephew jumps off the sofa because he want to be Spider-Man.
      part3_5: It earns money and attracts tourists, as Korea has done with its dramas.
    sport:
      part1_2: Outdoors, for the fresh air.
      part1_4: Not much, I play only for fun.
      part1_6: There is a square where old ladies dance, and a gym.
      long_turn: Last summer I tried rock climbing with a colleague. I thought it would be like a ladder, but after five minutes my arms were shaking and I fell. I was sore for a week, yet I want to go again.
      part3_2: Enjoyment, because weaker pupils will hate exercise for life if they always come last.
      part3_5: It makes you humble and shows exactly where you need to improve.
    weather:
      part1_2: October.
      part1_4: Yes, in summer, for both sun and rain.
      part1_6: A bit scared, especially when the lightning is close.
      long_turn: We had planned a picnic for my birthday, but that morning a typhoon came. The wind was so strong that the park closed. So we put the blanket on the living room floor and played cards, and it was actually fun.
      part3_2: Maybe a little. People from the cold north are said to be direct, and southerners more relaxed.
      part3_5: Yes, with air conditioning and greenhouses, January and July feel almost the same.
    nature:
      part1_2: Just one cactus.
      part1_4: On a beach, since I love swimming.
      part1_6: Yes, every afternoon we caught fish in the stream.
      long_turn: There is a lake in the mountains two hours from my city. The water is so clear that you can see the stones, and there are no hotels. I camp there every autumn. I hope developers never find it.
      part3_2: It should set up national parks and build taller in cities which already exist.
      part3_5: Take them outside and let them grow something with their own hands.
    art:
      part1_2: In primary school, I guess.
      part1_4: Awkward. I never know how to smile.
      part1_6: Yes, I knitted a scarf for my boyfriend.
      long_turn: It is a black and white photo of my parents when they were twenty. They are standing by a bicycle and laughing. It hangs above my desk. Each time I notice a new detail, and it makes me warm.
      part3_2: A screen can't show the real size and the brush marks, so the feeling is totally different.
      part3_5: When it makes people believe something false, for example in news or advertisements.
    languages:
      part1_2: When I write emails to foreign customers.
      part1_4: Yes, in the shower.
      part1_6: Xiexie, which means thank you.
      long_turn: In Japan I lost my wallet and the policeman couldn't speak English or Chinese. I drew a picture and wrote some characters, and acted with my hands. Finally he understood, and we both laughed.
      part3_2: I doubt it. An app can order food, but it can't make friends for you.
      part3_5: Not completely, native speakers have an advantage, but one common tongue saves a lot of cost.
