# How to make each English sound, by ARPAbet symbol. Model-written.
# `instead` holds tips for the confusions typical of Mandarin speakers, by the sound that came out.
# In each pair the first word has the sound, and the scorer must mark the second down when it is said instead.
TH:
  example: think
  tip: {en: "Rest your tongue tip lightly between your teeth and blow, with no voice.", zh: 舌尖轻放在上下齿之间，只送气，声带不振动。}
  pairs: [think sink, thick sick, mouth mouse, path pass, thank sank, three free]
  instead:
    S: {en: "Your tongue stayed behind your teeth. Let the tip peep out between them, and blow softly.", zh: 舌头还藏在牙齿后面。让舌尖从齿间露出一点，轻轻送气。}
    F: {en: "Keep your lip away from your teeth, and put your tongue tip there instead.", zh: 下唇不要碰牙齿，换成舌尖轻触上齿。}
    T: {en: "Don't stop the air. Let it keep flowing over your tongue, between your teeth.", zh: 不要堵住气流，让气从舌尖和牙齿之间持续流出。}
DH:
  example: this
  tip: {en: "Put your tongue tip lightly between your teeth and hum, so that it tickles.", zh: 舌尖轻放在齿间并让声带振动，舌尖会有点麻。}
  pairs: [they day, then den, breathe breeze, those doze, though low]
  instead:
    D: {en: "Slide your tongue forward to your teeth, and let the air buzz through without a stop.", zh: 舌尖往前伸到齿间，让气流带着声音通过，不要堵住。}
    Z: {en: "Bring your tongue tip out between your teeth, and keep the buzz.", zh: 把舌尖伸到齿间，保持声带振动。}
    L: {en: "Touch your teeth, not the ridge behind them, and let the air buzz over the tip.", zh: 舌尖碰牙齿而不是牙龈，让气流从舌尖上方摩擦而出。}
V:
  example: very
  tip: {en: "Rest your top teeth on your lower lip and hum, like f with your voice on.", zh: 上齿轻放在下唇上并发声，像带声音的 f。}
  pairs: [vest west, vine wine, vet wet, van fan, leave leaf, vote boat]
  instead:
    W: {en: "Don't round your lips. Touch your lower lip with your top teeth, and buzz.", zh: 嘴唇不要收圆。上齿轻触下唇，发出摩擦的嗡嗡声。}
    F: {en: "Your mouth is right. Now switch your voice on, so that your lip tingles.", zh: 口型对了，再让声带振动，下唇会有点麻。}
    B: {en: "Keep your lips apart, with your top teeth on the lower one.", zh: 双唇不要闭合，用上齿轻触下唇。}
W:
  example: west
  tip: {en: "Round your lips as if to whistle, then open them. Your teeth touch nothing.", zh: 像吹口哨一样收圆双唇，再迅速张开，牙齿不碰嘴唇。}
  pairs: [west vest, wine vine, wet vet, wing ring]
  instead:
    V: {en: "Keep your teeth off your lip, and push both lips forward into a small circle.", zh: 牙齿不要碰下唇，双唇向前收成小圆。}
R:
  example: right
  tip: {en: "Pull your tongue back without touching the roof of your mouth, and round your lips a little.", zh: 舌头向后缩，不碰上颚，双唇略微收圆。}
  pairs: [right light, road load, pray play, grass glass, ring wing]
  instead:
    L: {en: "Your tongue touched the top. Curl it back and keep it in the air.", zh: 舌尖碰到上面了。把舌头向后卷，悬空不要碰。}
    W: {en: "Your lips are right. Now lift your tongue and pull it back as well.", zh: 唇形对了，再把舌头抬起并向后缩。}
    ZH: {en: "Lower your tongue a little until the buzz goes. English r is smoother than the r of 日.", zh: 舌头放低一点，直到没有摩擦声。英语的 r 比“日”的声母更柔和。}
L:
  example: light
  tip: {en: "Press your tongue tip behind your top teeth, and let your voice flow round its sides.", zh: 舌尖抵住上齿龈，让声音从舌头两侧流出。}
  pairs: [light right, light night, low no, lead read, fly fry]
  instead:
    R: {en: "Don't curl your tongue. Press its tip firmly behind your top teeth.", zh: 不要卷舌，舌尖用力抵住上齿龈。}
    N: {en: "The air went through your nose. Pinch it shut: l should sound just the same.", zh: 气流进了鼻子。捏住鼻子试试，l 的声音应该不变。}
    OW: {en: "Keep your lips relaxed, and finish with your tongue tip up behind your teeth.", zh: 嘴唇放松不要收圆，结尾时舌尖抵住上齿龈。}
    W: {en: "Use your tongue and not your lips: lift its tip to just behind your top teeth.", zh: 用舌头而不是嘴唇：把舌尖抬到上齿龈。}
