# Model-written training services.
- name: PlumberCallout
  about: Call out a plumber
  topic: plumbing
  slots:
    problem: {about: What has gone wrong, values: [dripping kitchen tap, burst pipe under the stairs, blocked toilet, leaking shower tray, low water pressure, noisy cistern], say: ["for a {}", "the trouble is a {}", "we've got a {}"], noun: [problem, fault]}
    site_addr: {about: Where the plumber should go, kind: address, say: ["at {}", "send them to {}", "the house is {}"], noun: [address]}
    earliest: {about: Start of the arrival window, kind: time, say: ["no earlier than {}", "any time after {}", "I'm home from {}"], noun: [earliest time, start of the window]}
    latest: {about: End of the arrival window, kind: time, say: ["no later than {}", "before {}", "I have to leave at {}"], noun: [latest time, cut-off]}
    day: {about: Day of the visit, kind: date, say: ["on {}", "for {}", "{} if possible"], noun: [day, date]}
    job_no: {about: Job number, kind: code, like: PL-30482, say: ["job {}", "the job number is {}"], noun: [job number, reference]}
    callout_fee: {about: Fixed charge for attending, kind: amount, range: [40, 150], noun: [call-out fee], ask: ["what do you charge just to turn up", "how much is the call-out"]}
  intents:
    SendPlumber: {about: Arrange a plumber's visit, commits: true, required: [problem, site_addr, day], optional: [earliest, latest], say: ["I need a plumber", "there's water all over my floor, help", "could someone come and look at my pipes", "I have a {problem} at {site_addr}", "plumber {day} between {earliest} and {latest}", "before {latest} {day}, can someone fix a {problem}"]}
    CallOffVisit: {about: Cancel a booked visit, commits: true, required: [job_no], say: ["cancel the plumber", "I fixed it myself so nobody needs to come", "can I call off my visit", "scrap job {job_no}", "{job_no} isn't needed any more", "please cancel {job_no}"]}
- name: house_cleaners
  about: Find and hire domestic cleaners
  topic: cleaning
  slots:
    cleaner: {about: Name of the cleaner, kind: person, say: ["with {}", "I'd like {} to do it", "send {}"], noun: [cleaner], ask: ["who would be coming", "what's the cleaner's name"]}
    city: {about: City, kind: city, say: ["in {}", "I live in {}", "covering {}"], noun: [city, area]}
    clean_type: {about: Kind of clean, choices: {Standard: [regular, basic], Deep: [thorough, top-to-bottom], End of tenancy: [move-out, checkout]}, others: [crime scene, industrial], say: ["a {} clean", "make it the {} one"], noun: [type of clean]}
    beds: {about: Bedrooms in the home, kind: number, range: [1, 6], say: ["{} bedrooms", "it's a {} bed"], noun: [bedroom count, number of bedrooms]}
    baths: {about: Bathrooms in the home, kind: number, range: [1, 4], say: ["{} bathrooms", "with {} baths to scrub"], noun: [number of bathrooms]}
    visit_date: {about: Date of the clean, kind: date, say: ["on {}", "coming {}"], noun: [date]}
    own_supplies: {about: Cleaner brings products, kind: bool, "yes": ["they should bring supplies", "with their own products"], "no": ["they can use my products", "no need to bring supplies"], noun: [supplies option], ask: ["do they bring their own stuff", "are supplies included"]}
    hourly: {about: Rate per hour, kind: amount, range: [15, 50], noun: [rate], ask: ["what do they charge", "how much an hour"]}
  intents:
    find_cleaner: {about: Search for cleaners nearby, required: [city], optional: [clean_type, own_supplies], results: [cleaner, city, clean_type, hourly, own_supplies], say: ["show me some cleaners", "my flat's a tip and I need help with it", "who does housekeeping round here", "cleaners in {city}", "anyone offering a {clean_type} clean in {city}", "I'm in {city} and want to see who could clean for me"]}
    hire_cleaner: {about: Book a cleaner, commits: true, required: [cleaner, visit_date, beds], optional: [baths, clean_type], say: ["book the clean", "I'd like to hire them", "let's set up a cleaning visit", "get {cleaner} in {visit_date}", "book a {clean_type} clean for {beds} bedrooms and {baths} bathrooms", "{baths} bath {beds} bed place, {visit_date}, book {cleaner}"]}
- name: RemovalsCo
  about: House moves
  topic: moving
  slots:
    fromAddr: {about: Address being vacated, kind: address, say: ["from {}", "loading up at {}", "we're leaving {}"], noun: [old address, loading address]}
    toAddr: {about: Address of the new home, kind: address, say: ["to {}", "unloading at {}", "the new place is {}"], noun: [new address, destination]}
    moveDay: {about: Moving day, kind: date, say: ["on {}", "we get the keys {}"], noun: [moving day, date]}
    crewSize: {about: Movers in the crew, kind: number, range: [2, 6], say: ["with {} movers", "a crew of {}"], noun: [crew size], ask: ["how many people will turn up", "how big is the crew"]}
    packing: {about: Whether we pack the boxes for you, kind: bool, "yes": ["with packing included", "please box everything up for us"], "no": ["we'll pack ourselves", "no packing service"], noun: [packing service]}
    estimate: {about: Estimated total, kind: amount, range: [300, 3000], noun: [estimate], ask: ["what would it come to", "what's the estimate"]}
  intents:
    GetQuote: {about: Price up a move, required: [fromAddr, toAddr], optional: [packing], results: [estimate, crewSize, fromAddr, toAddr], say: ["how much would it cost to move house", "removals quote please", "I'm pricing up movers", "quote me for {fromAddr} to {toAddr}", "what would getting my things to {toAddr} from {fromAddr} cost", "I need an estimate for moving out of {fromAddr}"]}
    BookMove: {about: Reserve a van and crew, commits: true, required: [fromAddr, toAddr, moveDay], optional: [crewSize, packing], say: ["book the movers", "I want to lock in my move", "can we reserve the van and crew", "move us into {toAddr} {moveDay}", "send {crewSize} movers to empty {fromAddr} and take it all to {toAddr}", "{moveDay} is the big day, book the removal"]}
- name: SelfStore
  about: Self-storage units
  topic: storage
  slots:
    facility: {about: Storage site, values: [Big Badger Storage, Lock & Leave, Canal Road Depot, StowAway North, The Spare Room, Attic 24], say: ["at {}", "the {} site"], noun: [site, facility], ask: ["what's the place called", "which facility is that"]}
    loc: {about: Town, kind: city, say: ["in {}", "close to {}"], noun: [town, location]}
    unit_sz: {about: Unit size, choices: {Locker: [cupboard-sized, tiny], Medium: [mid-size], Garage: [garage-sized, very large]}, others: [warehouse, hangar], say: ["a {} unit", "{} should do"], noun: [size]}
    climate_ctl: {about: Temperature controlled, kind: bool, "yes": ["climate controlled", "it has to be kept at a steady temperature"], "no": ["no climate control", "unheated is fine"], noun: [climate control], ask: ["is it heated", "does it have climate control"]}
    move_in: {about: First day of rental, kind: date, say: ["starting {}", "moving my stuff in {}"], noun: [start date]}
    move_out: {about: Last day of rental, kind: date, say: ["until {}", "clearing it out {}"], noun: [end date]}
    monthly: {about: Monthly rent, kind: amount, range: [30, 350], noun: [rent], ask: ["how much a month", "what's the rent"]}
  intents:
    SearchUnits: {about: Look for vacant units, required: [loc], optional: [unit_sz, climate_ctl], results: [facility, loc, unit_sz, monthly, climate_ctl], say: ["I need somewhere to keep my furniture", "find self storage", "are there any units free", "storage near {loc}", "is there a {unit_sz} unit going in {loc}", "I'm after something {unit_sz} to store boxes in"]}
    RentUnit: {about: Rent a unit, commits: true, required: [facility, unit_sz, move_in], optional: [move_out], say: ["I'll take the unit", "sign me up for storage", "can I rent one", "rent a {unit_sz} unit at {facility}", "reserve space from {move_in} to {move_out}", "hold a unit at {facility} till {move_out}, beginning {move_in}"]}
- name: GreenThumbCrew
  about: Garden maintenance visits
  topic: gardening
  slots:
    task: {about: The gardening work to be carried out, choices: {Mowing: [grass cutting, lawn cutting], Hedges: [hedge trimming], Weeding: [weed clearing], Leaf clearance: [raking]}, others: [pond digging, decking], say: ["for {}", "it's {} I need"], noun: [job, work]}
    garden_address: {about: Address of the garden, kind: address, say: ["at {}", "the garden's at {}"], noun: [address]}
    first_visit: {about: Date of the first visit, kind: date, say: ["starting {}", "first visit {}"], noun: [first visit, start date]}
    frequency: {about: How often the gardener returns, choices: {Once: [one-off, just the one time], Weekly: [every week], Fortnightly: [every other week, every two weeks], Monthly: [every month]}, others: [daily], say: ["{} please", "make it {}"], noun: [frequency, schedule]}
    access_note: {about: How to get in, values: [side gate is unlocked, key under the blue pot, go through the garage, knock next door for the key, use the back lane], say: ["tell them {}", "for access: {}", "add a note saying {}"], noun: [access note, instructions]}
  intents:
    book_gardener: {about: Schedule a gardener, commits: true, required: [task, garden_address, first_visit], optional: [frequency, access_note], say: ["I need a gardener", "the back yard has turned into a jungle", "could you send someone to do the garden", "{task} at {garden_address} please", "set up {task} {frequency} from {first_visit}", "gardener for {first_visit}, and let them know {access_note}"]}
- name: KeyRescue
  about: Locksmiths for lockouts and lock changes
  topic: locksmith
  slots:
    where: {about: Property address, kind: address, say: ["at {}", "the door's at {}", "come to {}"], noun: [address]}
    cb_num: {about: Callback number, kind: phone, say: ["ring me on {}", "my mobile is {}"], noun: [number, callback number]}
    lock_kind: {about: Type of lock, choices: {Deadbolt: [deadlock], Night latch: [Yale, rim latch], Euro cylinder: [euro barrel], Keypad: [digital]}, others: [bank vault, car ignition], say: ["it's a {} lock", "the {} type"], noun: [lock type]}
    n_locks: {about: Locks to replace, kind: number, range: [1, 6], say: ["{} locks", "on {} doors"], noun: [number of locks]}
    n_keys: {about: Keys to be cut, kind: number, range: [2, 10], say: ["with {} keys", "cut {} copies"], noun: [number of keys]}
    fit_date: {about: Fitting day, kind: date, say: ["on {}", "fitted {}"], noun: [fitting date]}
    eta: {about: When the locksmith should arrive, kind: time, noun: [arrival time], ask: ["when will they get here", "what's the ETA"]}
  intents:
    Lockout: {about: Send an emergency locksmith now, commits: true, required: [where, cb_num], optional: [lock_kind], say: ["I'm locked out", "the door slammed with my keys inside", "can someone get me back into my house", "stuck outside {where}", "my {lock_kind} lock won't open, call me on {cb_num}", "emergency locksmith to {where}, I'm on {cb_num}"]}
    ChangeLocks: {about: Have new locks fitted, commits: true, required: [where, n_locks, fit_date], optional: [n_keys, lock_kind], say: ["I want my locks changed", "the last tenant may still have a key", "could you fit new locks", "replace {n_locks} locks at {where}", "I need {n_keys} keys and {n_locks} new locks {fit_date}", "fit a new {lock_kind} {fit_date}"]}
- name: MeterDesk
  about: Electricity readings and bills
  topic: energy
  slots:
    acct: {about: Account no., kind: code, like: "70418826", say: ["account {}", "my account number is {}"], noun: [account number]}
    day_reading: {about: Daytime register, kind: number, range: [1000, 9999], say: ["the day reading is {}", "{} on the peak dial"], noun: [day reading, peak figure]}
    night_reading: {about: Overnight register, kind: number, range: [1000, 9999], say: ["the night reading is {}", "{} off-peak"], noun: [night reading, off-peak figure]}
    read_on: {about: When the meter was read, kind: date, say: ["taken {}", "as of {}"], noun: [reading date]}
    balance: {about: Amount owed, kind: amount, range: [20, 600], noun: [balance], ask: ["how much do I owe", "what's the balance"]}
    due: {about: Payment deadline, kind: date, noun: [due date], ask: ["when do I have to pay by", "when is it due"]}
  intents:
    SubmitReading: {about: Send in a meter reading, commits: true, required: [acct, day_reading], optional: [night_reading, read_on], say: ["I want to give a meter reading", "got my meter numbers here for you", "can I replace your estimate with a real reading", "log {day_reading} for day and {night_reading} for night", "reading for {acct}: daytime {day_reading}", "night {night_reading}, day {day_reading}, account {acct}"]}
    ViewBill: {about: See the latest bill, required: [acct], results: [balance, due], say: ["what's my electric bill", "show my latest statement", "I'm not sure if I'm behind on the power", "bill for {acct}", "pull up the charges on account {acct}", "is anything outstanding on {acct}"]}
- name: FibreFinder
  about: Compare and order home broadband
  topic: broadband
  slots:
    premises: {about: Address to be connected, kind: address, say: ["at {}", "for {}", "I live at {}"], noun: [address]}
    planName: {about: Broadband package, values: [Glide 150, Full Fibre Max, Everyday Surf, Gigablast Home, Streamer Plus, Basic Connect], say: ["the {} package", "on {}"], noun: [package, plan], ask: ["what's that deal called", "which plan is it"]}
    minSpeed: {about: Download speed in Mbps, kind: number, range: [30, 900], say: ["at least {} meg", "{} Mbps or better"], noun: [speed], ask: ["how fast is it", "what speed do I get"]}
    term: {about: Contract length, choices: {Rolling: [month to month, no-commitment], 12 months: [one year], 24 months: [two year]}, others: [five year], say: ["on a {} contract", "{} term"], noun: [contract, term]}
    installDate: {about: Engineer visit date, kind: date, say: ["installed {}", "with the engineer coming {}"], noun: [install date]}
    contactEmail: {about: Where order updates are sent, kind: email, say: ["updates to {}", "my email is {}"], noun: [email]}
    perMonth: {about: Monthly price, kind: amount, range: [20, 90], noun: [price], ask: ["what would I pay", "how much per month"]}
  intents:
    checkAvailability: {about: List packages available at an address, required: [premises], optional: [minSpeed, term], results: [planName, minSpeed, term, perMonth], say: ["what broadband can I get", "I'm shopping around for internet", "has fibre reached my street", "deals for {premises}", "can {premises} get {minSpeed} meg", "any {term} internet plans with {minSpeed} Mbps"]}
    placeOrder: {about: Order a package, commits: true, required: [planName, premises, installDate], optional: [contactEmail, term], say: ["order that broadband", "get me connected", "I'd like to sign up for the internet", "put {planName} in at {premises}", "I'll have {planName}, installed {installDate}", "sign me up to {planName} and confirm to {contactEmail}"]}
- name: RentalListings
  about: Flats and houses to let
  topic: property
  slots:
    area: {about: City to search, kind: city, say: ["in {}", "somewhere around {}"], noun: [area, city]}
    rent_min: {about: Lowest monthly rent, kind: amount, range: [400, 1000], say: ["from {}", "nothing cheaper than {}"], noun: [minimum rent, lower limit]}
    rent_max: {about: Highest monthly rent, kind: amount, range: [1100, 3500], say: ["up to {}", "under {} a month", "I can't go over {}"], noun: [budget, maximum rent]}
    furnished: {about: Comes with furniture, kind: bool, "yes": ["furnished", "with furniture included"], "no": ["unfurnished", "I have my own furniture"], noun: [furnishing], ask: ["does it come with beds and sofas", "is it furnished"]}
    listing: {about: Name of the property, values: [Maltings Court, The Old Bakery, Heron Wharf, Linden House, Kiln Yard Lofts, Rosemary Cottage], say: ["at {}", "the one called {}"], noun: [property, place]}
    view_date: {about: Viewing date, kind: date, say: ["on {}", "I'm free {}"], noun: [viewing day]}
    view_time: {about: Viewing time, kind: time, say: ["at {}", "around {}"], noun: [time]}
    agent_tel: {about: Letting agent's phone, kind: phone, noun: [agent's number], ask: ["how do I reach the agent", "is there a number to call"]}
  intents:
    search_rentals: {about: Search homes to rent, required: [area], optional: [rent_min, rent_max, furnished], results: [listing, area, furnished, agent_tel], say: ["I'm flat hunting", "our lease is ending and we need somewhere new", "what's available to rent", "lets in {area} below {rent_max}", "anything between {rent_min} and {rent_max} in {area}", "{rent_max} tops, {rent_min} at the least, what can I rent"]}
    book_viewing: {about: Arrange to view a property, commits: true, required: [listing, view_date, view_time], say: ["can I see it in person", "arrange a viewing", "I'd love a look round", "show me round {listing} {view_date}", "{view_time} {view_date} for a viewing please", "book a tour of {listing} at {view_time}"]}
