# Model-written and model-labelled.
now: "2027-10-14T14:05:00" # a Thursday
services:
- schema:
    service_name: calib
    description: instrument calibration
    slots:
    - {name: asset_id, description: asset tag}
    - {name: instrument, description: instrument type}
    - {name: cal_status, description: calibration status}
    - {name: tech, description: technician}
    - {name: due_date, description: needed by}
    - {name: rush, description: rush job, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: get_status, description: calibration status by tag, required_slots: [asset_id], result_slots: [asset_id, instrument, cal_status, tech]}
    - {name: request_recal, description: request recalibration, is_transactional: true, required_slots: [asset_id, due_date], optional_slots: {rush: "False"}}
  rows:
  - {asset_id: "TQ-1042", instrument: "torque wrench", cal_status: "expired", tech: "Dana Whitlock"}
  - {asset_id: "TQ-1043", instrument: "torque driver", cal_status: "in tolerance", tech: "Omar Siddiq"}
  - {asset_id: "MM-2210", instrument: "multimeter", cal_status: "on the bench", tech: "Yuki Mori"}
  - {asset_id: "PG-0077", instrument: "pressure gauge", cal_status: "quarantined", tech: "Piet Visser"}
  - {asset_id: "SC-5518", instrument: "bench scale", cal_status: "in tolerance", tech: "Dana Whitlock"}
  - {asset_id: "OS-9301", instrument: "oscilloscope", cal_status: "awaiting parts", tech: "Omar Siddiq"}
- schema:
    service_name: gazette
    description: local paper
    slots:
    - {name: email, description: subscriber email}
    - {name: edition, description: newsletter edition, is_categorical: true, possible_values: ["Daily", "Weekend", "Sport"]}
    - {name: ad_text, description: wording of the ad}
    - {name: run_date, description: date the ad runs}
    - {name: bold, description: bold print, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: subscribe, description: sign up for the newsletter, is_transactional: true, required_slots: [email, edition]}
    - {name: place_ad, description: place a classified ad, is_transactional: true, required_slots: [ad_text, run_date], optional_slots: {bold: "False"}}
- schema:
    service_name: raffle
    description: prize draw
    slots:
    - {name: ticket_no, description: raffle ticket number}
    - {name: prize, description: prize won}
    - {name: sponsor, description: donated by}
    - {name: winner_email, description: contact email}
    intents:
    - {name: check_ticket, description: check a raffle ticket, required_slots: [ticket_no], result_slots: [ticket_no, prize, sponsor]}
    - {name: claim_prize, description: claim a prize, is_transactional: true, required_slots: [ticket_no, winner_email]}
  rows:
  - {ticket_no: "R48213", prize: "cheese hamper", sponsor: "Dale Dairy"}
  - {ticket_no: "R48231", prize: "garden bench", sponsor: "Holt Timber"}
  - {ticket_no: "R10077", prize: "signed jersey", sponsor: "Town Rovers"}
  - {ticket_no: "R90452", prize: "espresso machine", sponsor: "Volt and Son"}
  - {ticket_no: "R33618", prize: "patchwork quilt", sponsor: "Needle Guild"}
  - {ticket_no: "R72900", prize: "case of cider", sponsor: "Orchard End"}
- schema:
    service_name: engraving
    description: trophy engraving
    slots:
    - {name: inscription, description: text to engrave}
    - {name: metal, description: plate finish, is_categorical: true, possible_values: ["Gold", "Silver", "Bronze"]}
    - {name: qty, description: no. of trophies}
    intents:
    - {name: order_trophy, description: order engraved trophies, is_transactional: true, required_slots: [inscription, metal], optional_slots: {qty: "1"}}
conversations:
- id: status_by_tag
  kind: codes_emails
  steps:
  - {user: "what's the calibration status of MM-2210?", call: {service: calib, intent: get_status, parameters: {asset_id: "MM-2210"}}, reply_has: ["on the bench"]}
- id: status_lower_case
  kind: codes_emails
  steps:
  - {user: "is pg-0077 still in calibration", call: {service: calib, intent: get_status, parameters: {asset_id: "PG-0077"}}}
- id: subscribe_with_digits
  kind: codes_emails
  steps:
  - {user: "sign me up to the weekend newsletter, i'm on j.oneill84@mail.example.co.uk", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "j.oneill84@mail.example.co.uk", edition: "Weekend"}}}
- id: claim_code_and_email
  kind: codes_emails
  steps:
  - {user: "I'd like to claim my raffle prize (ticket R90452), contact: bev-hart@example.com", no_transaction: true}
  - {user: "yes", call: {service: raffle, intent: claim_prize, parameters: {ticket_no: "R90452", winner_email: "bev-hart@example.com"}}}
