import type { Audience, Need } from "@/lib/model/fit";
import type { SkillOutline, OutlineText } from "./outline";

const GUIDES_THE_USER =
  /\b(?:ask (?:the user|for|them)|clarifying questions?|step[- ]by[- ]step|beginners?|non-technical|plain (?:language|english)|walk\w* (?:\w+ ){1,2}through|getting started|no (?:prior )?experience)\b|新手|入门/gim;
const ASSUMES_EXPERTISE =
  /\b(?:internals|low-level|advanced users?|experts?[- ]level|kernel|bytecode|compiler|lock-free|memory (?:layout|ordering|barrier)|ABI|FFI|JNI|SIMD|shard(?:s|ing)|consensus|invariants?|idempoten\w+|threat model|exploit\w*|stochastic|genomic\w*|syscalls?)\b/gim;

/** Most skills suit the middle level; it takes several signs to say otherwise. */
export function inferAudience(outline: SkillOutline, needs: Need[]): Audience {
  const saying = (pattern: RegExp): OutlineText[] => [
    ...outline.description.filter(({ text }) => text.search(pattern) !== -1),
    ...outline.ordersMatching(pattern),
  ];
  const guiding = saying(GUIDES_THE_USER);
  const expert = saying(ASSUMES_EXPERTISE);
  const technical = [
    ...outline.commands,
    ...outline.code.filter(({ language }) => !/^(?:markdown|md|text)$/.test(language)),
  ];

  if (expert.length >= 5 && expert.length > guiding.length * 3) {
    const reason = "It uses specialist terms without explaining them.";
    return { level: "expert", reason, evidence: expert.slice(0, 3).map(outline.cite) };
  }
  if (guiding.length >= 2 && technical.length === 0 && !needs.includes("shell") && expert.length === 0) {
    const reason = "It leads the user with questions and steps, and shows no code or commands.";
    return { level: "novice", reason, evidence: guiding.slice(0, 3).map(outline.cite) };
  }
  const reason =
    technical.length > 0
      ? "It expects the user to be at ease with code or commands, but not to know the internals."
      : "It expects a working knowledge of its subject, but not a specialist's.";
  return { level: "intermediate", reason, evidence: technical.slice(0, 2).map(outline.cite) };
}
