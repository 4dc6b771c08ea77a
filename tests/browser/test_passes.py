"""A student's passes through Run All, a restart and a save, with real keys and clicks."""

import csv

from playwright.sync_api import Expect

from logitlab.classroom.report import as_csv, read_report
from logitlab.classroom.saved import Saved
from tests.browser.lab import Notebook, serve

LESSON = "en-si/03_odds.ipynb"
expect = Expect()


def cell_with(notebook, text):
    """Bring the cell into the window, as scrolling would."""
    notebook.page.evaluate(
        f"""async text => {{
            const cells = {notebook.PANEL}.content;
            await cells.scrollToItem(cells.widgets.findIndex(
                cell => cell.model.type === 'code' && cell.model.sharedModel.source.includes(text)));
        }}""",
        text,
    )
    editor = notebook.page.locator(".jp-InputArea-editor", has_text=text)
    return notebook.page.locator(".jp-CodeCell").filter(has=editor).first


def run(notebook, text):
    cell = cell_with(notebook, text)
    cell.locator(".cm-line").first.click()
    notebook.page.keyboard.press("Control+Enter")
    return cell


def type_last_line(notebook, name, line):
    keyboard = notebook.page.keyboard
    cell_with(notebook, f"def {name}(").locator(".cm-line").last.click()
    keyboard.press("End")
    keyboard.press("Shift+Home")
    keyboard.type(line)


def save(notebook, server):
    with notebook.page.expect_response(
        lambda reply: reply.request.method == "PUT" and "/api/contents/" in reply.url
    ):
        notebook.page.keyboard.press("Control+s")
    results = Saved.read(server.workspace / LESSON).results
    return {name: result.outcome for name, result in results.items()}


def restart_and_run_all(notebook):
    page = notebook.page
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Restart Kernel and Run All Cells").click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    page.wait_for_function(
        f"""{notebook.PANEL}.content.widgets.some(
            cell => cell.model.outputs?.toJSON().some(output => output.metadata?.logitlab?.trouble))"""
    )
    notebook.wait_for_kernel()


def test_an_unfinished_answer_is_named_and_costs_no_other_pass(browser, tmp_path):
    (tmp_path / "settings").mkdir()
    with serve(tmp_path / "Nimal", tmp_path / "settings") as server:
        notebook = Notebook(browser.new_page(), server, LESSON)
        run(notebook, "import numpy")
        type_last_line(notebook, "logit", "return np.log(p / (1 - p))")
        run(notebook, "def logit(")
        expect(run(notebook, 'check("logit")')).to_contain_text("is right")

        # That pass is not saved yet, and this clears its output and its kernel.
        type_last_line(notebook, "rate_between", "inside = (x >= low) & (x < high)")
        restart_and_run_all(notebook)
        stopped = cell_with(notebook, "lows = ").locator(".jp-OutputArea")
        expect(stopped).to_contain_text("It depends on your rate_between")
        expect(stopped).to_contain_text("මේකට ඔයාගේ rate_between එක ඕනේ")
        expect(stopped).not_to_contain_text("Traceback")
        expect(cell_with(notebook, 'check("logit")')).not_to_contain_text("is right")
        outcomes = save(notebook, server)
        assert (outcomes["rate_between"], outcomes["logit"]) == ("failed", "passed")

        start = Notebook(browser.new_page(), server, "en-si/start.ipynb")
        run(start, "import numpy")
        expect(run(start, "course_map()").locator("[title=logit]")).to_have_text("✓")
        start.close()
        table = as_csv(read_report(server.workspace, ["03_odds"])).decode("utf-8-sig")
        heading, row = csv.reader(table.splitlines())
        assert dict(zip(heading, row, strict=True))["03_odds logit"] == "passed"

        notebook.page.reload()
        notebook.wait_for_kernel()
        type_last_line(notebook, "logit", "return np.log(p)")
        assert save(notebook, server)["logit"] == "not_checked"
        type_last_line(notebook, "logit", "return np.log(p/(1-p))")
        assert save(notebook, server)["logit"] == "passed"
        notebook.close()
