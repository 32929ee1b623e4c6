/** Valid but thin, so that the first edits move the score. */
export const STARTER = `---
name: release-notes
description: Writes release notes from a range of git commits. Use when asked to draft a changelog, summarise a release or announce a version.
---

# Release notes

1. List the changes with \`git log --first-parent <last-tag>..HEAD\`. Without \`--first-parent\`, every fix-up commit of a merged branch shows up as a change of its own.
2. Drop any change that was reverted within the same range, along with its revert.
3. Lead with what breaks, and give the migration step in the same sentence.

Be careful with the wording.
`;
