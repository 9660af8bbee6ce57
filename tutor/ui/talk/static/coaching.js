import { updateRegions } from "../../shared/static/regions.js";

const RETRY_DELAY_MS = 3000;

/** Fetches the feedback and the report, which wait for the coach and so arrive after the reply. */
export class CoachingLoader {
  #tab;
  #conversationView;
  #isCommandPending;
  #requestsByView = new WeakMap();

  constructor(tab, conversationView, isCommandPending) {
    this.#tab = tab;
    this.#conversationView = conversationView;
    this.#isCommandPending = isCommandPending;
  }

  /** Resolves once the coaching for `view` is shown. Repeated calls for one view share their requests. */
  loadCoaching(view) {
    if (!this.#requestsByView.has(view)) {
      this.#requestsByView.set(
        view,
        this.#loadFeedback(view).then(() => this.#loadReport(view)),
      );
    }
    return this.#requestsByView.get(view);
  }

  #isCurrent(view) {
    return view === this.#conversationView.current;
  }

  /** Stops at a new command, whose view lists the turns that still lack feedback. */
  async #loadFeedback(view) {
    for (const index of view.awaitingFeedback) {
      if (!this.#isCurrent(view) || this.#isCommandPending()) return;
      const response = await this.#tab.server
        .get_feedback({ saved: view.saved, index, ended: view.ended })
        .catch(() => null);
      if (response?.deferred) {
        await new Promise((resolve) => setTimeout(resolve, RETRY_DELAY_MS));
        return this.#loadFeedback(view);
      }
      // The line may have been undone or edited during the request.
      if (!response?.regions || !this.#isCurrent(view)) return;
      this.#conversationView.renderFeedback(response.regions);
    }
  }

  async #loadReport(view) {
    if (!view.ended || !this.#isCurrent(view)) return;
    const response = await this.#tab.awaitResponse(this.#tab.server.get_report({ saved: view.saved }));
    if (response?.deferred) setTimeout(() => this.#loadReport(view), RETRY_DELAY_MS);
    else if (response && this.#isCurrent(view)) updateRegions(this.#tab.root, { report: response.html });
  }
}
