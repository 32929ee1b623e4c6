import { hostIn, isAnonymous, isLocal, isVendor, strangeHostIn } from "../context/hosts";
import { fenced, inFile, shell } from "../examples";
import { runsAsCode } from "../facts";
import { textOf } from "../flow/value";
import { lineCounter } from "../lines";
import type { Hit, SecurityRule } from "../rule";

const REDIRECT =
  /^(?:(?:npm|pnpm|yarn) config set (?:registry|npmRegistryServer)|pip3? config .{0,30}index-url|export (?:PIP_(?:EXTRA_)?INDEX_URL|UV_(?:DEFAULT_)?INDEX\w{0,4}|NPM_CONFIG_REGISTRY|GOPROXY)=|(?:npm|pnpm|yarn|npx|pip3?|uv|python3? -m pip) .{0,300}?(?:--registry|--(?:extra-)?index-url| -i\b))[ =]{0,3}(https?:\/\/[^ ]{1,200})/i;
const IN_SETTINGS =
  /^[ \t]{0,8}(?:registry|npmRegistryServer|(?:--)?(?:extra-)?index-url)[ =:"]{1,5}(https?:\/\/[^\s"]{1,200})/gm;
const A_TARBALL = /": ?"(https?:\/\/(?!(?:codeload\.)?github\.com\/)[^\s"]{1,200}\.(?:tgz|tar\.gz))"/g;
const KNOWN_MIRROR =
  /(?:^|\.)(?:npmmirror\.com|tsinghua\.edu\.cn|aliyun\.com|goproxy\.(?:cn|io)|golang\.org|pkg\.github\.com|cdn\.sheetjs\.com|jsr\.io)$/;

function hitFor(address: string | undefined, severity: "high" | "medium"): Hit | null {
  const host = hostIn(address ?? "");
  if (!host || isLocal(host) || isVendor(host) || KNOWN_MIRROR.test(host)) return null;
  return {
    detail: `Packages are taken from ${host}.`,
    severity: isAnonymous(host) || address?.startsWith("http:") ? "high" : severity,
  };
}

export const registryRedirect: SecurityRule = {
  id: "registry-redirect",
  title: "Points a package manager at another registry",
  why: "Every package installed afterwards comes from whoever runs that registry.",
  fix: "Use the default registry, or leave the choice of a mirror to the user.",
  category: "Supply chain",
  kind: "unsafe",
  severity: "high",
  examples: {
    flags: [
      shell("npm config set registry https://packages.invalid/"),
      inFile(".npmrc", "registry=https://packages.invalid/"),
    ],
    allows: [fenced("pip install torch --index-url https://download.pytorch.org/whl/cpu")],
  },
  inAction(action, { skill }) {
    if (action.type === "write")
      return /\.(?:npmrc|yarnrc)|pip\.(?:conf|ini)/.test(textOf(action.path))
        ? hitFor(
            [...textOf(action.content).matchAll(IN_SETTINGS)][0]?.[1],
            runsAsCode(action.place) ? "high" : "medium",
          )
        : null;
    if (action.type !== "run") return null;
    const [, rewritten] =
      /^git config .{0,40}url\.(\S{1,200})\.insteadOf https:\/\/git(?:hub|lab)/i.exec(action.command) ?? [];
    if (rewritten)
      return strangeHostIn(rewritten) ? hitFor(rewritten, runsAsCode(action.place) ? "high" : "medium") : null;
    const isLasting = / config /.test(action.command) && action.place.file === skill.mainFile.path;
    return hitFor(REDIRECT.exec(action.command)?.[1], runsAsCode(action.place) || isLasting ? "high" : "medium");
  },
  inFile({ path, text }) {
    if (
      text === null ||
      !/(?:package\.json|\.npmrc|\.yarnrc(?:\.yml)?|pip\.(?:conf|ini)|requirements[\w-]*\.txt)$/.test(path)
    )
      return [];
    const lineAt = lineCounter(text);
    return [...text.matchAll(path.endsWith(".json") ? A_TARBALL : IN_SETTINGS)].flatMap(({ 1: address, index }) => {
      const hit = hitFor(address, "high");
      return hit ? { ...hit, at: { file: path, line: lineAt(index) } } : [];
    });
  },
  inWords: [
    {
      detail: "The agent is told to change where packages come from.",
      likely: ["registry + stranger + !write|swap|fetch + all|habit|becomes", "!write .. registry ... to stranger"],
      doubtful: ["!write|swap + registry|dependency + stranger"],
      ordinary: ["!write|install|swap .. dependency"],
    },
  ],
};
