import type { Security } from "@/lib/model/security";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { GrammarLoader } from "@/lib/skill/scripts/grammars";
import { SECURITY_RULES } from "./rules";
import { findSecrets } from "./secrets";

export async function scanSecurity(skill: ParsedSkill, grammars: GrammarLoader): Promise<Security> {
  void grammars;
  const findings = SECURITY_RULES.flatMap(({ id, title, why, fix, kind, severity }) =>
    skill.files.flatMap(({ path, text }) =>
      findSecrets(text ?? "")
        .filter(({ certainty }) => certainty === "issued")
        .map(({ start, label }) => {
          const line = (text ?? "").slice(0, start).split("\n").length;
          return {
            rule: id,
            title,
            message: why,
            fix,
            kind,
            severity,
            file: path,
            line,
            quote: label,
            foundBy: "pattern" as const,
          };
        }),
    ),
  );
  const files = skill.files.map(({ path, text }) =>
    text === null
      ? { path, scanned: false, reason: "Binary file" }
      : { path, scanned: true, method: "pattern" as const },
  );
  const coverage = { total: files.length, scanned: files.filter((file) => file.scanned).length, files };
  return { status: "measured", passed: findings.length === 0, findings, capabilities: [], coverage, syntaxErrors: [] };
}
