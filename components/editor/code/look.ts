import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Every colour is one of the site's variables, so one theme serves light and dark.
const color = (name: string): string => `var(--color-${name})`;

const SEVERITY_COLORS = { error: "bad", warning: "warn", info: "accent" };

const severityRules = Object.entries(SEVERITY_COLORS).flatMap(([severity, name]) => [
  [
    `.cm-lintRange-${severity}`,
    {
      backgroundImage: "none",
      backgroundColor: color(`${name}-soft`),
      textDecoration: `underline wavy ${color(`${name}-fill`)} 1px`,
      textUnderlineOffset: "4px",
    },
  ],
  [`.cm-diagnostic-${severity}`, { borderLeft: `4px solid ${color(`${name}-fill`)}` }],
  [
    `.cm-lint-marker-${severity}`,
    { content: "normal", background: color(`${name}-fill`), borderRadius: severity === "error" ? "2px" : "50%" },
  ],
]);

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.8125rem", color: color("ink") },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    fontFamily: "ui-monospace, 'SF Mono', Menlo, Consolas, 'Liberation Mono', monospace",
    lineHeight: "1.5rem",
  },
  ".cm-content": { padding: "0.75rem 0", caretColor: color("ink") },
  ".cm-line": { padding: "0 0.75rem" },
  ".cm-gutters": { background: color("surface"), color: color("muted"), border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "1.25rem", padding: "0 0.5rem 0 0", fontSize: "0.75rem" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": { color: color("accent"), fontWeight: "700" },
  ".cm-gutter-lint": { width: "1.125rem" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "0.5rem 0 0 0.5rem" },
  ".cm-lint-marker": { width: "0.5rem", height: "0.5rem" },
  ".cm-specialChar": { color: color("bad") },
  ".cm-tooltip": {
    maxWidth: "min(26rem, 90vw)",
    overflow: "hidden",
    background: color("surface"),
    border: `1px solid ${color("line")}`,
    borderRadius: "0.75rem",
    boxShadow: "0 8px 24px rgb(0 0 0 / 0.18)",
  },
  ".cm-diagnostic": { padding: "0.625rem 0.875rem", fontSize: "0.8125rem", lineHeight: "1.25rem" },
  ".cm-diagnosticText": { display: "block" },
  ".cm-diagnosticAction": {
    margin: "0.5rem 0.5rem 0 0",
    padding: "0.25rem 0.75rem",
    borderRadius: "1rem",
    background: color("ink"),
    color: color("paper"),
  },
  ".cm-panels": { background: color("sunken"), color: color("ink"), borderColor: color("line"), zIndex: "1" },
  ".cm-textfield, .cm-button": {
    background: color("surface"),
    border: `1px solid ${color("edge")}`,
    borderRadius: "0.5rem",
    fontSize: "0.75rem",
  },
  ".cm-searchMatch, .cm-searchMatch-selected": {
    background: color("warn-soft"),
    outline: `1px solid ${color("warn-fill")}`,
  },
  ...Object.fromEntries(severityRules),
});

const highlights = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.propertyName, tags.keyword, tags.link, tags.url], color: color("accent") },
  { tag: [tags.monospace, tags.string], color: color("good") },
  { tag: [tags.number, tags.bool, tags.atom], color: color("warn") },
  { tag: [tags.comment, tags.meta, tags.processingInstruction, tags.contentSeparator], color: color("muted") },
]);

export const LOOK: Extension = [theme, syntaxHighlighting(highlights)];
