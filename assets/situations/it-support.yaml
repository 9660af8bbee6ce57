emoji: 🖥️
category: work
relation: service
examples:
  - "the IT help desk at work: I've forgotten my password."
  - "an IT technician in the office: My work laptop won't start."
  - "tech support on the phone: I can't connect to the VPN from home."
  - "the university computing service desk: I can't log in to my account."
  - "the company's system administrator: I need access to a shared folder."
  - "the IT guy at my desk: The printer isn't working."
  - "a service desk analyst: I need some software installed."
  - "someone from the IT department: I deleted an important file by mistake."
  - "a technician in the meeting room: The projector won't show my slides."
  - "the IT equipment desk: I'd like to borrow a laptop for a trip."
  - "a software helpline agent: The program keeps crashing."
  - "the IT security officer: I clicked on a strange link in an email."
  - "IT support on my first day: My email hasn't been set up."
  - "the network engineer at our office: The Wi-Fi keeps dropping during calls."
greeting:
  - "Hello, IT support, how can I help?"
  - "Hello, what seems to be the trouble?"
farewell:
  - "Thanks for your patience, and let us know if anything else goes wrong."
  - "Good luck with the rest of your work!"
requests:
  - "I'm locked out of my account."
  - "My laptop won't turn on."
  - "Could you install some software for me?"
  - "I can't connect to the office network."
  - "I've deleted a file and need it back."
  - "Could I have a second monitor?"
  - "My computer is very slow, always stuck."
  - "I forget my password, can't login."
  - "The printer cannot work, can you help me see?"
  - "My email can't open since morning."
