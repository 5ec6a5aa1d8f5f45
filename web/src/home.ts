// The first view: the two classic games, then everything else.

import { address, field, h, picture, select } from "./dom";
import type { Shell } from "./protocol";
import { recall, remember } from "./storage";

export function opponentField(shell: Shell, changed: () => void = () => {}): HTMLElement {
  const choice = select("opponent", shell.words.opponents, opponent());
  choice.onchange = () => {
    remember("opponent", choice.value);
    changed();
  };
  return field(shell.say("page-opponent"), choice);
}

export function opponent(): string {
  return recall("opponent") ?? "medium";
}

export function importField(shell: Shell): HTMLElement {
  const file = h("input", { id: "import", type: "file", accept: ".json,application/json", class: "unseen" });
  file.onchange = () => {
    if (file.files?.[0]) shell.upload(file.files[0]);
    file.value = "";
  };
  return h("label", { class: "button quiet" }, file, shell.say("page-import"));
}

function card(line: string, title: string, about: string, art?: HTMLElement): HTMLElement {
  return h("a", { href: address(line), class: "card" }, art, h("strong", {}, title), h("span", {}, about));
}

function pyramid(piece: string): HTMLElement {
  const row = (count: number): HTMLElement =>
    h("div", {}, ...Array.from({ length: count }, (_, at) => picture(piece, (at + 2 * count) % 5)));
  return h("div", { class: "pyramid" }, ...[3, 4, 5].map(row));
}

export function homeView(shell: Shell): HTMLElement {
  const { games } = shell.words;
  const named = (line: string, name: string): HTMLElement =>
    card(line, shell.say(`title-${name}`), shell.say(`about-${name}`));
  const more = h("div", { class: "cards" });
  const fill = (): void =>
    more.replaceChildren(
      ...games.slice(2).map((game) => card(`${game.line} --opponent ${opponent()}`, game.title, game.about)),
      named("play", "custom"),
    );
  fill();
  const latest = recall("latest");
  const classics = games
    .slice(0, 2)
    .map((game) => card(game.line, game.title, game.about, pyramid(game.name === "nim" ? "token" : "candy")));
  return h(
    "div",
    { id: "home" },
    h("h1", {}, shell.say("tagline")),
    h("div", { class: "cards classics" }, ...classics),
    h(
      "div",
      { class: "row" },
      latest !== null && h("a", { href: address(latest), class: "button" }, shell.say("title-resume")),
      importField(shell),
    ),
    h("div", { class: "section" }, h("h2", {}, shell.say("title-more")), opponentField(shell, fill)),
    more,
    h("div", { class: "section" }, h("h2", {}, shell.say("page-learn"))),
    h(
      "div",
      { class: "cards" },
      named("lesson", "lesson"),
      card("solve", shell.say("page-solver"), shell.say("page-about-solver")),
      named("exam", "exam"),
    ),
  );
}
