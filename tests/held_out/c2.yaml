# Model-written and model-labelled.
now: "2027-09-09T08:40:00"
services:
- schema:
    service_name: Airtime
    description: Advertising on local radio
    slots:
    - {name: station, description: Radio station name, is_categorical: false, possible_values: []}
    - {name: format, description: Station format, is_categorical: true, possible_values: ["rock", "talk", "classical", "jazz"]}
    - {name: spot_price, description: Price per advert, is_categorical: false, possible_values: []}
    - {name: sales_rep, description: Name of the sales rep, is_categorical: false, possible_values: []}
    - {name: start_date, description: First day of the campaign, is_categorical: false, possible_values: []}
    - {name: end_date, description: Last day of the campaign, is_categorical: false, possible_values: []}
    - {name: budget, description: Campaign budget, is_categorical: false, possible_values: []}
    intents:
    - {name: FindStation, description: Find radio stations to advertise on, is_transactional: false, required_slots: [format], optional_slots: {}, result_slots: [station, format, spot_price, sales_rep]}
    - {name: BookCampaign, description: Book a radio ad campaign, is_transactional: true, required_slots: [station, start_date, end_date, budget], optional_slots: {}, result_slots: [station, start_date, end_date, budget]}
  rows:
  - {station: "Anvil FM", format: "rock", spot_price: "85", sales_rep: "Dina Rourke"}
  - {station: "Radio Granite", format: "rock", spot_price: "62", sales_rep: "Paul Achebe"}
  - {station: "Voltage", format: "rock", spot_price: "74", sales_rep: "Suki Lamb"}
  - {station: "Valley Voice", format: "talk", spot_price: "55", sales_rep: "Tom Ferris"}
  - {station: "Townsquare AM", format: "talk", spot_price: "47", sales_rep: "Leila Nasser"}
  - {station: "Cadenza", format: "classical", spot_price: "58", sales_rep: "Viktor Hale"}
