# Model-written training services.
- name: HelpDesk
  about: Internal IT support tickets
  topic: it
  slots:
    issue: {about: Short description of the fault, values: [screen keeps flickering, VPN drops every hour, no sound on calls, keyboard types double letters, blue screen, shared drive is missing], say: ["the problem is {}", "describe it as {}", "symptom: {}"], noun: [problem, description]}
    urgency: {about: How urgent the ticket is, choices: {Low: [minor], Medium: [normal, moderate], High: [urgent, top]}, others: [blocker], say: ["{} priority", "mark it {}"], noun: [priority, urgency], ask: ["how is it ranked", "what priority did it get"]}
    asset_tag: {about: Tag on the affected device, kind: code, like: LT-20931, say: ["on device {}", "the sticker says {}", "asset {}"], noun: [asset tag, device number]}
    ticket_no: {about: Number of an existing ticket, kind: code, like: INC48213, say: ["ticket {}", "it was logged as {}"], noun: [ticket number]}
    technician: {about: Who is working on it, kind: person, noun: [technician], ask: ["who picked it up", "which technician has it"]}
    eta: {about: Expected fix date, kind: date, noun: [fix date], ask: ["when will it be sorted", "how long do I have to wait"]}
  intents:
    OpenTicket: {about: Report an IT problem, commits: true, required: [issue, asset_tag], optional: [urgency], say: ["my computer is playing up", "I need to log something with IT", "raise a support ticket please", "tell IT: {issue}", "{asset_tag} has a fault, {issue}", "new {urgency} priority ticket for {asset_tag}"]}
    CheckTicket: {about: See the progress of a ticket, required: [ticket_no], results: [technician, eta, urgency], say: ["any news on my ticket", "has IT looked at my problem yet", "ticket status", "where are we with {ticket_no}", "{ticket_no} update please", "could you look up {ticket_no} for me"]}
- name: AnnualLeave
  about: Request time off and check what is left
  topic: leave
  slots:
    first_day: {about: First day away, kind: date, say: ["starting {}", "from {}", "my first day off is {}"], noun: [first day, start]}
    last_day: {about: Last day away, kind: date, say: ["through {}", "until {}", "ending {}"], noun: [last day, end date]}
    leave_type: {about: Category of absence, choices: {Vacation: [holiday, annual], Sick: [medical], Parental: [maternity, paternity], Unpaid: []}, others: [sabbatical, study], say: ["as {} leave", "take it from my {} allowance"], noun: [leave type]}
    cover: {about: Colleague who covers the work, kind: person, say: ["{} will cover", "with {} standing in"], noun: [cover, stand-in]}
    approver: {about: Manager who signs it off, kind: person, say: ["{} approves it", "for {} to sign off"], noun: [approver, manager], ask: ["who signs it off", "who is my approver"]}
    days_left: {about: Remaining allowance, kind: number, range: [1, 28], noun: [balance], ask: ["how many days remain", "what have I got left"]}
  intents:
    RequestLeave: {about: Ask for days off, commits: true, required: [first_day, last_day, leave_type], optional: [cover, approver], say: ["I'd like some time off", "put in a leave request", "I need to be away from work for a bit", "I'm off {first_day} to {last_day}", "{leave_type} leave until {last_day}, beginning {first_day}", "ask {approver} to OK my leave from {first_day}, {cover} is covering"]}
    GetBalance: {about: Check the remaining allowance, required: [], optional: [leave_type], results: [days_left, approver], say: ["check my leave balance", "have I used up my days", "show my allowance", "how much {leave_type} leave have I got", "{leave_type} balance", "do I still have any {leave_type} days"]}
