# Model-written training services.
- name: BobaBar
  about: Bubble tea orders
  topic: drinks
  slots:
    tea: {about: Base drink, values: [taro milk tea, jasmine green, brown sugar boba, mango slush, roasted oolong, lychee black], say: ["the {}", "I'll go with {}"], noun: [tea, drink]}
    sugarPct: {about: Sweetness in percent, kind: number, range: [10, 100], say: ["{} percent sugar", "sweetness at {}"], noun: [sweetness]}
    icePct: {about: Ice in percent, kind: number, range: [10, 100], say: ["{} percent ice", "ice level {}"], noun: [ice level]}
    topping: {about: Topping, choices: {Tapioca: [pearls], Grass jelly: [herbal jelly], Pudding: [custard]}, others: [cheese foam, red bean], say: ["with {}", "add {}"], noun: [topping]}
    cupSize: {about: Size, choices: {Regular: [normal, standard], Jumbo: [large, huge]}, others: [mini], say: ["{} size", "make it {}"], noun: [size]}
    buzzPhone: {about: Phone on the order, kind: phone, say: ["my number's {}", "put it under {}"], noun: [number]}
  intents:
    orderTea: {about: Order a bubble tea, commits: true, required: [tea, cupSize], optional: [sugarPct, icePct, topping, buzzPhone], say: ["boba please", "I'm craving bubble tea", "can I put in a tea order", "{cupSize} {tea} with {topping}", "{tea}, {sugarPct} sugar, {icePct} ice", "go {icePct} on ice and {sugarPct} on sweetness for a {tea}"]}
- name: WokExpress
  about: Noodle and rice takeaway, with order tracking
  topic: takeaway
  slots:
    main: {about: Main dish, values: [pad see ew, beef chow fun, Singapore noodles, tofu fried rice, kung pao chicken, laksa], say: ["the {}", "I want {}"], noun: [dish, main]}
    portions: {about: Portions of the main, kind: number, range: [1, 8], say: ["{} portions", "{} boxes of it"], noun: [portions]}
    heat: {about: Spice level, choices: {Mild: [not spicy, gentle], Medium: [a little kick], Hot: [fiery, extra spicy]}, others: [ghost pepper], say: ["make it {}", "cooked {}"], noun: [spice level]}
    dest: {about: Delivery address, kind: address, say: ["to {}", "I'm at {}"], noun: [address]}
    tip: {about: Tip for the rider, kind: amount, range: [1, 12], say: ["tip {}", "add {} for the rider"], noun: [tip]}
    ord_id: {about: Order ID, kind: code, like: W8821, say: ["order {}", "the ID is {}"], noun: [order ID]}
    eta: {about: Expected arrival, kind: time, noun: [arrival time], ask: ["when do we eat", "what time will it get here"]}
  intents:
    OrderFood: {about: Order a takeaway, commits: true, required: [main, portions, dest], optional: [heat, tip], say: ["I fancy noodles", "takeaway order please", "too tired to cook, can you bring something", "{portions} {main} to {dest}", "{heat} {main} please", "dinner to {dest} with a {tip} tip"]}
    WhereIsMyFood: {about: Track a takeaway, required: [ord_id], results: [main, eta], say: ["where's my dinner", "my noodles are late", "has the food left the kitchen", "track food order {ord_id}", "is {ord_id} on its way", "still no sign of {ord_id}"]}
