# Model-written training services.
- name: IntercityCoach
  about: Coach tickets
  topic: shuttle
  slots:
    origin: {about: Boarding town, kind: city, say: ["from {}", "leaving {}"], noun: [starting point]}
    dest: {about: Where the journey ends, kind: city, say: ["to {}", "bound for {}"], noun: [destination]}
    out: {about: Outward day, kind: date, say: ["going {}", "setting off {}"], noun: [outward day]}
    back: {about: Return day, kind: date, say: ["home again {}", "returning {}"], noun: [return day]}
    duration: {about: Hours on the road, kind: number, range: [1, 12], noun: [journey time], ask: ["how long will it take", "is it a long ride", "how many hours am I sat there", "is it quick"]}
  intents:
    FindCoach: {about: Search coaches, required: [origin, dest, out], optional: [back], results: [origin, dest, out, duration], say: ["I need a coach", "what buses run long distance", "I live in {origin} and have to be in {dest} by {out}", "{origin} {dest} {out} {back}", "My aunt Rosa is turning 80 in {dest}, so I need a coach {out}. I'm in {origin}", "{dest} is where I'm headed, {origin} is where I get on", "Is there a bus into {dest} out of {origin}?", "Back {back}, out {out}, coach to {dest}", "Could you please find a coach that leaves {origin} {out} and brings me home from {dest} {back}?", "stuck in {origin}, car died Monday, got to reach {dest}"]}
- name: guesthouse_rooms
  about: Guesthouse stays
  topic: lodging
  slots:
    arrive: {about: First night, kind: date, say: ["arriving {}", "from {}"], noun: [arrival]}
    nights: {about: Length of stay, kind: number, range: [1, 14], say: ["for {} nights", "{} nights"], noun: [number of nights]}
    rooms: {about: Rooms needed, kind: number, range: [1, 5], say: ["{} rooms", "in {} bedrooms"], noun: [number of rooms]}
    guests: {about: People staying, kind: number, range: [1, 9], say: ["{} of us", "for {} guests"], noun: [party size]}
    breakfast: {about: Breakfast included, kind: bool, "yes": ["with breakfast", "we'll want feeding in the morning", "can't start without a fry-up", "B&B rate"], "no": ["room only", "we don't eat breakfast", "we'll be gone before the kitchen opens", "won't need the morning meal"], noun: [breakfast]}
  intents:
    reserve_stay: {about: Reserve rooms, commits: true, required: [arrive, nights, rooms], optional: [guests, breakfast], say: ["I'd like to stay at the guesthouse", "book us somewhere to sleep", "Reserve a stay from {arrive} for {nights} nights", "{rooms} rooms {nights} nights {guests} people {arrive}", "There are {guests} of us and we'd split across {rooms} rooms", "We stayed in number 12 back in 2019 and loved it. Can we come {arrive} for {nights} nights?", "a {nights} night stay for {guests}, starting {arrive}", "{arrive} is when we get in, and {rooms} rooms should do", "Could you put up {guests} walkers for {nights} nights in {rooms} rooms, please?", "need {rooms} doubles {arrive}, staying {nights}"]}
- name: TrophyEngraver
  about: Engraved awards
  topic: gifts
  slots:
    winner: {about: Who receives it, kind: person, say: ["awarded to {}", "for {}"], noun: [winner]}
    inscription: {about: Words to engrave, values: [For never missing a single practice, Best in show three years running, With thanks from all of us on the night shift, Top scorer, You made it look easy, Forty years and not one dull day], say: ["reading {}", "engraved with {}"], noun: [inscription, wording]}
    metal: {about: Finish, choices: {Gold: [golden, gilded], Silver: [silvery, silvered], Bronze: [bronzed]}, others: [crystal], say: ["in {}", "a {} one"], noun: [finish]}
    due: {about: Needed by, kind: date, say: ["ready by {}", "for {}"], noun: [deadline]}
  intents:
    OrderTrophy: {about: Order a trophy, commits: true, required: [winner, inscription], optional: [metal, due], say: ["I need a trophy made", "can you engrave a cup", "{winner} won, so I need a {metal} cup by {due}", "{metal} trophy {winner} {due}", "Please engrave {inscription} on a cup for {winner}", "{inscription} is what it should say, and it goes to {winner}", "Coach Barnes left this to me. Prize night is {due} and {winner} needs a trophy saying {inscription}", "Can you fit \"{inscription}\" on a {metal} shield?", "a {metal} cup for {winner} with the words {inscription} by {due}", "trophy for {winner}: {inscription}"]}
