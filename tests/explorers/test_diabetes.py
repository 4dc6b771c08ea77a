"""The advice on a student's own figure."""

from matplotlib.figure import Figure

from logitlab import set_language
from logitlab.explorers.diabetes import next_step


def test_each_missing_label_is_asked_for_in_turn():
    set_language("en")
    ax = Figure().subplots()
    for advice, mend in [
        ("Nothing is drawn", lambda: ax.plot([0, 1], [[0, 1], [1, 0]])),
        ("each axis", lambda: ax.set(xlabel="threshold")),
        ("each axis", lambda: ax.set(ylabel="share")),
        ("which line", lambda: ax.lines[0].set(label="sensitivity")),
        ("which line", ax.legend),
        ("the figure shows", lambda: ax.set(title="They cross")),
    ]:
        assert advice in str(next_step(ax.figure))
        mend()
    assert next_step(ax.figure) is None


def test_a_bare_sheet_is_empty_and_a_colour_bar_needs_no_labels():
    set_language("en")
    figure = Figure()
    assert "Nothing is drawn" in str(next_step(figure))
    ax = figure.subplots()
    figure.colorbar(ax.scatter([0, 1], [0, 1], c=[0, 1]))
    ax.set(xlabel="age", ylabel="waist", title="Risk")
    assert next_step(figure) is None


def test_an_empty_panel_beside_a_drawn_one_is_named_unless_it_is_hidden():
    drawn, empty = Figure().subplots(1, 2)
    drawn.plot([0, 1])
    drawn.set(xlabel="age", ylabel="risk", title="Risk")
    assert "still empty" in str(next_step(drawn.figure))
    empty.axis("off")
    assert next_step(drawn.figure) is None