- name: expense_api
  about: Expense claim endpoints
  topic: expenses
  slots:
    amt: {about: claim total, kind: amount, range: [5, 900], say: ["for {}", "it came to {}", "I paid {}"], noun: [amount, total]}
    merchant: {about: vendor name, values: [Copy Corner, Harbour View Inn, Quill & Clip, Metro Cabs, Brightline Office Supply, Beanery], say: ["at {}", "the receipt is from {}"], noun: [merchant, vendor]}
    txn_date: {about: purchase date, kind: date, say: ["dated {}", "bought {}"], noun: [purchase date]}
    cat: {about: expense category, choices: {meals: [food, lunch], lodging: [hotel, accommodation], supplies: [stationery], transport: [taxi]}, others: [gifts], say: ["under {}", "it counts as {}"], noun: [category]}
    billable: {about: rebill to client, kind: bool, "yes": ["bill it to the client", "it's billable"], "no": ["not billable", "don't charge the client"], noun: [billable flag]}
    claim_id: {about: claim identifier, kind: code, like: EX-77102, say: ["claim {}", "its id is {}"], noun: [claim id]}
  intents:
    submit_expense: {about: Create a claim., commits: true, required: [amt, merchant, txn_date], optional: [cat, billable], say: ["I need to get reimbursed", "file an expense", "I paid for something for work myself", "expense {amt} at {merchant}", "claim back the {merchant} receipt dated {txn_date}, {amt}", "{cat} expense of {amt}"]}
    withdraw_claim: {about: Delete a pending claim., commits: true, required: [claim_id], say: ["I filed an expense by mistake", "withdraw my claim", "can I take back an expense report", "pull {claim_id}", "{claim_id} is a duplicate, remove it", "please delete claim {claim_id}"]}
- name: Invoicing
  about: Bill customers and extend payment terms
  topic: invoices
  slots:
    client: {about: Company being billed, values: [Norcott Ltd, Fenwick and Daughters, Blue Heron Media, Axiom Tooling, Oakridge Dental Group, Zentra], say: ["to {}", "the customer is {}"], noun: [client, customer]}
    total: {about: Sum before tax, kind: amount, range: [200, 9000], say: ["for {}", "totalling {}"], noun: [total]}
    deposit: {about: Sum the customer has already paid, kind: amount, range: [20, 190], say: ["less {} already paid", "they put down {}"], noun: [deposit]}
    due: {about: When payment is due, kind: date, say: ["due {}", "payable by {}"], noun: [due date, deadline], ask: ["when do they have to pay"]}
    billing_email: {about: Where the invoice goes, kind: email, say: ["deliver it to {}", "their accounts address is {}"], noun: [billing email]}
    invoice_no: {about: Invoice number, kind: code, like: INV-3058, say: ["invoice {}", "it's numbered {}"], noun: [invoice number]}
  intents:
    RaiseInvoice: {about: Issue a new invoice, commits: true, required: [client, total, due], optional: [deposit, billing_email], say: ["time to bill a customer", "make an invoice", "the job's finished and I want to get paid", "bill {client} {total}", "invoice for {total} minus a {deposit} deposit, due {due}", "{client} owes us {total}, invoice them at {billing_email}"]}
    ExtendTerms: {about: Move the due date of an invoice, commits: true, required: [invoice_no, due], say: ["a customer needs longer to pay", "extend an invoice", "can we relax the payment terms", "push {invoice_no} out to {due}", "give them until {due}", "more time on {invoice_no} please"]}
- name: ShiftBoard
  about: Pick up and trade work shifts
  topic: shifts
  slots:
    shiftDay: {about: Day of the shift you would work, kind: date, say: ["working {}", "I can do {}"], noun: [day to work]}
    dropDay: {about: Day of the shift you give away, kind: date, say: ["giving up {}", "I can't do {}"], noun: [day to drop]}
    coworker: {about: Other party to the trade, kind: person, say: ["with {}", "{} agreed to it"], noun: [coworker]}
    station: {about: Work area, choices: {Checkout: [tills, registers], Stockroom: [back room], Bakery: []}, others: [security, deli], say: ["in the {}", "{} only"], noun: [station, area]}
    startsAt: {about: Shift start, kind: time, noun: [start time], ask: ["when would I clock in", "when does it start"]}
    rate: {about: Hourly pay, kind: amount, range: [14, 35], noun: [rate], ask: ["what does it pay", "how much an hour"]}
  intents:
    FindOpenShifts: {about: List unfilled shifts, required: [shiftDay], optional: [station], results: [station, startsAt, rate], say: ["I could use some extra hours", "any shifts going", "show the gaps in the rota", "what's unfilled {shiftDay}", "open {station} shifts", "does the {station} need anyone {shiftDay}"]}
    TradeShift: {about: Swap shifts with a colleague, commits: true, required: [dropDay, shiftDay, coworker], say: ["I need to swap a shift", "can I trade with someone", "shift swap", "{coworker} takes my shift {dropDay} and I work {shiftDay}", "I'll work {shiftDay} instead of {dropDay}", "trade shifts with {coworker}"]}
