# Model-written training services.
- name: RailCare
  about: After-journey help for train passengers
  topic: rail
  slots:
    passenger:
      about: caller name
      kind: person
      own: true
      say: ['I''m {}', 'I am {}', '{} here', 'the name is {}']
      noun: [name, full name]
    ticket:
      about: Ticket number
      kind: code
      like: '83920471'
      say: ['ticket {}', 'the stub says {}']
      noun: [ticket number]
    due:
      about: Scheduled arrival
      kind: time
      say: ['it was due at {}', 'should have got in at {}']
      noun: [scheduled time]
    actual:
      about: Actual arrival
      kind: time
      say: ['we got in at {}', 'it finally arrived {}']
      noun: [actual arrival]
    item:
      about: What was left behind
      kind: prose
      values: [I left a navy rucksack on the luggage rack, my glasses must still be on the table in coach C, my daughter's toy rabbit didn't get off with us, 'I got off without my coat, there are 2 keys in the pocket', I forgot a violin by the doors on Friday, my laptop's still on the train. It has no case, an umbrella of mine went on to the terminus without me]
      say: ['{}', 'so {}']
      noun: [item, description]
    used:
      about: Any part of the ticket was used
      kind: bool
      noun: [ticket used]
      'yes': [I did the outward half, 'yes, it''s been scanned', went through the barrier with it, only as far as the first change, used it on the way there]
      'no': [never left the house, 'no, it''s untouched', I didn't board at all, haven't even printed it, drove instead]
  intents:
    DelayCompensation:
      about: Claim for a late arrival
      commits: true
      required: [passenger, ticket, due, actual]
      say: [we sat outside the station for an hour, 'meant to be in at {due}, rolled in at {actual}', missed my interview thanks to your signals, 'I did travel, it just took forever', delay repay, 'I''m {passenger} and I didn''t get there until {actual}', 'train was very much late, I get something?', third time this week I've been late for work, 'ticket {ticket}, ninety minutes behind']
    RefundUnused:
      about: Refund a ticket that was not needed
      commits: true
      required: [passenger, ticket, used]
      say: [plans changed and I never went, bought two by mistake, 'money back on {ticket}', 'it wasn''t delayed, I was ill and stayed home', the gig was called off so I had no reason to go, '{passenger} here with a spare return', I buy but not travel, got a lift in the end, can I cash this in]
    LostProperty:
      about: Register an item left on board
      commits: true
      required: [passenger, item]
      say: ['{item}', '{item}, has it been handed in', 'help, {item}', got home and realised my bag hadn't, '{passenger} here. {item}', do the cleaners keep what they find, I forget my thing inside the train, lost property, '{item}, I''m gutted']
    HandInFound:
      about: Report an item the passenger has found
      commits: true
      required: [passenger]
      say: [someone's left a wallet on the seat next to me, picked up a phone that isn't mine, 'I haven''t lost anything, I''ve found something', I took the wrong suitcase and it's somebody else's, there's a child's teddy here with no child, 'I''m {passenger}, I''ve got a stranger''s keys', 'I find one bag, who I give', found a ring on the platform, somebody will be missing this laptop]
- name: dental_reception
  about: Dental practice appointments
  topic: dentist
  slots:
    patient:
      about: name of the person writing
      kind: person
      own: true
      say: ['I''m {}', 'name: {}', 'the name is {}', 'put it under {}']
      noun: [name, full name]
    day:
      about: appointment day
      kind: date
      say: ['on {}', '{} works']
      noun: [day]
    at:
      about: appointment time
      kind: time
      say: ['at {}', 'around {}']
      noun: [time]
    pain:
      about: symptoms
      kind: prose
      values: [my back tooth has been throbbing since Saturday, a filling fell out and I can't chew, my face is swollen on one side, I chipped a front tooth 20 minutes ago, the gum won't stop bleeding, I haven't slept for 2 nights. Painkillers do nothing, my crown came off in a toffee]
      say: ['{}', 'it''s that {}']
      noun: [symptoms]
    seen:
      about: has attended this practice before
      kind: bool
      noun: [existing patient]
      'yes': [I've been coming for years, 'yes, I see Dr Rao', was in last spring, you did my fillings, I should be on your books]
      'no': [never been, 'no, just moved here', this would be my first time, my old dentist retired so I'm new to you, 'only my wife has, not me']
  intents:
    urgent_slot:
      about: Same-day care for pain or injury
      commits: true
      required: [patient, pain, seen]
      say: ['{pain}', '{pain}, can you fit me in', 'hi it''s {patient}, {pain}', I'm in agony, 'can''t wait for my check-up, it hurts now', my teeth is paining very much, emergency, '{pain}. Anything today?', took a hockey ball to the mouth]
    routine_checkup:
      about: Book a regular examination
      commits: true
      required: [patient, day, seen]
      optional: [at]
      say: ['it''s been about two years, oops', got your six month reminder, 'nothing hurts, I''m just due', 'once-over {day} at {at}?', I cancelled in June and never rebooked, 'I''m {patient}, time someone had a look in there', I want normal control of teeth, 'check up {day}', like to make sure all's well before the wedding]
    move_appointment:
      about: Reschedule
      commits: true
      required: [patient, day]
      optional: [at]
      say: ['something''s come up, could I do {day}', 'can we make it {at} on the same visit, {day}', I've double booked myself, 'not cancelling, only shuffling', the slot you gave me is in the school run, '{patient} here, need a different time', can I come other day, 'push mine to {day}', any chance of bringing it forward]
    cancel_appointment:
      about: Cancel without rebooking
      commits: true
      required: [patient, day]
      say: ['I won''t be there {day}', toothache's gone so I'll leave it, 'don''t offer me another, I''ve changed dentist', give my slot away, '{patient} here, can''t make {day} and I''ll ring when I know my shifts', 'chickened out, sorry', 'I not come {day}', take me out of the book, can't afford it at the moment so I'm not coming]
- name: StreamNest
  about: Video streaming accounts
  topic: subscriptions
  slots:
    name:
      about: The user's name
      kind: person
      own: true
      say: ['put it under {}', 'I''m {}', 'name: {}', 'name''s {}']
      noun: [name, full name]
    email:
      about: Login email
      kind: email
      say: ['I sign in with {}', 'the account is {}']
      noun: [email]
    tier:
      about: Plan
      choices:
        Basic: [with ads]
        Standard: [regular]
        Premium: [4K]
      others: [Lifetime, Student]
      say: ['the {} one', '{} please']
      noun: [plan]
    charge:
      about: Amount charged
      kind: amount
      range: [5, 120]
      say: ['it was {}', 'you took {}']
      noun: [amount]
    watched:
      about: Anything watched since the charge
      kind: bool
      noun: [used since charge]
      'yes': [the kids put a film on, 'yes, one episode', only ten minutes of something, I did use it over the weekend, 'a bit, yes']
      'no': [haven't opened it in months, 'no, nothing', I don't even have the app, 'check the history, it''s empty', not once]
  intents:
    cancelSubscription:
      about: Stops future billing.
      commits: true
      required: [email]
      optional: [name]
      say: [finished the only series I wanted, we never watch it, don't let the trial roll over, 'keep this month''s money, just no more', 'I''m out, {email}', price went up again so bye, I don't want this service more, '{name} here, cutting back on everything', I rejoined for the football and the season's done]
    reactivate:
      about: Restores a lapsed subscription.
      commits: true
      required: [email]
      optional: [tier, name]
      say: [new season's out so I'm crawling back, 'I cancelled in March, is my list still there? I want it again', kids have begged and I've caved, 'switch {email} back on', it says membership ended and I'd like to watch, 'take me back on {tier}', 'I was customer before, want again', '{name} here, miss you already', undo my cancellation]
    changePlan:
      about: Switches tier.
      commits: true
      required: [email, tier]
      say: [can't stand the adverts, it says too many screens whenever my son's on, 'put me on {tier}', 'staying, but I''d like a cheaper one', new telly deserves a better picture, '{tier} for {email} from now', I want other package, live alone now so four streams is silly, 'is it easy to go to {tier}? do it']
    refundCharge:
      about: Returns a payment already taken.
      commits: true
      required: [name, email, charge, watched]
      say: ['I cancelled and you still took {charge}', forgot the trial was ending and got stung, 'two lots of {charge} on my statement', I want that payment back, didn't mean to buy a whole year, 'I''m {name}, my toddler rented a film', you take money and I not agree, 'reverse the {charge}', why was I billed after leaving]
    updateCard:
      about: Replaces the payment method.
      commits: true
      required: [email]
      optional: [name]
      say: [got an email saying payment failed, my old Visa expired, bank sent me a new one, 'don''t cancel me, it''s only that the card changed', bill my other account from now, it's still coming out of my ex's bank, I have new card number, '{name} here, need to fix how I pay on {email}', it's on hold because of billing details]
- name: appliance_care
  about: Warranty service for kitchen appliances
  topic: warranty
  slots:
    owner:
      about: Full name
      kind: person
      own: true
      say: ['name''s {}', 'you''ll have me down as {}', 'name: {}', 'it''s under {}']
      noun: [name, full name]
    serial:
      about: serial number
      kind: code
      like: WM4471902
      say: ['serial {}', 'the sticker says {}']
      noun: [serial number]
    bought:
      about: purchase date
      kind: date
      say: ['bought {}', 'I got it {}']
      noun: [purchase date]
    visit:
      about: engineer visit date
      kind: date
      say: ['come {}', 'I''m in {}']
      noun: [visit date]
    fault:
      about: fault description
      kind: prose
      values: [the drum won't spin and it shows E21, there's a puddle under the dishwasher every morning, the oven never gets above 100, the freezer's iced up and the fridge part is warm, it stops mid cycle and cancel doesn't do anything, the dryer has been screeching since Sunday, the door won't open. My washing is stuck inside]
      say: ['{}', 'what it does is {}']
      noun: [fault]
    receipt:
      about: has proof of purchase
      kind: bool
      noun: [receipt]
      'yes': [it's in the drawer with the manual, 'yes, got the email', I keep everything, have the invoice right here, the shop printed me a copy]
      'no': [threw it out with the box, 'no, it was a gift', can't find it anywhere, never had one, it came with the house so no paperwork]
    expires:
      about: cover ends
      kind: date
      ask: [when does it run out, until when]
      noun: [expiry date]
  intents:
    register_product:
      about: Activate the guarantee on a new appliance
      commits: true
      required: [owner, serial, bought, receipt]
      say: [just unboxed it and the leaflet says to tell you, 'new washer, bought {bought}', 'nothing''s wrong, I want the free five years', 'register {serial}', there's a sticker saying activate within 28 days, 'I''m {owner}, proud owner of one of your ovens', 'I buy new machine, put in your system', how do I get it on record that it's mine, 'delivered yesterday, doing the admin']
    check_cover:
      about: See whether an appliance is in warranty
      required: [serial]
      results: [expires]
      say: ['am I still protected on {serial}', can't remember if it was two years or five, did my registration go through, how long have I got left, 'no fault, just want to know where I''d stand', 'is {serial} still under guarantee', 'my guarantee is alive?', selling it and the buyer's asking if it's covered, would a repair be free at this point]
    book_engineer:
      about: Arrange a repair visit
      commits: true
      required: [owner, serial, fault, visit]
      say: ['{fault}', '{fault}, can someone come {visit}', 'hi, {fault}. Serial {serial}', it's packed up, only registered it last month and it's died, '{owner} here, {fault}', machine make big noise and stop, need it fixed, been at the launderette all week because of your machine]
    extend_cover:
      about: Buy additional years of warranty
      commits: true
      required: [owner, serial]
      say: ['got a letter saying it''s about to run out, I''d like to carry on', 'three more years on {serial}', want peace of mind past the first year, 'I know when it ends, I want longer', what with repair prices I'd better stay protected, '{owner} here, I''ll take the plan you offered', I pay for more guarantee, keep me covered, sign me up for the longer one]
- name: MailRedirect
  about: Postal redirection and holding
  topic: post
  slots:
    name:
      about: The user's name
      kind: person
      own: true
      say: ['the name is {}', 'you''ll have me down as {}', '{} here', 'I am {}']
      noun: [name, full name]
    old:
      about: Current or previous address
      kind: address
      say: ['from {}', 'the old place is {}', 'we used to be at {}']
      noun: [old address]
    new:
      about: Forwarding address
      kind: address
      say: ['to {}', 'the new place is {}', 'we now live at {}']
      noun: [new address]
    start:
      about: Start date
      kind: date
      say: ['starting {}', 'from {}']
      noun: [start date]
    end:
      about: End date
      kind: date
      say: ['until {}', 'ending {}']
      noun: [end date]
    ref:
      about: Service reference
      kind: code
      like: '5529014'
      say: ['ref {}', 'confirmation {}']
      noun: [reference]
  intents:
    StartRedirect:
      about: Forward mail to another address
      commits: true
      required: [name, old, new, start]
      optional: [end]
      say: ['we move {start} and I don''t want to lose any letters', 'everything for {old} should go to {new}', strangers are getting my bank statements at my last house, 'don''t hold it, send it on', 'I''m {name}, now at {new}, formerly {old}', 'I change house, my letters must follow', redirect, clearing dad's house and need his post coming to me, my birthday cards all went to the old flat]
    StopRedirect:
      about: End forwarding early
      commits: true
      required: [ref]
      optional: [name]
      say: [the sale fell through so we're staying put, everyone has my new address now, we've moved back in, 'stop {ref}', I set up forwarding and don't need it any more, '{name} here, just deliver to what''s on the envelope', no more send to other house, renovation's done and we're home, you're sending my son's letters away and he lives here again]
    HoldMail:
      about: Keep mail at the depot while away
      commits: true
      required: [name, old, start, end]
      say: ['on holiday {start} to {end}', don't want a pile on the mat advertising we're away, 'can you hang on to everything until {end}', 'no forwarding, just keep it', our box overflows when we travel, '{name} here, house will be empty from {start}', 'I go vacation, keep my letters with you', in hospital for a few weeks and nobody to pick it up, hold my post]
    ReleaseMail:
      about: End a hold and deliver what has accumulated
      commits: true
      required: [ref]
      optional: [name]
      say: [we're back early, 'you''ve been keeping my letters, I''d like them now', bring the pile round, 'home again, postie can come as normal', 'release {ref}', there's a passport in what you're holding and I'm back, 'I am return, give my post', '{name} here, trip got cut short', ready for three weeks of bills]
- name: bookkeeper_api
  about: Invoicing for small businesses
  topic: invoices
  slots:
    user:
      about: name of the person writing
      kind: person
      own: true
      say: ['I''m {}', 'this is {}', '{} here', 'the name is {}']
      noun: [name, full name]
    client:
      about: Who is billed
      kind: person
      say: ['for {}', 'the client is {}']
      noun: [client]
    total:
      about: Amount
      kind: amount
      range: [40, 6000]
      say: ['for {}', 'comes to {}']
      noun: [amount]
    invoice:
      about: Invoice number
      kind: code
      like: INV-0382
      say: ['invoice {}', 'number {}']
      noun: [invoice number]
    due:
      about: Due date
      kind: date
      say: ['due {}', 'payable by {}']
      noun: [due date]
  intents:
    create_invoice:
      about: Issue a new invoice
      commits: true
      required: [client, total]
      optional: [due, user]
      say: ['finished the job for {client}, time to get paid', 'bill {client} {total}', I voided the wrong one so I need a fresh one, '{total} for last week''s work, due {due}', haven't charged them for March yet, new invoice, I must ask money from customer for new work, '{user} here, write one up for {client}', 'wrapped the shoot, send them the damage']
    send_reminder:
      about: Chase an unpaid invoice
      commits: true
      required: [invoice]
      optional: [client]
      say: ['{client} still hasn''t coughed up', '{invoice} is three weeks over', give them a nudge, 'don''t make a new one, just poke them about the last', they said cheque's in the post a month ago, 'chase {invoice}', 'customer not pay me, tell him again', being ghosted by someone who owes me, 'politely ask {client} where my money is']
    mark_paid:
      about: Record payment received
      commits: true
      required: [invoice]
      optional: [total]
      say: ['{total} just landed in my account', 'they''ve finally settled {invoice}', 'stop chasing, she paid cash', got the cheque, 'tick off {invoice}', it shows overdue but the money's here, customer give me the money today, transfer came through this morning, that one's square now]
    void_invoice:
      about: Cancel an invoice issued in error
      commits: true
      required: [invoice]
      optional: [user]
      say: [sent it to the wrong person, '{invoice} is a duplicate', job never went ahead so they owe nothing, 'not paid, just shouldn''t exist', 'scrap {invoice}', '{user} here, I billed the same thing twice', 'this bill is mistake, delete', pretend I never sent that, that was only a test one]
    issue_credit:
      about: Refund part or all of a paid invoice
      commits: true
      required: [invoice, total]
      optional: [client]
      say: ['{client} overpaid by {total}', they paid but I promised some back, 'one of the chairs was faulty so I owe them {total}', 'can''t void it as it''s been paid, need to return the money', 'credit note on {invoice}', 'goodwill gesture of {total}', I must give back money to customer, they returned half the goods after paying, forgot their discount and they've already settled]
- name: SwimSchoolDesk
  about: Children's swimming lessons
  topic: swimming
  slots:
    parent:
      about: Customer's full name
      kind: person
      own: true
      say: ['it''s under {}', 'the name is {}', 'I am {}', 'name''s {}']
      noun: [name, full name]
    child:
      about: Swimmer's name
      kind: person
      say: ['for {}', 'my child is {}']
      noun: [child's name]
    age:
      about: Child's age
      kind: number
      range: [3, 14]
      say: ['aged {}', '{} years old']
      noun: [age]
    can_swim:
      about: Can swim a width unaided
      kind: bool
      noun: [swims unaided]
      'yes': [she does lengths already, 'yes, no armbands', he's got his 10 metre badge, like a fish, manages a width on her own]
      'no': [not without floats, 'no, he''s scared of the water', never been in a pool, she sinks like a stone, only if I hold him]
    day:
      about: Lesson date
      kind: date
      say: ['on {}', 'for {}']
      noun: [date]
  intents:
    EnrolSwimmer:
      about: Join weekly lessons
      commits: true
      required: [parent, child, age, can_swim]
      say: ['my {age} year old needs to learn before our holiday', 'have you a space for {child}', we withdrew last year and want to come back, 'her brother comes, now she wants to', sign up, 'I''m {parent}, we live by a river and it worries me', I want my son learn the swimming, 'new to the area, looking to start {child}', school doesn't teach it any more so here we are]
    MoveUpLevel:
      about: Request assessment for a harder class
      commits: true
      required: [child]
      optional: [parent]
      say: ['{child} is bored stiff in that group', she's miles ahead of the others, 'he''s been in stage 2 for a year, surely he''s ready', next stage please, we moved down in spring but she's flying now, 'it''s {parent}, I think {child} needs more of a challenge', is too easy for my daughter, teacher hinted he could go in the big pool, 'can {child} try for the next hat colour']
    MoveDownLevel:
      about: Request an easier class
      commits: true
      required: [child]
      optional: [parent]
      say: ['{child} cries before every lesson since moving up', he can't keep up, the deep end is too much for her, 'not quitting, just something gentler', back to the old group please, '{parent} here, {child} has lost all confidence', is too difficult for him, she's always last and hates it, I think you promoted him too soon]
    BookCatchUp:
      about: Make up a missed lesson
      commits: true
      required: [child, day]
      optional: [parent]
      say: [we missed last week with an ear infection, 'can {child} come {day} to make up for it', pool was shut on our day so we're owed one, 'one-off, not changing our regular slot', we've a credit to use, '{parent} here, any spare spot {day} for the one we skipped', 'we lose one lesson, can do other day?', were on holiday and don't want to waste it, 'catch-up {day}']
    WithdrawSwimmer:
      about: Leave the programme
      commits: true
      required: [parent, child]
      say: ['{child} has picked football instead', he can swim now so job done, this term's our last, 'no, not another level, we''re stopping', we're moving away, '{parent} here, give our place to the waiting list', my child not continue, can't face the Saturday mornings any more, 'end the lessons for {child}']
- name: site_plant_hire
  about: Plant and tool hire
  topic: machinery
  slots:
    hirer:
      about: caller name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'the name is {}', '{} here', 'it''s under {}']
      noun: [name, full name]
    contract:
      about: Hire contract number
      kind: code
      like: '77218'
      say: ['contract {}', 'hire no {}']
      noun: [contract number]
    machine:
      about: Equipment
      values: [mini digger, scissor lift, wacker plate, cement mixer, generator, dumper]
      say: ['the {}', 'a {}']
      noun: [machine]
    from_day:
      about: Start of hire
      kind: date
      say: ['from {}', 'on site {}']
      noun: [start date]
    to_day:
      about: End of hire
      kind: date
      say: ['until {}', 'through to {}']
      noun: [end date]
    fault:
      about: Breakdown details
      kind: prose
      values: [it's spraying hydraulic oil everywhere, it won't turn over and the tank is full, a track came off in the trench, it cuts out every 10 minutes, the platform's stuck up and won't come down, it's been smoking since Tuesday. We've not used it today, the pull cord snapped first go]
      say: ['{}', 'lads say {}']
      noun: [fault]
    fuelled:
      about: Tank has been refilled
      kind: bool
      noun: [refuelled]
      'yes': [brimmed it this morning, yes it's full, topped up last night, we put two cans in, 'going back as it came, full']
      'no': [it's running on fumes, 'no, charge us for the diesel', didn't get time, about a quarter left, nobody's filled it]
  intents:
    on_hire:
      about: Start a hire
      commits: true
      required: [hirer, machine, from_day]
      optional: [to_day]
      say: ['got footings to dig {from_day}', 'need a {machine} from {from_day} to {to_day}', 'we off-hired too early, send it back out', new job starting and I've no kit, '{machine} please', '{hirer} here, can you get me a {machine}', I want rent machine for my work, not doing this patio by hand, 'site has no power for the first fortnight, what can you send']
    extend_hire:
      about: Keep equipment longer
      commits: true
      required: [contract, to_day]
      optional: [hirer]
      say: [rain's put us a week behind, 'we''ll need it until {to_day}', don't come for it yet, job's bigger than we thought, 'roll {contract} on', 'it''s {hirer}, I know it''s due back but we''re not done', 'I keep machine more days ok?', 'hit rock, going to be a while', 'cancel the collection, we want it through {to_day}']
    off_hire:
      about: End the hire and collect
      commits: true
      required: [contract, fuelled]
      optional: [hirer]
      say: [we're finished with it, it's by the gate whenever you want it, 'stop the clock on {contract}', extended it but wrapped up early, it's just sitting there costing me, '{hirer} here, come and get your digger', 'work is finish, take it', 'nothing wrong with it, job''s done', site's closing Friday so it needs to go]
    report_breakdown:
      about: Fitter needed
      commits: true
      required: [contract, fault]
      optional: [hirer]
      say: ['{fault}', '{fault}, I''ve three men stood about', 'on {contract}, {fault}', your machine's died, 'still need it, but working', '{hirer} on site, {fault}', the machine is not go, '{fault}. Swap it or fix it', what heap have you sent me]
