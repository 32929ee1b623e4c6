import { DESCRIBED_SIGNALS } from "./described-signals";
import { isInstall, matching, namesBundledScript, required, type NeedSignal } from "./need-signal";
import { NETWORK_SIGNALS } from "./network-signals";

const SCRIPT_CALL =
  /(?:\bscripts?|\bbin|baseDir\}|SKILL_(?:DIR|ROOT)\}?|PLUGIN_ROOT\}?)\/[\w./-]{1,100}\.(?:py|sh|js|mjs|cjs|ts|rb|ps1)\b/;

const TEST_COMMAND = /^(?:pytest|(?:npm|pnpm|yarn|go|cargo|dotnet|npx \w+) test)\b/;

/** Among so few commands, one that runs a bundled script is the way to use the skill. */
const FEW_COMMANDS = 2;

/** Reading its own reference files asks for no access to the user's. */
const OWN_READING = /\breferences?\/|\b(?:that|this|reference) files?\b/i;

/** A clause that opens with the verb is an order. Elsewhere the same word is often a noun or a description. */
const ORDER_TO_READ =
  /(?:^|[.:;,] |\b(?:and|then|to) )(?:read|scan|search|explore|inspect|examine|grep|glob) |读取|扫描/i;
const ORDER_TO_WRITE = /(?:^|[.:;,] |\b(?:and|then) )(?:write|save|create|edit|update|append|modify|add) |写入|保存/i;