- name: ats_tools
  about: Applicant tracking functions
  topic: recruiting
  slots:
    role: {about: job title, values: [data analyst, senior backend engineer, receptionist, head of finance, warehouse team lead, UX researcher], say: ["for the {} opening", "the position is {}"], noun: [role, position]}
    min_yrs: {about: min years experience, kind: number, range: [2, 12], say: ["at least {} years in", "with {} years of experience"], noun: [experience]}
    candidate: {about: applicant name, kind: person, say: ["the applicant is {}", "we're seeing {}"], noun: [candidate, applicant]}
    interviewer: {about: staff name, kind: person, say: ["led by {}", "{} is asking the questions"], noun: [interviewer]}
    dt: {about: interview date, kind: date, say: ["for {}", "hold it {}"], noun: [date]}
    tm: {about: interview time, kind: time, say: ["at {}", "kicking off at {}"], noun: [time]}
    salary_exp: {about: expected pay, kind: amount, range: [30000, 95000], noun: [salary expectation], ask: ["what do they want to earn", "can we afford them"]}
  intents:
    searchCandidates: {about: Query applicants., required: [role], optional: [min_yrs], results: [candidate, salary_exp], say: ["who has applied", "show me the applicant pool", "I need to fill a vacancy", "candidates for {role}", "any {role} applicants with {min_yrs} years behind them", "{min_yrs} years minimum, show me CVs"]}
    scheduleInterview: {about: Create an interview., commits: true, required: [candidate, dt, tm], optional: [interviewer], say: ["set up an interview", "let's bring them in", "I'd like to interview someone", "have {interviewer} interview {candidate} {dt}", "interview {candidate} at {tm}", "{candidate} to be interviewed by {interviewer} at {tm} {dt}"]}
- name: inventory_fn
  about: Stock levels and moves
  topic: inventory
  slots:
    sku: {about: item code, kind: code, like: BX4410, say: ["SKU {}", "for item {}"], noun: [SKU, item code]}
    src_wh: {about: source warehouse, kind: city, say: ["out of {}", "from the {} depot"], noun: [source, origin]}
    dst_wh: {about: destination warehouse, kind: city, say: ["into {}", "over to {}"], noun: [destination]}
    qty: {about: units to move, kind: number, range: [2, 400], say: ["{} units", "quantity {}"], noun: [quantity]}
    on_hand: {about: units in stock, kind: number, range: [5, 900], noun: [stock level], ask: ["how many have we got", "are we running low"]}
    bin: {about: shelf location, kind: code, like: C14, noun: [bin], ask: ["where is it shelved", "which bin"]}
  intents:
    get_stock: {about: Read stock for a SKU., required: [sku], results: [on_hand, bin], say: ["stock check", "do we have any left in the warehouse", "look up an item's inventory", "levels for {sku}", "is {sku} in stock", "count on {sku} please"]}
    transfer_stock: {about: Reallocate units between sites., commits: true, required: [sku, qty, src_wh, dst_wh], say: ["move some stock", "I need to rebalance two warehouses", "start an inventory transfer", "{qty} of {sku} from {src_wh} to {dst_wh}", "{dst_wh} is short, pull {qty} from {src_wh}", "reallocate {sku} to {dst_wh}"]}
