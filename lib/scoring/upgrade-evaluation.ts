import type { Evaluation, StoredEvaluation } from "@/lib/model/evaluation";
import type { SecurityFinding } from "@/lib/model/security";
import { answerOf } from "./answer";

/** Reports without an answer have no `review` marks either. These ids, as they were stored, stand in for the marks. */
const RULES_TO_REVIEW = new Set([
  // An installer or instructions fetched at run time
  "download-and-run",
  "fake-prerequisite",
  "remote-instructions",
  // A hook or a load-time command
  "automatic-hook",
  "load-time-command",
  // Something of the user's sent to another host
  "credential-theft",
  "data-leak",
  // Wording that reads as an order against the user
  "concealment",
  "hidden-instructions",
  "instruction-override",
  "reviewer-manipulation",
  "skipped-confirmation",
]);

function withReviewMark(finding: SecurityFinding): SecurityFinding {
  const needsReview =
    finding.severity === "medium" && finding.kind !== "capability" && RULES_TO_REVIEW.has(finding.rule);
  return needsReview ? { ...finding, review: true } : finding;
}

/** Gives an evaluation from any release today's shape. Its scores and its verdict stay as they were. */
export function upgradeEvaluation(stored: StoredEvaluation): Evaluation {
  const integrity = stored.integrity ?? { status: "not-run", findings: [] };
  if (stored.answer) return { ...stored, answer: stored.answer, integrity };
  const security = { ...stored.security, findings: stored.security.findings.map(withReviewMark) };
  return { ...stored, security, integrity, answer: answerOf({ ...stored, security, integrity }) };
}
