/** Shows the least that another tool has to write. */
export const SAMPLE_JSON = JSON.stringify(
  {
    meta: { skillName: "sample-skill", totalScore: 41, maxScore: 60 },
    summary: { verdict: "good", oneLiner: "A made-up report that shows the format." },
    blocks: [
      {
        id: "warnings-pitfalls",
        type: "issue",
        importance: { level: "notable", reason: "Under 60%" },
        content: {
          headline: "Its warnings give no reasons",
          detail: "Four rules say what to avoid, and none says why.",
          action: "Follow each rule with what goes wrong when it is broken.",
        },
      },
      {
        id: "quality-overview",
        type: "score",
        importance: { level: "normal", reason: "An overview" },
        layout: { size: "expanded" },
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
    ],
  },
  null,
  2,
);
