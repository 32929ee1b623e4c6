/** Valid but unfinished, so that the first edits move the score. */
export const STARTER = `---
name: release-notes-from-git
description: Writes release notes from a range of git commits. Use when asked to draft a changelog, summarise a release or announce a version.
---

# Release notes

## Collect the changes

1. Find the last release with \`git describe --tags --abbrev=0 --exclude '*-rc*'\`. Without the exclusion, a release candidate hides everything before it.
2. List the changes with \`git log --first-parent <tag>..HEAD\`, or every fix-up commit of a merged branch shows up as a change of its own.
3. Check \`git diff --stat <tag>..HEAD -- migrations/\`: schema changes rarely say so in their subject.

## Decide what goes in

Ask first: would a user have to do anything differently after upgrading?

| Change | Where it goes |
| --- | --- |
| A removed flag, a changed default, a higher minimum version | Breaking, with the migration step in the same sentence |
| A fix for a bug that was never released | Nowhere: no user has seen it |
| A dependency update | Only if it closes a CVE, and then with its id |

## Pitfalls

- Be careful with the wording.
`;

/** Whether a text is still mostly the sample, and not yet the author's own. */
export function isStarter(text: string): boolean {
  const lines = STARTER.split("\n").filter(Boolean);
  return lines.filter((line) => text.includes(line)).length * 2 > lines.length;
}
