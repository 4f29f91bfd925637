import pytest

from app.importing.documents import parse_yaml

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
CHAIN = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(300))


def test_typed_yaml_reads_as_json_would():
    text = b"base: &base {n: 1.5}\n200: {<<: *base, enum: [no, on, 007, 19:00, 2031-05-02, true, 3, ~, '4']}"
    values = ["no", "on", "007", "19:00", "2031-05-02", True, 3, None, "4"]
    assert parse_yaml(text, typed=True)["200"] == {"n": 1.5, "enum": values}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "more than 1,000,000 values"),
        (CHAIN, "nested more than 200"),
        ("[" * 100_000, "nested more than 200|nesting depth"),
        ("&loop [*loop]", "within its own anchor"),
        ("/a: 1\n/a: 2", "appears 2 times"),
        ("a: [", "line 2"),
    ],
    ids=lambda text: text[:20],
)
def test_yaml_past_a_limit_is_refused_before_it_is_built(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_yaml(text.encode(), typed=True)
