# Model-written training services.
- name: ClearbrookWater
  about: Water company billing and network
  topic: water
  slots:
    name:
      about: name of the person writing
      kind: person
      own: true
      say: ['name: {}', 'name''s {}', 'I''m {}', 'the name is {}']
      noun: [name, full name]
    account:
      about: Customer reference
      kind: code
      like: '8841027365'
      say: ['reference {}', 'top of the bill says {}']
      noun: [customer reference]
    reading:
      about: Meter reading
      kind: number
      range: [100, 9000]
      say: ['it reads {}', 'the dial shows {}']
      noun: [reading]
    spot:
      about: Where the leak is
      kind: place
      say: ['it''s outside {}', 'right by {}', 'near {}']
      noun: [location]
    complaint:
      about: Why the bill looks wrong
      kind: prose
      values: [it's three times the usual and I live alone, you've charged me for June when I didn't move in until August, the estimate is 400 units above what the meter says, I've been billed for sewerage but we have a septic tank, I paid on Monday and you've sent a red letter anyway, there's a late fee though I never cancelled the direct debit, two bills came for the same quarter. They can't both be right]
      say: ['{}', 'my issue is {}']
      noun: [reason]
    amount:
      about: Amount to pay
      kind: amount
      range: [15, 400]
      say: ['{} today', 'take {}']
      noun: [amount]
  intents:
    SubmitReading:
      about: Record a meter reading
      commits: true
      required: [account, reading]
      optional: [name]
      say: ['the little dials say {reading}', you asked me for the numbers off the thing under the sink, '{reading} as of this morning', 'no complaint, just giving you the actual figure', 'been out with a torch and lifted the lid, want what it says?', '{name} here with {reading}', I look the counter and tell you, 'meter read for {account}', 'got a card saying your man couldn''t get in, so I did it myself']
    PayBill:
      about: Take a payment
      commits: true
      required: [account, amount]
      optional: [name]
      say: [I owe you some money, 'let me clear {amount} now', 'got a reminder, oops', 'not disputing it any more, I''ll settle', card's in my hand, 'put {amount} against {account}', I want give money for the water, 'it''s {name}, payday so here you go', 'before you cut me off, how do I square up']
    DisputeBill:
      about: Query charges the customer believes are incorrect
      commits: true
      required: [name, account, complaint]
      say: ['{complaint}', '{complaint}, please explain', 'hello, {complaint}. Ref {account}', I'm not paying this, nearly fell over when I opened your letter, do you think I've got a swimming pool, '{name} here and {complaint}', this amount cannot be true, 'there''s no leak, your sums are wrong']
    ReportLeak:
      about: Report water escaping in a public place
      commits: true
      required: [spot]
      optional: [name]
      say: ['there''s a fountain coming out of the road by {spot}', pavement's been wet for days and it hasn't rained, burst main, 'it''s like a river outside {spot}', 'not about my bill, something''s gushing in the street', a manhole is bubbling, 'much water come from the ground near {spot}', 'I''m {name}, just walked past a huge puddle that keeps growing', 'cars are aquaplaning at {spot}']
- name: it_helpdesk
  about: Internal IT support
  topic: it
  slots:
    requester:
      about: Who is making the request
      kind: person
      own: true
      say: ['this is {}', '{} here', 'name: {}', 'my name is {}']
      noun: [name, full name]
    ticket:
      about: Ticket ID
      kind: code
      like: INC0048213
      say: ['ticket {}', 'it''s {}']
      noun: [ticket number]
    issue:
      about: Description of the issue
      kind: prose
      values: [my laptop blue screens whenever I dock it, Outlook hasn't synced since Thursday, the printer on floor 3 eats every job, the VPN connects and then drops after 10 seconds, 'no sound in meetings, people can''t hear me either', Excel hangs and the cancel button does nothing, the shared drive has disappeared. It was there yesterday]
      say: ['{}', 'symptom: {}']
      noun: [issue]
    blocking:
      about: Whether the issue stops the person working
      kind: bool
      noun: [work blocked]
      'yes': [I can't do a thing until it's fixed, 'yes, totally stuck', I'm sat here twiddling my thumbs, there's no way round it, whole team is at a standstill]
      'no': [it's only annoying, 'no, I''ve got a workaround', I can use my phone for now, no rush, not stopping me really]
    state:
      about: Ticket state
      values: [queued, assigned, waiting on vendor, in progress]
      ask: [what state is it in, has it been picked up]
      noun: [status]
  intents:
    ticket.create:
      about: Creates a new incident.
      commits: true
      required: [requester, issue, blocking]
      say: ['{issue}', '{issue}, any ideas', 'hey, {requester} in finance. {issue}', computer's playing up, 'different thing from the one you closed: {issue}', something's wrong with my machine, my PC is not work good, log a ticket, 'sorry, me again, {issue}']
    ticket.get:
      about: Returns the state of an incident.
      required: [ticket]
      optional: [requester]
      results: [state]
      say: ['anyone looking at {ticket}?', I raised it Tuesday and it's crickets, when can I expect a fix, 'don''t open another, there''s one already, how''s it going', '{ticket} news', my manager's asking how long, 'somebody is working on my case?', '{requester} here, just nudging', who's got mine]
    ticket.close:
      about: Marks an incident resolved.
      commits: true
      required: [ticket]
      optional: [requester]
      say: [a restart sorted it, 'all good now, thanks', '{ticket} can go', turned out the cable was loose, I opened one this morning but figured it out, whatever you did worked, 'now is fine, no need help', 'it''s {requester}, you can tick mine off', 'user error, never mind about {ticket}']
    ticket.reopen:
      about: Reopens a resolved incident.
      commits: true
      required: [ticket]
      optional: [requester, blocking]
      say: [it's doing it again, 'you closed {ticket} but nothing''s changed', spoke too soon, the fix lasted about a day, got an email saying resolved. It is not, same problem is come back, '{requester} here, {ticket} is back from the dead', reopen pls, 'who marked this as done??']
    password.reset:
      about: Sends a password reset link.
      commits: true
      required: [requester]
      say: [back from holiday and can't remember my login, it says too many attempts, locked out, 'no ticket needed, I just can''t sign in', mine expired while I was off, 'I''m {requester} and it won''t accept anything I type', I forget my secret word, caps lock was on and now I'm barred, 'think I typed my credentials into a dodgy site, need fresh ones']
- name: HomeCareRota
  about: Arrange care visits for a relative
  topic: eldercare
  slots:
    caller:
      about: Who is making the request
      kind: person
      own: true
      say: ['name''s {}', 'I''m {}', 'it''s under {}', 'I am {}']
      noun: [name, full name]
    client:
      about: Person receiving care
      kind: person
      say: ['it''s for {}', 'my mother is {}', 'the client is {}']
      noun: [client's name]
    day:
      about: Day of the visit
      kind: date
      say: ['on {}', 'for {}']
      noun: [day]
    start:
      about: Visit start
      kind: time
      say: ['arriving at {}', 'from {}']
      noun: [start time]
    end:
      about: Visit end
      kind: time
      say: ['staying until {}', 'finishing at {}']
      noun: [finish time]
    concern:
      about: The family's concern
      kind: prose
      values: [the carer left after 10 minutes and didn't make lunch, her tablets were still in the box on Sunday, nobody turned up last night and no one rang to cancel, dad says the new one shouts at him, the front door was left unlocked twice this week, she was in the same clothes for 3 days, the log says he had a wash. He clearly hadn't]
      say: ['{}', 'what worries me is {}']
      noun: [concern]
  intents:
    AddVisit:
      about: Book an extra care visit
      commits: true
      required: [caller, client, day, start]
      optional: [end]
      say: ['I''m away {day} and mum will be alone', 'could someone sit with {client} from {start} to {end}', he needs more help than usual this week, 'extra call {day} at {start}', I cancelled Friday but now I can't be there after all, she's having a cataract done and will need a hand after, my father need one more time somebody come, '{caller} here, can you cover {day}', the neighbour who does teatime is ill]
    SkipVisit:
      about: Cancel a single visit
      commits: true
      required: [client, day]
      optional: [caller]
      say: ['I''m taking mum out for lunch {day}', 'no need for anyone {day}, family''s here', '{client} won''t be home that morning', 'just the one day, keep the rest', 'skip {day}', he's at the day centre so the carer would find an empty house, 'tomorrow I do it myself, nobody come', 'it''s {caller}, give the girls {day} off', we added one we don't need]
    SuspendCare:
      about: Put all visits on hold
      commits: true
      required: [caller, client]
      optional: [day]
      say: [dad's been admitted to hospital, '{client} is going into respite for a month', 'hold everything from {day}', 'not just one visit, all of them until I say', she's staying with my sister for the summer, '{caller} here, he''s had a fall and they''re keeping him in', 'mother is in clinic long time, stop for now', no idea when she'll be home so don't send anyone, suspend the package]
    RestartCare:
      about: Resume visits after a hold
      commits: true
      required: [caller, client, day]
      say: ['they''re discharging her {day}', '{client} is coming home', we suspended in May and need you again, 'usual routine from {day} please', ward says he can leave once carers are in place, respite's over, 'father is back in his house, come like before', 'this is {caller}, pick up where we left off', 'she''s back from my brother''s {day}']
    RaiseConcern:
      about: Tell the care manager about poor care
      commits: true
      required: [caller, client, concern]
      say: ['{concern}', '{concern}, and I''m not happy', 'it''s about {client}. {concern}', I need a word with whoever's in charge, this isn't good enough, '{caller} here, {concern}', the lady is not kind with my mother, I don't want to stop the visits but standards have slipped, complaint]
- name: smart_door
  about: Control a connected lock and alarm
  topic: smarthome
  slots:
    door:
      about: which door
      choices:
        Front: [main]
        Back: [kitchen]
        Garage: []
      others: [loft, shed]
      say: ['the {} door', '{} one']
      noun: [door]
    guest:
      about: guest's name
      kind: person
      say: ['for {}', 'the guest is {}']
      noun: [guest]
    from_time:
      about: access begins
      kind: time
      say: ['from {}', 'starting at {}']
      noun: [start time]
    until:
      about: access ends
      kind: time
      say: ['until {}', 'expiring at {}']
      noun: [end time]
  intents:
    lock:
      about: lock a door
      commits: true
      required: [door]
      say: ['I left in a rush and the {door} is open to anyone', 'off to bed, secure the {door}', bolt it, 'I unlocked it for the courier, he''s gone now', someone dodgy is hanging about outside, 'make the {door} closed with key', kids have left for school and they never do it, 'don''t let anybody in the {door}', shut up shop please]
    unlock:
      about: unlock a door
      commits: true
      required: [door]
      say: [I'm on the step with no keys, 'arms full of shopping, get the {door}', let me in, locked myself out, 'my daughter''s outside the {door} in the rain', open sesame, 'please I am outside, cannot enter', 'plumber''s at the {door} right now, buzz him through', 'release the {door}']
    grant_access:
      about: create a guest code
      commits: true
      required: [guest, from_time, until]
      optional: [door]
      say: ['cleaner needs to get in between {from_time} and {until}', '{guest} is feeding the cat while we''re away', 'give {guest} a pin', 'don''t open it now, she''ll come by herself later', I revoked his code but he's staying again, dog walker starts next week and has no key, 'my friend must can enter from {from_time}', '{guest}, {door}, {from_time} to {until}', got a lodger arriving]
    revoke_access:
      about: delete a guest code
      commits: true
      required: [guest]
      say: ['{guest} and I have split up', builders have finished so their number shouldn't work, 'I gave {guest} a code and wish I hadn''t', we've let the nanny go, 'take {guest} off', guests checked out, '{guest} must not enter more', don't want the old tenant wandering in, 'that pin I made last week, kill it']
- name: SkyDeskTravel
  about: Corporate travel desk
  topic: flights
  slots:
    traveller:
      about: Who is making the request
      kind: person
      own: true
      say: ['my name is {}', '{} here', 'name: {}', 'I am {}']
      noun: [name, full name]
    origin:
      about: Departure city
      kind: city
      say: ['from {}', 'leaving {}', 'out of {}']
      noun: [origin]
    dest:
      about: Arrival city
      kind: city
      say: ['to {}', 'into {}', 'landing in {}']
      noun: [destination]
    out:
      about: Outbound date
      kind: date
      say: ['going {}', 'out {}']
      noun: [outbound date]
    back:
      about: Return date
      kind: date
      say: ['back {}', 'returning {}']
      noun: [return date]
    pnr:
      about: Booking locator
      kind: code
      like: X7KQ2M
      say: ['locator {}', 'booking {}']
      noun: [locator]
    fare:
      about: Fare
      kind: amount
      range: [80, 1200]
      ask: [what's the fare, how much]
      noun: [fare]
  intents:
    SearchFlights:
      about: Find available flights
      required: [origin, dest, out]
      optional: [back]
      results: [fare]
      say: ['what are my options for {dest}', 'client might want me in {dest} {out}, what''s there', 'don''t book yet, just show me', '{origin} to {dest} {out}', 'roughly what would it cost to get to {dest}', 'is there anything direct out of {origin}', 'I want see planes for {dest}', 'need a figure for my budget, out {out} back {back}', how early could I be there]
    TicketFlight:
      about: Confirm and issue a ticket
      commits: true
      required: [traveller, origin, dest, out]
      optional: [back]
      say: ['boss approved it, go ahead', 'get me on the plane to {dest} {out}', 'done searching, I''ll take the morning one', 'I''m {traveller}, {origin} to {dest}, lock it in', issue it, 'I have to be in {dest}, no need to show me options', please buy for me the seat, 'put me on it, out {out} and home {back}', charge it to my cost centre]
    ChangeFlight:
      about: Move an issued ticket to other dates
      commits: true
      required: [pnr, out]
      optional: [back, traveller]
      say: [the meeting's slipped a week, 'I need to leave {out} rather than what''s booked', 'keep {pnr} but make it {out}', 'not cancelling, the dates are just wrong', 'going to miss it, is there a later one', they want me there a day sooner, my ticket is for wrong day, '{traveller} here, now it''s {out} to {back}', 'rebook {pnr}']
    VoidFlight:
      about: Cancel an issued ticket
      commits: true
      required: [pnr, traveller]
      say: [they're doing it over Zoom now, conference is off, 'void {pnr}', 'no new dates, I''m just not going', 'travel freeze, so that trip''s dead', '{traveller} here, a colleague is going in my place on her own ticket', I will not fly, 'deal collapsed, no reason to visit', 'get what you can back on {pnr}']
- name: sparks_electrical
  about: Local electrician's bookings
  topic: electrical
  slots:
    customer:
      about: name of the person writing
      kind: person
      own: true
      say: ['the name is {}', 'my name is {}', 'you''ll have me down as {}', '{} here']
      noun: [name, full name]
    site:
      about: job address
      kind: address
      say: ['at {}', 'the house is {}']
      noun: [address]
    danger:
      about: the urgent fault
      kind: prose
      values: [there's a burning smell from the fuse box, a socket sparked and the wall is warm, I got a shock off the cooker, the main switch won't stay up and we have no lights, water is coming through the light fitting, I drilled into a cable 5 minutes ago, the shower is buzzing and smoking. I daren't touch it]
      say: ['{}', 'right now {}']
      noun: [fault]
    work:
      about: planned work to price
      kind: prose
      values: [we're thinking of 6 downlights in the kitchen, 'I''d like a car charger on the drive, no rush', the house hasn't been rewired since 1970 and we're budgeting for it, we want power run to the shed in spring, 'two extra sockets in the bedroom, nothing fancy', the other firm cancelled so I need a price for a new consumer unit, I'm weighing up outdoor lights along the path]
      say: ['{}', 'what I''m after is {}']
      noun: [job]
    job_no:
      about: job number
      kind: code
      like: '1187'
      say: ['job {}', 'quote no {}']
      noun: [job number]
    day:
      about: start day
      kind: date
      say: ['start {}', 'come {}']
      noun: [day]
  intents:
    emergency_callout:
      about: Send an electrician now
      commits: true
      required: [customer, site, danger]
      say: ['{danger}', '{danger}, please hurry', '{danger}. We''re at {site}', need someone out tonight, 'never mind a quote, this can''t wait', 'it''s {customer}, {danger}', fire is coming from the plug, I don't think it's safe in here, 'how fast can you get to {site}']
    get_quote:
      about: Request an estimate for planned work
      commits: true
      required: [customer, site, work]
      say: ['{work}', '{work}, ballpark?', 'hi, {work}. It''s {site}', what would you charge for a small job, 'not an emergency, just getting prices', 'I''m {customer} and {work}', how much cost for put new lamps, could you come and measure up, shopping around for a renovation]
    accept_quote:
      about: Go ahead with an estimate
      commits: true
      required: [job_no, day]
      optional: [customer]
      say: ['price looks fine, when can you start', you've got the job, 'yes to {job_no}', 'let''s do it, {day} if you can', I turned it down before but we've changed our minds, wife's agreed, 'ok for your price, come make it', '{customer} here, happy with the figure you sent', 'pencil us in {day} for {job_no}']
    decline_quote:
      about: Turn down an estimate
      commits: true
      required: [job_no]
      optional: [customer]
      say: ['bit steep for us, sorry', we've gone with someone else, 'no to {job_no}', thanks for coming round but we'll leave it, can't accept at that price, project's shelved, 'is too expensive, I don''t take', '{customer} here, you can stop chasing me about the estimate', my nephew's going to do it instead]
- name: CampusRegistry
  about: Module enrolment and student records
  topic: university
  slots:
    student:
      about: Full name
      kind: person
      own: true
      say: ['name''s {}', 'this is {}', 'put it under {}', 'the name is {}']
      noun: [name, full name]
    sid:
      about: Student ID
      kind: code
      like: '21904471'
      say: ['student number {}', 'my ID is {}']
      noun: [student ID]
    module:
      about: Module
      values: [Organic Chemistry II, Intro to Statistics, Medieval Europe, Machine Learning, Contract Law, Spanish B1]
      say: ['the module is {}', 'for {}']
      noun: [module]
    circs:
      about: Circumstances behind an extension request
      kind: prose
      values: [I was in hospital for 4 days and the essay isn't finished, my laptop was stolen with the only draft on it, my grandmother died on Tuesday and I can't make the deadline, the lab cancelled my slot so I have no data to write up yet, I've had flu all week and it's due Friday, my childcare fell through. I need a few more days, three deadlines land on the same day and I won't manage this one]
      say: ['{}', 'my situation is {}']
      noun: [circumstances]
    evidence:
      about: Supporting evidence is available
      kind: bool
      noun: [evidence]
      'yes': [I've got a doctor's note, 'yes, I can upload a letter', my tutor will confirm it in writing, already emailed it over, there's a police report]
      'no': [I don't have anything on paper, never went to the GP, 'no, you''ll have to take my word', couldn't get a note, nothing official]
  intents:
    Enrol:
      about: Add a module to the student's programme
      commits: true
      required: [sid, module]
      optional: [student]
      say: ['is there room for me in {module}, I''ll take it', I'm twenty credits short, 'put me in {module}', I dropped it in week one and want back in, sat in on a lecture and loved it, '{student} here, my advisor says I need {module}', 'I want study also {module}', add a class, '{module} is missing from my timetable and I''d like to do it']
    DropModule:
      about: Remove a module
      commits: true
      required: [sid, module]
      optional: [student]
      say: ['{module} is way over my head', 'I''ve taken on too much, one has to go', 'get me out of {module}', enrolled by mistake, 'an extension won''t help, I''m giving it up', it clashes with my job so I can't attend, 'I don''t want continue {module}', '{student}, {sid}, leaving {module}', haven't been since September and don't want a fail on my record]
    RequestExtension:
      about: Ask for a later coursework deadline
      commits: true
      required: [student, module, circs, evidence]
      optional: [sid]
      say: ['{circs}', '{circs}, is there anything you can do', 'about {module}: {circs}', I'm not going to get it in on time, 'don''t want to drop it, only need another week', 'I''m {student}. {circs}', please more days for my homework, can I hand in late, 'extension for {module}']
    OrderTranscript:
      about: Issue an official record of marks
      commits: true
      required: [student, sid]
      say: [an employer wants proof of my grades, applying for a master's and they need my results, transcript, need something stamped showing what I passed, 'I was enrolled in 2019, can I get my record', '{student}, {sid}, need the marks document', I need paper with all my notes for visa, scholarship people are asking how I did, lost the sheet that came with my certificate]
- name: city_bikes
  about: Docked bike hire
  topic: bikeshare
  slots:
    rider:
      about: name of the person writing
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'name''s {}', 'put it under {}', 'this is {}']
      noun: [name, full name]
    bike:
      about: number on the frame
      kind: code
      like: '70432'
      say: ['bike {}', 'the frame says {}']
      noun: [bike number]
    start_dock:
      about: where the ride began
      kind: place
      say: ['I took it from {}', 'picked it up at {}']
      noun: [start dock]
    end_dock:
      about: where the ride ended
      kind: place
      say: ['I left it at {}', 'docked it by {}']
      noun: [end dock]
    defect:
      about: what's wrong with the bike
      kind: prose
      values: [the back brake does nothing, the chain came off twice in 5 minutes, the saddle won't stay up, front tyre's completely flat, there's no light and the bell is missing, it's stuck in first gear. Not fun on the bridge, one pedal is about to fall off]
      say: ['{}', 'heads up, {}']
      noun: [defect]
    free:
      about: bikes available
      kind: number
      range: [1, 25]
      ask: [how many are there, how many are left]
      noun: [bikes available]
  intents:
    findBike:
      about: Availability at a dock
      required: [start_dock]
      results: [free]
      say: ['anything at {start_dock}?', 'is it worth walking to {start_dock}', 'the rack was empty yesterday, how about now', 'not unlocking yet, only looking', 'we''re three people near {start_dock}, enough for us?', availability, 'there is bicycle near {start_dock}?', 'tube''s down, any wheels around', will I find one if I leave now]
    startRide:
      about: Release a bike
      commits: true
      required: [bike]
      optional: [rider]
      say: ['I''m standing next to {bike}, let me have it', 'unlock {bike}', the scan won't work and I want to get going, 'ended my last one, taking another', I'll have this one, '{rider} here, pop it out of the rack', I want drive this bicycle now, ready to set off, 'free up {bike} for me']
    endRide:
      about: Finish a hire that is still running
      commits: true
      required: [bike, end_dock]
      optional: [start_dock]
      say: [I put it back but the clock's still ticking, 'it''s at {end_dock}, I''m done', 'rode from {start_dock} to {end_dock} and no green light', app thinks I'm still cycling, I started an hour ago and got off ages back, 'stop the timer on {bike}', I finish but it continue counting, 'arrived, what now', 'left {bike} at {end_dock}, came from {start_dock}']
    flagBike:
      about: Report a defect
      commits: true
      required: [bike, defect]
      optional: [rider]
      say: ['{defect}', '{defect}, someone could get hurt', 'on {bike} {defect}', this one's a death trap, ride's ended fine but it needs a mechanic, '{rider} here, {defect}', bicycle is broken, 'don''t let anyone else take {bike}', turned the seat round on a dud for you]
