// Shows the last call as a curl command with its reply, and keeps the last one of each route.
import { curlCommand } from "../api/curl.js";
import { showReply } from "../api/format.js";
import { button, element } from "./dom.js";
import { tr } from "./language.js";

/** @import { Exchange } from "../api/post.js" */

const TITLE = tr("Last call", "最近一次调用");
const REPLY = tr("Reply", "响应");
const COPY = tr("Copy", "复制");

/** @param {string} label */
function codeBlock(label) {
  return element("pre", { tabindex: 0, role: "group", "aria-label": label });
}

export class LastCall {
  /** @type {Map<string, {exchange: Exchange, tag: HTMLButtonElement}>} */
  #latest = new Map();
  #routes = element("div", {
    class: "routes",
    role: "group",
    "aria-label": tr("Routes called", "调用过的接口"),
  });
  #command = codeBlock(tr("curl command", "curl 命令"));
  #outcome = element("span", { class: "outcome" });
  #reply = codeBlock(REPLY);
  #copy = button({ disabled: true }, () => this.#copyCommand(), COPY);

  view = element(
    "aside",
    { class: "box last-call", "aria-label": TITLE },
    element("div", { class: "heading" }, element("h2", {}, TITLE), this.#copy),
    this.#routes,
    this.#command,
    element("div", { class: "heading" }, element("h2", {}, REPLY), this.#outcome),
    this.#reply,
  );

  constructor() {
    this.#command.textContent = tr("# Make a move to see its call.", "# 操作后显示对应的调用。");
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
      showReply(this.#reply, text);
      this.#outcome.textContent = status
        ? `${tr("status", "状态码")} ${status}`
        : tr("none came", "无响应");
      this.#outcome.classList.toggle("failed", status !== 200);
    }
    this.#copy.disabled = false;
    this.#copy.textContent = COPY;
  }

  async #copyCommand() {
    try {
      await navigator.clipboard.writeText(this.#command.textContent);
      this.#copy.textContent = tr("Copied", "已复制");
    } catch {
      // Browsers give no clipboard to a page on plain HTTP, except on localhost.
      getSelection()?.selectAllChildren(this.#command);
      this.#copy.textContent = tr("Selected", "已选中");
    }
  }
}
