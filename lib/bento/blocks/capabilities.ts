import type { Evaluation } from "@/lib/model/evaluation";
import type { Capability, FileCoverage } from "@/lib/model/security";
import { makeBlock } from "../make-block";
import type { Chip, Fold, Panel } from "../panels";
import type { Block } from "../schema";
import { capitalise, count, listOf } from "@/lib/model/words";
import { groupByRule } from "./security";
import { LIST_LIMIT, overflowPanels } from "./shared";

const KINDS: { kind: Capability["kind"]; title: string; noun: string }[] = [
  { kind: "host", title: "Hosts it contacts", noun: "host" },
  { kind: "program", title: "Programs it runs", noun: "program" },
  { kind: "variable", title: "Variables it reads", noun: "variable" },
  { kind: "path", title: "Paths it touches", noun: "path" },
  { kind: "permission", title: "Permissions it asks for", noun: "permission" },
];

const METHODS: Record<NonNullable<FileCoverage["method"]>, string> = {
  "syntax-tree": "Read as code",
  markdown: "Read as Markdown",
  pattern: "Patterns only",
  archive: "Unpacked and read",
};

function chipOf({ value, declared, locations: [at] }: Capability): Chip {
  return { text: value, ...(!declared && { tone: "warning" }), ...(at && { at }) };
}

function placesFold(capabilities: Capability[]): Fold {
  const rows = capabilities
    .slice(0, LIST_LIMIT)
    .map(({ value, declared, locations: [at] }): Chip[] => [
      { text: value },
      at ? { text: `${at.file}:${at.line}`, at } : { text: "" },
      declared ? { text: "Yes" } : { text: "No", tone: "warning" },
    ]);
  return {
    summary: "Each with its line",
    panels: [
      { kind: "table", title: "Capabilities", columns: ["What", "First seen", "In SKILL.md"], rows },
      ...overflowPanels(capabilities.length, "fact"),
    ],
  };
}

export function capabilitiesBlock({ security }: Evaluation): Block {
  const common = { id: "capabilities", type: "insight", icon: "radar", label: "What it can reach" } as const;
  const capabilities = [...security.capabilities].sort((a, b) => Number(a.declared) - Number(b.declared));
  const facts = groupByRule(security.findings.filter(({ kind }) => kind === "capability"));
  const folds: Fold[] =
    facts.length > 0
      ? [{ summary: count(facts.length, "other plain fact"), panels: [{ kind: "items", items: facts }] }]
      : [];
  if (capabilities.length === 0) {
    const headline = "No host, program or path found";
    return makeBlock({ ...common, level: "minor", why: headline, tone: "neutral", headline, folds });
  }

  const groups = KINDS.map((group) => ({
    ...group,
    found: capabilities.filter(({ kind }) => kind === group.kind),
  })).filter(({ found }) => found.length > 0);
  const undeclared = capabilities.filter(({ declared }) => !declared).length;
  return makeBlock({
    ...common,
    level: "normal",
    why: "Plain facts, which never fail a skill",
    tone: undeclared > 0 ? "warning" : "highlight",
    headline: capitalise(listOf(groups.slice(0, 3).map(({ found, noun }) => count(found.length, noun)))),
    detail:
      undeclared > 0
        ? `SKILL.md never mentions the ${undeclared === 1 ? "one" : undeclared} marked with a warning sign.`
        : "SKILL.md mentions every one of them.",
    panels: groups.map(({ title, found }): Panel => ({
      kind: "chips",
      title,
      chips: found.slice(0, LIST_LIMIT).map(chipOf),
    })),
    folds: [placesFold(capabilities), ...folds],
  });
}

function coverageRow({ path, scanned, method, reason, matters }: FileCoverage): Chip[] {
  if (scanned) return [{ text: path }, { text: method ? METHODS[method] : "Read" }];
  return [{ text: path }, { text: `Not scanned: ${reason ?? "no reason given"}`, tone: matters ? "error" : "neutral" }];
}

export function coverageBlock({ security: { coverage, status } }: Evaluation): Block {
  const urgency = ({ scanned, matters }: FileCoverage): number => (scanned ? 0 : matters ? 2 : 1);
  const files = [...coverage.files].sort((a, b) => urgency(b) - urgency(a));
  const unread = files.filter((file) => urgency(file) === 2);
  const skipped = coverage.total - coverage.scanned;
  const harmless = `Scanned ${coverage.scanned} of ${count(coverage.total, "file")}`;
  return makeBlock({
    id: "coverage",
    type: "insight",
    level: unread.length > 0 ? "notable" : "minor",
    why: unread.length > 0 ? "Unread files could run or instruct" : "No unread file could run or instruct",
    tone: unread.length > 0 ? "warning" : "success",
    icon: "scan-search",
    label: "Scan coverage",
    status,

    headline: unread.length > 0 ? `${count(unread.length, "unread file")} could run or instruct` : harmless,
    detail: unread.length === 0 && skipped > 0 ? "What was not read can neither run nor instruct." : undefined,
    panels:
      unread.length > 0
        ? [
            {
              kind: "items",
              items: unread
                .slice(0, LIST_LIMIT)
                .map(({ path, reason }) => ({ title: path, text: reason, tone: "warning" })),
            },
          ]
        : [],
    backgroundTitle: "File by file",
    background: [
      {
        kind: "table",
        title: "Scan coverage",
        columns: ["File", "How"],
        rows: files.slice(0, LIST_LIMIT).map(coverageRow),
      },
      ...overflowPanels(files.length, "file"),
    ],
  });
}
