"""Things that customers say, as examples for drafted intents. They are model-written.

`{a_noun}` is what is booked or sold, `{name}` and `{other}` are two rows' names, and `{a_group}` and `{groups}` come
from a column such as a role or a category. A line is left out when the sheet has nothing for one of its blanks.
"""

FIND_TIME = (
    "When is the next available {noun}?",
    "Do you have any {nouns} tomorrow?",
    "What times are free on Friday?",
    "What's the earliest you have?",
    "Is there anything available next week?",
    "When is {name} free?",
    "When is {a_group} available?",
)
BOOK_TIME = (
    "I'd like to book {a_noun}",
    "I need {a_noun}",
    "Can you fit me in on Monday at 10?",
    "Book me in for tomorrow afternoon",
    "Can I book {name} on Thursday?",
    "I need to see {a_person}",
    "Can I get {a_noun} with {a_group}?",
)
FIND_EVENT = (
    "What {nouns} do you have?",
    "What's on this weekend?",
    "When is the next {noun}?",
    "When is {name}?",
    "Are there any {places} left for {other}?",
    "How much is {name}?",
    "Do you have any {group} {nouns}?",
)
BOOK_EVENT = (
    "I'd like to book {a_noun}",
    "Book two {places} for {name}",
    "Can I reserve {a_place} on Saturday?",
    "Sign me up for {other}",
    "3 {places} please",
)
FIND_GOODS = (
    "What do you sell?",
    "Do you have any {groups}?",
    "I'm looking for {other_groups}",
    "Show me your {nouns}",
    "How much is the {name}?",
    "Is the {other} in stock?",
    "Which {variants} does the {name} come in?",
    "What's the cheapest {noun} you have?",
)
ORDER_GOODS = (
    "I'd like to place an order",
    "I want to buy the {name}",
    "Can I get two {other}?",
    "I'll take it",
    "Add the {name} to my basket",
    "One {other} and one {name}, please",
)
FIND_PRICE = (
    "How much is {a_name}?",
    "What does {a_other} cost?",
    "What are your prices?",
    "How much do you charge?",
    "What {nouns} do you offer?",
    "Do you do {other}?",
    "How long does {a_timed} take?",
)
FIND_ROW = ("I'm looking for {a_noun}", "What {nouns} do you have?", "Tell me about {name}")
BOOK_ROW = ("I'd like to book {a_noun}", "Book {name} for tomorrow", "Can I reserve {other} on Saturday?")
