// What the browser keeps: each link's match, and the chosen language. Without storage they last
// until the page is closed.

import type { Saved } from "./protocol";

const fallback = new Map<string, string | null>();

export function recall(key: string): string | null {
  try {
    return fallback.has(key) ? (fallback.get(key) ?? null) : localStorage.getItem(`bachet:${key}`);
  } catch {
    return null;
  }
}

/** Returns whether the value will survive a reload. */
export function remember(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`bachet:${key}`);
    else localStorage.setItem(`bachet:${key}`, value);
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

export function savedAt(line: string): Saved | null {
  const record = recall(`record:${line}`);
  const stage = recall(`stage:${line}`) ?? "";
  return record === null ? null : { record, stage: /^\d$/.test(stage) ? Number(stage) : null };
}

export function saveAt(line: string, saved: Saved | null): boolean {
  remember(`stage:${line}`, saved?.stage?.toString() ?? null);
  return remember(`record:${line}`, saved?.record ?? null);
}
