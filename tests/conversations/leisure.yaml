# Model-written and model-labelled.
now: "2027-12-29T16:45:00" # a Wednesday
services:
- schema:
    service_name: Tattoo_1
    description: Find tattoo artists and book consultations
    slots:
    - {name: city, description: City where the artist works}
    - {name: style, description: Style of tattoo, is_categorical: true, possible_values: ["Blackwork", "Watercolor", "Traditional", "Realism"]}
    - {name: artist_name, description: Name of the tattoo artist}
    - {name: hourly_rate, description: Price per hour}
    - {name: phone_number, description: Phone number of the studio}
    - {name: date, description: Date of the consultation}
    - {name: time, description: Time of the consultation}
    intents:
    - {name: FindArtist, description: Find a tattoo artist in a city, required_slots: [city], optional_slots: {style: "dontcare"}, result_slots: [artist_name, city, style, hourly_rate, phone_number]}
    - {name: BookConsultation, description: Book a consultation with a tattoo artist, is_transactional: true, required_slots: [artist_name, date, time]}
  rows:
  - {artist_name: "Juno Vasquez", city: "San Francisco", style: "Blackwork", hourly_rate: "180", phone_number: "415-555-0132"}
  - {artist_name: "Remy Castellan", city: "San Francisco", style: "Watercolor", hourly_rate: "240", phone_number: "415-555-0177"}
  - {artist_name: "Kit Abernathy", city: "San Francisco", style: "Blackwork", hourly_rate: "150", phone_number: "415-555-0104"}
  - {artist_name: "Dot Halloran", city: "Portland", style: "Traditional", hourly_rate: "130", phone_number: "503-555-0119"}
  - {artist_name: "Sven Okada", city: "Portland", style: "Realism", hourly_rate: "210", phone_number: "503-555-0163"}
  - {artist_name: "Mae Thibodeaux", city: "New York", style: "Realism", hourly_rate: "275", phone_number: "212-555-0148"}
- schema:
    service_name: Costumes_1
    description: Fancy dress hire
    slots:
    - {name: theme, description: Theme of the costume, is_categorical: true, possible_values: ["Historical", "Horror", "Animal", "Space"]}
    - {name: costume, description: Name of the costume}
    - {name: price_per_day, description: Daily hire price}
    - {name: size, description: Size of the costume, is_categorical: true, possible_values: ["Small", "Medium", "Large"]}
    - {name: start_date, description: First day of the hire}
    - {name: end_date, description: Day the costume is returned}
    intents:
    - {name: BrowseCostumes, description: Browse costumes by theme, required_slots: [theme], result_slots: [costume, theme, price_per_day]}
    - {name: HireCostume, description: Hire a costume, is_transactional: true, required_slots: [costume, size, start_date, end_date]}
  rows:
  - {costume: "Roman Centurion", theme: "Historical", price_per_day: "28"}
  - {costume: "Tudor Queen", theme: "Historical", price_per_day: "42"}
  - {costume: "Viking Raider", theme: "Historical", price_per_day: "23"}
  - {costume: "Werewolf", theme: "Horror", price_per_day: "31"}
  - {costume: "Ghost Bride", theme: "Horror", price_per_day: "26"}
  - {costume: "Emperor Penguin", theme: "Animal", price_per_day: "19"}
- schema:
    service_name: BloodDonation_1
    description: Give blood
    slots:
    - {name: city, description: City of the donor centre}
    - {name: centre, description: Name of the donor centre}
    - {name: street_address, description: Address of the centre}
    - {name: appointment_date, description: Date of the donation}
    - {name: appointment_time, description: Time of the donation}
    - {name: first_time, description: Whether the donor has never given blood before, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: FindCentre, description: Find somewhere to donate blood, required_slots: [city], result_slots: [centre, city, street_address]}
    - {name: BookDonation, description: Make an appointment to donate blood, is_transactional: true, required_slots: [centre, appointment_date, appointment_time], optional_slots: {first_time: "False"}}
  rows:
  - {centre: "Bayview Donor Hall", city: "San Francisco", street_address: "610 Pelican Way"}
  - {centre: "Mission Lifeline", city: "San Francisco", street_address: "75 Capstan Street"}
  - {centre: "Rose City Donors", city: "Portland", street_address: "1802 Millrace Avenue"}
  - {centre: "Hudson Blood Bank", city: "New York", street_address: "44 Cooperage Row"}
  - {centre: "Harlem Giving Room", city: "New York", street_address: "930 Linden Terrace"}
  - {centre: "Foothill Clinic", city: "Denver", street_address: "27 Assay Road"}
