# Classes of learner error, as patterns over words. docs/grammar.md explains the notation.
# Under each type, `sure` edits stand unless the language model objects, `likely` ones need it to agree,
# and `possible` ones need it to agree strongly.

phrases:
  starting_point: (PAST_YEAR | CLOCK/last/$month/$weekday/yesterday/childhood | this $daypart | i/he/she was (a? child/kid/boy/girl/student/young/small/little/born/NUMBER))
  start: (START | , | $joiner | @$saying that?) $opener{0,2}
  clause: (<start> | and)
  opening: (START | , | and/but/so) $opener{0,2}
  end: (?= PUNCT | $joiner | and/or/please)
  adjectives: ($degree? JJ/JJR/JJS/=AJ&~=V){0,3}
  noun: NN/NNS/NAME
  after_noun: (?! =NN&~today/tomorrow/yesterday/tonight | NAME | 's | NUMBER | - | NNS&~VBZ)
  thing: ($determiner/NUMBER? <adjectives> (<noun> 's)? NN/NNS/NAME&~=V{0,2} <noun>)
  the_thing: ($determiner <adjectives> (<noun> 's)? NN/NNS/NAME&~=V{0,2} <noun> | NAME{1,3})
  someone: ($subject | <the_thing>)
  one_person: (he/she | $possessive/the/this/that JJ? $person/$job | $indefinite&~anyone/anybody)
  one_thing: (a/an/the/this/that/every/each/$possessive <adjectives> NN&~$group/$unchanging{1,2})
  # A phrase between a subject's head noun and its verb.
  modifier: (of/in/on/at/for/from/with/near/about/between $determiner/MANY? <adjectives> NN/NAME&~=V? NN/NNS/NAME)
  things: ($determiner/many/most/all/MANY? <adjectives> NNS&~NN/news/$unit&~@$unit)
  object: (?= $determiner/$object/NAME/NUMBER/$indefinite/anything)
  # A verb that can hardly be read as a noun: it has no such reading, or an object follows.
  verb: (VB&~NN&~JJ&~RB | VB&~like/back/right/well/home/last <object> | go/be/have/do/eat/buy/make/take/get/say/see/come/try/pay/visit/travel/stay/know/talk/swim/sleep/play/watch/drink/learn/study)
  past_time: (yesterday | last $period/$weekday/$month | (NUMBER/a/an/few/many/several/some/long){1,2} @$unit ago | in PAST_YEAR | when i was)
  # A finished time later in the same clause, and not one that describes a noun, as in "the photo from last week".
  past_ahead: (?= <past_time> (?! 's) | WORD&~$joiner/and/that/who/which/what/since/from/than/of/until/about/as/like/$subject&~VBD/VBG/$be{0,6} WORD&~$joiner/and/since/from/than/of/until/about/for/as/like/$determiner/$subject&~VBD/$be <past_time> (?! 's) | it <past_time>)
  length: ((NUMBER/a/an/many/several | a few) @$unit&~time/times/dollar/dollars | a long time)

# Correct English that a model may dislike: regional variants, informal speech and set phrases.
leave_alone:
  - '[at/on the? weekend/weekends]'
  - '[in/to/at/from hospital/university/future]'
  - 'different [to/from/than]'
  - '$group [VB/VBZ/$be/$have/$do]'
  - '$have $subject? not? $adverb? [got/gotten]'
  - '$subject [got] $determiner/to/it'
  - '[go/come VB&~NN]'
  - '@help $object? [to? VB]'
  - '@see/@hear/@watch/@feel/@notice ($object&~you/it | the/a/an/$possessive JJ? $person/$job/baby/dog/phone/door/bell) [VB]'
  - '@want/@have/@like/@order/@get/@take [a] tea/coffee/beer/juice/water/soda <after_noun>'
  - 'both [NN and NN] <after_noun>'
  - '$be [both NN] and NN'
  - '@write [to? $object]'
  - 'there/here/where [''s]'
  - 'if/wish $subject [was/were]'
  - '@suggest/@recommend/@insist/@demand/@request/essential/important that? he/she/it [VB]'
  - '[real/pretty JJ]'
  - '@drive/@go/@walk/@come/@run/@take/@do/@hold it? [slow/quick/easy/good/great/fine/safe/tight]'
  - '[me and]'
  - 'and/than/as [me/him/her/us/them]'
  - '[in/on] <adjectives> the? NAME{0,2} street/road/avenue/team/line'
  - '@talk/@speak/@meet/@chat [to/with]'
  - 'bored [of/with]'
  - '@fill [in/out]'
  - '@play [the? piano/guitar/violin/drums]'
  - '[long time no see]'
  - '[no/any problem/problems/worries/idea/way/question/questions/thanks]'
  - '[out/off of? the]'
  - '$weekday [to/through] $weekday'
  - '[MANY pound/foot/stone] NUMBER/tall'
  - 'how [come]'
  - '[$subject ain''t]'
  - '[$subject? gonna/wanna/gotta WORD]'
  - '[$subject better VB]'
  - 'you [guys/folks/people/two/all]'
  - '(name $be | called/named/mr/mrs/ms/miss | call me) [WORD&~=V{1,2}] <end>'
  - '[the] NAME&~$country/$language/$month/$weekday NAME/of'
  - 'didn''t [used] to'
  - 'did $subject [used] to'
  - 'the/$possessive [NNS&~VBZ] NN&~VB/RB'
  - 'the/$possessive [NNS] name/names/house/birthday'

# Where speakers drop words. A model may not put any back in these places.
clipped:
  - '(START | ,) [~$subject/=V/$be/$modal/$do&WORD{1,8}] PUNCT'
  - '<opening> ,? [] ~is/was'
  - '[] NAME'
  - '$subject [] already/just VBD'
  - '@like/@love/@know/@see/@watch/@try/@eat/@read/@understand [] PUNCT'
  - '<opening> ,? [] is/was WORD{0,12} ASK'
  - '<opening> ,? [you WORD&~=V{1,3}] ASK'

errors:
  a_an:
    sure:
      - '~vitamin/plan/grade/gate/row/type/option/an [a] WANTS_AN&~and/or/is/in/of/on/at -> an'
      - '[an] WANTS_A&~$function -> a'
      - '[an] one/few/very -> a'

  article_missing:
    sure:
      - '(<clause> <someone> $adverb? | @want to | $modal) $be/be/@become not? $adverb? [] <adjectives> NN/NAME? $job&NN <after_noun> (?! of) -> a'
      - '@work as [] <adjectives> NN? $job&NN <after_noun> -> a'
      - '@have/got [] (bad/terrible/high)? $ailment&~toothache/backache/stomachache <after_noun> (?! JJ) -> a'
      - '$be/@have [] JJS&~best/most/least <noun> -> the'
      - '$be [] best/most JJ? NN (in/of/i/$subject) -> the'
      - '$be/@have/at/in [] same (as | <noun>) -> the'
      - 'in [] $daypart <end> -> the'
      - 'in/to/from [] $the_country&NAME <after_noun> -> the'
      - '@take/@have [] shower/look/rest/nap/taxi/photo/break/walk/seat/question/reservation/problem <after_noun> -> a'
      - '@have/@eat/@spend/@take/are/is [] lot of -> a'
    likely:
      - '$subject/to/$modal/$do/$adverb/please @$takes_object $object&~it/her? [] <adjectives> NN&~=V? COUNT&~$bare_noun/$sport&~JJ&~RB <after_noun> -> a | the'
      - '@$takes_object [] <adjectives> room/table/seat/flight/question/card <end> -> a | the'
      - '@have/@book/@want/@need/@reserve/@like/@get [] <adjectives> NN? room/table/seat/flight (?= for/to/with/near/by) -> a'
      - '(this/that/it/he/she/there/what $be | $be there/this/it) not? $adverb? [] $degree? JJ{0,2} COUNT&~$bare_noun&~JJ&~RB&~VBG <after_noun> -> a | the'
      - 'this/that/it/he/she $be not? [] $degree? JJ{1,2} NN&~$uncountable/$bare_noun&~JJ&~RB <after_noun> -> a'
      - 'where $be [] <adjectives> NN? NN&~$bare_noun/$uncountable <after_noun> -> the'
      - 'to/in/at/near/from/into [] (nearest/next/big/small | bus/train/subway/police/post/shopping)? $place <after_noun> -> the | a'
      - 'such/what [] JJ NN&~$uncountable <end> -> a'
      - '@have [] good/nice/great/wonderful NN&~$uncountable <after_noun> -> a'
      - '@$takes_object [] cup/glass/bottle/piece/slice/pair/bowl/couple of -> a'
      - 'on [] (left/right/internet (PUNCT | side) | ORDINAL/=ORD floor) -> the'
      - '<opening> [] sun/moon/sky/weather/internet is/was -> the'
      - '$preposition/is/like [] (main | only/same/whole/first/second/last) NN&~$bare_noun/$period <after_noun> -> the'
    possible:
      - '$preposition&~by/of/to [] <adjectives> COUNT&~$bare_noun&~JJ&~RB&~VBG <after_noun> -> the | a'
      - '$subject/to/$modal/$do/$adverb @$takes_object [] <adjectives> NN&~$bare_noun/$uncountable/$sport/$language&~JJ&~RB&~VBG <after_noun> -> a | the'

  article_extra:
    sure:
      - '@play [the/a] $sport <after_noun> -> _'
      - '@speak/@study/@learn/in [the] $language <end> -> _'
      - 'to/in/from/@visit [the] $country <after_noun> (?! JJ) -> _'
      - '@go/@come/@travel/@get/there/here/work/school by [the/a] $transport <end> -> _'
      - '@go/@come to [the] bed (?= at/early/late) -> _'
      - '[the/a] $possessive&~its -> _'
      - '$be [a/an] $degree? $state&~cold/fine/right/hot/late <end> -> _'
    likely:
      - '@have/@eat [a/the] $meal (?= at/every/with/yet/already | PUNCT) -> _'
      - '~of/all/in/for/over/during/$be [the] last/next $period&~time <end> -> _'
      - '$be [a/an] $degree? JJ&~NN <end> -> _'
      - '[a/an] <adjectives> NNS&~NN&~VBZ/$unchanging/news <end> -> _'
      - '[a] JJ&~few/little/good/great{0,2} people/children/men/women/clothes <after_noun> -> _'
      - '@like/@love/@enjoy/in [the] nature/society (?! of) <after_noun> -> _'
      - '@like/@love [the] $language food/music/culture/films/movies <end> -> _'
      - '<start> [the] most of -> _'

  uncountable:
    sure:
      - '[@$never_plural&~$never_plural&~VBZ] -> 1:NN'
      - '$determiner/many/much/of/few/JJ [@$never_plural&~$never_plural&~VBD/VBG] -> 1:NN'
      - '[many/few/several] [@$never_plural&~$never_plural&~VBD/VBG] <after_noun> -> a lot of 2:NN | much 2:NN'
      - '@give/@need/@want/@have/@get/@buy/@like $object? [a/an] $never_plural/news&~knowledge/fun/weather/traffic <after_noun> (?! JJ) -> some'
      - '$be [a] $degree? JJ news/advice/information/weather/music <end> -> _'
    likely:
      - '[a/an] JJ&~little/few{1,2} $never_plural/news&~knowledge <after_noun> -> _'
      - '[a/an] $never_plural/news/bread&~knowledge <after_noun> (?! JJ) -> some | _'
      - '$possessive JJ? [hairs] $be -> hair'

  quantifier:
    sure:
      - 'how/too/so [much] JJ? NNS&~NN&~VBZ/news&~@$never_plural <after_noun> -> many'
      - 'how/too/so/$negative/@have [much] people/friends/things/days/hours/times/cars/books/questions -> many'
      - 'how/too/so [many] $uncountable/time <after_noun> -> much'
      - '$negative WORD [many] $uncountable/time <after_noun> -> much'
      - '~how/too/so [many] $uncountable <after_noun> -> a lot of'
      - 'a [few] $uncountable <after_noun> -> little'
    likely:
      - '[much] JJ? NNS&~NN/news&~@$never_plural <after_noun> -> many'
      - 'how [many] $be/does/do it/this/that/the -> much'

  general_quantity:
    sure:
      - 'most/some/all/many [of] people/students/NNS&~VBZ&~NAME <after_noun> (?= VB/$be) -> _'
      - '<start> [almost] NNS&~@$unit VB/$be -> most'

  degree_word:
    sure:
      - '[very] JJR than -> much'
    likely:
      - '$be not? too/so/very [much] JJ&~NN&~VBN/alive/aware/different (?! <noun>) -> _'

  some_any:
    likely:
      - '$subject don''t/doesn''t/didn''t have [some] NN/NNS&~kind/sort <end> -> any'

  determiner:
    sure:
      - '$preposition/@$takes_object/START [this] JJ? NNS&~NN&~VBZ/news <after_noun> -> these'
    likely:
      - '[this] JJ? NNS&~NN/news&~@$never_plural <after_noun> -> these'
      - '$preposition/@$takes_object/START [that] JJ? NNS&~NN/news (PUNCT | are/were) -> those'
      - '[these] JJ? NN&~$unchanging (PUNCT | is/was) -> this'

  other_another:
    sure:
      - '[others] NNS&~VBZ/people -> other'
    likely:
      - '[another] JJ? NNS&~NN&~VBZ <after_noun> -> other'
      - '@have/@want/@need/@try/@get/@like/@recommend/me [other] COUNT/one <after_noun> -> another'

  plural:
    sure:
      - '~$numbered/$article/$month/NAME/at/NUMBER/$possessive/-/this/that [MANY] [JJ&~NN/=AV{0,2} more?] [COUNT/$unit/$person/$job/ticket/room/cup/bottle/glass/piece&NN&~$unchanging&~RB] (?= PUNCT&~- | $preposition/ago/old/and/please/now/every/a/$joiner/each/yesterday/today/last/already) -> 1 2 3:NNS'
      - '~$article [many/several/few/both] [JJ&~NN{0,2}] [NN&~$uncountable/$unchanging&~JJ&~RB&~VB] <after_noun> (?! JJ) -> 1 2 3:NNS'
      - '(a few | how many | many/several) JJ&~NN{0,2} [$unit/$person/book/question/place/thing/bag/ticket&~second] <after_noun> -> 1:NNS'
      - 'one of the/$possessive/these/those most? <adjectives> [NN&~$uncountable/$group/$unchanging&~JJ] <after_noun> (?! JJ) -> 1:NNS'
      - 'one of the/$possessive [NN&~$uncountable/$group/$unchanging&~JJS/best/last/first] PUNCT&~,/- -> 1:NNS'
      - '(many/several/MANY | ~$article/$be all/different) [kind/type/sort] of -> 1:NNS'
    likely:
      - '~$numbered/$article/$month/NAME/at/- MANY/many/several/few/these/those/both <adjectives> NN? [NN&~$never_plural/$unchanging&~RB&~=V] <after_noun> -> 1:NNS'
      - '(lot/lots/plenty/kinds/types/couple/all/some/most of the/$possessive? | some/all/different) JJ{0,2} [COUNT&~$unchanging/$bare_noun&~JJ&~=V] <after_noun> -> 1:NNS'
      - '@like/@love/@hate/@enjoy/@prefer/@dislike (to VB | VBG)? JJ{0,2} NN? [COUNT/dog/cat/book/movie/film/animal/game/song/apple/sport&NN&~$bare_noun/$sport&~JJ&~VBG] <after_noun> -> 1:NNS'
      - 'are/were JJ{0,2} [$job/friend&NN] <after_noun> -> 1:NNS'
      - '@make [friend] with -> friends'
      - '@like/@love/@hate/@enjoy [COUNT&~$bare_noun/$sport] [and] [COUNT&~$bare_noun/$sport] <end> -> 1:NNS 2 3:NNS'

  singular:
    sure:
      - 'every/each JJ? [NNS&~NN&~VBZ/people/news] <after_noun> -> 1:NN'
      - 'every [@$unit/@$period/@$daypart&NNS] -> 1:NN'
      - 'every/each/one [people] <after_noun> -> person'
      - 'MANY [hundreds/thousands/millions] (?! of) -> 1:NN'
    likely:
      - 'a/an/one/another JJ&~few/good/great{0,2} [NNS&~NN/$unchanging/news/people] <after_noun> -> 1:NN'
      - 'a/an good/great [NNS&~NN/$unchanging/news/people] <after_noun> -> 1:NN'
      - 'a/an MANY [@$unit&NNS] NN/old -> 1:NN'

  irregular:
    sure:
      - '[childs/childrens] <after_noun> (?! JJ) -> children'
      - 'MANY/many/some/these/those/the/$possessive [foots] -> feet'
      - 'MANY/many/some/these/those [mans/mens] <after_noun> -> men'
      - 'MANY/many/some/these/those [womans/womens] <after_noun> -> women'
      - 'MANY/many/some/of/the [peoples] (?! of) -> people'
      - '[more good] than -> better'

  agreement:
    sure:
      - '(~$modal/$do/and/or/than/as/that he/she | <start> it | <start> <one_person>) $adverb? [don''t] -> doesn''t'
      - '(~$modal/$do/and/or/than/as/that he/she | <start> it/this/that) $adverb? [haven''t] -> hasn''t'
      - '(<start> he/she/it | <start> $indefinite&~everyone/everybody/someone/somebody/anyone/anybody) $adverb? [VB&~VBD/VBN/be&~JJ&~RB] (?! $be) -> 1:VBZ'
      - '<start> <one_person> $adverb? [have/like/want/live/need/know/love/speak/work/go/study/teach/play/say/think/eat/do/drive] (?! $be/PUNCT) (?! WORD{0,8} ASK) -> 1:VBZ'
      - '<start> he/she/it/$indefinite [are/am] -> is'
      - '<start> he/she/it [were] -> was'
      - '<start> $not_third $adverb? [VBZ&~is/was] -> 1:VB'
      - '<start> $not_third $adverb? [doesn''t] -> don''t'
      - '<start> $not_third $adverb? [hasn''t] -> haven''t'
      - '<start> i [is/are] -> am'
      - '<start> you/we/they/these/those/people [is/am] -> are'
      - '<start> you/we/they/these/those/people [was] -> were'
      - '<start> you/we/they [wasn''t] -> weren''t'
      - '<start> you/we/they [isn''t] -> aren''t'
      - '(<opening> | $wh WORD?) [does] $not_third -> do'
      - '(<opening> | $wh WORD?) [do] he/she -> does'
      - '(<opening> | $wh WORD?) [is] you/we/they (?! VB/$be/$modal/VBD) -> are'
      - '<start> there [is] $adverb? (so/too? many | several/MANY | a few) JJ? NNS&~@$unit -> are'
      - '<start> there [was] $adverb? (many/several/MANY | a few) JJ? NNS&~@$unit -> were'
      - '<start> the/this/that? JJ? news/$never_plural [are] -> is'
      - '<opening> the/this/that/$possessive <adjectives> NN&~$group/$unchanging/$portion <modifier>{1,2} [are] -> is'
      - '<opening> the/this/that/$possessive <adjectives> NN&~$group/$unchanging/$portion <modifier>{1,2} [were] -> was'
      - '<opening> the/this/that/$possessive <adjectives> NN&~$group/$unchanging/$portion <modifier>{1,2} [have] -> has'
      - '<opening> the/these/those/$possessive <adjectives> NNS&~NN/news <modifier>{1,2} [is] -> are'
      - '<opening> the/these/those/$possessive <adjectives> NNS&~NN/news <modifier>{1,2} [was] -> were'
      - '<opening> the/these/those/$possessive <adjectives> NNS&~NN/news <modifier>{1,2} [has] -> have'
    likely:
      - '<clause> (he/she/it | <one_thing> | <one_person> | NAME{1,2} | this/that) $adverb? [VB&~VBD/VBN/be&~RB] (?! $be/$modal/$have/$do/VBD) -> 1:VBZ'
      - '<start> (<one_thing> | NAME | this/that) $adverb? [don''t] -> doesn''t'
      - '<start> (<one_thing> | this/that) [are] -> is'
      - '<start> <one_thing> [were] -> was'
      - '<opening> VBG ($determiner <adjectives> | JJ{1,2}) NNS [are] -> is'
      - '<opening> VBG ($determiner <adjectives> | JJ{1,2}) NNS [were] -> was'
      - '<start> (<things> | <someone> and <someone>) $adverb? [is] -> are'
      - '<start> (<things> | <someone> and <someone>) $adverb? [was] -> were'
      - '<start> (<things> | <someone> and <someone>) $adverb? [doesn''t] -> don''t'
      - '<start> (<things> | <someone> and <someone>) $adverb? [VBZ&~is/was] -> 1:VB'
      - 'there [is] $adverb? (some/no | a lot of | lots of)? JJ? NNS&~NN/news -> are'
      - 'there [was] $adverb? (some/no | a lot of | lots of)? JJ? NNS&~NN/news -> were'
      - 'there [are] (a/an/one JJ? NN&~lot/couple/number/few/variety/bunch | some/no/much/too? much? $uncountable) <after_noun> (?! and/,) -> is'
      - '[is] there any/some/many/MANY? JJ? NNS&~NN/news <after_noun> -> are'
      - '(<opening> | $wh much?) [is] the/these/those/$possessive JJ? NNS&~NN/news <after_noun> -> are'
      - '(<opening> | $wh WORD?) [do] (it/this/that | <one_thing>) VB -> does'
      - 'one of the/$possessive <adjectives> NNS [are] -> is'
      - 'one of the/$possessive <adjectives> NNS [VB&~VBD&~be&~NN] -> 1:VBZ'
      - '<start> he/she VBZ WORD{0,5} and [VB&~VBD/be&~NN] -> 1:VBZ'

  past_tense:
    sure:
      - '<clause> <someone> $adverb? [VB/VBZ&~VBD&~be/am/is/are/have/has/do/does/$stative/$liking/$saying/remember/wish/mean] <past_ahead> -> 1:VBD'
      - '<start> <past_time> (WORD&~=V&~$subject{0,3}) ,? (<someone> and)? <someone> $adverb? [VB/VBZ&~VBD&~be/am/is/are/$saying/remember] (?! VBN&~NN) -> 1:VBD'
      - '<clause> <someone> [have/has/''ve] [$adverb?] [VBN&~been/got] <past_ahead> -> 2 3:VBD'
      - '<clause> <someone> [have/has/''ve been] to <past_ahead> -> went'
      - '<start> <past_time> ,? <someone> [have/has/''ve] [VBN&~been/got] -> 2:VBD'
      - '<start> <past_time> ,? (i/he/she/it/there | <one_thing>) [am/is/''m] -> was'
      - '<start> <past_time> ,? (you/we/they/there | <things>) [are/''re] -> were'
      - '<start> <past_time> ,? <someone> [don''t/doesn''t] -> didn''t'
      - '<clause> (i/he/she/it | <one_thing>) [am/is/''m] not? $degree? JJ/VBG/VBN <past_ahead> -> was'
      - '<clause> (you/we/they | <things>) [are/''re] not? $degree? JJ/VBG/VBN <past_ahead> -> were'
      - '<clause> (i/he/she | <one_person>) [am/is/''m] born in/on -> was'
    likely:
      - '<clause> <someone> $adverb? [have/has/do/does/want/wants/enjoy/need/miss] (?! VBN) <past_ahead> -> 1:VBD'
      - '<clause> <someone> [don''t/doesn''t] VB&~$saying/remember <past_ahead> -> didn''t'
      - '<clause> <someone> [can''t/cannot] VB&~$saying/remember <past_ahead> -> couldn''t'
      - '<clause> <someone> [am/is/are/''m/''re/have/has] [been?] <past_ahead> -> was | were'
      - '(<opening> | $wh) [do/does] <someone> VB&~$saying/remember <past_ahead> -> did'
      - '<opening> when [have/has] [<someone>] [VBN&~been] -> did 2 3:VB'
      - '<past_time> WORD{0,12} ,? and then? $subject? [VB/VBZ&~VBD/be/is/am/are&~JJ&~RB] <object> -> 1:VBD'
      - '$subject VBD&~VB/had/was/were/did WORD&~to/$modal&~=V{0,2} (to $determiner/NAME/=NN)? WORD&~to/$modal&~=V{0,4} and then? [VB&~VBD/be&~JJ&~RB&~=N] -> 1:VBD'
      - 'ASKED_PAST&START $opener{0,2} ,? i/we $adverb? [VB&~VBD/be/have/do/$stative/$liking/$saying/remember/forget/mean/work/live] -> 1:VBD'

  present_perfect:
    sure:
      - '<clause> $not_third [VB&~$be/$do/$modal/VBN] (own | WORD&~$joiner&~=V){0,5} since <starting_point> -> have 1:VBN | have been 1:VBG'
      - '<clause> <one_person> [VB/VBZ&~$be/$do/$modal] (own | WORD&~$joiner&~=V){0,5} since <starting_point> -> has 1:VBN | has been 1:VBG'
      - '<clause> ($not_third | <things>) [am/are/''m/''re] WORD&~$joiner/$subject{1,8} since <starting_point> -> have been'
      - '<clause> (<one_person> | <one_thing>) [is] WORD&~$joiner/$subject{1,8} since <starting_point> -> has been'
      - '<clause> $not_third [] never/already? been/seen/gone/eaten/taken/written -> have'
      - '<clause> he/she [] never/already? been/seen/gone/eaten/taken/written -> has'
      - '<opening> [did/do/are] you ever been -> have'
      - '<clause> $not_third [didn''t/don''t] [VB&~know/like/want/need/think/care/mind] WORD&~$joiner&~=V{0,3} since NUMBER/last/$month/$weekday/yesterday/then -> haven''t 2:VBN'
    likely:
      - '<clause> $not_third [VB&~$be/$do/$modal/VBN] WORD&~$joiner&~=V{0,4} for <length> now/already -> have 1:VBN | have been 1:VBG'
      - '<clause> i/we [work/teach/play/use/drive/run/own] WORD&~$joiner&~=V{1,5} for (NUMBER/many/several | a few) years/months <end> -> have 1:VBN'
      - '<clause> <one_person> [works/teaches/plays/uses/drives/runs/owns/studies] WORD&~$joiner&~=V{1,5} for (NUMBER/many/several | a few) years/months <end> -> has 1:VBN'
      - '<clause> $not_third [live/know/study/learn] WORD&~$joiner&~=V{0,3} for <length> (?! a/every/each/per) -> have 1:VBN'
      - '<clause> <one_person> [lives/knows] WORD&~$joiner&~=V{0,3} for <length> (?! a/every/each/per) -> has 1:VBN'
      - '<clause> $not_third [am/are/''m/''re] living/learning/studying/working/waiting WORD&~$joiner&~=V{0,3} for <length> (now/already) -> have been'
      - '<opening> how long [do/are] [you] [live/know/living] (here/him/her | in NAME) -> have 2 3:VBN'

  present_simple:
    sure:
      - '<clause> $not_third [am/are/''m/''re] [$adverb?] [knowing/believing/belonging/owning/preferring] -> 2 3:VB'
      - '<clause> he/she/it [is] [$adverb?] [knowing/believing/belonging/owning/preferring] -> 2 3:VBZ'
    likely:
      - '<clause> $not_third [am/are/''m/''re] [$adverb?] [@$stative&VBG] -> 2 3:VB'
      - '<clause> $not_third [am/are/''m/''re not] [@$stative&VBG] -> don''t 2:VB'
      - '<clause> $not_third [am/are/''m/''re having] a/an/NUMBER JJ? car/cars/brother/brothers/sister/sisters/dog/cat/house/question -> have'

  future:
    sure:
      - '<start> (tomorrow | next $period) ,? <someone> [VBD&~VB/had/was/were/did/said/thought/wanted/planned/booked] -> will 1:VB'
      - '<start> $subject [went/came/visited/flew/saw/met/ate] WORD&~$joiner/for/about/the/and&~=V{0,3} (tomorrow | next week/month/year) <end> -> will 1:VB'

  time_clause:
    likely:
      - '<opening> if/when he/she/it [will] [VB] WORD{0,7} ,? $subject will/''ll/won''t -> 2:VBZ'
      - '<opening> if/when $not_third&~you [will] VB -> _'
      - 'will/''ll VB&~@$asking WORD&~@$asking{0,4} (if/when/before/after | as soon as) $not_third [will] VB -> _'
      - 'will/''ll VB&~@$asking WORD&~@$asking{0,4} (if/when/before/after | as soon as) he/she/it [will] [VB] -> 2:VBZ'
    sure:
      - '$subject will/''ll VB&~@$asking/$saying WORD&~@$asking&~=V{0,4} (when/before/after | as soon as) i/we/they [will] VB -> _'

  unreal:
    sure:
      - 'i wish i/we/you/he/she/they [can] VB -> could'
      - 'i wish i/we/they [have] $determiner/more/NN/NNS -> had'
      - '<start> if i [am] you , -> were'
    likely:
      - 'START if $subject [would] [have/be/know] (?! VBN) WORD{1,7} ,? $subject would/''d VB&~like/love/appreciate -> 2:VBD'
      - 'START if i/we [have/know/win] (?! VBN/to) WORD{1,7} ,? i/we would/''d VB&~like/love/prefer -> 1:VBD'

  base_form:
    sure:
      - '$subject/=NN/NAME $modal not? $adverb? [to] VB -> _'
      - '$modal $subject [to] VB -> _'
      - '($subject/NAME/$person $modal/don''t/doesn''t/didn''t | $subject do/does/did not) not? $adverb? [VBZ/VBD/VBG&~VB&~is/was/were] -> 1:VB'
      - '(<opening> | $wh WORD?) $modal/$do $subject&~it $adverb/please? [VBZ/VBD&~VB&~is/was/were] -> 1:VB'
      - '(<opening> | $wh WORD?) $modal/does/did/doesn''t/didn''t it/this/that $adverb? [VBZ/VBD&~VB&~is/was/were] (?! VB&~NN) -> 1:VB'
      - '$subject $modal not? [is/are/am/was/were] -> be'
      - '(@let/@make me/him/her/us/them/you | let ''s | ''d/had better) [to] VB&~NN | (@let/@make me/him/her/us/them | let ''s | ''d/had better) [to] VB -> _'
      - '@want/@need/@hope/@plan/@decide/@like/@try/@have/going to [VBZ/VBD&~VB&~NNS&~JJ&~is/was/were] (?! <noun>) -> 1:VB'
      - '@want/@need/@hope/@decide/@like/@have to [VBG] (?= $determiner/$object/to/PUNCT) -> 1:VB'
    likely:
      - '(<opening> | $wh WORD?) $modal/$do <someone> [VBZ/VBD/VBG&~VB&~is/was/were] -> 1:VB'
      - '<noun> $modal/don''t/doesn''t/didn''t not? [VBZ/VBD/VBG&~VB&~is/was/were] -> 1:VB'
      - '@let/@make $object [VBZ/VBD/VBG&~VB&~JJ&~NNS] -> 1:VB'
      - '@$takes_to/@$takes_either/going to [VBZ/VBD/VBG&~VB] -> 1:VB'

  infinitive:
    sure:
      - '$subject/$negative/$adverb/$person/NAME @$takes_to&~offer/wish [] <verb> -> to'
      - 'would/''d $subject? like/love/prefer [] <verb> -> to'
      - '$subject/$negative/$adverb @want [] book/order/check/change/call/work/rent/open/return/cancel/live/walk/ask/leave/meet/speak/read/cook/sit (?! $be) (?= WORD) (?! about/of) -> to'
      - '$subject/$negative/$adverb @want/@decide/@hope/@refuse/@promise/@agree/@plan [VBG&~being] (?= $determiner/$object/to/home/there/out) -> to 1:VB'
      - 'would/''d like [VBG] (?= $determiner/$object/to) -> to 1:VB'
      - '@want/@ask/@tell/@allow/@invite me/him/us/them [] VB&~NN&~JJ&~RB&~VBD -> to'
      - '$subject @want [that] [you] VB -> you to'
    likely:
      - '@$takes_to/@$takes_either&~=N [] VB&~RB&~JJ (?! $be) -> to'
      - '$subject $adverb? have/has/had [] go/buy/take/wait/work/leave/pay/get/make/study/do/be/say -> to'
      - '$be going [] <verb> -> to'
      - '@$takes_object_to $object [] <verb> -> to'
      - '$be $degree? JJ/able (for $object)? [] <verb> -> to'
      - '(@$asking $object? how/where/what | time/nice/glad/enough) [] VB&~NN&~JJ&~RB&~VBD/do <object> -> to'
      - '@go/@come WORD&~for{0,4} [for] [<verb>] -> to 2'
      - '$be here [for] [<verb>] -> to 2'
      - '@$takes_to&~=N [VBG&~NN] -> to 1:VB'
      - '@want [that] [i/he/she/we/they] [VB/VBZ] -> me to 3:VB | him to 3:VB | her to 3:VB | us to 3:VB | them to 3:VB'

  gerund:
    sure:
      - '$subject/$negative/$adverb/$person/$have/$modal @enjoy/@finish/@avoid/@mind/@consider/@suggest/@recommend/@keep/@practise/@practice/@dislike/@quit [to] [VB] -> 2:VBG'
      - '@look/@be? forward to [VB&~NN&~JJ | see/meet/hear/work/visit/go/talk/stay] -> 1:VBG'
      - '(interested in | good/bad at | thanks/you for | instead of | without | tired/afraid of | how/what/@think about | before/after) [VB&~NN&~JJ&~RB&~VBD/like] -> 1:VBG'
      - 'would/do you mind [VB&~JJ&~RB] <object> -> 1:VBG'
      - '$subject/$negative/$adverb @enjoy/@finish/@avoid [<verb>] -> 1:VBG'
      - 'hobby/hobbies is/are [VB&~VBD] <noun> -> 1:VBG'
      - '$be not? $adverb? worth [to] [VB] -> 2:VBG'
      - '@have difficulty/trouble [to] [VB] -> 2:VBG'
    likely:
      - '$preposition&~to [<verb>] -> 1:VBG'
      - '(interested in | good/bad at | thanks/you for | forward to | $be used to) [VB] -> 1:VBG'
      - '@$takes_ing/@stop&~=N [VB&~JJ&~RB&~VBD] -> 1:VBG'
      - '@spend WORD&~=V{1,4} [to] [VB] -> 2:VBG'
      - '@like/@love/@hate&~=PR [<verb>] -> 1:VBG'
      - '<opening> [<verb>] <noun>{0,2} is $degree? JJ/$possessive -> 1:VBG'
      - 'i/we @miss [to] [VB] -> 2:VBG'
      - '$be  tired/sick [to] [VB] -> of 2:VBG'
      - '@like/@love/@enjoy&~=PR [VB] [and] [VB] -> 1:VBG 2 3:VBG'

  continuous:
    likely:
      - '<clause> <someone> $be not? $adverb? [VB&~VBN/$stative/$liking/like/be&~JJ&~RB&~=N] -> 1:VBG'
      - '<clause> $subject $be not? $adverb? [look/wait/go/work/study/stay/plan/travel/watch/play/try/talk/do/rain/cook] -> 1:VBG'
      - '(<opening> | $wh) am/is/are/was/were $subject [VB&~VBN/$stative/$liking/like&~JJ&~RB] -> 1:VBG'
      - '$have been [VB&~VBN&~JJ&~RB&~=N] -> 1:VBG'

  participle:
    sure:
      - '($subject $have | <opening> $have $subject) not? $adverb? [VBD&~VBN&~VB&~NN&~was/were] -> 1:VBN'
      - '($subject $have never/ever/already/not | <opening> have/has $subject ever) [VB/VBD&~VBN&~JJ&~RB&~was/were/be] -> 1:VBN'
      - '$subject haven''t/hasn''t [VB&~VBN&~NN&~JJ&~RB] -> 1:VBN'
    likely:
      - '($subject $have | <opening> $have $subject) not? $adverb? [VB&~VBN&~JJ&~RB] -> 1:VBN'
      - '$be/be/been/@get not? $adverb? [VB/VBD&~VBN&~RB/like/was/were&~JJ&~=N] (?= by/in/at/on/for/to/from/with/about | PUNCT) -> 1:VBN'
      - '$be $degree? [interest/worry/surprise/tire/bore/excite/marry/confuse/scare/satisfy/close/finish] (?= $preposition | PUNCT) -> 1:VBN'

  missing_be:
    sure:
      - '<start> i [] $adverb? not? ($degree $state/$feeling_ed <end> | $state/$feeling_ed&~VB (?! $determiner/$object) | from NAME | a/an <adjectives> NN | NUMBER years old | $degree JJ&~VB | going/looking/waiting/working/studying/staying/trying) -> am'
      - '<start> he/she [] $adverb? not? ($degree $state | $state&~VB | from NAME | a/an/$possessive <adjectives> NN | NUMBER years old | $degree JJ&~VB&~RB | JJR than | VBG) (?! WORD{0,6} ASK) -> is'
      - '<start> we/they [] $adverb? not? ($degree $state | $state&~VB | from NAME | $degree JJ&~VB&~RB | VBG) (?! WORD{0,6} ASK) -> are'
      - '<start> it [] $adverb? not? ($degree JJ&~VB&~RB | raining/snowing) (?! WORD{0,6} ASK) -> is'
      - '<start> $possessive name [] NAME{1,3} <end> -> is'
      - '$subject will/''ll/won''t/must/should [] $degree? $state&~VB&~RB <end> -> be'
      - 'sorry for [] late <end> -> being'
      - '<start> i/he/she [] born in/on -> was'
      - '<start> we/they [] born in/on -> were'
      - '<opening> (where/when) [] you born -> were'
    likely:
      - '<start> (<the_thing> | this/that/it/you/we/they/he/she/i) [] $adverb? not? (very/too/so JJ | $degree JJ&~VB) (?! <noun>) (?! WORD{0,6} ASK) -> is | are | am | was'
      - '<start> (this/that/it/he/she/we/they/i | $possessive/this <noun>) [] not? JJ/JJR&~VB&~VBD&~RB&~NN (PUNCT&~ASK | $preposition/than/today) -> is | are | am'
      - '<start> (this/it/he/she) [] a/an/the/$possessive <adjectives> <noun> (?! WORD{0,6} ASK) -> is'
      - '<start> (he/she/we/they/i | <one_person>) [] not? at/in/from $determiner? <noun> PUNCT&~ASK -> is | are | am'
      - '<start> <one_person> [] (VBG | a/an <adjectives> $job | NUMBER years old) -> is'
      - '<opening> (where/what/who | how much/old) [] (the/$possessive <adjectives> NN/NNS&~=V{1,2} | it/this/that/he/she) PUNCT -> is | are'
      - '<opening> (where/what/why/how old?) [] you/they/we (from/VBG/PUNCT) -> are'
      - '<start> there [] (a/an/many/some/no/MANY) <adjectives> <noun> -> is | are'
      - '$subject $modal not? [] $degree? JJ&~VB&~RB (PUNCT | $preposition) -> be'
      - '@want/@need/@like to [] (a/an <adjectives> $job | JJ&~VB&~NN&~RB <end>) -> be'
      - '<opening> how many NNS [] in/at $determiner NN ASK -> are there'

  extra_be:
    sure:
      - '<clause> $not_third [am/are/''m/''re] $adverb? agree/disagree/think/want/know/need/have/understand/hope/believe/prefer -> _'
      - '<clause> i/we/they [am/are/''m] $adverb? (come from | live in | like VBG/to | love) -> _'
      - '<clause> he/she/it/this/that [is] $adverb? VBZ&~NNS&~is/was -> _'
      - '<clause> he/she/it/this/that [is/''s] [$adverb?] [agree/disagree/depend/belong/want/have/know] -> 2 3:VBZ'
      - '<clause> (it/this/that/what/accident) [was/is] happened/occurred -> _'
      - '<clause> $subject [was/were/am/is/are] went/came/died/arrived/happened/ate/saw/took -> _'
      - '<start> it/that/he/she [''s] depends -> _'
    likely:
      - '<clause> $not_third [am/are/''m/''re] $adverb? VB&~VBN&~JJ&~RB/like -> _'
      - '<clause> <someone> [is] $adverb? VBZ&~is/was -> _'
      - '<clause> he/she/it [is] [VB&~VBN&~JJ&~RB/like&~=N] -> 2:VBZ'
      - '$modal [be] VB&~VBN&~JJ&~RB/like&~NN -> _'
      - '<clause> i/we/they [am/are/''m] really/also/very like/love $determiner/NN/NNS/it -> _'
      - '<clause> i [am/''m] like NN/NNS&~$person <end> -> _'

  be_not_have:
    sure:
      - 'i [have] NUMBER (years old | years PUNCT&~, | years and) -> am'
      - '<one_person> [has/have] NUMBER years old -> is'
      - 'you/we/they [have] NUMBER years old -> are'
      - 'i [have] (hungry/thirsty/afraid/sleepy/lucky) <end> -> am'
      - 'i [have hunger] <end> -> am hungry'
      - '<opening> how [many years do you have] PUNCT -> old are you'

  there_be:
    sure:
      - '<start> there $adverb? [have/has] (many/several/MANY | a few | (a lot of | lots of | some/no/any)? JJ? NNS&~NN) -> are'
      - '<start> there $adverb? [have/has] (a/an/one/much/some/no) (?! (lot of | few)? JJ? NNS&~NN) -> is'
      - '<start> there will [have] (?! VBN/to) -> be'
    likely:
      - 'there $adverb? [have/has] (?! not? $adverb? VBN/to) -> is | are'
      - '<start> there [had] (?! not? $adverb? VBN/to) -> was | were'
      - '<opening> [here have/has] (?! VBN/to) -> there is | there are'
      - '<opening> in/on/at/near $determiner? <adjectives> <noun> ,? [have/has] a/an/many/some/MANY/no -> there is | there are'
      - '<opening> [do/does there have] -> is there | are there'

  missing_pronoun:
    likely:
      - '(START | , | but/because/so | @think) ($opener{0,2} | for me) ,? [] is/was not? $degree? JJ/raining/a/an/ok/okay&~NAME (?! WORD{0,12} ASK) -> it'
      - '<start> i/we $do? $adverb? @like/@love/@enjoy/@hate [] (very much | a lot | so much) PUNCT -> it'

  pronoun:
    sure:
      - '<start> [me] am/like/want/have/think/need/was -> I'
      - '<start> [him] is/was/has/VBZ&~NNS -> he'
      - '<start> [her] is/was/has -> she'
      - '<start> [them] are/were/have -> they'
      - '(with/for/to/from/@give/@tell/@help/@call/@ask/@love/@meet) [i] PUNCT -> me'
      - '(with/for/to/from/@give/@tell/@help/@call/@ask/@love/@like/@meet/@see) [he] PUNCT -> him'
      - '(with/for/to/from/@give/@tell/@help/@call/@ask/@love/@like/@meet/@see) [she] PUNCT -> her'
      - '(with/for/to/from/@give/@tell/@help/@call/@ask/@love/@like/@meet/@see) [they] PUNCT -> them'
      - '(with/for/to/from/@give/@tell/@help/@call/@ask) [we] PUNCT -> us'
      - '($be | friend of) [my] PUNCT -> mine'
      - 'a friend of [me] -> mine'
    likely:
      - '<start> [he/she/they/we/i/you/me/him] name/$person&~VB is/was/VBZ -> his | her | their | our | my | your'
      - '$be/$preposition [you] favourite/favorite/name/opinion -> your'

  double_subject:
    likely:
      - '<opening> <one_person> [he/she] VBZ/is/was -> _'
      - '<start> (everything/nothing/this | <one_thing> | VBG <noun>?) [it] is/was/VBZ -> _'
      - '<start> (everything/nothing/this | <one_thing> | VBG <noun>?) [it ''s] -> is'

  relative:
    likely:
      - '$person/$job/people&~dog/cat [which] VB/VBZ/VBD -> who'
      - '(everything/all/something | the/a NN&~=V) [what] $subject -> that'

  possessive:
    likely:
      - '$possessive $person [] name/birthday/house/car/room/phone/job/home/bag/book/wedding/office (?! $determiner/$object) -> ''s'

  negation:
    sure:
      - '<clause> $not_third $adverb? [no/not] (<verb> | like/want/need/know/understand/think/work) -> don''t'
      - '<clause> (<one_person> | it) $adverb? [no/not] [<verb> | like/want/need/know/work | VBZ&~NNS&~is/was | likes/wants/works] -> doesn''t 2:VB'
      - '<clause> $subject [no/not] [VBD&~VBN&~VB&~was/were] -> didn''t 2:VB'
      - '<clause> $not_third [am/are/''m/''re not] agree/know/understand/want/have/need/think -> don''t'
      - '<clause> i [am/''m not] like (VBG | to | NNS <end>) -> don''t'
      - '<clause> <one_person> [is not | isn''t] agree/know/understand/want/have/need -> doesn''t'
      - '$subject [no/not/don''t/doesn''t] [can] -> can''t'
      - '$subject [no/not/don''t/doesn''t] [will/should/must/could/am/is/are] -> 2 not'
      - '$subject $modal [no] VB -> not'
      - '$subject [not] [am/is/are] -> 2 1'
    likely:
      - '<clause> <the_thing> [no/not] [VB/VBZ&~JJ&~RB&~is/was] -> doesn''t 2:VB | don''t 2:VB'
      - '<clause> <someone> [is not | isn''t] [work] <end> -> doesn''t work'
      - '<clause> $subject [no/not] [VBD&~VB&~JJ&~was/were] -> didn''t 2:VB'
      - '$subject $be [no] $degree&~so JJ <end> -> not'

  no_not:
    sure:
      - '$subject have/has [not] money/time/idea/friends/choice/experience <end> -> no'

  double_negative:
    sure:
      - '$subject $negative&~not/isn''t/wasn''t WORD&~$joiner/say/said/for/take/and{1,2} [nothing] -> anything'
      - '$subject $negative&~not WORD&~$joiner/and{1,2} [nobody | no one] (?! VBZ/VBD/$modal) -> anybody'
      - '$subject $negative&~not WORD&~$joiner/and{1,2} [nowhere] -> anywhere'
      - '$subject ($negative&~not | $do not) have/want/need/see/get/got/buy/eat/know [no] <noun> -> any'
      - '$subject ($do not) WORD [nothing] -> anything'
      - '$subject don''t/doesn''t/didn''t/can''t/haven''t/won''t [never] -> ever'

  question_form:
    sure:
      - '<opening> (what/where/why/when/how | how much/many/long/often NN/NNS? | what/which NN | what kind of <noun>) [] $not_third $adverb? VB&~VBD/be/VBN (?! WORD{0,9} ,? $be/$subject/$modal) WORD{0,9} ASK -> do'
      - '<opening> (what/where/why/when/how | how much/many/long/often NN/NNS? | what time) [] [he/she/it/this/that] [VBZ/VB&~VBD/is/was/be/am/are] (?! WORD{0,9} ,? $be/$subject/$modal) WORD{0,9} ASK -> does 2 3:VB'
      - '<opening> (what/where/why/when/how | what time) [] [$subject] [VBD&~VB/was/were/had] (?! WORD{0,9} ,? $be/$subject/$modal/VBD) WORD{0,9} ASK -> did 2 3:VB'
      - '<opening> (what/where/why/when/how)? [are] you/they/we agree/know/want/have/need/understand/speak/think/live -> do'
      - '<opening> [is] he/she/it agree/know/want/have/need/understand/speak -> does'
      - '<opening> [do] you $degree? $state/from&~right/fine (?! <noun>) -> are'
      - '<opening> where [do] you from -> are'
      - '<opening> what [means] [WORD{1,3}] ASK -> does 2 mean'
      - '<opening> how much [costs/cost] [it/this/that | <one_thing>] ASK -> does 2 cost'
      - '<opening> how [to] say/spell/pronounce WORD{0,8} ASK -> do you'
      - '<opening> where [are] you/they come from -> do'
      - '<opening> where [is] he/she come from -> does'
    likely:
      - '<opening> (what/where/why/when/how | how much/long/often | what time) [] [<the_thing>] [VBZ/VB&~is/was/be/am/are] WORD{0,7} ASK -> does 2 3:VB | do 2 3:VB'
      - '<opening> (what/where/why/when/how) [] you/they/we VB&~be <past_ahead> -> did'
      - '<opening> [are] you/they like (?= VBG/to/NNS/NN/it) -> do'
      - '<opening> $wh? [do/does] $subject VBG -> are | is'
      - '<opening> why [] [$subject] [no/not] VB -> don''t 2 | doesn''t 2 | didn''t 2'
      - '<opening> how [to] VB WORD{0,8} ASK -> do I'

  question_order:
    sure:
      - '<opening> (what/where/why/when/how/who | how much/many/long/old/far NN/NNS? | what time) [$subject] [$modal/am/is/are/was/were/don''t/doesn''t/didn''t/isn''t/aren''t&~''ll] (?! WORD{0,9} ,? is/was/$subject/$modal) WORD{0,9} ASK -> 2 1'
      - '<opening> [do/does/is/are] [$subject] [can] VB -> 3 2'
    likely:
      - '<opening> (what/where/why/when/how/who | how much/long/old/far | what time) [<the_thing> | this/that/there] [$modal/is/are/was/were/don''t/doesn''t/didn''t] WORD{0,7} ASK -> 2 1'
      - '<opening> (what/where/why | how long/many NNS?) [$subject] [have/has] VBN WORD{0,7} ASK -> 2 1'
      - '<opening> what/where/why/when [$subject] [did] VB -> 2 1'

  indirect_question:
    sure:
      - '@$asking&~see/say $object? (where/what/when/who/why/how | how much/long/far/old | what time) [is/are/was/were] [<the_thing>] <end> -> 2 1'
      - '@$asking&~see/say $object? (where/what/when/who/why/how | how much/long/far/old | what time) [is/are/was/were/am] [$subject] (?! VBZ/VBD/$modal/VB&~JJ) -> 2 1'
      - '@$asking&~see/say $object? (where/what/when/who/why/how | how much/long/many NNS? | what time) [$modal&~''ll] [$subject] VB -> 2 1'
      - '@$asking&~see/say $object? (where/what/when/who/why/how | how much/long/many NNS? | what time) [do] [$not_third] VB -> 2'
      - '@$asking&~see/say $object? (where/what/when/who/why/how | how much/long/many NNS? | what time) [does] [$third/this/that | <the_thing>] [VB] (?! VB&~NN) -> 2 3:VBZ'
      - '@$asking&~see/say $object? (where/what/when/who/why/how | what time) [did] [<someone>] [VB] -> 2 3:VBD'
    likely:
      - '@$asking $object? (where/what/when/who | how much/far | what time) [is/are/was/were] [<the_thing> | this/that] <end> -> 2 1'
      - '@$asking $object? (where/what/when/who/why/how | what time) [$modal/do] [<the_thing>] VB -> 2 1 | 2'
      - '@know/@wonder/@ask/@tell $object? [is/are] [there] -> if 2 1'

  question_tag:
    sure:
      - 'START you are/''re WORD&~it/this/that{1,6} , [isn''t it] ASK -> aren''t you'
      - 'START you VB&~@$saying/be/have/VBD WORD&~it/this/that&~=V{1,6} , [isn''t it] ASK -> don''t you'

  question_word:
    sure:
      - '<opening> [how] do/did you think (about/of) -> what'
      - '<opening> [how] do you call (this/that/it) (in | PUNCT) -> what'
      - '<opening> [how] $be/does/do WORD{1,3} (look like | called) PUNCT -> what'
      - '<opening> [how] is/''s the weather like -> what'
      - '<opening> [how] is/''s your name (?! VBN) -> what'

  word_order:
    sure:
      - '@like/@love/@enjoy [very much] [<thing> | $object] <end> -> 2 1'
      - '<start> $subject [VB/VBZ/VBD&~$be/$have/$do/be] [always/usually/never/often] (?= $determiner/to/NN/NNS) -> 2 1'
      - '<start> $subject [always/usually/never/often] [am/is/are] JJ/late -> 2 1'
      - '$be not? [enough] [=AJ] (?! <noun>) -> 2 1'
      - '@speak [very? well] [$language] -> 2 1'
      - '@turn/@pick/@put/@take/@try/@switch/@wake/@give/@throw [on/off/up/away/back] [it/them/me/him] <end> -> 2 1'
      - '<start> i [with $possessive NN/NNS] [VB/VBD] [to $determiner? NN | VBG] <end> -> 2 3 1'
    likely:
      - '@have/@want/@like/a/an $article? [NN&~JJ] [red/blue/green/black/white/yellow/big/small/new/beautiful] <end> -> 2 1'
      - '@want/@need/@eat/@buy/@drink/@like [JJ&~NN&~VB] [something/anything] -> 2 1'
      - '<start> $subject [every day/week/morning/year | yesterday/tomorrow] [VB/VBZ/VBD WORD&~$joiner{1,5}] PUNCT -> 2 1'

  ago:
    sure:
      - '$subject VBD WORD&~$joiner{0,4} [before] [MANY @$unit&~times] <end> -> 2 ago'

  comparative:
    sure:
      - '~no/any/some/NUMBER/few/$article [more] JJR&~NN/later/earlier/further (?! <noun>) -> _'
      - '[more] better/worse/cheaper/bigger/easier/faster/older/smaller/taller/happier <end> -> _'
      - '$be/much/@look/@feel/@get [more] [SHORT_ADJECTIVE] (?= than | PUNCT | $joiner) (?! than JJ&~NN) -> 2:JJR'
      - '(JJR | more/less JJ) [that/then/as/from] (?= $object/i/he/she/we/they/mine/yours/NAME | $determiner <adjectives> NN/NNS/one) WORD{1,4} <end> -> than'
      - '$be not? [SHORT_ADJECTIVE&~other/different] than -> 1:JJR'
      - '$be not? [] LONG_ADJECTIVE&~different than -> more'
    likely:
      - '[more] [SHORT_ADJECTIVE] (?! and/NNS/$uncountable) -> 2:JJR'
      - '[more] JJR -> _'

  equal_comparison:
    sure:
      - 'as JJ/RB&~JJR [than] -> as'
      - 'the same NN? [than/like/with] $object/mine/yours/$possessive/the/this -> as'
      - 'as [JJR&~RB] as -> 1:JJ'

  superlative:
    sure:
      - 'the/$possessive [most] JJS -> _'
      - 'the/$possessive [most] [SHORT_ADJECTIVE] (?! and) -> 2:JJS'
      - '$be [] JJS&~most/least/best (in/of the/$possessive/all) -> the'
    likely:
      - 'the [JJR] NN? (in/of the/$possessive/all | $subject have/''ve ever) -> 1:JJS'
      - 'the [more] LONG_ADJECTIVE NN? (in the/$possessive | $subject have/''ve ever) -> most'

  ed_ing:
    sure:
      - '$be/@feel/@get not? $adverb? $degree? [interesting] in (?! $determiner? JJ? way/ways/itself/parts/places/general) -> interested'
      - '(i/we $be/@feel/@get | <someone> @feel) not? $adverb? $degree? (a bit/little)? [$feeling_ing&~relaxing/amazing/worrying] (?! <noun> | $object/$determiner) -> 1:VBN'
      - '(i/we $be/@feel/@get) not? $degree? [boring/exciting/confusing/tiring] (?= PUNCT | about/with/today/now) -> 1:VBN'
      - '(movie/film/book/lesson/class/story/trip/game/job/news/show/party/journey/lecture/it) $be not? $adverb? $degree? [$feeling_ed&~tired] (?! by/with/in/about) -> 1:VBG'
      - '$possessive/the/this job/work/trip/journey/flight $be not? $degree? [tired] <end> -> tiring'
    likely:
      - '$subject&~it/you $be not? $degree? [$feeling_ing] (?= about/with/by/at/of/to/that) -> 1:VBN'
      - '$be you [$feeling_ing] (?= about/in/with/of | PUNCT) -> 1:VBN'
      - '(this/that | $determiner NN&~$person/$job/$group) $be not? $degree? [$feeling_ed] <end> -> 1:VBG'
      - 'a/an $degree? [$feeling_ed] NN&~$person/$job/$group/look/face/voice -> 1:VBG'
      - '(job/work/trip/day/journey/it) $be not? $degree? [tired] <end> -> tiring'

  adverb:
    sure:
      - '@speak/@sing/@play/@cook/@dance/@drive/@swim/@write $language/$sport/the? piano/guitar? very/so/really/quite [good] <end> -> well'
      - '@speak $language [good] <end> -> well'
    likely:
      - '@speak/@sing/@drive/@walk/@talk/@write/@run/@listen/@read/@dance $language? $degree/more? [JJ&~RB&~NN&~VB/$language] <end> -> 1:RB'
      - '@speak/@talk more [slow/clear] -> 1:RB'
      - '@taste/@smell/@sound/@look $degree? [well/badly/beautifully/wonderfully/nicely/deliciously] <end> -> good | 1:JJ'

  hard_hardly:
    sure:
      - '@work/@study/@try very/so? [hardly] <end> -> hard'

  word_form:
    sure:
      - 'i/he/she $be [china] <end> -> Chinese'
      - 'for $possessive [healthy] <end> -> health'
      - '$be not? very/too/so [NN&~JJ&~RB&~VBN/fun] <end> -> 1:ADJECTIVE'

  very_verb:
    sure:
      - '$subject/$person/$negative/also/NAME [very] @$liking&~VBG (?! by/in) -> really'
    likely:
      - '$subject [very] VB/VBZ&~JJ&~RB -> really'

  double_conjunction:
    sure:
      - '<opening> even? although/though WORD&~but{2,16} , [but] -> _'
      - '<opening> even? although/though WORD&~but/not{2,16} [but] $subject/$determiner -> ,'
      - 'START $opener? because/since <someone> WORD&~so{1,14} , [so] $subject/$determiner -> _'
      - 'START $opener? because <someone> WORD&~so{1,14} [so] $subject -> ,'

  preposition:
    sure:
      - '@depend [of/from/in] (?! course) -> on'
      - '$be/@get married [with] (?! NUMBER/no/a? JJ? children/kids/child/kid/baby/son/sons/daughter/daughters/family/ring/NUMBER) -> to'
      - 'interested [on/at/about/for/with/of] -> in'
      - '$be not? $degree? good/bad [in/on] ($sport/$language/math/maths/VBG&~morning) -> at'
      - 'afraid/scared [from] -> of'
      - 'proud [for/with/about] -> of'
      - '@arrive [to] $country/NAME -> in | at'
      - '@arrive [to] the/a/$possessive/work/school -> at'
      - '@listen [at] the/$possessive? music/radio/song/songs -> to'
      - '@go/@come/@travel/@get/school/work/there/here [by] foot/feet -> on'
      - '@go/@come/@travel/school/work/there/here [with/in/on] $transport&~air <end> -> by'
      - 'responsible [of] -> for'
      - 'similar [with/as] -> to'
      - 'different [with/of] (?! $object) -> from'
      - 'allergic [of/with/for/from] -> to'
      - 'famous [of] -> for'
      - 'full [with] -> of'
      - '@consist [in/from/with] NUMBER -> of'
      - '@belong [for/of] -> to'
      - 'welcome [in/at] NAME <end> -> to'
      - '@see/@watch/@read/@find WORD{0,4} [in] (tv/television | the internet) <after_noun> -> on'
      - '@live [at/on] $country <end> -> in'
      - '@go/@travel/@move [in/at] $country <end> -> to'
      - '$have ever/never? $subject? ever? been [in] $country (before/twice/once) -> to'
      - '@spend WORD{1,4} money [for] -> on'
      - '@congratulate $object [for] -> on'
      - '@take care [about/for] -> of'
      - 'based [in/of] a/the true/real -> on'
      - '@stay [in] home <after_noun> -> at'
    likely:
      - '@wait [to] $object/$determiner -> for'
      - 'angry [on/to/of] $object/$possessive -> with'
      - 'worried [for/of/on] the/$possessive/it -> about'
      - '@think [in/on] $object/VBG -> about'
      - '@dream [with] -> about'
      - '@laugh [to/on/of] $object -> at'
      - '@look [to/on] me/him/her/this/that/the -> at'
      - '@go [at/in] the? $place/school/work/bed/university -> to'
      - 'good/bad/important [to] $possessive/the? health -> for'
      - '@say/@explain WORD? [for/at] $object -> to'
      - '@pay attention [on/at/in] -> to'
      - '@help $object [for/in/on] $possessive/the/this -> with'
      - '@get/@be [in/into] the bus/train/plane -> on'
      - '[in] the ORDINAL/first/second/third/ground/top floor -> on'
      - '[in] the phone/wall/menu/internet <after_noun> -> on'
      - 'based [in/of/at] a/the JJ? book/novel/story/film/movie/game -> on'
      - '(<start> | $be) the? same [to/with] me PUNCT -> for'
      - '@watch/@see/@find/@stream/@post/@listen/available WORD{0,3} [in] $platform -> on'
      - '$be/who/what/people/man/woman [on] the/this picture/photo <after_noun> -> in'
      - '@prefer WORD{1,3} [than] NN/NNS/VBG -> to'

  time_preposition:
    sure:
      - '[in/at] $weekday (?! ''s/NN&~$daypart/night) -> on'
      - '~@check/@come/@hand/@move/@fly [in/at] $month (ORDINAL/NUMBER&~YEAR) -> on'
      - '~@decide/@agree/@count/@depend/based/@focus/@plan/@look/@settle [on/at] $month&NAME (?! ORDINAL/NUMBER/the/first/second/third/=ORD | <noun>) -> in'
      - 'born/$be/VBD [on/at] YEAR <end> -> in'
      - '~@check/@come/@get/@go/@hand/@turn/@put/@log/@move/@fly [in/on] (CLOCK | NUMBER o''clock/am/pm/a.m./p.m. | noon/midnight) <after_noun> -> at'
      - '[on/at] the $daypart <end> -> in'
      - '~@check/@come/@stay/late/@sleep/$determiner [in/on] night <end> -> at'
      - '[at/on] $season <end> -> in'
      - '[since] <length> (?! ago) -> for'
      - '[during] MANY/a/an @$unit <end> -> for'
      - '$have WORD{1,6} [from/for] (PAST_YEAR | last week/month/year) <end> -> since'
      - '[in] $possessive birthday <after_noun> -> on'

  preposition_missing:
    sure:
      - '@listen&~=N [] ($object&~you/it | music/songs/radio | the/$possessive/this/some <noun> <end> | $language/pop/rock <noun>) -> to'
      - '@wait&~=N [] (me/him/us/them | you PUNCT/here/at/outside | the/a/my bus/train/taxi/friend/flight) -> for'
      - '$subject/to/$modal/$adverb/$be @go [] (school/work/bed/university/college/church/$country | the/a $place) <after_noun> -> to'
      - '@explain/@describe [] me/us/him/them (?= how/why/what/where/PUNCT) -> to'
      - '@explain/@describe [me/us/him/them] [$determiner NN/NNS{0,2}] <end> -> 2 to 1'
      - '@arrive [] the/$possessive NN? $place/school/gate -> at'
      - '@arrive [] $country <after_noun> -> in'
      - '$subject/to @live [] $country <after_noun> -> in'
      - '@depend [] the/$possessive/you/it <noun>? <end> -> on'
      - '$have ever/never? $subject? ever? been [] $country <after_noun> -> to'
      - '$be not? $degree? interested [] (NN/NNS/VBG/the/it) -> in'
      - '@agree [] me/you/him/them <end> -> with'
      - '@take care [] $object/$possessive/yourself -> of'
      - '$subject/to/$modal @reply/@talk/@speak [] me/him/them/us/you <end> -> to'
      - '$subject/to/$modal @pay [] the/my ticket/tickets/meal/dinner/room/coffee/food <after_noun> -> for'
    likely:
      - '@look&~=N [] $object/$determiner -> at | for'
      - '@wait/@apply/@search&~=N [] $object/$determiner&~a/an/another -> for'
      - '@pay/@ask&~=N [] the/a/this/it/my (PUNCT | ticket/tickets/meal/dinner/room/coffee/food/help) -> for'
      - '@go/@travel/@fly [] NAME/the/a/$possessive -> to'
      - '@think/@worry/@talk/@care [] $object/$determiner <noun>? <end> -> about | of'
      - '@stay/@live/@work [] a/the/this <adjectives> <noun> -> in | at'
      - 'afraid/proud/tired/full/lot/kind/cup/glass/bottle/piece/couple/because/instead [] NN/NNS&~=V <end> -> of'

  preposition_extra:
    sure:
      - '@discuss/@mention/@emphasize/@emphasise [about/on] $determiner/$object/NN/NNS&~monday -> _'
      - '$subject/to/$modal/please/$adverb/$do @contact/@marry [with/to] $object/$determiner/NAME -> _'
      - '@go/@come/@get/@arrive/@return/@drive/@walk/back/been [to] home/there/here/abroad/downstairs/upstairs/outside <after_noun> -> _'
      - '@go [to] shopping/swimming/fishing/hiking <end> -> _'
      - '$subject/to/$modal/please/$adverb @tell/@ask/@call/@phone/@answer/@thank/@help/@visit [to] me/him/us/them/you/$possessive -> _'
      - '$subject/to/$modal @visit/@attend/@enter/@reach [to/in/into] $country/the/a (?! agreement/contract/discussion/needs/details/matter) -> _'
      - '~@check/@come/@move/@go/@work/@decide/@plan/@hand/@put/@turn/@get/@count/@look/$be/@stay/@fly/@log [in/on/at] (tomorrow/yesterday | next/last week/month/year/weekend/night | every day/week/morning/year) (?! ''s) -> _'
      - 'despite [of] -> _'
      - '$subject/to/$modal/please/$do @answer [to/on] the/my/this/your question/questions/phone/email -> _'
      - '@go [to] [shopping/swimming/fishing/hiking/skiing/camping/jogging/sightseeing] <after_noun> -> 2'
    likely:
      - '@$no_preposition&~=N/VBN [to/with/about/at] $determiner/$object/NAME -> _'
      - '[in/at] this $daypart/week/weekend <end> -> _'
      - 'near [from/of] -> _'
      - '$subject @lack [of] -> _'

  word_choice:
    sure:
      - '[@open] the/a/$possessive? air? $appliance <after_noun> (?! JJ) -> turn:1 on'
      - '[@close] the/a/$possessive? air? $appliance <after_noun> (?! JJ) -> turn:1 off'
      - '[@eat] $determiner/NUMBER? JJ/NN? $medicine <after_noun> -> take:1'
      - '[@drink] $determiner/NUMBER? pill/pills/tablet/tablets -> take:1'
      - '[@make] $possessive/the/some? homework/housework/exercise/exercises/sport/sports/research/shopping/laundry/dishes (?! <noun> | JJ/JJR/more/less/VB) -> do:1'
      - '[@write] $possessive homework <end> -> do:1'
      - '$subject/to/$adverb/$negative/$modal/$have [@do] (a/an/some/many/any/the/MANY | a lot of)? JJ? mistake/mistakes/decision/progress/noise/effort/appointment/reservation <after_noun> (?! VB) -> make:1'
      - '[@make] a/some/many? photo/photos <after_noun> -> take:1'
      - '[@make] a party <after_noun> -> have:1'
      - '[@make/@do] a shower/nap <after_noun> -> take:1'
      - '[@make] $object? a question -> ask:1'
      - '[@make] a JJ? dream <end> -> have:1'
      - '[@say] me/us/him/them (?= that/the/a/your/about/$wh/$subject/to/if) -> tell:1'
      - '[@say] (the truth | a lie/story/joke) <end> -> tell:1'
      - '$subject/$modal/$negative/to [@say/@talk] $language <after_noun> (?! $be/JJ) -> speak:1'
      - '[@look/@see] (tv/television) <after_noun> -> watch:1'
      - '[@look/@watch] a/the? book/books/newspaper/newspapers <after_noun> (?! $be/up) -> read:1'
      - '[@look] a movie/film <after_noun> -> watch:1'
      - '[@hear] music (every/when/while) -> listen:1 to'
      - '$subject [@lose] the/$possessive last? bus/train/flight <after_noun> -> miss:1'
      - '[@play] (the/$possessive phone | computer) <end> -> use:1 | play:1 on'
      - '[big] rain/snow <after_noun> -> heavy'
      - 'rain/snow/traffic $be $degree? [big] <end> -> heavy'
      - 'price/prices/rent/salary $be $degree? [expensive] <end> -> high'
      - 'price/prices/salary $be $degree? [cheap] <end> -> low'
      - '(he/she/i | <one_person>) $be $degree [high] <end> -> tall'
      - '$subject $be/$do? $negative (WORD&~$joiner/i/he/she/we/they/and/to&~@$saying){1,4} ,? [too] PUNCT -> either'
      - '[@learn] some/more/much/new? knowledge -> gain:1'
      - '$subject [@win] money/salary (every/at/from) -> earn:1'
      - '@have/@find/@get/@need/for a JJ? [work] (?= PUNCT | in/at/as) -> job'
      - '[yesterday] night <after_noun> -> last'
      - '~$be [today] $daypart <after_noun> -> this'
      - '$subject will/''ll [can] VB -> be able to'
      - 'i [am/''m] headache/fever/toothache <end> -> have a'
      - '<start> [thanks] you (PUNCT | for/very/so) -> thank'
    likely:
      - '[@open] the/$possessive computer/phone <end> -> turn:1 on'
      - '[@close] the/$possessive computer/phone <end> -> turn:1 off'
      - '[@drink] $determiner? medicine -> take:1'
      - '[@tell] that $subject -> say:1'
      - '$subject [@forget] $possessive <noun> at/in/on home/the -> leave:1'
      - '[@take] $meal <end> -> have:1'
      - '[@do] friends with -> make:1'
      - '[@sit] the/a bus/train/plane/subway -> take:1'
      - '[@live] in/at a/the/this/your hotel (for/tonight) -> stay:1'

  age:
    sure:
      - 'i/he/she $be NUMBER years [] PUNCT&~,/'' -> old'

  needless_word:
    sure:
      - '<start> it/that/he/she [''s] is/was -> _'
      - '$subject/to/$modal @return [back] (to/home | PUNCT) -> _'
      - '(START | but/so) i/we have/''ve [ever] VBN (?! WORD{0,9} ASK) -> _'
      - 'i @feel [myself] $degree? good/bad/well/$state <end> -> _'
    likely:
      - '$be the/a <adjectives> NN that/which $subject VBD&~$saying [it] <end> -> _'
      - '$possessive [most] favourite/favorite -> _'

  giving_taking:
    sure:
      - '[@borrow] me/us/him/them $determiner/NUMBER/money -> lend:1'
      - 'can/could/may i [lend] your -> borrow'
      - '[@lend] WORD{1,4} from $object/the/$possessive -> borrow:1'
      - '[@learn] me/us/him (?= $language/how/to/$determiner) -> teach:1'

  spelling:
    likely:
      - '$be/way/much/me/you [to] (much/many/JJ&~VB <end> | much/many) -> too'
      - '<start> [their] is/are/was/were -> there'
      - '[your] (welcome/right PUNCT | a/an/the/not/so/very/going) -> you ''re'
      - '@$saying/$do/$modal $subject? [now] (what/how/where/that/about/any) -> know'
      - '$subject $do/$modal? [thing] (that/it/so/$subject) -> think'
      - '$modal/to/$do [loose] $determiner/weight -> lose'
      - '$modal/''d [of] VBN -> have'
      - '$determiner/some/any JJ? [advise] -> advice'
      - 'are/is the [worse] PUNCT -> worst'
      - '$be [quiet] JJ -> quite'
      - '<start> $subject [fell] $degree? JJ&~ill/asleep/sick/silent/short -> feel'
      - '<clause> [sometime] ,? $subject VB/VBZ -> sometimes'
      - 'me [to] PUNCT -> too'
