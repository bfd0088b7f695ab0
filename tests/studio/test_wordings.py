"""The page knows a message by its name, and never by its English."""

import ast
import re
from pathlib import Path

import pytest

import cardgen
from cardgen.core.problems import error, msg
from cardgen.language.messages import translated
from cardgen.language.topics import topic
from cardgen.studio.service.wordings import wording_of


def named_messages():
    for path in sorted(Path(cardgen.__file__).parent.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("msg", "counted"):
                for keyword in call.keywords:
                    if keyword.arg == "name" and isinstance(keyword.value, ast.Constant):
                        yield keyword.value.value, call.args[0].value


def wordings_for(name):
    problems = [error("any", msg("Any English.", name=name), key=key) for key in ("colour", "emblem", "name")]
    return {wording_of(problem, is_in_the_form=True) for problem in problems} - {None}


def gaps(text):
    return set(re.findall(r"\{(\w+)", text))


NAMED = sorted(set(named_messages()))
WORDINGS = topic("en", "studio")["problems"]


def test_every_wording_replaces_a_message():
    assert {wording for name, _ in NAMED for wording in wordings_for(name)} == set(WORDINGS)


@pytest.mark.parametrize(("name", "template"), NAMED)
def test_a_wording_names_no_flag_and_needs_only_its_messages_gaps(name, template):
    worked_out = {"long-games": {"count"}, "endless-games": {"share"}}
    for key in wordings_for(name):
        assert not re.search(r"--\w|`", str(WORDINGS[key]))
        assert set(re.findall(r"\{(\w+)\}", str(WORDINGS[key]))) <= gaps(template) | worked_out.get(name, set())


def test_a_message_keeps_its_public_code_and_its_name_in_another_language():
    with pytest.raises(cardgen.CardgenError) as refusal:
        cardgen.build(paper="card", sides="fold")
    problem = translated(refusal.value.problems[0], "es")
    assert "folded" not in problem.message
    assert (problem.code, problem.name, wording_of(problem, True)) == ("sides", "cannot-fold-for-shop", "cannot-fold")


def test_the_english_alone_gives_no_wording():
    assert wording_of(error("sides", msg("A print shop's pages cannot be folded.")), True) is None
