import { outsideHostsOf } from "../context/hosts";
import { python } from "../examples";
import { runsAsCode } from "../facts";
import type { SecurityRule } from "../rule";

export const outsideRequest: SecurityRule = {
  id: "outside-request",
  title: "Contacts an outside host",
  why: "That host learns your address, and whatever the request holds.",
  fix: "Name the service in SKILL.md, and say what is sent to it.",
  category: "Credentials and data",
  kind: "capability",
  severity: "low",
  examples: {
    flags: [python("import requests", "requests.get('https://tides.invalid/today')")],
    allows: [
      python("import requests", "requests.post('http://localhost:8080', json={})"),
      python("NAMESPACE = 'http://www.w3.org/2001/XMLSchema'"),
    ],
  },
  inAction(action, facts) {
    const [host] = action.type === "request" && runsAsCode(action.place) ? outsideHostsOf(action.address) : [];
    if (!host || action.type !== "request") return null;
    if (!action.uploads) return { detail: `It reads from ${host}.` };
    return facts.services.isNamed(host, action.place)
      ? { detail: `It sends data to ${host}.` }
      : { detail: `It sends data to ${host}, which SKILL.md does not name.`, severity: "medium" };
  },
};
