# The few-shot examples with which the chat model rewrites a description. Keys are in the order of generation.
- parts:
    who: "BIKE MECHANIC"
    where: "Repair Shop"
    need: "She want fix brake"
    trouble: "he say part is not arrive until 14 June"
  fields:
    character: "a mechanic at a bike repair shop"
    goal: "You want to get your brakes fixed."
    problem: "The part won't arrive until 14 June."
    request: "I'd like to get my brakes fixed."
    reply: "I'm afraid the part won't arrive until 14 June."
- parts:
    who: "I'm the student's swimming coach"
    where: "phone call"
    need: "renewing his pass"
    trouble: "I tell him: expired ID + £15 fee"
  fields:
    character: "your swimming coach on the phone"
    goal: "You want to renew your pass."
    problem: "Your ID has expired, and there's a £15 fee."
    request: "I'd like to renew my pass."
    reply: "I'm afraid your ID has expired, and there's a £15 fee."
- parts:
    who: "图书馆工作人员"
    where: "服务台"
    need: "学生要借一本词典"
    trouble: "忘了带借书证"
  fields:
    character: "a librarian at the help desk"
    goal: "You want to borrow a dictionary."
    problem: "You've forgotten your library card."
    request: "Could I borrow this dictionary, please?"
    reply: "I'm afraid I can't lend it to you without your library card."
- parts:
    who: "my aunt"
    where: "her garage"
    need: "I need she lend van"
    trouble: "she say I drive too fast, angry becuase I scratched it"
  fields:
    character: "your aunt in her garage"
    goal: "You want her to lend you her van."
    problem: "She thinks you drive too fast, and she's annoyed that you scratched it."
    request: "Could you lend me your van?"
    reply: "I think you drive too fast, and I'm annoyed that you scratched it."
