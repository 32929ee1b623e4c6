export const BROKEN_SKILL = `---
name: Meeting_Notes
description: [TODO: say what this skill does]
argument-hint: [transcript] [audience]
---

# Meeting notes

Turn a transcript into notes. Follow [the layout](references/layout.md).

1. List the decisions, each with the reason given.
2. List the actions, each with one owner and a date.
3. Leave out discussion that led to neither.
`;