- name: daily_loaf
  about: Wholesale bread standing orders for cafes
  topic: bakery
  slots:
    acct: {about: trade account, kind: code, like: CAF-118, say: ["account {}", "charge it to {}"], noun: [account]}
    line: {about: product line, values: [sourdough boules, seeded rye, butter croissants, ciabatta rolls, sesame bagels, cinnamon knots], say: ["for the {}", "of {}"], noun: [product]}
    qty_now: {about: current daily quantity, kind: number, range: [6, 60], say: ["we get {} at the moment", "it's currently {}"], noun: [current quantity]}
    qty_new: {about: daily quantity wanted, kind: number, range: [6, 90], say: ["make it {} a day", "we need {} going forward"], noun: [new quantity]}
    eff_date: {about: effective from, kind: date, say: ["as of {}", "effective {}"], noun: [start date]}
    sliced: {about: sliced y/n, kind: bool, "yes": [sliced, run them through the slicer], "no": [unsliced, leave them whole], noun: [slicing]}
    drop_time: {about: morning drop, kind: time, noun: [drop time], ask: ["when does the van come", "how early do we get it"]}
  intents:
    show_standing: {about: view the standing order, required: [acct], results: [line, qty_now, drop_time], say: ["what's our standing order", "what bread are we down for", "show our regular bake", "standing order for {acct}", "what does {acct} get each morning", "read me the order on {acct}"]}
    amend_standing: {about: change quantities, commits: true, required: [acct, line, qty_new], optional: [qty_now, eff_date, sliced], say: ["change our bread order", "we keep selling out by noon", "amend the daily quantities", "take {line} from {qty_now} to {qty_new}", "{qty_new} {line} instead of {qty_now} starting {eff_date}", "on {acct} set {line} at {qty_new}"]}
- name: CorkAndCase
  about: Wine merchant recommendations and case orders
  topic: wine
  slots:
    wine: {about: Name on the label, values: [Casa Alta Reserva, Stony Creek Pinot, Les Trois Pierres, Old Vine Zin, Marea Albarino], say: ["the {}", "of {}"], noun: [wine]}
    hue: {about: Type of wine, choices: {Red: [], White: [], Rose: [pink, blush], Sparkling: [fizz, bubbly]}, others: [orange, fortified], say: ["a {}", "preferably {}"], noun: [type]}
    pairing: {about: Food it will be drunk with, values: [roast lamb, oysters, mushroom risotto, a cheese board, Thai curry], say: ["to go with {}", "we're eating {}"], noun: [food]}
    bottle_price: {about: Price of a bottle, kind: amount, range: [9, 70], noun: [price], ask: ["how much a bottle", "is it a splurge"]}
    abv: {about: Alcohol percentage, kind: number, range: [9, 15], noun: [strength], ask: ["how strong is it", "what's the alcohol content"]}
    bottles: {about: Bottles bought, kind: number, range: [1, 24], say: ["{} bottles", "I'll take {}"], noun: [quantity]}
    gift_box: {about: Packed in a wooden gift box, kind: bool, "yes": [in a gift box, "box it nicely, it's a present"], "no": [no gift box, plain cardboard is fine], noun: [gift box]}
  intents:
    RecommendWine: {about: Suggest a wine, required: [], optional: [hue, pairing], results: [wine, hue, bottle_price, abv], say: ["recommend a wine", "what should I pour at dinner", "I know nothing about wine, help", "a nice {hue}", "what goes with {pairing}", "{hue} for {pairing}"]}
    BuyWine: {about: Buy bottles, commits: true, required: [wine, bottles], optional: [gift_box], say: ["I'll buy some", "place a wine order", "let me restock the rack", "{bottles} bottles of {wine}", "sell me the {wine}", "{wine} times {bottles}"]}
