# Model-written training services.
- name: RaceEntry
  about: Enter running races and look up results
  topic: running
  slots:
    race: {about: Event name, values: [Harbour Lights Run, Three Bridges, Turkey Trot, The Muddy Boot, Great Lakeside Dash], say: ["in {}", "the race is {}"], noun: [race, event]}
    runner: {about: Entrant, kind: person, say: ["the runner is {}", "under the name {}"], noun: [runner, name]}
    distance: {about: Distance entered, choices: {5K: [five k], 10K: [ten k], Half marathon: [half, 21k]}, others: [ultra, relay], say: ["doing the {}", "for the {}"], noun: [distance]}
    shirt: {about: T-shirt size, choices: {S: [small], M: [medium], L: [large]}, others: [XXL], say: ["shirt size {}", "a {} tee"], noun: [shirt size]}
    bib: {about: Number worn on the day, kind: code, like: "4172", say: ["bib {}", "I wore {}"], noun: [bib, race number]}
    position: {about: Finishing place, kind: number, range: [1, 900], noun: [position], ask: ["where did I come", "what place was that"]}
  intents:
    enter_race: {about: Register for a race, commits: true, required: [race, runner, distance], optional: [shirt], say: ["I want to enter a race", "register me for the run", "time I signed up for an event", "enter {runner} in {race}", "{distance} at {race}, shirt {shirt}", "{runner} would like a {distance} place"]}
    get_result: {about: Find a finisher, required: [race, bib], results: [runner, position], say: ["are the results up", "how did I do", "find my race result", "result for {bib} in {race}", "{race} results", "how did number {bib} get on"]}
