/** Where agents keep a project's skills, in the order that the `skills` installer searches them. */
export const AGENT_CONTAINERS = (
  "agents claude cline codebuddy codex commandcode continue factory github goose grok iflow junie kilo kilocode " +
  "kimchi kiro minimax mux neovate opencode openhands pi posit/assistant qoder roo trae windsurf zcode zencoder"
)
  .split(" ")
  .map((agent) => `.${agent}/skills`);
