# Model-written training services.
- name: CourseEnrolment
  about: University class search and registration
  topic: university
  slots:
    subject: {about: Field of study, values: [linguistics, organic chemistry, medieval history, statistics, film studies, soil science], say: ["in {}", "on {}"], noun: [subject]}
    level: {about: Level of the class, choices: {Introductory: [beginner, first year], Advanced: [upper level], Graduate: [postgrad, masters]}, others: [remedial], say: ["at {} level", "something {}"], noun: [level]}
    course_code: {about: Class to join, kind: code, like: LIN204, say: ["adding {}", "the class I want is {}"], noun: [course code]}
    drop_code: {about: Class given up to make room, kind: code, like: HIS310, say: ["dropping {}", "in place of {}"], noun: [class to drop]}
    student_id: {about: Student number, kind: code, like: S2204918, say: ["my student ID is {}", "for student {}"], noun: [student ID]}
    lecturer: {about: Who teaches it, kind: person, noun: [lecturer], ask: ["who teaches it", "who's the professor"]}
    seats: {about: Places left, kind: number, range: [1, 40], noun: [places], ask: ["is there room", "how many seats remain"]}
  intents:
    SearchCourses: {about: Browse the catalogue, required: [subject], optional: [level], results: [course_code, lecturer, seats], say: ["what classes run next term", "I need an elective", "course catalogue", "any {subject} modules", "{level} {subject} classes", "I'd love to study some {subject}"]}
    Enrol: {about: Register for a class, commits: true, required: [course_code, student_id], optional: [drop_code], say: ["sign me up for the class", "I want to enrol", "can I get on the course roster", "register {student_id} for {course_code}", "drop {drop_code} and add {course_code}", "I'll take {course_code} rather than {drop_code}"]}
- name: SchoolOffice
  about: Tell the school about absences and early collection
  topic: school
  slots:
    pupil: {about: Name of the child, kind: person, say: ["my child is {}", "it's for {}"], noun: [child, pupil]}
    grade: {about: School year, kind: number, range: [1, 12], say: ["in year {}", "grade {}"], noun: [year, grade]}
    day: {about: Day concerned, kind: date, say: ["for {}", "that's {}"], noun: [day]}
    reason: {about: Why the child is away, values: [a stomach bug, chickenpox, a family funeral, an orthodontist visit, high temperature, a piano exam], say: ["because of {}", "due to {}"], noun: [reason]}
    collector: {about: Adult who fetches the child, kind: person, say: ["{} will fetch them", "collected by {}"], noun: [adult collecting]}
    leave_at: {about: When the child leaves, kind: time, say: ["at {}", "out of class by {}"], noun: [time]}
  intents:
    ReportAbsence: {about: Record a day off school, commits: true, required: [pupil, day, reason], optional: [grade], say: ["my son won't be in school", "report an absence", "I'm keeping my daughter home", "{pupil} is off {day} with {reason}", "mark {pupil} in year {grade} absent", "no school for my kid {day}"]}
    EarlyPickup: {about: Authorise leaving before the bell, commits: true, required: [pupil, collector, leave_at], optional: [day], say: ["my child has to leave early", "arrange an early pickup", "can someone fetch my kid before the bell", "{collector} is picking up {pupil} at {leave_at}", "release {pupil} to {collector}", "early dismissal {day} at {leave_at}"]}
