import { initializeLanguage } from "./language.js";
import { getOpenTab, onTabSwitch, openTab } from "./navigation.js";
import { applyTheme, toggleTheme } from "./theme.js";

export function mount({ element }) {
  const tabButtons = element.querySelectorAll("nav button");
  const markOpenTab = (name) => {
    for (const button of tabButtons) button.setAttribute("aria-current", button.dataset.tab === name);
  };
  for (const button of tabButtons) button.addEventListener("click", () => openTab(button.dataset.tab));
  onTabSwitch(markOpenTab);
  markOpenTab(getOpenTab());

  initializeLanguage(element.querySelector("#language"));
  // Gradio has already applied the browser's preference.
  applyTheme(document.body.classList.contains("dark"));
  element.querySelector("#theme").addEventListener("click", toggleTheme);
}
