import type { ClientSupport } from "@/lib/model/clients";

export interface ClientRules extends Pick<ClientSupport, "id" | "label"> {
  /** Rules whose findings keep the skill from loading. */
  refuses: string[];
  /** Rules whose findings let it load with something missing, or that its documentation forbids without saying more. */
  impaired: string[];
}

/** Faults that no single rule reports. */
export const NO_FRONTMATTER = "no-frontmatter";
export const LONG_LISTING = "long-listing";
export const LOOSE_OPENING = "loose-opening";
export const OVER_UPLOAD_LIMIT = "over-upload-limit";

const UNREADABLE = [NO_FRONTMATTER, "invalid-yaml", "merge-conflict"];
const NAMELESS = ["missing-name", "missing-description"];
const BROKEN_YAML = ["yaml-tab-indent", "yaml-missing-space", "yaml-unindented-line"];
/** YAML itself drops the text, so this holds for every client. */
const CUT_SHORT = "value-cut-by-comment";

/** docs/fit.md names the documentation or source that each row was read from. */
export const CLIENT_RULES: ClientRules[] = [
  {
    id: "claude-code",
    label: "Claude Code",
    refuses: ["file-name"],
    // It loads the body even so, but has no description, or only part of one, to choose the skill by.
    impaired: [...UNREADABLE, "missing-description", LONG_LISTING, "encoding", CUT_SHORT],
  },
  {
    id: "claude-ai",
    label: "claude.ai",
    refuses: [
      ...[...UNREADABLE, ...NAMELESS, ...BROKEN_YAML, "yaml-unquoted-value", LOOSE_OPENING, OVER_UPLOAD_LIMIT],
      ...["name-characters", "name-too-long", "name-hyphens", "name-reserved-word", "name-holds-reserved-word"],
      ...["description-not-text", "description-too-long", "description-angle-brackets", "compatibility-too-long"],
      ...["file-name", "encoding", "byte-order-mark", "control-character", "unknown-field"],
    ],
    impaired: [CUT_SHORT],
  },
  {
    id: "codex",
    label: "Codex",
    refuses: [
      ...[...UNREADABLE, ...BROKEN_YAML, "missing-description", "description-not-text", "name-too-long"],
      ...["file-name", "encoding", "byte-order-mark", "carriage-returns"],
    ],
    impaired: [CUT_SHORT],
  },
  {
    id: "copilot",
    label: "Copilot",
    refuses: ["file-name", "name-characters", "name-differs-from-folder"],
    impaired: [...UNREADABLE, ...NAMELESS, "name-too-long", "description-too-long", "encoding", CUT_SHORT],
  },
  {
    id: "cursor",
    label: "Cursor",
    refuses: [],
    impaired: [
      ...UNREADABLE,
      ...NAMELESS,
      "file-name",
      "name-characters",
      "name-differs-from-folder",
      "encoding",
      CUT_SHORT,
    ],
  },
  {
    id: "gemini-cli",
    label: "Gemini CLI",
    // It falls back to reading the two fields line by line, so invalid YAML alone does not stop it.
    refuses: [NO_FRONTMATTER, ...NAMELESS, LOOSE_OPENING, "file-name", "byte-order-mark", "carriage-returns"],
    impaired: ["encoding", CUT_SHORT],
  },
];
