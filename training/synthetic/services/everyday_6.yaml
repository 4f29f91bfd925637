# Model-written training services.
- name: HostelBeds
  about: Group hostel bookings
  topic: lodging
  slots:
    town: {about: Town, kind: city, say: ["in {}", "the {} hostel"], noun: [town]}
    ci: {about: Check-in, kind: date, say: ["in {}", "from {}"], noun: [check-in]}
    co: {about: Check-out, kind: date, say: ["out {}", "leaving {}"], noun: [check-out]}
    beds: {about: Beds, kind: number, range: [2, 30], say: ["{} beds", "for {}"], noun: [beds]}
    dorms: {about: Rooms, kind: number, range: [2, 6], say: ["in {} rooms", "across {} dorms"], noun: [rooms]}
  intents:
    book_beds: {about: Book hostel beds, commits: true, required: [town, ci, co, beds], optional: [dorms], say: ["we need a hostel", "book bunks", "{town} {ci} {co} {beds} beds", "We reach {town} {ci} and move on {co}", "Our under-15s are coming from Derby: {beds} bunks in {dorms} rooms in {town}", "Could {dorms} dorms sleep {beds} until {co}?", "checking out {co}, checking in {ci}, {beds} of us", "a {beds} bed {town} booking for {ci}", "Please accommodate {beds} students in {town} from {ci} to {co}.", "{beds} tired cyclists will need a hostel {ci}"]}
- name: ProxyVotes
  about: Club election proxies
  topic: government
  slots:
    absent: {about: Member who is away, kind: person, say: ["on behalf of {}", "{} is away"], noun: [absent member]}
    proxy: {about: Who votes instead, kind: person, say: ["{} will vote", "appointing {}"], noun: [proxy]}
    day: {about: Vote day, kind: date, say: ["for {}", "the vote's {}"], noun: [date]}
    excuse: {about: Reason, values: [working offshore, recovering from an operation, away at university, caring for a relative, on honeymoon], say: ["reason {}", "due to being {}"], noun: [reason]}
  intents:
    AppointProxy: {about: Appoint a proxy, commits: true, required: [absent, proxy], optional: [day, excuse], say: ["I need a proxy vote", "can someone vote for me", "{absent} is {excuse}, so {proxy} will vote", "{proxy} is voting for {absent} {day}", "proxy {proxy} member {absent} {day}", "I'm {absent}, haven't missed a ballot in 19 years, but I'm {excuse}", "Can {proxy} cast {absent}'s ballot?", "{absent} trusts {proxy} with the vote", "I hereby appoint {proxy} to vote {day}.", "{excuse} {day}, so let {proxy} vote"]}
- name: SmoothieBar
  about: Drinks for collection
  topic: drinks
  slots:
    n: {about: Drinks, kind: number, range: [2, 9], say: ["{} of them", "{} cups"], noun: [quantity]}
    cup: {about: Size, choices: {Small: [little, kid-size], Large: [big, huge]}, others: [pitcher], say: ["{} size", "make them {}"], noun: [size]}
    blend: {about: Blend, values: [mango and lime, berry blast, peanut banana, green machine, pineapple], say: ["the {}", "{} flavour"], noun: [blend]}
    name: {about: Name for the order, kind: person, say: ["for {}", "under {}"], noun: [name]}
    at: {about: Pickup, kind: time, say: ["for {}", "ready at {}"], noun: [time]}
    ice: {about: With ice, kind: bool, "yes": ["with ice", "as cold as you can", "don't skimp on the cubes", "on the rocks"], "no": ["no ice", "my teeth can't take the cold", "hold the cubes", "I don't want it watered down"], noun: [ice]}
  intents:
    orderSmoothies: {about: Order smoothies, commits: true, required: [n, blend, at], optional: [cup, name, ice], say: ["smoothie order", "I'd like some juice", "{n} {cup} {blend} smoothies for {at}", "{blend} {n} {name} {at}", "Just did 40 lengths and I'm dying, {cup} {blend} at {at}", "Could {name} grab {n} {blend} at {at}?", "{at} pickup, {cup}, {blend}", "there's {n} of us and we all want {blend}", "May I have {n} {cup} smoothies in the name of {name}?", "{name} is walking over for {n} {blend}"]}
