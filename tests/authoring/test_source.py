"""Blocks that are for the notebook only, or the web only."""

import pytest

from logitlab import paths
from logitlab.authoring.notebooks.source import read_lesson

SOURCE = """# Title

<!-- only notebook -->
Run the cell.

```python
1 + 1
```
<!-- end -->

<!-- only web -->
Press Check.
<!-- end -->

Both.
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "SOURCES", tmp_path)
    return lambda text: (tmp_path / "02_sigmoid.md").write_text(text, encoding="utf-8")


def test_each_medium_gets_its_own_blocks_and_translators_get_all(write):
    write(SOURCE)
    notebook, web = read_lesson("02_sigmoid"), read_lesson("02_sigmoid", "web")
    assert [cell.text for cell in notebook.cells] == ["# Title", "Run the cell.", "1 + 1", "Both."]
    assert [cell.text for cell in web.cells] == ["# Title", "Press Check.", "Both."]
    assert notebook.cells[-1].id == web.cells[-1].id
    assert notebook.passages == ["# Title", "Run the cell.", "Press Check.", "Both."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("only web", "only phone", "out of place"),
        ("```\n<!-- end -->", "```", "out of place"),
        ("```python\n1 + 1", '```python exercise="sigmoid"', "both media"),
    ],
)
def test_a_slip_in_the_directive_is_refused(write, old, new, message):
    write(SOURCE.replace(old, new))
    with pytest.raises(ValueError, match=message):
        read_lesson("02_sigmoid")
