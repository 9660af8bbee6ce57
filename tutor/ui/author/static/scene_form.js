function getValue(input) {
  if (input.type === "checkbox") return input.checked ? "true" : "";
  return input.value;
}

function getPartName(element) {
  return element.closest("[data-part]").dataset.part;
}

function getDetailsKey(details) {
  return details.dataset.part ?? `extra:${details.dataset.section}`;
}

function openAncestors(element) {
  for (let node = element; node; node = node.parentElement) if (node.localName === "details") node.open = true;
}

/** The inputs that the server renders for a scene, and the messages beside them. */
export class SceneForm {
  #root;
  #generalMessages;
  #nativeLanguageTag;
  #initialValues = new Map();
  #visitedNames = new Set();

  /** `onCommit` is called when the author leaves a changed field. */
  constructor(root, generalMessages, nativeLanguageTag, onCommit) {
    this.#root = root;
    this.#generalMessages = generalMessages;
    this.#nativeLanguageTag = nativeLanguageTag;
    root.addEventListener("change", ({ target }) => {
      this.#visitedNames.add(target.name);
      const title = target.closest("details.part")?.querySelector(".part-title");
      if (title && target === target.closest("details.part").querySelector("[name]") && target.value) {
        title.textContent = target.value;
      }
      onCommit();
    });
  }

  /** The value of each field that differs from the rendered one, by name. */
  get edits() {
    const entries = this.#listInputs().map((input) => [input.name, getValue(input)]);
    return Object.fromEntries(entries.filter(([name, value]) => value !== this.#initialValues.get(name)));
  }

  get openSections() {
    return [...this.#root.querySelectorAll("details[open]")].map(getDetailsKey);
  }

  /** Replaces the inputs with `html`, sets the values in `edits`, and expands `openSections`. */
  renderInputs(html, { edits = {}, openSections = this.openSections } = {}) {
    this.#root.innerHTML = html;
    this.#initialValues = new Map(this.#listInputs().map((input) => [input.name, getValue(input)]));
    for (const input of this.#listInputs().filter(({ name }) => name in edits)) {
      if (input.type === "checkbox") input.checked = Boolean(edits[input.name]);
      else input.value = edits[input.name];
    }
    for (const details of this.#root.querySelectorAll("details")) {
      details.open = openSections.includes(getDetailsKey(details));
    }
  }

  clearInputs() {
    this.#visitedNames.clear();
    this.renderInputs("");
  }

  /** Returns the request for the operation of `button`, and a function that restores the focus after rendering. */
  prepareOperation(button) {
    const { operation } = button.dataset;
    const parentName = button.closest("[data-part]").parentElement.closest("[data-part]")?.dataset.part;
    const restoreFocus = (partName) => {
      const part = this.#findPart(partName) ?? this.#findPart(parentName) ?? this.#root.lastElementChild;
      openAncestors(part);
      const buttons = [...part.querySelectorAll(":scope > .actions button")];
      const sameButton = buttons.find((candidate) => candidate.dataset.operation === operation);
      const isAdded = operation.startsWith("add");
      (isAdded ? part.querySelector("[name]") : (operation !== "remove_part" && sameButton) || buttons[0])?.focus();
    };
    return { request: { operation, part: getPartName(button) }, restoreFocus };
  }

  /** Shows `errors` at the fields that the author has changed. Others wait for `showAllErrors`. */
  showErrors(errors) {
    this.#renderMessages(
      "error",
      errors.filter(({ field }) => !field || this.#visitedNames.has(field)),
    );
  }

  /** Shows every one of `errors`, and moves to the first. */
  showAllErrors(errors) {
    for (const { field } of errors) this.#visitedNames.add(field);
    this.#renderMessages("error", errors);
    if (errors.length > 0) this.revealMessages("error");
  }

  showAdvice(advice) {
    this.#renderMessages("advice", advice);
  }

  /** Expands the sections that have a message of `kind`, and moves to the first. */
  revealMessages(kind) {
    const messages = [...this.#root.querySelectorAll(`.${kind}`)];
    messages.forEach(openAncestors);
    messages[0]?.closest(".field").querySelector("[name]").focus({ preventScroll: true });
    (messages[0] ?? this.#generalMessages).scrollIntoView({ block: "center" });
  }

  #renderMessages(kind, messages) {
    for (const container of [this.#root, this.#generalMessages]) {
      for (const old of container.querySelectorAll(`.${kind}`)) old.remove();
    }
    const inputs = new Map(this.#listInputs().map((input) => [input.name, input]));
    for (const { field, en, zh } of messages) {
      const container = inputs.get(field)?.closest(".field").querySelector(".messages") ?? this.#generalMessages;
      const paragraph = container.appendChild(Object.assign(document.createElement("p"), { className: kind }));
      paragraph.append(
        Object.assign(document.createElement("span"), { className: "en", textContent: en }),
        Object.assign(document.createElement("span"), {
          className: "zh",
          textContent: zh,
          lang: this.#nativeLanguageTag,
        }),
      );
    }
    for (const input of inputs.values()) input.ariaInvalid = Boolean(input.closest(".field").querySelector(".error"));
  }

  #listInputs() {
    return [...this.#root.querySelectorAll("[name]")];
  }

  #findPart(name) {
    return [...this.#root.querySelectorAll("[data-part]")].find((part) => part.dataset.part === name);
  }
}
