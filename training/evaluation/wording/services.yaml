# Model-written services for judging replies, in the styles that operators and importers write. They were written after
# the rules and the generator were settled. Tune nothing on them: write new ones instead.
- schema:
    service_name: Planetarium
    slots:
      - {name: show_title, description: Title of the show}
      - {name: audience, description: Who the show is suitable for, is_categorical: true, possible_values: [Families, Adults, Schools]}
      - {name: date, description: Date of the show, type: date}
      - {name: time, description: Start time of the show, type: time}
      - {name: running_time, description: Running time in minutes, type: number}
      - {name: ticket_price, description: Price of one ticket in pounds, type: amount}
      - {name: subtitled, description: Whether the show has subtitles, is_categorical: true, possible_values: &yes_or_no ["True", "False"]}
      - {name: tickets, description: Number of tickets, type: number}
      - {name: wheelchair_space, description: Whether a wheelchair space is needed, is_categorical: true, possible_values: *yes_or_no}
    intents:
      - {name: FindShow, description: Find a planetarium show, optional_slots: {audience: dontcare, date: dontcare}, result_slots: [show_title, date, time, audience, running_time, ticket_price, subtitled]}
      - {name: BuyTickets, description: Buy tickets for a show, is_transactional: true, required_slots: [show_title, date, time, tickets], optional_slots: {wheelchair_space: "False"}}
  rows:
    - {show_title: Rings of Saturn, audience: Families, date: 2027-04-10, time: "11:00", running_time: "35", ticket_price: "8", subtitled: "True", tickets: "3", wheelchair_space: "True"}
    - {show_title: Dark Matter, audience: Adults, date: 2027-04-11, time: "19:30", running_time: "50", ticket_price: "12.5", subtitled: "False", tickets: "1", wheelchair_space: "False"}