- name: student_records
  about: Grades and transcript orders
  topic: university
  slots:
    sid: {about: student id, kind: code, like: "20318844", say: ["ID {}", "I'm enrolled as {}"], noun: [student number]}
    fmt: {about: output format, choices: {pdf: [digital, electronic], paper: [printed, hard copy]}, others: [fax], say: ["in {} form", "the {} version"], noun: [format]}
    rcpt_email: {about: receiving institution email, kind: email, say: ["addressed to {}", "admissions are at {}"], noun: [recipient email]}
    own_email: {about: student email, kind: email, say: ["copy me at {}", "mine is {}"], noun: [personal email]}
    credits: {about: credits earned, kind: number, range: [12, 180], noun: [credits], ask: ["how far along am I", "how many credits have I got"]}
    advisor: {about: academic advisor, kind: person, noun: [advisor], ask: ["who's my tutor", "who advises me"]}
  intents:
    get_record: {about: Read academic standing., required: [sid], results: [credits, advisor], say: ["show my academic record", "am I on track to graduate", "degree progress", "record for {sid}", "how is student {sid} doing", "open the file on {sid}"]}
    order_transcript: {about: Issue an official transcript., commits: true, required: [sid, rcpt_email], optional: [fmt, own_email], say: ["I need an official transcript", "a grad school wants proof of my grades", "order transcript", "transcript to {rcpt_email}, cc {own_email}", "{fmt} transcript for {sid}", "I'm {own_email} and {rcpt_email} needs my grades"]}
- name: ExamCentre
  about: Sit or move a certification exam
  topic: exams
  slots:
    exam: {about: Title of the exam, values: [Bookkeeping Level 2, Academic English, Network Fundamentals, Project Practitioner, Food Hygiene], say: ["for {}", "I'm sitting {}"], noun: [exam, paper]}
    centre: {about: Town of the test centre, kind: city, say: ["in {}", "at the {} centre"], noun: [centre]}
    sitting: {about: Day you want to sit it, kind: date, say: ["sitting it {}", "I'll be ready {}"], noun: [exam date]}
    booked_for: {about: Day it is currently booked, kind: date, say: ["it's currently {}", "originally {}"], noun: [original date]}
    candidate_no: {about: Candidate number, kind: code, like: C-99120, say: ["candidate {}", "my entry number is {}"], noun: [candidate number]}
    extra_time: {about: Whether extra time is needed, kind: bool, "yes": ["with extra time", "I qualify for longer"], "no": ["standard timing", "no extra time"], noun: [extra time]}
  intents:
    EnterExam: {about: Register for a sitting, commits: true, required: [exam, centre, sitting], optional: [extra_time], say: ["enter me for an exam", "I'm ready to get certified", "book a test sitting", "{exam} in {centre} {sitting}", "I want to take {exam}", "exam seat {sitting} at {centre} please"]}
    MoveExam: {about: Change the day of a sitting, commits: true, required: [candidate_no, sitting], optional: [booked_for], say: ["I need to postpone my exam", "I haven't revised enough, can I move it", "reschedule my test", "shift my exam from {booked_for} to {sitting}", "{candidate_no} would like to sit {sitting} instead", "make my exam {sitting}, not {booked_for}"]}
- name: Bursaries
  about: Scholarships open to students
  topic: scholarships
  slots:
    discipline: {about: What you study, values: [nursing, civil engineering, fine art, law, marine biology, primary teaching], say: ["I study {}", "for {} students"], noun: [subject, discipline]}
    household_income: {about: Yearly family income, kind: amount, range: [12000, 70000], say: ["my family earns {}", "household income {}"], noun: [income]}
    min_award: {about: Smallest award of interest, kind: amount, range: [500, 5000], say: ["worth at least {}", "nothing under {}"], noun: [minimum award]}
    overseas: {about: Whether you are an international student, kind: bool, "yes": ["I'm an international student", "I'm from abroad"], "no": ["I'm a home student", "I'm not from overseas"], noun: [international status]}
    award_name: {about: Name of the scholarship, values: [Harcourt Prize, First Steps Bursary, Ellery Foundation Grant, Open Door Award, Northern Lights Fellowship], noun: [award], ask: ["what's it called", "which award is that"]}
    closes: {about: Application deadline, kind: date, noun: [deadline], ask: ["when do I have to apply by", "is it closing soon"]}
  intents:
    find_funding: {about: Search for awards you may qualify for, required: [discipline], optional: [household_income, min_award, overseas], results: [award_name, closes], say: ["I can't afford my tuition", "find scholarships", "are there grants for students like me", "{discipline} bursaries", "awards over {min_award} for a family on {household_income}", "funding of {min_award} or more to study {discipline}"]}
