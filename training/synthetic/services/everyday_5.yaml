# Model-written training services.
- name: NightCrossing
  about: Overnight sailings
  topic: ferry
  slots:
    dep: {about: Port of departure, kind: city, say: ["from {}", "boarding at {}"], noun: [departure port]}
    arr: {about: Port of arrival, kind: city, say: ["to {}", "docking in {}"], noun: [arrival port]}
    day: {about: Sailing day, kind: date, say: ["sailing {}", "for {}"], noun: [day]}
    pax: {about: Travellers, kind: number, range: [2, 8], say: ["{} of us", "{} passengers"], noun: [passengers]}
    cabins: {about: Cabins, kind: number, range: [1, 4], say: ["{} cabins", "in {} cabins"], noun: [cabins]}
  intents:
    BookCrossing: {about: Book a night ferry, commits: true, required: [dep, arr, day], optional: [pax, cabins], say: ["I want the overnight boat", "night ferry tickets", "We'd like to fall asleep in {dep} and wake up in {arr}", "{dep} {arr} {day} {pax} pax {cabins} cabins", "Ken snores, so {cabins} cabins between the {pax} of us, going to {arr}", "Does the {arr} boat leave {dep} {day}? Book it", "{arr} is home and we're in {dep} until {day}", "Please book passage for {pax} to {arr} {day}.", "a {day} {dep} to {arr} crossing", "{pax} travelling, {cabins} cabins, out of {dep}"]}
