# Model-written training services.
- name: CommuteShare
  about: Car sharing to work
  topic: taxi
  slots:
    home: {about: Home town, kind: city, say: ["from {}", "I live in {}"], noun: [home town]}
    work: {about: Work town, kind: city, say: ["to {}", "my job's in {}"], noun: [workplace]}
    by: {about: Arrival time, kind: time, say: ["arriving by {}", "I clock in at {}"], noun: [arrival time]}
    driver: {about: Driver, kind: person, noun: [driver], ask: ["who'd be taking me", "who's at the wheel", "whose car is it", "who am I riding with"]}
    model: {about: Car, values: [Honda Jazz, old Volvo estate, Nissan Leaf, Fiat Panda, Golf], noun: [car], ask: ["what does he drive", "what would I be sitting in", "what make is it", "what do I look for"]}
  intents:
    findLift: {about: Find a lift share, required: [home, work], optional: [by], results: [driver, model, by], say: ["I want to carpool", "any lift shares", "I work in {work} and live in {home}", "{home} {work} {by} carpool", "My office moved to {work} after 12 years, but I'm staying put in {home}", "Does anyone get into {work} by {by} from {home}?", "{by} start in {work}, need a lift", "I sleep in {home}, my desk is in {work}, who can take me", "I would welcome a shared ride to {work} for {by}.", "{home} based, commuting to {work}"]}
- name: PartyPlatters
  about: Sandwich platters
  topic: catering
  slots:
    count: {about: Platters, kind: number, range: [2, 10], say: ["{} platters", "{} trays"], noun: [number of platters]}
    heads: {about: People eating, kind: number, range: [6, 80], say: ["for {} people", "feeding {}"], noun: [headcount]}
    filling: {about: Filling, values: [egg and cress, coronation chicken, hummus and pepper, tuna, cheese and pickle], say: ["filled with {}", "all {}"], noun: [filling]}
    bread: {about: Bread, choices: {Wholemeal: [brown, wholewheat], White: [plain white], Rye: [pumpernickel]}, others: [brioche], say: ["on {}", "{} bread"], noun: [bread]}
    day: {about: Day, kind: date, say: ["for {}", "needed {}"], noun: [day]}
  intents:
    OrderPlatters: {about: Order platters, commits: true, required: [count, filling, day], optional: [heads, bread], say: ["we need sandwiches catered", "platter order", "{count} {bread} {filling} platters for {day}", "{heads} are coming {day} so make it {count} trays", "Mr Okoro retires after 31 years and loves {filling}. {count} platters please", "{filling} {bread} {count} {day}", "Would {count} platters of {filling} stretch to {heads}? If so I'll order", "{day}'s lunch: {filling} on {bread} for {heads}", "Kindly prepare {count} platters for {heads} guests.", "I've {heads} mouths to feed {day}"]}
- name: rent_review
  about: Landlord rent changes
  topic: property
  slots:
    tenant: {about: Tenant, kind: person, say: ["for {}", "the tenant is {}"], noun: [tenant]}
    was: {about: Present rent, kind: amount, range: [400, 1500], say: ["currently {}", "up from {}"], noun: [current rent]}
    becomes: {about: New rent, kind: amount, range: [450, 1800], say: ["going to {}", "it'll be {}"], noun: [new rent]}
    effective: {about: When it changes, kind: date, say: ["from {}", "effective {}"], noun: [effective date]}
  intents:
    change_rent: {about: Record a rent change, commits: true, required: [tenant, becomes, effective], optional: [was], say: ["I'm changing the rent", "rent review", "{tenant} pays {was} and will pay {becomes}", "{tenant} {was} {becomes} {effective}", "{becomes} is the new rent, replacing {was}", "I haven't touched flat 2 since 2020, so {tenant} goes to {becomes} from {effective}", "As of {effective}, can {tenant}'s rent be {becomes}?", "Please revise the rent to {becomes} from its present {was}.", "{was} no longer covers the mortgage, I need {becomes}", "{tenant} and I agreed on a rent of {becomes}"]}
