// Builds elements. Text only ever becomes text nodes, never markup.

import type { Block, TreeNode } from "./protocol";

export type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(label: string, act: () => void, attributes: Attributes = {}): HTMLButtonElement {
  return Object.assign(h("button", { type: "button", ...attributes }, label), { onclick: act });
}

export function form(submit: () => void, attributes: Attributes, ...children: Child[]): HTMLFormElement {
  const element = h("form", attributes, ...children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

export function input(id: string, value = "", attributes: Attributes = {}): HTMLInputElement {
  return h("input", {
    id,
    value,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    ...attributes,
  });
}

export function select(id: string, options: [string, string][], chosen: string): HTMLSelectElement {
  return h(
    "select",
    { id },
    ...options.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control);
}

export function address(line: string): string {
  return `#${encodeURIComponent(line)}`;
}

export function picture(name: string, colour = 0): SVGElement {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  ) as [SVGElement, SVGElement];
  use.setAttribute("href", `#${name}`);
  svg.setAttribute("class", `colour-${colour}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

function tree(nodes: TreeNode[], depth: number): HTMLElement {
  const item = ({ text, children }: TreeNode): HTMLElement =>
    h(
      "li",
      {},
      children.length === 0
        ? h("span", {}, text)
        : h("details", { open: depth < 4 }, h("summary", {}, text), tree(children, depth + 1)),
    );
  return h("ul", { class: "tree" }, ...nodes.map(item));
}

export function block(block: Block): HTMLElement {
  switch (block.kind) {
    case "table": {
      const [heading = [], ...rows] = block.body;
      const head = h("thead", {}, h("tr", {}, ...heading.map((cell) => h("th", { scope: "col" }, cell))));
      const body = h("tbody", {}, ...rows.map((row) => h("tr", {}, ...row.map((cell) => h("td", {}, cell)))));
      return h("div", { class: "scroll", tabindex: "0" }, h("table", {}, head, body));
    }
    case "tree":
      return tree(block.body, 0);
    case "command":
      return h("p", {}, h("code", {}, block.body));
    default:
      return h("p", { class: block.kind }, block.body);
  }
}
