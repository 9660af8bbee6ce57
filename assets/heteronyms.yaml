# Words whose pronunciation depends on their use. Model-written.

# Stressed on an earlier syllable as a noun or an adjective than as a verb. CMUdict supplies both pronunciations.
stress_shift: >
  abstract addict ally attribute combat compact compound compress conduct conflict conscript console construct contest
  contract contrast converse convert convict decrease defect desert dictate digest discharge discount escort exploit
  export extract frequent implant import imprint incline increase insert insult object overflow overlap perfect permit
  pervert present proceed produce progress project protest rebel recall record refill refund refuse reject rewrite
  segment subject survey suspect torment transfer transplant transport

# Fluent speakers use either pronunciation for the same part of speech, so the scorer accepts both.
free_variation: >
  address ally combat compact contrast decrease defect dictate discharge discount escort export frequent implant import
  increase overflow overlap protest recall refill refund survey transfer transplant transport upgrade
  candidate template

# ARPAbet phones, then what selects them: a sense in senses.yaml, a part of speech, the word's own tag, or a cue as in
# senses.yaml. The first pronunciation is the default.
words:
  abuse: {AH0 B Y UW1 S: n, AH0 B Y UW1 Z: v}
  address: {AE1 D R EH2 S: n, AH0 D R EH1 S: v}
  aged: {EY1 JH D: v, EY1 JH IH0 D: the+_ an+_}
  bass: {B EY1 S: 低音, B AE1 S: 鲈鱼}
  bow: {B AW1: 鞠躬 船头, B OW1: 弓 蝴蝶结}
  bows: {B AW1 Z: 鞠躬 船头, B OW1 Z: 弓 蝴蝶结}
  close: {K L OW1 Z: v 结束, K L OW1 S: a r}
  closer: {K L OW1 S ER0: a r}
  content: {K AA1 N T EH0 N T: 内容 含量, K AH0 N T EH1 N T: 满足的}
  dove: {D AH1 V: n, D OW1 V: v}
  excuse: {IH0 K S K Y UW1 Z: v, IH0 K S K Y UW1 S: n}
  excuses: {IH0 K S K Y UW1 S IH0 Z: n, IH0 K S K Y UW1 Z IH0 Z: v}
  house: {HH AW1 S: n, HH AW1 Z: v}
  invalid: {IH2 N V AE1 L AH0 D: a, IH1 N V AH0 L AH0 D: n}
  lead: {L IY1 D: v, L EH1 D: 铅}
  leads: {L IY1 D Z: v n}
  learned: {L ER1 N D: v, L ER1 N IH0 D: a+_}
  live: {L IH1 V: v, L AY1 V: a r}
  lives: {L IH1 V Z: v, L AY1 V Z: n}
  minute: {M IH1 N AH0 T: n, M AY0 N UW1 T: 微小的}
  misuse: {M IH0 S Y UW1 S: n, M IH0 S Y UW1 Z: v}
  polish: {P AA1 L IH0 SH: v n, P OW1 L IH0 SH: 波兰的}
  read:
    R IY1 D: >
      v n VVB VVI every usually often always mostly sometimes to+_ please+_ VM0+_ VM0+PN+_ VM0+XX0+_ VM0+AV0+_ would+AV0+_
      do+PN+_ do+not+_ a+_ good+_ PUN+_ if+PNP+_ you+_+PUN they+_+PUN let+PN+_
    R EH1 D: >
      v VVD VVN yesterday ago last already once was were have+_ had+_ be+_ have+AV0+_ have+not+_ have+PNP+_
      have+PNP+AV0+_ he+_ she+_ DPS+NN1+_
  refuse: {R IH0 F Y UW1 Z: v, R EH1 F Y UW2 S: n}
  resume: {R IH0 Z UW1 M: v, R EH1 Z AH0 M EY2: n}
  reuse: {R IY0 Y UW1 Z: v, R IY0 Y UW1 S: n}
  row: {R OW1: 排 划船, R AW1: 争吵}
  rows: {R OW1 Z: 排 划船, R AW1 Z: 争吵}
  sow: {S OW1: v, S AW1: n}
  tear: {T EH1 R: 撕 裂口, T IH1 R: 眼泪}
  tears: {T IH1 R Z: 眼泪, T EH1 R Z: 撕 裂口}
  upgrade: {AH1 P G R EY2 D: n, AH2 P G R EY1 D: v}
  use: {Y UW1 Z: v, Y UW1 S: n}
  used:
    Y UW1 Z D: be+_+to+VVI be+AV0+_+to+VVI be+_+to+VVB
    Y UW1 S T: _+to
  uses: {Y UW1 Z IH0 Z: v, Y UW1 S IH0 Z: n}
  wind: {W IH1 N D: n, W AY1 N D: v}
  winding: {W AY1 N D IH0 NG: v a}
  winds: {W IH1 N D Z: n, W AY1 N D Z: v}
  wound: {W UW1 N D: n 使受伤, W AW1 N D: v}
  wounded: {W UW1 N D IH0 D: v a}
  wounds: {W UW1 N D Z: n v}
