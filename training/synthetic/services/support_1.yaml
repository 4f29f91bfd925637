# Model-written training services.
- name: BrightwellEnergy
  about: Household gas and electricity accounts
  topic: energy
  slots:
    name:
      about: caller name
      kind: person
      own: true
      say: ['put it under {}', 'my name is {}', 'I''m {}', 'the name is {}']
      noun: [name, full name]
    account:
      about: Account number on the bill
      kind: code
      like: '90417733'
      say: ['account {}', 'the bill says {}', 'customer no {}']
      noun: [account number]
    address:
      about: Supply address
      kind: address
      say: ['at {}', 'the property is {}']
      noun: [address]
    day:
      about: Date the change takes effect
      kind: date
      say: ['from {}', 'as of {}', 'on {}']
      noun: [date]
    problem:
      about: What is wrong with the supply
      kind: prose
      values: [everything went dark about 20 minutes ago and it's not the fuse box, the lights keep dimming and the fridge cuts out, we've had no power since Tuesday night, there was a bang outside and now none of the sockets work, 'half the house is dead, next door is fine', the meter screen is blank and nothing will switch on, it's tripped 3 times today. I had to cancel my work calls]
      say: ['{}', 'what''s happening is {}']
      noun: [problem, fault]
  intents:
    StartService:
      about: Open a supply account at a property
      commits: true
      required: [name, address, day]
      say: [just got the keys to a new flat, 'we''re the new tenants at {address}', 'I move in {day}, what do you need from me', letters keep coming for The Occupier and that's me now, 'the last owner stopped his account, I need my own', start electric, 'hello I am {name}, I buy house and need the light in my name', 'can you switch us on at {address} from {day}', 'completing on our first home {day}!']
    StopService:
      about: Close the account and issue a final bill
      commits: true
      required: [account, day]
      optional: [name]
      say: ['I''m moving out on {day}', we've sold the house, 'my tenancy ends {day} and I don''t want to pay for the next lot', 'close {account}', I only started with you in spring but I'm emigrating, '{name} here, handing the keys back {day}', 'I not live there anymore, please no more charge', how do I get a final bill, mum's place is being cleared and nobody will be living there]
    ReportOutage:
      about: Report a loss of supply
      commits: true
      required: [address, problem]
      optional: [name]
      say: ['{problem}', '{problem}, can someone look at it', 'hi, {problem}. We''re at {address}', power cut, whole street is black, 'did you stop our supply? I''ve paid and nothing comes on', 'sat here with candles at {address}', 'this is {name}, {problem}', electric is not coming since morning]
- name: stride_gym
  about: Gym membership desk
  topic: fitness
  slots:
    member:
      about: The user's name
      kind: person
      own: true
      say: ['the name is {}', 'name''s {}', 'my name is {}', 'I am {}']
      noun: [name, full name]
    member_no:
      about: number on the key fob
      kind: code
      like: '48213'
      say: ['member {}', 'my fob says {}', 'membership no. {}']
      noun: [membership number]
    from_date:
      about: first day of the freeze
      kind: date
      say: ['starting {}', 'from {}', 'my first day away is {}']
      noun: [start date]
    back_date:
      about: day access comes back
      kind: date
      say: ['back on {}', 'I return {}', 'up and running again {}']
      noun: [return date]
    reason:
      about: why the member is leaving
      kind: prose
      values: [I'm moving 200 miles away for good, I haven't been since March and I'm not going to start now, I joined a cheaper place and don't need two, it's always packed and I've had enough of paying for it, I can't afford it any more and won't be back, 'you dropped the Thursday class, which was the only reason I came', I bought my own weights so I'm done with gyms]
      say: ['{}', 'because {}', 'the reason is {}']
      noun: [reason]
  intents:
    freeze_membership:
      about: Temporarily suspend a membership
      commits: true
      required: [member_no, from_date]
      optional: [back_date, member]
      say: [I've done my knee in and can't train for six weeks, 'away with work from {from_date} until {back_date}', 'don''t cancel it, I just need a break', can I skip paying for a couple of months, 'freeze {member_no}', 'baby''s due {from_date} so you won''t see me for a bit', 'I go to my country for short time, can you hold it', 'this is {member}, put me on ice from {from_date}', 'exams coming up, I''ll be back after']
    unfreeze_membership:
      about: Reactivate a suspended membership
      commits: true
      required: [member_no, back_date]
      optional: [member]
      say: ['I paused it last month, can it start again', physio's given me the all clear, 'home early, want to train {back_date}', unfreeze pls, 'ready to get back into it, fob {member_no}', the turnstile says on hold but I want to come in, '{member} here, my break''s over', I am return from travel and want exercise again, 'take the hold off from {back_date}']
    end_membership:
      about: Terminate for good
      commits: true
      required: [member, member_no, reason]
      say: ['{reason}', '{reason}, so please take me off', 'hi, {reason}. Member {member_no}', I want out, 'no more freezing, just finish it', how much notice do I have to give, 'cancel {member_no} permanently', 'I''m {member} and {reason}', 'stop the direct debit, I''m not coming back']
- name: ParcelHop
  about: Help with parcels in transit
  topic: courier
  slots:
    tracking:
      about: Tracking number
      kind: code
      like: PH48201937
      say: ['tracking {}', 'the label says {}', 'parcel {}']
      noun: [tracking number]
    name:
      about: Customer's full name
      kind: person
      own: true
      say: ['I am {}', 'it''s under {}', 'you''ll have me down as {}', 'name: {}']
      noun: [name, full name]
    day:
      about: New delivery day
      kind: date
      say: ['come {}', 'I''m home {}', 'try {}']
      noun: [day]
    checked:
      about: Whether the customer has checked with neighbours
      kind: bool
      noun: [neighbour check]
      'yes': [Yes I knocked on both sides, asked the whole street already, 'did that on Monday, nobody has it', next door say they saw nothing, I've been round to all of them]
      'no': [No I haven't asked anyone yet, they're away so I couldn't, not had a chance to knock, I don't have any neighbours, didn't think of that]
    damage:
      about: Description of the damage
      kind: prose
      values: [the box was crushed and 2 of the plates are in pieces, it was left in the rain and the books are soaked through, the screen is cracked and it won't turn on, something leaked inside and it's all sticky, 'there''s a tyre mark across the carton, no joke', it came Friday with a hole in the side and the lamp is bent, the driver threw it over the gate and now it rattles]
      say: ['{}', 'the trouble is {}']
      noun: [damage, description]
    eta:
      about: Expected arrival
      kind: time
      ask: [what time will it come, when should I expect him]
      noun: [arrival time]
  intents:
    TrackParcel:
      about: Get the current status of a shipment
      required: [tracking]
      results: [eta]
      say: [where's my stuff, 'is {tracking} on the van yet', have I got time to pop out before he comes, 'any news on {tracking}', 'I don''t think it''s lost, just wondering how far along it is', tracking, when is coming my packet, 'been watching the window all morning, is it close', 'has {tracking} left the depot']
    ReportMissing:
      about: Open an investigation for a parcel marked delivered but not received
      commits: true
      required: [tracking, name, checked]
      say: [it says delivered but there's nothing here, that's not my door in the photo, '{tracking} was signed for by someone I''ve never heard of', 'I tracked it, it says porch, I have no porch', I think it's been nicked, '{name} here, your driver claims he handed it to me. He didn''t', app tell me is arrived but I have nothing, 'missing parcel {tracking}', 'left in a safe place apparently, well I can''t find it']
    ReportDamage:
      about: Claim for goods that arrived broken
      commits: true
      required: [tracking, damage]
      optional: [name]
      say: ['{damage}', '{damage}, who pays for that', 'hi, {damage}. Ref {tracking}', it got here in bits, 'did you lot play football with {tracking}', 'it was delivered all right, flat as a pancake', 'my name is {name} and {damage}', damage claim, I open the box and all is smash]
    Redeliver:
      about: Arrange another delivery attempt
      commits: true
      required: [tracking, day]
      optional: [name]
      say: [got a sorry we missed you card, I was in the shower when he rang, 'can you bring {tracking} back {day}', 'nobody was in, I''ll be home {day}', redeliver, 'it''s not missing, it went back to the depot and I want it', 'please come one more time, I was at work', '{name} here, try me again {day}', 'didn''t hear the bell, what now']
- name: CardGuard
  about: Debit card controls
  topic: cards
  slots:
    holder:
      about: Full name
      kind: person
      own: true
      say: ['I am {}', 'this is {}', 'I''m {}', 'you''ll have me down as {}']
      noun: [name, full name]
    last4:
      about: Last four digits of the card
      kind: code
      like: '4821'
      say: ['ending {}', 'last four are {}', 'the {} one']
      noun: [last four digits]
    address:
      about: Where the new card is posted
      kind: address
      say: ['post it to {}', 'I live at {}']
      noun: [address]
    amount:
      about: Amount of the transaction
      kind: amount
      range: [5, 900]
      say: ['for {}', 'they took {}']
      noun: [amount]
    day:
      about: Transaction date
      kind: date
      say: ['dated {}', 'it went out {}']
      noun: [date]
  intents:
    LockCard:
      about: Temporarily block a card
      commits: true
      required: [last4]
      optional: [holder]
      say: ['can''t find my wallet, it''s probably in the house somewhere', 'freeze the one ending {last4}', 'left it at the pub, I''ll fetch it tomorrow but just in case', 'make sure nobody can spend on {last4} for now', 'no need for a new one yet, just switch it off', lock it, 'I am {holder}, please make my card sleep for some days', 'I unlocked it too soon, put it back how it was', my teenager has run off with it for the afternoon]
    UnlockCard:
      about: Lift a temporary block
      commits: true
      required: [last4]
      optional: [holder]
      say: [found it! it was in my coat, I locked it yesterday and now I need to buy petrol, 'turn {last4} back on', 'panic over, wallet''s turned up', unfreeze, '{holder} here, the restaurant gave it back so I want to use it', 'it''s declining because I froze it, undo that', 'card is with me again, make it working', 'false alarm on {last4}']
    ReplaceCard:
      about: Cancel the card and issue a new one
      commits: true
      required: [holder, last4, address]
      say: [it's snapped in half, 'the chip has worn out on {last4}', locked it a week ago and it's never turning up, cash machine swallowed it, 'send another to {address}', dog chewed it, 'I''m {holder}, my bag went in the river with everything in it', need new plastic, 'mine expires this month and nothing has come to {address}']
    DisputeCharge:
      about: Challenge a transaction
      commits: true
      required: [last4, amount, day]
      optional: [holder]
      say: ['I never spent {amount} in that shop', been billed twice for one meal, 'something on my statement from {day} isn''t mine', 'don''t lock anything, I just want that {amount} back', chargeback, the seller took my money and vanished, 'who took {amount} from me {day}? wasn''t me', this payment I did not make it, 'hotel overcharged {last4} and won''t answer']
- name: tenant_repairs
  about: Repairs line for a housing association
  topic: property
  slots:
    tenant:
      about: Who is making the request
      kind: person
      own: true
      say: ['this is {}', 'put it under {}', 'name''s {}', 'I''m {}']
      noun: [name, full name]
    home:
      about: address of the rented home
      kind: address
      say: ['I''m at {}', 'the flat is {}']
      noun: [address]
    issue:
      about: what needs fixing
      kind: prose
      values: [water is dripping through the kitchen ceiling, the boiler shows F22 and we have no hot water, 'the back door won''t shut, let alone lock', there's black mould all over my son's bedroom wall, the toilet hasn't flushed since Sunday, 2 of the radiators stay stone cold. Bleeding them didn't help, the stair rail came off in my hand, the smoke alarm beeps all night and there's no way to cancel it]
      say: ['{}', 'basically {}']
      noun: [issue, problem]
    job:
      about: repair job number
      kind: code
      like: '482'
      say: ['job {}', 'the ref was {}', 'number {}']
      noun: [job number]
    enter:
      about: may the contractor enter when nobody is home
      kind: bool
      noun: [permission to enter]
      'yes': [they can let themselves in, 'use the office key, I don''t mind', no need to wait for me, 'sure, I''ll be at work anyway', the neighbour will open up if I'm out]
      'no': [I'd rather be there, 'not while I''m out, there''s a dog', nobody comes in without me, please don't use the spare key, only if I'm home]
    visit:
      about: planned visit
      kind: date
      ask: [what day are they coming, when's the visit]
      noun: [visit date]
  intents:
    raise_repair:
      about: log a new repair
      commits: true
      required: [tenant, home, issue]
      optional: [enter]
      say: ['{issue}', '{issue}, can someone look at it', 'hello, {issue}. This is {home}', something's broken in my flat, '{tenant} here. {issue}', 'need a plumber round at {home}', last job was closed fine but now there's something else, 'my window is not closing, who can come', 'sorry to bother you but {issue}']
    check_repair:
      about: progress of an existing repair
      required: [job]
      optional: [tenant]
      results: [visit]
      say: [I told you about the leak two weeks ago and heard nothing, 'any update on {job}', is anyone actually coming, 'I already logged it, just chasing', 'has the part come in for {job}', status, 'it''s {tenant}, still waiting on that plumber', 'I report before, what is happening now', where am I in the queue]
    withdraw_repair:
      about: close a repair that is no longer needed
      commits: true
      required: [job]
      optional: [tenant]
      say: [it's started working by itself, my brother fixed it so don't send anyone, 'scrap {job}', I raised one yesterday but it was only the fuse, no need for the engineer now, '{tenant} again, ignore what I reported', 'problem is gone, man not need to come', 'you can take {job} off your list', 'embarrassing, it just wasn''t plugged in']
- name: DialARide
  about: Community minibus trips
  topic: shuttle
  slots:
    rider:
      about: caller name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'put it under {}', 'the name is {}', 'I am {}']
      noun: [name, full name]
    pickup:
      about: Where the passenger is collected
      kind: place
      say: ['from {}', 'I''ll be waiting at {}', 'collect me outside {}']
      noun: [pickup point]
    dropoff:
      about: Where the passenger is going
      kind: place
      say: ['to {}', 'drop me at {}', 'I''m heading for {}']
      noun: [destination]
    leave:
      about: Outward pickup time
      kind: time
      say: ['leaving at {}', 'fetch me at {}']
      noun: [pickup time]
    back:
      about: Return pickup time
      kind: time
      say: ['coming home at {}', 'the return at {}']
      noun: [return time]
    ref:
      about: Trip reference
      kind: code
      like: DR-5512
      say: ['trip {}', 'booking {}']
      noun: [reference]
    away:
      about: Minutes until the bus arrives
      kind: number
      range: [2, 40]
      ask: [how many minutes, how long will it be]
      noun: [wait]
  intents:
    BookTrip:
      about: Reserve a seat on the minibus
      commits: true
      required: [rider, pickup, dropoff, leave]
      optional: [back]
      say: ['I''ve no way of getting to {dropoff}', 'from {pickup} to {dropoff} at {leave}', need a lift, 'could somebody run me to {dropoff}, I''m at {pickup}', 'out at {leave} and home at {back} please', I cancelled last week's but I'd like a fresh one, my daughter can't drive me to the clinic, 'I am {rider}, I want go {dropoff}', 'stuck at {pickup} with my shopping']
    RetimeTrip:
      about: Change the time of an existing trip
      commits: true
      required: [ref, leave]
      optional: [back]
      say: [the hospital pushed my appointment later, 'can he come at {leave} instead', I booked for too early, 'still going, don''t cancel, only it needs to be {leave}', 'shift {ref} to {leave}', I won't be ready when we said, 'make it {leave} going and {back} returning instead', 'is possible other hour for {ref}', 'running behind this morning, can we push it']
    CancelTrip:
      about: Cancel a trip
      commits: true
      required: [ref]
      optional: [rider]
      say: [not feeling up to going out, my son's taking me after all, 'drop {ref}', give my seat to someone else, 'no point moving it, the club''s been called off', '{rider} here, tell the driver not to bother', 'I stay home, no bus', 'won''t be needing {ref}', I booked by mistake]
    WhereIsMyBus:
      about: Live position of the vehicle for a booked trip
      required: [ref]
      results: [away]
      say: [the van never turned up, been stood outside twenty minutes, 'is {ref} on its way', has he forgotten me, 'eta?', I booked for ten and it's quarter past, driver is near or no, should I put my coat on yet, 'no sign of anyone for {ref}']
- name: WorkspaceAdmin
  about: Manage users and plans for a team software account
  topic: it
  slots:
    admin:
      about: The user's name
      kind: person
      own: true
      say: ['name: {}', 'the name is {}', 'this is {}', 'I''m {}']
      noun: [name, full name]
    workspace:
      about: Workspace ID
      kind: code
      like: WS-20418
      say: ['workspace {}', 'our ID is {}']
      noun: [workspace ID]
    user:
      about: Email of the affected user
      kind: email
      say: ['their login is {}', 'the user is {}']
      noun: [user's email]
    plan:
      about: Target plan
      choices:
        Starter: [entry level]
        Team: [teams]
        Business: [biz]
      others: [Platinum, Student]
      say: ['the {} plan', 'onto {}']
      noun: [plan, tier]
  intents:
    add_user:
      about: Invites a user to the workspace.
      commits: true
      required: [workspace, user]
      optional: [admin]
      say: [we've got a new starter, '{user} joins us next week', 'my colleague can''t see any of our projects, she''s never had a login', 'give {user} a seat', 'I removed him by accident, bring him back', invite, new intern need the access, '{admin} here, can the contractor get in to {workspace}', one more person on the team as of today]
    remove_user:
      about: Revokes a user's access.
      commits: true
      required: [workspace, user]
      optional: [admin]
      say: [someone's left the company, '{user} shouldn''t be able to get in any more', we added a temp in June and she's finished, 'kick {user}', had to let a guy go this morning, 'he is not working with us now, take out', 'ex-employee is still reading our files in {workspace}', 'this is {admin}, it was {user}''s last day', offboard someone]
    upgrade_plan:
      about: Moves the workspace to a higher tier.
      commits: true
      required: [workspace, plan]
      say: [we keep hitting the storage limit, 'bump us up to {plan}', half the features are greyed out and we need them, we've outgrown this, downgrading was a mistake, '{workspace} needs more than it''s got, go {plan}', we want pay more for get the reports, upgrade, what we have isn't enough for forty people]
    downgrade_plan:
      about: Moves the workspace to a lower tier.
      commits: true
      required: [workspace, plan]
      say: [this is costing too much, 'drop us to {plan}', we upgraded for one project and that's over, finance wants the bill cut, we don't touch the fancy stuff, '{plan} would be plenty for {workspace}', 'too much expensive, something smaller please', 'not leaving, just want to spend less', only three of us left so this is overkill]
- name: library_loans
  about: Borrower services
  topic: library
  slots:
    borrower:
      about: Customer's full name
      kind: person
      own: true
      say: ['I''m {}', 'this is {}', 'put it under {}', 'my name is {}']
      noun: [name, full name]
    card:
      about: library card number
      kind: code
      like: '20938841'
      say: ['card {}', 'my barcode is {}']
      noun: [card number]
    title:
      about: book title
      values: [Middlemarch, The Salt Path, Never Let Me Go, Gone Girl, A Brief History of Time, No Country for Old Men]
      say: ['the book is {}', 'it''s {}']
      noun: [title, book]
  intents:
    renew_loan:
      about: extend the due date
      commits: true
      required: [card, title]
      optional: [borrower]
      say: ['I''m only halfway through {title}', can I hang on to it a bit longer, it's due tomorrow and I'm away, renew, 'slow reader here, card {card}', 'haven''t lost it, just haven''t finished', 'I need more weeks for {title}', '{borrower} here, can''t get in before the deadline', 'another fortnight with {title} please']
    place_hold:
      about: join the waiting list for a title
      commits: true
      required: [card, title]
      optional: [borrower]
      say: ['every copy of {title} is out', 'can I be next for {title}', put one aside for me when it comes back, reserve a book, 'book club''s doing {title} and the shelf is empty', I cancelled my hold but want it after all, 'somebody has the book, I want after him', 'I''m {borrower}, save me {title}', 'let me have it as soon as it''s returned, card {card}']
    cancel_hold:
      about: leave the waiting list
      commits: true
      required: [card, title]
      say: ['got {title} for my birthday so I don''t need yours', let the next person have it, I reserved something and changed my mind, 'take {card} out of the queue', gave up waiting and bought it, 'won''t be collecting {title}', no more I want that book you keep for me, drop my hold, a friend lent me hers]
    report_lost_book:
      about: declare a borrowed item lost
      commits: true
      required: [card, title, borrower]
      say: ['I left {title} on a train', looked everywhere and it's gone, 'no use renewing, I can''t find the thing', it vanished when we moved house, lost book, '{borrower} here, your copy of {title} is somewhere in Spain', 'I don''t know where is the book, sorry', my toddler put it in the bin and the bin's been, 'can''t bring {title} back, I don''t have it any more']
