const POLL_INTERVAL_MS = 2000;

/** Polls until no optional model is loading. */
async function pollProgress(banner) {
  const progress = await fetch("loading")
    .then((response) => response.json())
    .catch(() => null);
  if (progress) banner.innerHTML = progress.html ?? "";
  if (!progress || banner.children.length) setTimeout(pollProgress, POLL_INTERVAL_MS, banner);
}

export function mount({ element }) {
  pollProgress(element.querySelector(".load-banner"));
}
