// The entry point of the today tab. A step runs here or in another tab, under a bar that leads to the next step.

import { CardReview } from "../../shared/static/card_review.js";
import { emitEvent, onEvent } from "../../shared/static/events.js";
import { callAsLearner } from "../../shared/static/identity.js";
import { getOpenTab, onTabSwitch, openTab } from "../../shared/static/navigation.js";
import { updateRegions } from "../../shared/static/regions.js";
import { loadSessionValue, saveSessionValue } from "../../shared/static/session.js";
import { Tab } from "../../shared/static/tab.js";
import { Placement } from "./placement.js";

const ACTIVE_STEP_KEY = "rehearsal.step";
const ONBOARDING_SCREENS = ["purpose", "placement", "result"];

class TodayTab {
  #root;
  #bar;
  /** Onboarding and the plan are separate `Tab` objects, because each has a microphone and a text box. */
  #onboardingTab;
  #planTab;
  #placement;
  #cardReview;
  /** The last result of `build_today_view` in views.py. */
  #view = null;
  /** The `kind`, `day` and `tab` of the step in progress, or null. */
  #activeStep = loadSessionValue(ACTIVE_STEP_KEY);
  #latestRequest = null;

  constructor({ element, server }) {
    this.#root = element.querySelector(".daily-course");
    this.#bar = element.querySelector(".step-bar");
    const createTab = (part, onRecording) =>
      new Tab("today", { element: element.querySelector(`[data-part=${part}]`), server }, { onRecording, onOpen() {} });
    this.#onboardingTab = createTab("onboarding", (recording) => this.#placement.submitRecording(recording));
    this.#planTab = createTab("plan", (recording) => this.#cardReview.submitAnswer({ recording }));
    const sendRequest = (name, data) => this.#sendRequest(name, data);
    this.#placement = new Placement(this.#onboardingTab, {
      sendRequest,
      onBack: () => this.#showScreen("purpose"),
      onResult: () => this.#showScreen("result"),
    });
    this.#cardReview = new CardReview(this.#planTab, { sendRequest, reload: () => this.#showCard() });
    this.#bindActions();
    this.#bindEvents();
    if (this.#planTab.isOpen) this.#showCurrentScreen();
    else this.#refreshBar();
  }

  #bindActions() {
    const actions = {
      showPlan: () => this.#showPlan(),
      choosePurpose: ({ dataset }) => this.#applyChange("choose_purpose", { purpose: dataset.purpose }),
      skipPlacement: () => this.#applyChange("skip_placement"),
      skipStep: ({ dataset }) => this.#applyChange("skip_step", { step: dataset.step }),
      changePurpose: () => this.#showScreen("purpose"),
      takePlacement: () => this.#showScreen("placement"),
      startStep: ({ dataset }) => this.#startStep(dataset.step),
      nextStep: () => this.#startStep(),
      skipAndContinue: async () => {
        if (await this.#sendRequest("skip_step", { step: this.#activeStep.kind })) await this.#startStep();
        else openTab("today");
      },
      closeBar: () => (this.#planTab.isOpen ? this.#showPlan() : this.#setActiveStep(null)),
      ...this.#placement.actions,
      ...this.#cardReview.actions,
    };
    this.#onboardingTab.bindActions({ actions, onEnter: actions.sendAnswer });
    this.#planTab.bindActions({ actions, onEnter: actions.answer });
    this.#bar.addEventListener("click", ({ target }) => {
      if (this.#visibleTab.phase !== "waiting") actions[target.closest("[data-action]")?.dataset.action]?.();
    });
  }

  #bindEvents() {
    onTabSwitch((name, request) => {
      this.#updateBarVisibility();
      if (name === "today" && !request.isStep) this.#showCurrentScreen();
    });
    onEvent("changed", () => this.#refreshBar());
    onEvent("listening-finished", async ({ attemptCount }) => {
      if (attemptCount === 0) return;
      await this.#callServer("record_listening");
      emitEvent("changed", { isUrgent: true });
    });
    onEvent("restored", () => this.#planTab.isOpen && this.#showCurrentScreen());
    onEvent("deleted", () => {
      this.#placement.discardAnswers();
      this.#setActiveStep(null);
      this.#showScreen("loading");
    });
    // A page that was left open overnight shows the new day's plan.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.#planTab.isOpen && this.#root.dataset.screen === "plan") this.#loadView();
    });
  }

  get #visibleTab() {
    return ONBOARDING_SCREENS.includes(this.#root.dataset.screen) ? this.#onboardingTab : this.#planTab;
  }

  /** Resolves to the response, or to null after showing a notice. */
  #callServer(functionName, data) {
    return this.#visibleTab.awaitResponse(callAsLearner(this.#planTab.server[functionName], data));
  }

  /** Resolves to the result of `task()`. The tab's buttons are inactive until then. */
  async #runWaiting(task) {
    const tab = this.#visibleTab;
    tab.startWaiting();
    const result = await task();
    tab.phase = "ready";
    return result;
  }

  async #sendRequest(functionName, data) {
    const response = await this.#runWaiting(() => this.#callServer(functionName, data));
    emitEvent("changed", { isUrgent: true });
    return response;
  }

  async #applyChange(functionName, data) {
    if (await this.#sendRequest(functionName, data)) await this.#showPlan();
  }

  /** Resolves to whether the view was loaded. Overlapping calls all resolve to the result of the latest. */
  #loadView() {
    const request = this.#callServer("get_today", { step: this.#activeStep?.kind }).then((view) => {
      if (request !== this.#latestRequest) return this.#latestRequest;
      if (!view) return false;
      this.#view = view;
      const step = this.#activeStep;
      if (step && (step.day !== view.plan?.day || !view.plan.steps[step.kind])) this.#setActiveStep(null);
      this.#root.classList.toggle("enrolled", Boolean(view.plan));
      for (const button of this.#onboardingTab.queryAll("[data-purpose]"))
        button.setAttribute("aria-pressed", button.dataset.purpose === view.purpose);
      updateRegions(this.#root, view.regions);
      this.#cardReview.showQuestion();
      this.#updateBarVisibility();
      return true;
    });
    this.#latestRequest = request;
    return request;
  }

  #refreshBar() {
    if (this.#activeStep?.tab === getOpenTab() && !this.#planTab.isOpen) this.#loadView();
  }

  #updateBarVisibility() {
    this.#bar.hidden = this.#activeStep?.tab !== getOpenTab() || !this.#bar.firstElementChild;
  }

  #setActiveStep(step) {
    this.#activeStep = step;
    saveSessionValue(ACTIVE_STEP_KEY, step);
    updateRegions(this.#root, { bar: "" });
    this.#updateBarVisibility();
  }

  #showScreen(screen) {
    this.#visibleTab.discardRecording();
    this.#root.dataset.screen = screen;
    if (screen === "placement") this.#placement.showQuestion();
    // The control that was used may now be hidden, which would send the keyboard focus to the top of the page.
    if (!document.activeElement.closest("nav"))
      this.#root.querySelector(`[data-on-screen=${screen}] h1`)?.focus({ preventScroll: true });
  }

  /** Loads the view, and shows the first screen that the learner has not completed. */
  async #showCurrentScreen() {
    if (!(await this.#runWaiting(() => this.#loadView()))) return this.#showScreen("failed");
    const { purpose, plan } = this.#view;
    if (!purpose) this.#showScreen("purpose");
    else if (!plan || this.#placement.isInProgress) this.#showScreen("placement");
    else this.#showScreen(this.#activeStep?.tab === "today" ? "cards" : "plan");
  }

  async #showPlan() {
    this.#placement.discardAnswers();
    this.#setActiveStep(null);
    openTab("today", { isStep: true });
    await this.#showCurrentScreen();
  }

  async #showCard() {
    await this.#showCurrentScreen();
    this.#planTab.query(".no-cards button")?.focus();
  }

  /** Starts the step `kind`, by default the next one. The plan is reloaded first, since the day may have changed. */
  async #startStep(kind) {
    if (!(await this.#runWaiting(() => this.#loadView()))) return openTab("today");
    const { plan } = this.#view;
    const stepKind = kind ?? plan?.next;
    if (!plan?.steps[stepKind]) return this.#showPlan();
    const { tab, request } = plan.steps[stepKind];
    this.#setActiveStep({ kind: stepKind, day: plan.day, tab });
    if (tab === "talk") emitEvent("open-conversation", request);
    else openTab(tab, { ...request, isStep: true });
    window.scrollTo(0, 0);
    if (tab !== "today") return this.#loadView();
    await this.#showCurrentScreen();
    this.#planTab.query(".microphone").focus({ preventScroll: true });
  }
}

export function mount(component) {
  return new TodayTab(component);
}
