// The ARIA tabs pattern, with the chosen tab kept in the address.
import { find } from "./dom.js";
import { moveWithArrows } from "./toolbar.js";

/**
 * @param {HTMLElement} list
 * @param {(name: string, panel: HTMLElement) => void} firstShown
 */
export function setUpTabs(list, firstShown) {
  const tabs = [...list.querySelectorAll("button")];
  const unopened = new Set(tabs);

  /** @param {HTMLButtonElement} chosen */
  function show(chosen) {
    for (const tab of tabs) {
      const panel = find(document, `#${tab.getAttribute("aria-controls")}`, HTMLElement);
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
      if (tab === chosen && unopened.delete(tab)) firstShown(tab.value, panel);
    }
  }

  /** @param {HTMLButtonElement} tab */
  function choose(tab) {
    history.replaceState(null, "", `#${tab.value}`);
    show(tab);
  }

  const followAddress = () =>
    show(tabs.find((tab) => `#${tab.value}` === location.hash) ?? tabs[0]);

  for (const tab of tabs) tab.addEventListener("click", () => choose(tab));
  list.addEventListener("keydown", (event) => {
    const tab = moveWithArrows(event, tabs, 0);
    if (tab) choose(tab);
  });
  addEventListener("hashchange", followAddress);
  followAddress();
}
