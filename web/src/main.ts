// The page around the views: the address, the language, storage, and the work in progress.

import { address, button, h, picture, select } from "./dom";
import { Engine } from "./engine";
import { customView, examView, solverView } from "./forms";
import { gameView } from "./game";
import { homeView } from "./home";
import type { Request, Response, Shell, Words } from "./protocol";
import { reviewView } from "./review";
import { recall, remember, saveAt, savedAt } from "./storage";

const LARGEST_RECORD = 32 << 20;
/** How long a move stays on its own before the bot answers, and work before it is announced. */
const PAUSE = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 450;
const PATIENCE = 250;

const part = (id: string): HTMLElement => document.getElementById(id) ?? document.body;

class Page implements Shell {
  words: Words = { view: "words", lang: "", labels: {}, languages: [], games: [], opponents: [], kinds: [] };
  private engine = new Engine();
  private line = "";
  private neutral: string | undefined;
  private pause = 0;
  /** The link that a cancelled worker has yet to be told about. */
  private stale = false;
  private warned = false;

  say(id: string): string {
    return this.words.labels[id] ?? "";
  }

  async start(): Promise<void> {
    const languages = [recall("language") ?? "", ...navigator.languages];
    const words = await this.engine.ask({
      op: "start",
      languages,
      seed: crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
    });
    if (words?.view === "words") this.adopt(words);
  }

  /** Follows the address. After a reload, even a finished match is shown again. */
  open(reloaded: boolean): void {
    if (this.engine.isBusy) this.replaceEngine();
    part("notice").replaceChildren();
    try {
      this.line = decodeURIComponent(location.hash.slice(1));
    } catch {
      this.line = "";
      this.notify(this.say("page-bad-link"));
    }
    this.stale = false;
    this.send({ op: "open", line: this.line, saved: savedAt(this.line), reloaded });
  }

  go(line: string): void {
    if (line === this.line) this.open(false);
    else location.hash = address(line);
  }

  restart(): void {
    saveAt(this.line, null);
    this.open(false);
  }

  send(request: Request): void {
    if (this.stale && request.op !== "exam" && request.op !== "import") {
      this.stale = false;
      void this.engine.ask({ op: "open", line: this.line, saved: savedAt(this.line), reloaded: true });
    }
    const engine = this.engine;
    const slow = setTimeout(() => {
      if (engine !== this.engine) return;
      const cancel = button(this.say("page-cancel"), () => this.cancel("error-cancelled"), { id: "cancel" });
      part("busy").replaceChildren(h("span", {}, this.say("thinking")), cancel);
    }, PATIENCE);
    void engine.ask(request).then((response) => {
      clearTimeout(slow);
      part("busy").replaceChildren();
      if (response === null) this.cancel("page-failed");
      else this.receive(response, request);
    });
  }

