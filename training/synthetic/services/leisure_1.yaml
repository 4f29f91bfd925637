# Model-written training services.
- name: CourtTime
  about: Racket sport court hire
  topic: courts
  slots:
    club: {about: Club or sports centre, values: [Elm Park Racquets, The Baseline, Northgate Sports Hall, Club Volea, St Anne's Lawn Club, Smash House], say: ["at {}", "over at {}", "the club is {}"], noun: [club, centre], ask: ["where would we be playing", "which club is that"]}
    sport: {about: Which game the court is for, choices: {Tennis: [lawn tennis], Squash: [], Padel: [padel tennis], Badminton: []}, others: [pickleball, fives], say: ["for {}", "we're playing {}", "a {} court"], noun: [sport, game]}
    city: {about: City, kind: city, say: ["in {}", "somewhere around {}"], noun: [city]}
    play_date: {about: Day of play, kind: date, say: ["for {}", "we want to play {}"], noun: [day, date]}
    start_time: {about: When the hire begins, kind: time, say: ["from {}", "starting at {}", "on court at {}"], noun: [start time, start]}
    end_time: {about: When the hire ends, kind: time, say: ["until {}", "finishing at {}", "off court by {}"], noun: [end time, finish]}
    hourly_rate: {about: Price of one hour, kind: amount, range: [8, 60], noun: [rate], ask: ["how much an hour", "what do they charge"]}
  intents:
    FindCourt: {about: Search for free courts, required: [sport, city], optional: [play_date], results: [club, hourly_rate], say: ["I need somewhere to play", "any courts free", "could you look for a court for me", "{sport} courts {city}", "where can I play {sport} {play_date}", "I'm in {city} {play_date} and fancy some {sport}"]}
    ReserveCourt: {about: Reserve a court for a period, commits: true, required: [club, play_date, start_time, end_time], optional: [sport], say: ["reserve a court", "I'd like to book the court please", "can you hold a court for us", "book {club} {play_date} from {start_time} to {end_time}", "{start_time} till {end_time} at {club} please", "get us a {sport} court until {end_time}, we'll arrive at {start_time}"]}
- name: gym_membership
  about: Join, freeze or leave a gym
  topic: fitness
  slots:
    member_no: {about: Number on the membership card, kind: code, like: "GM204817", say: ["my member number is {}", "card {}", "under membership {}"], noun: [member number, card number]}
    full_name: {about: Name of the new member, kind: person, say: ["the name is {}", "in the name of {}", "it's for {}"], noun: [name]}
    email: {about: Contact email, kind: email, say: ["my email is {}", "send the contract to {}"], noun: [email, email address]}
    plan: {about: Membership tier, choices: {Off-peak: [daytime only, quiet hours], Standard: [regular, normal], Unlimited: [all access, anytime]}, others: [corporate, family], say: ["on the {} plan", "I'll go with {}"], noun: [plan, tier], ask: ["which package am I on"]}
    freeze_from: {about: First day of the pause, kind: date, say: ["starting {}", "pause it from {}", "I leave {}"], noun: [freeze start, first day]}
    resume_on: {about: Day the membership becomes active again, kind: date, say: ["until {}", "restart it {}", "I'm back {}"], noun: [restart date, return date]}
    reason: {about: Why, values: [knee surgery, working abroad, a new baby, exam season, moving out of town, recovering from a bad back], say: ["because of {}", "the reason is {}", "put it down as {}"], noun: [reason]}
  intents:
    join_gym: {about: Start a new membership, commits: true, required: [full_name, email, plan], say: ["I want to join the gym", "sign me up as a member", "how do I become a member", "register {full_name} on {plan}", "new {plan} membership, email {email}", "I'm {full_name}, {email}, and I'd like to join"]}
    freeze_membership: {about: Pause a membership for a while, commits: true, required: [member_no, freeze_from, resume_on], optional: [reason], say: ["can I put my membership on hold", "freeze my account", "I won't be able to train for a while", "pause {member_no} from {freeze_from} to {resume_on}", "owing to {reason} I need a freeze until {resume_on}", "suspend my membership starting {freeze_from}"]}
    end_membership: {about: Terminate a membership for good, commits: true, required: [member_no], optional: [reason], say: ["I'm quitting the gym", "please cancel my membership", "I don't want to be a member any more", "terminate {member_no}", "close membership {member_no}, reason: {reason}", "I have to leave for good because of {reason}"]}
- name: IslandFerries
  about: Ferry crossings for foot passengers and cars
  topic: ferry
  slots:
    depPort: {about: Port the boat leaves from, kind: city, say: ["from {}", "sailing out of {}", "boarding in {}"], noun: [departure port, starting port]}
    arrPort: {about: Port the boat arrives at, kind: city, say: ["to {}", "across to {}", "landing in {}"], noun: [arrival port, destination]}
    sailDate: {about: Date of the crossing, kind: date, say: ["sailing {}", "for {}", "we travel {}"], noun: [sailing date, date]}
    sailTime: {about: Departure time, kind: time, say: ["at {}", "on the {} boat"], noun: [sailing time], ask: ["when does it leave", "what time does she sail"]}
    pax: {about: Passengers, kind: number, range: [1, 8], say: ["{} passengers", "there are {} of us", "for {} people"], noun: [passenger count, number of people]}
    withCar: {about: Whether a vehicle comes aboard, kind: bool, "yes": ["we're taking the car", "with a vehicle"], "no": ["on foot", "no car"], noun: [vehicle option]}
    fare: {about: Fare per person, kind: amount, range: [9, 120], noun: [fare], ask: ["how much is a ticket", "what does the crossing cost"]}
  intents:
    SearchSailings: {about: List sailings between two ports, required: [depPort, arrPort, sailDate], results: [sailTime, fare], say: ["show me the ferry times", "I need to get across the water", "are there any boats running", "ferries {depPort} to {arrPort} {sailDate}", "how do I sail to {arrPort} from {depPort}", "what leaves {depPort} {sailDate}"]}
    BuyCrossing: {about: Buy ferry tickets, commits: true, required: [depPort, arrPort, sailDate, sailTime, pax], optional: [withCar], say: ["buy ferry tickets", "I'd like to book the crossing", "get us on that boat", "{pax} tickets on the {sailTime} ferry to {arrPort}", "book a crossing into {arrPort} {sailDate}, leaving {depPort}", "please reserve {pax} places out of {depPort} at {sailTime}"]}
- name: KerbPay
  about: Pay for street parking by phone
  topic: parking
  slots:
    plate: {about: Vehicle registration, kind: code, like: "KD19XRT", say: ["my plate is {}", "registration {}", "for the car {}"], noun: [plate, reg]}
    zone_id: {about: Location number printed on the sign, kind: code, like: "70412", say: ["in zone {}", "the sign says {}", "location {}"], noun: [zone, location number]}
    hrs: {about: Hours of parking, kind: number, range: [1, 10], say: ["for {} hours", "{} hours should do"], noun: [duration, number of hours]}
    new_expiry: {about: Time the extended stay should run to, kind: time, say: ["until {}", "make it last till {}", "I'll be back at {}"], noun: [expiry, end time]}
    receipt: {about: Email a receipt, kind: bool, "yes": ["I need a receipt", "with a receipt"], "no": ["skip the receipt", "no receipt"], noun: [receipt]}
  intents:
    start_parking: {about: Begin a paid stay, commits: true, required: [plate, zone_id, hrs], optional: [receipt], say: ["pay for parking", "I've just parked", "the meter's broken, can I pay here", "park {plate} in {zone_id} for {hrs} hours", "{hrs} hours at location {zone_id}", "zone {zone_id}, car {plate}, start the clock"]}
    extend_parking: {about: Add time to a running stay, commits: true, required: [plate, new_expiry], say: ["my parking is about to run out", "top up the meter", "can I stay parked longer", "extend {plate} to {new_expiry}", "keep my space until {new_expiry}", "more time on {plate} please"]}
- name: MuseumPass
  about: Exhibitions and timed entry tickets
  topic: museums
  slots:
    exhibition: {about: Title of the exhibition, values: [Kings of the Nile, Light and Glass, The Age of Steam, Women Who Mapped the World, Deep Sea, Bauhaus at Home], say: ["for {}", "to see {}", "the show is {}"], noun: [exhibition, show], ask: ["what's it called", "what are they showing"]}
    subject: {about: Field of interest, choices: {Art: [painting, fine art], History: [the past, archaeology], Science: [technology]}, others: [fashion, sport], say: ["about {}", "I'm into {}"], noun: [subject, theme]}
    location: {about: City to look in, kind: city, say: ["in {}", "I'm visiting {}"], noun: [city, location]}
    visit_day: {about: Day of the visit, kind: date, say: ["for {}", "we're coming {}"], noun: [visit date, day]}
    entry_slot: {about: Timed entry, kind: time, say: ["going in at {}", "the {} slot"], noun: [entry time, slot]}
    adults: {about: Number of adult tickets, kind: number, range: [1, 6], say: ["{} adults", "{} grown-ups", "{} at full price"], noun: [number of adults, adult tickets]}
    children: {about: Number of tickets for under sixteens, kind: number, range: [0, 5], say: ["{} children", "with {} kids", "{} under sixteen"], noun: [number of kids, child tickets]}
    admission: {about: Adult admission price, kind: amount, range: [5, 35], noun: [admission], ask: ["what does it cost to get in", "how much is entry"]}
  intents:
    BrowseExhibitions: {about: See what is on in museums, required: [location], optional: [subject], results: [exhibition, subject, admission], say: ["what's on at the museums", "I feel like some culture", "find an exhibition", "any {subject} exhibitions in {location}", "museum shows {location}", "is there something on {subject} worth seeing"]}
    GetTickets: {about: Buy timed entry, commits: true, required: [exhibition, visit_day, entry_slot, adults], optional: [children], say: ["I'd like museum tickets", "book our entry", "can I pay for admission now", "{adults} adults and {children} kids for {exhibition}", "tickets to {exhibition} {visit_day} at {entry_slot}", "I'm bringing {children} children {visit_day}, book us in with {adults} adults"]}
- name: Pitchup_Meadows
  about: Campsite pitches
  topic: camping
  slots:
    site_name: {about: The campsite, values: [Foxglove Farm, Three Pines, Otter Creek Campground, Windy Ridge, Lakeside Hollow, Old Quarry Camping], say: ["at {}", "staying at {}"], noun: [campsite, site], ask: ["what's the place called", "which campground"]}
    near: {about: Closest town, kind: city, say: ["near {}", "just outside {}", "close to {}"], noun: [area, nearest town]}
    unit: {about: What you will sleep in, choices: {Tent: [dome tent], Caravan: [trailer], Motorhome: [RV, camper van]}, others: [yurt, hammock], say: ["we have a {}", "for a {}", "bringing our {}"], noun: [pitch type, unit]}
    arrive: {about: First night, kind: date, say: ["arriving {}", "from {}", "we pitch up {}"], noun: [arrival date, arrival]}
    depart: {about: Morning you leave, kind: date, say: ["leaving {}", "through to {}", "we pack up {}"], noun: [departure date, leaving day]}
    hookup: {about: Electric hook-up, kind: bool, "yes": ["with electric", "we need power"], "no": ["no electric needed", "off-grid is fine"], noun: [hook-up], ask: ["is there power on the pitch"]}
    nightly: {about: Price a night, kind: amount, range: [10, 70], noun: [nightly rate], ask: ["how much per night", "is it cheap"]}
  intents:
    search_sites: {about: Look for campsites, required: [near], optional: [unit, hookup], results: [site_name, nightly, hookup], say: ["we want to go camping", "find a campsite", "know any good campgrounds", "camping near {near}", "where can I put a {unit} around {near}", "sites that take a {unit}"]}
    book_pitch: {about: Reserve a pitch, commits: true, required: [site_name, arrive, depart, unit], optional: [hookup], say: ["reserve a pitch", "please book us a spot", "I'm ready to book the campsite", "{site_name} from {arrive} to {depart}", "a {unit} pitch at {site_name}, arriving {arrive}", "we'd stay until {depart}, getting there {arrive}, can you book that"]}
- name: AlpineRent
  about: Ski and snowboard hire
  topic: skiing
  slots:
    resort: {about: Resort where the kit is collected, values: [Val Serein, Eagle Bowl, Hochalm, Mount Tamarack, Les Trois Pics, Silver Basin], say: ["in {}", "collecting at {}", "we're skiing {}"], noun: [resort]}
    gear: {about: Equipment package, choices: {Skis: [downhill skis, alpine skis], Snowboard: [board], Cross-country: [nordic kit, langlauf]}, others: [sledge, snowshoes], say: ["the {} package", "I ride {}", "I want {}"], noun: [gear, package]}
    boot_size: {about: European boot size, kind: number, range: [34, 48], say: ["size {} boots", "my feet are a {}"], noun: [boot size, shoe size]}
    days: {about: Length of hire in days, kind: number, range: [2, 14], say: ["for {} days", "{} days in all"], noun: [hire length, number of days]}
    first_day: {about: First day of hire, kind: date, say: ["starting {}", "from {}"], noun: [start date]}
    helmet: {about: Add a helmet, kind: bool, "yes": ["add a helmet", "helmet too"], "no": ["I have my own helmet", "without a helmet"], noun: [helmet]}
  intents:
    HireKit: {about: Reserve winter sports equipment, commits: true, required: [resort, gear, boot_size, first_day, days], optional: [helmet], say: ["I need to rent kit for the slopes", "equipment hire please", "I'm off to the mountains and own no gear", "rent {gear} in {resort} for {days} days", "size {boot_size}, {days} days, starting {first_day}", "could you have {gear} ready at {resort} {first_day}"]}
- name: VoltStop
  about: Public chargers for electric cars
  topic: charging
  slots:
    area: {about: Where to search, kind: city, say: ["in {}", "I'm passing through {}"], noun: [area, town]}
    connector: {about: Plug standard, choices: {CCS: [combo plug], CHAdeMO: [], Type 2: [Mennekes]}, others: [three-pin, Type 1], say: ["with {}", "my car takes {}"], noun: [connector, plug], ask: ["which socket does it have"]}
    station: {about: Name of the charging station, values: [Riverside Retail Hub, Junction 14 Services, Civic Centre Deck, Harbour Fast Charge, Oakfield Forecourt], say: ["at {}", "the {} one"], noun: [station, charger]}
    station_addr: {about: Street address of the station, kind: address, noun: [address], ask: ["where exactly is it", "what do I put in the satnav"]}
    kw: {about: Peak power in kilowatts, kind: number, range: [7, 350], noun: [power], ask: ["how fast is it", "how many kilowatts"]}
    plug_in_at: {about: Start of the reserved period, kind: time, say: ["plugging in at {}", "from {}"], noun: [start time, arrival time]}
    target_pct: {about: Battery percentage to stop at, kind: number, range: [50, 100], say: ["up to {} percent", "stop charging at {} percent"], noun: [charge limit, target]}
  intents:
    locateCharger: {about: Find a free charger, required: [area], optional: [connector], results: [station, station_addr, kw, connector], say: ["my battery is nearly flat", "where can I charge the car", "EV chargers please", "{connector} chargers in {area}", "somewhere to plug in around {area}", "who has a free {connector} point"]}
    reserveBay: {about: Hold a charging bay, commits: true, required: [station, plug_in_at], optional: [target_pct], say: ["hold a charging bay for me", "reserve the charger", "can I make sure a bay is free when I get there", "book {station} for {plug_in_at}", "charge me to {target_pct} percent at {station}", "I'll pull in at {plug_in_at}, save me a bay"]}
- name: BagDrop
  about: Leave luggage with local shops for a few hours
  topic: luggage
  slots:
    host: {about: Shop that keeps the bags, values: [Corner News, Hotel Mirabel, Lucky Laundrette, Old Town Lockers, Cafe Paloma, Ali's Mini Market], say: ["at {}", "leave them with {}"], noun: [storage point, shop], ask: ["who would be holding them"]}
    city: {about: City, kind: city, say: ["in {}", "central {}"], noun: [city]}
    bag_qty: {about: Pieces of luggage, kind: number, range: [1, 8], say: ["{} bags", "I've got {} suitcases", "{} pieces"], noun: [number of bags]}
    in_time: {about: Drop-off time, kind: time, say: ["dropping off at {}", "I'll hand them over at {}", "from {}"], noun: [drop-off time]}
    out_time: {about: Collection time, kind: time, say: ["collecting at {}", "back for them by {}", "till {}"], noun: [collection time, pickup time]}
    closes: {about: When the shop shuts, kind: time, noun: [closing time], ask: ["how late are they open", "when do they shut"]}
  intents:
    FindStorage: {about: Find places that store luggage, required: [city], results: [host, closes], say: ["I don't want to drag my suitcase around all day", "left luggage nearby", "where can I leave my bags", "bag storage in {city}", "any lockers in {city}", "I've checked out in {city} and need somewhere for my stuff"]}
    StoreBags: {about: Book storage, commits: true, required: [host, bag_qty, in_time, out_time], say: ["book the luggage storage", "reserve space for my bags", "I'd like to check my cases in", "store {bag_qty} bags from {in_time} to {out_time}", "{host}, {bag_qty} cases, pickup at {out_time}", "can {host} hold my luggage until {out_time} if I come at {in_time}"]}
- name: VisaDesk
  about: Tourist visa applications
  topic: visas
  slots:
    applicant: {about: Name as printed in the passport, kind: person, say: ["for {}", "the applicant is {}"], noun: [applicant, name]}
    nationality: {about: Country that issued the passport, values: [Canada, Nigeria, New Zealand, Brazil, South Korea, Poland], say: ["my passport is from {}", "I'm a citizen of {}"], noun: [passport country, citizenship]}
    dest_country: {about: Country to be visited, values: [Vietnam, Kenya, Sri Lanka, India, Brazil, Saudi Arabia, Canada], say: ["going to {}", "to visit {}"], noun: [destination]}
    passport_no: {about: Passport number, kind: code, like: "P4820193", say: ["passport number {}", "the passport is {}"], noun: [passport number]}
    entry_date: {about: Planned day of entry, kind: date, say: ["entering {}", "I get there {}"], noun: [entry date]}
    case_ref: {about: Reference of a submitted application, kind: code, like: "VA-771204", say: ["reference {}", "my case is {}"], noun: [reference, case number]}
    stage: {about: Progress of the application, choices: {Received: [], In review: [], Granted: [], Refused: []}, others: [Appealed], noun: [status], ask: ["has it been approved", "where has it got to"]}
    decision_by: {about: Expected decision day, kind: date, noun: [decision date], ask: ["when will I hear", "how long until they decide"]}
  intents:
    apply_for_visa: {about: Submit a visa application, commits: true, required: [applicant, nationality, dest_country, passport_no], optional: [entry_date], say: ["I need a visa", "start a visa application", "could you sort my entry permit", "visa for {dest_country} on a passport from {nationality}", "apply for {applicant}, passport {passport_no}", "I'm from {nationality} and enter {dest_country} {entry_date}, get me a visa"]}
    track_application: {about: Check on an application, required: [case_ref], results: [stage, decision_by], say: ["any news on my visa", "check my application", "I applied weeks ago and heard nothing", "status of {case_ref}", "what's happening with visa case {case_ref}", "{case_ref}, is it through yet"]}
- name: TownLibrary
  about: Library catalogue and loans
  topic: books
  slots:
    title: {about: Book title, values: [The Salt Orchard, A Short History of Rain, Nine Doors, What the Heron Knew, Ember, Letters from the Ice, Learning to Weld], say: ["the book is {}", "it's called {}", "for {}"], noun: [title, book], ask: ["what's the book called"]}
    author: {about: Writer, kind: person, say: ["by {}", "written by {}"], noun: [author, writer], ask: ["who wrote it"]}
    format: {about: Edition format, choices: {Print: [paper copy, hardback], Audiobook: [audio], Large print: [big type], E-book: [digital]}, others: [braille], say: ["in {}", "the {} version"], noun: [format]}
    branch: {about: Branch to collect from, values: [Central, Mill Lane, Eastfield, Carnegie Road, West Harbour], say: ["pick up at {}", "send it to the {} branch"], noun: [branch]}
    card_id: {about: Library card barcode, kind: code, like: "29004417", say: ["my card is {}", "on card {}"], noun: [card number, barcode]}
    copies: {about: Copies on the shelf, kind: number, range: [0, 9], noun: [copies], ask: ["how many have you got in", "are any on the shelf"]}
  intents:
    SearchCatalogue: {about: Search the catalogue, required: [], optional: [author, format], results: [title, author, copies], say: ["I need something to read", "search the library", "what books do you have", "anything by {author}", "{author} in {format}", "show me your {format} titles"]}
    PlaceHold: {about: Reserve a book, commits: true, required: [title, card_id, branch], optional: [format], say: ["put a book aside for me", "I'd like to place a hold", "can I get in the queue for it", "reserve {title} at {branch}", "hold {title} on card {card_id}", "have {title} in {format} waiting at {branch}"]}
    RenewLoan: {about: Keep a borrowed book longer, commits: true, required: [title, card_id], say: ["I haven't finished my library book", "renew my loan", "may I keep it a bit longer", "renew {title}", "card {card_id}, extend {title}", "push back the due date on {title}"]}
- name: HotelHopper
  about: Shared shuttle vans, door to door
  topic: shuttle
  slots:
    pickup_addr: {about: Where the van collects you, kind: address, say: ["from {}", "collect us at {}", "we're waiting at {}"], noun: [pickup address, pickup]}
    dropoff_addr: {about: Where the van sets you down, kind: address, say: ["to {}", "drop us at {}", "heading for {}"], noun: [drop-off address, destination]}
    when: {about: Pickup time, kind: time, say: ["at {}", "ready by {}"], noun: [pickup time, time]}
    seats: {about: Seats, kind: number, range: [1, 7], say: ["{} seats", "for {} riders"], noun: [seats, headcount]}
    mobile: {about: Number the driver can ring, kind: phone, say: ["the driver can call {}", "my mobile is {}"], noun: [mobile, phone number]}
    trip_id: {about: Booking ID, kind: code, like: "SH8K21", say: ["trip {}", "the booking is {}"], noun: [trip ID, booking]}
  intents:
    BookShuttle: {about: Book seats on a shuttle, commits: true, required: [pickup_addr, dropoff_addr, when], optional: [seats, mobile], say: ["I need a shuttle", "can a van come and get us", "arrange a transfer please", "shuttle from {pickup_addr} to {dropoff_addr} at {when}", "get {seats} of us to {dropoff_addr} from {pickup_addr}", "{when} pickup at {pickup_addr}, ring {mobile} on arrival"]}
    CancelShuttle: {about: Call off a booked trip, commits: true, required: [trip_id], say: ["we don't need the van any more", "cancel my shuttle", "please call off the transfer", "cancel {trip_id}", "scrap trip {trip_id}, we found a lift", "{trip_id} is no longer needed"]}
- name: PortraitStudio
  about: Photo shoots with freelance photographers
  topic: photography
  slots:
    photographer: {about: Who takes the pictures, kind: person, say: ["with {}", "shot by {}", "I'd like {} behind the camera"], noun: [photographer], ask: ["who would take them"]}
    sitter: {about: Who is being photographed, kind: person, say: ["the pictures are of {}", "{} is the one posing"], noun: [sitter, subject]}
    shoot_type: {about: Style of shoot, choices: {Headshot: [profile photo, corporate portrait], Graduation: [cap and gown], Maternity: [bump, pregnancy]}, others: [underwater, aerial], say: ["a {} shoot", "for {} pictures"], noun: [type of shoot]}
    shoot_date: {about: Date, kind: date, say: ["for {}", "shooting {}"], noun: [date]}
    max_fee: {about: Most the client will pay, kind: amount, range: [80, 900], say: ["under {}", "my budget is {}", "no more than {}"], noun: [budget]}
    portfolio_size: {about: Shoots completed so far, kind: number, range: [10, 400], noun: [shoot count], ask: ["how experienced are they", "how many jobs have they done"]}
  intents:
    findPhotographer: {about: Find a photographer, required: [shoot_type], optional: [max_fee], results: [photographer, portfolio_size], say: ["I need some decent photos taken", "recommend a photographer", "who's good with a camera", "{shoot_type} photographer under {max_fee}", "who does {shoot_type} shoots", "I have {max_fee} to spend on portraits, who's available"]}
    bookShoot: {about: Book a shoot, commits: true, required: [photographer, sitter, shoot_date], optional: [shoot_type], say: ["book the shoot", "let's set up a sitting", "I'd like to hire them", "have {photographer} photograph {sitter} {shoot_date}", "{sitter} needs a {shoot_type} sitting with {photographer}", "book {photographer} for {shoot_date}"]}
- name: HelpingHands
  about: One-off volunteering shifts
  topic: volunteering
  slots:
    cause: {about: Kind of cause, choices: {Environment: [nature, conservation], Animals: [wildlife, pets], Older people: [seniors, the elderly], Homelessness: [rough sleepers]}, others: [politics], say: ["to do with {}", "I care about {}"], noun: [cause]}
    project: {about: Name of the opportunity, values: [Canal Clean-Up, Warm Welcome Kitchen, Hedgehog Rescue, Tea and Company, Plant a Thousand Oaks], say: ["for {}", "helping at {}"], noun: [project], ask: ["what would I be doing"]}
    shift_day: {about: Day of the shift, kind: date, say: ["I'm free {}", "for {}"], noun: [shift day, day]}
    vol_phone: {about: The volunteer's own phone, kind: phone, say: ["my number is {}", "reach me on {}"], noun: [own number, mobile]}
    emergency_phone: {about: Phone of next of kin, kind: phone, say: ["in an emergency call {}", "my next of kin is on {}"], noun: [emergency number]}
    meet_at: {about: Meeting point, kind: address, noun: [meeting point], ask: ["where do I turn up", "where does everyone gather"]}
  intents:
    list_opportunities: {about: Browse volunteering, required: [], optional: [cause, shift_day], results: [project, cause, meet_at], say: ["I'd like to give something back", "any volunteering going", "who needs a hand", "volunteer work around {cause}", "what can I help with {shift_day}", "{shift_day} shifts to do with {cause}"]}
    take_shift: {about: Sign up to a shift, commits: true, required: [project, shift_day, vol_phone], optional: [emergency_phone], say: ["count me in as a volunteer", "put me on the rota", "I'll take a shift", "sign me up for {project} {shift_day}", "I'll do {project}, I'm on {vol_phone}", "add me to the rota, emergency contact {emergency_phone}, my own is {vol_phone}"]}
- name: PodShelf
  about: Podcast discovery and playback
  topic: podcasts
  slots:
    show: {about: Podcast name, values: [Cold Case Coast, Money Without Tears, Two Dads and a Mic, Orbit, The Long Way Round the Kitchen, Footnotes], say: ["the show {}", "I want {}"], noun: [podcast, show]}
    genre: {about: Category, choices: {True crime: [murder stories], Comedy: [funny stuff, humour], Business: [finance], Science: []}, others: [horoscopes, gardening], say: ["something in {}", "I like {}"], noun: [genre, category]}
    presenter: {about: Host, kind: person, say: ["hosted by {}", "presented by {}"], noun: [host], ask: ["who presents it", "whose voice is that"]}
    ep: {about: Episode number, kind: number, range: [1, 240], say: ["episode {}", "number {}"], noun: [episode]}
    output: {about: Where the sound plays, choices: {Phone: [mobile], Car: [car stereo], Speaker: [smart speaker]}, others: [watch], say: ["on the {}", "through my {}"], noun: [device, output]}
  intents:
    Discover: {about: Suggest podcasts, required: [], optional: [genre, presenter], results: [show, genre, presenter], say: ["I've run out of podcasts", "suggest something to listen to", "what shows are popular", "good {genre} podcasts", "does {presenter} have a show", "{genre} with {presenter}"]}
    PlayEpisode: {about: Start playing, commits: true, required: [show], optional: [ep, output], say: ["play a podcast", "put it on", "let me hear that show", "play {show}", "episode {ep} of {show} on the {output}", "on my {output}, start {show}"]}
