# Model-written training services.
- name: ShiftBoardDesk
  about: Rota tools for hourly staff
  topic: shifts
  slots:
    worker:
      about: Full name
      kind: person
      own: true
      say: ['name: {}', 'I am {}', 'this is {}', 'name''s {}']
      noun: [name, full name]
    mine:
      about: Date of the worker's own shift
      kind: date
      say: ['my shift {}', 'I''m down for {}']
      noun: [shift date]
    wanted:
      about: Date of the shift wanted
      kind: date
      say: ['I could work {}', 'I''d take {}']
      noun: [wanted date]
    mate:
      about: Colleague
      kind: person
      say: ['with {}', '{} has agreed']
      noun: [colleague]
    clock_in:
      about: Actual start
      kind: time
      say: ['I started at {}', 'got in at {}']
      noun: [start time]
    clock_out:
      about: Actual finish
      kind: time
      say: ['I left at {}', 'finished at {}']
      noun: [finish time]
  intents:
    PickUpShift:
      about: Claim an open shift
      commits: true
      required: [worker, wanted]
      say: [I could do with more hours, 'I''m free {wanted} if you''re short', 'saw a gap on the rota, I''ll have it', 'I dropped one last week, want to make it up', 'saving for a car, give me anything', '{worker} here, stick me on {wanted}', I want work extra day, 'overtime going? yes please', 'happy to cover {wanted}']
    DropShift:
      about: Give up a shift
      commits: true
      required: [worker, mine]
      say: ['can''t do {mine}', I've an exam that day and nobody to trade with, 'I picked up too many, one has to go', 'take me off {mine}', 'no swap, I just need the day', '{worker} here, someone else can have my Saturday', 'I cannot work {mine}, sorry', childcare's fallen through for my next one, put mine up for grabs]
    SwapShift:
      about: Trade shifts with a colleague
      commits: true
      required: [mine, wanted, mate]
      optional: [worker]
      say: ['{mate} will do my {mine} and I''ll do their {wanted}', 'me and {mate} have sorted a trade', 'I don''t want to lose hours, just switch days with someone', swapsies, 'my {mine} for {wanted}', 'we''ve agreed between us, can you make it official', I change my day with my friend, 'it''s {worker}, {mate} wants my early and I want the late', 'I''d work {wanted} in return for {mine} off']
    FixTimesheet:
      about: Correct recorded hours
      commits: true
      required: [worker, mine, clock_in, clock_out]
      say: [forgot to clock out, 'I was there {clock_in} to {clock_out} but it shows nothing', 'the scanner didn''t read my badge {mine}', 'it''s got me leaving early and I stayed till {clock_out}', says I dropped that shift but I worked it, '{worker} here, my hours are off', machine write wrong time for me, 'I was in at {clock_in}, not what it says', apparently I did a 23 hour day]
