# Model-written training services.
- name: PianoMovers
  about: Moving pianos
  topic: moving
  slots:
    now_at: {about: Where it is, kind: address, say: ["from {}", "it's at {}"], noun: [collection address]}
    goes_to: {about: Where it goes, kind: address, say: ["to {}", "its new home is {}"], noun: [destination]}
    worth: {about: Insured value, kind: amount, range: [300, 9000], say: ["worth {}", "insure it for {}"], noun: [value]}
    day: {about: Day, kind: date, say: ["for {}", "moving {}"], noun: [day]}
    stairs: {about: Stairs involved, kind: bool, "yes": ["there are stairs", "it's going up to the attic", "we haven't got a lift and it's upstairs", "it isn't on the ground floor"], "no": ["no stairs", "both are bungalows", "there aren't any steps", "level all the way"], noun: [stairs]}
  intents:
    MovePiano: {about: Book a piano move, commits: true, required: [now_at, goes_to, day], optional: [worth, stairs], say: ["I need a piano shifted", "piano removal", "I've bought a piano that's sitting at {now_at} and I live at {goes_to}", "piano {now_at} {goes_to} {day}", "{goes_to} should receive it {day}; the seller is at {now_at}", "It was Aunt Vi's, built 1911, valued at {worth}, and must leave {now_at}", "Can a {worth} upright get to {goes_to} by {day}?", "Please convey my piano to {goes_to} from {now_at}.", "{day} we hand back the keys to {now_at}, so the piano has to go", "out of {now_at}, into {goes_to}, cover {worth}"]}
- name: overtime_log
  about: Overtime claims
  topic: payroll
  slots:
    day: {about: Day worked, kind: date, say: ["for {}", "dated {}"], noun: [day]}
    began: {about: Overtime start, kind: time, say: ["from {}", "starting {}"], noun: [start]}
    ended: {about: Overtime end, kind: time, say: ["until {}", "finishing {}"], noun: [finish]}
    why: {about: Reason, values: [stocktake, covering for a sick colleague, the server migration overran, month end close, waiting for the alarm engineer], say: ["reason: {}", "put it down to {}"], noun: [reason]}
    lieu: {about: Time off instead of pay, kind: bool, "yes": ["as time in lieu", "I'd rather have the hours back", "don't pay me, give me leave", "bank it as time off"], "no": ["paid please", "I don't want lieu time", "I need the cash", "put it in my wages"], noun: [time in lieu]}
  intents:
    claim_ot: {about: Claim overtime, commits: true, required: [day, began, ended], optional: [why, lieu], say: ["log my overtime", "I did extra hours", "OT {day} {began} {ended} {why}", "I should've gone home at {began} and didn't get out until {ended}", "{ended} finish {day}, overtime began {began}", "Third time this month, and Phil knows it. {day} till {ended}, reason {why}", "Can I claim {began} to {ended} under {why}?", "{why}, hence overtime {day}", "Please credit the hours after {began} {day}.", "still at my desk at {ended} {day}: {why}"]}
- name: BulbCatalogue
  about: Plants by the pot
  topic: gardening
  slots:
    n: {about: Plants, kind: number, range: [2, 40], say: ["{} plants", "{} pots"], noun: [quantity]}
    plant: {about: Plant, values: [lavender, climbing rose, foxglove, Japanese anemone, sweet pea], say: ["of {}", "I want {}"], noun: [plant]}
    hue: {about: Flower colour, choices: {Purple: [violet, mauve], Pink: [pinkish, blush], White: [ivory, snowy]}, others: [black], say: ["in {}", "{} ones"], noun: [colour]}
    day: {about: Collection day, kind: date, say: ["for {}", "fetching them {}"], noun: [day]}
    height: {about: Grown height in cm, kind: number, range: [20, 200], noun: [height], ask: ["how tall does it get", "will it block the window", "does it grow big", "how high will it reach"]}
  intents:
    ReservePlants: {about: Reserve plants, commits: true, required: [n, plant], optional: [hue, day], results: [height], say: ["I want some plants", "reserve from the nursery", "{n} {hue} {plant} plants for {day}", "{plant} {hue} {n}", "The border's 9 metres long so I reckon {n} {plant}", "Have you {n} of the {hue} {plant} you could hold?", "slugs ate every {plant} I had, need {n} more by {day}", "{hue} is the scheme, {plant} is the plant", "Please put aside {n} pots of {plant} for {day}.", "I'm digging {day} and have {n} holes to fill"]}