- schema:
    service_name: FireSafety
    description: Fire extinguisher inspections
    slots:
    - {name: tag, description: Extinguisher tag code, is_categorical: false, possible_values: []}
    - {name: result, description: Result of the last inspection, is_categorical: false, possible_values: []}
    - {name: inspector, description: Name of the last inspector, is_categorical: false, possible_values: []}
    - {name: date, description: Visit date, is_categorical: false, possible_values: []}
    - {name: time, description: Visit time, is_categorical: false, possible_values: []}
    - {name: refill, description: Whether to refill it too, is_categorical: true, possible_values: ["True", "False"]}
    - {name: reason, description: Why it was discharged, is_categorical: false, possible_values: []}
    intents:
    - {name: LookUpExtinguisher, description: Look up an extinguisher's record, is_transactional: false, required_slots: [tag], optional_slots: {}, result_slots: [tag, result, inspector]}
    - {name: BookInspection, description: Book an extinguisher inspection, is_transactional: true, required_slots: [tag, date, time], optional_slots: {refill: "False"}, result_slots: [tag, date, time, refill]}
    - {name: LogDischarge, description: Log that an extinguisher was discharged, is_transactional: true, required_slots: [tag, reason], optional_slots: {}, result_slots: [tag, reason]}
  rows:
  - {tag: "FX4410", result: "passed", inspector: "Gwen Marlow"}
  - {tag: "FX4418", result: "low pressure", inspector: "Idris Cole"}
  - {tag: "FX9023", result: "passed", inspector: "Idris Cole"}
  - {tag: "FX1276", result: "hose cracked", inspector: "Nora Pike"}
  - {tag: "FX6651", result: "passed", inspector: "Gwen Marlow"}
- schema:
    service_name: Shredding
    description: Confidential shredding for offices
    slots:
    - {name: sacks, description: Number of sacks of paper, is_categorical: false, possible_values: []}
    - {name: drives, description: Number of hard drives, is_categorical: false, possible_values: []}
    - {name: date, description: Day of the shredding visit, is_categorical: false, possible_values: []}
    - {name: witnessed, description: Whether the customer watches the shredding, is_categorical: true, possible_values: ["True", "False"]}
    - {name: job_ref, description: Job reference, is_categorical: false, possible_values: []}
    - {name: email, description: Email address for the certificate, is_categorical: false, possible_values: []}
    intents:
    - {name: BookShredding, description: Book a shredding visit, is_transactional: true, required_slots: [sacks, date], optional_slots: {drives: "0", witnessed: "False"}, result_slots: [sacks, drives, date, witnessed]}
    - {name: SendCertificate, description: Send a certificate of destruction, is_transactional: true, required_slots: [job_ref, email], optional_slots: {}, result_slots: [job_ref, email]}
  rows: []
- schema:
    service_name: Strings
    description: Orchestral instruments on monthly rental
    slots:
    - {name: model, description: Model name, is_categorical: false, possible_values: []}
    - {name: instrument, description: Kind of instrument, is_categorical: true, possible_values: ["violin", "cello", "oboe", "harp"]}
    - {name: monthly_price, description: Price per month, is_categorical: false, possible_values: []}
    - {name: origin, description: Country it was made in, is_categorical: false, possible_values: []}
    - {name: months, description: Rental length in months, is_categorical: true, possible_values: ["3", "6", "12"]}
    - {name: player, description: Name of the player, is_categorical: false, possible_values: []}
    - {name: insured, description: Whether insurance is included, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindInstrument, description: Find instruments to rent, is_transactional: false, required_slots: [instrument], optional_slots: {}, result_slots: [model, instrument, monthly_price, origin]}
    - {name: RentInstrument, description: Rent an instrument, is_transactional: true, required_slots: [model, months, player], optional_slots: {insured: "True"}, result_slots: [model, months, player, insured]}
  rows:
  - {model: "Corelli Student", instrument: "violin", monthly_price: "24", origin: "Romania"}
  - {model: "Larkspur", instrument: "violin", monthly_price: "17", origin: "China"}
  - {model: "Mittenwald Classic", instrument: "violin", monthly_price: "43", origin: "Germany"}
  - {model: "Bellamy Forte", instrument: "cello", monthly_price: "56", origin: "France"}
  - {model: "Tenorio", instrument: "cello", monthly_price: "49", origin: "Italy"}
  - {model: "Reedwell", instrument: "oboe", monthly_price: "37", origin: "Japan"}
conversations:
- id: c2-01
  kind: all_in_one
  steps:
  - {user: "I'd like to rent the Tenorio for 6 months for my daughter Amara Singh, without insurance", no_transaction: true}
  - {user: "Yes, that's all correct", call: {service: Strings, intent: RentInstrument, parameters: {model: "Tenorio", months: "6", player: "Amara Singh", insured: "False"}}}
- id: c2-02
  kind: bare_answers
  steps:
  - {user: "need to book an inspection for extinguisher FX9023", no_transaction: true}
  - {user: "September 21", no_transaction: true}
  - {user: "2:30pm", no_transaction: true}
  - {user: "yes", call: {service: FireSafety, intent: BookInspection, parameters: {tag: "FX9023", date: "2027-09-21", time: "14:30", refill: "False"}}}
- id: c2-03
  kind: terse
  steps:
  - {user: "shredding, 14 sacks, monday", no_transaction: true}
  - {user: "yup", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "14", date: "2027-09-13"}}}
- id: c2-04
  kind: typos
  steps:
  - {user: "wnat to rent the corelli studnet for 12 months, player is Owen Pryce", no_transaction: true}
  - {user: "yes", call: {service: Strings, intent: RentInstrument, parameters: {model: "Corelli Student", months: "12", player: "Owen Pryce", insured: "True"}}}
