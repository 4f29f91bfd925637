# Model-written training services.
- name: iam_admin
  about: Staff accounts and permissions
  topic: it
  slots:
    upn: {about: user login email, kind: email, say: ["for {}", "the login is {}"], noun: [login, account]}
    app: {about: target system, values: [finance dashboard, code repository, HR portal, design library, data warehouse, wiki], say: ["to the {}", "on the {}"], noun: [system, app]}
    perm: {about: access level, choices: {viewer: [read-only], editor: [write], admin: [full control]}, others: [auditor], say: ["as {}", "with {} rights"], noun: [access level]}
    expires: {about: grant end date, kind: date, say: ["until {}", "lapsing {}"], noun: [expiry]}
    otp_phone: {about: phone for one-time code, kind: phone, say: ["verify on {}", "my mobile is {}"], noun: [mobile number]}
  intents:
    grant_access: {about: Add a role binding., commits: true, required: [upn, app, perm], optional: [expires], say: ["a teammate needs access", "grant permissions", "can you let someone into a system", "make {upn} {perm} on the {app}", "open up the {app} until {expires}", "{perm} access for {upn}"]}
    unlock_account: {about: Clear a lockout., commits: true, required: [upn, otp_phone], say: ["I'm locked out", "too many wrong passwords", "unlock my work account", "{upn} can't sign in", "unlock {upn}, verify via {otp_phone}", "locked out, you can check it's me on {otp_phone}"]}
- name: NewStarters
  about: Prepare for an employee's first day
  topic: onboarding
  slots:
    hire: {about: Name of the new employee, kind: person, say: ["the new hire is {}", "{} is joining"], noun: [new hire]}
    boss: {about: Their line manager, kind: person, say: ["reporting to {}", "managed by {}"], noun: [manager]}
    joins: {about: First working day, kind: date, say: ["starting {}", "day one is {}"], noun: [start date]}
    team: {about: Department, values: [Marketing, Customer Success, Legal, Platform Engineering, Accounts Payable], say: ["in {}", "on the {} team"], noun: [team, department]}
    laptop: {about: Computer to issue, choices: {Mac: [MacBook, Apple], Windows: [PC], Linux: []}, others: [Chromebook], say: ["with a {} laptop", "they prefer {}"], noun: [laptop]}
    remote: {about: Whether they work from home, kind: bool, "yes": ["fully remote", "working from home"], "no": ["office based", "they'll be on site"], noun: [remote status]}
  intents:
    Onboard: {about: Set up a new starter, commits: true, required: [hire, boss, joins], optional: [team, laptop, remote], say: ["we've hired someone", "kick off onboarding", "please get things ready for a new colleague", "{hire} starts {joins} under {boss}", "onboard {hire} into {team}", "{boss} has {hire} joining, {laptop} please"]}
- name: MileageClaims
  about: Repayment for business driving in your own car
  topic: expenses
  slots:
    set_off: {about: Town the journey began in, kind: city, say: ["from {}", "I set off in {}"], noun: [starting point]}
    went_to: {about: Town driven to, kind: city, say: ["to {}", "the client was in {}"], noun: [destination]}
    miles: {about: Distance driven, kind: number, range: [8, 480], say: ["{} miles", "the clock showed {} miles"], noun: [distance, mileage]}
    driven_on: {about: Day of the journey, kind: date, say: ["dated {}", "the trip is for {}"], noun: [date]}
    tolls: {about: Tolls and parking paid, kind: amount, range: [2, 50], say: ["plus {} in tolls", "parking was {}"], noun: [tolls]}
    fuel: {about: What the car runs on, choices: {Petrol: [gas, unleaded], Diesel: [], Electric: [EV, battery]}, others: [hydrogen], say: ["my car is {}", "at the {} rate"], noun: [fuel type]}
  intents:
    claim_mileage: {about: Claim for a journey, commits: true, required: [set_off, went_to, miles], optional: [driven_on, tolls, fuel], say: ["I used my own car for work", "mileage claim", "can I get paid for a business drive", "claim {miles} miles, {set_off} to {went_to}", "I drove to {went_to} from {set_off} for work", "put in for {miles} miles and {tolls} of tolls"]}
