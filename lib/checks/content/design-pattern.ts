import type { Content } from "@/lib/model/quality";
import { sumOf } from "./scale";
import type { Subject } from "./subject";

type Freedom = Content["freedom"]["given"];

const CREATIVE =
  /\b(?:creative|brainstorm\w*|aesthetics?|art|artwork|taste|visual design|design philosophy|poems?|poetry|stor(?:y|ies)telling|fiction|copywriting|prose|brand voice|ideas|ideation|illustrations?)\b|创意|創意|头脑风暴|美学|文案|诗|小说/g;
const FRAGILE =
  /\b(?:migrat\w+|deploy\w*|production|databases?|delet\w+|payments?|credentials?|secrets?|releases?|backups?|docx|xlsx|pptx|pdfs?|xml|binary|firmware|convert\w*|cli|api|sdk|install\w*|git)\b|迁移|部署|数据库|删除|支付|密钥|发布|备份|转换/g;

function suitedFreedom({ skill }: Subject): { suited: Freedom; task: string } {
  const summary = `${skill.name} ${skill.description.slice(0, 1_024)}`.toLowerCase();
  const [creative, fragile] = [[...new Set(summary.match(CREATIVE))], [...new Set(summary.match(FRAGILE))]];
  if (creative.length > fragile.length) {
    return { suited: "high", task: `Creative work (“${creative[0]}”) suits principles` };
  }
  if (fragile.length > creative.length) {
    return { suited: "low", task: `Work in which a slip is costly (“${fragile[0]}”) suits exact steps` };
  }
  return { suited: "medium", task: "Work that takes judgment suits priorities with room to decide" };
}

const GIVEN: Record<Freedom, string> = {
  low: "exact commands or firm steps",
  medium: "steps or specifics, and leaves room",
  high: "principles, with no exact steps",
};

/** How much freedom the skill leaves, against how fragile its task is. */
export function judgeFreedom(subject: Subject): Content["freedom"] {
  const { steps, codeLines, commandLines, technical, firm } = subject.shape;
  const isExact = commandLines >= 5 || codeLines >= 30 || technical >= 0.4 || (steps >= 5 && firm >= 0.3);
  const given = isExact ? "low" : steps >= 3 || codeLines > 0 || technical >= 0.1 ? "medium" : "high";
  const { suited, task } = suitedFreedom(subject);
  return { given, suited, reason: `${task}; this skill gives ${GIVEN[given]}.` };
}

export function classifyPattern(subject: Subject): Content["pattern"] {
  const { steps, isStaged, codeLines, technical, references } = subject.shape;
  const { words, unwrappedLines, statements } = subject;
  const advice = sumOf(statements, ({ isAdvice, substance }) => (isAdvice ? substance : 0));
  const codeShare = (codeLines * 6) / (codeLines * 6 + words + 1);
  const about = (lines: number): string => `The pattern runs to about ${lines} lines; this has ${subject.lines}.`;

  if (references >= 2 && words < references * 70 && codeShare < 0.4 && unwrappedLines < 130) {
    return { id: "navigation", reason: `A short page that routes to ${references} reference files. ${about(30)}` };
  }
  if (!isStaged && (codeShare >= 0.25 || technical >= 0.45)) {
    return { id: "tool", reason: `Built around exact commands, code and options. ${about(300)}` };
  }
  if (steps >= 3) return { id: "process", reason: `Leads through ${steps} steps in order. ${about(200)}` };
  if (advice < 2) return { id: "none", reason: "It has no steps, commands, routing or principles to build on." };
  if (unwrappedLines > 80 && suitedFreedom(subject).suited === "high") {
    return { id: "philosophy", reason: `Sets out a view of a craft and how to express it. ${about(150)}` };
  }
  return { id: "mindset", reason: `Gives principles and warnings rather than steps. ${about(50)}` };
}
