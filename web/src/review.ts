// The review: a chart of who was winning, and one move at a time.

import { block, button, h } from "./dom";
import type { ReviewView, Shell } from "./protocol";

export function reviewView(shell: Shell, view: ReviewView): HTMLElement {
  const inspect = (step: number) => (): void => shell.send({ op: "inspect", step });
  const columns = view.columns.map(({ step, leader, mistake, current }) =>
    Object.assign(
      h(
        "span",
        { class: `column leader-${leader ?? "unknown"}${current ? " current" : ""}` },
        h("i"),
        mistake && h("b", {}, "!"),
      ),
      { onclick: inspect(step) },
    ),
  );
  const names = view.names.map((name, at) => h("span", { class: `by-${at}` }, name));
  const games = view.games.map((name, game) =>
    button(name, () => shell.send({ op: "review", game }), {
      id: `game-${game}`,
      "aria-pressed": `${game === view.game}`,
    }),
  );
  const mistakes = view.mistakes.map(([step, label]) =>
    button(`! ${label}`, inspect(step), { id: `mistake-${step}`, "aria-pressed": `${step === view.at}` }),
  );
  const canRetry = view.mistakes.some(([step]) => step === view.at);
  return h(
    "div",
    { id: "review", class: "narrow" },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, shell.say("review-title")),
      button(shell.say("page-back"), () => shell.send({ op: "look" }), { class: "quiet" }),
    ),
    games.length > 1 && h("div", { class: "row" }, ...games),
    h(
      "section",
      { class: "panel" },
      h("p", { class: "soft" }, shell.say("review-chart")),
      h(
        "div",
        { class: "chart", role: "img", "aria-label": view.verdict },
        h("div", { class: "names" }, ...names),
        h("div", { class: "columns" }, ...columns),
      ),
      h("p", { class: "lead" }, view.verdict),
      h(
        "div",
        { class: "row" },
        button("←", inspect(view.at - 1), {
          id: "previous",
          disabled: view.at === 0,
          "aria-label": shell.say("page-previous"),
        }),
        button("→", inspect(view.at + 1), {
          id: "next",
          disabled: view.at + 1 >= view.count,
          "aria-label": shell.say("page-next"),
        }),
        ...mistakes,
      ),
    ),
    view.blocks.length > 0 &&
      h(
        "section",
        { class: "panel", "data-speak": true },
        ...view.blocks.map(block),
        canRetry &&
          button(shell.say("page-retry"), () => shell.send({ op: "retry", step: view.at }), {
            id: "retry",
            class: "primary",
          }),
      ),
  );
}
