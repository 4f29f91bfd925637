# Model-written training services.
- name: BoilerCare
  about: Annual boiler servicing
  topic: plumbing
  slots:
    make: {about: Boiler make and model, values: [Calder Combi 30, Thermex Duo, Ashby EcoFlame, Norvik 24i, Hearthline System Plus], say: ["it's a {}", "on our {}"], noun: [model, make]}
    fuel: {about: Fuel, choices: {Gas: [mains gas], Oil: [kerosene], LPG: [propane]}, others: [coal, wood pellets], say: ["it runs on {}", "{} fired"], noun: [fuel]}
    svc_date: {about: Day the engineer is wanted, kind: date, say: ["on {}", "make it {}", "for {}"], noun: [service date, new date]}
    prev_date: {about: Day originally booked, kind: date, say: ["it's currently down for {}", "rather than {}", "I was booked for {}"], noun: [original date]}
    surname_on_acct: {about: Customer name, kind: person, say: ["under {}", "the name is {}"], noun: [name]}
    engineer: {about: Assigned engineer, kind: person, noun: [engineer], ask: ["who's coming out", "what's the engineer's name"]}
  intents:
    BookService: {about: Book a boiler service, commits: true, required: [make, svc_date, surname_on_acct], optional: [fuel], say: ["my boiler needs servicing", "it's been over a year since anyone checked the boiler", "can I get the annual service", "service my {make} {svc_date}", "this is {surname_on_acct}, my {fuel} boiler is due a check", "boiler service {svc_date} for {surname_on_acct}"]}
    MoveService: {about: Reschedule a booked service, commits: true, required: [surname_on_acct, prev_date, svc_date], say: ["I need to move my boiler service", "I won't be in when the engineer's due", "can we rearrange the visit", "shift the service from {prev_date} to {svc_date}", "could you come {svc_date} instead of {prev_date}", "{surname_on_acct} here, {prev_date} no longer works"]}
- name: ClearPane
  about: Window cleaning rounds
  topic: cleaning
  slots:
    streetAddress: {about: The building whose windows are to be washed, kind: address, say: ["at {}", "it's {}"], noun: [address]}
    numWindows: {about: Count of windows, kind: number, range: [4, 30], say: ["{} windows", "about {} panes"], noun: [number of windows]}
    numFloors: {about: Height of the building in storeys, kind: number, range: [1, 4], say: ["over {} floors", "it's {} storeys high"], noun: [number of floors]}
    insideToo: {about: Clean the inside of the glass as well, kind: bool, "yes": ["inside as well", "do both sides"], "no": ["outside only", "don't bother with the insides"], noun: [inside option]}
    washDay: {about: Day, kind: date, say: ["on {}", "{} suits me"], noun: [day]}
    quote: {about: Price for the wash, kind: amount, range: [15, 140], noun: [quote], ask: ["how much would that be", "what's the quote"]}
  intents:
    priceWash: {about: Get a price, required: [numWindows, numFloors], optional: [insideToo], results: [quote], say: ["how much is window cleaning", "I'd like a quote for my windows", "what are your rates", "price for {numWindows} windows on {numFloors} floors", "{numFloors} storey house, {numWindows} windows, how much", "what do you charge for {numWindows} panes"]}
    bookWash: {about: Book the window cleaner, commits: true, required: [streetAddress, washDay], optional: [insideToo], say: ["send the window cleaner", "I can barely see out, please come and wash them", "add me to your round", "do the windows at {streetAddress}", "window wash {washDay}", "could you come to {streetAddress} {washDay} with your ladder"]}