- name: Procurement
  about: Find approved suppliers and raise purchase orders
  topic: procurement
  slots:
    goods: {about: What is being bought, values: [standing desks, nitrile gloves, 27 inch monitors, toner cartridges, safety boots, lanyards], say: ["for {}", "we need {}"], noun: [item, product]}
    supplier: {about: Approved vendor, values: [Halden Trade, Crestway Industrial, Pike & Lowe, OfficeNest, Northgate Wholesale], say: ["from {}", "use {} as the vendor"], noun: [supplier, vendor]}
    units: {about: Number ordered, kind: number, range: [2, 200], say: ["{} of them", "a batch of {}"], noun: [quantity]}
    cost_centre: {about: Budget that is charged, kind: code, like: CC-410, say: ["charged to {}", "cost centre {}"], noun: [cost centre, budget code]}
    unit_price: {about: Price of each, kind: amount, noun: [unit price], ask: ["what do they cost each", "how much apiece"]}
    on_contract: {about: Whether we hold a framework contract with the vendor, kind: bool, "yes": ["contracted vendors only", "under our framework deal"], "no": ["off contract", "outside the framework"], noun: [contract], ask: ["do we have a deal with them"]}
  intents:
    FindSupplier: {about: Search the vendor list, required: [goods], optional: [on_contract], results: [supplier, unit_price, on_contract], say: ["who are we allowed to buy from", "find me a vendor", "I need to source something", "who sells {goods}", "approved suppliers of {goods}", "we're out of {goods}, where do we get them"]}
    RaisePO: {about: Create a purchase order, commits: true, required: [supplier, goods, units, cost_centre], say: ["raise a PO", "go ahead with a purchase order", "I'd like to requisition something", "order {units} {goods} from {supplier}", "put a PO to {supplier} on {cost_centre}", "{cost_centre} is paying for {units} {goods}"]}
- name: crm
  about: Sales pipeline operations
  topic: sales
  slots:
    accountName: {about: prospect company, values: [Lumen Foods, Tarn Robotics, Greaves & Co, Pacific Tile and Stone, Ostrava Glass, Kitewire], say: ["for {}", "the account is {}"], noun: [account, company]}
    dealValue: {about: expected revenue, kind: amount, range: [1000, 80000], say: ["worth {}", "valued at {}"], noun: [value, deal size]}
    stage: {about: pipeline stage, choices: {lead: [early interest], proposal: [quoted], negotiation: [haggling], won: [signed]}, others: [dormant], say: ["stage is {}", "mark it {}"], noun: [stage]}
    prevOwner: {about: current rep, kind: person, say: ["away from {}", "{} has it now"], noun: [current owner]}
    newOwner: {about: rep taking over, kind: person, say: ["hand it to {}", "{} takes over"], noun: [new owner]}
    closeDate: {about: target close, kind: date, say: ["closing {}", "should land by {}"], noun: [close date]}
  intents:
    createDeal: {about: Add an opportunity., commits: true, required: [accountName, dealValue], optional: [stage, closeDate], say: ["log a new opportunity", "I've got something for the pipeline", "add a deal", "{dealValue} opportunity with {accountName}", "new deal, {accountName}, {stage}, closes {closeDate}", "{accountName} might buy from us, put that in"]}
    reassignAccount: {about: Change the owning rep., commits: true, required: [accountName, newOwner], optional: [prevOwner], say: ["reassign an account", "a customer needs a different rep", "change account ownership", "move {accountName} from {prevOwner} to {newOwner}", "{newOwner} is replacing {prevOwner} as rep", "give {accountName} to {newOwner}"]}
- name: FrontDeskPasses
  about: Register guests coming to the office
  topic: visitors
  slots:
    visitor: {about: Full name of the guest, kind: person, say: ["the guest is {}", "{} is coming in"], noun: [visitor, guest name]}
    host: {about: Employee they are here to see, kind: person, say: ["to see {}", "hosted by {}"], noun: [host]}
    visit_day: {about: Day of the visit, kind: date, say: ["for {}", "valid {}"], noun: [day]}
    arrives: {about: Expected arrival, kind: time, say: ["arriving at {}", "in at {}"], noun: [arrival time]}
    leaves: {about: When the pass expires, kind: time, say: ["leaving at {}", "out by {}"], noun: [leaving time, expiry]}
    wifi: {about: Whether to issue a guest wifi login, kind: bool, "yes": ["with guest wifi", "they'll need internet"], "no": ["no wifi", "they won't need to get online"], noun: [wifi]}
  intents:
    IssuePass: {about: Create a visitor pass, commits: true, required: [visitor, host, visit_day], optional: [arrives, leaves, wifi], say: ["I have a guest coming to the office", "visitor badge please", "can you let reception know to expect someone", "{visitor} is visiting {host} {visit_day}", "pass for {visitor} from {arrives} to {leaves}", "{host} is expecting {visitor} at {arrives}"]}