- name: BenchPlaques
  about: Memorial park benches
  topic: council
  slots:
    honouree: {about: Person remembered, kind: person, say: ["in memory of {}", "for {}"], noun: [person remembered]}
    applicant: {about: Who applies, kind: person, say: ["requested by {}", "I'm {}"], noun: [applicant]}
    words: {about: Plaque text, values: [She loved this view, Sit a while and think of nothing, He fed these ducks for thirty years, Gone for a longer walk, Never in a hurry and never late], say: ["inscribed {}", "it should read {}"], noun: [inscription]}
    park: {about: Park, values: [Victoria Gardens, Mill Meadow, The Rec, Beacon Hill, Old Quarry Park], say: ["in {}", "at {}"], noun: [park]}
  intents:
    DedicateBench: {about: Dedicate a bench, commits: true, required: [honouree, words, park], optional: [applicant], say: ["I'd like a memorial bench", "dedicate a bench", "{honouree} walked round {park} every morning at 7 and we'd like a bench there", "bench {park} {honouree}", "My name is {applicant} and the bench is for my father, {honouree}", "{words} is the wording we chose for {honouree}", "Could a plaque in {park} say {words}?", "a {park} bench from {applicant} remembering {honouree}", "Please inscribe \"{words}\" beneath the name {honouree}.", "plaque for {honouree}: {words}"]}
