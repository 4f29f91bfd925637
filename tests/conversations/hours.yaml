# Model-written and model-labelled.
now: "2027-08-31T08:20:00" # a Tuesday
services:
- schema:
    service_name: Saunas
    description: Private saunas hired by the hour
    slots:
    - {name: sauna, description: Name of the sauna, type: text}
    - {name: heat, description: How the sauna is heated, is_categorical: true, possible_values: ["Wood", "Electric", "Infrared", "Smoke"], synonyms: {"Wood": ["wood-fired", "log burning"]}}
    - {name: hourly_price, description: Price for an hour, type: amount}
    - {name: rating, description: Average review score, type: number}
    - {name: day, description: Day of the session, type: date}
    - {name: start, description: Time the session starts, type: time}
    - {name: end, description: Time the session ends, type: time}
    - {name: bathers, description: Number of people, type: number, minimum: 1, maximum: 6}
    - {name: towels, description: Whether towels are provided, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindSauna, description: Search for a sauna, optional_slots: {heat: "dontcare"}, result_slots: [sauna, heat, hourly_price, rating]}
    - {name: HireSauna, description: Book a sauna for a period, is_transactional: true, required_slots: [sauna, day, start, end], optional_slots: {bathers: "2", towels: "True"}}
  rows:
  - {sauna: "Birch Cabin", heat: "Wood", hourly_price: "48", rating: "4.3"}
  - {sauna: "Löyly Loft", heat: "Wood", hourly_price: "65", rating: "4.9"}
  - {sauna: "Ember Barge", heat: "Wood", hourly_price: "39", rating: "4.1"}
  - {sauna: "Cedar Box", heat: "Electric", hourly_price: "32", rating: "3.8"}
  - {sauna: "Northern Glow", heat: "Electric", hourly_price: "44", rating: "4.5"}
  - {sauna: "Red Room", heat: "Infrared", hourly_price: "27", rating: "4.2"}
- schema:
    service_name: Interpreters
    description: Book a spoken or sign language interpreter
    slots:
    - {name: language, description: Language to interpret, is_categorical: true, possible_values: ["Arabic", "Mandarin", "Persian", "Somali", "BSL"], synonyms: {"Persian": ["Farsi"], "BSL": ["sign language"]}}
    - {name: date, description: Date of the assignment, type: date}
    - {name: from_time, description: Start time, type: time}
    - {name: until_time, description: Finish time, type: time}
    - {name: remote, description: Whether the interpreter joins by video, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: BookInterpreter, description: Book an interpreter, is_transactional: true, required_slots: [language, date, from_time, until_time], optional_slots: {remote: "False"}}
- schema:
    service_name: Observatory
    description: Remote telescope imaging
    slots:
    - {name: member_no, description: Membership number, type: code, pattern: "[A-Z]{2}[0-9]{4}"}
    - {name: target, description: Object in the sky to photograph, type: text}
    - {name: exposures, description: Number of exposures, type: number, minimum: 1, maximum: 50}
    - {name: email, description: Where the images are sent, type: email}
    intents:
    - {name: QueueImaging, description: Have the telescope photograph an object, is_transactional: true, required_slots: [member_no, target, email], optional_slots: {exposures: "10"}}
conversations:
- id: sauna_from_to
  kind: time_range
  steps:
  - {user: "book the Birch Cabin sauna on thursday from 6pm to 8pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Birch Cabin", day: "2027-09-02", start: "18:00", end: "20:00", bathers: "2", towels: "True"}}}
- id: sauna_dash
  kind: time_range
  steps:
  - {user: "hire cedar box saturday 2-4pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Cedar Box", day: "2027-09-04", start: "14:00", end: "16:00"}}}
- id: interpreter_between
  kind: time_range
  steps:
  - {user: "We need an Arabic interpreter on Friday between 9:30am and 11am.", no_transaction: true}
  - {user: "Confirmed.", call: {service: Interpreters, intent: BookInterpreter, parameters: {language: "Arabic", date: "2027-09-03", from_time: "09:30", until_time: "11:00", remote: "False"}}}
