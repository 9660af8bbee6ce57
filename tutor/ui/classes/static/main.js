// The entry point of the classes tab. The server renders each screen, and names the call that reloads it.

import { emitEvent, onEvent } from "../../shared/static/events.js";
import { downloadText, encodeBase64 } from "../../shared/static/files.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { getLanguage } from "../../shared/static/language.js";
import { updateRegions } from "../../shared/static/regions.js";
import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";
import { Tab } from "../../shared/static/tab.js";

const SCREEN_KEY = "rehearsal.classScreen";
const HOME_SCREEN = { functionName: "list_classes", data: {} };

function readForm(form) {
  return form ? Object.fromEntries(new FormData(form)) : {};
}

function fillTimeZones(select) {
  const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
  const zones = new Set([localZone, ...Intl.supportedValuesOf("timeZone")]);
  select.replaceChildren(...[...zones].map((zone) => new Option(zone)));
}

class ClassesTab {
  #tab;
  #region;
  #screen = loadSessionValue(SCREEN_KEY) ?? HOME_SCREEN;
  #requestCount = 0;

  constructor(component) {
    const tab = new Tab("classes", component, { onOpen: () => this.#reloadScreen() });
    this.#tab = tab;
    this.#region = tab.query("[data-region=screen]");
    tab.bindActions({
      actions: {
        call: (button) => this.#callButtonFunction(button),
        openWork: (button) =>
          this.#showResponse("open_work", {
            assignment_id: button.dataset.id,
            student_id: button.closest("tr").dataset.studentId,
          }),
        openConversation: (button) => emitEvent("open-conversation", { id: button.dataset.id }),
        startAssignment: (button) => emitEvent("open-conversation", { assignment: button.dataset.id }),
        chooseRoster: () => tab.query("[type=file]").click(),
        exportGradebook: () => this.#exportGradebook(),
      },
    });
    tab.root.addEventListener("submit", (event) => {
      event.preventDefault();
      if (tab.phase !== "waiting") this.#submitForm(event.target);
    });
    tab.root.addEventListener("change", ({ target }) => target.type === "file" && this.#importRoster(target));
    onEvent("deleted", () => this.#showHomeLater());
    if (tab.isOpen) this.#reloadScreen();
  }

  /** Calls a server function with the screen's arguments and `data`. Resolves to null if it failed or is outdated. */
  async #sendRequest(functionName, data, { keepsNotice = false } = {}) {
    const requestNumber = ++this.#requestCount;
    if (keepsNotice) this.#tab.phase = "waiting";
    else this.#tab.startWaiting();
    const request = callAsLearner(this.#tab.server[functionName], { ...this.#screen.data, ...data });
    const response = await this.#tab.awaitResponse(request);
    if (requestNumber !== this.#requestCount) return null;
    this.#tab.phase = "ready";
    return response;
  }

  /** Shows the screen that a server function returns, and resolves to whether there was one. */
  async #showResponse(functionName, data, options) {
    const response = await this.#sendRequest(functionName, data, options);
    if (!response) return false;
    const isNewScreen = JSON.stringify(response.screen) !== JSON.stringify(this.#screen);
    this.#screen = response.screen;
    saveSessionValue(SCREEN_KEY, this.#screen);
    // Merging two different screens would carry typed text from one form into another.
    if (isNewScreen) this.#region.replaceChildren();
    updateRegions(this.#tab.root, { screen: response.html });
    for (const select of this.#tab.queryAll("[name=time_zone]:empty")) fillTimeZones(select);
    if (isNewScreen && this.#tab.isOpen) {
      this.#tab.query("h1").focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    return true;
  }

  /** If the screen is no longer available, such as after a removal from the class, its cause stays above the first. */
  async #reloadScreen() {
    const { functionName } = this.#screen;
    const isShown = await this.#showResponse(functionName);
    const isRejected =
      !isShown && this.#tab.phase === "ready" && this.#tab.query("[data-notice=problem]:not([hidden])");
    if (isRejected && functionName !== HOME_SCREEN.functionName)
      await this.#showResponse(HOME_SCREEN.functionName, {}, { keepsNotice: true });
  }

  #showHomeLater() {
    this.#screen = HOME_SCREEN;
    saveSessionValue(SCREEN_KEY, null);
    this.#region.replaceChildren();
  }

  #callButtonFunction(button) {
    const question = button.getAttribute(`data-confirm-${getLanguage()}`);
    if (question && !confirm(question)) return;
    const data = { ...readForm(button.form), ...JSON.parse(button.dataset.arguments ?? "{}") };
    this.#showResponse(button.dataset.function, data);
  }

  async #submitForm(form) {
    if (await this.#showResponse(form.dataset.function, readForm(form))) form.reset();
  }

  async #importRoster(input) {
    // One byte over the limit is enough for the server to reject the file.
    const content = input.files[0]?.slice(0, Number(input.dataset.maxBytes) + 1);
    if (!content) return;
    const file = await encodeBase64(content).catch(() => null);
    input.value = "";
    if (file === null) this.#tab.showNotice("file-unreadable");
    else await this.#showResponse("import_roster", { file });
  }

  async #exportGradebook() {
    const response = await this.#sendRequest("export_gradebook", { language: getLanguage() });
    if (response) downloadText(response.text, `${this.#tab.query("h1").textContent}-gradebook.csv`, "text/csv");
  }
}

export function mount(component) {
  return new ClassesTab(component);
}
