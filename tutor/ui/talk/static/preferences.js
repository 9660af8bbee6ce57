const FEEDBACK_MODE_KEY = "rehearsal.feedback";
const SCORES_KEY = "rehearsal.scores";
const LISTENING_KEY = "rehearsal.listening";

/** Returns the stored feedback mode, or undefined for the server's default. */
export function getFeedbackMode() {
  return localStorage.getItem(FEEDBACK_MODE_KEY) ?? undefined;
}

/** Applies a stored boolean, and returns a function that stores and applies a new value. */
function bindPreference(key, defaultValue, applyValue) {
  applyValue((localStorage.getItem(key) ?? String(defaultValue)) === "true");
  return (value) => {
    localStorage.setItem(key, value);
    applyValue(value);
  };
}

/** Binds the controls for the feedback mode, line scores and listening mode. */
export function bindPreferences(tab, onFeedbackModeChange) {
  for (const radio of tab.queryAll("[name=mode]")) {
    radio.addEventListener("change", () => {
      localStorage.setItem(FEEDBACK_MODE_KEY, radio.value);
      onFeedbackModeChange(radio.value);
    });
  }

  const scoreSwitch = tab.query("[name=scores]");
  const setShowsScores = bindPreference(SCORES_KEY, true, (showsScores) => {
    scoreSwitch.checked = showsScores;
    tab.root.classList.toggle("no-scores", !showsScores);
  });
  scoreSwitch.addEventListener("change", () => setShowsScores(scoreSwitch.checked));

  const listeningButton = tab.query("[data-action=listening]");
  const setListening = bindPreference(LISTENING_KEY, false, (isListening) => {
    listeningButton.setAttribute("aria-pressed", isListening);
    tab.root.classList.toggle("listening", isListening);
    for (const line of tab.queryAll(".revealed")) line.classList.remove("revealed");
  });
  listeningButton.addEventListener("click", () => setListening(!tab.root.classList.contains("listening")));
}
