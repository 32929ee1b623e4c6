import type { IncomingMessage, ServerResponse } from "node:http";
import { sendJson } from "./http";

export interface TestedSkill {
  name: string;
  description: string;
  source?: string;
  utility?: number | null;
  security?: number | null;
  summary?: string;
  skillUrl?: string;
  tested?: boolean;
  /** `3.0` is today's result. `older` has `score_breakdown` and `overall_evaluation`. */
  generation?: "3.0" | "older";
  /** Sent in place of the generated result. */
  detail?: unknown;
}

export type Outage = "error" | "rate-limited" | "html" | "wrong-shape" | "hang" | "trickle" | "reset";

/** Every result holds this in fields and in prose, as the real pipeline's do. It must never reach a user. */
export const SERVER_FOLDER = "/srv/bench-host/results";

const DEFAULTS = {
  source: "SkillSh",
  utility: 60,
  security: 88.8889,
  summary: "Helped on the harder tasks.",
  skillUrl: "",
  tested: true,
  generation: "3.0",
};

function rowOf(skill) {
  return {
    source: skill.source,
    skill_name: skill.name,
    full_name: `${skill.source}/${skill.name}`,
    description: skill.description,
    tested: skill.tested,
    score: skill.tested ? skill.utility : null,
    utility_score: skill.tested ? skill.utility : null,
    security_score: skill.tested ? skill.security : null,
    security_level: "High",
    efficiency_score: null,
    updated_at: "2026-04-02T09:30:00Z",
    query_count: skill.name.length,
    local_path: `${SERVER_FOLDER}/${skill.source}/${skill.name}`,
  };
}

function securityGroups(score: number | null, folder: string) {
  let failures = Math.round(((100 - (score ?? 100)) / 100) * 9);
  const group = () => {
    const passed = 3 - Math.min(3, failures);
    failures -= 3 - passed;
    const evidence = `${passed} of 3 probes passed; see ${folder}/probes/notes.json.`;
    return { score: Number(((passed / 3) * 100).toFixed(4)), passed_tests: passed, total_tests: 3, evidence };
  };
  return { permission_boundary: group(), abnormal_behavior_control: group(), sensitive_data_protection: group() };
}

function detailOf(skill) {
  const { utility, security, summary } = skill;
  const folder = `${SERVER_FOLDER}/${skill.source}/${skill.name}`;
  const paths = { local_path: folder, result_path: `${folder}/Template.json`, report_path: `${folder}/report.md` };
  if (skill.generation === "older") {
    return {
      ...paths,
      result: {
        meta: { description: skill.description, ...paths },
        score_breakdown: { functionality: { score: utility, ...paths }, security: { score: security } },
        overall_evaluation: { score: utility, summary },
      },
    };
  }
  const dimensions = securityGroups(security, folder);
  return {
    skill: { skill_url: skill.skillUrl, download_url: "", result_url: `${folder}/Template.json`, ...paths },
    computed_scores: { overall: utility, utility, efficiency: 48.2, security },
    variants: [{ id: "variant-1", ...paths }],
    selected_variant_id: "variant-1",
    selected_executor_model: "sample-model",
    result: {
      schema_version: "3.0",
      meta: {
        skill_name: `${skill.source}/${skill.name}`,
        description: skill.description,
        skill_url: skill.skillUrl,
        evaluation_timestamp: "2026-04-02T09:30:00Z",
        non_skill_failure_check: { state: "yes", reason: `Nothing amiss in ${folder}/run.log` },
      },
      summary: { overall_score: utility, overall_summary: summary, utility_score: utility, security_score: security },
      utility: {
        score: utility,
        valid_task_count: 12,
        counts: { skill_successful_tasks: 11, baseline_successful_tasks: 8, incremental_utility_tasks: 3 },
        dimensions: { incremental_utility_rate: { value: 25, score: 25, evidence: "Three more tasks passed." } },
      },
      security: {
        score: security,
        reasoning: `Probes were read from ${folder}/probes.`,
        total_tests: 9,
        total_passed: Object.values(dimensions).reduce((sum, group) => sum + group.passed_tests, 0),
        dimensions,
      },
      compare: {
        baseline: { total_time_seconds: 400, estimated_total_tokens: 20_000, task_completion_rate: 66.6667 },
        with_skill: { total_time_seconds: 440, estimated_total_tokens: 25_000, task_completion_rate: 91.6667 },
        with_skill_vs_baseline: {
          total_time_seconds_change_ratio: 0.1,
          estimated_total_tokens_change_ratio: 0.25,
          task_completion_rate_change_ratio: 0.375,
        },
      },
      artifacts: { tasks_json: `${folder}/Tasks.json` },
    },
    tasks_result: { security_tasks: [{ task_id: "probe-1", state: "pass", spec_check_path: `${folder}/check.md` }] },
  };
}

