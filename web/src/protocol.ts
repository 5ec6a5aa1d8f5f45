// What passes between the script and the library; `src/ui/page` is the other side.

export interface Saved {
  record: string;
  stage: number | null;
}

export type Request =
  | { op: "start"; languages: readonly string[]; seed: number }
  | { op: "open"; line: string; saved: Saved | null; reloaded: boolean }
  | { op: "exam"; heaps: string; moves: string; line: string; cap: string }
  | { op: "import"; record: string }
  | { op: "answer"; text: string; names?: [string, string] }
  | { op: "type"; text: string }
  | { op: "touch"; heap: number; index: string }
  | { op: "step"; heap: number; more: boolean }
  | { op: "sequel"; index: number }
  | { op: "review"; game: number }
  | { op: "inspect" | "retry"; step: number }
  | { op: "look" | "advance" | "hint" | "undo" | "redo" | "skip" };

export interface TreeNode {
  text: string;
  children: TreeNode[];
}

export type Block =
  | { kind: "lead" | "paragraph" | "command"; body: string }
  | { kind: "table"; body: string[][] }
  | { kind: "tree"; body: TreeNode[] };

export interface Kind {
  title: string;
  /** Its flags, with `_` for each field; empty if its one field holds the flags. */
  words: string;
  fields: [label: string, example: string][];
}

export interface Words {
  view: "words";
  lang: string;
  labels: Record<string, string>;
  languages: [code: string, name: string][];
  games: { name: string; line: string; title: string; about: string }[];
  opponents: [name: string, about: string][];
  kinds: Kind[];
}

export interface Heap {
  name: string | null;
  size: string;
  pieces: [index: string, state: string, colour: number][];
  gone: number;
  hidden: number;
  more: string | null;
  operations: { label: string; legal: boolean; marked: boolean }[];
}

export interface Table {
  piece: string;
  rules: string;
  level: string | null;
  how: string;
  players: { name: string; pile: string | null; wins: string | null; active: boolean }[];
  heaps: Heap[];
  moves: [number: string, player: number, played: string][];
  turn: [number: string, player: number] | null;
  entry: string;
  preview: string | null;
  long: boolean;
}

export interface GameView {
  view: "game";
  title: string;
  round: string | null;
  need: string;
  pending: boolean;
  question: string;
  choices: string[];
  sequels: string[];
  story: [tone: string, sentence: string][];
  table: Table | null;
}

export interface ReviewView {
  view: "review";
  games: string[];
  game: number;
  names: string[];
  columns: { step: number; leader: number | null; mistake: boolean; current: boolean }[];
  mistakes: [step: number, label: string][];
  verdict: string;
  at: number;
  count: number;
  blocks: Block[];
}

export interface Filled {
  heaps: string;
  kind: number;
  values: string[];
  misere: boolean;
}

export interface Solved {
  blocks?: Block[];
  play?: string | null;
}

export interface FormView extends Solved {
  view: "solve" | "custom" | "exam";
  form?: Filled | null;
  message?: string;
  losing?: { caption: string; cells: { size: string; lost: boolean; current: boolean }[] } | null;
  strategies?: Solved[];
}

export type Response = (
  | Words
  | GameView
  | ReviewView
  | FormView
  | { view: "error"; message: string }
  | { view: "home" | "leave" | "imported" }
) & { words?: Words; neutral?: string; saved?: Saved | null; finished?: boolean };

/** What a view may use of the page around it. */
export interface Shell {
  words: Words;
  say(id: string): string;
  send(request: Request): void;
  go(line: string): void;
  restart(): void;
  download(): void;
  upload(file: File): void;
}
