// A game's classic problem, as a request to edit and send.
import { formatReply } from "../api/format.js";
import { problemIn } from "../api/problem.js";
import { button, element } from "./dom.js";
import { latestOnly } from "./tasks.js";

/** @import { Caller } from "../api/caller.js" */
/** @typedef {{route: string, type: string, task: string, example: string}} Classic */

/**
 * @param {Classic} classic
 * @param {Caller} caller
 */
export function classicForm({ route, type, task, example }, caller) {
  const rows = example.split("\n").length + 1;
  const input = element(
    "textarea",
    { rows, wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": "Request" },
    example,
  );
  const answer = element("div", { class: "answer", "aria-live": "polite" });
  const run = latestOnly();

  function send() {
    run(async (signal) => {
      const exchange = await caller.send(signal, route, input.value, type);
      const problem = problemIn(exchange);
      answer.replaceChildren(
        problem
          ? element("p", { class: "notice" }, problem.words)
          : element("pre", { tabindex: 0 }, formatReply(exchange.text)),
      );
    });
  }

  function reset() {
    run();
    input.value = example;
    answer.replaceChildren();
  }

  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send();
  });
  return element(
    "section",
    { class: "box classic", "aria-label": "The classic problem" },
    element(
      "div",
      { class: "heading" },
      element("h2", {}, "The classic problem"),
      element("code", {}, `POST /${route}`),
    ),
    element("p", {}, task),
    input,
    element(
      "div",
      { class: "tools" },
      button({ class: "primary" }, send, "Send"),
      button({}, reset, "Reset"),
    ),
    answer,
  );
}
