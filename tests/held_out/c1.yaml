# Model-written and model-labelled.
now: "2027-04-13T10:15:00"
services:
- schema:
    service_name: Observatory
    description: Telescope time for amateur astronomers
    slots:
    - {name: telescope, description: Telescope name, is_categorical: false, possible_values: []}
    - {name: target, description: What it is best for viewing, is_categorical: true, possible_values: ["planets", "galaxies", "sun", "comets"]}
    - {name: aperture, description: Aperture in mm, is_categorical: false, possible_values: []}
    - {name: price, description: Price per session, is_categorical: false, possible_values: []}
    - {name: date, description: Session date, is_categorical: false, possible_values: []}
    - {name: time, description: Session start time, is_categorical: false, possible_values: []}
    - {name: observers, description: Number of observers, is_categorical: true, possible_values: ["1", "2", "3", "4", "5"]}
    intents:
    - {name: FindTelescope, description: Find a telescope, is_transactional: false, required_slots: [target], optional_slots: {}, result_slots: [telescope, target, aperture, price]}
    - {name: BookTelescope, description: Book a telescope session, is_transactional: true, required_slots: [telescope, date, time], optional_slots: {observers: "1"}, result_slots: [telescope, date, time, observers]}
  rows:
  - {telescope: "Old Faithful", target: "planets", aperture: "280", price: "45"}
  - {telescope: "Kestrel", target: "planets", aperture: "203", price: "32"}
  - {telescope: "Long Tom", target: "planets", aperture: "152", price: "27"}
  - {telescope: "Big Marjorie", target: "galaxies", aperture: "610", price: "95"}
  - {telescope: "Nightjar", target: "galaxies", aperture: "406", price: "68"}
  - {telescope: "Helios", target: "sun", aperture: "90", price: "38"}
- schema:
    service_name: Apiary
    description: Queen bees for beekeepers
    slots:
    - {name: breeder, description: Breeder name, is_categorical: false, possible_values: []}
    - {name: strain, description: Bee strain, is_categorical: true, possible_values: ["Buckfast", "Carniolan", "Italian", "Russian"]}
    - {name: county, description: County the breeder is in, is_categorical: false, possible_values: []}
    - {name: price, description: Price per queen, is_categorical: false, possible_values: []}
    - {name: quantity, description: Number of queens, is_categorical: false, possible_values: []}
    - {name: marked, description: Whether queens are marked with a paint dot, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindBreeder, description: Find a queen bee breeder, is_transactional: false, required_slots: [strain], optional_slots: {county: "dontcare"}, result_slots: [breeder, strain, county, price]}
    - {name: OrderQueens, description: Order queen bees, is_transactional: true, required_slots: [breeder, quantity], optional_slots: {marked: "False"}, result_slots: [breeder, quantity, marked]}
  rows:
  - {breeder: "Thistledown Bees", strain: "Buckfast", county: "Devon", price: "48"}
  - {breeder: "Amberwing", strain: "Buckfast", county: "Norfolk", price: "41"}
  - {breeder: "Pollard Apiaries", strain: "Buckfast", county: "Kent", price: "53"}
  - {breeder: "Linden Hives", strain: "Carniolan", county: "Kent", price: "44"}
  - {breeder: "Skep House", strain: "Carniolan", county: "Cumbria", price: "39"}
  - {breeder: "Golden Comb", strain: "Italian", county: "Devon", price: "36"}
- schema:
    service_name: Vending
    description: Vending machine customer care
    slots:
    - {name: machine_id, description: ID code on the machine, is_categorical: false, possible_values: []}
    - {name: site, description: Where the machine stands, is_categorical: false, possible_values: []}
    - {name: condition, description: Machine status, is_categorical: false, possible_values: []}
    - {name: amount, description: Amount of money lost, is_categorical: false, possible_values: []}
    - {name: email, description: Customer email address, is_categorical: false, possible_values: []}
    - {name: fault, description: Description of the fault, is_categorical: false, possible_values: []}
    intents:
    - {name: CheckMachine, description: Check the status of a vending machine, is_transactional: false, required_slots: [machine_id], optional_slots: {}, result_slots: [machine_id, condition, site]}
    - {name: ClaimRefund, description: Claim a refund of money a machine kept, is_transactional: true, required_slots: [machine_id, amount, email], optional_slots: {}, result_slots: [machine_id, amount, email]}
    - {name: ReportFault, description: Report a faulty vending machine, is_transactional: true, required_slots: [machine_id, fault], optional_slots: {}, result_slots: [machine_id, fault]}
  rows:
  - {machine_id: "VM-2041", site: "Eastgate Foyer", condition: "working"}
  - {machine_id: "VM-2047", site: "Ward Corridor", condition: "awaiting parts"}
  - {machine_id: "VM-3310", site: "Tram Concourse", condition: "restocking"}
  - {machine_id: "VM-5586", site: "Science Block", condition: "working"}
  - {machine_id: "VM-7702", site: "Staff Canteen", condition: "offline"}