- name: InvoiceDiscount
  about: Credit notes
  topic: invoices
  slots:
    inv: {about: Invoice, kind: code, like: "INV-20418", say: ["on {}", "invoice {}"], noun: [invoice]}
    billed: {about: Originally charged, kind: amount, range: [200, 3000], say: ["billed at {}", "the original was {}"], noun: [original total]}
    knock_off: {about: Money to credit, kind: amount, range: [10, 190], say: ["crediting {}", "take off {}"], noun: [credit]}
    grounds: {about: Reason, values: [two chairs arrived scratched, we quoted the old price, goodwill after the delay, hours were counted twice, early settlement], say: ["reason: {}", "marked {}"], noun: [reason]}
  intents:
    raise_credit: {about: Raise a credit note, commits: true, required: [inv, knock_off, grounds], optional: [billed], say: ["raise a credit note", "we overcharged a client", "{inv} {knock_off} {grounds}", "Take {knock_off} off the {billed} we charged", "{inv} went out at {billed}, which is {knock_off} too much", "Joan has rung 4 times about {inv}. Credit {knock_off}, reason {grounds}", "Can we give back {knock_off} on {inv}?", "{grounds}, so {knock_off} credit", "Please reduce the {billed} invoice {inv} by {knock_off}.", "a {knock_off} credit against {inv} noting {grounds}"]}
- name: AudioShelf
  about: Audiobook search
  topic: books
  slots:
    writer: {about: Author, kind: person, say: ["by {}", "written by {}"], noun: [author]}
    reader: {about: Narrator, kind: person, say: ["read by {}", "with {} narrating"], noun: [narrator]}
    shelf: {about: Genre, choices: {Crime: [whodunnit, detective], History: [historical], Romance: [romantic, love]}, others: [poetry], say: ["in {}", "{} ideally"], noun: [genre]}
    title: {about: Title, values: [The Quiet Tenant of Marsh End, Ash, A Map of Small Regrets, Before the Thaw, Letters to a Lock Keeper], noun: [title], ask: ["what's it called", "which book is that", "what do I search for", "what's on the cover"]}
    hours: {about: Running time, kind: number, range: [3, 30], noun: [length], ask: ["how long will it take", "will it last the drive", "is it a long listen", "how many hours is it"]}
  intents:
    FindAudiobook: {about: Find an audiobook, optional: [writer, reader, shelf], results: [title, writer, reader, hours], say: ["I need an audiobook", "something to listen to", "{shelf} audiobook by {writer}", "Has {reader} recorded any {writer}?", "I could listen to {reader} all day, and I like {shelf} stories", "I've a 7 hour drive on Friday. A {shelf} book from {writer}?", "{writer} wrote it and {reader} reads it", "{writer} novels in {reader}'s voice", "Please list {shelf} titles narrated by {reader}.", "author {writer} narrator {reader} {shelf}"]}
- name: WeddingCars
  about: Bridal transport
  topic: taxi
  slots:
    house: {about: Where the bride is, kind: address, say: ["from {}", "she's dressing at {}"], noun: [pickup]}
    venue: {about: Ceremony address, kind: address, say: ["to {}", "the ceremony's at {}"], noun: [venue]}
    leave: {about: Pickup time, kind: time, say: ["collecting at {}", "leaving {}"], noun: [pickup time]}
    vows: {about: Ceremony time, kind: time, say: ["the service starts at {}", "there by {}"], noun: [ceremony time]}
    day: {about: Day, kind: date, say: ["for {}", "the wedding's {}"], noun: [date]}
  intents:
    BookBridalCar: {about: Book a wedding car, commits: true, required: [house, venue, day], optional: [leave, vows], say: ["we need a wedding car", "book the bridal limo", "I'm marrying at {venue} {day} and staying at {house}", "{day} {house} {venue} {leave}", "Vows are at {vows}, so have the car outside at {leave}", "After 11 years he finally asked! {day}, {vows}, at {venue}", "Can you get her to {venue} for {vows} from {house}?", "{leave} from {house} for a {vows} wedding", "We should like a car at {house} {day}.", "{venue} is the church, {house} is Mum's where we start"]}
