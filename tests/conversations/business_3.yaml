# Model-written and model-labelled. Today is a Thursday.
now: "2027-09-16T13:05:00"
services:
- schema:
    service_name: Movers
    description: House moving crews
    slots:
    - {name: city, description: City served, is_categorical: false, possible_values: []}
    - {name: company, description: Moving company name, is_categorical: false, possible_values: []}
    - {name: hourly_rate, description: Price per hour, is_categorical: false, possible_values: []}
    - {name: rating, description: Customer rating, is_categorical: false, possible_values: []}
    - {name: from_address, description: Address moving from, is_categorical: false, possible_values: []}
    - {name: to_address, description: Address moving to, is_categorical: false, possible_values: []}
    - {name: date, description: Moving date, is_categorical: false, possible_values: []}
    - {name: packing, description: Include packing service, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindMovers, description: Find a moving company, is_transactional: false, required_slots: [city], optional_slots: {}, result_slots: [company, city, hourly_rate, rating]}
    - {name: BookMove, description: Book a move, is_transactional: true, required_slots: [company, from_address, to_address, date], optional_slots: {packing: "False"}, result_slots: [company, from_address, to_address, date, packing]}
  rows:
  - {company: "Big Ox", city: "Dayton", hourly_rate: "110", rating: "4.3"}
  - {company: "Swift Crate", city: "Dayton", hourly_rate: "95", rating: "4.1"}
  - {company: "Gentle Hands", city: "Dayton", hourly_rate: "135", rating: "4.9"}
  - {company: "Red Dolly", city: "Toledo", hourly_rate: "120", rating: "4.6"}
  - {company: "Atlas Brothers", city: "Toledo", hourly_rate: "88", rating: "3.8"}
- schema:
    service_name: Helpdesk
    description: Staff IT support
    slots:
    - {name: ticket_id, description: Ticket number, is_categorical: false, possible_values: []}
    - {name: status, description: Ticket status, is_categorical: false, possible_values: []}
    - {name: technician, description: Assigned technician, is_categorical: false, possible_values: []}
    - {name: comment, description: Comment to add, is_categorical: false, possible_values: []}
    - {name: email, description: Work email, is_categorical: false, possible_values: []}
    intents:
    - {name: CheckTicket, description: Check a support ticket, is_transactional: false, required_slots: [ticket_id], optional_slots: {}, result_slots: [ticket_id, status, technician]}
    - {name: AddComment, description: Comment on a ticket, is_transactional: true, required_slots: [ticket_id, comment], optional_slots: {}, result_slots: [ticket_id, comment]}
    - {name: ResetPassword, description: Reset a password, is_transactional: true, required_slots: [email], optional_slots: {}, result_slots: [email]}
  rows:
  - {ticket_id: "INC-2041", status: "escalated", technician: "Owen Pryce"}
  - {ticket_id: "INC-2187", status: "resolved", technician: "Lena Marsh"}
  - {ticket_id: "INC-3302", status: "awaiting parts", technician: "Tariq Noor"}
  - {ticket_id: "INC-3519", status: "in progress", technician: "Lena Marsh"}
  - {ticket_id: "INC-4760", status: "queued", technician: "Owen Pryce"}
- schema:
    service_name: Gym
    description: Fitness class sign-up
    slots:
    - {name: activity, description: Type of class, is_categorical: true, possible_values: ["yoga", "spin", "boxing", "pilates"]}
    - {name: class_name, description: Class name, is_categorical: false, possible_values: []}
    - {name: instructor, description: Instructor name, is_categorical: false, possible_values: []}
    - {name: price, description: Class price, is_categorical: false, possible_values: []}
    - {name: member_id, description: Membership ID, is_categorical: false, possible_values: []}
    - {name: date, description: Class date, is_categorical: false, possible_values: []}
    intents:
    - {name: FindClass, description: Find a fitness class, is_transactional: false, required_slots: [activity], optional_slots: {}, result_slots: [class_name, activity, instructor, price]}
    - {name: JoinClass, description: Sign up for a class, is_transactional: true, required_slots: [class_name, date, member_id], optional_slots: {}, result_slots: [class_name, date, member_id]}
  rows:
  - {class_name: "Gentle Flow", activity: "yoga", instructor: "Mina Patel", price: "14"}
  - {class_name: "Deep Stretch", activity: "yoga", instructor: "Carl Jensen", price: "12"}
  - {class_name: "Power Vinyasa", activity: "yoga", instructor: "Rosa Diaz", price: "18"}
  - {class_name: "Hill Crusher", activity: "spin", instructor: "Dev Okafor", price: "17"}
  - {class_name: "Ring Ready", activity: "boxing", instructor: "Tess Malone", price: "22"}