  download(): void {
    const href = URL.createObjectURL(
      new Blob([savedAt(this.line)?.record ?? ""], { type: "application/json" }),
    );
    h("a", { href, download: "bachet-game.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  upload(file: File): void {
    if (file.size > LARGEST_RECORD) return this.notify(this.say("io-too-large"));
    file
      .arrayBuffer()
      .then((buffer) => {
        const [a, b] = new Uint8Array(buffer);
        const encoding = a === 0xff || b === 0 ? "utf-16le" : a === 0xfe || a === 0 ? "utf-16be" : "utf-8";
        this.send({ op: "import", record: new TextDecoder(encoding, { fatal: true }).decode(buffer) });
      })
      .catch(() => this.notify(this.say("record-encoding")));
  }

  private replaceEngine(): void {
    this.engine.stop();
    this.engine = new Engine();
    void this.engine.ask({ op: "start", languages: [this.words.lang], seed: Date.now() % 2 ** 32 });
    part("busy").replaceChildren();
  }

  private cancel(reason: string): void {
    this.replaceEngine();
    this.stale = savedAt(this.line) !== null;
    this.notify(this.say(reason));
    if (part("main").querySelector("h1") === null) this.show(homeView(this), true);
  }

  private notify(message: string): void {
    part("notice").replaceChildren(h("p", {}, message));
  }

  private adopt(words: Words): void {
    this.words = words;
    document.documentElement.lang = words.lang;
    const language = select("language", words.languages, words.lang);
    language.setAttribute("aria-label", this.say("title-language"));
    language.onchange = () => void this.switchTo(language.value);
    const links = Object.entries({ "": "page-play", solve: "page-solver", exam: "title-exam" });
    part("top").replaceChildren(
      h("a", { href: "#", class: "brand" }, picture("candy"), "Bachet"),
      h("nav", {}, ...links.map(([line, id]) => h("a", { href: address(line) }, this.say(id)))),
      language,
    );
  }

  private async switchTo(code: string): Promise<void> {
    remember("language", code);
    if (this.neutral !== undefined) {
      saveAt(this.neutral, savedAt(this.line) ?? savedAt(this.neutral));
      history.replaceState(null, "", address(this.neutral));
    }
    if (this.engine.isBusy) this.replaceEngine();
    await this.start();
    this.open(true);
  }

  private keep(response: Response): void {
    if (!response.saved) return;
    const stored = saveAt(this.line, response.saved);
    if (!response.finished) remember("latest", this.line);
    else if (recall("latest") === this.line) remember("latest", null);
    if (!stored && !this.warned) this.notify(this.say("page-no-storage"));
    this.warned ||= !stored;
  }

  private receive(response: Response, request: Request): void {
    const opened = request.op === "open";
    if (opened) this.neutral = response.neutral;
    if (response.words) this.adopt(response.words);
    clearTimeout(this.pause);
    this.keep(response);
    switch (response.view) {
      case "game":
        if (response.pending) this.pause = window.setTimeout(() => this.send({ op: "advance" }), PAUSE);
        return this.show(gameView(this, response, request), opened);
      case "review":
        return this.show(reviewView(this, response), opened);
      case "solve":
        return this.show(solverView(this, response), opened);
      case "custom":
        return this.show(customView(this), opened);
      case "exam":
        return this.show(examView(this, response), true);
      case "home":
        return this.show(homeView(this), opened);
      case "leave":
        return this.go("");
      case "imported":
        if (request.op === "import") saveAt("resume", { record: request.record, stage: null });
        return this.go("resume");
      case "error":
        if (opened) this.show(homeView(this), true);
        return this.notify(response.message);
    }
  }

  /** Swaps the view. The focus stays on its control if that is still there, and is never lost. */
  private show(view: HTMLElement, opened: boolean): void {
    const [main, focused] = [part("main"), document.activeElement];
    const inside = main.contains(focused);
    if (view.parentNode !== main) main.replaceChildren(view);
    const heading = view.querySelector("h1");
    document.title = heading === null || view.id === "home" ? "Bachet" : `${heading.textContent} · Bachet`;
    const same = opened || !focused?.id ? null : view.querySelector<HTMLElement>(`#${focused.id}:enabled`);
    const first = view.querySelector<HTMLElement>("[data-first]") ?? heading;
    if (first === heading) heading?.setAttribute("tabindex", "-1");
    if (opened) scrollTo(0, 0);
    const inSight = (first?.getBoundingClientRect().top ?? 0) < innerHeight / 2;
    if (opened || inside)
      (same ?? first)?.focus({
        preventScroll: same !== null || first === heading || inSight || first?.id === "confirm",
      });
    // Screen readers hear each sentence once, though the view is drawn again and again.
    const [voice, spoken] = [
      part("voice"),
      [...view.querySelectorAll("[data-speak] p")].map((line) => line.textContent),
    ];
    const heard = [...voice.children].map((line) => line.textContent);
    const kept = heard.every((line, at) => line === spoken[at]) ? heard.length : 0;
    if (kept === 0) voice.replaceChildren();
    voice.append(...spoken.slice(kept).map((line) => h("p", {}, line)));
  }
}

const page = new Page();
const fallback = [...part("main").children];
part("main").replaceChildren();
void page.start().then(() => {
  if (page.words.lang === "") return part("main").replaceChildren(...fallback);
  addEventListener("hashchange", () => page.open(false));
  page.open(true);
});
