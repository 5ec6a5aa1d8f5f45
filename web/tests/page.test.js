import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, PAGE } from "./browser.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "bachet-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `steps` on a fresh page, which must raise no error and ask the network for nothing. */
async function visit(line, steps, { prepare, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${PAGE}#${encodeURIComponent(line)}`);
  await steps(page);
  assert.deepEqual(troubles, []);
  await context.close();
}

const sees = (page, text) => page.locator("main, #notice").getByText(text).first().waitFor();
const click = (page, name) => page.getByRole("button", { name }).first().click();

async function enter(page, selector, text) {
  await page.fill(selector, text);
  await page.press(selector, "Enter");
}

function terminal(words, input = "") {
  const cargo = ["run", "--quiet", "--manifest-path", "../Cargo.toml", "--", ...words];
  return execFileSync("cargo", cargo, { input, encoding: "utf8" });
}

test("a championship of Jogo do NIM, in the browser's language", () =>
  visit(
    "",
    async (page) => {
      await page.getByRole("link", { name: /Jogo do NIM/ }).click();
      await click(page, /campeonato/);
      for (const [round, pieces, phrase] of [
        [1, "4", "Você começa!"],
        [2, "5", "Computador começa!"],
        [3, "4", "Você começa!"],
      ]) {
        await sees(page, `Rodada ${round} de 3`);
        await enter(page, "#answer", pieces);
        await sees(page, "Limite de peças");
        await enter(page, "#answer", "3");
        await sees(page, phrase);
        await sees(page, "Sua jogada:");
        await page.locator(".heap > .pieces > .piece").nth(1).click();
        await sees(page, "deixa 2");
        await click(page, /Fazer a jogada/);
        await sees(page, "O computador ganhou!");
      }
      await sees(page, "Placar: Você 0 X 3 Computador");
    },
    { locale: "pt-BR" },
  ));

test("the candy game, won with hints and a fast-forward", () =>
  visit("candy --first me", async (page) => {
    await click(page, /smart bot/);
    await enter(page, "#move", "29");
    await sees(page, "take at most 28");
    await enter(page, "#move", "20");
    await sees(page, "The bot takes");
    await click(page, "Fast-forward");
    await sees(page, "played automatically");
    for (let move = 133; move <= 139; move += 2) {
      await page
        .locator(".moves li")
        .first()
        .getByText(`${move - 1}`, { exact: true })
        .waitFor();
      for (const step of ["You can win", "add up to 29", "The winning move"]) {
        await click(page, "Hint");
        await sees(page, step);
      }
      await click(page, "Make the move");
    }
    await sees(page, "You get all 2021 candies.");
  }));

test("two people share a screen, and their names stay text", () =>
  visit("candy --pieces 9", async (page) => {
    await page.getByText("Names").click();
    await page.fill("#name-1", "<b>Ana</b>");
    await click(page, /A person/);
    await sees(page, "The coin is tossed");
    await enter(page, "#move", "9");
    await sees(page, "gets all 9 candies");
    assert.equal(await page.locator(".player strong").first().textContent(), "<b>Ana</b>");
  }));

test("a link gives an exact answer in its language, and a position to play", () =>
  visit("solve 18446744073709551615 --max 28 --lang ru", async (page) => {
    await sees(page, "оставьте 18446744073709551592");
    await page.selectOption("#language", "pt");
    await sees(page, "basta tirar 23");
    await page.getByRole("link", { name: "Jogar esta posição" }).click();
    await sees(page, "18446744073709551615 pedras");
  }));

test("the solver's form and the exam form", () =>
  visit("solve", async (page) => {
    await page.selectOption("#kind", "2");
    await page.fill("#setting-0", "1, 3, 4");
    await enter(page, "#heaps", "100");
    await sees(page, "0 or 2 when divided by 7");
    await page.getByRole("link", { name: "Exam task" }).click();
    await enter(page, "#exam-line", "77");
    await sees(page, "31, 34");
    await page.locator(".tree summary").first().click();
    assert.equal(await page.locator(".tree .tree").first().isVisible(), false);
  }));

test("a game survives a reload, and is reviewed and retried", () =>
  visit("play 10 --max 3 --first me", async (page) => {
    await enter(page, "#move", "1");
    await sees(page, "8 stones remain");
    await page.reload();
    await sees(page, "8 stones remain");
    await click(page, "Undo");
    await sees(page, "There are 10 stones");
    await click(page, "Redo");
    await sees(page, "8 stones remain");
    await enter(page, "#move", "1");
    await enter(page, "#move", "1");
    await click(page, "Review the game");
    await sees(page, "What would have kept it: take 2.");
    await click(page, "Try again from here");
    await enter(page, "#move", "2");
    await sees(page, "That move keeps the win");
  }));

test("the lesson goes on, and keeps its coach across a reload", () =>
  visit("lesson", async (page) => {
    await enter(page, "#move", "1");
    await click(page, "Next step");
    await sees(page, "step 2 of 6");
    await page.reload();
    await enter(page, "#move", "1");
    await sees(page, "gives the win away");
  }));

test("records pass between the terminal and the page", () =>
  visit("", async (page) => {
    const [written, exported] = ["terminal.json", "page.json"].map((name) => join(folder, name));
    terminal(["play", "9007199254740993", "--opponent", "human", "--save", written], "2\n");
    await page.setInputFiles("#import", written);
    await sees(page, "9007199254740991 stones");
    await enter(page, "#move", "5");
    await sees(page, "9007199254740986 stones");
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export")]);
    await download.saveAs(exported);
    assert.match(terminal(["review", exported, "--json"]), /"heaps":\[9007199254740986\]/);
    const buffer = readFileSync(written).subarray(0, 120);
    await page.setInputFiles("#import", { name: "cut.json", mimeType: "application/json", buffer });
    await sees(page, "damaged at line");
  }));

test("bad links get a message", () =>
  visit("<img src=x>", async (page) => {
    await sees(page, "cannot run “<img”");
    await page.goto(`${PAGE}#%E0%A4`);
    await sees(page, "This link is damaged");
    await page.goto(`${PAGE}#nim%20--max%200`);
    await sees(page, "--max must be at least 1");
  }));

test("without storage the game works, and says so", () =>
  visit(
    "play 5 5 --first me",
    async (page) => {
      await sees(page, "will not store the game");
      await enter(page, "#move", "1 5");
      await sees(page, "The bot wins!");
    },
    { prepare: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }) },
  ));