- name: GelatoTubs
  about: Ice cream to take home
  topic: bakery
  slots:
    qty: {about: Tubs, kind: number, range: [2, 12], say: ["{} tubs", "{} of them"], noun: [quantity]}
    size: {about: Tub size, choices: {Small: [little, mini], Medium: [regular, mid-sized], Large: [big, jumbo]}, others: [bucket], say: ["{} ones", "size {}"], noun: [size]}
    flavour: {about: Flavour, values: [pistachio, salted caramel, rum and raisin, blood orange sorbet, mint choc chip], say: ["{} flavour", "filled with {}"], noun: [flavour]}
    day: {about: Collection day, kind: date, say: ["for {}", "collecting {}"], noun: [day]}
  intents:
    OrderTubs: {about: Order gelato, commits: true, required: [qty, flavour, day], optional: [size], say: ["I'd like some gelato", "ice cream order", "{qty} {size} {flavour} tubs for {day}", "{flavour} {size} {qty} {day}", "Milo turns 7 and only eats {flavour}, so {qty} tubs please", "{day} I'll swing by for {qty} {flavour}", "Would you kindly set aside {qty} {size} tubs of {flavour}?", "{flavour} gelato, {qty} of the {size}", "It was 34 degrees on Sunday and we ran out. {qty} more {flavour} for {day}", "any chance of {size} {flavour} by {day}?"]}
- name: OfficeKitty
  about: Petty cash book
  topic: expenses
  slots:
    item: {about: What was bought, values: [milk and teabags, stamps, leaving card, whiteboard pens, light bulbs for the stairwell], say: ["for {}", "spent on {}"], noun: [item]}
    outlay: {about: Money spent, kind: amount, range: [2, 90], say: ["costing {}", "it came to {}"], noun: [cost]}
    buyer: {about: Who paid, kind: person, say: ["bought by {}", "{} paid"], noun: [buyer]}
    approver: {about: Who approved, kind: person, say: ["approved by {}", "{} okayed it"], noun: [approver]}
    day: {about: Purchase day, kind: date, say: ["dated {}", "for {}"], noun: [date]}
  intents:
    log_spend: {about: Record petty cash spending, commits: true, required: [item, outlay, buyer], optional: [approver, day], say: ["log some petty cash", "one for the cash book", "{item} {outlay} {buyer} {day}", "{buyer} is {outlay} out of pocket for {item}", "{approver} told {buyer} to get {item}, which was {outlay}", "{outlay} on {item}, put that in the book", "Please record {item} at {outlay}, signed off by {approver} and purchased by {buyer}.", "We walked to 3 shops before {buyer} found {item} for {outlay}", "can you enter {buyer}'s {outlay} receipt under {day}?", "petty cash {outlay} {item}"]}
- name: CityCabs
  about: Taxi booking
  topic: taxi
  slots:
    pickup: {about: Start address, kind: address, say: ["from {}", "I'm at {}"], noun: [pickup]}
    dropoff: {about: End address, kind: address, say: ["to {}", "drop me at {}"], noun: [drop-off]}
    at: {about: Pickup time, kind: time, say: ["at {}", "leaving {}"], noun: [time]}
    riders: {about: Passengers, kind: number, range: [1, 7], say: ["{} of us", "for {} people"], noun: [passenger count]}
    car: {about: Vehicle, values: [grey Skoda Octavia, white Prius, black Ford Galaxy, blue Kia Niro, red Corolla], noun: [vehicle], ask: ["what does she drive", "what should I look out for", "what'll be pulling up", "how will I spot it"]}
  intents:
    GetCab: {about: Order a taxi, commits: true, required: [pickup, dropoff], optional: [at, riders], results: [car], say: ["get me a taxi", "I need a ride", "I'm outside {pickup} and my appointment is at {dropoff}", "{pickup} {dropoff} {at}", "The number 43 never came, so {riders} of us are stranded at {pickup}. Home is {dropoff}", "{dropoff} please, collect from {pickup}", "Could a driver be at {pickup} for {at} to run me over to {dropoff}?", "{at} cab for {riders} to {dropoff}", "party's at {dropoff}, we're getting ready at {pickup}, cab at {at}", "can you take {riders} to {dropoff} from {pickup}?"]}
