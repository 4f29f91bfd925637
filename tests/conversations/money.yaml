# Model-written and model-labelled.
now: "2027-03-10T10:15:00" # a Wednesday
services:
- schema:
    service_name: Remit
    description: Send money to family abroad
    slots:
    - {name: recipient, description: Name of the person who receives the money}
    - {name: amount, description: Amount of money to send in dollars}
    - {name: country, description: Country the money goes to, is_categorical: true, possible_values: ["Mexico", "Philippines", "Kenya", "India", "Poland"]}
    - {name: express, description: Whether to use express delivery, is_categorical: true, possible_values: ["True", "False"]}
    - {name: memo, description: Note for the recipient}
    intents:
    - {name: SendMoney, description: Send money to someone in another country, is_transactional: true, required_slots: [recipient, amount, country], optional_slots: {express: "False", memo: "dontcare"}}
- schema:
    service_name: Bureau
    description: Foreign banknotes for collection
    slots:
    - {name: currency, description: Foreign currency, is_categorical: true, possible_values: ["Euro", "Yen", "Franc", "Baht"]}
    - {name: kiosk, description: Name of the exchange kiosk}
    - {name: fee, description: Commission charged in dollars}
    - {name: address, description: Street address of the kiosk}
    - {name: spend, description: Amount of dollars to exchange}
    - {name: collection_date, description: Date the cash is collected}
    intents:
    - {name: FindKiosk, description: Find an exchange kiosk that stocks a currency, required_slots: [currency], result_slots: [kiosk, currency, fee, address]}
    - {name: ReserveCash, description: Reserve foreign cash at a kiosk, is_transactional: true, required_slots: [kiosk, currency, spend, collection_date]}
  rows:
  - {kiosk: "Globe Exchange", currency: "Euro", fee: "9", address: "14 Tanner Street"}
  - {kiosk: "Northgate Money", currency: "Euro", fee: "7", address: "220 Alder Avenue"}
  - {kiosk: "Quickchange", currency: "Euro", fee: "4", address: "3 Depot Road"}
  - {kiosk: "Meridian Cash", currency: "Yen", fee: "12", address: "87 Foundry Lane"}
  - {kiosk: "Lantern Forex", currency: "Yen", fee: "6", address: "51 Quay Street"}
  - {kiosk: "Alpen Bureau", currency: "Franc", fee: "11", address: "9 Vestry Place"}
- schema:
    service_name: BandFund
    description: Pay session musicians from the band's account
    slots:
    - {name: musician, description: Name of the musician being paid}
    - {name: gig_fee, description: Amount paid for the gig}
    - {name: pay_date, description: Date the fee is paid out}
    intents:
    - {name: PayMusician, description: Pay a musician their gig fee, is_transactional: true, required_slots: [musician, gig_fee, pay_date]}