test("a long solve can be cancelled", () =>
  visit("solve 300 --game kayles --misere --effort 1000", async (page) => {
    await click(page, "Cancel");
    await sees(page, "Cancelled.");
    await page.getByRole("link", { name: /The candy game/ }).click();
    await sees(page, "Who is your opponent?");
  }));

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
]) {
  test(`every view is accessible and fits: ${colorScheme}, ${width} pixels`, async () => {
    const review = async (page) => {
      await enter(page, "#move", "1");
      await click(page, "Разобрать партию");
    };
    const views = [
      ["", "#home"],
      ["nim", ".choices"],
      ["nim --games 3", "#answer"],
      ["candy --opponent human", "#move"],
      [`play ${"9 ".repeat(100)} --first me`, "#move"],
      ["play 7 31 --moves +1,x2 --reach 77 --first me", "#move"],
      ["play", "#kind"],
      ["solve 3 4 1e18", ".losing"],
      ["solve 7 30 --moves +1,x2 --reach 77", ".tree"],
      ["exam", "#exam-cap"],
      ["play 3 --first me", ".chart", review],
    ];
    for (const [line, selector, steps] of views) {
      await visit(
        line,
        async (page) => {
          await steps?.(page);
          await page.waitForSelector(selector);
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
          const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
          assert.deepEqual(
            serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
            line,
          );
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), line);
        },
        { colorScheme, locale: "ru", viewport: { width, height: 740 } },
      );
    }
  });
}
