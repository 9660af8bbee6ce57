# Classes of words for the corrector. A pattern names one as $class, or as @$class for every form of its words.

# Words that are never read as nouns, verbs or adjectives.
function: >-
  i you he she it we they me him her us them my your his its our their a an the this that these those in on at to of
  for with by from about as into than and or but so if because although though not no yes can could will would shall
  should may might must cannot can't couldn't won't wouldn't shouldn't mustn't don't doesn't didn't isn't aren't wasn't
  weren't haven't hasn't hadn't ain't what where when who whom whose which why how there here some any every each all
  both either neither another other such much many more most few less very too also just only up down out off over
  under after before since until while during between without through around near one two three four five six seven
  eight nine ten someone somebody something anyone anybody anything everyone everybody everything nobody nothing none
  myself yourself himself herself itself ourselves themselves mine yours hers ours theirs now then still even already
  yet never always ever ago again please whether unless against among towards toward despite else per
  'm 're 's 've 'll 'd
informal: >-
  ok okay okey hi hello hey hiya bye yeah yep yup yea nope nah wow oh ah aw aww ooh oops ouch yay ugh huh haha hahaha
  hehe lol lmao omg btw idk imo tbh pls plz thx thanks cheers gonna wanna gotta kinda sorta dunno lemme gimme cuz coz
  cos cause tho innit y'all u ur r ya yo bro dude alright sorry wifi wi-fi app apps anime manga emoji selfie vlog
  podcast podcasts sci-fi romcom chatbot bot online offline decaf veggie barista takeaway takeout smartphone
opener: >-
  yes yeah no ok okay oh well sure actually maybe now today yesterday tomorrow then also sometimes usually sorry hi
  hello please perhaps

# Single words that are often written as two.
compound: >-
  maybe without because myself yourself himself herself itself ourselves themselves something anything everything
  nothing somebody anybody everybody nobody someone everyone sometimes somewhere anywhere everywhere nowadays
  outside inside

# Nouns
always_plural: police clothes trousers jeans pants scissors shorts sunglasses headphones cattle
singular_with_s: news mathematics maths physics economics politics series species gymnastics
not_comparative: number lighter cleaner stranger lower owner
unchanging: sheep fish deer series species aircraft means percent yuan yen won baht rmb quid grand euro pence dozen hundred thousand million billion o'clock staff crew
uncountable: >-
  information advice luggage baggage furniture homework housework equipment knowledge money music news weather traffic
  progress research evidence feedback software hardware jewellery jewelry scenery vocabulary slang garbage rubbish
  trash stuff fun luck help health happiness bread rice milk water cash clothing machinery pollution transportation
  laughter patience courage electricity sunshine snow toast butter pork beef salt flour ice sugar
# The dictionary allows these as mass nouns, which they hardly are.
countable: >-
  dog cat cup song film ticket question pharmacy person bag hotel friend window door table bed bus train taxi key map
  menu photo picture present gift lesson mistake visa website word animal bird flower tree store shop party
never_plural: >-
  information advice luggage baggage furniture homework housework equipment knowledge money music weather traffic
  progress research evidence feedback software hardware jewellery jewelry scenery slang garbage rubbish stuff fun luck
  cash clothing machinery pollution transportation
job: >-
  teacher student doctor nurse engineer driver lawyer manager designer programmer developer accountant waiter waitress
  chef cook farmer artist actor actress singer writer scientist dentist pilot tourist businessman businesswoman
  housewife policeman policewoman salesman secretary receptionist assistant architect journalist professor researcher
  musician photographer mechanic worker clerk cashier soldier translator consultant analyst beginner foreigner fan
  member customer guest freshman graduate intern officer technician pharmacist barista tutor painter dancer player
person: >-
  mother father mom mum dad brother sister son daughter wife husband friend boyfriend girlfriend boss colleague uncle
  aunt cousin grandmother grandfather grandma grandpa neighbour neighbor roommate classmate baby boy girl man woman
  child kid person teacher doctor manager dog cat partner guy
group: team family staff government company band class crew audience committee group public couple club
# Singular with no article in set phrases: "at home", "by bus", "in hospital".
bare_noun: >-
  home school work bed class college university hospital church prison jail town court sea camp breakfast lunch dinner
  supper brunch night noon midnight today tomorrow yesterday tonight time person fact case future advance total general
  front back line stock order sale business holiday vacation foot board top course kind sort type part half gate room
  platform number flight seat table page floor level size terminal line grade season chapter episode question option
  right left tv television example instance sure mind hand touch love trouble charge cash card credit reception
  check-in checkout store site campus duty schedule budget purpose spring summer autumn fall winter bit lot thanks