N:
  example: night
  tip: {en: "Press your tongue behind your top teeth and hum through your nose.", zh: 舌尖抵住上齿龈，让声音从鼻腔出来。}
  pairs: [night light, no low, thin thing, sun sum]
  instead:
    L: {en: "Seal the sides of your tongue too, so that all the sound goes through your nose.", zh: 舌头两侧也要贴紧，让声音全部从鼻腔出来。}
    NG: {en: "Finish at the front: the tip of your tongue goes up, not the back.", zh: 用前鼻音收尾：抬起的是舌尖，不是舌根。}
NG:
  example: sing
  tip: {en: "Lift the back of your tongue, keep the tip down, and hum through your nose.", zh: 舌根抬起，舌尖放低，声音从鼻腔出来，像“英”的结尾。}
  pairs: [thing thin, wing win, bang ban, sing sin]
  instead:
    N: {en: "Keep your tongue tip down, and close with the back of your tongue.", zh: 舌尖不要抬起，用舌根收尾，发后鼻音。}
M:
  example: time
  tip: {en: "Close your lips and hum, at the end of a word too.", zh: 闭上双唇用鼻腔发声，在词尾也要闭嘴。}
  pairs: [them then, gum gun, mine nine]
  instead:
    N: {en: "Close your lips fully to finish the sound.", zh: 发这个音时双唇要完全闭上。}
S:
  example: see
  tip: {en: "Keep your tongue just behind your teeth, and hiss a thin stream of air.", zh: 舌尖靠近齿龈，送出细细的气流，像“丝”的开头。}
  pairs: [see she, sink think, seat sheet]
  instead:
    SH: {en: "Smile a little, and move your tongue forward for a thinner hiss.", zh: 嘴角微微展开，舌头前移，让气流更细。}
    TH: {en: "Keep your tongue behind your teeth, with the teeth almost closed.", zh: 舌头留在牙齿后面，上下齿几乎合拢。}
Z:
  example: easy
  tip: {en: "Say s and switch your voice on, like a bee.", zh: 发 s 的同时让声带振动，像蜜蜂嗡嗡叫。}
  pairs: [eyes ice, peas peace, plays place]
  instead:
    S: {en: "Add your voice: a hand on your throat should feel it buzz.", zh: 加上声带振动，手放在喉咙上应能感到震动。}
SH:
  example: she
  tip: {en: "Push your lips forward, lift the middle of your tongue, and blow as if to say hush.", zh: 双唇前突，舌面抬起，像让人安静时的“嘘”。}
  pairs: [she see, sheet seat, wash watch, shoe sue]
  instead:
    S: {en: "Round your lips, and draw your tongue a little further back.", zh: 双唇收圆，舌头稍微后移。}
ZH:
  example: usually
  tip: {en: "Say sh and switch your voice on.", zh: 发 sh 的同时让声带振动。}
  pairs: [composure composer, beige base]
  instead:
    R: {en: "Don't curl your tongue. Keep it flat as for sh, and let it buzz.", zh: 不要卷舌。舌位和 sh 一样，带上摩擦的嗡嗡声。}
    SH: {en: "Your mouth is right. Now add your voice.", zh: 口型对了，再加上声带振动。}
    Y: {en: "Raise your tongue until the air buzzes, and push your lips forward.", zh: 舌头再抬高到有摩擦声，双唇前突。}
CH:
  example: chair
  tip: {en: "Start with t and burst into sh, with your lips pushed forward.", zh: 先做 t 的动作，再迅速放开成 sh，双唇前突。}
  pairs: [watch wash, cheap jeep, chair share, catch cash]
  instead:
    SH: {en: "Stop the air with your tongue first, then let it burst.", zh: 先用舌头堵住气流，再让它冲出来。}
JH:
  example: juice
  tip: {en: "Say ch with your voice on, and with your lips pushed forward.", zh: 发 ch 的同时让声带振动，双唇前突。}
  pairs: [jeep cheap, joke choke, jam ham]
  instead:
    CH: {en: "Use less air and more voice.", zh: 少送气，多用声带。}
