# Model-written and model-labelled.
now: "2027-01-29T11:30:00" # a Friday
services:
- schema:
    service_name: RamenBar
    description: Order ramen for pickup
    slots:
    - {name: broth, description: Kind of ramen, is_categorical: true, possible_values: ["Tonkotsu", "Miso", "Shoyu", "Vegan"], synonyms: {"Tonkotsu": ["pork bone"], "Shoyu": ["soy sauce"]}}
    - {name: size, description: Bowl size, is_categorical: true, possible_values: ["Small", "Regular", "Large"], synonyms: {"Large": ["big"], "Regular": ["medium"]}}
    - {name: bowls, description: Number of bowls, type: number, minimum: 1, maximum: 8}
    - {name: pickup_time, description: When the order is picked up, type: time}
    - {name: extra_egg, description: Whether to add an egg, is_categorical: true, possible_values: ["True", "False"]}
    intents:
    - {name: OrderRamen, description: Order bowls of ramen, is_transactional: true, required_slots: [broth, size, pickup_time], optional_slots: {bowls: "1", extra_egg: "False"}}
- schema:
    service_name: Gelateria
    description: Tubs of gelato brought to your door
    slots:
    - {name: flavour, description: Gelato flavour, type: text, synonyms: {"Stracciatella": ["choc chip"]}}
    - {name: style, description: Style of the flavour, is_categorical: true, possible_values: ["Creamy", "Sorbet", "Boozy"]}
    - {name: price, description: Price of a tub, type: amount}
    - {name: allergens, description: Allergens it contains, type: text}
    - {name: tub_size, description: Size of the tub, is_categorical: true, possible_values: ["Pint", "Quart"]}
    - {name: qty, description: How many tubs, type: number, minimum: 1, maximum: 12}
    - {name: delivery_date, description: Day of delivery, type: date}
    intents:
    - {name: ListFlavours, description: Browse gelato flavours, optional_slots: {style: "dontcare"}, result_slots: [flavour, style, price, allergens]}
    - {name: OrderGelato, description: Order tubs of gelato, is_transactional: true, required_slots: [flavour, tub_size, qty, delivery_date]}
  rows:
  - {flavour: "Pistachio", style: "Creamy", price: "14", allergens: "nuts and milk"}
  - {flavour: "Stracciatella", style: "Creamy", price: "11", allergens: "milk and soy"}
  - {flavour: "Crème Brûlée", style: "Creamy", price: "16", allergens: "egg and milk"}
  - {flavour: "Blood Orange", style: "Sorbet", price: "10", allergens: "sulphites"}
  - {flavour: "Lemon Basil", style: "Sorbet", price: "8", allergens: "celery"}
  - {flavour: "Mango", style: "Sorbet", price: "12", allergens: "sesame"}
- schema:
    service_name: Recipes
    description: Ideas for home cooking
    slots:
    - {name: ingredient, description: Main ingredient, type: text, synonyms: {"Aubergine": ["eggplant"], "Chickpeas": ["garbanzo beans"]}}
    - {name: dish, description: Name of the recipe, type: text}
    - {name: minutes, description: Cooking time in minutes, type: number}
    - {name: author, description: Who wrote the recipe, type: text}
    intents:
    - {name: FindRecipe, description: Find a recipe that uses an ingredient, required_slots: [ingredient], result_slots: [dish, ingredient, minutes, author]}
  rows:
  - {dish: "Smoky Baba Ganoush", ingredient: "Aubergine", minutes: "45", author: "Leila Nasser"}
  - {dish: "Pasta alla Norma", ingredient: "Aubergine", minutes: "35", author: "Gino Parisi"}
  - {dish: "Chana Masala", ingredient: "Chickpeas", minutes: "40", author: "Hema Joshi"}
  - {dish: "Herby Falafel", ingredient: "Chickpeas", minutes: "55", author: "Sami Haddad"}
  - {dish: "Gravlax Toast", ingredient: "Salmon", minutes: "15", author: "Ebba Lund"}
  - {dish: "Cock-a-leekie", ingredient: "Leeks", minutes: "90", author: "Morag Baird"}
