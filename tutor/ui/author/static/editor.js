import { callAsLearner } from "../../shared/static/identity.js";
import { getLanguage } from "../../shared/static/language.js";
import { Preview } from "./preview.js";
import { SceneForm } from "./scene_form.js";

/**
 * Edits one scene, as a form or as YAML. The YAML box holds the source in both views,
 * and the server applies the form's edits to it.
 */
export class SceneEditor {
  #tab;
  #root;
  #sourceBox;
  #form;
  #preview;
  #onSave;
  #sceneId = null;
  #isModified = false;
  #formHtml = "";
  /** Incremented by each request, so that the response to an earlier check is ignored. */
  #requestCount = 0;

  constructor(tab, onSave) {
    this.#tab = tab;
    this.#onSave = onSave;
    this.#root = tab.query(".scene-editor");
    this.#sourceBox = tab.query(".source");
    const nativeLanguageTag = tab.query(".discard-confirmation .zh").lang;
    this.#form = new SceneForm(tab.query(".scene-form"), tab.query(".general"), nativeLanguageTag, () =>
      this.#checkForm(),
    );
    this.#preview = new Preview(tab, (data) => this.#submitScene("preview_line", data));
    tab.query(".editor-pane").addEventListener("input", () => this.#setModified(true));
  }

  /** The handlers of the editor's buttons, by `data-action`. */
  get actions() {
    return {
      showForm: () => this.#view === "form" || this.#renderForm(),
      showYaml: () => this.#view === "yaml" || this.#showYaml(),
      applyOperation: (button) => this.#applyOperation(button),
      save: () => this.#saveScene(this.#sceneId),
      saveCopy: () => this.#saveScene(null),
      closeEditor: () => this.confirmDiscard() && this.#closeEditor(),
      restartPreview: () => this.#preview.restartConversation(),
      sendPreviewLine: () => this.#preview.sendLine(),
    };
  }

  /** Returns whether the editor's content may be replaced, after asking if it has unsaved changes. */
  confirmDiscard() {
    return !this.#isModified || confirm(this.#tab.query(`.discard-confirmation .${getLanguage()}`).textContent);
  }

  /** Opens `source`, or a blank scene if it is undefined. With `sceneId`, saving replaces that scene. */
  async openScene(source, sceneId = null) {
    const response = await this.#sendRequest("render_form", { source });
    if (!response) return;
    this.#closeEditor();
    this.#setSceneId(sceneId);
    this.#setModified(sceneId === null && source !== undefined);
    this.#showResponse(response);
    this.#root.hidden = false;
    this.#root.querySelector("h2").focus({ preventScroll: true });
    this.#root.scrollIntoView();
  }

  /** Makes the next save create a scene, if `sceneId` is the one that is open. */
  detachScene(sceneId) {
    if (sceneId === this.#sceneId) this.#setSceneId(null);
  }

  serializeState() {
    if (this.#root.hidden) return {};
    return {
      ...this.#getContent(),
      sceneId: this.#sceneId,
      isModified: this.#isModified,
      formHtml: this.#formHtml,
      openSections: this.#form.openSections,
      preview: this.#preview.serializeState(),
    };
  }

  /** Shows a result of `serializeState`. It needs no request, so a failing server cannot lose it. */
  restoreState({ source, view = "yaml", sceneId = null, isModified = true, formHtml = "", preview, ...formState }) {
    if (source === undefined || (view === "yaml" && !source)) return;
    this.#sourceBox.value = source;
    this.#formHtml = formHtml;
    this.#form.renderInputs(formHtml, formState);
    this.#preview.restoreState(preview);
    this.#setView(view);
    this.#setSceneId(sceneId);
    this.#setModified(isModified);
    this.#root.hidden = false;
  }

  get #view() {
    return this.#root.dataset.view;
  }

  #setView(view) {
    this.#root.dataset.view = view;
    this.#tab.query("[data-action=showForm]").ariaPressed = view === "form";
    this.#tab.query("[data-action=showYaml]").ariaPressed = view === "yaml";
  }

  #setSceneId(sceneId) {
    this.#sceneId = sceneId;
    for (const element of this.#tab.queryAll(".stored-only")) element.hidden = !sceneId;
  }

  #setModified(isModified) {
    this.#isModified = isModified;
    this.#tab.query(".saved-status").hidden = true;
  }

  #getContent() {
    return { source: this.#sourceBox.value, view: this.#view, edits: this.#form.edits };
  }

  /** With `locksInputs`, nothing can be typed that the response would overwrite or misreport as saved. */
  async #sendRequest(functionName, data, locksInputs = true) {
    this.#requestCount += 1;
    this.#tab.startWaiting();
    const inputs = locksInputs ? this.#tab.queryAll(".editor-pane :is(textarea, select, input)") : [];
    for (const input of inputs) input.disabled = true;
    const response = await this.#tab.awaitResponse(callAsLearner(this.#tab.server[functionName], data));
    for (const input of inputs) input.disabled = false;
    this.#tab.phase = "ready";
    return response;
  }

  /** Sends the scene with `data`. Resolves to the response, or to null after showing the scene's errors. */
  async #submitScene(functionName, data, locksInputs = false) {
    const response = await this.#sendRequest(functionName, { ...this.#getContent(), ...data }, locksInputs);
    if (response) this.#form.showAllErrors(response.errors);
    return response?.errors.length === 0 ? response : null;
  }

  #showResponse({ source, html = "", errors, advice = [] }) {
    this.#sourceBox.value = source;
    this.#formHtml = html;
    this.#form.renderInputs(html);
    this.#setView(html ? "form" : "yaml");
    this.#form.showErrors(errors);
    this.#form.showAdvice(advice);
  }

  async #renderForm(data = {}) {
    const response = await this.#sendRequest("render_form", { ...this.#getContent(), ...data });
    if (response) this.#showResponse(response);
    return response;
  }

  async #showYaml() {
    const response = await this.#sendRequest("render_form", this.#getContent());
    if (response) this.#showResponse({ source: response.source, errors: [] });
  }

  async #applyOperation(button) {
    const { request, restoreFocus } = this.#form.prepareOperation(button);
    const response = await this.#renderForm(request);
    if (!response) return;
    this.#setModified(true);
    restoreFocus(response.part);
  }

  async #checkForm() {
    const requestCount = ++this.#requestCount;
    const response = await callAsLearner(this.#tab.server.check_form, this.#getContent()).catch(() => null);
    if (response?.errors && requestCount === this.#requestCount) this.#form.showErrors(response.errors);
  }

  async #saveScene(id) {
    const response = await this.#submitScene("save_scene", { id }, true);
    if (!response) return;
    this.#setSceneId(response.id);
    this.#setModified(false);
    this.#form.showAdvice(response.advice);
    await this.#onSave();
    if (response.advice.length === 0) return this.#closeEditor();
    this.#tab.query(".saved-status").hidden = false;
    this.#form.revealMessages("advice");
  }

  #closeEditor() {
    this.#root.hidden = true;
    this.#setModified(false);
    this.#form.clearInputs();
    this.#preview.restoreState();
    this.#tab.root.scrollIntoView();
  }
}
