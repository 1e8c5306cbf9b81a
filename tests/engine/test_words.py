import pytest

from breakroom.core.words import all_of, any_of, isolated


@pytest.mark.parametrize("name", ["דנה", "ليلى", "\U00010900\U00010901", "Ann\u202e", "Ann\u2069\u202e", "\u2067Ann"])
def test_a_name_of_any_direction_stays_inside_one_isolate(name):
    first, *inside, last = isolated(name)
    assert (first, last) == ("\u2068", "\u2069")
    assert inside == [letter for letter in name if letter not in "\u2066\u2067\u2068\u2069"]


def test_lists():
    assert [all_of("abc"[:count]) for count in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert any_of(["a", "b", "c"]) == "a, b or c"
