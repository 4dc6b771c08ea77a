"""The course's checks and explorers in a real browser's Python."""

import json
import re

import pytest
from playwright.sync_api import expect

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson
from tests.answers import answers_to
from tests.browser.site import Student, data_in, hosting
from tests.student import solution, written

SIGMOID = "en-si/02_sigmoid.html"


@pytest.fixture(scope="module")
def python(browser, built):
    """A worker, started as a student starts it. Calling this gives it a lesson, and its plan."""
    with hosting(built / "site") as host:
        student = Student(browser, host.url)
        page = student.open(SIGMOID)
        student.check("naive_sigmoid", agree=True)

        def open_lesson(name):
            plan = data_in(built / "site/en-si" / name / "plan.js")
            page.evaluate("ask", {"plan": plan})
            return json.loads(plan), lambda method, *values: page.evaluate(
                "ask", {"method": method, "values": list(values)}
            )

        yield open_lesson
        student.context.close()


@pytest.mark.parametrize("name", paths.lesson_names())
def test_every_answer_gets_the_verdict_that_it_gets_in_a_notebook(python, name):
    lesson, (_plan, call) = read_lesson(name), python(name)
    misjudged, judged = [], set()
    for exercise, body, expected in answers_to(name):
        reply = call("check", exercise, {exercise: written(solution(lesson, exercise), body)})
        judged.add(exercise)
        if (got := reply["diagnosis"] or reply["outcome"]) != expected:
            misjudged.append(f"{exercise}: {body!r} is {got}, not {expected}")
        assert 'lang="si"' in reply["html"]
    assert misjudged == [] and judged == set(lesson.exercises)


@pytest.mark.parametrize("name", paths.lesson_names())
def test_every_slider_moves_its_picture_with_the_students_functions(python, built, name):
    def points(frame):
        return [float(number) for number in re.findall(r"-?\d+\.?\d*", frame.partition("<div")[0])]

    lesson, (plan, call) = read_lesson(name), python(name)
    page = (built / "site/en-si" / f"{name}.html").read_text(encoding="utf-8")
    built_frames = data_in(built / "site/en-si" / name / "phone.js")
    for cell, explorer in plan["explorers"].items():
        answers = {exercise: solution(lesson, exercise) for exercise in explorer["exercises"]}
        markup = page.partition(f'"cell": "{cell}"')[2].partition('class="cell"')[0]
        sliders = [
            (int(last), int(at)) for last, at in re.findall(r'max="(\d+)" value="(\d+)"', markup)
        ]
        assert len(sliders) == len(explorer["sliders"])
        start = [at for _last, at in sliders]
        first = call("frame", cell, "phone", start, answers)
        assert points(first) == pytest.approx(points(built_frames[cell][start[0]]), abs=1)
        for i, (last, _at) in enumerate(sliders):
            ends = {
                call("frame", cell, "phone", [*start[:i], stop, *start[i + 1 :]], answers)
                for stop in (0, last)
            }
            assert ends != {first} and all("logitlab-readout" in frame for frame in ends)


def test_a_student_on_a_phone_writes_checks_loops_and_explores(enrol):
    student = enrol(has_touch=True, is_mobile=True)
    page = student.open(SIGMOID)
    exercise, explorer = student.exercise("naive_sigmoid"), page.locator(".explorer")
    editor, keys = exercise.get_by_role("textbox"), exercise.locator(".keys button")
    for name, value in {
        "autocorrect": "off",
        "autocapitalize": "off",
        "spellcheck": "false",
    }.items():
        expect(editor).to_have_attribute(name, value)
    courses = explorer.locator(".sheet").inner_html()

    editor.get_by_text("NotImplementedError").tap()
    page.keyboard.type("if print(“<b>”) is None")
    keys.get_by_text(":").tap()
    page.keyboard.press("Enter")
    page.keyboard.type("return 1 / (1 + ")
    keys.get_by_text("np.").tap()
    page.keyboard.type("exp(z))")
    expect(editor.locator(".cm-line").last).to_have_js_property(
        "textContent", "        return 1 / (1 + np.exp(z))"
    )
    verdict = student.check("naive_sigmoid", agree=True)
    assert "mirrored" in verdict and "<b>" in verdict

    explorer.scroll_into_view_if_needed()
    expect(explorer.locator(".by-student")).to_be_visible()
    assert explorer.locator(".sheet").inner_html() != courses
    explorer.locator("input").nth(1).press("End")
    expect(explorer.locator(".readout")).to_contain_text("-5.00")

    student.write("naive_sigmoid", "while True:\n    print(z)")
    assert "never ends" in student.check("naive_sigmoid")
    student.write("halfway_point", "return -b / w)")
    assert "SyntaxError" in student.check("halfway_point")
    student.write("naive_sigmoid", "return 1 / (1 + np.exp(-z))")
    editor.press("Shift+Enter")
    expect(exercise).to_have_attribute("data-outcome", "passed")
    editor.press("Escape")
    page.keyboard.press("Tab")
    expect(exercise.locator(".check")).to_be_focused()
    explorer.locator(".reset").tap()
    expect(explorer.locator(".sheet")).to_have_js_property("innerHTML", courses)


def test_slides_on_a_usb_stick_play_their_second_slider(enrol, built):
    student = enrol((built / "slides").as_uri() + "/", width=1280, height=720, offline=True)
    page = student.open("en-si/06_descent.html")
    explorer = page.locator(".explorer:has(label ~ label)").first
    page.evaluate("id => { location.hash = id }", explorer.evaluate("e => e.closest('.cell').id"))
    explorer.locator(".play").click()
    expect(explorer.locator(".readout")).to_contain_text(re.compile(r"Step [1-5]\d:"))
    slide = page.inner_text("#counter")
    explorer.locator("input").last.press("Home")
    page.keyboard.press("ArrowRight")
    expect(explorer.locator(".readout")).to_contain_text("Step 1:")
    assert page.inner_text("#counter") == slide
    explorer.locator("input").last.click()
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    assert page.inner_text("#counter") != slide
