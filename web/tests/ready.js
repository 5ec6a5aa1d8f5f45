// The page's benchmark: the time from navigation until the first view is there.

import { launch, PAGE } from "./browser.js";

const browser = await launch();
const times = [];
for (let run = 0; run < 9; run++) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const seen = () => (window.readyAt ??= document.querySelector("#home") ? performance.now() : undefined);
    new MutationObserver(seen).observe(document, { childList: true, subtree: true });
  });
  await page.goto(PAGE);
  times.push(await (await page.waitForFunction(() => window.readyAt)).jsonValue());
  await page.close();
}
await browser.close();
console.log(`ready in ${times.sort((a, b) => a - b)[4].toFixed(0)} ms (median of 9)`);
