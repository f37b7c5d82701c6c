// Shows the last call as a curl command with its reply, and keeps the last one of each route.
import { curlCommand } from "../api/curl.js";
import { formatReply } from "../api/format.js";
import { button, element } from "./dom.js";

/** @import { Exchange } from "../api/post.js" */

/** @param {string} label */
function codeBlock(label) {
  return element("pre", { tabindex: 0, role: "group", "aria-label": label });
}

export class LastCall {
  /** @type {Map<string, {exchange: Exchange, tag: HTMLButtonElement}>} */
  #latest = new Map();
  #routes = element("div", { class: "routes", role: "group", "aria-label": "Routes called" });
  #command = codeBlock("curl command");
  #outcome = element("span", { class: "outcome" });
  #reply = codeBlock("Reply");
  #copy = button({ disabled: true }, () => this.#copyCommand(), "Copy");

  view = element(
    "aside",
    { class: "box last-call", "aria-label": "Last call" },
    element("div", { class: "heading" }, element("h2", {}, "Last call"), this.#copy),
    this.#routes,
    this.#command,
    element("div", { class: "heading" }, element("h2", {}, "Reply"), this.#outcome),
    this.#reply,
  );

  constructor() {
    this.#command.textContent = "# Make a move to see its call.";
  }

  /** @param {Exchange} exchange */
  record(exchange) {
    const { route } = exchange;
    const tag =
      this.#latest.get(route)?.tag ??
      this.#routes.appendChild(button({}, () => this.#show(route), `/${route}`));
    this.#latest.set(route, { exchange, tag });
    this.#show(route);
  }

  /** @param {string} route */
  #show(route) {
    for (const { exchange, tag } of this.#latest.values()) {
      tag.setAttribute("aria-pressed", String(exchange.route === route));
      if (exchange.route !== route) continue;
      const { status, text } = exchange;
      this.#command.textContent = curlCommand(exchange);
      this.#reply.textContent = formatReply(text);
      this.#outcome.textContent = status ? `status ${status}` : "none came";
      this.#outcome.classList.toggle("failed", status !== 200);
    }
    this.#copy.disabled = false;
    this.#copy.textContent = "Copy";
  }

  async #copyCommand() {
    try {
      await navigator.clipboard.writeText(this.#command.textContent);
      this.#copy.textContent = "Copied";
    } catch {
      // Browsers give no clipboard to a page on plain HTTP, except on localhost.
      getSelection()?.selectAllChildren(this.#command);
      this.#copy.textContent = "Selected";
    }
  }
}