- name: BlackTieHire
  about: Formal wear rental
  topic: clothing
  slots:
    outfit: {about: Outfit hired, values: [midnight blue tuxedo, grey morning suit, Highland kilt set, velvet dinner jacket, emerald ball gown], say: ["the {}", "I want to wear a {}"], noun: [outfit]}
    chest: {about: Chest in inches, kind: number, range: [32, 52], say: ["chest {}", "{} across the chest"], noun: [chest size]}
    waist: {about: Waist in inches, kind: number, range: [26, 46], say: ["waist {}", "a {} inch waist"], noun: [waist size]}
    out_date: {about: Day the hire starts, kind: date, say: ["collecting {}", "from {}"], noun: [collection day]}
    back_date: {about: Day it is returned, kind: date, say: ["returning it {}", "until {}"], noun: [return day]}
    hire_no: {about: Hire agreement number, kind: code, like: H-55092, say: ["agreement {}", "hire number {}"], noun: [hire number]}
  intents:
    HireOutfit: {about: Rent formal wear, commits: true, required: [outfit, out_date, back_date], optional: [chest, waist], say: ["I need to rent formal wear", "I've a gala and nothing smart", "do you hire out suits", "hire a {outfit} from {out_date} to {back_date}", "{outfit}, {chest} chest, {waist} waist", "I'm {waist} in the waist and {chest} in the chest and need an outfit {out_date}"]}
    KeepLonger: {about: Extend a current hire, commits: true, required: [hire_no, back_date], say: ["can I keep the suit longer", "extend my hire", "I can't get the outfit back in time", "extend {hire_no} to {back_date}", "I'll bring it back {back_date} instead", "more time on hire {hire_no}"]}
- name: SleepTrial
  about: Mattress trial returns and swaps
  topic: returns
  slots:
    orderRef: {about: The reference from the purchase confirmation, kind: code, like: ZZ-204817, say: ["order {}", "my confirmation says {}"], noun: [order reference]}
    nightsLeft: {about: Nights of the trial still to run, kind: number, range: [1, 100], noun: [nights left], ask: ["how long have I got to decide", "how many nights remain"]}
    paid: {about: What was paid for the mattress, kind: amount, range: [300, 1800], noun: [price paid], ask: ["how much would I get back", "what did I pay"]}
    firmness: {about: Firmness of the replacement, choices: {Soft: [plush], Medium: [in-between], Firm: [hard]}, others: [water bed], say: ["to a {} one", "I'd prefer {}"], noun: [firmness]}
    swapDay: {about: The day the crew visits, kind: date, say: ["come {}", "do it {}"], noun: [day]}
    feedback: {about: What the sleeper disliked, values: [sleeps too hot, sags in the middle, hurts my hips, chemical smell, edges collapse], say: ["my complaint is {}", "note down {}"], noun: [feedback]}
  intents:
    trialStatus: {about: Check a mattress trial, required: [orderRef], results: [nightsLeft, paid], say: ["is my mattress trial still running", "check my sleep trial", "am I too late to change my mind on the bed", "trial status for {orderRef}", "is {orderRef} within the trial", "look at mattress order {orderRef}"]}
    swapMattress: {about: Exchange for another firmness, commits: true, required: [orderRef, firmness, swapDay], say: ["swap my mattress", "I'd like to try a different feel", "can I exchange the bed", "change {orderRef} to {firmness}", "bring a {firmness} one {swapDay}", "exchange my mattress {swapDay}"]}
    returnMattress: {about: Return for a refund, commits: true, required: [orderRef, swapDay], optional: [feedback], say: ["take this mattress away", "I want a refund on the bed", "I'm ending the trial", "return {orderRef}, {feedback}", "collect the mattress for a refund {swapDay}", "refund mattress order {orderRef}"]}
