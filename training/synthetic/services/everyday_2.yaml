# Model-written training services.
- name: OneWayCars
  about: Car hire
  topic: vanhire
  slots:
    get_city: {about: Collection city, kind: city, say: ["collecting in {}", "from {}"], noun: [pickup city]}
    leave_city: {about: Return city, kind: city, say: ["leaving it in {}", "ending in {}"], noun: [return city]}
    get_day: {about: Hire starts, kind: date, say: ["from {}", "starting {}"], noun: [start date]}
    leave_day: {about: Hire ends, kind: date, say: ["until {}", "handing it back {}"], noun: [end date]}
    auto: {about: Automatic gearbox, kind: bool, "yes": ["automatic", "I can't drive stick", "never learned to use a clutch", "not a manual"], "no": ["manual", "I don't like automatics", "I'd rather change gear myself", "stick shift"], noun: [automatic]}
  intents:
    HireCar: {about: Hire a car, commits: true, required: [get_city, get_day, leave_day], optional: [leave_city, auto], say: ["I need a hire car", "rent me some wheels", "Our road trip begins in {get_city} {get_day} and winds up in {leave_city} {leave_day}", "car {get_city} {get_day} {leave_day}", "Can I drop a car in {leave_city} if I take it in {get_city}?", "Mine's got 190000 miles on it and won't make it, so a rental from {get_day} to {leave_day}", "{leave_day} I'd return it, {get_day} I'd need it", "Please arrange a vehicle in {get_city} for {get_day}.", "{get_city} to {leave_city} one-way rental", "I'm in {get_city} without a car until {leave_day}"]}
- name: kudos_board
  about: Staff recognition
  topic: recognition
  slots:
    nominee: {about: Who is praised, kind: person, say: ["for {}", "nominating {}"], noun: [nominee]}
    nominator: {about: Who nominates, kind: person, say: ["from {}", "put forward by {}"], noun: [nominator]}
    citation: {about: What they did, values: [staying late to fix the payroll run, calming a very angry customer, training all the new starters, always making the tea, spotting the error before it went to print], say: ["for {}", "because of {}"], noun: [reason]}
    bonus: {about: Voucher value, kind: amount, range: [10, 150], say: ["with a {} voucher", "worth {}"], noun: [bonus]}
  intents:
    nominate: {about: Nominate a colleague, commits: true, required: [nominee, citation], optional: [nominator, bonus], say: ["I want to nominate someone", "give a colleague a shout-out", "{nominee} deserves {bonus} for {citation}", "kudos {nominee} {bonus} {citation}", "{nominator} thinks {nominee} should be recognised", "Friday was chaos on floor 2, so credit to {nominee} for {citation}", "Can {nominee} get an award from {nominator}?", "{citation}: that was {nominee}, and it merits a prize", "I, {nominator}, wish to commend {nominee} for {citation}.", "{bonus} thank-you award for {nominee}"]}