- schema:
    service_name: Patronage
    description: Shares in racehorse syndicates
    slots:
    - {name: horse, description: Horse name, is_categorical: false, possible_values: []}
    - {name: discipline, description: Type of racing, is_categorical: true, possible_values: ["flat", "jumps", "harness"]}
    - {name: trainer, description: Trainer name, is_categorical: false, possible_values: []}
    - {name: stake, description: Amount to invest, is_categorical: false, possible_values: []}
    - {name: seller_email, description: Email of the current shareholder, is_categorical: false, possible_values: []}
    - {name: buyer_email, description: Email of the new shareholder, is_categorical: false, possible_values: []}
    intents:
    - {name: FindHorse, description: Find racehorses with shares available, is_transactional: false, required_slots: [discipline], optional_slots: {}, result_slots: [horse, discipline, trainer]}
    - {name: BuyShare, description: Invest in a racehorse, is_transactional: true, required_slots: [horse, stake], optional_slots: {}, result_slots: [horse, stake]}
    - {name: TransferShare, description: Transfer a racehorse share to someone else, is_transactional: true, required_slots: [horse, seller_email, buyer_email], optional_slots: {}, result_slots: [horse, seller_email, buyer_email]}
  rows:
  - {horse: "Velvet Riot", discipline: "flat", trainer: "Orla Devane"}
  - {horse: "Paper Admiral", discipline: "flat", trainer: "Hugh Pask"}
  - {horse: "Saltmarsh", discipline: "flat", trainer: "Ines Coburn"}
  - {horse: "Bramble King", discipline: "jumps", trainer: "Fergus Tull"}
  - {horse: "Dusty Parson", discipline: "jumps", trainer: "Maeve Strand"}