- id: c2-05
  kind: correction_before_confirm
  steps:
  - {user: "we've got 10 sacks of paper that need shredding", no_transaction: true}
  - {user: "scratch that, just found more, it's 13 sacks", no_transaction: true}
  - {user: "sept 17", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "13", date: "2027-09-17"}}}
- id: c2-06
  kind: correction_at_confirm
  steps:
  - {user: "Book an ad campaign on Anvil FM from October 4 to October 15, budget $3000", no_transaction: true}
  - {user: "No, it should end on October 22", no_transaction: true}
  - {user: "Yes", call: {service: Airtime, intent: BookCampaign, parameters: {station: "Anvil FM", start_date: "2027-10-04", end_date: "2027-10-22", budget: "3000"}}}
- id: c2-07
  kind: refusal_cancel
  steps:
  - {user: "book shredding for 5 sacks tomorrow", no_transaction: true}
  - {user: "cancel that, accounts still need the files", no_transaction: true}
  - {user: "okay thanks", no_transaction: true}
- id: c2-08
  kind: question_at_confirm
  steps:
  - {user: "do you rent out oboes", call: {service: Strings, intent: FindInstrument, parameters: {instrument: "oboe"}}, reply_has: ["Reedwell"]}
  - {user: "I'll rent it for 3 months, it's for Felix Dunn", no_transaction: true}
  - {user: "wait, which country was it made in?", no_transaction: true, reply_has: ["Japan"]}
  - {user: "yes please", call: {service: Strings, intent: RentInstrument, parameters: {model: "Reedwell", months: "3", player: "Felix Dunn"}}}
- id: c2-09
  kind: attribute_question
  steps:
  - {user: "Is there a classical station I could advertise on?", call: {service: Airtime, intent: FindStation, parameters: {format: "classical"}}, reply_has: ["Cadenza"]}
  - {user: "Who's their sales rep?", no_transaction: true, reply_has: ["Viktor Hale"]}
  - {user: "what does one advert cost", no_transaction: true, reply_has: ["58"]}
- id: c2-10
  kind: same_type_slots
  steps:
  - {user: "can you come and shred 7 hard drives and 20 sacks of paper on September 23", no_transaction: true}
  - {user: "that's correct", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "20", drives: "7", date: "2027-09-23"}}}
- id: c2-11
  kind: ids_codes_emails
  steps:
  - {user: "Pls send the destruction certificate for job SH-27-00418 to compliance@birch-and-co.example.com.", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: SendCertificate, parameters: {job_ref: "SH-27-00418", email: "compliance@birch-and-co.example.com"}}}
- id: c2-12
  kind: digression_resume
  steps:
  - {user: "I need a shredding visit for 9 sacks", no_transaction: true}
  - {user: "sorry, first can you look up extinguisher FX1276", call: {service: FireSafety, intent: LookUpExtinguisher, parameters: {tag: "FX1276"}}}
  - {user: "ok now the shredding, do it on September 28", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "9", date: "2027-09-28"}}}
- id: c2-13
  kind: service_switch
  steps:
  - {user: "book shredding for 6 sacks on Sept 15", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "6", date: "2027-09-15"}}}
  - {user: "great. also book an inspection of extinguisher FX6651 on Sept 20 at 9am", no_transaction: true}
  - {user: "yes", call: {service: FireSafety, intent: BookInspection, parameters: {tag: "FX6651", date: "2027-09-20", time: "09:00"}}}
- id: c2-14
  kind: ordinal_selection
  steps:
  - {user: "what violins can I rent", call: {service: Strings, intent: FindInstrument, parameters: {instrument: "violin"}}}
  - {user: "rent me the cheapest for 6 months, the player is Ruth Adler", no_transaction: true}
  - {user: "yes", call: {service: Strings, intent: RentInstrument, parameters: {model: "Larkspur", months: "6", player: "Ruth Adler"}}}
