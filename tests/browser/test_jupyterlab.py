"""Lessons in real JupyterLab, as a student meets them."""

import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from logitlab.classroom.workspace import copy
from logitlab.language import built_editions
from tests.browser.lab import Notebook, serve

PROBLEMS = "[data-mime-type$='jupyter.stderr'], [data-mime-type$='jupyter.error'], mjx-merror"
DRAWING = (
    "root => [...root.querySelectorAll('svg path')].map(path => path.getAttribute('d')).join()"
)
BOXES = "all => all.map(part => part.getBoundingClientRect().toJSON())"
CLIPPED = "all => all.filter(l => l.scrollWidth > l.clientWidth + 1 || l.scrollHeight > l.clientHeight + 3)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    for edition in built_editions():
        copy(folder / "workspace", edition)
    (folder / "settings/custom").mkdir(parents=True)
    (folder / "settings/custom/custom.css").write_bytes(b"body { --users-own: kept; }")
    with serve(folder / "workspace", folder / "settings") as server:
        yield server


@pytest.fixture
def open_lesson(browser, server):
    notebooks = []

    def open_lesson(path):
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        notebooks.append(Notebook(page, server, path))
        return notebooks[-1]

    yield open_lesson
    for notebook in notebooks:
        notebook.close()


def assert_follows_the_keyboard(explorer):
    """Arrow keys change the picture and the value shown, and Reset brings both back."""
    explorer.scroll_into_view_if_needed()
    expect(explorer.locator(".logitlab-readout")).to_be_visible()
    root, value = explorer.element_handle(), explorer.locator(".widget-readout").first
    picture, number = root.evaluate(DRAWING), value.text_content()
    unchanged = f"([root, picture]) => ({DRAWING})(root) === picture"
    explorer.locator(".noUi-handle").first.press("ArrowLeft")
    explorer.page.wait_for_function(f"pair => !({unchanged})(pair)", arg=[root, picture])
    expect(value).not_to_have_text(number)
    explorer.locator(".widget-button").click()
    explorer.page.wait_for_function(unchanged, arg=[root, picture])
    expect(value).to_have_text(number)


def test_the_server_opens_on_the_start_page_and_needs_its_token(browser, server):
    page = browser.new_page()
    page.goto(f"{server.address}/?token={server.token}")
    expect(page.locator(".jp-Notebook h1")).to_contain_text("Start here", timeout=90_000)
    assert (
        page.evaluate("getComputedStyle(document.body).getPropertyValue('--users-own')") == "kept"
    )
    page.wait_for_function(
        "[...document.fonts].some(f => f.family.includes('logitlab-si') && f.status === 'loaded')"
    )
    page.close()
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{server.address}/api/contents")


@pytest.mark.parametrize("edition", built_editions())
def test_the_two_main_explorers(open_lesson, edition):
    notebook = open_lesson(f"{edition}/00_whole_story.ipynb")
    notebook.run_all()
    page = notebook.page
    boundary, descent = (
        page.locator(".jp-CodeCell", has_text=f"{name}(").locator(".logitlab-explorer")
        for name in ("decision_boundary", "explore_descent")
    )
    for explorer in (boundary, descent):
        assert_follows_the_keyboard(explorer)
        assert explorer.locator(".widget-label").evaluate_all(CLIPPED) == []
        picture, sheet = explorer.locator("img, .widget-html-content > svg").evaluate_all(BOXES)
        assert sheet == pytest.approx(picture, abs=1.5)
        assert bool(re.search("[\u0d85-\u0dc6]", explorer.text_content())) == ("si" in edition)

    step = descent.locator(".widget-readout").last
    last = step.text_content()
    descent.locator(".widget-play button").first.click()
    expect(step).not_to_have_text(last)
    expect(step).to_have_text(last)
    assert page.locator(PROBLEMS).all_inner_texts() == []


def test_answer_save_restart_and_reopen(open_lesson, server):
    notebook = open_lesson("en-si/02_sigmoid.ipynb")
    page = notebook.page
    notebook.run_all()
    notebook.run_cell("def naive_sigmoid", "def naive_sigmoid(z):\n    return 1 / (1 + np.exp(z))")
    expect(notebook.run_cell('check("naive_sigmoid")')).to_contain_text("mirrored")
    notebook.run_cell("def naive_sigmoid", "def naive_sigmoid(z):\n    return 1 / (1 + np.exp(-z))")
    notebook.run_all()
    assert_follows_the_keyboard(page.locator(".logitlab-explorer"))
    notebook.command("docmanager:save")
    saved = (server.workspace / "en-si/02_sigmoid.ipynb").read_text(encoding="utf-8")
    assert '"outcome": "passed"' in saved and "widget-view" not in saved

    page.evaluate(f"{notebook.PANEL}.sessionContext.restartKernel()")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    notebook.wait_for_kernel()
    cell = page.locator(".jp-CodeCell", has_text="draw.weight_and_bias")
    expect(cell.locator(".jp-RenderedImage img")).to_have_count(1)
    assert "model not found" not in page.inner_text("body")
    notebook.run_all()
    assert_follows_the_keyboard(page.locator(".logitlab-explorer"))
