import pytest

from app.language.values.names import Names


@pytest.mark.parametrize(
    ("said", "name"), [("brownies", "Walnut Brownie"), ("aprons", "Canvas Apron"), ("pastries", "Almond Pastry")]
)
def test_the_plural_of_a_names_last_word_finds_it(said, name):
    names = Names(["Walnut Brownie", "Canvas Apron", "Almond Pastry"], {}, exact=False)
    assert names.match(said, loose=True) == (name,)
