# Model-written development services.
- name: PianoTuners
  about: Find and book a piano tuner
  topic: music
  slots:
    tuner: {about: Name of the tuner, values: [Ludo Marchetti, Perfect Fifth, Hammer & Felt, Agnes Roe Pianos, A440 Services, Keywright], say: ["with {}", "I'd like {} to do it"], noun: [tuner], ask: ["who would be doing it", "what are they called"]}
    town: {about: Town where the piano is, kind: city, say: ["in {}", "covering {}", "we live in {}"], noun: [town]}
    piano: {about: Type of piano, choices: {Upright: [console, spinet], Grand: [baby grand], Player: [pianola]}, others: [harpsichord], say: ["it's a {}", "for my {}"], noun: [type of piano]}
    visit_date: {about: Day of the visit, kind: date, say: ["coming {}", "for {}"], noun: [day, date]}
    visit_time: {about: Time of the visit, kind: time, say: ["at {}", "arriving {}"], noun: [time]}
    fee: {about: Charge for one tuning, kind: amount, range: [60, 220], noun: [fee], ask: ["what do they charge", "how dear is that"]}
  intents:
    FindTuner: {about: Search for piano tuners, required: [town], optional: [piano], results: [tuner, town, piano, fee], say: ["my piano sounds dreadful, who can help", "piano tuners please", "do you know anyone who tunes pianos", "who tunes pianos in {town}", "{town}, need a tuner for a {piano}", "looking for someone near {town} to tune a piano"]}
    BookTuning: {about: Arrange a tuning visit, commits: true, required: [tuner, visit_date, visit_time], say: ["arrange a tuning", "I'd like to fix a date to have it tuned", "can you book the tuner", "get {tuner} round {visit_date}", "{visit_time} {visit_date}, tuning with {tuner}", "book a piano tuning at {visit_time}"]}
