// Chromium from PATH (or $CHROMIUM), on the built page as a file.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/bachet.html", import.meta.url).href;

export function launch() {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found, args: ["--disable-quic"] });
}
