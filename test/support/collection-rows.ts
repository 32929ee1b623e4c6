import type { CollectionRow, SkillDigest } from "@/lib/model/collection";

/** An evaluated row of a collection: a passing skill, but for what `digest` changes. */
export function rowOf(name: string, digest: Partial<SkillDigest> = {}, path = `skills/${name}`): CollectionRow {
  return {
    name,
    path,
    reportId: `report-${path}`,
    digest: {
      description: "",
      contentHash: `hash-${path}`,
      autoInvoked: true,
      answer: { level: "clear", reasons: [] },
      verdict: "acceptable",
      score: 33,
      attainable: 60,
      grade: 72,
      letter: "C-",
      gatesPassed: true,
      security: "passed",
      findings: { high: 0, medium: 0, low: 0 },
      problem: null,
      firstFix: "Give each warning its reason",
      gain: 10,
      tokens: { always: 30, onLoad: 900 },
      needs: [],
      benchmark: { status: "not-tested", reason: "no-match" },
      ...digest,
    },
  };
}

export function unreadableRowOf(name: string, message = "SKILL.md is over 2 MB."): CollectionRow {
  return { name, path: `skills/${name}`, reportId: null, error: { code: "too-large", message } };
}
