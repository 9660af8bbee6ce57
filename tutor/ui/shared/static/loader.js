function waitForStylesheet(link) {
  if (link.sheet) return undefined;
  return new Promise((resolve) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", resolve);
  });
}

/**
 * Imports the module at `entryPath` and, once the stylesheets have loaded, calls its `mount(component)`.
 * `component` holds what Gradio passes to `js_on_load`. Its element stays hidden until it is interactive.
 */
export async function mountComponent(entryPath, component) {
  const stylesheets = [...document.querySelectorAll("link[data-component-style]")].map(waitForStylesheet);
  const [entry] = await Promise.all([import(new URL(entryPath, document.baseURI)), ...stylesheets]);
  component.element.hidden = false;
  entry.mount(component);
}