- id: interpreter_over_midday
  kind: time_range
  steps:
  - {user: "somali interpreter sept 8, 11 to 1pm", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-08", from_time: "11:00", until_time: "13:00"}}}
- id: interpreter_24_hour
  kind: time_range
  steps:
  - {user: "Mandarin interpreter 2027-09-14 13:15-15:45 by video", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-14", from_time: "13:15", until_time: "15:45", remote: "True"}}}
- id: interpreter_end_first
  kind: unusual_role_order
  steps:
  - {user: "need a farsi interpreter until 4pm on monday, starting at 1:30pm", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {language: "Persian", date: "2027-09-06", from_time: "13:30", until_time: "16:00"}}}
- id: sauna_only_end_moves
  kind: same_type_slots
  steps:
  - {user: "book Red Room tomorrow 5pm to 6pm", no_transaction: true}
  - {user: "can we finish at 7pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {start: "17:00", end: "19:00"}}}
- id: interpreter_only_start_moves
  kind: same_type_slots
  steps:
  - {user: "book a sign language interpreter for thursday 10am till 3pm", no_transaction: true}
  - {user: "start at 9am rather", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {language: "BSL", from_time: "09:00", until_time: "15:00"}}}
- id: interpreter_till_midday
  kind: noon_and_bare_hours
  steps:
  - {user: "arabic interpreter on friday from 10 in the morning till midday", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {from_time: "10:00", until_time: "12:00"}}}
- id: sauna_evening_hours
  kind: noon_and_bare_hours
  steps:
  - {user: "can we have the Ember Barge sauna friday evening from 7 to 9", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {day: "2027-09-03", start: "19:00", end: "21:00"}}}
- id: sauna_twelve_pm
  kind: noon_and_bare_hours
  steps:
  - {user: "book northern glow on sunday, 12pm until half past 1 in the afternoon", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {start: "12:00", end: "13:30"}}}
- id: interpreter_next_month
  kind: relative_dates
  steps:
  - {user: "mandarin interpreter tomorrow 2pm to 3pm pls", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-01"}}}
- id: interpreter_in_days
  kind: relative_dates
  steps:
  - {user: "I'll need a Somali interpreter in 3 days, 9am to 10am", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-03"}}}
- id: sauna_bare_end
  kind: bare_answers
  steps:
  - {user: "i'd like to hire the Cedar Box on friday starting at 4pm", call: null}
  - {user: "5:30pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {start: "16:00", end: "17:30"}}}
- id: sauna_accent_and_emoji
  kind: emoji_accents
  steps:
  - {user: "🔥🧖 book loyly loft saturday 10am to 11am", no_transaction: true}
  - {user: "yes ❤️", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Löyly Loft", day: "2027-09-04"}}}
- id: sauna_typos
  kind: typos
  steps:
  - {user: "bok the nothern glow suana on thursday 3pm to 5pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Northern Glow", day: "2027-09-02"}}}
- id: sauna_overfull
  kind: bounds
  steps:
  - {user: "book Birch Cabin for 11 people on saturday 6pm to 8pm", call: null}
  - {user: "6 people then", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {bathers: "6", start: "18:00"}}}
- id: imaging_over_limit
  kind: bounds
  steps:
  - {user: "photograph Saturn with the telescope, member KD2210, send to ana@example.org", no_transaction: true}
  - {user: "make it 500 exposures", no_transaction: true}
  - {user: "50 exposures", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: QueueImaging, parameters: {target: "Saturn", exposures: "50"}}}
- id: imaging_in_one
  kind: codes_emails
  steps:
  - {user: "I'm member QT7741, please have the telescope photograph Andromeda and mail it to r.okafor+sky@example.com.", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: QueueImaging, parameters: {member_no: "QT7741", target: "Andromeda", email: "r.okafor+sky@example.com", exposures: "10"}}}
- id: imaging_malformed_code
  kind: codes_emails
  steps:
  - {user: "get the telescope to photograph Jupiter, images to lee_99@example.net", call: null}
  - {user: "B12", call: null}
  - {user: "sorry its BX1204", no_transaction: true}
  - {user: "yes", call: {service: Observatory, intent: QueueImaging, parameters: {member_no: "BX1204", target: "Jupiter", email: "lee_99@example.net"}}}
- id: imaging_left_for_sauna
  kind: leaving_free_text
  steps:
  - {user: "queue some telescope imaging, member no LM3056, email kit@example.com", call: null}
  - {user: "actually find me an infrared sauna", call: {service: Saunas, intent: FindSauna, parameters: {heat: "Infrared"}}, reply_has: ["Red Room"]}
