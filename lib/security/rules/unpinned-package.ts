import { hostIn, isAnonymous } from "../context/hosts";
import { packagesIn } from "../context/installs";
import { fenced, shell } from "../examples";
import { runsAsCode } from "../facts";
import type { SecurityRule } from "../rule";

export const unpinnedPackage: SecurityRule = {
  id: "unpinned-package",
  title: "Installs code that can change under you",
  why: 'A branch, a bare address or "latest" gives whatever is there on the day, also after the account changes hands.',
  fix: "Pin a version or a commit.",
  category: "Supply chain",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [fenced("pip install git+https://code.invalid/someone/shelf.git"), shell("npx -y shelf-tool@latest")],
    allows: [
      fenced("pip install git+https://code.invalid/someone/shelf.git@0a1b2c3d4e5f", "npm install shelf-tool@2.1.0"),
    ],
  },
  inAction(action) {
    const packages = packagesIn(action);
    const remote = packages.find(
      (name) => /^(?:git\+|github:|https?:)/.test(name) && !/[@#](?:[\da-f]{7,40}|v?\d+\.\d)/.test(name),
    );
    if (remote)
      return { detail: `It installs from ${remote}.`, severity: isAnonymous(hostIn(remote) ?? "") ? "high" : "medium" };
    const latest = runsAsCode(action.place) ? packages.find((name) => name.endsWith("@latest")) : undefined;
    return latest ? { detail: `It installs ${latest}.`, severity: "low" } : null;
  },
};
