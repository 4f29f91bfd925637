# Model-written and model-labelled.
now: "2027-05-28T18:40:00" # a Friday
services:
- schema:
    service_name: Carpool
    description: Share a car with drivers going your way
    slots:
    - {name: origin, description: Town the lift starts from}
    - {name: destination, description: Town the lift goes to}
    - {name: travel_date, description: Date of the journey}
    - {name: driver, description: Name of the driver}
    - {name: fare, description: Price per seat}
    - {name: car, description: Make and model of the car}
    - {name: seats, description: Number of seats, is_categorical: true, possible_values: ["1", "2", "3"]}
    intents:
    - {name: FindLift, description: Find a carpool between two towns, required_slots: [origin, destination, travel_date], result_slots: [driver, origin, destination, travel_date, fare, car]}
    - {name: JoinLift, description: Book seats in a driver's car, is_transactional: true, required_slots: [driver, origin, destination, travel_date], optional_slots: {seats: "1"}}
  rows:
  - {driver: "Hamish Orr", origin: "Glasgow", destination: "Oban", travel_date: "2027-05-29", fare: "18", car: "Skoda Octavia"}
  - {driver: "Priya Menon", origin: "Glasgow", destination: "Oban", travel_date: "2027-05-29", fare: "22", car: "Volvo V60"}
  - {driver: "Ewan Tait", origin: "Glasgow", destination: "Oban", travel_date: "2027-05-29", fare: "13", car: "Ford Fiesta"}
  - {driver: "Isla Munro", origin: "Oban", destination: "Glasgow", travel_date: "2027-05-31", fare: "17", car: "Kia Niro"}
  - {driver: "Tomasz Wrona", origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01", fare: "26", car: "Toyota Prius"}
  - {driver: "Bea Lockhart", origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01", fare: "24", car: "Honda Jazz"}
  - {driver: "Callum Reid", origin: "Glasgow", destination: "Inverness", travel_date: "2027-05-29", fare: "29", car: "Dacia Duster"}
- schema:
    service_name: Helicopter
    description: Return helicopter transfers
    slots:
    - {name: from_pad, description: Place of departure}
    - {name: to_pad, description: Place of arrival}
    - {name: outward_date, description: Date of the outward trip}
    - {name: return_date, description: Date of the return trip}
    - {name: passengers, description: Number of passengers, is_categorical: true, possible_values: ["1", "2", "3", "4", "5"]}
    - {name: flexible, description: Whether the ticket is flexible, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: BookTransfer, description: Book a helicopter there and back, is_transactional: true, required_slots: [from_pad, to_pad, outward_date, return_date], optional_slots: {passengers: "1", flexible: "False"}}
- schema:
    service_name: Tides
    description: Tide tables for coastal towns
    slots:
    - {name: harbour, description: Coastal town}
    - {name: date, description: Date of the tide}
    - {name: high_water, description: Time of high tide}
    - {name: height, description: Height of the tide in metres}
    intents:
    - {name: GetTide, description: Look up high tide at a town on a date, required_slots: [harbour, date], result_slots: [harbour, date, high_water, height]}
  rows:
  - {harbour: "Oban", date: "2027-05-29", high_water: "11:42", height: "3.1"}
  - {harbour: "Oban", date: "2027-05-30", high_water: "12:55", height: "2.9"}
  - {harbour: "Inverness", date: "2027-06-01", high_water: "09:18", height: "4.2"}
  - {harbour: "Ullapool", date: "2027-05-29", high_water: "13:07", height: "4.4"}
  - {harbour: "Ullapool", date: "2027-05-31", high_water: "15:21", height: "4.6"}
  - {harbour: "St Andrews", date: "2027-05-30", high_water: "09:46", height: "4.8"}
conversations:
- id: heli_in_one
  kind: all_in_one
  steps:
  - {user: "Please book a helicopter from Penzance to Tresco for 2 people, leaving June 4th and returning June 9th", no_transaction: true}
  - {user: "Yes, that is correct.", call: {service: Helicopter, intent: BookTransfer, parameters: {from_pad: "Penzance", to_pad: "Tresco", outward_date: "2027-06-04", return_date: "2027-06-09", passengers: "2", flexible: "False"}}}
- id: lift_rambling
  kind: all_in_one
  steps:
  - {user: "so my car's died again (third time this year!!) and i really need a lift from glasgow to oban tomorrow, anyone driving?", call: {service: Carpool, intent: FindLift, parameters: {origin: "Glasgow", destination: "Oban", travel_date: "2027-05-29"}}, reply_has: ["Hamish Orr"]}
- id: lift_destination_first
  kind: unusual_role_order
  steps:
  - {user: "need a carpool to Glasgow from Oban on monday", call: {service: Carpool, intent: FindLift, parameters: {origin: "Oban", destination: "Glasgow", travel_date: "2027-05-31"}}}
- id: lift_roles_implied
  kind: unusual_role_order
  steps:
  - {user: "I have to be in Inverness on tuesday and I live in Edinburgh, any lifts?", call: {service: Carpool, intent: FindLift, parameters: {origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01"}}}
- id: heli_return_first
  kind: unusual_role_order
  steps:
  - {user: "helicopter to Monaco, coming back june 20, going out june 14, we start from Nice", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {from_pad: "Nice", to_pad: "Monaco", outward_date: "2027-06-14", return_date: "2027-06-20"}}}
- id: heli_date_span
  kind: same_type_slots
  steps:
  - {user: "book a helicopter Aberdeen to Lerwick, July 3 to July 10", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {from_pad: "Aberdeen", to_pad: "Lerwick", outward_date: "2027-07-03", return_date: "2027-07-10"}}}
- id: heli_only_return_moves
  kind: same_type_slots
  steps:
  - {user: "helicopter from Malaga to Ceuta on june 7, back on june 11", no_transaction: true}
  - {user: "can we come back on june 13 instead", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {outward_date: "2027-06-07", return_date: "2027-06-13"}}}
- id: lift_only_destination_moves
  kind: same_type_slots
  steps:
  - {user: "find a lift from Glasgow to Oban tomorrow", call: {service: Carpool, intent: FindLift, parameters: {destination: "Oban"}}}
  - {user: "what about going to inverness", call: {service: Carpool, intent: FindLift, parameters: {origin: "Glasgow", destination: "Inverness", travel_date: "2027-05-29"}}, reply_has: ["Callum Reid"]}
- id: lift_bare_origin
  kind: bare_answers
  steps:
  - {user: "looking for a carpool to Oban tomorrow", call: null}
  - {user: "glasgow", call: {service: Carpool, intent: FindLift, parameters: {origin: "Glasgow", destination: "Oban"}}}
- id: heli_bare_return
  kind: bare_answers
  steps:
  - {user: "I need a helicopter from Naples to Capri leaving on June 2", call: null}
  - {user: "june 6", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {outward_date: "2027-06-02", return_date: "2027-06-06"}}}
- id: lift_terse
  kind: terse
  steps:
  - {user: "carpool edinburgh - inverness 1 june", call: {service: Carpool, intent: FindLift, parameters: {origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01"}}}
- id: tide_terse
  kind: terse
  steps:
  - {user: "tide ullapool tmrw", call: {service: Tides, intent: GetTide, parameters: {harbour: "Ullapool", date: "2027-05-29"}}}
- id: lift_typos
  kind: typos
  steps:
  - {user: "any carpol form Edinbrugh to Invernes on tuesday", call: {service: Carpool, intent: FindLift, parameters: {origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01"}}}
- id: tide_spelled_out_saint
  kind: typos
  steps:
  - {user: "whens high tide at saint andrews on sunday", call: {service: Tides, intent: GetTide, parameters: {harbour: "St Andrews", date: "2027-05-30"}}}
- id: tide_day_after
  kind: relative_dates
  steps:
  - {user: "high tide in Oban the day after tomorrow?", call: {service: Tides, intent: GetTide, parameters: {harbour: "Oban", date: "2027-05-30"}}}
- id: tide_users_clock
  kind: relative_dates
  steps:
  - {user: "tide times for Inverness tomorrow", now: "2027-05-31T23:50:00-08:00", call: {service: Tides, intent: GetTide, parameters: {harbour: "Inverness", date: "2027-06-01"}}}
- id: heli_across_months
  kind: relative_dates
  steps:
  - {user: "book a helicopter from Bergen to Stord, out on the 30th and back on the 3rd", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {outward_date: "2027-05-30", return_date: "2027-06-03"}}}
- id: lift_then_tide
  kind: carry_over
  steps:
  - {user: "any lifts from Glasgow to Oban tomorrow", call: {service: Carpool, intent: FindLift, parameters: {destination: "Oban"}}}
  - {user: "nice. when's high tide there that day?", call: {service: Tides, intent: GetTide, parameters: {harbour: "Oban", date: "2027-05-29"}}}
- id: tide_then_lift
  kind: carry_over
  steps:
  - {user: "what's the tide doing in Inverness on June 1st", call: {service: Tides, intent: GetTide, parameters: {harbour: "Inverness", date: "2027-06-01"}}}
  - {user: "find me a lift there from Edinburgh the same day", call: {service: Carpool, intent: FindLift, parameters: {origin: "Edinburgh", destination: "Inverness", travel_date: "2027-06-01"}}}
- id: lift_search_into_booking
  kind: carry_over
  steps:
  - {user: "carpool from oban to glasgow on the 31st", call: {service: Carpool, intent: FindLift, parameters: {travel_date: "2027-05-31"}}}
  - {user: "great, book 2 seats", no_transaction: true}
  - {user: "yes", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Isla Munro", origin: "Oban", destination: "Glasgow", travel_date: "2027-05-31", seats: "2"}}}
- id: lift_second
  kind: ordinal_selection
  steps:
  - {user: "who's driving from Glasgow to Oban on saturday", call: {service: Carpool, intent: FindLift, parameters: {travel_date: "2027-05-29"}}}
  - {user: "book me in with the second one", no_transaction: true}
  - {user: "yes", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Priya Menon", seats: "1", travel_date: "2027-05-29"}}}
- id: lift_back_to_first
  kind: ordinal_selection
  steps:
  - {user: "lifts from Edinburgh to Inverness on June 1", call: {service: Carpool, intent: FindLift, parameters: {origin: "Edinburgh"}}}
  - {user: "who else", reply_has: ["Bea Lockhart"]}
  - {user: "actually book the first one", no_transaction: true}
  - {user: "yes", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Tomasz Wrona", travel_date: "2027-06-01"}}}
- id: lift_cheapest
  kind: superlative
  steps:
  - {user: "find a carpool from Glasgow to Oban tomorrow", call: {service: Carpool, intent: FindLift, parameters: {origin: "Glasgow"}}}
  - {user: "i'm skint, book the cheapest", no_transaction: true}
  - {user: "yes", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Ewan Tait"}}}
- id: lift_through_the_list
  kind: next_result
  steps:
  - {user: "I need a lift tomorrow from Glasgow to Oban", reply_has: ["Hamish Orr"]}
  - {user: "next", reply_has: ["Priya Menon"]}
  - {user: "got any others", reply_has: ["Ewan Tait"]}
- id: lift_car_and_fare
  kind: attribute_question
  steps:
  - {user: "any carpools from Oban to Glasgow monday", call: {service: Carpool, intent: FindLift, parameters: {origin: "Oban"}}}
  - {user: "what does she drive and how much is it", no_transaction: true, reply_has: ["Kia Niro", "17"]}
- id: lift_wrong_day
  kind: no_results
  steps:
  - {user: "carpool from Oban to Glasgow on sunday", call: {service: Carpool, intent: FindLift, parameters: {travel_date: "2027-05-30"}}}
  - {user: "try monday", call: {service: Carpool, intent: FindLift, parameters: {origin: "Oban", destination: "Glasgow", travel_date: "2027-05-31"}}, reply_has: ["Isla Munro"]}
- id: tide_impossible_date
  kind: bad_correction_keeps_value
  steps:
  - {user: "high tide at Oban tomorrow", call: {service: Tides, intent: GetTide, parameters: {date: "2027-05-29"}}}
  - {user: "and on june 31st?", no_transaction: true}
  - {user: "whatever, check Ullapool instead", call: {service: Tides, intent: GetTide, parameters: {harbour: "Ullapool", date: "2027-05-29"}}}
- id: lift_car_before_yes
  kind: question_at_confirm
  steps:
  - {user: "find me a lift from Glasgow to Inverness tomorrow", reply_has: ["Callum Reid"]}
  - {user: "book it", no_transaction: true}
  - {user: "right, and what car is it", no_transaction: true, reply_has: ["Dacia Duster"]}
  - {user: "yes go ahead", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Callum Reid"}}}
- id: lift_yes_and_fare
  kind: yes_then_question
  steps:
  - {user: "carpool from Edinburgh to Inverness tuesday", reply_has: ["Tomasz Wrona"]}
  - {user: "reserve me a seat", no_transaction: true}
  - {user: "yes please, how much do i owe him?", call: {service: Carpool, intent: JoinLift, parameters: {driver: "Tomasz Wrona", seats: "1"}}}
- id: heli_too_many
  kind: value_not_allowed
  steps:
  - {user: "helicopter from Athens to Mykonos june 10, returning june 15, 9 passengers", call: null}
  - {user: "ok just 5 passengers", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {passengers: "5", outward_date: "2027-06-10"}}}
- id: heli_refused_then_changed
  kind: refusal_then_ok
  steps:
  - {user: "book a helicopter from Cannes to Nice on June 5 returning June 8", no_transaction: true}
  - {user: "no dont book that", no_transaction: true}
  - {user: "ok", no_transaction: true}
  - {user: "make it a flexible ticket", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {from_pad: "Cannes", flexible: "True"}}}
- id: heli_ask_partner
  kind: postponement
  steps:
  - {user: "helicopter from Vancouver to Victoria, out june 18 back june 21", no_transaction: true}
  - {user: "looks good, let me check with my wife first", no_transaction: true}
  - {user: "yeah", no_transaction: true}
- id: heli_weather_condition
  kind: hedge
  steps:
  - {user: "I want a helicopter from Cork to Kerry on June 12, returning June 14", no_transaction: true}
  - {user: "yes as long as it isn't windy", no_transaction: true}
- id: heli_tide_heli
  kind: digression_resume
  steps:
  - {user: "book a helicopter from Perth to Skye leaving june 3", call: null}
  - {user: "quick q, when is high tide in Ullapool on monday", call: {service: Tides, intent: GetTide, parameters: {harbour: "Ullapool", date: "2027-05-31"}}}
  - {user: "thanks. for the helicopter, we return june 8", no_transaction: true}
  - {user: "yes", call: {service: Helicopter, intent: BookTransfer, parameters: {from_pad: "Perth", to_pad: "Skye", outward_date: "2027-06-03", return_date: "2027-06-08"}}}
- id: travel_off_topic
  kind: out_of_scope
  steps:
  - {user: "can you reset my instagram password", call: null}
  - {user: "fine. high tide at oban sunday", call: {service: Tides, intent: GetTide, parameters: {harbour: "Oban", date: "2027-05-30"}}}
