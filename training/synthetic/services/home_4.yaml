# Model-written training services.
- name: BrushWorks
  about: Painters and decorators
  topic: decorating
  slots:
    space: {about: Part of the home to paint, values: [hall and stairs, spare bedroom, dining room, loft conversion, downstairs toilet, conservatory], say: ["in the {}", "it's the {}"], noun: [room, area]}
    old_colour: {about: Colour on the walls now, values: [magnolia, dark purple, bright orange, builder's beige, mustard], say: ["it's {} at the moment", "covering up {}"], noun: [current colour]}
    new_colour: {about: Colour wanted, values: [sage green, off-white, duck egg blue, charcoal, dusty pink], say: ["painted {}", "we want it {}"], noun: [new colour]}
    finish: {about: Paint finish, choices: {Matt: [flat, matte], Eggshell: [low sheen], Gloss: [shiny]}, others: [glitter], say: ["in a {} finish", "using {} paint"], noun: [finish]}
    start_on: {about: Work begins, kind: date, say: ["starting {}", "they can begin {}"], noun: [start date]}
    labour_cost: {about: Labour, kind: amount, range: [150, 1800], noun: [labour cost], ask: ["what will I be charged", "how much is labour"]}
  intents:
    BookDecorator: {about: Have a room painted, commits: true, required: [space, new_colour, start_on], optional: [old_colour, finish], say: ["I need a painter", "these walls are looking tired", "could you redecorate for us", "paint the {space} {new_colour}", "take the walls from {old_colour} to {new_colour}", "{new_colour} {finish} over the {old_colour}, starting {start_on}"]}
- name: roof_and_gutter
  about: Roof inspections and quotes
  topic: roofing
  slots:
    bldg_addr: {about: Building, kind: address, say: ["at {}", "the roof's at {}"], noun: [address]}
    concern: {about: What prompted the call, values: [slipped tiles, a damp patch in the attic, overflowing gutters, cracked chimney pointing, storm damage], say: ["because of {}", "I've noticed {}"], noun: [concern]}
    survey_dt: {about: Inspection date, kind: date, say: ["on {}", "come out {}"], noun: [inspection date]}
    drone_ok: {about: Drone may be flown, kind: bool, "yes": ["a drone is fine", "feel free to use the drone"], "no": ["no drones please", "ladder only"], noun: [drone permission]}
    quote_no: {about: Quote no., kind: code, like: Q-5518, say: ["quote {}", "the reference is {}"], noun: [quote number]}
    quoted: {about: Quoted price, kind: amount, range: [200, 9000], noun: [price], ask: ["what's the damage", "how much did it come to"]}
    signed_by: {about: Person approving the work, kind: person, say: ["approved by {}", "sign it as {}"], noun: [signatory]}
  intents:
    request_survey: {about: Arrange a roof inspection, commits: true, required: [bldg_addr, survey_dt], optional: [concern, drone_ok], say: ["can someone look at my roof", "it drips indoors whenever it rains", "book a roof survey", "inspect {bldg_addr} {survey_dt}", "I'm worried about {concern}", "{concern} at {bldg_addr}, please check"]}
    view_quote: {about: Retrieve a quote, required: [quote_no], results: [quoted, concern, bldg_addr], say: ["is my quote ready", "show me the roofer's estimate", "I'd like to see what you quoted", "open {quote_no}", "what's on quote {quote_no}", "read me {quote_no}"]}
    accept_quote: {about: Approve quoted work, commits: true, required: [quote_no, signed_by], say: ["I accept the quote", "go ahead with the roof work", "we're happy with the price, let's do it", "accept {quote_no}", "{signed_by} approves {quote_no}", "this is {signed_by} giving the go-ahead"]}
- name: FixMyRoad
  about: Report street problems to the council
  topic: council
  slots:
    category: {about: Kind of problem, choices: {Pothole: [hole in the road], Streetlight: [broken lamp, dead street lamp], Graffiti: [spray-painted tag], Fly-tipping: [pile of dumped rubbish]}, others: [rude neighbour], say: ["it's a {}", "about a {}"], noun: [category]}
    nearestAddress: {about: Closest address to the problem, kind: address, say: ["outside {}", "just past {}"], noun: [location]}
    firstSeen: {about: When it was first noticed, kind: date, say: ["I first saw it {}", "it's been there since {}"], noun: [date noticed]}
    dangerous: {about: Immediate risk to people, kind: bool, "yes": ["it's dangerous", "someone's going to get hurt"], "no": ["it's not a hazard", "no danger to anyone"], noun: [hazard flag]}
    reporterEmail: {about: Email for progress, kind: email, say: ["keep me posted at {}", "my address for updates is {}"], noun: [email]}
    caseRef: {about: Case reference, kind: code, like: HW2093315, say: ["case {}", "I was given {}"], noun: [case reference]}
    caseState: {about: Case status, choices: {Logged: [], Inspected: [], Fixed: []}, others: [appealed], noun: [status], ask: ["has anything been done", "what's the status"]}
  intents:
    reportIssue: {about: File a report, commits: true, required: [category, nearestAddress], optional: [firstSeen, dangerous, reporterEmail], say: ["I want to report something on my street", "the council needs to see the state of this road", "log a highways problem", "{category} outside {nearestAddress}", "there's been a {category} here since {firstSeen}", "report a {category} and write back to {reporterEmail}"]}
    trackCase: {about: Follow up a report, required: [caseRef], results: [category, caseState], say: ["what happened to my report", "check a case", "I told you ages ago, any progress", "update on {caseRef}", "has {caseRef} been dealt with", "where are we with case {caseRef}"]}
- name: PassportOffice
  about: Passport counter appointments
  topic: government
  slots:
    office_city: {about: City of the passport office, kind: city, say: ["in {}", "at the {} office"], noun: [office]}
    application: {about: Type of application, choices: {Renewal: [renewing], First passport: [first-time application], Replacement: [lost passport, stolen passport]}, others: [visa], say: ["for a {}", "it's a {}"], noun: [application type]}
    appt_date: {about: Day of the appointment, kind: date, say: ["on {}", "I can come in {}"], noun: [appointment date]}
    appt_time: {about: Time of the appointment, kind: time, say: ["at {}", "the {} one"], noun: [time], ask: ["when in the day is that", "what time is free"]}
    travel_date: {about: Day the applicant goes abroad, kind: date, say: ["I travel {}", "my trip starts {}"], noun: [travel date]}
    holder_name: {about: Name to appear in the passport, kind: person, say: ["for {}", "the name is {}"], noun: [name]}
    office_addr: {about: Street address of the office, kind: address, noun: [address], ask: ["where do I go", "what's the address"]}
  intents:
    FindSlots: {about: Look for free appointments, required: [office_city], optional: [appt_date], results: [appt_date, appt_time, office_addr], say: ["any passport appointments free", "when could I be seen at the counter", "show available slots", "openings in {office_city}", "does {office_city} have anything {appt_date}", "what's free {appt_date}"]}
    ReserveSlot: {about: Book a counter appointment, commits: true, required: [office_city, appt_date, appt_time, holder_name], optional: [application, travel_date], say: ["book a passport appointment", "grab that slot for me", "I'd like to reserve a counter visit", "book {holder_name} in at {appt_time} in {office_city}", "I leave the country {travel_date} so book me for {appt_date}", "reserve {appt_date} for a {application}"]}
- name: NoiseTeam
  about: Noise nuisance complaints
  topic: council
  slots:
    source_addr: {about: Where the noise comes from, kind: address, say: ["coming from {}", "the culprits are at {}"], noun: [source address]}
    my_addr: {about: Where the complainant lives, kind: address, say: ["I live at {}", "I can hear it from my home at {}"], noun: [home address]}
    noise: {about: Nature of the noise, values: [loud music, constant barking, drilling and hammering, shouting in the garden, a revving motorbike], say: ["it's {}", "about {}"], noun: [noise]}
    t_start: {about: Usually starts, kind: time, say: ["it kicks off at {}", "from {}"], noun: [start time]}
    t_end: {about: Usually stops, kind: time, say: ["it goes on until {}", "not stopping before {}"], noun: [end time]}
    anon: {about: Withhold complainant's identity, kind: bool, "yes": ["keep me anonymous", "don't tell them it was me"], "no": ["you can give my name", "I don't need to be anonymous"], noun: [anonymity]}
  intents:
    file_complaint: {about: Complain about noise, commits: true, required: [source_addr, my_addr, noise], optional: [t_start, t_end, anon], say: ["I want to make a noise complaint", "we haven't slept in a week thanks to next door", "who do I tell about noisy neighbours", "there's {noise} at {source_addr}", "{noise} from {t_start} till {t_end} every day", "I'm at {my_addr} and {source_addr} won't keep it down"]}
- name: ChipRegistry
  about: Pet microchip database
  topic: pets
  slots:
    chip_no: {about: Microchip number, kind: code, like: "981000274415", say: ["chip {}", "the scanner shows {}"], noun: [chip number]}
    current_keeper: {about: Keeper on record, kind: person, say: ["from {}", "it's registered to {} now"], noun: [current keeper, previous owner], ask: ["who does it belong to", "who's the keeper"]}
    new_keeper: {about: Person taking the animal on, kind: person, say: ["to {}", "the new owner is {}"], noun: [new keeper, new owner]}
    keeper_tel: {about: Contact phone, kind: phone, say: ["reachable on {}", "the number is {}"], noun: [phone number]}
    last_seen_town: {about: Where the pet went missing, kind: city, say: ["last seen in {}", "somewhere in {}"], noun: [last known location]}
    reward: {about: Reward offered, kind: amount, range: [20, 500], say: ["with a {} reward", "I'll pay {} to the finder"], noun: [reward]}
    animal: {about: Animal on record, values: [tabby cat, black labrador, white lop rabbit, brindle whippet, ginger tom], noun: [animal], ask: ["what sort of pet is it", "what's the description"]}
  intents:
    LookupChip: {about: Look up a chip, required: [chip_no], results: [animal, current_keeper], say: ["check a microchip", "I've scanned a stray", "is this chip registered", "look up {chip_no}", "what's on file for {chip_no}", "search chip {chip_no} please"]}
    TransferKeeper: {about: Change the registered keeper, commits: true, required: [chip_no, current_keeper, new_keeper], optional: [keeper_tel], say: ["change the owner on a chip", "I've just rehomed my dog", "the chip still has the breeder's details", "transfer {chip_no} from {current_keeper} to {new_keeper}", "{new_keeper} has adopted the cat from {current_keeper}", "make {new_keeper} the keeper, phone {keeper_tel}"]}
    FlagMissing: {about: Mark a pet as missing, commits: true, required: [chip_no, last_seen_town, keeper_tel], optional: [reward], say: ["my pet has gone missing", "she never came home last night", "report a lost animal", "flag {chip_no} as lost in {last_seen_town}", "he ran off in {last_seen_town}, {reward} reward", "lost pet, ring {keeper_tel} if found"]}
- name: FluffAndBuff
  about: Pet grooming salons
  topic: pets
  slots:
    salon: {about: Salon, values: [Shampooch, The Dapper Dog, Muddy Paws Spa, Clip Joint, Fur & Feather], say: ["at {}", "over at {}"], noun: [salon]}
    cityName: {about: City, kind: city, say: ["in {}", "close to {}"], noun: [city]}
    treatment: {about: Grooming package, choices: {Bath: [wash and dry, shampoo], Full groom: [haircut, wash and cut], Nails: [claw trim, nail clip]}, others: [fur dye], say: ["for a {}", "just a {}"], noun: [treatment, package]}
    weightKg: {about: Pet's weight in kilos, kind: number, range: [2, 55], say: ["he weighs {} kilos", "about {} kg"], noun: [weight]}
    groomDate: {about: Date, kind: date, say: ["on {}", "for {}"], noun: [date]}
    dropAt: {about: Time the pet is left, kind: time, say: ["dropping off at {}", "I'll bring her at {}"], noun: [drop-off time]}
    fetchAt: {about: Time the pet is collected, kind: time, say: ["collecting at {}", "ready for {}"], noun: [pickup time]}
    fromPrice: {about: Starting price, kind: amount, range: [12, 90], noun: [price], ask: ["how much do they ask", "what are the prices like"]}
  intents:
    findGroomer: {about: Find a groomer, required: [cityName], optional: [treatment], results: [salon, treatment, fromPrice], say: ["find a dog groomer", "my spaniel is one big tangle", "where can I get my pet tidied up", "groomers in {cityName}", "who does a {treatment} in {cityName}", "somewhere for a {treatment}"]}
    bookGroom: {about: Book grooming, commits: true, required: [salon, treatment, groomDate, dropAt], optional: [fetchAt, weightKg], say: ["book the groom", "I'd like an appointment there", "can they fit him in", "{treatment} at {salon} {groomDate}", "book her in at {dropAt}, out at {fetchAt}", "reserve a {treatment} for a {weightKg} kilo dog"]}
- name: RoboVac
  about: Robot vacuum control
  topic: smarthome
  slots:
    clean_area: {about: Mapped area to clean, values: [kitchen, hallway, living room, dining area, guest room], say: ["in the {}", "do the {}"], noun: [area]}
    avoid_area: {about: Mapped area to stay out of, values: [nursery, office, cat corner, utility room, pantry], say: ["stay out of the {}", "avoiding the {}"], noun: [no-go area]}
    suction: {about: Power, choices: {Quiet: [silent, low], Normal: [standard], Turbo: [max, full power]}, others: [steam], say: ["on {}", "in {} mode"], noun: [suction, mode]}
    mop: {about: Mop as well, kind: bool, "yes": ["mop too", "with the mop on"], "no": ["no mopping", "keep it dry"], noun: [mopping]}
    passes: {about: Passes, kind: number, range: [1, 3], say: ["{} passes", "go over it {} times"], noun: [number of passes]}
    battery_pct: {about: Charge remaining, kind: number, range: [5, 100], noun: [battery], ask: ["how much juice is left", "is it charged"]}
    last_run: {about: Time of the last clean, kind: time, noun: [last run], ask: ["when did it last go round", "what time did it finish"]}
  intents:
    start_clean: {about: Start vacuuming, commits: true, required: [clean_area], optional: [avoid_area, suction, mop, passes], say: ["start the vacuum", "there are crumbs everywhere", "could the robot do a quick run", "vacuum the {clean_area} but not the {avoid_area}", "{passes} passes of the {clean_area} on {suction}", "skip the {avoid_area} and hoover the {clean_area}"]}
    robot_status: {about: Report on the robot, required: [], results: [battery_pct, last_run], say: ["how's the robot doing", "vacuum status", "is the hoover ready to go", "has the robot been out", "check on the vac for me", "tell me what the vacuum's up to"]}
- name: CamGuard
  about: Home security camera recordings
  topic: smarthome
  slots:
    camera: {about: Camera name, values: [doorbell, driveway, back garden, side gate, garage], say: ["on the {} camera", "from the {} cam"], noun: [camera]}
    rec_date: {about: Day recorded, kind: date, say: ["on {}", "recorded {}"], noun: [day]}
    after_time: {about: Only clips later than this, kind: time, say: ["after {}", "from {} onwards"], noun: [start time]}
    before_time: {about: Only clips earlier than this, kind: time, say: ["before {}", "up to {}"], noun: [end time]}
    trigger: {about: What set it off, choices: {Person: [human, visitor], Vehicle: [car, van], Animal: [fox, critter]}, others: [smoke], say: ["with a {} in it", "showing a {}"], noun: [trigger], ask: ["what did it catch", "what set it off"]}
    clip_id: {about: Clip ID, kind: code, like: CL90412, say: ["clip {}", "the ID is {}"], noun: [clip ID], ask: ["which recording is that", "what's the clip ID"]}
    label: {about: Name to save it under, values: [fence damage, hedgehog visit, for the insurer, suspicious van, first snow], say: ["label it {}", "under the name {}"], noun: [label]}
  intents:
    SearchClips: {about: Search recordings, required: [camera], optional: [rec_date, after_time, before_time, trigger], results: [clip_id, camera, trigger], say: ["show me the camera footage", "I heard something outside", "did the cameras pick anything up", "{camera} clips between {after_time} and {before_time}", "was there a {trigger} on the {camera} camera {rec_date}", "anything before {before_time} but after {after_time}"]}
    KeepClip: {about: Save a clip permanently, commits: true, required: [clip_id], optional: [label], say: ["save that clip", "don't let that recording get wiped", "can I archive a video", "keep {clip_id}", "archive {clip_id} as {label}", "save the video and call it {label}"]}
- name: CableTV
  about: Television subscription changes
  topic: telecom
  slots:
    subscriber_no: {about: Viewing card number, kind: code, like: "604418275", say: ["card number {}", "on account {}"], noun: [card number]}
    add_pack: {about: Channel pack to add, values: [Sports Extra, Cinema Gold, World News, Nature & History, Comedy Box], say: ["adding {}", "I want to get {}"], noun: [new pack]}
    drop_pack: {about: Channel pack to remove, values: [Kids Zone, Music Mix, Classic Drama, Lifestyle Plus, Motor Channel], say: ["dropping {}", "get rid of {}"], noun: [pack to remove]}
    change_date: {about: When it applies, kind: date, say: ["from {}", "with effect from {}"], noun: [effective date]}
    leave_reason: {about: Why the customer is leaving, choices: {Price: [the cost, the price rise], Moving: [relocating, a house move], Not watching: [lack of use]}, others: [a dare], say: ["because of {}", "it's down to {}"], noun: [reason]}
    exit_fee: {about: Early termination charge, kind: amount, range: [20, 240], noun: [exit fee], ask: ["is there a penalty", "will it cost me to leave"]}
  intents:
    change_packs: {about: Change channel packs, commits: true, required: [subscriber_no, add_pack], optional: [drop_pack, change_date], say: ["I want different channels", "there's nothing on that I like", "can I change my TV bundle", "swap {drop_pack} for {add_pack}", "give me {add_pack} instead of {drop_pack} from {change_date}", "add {add_pack} to {subscriber_no}"]}
    end_subscription: {about: Cancel the service, commits: true, required: [subscriber_no, change_date], optional: [leave_reason], say: ["cancel my TV", "I'm done with cable", "how do I give notice", "close {subscriber_no} {change_date}", "I'm leaving because of {leave_reason}", "cut off the telly from {change_date}"]}
- name: DepositScheme
  about: Tenancy deposit protection
  topic: property
  slots:
    dan: {about: Deposit account number, kind: code, like: DP81-4470, say: ["deposit number {}", "the certificate says {}"], noun: [deposit number]}
    held: {about: Sum protected, kind: amount, range: [600, 2500], noun: [amount held], ask: ["how much is in there", "what sum is protected"]}
    landlord: {about: Landlord, kind: person, noun: [landlord], ask: ["who lodged it", "who's the landlord on file"]}
    to_tenant: {about: Share to be returned to the tenant, kind: amount, range: [400, 2000], say: ["{} back to me", "I should get {}"], noun: [my share, refund]}
    to_landlord: {about: Deduction the tenant agrees to, kind: amount, range: [20, 350], say: ["the landlord can keep {}", "less {} for damage"], noun: [deduction]}
    tenancy_end: {about: Date the tenancy ended, kind: date, say: ["I moved out {}", "keys went back {}"], noun: [move-out date]}
    fwd_addr: {about: Forwarding address, kind: address, say: ["I now live at {}", "forward letters to {}"], noun: [forwarding address]}
  intents:
    CheckProtection: {about: Confirm a deposit is protected, required: [dan], results: [held, landlord], say: ["is my deposit protected", "I'm not sure the landlord ever lodged my money", "look up my deposit", "check {dan}", "what are you holding under {dan}", "is {dan} registered with you"]}
    RequestRepayment: {about: Ask for the deposit back, commits: true, required: [dan, to_tenant, tenancy_end], optional: [to_landlord, fwd_addr], say: ["I want my deposit back", "my tenancy's over, release the money please", "start a repayment", "return {to_tenant} to me and {to_landlord} to the landlord", "they can have {to_landlord}, I'm claiming {to_tenant}", "I left {tenancy_end}, repay {dan}"]}
- name: StreetEvents
  about: Road closures for street parties and parades
  topic: permits
  slots:
    event_title: {about: Name of the event, values: [Elm Grove Big Lunch, Lantern Parade, Neighbours' Play Day, Harvest Fair, Midsummer Block Party], say: ["for the {}", "we're calling it {}"], noun: [event name]}
    road: {about: Road to be closed, values: [Cavendish Road, Orchard Close, Upper Bell Street, The Crescent, Tanner's Row], say: ["on {}", "shutting {}"], noun: [road]}
    event_day: {about: Date of the event, kind: date, say: ["on {}", "it's happening {}"], noun: [event date]}
    backup_day: {about: Fallback date for bad weather, kind: date, say: ["or {} if it rains", "with {} as the backup"], noun: [rain date, backup date]}
    close_at: {about: Road closes, kind: time, say: ["closed from {}", "barriers up at {}"], noun: [closing time]}
    reopen_at: {about: Road reopens, kind: time, say: ["reopening at {}", "traffic back by {}"], noun: [reopening time]}
    headcount: {about: Expected attendance, kind: number, range: [20, 400], say: ["about {} people", "we expect {}"], noun: [attendance]}
    amplified: {about: Amplified music, kind: bool, "yes": ["there'll be a sound system", "with amplified music"], "no": ["no speakers", "nothing amplified"], noun: [music answer]}
  intents:
    apply_closure: {about: Apply to close a road, commits: true, required: [road, event_day, close_at, reopen_at], optional: [event_title, backup_day, headcount, amplified], say: ["we want to hold a street party", "apply for a road closure", "can we stop the traffic for a community do", "close {road} from {close_at} to {reopen_at}", "permit for the {event_title} {event_day}, rain date {backup_day}", "{headcount} of us want {road} shut {event_day}"]}
- name: SolarQuote
  about: Rooftop solar estimates
  topic: energy
  slots:
    homeCity: {about: Where the house is, kind: city, say: ["in {}", "the house is in {}"], noun: [location]}
    roofFacing: {about: Direction the roof faces, choices: {South: [southerly], East: [easterly], West: [westerly]}, others: [north], say: ["the roof faces {}", "{} facing"], noun: [roof direction]}
    monthlyBill: {about: Present electricity spend, kind: amount, range: [50, 350], say: ["I pay {} a month", "our bill is about {}"], noun: [monthly bill]}
    withBattery: {about: Include home battery, kind: bool, "yes": ["with a battery", "including storage"], "no": ["panels only", "no battery"], noun: [battery option]}
    panelCount: {about: Panels recommended, kind: number, range: [6, 24], noun: [panel count], ask: ["how big a system is that", "how many panels"]}
    installCost: {about: Installed cost, kind: amount, range: [4000, 16000], noun: [cost], ask: ["what's the outlay", "how much to install"]}
    paybackYears: {about: Years to break even, kind: number, range: [5, 15], noun: [payback period], ask: ["when would it pay for itself", "how long to break even"]}
  intents:
    EstimateSystem: {about: Estimate size and cost of a system, required: [homeCity, monthlyBill], optional: [roofFacing, withBattery], results: [panelCount, installCost, paybackYears], say: ["is solar worth it for me", "I'd like an estimate for panels", "I'm thinking of making my own electricity", "solar estimate for {homeCity}", "we spend {monthlyBill} on power in {homeCity}, would panels help", "what could a {roofFacing} facing roof do about a {monthlyBill} bill"]}
- name: KeyCopy
  about: Restricted keys and fobs for apartment blocks
  topic: locksmith
  slots:
    key_code: {about: Code stamped on the key, kind: code, like: 7KX204, say: ["it's stamped {}", "key code {}"], noun: [key code]}
    auth_card: {about: Number on the ownership card, kind: code, like: AC-551902, say: ["my security card is {}", "authorised by card {}"], noun: [card number]}
    qty: {about: Qty, kind: number, range: [1, 8], say: ["{} copies", "cut me {}"], noun: [quantity]}
    pickup_day: {about: Collection day, kind: date, say: ["I'll collect {}", "ready for {}"], noun: [collection day]}
    block: {about: Building name, values: [Albion Mansions, Tower B, Weavers Court, Quayside Point, The Foundry], say: ["at {}", "I live in {}"], noun: [building]}
    resident: {about: Fob holder, kind: person, say: ["it belongs to {}", "issued to {}"], noun: [resident]}
    reissue: {about: Issue a replacement fob, kind: bool, "yes": ["and make me a new one", "I need a replacement"], "no": ["no replacement needed", "just block it"], noun: [replacement]}
  intents:
    OrderKeys: {about: Order duplicate keys, commits: true, required: [key_code, auth_card, qty], optional: [pickup_day], say: ["I need spare keys", "my partner's moving in and has no key", "can you duplicate a security key", "{qty} copies of {key_code}", "card {auth_card}, key {key_code}, duplicates please", "have {qty} keys cut by {pickup_day}"]}
    DisableFob: {about: Deactivate a lost fob, commits: true, required: [block, resident], optional: [reissue], say: ["I've lost my fob", "deactivate an entry tag", "my bag was stolen with the door fob in it", "block the fob for {resident}", "{resident} at {block} has lost a fob", "cancel my {block} entry fob"]}
- name: SchoolAdmissions
  about: Council school place applications
  topic: childcare
  slots:
    home_address: {about: Where the child lives, kind: address, say: ["we live at {}", "for {}"], noun: [home address]}
    phase: {about: Stage of schooling, choices: {Primary: [elementary, infant], Secondary: [high school], Preschool: [pre-K]}, others: [university], say: ["at {} level", "for {}"], noun: [school stage]}
    catchment_school: {about: School serving the address, values: [Greenbank School, St Aidan's, Larkfield Academy, Moss Lane School, Whitmore Park], noun: [catchment school], ask: ["which one would we get", "what's the school called"]}
    pref_1: {about: First preference, values: [Greenbank School, Holy Trinity, Larkfield Academy, Fernhill, Oak Ridge Community School], say: ["first choice {}", "{} is our favourite"], noun: [first choice]}
    pref_2: {about: Second preference, values: [St Aidan's, Moss Lane School, Whitmore Park, Beacon Hill, Castle Mead], say: ["second choice {}", "failing that {}"], noun: [second choice, backup]}
    child_name: {about: Child's full name, kind: person, say: ["for {}", "my son is {}"], noun: [child's name]}
    sibling: {about: A sibling already attends the first preference, kind: bool, "yes": ["his sister already goes there", "we have a sibling link"], "no": ["no siblings there", "she's our eldest"], noun: [sibling link]}
    apply_by: {about: Application deadline, kind: date, noun: [deadline], ask: ["when must the form be in", "what's the deadline"]}
  intents:
    find_catchment: {about: Find the catchment school, required: [home_address], optional: [phase], results: [catchment_school, apply_by, phase], say: ["which catchment are we in", "what's our local school", "we've just moved and don't know the schools", "catchment for {home_address}", "which {phase} serves {home_address}", "nearest {phase} options please"]}
    submit_preferences: {about: Apply for a school place, commits: true, required: [child_name, home_address, pref_1], optional: [pref_2, sibling], say: ["apply for a school place", "I'm ready to send our choices", "my little one starts school soon and needs a place", "{pref_1} first and {pref_2} second for {child_name}", "apply to {pref_1} for {child_name}", "put {pref_2} as the fallback behind {pref_1}"]}
