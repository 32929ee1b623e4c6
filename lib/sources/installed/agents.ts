/** Where one agent keeps its skills. The folders are those of `skills` 1.7.4, and of the agents' own documentation. */
export interface Agent {
  name: string;
  /** Its own folder, from the home folder. The user's skills are in `skills` below it. */
  home?: string;
  /** The environment variable that moves `home`. */
  variable?: string;
  /** The folder that holds `skills` in a project, where that differs from `home`. */
  project?: string;
  /** Other folders whose `skills` it loads too, both in the home folder and in a project. */
  alsoLoads?: string[];
}

export const SHARED_FOLDER = ".agents";
export const CLAUDE_CODE = "Claude Code";
export const CODEX = "Codex";
export const GEMINI_CLI = "Gemini CLI";

const shared = [SHARED_FOLDER];

/** Of the agents that read a folder, the first is taken to be its owner. */
export const AGENTS: Agent[] = [
  { name: CODEX, home: ".codex", variable: "CODEX_HOME", alsoLoads: shared },
  { name: CLAUDE_CODE, home: ".claude", variable: "CLAUDE_CONFIG_DIR" },
  { name: "Cursor", home: ".cursor", alsoLoads: [SHARED_FOLDER, ".claude", ".codex"] },
  { name: "GitHub Copilot", home: ".copilot", project: ".github", alsoLoads: [SHARED_FOLDER, ".claude"] },
  { name: GEMINI_CLI, home: ".gemini", alsoLoads: shared },
  { name: "OpenCode", home: ".config/opencode", project: ".opencode", alsoLoads: [SHARED_FOLDER, ".claude"] },
  { name: "AdaL", home: ".adal" },
  { name: "AiderDesk", home: ".aider-desk" },
  { name: "Amp", home: ".config/agents", project: SHARED_FOLDER },
  { name: "Amp", home: ".config/amp", project: SHARED_FOLDER, alsoLoads: shared },
  { name: "Antigravity", home: ".gemini/antigravity", project: ".agent", alsoLoads: shared },
  { name: "Antigravity CLI", home: ".gemini/antigravity-cli", project: SHARED_FOLDER, alsoLoads: shared },
  { name: "AstrBot", home: ".astrbot/data", project: "data" },
  { name: "Augment", home: ".augment" },
  { name: "Autohand Code CLI", home: ".autohand", variable: "AUTOHAND_HOME" },
  { name: "Cline", home: ".cline", alsoLoads: shared },
  { name: "Code Studio", home: ".codestudio" },
  { name: "CodeArts Agent", home: ".codeartsdoer" },
  { name: "CodeBuddy", home: ".codebuddy" },
  { name: "Codemaker", home: ".codemaker" },
  { name: "Command Code", home: ".commandcode" },
  { name: "Continue", home: ".continue" },
  { name: "Cortex Code", home: ".snowflake/cortex", project: ".cortex" },
  { name: "Crush", home: ".config/crush", project: ".crush" },
  { name: "Deep Agents", home: ".deepagents/agent", project: SHARED_FOLDER, alsoLoads: shared },
  { name: "Devin for Terminal", home: ".config/devin", project: ".devin" },
  { name: "Dexto", home: ".dexto", alsoLoads: shared },
  { name: "Droid", home: ".factory", alsoLoads: shared },
  { name: "Eve", project: "agent" },
  { name: "Firebender", home: ".firebender", alsoLoads: shared },
  { name: "ForgeCode", home: ".forge" },
  { name: "fx", home: ".fx", alsoLoads: shared },
  { name: "Goose", home: ".config/goose", project: ".goose" },
  { name: "Grok Build", home: ".grok", variable: "GROK_HOME" },
  { name: "Hermes Agent", home: ".hermes", variable: "HERMES_HOME" },
  { name: "IBM Bob", home: ".bob" },
  { name: "iFlow CLI", home: ".iflow" },
  { name: "inference.sh", home: ".inferencesh" },
  { name: "Jazz", home: ".jazz" },
  { name: "Junie", home: ".junie" },
  { name: "Kilo Code", home: ".kilo", alsoLoads: shared },
  { name: "Kilo Code", home: ".kilocode" },
  { name: "Kimchi", home: ".config/kimchi/harness", project: ".kimchi" },
  { name: "Kimi Code CLI", home: ".kimi-code", alsoLoads: shared },
  { name: "Kiro CLI", home: ".kiro" },
  { name: "Kode", home: ".kode" },
  { name: "Lingma", home: ".lingma" },
  { name: "Loaf", home: ".loaf", alsoLoads: shared },
  { name: "MCPJam", home: ".mcpjam" },
  { name: "MiniMax Code", home: ".minimax" },
  { name: "Mistral Vibe", home: ".vibe", variable: "VIBE_HOME" },
  { name: "Moxby", home: ".moxby" },
  { name: "Mux", home: ".mux" },
  { name: "Neovate", home: ".neovate" },
  { name: "Ona", home: ".ona" },
  { name: "OpenClaw", home: ".openclaw", project: "." },
  { name: "OpenClaw", home: ".openclaw/workspace", project: "." },
  { name: "OpenClaw", home: ".clawdbot", project: "." },
  { name: "OpenClaw", home: ".moltbot", project: "." },
  { name: "OpenHands", home: ".openhands" },
  { name: "Pi", home: ".pi/agent", project: ".pi", alsoLoads: shared },
  { name: "Pochi", home: ".pochi" },
  { name: "Posit Assistant", home: ".posit/assistant" },
  { name: "Qoder", home: ".qoder" },
  { name: "Qoder CN", home: ".qoder-cn", project: ".qoder" },
  { name: "Qwen Code", home: ".qwen" },
  { name: "Reasonix", home: ".reasonix" },
  { name: "Roo Code", home: ".roo" },
  { name: "Rovo Dev", home: ".rovodev" },
  { name: "Sarvam Code", home: ".sarvam", variable: "SARVAM_HOME", alsoLoads: shared },
  { name: "Tabnine CLI", home: ".tabnine/agent" },
  { name: "Terramind", home: ".terramind" },
  { name: "Tinycloud", home: ".tinycloud" },
  { name: "Trae", home: ".trae" },
  { name: "Trae CN", home: ".trae-cn", project: ".trae" },
  { name: "Warp", home: ".warp", alsoLoads: shared },
  { name: "Windsurf", home: ".codeium/windsurf", project: ".windsurf" },
  { name: "ZCode", home: ".zcode" },
  { name: "Zed", home: ".config/zed", project: SHARED_FOLDER, alsoLoads: shared },
  { name: "Zencoder", home: ".zencoder" },
];
