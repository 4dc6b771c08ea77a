"""JupyterLab's deck on a 1280 × 720 projector, with a clicker and a mouse."""

import re
import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from logitlab import paths
from logitlab.authoring.notebooks import editions
from logitlab.authoring.notebooks.build import outputs_of
from logitlab.authoring.notebooks.source import read_lesson
from logitlab.figures.style import WIDTH
from logitlab.language import Edition
from tests.browser.lab import Notebook, serve

LESSON = "02_sigmoid"
PROJECTOR = {"width": 1280, "height": 720}
DECK_BUTTON = ".jp-NotebookPanel-toolbar [data-command='deck:toggle']"
FIGURE_POINTS = 10.5

# Reports the text that is too small, and ticks off what is wholly on the screen.
LOOK = """async () => {
    await new Promise(requestAnimationFrame);
    const slide = [...document.querySelectorAll('.jp-deck-mod-visible')], small = [], pictures = [];
    for (const part of slide.flatMap(cell => [...cell.querySelectorAll('*')])) {
        const box = part.getBoundingClientRect(), isShown = part.checkVisibility();
        const fits = box.top > -9 && box.bottom < innerHeight + 9 && box.right < innerWidth;
        if (fits || !isShown) window.unseen?.delete(part);
        if (!isShown || part.closest('mjx-container')) continue;
        const hasText = [...part.childNodes].some(node => node.nodeType === 3 && node.data.trim());
        if (hasText && parseFloat(getComputedStyle(part).fontSize) < 20) small.push(part.outerHTML);
        if (part.matches('img[src]')) pictures.push(box.width);
    }
    const first = [...slide[0].parentNode.children].indexOf(slide[0]);
    return {place: [first, slide[0].closest('.jp-WindowedPanel-outer').scrollTop], small, pictures};
}"""
GAPS = """row => {
    const [name, value, track] = ['.widget-label', '.widget-readout', '.noUi-target']
        .map(part => row.querySelector(part).getBoundingClientRect());
    return [value.left - name.right, track.left - value.right];
}"""


@pytest.fixture(scope="module")
def lesson(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deck")
    solution = nbformat.read(paths.SOLUTIONS / "en-si" / f"{LESSON}.ipynb", as_version=4)
    student = editions.notebook(read_lesson(LESSON), Edition("en-si"), False, outputs_of(solution))
    for name in ("workspace", "settings"):
        (folder / name).mkdir()
    nbformat.write(student, folder / "workspace/talk.ipynb")
    with serve(folder / "workspace", folder / "settings") as server:
        page = browser.new_page(viewport=PROJECTOR)
        notebook = Notebook(page, server, "talk.ipynb")
        notebook.run_all()
        yield notebook
        notebook.close()


def start_at(page, text):
    """Clicks the cell that holds this text, then the deck button."""
    page.locator(".jp-Cell", has_text=text).first.locator(".jp-InputPrompt").click()
    page.locator(DECK_BUTTON).click()
    expect(page.locator(".jp-Deck .jp-deck-mod-visible", has_text=text).first).to_be_visible()
    expect(page.locator("#jp-left-stack")).to_be_hidden()
    return page


@pytest.fixture
def present(lesson):
    yield lambda text: start_at(lesson.page, text)
    lesson.command("deck:stop")


@pytest.fixture
def open_tab(browser, tmp_path):
    """Opens a lesson that has a break, on a server whose settings no other test shares."""
    for name in ("workspace", "settings"):
        (tmp_path / name).mkdir()
    shutil.copy(paths.LESSONS / "en/03_odds.ipynb", tmp_path / "workspace/talk.ipynb")
    with (
        serve(tmp_path / "workspace", tmp_path / "settings") as server,
        browser.new_context(viewport=PROJECTOR) as context,
    ):
        yield lambda: Notebook(context.new_page(), server, "talk.ipynb").page


def place(page):
    return page.evaluate(LOOK)["place"]


def click_until(page, key, part):
    for _ in range(8):
        if part.is_visible():
            return
        page.keyboard.press(key)
        place(page)
    pytest.fail(f"{key} never reached {part}")


def test_the_clicker_shows_everything_in_type_that_a_hall_can_read(present):
    page = present("02. The sigmoid")
    parts = ".jp-Deck .jp-Cell :is(p, li, tr, summary, .cm-line, img, .logitlab-explorer)"
    page.evaluate("parts => { unseen = new Set(document.querySelectorAll(parts)) }", parts)
    places, pictures = [], []
    while (seen := page.evaluate(LOOK))["place"] not in places:
        assert seen["small"] == []
        places.append(seen["place"])
        pictures += seen["pictures"]
        page.keyboard.press("PageDown")
    assert page.evaluate("[...unseen].map(part => part.outerHTML.slice(0, 200))") == []
    assert len(places) > 20 and any(scrolled for _first, scrolled in places)
    assert len(pictures) >= 3 and FIGURE_POINTS / 72 * min(pictures) / WIDTH >= 20
    for _ in places:
        page.keyboard.press("PageUp")
    assert place(page) == places[0]


def test_an_explorer_is_on_the_slide_of_its_prediction(present):
    expect(present("Predict first").locator(".logitlab-explorer")).to_be_visible()


@pytest.mark.parametrize("key", ["PageDown", "ArrowRight"])
def test_the_clicker_advances_after_a_slider_is_dragged(present, key):
    page = present("draw.weight_and_bias")
    explorer = page.locator(".logitlab-explorer")
    handle, value = (explorer.locator(part).first for part in (".noUi-handle", ".widget-readout"))
    before = value.text_content()
    handle.hover()
    box = handle.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] - 40, box["y"], steps=3)
    page.mouse.up()
    expect(value).not_to_have_text(before)
    expect(explorer).to_be_in_viewport(ratio=0.99)
    stop = explorer.locator(".noUi-target").first.element_handle()
    dragged = stop.evaluate("track => track.noUiSlider.get()")
    page.keyboard.press(key)
    expect(page.locator(".jp-Deck li", has_text="The curve gets steeper")).to_be_in_viewport()
    expect(handle).to_be_in_viewport()
    click_until(page, key, page.locator(".jp-Deck p", has_text="Where exactly is that dot"))
    assert stop.evaluate("track => track.noUiSlider.get()") == dragged


