const THEME_KEY = "rehearsal.theme";

/** Applies the stored theme. Without one, the theme is dark if `isDarkByDefault`. */
export function applyTheme(isDarkByDefault) {
  const theme = localStorage.getItem(THEME_KEY);
  document.body.classList.toggle("dark", theme ? theme === "dark" : isDarkByDefault);
}

export function toggleTheme() {
  localStorage.setItem(THEME_KEY, document.body.classList.toggle("dark") ? "dark" : "light");
}