- name: RehearsalStudio
  about: Band practice space
  topic: venues
  slots:
    band: {about: Band name, values: [The Damp Squibs, Velvet Forklift, Moth, Second Best Bed, Kings of the Ring Road], say: ["under {}", "we're {}"], noun: [band name]}
    day: {about: Day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
    t_in: {about: Session start, kind: time, say: ["from {}", "in at {}"], noun: [start]}
    t_out: {about: Session end, kind: time, say: ["till {}", "out by {}"], noun: [finish]}
    kit: {about: House drum kit, kind: bool, "yes": ["with the house kit", "we haven't got drums", "our drummer's only bringing sticks", "drums provided please"], "no": ["no drums", "we've got our own kit", "won't be using your drums", "it's an acoustic set"], noun: [drum kit]}
  intents:
    BookPractice: {about: Book a rehearsal, commits: true, required: [day, t_in, t_out], optional: [band, kit], say: ["we need to rehearse", "book the studio", "{band} {day} {t_in} {t_out}", "We can load in at {t_in} and must be packed up by {t_out}", "We've 11 songs to learn and Baz is useless, so {day} from {t_in} please", "{band} would like to practise {day}", "Can we play until {t_out} if we start at {t_in}?", "a {t_in} to {t_out} session for {band}", "Please reserve the studio {day}, finishing at {t_out}.", "{day} is the only day {band} can all make, {t_in} onwards"]}
- name: SmallAds
  about: Classified adverts
  topic: auctions
  slots:
    headline: {about: Advert title, values: [Pine wardrobe in good condition, Child's bike hardly used, Box of old records, Sewing machine needs a new belt, Canoe], say: ["titled {}", "headed {}"], noun: [headline]}
    asking: {about: Listed price, kind: amount, range: [40, 400], say: ["asking {}", "priced at {}"], noun: [asking price]}
    floor: {about: Lowest offer accepted, kind: amount, range: [5, 200], say: ["nothing under {}", "I'd settle for {}"], noun: [minimum]}
    town: {about: Where the item is, kind: city, say: ["in {}", "collect from {}"], noun: [town]}
  intents:
    post_ad: {about: Post an advert, commits: true, required: [headline, asking], optional: [floor, town], say: ["I've something to sell", "place an advert", "{headline} {asking} {town}", "I'm hoping for {asking} but would go down to {floor}", "I paid 600 new, more fool me. List {headline} at {asking}", "{floor} is rock bottom, advertise it at {asking}", "Could you post \"{headline}\" for buyers around {town}?", "{asking} for {headline}, offers from {floor}", "Please publish an advert headed {headline}, price {asking}.", "clearing out Dad's place in {town}: {headline}"]}
- name: DentalDiary
  about: Moving dental appointments
  topic: dentist
  slots:
    patient: {about: Patient, kind: person, say: ["for {}", "the patient is {}"], noun: [patient]}
    old_day: {about: Current day, kind: date, say: ["currently {}", "it's down for {}"], noun: [current date]}
    new_day: {about: Wanted day, kind: date, say: ["to {}", "{} would be better"], noun: [new date]}
    new_time: {about: Wanted time, kind: time, say: ["at {}", "around {}"], noun: [time]}
    dentist: {about: Dentist, kind: person, noun: [dentist], ask: ["who will I see", "who's doing it", "whose chair am I in", "who do I ask for"]}
  intents:
    Reschedule: {about: Move a check-up, commits: true, required: [patient, old_day, new_day], optional: [new_time], results: [dentist], say: ["I need to move my check-up", "can't make my dental appointment", "{old_day} is no good any more but I'm free {new_day}", "{patient} {old_day} to {new_day} {new_time}", "Could {patient} come {new_day} rather than {old_day}?", "My boss Karen sprang a 2 day course on me, so my {old_day} filling needs to be {new_day}", "{new_day} at {new_time} please, in place of {old_day}", "{patient} is expected {old_day} and has to rearrange", "Kindly move {patient}'s visit to {new_time} {new_day}.", "push the {old_day} check-up to {new_day}"]}
- name: TeamShirts
  about: Printed T-shirts
  topic: printing
  slots:
    n: {about: Shirts, kind: number, range: [2, 60], say: ["{} shirts", "{} of them"], noun: [quantity]}
    colour: {about: Fabric colour, choices: {Navy: [dark blue], Red: [scarlet, crimson], Grey: [gray, charcoal]}, others: [tie-dye], say: ["in {}", "{} fabric"], noun: [colour]}
    fit: {about: Cut, choices: {Slim: [fitted, snug], Loose: [baggy, oversized]}, others: [cropped], say: ["{} cut", "make them {}"], noun: [fit]}
    slogan: {about: Printed text, values: [We came we saw we got lost, Crew, Ask me about my allotment, Last one home buys the chips, Slow but still moving], say: ["saying {}", "printed with {}"], noun: [slogan]}
  intents:
    PrintShirts: {about: Order printed shirts, commits: true, required: [n, colour, slogan], optional: [fit], say: ["I need T-shirts printed", "custom tees", "{n} {fit} {colour} tees saying {slogan}", "{colour} {n} {slogan}", "Put {slogan} across the front of {n} shirts", "We're doing a 10k for Jo in June and {n} of us want {colour} tops", "{slogan}, on {colour}, {n} times", "Do you do {fit} shirts in {colour}? I'd want {n}", "I should like the words {slogan} printed on {fit} T-shirts.", "there are {n} in the squad and our motto is {slogan}"]}
- name: translate_desk
  about: Document translation
  topic: translation
  slots:
    src: {about: Original language, values: [Polish, Arabic, Brazilian Portuguese, Korean, French], say: ["from {}", "it's written in {}"], noun: [source language]}
    tgt: {about: Language wanted, values: [English, French, German, Polish, Mandarin], say: ["into {}", "I need it in {}"], noun: [target language]}
    pages: {about: Page count, kind: number, range: [2, 80], say: ["{} pages", "it runs to {} sides"], noun: [length]}
    sworn: {about: Certified, kind: bool, "yes": ["certified", "it needs an official stamp", "the court won't take it unsworn", "it has to be legally valid"], "no": ["uncertified", "doesn't need a stamp", "it's only for my own reading", "nothing official"], noun: [certification]}
    fee: {about: Price, kind: amount, noun: [fee], ask: ["what's the damage", "is it dear", "what would I owe", "how much are we talking"]}
  intents:
    get_quote: {about: Quote a translation, required: [src, tgt], optional: [pages, sworn], results: [fee], say: ["I need something translated", "translation quote", "{src} {tgt} {pages} pages", "The letter's in {src} and I only read {tgt}", "a {tgt} version of a {pages} page {src} contract", "Gran kept a diary from 1952, all in {src}. What would {tgt} cost?", "{tgt} from {src}, how much?", "They only accept {tgt} but my papers are {src}", "Please estimate {pages} pages into {tgt}.", "{pages} sheets of {src} need translating"]}
- name: ShiftTrade
  about: Swap shifts
  topic: shifts
  slots:
    giver: {about: Who gives up the shift, kind: person, say: ["it's {}'s shift", "taking it off {}"], noun: [original worker]}
    taker: {about: Who covers, kind: person, say: ["covered by {}", "{} will do it"], noun: [cover]}
    day: {about: Shift day, kind: date, say: ["for {}", "it's {}"], noun: [day]}
    shift: {about: Which shift, choices: {Early: [earlies, opening], Late: [lates, closing], Night: [nights, graveyard]}, others: [split], say: ["the {} shift", "on {}"], noun: [shift]}
  intents:
    handOver: {about: Reassign a shift, commits: true, required: [giver, taker, day], optional: [shift], say: ["record a shift swap", "somebody's covering a shift", "{taker} is standing in for {giver} {day}", "{giver} can't work {day}, but {taker} can", "{day} {shift} {giver} to {taker}", "Could {taker} have {giver}'s {shift} shift?", "{giver} has done 6 in a row and looks dreadful, so give {day} to {taker}", "Please replace {giver} with {taker} on the {shift} rota.", "{taker} in, {giver} out, {day}", "{giver} asked {taker} to do the {shift} and got a yes"]}
- name: LogYard
  about: Firewood
  topic: energy
  slots:
    bags: {about: Bags, kind: number, range: [2, 30], say: ["{} bags", "{} sacks"], noun: [number of bags]}
    wood: {about: Timber, choices: {Oak: [oaken], Birch: [silver birch], Softwood: [pine, conifer]}, others: [teak], say: ["{} logs", "of {}"], noun: [wood]}
    addr: {about: Where to bring it, kind: address, say: ["to {}", "we're at {}"], noun: [address]}
    note: {about: Note for the driver, values: [tip it by the side gate, mind the cat, knock loudly as the bell is broken, don't block next door's drive, stack under the lean-to if it's raining], say: ["tell the driver {}", "note: {}"], noun: [driver note]}
  intents:
    OrderLogs: {about: Order firewood, commits: true, required: [bags, wood, addr], optional: [note], say: ["we're out of firewood", "order logs", "{bags} {wood} bags {addr}", "It hit minus 6 on Monday and the stove ate everything. {bags} sacks of {wood} please", "{addr} needs {bags} bags, and {note}", "Can you bring {wood} to {addr}?", "{wood}, {bags} bags, {note}", "I live at {addr} and burn {wood}", "Please supply {bags} bags to {addr} with the instruction {note}", "{bags} of your {wood} should see us through"]}
- name: RecipeIdeas
  about: Recipe search
  topic: recipes
  slots:
    ingredient: {about: Main ingredient, values: [leeks, leftover roast chicken, tinned chickpeas, smoked haddock, sweet potato], say: ["using {}", "with {}"], noun: [ingredient]}
    serves: {about: Portions, kind: number, range: [1, 10], say: ["for {}", "feeding {}"], noun: [servings]}
    mins: {about: Minutes available, kind: number, range: [10, 90], say: ["in {} minutes", "I've got {} mins"], noun: [cooking time]}
    method: {about: Method, choices: {Bake: [baked, baking], Fry: [fried, frying], Grill: [grilled, barbecued]}, others: [sous vide], say: ["{} ideally", "method {}"], noun: [method]}
    chef: {about: Recipe author, kind: person, noun: [chef], ask: ["who came up with it", "whose is it", "who wrote that", "who gets the credit"]}
  intents:
    FindRecipe: {about: Find a recipe, required: [ingredient], optional: [serves, mins, method], results: [ingredient, chef], say: ["what shall I cook", "dinner ideas", "{ingredient} {method} {serves} people {mins} min", "{serves} hungry people turn up in {mins} minutes and all I have is {ingredient}", "a {mins} minute {ingredient} dish for {serves}", "Tom bought 3 kilos of {ingredient} by mistake, what can I make for {serves}?", "{ingredient}, {method}, any recipes?", "Might you suggest something with {ingredient} to serve {serves}?", "{mins} minutes is all I've got to do something with {ingredient}", "{method} {ingredient} recipe"]}
- name: out_of_office
  about: Automatic email replies
  topic: it
  slots:
    away: {about: First day away, kind: date, say: ["from {}", "I'm off {}"], noun: [start]}
    back: {about: Day back, kind: date, say: ["back {}", "until {}"], noun: [return]}
    text: {about: Reply text, values: [I am away and will answer on my return, Gone fishing, On a course with no access to email, For anything urgent please ring the front desk, Sorry I missed you], say: ["saying {}", "with the text {}"], noun: [reply text]}
    deputy: {about: Who covers, kind: person, say: ["{} is covering", "refer people to {}"], noun: [deputy]}
  intents:
    set_ooo: {about: Set an out-of-office, commits: true, required: [away, back, text], optional: [deputy], say: ["set my out of office", "turn on auto-reply", "ooo {away} {back} {deputy}", "I disappear {away} and resurface {back}, with {deputy} holding the fort", "Have my auto-reply say {text} until {back}", "{text} - use that from {away}", "First break in 14 months! Auto-reply from {away}, pointing at {deputy}", "Can people get \"{text}\" between {away} and {back}?", "I'm at my desk again {back}, so please put up a reply from {away}.", "{deputy} covers, auto-reply reads {text}"]}
- name: FunRunSponsor
  about: Sponsor a runner
  topic: donations
  slots:
    runner: {about: Who runs, kind: person, say: ["sponsoring {}", "for {}"], noun: [runner]}
    donor: {about: Who gives, kind: person, say: ["from {}", "my name is {}"], noun: [donor]}
    pledge: {about: Money promised, kind: amount, range: [5, 200], say: ["giving {}", "put me down for {}"], noun: [pledge]}
    cheer: {about: Public comment, values: [Go on you can do it, So proud of you, Rather you than me, Don't stop at the pub this time, See you at the finish line], say: ["with the comment {}", "write {}"], noun: [comment]}
    anon: {about: Hide the donor, kind: bool, "yes": ["anonymously", "don't show my name", "I'd rather nobody knew", "keep me off the list"], "no": ["show my name", "it needn't be anonymous", "I want the credit", "I don't mind being listed"], noun: [anonymity]}
  intents:
    Sponsor: {about: Sponsor a charity runner, commits: true, required: [runner, pledge], optional: [donor, cheer, anon], say: ["I'd like to sponsor someone", "make a fun run pledge", "sponsor {runner} {pledge}", "{donor} is backing {runner} with {pledge}", "26 miles at 58! {runner} has earned {pledge} of sponsorship", "{pledge} on {runner}'s page, and say {cheer}", "Can {runner} be sponsored in the name of {donor}?", "{cheer}, that's my comment for {runner}", "Please add {pledge} from {donor} to {runner}'s fundraiser.", "I promised {runner} {pledge} for the race"]}
- name: LakeCabins
  about: Cabin search
  topic: lodging
  slots:
    near: {about: Nearest town, kind: city, say: ["near {}", "outside {}"], noun: [area]}
    beds: {about: Bedrooms, kind: number, range: [1, 6], say: ["{} bedrooms", "a {} bed"], noun: [bedrooms]}
    baths: {about: Bathrooms, kind: number, range: [1, 4], say: ["{} bathrooms", "{} baths"], noun: [bathrooms]}
    nights: {about: Nights, kind: number, range: [2, 14], say: ["for {} nights", "{} nights"], noun: [length of stay]}
    host: {about: Owner, kind: person, noun: [host], ask: ["who owns it", "whose place is it", "who lets us in", "who'd we be renting from"]}
  intents:
    SearchCabins: {about: Find a cabin, required: [near], optional: [beds, baths, nights], results: [near, beds, baths, host], say: ["find me a cabin", "we want a lodge by a lake", "{beds} bed {baths} bath cabin {near}", "{near} {nights} nights {beds} bedrooms", "With 3 teenagers we can't survive on under {baths} bathrooms. Anything round {near}?", "{nights} nights in a {beds} bedroom lodge, what's there?", "My sister lives in {near} and we'd like {nights} nights close by", "Would you look for {baths} bathrooms and {beds} bedrooms, please?", "{near} is the area, {beds} rooms to sleep in", "a {nights} night cabin break by {near}"]}
- name: Barbers
  about: Haircuts
  topic: hair
  slots:
    client: {about: Whose hair, kind: person, say: ["for {}", "the name's {}"], noun: [client]}
    stylist: {about: Who cuts, kind: person, say: ["with {}", "done by {}"], noun: [stylist]}
    cut: {about: Service, choices: {Trim: [tidy-up, trimming], Colour: [dye job, colouring], Shave: [wet shave, shaving]}, others: [perm], say: ["a {}", "for a {}"], noun: [service]}
    day: {about: Day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
    at: {about: Time, kind: time, say: ["at {}", "around {}"], noun: [time]}
  intents:
    BookChair: {about: Book a hair appointment, commits: true, required: [cut, day, at], optional: [client, stylist], say: ["my hair's a disaster", "salon appointment", "{cut} {stylist} {day} {at}", "Can {stylist} fit {client} in {day}?", "{client} only trusts {stylist} and is due a {cut}", "It's been 9 weeks and Mum keeps commenting, so a {cut} {day} please", "{at} {day} for {client}, just a {cut}", "I would like {stylist} to give me a {cut} at {at}.", "a {day} {cut} with {stylist}", "{client} here, I can get to the salon by {at}"]}
- name: FoundIt
  about: Lost property on buses
  topic: shuttle
  slots:
    thing: {about: What was lost, values: [green umbrella with a duck handle, reading glasses in a tartan case, school blazer, bunch of keys on a red lanyard, violin], say: ["it's my {}", "I lost a {}"], noun: [item]}
    route: {about: Bus number, kind: number, range: [2, 99], say: ["on the {} bus", "route {}"], noun: [route]}
    got_on: {about: Boarding time, kind: time, say: ["I boarded at {}", "on at {}"], noun: [boarding time]}
    got_off: {about: Alighting time, kind: time, say: ["I got off at {}", "off at {}"], noun: [time I got off]}
    tel: {about: Contact number, kind: phone, say: ["ring {}", "I'm on {}"], noun: [phone]}
  intents:
    report_loss: {about: Report a lost item, commits: true, required: [thing, route, tel], optional: [got_on, got_off], say: ["I left something on the bus", "lost property", "{thing} bus {route} {tel}", "I had my {thing} when I sat down at {got_on} and not when I left at {got_off}", "Has a {thing} turned up on the {route}?", "I was juggling 4 bags and my {thing} stayed on the {route}. Call {tel}", "{tel} is my number if anyone hands in a {thing}", "rode the {route} from {got_on} to {got_off} and lost something", "I wish to report a {thing} mislaid on route {route}.", "hopped off at {got_off} without my {thing}"]}
