// The menu of the robots' levels, and of open hands in their place.
import { element } from "../page/dom.js";
import { LABELS, LEVELS } from "./words.js";

export class LevelMenu {
  view = element("select", { "aria-label": LABELS.level, title: LABELS.level });

  /** @param {Table} table */
  constructor(table) {
    for (const [level, name] of Object.entries(LEVELS)) this.view.add(new Option(name, level));
    const linked = table.bookmark.address.get("level") ?? "normal";
    this.view.value = Object.hasOwn(LEVELS, linked) ? linked : "normal";
    if (this.view.value !== linked) table.refuseLink("level");
  }

  /** Undefined for open hands. */
  get level() {
    const level = /** @type {keyof typeof LEVELS} */ (this.view.value);
    return level === "open" ? undefined : level;
  }
}
