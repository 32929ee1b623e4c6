import type { ClientSupport } from "@/lib/model/clients";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Finding } from "@/lib/model/finding";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { CLIENT } from "../portability/clients";
import { CLIENT_RULES, LONG_LISTING, LOOSE_OPENING, NO_FRONTMATTER, OVER_UPLOAD_LIMIT } from "./client-rules";

type Findings = Pick<Evaluation, "gates" | "portability" | "integrity">;
type LoadFault = Pick<Finding, "rule" | "title" | "file" | "line">;

/** Claude Code's cap on `description` and `when_to_use` together. */
const LISTING_CHARACTERS = 1_536;
const MAX_REASONS = 3;

function loadFaults(
  { frontmatter, mainFile, saved }: ParsedSkill,
  { gates, portability, integrity }: Findings,
): LoadFault[] {
  const failures = gates.results.flatMap((result) => result.failures);
  const inMainFile = portability.filter(({ file }) => file === mainFile.path);
  const renamed = (rule: string, faults: LoadFault[]): LoadFault[] => faults.map((fault) => ({ ...fault, rule }));
  const hasNone = ["missing", "unclosed", "starts-late"].includes(frontmatter.problem?.kind ?? "");
  const listing = fieldText(frontmatter, "description") + fieldText(frontmatter, "when_to_use");
  const title = "The description is cut at 1,536 characters in the list of skills";
  const line = frontmatter.fields.get("description")?.line ?? 1;
  return [
    ...failures,
    ...inMainFile,
    ...renamed(NO_FRONTMATTER, hasNone ? failures.slice(0, 1) : []),
    // Read as UTF-8, a UTF-16 file opens with no delimiter.
    ...renamed(NO_FRONTMATTER, saved.encoding === "utf-8" ? [] : inMainFile.filter(({ rule }) => rule === "encoding")),
    ...renamed(
      LOOSE_OPENING,
      inMainFile.filter((fault) => fault.rule === "yaml-delimiter" && fault.line === 1),
    ),
    ...renamed(
      OVER_UPLOAD_LIMIT,
      integrity.findings.filter(({ refusedBy }) => refusedBy?.includes(CLIENT.upload)),
    ),
    ...(listing.length > LISTING_CHARACTERS ? [{ rule: LONG_LISTING, title, file: mainFile.path, line }] : []),
  ];
}

/** Whether each of the main clients loads the skill as it is written. */
export function clientSupport(skill: ParsedSkill, findings: Findings): ClientSupport[] {
  const faults = loadFaults(skill, findings);
  return CLIENT_RULES.map(({ id, label, refuses, impaired }) => {
    const refusals = faults.filter(({ rule }) => refuses.includes(rule));
    const causes = refusals.length > 0 ? refusals : faults.filter(({ rule }) => impaired.includes(rule));
    const reasons = new Map(causes.map(({ title, file, line }) => [title, { text: title, file, line }]));
    const loads = refusals.length > 0 ? "no" : causes.length > 0 ? "partly" : "yes";
    return { id, label, loads, reasons: [...reasons.values()].slice(0, MAX_REASONS) };
  });
}
