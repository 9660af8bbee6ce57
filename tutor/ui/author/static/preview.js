/** The test conversation. The browser holds its state, and the server stores nothing. */
export class Preview {
  #textBox;
  #log;
  #levelSelect;
  #requestTurn;
  #state = null;

  /** `requestTurn(data)` resolves to the response of `preview_line` for the current scene, or to null. */
  constructor(tab, requestTurn) {
    this.#textBox = tab.textBox;
    this.#log = tab.query(".preview-log");
    this.#levelSelect = tab.query(".preview-level");
    this.#requestTurn = requestTurn;
    this.#levelSelect.addEventListener("change", () => tab.phase === "ready" && this.restartConversation());
  }

  serializeState() {
    return { state: this.#state, html: this.#log.innerHTML, level: this.#levelSelect.value };
  }

  /** Shows `saved`, a result of `serializeState`, or by default an empty conversation. */
  restoreState({ state = null, html = "", level = "B1" } = {}) {
    this.#state = state;
    this.#log.innerHTML = html;
    this.#levelSelect.value = level;
  }

  async restartConversation() {
    if (await this.#runTurn({ state: null })) this.#textBox.focus();
  }

  async sendLine() {
    const line = this.#textBox.value.trim();
    if (line && (await this.#runTurn({ state: this.#state, line }))) this.#textBox.value = "";
  }

  async #runTurn(data) {
    const response = await this.#requestTurn({ ...data, level: this.#levelSelect.value });
    if (!response) return false;
    if (!data.state) this.#log.replaceChildren();
    this.#state = response.state;
    this.#log.insertAdjacentHTML("beforeend", response.html);
    this.#log.scrollTop = this.#log.scrollHeight;
    return true;
  }
}
