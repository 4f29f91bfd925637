# Model-written training services.
- name: MillLaneMotors
  about: Workshop front desk
  topic: garage
  slots:
    customer:
      about: name of the person writing
      kind: person
      own: true
      say: ['name: {}', 'put it under {}', 'name''s {}', 'my name is {}']
      noun: [name, full name]
    plate:
      about: Registration
      kind: code
      like: BN17 FTO
      say: ['reg {}', 'it''s {}']
      noun: [registration]
    noise:
      about: Symptoms the driver describes
      kind: prose
      values: [it grinds whenever I brake, the steering shakes above 60, there's an orange engine light that won't go off, it's been leaving a puddle on the drive since Monday, the clutch slips on hills and smells burnt, the indicators don't cancel after a turn, there's no heat from the vents. The fan works though]
      say: ['{}', 'thing is {}']
      noun: [symptoms]
    day:
      about: Drop-off day
      kind: date
      say: ['bring it {}', 'on {}']
      noun: [day]
    courtesy:
      about: Needs a courtesy car
      kind: bool
      noun: [courtesy car]
      'yes': [I'll need something to get to work in, yes if you have one spare, can't be without wheels, I've the school run so please, a loaner would be a lifesaver]
      'no': [I'll walk home, 'no, my wife''s picking me up', we have a second car, I'll wait in reception, don't need one]
    ready:
      about: Ready at
      kind: time
      ask: [what time can I fetch it, when will it be done]
      noun: [ready time]
  intents:
    BookDiagnosis:
      about: Have a fault investigated
      commits: true
      required: [customer, plate, noise, day]
      optional: [courtesy]
      say: ['{noise}', '{noise}, can you take a look', 'hi, {noise}. Reg {plate}', car doesn't sound right, it was serviced last month but something's off, '{customer} here, {noise}', my car is make strange thing, '{noise}. Could I drop it {day}', don't trust it on the motorway at the moment]
    BookService:
      about: Routine annual service
      commits: true
      required: [customer, plate, day, courtesy]
      say: [it's that time of year again, spanner symbol says 500 miles to go, 'no faults, just oil and filters', '{plate} is due', need the book stamped before I sell, 'I''m {customer}, the usual once-over {day}', I want normal maintenance, just ticked over 60 thousand, long drive coming up and it's not been in for a year]
    JobStatus:
      about: Progress of a car in the workshop
      required: [plate]
      results: [ready]
      say: [is she ready, 'dropped {plate} off at eight, how''s it going', will I have it for the school run, did the part turn up, 'not chasing, well, I am', 'my car is finish?', should I get a bus over now, heard nothing since this morning, 'is {plate} off the ramp']
    ApproveWork:
      about: Authorise recommended repairs
      commits: true
      required: [customer, plate]
      say: ['got your text about the discs, go ahead', 'ouch, but do it', yes to everything on the list, 'if it needs it, it needs it', I said no earlier but you'd better fix it, '{customer} here, crack on with {plate}', ok change the part, 'watched the video, fine by me', you have my blessing]
    DeclineWork:
      about: Refuse recommended repairs
      commits: true
      required: [customer, plate]
      say: [that's more than the car's worth, 'leave the tyres, I''ll get them elsewhere', 'saw the estimate, no thanks', put it back together as it was, I can't approve that much, '{customer} here, don''t touch anything else on {plate}', 'not do the extra, too costly', it'll have to wait till next year, I'll live with the rattle]
- name: council_tax
  about: Local property tax accounts
  topic: tax
  slots:
    resident:
      about: Who is making the request
      kind: person
      own: true
      say: ['this is {}', 'you''ll have me down as {}', 'I am {}', 'name: {}']
      noun: [name, full name]
    account:
      about: account reference
      kind: code
      like: '60318842'
      say: ['account {}', 'the bill has {}']
      noun: [account reference]
    address:
      about: property
      kind: address
      say: ['at {}', 'the house is {}']
      noun: [address]
    day:
      about: date of the change
      kind: date
      say: ['since {}', 'as of {}']
      noun: [date]
    other:
      about: the other adult
      kind: person
      say: ['their name is {}', 'it''s {}']
      noun: [other adult]
    owner:
      about: resident owns the property
      kind: bool
      noun: [ownership]
      'yes': [we bought it, 'yes, with a mortgage', it's mine outright, I inherited it, my name's on the deeds]
      'no': [just renting, 'no, there''s a landlord', it's a housing association flat, I wish, it belongs to my aunt]
  intents:
    move_in:
      about: Register as liable at an address
      commits: true
      required: [resident, address, day, owner]
      say: ['got the keys to {address} {day}', new to the borough, I've lived here two months and had no bill, the letters are still for the people before us, we moved out of another council's area into yours, 'I''m {resident}, first home, what do I do', 'I come live in this city, must pay tax?', 'set me up at {address}', just unpacked and doing the admin]
    move_out:
      about: End liability at an address
      commits: true
      required: [account, day]
      optional: [resident]
      say: [I don't live there any more, 'left {day}, why am I still being billed', house is sold, we moved in last year and we're off again, 'close {account}', '{resident} here, tenancy''s over', I am gone from this flat, 'all of us are leaving {day}', relocating to Scotland]
    claim_single_discount:
      about: Apply for the sole occupant reduction
      commits: true
      required: [resident, account, day]
      say: [it's only me here now, 'my husband moved out {day}', youngest has flown the nest, 'I''m not leaving, my flatmate has', heard you get 25% off living alone, '{resident} here, widowed {day}', 'I live alone, is cheaper?', lodger's gone so I'm by myself, 'one adult on {account}']
    end_single_discount:
      about: Report that another adult now lives there
      commits: true
      required: [account, other, day]
      optional: [resident]
      say: [my boyfriend's moved in, '{other} has lived here since {day}', I get the discount but shouldn't any more, son's back from uni and working, there's two of us now, '{resident} here, took in a lodger', I am not alone now in the house, mum's come to live with me, 'don''t want a fine, {other} shares with me now']
- name: CloudBox
  about: Virtual server operations
  topic: cloud
  slots:
    server:
      about: Server name
      values: [web-01, staging-db, build-runner, mail2, analytics-prod, vpn-gateway]
      say: ['on {}', 'the box is {}']
      noun: [server]
    project:
      about: Project number
      kind: code
      like: '382910'
      say: ['project {}', 'it''s in {}']
      noun: [project number]
    cpus:
      about: vCPU count
      kind: number
      range: [2, 64]
      say: ['{} cores', '{} vCPUs']
      noun: [cores]
    gb:
      about: Memory in GB
      kind: number
      range: [4, 256]
      say: ['{} gigs of RAM', '{} GB memory']
      noun: [memory]
    backup:
      about: Take a final snapshot
      kind: bool
      noun: [final snapshot]
      'yes': [keep a copy just in case, 'yes, image it first', I might want the data one day, don't lose the disk contents, better safe than sorry]
      'no': [nothing on it worth keeping, no snapshot, it's all in git anyway, I've already got my own copy, don't bother]
  intents:
    StartInstance:
      about: Powers on a stopped instance.
      commits: true
      required: [server]
      optional: [project]
      say: ['I need {server} for a demo in ten minutes', 'we stopped it for the weekend, it''s Monday', 'wake up {server}', boot, it's showing as off and QA want to test, 'bring {server} up in {project}', please make the server alive, fire up the one I parked yesterday, 'can''t ssh because I shut it down, undo that']
    StopInstance:
      about: Powers off an instance, keeping its disk.
      commits: true
      required: [server]
      optional: [project]
      say: ['nobody''s using {server} till next week', 'don''t delete it, just stop the meter', I started it for a test and I'm done for today, 'park {server}', it's burning money overnight, halt, 'make it sleep, I need later', '{server} can go dark over the holidays', 'shut down {server} in {project}']
    RebootInstance:
      about: Restarts a running instance.
      commits: true
      required: [server]
      optional: [project]
      say: ['{server} has hung', off and on again please, kernel update needs a bounce, it's running but not answering, 'give {server} a kick', 'don''t leave it stopped, just cycle it', server is freeze, load's at 200 and I can't get a shell, 'restart {server}, project {project}']
    ResizeInstance:
      about: Changes CPU and memory.
      commits: true
      required: [server, cpus, gb]
      say: ['{server} keeps running out of memory', 'give it {cpus} cores and {gb} gigs', 'it idles at 2%, way oversized', 'rebooting doesn''t help, it needs more grunt', Black Friday's coming, '{gb} GB with {cpus} CPUs on {server}', machine is too weak, builds take an hour on this little thing, scale it down]
    DeleteInstance:
      about: Destroys an instance permanently.
      commits: true
      required: [server, project, backup]
      say: ['we''ll never need {server} again', 'it''s been stopped for a year, get rid', 'nuke {server}', migration's complete so the old one can go, still paying for its disk and I want it gone, 'terminate it in {project}', remove for always, 'client left, tear theirs down', made that one by mistake]
- name: fresh_press
  about: Laundry and dry cleaning collections
  topic: laundry
  slots:
    customer:
      about: Who is making the request
      kind: person
      own: true
      say: ['I''m {}', '{} here', 'you''ll have me down as {}', 'name''s {}']
      noun: [name, full name]
    address:
      about: collection address
      kind: address
      say: ['from {}', 'I''m at {}']
      noun: [address]
    day:
      about: day
      kind: date
      say: ['on {}', '{} is good']
      noun: [day]
    ticket:
      about: ticket number
      kind: code
      like: '318'
      say: ['ticket {}', 'the tag says {}']
      noun: [ticket number]
    ruined:
      about: what happened to the garment
      kind: prose
      values: [my wool jumper would now fit a child, the white shirts have come back pink, there's an iron mark on the lapel, 3 buttons are missing and the lining's ripped, the silk has gone stiff. The label said no heat, the zip melted on the dress I need for Saturday, there's a bleach spot that wasn't there before]
      say: ['{}', 'I''ve found {}']
      noun: [damage]
    missing:
      about: what did not come back
      kind: prose
      values: [I sent 5 shirts and got 4, the jacket's here but there are no trousers, one pillowcase didn't come back, my blue scarf wasn't in Tuesday's bag, the belt from the raincoat is gone, I've got a stranger's blouse and not my own, the duvet never came. Everything else did]
      say: ['{}', 'I counted and {}']
      noun: [missing item]
  intents:
    book_collection:
      about: have laundry picked up
      commits: true
      required: [customer, address, day]
      say: [the basket's overflowing, washer's broken and I'm out of shirts, 'two bags at {address} {day}', suit needs doing before a wedding, 'I cancelled last week, ready now', '{customer} here, can the van swing by', I have many dirty clothes, 'pickup {day}', guests have left and there's a mountain of sheets]
    cancel_collection:
      about: call off a pickup
      commits: true
      required: [customer, day]
      say: [machine's fixed so I'll do it myself, 'nothing for you {day}', tell the driver to skip me, I booked but I'll be away, '{customer} here, mum did it all', 'no clothes this time, don''t come', dropped it at the shop myself, 'no van needed {day}', forget the pickup]
    report_damage:
      about: garment spoiled in cleaning
      commits: true
      required: [customer, ticket, ruined]
      say: ['{ruined}', '{ruined}, what now', 'ticket {ticket}: {ruined}', what have you done to my coat, 'it all came back, but not how I sent it', '{customer} here, {ruined}', you destroy my dress, I can never wear this again, '{ruined}. It cost a fortune']
    report_missing:
      about: garment not returned
      commits: true
      required: [customer, ticket, missing]
      say: ['{missing}', '{missing}, can you check the rail', 'on {ticket}, {missing}', the bag's a bit light, 'nothing''s damaged, but it''s not all here', 'I''m {customer} and {missing}', where is my other trouser, I'm one short, '{missing}, has it gone to someone else']
- name: VolunteerHub
  about: Food bank volunteer coordination
  topic: volunteering
  slots:
    volunteer:
      about: caller name
      kind: person
      own: true
      say: ['put it under {}', 'it''s under {}', 'name: {}', 'my name is {}']
      noun: [name, full name]
    day:
      about: Session date
      kind: date
      say: ['on {}', 'for {}']
      noun: [date]
    pickup:
      about: Where donations are collected
      kind: place
      say: ['collect from {}', 'the crates are at {}']
      noun: [collection point]
    dropoff:
      about: Where donations are taken
      kind: place
      say: ['take them to {}', 'they''re going to {}']
      noun: [drop-off point]
    checked:
      about: Holds a background check
      kind: bool
      noun: [background check]
      'yes': [had one done for school last year, 'yes, enhanced', my certificate's still valid, work did one for me, got it in March]
      'no': [never had one, 'no, how do I get that', mine lapsed, I applied but it's not back, don't think so]
    phone:
      about: Mobile number
      kind: phone
      say: ['I''m on {}', 'text {}', 'my number is {}', 'ring {}']
      noun: [phone number, number]
  intents:
    join:
      about: Apply to become a volunteer
      commits: true
      required: [volunteer, phone, checked]
      say: [just retired and have time on my hands, how can I get involved, you helped us once and I'd like to return the favour, 'I stepped down years ago, would you have me again', 'I''m {volunteer}, never done this but keen', I want help the poor people, 'need another pair of hands? I''m on {phone}', new volunteer, saw the poster in the library]
    take_session:
      about: Sign up for one session
      commits: true
      required: [volunteer, day]
      say: ['I''m free {day} if you need packers', 'saw you''re short this week, I''ll come', 'put me down for {day}', 'already on your books, just picking a date', '{volunteer} here, I can do the sorting {day}', I dropped out of it but can make it now, 'I come help {day}', 'got a day off, use me', I'll fill that gap on the rota]
    drop_session:
      about: Pull out of one session
      commits: true
      required: [volunteer, day]
      say: ['so sorry, can''t make {day}', got a cold and shouldn't be near food, 'only this once, I''ll be in next week', I signed up and forgot it's my anniversary, '{volunteer} here, you''ll be one short {day}', this time I cannot come, need cover for my slot, 'car''s broken so I''ll miss {day}', take me off this week]
    log_run:
      about: Record a completed delivery run for mileage
      commits: true
      required: [volunteer, pickup, dropoff]
      optional: [day]
      say: ['drove from {pickup} to {dropoff} {day}', can I get my petrol back, 'took the crates to {dropoff}, got them from {pickup}', did the supermarket run this morning, mileage, '{volunteer} here, bread''s been dropped at {dropoff}', 'I bring the boxes with my car, write it please', 'not signing up, this one''s already done and I want it noted', forgot to put in last week's driving]
    step_down:
      about: Stop volunteering altogether
      commits: true
      required: [volunteer]
      say: [starting a full time job so that's me done, my knees can't do it any more, 'not just this week, for good', it's been lovely but I'm hanging up my apron, take me off all the lists, '{volunteer} here, we''re moving to Wales', I cannot help anymore in future, who do I give my lanyard back to, time to let someone younger have a go]
- name: EVPlug
  about: Public car charger support
  topic: charging
  slots:
    driver:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'this is {}', 'I''m {}', 'you''ll have me down as {}']
      noun: [name, full name]
    charger:
      about: Charger ID
      kind: code
      like: '20417'
      say: ['charger {}', 'the post says {}']
      noun: [charger ID]
    fault:
      about: What is wrong with the unit
      kind: prose
      values: [the screen is smashed and there's no power to it, the cable's been cut off, it's shown error 14 since Friday, the plug is cracked and I can see wires, someone's reversed into the post, both sockets are dead. No lights at all, the card reader is hanging off]
      say: ['{}', 'FYI {}']
      noun: [fault]
    billed:
      about: Amount billed
      kind: amount
      range: [5, 90]
      say: ['I was billed {}', 'you took {}']
      noun: [amount]
    day:
      about: Date of the session
      kind: date
      say: ['on {}', 'it was {}']
      noun: [date]
  intents:
    start_session:
      about: Begin charging
      commits: true
      required: [charger]
      optional: [driver]
      say: [I'm plugged in and nothing's happening yet, 4% battery and I forgot my tag, 'get {charger} going', 'it stopped by itself, set it off again', juice please, '{driver} here at {charger}, ready when you are', 'I connect the car, give electricity', 'no signal for the app, can you do it your end', parked up and need enough to get home]
    stop_session:
      about: End charging
      commits: true
      required: [charger]
      optional: [driver]
      say: ['that''s enough, I need to go', I'm at 80%, 'cut {charger} off', 'started it in the app and now the app''s crashed, I''m done', don't want to pay for any more, '{driver} here, finished', 'battery is full, finish please', someone's waiting so I'll let them have it, end it]
    release_cable:
      about: Unlock a stuck connector
      commits: true
      required: [charger]
      optional: [driver]
      say: [it won't let go of my car, session's stopped but I can't pull the plug out, 'I''m tethered to {charger}', been tugging for ten minutes, 'can''t drive off, I''m still attached', 'unlock {charger}', the wire is not come out, '{driver} here, your post has taken my lead hostage', latch is jammed]
    report_charger:
      about: Log a damaged unit
      commits: true
      required: [charger, fault]
      say: ['{fault}', '{fault}, thought you should know', 'at {charger} {fault}', this one's been vandalised, 'I''ve used the one next to it, but you need an engineer here', this station is kaput, '{fault}, looks dangerous', app says available but it's a wreck, out of order]
    query_bill:
      about: Dispute the cost of a session
      commits: true
      required: [driver, billed, day]
      optional: [charger]
      say: ['{billed} for ten minutes?!', 'I paid and got no charge {day}', it kept billing after I'd stopped, overstay fee when I was only there half an hour, two payments for one top-up, 'I''m {driver} and I want {billed} back', price is wrong on my receipt, 'I wasn''t even at {charger} {day}', your sign said 45p and I was charged far more]
- name: PassportOfficeDesk
  about: Passport applications
  topic: government
  slots:
    applicant:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'my name is {}', 'this is {}', 'the name is {}']
      noun: [name, full name]
    passport:
      about: Passport number
      kind: code
      like: '533018842'
      say: ['passport {}', 'the number is {}']
      noun: [passport number]
    application:
      about: Application reference
      kind: code
      like: PEX4410982
      say: ['application {}', 'my reference is {}']
      noun: [application reference]
    travel:
      about: Travel date
      kind: date
      say: ['I fly {}', 'travelling {}']
      noun: [travel date]
    abroad:
      about: Applicant is outside the country
      kind: bool
      noun: [currently abroad]
      'yes': [I'm in Thailand right now, 'yes, stuck overseas', still on holiday, I live in Spain, writing from a hostel in Lima]
      'no': ['no, I''m at home', got back last night, haven't left yet, I'm in the country, not been away in years]
    stage:
      about: Stage
      values: [received, being examined, printing, dispatched]
      ask: [what stage is it at, how far has it got]
      noun: [stage]
  intents:
    Renew:
      about: Replace an expiring passport
      commits: true
      required: [applicant, passport]
      optional: [travel]
      say: [mine runs out in March, airline says I need six months left and I've got four, 'not lost, just old', ten years gone already, no blank pages left, 'I''m {applicant}, {passport} is nearly out of date', my passport is finish soon, 'dug it out for {travel} and it expired last year', 'need a new one, same details']
    ReportLost:
      about: Cancel a lost or stolen passport
      commits: true
      required: [applicant, abroad]
      optional: [passport]
      say: [bag was snatched with all my documents, turned the house upside down and it's not here, 'someone else may have {passport}', was going to renew but I can't find the old one, left it in the seat pocket, '{applicant} here, hotel safe was emptied', I lose my passport, make sure nobody can travel on mine, it's gone]
    ChangeName:
      about: Reissue in a new name
      commits: true
      required: [applicant, passport]
      optional: [travel]
      say: [I got married in June, it's still in my maiden name, ticket says one surname and my passport another, years left on it but I'm called something else now, did a deed poll, 'I''m {applicant} now, {passport} says otherwise', my family name is different after divorce, 'honeymoon''s {travel} and booked as Mrs', going back to my old surname]
    TrackApplication:
      about: Check progress
      required: [application]
      results: [stage]
      say: [sent it off five weeks ago, did my photos get accepted, 'any movement on {application}', 'I''ve already renewed, just wondering where it is', 'no hurry, but has it been printed', when arrive my new passport, you've had my birth certificate for ages, my wife's came and mine hasn't, status]
    Expedite:
      about: Upgrade a pending application to urgent
      commits: true
      required: [application, travel]
      optional: [applicant]
      say: ['I fly {travel} and you''ve still got it', can I pay to jump the queue, dad's been taken ill overseas and I can't wait, 'tracking says ten weeks, I''ve got one', 'fast track {application}', '{applicant} here, work''s sending me abroad {travel}', 'please make more quick, is emergency', 'I''ll lose the whole holiday if it isn''t here by {travel}', I chose standard and that was a mistake]
- name: market_seller
  about: Seller tools for a second-hand marketplace
  topic: auctions
  slots:
    seller:
      about: Full name
      kind: person
      own: true
      say: ['name''s {}', 'I am {}', 'you''ll have me down as {}', '{} here']
      noun: [name, full name]
    item:
      about: thing for sale
      values: [road bike, oak bookcase, pram, record player, winter coat, drill set]
      say: ['the {}', 'my {}']
      noun: [item]
    price:
      about: asking price
      kind: amount
      range: [5, 600]
      say: ['for {}', 'at {}']
      noun: [price]
    listing:
      about: listing ID
      kind: code
      like: '29104478'
      say: ['listing {}', 'ad number {}']
      noun: [listing ID]
    buyer_issue:
      about: what the buyer did
      kind: prose
      values: [the buyer took it and the payment was reversed, he sent 14 abusive messages overnight, 'she wants me to pay a courier fee first, smells like a scam', 'the buyer returned a different, broken one', he's cancelled on me three times and now he's threatening a bad review, they say it never came but tracking shows Tuesday, a man asked for my bank login. I didn't give it]
      say: ['{}', 'what happened: {}']
      noun: [complaint]
  intents:
    create_listing:
      about: Put an item up for sale
      commits: true
      required: [item, price]
      optional: [seller]
      say: [having a clear-out, 'someone might want my {item}', '{item}, {price}', I took it down before but want to try again, 'it''s just gathering dust, hoping for {price}', 'I''m {seller} and I''ve something to flog', 'I want sell my {item}', kids have outgrown it so it can go, new ad]
    change_price:
      about: Edit the asking price
      commits: true
      required: [listing, price]
      say: [loads of views and no bites, 'knock it down to {price}', I missed a zero!, 'keep it up but make it {price}', 'twenty messages in an hour, I''ve gone too cheap', '{listing} should say {price}', I want put other price, maybe I was greedy, found out it's worth more]
    mark_sold:
      about: Close a listing as sold
      commits: true
      required: [listing]
      optional: [price]
      say: ['it''s gone, lady collected this morning', 'got {price} for it', people keep asking and it's already been bought, 'not withdrawing, it actually went', '{listing} has a new home', 'cash in hand, done deal', somebody buy it already, sold, buyer's just driven off with it]
    withdraw_listing:
      about: Remove an unsold item
      commits: true
      required: [listing]
      optional: [seller]
      say: [decided to keep it, wife says it's not for sale, dropped it and now it's junk, 'didn''t sell, I just want the ad gone', 'pull {listing}', '{seller} here, giving it to my nephew instead', I don't want sell now, got sentimental, 'listed the same thing twice, lose one']
    report_buyer:
      about: Flag a buyer to the trust team
      commits: true
      required: [seller, buyer_issue]
      optional: [listing]
      say: ['{buyer_issue}', '{buyer_issue}, what do I do', 'on {listing}, {buyer_issue}', I think I'm being conned, this person should be banned, '{seller} here. {buyer_issue}', 'buyer is bad man, he cheat me', sold it and now I'm being harassed, '{buyer_issue}, please step in']