- id: c2-15
  kind: no_results
  steps:
  - {user: "look up extinguisher FX4419", call: {service: FireSafety, intent: LookUpExtinguisher, parameters: {tag: "FX4419"}}}
  - {user: "oops misread it, FX4418", call: {service: FireSafety, intent: LookUpExtinguisher, parameters: {tag: "FX4418"}}}
  - {user: "who was the inspector?", no_transaction: true, reply_has: ["Idris Cole"]}
- id: c2-16
  kind: unusual_role_order
  steps:
  - {user: "book a radio campaign on Valley Voice ending November 12 and starting November 1, with a $900 budget", no_transaction: true}
  - {user: "yes", call: {service: Airtime, intent: BookCampaign, parameters: {station: "Valley Voice", start_date: "2027-11-01", end_date: "2027-11-12", budget: "900"}}}
- id: c2-17
  kind: value_not_allowed
  steps:
  - {user: "rent the Bellamy Forte for Hana Ito for 8 months", no_transaction: true}
  - {user: "oh ok, 12 months", no_transaction: true}
  - {user: "yes", call: {service: Strings, intent: RentInstrument, parameters: {model: "Bellamy Forte", months: "12", player: "Hana Ito"}}}
- id: c2-18
  kind: yes_with_correction
  steps:
  - {user: "Book an inspection for extinguisher FX4410 on September 16 at 10am", no_transaction: true}
  - {user: "Yep, 11am though", no_transaction: true}
  - {user: "Yep", call: {service: FireSafety, intent: BookInspection, parameters: {tag: "FX4410", date: "2027-09-16", time: "11:00"}}}
- id: c2-19
  kind: bad_correction_keeps_value
  steps:
  - {user: "book an inspection of extinguisher FX1276, September 24 at 3pm", no_transaction: true}
  - {user: "change the time to 27:80", no_transaction: true}
  - {user: "sorry, keep the time. move the date to September 27", no_transaction: true}
  - {user: "yes", call: {service: FireSafety, intent: BookInspection, parameters: {tag: "FX1276", date: "2027-09-27", time: "15:00"}}}
- id: c2-20
  kind: leaving_free_text
  steps:
  - {user: "I need to log that extinguisher FX9023 was discharged", no_transaction: true}
  - {user: "never mind, cancel", no_transaction: true}
  - {user: "yes", no_transaction: true}
- id: c2-21
  kind: rejected_value
  steps:
  - {user: "shred 11 sacks on Tuesday please", no_transaction: true}
  - {user: "ah Tuesday is no good", no_transaction: true}
  - {user: "make it Wednesday", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "11", date: "2027-09-15"}}}
- id: c2-22
  kind: negative_contraction
  steps:
  - {user: "rent the Larkspur for 3 months for Milo Grant", no_transaction: true}
  - {user: "ok but i dont want the insurance", no_transaction: true}
  - {user: "yes", call: {service: Strings, intent: RentInstrument, parameters: {model: "Larkspur", months: "3", player: "Milo Grant", insured: "False"}}}
- id: c2-23
  kind: noon
  steps:
  - {user: "Book an inspection and refill for extinguisher FX4418 on Monday", no_transaction: true}
  - {user: "midday", no_transaction: true}
  - {user: "yes", call: {service: FireSafety, intent: BookInspection, parameters: {tag: "FX4418", date: "2027-09-13", time: "12:00", refill: "True"}}}
- id: c2-24
  kind: relative_dates
  steps:
  - {user: "could you book a shredding visit in two weeks, 8 sacks", no_transaction: true}
  - {user: "yes please", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "8", date: "2027-09-23"}}}
- id: c2-25
  kind: multipliers
  steps:
  - {user: "Book a campaign on Radio Granite from Oct 1 to Oct 29", no_transaction: true}
  - {user: "12 thousand dollars", no_transaction: true}
  - {user: "confirmed", call: {service: Airtime, intent: BookCampaign, parameters: {station: "Radio Granite", start_date: "2027-10-01", end_date: "2027-10-29", budget: "12000"}}}
