# Model-written training services.
- name: NoodleLane
  about: "Noodle bar delivery"
  topic: takeaway
  slots:
    dish: {about: "Dish", choices: {"Chow Mein": [], "Special Chow Mein": ["house chow mein"], "Pad Thai": [], "Ramen": [], "Miso Ramen": [], "Fried Rice": [], "Egg Fried Rice": [], "Laksa": [], "Udon": []}, others: ["pho"], say: ["the {}", "{} for me"], noun: ["dish"]}
    boxes: {about: "Boxes", kind: "number", range: [1, 6], say: ["{} boxes", "{} of it"], noun: ["quantity"]}
    protein: {about: "Protein", choices: {"Chicken": [], "Beef": [], "Tofu": ["bean curd"], "Prawn": ["shrimp"], "Duck": []}, others: ["squid"], say: ["with {}", "make it {}"], noun: ["protein"]}
    size: {about: "Box size", choices: {"Regular": ["normal", "small"], "Large": ["big"]}, say: ["{} box", "go {}"], noun: ["size"]}
    spice: {about: "Chilli level", choices: {"Mild": ["no chilli"], "Spicy": ["hot"], "Extra spicy": ["very hot", "blazing"]}, say: ["{} please", "cook it {}"], noun: ["spice level"]}
    allergies: {about: "Allergens to flag", multiple: true, choices: {"Peanuts": ["groundnuts"], "Sesame": [], "Shellfish": [], "Gluten": ["wheat"], "Soy": ["soya"], "Dairy": ["milk"]}, say: ["allergic to {}", "we can't have {}", "flag {}"], noun: ["allergies"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
  intents:
    OrderNoodles: {about: "Order a delivery", commits: true, required: ["dish", "boxes", "protein", "address"], optional: ["size", "spice", "allergies"], say: ["I'd like a noodle delivery", "can I order some food", "takeout order please", "dinner to {address}", "I want to order, we're allergic to {allergies}"], items: ["dish", "boxes", "protein", "size", "spice"], item_say: ["{boxes} {protein} {dish}", "a {size} {dish} with {protein}", "a {dish}, {spice}", "{boxes} x {size} {protein} {dish}", "one {dish}", "{boxes} boxes of {dish}", "a {spice} {protein} {dish}"]}
- name: farm_feed_store
  about: "Animal feed merchant"
  topic: farming
  slots:
    feed: {about: "feed line", choices: {"Layers Pellets": ["hen pellets"], "Layers Mash": [], "Corn": ["maize"], "Mixed Corn": ["scratch"], "Pony Nuts": [], "Sheep Nuts": ["ewe nuts"], "Pig Meal": [], "Oats": [], "Rolled Oats": []}, others: ["silage"], say: ["the {}", "we feed {}"], noun: ["feed"]}
    sacks: {about: "sacks", kind: "number", range: [1, 60], say: ["{} sacks", "{} bags"], noun: ["number of sacks"]}
    weight: {about: "sack weight", choices: {"10kg": ["ten kilo"], "20kg": ["twenty kilo"], "25kg": ["twenty-five kilo"]}, others: ["50kg"], say: ["{} sacks", "in the {} size"], noun: ["sack weight"]}
    standard: {about: "production standard", choices: {"Conventional": ["ordinary"], "Organic": ["certified organic"], "GM-free": ["non-GMO"]}, say: ["the {} sort", "{} please"], noun: ["standard"]}
    farm: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    account: {about: "customer account", kind: "code", like: "FM2084", say: ["account {}", "put it on {}"], noun: ["account number"]}
    protein: {about: "protein content", values: ["9%", "12%", "16%", "18%"], noun: ["protein content"], ask: ["how much protein is in it"]}
    price: {about: "price a sack", kind: "amount", range: [8, 30], noun: ["price"], ask: ["what's it a sack"]}
  intents:
    order_feed: {about: "order feed", commits: true, required: ["feed", "sacks", "account"], optional: ["weight", "standard", "farm"], say: ["running low on feed", "I need a feed delivery", "feed order please", "feed on account {account}", "bring some feed up to {farm}"], items: ["feed", "sacks", "weight", "standard"], item_say: ["{sacks} sacks of {feed}", "{sacks} x {weight} {feed}", "{sacks} bags of {standard} {feed}", "a {weight} bag of {feed}, {standard}", "{feed}, {sacks} sacks", "some {feed}", "{standard} {feed} in {weight} sacks"]}
    feed_prices: {about: "look up feed", required: ["feed"], results: ["feed", "protein", "price"], say: ["what's feed going for", "I'd like your price list", "look up {feed}", "price on {feed}", "tell me about the {feed}"]}
- name: BoxAndTape
  about: "Packing supplies for house moves"
  topic: moving
  slots:
    supply: {about: "Packing product", choices: {"Boxes": ["cartons"], "Wardrobe Boxes": ["hanging boxes"], "Book Boxes": [], "Crates": ["totes"], "Mattress Covers": [], "Blankets": ["furniture pads"], "Padded Envelopes": ["jiffy bags"]}, others: ["pallets"], say: ["the {}", "some {}"], noun: ["product"]}
    quantity: {about: "How many", kind: "number", range: [2, 60], say: ["{} of them", "I reckon {}"], noun: ["quantity"]}
    size: {about: "Size", choices: {"Small": ["little"], "Medium": ["mid-size"], "Large": ["big"], "Extra large": ["XL", "huge"]}, say: ["{} size", "the {} ones"], noun: ["size"]}
    strength: {about: "Strength", choices: {"Standard": ["normal"], "Heavy duty": ["reinforced", "extra strong"]}, say: ["{} ones", "in {}"], noun: ["strength"]}
    used: {about: "Second-hand stock", kind: "bool", "yes": ["second-hand is fine", "used ones please"], "no": ["brand new", "not second-hand"], noun: ["second-hand option"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    day: {about: "Delivery date", kind: "date", say: ["delivered {}", "to arrive {}", "bring it {}"], noun: ["delivery date", "day"]}
  intents:
    OrderSupplies: {about: "Order packing materials", commits: true, required: ["supply", "quantity", "size", "address"], optional: ["strength", "used", "day"], say: ["I'm moving and need packing stuff", "can I buy packing materials", "order moving supplies", "packing gear to {address}", "need packing supplies by {day}"], items: ["supply", "quantity", "size", "strength", "used"], item_say: ["{quantity} {size} {supply}", "{quantity} {supply}, {strength}", "{quantity} {strength} {supply} in {size}", "some {supply}", "{supply} x {quantity}", "a few {size} {supply}", "{quantity} {supply}"]}
- name: yarn_loft
  about: "Knitting yarn shop"
  topic: crafts
  slots:
    yarn: {about: "fibre", choices: {"Merino": [], "Merino Silk": [], "Cotton": [], "Organic Cotton": [], "Alpaca": [], "Baby Alpaca": [], "Mohair": [], "Acrylic": ["synthetic"]}, others: ["cashmere"], say: ["the {}", "in {}"], noun: ["yarn", "fibre"]}
    balls: {about: "balls wanted", kind: "number", range: [1, 20], say: ["{} balls", "{} skeins"], noun: ["number of balls"]}
    weight: {about: "thickness", choices: {"Lace": ["cobweb"], "DK": ["double knit"], "Aran": ["worsted"], "Chunky": ["bulky"]}, say: ["{} weight", "in {}"], noun: ["weight", "thickness"]}
    shade: {about: "shade", choices: {"Ecru": ["cream", "off-white"], "Mustard": ["ochre"], "Teal": ["blue-green"], "Plum": ["purple"], "Charcoal": ["dark grey"]}, others: ["lime"], say: ["in {}", "the {} shade"], noun: ["shade", "colour"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    topics: {about: "workshops attended", multiple: true, choices: {"Socks": ["sock knitting"], "Cables": [], "Crochet": [], "Fair Isle": ["colourwork"], "Darning": ["mending"]}, others: ["weaving"], say: ["on {}", "I want to learn {}"], noun: ["workshops", "topics"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
  intents:
    buy_yarn: {about: "order yarn", commits: true, required: ["yarn", "balls", "shade", "address"], optional: ["weight"], say: ["I need wool for a project", "can I order yarn", "topping up my stash", "post some yarn to {address}", "I'd like to buy knitting supplies"], items: ["yarn", "balls", "weight", "shade"], item_say: ["{balls} balls of {shade} {yarn}", "{balls} skeins of {yarn} in {shade}", "a ball of {weight} {yarn}", "{balls} x {yarn} {weight}, {shade}", "some {yarn}", "{shade} {yarn}, {balls} balls", "{yarn} in {weight}"]}
    join_workshops: {about: "sign up for workshops", commits: true, required: ["topics", "name"], say: ["I'd like to join your classes", "sign me up for workshops", "put {name} down for {topics}", "can I do the {topics} sessions", "enrol me in {topics}"]}
- name: ReefAndRiver
  about: "Aquarium livestock reservations"
  topic: pets
  slots:
    fish: {about: "Species", choices: {"Tetra": [], "Neon Tetra": ["neons"], "Guppy": [], "Molly": [], "Angelfish": [], "Barb": [], "Cherry Barb": [], "Corydoras": ["cory"], "Goldfish": []}, others: ["piranha", "seahorse"], say: ["the {}", "I want {}"], noun: ["fish", "species"]}
    number: {about: "Number of fish", kind: "number", range: [1, 20], say: ["{} fish", "a group of {}"], noun: ["number"]}
    sex: {about: "Sex", choices: {"Male": ["boy"], "Female": ["girl"], "Mixed": ["unsexed"]}, say: ["{} ones", "all {}"], noun: ["sex"]}
    age: {about: "Age", choices: {"Juvenile": ["young", "baby"], "Adult": ["full-grown"]}, say: ["{} stock", "{} if you can"], noun: ["age"]}
    keeper: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
    collect: {about: "Collection day", kind: "date", say: ["ready {}", "I'll collect {}", "for {}", "needed by {}"], noun: ["collection day", "day"]}
    tank: {about: "Tank type", choices: {"Tropical": ["heated"], "Coldwater": ["unheated"], "Nano": ["tiny"]}, say: ["for a {} tank", "mine is {}"], noun: ["tank type"]}
    temperament: {about: "Behaviour", values: ["peaceful", "fin nipper", "shy", "semi-aggressive"], noun: ["temperament"], ask: ["does it get on with others"]}
    price: {about: "Price each", kind: "amount", range: [2, 18], noun: ["price"], ask: ["how much each"]}
  intents:
    ReserveFish: {about: "Hold fish for collection", commits: true, required: ["fish", "number", "keeper", "collect"], optional: ["sex", "age"], say: ["can you hold some fish for me", "I'm stocking a new tank", "reserve livestock", "I'll collect some fish {collect}", "fish reservation for {keeper}"], items: ["fish", "number", "sex", "age"], item_say: ["{number} {fish}", "{number} {sex} {fish}", "a {fish}, {age}", "{number} x {age} {fish}, {sex}", "one {sex} {fish}", "a shoal of {number} {fish}", "{fish} x{number}"]}
    FishForTank: {about: "Find suitable species", required: ["tank"], results: ["fish", "temperament", "price"], say: ["what fish should I get", "suggest some species", "what suits a {tank} tank", "{tank} fish ideas", "help me choose fish"]}
- name: parlour_pots
  about: "Ice cream parlour order-ahead"
  topic: desserts
  slots:
    flavour: {about: "ice cream", choices: {"Vanilla": [], "Chocolate": ["choc"], "Mint Chocolate": ["mint choc chip"], "Strawberry": [], "Strawberry Cheesecake": [], "Pistachio": [], "Salted Caramel": [], "Mango Sorbet": []}, others: ["bubblegum", "liquorice"], say: ["{} flavour", "the {}"], noun: ["flavour"]}
    servings: {about: "number of servings", kind: "number", range: [1, 8], say: ["{} of them", "{} servings"], noun: ["quantity"]}
    size: {about: "scoops", choices: {"Single": ["one scoop", "small"], "Double": ["two scoop"], "Triple": ["three scoop"]}, say: ["a {}", "make it a {}"], noun: ["size"]}
    holder: {about: "served in", choices: {"Cone": ["cornet"], "Waffle cone": [], "Cup": ["tub", "pot"]}, others: ["bun"], say: ["in a {}", "as a {}"], noun: ["cone or cup"]}
    toppings: {about: "toppings", multiple: true, choices: {"Flake": ["chocolate stick"], "Sprinkles": ["jimmies"], "Hot fudge": ["fudge sauce"], "Whipped cream": ["squirty cream"], "Nuts": [], "Cherries": []}, others: ["popping candy"], say: ["with {}", "{} on top"], noun: ["toppings"]}
    name: {about: "Name the order is under", kind: "person", say: ["under {}", "the name is {}", "it's for {}", "put it down to {}"], noun: ["name"]}
  intents:
    order_ices: {about: "order ice creams", commits: true, required: ["flavour", "servings", "holder", "name"], optional: ["size", "toppings"], say: ["ice creams please", "the kids want ice cream", "can I order some scoops", "ice cream order for {name}", "we'd like something cold and sweet"], items: ["flavour", "servings", "size", "holder", "toppings"], item_say: ["a {size} {flavour} in a {holder}", "{servings} {flavour}", "a {flavour} {holder} with {toppings}", "{servings} x {size} {flavour}", "a {flavour}, {size}", "{servings} {flavour} in a {holder} with {toppings}", "one {flavour}"]}
- name: TileDepot
  about: "Wall and floor tile warehouse"
  topic: decorating
  slots:
    tile: {about: "Tile range", values: ["Metro", "Metro Bevel", "Carrara Hex", "Lisbon Blue", "Riven Slate", "Terrazzo Fleck", "Oak Plank", "Zellige"], say: ["the {}", "from the {} range"], noun: ["tile", "range"]}
    boxes: {about: "Boxes", kind: "number", range: [1, 45], say: ["{} boxes", "{} packs"], noun: ["number of boxes"]}
    finish: {about: "Surface", choices: {"Polished": ["shiny", "gloss"], "Matt": ["matte", "honed"], "Anti-slip": ["textured", "non-slip"]}, say: ["{} finish", "in {}"], noun: ["finish"]}
    format: {about: "Tile size", choices: {"Mosaic": ["tiny"], "Standard": ["regular"], "Large format": ["oversize", "XL"]}, say: ["{} size", "the {} version"], noun: ["format", "size"]}
    address: {about: "Delivery address", kind: "address", say: ["to {}", "deliver to {}", "we're at {}", "drop it at {}"], noun: ["address", "delivery address"]}
    phone: {about: "Contact number", kind: "phone", say: ["ring me on {}", "my number is {}", "text {}"], noun: ["phone number", "mobile"]}
    room: {about: "Room to tile", choices: {"Bathroom": ["shower room"], "Kitchen": [], "Hallway": ["entrance"], "Patio": ["terrace"]}, say: ["for the {}", "it's a {}"], noun: ["room"]}
    material: {about: "Body", values: ["porcelain", "ceramic", "natural stone", "glass"], noun: ["material"], ask: ["what's it made from"]}
    price: {about: "Price per box", kind: "amount", range: [14, 90], noun: ["price"], ask: ["how much a box"]}
  intents:
    OrderTiles: {about: "Order tiles", commits: true, required: ["tile", "boxes", "address", "phone"], optional: ["finish", "format"], say: ["I'm ready to order tiles", "need tiles delivered", "tile order please", "tiles to {address}", "can I buy tiles, my number's {phone}"], items: ["tile", "boxes", "finish", "format"], item_say: ["{boxes} boxes of {tile}", "{boxes} boxes of {finish} {tile}", "{tile} in {finish}, {boxes} packs", "a box of {tile}, {format}", "{boxes} x {format} {tile} in {finish}", "some {tile}", "{tile} x {boxes}"]}
    BrowseTiles: {about: "Find tiles for a room", required: ["room"], optional: ["finish"], results: ["tile", "material", "price"], say: ["show me some tiles", "I need tile ideas", "what have you got for a {room}", "{finish} tiles for the {room}", "browse your ranges"]}
- name: hotel_housekeeping
  about: "Guest requests for room supplies"
  topic: lodging
  slots:
    item: {about: "item to bring", choices: {"Towel": [], "Hand Towel": [], "Beach Towel": ["pool towel"], "Pillow": [], "Feather Pillow": ["down pillow"], "Blanket": ["throw"], "Bathrobe": ["dressing gown", "robe"], "Bath Mat": []}, others: ["crib", "iron"], say: ["a {}", "the {}"], noun: ["item"]}
    count: {about: "how many", kind: "number", range: [1, 6], say: ["{} of them", "bring {}"], noun: ["quantity"]}
    size: {about: "size", choices: {"Small": ["child size"], "Standard": ["normal"], "Large": ["big", "oversized"]}, say: ["{} size", "a {} one"], noun: ["size"]}
    feel: {about: "thickness", choices: {"Light": ["thin", "summer weight"], "Plush": ["thick", "fluffy"]}, say: ["the {} kind", "{} if you have it"], noun: ["thickness"]}
    room: {about: "room number", kind: "number", range: [101, 640], say: ["room {}", "we're in {}"], noun: ["room", "room number"]}
    time: {about: "delivery time", kind: "time", say: ["at {}", "bring it up by {}"], noun: ["time"]}
    service_days: {about: "days the room is cleaned", multiple: true, choices: {"Monday": ["Mon"], "Tuesday": ["Tue"], "Wednesday": ["Wed"], "Thursday": ["Thu"], "Friday": ["Fri"], "Saturday": ["Sat"], "Sunday": ["Sun"]}, say: ["on {}", "just {}"], noun: ["cleaning days"]}
  intents:
    request_items: {about: "have items brought up", commits: true, required: ["item", "count", "room"], optional: ["size", "feel", "time"], say: ["could housekeeping bring a few things", "we need some extras in the room", "can you send some linen up", "supplies to room {room}", "room {room} needs a few bits by {time}"], items: ["item", "count", "size", "feel"], item_say: ["{count} x {item}", "a {size} {item}", "an extra {item}", "{count} {feel} {item}", "a {item}, {feel}", "{count} more {item} in {size}", "one {size} {feel} {item}"]}
    set_cleaning_days: {about: "choose when the room is cleaned", commits: true, required: ["service_days", "room"], say: ["I'd like to pick our cleaning days", "we don't need the room done daily", "clean room {room} on {service_days}", "housekeeping on {service_days} only", "set a cleaning schedule for room {room}"]}