- name: sheet_music
  about: score transposition
  topic: music
  slots:
    piece: {about: title, values: [Lanterns on the Water, Nocturne for Ada, The Miller's Reel, Slow Thaw, Three Small Dances, Evensong], say: ["the piece is {}", "for {}"], noun: [piece, title]}
    src_part: {about: instrument it is written for, choices: {Flute: [], Violin: [fiddle], Cello: [], Trumpet: []}, others: [bagpipes], say: ["from {}", "it's written for {}"], noun: [original instrument]}
    dst_part: {about: instrument wanted, choices: {Clarinet: [], Saxophone: [sax], Viola: [], Horn: [french horn]}, others: [theremin], say: ["to {}", "so I can play it on {}"], noun: [new instrument]}
    email: {about: send pdf to, kind: email, say: ["send it to {}", "my email's {}"], noun: [email]}
  intents:
    transpose: {about: transpose a score, commits: true, required: [piece, dst_part, email], optional: [src_part], say: ["I need a score transposed", "can you rewrite some sheet music for another instrument", "transposition order", "transpose {piece} for {dst_part}", "a {dst_part} version of {piece} please, mine is for {src_part}", "mail {email} a transposed copy of {piece}"]}
- name: Opticians
  about: Eye tests and spectacle orders
  topic: health
  slots:
    patient: {about: Who the eye test is for, kind: person, say: ["for {}", "the patient is {}"], noun: [name, patient]}
    day: {about: Date of the test, kind: date, say: ["for {}", "{} suits me"], noun: [day]}
    at: {about: Time of the test, kind: time, say: ["at {}", "the {} slot"], noun: [time]}
    lenses: {about: Whether the patient wears contact lenses, kind: bool, "yes": ["I wear contacts", "with a contact lens check"], "no": ["I don't wear contacts", "no lens check"], noun: [contact lens check]}
    orderRef: {about: Reference of a glasses order, kind: code, like: GL-20931, say: ["order {}", "the slip says {}"], noun: [reference, order number]}
    stage: {about: Progress of the order, choices: {Glazing: [], Checking: [], Ready: []}, others: [lost], noun: [status], ask: ["how far along are they", "what's the status"]}
  intents:
    bookEyeTest: {about: Book a sight test, commits: true, required: [patient, day, at], optional: [lenses], say: ["I'm due an eye test", "everything's blurry, I should get my eyes checked", "sight test please", "eye test for {patient} {day}", "could {patient} see the optician at {at}", "{day} at {at}, an eye exam for {patient}"]}
    trackGlasses: {about: See whether ordered glasses are ready, required: [orderRef], results: [orderRef, stage], say: ["are my glasses in yet", "chasing my new specs", "I'd like an update on my spectacles", "glasses order {orderRef}", "any news on my specs, {orderRef}", "{orderRef} can I fetch those glasses"]}
- name: HearingAidLoans
  about: Borrow a hearing aid while yours is away being mended
  topic: health
  slots:
    ear: {about: Which ear the aid is for, choices: {Left: [left side], Right: [right side], Both: [a pair]}, others: [spare], say: ["for {}", "I need {}"], noun: [ear, side]}
    loan_from: {about: First day of the loan, kind: date, say: ["from {}", "starting {}"], noun: [start date]}
    loan_to: {about: Day the aid is given back, kind: date, say: ["until {}", "giving it back {}"], noun: [return date, end date]}
    mobile: {about: Number we can text, kind: phone, say: ["text me on {}", "my mobile is {}"], noun: [number, mobile]}
  intents:
    borrow_aid: {about: Reserve a loan hearing aid, commits: true, required: [ear, loan_from, loan_to], optional: [mobile], say: ["can I borrow a hearing aid", "my hearing aid's broken and I need a stand-in", "loan aid request", "lend me a hearing aid from {loan_from} to {loan_to}", "until {loan_to} I need a loan aid, beginning {loan_from}", "hearing aid loan, {ear}, text {mobile}"]}
- name: SwarmLine
  about: Beekeepers who collect swarms
  topic: wildlife
  slots:
    where: {about: Address of the swarm, kind: address, say: ["at {}", "they're outside {}"], noun: [address]}
    spot: {about: What the bees have settled on, values: [the apple tree, a chimney pot, our garden shed, the porch light, a parked scooter, the back fence], say: ["they've settled on {}", "hanging off {}"], noun: [spot]}
    caller: {about: Person reporting, kind: person, say: ["this is {}", "ask for {}"], noun: [name]}
    tel: {about: Contact number, kind: phone, say: ["ring {}", "I'm on {}"], noun: [phone number]}
    ladder: {about: Whether a ladder is needed, kind: bool, "yes": ["bring a ladder", "you'll need a ladder"], "no": ["no ladder needed", "you can reach without a ladder"], noun: [ladder]}
  intents:
    ReportSwarm: {about: Ask a beekeeper to collect a swarm, commits: true, required: [where, tel], optional: [spot, caller, ladder], say: ["there are thousands of bees in my garden", "I'd like to report a swarm", "need a beekeeper quick", "bee swarm at {where}", "{caller} here, we have bees all over {spot}", "call {tel} about collecting a swarm from {where}"]}
- name: BirdRinging
  about: Look up ringed birds and record sightings
  topic: wildlife
  slots:
    ring: {about: Number on the leg ring, kind: code, like: EX48210, say: ["ring {}", "the band reads {}"], noun: [ring number]}
    species: {about: Species, values: [Herring Gull, Barn Owl, Mute Swan, Curlew, Arctic Tern, Reed Warbler], noun: [species], ask: ["what sort of bird is it", "which species"]}
    age: {about: Age in years, kind: number, range: [1, 25], noun: [age], ask: ["how old is it", "what age is the bird"]}
    seen_in: {about: Town of the sighting, kind: city, say: ["in {}", "just outside {}"], noun: [place]}
    seen_on: {about: Date of the sighting, kind: date, say: ["date it {}", "spotted {}"], noun: [date]}
  intents:
    LookUpRing: {about: Identify a bird from its ring, required: [ring], results: [ring, species, age], say: ["I found a bird with a ring on its leg", "can you trace a bird band", "ring lookup", "which bird wears {ring}", "trace bird ring {ring}", "{ring} is on this bird's leg, what's its story"]}
    LogSighting: {about: Record a sighting of a ringed bird, commits: true, required: [ring, seen_in], optional: [seen_on], say: ["log a sighting", "I want to record that I saw this bird", "add my sighting to the database", "record {ring} as seen in {seen_in}", "{seen_in}, {seen_on}, log bird {ring}", "please note a sighting of {ring}"]}
- name: CemeteryRecords
  about: Locate graves and arrange their upkeep
  topic: memorials
  slots:
    deceased: {about: Name of the person buried, kind: person, say: ["for {}", "the name on the stone is {}"], noun: [name]}
    cemetery: {about: Burial ground, values: [Yew Hill, St Brannock's, Eastfield Lawn, Old Mariners Ground, Larkrise Memorial Park], say: ["at {}", "buried in {}"], noun: [cemetery], ask: ["where are they buried", "which cemetery"]}
    plot: {about: Plot number, kind: code, like: K-214, say: ["plot {}", "grave number {}"], noun: [plot], ask: ["which plot is it", "what number do I look for"]}
    work: {about: Upkeep wanted, choices: {Cleaning: [a wash, scrubbing], Weeding: [tidying], Relettering: [repainting the letters]}, others: [relocation], say: ["it needs {}", "just {}"], noun: [work, job]}
    by_date: {about: Date the work must be done by, kind: date, say: ["by {}", "before we visit {}"], noun: [deadline]}
  intents:
    find_grave: {about: Find where someone is buried, required: [deceased], optional: [cemetery], results: [deceased, cemetery, plot], say: ["I'm trying to find a relative's grave", "burial search", "can you locate a grave", "where is {deceased} buried", "is there a grave at {cemetery} for {deceased}", "burial record {deceased}"]}
    order_upkeep: {about: Order care of a grave, commits: true, required: [plot, work], optional: [by_date], say: ["the headstone needs some care", "could someone tend the grave", "order grave upkeep", "{work} for plot {plot}", "by {by_date} I'd like grave {plot} tended", "arrange {work} of the grave"]}
- name: drone_permits
  about: airspace clearance for drones
  topic: drones
  slots:
    op_id: {about: operator id, kind: code, like: OP-7K2291, say: ["operator {}", "my id is {}"], noun: [operator id]}
    site: {about: launch address, kind: address, say: ["launching from {}", "over {}"], noun: [site, location]}
    dt: {about: flight date, kind: date, say: ["for {}", "flying {}"], noun: [date]}
    t_start: {about: takeoff, kind: time, say: ["from {}", "taking off at {}"], noun: [takeoff time, start]}
    t_end: {about: landing, kind: time, say: ["until {}", "down by {}"], noun: [landing time, end]}
    alt_m: {about: max height in metres, kind: number, range: [10, 120], say: ["up to {} metres", "ceiling {} m"], noun: [height, altitude]}
  intents:
    request_clearance: {about: request drone clearance, commits: true, required: [op_id, dt, t_start, t_end], optional: [site, alt_m], say: ["I need permission to fly my drone", "drone clearance", "could you clear some airspace for a drone shoot", "clear my drone {dt} from {t_start} to {t_end}", "drone permit for {op_id}, landing {t_end}, takeoff {t_start}", "want to fly a drone at {site} up to {alt_m} metres"]}
- name: PawnCounter
  about: Loans against pledged valuables
  topic: pawn
  slots:
    pledge: {about: Number printed on the pawn ticket, kind: code, like: "55012873", say: ["ticket {}", "pledge number {}"], noun: [ticket number]}
    item: {about: The pledged item, values: [gold signet ring, tenor banjo, diver's watch, pearl necklace, set of silver spoons], noun: [item], ask: ["what did I leave with you", "which item is that"]}
    owed: {about: Sum needed to redeem it, kind: amount, range: [40, 900], noun: [balance], ask: ["what do I owe", "how much to get it back"]}
    payment: {about: Sum paid towards the loan, kind: amount, range: [10, 500], say: ["paying {}", "put {} towards it"], noun: [payment, amount]}
    method: {about: How it is paid, choices: {Debit card: [debit, my card], Bank transfer: [transfer]}, others: [cheque, crypto], say: ["by {}", "using {}"], noun: [payment method]}
  intents:
    CheckPledge: {about: Look up a pawned item, required: [pledge], results: [pledge, item, owed], say: ["do you still have the thing I pawned", "check my pawn ticket", "pledge enquiry", "look up pawn ticket {pledge}", "where do I stand on pledge {pledge}", "{pledge}, pawn details please"]}
    PayDown: {about: Make a payment on a pawn loan, commits: true, required: [pledge, payment], optional: [method], say: ["I want to pay something off my pawn loan", "make a payment on my pledge", "can I chip away at the loan", "pay {payment} off ticket {pledge}", "on pledge {pledge} take {payment} by {method}", "knock {payment} off my pawn loan"]}
- name: Skydive
  about: Tandem parachute jumps
  topic: adventure
  slots:
    dropzone: {about: Name of the drop zone, values: [Cloudbase, Blue Yonder, Kestrel Field, Freefall Flats, Big Sky Parachute Club], say: ["at {}", "jumping at {}"], noun: [drop zone], ask: ["what's the place called", "which drop zone"]}
    near: {about: Nearest city, kind: city, say: ["near {}", "within reach of {}"], noun: [city]}
    cost: {about: Price of one jump, kind: amount, range: [150, 400], noun: [price], ask: ["what's the damage", "how much per jump"]}
    jumpDate: {about: Day of the jump, kind: date, say: ["for {}", "we'd go {}"], noun: [date]}
    jumpers: {about: People jumping, kind: number, range: [1, 6], say: ["{} jumping", "{} jumpers"], noun: [number of jumpers]}
    watchers: {about: People who only watch, kind: number, range: [1, 9], say: ["{} watching", "plus {} spectators"], noun: [number of spectators]}
    video: {about: Whether the jump is filmed, kind: bool, "yes": ["with the video", "and film it"], "no": ["skip the video", "no filming"], noun: [video]}
  intents:
    FindDropzone: {about: Find somewhere to skydive, required: [near], results: [dropzone, near, cost], say: ["I've always wanted to skydive, where can I", "find a parachute centre", "skydiving places", "skydiving near {near}", "I'm in {near}, who does tandem jumps", "any drop zones around {near}"]}
    BookJump: {about: Book tandem jumps, commits: true, required: [dropzone, jumpDate, jumpers], optional: [watchers, video], say: ["book the skydive before I lose my nerve", "I'd like to reserve a tandem jump", "sign us up to jump", "book {jumpers} tandems at {dropzone}", "{watchers} watching and {jumpers} jumping, book it for {jumpDate}", "reserve a skydive {jumpDate} at {dropzone}"]}
- name: WellDrillers
  about: Borehole surveys for rural properties
  topic: groundwater
  slots:
    siteAddress: {about: Land to be surveyed, kind: address, say: ["the land is at {}", "drilling at {}"], noun: [site address]}
    billingAddress: {about: Where the bill goes, kind: address, say: ["bill me at {}", "invoice to {}"], noun: [billing address]}
    purpose: {about: What the water is for, choices: {Drinking: [the house], Livestock: [cattle, the animals], Geothermal: [a heat pump]}, others: [a swimming lake], say: ["it's for {}", "meant for {}"], noun: [purpose]}
    surveyRef: {about: Reference of a booked survey, kind: code, like: BH2291, say: ["reference {}", "survey {}"], noun: [reference]}
    reason: {about: Why the survey is called off, values: [we sold the land, too expensive, mains water is coming, the track is flooded, found another firm], say: ["reason: {}", "put down {} as the reason"], noun: [reason]}
  intents:
    bookSurvey: {about: Book a borehole survey, commits: true, required: [siteAddress, purpose], optional: [billingAddress], say: ["we're thinking of sinking a well", "book a borehole survey", "can someone see if there's water under my field", "survey {siteAddress} for a borehole", "invoice {billingAddress} for a well survey at {siteAddress}", "I need a borehole for {purpose}"]}
    cancelSurvey: {about: Call off a booked survey, commits: true, required: [surveyRef], optional: [reason], say: ["call off my borehole survey", "we no longer need the well people", "I have to cancel the drilling survey", "cancel survey {surveyRef}", "{surveyRef} borehole visit is off, reason: {reason}", "please withdraw well survey {surveyRef}"]}
- name: Crossword_Help
  about: Puzzle archive
  topic: puzzles
  slots:
    level: {about: How hard the puzzle is, choices: {Gentle: [easy, beginner], Moderate: [middling], Fiendish: [really hard, brutal]}, others: [impossible], say: ["something {}", "make it {}"], noun: [difficulty], ask: ["how tough is it", "what difficulty"]}
    setter: {about: Pen name of the compiler, values: [Magpie, Old Nick, Quillon, Tangent, Mrs Malaprop, Zed], say: ["set by {}", "one of those by {}"], noun: [setter], ask: ["who compiled it", "who's the setter"]}
    title: {about: Title of the puzzle, values: [Crossed Wires, All at Sea, Double Dutch, Hidden Depths, Odd One Out], noun: [title], ask: ["what's it called", "does it have a title"]}
    clues: {about: Number of clues, kind: number, range: [20, 60], noun: [clue count], ask: ["how many clues", "is it a big one"]}
  intents:
    BrowsePuzzles: {about: Browse crosswords, optional: [level, setter], results: [title, level, setter, clues], say: ["got a crossword for me", "I fancy a word puzzle", "browse crosswords", "a {level} crossword please", "crosswords by {setter}", "has {setter} set any {level} puzzles"]}
- name: ham_radio
  about: Amateur radio licence register
  topic: radio
  slots:
    callsign: {about: Current call sign, kind: code, like: KD4RTW, say: ["I'm currently {}", "call sign {}"], noun: [current call sign]}
    wanted: {about: Requested new call sign, kind: code, like: W7ZQ, say: ["changing to {}", "I'd like to become {}"], noun: [new call sign]}
    holder: {about: Licensee, kind: person, noun: [holder], ask: ["whose is it", "who's the licensee"]}
    grade: {about: Licence class, choices: {Technician: [], General: [], Extra: []}, others: [Novice], noun: [class], ask: ["what class is it", "what level are they"]}
    notify: {about: Address for the decision, kind: email, say: ["let me know at {}", "reply to {}"], noun: [email]}
  intents:
    lookup_callsign: {about: Look up a call sign, required: [callsign], results: [callsign, holder, grade], say: ["look up a call sign", "who did I just hear on the air", "search the ham register", "who is {callsign} on the radio", "licence details {callsign}", "is {callsign} a licensed ham"]}
    change_callsign: {about: Apply for a different call sign, commits: true, required: [callsign, wanted], optional: [notify], say: ["I want a vanity call sign", "change my call sign", "how about giving me a shorter call", "change my call from {callsign} to {wanted}", "I'd like {wanted} in place of {callsign}", "apply for call sign {wanted} and tell {notify}"]}
- name: IceSculpt
  about: Carved ice for occasions
  topic: novelty
  slots:
    design: {about: What is carved, values: [swan, leaping dolphin, company logo, pair of doves, fairytale castle, dragon], say: ["shaped like a {}", "the design is a {}"], noun: [design, shape]}
    minBudget: {about: Least the customer will spend, kind: amount, range: [100, 400], say: ["from {}", "at least {}"], noun: [minimum]}
    maxBudget: {about: Most the customer will spend, kind: amount, range: [450, 3000], say: ["up to {}", "no more than {}"], noun: [maximum, budget]}
    eventDay: {about: Day it is needed, kind: date, say: ["needed {}", "the do is {}"], noun: [date]}
    lit: {about: Whether the stand is lit, kind: bool, "yes": ["on a lit stand", "with lighting"], "no": ["unlit", "no lighting"], noun: [lighting]}
  intents:
    Commission: {about: Commission an ice sculpture, commits: true, required: [design, eventDay, maxBudget], optional: [minBudget, lit], say: ["I'd love an ice sculpture", "can you carve something in ice", "ice centrepiece order", "a {design} in ice for {eventDay}", "ice carving between {minBudget} and {maxBudget}", "with {maxBudget} tops, commission an ice {design}"]}
- name: JuryService
  about: Enquiries from people summoned as jurors
  topic: courts
  slots:
    juror_no: {about: The nine-digit number at the top of the summons letter, kind: code, like: "604118327", say: ["juror number {}", "my summons is {}"], noun: [juror number]}
    courthouse: {about: The court that the juror must attend, values: [Castle Street Crown Court, Northern District Annex, Guildhall, Riverside Justice Centre, County Hall], noun: [court], ask: ["where do I have to go", "which court"]}
    report_at: {about: The time at which the juror must arrive, kind: time, noun: [arrival time], ask: ["how early must I be there", "what time do I report"]}
    summoned_for: {about: The date on the original summons, kind: date, say: ["I'm down for {}", "moving it from {}"], noun: [original date]}
    deferred_to: {about: The date from which the juror can serve instead, kind: date, say: ["to {}", "I could do {} instead"], noun: [new date]}
    grounds: {about: Why the juror cannot attend, values: [university exams, a booked holiday, knee surgery, caring for my father, lambing season], say: ["because of {}", "on account of {}"], noun: [reason]}
  intents:
    GetSummons: {about: Show the details of a jury summons, required: [juror_no], results: [juror_no, courthouse, report_at], say: ["I've been called for jury duty, what are the details", "check my summons", "jury duty info", "summons details for {juror_no}", "I'm juror {juror_no}, what do I need to know", "{juror_no} jury lookup"]}
    Defer: {about: Move jury service to a later date, commits: true, required: [juror_no, deferred_to, grounds], optional: [summoned_for], say: ["I can't make my jury duty", "defer my jury service", "is it possible to serve on a jury another time", "move my jury duty from {summoned_for} to {deferred_to}", "because of {grounds} juror {juror_no} needs a deferral", "I could serve {deferred_to} rather than {summoned_for}"]}
