/** What the stand-in process starts with. Tests that change a repository add one of their own. */

export const TIDE_TABLE_DESCRIPTION =
  "Formats tide times as a weekly table with safe launch windows. Use when the user plans a harbour visit, asks about high or low water, or pastes a tide forecast.";

const TIDE_TABLE = `---
name: tide-table
description: ${TIDE_TABLE_DESCRIPTION}
---

# Tide table

1. Convert every time to the harbour's own zone first: forecasts are often in UTC, and in summer that is an hour off.
2. Run \`python3 scripts/windows.py forecast.csv\` to list the hours with at least 1.5 m over the sill.
3. Lay the week out as in [the layout](references/layout.md).

## Pitfalls

- Never interpolate in a straight line, because half of the range moves in the middle two hours.
- Do not mix chart datum with mean sea level; otherwise every depth is overstated.
`;

const WINDOWS_SCRIPT = `import csv
import sys

with open(sys.argv[1], newline="") as forecast:
    for row in csv.DictReader(forecast):
        if float(row["height_m"]) >= 1.5:
            print(row["time"])
`;

const TIDE_TABLE_FILES = {
  "SKILL.md": TIDE_TABLE,
  "scripts/windows.py": WINDOWS_SCRIPT,
  "references/layout.md": "# Layout\n\nOne row a day, with high water before low water.\n",
};

export const SAMPLE_REPOSITORIES = {
  "acme/tide-table": TIDE_TABLE_FILES,
  "acme/skills": {
    "README.md": "# Harbour skills\n",
    ...Object.fromEntries(Object.entries(TIDE_TABLE_FILES).map(([path, text]) => [`skills/tide-table/${path}`, text])),
    "skills/knot-guide/SKILL.md": `---
name: knot-guide
description: Recommends a knot for a given load and rope. Use when choosing how to tie, moor or join lines.
---

# Knots

| Job | Knot | Why |
| --- | --- | --- |
| A loop that holds | Bowline | Unties after a load |
| Joining unequal lines | Sheet bend | A reef knot capsizes |
`,
    "skills/log-book/SKILL.md": `---
name: log-book
description: Helps with logs.
---

Write a good log entry. Be clear and accurate.
`,
  },
};
