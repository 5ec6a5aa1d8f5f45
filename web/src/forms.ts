// The views with a form: the solver, a custom game and the exam task.

import { address, block, type Child, field, form, h, input, select } from "./dom";
import { opponent, opponentField } from "./home";
import type { Filled, FormView, Shell, Solved } from "./protocol";

/** What was last entered, so that a mistake can be mended rather than typed again. */
let filled: Filled = { heaps: "2021", kind: 0, values: [], misere: false };
const exam = { heaps: "7", moves: "+1, x2", line: "77", cap: "" };

/** A form that describes a game, and hands `submit` its words. */
function gameForm(shell: Shell, action: string, submit: (words: string) => void, extra?: Child): HTMLElement {
  const { kinds } = shell.words;
  const heaps = input("heaps", filled.heaps, { required: true });
  const kind = select(
    "kind",
    kinds.map(({ title }, at) => [`${at}`, title]),
    `${filled.kind}`,
  );
  const misere = h("input", { id: "misere", type: "checkbox", checked: filled.misere });
  const settings = h("div", { class: "row" });
  const fill = (values: string[]): void => {
    const fields = kinds[Number(kind.value)]?.fields ?? [];
    settings.replaceChildren(
      ...fields.map(([label, example], at) =>
        field(label, input(`setting-${at}`, values[at] ?? example, { required: true })),
      ),
    );
  };
  fill(filled.values);
  kind.onchange = () => fill([]);
  const read = (): void => {
    const values = [...settings.querySelectorAll("input")].map((control) => control.value.trim());
    filled = { heaps: heaps.value, kind: Number(kind.value), values: [...values], misere: misere.checked };
    const quoted = (value = ""): string => (/\s/.test(value) ? `"${value}"` : value);
    const rules = kinds[filled.kind]?.words.replace(/_/g, () => quoted(values.shift())) || values.join(" ");
    submit(`${heaps.value.trim()} ${rules}${misere.checked ? " --misere" : ""}`);
  };
  return form(
    read,
    { class: "panel" },
    field(shell.say("page-heaps"), heaps),
    field(shell.say("panel-rules"), kind),
    settings,
    h("label", { class: "check" }, misere, shell.say("page-misere")),
    extra,
    h("button", { id: "submit", class: "primary" }, shell.say(action)),
  );
}

function result(shell: Shell, { blocks, play }: Solved, speak = false): Child {
  const link = play && h("a", { href: address(play), class: "button primary" }, shell.say("page-play-this"));
  return blocks && h("section", { class: "panel result", "data-speak": speak }, ...blocks.map(block), link);
}

function layout(
  id: string,
  title: string,
  entry: HTMLElement,
  view: FormView,
  ...results: Child[]
): HTMLElement {
  const complaint =
    view.message &&
    h("div", { class: "panel", "data-speak": true }, h("p", { class: "warning" }, view.message));
  const answered = Boolean(view.blocks ?? view.message);
  return h(
    "div",
    { id, class: answered ? "split form-first" : "narrow" },
    h("div", { class: "heading" }, h("h1", {}, title)),
    entry,
    answered && h("div", { class: "stage", tabindex: "-1", "data-first": true }, complaint, ...results),
  );
}

export function solverView(shell: Shell, view: FormView): HTMLElement {
  filled = view.form ?? filled;
  const cells = view.losing?.cells.map(({ size, lost, current }) =>
    h(
      "li",
      { class: lost && "lost", "aria-current": current && "true" },
      size,
      h("span", { class: "unseen" }, ` ${shell.say(lost ? "page-loses" : "page-wins")}`),
    ),
  );
  const losing =
    cells &&
    h(
      "section",
      { class: "panel" },
      h("p", { class: "soft" }, view.losing?.caption),
      h("ul", { class: "losing" }, ...cells),
    );
  const entry = gameForm(shell, "page-solve", (words) => shell.go(`solve ${words}`));
  return layout("solver", shell.say("page-solver"), entry, view, result(shell, view), losing);
}

export function customView(shell: Shell): HTMLElement {
  const entry = gameForm(
    shell,
    "page-play",
    (words) => shell.go(`play ${words} --opponent ${opponent()}`),
    opponentField(shell),
  );
  return layout("custom", shell.say("title-custom"), entry, { view: "custom" });
}

export function examView(shell: Shell, view: FormView): HTMLElement {
  const labels = { heaps: "exam-heaps", moves: "exam-moves", line: "exam-line-any", cap: "exam-cap" };
  const fields = (Object.keys(labels) as (keyof typeof exam)[]).map((name) => {
    const control = input(`exam-${name}`, exam[name], { required: name === "moves" || name === "line" });
    control.oninput = () => (exam[name] = control.value);
    return field(shell.say(labels[name]), control);
  });
  const entry = form(
    () => shell.send({ op: "exam", ...exam }),
    { class: "panel" },
    h("p", {}, shell.say("exam-intro")),
    ...fields,
    h("button", { class: "primary" }, shell.say("page-solve")),
  );
  const strategies = (view.strategies ?? []).map((strategy) => result(shell, strategy));
  return layout("exam", shell.say("title-exam"), entry, view, result(shell, view, true), ...strategies);
}
