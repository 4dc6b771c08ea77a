"""Sliders and explorers in real JupyterLab, with real keys and clicks."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from logitlab.authoring.notebooks.editions import notebook
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.language import Edition
from tests.browser.lab import Notebook, serve

TWO_EXPLORERS = [
    "from logitlab import scratch, set_language\nset_language('en')\n"
    "from logitlab.explorers import descent, judging\nimport numpy as np",
    "descent.learning_rate(scratch.descent_step)",
    "judging.cost(np.array([0, 1]), np.array([0.3, 0.4]), lambda y, said, fp, fn: fp + fn)",
]


@pytest.fixture(scope="module")
def open_notebook(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with serve(folder / "work", folder / "settings", "--language", "en") as server:

        def open_notebook(name, sources, run=True):
            cells = [nbformat.v4.new_code_cell(source) for source in sources]
            kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
            content = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
            nbformat.write(content, server.workspace / f"{name}.ipynb")
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            tab = Notebook(page, server, f"{name}.ipynb")
            if run:
                tab.run_all()
            return tab

        yield open_notebook


def code_of(lesson, solved):
    cells = notebook(read_lesson(lesson), Edition("en"), solved=solved, outputs={}).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


def retype(page, containing, source):
    """Click into a cell, replace its code, and run it."""
    page.locator(".jp-CodeCell .cm-content", has_text=containing).first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
    page.keyboard.press("Shift+Enter")


def type_value(page, name, text, key="Enter"):
    field = page.get_by_role("textbox", name=name, exact=True)
    field.click()
    page.keyboard.type(text)
    page.keyboard.press(key)
    return field


@pytest.fixture(scope="module")
def page(open_notebook):
    tab = open_notebook("two", TWO_EXPLORERS)
    yield tab.page
    tab.close()


def test_typing_beside_a_slider_sets_it(page):
    readout = page.locator(".logitlab-readout").first
    expect(readout).to_contain_text("Steps that raised the loss: 0")
    expect(type_value(page, "learning rate α", "20")).to_have_text("20")
    expect(readout).not_to_contain_text("Steps that raised the loss: 0")
    type_value(page, "step", "7", key="Tab")
    expect(readout).to_contain_text("Step 7:")
    for typed, key, shown in [
        ("0,5", "Enter", "0.5"),
        ("0.12", "Enter", "0.1"),
        ("abc", "Enter", "0.1"),
        ("5", "Escape", "0.1"),
        ("-3", "Enter", "0.01"),
        ("1e9", "Enter", "20"),
    ]:
        expect(type_value(page, "learning rate α", typed, key)).to_have_text(shown)
    expect(type_value(page, "a miss (dollars)", "1,500")).to_have_text("1,500")
    expect(page.locator(".logitlab-readout").last).to_contain_text("costs 1,600 dollars")
    expect(page.locator(".jp-CodeCell")).to_have_count(3)  # no key acted as a notebook shortcut


def test_sliders_and_play_have_names_and_true_values(page):
    page.get_by_role("button", name="Reset").first.click()
    rate = page.get_by_role("slider", name="learning rate α")
    expect(rate).to_have_attribute("aria-valuetext", "2")
    rate.press("ArrowRight")
    for name, value in {"text": "5", "now": "5", "min": "0.01", "max": "20"}.items():
        expect(rate).to_have_attribute(f"aria-value{name}", value)
    step = page.get_by_role("slider", name="step")
    type_value(page, "step", "1")
    expect(page.locator(".logitlab-readout").first).to_contain_text("Step 1:")
    play = page.get_by_role("button", name="Play: step")
    play.press("Enter")
    expect(step).to_have_attribute("aria-valuenow", "60")
    expect(play).to_have_attribute("aria-pressed", "false")


def test_each_value_stands_by_its_own_name_at_any_size(page):
    style = page.add_style_tag(content="body .logitlab-explorer { font-size: 22px !important }")
    for slider in page.locator(".logitlab-slider").all():
        slider.scroll_into_view_if_needed()
        name, value = slider.locator(".widget-label"), slider.locator(".widget-readout")
        for text in (name, value):
            expect(text).to_have_css("font-size", "22px")
            assert text.evaluate("e => e.scrollWidth <= e.clientWidth")
        left = name.bounding_box()
        assert 0 <= value.bounding_box()["x"] - left["x"] - left["width"] < 22
    expect(page.locator(".logitlab-readout").first).to_have_css("font-size", "25.3px")
    style.evaluate("style => style.remove()")


def test_an_explorer_follows_each_check_and_says_when_its_sliders_are_off(open_notebook):
    first, *cells = code_of("02_sigmoid", solved=False)
    tab = open_notebook("sigmoid", [first, *(c for c in cells if "naive_sigmoid" in c)][:5])
    page, readout = tab.page, tab.page.locator(".logitlab-readout")
    expect(readout).to_contain_text("the probability is 0.5 at x = 0.00")
    type_value(page, "bias b", "-2")
    for body, truth in [
        ("1 + np.exp(-z)", "x = 2.00. Your function gives 2 there"),
        ("nothing", "NameError"),
        ("1 / (1 + np.exp(-z))", "the probability is 0.5 at x = 2.00"),
    ]:
        retype(page, "def naive_sigmoid", f"def naive_sigmoid(z): return {body}")
        page.keyboard.press("Shift+Enter")  # the check
        expect(page.locator(".logitlab-stage")).to_contain_text(truth)
    page.get_by_role("slider", name="bias b").press("ArrowRight")
    expect(readout).to_contain_text("x = 1.75")

    reminder = page.get_by_text("Run > Run All Cells")
    expect(reminder).to_be_hidden()
    tab.command("docmanager:save")
    page.evaluate(f"{tab.PANEL}.sessionContext.restartKernel()")
    expect(reminder).to_be_visible()
    expect(page.get_by_role("slider", name="bias b")).to_be_hidden()
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    tab.wait_for_kernel()
    page.locator(".jp-CodeCell").last.scroll_into_view_if_needed()
    expect(reminder).to_be_visible()
    expect(readout).to_have_count(0)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(readout).to_be_visible()
    expect(reminder).to_be_hidden()
    tab.close()


def test_lesson_12s_homework(open_notebook):
    cells = code_of("12_diabetes", solved=True)
    tab = open_notebook("diabetes", cells, run=False)
    page = tab.page
    (cell,) = (cell for cell in cells if "features = [" in cell)
    tab.run_cell("set_language")
    tab.run_cell("load_dataset(")
    retype(page, "features = [", re.sub(r"features = .*", 'features = ["age", "waist_cm"]', cell))
    tab.run_all()
    person = page.locator(".jp-CodeCell", has_text="draw.one_person")
    person.scroll_into_view_if_needed()
    expect(person.get_by_role("slider")).to_have_count(2)
    type_value(page, "age (years)", "25")
    expect(person.locator(".logitlab-readout")).to_contain_text("not flagged")
    shown = page.locator(".jp-Notebook").text_content()
    assert "Traceback" not in shown and "cannot be drawn" not in shown
    tab.close()
