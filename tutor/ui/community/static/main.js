// The entry point of the community tab.

import { emitEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { getLanguage } from "../../shared/static/language.js";
import { openTab } from "../../shared/static/navigation.js";
import { updateRegions } from "../../shared/static/regions.js";
import { Tab } from "../../shared/static/tab.js";

function getOfferId(button) {
  return button.closest("[data-id]").dataset.id;
}

class CommunityTab {
  #tab;
  #form;
  #query = {};
  #latestRequestId = 0;

  constructor(component) {
    const tab = new Tab("community", component, {
      textBoxSelector: "[name=byline]",
      onOpen: (request) => this.#open(request),
    });
    this.#tab = tab;
    this.#form = tab.query(".offer-form");
    tab.bindActions({
      actions: {
        author: () => openTab("author"),
        play: (button) => emitEvent("open-conversation", { scene: getOfferId(button) }),
        filter: (button) => this.#loadOffers({ status: button.dataset.status, page_index: 0 }),
        changePage: (button) => this.#changePage(Number(button.dataset.index)),
        offerEdit: (button) => this.#open(button.dataset),
        cancelOffer: () => this.#open({}),
        withdraw: (button) => this.#withdrawOffer(getOfferId(button)),
        vote: (button) => this.#castVote(button),
        read: (button) => this.#toggleSource(button),
        moderate: (button) =>
          this.#applyChange("moderate_offer", { id: getOfferId(button), decision: button.dataset.decision }),
      },
      onEnter: () => this.#offerScene(),
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (tab.phase !== "waiting") this.#offerScene();
    });
    if (tab.isOpen) this.#loadOffers();
  }

  /** `sceneId` opens the form for that upload, and `offerId` shows that offer above the list. */
  async #open({ sceneId = "", offerId = "", byline = "" }) {
    this.#form.hidden = true;
    this.#tab.textBox.value = byline;
    this.#tab.root.scrollIntoView();
    await this.#loadOffers({ scene_id: sceneId, played_id: offerId });
    (this.#form.hidden ? this.#tab.query("h1") : this.#tab.textBox).focus();
  }

  async #loadOffers(queryChanges = {}) {
    const requestId = ++this.#latestRequestId;
    Object.assign(this.#query, queryChanges);
    const response = await this.#tab.awaitResponse(callAsLearner(this.#tab.server.list_offers, this.#query));
    if (!response || requestId !== this.#latestRequestId) return;
    updateRegions(this.#tab.root, response.regions);
    this.#form.hidden = !response.hasForm;
  }

  async #changePage(index) {
    await this.#loadOffers({ page_index: index });
    this.#tab.query("#all-offers").scrollIntoView();
  }

  /** The list is reloaded after a refusal too, because the offer may have been withdrawn meanwhile. */
  async #applyChange(functionName, data, queryChanges = {}) {
    this.#tab.startWaiting();
    const response = await this.#tab.awaitResponse(callAsLearner(this.#tab.server[functionName], data));
    await this.#loadOffers(response ? queryChanges : {});
    this.#tab.phase = "ready";
    // The focused button may have left the page with its offer.
    if (!document.activeElement.checkVisibility() || document.activeElement === document.body)
      this.#tab.query("#all-offers [data-action=filter][aria-pressed=true]")?.focus({ preventScroll: true });
  }

  #offerScene() {
    const data = { scene_id: this.#query.scene_id, byline: this.#tab.textBox.value };
    this.#applyChange("offer_scene", data, { scene_id: "", status: "offered", page_index: 0 });
  }

  #withdrawOffer(id) {
    const question = this.#tab.query(`.withdrawal-confirmation .${getLanguage()}`).textContent;
    if (confirm(question)) this.#applyChange("withdraw_offer", { id });
  }

  /** Pressing the current vote retracts it. */
  #castVote(button) {
    const liked = button.ariaPressed === "true" ? null : button.dataset.liked === "true";
    this.#applyChange("vote_on_offer", { id: getOfferId(button), liked });
  }

  async #toggleSource(button) {
    const source = button.closest(".offer").querySelector(".offer-source");
    const data = { id: getOfferId(button) };
    const response = source.hidden && (await this.#tab.awaitResponse(callAsLearner(this.#tab.server.read_offer, data)));
    source.textContent = response ? response.text : "";
    source.hidden = !response;
    button.ariaExpanded = String(!source.hidden);
  }
}

export function mount(component) {
  return new CommunityTab(component);
}