- schema:
    service_name: PrintShop
    description: Business card printing
    slots:
    - {name: name_on_card, description: Name to print, is_categorical: false, possible_values: []}
    - {name: quantity, description: Number of cards, is_categorical: false, possible_values: []}
    - {name: finish, description: Paper finish, is_categorical: true, possible_values: ["matte", "gloss", "linen"]}
    - {name: phone, description: Phone number to print, is_categorical: false, possible_values: []}
    - {name: rush, description: Rush printing, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: OrderCards, description: Order business cards, is_transactional: true, required_slots: [name_on_card, quantity, finish], optional_slots: {phone: "dontcare", rush: "False"}, result_slots: [name_on_card, quantity, finish, phone, rush]}
  rows: []
conversations:
- {id: b3-01, kind: all_in_one, steps: [{user: "I'd like 250 matte business cards for Elena Brandt with the phone number 3125550188, and it's a rush job", no_transaction: true}, {user: "Yes, all correct", call: {service: PrintShop, intent: OrderCards, parameters: {name_on_card: "Elena Brandt", quantity: "250", finish: "matte", phone: "3125550188", rush: "True"}}}]}
- {id: b3-02, kind: bare_answers, steps: [{user: "sign me up for Ring Ready", no_transaction: true}, {user: "September 23", no_transaction: true}, {user: "GM4471", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Ring Ready", date: "2027-09-23", member_id: "GM4471"}}}]}
- {id: b3-03, kind: terse, steps: [{user: "ticket INC-3302 status", call: {service: Helpdesk, intent: CheckTicket, parameters: {ticket_id: "INC-3302"}}, reply_has: ["awaiting parts"]}]}
- {id: b3-04, kind: typos, steps: [{user: "need a movng compnay in Toldeo", call: {service: Movers, intent: FindMovers, parameters: {city: "Toledo"}}, reply_has: ["Red Dolly"]}]}
- {id: b3-05, kind: correction_before_confirm, steps: [{user: "order 100 business cards for Hugo Lind", call: null}, {user: "hmm better make it 300 cards", call: null}, {user: "gloss", no_transaction: true}, {user: "yes", call: {service: PrintShop, intent: OrderCards, parameters: {name_on_card: "Hugo Lind", quantity: "300", finish: "gloss", rush: "False"}, without: [phone]}}]}
- {id: b3-06, kind: correction_before_confirm, steps: [{user: "put me down for Deep Stretch on Saturday", no_transaction: true}, {user: "I meant Sunday", no_transaction: true}, {user: "my member id is GM2093", no_transaction: true}, {user: "yeah", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Deep Stretch", date: "2027-09-19", member_id: "GM2093"}}}]}
- {id: b3-07, kind: correction_at_confirm, steps: [{user: "Book Big Ox to move me from 10 Ash Street to 52 Poplar Drive on October 2", no_transaction: true}, {user: "almost, I'm moving to 25 Poplar Drive", no_transaction: true}, {user: "yes", call: {service: Movers, intent: BookMove, parameters: {from_address: "10 Ash Street", to_address: "25 Poplar Drive", date: "2027-10-02"}}}]}
- {id: b3-08, kind: correction_at_confirm, steps: [{user: "500 linen business cards, name is Priya Raman", no_transaction: true}, {user: "ok but rush them please", no_transaction: true}, {user: "yes", call: {service: PrintShop, intent: OrderCards, parameters: {quantity: "500", finish: "linen", name_on_card: "Priya Raman", rush: "True"}}}]}
- {id: b3-09, kind: refusal_cancel, steps: [{user: "reset the password for j.wu@example.com", no_transaction: true}, {user: "oh wait I just remembered it, no need", call: null}, {user: "yep", no_transaction: true}]}
- {id: b3-10, kind: refusal_cancel, steps: [{user: "join Hill Crusher tomorrow, member GM7710", no_transaction: true}, {user: "only if it's free", no_transaction: true}, {user: "no, leave it", no_transaction: true}, {user: "ok thanks", no_transaction: true}]}
- {id: b3-11, kind: question_at_confirm, steps: [{user: "got any boxing classes?", reply_has: ["Ring Ready"]}, {user: "sign me up for Monday, member ID GM1185", no_transaction: true}, {user: "Yes. Who's the instructor?", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Ring Ready", date: "2027-09-20", member_id: "GM1185"}}}]}
- {id: b3-12, kind: question_at_confirm, steps: [{user: "forgot my password, email's t.abara@example.org", no_transaction: true}, {user: "okay so will that log me out everywhere?", no_transaction: true}, {user: "yes reset it", call: {service: Helpdesk, intent: ResetPassword, parameters: {email: "t.abara@example.org"}}}]}
- {id: b3-13, kind: attribute_question, steps: [{user: "any news on ticket INC-2041", reply_has: ["escalated"]}, {user: "who's it assigned to", no_transaction: true, reply_has: ["Owen Pryce"]}]}
- {id: b3-14, kind: attribute_question, steps: [{user: "movers in Dayton please", reply_has: ["Big Ox"]}, {user: "how are they rated?", no_transaction: true, reply_has: ["4.3"]}, {user: "how much an hour?", no_transaction: true, reply_has: ["110"]}]}
- {id: b3-15, kind: same_type_slots, steps: [{user: "I'm moving to 8 Juniper Way from 414 Canal Street on Oct 9, book Red Dolly", no_transaction: true}, {user: "correct", call: {service: Movers, intent: BookMove, parameters: {company: "Red Dolly", from_address: "414 Canal Street", to_address: "8 Juniper Way", date: "2027-10-09"}}}]}
- {id: b3-16, kind: same_type_slots, steps: [{user: "book a move with Swift Crate on October 15", no_transaction: true}, {user: "old place is 3 Fern Road and the new place is 190 Summit Avenue", no_transaction: true}, {user: "yes", call: {service: Movers, intent: BookMove, parameters: {from_address: "3 Fern Road", to_address: "190 Summit Avenue"}}}]}
- {id: b3-17, kind: ids_codes_emails, steps: [{user: "I'm locked out, need a password reset", call: null}, {user: "it's anne-marie_92@corp.example.co.uk", no_transaction: true}, {user: "yes", call: {service: Helpdesk, intent: ResetPassword, parameters: {email: "anne-marie_92@corp.example.co.uk"}}}]}
- {id: b3-18, kind: ids_codes_emails, steps: [{user: "could you check my IT ticket (inc-4760)?", call: {service: Helpdesk, intent: CheckTicket, parameters: {ticket_id: "INC-4760"}}, reply_has: ["queued"]}]}
- {id: b3-19, kind: digression_resume, steps: [{user: "I need 200 business cards for Sofia Marin", call: null}, {user: "oh and is ticket INC-2187 fixed yet?", call: {service: Helpdesk, intent: CheckTicket, parameters: {ticket_id: "INC-2187"}}}, {user: "good. make the cards matte", no_transaction: true}, {user: "yes", call: {service: PrintShop, intent: OrderCards, parameters: {quantity: "200", name_on_card: "Sofia Marin", finish: "matte"}}}]}
- {id: b3-20, kind: digression_resume, steps: [{user: "sign up for Power Vinyasa, member GM6628", no_transaction: true}, {user: "what's the capital of Peru lol", call: null}, {user: "ok the class, September 28", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Power Vinyasa", member_id: "GM6628", date: "2027-09-28"}}}]}
- {id: b3-21, kind: service_switch, steps: [{user: "want to order some business cards", call: null}, {user: "eh, later. are there any spin classes?", call: {service: Gym, intent: FindClass, parameters: {activity: "spin"}}, reply_has: ["Hill Crusher"]}]}
- {id: b3-22, kind: service_switch, steps: [{user: "find movers in Toledo", call: {service: Movers, intent: FindMovers, parameters: {city: "Toledo"}}}, {user: "different thing: reset my password, bo@example.com", no_transaction: true}, {user: "yes", call: {service: Helpdesk, intent: ResetPassword, parameters: {email: "bo@example.com"}}}]}
- {id: b3-23, kind: ordinal_selection, steps: [{user: "what yoga classes are there", no_transaction: true}, {user: "sign me up for the third one tomorrow, member GM3056", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Power Vinyasa", date: "2027-09-17", member_id: "GM3056"}}}]}
- {id: b3-24, kind: ordinal_selection, steps: [{user: "who does house moves in Dayton", no_transaction: true}, {user: "what's the rating of the second one", no_transaction: true, reply_has: ["4.1"]}]}
- {id: b3-25, kind: no_results, steps: [{user: "I'm looking for a pilates class", call: {service: Gym, intent: FindClass, parameters: {activity: "pilates"}}}, {user: "shame. yoga?", call: {service: Gym, intent: FindClass, parameters: {activity: "yoga"}}, reply_has: ["Gentle Flow"]}]}
- {id: b3-26, kind: no_results, steps: [{user: "status of ticket INC-2042", call: {service: Helpdesk, intent: CheckTicket, parameters: {ticket_id: "INC-2042"}}}, {user: "try INC-3519", call: {service: Helpdesk, intent: CheckTicket, parameters: {ticket_id: "INC-3519"}}, reply_has: ["in progress"]}]}
- {id: b3-27, kind: value_not_allowed, steps: [{user: "150 business cards for Ivan Petrov with a holographic finish", call: null}, {user: "yes", no_transaction: true}, {user: "oh well, gloss", no_transaction: true}, {user: "yes", call: {service: PrintShop, intent: OrderCards, parameters: {quantity: "150", name_on_card: "Ivan Petrov", finish: "gloss"}}}]}
- {id: b3-28, kind: negated_value, steps: [{user: "400 business cards for Kai Moreno, not gloss, linen. no rush", no_transaction: true}, {user: "yes", call: {service: PrintShop, intent: OrderCards, parameters: {quantity: "400", finish: "linen", rush: "False"}}}]}
- {id: b3-29, kind: rejected_value, steps: [{user: "sign me up for Gentle Flow on September 22, member GM8840", no_transaction: true}, {user: "that date's wrong", no_transaction: true}, {user: "September 24", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Gentle Flow", date: "2027-09-24"}}}]}
- {id: b3-30, kind: leaving_free_text, steps: [{user: "add a comment to ticket INC-3519", no_transaction: true}, {user: "laptop still freezes every Monday around 9am", no_transaction: true}, {user: "yes", call: {service: Helpdesk, intent: AddComment, parameters: {ticket_id: "INC-3519", comment: "laptop still freezes every Monday around 9am"}}}]}
- {id: b3-31, kind: relative_dates, steps: [{user: "book Atlas Brothers in two weeks, from 6 Kiln Lane to 73 Prospect Street, with packing", no_transaction: true}, {user: "yes", call: {service: Movers, intent: BookMove, parameters: {date: "2027-09-30", packing: "True", from_address: "6 Kiln Lane", to_address: "73 Prospect Street"}}}]}
- {id: b3-32, kind: carry_over, steps: [{user: "join Hill Crusher on September 21, member GM5502", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Hill Crusher"}}}, {user: "sign me up for Deep Stretch that day as well, same membership", no_transaction: true}, {user: "yes", call: {service: Gym, intent: JoinClass, parameters: {class_name: "Deep Stretch", date: "2027-09-21", member_id: "GM5502"}}}]}
- {id: b3-33, kind: look_up_then_act, steps: [{user: "where's ticket INC-3302 at?", reply_has: ["awaiting parts"]}, {user: "add a comment to it: \"need a loaner in the meantime\"", no_transaction: true}, {user: "yes", call: {service: Helpdesk, intent: AddComment, parameters: {ticket_id: "INC-3302", comment: "need a loaner in the meantime"}}}]}
- {id: b3-34, kind: value_not_allowed, steps: [{user: "find me a zumba class", call: null}, {user: "boxing I guess", call: {service: Gym, intent: FindClass, parameters: {activity: "boxing"}}}]}
- {id: b3-35, kind: negated_value, steps: [{user: "find me a fitness class, anything but yoga", call: null}, {user: "spin", call: {service: Gym, intent: FindClass, parameters: {activity: "spin"}}}]}
