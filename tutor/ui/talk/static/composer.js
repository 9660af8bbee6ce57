import { loadSessionValue, onPageHide, saveSessionValue } from "../../shared/static/session.js";

const DRAFT_KEY = "rehearsal.draft";
const EDIT_KEY = "rehearsal.edit";

/** The text box, which holds either a draft of the next line or an edit of the last. Both persist across a reload. */
export class Composer {
  #tab;
  #draftBeforeEdit = "";

  constructor(tab) {
    this.#tab = tab;
    tab.textBox.value = sessionStorage.getItem(DRAFT_KEY) ?? "";
    const editedText = loadSessionValue(EDIT_KEY);
    if (editedText !== null) this.startEdit(editedText);
    onPageHide(() => this.#saveText());
  }

  get text() {
    return this.#tab.textBox.value;
  }

  get isEditing() {
    return this.#tab.root.classList.contains("editing");
  }

  startEdit(text) {
    if (!this.isEditing) this.#draftBeforeEdit = this.text;
    this.#tab.root.classList.add("editing");
    this.#tab.textBox.value = text;
  }

  /** Leaves edit mode, and restores the draft. */
  endEdit() {
    if (this.isEditing) this.#tab.textBox.value = this.#draftBeforeEdit;
    this.#tab.root.classList.remove("editing");
    this.#saveText();
  }

  clearDraft() {
    this.#draftBeforeEdit = "";
    this.#tab.textBox.value = "";
    this.endEdit();
  }

  #saveText() {
    sessionStorage.setItem(DRAFT_KEY, this.isEditing ? this.#draftBeforeEdit : this.text);
    saveSessionValue(EDIT_KEY, this.isEditing ? this.text : null);
  }
}
