import { emitEvent } from "../../shared/static/events.js";
import { compressBlob, downloadText } from "../../shared/static/files.js";
import { onTabSwitch } from "../../shared/static/navigation.js";

// Reserved in a request for the fields other than the file.
const REQUEST_OVERHEAD_BYTES = 1000;

/** Export, import, recovery, linking and deletion. Files are created and read in the browser. */
export class DataManagement {
  #tab;
  #sendRequest;
  #reload;
  #fileInput;
  #onFile;

  constructor(tab, { sendRequest, reload }) {
    this.#tab = tab;
    this.#sendRequest = sendRequest;
    this.#reload = reload;
    this.#fileInput = tab.query("[type=file]");
    this.actions = {
      exportJson: () => this.#downloadFile("export_json", "rehearsal.json", "application/json"),
      exportAnki: () => this.#downloadFile("export_anki", "rehearsal-cards.csv", "text/csv"),
      chooseFile: () => this.#chooseFile((gzip) => this.#submitChange("import_file", { gzip }, "imported")),
      saveRecoveryFile: () => this.#saveRecoveryFile(),
      chooseRecoveryFile: () =>
        this.#chooseFile((gzip) => this.#submitChange("recover_from_file", { gzip }, "recovered")),
      makeCode: () => this.#createLinkCode(),
      askToDelete: () => tab.query("dialog").showModal(),
      deleteAll: () => this.#deleteLearner(),
    };
    this.#fileInput.addEventListener("change", () => this.#readFile());
    this.#bindCodeForm(tab.query("[name=code]"), "link_device", "linked");
    this.#bindCodeForm(tab.query("[name=recovery-key]"), "recover_from_key", "recovered");
    onTabSwitch(() => this.#showOutcome(null));
  }

  #showOutcome(name, value) {
    for (const outcome of this.#tab.queryAll("[data-outcome]")) {
      outcome.hidden = outcome.dataset.outcome !== name;
      if (!outcome.hidden && value !== undefined) outcome.querySelector("strong").textContent = value;
    }
  }

  async #downloadFile(functionName, fileName, mediaType) {
    const response = await this.#sendRequest(functionName);
    if (response) downloadText(response.text, fileName, mediaType);
    return response;
  }

  async #saveRecoveryFile() {
    const response = await this.#downloadFile("create_recovery_file", "rehearsal-recovery.json", "application/json");
    if (!response) return;
    this.#showOutcome("recovery-key", response.key);
    emitEvent("recoverable");
  }

  #chooseFile(onFile) {
    this.#onFile = onFile;
    this.#fileInput.click();
  }

  async #readFile() {
    const [file] = this.#fileInput.files;
    const { maxFile, maxRequest } = this.#fileInput.dataset;
    // Without a reset, choosing the same file again fires no `change` event.
    this.#fileInput.value = "";
    if (!file) return;
    this.#showOutcome(null);
    if (file.size > maxFile) return this.#tab.showNotice("file-too-large");
    const gzip = await compressBlob(file).catch(() => null);
    if (!gzip) return this.#tab.showNotice("file-unreadable");
    if (gzip.length > maxRequest - REQUEST_OVERHEAD_BYTES) return this.#tab.showNotice("file-too-large");
    await this.#onFile(gzip);
  }

  /** Sends a change, reloads the tab and shows `outcome`. Resolves to whether it succeeded. */
  async #submitChange(functionName, data, outcome) {
    const response = await this.#sendRequest(functionName, data);
    if (!response) return false;
    await this.#reload();
    this.#showOutcome(outcome, response.added);
    return true;
  }

  async #createLinkCode() {
    const response = await this.#sendRequest("create_link_code");
    if (response) this.#showOutcome("code", response.code);
  }

  #bindCodeForm(input, functionName, outcome) {
    input.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#tab.phase === "waiting") return;
      if (await this.#submitChange(functionName, { code: input.value }, outcome)) input.form.reset();
    });
  }

  async #deleteLearner() {
    if (!(await this.#sendRequest("delete_learner"))) return;
    emitEvent("deleted");
    this.#tab.textBox.value = "";
    await this.#reload();
    this.#showOutcome("deleted");
  }
}
