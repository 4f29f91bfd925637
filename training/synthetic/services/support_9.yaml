# Model-written training services.
- name: SparkleHome
  about: Regular domestic cleaning
  topic: cleaning
  slots:
    client:
      about: name of the person writing
      kind: person
      own: true
      say: ['I''m {}', 'my name is {}', 'it''s under {}', 'you''ll have me down as {}']
      noun: [name, full name]
    client_no:
      about: Client number
      kind: code
      like: '2741'
      say: ['client {}', 'my invoices say {}']
      noun: [client number]
    address:
      about: Home address
      kind: address
      say: ['at {}', 'we live at {}']
      noun: [address]
    day:
      about: Date
      kind: date
      say: ['on {}', 'for {}']
      noun: [date]
    gripe:
      about: What was unsatisfactory
      kind: prose
      values: [the bathroom wasn't touched on Thursday, she left after 1 hour and we pay for 3, there's still dust on every shelf, the floors were stickier than before, the bins weren't emptied and the beds weren't made, he used bleach on the marble. I'd said no bleach, the oven I paid extra for is still black]
      say: ['{}', 'to be honest {}']
      noun: [complaint]
    key:
      about: Agency may hold a key
      kind: bool
      noun: [key holding]
      'yes': [I'll get one cut for you, 'yes, we''re never home', happy for you to keep one, there's a spare you can have, that'd be easier]
      'no': [I'd rather let them in myself, 'no, I work from home', not comfortable with that, someone's always in so no need, we don't give keys out]
  intents:
    StartCleans:
      about: Set up a weekly clean
      commits: true
      required: [client, address, key]
      optional: [day]
      say: [the house is getting on top of me, both working full time and need help, 'could someone do {address} every week', we stopped last year and it shows, 'I''m {client}, never had a cleaner before', I search lady for clean my flat, 'begin {day} if possible', 'new baby, no time, filthy floors', can't manage the hoover since my hip]
    SkipClean:
      about: Miss one week
      commits: true
      required: [client_no, day]
      optional: [client]
      say: ['we''ve got decorators in {day}', 'all down with a bug, best she stays away', 'just this once, not stopping', nobody's been home so it's still spotless, 'no cleaner {day}', '{client} here, see her the week after', this week no need, 'on holiday {day}', give it a miss this time]
    ChangeCleaner:
      about: Ask for a different person
      commits: true
      required: [client_no]
      optional: [client]
      say: [she's nice but we just don't click, could you send somebody else from now on, 'I want to keep the service, not the person', our dog's terrified of him, can we have the one who covered in August, '{client} here, time for a new face', I prefer other lady, 'she talks nonstop while I''m working, anyone quieter?', 'new cleaner for {client_no}']
    RequestReclean:
      about: Free redo of an unsatisfactory clean
      commits: true
      required: [client_no, gripe]
      optional: [client]
      say: ['{gripe}', '{gripe}, can it be put right', 'hi, {gripe}. Client {client_no}', you wouldn't know anyone had been, 'don''t change the cleaner, just have her finish the job', '{client} here, {gripe}', house is still dirty after, not up to the usual standard this week, '{gripe}, I''d like it done again']
    EndCleans:
      about: Stop the service
      commits: true
      required: [client, client_no]
      say: [we're going to do it ourselves from now on, selling up, 'not a skip, that''s the end', 'please return our key, we''re finished', belt tightening I'm afraid, '{client} here, make the next one the last', I don't need cleaning never more, we've found someone privately, 'close {client_no}']
- name: benefits_enrolment
  about: Employee health plan changes
  topic: onboarding
  slots:
    employee:
      about: name of the person writing
      kind: person
      own: true
      say: ['I''m {}', 'it''s under {}', 'you''ll have me down as {}', '{} here']
      noun: [name, full name]
    emp_id:
      about: Employee ID
      kind: code
      like: E20488
      say: ['ID {}', 'employee number {}']
      noun: [employee ID]
    dependant:
      about: Family member
      kind: person
      say: ['their name is {}', 'it''s for {}']
      noun: [dependant]
    day:
      about: Date of the life event
      kind: date
      say: ['it happened {}', 'as of {}']
      noun: [date]
    cost:
      about: Amount paid
      kind: amount
      range: [20, 900]
      say: ['I paid {}', 'it cost {}']
      noun: [amount]
    other_cover:
      about: Has other health insurance
      kind: bool
      noun: [other cover]
      'yes': [I'm on my husband's plan, 'yes, through the military', I've got a private policy, my second job covers me, still on my parents']
      'no': [this is all I have, 'no, nothing else', my old one ended, never had any, I'd be uninsured otherwise]
  intents:
    add_dependant:
      about: Adds a spouse or child to the plan.
      commits: true
      required: [emp_id, dependant, day]
      optional: [employee]
      say: ['we had a baby {day}!', just got married, '{dependant} lost her job and her insurance with it', I removed my son but he's back in college, 'can {dependant} go on mine', '{employee} here, adoption came through', 'my wife arrive from abroad, need insurance also', 'plus one on {emp_id}', stepdaughter lives with us now and needs a doctor]
    remove_dependant:
      about: Removes a family member from the plan.
      commits: true
      required: [emp_id, dependant, day]
      optional: [employee]
      say: ['divorce was final {day}', '{dependant} has cover through work now', my daughter turned 26, 'I''m staying on, he isn''t', 'take {dependant} off', '{employee} here, I added my partner and we''ve since split', my son no need my insurance more, why pay for family when it's only me now, 'one fewer on {emp_id}']
    waive_cover:
      about: Declines the plan entirely.
      commits: true
      required: [employee, emp_id, other_cover]
      say: [I don't want the company insurance, rather have the money in my pay, 'not just the kids, take all of us off', 'no health plan for {emp_id}', the premiums aren't worth it to me, 'I''m {employee} and I''ll pass on medical', I refuse this benefit, how do I say no thanks at open enrolment, opt me out]
    submit_claim:
      about: Reimburses a medical expense.
      commits: true
      required: [emp_id, cost]
      optional: [dependant, employee]
      say: ['paid {cost} out of pocket at the physio', clinic wouldn't bill you directly, 'got a receipt for {dependant}''s stitches', how do I get the money for my glasses, 'claim {cost}', '{employee} here, had to put the scan on my own card', 'I pay the doctor, you give back?', dentist cleaned me out, forgot my card at urgent care and paid cash]
- name: AirportBags
  about: Airline baggage services
  topic: luggage
  slots:
    passenger:
      about: Customer's full name
      kind: person
      own: true
      say: ['name''s {}', 'name: {}', '{} here', 'the name is {}']
      noun: [name, full name]
    tag:
      about: Bag tag number
      kind: code
      like: BA204817
      say: ['tag {}', 'the sticker says {}']
      noun: [tag number]
    file:
      about: Case file number
      kind: code
      like: '48210'
      say: ['file {}', 'case {}']
      noun: [file number]
    stay:
      about: Where the bag should be delivered
      kind: place
      say: ['bring it to {}', 'I''m staying by {}']
      noun: [delivery place]
    damage:
      about: Damage to the bag
      kind: prose
      values: [my case came round with a wheel missing, the handle's been ripped off, the shell is split and won't close, it's soaked in something that smells of fish, 2 of the zips are torn open, the pushchair frame is bent. It was new on Monday, there's a hole in it and no lock any more]
      say: ['{}', 'look, {}']
      noun: [damage]
    left:
      about: Passenger has left the airport
      kind: bool
      noun: [left the airport]
      'yes': [I'm at the hotel now, 'yes, gave up and went home', already in the taxi, 'that was yesterday, so yes', had a train to catch so I've gone]
      'no': [still at the carousel, 'no, I''m in the hall', haven't gone through customs, I'm stood by your empty desk, not leaving without it]
    whereabouts:
      about: Where the bag is
      kind: city
      ask: [where is it, which city is it in]
      noun: [location]
  intents:
    ReportDelayedBag:
      about: Open a file for a bag that did not arrive
      commits: true
      required: [passenger, tag, stay, left]
      say: [belt's stopped and I'm empty handed, 'I made the connection, my suitcase didn''t', everyone else has got theirs, '{tag} never came out', only have the clothes I'm standing in, 'I''m {passenger}, no luggage, staying near {stay}', my valise is not come, two checked in and one appeared, haven't reported it yet but my bag's not here]
    TraceBag:
      about: Latest on an open file
      required: [file]
      results: [whereabouts]
      say: ['day three, any sign?', 'I filled in the form on Monday, have you found it', 'news on {file}', website still says searching, should I give up and buy clothes, 'you find my bag already?', 'was told it''d be on the next flight, was it', 'don''t open another case, just tell me where it is', 'is {file} any closer']
    CloseFile:
      about: Close a file once the bag is back
      commits: true
      required: [file]
      optional: [passenger]
      say: [it's just turned up at reception, 'got it, you can stop looking', another passenger took it by mistake and has brought it round, '{file} is sorted', reunited!, '{passenger} here, it was on the oversize belt all along', I have my bag now, I opened a case but no need, 'courier''s been, all present']
    ReportDamagedBag:
      about: Claim for a bag damaged in the hold
      commits: true
      required: [passenger, tag, damage]
      say: ['{damage}', '{damage}, will you replace it', 'tag {tag}, {damage}', looks like the plane ran over it, 'it arrived, I almost wish it hadn''t', '{passenger} here. {damage}', my luggage is broke by you, your handlers have wrecked it, '{damage}, who do I see']
- name: allotment_society
  about: Allotment plots and waiting list
  topic: gardening
  slots:
    name:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'I''m {}', 'my name is {}', 'I am {}']
      noun: [name, full name]
    plot:
      about: plot number
      kind: code
      like: '42'
      say: ['plot {}', 'I''m on number {}']
      noun: [plot number]
    email:
      about: email address
      kind: email
      say: ['email me at {}', 'write to {}', 'my email is {}', 'I use {}']
      noun: [email, email address]
    nuisance:
      about: the trouble on site
      kind: prose
      values: [next door's brambles have come 2 metres into my beds, someone lights a bonfire every Sunday, my shed was broken into and the gate wasn't locked, the tap by the top path won't stop running, a dog keeps digging up my leeks, people park across the track so no barrow can pass, my neighbour sprays weedkiller. It's drifting onto my lettuce]
      say: ['{}', 'I''m afraid {}']
      noun: [complaint]
    position:
      about: place in the queue
      kind: number
      range: [1, 90]
      ask: [what number am I, how many are ahead]
      noun: [position]
  intents:
    join_waitlist:
      about: Apply for a plot
      commits: true
      required: [name, email]
      say: [I'd love to grow my own but only have a balcony, how do I get a patch, 'I know it''s years, put me down anyway', gave mine up once and miss it, 'I''m {name}, reach me at {email} when one''s free', I want small land for vegetables, add me, kids want to grow pumpkins and we've no garden, walked past and got jealous]
    waitlist_position:
      about: Check place in the queue
      required: [name]
      results: [position]
      say: ['applied two years ago, am I close', have you forgotten me, 'I''m already on it, how far down', '{name} here, should I buy seeds yet', has the list moved, when is my turn for garden, any chance this spring, 'my friend joined after me and has one, where am I', how much longer]
    leave_waitlist:
      about: Come off the list
      commits: true
      required: [name]
      optional: [email]
      say: [we've bought a house with a garden so no need, stop holding my place, got offered one at another site, 'I joined on a whim, give it to someone keener', '{name} here, not waiting any more', 'I don''t want wait, delete me', moving away before my turn will come, 'cross {email} off', never got a plot and no longer want one]
    surrender_plot:
      about: Give up a plot
      commits: true
      required: [name, plot]
      say: [my back can't take the digging now, '{plot} is free for the next person', haven't been down all year and feel guilty, won't be renewing in the autumn, shed can stay for whoever follows me, '{name} here, thirty seasons is enough', I give back my garden, the weeds have won, let someone off the waiting list have mine]
    report_nuisance:
      about: Raise a site problem with the committee
      commits: true
      required: [plot, nuisance]
      optional: [name]
      say: ['{nuisance}', '{nuisance}, could the committee step in', 'plot {plot} here, {nuisance}', I don't like to tell tales but something needs doing, not giving up my plot but I'm near the end of my tether, 'it''s {name}. {nuisance}', other gardener make me problem, '{nuisance}, again', there's trouble down our end]
- name: DriveWise
  about: Driving school diary
  topic: classes
  slots:
    learner:
      about: The user's name
      kind: person
      own: true
      say: ['it''s under {}', '{} here', 'put it under {}', 'I''m {}']
      noun: [name, full name]
    day:
      about: Lesson date
      kind: date
      say: ['on {}', 'for {}']
      noun: [date]
    at:
      about: Lesson time
      kind: time
      say: ['at {}', 'starting {}']
      noun: [time]
    start_at:
      about: Where the lesson starts
      kind: place
      say: ['pick me up at {}', 'start from {}']
      noun: [pickup point]
    end_at:
      about: Where the lesson ends
      kind: place
      say: ['drop me at {}', 'finish near {}']
      noun: [drop-off point]
    theory:
      about: Has passed the theory test
      kind: bool
      noun: [theory test]
      'yes': [passed it in May, 'yes, first time', got the certificate, did that on Monday and got 48, that's out of the way]
      'no': [failed by one mark, not yet, it's booked for next month, haven't even opened the book, mine ran out]
  intents:
    BookLesson:
      about: Schedule a lesson
      commits: true
      required: [learner, day, at, start_at]
      optional: [end_at]
      say: [need more practice on roundabouts, just turned seventeen!, '{day} at {at}, from {start_at} ending at {end_at}', 'I cancelled when I was ill, ready to get going', 'is Dave free {day}', 'I''m {learner} and sick of the bus', I want learn drive car, another hour please, 'could he get me from {start_at} and leave me at {end_at}']
    MoveLesson:
      about: Change a lesson's day or time
      commits: true
      required: [learner, day, at]
      say: [college has changed my timetable, 'could it be {at} instead', 'still want it, only {day}', I booked before I knew my shifts, 'any later that afternoon?', '{learner} here, shuffle mine to {day} at {at}', my lesson other time please, 'clashes with the dentist, can we shift', bring it forward]
    CancelLesson:
      about: Cancel a lesson
      commits: true
      required: [learner, day]
      say: [sprained my ankle so no pedals for me, 'I passed! won''t need {day}', can't afford this week's, 'don''t move it, just take it out', tell my instructor not to come, '{learner} here, {day} is off', I will not do lesson, 'lost my glasses so I can''t drive {day}', scrap the next one]
    BookTest:
      about: Reserve a practical test and the car for it
      commits: true
      required: [learner, theory]
      optional: [day]
      say: [instructor reckons I'm ready, time for the real thing, 'no more lessons, I want to go for it', 'failed last month, want another crack', need my licence before the job starts, 'I''m {learner}, any examiner slots {day}', I want make the exam of driving, put me in for my practical, keen to ditch the L plates]
- name: alarm_monitoring
  about: Monitored burglar alarm accounts
  topic: safety
  slots:
    keyholder:
      about: Name on the account
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'the name is {}', 'my name is {}', 'put it under {}']
      noun: [name, full name]
    site:
      about: Site number
      kind: code
      like: '7719'
      say: ['site {}', 'the panel says {}']
      noun: [site number]
    contact:
      about: Emergency contact
      kind: person
      say: ['the contact is {}', 'name is {}']
      noun: [contact's name]
    contact_phone:
      about: Contact's number
      kind: phone
      say: ['their number is {}', 'reach them on {}']
      noun: [contact's number]
    from_time:
      about: Test starts
      kind: time
      say: ['from {}', 'starting at {}']
      noun: [start time]
    to_time:
      about: Test ends
      kind: time
      say: ['until {}', 'done by {}']
      noun: [end time]
  intents:
    FalseAlarm:
      about: Stand down a response to an activation
      commits: true
      required: [keyholder, site]
      say: ['that was me, sorry!', cat set it off, 'don''t send the police, I fumbled the code', 'burnt toast, nothing more', 'it''s {keyholder} at {site}, all fine here', 'cleaner forgot the number, no burglar', 'is mistake, nobody thief', ignore the siren just now, a balloon drifted past the sensor]
    ConfirmIntruder:
      about: Escalate an activation to the police
      commits: true
      required: [keyholder, site]
      say: [there's someone downstairs, I can see a man on the camera and we're abroad, it's not a false alarm, back window's smashed and I hear voices, 'send somebody to {site} now', '{keyholder} here, that wasn''t any of us', thief is inside my shop, I said it was the cat but the door's been forced, torchlight moving in the warehouse]
    PutOnTest:
      about: Ignore signals for a period
      commits: true
      required: [site, from_time, to_time]
      optional: [keyholder]
      say: ['builders will be making dust from {from_time} to {to_time}', engineer's coming and will trip everything, it hasn't gone off yet but it's going to, 'don''t react until {to_time}', changing the sensor batteries later, '{keyholder} here, we''ve a drill at {from_time}', 'I will try the alarm, don''t call', 'test mode on {site}', 'having the ceiling down, expect noise from the panel']
    AddContact:
      about: Add someone to the call list
      commits: true
      required: [site, contact, contact_phone]
      say: ['if you can''t get me try {contact}', new manager should be rung too, 'my neighbour has a key now, she''s on {contact_phone}', 'I removed {contact} by mistake', 'another name for {site}', we're away a lot so you need a backup, please call also my brother when alarm, '{contact}, {contact_phone}, second in line', daughter wants to be told if it goes off]
    RemoveContact:
      about: Take someone off the call list
      commits: true
      required: [site, contact]
      say: ['{contact} doesn''t work here any more', you keep waking my ex at 3am, neighbour's moved away, we added dad but he's too frail to turn out, 'lose {contact} from {site}', 'don''t ring {contact} again', this person not call anymore, she's handed her key back, one of the names is out of date and should go]
- name: TailorMade
  about: Clothing alterations
  topic: tailoring
  slots:
    customer:
      about: Name on the account
      kind: person
      own: true
      say: ['{} here', 'I am {}', 'name: {}', 'name''s {}']
      noun: [name, full name]
    garment:
      about: Garment
      values: [wedding dress, suit jacket, pair of jeans, winter coat, bridesmaid dress, kilt]
      say: ['my {}', 'it''s a {}']
      noun: [garment]
    ticket:
      about: Ticket number
      kind: code
      like: '906'
      say: ['ticket {}', 'my slip says {}']
      noun: [ticket number]
    day:
      about: Needed by
      kind: date
      say: ['by {}', 'I need it {}']
      noun: [deadline]
    tear:
      about: What needs mending
      kind: prose
      values: [the zip has burst and won't go up, moths have made 3 holes in the sleeve, I caught the pocket on a door handle, the lining is in shreds, the seat split when I sat down on Saturday, the hem's come down. No other damage, the dog got hold of the cuff]
      say: ['{}', 'sadly {}']
      noun: [damage]
  intents:
    TakeIn:
      about: Make a garment smaller
      commits: true
      required: [customer, garment]
      optional: [day]
      say: [I've lost two stone and it hangs off me, 'my {garment} is swimming on me', needs a belt just to stay up, you let it out last year and now it's baggy, 'nip the waist by {day}', 'I''m {customer}, bought a size too big', is too much wide for me, it gapes at the back, I look like I borrowed my dad's]
    LetOut:
      about: Make a garment larger
      commits: true
      required: [customer, garment]
      optional: [day]
      say: [can't do the buttons up any more, 'my {garment} seems to have shrunk, ahem', I can't breathe when I sit, you took it in a bit too much, 'need an extra inch by {day}', '{customer} here, I''ll be five months pregnant at the wedding', is very tight on stomach, Christmas happened, pinches under the arms]
    Mend:
      about: Repair damage
      commits: true
      required: [customer, garment, tear]
      optional: [day]
      say: ['{tear}', '{tear}, can it be saved', 'on my {garment}, {tear}', had a bit of an accident with my best coat, 'fits fine, it''s just falling to bits', 'I''m {customer} and {tear}', my cloth have hole, '{tear}. Need it {day}', do you do patches]
    RushJob:
      about: Bring forward work already left with us
      commits: true
      required: [ticket, day]
      optional: [customer]
      say: ['the do has moved to {day}', 'any way to have {ticket} sooner', I'll pay extra to jump the queue, 'you''ve got my suit and I''ve a funeral {day}', 'I said no hurry, there''s now a hurry', '{customer} here, flying earlier than planned', please finish more fast, next week's too late after all, can mine go top of the pile]
- name: game_support
  about: Player support for an online game
  topic: games
  slots:
    player:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'I''m {}', 'the name is {}', 'it''s under {}']
      noun: [name, full name]
    player_id:
      about: Player ID
      kind: code
      like: '88120457'
      say: ['ID {}', 'my player number is {}']
      noun: [player ID]
    bug:
      about: Bug description
      kind: prose
      values: [the game crashes whenever I open the map, I fall through the floor on level 7, there's been no sound since Tuesday's patch, the quest giver won't talk to me so I can't progress, the cancel button in the trade window does nothing, my save resets to chapter 2. It's happened twice, matchmaking spins forever and never finds anyone]
      say: ['{}', 'basically {}']
      noun: [bug]
    defence:
      about: Why the ban is wrong
      kind: prose
      values: [I got banned for cheating and I've never used a hack, 'my little brother typed that, and now I''m suspended', I was kicked for 30 days over a joke between friends, the ban came while I was on holiday and not even playing, your anti-cheat flagged my mouse software, a whole clan mass reported me. I didn't do anything, I was suspended for leaving matches but my power was out]
      say: ['{}', 'honestly {}']
      noun: [explanation]
    spent:
      about: Purchase amount
      kind: amount
      range: [2, 200]
      say: ['it cost {}', '{} worth']
      noun: [amount]
    twofa:
      about: Two-factor login was on
      kind: bool
      noun: [two-factor]
      'yes': [I had the authenticator on, 'yes, codes go to my phone', set that up last year, always use it, 'it was enabled, somehow they got past']
      'no': [never got round to it, 'no, just a password', I turned it off, what's that, didn't know you had it]
  intents:
    report_bug:
      about: Tell the developers about a defect
      commits: true
      required: [bug]
      optional: [player_id]
      say: ['{bug}', '{bug}, pls fix', 'yo, {bug}', your update broke something, 'not banned or anything, it just won''t run right', game have error, '{bug}. ID {player_id}', 'is it meant to do this?? everything''s glitching', 'anyone else getting this: {bug}']
    appeal_ban:
      about: Contest a suspension
      commits: true
      required: [player_id, defence]
      optional: [player]
      say: ['{defence}', '{defence}, please review', 'ID {player_id}. {defence}', I don't deserve this, logged in to a big red violation notice and it's wrong, 'I''m {player}, {defence}', 'why you block me, I am innocent', unban me, five years clean and you lock me out for nothing]
    recover_account:
      about: Regain a compromised account
      commits: true
      required: [player, player_id, twofa]
      say: [someone changed my email and password, friends say I'm online and I'm not, all my skins got traded away overnight, 'not banned, hacked', 'clicked a free gems link, big mistake', 'I''m {player} and {player_id} is mine, a stranger''s using it', other person steal my profile, login alert from a country I've never been to, can't get in and my name's been changed]
    refund_purchase:
      about: Reverse an in-game purchase
      commits: true
      required: [player_id, spent]
      optional: [player]
      say: ['my son spent {spent} without asking', bought the wrong bundle, fat fingered the buy button, 'it''s not a bug, I just regret it', 'want {spent} back', '{player} here, got the season pass twice', I buy coins by accident, it went on sale an hour after I paid, 'haven''t used the gems, can you take them back']
    delete_account:
      about: Erase the account and data
      commits: true
      required: [player, player_id]
      say: [I'm quitting for good, 'this game''s eating my life, wipe me', remove everything you hold on me, 'don''t recover it, destroy it', 'erase {player_id}', '{player} here, GDPR request, all of it gone', I want my profile not exist, haven't played in years and don't want my details lying around, make it so I can't come back]
