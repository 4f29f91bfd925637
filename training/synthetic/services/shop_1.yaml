# Model-written training services.
- name: PetalPost
  about: Order bouquets from a local florist
  topic: flowers
  slots:
    bouquet: {about: Arrangement ordered, values: [red roses, Spring Meadow, white lilies and eucalyptus, sunflowers, Blush Peony Bundle, mixed tulips], say: ["make it the {}", "I like the {}", "with {}"], noun: [bouquet, arrangement]}
    sender: {about: Who the flowers are from, kind: person, say: ["from {}", "sign it {}", "the sender is {}"], noun: [sender, signature]}
    recipient: {about: Who receives the flowers, kind: person, say: ["for {}", "addressed to {}", "{} is getting them"], noun: [recipient]}
    deliver_to: {about: Street address for delivery, kind: address, say: ["to {}", "she lives at {}", "leave them at {}"], noun: [address]}
    day: {about: Delivery day, kind: date, say: ["arriving {}", "to get there {}", "for {}"], noun: [day, delivery date]}
    card_text: {about: Words printed on the card, values: [Get well soon, Thinking of you always, Congrats on the new job, Happy birthday Mum, Sorry I missed it, With deepest sympathy], say: ["the card should say {}", "write {} on the card", "with a note reading {}"], noun: [card text, note]}
    total: {about: Price with delivery, kind: amount, range: [25, 140], noun: [total], ask: ["what does that come to", "how much are they"]}
  intents:
    SendFlowers: {about: Have a bouquet delivered to someone, commits: true, required: [bouquet, recipient, deliver_to, day], optional: [sender, card_text], say: ["I'd like to send some flowers", "need a bouquet delivered", "can your florist take an order", "send {bouquet} to {recipient}", "flowers for {recipient} from {sender} please", "{day} I want {bouquet} taken to {deliver_to}", "this is {sender}, please get {recipient} some flowers at {deliver_to}"]}
    PriceBouquet: {about: Check what an arrangement costs, required: [bouquet], results: [bouquet, total], say: ["what do your bouquets cost", "flower prices please", "I'm curious what an arrangement runs", "how much for {bouquet}", "price on the {bouquet}", "what do you charge for {bouquet} these days"]}
- name: cake_counter
  about: Celebration cakes baked to order
  topic: bakery
  slots:
    flavour: {about: sponge flavour, choices: {Chocolate: [choc, cocoa], Vanilla: [plain vanilla], Red velvet: [], Lemon: [lemon drizzle]}, others: [pistachio, black forest], say: ["in {}", "{} sponge", "make it {}"], noun: [flavour, sponge]}
    servings: {about: portions needed, kind: number, range: [6, 80], say: ["to feed {}", "{} slices", "for {} guests"], noun: [servings, portion count]}
    candles: {about: candles supplied, kind: number, range: [1, 60], say: ["with {} candles", "put {} candles in the box"], noun: [candles]}
    piping: {about: text iced on top, values: [Happy Retirement Joe, Welcome Home, You Did It, Best Grandad Ever, Oh Baby, Farewell and good luck], say: ["iced with {}", "pipe {} on top", "it should read {}"], noun: [inscription, writing]}
    ready_on: {about: collection date, kind: date, say: ["ready {}", "I'll collect it {}", "needed by {}"], noun: [collection day]}
    gf: {about: gluten free recipe, kind: bool, "yes": [gluten free please, "it has to suit a coeliac"], "no": [regular flour is fine, "it needn't be gluten free"], noun: [gluten free option]}
    order_no: {about: number on the order slip, kind: code, like: CK-2291, say: ["order {}", "my slip says {}"], noun: [order number]}
  intents:
    order_cake: {about: order a custom cake, commits: true, required: [flavour, servings, ready_on], optional: [candles, piping, gf], say: ["I want to order a cake", "could you bake something for a party", "my son's birthday is coming and I have no cake", "a {flavour} cake for {servings} people", "cake saying {piping} for {ready_on}", "{candles} candles and {servings} portions on a {flavour} cake please"]}
    cancel_cake: {about: cancel a cake order, commits: true, required: [order_no], say: ["cancel my cake", "the party's off so don't bake it", "can I call off a cake order", "scrap cake order {order_no}", "{order_no} is no longer needed", "please cancel {order_no} with the bakery"]}
