"""An explorer's call as plain JSON data, which another Python with only NumPy can replay."""

import base64
import contextlib
import inspect
from collections.abc import Collection
from importlib import import_module
from types import FunctionType
from typing import Any

import numpy as np

from logitlab.figures.call import Call, Fitted, Named, Namespace, names_used_by, reach
from logitlab.figures.panel import Geometry
from logitlab.figures.player import Player


def encode(value: Any) -> Any:
    """Anything but a list or a plain scalar becomes a dict, whose first key tells its kind."""
    match value:
        case np.generic():
            return encode(value.item())
        case float() if not np.isfinite(value):
            return {"float": str(value)}
        case None | bool() | int() | float() | str():
            return value
        case list() | range():
            return [encode(item) for item in value]
        case tuple():
            return {"tuple": encode(list(value))}
        case dict():
            return {"dict": [encode(list(item)) for item in value.items()]}
        case Named(name):
            return {"named": name}
        case Fitted(name, attributes):
            return {"fitted": name, "attributes": encode(attributes)}
        case np.ndarray() if value.dtype.kind == "f":
            exact = base64.b64encode(value.astype("<f8").tobytes()).decode("ascii")
            return {"floats": exact, "shape": list(value.shape)}
        case np.ndarray():  # as a list, so that integers take the other machine's own width
            return {"array": encode(value.tolist())}
        case _ if hasattr(value, "columns"):  # a DataFrame
            return encode({name: value[name] for name in value.columns})
        case _ if hasattr(value, "__array__"):
            return encode(np.asarray(value))
    raise TypeError(
        f"{value!r} cannot be sent to the web edition. Pass an explorer only data, "
        "and functions and classes that the lesson defines by name."
    )


def decode(plain: Any) -> Any:
    match plain:
        case list():
            return [decode(item) for item in plain]
        case {"float": text}:
            return float(text)
        case {"tuple": items}:
            return tuple(decode(items))
        case {"dict": items}:
            return dict(decode(items))
        case {"named": name}:
            return Named(name)
        case {"fitted": name, "attributes": attributes}:
            return Fitted(name, decode(attributes))
        case {"floats": exact, "shape": shape}:
            return np.frombuffer(base64.b64decode(exact), "<f8").reshape(shape).astype(float)
        case {"array": items}:
            return np.array(decode(items))
    return plain


def record(call: Call, exercises: Collection[str]) -> dict[str, Any]:
    """Call this before later cells change the lesson's variables."""
    namespace, used = call.namespace, reach(call.uses, call.namespace)
    helpers = [
        value
        for name, value in sorted(used.items())
        if isinstance(value, FunctionType)
        and value.__globals__ is namespace
        and name not in exercises
    ]
    read = {name for helper in helpers for name in names_used_by(helper, namespace)}
    data = {
        name: value
        for name, value in sorted(used.items())
        if name in read and not (callable(value) or inspect.ismodule(value))
    }
    return {
        "module": call.build.__module__,
        "function": call.build.__name__,
        "arguments": encode(list(call.arguments)),
        "keywords": encode(dict(call.keywords)),
        "uses": sorted(used.keys() - data.keys()),
        "helpers": [inspect.getsource(helper) for helper in helpers],
        "data": encode(data),
    }


def replay(plain: dict[str, Any], geometry: Geometry, namespace: Namespace) -> Player:
    """`namespace` holds the lesson's imports, its included definitions and its exercises."""
    build = inspect.unwrap(getattr(import_module(plain["module"]), plain["function"]))
    arguments, keywords, data = (decode(plain[part]) for part in ("arguments", "keywords", "data"))
    call = Call(build, arguments, keywords, namespace, plain["uses"], plain["helpers"], data)
    player = Player(call, geometry)
    with contextlib.suppress(Exception):  # every frame reports it
        player.scene()
    return player
