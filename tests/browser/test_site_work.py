"""A student's work stays in the browser, and travels as a notebook."""

import json
import subprocess
import sys
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from logitlab import paths
from logitlab.classroom.saved import Saved

SIGMOID = "en-si/02_sigmoid.html"
REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"


def saved(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def load(page, name, content):
    page.evaluate("document.getElementById('filed').replaceChildren()")
    page.set_input_files("#chooser", {"name": name, "mimeType": "", "buffer": content})
    return page.locator("#filed:has(p)").inner_text()


def outcomes(content):
    return [result.outcome for result in Saved.parse(content).results.values()]


def test_work_survives_a_change_of_language_and_goes_to_jupyter_and_back(enrol, tmp_path):
    student = enrol()
    page = student.open(SIGMOID)
    student.write("naive_sigmoid", "return 1 / (1 + np.exp(-z))")
    student.check("naive_sigmoid", agree=True)
    student.write("halfway_point", "return b / w")
    advice = student.check("halfway_point").splitlines()[1]
    student.write("sigmoid", "return z  # තාම ඉවර නැහැ")
    page.locator(".logitlab-quiz summary").nth(1).click()
    page.check("#finished")
    student.exercise("sigmoid").locator("summary").first.click()
    student.exercise("sigmoid").evaluate("element => element.scrollIntoView()")

    page.get_by_role("link", name="සිංහල", exact=True).click()
    page.wait_for_selector("html[lang=si] body[data-ready]")
    assert student.exercise("sigmoid").bounding_box()["y"] == pytest.approx(50, abs=30)
    expect(page.locator("details[open]")).to_have_count(2)
    expect(student.exercise("halfway_point").locator(".verdict")).to_contain_text(advice)

    path = saved(page, tmp_path)
    assert outcomes(path.read_bytes()) == ["passed", "failed", "not_checked"]
    handed_in = tmp_path / "class/Nimal"
    handed_in.mkdir(parents=True)
    path = path.rename(handed_in / path.name)
    report = [sys.executable, "-X", "utf8", "-m", "logitlab", "report", handed_in.parent]
    assert (
        b"halfway_point"
        in subprocess.run(report, capture_output=True, check=True, cwd=tmp_path).stdout
    )
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, store_widget_state=False).execute()
    assert outcomes(nbformat.writes(notebook).encode()) == ["passed", "failed", "failed"]

    everything = saved(student.open("si/index.html"), tmp_path)
    assert zipfile.ZipFile(everything).namelist() == ["02_sigmoid.ipynb"]
    other = enrol()
    page = other.open("en-si/index.html")
    assert "Answers in it: 3" in load(page, "logitlab.zip", everything.read_bytes())
    expect(page.locator(".finished .mark")).to_have_text(["✓", "✗", ""])
    assert "is loaded" in load(page, path.name, nbformat.writes(notebook).encode())
    expect(page.locator(".finished .mark")).to_have_text(["✓", "✗", "✗"])
    expect(other.open(SIGMOID).locator("details[open]")).to_have_count(2)
    expect(other.exercise("sigmoid")).to_contain_text("තාම ඉවර නැහැ")


def test_loading_a_file_loses_nothing_unasked(enrol, tmp_path):
    student = enrol()
    page = student.open(SIGMOID)
    untouched = saved(page, tmp_path).read_bytes()
    student.write("sigmoid", "return 'first'")
    first = saved(page, tmp_path).read_bytes()
    student.write("sigmoid", "return 'second'")
    solutions = (paths.SOLUTIONS / "en/02_sigmoid.ipynb").read_bytes()
    for name, content, said in [
        ("a.ipynb", untouched, "Answers in it: 0"),
        ("a.ipynb", first, "was not loaded"),  # the question is dismissed
        ("a.ipynb", solutions, "worked solutions"),
        ("<b>.ipynb", first[:500], "<b>.ipynb is not a notebook"),
        ("a.ipynb", json.dumps({"cells": [], "metadata": {}}).encode(), "not a notebook"),
        ("a.zip", b"PK", "not a notebook"),
    ]:
        assert said in load(page, name, content)
        expect(student.exercise("sigmoid")).to_contain_text("'second'")
    page.once("dialog", lambda dialog: dialog.accept())
    load(page, "a.ipynb", first)
    expect(student.exercise("sigmoid")).to_contain_text("'first'")
    page.once("dialog", lambda dialog: dialog.accept())
    student.exercise("sigmoid").locator(".again").click()
    assert saved(page, tmp_path).read_bytes() == untouched


def test_the_marks_of_release_1_0_0_and_a_restart(enrol, host):
    stored = [
        {"name": f"logitlab-finished-{name}", "value": value}
        for name, value in [("03_odds", "true"), ("04_boundary", "false")]
    ]
    origins = [{"origin": host.url.removesuffix("/course/"), "localStorage": stored}]
    student = enrol(storage_state={"origins": origins})
    expect(student.open("en-si/03_odds.html").locator("#finished")).to_be_checked()
    student.write("odds", "return p")
    page = enrol(storage_state=student.context.storage_state()).open("si/index.html")
    expect(page.locator(".contents .finished")).to_have_attribute("data-name", "03_odds")
    expect(page.locator(".contents .next")).to_have_attribute("data-name", "04_boundary")
    expect(page.locator("[data-state=begun]")).to_have_attribute("title", "odds")
    expect(page.locator("#refused")).to_be_hidden()


def test_refused_storage_is_said_and_work_can_still_be_saved(enrol, tmp_path):
    student = enrol()
    student.context.add_init_script(REFUSE)
    page = student.open(SIGMOID)
    expect(page.locator("#refused")).to_be_in_viewport()
    student.write("sigmoid", "return 'mine'")
    assert b"return 'mine'" in saved(page, tmp_path).read_bytes()