- name: print_service
  about: Managed office printing
  topic: printing
  slots:
    doc: {about: document title, values: [Q3 board pack, onboarding checklist, price list, fire safety poster, draft tender response, agenda], say: ["the file is {}", "the one called {}"], noun: [document, file]}
    copies: {about: copy count, kind: number, range: [2, 80], say: ["{} copies", "{} sets"], noun: [copies]}
    floor: {about: printer floor, kind: number, range: [1, 14], say: ["on floor {}", "up on level {}"], noun: [floor]}
    duplex: {about: two-sided, kind: bool, "yes": ["double-sided", "on both sides"], "no": ["single-sided", "one side only"], noun: [duplex setting]}
    paper: {about: sheet size, choices: {A4: [], A3: [], Letter: [US letter]}, others: [A0, tabloid], say: ["on {}", "{} size"], noun: [paper size]}
    printer_id: {about: device id, kind: code, like: PR-07, say: ["on printer {}", "use {}"], noun: [printer]}
    queue_len: {about: jobs waiting, kind: number, range: [1, 15], noun: [queue], ask: ["is it busy", "how many jobs are ahead of me"]}
  intents:
    list_printers: {about: Find devices., required: [floor], optional: [paper], results: [printer_id, queue_len], say: ["where's a working printer", "list printers", "which copier can I use", "printers on floor {floor}", "which machine takes {paper}", "is there an {paper} printer on level {floor}"]}
    submit_job: {about: Queue a print job., commits: true, required: [doc, printer_id], optional: [copies, duplex, paper], say: ["print something for me", "I need a hard copy", "start a print job", "run off {copies} of the {doc}", "{doc} to {printer_id}", "on {printer_id}, print the {doc} {copies} times on {paper}"]}
- name: compute_v2
  about: Virtual machine lifecycle
  topic: cloud
  slots:
    hostname: {about: instance name, values: [web-prod, staging-db, build runner, analytics-02, sandbox, cache-eu], say: ["named {}", "the box is {}"], noun: [hostname, name]}
    vcpus: {about: core count, kind: number, range: [2, 32], say: ["{} cores", "with {} vCPUs"], noun: [cores, CPU count]}
    mem_gb: {about: RAM in GB, kind: number, range: [4, 128], say: ["{} gigs of RAM", "{} GB memory"], noun: [memory, RAM]}
    image: {about: OS image, choices: {ubuntu: [], debian: [], windows: [Windows Server]}, others: [FreeBSD, Arch], say: ["running {}", "on the {} image"], noun: [OS, image]}
    region: {about: datacenter city, kind: city, say: ["hosted in {}", "in the {} region"], noun: [region]}
    snapshot: {about: back up first, kind: bool, "yes": ["take a snapshot first", "keep a backup"], "no": ["skip the snapshot", "no backup"], noun: [snapshot]}
  intents:
    create_instance: {about: Launch a VM., commits: true, required: [hostname, image, region], optional: [vcpus, mem_gb], say: ["spin up a server", "I need a new VM", "can you provision a machine", "launch {image} in {region}", "new box {hostname}, {vcpus} cores, {mem_gb} GB", "give me {mem_gb} gigs and {vcpus} CPUs in {region}"]}
    destroy_instance: {about: Terminate a VM., commits: true, required: [hostname], optional: [snapshot], say: ["tear down a server", "we're paying for a VM nobody uses", "terminate an instance", "get rid of {hostname}", "{hostname} can go", "decommission {hostname} please"]}