conversations:
- id: c1-01
  kind: all_in_one
  steps:
  - {user: "Hi, could I book the Nightjar telescope on April 22 at 9:30pm for 3 observers", no_transaction: true}
  - {user: "Yes please", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Nightjar", date: "2027-04-22", time: "21:30", observers: "3"}}}
- id: c1-02
  kind: bare_answers
  steps:
  - {user: "I want to order some queen bees from Amberwing", no_transaction: true}
  - {user: "6", no_transaction: true}
  - {user: "yep", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Amberwing", quantity: "6", marked: "False"}}}
- id: c1-03
  kind: terse
  steps:
  - {user: "carniolan breeders cumbria", call: {service: Apiary, intent: FindBreeder, parameters: {strain: "Carniolan", county: "Cumbria"}}, reply_has: ["Skep House"]}
  - {user: "order 2 queens", no_transaction: true}
  - {user: "yes", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Skep House", quantity: "2"}}}
- id: c1-04
  kind: typos
  steps:
  - {user: "can i bok the big marjory telescpoe for april 20 at 10pm", no_transaction: true}
  - {user: "yes thats right", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Big Marjorie", date: "2027-04-20", time: "22:00"}}}
- id: c1-05
  kind: correction_before_confirm
  steps:
  - {user: "I'd like to book the Kestrel telescope on April 19", no_transaction: true}
  - {user: "hang on, wrong day, I meant April 26", no_transaction: true}
  - {user: "8pm", no_transaction: true}
  - {user: "correct", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Kestrel", date: "2027-04-26", time: "20:00"}}}
- id: c1-06
  kind: correction_at_confirm
  steps:
  - {user: "vending machine VM-3310 ate $4, refund it please. my email is tess.oduya@example.com", no_transaction: true}
  - {user: "no sorry it was $6", no_transaction: true}
  - {user: "yes", call: {service: Vending, intent: ClaimRefund, parameters: {machine_id: "VM-3310", amount: "6", email: "tess.oduya@example.com"}}}
- id: c1-07
  kind: refusal_cancel
  steps:
  - {user: "Invest $800 in the racehorse Saltmarsh", no_transaction: true}
  - {user: "On second thoughts no, my wife would kill me", no_transaction: true}
  - {user: "ok", no_transaction: true}
- id: c1-08
  kind: question_at_confirm
  steps:
  - {user: "which telescopes are good for galaxies?", call: {service: Observatory, intent: FindTelescope, parameters: {target: "galaxies"}}}
  - {user: "book the first one for April 30 at 11pm", no_transaction: true}
  - {user: "um, how much is a session on it?", no_transaction: true, reply_has: ["95"]}
  - {user: "yes go ahead", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Big Marjorie", date: "2027-04-30", time: "23:00"}}}
- id: c1-09
  kind: attribute_question
  steps:
  - {user: "Anyone breeding Italian queens?", call: {service: Apiary, intent: FindBreeder, parameters: {strain: "Italian"}}, reply_has: ["Golden Comb"]}
  - {user: "what county are they in", no_transaction: true, reply_has: ["Devon"]}
  - {user: "and how much per queen?", no_transaction: true, reply_has: ["36"]}
- id: c1-10
  kind: same_type_slots
  steps:
  - {user: "Transfer the share in Bramble King from col.reyes@example.com to anita_b@example.org", no_transaction: true}
  - {user: "That's right", call: {service: Patronage, intent: TransferShare, parameters: {horse: "Bramble King", seller_email: "col.reyes@example.com", buyer_email: "anita_b@example.org"}}}
- id: c1-11
  kind: ids_codes_emails
  steps:
  - {user: "I need a refund from one of your vending machines, it kept 3 dollars", no_transaction: true}
  - {user: "VM-2047", no_transaction: true}
  - {user: "j.okafor+snacks@mail.example.net", no_transaction: true}
  - {user: "yes", call: {service: Vending, intent: ClaimRefund, parameters: {machine_id: "VM-2047", amount: "3", email: "j.okafor+snacks@mail.example.net"}}}
- id: c1-12
  kind: digression_resume
  steps:
  - {user: "book the Long Tom telescope for April 24", no_transaction: true}
  - {user: "oh while I think of it, is vending machine VM-7702 working?", call: {service: Vending, intent: CheckMachine, parameters: {machine_id: "VM-7702"}}}
  - {user: "right, back to booking the telescope. 9pm", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Long Tom", date: "2027-04-24", time: "21:00"}}}
- id: c1-13
  kind: service_switch
  steps:
  - {user: "show me flat racehorses I can buy into", call: {service: Patronage, intent: FindHorse, parameters: {discipline: "flat"}}}
  - {user: "nah too rich for me. find me a Buckfast queen breeder in Kent", call: {service: Apiary, intent: FindBreeder, parameters: {strain: "Buckfast", county: "Kent"}}, reply_has: ["Pollard Apiaries"]}
- id: c1-14
  kind: ordinal_selection
  steps:
  - {user: "I'm after a telescope for looking at planets", call: {service: Observatory, intent: FindTelescope, parameters: {target: "planets"}}}
  - {user: "book the second one, May 3rd at 10pm", no_transaction: true}
  - {user: "sure", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Kestrel", date: "2027-05-03", time: "22:00"}}}
- id: c1-15
  kind: no_results
  steps:
  - {user: "do you have any breeders of Russian bees", call: {service: Apiary, intent: FindBreeder, parameters: {strain: "Russian"}}}
  - {user: "shame. Carniolan then?", call: {service: Apiary, intent: FindBreeder, parameters: {strain: "Carniolan"}}, reply_has: ["Linden Hives"]}
- id: c1-16
  kind: unusual_role_order
  steps:
  - {user: "to pia@example.org, from gordon.m@example.com, please transfer the share in Velvet Riot", no_transaction: true}
  - {user: "yes", call: {service: Patronage, intent: TransferShare, parameters: {horse: "Velvet Riot", seller_email: "gordon.m@example.com", buyer_email: "pia@example.org"}}}
- id: c1-17
  kind: value_not_allowed
  steps:
  - {user: "Book the Helios telescope on April 18 at 11am for 9 observers", no_transaction: true}
  - {user: "alright, 5 observers then", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Helios", date: "2027-04-18", time: "11:00", observers: "5"}}}
- id: c1-18
  kind: yes_with_correction
  steps:
  - {user: "order 4 queens from Linden Hives", no_transaction: true}
  - {user: "yes, but I want them marked", no_transaction: true}
  - {user: "yes", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Linden Hives", quantity: "4", marked: "True"}}}
- id: c1-19
  kind: bad_correction_keeps_value
  steps:
  - {user: "book telescope Old Faithful for April 27 at 9pm", no_transaction: true}
  - {user: "make it April 31", no_transaction: true}
  - {user: "oh, leave the date as it was and start at 10pm", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Old Faithful", date: "2027-04-27", time: "22:00"}}}
- id: c1-20
  kind: leaving_free_text
  steps:
  - {user: "I want to report a fault on vending machine VM-5586", no_transaction: true}
  - {user: "actually forget it, find me a telescope for viewing the sun", call: {service: Observatory, intent: FindTelescope, parameters: {target: "sun"}}, reply_has: ["Helios"]}
- id: c1-21
  kind: rejected_value
  steps:
  - {user: "order 3 queens from Thistledown Bees", no_transaction: true}
  - {user: "no, not from Thistledown Bees", no_transaction: true}
  - {user: "order them from Amberwing", no_transaction: true}
  - {user: "yes", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Amberwing", quantity: "3"}}}
- id: c1-22
  kind: negative_contraction
  steps:
  - {user: "I'd like to put $1500 into the racehorse Dusty Parson", no_transaction: true}
  - {user: "yeah i cant really afford that", no_transaction: true}
- id: c1-23
  kind: noon
  steps:
  - {user: "can we book the Helios telescope tomorrow at noon, two observers", no_transaction: true}
  - {user: "yes thanks", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Helios", date: "2027-04-14", time: "12:00", observers: "2"}}}
- id: c1-24
  kind: relative_dates
  steps:
  - {user: "Reserve the Nightjar telescope for the day after tomorrow, 10:15 pm", no_transaction: true}
  - {user: "go ahead", call: {service: Observatory, intent: BookTelescope, parameters: {telescope: "Nightjar", date: "2027-04-15", time: "22:15"}}}
- id: c1-25
  kind: multipliers
  steps:
  - {user: "invest 2.5k in the horse Paper Admiral", no_transaction: true}
  - {user: "yes do it", call: {service: Patronage, intent: BuyShare, parameters: {horse: "Paper Admiral", stake: "2500"}}}
- id: c1-26
  kind: emoji_accents
  steps:
  - {user: "olá 🐝🐝 I'd love to order 5 marked queens from Golden Comb 🙏", no_transaction: true}
  - {user: "yes 😊", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Golden Comb", quantity: "5", marked: "True"}}}
- id: c1-27
  kind: negated_value
  steps:
  - {user: "find me a racehorse, not flat, jumps", call: {service: Patronage, intent: FindHorse, parameters: {discipline: "jumps"}}, reply_has: ["Bramble King"]}
- id: c1-28
  kind: all_in_one
  steps:
  - {user: "Your machine VM-2041 took 5 dollars off me and gave me nothing. I want it refunded, reach me at hal.brandt@example.com", no_transaction: true}
  - {user: "Yes.", call: {service: Vending, intent: ClaimRefund, parameters: {machine_id: "VM-2041", amount: "5", email: "hal.brandt@example.com"}}}
- id: c1-29
  kind: bare_answers
  steps:
  - {user: "need to report a fault with vending machine VM-3310", no_transaction: true}
  - {user: "coin slot is jammed", no_transaction: true}
  - {user: "yes", call: {service: Vending, intent: ReportFault, parameters: {machine_id: "VM-3310", fault: "coin slot is jammed"}}}
- id: c1-30
  kind: terse
  steps:
  - {user: "status VM-2047", call: {service: Vending, intent: CheckMachine, parameters: {machine_id: "VM-2047"}}}
  - {user: "where is it", no_transaction: true, reply_has: ["Ward Corridor"]}
- id: c1-31
  kind: typos
  steps:
  - {user: "pls oder 8 queen bees form thistledwon bees", no_transaction: true}
  - {user: "yeah", call: {service: Apiary, intent: OrderQueens, parameters: {breeder: "Thistledown Bees", quantity: "8"}}}
- id: c1-32
  kind: correction_before_confirm
  steps:
  - {user: "I want to invest in the racehorse Velvet Riot", no_transaction: true}
  - {user: "wait I mixed them up, the horse is Saltmarsh", no_transaction: true}
  - {user: "$650", no_transaction: true}
  - {user: "yes", call: {service: Patronage, intent: BuyShare, parameters: {horse: "Saltmarsh", stake: "650"}}}
- id: c1-33
  kind: correction_at_confirm
  steps:
  - {user: "transfer the Dusty Parson share from wen@example.com to rob.k@example.com", no_transaction: true}
  - {user: "no, the buyer's email is rob.kerr@example.com", no_transaction: true}
  - {user: "yes that's it", call: {service: Patronage, intent: TransferShare, parameters: {horse: "Dusty Parson", seller_email: "wen@example.com", buyer_email: "rob.kerr@example.com"}}}
- id: c1-34
  kind: refusal_cancel
  steps:
  - {user: "book the Kestrel telescope friday 9pm", no_transaction: true}
  - {user: "not yet, I'll check the forecast and come back later", no_transaction: true}
  - {user: "yes", no_transaction: true}
- id: c1-35
  kind: question_at_confirm
  steps:
  - {user: "any jumps horses with shares going?", call: {service: Patronage, intent: FindHorse, parameters: {discipline: "jumps"}}}
  - {user: "I'll invest $400 in Bramble King", no_transaction: true}
  - {user: "ok so who's the trainer?", no_transaction: true, reply_has: ["Fergus Tull"]}
  - {user: "Yes, go ahead", call: {service: Patronage, intent: BuyShare, parameters: {horse: "Bramble King", stake: "400"}}}