- name: PolicyDrivers
  about: Temporary drivers on a car policy
  topic: insurance
  slots:
    holder: {about: Policyholder, kind: person, say: ["on {}'s policy", "the owner is {}"], noun: [policyholder]}
    extra: {about: Driver to add, kind: person, say: ["adding {}", "{} will be driving"], noun: [extra driver]}
    starts: {about: Cover starts, kind: date, say: ["from {}", "starting {}"], noun: [start]}
    stops: {about: Cover ends, kind: date, say: ["until {}", "ending {}"], noun: [end]}
    claims: {about: Has past claims, kind: bool, "yes": ["she has a past claim", "he pranged a van last year", "the record isn't clean", "there was one accident"], "no": ["no claims", "she's never had a bump", "hasn't claimed ever", "spotless record"], noun: [past claims]}
  intents:
    addDriver: {about: Add a temporary driver, commits: true, required: [holder, extra, starts], optional: [stops, claims], say: ["add a driver", "someone's borrowing my car", "{extra} is borrowing {holder}'s car from {starts}", "{holder} is lending the car to {extra} until {stops}", "insure {extra} {starts} {stops}", "I'm {holder}, my leg's in plaster for 6 weeks, and {extra} will do the driving", "Could cover for {extra} run through {stops}, beginning {starts}?", "Please name {extra} on the policy held by {holder}.", "{starts} to {stops} temp cover, {holder}'s policy", "{extra} gets the keys {starts} and gives them back {stops}"]}