conversations:
- id: remit_in_one
  kind: all_in_one
  steps:
  - {user: "Hi, I need to send $250 to Rosa Delgado in Mexico please", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Rosa Delgado", amount: "250", country: "Mexico", express: "False"}, without: [memo]}}
- id: remit_express_with_note
  kind: all_in_one
  steps:
  - {user: "send Wanjiru 80 dollars in Kenya, express, with the note school shoes", no_transaction: true}
  - {user: "that's right", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Wanjiru", amount: "80", country: "Kenya", express: "True", memo: "school shoes"}}}
- id: remit_bare_amount
  kind: bare_answers
  steps:
  - {user: "can i send some money to Marek in poland", call: null}
  - {user: "120", no_transaction: true}
  - {user: "yep", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Marek", amount: "120", country: "Poland"}}}
- id: remit_bare_name
  kind: bare_answers
  steps:
  - {user: "I'd like to send 300 dollars to India", call: null}
  - {user: "Anjali Rao", no_transaction: true}
  - {user: "go ahead", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Anjali Rao", amount: "300", country: "India"}}}
- id: remit_terse
  kind: terse
  steps:
  - {user: "send $60 Paolo philippines", no_transaction: true}
  - {user: "y", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Paolo", amount: "60", country: "Philippines"}}}
- id: remit_typos
  kind: typos
  steps:
  - {user: "plz sned 75 dollars to Luz in the Phillipines", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Luz", amount: "75", country: "Philippines"}}}
- id: remit_k
  kind: multipliers
  steps:
  - {user: "wire 2k to Devika in India", no_transaction: true}
  - {user: "yes do it", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Devika", amount: "2000"}}}
- id: remit_thousand
  kind: multipliers
  steps:
  - {user: "send 3 thousand dollars to Otieno in Kenya", no_transaction: true}
  - {user: "correct", call: {service: Remit, intent: SendMoney, parameters: {amount: "3000", country: "Kenya"}}}
- id: gig_fee_in_words
  kind: multipliers
  steps:
  - {user: "pay Nina Holt her gig fee tomorrow, twelve hundred dollars", no_transaction: true}
  - {user: "yes", call: {service: BandFund, intent: PayMusician, parameters: {musician: "Nina Holt", gig_fee: "1200", pay_date: "2027-03-11"}}}
- id: cash_decimal_k
  kind: multipliers
  steps:
  - {user: "reserve $1.5k worth of yen at Lantern Forex for friday", no_transaction: true}
  - {user: "ok", call: {service: Bureau, intent: ReserveCash, parameters: {kiosk: "Lantern Forex", currency: "Yen", spend: "1500", collection_date: "2027-03-12"}}}
- id: remit_accents
  kind: emoji_accents
  steps:
  - {user: "send $90 to José Muñoz in Mexico 🙏", no_transaction: true}
  - {user: "yes 👍", call: {service: Remit, intent: SendMoney, parameters: {recipient: "José Muñoz", amount: "90"}}}
- id: remit_polish_letters
  kind: emoji_accents
  steps:
  - {user: "🎂 birthday time! 50 dollars to Małgorzata in Poland please", no_transaction: true}
  - {user: "yes please", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Małgorzata", amount: "50", country: "Poland"}}}
- id: remit_amount_changed_early
  kind: correction_before_confirm
  steps:
  - {user: "i want to send 200 dollars to kenya", call: null}
  - {user: "hm actually make it 260", call: null}
  - {user: "it's for Amani", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Amani", amount: "260", country: "Kenya"}}}
- id: remit_wrong_person
  kind: correction_at_confirm
  steps:
  - {user: "Send $140 to Carlos in Mexico", no_transaction: true}
  - {user: "no, to Beatriz", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Beatriz", amount: "140"}}}
- id: remit_yes_but_express
  kind: yes_with_correction
  steps:
  - {user: "send 400 bucks to Ravi in india", no_transaction: true}
  - {user: "yes but make it express", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {amount: "400", express: "True"}}}
- id: remit_yes_other_amount
  kind: yes_with_correction
  steps:
  - {user: "transfer $15 to Ola in Poland", no_transaction: true}
  - {user: "yeah 50", no_transaction: true}
  - {user: "confirm", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Ola", amount: "50"}}}
- id: remit_refused
  kind: refusal_then_ok
  steps:
  - {user: "send $500 to Imelda in the Philippines", no_transaction: true}
  - {user: "no", no_transaction: true}
  - {user: "ok", no_transaction: true}
  - {user: "yes", no_transaction: true}
- id: gig_cancelled
  kind: cancel
  steps:
  - {user: "pay our drummer Theo $180 for the gig on friday", no_transaction: true}
  - {user: "ah scrap that, he got cash on the night", no_transaction: true}
  - {user: "yes", no_transaction: true}
- id: remit_after_payday
  kind: postponement
  steps:
  - {user: "I want to send Grace 220 dollars in Kenya", no_transaction: true}
  - {user: "let's hold off until i get paid", no_transaction: true}
  - {user: "okay", no_transaction: true}
- id: remit_unsure
  kind: hedge
  steps:
  - {user: "send $700 to Arjun in India", no_transaction: true}
  - {user: "i guess so? not totally sure", no_transaction: true}
  - {user: "yes, send it", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Arjun", amount: "700"}}}
- id: remit_is_it_express
  kind: question_at_confirm
  steps:
  - {user: "please send 95 dollars to Lupe in Mexico", no_transaction: true}
  - {user: "ok so how long does it take to arrive", no_transaction: true}
  - {user: "fine, yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Lupe", amount: "95", express: "False"}}}
- id: cash_yes_and_address
  kind: yes_then_question
  steps:
  - {user: "reserve 300 dollars of euros at Quickchange, I'll collect tomorrow", no_transaction: true}
  - {user: "Yes. What's their address?", call: {service: Bureau, intent: ReserveCash, parameters: {kiosk: "Quickchange", currency: "Euro", spend: "300", collection_date: "2027-03-11"}}}
- id: kiosk_address
  kind: attribute_question
  steps:
  - {user: "where can i get swiss francs", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Franc"}}, reply_has: ["Alpen Bureau"]}
  - {user: "whereabouts is that", no_transaction: true, reply_has: ["9 Vestry Place"]}
- id: kiosk_lowest_fee
  kind: superlative
  steps:
  - {user: "find me a kiosk with euros", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Euro"}}}
  - {user: "which one's cheapest", no_transaction: true, reply_has: ["Quickchange"]}
- id: kiosk_another
  kind: next_result
  steps:
  - {user: "who sells yen", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Yen"}}, reply_has: ["Meridian Cash"]}
  - {user: "anywhere else?", reply_has: ["Lantern Forex"]}
- id: kiosk_second
  kind: ordinal_selection
  steps:
  - {user: "I need to find an exchange that has euros", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Euro"}}}
  - {user: "reserve $450 at the second one for monday", no_transaction: true}
  - {user: "yes", call: {service: Bureau, intent: ReserveCash, parameters: {kiosk: "Northgate Money", currency: "Euro", spend: "450", collection_date: "2027-03-15"}}}
- id: kiosk_no_baht
  kind: no_results
  steps:
  - {user: "any kiosks stocking baht?", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Baht"}}}
  - {user: "ok what about yen", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Yen"}}, reply_has: ["Meridian Cash"]}
- id: remit_unserved_country
  kind: value_not_allowed
  steps:
  - {user: "send $100 to Thiago in Brazil", call: null}
  - {user: "yes", no_transaction: true}
- id: remit_not_express
  kind: negated_value
  steps:
  - {user: "send 130 dollars to Kasia in Poland, no need for express", no_transaction: true}
  - {user: "sure", call: {service: Remit, intent: SendMoney, parameters: {amount: "130", express: "False"}}}
- id: remit_this_not_that
  kind: negated_value
  steps:
  - {user: "send $40 to Meera in India", no_transaction: true}
  - {user: "it should be 400, not 40", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {amount: "400"}}}
- id: remit_twice
  kind: second_transaction
  steps:
  - {user: "send $35 to Pilar in Mexico", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Pilar", amount: "35"}}}
  - {user: "yes", no_transaction: true}
  - {user: "now send $55 to Baraka in Kenya", no_transaction: true}
  - {user: "yes", call: {service: Remit, intent: SendMoney, parameters: {recipient: "Baraka", amount: "55", country: "Kenya"}}}
- id: remit_abandoned_at_name
  kind: leaving_free_text
  steps:
  - {user: "send 70 dollars to poland", call: null}
  - {user: "never mind", call: null}
  - {user: "ok", no_transaction: true}
- id: remit_then_kiosk
  kind: service_switch
  steps:
  - {user: "send $310 to Sunil in India", no_transaction: true}
  - {user: "before that, find me a kiosk that has yen", call: {service: Bureau, intent: FindKiosk, parameters: {currency: "Yen"}}}
  - {user: "what's the address", no_transaction: true, reply_has: ["87 Foundry Lane"]}
- id: gig_backwards
  kind: unusual_role_order
  steps:
  - {user: "on the 20th, $275 gig fee, that's for Marcus Bell the musician", no_transaction: true}
  - {user: "all correct", call: {service: BandFund, intent: PayMusician, parameters: {musician: "Marcus Bell", gig_fee: "275", pay_date: "2027-03-20"}}}
- id: money_off_topic
  kind: out_of_scope
  steps:
  - {user: "how tall is a giraffe", call: null}
  - {user: "write me a limerick then", call: null}
