import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { benchmarkSchema } from "@/lib/model/benchmark";
import { NOT_TESTED_MESSAGE, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import { createHttpClient } from "@/lib/net/http-client";
import { PATIENCE } from "@/test/support/patience";
import { startStandIns, type StandIns } from "@/test/support/stand-ins/server";
import { SERVER_FOLDER, type Outage } from "@/test/support/stand-ins/skilltester";
import { createSkillTester, type SkillTester } from "./client";

const description = "Looks up tide times for a harbour. Use when planning a crossing.";
const tides = { name: "tide-tables", description };
const UNRELATED = "Rolls dice and tracks initiative for tabletop games.";

let standIns: StandIns;
let upstream: StandIns["skilltester"];
let http: ReturnType<typeof createHttpClient>;
let client: SkillTester;

/** Only an outage that never answers is given a deadline that can run out. */
function setOutage(outage: Outage | null) {
  upstream.outage = outage;
  http.patience = outage === "hang" || outage === "trickle" ? 0.1 : PATIENCE;
}

beforeAll(async () => {
  standIns = await startStandIns();
  upstream = standIns.skilltester;
});
beforeEach(() => {
  standIns.reset();
  http = createHttpClient({ mirror: standIns.url, patience: PATIENCE });
  client = createSkillTester(http);
});
afterEach(() => void vi.useRealTimers());
afterAll(() => standIns.close());

describe("lookup", () => {
  it.each(["3.0", "older"] as const)("verifies a skill from a reply of the %s generation", async (generation) => {
    upstream.add({ ...tides, generation, utility: 71, security: 100, summary: "Works for common lookups." });
    const benchmark = await client.lookup({
      name: "Tide-Tables",
      description: ` ${description.replace(". ", ".\n  ")}`,
    });
    expect(benchmarkSchema.parse(benchmark)).toMatchObject({
      status: "verified",
      overall: 71,
      utility: 71,
      security: 100,
      securityLabel: "Pass",
      summary: "Works for common lookups.",
    });
    expect(benchmark.message).toBeUndefined();
    expect(upstream.requests[0]).toContain("/api/skills?search=Tide-Tables&tested=tested&sort=name");
  });

  it("gives a revised skill the older version's result, the fixed reminder and a word diff", async () => {
    upstream.add(tides);
    const benchmark = await client.lookup({ ...tides, description: `${description} Covers currents.` });
    expect(benchmark).toMatchObject({ status: "older-version", message: OLDER_VERSION_MESSAGE, overall: 60 });
    expect(benchmark.descriptionDiff?.filter(({ kind }) => kind !== "same")).toEqual([
      { kind: "added", text: "Covers currents." },
    ]);
  });

  it("shows no score for a different skill of the same name", async () => {
    upstream.add({ ...tides, description: UNRELATED });
    const benchmark = await client.lookup(tides);
    expect(benchmark).toMatchObject({
      status: "not-tested",
      message: NOT_TESTED_MESSAGE,
      reason: "different-description",
    });
    expect([benchmark.overall, benchmark.utility, benchmark.security, benchmark.summary]).toEqual(
      Array(4).fill(undefined),
    );
  });

  it("takes no fuzzy match, and no entry that is untested", async () => {
    const names = ["tide-tables-pro", "my-tide-tables", "tide-tables-2", "tide-tables-1.2", "tide-tables-skill"];
    upstream.add(...names.map((name) => ({ name, description })), { ...tides, tested: false });
    expect(await client.lookup(tides)).toMatchObject({ status: "not-tested", reason: "no-match" });
    expect(upstream.requests).toHaveLength(1);
  });

  it("finds a versioned entry, prefers the newest, and fetches it by its full name", async () => {
    const versions = { "1.9.0": 10, "1.10.0-beta.1": 20 };
    upstream.add(
      ...Object.entries(versions).map(([version, utility]) => ({
        name: `tide-tables-${version}`,
        source: "ClawHub",
        description,
        utility,
      })),
    );
    expect(await client.lookup(tides)).toMatchObject({ status: "verified", utility: 20 });
    expect(upstream.requests.at(-1)).toBe("/api/skills/ClawHub/tide-tables-1.10.0-beta.1");
  });

  it("reads later pages, and prefers an exact description in any source to a near one", async () => {
    upstream.maxPageSize = 2;
    upstream.add(
      ...["a", "b", "c"].map((letter) => ({ name: `${letter}-tide-tables`, description })),
      { ...tides, source: "First", description: UNRELATED },
      { ...tides, source: "Second", description: "Looks up tide times for a harbour.", utility: 1 },
      { ...tides, source: "Third", utility: 2 },
    );
    expect(await client.lookup(tides)).toMatchObject({ status: "verified", utility: 2, tested: { source: "Third" } });
  });

  it("leaves a score that is null or out of range missing, and keeps a real zero", async () => {
    const result = { meta: { description }, summary: { overall_score: 0, utility_score: 140, security_score: null } };
    upstream.add({ ...tides, utility: null, security: null, detail: { result } });
    const { overall, utility, security, securityLabel } = await client.lookup(tides);
    expect([overall, utility, security, securityLabel]).toEqual([0, undefined, undefined, undefined]);
  });

  it("does not call a result without any score verified", async () => {
    upstream.add({ ...tides, utility: null, security: null });
    expect(await client.lookup(tides)).toMatchObject({ status: "not-tested", reason: "unavailable" });
  });

  it("warns when SkillTester records another publisher, and only then", async () => {
    upstream.add({ ...tides, skillUrl: "https://skills.sh/acme/skills/tide-tables" });
    const from = (url: string) =>
      client.lookup({ ...tides, origin: { kind: "github", label: "", url, isDefaultHead: true, notes: [] } });
    expect((await from("https://github.com/Acme/skills/tree/abc/tides")).warnings).toBeUndefined();
    expect((await from("https://github.com/acme/skills-copy/tree/abc")).warnings).toEqual([
      expect.stringContaining("github.com/acme/skills"),
    ]);
  });

  it("removes server paths from prose, and keeps those that the skill itself names", async () => {
    const own = "Edits /etc/hosts safely and restores it afterwards.";
    upstream.add({ name: "hosts", description: own, summary: `Fine. Logs: ${SERVER_FOLDER}/hosts/run.log.` });
    const benchmark = await client.lookup({ name: "hosts", description: own });
    expect(benchmark).toMatchObject({
      status: "verified",
      summary: "Fine. Logs: [path removed].",
      tested: { description: own },
    });
  });

  it("encodes a name, so that it cannot add a parameter or leave the endpoint", async () => {
    const name = "潮汐 a&tested=all#/../x";
    upstream.add({ name, description, source: "Odd" });
    await client.lookup({ name, description });
    expect(new URL(standIns.requests[0].url).searchParams.get("search")).toBe(name);
    await expect(client.detail("..", "..")).rejects.toMatchObject({ status: 404 });
    expect(upstream.requests.every((request) => request.startsWith("/api/skills"))).toBe(true);
  });

  it("asks once for simultaneous and repeated lookups", async () => {
    upstream.add(tides);
    await Promise.all([client.lookup(tides), client.lookup(tides)]);
    expect(await client.lookup(tides)).toMatchObject({ status: "verified" });
    expect(upstream.requests).toHaveLength(2);
  });

  it.each<Outage>(["error", "rate-limited", "html", "wrong-shape", "reset", "hang", "trickle"])(
    "tells the outage %s from a miss, and does not remember it",
    async (outage) => {
      upstream.add(tides);
      setOutage(outage);
      expect(await client.lookup(tides)).toMatchObject({ message: NOT_TESTED_MESSAGE, reason: "unavailable" });
      setOutage(null);
      expect(await client.lookup(tides)).toMatchObject({ status: "verified" });
    },
  );

  it("gives up within three seconds on the clock, even when the transport never settles", async () => {
    vi.useFakeTimers();
    const stuck = createSkillTester({ ...createHttpClient(), get: () => new Promise(() => {}) });
    const settled = vi.fn();
    for (let index = 0; index < 20; index++) stuck.lookup({ name: `skill-${index}`, description }).then(settled);
    await vi.advanceTimersByTimeAsync(3_000);
    expect(settled).toHaveBeenCalledTimes(20);
  });

  it("makes no request offline, or for a skill with no description", async () => {
    const offline = createSkillTester(createHttpClient({ mirror: standIns.url, offline: true }));
    expect(await offline.lookup(tides)).toMatchObject({ reason: "offline" });
    await expect(offline.list({})).rejects.toMatchObject({ code: "offline", status: 503 });
    expect(await client.lookup({ ...tides, description: "" })).toMatchObject({ reason: "unresolved" });
    expect(standIns.requests).toEqual([]);
  });
});

describe("lookups for a collection", () => {
  const skills = (length: number) => Array.from({ length }, (_, index) => ({ name: `skill-${index}`, description }));

  it("reads the catalogue once for 5,000 skills, and fetches only the matches", async () => {
    upstream.add(...skills(150).map((skill) => ({ ...skill, name: `other-${skill.name}` })), ...skills(2));
    const lookup = client.lookupForCollection(5_000);
    const results = [];
    for (const skill of skills(5_000)) results.push(await lookup(skill));
    expect(results.filter(({ status }) => status === "verified")).toHaveLength(2);
    expect(results.filter(({ reason }) => reason === "no-match")).toHaveLength(4_998);
    expect(upstream.requests).toHaveLength(4);
  });

  it("asks by name when the catalogue has more pages than the collection has skills", async () => {
    upstream.maxPageSize = 1;
    upstream.add(...skills(9));
    const lookup = client.lookupForCollection(4);
    expect(await lookup(skills(9)[8])).toMatchObject({ status: "verified" });
    expect(upstream.requests).toHaveLength(3);
  });

  it.each<Outage>(["hang", "rate-limited", "error"])(
    "stops asking after the outage %s, for that collection only",
    async (outage) => {
      upstream.add(...skills(1));
      setOutage(outage);
      const get = vi.spyOn(http, "get");
      const lookup = client.lookupForCollection(200);
      for (const skill of skills(200)) expect((await lookup(skill)).reason).toBe("unavailable");
      expect(get).toHaveBeenCalledOnce();
      setOutage(null);
      expect(await client.lookupForCollection(200)(skills(1)[0])).toMatchObject({ status: "verified" });
    },
  );

  it("stops fetching results once it is told to slow down", async () => {
    upstream.add(...skills(20));
    const lookup = client.lookupForCollection(20);
    await lookup(skills(1)[0]);
    upstream.outage = "rate-limited";
    for (const skill of skills(20).slice(1)) expect((await lookup(skill)).reason).toBe("unavailable");
    expect(upstream.requests).toHaveLength(3);
  });

  it("never has more than four requests open", async () => {
    let [open, most] = [0, 0];
    const get = (url, options) => {
      most = Math.max(most, ++open);
      return http.get(url, options).finally(() => open--);
    };
    const counted = createSkillTester({ ...http, get });
    await Promise.all(skills(40).map((skill) => counted.lookup(skill)));
    expect(most).toBe(4);
  });
});

describe("the proxy", () => {
  it.each(["3.0", "older"] as const)(
    "passes on no server path from a %s reply, in a field or in prose",
    async (generation) => {
      upstream.add({ ...tides, generation, summary: `See ${SERVER_FOLDER}/tides/report.md` });
      const replies = JSON.stringify([await client.list({}), await client.detail("SkillSh", "tide-tables")]);
      expect(replies).toContain(description);
      expect(replies).not.toMatch(/bench-host|_path|artifacts/);
    },
  );

  it("keeps what the detail view shows", async () => {
    upstream.add(tides);
    const { result } = await client.detail("SkillSh", "tide-tables");
    expect(result?.compare?.with_skill?.estimated_total_tokens).toBe(25_000);
    expect(result?.security?.dimensions?.permission_boundary).toMatchObject({ passed_tests: 2, total_tests: 3 });
  });

  it("forwards only SkillTester's own parameters", async () => {
    await client.list({ search: "a b", page: 2, debug: "1" } as never);
    expect(upstream.requests).toEqual(["/api/skills?search=a%20b&page=2"]);
  });

  it("tells a missing result from an outage, and repeats neither's body", async () => {
    await expect(client.detail("SkillSh", "nothing")).rejects.toMatchObject({ status: 404 });
    upstream.outage = "error";
    const error = await client.list({}).catch((error) => error);
    expect(error).toMatchObject({ code: "skilltester-unavailable", status: 502 });
    expect(error.message).not.toContain("bench-host");
  });
});
