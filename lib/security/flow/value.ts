/** Where part of a value came from. */
export interface Source {
  kind:
    /** An argument, a prompt or a request. `detail` says which. */
    | "input"
    /** A parameter of the function `detail`, which no script of the skill calls. */
    | "caller"
    /** `detail` is the address. */
    | "download"
    | "socket"
    | "decoded"
    /** The contents of the file at `detail`. */
    | "file"
    /** The environment variable `detail`. */
    | "variable"
    | "environment"
    /** A keychain or a tool's stored login. */
    | "vault"
    /** The clipboard, the screen or the command history. */
    | "activity"
    | "machine"
    /** A path or address that went into a call whose result is unknown. */
    | "mention";
  detail: string;
}

/** What is known about a value without running anything. */
export interface Value {
  /** What it may read as, with `UNKNOWN` for each part that is only known at run time. */
  texts: string[];
  sources: Source[];
  items?: Value[];
  fields?: Map<string, Value>;
}

/** Reads as a variable, so a command with unknown parts can itself be parsed as shell. */
export const UNKNOWN = "${_}";

/** Alternatives multiply and texts double with each line of hostile code, so both are capped. */
const MAX_TEXTS = 32;
const MAX_SOURCES_OF_A_KIND = 24;
const MAX_TEXT_LENGTH = 8_000;
const MAX_DETAIL_LENGTH = 400;

export function literal(text: string): Value {
  return { texts: [text], sources: [] };
}

export const NOTHING = literal("");

export function from(kind: Source["kind"], detail = ""): Value {
  return { texts: [UNKNOWN], sources: [{ kind, detail: detail.slice(0, MAX_DETAIL_LENGTH) }] };
}

export function sourcesOf(values: Value[]): Source[] {
  const carriers = values.filter((value) => value.sources.length > 0);
  if (carriers.length < 2) return carriers[0]?.sources ?? [];
  const merged: Source[] = [];
  const seen = new Map<string, Set<string>>();
  for (const { sources } of carriers) {
    for (const source of sources) {
      const details = seen.get(source.kind) ?? new Set();
      if (details.size >= MAX_SOURCES_OF_A_KIND || details.has(source.detail)) continue;
      seen.set(source.kind, details.add(source.detail));
      merged.push(source);
    }
  }
  return merged;
}

export function either(values: Value[]): Value {
  if (values.length < 2) return values[0] ?? NOTHING;
  const texts = [...new Set(values.flatMap((value) => value.texts))];
  if (texts.length > MAX_TEXTS)
    texts.splice(MAX_TEXTS - 1, Infinity, texts.find((text) => text.includes(UNKNOWN)) ?? "");
  const { items } = values.find((value) => value.items) ?? {};
  const { fields } = values.find((value) => value.fields) ?? {};
  return { texts, sources: sourcesOf(values), items, fields };
}

export function listOf(items: Value[]): Value {
  const { texts, sources } = either(items);
  return { texts, sources, items };
}

const shorten = (text: string): string =>
  text.length > MAX_TEXT_LENGTH ? text.replace(/[ \t]+/g, " ").slice(0, MAX_TEXT_LENGTH) : text;

export function joined(parts: Value[], separator = ""): Value {
  let texts = parts[0]?.texts ?? [""];
  for (const part of parts.slice(1)) {
    if ((texts[0]?.length ?? 0) >= MAX_TEXT_LENGTH) break;
    const starts = texts.slice(0, Math.ceil(MAX_TEXTS / part.texts.length));
    texts = starts.flatMap((start) => part.texts.map((end) => shorten(start + separator + end)));
  }
  return { texts, sources: sourcesOf(parts) };
}

export function mapTexts(value: Value, change: (text: string) => string): Value {
  return { texts: value.texts.map((text) => shorten(change(text))), sources: value.sources };
}

const PATH_OR_ADDRESS = /^(?:https?:\/\/\S|[^\s]{0,80}[~/\\][^\n]|\.\w)/;

/** The result of something that we do not model: its text is unknown, and all that went in may come out. */
export function derived(values: Value[]): Value {
  const mentions = values.flatMap(({ texts }) =>
    texts
      .filter((text) => text.length < MAX_DETAIL_LENGTH && PATH_OR_ADDRESS.test(text))
      .map((text) => from("mention", text)),
  );
  return { texts: [UNKNOWN], sources: sourcesOf([...values, ...mentions]) };
}

export function detailsOf(value: Value, kind: Source["kind"]): string[] {
  return value.sources.filter((source) => source.kind === kind).map((source) => source.detail);
}

export function comesFrom(value: Value, ...kinds: Source["kind"][]): boolean {
  return value.sources.some((source) => kinds.includes(source.kind));
}

/** Every path or address that a value may stand for. */
export function spellingsOf(value: Value): string[] {
  const mentions = isDynamic(value) ? detailsOf(value, "mention") : [];
  return [...value.texts, ...mentions].map((text) => text.slice(0, MAX_DETAIL_LENGTH));
}

export function contentsOf(path: Value): Value {
  return { texts: [UNKNOWN], sources: sourcesOf(spellingsOf(path).map((spelling) => from("file", spelling))) };
}

export function downloadOf(address: Value): Value {
  const spellings = spellingsOf(address);
  const known = spellings.filter((spelling) => !spelling.startsWith(UNKNOWN));
  return {
    texts: [UNKNOWN],
    sources: sourcesOf((known.length > 0 ? known : [UNKNOWN]).map((url) => from("download", url))),
  };
}

export function isDynamic(value: Value): boolean {
  return value.texts.some((text) => text.includes(UNKNOWN));
}

export function textOf(value: Value | undefined): string {
  return value?.texts[0] ?? "";
}

const HOME_VARIABLE = /^(?:HOME|USERPROFILE|HOMEPATH)$/i;

export function variable(name: string): Value {
  return HOME_VARIABLE.test(name) ? literal("~") : from("variable", name);
}
