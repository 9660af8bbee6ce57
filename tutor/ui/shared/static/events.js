// Tabs communicate through events on the document, so that no tab imports another.

export function emitEvent(name, detail) {
  document.dispatchEvent(new CustomEvent(`rehearsal:${name}`, { detail }));
}

export function onEvent(name, listener) {
  document.addEventListener(`rehearsal:${name}`, ({ detail }) => listener(detail));
}