- name: ClaimLine
  about: Manufacturer warranty claims for power tools
  topic: warranty
  slots:
    tool: {about: Product, values: [cordless drill, orbital sander, mitre saw, hedge trimmer, impact driver], say: ["it's the {}", "on my {}"], noun: [tool]}
    defect: {about: Description of the failure, values: [motor smokes, trigger sticks, will not hold a charge, chuck wobbles, cuts out under load], say: ["the fault is {}", "symptom {}"], noun: [defect, fault]}
    bought_on: {about: Purchase date, kind: date, say: ["bought {}", "the receipt is dated {}"], noun: [purchase date]}
    failed_on: {about: Date it stopped working, kind: date, say: ["it failed {}", "it packed up {}"], noun: [failure date]}
    remedy: {about: Outcome sought, choices: {Repair: [fix], Replacement: [new one], Refund: [money back]}, others: [upgrade], say: ["I'd like a {}", "asking for a {}"], noun: [remedy]}
    claim_no: {about: Claim number, kind: code, like: CLM0092841, say: ["claim {}", "case number {}"], noun: [claim number]}
    assessor: {about: Staff member assessing it, kind: person, noun: [assessor], ask: ["who's handling it", "who has my case"]}
    verdict: {about: Decision, choices: {Pending: [], Approved: [], Declined: []}, noun: [decision], ask: ["did it go through", "what did they decide"]}
  intents:
    file_claim: {about: Open a warranty claim, commits: true, required: [tool, defect, bought_on], optional: [failed_on, remedy], say: ["I need to claim on the warranty", "my tool died under guarantee", "report a faulty product", "my {tool} is faulty, {defect}", "bought a {tool} {bought_on} and it broke {failed_on}", "it quit {failed_on} and I only got it {bought_on}, I want a {remedy}"]}
    claim_status: {about: Follow up a claim, required: [claim_no], results: [verdict, assessor], say: ["how's my claim going", "any decision on my tool", "chasing a warranty case", "update on {claim_no}", "has {claim_no} been decided", "check claim {claim_no}"]}
- name: ConsignIt
  about: Put belongings up for sale by online auction
  topic: auctions
  slots:
    headline: {about: Listing title, values: [Vintage film camera, Signed football shirt, Teak sideboard, Box of jazz LPs, Brass telescope], say: ["titled {}", "call it {}"], noun: [title]}
    start_px: {about: Starting price, kind: amount, range: [1, 80], say: ["bidding from {}", "start it at {}"], noun: [starting price]}
    reserve_px: {about: Lowest price the seller accepts, kind: amount, range: [90, 600], say: ["with a reserve of {}", "don't sell below {}"], noun: [reserve]}
    closes_on: {about: Closing day, kind: date, say: ["ending {}", "run it until {}"], noun: [closing day]}
    closes_at: {about: Closing time, kind: time, say: ["closing at {}", "last bids at {}"], noun: [closing time], ask: ["what time does it finish"]}
    listing_id: {about: Listing number, kind: code, like: "2290418765", say: ["listing {}", "item number {}"], noun: [listing number]}
    top_bid: {about: Current high bid, kind: amount, range: [10, 700], noun: [top bid], ask: ["what's it up to", "how high has it gone"]}
    watchers: {about: People watching, kind: number, range: [1, 70], noun: [watchers], ask: ["is there much interest", "how many are following it"]}
  intents:
    CreateListing: {about: List an item, commits: true, required: [headline, start_px, closes_on], optional: [reserve_px, closes_at], say: ["I want to auction something", "list an item", "help me sell this to the highest bidder", "auction my {headline} starting at {start_px}", "reserve {reserve_px}, opening {start_px}, list it", "put {headline} up until {closes_at} {closes_on}"]}
    CheckListing: {about: See bidding so far, required: [listing_id], results: [headline, top_bid, watchers, closes_at], say: ["how's my auction doing", "any bids yet", "show my listing", "bids on {listing_id}", "how is {listing_id} going", "has anyone gone for item {listing_id}"]}
