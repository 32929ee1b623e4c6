import type { Need } from "@/lib/model/fit";
import type { Command, Outline, Passage } from "./outline";
import { NETWORK_PROGRAMS, PACKAGE_MANAGERS } from "./programs";

export interface NeedSignal {
  id: string;
  /** The needs that it speaks for. Its passages are their evidence. */
  for: Need[];
  /** It shows this need in actual use, which makes the need at least optional. */
  showsUse?: Need;
  /** Plain enough to settle these needs by itself, whatever the fitted weights say. */
  settles?: Need[];
  /** The needs that it speaks against. */
  against?: Need[];
  find(outline: Outline): Passage[];
}

const matching = <Item extends Passage>(passages: Item[], pattern: RegExp): Item[] =>
  passages.filter((passage) => pattern.test(passage.text));
const required = <Item extends Passage>(passages: Item[]): Item[] => passages.filter((passage) => !passage.optional);

export const isInstall = ({ program, text }: Command): boolean =>
  PACKAGE_MANAGERS.has(program) && /\b(?:install|add|get|i)\b/.test(text);

const SCRIPT_CALL =
  /(?:\bscripts?|\bbin|baseDir\}|SKILL_(?:DIR|ROOT)\}?|PLUGIN_ROOT\}?)\/[\w./-]{1,100}\.(?:py|sh|js|mjs|cjs|ts|rb|ps1)\b/;

function namesBundledScript(passages: Passage[], { scripts }: Outline): Passage[] {
  const names = scripts.slice(0, 100).map((path) => path.slice(path.lastIndexOf("/") + 1));
  return names.length === 0 ? [] : passages.filter(({ text }) => names.some((name) => text.includes(name)));
}

const networkCommands = ({ commands }: Outline): Command[] =>
  required(commands).filter(
    ({ program, text }) => NETWORK_PROGRAMS.has(program) && !/localhost|127\.0\.0\.1/.test(text),
  );

export const KEY_NAME = /\b[A-Z][A-Z0-9_]{1,50}_(?:API_KEY|KEY|TOKEN|SECRET|PAT|PASSWORD|WEBHOOK_URL)\b/;