- name: EveningSitter
  about: Babysitters
  topic: childcare
  slots:
    day: {about: Day, kind: date, say: ["for {}", "it's {}"], noun: [day]}
    start: {about: Sitter arrives, kind: time, say: ["from {}", "we leave at {}"], noun: [start time]}
    end: {about: Sitter leaves, kind: time, say: ["until {}", "we're home at {}"], noun: [end time]}
    kids: {about: Children to mind, kind: number, range: [1, 5], say: ["{} kids", "minding {}"], noun: [number of children]}
    cook: {about: Sitter makes a meal, kind: bool, "yes": ["with cooking", "they won't have eaten", "she'd have to make tea", "supper needs doing"], "no": ["no cooking", "they'll already be fed", "she needn't cook", "don't worry about meals"], noun: [cooking]}
  intents:
    BookSitter: {about: Book a babysitter, commits: true, required: [day, start, end], optional: [kids, cook], say: ["we need a babysitter", "can someone watch the children", "We head out at {start} and won't be back before {end}", "sitter {day} {start} {end} {kids} kids", "It's our 10th anniversary {day} and Grandma Jean is away, so a sitter from {start} please", "till {end} {day}, starting {start}, for my {kids}", "Is anyone free to mind {kids} children {day} until {end}?", "my shift ends at {end}, so I need childcare from {start}", "I would be grateful for a sitter {day} between {start} and {end}.", "{kids} little ones need watching {day} at {start}"]}
- name: book_finder
  about: Used book search
  topic: books
  slots:
    title: {about: Book title, values: [The Year We Lost the Orchard, Salt, A Short Walk to Nowhere, What the River Kept, Nine Days in Winter, How to Mend Almost Anything], say: ["called {}", "the title is {}"], noun: [title]}
    binding: {about: Format, choices: {Hardback: [hardcover, hardbound], Paperback: [softcover, paperbacks]}, others: [audiobook], say: ["in {}", "as {}"], noun: [format]}
    ceiling: {about: Most the buyer will pay, kind: amount, range: [4, 80], say: ["up to {}", "I can spend {}"], noun: [budget]}
    author: {about: Writer, kind: person, noun: [author], ask: ["who wrote it", "who's it by", "whose work is that", "whose name is on the cover"]}
  intents:
    find_copy: {about: Find a used copy, required: [title], optional: [binding, ceiling], results: [title, binding, author], say: ["I'm hunting for a book", "got any used books", "{title} {binding} {ceiling}", "Do you have {title} in {binding}?", "I lent {title} to Greg 5 years ago and never saw it again. I'd pay {ceiling} for another", "{ceiling} is my limit for {title}", "a {binding} {title} for no more than {ceiling}", "book club picked {title} and I only have {ceiling}", "Would you check for a {binding} edition of {title}, please?", "{title}, {binding} if you can find it"]}
