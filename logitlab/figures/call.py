"""A lesson's call of an explorer, kept so that it can be made again with newer functions."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import FunctionType
from typing import Any, Self

import numpy as np

from logitlab.checking.inspection import globals_read_by
from logitlab.figures.guard import watched
from logitlab.figures.scene import Scene

Namespace = dict[str, Any]


@dataclass(frozen=True)
class Named:
    """Whichever function or class has this name now."""

    name: str


@dataclass(frozen=True)
class Fitted:
    """An object with these attributes, of whichever class has this name now."""

    name: str
    attributes: dict[str, Any]


def by_name(value: Any, namespace: Namespace) -> Any:
    name = getattr(value, "__name__", "")
    if callable(value) and namespace.get(name) is value:
        return Named(name)
    kind = type(value)
    if namespace.get(kind.__name__) is kind and kind.__module__ == namespace.get("__name__"):
        return Fitted(kind.__name__, dict(vars(value)))
    return value


def resolve(value: Any, namespace: Namespace) -> Any:
    if not isinstance(value, Named | Fitted):
        return watched(value)
    if value.name not in namespace:
        raise NameError(f"name {value.name!r} is not defined")
    if isinstance(value, Named):
        return watched(namespace[value.name])
    model = object.__new__(namespace[value.name])
    vars(model).update(value.attributes)
    return model


def functions_in(value: Any) -> list[FunctionType]:
    """A class's methods, or a function and the one that it wraps."""
    if inspect.isclass(value):
        return [member for member in vars(value).values() if isinstance(member, FunctionType)]
    if isinstance(value, FunctionType):
        return [value, *functions_in(getattr(value, "__wrapped__", None))]
    return []


def names_used_by(value: Any, namespace: Namespace) -> Iterator[str]:
    for function in functions_in(value):
        if function.__globals__ is namespace:
            yield from globals_read_by(function.__code__)


def reach(names: Iterable[str], namespace: Namespace) -> Namespace:
    """These names, and all that their functions use in turn."""
    found, waiting = {}, list(names)
    while waiting:
        name = waiting.pop()
        if name in namespace and name not in found:
            found[name] = namespace[name]
            waiting += names_used_by(found[name], namespace)
    return found


@dataclass(frozen=True)
class Call:
    build: Callable[..., Scene]
    arguments: Sequence[Any]
    keywords: Mapping[str, Any]
    namespace: Namespace
    uses: Sequence[str]  # the names from which the student's functions are reached
    # Where the lesson's cells were never run: the source of their helpers, and what those read.
    helpers: Sequence[str] = ()
    data: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        build: Callable[..., Scene],
        arguments: Sequence[Any],
        keywords: Mapping[str, Any],
        namespace: Namespace,
    ) -> Self:
        arguments = [by_name(value, namespace) for value in arguments]
        keywords = {name: by_name(value, namespace) for name, value in keywords.items()}
        uses: list[str] = []
        for value in [*arguments, *keywords.values()]:
            named = isinstance(value, Named | Fitted)
            uses += [value.name] if named else names_used_by(value, namespace)
        return cls(build, arguments, keywords, namespace, uses)

    def version(self) -> dict[str, Any]:
        """Differs once a function in use has changed, but not if its cell was only run again."""
        return {
            name: [(f.__code__, repr(f.__defaults__)) for f in functions_in(value)]
            for name, value in reach(self.uses, self.namespace).items()
        }

    def scene(self) -> Scene:
        scope = {**self.namespace, **self.data}
        for source in self.helpers:
            exec(source, scope)
        arguments = [resolve(value, scope) for value in self.arguments]
        keywords = {name: resolve(value, scope) for name, value in self.keywords.items()}
        with np.errstate(all="ignore"):
            return self.build(*arguments, **keywords)