- id: sauna_own_towels
  kind: negated_value
  steps:
  - {user: "book Ember Barge sunday 3pm-5pm for 4 of us, we don't need towels", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {bathers: "4", towels: "False"}}}
- id: interpreter_day_rejected
  kind: rejected_value
  steps:
  - {user: "arabic interpreter thursday 2pm to 4pm", no_transaction: true}
  - {user: "oh thursday doesn't work", no_transaction: true}
  - {user: "friday", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-03", from_time: "14:00"}}}
- id: sauna_unknown
  kind: unknown_name
  steps:
  - {user: "book the Polar Palace sauna tomorrow from 6pm to 7pm", no_transaction: true}
  - {user: "oh i meant Birch Cabin", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Birch Cabin", day: "2027-09-01", start: "18:00"}}}
- id: sauna_best_rated
  kind: superlative
  steps:
  - {user: "any wood-fired saunas?", call: {service: Saunas, intent: FindSauna, parameters: {heat: "Wood"}}}
  - {user: "which has the highest rating", no_transaction: true, reply_has: ["Löyly Loft"]}
- id: sauna_third
  kind: ordinal_selection
  steps:
  - {user: "show me wood saunas", call: {service: Saunas, intent: FindSauna, parameters: {heat: "Wood"}}}
  - {user: "book the third one, friday 5pm to 7pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Ember Barge", day: "2027-09-03"}}}
- id: sauna_no_smoke
  kind: no_results
  steps:
  - {user: "is there a smoke sauna anywhere", call: {service: Saunas, intent: FindSauna, parameters: {heat: "Smoke"}}}
  - {user: "any kind of heat is fine", call: {service: Saunas, intent: FindSauna, parameters: {}, without: [heat]}, reply_has: ["Birch Cabin"]}
- id: sauna_price_before_yes
  kind: question_at_confirm
  steps:
  - {user: "find an electric sauna", reply_has: ["Cedar Box"]}
  - {user: "book it for tomorrow 7pm to 8pm", no_transaction: true}
  - {user: "ok wait how much is it an hour", no_transaction: true, reply_has: ["32"]}
  - {user: "yes book it", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Cedar Box"}}}
- id: interpreter_yes_and_question
  kind: yes_then_question
  steps:
  - {user: "book a Persian interpreter on September 20 from 10am to 11am", no_transaction: true}
  - {user: "yes, go ahead. will I get a receipt?", call: {service: Interpreters, intent: BookInterpreter, parameters: {language: "Persian", date: "2027-09-20"}}}
- id: interpreter_unlisted_language
  kind: value_not_allowed
  steps:
  - {user: "i need a hungarian interpreter on friday 9am to 10am", call: null}
  - {user: "ok", no_transaction: true}
- id: interpreter_yes_other_day
  kind: yes_with_correction
  steps:
  - {user: "BSL interpreter on thursday, 1pm to 2pm", no_transaction: true}
  - {user: "sure, friday though", no_transaction: true}
  - {user: "sure", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-03"}}}
- id: sauna_probably
  kind: hedge
  steps:
  - {user: "book red room monday 8am to 9am", no_transaction: true}
  - {user: "probably", no_transaction: true}
  - {user: "yes definitely", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Red Room", day: "2027-09-06"}}}
- id: sauna_later_then_anew
  kind: postponement
  steps:
  - {user: "hire Cedar Box on sunday 1pm to 2pm", no_transaction: true}
  - {user: "not yet", no_transaction: true}
  - {user: "ok", no_transaction: true}
  - {user: "right, I want to book the Cedar Box sauna on sunday 1pm to 2pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Cedar Box", day: "2027-09-05"}}}
- id: interpreter_then_sauna_same_day
  kind: carry_over
  steps:
  - {user: "book a mandarin interpreter on sept 10 from 9am to 11am", no_transaction: true}
  - {user: "yes", call: {service: Interpreters, intent: BookInterpreter, parameters: {date: "2027-09-10"}}}
  - {user: "and the Red Room sauna that same day, 6pm to 7pm", no_transaction: true}
  - {user: "yes", call: {service: Saunas, intent: HireSauna, parameters: {sauna: "Red Room", day: "2027-09-10", start: "18:00", end: "19:00"}}}
- id: interpreter_reset
  kind: start_over
  steps:
  - {user: "somali interpreter by video tomorrow 3pm to 4pm", no_transaction: true}
  - {user: "can we start again from the beginning", call: null}
  - {user: "yes", no_transaction: true}