facts:
  ticket_number:
    description: "They ask for a ticket or reference number."
    examples: ["Can I have a ticket number?", "I need open a ticket?", "Has this been logged?", "What's my reference?"]
    say: "I've logged it for you, and your ticket number is four seven two one."
  status_updates:
    description: "They ask how they will hear about progress."
    examples: ["How will I know it's fixed?", "You will call me when finish?", "Can I track my ticket?", "Will you keep me updated?"]
    say: "We'll message you at each stage, and ring you when it's all done."
  contact:
    description: "They ask how to reach support again."
    examples: ["What if it happens again?", "Still not work, I find who?", "What's your direct number?", "Can I contact you again?"]
    say: "Ring extension two hundred with your ticket number, and we'll pick up where we left off."
  opening_hours:
    description: "They ask when the help desk is open."
    examples: ["What are your hours?", "Weekend have people?", "How late are you open?", "Is there support at night?"]
    say: "We're here from eight to six on weekdays, with an emergency line at other times."
  desk_location:
    description: "They ask where the help desk is."
    examples: ["Where are you based?", "IT office is which floor?", "Where do I bring it?", "Where do I pick it up?"]
    say: "The help desk is on the ground floor, just behind the lifts."
  required_items:
    description: "They ask what to bring to the help desk."
    examples: ["What should I bring?", "Charger also need bring?", "Do you need my staff card?", "Should I bring the laptop?"]
    say: "If you come to the desk, bring your ID card, the device and its charger."
  data_safety:
    description: "They ask whether their files are safe."
    examples: ["Will I lose my files?", "My documents will gone?", "Is my work safe?", "Does this delete anything?"]
    say: "Anything saved on the network drive is backed up nightly, and we ask before deleting anything."
  backup:
    description: "They ask how to back up their work."
    examples: ["Should I make a backup?", "How I backup my things?", "Where should I save my work?", "How can I avoid losing files?"]
    say: "Save your work to your network drive rather than the desktop, and it's backed up automatically."
  restart:
    description: "They ask whether to restart the computer."
    examples: ["Should I restart it?", "I need close the computer?", "Shall I leave it switched on?", "Do I have to log out?"]
    say: "Save anything you can, and leave things as they are until we ask you to restart."
  remote_support:
    description: "They ask how remote support sessions work."
    examples: ["Can you do it remotely?", "You can control my computer?", "How do you connect to my screen?", "Do I have to click anything?"]
    say: "For remote help we send you a link, and you just click Allow."
  user_presence:
    description: "They ask whether they must stay during the work."
    examples: ["Do I need to be there?", "I can go to meeting first?", "Should I wait at my desk?", "Can I leave it with you?"]
    say: "We only need you for the first five minutes, so just keep your phone with you."
  loan_period:
    description: "They ask how long borrowed equipment can be kept."
    examples: ["How long can I keep it?", "When I must give back?", "Where do I return the spare?", "Can I extend a loan?"]
    say: "Anything you borrow is due back at the help desk after two weeks, unless you renew it."
  home_use:
    description: "They ask about taking equipment home or abroad."
    examples: ["Can I take it home?", "I can bring it to China?", "Is it OK to travel with it?", "May I use it outside the office?"]
    say: "You can take portable equipment home, but tell us a week before taking it abroad."
  support_cost:
    description: "They ask whether they must pay for support."
    examples: ["Do I have to pay?", "Need my department pay money?", "Who pays for repairs?", "Is there a charge?"]
    say: "You pay nothing yourself, as support and repairs come out of the IT budget."
  password_rules:
    description: "They ask what a new password must contain."
    examples: ["What are the password rules?", "Password need how long?", "Can I reuse my old password?", "Does it need a number?"]
    say: "Passwords need at least twelve characters, including a number, and you can't reuse an old one."
  password_reset:
    description: "They ask how to reset a password themselves."
    examples: ["Can I reset it myself next time?", "How I change password?", "Where's the reset page?", "What if I forget it again?"]
    say: "Normally you just click Forgotten Password on the login page, and we text you a code."
  password_sharing:
    description: "They ask whether support needs their password."
    examples: ["Do you need my password?", "I tell you my password?", "Should I write my login down for you?", "Can I use a colleague's login?"]
    say: "We never need your password, and nobody should ever share theirs."
  error_details:
    description: "They ask what details of the error to send."
    examples: ["Shall I send a screenshot?", "I take photo give you?", "Do you need the error message?", "What information do you need?"]
    say: "A photo of the screen and the time it happened would be really helpful."
  asset_number:
    description: "They ask where to find the device number."
    examples: ["Where's the asset number?", "Computer number is where?", "Do you need the serial number?", "How do I know which model it is?"]
    say: "We just need the number on the silver sticker underneath the device."
  personal_device:
    description: "They ask about using their own phone or laptop."
    examples: ["Can I use my own laptop?", "Phone can see work email?", "Is there an app for my mobile?", "Can I log in on my tablet?"]
    say: "Personal devices are allowed as long as they have a screen lock and our security app."
  wifi:
    description: "They ask which Wi-Fi network to use."
    examples: ["Which Wi-Fi should I use?", "Wi-Fi password is what?", "Is there a guest network?", "How do I get on the wireless?"]
    say: "Choose the network called Main and use your normal login, while visitors use the one called Guest."
  vpn:
    description: "They ask how to connect from outside the office."
    examples: ["Do I need the VPN?", "At home how I connect?", "How do I log in from a hotel?", "Where's the VPN app?"]
    say: "From outside the building, you normally open the blue VPN app first and then sign in."
  software_requests:
    description: "They ask how to request other software."
    examples: ["Can I install things myself?", "I want other software, how to apply?", "Where do I download programs?", "Is there a list of approved apps?"]
    say: "Approved programs are in the software centre, and anything else needs a request on our help page."
  manager_approval:
    description: "They ask whether a manager's approval is needed."
    examples: ["Does my manager need to approve it?", "Need boss sign?", "Do I need anyone's permission?", "Who has to authorise it?"]
    say: "Repairs don't need approval, but new equipment, software or access needs an email from your manager."
  updates:
    description: "They ask when to install software updates."
    examples: ["Should I install the updates?", "Update need how long time?", "Can I put off the update?", "How often do I need to update?"]
    say: "Install updates once a week at the end of the day, as they take about fifteen minutes."
  suspicious_email:
    description: "They ask what to do with suspicious emails."
    examples: ["What should I do with strange emails?", "This email is cheat or not?", "How do I report phishing?", "Should I delete the message?"]
    say: "Don't open any links in a suspicious message, and just click Report at the top."
  virus_check:
    description: "They ask how to check for viruses."
    examples: ["Could it be a virus?", "My computer have virus?", "Should I run a scan?", "Do I need antivirus software?"]
    say: "All our computers have antivirus software, and I'll include a full scan in my checks."
  privacy:
    description: "They ask whether support can see private files."
    examples: ["Can you see my files?", "You will look my chat?", "Is my email private?", "Should I close personal things first?"]
    say: "We only open what's needed for the job, and we always ask you first."
  printing:
    description: "They ask how to use another printer."
    examples: ["Is there another printer?", "How I add printer?", "Where else can I print?", "How do I collect my printing?"]
    say: "There's a printer on every floor, and you tap your card on any one to collect your pages."
  user_guide:
    description: "They ask whether there are written instructions."
    examples: ["Is there a guide?", "You can send me the steps?", "Do you have a video on this?", "Where can I learn to do it myself?"]
    say: "I'll send you a short guide with pictures for every step."
  user_fault:
    description: "They ask whether they caused the problem."
    examples: ["Was it my fault?", "I did something wrong?", "Will I get into trouble?", "Did I break it?"]
    say: "Please don't blame yourself, as we see things like this every day."
  delay_evidence:
    description: "They ask for proof of the problem for others."
    examples: ["Can you tell my manager?", "You can write proof for me?", "Could I have a note explaining the delay?", "Can you confirm it was a technical problem?"]
    say: "I'll send you a summary with the times, which you can forward to anyone who needs it."
