# Model-written training services.
- name: MotorWorks
  about: Car servicing at an independent garage
  topic: garage
  slots:
    reg_no: {about: Number plate of the car, kind: code, like: "WN68PLD", say: ["the reg is {}", "number plate {}"], noun: [reg, plate]}
    fault: {about: What the driver has noticed, values: [grinding when I brake, a slipping clutch, oil on the driveway, engine light stays on, a rattle under the bonnet, no heating], say: ["the problem is {}", "tell the mechanic: {}", "symptom is {}"], noun: [problem, fault]}
    in_date: {about: Day the car comes in, kind: date, say: ["bringing it {}", "I can leave it {}"], noun: [date, day]}
    spend_cap: {about: Work above this sum needs the owner's approval, kind: amount, range: [100, 1200], say: ["ring me if it goes over {}", "spend up to {}"], noun: [spending cap, limit]}
    job_card: {about: Job card number, kind: code, like: "J-30982", say: ["job {}", "my ticket says {}"], noun: [job number]}
    ready_at: {about: When the car will be finished, kind: time, noun: [ready time], ask: ["when can I fetch it", "what time will it be done"]}
    bill: {about: Total so far, kind: amount, range: [60, 1500], noun: [bill], ask: ["what's the damage", "how much do I owe"]}
  intents:
    BookIn: {about: Book a car into the workshop, commits: true, required: [reg_no, fault, in_date], optional: [spend_cap], say: ["something's wrong with my car", "I need a mechanic to look at it", "book the car in please", "can you see {reg_no} {in_date}", "I've got {fault}, could you take it {in_date}", "repair {reg_no}, {spend_cap} at most"]}
    JobProgress: {about: See how a repair is going, required: [job_card], results: [ready_at, bill], say: ["is my car ready", "how's the repair coming along", "update on my vehicle please", "progress on {job_card}", "have you finished job {job_card}", "I'm chasing {job_card}"]}
- name: van_go
  about: Self-drive van hire, one way or return
  topic: vanhire
  slots:
    pu_loc: {about: pickup depot town, kind: city, say: ["collecting in {}", "from {}"], noun: [pickup town, collection depot]}
    ret_loc: {about: return depot town, kind: city, say: ["returning it in {}", "leaving it in {}", "one way to {}"], noun: [return town, return depot]}
    pu_dt: {about: pickup date, kind: date, say: ["starting {}", "I'll fetch it {}"], noun: [pickup date]}
    ret_dt: {about: return date, kind: date, say: ["until {}", "handing it back {}"], noun: [return date]}
    van_sz: {about: size, choices: {Small: [compact, little], Long wheelbase: [LWB, extra long], Luton: [box body]}, others: [tipper, refrigerated], say: ["a {} van", "make it a {} one"], noun: [van size, size]}
    drv_name: {about: main driver, kind: person, say: ["{} is driving", "the driver is {}"], noun: [driver]}
    day_rate: {about: daily price, kind: amount, range: [35, 160], noun: [day rate], ask: ["what's that per day", "how much would it be"]}
    dep: {about: security deposit, kind: amount, range: [100, 600], noun: [deposit], ask: ["how much do you hold on my card", "what's the deposit"]}
  intents:
    check_vans: {about: availability and price, required: [pu_loc, pu_dt], optional: [van_sz], results: [van_sz, day_rate, dep], say: ["have you got any vans", "I've got a sofa to shift and need wheels", "van hire prices", "vans in {pu_loc} {pu_dt}", "is a {van_sz} van free {pu_dt}", "what can I rent out of {pu_loc}"]}
    hire_van: {about: make the booking, commits: true, required: [pu_loc, pu_dt, ret_dt, van_sz, drv_name], optional: [ret_loc], say: ["book the van", "I want to hire one", "go ahead and reserve a van", "hire a van from {pu_loc} to {ret_loc}, {pu_dt} to {ret_dt}", "{van_sz} van for {drv_name} until {ret_dt}", "reserve one I can drop in {ret_loc} after picking up in {pu_loc}"]}
- name: LakeBoats
  about: Small boats by the hour
  topic: boating
  slots:
    craft: {about: Kind of boat, choices: {Rowing boat: [rowboat, skiff], Pedalo: [pedal boat], Motor launch: [motorboat], Canoe: []}, others: [jet ski, yacht], say: ["a {}", "we'd like a {}"], noun: [boat, type of boat]}
    jetty: {about: Where you cast off, values: [Boathouse Steps, North Jetty, Swan Landing, Willow Point, The Old Pier], say: ["from {}", "setting off at {}"], noun: [jetty, landing]}
    castOff: {about: Start time, kind: time, say: ["at {}", "going out at {}"], noun: [start time]}
    hours: {about: Hours on the water, kind: number, range: [1, 6], say: ["for {} hours", "a {} hour hire"], noun: [duration, hours]}
    crew: {about: People aboard, kind: number, range: [1, 6], say: ["{} of us", "with {} aboard"], noun: [number of people, crew size]}
    dogAboard: {about: A dog is coming, kind: bool, "yes": ["the dog's coming too", "with our spaniel"], "no": ["no dogs", "we're leaving the dog at home"], noun: [dog option]}
  intents:
    rentBoat: {about: Hire a boat today, commits: true, required: [craft, castOff, hours], optional: [jetty, crew, dogAboard], say: ["we'd love to get out on the lake", "boat hire please", "can I rent a boat", "a {craft} for {hours} hours at {castOff}", "{crew} people, {hours} hours, from {jetty}", "have a {craft} waiting at {jetty}"]}
- name: CityWalks
  about: Guided walking tours
  topic: tours
  slots:
    city: {about: City of the tour, kind: city, say: ["in {}", "around {}"], noun: [city]}
    tour: {about: Tour title, values: [Ghosts and Gallows, Street Art Safari, Hidden Courtyards, The Walls at Sunset, Spies of the Old Quarter, Market Mornings], say: ["on {}", "the {} tour"], noun: [tour, walk]}
    lang: {about: Language the guide speaks, choices: {English: [], Spanish: [Castilian], German: [Deutsch], French: []}, others: [Korean, Dutch], say: ["in {}", "with a guide who speaks {}"], noun: [language], ask: ["what does the guide speak"]}
    date: {about: Tour date, kind: date, say: ["for {}", "we're there {}"], noun: [date]}
    walkers: {about: Group size, kind: number, range: [1, 12], say: ["{} people", "a group of {}"], noun: [group size]}
    guide: {about: Guide's name, kind: person, noun: [guide], ask: ["who leads it", "who will show us round"]}
    start_point: {about: Address where the walk begins, kind: address, noun: [starting point], ask: ["where do we meet", "where does it set off from"]}
  intents:
    FindWalks: {about: Browse tours, required: [city], optional: [lang, date], results: [tour, guide, start_point, lang], say: ["I'd like to see the sights on foot", "are there guided walks", "show me tours", "walking tours of {city}", "{lang} tours in {city} {date}", "can anyone show us round in {lang}"]}
    JoinWalk: {about: Reserve places, commits: true, required: [tour, date, walkers], optional: [lang], say: ["book us on the tour", "we'll join that walk", "reserve places please", "{walkers} for {tour} {date}", "add us to {tour} in {lang}", "{date} works, save {walkers} spots on the walk"]}
- name: YogaLoft
  about: Class bookings at a yoga studio
  topic: fitness
  slots:
    style: {about: Style of class, choices: {Vinyasa: [flow], Yin: [slow stretch], Hot: [heated, Bikram], Prenatal: [pregnancy]}, others: [aerial, goat], say: ["a {} class", "I prefer {}"], noun: [style, class]}
    teacher: {about: Instructor, kind: person, say: ["with {}", "taught by {}"], noun: [teacher, instructor], ask: ["who's taking it"]}
    class_day: {about: Day of the class, kind: date, say: ["for {}", "I can come {}"], noun: [day]}
    class_time: {about: Time of the class you are in or want to be in, kind: time, say: ["the {} class", "I'm down for {}"], noun: [class time], ask: ["when does it begin"]}
    swap_to: {about: Time of the class to move into, kind: time, say: ["move me to {}", "I'd rather come at {}"], noun: [new time]}
    mat: {about: Borrow a mat, kind: bool, "yes": ["I need to borrow a mat", "with mat hire"], "no": ["I'll bring my own mat", "no mat needed"], noun: [mat hire]}
  intents:
    view_timetable: {about: List classes, required: [class_day], optional: [style, teacher], results: [class_time, style, teacher], say: ["what's on the timetable", "I could do with a stretch", "list the yoga classes", "any {style} {class_day}", "when is {teacher} teaching", "{class_day} schedule for {teacher}"]}
    book_class: {about: Take a place in a class, commits: true, required: [class_day, class_time], optional: [mat], say: ["save me a place", "book me into yoga", "I'd like to attend", "book the {class_time} {class_day}", "put me in at {class_time}", "one spot {class_day} please"]}
    swap_class: {about: Move to another class on the same day, commits: true, required: [class_day, class_time, swap_to], say: ["I can't make the class I booked, can I switch", "swap my session", "could I move to a different class", "move me from the {class_time} to the {swap_to}", "I want {swap_to} in place of my {class_time} booking {class_day}", "shift my booked class to {swap_to}"]}
- name: FieldFest
  about: Festival wristbands
  topic: festivals
  slots:
    festival: {about: Name of the festival, values: [Green Valley, Fire and Fiddle, Northern Noise, Seven Stones Weekender, Lantern Days, Bass on the Beach], say: ["for {}", "we're going to {}"], noun: [festival]}
    pass_type: {about: Wristband level, choices: {Day: [one-day, single day], Weekend: [full festival], VIP: [premium]}, others: [press, crew], say: ["the {} pass", "{} wristbands"], noun: [pass type, wristband]}
    qty: {about: How many, kind: number, range: [1, 6], say: ["{} of them", "{} tickets"], noun: [quantity]}
    holder_email: {about: Email of the person who holds the ticket, kind: email, say: ["my email is {}", "I'm registered as {}"], noun: [account email, own email]}
    new_holder_email: {about: Email of the person taking the ticket over, kind: email, say: ["pass it to {}", "my friend's email is {}", "it should go to {}"], noun: [recipient email, friend's email]}
    order_no: {about: Order number, kind: code, like: "FF9930417", say: ["order {}", "it's on order number {}"], noun: [order number]}
  intents:
    BuyWristbands: {about: Purchase passes, commits: true, required: [festival, pass_type, qty, holder_email], say: ["I want festival tickets", "buy wristbands", "get me in before it sells out", "{qty} {pass_type} passes for {festival}", "{festival} tickets, confirmation to {holder_email}", "could I buy {qty} for {festival}"]}
    ReassignTicket: {about: Hand a pass to somebody else, commits: true, required: [order_no, holder_email, new_holder_email], say: ["I can't go, can a friend have my ticket", "change the ticket holder", "reassign my wristband", "move {order_no} from {holder_email} to {new_holder_email}", "give my pass to {new_holder_email}", "{new_holder_email} is taking over the ticket held by {holder_email}"]}
- name: MeepleLibrary
  about: Borrow board games
  topic: games
  slots:
    game: {about: Game title, values: [Harbour Masters, Dice and Dragons, Quilt, The Last Lighthouse, Sheep Thieves, Empire of Tea], say: ["the game is {}", "I'm after {}"], noun: [game]}
    players: {about: Number of players, kind: number, range: [2, 8], say: ["for {} players", "there'll be {} playing"], noun: [player count]}
    youngest: {about: Age of the youngest player, kind: number, range: [4, 16], say: ["the youngest is {}", "suitable for a {} year old"], noun: [youngest age, age]}
    weight: {about: Complexity, choices: {Light: [easy, simple], Medium: [middling], Heavy: [complex, brain-burning]}, others: [tournament level], say: ["something {}", "we like {} games"], noun: [complexity], ask: ["is it hard to learn"]}
    play_mins: {about: Typical length in minutes, kind: number, range: [15, 180], noun: [playing time], ask: ["how long does a round take", "will it take all night"]}
    due_back: {about: Day you will return it, kind: date, say: ["until {}", "I'll return it {}"], noun: [return date]}
    borrower: {about: Borrower, kind: person, say: ["under {}", "my name's {}"], noun: [name]}
  intents:
    suggestGame: {about: Recommend a game for a group, required: [players], optional: [youngest, weight], results: [game, play_mins, weight], say: ["what should we play", "recommend a board game", "games night needs ideas", "a {weight} game for {players}", "{players} players, youngest aged {youngest}, any ideas", "what could a {youngest} year old join in with"]}
    borrowGame: {about: Take a game home, commits: true, required: [game, due_back, borrower], say: ["can I borrow it", "I'd like to take a game home", "check a game out", "lend me {game} until {due_back}", "{borrower} here, I'd like {game} on loan", "sign {game} out to {borrower}"]}
- name: HallsForHire
  about: Party and wedding venues
  topic: venues
  slots:
    venue: {about: Venue name, values: [The Tithe Barn, Assembly Rooms, Glasshouse on the Green, Pier Ballroom, Warehouse 9, Rosewood Manor], say: ["at {}", "we've chosen {}"], noun: [venue]}
    town: {about: Town, kind: city, say: ["in {}", "within reach of {}"], noun: [town]}
    occasion: {about: What is being celebrated, values: [silver wedding, retirement do, fortieth birthday, engagement party, bar mitzvah, school reunion], say: ["for a {}", "it's our {}"], noun: [occasion]}
    guests: {about: Expected attendance, kind: number, range: [20, 300], say: ["{} guests", "about {} coming"], noun: [guest count, numbers]}
    event_date: {about: Day of the event itself, kind: date, say: ["the party is {}", "the big day is {}"], noun: [event date]}
    viewing_date: {about: Day to look round beforehand, kind: date, say: ["we could look round {}", "viewing {}"], noun: [viewing date]}
    hire_fee: {about: Fee for the evening, kind: amount, range: [200, 4000], noun: [hire fee], ask: ["what do they want for the night", "how pricey is it"]}
    licensed: {about: Has a bar, kind: bool, "yes": ["with a bar", "it must be licensed"], "no": ["with no bar", "alcohol-free"], noun: [bar], ask: ["can they serve drinks"]}
  intents:
    SearchVenues: {about: Find a venue of the right size, required: [town, guests], optional: [occasion, licensed], results: [venue, hire_fee, licensed], say: ["we need somewhere for a party", "find me a function hall", "what venues are out there", "a hall for {guests} in {town}", "where could we hold a {occasion}", "{occasion}, {town}, {guests} guests"]}
    ArrangeViewing: {about: Arrange a visit and pencil in the event, commits: true, required: [venue, viewing_date, event_date], say: ["can we come and see it", "arrange a viewing", "I'd like a look round first", "view {venue} {viewing_date} for a party {event_date}", "our do is {event_date}, can we visit {viewing_date}", "set up a show-round at {venue}"]}
- name: PenaltyCharge
  about: Deal with a parking ticket
  topic: parking
  slots:
    pcn: {about: Penalty notice number, kind: code, like: "BX55019283", say: ["notice {}", "the ticket number is {}"], noun: [notice number, PCN]}
    owed: {about: Sum outstanding, kind: amount, range: [25, 160], noun: [balance], ask: ["how much is the fine", "what do I owe"]}
    deadline: {about: Last day at the reduced rate, kind: date, noun: [deadline], ask: ["when do I have to pay by", "how long have I got"]}
    street: {about: Where the ticket was issued, kind: address, noun: [location], ask: ["where was I parked", "where did they catch me"]}
    grounds: {about: The driver's case in a few words, values: [the sign was hidden by a tree, I had a valid permit, the machine was out of order, my car had broken down, I was unloading, wrong vehicle], say: ["because {}", "my grounds are: {}"], noun: [grounds, reason]}
    reply_to: {about: Email for the decision, kind: email, say: ["reply to {}", "write to me at {}"], noun: [email]}
  intents:
    view_notice: {about: Look up a penalty, required: [pcn], results: [owed, deadline, street], say: ["I found a ticket on my windscreen", "look up my parking fine", "what's this penalty about", "details for {pcn}", "pull up notice {pcn}", "I got ticket {pcn}, tell me about it"]}
    challenge_notice: {about: Appeal against a penalty, commits: true, required: [pcn, grounds, reply_to], say: ["I want to appeal", "this fine is unfair", "contest my parking ticket", "appeal {pcn} since {grounds}", "{grounds}, so I'm disputing it", "challenge {pcn} and send the outcome to {reply_to}"]}
- name: SwimSchool
  about: Children's swimming lessons
  topic: swimming
  slots:
    childName: {about: The pupil, kind: person, say: ["for my child {}", "the swimmer is {}"], noun: [child's name, pupil]}
    parentName: {about: Parent or guardian, kind: person, say: ["I'm the parent, {}", "the guardian is {}"], noun: [parent's name, guardian]}
    age: {about: Age in years, kind: number, range: [3, 14], say: ["aged {}", "she's {}", "he has just turned {}"], noun: [age]}
    stage: {about: Ability group, choices: {Beginner: [non-swimmer, novice], Improver: [intermediate], Squad: [advanced, competitive]}, others: [lifeguard, diving], say: ["at {} level", "in the {} group"], noun: [level, group]}
    firstLesson: {about: Date of the first lesson, kind: date, say: ["starting {}", "first lesson {}"], noun: [start date]}
    contactTel: {about: Telephone, kind: phone, say: ["call me on {}", "phone {}"], noun: [phone number]}
  intents:
    EnrolChild: {about: Enrol a child for a term, commits: true, required: [childName, age, stage, parentName], optional: [firstLesson, contactTel], say: ["I'd like swimming lessons for my daughter", "enrol my son", "can my kid join your swim classes", "enrol {childName}, age {age}", "this is {parentName}, I want lessons for {childName}", "put {childName} in {stage} from {firstLesson}, parent {parentName}"]}
- name: TeeSheet
  about: Golf tee times
  topic: golf
  slots:
    course: {about: Golf course, values: [Heather Downs, Royal Sandwick, Pine Lakes, The Links at Carrow, Foxhills Municipal], say: ["at {}", "playing {}"], noun: [course]}
    day: {about: Day, kind: date, say: ["for {}", "we're out {}"], noun: [day]}
    tee_time: {about: Time on the first tee, kind: time, say: ["teeing off at {}", "around {}"], noun: [tee time], ask: ["when could we go off"]}
    golfers: {about: Players in the group, kind: number, range: [1, 4], say: ["{} golfers", "a {} ball"], noun: [number of players]}
    holes: {about: Length of round, choices: {Nine holes: [half round, front nine], Eighteen holes: [full round]}, others: [pitch and putt], say: ["for {}", "make it {}"], noun: [round length]}
    buggy: {about: Ride-on cart, kind: bool, "yes": ["with a buggy", "we want a cart"], "no": ["we'll walk", "no cart"], noun: [buggy]}
    green_fee: {about: Price a head, kind: amount, range: [18, 180], noun: [green fee], ask: ["how much each", "what's a round cost"]}
  intents:
    OpenTimes: {about: See open tee times, required: [course, day], results: [tee_time, green_fee], say: ["any tee times going", "I fancy a game of golf", "is the course busy", "what's free at {course} {day}", "golf {day}", "check the tee sheet at {course}"]}
    BookRound: {about: Book a round, commits: true, required: [course, day, tee_time, golfers], optional: [holes, buggy], say: ["book a round", "lock in our tee time", "please put us on the sheet", "{golfers} players off at {tee_time} {day}", "book {holes} at {course}", "{course}, {tee_time}, {golfers} of us"]}
- name: RoadRescue
  about: Breakdown call-outs
  topic: garage
  slots:
    stuck_at: {about: Where the vehicle is now, kind: address, say: ["I'm stuck at {}", "the car's outside {}", "from {}"], noun: [current location, breakdown spot]}
    tow_to: {about: Where it should be taken if it cannot be fixed, kind: address, say: ["tow it to {}", "take it to {}"], noun: [tow destination, drop-off]}
    trouble: {about: Nature of the breakdown, choices: {Flat battery: [dead battery], Puncture: [blowout, flat tire], Lockout: [keys locked inside], Overheating: [steam from the engine]}, others: [cracked windscreen], say: ["it's a case of {}", "the trouble is {}"], noun: [trouble, problem]}
    callback: {about: Phone, kind: phone, say: ["ring {}", "I'm on {}"], noun: [callback number]}
    policy: {about: Cover number, kind: code, like: "RR-4471-09", say: ["policy {}", "my cover number is {}"], noun: [policy number]}
    eta_min: {about: Minutes until the patrol arrives, kind: number, range: [5, 90], noun: [wait], ask: ["how many minutes away are they", "will they be long"]}
  intents:
    send_patrol: {about: Request roadside help, commits: true, required: [stuck_at, trouble, callback], optional: [tow_to, policy], say: ["I've broken down", "send a recovery truck", "my car's going nowhere, help", "{trouble} at {stuck_at}", "need a tow from {stuck_at} to {tow_to}", "get me to {tow_to}, I'm stranded at {stuck_at}, phone {callback}"]}
    patrol_eta: {about: Check on a patrol already sent, required: [policy], results: [eta_min], say: ["where's the patrol", "I'm still waiting for the truck", "is help on its way", "ETA for the call-out on {policy}", "policy {policy}, has anyone set off", "chase the patrol for {policy}"]}
- name: TrailFinder
  about: Hiking routes
  topic: hiking
  slots:
    base: {about: Town you are starting near, kind: city, say: ["near {}", "out of {}"], noun: [starting town, area]}
    min_km: {about: Shortest acceptable distance, kind: number, range: [2, 10], say: ["at least {} km", "no shorter than {} kilometres"], noun: [minimum distance]}
    max_km: {about: Longest acceptable distance, kind: number, range: [11, 35], say: ["at most {} km", "under {} kilometres"], noun: [maximum distance]}
    grade: {about: Difficulty, choices: {Easy: [gentle, flat], Moderate: [medium], Strenuous: [tough, hard]}, others: [technical climb], say: ["something {}", "graded {}"], noun: [difficulty, grade], ask: ["how tough is it"]}
    loop: {about: Ends where it starts, kind: bool, "yes": ["a circular route", "it should be a loop"], "no": ["point to point", "not a loop"], noun: [loop option], ask: ["does it come back to the start"]}
    trail: {about: Route name, values: [Raven Crag Circuit, Miller's Way, Five Tarns, The Drovers' Road, Bluebell Gorge], noun: [trail], ask: ["what's the route called", "which one is it"]}
    ascent_m: {about: Climb in metres, kind: number, range: [40, 1400], noun: [ascent], ask: ["how much uphill is there", "what's the elevation gain"]}
  intents:
    FindTrail: {about: Suggest a hike, required: [base], optional: [min_km, max_km, grade, loop], results: [trail, ascent_m, grade, loop], say: ["I want to go hiking", "suggest a good trail", "my boots need an outing", "hikes near {base} between {min_km} and {max_km} km", "{grade} trails around {base}", "nothing over {max_km} km but more than {min_km}, what routes are there"]}
- name: FilmLab
  about: Develops and scans photographic film
  topic: photography
  slots:
    process: {about: Film type, choices: {Colour: [C-41, color negative], Black and white: [mono, B&W], Slide: [E-6, transparency]}, others: [cine, instant], say: ["it's {} film", "they're {}"], noun: [film type, process]}
    rolls: {about: Rolls, kind: number, range: [1, 12], say: ["{} rolls", "I've shot {} films"], noun: [number of rolls]}
    print_sets: {about: Sets of prints from each roll, kind: number, range: [1, 4], say: ["{} sets of prints", "print {} copies of each"], noun: [print sets]}
    scans_to: {about: Email for the scans, kind: email, say: ["scans to {}", "email them to {}"], noun: [email]}
    lab_note: {about: Instructions for the technician, values: [push one stop, do not cut the negatives, expired stock, leave the colours uncorrected, half-frame camera], say: ["note for the lab: {}", "write {} on the envelope"], noun: [note, instructions]}
    docket: {about: Docket number, kind: code, like: "48-2291", say: ["docket {}", "my slip says {}"], noun: [docket number]}
    ready_on: {about: Day the order is ready, kind: date, noun: [ready date], ask: ["when can I get them", "which day will they be done"]}
  intents:
    develop_film: {about: Order developing, commits: true, required: [process, rolls, scans_to], optional: [print_sets, lab_note], say: ["I have film to develop", "can you process my negatives", "new developing order", "develop {rolls} rolls of {process}", "{print_sets} sets of prints off {rolls} rolls, scans to {scans_to}", "process my {process} film, note: {lab_note}"]}
    order_status: {about: Check an order, required: [docket], results: [ready_on], say: ["are my photos back", "check on my film", "I'm wondering about the rolls I left", "is {docket} done", "look up docket {docket}", "any progress with {docket}"]}
- name: EscapeHour
  about: Escape room games
  topic: games
  slots:
    room: {about: Which game, values: [The Alchemist's Cellar, Vault 13, Submarine Down, Murder at the Manor, Pharaoh's Curse], say: ["for {}", "we want to try {}"], noun: [room, game]}
    team_size: {about: Players, kind: number, range: [2, 8], say: ["a team of {}", "{} players"], noun: [team size]}
    team_name: {about: Name on the leaderboard, values: [Sherlock Homies, The Lock Pickers, No Clue, Accounts Department, Keyed Up], say: ["we're called {}", "team name {}"], noun: [team name]}
    game_date: {about: Date, kind: date, say: ["for {}", "coming {}"], noun: [date]}
    game_time: {about: Start, kind: time, say: ["at {}", "the {} game"], noun: [time]}
    voucher: {about: Gift voucher code, kind: code, like: "GIFT7Q42", say: ["using voucher {}", "I have the code {}"], noun: [voucher code]}
    record_mins: {about: Fastest escape in minutes, kind: number, range: [22, 58], noun: [record], ask: ["how quickly did they get out", "what's the time to beat"]}
  intents:
    BookGame: {about: Book an escape game, commits: true, required: [room, team_size, game_date, game_time], optional: [team_name, voucher], say: ["book an escape room", "we want to be locked in", "could I reserve a game", "{room} for {team_size} {game_date} at {game_time}", "book {team_name} into {room}", "redeem {voucher} for a game {game_date}"]}
    Leaderboard: {about: Best time for a room, required: [room], results: [team_name, record_mins], say: ["show the leaderboard", "who holds the record", "which team was fastest", "best time on {room}", "who's top for {room}", "{room} rankings"]}
