# ARPAbet phones of words that espeak-ng misreads. The voice, the scorer and the word card all use them. Model-written.
almond: AA1 M AH0 N D
almonds: AA1 M AH0 N D Z
barista: B ER0 IY1 S T AH0
baristas: B ER0 IY1 S T AH0 Z
covid: K OW1 V IH0 D
croissant: K R AH0 S AA1 N T
croissants: K R AH0 S AA1 N T S
dougie: D AH1 G IY0
drowsy: D R AW1 Z IY0
fitzone: F IH1 T Z OW2 N
hao: HH AW1
husband: HH AH1 Z B AH0 N D
husbands: HH AH1 Z B AH0 N D Z
ielts: AY1 EH0 L T S
internships: IH1 N T ER0 N SH IH2 P S
interrupt: IH2 N T ER0 AH1 P T
interrupts: IH2 N T ER0 AH1 P T S
mahjong: M AA2 JH AO1 NG
multiply: M AH1 L T AH0 P L AY2
ni: N IY1
octopuses: AA1 K T AH0 P AH0 S IH0 Z
paracetamol: P AE2 R AH0 S IY1 T AH0 M AA2 L
pin: P IH1 N
priya: P R IY1 AH0
rebook: R IY2 B UH1 K
rebooked: R IY2 B UH1 K T
rebooking: R IY2 B UH1 K IH0 NG
recycled: R IY2 S AY1 K AH0 L D
remake: R IY2 M EY1 K
reset: R IY2 S EH1 T
restart: R IY2 S T AA1 R T
restarting: R IY2 S T AA1 R T IH0 NG
retold: R IY2 T OW1 L D
rosie: R OW1 Z IY0
salesperson: S EY1 L Z P ER2 S AH0 N
sim: S IH1 M
totoro: T OW1 T AH0 R OW2
trousers: T R AW1 Z ER0 Z
wechat: W IY1 CH AE2 T
