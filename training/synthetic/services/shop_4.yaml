# Model-written training services.
- name: AisleBlooms
  about: Wedding floristry consultations and orders
  topic: flowers
  slots:
    palette: {about: Colour scheme, values: [ivory and sage, deep burgundy, pastel mix, peach and coral, all white], say: ["in {}", "our colours are {}"], noun: [palette, colours]}
    wedding_day: {about: Date of the wedding, kind: date, say: ["we marry {}", "the big day is {}"], noun: [wedding date]}
    consult_day: {about: Date of the meeting with the florist, kind: date, say: ["meeting {}", "we could pop in {}"], noun: [consultation date]}
    centrepieces: {about: Table arrangements, kind: number, range: [2, 25], say: ["{} centrepieces", "arrangements for {} tables"], noun: [centrepieces]}
    buttonholes: {about: Lapel flowers, kind: number, range: [1, 12], say: ["{} buttonholes", "with {} boutonnieres"], noun: [buttonholes]}
    budget: {about: Flower budget, kind: amount, range: [300, 4000], say: ["we can spend {}", "within {}"], noun: [budget]}
  intents:
    BookConsult: {about: Meet a wedding florist, commits: true, required: [consult_day, wedding_day], optional: [budget], say: ["we'd like to talk wedding flowers", "book a floral consultation", "just got engaged and need a florist's advice", "can we meet {consult_day} about a wedding {wedding_day}", "wedding's {wedding_day}, free to chat {consult_day}", "consultation please, we have {budget} for flowers"]}
    OrderWeddingFlowers: {about: Place the order, commits: true, required: [palette, wedding_day, centrepieces], optional: [buttonholes], say: ["order our wedding flowers", "we've settled on the arrangements", "ready to confirm the bridal flowers", "{centrepieces} centrepieces and {buttonholes} buttonholes", "{palette} flowers for {wedding_day}", "{buttonholes} for lapels, {centrepieces} for tables, all {palette}"]}
- name: Scoops
  about: Ice cream tubs to take home
  topic: takeaway
  slots:
    flav: {about: Flavour, values: [salted caramel, mint choc chip, rum and raisin, mango sorbet, honeycomb, black cherry ripple], say: ["in {}", "{} flavour"], noun: [flavour]}
    tub: {about: Tub size, choices: {Pint: [small tub], Quart: [family tub], Half gallon: [party tub]}, others: [single scoop], say: ["by the {}", "{} size"], noun: [size]}
    n: {about: Tubs, kind: number, range: [1, 6], say: ["{} tubs", "{} of them"], noun: [number of tubs]}
    dairy_free: {about: Made without milk, kind: bool, "yes": [dairy free only, "I can't have milk"], "no": [with real dairy, the ones made with cream], noun: [dairy free option], ask: ["is it okay for vegans"]}
    kcal: {about: Calories a serving, kind: number, range: [90, 340], noun: [calories], ask: ["how fattening is it", "how many calories"]}
    pu_time: {about: Pickup, kind: time, say: ["at {}", "I'll grab it by {}"], noun: [pickup time]}
  intents:
    list_flavours: {about: What is in the freezer, required: [], optional: [dairy_free, flav], results: [flav, dairy_free, kcal], say: ["what flavours have you got", "what's been churned", "tempt me with ice cream", "is {flav} on", "got any {flav}", "tell me about the {flav}"]}
    order_tubs: {about: Order tubs, commits: true, required: [flav, tub, n], optional: [pu_time], say: ["I'd like ice cream to go", "order some tubs", "pack me some for home", "a {tub} of {flav}", "{n} tubs of {flav} for {pu_time}", "{flav}, {tub}, {n} of those"]}
