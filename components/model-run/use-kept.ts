import { useMemo, useSyncExternalStore } from "react";

const listeners = new Set<() => void>();
/** What this page has written. Where storage is off or full, it is all there is, and only a reload loses it. */
const written = new Map<string, string | null>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): string | null {
  try {
    return written.has(key) ? (written.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

function parse<Value>(text: string | null): Value | null {
  try {
    return JSON.parse(text ?? "null") as Value | null;
  } catch {
    return null;
  }
}

/** Null forgets the value. */
export function keep(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  written.set(key, text);
  listeners.forEach((listener) => listener());
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return;
  }
}

/** A value that this browser keeps across reloads. Null on the server. */
export function useKept<Value>(key: string): Value | null {
  const text = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => null,
  );
  return useMemo(() => parse<Value>(text), [text]);
}
