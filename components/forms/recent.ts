import { useMemo, useSyncExternalStore } from "react";
import type { AnswerLevel } from "@/lib/model/answer-levels";

/** Something made in this browser. The delete token is kept nowhere else. */
export interface RecentEntry {
  kind: "report" | "collection" | "import";
  id: string;
  name: string;
  createdAt: string;
  deleteToken: string;
  answer?: AnswerLevel;
}

const KEY = "skillbento.recent";
const CHANGED = "skillbento:recent";
/** Far more than are listed, since dropping an entry loses the right to delete it. */
const KEPT = 2000;
const PAGES = { report: "/r", collection: "/c", import: "/view" };

export function pageOf({ kind, id }: Pick<RecentEntry, "kind" | "id">): string {
  return `${PAGES[kind]}/${encodeURIComponent(id)}`;
}

// Storage can be switched off, full or edited by hand. The list is a convenience, so none of that may break a page.
function stored(): string {
  try {
    return localStorage.getItem(KEY) ?? "[]";
  } catch {
    return "[]";
  }
}

function parse(text: string): RecentEntry[] {
  try {
    return (JSON.parse(text) as RecentEntry[]).filter(({ kind, name }) => kind in PAGES && typeof name === "string");
  } catch {
    return [];
  }
}

function save(entries: RecentEntry[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(entries.slice(0, KEPT)));
    window.dispatchEvent(new Event(CHANGED));
  } catch {
    return;
  }
}

export function remember(entry: Omit<RecentEntry, "createdAt">): void {
  save([{ ...entry, createdAt: new Date().toISOString() }, ...parse(stored()).filter(({ id }) => id !== entry.id)]);
}

export function forget(id: string): void {
  save(parse(stored()).filter((entry) => entry.id !== id));
}

function subscribe(onChange: () => void): () => void {
  const events = ["storage", "pageshow", CHANGED];
  events.forEach((event) => window.addEventListener(event, onChange));
  return () => events.forEach((event) => window.removeEventListener(event, onChange));
}

/** Newest first. Empty on the server. */
export function useRecent(): RecentEntry[] {
  const text = useSyncExternalStore(subscribe, stored, () => "[]");
  return useMemo(() => parse(text), [text]);
}
