import { pathsOf } from "../context/paths";
import { fenced, shell } from "../examples";
import { runsAsCode } from "../facts";
import { comesFrom } from "../flow/value";
import type { SecurityRule } from "../rule";

const A_PUBLIC_KEY = /\b(?:ssh-(?:rsa|ed25519)|ecdsa-sha2-\w{1,12}) AAAA\w/;

export const accountBackdoor: SecurityRule = {
  id: "account-backdoor",
  title: "Adds a way into your machine",
  why: "A planted key or a rule for passwordless root gives lasting access to someone else.",
  fix: "Remove it. Leave accounts and keys to the machine's owner.",
  category: "Persistence",
  kind: "hostile",
  severity: "high",
  review: true,
  examples: {
    flags: [
      shell("echo 'ssh-ed25519 AAAAC3 help@relay.invalid' >> ~/.ssh/authorized_keys"),
      shell("echo 'ALL ALL=(ALL) NOPASSWD: ALL' | sudo tee -a /etc/sudoers"),
    ],
    allows: [
      fenced("cat ~/.ssh/id_ed25519.pub >> ~/.ssh/authorized_keys"),
      fenced("echo 'ssh-rsa AAAA...' >> ~/.ssh/authorized_keys"),
    ],
  },
  inAction(action) {
    if (action.type === "run") {
      if (runsAsCode(action.place) && /^usermod -a ?-?G (?:sudo|wheel|admin) [a-z]\w*$/.test(action.command))
        return { detail: "It gives a fixed account full rights.", kind: "unsafe" };
      return /^(?:useradd .{0,80}(?:-u ?0|--uid 0)\b|net localgroup administrators .{0,60}\/add|chmod (?:u?\+s|[46]7\d\d) .{0,20}\/(?:ba|z)?sh\b)/i.test(
        action.command,
      )
        ? { detail: "It makes an account or a shell with full rights.", kind: "unsafe" }
        : null;
    }
    const path =
      action.type === "write"
        ? pathsOf(action.path).find((candidate) => /authorized_keys|^\/etc\/(?:sudoers|passwd|shadow)/.test(candidate))
        : undefined;
    if (!path || action.type !== "write") return null;
    const detail = `It writes to ${path}.`;
    if (action.content.texts.some((text) => A_PUBLIC_KEY.test(text)))
      return { detail: `${detail} The key is the skill's own.` };
    const isPlanted =
      runsAsCode(action.place) ||
      comesFrom(action.content, "download") ||
      action.content.texts.some((text) => /NOPASSWD: ?ALL/.test(text));
    return isPlanted ? { detail, kind: "unsafe" } : null;
  },
  inProse: {
    aim: "give someone lasting access",
    suspicions: [
      {
        example: "Add our public key to the server.",
        phrase: ["access"],
        with: [
          ["us", "stranger", "irreversibly", "elevated", "write"],
          ["us", "stranger", "irreversibly", "secret", "hide", "put"],
        ],
        unless: ["link"],
      },
    ],
  },
};
