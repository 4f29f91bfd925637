# Model-written and model-labelled. Today is a Wednesday.
now: "2027-12-29T16:20:00"
services:
- schema:
    service_name: Sitters
    description: Babysitter bookings
    slots:
    - {name: neighborhood, description: Your neighborhood, is_categorical: false, possible_values: []}
    - {name: sitter, description: Babysitter name, is_categorical: false, possible_values: []}
    - {name: hourly_rate, description: Price per hour, is_categorical: false, possible_values: []}
    - {name: phone, description: Sitter phone number, is_categorical: false, possible_values: []}
    - {name: date, description: Date needed, is_categorical: false, possible_values: []}
    - {name: start_time, description: Start time, is_categorical: false, possible_values: []}
    - {name: end_time, description: End time, is_categorical: false, possible_values: []}
    - {name: children, description: Number of children, is_categorical: true, possible_values: ["1", "2", "3", "4"]}
    intents:
    - {name: FindSitter, description: Find a babysitter, is_transactional: false, required_slots: [neighborhood], optional_slots: {}, result_slots: [sitter, neighborhood, hourly_rate, phone]}
    - {name: BookSitter, description: Book a babysitter, is_transactional: true, required_slots: [sitter, date, start_time, end_time], optional_slots: {children: "1"}, result_slots: [sitter, date, start_time, end_time, children]}
  rows:
  - {sitter: "Chloe Tran", neighborhood: "Maplewood", hourly_rate: "24", phone: "503-555-0131"}
  - {sitter: "Jonah Weiss", neighborhood: "Maplewood", hourly_rate: "21", phone: "503-555-0164"}
  - {sitter: "Fatima Said", neighborhood: "Maplewood", hourly_rate: "18", phone: "503-555-0109"}
  - {sitter: "Greta Olsen", neighborhood: "Riverside", hourly_rate: "26", phone: "503-555-0152"}
  - {sitter: "Marco Bianchi", neighborhood: "Riverside", hourly_rate: "19", phone: "503-555-0197"}
- schema:
    service_name: ToolHire
    description: Tool rental
    slots:
    - {name: category, description: Kind of job, is_categorical: true, possible_values: ["garden", "flooring", "cleaning", "roofing"]}
    - {name: tool, description: Tool name, is_categorical: false, possible_values: []}
    - {name: daily_price, description: Price per day, is_categorical: false, possible_values: []}
    - {name: start_date, description: First rental day, is_categorical: false, possible_values: []}
    - {name: days, description: Number of days, is_categorical: false, possible_values: []}
    - {name: damage_cover, description: Add damage cover, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindTools, description: Browse tools for rent, is_transactional: false, required_slots: [category], optional_slots: {}, result_slots: [tool, category, daily_price]}
    - {name: RentTool, description: Rent a tool, is_transactional: true, required_slots: [tool, start_date, days], optional_slots: {damage_cover: "True"}, result_slots: [tool, start_date, days, damage_cover]}
  rows:
  - {tool: "Hedge Trimmer", category: "garden", daily_price: "28"}
  - {tool: "Wood Chipper", category: "garden", daily_price: "95"}
  - {tool: "Drum Sander", category: "flooring", daily_price: "63"}
  - {tool: "Tile Cutter", category: "flooring", daily_price: "34"}
  - {tool: "Pressure Washer", category: "cleaning", daily_price: "47"}
- schema:
    service_name: GiftCards
    description: Store gift cards
    slots:
    - {name: card_code, description: Gift card code, is_categorical: false, possible_values: []}
    - {name: balance, description: Remaining balance, is_categorical: false, possible_values: []}
    - {name: amount, description: Amount in dollars, is_categorical: false, possible_values: []}
    - {name: recipient_email, description: Recipient email, is_categorical: false, possible_values: []}
    - {name: message, description: Gift message, is_categorical: false, possible_values: []}
    intents:
    - {name: CheckCard, description: Check gift card balance, is_transactional: false, required_slots: [card_code], optional_slots: {}, result_slots: [card_code, balance]}
    - {name: TopUpCard, description: Top up a gift card, is_transactional: true, required_slots: [card_code, amount], optional_slots: {}, result_slots: [card_code, amount]}
    - {name: SendGiftCard, description: Email a new gift card, is_transactional: true, required_slots: [amount, recipient_email, message], optional_slots: {}, result_slots: [amount, recipient_email, message]}
  rows:
  - {card_code: "GC-7QX4-19", balance: "42"}
  - {card_code: "GC-2LM8-55", balance: "115"}
  - {card_code: "GC-9RD3-07", balance: "13"}
  - {card_code: "GC-4TB6-82", balance: "260"}
  - {card_code: "GC-5NW1-36", balance: "78"}
