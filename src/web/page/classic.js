// A game's classic problem, as a request to edit and send.
import { showReply } from "../api/format.js";
import { problemIn } from "../api/problem.js";
import { button, element } from "./dom.js";
import { tr } from "./language.js";
import { checkField } from "./settings.js";
import { latestOnly } from "./tasks.js";

/** @import { Problem } from "../api/problem.js" */

/**
 * @typedef {object} Classic
 * @property {string} route
 * @property {string} type
 * @property {string} task
 * @property {string} example
 * @property {(reply: string) => string} meaning Says what a reply means.
 * @property {(problem: Problem) => string | false} [advice] Stands in for the problem's words.
 * @property {{label: string, query: string}} [option] A switch that adds a query to the route.
 */

const TITLE = tr("The classic problem", "经典题目");

/**
 * @param {Classic} classic
 * @param {Caller} caller
 */
export function classicForm({ route, type, task, example, meaning, advice, option }, caller) {
  const typing = {
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": tr("Request", "请求"),
  };
  const input = element("textarea", { rows: example.split("\n").length + 1, ...typing }, example);
  const toggle = option && checkField(option.label, { role: "switch" });
  const answer = element("div", { class: "answer", "aria-live": "polite" });
  const run = latestOnly();

  function send() {
    run(async (signal) => {
      const query = toggle?.querySelector(":checked") ? option?.query : "";
      const exchange = await caller.send(signal, route + query, input.value, type);
      const [problem, { text }] = [problemIn(exchange), exchange];
      const words = problem ? advice?.(problem) || problem.words : meaning(text);
      answer.replaceChildren(element("p", { class: !!problem && "notice" }, words));
      if (!problem && text.trim()) answer.append(showReply(element("pre", { tabindex: 0 }), text));
    });
  }

  function reset() {
    run();
    input.value = example;
    answer.replaceChildren();
  }

  toggle?.classList.add("switch");
  toggle?.addEventListener("change", send);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send();
  });
  return element(
    "section",
    { class: "box classic", "aria-label": TITLE },
    element(
      "div",
      { class: "heading" },
      element("h2", {}, TITLE),
      element("code", {}, `POST /${route}`),
    ),
    element("p", {}, task),
    input,
    element(
      "div",
      { class: "tools" },
      button({ class: "primary" }, send, tr("Send", "发送")),
      button({}, reset, tr("Reset", "重置")),
      toggle,
    ),
    answer,
  );
}
