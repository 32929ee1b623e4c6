// Plain values with no zod import, so that browser code can use them without shipping the library.

export const MODES = ["static", "semi-static", "full"] as const;
export const ENVIRONMENTS = ["web", "desktop", "coding-agent", "ide", "enterprise"] as const;
export const USER_LEVELS = ["novice", "intermediate", "expert"] as const;
export const NEEDS = ["shell", "files", "network", "scripts"] as const;
/** Best first. */
export const VERDICTS = ["excellent", "good", "acceptable", "poor", "reject"] as const;
/** Best first. */
export const LETTERS = ["A", "A-", "B+", "B", "C+", "C", "C-", "D+", "F"] as const;

export const ENVIRONMENT_LABELS: Record<(typeof ENVIRONMENTS)[number], string> = {
  web: "Web chat",
  desktop: "Desktop app",
  "coding-agent": "Coding agent",
  ide: "IDE extension",
  enterprise: "Enterprise",
};

export const USER_LEVEL_LABELS: Record<(typeof USER_LEVELS)[number], string> = {
  novice: "Novice",
  intermediate: "Intermediate",
  expert: "Expert",
};

export const NEED_LABELS: Record<(typeof NEEDS)[number], string> = {
  shell: "a shell",
  files: "file access",
  network: "the network",
  scripts: "bundled scripts",
};

export const VERDICT_LABELS: Record<(typeof VERDICTS)[number], string> = {
  excellent: "Excellent",
  good: "Good",
  acceptable: "Acceptable",
  poor: "Poor",
  reject: "Reject",
};
