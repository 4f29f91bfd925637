# Model-written and model-labelled.
now: "2027-11-29T16:05:00"
services:
- schema:
    service_name: Simulators
    description: Flight simulator time for pilots
    slots:
    - {name: simulator, description: Simulator name, is_categorical: false, possible_values: []}
    - {name: aircraft, description: Aircraft class, is_categorical: true, possible_values: ["jet", "helicopter", "turboprop", "glider"]}
    - {name: hourly_rate, description: Price per hour, is_categorical: false, possible_values: []}
    - {name: building, description: Building it is in, is_categorical: false, possible_values: []}
    - {name: date, description: Session date, is_categorical: false, possible_values: []}
    - {name: start_time, description: Start time, is_categorical: false, possible_values: []}
    - {name: end_time, description: End time, is_categorical: false, possible_values: []}
    - {name: instructor, description: Whether an instructor attends, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindSimulator, description: Find a flight simulator, is_transactional: false, required_slots: [aircraft], optional_slots: {}, result_slots: [simulator, aircraft, hourly_rate, building]}
    - {name: BookSimulator, description: Book a simulator session, is_transactional: true, required_slots: [simulator, date, start_time, end_time], optional_slots: {instructor: "False"}, result_slots: [simulator, date, start_time, end_time, instructor]}
  rows:
  - {simulator: "Stratus", aircraft: "jet", hourly_rate: "420", building: "Whittle Hall"}
  - {simulator: "Albatross", aircraft: "jet", hourly_rate: "365", building: "North Annex"}
  - {simulator: "Meridian", aircraft: "jet", hourly_rate: "510", building: "Whittle Hall"}
  - {simulator: "Dragonfly", aircraft: "helicopter", hourly_rate: "290", building: "Rotor Shed"}
  - {simulator: "Hummingbird", aircraft: "helicopter", hourly_rate: "245", building: "North Annex"}
  - {simulator: "Islander", aircraft: "turboprop", hourly_rate: "180", building: "Brabazon Wing"}
- schema:
    service_name: Custody
    description: Prison visits and messages
    slots:
    - {name: prisoner_number, description: Prisoner number, is_categorical: false, possible_values: []}
    - {name: prison, description: Prison where they are held, is_categorical: false, possible_values: []}
    - {name: visitor, description: Name of the visitor, is_categorical: false, possible_values: []}
    - {name: date, description: Visit date, is_categorical: false, possible_values: []}
    - {name: children, description: Number of children coming, is_categorical: true, possible_values: ["0", "1", "2", "3"]}
    - {name: message, description: Message text, is_categorical: false, possible_values: []}
    intents:
    - {name: LocatePrisoner, description: Find where a prisoner is held, is_transactional: false, required_slots: [prisoner_number], optional_slots: {}, result_slots: [prisoner_number, prison]}
    - {name: BookVisit, description: Book a prison visit, is_transactional: true, required_slots: [prisoner_number, visitor, date], optional_slots: {children: "0"}, result_slots: [prisoner_number, visitor, date, children]}
    - {name: SendMessage, description: Send a message to a prisoner, is_transactional: true, required_slots: [prisoner_number, message], optional_slots: {}, result_slots: [prisoner_number, message]}
  rows:
  - {prisoner_number: "A4471KD", prison: "Coldharbour"}
  - {prisoner_number: "A9032TR", prison: "Stonefield"}
  - {prisoner_number: "B1158MW", prison: "Marsh End"}
  - {prisoner_number: "B6604PL", prison: "Coldharbour"}
  - {prisoner_number: "C2789HX", prison: "Highmoor"}
- schema:
    service_name: Offsets
    description: Carbon offsets for firms
    slots:
    - {name: project, description: Offset project name, is_categorical: false, possible_values: []}
    - {name: method, description: Project type, is_categorical: true, possible_values: ["forest", "peatland", "biochar", "seagrass"]}
    - {name: country, description: Project country, is_categorical: false, possible_values: []}
    - {name: verifier, description: Body that verified it, is_categorical: false, possible_values: []}
    - {name: amount, description: Amount to spend, is_categorical: false, possible_values: []}
    - {name: email, description: Email for the receipt, is_categorical: false, possible_values: []}
    - {name: anonymous, description: Whether the purchase is anonymous, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindProject, description: Find carbon offset projects, is_transactional: false, required_slots: [method], optional_slots: {country: "dontcare"}, result_slots: [project, method, country, verifier]}
    - {name: BuyOffsets, description: Buy carbon offsets, is_transactional: true, required_slots: [project, amount, email], optional_slots: {anonymous: "False"}, result_slots: [project, amount, email, anonymous]}
  rows:
  - {project: "Rio Claro", method: "forest", country: "Peru", verifier: "TerraCert"}
  - {project: "Mau Ridge", method: "forest", country: "Kenya", verifier: "Greenmark"}
  - {project: "Glen Orrin", method: "forest", country: "Scotland", verifier: "Woodland Audit"}
  - {project: "Curlew Moss", method: "peatland", country: "Scotland", verifier: "Bogwatch"}
  - {project: "Soomaa Mire", method: "peatland", country: "Estonia", verifier: "TerraCert"}
  - {project: "Ember Fields", method: "biochar", country: "Kenya", verifier: "Greenmark"}