- name: dns_zone
  about: DNS records and domain ownership
  topic: domains
  slots:
    zone: {about: apex domain, values: [example.com, kilnworks.example, example.org, fernshop.example, example.net], say: ["on {}", "the domain is {}"], noun: [domain, zone]}
    rtype: {about: record type, choices: {CNAME: [alias], MX: [mail exchanger], TXT: [verification]}, others: [SRV, CAA], say: ["type {}", "as a {} record"], noun: [record type]}
    ttl: {about: cache seconds, kind: number, range: [30, 900], say: ["TTL {}", "cached for {} seconds"], noun: [TTL]}
    from_acct: {about: current owner email, kind: email, say: ["it's held by {}", "away from {}"], noun: [current owner]}
    to_acct: {about: new owner email, kind: email, say: ["over to {}", "{} is taking it"], noun: [new owner]}
    auth_code: {about: transfer key, kind: code, like: X7K92QPD, say: ["auth code {}", "the key is {}"], noun: [auth code]}
  intents:
    setTtl: {about: Update record caching., commits: true, required: [zone, rtype, ttl], say: ["our DNS changes take too long to show", "change a TTL", "I need to adjust record caching", "set the {rtype} TTL on {zone} to {ttl}", "{ttl} second cache for {zone}", "lower the TTL of our {rtype} record"]}
    transferZone: {about: Change domain owner., commits: true, required: [zone, to_acct, auth_code], optional: [from_acct], say: ["hand a domain to someone else", "we sold the website", "domain transfer", "move {zone} from {from_acct} to {to_acct}", "transfer {zone} with code {auth_code}", "{to_acct} gets the domain that {from_acct} owns"]}
- name: db_ops
  about: Managed database backups and scaling
  topic: cloud
  slots:
    cluster: {about: db name, values: [orders-main, billing replica, userdb, reporting, telemetry-west], say: ["for {}", "the cluster is {}"], noun: [cluster, database]}
    backup_id: {about: snapshot id, kind: code, like: bk-48170, say: ["from snapshot {}", "using {}"], noun: [backup ID]}
    taken_at: {about: snapshot time, kind: time, noun: [backup time], ask: ["how fresh is it", "when was it taken"]}
    size_gb: {about: size in GB, kind: number, range: [2, 800], noun: [size], ask: ["how big is it", "how many gigs"]}
    overwrite: {about: restore in place, kind: bool, "yes": ["overwrite what's there", "in place"], "no": ["as a separate copy", "leave the live data alone"], noun: [overwrite option]}
    min_nodes: {about: autoscale floor, kind: number, range: [1, 4], say: ["no fewer than {} nodes", "a floor of {}"], noun: [minimum]}
    max_nodes: {about: autoscale ceiling, kind: number, range: [5, 24], say: ["at most {} nodes", "capped at {}"], noun: [maximum]}
  intents:
    list_backups: {about: Enumerate snapshots., required: [cluster], results: [backup_id, taken_at, size_gb], say: ["do we have backups", "list snapshots", "what restore points exist", "backups of {cluster}", "has {cluster} been backed up", "show snapshots for {cluster}"]}
    restore_backup: {about: Recover from a snapshot., commits: true, required: [cluster, backup_id], optional: [overwrite], say: ["roll the database back", "we lost data and need it back", "run a restore", "restore {backup_id}", "recover {cluster} from {backup_id}", "bring {cluster} back to how it was"]}
    set_autoscale: {about: Set node bounds., commits: true, required: [cluster, min_nodes, max_nodes], say: ["configure autoscaling", "the database can't keep up at peak", "change the node limits", "scale {cluster} between {min_nodes} and {max_nodes}", "max {max_nodes} nodes, min {min_nodes}", "let {cluster} grow to {max_nodes} nodes"]}
