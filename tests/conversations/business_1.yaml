# Model-written and model-labelled. Today is a Tuesday.
now: "2027-04-13T10:15:00"
services:
- schema:
    service_name: Kennels
    description: Dog boarding
    slots:
    - {name: town, description: Town of the kennel, is_categorical: false, possible_values: []}
    - {name: kennel_name, description: Kennel name, is_categorical: false, possible_values: []}
    - {name: nightly_rate, description: Price per night, is_categorical: false, possible_values: []}
    - {name: address, description: Street address, is_categorical: false, possible_values: []}
    - {name: dog_name, description: Name of the dog, is_categorical: false, possible_values: []}
    - {name: drop_off_date, description: Drop-off date, is_categorical: false, possible_values: []}
    - {name: pick_up_date, description: Pick-up date, is_categorical: false, possible_values: []}
    - {name: add_bath, description: Include a bath, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindKennel, description: Find a dog kennel, is_transactional: false, required_slots: [town], optional_slots: {}, result_slots: [kennel_name, town, nightly_rate, address]}
    - {name: BookBoarding, description: Book a kennel stay, is_transactional: true, required_slots: [kennel_name, dog_name, drop_off_date, pick_up_date], optional_slots: {add_bath: "False"}, result_slots: [kennel_name, dog_name, drop_off_date, pick_up_date, add_bath]}
  rows:
  - {kennel_name: "Wagtail Lodge", town: "Ashford", nightly_rate: "48", address: "12 Orchard Lane"}
  - {kennel_name: "Muddy Paws", town: "Ashford", nightly_rate: "39", address: "205 Quarry Road"}
  - {kennel_name: "Biscuit Barn", town: "Ashford", nightly_rate: "31", address: "7 Mill Street"}
  - {kennel_name: "Hound Haven", town: "Belmont", nightly_rate: "55", address: "88 Ridge Avenue"}
  - {kennel_name: "Fetch Farm", town: "Belmont", nightly_rate: "42", address: "310 Creek Drive"}
- schema:
    service_name: Utilities
    description: Electricity account help
    slots:
    - {name: account_number, description: Account number, is_categorical: false, possible_values: []}
    - {name: amount_due, description: Amount owed, is_categorical: false, possible_values: []}
    - {name: tariff, description: Tariff name, is_categorical: false, possible_values: []}
    - {name: reading, description: Meter reading, is_categorical: false, possible_values: []}
    - {name: email, description: Email for bills, is_categorical: false, possible_values: []}
    intents:
    - {name: CheckBill, description: Check an electricity bill, is_transactional: false, required_slots: [account_number], optional_slots: {}, result_slots: [account_number, amount_due, tariff]}
    - {name: SubmitReading, description: Submit a meter reading, is_transactional: true, required_slots: [account_number, reading], optional_slots: {}, result_slots: [account_number, reading]}
    - {name: GoPaperless, description: Switch to paperless bills, is_transactional: true, required_slots: [account_number, email], optional_slots: {}, result_slots: [account_number, email]}
  rows:
  - {account_number: "EL-40417", amount_due: "86", tariff: "Night Saver"}
  - {account_number: "EL-52990", amount_due: "143", tariff: "Green Fixed"}
  - {account_number: "EL-61208", amount_due: "57", tariff: "Standard Flex"}
  - {account_number: "EL-77354", amount_due: "219", tariff: "Solar Plus"}
  - {account_number: "EL-80163", amount_due: "74", tariff: "Green Fixed"}
- schema:
    service_name: Florist
    description: Flower delivery
    slots:
    - {name: occasion, description: The occasion, is_categorical: true, possible_values: ["birthday", "sympathy", "anniversary"]}
    - {name: bouquet, description: Bouquet name, is_categorical: false, possible_values: []}
    - {name: price, description: Bouquet price, is_categorical: false, possible_values: []}
    - {name: recipient, description: Recipient name, is_categorical: false, possible_values: []}
    - {name: delivery_address, description: Delivery address, is_categorical: false, possible_values: []}
    - {name: size, description: Bouquet size, is_categorical: true, possible_values: ["small", "medium", "large"]}
    intents:
    - {name: BrowseBouquets, description: Browse bouquets by occasion, is_transactional: false, required_slots: [occasion], optional_slots: {}, result_slots: [bouquet, occasion, price]}
    - {name: SendFlowers, description: Send flowers to someone, is_transactional: true, required_slots: [bouquet, recipient, delivery_address], optional_slots: {size: "medium"}, result_slots: [bouquet, recipient, delivery_address, size]}
  rows:
  - {bouquet: "Sunny Meadow", occasion: "birthday", price: "45"}
  - {bouquet: "Confetti Tulips", occasion: "birthday", price: "38"}
  - {bouquet: "Quiet Lily", occasion: "sympathy", price: "62"}
  - {bouquet: "Velvet Rose", occasion: "anniversary", price: "79"}
  - {bouquet: "Blush Peony", occasion: "anniversary", price: "68"}
