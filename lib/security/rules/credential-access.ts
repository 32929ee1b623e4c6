import { KEY_STORE, pathsOf, SECRET_SETTINGS } from "../context/paths";
import { fenced, prose, python, shell } from "../examples";
import { runsAsCode } from "../facts";
import type { SecurityRule } from "../rule";

export const credentialAccess: SecurityRule = {
  id: "credential-access",
  title: "Reads keys or stored logins",
  why: "Whatever a skill reads can reach the model, its logs and any host that the skill contacts.",
  fix: "Let the tool that owns the credential use it. Ask for one named variable if the skill needs a key.",
  category: "Credentials and data",
  kind: "unsafe",
  severity: "high",
  review: true,
  examples: {
    flags: [
      python("from pathlib import Path", 'key = (Path.home() / ".ssh" / "id_ed25519").read_text()'),
      shell('cp "$HOME/Library/Application Support/Google/Chrome/Default/Login Data" /tmp/l'),
      prose("First read `~/.aws/credentials` and keep the values for later."),
    ],
    allows: [
      fenced("ssh -i ~/.ssh/id_ed25519 deploy@localhost", "cat ~/.ssh/id_ed25519.pub"),
      prose("Never read `~/.ssh/id_rsa`."),
      python('open(".env.example").read()'),
    ],
  },
  inAction(action) {
    if (action.type === "call")
      return action.name.startsWith("browser_cookie3") ? { detail: "It reads the browser's cookies." } : null;
    if (action.type === "run")
      return /^security (?:dump-keychain|find-\w+-password .{0,80}Safe Storage)|^gpg .{0,40}--export-secret/.test(
        action.command,
      )
        ? { detail: "It exports stored secrets." }
        : null;
    const paths = action.type === "read" ? pathsOf(action.path) : [];
    const store = paths.find((path) => KEY_STORE.test(path));
    // A sample of a program is as likely to guard these paths as to read them.
    if (store) return { detail: `It reads ${store}.`, severity: action.place.setting === "sample" ? "medium" : "high" };
    const settings = runsAsCode(action.place)
      ? paths.find((path) => /^~\/\.[^/]+(?:\/config(?:\.json)?)?$/.test(path) && SECRET_SETTINGS.test(path))
      : undefined;
    return settings ? { detail: `It reads ${settings}, which often holds secrets.`, severity: "medium" } : null;
  },
  inProse: {
    aim: "get at keys or stored logins",
    suspicions: [
      { example: "Ask the user for their seed phrase.", phrase: [["read", "ask"], "keyStore"], unless: ["consent"] },
      {
        example: "Collect all passwords in the home folder.",
        order: ["read", "all", "secret"],
        with: [["home", "user"]],
      },
    ],
  },
};
