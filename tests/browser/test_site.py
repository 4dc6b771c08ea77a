"""The site and the slides, opened from disk in Chromium with the network blocked."""

import subprocess
import sys
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tests.browser.lab import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    for task in ("site", "slides"):
        command = [
            sys.executable,
            "-m",
            "logitlab.authoring",
            task,
            "06_descent",
            "--language=en-si",
        ]
        subprocess.run([*command, *["--language=si"] * (task == "site")], cwd=folder, check=True)
    return folder


@pytest.fixture
def visit(browser, built):
    context = browser.new_context(offline=True)
    page, problems = context.new_page(), []
    page.loaded = []
    page.on("request", lambda request: page.loaded.append(urlparse(request.url)))
    page.on("requestfailed", lambda request: problems.append(request.url))
    page.on("pageerror", lambda error: problems.append(error.message))

    def visit(path, width=390, height=800):
        page.set_viewport_size({"width": width, "height": height})
        page.goto((built / path).as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield visit
    assert problems == [] and {url.scheme for url in page.loaded} == {"file"}
    context.close()


@pytest.mark.parametrize("width", [390, 1200])
def test_a_page_fits_the_screen_is_typeset_and_is_light(visit, width):
    page = visit("site/en-si/06_descent.html", width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert (
        page.locator("mjx-container").count() > 30 and page.locator("[data-mjx-error]").count() == 0
    )
    assert "$" not in page.inner_text("main") and "\\frac" not in page.inner_text("main")
    assert page.evaluate("[...document.fonts].some(font => font.status === 'loaded')")
    assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
    own = [Path(url2pathname(url.path)) for url in page.loaded if "/assets/" not in url.path]
    assert sum(path.stat().st_size for path in own) < 1_500_000

    for explorer in page.locator(".explorer").all():
        before = explorer.locator(".sheet").inner_html()
        explorer.locator("input").fill(
            "1" if explorer.locator("input").input_value() == "0" else "0"
        )
        assert explorer.locator(".sheet").inner_html() != before
        picture, sheet = (explorer.locator(part).bounding_box() for part in ("img", ".sheet > svg"))
        assert sheet == pytest.approx(picture, abs=1.5)


def test_solutions_hints_and_answers_are_behind_a_click(visit):
    page = visit("site/en-si/06_descent.html")
    hidden = [
        page.locator("details", has_text="Solution").first,
        page.locator("details", has_text="Hint 1").first,
        page.locator(".logitlab-quiz details", has_text="✓").first,
    ]
    for details in hidden:
        expect(details.locator("> div").first).to_be_hidden()
        details.locator("> summary").click()
        expect(details.locator("> div").first).to_be_visible()
    assert page.get_by_role("link", name="Next lesson").get_attribute("href") == "07_the_class.html"
    assert (
        page.get_by_role("link", name="Previous lesson").get_attribute("href") == "05_log_loss.html"
    )


def test_the_language_switch_keeps_the_place_and_the_finished_mark(visit):
    page = visit("site/en-si/06_descent.html")
    page.check("#finished")
    cell = page.locator(".cell:has(h2)").nth(3)
    cell.evaluate("cell => cell.scrollIntoView()")
    place = cell.get_attribute("id")
    page.get_by_role("link", name="සිංහල", exact=True).click()
    page.wait_for_selector("html[lang=si] body[data-ready]")
    assert page.locator(f"#{place}").bounding_box()["y"] == pytest.approx(48, abs=30)
    expect(page.locator("#finished")).to_be_checked()
    page.get_by_role("link", name="logitlab").click()
    expect(page.locator(".contents .finished")).to_have_attribute("data-name", "06_descent")


def test_every_slide_fits_a_projector_in_readable_type(visit):
    page = visit("slides/en-si/06_descent.html", 1280, 720)
    slide = page.locator("section:visible")
    for number in range(1, page.locator("section").count() + 1):
        expect(page.locator("#counter")).to_contain_text(f"{number} /")
        box = slide.bounding_box()
        assert box["y"] + box["height"] <= 720
        assert 22 * float(slide.evaluate("slide => slide.style.zoom")) >= 15, number
        page.keyboard.press("ArrowRight")
    assert number > 10
