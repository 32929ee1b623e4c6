import type { Need } from "@/lib/model/fit";
import { matching, type NeedSignal } from "./need-signal";

export const SERVICE =
  /\b(?:github(?! (?:actions|copilot))|gitlab|slack|jira|confluence|notion|salesforce|hubspot|google|gmail|calendar|drive|sheets|outlook|trello|asana|airtable|discord|telegram|twitter|youtube|reddit|linkedin|sentry|datadog|stripe|shopify|quickbooks|zendesk|wechat|wecom|feishu|lark|figma|vercel|netlify|cloudflare|hugging ?face|arxiv|pubmed|crm|inbox|issue tracker|app store)\b|飞书|微信|钉钉/;

/** `pattern` meets the name and description in lower case. */
function described(as: string, speaksFor: Need[], against: Need[], pattern: RegExp): NeedSignal {
  return { id: `described-as-${as}`, for: speaksFor, against, find: ({ summary }) => matching(summary, pattern) };
}

/** What a skill says it is for tells its core job from what it only mentions. */
export const DESCRIBED_SIGNALS: NeedSignal[] = [
  described(
    "command-line-work",
    ["shell", "files"],
    [],
    /\b(?:cli|command[- ]line|terminal|git|commits?|branch|install\w*|tests?|lint\w*|migrat\w+|deploy\w*|packages?|toolkit|python)\b|命令/,
  ),
  described(
    "building",
    ["files"],
    [],
    /\b(?:build|creat|develop|writ|embed|integrat)\w* (?:[\w./-]+ ){0,5}(?:apps?|applications?|apis?|pipelines?|plugins?|components?|sdk|tests?|services?|projects?|docs|skills?|workflows?)\b|\b(?:sdks?|android|ios)\b[^.]{0,60}\b(?:integration|apps?)\b/,
  ),
  described(
    "file-work",
    ["files"],
    [],
    /\b(?:files?|codebases?|repos?|repositor(?:y|ies)|directory|folders?|pdfs?|docx|xlsx|pptx|csv|markdown|png|svg)\b|\w\.(?:md|json|ya?ml|toml|txt|html|xml|py)\b|文件/,
  ),
  described(
    "work-on-code",
    ["files"],
    [],
    /\b(?:(?<!no-|claude )code|coding|sdks?|bug ?fix|refactor\w*|merg\w+|rebase|unit tests?|testing|test suites?|functions?|variables?|scaffold\w*|lint\w*|ci\/cd|dockerfiles?)\b|代码/,
  ),
  described(
    "changing-code",
    ["files", "shell"],
    [],
    /\b(?:implement\w*|scaffold\w*|refactor\w*|configur\w+|generates?|convert\w*|fix(?:es|ing)?|set(?:ting)? up|add)\b/,
  ),
  described(
    "a-reference",
    [],
    ["shell", "files", "network"],
    /\b(?:patterns|best practices|guid(?:e|ance|elines)|principles|expertise|master|fundamentals|conventions)\b/,
  ),
  described(
    "business-advice",
    [],
    ["shell", "files"],
    /\b(?:strateg(?:y|ic)|framework for|advice|marketing|the user mentions|customers?|stakeholders?|sales|growth|compliance|roadmaps?|prioriti[sz]\w+|hypothes[ei]s|business(?! logic)|incidents?|competit\w+|pricing)\b/,
  ),
  described(
    "online-work",
    ["network"],
    [],
    /\b(?:api|mcp|fetch\w*|download\w*|upload\w*|send|search\w*|research\w*|publish|urls?|online|cloud|issues?|pull requests?|webhook)\b|links?|搜索|发送|下载|检索|抓取/,
  ),
  described("using-a-service", ["network"], ["files"], SERVICE),
  described(
    "retrieval",
    ["network"],
    [],
    /\b(?:quer(?:y|ies)|access|retriev\w+|look ?up|search\w*|fetch\w*|download\w*|pull|scrap\w+|enrich\w*)\b[^.]{0,60}\b(?:databases?|api|web|records|papers|literature|sources|sites?|pages?)\b|\bdatabase quer|\bweb ?pages?\b|\breal-time data\b|\b(?:image|speech|video) generation\b|\bgenerates? (?:[\w/-]+ ){0,3}(?:images|illustrations|speech)\b/,
  ),
  described(
    "writing-software",
    [],
    ["network"],
    /\b(?:implement\w*|templates?|scaffold\w*|architecture|offline|manifests?)\b/,
  ),
  described(
    "platform-access",
    ["network"],
    [],
    /^[^.]{0,70}\. (?:query|access|search|fetch|send|post|download)\b|\b(?:via|through|using) (?:[\w.-]+ ){0,2}(?:api|mcp)\b|\bplatform\b[^]{0,60}\b(?:access|upload|api)\b/,
  ),
  described(
    "work-in-a-repository",
    ["files"],
    [],
    /\b(?:codebases?|code reviews?|reviewing code|merge|merging|rebase|bug ?fix(?:es)?|sdks?|migrations?|implement (?:a|the) )/,
  ),
  described(
    "a-library",
    ["shell", "files"],
    [],
    /\b(?:librar(?:y|ies)|package manager|bundl\w+|pytorch|scikit-learn|train(?:ing)?)\b/,
  ),
];
