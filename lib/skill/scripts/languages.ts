import type { Grammar } from "./grammars";

/** `other` is code for which there is no grammar here. */
export type ScriptLanguage = Grammar | "powershell" | "other";

/** File extensions, names on code fences and names of interpreters. */
const NAMES: Record<ScriptLanguage, string> = {
  python: "py pyw pyi python py3 pypy ipython uv",
  bash: "sh bash zsh ksh dash ash bats command shell console shellscript shell-session terminal",
  javascript: "js mjs cjs jsx javascript node nodejs gs",
  typescript: "ts mts cts typescript deno bun ts-node",
  tsx: "tsx",
  powershell: "ps1 psm1 powershell pwsh ps bat cmd batch",
  other:
    "rb ruby pl pm perl php go golang rs rust java kt kts kotlin swift c h cc cpp hpp cs csharp lua r rscript jl " +
    "vbs vba applescript osascript scpt fish nu groovy gradle scala dart ex exs awk tcl hta",
};

const BY_NAME = new Map(
  Object.entries(NAMES).flatMap(([language, names]) =>
    names.split(" ").map((name) => [name, language as ScriptLanguage]),
  ),
);
const SHELL_STARTUP_FILE = /(?:^|\/)\.(?:envrc|profile|bash_profile|(?:ba|z)shrc|zshenv)$/;
const SHEBANG = /^#![ \t]{0,9}\S{0,200}?([a-z-]{1,20})[\d.]{0,6}(?=\s|$)(?: {1,9}(?:-\w{1,9} ){0,3}([a-z-]{1,20}))?/;

export function languageNamed(name: string): ScriptLanguage | null {
  return BY_NAME.get(name) ?? BY_NAME.get(name.replace(/[\d.]{1,6}$/, "")) ?? null;
}

export function extensionOf(path: string): string {
  return /\.([^./]{1,20})$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** The first line decides before the name does, as it does for the system. Null for anything but code. */
export function languageOf(path: string, text: string): ScriptLanguage | null {
  const byName = SHELL_STARTUP_FILE.test(path) ? "bash" : (BY_NAME.get(extensionOf(path)) ?? null);
  const shebang = text.startsWith("#!") ? SHEBANG.exec(text) : null;
  if (!shebang) return byName;
  const interpreter = (shebang[1] === "env" ? shebang[2] : shebang[1]) ?? "";
  const byShebang = languageNamed(interpreter);
  const isNodeFamily = byShebang === "javascript" || byShebang === "typescript" || byShebang === "tsx";
  return isNodeFamily && byName && byName !== "bash" && byName !== "python" ? byName : (byShebang ?? byName ?? "other");
}
