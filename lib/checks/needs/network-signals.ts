import { SERVICE } from "./described-signals";
import { matching, namesBundledScript, required, type NeedSignal } from "./need-signal";
import type { Command, SkillOutline, OutlineText } from "./outline";
import { isKnownProgram, NETWORK_PROGRAMS, SHELL_BASICS } from "./programs";

export const KEY_NAME = /\b[A-Z][A-Z0-9_]{1,50}_(?:API_KEY|KEY|TOKEN|SECRET|PAT|PASSWORD|WEBHOOK_URL)\b/;

const FETCHES_FROM_THE_WEB =
  /(?:^|(?<=\b(?:and|to) ))(?:fetch|download|scrape|crawl|extract|retrieve)(?:e?s)?\b[^.]{0,70}(?:\b(?:web ?pages?|websites?|urls?|the (?:web|page))\b|https:)/i;

const networkCommands = ({ commands }: SkillOutline): Command[] =>
  required(commands).filter(
    ({ program, text }) => NETWORK_PROGRAMS.has(program) && !/localhost|127\.0\.0\.1/.test(text),
  );

function declaredOrOrdered({ declarations, ordersMatching }: SkillOutline, pattern: RegExp): OutlineText[] {
  return [...declarations.filter(({ text }) => text.search(pattern) !== -1), ...ordersMatching(pattern)];
}

export const NETWORK_SIGNALS: NeedSignal[] = [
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
    id: "downloads-in-a-step",
    settles: ["shell", "network"],
    for: [],
    find: (outline) => matching(networkCommands(outline), /^(?:wget|curl .*-[oO])\b/).filter(({ inStep }) => inStep),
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
    id: "told-to-search-the-web",
    quotable: /\b(?:use|call|search|fetch|scrape|requires?|needs?)\b|联网|搜索/i,
    showsUse: "network",
    for: ["network"],
    find: (outline) =>
      declaredOrOrdered(
        outline,
        /\bweb[ _-]?(?:search|fetch|research)|\bsearch(?:es|ing)? (?:the web|online)|\bfetch\b[^.]{0,30}\b(?:url|page|docs|documentation|website)|\b(?:internet|network) (?:access|connection)|\b(?:uses?|requires?|needs?) (?:the )?(?:network|internet)\b|\bscrap(?:e|ing)\b|联网|网络搜索/gim,
      ),
  },
  {
    id: "fetching-is-its-job",
    settles: ["network"],
    for: [],
    find: ({ description, steps }) => [
      ...description.filter(({ text }) => FETCHES_FROM_THE_WEB.test(text.split(". ", 1)[0] ?? "")),
      ...required(steps).filter(({ text }) => FETCHES_FROM_THE_WEB.exec(text)?.index === 0),
    ],
  },
  {
    id: "uses-mcp-tools",
    for: ["network"],
    find: (outline) => declaredOrOrdered(outline, /\bMCP\b|\bmcp__/gm),
  },
  {
    id: "needs-credentials",
    for: ["network"],
    find: ({ ordersMatching, declarations, metadata, commands }) =>
      [...declarations, ...metadata, ...ordersMatching(/_[KTSPW]|API [kKtT]/gm), ...commands].filter(
        ({ text }) => KEY_NAME.test(text) || /\bAPI (?:key|token)\b/i.test(text),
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
    id: "drives-a-named-service",
    settles: ["network"],
    for: [],
    against: ["files"],
    find: ({ summary, commands }) => {
      const own = required(commands).filter(({ program }) => !isKnownProgram(program) && !/[.$]/.test(program));
      return own.length > 0 && own.length * 2 >= commands.length && SERVICE.test(summary[0]?.text ?? "") ? own : [];
    },
  },
  {
    id: "calls-mcp-tools",
    for: ["network"],
    against: ["files"],
    find: ({ ordersMatching, code }) =>
      matching(
        [...ordersMatching(/mcp/gim), ...code.filter(({ text }) => text.includes("mcp__"))],
        /\bmcp__|\b(?:use|call|via|using|requires?) (?:[\w`-]+ ){0,3}MCP\b/i,
      ),
  },
  {
    id: "signs-in",
    for: ["network"],
    find: ({ ordersMatching, commands, declarations }) =>
      matching(
        [...declarations, ...ordersMatching(/auth|rate.limit|connect|logged/gim), ...commands],
        /\bauth(?: login|enticate)\b|\bfor auth\b|\brate[- ]limits?\b|\bconnectors?\b|\b(?:is|are|not) connected\b|\blogged in\b/i,
      ),
  },
  {
    id: "commands-name-a-service",
    for: ["network"],
    find: ({ commands }) =>
      matching(
        required(commands),
        /https:\/\/|^[\w-]+ (?:[\w+-]+ ){1,3}(?:list|get|create|send|search|insert|upload|download)\b/,
      ).filter(({ program }) => program !== "git" && !SHELL_BASICS.has(program)),
  },
  {
    id: "code-calls-a-service",
    for: ["network"],
    find: ({ code }) => matching(code, /\brequests\.(?:get|post)\(|https:\/\/(?:api|rest)\.(?!example)|\bapi_key\b/),
  },
];
