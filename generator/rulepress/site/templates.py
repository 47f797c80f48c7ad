"""Finding and running templates: the game's own, in its `site/` folder, before the bundled ones."""

import marshal
import sys
import traceback
from collections.abc import Callable, MutableMapping
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2
from jinja2 import BaseLoader, Environment, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from markupsafe import Markup, escape

from rulepress.compose.labels import pattern
from rulepress.model.bundled import bundled
from rulepress.model.finding import did_you_mean
from rulepress.model.record import fingerprint
from rulepress.site.inputs import Remember, forget
from rulepress.site.overrides import FOLDER, OwnFileError, own_templates, read_own
from rulepress.site.sandbox import OWN, RunawayError, Sandbox

ORIGINAL = "default/"  # before a name, asks for the bundled template even where the game replaces it
OPTIONS: dict[str, Any] = {
    "autoescape": True,
    "undefined": StrictUndefined,
    "trim_blocks": True,
    "lstrip_blocks": True,
    "auto_reload": False,
}


@cache
def bundled_templates() -> dict[str, Path]:
    root = bundled("site")
    return {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*.html"))}


def say(key: str, count: int = 1, /, **slots: object) -> Markup:
    """A label of the catalogue, for templates. What fills a slot is escaped, unless it is markup."""
    return escape(pattern(key, count)).format(n=f"{count:,}", **slots)


# Compiling the bundled templates takes as long as rendering 500 pages, so the result is kept.
_compiled: dict[tuple[type, str], CodeType] = {}


class _Loader(BaseLoader):
    def __init__(self, folder: Path | None, own: frozenset[str], remember: Remember) -> None:
        self._folder = folder
        self._own = own
        self._remember = remember
        self.used: list[str] = []

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        if self._folder and name in self._own:
            self.used.append(name)
            code = environment.compile(read_own(self._folder, name), name, OWN + name)
        else:
            code = self._bundled(environment, name)
        return environment.template_class.from_code(environment, code, dict(globals or {}))  # a ChainMap is slow

    def _bundled(self, environment: Environment, name: str) -> CodeType:
        path = bundled_templates().get(name.removeprefix(ORIGINAL))
        if not path:
            raise TemplateNotFound(name)
        kind = type(environment)
        if (kind, name) not in _compiled:
            source = path.read_text(encoding="utf-8")
            key = fingerprint("template", name, source, kind.__name__, jinja2.__version__, sys.version)
            kept = self._remember(key, lambda: marshal.dumps(environment.compile(source, name, name)))
            _compiled[kind, name] = marshal.loads(kept)
        return _compiled[kind, name]


class Templates:
    """Renders by name. A fault in one of the game's templates raises `OwnFileError`."""

    def __init__(self, folder: Path | None, remember: Remember = forget) -> None:
        self.own = frozenset(own_templates(folder) if folder else ())
        self._loader = _Loader(folder, self.own, remember)
        self._environment = (Sandbox if self.own else Environment)(loader=self._loader, **OPTIONS)
        self._environment.globals["say"] = say

    @property
    def unused(self) -> list[str]:
        """The game's templates that replace no bundled one, and that nothing has included so far."""
        return sorted(self.own - set(self._loader.used) - bundled_templates().keys())

    def render(self, name: str, /, **values: object) -> str:
        if isinstance(self._environment, Sandbox):
            self._environment.start_page()
        return self._guarded(lambda: self._environment.get_template(name).render(values))

    def compile(self, name: str) -> None:
        self._guarded(lambda: str(self._environment.get_template(name)))

    def _guarded(self, work: Callable[[], str]) -> str:
        try:
            return work()
        except Exception as error:
            if isinstance(error, OwnFileError) or not self._loader.used:
                raise
            raise self._blamed(error) from error

    def _blamed(self, error: Exception) -> OwnFileError:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(OWN)]
        name, line = self._loader.used[-1], 1
        if frames:
            name, line = frames[-1].filename.removeprefix(OWN), frames[-1].lineno or 1
        code, problem = "data-template", str(error).rstrip(".")[:300]
        remedy = "see the variables and filters in docs/site.md, or remove the file to use the bundled template"
        if isinstance(error, RunawayError | OverflowError):
            code, remedy = "data-limit", "loop over the page's own lists, and repeat less"
        elif isinstance(error, RecursionError):
            code, problem = "data-limit", "it includes, extends or calls itself without end"
            remedy = f'to build on the bundled template, write {{% extends "{ORIGINAL}{name}" %}}'
        elif isinstance(error, TemplateNotFound):
            problem = f'there is no template "{error.name}" in {FOLDER}/'
            remedy = did_you_mean(str(error.name), [*self.own, *bundled_templates()], f"put it in {FOLDER}/")
        elif isinstance(error, TemplateSyntaxError):
            problem = (error.message or "").rstrip(".")
        return OwnFileError(code, name, f"this template cannot be used: {problem}", remedy, line)