- name: CityLibrary
  about: Catalogue search and reservations
  topic: library
  slots:
    title: {about: Title of the book, values: [The Salt Orchard, A Brief History of Clocks, Winterlight, Nobody Lives on Pike Street, Bread for Beginners, Moth], say: ["called {}", "the title is {}"], noun: [title, book]}
    author: {about: Who wrote it, kind: person, say: ["by {}", "written by {}"], noun: [author], ask: ["who wrote it", "who's it by"]}
    edition: {about: Physical form, choices: {Hardback: [hardcover], Paperback: [softcover], Large print: [big type], Audiobook: [audio]}, others: [braille], say: ["in {}", "the {} edition"], noun: [format]}
    branch: {about: Branch to collect from, values: [Central, Mill Road, Eastfield, St Anne's, Harbourside], say: ["collecting at {}", "at the {} branch"], noun: [branch], ask: ["where is it held"]}
    card_no: {about: Library card number, kind: code, like: "29001457763", say: ["my card is {}", "on card {}"], noun: [card number]}
  intents:
    SearchCatalogue: {about: Look for a book, required: [], optional: [title, author, edition], results: [title, author, branch], say: ["I'm after something to read", "search the library", "what's on the shelves", "do you have {title}", "anything by {author} in {edition}", "{author}, {title}"]}
    PlaceHold: {about: Reserve a copy, commits: true, required: [title, branch, card_no], optional: [edition], say: ["put a book on hold", "can you set a copy aside", "reserve it at the library", "hold {title} at {branch}", "reserve {title} on {card_no}", "I'd like the {edition} kept for me at {branch}"]}
- name: circ_desk
  about: Library circulation calls
  topic: library
  slots:
    barcode: {about: item barcode, kind: code, like: B00731942, say: ["barcode {}", "the label reads {}"], noun: [barcode]}
    due_dt: {about: current due date, kind: date, noun: [due date], ask: ["when does it have to go back", "is it overdue"]}
    fine: {about: accrued fine, kind: amount, range: [1, 30], noun: [fine], ask: ["do I owe anything", "what's the late fee"]}
    wks: {about: weeks to add, kind: number, range: [2, 6], say: ["for {} more weeks", "by {} weeks"], noun: [extension]}
    pin: {about: patron PIN, kind: code, like: "5093", say: ["PIN {}", "my passcode is {}"], noun: [PIN]}
  intents:
    loan_status: {about: Inspect a checkout., required: [barcode], results: [due_dt, fine], say: ["check on a book I borrowed", "I think I have a late library book", "checkout status", "status of {barcode}", "I've got {barcode} out, look it up", "{barcode} loan details"]}
    renew_item: {about: Extend a checkout., commits: true, required: [barcode, pin], optional: [wks], say: ["renew my book", "I haven't finished reading it", "can I keep it longer", "renew {barcode}", "another {wks} weeks on {barcode}", "extend {barcode}, PIN {pin}"]}
- name: ArchiveScans
  about: Copies of pages from the special collections
  topic: library
  slots:
    shelfmark: {about: Call number of the volume, kind: code, like: MS-1184, say: ["shelfmark {}", "out of {}"], noun: [shelfmark, call number]}
    first_page: {about: Page the copy begins on, kind: number, range: [1, 90], say: ["from page {}", "starting on {}"], noun: [first page]}
    last_page: {about: Page the copy ends on, kind: number, range: [91, 400], say: ["up to page {}", "stopping at {}"], noun: [last page]}
    use: {about: What the copy is for, choices: {Private study: [personal research], Publication: [a book], Teaching: [classroom use]}, others: [advertising], say: ["for {}", "it's meant for {}"], noun: [use, purpose]}
    reader_email: {about: Where the download link goes, kind: email, say: ["link to {}", "I'm at {}"], noun: [email]}
  intents:
    OrderScan: {about: Have pages digitised, commits: true, required: [shelfmark, first_page, last_page, reader_email], optional: [use], say: ["could you digitise part of a manuscript", "I can't visit the archive but need some pages", "scan request", "pages {first_page} to {last_page} of {shelfmark}", "scan {shelfmark} for {use}", "copy {shelfmark} as far as page {last_page} for {reader_email}"]}
- name: GrainMarket
  about: Elevator bids and forward sales for growers
  topic: farming
  slots:
    crop: {about: Commodity, choices: {Wheat: [], Corn: [maize], Soybeans: [soy, beans], Canola: [rapeseed]}, others: [quinoa, hops], say: ["for {}", "I've got {}"], noun: [crop]}
    near: {about: Nearest town, kind: city, say: ["around {}", "we farm outside {}"], noun: [town]}
    buyer: {about: Elevator or mill, values: [Prairie Gold Co-op, Hansen Milling, Riverbend Terminal, AgriCore, Twin Silos], say: ["to {}", "the buyer is {}"], noun: [buyer, elevator]}
    tonnes: {about: Weight sold, kind: number, range: [10, 600], say: ["{} tonnes", "about {} tons of it"], noun: [tonnage]}
    bid: {about: Price per tonne, kind: amount, range: [150, 550], noun: [bid], ask: ["what are they paying", "how much a tonne"]}
    haul_day: {about: Day the grain is brought in, kind: date, say: ["hauling it {}", "I'll tip it {}"], noun: [haul day]}
  intents:
    GetBids: {about: See local cash prices, required: [crop, near], results: [buyer, bid], say: ["how are grain prices", "who's buying this harvest", "cash bids", "{crop} bids near {near}", "best price for my {crop}", "what are elevators around {near} offering"]}
    SellGrain: {about: Contract a sale, commits: true, required: [buyer, crop, tonnes], optional: [haul_day], say: ["lock in a sale", "time to empty the bins", "write me a grain contract", "sell {tonnes} tonnes of {crop} to {buyer}", "{buyer} can have my {crop} {haul_day}", "contract {tonnes} tons"]}
- name: irrigation_ctl
  about: Field irrigation controller
  topic: farming
  slots:
    zone: {about: field name, values: [north paddock, lower orchard, block C, river meadow, the long acre, polytunnels], say: ["on {}", "the field is {}"], noun: [field, zone]}
    t_open: {about: valve open time, kind: time, say: ["opening at {}", "on at {}"], noun: [start time]}
    t_close: {about: valve close time, kind: time, say: ["shutting at {}", "off at {}"], noun: [stop time]}
    fertigate: {about: inject nutrients, kind: bool, "yes": ["with fertiliser mixed in", "add feed"], "no": ["plain water", "no fertiliser"], noun: [fertigation]}
    moisture_pct: {about: soil moisture, kind: number, range: [8, 60], noun: [moisture], ask: ["how dry is it", "what's the probe say"]}
    last_run: {about: previous cycle date, kind: date, noun: [last run], ask: ["when was it last watered", "when did the sprinklers last go"]}
  intents:
    read_probe: {about: Get soil data., required: [zone], results: [moisture_pct, last_run], say: ["check the soil sensors", "does the crop need water", "probe readings", "how's the ground in {zone}", "soil data for {zone}", "is {zone} thirsty"]}
    run_cycle: {about: Irrigate a zone., commits: true, required: [zone, t_open, t_close], optional: [fertigate], say: ["water the crop", "start an irrigation cycle", "the field needs a soak", "irrigate {zone} from {t_open} to {t_close}", "water until {t_close}, beginning {t_open}", "give {zone} a drink at {t_open}"]}
- name: LivestockMovements
  about: Statutory reporting of animals moved between holdings
  topic: livestock
  slots:
    species: {about: Kind of animal, choices: {Cattle: [cows, heifers], Sheep: [ewes, lambs], Pigs: [hogs], Goats: []}, others: [alpacas, geese], say: ["they're {}", "a load of {}"], noun: [species]}
    head: {about: Number of animals, kind: number, range: [2, 250], say: ["{} head", "{} animals"], noun: [head count]}
    off_holding: {about: Holding number they leave, kind: code, like: H-204418, say: ["off holding {}", "leaving {}"], noun: [departure holding]}
    on_holding: {about: Holding number they arrive at, kind: code, like: H-771032, say: ["onto {}", "bound for holding {}"], noun: [destination holding]}
    moved: {about: Date of the move, kind: date, say: ["moving {}", "they go {}"], noun: [move date]}
    keeper: {about: Person responsible on arrival, kind: person, say: ["the new keeper is {}", "into the care of {}"], noun: [keeper]}
  intents:
    RecordMovement: {about: Notify a movement, commits: true, required: [species, head, off_holding, on_holding], optional: [moved, keeper], say: ["I've an animal movement to report", "some of the herd is changing farms", "do the movement licence", "{head} {species} from {off_holding} to {on_holding}", "{on_holding} is taking {head} head off {off_holding}", "record {species} going to {keeper} {moved}"]}
- name: MachineryRing
  about: Farm equipment shared between members
  topic: machinery
  slots:
    implement: {about: Machine wanted, values: [round baler, seed drill, muck spreader, telehandler, five furrow plough, hedge cutter], say: ["a {}", "I'm after a {}"], noun: [machine]}
    owner: {about: Member who owns it, kind: person, say: ["from {}", "the one {} has"], noun: [owner], ask: ["whose is it"]}
    out_on: {about: First day of hire, kind: date, say: ["from {}", "starting {}"], noun: [start date]}
    back_on: {about: Day it is returned, kind: date, say: ["back {}", "keeping it till {}"], noun: [return date]}
    with_driver: {about: Whether an operator comes too, kind: bool, "yes": ["with an operator", "I need someone to drive it"], "no": ["I'll drive it myself", "machine only"], noun: [operator], ask: ["does someone come with it"]}
    day_rate: {about: Daily charge, kind: amount, noun: [day rate], ask: ["how much a day", "what do they want for it"]}
  intents:
    FindMachine: {about: See who has a machine free, required: [implement], optional: [out_on, with_driver], results: [owner, day_rate, with_driver], say: ["what kit is free in the ring", "I'm short of a machine for harvest", "search farm equipment", "who's got a {implement}", "any {implement} spare {out_on}", "what machinery is idle {out_on}"]}
    HireMachine: {about: Hire from a member, commits: true, required: [implement, owner, out_on, back_on], optional: [with_driver], say: ["I'll hire it", "book the machine for me", "put my name on that kit", "hire the {implement} {out_on} to {back_on}", "borrow {owner}'s {implement}", "I'll take it off {owner} until {back_on}"]}
- name: cmms
  about: Plant maintenance work orders
  topic: factory
  slots:
    equipId: {about: machine id, kind: code, like: CNC-114, say: ["on {}", "machine {}"], noun: [machine ID]}
    faultDesc: {about: observed fault, values: [spindle overheating, hydraulic leak, belt slipping, guard interlock not latching, loud grinding noise], say: ["we've got {}", "fault is {}"], noun: [fault]}
    trade: {about: craft needed, choices: {electrical: [electrician, sparky], mechanical: [fitter], controls: [PLC]}, others: [carpentry], say: ["route it to {}", "one for the {} team"], noun: [trade]}
    lineDown: {about: production halted, kind: bool, "yes": ["the line is stopped", "production is down"], "no": ["we're still running", "output isn't affected"], noun: [line status]}
    woNum: {about: work order no., kind: code, like: WO662091, say: ["work order {}", "job {}"], noun: [work order]}
    laborHrs: {about: hours spent, kind: number, range: [2, 16], say: ["it took {} hours", "book {} hours"], noun: [labour hours]}
  intents:
    createWorkOrder: {about: Report a breakdown., commits: true, required: [equipId, faultDesc], optional: [trade, lineDown], say: ["a machine's broken on the floor", "get maintenance out here", "new work order", "{faultDesc} on {equipId}", "{equipId} needs {trade} to look at it", "log {faultDesc} for {trade}"]}
    closeWorkOrder: {about: Mark work complete., commits: true, required: [woNum, laborHrs], say: ["the repair is finished", "close out a job", "can I sign off a work order", "close {woNum}", "{woNum} done in {laborHrs} hours", "{laborHrs} hours spent, sign off {woNum}"]}
- name: PermitToWork
  about: Authorisation for hazardous jobs on site
  topic: safety
  slots:
    hazard: {about: Type of permit, choices: {Hot work: [welding], Confined space: [tank entry], Working at height: [roof access], Excavation: [digging]}, others: [diving, blasting], say: ["for {}", "it involves {}"], noun: [permit type]}
    area: {about: Where on site, values: [boiler house, bay 4, east loading dock, solvent store, cooling tower], say: ["in the {}", "over at the {}"], noun: [area, location]}
    worker: {about: Person doing the job, kind: person, say: ["{} is doing the job", "issued to {}"], noun: [worker]}
    watcher: {about: Person standing by for safety, kind: person, say: ["{} is on watch", "supervised by {}"], noun: [standby person]}
    valid_from: {about: Start of the permit, kind: time, say: ["from {}", "work begins at {}"], noun: [start]}
    valid_to: {about: End of the permit, kind: time, say: ["until {}", "expiring at {}"], noun: [expiry]}
  intents:
    IssuePermit: {about: Request a permit, commits: true, required: [hazard, area, worker, valid_to], optional: [watcher, valid_from], say: ["we need a permit to work", "I need clearance for a risky job", "safety permit please", "{hazard} permit for {worker} in the {area}", "permit from {valid_from} to {valid_to}", "{watcher} will watch while {worker} does the {hazard}"]}
- name: qa_lots
  about: Batch quality control
  topic: factory
  slots:
    lot: {about: batch no., kind: code, like: L2409B, say: ["lot {}", "batch number {}"], noun: [lot, batch]}
    n_sampled: {about: pieces inspected, kind: number, range: [30, 500], say: ["we checked {}", "out of {} sampled"], noun: [sample size]}
    n_failed: {about: pieces rejected, kind: number, range: [2, 29], say: ["{} failed", "with {} rejects"], noun: [reject count], ask: ["how many were bad"]}
    defect: {about: defect note, values: [burrs on the edge, wrong label, undersize bore, paint runs, hairline cracks near the weld], say: ["defect is {}", "we found {}"], noun: [defect], ask: ["what was wrong with them"]}
    disposition: {about: outcome, choices: {release: [pass], quarantine: [hold], scrap: [bin], rework: [redo]}, others: [donate], say: ["verdict {}", "{} the lot"], noun: [disposition], ask: ["what was decided"]}
    inspector: {about: signed by, kind: person, noun: [inspector], ask: ["who checked it", "who signed for it"]}
  intents:
    record_inspection: {about: Save QC results., commits: true, required: [lot, n_sampled, n_failed, disposition], optional: [defect], say: ["enter inspection results", "I've finished checking a batch", "log QC", "{n_failed} of {n_sampled} failed on {lot}", "sampled {n_sampled}, rejected {n_failed} for {defect}", "{disposition} batch {lot}"]}
    trace_lot: {about: Read QC history., required: [lot], results: [disposition, inspector, defect, n_failed], say: ["trace a batch", "did that run get through quality", "QC history please", "what happened to {lot}", "inspection report for {lot}", "a customer is asking about {lot}"]}
