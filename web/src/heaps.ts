// The pieces on the table. They are for the eye and the finger; the keyboard has the controls.

import { button, h, picture } from "./dom";
import type { Heap, Shell, Table } from "./protocol";

const SWEETS = ["#e0457b", "#f08c2e", "#2fa37a", "#4b8fe2", "#9b6be0"];
const MOST_DRAWN = 420;
/** How many pieces one in the mound stands for. */
const SHARE = 5;

/** The pieces behind those in reach, as a mound that shrinks with them. */
function mound(count: number, piece: string): HTMLElement {
  const [width, height, drawn] = [1400, 300, Math.min(Math.ceil(count / SHARE), MOST_DRAWN)];
  const canvas = h("canvas", {
    width: `${width}`,
    height: `${height}`,
    class: "mound",
    "aria-hidden": "true",
  });
  const pen = canvas.getContext("2d");
  const colours =
    piece === "candy" ? SWEETS : piece === "token" ? ["#e5a545", "#c98a30"] : ["#62a6b5", "#3f7887"];
  for (let at = drawn - 1; pen && at >= 0; at--) {
    // A sunflower's spiral, folded upright: every piece keeps its place as the outer ones go.
    const [reach, angle] = [Math.sqrt((at + 0.5) / MOST_DRAWN), ((at * 0.618034) % 1) * Math.PI];
    const [across, up] = [Math.cos(angle), Math.sin(angle) ** 2.4];
    pen.setTransform(
      1.8,
      0,
      0,
      1.8,
      width / 2 + across * reach * (width / 2 - 40),
      height - 36 - up * reach * (height - 72),
    );
    pen.rotate(at * 2.3);
    pen.fillStyle = colours[Math.floor(at * 1.37) % colours.length] ?? "";
    pen.beginPath();
    pen.ellipse(0, 0, 10, 8, 0, 0, 7);
    for (const side of piece === "candy" ? [-1, 1] : []) {
      pen.moveTo(6 * side, 0);
      pen.lineTo(18 * side, -7 * side);
      pen.lineTo(18 * side, 7 * side);
      pen.closePath();
    }
    pen.strokeStyle = "#fffc";
    pen.lineWidth = 2;
    pen.stroke();
    pen.fill();
  }
  return canvas;
}

function heapView(shell: Shell, table: Table, heap: Heap, place: number, moved: boolean): HTMLElement {
  const touch = (index: string) => (): void => shell.send({ op: "touch", heap: place, index });
  const pieces = heap.pieces.map(([index, state, colour]) =>
    Object.assign(h("span", { class: `piece ${state}` }, picture(table.piece, colour)), {
      onclick: touch(index),
    }),
  );
  const colour = heap.pieces[0]?.[2] ?? 0;
  const gone = Array.from({ length: moved ? heap.gone : 0 }, (_, at) =>
    h("span", { class: "piece" }, picture(table.piece, (colour + heap.gone - at) % 5)),
  );
  const operations = heap.operations.map(({ label, legal, marked }, at) =>
    button(label, touch(`${at}`), {
      id: `operation-${place}-${at}`,
      disabled: !legal,
      "aria-pressed": `${marked}`,
    }),
  );
  const lone = table.heaps.length === 1;
  return h(
    "div",
    { class: "heap" },
    h("p", { class: "size" }, heap.name && h("span", {}, `${heap.name} `), h("strong", {}, heap.size)),
    lone && heap.hidden > 0 && mound(heap.hidden, table.piece),
    operations.length > 0
      ? h("div", { class: "row" }, ...operations)
      : h(
          "div",
          { class: "pieces", "aria-hidden": "true" },
          ...pieces,
          !lone && heap.more && h("span", { class: "more" }, heap.more),
          gone.length > 0 && h("div", { class: `pieces leaving by-${table.turn?.[1] ?? 0}` }, ...gone),
        ),
  );
}

/** With `moved`, what the last move took is seen to go. */
export function heapsView(shell: Shell, table: Table, moved: boolean): HTMLElement {
  const count = table.heaps.length;
  const layout =
    count === 1
      ? (table.heaps[0]?.pieces.length ?? 0) > 12
        ? "lone"
        : "lone few"
      : count > 8
        ? "many"
        : "some";
  return h(
    "div",
    { class: `heaps ${layout} of-${table.piece}` },
    ...table.heaps.map((heap, place) => heapView(shell, table, heap, place, moved)),
  );
}
