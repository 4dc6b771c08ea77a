"""Each lesson is run once, and its sliders and checks are tried in the namespace that it builds."""

import ast
import itertools
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from logitlab import paths, scratch, set_language
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.checking.lessons import exercises_of
from logitlab.language import Edition
from tests.answers import answers_to
from tests.student import answer, run_cell

NEEDS_MORE_THAN_NUMPY = {"Figure", "pandas", "read_table", "analyse"}


@pytest.fixture(scope="module", params=paths.lesson_names())
def lesson(request):
    return read_lesson(request.param)


@pytest.fixture(scope="module")
def run(lesson):
    return rehearse(lesson, Edition("en-si"))


def corners(explorer):
    ends = [(slider.values[0], slider.values[-1]) for slider in explorer.sliders.values()]
    return [dict(zip(explorer.sliders, end, strict=True)) for end in itertools.product(*ends)]


@pytest.mark.filterwarnings("error:Glyph")
def test_every_slider_sweeps_to_its_ends(run):
    set_language("en-si")
    assert run.explorers
    for explorer in run.explorers.values():
        for name, handle in explorer.controls.handles.items():
            pictures = set()
            for index in range(len(handle.options)):
                handle.index = index
                frame = explorer.sheet.value
                assert "logitlab-readout" in frame, f"{name} = {handle.value}: {frame[-400:]}"
                assert not re.search(r"\b(nan|inf)\b", frame), f"{name} = {handle.value}"
                pictures.add(frame.rpartition("</svg>")[0])
            assert len(pictures) > 1, f"{name} moves nothing"
            explorer.controls.reset()
            assert explorer.controls.values() == explorer.start
        for corner in corners(explorer):
            frame = explorer.frame(**corner)
            assert "logitlab-readout" in frame and not re.search(r"\b(nan|inf)\b", frame)


def definitions(lesson):
    """What a page has without running the lesson: its imports, includes and exercises."""
    for cell in lesson.cells:
        for node in ast.parse(cell.text).body if cell.kind == "code" else ():
            source = ast.unparse(node)
            if isinstance(node, ast.Import | ast.ImportFrom):
                node.names = [
                    alias for alias in node.names if alias.name not in NEEDS_MORE_THAN_NUMPY
                ]
                if node.names and not re.search(r"logitlab\.(exercises|progress|analysis)", source):
                    yield ast.unparse(node)
            elif (
                cell.exercise
                or getattr(node, "name", None) in scratch.__all__
                or re.fullmatch(r"Scratch\w+\.(\w+) = \1", source)
            ):
                yield source


def test_a_replay_with_only_numpy_gives_the_same_frames(lesson, run):
    recorded, expected = [], []
    for cell, explorer in run.explorers.items():
        settings = [explorer.start, *corners(explorer)]
        recorded.append(
            {"call": run.calls[cell], "geometry": explorer.geometry, "settings": settings}
        )
        expected.append([explorer.frame(**values) for values in settings])
    request = {"definitions": list(definitions(lesson)), "explorers": recorded}
    replayed = subprocess.run(
        [sys.executable, Path(__file__).parent / "explorers/replayer.py"],
        input=json.dumps(request, allow_nan=False),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert replayed.returncode == 0, replayed.stderr
    for frames, originals in zip(json.loads(replayed.stdout), expected, strict=True):
        assert frames == originals, frames[0][-500:]


def test_every_explorer_follows_every_function_that_it_is_given(run):
    def newer(*_arguments):
        raise KeyError("the newer function")

    for explorer in run.explorers.values():
        before, namespace = explorer.frame(), explorer.player.call.namespace
        for name in explorer.player.call.uses:
            with pytest.MonkeyPatch.context() as patch:
                if isinstance(namespace[name], type):
                    patch.setattr(namespace[name], "predict_proba", newer)
                else:
                    patch.setitem(namespace, name, newer)
                assert "the newer function" in explorer.frame(), name
        assert explorer.frame() == before


def test_checks_tell_right_answers_from_each_kind_of_wrong_one(lesson, run):
    misjudged = []
    for cell in filter(lambda cell: cell.exercise, lesson.cells):
        answers = [rest for name, *rest in answers_to(lesson.name) if name == cell.exercise]
        verdicts = {verdict for _body, verdict in answers}
        mistakes = {mistake.code for mistake in exercises_of(lesson.name)[cell.exercise].mistakes}
        assert len(verdicts) > 1 and {"passed", *mistakes} <= verdicts, cell.exercise
        for body, expected in answers:
            result = answer(lesson, cell.exercise, body).metadata["logitlab"]
            if (got := result["diagnosis"] or result["outcome"]) != expected:
                misjudged.append(f"{cell.exercise}: {body!r} is {got}, not {expected}")
        run_cell(cell.text)
    assert not misjudged, "\n".join(misjudged)
