# Model-written training services.
- name: MotorClaims
  about: Car insurance claims
  topic: insurance
  slots:
    policy: {about: Policy number, kind: code, like: MP8830417, say: ["policy {}", "I'm insured under {}"], noun: [policy number]}
    my_plate: {about: Registration of the insured car, kind: code, like: KD19XRT, say: ["my plate is {}", "I was driving {}"], noun: [own plate]}
    other_plate: {about: Registration of the other vehicle, kind: code, like: WB62LMA, say: ["the other car was {}", "their plate is {}"], noun: [other plate]}
    damage: {about: What was damaged, values: [cracked windscreen, dented rear bumper, wing mirror torn off, scratches down the passenger side, smashed headlight], say: ["the damage is {}", "I'm left with {}"], noun: [damage]}
    drivable: {about: Whether the car can still be driven, kind: bool, "yes": ["it still drives", "the car runs fine"], "no": ["it won't move", "it had to be towed"], noun: [drivability]}
    claim_ref: {about: Reference of a claim already made, kind: code, like: CL-55920, say: ["claim {}", "the reference is {}"], noun: [claim reference]}
    payout: {about: Settlement offered, kind: amount, range: [200, 7000], noun: [payout], ask: ["how much will I get", "what are they offering"]}
    handler: {about: Claims handler, kind: person, noun: [handler], ask: ["who's dealing with it", "who is the handler"]}
  intents:
    ReportAccident: {about: Start a claim, commits: true, required: [policy, damage], optional: [my_plate, other_plate, drivable], say: ["I've had a prang", "I need to claim on my car insurance", "report an accident", "{other_plate} ran into my car {my_plate}", "claim on {policy} for {damage}", "my car {my_plate} was hit, policy {policy}"]}
    TrackClaim: {about: Follow an existing claim, required: [claim_ref], results: [payout, handler], say: ["how's my claim going", "has the insurer decided yet", "claim progress", "check {claim_ref}", "is {claim_ref} settled", "I'm chasing {claim_ref}"]}
- name: home_cover
  about: Home insurance quoting and binding
  topic: insurance
  slots:
    risk_addr: {about: insured property, kind: address, say: ["for the house at {}", "the property is {}"], noun: [address]}
    bldg_sum: {about: rebuild cover, kind: amount, range: [90000, 600000], say: ["{} on the building", "rebuild cost {}"], noun: [buildings cover]}
    cont_sum: {about: contents cover, kind: amount, range: [5000, 60000], say: ["{} of contents", "my belongings are worth {}"], noun: [contents cover]}
    carrier: {about: insurer, values: [Hearthstone Mutual, Alder Assurance, SafeRoof, Cobalt General, Three Rivers Insurance], say: ["with {}", "underwritten by {}"], noun: [insurer]}
    premium: {about: annual price, kind: amount, range: [150, 1500], noun: [premium], ask: ["what's it cost a year", "how much would I pay"]}
    eff_date: {about: cover start, kind: date, say: ["effective {}", "covered from {}"], noun: [start date]}
  intents:
    get_quotes: {about: Price a policy., required: [risk_addr, bldg_sum], optional: [cont_sum], results: [carrier, premium], say: ["compare home insurance", "what would it cost to insure my house", "I need a quote for my place", "quote {risk_addr}", "price up {cont_sum} contents and {bldg_sum} buildings", "quotes for {bldg_sum} rebuild at {risk_addr}"]}
    bind_policy: {about: Purchase cover., commits: true, required: [carrier, risk_addr, eff_date], say: ["I'll take that policy", "buy the home cover", "get my house insured now", "sign me up with {carrier}", "start the policy {eff_date}", "put {risk_addr} on cover with {carrier} from {eff_date}"]}
