"""Pages and slides as they are before Python is wanted."""

import pytest
from playwright.sync_api import expect

from logitlab import paths
from logitlab.authoring.notebooks.grouping import kept_with_previous
from logitlab.authoring.notebooks.source import read_lesson
from tests.orders import orders_in

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const overflows = (element) => element.scrollWidth > element.clientWidth + 4;
  const faults = {
    "wider than the screen": [document.documentElement].filter(overflows),
    "code or message cut off": all("pre, .cm-scroller").filter(overflows),
    "hidden with no cue": all(".wide:not(.overflows, details *) > div").filter(overflows),
    "picture missing": all("picture img").filter((image) => !image.naturalWidth || !image.alt),
    "marks off their picture": all(".stage").filter((stage) => {
      const [a, b] = ["img", ".sheet > svg"].map((s) => stage.querySelector(s).getBoundingClientRect());
      return ["x", "y", "width", "height"].some((key) => Math.abs(a[key] - b[key]) > 1.5);
    }),
    "no Play or Reset": all(".explorer").filter((e) => !e.querySelector(".play ~ .reset")),
    "maths not set": all("main p, main li").filter((e) => /\\$|\\\\frac/.test(e.innerText)),
  };
  return Object.entries(faults).flatMap(([name, found]) =>
    found.map((element) => `${name}: ${element.textContent.trim().slice(0, 60)}`));
}"""


def moved(explorer, number=0):
    """Moves a slider by a key, and says whether the picture followed."""
    sheet, slider = explorer.locator(".sheet"), explorer.locator("input").nth(number)
    before = sheet.inner_html()
    slider.press("End" if slider.input_value() == "0" else "Home")
    explorer.page.wait_for_function(
        "([e, old]) => e.innerHTML !== old", arg=[sheet.element_handle(), before]
    )
    return sheet.inner_html() != before


@pytest.mark.parametrize("name", paths.lesson_names())
def test_a_lesson_fits_a_small_phone_is_light_and_needs_no_python(enrol, host, name):
    page = enrol(width=320, height=568, service_workers="block").open(f"en-si/{name}.html")
    assert page.evaluate(FAULTS) == []
    assert page.locator(".cm-content").count() == len(read_lesson(name).exercises)
    assert orders_in("\n".join(page.locator(".logitlab-caption").all_inner_texts())) == []
    for explorer in page.locator(".explorer").all():
        assert moved(explorer)
    assert host.sent_from("/python") == 0
    assert host.sent_from("/en-si") < 1_500_000 and host.sent_from("/assets") < 900_000


@pytest.mark.parametrize("options", [{"width": 1280, "color_scheme": "dark"}, {"width": 320}])
def test_the_front_page_speaks_both_languages_and_plays(enrol, options):
    page = enrol(**options).open("")
    assert page.evaluate(FAULTS) == []
    assert page.locator("h1 [lang]").evaluate_all("all => all.map(e => e.lang)") == ["en", "si"]
    is_dark = (
        page.evaluate("getComputedStyle(document.body).backgroundColor") != "rgb(255, 255, 255)"
    )
    assert is_dark == ("color_scheme" in options)
    page.click(".play")
    page.wait_for_function("document.querySelector('input').value == 20")
    page.click(".reset")
    expect(page.locator("output")).to_have_text("60")


def test_large_text_still_fits(enrol):
    student = enrol()
    session = student.context.new_cdp_session(student.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    for path in ("", "si/index.html", "si/02_sigmoid.html"):
        page = student.open(path)
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "28px"
        assert page.evaluate(FAULTS) == []


def test_wrapped_code_goes_on_to_the_right_of_its_indentation(enrol):
    page = enrol(width=320).open("si/02_sigmoid.html")
    starts = """line => {
      const range = new Range(), rows = new Map();
      range.selectNodeContents(line);
      for (const { top, left } of range.getClientRects())
        rows.set(top, Math.min(left, rows.get(top) ?? left));
      return [...rows.values()].map((left) => left - line.getBoundingClientRect().left);
    }"""
    for line in (
        ".cm-line:has-text('Turn each score')",
        ".line:has-text('print(naive_sigmoid(np.array')",
    ):
        first, second, *_rest = page.locator(line).first.evaluate(starts)
        assert first < 1 and second > 4 * 7.6  # four spaces


def test_nothing_covers_a_slider_on_a_small_phone(enrol):
    page = enrol(width=320, height=568).open("en-si/06_descent.html")
    explorer = page.locator(".explorer").last
    for block in ("start", "center", "end"):
        explorer.evaluate("(element, block) => element.scrollIntoView({ block })", block)
        assert explorer.locator("input").first.evaluate(
            """input => {
              const { x, y, height } = input.getBoundingClientRect();
              return document.elementFromPoint(x + 9, y + height / 2) === input;
            }"""
        )


@pytest.mark.parametrize(
    ("name", "padding"), [("05_log_loss", 0), ("17_network", 0), ("17_network", 30)]
)
def test_moving_a_slider_brings_its_whole_picture_into_view(enrol, name, padding):
    """The padding stands for a font that needs more lines."""
    page = enrol(width=360, height=740).open(f"en-si/{name}.html")
    page.add_style_tag(content=f".readout {{ padding-top: {padding}px }}")
    explorer = page.locator(".explorer").last
    explorer.evaluate("e => scrollBy(0, e.getBoundingClientRect().top - 400)")
    assert moved(explorer)
    header = page.locator("body > header").bounding_box()
    stage, panel = (explorer.locator(part).bounding_box() for part in (".stage", ".panel"))
    assert header["height"] <= stage["y"] <= panel["y"] - stage["height"] + 2


def test_stacking_is_explained_at_a_figure_that_is_stacked(enrol):
    page = enrol(width=360).open("si/02_sigmoid.html")
    picture = page.locator(".cell:has(.stacked) img").bounding_box()
    assert picture["height"] > picture["width"]


def test_a_picture_is_not_called_yours_before_you_have_answered(enrol):
    page = enrol().open("en-si/07_the_class.html")
    expect(page.locator(".explorer").first.get_by_text("until you check your own")).to_be_visible()


def test_a_handle_agrees_with_its_picture_after_back(enrol):
    student = enrol()
    page = student.open("si/02_sigmoid.html")
    explorer = page.locator(".explorer")
    pictures = {
        explorer.locator("input").first.input_value(): explorer.locator(".sheet").inner_html()
    }
    assert moved(explorer)
    pictures["0"] = explorer.locator(".sheet").inner_html()
    page.click("header .home")
    student.ready()
    page.go_back()
    student.ready()
    assert (
        explorer.locator(".sheet").inner_html()
        == pictures[explorer.locator("input").first.input_value()]
    )


def test_declining_python_puts_the_second_slider_back(enrol, host):
    page = enrol().open("en-si/02_sigmoid.html")
    second = page.locator(".explorer input").nth(1)
    start = second.input_value()
    second.press("End")
    expect(page.locator(".explorer .status")).to_contain_text("MB")
    second.fill(start)
    assert moved(page.locator(".explorer"))  # the unanswered offer holds nothing up
    second.press("End")
    page.get_by_role("button", name="Not now").click()
    expect(second).to_have_value(start)
    assert set(host.sent) & {"/python/wasm-0.bin", "/python/index.js"} == {"/python/index.js"}


LOOK_AT_SLIDE = """() => {
    const main = document.querySelector('main'), view = main.getBoundingClientRect();
    for (const part of unseen) {
        const box = part.getBoundingClientRect();
        const fits = !part.checkVisibility() || (box.top > view.top - 9 && box.bottom < view.bottom + 9);
        if (fits && !part.closest('.cell').hidden) unseen.delete(part);
    }
    return [main.querySelector('.cell:not([hidden])').id, main.scrollTop];
}"""


def test_the_clicker_shows_all_of_every_slide_in_readable_type(enrol, built):
    page = enrol((built / "slides").as_uri() + "/", width=1280, height=720).open(
        "en-si/06_descent.html"
    )
    assert (
        page.evaluate("parseFloat(getComputedStyle(document.querySelector('main p')).fontSize)")
        >= 20
    )
    cells = read_lesson("06_descent", "web").cells
    explorers = page.locator(".cell:has(.explorer)").evaluate_all("all => all.map(c => c.id)")
    kept = kept_with_previous(cells, explorers)
    page.evaluate("unseen = new Set(document.querySelectorAll('main :is(p, li, pre, .explorer)'))")
    places = []
    while (place := page.evaluate(LOOK_AT_SLIDE)) not in places:
        places.append(place)
        page.keyboard.press("PageDown")
    assert page.evaluate("[...unseen].map(part => part.textContent)") == []
    starts = {first for first, _scrolled in places}
    assert len(places) > len(starts) > 10 and len(explorers) == 2 and not starts & kept


@pytest.mark.parametrize("height", [720, 4000])  # the taller has room for both
def test_a_prediction_is_asked_before_its_answer_is_on_the_slide(enrol, built, height):
    student = enrol((built / "slides").as_uri() + "/", width=1280, height=height)
    page = student.open("en-si/15_many_classes.html")
    question = page.locator(".cell", has_text="Which probabilities will change?")
    answer = page.locator(".cell", has_text="softmax(scores).round(2)")
    page.evaluate("id => { location.hash = id }", question.get_attribute("id"))
    expect(question).to_be_visible()
    assert not answer.is_visible()
    page.keyboard.press("PageDown")
    expect(answer).to_be_in_viewport()
