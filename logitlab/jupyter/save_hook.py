"""Saving each explorer as its picture. A saved widget would reopen as "model not found"."""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def strip_widget_views(notebook: dict[str, Any]) -> None:
    """Remove the live half of the course's own widgets. Other widgets are left alone."""
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            if "logitlab" in output.get("metadata", {}):
                output.get("data", {}).pop(WIDGET_VIEW, None)


def before_save(model: dict[str, Any], **_context: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        strip_widget_views(model["content"])
