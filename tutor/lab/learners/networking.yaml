# Model-written, without sight of the scene's examples.
goals:
  who:
    fluent: ["Nice to meet you, Fiona. I'm Chen Jiayi, from Shanghai.", "Thanks for the warning! My name's Daniel Wu."]
    broken: ["Hello, my name is call Zhang Lei.", "I am Liu Fang, you can call my English name Cindy."]
    terse: ["Wang Hao.", "I'm Grace."]
    rambling: ["Oh, sorry, my badge keeps turning around, um, and they spelled it wrong at the desk anyway, so, my name is Xiaoming, but most people here just call me Simon."]
  talk:
    fluent: ["keen: I found it fascinating, especially the video of the machines packing eggs.", "cool: Frankly, it went on too long, and I didn't learn anything new."]
    broken: ["keen: I feel very interesting, the robot is so clever.", "missed: I come late, so I not listen that one."]
    terse: ["cool: A bit boring.", "missed: Didn't see it."]
    rambling: ["cool: Well, um, the speaker seemed like a nice man, he looks like my old physics teacher, but there were so many charts, and after ten minutes I was just checking my phone, honestly."]
  job:
    fluent: ["told: I'm in sales at a small tech firm in Shanghai. We help businesses plan their deliveries.", "told: I'm an account manager for a logistics software start-up."]
    broken: ["told: I am do sales, our company make the delivery software.", "told: My work is sell computer system to the shop, in Shanghai small company."]
    terse: ["told: Software sales.", "told: I'm a salesman."]
    rambling: ["told: Well, I studied chemistry, actually, and my mother still thinks I work in a lab, but, um, these days I find customers for a little company that makes software for delivery vans."]
  interest:
    fluent: ["troubles: What's the biggest headache in your business at the moment?", "her_work: I'd love to hear about Greenleaf. How did you get started?"]
    broken: ["her_work: Your company is sell what thing? Have how many shop?", "troubles: You do this business, have what difficult?"]
    terse: ["her_work: What's your job?", "troubles: Any big challenges?"]
    rambling: ["her_work: Oh, that's true, everybody just talks, um, my uncle had a small fruit shop and he never had a day off, so I'm curious, what does a normal day look like for you?"]
  pitch:
    fluent: ["benefit: It works out shorter routes for your drivers, so our clients spend about a fifth less on deliveries.", "boast: We have the most advanced technology on the market and a brilliant team."]
    broken: ["benefit: Use our software, your send goods cost can cheap twenty percent.", "boast: Our one quality is very good, more better than other company."]
    terse: ["benefit: Twenty percent cheaper deliveries.", "boast: Ours is the best."]
    rambling: ["benefit: Five, wow, okay, I'll be quick, um, you know how trucks often drive around half empty, I see it all the time, well, we stop that, and you save a lot on fuel and drivers."]
  details:
    fluent: ["shared: Here's my business card. My mobile number and email are on the back.", "wechat: The easiest way is WeChat, if you'd like to scan my code."]
    broken: ["wechat: We add a WeChat, I scan you or you scan me?", "shared: This is my name card, you can give me send email."]
    terse: ["shared: Find me on LinkedIn.", "wechat: WeChat is best."]
    rambling: ["shared: Oh, sure, um, I had a whole box of cards and left them at the hotel, typical, so let me just write my email address on this napkin, I check it all the time."]
  follow_up:
    fluent: ["meet: A brochure can't show you your own savings. Could you give me twenty minutes over breakfast tomorrow?", "brochure: No problem, I'll email you some information tonight, and you can read it when you have time."]
    broken: ["meet: I think face to face talk is more better, next week you have time?", "declines: You so busy, then never mind, I don't want disturb you."]
    terse: ["meet: Let's meet, please.", "brochure: Okay, I'll send one."]
    rambling: ["meet: Well, I could send one, but, um, honestly nobody reads them, I've got ten in my bag right now, and I'm in Edinburgh on Thursday anyway, so why don't I drop by your office?"]
  home:
    fluent: ["described: It's huge and it never slows down, but it's very safe and the food is wonderful.", "described: I love it, although the rent is high and the summers are really humid."]
    broken: ["described: Shanghai is people very many, life very convenient, but house too expensive.", "described: There have many tall building, night view very beautiful."]
    terse: ["described: Busy but fun.", "described: Very crowded."]
    rambling: ["described: Oh, you should come, um, I moved there for university, I'm from a village originally, and at first it felt so noisy and fast, but now I love walking by the river and eating dumplings at midnight."]
  mistaken:
    fluent: ["stranger: I think you must be thinking of someone else. I've never been to France.", "perhaps: It's quite possible! I was there for a trade show in the spring."]
    broken: ["stranger: No no, you recognise wrong person, this my first time come Europe.", "perhaps: Maybe yes, last year I have go Paris, I also feel you familiar."]
    terse: ["stranger: No, not me.", "perhaps: Maybe we did."]
    rambling: ["stranger: Paris, oh, I wish, um, my wife has wanted to go for years, she has the tower on her phone, but no, I was in China all last year, so it can't have been me."]
  proof:
    fluent: ["users: Around thirty retailers in China do, including a supermarket chain with eighty branches.", "users: Our biggest client is a bakery group in Hangzhou, and I'd be glad to put you in touch with them."]
    broken: ["users: In Shanghai have many fruit shop and restaurant is using.", "users: We have fifty customer, most is the supermarket, they all very satisfy."]
    terse: ["users: Mostly grocery chains.", "users: Two big supermarkets."]
    rambling: ["users: Yeah, we're not famous, um, we only started four years ago, in my boss's living room actually, but now there's a milk company using it every day, and several convenience store chains too."]
irrelevant:
  - "I need to get my watch repaired."
  - "My son lose his first tooth yesterday."
  - "Apparently it's going to snow at the weekend."
  - "I am learn swimming recently, very tired."
  - "Our cat sleeps in the laundry basket."
  - "When is your birthday?"
  - "How many bone a person have?"
  - "I'd like to pay this cheque into my savings account."
  - "Driver, please stop at front that gate."
  - "so if the other"
