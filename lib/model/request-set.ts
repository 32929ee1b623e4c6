import { messageOf, SkillbentoError } from "./errors";
import type { Options, PromptType } from "./options";

/** Requests with which to test a description. One of the type `negative` should not load the skill. */
export type RequestSet = Options["prompts"];

/** Where skill-creator's users keep a set, relative to the skill's folder. */
export const REQUEST_SET_PATH = "evals/trigger-evals.json";

// Authors name the same things in many ways. Keys are compared without case, hyphens or underscores.
const TEXT_KEYS = ["query", "prompt", "question", "text", "request", "input"];
const LABEL_KEYS = ["shouldtrigger", "shouldload", "shouldactivate", "expectedtrigger", "trigger", "expected"];
const LOADING_LISTS = ["shouldtrigger", "shouldload", "shouldactivate", "positive", "positives"];
const NOT_LOADING_LISTS = ["shouldnottrigger", "shouldnotload", "shouldnotactivate", "negative", "negatives"];
const MIXED_LISTS = ["queries", "evals", "cases", "tests", "testcases", "prompts", "triggerevals"];
const YES = ["true", "yes", "trigger", "shouldtrigger"];
const NO = ["false", "no", "notrigger", "shouldnottrigger"];
const PROMPT_TYPES: PromptType[] = ["direct", "keyword", "indirect", "ambiguous", "negative"];

const invalid = (message: string): SkillbentoError => new SkillbentoError("invalid-request-set", 400, message);
const plain = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");

function valuesAt(holder: unknown, keys: string[]): unknown[] {
  if (typeof holder !== "object" || holder === null) return [];
  const entries = Object.entries(holder);
  return keys.flatMap((wanted) => entries.filter(([key]) => plain(key) === wanted).map(([, value]) => value));
}

interface Entry {
  value: unknown;
  /** What the list that holds it says of all its entries. */
  shouldLoad?: boolean;
}

function entriesOf(json: unknown): Entry[] {
  if (Array.isArray(json)) return json.map((value) => ({ value }));
  const listed = (keys: string[], shouldLoad?: boolean): Entry[] =>
    valuesAt(json, keys).flatMap((list) => (Array.isArray(list) ? list.map((value) => ({ value, shouldLoad })) : []));
  const entries = [...listed(MIXED_LISTS), ...listed(LOADING_LISTS, true), ...listed(NOT_LOADING_LISTS, false)];
  if (entries.length > 0) return entries;
  if (valuesAt(json, TEXT_KEYS).length > 0) return [{ value: json }];
  throw invalid('It holds no list of requests. Write one as [{"query": "…", "should_trigger": true}].');
}

function labelOf(value: unknown): boolean | undefined {
  const word = valuesAt(value, LABEL_KEYS)
    .map((label) => (typeof label === "object" ? "" : plain(String(label))))
    .find((label) => YES.includes(label) || NO.includes(label));
  return word === undefined ? undefined : YES.includes(word);
}

function requestOf({ value, shouldLoad }: Entry, index: number): RequestSet[number] {
  const text = [value, ...valuesAt(value, TEXT_KEYS)].find((each) => typeof each === "string")?.trim();
  if (!text) throw invalid(`Request ${index + 1} has no text. Give it a "query".`);
  const label = labelOf(value) ?? shouldLoad;
  if (label === false) return { text, type: "negative" };
  const [given] = valuesAt(value, ["type"]);
  const type = PROMPT_TYPES.find((each) => each === given);
  if (label === true) return { text, type: type && type !== "negative" ? type : "indirect" };
  if (valuesAt(value, ["shouldtrigger"]).length > 0) {
    throw invalid(`In request ${index + 1}, "should_trigger" is neither true nor false.`);
  }
  if (given !== undefined && !type) {
    throw invalid(`In request ${index + 1}, "type" is not one of ${PROMPT_TYPES.join(", ")}.`);
  }
  return { text, type: type ?? "indirect" };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalid(`It is not valid JSON: ${messageOf(error)}.`);
  }
}

/**
 * Reads JSON in the shapes that authors keep, JSON Lines, or one request a line, where "!" marks one that should not
 * load the skill. Throws a `SkillbentoError` that names what is wrong.
 */
export function parseRequestSet(source: string, fileName = ""): RequestSet {
  const text = source.trim();
  const lines = text.split(/\s*[\r\n]\s*/).filter((line) => line !== "");
  if (lines.length > 1 && lines.every((line) => line.startsWith("{") && line.endsWith("}"))) {
    return entriesOf(lines.map(parseJson)).map(requestOf);
  }
  const isJson = /\.json$/i.test(fileName) || /^(?:\[\s*["{\]]|\{\s*")/.test(text);
  if (isJson) return entriesOf(parseJson(text)).map(requestOf);
  return lines.map((line, index) => requestOf({ value: line.replace(/^!/, ""), shouldLoad: line[0] !== "!" }, index));
}

/** Writes a set as skill-creator reads it. A type that `should_trigger` cannot tell is kept beside it. */
export function formatRequestSet(requests: RequestSet): string {
  const entries = requests.map(({ text, type }) => ({
    query: text,
    should_trigger: type !== "negative",
    ...(type !== "negative" && type !== "indirect" && { type }),
  }));
  return `${JSON.stringify(entries, null, 2)}\n`;
}
