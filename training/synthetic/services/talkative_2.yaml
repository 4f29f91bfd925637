# Model-written training services whose users open with what is wrong, or with what they need.
- name: TechSupport
  about: Computer help for staff
  topic: it
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    asset: {about: Asset tag of the machine, kind: code, like: "LT-2041", say: ["asset {}", "the sticker says {}", "on machine {}"], noun: [asset tag of the machine]}
    issue: {about: Description of the problem, kind: prose, values: ["my laptop will not boot", "the VPN drops every ten minutes", "I can't get into the finance folder", "Excel freezes when I save", "the second monitor is blank", "my keyboard types the wrong letters", "Teams has no sound", "emails are stuck in the outbox", "the printer jams on every job", "Jo from sales can't open the CRM", "the wifi is unbearably slow", "there's a blue screen and then it restarts", "my mouse is dead", "the dock gives off a high whine", "my disk is low on space", "a critical error pops up on startup", "the fan makes a loud grinding noise", "nobody on the third floor has internet", "I spilled tea on the keyboard and now it won't charge", "the update failed with error 0x800", "the scanner isn't working", "my calendar is not syncing", "the projector shows no picture"], say: ["{}"], noun: [issue]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    RaiseTicket: {about: Open a support ticket, commits: true, required: [name, asset, issue], optional: [time, urgency], say: ["{issue}", "{issue}", "Hi, {issue}", "Hello. {issue}. Can you help?", "I'm {name}. {issue}", "{issue}. My name is {name}", "My name is {name}, asset {asset}. {issue}.", "{issue}, asset {asset}", "hi this is {name} asset {asset} {issue}", "Open a support ticket please. {issue}", "I want to open a support ticket", "I need to open a support ticket, {issue}"]}
    MyTickets: {about: List the user's tickets, required: [name, asset], say: ["what tickets have I got", "show my open cases"]}
- name: BuildingCare
  about: Repairs for tenants
  topic: housing
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    flat: {about: Number of the flat, kind: code, like: "12B", say: ["in flat {}", "I live in {}", "apartment {}"], noun: [number of the flat]}
    details: {about: What needs repairing, kind: prose, values: ["the boiler is not working", "there's no hot water", "the kitchen tap drips all night", "my window won't close", "the toilet is blocked", "mould is growing behind the wardrobe", "the radiator is stone cold", "the front door lock sticks", "water is coming through the ceiling", "the oven trips the fuse", "the smoke alarm keeps beeping", "we have mice", "the water pressure is very low", "the pipes make a high whistling sound", "the bills are higher than normal", "the air conditioning is broken", "the lift has been out for a week", "the bathroom light doesn't work", "the fridge isn't getting cold", "a tile fell off the wall", "the intercom is dead", "the drain smells terrible", "the garage door is stuck halfway"], say: ["{}"], noun: [details]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    RequestRepair: {about: Ask for something to be fixed, commits: true, required: [name, flat, details], optional: [time, urgency], say: ["{details}", "{details}", "Hi, {details}", "Hello. {details}. Can you help?", "I'm {name}. {details}", "{details}. My name is {name}", "My name is {name}, in flat {flat}. {details}.", "{details}, in flat {flat}", "hi this is {name} in flat {flat} {details}", "Ask for something to be fixed please. {details}", "I want to ask for something to be fixed", "I need to ask for something to be fixed, {details}"]}
    PayRent: {about: Pay the rent, required: [name, flat], say: ["I want to pay my rent", "rent is due, take it"]}
- name: WardComfort
  about: Requests from patients on a ward
  topic: hospital
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    bed: {about: Bed number, kind: code, like: "27", say: ["in bed {}", "bed {}", "I'm in number {}"], noun: [bed number]}
    need: {about: What is wanted, kind: prose, values: ["I need another blanket", "some more water", "I'd like a cheese sandwich and an orange juice", "could do with a clean gown", "the bedside lamp is broken", "I need more pillows", "a newspaper and my reading glasses", "my charger has gone missing", "I want tomato soup, toast and a yoghurt", "the call button doesn't work", "fresh sheets", "it's freezing in here", "I need help getting to the shower", "two cups of tea", "earplugs and an eye mask", "the TV is not working", "I'd like to order fish with rice", "I've run out of tissues"], say: ["{}"], noun: [need]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    SendRequest: {about: Ask for something to be brought to the bedside, commits: true, required: [name, bed, need], optional: [time, urgency], say: ["{need}", "{need}", "Hi, {need}", "Hello. {need}. Can you help?", "I'm {name}. {need}", "{need}. My name is {name}", "My name is {name}, in bed {bed}. {need}.", "{need}, in bed {bed}", "hi this is {name} in bed {bed} {need}", "Ask for something to be brought to the bedside please. {need}", "I want to ask for something to be brought to the bedside", "I need to ask for something to be brought to the bedside, {need}"]}
    BookVisit: {about: Reserve a visiting slot, required: [name, bed], say: ["my family want to visit", "can I book a visiting time"]}
- name: CabinCrew
  about: Service aboard a cruise ship
  topic: cruise
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    stateroom: {about: Stateroom number, kind: code, like: "8042", say: ["in stateroom {}", "room {}", "we're in {}"], noun: [stateroom number]}
    order: {about: What the guest is asking for, kind: prose, values: ["we need more soap and shampoo", "a club sandwich, chips and a cold beer", "the safe won't open", "an iron and ironing board", "I would like a bottle of champagne", "the shower is not draining", "we're out of toilet paper", "I need extra hangers", "pancakes with syrup and a pot of tea", "the balcony door is jammed", "our beds haven't been made", "a bucket of ice", "I want to order a Caesar salad and sparkling water", "the minibar is empty", "a broken hairdryer", "two bathrobes", "the thermostat does nothing"], say: ["{}"], noun: [order]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    CallSteward: {about: Ask for service or an item in a stateroom, commits: true, required: [name, stateroom, order], optional: [time, urgency], say: ["{order}", "{order}", "Hi, {order}", "Hello. {order}. Can you help?", "I'm {name}. {order}", "{order}. My name is {name}", "My name is {name}, in stateroom {stateroom}. {order}.", "{order}, in stateroom {stateroom}", "hi this is {name} in stateroom {stateroom} {order}", "Ask for service or an item in a stateroom please. {order}", "I want to ask for service or an item in a stateroom", "I need to ask for service or an item in a stateroom, {order}"]}
    BookExcursion: {about: Book a trip ashore, required: [name, stateroom], say: ["we'd like to go on the island tour", "book us an excursion"]}
- name: CardGuardHelp
  about: Security of online accounts
  topic: bank
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    customer_id: {about: Customer number, kind: code, like: "7731902", say: ["my customer number is {}", "customer {}", "id {}"], noun: [customer number]}
    description: {about: Description of the suspicious activity, kind: prose, values: ["someone is using my card", "somebody took $400 out last night", "there are charges from a shop I've never heard of", "a stranger has changed my password", "someone's been tampering with my account", "money was sent abroad without my say", "my purse was snatched", "I keep seeing small withdrawals of 5 dollars", "I got a text asking for my code and I gave it", "my ex has been logging in as me", "somebody opened a loan in my name", "50 pounds vanished on Tuesday", "a cheque was cashed that I never wrote", "I was billed twice by a website I don't know", "someone stole from me"], say: ["{}"], noun: [description]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    ReportMisuse: {about: Report fraud or theft on an account, commits: true, required: [name, customer_id, description], optional: [time, urgency], say: ["{description}", "{description}", "Hi, {description}", "Hello. {description}. Can you help?", "I'm {name}. {description}", "{description}. My name is {name}", "My name is {name}, my customer number is {customer_id}. {description}.", "{description}, my customer number is {customer_id}", "hi this is {name} my customer number is {customer_id} {description}", "Report fraud or theft on an account please. {description}", "I want to report fraud or theft on an account", "I need to report fraud or theft on an account, {description}"]}
    ShowStatement: {about: See recent transactions, required: [name, customer_id], say: ["show my statement", "what did I spend this month"]}
- name: NurseLine
  about: Appointments at a surgery
  topic: doctor
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    patient_no: {about: Patient number, kind: code, like: "P-55102", say: ["patient number {}", "my number is {}"], noun: [patient number]}
    complaint: {about: The patient's symptoms, kind: prose, values: ["I have a terrible headache", "my throat is sore and I have a fever", "I twisted my knee playing football", "stomach cramps and nausea", "I've been coughing for three weeks", "my back is killing me", "I feel dizzy when I stand up", "there's a rash on my arm", "I can't sleep", "I have a high temperature", "my blood sugar keeps going low", "my heartbeat is not normal", "chest pain and shortness of breath", "my ear hurts", "I think I have the flu", "my wrist is swollen", "I keep getting nosebleeds", "tired all the time", "a cut that won't heal", "my eyes are itchy and red", "I've been throwing up since last night"], say: ["{}"], noun: [complaint]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    SeeDoctor: {about: Make an appointment with a doctor, commits: true, required: [name, patient_no, complaint], optional: [time, urgency], say: ["{complaint}", "{complaint}", "Hi, {complaint}", "Hello. {complaint}. Can you help?", "I'm {name}. {complaint}", "{complaint}. My name is {name}", "My name is {name}, patient number {patient_no}. {complaint}.", "{complaint}, patient number {patient_no}", "hi this is {name} patient number {patient_no} {complaint}", "Make an appointment with a doctor please. {complaint}", "I want to make an appointment with a doctor", "I need to make an appointment with a doctor, {complaint}"]}
    RepeatPrescription: {about: Order more of a regular medicine, required: [name, patient_no], say: ["I'm running out of my tablets", "need my prescription again"]}
- name: AutoFix
  about: A car repair shop
  topic: garage
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    plate: {about: Registration of the car, kind: code, like: "KT19 RWB", say: ["the reg is {}", "plate {}"], noun: [registration of the car]}
    fault: {about: What is wrong with the car, kind: prose, values: ["the engine light is on", "it won't start", "the brakes squeal", "there's smoke from the bonnet", "it pulls to the left", "the clutch is slipping", "oil is leaking onto the drive", "the heater blows cold", "it stalls at junctions", "it shakes at high speed", "the coolant is always low", "a knocking sound over bumps", "the battery keeps going flat", "the window is stuck down", "someone reversed into my bumper", "the wipers have stopped"], say: ["{}"], noun: [fault]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    BookRepair: {about: Book a car in for repair, commits: true, required: [name, plate, fault], optional: [time, urgency], say: ["{fault}", "{fault}", "Hi, {fault}", "Hello. {fault}. Can you help?", "I'm {name}. {fault}", "{fault}. My name is {name}", "My name is {name}, the reg is {plate}. {fault}.", "{fault}, the reg is {plate}", "hi this is {name} the reg is {plate} {fault}", "Book a car in for repair please. {fault}", "I want to book a car in for repair", "I need to book a car in for repair, {fault}"]}
    GetQuoteForTyres: {about: Price new tyres, required: [name, plate], say: ["how much are new tyres", "I need a price for tyres"]}
- name: TripDesk
  about: Changes to booked transfers and tours
  topic: tours
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    booking: {about: Number of the booking, kind: code, like: "604", say: ["my booking id is {}", "booking {}", "ID {}"], noun: [number of the booking]}
    change: {about: Description of the change that is wanted, kind: prose, values: ["I need to change my drop-off to the harbour", "I want to move the pickup point to Station Square", "my new destination is the ferry terminal", "I'd like to cancel", "we want to leave from the museum instead", "make it an hour earlier", "I must change the meeting place to Elm and 2nd", "add a child seat", "I want to go to the old town, not the beach", "please cancel the whole tour", "switch us to the afternoon group", "there will be one more passenger", "I have to change my starting point"], say: ["{}"], noun: [change]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    AmendBooking: {about: Change a booking, commits: true, required: [name, booking, change], optional: [time, urgency], say: ["{change}", "{change}", "Hi, {change}", "Hello. {change}. Can you help?", "I'm {name}. {change}", "{change}. My name is {name}", "My name is {name}, my booking id is {booking}. {change}.", "{change}, my booking id is {booking}", "hi this is {name} my booking id is {booking} {change}", "Change a booking please. {change}", "I want to change a booking", "I need to change a booking, {change}"]}
    BookingStatus: {about: Check on a booking, required: [name, booking], say: ["is my transfer confirmed", "where is my driver"]}
- name: TownHall
  about: Reports to the council
  topic: council
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    street: {about: Where it is, kind: address, say: ["at {}", "outside {}", "it's by {}"], noun: [where it is]}
    report: {about: What the resident has noticed, kind: prose, values: ["there's a huge pothole", "a tree has come down across the pavement", "the streetlight is out", "someone has dumped a sofa", "the traffic lights are stuck on red", "the drain is overflowing", "graffiti all over the bus stop", "the swing is broken", "the hedge is so high that it hides the sign", "a low branch is hitting the buses", "our bins were not emptied", "there is broken glass everywhere", "a car has been abandoned", "the neighbours play music until 3am"], say: ["{}"], noun: [report]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    ReportProblem: {about: Report a problem in a street or park, commits: true, required: [name, street, report], optional: [time, urgency], say: ["{report}", "{report}", "Hi, {report}", "Hello. {report}. Can you help?", "I'm {name}. {report}", "{report}. My name is {name}", "My name is {name}, at {street}. {report}.", "{report}, at {street}", "hi this is {name} at {street} {report}", "Report a problem in a street or park please. {report}", "I want to report a problem in a street or park", "I need to report a problem in a street or park, {report}"]}
    BinDay: {about: See when the bins are collected, required: [name, street], say: ["when is bin day", "which day is recycling"]}
- name: ShopCare
  about: Complaints about orders
  topic: retail
  slots:
    name: {about: Name of the person, kind: person, own: true, say: ["my name is {}", "I'm {}", "this is {}", "I am {}"], noun: [name]}
    order_no: {about: Order number, kind: code, like: "A-99120", say: ["order {}", "my order number is {}"], noun: [order number]}
    reason: {about: Reason for the complaint or return, kind: prose, values: ["it's too small", "the zip broke on the first day", "you sent the wrong colour", "it doesn't look like the photo", "two of the screws are missing", "it stopped working after a week", "the box was empty", "it smells of chemicals", "I got three instead of one", "the lid is cracked", "the quality is really low", "the heels are too high", "it arrived after the birthday", "I don't like it", "the battery won't hold a charge"], say: ["{}"], noun: [reason]}
    urgency: {about: How urgent it is, choices: {Low: [no hurry], Normal: [], High: [top], Critical: [emergency]}, say: ["{} priority", "priority {}", "mark it as {}"], noun: [priority]}
    time: {about: When it should be dealt with, kind: time, say: ["at {}", "for {}", "can it be done at {}", "for {} please"], noun: [time]}
  intents:
    StartReturn: {about: Return or complain about a purchase, commits: true, required: [name, order_no, reason], optional: [time, urgency], say: ["{reason}", "{reason}", "Hi, {reason}", "Hello. {reason}. Can you help?", "I'm {name}. {reason}", "{reason}. My name is {name}", "My name is {name}, order {order_no}. {reason}.", "{reason}, order {order_no}", "hi this is {name} order {order_no} {reason}", "Return or complain about a purchase please. {reason}", "I want to return or complain about a purchase", "I need to return or complain about a purchase, {reason}"]}
    TrackOrder: {about: See where an order is, required: [name, order_no], say: ["where's my order", "has it shipped yet"]}