- name: man_and_van
  about: A driver and van for small moves
  topic: moving
  slots:
    load: {about: What is being moved, values: [a corner sofa, an upright piano, my student things, a wardrobe and bed frame, a chest freezer, some gym equipment], say: ["to move {}", "it's just {}"], noun: [load, item]}
    orig: {about: Origin town, kind: city, say: ["from {}", "it's in {} at the moment"], noun: [starting town]}
    dest: {about: Destination town, kind: city, say: ["to {}", "it needs to end up in {}"], noun: [destination]}
    dt: {about: Date, kind: date, say: ["on {}", "for {}"], noun: [date]}
    hrs: {about: Hours hired, kind: number, range: [2, 9], say: ["for {} hours", "{} hours should cover it"], noun: [hours]}
    driver: {about: Driver, kind: person, say: ["with {}", "driven by {}"], noun: [driver], ask: ["who's behind the wheel", "what's the driver called"]}
    rate_hr: {about: Hourly rate, kind: amount, range: [30, 90], noun: [rate], ask: ["what does he charge", "how much per hour"]}
  intents:
    find_van: {about: Find available drivers, required: [orig, dest], optional: [dt], results: [driver, rate_hr, orig, dest], say: ["looking for a man with a van", "it won't fit in my car, who can help", "any vans available", "vans from {orig} to {dest}", "who could take furniture to {dest} from {orig} {dt}", "need a van driver out of {orig}"]}
    hire_van: {about: Hire a driver, commits: true, required: [driver, dt, load], optional: [hrs], say: ["hire that van", "go ahead and book him", "I'd like to reserve the driver", "book {driver} for {hrs} hours", "get {driver} to shift {load} {dt}", "hire a van for {load}"]}
- name: VaultBox
  about: Manage an existing storage unit
  topic: storage
  slots:
    unit_no: {about: Unit number, kind: code, like: B-214, say: ["unit {}", "mine is {}"], noun: [unit number]}
    holder: {about: Person who rents the unit, kind: person, say: ["it's rented by {}", "the account holder is {}"], noun: [account holder]}
    guest: {about: Person being given access, kind: person, say: ["let {} in", "the visitor is {}", "access for {}"], noun: [visitor, guest]}
    access_day: {about: Day the guest may enter, kind: date, say: ["on {}", "just for {}"], noun: [access day]}
    extra_months: {about: Months to add, kind: number, range: [2, 12], say: ["by {} months", "another {} months"], noun: [extension, number of months]}
    paid_to: {about: Date rent is paid up to, kind: date, noun: [paid-up date], ask: ["when does it run out", "how long am I paid up for"]}
  intents:
    ShowRental: {about: Look up a rental, required: [unit_no], results: [holder, paid_to], say: ["check my storage account", "I've lost track of my unit's rental", "can I see my rental details", "look up {unit_no}", "what's the state of unit {unit_no}", "details on {unit_no} please"]}
    ExtendRental: {about: Keep the unit for longer, commits: true, required: [unit_no, extra_months], say: ["I need the unit for longer", "extend my storage", "the new house isn't ready so my things have to stay", "add {extra_months} months to {unit_no}", "keep {unit_no} going", "can I have {extra_months} more months"]}
    GrantAccess: {about: Authorise someone else to open the unit, commits: true, required: [unit_no, holder, guest], optional: [access_day], say: ["someone else needs to get into my unit", "add an authorised visitor", "can my brother fetch something from storage", "allow {guest} into {unit_no} {access_day}", "I'm {holder} and I want {guest} to have access", "{guest} will be opening the unit belonging to {holder}"]}
