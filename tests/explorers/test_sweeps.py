"""Each lesson's sliders, in the namespace that the lesson itself builds."""

import itertools
import re

import pytest

from logitlab import paths, set_language
from logitlab.authoring.notebooks.rehearsal import rehearse
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.language import Edition


@pytest.fixture(scope="module", params=paths.lesson_names())
def lesson(request):
    return read_lesson(request.param)


@pytest.fixture(scope="module")
def explorers(lesson):
    return rehearse(lesson, Edition("en-si")).explorers.values()


def drawing(explorer):
    """The frame without its random ids."""
    return re.sub(r"[a-zA-Z_\d]*[0-9a-f]{10}\b", "", explorer.sheet.value)


@pytest.mark.filterwarnings("error:Glyph")
def test_every_slider_sweeps_to_its_ends(lesson, explorers):
    set_language("en-si")
    assert explorers or lesson.name == "start"
    for explorer in explorers:
        handles = explorer.controls.handles
        for name, handle in handles.items():
            pictures = set()
            for index in range(len(handle.options)):
                handle.index = index
                frame = drawing(explorer)
                assert "logitlab-readout" in frame, f"{name} = {handle.value}: {frame[-400:]}"
                assert not re.search(r"\bnan\b", frame), f"{name} = {handle.value}"
                pictures.add(frame.partition("</svg>")[0])
            assert len(pictures) > 1, f"{name} moves nothing"
            explorer.controls.reset()
            assert explorer.controls.values() == explorer.start
        ends = [(slider.values[0], slider.values[-1]) for slider in explorer.sliders.values()]
        for corner in itertools.product(*ends):
            assert not re.search(
                r"\bnan\b", explorer.frame(**dict(zip(handles, corner, strict=True)))
            )