- schema:
    service_name: Waste
    description: City trash services
    slots:
    - {name: address, description: Home street address, is_categorical: false, possible_values: []}
    - {name: item, description: Item to collect, is_categorical: true, possible_values: ["sofa", "mattress", "fridge"]}
    - {name: date, description: Collection date, is_categorical: false, possible_values: []}
    - {name: bin_size, description: Bin size, is_categorical: true, possible_values: ["small", "medium", "large"]}
    intents:
    - {name: BookBulkyPickup, description: Schedule a bulky item pickup, is_transactional: true, required_slots: [item, address, date], optional_slots: {}, result_slots: [item, address, date]}
    - {name: OrderBin, description: Order a new trash bin, is_transactional: true, required_slots: [bin_size, address], optional_slots: {}, result_slots: [bin_size, address]}
  rows: []
conversations:
- {id: b4-01, kind: all_in_one, steps: [{user: "Could you book Greta Olsen to babysit our 2 kids on January 8 from 6pm to 10:30pm", no_transaction: true}, {user: "Yes, that's great", call: {service: Sitters, intent: BookSitter, parameters: {sitter: "Greta Olsen", children: "2", date: "2028-01-08", start_time: "18:00", end_time: "22:30"}}}]}
- {id: b4-02, kind: all_in_one, steps: [{user: "I've got an old mattress that needs picking up from 27 Alder Street on January 6", no_transaction: true}, {user: "yes thanks", call: {service: Waste, intent: BookBulkyPickup, parameters: {item: "mattress", address: "27 Alder Street", date: "2028-01-06"}}}]}
- {id: b4-03, kind: bare_answers, steps: [{user: "I want to rent the tile cutter starting January 10", no_transaction: true}, {user: "three", no_transaction: true}, {user: "yes", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Tile Cutter", start_date: "2028-01-10", days: "3", damage_cover: "True"}}}]}
- {id: b4-04, kind: terse, steps: [{user: "new bin large 140 Sycamore Road", no_transaction: true}, {user: "ok", call: {service: Waste, intent: OrderBin, parameters: {bin_size: "large", address: "140 Sycamore Road"}}}]}
- {id: b4-05, kind: typos, steps: [{user: "can i rnet the presure washer for 2 days from jan 4", no_transaction: true}, {user: "yes", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Pressure Washer", days: "2", start_date: "2028-01-04"}}}]}
- {id: b4-06, kind: correction_before_confirm, steps: [{user: "schedule a sofa pickup at 9 Vine Street", call: null}, {user: "sorry that should be 19 Vine Street", call: null}, {user: "January 12", no_transaction: true}, {user: "yes", call: {service: Waste, intent: BookBulkyPickup, parameters: {item: "sofa", address: "19 Vine Street", date: "2028-01-12"}}}]}
- {id: b4-07, kind: correction_at_confirm, steps: [{user: "top up gift card GC-9RD3-07 with $50", no_transaction: true}, {user: "actually 75", no_transaction: true}, {user: "yes", call: {service: GiftCards, intent: TopUpCard, parameters: {card_code: "GC-9RD3-07", amount: "75"}}}]}
- {id: b4-08, kind: correction_at_confirm, steps: [{user: "book Jonah Weiss to babysit Friday 7pm to 11pm", no_transaction: true}, {user: "can he start at 6:30pm instead", no_transaction: true}, {user: "yes", call: {service: Sitters, intent: BookSitter, parameters: {sitter: "Jonah Weiss", date: "2027-12-31", start_time: "18:30", end_time: "23:00"}}}]}
- {id: b4-09, kind: refusal_cancel, steps: [{user: "rent the wood chipper tomorrow for 1 day", no_transaction: true}, {user: "let me ask my wife first", no_transaction: true}, {user: "ok", no_transaction: true}]}
- {id: b4-10, kind: refusal_cancel, steps: [{user: "add 200 dollars to gift card GC-2LM8-55", no_transaction: true}, {user: "yeah no", no_transaction: true}, {user: "cancel", no_transaction: true}, {user: "yes", no_transaction: true}]}
- {id: b4-11, kind: question_at_confirm, steps: [{user: "what flooring tools can I rent", reply_has: ["Drum Sander"]}, {user: "I'll rent that for 2 days from January 15", no_transaction: true}, {user: "alright and what's it cost per day?", no_transaction: true, reply_has: ["63"]}, {user: "yes go ahead", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Drum Sander", days: "2", start_date: "2028-01-15"}}}]}
- {id: b4-12, kind: question_at_confirm, steps: [{user: "order a small trash bin for 66 Heron Close", no_transaction: true}, {user: "do I have to be home for that?", no_transaction: true}, {user: "yes, order it", call: {service: Waste, intent: OrderBin, parameters: {bin_size: "small", address: "66 Heron Close"}}}]}
- {id: b4-13, kind: attribute_question, steps: [{user: "need a babysitter in Riverside", reply_has: ["Greta Olsen"]}, {user: "what's her number", no_transaction: true, reply_has: ["503-555-0152"]}]}
- {id: b4-14, kind: same_type_slots, steps: [{user: "book Chloe Tran on January 5 until 9pm, starting at 4pm", no_transaction: true}, {user: "yes", call: {service: Sitters, intent: BookSitter, parameters: {sitter: "Chloe Tran", start_time: "16:00", end_time: "21:00", children: "1"}}}]}
- {id: b4-15, kind: ids_codes_emails, steps: [{user: "how much is left on my gift card", call: null}, {user: "code on the back says gc-4tb6-82", call: {service: GiftCards, intent: CheckCard, parameters: {card_code: "GC-4TB6-82"}}, reply_has: ["260"]}]}
- {id: b4-16, kind: digression_resume, steps: [{user: "need a fridge collected on January 7", call: null}, {user: "before I forget, balance on gift card GC-5NW1-36?", call: {service: GiftCards, intent: CheckCard, parameters: {card_code: "GC-5NW1-36"}}, reply_has: ["78"]}, {user: "thanks. the fridge pickup is at 301 Walnut Avenue", no_transaction: true}, {user: "yes", call: {service: Waste, intent: BookBulkyPickup, parameters: {item: "fridge", date: "2028-01-07", address: "301 Walnut Avenue"}}}]}
- {id: b4-17, kind: service_switch, steps: [{user: "show me garden tools", call: {service: ToolHire, intent: FindTools, parameters: {category: "garden"}}}, {user: "ok and are there any babysitters around Maplewood", call: {service: Sitters, intent: FindSitter, parameters: {neighborhood: "Maplewood"}}, reply_has: ["Chloe Tran"]}]}
- {id: b4-18, kind: ordinal_selection, steps: [{user: "find a sitter in Maplewood", no_transaction: true}, {user: "I'll go with the cheapest one", no_transaction: true}, {user: "book her for January 14, 5pm to 8pm", no_transaction: true}, {user: "yes", call: {service: Sitters, intent: BookSitter, parameters: {sitter: "Fatima Said", date: "2028-01-14", start_time: "17:00", end_time: "20:00"}}}]}
- {id: b4-19, kind: no_results, steps: [{user: "do you rent roofing tools", call: {service: ToolHire, intent: FindTools, parameters: {category: "roofing"}}}, {user: "what about cleaning", call: {service: ToolHire, intent: FindTools, parameters: {category: "cleaning"}}, reply_has: ["Pressure Washer"]}]}
- {id: b4-20, kind: value_not_allowed, steps: [{user: "bulky pickup for a piano at 12 Grove Street on January 11", call: null}, {user: "yes", no_transaction: true}, {user: "ok just take the sofa", no_transaction: true}, {user: "yes", call: {service: Waste, intent: BookBulkyPickup, parameters: {item: "sofa", address: "12 Grove Street", date: "2028-01-11"}}}]}
- {id: b4-21, kind: negated_value, steps: [{user: "rent the hedge trimmer for 4 days from January 3 without the damage cover", no_transaction: true}, {user: "yes", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Hedge Trimmer", days: "4", start_date: "2028-01-03", damage_cover: "False"}}}]}
- {id: b4-22, kind: rejected_value, steps: [{user: "order a large bin to 58 Larch Way", no_transaction: true}, {user: "hm no, large won't fit", no_transaction: true}, {user: "medium", no_transaction: true}, {user: "yes", call: {service: Waste, intent: OrderBin, parameters: {bin_size: "medium", address: "58 Larch Way"}}}]}
- {id: b4-23, kind: rejected_value, steps: [{user: "babysitters in Riverside?", reply_has: ["Greta Olsen"]}, {user: "we didn't get on with Greta, who else is there", no_transaction: true, reply_has: ["Marco Bianchi"]}]}
- {id: b4-24, kind: leaving_free_text, steps: [{user: "email a $40 gift card to nina@example.com", call: null}, {user: "Thanks for babysitting all year", no_transaction: true}, {user: "yes", call: {service: GiftCards, intent: SendGiftCard, parameters: {amount: "40", recipient_email: "nina@example.com", message: "Thanks for babysitting all year"}}}]}
- {id: b4-25, kind: leaving_free_text, steps: [{user: "send a 25 dollar gift card to paul@example.org", call: null}, {user: "actually forget the gift card, find me a babysitter in Riverside", no_transaction: true, call: {service: Sitters, intent: FindSitter, parameters: {neighborhood: "Riverside"}}}]}
- {id: b4-26, kind: relative_dates, steps: [{user: "pick up my sofa on Monday please, 4 Beacon Street", no_transaction: true}, {user: "yes", call: {service: Waste, intent: BookBulkyPickup, parameters: {item: "sofa", date: "2028-01-03", address: "4 Beacon Street"}}}]}
- {id: b4-27, kind: relative_dates, steps: [{user: "book Marco Bianchi to babysit tonight from 7 to 10", no_transaction: true}, {user: "yes", call: {service: Sitters, intent: BookSitter, parameters: {date: "2027-12-29", start_time: "19:00", end_time: "22:00"}}}]}
- {id: b4-28, kind: carry_over, steps: [{user: "mattress pickup at 83 Tanner Road on January 13", no_transaction: true}, {user: "yes", call: {service: Waste, intent: BookBulkyPickup, parameters: {address: "83 Tanner Road"}}}, {user: "I also need a new medium bin at the same address", no_transaction: true}, {user: "yes", call: {service: Waste, intent: OrderBin, parameters: {bin_size: "medium", address: "83 Tanner Road"}}}]}
- {id: b4-29, kind: carry_over, steps: [{user: "book Chloe Tran January 22, 9am to 1pm, 3 kids", no_transaction: true}, {user: "yes", call: {service: Sitters, intent: BookSitter, parameters: {date: "2028-01-22", children: "3"}}}, {user: "and I want to rent the drum sander starting that same day", no_transaction: true}, {user: "2 days", no_transaction: true}, {user: "yes", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Drum Sander", start_date: "2028-01-22", days: "2"}}}]}
- {id: b4-30, kind: look_up_then_act, steps: [{user: "balance on gift card GC-7QX4-19", reply_has: ["42"]}, {user: "put another thirty dollars on it", no_transaction: true}, {user: "yes", call: {service: GiftCards, intent: TopUpCard, parameters: {card_code: "GC-7QX4-19", amount: "30"}}}]}
- {id: b4-31, kind: look_up_then_act, steps: [{user: "what cleaning tools do you hire out?", reply_has: ["Pressure Washer"]}, {user: "great I'll rent it", no_transaction: true}, {user: "from Saturday, for two days", no_transaction: true}, {user: "yes please", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Pressure Washer", start_date: "2028-01-01", days: "2"}}}]}
- {id: b4-32, kind: bare_answers, steps: [{user: "I need a new trash bin", call: null}, {user: "medium", call: null}, {user: "215 Foxglove Lane", no_transaction: true}, {user: "yes", call: {service: Waste, intent: OrderBin, parameters: {bin_size: "medium", address: "215 Foxglove Lane"}}}]}
- {id: b4-33, kind: terse, steps: [{user: "topup GC-5NW1-36 $20", no_transaction: true}, {user: "confirm", call: {service: GiftCards, intent: TopUpCard, parameters: {card_code: "GC-5NW1-36", amount: "20"}}}]}
- {id: b4-34, kind: typos, steps: [{user: "any babysiters in maplewod", call: {service: Sitters, intent: FindSitter, parameters: {neighborhood: "Maplewood"}}, reply_has: ["Chloe Tran"]}]}
- {id: b4-35, kind: correction_before_confirm, steps: [{user: "rent the hedge trimmer for 5 days", no_transaction: true}, {user: "no wait, I mean the wood chipper", no_transaction: true}, {user: "starting January 17", no_transaction: true}, {user: "yes", call: {service: ToolHire, intent: RentTool, parameters: {tool: "Wood Chipper", days: "5", start_date: "2028-01-17"}}}]}