conversations:
- id: ramen_in_one
  kind: all_in_one
  steps:
  - {user: "could I get two large miso ramen with an extra egg for pickup at 12:45pm", no_transaction: true}
  - {user: "yes thanks", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Miso", size: "Large", bowls: "2", pickup_time: "12:45", extra_egg: "True"}}}
- id: ramen_synonyms_and_defaults
  kind: all_in_one
  steps:
  - {user: "long day and i'm starving, so a big pork bone ramen please, i'll swing by at 6pm", no_transaction: true}
  - {user: "perfect", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Tonkotsu", size: "Large", bowls: "1", pickup_time: "18:00", extra_egg: "False"}}}
- id: ramen_piecemeal
  kind: bare_answers
  steps:
  - {user: "i'd like to order ramen", call: null}
  - {user: "shoyu", call: null}
  - {user: "small", call: null}
  - {user: "1pm", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Shoyu", size: "Small", pickup_time: "13:00", bowls: "1"}}}
- id: gelato_bare_count
  kind: bare_answers
  steps:
  - {user: "order pints of mango gelato for tomorrow", call: null}
  - {user: "four", no_transaction: true}
  - {user: "yup", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Mango", tub_size: "Pint", qty: "4", delivery_date: "2027-01-30"}}}
- id: ramen_terse
  kind: terse
  steps:
  - {user: "3 regular vegan ramen 7pm", no_transaction: true}
  - {user: "ok", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Vegan", size: "Regular", bowls: "3", pickup_time: "19:00"}}}
- id: recipe_terse
  kind: terse
  steps:
  - {user: "eggplant recipes", call: {service: Recipes, intent: FindRecipe, parameters: {ingredient: "Aubergine"}}, reply_has: ["Smoky Baba Ganoush"]}
- id: gelato_typos
  kind: typos
  steps:
  - {user: "can i oder 2 pints of pistaccio gelato for tomorow", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Pistachio", qty: "2", delivery_date: "2027-01-30"}}}
- id: gelato_without_accents
  kind: emoji_accents
  steps:
  - {user: "1 quart of creme brulee gelato on sunday 🍨🍨", no_transaction: true}
  - {user: "yes!! 😋", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Crème Brûlée", tub_size: "Quart", qty: "1", delivery_date: "2027-01-31"}}}
- id: ramen_noon
  kind: noon_and_bare_hours
  steps:
  - {user: "one small miso ramen at noon", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {pickup_time: "12:00", bowls: "1"}}}
- id: ramen_tonight
  kind: noon_and_bare_hours
  steps:
  - {user: "large shoyu ramen for pickup at 8 tonight", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {pickup_time: "20:00", bowls: "1"}}}
- id: gelato_over_month_end
  kind: relative_dates
  steps:
  - {user: "deliver 3 pints of lemon basil gelato on the 2nd", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {qty: "3", delivery_date: "2027-02-02"}}}
- id: gelato_leap_day
  kind: relative_dates
  steps:
  - {user: "2 quarts of choc chip gelato tomorrow please", now: "2028-02-28T16:00:00", no_transaction: true}
  - {user: "yes", now: "2028-02-28T16:01:00", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Stracciatella", delivery_date: "2028-02-29"}}}
- id: ramen_too_many
  kind: bounds
  steps:
  - {user: "20 bowls of large miso ramen for 1pm, it's for the office", call: null}
  - {user: "ok 8 bowls then", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {bowls: "8", pickup_time: "13:00"}}}
- id: gelato_too_many
  kind: bounds
  steps:
  - {user: "order 40 pints of mango gelato for monday", call: null}
  - {user: "yes", no_transaction: true}
- id: gelato_none
  kind: bounds
  steps:
  - {user: "order 0 pints of pistachio gelato for tomorrow", call: null}
  - {user: "oops, 10", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {qty: "10"}}}
- id: ramen_unknown_broth
  kind: value_not_allowed
  steps:
  - {user: "a large curry ramen at 5pm please", call: null}
  - {user: "fine, miso", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Miso", size: "Large", pickup_time: "17:00"}}}
- id: gelato_gallon
  kind: value_not_allowed
  steps:
  - {user: "I want 2 gallon tubs of mango gelato on Tuesday", call: null}
  - {user: "quart then", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {tub_size: "Quart", qty: "2", delivery_date: "2027-02-02"}}}
- id: gelato_impossible_date
  kind: bad_correction_keeps_value
  steps:
  - {user: "order 2 pints of blood orange gelato for february 10", no_transaction: true}
  - {user: "change it to february 30", no_transaction: true}
  - {user: "oh leave the date, just make it 5 tubs", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {qty: "5", delivery_date: "2027-02-10"}}}
- id: ramen_impossible_time
  kind: bad_correction_keeps_value
  steps:
  - {user: "2 small shoyu ramen at 6:30pm", no_transaction: true}
  - {user: "make it 27:90", no_transaction: true}
  - {user: "sorry, cat on keyboard. make them large", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {size: "Large", bowls: "2", pickup_time: "18:30"}}}
- id: ramen_no_egg
  kind: negated_value
  steps:
  - {user: "regular tonkotsu ramen, no egg, 2pm", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Tonkotsu", extra_egg: "False", pickup_time: "14:00"}}}
- id: ramen_not_large
  kind: negated_value
  steps:
  - {user: "miso ramen at 1:15pm, not large, small", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {size: "Small"}}}
- id: ramen_broth_rejected
  kind: rejected_value
  steps:
  - {user: "a large vegan ramen for 7:30pm", no_transaction: true}
  - {user: "no not vegan", no_transaction: true}
  - {user: "shoyu", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Shoyu", size: "Large", pickup_time: "19:30"}}}
- id: ramen_size_changed_early
  kind: correction_before_confirm
  steps:
  - {user: "two small tonkotsu ramen pls", call: null}
  - {user: "wait make those regular", call: null}
  - {user: "5:45 pm", no_transaction: true}
  - {user: "yeah", call: {service: RamenBar, intent: OrderRamen, parameters: {size: "Regular", bowls: "2", pickup_time: "17:45"}}}
- id: ramen_two_changes
  kind: correction_at_confirm
  steps:
  - {user: "Order a regular miso ramen for 6pm.", no_transaction: true}
  - {user: "Sorry, 3 bowls, and at 7pm.", no_transaction: true}
  - {user: "That's it, thank you.", call: {service: RamenBar, intent: OrderRamen, parameters: {bowls: "3", pickup_time: "19:00", broth: "Miso"}}}
- id: ramen_yes_and_egg
  kind: yes_with_correction
  steps:
  - {user: "small vegan ramen 12:30pm", no_transaction: true}
  - {user: "yep and add an egg", no_transaction: true}
  - {user: "yep", call: {service: RamenBar, intent: OrderRamen, parameters: {extra_egg: "True"}}}
- id: gelato_unknown_flavour
  kind: unknown_name
  steps:
  - {user: "order 2 pints of bubblegum gelato for tomorrow", no_transaction: true}
  - {user: "hm ok, mango instead", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Mango", qty: "2"}}}
- id: gelato_cheapest
  kind: superlative
  steps:
  - {user: "what sorbet flavours do you have", call: {service: Gelateria, intent: ListFlavours, parameters: {style: "Sorbet"}}}
  - {user: "order 2 pints of the cheapest for tomorrow", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {flavour: "Lemon Basil", qty: "2"}}}
- id: gelato_allergens
  kind: attribute_question
  steps:
  - {user: "show me your gelato flavours", call: {service: Gelateria, intent: ListFlavours, parameters: {}, without: [style]}, reply_has: ["Pistachio"]}
  - {user: "any allergens in that?", no_transaction: true, reply_has: ["nuts and milk"]}
- id: recipe_time_and_author
  kind: attribute_question
  steps:
  - {user: "got some leeks to use up, what can i cook", call: {service: Recipes, intent: FindRecipe, parameters: {ingredient: "Leeks"}}}
  - {user: "how long does it take", reply_has: ["90"]}
  - {user: "whose recipe is it", reply_has: ["Morag Baird"]}
- id: recipe_another
  kind: next_result
  steps:
  - {user: "recipe with garbanzo beans?", call: {service: Recipes, intent: FindRecipe, parameters: {ingredient: "Chickpeas"}}, reply_has: ["Chana Masala"]}
  - {user: "nah had that yesterday, something else", reply_has: ["Herby Falafel"]}
- id: gelato_no_boozy
  kind: no_results
  steps:
  - {user: "do you have any boozy gelato flavours", call: {service: Gelateria, intent: ListFlavours, parameters: {style: "Boozy"}}}
  - {user: "creamy ones then", call: {service: Gelateria, intent: ListFlavours, parameters: {style: "Creamy"}}, reply_has: ["Pistachio"]}
- id: ramen_recipe_ramen
  kind: digression_resume
  steps:
  - {user: "order 2 large shoyu ramen", call: null}
  - {user: "oh also find me a salmon recipe", call: {service: Recipes, intent: FindRecipe, parameters: {ingredient: "Salmon"}}}
  - {user: "ok back to the ramen order, pickup at 6pm", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Shoyu", size: "Large", bowls: "2", pickup_time: "18:00"}}}
- id: tubs_are_not_bowls
  kind: second_transaction
  steps:
  - {user: "6 pints of mango gelato for tomorrow", no_transaction: true}
  - {user: "yes", call: {service: Gelateria, intent: OrderGelato, parameters: {qty: "6"}}}
  - {user: "and a small miso ramen at 1pm", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {bowls: "1", size: "Small"}}}
- id: ramen_from_scratch
  kind: start_over
  steps:
  - {user: "4 large miso ramen with egg at 2pm", no_transaction: true}
  - {user: "ugh no, start over", call: null}
  - {user: "a small shoyu ramen at 3pm", no_transaction: true}
  - {user: "yes", call: {service: RamenBar, intent: OrderRamen, parameters: {broth: "Shoyu", bowls: "1", extra_egg: "False", pickup_time: "15:00"}}}
- id: ramen_cancelled
  kind: cancel
  steps:
  - {user: "regular miso ramen for 1pm", no_transaction: true}
  - {user: "cancel", call: null}
  - {user: "ok thanks", call: null}