- id: near_code_is_not_corrected
  kind: no_results
  steps:
  - {user: "check raffle ticket R48214", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R48214"}}}
  - {user: "misread it, R48213", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R48213"}}, reply_has: ["cheese hamper"]}
- id: status_terse
  kind: terse
  steps:
  - {user: "cal status OS-9301", call: {service: calib, intent: get_status, parameters: {asset_id: "OS-9301"}}}
- id: recal_terse
  kind: terse
  steps:
  - {user: "recalibrate TQ-1042 by mon, rush", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {asset_id: "TQ-1042", due_date: "2027-10-18", rush: "True"}}}
- id: raffle_bare_code
  kind: bare_answers
  steps:
  - {user: "did i win anything in the raffle", call: null}
  - {user: "R33618", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R33618"}}, reply_has: ["patchwork quilt"]}
- id: ad_bare_text
  kind: bare_answers
  steps:
  - {user: "I want to place a classified ad on Saturday", call: null}
  - {user: "Upright piano free to a good home", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: place_ad, parameters: {ad_text: "Upright piano free to a good home", run_date: "2027-10-16", bold: "False"}}}
- id: trophy_quoted
  kind: all_in_one
  steps:
  - {user: "order 3 silver trophies engraved \"Best Newcomer\"", no_transaction: true}
  - {user: "yes", call: {service: engraving, intent: order_trophy, parameters: {inscription: "Best Newcomer", metal: "Silver", qty: "3"}}}
- id: ad_saying
  kind: all_in_one
  steps:
  - {user: "run a classified ad in bold on october 22 saying firewood for sale", no_transaction: true}
  - {user: "looks right", call: {service: gazette, intent: place_ad, parameters: {ad_text: "firewood for sale", run_date: "2027-10-22", bold: "True"}}}
- id: subscribe_typos
  kind: typos
  steps:
  - {user: "subcribe me to teh daily newsleter mo@example.org", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "mo@example.org", edition: "Daily"}}}
- id: trophy_accents
  kind: emoji_accents
  steps:
  - {user: "I need a gold trophy engraved 🏆", call: null}
  - {user: "Zoë Lefèvre", no_transaction: true}
  - {user: "yes", call: {service: engraving, intent: order_trophy, parameters: {inscription: "Zoë Lefèvre", metal: "Gold", qty: "1"}}}
- id: ad_left_by_cancel
  kind: leaving_free_text
  steps:
  - {user: "put a classified ad in tomorrow's paper", call: null}
  - {user: "actually forget it", call: null}
  - {user: "yes", no_transaction: true}
- id: trophy_left_for_raffle
  kind: leaving_free_text
  steps:
  - {user: "order an engraved bronze trophy", call: null}
  - {user: "hang on, can you check raffle ticket R10077 first", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R10077"}}}
- id: trophy_question_is_no_inscription
  kind: leaving_free_text
  steps:
  - {user: "i'd like a silver trophy engraved", call: null}
  - {user: "what can you do?", call: null}
  - {user: "ok", no_transaction: true}
- id: status_who_and_what
  kind: attribute_question
  steps:
  - {user: "look up the calibration for SC-5518", call: {service: calib, intent: get_status, parameters: {asset_id: "SC-5518"}}}
  - {user: "who's the technician", no_transaction: true, reply_has: ["Dana Whitlock"]}
  - {user: "and what kind of instrument is it", no_transaction: true, reply_has: ["bench scale"]}
- id: status_into_recal
  kind: carry_over
  steps:
  - {user: "calibration status for TQ-1042 please", call: {service: calib, intent: get_status, parameters: {asset_id: "TQ-1042"}}}
  - {user: "ugh. get it recalibrated by the 25th", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {asset_id: "TQ-1042", due_date: "2027-10-25", rush: "False"}}}
- id: email_carried
  kind: carry_over
  steps:
  - {user: "claim the prize for ticket R72900, email sam.v@example.com", no_transaction: true}
  - {user: "yes", call: {service: raffle, intent: claim_prize, parameters: {ticket_no: "R72900"}}}
  - {user: "also sign me up for the sport newsletter with the same email", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "sam.v@example.com", edition: "Sport"}}}
- id: email_corrected
  kind: correction_at_confirm
  steps:
  - {user: "subscribe tina@example.com to the daily edition", no_transaction: true}
  - {user: "whoops its tina.b@example.com", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "tina.b@example.com"}}}