- name: LifePolicyAdmin
  about: Changes to a life insurance policy
  topic: insurance
  slots:
    policy_id: {about: Number on the policy schedule, kind: code, like: "70455128", say: ["on policy {}", "my plan number is {}"], noun: [policy number]}
    old_beneficiary: {about: Person being removed, kind: person, say: ["take off {}", "instead of {}"], noun: [old beneficiary]}
    new_beneficiary: {about: Person who will receive the benefit, kind: person, say: ["it should go to {}", "naming {}"], noun: [new beneficiary]}
    relation: {about: How the new beneficiary is related to you, choices: {Spouse: [wife, husband], Child: [son, daughter], Sibling: [brother, sister]}, others: [neighbour, friend], say: ["that's my {}", "who is my {}"], noun: [relationship]}
    share: {about: Percentage of the benefit, kind: number, range: [10, 100], say: ["for {} percent", "a {} percent share"], noun: [share]}
  intents:
    ChangeBeneficiary: {about: Name someone else on the policy, commits: true, required: [policy_id, new_beneficiary], optional: [old_beneficiary, relation, share], say: ["I want to change who gets my life insurance", "update my beneficiary", "the wrong person is named on my policy", "replace {old_beneficiary} with {new_beneficiary}", "leave {share} percent to my {relation} {new_beneficiary}", "on {policy_id} put {new_beneficiary} in place of {old_beneficiary}"]}
- name: PersonalLoans
  about: Compare and apply for unsecured loans
  topic: loans
  slots:
    principal: {about: Sum to borrow, kind: amount, range: [1000, 25000], say: ["borrowing {}", "I need {}"], noun: [loan amount]}
    income: {about: Yearly income of the applicant, kind: amount, range: [26000, 90000], say: ["I earn {}", "on a salary of {}"], noun: [income, salary]}
    months: {about: Repayment period in months, kind: number, range: [6, 72], say: ["over {} months", "in {} instalments"], noun: [term]}
    purpose: {about: What the money is for, choices: {Home improvement: [renovation], Vehicle: [car], Debt consolidation: [clearing debts], Wedding: []}, others: [gambling, startup], say: ["for {}", "the purpose is {}"], noun: [purpose]}
    lender: {about: Name of the lender, values: [Maple Credit Union, Finlo, Westbrook Savings, Penny Lane Finance, First Orchard Bank], say: ["from {}", "through {}"], noun: [lender]}
    monthly: {about: Monthly repayment, kind: amount, range: [60, 800], noun: [repayment], ask: ["what would I pay each month", "how big are the instalments"]}
  intents:
    CompareLoans: {about: Search loan offers, required: [principal, months], optional: [purpose], results: [lender, monthly], say: ["I'm thinking of borrowing some money", "what loans are out there", "loan rates", "who'd lend me {principal}", "offers for {principal} across {months} months", "show {purpose} loans"]}
    ApplyForLoan: {about: Submit an application, commits: true, required: [lender, principal, income], optional: [months], say: ["apply for the loan", "start my loan application", "I'm ready to borrow", "apply to {lender} for {principal}", "I make {income} and want to take out {principal}", "go with {lender} over {months} months"]}
- name: mortgageServicing
  about: Existing mortgage account tools
  topic: loans
  slots:
    acctNo: {about: mortgage account, kind: code, like: "4410982736", say: ["account {}", "on mortgage {}"], noun: [account number]}
    owed: {about: outstanding principal, kind: amount, range: [20000, 400000], noun: [balance], ask: ["how much do I still owe", "what's left to pay"]}
    yrsLeft: {about: remaining term, kind: number, range: [2, 30], noun: [remaining term], ask: ["how many years to go", "how long until it's paid off"]}
    lumpSum: {about: overpayment, kind: amount, range: [200, 9000], say: ["an extra {}", "putting in {}"], noun: [overpayment, amount]}
    effect: {about: what to reduce, choices: {term: [length, duration], payment: [monthly bill, instalment]}, others: [interest rate], say: ["to cut the {}", "bring down the {}"], noun: [effect]}
    debitOn: {about: collection date, kind: date, say: ["take it {}", "debited {}"], noun: [debit date]}
  intents:
    getSummary: {about: Account overview., required: [acctNo], results: [owed, yrsLeft], say: ["where do I stand on my mortgage", "mortgage summary", "show my home loan", "open {acctNo}", "statement for {acctNo}", "how is mortgage {acctNo} looking"]}
    makeOverpayment: {about: One-off extra payment., commits: true, required: [acctNo, lumpSum], optional: [effect, debitOn], say: ["I'd like to overpay", "I got a bonus and want it on the mortgage", "pay down my home loan", "knock {lumpSum} off {acctNo}", "overpay {lumpSum} {debitOn}", "use {lumpSum} to shrink the {effect}"]}
