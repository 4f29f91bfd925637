# Model-written training services.
- name: ForniPizza
  about: "Stone-baked pizza for delivery"
  topic: takeaway
  slots:
    pizza: {about: "Pizza from the menu", choices: {"Margherita": ["marg", "cheese and tomato"], "Pepperoni": [], "Double Pepperoni": [], "Hawaiian": ["ham and pineapple"], "Four Cheese": ["quattro formaggi"], "Veggie Supreme": ["vegetarian"], "BBQ Chicken": ["barbecue chicken"], "Diavola": []}, others: ["calzone", "seafood"], say: ["the {}", "I fancy the {}", "make it a {}"], noun: ["pizza"]}
    qty: {about: "How many of this pizza", kind: "number", range: [1, 6], say: ["{} of them", "make it {}", "I need {}"], noun: ["quantity", "number of pizzas"]}
    size: {about: "Pizza size", choices: {"Small": ["personal", "little"], "Medium": ["regular", "mid-size"], "Large": ["big", "family size"]}, others: ["party size"], say: ["{} size", "make it {}", "in {}"], noun: ["size"]}
    crust: {about: "Type of base", choices: {"Thin crust": ["thin base", "thin and crispy"], "Deep pan": ["thick crust", "deep dish"], "Stuffed crust": ["cheesy crust"]}, others: ["cauliflower base"], say: ["on {}", "with {}"], noun: ["crust", "base"]}
    toppings: {about: "Extra toppings", multiple: true, choices: {"Mushrooms": ["shrooms"], "Olives": [], "Jalapenos": ["chillies"], "Red onion": ["onions"], "Anchovies": [], "Sweetcorn": ["corn"], "Bacon": []}, others: ["truffle", "egg"], say: ["with {}", "add {} on top", "extra {}"], noun: ["toppings", "extras"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    phone: {about: "Contact number", kind: "phone", say: ["ring me on {}", "my number is {}", "text {}"], noun: ["phone number", "mobile"]}
  intents:
    OrderPizza: {about: "Order pizzas to the door", commits: true, required: ["pizza", "qty", "size", "address"], optional: ["crust", "toppings", "phone"], say: ["I'd like to order some pizza", "pizza night, can you take an order", "can I get a delivery", "we're starving, need pizzas", "pizza delivery to {address}"], items: ["pizza", "qty", "size", "crust", "toppings"], item_say: ["{qty} {size} {pizza} on {crust}", "a {pizza}, {size}", "{qty} x {pizza}", "a {size} {pizza} with {toppings}", "{qty} {pizza} pizzas", "one {crust} {pizza}", "{qty} {size} {pizza}", "a {pizza} with {toppings} on {crust}"]}
- name: crown_table_service
  about: "Order drinks to your table at the pub"
  topic: drinks
  slots:
    drink: {about: "drink from the taps", choices: {"Lager": [], "Lager Shandy": ["shandy"], "Bitter": [], "Stout": [], "Pale Ale": ["pale"], "Cider": [], "Berry Cider": ["fruit cider"], "Lemonade": []}, others: ["mead", "porter"], say: ["the {}", "I'm on the {}", "make mine {}"], noun: ["drink"]}
    count: {about: "glasses of this drink", kind: "number", range: [1, 8], say: ["{} of those", "make that {}", "{} glasses"], noun: ["number", "quantity"]}
    measure: {about: "size poured", choices: {"Pint": ["full pint"], "Half": ["half pint"], "Jug": ["pitcher"]}, others: ["yard"], say: ["as a {}", "by the {}"], noun: ["measure", "size"]}
    glass: {about: "glass it is served in", choices: {"Straight glass": ["sleeve"], "Tankard": ["handled glass"], "Plastic cup": ["plastic"]}, say: ["in a {}", "serve it in a {}"], noun: ["glass"]}
    table: {about: "table number", kind: "number", range: [1, 45], say: ["table {}", "we're on table {}", "to table {}"], noun: ["table", "table number"]}
    abv: {about: "strength in percent", values: ["3.8%", "4.2%", "5.0%", "0.5%", "4.6%"], noun: ["strength"], ask: ["how strong is it", "what percentage is that"]}
    price: {about: "price of a pint", kind: "amount", range: [3, 8], noun: ["price"], ask: ["how much is a pint", "what's that cost"]}
  intents:
    order_round: {about: "send a round to a table", commits: true, required: ["drink", "count", "measure", "table"], optional: ["glass"], say: ["it's my round", "can we get some drinks in", "I want to order from the bar", "drinks for table {table} please", "another round when you can"], items: ["drink", "count", "measure", "glass"], item_say: ["{count} {drink}", "a {measure} of {drink}", "{count} x {drink}, {measure}", "a {drink} in a {glass}", "{count} {measure} {drink}", "a {drink}", "a {measure} of {drink} in a {glass}"]}
    whats_on_tap: {about: "see what is pouring", optional: ["drink"], results: ["drink", "abv", "price"], say: ["what's on tap", "show me the beer list", "anything good on draught", "tell me about the {drink}", "is the {drink} on tonight"]}
- name: MorningOven
  about: "Reserve bread at a neighbourhood bakery"
  topic: bakery
  slots:
    loaf: {about: "Kind of bread", choices: {"Sourdough": [], "Seeded Sourdough": [], "Rye": [], "Dark Rye": ["pumpernickel"], "Farmhouse White": ["white bread"], "Wholemeal": ["whole wheat", "brown bread"], "Spelt": [], "Brioche": []}, others: ["naan", "soda bread"], say: ["the {}", "I'd like {}"], noun: ["bread", "loaf"]}
    number: {about: "Loaves of this kind", kind: "number", range: [1, 10], say: ["{} loaves", "I'll take {}"], noun: ["number of loaves", "quantity"]}
    size: {about: "Loaf size", choices: {"Small": ["400g", "little"], "Large": ["800g", "big"]}, say: ["the {} one", "{} size"], noun: ["size"]}
    slicing: {about: "How it is cut", choices: {"Unsliced": ["whole", "uncut"], "Thin sliced": ["sandwich cut"], "Thick sliced": ["doorstep cut", "toast cut"]}, say: ["{} please", "I want it {}"], noun: ["slicing", "cut"]}
    customer: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    pickup_day: {about: "Collection day", kind: "date", say: ["ready {}", "I'll collect {}", "for {}", "needed by {}"], noun: ["collection day", "day"]}
    days: {about: "Weekdays of the standing order", multiple: true, choices: {"Monday": ["Mon"], "Tuesday": ["Tues"], "Wednesday": ["Weds"], "Thursday": ["Thurs"], "Friday": ["Fri"], "Saturday": ["Sat"]}, others: ["Sunday"], say: ["every {}", "on {}", "each {}"], noun: ["days", "weekdays"]}
  intents:
    ReserveBread: {about: "Have loaves put aside", commits: true, required: ["loaf", "number", "customer", "pickup_day"], optional: ["size", "slicing"], say: ["can you put some bread by for me", "I want to order bread", "reserve a few loaves please", "bread order for {pickup_day}", "it's {customer}, I need some loaves"], items: ["loaf", "number", "size", "slicing"], item_say: ["{number} {size} {loaf}", "a {loaf}, {slicing}", "{number} loaves of {loaf}", "a {size} {loaf} {slicing}", "{number} {slicing} {loaf}", "{loaf} x{number}", "one {loaf}"]}
    StandingOrder: {about: "Set up a weekly bread order", commits: true, required: ["loaf", "days", "customer"], say: ["I'd like a regular weekly order", "set up a standing order", "a {loaf} every {days}", "keep me a loaf each {days}", "recurring bread for {customer}"]}
- name: FernhillNursery
  about: "Garden centre plant orders"
  topic: gardening
  slots:
    plant: {about: "Plant variety", choices: {"Lavender": [], "French Lavender": [], "Rose": [], "Climbing Rose": ["rambler"], "Hydrangea": [], "Box": ["buxus", "boxwood"], "Japanese Maple": ["acer"], "Rosemary": [], "Clematis": []}, others: ["bamboo", "olive tree"], say: ["the {}", "I'm after {}"], noun: ["plant"]}
    quantity: {about: "Number of plants", kind: "number", range: [1, 24], say: ["{} plants", "{} of them"], noun: ["quantity"]}
    pot_size: {about: "Size of plant", choices: {"Starter": ["plug", "baby"], "Medium": ["mid-size"], "Mature": ["full-grown", "established"]}, say: ["{} ones", "in the {} size"], noun: ["size"]}
    container: {about: "Pot supplied", choices: {"Plastic": ["nursery"], "Terracotta": ["clay"], "Biodegradable": ["coir", "compostable"]}, others: ["zinc"], say: ["in {} pots", "a {} pot"], noun: ["pot", "container"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    delivery_day: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
    light: {about: "Light the plant needs", choices: {"Full sun": ["sunny spots"], "Part shade": ["dappled light"], "Shade": ["dark corners"]}, say: ["for {}", "that likes {}"], noun: ["light"], ask: ["how much sun does it need"]}
    height: {about: "Eventual height", values: ["40 cm", "1 metre", "2.5 metres", "60 cm", "4 metres"], noun: ["height"], ask: ["how tall does it get", "how big will it grow"]}
    price: {about: "Price per plant", kind: "amount", range: [4, 60], noun: ["price"], ask: ["how much are they", "what's the price each"]}
  intents:
    OrderPlants: {about: "Buy plants for delivery", commits: true, required: ["plant", "quantity", "address"], optional: ["pot_size", "container", "delivery_day"], say: ["I want to buy some plants", "need to fill a border", "can you deliver plants", "plant order for {address}", "I'd like some shrubs delivered {delivery_day}"], items: ["plant", "quantity", "pot_size", "container"], item_say: ["{quantity} {plant}", "{quantity} {pot_size} {plant} plants", "a {plant} in a {container} pot", "a {pot_size} {plant}", "{quantity} x {plant}, {pot_size}", "{quantity} {plant} in {container} pots", "one {plant}"]}
    FindPlants: {about: "Find plants for a spot", required: ["light"], results: ["plant", "light", "height", "price"], say: ["what should I plant", "suggest something for my garden", "what grows in {light}", "plants for {light} please", "I need planting ideas"]}
- name: timber_yard_api
  about: "Builders' merchant timber orders"
  topic: building_supplies
  slots:
    product: {about: "timber line", choices: {"Batten": ["roofing batten"], "Stud": ["CLS"], "Joist": [], "Decking Joist": [], "Decking Board": ["deck plank"], "Fence Post": [], "Skirting": ["baseboard"], "Sleeper": ["railway tie"]}, others: ["dowel", "plywood"], say: ["{} is what I need", "the {}"], noun: ["timber", "product"]}
    pieces: {about: "number of lengths", kind: "number", range: [2, 80], say: ["{} lengths", "{} pieces", "{} off"], noun: ["quantity", "number of lengths"]}
    length: {about: "length of each piece", choices: {"2.4m": ["8 foot", "8ft"], "3.6m": ["12 foot", "12ft"], "4.8m": ["16 foot", "16ft"]}, others: ["6m"], say: ["at {}", "in {} lengths"], noun: ["length"]}
    finish: {about: "surface", choices: {"Sawn": ["rough", "rough cut"], "Planed": ["smooth", "PAR"]}, say: ["{} finish", "I want it {}"], noun: ["finish"]}
    treated: {about: "pressure treated", kind: "bool", "yes": ["pressure treated", "tanalised", "treated for outdoors"], "no": ["untreated", "no preservative"], noun: ["treatment"]}
    site: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    needed: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
    account: {about: "trade account", kind: "code", like: "TR-48210", say: ["on account {}", "trade account {}"], noun: ["account number"]}
  intents:
    create_order: {about: "order timber to site", commits: true, required: ["product", "pieces", "length", "site", "needed"], optional: ["finish", "treated", "account"], say: ["need some timber to site", "got a wood order for you", "can I book a load of timber", "timber order on account {account}", "materials to {site} for {needed}"], items: ["product", "pieces", "length", "finish", "treated"], item_say: ["{pieces} lengths of {product}", "{pieces} x {length} {product}", "{pieces} {finish} {product} at {length}", "a {length} {product}", "{product}, {finish}, {pieces} off", "{pieces} {product} in {length}", "one {product}, {length}, {finish}"]}
- name: InkwellPrint
  about: "High street print shop"
  topic: printing
  slots:
    product: {about: "Thing to print", choices: {"Flyers": ["handbills"], "Folded Flyers": ["trifolds"], "Posters": [], "Postcards": [], "Menus": [], "Booklets": ["brochures"], "Stickers": [], "Letterheads": ["headed paper"]}, others: ["mugs", "banners"], say: ["it's {}", "I need {} done"], noun: ["product", "print job"]}
    copies: {about: "Copies to print", kind: "number", range: [10, 500], say: ["{} copies", "a run of {}"], noun: ["copies", "quantity"]}
    paper_size: {about: "Sheet size", choices: {"A6": [], "A5": ["half sheet"], "A4": ["letter size"], "A3": ["tabloid size"]}, others: ["A0"], say: ["in {}", "{} size"], noun: ["size", "paper size"]}
    stock: {about: "Paper finish", choices: {"Gloss": ["shiny", "glossy"], "Matt": ["matte", "non-shiny"], "Recycled": ["eco"]}, others: ["linen"], say: ["on {}", "{} paper"], noun: ["paper", "finish"]}
    duplex: {about: "Printed on both sides", kind: "bool", "yes": ["double sided", "front and back"], "no": ["single sided", "front only"], noun: ["double-sided printing"]}
    due: {about: "Collection day", kind: "date", say: ["ready {}", "I'll collect {}", "for {}", "needed by {}"], noun: ["collection day", "day"]}
    email: {about: "Email for the receipt", kind: "email", say: ["email {}", "send the receipt to {}", "my email is {}"], noun: ["email", "email address"]}
  intents:
    PlacePrintJob: {about: "Order printed material", commits: true, required: ["product", "copies", "paper_size", "due"], optional: ["stock", "duplex", "email"], say: ["I need some printing done", "can you run off a few things for me", "new print job", "got some printing needed by {due}", "I'd like to order prints, my email is {email}"], items: ["product", "copies", "paper_size", "stock", "duplex"], item_say: ["{copies} {paper_size} {product}", "{copies} {product} on {stock}", "{product}, {paper_size}, {copies} copies", "{copies} {stock} {product} in {paper_size}", "some {product}", "{copies} x {product}", "{paper_size} {product} on {stock} paper"]}
- name: CastleGateTickets
  about: "Ticket office of a castle and its grounds"
  topic: museums
  slots:
    ticket: {about: "What the ticket admits to", choices: {"Castle": [], "Castle and Gardens": ["combined"], "Gardens": ["grounds only"], "Dungeon Tour": [], "Tower Climb": [], "Falconry Show": ["birds of prey"], "Ghost Walk": []}, others: ["boat trip"], say: ["for the {}", "the {} ticket"], noun: ["ticket type", "attraction"]}
    number: {about: "Tickets of this kind", kind: "number", range: [1, 9], say: ["{} tickets", "{} of us"], noun: ["number of tickets"]}
    age_band: {about: "Price band", choices: {"Adult": ["grown-up", "full price"], "Child": ["kid", "junior"], "Senior": ["pensioner", "OAP"], "Student": []}, others: ["infant"], say: ["{} rate", "at the {} price"], noun: ["price band", "category"]}
    guide: {about: "Guide included", choices: {"Audio guide": ["headset"], "Guidebook": ["printed guide"], "Live guide": ["human guide"]}, say: ["with the {}", "include the {}"], noun: ["guide"]}
    visit_date: {about: "Day of the visit", kind: "date", say: ["for {}", "we're coming {}"], noun: ["date", "day"]}
    visitors: {about: "Names on the group list", multiple: true, kind: "person", say: ["the visitors are {}", "put down {}", "with {}"], noun: ["visitors", "names"]}
    duration: {about: "How long it takes", values: ["30 minutes", "45 minutes", "an hour", "two hours"], noun: ["duration"], ask: ["how long does it take"]}
    price: {about: "Adult price", kind: "amount", range: [5, 32], noun: ["price"], ask: ["how much is it", "what's admission"]}
  intents:
    BuyTickets: {about: "Buy admission", commits: true, required: ["ticket", "number", "age_band", "visit_date"], optional: ["guide"], say: ["I'd like to buy tickets", "we want to visit the castle", "need entry for the family", "tickets for {visit_date} please", "can I pay for admission here"], items: ["ticket", "number", "age_band", "guide"], item_say: ["{number} {age_band} tickets for the {ticket}", "one {age_band} for the {ticket}", "{number} x {ticket}, {age_band}", "{number} {ticket} tickets with the {guide}", "a {ticket} ticket", "{number} {age_band} {ticket}", "{number} for the {ticket}"]}
    RegisterGroup: {about: "Put names on the gate list", commits: true, required: ["visitors", "visit_date"], say: ["I need to give you our group's names", "add people to the gate list", "register {visitors} for {visit_date}", "{visitors} are coming with our group", "group sign-in for {visit_date}"]}
    WhatsOpen: {about: "See attractions on a day", required: ["visit_date"], results: ["ticket", "duration", "price"], say: ["what's there to see", "which attractions are running", "what's open {visit_date}", "things to do at the castle {visit_date}", "show me the tours"]}
- name: stem_bar
  about: "Loose cut flowers sold by the stem"
  topic: flowers
  slots:
    flower: {about: "cut flower", choices: {"Roses": [], "Spray Roses": ["mini roses"], "Tulips": [], "Parrot Tulips": [], "Lilies": [], "Calla Lilies": ["callas"], "Carnations": [], "Gerberas": ["gerbera daisies"], "Freesias": []}, others: ["orchids", "peonies"], say: ["{} please", "I love {}"], noun: ["flower"]}
    stems: {about: "number of stems", kind: "number", range: [3, 36], say: ["{} stems", "{} of them"], noun: ["stem count", "quantity"]}
    colour: {about: "petal colour", choices: {"Red": ["crimson", "scarlet"], "White": ["ivory"], "Pink": ["blush"], "Yellow": ["golden"], "Purple": ["violet"]}, others: ["blue", "black"], say: ["in {}", "{} ones"], noun: ["colour"]}
    length: {about: "stem length", choices: {"Short": ["posy length"], "Long": ["tall", "long-stemmed"]}, say: ["cut {}", "keep them {}"], noun: ["stem length"]}
    wrap: {about: "wrapping for the whole order", choices: {"Kraft paper": ["brown paper"], "Cellophane": ["clear film"], "Hat box": ["gift box"]}, say: ["wrapped in {}", "pack it in {}"], noun: ["wrapping"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    collect_at: {about: "Collection time", kind: "time", say: ["ready at {}", "I'll collect at {}", "for {}", "picking up at {}"], noun: ["collection time", "time"]}
  intents:
    order_stems: {about: "order stems to collect", commits: true, required: ["flower", "stems", "colour", "name"], optional: ["length", "wrap", "collect_at"], say: ["I want to pick my own mix of flowers", "can I order loose stems", "need some cut flowers", "flowers to collect at {collect_at}", "an order for {name}, wrapped in {wrap}"], items: ["flower", "stems", "colour", "length"], item_say: ["{stems} {colour} {flower}", "{stems} {flower} in {colour}", "some {flower}", "{stems} stems of {flower}, cut {length}", "{stems} {length} {colour} {flower}", "{colour} {flower} x {stems}", "{stems} {flower}"]}