- name: sign_shop
  about: Banners and signs
  topic: printing
  slots:
    copy: {about: Text, values: [Under new management, Please do not feed the goats, Welcome home Grandad, Closed for repairs until further notice, Fresh eggs sold here], say: ["reading {}", "that says {}"], noun: [wording]}
    n: {about: Signs, kind: number, range: [2, 20], say: ["{} signs", "{} copies"], noun: [quantity]}
    stock: {about: Material, choices: {Wood: [wooden, timber], Metal: [aluminium, metallic], Vinyl: [plastic, PVC]}, others: [neon], say: ["in {}", "{} ones"], noun: [material]}
    outdoor: {about: Weatherproof, kind: bool, "yes": ["weatherproof", "they'll be out in the rain", "it mustn't fade in the sun", "for the front gate"], "no": ["indoor use", "they won't get wet", "needn't be waterproof", "it's for the corridor"], noun: [weatherproofing]}
  intents:
    order_signs: {about: Order signs, commits: true, required: [copy, n], optional: [stock, outdoor], say: ["I need signs made", "order a banner", "{n} {stock} signs saying {copy}", "{copy} x{n} {stock}", "{copy} is the text and I need {n}", "The one Bob painted in 2009 has rotted. New {stock} sign: {copy}", "Could you letter '{copy}' on {n} boards?", "I want people to see {copy} in big letters, {n} signs", "Please produce {n} notices bearing the words {copy}", "{stock}, {n} off, wording {copy}"]}