- name: CakeToppers
  about: Iced messages on cookies
  topic: bakery
  slots:
    boxes: {about: Boxes, kind: number, range: [2, 10], say: ["{} boxes", "{} packs"], noun: [boxes]}
    per_box: {about: Cookies in each, kind: number, range: [4, 24], say: ["{} in each", "{} to a box"], noun: [box size]}
    icing: {about: Message, values: [Good luck in the new job, It's a girl, Thank you for having us, Sorry about the fence, Happy retirement you lucky thing], say: ["iced with {}", "saying {}"], noun: [message]}
    dough: {about: Cookie type, choices: {Chocolate: [choc, chocolatey], Ginger: [gingerbread], Lemon: [lemony]}, others: [matcha], say: ["{} ones", "in {}"], noun: [flavour]}
  intents:
    OrderCookies: {about: Order iced cookies, commits: true, required: [boxes, icing], optional: [per_box, dough], say: ["I'd like iced cookies", "personalised biscuits", "{boxes} boxes of {per_box} {dough} cookies saying {icing}", "{dough} {boxes} boxes {icing}", "Pipe {icing} on them, {per_box} per box", "Lena saw these on Saturday and now we need {boxes} boxes of {dough}", "Will {icing} fit on a {dough} cookie? {boxes} boxes if so", "{icing} should go on all {boxes} boxes", "Kindly pack them {per_box} apiece in {boxes} boxes.", "{dough} biscuits with the words {icing}"]}
- name: tool_library
  about: Borrow tools
  topic: machinery
  slots:
    tool: {about: Tool, values: [wallpaper steamer, hammer drill, extending ladder, tile cutter, pressure washer], say: ["the {}", "I need a {}"], noun: [tool]}
    take: {about: Loan starts, kind: date, say: ["from {}", "collecting {}"], noun: [collection day]}
    give: {about: Loan ends, kind: date, say: ["until {}", "returning {}"], noun: [return day]}
    member: {about: Borrower, kind: person, say: ["for {}", "under {}"], noun: [name]}
    bond: {about: Deposit, kind: amount, noun: [deposit], ask: ["what do I leave with you", "anything to pay upfront", "how much do you hold", "what if I break it, what do I lose"]}
  intents:
    borrow: {about: Borrow a tool, commits: true, required: [tool, take, give], optional: [member], results: [bond], say: ["can I borrow a tool", "equipment loan", "{tool} {member} {take} {give}", "You'd have the {tool} back {give} if I can get it {take}", "My neighbour Stan wants 30 for his, so I'll borrow your {tool} {take}", "Is the {tool} free from {take} through {give}?", "{member} needs a {tool} till {give}", "the job starts {take} and I haven't got a {tool}", "I would like the {tool} lent to {member}, please.", "{take} out, {give} in, {tool}"]}
- name: HouseSwap
  about: Holiday home exchanges
  topic: lodging
  slots:
    mine: {about: Where my home is, kind: city, say: ["my home's in {}", "offering {}"], noun: [home city]}
    wanted: {about: Where I want to stay, kind: city, say: ["to stay in {}", "hoping for {}"], noun: [destination]}
    weeks: {about: Weeks, kind: number, range: [2, 8], say: ["for {} weeks", "{} weeks"], noun: [length]}
    day: {about: Start, kind: date, say: ["from {}", "starting {}"], noun: [start date]}
    owner: {about: Swap partner, kind: person, noun: [owner], ask: ["who lives there", "who'd be in my house", "who are we swapping with", "whose home is it"]}
  intents:
    FindSwap: {about: Find a home exchange, required: [mine, wanted], optional: [weeks, day], results: [owner, wanted], say: ["I'd like a house swap", "home exchange search", "We've a flat in {mine} and dream of {wanted}", "swap {mine} for {wanted} {weeks} weeks", "Does anyone in {wanted} fancy {weeks} weeks in {mine}?", "Our daughter's had twins in {wanted} and we're 900 miles off in {mine}", "{wanted} wanted, {mine} offered, {day}", "{day} our {mine} house is empty for {weeks} weeks", "We should like to visit {wanted} in exchange for our {mine} cottage.", "a {weeks} week {wanted} swap from {day}"]}
- name: GrievanceBox
  about: Shop complaints
  topic: reviews
  slots:
    branch: {about: Branch town, kind: city, say: ["at the {} branch", "in {}"], noun: [branch]}
    gripe: {about: What happened, values: [I was charged twice for one loaf, nobody would open a second till, the changing rooms were filthy, the ramp was blocked by trolleys, the shelf price didn't match], say: ["the problem is {}", "because {}"], noun: [complaint]}
    redress: {about: Money sought, kind: amount, range: [5, 120], say: ["I want {} back", "seeking {}"], noun: [compensation]}
    mail: {about: Reply address, kind: email, say: ["reply to {}", "I'm at {}"], noun: [email]}
  intents:
    Complain: {about: File a complaint, commits: true, required: [branch, gripe], optional: [redress, mail], say: ["I have a complaint about a store", "bad experience at your shop", "{gripe}, and that was in {branch}", "complaint {branch} {redress} {mail}", "I've shopped in {branch} for 22 years, and last Thursday {gripe}", "I think {redress} is fair given that {gripe}", "Do you know that in {branch} {gripe}?", "Please log that {gripe} and respond to {mail}.", "your {branch} store owes me {redress}", "{mail} is where to send the apology, since {gripe}"]}
- name: ConfPasses
  about: Conference registration
  topic: festivals
  slots:
    delegate: {about: Attendee, kind: person, say: ["for {}", "{} is attending"], noun: [delegate]}
    org: {about: Employer, values: [Harbour Analytics, North Fen Council, Quill and Co, Brightside Dental, Tern], say: ["of {}", "representing {}"], noun: [company]}
    tier: {about: Pass, choices: {Standard: [regular, basic], Premium: [VIP, top-tier], Student: [undergrad]}, others: [press], say: ["a {} pass", "at the {} rate"], noun: [pass]}
    mail: {about: Email, kind: email, say: ["ticket to {}", "email {}"], noun: [email]}
    gala: {about: Attends the dinner, kind: bool, "yes": ["with the gala", "wouldn't miss the dinner", "she's packing a gown for the evening", "add the banquet"], "no": ["no gala", "can't stay for dinner", "daytime only", "he'll be gone before the banquet"], noun: [gala dinner]}
  intents:
    register_delegate: {about: Register a delegate, commits: true, required: [delegate, tier, mail], optional: [org, gala], say: ["conference registration", "I need a delegate pass", "{delegate} {org} {tier} {mail}", "{org} is sending {delegate} this year", "Marcus dropped out on Friday so {delegate} needs a {tier} pass", "Can a {tier} ticket for {delegate} go to {mail}?", "one {tier} {org} pass for {delegate}", "{mail} is the address, {delegate} is the name for the badge", "Please enrol {delegate}, of {org}.", "I'm {delegate} and I'd like to attend as {tier}"]}
- name: CurtainMaker
  about: Made-to-measure blinds
  topic: furniture
  slots:
    w_cm: {about: Width, kind: number, range: [40, 240], say: ["{} wide", "{} cm across"], noun: [width]}
    drop_cm: {about: Height, kind: number, range: [50, 260], say: ["{} long", "a drop of {}"], noun: [drop]}
    qty: {about: Blinds, kind: number, range: [2, 8], say: ["{} blinds", "for {} windows"], noun: [quantity]}
    style: {about: Type, choices: {Roller: [roll-up, rollers], Venetian: [slatted, venetians], Roman: [romans]}, others: [shutters], say: ["{} style", "the {} kind"], noun: [style]}
    lead: {about: Days to make, kind: number, range: [3, 30], noun: [lead time], ask: ["how long will they take", "is there much of a wait", "how soon could I have them", "are they quick to make"]}
  intents:
    QuoteBlinds: {about: Quote for blinds, required: [w_cm, drop_cm, style], optional: [qty], results: [style, lead], say: ["I need blinds", "quote for window blinds", "{qty} {style} blinds {w_cm} x {drop_cm}", "It's {drop_cm} top to bottom and {w_cm} side to side", "The sun wakes the baby at 5, so {qty} {style} blinds, {w_cm} wide", "What would {style} cost at {drop_cm} high by {w_cm} wide?", "{w_cm} by {drop_cm} {style}", "I've {qty} bare windows, each {w_cm} cm across", "Please price {style} blinds with a {drop_cm} cm drop.", "width {w_cm} height {drop_cm} qty {qty}"]}
- name: SchoolDinners
  about: School meal balances
  topic: school
  slots:
    child: {about: Pupil, kind: person, say: ["for {}", "on {}'s account"], noun: [child]}
    load: {about: Credit to add, kind: amount, range: [10, 100], say: ["adding {}", "top up {}"], noun: [top-up]}
    cap: {about: Daily spending limit, kind: amount, range: [2, 9], say: ["max {} a day", "capped at {} daily"], noun: [daily limit]}
    day: {about: When to apply, kind: date, say: ["for {}", "in time for {}"], noun: [date]}
  intents:
    topUpMeals: {about: Add dinner money, commits: true, required: [child, load], optional: [cap, day], say: ["add dinner money", "the canteen account is empty", "{child} {load} {day}", "{child} is down to 40p, so put {load} on", "Limit {child} to {cap} a day and add {load}", "{load} for {child}'s lunches, please", "Could {load} be on the card by {day}, with a {cap} daily ceiling?", "He bought 5 flapjacks on Monday! {cap} a day from now on, and load {load}", "Kindly credit {child}'s meal account with {load}.", "{child} can't buy lunch {day} unless I add {load}"]}
- name: DrivingLessons
  about: Driving school
  topic: classes
  slots:
    learner: {about: Learner, kind: person, say: ["for {}", "the learner is {}"], noun: [learner]}
    meet: {about: Start address, kind: address, say: ["starting at {}", "collect from {}"], noun: [pickup]}
    finish: {about: End address, kind: address, say: ["ending at {}", "drop off at {}"], noun: [drop-off]}
    at: {about: Time, kind: time, say: ["at {}", "from {}"], noun: [time]}
    focus: {about: What to practise, values: [parallel parking, big roundabouts, hill starts, driving in the dark, a full mock test], say: ["working on {}", "to practise {}"], noun: [focus]}
  intents:
    BookLesson: {about: Book a driving lesson, commits: true, required: [learner, meet, at], optional: [finish, focus], say: ["I need a driving lesson", "book my instructor", "{learner} {at} {meet} {focus}", "I'll be at {meet} and need to end up at {finish} after the lesson", "{learner} has failed 3 times on {focus}, poor thing. Lesson at {at}?", "Can the lesson finish at {finish} if it begins at {meet}?", "{focus} is what {learner} needs", "a {at} lesson on {focus} from {meet}", "Please collect {learner} from {meet} at {at} for tuition.", "{learner} leaves college at {at} and wants to drive home to {finish}"]}
- name: radio_requests
  about: Song dedications
  topic: podcasts
  slots:
    track: {about: Song, values: [Stay Until Morning, Yellow Bicycle, I Never Said Goodbye, Home, Dancing in the Car Park], say: ["play {}", "the song is {}"], noun: [song]}
    to: {about: Dedicated to, kind: person, say: ["for {}", "going out to {}"], noun: [dedicatee]}
    by: {about: Requested by, kind: person, say: ["from {}", "requested by {}"], noun: [requester]}
    shout: {about: Words to read out, values: [drive safely and see you soon, thanks for putting up with me, well done on passing at last, we miss you at the depot, put the kettle on], say: ["and say {}", "with the message {}"], noun: [message]}
    singer: {about: Artist, kind: person, noun: [artist], ask: ["who sings it", "whose version is it", "who recorded that", "who's that by"]}
  intents:
    request_song: {about: Request a song on air, commits: true, required: [track, to], optional: [by, shout], results: [singer], say: ["I have a song request", "can I get a dedication", "{track} for {to} from {by}", "{by} here, I'd love {to} to hear {track}", "{to} has been on the road since 4am, so spin {track}", "Could the DJ tell {to} {shout}?", "{shout}, that's from {by} to {to}", "request {track} {to}", "Please play {track} and announce {shout}", "{track} was our first dance, dedicate it to {to}"]}
- name: BikeBoxes
  about: Station cycle lockers
  topic: parking
  slots:
    site: {about: Locker site, values: [Market Square, Hospital North, Riverside, Castle Street, The Old Depot], say: ["at {}", "near {}"], noun: [site]}
    lock_at: {about: Time in, kind: time, say: ["from {}", "arriving {}"], noun: [arrival time]}
    free_at: {about: Time out, kind: time, say: ["until {}", "riding off at {}"], noun: [leaving time]}
    day: {about: Day, kind: date, say: ["for {}", "it's {}"], noun: [day]}
    socket: {about: Charging point, kind: bool, "yes": ["with a socket", "my battery will be flat", "it won't get home without a charge", "I need to plug in"], "no": ["no socket", "it isn't electric", "won't need power", "it's just a pushbike"], noun: [charging]}
  intents:
    HoldLocker: {about: Reserve a cycle locker, commits: true, required: [site, day, lock_at], optional: [free_at, socket], say: ["I need a bike locker", "somewhere safe for my bicycle", "{site} {day} {lock_at} {free_at}", "I roll up at {lock_at} and knock off at {free_at}, locker please", "I've had 2 bikes nicked, so a box at {site} {day}", "Is there one at {site} till {free_at}?", "a {day} {site} locker from {lock_at}", "{free_at} is when I'd collect it, having parked at {lock_at}", "Please reserve a locker at {site} for {lock_at}.", "{day} I'm cycling to {site} and need to leave it there"]}
- name: BudgetShift
  about: Move money between department budgets
  topic: procurement
  slots:
    debit: {about: Budget that gives, values: [Marketing, Travel, Staff Training, Repairs, Events], say: ["out of {}", "from {}"], noun: [source budget]}
    credit: {about: Budget that gains, values: [Software, Travel, Recruitment, Marketing, Office Supplies], say: ["into {}", "to {}"], noun: [receiving budget]}
    sum: {about: Money moved, kind: amount, range: [100, 9000], say: ["moving {}", "{} in all"], noun: [sum]}
    memo: {about: Justification, values: [licence prices went up, trade show was called off, agreed at the quarterly review, to cover agency fees, posted to the wrong line], say: ["memo: {}", "note it as {}"], noun: [memo]}
  intents:
    reallocate: {about: Reallocate budget, commits: true, required: [debit, credit, sum], optional: [memo], say: ["reallocate some budget", "move funds between cost centres", "{credit} is short and {debit} has {sum} to spare", "{sum} {debit} {credit}", "Give {credit} {sum} at the expense of {debit}", "Anita looked at Q3 and says {debit} can lose {sum}, memo {memo}", "Can {credit} borrow {sum} from {debit}?", "{debit} should fund {credit}; note: {memo}", "Please increase {credit} by {sum} and reduce {debit} accordingly.", "a {sum} {debit} to {credit} reallocation"]}
