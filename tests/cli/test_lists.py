"""`puzzlebook list` with a subject."""

from puzzlebook.settings.stories import STORIES


def test_one_list_alone(cli):
    heading, *lines = cli("list", "stories").out.splitlines()
    assert (heading, [line.split()[0] for line in lines]) == ("Stories:", list(STORIES))


def test_drawings_are_found_by_a_word_in_any_name(cli):
    assert len(cli("list", "drawings").out.splitlines()) > 1400
    assert cli("list", "drawings", "Fire", "truck").out == "🚒  fire engine (also fire truck)\n"


def test_a_wrong_list_or_word_gets_the_nearest(cli):
    assert "'stories'" in cli("list storys").err
    assert "'giraffe'" in cli("list drawings girafe").err
