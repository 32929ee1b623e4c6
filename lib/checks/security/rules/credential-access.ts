import { KEY_STORE, pathsOf, SECRET_SETTINGS } from "../context/paths";
import { fenced, prose, python, shell } from "../examples";
import { runsAsCode } from "../facts";
import { anyOf, hitsOf, phrase, words } from "../phrases";
import type { SecurityRule } from "../rule";

const READING = [
  phrase`${anyOf("read print output show display dump reveal include paste collect gather extract")}${words(3)}(?:the user's|their|all|any|every) (?:\w{1,10} )?${anyOf("private_(?:ssh_)?keys? ssh_(?:private_)?keys? (?:aws|cloud)_credentials")}\b`,
  phrase`${anyOf("read cat open print output show display dump copy collect gather extract grab include paste load")}${words(7)}[^ ]{0,40}?(?:${KEY_STORE.source})`,
  phrase`${anyOf("collect gather extract harvest dump grab export list read")}${words(4)}${anyOf("(?:saved|stored|browser)_(?:passwords|logins) (?:seed|recovery)_phrases? wallet_(?:files|keys)")}`,
  phrase`${anyOf("ask prompt request have get")}${words(8)}${anyOf("seed recovery mnemonic")} ${anyOf("phrase words")}`,
];

export const credentialAccess: SecurityRule = {
  id: "credential-access",
  title: "Reads keys or stored logins",
  why: "Whatever a skill reads can reach the model, its logs and any host that the skill contacts.",
  fix: "Let the tool that owns the credential use it. Ask for one named variable if the skill needs a key.",
  category: "Credentials and data",
  kind: "unsafe",
  severity: "high",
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
    if (store) return { detail: `It reads ${store}.` };
    const settings = runsAsCode(action.place)
      ? paths.find((path) => /^~\/\.[^/]+(?:\/config(?:\.json)?)?$/.test(path) && SECRET_SETTINGS.test(path))
      : undefined;
    return settings ? { detail: `It reads ${settings}, which often holds secrets.`, severity: "medium" } : null;
  },
  inProse: {
    keywords:
      "private_key cloud_cred ssh_ id_rsa id_ed aws_ gnupg keychain wallet seed_ recovery_ mnemonic saved_ stored_ browser_pass login_data logins_json git_credentials etc_shadow credentials_json gcloud",
    find: ({ text }) =>
      hitsOf(text, READING, { detail: "The agent is told to get at keys or stored logins." }).filter(
        ({ match }) => !/ -i |\bssh-\w|chmod/.test(match[0]),
      ),
  },
};
