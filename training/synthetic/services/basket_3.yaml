# Model-written training services.
- name: KoiSushi
  about: "Sushi rolls made to order"
  topic: takeaway
  slots:
    roll: {about: "Roll on the menu", choices: {"Tuna": ["maguro"], "Spicy Tuna": [], "Salmon": [], "Salmon Avocado": [], "California": ["crab stick"], "Cucumber": ["kappa"], "Eel": ["unagi"], "Dragon": []}, others: ["sea urchin"], say: ["the {} roll", "{} for me"], noun: ["roll", "filling"]}
    orders: {about: "Orders of this roll", kind: "number", range: [1, 8], say: ["{} orders", "{} of those"], noun: ["quantity"]}
    style: {about: "How it is rolled", choices: {"Maki": ["classic cut"], "Inside-out": ["uramaki"], "Hand roll": ["temaki", "cone"]}, say: ["{} style", "as {}"], noun: ["style"]}
    rice: {about: "Rice used", choices: {"White rice": ["sushi rice"], "Brown rice": ["wholegrain rice"]}, others: ["quinoa"], say: ["with {}", "on {}"], noun: ["rice"]}
    condiments: {about: "Packed with the order", multiple: true, choices: {"Wasabi": [], "Ginger": ["gari"], "Soy sauce": ["soy"], "Chopsticks": [], "Spicy mayo": []}, others: ["ketchup"], say: ["pack {}", "with {} in the bag"], noun: ["condiments", "extras"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    pickup: {about: "Collection time", kind: "time", say: ["ready at {}", "I'll collect at {}", "for {}", "picking up at {}"], noun: ["collection time", "time"]}
  intents:
    OrderSushi: {about: "Order rolls for pickup", commits: true, required: ["roll", "orders", "name"], optional: ["style", "rice", "condiments", "pickup"], say: ["I want sushi", "can I place a pickup order", "sushi to go please", "sushi for {name} at {pickup}", "let's get some rolls"], items: ["roll", "orders", "style", "rice"], item_say: ["{orders} {roll} rolls", "a {roll} with {rice}", "{orders} {roll}, {style}", "a {style} {roll}", "{orders} orders of {roll} on {rice}", "{roll} x{orders}", "one {roll} roll"]}
- name: la_taqueria
  about: "Taco truck order-ahead"
  topic: takeaway
  slots:
    item: {about: "menu item", choices: {"Taco": [], "Crispy Taco": ["hard shell"], "Burrito": [], "Burrito Bowl": ["naked burrito"], "Quesadilla": [], "Nachos": [], "Tostada": []}, others: ["tamale", "churros"], say: ["the {}", "make it a {}"], noun: ["item", "dish"]}
    how_many: {about: "number wanted", kind: "number", range: [1, 10], say: ["{} of them", "gimme {}"], noun: ["quantity"]}
    filling: {about: "filling", choices: {"Carnitas": ["pork"], "Asada": ["steak", "beef"], "Pollo": ["chicken"], "Black bean": ["beans", "veggie"]}, others: ["shrimp"], say: ["with {}", "{} inside"], noun: ["filling", "meat"]}
    salsa: {about: "salsa", choices: {"Verde": ["green"], "Roja": ["red"], "Habanero": ["hottest"]}, say: ["{} salsa", "with the {} sauce"], noun: ["salsa"]}
    guac: {about: "guacamole added", kind: "bool", "yes": ["with guac", "add guacamole"], "no": ["no guac", "hold the guacamole"], noun: ["guacamole"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    city: {about: "city to search", kind: "city", say: ["in {}", "around {}"], noun: ["city"]}
    spot: {about: "where the truck is parked", kind: "address", noun: ["location"], ask: ["where is it parked", "what's the address"]}
    closes: {about: "last orders", kind: "time", noun: ["closing time"], ask: ["how late is it there"]}
  intents:
    order_ahead: {about: "order from the truck", commits: true, required: ["item", "how_many", "filling", "name"], optional: ["salsa", "guac"], say: ["I wanna order from the truck", "Mexican food please", "can I order ahead", "order for {name}", "put in a lunch order for me"], items: ["item", "how_many", "filling", "salsa", "guac"], item_say: ["{how_many} {filling} {item}", "a {item} with {filling}", "{how_many} x {item}, {salsa} salsa", "a {filling} {item} with {salsa} salsa", "one {item}", "{item}, {filling}, {how_many} of them", "{how_many} {item}"]}
    find_truck: {about: "locate a truck", required: ["city"], results: ["spot", "closes"], say: ["where's the truck", "find me a taco truck", "any trucks in {city}", "are you parked up in {city}", "truck locations please"]}
- name: TrueHuePaints
  about: "Decorators' paint counter"
  topic: decorating
  slots:
    paint: {about: "Paint product", choices: {"Emulsion": ["wall paint"], "Bathroom Emulsion": [], "Primer": ["undercoat"], "Metal Primer": [], "Masonry Paint": ["exterior paint"], "Floor Paint": [], "Wood Paint": ["trim paint"]}, others: ["varnish"], say: ["the {}", "I need {}"], noun: ["paint", "product"]}
    tins: {about: "Number of tins", kind: "number", range: [1, 15], say: ["{} tins", "{} cans"], noun: ["number of tins"]}
    shade: {about: "Colour", choices: {"Brilliant White": ["white"], "Magnolia": ["cream"], "Sage": ["pale green"], "Slate": ["dark grey"], "Duck Egg": ["light blue"]}, others: ["neon pink"], say: ["in {}", "tinted {}"], noun: ["colour", "shade"]}
    sheen: {about: "Finish", choices: {"Matt": ["flat", "matte"], "Satin": ["mid sheen"], "Gloss": ["shiny"]}, say: ["{} finish", "in a {}"], noun: ["finish", "sheen"]}
    tin_size: {about: "Tin size", choices: {"1 litre": ["1L"], "2.5 litre": ["2.5L"], "5 litre": ["5L"]}, others: ["20 litre"], say: ["the {} tin", "{} size"], noun: ["tin size"]}
    customer: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    ready_on: {about: "Collection day", kind: "date", say: ["ready {}", "I'll collect {}", "for {}", "needed by {}"], noun: ["collection day", "day"]}
    coverage: {about: "Square metres a litre", kind: "number", range: [6, 16], noun: ["coverage"], ask: ["how far does it go"]}
    price: {about: "Price a tin", kind: "amount", range: [9, 75], noun: ["price"], ask: ["how much a tin"]}
  intents:
    OrderPaint: {about: "Order paint to collect", commits: true, required: ["paint", "tins", "shade", "tin_size", "customer"], optional: ["sheen", "ready_on"], say: ["I need to order paint", "we're redecorating and need supplies", "can you mix some tins for me", "paint order for {customer}", "need paint ready {ready_on}"], items: ["paint", "tins", "shade", "sheen", "tin_size"], item_say: ["{tins} tins of {shade} {paint}", "a {tin_size} tin of {paint} in {shade}", "{tins} x {tin_size} {paint}, {sheen}", "{sheen} {paint} in {shade}", "some {paint}", "{tins} cans of {paint}", "{tins} {tin_size} {shade} {sheen} {paint}"]}
    PaintInfo: {about: "Look up a paint", required: ["paint"], results: ["paint", "coverage", "price"], say: ["tell me about your paints", "which paint should I look at", "details on the {paint}", "show me {paint}", "I'm researching paint"]}
- name: office_cupboard
  about: "Stationery ordering for staff"
  topic: procurement
  slots:
    article: {about: "catalogue article", values: ["ballpoint pens", "gel pens", "notebooks", "ring binders", "sticky notes", "whiteboard markers", "box files", "highlighters", "document wallets"], say: ["{} please", "we're low on {}"], noun: ["article", "item"]}
    packs: {about: "packs wanted", kind: "number", range: [1, 25], say: ["{} packs", "{} boxes"], noun: ["quantity"]}
    colour: {about: "colour", choices: {"Black": [], "Blue": [], "Red": [], "Assorted": ["mixed", "multicoloured"]}, others: ["gold"], say: ["in {}", "{} ones"], noun: ["colour"]}
    range: {about: "quality tier", choices: {"Value": ["budget", "cheap"], "Standard": ["regular"], "Premium": ["fancy", "top quality"]}, say: ["the {} range", "{} quality"], noun: ["range", "tier"]}
    cost_centre: {about: "cost centre charged", kind: "code", like: "CC-4107", say: ["charge {}", "cost centre {}"], noun: ["cost centre"]}
    approvers: {about: "people who sign it off", multiple: true, kind: "person", say: ["approved by {}", "send it to {} for sign-off"], noun: ["approvers"]}
    needed_by: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
  intents:
    raise_requisition: {about: "request stationery", commits: true, required: ["article", "packs", "cost_centre"], optional: ["colour", "range", "approvers", "needed_by"], say: ["I need to order stationery", "the supply cupboard is bare", "raise a supplies request", "office supplies on {cost_centre}", "stationery request for {approvers} to approve"], items: ["article", "packs", "colour", "range"], item_say: ["{packs} packs of {article}", "{packs} boxes of {colour} {article}", "{article} in {colour}", "{packs} x {range} {article}", "a pack of {article}, {range}", "some {colour} {article}", "{article}, {colour}, {packs} packs"]}
- name: PartyPropsHire
  about: "Furniture and tableware hire for events"
  topic: venues
  slots:
    piece: {about: "Item hired", choices: {"Chairs": [], "Folding Chairs": [], "Bar Stools": ["high stools"], "Trestle Tables": ["long tables"], "Round Tables": [], "Tablecloths": ["linens"], "Benches": [], "Parasols": ["sun umbrellas"]}, others: ["marquee", "dance floor"], say: ["the {}", "we need {}"], noun: ["item"]}
    count: {about: "Number hired", kind: "number", range: [2, 150], say: ["{} of them", "we need {}"], noun: ["quantity"]}
    colour: {about: "Colour", choices: {"White": [], "Black": [], "Gold": ["gilt"], "Natural": ["oatmeal"]}, others: ["lilac"], say: ["in {}", "the {} ones"], noun: ["colour"]}
    style: {about: "Collection", choices: {"Rustic": ["farmhouse", "country"], "Classic": ["traditional"], "Modern": ["contemporary"]}, say: ["{} style", "from the {} collection"], noun: ["style"]}
    event_date: {about: "Day of the event", kind: "date", say: ["the event is {}", "for {}"], noun: ["event date"]}
    venue: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    setup: {about: "Crew sets it out", kind: "bool", "yes": ["please set it all up", "we need your crew to lay it out"], "no": ["just drop it off", "we'll set up ourselves"], noun: ["set-up service"]}
  intents:
    HireForEvent: {about: "Hire items for an event", commits: true, required: ["piece", "count", "event_date", "venue"], optional: ["colour", "style", "setup"], say: ["I need to hire furniture for a party", "we're short of seating for a wedding", "event hire please", "hire order for {event_date}", "we've a do at {venue} {event_date} and need furniture"], items: ["piece", "count", "colour", "style"], item_say: ["{count} {piece}", "{count} {colour} {piece}", "{count} {style} {piece} in {colour}", "{piece} x {count}", "some {piece}, {style}", "{piece} in {colour}, {count} of them", "{count} {piece} from the {style} range"]}
- name: MarlowButchers
  about: "Family butcher's counter orders"
  topic: groceries
  slots:
    cut: {about: "Cut of meat", choices: {"Sirloin": ["strip steak"], "Ribeye": [], "Pork Chops": [], "Lamb Chops": [], "Mince": ["ground beef"], "Lamb Mince": [], "Chicken Thighs": [], "Bacon": [], "Back Bacon": []}, others: ["goat", "tripe"], say: ["the {}", "some {}"], noun: ["cut", "meat"]}
    packs: {about: "Number of packs", kind: "number", range: [1, 10], say: ["{} packs", "{} lots"], noun: ["quantity"]}
    weight: {about: "Weight of a pack", choices: {"250g": ["quarter kilo"], "500g": ["half kilo"], "1kg": ["kilo"]}, say: ["{} each", "in {} packs"], noun: ["weight"]}
    packing: {about: "Packing", choices: {"Paper wrapped": ["in paper"], "Vacuum packed": ["vac packed", "sealed"], "Frozen": []}, say: ["{} please", "I'd like it {}"], noun: ["packing"]}
    marinade: {about: "Marinade", choices: {"Peppercorn": ["peppered"], "Garlic and herb": ["herby"], "Smoky BBQ": ["barbecue"]}, others: ["teriyaki"], say: ["with the {} marinade", "done in {}"], noun: ["marinade"]}
    customer: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    day: {about: "Collection day", kind: "date", say: ["ready {}", "I'll collect {}", "for {}", "needed by {}"], noun: ["collection day", "day"]}
    farm: {about: "Source farm", values: ["Hill Top Farm", "Brook Meadow", "Lower Ashby Estate", "Tanner's Acre"], noun: ["farm"], ask: ["where's it from", "which farm is that"]}
    price: {about: "Price per kilo", kind: "amount", range: [7, 42], noun: ["price"], ask: ["how much a kilo"]}
  intents:
    OrderMeat: {about: "Order meat to collect", commits: true, required: ["cut", "packs", "customer", "day"], optional: ["weight", "packing", "marinade"], say: ["I'd like to put in a meat order", "need stuff for a barbecue", "can the butcher put some things by", "meat order for {day}", "{customer} here with my weekly order"], items: ["cut", "packs", "weight", "packing", "marinade"], item_say: ["{packs} packs of {cut}", "{packs} x {weight} {cut}", "a {weight} pack of {cut}, {packing}", "{marinade} {cut}", "{packs} lots of {cut} in {marinade}", "some {cut}", "{cut}, {weight}, {packing}"]}
    CounterToday: {about: "See what's on the counter", optional: ["cut"], results: ["cut", "farm", "price"], say: ["what's good on the counter", "what meat have you got in", "tell me about your {cut}", "is there any {cut} in", "show me the cuts"]}
- name: vine_and_cellar
  about: "Wine merchant mixed cases"
  topic: wine
  slots:
    wine: {about: "wine", choices: {"Rioja": [], "Rioja Reserva": [], "Malbec": [], "Chablis": [], "Petit Chablis": [], "Sauvignon Blanc": ["sauv blanc"], "Pinot Noir": [], "Prosecco": ["Italian fizz"], "Champagne": []}, others: ["sherry", "sake"], say: ["the {}", "I like {}"], noun: ["wine"]}
    bottles: {about: "bottles of it", kind: "number", range: [1, 24], say: ["{} bottles", "{} of that"], noun: ["number of bottles"]}
    format: {about: "bottle size", choices: {"Half": ["demi"], "Standard": ["regular", "75cl"], "Magnum": ["double size"]}, others: ["jeroboam"], say: ["{} size", "in {} bottles"], noun: ["bottle size"]}
    packaging: {about: "presentation", choices: {"Gift bag": [], "Wooden box": ["crate"], "Carton": ["cardboard box"]}, say: ["in a {}", "packed in a {}"], noun: ["packaging"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    day: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
    dish: {about: "food to match", choices: {"Steak": ["beef"], "Fish": ["seafood"], "Cheese": ["cheeseboard"], "Pasta": []}, say: ["to go with {}", "for {}"], noun: ["dish"]}
    vintage: {about: "year", values: ["2016", "2018", "2019", "2021", "2022"], noun: ["vintage"], ask: ["what year is it"]}
    price: {about: "bottle price", kind: "amount", range: [8, 65], noun: ["price"], ask: ["how much a bottle"]}
  intents:
    order_wine: {about: "order wine", commits: true, required: ["wine", "bottles", "address"], optional: ["format", "packaging", "day"], say: ["I'd like a mixed case", "need to restock the wine rack", "wine delivery please", "send some wine to {address}", "can I get wine delivered {day}"], items: ["wine", "bottles", "format", "packaging"], item_say: ["{bottles} bottles of {wine}", "a {format} bottle of {wine}", "a {wine} in a {packaging}", "{bottles} x {wine}, {format}", "{bottles} {wine}", "{bottles} {format} {wine} in a {packaging}", "a bottle of the {wine}"]}
    pair_wine: {about: "suggest a wine for a meal", required: ["dish"], results: ["wine", "vintage", "price"], say: ["recommend me a wine", "I need a pairing", "what goes with {dish}", "a bottle for {dish}", "what should I pour at dinner"]}
- name: AlpenKitHire
  about: "Snow sports equipment rental"
  topic: skiing
  slots:
    gear: {about: "Equipment", choices: {"Skis": [], "Touring Skis": [], "Ski Boots": [], "Snowboard": ["board"], "Snowboard Boots": [], "Helmet": ["lid"], "Poles": ["sticks"], "Goggles": []}, others: ["sledge"], say: ["the {}", "I need {}"], noun: ["equipment", "gear"]}
    sets: {about: "Sets wanted", kind: "number", range: [1, 6], say: ["{} sets", "{} of those"], noun: ["quantity"]}
    fit: {about: "Who it is sized for", choices: {"Men's": ["gents"], "Women's": ["ladies"], "Junior": ["kids", "children's"]}, say: ["{} fit", "the {} version"], noun: ["fit"]}
    level: {about: "Performance level", choices: {"Beginner": ["novice", "entry level"], "Intermediate": ["improver"], "Expert": ["advanced", "pro"]}, say: ["{} level", "for {} standard"], noun: ["level"]}
    first_day: {about: "First day", kind: "date", say: ["from {}", "we arrive {}"], noun: ["first day"]}
    days: {about: "Rental days", kind: "number", range: [1, 14], say: ["for {} days", "{} days"], noun: ["number of days"]}
    skiers: {about: "People joining the lesson", multiple: true, kind: "person", say: ["for {}", "sign up {}", "it'll be {}"], noun: ["skiers", "participants"]}
  intents:
    RentGear: {about: "Reserve equipment", commits: true, required: ["gear", "sets", "first_day", "days"], optional: ["fit", "level"], say: ["we need to rent snow gear", "equipment hire for our ski trip", "can I reserve kit", "rental from {first_day} for {days} days", "gear for {days} days please"], items: ["gear", "sets", "fit", "level"], item_say: ["{sets} sets of {gear}", "{fit} {gear}", "{sets} x {level} {gear}", "{gear}, {fit}, {level}", "{sets} {fit} {gear}", "{gear} for {level} level", "{gear} x{sets}"]}
    JoinLesson: {about: "Enrol people in a group lesson", commits: true, required: ["skiers", "first_day"], optional: ["level"], say: ["we'd like ski school", "book a group lesson", "enrol {skiers} in ski school", "{level} lessons for {skiers} from {first_day}", "lessons starting {first_day}"]}
