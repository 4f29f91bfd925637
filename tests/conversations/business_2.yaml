# Model-written and model-labelled. Today is a Monday.
now: "2027-06-28T08:40:00"
services:
- schema:
    service_name: Parking
    description: Reserve garage parking
    slots:
    - {name: district, description: City district, is_categorical: false, possible_values: []}
    - {name: garage, description: Garage name, is_categorical: false, possible_values: []}
    - {name: hourly_price, description: Price per hour, is_categorical: false, possible_values: []}
    - {name: address, description: Garage address, is_categorical: false, possible_values: []}
    - {name: date, description: Parking date, is_categorical: false, possible_values: []}
    - {name: start_time, description: Arrival time, is_categorical: false, possible_values: []}
    - {name: end_time, description: Leaving time, is_categorical: false, possible_values: []}
    intents:
    - {name: FindParking, description: Find a parking garage, is_transactional: false, required_slots: [district], optional_slots: {}, result_slots: [garage, district, hourly_price, address]}
    - {name: ReserveSpace, description: Reserve a parking space, is_transactional: true, required_slots: [garage, date, start_time, end_time], optional_slots: {}, result_slots: [garage, date, start_time, end_time]}
  rows:
  - {garage: "Anchor Deck", district: "Waterfront", hourly_price: "7", address: "14 Wharf Street"}
  - {garage: "Pelican Garage", district: "Waterfront", hourly_price: "5", address: "260 Bay Road"}
  - {garage: "Ferry Stack", district: "Waterfront", hourly_price: "9", address: "3 Dock Lane"}
  - {garage: "Union Plaza", district: "Midtown", hourly_price: "12", address: "500 Grand Avenue"}
  - {garage: "Foundry Lot", district: "Midtown", hourly_price: "8", address: "61 Iron Street"}
- schema:
    service_name: Library
    description: Public library loans
    slots:
    - {name: author, description: Book author, is_categorical: false, possible_values: []}
    - {name: title, description: Book title, is_categorical: false, possible_values: []}
    - {name: pages, description: Number of pages, is_categorical: false, possible_values: []}
    - {name: card_number, description: Library card number, is_categorical: false, possible_values: []}
    - {name: branch, description: Pickup branch, is_categorical: true, possible_values: ["Central", "Eastside", "Hillcrest"]}
    intents:
    - {name: SearchBooks, description: Search books by author, is_transactional: false, required_slots: [author], optional_slots: {}, result_slots: [title, author, pages]}
    - {name: PlaceHold, description: Put a book on hold, is_transactional: true, required_slots: [title, card_number, branch], optional_slots: {}, result_slots: [title, card_number, branch]}
  rows:
  - {title: "Salt and Cinder", author: "Mara Voss", pages: "342"}
  - {title: "The Glass Orchard", author: "Mara Voss", pages: "288"}
  - {title: "Winter Arithmetic", author: "Mara Voss", pages: "415"}
  - {title: "Paper Kingdoms", author: "Idris Bello", pages: "196"}
  - {title: "Low Tide", author: "Idris Bello", pages: "251"}
- schema:
    service_name: ShopOrders
    description: Clothing order returns
    slots:
    - {name: order_id, description: Order reference, is_categorical: false, possible_values: []}
    - {name: status, description: Order status, is_categorical: false, possible_values: []}
    - {name: total, description: Order total, is_categorical: false, possible_values: []}
    - {name: reason, description: Reason for the return, is_categorical: false, possible_values: []}
    - {name: new_size, description: Replacement size, is_categorical: true, possible_values: ["small", "medium", "large"]}
    - {name: store_credit, description: Refund as store credit, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: LookUpOrder, description: Check order status, is_transactional: false, required_slots: [order_id], optional_slots: {}, result_slots: [order_id, status, total]}
    - {name: ReturnOrder, description: Return an order, is_transactional: true, required_slots: [order_id, reason], optional_slots: {store_credit: "False"}, result_slots: [order_id, reason, store_credit]}
    - {name: ExchangeSize, description: Exchange for another size, is_transactional: true, required_slots: [order_id, new_size], optional_slots: {}, result_slots: [order_id, new_size]}
  rows:
  - {order_id: "W7K291", status: "delivered", total: "64"}
  - {order_id: "W3M845", status: "backordered", total: "129"}
  - {order_id: "W9T036", status: "delivered", total: "37"}
  - {order_id: "W5B772", status: "shipped", total: "91"}
  - {order_id: "W2H418", status: "delivered", total: "156"}