- id: c2-26
  kind: emoji_accents
  steps:
  - {user: "🎻 rent the Mittenwald Classic for 12 months for Zoë Lefèvre please", no_transaction: true}
  - {user: "yes!! 🎉", call: {service: Strings, intent: RentInstrument, parameters: {model: "Mittenwald Classic", months: "12", player: "Zoë Lefèvre"}}}
- id: c2-27
  kind: negated_value
  steps:
  - {user: "I want to advertise on a talk station, definitely not rock. What is there?", call: {service: Airtime, intent: FindStation, parameters: {format: "talk"}}, reply_has: ["Valley Voice"]}
- id: c2-28
  kind: attribute_question
  steps:
  - {user: "looking for a cello to rent", call: {service: Strings, intent: FindInstrument, parameters: {instrument: "cello"}}, reply_has: ["Bellamy Forte"]}
  - {user: "what's the first one cost a month?", no_transaction: true, reply_has: ["56"]}
  - {user: "where's it made", no_transaction: true, reply_has: ["France"]}
- id: c2-29
  kind: same_type_slots
  steps:
  - {user: "I want to book ads on Cadenza, budget is $1,800", no_transaction: true}
  - {user: "run them from the 20th of September until the 8th of October", no_transaction: true}
  - {user: "yes", call: {service: Airtime, intent: BookCampaign, parameters: {station: "Cadenza", start_date: "2027-09-20", end_date: "2027-10-08", budget: "1800"}}}
- id: c2-30
  kind: ids_codes_emails
  steps:
  - {user: "auditor wants our certificate of destruction, can you send it", no_transaction: true}
  - {user: "job ref is 7QK2-M9", no_transaction: true}
  - {user: "use m_osei88@example.co.uk", no_transaction: true}
  - {user: "yes send it", call: {service: Shredding, intent: SendCertificate, parameters: {job_ref: "7QK2-M9", email: "m_osei88@example.co.uk"}}}
- id: c2-31
  kind: digression_resume
  steps:
  - {user: "I want to rent the Tenorio for 3 months", no_transaction: true}
  - {user: "by the way are you a real person?", no_transaction: true}
  - {user: "anyway, the player is Jonas Weber", no_transaction: true}
  - {user: "yes", call: {service: Strings, intent: RentInstrument, parameters: {model: "Tenorio", months: "3", player: "Jonas Weber"}}}
- id: c2-32
  kind: service_switch
  steps:
  - {user: "find rock stations to advertise on", call: {service: Airtime, intent: FindStation, parameters: {format: "rock"}}}
  - {user: "different thing: someone set off extinguisher FX6651 and I have to log the discharge", no_transaction: true}
  - {user: "toaster caught fire", no_transaction: true}
  - {user: "yes", call: {service: FireSafety, intent: LogDischarge, parameters: {tag: "FX6651"}}}
- id: c2-33
  kind: ordinal_selection
  steps:
  - {user: "which rock radio stations sell ads?", call: {service: Airtime, intent: FindStation, parameters: {format: "rock"}}}
  - {user: "Book the third one from Oct 11 to Oct 18 with a budget of $700", no_transaction: true}
  - {user: "go for it", call: {service: Airtime, intent: BookCampaign, parameters: {station: "Voltage", start_date: "2027-10-11", end_date: "2027-10-18", budget: "700"}}}
- id: c2-34
  kind: no_results
  steps:
  - {user: "got a harp I could rent?", call: {service: Strings, intent: FindInstrument, parameters: {instrument: "harp"}}}
  - {user: "how about a cello", call: {service: Strings, intent: FindInstrument, parameters: {instrument: "cello"}}, reply_has: ["Bellamy Forte"]}
- id: c2-35
  kind: unusual_role_order
  steps:
  - {user: "hard drives: 3, sacks: 16. September 30 is when we'd want the shredding done", no_transaction: true}
  - {user: "yes", call: {service: Shredding, intent: BookShredding, parameters: {sacks: "16", drives: "3", date: "2027-09-30"}}}