- name: CouncilBins
  about: Household waste collections
  topic: waste
  slots:
    home: {about: Resident's address, kind: address, say: ["at {}", "for {}", "we're at {}"], noun: [address]}
    stream: {about: Which bin, choices: {General: [black, rubbish], Recycling: [blue, paper and cans], Garden: [brown, green waste], Food: [kitchen scraps]}, others: [asbestos, chemical], say: ["the {} bin", "it's the {} one"], noun: [bin, bin type]}
    next_round: {about: Next collection, kind: date, noun: [collection day], ask: ["when are they coming", "what day is the next collection"]}
    out_by: {about: Time bins must be at the kerb, kind: time, noun: [deadline], ask: ["how early does it need to be out", "what time do they come"]}
    was_out: {about: The bin was at the kerb on time, kind: bool, "yes": ["it was out on time", "I put it out the night before"], "no": ["I put it out late", "it wasn't at the kerb in time"], noun: [kerbside answer]}
  intents:
    LookUpCollection: {about: Check bin days, required: [home], optional: [stream], results: [stream, next_round, out_by], say: ["when's bin day", "I can never remember which bin goes out", "show the collection calendar", "bin days for {home}", "when does the {stream} bin go at {home}", "next {stream} pickup?"]}
    ReportMissed: {about: Report a bin that was not emptied, commits: true, required: [home, stream], optional: [was_out], say: ["you missed my bin", "the lorry drove straight past us", "I'd like to report a missed collection", "the {stream} bin is still full", "nobody emptied ours at {home}", "{home}, {stream} bin skipped again"]}
- name: ResidentParking
  about: Residents' street parking permits
  topic: permits
  slots:
    permit_id: {about: Permit number, kind: code, like: RP482913, say: ["permit {}", "the permit number is {}"], noun: [permit number]}
    old_plate: {about: Registration currently on the permit, kind: code, like: KD17XRM, say: ["taking off {}", "the old car was {}", "instead of {}"], noun: [old plate]}
    new_plate: {about: Registration to put on the permit, kind: code, like: LB72TWA, say: ["the new car is {}", "switching to {}", "put {} on it"], noun: [new plate, new registration]}
    duration: {about: Length of renewal, choices: {3 months: [a quarter, three months], 6 months: [half a year], 12 months: [a year]}, others: [ten years], say: ["for {}", "lasting {}"], noun: [duration, length]}
    effective: {about: Date it takes effect, kind: date, say: ["from {}", "effective {}"], noun: [start date]}
    fee: {about: Fee, kind: amount, range: [15, 200], noun: [fee], ask: ["is there a charge", "how much is the fee"]}
  intents:
    RenewPermit: {about: Renew a permit, commits: true, required: [permit_id, duration], optional: [effective], say: ["renew my parking permit", "my resident's permit is about to run out", "can I extend my street parking", "renew {permit_id} for {duration}", "add {duration} to my permit from {effective}", "{permit_id} needs renewing"]}
    SwapVehicle: {about: Move a permit to another vehicle, commits: true, required: [old_plate, new_plate], optional: [effective], say: ["I've changed cars", "update the vehicle on my permit", "can my permit go on a different car", "move my permit from {old_plate} to {new_plate}", "{new_plate} replaces {old_plate} as of {effective}", "I sold {old_plate} and need the permit transferred"]}
- name: VetSurgery
  about: Veterinary appointments
  topic: pets
  slots:
    pet_name: {about: The animal's name, values: [Biscuit, Luna, Mr Whiskers, Ozzy, Princess Peanut, Tilly, Captain], say: ["for {}", "her name is {}", "he's called {}"], noun: [pet's name]}
    species: {about: Kind of animal, choices: {Dog: [puppy, pup], Cat: [kitten], Rabbit: [bunny], Bird: [parrot, budgie]}, others: [horse, snake], say: ["it's a {}", "for my {}"], noun: [animal, species]}
    complaint: {about: Reason for the visit, values: [a sore paw, annual boosters, constant scratching, a lump on the neck, bad breath, loss of appetite], say: ["because of {}", "it's about {}"], noun: [reason]}
    appt_day: {about: Appointment day, kind: date, say: ["on {}", "for {}"], noun: [day]}
    appt_time: {about: Appointment time, kind: time, say: ["at {}", "the {} slot"], noun: [time]}
    vet: {about: Vet who sees the animal, kind: person, say: ["with {}", "seeing {}"], noun: [vet], ask: ["who will we be seeing", "which vet is on"]}
  intents:
    MakeAppointment: {about: Book a consultation, commits: true, required: [pet_name, appt_day, appt_time], optional: [species, complaint, vet], say: ["I need to see a vet", "my pet isn't well", "could you fit us in at the surgery", "book {pet_name} in {appt_day} for {complaint}", "can {vet} see my {species} at {appt_time}", "my {species} {pet_name} needs an appointment about {complaint}"]}
- name: SitterNow
  about: Babysitters at home
  topic: childcare
  slots:
    sitter: {about: Babysitter, kind: person, say: ["with {}", "we'd like {}"], noun: [sitter, babysitter], ask: ["who is it", "what's the sitter's name"]}
    town: {about: Where the family lives, kind: city, say: ["in {}", "we're in {}"], noun: [town]}
    date: {about: Date needed, kind: date, say: ["on {}", "for {}"], noun: [date]}
    starts: {about: When the sitter arrives, kind: time, say: ["from {}", "we head out at {}"], noun: [start time]}
    ends: {about: When the parents return, kind: time, say: ["until {}", "we'll be home by {}"], noun: [finish time]}
    kids: {about: Number of children, kind: number, range: [1, 5], say: ["for {} kids", "{} children"], noun: [number of children]}
    first_aid: {about: Holds a first aid certificate, kind: bool, "yes": ["first aid trained", "someone who knows CPR"], "no": ["first aid isn't required", "no certificate needed"], noun: [first aid requirement], ask: ["could they handle an emergency", "do they have first aid"]}
    rate: {about: Hourly pay, kind: amount, range: [10, 30], noun: [rate], ask: ["how much do they charge", "what's the hourly rate"]}
  intents:
    BrowseSitters: {about: See available sitters, required: [town, date], optional: [first_aid], results: [sitter, rate, first_aid], say: ["find me a babysitter", "we've got nobody to watch the kids", "which sitters are free", "sitters in {town} {date}", "is anyone free to babysit {date}", "looking for childminding around {town}"]}
    ReserveSitter: {about: Book a sitter, commits: true, required: [sitter, date, starts, ends], optional: [kids], say: ["book the sitter", "we'd like to reserve her", "please confirm the babysitting", "book {sitter} {starts} to {ends}", "can {sitter} mind {kids} kids {date}", "back at {ends}, leaving at {starts}, book the sitter for that"]}
- name: wash_fold
  about: Laundry collected and returned
  topic: laundry
  slots:
    bags: {about: Bag count, kind: number, range: [1, 8], say: ["{} bags", "there are {} sacks"], noun: [number of bags]}
    pu_date: {about: Day we collect dirty laundry, kind: date, say: ["collect it {}", "picked up {}"], noun: [pickup day]}
    ret_date: {about: Day clean laundry comes back, kind: date, say: ["back {}", "returned by {}"], noun: [return day]}
    addr: {about: Customer address, kind: address, say: ["from {}", "I'm at {}"], noun: [address]}
    detergent: {about: Detergent preference, choices: {Regular: [normal], Unscented: [fragrance-free, no-perfume], Eco: [plant-based]}, others: [homemade], say: ["use {} detergent", "with the {} soap"], noun: [detergent]}
    order_ref: {about: Order reference, kind: code, like: WF9031, say: ["order {}", "my ticket says {}"], noun: [order reference]}
    stage: {about: Progress of the order, choices: {Washing: [], Drying: [], Ready: [finished]}, others: [dyeing], noun: [status], ask: ["is it done yet", "what stage is it at"]}
  intents:
    schedule_wash: {about: Order a laundry pickup, commits: true, required: [addr, pu_date], optional: [bags, ret_date, detergent], say: ["come get my laundry", "I've run out of clean clothes", "I'd like a wash and fold", "wash {bags} bags, collecting from {addr}", "take my washing {pu_date} and bring it back {ret_date}", "I need it clean by {ret_date} so grab it {pu_date}"]}
    order_status: {about: Check on an order, required: [order_ref], results: [stage, ret_date], say: ["where's my laundry", "how's my wash coming along", "check on my clothes please", "status of {order_ref}", "any news on laundry order {order_ref}", "is {order_ref} finished"]}
- name: HeatHub
  about: Smart thermostat control
  topic: smarthome
  slots:
    zone: {about: Heating zone, choices: {Downstairs: [ground floor], Upstairs: [top floor], Whole house: [entire house], Extension: [annexe]}, others: [shed, greenhouse], say: ["for the {}", "in the {} zone"], noun: [zone]}
    target: {about: Desired temperature, kind: number, range: [15, 26], say: ["to {} degrees", "make it {}"], noun: [temperature, target]}
    hold_until: {about: When the override ends, kind: time, say: ["until {}", "hold it till {}"], noun: [end time]}
    current_temp: {about: Measured temperature, kind: number, range: [12, 28], noun: [current temperature], ask: ["how warm is it now", "what does the sensor say"]}
    leave: {about: First day away, kind: date, say: ["leaving {}", "we go {}"], noun: [leaving date]}
    back: {about: Day of return, kind: date, say: ["back {}", "we get home {}"], noun: [return date]}
  intents:
    SetTemp: {about: Change the temperature, commits: true, required: [target], optional: [zone, hold_until], say: ["adjust the heating", "it's freezing in here", "can you change the thermostat", "{zone} to {target}", "keep it at {target} degrees until {hold_until}", "till {hold_until} I want the {zone} at {target}"]}
    ReadTemp: {about: Read the thermostat, required: [], optional: [zone], results: [zone, current_temp, target], say: ["what's the thermostat showing", "how warm is the house", "heating status", "how cold is the {zone}", "temperature {zone}", "give me a reading for the {zone}"]}
    HolidayMode: {about: Keep the heating low while away, commits: true, required: [leave, back], say: ["turn on holiday mode", "no point heating an empty house while we're gone", "set the heating to away", "we're away {leave} to {back}", "holiday mode until {back}, starting {leave}", "put the boiler in away mode from {leave}"]}
