"""What happens to a notebook on its way to the disk."""

from typing import Any

from logitlab.classroom.saved import strip_widget_views


def before_save(model: dict[str, Any], **_context: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        strip_widget_views(model["content"])