- name: GroceryRun
  about: Supermarket stock search and home delivery slots
  topic: groceries
  slots:
    product: {about: Grocery item, values: [oat milk, free range eggs, basmati rice, smoked paprika, frozen garden peas, Greek yoghurt, washing up liquid], say: ["I need {}", "looking for {}", "the item is {}"], noun: [item, product]}
    branch: {about: Store branch, values: [Mill Lane, Harbourside, Eastgate Superstore, Old Market, Northfield Express], say: ["at {}", "from the {} branch"], noun: [branch, store]}
    aisle: {about: Aisle where it is shelved, kind: number, range: [1, 28], noun: [aisle], ask: ["where in the shop is it", "which aisle"]}
    unitPrice: {about: Shelf price, kind: amount, range: [1, 15], noun: [price], ask: ["how much is one", "what's it cost"]}
    slotDate: {about: Day of the grocery delivery, kind: date, say: ["for {}", "coming {}"], noun: [delivery day]}
    windowStart: {about: Earliest the van may come, kind: time, say: ["no earlier than {}", "after {}", "I'm home from {}"], noun: [earliest time, window start]}
    windowEnd: {about: Latest the van may come, kind: time, say: ["before {}", "no later than {}", "I go out at {}"], noun: [latest time, window end]}
    allowSubs: {about: Whether pickers may substitute missing items, kind: bool, "yes": [substitutions are fine, "swap anything that's out"], "no": [no substitutes, "don't swap anything"], noun: [substitutions]}
  intents:
    checkStock: {about: Find which store has an item, required: [product], optional: [branch], results: [product, branch, aisle, unitPrice], say: ["is something in stock", "help me find a grocery item", "check the shelves for me", "do you have {product}", "does {branch} carry {product}", "{product} at {branch}?"]}
    reserveSlot: {about: Reserve a delivery window for the weekly shop, commits: true, required: [slotDate, windowStart, windowEnd], optional: [branch, allowSubs], say: ["book a grocery slot", "I need my weekly shop brought round", "any chance of reserving a van slot", "groceries {slotDate} between {windowStart} and {windowEnd}", "bring my shopping by {windowEnd} but not before {windowStart}", "get me a slot from {branch} for {slotDate}"]}
