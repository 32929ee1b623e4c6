import type { Answer } from "@/lib/model/answer";
import { gravestOf } from "@/lib/model/answer-levels";
import type { Plugin } from "@/lib/model/plugin";
import type { Security } from "@/lib/model/security";
import { answerOf } from "@/lib/scoring/answer";

const MAX_SKILLS_NAMED = 5;

/** A plugin whose files could not be had. Unknown is never shown as good. */
export function unreadPlugin({ name, path }: Pick<Plugin, "name" | "path">, reason: string): Plugin {
  const security: Security = {
    status: "incomplete",
    passed: false,
    findings: [],
    capabilities: [],
    coverage: { total: 1, scanned: 0, files: [{ path: ".", scanned: false, reason, matters: true }] },
    syntaxErrors: [],
  };
  return { name, path, client: "claude-code", contentHash: "", parts: [], security, answer: answerOf({ security }) };
}

export function unreadSkillAnswer(reason: string): Answer {
  return { level: "review", reasons: [{ text: `It could not be read. ${reason}`, rule: "incomplete-scan" }] };
}

/** Installing a plugin installs its skills, so their dangers are its own. A fault breaks only the skill that has it. */
export function withSkillAnswers(plugin: Plugin, skills: { name: string; answer: Answer }[]): Plugin {
  const dangerous = skills.filter(({ answer }) => answer.level === "avoid" || answer.level === "review");
  const level = gravestOf([plugin, ...dangerous].map(({ answer }) => answer.level));
  const ofSkills = dangerous
    .filter(({ answer }) => answer.level === level)
    .slice(0, MAX_SKILLS_NAMED)
    .flatMap(({ name, answer: { reasons } }) =>
      reasons.slice(0, 1).map(({ text, rule, file, line }) => ({
        text: `Its skill ${name}${file && line ? `, at ${file}:${line}` : ""}: ${text}`,
        rule,
      })),
    );
  const own = plugin.answer.level === level ? plugin.answer.reasons : [];
  return { ...plugin, answer: { level, reasons: [...own, ...ofSkills] } };
}