P:
  example: pay
  tip: {en: "Close your lips and pop them open with a puff of air. Add no vowel after it.", zh: 闭唇后用气流冲开，后面不要带出元音。}
  pairs: [pack back, pea bee, cap cab]
B:
  example: bag
  tip: {en: "Start your voice while your lips are still closed, then open them gently.", zh: 双唇还闭着时就开始发声，再轻轻放开。}
  pairs: [back pack, bee pea, big pig]
  instead:
    P: {en: "Leave out the puff of air, and hold the vowel before it a little longer.", zh: 不要送气，前面的元音稍微拉长。}
T:
  example: tea
  tip: {en: "Tap your tongue tip behind your top teeth and release a little air. Add no vowel after it.", zh: 舌尖轻弹上齿龈并送气，后面不要带出“特”的元音。}
  pairs: [tie die, seat see, bet bed, wait way]
D:
  example: day
  tip: {en: "Tap your tongue tip behind your top teeth with your voice on. Add no vowel after it.", zh: 舌尖轻弹上齿龈并发声，后面不要带出“的”的元音。}
  pairs: [card car, die tie, down town]
  instead:
    T: {en: "Keep it soft, and hold the vowel before it a little longer.", zh: 发得轻一些，前面的元音稍微拉长。}
K:
  example: key
  tip: {en: "Lift the back of your tongue, then release a puff of air. Add no vowel after it.", zh: 舌根抬起再放开送气，后面不要带出“克”的元音。}
  pairs: [coat goat, back bag, like lie]
G:
  example: go
  tip: {en: "Lift the back of your tongue and release it with your voice on.", zh: 舌根抬起，带着声音放开。}
  pairs: [goat coat, bag back, gold cold]
  instead:
    K: {en: "Leave out the puff of air, and hold the vowel before it a little longer.", zh: 不要送气，前面的元音稍微拉长。}
F:
  example: fine
  tip: {en: "Rest your top teeth on your lower lip and blow.", zh: 上齿轻放在下唇上，送气。}
  pairs: [fat hat, fast past, fill hill, free three]
  instead:
    HH: {en: "Bring your lower lip up to your top teeth before you blow.", zh: 送气前先让下唇碰到上齿。}
HH:
  example: hot
  tip: {en: "Just breathe out, as if to mist a mirror. It is softer than the h of 喝.", zh: 像对着镜子哈气一样，比“喝”的声母更轻，没有摩擦。}
  pairs: [hat fat, hold fold, hair fair]
Y:
  example: yes
  tip: {en: "Start from ee, with your tongue high, and glide into the next sound.", zh: 从“衣”的舌位开始，迅速滑向后面的音。}
  pairs: [yet jet, yell well, yet wet]
IY:
  example: see
  tip: {en: "Smile, keep your tongue high, and hold the sound.", zh: 嘴角向两边展开，舌位抬高，声音拉长。}
  pairs: [sheep ship, least list, heat hit, seat set]
  instead:
    IH: {en: "Smile wider, and hold it longer.", zh: 嘴角再展开一些，声音再长一些。}
IH:
  example: sit
  tip: {en: "Relax your lips and drop your jaw a little. Keep it short.", zh: 嘴唇放松，下巴略低，发得短促，介于“衣”和“诶”之间。}
  pairs: [ship sheep, hit heat, list least, bit bet, pin pen, sit set]
  instead:
    IY: {en: "Stop smiling and let your tongue drop a little. It is looser than 衣.", zh: 嘴角不要用力，舌头略放低，比“衣”更松更短。}
EY:
  example: day
  tip: {en: "Start at e as in bed, and glide up to ee.", zh: 从 e 滑向 i，像“诶”，要有滑动。}
  pairs: [late let, pain pen, taste test, main men]
  instead:
    EH: {en: "Keep going: close your jaw and glide up to ee.", zh: 不要停住，下巴合拢，滑向“衣”。}
    IY: {en: "Start with your mouth more open, then close it.", zh: 开头嘴张大一些，再慢慢合拢。}