- schema:
    service_name: Birding_1
    description: Recent sightings of wild birds
    slots:
    - {name: species, description: Species of bird}
    - {name: reserve, description: Nature reserve where it was seen}
    - {name: observer, description: Person who reported the sighting}
    intents:
    - {name: FindSightings, description: Find where a bird has been seen lately, required_slots: [species], result_slots: [species, reserve, observer]}
  rows:
  - {species: "Snowy Owl", reserve: "Gull Point Dunes", observer: "Arlo Finch"}
  - {species: "Snowy Owl", reserve: "Tern Flats", observer: "Wren Acheson"}
  - {species: "Kingfisher", reserve: "Otter Creek", observer: "Maud Ellery"}
  - {species: "Bald Eagle", reserve: "Granite Lake", observer: "Ike Sorensen"}
  - {species: "Sandhill Crane", reserve: "Willow Marsh", observer: "Nell Prior"}
  - {species: "Puffin", reserve: "Needle Rocks", observer: "Arlo Finch"}
conversations:
- id: tattoo_in_one
  kind: all_in_one
  steps:
  - {user: "Good afternoon, would you kindly book me a tattoo consultation with Dot Halloran on January 6th at 2:30 pm?", no_transaction: true}
  - {user: "Yes, thank you very much.", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Dot Halloran", date: "2028-01-06", time: "14:30"}}}
- id: donation_first_time
  kind: all_in_one
  steps:
  - {user: "never given blood before but i'd like to donate at Foothill Clinic tomorrow at 10am", no_transaction: true}
  - {user: "yes", call: {service: BloodDonation_1, intent: BookDonation, parameters: {centre: "Foothill Clinic", appointment_date: "2027-12-30", appointment_time: "10:00", first_time: "True"}}}
- id: tattoo_abbreviated_city
  kind: terse
  steps:
  - {user: "tattoo artists sf", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "San Francisco"}, without: [style]}}
- id: bird_typos
  kind: typos
  steps:
  - {user: "has anyone seen a kingfsher latley", call: {service: Birding_1, intent: FindSightings, parameters: {species: "Kingfisher"}}, reply_has: ["Otter Creek"]}
- id: donation_piecemeal
  kind: bare_answers
  steps:
  - {user: "where can i give blood", call: null}
  - {user: "nyc", call: {service: BloodDonation_1, intent: FindCentre, parameters: {city: "New York"}}}
  - {user: "make me an appointment there", no_transaction: true}
  - {user: "monday", no_transaction: true}
  - {user: "9:15am", no_transaction: true}
  - {user: "yes", call: {service: BloodDonation_1, intent: BookDonation, parameters: {centre: "Hudson Blood Bank", appointment_date: "2028-01-03", appointment_time: "09:15", first_time: "False"}}}
- id: costume_over_new_year
  kind: relative_dates
  steps:
  - {user: "hire the werewolf costume in large from friday till sunday", no_transaction: true}
  - {user: "yes", call: {service: Costumes_1, intent: HireCostume, parameters: {costume: "Werewolf", size: "Large", start_date: "2027-12-31", end_date: "2028-01-02"}}}
- id: ordinary_words_are_not_dates
  kind: relative_dates
  steps:
  - {user: "may I book a consultation with Sven Okada at 3pm, I sat on the idea long enough", call: null}
  - {user: "the 4th", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {date: "2028-01-04", time: "15:00"}}}
- id: donation_afternoon_hour
  kind: noon_and_bare_hours
  steps:
  - {user: "book a blood donation at Rose City Donors tomorrow afternoon at 3", no_transaction: true}
  - {user: "yes", call: {service: BloodDonation_1, intent: BookDonation, parameters: {appointment_date: "2027-12-30", appointment_time: "15:00"}}}
- id: costume_return_first
  kind: unusual_role_order
  steps:
  - {user: "I'd return it on jan 10 and pick it up jan 7, the Tudor Queen costume, small", no_transaction: true}
  - {user: "yes", call: {service: Costumes_1, intent: HireCostume, parameters: {costume: "Tudor Queen", size: "Small", start_date: "2028-01-07", end_date: "2028-01-10"}}}
- id: tattoo_phone
  kind: attribute_question
  steps:
  - {user: "looking for a realism tattoo artist in portland", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "Portland", style: "Realism"}}, reply_has: ["Sven Okada"]}
  - {user: "how do i call them", no_transaction: true, reply_has: ["503-555-0163"]}
  - {user: "pricey?", no_transaction: true, reply_has: ["210"]}