- name: TechAtDoor
  about: In-home repair of televisions and computers
  topic: electronics
  slots:
    equipment: {about: Kind of equipment needing attention, choices: {Television: [TV, telly], Desktop: [PC, tower], Printer: [], Games console: [console]}, others: [drone, microwave], say: ["it's the {}", "for my {}"], noun: [equipment]}
    symptom: {about: What the customer sees, values: [no picture, loud fan noise, random restarts, lines across the display, nothing when switched on], say: ["I get {}", "the symptom is {}"], noun: [symptom]}
    site_address: {about: Address the engineer attends, kind: address, say: ["at {}", "come to {}"], noun: [address]}
    call_date: {about: Day of the call-out, kind: date, say: ["for {}", "I'm in {}"], noun: [day]}
    job_ref: {about: Reference of an existing call-out, kind: code, like: J19/4472, say: ["job {}", "the booking is {}"], noun: [job reference]}
    engineer: {about: Assigned engineer, kind: person, noun: [engineer], ask: ["who's coming", "what's the technician's name"]}
    engineer_mobile: {about: Engineer's mobile, kind: phone, noun: [mobile number], ask: ["can I ring them", "how do I reach the engineer"]}
  intents:
    RequestEngineer: {about: Book a call-out, commits: true, required: [equipment, site_address, call_date], optional: [symptom], say: ["send a technician round", "I need a repair at home", "it's too big to bring in, can you come out", "my {equipment} has {symptom}", "engineer to {site_address} {call_date}", "{call_date} could someone fix the {equipment} at {site_address}"]}
    ViewCallout: {about: See details of a call-out, required: [job_ref], results: [engineer, engineer_mobile, call_date], say: ["check my call-out", "is the technician still coming", "details of my home repair", "look up job {job_ref}", "who's assigned to {job_ref}", "what's happening with {job_ref}"]}
- name: Reupholster
  about: Quotes and bookings for re-covering furniture
  topic: furniture
  slots:
    furnitureType: {about: Piece, values: [wingback chair, chesterfield, piano stool, chaise longue, headboard], say: ["my {}", "it's an old {}"], noun: [piece]}
    fabric: {about: Covering, choices: {Velvet: [velour], Leather: [hide], Linen: [], Wool: [tweed]}, others: [silk, vinyl], say: ["in {}", "covered with {}"], noun: [fabric]}
    estCost: {about: Estimate, kind: amount, range: [120, 1900], noun: [estimate], ask: ["what would it come to", "roughly how much"]}
    leadWeeks: {about: Weeks in the workshop, kind: number, range: [2, 10], noun: [lead time], ask: ["how long will I be without it", "how many weeks"]}
    collectAddr: {about: Where it is collected, kind: address, say: ["collect from {}", "it's sitting at {}"], noun: [collection address]}
    returnAddr: {about: Where it goes when finished, kind: address, say: ["return it to {}", "afterwards it goes to {}"], noun: [return address]}
    newFoam: {about: Replace the padding, kind: bool, "yes": [with new foam, restuff it too], "no": [keep the old padding, no new foam], noun: [padding]}
  intents:
    getEstimate: {about: Price a job, required: [furnitureType, fabric], results: [estCost, leadWeeks], say: ["what does reupholstery cost", "I'd like an upholstery quote", "the cat shredded my furniture, is it worth redoing", "quote for a {furnitureType} in {fabric}", "how much to re-cover my {furnitureType}", "price something in {fabric}"]}
    bookJob: {about: Book the work, commits: true, required: [furnitureType, fabric, collectAddr], optional: [returnAddr, newFoam], say: ["go ahead with the re-covering", "book the upholsterer", "please take it in and redo it", "redo my {furnitureType} in {fabric}", "fetch it from {collectAddr} and bring it back to {returnAddr}", "it should end up at {returnAddr} but the {furnitureType} is at {collectAddr}"]}
- name: card_rescue
  about: Help with lost or part-used gift cards
  topic: giftcards
  slots:
    src_card: {about: card the balance comes off, kind: code, like: GC-4471-0092, say: ["from card {}", "the old card is {}"], noun: [old card]}
    dst_card: {about: card the balance goes onto, kind: code, like: GC-8830-5516, say: ["onto card {}", "the one I'm keeping is {}"], noun: [card to keep]}
    what_happened: {about: why a replacement is needed, choices: {Lost: [mislaid, missing], Stolen: [nicked, taken], Damaged: [snapped, unreadable]}, others: [expired], say: ["it was {}", "report it as {}"], noun: [reason]}
    holder: {about: cardholder, kind: person, say: ["my name is {}", "registered to {}"], noun: [name]}
    contact_email: {about: where the new code goes, kind: email, say: ["new code to {}", "use {}"], noun: [email]}
  intents:
    merge_cards: {about: combine two gift cards, commits: true, required: [src_card, dst_card], say: ["combine my gift cards", "I've too many half-used vouchers", "can two cards become one", "merge {src_card} into {dst_card}", "top up {dst_card} with what's on {src_card}", "empty {src_card} onto my other gift card"]}
    replace_card: {about: freeze and reissue a card, commits: true, required: [src_card, what_happened, contact_email], optional: [holder], say: ["I need a replacement gift card", "freeze my voucher", "can you reissue a card", "gift card {src_card} was {what_happened}", "{holder} here, reissue {src_card}", "my voucher got {what_happened}, send another to {contact_email}"]}
- name: StampCard
  about: Claim loyalty credit missed at the till
  topic: loyalty
  slots:
    loyalty_no: {about: Loyalty card, kind: code, like: "982600417735", say: ["loyalty card {}", "credit member {}"], noun: [card number]}
    till_ref: {about: Receipt reference, kind: code, like: R55-0193, say: ["receipt {}", "the slip shows {}"], noun: [receipt reference]}
    spent: {about: Basket total, kind: amount, range: [5, 220], say: ["I spent {}", "it came to {}"], noun: [total]}
    shopped_on: {about: Day of the purchase, kind: date, say: ["I shopped {}", "dated {}"], noun: [purchase date]}
    coupon: {about: Personal offer, values: [double stamps on fruit, free pastry, half price houseplants, bonus on cleaning products, two for one on soup], noun: [offer], ask: ["what's the deal", "what do I get"]}
    coupon_ends: {about: Offer expiry, kind: date, noun: [end date], ask: ["how long does it last", "when does it finish"]}
  intents:
    ClaimMissing: {about: Add missed stamps, commits: true, required: [loyalty_no, till_ref], optional: [spent, shopped_on], say: ["I forgot to scan my card", "my stamps never showed up", "add a missed purchase", "put receipt {till_ref} on card {loyalty_no}", "spent {spent} {shopped_on} and got no stamps", "member {loyalty_no} is missing credit for {till_ref}"]}
    MyOffers: {about: List member offers, required: [loyalty_no], results: [coupon, coupon_ends], say: ["any offers for me", "show my coupons", "what perks are on right now", "offers on {loyalty_no}", "what deals does card {loyalty_no} have", "coupons for member {loyalty_no}"]}
- name: TravelJabs
  about: Travel vaccine advice and certificates
  topic: vaccines
  slots:
    country: {about: Country to be visited, values: [Kenya, Peru, Vietnam, Sri Lanka, Papua New Guinea, Ghana], say: ["for {}", "I'm off to {}"], noun: [country, destination]}
    weeks_away: {about: Length of the trip in weeks, kind: number, range: [2, 26], say: ["for {} weeks", "staying {} weeks"], noun: [trip length]}
    advised: {about: Vaccine the nurse would discuss, values: [typhoid, hepatitis A, yellow fever, rabies, Japanese encephalitis], say: ["for {}", "the {} shot"], noun: [vaccine], ask: ["which one do I need", "what's recommended"]}
    course_price: {about: Price of the course, kind: amount, range: [35, 280], noun: [price], ask: ["what will it cost", "is it dear"]}
    depart: {about: Day the trip starts, kind: date, say: ["I leave {}", "setting off {}"], noun: [departure]}
    nurse_day: {about: Day of the appointment, kind: date, say: ["seeing the nurse {}", "I can come in {}"], noun: [appointment day]}
    cert: {about: Certificate wanted, kind: bool, "yes": [with a certificate, "I need proof for the border"], "no": [no certificate, skip the paperwork], noun: [certificate]}
  intents:
    WhichJabs: {about: Look up vaccines for a country, required: [country], optional: [weeks_away], results: [advised, course_price], say: ["do I need shots for my trip", "travel vaccine advice", "going abroad, what should I be protected against", "jabs for {country}", "{weeks_away} weeks in {country}, what do I need", "is anything required for {country}"]}
    BookNurse: {about: Book the travel nurse, commits: true, required: [advised, nurse_day], optional: [depart, cert], say: ["book my travel shots", "I'd like to see the travel nurse", "get me vaccinated before I go", "{advised} jab {nurse_day}", "I leave {depart} so can I get jabbed {nurse_day}", "nurse {nurse_day} please, trip starts {depart}"]}
- name: SampleAtHome
  about: Register and order home health test kits
  topic: labs
  slots:
    kit_type: {about: Kit, choices: {Cholesterol: [lipids], Allergy: [allergen], Hormones: [hormone panel], Coeliac: [gluten]}, others: [ancestry], say: ["the {} kit", "testing {}"], noun: [kit]}
    barcode: {about: Barcode on the tube, kind: code, like: KT88A0412, say: ["barcode {}", "the tube says {}"], noun: [barcode]}
    taken_at: {about: Time the sample was taken, kind: time, say: ["sampled at {}", "I pricked my finger at {}"], noun: [sample time]}
    last_meal_at: {about: Time of the last food before sampling, kind: time, say: ["I last ate at {}", "nothing to eat since {}"], noun: [last meal time]}
    results_to: {about: Patient's email, kind: email, say: ["results to {}", "my email's {}"], noun: [my email]}
    gp_copy_to: {about: Doctor's email for a copy, kind: email, say: ["copy my doctor at {}", "the surgery's email is {}"], noun: [doctor's email]}
    home_addr: {about: Where the kit goes, kind: address, say: ["to {}", "I live at {}"], noun: [address]}
  intents:
    order_kit: {about: Order a kit, commits: true, required: [kit_type, home_addr], say: ["I want a home test", "order a finger-prick kit", "can I test myself without going in", "one {kit_type} kit please", "get a kit to {home_addr}", "{kit_type} test for {home_addr}"]}
    activate_kit: {about: Register a sample, commits: true, required: [barcode, taken_at, results_to], optional: [last_meal_at, gp_copy_to], say: ["activate my kit", "I've done my sample, now what", "register a test tube", "register {barcode}, taken at {taken_at}", "ate at {last_meal_at} and did the sample at {taken_at}", "log {barcode} with results to {results_to} and a copy to {gp_copy_to}"]}
- name: FloatAndSteam
  about: Bathhouse entry passes
  topic: spa
  slots:
    circuit: {about: Area booked, choices: {Thermal pools: [hot pools], Hammam: [Turkish bath, steam rooms], Float tank: [flotation]}, others: [cryotherapy], say: ["for the {}", "we want the {}"], noun: [area]}
    fullPrice: {about: Full-price bathers, kind: number, range: [1, 6], say: ["{} adults", "{} at full price"], noun: [adults]}
    seniors: {about: Bathers at the senior rate, kind: number, range: [1, 4], say: ["{} seniors", "and {} pensioners"], noun: [seniors]}
    onDate: {about: Date, kind: date, say: ["for {}", "going {}"], noun: [date]}
    entry: {about: Entry time, kind: time, say: ["entering at {}", "in at {}"], noun: [entry time]}
    robes: {about: Robe hire, kind: bool, "yes": [with robes, "we'll need dressing gowns"], "no": [no robes, "we'll bring our own robes"], noun: [robes]}
    passCode: {about: Code on an issued pass, kind: code, like: FS7Q2M, say: ["pass {}", "the code's {}"], noun: [pass code]}
  intents:
    buyPass: {about: Buy entry, commits: true, required: [circuit, onDate, entry, fullPrice], optional: [seniors, robes], say: ["we'd like a soak", "buy bathhouse passes", "can I book entry to the baths", "{circuit} {onDate} at {entry}", "passes for {fullPrice} adults and {seniors} seniors", "{seniors} concessions plus {fullPrice} standard for the {circuit}"]}
    refundPass: {about: Give up a pass, commits: true, required: [passCode], say: ["refund my bath pass", "we can't come to the baths after all", "cancel our soak", "refund {passCode}", "I won't use pass {passCode}", "void {passCode} please"]}
- name: PiercePoint
  about: Piercing studio search and appointments
  topic: tattoo
  slots:
    studio: {about: Studio, values: [Needle & Pearl, Halo Body Art, Steel Orchid, Ninth Gate, Pinprick], say: ["at {}", "with {}"], noun: [studio]}
    loc: {about: City, kind: city, say: ["in {}", "around {}"], noun: [city]}
    piercing: {about: Piercing wanted, values: [helix, second lobe, septum, eyebrow, tragus, navel], say: ["for my {}", "getting the {} done"], noun: [piercing]}
    min_age: {about: Minimum age without a parent, kind: number, range: [16, 21], noun: [age limit], ask: ["how old do you have to be", "what's the age limit"]}
    shuts: {about: Closing time, kind: time, noun: [closing time], ask: ["how late are they open", "when do they shut"]}
    dt: {about: Date, kind: date, say: ["for {}", "ideally {}"], noun: [date]}
    tm: {about: Time, kind: time, say: ["at {}", "about {}"], noun: [time]}
  intents:
    find_studio: {about: Find a piercer, required: [loc], optional: [piercing], results: [studio, min_age, shuts], say: ["where can I get pierced", "find a clean piercing place", "know a good piercer", "piercers in {loc}", "who does {piercing} piercings near {loc}", "{loc} piercing studios"]}
    book_piercing: {about: Book a piercing, commits: true, required: [studio, piercing, dt, tm], say: ["book a piercing", "I've plucked up the courage, book me in", "appointment with the piercer please", "{piercing} at {studio}", "pierce my {piercing} {dt} at {tm}", "{tm} at {studio} if they have it"]}
- name: BespokeShirts
  about: Made-to-measure shirts
  topic: tailoring
  slots:
    cloth: {about: Shirting, values: [white poplin, blue Oxford, pink gingham, Bengal stripe, charcoal flannel], say: ["in {}", "cut from {}"], noun: [cloth]}
    neck_in: {about: Collar size in inches, kind: number, range: [14, 20], say: ["{} collar", "my neck is {}"], noun: [collar size]}
    sleeve_in: {about: Sleeve length in inches, kind: number, range: [30, 38], say: ["{} sleeve", "arms are {} inches"], noun: [sleeve length]}
    cuff: {about: Cuff style, choices: {Barrel: [button, single], French: [double, cufflink]}, others: [cocktail], say: ["with {} cuffs", "{} cuff"], noun: [cuffs]}
    shirt_count: {about: Shirts ordered, kind: number, range: [1, 8], say: ["{} shirts", "make {} of them"], noun: [quantity]}
    pattern_id: {about: Customer's stored pattern, kind: code, like: PT-0917, say: ["pattern {}", "my measurements are filed as {}"], noun: [pattern number]}
  intents:
    CommissionShirt: {about: Order from new measurements, commits: true, required: [cloth, neck_in, sleeve_in], optional: [cuff, shirt_count], say: ["I'd like shirts made", "off-the-peg shirts never fit me", "order a custom shirt", "{shirt_count} shirts in {cloth}", "shirt with a {neck_in} neck and {sleeve_in} sleeves", "sleeve {sleeve_in}, collar {neck_in}, {cloth}, {cuff} cuffs"]}
    Reorder: {about: Repeat from a stored pattern, commits: true, required: [pattern_id, cloth], optional: [shirt_count], say: ["same shirts as last time", "reorder from my pattern", "you have my measurements, make more", "repeat {pattern_id} in {cloth}", "{shirt_count} more from pattern {pattern_id}", "my usual fit again but in {cloth}"]}
- name: MobilityLoan
  about: Borrow walking aids and recovery equipment
  topic: physio
  slots:
    aid: {about: Equipment, choices: {Crutches: [elbow crutches], Wheelchair: [chair], Walker: [walking frame, rollator], Knee scooter: []}, others: [stairlift, hoist], say: ["the {}", "I need the {}"], noun: [equipment]}
    depot: {about: Loan depot, values: [Canal Road Store, Infirmary Gate, Southbank Hub, Unit 9 Ferry Park, Hillcrest], say: ["from {}", "collecting at {}"], noun: [depot]}
    in_stock: {about: Units available, kind: number, range: [1, 15], noun: [stock], ask: ["how many have they got", "are there plenty"]}
    bond: {about: Refundable deposit, kind: amount, range: [10, 100], noun: [deposit], ask: ["do I pay anything up front", "how big is the deposit"]}
    height_cm: {about: User's height, kind: number, range: [140, 200], say: ["I'm {} cm", "set for {} centimetres"], noun: [height]}
    loan_start: {about: Loan begins, kind: date, say: ["from {}", "needed starting {}"], noun: [start date]}
    loan_end: {about: Loan ends, kind: date, say: ["until {}", "handing it back {}"], noun: [end date]}
  intents:
    CheckAvailability: {about: See which depot has an aid, required: [aid], results: [depot, in_stock, bond], say: ["do you lend mobility aids", "what can I borrow after surgery", "check equipment stock", "any {aid} available", "which depot has the {aid}", "{aid} in stock anywhere"]}
    Borrow: {about: Reserve an aid, commits: true, required: [aid, depot, loan_start, loan_end], optional: [height_cm], say: ["I'd like to borrow it", "reserve some equipment", "set up a loan for my recovery", "{aid} from {loan_start} until {loan_end}", "borrow the {aid} at {depot}", "lend me the {aid} till {loan_end}, I'm {height_cm} cm"]}
- name: MarketDays
  about: Farmers' market directory
  topic: groceries
  slots:
    market: {about: Market name, values: [Abbey Green Market, Dockside Growers, Tin Shed Co-op, Orchard Square, The Barn Fair], noun: [market], ask: ["what's it called", "which one is that"]}
    city: {about: City, kind: city, say: ["in {}", "somewhere near {}"], noun: [city]}
    market_day: {about: Day, kind: date, say: ["open {}", "running {}"], noun: [day]}
    looking_for: {about: Produce sought, values: [raw honey, heirloom tomatoes, goat cheese, wild garlic, duck eggs, fresh cider], say: ["selling {}", "I'm hunting for {}"], noun: [produce]}
    opens: {about: Opening time, kind: time, noun: [opening time], ask: ["how early can I go", "when does it start"]}
    closes: {about: Closing time, kind: time, noun: [closing time], ask: ["when do they pack up", "how late does it run"]}
    dogs_ok: {about: Dogs allowed, kind: bool, "yes": [that allows dogs, "I'm bringing the dog"], "no": [with no dogs allowed, a dog-free one], noun: [dog policy], ask: ["can my spaniel come"]}
  intents:
    findMarket: {about: Find a market, required: [city], optional: [market_day, looking_for, dogs_ok], results: [market, opens, closes, dogs_ok], say: ["find a farmers' market", "I want to buy straight from growers", "any produce markets about", "markets in {city} {market_day}", "where in {city} sells {looking_for}", "{market_day} I'd like to get {looking_for} at a market"]}
- name: WishList
  about: Wedding and baby gift registries
  topic: gifts
  slots:
    registrant: {about: Whose registry it is, kind: person, say: ["for {}", "the list belongs to {}"], noun: [registry owner]}
    occasion: {about: Event, choices: {Wedding: [marriage], Baby: [baby shower, new arrival], Housewarming: [new home]}, others: [graduation], say: ["the {} list", "it's for a {}"], noun: [occasion]}
    gift: {about: Item on the list, values: [cast iron casserole, linen duvet set, stand mixer, travel cot, picnic basket], say: ["the {}", "I'll get them the {}"], noun: [gift]}
    gift_cost: {about: Its price, kind: amount, range: [20, 400], noun: [price], ask: ["how much is that one", "what would I be spending"]}
    giver: {about: Who the present is from, kind: person, say: ["from {}", "tag it as from {}"], noun: [giver]}
    tag_note: {about: Note on the gift tag, values: [Wishing you every happiness, With all our love, So thrilled for you both, Use it often, Enjoy], say: ["with the note {}", "the tag should say {}"], noun: [note]}
    wrapped: {about: Gift wrapped, kind: bool, "yes": [gift wrapped, wrap it please], "no": [unwrapped, "don't bother wrapping"], noun: [wrapping]}
  intents:
    ViewRegistry: {about: Open someone's list, required: [registrant], optional: [occasion], results: [gift, gift_cost], say: ["find a gift registry", "what's left on my friend's list", "I need to see a wish list", "registry for {registrant}", "what does {registrant} want for the {occasion}", "open the {occasion} list of {registrant}"]}
    BuyFromRegistry: {about: Buy a listed gift, commits: true, required: [registrant, gift, giver], optional: [tag_note, wrapped], say: ["I'll buy that for them", "purchase a registry gift", "let me claim something off the list", "buy the {gift} for {registrant}", "from {giver} to {registrant}, the {gift}", "get the {gift} and write {tag_note}"]}
- name: RecipeCrate
  about: Meal kit subscription changes and complaints
  topic: subscriptions
  slots:
    cust_email: {about: Account email, kind: email, say: ["my account is {}", "signed up as {}"], noun: [email]}
    drop_recipe: {about: Recipe taken out of the box, values: [miso salmon, chickpea tagine, pork ramen, halloumi burgers, chicken katsu], say: ["take out the {}", "instead of {}"], noun: [recipe to remove]}
    add_recipe: {about: Recipe put in its place, values: [prawn linguine, chickpea tagine, beef bulgogi, squash curry, chicken katsu], say: ["put in {}", "I'd rather cook {}"], noun: [replacement recipe]}
    box_date: {about: Date of the box concerned, kind: date, say: ["in the box for {}", "the one dated {}"], noun: [box date]}
    ingredient: {about: Ingredient with a problem, values: [spring onions, creme fraiche, spice sachet, limes, fresh basil], say: ["it's the {}", "regarding the {}"], noun: [ingredient]}
    problem: {about: What was wrong, choices: {Missing: [not there, left out], Spoiled: [mouldy, rotten], Leaking: [burst]}, others: [too spicy], say: ["it was {}", "arrived {}"], noun: [problem]}
  intents:
    swap_recipe: {about: Change a recipe in a coming box, commits: true, required: [cust_email, drop_recipe, add_recipe], optional: [box_date], say: ["change one of my recipes", "I don't fancy what's in my next kit", "can I swap a meal", "swap {drop_recipe} for {add_recipe}", "{add_recipe} in place of {drop_recipe} for {box_date}", "get rid of the {drop_recipe} on {cust_email}"]}
    report_ingredient: {about: Report a bad ingredient, commits: true, required: [cust_email, ingredient, problem], optional: [box_date], say: ["something's wrong with my kit", "report an ingredient", "I couldn't cook one of the meals", "the {ingredient} turned out {problem}", "problem with the {ingredient} in my box for {box_date}", "{problem} {ingredient}, account {cust_email}"]}
