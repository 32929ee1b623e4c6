import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";

// Both routes are rendered when the site is built, in the project's folder, so the digest always fits the file.

const SCHEMA = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
const SKILL_FILE = "skillbento/SKILL.md";
const HEADERS = { "access-control-allow-origin": "*", "cache-control": "public, max-age=300" };

function readSkill(): string {
  return readFileSync(path.join(process.cwd(), "skills", SKILL_FILE), "utf8");
}

export function ownSkillResponse(): Response {
  return new Response(readSkill(), { headers: { ...HEADERS, "content-type": "text/markdown; charset=utf-8" } });
}

export function ownSkillIndexResponse(): Response {
  const text = readSkill();
  const { name, description } = parse(text.split(/^---\r?$/m)[1] ?? "") as { name: string; description: string };
  const digest = `sha256:${createHash("sha256").update(text).digest("hex")}`;
  // A relative address holds behind any proxy and under any host name.
  const skills = [{ name, type: "skill-md", description, url: SKILL_FILE, digest }];
  return Response.json({ $schema: SCHEMA, skills }, { headers: HEADERS });
}
