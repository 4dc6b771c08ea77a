"""The site's own words."""

from logitlab.language import Message, translator

_ = translator(__name__)

# For the templates.
LABELS: dict[str, Message] = {
    "contents": _("All lessons"),
    "previous": _("Previous lesson"),
    "next": _("Next lesson"),
    "go_on": _("Carry on here"),
    "skip": _("Skip to the lesson"),
    "finished": _("I have finished this lesson"),
    "solution": _("Solution"),
    "check": _("Run and check"),
    "again": _("Start again"),
    "indent": _("Indent"),
    "outdent": _("Remove an indent"),
    "undo": _("Undo"),
    "editor_keys": _("Shift+Enter runs and checks. Tab indents; press Esc, then Tab, to leave."),
    "edited": _("You have changed the code since this check."),
    "play": _("Play"),
    "reset": _("Reset"),
    "by_student": _("Drawn with your answers."),
    "by_course": _("Drawn with the course's answers, until Python is ready."),
    "unanswered": _("Drawn with the course's answers, until you check your own above."),
    "still": _("This picture is always drawn with the course's answers."),
    "stacked": _("On a narrow screen a figure's panels are stacked: its left panel is on top."),
    "sideways": _("There is more to the side"),
    "download": _("Download"),
    "not_now": _("Not now"),
    "your_work": _("Your work"),
    "where_kept": _(
        "Your work is kept in this browser only. Save it as a notebook to hand it in, "
        "to open it in JupyterLab, or to load it on another device."
    ),
    "save": _("Save my work"),
    "load": _("Load saved work"),
    "refused": _(
        "This browser refuses to store your work, so it will be lost when you leave this page. "
        "Press “Save my work” at the bottom before you go."
    ),
    "updated": _("The course has been updated. Reload this page; your work is kept."),
    "offline": _("Learn with no network"),
    "offline_how": _(
        "Keep the course on this device, then choose “Add to Home screen” in the browser's menu."
    ),
    "keep": _("Keep it offline"),
    "install": _("Add to Home screen"),
    "slide_keys": _("Use the arrow keys to move between slides, and F11 for full screen."),
    "back": _("Previous slide"),
    "forward": _("Next slide"),
    "licences": _("Licences"),
    "headline": _("Learn logistic regression by building it"),
    "promise": _(
        "A free course on how a computer learns to answer yes or no. "
        "It works on a phone, with nothing to install."
    ),
    "choose": _("Choose your language to begin"),
    "watch": _("Press Play, and watch a model learn"),
    "write": _("Write real Python"),
    "write_how": _("Each answer is checked at once. A wrong one is told what is wrong with it."),
    "move": _("Move every slider"),
    "move_how": _("The pictures run your own functions, on real data."),
    "carry": _("Carry it with you"),
    "carry_how": _("No account is needed. Once it is on your device, no network is needed either."),
    "unreviewed": _(
        "The Sinhala was written by an AI model, and no native speaker has reviewed it."
    ),
}

# For the scripts, which fill in the braces.
SAID: dict[str, Message] = {
    "offer": _("This needs Python, a download of {size} MB. It is downloaded only once."),
    "loading": _("Loading: {done} of {size} MB"),
    "dropped": _(
        "The connection dropped at {done} of {size} MB. The download goes on when it is back."
    ),
    "starting": _("Starting Python…"),
    "unreachable": _("Part of the course could not be loaded. Check the connection, then reload."),
    "broken": _("Python could not start. Close other tabs, or update this browser, and try again."),
    "stopped": _(
        "`{name}` did not finish, so it was stopped. Look for a loop that never ends: "
        "does anything inside your `while` change its condition?"
    ),
    "score": _("{passed} of {total} exercises passed"),
    "keep": _("Every lesson in this language, and Python, come to {size} MB more."),
    "kept": _("The course is on this device, and works with no network."),
    "noRoom": _("The browser did not keep everything. Free some space, then try again."),
    "saved": _("Saved as {name}."),
    "nothing": _("There is no work to save yet."),
    "loaded": _("{name} is loaded. Answers in it: {count}."),
    "skipped": _("{name} was not loaded."),
    "worked": _("{name} holds the worked solutions, so it was not loaded."),
    "unreadable": _("{name} is not a notebook of this course, or a zip file of them."),
    "tooLarge": _("{name} is larger than {limit} MB."),
}

# For the browser's own dialogue, which takes plain text.
QUESTIONS: dict[str, Message] = {
    "again": _("Delete your code, and start this exercise again?"),
    "replace": _("Some answers in this file differ from those in this browser. Use the file's?"),
}