/** Hardly any skill declares what it needs, so each need is inferred from how SKILL.md tells the agent to work. */
export const NEED_SIGNALS: NeedSignal[] = [
  {
    id: "fenced-commands",
    showsUse: "shell",
    for: ["shell"],
    find: ({ commands }) => required(commands).filter((command) => command.fenced && !isInstall(command)),
  },
  { id: "inline-commands", for: ["shell"], find: ({ commands }) => required(commands).filter(({ fenced }) => !fenced) },
  { id: "install-commands", for: ["shell"], find: ({ commands }) => commands.filter(isInstall) },
  {
    id: "told-to-run",
    for: ["shell", "files"],
    find: ({ prose }) =>
      matching(
        required(prose),
        /(?:^|[.:;,] |\b(?:and|then|to) )(?:re-?)?(?:run|execute) (?:`|(?:[\w-]+ ){0,3}(?:tests?|suite|commands?|scripts?|build|linter|typecheck\w*|migrations?)\b)|(?:运行|执行).{0,8}(?:命令|脚本|测试|`)/i,
      ),
  },
  {
    id: "described-as-command-line-work",
    for: ["shell", "files"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:cli|command[- ]line|terminal|git|commits?|branch|install\w*|tests?|lint\w*|migrat\w+|deploy\w*|packages?|toolkit|python)\b|命令/i,
      ),
  },
  {
    id: "declares-shell",
    showsUse: "shell",
    for: ["shell"],
    find: ({ declarations, metadata }) => matching([...declarations, ...metadata], /\bBash\b|\bbins\b/),
  },
  {
    id: "commands-in-steps",
    for: ["shell", "files"],
    find: ({ commands }) => required(commands).filter((command) => command.inStep),
  },
  {
    id: "works-with-git",
    for: ["shell", "files"],
    find: ({ description, steps, commands }) => [
      ...commands.filter(({ program }) => program === "git"),
      ...matching(
        [...description, ...steps],
        /\b(?:git|commit (?:the|your|it|all)|rebase|worktree|(?:current|this) branch|diff)\b/i,
      ),
    ],
  },
  {
    id: "script-in-steps",
    for: ["scripts", "shell"],
    find: (outline) =>
      namesBundledScript(
        required([...outline.description, ...outline.steps, ...outline.commands.filter(({ inStep }) => inStep)]),
        outline,
      ),
  },
  {
    id: "described-as-building",
    for: ["files"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:build|creat|develop|writ|embed|integrat)\w* (?:[\w./-]+ ){0,5}(?:apps?|applications?|apis?|pipelines?|plugins?|components?|sdk|tests?|services?|projects?|docs)\b/i,
      ),
  },
  {
    id: "runs-bundled-script",
    showsUse: "scripts",
    for: ["scripts", "shell", "files"],
    find: (outline) => namesBundledScript(required(outline.commands), outline),
  },
  {
    id: "names-bundled-script",
    for: ["scripts"],
    find: (outline) => namesBundledScript(required(outline.prose), outline),
  },
  {
    id: "runs-script-path",
    showsUse: "scripts",
    for: ["scripts", "shell"],
    find: ({ commands }) => matching(required(commands), SCRIPT_CALL),
  },
  {
    id: "told-to-read-files",
    showsUse: "files",
    for: ["files"],
    find: ({ prose }) =>
      matching(
        required(prose),
        /\b(?:read|scan|search|explore|inspect|examine|analy[sz]e|find|grep|glob|locate|look (?:at|for|in))\b[^.]{0,50}\b(?:files?|codebase|repo|repository|director(?:y|ies)|folders?|workspace|source code|project)\b|(?:读取|扫描|查找).{0,12}(?:文件|目录|代码)/i,
      ),
  },
  {
    id: "told-to-write-files",
    showsUse: "files",
    for: ["files"],
    find: ({ prose }) =>
      matching(
        required(prose),
        /\b(?:write|save|create|edit|update|append|generate|output|modify|add)\b[^.]{0,50}(?:\bfiles?\b|\bdisk\b|\bdirectory\b|`[\w./<>{}[\]~-]{0,80}(?:\/|\.[a-z]{2,5}`))|(?:写入|保存|生成|创建).{0,12}(?:文件|目录)/i,
      ),
  },
  {
    id: "described-as-file-work",
    for: ["files"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:files?|codebases?|repos?|repositor(?:y|ies)|director(?:y|ies)|folders?|projects?|code|pdfs?|docx|xlsx|pptx|csv)\b|\w\.[a-z]{2,4}\b|文件|代码/i,
      ),
  },
  {
    id: "described-as-changing-code",
    for: ["files", "shell"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:implement\w*|scaffold\w*|refactor\w*|configur\w+|generates?|convert\w*|fix(?:es|ing)?|set(?:ting)? up|add)\b/i,
      ),
  },
  {
    id: "names-project-paths",
    for: ["files"],
    find: ({ inlineCode }) =>
      matching(
        inlineCode,
        /^(?!.{0,30}(?:references?|assets|rules|templates)\/|https?:|\/)[\w.~<>{}*/-]{1,120}(?:\/|\.(?:md|json|ya?ml|toml|tsx?|jsx?|py|cs|xml|html|txt))$/,
      ),
  },
  {
    id: "declares-file-tools",
    showsUse: "files",
    for: ["files"],
    find: ({ declarations }) => matching(declarations, /\b(?:Write|Edit|Glob|Grep)\b/),
  },
  {
    id: "implements-in-steps",
    for: ["files", "shell"],
    find: ({ steps }) => matching(steps, /^(?:implement|write|test|commit|validate|verify|build|install|configure)\b/i),
  },
  {
    id: "described-as-advice",
    for: [],
    against: ["shell", "files", "network"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:patterns|best practices|strateg(?:y|ies)|framework for|guid(?:e|ance|elines)|principles|expertise|plan(?:ning)?|advice|marketing|the user (?:wants|mentions))\b/i,
      ),
  },
  {
    id: "network-commands",
    showsUse: "network",
    for: ["network"],
    find: networkCommands,
  },
  {
    id: "mostly-network-commands",
    settles: ["shell", "network"],
    for: [],
    find: (outline) => {
      const commands = networkCommands(outline);
      const isCentral = commands.some(({ inStep }) => inStep) || commands.length * 12 >= outline.prose.length;
      return isCentral && commands.length * 2 >= outline.commands.length ? commands : [];
    },
  },
  {
    id: "runs-online-scripts",
    settles: ["shell", "network"],
    for: [],
    find: (outline) =>
      outline.onlineScripts.length * 2 >= outline.scripts.length
        ? namesBundledScript(required(outline.commands), { ...outline, scripts: outline.onlineScripts })
        : [],
  },
  {
    id: "declares-programs",
    settles: ["shell"],
    for: [],
    find: ({ metadata }) => matching(metadata, /\bbins\b/),
  },
  {
    id: "told-to-search-the-web",
    showsUse: "network",
    for: ["network"],
    find: ({ prose, declarations }) =>
      matching(
        [...declarations, ...required(prose)],
        /\bweb[ _-]?(?:search|fetch|research)|\bsearch(?:es|ing)? (?:the web|online)|\bfetch\b[^.]{0,30}\b(?:url|page|docs|documentation|website)|\b(?:internet|network) (?:access|connection)|\bscrap(?:e|ing)\b|联网|网络搜索/i,
      ),
  },
  {
    id: "uses-mcp-tools",
    for: ["network"],
    find: ({ prose, declarations }) => matching([...declarations, ...required(prose)], /\bMCP\b|\bmcp__/),
  },
  {
    id: "needs-credentials",
    for: ["network"],
    find: ({ prose, declarations, metadata, commands }) =>
      [...declarations, ...metadata, ...required(prose), ...commands].filter(
        ({ text }) => KEY_NAME.test(text) || /\bAPI (?:key|token)\b/i.test(text),
      ),
  },
  {
    id: "described-as-online-work",
    for: ["network"],
    find: ({ description }) =>
      matching(
        description,
        /\b(?:api|mcp|fetch\w*|download\w*|upload\w*|send|search\w*|research|publish|urls?|online|cloud|github|issues?|pull requests?|slack|jira|confluence|notion|salesforce|hubspot|google|gmail|calendar|drive|webhook)\b|搜索|发送|下载/i,
      ),
  },
  {
    id: "acts-on-a-service",
    for: ["network"],
    find: ({ steps }) =>
      matching(
        required(steps),
        /\b(?:send|post|publish|upload|download|fetch|pull|query|search|call|list)\b[^.]{0,40}\b(?:api|endpoint|issues?|tracker|messages?|emails?|channel|prs?|pull requests?|events?|server|web)\b/i,
      ),
  },
  {
    id: "code-samples",
    for: [],
    against: ["network", "scripts", "files"],
    find: ({ code }) => code.filter(({ language }) => !["json", "markdown", "md", "text", "yaml"].includes(language)),
  },
];