- name: CardCare
  about: Lost cards and spending limits
  topic: cards
  slots:
    last_four: {about: Last four digits of the card, kind: code, like: "4821", say: ["the card ending {}", "last four are {}"], noun: [card digits, card]}
    why: {about: Why a new card is needed, choices: {Lost: [missing, misplaced], Stolen: [nicked, taken], Damaged: [snapped, broken]}, others: [expired], say: ["it's {}", "report it as {}"], noun: [reason]}
    home_address: {about: Address for the new card, kind: address, say: ["I live at {}", "the new one goes to {}"], noun: [address]}
    current_limit: {about: Present credit limit, kind: amount, range: [500, 3000], say: ["it's {} at the moment", "up from {}"], noun: [current limit]}
    wanted_limit: {about: Credit limit requested, kind: amount, range: [3100, 12000], say: ["raise it to {}", "I'd like {} available"], noun: [new limit]}
  intents:
    ReplaceCard: {about: Cancel a card and issue another, commits: true, required: [last_four, why], optional: [home_address], say: ["I need a new card", "replace my credit card", "can you cancel my card and issue another", "my card is {why}", "card {last_four} got {why}, I need another", "reissue {last_four} to {home_address}"]}
    RaiseLimit: {about: Ask for more credit, commits: true, required: [last_four, wanted_limit], optional: [current_limit], say: ["I keep maxing out my card", "increase my limit", "could I have more credit", "take my limit from {current_limit} to {wanted_limit}", "I want {wanted_limit} on card {last_four}", "{wanted_limit} limit please, {current_limit} isn't enough"]}
