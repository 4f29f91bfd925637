# Model-written training services.
- name: SubStation_Deli
  about: "Sandwich counter lunch orders"
  topic: takeaway
  slots:
    sandwich: {about: "Filling", choices: {"Ham": [], "Ham and Cheese": [], "Turkey": [], "Turkey Club": ["club"], "Tuna Melt": [], "BLT": ["bacon lettuce tomato"], "Egg Mayo": ["egg salad"], "Falafel": [], "Meatball": []}, others: ["lobster roll"], say: ["the {}", "I'll go {}"], noun: ["sandwich", "filling"]}
    qty: {about: "Sandwiches of this kind", kind: "number", range: [1, 12], say: ["{} of them", "make {}"], noun: ["quantity"]}
    bread: {about: "Bread", choices: {"White": [], "Wholewheat": ["brown", "wheat"], "Rye": [], "Ciabatta": ["Italian bread"]}, others: ["bagel"], say: ["on {}", "{} for the bread"], noun: ["bread"]}
    length: {about: "Size", choices: {"Half": ["six inch", "small"], "Whole": ["footlong", "full size"]}, say: ["{} size", "a {} one"], noun: ["size"]}
    toasted: {about: "Toasted", kind: "bool", "yes": ["toasted", "heated up", "grilled"], "no": ["not toasted", "cold"], noun: ["toasting"]}
    salad: {about: "Salad added", multiple: true, choices: {"Lettuce": [], "Cucumber": ["cukes"], "Peppers": ["capsicum"], "Pickles": [], "Spinach": [], "Onion": []}, others: ["beetroot"], say: ["with {}", "add {}"], noun: ["salad", "veggies"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    ready_at: {about: "Collection time", kind: "time", say: ["ready at {}", "I'll collect at {}", "for {}", "picking up at {}"], noun: ["collection time", "time"]}
  intents:
    OrderLunch: {about: "Order sandwiches", commits: true, required: ["sandwich", "qty", "bread", "name"], optional: ["length", "toasted", "salad", "ready_at"], say: ["lunch order for the office", "I'd like some sandwiches", "can I order subs", "sarnies for {ready_at} please", "sandwich order under {name}"], items: ["sandwich", "qty", "bread", "length", "toasted", "salad"], item_say: ["{qty} {sandwich} on {bread}", "a {length} {sandwich}", "a {sandwich} with {salad}", "{qty} x {sandwich}", "{qty} {length} {sandwich} on {bread} with {salad}", "a {bread} {sandwich}", "one {sandwich} sandwich, {length}"]}
- name: cinema_kiosk
  about: "Snacks brought to your cinema seat"
  topic: cinema
  slots:
    snack: {about: "snack", choices: {"Popcorn": [], "Toffee Popcorn": ["caramel corn"], "Nachos": [], "Loaded Nachos": [], "Hot Dog": ["frankfurter"], "Pick and Mix": ["sweets", "candy"], "Cola": [], "Diet Cola": [], "Slushie": ["slush"]}, others: ["pizza"], say: ["the {}", "some {}"], noun: ["snack"]}
    qty: {about: "number", kind: "number", range: [1, 6], say: ["{} of those", "make it {}"], noun: ["quantity"]}
    size: {about: "size", choices: {"Small": ["kids"], "Regular": ["medium"], "Large": ["big", "jumbo"]}, say: ["{} size", "go {}"], noun: ["size"]}
    container: {about: "container", choices: {"Paper tub": ["disposable tub"], "Souvenir tub": ["collector's tub"], "Sharing tray": ["tray"]}, say: ["in a {}", "use a {}"], noun: ["container"]}
    seat: {about: "seat", kind: "code", like: "F12", say: ["seat {}", "we're in {}"], noun: ["seat"]}
    screen: {about: "screen number", kind: "number", range: [1, 14], say: ["screen {}", "in screen {}"], noun: ["screen"]}
  intents:
    order_to_seat: {about: "order snacks to a seat", commits: true, required: ["snack", "qty", "size", "screen", "seat"], optional: ["container"], say: ["can we get snacks", "I want food brought to my seat", "kiosk order please", "snacks to seat {seat}", "we're in screen {screen} seat {seat} and peckish"], items: ["snack", "qty", "size", "container"], item_say: ["{qty} {size} {snack}", "a {snack}, {size}", "a {size} {snack} in a {container}", "{snack} x{qty}", "{qty} {snack}", "one {snack}", "{snack} in a {container}"]}
- name: SkyBarCocktails
  about: "Rooftop bar table ordering"
  topic: drinks
  slots:
    cocktail: {about: "Cocktail", choices: {"Martini": [], "Dirty Martini": [], "Mojito": [], "Virgin Mojito": ["nojito"], "Negroni": [], "Margarita": ["marg"], "Old Fashioned": [], "Daiquiri": [], "Strawberry Daiquiri": []}, others: ["zombie", "mai tai"], say: ["the {}", "I'll try a {}"], noun: ["cocktail", "drink"]}
    glasses: {about: "Number of glasses", kind: "number", range: [1, 8], say: ["{} glasses", "{} of those"], noun: ["quantity"]}
    serve: {about: "Serve", choices: {"On the rocks": ["over ice", "with ice"], "Straight up": ["no ice"], "Frozen": ["blended"]}, say: ["served {}", "{} please"], noun: ["serve"]}
    pour: {about: "Size of pour", choices: {"Single": ["normal"], "Double": ["large"]}, say: ["make it a {}", "{} measure"], noun: ["measure"]}
    garnish: {about: "Garnish", choices: {"Lime": [], "Olive": [], "Orange peel": ["orange twist"], "Mint": []}, others: ["cherry"], say: ["with {}", "garnished with {}"], noun: ["garnish"]}
    tab: {about: "Name on the tab", kind: "person", say: ["on {}'s tab", "the tab is under {}"], noun: ["tab name"]}
    spirit: {about: "Base spirit", choices: {"Gin": [], "Rum": [], "Tequila": [], "Whiskey": ["bourbon", "whisky"]}, say: ["with {}", "{} based"], noun: ["spirit"], ask: ["what's the base"]}
    price: {about: "Price", kind: "amount", range: [9, 19], noun: ["price"], ask: ["how much is that one"]}
  intents:
    OrderCocktails: {about: "Order drinks on a tab", commits: true, required: ["cocktail", "glasses", "tab"], optional: ["serve", "pour", "garnish"], say: ["we're ready to order drinks", "cocktails please", "can I get a round", "drinks on {tab}'s tab", "bartender, we're thirsty"], items: ["cocktail", "glasses", "serve", "pour", "garnish"], item_say: ["{glasses} {cocktail}", "a {cocktail} {serve}", "a {pour} {cocktail} with {garnish}", "{glasses} x {cocktail}, {serve}", "a {cocktail}", "{glasses} {pour} {cocktail}", "one {cocktail}, {serve}, with {garnish}"]}
    SuggestCocktail: {about: "Find a cocktail", optional: ["spirit"], results: ["cocktail", "spirit", "price"], say: ["what do you recommend", "show me the cocktail list", "something with {spirit}", "what can you make from {spirit}", "inspire me, what should I drink"]}
- name: quarry_direct
  about: "Sand, gravel and soil delivery"
  topic: building_supplies
  slots:
    material: {about: "bulk material", choices: {"Sand": ["builders sand"], "Sharp Sand": ["grit sand"], "Gravel": [], "Pea Gravel": ["pea shingle"], "Topsoil": ["soil"], "Ballast": [], "Bark": ["mulch"], "Slate Chippings": []}, others: ["tarmac"], say: ["{} please", "it's {} I need"], noun: ["material"]}
    bags: {about: "number of bags", kind: "number", range: [1, 40], say: ["{} bags", "{} sacks"], noun: ["number of bags"]}
    bag_size: {about: "bag size", choices: {"Handy": ["25kg", "small"], "Midi": ["half tonne"], "Bulk": ["tonne", "jumbo"]}, say: ["{} bags", "the {} size"], noun: ["bag size"]}
    grade: {about: "particle size", choices: {"Fine": ["sieved"], "Medium": [], "Coarse": ["chunky"]}, say: ["{} grade", "the {} stuff"], noun: ["grade"]}
    site: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    day: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
    crane: {about: "crane offload", kind: "bool", "yes": ["it needs craning over the wall", "bring the crane lorry"], "no": ["kerbside is fine", "no crane needed"], noun: ["crane offload"]}
  intents:
    book_delivery: {about: "order aggregates", commits: true, required: ["material", "bags", "bag_size", "site", "day"], optional: ["grade", "crane"], say: ["need some aggregates delivered", "I'm laying a patio and need materials", "can you do a drop of loose materials", "a load to {site}", "delivery for {day} please"], items: ["material", "bags", "bag_size", "grade"], item_say: ["{bags} {bag_size} bags of {material}", "{bags} bags of {grade} {material}", "a {bag_size} bag of {material}", "{material} x {bags}, {bag_size}", "some {material}, {grade}", "{bags} sacks of {material}", "{grade} {material}, {bags} bags"]}
- name: SnapPrints
  about: "Photo printing and wall art"
  topic: photography
  slots:
    product: {about: "Print product", choices: {"Print": ["photo print"], "Framed Print": [], "Canvas": [], "Framed Canvas": [], "Poster": [], "Acrylic Panel": ["perspex"], "Photo Tile": []}, others: ["jigsaw", "mug"], say: ["as a {}", "the {}"], noun: ["product"]}
    copies: {about: "Copies", kind: "number", range: [1, 40], say: ["{} copies", "{} of it"], noun: ["copies"]}
    size: {about: "Dimensions", choices: {"6x4": ["postcard size"], "7x5": [], "10x8": [], "16x12": []}, others: ["40x30"], say: ["in {}", "{} size"], noun: ["size"]}
    tone: {about: "Colour treatment", choices: {"Colour": ["color", "full colour"], "Black and white": ["mono", "b&w"], "Sepia": ["vintage brown"]}, say: ["in {}", "make it {}"], noun: ["tone"]}
    border: {about: "White border", kind: "bool", "yes": ["with a border", "white edge round it"], "no": ["borderless", "no border"], noun: ["border"]}
    album: {about: "Uploaded album", values: ["Cornwall 2024", "Wedding Day", "Baby's First Year", "Graduation", "Road Trip"], say: ["from {}", "the album is {}"], noun: ["album"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
  intents:
    OrderPrints: {about: "Order prints from an album", commits: true, required: ["product", "copies", "size", "album", "address"], optional: ["tone", "border"], say: ["I'd like some photos printed", "can I order wall art from my pictures", "print my pics", "prints from {album}", "send photos from {album} to {address}"], items: ["product", "copies", "size", "tone", "border"], item_say: ["{copies} {size} {product}", "a {product} in {tone}", "a {tone} {product}, {size}", "{copies} copies as a {product}", "{product} x {copies}", "one {size} {product}", "{copies} {product}, {size}, {tone}"]}
- name: rail_ticket_window
  about: "Heritage railway ticket office"
  topic: routes
  slots:
    fare: {about: "ticket type", choices: {"Single": ["one way"], "Return": ["round trip"], "Day Return": [], "Rover": ["hop-on hop-off"], "Weekend Rover": [], "Dining Ticket": ["lunch train"]}, others: ["season ticket"], say: ["a {}", "the {} fare"], noun: ["ticket type", "fare"]}
    tickets: {about: "number of tickets", kind: "number", range: [1, 10], say: ["{} tickets", "{} of them"], noun: ["number of tickets"]}
    passenger: {about: "passenger type", choices: {"Adult": ["full fare"], "Child": ["kid", "half fare"], "Senior": ["over sixty", "pensioner"], "Dog": []}, say: ["{} rate", "at the {} price"], noun: ["passenger type"]}
    travel_class: {about: "class", choices: {"Standard": ["second class", "economy"], "First": ["first class"], "Observation car": ["panorama coach"]}, say: ["in {}", "travelling {}"], noun: ["class"]}
    date: {about: "travel date", kind: "date", say: ["for {}", "travelling {}"], noun: ["date"]}
    email: {about: "Email for the receipt", kind: "email", say: ["email {}", "send the receipt to {}", "my email is {}"], noun: ["email", "email address"]}
    departs: {about: "departure time", kind: "time", noun: ["departure time"], ask: ["when does it leave"]}
    engine: {about: "locomotive", values: ["Lady of the Vale", "Black Five", "Sir Hector", "Duchess May"], noun: ["engine"], ask: ["which loco is pulling it"]}
  intents:
    buy_tickets: {about: "buy tickets", commits: true, required: ["fare", "tickets", "passenger", "date"], optional: ["travel_class", "email"], say: ["I need tickets for the steam train", "we'd like to ride the railway", "buy train tickets", "tickets for {date}", "can I book us on the train {date}"], items: ["fare", "tickets", "passenger", "travel_class"], item_say: ["{tickets} {passenger} {fare}", "one {passenger} {fare} in {travel_class}", "{tickets} x {fare}", "a {fare}, {passenger}", "{tickets} {fare} tickets in {travel_class}", "a {travel_class} {fare}", "{tickets} {passenger} {fare} tickets, {travel_class}"]}
    timetable: {about: "see departures", required: ["date"], results: ["departs", "engine"], say: ["when do the trains run", "show me the timetable", "trains {date}", "what's running {date}", "any steam departures coming up"]}
- name: RingDoughnuts
  about: "Doughnut boxes for pickup"
  topic: bakery
  slots:
    doughnut: {about: "Doughnut", choices: {"Glazed": ["original"], "Chocolate Glazed": [], "Jam": ["jelly"], "Custard": ["Boston cream"], "Cinnamon": [], "Apple Cinnamon": [], "Maple Bacon": [], "Lemon Curd": []}, others: ["cronut"], say: ["the {}", "{} ones"], noun: ["doughnut", "flavour"]}
    count: {about: "How many", kind: "number", range: [1, 24], say: ["{} of those", "give me {}"], noun: ["quantity"]}
    size: {about: "Size", choices: {"Mini": ["bite size", "tiny"], "Regular": ["normal"], "Giant": ["huge", "king size"]}, say: ["{} size", "the {} ones"], noun: ["size"]}
    dough: {about: "Dough", choices: {"Yeast": ["raised", "fluffy"], "Cake": ["old-fashioned"], "Vegan": ["plant based"]}, others: ["keto"], say: ["{} dough", "the {} kind"], noun: ["dough"]}
    decorations: {about: "Scattered on top", multiple: true, choices: {"Sprinkles": ["hundreds and thousands"], "Nuts": [], "Coconut": [], "Marshmallows": ["mallows"], "Cookie crumbs": []}, others: ["gold leaf"], say: ["topped with {}", "with {}"], noun: ["decorations", "toppings"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    pickup_time: {about: "Collection time", kind: "time", say: ["ready at {}", "I'll collect at {}", "for {}", "picking up at {}"], noun: ["collection time", "time"]}
  intents:
    FillBox: {about: "Order a box", commits: true, required: ["doughnut", "count", "name", "pickup_time"], optional: ["size", "dough", "decorations"], say: ["I want a box of doughnuts", "donuts for the team please", "can I build a box", "box for {name}", "need donuts ready at {pickup_time}"], items: ["doughnut", "count", "size", "dough", "decorations"], item_say: ["{count} {doughnut}", "{count} {size} {doughnut} doughnuts", "a {doughnut} with {decorations}", "{count} {dough} {doughnut}", "{doughnut} x{count}, {size}", "{count} {doughnut} donuts topped with {decorations}", "a {size} {doughnut}, {dough}"]}
- name: spoke_parts
  about: "Bicycle spares shop"
  topic: cycling
  slots:
    part: {about: "spare part", choices: {"Tyre": ["tire"], "Winter Tyre": ["studded tire"], "Inner Tube": ["tube"], "Rim": [], "Rim Tape": [], "Mudguard": ["fender"], "Front Wheel": [], "Rear Wheel": ["back wheel"]}, others: ["saddle"], say: ["the {}", "I need a {}"], noun: ["part"]}
    qty: {about: "units", kind: "number", range: [1, 10], say: ["{} of them", "{} units"], noun: ["quantity"]}
    wheel_size: {about: "wheel size", choices: {"26 inch": ["26er"], "700c": ["road size"], "29 inch": ["29er"], "20 inch": ["BMX size"]}, others: ["12 inch"], say: ["for {}", "in {}"], noun: ["wheel size"]}
    tier: {about: "quality", choices: {"Budget": ["basic", "cheap"], "Touring": ["mid-range"], "Race": ["lightweight", "top end"]}, say: ["the {} version", "{} spec"], noun: ["quality"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    express: {about: "next day shipping", kind: "bool", "yes": ["ship it next day", "express please"], "no": ["standard post is fine", "no need for express"], noun: ["express shipping"]}
    brand: {about: "maker", values: ["Veloce", "Kestrel Works", "Trailhead", "Nordrad"], noun: ["brand"], ask: ["who makes it"]}
    price: {about: "price", kind: "amount", range: [3, 140], noun: ["price"], ask: ["how much is it", "what's the damage"]}
  intents:
    order_parts: {about: "buy spares", commits: true, required: ["part", "qty", "wheel_size", "address"], optional: ["tier", "express"], say: ["I need bike parts", "ordering spares for my bicycle", "can you post me some bike bits", "parts to {address}", "want to buy some cycle spares"], items: ["part", "qty", "wheel_size", "tier"], item_say: ["{qty} {wheel_size} {part}", "a {part} for {wheel_size}", "a {tier} {part}", "{qty} x {part}, {tier}", "{qty} {tier} {part} in {wheel_size}", "one {part}", "{part}, {wheel_size}, qty {qty}"]}
    search_parts: {about: "search the catalogue", required: ["part"], optional: ["wheel_size"], results: ["part", "brand", "price"], say: ["search your parts", "what spares do you carry", "show me a {part}", "looking at {wheel_size} {part} options", "browse the bike catalogue"]}