- schema:
    service_name: parcel_lockers_api
    slots:
      - {name: trackingCode, description: The parcel's tracking code., type: code}
      - {name: lockerLocation, description: Where the locker holding the parcel is.}
      - {name: collectBy, description: Last date on which the parcel can be collected., type: date}
      - {name: signatureRequired, description: Indicates whether a signature is required., is_categorical: true, possible_values: *yes_or_no}
      - {name: extraDays, description: Number of extra days to keep the parcel., type: number}
      - {name: newAddress, description: The address the parcel should be sent to instead., type: address}
      - {name: phoneNumber, description: Mobile number that receives the code., type: phone}
    intents:
      - {name: getParcel, description: Retrieves a parcel by its tracking code., required_slots: [trackingCode], result_slots: [lockerLocation, collectBy, signatureRequired]}
      - {name: extendHold, description: Extends the hold on a parcel., is_transactional: true, required_slots: [trackingCode, extraDays]}
      - {name: redirectParcel, description: Redirects a parcel to a different address., is_transactional: true, required_slots: [trackingCode, newAddress]}
      - {name: sendPickupCode, description: Sends a new pickup code by SMS., is_transactional: true, required_slots: [phoneNumber]}
  rows:
    - {trackingCode: LX99120, lockerLocation: Central Station, collectBy: 2027-03-18, signatureRequired: "True", extraDays: "3", newAddress: 5 Forge Lane, phoneNumber: 555-0119}
    - {trackingCode: LX40077, lockerLocation: Hill Street Market, collectBy: 2027-03-20, signatureRequired: "False", extraDays: "1", newAddress: 80 Dock Road, phoneNumber: 555-0164}
- schema:
    service_name: SeedShop
    slots:
      - {name: variety, description: Name of the variety}
      - {name: crop, description: Crop of the variety}
      - {name: sowing_month, description: Sowing month of the variety}
      - {name: packet, description: Packet size, is_categorical: true, possible_values: [Regular, Bumper]}
      - {name: price, description: Price of the variety in GBP, type: amount}
      - {name: frost_hardy, description: Whether the variety is frost hardy, is_categorical: true, possible_values: *yes_or_no}
      - {name: quantity, description: How many to order, type: number}
      - {name: customer_name, description: Name of the customer}
      - {name: postcode, description: Postcode for delivery}
    intents:
      - {name: FindVariety, description: Find a variety by crop or sowing month, optional_slots: {crop: dontcare, sowing_month: dontcare}, result_slots: [variety, crop, price, sowing_month, frost_hardy]}
      - {name: OrderSeeds, description: Order seeds, is_transactional: true, required_slots: [variety, packet, quantity, customer_name], optional_slots: {postcode: ""}, item_slots: [variety, packet, quantity]}
  rows:
    - {variety: Red Russian, crop: Kale, sowing_month: April, packet: Regular, price: "2.4", frost_hardy: "True", quantity: "2", customer_name: Hal Finch, postcode: BA11 2QD}
    - {variety: Sungold, crop: Tomato, sowing_month: March, packet: Bumper, price: "3.95", frost_hardy: "False", quantity: "1", customer_name: Joy Amadi, postcode: YO1 7HH}
- schema:
    service_name: mot_garage
    slots:
      - {name: garage}
      - {name: town}
      - {name: test_fee, type: amount, unit: GBP}
      - {name: waiting_room, is_categorical: true, possible_values: *yes_or_no}
      - {name: registration_number, type: code}
      - {name: test_date, type: date}
      - {name: drop_off_time, type: time}
      - {name: needs_courtesy_car, is_categorical: true, possible_values: *yes_or_no}
      - {name: new_date, type: date}
      - {name: booking_id, type: code}
    intents:
      - {name: search_garages, optional_slots: {town: dontcare}, result_slots: [garage, town, test_fee, waiting_room]}
      - {name: book_test, is_transactional: true, required_slots: [garage, registration_number, test_date, drop_off_time], optional_slots: {needs_courtesy_car: "False"}}
      - {name: reschedule_test, is_transactional: true, required_slots: [booking_id, new_date]}
  rows:
    - {garage: Apex Motors, town: Kendal, test_fee: "45", waiting_room: "True", registration_number: PX19 KLD, test_date: 2027-04-13, drop_off_time: "08:30", needs_courtesy_car: "True", new_date: 2027-04-20, booking_id: M-8812}
    - {garage: Fell Autos, town: Penrith, test_fee: "39.99", waiting_room: "False", registration_number: YK68 RTO, test_date: 2027-04-14, drop_off_time: "13:00", needs_courtesy_car: "False", new_date: 2027-04-22, booking_id: M-1290}
- schema:
    service_name: StaffDesk
    slots:
      - {name: employee_id, description: Employee ID, type: code}
      - {name: days_remaining, description: Days of holiday left this year, type: number}
      - {name: manager, description: The employee's line manager, type: person}
      - {name: next_review, description: Date of the next performance review, type: date}
      - {name: letter_purpose, description: What the letter is for, is_categorical: true, possible_values: [Mortgage, Visa, Tenancy]}
      - {name: show_salary, description: Show my salary in the letter, is_categorical: true, possible_values: *yes_or_no}
      - {name: equipment, description: Equipment needed}
      - {name: justification, description: Why it is needed, type: prose}
      - {name: contact_name, description: Name of the emergency contact, type: person}
      - {name: contact_number, description: Phone number of the emergency contact, type: phone}
    intents:
      - {name: MyDetails, description: Look up my HR record, required_slots: [employee_id], result_slots: [manager, days_remaining, next_review]}
      - {name: EmploymentLetter, description: Request an employment letter, is_transactional: true, required_slots: [employee_id, letter_purpose], optional_slots: {show_salary: "False"}}
      - {name: OrderEquipment, description: Order equipment for working from home, is_transactional: true, required_slots: [equipment, justification]}
      - {name: UpdateEmergencyContact, description: Update my emergency contact, is_transactional: true, required_slots: [contact_name, contact_number]}
  rows:
    - {employee_id: E4410, days_remaining: "12", manager: Ruth Kaplan, next_review: 2027-06-15, letter_purpose: Visa, show_salary: "True", equipment: monitor, justification: my laptop screen is too small, contact_name: Sam Oyelaran, contact_number: 555-0172}
    - {employee_id: E1093, days_remaining: "1", manager: Dev Rao, next_review: 2027-09-01, letter_purpose: Mortgage, show_salary: "False", equipment: chair, justification: back pain, contact_name: Lia Costa, contact_number: 555-0133}
- schema:
    service_name: Guides_1
    slots:
      - {name: guide_name, description: Name of the mountain guide}
      - {name: region, description: Region where the guide operates}
      - {name: specialty, description: Activity that the guide specializes in, is_categorical: true, possible_values: [Hiking, Climbing, Ski touring]}
      - {name: daily_rate, description: Cost of hiring the guide for a day in euros, type: amount}
      - {name: average_rating, description: Average review rating of the guide, type: number}
      - {name: provides_gear, description: Boolean flag indicating whether the guide provides equipment, is_categorical: true, possible_values: *yes_or_no}
      - {name: start_date, description: First day of the trip, type: date}
      - {name: number_of_days, description: Number of days to hire the guide for, type: number}
      - {name: group_size, description: Number of people in the group, type: number}
    intents:
      - {name: FindGuide, description: Find a mountain guide in a given region, required_slots: [region], optional_slots: {specialty: dontcare}, result_slots: [guide_name, specialty, daily_rate, average_rating, provides_gear]}
      - {name: HireGuide, description: Hire the selected guide for given dates, is_transactional: true, required_slots: [guide_name, start_date, number_of_days, group_size]}
  rows:
    - {guide_name: Marta Egger, region: Tyrol, specialty: Climbing, daily_rate: "380", average_rating: "4.8", provides_gear: "True", start_date: 2027-07-12, number_of_days: "2", group_size: "3"}
    - {guide_name: Luc Favre, region: Valais, specialty: Hiking, daily_rate: "290", average_rating: "4.5", provides_gear: "False", start_date: 2027-08-02, number_of_days: "1", group_size: "6"}
- schema:
    service_name: HousingAssociation
    slots:
      - {name: tenancy_ref, description: Your tenancy reference, type: code}
      - {name: rent_due, description: Rent currently owed in pounds, type: amount}
      - {name: last_payment, description: Date of the last payment, type: date}
      - {name: housing_officer, description: Officer responsible for the property, type: person}
      - {name: pet_type, description: Kind of animal}
      - {name: microchipped, description: Is the pet microchipped?, is_categorical: true, possible_values: *yes_or_no}
      - {name: affected_rooms, description: Which rooms are affected}
      - {name: first_noticed, description: When the tenant first noticed it, type: date}
      - {name: children_at_home, description: Children live in the home, is_categorical: true, possible_values: *yes_or_no}
      - {name: amount, description: Amount to pay in pounds, type: amount}
    intents:
      - {name: RentAccount, description: Check my rent account, required_slots: [tenancy_ref], result_slots: [rent_due, last_payment, housing_officer]}
      - {name: PayRent, description: Pay rent, is_transactional: true, required_slots: [tenancy_ref, amount]}
      - {name: PetPermission, description: Apply for permission to keep a pet, is_transactional: true, required_slots: [pet_type, microchipped]}
      - {name: ReportDamp, description: Report damp or mould, is_transactional: true, required_slots: [affected_rooms, first_noticed], optional_slots: {children_at_home: "False"}}
  rows:
    - {tenancy_ref: HA-55012, rent_due: "412", last_payment: 2027-02-01, housing_officer: Pat Nolan, pet_type: rabbit, microchipped: "False", affected_rooms: the bathroom, first_noticed: 2027-01-15, children_at_home: "True", amount: "200"}
    - {tenancy_ref: HA-20871, rent_due: "0", last_payment: 2027-03-01, housing_officer: Kim Yates, pet_type: cat, microchipped: "True", affected_rooms: both bedrooms, first_noticed: 2027-02-03, children_at_home: "False", amount: "95.5"}
- schema:
    service_name: swim_lessons
    slots:
      - {name: class_name, description: class name}
      - {name: pool, description: pool where it runs}
      - {name: weekday, description: day of the week, is_categorical: true, possible_values: [Monday, Wednesday, Saturday]}
      - {name: min_age, description: minimum age in years, type: number}
      - {name: places_left, description: places left, type: number}
      - {name: term_fee, description: fee per term (GBP), type: amount}
      - {name: child_name, description: child's name}
      - {name: child_age, description: child's age, type: number}
      - {name: medical_notes, description: any medical conditions we should know about, type: prose}
      - {name: absence_date, description: date of the missed lesson, type: date}
    intents:
      - {name: browse_classes, description: browse swimming classes, optional_slots: {pool: dontcare, weekday: dontcare}, result_slots: [class_name, pool, weekday, min_age, places_left, term_fee]}
      - {name: register_child, description: register a child for a class, is_transactional: true, required_slots: [class_name, child_name, child_age], optional_slots: {medical_notes: ""}}
      - {name: report_absence, description: report an absence, is_transactional: true, required_slots: [child_name, absence_date]}
  rows:
    - {class_name: Ducklings, pool: Eastfield Baths, weekday: Saturday, min_age: "3", places_left: "4", term_fee: "72", child_name: Milo, child_age: "4", medical_notes: mild asthma, absence_date: 2027-05-08}
    - {class_name: Dolphins, pool: Park Lido, weekday: Wednesday, min_age: "7", places_left: "1", term_fee: "84", child_name: Zara, child_age: "8", medical_notes: none, absence_date: 2027-05-12}
- schema:
    service_name: PhoneInsurance
    slots:
      - {name: policy_number, description: Policy number, type: code}
      - {name: device, description: The insured device}
      - {name: excess, description: Excess payable on each claim in dollars, type: amount}
      - {name: renewal_date, description: Date the policy renews, type: date}
      - {name: theft_covered, description: Whether theft is covered, is_categorical: true, possible_values: *yes_or_no}
      - {name: incident_date, description: Date of the incident, type: date}
      - {name: incident_type, description: Type of incident, is_categorical: true, possible_values: [Cracked screen, Water damage, Theft]}
      - {name: what_happened, description: Description of what happened, type: prose}
      - {name: imei, description: IMEI number of the new phone, type: code}
    intents:
      - {name: ViewPolicy, description: View a policy, required_slots: [policy_number], result_slots: [device, excess, renewal_date, theft_covered]}
      - {name: MakeClaim, description: Make a claim, is_transactional: true, required_slots: [policy_number, incident_type, incident_date, what_happened]}
      - {name: ChangeDevice, description: Move the cover to a new phone, is_transactional: true, required_slots: [policy_number, imei]}
  rows:
    - {policy_number: PI-77310, device: Pixel 9, excess: "75", renewal_date: 2027-11-30, theft_covered: "True", incident_date: 2027-03-02, incident_type: Water damage, what_happened: it fell in the sink, imei: "356938035643809"}
    - {policy_number: PI-10455, device: iPhone 15, excess: "100", renewal_date: 2027-08-14, theft_covered: "False", incident_date: 2027-02-25, incident_type: Theft, what_happened: it was taken on the bus, imei: "490154203237518"}
- schema:
    service_name: cowork_tools
    slots:
      - {name: space_name, description: Name of the coworking space.}
      - {name: neighborhood, description: "Neighborhood to search in, e.g. 'Soho'."}
      - {name: day_pass_price, description: Price of a day pass in USD., type: amount}
      - {name: desks_available, description: Number of desks currently available., type: number}
      - {name: dog_friendly, description: True if dogs are allowed., is_categorical: true, possible_values: *yes_or_no}
      - {name: date, description: The date of the visit (ISO 8601)., type: date}
      - {name: desk_type, description: The kind of desk to reserve., is_categorical: true, possible_values: [hot_desk, standing_desk]}
      - {name: visitor_name, description: Full name of the visitor.}
      - {name: arrival_time, description: When the visitor will arrive., type: time}
      - {name: notify_host, description: Whether to text the host on arrival., is_categorical: true, possible_values: *yes_or_no}
    intents:
      - {name: find_spaces, description: Finds coworking spaces near the user., required_slots: [neighborhood], optional_slots: {dog_friendly: dontcare}, result_slots: [space_name, day_pass_price, desks_available, dog_friendly]}
      - {name: reserve_desk, description: Reserves a desk at a coworking space for one day., is_transactional: true, required_slots: [space_name, date], optional_slots: {desk_type: hot_desk}}
      - {name: register_visitor, description: Registers a visitor with reception., is_transactional: true, required_slots: [visitor_name, date, arrival_time], optional_slots: {notify_host: "True"}}
  rows:
    - {space_name: The Foundry, neighborhood: Dumbo, day_pass_price: "35", desks_available: "6", dog_friendly: "True", date: 2027-03-24, desk_type: standing_desk, visitor_name: Ana Ruiz, arrival_time: "14:15", notify_host: "True"}
    - {space_name: Loft Nine, neighborhood: Chelsea, day_pass_price: "49", desks_available: "1", dog_friendly: "False", date: 2027-03-25, desk_type: hot_desk, visitor_name: Ben Cho, arrival_time: "09:00", notify_host: "False"}
- schema:
    service_name: Wines
    slots:
      - {name: Tasting, description: Name of the tasting}
      - {name: Vineyard, description: Vineyard of the tasting}
      - {name: Host, description: Host of the tasting, type: person}
      - {name: Price, description: Price per person in EUR, type: amount}
      - {name: Includes Lunch, description: Whether the tasting includes lunch, is_categorical: true, possible_values: *yes_or_no}
      - {name: Date, description: Date of the booking, type: date}
      - {name: Guests, description: Number of people to book for, type: number}
      - {name: Email, description: Email for the confirmation, type: email}
    intents:
      - {name: FindTasting, description: Find a tasting by vineyard or host, optional_slots: {Vineyard: dontcare, Host: dontcare}, result_slots: [Tasting, Vineyard, Price, Host, Includes Lunch]}
      - {name: BookTasting, description: Book a tasting, is_transactional: true, required_slots: [Tasting, Date, Guests, Email]}
  rows:
    - {Tasting: Old Vines Tour, Vineyard: Quinta Alta, Host: Rui Matos, Price: "45", Includes Lunch: "True", Date: 2027-09-18, Guests: "4", Email: jo@example.com}
    - {Tasting: Cellar Evening, Vineyard: Monte Claro, Host: Sofia Reis, Price: "30", Includes Lunch: "False", Date: 2027-09-19, Guests: "1", Email: max@example.com}
- schema:
    service_name: Broadband
    slots:
      - {name: account_number, description: Account number, type: code}
      - {name: package, description: Current package}
      - {name: download_speed, description: Average download speed in Mbps, type: number}
      - {name: contract_end, description: When the contract ends, type: date}
      - {name: postcode, description: The customer's postcode}
      - {name: lights, description: Colour of the light on the router, is_categorical: true, possible_values: [Green, Amber, Red]}
      - {name: restarted, description: Customer has already restarted the router, is_categorical: true, possible_values: *yes_or_no}
      - {name: moving_date, description: The day you move, type: date}
      - {name: new_postcode, description: Postcode of the new home}
    intents:
      - {name: MyPackage, description: Details of the current package, required_slots: [account_number], result_slots: [package, download_speed, contract_end]}
      - {name: ReportOutage, description: Report that the internet is down, is_transactional: true, required_slots: [postcode, lights, restarted]}
      - {name: MoveHome, description: Transfer broadband to a new home, is_transactional: true, required_slots: [account_number, new_postcode, moving_date]}
  rows:
    - {account_number: "88120034", package: Fibre 150, download_speed: "148", contract_end: 2028-01-31, postcode: LS6 2AB, lights: Red, restarted: "True", moving_date: 2027-05-28, new_postcode: HG1 4TT}
    - {account_number: "10993321", package: Fibre 900, download_speed: "910", contract_end: 2027-10-15, postcode: M20 3FE, lights: Amber, restarted: "False", moving_date: 2027-06-04, new_postcode: SK8 1PL}