- id: owl_elsewhere
  kind: next_result
  steps:
  - {user: "any snowy owl sightings", call: {service: Birding_1, intent: FindSightings, parameters: {species: "Snowy Owl"}}, reply_has: ["Gull Point Dunes"]}
  - {user: "too far for me. is there another?", reply_has: ["Tern Flats"]}
  - {user: "who reported that one", reply_has: ["Wren Acheson"]}
- id: tattoo_next_then_book
  kind: next_result
  steps:
  - {user: "find blackwork tattoo artists in San Francisco", reply_has: ["Juno Vasquez"]}
  - {user: "someone else please", reply_has: ["Kit Abernathy"]}
  - {user: "ok book a consultation with them tomorrow at 11am", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Kit Abernathy", date: "2027-12-30", time: "11:00"}}}
- id: costume_second
  kind: ordinal_selection
  steps:
  - {user: "what horror costumes have you got", call: {service: Costumes_1, intent: BrowseCostumes, parameters: {theme: "Horror"}}}
  - {user: "i'll hire the 2nd one, medium, jan 14 to jan 16", no_transaction: true}
  - {user: "yes", call: {service: Costumes_1, intent: HireCostume, parameters: {costume: "Ghost Bride", size: "Medium", start_date: "2028-01-14", end_date: "2028-01-16"}}}
- id: costume_dearest
  kind: superlative
  steps:
  - {user: "show me historical costumes", call: {service: Costumes_1, intent: BrowseCostumes, parameters: {theme: "Historical"}}}
  - {user: "what's the most expensive one", no_transaction: true, reply_has: ["Tudor Queen"]}
- id: tattoo_style_dropped
  kind: no_results
  steps:
  - {user: "watercolor tattoo artist in New York", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "New York", style: "Watercolor"}}}
  - {user: "i don't mind about the style", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "New York"}, without: [style]}, reply_has: ["Mae Thibodeaux"]}
- id: tattoo_unknown_artist
  kind: unknown_name
  steps:
  - {user: "book a tattoo consultation with Barnaby Quill tomorrow at 4pm", no_transaction: true}
  - {user: "Juno Vasquez then", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Juno Vasquez", time: "16:00"}}}
- id: costume_unknown
  kind: unknown_name
  steps:
  - {user: "hire a medium Disco Banana costume from jan 5 to jan 8", no_transaction: true}
  - {user: "go with the emperor penguin instead", no_transaction: true}
  - {user: "yes", call: {service: Costumes_1, intent: HireCostume, parameters: {costume: "Emperor Penguin", size: "Medium", start_date: "2028-01-05"}}}
- id: tattoo_city_into_blood
  kind: carry_over
  steps:
  - {user: "find me a tattoo artist in Portland", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "Portland"}}}
  - {user: "i should donate blood before i get inked, is there a centre there?", call: {service: BloodDonation_1, intent: FindCentre, parameters: {city: "Portland"}}, reply_has: ["Rose City Donors"]}
- id: three_services
  kind: service_switch
  steps:
  - {user: "where have puffins been spotted", call: {service: Birding_1, intent: FindSightings, parameters: {species: "Puffin"}}}
  - {user: "lol now i want an animal costume, what do you have", call: {service: Costumes_1, intent: BrowseCostumes, parameters: {theme: "Animal"}}}
  - {user: "and where do I donate blood in denver", call: {service: BloodDonation_1, intent: FindCentre, parameters: {city: "Denver"}}}
- id: donation_small_talk
  kind: digression_resume
  steps:
  - {user: "book me in to give blood at Mission Lifeline on friday", call: null}
  - {user: "are you a real person btw", call: null}
  - {user: "anyway, 11:30am", no_transaction: true}
  - {user: "yes", call: {service: BloodDonation_1, intent: BookDonation, parameters: {centre: "Mission Lifeline", appointment_date: "2027-12-31", appointment_time: "11:30"}}}
- id: tattoo_day_changed_early
  kind: correction_before_confirm
  steps:
  - {user: "consultation with Remy Castellan on monday please", call: null}
  - {user: "sorry i meant tuesday", call: null}
  - {user: "5pm", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {date: "2028-01-04", time: "17:00"}}}