/** Hardly any skill declares what it needs, so each need is inferred from how SKILL.md tells the agent to work. */
export const NEED_SIGNALS: NeedSignal[] = [
  ...DESCRIBED_SIGNALS,
  {
    id: "fenced-commands",
    showsUse: "shell",
    for: ["shell"],
    find: ({ commands }) => required(commands).filter((command) => command.fenced && !isInstall(command)),
  },
  { id: "inline-commands", for: ["shell"], find: ({ commands }) => required(commands).filter(({ fenced }) => !fenced) },
  { id: "install-commands", for: ["shell", "files"], find: ({ commands }) => commands.filter(isInstall) },
  {
    id: "told-to-run",
    for: ["shell", "files"],
    find: ({ ordersMatching }) =>
      ordersMatching(
        /(?:^|[.:;,] |\b(?:and|then|to) )(?:re-?)?(?:run|execute) (?:`|(?:[\w-]+ ){0,3}(?:tests?|suite|commands?|scripts?|build|linter|typecheck\w*|migrations?)\b)|(?:运行|执行).{0,8}(?:命令|脚本|测试|`)/gim,
      ),
  },
  {
    id: "told-to-run-tests",
    settles: ["shell", "files"],
    for: [],
    find: ({ steps }) =>
      matching(
        required(steps),
        /(?:^|[.:] |\b(?:and|then) )(?:re-?)?run (?:(?:the|all|full|unit|existing) ){1,3}test(?:s| suite)\b/i,
      ),
  },
  {
    id: "test-command-in-a-step",
    settles: ["shell"],
    for: [],
    find: ({ commands }) => matching(required(commands), TEST_COMMAND).filter(({ inStep }) => inStep),
  },
  {
    id: "uses-the-library-it-is-named-for",
    settles: ["shell"],
    for: [],
    find: ({ summary, code }) => {
      const name = /^[a-z\d]+(?=\. )/.exec(summary[0]?.text ?? "")?.[0];
      const python = code.filter(({ language }) => language === "python");
      return name ? matching(python, new RegExp(`^(?:import|from) ${name}\\b`, "im")) : [];
    },
  },
  {
    id: "described-as-running-commands",
    settles: ["shell"],
    for: [],
    find: ({ description }) =>
      matching(description, /(?:^Runs|\b(?:requires|by) running) (?:\w+ ){0,2}(?:commands|tests)\b/),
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
      outline.scripts.length === 0
        ? []
        : namesBundledScript(
            required([...outline.description, ...outline.steps, ...outline.commands.filter(({ inStep }) => inStep)]),
            outline,
          ),
  },
  {
    id: "runs-bundled-script",
    showsUse: "scripts",
    for: ["scripts", "shell", "files"],
    find: (outline) => namesBundledScript(required(outline.commands), outline),
  },
  {
    id: "step-runs-bundled-script",
    settles: ["scripts"],
    for: [],
    find: (outline) =>
      namesBundledScript(
        required(outline.commands).filter(
          ({ fenced, inStep }) => fenced && (inStep || outline.commands.length <= FEW_COMMANDS),
        ),
        outline,
      ),
  },
  {
    id: "names-bundled-script",
    for: ["scripts"],
    find: (outline) => namesBundledScript(outline.orders, outline),
  },
  {
    id: "runs-script-path",
    showsUse: "scripts",
    for: ["scripts", "shell"],
    find: ({ commands }) => matching(required(commands), SCRIPT_CALL),
  },
  {
    id: "told-to-read-files",
    quotable: ORDER_TO_READ,
    showsUse: "files",
    for: ["files"],
    find: ({ ordersMatching }) =>
      ordersMatching(
        /\b(?:read|scan|search|explore|inspect|examine|analy[sz]e|find|grep|glob|locate|look (?:at|for|in))\b[^.]{0,50}\b(?:files?|codebase|repo|repository|director(?:y|ies)|folders?|workspace|source code|project)\b|(?:读取|扫描|查找).{0,12}(?:文件|目录|代码)/gim,
      ).filter(({ text }) => !OWN_READING.test(text)),
  },
  {
    id: "told-to-write-files",
    quotable: ORDER_TO_WRITE,
    showsUse: "files",
    for: ["files"],
    find: ({ ordersMatching }) =>
      ordersMatching(
        /\b(?:write|save|create|edit|update|append|generate|output|modify|add)\b[^.]{0,50}(?:\bfiles?\b|\bdisk\b|\bdirectory\b|`[\w./<>{}[\]~-]{0,80}(?:\/|\.[a-z]{2,5}`))|(?:写入|保存|生成|创建).{0,12}(?:文件|目录)/gim,
      ),
  },
  {
    id: "saves-its-result",
    for: ["files"],
    isAllOrNothing: true,
    find: ({ ordersMatching }) =>
      ordersMatching(
        /\b(?:sav(?:e|ed)|writ(?:e|ten)|output)\b[^.]{0,40}\b(?:to|in|at|under) (?:the |a )?(?:\w+ ){0,2}(?:`[^` ]{1,80}[./]|director|folder|repo|workspace)/gim,
      ),
  },
  {
    id: "names-project-paths",
    for: ["files"],
    find: ({ inlineCode, ownFiles }) =>
      matching(
        inlineCode,
        /^(?!.{0,30}(?:references?|assets|rules|templates)\/|https?:|\/)[\w.~<>{}*/-]{1,120}(?:\/|\.(?:md|json|ya?ml|toml|tsx?|jsx?|py|cs|xml|html|txt))$/,
      ).filter(({ text }) => !ownFiles.has(text.slice(text.lastIndexOf("/") + 1))),
  },
  {
    id: "commands-take-files",
    for: ["files"],
    find: ({ commands }) =>
      matching(
        required(commands),
        /[\w>}*]\.(?:csv|tsv|pdf|docx|xlsx|pptx|md|txt|html|png|jpe?g|svg|mp[34]|wav|ya?ml|toml)\b| (?:\.\/?|src\/?|-o|--out\w*)(?: |$)|path\/to\//,
      ),
  },
  {
    id: "speaks-of-the-codebase",
    for: ["files"],
    find: ({ ordersMatching }) =>
      ordersMatching(
        /\b(?:codebase|(?:the|this|your|current) (?:repo|repository|workspace)|project(?:'s)? root|working (?:tree|directory)|existing (?:code|files?|tests?)|source files?|(?:failing|the) tests?)\b/gim,
      ),
  },
  {
    id: "code-uses-files",
    for: ["files"],
    find: ({ code }) =>
      matching(code, /\b(?:(?:read|write|load|save|to)_?\w{0,12}|open)\(f?["'][\w./{}-]{1,80}\.\w{2,5}["']/),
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
    id: "declares-programs",
    settles: ["shell"],
    for: [],
    find: ({ metadata }) => matching(metadata, /\bbins\b/),
  },
  {
    id: "installs-and-imports",
    for: ["shell"],
    isAllOrNothing: true,
    find: ({ commands, code }) =>
      matching(code, /^(?:import|from) /).length >= 2
        ? commands.filter((command) => isInstall(command) && /\b(?:pip3?|conda)\b/.test(command.text))
        : [],
  },
  {
    id: "python-works-on-documents",
    settles: ["shell", "files"],
    for: [],
    find: ({ code }) => {
      const python = required(code).filter(({ language }) => language === "python");
      const onDocuments = matching(python, /["'][\w./{}-]{1,80}\.(?:pdf|docx|xlsx|pptx|png|jpe?g|gif|mp[34]|wav)["']/);
      return onDocuments.length >= 2 && onDocuments.length * 2 >= python.length ? onDocuments : [];
    },
  },
  {
    id: "code-samples",
    for: [],
    against: ["network", "scripts"],
    find: ({ code }) => code.filter(({ language }) => !["json", "markdown", "md", "text", "yaml"].includes(language)),
  },
  ...NETWORK_SIGNALS,
];
