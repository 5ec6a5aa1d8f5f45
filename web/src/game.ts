// A match: its questions, its table and its controls.

import { button, type Child, field, form, h, input } from "./dom";
import { heapsView } from "./heaps";
import { importField } from "./home";
import type { GameView, Request, Shell, Table } from "./protocol";

let lastTurn = "";

function choices(labels: string[], pick: (index: number) => void): HTMLElement {
  const choice = (label: string, at: number): HTMLElement =>
    button(label, () => pick(at), { "data-first": at === 0 });
  return h("div", { class: "choices" }, ...labels.map(choice));
}

function question(shell: Shell, view: GameView): Child[] {
  if (view.sequels.length > 0) return [choices(view.sequels, (index) => shell.send({ op: "sequel", index }))];
  if (view.choices.length === 0) {
    const answer = input("answer", "", { inputmode: "numeric", "data-first": true });
    const ok = h("button", { class: "primary" }, shell.say("page-ok"));
    return [
      form(
        () => shell.send({ op: "answer", text: answer.value }),
        { class: "row ask" },
        field(view.question, answer),
        ok,
      ),
    ];
  }
  const [first, second] = [input("name-1"), input("name-2")];
  const pick = (at: number): void =>
    shell.send({
      op: "answer",
      text: `${at + 1}`,
      names: first.value || second.value ? [first.value, second.value] : undefined,
    });
  const names = h(
    "div",
    { class: "row" },
    field(shell.say("page-name-1"), first),
    field(shell.say("page-name-2"), second),
  );
  return [
    h("h2", {}, view.question),
    choices(view.choices, pick),
    view.need === "opponent" && h("details", {}, h("summary", {}, shell.say("page-names")), names),
  ];
}

function controls(shell: Shell, view: GameView, table: Table): HTMLElement {
  const counting =
    table.heaps.length === 1 && table.piece !== "pin" && table.heaps[0]?.operations.length === 0;
  const entry = input("move", table.entry, {
    "aria-describedby": "how",
    inputmode: counting ? "numeric" : "text",
  });
  entry.oninput = () => shell.send({ op: "type", text: entry.value });
  const step = (more: boolean): Child =>
    counting &&
    button(more ? "+" : "−", () => shell.send({ op: "step", heap: 0, more }), {
      id: `step-${more}`,
      class: "step",
      "aria-label": shell.say(more ? "page-more" : "page-fewer"),
    });
  const submit = (): void => {
    shell.send({ op: "answer", text: entry.value });
    entry.value = "";
  };
  return form(
    submit,
    { class: "controls" },
    h("label", { for: "move" }, view.pending ? shell.say("thinking") : view.question),
    h("div", { class: "entry" }, step(false), entry, step(true)),
    h(
      "button",
      { id: "confirm", class: "primary", "data-first": true },
      shell.say("page-confirm"),
      table.preview && h("small", {}, table.preview),
    ),
  );
}

function players(table: Table): HTMLElement {
  const chips = table.players.map(({ name, pile, wins, active }, at) =>
    h(
      "p",
      { class: `player by-${at}`, "aria-current": active && "true" },
      wins !== null && h("b", { class: "wins" }, wins),
      h("strong", {}, name),
      pile && h("span", {}, pile),
    ),
  );
  return h("div", { class: "players" }, ...chips);
}

function side(shell: Shell, view: GameView, table: Table): HTMLElement {
  const move = ([number, player, played]: Table["moves"][number]): HTMLElement =>
    h(
      "li",
      { class: `by-${player}` },
      h("span", {}, number),
      h("span", {}, table.players[player]?.name),
      h("b", {}, played),
    );
  return h(
    "div",
    { class: "side" },
    h(
      "section",
      { class: "panel" },
      h("h2", {}, shell.say("panel-rules")),
      h("p", {}, table.rules),
      table.level && h("p", {}, table.level),
      view.need === "move" && h("p", { id: "how", class: "soft" }, `${shell.say("page-touch")} ${table.how}`),
    ),
    table.moves.length > 0 &&
      h(
        "section",
        { class: "panel" },
        h("h2", {}, shell.say("panel-moves")),
        h("ol", { class: "moves", tabindex: "0" }, ...table.moves.map(move)),
      ),
    h(
      "div",
      { class: "row" },
      button(shell.say("page-restart"), () => shell.restart(), { id: "restart", class: "quiet" }),
      button(shell.say("page-export"), () => shell.download(), { id: "export", class: "quiet" }),
      importField(shell),
    ),
  );
}

function draw(shell: Shell, view: GameView, request: Request): HTMLElement {
  const { table } = view;
  const playing = view.need === "move" && table !== null;
  const turn = table?.turn?.[0] ?? "";
  const moved = turn !== lastTurn && request.op !== "open";
  lastTurn = turn;
  const tool = (op: "hint" | "undo" | "redo" | "skip"): HTMLElement =>
    button(shell.say(`page-${op}`), () => shell.send({ op }), { id: op });
  const story = h(
    "div",
    { class: "story", "data-speak": true },
    ...view.story.map(([tone, sentence]) => h("p", { class: tone }, sentence)),
  );
  // The tools stand above the story, so that a longer hint does not move its own button.
  const tools = h(
    "div",
    { class: "row tools" },
    tool("hint"),
    tool("undo"),
    tool("redo"),
    table?.long && tool("skip"),
  );
  const stage = playing
    ? [
        h("div", { class: "table" }, heapsView(shell, table, moved), controls(shell, view, table), tools),
        story,
      ]
    : [h("div", { class: "table between" }, story, ...question(shell, view))];
  return h(
    "div",
    { id: "game", class: table ? "split" : "narrow" },
    h(
      "div",
      { class: "heading" },
      h("h1", {}, view.title),
      view.round && h("p", { class: "soft" }, view.round),
    ),
    h("div", { class: "stage" }, table && players(table), ...stage),
    table && side(shell, view, table),
  );
}

/** Between moves the text field stays in place, or a phone's keyboard would close at each key. */
export function gameView(shell: Shell, view: GameView, request: Request): HTMLElement {
  const [fresh, shown] = [draw(shell, view, request), document.getElementById("game")];
  const entry = shown?.querySelector<HTMLInputElement>("#move");
  if (!shown || !entry || view.need !== "move" || request.op === "open") return fresh;
  for (const part of [".players", ".heaps", ".controls label", "#confirm", ".story", ".tools", ".side"]) {
    shown.querySelector(part)?.replaceWith(fresh.querySelector(part) ?? "");
  }
  if (request.op === "hint") shown.querySelector(".story")?.scrollIntoView({ block: "nearest" });
  // What is being typed outlives the answers to it, and the bot's move.
  if (!["type", "answer", "advance"].includes(request.op)) entry.value = view.table?.entry ?? "";
  return shown;
}
