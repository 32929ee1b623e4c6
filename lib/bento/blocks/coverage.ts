import type { Evaluation } from "@/lib/model/evaluation";
import type { FileCoverage } from "@/lib/model/security";
import { count } from "@/lib/model/words";
import { makeBlock } from "../make-block";
import type { Chip, Item } from "../panels";
import type { Block } from "../schema";
import { itemPanels } from "./findings";
import { LIST_LIMIT, overflowPanels } from "./shared";

const METHODS: Record<NonNullable<FileCoverage["method"]>, string> = {
  "syntax-tree": "Read as code",
  markdown: "Read as Markdown",
  pattern: "Patterns only",
  archive: "Unpacked and read",
};

function coverageRow({ path, scanned, method, reason, matters }: FileCoverage): Chip[] {
  if (scanned) return [{ text: path }, { text: method ? METHODS[method] : "Read" }];
  return [{ text: path }, { text: `Not scanned: ${reason ?? "no reason given"}`, tone: matters ? "error" : "neutral" }];
}

export function unreadItems(files: FileCoverage[]): Item[] {
  return files
    .filter(({ scanned, matters }) => !scanned && matters)
    .map(({ path, reason }) => ({ title: path, text: reason, tone: "warning" }));
}

export function coverageBlock({ security: { coverage, status } }: Evaluation): Block {
  const urgency = ({ scanned, matters }: FileCoverage): number => (scanned ? 0 : matters ? 2 : 1);
  const files = coverage.files.toSorted((a, b) => urgency(b) - urgency(a));
  const unread = unreadItems(files);
  const isWhole = unread.length === 0;
  return makeBlock({
    id: "coverage",
    type: "insight",
    level: isWhole ? "minor" : "notable",
    why: isWhole ? "No unread file could run or instruct" : "Unread files could run or instruct",
    tone: isWhole ? "success" : "warning",
    icon: "scan-search",
    label: "Scan coverage",
    status,
    headline: isWhole
      ? `Scanned ${coverage.scanned} of ${count(coverage.total, "file")}`
      : `${count(unread.length, "unread file")} could run or instruct`,
    panels: itemPanels(unread.slice(0, LIST_LIMIT), 3),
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
