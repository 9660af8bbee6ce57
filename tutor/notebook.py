"""HTML rendering of result objects in Jupyter."""

from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

_templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
_templates.globals["asdict"] = asdict


class NotebookDisplayMixin:
    """Renders an object with the macro in notebook.html that has the name of its class."""

    def _repr_html_(self) -> str:
        return str(getattr(_templates.get_template("notebook.html").module, type(self).__name__)(self))
