# Model-written training services.
- name: SparkFinder
  about: Registered electricians
  topic: electrical
  slots:
    electrician: {about: Tradesperson's name, kind: person, say: ["with {}", "I'd like {}"], noun: [electrician], ask: ["who is it", "what's their name"]}
    svc_area: {about: Service area, kind: city, say: ["in {}", "local to {}"], noun: [area]}
    job_desc: {about: Job description, values: [replacing the fuse box, fitting outdoor lights, rewiring the kitchen, a safety inspection, moving a socket, wiring a cooker], say: ["for {}", "the job is {}"], noun: [job]}
    min_stars: {about: Review score out of five, kind: number, range: [3, 5], say: ["rated {} stars or more", "at least {} stars"], noun: [rating], ask: ["are they any good", "what's their rating"]}
    when_date: {about: Work date, kind: date, say: ["on {}", "{} works"], noun: [date]}
    when_time: {about: Start time, kind: time, say: ["at {}", "starting {}"], noun: [time]}
    budget_cap: {about: Most the customer will pay without being asked again, kind: amount, range: [80, 1500], say: ["capped at {}", "don't go above {}"], noun: [budget, cap]}
  intents:
    FindElectrician: {about: Search electricians, required: [svc_area], optional: [min_stars], results: [electrician, min_stars, svc_area], say: ["know a good electrician", "my fuses keep tripping, who can I call", "list some sparkies", "electricians in {svc_area}", "{min_stars} star electricians please", "who's rated {min_stars} or above in {svc_area}"]}
    HireElectrician: {about: Book the work, commits: true, required: [electrician, job_desc, when_date], optional: [when_time, budget_cap], say: ["book the electrician", "I'd like to give them the job", "let's get the work scheduled", "hire {electrician} for {job_desc}", "book {job_desc} {when_date} for no more than {budget_cap}", "have {electrician} come at {when_time} {when_date}"]}
- name: carpet_steam
  about: Carpet cleaning bookings
  topic: cleaning
  slots:
    rooms: {about: Carpeted rooms, kind: number, range: [1, 8], say: ["{} rooms", "carpet in {} rooms"], noun: [number of rooms]}
    rugs: {about: Loose rugs, kind: number, range: [1, 5], say: ["{} rugs", "along with {} mats"], noun: [number of rugs]}
    protector: {about: Apply stain guard, kind: bool, "yes": ["add the stain guard", "with protector"], "no": ["skip the stain guard", "no protector"], noun: [stain guard]}
    appt: {about: Appointment date, kind: date, say: ["on {}", "for {}"], noun: [date]}
    promo: {about: Voucher code, kind: code, like: FRESH20, say: ["with voucher {}", "I have the code {}"], noun: [voucher, promo code]}
    bkg_id: {about: Booking id, kind: code, like: CS-77140, say: ["booking {}", "my confirmation is {}"], noun: [booking number]}
    why: {about: Reason for cancelling, values: [we're replacing the carpet, I found it cheaper, the move fell through, nobody will be home, I booked twice], say: ["because {}", "the reason is {}"], noun: [reason]}
  intents:
    new_booking: {about: Book a steam clean, commits: true, required: [rooms, appt], optional: [rugs, protector, promo], say: ["my carpets need cleaning", "the puppy has ruined the floors", "I'd like a steam clean", "clean {rooms} rooms and {rugs} rugs", "{rugs} rugs, {rooms} rooms, {appt}", "use {promo} on a carpet clean {appt}"]}
    cancel_booking: {about: Cancel a steam clean, commits: true, required: [bkg_id], optional: [why], say: ["cancel my carpet clean", "we don't need you after all", "could you take my booking off", "cancel {bkg_id}", "drop {bkg_id} since {why}", "{why}, so please cancel"]}
- name: BulkyPickup
  about: Council collection of large household items
  topic: waste
  slots:
    itemDescription: {about: What is being thrown out, values: [double mattress, broken treadmill, fridge freezer, old armchair, pine wardrobe, roll of carpet], say: ["for a {}", "it's a {}"], noun: [item]}
    collectFrom: {about: Collection address, kind: address, say: ["from {}", "at {}"], noun: [address]}
    collectOn: {about: Collection date, kind: date, say: ["on {}", "I'll put it out {}"], noun: [collection date]}
    leftAt: {about: Where on the property it will be, choices: {Kerb: [pavement, roadside], Driveway: [drive], Rear alley: [back lane]}, others: [balcony], say: ["it'll be on the {}", "left by the {}"], noun: [pickup spot]}
    concession: {about: Resident qualifies for the reduced charge, kind: bool, "yes": ["I get the concession", "I'm on the pensioner rate"], "no": ["no concession", "I pay the full rate"], noun: [concession]}
    charge: {about: Charge, kind: amount, range: [10, 70], noun: [charge], ask: ["is it free", "what do I pay"]}
  intents:
    RequestCollection: {about: Have a bulky item taken away, commits: true, required: [itemDescription, collectFrom, collectOn], optional: [leftAt, concession], say: ["book a bulky waste collection", "I've something too big for the bin", "will the council take large items away", "take away a {itemDescription} from {collectFrom}", "I'm leaving a {itemDescription} on the {leftAt} {collectOn}", "bulky pickup {collectOn} at {collectFrom}"]}
- name: GridOutage
  about: Power cut information
  topic: energy
  slots:
    town: {about: Affected town, kind: city, say: ["in {}", "here in {}"], noun: [town]}
    went_off: {about: Time supply was lost, kind: time, say: ["since {}", "it went off at {}"], noun: [time it went off]}
    back_on: {about: Estimated restoration, kind: time, noun: [restoration time], ask: ["when will it be back", "how long will we be in the dark"]}
    cause: {about: Cause, values: [a fallen tree, planned cable work, substation fault, lightning strike, flooding], noun: [cause], ask: ["what happened", "why is it off"]}
    supply_addr: {about: Address without power, kind: address, say: ["at {}", "my address is {}"], noun: [address]}
    mobile: {about: Mobile for updates, kind: phone, say: ["updates to {}", "call me on {}"], noun: [mobile]}
    vulnerable: {about: Someone there relies on medical equipment, kind: bool, "yes": ["my mother needs her oxygen machine", "someone here is vulnerable"], "no": ["nobody here is vulnerable", "no medical equipment"], noun: [priority status]}
  intents:
    check_outages: {about: See known power cuts, required: [town], results: [town, cause, back_on], say: ["is there a power cut", "is it just us or is the whole street dark", "show current outages", "outages in {town}", "is the electricity down around {town}", "what's going on with the grid in {town}"]}
    report_outage: {about: Report loss of supply, commits: true, required: [supply_addr, mobile], optional: [went_off, vulnerable], say: ["I want to report a power cut", "log that we have no electricity", "send someone, our supply is dead", "no power at {supply_addr} since {went_off}", "report an outage and keep me posted on {mobile}", "at {went_off} everything cut out, please log it"]}
- name: NetHelp
  about: Broadband faults and router settings
  topic: broadband
  slots:
    acctId: {about: Subscriber ID, kind: code, like: BB7730154, say: ["account {}", "my subscriber ID is {}"], noun: [account ID]}
    symptom: {about: What the customer sees, choices: {No connection: [no internet, a dead line], Slow: [sluggish speeds, buffering], Dropouts: [disconnections, an intermittent signal]}, others: [a forgotten email login], say: ["I'm getting {}", "the problem is {}"], noun: [symptom, problem]}
    since: {about: When the fault began, kind: date, say: ["since {}", "it started {}"], noun: [start of the fault]}
    techDate: {about: Day for the technician, kind: date, say: ["send someone {}", "I can be in {}"], noun: [visit day]}
    rebooted: {about: Router already restarted, kind: bool, "yes": ["I've already restarted the router", "I tried turning it off and on"], "no": ["I haven't rebooted it", "not tried a restart"], noun: [restart answer]}
    ssid: {about: Wi-Fi network name, values: [Casa Moreno, UpstairsNet, The Burrow, flat9_wifi, Get Your Own, HoneyBadger5G], say: ["call it {}", "to {}"], noun: [network name]}
    lineSpeed: {about: Measured Mbps, kind: number, range: [3, 500], noun: [line speed], ask: ["how fast is it running", "what speed did you measure"]}
  intents:
    testLine: {about: Run a line test, required: [acctId], results: [lineSpeed], say: ["test my line", "am I getting the speed I pay for", "run a diagnostic please", "line check on {acctId}", "how is {acctId} performing", "speed test for account {acctId}"]}
    bookTech: {about: Book a technician, commits: true, required: [acctId, symptom, techDate], optional: [since, rebooted], say: ["I need a technician", "get someone out to fix my broadband", "could an engineer visit", "I've had {symptom} since {since}, send someone {techDate}", "engineer {techDate} for {acctId}", "come {techDate} please, it's been bad from {since}"]}
    renameWifi: {about: Rename the wireless network, commits: true, required: [acctId, ssid], say: ["rename my wifi", "I hate the default network name", "can I change the SSID", "call my network {ssid}", "set the wifi name on {acctId} to {ssid}", "I want it to show up as {ssid}"]}
- name: EstateOffers
  about: Home valuations and offers to buy
  topic: property
  slots:
    prop_address: {about: Address of the property in question, kind: address, say: ["on {}", "for {}"], noun: [property, address]}
    prop_type: {about: Style of home, choices: {Flat: [apartment, condo], Terraced: [townhouse, row house], Detached: [standalone house], Bungalow: []}, others: [houseboat, castle], say: ["it's a {}", "a {} property"], noun: [property type]}
    est_value: {about: Estimated market value, kind: amount, range: [90000, 800000], noun: [valuation], ask: ["what's it worth", "what would it fetch"]}
    offer_amt: {about: Price offered, kind: amount, range: [150000, 700000], say: ["offering {}", "my bid is {}"], noun: [offer, bid]}
    deposit_amt: {about: Buyer's deposit, kind: amount, range: [10000, 90000], say: ["with {} down", "my deposit is {}"], noun: [deposit]}
    buyer: {about: Buyer, kind: person, say: ["from {}", "the buyer is {}"], noun: [buyer's name]}
    chain_free: {about: Buyer has nothing to sell, kind: bool, "yes": ["we're chain free", "I've nothing to sell"], "no": ["we have to sell ours first", "I'm in a chain"], noun: [chain status]}
  intents:
    ValueHome: {about: Instant valuation, required: [prop_address], optional: [prop_type], results: [est_value, prop_type], say: ["what's my house worth", "we're thinking of selling and want a figure", "instant valuation please", "value {prop_address}", "how much for a {prop_type} at {prop_address}", "put a price on my {prop_type}"]}
    MakeOffer: {about: Put in an offer, commits: true, required: [prop_address, offer_amt, buyer], optional: [deposit_amt, chain_free], say: ["I want to make an offer", "we love it and want to buy", "please pass a bid to the seller", "offer {offer_amt} on {prop_address}", "with {deposit_amt} saved I can bid {offer_amt}", "{buyer} offers {offer_amt}, deposit {deposit_amt}"]}
- name: RegisterOffice
  about: Copies of civil certificates
  topic: government
  slots:
    cert_type: {about: Certificate, choices: {Birth: [], Marriage: [wedding], Death: [], Civil partnership: []}, others: [baptism, degree], say: ["a {} certificate", "the {} record"], noun: [certificate type]}
    subject_name: {about: Person named on the certificate, kind: person, say: ["for {}", "the record is for {}"], noun: [name on the certificate]}
    requester_name: {about: Person ordering, kind: person, say: ["ordered by {}", "I'm {}"], noun: [applicant's name]}
    reg_district: {about: Where the event was registered, kind: city, say: ["registered in {}", "it took place in {}"], noun: [district]}
    copies: {about: Qty, kind: number, range: [1, 6], say: ["{} copies", "I need {} of them"], noun: [number of copies]}
    priority: {about: Priority service, kind: bool, "yes": ["on the priority service", "it's urgent"], "no": ["standard service", "there's no hurry"], noun: [priority option]}
    ready_on: {about: Date it will be ready, kind: date, noun: [ready date], ask: ["when can I have it", "how long will it take"]}
  intents:
    order_certificate: {about: Order an official copy, commits: true, required: [cert_type, subject_name, reg_district, requester_name], optional: [copies, priority], say: ["I need a replacement certificate", "the original got lost in a move", "how do I get an official copy from the register", "{copies} copies of the {cert_type} certificate for {subject_name}", "this is {requester_name}, I'm after the record of {subject_name}", "order a {cert_type} certificate from {reg_district}"]}
- name: PlanningPortal
  about: Planning applications
  topic: permits
  slots:
    app_no: {about: Application number, kind: code, like: PA-26-0913, say: ["application {}", "on {}"], noun: [application number], ask: ["what's it filed under", "what's the application number"]}
    site: {about: Site address, kind: address, say: ["at {}", "next to {}"], noun: [site]}
    proposal: {about: Proposed development, values: [rear dormer extension, change of use to cafe, new detached garage, block of student flats, dropped kerb], noun: [proposal], ask: ["what do they want to build", "what's being proposed"]}
    closes: {about: Last day for comments, kind: date, noun: [closing date], ask: ["how long have I got to respond", "when does consultation close"]}
    stance: {about: Position taken, choices: {Support: [in favour, backing it], Object: [against, opposed], Neutral: [undecided]}, others: [veto], say: ["mark me as {}", "my position is {}"], noun: [stance, position]}
    comment: {about: Comment text, values: [it will block our light, parking is already impossible, the design suits the street, we need more homes here, the hedge should be kept], say: ["say that {}", "my comment is {}"], noun: [comment]}
    reply_to: {about: Commenter's email, kind: email, say: ["reply to {}", "I'm at {}"], noun: [email address]}
  intents:
    SearchApplications: {about: Find applications for a site, required: [site], results: [app_no, proposal, closes], say: ["what are the neighbours planning to build", "search planning applications", "I saw a yellow notice on a lamppost", "applications at {site}", "has {site} asked for planning permission", "anything submitted for {site}"]}
    LeaveComment: {about: Comment on an application, commits: true, required: [app_no, stance, reply_to], optional: [comment], say: ["I want to have my say", "submit a planning comment", "can I respond to the consultation", "put me down as {stance} on {app_no}", "tell the planners {comment}", "regarding {app_no}: {comment}"]}
- name: Walkies
  about: Dog walking
  topic: pets
  slots:
    dog: {about: Dog's name, values: [Rufus, Nala, Sir Barksalot, Pepper, Otis, Dottie Mae], say: ["for {}", "my dog is {}"], noun: [dog's name]}
    breed: {about: Breed, values: [border collie, pug, golden retriever, staffie cross, miniature schnauzer, greyhound], say: ["he's a {}", "she's a {}"], noun: [breed]}
    walk_date: {about: Date, kind: date, say: ["on {}", "for {}"], noun: [day]}
    walk_time: {about: Pickup time, kind: time, say: ["at {}", "collecting at {}"], noun: [time]}
    mins: {about: Walk length in minutes, kind: number, range: [20, 90], say: ["for {} minutes", "a {} minute walk"], noun: [length, duration]}
    solo: {about: Walked without other dogs, kind: bool, "yes": ["a solo walk", "not with other dogs"], "no": ["a group walk is fine", "happy to join the pack"], noun: [solo option]}
    walker: {about: Walker, kind: person, noun: [walker], ask: ["who's taking him out", "who is the walker"]}
  intents:
    book_walk: {about: Book a walk, commits: true, required: [dog, walk_date, walk_time], optional: [breed, mins, solo], say: ["I need a dog walker", "I'm stuck at work and the dog needs to go out", "book a walk please", "walk {dog} {walk_date} at {walk_time}", "{mins} minutes for my {breed} {dog}", "at {walk_time} could someone take {dog} out"]}
    my_walks: {about: List upcoming walks, required: [], optional: [walk_date], results: [dog, walk_date, walk_time, walker], say: ["what walks have I got booked", "show my dog's schedule", "did I arrange a walker already", "any walks {walk_date}", "is the walker coming {walk_date}", "list the walks for {walk_date}"]}
- name: HolidayClub
  about: School holiday clubs
  topic: childcare
  slots:
    clubTitle: {about: Club, values: [Forest Rangers, Junior Coders, Splash Camp, Stage Stars, Messy Makers Week], say: ["at {}", "into {}"], noun: [club]}
    theme: {about: Main activity, choices: {Sport: [sporty, active], Arts: [crafty, creative], Science: [STEM], Outdoors: [nature]}, others: [motor racing], say: ["something {}", "with a {} theme"], noun: [theme], ask: ["what do they do all day", "what's the theme"]}
    childAge: {about: Age in years, kind: number, range: [4, 14], say: ["for a {} year old", "he's {}"], noun: [age]}
    pupil: {about: Child attending, kind: person, say: ["for {}", "my daughter is {}"], noun: [child's name]}
    collector: {about: Adult allowed to collect the child, kind: person, say: ["{} will do pickup", "collected by {}"], noun: [pickup person]}
    firstDay: {about: First day attending, kind: date, say: ["starting {}", "from {}"], noun: [first day]}
    lastDay: {about: Last day attending, kind: date, say: ["finishing {}", "up to and including {}"], noun: [last day]}
    dayPrice: {about: Price per day, kind: amount, range: [15, 60], noun: [price], ask: ["what does it cost", "how much per day"]}
  intents:
    FindClubs: {about: Browse clubs, required: [childAge], optional: [theme], results: [clubTitle, theme, dayPrice], say: ["what's on for kids at half term", "I need to keep the children busy over the break", "show holiday clubs", "clubs for age {childAge}", "anything {theme} for a {childAge} year old", "got any {theme} camps"]}
    Enrol: {about: Enrol a child, commits: true, required: [clubTitle, pupil, firstDay, lastDay], optional: [collector], say: ["sign my child up", "we'll take a place", "I'd like to enrol", "put {pupil} in {clubTitle}", "enrol {pupil} {firstDay} through {lastDay}", "{collector} will be fetching {pupil}, please book the place"]}
- name: Launderette
  about: Reserve self-service machines and claim refunds
  topic: laundry
  slots:
    branch: {about: Branch, values: [Suds on Market Street, The Wash House, Bubbles East, Spin City, Campus Laundry], say: ["at {}", "the {} branch"], noun: [branch]}
    washers: {about: Washing machines wanted, kind: number, range: [1, 4], say: ["{} washers", "{} washing machines"], noun: [number of washers]}
    dryers: {about: Dryers wanted, kind: number, range: [1, 4], say: ["{} dryers", "and {} tumble dryers"], noun: [number of dryers]}
    slot_time: {about: Reservation time, kind: time, say: ["at {}", "I'll be there by {}"], noun: [time]}
    machine_id: {about: Number on the machine, kind: code, like: W17, say: ["machine {}", "the sticker says {}"], noun: [machine number]}
    lost_amt: {about: Money lost, kind: amount, range: [2, 15], say: ["it took {}", "I'm out {}"], noun: [amount]}
    email: {about: Email, kind: email, say: ["send the credit to {}", "my email is {}"], noun: [email]}
  intents:
    hold_machines: {about: Reserve machines, commits: true, required: [branch, washers, slot_time], optional: [dryers], say: ["reserve a machine", "I don't want to queue to do my washing", "can you hold machines for me", "{washers} washers and {dryers} dryers at {slot_time}", "save me {washers} washers at {branch}", "{branch}, {slot_time}, laundry slot please"]}
    claim_refund: {about: Get money back for a faulty machine, commits: true, required: [machine_id, lost_amt, email], optional: [branch], say: ["the machine ate my money", "I want a refund", "I paid and it never started", "{machine_id} swallowed {lost_amt}", "refund {lost_amt} to {email}", "machine {machine_id} at {branch} charged me and stopped"]}
- name: GlowLights
  about: Smart lighting
  topic: smarthome
  slots:
    rm: {about: Room, values: [kitchen, master bedroom, upstairs landing, study, kids' playroom, porch], say: ["in the {}", "for the {}"], noun: [room]}
    lvl: {about: Brightness percent, kind: number, range: [5, 100], say: ["at {} percent", "brightness {}"], noun: [brightness], ask: ["how bright are they", "what level are they at"]}
    hue: {about: Colour, choices: {Warm white: [soft white, cosy white], Daylight: [cool white], Red: [crimson], Blue: []}, others: [ultraviolet], say: ["in {}", "make them {}"], noun: [colour]}
    fade: {about: Change gradually, kind: bool, "yes": ["fade it in", "do it gradually"], "no": ["no fade", "switch instantly"], noun: [fade]}
    bulb_sn: {about: Serial printed on the bulb, kind: code, like: GL4F82A1, say: ["serial {}", "the code on it is {}"], noun: [serial number]}
  intents:
    set_lights: {about: Adjust the lights, commits: true, required: [rm, lvl], optional: [hue, fade], say: ["change the lights", "it's too gloomy to read", "would you dim things a bit", "{rm} lights to {lvl}", "{hue} at {lvl} percent in the {rm}", "turn the {rm} {hue}"]}
    pair_bulb: {about: Add a new bulb, commits: true, required: [bulb_sn, rm], say: ["pair a new bulb", "I've just bought another light", "how do I add this lamp to the system", "add {bulb_sn} to the {rm}", "connect bulb {bulb_sn}", "register the new light in the {rm}"]}
- name: ApplianceMedic
  about: White goods warranty and repair
  topic: appliances
  slots:
    serial_number: {about: Serial number on the rating plate, kind: code, like: SN48K20931, say: ["serial {}", "the plate reads {}"], noun: [serial number]}
    error_code: {about: Code shown on the display, kind: code, like: E24, say: ["it's flashing {}", "with error {}"], noun: [error code]}
    appliance: {about: Type of appliance, choices: {Washing machine: [washer], Dishwasher: [], Fridge: [refrigerator], Oven: [cooker, stove]}, others: [toaster, television], say: ["it's the {}", "for my {}"], noun: [appliance]}
    repair_date: {about: Date of the repair visit, kind: date, say: ["on {}", "I'm around {}"], noun: [repair date]}
    contact_phone: {about: Best number for the engineer, kind: phone, say: ["phone {}", "they can ring {}"], noun: [contact number]}
    cover_ends: {about: Warranty expiry, kind: date, noun: [expiry date], ask: ["how long is it covered", "when does the warranty end"]}
    excess: {about: Customer's share of a claim, kind: amount, range: [20, 100], noun: [excess], ask: ["will I have to pay anything", "what's the excess"]}
  intents:
    CheckWarranty: {about: Look up cover, required: [serial_number], results: [appliance, cover_ends, excess], say: ["is it still under warranty", "check my cover", "I can't recall how long the guarantee was", "warranty for {serial_number}", "is {serial_number} covered", "look up the guarantee on serial {serial_number}"]}
    RequestRepair: {about: Book a repair, commits: true, required: [appliance, serial_number, repair_date, contact_phone], optional: [error_code], say: ["book an appliance repair", "it's died on me, send somebody", "could an engineer take a look", "my {appliance} shows {error_code}", "error {error_code} on unit {serial_number}, needs fixing", "fix the {appliance} {repair_date}, I'm on {contact_phone}"]}
- name: Allotments
  about: Council allotment plots
  topic: gardening
  slots:
    site_name: {about: Allotment site, values: [Gasworks Lane, St Bride's Field, Hilltop Gardens, Cuckoo Meadow, Riverside Plots], say: ["at {}", "on the {} site"], noun: [site], ask: ["where is it", "which site is that"]}
    plot_size: {about: Plot size, choices: {Full: [whole, full-size], Half: [half-size], Raised bed: [accessible bed]}, others: [acre], say: ["a {} plot", "{} would suit me"], noun: [plot size]}
    shed: {about: Plot has a shed, kind: bool, "yes": ["with a shed", "I need somewhere for tools"], "no": ["no shed", "a shed isn't necessary"], noun: [shed], ask: ["is there tool storage", "does it have a shed"]}
    wait_months: {about: Expected wait in months, kind: number, range: [2, 36], noun: [wait], ask: ["how long is the list", "how soon would I get one"]}
    yearly_rent: {about: Rent a year, kind: amount, range: [25, 160], noun: [rent], ask: ["what does it cost", "how much is the rent"]}
    full_name: {about: Applicant, kind: person, say: ["under {}", "my name's {}"], noun: [name]}
    e_mail: {about: Contact, kind: email, say: ["contact me at {}", "email {}"], noun: [email]}
  intents:
    browsePlots: {about: See allotment sites, required: [], optional: [plot_size, shed], results: [site_name, plot_size, wait_months, yearly_rent, shed], say: ["what allotments are there", "I'd love to grow veg but have no garden", "show me the plots", "any {plot_size} plots", "which sites have a {plot_size} going", "I'm curious about a {plot_size} allotment"]}
    applyForPlot: {about: Apply for a plot, commits: true, required: [site_name, full_name, e_mail], optional: [plot_size], say: ["put my name down", "I'd like to apply for an allotment", "sign me up for one", "apply to {site_name} for {full_name}", "I'll have a {plot_size} plot at {site_name}", "register {full_name}, {e_mail}, for a plot"]}
- name: HeatingOil
  about: Domestic heating oil orders
  topic: energy
  slots:
    litres: {about: Volume ordered, kind: number, range: [300, 2000], say: ["{} litres", "put in {} litres"], noun: [quantity, volume]}
    tank_pct: {about: How full the tank is now, kind: number, range: [2, 50], say: ["the gauge shows {} percent", "we're down to {} percent"], noun: [tank level]}
    tank_addr: {about: Where the tank is, kind: address, say: ["to {}", "the tank's at {}"], noun: [tank address]}
    bill_addr: {about: Where the invoice goes, kind: address, say: ["invoice to {}", "the billing address is {}"], noun: [billing address]}
    fill_by: {about: Latest fill date, kind: date, say: ["by {}", "no later than {}"], noun: [deadline]}
    total: {about: Total incl. tax, kind: amount, range: [250, 1600], noun: [total], ask: ["what does that come to", "how much altogether"]}
  intents:
    oil_price: {about: Today's price for a quantity, required: [litres], results: [litres, total], say: ["what's oil going for", "check the kerosene price", "is it a good time to buy heating oil", "price on {litres} litres", "how much would {litres} litres be", "quote {litres} for me"]}
    order_oil: {about: Order a fill, commits: true, required: [litres, tank_addr, fill_by], optional: [tank_pct, bill_addr], say: ["order heating oil", "the tank's nearly dry", "please send the tanker", "{litres} litres to {tank_addr} by {fill_by}", "we're at {tank_pct} percent so bring {litres} litres", "bill {bill_addr} but fill the tank at {tank_addr}"]}
