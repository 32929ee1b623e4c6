import type { Block } from "@/lib/bento/schema";
import { printable, printableJson } from "@/lib/export/printable";
import type { Screen } from "@/lib/export/terminal/screen";
import { ANSWER_WORDS } from "@/lib/model/answer-levels";
import type { DiffLine, FilePatch } from "@/lib/model/version-diff";
import { count, revealInvisible } from "@/lib/model/words";
import { driftDrafts } from "@/lib/policy/blocks/drift-blocks";
import { listBlock, stateBlocks } from "@/lib/policy/blocks/oversight-blocks";
import { EXIT, type ExitCode } from "../exit-codes";
import type { ClosingLine } from "../gate/closing-line";
import { closingLines } from "../gate/conclude";
import { readGate, type GateFlags } from "../gate/gate";
import { print } from "../output";
import { runDiff, type DiffResult, type EditedSkill } from "../runs/diff";
import { withSession } from "../session";
import { settingsWith } from "../settings";
import { openScreen } from "../terminal";
import { linesOfBlocks, markdownOfBlocks } from "../writers/oversight";

const SIGNS: Record<DiffLine["kind"], string> = { same: " ", added: "+", removed: "-" };

function blocksOf({ drift, failures, rules }: DiffResult): Block[] {
  const drafts = driftDrafts(drift, { id: "update", when: "in this update", fails: failures.length > 0 });
  return [...drafts.map(listBlock), ...stateBlocks({ rules })];
}

function patchLines(screen: Screen, { path, hunks, omittedLines }: FilePatch): string[] {
  const paints = { same: screen.dim, added: screen.tone("good"), removed: screen.tone("bad") };
  const lineOf = ({ kind, line, text }: DiffLine): string => {
    const indent = " ".repeat(text.length - text.trimStart().length);
    return paints[kind](`  ${String(line).padStart(5)} ${SIGNS[kind]} ${indent}${printable(revealInvisible(text))}`);
  };
  return [
    ...screen.wrap("  ", path, screen.bold),
    ...(hunks?.flat().map(lineOf) ?? [screen.dim("    Too much has changed to show it line by line.")]),
    ...(omittedLines > 0 ? [screen.dim(`    and ${count(omittedLines, "more line")}`)] : []),
  ];
}

function editLines(screen: Screen, { name, diff, patches }: EditedSkill, showsPatches: boolean): string[] {
  const [before, after] = [diff.answer.before.level, diff.answer.after.level].map((level) => ANSWER_WORDS[level]);
  const remarks = [
    ...(before === after ? [] : [`The answer goes from "${before}" to "${after}".`]),
    ...(diff.description ? ["The description has changed, and with it when an agent uses the skill."] : []),
    ...diff.caveats,
  ];
  return screen.section(name, [
    ...remarks.flatMap((remark) => screen.wrap(`  ${screen.mark("caution")} `, remark)),
    ...(showsPatches ? patches.flatMap((patch) => patchLines(screen, patch)) : []),
  ]);
}

function closingOf({ drift, failures }: DiffResult): ClosingLine {
  if (failures.length > 0) {
    return {
      tone: "bad",
      label: "Failed",
      text: failures.map(({ name, reasons }) => `${name}: ${reasons.join(" ")}`).join(" "),
    };
  }
  if (drift.length === 0) return { tone: "good", label: "No change", text: "The two versions have the same files." };
  const isNew = drift.some(({ abilities, findings, source }) => source ?? abilities.length + findings.length > 0);
  const text = isNew ? "Read what is new before you update." : "No new host, program, tool grant, hook or finding.";
  return { tone: isNew ? "caution" : "neutral", label: "Changed", text };
}

async function render(result: DiffResult, { format, verbose = false }: GateFlags): Promise<string[]> {
  const closing = closingOf(result);
  if (format === "json") return [printableJson({ ...result, passed: result.failures.length === 0 }, 2)];
  if (format === "markdown") {
    const { paragraph, stringify, strong } = await import("@/lib/export/markdown-nodes");
    const lead = stringify([paragraph(strong(`${closing.label}.`), ` ${closing.text}`)]);
    return [`${lead}\n${await markdownOfBlocks(blocksOf(result))}`.trimEnd()];
  }
  const screen = openScreen();
  const showsPatches = verbose || result.skills.length === 1;
  return [
    ...linesOfBlocks(screen, blocksOf(result), verbose),
    ...result.skills.flatMap((skill) => editLines(screen, skill, showsPatches)),
    ...(showsPatches || result.skills.length === 0 ? [] : ["", screen.dim("Add --verbose to see the changed lines.")]),
    ...closingLines(screen, closing),
  ].slice(1);
}

export async function diff(oldTarget: string, newTarget: string, flags: GateFlags): Promise<ExitCode> {
  const settings = settingsWith(flags);
  const gate = await readGate(flags);
  const result = await withSession(settings, { workers: settings.workers }, (session) =>
    runDiff(session, [oldTarget, newTarget], { gate, skill: flags.skill }),
  );
  await print(await render(result, flags));
  return result.failures.length > 0 ? EXIT.failed : EXIT.passed;
}