- name: ResidentPermits
  about: Council parking permits for residents and their visitors
  topic: parking
  slots:
    permitNo: {about: Permit number, kind: code, like: "RP-209941", say: ["permit {}", "my permit number is {}"], noun: [permit number]}
    oldVrm: {about: Registration currently on the permit, kind: code, like: "LT14HJK", say: ["the old car was {}", "take off {}", "replacing {}"], noun: [old registration, old plate]}
    newVrm: {about: Registration to put on the permit, kind: code, like: "YB72MWE", say: ["the new car is {}", "put {} on it"], noun: [new registration, new plate]}
    home: {about: Resident's address, kind: address, say: ["I live at {}", "for {}"], noun: [address]}
    visitDay: {about: Day the guest parks, kind: date, say: ["they're coming {}", "valid {}"], noun: [day of the visit]}
    vouchers: {about: Count of visitor vouchers, kind: number, range: [1, 10], say: ["{} vouchers", "enough for {} cars"], noun: [number of vouchers]}
  intents:
    changeVehicle: {about: Move a permit to another car, commits: true, required: [permitNo, oldVrm, newVrm], say: ["I've got a new car and my permit is wrong", "change the vehicle on my permit", "update my permit's plate", "swap {oldVrm} for {newVrm}", "permit {permitNo} should show {newVrm}, not {oldVrm}", "I sold {oldVrm}, please update {permitNo}"]}
    buyVisitorVouchers: {about: Buy guest parking, commits: true, required: [home, visitDay], optional: [vouchers], say: ["my guests need somewhere to park", "visitor permits please", "how do I get a guest voucher", "{vouchers} visitor vouchers for {home}", "guest parking {visitDay}", "I have people visiting {home} {visitDay} by car"]}
- name: ClayAndCraft
  about: Evening craft workshops
  topic: classes
  slots:
    medium: {about: Craft, choices: {Pottery: [ceramics, clay], Printmaking: [lino], Woodwork: [carpentry], Sewing: [dressmaking]}, others: [glassblowing, taxidermy], say: ["in {}", "I'd like to try {}"], noun: [craft]}
    workshop: {about: Title of the workshop, values: [Make Your Own Mug, First Cuts, Mend It Beautifully, A Stool in a Day, Wheel Throwing for the Terrified], say: ["for {}", "the one called {}"], noun: [workshop, course]}
    runs_on: {about: Date it runs, kind: date, say: ["the one {}", "for {}"], noun: [date], ask: ["when is it held"]}
    places: {about: Places wanted, kind: number, range: [1, 5], say: ["{} places", "for {} of us"], noun: [number of places]}
    access_needs: {about: Anything the tutor should know, values: [wheelchair user, left-handed, hard of hearing, latex allergy, cannot stand for long], say: ["please note: {}", "access note is {}"], noun: [access note, requirements]}
    tuition: {about: Fee including materials, kind: amount, range: [25, 140], noun: [fee], ask: ["how much does it cost", "what would I pay"]}
  intents:
    ListWorkshops: {about: Upcoming workshops, required: [], optional: [medium], results: [workshop, runs_on, tuition], say: ["I want to make something with my hands", "what workshops are coming up", "craft classes", "anything in {medium}", "do you teach {medium}", "show {medium} courses for adults"]}
    Enrol: {about: Take places on a workshop, commits: true, required: [workshop, runs_on], optional: [places, access_needs], say: ["enrol me", "I'd love a place on that", "book the workshop", "{places} places on {workshop}", "sign me up to {workshop} {runs_on}", "book {workshop} and note {access_needs}"]}
- name: marina_berths
  about: Visitor moorings for yachts
  topic: boating
  slots:
    harbour: {about: Harbour town, kind: city, say: ["in {}", "we're putting into {}"], noun: [harbour, port]}
    vessel: {about: Name of the boat, values: [Sea Biscuit, Wandering Star, Knot Working, Marguerite II, Petrel, Second Wind], say: ["the boat is {}", "she's called {}"], noun: [boat name, vessel]}
    loa_m: {about: Overall length in metres, kind: number, range: [6, 24], say: ["{} metres long", "length {} metres"], noun: [length]}
    nights: {about: Nights alongside, kind: number, range: [1, 14], say: ["for {} nights", "staying {} nights"], noun: [number of nights]}
    eta_date: {about: Arrival day, kind: date, say: ["arriving {}", "we make port {}"], noun: [arrival date]}
    shore_power: {about: Mains connection, kind: bool, "yes": ["with shore power", "we need to plug in"], "no": ["no shore power", "we run on solar"], noun: [shore power]}
  intents:
    request_berth: {about: Reserve a visitor berth, commits: true, required: [harbour, vessel, loa_m, eta_date], optional: [nights, shore_power], say: ["we need a mooring", "book a visitor berth", "is there somewhere to tie up overnight", "berth for {vessel} in {harbour}", "{loa_m} metre yacht, {nights} nights from {eta_date}", "{vessel} is due {eta_date}, please keep us a pontoon"]}
- name: SecondChapter
  about: Buys and sells used books
  topic: books
  slots:
    isbn: {about: ISBN, kind: code, like: "9780413772", say: ["ISBN {}", "the barcode reads {}"], noun: [ISBN]}
    condition: {about: State of the copy, choices: {Like new: [mint, unread], Good: [lightly used], Worn: [tatty, well-thumbed]}, others: [water damaged], say: ["it's {}", "in {} condition"], noun: [condition]}
    valuation: {about: What similar copies fetch, kind: amount, range: [2, 90], noun: [valuation], ask: ["what would it fetch", "how much is it worth"]}
    asking: {about: Price shown on the listing, kind: amount, range: [15, 90], say: ["asking {}", "list it at {}"], noun: [asking price]}
    floor: {about: Lowest offer to accept automatically, kind: amount, range: [2, 14], say: ["I'd take {} at the least", "refuse offers below {}"], noun: [minimum, lowest price]}
    blurb: {about: Short remark for buyers, values: [signed by the author, first edition, pencil notes in the margins, dust jacket missing, ex-library copy], say: ["mention {}", "add the remark {}"], noun: [remark, description]}
  intents:
    ValueBook: {about: Estimate a book's value, required: [isbn], optional: [condition], results: [valuation], say: ["is this old book worth anything", "value a book", "I'd like an estimate for a paperback", "price check {isbn}", "what does a {condition} copy of {isbn} go for", "appraise {isbn}"]}
    ListBook: {about: Put a book up for sale, commits: true, required: [isbn, condition, asking], optional: [floor, blurb], say: ["I want to sell a book", "put it up for sale", "create a listing", "sell {isbn} for {asking}", "list it for {asking} but accept down to {floor}", "nothing under {floor}, advertise {isbn} at {asking}, {blurb}"]}
- name: BalloonDawn
  about: Hot air balloon rides
  topic: tours
  slots:
    voucher_ref: {about: Voucher reference, kind: code, like: "BD-61730", say: ["voucher {}", "the reference is {}"], noun: [voucher, reference]}
    launch_site: {about: Field where the balloon takes off, values: [Ashdown Park, Kestrel Meadow, Abbey Fields, Long Barrow, Victoria Common], say: ["from {}", "launching at {}"], noun: [launch site]}
    booked_date: {about: Date of the ride as booked, kind: date, say: ["booked for {}", "my slot is {}"], noun: [booked date, original date]}
    new_date: {about: Replacement date, kind: date, say: ["move it to {}", "{} would suit better"], noun: [new date]}
    weight_kg: {about: Passenger weight for balancing the basket, kind: number, range: [40, 130], say: ["I weigh {} kilos", "{} kg"], noun: [weight]}
    session: {about: Morning or evening, choices: {Sunrise: [dawn, early morning], Sunset: [dusk, evening]}, others: [midday], say: ["at {}", "the {} ride"], noun: [session]}
  intents:
    RedeemRide: {about: Turn a voucher into a booking, commits: true, required: [voucher_ref, launch_site, booked_date, weight_kg], optional: [session], say: ["I was given a balloon ride", "use my balloon voucher", "I'm ready to go up", "redeem {voucher_ref} for {booked_date}", "a {session} ride from {launch_site}", "balloon from {launch_site} {booked_date}, I'm {weight_kg} kilos"]}
    MoveRide: {about: Reschedule a ride, commits: true, required: [voucher_ref, booked_date, new_date], say: ["I need to reschedule my balloon trip", "can we go up another day", "postpone the ride", "move my ride from {booked_date} to {new_date}", "could {voucher_ref} be {new_date} instead", "I'd prefer {new_date} to the ride I have {booked_date}"]}
- name: TyreToYou
  about: Mobile tyre fitting
  topic: garage
  slots:
    tyre_code: {about: Size printed on the sidewall, values: [205/55 R16, 195/65 R15, 225/45 R17, 175/70 R14, 255/40 R19], say: ["size {}", "the sidewall says {}"], noun: [tyre size]}
    season: {about: Tread type, choices: {Summer: [], Winter: [snow], All-season: [all-weather, year-round]}, others: [studded, racing], say: ["{} tyres", "I want {} ones"], noun: [tyre type]}
    brand: {about: Maker, values: [Roadgrip, Nordvik, Aurora Touring, Kaito, Maxline Eco], say: ["made by {}", "go with {}"], noun: [brand], ask: ["who makes them"]}
    each: {about: Fitted price of one, kind: amount, range: [45, 260], noun: [unit price], ask: ["how much apiece", "what do they cost fitted"]}
    qty: {about: Tyres needed, kind: number, range: [1, 4], say: ["{} tyres", "replace {} of them"], noun: [quantity]}
    fit_addr: {about: Where the car will be, kind: address, say: ["come to {}", "the car's at {}"], noun: [fitting address]}
    not_before: {about: Earliest arrival, kind: time, say: ["not before {}", "any time after {}"], noun: [earliest time]}
    not_after: {about: Latest arrival, kind: time, say: ["no later than {}", "before {}"], noun: [latest time]}
  intents:
    price_tyres: {about: Compare tyres, required: [tyre_code], optional: [season], results: [brand, each], say: ["my tread's nearly gone", "tyre prices", "what tyres do you stock", "quote for {tyre_code}", "{season} tyres in {tyre_code}", "do you carry {season} tires"]}
    send_fitter: {about: Order fitting today, commits: true, required: [tyre_code, brand, qty, fit_addr], optional: [not_before, not_after], say: ["send a fitter", "come and fit them", "I'd like to order the fitting", "fit {qty} {brand} tyres at {fit_addr}", "send someone between {not_before} and {not_after}", "I leave at {not_after} and get in at {not_before}, fit them in that gap"]}
- name: PisteReport
  about: Snow conditions and lift passes
  topic: skiing
  slots:
    mountain: {about: Ski area, values: [Glacier Ridge, Sonnberg, Cedar Peak, Monte Alba, Big Elk, Col du Loup], say: ["at {}", "for {}"], noun: [ski area, mountain]}
    baseDepthCm: {about: Snow depth, kind: number, range: [10, 320], noun: [snow depth], ask: ["how deep is it", "is there much of a base"]}
    liftsOpen: {about: Lifts running, kind: number, range: [0, 40], noun: [open lifts], ask: ["how many chairs are turning", "how many lifts are open"]}
    lastLift: {about: Final ascent, kind: time, noun: [last lift], ask: ["how late can I go up", "when does the hill close"]}
    adultPasses: {about: Passes for adults, kind: number, range: [1, 6], say: ["{} adults", "{} adult passes"], noun: [adult passes]}
    juniorPasses: {about: Passes for juniors, kind: number, range: [1, 5], say: ["{} juniors", "plus {} kids"], noun: [junior passes]}
    validOn: {about: Day the passes are for, kind: date, say: ["for {}", "we ski {}"], noun: [date]}
  intents:
    getConditions: {about: Today's snow report, required: [mountain], results: [baseDepthCm, liftsOpen, lastLift], say: ["how's the snow", "piste report please", "is it worth skiing", "conditions at {mountain}", "any powder up at {mountain}", "{mountain} snow report"]}
    buyLiftPass: {about: Buy day passes, commits: true, required: [mountain, validOn, adultPasses], optional: [juniorPasses], say: ["buy lift passes", "we need ski passes", "I'd like to skip the ticket queue and pay here", "{adultPasses} adult and {juniorPasses} junior passes {validOn}", "lift tickets for {mountain} {validOn}", "passes for {juniorPasses} children and {adultPasses} parents at {mountain}"]}
- name: CoachCharter
  about: Private coach and minibus hire with a driver
  topic: shuttle
  slots:
    orig: {about: Starting town, kind: city, say: ["from {}", "setting out from {}"], noun: [origin, starting town]}
    dest: {about: Town the group is going to, kind: city, say: ["to {}", "bound for {}"], noun: [destination]}
    trip_dt: {about: Day of the outing, kind: date, say: ["going {}", "for {}"], noun: [trip date]}
    heads: {about: Size of the party, kind: number, range: [8, 70], say: ["{} passengers", "a party of {}"], noun: [headcount]}
    org: {about: Club or school travelling, values: [Westfield Choir, Oakham Under 12s, St Jude's Primary, The Thursday Ramblers, Dockside Brass Band], say: ["on behalf of {}", "the group is {}"], noun: [group name, organisation]}
    quote_amt: {about: Quoted total, kind: amount, range: [250, 2200], noun: [quote], ask: ["what does that come to", "how much all in"]}
    wc: {about: Toilet on board, kind: bool, "yes": ["with a toilet on board", "we need a loo"], "no": ["no toilet needed", "we can do without a restroom"], noun: [toilet]}
  intents:
    GetQuote: {about: Price a charter, required: [orig, dest, heads], optional: [wc], results: [quote_amt], say: ["what would a private coach cost", "quote for a minibus and driver", "I'm pricing up a group outing", "price for {heads} people, {orig} to {dest}", "how much to take a group to {dest} from {orig}", "coach quote for {heads}"]}
    Charter: {about: Confirm a charter, commits: true, required: [orig, dest, trip_dt, heads, org], optional: [wc], say: ["charter the coach", "we'd like to confirm the hire", "book a bus for our club", "book a coach for {org} {trip_dt}", "take {org} to {dest}, all {heads} of them", "charter from {orig} {trip_dt} going to {dest}"]}
- name: GameServers
  about: Rent a private server for online games
  topic: games
  slots:
    title: {about: The game to host, values: [Blockhaven, Star Salvage, Rust and Ruin, Kart Kings, Frontier Online], say: ["running {}", "for {}"], noun: [game]}
    region: {about: Data centre region, choices: {Europe: [EU], North America: [NA, the States], Asia: [APAC]}, others: [Africa, South America], say: ["hosted in {}", "in {}"], noun: [region]}
    slots_n: {about: Player slots, kind: number, range: [4, 64], say: ["{} slots", "room for {} players"], noun: [player slots]}
    world_name: {about: Name shown in the server list, values: [Goblin Town, dads only, The Cozy Corner, Night Shift Crew, no griefing please], say: ["call it {}", "named {}"], noun: [server name]}
    mods: {about: Mods allowed, kind: bool, "yes": ["with mods enabled", "modded"], "no": ["vanilla", "no mods"], noun: [mod support]}
    srv_id: {about: Server ID, kind: code, like: "srv-8821k", say: ["server {}", "the ID is {}"], noun: [server ID]}
    restart_at: {about: When to restart, kind: time, say: ["at {}", "wait until {}"], noun: [restart time]}
  intents:
    create_server: {about: Set up a server, commits: true, required: [title, region, slots_n], optional: [world_name, mods], say: ["I want my own game server", "spin up a server", "my friends and I need somewhere private to play online", "{slots_n} slot {title} server in {region}", "host {title} and name it {world_name}", "new server called {world_name}, {region}"]}
    restart_server: {about: Reboot a server, commits: true, required: [srv_id], optional: [restart_at], say: ["the server's lagging, reboot it", "restart please", "could you bounce my server", "restart {srv_id}", "at {restart_at} reboot {srv_id}", "schedule a server restart for {restart_at}"]}
- name: ConsulateAppointments
  about: Biometrics and interview appointments at visa centres
  topic: visas
  slots:
    centre: {about: City of the visa centre, kind: city, say: ["at the {} centre", "in {}"], noun: [centre]}
    category: {about: Visa category, choices: {Student: [study], Work: [employment], Visitor: [tourist, holiday]}, others: [diplomatic, investor], say: ["for a {} visa", "category {}"], noun: [visa type, category]}
    appt_date: {about: Appointment day, kind: date, say: ["for {}", "I can attend {}"], noun: [appointment date], ask: ["which day is free"]}
    appt_time: {about: Appointment time, kind: time, say: ["at {}", "the {} appointment"], noun: [appointment time], ask: ["when would I need to be there"]}
    form_id: {about: Number of the completed online form, kind: code, like: "GWF0618834", say: ["form {}", "my application number is {}"], noun: [form number]}
    interpreter: {about: Interpreter required, kind: bool, "yes": ["I need an interpreter", "with a translator present"], "no": ["no interpreter", "I can manage without a translator"], noun: [interpreter]}
  intents:
    EarliestSlot: {about: Find the next opening, required: [centre, category], results: [appt_date, appt_time], say: ["how soon can I be seen at the consulate", "any visa appointments open", "next biometrics slot", "earliest {category} slot in {centre}", "is {centre} taking appointments", "when's the next {category} visa interview"]}
    ConfirmSlot: {about: Book an appointment, commits: true, required: [centre, appt_date, appt_time, form_id], optional: [interpreter], say: ["book my visa interview", "I have to get my fingerprints taken, book it", "reserve the appointment", "book {centre} {appt_date} at {appt_time}", "schedule biometrics for {form_id}", "{form_id}, {appt_time} {appt_date} please"]}
    ReleaseSlot: {about: Give up an appointment, commits: true, required: [form_id], say: ["cancel my consulate appointment", "I won't be attending the interview", "free up my slot", "cancel the appointment for {form_id}", "{form_id} can't come after all", "drop the booking under {form_id}"]}
- name: FiveASide
  about: Fixtures and scores for an amateur football league
  topic: football
  slots:
    home_team: {about: Side listed first, values: [Red Lion Rovers, Dynamo Chickpea, Canal Street, Old Boys, Athletico Biscuit, Northside United], say: ["{} were at home", "the home side is {}"], noun: [home team]}
    away_team: {about: Visiting side, values: [Park Rangers, Real Sociable, Old Boys, The Bakers, Canal Street, Sporting Lisburn Road], say: ["against {}", "the visitors are {}"], noun: [away team], ask: ["who are they playing"]}
    home_goals: {about: Goals by the home side, kind: number, range: [0, 9], say: ["the hosts scored {}", "{} for the home side"], noun: [home score]}
    away_goals: {about: Goals by the visitors, kind: number, range: [0, 9], say: ["the visitors got {}", "{} for the away side"], noun: [away score]}
    kickoff: {about: Kick-off, kind: time, noun: [kick-off], ask: ["what time do they start", "when should we be there"]}
    ref: {about: Referee, kind: person, say: ["refereed by {}", "{} had the whistle"], noun: [referee], ask: ["who's officiating"]}
  intents:
    next_home_game: {about: A team's next home fixture, required: [home_team], results: [away_team, kickoff, ref], say: ["when's our next match", "show the fixtures", "who have we got coming up", "next home game for {home_team}", "who do {home_team} host next", "{home_team} fixture"]}
    submit_score: {about: Record a result, commits: true, required: [home_team, away_team, home_goals, away_goals], optional: [ref], say: ["I've got a score to report", "log our result", "the match is over, can you record it", "record {home_team} {home_goals}, {away_team} {away_goals}", "enter the score for {away_team} away at {home_team}", "put down {home_goals} to {away_goals}, ref was {ref}"]}
- name: ZooFriends
  about: Animal adoptions as gifts from a zoo
  topic: museums
  slots:
    animal: {about: Animal to adopt, choices: {Red panda: [], Penguin: [], Giraffe: [], Tiger: [big cat]}, others: [koala, shark], say: ["a {}", "they love the {}"], noun: [animal]}
    giver: {about: Who the gift is from, kind: person, say: ["from {}", "sign it {}"], noun: [giver, sender]}
    recipient: {about: Who the gift is for, kind: person, say: ["for {}", "it's a present for {}"], noun: [recipient]}
    donation: {about: Sum given, kind: amount, range: [20, 200], say: ["giving {}", "I'll put in {}"], noun: [donation, amount]}
    dedication: {about: Words on the certificate, values: [Happy tenth birthday, For my favourite wild thing, With all our love, Well done on your exams, Merry Christmas from Gran], say: ["the certificate should say {}", "with the words {}"], noun: [dedication, wording]}
    cert_email: {about: Where the certificate goes, kind: email, say: ["email it to {}", "certificate to {}"], noun: [email]}
  intents:
    AdoptAnimal: {about: Sponsor an animal in someone's name, commits: true, required: [animal, recipient, donation, cert_email], optional: [giver, dedication], say: ["I'd like to adopt a zoo animal", "can I sponsor an animal as a gift", "one adoption pack please", "adopt a {animal} for {recipient} from {giver}", "{giver} wants to give {recipient} a {donation} adoption", "sponsor a {animal} with the dedication {dedication}"]}
- name: ChargeCard
  about: Account for an EV charging network
  topic: charging
  slots:
    rfid: {about: Number on the charging fob, kind: code, like: "04A7C219", say: ["fob {}", "my tag is {}"], noun: [fob number]}
    session_day: {about: Day of a past charge, kind: date, say: ["I charged {}", "the session {}"], noun: [session date]}
    kwh: {about: Energy delivered, kind: number, range: [4, 85], noun: [energy], ask: ["how many kilowatt hours went in", "how much did I draw"]}
    billed: {about: Amount taken, kind: amount, range: [3, 70], noun: [charge], ask: ["what was I billed", "what did it come to"]}
    post_id: {about: Identifier on the charging post, kind: code, like: "CP-1187B", say: ["post {}", "the unit is labelled {}"], noun: [post ID, charger number]}
    defect: {about: What is wrong, values: [screen is blank, cable will not release, card reader dead, stops after a minute, cracked plug, bay is flooded], say: ["the fault: {}", "what's wrong is {}"], noun: [fault, defect]}
    noticed_at: {about: When it was seen, kind: time, say: ["I noticed at {}", "since {}"], noun: [time]}
  intents:
    SessionLookup: {about: Details of a past charge, required: [rfid, session_day], results: [kwh, billed], say: ["show my charging history", "I want to check a past session", "look up a charge I did", "usage on {rfid} {session_day}", "pull up my session from {session_day}", "history for fob {rfid}"]}
    ReportFault: {about: Report a broken charger, commits: true, required: [post_id, defect], optional: [noticed_at], say: ["this charger is broken", "report a faulty post", "one of your units needs an engineer", "{post_id} is out of order", "at {post_id}, {defect}", "reporting {defect} as of {noticed_at}"]}
- name: PodBooth
  about: Recording booths and editing for podcasters
  topic: podcasts
  slots:
    booth: {about: Booth, choices: {Solo: [one-person], Duo: [two-seater], Roundtable: [panel]}, others: [live stage], say: ["the {} booth", "a {} setup"], noun: [booth]}
    rec_date: {about: Recording day, kind: date, say: ["recording {}", "for {}"], noun: [recording date]}
    rec_from: {about: In, kind: time, say: ["from {}", "we start at {}"], noun: [start time]}
    rec_to: {about: Out, kind: time, say: ["to {}", "wrapping at {}"], noun: [finish time]}
    engineer: {about: Sound engineer on hand, kind: bool, "yes": ["with an engineer", "we need someone on the desk"], "no": ["self-operated", "no engineer"], noun: [engineer]}
    take_id: {about: ID of a finished recording, kind: code, like: "REC5530", say: ["recording {}", "the file is {}"], noun: [recording ID]}
    edit_brief: {about: What the editor should do, values: [cut the ums and pauses, add our theme music, level the voices, remove the coughing, trim it to half an hour], say: ["please {}", "the brief is {}"], noun: [brief, instructions]}
    needed_by: {about: Deadline for the edit, kind: date, say: ["needed by {}", "it goes out {}"], noun: [deadline]}
  intents:
    book_booth: {about: Hire a booth, commits: true, required: [booth, rec_date, rec_from, rec_to], optional: [engineer], say: ["I need a studio for my podcast", "book recording time", "have you a quiet booth we can hire", "{booth} booth {rec_date}, {rec_from} to {rec_to}", "studio until {rec_to} starting {rec_from}", "we'd like to tape an episode {rec_date}"]}
    order_edit: {about: Have a recording edited, commits: true, required: [take_id, edit_brief], optional: [needed_by], say: ["can you edit my episode", "the audio needs tidying", "order post-production", "take {take_id} and {edit_brief}", "edit {take_id} by {needed_by}", "could an editor {edit_brief} before {needed_by}"]}
