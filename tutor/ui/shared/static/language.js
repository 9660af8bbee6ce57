const LANGUAGE_KEY = "rehearsal.language";

export function getLanguage() {
  return document.documentElement.dataset.language;
}

function setLanguage(language) {
  document.documentElement.dataset.language = language;
}

function isBrowserLanguage(languageTag) {
  return navigator.language.split("-")[0] === languageTag.split("-")[0];
}

/** Applies the stored language, or else the browser's, and makes `button` switch it. */
export function initializeLanguage(button) {
  setLanguage(
    localStorage.getItem(LANGUAGE_KEY) ?? (isBrowserLanguage(button.querySelector(".en").lang) ? "zh" : "en"),
  );
  button.addEventListener("click", () => {
    setLanguage(getLanguage() === "zh" ? "en" : "zh");
    localStorage.setItem(LANGUAGE_KEY, getLanguage());
  });
}