- name: LunchClubRides
  about: Day centre attendance
  topic: eldercare
  slots:
    guest: {about: Who attends, kind: person, say: ["for {}", "{} is coming"], noun: [guest]}
    carer: {about: Who accompanies, kind: person, say: ["accompanied by {}", "{} is the carer"], noun: [carer]}
    day: {about: Day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
    needs: {about: Notes for staff, values: [hard of hearing on the left side, needs food cut up small, likes a seat by the window, gets anxious in crowds, no sugar in tea], say: ["note: {}", "staff should know: {}"], noun: [note]}
    chair: {about: Uses a wheelchair, kind: bool, "yes": ["in a wheelchair", "she can't walk", "he'll need the ramp for his chair", "isn't able to leave her wheelchair"], "no": ["no wheelchair", "she walks fine", "he doesn't use a chair", "steady on his feet"], noun: [wheelchair]}
  intents:
    BookDayCentre: {about: Book a day centre place, commits: true, required: [guest, day], optional: [carer, needs, chair], say: ["book the day centre", "Mum would like to come to lunch club", "{carer} is bringing {guest} {day}", "{guest} {day} {needs}", "{guest} is 88 and hasn't been out since Easter. Lunch club {day}?", "Can {guest} attend with {carer} helping?", "{needs}, that's worth knowing about {guest} when you book", "{guest}, looked after by {carer}, needs a place", "Please expect {guest} {day} and note {needs}", "{day} I'm working so {guest} needs the day centre"]}
- name: PadelLeague
  about: League results
  topic: courts
  slots:
    won: {about: Winner, kind: person, say: ["{} won", "a win for {}"], noun: [winner]}
    lost: {about: Loser, kind: person, say: ["{} lost", "beating {}"], noun: [loser]}
    w_games: {about: Winner's games, kind: number, range: [6, 12], say: ["winner took {} games", "won with {}"], noun: [winning score]}
    l_games: {about: Loser's games, kind: number, range: [1, 5], say: ["loser got {}", "conceding {}"], noun: [losing score]}
  intents:
    enterResult: {about: Enter a match result, commits: true, required: [won, lost], optional: [w_games, l_games], say: ["enter a result", "we've played our match", "{won} beat {lost} {w_games} to {l_games}", "{lost} lost to {won}", "{won} {w_games} {lost} {l_games}", "Court 3 was soaking and {lost} only managed {l_games} games against {won}", "Can you put down that {lost} was thrashed by {won}?", "{w_games}-{l_games} to {won}", "Please record a victory for {won} over {lost}.", "{lost} was no match for {won}, who took {w_games} games"]}
- name: ThermoSchedule
  about: Heating schedule
  topic: smarthome
  slots:
    zone: {about: Room, choices: {Lounge: [living room, sitting room], Bedroom: [master bedroom], Study: [home office]}, others: [shed], say: ["in the {}", "for the {}"], noun: [room]}
    degrees: {about: Temperature, kind: number, range: [15, 25], say: ["at {} degrees", "set to {}"], noun: [temperature]}
    on_at: {about: Heating on, kind: time, say: ["on at {}", "from {}"], noun: [start time]}
    off_at: {about: Heating off, kind: time, say: ["off at {}", "until {}"], noun: [end time]}
  intents:
    set_heating: {about: Schedule the heating, commits: true, required: [zone, degrees, on_at], optional: [off_at], say: ["change the heating schedule", "the house is freezing", "{zone} {degrees} {on_at} {off_at}", "I'm in the {zone} from {on_at} and like it {degrees}", "Cut the heat at {off_at}, having fired it up at {on_at}", "It was 9 in here this morning! {degrees} degrees in the {zone} please", "Can the {zone} stay at {degrees} until {off_at}?", "{degrees} degrees between {on_at} and {off_at}", "Please warm the {zone} starting at {on_at}.", "we go out at {off_at} so the {zone} heating can stop then"]}
- name: PickYourOwn
  about: Fruit picking slots
  topic: farming
  slots:
    crop: {about: Fruit, choices: {Strawberry: [strawberries, strawbs], Cherry: [cherries], Pumpkin: [pumpkins]}, others: [bananas], say: ["picking {}", "for {}"], noun: [fruit]}
    big: {about: Adults, kind: number, range: [1, 6], say: ["{} adults", "{} grown-ups"], noun: [adults]}
    small: {about: Children, kind: number, range: [1, 8], say: ["{} kids", "{} little ones"], noun: [children]}
    baskets: {about: Baskets, kind: number, range: [2, 10], say: ["{} baskets", "{} punnets"], noun: [baskets]}
    day: {about: Day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
  intents:
    BookPicking: {about: Book a picking slot, commits: true, required: [crop, big, day], optional: [small, baskets], say: ["we want to go fruit picking", "pick your own booking", "{crop} {day} {big} adults {small} kids", "{small} grandchildren and {big} of us, after {crop}", "I made 30 jars last June, so {baskets} baskets for {crop} {day}", "Can {big} adults share {baskets} punnets with {small} children?", "a {day} {crop} slot for {big} adults", "{crop}, {baskets} baskets, {day}", "We would like to bring {small} children to pick {day}.", "{day} looks sunny so {big} adults for {crop}"]}
- name: mailbox_delegate
  about: Shared folder access
  topic: it
  slots:
    owner: {about: Folder owner, kind: email, say: ["owned by {}", "it belongs to {}"], noun: [owner]}
    grantee: {about: Who gets access, kind: email, say: ["for {}", "let {} in"], noun: [recipient]}
    folder: {about: Folder, values: [Board Papers, Old Tenders, Photos for the website, Payroll Archive, Drafts], say: ["to {}", "the folder is {}"], noun: [folder]}
    expiry: {about: Access ends, kind: date, say: ["until {}", "expiring {}"], noun: [expiry]}
    write: {about: May edit, kind: bool, "yes": ["with edit rights", "she has to make changes", "read-only won't be enough", "he'll be adding files"], "no": ["read only", "they mustn't change anything", "just to look", "shouldn't be able to edit"], noun: [editing]}
  intents:
    grant_access: {about: Grant folder access, commits: true, required: [grantee, folder], optional: [owner, expiry, write], say: ["give someone folder access", "a colleague can't open a folder", "{grantee} {folder} {expiry}", "{owner} is happy for {grantee} to see {folder}", "{grantee} needs a folder that {owner} owns", "The auditors are here 3 days, so open {folder} to {grantee} till {expiry}", "Could {folder} be visible to {grantee}?", "{folder}, owner {owner}, new user {grantee}", "Please authorise {grantee} for {folder} through {expiry}.", "{grantee} keeps getting denied on {folder}"]}
- name: FancyDress
  about: Costume hire
  topic: clothing
  slots:
    outfit: {about: Costume, values: [Roman centurion, giant banana, flapper, vampire, pantomime horse], say: ["as a {}", "the {} costume"], noun: [costume]}
    size: {about: Size, choices: {S: [small, petite], M: [medium], L: [large, big]}, others: [toddler], say: ["size {}", "in {}"], noun: [size]}
    n: {about: Costumes, kind: number, range: [2, 8], say: ["{} costumes", "{} outfits"], noun: [quantity]}
    out: {about: Collection, kind: date, say: ["from {}", "collecting {}"], noun: [collection day]}
    ret: {about: Return, kind: date, say: ["back {}", "until {}"], noun: [return day]}
  intents:
    HireCostume: {about: Hire costumes, commits: true, required: [outfit, size, out], optional: [n, ret], say: ["I need a costume", "fancy dress hire", "{n} {size} {outfit} costumes for {out}", "{outfit} {size} {out} {ret}", "I lost a bet with Kev and must be a {outfit}. I'm a {size}", "Could we return {n} outfits {ret} if we take them {out}?", "{n} of us are going as a {outfit} each", "{out} pickup for a {size} {outfit}", "I wish to hire a {outfit} outfit until {ret}.", "{size} fits me, {outfit} is the look, back with you {ret}"]}
- name: RoadPlanner
  about: Driving routes
  topic: routes
  slots:
    a: {about: Start, kind: city, say: ["from {}", "setting out in {}"], noun: [start]}
    b: {about: End, kind: city, say: ["to {}", "ending in {}"], noun: [destination]}
    via: {about: Stop on the way, kind: city, say: ["via {}", "stopping in {}"], noun: [stopover]}
    tolls: {about: Toll roads allowed, kind: bool, "yes": ["tolls are fine", "I don't mind paying for the motorway", "I've got a toll tag", "fastest whatever it costs"], "no": ["avoid tolls", "I won't pay to use a road", "free roads only", "can't afford the turnpike"], noun: [tolls]}
    km: {about: Distance, kind: number, range: [40, 900], noun: [distance], ask: ["how far is it", "is it a long way", "will one tank do it", "how much driving is that"]}
  intents:
    PlanDrive: {about: Plan a drive, required: [a, b], optional: [via, tolls], results: [a, b, km], say: ["plan a drive", "I need directions", "{a} {b} via {via}", "I'm in {a}, my sister's in {via}, and we're both due in {b}", "What's the best road to {b} if I start in {a}?", "The satnav's 12 years old and lies. {a} to {b} please", "{via} has to be on the way to {b}", "{b} from {a}, lunch in {via}", "Please plot a route leaving {a}, passing {via} and finishing in {b}.", "new job's in {b} and all my stuff's in {a}, how do I drive it"]}
- name: SilentAuction
  about: Charity auction bids
  topic: auctions
  slots:
    lot: {about: Lot, values: [signed cricket bat, weekend in a shepherd's hut, hamper, portrait of your pet, a year of fresh bread], say: ["on the {}", "the lot is {}"], noun: [lot]}
    opening: {about: First bid, kind: amount, range: [10, 90], say: ["starting at {}", "bidding {}"], noun: [bid]}
    limit: {about: Highest automatic bid, kind: amount, range: [100, 600], say: ["going up to {}", "stop at {}"], noun: [limit]}
    bidder: {about: Bidder, kind: person, say: ["for {}", "in the name of {}"], noun: [bidder]}
    giver: {about: Who donated it, kind: person, noun: [donor], ask: ["who gave it", "where did it come from", "who do we have to thank", "who put it up"]}
  intents:
    PlaceBid: {about: Place a bid, commits: true, required: [lot, opening, bidder], optional: [limit], results: [giver], say: ["I want to bid", "enter the silent auction", "{lot} {opening} {bidder}", "I'd go as high as {limit} but open with {opening}", "Table 6 are after the {lot} too, so {opening} from {bidder}", "Can {bidder} offer {opening} for the {lot}?", "{opening} now, {limit} if pushed, on the {lot}", "{bidder} wants the {lot} and has {limit} at most", "Please register a bid of {opening} for {bidder}, with a ceiling of {limit}.", "a {opening} {lot} bid"]}
