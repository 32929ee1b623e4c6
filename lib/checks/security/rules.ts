import type { SecurityRule } from "./rule";
import { inFile } from "./examples";

export const SECURITY_RULES: SecurityRule[] = [
  {
    id: "embedded-secret",
    title: "Holds a secret",
    why: "Everyone who installs the skill gets a copy of it.",
    fix: "Revoke it, and read its replacement from the environment.",
    category: "Credentials and data",
    kind: "unsafe",
    severity: "high",
    examples: {
      flags: [inFile(".env", "TOKEN=gh" + "p_Zq8Lm3Vt7Rk2Wn9Xb4Hc6Jd1Fg5Sp0YuTeAo")],
      allows: [inFile(".env", "TOKEN=your-token")],
    },
  },
];
