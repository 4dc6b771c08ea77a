"""Python is fetched once, whatever the network does, and the course then works without it."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from logitlab.authoring.web.offline import write_service_worker
from logitlab.language import Edition
from tests.browser.lab import chromium
from tests.browser.site import hosting

SIGMOID = "si/02_sigmoid.html"
RIGHT = "return 1 / (1 + np.exp(-z))"


@pytest.fixture(scope="module")
def browser():
    """Whole Chromium, since the headless shell does not judge whether a site can be installed."""
    with chromium() as browser:
        yield browser


def test_adding_the_course_to_the_home_screen_offers_the_rest_of_it(enrol):
    page = enrol().open("si/index.html")
    expect(page.locator("#offline")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(page.locator("#offline .status")).to_contain_text(re.compile(r"\d MB"))


def test_a_dropped_download_goes_on_and_an_update_loses_nothing(enrol, built, tmp_path):
    site = shutil.copytree(
        built / "site", tmp_path / "site", ignore=shutil.ignore_patterns("en-si")
    )
    editions = [Edition("si")]
    write_service_worker(site, editions)
    size = sum(path.stat().st_size for path in site.glob("python/*.bin"))
    assert size < 10_000_000

    with hosting(site) as host:
        student = enrol(host.url)
        page = student.open(SIGMOID)
        status = student.exercise("naive_sigmoid").locator(".status")
        student.write("naive_sigmoid", RIGHT)
        student.exercise("naive_sigmoid").locator(".check").click()
        expect(status).to_contain_text(f"{size / 1e6:.1f} MB")
        host.is_down = lambda path: "numpy" in path
        status.locator(".primary").click()
        expect(status).to_contain_text("connection")
        assert 0.3 < status.locator("progress").evaluate("bar => bar.value") < 1
        student.open(SIGMOID)
        student.exercise("naive_sigmoid").locator(".check").click()
        expect(status).to_contain_text(re.compile(r" [1-5]\.\d MB"))  # only what is left
        status.locator(".primary").click()
        expect(status).to_contain_text("connection")
        host.is_down = lambda path: False
        expect(student.exercise("naive_sigmoid")).to_have_attribute("data-outcome", "passed")

        student.open("si/index.html").click("#keep")
        page.click("#offline .status .primary")
        expect(page.locator("#offline .status")).to_contain_text("Internet නැතුවත්")
        session = student.context.new_cdp_session(page)
        errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {error["errorId"] for error in errors} == {"in-incognito"}

        lesson = site / SIGMOID
        lesson.write_bytes(lesson.read_bytes().replace(b"<h1>", b"<h1>Mended "))
        shutil.copyfile(lesson, site / "si/99_new.html")
        write_service_worker(site, editions)
        page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        expect(page.locator("#updated")).to_be_visible()
        assert host.sent_from("/python/") - host.sent["/python/index.js"] == size

        host.is_down = lambda path: True
        student.context.set_offline(True)
        for path in ("", "si/", "si/99_new.html", SIGMOID):
            student.open(path)
        expect(page.locator("h1")).to_contain_text("Mended")
        expect(student.exercise("naive_sigmoid")).to_have_attribute("data-outcome", "passed")
        student.write("sigmoid", RIGHT)
        assert "overflow" in student.check("sigmoid").lower()
