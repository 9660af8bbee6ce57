"""Builds a Gradio component from a template's HTML, stylesheets and an ES module."""

import json
from collections.abc import Sequence

import gradio as gr

from tutor.ui.shared.error_responses import ServerFunction, catch_errors
from tutor.ui.shared.static_files import get_static_url


def add_component(
    markup: str,
    *,
    module: str,
    stylesheets: Sequence[str],
    server_functions: Sequence[ServerFunction] = (),
) -> gr.HTML:
    """Add a component with the fixed HTML `markup` to the current Blocks, and return it.

    `module` and `stylesheets` name static files. The module exports `mount(component)`; it can call `server_functions`
    by name and trigger the component's `command` event.
    """
    component = '{ element, props, server, watch, triggerCommand: (command) => trigger("command", { command }) }'
    mount_call = f"mountComponent({json.dumps(get_static_url(module))}, {component})"
    loader_import = build_import("shared/static/loader.js")
    return gr.HTML(
        # Gradio evaluates `html_template` as code, so markup that contains a scene's text is passed as data.
        html_template="${markup}",
        markup=markup,
        head="".join(
            f'<link rel="stylesheet" href="{get_static_url(name)}" data-component-style>' for name in stylesheets
        ),
        js_on_load=f"element.hidden = true; {loader_import}.then((loader) => loader.{mount_call});",
        server_functions=[*map(catch_errors, server_functions)],
        apply_default_css=False,
    )


def build_import(module: str) -> str:
    """Return a JavaScript expression that imports the static file `module`, for a Gradio `js` argument."""
    return f"import(new URL({json.dumps(get_static_url(module))}, document.baseURI))"