- name: gp_admin
  about: Non-urgent requests to a GP surgery
  topic: doctor
  slots:
    patient:
      about: The user's name
      kind: person
      own: true
      say: ['it''s under {}', 'put it under {}', 'I am {}', '{} here']
      noun: [name, full name]
    patient_no:
      about: Health number
      kind: code
      like: '4857773456'
      say: ['health number {}', 'my patient number is {}']
      noun: [patient number]
    symptom:
      about: What the patient wants to be seen about
      kind: prose
      values: [I've had a cough for 3 weeks and it isn't shifting, there's a mole on my back that has changed shape, my knee gives way on the stairs, I can't sleep and I've no appetite, I've been getting dizzy since Monday, the rash came back. The cream didn't do anything, my ear is blocked and everything's muffled]
      say: ['{}', 'I''m worried because {}']
      noun: [symptoms]
    address:
      about: Home address
      kind: address
      say: ['I live at {}', 'we''re at {}']
      noun: [address]
    before:
      about: Seen a clinician about this before
      kind: bool
      noun: [seen before]
      'yes': ['yes, back in April', the nurse looked at it, this is my third time asking, I was given tablets for it once, went to the walk-in about it]
      'no': ['no, it''s new', never mentioned it to anyone, I kept putting it off, first time it's happened, haven't seen anybody]
    result:
      about: Result summary
      values: [normal, borderline, needs repeating, awaiting doctor's review]
      ask: [what did it show, is it normal]
      noun: [result]
  intents:
    RequestAppointment:
      about: Ask to see a clinician
      commits: true
      required: [patient, symptom, before]
      say: ['{symptom}', '{symptom}, should I come in', 'hello, {patient} here. {symptom}', I've not been myself lately, results were fine but I still feel rotten, I need see doctor, '{symptom}, it''s probably nothing', my wife says I have to get this looked at, any chance of ten minutes with someone]
    GetResults:
      about: Look up test results
      required: [patient, patient_no]
      results: [result]
      say: ['had bloods taken last week, anything back', has the hospital sent my scan over, 'no news is good news?', 'don''t need an appointment, only what the lab said', 'results for {patient_no}', 'I''m {patient}, dropped a sample off Tuesday', 'my analysis is ready?', been worrying about that X-ray, how was my cholesterol]
    FitNote:
      about: Issue a sick note for an employer
      commits: true
      required: [patient]
      optional: [patient_no]
      say: [work wants something in writing, I've been off more than seven days and HR are asking, my last note runs out tomorrow, 'no need to be seen, I just need the form for my boss', sick line please, '{patient} here, won''t get paid without a certificate', my chief want paper that I am ill, can the doctor sign me off another week, benefits office needs proof I can't work]
    Register:
      about: Join the practice list
      commits: true
      required: [patient, address]
      say: ['just moved to {address} and have no doctor', 'are you taking new people? I''d like to join', my old surgery closed, 'I''m {patient}, starting uni here', I left you years ago and I'm back in the area, 'not ill, just want to be on your books', 'I am new in this country, need family doctor', sign me up, want to switch to you from the one across town]
    Deregister:
      about: Leave the practice list
      commits: true
      required: [patient]
      optional: [patient_no]
      say: [I'm emigrating next month, you can take me off your books, I've registered somewhere else, moving out of your catchment, joined the navy so they'll look after me, '{patient} here, stop sending reminders, I''m not your patient now', I go back my country forever, 'remove {patient_no}', won't be using this surgery again]
- name: LoyaltyClub
  about: Supermarket points card
  topic: loyalty
  slots:
    member:
      about: The user's name
      kind: person
      own: true
      say: ['put it under {}', 'it''s under {}', 'I''m {}', 'name: {}']
      noun: [name, full name]
    card:
      about: Card number
      kind: code
      like: '634004812'
      say: ['card {}', 'the long number is {}']
      noun: [card number]
    points:
      about: Points to spend
      kind: number
      range: [100, 5000]
      say: ['{} points', 'use {}']
      noun: [points]
    shop_day:
      about: Date of the purchase
      kind: date
      say: ['I shopped {}', 'the receipt''s from {}']
      noun: [purchase date]
    spent:
      about: Amount spent
      kind: amount
      range: [5, 250]
      say: ['I spent {}', 'it came to {}']
      noun: [amount spent]
    balance:
      about: Current points
      kind: number
      range: [0, 9000]
      ask: [how many have I got, what's my total]
      noun: [balance]
  intents:
    points_balance:
      about: Current points total
      required: [card]
      results: [balance]
      say: [what am I up to, have I got enough for anything yet, 'not spending, only curious', 'total on {card}', 'been saving all year, how''s it looking', the till used to print it and doesn't now, how much point I have, 'did last week''s get added, what''s it at now', am I rich yet]
    redeem_points:
      about: Turn points into a voucher
      commits: true
      required: [card, points]
      optional: [member]
      say: [time to treat myself with what I've saved, 'cash in {points}', want money off the Christmas shop, 'I know my balance, I''d like to use it', voucher please, '{member} here, spend them before they expire', I want change my points for money, 'knock {points} off my next shop', 'empty {card} into a coupon']
    claim_missing:
      about: Add points for a past purchase
      commits: true
      required: [card, shop_day, spent]
      optional: [member]
      say: [forgot my card at the till, 'spent {spent} {shop_day} and got nothing for it', cashier never scanned it, my balance didn't move after the big shop, got a receipt here with no points on, '{member} here, app wouldn''t load at checkout', I buy but no point come, 'self checkout ignored {card}', 'you owe me for {shop_day}']
    replace_card:
      about: Send a new card
      commits: true
      required: [member]
      optional: [card]
      say: [barcode's worn off, my purse was stolen with it in, keyring one snapped, went through the wash, 'points are fine, it''s the plastic I''ve lost', 'I''m {member}, need another', my card is disappear, '{card} won''t scan any more', no idea where it's got to]
- name: MoveMasters
  about: House removals
  topic: moving
  slots:
    customer:
      about: Full name
      kind: person
      own: true
      say: ['this is {}', 'name''s {}', 'put it under {}', 'I''m {}']
      noun: [name, full name]
    origin:
      about: Moving from
      kind: address
      say: ['from {}', 'we''re leaving {}', 'load at {}']
      noun: [current address]
    dest:
      about: Moving to
      kind: address
      say: ['to {}', 'the new house is {}', 'unload at {}']
      noun: [new address]
    day:
      about: Moving day
      kind: date
      say: ['on {}', 'for {}']
      noun: [moving day]
    job:
      about: Job reference
      kind: code
      like: MM-3047
      say: ['job {}', 'ref {}']
      noun: [reference]
    damage:
      about: What was damaged or lost
      kind: prose
      values: [the dining table has a gouge right across it, 2 boxes never came off the van, your men put a wardrobe through the banister, the mirror was in pieces when we unwrapped it on Sunday, the sofa's torn and it wasn't before, the TV won't turn on. It was packed upside down, there's no sign of the bed bolts and a leg is cracked]
      say: ['{}', 'we found {}']
      noun: [damage]
    price:
      about: Estimate
      kind: amount
      range: [300, 2500]
      ask: [what would it come to, how much]
      noun: [price]
  intents:
    Estimate:
      about: Price a move
      required: [origin, dest]
      optional: [day]
      results: [price]
      say: ['what would {origin} to {dest} set me back', comparing a few firms, 'nothing''s signed yet, just need a ballpark', 'two bed flat across town, roughly?', 'is it dearer if we go {day}', quote, how much you take for bring my furniture, wondering whether to hire a van or pay you, 'trying to budget for getting to {dest}']
    BookMove:
      about: Reserve a crew and van
      commits: true
      required: [customer, origin, dest, day]
      say: ['we''ve exchanged! completion is {day}', 'happy with the estimate, let''s go', 'need you at {origin} {day}', 'I''m {customer}, going from {origin} to {dest}', 'we cancelled when the chain broke, it''s back on', lock in the lorry, 'I want you come carry my house {day}', 'get keys {day} and can''t lift a thing', put us in the diary]
    PostponeMove:
      about: Change the moving day
      commits: true
      required: [job, day]
      optional: [customer]
      say: [solicitors have slipped again, 'it''s now {day}', 'still moving, only not when we said', new place won't be ready, 'can {job} go to {day}', '{customer} here, buyer wants another week', 'the key comes more late, change day', 'don''t cancel us, we just need a different date', chain's delayed]
    CancelMove:
      about: Call the job off
      commits: true
      required: [job]
      optional: [customer]
      say: [sale's collapsed, we've decided to stay and extend, 'no new date, it''s not happening', 'drop {job}', mates with a van are doing it, '{customer} here, we got gazumped', we don't move anymore, employer's sending their own firm, stand the crew down]
    DamageClaim:
      about: Claim for loss or damage after a move
      commits: true
      required: [customer, job, damage]
      say: ['{damage}', '{damage}, are you insured', 'job {job}: {damage}', unpacking and not liking what I'm finding, your crew were rough with our things, '{customer} here. {damage}', your workers break my table, who pays for breakages, '{damage}, really disappointed']
- name: conference_desk
  about: Attendee services for a trade conference
  topic: venues
  slots:
    attendee:
      about: Full name
      kind: person
      own: true
      say: ['I''m {}', 'name: {}', 'name''s {}', '{} here']
      noun: [name, full name]
    reg:
      about: registration number
      kind: code
      like: '90231'
      say: ['registration {}', 'my confirmation is {}']
      noun: [registration number]
    sub:
      about: person taking over the pass
      kind: person
      say: ['give it to {}', '{} is going instead']
      noun: [replacement's name]
    pass:
      about: pass type
      choices:
        Expo: [expo only]
        Full: [full conference]
        VIP: [all access]
      others: [Press, Speaker]
      say: ['the {} pass', '{} please']
      noun: [pass]
    access:
      about: access or dietary requirement
      kind: prose
      values: [I use a wheelchair and can't do steps, I'm coeliac so no gluten at lunch, I'll need a sign language interpreter on Thursday, I'm bringing a guide dog, I can't stand for more than 10 minutes, I'm breastfeeding and need somewhere private, strobe lights trigger my epilepsy. Please warn me of any]
      say: ['{}', 'you should know {}']
      noun: [requirement]
  intents:
    register:
      about: Buy a pass
      commits: true
      required: [attendee, pass]
      say: [boss says I can come this year, 'one {pass} for {attendee}, that''s me', 'is it too late to attend? I''d like to', saw the line-up and I'm in, I cancelled but I'm free again, I want participate in the congress, ticket please, 'first timer, get me on the list', catch the early bird for me]
    upgrade_pass:
      about: Move to a higher pass
      commits: true
      required: [reg, pass]
      optional: [attendee]
      say: [didn't realise mine doesn't include the talks, 'bump {reg} to {pass}', I want in on the dinner too, 'already registered, just want the better one', 'colleagues all have {pass} and I feel left out', I'll pay the difference, 'my ticket is small one, I want big', '{attendee} here, need workshop access as well', 'got more budget so let''s go {pass}']
    transfer_pass:
      about: Give a pass to someone else
      commits: true
      required: [reg, sub]
      optional: [attendee]
      say: ['I can''t go but {sub} can', change the name on the badge, 'don''t refund it, a colleague will use it', the person we booked for has left the firm, '{reg} goes to {sub}', '{attendee} here, sending {sub} in my place', my colleague come instead me, 'shame to waste it, can my deputy have it', handing mine over]
    cancel_pass:
      about: Cancel and refund
      commits: true
      required: [reg, attendee]
      say: [can't come and there's nobody to send, visa didn't come through, 'money back on {reg}', training budget's been frozen, it clashes with my operation, '{attendee} here, count me out', 'I not can attend, return payment', tried to transfer it but no takers, pulling out]
    note_requirement:
      about: Record an access or dietary need
      commits: true
      required: [reg, access]
      optional: [attendee]
      say: ['{access}', '{access}, will that be ok', 'reg {reg}, {access}', there's a medical thing the organisers should know, forgot to tick the special diet box, 'I''m {attendee} and {access}', 'I have disability, need some help there', 'ahead of next week, {access}', who do I tell about allergies]
- name: PestAwayDesk
  about: Pest control visits
  topic: pests
  slots:
    customer:
      about: name of the person writing
      kind: person
      own: true
      say: ['name: {}', 'name''s {}', 'I''m {}', 'this is {}']
      noun: [name, full name]
    address:
      about: Property
      kind: address
      say: ['at {}', 'we''re at {}']
      noun: [address]
    signs:
      about: What the customer has seen
      kind: prose
      values: [something is scratching in the loft at night, there are droppings behind the cereal boxes, wasps keep going in and out under the gutter, we wake up with bites in rows of 3, I saw a rat on the patio on Sunday, my jumpers are full of holes. We've never had moths before, ants are all over the kitchen and powder doesn't stop them]
      say: ['{}', 'lately {}']
      noun: [signs, problem]
    pets:
      about: Pets live at the property
      kind: bool
      noun: [pets]
      'yes': [two cats, 'yes, a spaniel', only a hamster, the dog gets into everything, we keep a parrot]
      'no': [no animals here, not since our old cat died, none, landlord doesn't allow them, never had one]
    job:
      about: Job number
      kind: code
      like: '5608'
      say: ['job {}', 'the card he left says {}']
      noun: [job number]
    day:
      about: Visit day
      kind: date
      say: ['on {}', 'come {}']
      noun: [day]
  intents:
    FirstTreatment:
      about: Treat a new infestation
      commits: true
      required: [customer, address, signs, pets]
      optional: [day]
      say: ['{signs}', '{signs}, can you help', 'hi, {signs}. We''re at {address}', we've got unwanted lodgers, never used you before but I'm desperate, '{customer} here, {signs}', small animals is in my kitchen, '{signs}, could you come {day}', the cat keeps staring at the skirting board]
    Retreatment:
      about: Return visit under guarantee
      commits: true
      required: [job, day]
      optional: [customer]
      say: [they're back, you sprayed three weeks ago and I'm still being bitten, '{job} didn''t do the trick', the bait's all gone and I can still hear them, 'he said to ring if we saw more, we''ve seen more', '{customer} again, round two {day}?', your poison not work, 'not a new problem, same mice as before', quiet for a fortnight and now this]
    CollectTraps:
      about: Remove equipment once the problem has cleared
      commits: true
      required: [job, day]
      optional: [customer]
      say: [not a squeak for a month, you can have your boxes back, 'all clear here, what about the bait stations', 'no need to treat again, they''re gone', 'wrap up {job}', '{customer} here, it worked, come {day} for your kit', 'mouse is finish, take your things', I keep tripping on the traps and they've been empty for weeks, think we've won]
    CancelVisit:
      about: Cancel a booked visit
      commits: true
      required: [job]
      optional: [customer]
      say: [a beekeeper's taking them so don't come, landlord's sending his own man, 'the noise was a loose pipe, sorry', 'call off {job}', 'nest seems abandoned, save yourself the trip', '{customer} here, the council will do it free', please the man not come, I booked yesterday but the cat got it, won't need you after all]
- name: pension_portal
  about: Workplace pension member requests
  topic: investing
  slots:
    member:
      about: Name on the account
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'I am {}', 'name: {}', 'it''s under {}']
      noun: [name, full name]
    plan_no:
      about: Plan number
      kind: code
      like: P0092841
      say: ['plan {}', 'my statement says {}']
      noun: [plan number]
    percent:
      about: Contribution rate in percent
      kind: number
      range: [2, 20]
      say: ['{} percent', 'make it {}%']
      noun: [rate]
    nominee:
      about: Beneficiary
      kind: person
      say: ['it should go to {}', 'name {}']
      noun: [beneficiary]
    pot:
      about: Fund value
      kind: amount
      range: [2000, 90000]
      ask: [what's it worth, how much is in there]
      noun: [value]
  intents:
    OptIn:
      about: Start contributing
      commits: true
      required: [member]
      optional: [percent]
      say: [turned forty and have nothing put by, I opted out when I joined and regret it, want the employer match I've been missing, 'put me in at {percent} percent', there's no deduction on my payslip and I'd like one, 'I''m {member}, time I thought about old age', I want begin save for retire, join scheme, everyone else seems to be in it but me]
    OptOut:
      about: Stop contributing
      commits: true
      required: [member, plan_no]
      say: [I never asked to be put in this, need every penny of my wages right now, 'not lower, zero', 'take {plan_no} off my pay', I have my own arrangements thanks, '{member} here, you auto enrolled me again and I don''t want it', I no want pension, only in the country six months so there's no point, leave scheme]
    ChangeRate:
      about: Alter the contribution percentage
      commits: true
      required: [plan_no, percent]
      optional: [member]
      say: [can afford to put more away now, 'go to {percent} percent', staying in but it's a bit much each month, adviser says I'm not saving enough, 'ease it off to {percent}% until the wedding''s paid for', '{member} here, tweak what comes out', I want different percent, put my raise straight in, halve what I pay]
    NameBeneficiary:
      about: Say who receives the fund on death
      commits: true
      required: [plan_no, nominee]
      optional: [member]
      say: ['if I go under a bus I want {nominee} to have it', my ex is still down to get everything, just had a baby and need to update who inherits, 'leave it to {nominee}', remarried last month, '{member} here, sorting my affairs', when I die give to my wife, 'expression of wish for {plan_no}', the person I named has passed away]
    GetValue:
      about: Current fund value
      required: [plan_no]
      results: [pot]
      say: [how's my pot doing, can I afford to retire yet, 'markets dropped, dare I look', 'not changing anything, just want the number', 'value of {plan_no}', 'ten years of paying in, what have I got', how much money is inside, solicitor needs a figure for the divorce, haven't seen a statement in ages]
- name: FoodDash
  about: Support for restaurant delivery orders
  topic: takeaway
  slots:
    name:
      about: caller name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'it''s under {}', 'the name is {}', 'put it under {}']
      noun: [name, full name]
    order:
      about: Order number
      kind: code
      like: '4417'
      say: ['order {}', 'the app says {}', '#{}']
      noun: [order number]
    wrong:
      about: What was wrong with the food
      kind: prose
      values: [we got 2 pizzas and paid for 3, the curry leaked over everything in the bag, I asked for no cheese and it's covered in it, it was stone cold when it got here, this is somebody else's dinner, the chicken is pink in the middle. We haven't eaten it, there were no chips and no dips]
      say: ['{}', 'problem is {}']
      noun: [problem]
    change:
      about: The change wanted before cooking
      kind: prose
      values: [I forgot to say no onions, make it 2 naans rather than 1, swap the rice for noodles if they haven't started, cancel the spring rolls but keep everything else, 'I meant mild, not hot', add a garlic bread to what I just ordered, my friend's turned up so we need one more burger]
      say: ['{}', 'could you tell them {}']
      noun: [change]
    mins:
      about: Minutes away
      kind: number
      range: [3, 50]
      ask: [how many minutes, how long]
      noun: [wait]
  intents:
    where_is_order:
      about: Delivery ETA
      required: [order]
      results: [mins]
      say: [we're starving here, the little scooter hasn't moved in ages, 'has {order} left the restaurant', 'don''t cancel, I just want to know how long', 'it said 7:30 and it''s gone eight', food is coming or not, should I lay the table, rider seems to be going the wrong way, 'eta on {order}']
    edit_order:
      about: Modify an order that is not yet prepared
      commits: true
      required: [order, change]
      optional: [name]
      say: ['{change}', '{change}, is it too late', 'just placed {order}, {change}', 'oops, picked the wrong side', 'quick, before they cook it', '{name} here, {change}', I want change one thing in my food, still want it but with a tweak, 'sorry! {change}']
    cancel_order:
      about: Cancel the whole order
      commits: true
      required: [order]
      optional: [name]
      say: ['we''ve got to go out, forget the food', 'ordered from the wrong branch, stop it', husband had already cooked, 'I''ve waited long enough, don''t bother', 'kill {order}', 'not an edit, I don''t want any of it', I don't want the food now, '{name} here, pocket-ordered by accident', 'lost my appetite, call it off']
    report_problem:
      about: Complain about a delivered order
      commits: true
      required: [order, wrong]
      optional: [name]
      say: ['{wrong}', '{wrong}, I want my money back', 'order {order}: {wrong}', 'well it came, but yuck', this isn't what we asked for, 'it''s {name}. {wrong}', food arrive but is not correct, dinner ruined, '{wrong}, second time this month']