- name: Registrar
  about: Web domain names
  topic: domains
  slots:
    site_name: {about: The name without its ending, values: [mossandfern, bright-pixel, tinykiln, harborlightyoga, getledgerly, oddsocks], say: ["the name is {}", "for {}"], noun: [name, domain]}
    tld: {about: Domain ending, choices: {com: [dot com], org: [dot org], net: [dot net], io: [dot io]}, others: [xyz, biz], say: ["ending in {}", "as a {}"], noun: [ending, extension]}
    years: {about: Length of the registration, kind: number, range: [2, 10], say: ["for {} years", "a {} year term"], noun: [term]}
    owner_email: {about: Email of the registrant, kind: email, say: ["owned by {}", "register it under {}"], noun: [owner email]}
    privacy: {about: Hide the owner from public records, kind: bool, "yes": ["keep my details hidden", "with whois privacy"], "no": ["my details can be public", "no privacy add-on"], noun: [privacy]}
    annual_fee: {about: Yearly cost, kind: amount, range: [8, 70], noun: [fee], ask: ["how much a year", "is it pricey"]}
  intents:
    CheckDomain: {about: See whether a name is free, required: [site_name], optional: [tld], results: [tld, annual_fee], say: ["is my domain idea taken", "domain search", "I'm looking for a web address", "is {site_name} available", "does anyone own {site_name} as a {tld}", "see what's free ending in {tld}"]}
    RegisterDomain: {about: Buy a domain, commits: true, required: [site_name, tld, owner_email], optional: [years, privacy], say: ["buy the domain", "grab it before someone else does", "I want to register a web address", "register {site_name} for {years} years", "get me the {tld} for {site_name}", "{owner_email} should own {site_name}, buy it"]}
- name: Timesheets
  about: Record hours worked against projects
  topic: shifts
  slots:
    project: {about: Project the time is charged to, values: [Apollo migration, website refresh, Kestrel, year-end audit, internal training, Dunmore bridge survey], say: ["against {}", "I was on {}"], noun: [project]}
    worked_on: {about: Day worked, kind: date, say: ["for {}", "the entry is for {}"], noun: [day]}
    clock_in: {about: When work began, kind: time, say: ["I started at {}", "from {}"], noun: [start time]}
    clock_out: {about: When work ended, kind: time, say: ["I knocked off at {}", "till {}"], noun: [finish time]}
    break_mins: {about: Unpaid break in minutes, kind: number, range: [10, 60], say: ["with a {} minute break", "take off {} minutes for lunch"], noun: [break]}
  intents:
    log_hours: {about: Add a timesheet entry, commits: true, required: [project, clock_in, clock_out], optional: [worked_on, break_mins], say: ["fill in my timesheet", "I forgot to record my hours", "log time", "{clock_in} to {clock_out} on {project}", "I worked till {clock_out} having started at {clock_in}", "put my hours for {worked_on} down to {project}"]}
- name: payroll_api
  about: Payslips and salary advances
  topic: payroll
  slots:
    emp_id: {about: employee number, kind: code, like: E50318, say: ["staff number {}", "I'm employee {}"], noun: [employee number, staff ID]}
    net: {about: take-home pay, kind: amount, range: [1200, 5000], noun: [net pay], ask: ["what do I take home", "how much lands in my account"]}
    pay_dt: {about: next payday, kind: date, noun: [payday], ask: ["when do I get paid", "what day does it go in"]}
    adv_amt: {about: advance requested, kind: amount, range: [200, 1500], say: ["I need {} up front", "an advance of {}"], noun: [advance]}
    deduct_amt: {about: monthly payback, kind: amount, range: [25, 190], say: ["paying back {} a month", "dock {} each month"], noun: [deduction, repayment]}
    reason: {about: free text, values: [boiler broke down, moving house, vet bill, car repairs, school uniforms for the kids], say: ["reason: {}", "put {} as the reason"], noun: [reason]}
  intents:
    getPayslip: {about: Fetch latest payslip., required: [emp_id], results: [net, pay_dt], say: ["show my payslip", "I want to check my wages", "pay stub please", "payslip for {emp_id}", "{emp_id} here, what's on my pay statement", "pull up wages under {emp_id}"]}
    requestAdvance: {about: Draw salary early., commits: true, required: [emp_id, adv_amt], optional: [deduct_amt, reason], say: ["can I get some of my salary early", "I won't make it to payday", "salary advance", "advance me {adv_amt} and dock {deduct_amt} monthly", "{emp_id} requesting {adv_amt} early", "I need an advance, {reason}"]}