- id: tag_corrected
  kind: correction_at_confirm
  steps:
  - {user: "request a recalibration of TQ-1042 for tomorrow", no_transaction: true}
  - {user: "wrong tag, TQ-1043", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {asset_id: "TQ-1043", due_date: "2027-10-15"}}}
- id: edition_changed_early
  kind: correction_before_confirm
  steps:
  - {user: "i want the daily newsletter", call: null}
  - {user: "on second thoughts the weekend one", call: null}
  - {user: "gus@example.net", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "gus@example.net", edition: "Weekend"}}}
- id: email_without_domain
  kind: bad_correction_keeps_value
  steps:
  - {user: "sign up ida@example.org for the sport newsletter", no_transaction: true}
  - {user: "change the email to ida@", no_transaction: true}
  - {user: "no the address was fine, but make it the daily edition", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "ida@example.org", edition: "Daily"}}}
- id: trophy_metal_rejected
  kind: rejected_value
  steps:
  - {user: "order a gold trophy engraved \"Club Champion\"", no_transaction: true}
  - {user: "hmm i don't want gold", no_transaction: true}
  - {user: "bronze", no_transaction: true}
  - {user: "yes", call: {service: engraving, intent: order_trophy, parameters: {inscription: "Club Champion", metal: "Bronze"}}}
- id: recal_no_rush
  kind: negated_value
  steps:
  - {user: "MM-2210 needs recalibrating by nov 5, it's not a rush job", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {due_date: "2027-11-05", rush: "False"}}}
- id: recal_refused
  kind: refusal_then_ok
  steps:
  - {user: "book PG-0077 in for recalibration by friday", no_transaction: true}
  - {user: "nope", no_transaction: true}
  - {user: "sure", no_transaction: true}
- id: subscribe_refused
  kind: refusal_then_ok
  steps:
  - {user: "add hal@example.com to the daily newsletter", no_transaction: true}
  - {user: "I'd rather not actually", no_transaction: true}
  - {user: "ok great thanks", no_transaction: true}
- id: ad_cancelled_midway
  kind: cancel
  steps:
  - {user: "place a classified ad saying kittens need homes", call: null}
  - {user: "cancel that please", call: null}
  - {user: "yes", no_transaction: true}
- id: claim_sponsor_before_yes
  kind: question_at_confirm
  steps:
  - {user: "has raffle ticket R48231 won", reply_has: ["garden bench"]}
  - {user: "claim it! my email is flo@example.com", no_transaction: true}
  - {user: "oh who donated it btw", no_transaction: true, reply_has: ["Holt Timber"]}
  - {user: "yes", call: {service: raffle, intent: claim_prize, parameters: {ticket_no: "R48231", winner_email: "flo@example.com"}}}
- id: recal_yes_and_tech
  kind: yes_then_question
  steps:
  - {user: "please recalibrate OS-9301 by October 29", no_transaction: true}
  - {user: "yep do it, who's the tech on that one?", call: {service: calib, intent: request_recal, parameters: {asset_id: "OS-9301", due_date: "2027-10-29"}}}
- id: two_lookups
  kind: service_switch
  steps:
  - {user: "calibration status TQ-1043", call: {service: calib, intent: get_status, parameters: {asset_id: "TQ-1043"}}}
  - {user: "unrelated but did raffle ticket R90452 win", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R90452"}}, reply_has: ["espresso machine"]}
- id: yes_after_switch_runs_nothing
  kind: service_switch
  steps:
  - {user: "subscribe pam@example.com to the weekend newsletter", no_transaction: true}
  - {user: "no leave that. check raffle ticket R10077", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R10077"}}}
  - {user: "yes", no_transaction: true}
- id: subscribe_raffle_subscribe
  kind: digression_resume
  steps:
  - {user: "sign me up for the sport newsletter", call: null}
  - {user: "wait first check my raffle ticket R72900", call: {service: raffle, intent: check_ticket, parameters: {ticket_no: "R72900"}}}
  - {user: "ha nice. ok the newsletter, use ned@example.com", no_transaction: true}
  - {user: "yes", call: {service: gazette, intent: subscribe, parameters: {email: "ned@example.com", edition: "Sport"}}}
- id: two_recals
  kind: second_transaction
  steps:
  - {user: "recalibrate SC-5518 by oct 20", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {asset_id: "SC-5518"}}}
  - {user: "also recalibrate MM-2210, by oct 27", no_transaction: true}
  - {user: "yes", call: {service: calib, intent: request_recal, parameters: {asset_id: "MM-2210", due_date: "2027-10-27"}}}
- id: desk_off_topic
  kind: out_of_scope
  steps:
  - {user: "whats 15 percent of 240", call: null}
  - {user: "asdfgh", call: null}