- name: pawn_desk
  about: Pawn loans
  topic: loans
  slots:
    pledge: {about: Item left, values: [gold signet ring, electric guitar, grandfather's pocket watch, games console, camera with two lenses], say: ["against my {}", "I have a {}"], noun: [item]}
    advance: {about: Money wanted, kind: amount, range: [30, 500], say: ["borrowing {}", "I need {}"], noun: [loan]}
    valued: {about: What it is worth, kind: amount, range: [100, 2000], say: ["worth {}", "valued at {}"], noun: [value]}
    redeem: {about: Repayment day, kind: date, say: ["until {}", "paying back {}"], noun: [repayment date]}
    interest: {about: Charge, kind: amount, range: [3, 60], noun: [interest], ask: ["what's it going to cost me", "how much extra do I repay", "what do you make on it", "is it steep"]}
  intents:
    quote_loan: {about: Quote a pawn loan, required: [pledge, advance], optional: [valued, redeem], results: [interest], say: ["I want to pawn something", "what would you lend me", "{pledge} {advance} till {redeem}", "My {pledge} is worth {valued} and I only need {advance}", "I'm {advance} short until {redeem}, would you take a {pledge}?", "{advance} on a {valued} {pledge}", "The van failed its test on 3 things, so I'm pawning the {pledge} for {advance}", "Might I borrow {advance} against an item appraised at {valued}?", "I get paid {redeem} and would fetch the {pledge} then", "{valued} is what the {pledge} would sell for, what can I borrow"]}
- name: BouncyHire
  about: Inflatables for parties
  topic: venues
  slots:
    theme: {about: Castle theme, choices: {Pirate: [pirates, buccaneer], Jungle: [safari], Princess: [princesses, fairytale]}, others: [zombie], say: ["the {} one", "{} themed"], noun: [theme]}
    up: {about: Set-up time, kind: time, say: ["up by {}", "from {}"], noun: [set-up time]}
    down: {about: Collection time, kind: time, say: ["collected at {}", "until {}"], noun: [collection time]}
    day: {about: Day, kind: date, say: ["for {}", "the party's {}"], noun: [day]}
    grass: {about: Stands on grass, kind: bool, "yes": ["on grass", "it's going on the lawn", "we haven't any paving, just turf", "out in the field"], "no": ["not on grass", "we don't have a lawn", "it's all concrete", "inside a hall"], noun: [grass]}
  intents:
    HireCastle: {about: Hire a bouncy castle, commits: true, required: [day, up, down], optional: [theme, grass], say: ["I need a bouncy castle", "inflatable hire", "{theme} castle {day} {up} {down}", "Guests come at {up} and I want it gone at {down}", "Noah's 5 and has invited 23 friends, help. {theme} castle {day}", "Can we keep the {theme} one until {down}?", "{down} takedown, {up} setup, {day}", "Please have a castle inflated by {up} {day}.", "she's mad on anything {theme} and her party is {day}", "a {up} till {down} {theme} castle"]}
- name: MentorMatch
  about: Workplace mentoring
  topic: onboarding
  slots:
    mentor: {about: Who guides, kind: person, say: ["mentored by {}", "{} as mentor"], noun: [mentor]}
    mentee: {about: Who learns, kind: person, say: ["the mentee is {}", "to support {}"], noun: [mentee]}
    aim: {about: Goal, values: [speaking up in meetings, moving into management, learning the billing system, writing better reports, saying no to extra work], say: ["to work on {}", "focused on {}"], noun: [goal]}
    months: {about: Length, kind: number, range: [2, 12], say: ["for {} months", "lasting {} months"], noun: [length]}
  intents:
    pairUp: {about: Create a mentoring pair, commits: true, required: [mentor, mentee], optional: [aim, months], say: ["set up mentoring", "register a mentoring pair", "{mentor} is taking {mentee} under their wing", "{mentee} wants to learn from {mentor}", "mentor {mentor} mentee {mentee} {months} months", "{mentee} joined 3 weeks ago from Leeds and needs a mentor for {aim}", "Could {mentee} be coached by {mentor} on {aim}?", "{months} months of {aim} with {mentor} guiding", "Please assign {mentor} to advise {mentee} for {months} months.", "{aim} is something {mentor} could teach {mentee}"]}
- name: ButcherBirds
  about: Roasting joints to order
  topic: groceries
  slots:
    joint: {about: Meat, values: [turkey crown, leg of lamb, rib of beef, pork belly, goose], say: ["a {}", "I want {}"], noun: [joint]}
    kilos: {about: Weight, kind: number, range: [2, 9], say: ["{} kilos", "about {} kg"], noun: [weight]}
    prep: {about: Preparation, choices: {Boned: [boneless, deboned], Stuffed: [filled], Marinated: [seasoned]}, others: [smoked], say: ["{} please", "have it {}"], noun: [preparation]}
    who: {about: Customer, kind: person, say: ["under {}", "for {}"], noun: [name]}
    day: {about: Collection, kind: date, say: ["collecting {}", "for {}"], noun: [day]}
  intents:
    OrderJoint: {about: Order a joint, commits: true, required: [joint, kilos, day], optional: [prep, who], say: ["I need to order a roast", "butcher's order", "a {kilos} kilo {prep} {joint} for {day}", "{joint} {kilos}kg {who} {day}", "We're 13 at table with Uncle Ray, so {kilos} kilos of {joint}", "Can the {joint} be {prep} and ready {day}?", "{who} will call in {day} for a {joint}", "{prep} {joint}, {kilos} kg", "Please reserve a {joint} in the name of {who}.", "my oven only takes {kilos} kilos, {joint} please"]}
- name: PaperPause
  about: Holiday stops for newspapers
  topic: subscriptions
  slots:
    stop: {about: First day without, kind: date, say: ["stopping {}", "from {}"], noun: [stop date]}
    restart: {about: First day with, kind: date, say: ["resuming {}", "until {}"], noun: [restart date]}
    addr: {about: Address, kind: address, say: ["at {}", "for {}"], noun: [address]}
    keep: {about: Save missed copies, kind: bool, "yes": ["save the copies", "I'll catch up on them after", "don't throw them out", "I can't miss a crossword"], "no": ["don't keep them", "I won't read old news", "recycle those", "no back copies"], noun: [saved copies]}
  intents:
    suspend_paper: {about: Suspend the newspaper, commits: true, required: [addr, stop, restart], optional: [keep], say: ["pause my newspaper", "we're going away, hold the paper", "{addr} {stop} {restart} no papers", "Nobody's at {addr} from {stop}, and we'll want the paper again {restart}", "Start it again {restart} after stopping {stop}", "Last time 16 papers piled up on the step at {addr}. Stop them {stop}", "Can the paperboy skip {addr} until {restart}?", "{stop} we leave, {restart} we're home, hold the paper", "Kindly suspend the paper to {addr} as of {stop}.", "a {stop} to {restart} holiday stop"]}
- name: GigFinder
  about: Live music tickets
  topic: festivals
  slots:
    act: {about: Performer, values: [Paper Tigers, Mona Reyes Trio, The Long Weekend, DJ Halibut, Saint Agnes and the Wolves], say: ["to see {}", "for {}"], noun: [act]}
    city: {about: City, kind: city, say: ["in {}", "playing {}"], noun: [city]}
    tix: {about: Tickets, kind: number, range: [2, 8], say: ["{} tickets", "for {}"], noun: [tickets]}
    zone: {about: Area, choices: {Standing: [floor, pit], Seated: [seats, sitting]}, others: [backstage], say: ["{} please", "we prefer {}"], noun: [area]}
    doors: {about: Doors open, kind: time, noun: [door time], ask: ["when can we get in", "how early should we come", "when does it kick off", "what time do they open up"]}
  intents:
    FindGig: {about: Find concert tickets, required: [act, city], optional: [tix, zone], results: [act, city, doors], say: ["any gigs coming up", "find concert tickets", "{tix} {zone} {act} tickets {city}", "Are {act} coming to {city}?", "I missed {act} in Glasgow in 2018 and won't again. {city} this time", "{city} {act} x{tix}", "{tix} of us in {city} are desperate to see {act}", "Please check {zone} availability for {act}.", "{act}, {zone}, anywhere in {city}", "I owe my brother {tix} tickets to {act}"]}
- name: cert_maker
  about: Training certificates
  topic: exams
  slots:
    trainee: {about: Who passed, kind: person, say: ["for {}", "made out to {}"], noun: [trainee]}
    signer: {about: Who signs, kind: person, say: ["signed by {}", "{} was the assessor"], noun: [signatory]}
    course: {about: Course title, values: [Working Safely at Height, First Aid Refresher, How to Handle Difficult Calls, Food Hygiene, Introduction to Spreadsheets], say: ["in {}", "the course was {}"], noun: [course]}
    score: {about: Mark, kind: number, range: [50, 100], say: ["scoring {}", "with {} marks"], noun: [score]}
  intents:
    issue_cert: {about: Issue a certificate, commits: true, required: [trainee, course], optional: [signer, score], say: ["issue a certificate", "someone passed their course", "{trainee} {course} {score}", "{signer} passed {trainee} on {course}", "{trainee} got {score} in {course}, examined by {signer}", "It took 2 goes but {trainee} finished {course} on Wednesday", "Could {signer}'s signature go on {trainee}'s certificate?", "a {course} certificate for {trainee}", "Please certify that {trainee} achieved {score}.", "{course}, mark {score}, assessor {signer}"]}
- name: SnowClear
  about: Driveway clearing
  topic: gardening
  slots:
    addr: {about: Property, kind: address, say: ["at {}", "I'm at {}"], noun: [address]}
    earliest: {about: Not before, kind: time, say: ["not before {}", "any time after {}"], noun: [earliest time]}
    latest: {about: Done by, kind: time, say: ["done by {}", "no later than {}"], noun: [latest time]}
    gratuity: {about: Tip, kind: amount, range: [2, 30], say: ["with a {} tip", "{} extra for the crew"], noun: [tip]}
    salt: {about: Spread salt, kind: bool, "yes": ["salt it too", "I don't want it refreezing", "grit the path", "Mum mustn't slip on ice"], "no": ["no salt", "grit hurts the dog's paws", "don't put anything down", "shovel only"], noun: [salting]}
  intents:
    ClearDrive: {about: Book snow clearing, commits: true, required: [addr, latest], optional: [earliest, gratuity, salt], say: ["I'm snowed in", "clear my driveway", "snow {addr} {earliest} {latest}", "I have to get the car out of {addr} by {latest}", "The baby sleeps till {earliest} but I leave at {latest}, so plough in between", "We got 14 inches at {addr}! There's {gratuity} in it for whoever comes", "Could {addr} be shovelled after {earliest}?", "{latest} deadline, {gratuity} tip, {addr}", "Please clear the snow by {latest}, though not before {earliest}.", "{addr} is buried and the nurse comes at {latest}"]}
- name: BalloonBunch
  about: Helium balloons
  topic: gifts
  slots:
    count: {about: Balloons, kind: number, range: [2, 50], say: ["{} balloons", "{} of them"], noun: [quantity]}
    age: {about: Age printed on them, kind: number, range: [1, 90], say: ["with a {} on", "she's turning {}"], noun: [age]}
    shape: {about: Shape, choices: {Heart: [heart-shaped], Star: [starry, star-shaped], Round: [circular]}, others: [dinosaur], say: ["{} ones", "in the {} design"], noun: [shape]}
    tint: {about: Colour, values: [rose gold, sky blue, silver, lime green, black], say: ["in {}", "all {}"], noun: [colour]}
    day: {about: Day, kind: date, say: ["for {}", "needed {}"], noun: [day]}
  intents:
    OrderBalloons: {about: Order balloons, commits: true, required: [count, tint, day], optional: [age, shape], say: ["I need balloons", "helium order", "{count} {tint} {shape} balloons for {day}", "Dad is {age} {day} so {count} balloons please", "{tint} {shape} {count} {day}", "Can I have {count} with the number {age} on?", "Priya's doing the cake, I'm on balloons: {tint}, {count}", "turning {age}, loves {tint}, wants {count} balloons", "Please inflate {count} {shape} balloons for {day}.", "{day} is the do and {tint} is the colour scheme"]}
- name: JobSeek
  about: Vacancy search
  topic: recruiting
  slots:
    trade: {about: Job sought, values: [dental nurse, forklift driver, primary teacher, pastry chef, payroll clerk], say: ["as a {}", "{} roles"], noun: [job]}
    place: {about: Where, kind: city, say: ["in {}", "near {}"], noun: [location]}
    pay_min: {about: Lowest hourly pay, kind: amount, range: [12, 45], say: ["at least {} an hour", "paying {}"], noun: [pay]}
    basis: {about: Hours, choices: {Full-time: [full time], Part-time: [part time], Temporary: [temp, temping]}, others: [volunteer], say: ["{} only", "on a {} basis"], noun: [hours]}
    firm: {about: Employer, values: [Oakfield Group, Marsh and Daughters, Citywide, Blue Door Ltd, Halden Works], noun: [employer], ask: ["who's hiring", "who would I work for", "who posted it", "who'd be paying me"]}
  intents:
    searchJobs: {about: Search vacancies, required: [trade, place], optional: [pay_min, basis], results: [firm, trade, place], say: ["I need a job", "show vacancies", "{basis} {trade} {place} {pay_min}", "I'm a {trade} and we're relocating to {place}", "After 8 years in Hull I want {trade} work in {place}", "Does anyone in {place} pay a {trade} {pay_min}?", "{pay_min} is the least I'd take for {basis} work", "I am seeking {basis} employment as a {trade}.", "{place} {trade} openings", "can't live on less than {pay_min} an hour in {place}, what jobs are there"]}
- name: BoardAgenda
  about: Residents' association agenda
  topic: council
  slots:
    motion: {about: Agenda item, values: [repaint the stairwells before winter, ban barbecues on balconies, find a new window cleaner, put a lock on the bin store, plant a tree by the gate], say: ["to {}", "the motion is {}"], noun: [motion]}
    proposer: {about: Who proposes, kind: person, say: ["proposed by {}", "it's {}'s idea"], noun: [proposer]}
    seconder: {about: Who seconds, kind: person, say: ["seconded by {}", "{} backs it"], noun: [seconder]}
    day: {about: Meeting day, kind: date, say: ["for {}", "to be heard {}"], noun: [date]}
  intents:
    AddMotion: {about: Add a motion, commits: true, required: [motion, proposer], optional: [seconder, day], say: ["add something to the agenda", "I have a motion", "{proposer} wants us to {motion} and {seconder} agrees", "motion {motion} {proposer} {day}", "{seconder} will second {proposer}'s motion", "Flat 9 has moaned since March, so let's vote {day} to {motion}", "Could we discuss whether to {motion} {day}?", "{motion}: moved by {proposer}, supported by {seconder}", "I, {proposer}, move that we {motion}.", "with {seconder} behind it, table a motion to {motion}"]}
- name: DataPass
  about: Roaming add-ons
  topic: telecom
  slots:
    line: {about: Mobile number, kind: phone, say: ["on {}", "my number's {}"], noun: [number]}
    gigs: {about: Data, kind: number, range: [2, 50], say: ["{} GB", "{} gigs"], noun: [data]}
    days: {about: Days valid, kind: number, range: [2, 30], say: ["for {} days", "lasting {} days"], noun: [duration]}
    begin: {about: Start, kind: date, say: ["from {}", "starting {}"], noun: [start date]}
    renew: {about: Renews itself, kind: bool, "yes": ["auto-renew it", "I can't risk running out", "keep topping it up", "let it roll over"], "no": ["just the once", "don't renew", "it shouldn't repeat", "when it's gone it's gone"], noun: [auto-renewal]}
  intents:
    buy_roaming: {about: Buy roaming data, commits: true, required: [line, gigs, days], optional: [begin, renew], say: ["I need data abroad", "roaming pass", "{line} {gigs}gb {days} days {begin}", "I'm overseas {days} days and get through about {gigs} gigs", "Got a 210 bill last trip, never again. {gigs} GB on {line}", "Can {line} roam from {begin} for {days} days?", "a {days} day {gigs} gig pass", "{begin} I land, and {gigs} GB should do", "Please add {gigs} GB to {line} as of {begin}.", "{days} days' roaming for my son's phone, {line}"]}
- name: ArtPrints
  about: Gallery print search
  topic: museums
  slots:
    scene: {about: Subject, values: [stormy seas, sleeping cats, city rooftops at night, sunflowers, old maps], say: ["of {}", "showing {}"], noun: [subject]}
    low: {about: Least to spend, kind: amount, range: [10, 60], say: ["at least {}", "from {}"], noun: [minimum]}
    high: {about: Most to spend, kind: amount, range: [70, 400], say: ["up to {}", "no more than {}"], noun: [maximum]}
    painter: {about: Artist, kind: person, noun: [artist], ask: ["who painted it", "who's it by", "whose picture is that", "who signed it"]}
    year: {about: Year made, kind: number, range: [1700, 2020], noun: [year], ask: ["how old is it", "when was it done", "is it modern", "what period is it from"]}
  intents:
    FindPrint: {about: Search art prints, required: [scene], optional: [low, high], results: [scene, painter, year], say: ["I want a picture for the wall", "browse prints", "{scene} print {low} {high}", "Anything with {scene} between {low} and {high}?", "Gwen's 60 soon and adores {scene}. We've collected {high}", "{high} tops, but under {low} would look mean, for a print", "{scene} is the theme, {high} the budget", "Please show prints of {scene} priced from {low}.", "a {scene} picture within {high}", "I can't go past {high} and I like {scene}"]}
- name: PoolCarLog
  about: Company car journeys
  topic: expenses
  slots:
    odo_a: {about: Odometer at start, kind: number, range: [1000, 5000], say: ["starting on {}", "it read {} before"], noun: [start mileage]}
    odo_b: {about: Odometer at end, kind: number, range: [5001, 9000], say: ["ending on {}", "it read {} after"], noun: [end mileage]}
    who: {about: Driver, kind: person, say: ["driven by {}", "{} had it"], noun: [driver]}
    purpose: {about: Why, values: [site survey, taking samples to the lab, client visit, collecting the exhibition stand, tour of the northern branches], say: ["for {}", "purpose {}"], noun: [purpose]}
    fuelled: {about: Refuelled, kind: bool, "yes": ["I filled it up", "tank's full again", "the next person won't need petrol", "refuelled on the way back"], "no": ["didn't refuel", "the fuel light's on", "hadn't time to fill up", "it's running on fumes"], noun: [refuelling]}
  intents:
    log_trip: {about: Log a pool car trip, commits: true, required: [who, odo_a, odo_b], optional: [purpose, fuelled], say: ["log a pool car trip", "I've brought the car back", "{who} {odo_a} {odo_b} {purpose}", "The clock says {odo_b} now and said {odo_a} when I left", "It's back in bay 4. {who} took it for {purpose}", "Can you enter {odo_a} out and {odo_b} in for {who}?", "{purpose} took it from {odo_a} up to {odo_b}", "{who} returned it showing {odo_b}", "Please record a closing mileage of {odo_b} and an opening one of {odo_a}.", "{odo_a} was on the dial when {who} set off"]}