- name: chargeback_tool
  about: Card transaction disputes
  topic: cards
  slots:
    merchant_name: {about: as on statement, values: [StreamBox, Gigi's Boutique, FuelStop 24, Iron Temple Gym, Paperback Planet, QuikMart], say: ["from {}", "it shows as {}"], noun: [merchant, shop]}
    billed: {about: amount charged, kind: amount, say: ["they took {}", "I was billed {}"], noun: [charged amount]}
    expected: {about: amount agreed, kind: amount, say: ["it should have been {}", "I only agreed to {}"], noun: [correct amount]}
    posted_at: {about: posting date, kind: date, say: ["posted {}", "dated {}"], noun: [transaction date]}
    callback: {about: cardholder phone, kind: phone, say: ["reach me on {}", "my number is {}"], noun: [phone number]}
    tried_merchant: {about: merchant approached first, kind: bool, "yes": ["I already complained to them", "I've tried the shop"], "no": ["I haven't spoken to them", "I've not raised it with the shop"], noun: [merchant complaint]}
  intents:
    open_dispute: {about: Contest a charge., commits: true, required: [merchant_name, billed, callback], optional: [expected, posted_at, tried_merchant], say: ["there's a wrong charge on my card", "start a chargeback", "I've been overcharged", "{merchant_name} charged {billed} rather than {expected}", "dispute the {billed} dated {posted_at}", "the price was {expected} but my statement says {billed}"]}
- name: broker_api
  about: Equity quotes and orders
  topic: investing
  slots:
    symbol: {about: ticker or company, values: [NVLT, Corvid Energy, BRKW, Halcyon Biotech, Union Copper, TMX], say: ["in {}", "the stock is {}"], noun: [stock, ticker]}
    side: {about: direction, choices: {buy: [purchase], sell: [offload, dump]}, others: [short], say: ["I want to {}", "make it a {}"], noun: [side]}
    n_shares: {about: share count, kind: number, range: [2, 500], say: ["{} shares", "size {}"], noun: [share count, size]}
    limit_px: {about: limit price, kind: amount, say: ["limit {}", "at {} or better"], noun: [limit price]}
    stop_px: {about: stop price, kind: amount, say: ["stop at {}", "bail out if it hits {}"], noun: [stop]}
    last_px: {about: last trade, kind: amount, noun: [price], ask: ["what's it trading at", "how much is one share"]}
    earnings_dt: {about: next results, kind: date, noun: [earnings date], ask: ["when do they report", "when are earnings"]}
  intents:
    get_quote: {about: Market data for a symbol., required: [symbol], results: [last_px, earnings_dt], say: ["look up a stock", "I want a share quote", "check a ticker for me", "how's {symbol} doing", "{symbol} quote", "pull up {symbol}"]}
    place_order: {about: Submit an order., commits: true, required: [symbol, side, n_shares], optional: [limit_px, stop_px], say: ["I want to make a trade", "new stock order", "put an order in with my broker", "{side} {n_shares} {symbol}", "{side} {symbol} at {limit_px} with a {stop_px} stop", "order for {n_shares} shares, stop {stop_px}, limit {limit_px}"]}
- name: PensionPlan
  about: Browse retirement funds and switch between them
  topic: investing
  slots:
    risk: {about: Appetite for risk, choices: {Cautious: [safe, low risk], Balanced: [middle of the road], Adventurous: [aggressive, high risk]}, others: [guaranteed], say: ["something {}", "on the {} side"], noun: [risk level], ask: ["how risky is it"]}
    ethical: {about: Only funds screened for sustainability, kind: bool, "yes": ["ethical ones only", "it has to be sustainable"], "no": ["no ethical screening", "it needn't be green"], noun: [ethical filter]}
    target_fund: {about: Fund to invest in, values: [Global Equity Tracker, Steady Income, Horizon 2050, Emerging Asia, Short Gilt Fund], say: ["into {}", "over to {}"], noun: [new fund]}
    source_fund: {about: Fund the money leaves, values: [Default Lifestyle, Cash Reserve, Steady Income, Property Plus, Global Equity Tracker], say: ["out of {}", "it's currently in {}"], noun: [old fund]}
    percent: {about: Share of the holding to move, kind: number, range: [5, 100], say: ["{} percent of it", "moving {} percent"], noun: [percentage]}
    charge: {about: Yearly fee, kind: amount, noun: [fee], ask: ["what do they charge", "is it costly to hold"]}
  intents:
    BrowseFunds: {about: List available funds, required: [], optional: [risk, ethical], results: [target_fund, risk, charge], say: ["what can my pension be invested in", "list the funds", "I'd like ideas for my retirement pot", "show {risk} funds", "anything {risk} for my pension", "I'm a {risk} investor, what suits me"]}
    SwitchFund: {about: Move savings to another fund, commits: true, required: [source_fund, target_fund], optional: [percent], say: ["switch my pension fund", "I want my pot invested differently", "rebalance my retirement savings", "move {percent} percent from {source_fund} to {target_fund}", "I want {target_fund} in place of {source_fund}", "get me out of {source_fund}"]}
- name: TaxOffice
  about: Income tax refunds and payment plans
  topic: tax
  slots:
    taxpayer_ref: {about: Your taxpayer reference, kind: code, like: "912044736", say: ["my tax reference is {}", "under {}"], noun: [tax reference]}
    refund: {about: Refund due, kind: amount, noun: [refund], ask: ["how much am I getting back", "what do they owe me"]}
    paid_on: {about: Day the refund is paid, kind: date, noun: [payment date], ask: ["when will I see the money", "when is it paid"]}
    upfront: {about: Sum paid straight away, kind: amount, say: ["{} down", "I can pay {} right away"], noun: [upfront payment]}
    instalment: {about: Sum paid each period, kind: amount, say: ["{} each time", "in instalments of {}"], noun: [instalment]}
    frequency: {about: How often instalments are taken, choices: {Weekly: [every week], Monthly: [once a month], Quarterly: [every quarter]}, others: [yearly], say: ["paid {}", "collect it {}"], noun: [frequency]}
  intents:
    WhereIsMyRefund: {about: Look up a refund, required: [taxpayer_ref], results: [refund, paid_on], say: ["where's my tax refund", "am I due a rebate", "has my return been processed", "refund status for {taxpayer_ref}", "is anything coming back to {taxpayer_ref}", "{taxpayer_ref}, checking on my rebate"]}
    SetUpPlan: {about: Spread a tax bill, commits: true, required: [taxpayer_ref, instalment, frequency], optional: [upfront], say: ["I can't pay my tax all at once", "set up a payment plan", "may I spread my tax bill", "I'll pay {instalment} {frequency}", "{upfront} now and then instalments of {instalment}", "put {taxpayer_ref} on a plan, paying {frequency}"]}
- name: vat_filing
  about: Sales tax returns for businesses
  topic: tax
  slots:
    vat_no: {about: registration no., kind: code, like: GB4471920, say: ["VAT number {}", "we're registered as {}"], noun: [VAT number]}
    period: {about: quarter, choices: {Q1: [first quarter], Q2: [second quarter], Q3: [third quarter], Q4: [fourth quarter]}, others: [full year], say: ["for {}", "covering {}"], noun: [period, quarter]}
    output_tax: {about: tax on sales, kind: amount, range: [500, 20000], say: ["we collected {}", "{} on sales"], noun: [output tax]}
    input_tax: {about: tax on purchases, kind: amount, range: [100, 9000], say: ["reclaiming {}", "{} on purchases"], noun: [input tax]}
    receipt_to: {about: confirmation email, kind: email, say: ["receipt to {}", "confirm to {}"], noun: [email]}
  intents:
    file_return: {about: Submit a return., commits: true, required: [vat_no, period, output_tax, input_tax], optional: [receipt_to], say: ["our VAT is due", "file the sales tax return", "can you submit our quarterly figures", "file {period} for {vat_no}", "VAT return with {output_tax} collected and {input_tax} to reclaim", "we paid {input_tax} and charged {output_tax} in {period}, submit that"]}
- name: FindALawyer
  about: Solicitor directory and first consultations
  topic: legal
  slots:
    field: {about: Area of law, choices: {Family: [divorce, custody], Employment: [workplace], Property: [conveyancing], Immigration: [visa]}, others: [maritime, patent], say: ["for a {} matter", "specialising in {}"], noun: [area of law]}
    city: {about: Where the practice is, kind: city, say: ["in {}", "practising near {}"], noun: [city]}
    lawyer: {about: Name of the solicitor, kind: person, say: ["with {}", "I'd like to see {}"], noun: [lawyer, solicitor]}
    opposing: {about: The other party in the dispute, kind: person, say: ["the case is against {}", "the other side is {}"], noun: [other party]}
    day: {about: Day of the consultation, kind: date, say: ["for {}", "I'm free {}"], noun: [day]}
    hour: {about: Time of the consultation, kind: time, say: ["at {}", "around {}"], noun: [time]}
    hourly_fee: {about: Fee for an hour, kind: amount, range: [120, 600], noun: [fee], ask: ["what do they bill", "are they expensive"]}
    office_phone: {about: Number of the practice, kind: phone, noun: [phone number], ask: ["how do I ring them", "what's their number"]}
  intents:
    SearchLawyers: {about: Find a solicitor, required: [field, city], results: [lawyer, hourly_fee, office_phone], say: ["I need legal advice", "find me an attorney", "know any good solicitors", "{field} lawyers in {city}", "who practises in {city}", "I've got a {field} problem and need representation"]}
    BookConsultation: {about: Arrange a first appointment, commits: true, required: [lawyer, day, hour], optional: [opposing], say: ["book a consultation", "I'd like to sit down with the lawyer", "get me an appointment at the firm", "see {lawyer} {day} at {hour}", "book {lawyer} about my dispute with {opposing}", "{hour} {day} for a legal consult"]}
- name: SmallClaims
  about: File and follow low-value court claims
  topic: legal
  slots:
    claimant: {about: Person bringing the claim, kind: person, say: ["on behalf of {}", "the claimant is {}"], noun: [claimant]}
    defendant: {about: Person being sued, kind: person, say: ["against {}", "the defendant is {}"], noun: [defendant]}
    sum_claimed: {about: Money sought, kind: amount, range: [100, 9000], say: ["seeking {}", "they owe {}"], noun: [amount]}
    grounds: {about: Basis of the claim in a few words, values: [unreturned deposit, unfinished roofing work, a faulty sofa, unpaid rent, damage to my fence], say: ["over {}", "it's about {}"], noun: [grounds]}
    case_no: {about: Court case number, kind: code, like: SC-204471, say: ["case {}", "docket number {}"], noun: [case number]}
    hearing: {about: Hearing date, kind: date, noun: [hearing date], ask: ["when am I in court", "what day is it heard"]}
    courthouse: {about: Address of the court, kind: address, noun: [court address], ask: ["where do I go", "where is the court"]}
  intents:
    file_claim: {about: Begin proceedings, commits: true, required: [claimant, defendant, sum_claimed], optional: [grounds], say: ["I want to sue someone", "start a small claim", "it's time to take this to court", "sue {defendant} for {sum_claimed}", "{claimant} is claiming against {defendant} over {grounds}", "{defendant} owes {claimant} {sum_claimed}, file it"]}
    look_up_case: {about: Find hearing details, required: [case_no], results: [hearing, courthouse], say: ["has my case been listed", "check the court docket", "I need my hearing details", "look up {case_no}", "what's happening in {case_no}", "{case_no} listing"]}
- name: ipRegistry
  about: Trademark search and renewal
  topic: trademarks
  slots:
    markText: {about: word mark, values: [Sunny Badger, Velora, Grit and Grain, NimbusPay, Little Otter Club, Zestify], say: ["the brand is {}", "for the name {}"], noun: [mark, brand name]}
    niceClass: {about: goods class 1-45, kind: number, range: [1, 45], say: ["in class {}", "under class {}"], noun: [class]}
    regNo: {about: registration id, kind: code, like: TM3390127, say: ["registration {}", "it's on file as {}"], noun: [registration number]}
    holder: {about: owner, kind: person, noun: [holder], ask: ["who owns it", "whose is it"]}
    expiresOn: {about: expiry, kind: date, noun: [expiry date], ask: ["when does it lapse", "how long is it protected"]}
    agentEmail: {about: filing agent email, kind: email, say: ["our agent is at {}", "certificate to {}"], noun: [agent email]}
  intents:
    searchMarks: {about: Query the register., required: [markText], optional: [niceClass], results: [regNo, holder, expiresOn], say: ["is this brand name protected", "trademark search", "I want to check the register of marks", "has anyone trademarked {markText}", "{markText}, class {niceClass}", "search class {niceClass} for conflicts"]}
    renewMark: {about: Extend a registration., commits: true, required: [regNo, agentEmail], say: ["renew our trademark", "don't let our mark lapse", "pay for another term on the trademark", "renew {regNo}", "extend {regNo} and confirm to {agentEmail}", "{regNo} is up for renewal, do it"]}
- name: CompanyFormation
  about: Incorporate a business or move its registered office
  topic: companies
  slots:
    company: {about: Name of the business, values: [Redwing Joinery, Two Magpies Studio, Apex Drone Surveys, Noodle Logic, Calder Valley Cheese], say: ["called {}", "the business is {}"], noun: [company name]}
    structure: {about: Legal form, choices: {LLC: [limited company], Partnership: [LLP], Nonprofit: [charity]}, others: [cooperative, trust], say: ["as a {}", "structured as {}"], noun: [structure, legal form]}
    director: {about: First director, kind: person, say: ["run by {}", "with {} as director"], noun: [director]}
    office: {about: Registered office from now on, kind: address, say: ["based at {}", "the office will be {}"], noun: [new office]}
    former_office: {about: Registered office being left, kind: address, say: ["we're leaving {}", "it used to be {}"], noun: [old office]}
  intents:
    Incorporate: {about: Register a new company, commits: true, required: [company, structure, director], optional: [office], say: ["I'm starting a business", "register a company", "how about making my side hustle official", "incorporate {company}", "set up a {structure} with {director} in charge", "form {company} at {office}"]}
    MoveOffice: {about: Change the registered address, commits: true, required: [company, office], optional: [former_office], say: ["our company has moved", "update the registered office", "the register shows our old premises", "we moved from {former_office} to {office}", "{company} is now at {office}", "list us at {office}, no longer {former_office}"]}
