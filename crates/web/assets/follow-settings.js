// Runs before the first paint of the game and of a learning page, and gives it the stored theme and
// cell names. It also sends the entrance of the lessons on to a language. It only reads the settings.

(() => {
  /** @type {{ theme?: string, cells?: string, language?: string }} */
  let settings = {};
  // Settings that the game cannot read stay as they are, and it saves its own beside them.
  for (const key of ["hanbeon/settings", "hanbeon/settings~"]) {
    try {
      settings = JSON.parse(localStorage.getItem(key) ?? "{}").data ?? settings;
    } catch {
      // Storage is blocked or damaged, so the device's preferences stand.
    }
  }
  const root = document.documentElement;
  const { dataset } = root;

  // The browser's own bars follow the theme, also when the menu changes it.
  new MutationObserver(() => {
    for (const bar of document.querySelectorAll("meta[data-scheme]")) {
      const scheme = bar.getAttribute("data-scheme");
      const isChosen = dataset.theme === "light" || dataset.theme === "dark";
      const chosen = dataset.theme === scheme ? "all" : "not all";
      bar.setAttribute("media", isChosen ? chosen : `(prefers-color-scheme: ${scheme})`);
    }
  }).observe(root, { attributeFilter: ["data-theme"] });
  dataset.theme = settings.theme ?? "system";
  dataset.cells = settings.cells ?? "words";

  if ("entrance" in dataset) {
    const asked = new URLSearchParams(location.search).get("lang");
    const tags = [asked, settings.language, ...navigator.languages];
    const codes = tags.map((tag) => String(tag).split("-")[0]);
    location.replace(`${codes.find((code) => code === "ko" || code === "en") ?? "en"}/index.html`);
  }
})();
