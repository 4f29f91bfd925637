"""Things that customers say, as examples for drafted intents. They are model-written.

`{a_noun}` is what is booked or sold, `{name}` and `{other}` are two rows' names, and `{a_group}` and `{groups}` come
from a column such as a role or a category. A line is left out when the sheet has nothing for one of its blanks. One
with `{each}` or `{each_group}` is repeated for the first few dozen.
"""

FIND_TIME = (
    "When is the next available {noun}?",
    "Do you have any {nouns} tomorrow?",
    "What times are free on Friday?",
    "What's the earliest you have?",
    "Is there anything available next week?",
    "Anything free today?",
    "When is {name} free?",
    "Do you have anything with {each} next week?",
    "When is {a_group} available?",
)
BOOK_TIME = (
    "I'd like to book {a_noun}",
    "I need {a_noun}",
    "Can you fit me in on Monday at 10?",
    "Book me in for tomorrow afternoon",
    "I'd like to book for Thursday",
    "Can I book {name} on Thursday?",
    "I need to see {a_person}",
    "Can I get {a_noun} with {a_group}?",
)
FIND_EVENT = (
    "What {nouns} do you have?",
    "What's on?",
    "Is there anything this weekend?",
    "When is the next {noun}?",
    "When is {each}?",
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
    "Do you have any {each_group}?",
    "I'm looking for {groups}",
    "Show me your {nouns}",
    "How much is the {each}?",
    "Is the {other} in stock?",
    "Which {variants} does the {name} come in?",
    "What's the cheapest {noun} you have?",
    "Anything under $20?",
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
    "How much is {a_each}?",
    "What does {a_other} cost?",
    "Price of {each_head}",
    "What are your prices?",
    "How much do you charge?",
    "What {nouns} do you offer?",
    "Do you do {other}?",
    "How long does {a_timed} take?",
)
FIND_ROW = ("I'm looking for {a_noun}", "What {nouns} do you have?", "Tell me about {name}")
BOOK_ROW = ("I'd like to book {a_noun}", "Book {name} for tomorrow", "Can I reserve {other} on Saturday?")

ASK_NAME = "What name should I put it under?"
ASK_DATE = "Which day would suit you?"
ASK_TIME = "What time would suit you?"