- schema:
    service_name: Kegs
    description: Brewery keg fleet tracking
    slots:
    - {name: depot, description: Depot name, is_categorical: false, possible_values: []}
    - {name: empties, description: Number of empty kegs held, is_categorical: false, possible_values: []}
    - {name: manager, description: Depot manager's name, is_categorical: false, possible_values: []}
    - {name: from_depot, description: Depot the kegs leave, is_categorical: false, possible_values: []}
    - {name: to_depot, description: Depot the kegs go to, is_categorical: false, possible_values: []}
    - {name: kegs, description: Number of kegs to move, is_categorical: false, possible_values: []}
    - {name: washed, description: Whether to wash the kegs first, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: CountEmpties, description: Check empty kegs at a depot, is_transactional: false, required_slots: [depot], optional_slots: {}, result_slots: [depot, empties, manager]}
    - {name: MoveKegs, description: Move kegs between depots, is_transactional: true, required_slots: [from_depot, to_depot, kegs], optional_slots: {washed: "False"}, result_slots: [from_depot, to_depot, kegs, washed]}
  rows:
  - {depot: "Burton", empties: "312", manager: "Sal Whitmore"}
  - {depot: "Tadcaster", empties: "87", manager: "Priya Nair"}
  - {depot: "Alloa", empties: "140", manager: "Ewan Reid"}
  - {depot: "Faversham", empties: "59", manager: "Bea Connolly"}
  - {depot: "Wrexham", empties: "226", manager: "Dai Morgan"}
conversations:
- id: c3-01
  kind: all_in_one
  steps:
  - {user: "Book the Stratus simulator on December 7 from 9am to 11am with an instructor", no_transaction: true}
  - {user: "Yes, book it", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Stratus", date: "2027-12-07", start_time: "09:00", end_time: "11:00", instructor: "True"}}}
- id: c3-02
  kind: bare_answers
  steps:
  - {user: "i want to book a visit with prisoner A9032TR on december 11", no_transaction: true}
  - {user: "Denise Holloway", no_transaction: true}
  - {user: "yes", call: {service: Custody, intent: BookVisit, parameters: {prisoner_number: "A9032TR", visitor: "Denise Holloway", date: "2027-12-11", children: "0"}}}
- id: c3-03
  kind: terse
  steps:
  - {user: "move 40 kegs Burton to Alloa", no_transaction: true}
  - {user: "ok", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Burton", to_depot: "Alloa", kegs: "40", washed: "False"}}}
- id: c3-04
  kind: typos
  steps:
  - {user: "how mnay emtpy kegs at tadcastr", call: {service: Kegs, intent: CountEmpties, parameters: {depot: "Tadcaster"}}, reply_has: ["87"]}
- id: c3-05
  kind: correction_before_confirm
  steps:
  - {user: "buy $300 of offsets from Mau Ridge", no_transaction: true}
  - {user: "actually let's do $450", no_transaction: true}
  - {user: "esg@example.org", no_transaction: true}
  - {user: "yes", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Mau Ridge", amount: "450", email: "esg@example.org", anonymous: "False"}}}
- id: c3-06
  kind: correction_at_confirm
  steps:
  - {user: "Move 25 kegs from Wrexham to Faversham", no_transaction: true}
  - {user: "no they need to go to Tadcaster", no_transaction: true}
  - {user: "yes", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Wrexham", to_depot: "Tadcaster", kegs: "25"}}}
- id: c3-07
  kind: refusal_cancel
  steps:
  - {user: "book the Islander sim tomorrow from 1pm to 3pm", no_transaction: true}
  - {user: "nope", no_transaction: true}
  - {user: "alright", no_transaction: true}
- id: c3-08
  kind: question_at_confirm
  steps:
  - {user: "any biochar offset projects?", call: {service: Offsets, intent: FindProject, parameters: {method: "biochar"}}, reply_has: ["Ember Fields"]}
  - {user: "buy $250 worth from that one, receipt to lou@example.com", no_transaction: true}
  - {user: "right, and who verified it?", no_transaction: true, reply_has: ["Greenmark"]}
  - {user: "yes, go ahead", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Ember Fields", amount: "250", email: "lou@example.com"}}}
- id: c3-09
  kind: attribute_question
  steps:
  - {user: "How many empties are sitting at the Alloa depot?", call: {service: Kegs, intent: CountEmpties, parameters: {depot: "Alloa"}}, reply_has: ["140"]}
  - {user: "who's the manager up there", no_transaction: true, reply_has: ["Ewan Reid"]}
- id: c3-10
  kind: same_type_slots
  steps:
  - {user: "I need the Dragonfly simulator booked for Dec 9", no_transaction: true}
  - {user: "starting at 2pm and finishing at 4:30pm", no_transaction: true}
  - {user: "yes", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Dragonfly", date: "2027-12-09", start_time: "14:00", end_time: "16:30"}}}
- id: c3-11
  kind: ids_codes_emails
  steps:
  - {user: "my brother's been moved and nobody will tell me which prison he's in", no_transaction: true}
  - {user: "his number is B1158MW", call: {service: Custody, intent: LocatePrisoner, parameters: {prisoner_number: "B1158MW"}}, reply_has: ["Marsh End"]}
- id: c3-12
  kind: digression_resume
  steps:
  - {user: "I have to move some kegs from Burton to Wrexham", no_transaction: true}
  - {user: "hold on, how many empties does Burton have?", call: {service: Kegs, intent: CountEmpties, parameters: {depot: "Burton"}}, reply_has: ["312"]}
  - {user: "ok carry on with the move, 100 kegs", no_transaction: true}
  - {user: "yes", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Burton", to_depot: "Wrexham", kegs: "100"}}}
- id: c3-13
  kind: service_switch
  steps:
  - {user: "find me a helicopter simulator", call: {service: Simulators, intent: FindSimulator, parameters: {aircraft: "helicopter"}}, reply_has: ["Dragonfly"]}
  - {user: "Thanks. Separately, are there peatland offset projects in Estonia?", call: {service: Offsets, intent: FindProject, parameters: {method: "peatland", country: "Estonia"}}, reply_has: ["Soomaa Mire"]}
- id: c3-14
  kind: ordinal_selection
  steps:
  - {user: "list forest carbon projects", call: {service: Offsets, intent: FindProject, parameters: {method: "forest"}, without: [country]}}
  - {user: "the 2nd one", no_transaction: true}
  - {user: "buy $600 of offsets from it, email finance@example.net", no_transaction: true}
  - {user: "yes", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Mau Ridge", amount: "600", email: "finance@example.net"}}}
- id: c3-15
  kind: no_results
  steps:
  - {user: "Do you have peatland offset projects in Kenya?", call: {service: Offsets, intent: FindProject, parameters: {method: "peatland", country: "Kenya"}}}
  - {user: "try Scotland", call: {service: Offsets, intent: FindProject, parameters: {method: "peatland", country: "Scotland"}}, reply_has: ["Curlew Moss"]}
- id: c3-16
  kind: unusual_role_order
  steps:
  - {user: "Faversham needs 30 kegs, move them over from Wrexham", no_transaction: true}
  - {user: "yes", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Wrexham", to_depot: "Faversham", kegs: "30"}}}
- id: c3-17
  kind: value_not_allowed
  steps:
  - {user: "Book a visit to prisoner C2789HX on Dec 18, visitor Carla Mendes, bringing 5 children", no_transaction: true}
  - {user: "fine, 3 children", no_transaction: true}
  - {user: "yes", call: {service: Custody, intent: BookVisit, parameters: {prisoner_number: "C2789HX", visitor: "Carla Mendes", date: "2027-12-18", children: "3"}}}
- id: c3-18
  kind: yes_with_correction
  steps:
  - {user: "move 60 kegs from Alloa to Burton", no_transaction: true}
  - {user: "sure, make it 65", no_transaction: true}
  - {user: "sure", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Alloa", to_depot: "Burton", kegs: "65"}}}
- id: c3-19
  kind: bad_correction_keeps_value
  steps:
  - {user: "book a prison visit for prisoner A4471KD on December 14, visitor is Ken Ashby", no_transaction: true}
  - {user: "can we do February 30 instead", no_transaction: true}
  - {user: "forget changing the date. I'm bringing 2 children", no_transaction: true}
  - {user: "yes", call: {service: Custody, intent: BookVisit, parameters: {prisoner_number: "A4471KD", visitor: "Ken Ashby", date: "2027-12-14", children: "2"}}}
- id: c3-20
  kind: leaving_free_text
  steps:
  - {user: "send a message to prisoner B6604PL", no_transaction: true}
  - {user: "actually skip the message, just tell me where prisoner B6604PL is being held", call: {service: Custody, intent: LocatePrisoner, parameters: {prisoner_number: "B6604PL"}}, reply_has: ["Coldharbour"]}
- id: c3-21
  kind: rejected_value
  steps:
  - {user: "buy $120 of Rio Claro offsets, receipt to old.ops@example.com", no_transaction: true}
  - {user: "that email's wrong", no_transaction: true}
  - {user: "it's new.ops@example.com", no_transaction: true}
  - {user: "yes", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Rio Claro", amount: "120", email: "new.ops@example.com"}}}
- id: c3-22
  kind: negative_contraction
  steps:
  - {user: "Book the Meridian simulator on Dec 6 from 8am to 10am", no_transaction: true}
  - {user: "Right, that won't work", no_transaction: true}
- id: c3-23
  kind: noon
  steps:
  - {user: "book the Albatross simulator on December 3rd from 10am until noon", no_transaction: true}
  - {user: "yes", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Albatross", date: "2027-12-03", start_time: "10:00", end_time: "12:00"}}}
- id: c3-24
  kind: relative_dates
  steps:
  - {user: "I'd like to visit prisoner B1158MW on the 4th, my name is Joy Abara", no_transaction: true}
  - {user: "yes please", call: {service: Custody, intent: BookVisit, parameters: {prisoner_number: "B1158MW", visitor: "Joy Abara", date: "2027-12-04"}}}
- id: c3-25
  kind: multipliers
  steps:
  - {user: "We want to buy three grand of offsets from Glen Orrin, anonymously. Receipt to cfo@example.com", no_transaction: true}
  - {user: "Yes", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Glen Orrin", amount: "3000", email: "cfo@example.com", anonymous: "True"}}}
- id: c3-26
  kind: emoji_accents
  steps:
  - {user: "book a visit with prisoner A9032TR on saturday ❤️ the visitor is José Muñoz", no_transaction: true}
  - {user: "yes 👍", call: {service: Custody, intent: BookVisit, parameters: {prisoner_number: "A9032TR", visitor: "José Muñoz", date: "2027-12-04"}}}
- id: c3-27
  kind: negated_value
  steps:
  - {user: "move 18 kegs from Tadcaster to Alloa", no_transaction: true}
  - {user: "not 18, 80", no_transaction: true}
  - {user: "yes", call: {service: Kegs, intent: MoveKegs, parameters: {from_depot: "Tadcaster", to_depot: "Alloa", kegs: "80"}}}
- id: c3-28
  kind: value_not_allowed
  steps:
  - {user: "find me a flight simulator for an airship", no_transaction: true}
  - {user: "turboprop then", call: {service: Simulators, intent: FindSimulator, parameters: {aircraft: "turboprop"}}, reply_has: ["Islander"]}
- id: c3-29
  kind: yes_with_correction
  steps:
  - {user: "book the Hummingbird simulator Dec 10, 3pm to 5pm", no_transaction: true}
  - {user: "yes and add an instructor", no_transaction: true}
  - {user: "perfect, go ahead", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Hummingbird", date: "2027-12-10", start_time: "15:00", end_time: "17:00", instructor: "True"}}}
- id: c3-30
  kind: bad_correction_keeps_value
  steps:
  - {user: "buy $500 of Curlew Moss offsets, email is green@example.org", no_transaction: true}
  - {user: "change the email to green@@example", no_transaction: true}
  - {user: "ugh, leave the email alone. make the amount $550", no_transaction: true}
  - {user: "yes", call: {service: Offsets, intent: BuyOffsets, parameters: {project: "Curlew Moss", amount: "550", email: "green@example.org"}}}
- id: c3-31
  kind: leaving_free_text
  steps:
  - {user: "Can I send a message to prisoner C2789HX", no_transaction: true}
  - {user: "start over", no_transaction: true}
  - {user: "what jet simulators do you have", call: {service: Simulators, intent: FindSimulator, parameters: {aircraft: "jet"}}, reply_has: ["Stratus"]}
- id: c3-32
  kind: rejected_value
  steps:
  - {user: "book the Stratus simulator on Dec 13 from 1pm to 2pm", no_transaction: true}
  - {user: "anything but Stratus actually", no_transaction: true}
  - {user: "book Meridian instead", no_transaction: true}
  - {user: "yes", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Meridian", date: "2027-12-13", start_time: "13:00", end_time: "14:00"}}}
- id: c3-33
  kind: negative_contraction
  steps:
  - {user: "move 50 kegs from Burton to Faversham", no_transaction: true}
  - {user: "ok we shouldnt do that today", no_transaction: true}
- id: c3-34
  kind: noon
  steps:
  - {user: "Islander simulator please, book it Thursday from 12 noon to 1:30pm", no_transaction: true}
  - {user: "that's right", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Islander", date: "2027-12-02", start_time: "12:00", end_time: "13:30"}}}
- id: c3-35
  kind: relative_dates
  steps:
  - {user: "book the Dragonfly simulator in 3 days, from 9am to 10am", no_transaction: true}
  - {user: "yes", call: {service: Simulators, intent: BookSimulator, parameters: {simulator: "Dragonfly", date: "2027-12-02", start_time: "09:00", end_time: "10:00"}}}