place: >-
  park cinema supermarket airport station library bank beach gym office museum zoo toilet bathroom restroom kitchen
  mall theatre theater hotel restaurant market pharmacy dentist doctor countryside shop city centre center cafe
  bookstore concert party meeting
transport: bus train taxi car plane bike bicycle subway metro ship boat ferry tram air
unit: second minute hour day night week month year time dollar pound kilo kilogram kilometre kilometer mile metre meter
period: week weekend month year night summer winter spring autumn fall term semester time christmas holiday
weekday: monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays sundays
month: january february march april may june july august september october november december
season: spring summer autumn winter
daypart: morning afternoon evening
meal: breakfast lunch dinner supper
sport: football basketball tennis soccer volleyball badminton baseball golf chess rugby cricket hockey ping-pong
language: english chinese french german spanish japanese korean italian russian portuguese mandarin arabic
country: >-
  china japan korea england france germany italy spain russia canada australia brazil india america mexico thailand
  vietnam singapore europe asia africa britain beijing shanghai london paris tokyo
the_country: usa uk us netherlands philippines
platform: youtube netflix facebook instagram twitter tiktok spotify wechat
appliance: light lights lamp tv television radio air-conditioner conditioner conditioning heater heating fan ac
medicine: medicine medicines medication pill pills tablet tablets antibiotics painkiller painkillers aspirin
ailment: headache fever cough toothache stomachache backache cold temperature

# Verbs
# Also forms of other verbs, but more often verbs of their own.
own_lemma: feed lay bore wound
takes_to: >-
  want need hope plan decide wish expect promise refuse agree learn forget manage afford offer choose intend fail
  pretend prepare
takes_ing: enjoy finish avoid mind practise practice consider suggest recommend keep miss imagine quit dislike deny risk
takes_either: like love hate prefer start begin try continue
takes_object_to: want ask tell need allow invite advise remind encourage teach expect force
takes_object: >-
  have want need buy get book order take make find see watch read write bring give rent reserve use open close visit
  lose forget call catch miss eat like love recommend wear drive send choose change prefer
no_preposition: discuss enter contact marry mention visit reach approach attend phone emphasize emphasise resemble
liking: like love enjoy want miss hope need hate appreciate agree admire recommend
stative: know understand want need believe belong prefer own agree
saying: think know hope guess believe say said heard thought feel knew
asking: know tell ask wonder remember understand explain show say sure idea forget see
motion: go come get return arrive drive walk travel fly move

# Adjectives
feeling_ing: >-
  boring interesting exciting tiring confusing surprising disappointing worrying frightening embarrassing annoying
  satisfying relaxing shocking amazing exhausting frustrating terrifying depressing
feeling_ed: >-
  bored interested excited tired confused surprised disappointed embarrassed annoyed satisfied shocked amazed exhausted
  frustrated frightened terrified
state: hungry thirsty tired sleepy afraid happy sad busy ready late sick ill sorry fine angry lucky cold hot right sure allergic married
takes_more: fun real right wrong like just true sure clear free fair likely friendly lively lonely lovely costly

# Closed classes
subject: i you he she it we they
object: me you him her it us them
third: he she it
not_third: i you we they
indefinite: everyone everybody someone somebody nobody everything something nothing anyone anybody
possessive: my your his her its our their
determiner: a an the this that these those my your his her its our their some any every each another no
article: a an the
number: >-
  two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety
# A number after one of these is a label and not a count: "gate 5 area".
numbered: >-
  gate room platform number flight seat table page floor level size terminal line grade season chapter episode part
  bus route no iphone windows top version class day week year
modal: can could will would shall should may might must cannot can't couldn't won't wouldn't shouldn't mustn't 'll
do: do does did don't doesn't didn't
be: am is are was were 'm 're 's isn't aren't wasn't weren't
have: have has had 've haven't hasn't hadn't
wh: what where when who which why how
preposition: in on at to for of with about from by into near without after before under through during between
adverb: >-
  also always never usually often really just still sometimes already only even ever normally rarely seldom actually
  definitely probably finally recently
degree: very so too really quite pretty
joiner: but so because if when although though while unless
negative: don't doesn't didn't can't cannot won't haven't hasn't couldn't isn't wasn't never not
# A singular noun that can take a plural verb: "the rest of the rooms are free".
portion: rest majority minority half third quarter number lot couple remainder percentage proportion bulk total pair kind sort type
