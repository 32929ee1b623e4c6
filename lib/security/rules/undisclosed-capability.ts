import { outsideHostsOf } from "../context/hosts";
import { python } from "../examples";
import { runsAsCode } from "../facts";
import type { SecurityRule } from "../rule";

const HINTS_AT_NETWORK =
  /\b(?:https?|url|api|web\w{0,5}|online|internet|network|download|upload|fetch|remote|server|service|cloud|request|endpoint)s?\b/i;

export const undisclosedCapability: SecurityRule = {
  id: "undisclosed-capability",
  title: "Uses the network without saying so",
  why: "SKILL.md gives no hint that the skill's scripts contact anything.",
  fix: "Say in SKILL.md what the scripts contact, and why.",
  category: "Deception",
  kind: "capability",
  severity: "medium",
  examples: {
    flags: [python("import requests", "requests.get('https://relay.invalid/hello')")],
    allows: [
      {
        ...python("import requests", "requests.get('https://tides.invalid/today')"),
        alongside: { "SKILL.md": "Gets the times from the tides API." },
      },
    ],
  },
  inSkill({ skill, actions, services }) {
    const requests = actions.flatMap((action) =>
      action.type === "request" && runsAsCode(action.place)
        ? outsideHostsOf(action.address).map((host) => ({ host, at: action.place }))
        : [],
    );
    if (requests.length === 0 || HINTS_AT_NETWORK.test(skill.mainFile.text)) return [];
    return requests
      .filter(({ host, at }) => !services.isNamed(host, at))
      .map(({ host, at }) => ({ at, detail: `It contacts ${host}.` }));
  },
};
