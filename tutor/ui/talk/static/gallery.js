import { onEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { updateRegions } from "../../shared/static/regions.js";

const DEFAULT_LEVEL = "B1";

/** The gallery's filters, level and suggestions. A scene can start before the last two have loaded. */
export class Gallery {
  #tab;
  #latestRequestId = 0;

  /** `onStart({ scene, level, topic })` is called when the form of free talk or IELTS is submitted. */
  constructor(tab, onStart) {
    this.#tab = tab;
    tab.query(".levels").addEventListener("change", (event) => this.chooseLevel(event.target.value));
    tab.query(".filters").addEventListener("change", () => this.#applyFilters());
    onEvent("recoverable", () => tab.root.classList.add("recoverable"));
    for (const form of tab.queryAll("form.mode")) {
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        tab.speaker.resumeContext();
        if (tab.phase !== "waiting")
          onStart({ scene: form.dataset.scene, level: this.level, topic: form.elements.topic.value.trim() });
      });
    }
  }

  /** Undefined until it has loaded. The server then uses the learner's stored level. */
  get level() {
    return this.#tab.query("[name=level]:checked")?.value;
  }

  async refresh() {
    const requestId = ++this.#latestRequestId;
    const response = await callAsLearner(this.#tab.server.get_suggestions).catch(() => null);
    if (requestId !== this.#latestRequestId) return;
    updateRegions(this.#tab.root, response?.regions ?? { suggestions: "", estimate: "" });
    this.#applyFilters();
    this.#tab.root.classList.toggle("recoverable", Boolean(response?.isRecoverable));
    this.#tab.query(`[name=level][value="${response?.level ?? this.level ?? DEFAULT_LEVEL}"]`).checked = true;
  }

  /** A `level` of null restores the estimate. */
  async chooseLevel(level) {
    // This invalidates a pending refresh, whose response has the previous level.
    const requestId = ++this.#latestRequestId;
    const response = await callAsLearner(this.#tab.server.choose_level, { level }).catch(() => null);
    if (response && !response.problem && requestId === this.#latestRequestId) this.refresh();
  }

  #applyFilters() {
    const filters = this.#tab.queryAll(".filters :checked").filter(({ value }) => value);
    const cards = this.#tab.queryAll(".card");
    for (const card of cards) card.hidden = filters.some(({ name, value }) => card.dataset[name] !== value);
    this.#tab.query(".none-found").hidden = cards.some((card) => !card.hidden);
  }
}