- name: BusinessCards
  about: Company stationery from the print room
  topic: printing
  slots:
    printed_name: {about: Name as it should appear, kind: person, say: ["in the name of {}", "they should read {}"], noun: [name]}
    job_title: {about: Title under the name, values: [Account Director, Field Engineer, Head of People, Associate, Regional Sales Manager], say: ["titled {}", "my role is {}"], noun: [job title]}
    desk_phone: {about: Office line, kind: phone, say: ["desk line {}", "the office number is {}"], noun: [desk number]}
    mobile: {about: Mobile number, kind: phone, say: ["mobile {}", "my cell is {}"], noun: [mobile]}
    finish: {about: Card surface, choices: {Matte: [matt], Gloss: [shiny, glossy], Recycled: [kraft]}, others: [gold foil], say: ["in {}", "on {} stock"], noun: [finish]}
    boxes: {about: Boxes to print, kind: number, range: [2, 10], say: ["{} boxes", "make it {} packs"], noun: [number of boxes]}
  intents:
    OrderCards: {about: Print business cards, commits: true, required: [printed_name, job_title, desk_phone], optional: [mobile, finish, boxes], say: ["I've run out of business cards", "order name cards", "could I get some cards printed for a conference", "cards for {printed_name}, {job_title}", "{boxes} boxes of {finish} cards", "print cards with office {desk_phone} and cell {mobile}"]}
