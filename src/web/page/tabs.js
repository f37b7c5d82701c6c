// The ARIA tabs pattern. The address's fragment chooses a tab.
import { find } from "./dom.js";
import { moveWithArrows } from "./toolbar.js";

/**
 * @param {HTMLElement} list
 * @param {(name: string, panel: HTMLElement) => void} shown
 */
export function setUpTabs(list, shown) {
  const tabs = [...list.querySelectorAll("button")];

  /** @param {HTMLButtonElement} chosen */
  function show(chosen) {
    for (const tab of tabs) {
      const panel = find(document, `#${tab.getAttribute("aria-controls")}`, HTMLElement);
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
      if (tab === chosen) shown(tab.value, panel);
    }
  }

  const followAddress = () =>
    show(tabs.find((tab) => `#${tab.value}` === location.hash) ?? tabs[0]);

  for (const tab of tabs) tab.addEventListener("click", () => show(tab));
  list.addEventListener("keydown", (event) => {
    const tab = moveWithArrows(event, tabs, 0);
    if (tab) show(tab);
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}
