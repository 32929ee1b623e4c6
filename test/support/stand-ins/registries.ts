import { createHash } from "node:crypto";
import { zipOf, type Files } from "../archives";
import { segmentsOf, send, sendJson, type Handler } from "./http";

export const sha256 = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

export interface ClawhubSkill {
  owner: string;
  slug: string;
  /** Oldest first. Null is a deleted version. */
  versions: Record<string, Files | null>;
  moderation?: { isSuspicious?: boolean; isMalwareBlocked?: boolean };
  /** Set for a skill that ClawHub hands off to GitHub. */
  github?: { repo: string; commit: string; path: string; archiveUrl?: string };
}

export function createClawhubStandIn() {
  const skills: ClawhubSkill[] = [];
  const handler: Handler = (_, response, url) => {
    const [, , route, slug = url.searchParams.get("slug"), view] = segmentsOf(url);
    const owner = url.searchParams.get("ownerHandle");
    const matches = skills.filter((skill) => skill.slug === slug && (!owner || skill.owner === owner));
    if (matches.length === 0 || view) return send(response, 404, "Skill not found");
    if (matches.length > 1) {
      const owners = matches.map((skill) => ({ ownerHandle: skill.owner, slug }));
      return sendJson(response, 409, { code: "AMBIGUOUS_SKILL_SLUG", matches: owners });
    }
    const [{ versions, moderation = null, github, owner: handle }] = matches;
    const latest = Object.keys(versions).at(-1)!;
    if (route === "skills") {
      return sendJson(response, 200, {
        skill: { slug },
        latestVersion: { version: latest },
        owner: { handle },
        moderation,
      });
    }
    if (moderation?.isMalwareBlocked) return send(response, 403, "Blocked");
    if (github) return sendJson(response, 200, { sourceRef: "public-github", ...github });
    const version = url.searchParams.get("version") ?? latest;
    const files = versions[version];
    if (!files) return send(response, files === null ? 410 : 404);
    send(response, 200, zipOf({ ...files, "_meta.json": JSON.stringify({ slug, version }) }));
  };
  return { handler, add: (skill: ClawhubSkill) => skills.push(skill), reset: () => void skills.splice(0) };
}

export interface SkillmdListing {
  raw_md?: string;
  source_repo?: string;
  commit_sha?: string;
  /** Makes it a pack. */
  bundle?: { path: string; sha256: string; content_base64?: string; source_url?: string }[];
}

export function createSkillmdStandIn() {
  const listings = new Map<string, SkillmdListing>();
  const handler: Handler = (_, response, url) => {
    const [, , owner, name, view] = segmentsOf(url);
    if (!listings.has(`${owner}/${name}`)) return sendJson(response, 404, { error: "not found" });
    const { bundle, ...listing } = listings.get(`${owner}/${name}`)!;
    if (view === "raw") return send(response, listing.raw_md ? 200 : 404, listing.raw_md);
    sendJson(response, 200, view === "bundle" ? { files: bundle } : { ...listing, type: bundle ? "pack" : "single" });
  };
  return {
    handler,
    add: (name: string, listing: SkillmdListing) => listings.set(name, listing),
    reset: () => listings.clear(),
  };
}
