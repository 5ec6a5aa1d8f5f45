// Puts the script, the worker, the styles and the WebAssembly module into one HTML file.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const LARGEST = 1_500_000;

function bundled(entry: string, define: Record<string, string> = {}): string {
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2020",
    define,
  });
  return built.outputFiles.map((file) => file.text).join("");
}

/** The one message that must be shown without the module, from every catalogue. */
function needsScript(): string {
  const line = (name: string): string =>
    /^page-needs-script = (.*)$/m.exec(readFileSync(`../locales/${name}`, "utf8"))?.[1] ?? "";
  return readdirSync("../locales")
    .map((name) => `<p lang="${name.replace(".ftl", "")}">${line(name)}</p>`)
    .join("");
}

const script = bundled("src/main.ts", { WORKER: JSON.stringify(bundled("src/worker.ts")) });
const parts: Record<string, string> = {
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundled("src/style.css"),
  needs: needsScript(),
  module: readFileSync("target/wasm32-unknown-unknown/release/bachet_web.wasm").toString("base64"),
  script,
};
const page = readFileSync("src/page.html", "utf8").replace(
  /\{\{(\w+)\}\}/g,
  (_, name: string) => parts[name] ?? "",
);
const size = Buffer.byteLength(page);
if (size > LARGEST) throw new Error(`The page has ${size} bytes, and may have ${LARGEST}.`);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/bachet.html", page);
console.log(`web/dist/bachet.html: ${size} bytes`);