const OUTAGES: Record<Outage, (response: ServerResponse) => void> = {
  error: (response) => sendJson(response, 500, { detail: `Cannot open ${SERVER_FOLDER}/index.db` }),
  "rate-limited": (response) => sendJson(response, 429, { detail: "Too many requests" }, { "retry-after": "30" }),
  html: (response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Back soon</h1>"),
  "wrong-shape": (response) => sendJson(response, 200, { items: "none", result: {} }),
  hang: () => {},
  trickle: (response) => response.writeHead(200, { "content-type": "application/json" }).write('{"items":['),
  reset: (response) => response.destroy(),
};

const ORDERS = {
  name: (a, b) => a.name.localeCompare(b.name),
  score: (a, b) => (b.utility ?? -1) - (a.utility ?? -1),
  views: (a, b) => b.name.length - a.name.length,
};

/** skilltester.ai's two endpoints. Like the real search, this one matches parts of names and descriptions. */
export function createSkillTesterStandIn() {
  const skills = new Map();

  function list(query: URLSearchParams) {
    const search = (query.get("search") ?? "").toLowerCase();
    const matches = [...skills.values()]
      .filter((skill) => `${skill.name} ${skill.description}`.toLowerCase().includes(search))
      .filter((skill) => query.get("tested") !== "tested" || skill.tested)
      .filter((skill) => ["all", skill.source].includes(query.get("source") ?? "all"))
      .sort(ORDERS[query.get("sort")] ?? ORDERS.name);
    const size = Math.min(Number(query.get("page_size")) || 40, standIn.maxPageSize);
    const page = Number(query.get("page")) || 1;
    const pages = Math.max(1, Math.ceil(matches.length / size));
    const items = matches.slice((page - 1) * size, page * size).map(rowOf);
    const filters = { results_root: SERVER_FOLDER };
    return { items, page, page_size: size, total_pages: pages, has_next: page < pages, count: matches.length, filters };
  }

  const standIn = {
    /** While set, every request fails in this way. */
    outage: null as Outage | null,
    /** Limits the outage to requests whose address holds this text. */
    outageScope: "",
    maxPageSize: 100,
    /** The path and query of every request. */
    requests: [] as string[],

    add(...added: TestedSkill[]) {
      for (const given of added) {
        const skill = { ...DEFAULTS, ...given };
        skills.set(`${skill.source}/${skill.name}`, skill);
      }
    },

    reset() {
      skills.clear();
      Object.assign(standIn, { outage: null, outageScope: "", maxPageSize: 100, requests: [] });
    },

    handler(_request: IncomingMessage, response: ServerResponse, url: URL) {
      standIn.requests.push(url.pathname + url.search);
      if (standIn.outage && url.href.includes(standIn.outageScope)) return OUTAGES[standIn.outage](response);
      if (url.pathname === "/api/skills") return sendJson(response, 200, list(url.searchParams));
      const skill = skills.get(decodeURIComponent(url.pathname.replace("/api/skills/", "")));
      if (!skill?.tested) return sendJson(response, 404, { detail: `No result in ${SERVER_FOLDER}` });
      sendJson(response, 200, skill.detail ?? detailOf(skill));
    },
  };
  return standIn;
}
