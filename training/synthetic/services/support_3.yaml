# Model-written training services.
- name: WellspringPharmacy
  about: Repeat prescriptions
  topic: pharmacy
  slots:
    patient:
      about: The user's name
      kind: person
      own: true
      say: ['put it under {}', 'name: {}', 'name''s {}', 'it''s under {}']
      noun: [name, full name]
    rx:
      about: Prescription number
      kind: code
      like: '5520817'
      say: ['rx {}', 'the label says {}']
      noun: [prescription number]
    medicine:
      about: Medicine name
      values: [ramipril, metformin, blue inhaler, sertraline, levothyroxine, eye drops]
      say: ['my {}', 'it''s the {}']
      noun: [medicine]
    from_branch:
      about: Branch that holds it now
      kind: place
      say: ['it''s currently at the one by {}', 'I used to go to {}']
      noun: [current branch]
    to_branch:
      about: Branch wanted
      kind: place
      say: ['send it to the one at {}', 'I''d rather collect near {}']
      noun: [new branch]
    ready:
      about: Ready at
      kind: time
      ask: [what time can I get it, when will it be bagged]
      noun: [ready time]
  intents:
    Refill:
      about: Order the next supply
      commits: true
      required: [patient, medicine]
      optional: [rx]
      say: ['only two days of {medicine} left', I'm about to run out, same as last month please, 'refill {rx}', I stopped it for a while but the doctor wants me back on it, '{patient} here, the packet''s empty', my pills is finishing, 'going away and need more {medicine} first', inhaler's on its last puffs]
    RefillStatus:
      about: Is an ordered prescription ready to collect?
      required: [rx]
      optional: [patient]
      results: [ready]
      say: [can I come and get it yet, 'ordered on Monday, no text so far', 'is {rx} done', don't want a wasted trip, has the surgery sent it over, 'not ordering again, just checking the last one', 'my medicine is prepare already?', 'it''s {patient}, is there a bag waiting for me', 'you were out of stock Friday, has mine come in']
    StopRepeat:
      about: Take a medicine off automatic repeat
      commits: true
      required: [patient, medicine]
      say: ['doctor''s taken me off {medicine}', 'I''ve got a cupboard full, please no more', you keep refilling something I don't take, 'end the {medicine}', course is finished, '{patient} here, I''ve been switched so the old one can go', I not use this tablet now, quit sending them every month, they gave me a rash and I'm done with them]
    TransferBranch:
      about: Move a prescription to another branch
      commits: true
      required: [patient, from_branch, to_branch]
      optional: [rx]
      say: [I've moved across town, '{to_branch} is much handier than {from_branch}', can I pick up near work instead, 'switch me from {from_branch} to {to_branch}', 'don''t stop it, I just want a different shop', 'the bus no longer goes to {from_branch}', this shop is too far for me now, 'I''m {patient}, send {rx} to your other place', my usual one is closing down]
- name: giving_desk
  about: Supporter care for a charity
  topic: donations
  slots:
    supporter:
      about: Customer's full name
      kind: person
      own: true
      say: ['name''s {}', 'this is {}', 'put it under {}', 'my name is {}']
      noun: [name, full name]
    ref:
      about: Supporter reference
      kind: code
      like: SUP-88213
      say: ['ref {}', 'your letter says {}']
      noun: [supporter number]
    monthly:
      about: Monthly gift
      kind: amount
      range: [2, 80]
      say: ['{} a month', 'make it {}']
      noun: [monthly amount]
    taxpayer:
      about: Supporter pays income tax, so Gift Aid applies
      kind: bool
      noun: [Gift Aid]
      'yes': [yes I pay tax, I'm on PAYE, go ahead and claim the extra, the taxman gets plenty off me, I do a return every year and pay]
      'no': [I don't earn enough, 'no, I''m a student', haven't paid any since I retired, better not claim it, I live abroad and pay nothing there]
  intents:
    start_giving:
      about: Set up a regular donation
      commits: true
      required: [supporter, monthly, taxpayer]
      say: [saw your advert and I'd like to help, 'count me in for {monthly} a month', you looked after my dad and I want to give something back, sign me up, 'I stopped years ago, happy to begin again', 'I''m {supporter}, how do I become a supporter', I want help the children every month, 'can spare {monthly} each payday', never given before but that documentary got to me]
    raise_gift:
      about: Increase an existing regular donation
      commits: true
      required: [ref, monthly]
      optional: [supporter]
      say: [got a pay rise so you should too, 'put mine up to {monthly}', I can manage a bit more these days, 'been the same fiver for ten years, time that changed', 'I lowered it in lockdown, things are better now', double it, I want give more big amount, '{supporter} here, round {ref} up to {monthly}', mortgage is paid off so I can be more generous]
    lower_gift:
      about: Reduce an existing regular donation
      commits: true
      required: [ref, monthly]
      optional: [supporter]
      say: [money's tight but I don't want to stop altogether, 'can I go down to {monthly}', 'I can only manage {monthly} now', halve it please, I raised it last year and overdid it, 'on a pension now, needs to be smaller', 'little less every month is ok?', 'this is {supporter}, trim {ref} a bit', 'still want to help, just not as much']
    stop_giving:
      about: Cancel a regular donation
      commits: true
      required: [ref, supporter]
      say: [lost my job and can't give anything, 'no more payments from {ref}', 'don''t offer me a lower amount, I''m finished', I'm supporting someone else now, make this month's the last, '{supporter} here, I have to bow out', please not take money again, cancel my direct debit, the doorstep guy pressured me and I regret it]
- name: OakfieldSchoolOffice
  about: Messages from parents to the school office
  topic: school
  slots:
    parent:
      about: The user's name
      kind: person
      own: true
      say: ['my name is {}', 'name''s {}', 'name: {}', '{} here']
      noun: [name, full name]
    pupil:
      about: The child's name
      kind: person
      say: ['my child is {}', 'it''s about {}', 'for {}']
      noun: [child's name]
    why_absent:
      about: Reason for absence
      kind: prose
      values: [she's covered in chickenpox and staying home, he was sick twice in the night so he won't be in, we're at a funeral all day Thursday, she has a temperature of 39 and can't get out of bed, our flight was cancelled and we're not back until next week, 'he''s got tonsillitis. No school for 3 days, the GP says', she broke her wrist and is in hospital today]
      say: ['{}', 'the reason is {}']
      noun: [reason]
    arrive:
      about: Expected arrival
      kind: time
      say: ['there by {}', 'arriving {}']
      noun: [arrival time]
    collect:
      about: Early collection time
      kind: time
      say: ['I''ll fetch her at {}', 'picking up at {}']
      noun: [collection time]
    collector:
      about: Adult collecting
      kind: person
      say: ['{} will collect', '{} is coming to the gate']
      noun: [person collecting]
  intents:
    ReportAbsence:
      about: Pupil will miss the whole day
      commits: true
      required: [parent, pupil, why_absent]
      say: ['{why_absent}', 'about {pupil}, {why_absent}', 'morning, {parent} here. {why_absent}', 'keeping {pupil} home today', I said late earlier but she's not coming at all, '{why_absent}, please let the teacher know', my son no come today, off sick, 'don''t expect {pupil}']
    ReportLate:
      about: Pupil will arrive after registration
      commits: true
      required: [pupil, arrive]
      optional: [parent]
      say: ['we overslept, sorry', 'bus hasn''t come, should be there by {arrive}', '{pupil} has the dentist first thing', 'don''t mark him absent, we''re on our way', stuck in traffic, 'she''ll miss assembly but be in for {arrive}', 'we are coming but slow, car problem', 'it''s {parent}, {pupil} will be in at {arrive}', 'lost shoe crisis, ten minutes behind']
    EarlyPickup:
      about: Pupil needs to leave before the end of the day
      commits: true
      required: [pupil, collect]
      optional: [collector, parent]
      say: ['{pupil} has the orthodontist this afternoon', 'can she be at reception for {collect}', we've a train to catch before home time, '{collector} will take {pupil} out at {collect}', he's in on time but has to go after lunch, need to grab him early, I must take my daughter before finish, '{parent} here, he''ll miss last lesson', 'sign out at {collect} please']
    ChangeCollector:
      about: Someone else will collect at the usual time
      commits: true
      required: [parent, pupil, collector]
      say: ['I can''t make the gate today, grandma''s coming', '{collector} is getting {pupil} tonight', 'normal time, different grown-up', he's going home with a friend's mum, 'stuck at work so it''ll be {collector}', 'this is {parent}, please let {pupil} go with {collector}', 'today my brother take the child, not me', new childminder will be there at home time, it won't be me this afternoon]
- name: fibre_help
  about: Home broadband support
  topic: broadband
  slots:
    holder:
      about: Who is making the request
      kind: person
      own: true
      say: ['I''m {}', '{} here', 'my name is {}', 'name''s {}']
      noun: [name, full name]
    acct:
      about: account no.
      kind: code
      like: '30018842'
      say: ['account {}', 'acct {}']
      noun: [account number]
    trouble:
      about: the fault in the customer's words
      kind: prose
      values: [the router light is red and nothing loads, it drops every evening around 8, 'video calls freeze every 2 minutes, never used to', we've had no connection since Wednesday, a digger went through the cable outside, 'it says connected, no internet on every device', I pay for 500 and get 11. I'm close to cancelling if it isn't fixed]
      say: ['{}', 'what I''m seeing is {}']
      noun: [problem]
    rebooted:
      about: customer has restarted the router
      kind: bool
      noun: [router restart]
      'yes': [turned it off and on three times, 'yes, first thing I tried', 'unplugged it overnight, no change', already did, my son reset it this morning]
      'no': [no I haven't touched it, I can't reach the plug, didn't want to make it worse, 'not yet, should I', wouldn't know how]
    new_home:
      about: new address
      kind: address
      say: ['the new place is {}', 'we''re going to {}']
      noun: [new address]
    day:
      about: effective date
      kind: date
      say: ['from {}', 'on {}']
      noun: [date]
  intents:
    report_fault:
      about: Open a fault ticket
      commits: true
      required: [acct, trouble, rebooted]
      optional: [holder]
      say: ['{trouble}', '{trouble}, can someone look at it', 'hi, {trouble}. Account {acct}', wifi's dead, 'kids are screaming, Netflix just spins', 'don''t try selling me an upgrade, it''s broken', internet is not going, '{holder} here and {trouble}', is there something down in my area]
    move_home:
      about: Take the service to a new address
      commits: true
      required: [acct, new_home, day]
      optional: [holder]
      say: ['we''re relocating {day} and want to keep you', 'can I bring it with me to {new_home}', 'bought a house, need to be online there', 'not cancelling, only changing address', home move, 'I change apartment, same internet please', '{holder} here, we''ll be at {new_home} from {day}', do I pack the router for the new flat, landlord's selling so the line has to follow us]
    leave_us:
      about: Terminate the contract
      commits: true
      required: [holder, acct, day]
      say: [I've signed with someone else, moving in with my partner who already has broadband, 'disconnect {acct} on {day}', 'forget the fault, I''ve had enough, I''m off', contract's up and I'm not staying, 'where do I send the router, I''m done', I want finish with your company, '{holder} here, giving my thirty days', 'emigrating {day}']
    speed_upgrade:
      about: Switch to a faster package
      commits: true
      required: [acct]
      optional: [day, holder]
      say: [nothing's wrong but five of us share it now, 'what''s above my current one, I''ll have it', gigabit please, started working from home and need more oomph, my son's a gamer and says our package is too basic, 'put {acct} on the top tier from {day}', 'I want more fast, can pay extra', '{holder} here, saw full fibre has reached our street and I want it', I downgraded and regret it]
- name: KeepSafeStorage
  about: Self storage units
  topic: storage
  slots:
    renter:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'this is {}', '{} here', 'my name is {}']
      noun: [name, full name]
    unit:
      about: Unit number
      kind: code
      like: '214'
      say: ['unit {}', 'I''m in {}', 'door {}']
      noun: [unit number]
    day:
      about: When
      kind: date
      say: ['from {}', 'on {}']
      noun: [date]
    size:
      about: Unit size
      choices:
        Locker: [cupboard size]
        Half garage: []
        Full garage: []
        Warehouse bay: [bay]
      others: [shipping container]
      say: ['a {} one', '{} should do']
      noun: [size]
  intents:
    RentUnit:
      about: Start a new rental
      commits: true
      required: [renter, size, day]
      say: [between houses and my furniture has nowhere to go, 'need somewhere for my things from {day}', 'got a {size} free?', the builders want the rooms empty, 'I vacated last year, need a space again', 'I''m {renter}, off travelling and can''t take it all', I look for place to keep boxes, 'new customer, {size} from {day}', inherited a houseful of stuff]
    VacateUnit:
      about: Give notice on a unit
      commits: true
      required: [renter, unit, day]
      say: ['I''ll have it cleared by {day}', sold everything that was in there, 'done with {unit}', we finally have a loft of our own, 'no, not a smaller one, I don''t need any', '{renter} here, handing back the padlock {day}', I take out all my things and finish, last month for me, 'swept it out, it''s all yours']
    SwapUnit:
      about: Change to a larger or smaller unit
      commits: true
      required: [unit, size]
      optional: [day, renter]
      say: [can't get the door shut any more, I'm paying for a lot of empty air, 'move me from {unit} to a {size}', staying with you but need different dimensions, the piano won't go in what I've got, 'half of it''s gone so a {size} would do', my room is too small for my things, 'resize from {day}', '{renter} here, outgrown {unit}']
    ResetGateCode:
      about: Issue a new entry PIN
      commits: true
      required: [renter, unit]
      say: [keypad keeps beeping at me, I'm at the barrier and my mind's gone blank, my ex knows the number, 'new pin for {unit}', rent's paid but I can't get in, '{renter} here, locked out', I forget the numbers for door, wrote it on a scrap of paper and lost it, three wrong tries and now it's flashing red]
- name: box_office
  about: Tickets for a regional theatre
  topic: theatre
  slots:
    booker:
      about: The user's name
      kind: person
      own: true
      say: ['you''ll have me down as {}', 'this is {}', '{} here', 'name: {}']
      noun: [name, full name]
    show:
      about: production
      values: [Hamlet, The Mousetrap, Cinderella, An Inspector Calls, Blood Brothers, Swan Lake]
      say: ['for {}', 'to see {}']
      noun: [show]
    night:
      about: performance date
      kind: date
      say: ['on {}', 'the performance {}']
      noun: [date]
    adults:
      about: adult seats
      kind: number
      range: [1, 8]
      say: ['{} adults', '{} full price', '{} grown-ups']
      noun: [adults]
    kids:
      about: child seats
      kind: number
      range: [1, 6]
      say: ['{} children', '{} kids', '{} under sixteen']
      noun: [children]
    booking:
      about: booking ref
      kind: code
      like: TQ4K82
      say: ['booking {}', 'ref {}']
      noun: [booking reference]
  intents:
    whats_on:
      about: Browse performances
      required: [night]
      results: [show]
      say: ['anything good {night}', 'fancy a night out, what have you got', 'not booking yet, just nosing', programme please, 'in-laws are visiting {night} and need entertaining', is there a panto this year, what is playing in your theatre, 'are you dark {night}', 'ideas for a date night?']
    buy_tickets:
      about: Purchase seats
      commits: true
      required: [booker, show, night, adults]
      optional: [kids]
      say: ['{adults} adults and {kids} kids for {show}', 'we''d love to come to {show}', 'get me in {night}', 'I''ve seen the listings, ready to pay', two in the stalls please, 'I''m {booker}, {show} {night} for {adults}', I want take places for my family, 'taking {kids} children along with {adults} of us', 'my wife''s desperate to see {show}']
    exchange_tickets:
      about: Move a booking to another performance
      commits: true
      required: [booking, night]
      optional: [booker]
      say: [I bought the wrong evening, 'could we come {night} instead', 'babysitter can''t do our date, any other?', 'don''t want a refund, we still want to see it', 'switch {booking} to {night}', the matinee would suit mum better than what we've got, can change my ticket for other day, '{booker} here, double booked myself, what about {night}', 'train strike that night, can we shift']
    refund_tickets:
      about: Return seats for money back
      commits: true
      required: [booking, booker]
      say: [we can't come at all, 'no other date works, I''d like the money', 'resell {booking} for me', the star's pulled out and so am I, whole family has flu and it closes tomorrow, '{booker} here, giving up our seats', 'I not go, return my payment', refund, bought them as a gift and she hates musicals]
    resend_tickets:
      about: Send the e-tickets again
      commits: true
      required: [booking]
      optional: [booker]
      say: [paid but no email came, I deleted the message with the barcodes, nothing to show at the door, 'don''t need to buy more, just can''t find mine', 'resend {booking}', new phone and they've vanished, 'where is my QR, I don''t see', 'it''s {booker}, checked spam and nothing', the attachment won't open]
- name: PayrollQueries
  about: Questions and changes about pay
  topic: payroll
  slots:
    name:
      about: Customer's full name
      kind: person
      own: true
      say: ['name: {}', 'I''m {}', 'this is {}', '{} here']
      noun: [name, full name]
    payroll_no:
      about: Payroll number
      kind: code
      like: 004718
      say: ['payroll no {}', 'my number is {}']
      noun: [payroll number]
    error:
      about: What is wrong with the pay
      kind: prose
      values: [my 12 hours of overtime aren't on there, I was docked for a Friday that I actually worked, I'm still on the old rate although I was promoted in May, nothing went into my bank this month, the pension came out twice, I cancelled the cycle scheme but it's still being deducted, I got 300 more than I should have. I don't want trouble later]
      say: ['{}', 'the issue is {}']
      noun: [discrepancy]
    bank:
      about: New bank account number
      kind: code
      like: '61738820'
      say: ['the new account is {}', 'pay into {}']
      noun: [bank account]
    sum:
      about: Advance wanted
      kind: amount
      range: [50, 900]
      say: ['{} would do', 'I need {}']
      noun: [amount]
    email:
      about: Where the confirmation goes
      kind: email
      say: ['my email is {}', 'email me at {}', 'write to {}', 'I use {}']
      noun: [email, email address]
  intents:
    QueryPay:
      about: Raise a pay discrepancy with the payroll team.
      commits: true
      required: [name, payroll_no, error]
      say: ['{error}', '{error}, can you check', 'hi, {error}. Payroll no {payroll_no}', my wages look wrong, 'I''ve got the payslip, it''s the figures that are off', '{name} here. {error}', salary is less than must be, I'm short this month and I shouldn't be, these sums don't add up]
    SendPayslip:
      about: Email a copy of a payslip.
      commits: true
      required: [payroll_no, email]
      optional: [name]
      say: [mortgage broker wants proof of income, letting agent needs to see what I earn, 'last month''s slip to {email} please', 'pay''s fine, I just need the paperwork', can't get into the portal to download it, '{name} here, need the PDF for March', embassy ask paper of my salary, 'copy for {payroll_no}', my accountant's nagging me for documents]
    ChangeBank:
      about: Update where salary is paid.
      commits: true
      required: [name, payroll_no, bank]
      say: [I've switched banks, old account closes on Friday, 'wages to {bank} from now on', we've opened a joint account, don't send it to the usual place this month, 'I''m {name}, new details are {bank}', I have other bank now for the salary, got defrauded and have all new numbers, update sort code etc]
    RequestAdvance:
      about: Ask for part of next month's pay early.
      commits: true
      required: [name, payroll_no, sum]
      say: [boiler's died and payday is weeks off, 'could I have {sum} up front', any chance of a sub, 'no mistake on your side, I''m just skint', rent's due before I get paid, '{name} here, need {sum} to tide me over', can I take some money before the date, advance pls, car failed its test and I can't wait till the 28th]
- name: veg_box_help
  about: Weekly farm box deliveries
  topic: subscriptions
  slots:
    customer:
      about: caller name
      kind: person
      own: true
      say: ['my name is {}', 'this is {}', 'I''m {}', 'it''s under {}']
      noun: [name, full name]
    cust_no:
      about: customer number
      kind: code
      like: '6093'
      say: ['customer {}', 'the crate label says {}']
      noun: [customer number]
    away_from:
      about: first delivery to skip
      kind: date
      say: ['away from {}', 'starting {}']
      noun: [first skipped date]
    restart:
      about: when deliveries begin again
      kind: date
      say: ['back {}', 'start again {}']
      noun: [restart date]
    item:
      about: produce
      values: [beetroot, eggs, kale, celeriac, sourdough, mushrooms, oat milk]
      say: ['the {}', 'it''s {}']
      noun: [item]
  intents:
    PauseBox:
      about: Suspend deliveries for a while
      commits: true
      required: [cust_no, away_from]
      optional: [restart, customer]
      say: ['we''re on holiday from {away_from} to {restart}', 'fridge is still full, give us a couple of weeks off', 'nobody home {away_from}, it''d rot on the step', 'not quitting, only a breather', pause, the allotment's producing so we're fine till autumn, 'I travel, don''t bring for some time', '{customer} here, going into hospital {away_from}', I only just restarted but we're off again]
    ResumeBox:
      about: Restart suspended deliveries
      commits: true
      required: [cust_no, restart]
      optional: [customer]
      say: [we're home and the cupboard's bare, 'I paused it last month, can it start again', missing my veg!, 'back on from {restart}', 'supermarket carrots are rubbish, come back', 'wake up {cust_no}', 'I am returned, bring again please', 'it''s {customer}, ready for you {restart}', put us back on the round]
    AddItem:
      about: Add a product to every box
      commits: true
      required: [cust_no, item]
      say: ['could you pop some {item} in as well', 'we never have enough {item}', 'I''d love {item} each week', 'I took {item} off but I miss it', 'plus {item}', 'neighbour gets eggs with hers, can I', 'please also put {item} for me', 'kids have discovered they like {item}', one more thing on my regular order]
    RemoveItem:
      about: Exclude a product from every box
      commits: true
      required: [cust_no, item]
      say: ['nobody here eats {item}', 'if I see one more {item} I''ll scream', 'turns out I''m allergic to {item}', 'I added {item} and it just goes in the compost', 'no {item}', keep the box coming but leave something out, 'I don''t like the {item}, not send', we've got hens now so eggs are pointless, '{cust_no}, hold the {item} from now on']
    CloseAccount:
      about: End the subscription
      commits: true
      required: [customer, cust_no]
      say: [we're moving out of your area, 'not a pause this time, for good', it's got too pricey so that's us done, 'unsubscribe {cust_no}', 'come and get your crates, we''ve finished', '{customer} here, thanks for five lovely years but goodbye', I want no box never again, I just don't cook any more, we've gone with another farm]