- name: JobBoard
  about: Search vacancies and apply
  topic: recruiting
  slots:
    occupation: {about: Kind of job, values: [forklift driver, paralegal, dental nurse, payroll clerk, junior web developer, welder], say: ["as a {}", "for {} work"], noun: [job, occupation]}
    where: {about: Place of work, kind: city, say: ["in {}", "commutable from {}"], noun: [location]}
    contract: {about: Working pattern, choices: {Full-time: [], Part-time: [reduced hours], Temporary: [temp, seasonal]}, others: [volunteer], say: ["{} only", "on a {} basis"], noun: [contract type], ask: ["what are the hours"]}
    employer: {about: Hiring company, values: [Brandt Logistics, Ashby and Cole, Greenway Clinics, Ferro Fabrication, Tandem Digital], say: ["at {}", "the one with {}"], noun: [employer], ask: ["who's it with"]}
    pay: {about: Advertised salary, kind: amount, range: [22000, 80000], noun: [salary], ask: ["what does it pay", "is the money good"]}
    my_email: {about: Applicant's email, kind: email, say: ["they can reply to {}", "my email is {}"], noun: [email]}
    available: {about: Earliest start, kind: date, say: ["I can start {}", "available from {}"], noun: [start date]}
  intents:
    SearchJobs: {about: Find vacancies, required: [occupation, where], optional: [contract], results: [employer, pay, contract], say: ["I'm looking for work", "who's hiring", "show vacancies", "{occupation} jobs {where}", "anything {contract} in {where}", "I'd like to work as a {occupation}"]}
    Apply: {about: Submit your CV, commits: true, required: [employer, occupation, my_email], optional: [available], say: ["put my CV forward", "I want to apply", "throw my hat in the ring", "apply to {employer}", "go for the {occupation} post at {employer}", "apply using {my_email}, free from {available}"]}
- name: benefits_claims
  about: Health plan reimbursement
  topic: insurance
  slots:
    memberId: {about: plan member id, kind: code, like: HM5520186, say: ["member {}", "my plan ID is {}"], noun: [member ID]}
    svcType: {about: benefit category, choices: {dental: [dentist], optical: [glasses, vision], physio: [physiotherapy]}, others: [cosmetic, acupuncture], say: ["for {}", "under the {} benefit"], noun: [benefit, category]}
    patient: {about: who was treated, kind: person, say: ["the patient was {}", "treatment for {}"], noun: [patient]}
    provider: {about: who treated, kind: person, say: ["seen by {}", "the practitioner was {}"], noun: [practitioner]}
    paidAmt: {about: out of pocket, kind: amount, say: ["I paid {}", "the bill was {}"], noun: [amount paid]}
    remaining: {about: unused allowance, kind: amount, noun: [allowance], ask: ["how much can I still claim", "what's left this year"]}
    needsReferral: {about: referral required, kind: bool, "yes": ["with a referral"], "no": ["without a referral"], noun: [referral], ask: ["do I have to see my doctor first", "is a referral needed"]}
  intents:
    checkCoverage: {about: Benefit lookup., required: [memberId, svcType], results: [remaining, needsReferral], say: ["what does my health plan cover", "am I insured for this treatment", "check benefits", "is {svcType} covered", "{svcType} cover for {memberId}", "look up entitlements on {memberId}"]}
    submitClaim: {about: Request reimbursement., commits: true, required: [memberId, svcType, paidAmt], optional: [patient, provider], say: ["claim on my health plan", "I want a medical bill refunded", "submit a treatment receipt", "claim {paidAmt} for {svcType}", "{provider} treated {patient} and it cost {paidAmt}", "reimburse {patient}'s visit to {provider}"]}
- name: TermDeposits
  about: Fixed-rate savings certificates
  topic: investing
  slots:
    stake: {about: Sum to lock away, kind: amount, range: [1000, 50000], say: ["putting in {}", "with {}"], noun: [deposit]}
    term_months: {about: How long the money is locked, kind: number, range: [3, 60], say: ["for {} months", "on a {} month fix"], noun: [term]}
    bank: {about: Who offers it, values: [Lantern Bank, Shire Building Society, Novo Savings, Coastal Federal, Acorn Trust], say: ["with {}", "at {}"], noun: [bank]}
    interest: {about: Interest earned by maturity, kind: amount, noun: [interest], ask: ["what would I earn", "how much does it make"]}
    rollover: {about: Whether it renews by itself, kind: bool, "yes": ["roll it over at the end", "renew automatically"], "no": ["pay me out at maturity", "no auto renewal"], noun: [rollover]}
  intents:
    CompareRates: {about: Find the best return, required: [stake], optional: [term_months], results: [bank, term_months, interest], say: ["my savings are earning nothing", "best fixed rates", "which certificates pay well", "where should I park {stake}", "{term_months} month rates on {stake}", "what's on offer if I fix for {term_months} months"]}
    OpenDeposit: {about: Open a certificate, commits: true, required: [bank, stake, term_months], optional: [rollover], say: ["open the deposit", "lock my money in", "I'd like to take out a savings certificate", "fix {stake} with {bank}", "open a {term_months} month one at {bank}", "{bank}, {stake}, {term_months} months"]}
- name: PropertyTax
  about: Local assessments and appeals
  topic: tax
  slots:
    property: {about: The property being taxed, kind: address, say: ["for {}", "I own {}"], noun: [property, address]}
    comparable: {about: A similar property valued lower, kind: address, say: ["compare it with {}", "{} is rated lower"], noun: [comparable]}
    assessed: {about: Value on the roll, kind: amount, range: [150000, 800000], noun: [assessed value], ask: ["what do they think it's worth", "what's the valuation"]}
    bill: {about: Yearly tax, kind: amount, range: [900, 9000], noun: [bill], ask: ["how much do I pay", "what's due this year"]}
    owner_value: {about: What you believe it is worth, kind: amount, range: [90000, 600000], say: ["it's really worth {}", "I'd put it at {}"], noun: [estimate]}
    daytime_phone: {about: Number for the assessor to ring, kind: phone, say: ["ring me on {}", "daytime number {}"], noun: [phone]}
  intents:
    view_assessment: {about: Look up a valuation, required: [property], results: [assessed, bill], say: ["look up my property tax", "how is my house assessed", "check the valuation roll", "assessment on {property}", "what are the rates for {property}", "{property} tax record"]}
    lodge_appeal: {about: Challenge a valuation, commits: true, required: [property, owner_value], optional: [comparable, daytime_phone], say: ["my house is overvalued", "appeal my assessment", "I want to contest the property tax", "appeal {property} citing {comparable}", "get {property} revalued at {owner_value}", "{comparable} pays less than my place at {property}, I'm appealing"]}
- name: esign
  about: Contract signature workflow
  topic: legal
  slots:
    template: {about: agreement type, choices: {nda: [non-disclosure agreement, confidentiality agreement], lease: [tenancy agreement], sow: [statement of work]}, others: [will, prenup], say: ["use the {} template", "it's our standard {}"], noun: [template]}
    signer_email: {about: first signatory, kind: email, say: ["to be signed by {}", "{} signs first"], noun: [signer]}
    witness_email: {about: witness, kind: email, say: ["witnessed by {}", "the witness is {}"], noun: [witness]}
    sign_by: {about: deadline, kind: date, say: ["needed by {}", "expiring {}"], noun: [deadline]}
    envelope_id: {about: request id, kind: code, like: ENV-60B42, say: ["envelope {}", "request {}"], noun: [envelope ID]}
    void_reason: {about: audit note, values: [wrong fee quoted, deal fell through, typo in the company name, superseded by a new draft, duplicate], say: ["reason is {}", "note it as {}"], noun: [reason]}
  intents:
    request_signature: {about: Start a signing., commits: true, required: [template, signer_email], optional: [witness_email, sign_by], say: ["I need a contract signed", "start an e-signature", "can we get this agreement executed", "have {signer_email} sign the {template} by {sign_by}", "{witness_email} witnesses and {signer_email} signs", "put a {template} out for signature"]}
    void_envelope: {about: Cancel a signing., commits: true, required: [envelope_id, void_reason], say: ["stop that contract being signed", "void a signature request", "the agreement shouldn't have gone out", "void {envelope_id}", "cancel {envelope_id}, {void_reason}", "{void_reason}, so withdraw the contract"]}
- name: CampusHousing
  about: Rooms in student halls
  topic: dorms
  slots:
    hall: {about: Hall of residence, values: [Darwin Court, Beech House, The Maltings, Founders Tower, Lakeside West], say: ["in {}", "at {}"], noun: [hall]}
    room_type: {about: Style of room, choices: {Ensuite: [own bathroom], Shared: [twin], Studio: [self-contained]}, others: [family flat], say: ["I'd like {}", "the {} kind"], noun: [room type]}
    catered: {about: Whether meals are included, kind: bool, "yes": ["with meals included", "catered"], "no": ["self-catering", "I'll cook for myself"], noun: [meal plan], ask: ["do they feed you"]}
    weekly_rent: {about: Rent a week, kind: amount, range: [90, 320], noun: [rent], ask: ["how much a week", "is it cheap"]}
    move_in: {about: Arrival day, kind: date, say: ["moving in {}", "I arrive {}"], noun: [move-in date]}
    move_out: {about: Departure day, kind: date, say: ["moving out {}", "staying until {}"], noun: [move-out date]}
    matric_no: {about: Matriculation number, kind: code, like: U8841207, say: ["student number {}", "I'm registered as {}"], noun: [student number]}
  intents:
    BrowseHalls: {about: See rooms still free, required: [], optional: [room_type, catered], results: [hall, room_type, weekly_rent, catered], say: ["where can I live on campus", "show me the dorms", "I've nowhere to stay next term", "any {room_type} rooms in halls", "which dorms do {room_type}", "{room_type} student housing"]}
    TakeRoom: {about: Sign for a room, commits: true, required: [hall, move_in, matric_no], optional: [move_out, room_type], say: ["I'll take the room", "sign me up for halls", "reserve my dorm place", "put {matric_no} in {hall}", "a room at {hall} from {move_in} to {move_out}", "book halls till {move_out}, arriving {move_in}"]}
- name: SoilLab
  about: Analysis of farm soil samples
  topic: farming
  slots:
    farm_address: {about: Where the sampler should come, kind: address, say: ["at {}", "the farm is {}"], noun: [farm address]}
    panel: {about: Set of tests, choices: {Nutrients: [NPK, fertility], Heavy metals: [contamination], Organic matter: [carbon]}, others: [pesticide residue], say: ["testing for {}", "the {} panel"], noun: [test, panel]}
    fields: {about: Number of fields sampled, kind: number, range: [2, 20], say: ["{} fields", "across {} plots"], noun: [number of fields]}
    depth_cm: {about: Depth of each core, kind: number, range: [10, 90], say: ["{} centimetres deep", "down to {} cm"], noun: [depth]}
    visit: {about: Sampling day, kind: date, say: ["come {}", "sampling {}"], noun: [visit date]}
    lab_ref: {about: Reference on the sample bag, kind: code, like: SL-30482, say: ["sample {}", "the bag says {}"], noun: [sample reference]}
    advice: {about: What the agronomist recommends, values: [apply lime in autumn, cut back on nitrogen, add potash, no action needed, sow a cover crop], noun: [recommendation], ask: ["what should I do", "what do they advise"]}
  intents:
    BookSampling: {about: Have soil sampled, commits: true, required: [farm_address, panel, visit], optional: [fields, depth_cm], say: ["I want my soil tested", "yields are down and I suspect the ground", "book a sampler", "sample {fields} fields to {depth_cm} cm", "{panel} test at {farm_address} {visit}", "take {depth_cm} cm cores from {fields} plots {visit}"]}
    GetResults: {about: Read a finished report, required: [lab_ref], results: [panel, advice], say: ["are my soil results in", "lab report please", "what did the analysis show", "results for {lab_ref}", "is {lab_ref} back", "read me report {lab_ref}"]}
- name: FabQuote
  about: Laser cutting of sheet metal parts
  topic: fabrication
  slots:
    material: {about: Metal, choices: {Mild steel: [carbon steel], Stainless: [inox], Aluminium: [aluminum, ali], Brass: []}, others: [titanium], say: ["in {}", "made of {}"], noun: [material]}
    len_mm: {about: Length of the part in millimetres, kind: number, range: [100, 900], say: ["{} mm long", "length {}"], noun: [length]}
    wid_mm: {about: Width of the part in millimetres, kind: number, range: [20, 400], say: ["{} mm wide", "{} across"], noun: [width]}
    pcs: {about: Pieces, kind: number, range: [2, 300], say: ["{} pieces", "a run of {}"], noun: [quantity]}
    quoted: {about: Price of the job, kind: amount, noun: [price], ask: ["what's the damage", "how much will it come to"]}
    ready: {about: Earliest finish, kind: date, noun: [ready date], ask: ["how soon can you do it", "what's the lead time"]}
    po_number: {about: Your purchase order, kind: code, like: PO-71845, say: ["against {}", "our order number is {}"], noun: [PO number]}
  intents:
    PriceParts: {about: Estimate a job, required: [material, len_mm, wid_mm], optional: [pcs], results: [quoted, ready], say: ["I need a price for some cut plates", "laser cutting quote", "what would some metal blanks cost", "quote {material} {len_mm} long by {wid_mm} wide", "estimate {pcs} plates in {material}", "price a blank {wid_mm} wide and {len_mm} long"]}
    OrderParts: {about: Put a job into production, commits: true, required: [material, len_mm, wid_mm, pcs, po_number], say: ["go ahead and cut them", "place the fabrication order", "we'd like the parts made", "make {pcs} on {po_number}", "cut {pcs} in {material}, length {len_mm}, width {wid_mm}", "release {po_number} to production"]}
- name: fleet_cards
  about: Corporate card issuing
  topic: cards
  slots:
    holder_name: {about: employee, kind: person, say: ["for {}", "the cardholder is {}"], noun: [cardholder]}
    monthly_cap: {about: spend per month, kind: amount, range: [600, 8000], say: ["up to {} a month", "monthly cap {}"], noun: [monthly cap]}
    txn_cap: {about: spend per purchase, kind: amount, range: [25, 500], say: ["no single purchase over {}", "{} per transaction"], noun: [purchase cap]}
    virtual: {about: no plastic, kind: bool, "yes": ["virtual only", "no plastic needed"], "no": ["a physical card", "real plastic"], noun: [virtual option]}
    card_id: {about: card token, kind: code, like: crd88412, say: ["card {}", "its token is {}"], noun: [card ID]}
    thaw_on: {about: unfreeze date, kind: date, say: ["until {}", "reactivate it {}"], noun: [unfreeze date]}
    spent: {about: month to date, kind: amount, noun: [spend], ask: ["how much has gone on it", "what's been spent"]}
  intents:
    issue_card: {about: Create a card., commits: true, required: [holder_name, monthly_cap], optional: [txn_cap, virtual], say: ["someone on my team needs a company card", "issue a corporate card", "can we set up a new spending card", "card for {holder_name}, {monthly_cap} monthly", "new card, {txn_cap} a purchase and {monthly_cap} a month", "give {holder_name} a company card"]}
    get_usage: {about: Read card activity., required: [card_id], results: [holder_name, spent], say: ["review a company card", "I want to see card activity", "usage report", "activity on {card_id}", "has {card_id} been used", "audit {card_id}"]}
    freeze_card: {about: Suspend a card., commits: true, required: [card_id], optional: [thaw_on], say: ["freeze a company card", "pause spending on it", "that card shouldn't be used for now", "freeze {card_id}", "suspend {card_id} until {thaw_on}", "block the card till {thaw_on}"]}
