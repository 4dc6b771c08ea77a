"""The web site on a local host that a test can unplug, and a student who uses it."""

import json
import threading
from collections import Counter
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlparse

from playwright.sync_api import expect

from logitlab.authoring.notebooks.source import read_lesson
from tests.student import solution, written

PATIENCE_MS = 120_000

# Lets a test speak to the worker as python.js does, and time it.
WATCH_WORKERS = """
window.Worker = class extends Worker {
  constructor(...values) { super(...values); window.worker = this; }
};
window.ask = (request) => new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) =>
    "running" in data || (data.error ? reject(new Error(data.error)) : resolve(data.reply));
  worker.postMessage(request);
});
"""


class Host(ThreadingHTTPServer):
    """Serves `folder` under /course/, as GitHub Pages serves a project."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/course/"
        self.sent = Counter()  # bytes, by path
        self.is_down = lambda path: False

    def sent_from(self, folder):
        return sum(size for path, size in self.sent.items() if path.startswith(folder))


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.path = urlparse(self.path).path.removeprefix("/course")
        if not self.server.is_down(self.path):
            super().do_GET()

    def send_header(self, keyword, value):
        if keyword == "Content-Length":
            self.server.sent[self.path] += int(value)
        if keyword != "Last-Modified":  # so that only the site's own cache can spare a download
            super().send_header(keyword, value)

    def log_message(self, *_arguments):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


def data_in(path):
    """What `shipping.write_data` wrote."""
    return json.loads(path.read_text(encoding="utf-8").partition("=")[2])


class Student:
    """One browser with its own storage. Anything outside `base` is blocked, and is a problem."""

    def __init__(self, browser, base, width=360, height=740, **options):
        self.base, self.problems = base, []
        viewport = {"width": width, "height": height}
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(WATCH_WORKERS)
        self.context.route(lambda url: not url.startswith(base), self.block)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.problems.append(error.message))
        expect.set_options(timeout=PATIENCE_MS)

    def block(self, route):
        self.problems.append(route.request.url)
        route.abort()

    def open(self, path):
        self.page.goto(self.base + path)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("body[data-ready]")
        return self.page

    def exercise(self, name):
        return self.page.locator(".exercise", has=self.page.get_by_label(name, exact=True))

    def write(self, name, body):
        lesson = read_lesson(self.page.url.split("/")[-1].partition(".")[0])
        self.exercise(name).get_by_role("textbox").fill(written(solution(lesson, name), body))

    def check(self, name, agree=False):
        """Press the button, agree to the download if it is to be offered, and give the verdict."""
        exercise = self.exercise(name)
        exercise.locator(".check").click()
        if agree:
            exercise.locator(".status .primary").click()
        expect(exercise.locator(".check")).not_to_have_attribute("aria-busy", "true")
        return exercise.locator(".verdict").inner_text()