- name: AquariumEntry
  about: Aquarium tickets
  topic: museums
  slots:
    adults: {about: Adult tickets, kind: number, range: [1, 6], say: ["{} adults", "{} grown-ups"], noun: [number of adults]}
    children: {about: Child tickets, kind: number, range: [1, 8], say: ["{} kids", "{} children"], noun: [number of children]}
    day: {about: Visit day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
    entry: {about: Entry time, kind: time, say: ["at {}", "the {} slot"], noun: [entry time]}
  intents:
    BuyEntry: {about: Buy aquarium tickets, commits: true, required: [adults, day], optional: [children, entry], say: ["aquarium tickets please", "we want to see the sharks", "{adults} adult {children} child {day} {entry}", "I'm bringing {children} pupils from Year 4, with {adults} teachers", "{children} kids and {adults} parents want to see the otters {day}", "Can {adults} of us get in at {entry} with {children} toddlers?", "{day} at {entry} suits, {adults} full price", "We drove 2 hours last Saturday and it was shut! Trying again {day}, {adults} adults", "May I purchase admission for {adults} adults and {children} juniors?", "kids {children}, adults {adults}, aquarium {day}"]}
- name: SympathyWreaths
  about: Funeral flowers
  topic: flowers
  slots:
    deceased: {about: Whose funeral, kind: person, say: ["in memory of {}", "for the late {}"], noun: [name of the deceased]}
    sender: {about: Who it is from, kind: person, say: ["from {}", "signed {}"], noun: [sender]}
    card: {about: Card text, values: [Always in our thoughts, Sleep well old friend, The garden will miss you and so will we, With love from everyone at number six, Thank you for all the Sundays], say: ["the card should say {}", "with the words {}"], noun: [card message]}
    spend: {about: Price of the wreath, kind: amount, range: [30, 200], say: ["for about {}", "spending {}"], noun: [budget]}
  intents:
    SendWreath: {about: Send a wreath, commits: true, required: [deceased, sender], optional: [card, spend], say: ["I need funeral flowers", "order a wreath", "{deceased} has passed away and {sender} would like to send something", "wreath {deceased} {spend} from {sender}", "This is {sender}. We lost {deceased} on Tuesday, aged 91, and I'd like a wreath", "Please write {card} and sign it {sender}", "a {spend} wreath for {deceased} saying {card}", "{card} - that's for {deceased}'s wreath", "Can {spend} get a decent tribute for {deceased}?", "On behalf of {sender}, kindly send a wreath for {deceased} with a card reading {card}"]}
- name: fx_counter
  about: Travel money
  topic: currency
  slots:
    have: {about: Currency handed in, choices: {GBP: [sterling], JPY: [yen], CHF: [Swiss francs]}, others: [bitcoin], say: ["from {}", "I hold {}"], noun: [currency I have]}
    want: {about: Currency wanted, choices: {MXN: [pesos], THB: [baht], PLN: [zloty, zlotys]}, others: [roubles], say: ["into {}", "I need {}"], noun: [currency I want]}
    units: {about: How much to change, kind: number, range: [50, 900], say: ["changing {}", "{} in total"], noun: [sum]}
    commission: {about: Fee, kind: amount, range: [1, 15], noun: [commission], ask: ["what's your cut", "what do you charge", "how much do I lose", "is it free"]}
  intents:
    quote: {about: Quote an exchange, required: [have, want], optional: [units], results: [want, commission], say: ["I need holiday money", "exchange rates please", "{units} {have} {want}", "How many {want} would {units} {have} get me?", "I've a drawer full of {have} and I'm going to need {want}", "{want} for {have}, what's the rate", "Uncle Pete gave me {units} {have} for my 21st and I'd like it in {want}", "Please quote for buying {want} with {have}.", "{have} to {want}", "{units} is what I've got to change, all {have}"]}
- name: AbsenceLine
  about: Report a pupil absent
  topic: school
  slots:
    pupil: {about: Absent child, kind: person, say: ["for {}", "my child is {}"], noun: [pupil]}
    parent: {about: Adult reporting, kind: person, say: ["this is {}", "reported by {}"], noun: [parent]}
    reason: {about: Why, values: [up all night with a cough, chickenpox, having a brace fitted, a family wedding abroad, sprained an ankle at gymnastics], say: ["reason: {}", "put down {}"], noun: [reason]}
    off_from: {about: First day off, kind: date, say: ["off from {}", "starting {}"], noun: [first day off]}
    back_on: {about: Day of return, kind: date, say: ["back {}", "returning {}"], noun: [return day]}
  intents:
    ReportAbsence: {about: Report an absence, commits: true, required: [pupil, off_from, reason], optional: [parent, back_on], say: ["my son won't be in", "report a school absence", "{pupil} {off_from} {reason}", "{parent} here, {pupil} is staying home {off_from}", "Please tell Mrs Dale in 3B that {pupil} is away {off_from}: {reason}", "{reason}, so no {pupil} until {back_on}", "You'll see {pupil} again {back_on}; the absence starts {off_from}", "Could you excuse {pupil} from {off_from}? Regards, {parent}", "{pupil}'s mum, {parent}, reporting {reason}", "absent {off_from} back {back_on} {pupil}"]}
- name: KennelStay
  about: Dog boarding
  topic: pets
  slots:
    dog: {about: Dog's name, values: [Biscuit, Sir Wagsworth, Luna, Pickle, Old Tom], say: ["for {}", "he's called {}"], noun: [dog's name]}
    in_day: {about: Drop-off, kind: date, say: ["dropping off {}", "from {}"], noun: [drop-off day]}
    out_day: {about: Collection, kind: date, say: ["collecting {}", "until {}"], noun: [collection day]}
    mixes: {about: May play with other dogs, kind: bool, "yes": ["he loves other dogs", "group play is fine", "she's never met a dog she didn't like", "let him socialise"], "no": ["he doesn't get on with dogs", "keep her separate", "he can't be trusted in a pack", "solo walks only"], noun: [group play]}
  intents:
    Board: {about: Board a dog, commits: true, required: [dog, in_day, out_day], optional: [mixes], say: ["I need kennels", "can you look after my dog", "We go away {in_day} and get home {out_day}, and {dog} can't come", "{dog} {in_day} {out_day}", "{dog} is 9 now and Sue next door can't manage him, so kennels from {in_day}", "I'd fetch {dog} {out_day}, having left her {in_day}", "Have you space for {dog} through {out_day}?", "{in_day} to {out_day} boarding for {dog}", "Please would you take {dog} in {in_day}?", "{out_day} pickup, {in_day} drop, one spaniel"]}
- name: RoundUpSaver
  about: Savings goals
  topic: investing
  slots:
    goal: {about: Name of the goal, values: [new kitchen, rainy day fund, trip to see the northern lights, wedding, replacing the old boiler], say: ["for {}", "call it {}"], noun: [goal name]}
    target: {about: Total to reach, kind: amount, range: [500, 9000], say: ["aiming for {}", "until I hit {}"], noun: [target]}
    monthly: {about: Put aside each month, kind: amount, range: [10, 400], say: ["{} a month", "saving {} monthly"], noun: [monthly figure]}
    first: {about: First deposit day, kind: date, say: ["starting {}", "from {}"], noun: [start date]}
  intents:
    createGoal: {about: Start a savings goal, commits: true, required: [goal, target, monthly], optional: [first], say: ["I want to start saving", "new savings pot", "I can spare {monthly} and need {target} in the end", "{goal} {target} {monthly} monthly", "I'm 35 with nothing put by. Let's do {monthly} a month towards {goal}", "{target} is what {goal} will cost, so set up a pot", "Could you tuck away {monthly} from {first} until there's {target}?", "a {target} {goal} pot starting {first}", "payday is {first}, take {monthly} each time for {goal}", "get me to {target} in steps of {monthly}"]}
- name: PictureHouse
  about: Cinema seats
  topic: cinema
  slots:
    film: {about: Film, values: [The Last Lighthouse, Two Weeks in Lisbon, Run, Nobody Told the Bees, Return to Kettle Island], say: ["for {}", "to see {}"], noun: [film]}
    seats: {about: Seats, kind: number, range: [1, 8], say: ["{} seats", "{} of us"], noun: [number of seats]}
    day: {about: Day, kind: date, say: ["for {}", "going {}"], noun: [day]}
    showing: {about: Start time, kind: time, say: ["at {}", "the {} showing"], noun: [time]}
    director: {about: Director, kind: person, noun: [director], ask: ["who made it", "who's behind it", "whose film is it", "who directed"]}
  intents:
    BuySeats: {about: Buy cinema tickets, commits: true, required: [film, seats, day], optional: [showing], results: [director], say: ["cinema tickets", "I fancy seeing a film", "{seats} {film} tickets {day} {showing}", "{film} for {seats} please", "Nina gave it 5 stars so {seats} of us want to catch {film} {day}", "Are there {seats} together for the {showing} {film}?", "{day}'s {showing} screening of {film}, book it", "I should like {seats} seats for {film} {day}.", "{film} {showing} x{seats}", "we're free {day} and haven't seen {film} yet"]}
