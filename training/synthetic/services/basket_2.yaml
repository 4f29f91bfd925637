# Model-written training services.
- name: WagAndWhisker
  about: "Pet food delivered"
  topic: pets
  slots:
    food: {about: "Food range", choices: {"Dog Kibble": ["dry dog food"], "Puppy Kibble": ["puppy food"], "Cat Biscuits": ["dry cat food"], "Senior Cat Biscuits": [], "Cat Pouches": ["wet cat food"], "Dog Treats": [], "Dental Chews": ["teeth sticks"]}, others: ["bird seed", "hay"], say: ["the {}", "we use {}"], noun: ["food", "product"]}
    packs: {about: "Number of packs", kind: "number", range: [1, 12], say: ["{} packs", "{} bags"], noun: ["quantity"]}
    flavour: {about: "Main protein", choices: {"Chicken": ["poultry"], "Salmon": ["fish"], "Lamb": [], "Beef": []}, others: ["venison", "duck"], say: ["{} flavour", "the {} one"], noun: ["flavour"]}
    pack_size: {about: "Pack size", choices: {"Small": ["trial size"], "Standard": ["regular", "normal"], "Bulk": ["jumbo", "giant"]}, say: ["{} size", "the {} pack"], noun: ["pack size"]}
    grain_free: {about: "Grain free recipe", kind: "bool", "yes": ["grain free", "without grains"], "no": ["the ordinary recipe", "with grain is fine"], noun: ["grain free option"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    brand: {about: "Maker", values: ["Barkley's", "Purrfect Bowl", "Wild Trail", "Old Mill Pet"], noun: ["brand"], ask: ["who makes it", "what brand is that"]}
    price: {about: "Pack price", kind: "amount", range: [3, 70], noun: ["price"], ask: ["how much is a bag", "what's it cost"]}
  intents:
    OrderFood: {about: "Order pet food", commits: true, required: ["food", "packs", "address"], optional: ["flavour", "pack_size", "grain_free"], say: ["we're out of pet food", "I need to stock up for the animals", "pet food order please", "send some pet supplies to {address}", "can I order for my dog and cat"], items: ["food", "packs", "flavour", "pack_size", "grain_free"], item_say: ["{packs} bags of {food}", "{packs} {pack_size} packs of {flavour} {food}", "{food} in {flavour}", "a {pack_size} bag of {food}", "{packs} x {food}, {flavour}", "some {flavour} {food}", "{packs} {food}, {pack_size}"]}
    BrowseFood: {about: "Look through the range", required: ["food"], optional: ["flavour"], results: ["food", "flavour", "brand", "price"], say: ["what pet food do you stock", "help me find a food", "show me your {food}", "any {flavour} {food} in the range", "I'm browsing for a fussy eater"]}
- name: SiteHire
  about: "Power tool and plant hire"
  topic: machinery
  slots:
    tool: {about: "Equipment hired", choices: {"Drill": [], "Hammer Drill": ["SDS"], "Sander": [], "Floor Sander": [], "Breaker": ["jackhammer"], "Cement Mixer": ["concrete mixer"], "Plate Compactor": ["wacker plate"], "Pressure Washer": ["jet wash"]}, others: ["crane", "digger"], say: ["the {}", "I need a {}"], noun: ["tool", "equipment"]}
    units: {about: "Units of this tool", kind: "number", range: [1, 5], say: ["{} units", "{} of those"], noun: ["quantity"]}
    power: {about: "Power source", choices: {"Cordless": ["battery"], "Mains": ["corded", "plug-in"], "Petrol": ["gas-powered"]}, others: ["diesel"], say: ["the {} version", "{} if possible"], noun: ["power source"]}
    grade: {about: "Duty rating", choices: {"Light duty": ["DIY", "domestic"], "Heavy duty": ["industrial", "pro"]}, say: ["{} grade", "a {} one"], noun: ["grade"]}
    start: {about: "First day of hire", kind: "date", say: ["from {}", "starting {}"], noun: ["start date"]}
    days: {about: "Days of hire", kind: "number", range: [1, 21], say: ["for {} days", "{} days' hire"], noun: ["hire length"]}
    hirer: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    day_rate: {about: "Charge per day", kind: "amount", range: [12, 110], noun: ["day rate"], ask: ["how much a day", "what's the rate"]}
    deposit: {about: "Refundable deposit", kind: "amount", range: [50, 300], noun: ["deposit"], ask: ["what deposit do you take"]}
  intents:
    HireTools: {about: "Hire equipment", commits: true, required: ["tool", "units", "start", "days"], optional: ["power", "grade", "hirer"], say: ["I need to hire some kit", "can I rent tools from you", "tool hire from {start}", "need equipment for {days} days", "got a job on and need gear from {start} for {days} days"], items: ["tool", "units", "power", "grade"], item_say: ["a {power} {tool}", "{units} x {tool}", "a {tool}, {grade}", "{units} {grade} {tool}, {power}", "one {tool}", "{units} {power} {tool}", "a {grade} {tool}"]}
    HireRates: {about: "Check hire prices", required: ["tool"], results: ["tool", "day_rate", "deposit"], say: ["what are your hire rates", "price up a rental for me", "how much to hire a {tool}", "{tool} rates", "what would a {tool} set me back"]}
- name: crisp_collars
  about: "Dry cleaning priced by the garment"
  topic: laundry
  slots:
    garment: {about: "item to clean", choices: {"Shirt": [], "Dress Shirt": ["tuxedo shirt"], "Dress": [], "Suit": [], "Suit Jacket": ["blazer"], "Trousers": ["pants", "slacks"], "Overcoat": ["winter coat"], "Skirt": [], "Duvet": ["comforter"]}, others: ["rug", "leather jacket"], say: ["it's a {}", "the {}"], noun: ["garment", "item"]}
    pieces: {about: "how many of the garment", kind: "number", range: [1, 12], say: ["{} pieces", "there are {}"], noun: ["count", "quantity"]}
    treatment: {about: "cleaning method", choices: {"Dry clean": ["dry cleaned"], "Wash and press": ["laundered"], "Press only": ["just ironed", "iron only"]}, say: ["{} please", "I want {}"], noun: ["treatment", "service"]}
    packing: {about: "how it comes back", choices: {"Hung": ["on hangers"], "Folded": ["boxed", "flat packed"]}, say: ["returned {}", "bring it back {}"], noun: ["packing"]}
    starch: {about: "starch used", kind: "bool", "yes": ["with starch", "starched"], "no": ["no starch", "unstarched"], noun: ["starch"]}
    pickup_address: {about: "where to collect", kind: "address", say: ["collect from {}", "I'm at {}"], noun: ["address"]}
    pickup_day: {about: "collection day", kind: "date", say: ["come {}", "pick up {}"], noun: ["pickup day"]}
  intents:
    book_cleaning: {about: "have garments collected and cleaned", commits: true, required: ["garment", "pieces", "treatment", "pickup_address", "pickup_day"], optional: ["packing", "starch"], say: ["I've got some dry cleaning", "can you collect my laundry", "few things need cleaning", "laundry pickup {pickup_day}", "collect some clothes from {pickup_address}"], items: ["garment", "pieces", "treatment", "packing", "starch"], item_say: ["{pieces} x {garment}", "a {garment}, {treatment}", "{treatment} for {pieces} {garment}", "one {garment} returned {packing}", "{pieces} {garment}, {treatment}, {packing}", "my {garment}", "a {garment} for {treatment}"]}
- name: HarbourFry
  about: "Fish and chip shop click and collect"
  topic: takeaway
  slots:
    dish: {about: "Item from the fryer", choices: {"Cod": [], "Cod and Chips": ["fish supper"], "Haddock": [], "Chips": ["fries"], "Cheesy Chips": [], "Sausage": ["banger"], "Battered Sausage": [], "Scampi": [], "Fishcake": []}, others: ["skate", "lobster"], say: ["the {}", "I'll have {}"], noun: ["dish"]}
    portions: {about: "Portions of it", kind: "number", range: [1, 8], say: ["{} portions", "{} lots"], noun: ["portions", "quantity"]}
    size: {about: "Portion size", choices: {"Kids": ["mini", "child's"], "Regular": ["normal", "standard"], "Large": ["big", "jumbo"]}, say: ["{} portion", "make it {}"], noun: ["size"]}
    side: {about: "Pot on the side", choices: {"Mushy peas": ["peas"], "Curry sauce": [], "Gravy": [], "Tartare sauce": ["tartar"]}, others: ["coleslaw"], say: ["with {}", "{} on the side"], noun: ["side"]}
    salted: {about: "Salt and vinegar", kind: "bool", "yes": ["with salt and vinegar", "salt and vinegar on"], "no": ["no salt or vinegar", "leave it unseasoned"], noun: ["salt and vinegar"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    time: {about: "Collection time", kind: "time", say: ["ready at {}", "I'll collect at {}", "for {}", "picking up at {}"], noun: ["collection time", "time"]}
  intents:
    OrderChippy: {about: "Order to collect", commits: true, required: ["dish", "portions", "name", "time"], optional: ["size", "side", "salted"], say: ["can I put in a chippy order", "order for collection please", "I want to order dinner from the fish bar", "order for {name} at {time}", "can I have some food ready for {time}"], items: ["dish", "portions", "size", "side", "salted"], item_say: ["{portions} {size} {dish}", "{dish} with {side}", "a {size} {dish}", "{portions} portions of {dish}", "{dish} x{portions}", "{portions} {dish}, {size}, with {side}", "one {dish}"]}
- name: burger_shack
  about: "Drive-up burger ordering"
  topic: takeaway
  slots:
    burger: {about: "burger on the menu", choices: {"Hamburger": ["plain burger"], "Cheeseburger": [], "Bacon Cheeseburger": [], "Double Cheeseburger": [], "Chicken Sandwich": [], "Spicy Chicken Sandwich": [], "Bean Burger": ["veggie burger"]}, others: ["hot dog", "lamb burger"], say: ["the {}", "gimme the {}"], noun: ["burger", "sandwich"]}
    qty: {about: "number of this burger", kind: "number", range: [1, 7], say: ["{} of em", "make it {}"], noun: ["quantity"]}
    bun: {about: "bread", choices: {"Sesame bun": ["seeded bun"], "Brioche bun": ["brioche"], "Lettuce wrap": ["lettuce leaf"]}, others: ["pretzel bun"], say: ["on a {}", "with a {}"], noun: ["bun"]}
    cooked: {about: "how well cooked", choices: {"Medium": ["a little pink"], "Well done": ["cooked through", "no pink"]}, others: ["rare"], say: ["cooked {}", "{} please"], noun: ["doneness"]}
    fixings: {about: "things added", multiple: true, choices: {"Pickles": ["gherkins"], "Onions": [], "Tomato": [], "Ketchup": ["catsup"], "Mustard": [], "Mayo": ["mayonnaise"], "Avocado": ["avo"]}, others: ["kimchi"], say: ["with {}", "put {} on it", "add {}"], noun: ["fixings", "toppings"]}
    bay: {about: "parking bay", kind: "number", range: [1, 20], say: ["I'm in bay {}", "spot {}"], noun: ["bay", "spot"]}
    calories: {about: "energy", kind: "number", range: [320, 1100], noun: ["calories"], ask: ["how many calories is that"]}
    price: {about: "menu price", kind: "amount", range: [4, 14], noun: ["price"], ask: ["how much is it"]}
  intents:
    place_order: {about: "order burgers to the car", commits: true, required: ["burger", "qty", "bay"], optional: ["bun", "cooked", "fixings"], say: ["ready to order", "can I get some burgers", "we'd like food brought to the car", "ordering from bay {bay}", "y'all taking orders"], items: ["burger", "qty", "bun", "cooked", "fixings"], item_say: ["{qty} {burger}", "a {burger} with {fixings}", "a {burger} on a {bun}", "{qty} x {burger}, {cooked}", "a {cooked} {burger}", "{qty} {burger} on a {bun} with {fixings}", "one {burger}"]}
    view_menu: {about: "browse burgers", optional: ["burger"], results: ["burger", "calories", "price"], say: ["what's on the menu", "show me the burgers", "tell me about the {burger}", "what's good here", "info on the {burger}"]}
- name: SaffronHouse
  about: "Indian restaurant home delivery"
  topic: takeaway
  slots:
    curry: {about: "Curry style", choices: {"Korma": [], "Tikka": [], "Tikka Masala": [], "Madras": [], "Jalfrezi": [], "Rogan Josh": [], "Biryani": [], "Saag": ["spinach curry"], "Vindaloo": []}, others: ["phaal", "dosa"], say: ["the {}", "a {} for me"], noun: ["curry", "dish"]}
    portions: {about: "Portions", kind: "number", range: [1, 6], say: ["{} portions", "{} of that"], noun: ["quantity"]}
    protein: {about: "Main ingredient", choices: {"Chicken": ["murgh"], "Lamb": ["gosht"], "Prawn": ["shrimp"], "Paneer": ["Indian cheese"], "Vegetable": ["veg", "veggie"]}, others: ["beef", "pork"], say: ["with {}", "make it {}"], noun: ["meat", "protein"]}
    heat: {about: "Spice level", choices: {"Mild": ["not spicy", "gentle"], "Medium": ["medium spicy"], "Hot": ["spicy", "fiery"]}, say: ["{} please", "do it {}"], noun: ["spice level", "heat"]}
    sides: {about: "Sides for the table", multiple: true, choices: {"Pilau rice": ["pilaf"], "Naan": [], "Garlic naan": [], "Poppadoms": ["papads"], "Raita": ["yoghurt dip"], "Onion bhaji": []}, others: ["chips"], say: ["with {} on the side", "sides of {}", "also send {}"], noun: ["sides"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    deliver_at: {about: "Delivery time", kind: "time", say: ["for {}", "to arrive at {}"], noun: ["delivery time"]}
  intents:
    OrderCurry: {about: "Order a delivery", commits: true, required: ["curry", "portions", "protein", "address"], optional: ["heat", "sides", "deliver_at"], say: ["I'd like to order a curry", "Indian takeaway please", "can you deliver dinner", "delivery to {address} for {deliver_at}", "we fancy a curry"], items: ["curry", "portions", "protein", "heat"], item_say: ["{portions} {protein} {curry}", "a {protein} {curry}, {heat}", "a {heat} {curry} with {protein}", "{curry} x {portions}", "one {curry}", "{portions} portions of {curry}, {heat}", "a {protein} {curry}"]}
- name: FixingsDirect
  about: "Screws and fixings trade counter"
  topic: building_supplies
  slots:
    fixing: {about: "Type of fixing", choices: {"Wood Screws": [], "Decking Screws": [], "Bolts": [], "Coach Bolts": ["carriage bolts"], "Nails": [], "Masonry Nails": [], "Washers": [], "Wing Nuts": ["butterfly nuts"]}, others: ["rivets"], say: ["{} please", "it's {} I want"], noun: ["fixing", "product"]}
    boxes: {about: "Number of boxes", kind: "number", range: [1, 30], say: ["{} boxes", "{} packs"], noun: ["number of boxes"]}
    gauge: {about: "Diameter", choices: {"M4": ["4mm"], "M6": ["6mm"], "M8": ["8mm"], "M10": ["10mm"]}, others: ["M20"], say: ["in {}", "size {}"], noun: ["gauge", "diameter"]}
    metal: {about: "Material", choices: {"Zinc plated": ["BZP", "zinc"], "Stainless": ["stainless steel", "inox"], "Brass": [], "Galvanised": ["galv"]}, others: ["titanium"], say: ["in {}", "{} ones"], noun: ["material"]}
    branch: {about: "Branch town", kind: "city", say: ["at the {} branch", "collect in {}"], noun: ["branch"]}
    po: {about: "Purchase order", kind: "code", like: "PO-77314", say: ["PO is {}", "against {}"], noun: ["PO number"]}
    in_stock: {about: "Boxes on the shelf", kind: "number", range: [2, 200], noun: ["stock level"], ask: ["how many have you got", "how many boxes are left"]}
    price: {about: "Price per box", kind: "amount", range: [2, 35], noun: ["price"], ask: ["how much a box"]}
  intents:
    ClickAndCollect: {about: "Reserve fixings at a branch", commits: true, required: ["fixing", "boxes", "gauge", "branch"], optional: ["metal", "po"], say: ["need some fixings put aside", "click and collect order", "I want to order hardware", "reserve some bits at {branch}", "got an order against {po}"], items: ["fixing", "boxes", "gauge", "metal"], item_say: ["{boxes} boxes of {gauge} {fixing}", "a box of {fixing} in {metal}", "{boxes} x {metal} {fixing}, {gauge}", "{gauge} {fixing}", "{fixing}, {boxes} boxes", "{boxes} packs of {gauge} {metal} {fixing}", "some {fixing}"]}
    CheckStock: {about: "Check branch stock", required: ["fixing", "branch"], results: ["fixing", "in_stock", "price"], say: ["stock check please", "is it on the shelf at my branch", "any {fixing} in {branch}", "got {fixing} in stock", "check stock at {branch}"]}
- name: blazer_and_badge
  about: "School uniform supplier"
  topic: clothing
  slots:
    garment: {about: "uniform piece", choices: {"Blazer": [], "Jumper": ["sweater", "pullover"], "Shirt": [], "Polo Shirt": ["polo"], "PE Shirt": ["gym top"], "Trousers": ["pants"], "Skirt": [], "Cardigan": ["cardi"]}, others: ["cap", "scarf"], say: ["the {}", "she needs a {}"], noun: ["garment"]}
    qty: {about: "how many", kind: "number", range: [1, 6], say: ["{} of them", "I'd better have {}"], noun: ["quantity"]}
    size: {about: "size band", choices: {"Small": ["S"], "Medium": ["M"], "Large": ["L"], "Extra Large": ["XL"]}, others: ["XXL"], say: ["size {}", "in {}"], noun: ["size"]}
    colour: {about: "colour", choices: {"Navy": ["dark blue"], "Grey": ["gray", "charcoal"], "White": [], "Bottle green": ["green"]}, others: ["orange"], say: ["in {}", "the {} one"], noun: ["colour"]}
    crest: {about: "school crest sewn on", kind: "bool", "yes": ["with the crest", "with the school badge"], "no": ["without the crest", "no logo"], noun: ["crest"]}
    pupil: {about: "pupil's name", kind: "person", say: ["for {}", "my child is {}"], noun: ["pupil", "child's name"]}
    school: {about: "school attended", values: ["St Anne's Primary", "Northfield Academy", "Kingsmead High", "Oakwood Juniors", "The Priory School"], say: ["at {}", "goes to {}"], noun: ["school"]}
  intents:
    order_uniform: {about: "order uniform", commits: true, required: ["garment", "qty", "size", "school"], optional: ["colour", "crest", "pupil"], say: ["I need school uniform", "back to school shopping", "he's outgrown his uniform", "uniform for {school}", "kit out {pupil} for {school}"], items: ["garment", "qty", "size", "colour", "crest"], item_say: ["{qty} {colour} {garment} in {size}", "a {size} {garment}", "a {garment} in {colour}", "{qty} x {garment}, size {size}", "{qty} {garment}", "one {colour} {garment}, {size}", "a {garment}"]}