- name: TreeSurgeons
  about: Directory of arborists
  topic: gardening
  slots:
    district: {about: Area served, kind: city, say: ["in {}", "working around {}"], noun: [area]}
    work: {about: Tree work required, choices: {Pruning: [cutting back, crown reduction], Felling: [tree removal], Stump grinding: [stump removal]}, others: [treehouse building], say: ["for {}", "who do {}"], noun: [type of work]}
    insured: {about: Carries public liability cover, kind: bool, "yes": ["fully insured", "with liability cover"], "no": ["insurance doesn't matter", "they needn't be insured"], noun: [insurance], ask: ["are they covered if something gets damaged", "are they insured"]}
    firm: {about: Business name, values: [Acorn Arb, Branch Managers, Hollis & Daughter, Top Canopy Ltd, Timberwise Tree Care], noun: [firm], ask: ["who are they", "what's the firm called"]}
    tel: {about: Phone, kind: phone, noun: [phone number], ask: ["how do I ring them", "what's their number"]}
    day_rate: {about: Typical cost of a day's work, kind: amount, range: [250, 900], noun: [day rate], ask: ["are they pricey", "what's their day rate"]}
  intents:
    FindArborist: {about: Search for tree surgeons, required: [district], optional: [work, insured], results: [firm, tel, day_rate, insured], say: ["find a tree surgeon", "our oak is leaning over the neighbour's roof", "who deals with big trees", "arborists in {district}", "who does {work} near {district}", "I'm after someone for {work}"]}
- name: WaterBoard
  about: Water supply customer service
  topic: water
  slots:
    customerRef: {about: Reference printed on the bill, kind: code, like: W55190372, say: ["my reference is {}", "customer number {}"], noun: [customer reference]}
    leavingAddress: {about: Property the customer is moving out of, kind: address, say: ["moving out of {}", "my current address is {}"], noun: [old address]}
    arrivingAddress: {about: Property the customer is moving into, kind: address, say: ["moving into {}", "I'll be living at {}"], noun: [new address]}
    changeover: {about: Date of the move, kind: date, say: ["on {}", "as from {}"], noun: [moving date]}
    occupants: {about: People at the new home, kind: number, range: [1, 7], say: ["there'll be {} of us", "a household of {}"], noun: [household size]}
    leakSpot: {about: Where the leak can be seen, values: [outside the primary school, by the war memorial, on the corner of Mill Lane, under the canal bridge, opposite the bakery], say: ["it's {}", "you'll find it {}"], noun: [location]}
    flow: {about: How bad the leak is, choices: {Trickle: [dribble, slow seep], Stream: [steady flow], Flood: [torrent, gusher]}, others: [mist], say: ["it's a {}", "more of a {}"], noun: [severity]}
  intents:
    MoveHome: {about: Transfer the account to a new address, commits: true, required: [customerRef, leavingAddress, arrivingAddress, changeover], optional: [occupants], say: ["I'm moving house", "transfer my water account", "how do I tell you about a change of address", "we go from {leavingAddress} to {arrivingAddress} {changeover}", "start billing me at {arrivingAddress} and stop at {leavingAddress}", "account {customerRef} is moving {changeover}"]}
    ReportLeak: {about: Report a leak in the street, commits: true, required: [leakSpot], optional: [flow], say: ["report a leak", "water is coming up through the road", "I think a main has burst", "there's a leak {leakSpot}", "I've spotted a {flow} {leakSpot}", "a {flow} of water is running down the pavement"]}
- name: SimSwitch
  about: Mobile SIM plans and number porting
  topic: telecom
  slots:
    keep_no: {about: Number being brought over from another network, kind: phone, say: ["I want to keep {}", "my old number is {}"], noun: [old number, number to keep]}
    temp_no: {about: Temporary number on the new SIM, kind: phone, say: ["the new SIM came with {}", "replacing the temporary {}"], noun: [temporary number]}
    pac: {about: Porting authorisation code, kind: code, like: KTR482019, say: ["the PAC is {}", "with porting code {}"], noun: [PAC, porting code]}
    port_on: {about: Switch date, kind: date, say: ["on {}", "do the switch {}"], noun: [switch date]}
    data_gb: {about: Monthly data allowance, kind: number, range: [2, 150], say: ["with {} gigs", "{} GB of data"], noun: [data allowance], ask: ["how many gigs is that", "how much data comes with it"]}
    roaming: {about: Use abroad included, kind: bool, "yes": ["with roaming", "it has to work abroad"], "no": ["no roaming", "I never use it overseas"], noun: [roaming]}
    tariff: {about: Tariff name, values: [Pocket Lite, Chatterbox, Big Data Saver, Flexi Go, All In Unlimited], noun: [tariff], ask: ["which plan is that", "what's the tariff called"]}
    cost: {about: Cost a month, kind: amount, range: [5, 45], noun: [cost], ask: ["how much is it", "what would my bill be"]}
  intents:
    list_tariffs: {about: Browse SIM-only plans, required: [], optional: [data_gb, roaming], results: [tariff, data_gb, cost, roaming], say: ["what SIM deals have you got", "I'm paying too much for my mobile", "show me your plans", "plans with {data_gb} GB", "I get through about {data_gb} gigs, what fits", "any SIM with {data_gb} gigabytes"]}
    port_number: {about: Transfer an existing number in, commits: true, required: [keep_no, temp_no, pac], optional: [port_on], say: ["I want to bring my number with me", "port my number", "can I keep the number from my last network", "move {keep_no} onto the SIM that has {temp_no}", "swap {temp_no} for my real number {keep_no}", "here's my PAC, {pac}, port me {port_on}"]}
- name: TenantFix
  about: Repairs portal for tenants
  topic: property
  slots:
    tenancy_ref: {about: Tenancy reference, kind: code, like: TN-6620, say: ["tenancy {}", "my tenant ID is {}"], noun: [tenancy reference]}
    defect: {about: Describe what needs fixing, values: [black mould on the ceiling, a cracked window, loose floorboards, a dead radiator, a door off its hinges, sparking socket], say: ["there's {}", "the issue is {}"], noun: [issue, description]}
    room: {about: Room affected, choices: {Kitchen: [], Bathroom: [loo, washroom], Bedroom: [], Living room: [lounge, sitting room]}, others: [wine cellar], say: ["in the {}", "it's the {}"], noun: [room]}
    may_enter: {about: Contractor may use the management key, kind: bool, "yes": ["they can let themselves in", "fine to enter while I'm out"], "no": ["only come when I'm home", "don't use the spare key"], noun: [entry permission]}
    ticket: {about: Repair ticket, kind: code, like: R208841, say: ["ticket {}", "the repair number is {}"], noun: [ticket number]}
    attend_date: {about: When the contractor is due, kind: date, noun: [visit date], ask: ["when is someone coming", "what day will it be fixed"]}
    contractor: {about: Who has the job, kind: person, noun: [contractor], ask: ["who's doing the work", "which contractor is it"]}
  intents:
    RaiseRepair: {about: Tell the landlord about a fault, commits: true, required: [tenancy_ref, defect, room], optional: [may_enter], say: ["something in my flat is broken", "I need to log a repair", "can the landlord send someone out", "we have {defect} in the {room}", "{tenancy_ref} reporting {defect}", "the {room} needs a repair"]}
    ChaseRepair: {about: See progress on a repair, required: [ticket], results: [attend_date, contractor, defect], say: ["any update on my repair", "I reported it weeks ago and heard nothing", "track my maintenance request", "what's happening with {ticket}", "chasing {ticket}", "has ticket {ticket} been scheduled"]}
- name: LocalTax
  about: Council tax enquiries and payments
  topic: council
  slots:
    property_addr: {about: Address of the dwelling, kind: address, say: ["for {}", "the property is {}"], noun: [address]}
    band: {about: Valuation band, choices: {Band A: [], Band B: [], Band C: [], Band D: []}, others: [Band Z], noun: [band], ask: ["what bracket is it in", "which band is it"]}
    annual_charge: {about: Charge for the year, kind: amount, range: [900, 3200], noun: [annual charge], ask: ["how much is it a year", "what's the total"]}
    ctax_no: {about: Council tax account, kind: code, like: "330917264", say: ["account {}", "the number on the bill is {}"], noun: [account number]}
    first_payment: {about: Opening lump sum, kind: amount, range: [100, 500], say: ["{} up front", "starting with a lump sum of {}"], noun: [first payment, lump sum]}
    instalment: {about: Amount paid each month after that, kind: amount, range: [20, 95], say: ["then {} a month", "monthly instalments of {}"], noun: [instalment, monthly amount]}
    begin: {about: Date of first payment, kind: date, say: ["beginning {}", "from {}"], noun: [start date]}
  intents:
    check_band: {about: Find the band and charge for a home, required: [property_addr], results: [band, annual_charge], say: ["what council tax band am I in", "look up the tax on a house", "I'm wondering what the council tax would be", "band for {property_addr}", "what does {property_addr} pay", "check {property_addr} on the valuation list"]}
    arrange_plan: {about: Set up a plan to clear arrears, commits: true, required: [ctax_no, instalment], optional: [first_payment, begin], say: ["I've fallen behind on council tax", "set up a payment plan", "can I spread what I owe", "I can do {first_payment} now and {instalment} monthly", "{instalment} a month on {ctax_no} from {begin}", "put me on {instalment} instalments after an initial {first_payment}"]}
- name: SkipLicence
  about: Licences to place things on the public highway
  topic: permits
  slots:
    structure: {about: What will stand on the road, choices: {Skip: [dumpster], Scaffold: [scaffolding tower], Hoarding: [site fence], Crane: [cherry picker]}, others: [bouncy castle], say: ["for a {}", "it's a {}"], noun: [structure]}
    outside: {about: Address it will stand outside, kind: address, say: ["outside {}", "in front of {}"], noun: [location]}
    from_dt: {about: Licence start, kind: date, say: ["from {}", "it goes up {}"], noun: [start date]}
    to_dt: {about: Licence end, kind: date, say: ["through {}", "gone by {}"], noun: [end date]}
    applicant: {about: Applicant, kind: person, say: ["in the name of {}", "the applicant is {}"], noun: [applicant]}
    licence_fee: {about: Licence fee, kind: amount, range: [30, 300], noun: [fee], ask: ["what does the council charge", "how much is the licence"]}
  intents:
    ApplyForLicence: {about: Apply for a highway licence, commits: true, required: [structure, outside, from_dt, to_dt], optional: [applicant], say: ["I need a highway licence", "my builders have to take up part of the road", "how do I get permission to use the street", "licence for a {structure} outside {outside}", "I need a {structure} on the road {from_dt} to {to_dt}", "{applicant} applying for a permit until {to_dt}, starting {from_dt}"]}
- name: PawsInn
  about: Kennels and catteries
  topic: pets
  slots:
    kennel: {about: Boarding establishment, values: [Barkingham Palace, Meadow View Kennels, The Snug, Four Paws Lodge, Wagtail Farm], say: ["at {}", "staying with {}"], noun: [kennel, place]}
    near: {about: Nearest town, kind: city, say: ["near {}", "not far from {}"], noun: [town]}
    dogs: {about: Dogs boarding, kind: number, range: [1, 4], say: ["{} dogs", "we have {} pups"], noun: [number of dogs]}
    cats: {about: Cats boarding, kind: number, range: [1, 4], say: ["{} cats", "plus {} kitties"], noun: [number of cats]}
    checkIn: {about: Arrival, kind: date, say: ["dropping them off {}", "from {}"], noun: [drop-off date]}
    checkOut: {about: Departure, kind: date, say: ["fetching them {}", "till {}"], noun: [collection date]}
    careNote: {about: Anything the staff should know, values: [scared of thunder, no chicken in meals, feed them separately, pulls on the lead, sleeps with a blanket], say: ["please note: {}", "put down {}"], noun: [note, care instructions]}
    nightly: {about: Price per animal per night, kind: amount, range: [15, 60], noun: [nightly rate], ask: ["how much a night", "what do they charge"]}
  intents:
    FindBoarding: {about: Find pet boarding, required: [near], results: [kennel, near, nightly], say: ["I need somewhere for the pets while we're away", "find kennels", "who boards animals", "pet hotels near {near}", "is there a cattery in {near}", "{near} boarding options please"]}
    BookStay: {about: Reserve a stay, commits: true, required: [kennel, checkIn, checkOut], optional: [dogs, cats, careNote], say: ["book them in", "reserve a kennel", "I'd like to confirm the boarding", "board {dogs} dogs and {cats} cats at {kennel}", "book {kennel} from {checkIn} to {checkOut}", "{cats} cats arriving {checkIn}, home {checkOut}"]}
- name: NurseryPlaces
  about: Day nursery search and waiting lists
  topic: childcare
  slots:
    nursery_name: {about: Name of the nursery, values: [Little Acorns, Tiny Explorers, Puddleducks, Bright Sparks Montessori, The Treehouse], say: ["at {}", "for {}"], noun: [nursery], ask: ["what's it called", "which one is that"]}
    locality: {about: Town or city, kind: city, say: ["in {}", "we live in {}"], noun: [area]}
    age_months: {about: Child's age in months, kind: number, range: [6, 48], say: ["she's {} months old", "for a {} month old"], noun: [age]}
    sessions: {about: Attendance pattern, choices: {Full day: [all day, full time], Mornings: [before lunch], Afternoons: [after lunch]}, others: [overnight], say: ["{} sessions", "we need {}"], noun: [sessions]}
    child: {about: Child's name, kind: person, say: ["my child is {}", "the place is for {}"], noun: [child's name]}
    parent: {about: Parent's name, kind: person, say: ["I'm the parent, {}", "my own name is {}"], noun: [parent's name]}
    parent_email: {about: Email for offers, kind: email, say: ["write to {}", "my email's {}"], noun: [email]}
    daily_fee: {about: Daily fee, kind: amount, range: [35, 110], noun: [fees], ask: ["how much a day", "is it affordable"]}
  intents:
    search_nurseries: {about: Find nurseries, required: [locality], optional: [age_months, sessions], results: [nursery_name, daily_fee, sessions], say: ["I'm looking for daycare", "I go back to work soon and need childcare", "show nurseries", "nurseries in {locality}", "who takes {age_months} month olds in {locality}", "daycare for {sessions} around {locality}"]}
    join_waitlist: {about: Put a child on a waiting list, commits: true, required: [nursery_name, child, parent, parent_email], say: ["put us on the waiting list", "I'd like to register for a place", "can we join the queue", "add {child} to the list at {nursery_name}", "this is {parent}, registering {child}", "waitlist {child} for {nursery_name}, parent {parent}, {parent_email}"]}
- name: PressAndStitch
  about: Dry cleaning and alterations
  topic: laundry
  slots:
    garment: {about: Item of clothing, values: [wool overcoat, silk blouse, wedding dress, navy suit, pleated skirt, suede jacket], say: ["for my {}", "it's a {}"], noun: [garment, item]}
    stain: {about: Stain to treat, values: [red wine, biro ink, coffee, candle wax, engine oil], say: ["it has {} on it", "with a {} stain"], noun: [stain]}
    alteration: {about: Alteration, choices: {Hem: [shortening], Take in: [slimming down], New zip: [zipper replacement]}, others: [embroidery], say: ["the job is a {}", "I want a {}"], noun: [alteration]}
    needed_by: {about: When the customer needs it, kind: date, say: ["by {}", "I'm wearing it {}"], noun: [deadline]}
    express: {about: Rush job, kind: bool, "yes": ["express please", "put a rush on it"], "no": ["standard speed is fine", "no need for express"], noun: [express option]}
    notify_tel: {about: Number to text when ready, kind: phone, say: ["text {} when it's done", "I'm on {}"], noun: [phone number]}
  intents:
    DryClean: {about: Order dry cleaning, commits: true, required: [garment, notify_tel], optional: [stain, needed_by, express], say: ["I've some dry cleaning", "the label says don't machine wash, can you do it", "please clean something for me", "dry clean my {garment} by {needed_by}", "I got {stain} on my {garment}", "can you get {stain} out before {needed_by}"]}
    Alter: {about: Order an alteration, commits: true, required: [garment, alteration, notify_tel], optional: [needed_by], say: ["I need something altered", "this doesn't fit properly", "could your tailor take a job", "{alteration} on a {garment}", "alter my {garment} for {needed_by}", "my {garment} needs a {alteration}, reach me on {notify_tel}"]}
- name: DoorKeypad
  about: Smart lock guest codes
  topic: smarthome
  slots:
    door: {about: Which lock, choices: {Front: [main], Back: [rear], Garage: []}, others: [attic], say: ["on the {} door", "for the {} entrance"], noun: [door]}
    guestName: {about: Who the code is for, kind: person, say: ["for {}", "it's {} who needs it"], noun: [guest]}
    validFrom: {about: Time the code starts working, kind: time, say: ["active from {}", "starting at {}"], noun: [start time]}
    validTo: {about: Time the code stops working, kind: time, say: ["expiring at {}", "good until {}"], noun: [expiry]}
    oldPin: {about: Present keypad code, kind: code, like: "4827", say: ["it's currently {}", "the old one is {}"], noun: [old PIN]}
    newPin: {about: Replacement keypad code, kind: code, like: "9153", say: ["set it to {}", "the new one should be {}"], noun: [new PIN]}
    lockedNow: {about: Whether the door is locked, kind: bool, "yes": ["locked"], "no": ["unlocked"], noun: [lock state], ask: ["is it secure", "is it locked"]}
  intents:
    addGuest: {about: Give a guest temporary entry, commits: true, required: [guestName, validFrom, validTo], optional: [door], say: ["make a guest code", "someone needs to get in while I'm at work", "can I give temporary access", "let {guestName} in between {validFrom} and {validTo}", "{door} door code for {guestName}", "guest entry until {validTo} from {validFrom}"]}
    changePin: {about: Change the household code, commits: true, required: [oldPin, newPin], optional: [door], say: ["change the door code", "too many people know our PIN", "I'd like a different keypad number", "change {oldPin} to {newPin}", "use {newPin} in place of {oldPin}", "new PIN {newPin} on the {door} door"]}
    lockStatus: {about: Check a lock, required: [door], results: [door, lockedNow], say: ["did I lock up", "check my lock", "I can't remember if I secured the house", "is the {door} door locked", "{door} lock status", "did anyone leave the {door} door open"]}
- name: PestAway
  about: Pest control treatments
  topic: pests
  slots:
    pest: {about: The pest, choices: {Rodents: [mice, rats], Wasps: [hornets], Bedbugs: [bed bugs], Cockroaches: [roaches]}, others: [bats, badgers], say: ["for {}", "we've got {}"], noun: [pest]}
    seen_where: {about: Where they were noticed, values: [behind the fridge, up in the loft, under the decking, inside the airing cupboard, along the skirting boards], say: ["they're {}", "I saw them {}"], noun: [spot]}
    addr1: {about: Address, kind: address, say: ["at {}", "we live at {}"], noun: [address]}
    treat_on: {about: Treatment date, kind: date, say: ["on {}", "come {}"], noun: [date]}
    treat_at: {about: Treatment time, kind: time, say: ["at {}", "about {}"], noun: [time]}
    has_pets: {about: Pets live at the property, kind: bool, "yes": ["we have pets", "there's a dog in the house"], "no": ["no pets here", "we don't keep animals"], noun: [pets answer]}
  intents:
    book_treatment: {about: Book an exterminator, commits: true, required: [pest, addr1, treat_on], optional: [seen_where, treat_at, has_pets], say: ["I need pest control", "something's scratching in the walls at night", "please send an exterminator", "there are {pest} {seen_where}", "get rid of the {pest} at {addr1}", "{treat_on} at {treat_at}, can you treat for {pest}"]}
