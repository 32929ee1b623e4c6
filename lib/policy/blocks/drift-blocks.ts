import path from "node:path";
import type { BlockDraft } from "@/lib/bento/make-block";
import type { Citation, Item, Tone } from "@/lib/bento/panels";
import type { Ability, Drift } from "@/lib/model/oversight";
import { capitalise, count, listOf } from "@/lib/model/words";

/** Whose changes they are, and how much they weigh. */
export interface DriftTopic {
  id: string;
  /** Such as "since approval". */
  when: string;
  fails: boolean;
  advice?: string;
  /** The files are not on this computer, so their paths stay within the skill. */
  isRemote?: boolean;
}

type FindingLevel = Drift["findings"][number]["level"];

/** One thing that is new in a skill or a plugin. */
interface News {
  title: string;
  isSlight: boolean;
  places: Partial<Citation>[];
}

const NOUNS: Record<Ability["kind"], string> = {
  host: "host",
  program: "program",
  tool: "tool grant",
  hook: "hook",
  variable: "variable",
  need: "need",
};
const WEIGHTY: Ability["kind"][] = ["host", "program", "tool", "hook"];
const SLIGHT: Ability["kind"][] = ["variable", "need"];
const CHANGE_WORDS = { added: "Added", removed: "Removed", changed: "Edited" };
const FILE_WORDS = { added: "new", changed: "edited", renamed: "renamed", removed: "deleted" };
const SHOWN = { items: 20, names: 6, places: 3, programs: 5 };

function someOf(names: string[]): string {
  const rest = names.length - SHOWN.names;
  return listOf(rest > 1 ? [...names.slice(0, SHOWN.names), `${rest} more`] : names);
}

function nameOf({ kind, name }: Drift): string {
  return kind === "plugin" ? `${name} (plugin)` : name;
}

function ofKind({ abilities }: Drift, kind: Ability["kind"]): Ability[] {
  return abilities.filter((ability) => ability.kind === kind);
}

function newWords(noun: string, values: string[]): string {
  return `new ${noun}${values.length > 1 ? "s" : ""} ${someOf(values)}`;
}

function fileWords({ files }: Drift): string {
  return files.length === 0 ? "" : `${someOf(files.map(({ path, change }) => `${path} (${FILE_WORDS[change]})`))}.`;
}

/** All that is new in one skill or plugin, for formats that have one field of text. */
export function driftSentence(drift: Drift): string {
  const lists: [string, string[]][] = [
    ["source", drift.source ? [drift.source.after] : []],
    ...WEIGHTY.map((kind): [string, string[]] => [NOUNS[kind], ofKind(drift, kind).map(({ value }) => value)]),
    ["finding", drift.findings.map(({ rule }) => rule)],
  ];
  const news = lists.filter(([, values]) => values.length > 0).map(([noun, values]) => newWords(noun, values));
  return [
    `${CHANGE_WORDS[drift.change]}: ${nameOf(drift)}.`,
    ...(news.length > 0 ? [`${capitalise(news.join("; "))}.`] : []),
    ...(drift.files.length > 0 ? [`Files: ${fileWords(drift)}`] : []),
  ].join(" ");
}

/** Each host and hook deserves its own line. A dozen programs do not. */
function abilityItems(drift: Drift, kind: Ability["kind"]): News[] {
  const all = ofKind(drift, kind);
  const groups = kind === "host" || kind === "hook" ? all.map((ability) => [ability]) : [all];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => {
      const values = group.map(({ value }) => value);
      return {
        title: capitalise(newWords(NOUNS[kind], values)),
        isSlight: SLIGHT.includes(kind),
        places: group.slice(0, 1),
      };
    });
}

function findingItems(drift: Drift, level: FindingLevel): News[] {
  const findings = drift.findings.filter((finding) => finding.level === level);
  return [...new Set(findings.map(({ title }) => title))].map((title) => {
    const places = findings.filter((finding) => finding.title === title);
    const noun = places.length > 1 ? `${places.length} new findings` : "New finding";
    return { title: `${noun}: ${title}`, isSlight: level === "note", places };
  });
}

function sourceItems({ source }: Drift): News[] {
  return source
    ? [{ title: `New source ${source.after}, in place of ${source.before}`, isSlight: false, places: [] }]
    : [];
}