- name: MathsTutors
  about: Tutor search
  topic: classes
  slots:
    subject: {about: Subject, choices: {Mathematics: [maths, math, algebra], Chemistry: [chem], Spanish: [Spanish conversation]}, others: [astrology], say: ["for {}", "in {}"], noun: [subject]}
    age: {about: Pupil's age, kind: number, range: [6, 18], say: ["aged {}", "she's {}"], noun: [age]}
    hourly: {about: Highest rate, kind: amount, range: [15, 70], say: ["up to {} an hour", "paying {}"], noun: [rate]}
    online: {about: Remote lessons, kind: bool, "yes": ["online", "we can't travel", "over video is best", "nobody needs to come round"], "no": ["face to face", "he doesn't focus on a screen", "not over video", "someone who comes to the house"], noun: [online lessons]}
    tutor: {about: Tutor, kind: person, noun: [tutor], ask: ["who'd teach her", "who is it", "who takes the lessons", "what are they called"]}
  intents:
    FindTutor: {about: Find a tutor, required: [subject], optional: [age, hourly, online], results: [tutor, subject], say: ["we need a tutor", "who gives private lessons", "{subject} tutor age {age} {hourly}", "My {age} year old is drowning in {subject}", "Ella got 38 percent in her mock, so {subject} help at {hourly} tops", "Will {hourly} an hour get a {subject} teacher?", "{subject} is the weak spot and he's just turned {age}", "I seek a tutor for a child of {age}, at no more than {hourly}.", "a {hourly} {subject} tutor", "we can manage {hourly} a lesson for {subject}"]}
- name: PaintMixer
  about: Mixed paint orders
  topic: decorating
  slots:
    tins: {about: Tins, kind: number, range: [2, 9], say: ["{} tins", "{} cans"], noun: [number of tins]}
    litres: {about: Size of each tin, kind: number, range: [1, 10], say: ["{} litres each", "the {} litre size"], noun: [tin size]}
    shade: {about: Colour name, values: [Morning Fog, Burnt Toffee, Sage, Almost Blue, Rain on Slate], say: ["in {}", "the shade is {}"], noun: [shade]}
    sheen: {about: Finish, choices: {Matt: [matte, flat], Gloss: [glossy, shiny], Satin: [satiny, silk]}, others: [glitter], say: ["{} finish", "make it {}"], noun: [finish]}
  intents:
    mix_paint: {about: Order mixed paint, commits: true, required: [tins, shade, sheen], optional: [litres], say: ["I need paint mixed", "order some emulsion", "{tins} {litres} litre {sheen} {shade} tins", "{shade} {sheen} x{tins}", "We tried 8 testers and Raj finally likes {shade}, so {tins} cans", "Do you do {shade} in {litres} litre tins? I need {tins}", "{sheen}, {shade}, {tins} of them please", "The hall will take {tins} tins of {litres} litres", "Please mix {shade} with a {sheen} finish.", "ran out of {shade} halfway up the wall, {tins} more"]}
- name: DeskMoves
  about: Office desk moves
  topic: facilities
  slots:
    staff: {about: Who is moving, kind: person, say: ["for {}", "it's {} moving"], noun: [employee]}
    fl_from: {about: Present floor, kind: number, range: [1, 12], say: ["from floor {}", "now on level {}"], noun: [current floor]}
    fl_to: {about: New floor, kind: number, range: [1, 12], say: ["to floor {}", "onto level {}"], noun: [new floor]}
    crates: {about: Crates needed, kind: number, range: [2, 9], say: ["{} crates", "with {} boxes"], noun: [crates]}
    day: {about: Move day, kind: date, say: ["for {}", "moving {}"], noun: [day]}
  intents:
    requestMove: {about: Request a desk move, commits: true, required: [staff, fl_to, day], optional: [fl_from, crates], say: ["I need a desk moved", "someone's changing floors", "{staff} sits on {fl_from} but the team is on {fl_to}", "{staff} floor {fl_from} to {fl_to} {day}", "{crates} crates are going to level {fl_to} from level {fl_from}", "Can {staff} be settled on floor {fl_to} by {day}?", "Helen signed this off 2 weeks ago: {staff} leaves floor {fl_from} {day}", "{day} desk move, {crates} boxes, {staff}", "Please relocate {staff} to floor {fl_to} with {crates} crates.", "floor {fl_to} is where {staff} should end up"]}
- name: SingingTelegram
  about: Doorstep performers
  topic: gifts
  slots:
    target: {about: Who is sung to, kind: person, say: ["for {}", "sung to {}"], noun: [recipient]}
    from_name: {about: Who sends it, kind: person, say: ["from {}", "courtesy of {}"], noun: [sender]}
    song: {about: Song, values: [You Are My Tuesday, Happy Birthday, Don't Go Changing the Locks, One More Year, Sorry Is a Short Word], say: ["singing {}", "the song is {}"], noun: [song]}
    where: {about: Address, kind: address, say: ["at {}", "they're at {}"], noun: [address]}
    at: {about: Time, kind: time, say: ["at {}", "turning up {}"], noun: [time]}
  intents:
    SendSinger: {about: Book a singer, commits: true, required: [target, song, where], optional: [from_name, at], say: ["I want a singing telegram", "send a singer round", "{from_name} wants to surprise {target} with {song}", "{target} {where} {at} {song}", "{target} is 40 and pretending not to be. Send a singer to {where}", "Could someone perform {song} for {target} at {at}?", "{song}, to {target}, from {from_name}", "{target} gets home to {where} about {at}, serenade her then", "Please let {target} know the song is from {from_name}.", "a {at} rendition of {song} outside {where}"]}
- name: TowpathCruisers
  about: Narrowboat holidays
  topic: boating
  slots:
    embark: {about: First day, kind: date, say: ["casting off {}", "from {}"], noun: [start date]}
    nights: {about: Nights aboard, kind: number, range: [2, 14], say: ["for {} nights", "{} nights aboard"], noun: [nights]}
    adults: {about: Adults, kind: number, range: [1, 6], say: ["{} adults", "{} grown-ups"], noun: [adults]}
    minors: {about: Children, kind: number, range: [1, 5], say: ["{} children", "plus {} kids"], noun: [children]}
    lesson: {about: Steering lesson, kind: bool, "yes": ["with tuition", "we've never steered one", "I haven't a clue about locks", "show us how it works first"], "no": ["skip the lesson", "we're old hands", "don't need teaching", "I've skippered for years"], noun: [lesson]}
  intents:
    HireNarrowboat: {about: Hire a narrowboat, commits: true, required: [embark, nights, adults], optional: [minors, lesson], say: ["we'd like a canal holiday", "narrowboat hire", "{embark} {nights} nights {adults} adults {minors} kids", "The crew is {minors} youngsters and {adults} of us oldies", "a {nights} night cruise for {adults} adults from {embark}", "Grandad did this in 1974 and won't stop talking about it, so {nights} nights from {embark}", "Is there a boat for {adults} adults with {minors} children {embark}?", "{embark} we board, {nights} nights later we're off", "We should like {nights} nights afloat for {adults} adults.", "school's out {embark} and I'm taking my {minors} kids on the canal"]}
- name: review_box
  about: Customer reviews
  topic: reviews
  slots:
    product: {about: Product, values: [travel kettle, Cloudstep slippers, cordless hedge trimmer, desk lamp, weighted blanket], say: ["for the {}", "about my {}"], noun: [product]}
    stars: {about: Rating, kind: number, range: [1, 5], say: ["{} stars", "I'd give it {}"], noun: [rating]}
    body: {about: Review text, values: [fell apart after two days, does exactly what it says, smaller than the photo but well made, my husband has stolen it already, would not buy again], say: ["saying {}", "my comment is {}"], noun: [review text]}
    rec: {about: Recommends it, kind: bool, "yes": ["I'd recommend it", "everyone should own one", "can't praise it enough", "I've told all my friends to buy it"], "no": ["I wouldn't recommend it", "save your money, folks", "can't suggest it to anyone", "others should steer clear"], noun: [recommendation]}
  intents:
    post_review: {about: Post a review, commits: true, required: [product, stars], optional: [body, rec], say: ["I want to leave a review", "rate my purchase", "{product} {stars} stars {body}", "{stars} out of five for the {product}", "I've had the {product} 6 weeks now and my review is: {body}", "{body}. That's my verdict on the {product}", "Can I give the {product} a {stars} and write {body}?", "a {stars} star {product} review", "Please publish \"{body}\" with a rating of {stars}.", "the {product} gets {stars} from me"]}
- name: StandingCharge
  about: Day and night meter readings
  topic: energy
  slots:
    day_kwh: {about: Day register, kind: number, range: [1000, 9999], say: ["day reading {}", "peak is {}"], noun: [day reading]}
    night_kwh: {about: Night register, kind: number, range: [1000, 9999], say: ["night reading {}", "off-peak is {}"], noun: [night reading]}
    acct: {about: Account, kind: code, like: "EL-402917", say: ["account {}", "on {}"], noun: [account number]}
    taken: {about: When read, kind: date, say: ["taken {}", "as of {}"], noun: [date]}
  intents:
    submitReadings: {about: Submit readings, commits: true, required: [acct, day_kwh, night_kwh], optional: [taken], say: ["I have my readings", "submit meter numbers", "{acct} day {day_kwh} night {night_kwh}", "{night_kwh} overnight and {day_kwh} daytime", "Took me 20 minutes to find the torch, but peak says {day_kwh} and off-peak {night_kwh}", "Can you put {night_kwh} as the night figure on {acct}?", "As of {taken} the day dial shows {day_kwh}", "Please record {day_kwh} (day) and {night_kwh} (night) against {acct}.", "{acct} readings for {taken}", "your estimate's wrong, night is {night_kwh}, account {acct}"]}
- name: KaraokeBox
  about: Karaoke booths
  topic: games
  slots:
    singers: {about: Group size, kind: number, range: [2, 16], say: ["{} of us", "for {} singers"], noun: [group size]}
    hrs: {about: Hours, kind: number, range: [2, 5], say: ["for {} hours", "{} hrs"], noun: [duration]}
    start: {about: Start, kind: time, say: ["from {}", "at {}"], noun: [start time]}
    day: {about: Day, kind: date, say: ["for {}", "coming {}"], noun: [day]}
    tab: {about: Prepaid bar credit, kind: amount, range: [20, 300], say: ["{} behind the bar", "with a {} tab"], noun: [bar tab]}
  intents:
    BookBooth: {about: Book karaoke, commits: true, required: [singers, day, start], optional: [hrs, tab], say: ["we want to do karaoke", "book a singing booth", "karaoke {day} {start} {singers} ppl {hrs} hrs", "{singers} of us, {hrs} hours, {tab} on drinks", "Bex is leaving after 7 years so {singers} colleagues are singing her out {day}", "Can we have {hrs} hours from {start} for {singers}?", "a {hrs} hour {singers} person booth {day}", "{start} {day} suits, and stick {tab} behind the bar", "I wish to reserve a booth for {singers} at {start}.", "we finish dinner at 6, so karaoke at {start} {day}"]}
- name: InterviewDesk
  about: Interview scheduling
  topic: recruiting
  slots:
    candidate: {about: Applicant, kind: person, say: ["the candidate is {}", "to see {}"], noun: [candidate]}
    panel: {about: Interviewer, kind: person, say: ["led by {}", "{} is interviewing"], noun: [interviewer]}
    role: {about: Vacancy, values: [night porter, junior data analyst, head of customer care, welder, part-time bookkeeper], say: ["for the {} job", "the role is {}"], noun: [role]}
    day: {about: Day, kind: date, say: ["for {}", "sometime {}"], noun: [day]}
    at: {about: Time, kind: time, say: ["at {}", "starting {}"], noun: [time]}
  intents:
    schedule_interview: {about: Schedule an interview, commits: true, required: [candidate, panel, day], optional: [role, at], say: ["set up an interview", "we've a candidate to see", "{panel} wants to interview {candidate} {day}", "{candidate} will be interviewed by {panel} at {at}", "{candidate} {role} {day} {at}", "Out of 85 applicants {candidate} stood out for {role}, so get {panel} to do the interview", "Is {panel} able to assess {candidate} {day}?", "a {at} {role} interview for {candidate}", "Please invite {candidate} to meet our manager {panel}.", "{candidate} applied for {role} and can come in {day}"]}
- name: PlayFinder
  about: Theatre listings
  topic: theatre
  slots:
    town: {about: Town, kind: city, say: ["in {}", "around {}"], noun: [town]}
    day: {about: Day, kind: date, say: ["for {}", "playing {}"], noun: [day]}
    genre: {about: Kind of show, choices: {Comedy: [comedies, funny], Musical: [musicals, song and dance], Drama: [dramas, serious]}, others: [opera], say: ["ideally {}", "I like {}"], noun: [genre]}
    show: {about: Title, values: [An Inspector Forgets, The Spare Room, Tides, Three Sisters and a Van, All Right on the Night], noun: [title], ask: ["what's it called", "which one is it", "what would we be seeing", "what's on the poster"]}
    lead: {about: Lead actor, kind: person, noun: [lead], ask: ["who's in it", "anyone famous", "who stars", "who plays the main part"]}
  intents:
    WhatsOn: {about: Find plays, required: [town], optional: [day, genre], results: [show, genre, lead], say: ["what's on at the theatre", "find a play", "{genre} {town} {day}", "I'm in {town} {day} with an empty evening, any plays?", "My in-laws are over from Perth for 10 days and like {genre} shows. We're in {town}", "{day} in {town}, what's on stage?", "Any {genre} shows running {day}?", "I'd be obliged for the {town} listings for {day}.", "{town} {genre} productions", "Monday's hopeless, so theatre {day} in {town}"]}
- name: CobblerBar
  about: Shoe repairs
  topic: tailoring
  slots:
    pairs: {about: Pairs, kind: number, range: [2, 6], say: ["{} pairs", "{} lots"], noun: [number of pairs]}
    work: {about: Repair, choices: {Resole: [resoled, resoling], Reheel: [reheeled, heeling], Stretch: [stretched, widening]}, others: [dyed], say: ["they need {}", "the job is {}"], noun: [repair]}
    shoe: {about: Footwear, values: [brown brogues, walking boots, wedding shoes, suede loafers, cowboy boots], say: ["my {}", "they're {}"], noun: [shoes]}
    leave: {about: Drop-off day, kind: date, say: ["bringing them {}", "in {}"], noun: [drop-off]}
    need: {about: Needed back, kind: date, say: ["back by {}", "I'm wearing them {}"], noun: [collection day]}
  intents:
    BookMend: {about: Book a shoe repair, commits: true, required: [shoe, work, leave], optional: [pairs, need], say: ["my shoes need mending", "book the cobbler", "{shoe} {work} {leave} {need}", "I have to wear my {shoe} {need} and can bring them {leave}", "{pairs} pairs of {shoe}, {work} please", "These {shoe} have done 500 miles. Job: {work}", "If I hand them over {leave}, can they be done for {need}?", "{work} for {pairs} pairs by {need}", "I should like to leave some {shoe} with you {leave}.", "{need} is my deadline for the {shoe}"]}
