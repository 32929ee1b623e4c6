/** A short report, as another tool might write it. */
export const SAMPLE_JSON = JSON.stringify(
  {
    meta: { skillName: "sample-skill", totalScore: 41, maxScore: 60 },
    summary: { verdict: "good", oneLiner: "A made-up report that shows the format." },
    blocks: [
      {
        id: "quality-overview",
        type: "score",
        importance: { level: "notable", reason: "An overview" },
        content: { headline: "Strongest in organization" },
        visual_asset: {
          type: "chart",
          fallback: { text: "Knowledge 75, thinking 60, warnings 40, organization 87" },
          chart_data: {
            chart_type: "radar",
            data: { labels: ["Knowledge", "Thinking", "Warnings", "Organization"], values: [75, 60, 40, 87], max: 100 },
          },
        },
      },
      {
        id: "warnings-pitfalls",
        type: "issue",
        importance: { level: "notable", reason: "Under 60%" },
        layout: { size: "default" },
        content: {
          headline: "Its warnings give no reasons",
          detail: "Four rules say what to avoid, and none says why.",
          action: "Follow each rule with what goes wrong when it is broken.",
        },
      },
      {
        id: "basic-checks",
        type: "gate",
        importance: { level: "minor", reason: "All passed" },
        visual: { variant: "success", icon: "check" },
        content: { headline: "The file is valid" },
      },
    ],
  },
  null,
  2,
);