function newsItems(drifts: Drift[], { isRemote }: DriftTopic, tone: Tone): Item[] {
  const itemOf = ({ name, path: folder }: Drift, { title, isSlight, places }: News): Item => ({
    title,
    tag: name,
    tone: isSlight ? "neutral" : tone,
    citations: [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()]
      .slice(0, SHOWN.places)
      .flatMap(({ file, line }) =>
        file && line ? { file: isRemote ? file : path.posix.join(folder, file), line } : [],
      ),
  });
  const itemsOf = (newsOf: (drift: Drift) => News[]): Item[] =>
    drifts.flatMap((drift) => newsOf(drift).map((news) => itemOf(drift, news)));
  const abilities = (kind: Ability["kind"]): Item[] => itemsOf((drift) => abilityItems(drift, kind));
  const findings = (level: FindingLevel): Item[] => itemsOf((drift) => findingItems(drift, level));
  // Nearly every new skill brings programs, which must not push a hook or an error out of sight.
  const programs = abilities("program");
  return [
    ...itemsOf(sourceItems),
    ...abilities("host"),
    ...programs.slice(0, SHOWN.programs),
    ...abilities("tool"),
    ...abilities("hook"),
    ...findings("error"),
    ...programs.slice(SHOWN.programs),
    ...findings("warning"),
    ...findings("note"),
    ...SLIGHT.flatMap(abilities),
  ];
}

function newsDraft(drifts: Drift[], topic: DriftTopic): BlockDraft[] {
  const tone = topic.fails ? "error" : "warning";
  const items = newsItems(drifts, topic, tone);
  if (items.length === 0) return [];
  const total = (itemsOf: (drift: Drift) => unknown[]): number => drifts.flatMap(itemsOf).length;
  const ofKinds = (kinds: Ability["kind"][]): [number, string][] =>
    kinds.map((kind) => [total((drift) => ofKind(drift, kind)), NOUNS[kind]]);
  const amounts: [number, string][] = [
    [total(({ source }) => (source ? [source] : [])), "source"],
    ...ofKinds(WEIGHTY),
    [total(({ findings }) => findings), "finding"],
    ...ofKinds(SLIGHT),
  ];
  const present = amounts.filter(([amount]) => amount > 0).map(([amount, noun]) => count(amount, `new ${noun}`));
  return [
    {
      id: `${topic.id}-news`,
      type: "issue",
      level: topic.fails ? "critical" : "notable",
      why: "A skill can do more than it could",
      size: "expanded",
      tone,
      icon: "radar",
      label: `New ${topic.when}`,
      headline: present.length > 2 ? `${present.slice(0, 2).join(", ")} and more` : listOf(present),
      panels: [{ kind: "items", items, shown: SHOWN.items }],
    },
  ];
}

function changesDraft(drifts: Drift[], { id, when, fails, advice }: DriftTopic): BlockDraft {
  const groups = (["added", "removed", "changed"] as const)
    .map((change) => ({ word: CHANGE_WORDS[change], members: drifts.filter((drift) => drift.change === change) }))
    .filter(({ members }) => members.length > 0);
  const items = groups.flatMap(({ word, members }) =>
    members.map((drift) => ({
      title: `${word}: ${nameOf(drift)}`,
      text: [drift.path, fileWords(drift)].filter(Boolean).join(": ") || undefined,
    })),
  );
  return {
    id: `${id}-changes`,
    type: "comparison",
    level: fails ? "critical" : "notable",
    why: "What was read then is not what is there now",
    size: "expanded",
    tone: fails ? "error" : "warning",
    icon: "file-diff",
    label: `Changes ${when}`,
    headline: listOf(groups.map(({ word, members }) => `${members.length} ${word.toLowerCase()}`)),
    detail: advice,
    panels: [{ kind: "items", items, shown: SHOWN.items }],
  };
}

/** What matters first: new hosts, programs, tool grants, hooks and findings. Then what was added, removed and edited. */
export function driftDrafts(drifts: Drift[], topic: DriftTopic): BlockDraft[] {
  return drifts.length === 0 ? [] : [...newsDraft(drifts, topic), changesDraft(drifts, topic)];
}