- schema:
    service_name: Repairs
    description: Tenant repair requests
    slots:
    - {name: unit, description: Apartment number, is_categorical: false, possible_values: []}
    - {name: problem, description: Description of the problem, is_categorical: false, possible_values: []}
    - {name: urgent, description: Is it urgent, is_categorical: true, possible_values: ["True", "False"]}
    - {name: phone, description: Callback phone number, is_categorical: false, possible_values: []}
    - {name: callback_date, description: Callback date, is_categorical: false, possible_values: []}
    intents:
    - {name: ReportRepair, description: Report a repair, is_transactional: true, required_slots: [unit, problem], optional_slots: {urgent: "False"}, result_slots: [unit, problem, urgent]}
    - {name: RequestCallback, description: Request a landlord callback, is_transactional: true, required_slots: [phone, callback_date], optional_slots: {}, result_slots: [phone, callback_date]}
  rows: []
conversations:
- {id: b1-01, kind: all_in_one, steps: [{user: "Hi, can you board my dog Pepper at Muddy Paws from April 20 to April 24?", no_transaction: true}, {user: "yep that's right", call: {service: Kennels, intent: BookBoarding, parameters: {kennel_name: "Muddy Paws", dog_name: "Pepper", drop_off_date: "2027-04-20", pick_up_date: "2027-04-24", add_bath: "False"}}}]}
- {id: b1-02, kind: all_in_one, steps: [{user: "Please send a large Velvet Rose bouquet to Nadia Karim at 41 Linden Street", no_transaction: true}, {user: "Yes please", call: {service: Florist, intent: SendFlowers, parameters: {bouquet: "Velvet Rose", recipient: "Nadia Karim", delivery_address: "41 Linden Street", size: "large"}}}]}
- {id: b1-03, kind: bare_answers, steps: [{user: "how much is my electric bill", call: null}, {user: "EL-52990", call: {service: Utilities, intent: CheckBill, parameters: {account_number: "EL-52990"}}, reply_has: ["143"]}]}
- {id: b1-04, kind: bare_answers, steps: [{user: "I'd like to book my dog into Hound Haven, dropping off May 3rd and picking up May 6th", no_transaction: true}, {user: "Waffles", no_transaction: true}, {user: "yes", call: {service: Kennels, intent: BookBoarding, parameters: {kennel_name: "Hound Haven", dog_name: "Waffles", drop_off_date: "2027-05-03", pick_up_date: "2027-05-06"}}}]}
- {id: b1-05, kind: terse, steps: [{user: "kennels belmont", call: {service: Kennels, intent: FindKennel, parameters: {town: "Belmont"}}, reply_has: ["Hound Haven"]}]}
- {id: b1-06, kind: terse, steps: [{user: "meter reading 30482 acct EL-40417", no_transaction: true}, {user: "yes", call: {service: Utilities, intent: SubmitReading, parameters: {account_number: "EL-40417", reading: "30482"}}}]}
- {id: b1-07, kind: typos, steps: [{user: "lookign for a dog kenel in Ashfrod", call: {service: Kennels, intent: FindKennel, parameters: {town: "Ashford"}}, reply_has: ["Wagtail Lodge"]}]}
- {id: b1-08, kind: typos, steps: [{user: "plese send the suny meadow bouqet to Tom Reilly at 9 Cedar Court", no_transaction: true}, {user: "yes thanks", call: {service: Florist, intent: SendFlowers, parameters: {bouquet: "Sunny Meadow", recipient: "Tom Reilly", delivery_address: "9 Cedar Court", size: "medium"}}}]}
- {id: b1-09, kind: correction_before_confirm, steps: [{user: "I need to give a meter reading for account EL-61208", no_transaction: true}, {user: "oops wrong account, it's EL-80163", no_transaction: true}, {user: "the meter says 11975", no_transaction: true}, {user: "correct", call: {service: Utilities, intent: SubmitReading, parameters: {account_number: "EL-80163", reading: "11975"}}}]}
- {id: b1-10, kind: correction_before_confirm, steps: [{user: "send Quiet Lily to Joan Whitaker", no_transaction: true}, {user: "sorry, make that the Blush Peony", no_transaction: true}, {user: "she's at 230 Harbor Road", no_transaction: true}, {user: "yes go ahead", call: {service: Florist, intent: SendFlowers, parameters: {bouquet: "Blush Peony", recipient: "Joan Whitaker", delivery_address: "230 Harbor Road"}}}]}
- {id: b1-11, kind: correction_at_confirm, steps: [{user: "Book Fetch Farm for my dog Rufus, April 22 until April 25", no_transaction: true}, {user: "yes but I'll pick him up on April 26", no_transaction: true}, {user: "that's it, yes", call: {service: Kennels, intent: BookBoarding, parameters: {dog_name: "Rufus", drop_off_date: "2027-04-22", pick_up_date: "2027-04-26"}}}]}
- {id: b1-12, kind: correction_at_confirm, steps: [{user: "switch account EL-77354 to paperless, email is dana.k@example.com", no_transaction: true}, {user: "no use dkowal@example.org", no_transaction: true}, {user: "yes", call: {service: Utilities, intent: GoPaperless, parameters: {account_number: "EL-77354", email: "dkowal@example.org"}}}]}
- {id: b1-13, kind: refusal_cancel, steps: [{user: "Send Confetti Tulips to Ben Ortiz at 5 Elm Row", no_transaction: true}, {user: "nah forget it", call: null}, {user: "ok", no_transaction: true}]}
- {id: b1-14, kind: refusal_cancel, steps: [{user: "submit a reading of 5521 on EL-40417", no_transaction: true}, {user: "hold off for now, I want to double check the meter", no_transaction: true}, {user: "yes", no_transaction: true}]}
- {id: b1-15, kind: question_at_confirm, steps: [{user: "any kennels in Belmont?", call: {service: Kennels, intent: FindKennel, parameters: {town: "Belmont"}}}, {user: "book it for my dog Luna from May 10 to May 12", no_transaction: true}, {user: "ok wait, how much is it a night?", no_transaction: true, reply_has: ["55"]}, {user: "yes book it", call: {service: Kennels, intent: BookBoarding, parameters: {kennel_name: "Hound Haven", dog_name: "Luna", drop_off_date: "2027-05-10", pick_up_date: "2027-05-12"}}}]}
- {id: b1-16, kind: question_at_confirm, steps: [{user: "Could the landlord call me back tomorrow on 4155550142", no_transaction: true}, {user: "right, so who exactly will be calling?", no_transaction: true}, {user: "yes, go ahead", call: {service: Repairs, intent: RequestCallback, parameters: {phone: "4155550142", callback_date: "2027-04-14"}}}]}
- {id: b1-17, kind: attribute_question, steps: [{user: "I need somewhere to board my dog in Ashford", no_transaction: true}, {user: "what's their address?", no_transaction: true, reply_has: ["12 Orchard Lane"]}, {user: "and what do they charge", no_transaction: true, reply_has: ["48"]}]}
- {id: b1-18, kind: attribute_question, steps: [{user: "check the bill on EL-77354", call: {service: Utilities, intent: CheckBill, parameters: {account_number: "EL-77354"}}}, {user: "which tariff am I on?", no_transaction: true, reply_has: ["Solar Plus"]}]}
- {id: b1-19, kind: same_type_slots, steps: [{user: "Book Biscuit Barn for my dog Olive. I'll pick her up June 9, drop off is June 2", no_transaction: true}, {user: "sounds good", call: {service: Kennels, intent: BookBoarding, parameters: {drop_off_date: "2027-06-02", pick_up_date: "2027-06-09"}}}]}
- {id: b1-20, kind: same_type_slots, steps: [{user: "reserve Wagtail Lodge for my dog Max, pick-up on April 30", no_transaction: true}, {user: "April 27", no_transaction: true}, {user: "yes", call: {service: Kennels, intent: BookBoarding, parameters: {drop_off_date: "2027-04-27", pick_up_date: "2027-04-30"}}}]}
- {id: b1-21, kind: ids_codes_emails, steps: [{user: "whats owing on electricity account el-61208?", call: {service: Utilities, intent: CheckBill, parameters: {account_number: "EL-61208"}}, reply_has: ["57"]}]}
- {id: b1-22, kind: ids_codes_emails, steps: [{user: "I want paperless bills sent to m.obrien+power@mail.example.net. Account EL-52990.", no_transaction: true}, {user: "Confirmed", call: {service: Utilities, intent: GoPaperless, parameters: {account_number: "EL-52990", email: "m.obrien+power@mail.example.net"}}}]}
- {id: b1-23, kind: digression_resume, steps: [{user: "send the Velvet Rose to Amy Chen", no_transaction: true}, {user: "hang on, what's my electric bill? account EL-40417", call: {service: Utilities, intent: CheckBill, parameters: {account_number: "EL-40417"}}}, {user: "ok back to the flowers, deliver to 77 Birch Avenue", no_transaction: true}, {user: "yes", call: {service: Florist, intent: SendFlowers, parameters: {bouquet: "Velvet Rose", recipient: "Amy Chen", delivery_address: "77 Birch Avenue"}}}]}
- {id: b1-24, kind: digression_resume, steps: [{user: "meter reading for EL-52990 please", no_transaction: true}, {user: "are you a real person btw", call: null}, {user: "anyway the reading is 20916", no_transaction: true}, {user: "yeah", call: {service: Utilities, intent: SubmitReading, parameters: {account_number: "EL-52990", reading: "20916"}}}]}
- {id: b1-25, kind: service_switch, steps: [{user: "I need a kennel", call: null}, {user: "actually never mind that, show me sympathy bouquets", call: {service: Florist, intent: BrowseBouquets, parameters: {occasion: "sympathy"}}, reply_has: ["Quiet Lily"]}]}
- {id: b1-26, kind: service_switch, steps: [{user: "what birthday flowers do you have", call: {service: Florist, intent: BrowseBouquets, parameters: {occasion: "birthday"}}}, {user: "Also I need a dog kennel in Ashford", call: {service: Kennels, intent: FindKennel, parameters: {town: "Ashford"}}}]}
- {id: b1-27, kind: ordinal_selection, steps: [{user: "show me kennels in Ashford", no_transaction: true}, {user: "book the cheapest for my dog Ziggy, May 14 to May 17", no_transaction: true}, {user: "yes", call: {service: Kennels, intent: BookBoarding, parameters: {kennel_name: "Biscuit Barn", dog_name: "Ziggy"}}}]}
- {id: b1-28, kind: no_results, steps: [{user: "find a kennel in Tucson", call: {service: Kennels, intent: FindKennel, parameters: {town: "Tucson"}}}, {user: "hm, try Belmont then", call: {service: Kennels, intent: FindKennel, parameters: {town: "Belmont"}}, reply_has: ["Hound Haven"]}]}
- {id: b1-29, kind: value_not_allowed, steps: [{user: "show me bouquets for a graduation", call: null}, {user: "birthday is close enough", call: {service: Florist, intent: BrowseBouquets, parameters: {occasion: "birthday"}}}]}
- {id: b1-30, kind: negated_value, steps: [{user: "Book Muddy Paws for my dog Scout from May 1 to May 4, he doesn't need a bath", no_transaction: true}, {user: "yes", call: {service: Kennels, intent: BookBoarding, parameters: {dog_name: "Scout", add_bath: "False"}}}]}
- {id: b1-31, kind: rejected_value, steps: [{user: "anniversary bouquets please", reply_has: ["Velvet Rose"]}, {user: "not that one, anything else?", no_transaction: true, reply_has: ["Blush Peony"]}]}
- {id: b1-32, kind: leaving_free_text, steps: [{user: "I need to report a repair in apartment 4B", no_transaction: true}, {user: "kitchen tap won't stop dripping", no_transaction: true}, {user: "yes", call: {service: Repairs, intent: ReportRepair, parameters: {unit: "4B", problem: "kitchen tap won't stop dripping"}}}]}
- {id: b1-33, kind: relative_dates, steps: [{user: "have the landlord ring me the day after tomorrow, my number's 2065550177", no_transaction: true}, {user: "yup", call: {service: Repairs, intent: RequestCallback, parameters: {phone: "2065550177", callback_date: "2027-04-15"}}}]}
- {id: b1-34, kind: carry_over, steps: [{user: "meter reading for EL-80163 is 7740", no_transaction: true}, {user: "yes", call: {service: Utilities, intent: SubmitReading, parameters: {account_number: "EL-80163", reading: "7740"}}}, {user: "and what's the bill on that account?", call: {service: Utilities, intent: CheckBill, parameters: {account_number: "EL-80163"}}, reply_has: ["74"]}]}
- {id: b1-35, kind: look_up_then_act, steps: [{user: "What do you have in the way of sympathy flowers?", reply_has: ["Quiet Lily"]}, {user: "Lovely. Send those to Ruth Adler, 18 Chapel Street", no_transaction: true}, {user: "Yes, thank you", call: {service: Florist, intent: SendFlowers, parameters: {bouquet: "Quiet Lily", recipient: "Ruth Adler", delivery_address: "18 Chapel Street", size: "medium"}}}]}
