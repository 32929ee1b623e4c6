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
const SHOWN = { items: 20, names: 6 };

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

function newsItems(drifts: Drift[], { isRemote }: DriftTopic, tone: Tone): Item[] {
  const cite = (drift: Drift, { file, line }: Partial<Citation>): Citation[] =>
    file && line ? [{ file: isRemote ? file : path.posix.join(drift.path, file), line }] : [];
  const itemsOf = (kind: Ability["kind"]): Item[] =>
    drifts.flatMap((drift) => {
      const all = ofKind(drift, kind);
      // Each host and hook deserves its own line. A dozen programs do not.
      const groups = kind === "host" || kind === "hook" ? all.map((ability) => [ability]) : [all];
      return groups.flatMap((group): Item[] => {
        if (group[0] === undefined) return [];
        const title = capitalise(
          newWords(
            NOUNS[kind],
            group.map(({ value }) => value),
          ),
        );
        return [
          { title, tag: drift.name, tone: SLIGHT.includes(kind) ? "neutral" : tone, citations: cite(drift, group[0]) },
        ];
      });
    });
  const sources = drifts.flatMap(({ name, source }): Item[] =>
    source ? [{ title: `New source ${source.after}`, text: `It was ${source.before}.`, tag: name, tone }] : [],
  );
  const findings = drifts.flatMap((drift) =>
    drift.findings.map((finding): Item => ({
      title: `New finding: ${finding.title}`,
      tag: drift.name,
      tone: finding.level === "note" ? "neutral" : tone,
      citations: cite(drift, finding),
    })),
  );
  return [...sources, ...WEIGHTY.flatMap(itemsOf), ...findings, ...SLIGHT.flatMap(itemsOf)];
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
      size: "prominent",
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
      title: `${word}: ${nameOf(drift)}${drift.path === "" ? "" : `, in ${drift.path}`}`,
      text: fileWords(drift) || undefined,
    })),
  );
  return {
    id: `${id}-changes`,
    type: "comparison",
    level: fails ? "critical" : "notable",
    why: "What was read then is not what is there now",
    size: "prominent",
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