- name: FeastWorks
  about: Find and hire caterers for private events
  topic: catering
  slots:
    caterer: {about: Name of the catering company, values: [Silver Ladle, Two Aunts Kitchen, Saffron & Sage, Big Pan Events, Graze, Olive Branch Catering], say: ["with {}", "use {}"], noun: [caterer, company]}
    event_city: {about: City in which the event takes place, kind: city, say: ["in {}", "the do is in {}"], noun: [city]}
    service_style: {about: How the food is served, choices: {Buffet: [self-serve], Plated: [sit-down, formal], Canapes: [finger food, nibbles]}, others: [hog roast], say: ["{} style", "we want {}"], noun: [style]}
    adults: {about: Number of adult guests, kind: number, range: [10, 200], say: ["{} adults", "for {} grown-ups"], noun: [adult count]}
    children: {about: Number of child guests, kind: number, range: [1, 30], say: ["plus {} kids", "{} children are coming"], noun: [number of kids]}
    event_date: {about: Date of the event, kind: date, say: ["for {}", "it's happening {}"], noun: [date]}
    per_head: {about: Charge for each guest, kind: amount, range: [15, 95], noun: [per head price], ask: ["what do they charge a person", "are they pricey"]}
    office_phone: {about: Caterer's phone, kind: phone, noun: [phone number], ask: ["how do I ring them", "what's their number"]}
  intents:
    FindCaterer: {about: Search for caterers, required: [event_city], optional: [service_style], results: [caterer, service_style, per_head, office_phone], say: ["I need a caterer", "who could do the food for our reception", "show me catering firms", "caterers in {event_city}", "anyone doing {service_style} catering near {event_city}", "I'm throwing a party in {event_city} and can't cook"]}
    HireCaterer: {about: Book a caterer for a date, commits: true, required: [caterer, event_date, adults], optional: [children, service_style], say: ["let's hire them", "I want to book the catering", "lock in the food for my event", "book {caterer} for {event_date}", "cater for {adults} adults and {children} kids", "{children} little ones, {adults} adults, {event_date}, book {caterer}"]}
- name: ThreadLine
  about: Clothing store search and click-and-reserve
  topic: clothing
  slots:
    garment: {about: Piece of clothing, values: [linen shirt, wrap dress, wool overcoat, slim chinos, cable knit jumper, denim jacket], say: ["the {}", "I'm after a {}"], noun: [item, garment]}
    size: {about: Size label, choices: {S: [small], M: [medium], L: [large], XL: [extra large]}, others: [XXS, 4XL], say: ["in {}", "size {}", "I wear {}"], noun: [size]}
    colour: {about: Colour, values: [navy, forest green, black, dusty pink, off white, burnt orange], say: ["in {}", "the {} one"], noun: [colour, shade], ask: ["what shade is it"]}
    max_spend: {about: Most the shopper will pay, kind: amount, range: [20, 300], say: ["under {}", "{} tops"], noun: [budget]}
    tag_price: {about: Price on the tag, kind: amount, range: [15, 250], noun: [price], ask: ["how much is it", "what's on the tag"]}
    hold_until: {about: Last day the item is held, kind: date, say: ["until {}", "keep it through {}"], noun: [hold date]}
    washable: {about: Machine washable, kind: bool, noun: [washability], ask: ["can it go in the machine", "is it washable"]}
  intents:
    search_clothes: {about: Browse clothes, required: [], optional: [garment, size, colour, max_spend], results: [garment, colour, tag_price, washable], say: ["show me some clothes", "I have nothing to wear", "what's new in store", "got a {colour} {garment}", "{garment} in {size} under {max_spend}", "anything to wear in {colour}"]}
    hold_item: {about: Put an item aside at the till, commits: true, required: [garment, size], optional: [colour, hold_until], say: ["put it aside for me", "can you hold that at the till", "I'd like to reserve something to try on", "hold the {garment} until {hold_until}", "save me a {size} in the {garment}", "reserve the {colour} {garment} in {size}"]}
- name: OakAndAsh
  about: Furniture purchases with delivery and assembly
  topic: furniture
  slots:
    piece: {about: Product name, values: [Harlow sofa, Nook bedside table, Fenwick extending dining table, Alder bookcase, Loft bunk bed, Otto armchair], say: ["the {}", "I've picked the {}"], noun: [piece, product]}
    finish: {about: Wood finish, choices: {Oak: [light oak], Walnut: [dark wood], White: [painted white]}, others: [cherry, bamboo], say: ["in {}", "with the {} finish"], noun: [finish]}
    delivery_addr: {about: Where the furniture goes, kind: address, say: ["delivered to {}", "bring it to {}"], noun: [delivery address]}
    billing_addr: {about: Address on the invoice, kind: address, say: ["billed to {}", "the invoice goes to {}", "my card is registered at {}"], noun: [billing address]}
    assembly: {about: Crew builds it on site, kind: bool, "yes": [with assembly, have the crew put it together], "no": ["I'll build it myself", flat-packed is fine], noun: [assembly]}
    ord_ref: {about: Order reference, kind: code, like: OA558120, say: ["reference {}", "it's order {}"], noun: [reference]}
    new_day: {about: Replacement delivery day, kind: date, say: ["move it to {}", "{} suits better"], noun: [new day]}
  intents:
    BuyFurniture: {about: Purchase a piece, commits: true, required: [piece, delivery_addr], optional: [finish, billing_addr, assembly], say: ["I want to buy some furniture", "ready to order for the living room", "can I purchase a piece from your catalogue", "order the {piece} in {finish}", "{piece} to {delivery_addr}, invoice to {billing_addr}", "bill {billing_addr} and take the furniture to {delivery_addr}"]}
    MoveDelivery: {about: Change the day furniture arrives, commits: true, required: [ord_ref, new_day], say: ["I won't be in when my furniture comes", "rebook my furniture delivery", "could the crew come another day", "push {ord_ref} to {new_day}", "bring my furniture {new_day} instead", "order {ord_ref} needs a different day"]}
- name: FixMyScreen
  about: Phone and tablet repair counter
  topic: electronics
  slots:
    deviceModel: {about: Make and model, values: [Pixel 7, iPhone 13 mini, Galaxy Tab S8, iPad Air, OnePlus Nord, Moto G54], say: ["it's a {}", "on my {}"], noun: [device, model]}
    fault: {about: What is wrong in the customer's words, values: [cracked screen, battery drains fast, no sound on calls, water damage, loose charging port, stuck on the logo], say: ["the problem is {}", "symptom is {}"], noun: [fault, problem]}
    dropTime: {about: Time the device is handed in, kind: time, say: ["dropping it at {}", "I can be there at {}"], noun: [drop-off time]}
    needBy: {about: Time it is needed back, kind: time, say: ["back by {}", "I need it again at {}"], noun: [return time]}
    ticketId: {about: Repair ticket, kind: code, like: R-70418, say: ["ticket {}", "the stub says {}"], noun: [ticket number]}
    stage: {about: Progress of the repair, choices: {Queued: [], On the bench: [], Awaiting parts: [], Ready: []}, noun: [status], ask: ["is it done yet", "how far along is it"]}
    quote: {about: Estimated charge, kind: amount, range: [30, 320], noun: [quote], ask: ["what will I owe", "how much is the fix"]}
  intents:
    bookFix: {about: Book a same-day repair, commits: true, required: [deviceModel, fault, dropTime], optional: [needBy], say: ["my phone is broken", "book a device repair", "could someone look at my tablet", "{deviceModel} with {fault}, can you fix it", "I'll leave my {deviceModel} at {dropTime} and want it by {needBy}", "repair slot at {dropTime} for {fault}"]}
    repairStatus: {about: See how a repair is going, required: [ticketId], results: [stage, quote, deviceModel], say: ["any news on my phone", "check my repair", "I left a tablet with you and heard nothing", "status of {ticketId}", "is {ticketId} finished", "where are you with ticket {ticketId}"]}
- name: ReturnsDesk
  about: Refunds and size exchanges for store purchases
  topic: returns
  slots:
    receipt_no: {about: Number printed on the receipt, kind: code, like: "40918823", say: ["receipt {}", "the receipt number is {}"], noun: [receipt number]}
    reason: {about: Why it is coming back, values: [too tight, wrong colour, changed my mind, seam came apart, unwanted gift, not as pictured], say: ["reason is {}", "put down {}"], noun: [reason]}
    refund_to: {about: Form of the refund, choices: {Original card: [my card, the card I used], Store credit: [a voucher, credit note], Cash: []}, others: [cheque, crypto], say: ["refunded as {}", "back to {}"], noun: [refund method]}
    size_bought: {about: Shoe size bought, kind: number, range: [3, 13], say: ["I bought a {}", "the pair I have is size {}"], noun: [current size]}
    size_wanted: {about: Shoe size wanted instead, kind: number, range: [3, 13], say: ["I need a {} instead", "swap to size {}"], noun: [new size]}
    opened: {about: Box has been opened, kind: bool, "yes": ["I've opened the box", "it's been unpacked"], "no": ["it's still sealed", never opened it], noun: [opened status]}
  intents:
    RequestRefund: {about: Return a purchase for money back, commits: true, required: [receipt_no, reason], optional: [refund_to, opened], say: ["I want my money back", "how do I return this", "start a return please", "refund receipt {receipt_no}", "returning {receipt_no}, {reason}", "I'd like {refund_to} for my return on {receipt_no}"]}
    ExchangeShoes: {about: Swap shoes for another size, commits: true, required: [receipt_no, size_wanted], optional: [size_bought], say: ["these shoes don't fit, can I swap", "size exchange please", "I need the same boots in another size", "swap my {size_bought} for a {size_wanted}", "I want a {size_wanted} rather than the {size_bought} on receipt {receipt_no}", "exchange the shoes on {receipt_no}"]}
- name: CoverCheck
  about: Appliance warranty lookup and extension
  topic: warranty
  slots:
    serial: {about: S/N, kind: code, like: WM48X20917, say: ["serial {}", "the sticker reads {}"], noun: [serial number]}
    appliance: {about: Registered product, values: [AquaSpin washer, FrostLine fridge freezer, TurboDry, induction hob, slimline dishwasher], noun: [appliance], ask: ["which machine is that", "what product is it for"]}
    expires: {about: End of cover, kind: date, noun: [expiry], ask: ["when does it run out", "how long am I covered"]}
    extra_yrs: {about: Years added, kind: number, range: [1, 5], say: ["by {} years", "for another {} years"], noun: [extension length]}
    accidental: {about: Accidental damage included, kind: bool, "yes": [with accidental damage, cover mishaps too], "no": [breakdowns only, skip accidental damage], noun: [accident cover], ask: ["am I covered if I break it"]}
    cert_email: {about: Where the certificate is sent, kind: email, say: ["certificate to {}", "my email is {}"], noun: [email]}
  intents:
    lookup_warranty: {about: Check cover on an appliance, required: [serial], results: [appliance, expires, accidental], say: ["am I still under warranty", "check my guarantee", "I wonder if my machine is covered", "warranty for {serial}", "is {serial} still guaranteed", "look up cover on serial {serial}"]}
    extend_warranty: {about: Buy more years of cover, commits: true, required: [serial, extra_yrs], optional: [accidental, cert_email], say: ["extend my warranty", "I'd like longer cover", "can I add to the guarantee", "add {extra_yrs} years to {serial}", "{extra_yrs} more years of cover, paperwork to {cert_email}", "prolong the warranty on {serial}"]}
- name: GiftCardHub
  about: Buy store gift cards and check balances
  topic: giftcards
  slots:
    face_value: {about: Amount loaded on a new card, kind: amount, range: [10, 250], say: ["worth {}", "load {} on it"], noun: [value, amount]}
    to_email: {about: Email of the person getting the card, kind: email, say: ["deliver it to {}", "their address is {}"], noun: [recipient email]}
    receipt_email: {about: Email of the buyer, kind: email, say: ["receipt to {}", "my own email is {}"], noun: [receipt email]}
    design: {about: Artwork, choices: {Birthday: [balloons], Wedding: [rings], Thank you: [thanks], Plain: [blank, simple]}, others: [Halloween], say: ["with the {} design", "{} artwork"], noun: [design]}
    card_no: {about: Number of an existing card, kind: code, like: "6034881927", say: ["card {}", "the back says {}"], noun: [card number]}
    remaining: {about: Unspent balance, kind: amount, range: [1, 200], noun: [balance], ask: ["how much is left", "what can I still spend"]}
    valid_to: {about: Last day of validity, kind: date, noun: [expiry date], ask: ["when must I use it by", "does it expire"]}
  intents:
    BuyCard: {about: Buy a digital gift card, commits: true, required: [face_value, to_email], optional: [receipt_email, design], say: ["I'd like to buy a gift card", "need a last minute voucher for someone", "do you sell e-gift cards", "a {face_value} gift card to {to_email}", "{design} voucher for {face_value}", "gift card for {to_email} and the receipt to {receipt_email}"]}
    CardBalance: {about: Look up a gift card, required: [card_no], results: [remaining, valid_to], say: ["check my gift card", "I found an old voucher in a drawer", "is there anything on this gift card", "balance on {card_no}", "what's left on gift card {card_no}", "{card_no}, is it still good"]}
- name: PerkPoints
  about: A retailer's loyalty scheme
  topic: loyalty
  slots:
    memberId: {about: Loyalty membership number, kind: code, like: PP0038471, say: ["member {}", "my loyalty number is {}"], noun: [member number]}
    pointsBalance: {about: Points held, kind: number, range: [50, 9000], noun: [points], ask: ["how many have I collected", "what's my total"]}
    tier: {about: Membership level, choices: {Bronze: [], Silver: [], Gold: []}, noun: [tier], ask: ["what level am I", "which tier is that"]}
    reward: {about: Reward claimed, values: [canvas tote bag, free car wash, cinema pass for two, travel mug, hamper of treats], say: ["for the {}", "I fancy the {}"], noun: [reward]}
    fullName: {about: Name of a new member, kind: person, say: ["I'm {}", "in the name of {}"], noun: [name]}
    referredBy: {about: Existing member who recommended the scheme, kind: person, say: ["{} referred me", "I heard about it from {}"], noun: [referrer]}
    mobile: {about: Mobile number, kind: phone, say: ["my mobile is {}", "on number {}"], noun: [mobile]}
  intents:
    viewPoints: {about: Show the account, required: [memberId], results: [pointsBalance, tier], say: ["check my points", "how's my loyalty account looking", "have I earned anything yet", "points for {memberId}", "pull up member {memberId}", "what has {memberId} racked up"]}
    redeem: {about: Spend points on a reward, commits: true, required: [memberId, reward], say: ["I want to spend my points", "redeem a reward", "time to cash these points in", "get me the {reward} with my points", "{reward} on account {memberId}", "use the points on {memberId}"]}
    enrol: {about: Join the scheme, commits: true, required: [fullName, mobile], optional: [referredBy], say: ["sign me up for rewards", "how do I get a loyalty card", "I'd like to join", "enrol {fullName}, {mobile}", "{referredBy} told me to join, I'm {fullName}", "new membership for {fullName} referred by {referredBy}"]}
- name: veg_box
  about: Seasonal vegetable box subscription
  topic: groceries
  slots:
    box: {about: box size, choices: {Solo: [one person, smallest], Couple: [two person], Family: [biggest, family-size]}, others: [catering], say: ["the {} box", "{} size"], noun: [box size]}
    freq: {about: how often, choices: {Weekly: [every week], Fortnightly: [every other week], Monthly: [once a month]}, others: [daily], say: ["delivered {}", "coming {}"], noun: [frequency]}
    addr: {about: doorstep, kind: address, say: ["to {}", "we're at {}"], noun: [address]}
    dislikes: {about: produce to leave out, values: [beetroot, celery and fennel, sprouts, any kind of mushroom, turnips, hot chillies], say: ["leave out {}", "never include {}", "we hate {}"], noun: [exclusions]}
    pause_from: {about: first day of a break, kind: date, say: ["starting {}", "we leave {}"], noun: [start of the pause]}
    resume_on: {about: day boxes start again, kind: date, say: ["resuming {}", "until {}", "we're back {}"], noun: [restart date]}
  intents:
    start_subscription: {about: begin getting boxes, commits: true, required: [box, freq, addr], optional: [dislikes], say: ["I'd like a regular veg box", "subscribe me to the vegetables", "we should eat more greens, sign us up", "{box} box {freq} please", "start veg deliveries to {addr} without {dislikes}", "can {addr} get a {box} box"]}
    pause_subscription: {about: take a holiday break, commits: true, required: [pause_from, resume_on], say: ["pause my boxes", "we're going away so hold the veg", "can I skip some boxes", "no veg from {pause_from} to {resume_on}", "restart {resume_on} after stopping {pause_from}", "suspend my box as of {pause_from}"]}
- name: GavelOnline
  about: Antique auction lots and absentee bids
  topic: auctions
  slots:
    dept: {about: Auction department, choices: {Ceramics: [pottery, china], Jewellery: [gems], Paintings: [art, pictures], Silver: [silverware]}, others: [classic cars, wine], say: ["in {}", "under {}"], noun: [department, category]}
    lot_title: {about: Catalogue title of the lot, values: [Art Deco brooch, Pair of Delft vases, Harbour at Dusk, Georgian teapot, Victorian mourning ring], say: ["on the {}", "the lot is {}"], noun: [lot]}
    estimate: {about: Auctioneer's estimate, kind: amount, range: [80, 4000], noun: [estimate], ask: ["what's it expected to fetch", "how is it valued"]}
    sale_day: {about: Day of the sale, kind: date, say: ["selling {}", "in the sale {}"], noun: [sale date], ask: ["when does it go under the hammer"]}
    opening_bid: {about: First bid placed for the bidder, kind: amount, range: [50, 900], say: ["starting at {}", "open with {}"], noun: [opening bid]}
    ceiling: {about: Highest bid authorised, kind: amount, range: [900, 5000], say: ["going up to {}", "stop at {}", "my limit is {}"], noun: [maximum, limit]}
    paddle: {about: Bidder's paddle number, kind: code, like: B417, say: ["paddle {}", "I'm bidder {}"], noun: [paddle number]}
  intents:
    BrowseLots: {about: Search the catalogue, required: [dept], optional: [sale_day], results: [lot_title, estimate, sale_day], say: ["what's coming up at auction", "show me the catalogue", "I collect antiques, anything good", "any {dept} lots", "{dept} being auctioned {sale_day}", "list the lots for {sale_day}"]}
    LeaveBid: {about: Leave an absentee bid, commits: true, required: [lot_title, ceiling, paddle], optional: [opening_bid], say: ["I want to bid", "leave a bid for me", "I can't attend but I want that lot", "bid up to {ceiling} on the {lot_title}", "start at {opening_bid} and quit at {ceiling}", "paddle {paddle} bidding on {lot_title}, max {ceiling}, first bid {opening_bid}"]}
- name: Goodturn_Local
  about: Donate to community charities
  topic: donations
  slots:
    charity: {about: Receiving organisation, values: [Riverside Food Bank, Paws Haven, Books for All, Warm Nights Shelter, Friends of Elm Wood], say: ["to {}", "in aid of {}"], noun: [charity]}
    cause: {about: Field of work, choices: {Animals: [pets, wildlife], Hunger: [food poverty], Education: [schools, literacy], Housing: [homelessness]}, others: [space research], say: ["working on {}", "for {}"], noun: [cause]}
    gift_amt: {about: Sum given, kind: amount, range: [5, 500], say: ["giving {}", "make it {}"], noun: [donation, amount]}
    recurring: {about: Repeat every month, kind: bool, "yes": [every month, as a regular gift], "no": [just this once, as a one-off], noun: [monthly repeat]}
    donor: {about: Person giving, kind: person, say: ["from {}", "credit it to {}"], noun: [donor name]}
    in_memory_of: {about: Person being remembered, kind: person, say: ["in memory of {}", "to honour {}"], noun: [dedication]}
    reg_no: {about: Charity registration, kind: code, like: "1148207", noun: [registration number], ask: ["are they officially registered", "what's their charity number"]}
  intents:
    find_charity: {about: Discover charities, required: [], optional: [cause], results: [charity, cause, reg_no], say: ["suggest a good charity", "who needs support around here", "I'd like to see some nonprofits", "charities for {cause}", "who works on {cause}", "I care about {cause}, who's out there"]}
    donate: {about: Make a donation, commits: true, required: [charity, gift_amt], optional: [recurring, donor, in_memory_of], say: ["I want to donate", "let me chip in", "can I make a charitable gift", "donate {gift_amt} to {charity}", "in memory of {in_memory_of}, {gift_amt} from {donor}", "{donor} would like to support {charity}"]}