def test_each_value_stands_by_its_own_name(present):
    rows = present("draw.weight_and_bias").locator(".logitlab-control").all()
    assert len(rows) == 2
    for row in rows:
        after_name, before_track = row.evaluate(GAPS)
        assert 0 <= after_name < 15 and before_track >= 0


def test_shift_enter_runs_a_new_slides_code_and_shows_the_result_before_going_on(present):
    page = present("Where exactly is that dot")
    answer = page.locator(".jp-CodeCell", has_text="def halfway_point").first
    check = page.locator(".jp-CodeCell", has_text='check("halfway_point")')
    click_until(page, "PageDown", answer)
    prompt = answer.locator(".jp-InputPrompt")
    earlier = prompt.text_content()
    page.keyboard.press("Shift+Enter")
    expect(prompt).not_to_have_text(earlier)

    answer.locator(".cm-line").last.click()
    for key in ["End", "Shift+Home"]:
        page.keyboard.press(key)
    page.keyboard.type("return -b / w")
    for _ in range(2):
        page.keyboard.press("Shift+Enter")
    expect(check).to_contain_text(re.compile("✓"))
    expect(check).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Shift+Enter")
    expect(check).to_be_hidden()


def test_leaving_keeps_the_place_and_so_does_coming_back(present):
    page = present("When the computer runs out of digits")
    heading = page.locator(".jp-Notebook h3", has_text="never overflows")
    start = place(page)
    page.locator(".jp-deck-mod-direction-forward").click()
    assert place(page) != start
    click_until(page, "PageDown", heading)
    page.get_by_title("Exit Deck").click()
    expect(page.locator(".jp-Deck")).to_have_count(0)
    expect(heading).to_be_in_viewport()
    page.locator(DECK_BUTTON).click()
    expect(page.locator(".jp-Deck .jp-deck-mod-visible h3")).to_contain_text("never overflows")


def test_the_clicker_passes_over_the_note_on_coming_back(open_tab):
    page = start_at(open_tab(), "A good place to stop")
    stop, note, heading = (
        page.locator(".jp-Cell", has_text=text)
        for text in ("A good place to stop", "When you come back", "was saying this all along")
    )
    for key, shown in [("PageDown", heading), ("PageUp", stop)]:
        page.keyboard.press(key)
        expect(shown).to_be_in_viewport()
        expect(note).to_be_hidden()
    page.get_by_title("Exit Deck").click()
    expect(note).to_be_visible()


def test_a_tab_closed_in_a_talk_does_not_make_the_next_one_a_deck(open_tab, tmp_path):
    def wait_until_saved(page, is_on):
        for _ in range(600):
            files = tmp_path.glob("settings/lab/user-settings/*/jupyterlab-deck/*")
            if any(f'"active": {is_on}' in file.read_text(encoding="utf-8") for file in files):
                return
            page.wait_for_timeout(100)
        pytest.fail(f"the deck never saved active: {is_on}")

    page = start_at(open_tab(), "Predict first")
    wait_until_saved(page, "true")
    page.close()
    page = open_tab()
    wait_until_saved(page, "false")
    expect(page.locator(".jp-Deck, .jp-Deck-Remote")).to_have_count(0)
    start_at(page, "Predict first")
