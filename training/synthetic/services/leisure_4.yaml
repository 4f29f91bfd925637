# Model-written training services.
- name: LongStayParking
  about: Pre-booked parking at cruise terminals
  topic: parking
  slots:
    terminal: {about: Cruise terminal, values: [Ocean Gate, Mayflower Quay, Pier 27, Queen's Dock, Western Berths], say: ["at {}", "we embark at {}"], noun: [terminal]}
    entryDate: {about: Day the car is left, kind: date, say: ["from {}", "leaving the car {}"], noun: [entry date]}
    exitDate: {about: Day the car is taken away, kind: date, say: ["until {}", "driving out {}"], noun: [exit date]}
    tier: {about: Kind of space, choices: {Open air: [outdoor, uncovered], Covered: [indoor, under cover], Valet: [meet and greet]}, others: [private garage], say: ["{} parking", "the {} option"], noun: [parking type]}
    licencePlate: {about: Plate read by the barrier, kind: code, like: "7ABC219", say: ["plate {}", "the car is {}"], noun: [licence plate]}
    total: {about: Price of the stay, kind: amount, range: [40, 260], noun: [total], ask: ["what does that add up to", "how much for the whole stay"]}
  intents:
    PriceStay: {about: Compare parking prices, required: [terminal, entryDate, exitDate], optional: [tier], results: [tier, total], say: ["where do I leave the car during my cruise", "long stay rates", "what's parking like at the port", "parking prices at {terminal} from {entryDate} to {exitDate}", "how much is {tier} parking until {exitDate}", "rates for {terminal}"]}
    ReserveSpace: {about: Reserve a space, commits: true, required: [terminal, entryDate, exitDate, licencePlate], optional: [tier], say: ["reserve a parking space", "prebook the car park", "I'd like a guaranteed spot", "space for {licencePlate} at {terminal}", "book {tier} parking, out {exitDate}, in {entryDate}", "keep a bay for {licencePlate} from {entryDate}"]}
- name: pt_sessions
  about: One-to-one personal training
  topic: fitness
  slots:
    coach: {about: Trainer, kind: person, say: ["with {}", "I train with {}"], noun: [trainer, coach], ask: ["who would I be working with"]}
    goal: {about: What the client wants to achieve, values: [get stronger, run my first marathon, lose some weight, touch my toes, rebuild after an injury, do a pull-up], say: ["I want to {}", "my aim is to {}"], noun: [goal, aim]}
    setting: {about: Where sessions happen, choices: {Gym: [weights room], Park: [outdoors], Online: [video call, remote]}, others: [pool, office], say: ["{} sessions", "I prefer {}"], noun: [setting]}
    rate: {about: Price of a session, kind: amount, range: [25, 110], noun: [rate], ask: ["what do they charge", "how dear are they"]}
    sess_date: {about: Session day, kind: date, say: ["for {}", "I can do {}"], noun: [day]}
    sess_time: {about: Session time, kind: time, say: ["at {}", "say {}"], noun: [time]}
  intents:
    match_trainer: {about: Find a suitable trainer, required: [goal], optional: [setting], results: [coach, rate, setting], say: ["I need a personal trainer", "I can't motivate myself to exercise alone", "find me a coach", "who can help me {goal}", "{setting} trainer so I can {goal}", "any coaches doing {setting} sessions"]}
    book_session: {about: Book a session, commits: true, required: [coach, sess_date, sess_time], say: ["schedule a workout", "book a PT session", "let's get a session in the diary", "{coach} {sess_date} at {sess_time}", "can {coach} train me at {sess_time}", "put me in for training {sess_date}"]}
- name: FerryLostProperty
  about: Things left behind on board
  topic: ferry
  slots:
    item: {about: Description of the object, values: [green rucksack, pair of reading glasses, child's toy rabbit, silver camera, navy raincoat with a hood, bunch of keys], say: ["it's a {}", "I left a {}"], noun: [item]}
    ship: {about: Vessel, values: [Island Maid, MV Cormorant, Spirit of the Sound, Northern Belle, Loch Arran], say: ["aboard {}", "the ship was {}"], noun: [ship, boat]}
    lost_on: {about: Day of travel, kind: date, say: ["I sailed {}", "it went missing {}"], noun: [travel date]}
    tel: {about: Contact number, kind: phone, say: ["phone me on {}", "my number's {}"], noun: [contact number]}
    claim_no: {about: Claim number, kind: code, like: "LP3308", say: ["claim {}", "you gave me the number {}"], noun: [claim number]}
    found: {about: Whether it has been handed in, kind: bool, "yes": ["it was handed in"], "no": ["it is still missing"], noun: [outcome], ask: ["has it turned up", "did anyone hand it in"]}
    desk: {about: Address of the office holding the claim, kind: address, noun: [office], ask: ["where would I collect it", "where do I go"]}
  intents:
    ReportLoss: {about: Log a lost item, commits: true, required: [item, ship, lost_on, tel], say: ["I left something on the ferry", "report lost property", "I got off the boat without my things", "I lost a {item} on {ship}", "my {item} went missing {lost_on}", "log a {item} and ring {tel} if you find it"]}
    CheckClaim: {about: Follow up a report, required: [claim_no], results: [found, desk], say: ["any luck with my lost item", "follow up my claim", "I reported something missing already", "news on {claim_no}", "check claim {claim_no}", "I'm calling about {claim_no}"]}
- name: ClimbingWall
  about: Indoor climbing inductions
  topic: climbing
  slots:
    discipline: {about: Type of climbing, choices: {Bouldering: [no ropes], Top rope: [roped], Lead: [sport climbing]}, others: [ice climbing], say: ["for {}", "I want to learn {}"], noun: [discipline]}
    climber: {about: Person taking the induction, kind: person, say: ["the climber is {}", "for {}"], noun: [climber]}
    kin: {about: Emergency contact, kind: person, say: ["my emergency contact is {}", "if I fall off tell {}"], noun: [emergency contact, next of kin]}
    date: {about: Day, kind: date, say: ["coming in {}", "for {}"], noun: [date]}
    time: {about: Time, kind: time, say: ["at {}", "the {} group"], noun: [time]}
    shoes: {about: Shoe hire, kind: bool, "yes": ["I'll need shoes", "with shoe hire"], "no": ["I own climbing shoes", "no shoe hire"], noun: [shoe hire]}
  intents:
    BookInduction: {about: Book a first supervised session, commits: true, required: [discipline, climber, kin, date, time], optional: [shoes], say: ["I've never climbed and want to start", "book an induction", "can I get a taster on the wall", "{discipline} intro {date} at {time}", "book {climber} in, next of kin {kin}", "induction for {climber} {date}"]}
- name: StallPitch
  about: Trader applications for fairs and festivals
  topic: festivals
  slots:
    fair: {about: Event, values: [Midsummer Fayre, Riverside Arts Weekend, Winter Lights Market, Folk on the Hill, The Big Chilli Fiesta], say: ["at {}", "for {}"], noun: [event, fair]}
    trading_name: {about: Business name, values: [Wick and Wax, Nan's Fudge, Bent Spoon Jewellery, Paper Fox, Loom Room], say: ["we trade as {}", "the business is {}"], noun: [trading name]}
    goods: {about: What is sold, values: [scented candles, handmade silver rings, vintage records, jams and chutneys, woven blankets], say: ["selling {}", "we make {}"], noun: [goods, products]}
    width_m: {about: Frontage in metres, kind: number, range: [2, 9], say: ["{} metres wide", "a frontage of {} metres"], noun: [width, frontage]}
    depth_m: {about: Depth in metres, kind: number, range: [2, 6], say: ["{} metres deep", "going back {} metres"], noun: [depth]}
    pitch_fee: {about: Base fee, kind: amount, range: [40, 500], noun: [pitch fee], ask: ["what does a stall cost", "how much to trade"]}
    closing_date: {about: Applications close, kind: date, noun: [closing date], ask: ["when must I apply by", "how long are applications open"]}
  intents:
    open_calls: {about: Events seeking traders, required: [], optional: [goods], results: [fair, pitch_fee, closing_date], say: ["which fairs want traders", "any stalls going this season", "I'm looking for events to sell at", "where could I sell {goods}", "festivals wanting {goods}", "I do {goods}, who's taking applications"]}
    apply_stall: {about: Apply for a stall, commits: true, required: [fair, trading_name, goods, width_m, depth_m], say: ["apply for a stall", "I'd like a trader's pitch", "put in our application", "apply to {fair} as {trading_name}", "we need a stall {width_m} wide by {depth_m} deep", "{trading_name} wants to sell {goods} at {fair}"]}
- name: RiverCruises
  about: Sightseeing boats
  topic: tours
  slots:
    board_pier: {about: Pier where you get on, values: [Tower Steps, Cathedral Quay, Botanic Gardens, Old Mill, Market Bridge], say: ["from {}", "getting on at {}"], noun: [boarding pier]}
    alight_pier: {about: Pier where you get off, values: [Botanic Gardens, Palace Wharf, Old Mill, The Observatory, Tower Steps], say: ["to {}", "hopping off at {}"], noun: [final pier, stop]}
    after: {about: Earliest departure wanted, kind: time, say: ["after {}", "from {} onwards"], noun: [earliest time]}
    departs: {about: Departure, kind: time, noun: [departure], ask: ["when does it go", "what time is the boat"]}
    mins: {about: Journey minutes, kind: number, range: [10, 95], noun: [journey time], ask: ["how long does it take", "is it a long ride"]}
    stepFree: {about: Level boarding, kind: bool, "yes": ["it has to be step-free", "with wheelchair access"], "no": ["steps are no problem", "no ramp needed"], noun: [step-free access], ask: ["can a wheelchair get on"]}
  intents:
    NextBoat: {about: Timetable between two piers, required: [board_pier, alight_pier], optional: [after, stepFree], results: [departs, mins, stepFree], say: ["when's the next river boat", "I'd like to see the city from the water", "cruise timetable", "{board_pier} to {alight_pier} after {after}", "boats reaching {alight_pier} from {board_pier}", "I'm at {board_pier}, what's sailing"]}
- name: LensLoan
  about: Camera equipment rental
  topic: photography
  slots:
    kit: {about: Equipment, values: [wide zoom lens, full-frame body, carbon tripod, two-light flash kit, gimbal, long wildlife lens], say: ["the {}", "I need a {}"], noun: [equipment, kit]}
    out_on: {about: Rental starts, kind: date, say: ["from {}", "taking it {}"], noun: [start date]}
    back_on: {about: Rental ends, kind: date, say: ["until {}", "bringing it back {}"], noun: [return date, end date]}
    waiver: {about: Damage waiver, kind: bool, "yes": ["with damage cover", "insure it please"], "no": ["no waiver", "I have my own insurance"], noun: [damage waiver]}
    agreement: {about: Rental agreement number, kind: code, like: "LL-88-104", say: ["agreement {}", "the paperwork says {}"], noun: [agreement number]}
    extra_days: {about: Days to add, kind: number, range: [2, 10], say: ["{} more days", "another {} days"], noun: [extra days]}
  intents:
    rentGear: {about: Rent an item, commits: true, required: [kit, out_on, back_on], optional: [waiver], say: ["I'd like to rent camera gear", "can I hire some photo equipment", "I've a shoot coming up and I'm short of kit", "rent a {kit} {out_on} to {back_on}", "I need a {kit} through {back_on}", "reserve the {kit} starting {out_on}"]}
    extendRental: {about: Keep an item longer, commits: true, required: [agreement, extra_days], say: ["can I hang on to the gear", "extend my rental", "the shoot overran and I can't return it yet", "add {extra_days} days to {agreement}", "prolong {agreement}", "I need it {extra_days} days longer"]}
- name: DriveVolunteers
  about: Hours and expenses for charity volunteers
  topic: volunteering
  slots:
    vol_id: {about: Volunteer ID, kind: code, like: "V10593", say: ["my ID is {}", "badge {}"], noun: [volunteer ID, badge number]}
    worked_on: {about: Day worked, kind: date, say: ["it was {}", "for {}"], noun: [date]}
    clock_in: {about: Shift began, kind: time, say: ["I started at {}", "from {}"], noun: [start time]}
    clock_out: {about: Shift ended, kind: time, say: ["I knocked off at {}", "till {}"], noun: [finish time]}
    spent: {about: Money spent, kind: amount, range: [3, 80], say: ["I spent {}", "it came to {}"], noun: [amount]}
    expense_cat: {about: Expense type, choices: {Travel: [fuel, bus fare], Meals: [lunch, food], Supplies: [materials]}, others: [clothing, childcare], say: ["for {}", "it went on {}"], noun: [expense type]}
    hours_total: {about: Hours given this year, kind: number, range: [2, 400], noun: [total hours], ask: ["how many have I racked up", "how much time have I given"]}
  intents:
    log_hours: {about: Record a shift, commits: true, required: [vol_id, worked_on, clock_in, clock_out], say: ["log my volunteer hours", "I did a shift that isn't recorded", "fill in my timesheet", "I helped {worked_on} from {clock_in} to {clock_out}", "{vol_id}, in {clock_in}, out {clock_out}", "record my shift ending {clock_out}"]}
    claim_expense: {about: Claim money back, commits: true, required: [vol_id, spent, expense_cat], optional: [worked_on], say: ["I'm out of pocket from volunteering", "submit an expense", "can I be reimbursed", "claim {spent} for {expense_cat}", "{expense_cat} expenses for {vol_id}", "I paid {spent} {worked_on} and want to claim it"]}
    my_record: {about: See hours so far, required: [vol_id], results: [hours_total], say: ["show my volunteering record", "what's my tally", "I need my hours for a reference", "record for {vol_id}", "look up volunteer {vol_id}", "how is {vol_id} doing this year"]}
- name: BowlORama
  about: Ten-pin bowling lanes
  topic: bowling
  slots:
    alley: {about: Branch town, kind: city, say: ["in {}", "at your {} alley"], noun: [branch]}
    bowlers: {about: People bowling, kind: number, range: [2, 12], say: ["{} bowlers", "for {} people"], noun: [number of bowlers]}
    games: {about: Games each, kind: number, range: [1, 4], say: ["{} games", "we'll play {} each"], noun: [number of games]}
    day: {about: Day, kind: date, say: ["for {}", "we're coming {}"], noun: [day]}
    start: {about: Start, kind: time, say: ["at {}", "starting {}"], noun: [start time]}
    bumpers: {about: Side rails up, kind: bool, "yes": ["with bumpers", "rails up please"], "no": ["no bumpers", "leave the rails down"], noun: [bumpers]}
    conf: {about: Confirmation code, kind: code, like: "QX7T2", say: ["confirmation {}", "the code was {}"], noun: [confirmation code]}
  intents:
    BookLane: {about: Book a lane, commits: true, required: [alley, bowlers, day, start], optional: [games, bumpers], say: ["let's go bowling", "book a lane", "could we get a lane please", "{games} games for {bowlers} at {start}", "lane in {alley} {day}", "{bowlers} of us want {games} games {day}"]}
    CancelLane: {about: Cancel a lane, commits: true, required: [conf], say: ["bowling's off", "cancel our lane", "we can't come bowling after all", "cancel {conf}", "please remove booking {conf}", "we won't be using {conf}"]}
- name: AnglingPermits
  about: Day tickets for fishing waters
  topic: fishing
  slots:
    water: {about: Lake or stretch of river, values: [Blackmoor Reservoir, Upper Wend, Monk's Pool, Gravel Pit 3, Heron Mere], say: ["on {}", "fishing {}"], noun: [water, lake]}
    species: {about: Fish sought, choices: {Trout: [rainbows, brownies], Carp: [], Pike: [], Salmon: []}, others: [catfish, bass], say: ["for {}", "I'm after {}"], noun: [species], ask: ["what's in there"]}
    district: {about: Nearby town, kind: city, say: ["near {}", "not far from {}"], noun: [area]}
    rods: {about: Rods, kind: number, range: [1, 3], say: ["{} rods", "using {} rods"], noun: [number of rods]}
    permit_day: {about: Day the ticket covers, kind: date, say: ["for {}", "valid {}"], noun: [day]}
    licence_no: {about: National rod licence, kind: code, like: "55120983", say: ["licence {}", "my rod licence is {}"], noun: [licence number]}
    bag_limit: {about: Fish you may keep, kind: number, range: [0, 6], noun: [bag limit], ask: ["how many can I take home", "can I keep what I catch"]}
  intents:
    find_water: {about: Places to fish, required: [district], optional: [species], results: [water, species, bag_limit], say: ["where can I go fishing", "I want to wet a line", "list fishing lakes", "{species} fishing near {district}", "good waters around {district}", "where are the {species} biting"]}
    buy_day_ticket: {about: Buy a permit, commits: true, required: [water, permit_day, licence_no], optional: [rods], say: ["buy a day ticket", "I need a fishing permit", "let me pay for a day on the bank", "permit for {water} {permit_day}", "{rods} rod ticket on licence {licence_no}", "{permit_day} at {water}, {rods} rods"]}
- name: BookCircle
  about: Local reading groups
  topic: books
  slots:
    group: {about: Reading group, values: [Tuesday Page Turners, Wine and Spines, The Slow Readers, Plot Twisters, Chapter Eleven], say: ["{} is the group", "with {}"], noun: [group, club]}
    taste: {about: What the group reads, choices: {Crime: [thrillers, mysteries], Classics: [], Fantasy: [swords and sorcery], Non-fiction: [factual]}, others: [manga, poetry], say: ["reading {}", "I mostly read {}"], noun: [genre]}
    locality: {about: Town, kind: city, say: ["in {}", "I live in {}"], noun: [town]}
    current_read: {about: This month's book, values: [The Glass Harvest, North of Nowhere, A Quiet Poisoning, Tin Crown, How Rivers Think], noun: [current book], ask: ["what are they reading", "which book should I get"]}
    next_meeting: {about: Next meeting, kind: date, noun: [next meeting], ask: ["when do they get together", "when's the next one"]}
    joinEmail: {about: Address for the mailing list, kind: email, say: ["use {}", "my email's {}"], noun: [email]}
  intents:
    FindGroup: {about: Find a reading group, required: [locality], optional: [taste], results: [group, current_read, next_meeting], say: ["I'd like people to talk about books with", "find a book club", "are there reading groups", "book clubs in {locality}", "a {taste} group around {locality}", "does anyone meet to discuss {taste}"]}
    JoinGroup: {about: Become a member, commits: true, required: [group, joinEmail], say: ["I'd like to join", "add me to the club", "sign me up for their meetings", "join {group}", "put {joinEmail} on the list for {group}", "sign up {joinEmail}"]}
- name: StablesRides
  about: Horse riding for visitors
  topic: riding
  slots:
    ride: {about: Kind of outing, choices: {Beach ride: [ride on the sand], Forest hack: [woodland ride], Lesson: [arena session]}, others: [polo, jumping course], say: ["a {}", "we'd like the {}"], noun: [ride, outing]}
    experience: {about: Riding background in the rider's words, values: [never sat on a horse, rode as a child, confident at canter, a few lessons last summer, ride every week], say: ["experience: {}", "as for riding, {}"], noun: [experience]}
    height_cm: {about: Rider height, kind: number, range: [120, 200], say: ["I'm {} cm", "{} centimetres tall"], noun: [height]}
    weight_kg: {about: Rider weight, kind: number, range: [30, 100], say: ["{} kilos", "I weigh {} kg"], noun: [weight]}
    ride_date: {about: Date, kind: date, say: ["for {}", "riding {}"], noun: [date]}
    contact: {about: Number to call if weather cancels, kind: phone, say: ["call {} if it's off", "my phone is {}"], noun: [phone number]}
  intents:
    ArrangeRide: {about: Book a ride and be matched to a horse, commits: true, required: [ride, ride_date, height_cm, weight_kg], optional: [experience, contact], say: ["I'd love to go horse riding", "book me a horse", "can visitors ride with you", "a {ride} {ride_date}", "I'm {height_cm} cm and {weight_kg} kg, have you a horse for me", "book a {ride}, phone {contact}"]}
- name: SparkleValet
  about: Car washing at home or work
  topic: garage
  slots:
    pkg: {about: Level of clean, choices: {Exterior: [outside only], Interior: [inside only], Full detail: [the works, inside and out]}, others: [ceramic coating], say: ["the {} package", "make it {}"], noun: [package]}
    car_desc: {about: How to recognise the car, values: [red hatchback, muddy grey estate, black pickup, white convertible, blue people carrier with a roof box], say: ["it's the {}", "look for a {}"], noun: [car]}
    addr: {about: Where it is parked, kind: address, say: ["at {}", "parked outside {}"], noun: [address]}
    slot_time: {about: Arrival, kind: time, say: ["come at {}", "around {}"], noun: [time]}
    job_ref: {about: Job reference, kind: code, like: "SV40218", say: ["job {}", "ref {}"], noun: [reference]}
    stars: {about: Rating, kind: number, range: [1, 5], say: ["{} stars", "I give it {} out of five"], noun: [rating]}
    comment: {about: Feedback, values: [looks brand new, missed the boot, streaks on the windows, friendly and quick, turned up late], say: ["my comment is {}", "tell them: {}"], noun: [comment]}
  intents:
    order_wash: {about: Send a valeter today, commits: true, required: [pkg, car_desc, addr, slot_time], say: ["my car is filthy", "book a car wash", "can someone come and clean the car", "{pkg} clean at {addr}", "wash my {car_desc} at {slot_time}", "there's a {car_desc} at {addr} that needs {pkg}"]}
    rate_wash: {about: Review a finished job, commits: true, required: [job_ref, stars], optional: [comment], say: ["I'd like to leave feedback", "rate my wash", "let me review the valeter", "{stars} stars for {job_ref}", "review {job_ref}: {comment}", "{comment}, so {stars} stars"]}
- name: HutNetwork
  about: Bunks in mountain huts
  topic: camping
  slots:
    hut: {about: Hut you will sleep in, values: [Eagle's Rest, Refuge du Lac Noir, High Col Hut, Stony Pass Bothy, Larch Hut], say: ["sleeping at {}", "a night in {}"], noun: [hut]}
    coming_from: {about: Previous night's hut so the warden knows your route, values: [Larch Hut, Valley Lodge, Eagle's Rest, Glacier Gate, Shepherd's Shelter], say: ["walking over from {}", "the night before we're at {}"], noun: [previous hut]}
    night: {about: Night, kind: date, say: ["for {}", "we get there {}"], noun: [night, date]}
    bunks: {about: Bunks, kind: number, range: [1, 10], say: ["{} bunks", "beds for {}"], noun: [number of bunks]}
    board: {about: Meals, choices: {Bed only: [self-catering, no meals], Breakfast: [B&B], Half board: [dinner and breakfast]}, others: [all inclusive], say: ["on {}", "we'd like {}"], noun: [meal plan]}
    warden: {about: Warden, kind: person, noun: [warden], ask: ["who runs it", "who's in charge up there"]}
    hut_phone: {about: Hut telephone, kind: phone, noun: [phone number], ask: ["how do I ring them", "can they be reached by phone"]}
  intents:
    HutInfo: {about: Contact details of a hut, required: [hut], results: [warden, hut_phone], say: ["tell me about a mountain hut", "I need a hut's details", "hut information please", "details for {hut}", "what do you know about {hut}", "look up {hut}"]}
    BookBunks: {about: Reserve bunks, commits: true, required: [hut, night, bunks], optional: [coming_from, board], say: ["reserve bunks", "we need beds on our trek", "can I book a night in a hut", "{bunks} bunks at {hut} {night}", "we're hiking from {coming_from} and want to stay at {hut}", "book {hut} on {board}, coming from {coming_from}"]}
- name: SeasonSeats
  about: Season ticket holders at a rugby club
  topic: stadium
  slots:
    supporter_no: {about: Supporter number, kind: code, like: "3049817", say: ["supporter number {}", "my account is {}"], noun: [supporter number]}
    cur_stand: {about: Stand you sit in now, values: [North Terrace, The Shed, Riverside Upper, Family Stand, Clubhouse End], say: ["I'm currently in {}", "out of {}"], noun: [current stand]}
    new_stand: {about: Stand you want, values: [East Lower, Riverside Upper, The Shed, Centenary Stand, Family Stand], say: ["over to {}", "I'd rather sit in {}"], noun: [new stand]}
    pay_plan: {about: How to pay, choices: {Upfront: [in one go, in full], Monthly: [instalments]}, others: [weekly], say: ["paying {}", "I'll do it {}"], noun: [payment plan]}
    match_date: {about: Match you will miss, kind: date, say: ["for the game {}", "I'm away {}"], noun: [match date]}
    resale_price: {about: Price asked for the seat, kind: amount, range: [12, 70], say: ["for {}", "priced at {}"], noun: [resale price]}
  intents:
    Renew: {about: Renew for next season, commits: true, required: [supporter_no], optional: [pay_plan], say: ["renew my season ticket", "same seat next year please", "I'm in for another season", "renew {supporter_no}", "another season, paying {pay_plan}", "roll {supporter_no} over, {pay_plan}"]}
    MoveSeat: {about: Change stands, commits: true, required: [supporter_no, cur_stand, new_stand], say: ["I can't see a thing from my seat", "move my season seat", "could I change stands", "move me from {cur_stand} to {new_stand}", "I want {new_stand} rather than {cur_stand}", "reseat {supporter_no} in {new_stand}"]}
    ResellMatch: {about: Offer your seat for one match, commits: true, required: [supporter_no, match_date, resale_price], say: ["I'll miss a game, can someone use my seat", "resell my seat", "put my ticket on the exchange", "sell my seat {match_date} for {resale_price}", "list {supporter_no} for the match {match_date}", "offer my place at {resale_price}"]}
