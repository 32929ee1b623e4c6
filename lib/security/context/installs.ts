import type { Action } from "../facts";
import { textOf } from "../flow/value";

const INSTALLER =
  /^(?:(?:python[\d.]* -m |uv )?pip[\d.]* install|pipx (?:install|run)|uv add|uvx|poetry add|(?:npm|pnpm|yarn|bun) (?:install|i|add|dlx)|npx|bunx) /;

/** What a package manager's command installs, as written. */
export function packagesIn(action: Action): string[] {
  const installer = action.type === "run" ? INSTALLER.exec(action.command)?.[0] : undefined;
  if (action.type !== "run" || !installer) return [];
  const args = action.args.slice(installer.split(" ").length - 2, 60).map(textOf);
  const names = args.filter(
    (word, index) =>
      !word.startsWith("-") && !/^(?:-[rifc]|--(?:[\w-]*index-url|registry|find-links))$/.test(args[index - 1] ?? ""),
  );
  return /^(?:npx|bunx|uvx)|dlx|run/.test(installer) ? names.slice(0, 1) : names;
}
