// The entry point of the author tab.

import { emitEvent } from "../../shared/static/events.js";
import { encodeBase64 } from "../../shared/static/files.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { getLanguage } from "../../shared/static/language.js";
import { openTab } from "../../shared/static/navigation.js";
import { updateRegions } from "../../shared/static/regions.js";
import { loadSessionValue, onPageHide, saveSessionValue } from "../../shared/static/session.js";
import { Tab } from "../../shared/static/tab.js";
import { SceneEditor } from "./editor.js";

const DRAFT_KEY = "rehearsal.sceneDraft";

function getSceneId(button) {
  return button.closest("[data-id]").dataset.id;
}

function showShareLink(button) {
  const input = button.parentElement.querySelector(".shared");
  input.hidden = false;
  input.value = `${location.origin}${location.pathname}#scene=${getSceneId(button)}`;
  input.select();
}

class AuthorTab {
  #tab;
  #form;
  #editor;
  #fileInput;

  constructor(component) {
    const tab = new Tab("author", component, { onOpen: () => this.#loadScenes() });
    this.#tab = tab;
    this.#form = tab.query("form");
    this.#editor = new SceneEditor(tab, () => this.#refreshAfterChange());
    this.#fileInput = tab.query("[type=file]");
    tab.bindActions({
      actions: {
        ...this.#editor.actions,
        openBlank: () => this.#editor.confirmDiscard() && this.#editor.openScene(),
        chooseFile: () => this.#fileInput.click(),
        edit: (button) => this.#loadIntoEditor("get_scene_text", { id: getSceneId(button) }),
        play: (button) => emitEvent("open-conversation", { scene: getSceneId(button) }),
        offer: (button) => openTab("community", { sceneId: getSceneId(button) }),
        share: showShareLink,
        remove: (button) => this.#removeScene(getSceneId(button)),
      },
      onEnter: this.#editor.actions.sendPreviewLine,
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (tab.phase !== "waiting") this.#loadIntoEditor("draft_scene", this.#getDescription());
    });
    this.#fileInput.addEventListener("change", () => this.#readFile());
    this.#restoreDraft();
    onPageHide(() => this.#saveDraft());
    if (tab.isOpen) this.#loadScenes();
  }

  #getDescription() {
    return Object.fromEntries(new FormData(this.#form));
  }

  #saveDraft() {
    saveSessionValue(DRAFT_KEY, { description: this.#getDescription(), ...this.#editor.serializeState() });
  }

  #restoreDraft() {
    const { description = {}, ...editorState } = loadSessionValue(DRAFT_KEY) ?? {};
    for (const input of this.#form.querySelectorAll("[name]")) input.value = description[input.name] ?? "";
    this.#editor.restoreState(editorState);
  }

  async #sendRequest(functionName, data) {
    this.#tab.startWaiting();
    const response = await this.#tab.awaitResponse(callAsLearner(this.#tab.server[functionName], data));
    this.#tab.phase = "ready";
    emitEvent("changed", { isUrgent: true });
    return response;
  }

  async #loadScenes() {
    const response = await this.#tab.awaitResponse(callAsLearner(this.#tab.server.list_scenes));
    if (response) updateRegions(this.#tab.root, response.regions);
  }

  async #loadIntoEditor(functionName, data) {
    const response = this.#editor.confirmDiscard() && (await this.#sendRequest(functionName, data));
    if (response) await this.#editor.openScene(response.text, data.id);
  }

  async #readFile() {
    const [file] = this.#fileInput.files;
    // One byte over the limit is enough for the server to reject the file.
    const content = file?.slice(0, Number(this.#fileInput.dataset.maxBytes) + 1);
    if (content) await this.#loadIntoEditor("read_file", { file: await encodeBase64(content) });
    this.#fileInput.value = "";
  }

  async #removeScene(id) {
    const question = this.#tab.query(`.remove-confirmation .${getLanguage()}`).textContent;
    if (!(confirm(question) && (await this.#sendRequest("remove_scene", { id })))) return;
    this.#editor.detachScene(id);
    this.#loadScenes();
  }

  #refreshAfterChange() {
    emitEvent("changed", { isUrgent: true });
    return this.#loadScenes();
  }
}

export function mount(component) {
  return new AuthorTab(component);
}