- id: costume_size_at_confirm
  kind: correction_at_confirm
  steps:
  - {user: "hire the viking raider costume, medium, from dec 30 to jan 2", no_transaction: true}
  - {user: "after christmas? better say large", no_transaction: true}
  - {user: "yes", call: {service: Costumes_1, intent: HireCostume, parameters: {size: "Large", start_date: "2027-12-30", end_date: "2028-01-02"}}}
- id: donation_ok_other_time
  kind: yes_with_correction
  steps:
  - {user: "donate blood at Bayview Donor Hall on jan 11 at 1pm", no_transaction: true}
  - {user: "ok great, 2pm", no_transaction: true}
  - {user: "ok great", call: {service: BloodDonation_1, intent: BookDonation, parameters: {appointment_time: "14:00"}}}
- id: tattoo_time_rejected
  kind: rejected_value
  steps:
  - {user: "book a consultation with Mae Thibodeaux jan 12 at 9am", no_transaction: true}
  - {user: "the time is wrong", no_transaction: true}
  - {user: "6pm", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {date: "2028-01-12", time: "18:00"}}}
- id: tattoo_other_city
  kind: negated_value
  steps:
  - {user: "tattoo artists in Portland, not New York", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "Portland"}}}
- id: tattoo_cold_feet
  kind: refusal_then_ok
  steps:
  - {user: "book a consultation with Juno Vasquez friday at 1pm", no_transaction: true}
  - {user: "yeah no", no_transaction: true}
  - {user: "alright", no_transaction: true}
- id: costume_party_off
  kind: cancel
  steps:
  - {user: "rent the roman centurion costume size large, friday to monday", no_transaction: true}
  - {user: "party's just been called off so don't bother", no_transaction: true}
  - {user: "yep", no_transaction: true}
- id: donation_put_off
  kind: postponement
  steps:
  - {user: "appointment to give blood at Harlem Giving Room, january 8 at noon", no_transaction: true}
  - {user: "i'll get back to you on that", no_transaction: true}
  - {user: "ok", no_transaction: true}
- id: tattoo_maybe
  kind: hedge
  steps:
  - {user: "set up a consultation with Kit Abernathy on jan 15 at 4pm", no_transaction: true}
  - {user: "ummm maybe", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Kit Abernathy", date: "2028-01-15"}}}
- id: donation_address_before_yes
  kind: question_at_confirm
  steps:
  - {user: "blood donor centres in Denver", reply_has: ["Foothill Clinic"]}
  - {user: "book it for monday 8am", no_transaction: true}
  - {user: "alright and where is it exactly", no_transaction: true, reply_has: ["27 Assay Road"]}
  - {user: "yes", call: {service: BloodDonation_1, intent: BookDonation, parameters: {centre: "Foothill Clinic", appointment_time: "08:00"}}}
- id: tattoo_yes_and_phone
  kind: yes_then_question
  steps:
  - {user: "traditional tattoo artist in portland", reply_has: ["Dot Halloran"]}
  - {user: "book a consultation for tomorrow at 2pm", no_transaction: true}
  - {user: "yes that's right. what's their number?", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Dot Halloran"}}, reply_has: ["503-555-0119"]}
- id: tattoo_clean_slate
  kind: start_over
  steps:
  - {user: "blackwork tattoo artists in san francisco", call: {service: Tattoo_1, intent: FindArtist, parameters: {style: "Blackwork"}}}
  - {user: "forget all that and start over", call: null}
  - {user: "find a tattoo artist in Portland", call: {service: Tattoo_1, intent: FindArtist, parameters: {city: "Portland"}, without: [style]}}
- id: donation_clean_slate
  kind: start_over
  steps:
  - {user: "book a blood donation at Foothill Clinic tomorrow", call: null}
  - {user: "restart", call: null}
  - {user: "book a blood donation at Rose City Donors at 9am", call: null}
  - {user: "yes", no_transaction: true}
- id: two_consultations
  kind: second_transaction
  steps:
  - {user: "book a tattoo consultation with Sven Okada on jan 5 at 10am", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Sven Okada"}}}
  - {user: "great thanks", call: null}
  - {user: "book another with Dot Halloran on jan 6 at 3pm", no_transaction: true}
  - {user: "yes", call: {service: Tattoo_1, intent: BookConsultation, parameters: {artist_name: "Dot Halloran", date: "2028-01-06", time: "15:00"}}}
- id: leisure_off_topic
  kind: out_of_scope
  steps:
  - {user: "book me a dentist in Portland tomorrow at 3pm", no_transaction: true}
  - {user: "who won the world cup in 1998", call: null}
