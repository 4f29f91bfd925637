# Model-written training services.
- name: ClearSight
  about: Eye examinations at high street opticians
  topic: eyecare
  slots:
    practice: {about: Optician's practice, values: [Iris & Co, Market Street Eyes, Focus Point, Hartley Opticians, The Spectacle Room], say: ["at {}", "over at {}"], noun: [practice]}
    locality: {about: Town searched, kind: city, say: ["in {}", "close to {}"], noun: [town]}
    exam_fee: {about: Fee for a sight test, kind: amount, range: [20, 90], noun: [fee], ask: ["what do they charge", "is the test dear"]}
    exam_date: {about: Date of the test, kind: date, say: ["for {}", "I'm free {}"], noun: [test date]}
    exam_time: {about: Time of the test, kind: time, say: ["at {}", "around {}"], noun: [time]}
    last_exam: {about: Date of the previous test, kind: date, say: ["my last one was {}", "previously seen {}"], noun: [last test date]}
    retinal_scan: {about: Add a retinal scan, kind: bool, "yes": [with the retinal scan, photograph my retinas too], "no": [no scan, just the basic test], noun: [scan], ask: ["do they image the back of the eye"]}
  intents:
    FindOptician: {about: List opticians nearby, required: [locality], results: [practice, exam_fee, retinal_scan], say: ["find me an optician", "where can I get my eyes checked", "road signs are getting blurry", "opticians in {locality}", "who tests eyes around {locality}", "{locality} optometrists please"]}
    BookEyeTest: {about: Book a sight test, commits: true, required: [practice, exam_date, exam_time], optional: [last_exam, retinal_scan], say: ["book an eye test", "I'm due a sight check", "can they fit me in for an exam", "eye test at {practice} {exam_date}", "{exam_time} {exam_date} for my eyes", "last tested {last_exam}, want another {exam_date}"]}
- name: MoveAgain
  about: Physiotherapy appointments
  topic: physio
  slots:
    complaint: {about: What hurts, values: [lower back pain, sprained ankle, frozen shoulder, tennis elbow, stiff neck, sore knee after running], say: ["for {}", "it's about my {}"], noun: [complaint, injury]}
    therapist: {about: Treating physiotherapist, kind: person, say: ["with {}", "I usually see {}"], noun: [physio, therapist]}
    referrer: {about: Doctor who made the referral, kind: person, say: ["referred by {}", "{} sent me"], noun: [referring doctor]}
    appt_dt: {about: Day of the appointment as booked, kind: date, say: ["booked for {}", "the one {}"], noun: [appointment day]}
    appt_tm: {about: Start time, kind: time, say: ["at {}", "starting {}"], noun: [time]}
    new_dt: {about: Day to move it to, kind: date, say: ["to {} instead", "shift it to {}"], noun: [new day]}
  intents:
    book_physio: {about: Arrange a session, commits: true, required: [complaint, appt_dt, appt_tm], optional: [therapist, referrer], say: ["I need to see a physio", "book some physical therapy", "I've hurt myself and want it looked at", "physio for {complaint} {appt_dt}", "{referrer} said I should see {therapist}", "can {therapist} treat my {complaint} at {appt_tm}"]}
    move_physio: {about: Reschedule a session, commits: true, required: [appt_dt, new_dt], optional: [appt_tm], say: ["I can't make my physio", "reschedule my session", "could we pick another day for my treatment", "move my physio from {appt_dt} to {new_dt}", "I'd rather come {new_dt} than {appt_dt}", "rebook me for {new_dt} at {appt_tm}"]}
- name: LabDirect
  about: Blood draws and result status
  topic: labs
  slots:
    panel: {about: Test requested, values: [full blood count, lipid panel, HbA1c, thyroid function, vitamin D, iron studies], say: ["for {}", "the form says {}"], noun: [test, panel]}
    drawSite: {about: Collection centre, values: [Westside Annex, Cedar Plaza Lab, Civic Health Hub, Lakeview, Quarry Road Pathology], say: ["at {}", "using the {} centre"], noun: [centre, location]}
    drawDate: {about: Day the sample is taken, kind: date, say: ["for {}", "coming in {}"], noun: [day]}
    drawTime: {about: Time the sample is taken, kind: time, say: ["at {}", "the {} slot"], noun: [time]}
    fasting: {about: Patient must fast beforehand, kind: bool, noun: [fasting requirement], ask: ["can I eat beforehand", "do I have to fast"]}
    accession: {about: Specimen accession number, kind: code, like: L26-004913, say: ["specimen {}", "the label says {}"], noun: [specimen number]}
    readyOn: {about: When results are expected, kind: date, noun: [results date], ask: ["when will I hear", "how soon are they back"]}
  intents:
    testInfo: {about: See where a test is offered and how to prepare, required: [panel], results: [panel, drawSite, fasting], say: ["tell me about a lab test", "which labs do my test", "I need test preparation info", "where do you run {panel}", "info on {panel}", "what's involved in {panel}"]}
    scheduleDraw: {about: Book a blood draw, commits: true, required: [panel, drawSite, drawDate, drawTime], say: ["I need bloods taken", "schedule lab work", "my doctor wants a blood sample", "book {panel} at {drawSite}", "blood draw {drawDate} at {drawTime}", "{drawSite}, {drawDate}, {panel} please"]}
    resultStatus: {about: Check on a specimen, required: [accession], results: [panel, readyOn], say: ["are my results in", "chasing my blood work", "still waiting on the lab", "results for {accession}", "has {accession} been processed", "any word on sample {accession}"]}
- name: JabClinic
  about: Vaccination bookings, including two-dose courses
  topic: vaccines
  slots:
    vaccine: {about: Vaccine given, choices: {Influenza: [flu], Shingles: [zoster], Hepatitis B: [hep B], Tetanus: [Tdap]}, others: [rabies, cholera], say: ["for {}", "the {} one"], noun: [vaccine, jab]}
    patient: {about: Person being vaccinated, kind: person, say: ["it's for {}", "the patient is {}"], noun: [patient]}
    guardian: {about: Accompanying parent or carer, kind: person, say: ["accompanied by {}", "{} is the guardian"], noun: [guardian]}
    age: {about: Patient age in years, kind: number, range: [2, 90], say: ["aged {}", "{} years old"], noun: [age]}
    dose1: {about: Date of the first dose, kind: date, say: ["first dose {}", "starting {}"], noun: [first dose]}
    dose2: {about: Date of the second dose, kind: date, say: ["second dose {}", "with the follow-up {}"], noun: [second dose]}
    conf: {about: Confirmation code, kind: code, like: VX9K42, say: ["confirmation {}", "code {}"], noun: [confirmation code]}
  intents:
    BookVaccine: {about: Book a vaccination, commits: true, required: [vaccine, patient, dose1], optional: [dose2, age, guardian], say: ["I need a jab", "book a vaccination", "time to get immunised", "{vaccine} shot for {patient}", "first shot {dose1} and the second {dose2}", "{guardian} is bringing {patient}, who is {age}, for a vaccine"]}
    CancelVaccine: {about: Cancel a booked vaccination, commits: true, required: [conf], say: ["cancel my jab", "I got the shot elsewhere so drop my slot", "I won't be coming for the vaccine", "cancel vaccination {conf}", "release booking {conf}", "{conf} can be given to someone else"]}
- name: Stillwater
  about: Day spa treatments
  topic: spa
  slots:
    spa_name: {about: The spa, values: [Juniper Baths, The Salt Cave, Lotus Retreat, Ember & Stone, Halcyon], say: ["at {}", "over at {}"], noun: [spa]}
    near: {about: City, kind: city, say: ["in {}", "not far from {}"], noun: [city]}
    treatment: {about: Treatment, values: [hot stone massage, seaweed wrap, hydrating facial, reflexology, deep tissue, mud ritual], say: ["for {}", "I'd love the {}"], noun: [treatment]}
    mins: {about: Length in minutes, kind: number, range: [30, 120], say: ["{} minutes", "lasting {} mins"], noun: [length]}
    guests: {about: People treated, kind: number, range: [1, 6], say: ["for {} people", "{} of us"], noun: [party size]}
    visit_day: {about: Day of visit, kind: date, say: ["for {}", "we'd come {}"], noun: [day]}
    start: {about: Start, kind: time, say: ["at {}", "beginning at {}"], noun: [start time]}
    has_sauna: {about: Sauna on site, kind: bool, "yes": [with a sauna, "it must have a sauna"], "no": [without a sauna, somewhere with no sauna], noun: [sauna], ask: ["is there a sauna", "can I have a sweat afterwards"]}
  intents:
    SearchSpas: {about: Find a spa, required: [near], optional: [treatment, has_sauna], results: [spa_name, treatment, has_sauna], say: ["I need pampering", "find a day spa", "where can I go to unwind", "spas near {near}", "who offers {treatment} in {near}", "somewhere for {treatment}"]}
    ReserveTreatment: {about: Book a treatment, commits: true, required: [spa_name, treatment, visit_day, start], optional: [mins, guests], say: ["book the spa", "reserve a treatment for me", "I'd like a spa appointment", "{mins} minute {treatment} for {guests}", "get me into {spa_name} {visit_day} at {start}", "{treatment} at {start}, {guests} guests"]}
- name: InkHouse
  about: Tattoo artists and sittings
  topic: tattoo
  slots:
    artist: {about: Tattooist, kind: person, say: ["with {}", "done by {}"], noun: [artist]}
    style: {about: Tattoo style, choices: {Traditional: [old school], Fine line: [delicate], Blackwork: [solid black], Realism: [photorealistic]}, others: [UV ink], say: ["in {} style", "something {}"], noun: [style]}
    idea: {about: Short description of the design, values: [swallow holding a key, small crescent moon, koi and waves, portrait of my dog, fern leaf, compass rose], say: ["the design is a {}", "I'm thinking {}"], noun: [design, idea]}
    placement: {about: Body part, values: [left forearm, ankle, upper back, ribs, right calf, inner wrist], say: ["on my {}", "it goes on the {}"], noun: [placement, spot]}
    sitting: {about: Day of the sitting, kind: date, say: ["for {}", "I can sit {}"], noun: [date]}
    hourly: {about: Rate per hour, kind: amount, range: [80, 220], noun: [rate], ask: ["what do they charge an hour", "how pricey are they"]}
    deposit: {about: Deposit put down, kind: amount, range: [30, 200], say: ["with {} down", "I'll leave a {} deposit"], noun: [deposit]}
  intents:
    find_artist: {about: Match an artist to a style, required: [style], results: [artist, style, hourly], say: ["who tattoos at your studio", "recommend a tattooist", "I'm shopping around for an artist", "who's best at {style}", "any {style} artists", "I want to see people who do {style} work"]}
    book_sitting: {about: Book time in the chair, commits: true, required: [artist, idea, sitting], optional: [placement, deposit], say: ["I want to get inked", "book a tattoo", "ready to schedule my piece", "{idea} on my {placement}", "put me in with {artist} {sitting}", "here's {deposit} to have {artist} tattoo a {idea}"]}
- name: HemAndSeam
  about: Clothing alterations
  topic: tailoring
  slots:
    item: {about: Garment to alter, values: [suit trousers, bridesmaid dress, tweed blazer, jeans, pleated skirt, winter coat], say: ["on my {}", "it's my {}"], noun: [garment]}
    work: {about: Alteration, choices: {Hem: [shortening, turn-up], Take in: [slimming], Let out: [loosening], Zip: [new zipper]}, others: [dyeing, embroidery], say: ["the job is {}", "for a {}"], noun: [alteration]}
    cm: {about: Centimetres to adjust by, kind: number, range: [1, 12], say: ["by {} cm", "about {} centimetres"], noun: [adjustment]}
    fitting_day: {about: Day of the fitting, kind: date, say: ["fitting {}", "I can be pinned {}"], noun: [fitting]}
    wear_day: {about: Day the garment must be finished, kind: date, say: ["I'm wearing it {}", "finished by {}"], noun: [deadline]}
    rush: {about: Express service, kind: bool, "yes": [as a rush job, "I'll pay for express"], "no": [standard speed, no need for express], noun: [express service]}
  intents:
    RequestAlteration: {about: Book an alteration with a fitting, commits: true, required: [item, work, fitting_day], optional: [cm, wear_day, rush], say: ["I need something altered", "can a tailor see me", "this doesn't fit right", "{work} on my {item}", "adjust my {item} by {cm} cm before {wear_day}", "fit me {fitting_day} and have it done by {wear_day}", "I need the {item} for {wear_day}, could I come in {fitting_day}"]}
- name: KindHands
  about: Home care visits for older people
  topic: eldercare
  slots:
    client_name: {about: The older person receiving care, kind: person, say: ["for {}", "looking after {}"], noun: [client]}
    next_of_kin: {about: Relative to contact, kind: person, say: ["next of kin is {}", "the family contact is {}"], noun: [next of kin]}
    home: {about: Where the carer goes, kind: address, say: ["at {}", "he lives at {}"], noun: [address]}
    help_needed: {about: Tasks for the carer, values: [bathing and dressing, making lunch, company and a chat, light housework, getting to bed, a short walk outside], say: ["to help with {}", "mainly {}"], noun: [tasks]}
    visit_date: {about: Day of the visit, kind: date, say: ["for {}", "needed {}"], noun: [day]}
    arrive: {about: Carer arrives, kind: time, say: ["from {}", "arriving at {}"], noun: [arrival time]}
    leave: {about: Carer leaves, kind: time, say: ["until {}", "staying till {}"], noun: [finish time]}
    visit_ref: {about: Reference of a booked visit, kind: code, like: KH-30561, say: ["visit {}", "ref {}"], noun: [reference]}
  intents:
    ArrangeVisit: {about: Book a carer, commits: true, required: [client_name, home, visit_date, arrive], optional: [leave, help_needed, next_of_kin], say: ["my father needs a carer", "arrange a home care visit", "I can't be there for Mum and she needs someone", "carer for {client_name} from {arrive} to {leave}", "someone for {help_needed} at {home} {visit_date}", "I'm {next_of_kin}, next of kin to {client_name}, and we need a visit"]}
    CallOffVisit: {about: Cancel a carer, commits: true, required: [visit_ref], say: ["cancel the carer", "Dad's staying with us so no visit is needed", "please stand the carer down", "call off {visit_ref}", "we don't need visit {visit_ref}", "take {visit_ref} off the rota"]}
- name: SubStop
  about: Sandwich shop ordering
  topic: takeaway
  slots:
    filling: {about: Sandwich, values: [turkey club, meatball marinara, tuna melt, falafel and hummus, ham and swiss, BLT], say: ["the {}", "make it {}"], noun: [sandwich, filling]}
    len: {about: Length, choices: {Six inch: [half, short], Footlong: [full size, twelve inch]}, others: [party size], say: ["as a {}", "{} please"], noun: [size]}
    bread: {about: Bread, choices: {White: [], Wholemeal: [whole wheat, brown], Rye: []}, others: [brioche], say: ["on {}", "with {} bread"], noun: [bread]}
    cnt: {about: How many, kind: number, range: [1, 10], say: ["{} of those", "times {}"], noun: [quantity]}
    add_on: {about: Topping added, values: [avocado, jalapenos, crispy onions, black olives, pickles], say: ["add {}", "with extra {}"], noun: [extra]}
    omit: {about: Topping left off, values: [mayo, tomato, pickles, red onion, black olives], say: ["hold the {}", "no {}", "without {}"], noun: [thing to leave off]}
    toasted: {about: Toasted, kind: bool, "yes": [toasted, warm it up], "no": [not toasted, leave it cold], noun: [toasting]}
  intents:
    order_sub: {about: Order sandwiches, commits: true, required: [filling, len], optional: [bread, cnt, add_on, omit, toasted], say: ["I'd like a sandwich", "lunch order for the deli", "can I get a sub", "{len} {filling} on {bread}", "{cnt} {filling} subs, no {omit}", "a {filling} with {add_on} but skip the {omit}", "lose the {omit} and throw {add_on} on a {len}"]}
- name: BlockAndCleaver
  about: Butcher's counter pre-orders
  topic: groceries
  slots:
    cut: {about: Cut of meat, values: [rib of beef, lamb shoulder, pork belly, chicken thighs, brisket, venison haunch], say: ["the {}", "some {}"], noun: [cut]}
    lbs: {about: Weight in pounds, kind: number, range: [1, 14], say: ["{} pounds", "about {} lb"], noun: [weight]}
    packs: {about: Number of packs to divide it into, kind: number, range: [2, 8], say: ["split into {} packs", "in {} bags"], noun: [number of packs]}
    boned: {about: Bone removed, kind: bool, "yes": [boned and rolled, take the bone out], "no": [on the bone, leave the bone in], noun: [boning]}
    collect_on: {about: Pickup day, kind: date, say: ["for {}", "collecting {}"], noun: [pickup day]}
    price_lb: {about: Price a pound, kind: amount, range: [4, 30], noun: [price], ask: ["what's it a pound", "how dear is that"]}
    farm: {about: Farm of origin, values: [High Fell, Bramble Down Farm, Oakley Estate, Mossgill, Three Acre Holding], noun: [farm], ask: ["where's it from", "who reared it"]}
  intents:
    TodaysCuts: {about: See what is on the counter, required: [], optional: [cut], results: [cut, price_lb, farm], say: ["what's good at the butcher's", "what meat have you got in", "I need ideas for a roast", "any {cut} in", "do you sell {cut}", "is there {cut} on the counter"]}
    PreorderMeat: {about: Order meat to collect, commits: true, required: [cut, lbs, collect_on], optional: [packs, boned], say: ["put in a meat order", "can the butcher set something by for me", "I'd like to order a joint", "{lbs} pounds of {cut}", "{cut} for {collect_on} in {packs} packs", "make {packs} bags out of {lbs} lb of {cut}"]}
- name: MagRack
  about: Magazine subscription account services
  topic: subscriptions
  slots:
    title: {about: Magazine, values: [Garden Almanac, Model Maker Monthly, The Long Read, Coast & Trail, Junior Scientist], say: ["for {}", "the magazine is {}"], noun: [magazine, title]}
    subNo: {about: Subscriber number on the wrapper, kind: code, like: S7740215, say: ["subscriber {}", "my wrapper says {}"], noun: [subscriber number]}
    issuesLeft: {about: Issues remaining, kind: number, range: [1, 24], noun: [issues left], ask: ["how many more will I get", "is it about to run out"]}
    termMonths: {about: Renewal length in months, kind: number, range: [3, 36], say: ["for {} months", "another {} months"], noun: [term]}
    oldAddress: {about: Address being left, kind: address, say: ["moving from {}", "I used to be at {}"], noun: [old address]}
    newAddress: {about: Address moved to, kind: address, say: ["moving to {}", "I now live at {}"], noun: [new address]}
  intents:
    viewSubscription: {about: Show a subscription, required: [subNo], results: [title, issuesLeft], say: ["check my magazine subscription", "am I still subscribed", "show my subscription details", "look up {subNo}", "what's on subscriber account {subNo}", "is {subNo} active"]}
    renew: {about: Renew a magazine, commits: true, required: [subNo, termMonths], optional: [title], say: ["renew my magazine", "keep the issues coming", "I got a renewal notice", "renew {title} for {termMonths} months", "{termMonths} more months on {subNo}", "I'd like to carry on with {title}"]}
    changeAddress: {about: Redirect issues, commits: true, required: [subNo, newAddress], optional: [oldAddress], say: ["I've moved house", "my magazine goes to the wrong place", "update my address", "switch from {oldAddress} to {newAddress}", "issues should go to {newAddress}, not {oldAddress}", "{subNo} has moved to {newAddress}"]}
- name: FrameShop
  about: Spectacle frames search
  topic: eyecare
  slots:
    shape: {about: Frame shape, choices: {Round: [circular], Rectangular: [square-ish, boxy], Cat eye: [winged], Aviator: [teardrop]}, others: [hexagonal], say: ["{} ones", "in a {} shape"], noun: [shape]}
    material: {about: What they are made of, choices: {Acetate: [plastic], Titanium: [], Steel: [stainless]}, others: [horn, wood], say: ["made of {}", "in {}"], noun: [material], ask: ["what are they made from"]}
    min_price: {about: Bottom of the price range, kind: amount, range: [30, 100], say: ["at least {}", "from {}"], noun: [minimum]}
    max_price: {about: Top of the price range, kind: amount, range: [110, 400], say: ["up to {}", "no more than {}"], noun: [maximum, budget]}
    frame_name: {about: Model name, values: [Bexley, Marlowe II, Camden Slim, Wren, Atlas Wide], noun: [model], ask: ["what are they called", "which model is that"]}
    grams: {about: Weight in grams, kind: number, range: [8, 40], noun: [weight], ask: ["are they heavy", "how much do they weigh"]}
  intents:
    SearchFrames: {about: Browse glasses frames, required: [], optional: [shape, material, min_price, max_price], results: [frame_name, shape, material, grams], say: ["I want new glasses", "show me frames", "I sat on my specs, what have you got", "{shape} frames in {material}", "glasses between {min_price} and {max_price}", "{material} specs below {max_price} but over {min_price}"]}
- name: TradeUp
  about: Trade in used electronics for credit
  topic: electronics
  slots:
    old_device: {about: Device handed in, values: [iPhone 11, Galaxy S10, ThinkPad T480, Kindle Oasis, Pixel 6a], say: ["trading in my {}", "I currently have a {}"], noun: [old device]}
    new_device: {about: Device the credit goes toward, values: [iPhone 15, Galaxy S24, MacBook Air, Pixel 8 Pro, Steam Deck], say: ["toward a {}", "upgrading to the {}"], noun: [new device]}
    cond: {about: Condition, choices: {Like new: [mint, flawless], Used: [a bit scuffed, worn], Broken: [dead, smashed]}, others: [lost], say: ["it's {}", "condition {}"], noun: [condition]}
    storage_gb: {about: Storage of the old device in GB, kind: number, range: [16, 512], say: ["{} gigs", "the {} GB version"], noun: [storage]}
    offer: {about: Credit offered, kind: amount, range: [20, 480], noun: [offer], ask: ["what would I get", "what's it worth"]}
    email: {about: Voucher address, kind: email, say: ["voucher to {}", "I'm on {}"], noun: [email]}
  intents:
    get_valuation: {about: Value a device, required: [old_device, cond], optional: [storage_gb], results: [old_device, offer], say: ["what's my old phone worth", "trade-in quote please", "I've got a gadget gathering dust", "value my {old_device}", "quote for a {cond} {old_device}", "{old_device}, {storage_gb} GB, how much credit"]}
    confirm_trade: {about: Commit to the trade, commits: true, required: [old_device, cond, email], optional: [new_device], say: ["let's do the trade", "I accept the offer", "go ahead and trade it in", "trade my {old_device} for a {new_device}", "I'll take a {new_device} and give you my {old_device}", "do the trade and send the credit to {email}"]}
- name: SecondHome
  about: Charity collection of donated furniture and goods
  topic: donations
  slots:
    goods: {about: What is being given away, values: [two seater sofa, chest of drawers, winter coats, old paperbacks, cot and high chair, kitchen table], say: ["it's our {}", "I'm giving away the {}"], noun: [goods, donation]}
    from_addr: {about: Collection address, kind: address, say: ["from {}", "it's all at {}"], noun: [address]}
    floor: {about: Floor the goods are on, kind: number, range: [1, 15], say: ["on floor {}", "we're on level {}"], noun: [floor]}
    boxes: {about: Extra boxes to take, kind: number, range: [1, 12], say: ["plus {} boxes", "there are {} cartons too"], noun: [box count]}
    when: {about: Collection day, kind: date, say: ["come {}", "for {}"], noun: [day]}
    lift: {about: Building has a lift, kind: bool, "yes": ["there's a lift", we have an elevator], "no": [stairs only, "there's no lift"], noun: [lift]}
    tel: {about: Number for the driver, kind: phone, say: ["the driver can ring {}", "I'm on {}"], noun: [phone]}
  intents:
    BookCollection: {about: Have donated goods collected, commits: true, required: [goods, from_addr, when, tel], optional: [floor, boxes, lift], say: ["I have furniture to donate", "can the charity van come round", "we're clearing out and it's too good to dump", "collect my {goods} from {from_addr}", "donating {goods} and {boxes} boxes {when}", "{boxes} boxes to donate on floor {floor}, call {tel}"]}
- name: MealsAtHome
  about: Hot meals brought to housebound seniors
  topic: eldercare
  slots:
    diner: {about: Who eats the meals, kind: person, say: ["for {}", "they're for {}"], noun: [name]}
    diet: {about: Dietary plan, choices: {Standard: [ordinary, normal], Diabetic: [low sugar], Soft: [pureed, easy to chew], Vegetarian: [meat free]}, others: [keto], say: ["on the {} menu", "{} meals"], noun: [diet]}
    days_per_wk: {about: Meals each week, kind: number, range: [1, 7], say: ["{} days a week", "{} times weekly"], noun: [days per week]}
    first_meal: {about: Start date, kind: date, say: ["beginning {}", "from {}"], noun: [start date]}
    home_phone: {about: The diner's own phone, kind: phone, say: ["her landline is {}", "the house phone is {}"], noun: [home number]}
    emergency_phone: {about: Number rung if nobody answers the door, kind: phone, say: ["in an emergency ring {}", "if there's no answer try {}"], noun: [emergency number]}
    dish: {about: Dish on the menu, values: [cottage pie, fish in parsley sauce, lentil hotpot, macaroni cheese, chicken casserole], noun: [dish], ask: ["what's being served", "what's the main"]}
  intents:
    see_menu: {about: See the menu for a diet, required: [diet], results: [dish, diet], say: ["what's on the seniors' menu", "what sort of food do you bring", "menu please", "show the {diet} menu", "what do {diet} diners get", "any {diet} dishes"]}
    start_meals: {about: Sign someone up, commits: true, required: [diner, first_meal, days_per_wk], optional: [diet, home_phone, emergency_phone], say: ["set up meals for my gran", "my neighbour can't cook any more", "start hot lunch visits", "meals for {diner} {days_per_wk} days a week", "start {diet} lunches {first_meal}", "sign up {diner}, home number {home_phone}, emergencies {emergency_phone}"]}