- name: HearWell
  about: Hearing tests and hearing aid servicing
  topic: hearing
  slots:
    ear: {about: Affected side, choices: {Left: [left side], Right: [right side], Both: [each side, the pair]}, say: ["it's {}", "the trouble is on {}"], noun: [side, ear]}
    aid_model: {about: Hearing aid, values: [Sona Mini, ClearTone 300, Whisperfit RIC, Aria behind-the-ear, Lumo 7], say: ["it's a {}", "I wear the {}"], noun: [model]}
    issue: {about: Trouble with the aid, values: [constant whistling, muffled sound, cracked tubing, keeps cutting out, crackling], say: ["the issue is {}", "I'm getting {}"], noun: [issue]}
    day: {about: Appointment day, kind: date, say: ["for {}", "{} would do"], noun: [day]}
    hr: {about: Appointment time, kind: time, say: ["at {}", "say {}"], noun: [time]}
    home_visit: {about: Audiologist comes to the house, kind: bool, "yes": [as a home visit, "I can't get out so come to me"], "no": ["I'll come to the clinic", no home visit needed], noun: [home visit]}
  intents:
    BookHearingTest: {about: Book a hearing check, commits: true, required: [day, hr], optional: [ear, home_visit], say: ["I need my hearing tested", "my wife says the TV is too loud", "book an audiologist", "hearing test {day}", "could you check my ears at {hr}", "{day} at {hr} for a hearing check"]}
    ServiceAid: {about: Have a hearing aid repaired, commits: true, required: [aid_model, issue, day], optional: [ear, hr], say: ["my hearing aid is playing up", "book an aid service", "can someone mend my hearing aid", "my {aid_model} has {issue}", "service my {aid_model} {day}", "{issue} from my aid, can I bring it at {hr}"]}