EH:
  example: bed
  tip: {en: "Open your mouth about one finger wide. Keep it short and still.", zh: 嘴张开约一指宽，发得短促，口型不要滑动。}
  pairs: [let late, men man, said sad, test taste]
  instead:
    AE: {en: "Close your jaw a little, and keep it short.", zh: 下巴收一点，发得短一些。}
    EY: {en: "Hold your mouth still, with no glide to ee.", zh: 口型保持不动，不要滑向“衣”。}
    AY: {en: "Open less, and hold your mouth still. It is not 爱.", zh: 嘴张小一点并保持不动，不要读成“爱”。}
AE:
  example: bag
  tip: {en: "Drop your jaw two fingers wide, spread your lips, and keep your tongue forward.", zh: 嘴张开约两指宽，嘴角展开，舌尖抵下齿。}
  pairs: [bad bed, cap cup, hat hot]
  instead:
    EH: {en: "Drop your jaw further, and give it more time.", zh: 下巴再往下一些，声音稍长。}
    AA: {en: "Push your tongue forward and spread your lips.", zh: 舌头往前，嘴角向两边展开。}
    AY: {en: "Keep your mouth open to the end, with no glide to ee.", zh: 嘴一直张开，不要滑向“衣”读成“爱”。}
AH:
  example: cup
  tip: {en: "Relax everything, half open your mouth, and keep it short.", zh: 口腔放松，嘴半开，发得短促。}
  pairs: [luck lock, cup cap, cut cart, cut coat]
  instead:
    AA: {en: "Open your mouth less, and make it shorter than 啊.", zh: 嘴张小一点，比“啊”更短。}
AA:
  example: father
  tip: {en: "Open wide, with your tongue low and back, as at the doctor's.", zh: 嘴张大，舌头放低后缩，像看医生时说“啊”。}
  pairs: [not note, hop hope]
AO:
  example: saw
  tip: {en: "Drop your jaw, round your lips a little, and hold them still.", zh: 下巴放低，双唇略圆，口型保持不动。}
  pairs: [law low, bought boat, saw so]
  instead:
    OW: {en: "Open more, and don't close your lips at the end.", zh: 嘴张大一些，结尾不要收唇。}
OW:
  example: go
  tip: {en: "Start with loose lips, and round them as you finish, like 欧.", zh: 嘴唇由松到圆，有滑动，像“欧”。}
  pairs: [low law, boat bought, coat cut]
  instead:
    AO: {en: "Finish the glide: close your lips into a small circle.", zh: 把滑动做完，结尾双唇收成小圆。}
UH:
  example: book
  tip: {en: "Round your lips only loosely, and keep it short.", zh: 双唇略圆但放松，发得短促。}
  pairs: [foot fat, could code]
  instead:
    UW: {en: "Relax your lips. It is looser and shorter than 乌.", zh: 嘴唇放松，比“乌”更松更短。}
UW:
  example: food
  tip: {en: "Push your lips into a small tight circle, and hold the sound.", zh: 双唇收成小圆并前突，声音拉长。}
  pairs: [fool full, pool pull, soup soap]
  instead:
    UH: {en: "Round your lips more tightly, and hold it longer.", zh: 双唇收得更圆，声音更长。}
ER:
  example: bird
  tip: {en: "Keep your mouth nearly closed, pull your tongue back, and hold it.", zh: 嘴微张，舌头后缩并保持，像拉长的“儿”但嘴更小。}
  pairs: [shirt short, hurt heart]
  instead:
    AO: {en: "Unround your lips, and keep your jaw high.", zh: 嘴唇不要收圆，下巴不要放低。}
AY:
  example: time
  tip: {en: "Open wide on ah, then glide all the way to ee.", zh: 先张大嘴发“啊”，再完整地滑向“衣”。}
  pairs: [like lake, white wait]
  instead:
    AE: {en: "Finish the glide up to ee before the next sound.", zh: 先滑到“衣”，再发后面的音。}
    AA: {en: "Finish the glide up to ee before the next sound.", zh: 先滑到“衣”，再发后面的音。}
AW:
  example: now
  tip: {en: "Open wide on ah, then round your lips, like 奥.", zh: 先张大嘴发“啊”，再收圆双唇，像“奥”。}
  pairs: ["now no", loud load, mouse moose]
  instead:
    AA: {en: "Round your lips before the next sound, so that down is not 当.", zh: 先收圆双唇再发后面的音，别把 down 读成“当”。}
OY:
  example: boy
  tip: {en: "Start with round lips, then spread them into ee.", zh: 先圆唇发“哦”，再展唇滑向“衣”。}
  pairs: [oil all, toy tie]