obstacles:
  no_technician:
    examples: ["I'm afraid nobody can come until tomorrow.", "All our technicians are busy.", "There's a long queue of tickets today.", "The specialist is off until Monday.", "I'm afraid we can't look at it this morning."]
    why: "We've had twice as many calls as usual since the last update."
    offer: "I could talk you through a temporary fix myself"
    second_offer: "I could mark it as urgent so you're next in the queue"
    when: "I can get that started in about ten minutes."
    cost: "There's no charge for either option."
  hardware_failure:
    examples: ["I'm afraid the hard drive has failed.", "It needs a new part, and we have to order it.", "We'll have to keep it for three days.", "It can't be repaired here.", "I'm afraid it has to go back to the manufacturer."]
    why: "One of the parts has failed, and it needs a proper repair in the workshop."
    offer: "I could find you an older spare to use in the meantime"
    second_offer: "You could use the shared equipment next to our help desk for now"
    when: "I can have that ready within an hour."
    cost: "The IT budget covers it, so you pay nothing."
  system_outage:
    examples: ["I'm afraid the server is down.", "The whole network is having problems.", "Email isn't working for anyone.", "The system is closed for maintenance.", "I'm afraid the reset service is offline."]
    why: "An update went wrong overnight, and our engineers are still working on it."
    offer: "I could set you up on our backup system for anything urgent"
    second_offer: "I could ring you the moment it's back and deal with you first"
    when: "We expect things to be back to normal in about three hours."
    cost: "It won't cost you anything."
  approval_required:
    examples: ["I'm afraid I need your manager's approval.", "You don't have permission for that folder.", "The security team has to agree first.", "I can't install it without a signed request.", "Only the owner can give you access."]
    why: "Our security rules say every change has to be approved in writing."
    offer: "I could send the approval request now and mark it as urgent"
    second_offer: "I could get everything ready, so it works as soon as it's approved"
    when: "Approval usually comes through within a day."
    cost: "There's no charge for the request."
  out_of_stock:
    examples: ["I'm afraid we have no spare laptops.", "All the monitors are out on loan.", "We've run out of licences.", "The new equipment hasn't arrived yet.", "I'm afraid we don't have that adapter."]
    why: "A lot of new people started this month and took our last ones."
    offer: "I could ask another department to lend you one"
    second_offer: "I could reserve the next one that becomes available for you"
    when: "I should have news for you within two days."
    cost: "You won't have to pay anything yourself."
  identity_unverified:
    examples: ["I'm afraid I can't reset it over the phone.", "I need to confirm your identity first.", "Your account has been locked for security reasons.", "The code is going to your old number.", "I'm afraid those details don't match our records."]
    why: "We have to be sure that nobody else is trying to use your account."
    offer: "You could show your photo ID at the desk or on a video call"
    second_offer: "I could ring your manager to confirm who you are"
    when: "It only takes about ten minutes once that's done."
    cost: "The check is completely free."
  unsupported_software:
    examples: ["I'm afraid that program isn't allowed.", "We don't support personal devices.", "Your computer is too old to run it.", "That website is blocked on our network.", "I'm afraid it isn't compatible with our system."]
    why: "We can only support things that have passed our tests."
    offer: "I could set you up with an approved alternative that does the same job"
    second_offer: "I could ask the security team to review it for you"
    when: "An alternative takes about an hour, and a review takes about a week."
    cost: "Neither option will cost you anything."
  data_loss:
    examples: ["I'm afraid the file wasn't backed up.", "The latest version has been lost.", "The document is damaged and won't open.", "We only have last week's copy.", "I'm afraid we'll have to wipe the computer."]
    why: "The latest changes never reached our backup system."
    offer: "I could search for an earlier copy for you to work from"
    second_offer: "I could ask our recovery specialist to rescue as much as possible"
    when: "We should know what we can save by tomorrow."
    cost: "We do that ourselves, so there's no charge."
  unknown_cause:
    examples: ["I'm afraid I can't find what's causing it.", "Restarting hasn't helped.", "Everything looks normal from my side.", "I can't fix it remotely.", "I'm afraid the usual fix didn't work."]
    why: "It doesn't match any of the faults we normally see."
    offer: "I could pass it to a senior engineer for a closer look"
    second_offer: "You could work on a spare computer while we run more tests"
    when: "We should have an answer within one working day."
    cost: "It's all part of the service, so it's free."