- name: CareHomeFinder
  about: Compare residential care homes and arrange tours or respite
  topic: eldercare
  slots:
    residence: {about: Name of the home, values: [Rosewood Lodge, St Brendan's, The Beeches, Harbour View House, Larkfield Court], say: ["at {}", "the home is {}"], noun: [home]}
    area: {about: Town, kind: city, say: ["in {}", "within reach of {}"], noun: [area]}
    care_level: {about: Level of care, choices: {Residential: [assisted living], Nursing: [round-the-clock nursing], Dementia: [memory care]}, others: [hospice], say: ["offering {}", "she needs {}"], noun: [care level]}
    weekly_fee: {about: Fee for a week, kind: amount, range: [700, 2200], noun: [fee], ask: ["what's a week there cost", "how expensive is it"]}
    street: {about: Address of the home, kind: address, noun: [address], ask: ["where is it exactly", "how do I find it"]}
    tour_day: {about: Day of a look round, kind: date, say: ["visiting {}", "we could look round {}"], noun: [tour day]}
    stay_from: {about: First night of respite, kind: date, say: ["moving in {}", "from {}"], noun: [arrival]}
    stay_to: {about: Day respite ends, kind: date, say: ["coming home {}", "through {}"], noun: [departure]}
    resident: {about: Person staying, kind: person, say: ["for {}", "the resident will be {}"], noun: [resident]}
  intents:
    search_homes: {about: Find care homes, required: [area], optional: [care_level], results: [residence, care_level, weekly_fee, street], say: ["I'm looking at care homes", "Mum can't live alone any more", "find a retirement residence", "care homes in {area}", "{care_level} places near {area}", "who provides {care_level}"]}
    book_tour: {about: Arrange a look round, commits: true, required: [residence, tour_day], say: ["can we look round", "arrange a tour", "I'd want to see it first", "tour {residence} {tour_day}", "show us around {residence}", "a viewing {tour_day} please"]}
    book_respite: {about: Book a short stay, commits: true, required: [residence, resident, stay_from, stay_to], say: ["I need respite care", "book a short stay for Dad", "I need a break from caring", "respite for {resident} from {stay_from} to {stay_to}", "can {residence} take {resident} until {stay_to}", "short stay at {residence} starting {stay_from}"]}
- name: PriceMatch
  about: Claim the difference when a rival store is cheaper
  topic: returns
  slots:
    product_name: {about: Item bought, values: [air fryer, 55 inch OLED TV, robot vacuum, espresso machine, noise cancelling headphones], say: ["on the {}", "I bought the {}"], noun: [product]}
    our_price: {about: Price the customer paid us, kind: amount, range: [90, 900], say: ["I paid {}", "you charged {}"], noun: [price paid]}
    their_price: {about: Price at the competitor, kind: amount, range: [60, 800], say: ["they want {}", "it's {} over there"], noun: [competitor price]}
    rival: {about: Competing shop, values: [Volt City, MegaMart, Hendersons, Bargain Barn, Gadget Depot], say: ["seen at {}", "{} has it cheaper"], noun: [competitor]}
    txn: {about: Transaction number, kind: code, like: T04-77129, say: ["transaction {}", "the till slip is {}"], noun: [transaction number]}
  intents:
    ClaimDifference: {about: Request a price match, commits: true, required: [product_name, rival, their_price, txn], optional: [our_price], say: ["do a price match for me", "I found it cheaper elsewhere", "I want the difference back", "{rival} sells the {product_name} for {their_price}", "paid {our_price} and now I see it for {their_price}", "it's {their_price} at {rival} but you took {our_price}", "price match on {txn}"]}
- name: StreamPlan
  about: Manage an audiobook membership
  topic: subscriptions
  slots:
    login: {about: Email the account uses, kind: email, say: ["I log in as {}", "the account is under {}"], noun: [login, current email]}
    new_login: {about: Email to use from now on, kind: email, say: ["change it to {}", "my new address is {}"], noun: [new email]}
    plan: {about: Plan to move to, choices: {Lite: [cheapest, basic], Plus: [middle tier], Unlimited: [all you can listen, top tier]}, others: [student, lifetime], say: ["onto {}", "the {} plan"], noun: [plan]}
    promo: {about: Promotion code, kind: code, like: LISTEN25, say: ["with code {}", "apply {}"], noun: [promo code]}
    why_leaving: {about: Reason for cancelling, values: [too expensive, no time to listen, poor selection, using the library instead, app keeps crashing], say: ["my reason is {}", "mark it as {}"], noun: [reason]}
    end_on: {about: Last day of membership, kind: date, say: ["ending {}", "effective {}"], noun: [end date]}
  intents:
    SwitchPlan: {about: Change tier, commits: true, required: [login, plan], optional: [promo], say: ["change my plan", "I want a different membership tier", "this plan doesn't suit me", "put me on {plan}", "switch {login} to {plan}", "{plan} please, I have code {promo}"]}
    UpdateEmail: {about: Change the login email, commits: true, required: [login, new_login], say: ["update my email", "I'm losing my work address", "need to change my login", "replace {login} with {new_login}", "use {new_login} rather than {login}", "make {new_login} my login"]}
    EndMembership: {about: Cancel, commits: true, required: [login], optional: [why_leaving, end_on], say: ["cancel my membership", "stop billing me", "I'm done with the audiobooks", "close {login}", "cancel as of {end_on}, {why_leaving}", "unsubscribe {login} {end_on}"]}
- name: Jewellers_Bench
  about: Ring resizing and engraving
  topic: jewellery
  slots:
    metal: {about: Metal, choices: {Gold: [yellow gold], Silver: [sterling], Platinum: []}, others: [tungsten], say: ["it's {}", "made of {}"], noun: [metal]}
    sizeFrom: {about: Present ring size, kind: number, range: [4, 13], say: ["it's a {} now", "currently size {}"], noun: [current size]}
    sizeTo: {about: Ring size required, kind: number, range: [4, 13], say: ["it should be a {}", "to size {}"], noun: [target size]}
    inscription: {about: Words to engrave, values: [Always yours, To the moon and back, Semper, Love from Nan, Here be dragons], say: ["reading {}", "engrave {}"], noun: [inscription, wording]}
    font: {about: Lettering, choices: {Script: [cursive, joined-up], Block: [capitals], Roman: [serif]}, others: [gothic], say: ["in {}", "{} lettering"], noun: [font]}
    dueBy: {about: Needed by, kind: date, say: ["by {}", "in time for {}"], noun: [deadline]}
  intents:
    resizeRing: {about: Make a ring bigger or smaller, commits: true, required: [metal, sizeTo], optional: [sizeFrom, dueBy], say: ["my ring keeps slipping off", "I need a ring resized", "can you stretch a wedding band", "resize from {sizeFrom} to {sizeTo}", "make my {metal} ring a {sizeTo}", "I need a {sizeTo} and it's a {sizeFrom}, by {dueBy}"]}
    engrave: {about: Engrave a piece, commits: true, required: [inscription, metal], optional: [font, dueBy], say: ["I'd like something engraved", "can you put words inside a ring", "engraving order", "engrave {inscription} in {font}", "{inscription} on a {metal} locket", "an engraving ready by {dueBy}"]}
- name: BloodDrive
  about: Find and book blood donor sessions
  topic: donations
  slots:
    venue: {about: Where the session is held, values: [Corn Exchange, St Luke's Hall, the Donor Centre, Parkside Leisure Club, Union Building], say: ["at {}", "the one in {}"], noun: [venue]}
    town: {about: Town, kind: city, say: ["in {}", "I live in {}"], noun: [town]}
    session_date: {about: Session date, kind: date, say: ["for {}", "happening {}"], noun: [date], ask: ["when is it on"]}
    slot_time: {about: Donor's appointment, kind: time, say: ["at {}", "close to {}"], noun: [time]}
    component: {about: What is donated, choices: {Whole blood: [a pint, the usual], Plasma: [], Platelets: []}, others: [bone marrow], say: ["giving {}", "to donate {}"], noun: [donation type]}
    donor_id: {about: Donor card number, kind: code, like: D5521907K, say: ["donor number {}", "my card reads {}"], noun: [donor number]}
    walk_ins: {about: Walk-ins accepted, kind: bool, noun: [walk-ins], ask: ["can I just turn up", "do they take walk-ins"]}
  intents:
    FindSession: {about: Find donor sessions, required: [town], optional: [session_date], results: [venue, session_date, walk_ins], say: ["where can I give blood", "any blood drives coming up", "list donor sessions", "blood drives in {town}", "can I donate in {town} {session_date}", "donor sessions {session_date}"]}
    BookDonation: {about: Reserve a donor chair, commits: true, required: [venue, session_date, slot_time], optional: [component, donor_id], say: ["sign me up to donate", "book a donor appointment", "I'll roll up my sleeve, put me down", "book {component} at {venue}", "donor {donor_id}, {slot_time} please", "{venue} {session_date} at {slot_time}"]}
- name: DeskLunch
  about: Office platter catering
  topic: catering
  slots:
    platter: {about: Platter, values: [mezze spread, wraps and salads, sushi selection, breakfast pastries, taco bar], say: ["the {}", "we'd like {}"], noun: [platter, menu]}
    headcount: {about: Total eating, kind: number, range: [8, 90], say: ["for {} staff", "{} people in all"], noun: [headcount]}
    n_vegan: {about: How many of them are vegan, kind: number, range: [1, 8], say: ["{} are vegan", "including {} vegans"], noun: [vegan count]}
    lunch_date: {about: Date, kind: date, say: ["for {}", "it's {}"], noun: [date]}
    setup_at: {about: Food laid out by, kind: time, say: ["set up by {}", "we eat at {}"], noun: [setup time]}
    clear_at: {about: Dishes collected at, kind: time, say: ["cleared at {}", "take the trays at {}"], noun: [clearing time]}
    po_num: {about: Purchase order, kind: code, like: PO-660412, say: ["on {}", "purchase order {}"], noun: [PO number]}
  intents:
    order_platters: {about: Order lunch for a team, commits: true, required: [platter, headcount, lunch_date, setup_at], optional: [n_vegan, clear_at, po_num], say: ["I need to feed the office", "order a team lunch", "can you cater our training day", "{platter} for {headcount} {lunch_date}", "lunch for {headcount}, {n_vegan} of them vegan", "lay out the {platter} at {setup_at} and clear at {clear_at}", "bill {po_num} for a staff lunch {lunch_date}"]}
