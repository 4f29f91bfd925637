"""What the heading of a spreadsheet's column says of the column."""


def _list(phrases: str) -> tuple[str, ...]:
    return tuple(phrases.split(", "))


QUESTIONS = _list("question, questions, q, faq, customer question, title, article title, heading, topic, problem")
ANSWERS = _list("answer, answers, a, our answer, reply, response, body, article body, content, text, solution")
REPHRASINGS = _list("examples, example, also asked as, alternative questions, other questions, variations")
