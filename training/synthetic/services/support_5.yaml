# Model-written training services.
- name: LettingsDesk
  about: Tenancy administration for a letting agent
  topic: property
  slots:
    tenant:
      about: Name on the account
      kind: person
      own: true
      say: ['name''s {}', 'I am {}', 'my name is {}', 'it''s under {}']
      noun: [name, full name]
    tenancy:
      about: Tenancy reference
      kind: code
      like: T-40917
      say: ['tenancy {}', 'my ref is {}']
      noun: [tenancy reference]
    out_day:
      about: Move-out date
      kind: date
      say: ['leaving {}', 'gone by {}']
      noun: [move-out date]
    months:
      about: Length of the new term in months
      kind: number
      range: [6, 24]
      say: ['{} months', 'for another {} months']
      noun: [term]
    sharer:
      about: The other occupant
      kind: person
      say: ['their name is {}', 'it''s {}']
      noun: [housemate's name]
    keys:
      about: Keys have been handed back
      kind: bool
      noun: [keys returned]
      'yes': [dropped them through your letterbox, 'yes, both sets', the inventory clerk took them, did that on Saturday, 'I don''t have them any more, you do']
      'no': [still on my keyring, 'no, I''ll bring them in', my flatmate hasn't given hers back, 'forgot, sorry', nobody told me where to leave them]
  intents:
    RenewTenancy:
      about: Extend for a further fixed term
      commits: true
      required: [tenancy, months]
      optional: [tenant]
      say: [we love it here and want to stay, 'another {months} months please', our year's nearly up and we're not going anywhere, 'ignore what I said about notice, we''re stopping on', 'renew {tenancy}', '{tenant} here, happy to sign again', I want live here more time, 'would the landlord keep us for {months} months', 'can''t face moving, send the paperwork']
    GiveNotice:
      about: End the tenancy
      commits: true
      required: [tenant, tenancy, out_day]
      say: [we've bought a place, 'I''m moving out on {out_day}', we won't be renewing, got a job up north so the flat's yours again, you can start showing people round, '{tenant} here, {out_day} will be our last day', I leave the apartment soon, 'one month''s notice on {tenancy}', 'the rent rise is too much, we''re off']
    AddOccupant:
      about: Put another person on the agreement
      commits: true
      required: [tenancy, sharer]
      optional: [tenant]
      say: [my girlfriend's moving in, '{sharer} is taking the spare room', we've found someone to share the rent, 'can {sharer} go on the lease', last one left and we have a replacement, '{tenant} here, there''ll be two of us from now', my cousin come live with me, 'new housemate for {tenancy}', just got married and he should be on the paperwork]
    RemoveOccupant:
      about: Take a person off the agreement
      commits: true
      required: [tenancy, sharer]
      optional: [tenant]
      say: ['{sharer} has moved out but I''m staying', we broke up and I'm keeping the flat, 'take {sharer} off', 'not giving notice, only one of us is going', it's just me here now, 'we added {sharer} last year and she''s gone abroad', my friend not live here anymore, 'I''m {tenant}, one housemate fewer on {tenancy}', his name shouldn't be on there now]
    ReclaimDeposit:
      about: Request release of the deposit
      commits: true
      required: [tenant, tenancy, keys]
      say: [I left three weeks ago and you've still got my money, when do we get the bond back, 'place was spotless, I want it all', 'gave notice, moved, now what about the five weeks'' rent you hold', 'deposit for {tenancy}', '{tenant} here, former tenant, you owe me', give back my guarantee please, I need that cash for the new landlord, checkout's done so can you release it]
- name: street_reports
  about: Tell the council about problems in public places
  topic: council
  slots:
    reporter:
      about: The user's name
      kind: person
      own: true
      say: ['put it under {}', 'name: {}', 'I''m {}', 'my name is {}']
      noun: [name, full name]
    where:
      about: location of the problem
      kind: place
      say: ['it''s at {}', 'just outside {}', 'opposite {}']
      noun: [location]
    road_defect:
      about: the road problem
      kind: prose
      values: [there's a hole deep enough to lose a wheel in, the tarmac has crumbled and 2 cyclists have come off, a paving slab rocks and my mum tripped on it, the drain cover has sunk. No cones or anything, I burst a tyre on a crater on Monday, the kerb has collapsed so wheelchairs can't get past, last year's patch didn't hold and it's worse now]
      say: ['{}', 'I noticed {}']
      noun: [defect]
    dumped:
      about: what has been dumped
      kind: prose
      values: [someone's left a sofa and 6 black bags in the alley, a van tipped rubble there on Sunday night, there's a fridge lying in the hedge, old tyres keep appearing and nobody shifts them, a pile of paint tins is leaking on the verge, two mattresses turned up overnight. They're not ours, builders' waste is blocking the footpath]
      say: ['{}', 'looks like {}']
      noun: [description]
    column:
      about: number on the lamp post
      kind: code
      like: '27'
      say: ['post number {}', 'it has {} painted on it']
      noun: [lamp post number]
    report:
      about: report reference
      kind: code
      like: FMS-220914
      say: ['report {}', 'ref {}']
      noun: [reference]
    fix_by:
      about: target date
      kind: date
      ask: [when will it be done, what's the target date]
      noun: [target date]
  intents:
    report_pothole:
      about: Road or pavement surface defect
      commits: true
      required: [where, road_defect]
      optional: [reporter]
      say: ['{road_defect}', 'by {where}, {road_defect}', '{road_defect}, can it be filled', 'it''s like driving on the moon at {where}', my suspension can't take much more, '{reporter} here. {road_defect}', big hole in street, pothole, '{road_defect}. It''s near {where}']
    report_flytip:
      about: Illegally dumped waste
      commits: true
      required: [where, dumped]
      optional: [reporter]
      say: ['{dumped}', '{dumped}, can you clear it', 'at {where} {dumped}', people treat our lane like a tip, 'rats are all over the junk by {where}', 'I''m {reporter} and {dumped}', somebody throw much garbage in the park, fly tipping, '{dumped}, disgusting']
    report_streetlight:
      about: Lamp out or faulty
      commits: true
      required: [where]
      optional: [column, reporter]
      say: ['it''s pitch black outside {where}', 'I don''t feel safe walking home, can''t see a thing', 'number {column} flickers all night', one's been on all day and off all night, bulb gone, need a torch to find my gate, 'the lamp of street is dead near {where}', '{reporter} here, post {column} is out', it strobes into my bedroom like a disco]
    track_report:
      about: Progress on an earlier report
      required: [report]
      results: [fix_by]
      say: [told you about this a month ago, 'what became of {report}', 'the hole I reported is still there, when''s it being done', someone sprayed paint round it and then nothing, 'not a new one, I''m following up', '{report} update', 'I write before, you do something?', has an inspector been, is mine on anybody's list]
- name: MotorCover
  about: Changes to a car insurance policy
  topic: insurance
  slots:
    name:
      about: name of the person writing
      kind: person
      own: true
      say: ['it''s under {}', 'this is {}', 'I''m {}', 'put it under {}']
      noun: [name, full name]
    policy:
      about: Policy number
      kind: code
      like: '55810372'
      say: ['policy {}', 'certificate says {}']
      noun: [policy number]
    driver:
      about: The other driver
      kind: person
      say: ['the driver is {}', 'name of {}']
      noun: [driver's name]
    points:
      about: Driver has motoring convictions
      kind: bool
      noun: [convictions]
      'yes': [three points for speeding, 'yes, one from 2022', got caught on the phone once, there was a ban years ago, not exactly a clean licence]
      'no': [never had one, clean licence, no points at all, not so much as a parking ticket, nothing to declare]
    plate:
      about: Registration of the new car
      kind: code
      like: YD21 KLM
      say: ['reg {}', 'the new one is {}']
      noun: [registration]
    day:
      about: Effective date
      kind: date
      say: ['from {}', 'starting {}']
      noun: [start date]
  intents:
    AddDriver:
      about: Add a named driver
      commits: true
      required: [policy, driver, points]
      optional: [day, name]
      say: [my daughter just passed her test, '{driver} will be sharing the driving', 'can my husband use the car from {day}', 'I took {driver} off, need that reversed', broke my ankle so someone else has to chauffeur me, 'extra driver on {policy}', my wife also want drive, '{name} here, lending it to {driver}', our au pair will do the school run]
    RemoveDriver:
      about: Remove a named driver
      commits: true
      required: [policy, driver]
      optional: [day, name]
      say: [my son's got his own car now, '{driver} never drives it', 'we''re divorced, she shouldn''t be on there', 'I added {driver} for a road trip and that''s done', dad's given up his licence, 'just me from {day}', '{driver} is not use the car more', 'I''m {name}, why am I still paying for my ex, take him off', 'one less name on {policy}']
    ChangeVehicle:
      about: Swap the insured car
      commits: true
      required: [policy, plate, day]
      optional: [name]
      say: ['picking up a new motor {day}', traded the Fiesta in, 'it''s {plate} now', 'sold the old one but don''t cancel, I''ve bought another', dealer won't let me drive off without cover on it, gone electric!, I have different car now, '{name} here, move {policy} over to {plate}', 'old one''s scrapped, replacement comes {day}']
    CancelPolicy:
      about: End cover
      commits: true
      required: [name, policy, day]
      say: [sold the car and not replacing it, found it cheaper elsewhere, 'end {policy} {day}', getting a company car so I don't need you, I've given up driving, '{name} here, don''t bother changing anything, just end it', I no need insurance now, 'we''re moving abroad {day}', it's off the road for good]
- name: LittleAcornsNursery
  about: Day nursery parent line
  topic: childcare
  slots:
    parent:
      about: The user's name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'I am {}', 'this is {}', 'the name is {}']
      noun: [name, full name]
    child:
      about: Child's name
      kind: person
      say: ['for {}', 'my little one is {}']
      noun: [child's name]
    day:
      about: Session date
      kind: date
      say: ['on {}', 'for {}']
      noun: [date]
    drop:
      about: Drop-off time
      kind: time
      say: ['dropping off at {}', 'in at {}']
      noun: [drop-off time]
    pick:
      about: Pick-up time
      kind: time
      say: ['collecting at {}', 'out at {}']
      noun: [pick-up time]
    needs:
      about: Change to diet or health needs
      kind: prose
      values: [she's just been diagnosed with an egg allergy, he can't have dairy for the next 6 weeks, we've gone vegetarian so no meat or gelatine, she needs her inhaler before outdoor play, 'he''s not allergic to nuts after all, the test was clear', the eczema cream has to go on at 11 and 3, 'cancel the formula, she''s on cow''s milk now']
      say: ['{}', 'please note {}']
      noun: [health note]
  intents:
    extra_session:
      about: Book an ad hoc session
      commits: true
      required: [child, day, drop, pick]
      optional: [parent]
      say: ['been called into work {day}', 'could you have {child} from {drop} till {pick}', grandma's ill and I'm stuck, 'any space {day}? it''s not our usual', 'I cancelled it but need it again, sorry', got an interview and nobody to watch him, I need one more day for my baby, '{parent} here, {day}, {drop} to {pick}', can you squeeze her in]
    cancel_session:
      about: Cancel one session
      commits: true
      required: [child, day]
      optional: [parent]
      say: ['{child} won''t be in {day}', I've got the day off so I'll keep him, 'we''re at the seaside {day}', 'only that day, we''re not leaving', the extra one I booked isn't needed, 'she''s got spots, staying home', tomorrow baby stay with me, 'it''s {parent}, someone else can have our spot {day}', daddy's looking after her instead]
    update_needs:
      about: Record dietary or medical information
      commits: true
      required: [parent, child, needs]
      say: ['{needs}', '{needs}, can you tell the kitchen', 'about {child}: {needs}', there's something her key worker should know about food, we saw the allergist yesterday, '{parent} here, {needs}', my son cannot eat some things now, please update his care plan, 'quick one, {needs}']
    give_up_place:
      about: Withdraw the child from the nursery
      commits: true
      required: [parent, child]
      optional: [day]
      say: ['{child} starts big school in September', we're moving away, we've hired a nanny, 'not one session, all of them, for good', 'last day will be {day}', '{parent} here, the fees have beaten us', my daughter will not come anymore, giving our term's notice, I've quit my job so he'll be home with me from now on]
- name: domain_panel
  about: Domain registrar API
  topic: domains
  slots:
    owner:
      about: name of the person writing
      kind: person
      own: true
      say: ['name: {}', 'it''s under {}', 'the name is {}', 'I''m {}']
      noun: [name, full name]
    domain:
      about: The domain name
      values: [bluefern.co, marthasbakes.com, tinkerlab.io, northwall.org, hello-otto.net, ridgeway.farm]
      say: ['for {}', 'the domain is {}']
      noun: [domain]
    years:
      about: Years to add
      kind: number
      range: [1, 10]
      say: ['{} years', 'for {} more years']
      noun: [years]
    customer_id:
      about: Customer ID
      kind: code
      like: '1188204'
      say: ['customer {}', 'ID {}']
      noun: [customer ID]
  intents:
    enable_auto_renew:
      about: Sets auto_renew to true.
      commits: true
      required: [domain, customer_id]
      say: ['I never want to worry about {domain} lapsing', just bill me each year automatically, nearly lost it last time because I forgot, 'I turned it off, turn it back on', 'make {domain} roll over by itself', set and forget please, I want it pay alone every year, 'auto on, customer {customer_id}', 'sick of the reminder emails, just take the money when it''s due']
    disable_auto_renew:
      about: Sets auto_renew to false.
      commits: true
      required: [domain, customer_id]
      say: ['let {domain} die when its time is up', don't charge me next year, that side project is over, it renewed by itself and I don't want that again, I'd rather decide each time, auto off, not take money automatic please, 'closing the business so {domain} can lapse', 'no more surprise payments on {customer_id}']
    renew_now:
      about: Extends the registration immediately.
      commits: true
      required: [domain, years]
      optional: [customer_id]
      say: ['{domain} runs out on Friday', 'add {years} years', my site says expired!, 'not the automatic thing, I want to pay today', 'top up {domain} for {years} years', got a final warning email, I want buy more time for my name, lock in the price before it goes up, 'keep {domain} mine a while longer']
    lock_transfer:
      about: Applies the registrar lock.
      commits: true
      required: [domain, owner]
      say: ['I think someone''s trying to steal {domain}', got a transfer email I didn't ask for, I unlocked it but I'm staying with you, make sure it can't be moved, fell out with my web guy and he has ideas, '{owner} here, protect {domain}', nobody must take my domain, padlock on, it shows as open to transfers and that scares me]
    unlock_transfer:
      about: Removes the registrar lock and issues an auth code.
      commits: true
      required: [domain, owner]
      say: ['I''m taking {domain} to another provider', the new host says it's locked, need the EPP code, sold it and the buyer's waiting, let it go please, 'I''m {owner}, consolidating everything elsewhere', other company ask me a code for move, my transfer keeps getting rejected at your end, 'release {domain}']
- name: HotelFrontDesk
  about: Requests from guests during a stay
  topic: lodging
  slots:
    guest:
      about: Name on the account
      kind: person
      own: true
      say: ['put it under {}', 'I am {}', 'this is {}', 'name: {}']
      noun: [name, full name]
    room:
      about: Room number
      kind: code
      like: '412'
      say: ['room {}', 'we''re in {}']
      noun: [room number]
    until:
      about: Requested checkout time
      kind: time
      say: ['until {}', 'leaving at {}']
      noun: [checkout time]
    nights:
      about: Extra nights
      kind: number
      range: [1, 7]
      say: ['{} more nights', 'another {} nights']
      noun: [extra nights]
    fault:
      about: What needs fixing in the room
      kind: prose
      values: [the shower only runs cold, the air con rattles and won't turn off, the TV says no signal on every channel, the safe won't open and our passports are in it, 2 of the bedside lamps don't work, the sink hasn't drained since last night, 'the window won''t close. We don''t want to move, just have it fixed']
      say: ['{}', 'just to say {}']
      noun: [problem]
  intents:
    LateCheckout:
      about: Keep the room for a few extra hours on departure day
      commits: true
      required: [room, until]
      optional: [guest]
      say: [our flight isn't till the evening, 'can we have a lie-in, say {until}', 'not another night, just a few hours', eleven is a bit brutal, '{room} till {until}?', baby naps at noon and I'd rather not wake her, 'I can leave room more late?', '{guest} here, I''d like to shower after my meeting before I go', 'don''t send the cleaners until {until} on our last day']
    ExtendStay:
      about: Add nights
      commits: true
      required: [room, nights]
      optional: [guest]
      say: [we don't want to go home, flight's cancelled until Thursday, '{nights} more nights please', 'late checkout won''t cut it, I need a bed tonight too', work's keeping me in town, 'can {room} stay ours over the weekend', 'I want sleep here {nights} nights more', 'it''s {guest}, we''re stopping longer than planned', having too good a time to leave tomorrow]
    CheckOutEarly:
      about: Shorten the stay and settle the bill
      commits: true
      required: [guest, room]
      say: ['family emergency, we have to go today', meetings wrapped up sooner than expected, won't need the last two nights, I extended but now I have to dash, 'get the bill ready for {room}, we''re cutting it short', '{guest} here, heading home ahead of plan', I must go before my date, weather's awful so we're giving up, leaving tonight rather than Sunday]
    Maintenance:
      about: Send an engineer to the room
      commits: true
      required: [room, fault]
      optional: [guest]
      say: ['{fault}', '{fault}, could you send someone up', 'hi, room {room}, {fault}', something's broken in here, '{guest} in {room}. {fault}', have you got a handyman, in my bathroom is problem, 'sorry to moan but {fault}', '{fault}!!']
    ChangeRoom:
      about: Move the guest to a different room
      commits: true
      required: [guest, room]
      say: [we're right above the bar and can't sleep, asked for twin beds and got a double, 'don''t send the engineer again, just put us somewhere else', 'anything higher up?', '{room} reeks of smoke, we can''t stay in it', 'I''m {guest}, I booked a sea view and I''m looking at bins', I want other room, 'mum can''t manage the stairs to {room}', 'next door''s party is unbearable, get us away from them']
- name: feed_merchant
  about: Animal feed orders for farms
  topic: farming
  slots:
    farmer:
      about: Full name
      kind: person
      own: true
      say: ['the name is {}', 'I''m {}', 'this is {}', 'you''ll have me down as {}']
      noun: [name, full name]
    acct:
      about: trade account
      kind: code
      like: '731'
      say: ['account {}', 'we''re number {}']
      noun: [account number]
    feed:
      about: product
      values: [ewe nuts, layers pellets, calf starter, dairy 18, pig finisher, rolled barley]
      say: ['of {}', 'the {}']
      noun: [feed]
    bags:
      about: number of bags
      kind: number
      range: [5, 120]
      say: ['{} bags', '{} sacks']
      noun: [bags]
    order:
      about: order number
      kind: code
      like: F-20931
      say: ['order {}', 'docket {}']
      noun: [order number]
    day:
      about: delivery day
      kind: date
      say: ['for {}', 'drop it {}']
      noun: [delivery day]
    quality:
      about: what's wrong with the feed
      kind: prose
      values: [it's full of mould and the ewes won't touch it, 8 of the bags were split and wet, you sent pig nuts and we don't keep pigs, there's weevils crawling through Tuesday's load, it's more dust than pellet, the date on the sacks ran out in March, it smells sour. I've not fed any]
      say: ['{}', 'trouble is {}']
      noun: [problem]
  intents:
    place_order:
      about: New order
      commits: true
      required: [acct, feed, bags]
      optional: [day, farmer]
      say: [we're scraping the bottom of the bin, '{bags} of {feed} for {day}', lambing's started and we're getting through it, usual please, 'I cancelled too soon, the grass hasn''t come', '{farmer} here, hens are nearly out', need food for the cows, 'can the wagon bring some {feed}', 'snow''s forecast, better stock up']
    amend_order:
      about: Change the quantity on an open order
      commits: true
      required: [order, bags]
      optional: [farmer]
      say: ['make that {bags} instead', I under-ordered yesterday, sold some stock so I need fewer than I said, 'don''t cancel {order}, just alter it to {bags}', can you chuck a few more on the same load, got my sums wrong, I said wrong number of sack, '{farmer} again, {order} should be {bags}', halve what I asked for]
    cancel_order:
      about: Cancel an open order
      commits: true
      required: [order]
      optional: [farmer]
      say: [don't send the lorry, flock's gone to market so I need none of it, 'scrub {order}', 'my wife had already ordered, so mine''s a duplicate', 'no point amending, bin the lot', neighbour's sold me his spare, I not need this delivery, '{farmer} here, forget what I rang about', we've turned them out to grass early]
    reject_delivery:
      about: Complain about delivered goods
      commits: true
      required: [order, quality]
      optional: [farmer]
      say: ['{quality}', '{quality}, I want it collected', 'docket {order}, {quality}', that last lot is no good, can't give this to animals, 'it''s {farmer}. {quality}', the food you bring is bad, you can come and take this back, '{quality}, what are you going to do about it']
- name: LoanServicing
  about: Manage an existing personal loan
  topic: loans
  slots:
    borrower:
      about: The user's name
      kind: person
      own: true
      say: ['{} here', 'name''s {}', 'I''m {}', 'put it under {}']
      noun: [name, full name]
    agreement:
      about: Agreement number
      kind: code
      like: '4400918273'
      say: ['agreement {}', 'loan no {}']
      noun: [agreement number]
    extra:
      about: Sum of money
      kind: amount
      range: [50, 5000]
      say: ['{} in total', 'about {}']
      noun: [amount]
    day:
      about: New payment date
      kind: date
      say: ['take it {}', 'move it to {}']
      noun: [payment date]
    hardship:
      about: Why the borrower cannot pay
      kind: prose
      values: [I was made redundant on Friday and have nothing coming in, I'm off work for 8 weeks with no sick pay, my partner left and I can't cover everything, my biggest client cancelled and I won't make this month's, my hours were cut to 15 a week, we've had a funeral to pay for. There's nothing left, I'm on maternity pay and it doesn't stretch]
      say: ['{}', 'what''s happened is {}']
      noun: [circumstances]
    arrears:
      about: Any payments already missed
      kind: bool
      noun: [missed payments]
      'yes': [last month's bounced, 'yes, two of them', I'm already behind, afraid so, I didn't manage November]
      'no': [never missed one, all up to date so far, 'no, this would be the first', not yet, every one has gone out on time]
    settle:
      about: Settlement figure
      kind: amount
      range: [300, 15000]
      ask: [what's the figure, how much would it be]
      noun: [settlement figure]
  intents:
    Overpay:
      about: Make an additional payment
      commits: true
      required: [agreement, extra]
      optional: [borrower]
      say: [got a bonus and want to knock some off, 'put {extra} towards it', 'not clearing it all, only a chunk', 'tax rebate came, you can have it', 'lump sum on {agreement}', '{borrower} here, I''ve {extra} spare', I want pay more this month, like to bring the balance down faster, 'sold my bike, take {extra}']
    BorrowMore:
      about: Apply for a top-up
      commits: true
      required: [borrower, agreement, extra]
      say: [the kitchen's gone over budget, 'could you lend me another {extra}', 'I overpaid last year, now I need some back out', top up, wedding's costing more than we thought, 'I''m {borrower}, any chance of {extra} on top', I need more money from you, what I took wasn't enough, 'can {agreement} be made bigger']
    PaymentHoliday:
      about: Request a temporary break from repayments
      commits: true
      required: [borrower, agreement, hardship, arrears]
      say: ['{hardship}', '{hardship}, what can I do', 'hi, {hardship}. Agreement {agreement}', I'm struggling, 'changing the date won''t help, I just haven''t got it', '{borrower} here. {hardship}', 'this month I cannot, sorry', need some breathing space, can I skip a couple]
    MovePaymentDate:
      about: Change the monthly collection date
      commits: true
      required: [agreement, day]
      optional: [borrower]
      say: [it goes out two days before I'm paid, new job pays at the end of the month, 'could you collect {day} instead', 'I can afford it, the timing''s just bad', everything hits my account at once, '{borrower} here, shift {agreement} to {day}', other day is better for me, 'don''t need a break, only a later debit', it clashes with my rent]
    SettlementQuote:
      about: Cost of repaying in full today
      required: [agreement]
      results: [settle]
      say: [what would it take to be rid of this, how much is left all in, 'thinking of clearing {agreement}', 'not paying yet, just want the number', mortgage adviser needs to know what I owe, payoff figure, 'if I finish all today, how much', came into some money and wondering if it's enough, 'is there a penalty for ending early, what''s the total']