- schema:
    service_name: Pool
    description: Swimming pool passes
    slots:
    - {name: date, description: Day of the swim, is_categorical: false, possible_values: []}
    - {name: adults, description: Number of adults, is_categorical: true, possible_values: ["1", "2", "3", "4"]}
    - {name: children, description: Number of children, is_categorical: true, possible_values: ["0", "1", "2", "3", "4"]}
    - {name: email, description: Email for the passes, is_categorical: false, possible_values: []}
    - {name: locker, description: Add a locker, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: BuySwimPasses, description: Buy pool day passes, is_transactional: true, required_slots: [date, adults, email], optional_slots: {children: "0", locker: "False"}, result_slots: [date, adults, children, email, locker]}
  rows: []
conversations:
- {id: b2-01, kind: all_in_one, steps: [{user: "Reserve me a space at Union Plaza on July 2 from 9am to 5:30pm", no_transaction: true}, {user: "perfect, yes", call: {service: Parking, intent: ReserveSpace, parameters: {garage: "Union Plaza", date: "2027-07-02", start_time: "09:00", end_time: "17:30"}}}]}
- {id: b2-02, kind: all_in_one, steps: [{user: "can you hold Paper Kingdoms for me at Eastside? card number is LC88231", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Paper Kingdoms", branch: "Eastside", card_number: "LC88231"}}}]}
- {id: b2-03, kind: bare_answers, steps: [{user: "I want pool passes for 2 adults", call: null}, {user: "July 10", call: null}, {user: "sam@example.com", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {adults: "2", date: "2027-07-10", email: "sam@example.com", children: "0", locker: "False"}}}]}
- {id: b2-04, kind: bare_answers, steps: [{user: "where can I park", call: null}, {user: "midtown", call: {service: Parking, intent: FindParking, parameters: {district: "Midtown"}}, reply_has: ["Union Plaza"]}]}
- {id: b2-05, kind: terse, steps: [{user: "exchange W7K291 large", no_transaction: true}, {user: "yep", call: {service: ShopOrders, intent: ExchangeSize, parameters: {order_id: "W7K291", new_size: "large"}}}]}
- {id: b2-06, kind: typos, steps: [{user: "do u hav any boks by mara vos", call: {service: Library, intent: SearchBooks, parameters: {author: "Mara Voss"}}, reply_has: ["Salt and Cinder"]}]}
- {id: b2-07, kind: correction_before_confirm, steps: [{user: "swim passes for 3 adults on July 5", call: null}, {user: "wait, only 2 adults", call: null}, {user: "send them to lee.h@example.org", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {adults: "2", children: "0", date: "2027-07-05", email: "lee.h@example.org"}}}]}
- {id: b2-08, kind: correction_at_confirm, steps: [{user: "book parking at Foundry Lot tomorrow 10am to 2pm", no_transaction: true}, {user: "no, until 4pm", no_transaction: true}, {user: "yes", call: {service: Parking, intent: ReserveSpace, parameters: {date: "2027-06-29", start_time: "10:00", end_time: "16:00"}}}]}
- {id: b2-09, kind: refusal_cancel, steps: [{user: "swap order W9T036 for a small", no_transaction: true}, {user: "No, don't. I'll keep it.", no_transaction: true}, {user: "okay", no_transaction: true}]}
- {id: b2-10, kind: question_at_confirm, steps: [{user: "books by Idris Bello", reply_has: ["Paper Kingdoms"]}, {user: "put it on hold at Central, card LC10457", no_transaction: true}, {user: "um, how many pages is it?", no_transaction: true, reply_has: ["196"]}, {user: "yes do it", call: {service: Library, intent: PlaceHold, parameters: {title: "Paper Kingdoms", branch: "Central", card_number: "LC10457"}}}]}
- {id: b2-11, kind: attribute_question, steps: [{user: "what's happening with my order W3M845", call: {service: ShopOrders, intent: LookUpOrder, parameters: {order_id: "W3M845"}}, reply_has: ["backordered"]}, {user: "what was the total on that?", no_transaction: true, reply_has: ["129"]}]}
- {id: b2-12, kind: same_type_slots, steps: [{user: "three kids and one adult for the pool on July 3, passes to jo@example.net", no_transaction: true}, {user: "that's right", call: {service: Pool, intent: BuySwimPasses, parameters: {adults: "1", children: "3", date: "2027-07-03"}}}]}
- {id: b2-13, kind: ids_codes_emails, steps: [{user: "order status for #W5B772 pls", call: {service: ShopOrders, intent: LookUpOrder, parameters: {order_id: "W5B772"}}, reply_has: ["shipped"]}]}
- {id: b2-14, kind: digression_resume, steps: [{user: "Place a hold on Low Tide, I'll collect from Hillcrest", no_transaction: true}, {user: "quick thing first, has order W5B772 shipped?", call: {service: ShopOrders, intent: LookUpOrder, parameters: {order_id: "W5B772"}}}, {user: "great. for the book hold my library card is LC55019", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Low Tide", branch: "Hillcrest", card_number: "LC55019"}}}]}
- {id: b2-15, kind: service_switch, steps: [{user: "2 adult pool passes for July 8, email kit@example.com", no_transaction: true}, {user: "scrap that, find me parking at the Waterfront", no_transaction: true, call: {service: Parking, intent: FindParking, parameters: {district: "Waterfront"}}}]}
- {id: b2-16, kind: ordinal_selection, steps: [{user: "What have you got by Mara Voss?", no_transaction: true}, {user: "hold the second one for me", no_transaction: true}, {user: "card LC30988, Central branch", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "The Glass Orchard", card_number: "LC30988", branch: "Central"}}}]}
- {id: b2-17, kind: ordinal_selection, steps: [{user: "parking garages near the Waterfront", no_transaction: true}, {user: "which is cheapest?", no_transaction: true, reply_has: ["Pelican Garage"]}]}
- {id: b2-18, kind: no_results, steps: [{user: "check on order W7K292", call: {service: ShopOrders, intent: LookUpOrder, parameters: {order_id: "W7K292"}}}, {user: "sorry it's W7K291", call: {service: ShopOrders, intent: LookUpOrder, parameters: {order_id: "W7K291"}}, reply_has: ["delivered"]}]}
- {id: b2-19, kind: no_results, steps: [{user: "any books by Helen Prewitt", call: {service: Library, intent: SearchBooks, parameters: {author: "Helen Prewitt"}}}, {user: "how about Idris Bello", call: {service: Library, intent: SearchBooks, parameters: {author: "Idris Bello"}}, reply_has: ["Paper Kingdoms"]}]}
- {id: b2-20, kind: value_not_allowed, steps: [{user: "pool passes for 9 adults on July 6, email club@example.org", no_transaction: true}, {user: "yes", no_transaction: true}, {user: "fine, 4 adults", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {adults: "4", date: "2027-07-06"}}}]}
- {id: b2-21, kind: value_not_allowed, steps: [{user: "hold Low Tide at the Airport branch, card LC20774", no_transaction: true}, {user: "yes", no_transaction: true}, {user: "Eastside then", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Low Tide", branch: "Eastside", card_number: "LC20774"}}}]}
- {id: b2-22, kind: negated_value, steps: [{user: "exchange order W2H418 for a medium, not a large", no_transaction: true}, {user: "yes", call: {service: ShopOrders, intent: ExchangeSize, parameters: {order_id: "W2H418", new_size: "medium"}}}]}
- {id: b2-23, kind: negated_value, steps: [{user: "I need parking, not Midtown though", call: null}, {user: "Waterfront", call: {service: Parking, intent: FindParking, parameters: {district: "Waterfront"}}}]}
- {id: b2-24, kind: rejected_value, steps: [{user: "hold Winter Arithmetic at Central on card LC61342", no_transaction: true}, {user: "oh Central's no good for me", no_transaction: true}, {user: "Hillcrest", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Winter Arithmetic", branch: "Hillcrest"}}}]}
- {id: b2-25, kind: rejected_value, steps: [{user: "find a garage in Midtown", reply_has: ["Union Plaza"]}, {user: "ugh not Union Plaza. somewhere else?", no_transaction: true, reply_has: ["Foundry Lot"]}]}
- {id: b2-26, kind: leaving_free_text, steps: [{user: "I want to return order W9T036", no_transaction: true}, {user: "the zipper broke after one day", no_transaction: true}, {user: "yes", call: {service: ShopOrders, intent: ReturnOrder, parameters: {order_id: "W9T036", reason: "the zipper broke after one day"}}}]}
- {id: b2-27, kind: leaving_free_text, steps: [{user: "start a return for W2H418", no_transaction: true}, {user: "never mind, cancel that", no_transaction: true}, {user: "yes", no_transaction: true}]}
- {id: b2-28, kind: relative_dates, steps: [{user: "reserve a spot at Anchor Deck on Thursday from noon to 3pm", no_transaction: true}, {user: "sure", call: {service: Parking, intent: ReserveSpace, parameters: {date: "2027-07-01", start_time: "12:00", end_time: "15:00"}}}]}
- {id: b2-29, kind: relative_dates, steps: [{user: "one adult pool pass for the 4th, email ana@example.com", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {date: "2027-07-04", adults: "1"}}}]}
- {id: b2-30, kind: carry_over, steps: [{user: "buy pool passes, 2 adults, July 17, raj@example.com", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {date: "2027-07-17"}}}, {user: "and reserve parking at Ferry Stack the same day, 11am to 3pm", no_transaction: true}, {user: "yes", call: {service: Parking, intent: ReserveSpace, parameters: {garage: "Ferry Stack", date: "2027-07-17", start_time: "11:00", end_time: "15:00"}}}]}
- {id: b2-31, kind: carry_over, steps: [{user: "hold Low Tide at Central, card LC90125", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Low Tide"}}}, {user: "hold Salt and Cinder too, same card and branch", no_transaction: true}, {user: "yes", call: {service: Library, intent: PlaceHold, parameters: {title: "Salt and Cinder", card_number: "LC90125", branch: "Central"}}}]}
- {id: b2-32, kind: look_up_then_act, steps: [{user: "look up order W2H418", reply_has: ["delivered"]}, {user: "it's too tight, can I exchange it for a large", no_transaction: true}, {user: "yes please", call: {service: ShopOrders, intent: ExchangeSize, parameters: {order_id: "W2H418", new_size: "large"}}}]}
- {id: b2-33, kind: look_up_then_act, steps: [{user: "I'm after a parking garage in Midtown", reply_has: ["Union Plaza"]}, {user: "that works, reserve it for today", no_transaction: true}, {user: "arriving 1pm, leaving 6:15pm", no_transaction: true}, {user: "go ahead", call: {service: Parking, intent: ReserveSpace, parameters: {garage: "Union Plaza", date: "2027-06-28", start_time: "13:00", end_time: "18:15"}}}]}
- {id: b2-34, kind: terse, steps: [{user: "pool tomorrow 2 adults 1 child w/ locker vic@example.com", no_transaction: true}, {user: "yes", call: {service: Pool, intent: BuySwimPasses, parameters: {date: "2027-06-29", adults: "2", children: "1", locker: "True", email: "vic@example.com"}}}]}
- {id: b2-35, kind: typos, steps: [{user: "resreve parking at pelcan garage july 9 from 8am to 11am", no_transaction: true}, {user: "yes", call: {service: Parking, intent: ReserveSpace, parameters: {garage: "Pelican Garage", date: "2027-07-09", start_time: "08:00", end_time: "11:00"}}}]}
