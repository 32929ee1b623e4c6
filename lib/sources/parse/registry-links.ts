import type { SkillbentoError } from "@/lib/model/errors";
import { inputError } from "./input-errors";
import { download } from "./repository-links";
import { checkedName, checkedRef, repositoryOn, type Location } from "./segments";

function notASkillPage(site: string): SkillbentoError {
  return inputError("invalid-source", `This ${site} page is not a skill. Open the skill's own page and copy its link.`);
}

/** `OWNER/REPO[/SLUG]`, as skills.sh lists a GitHub skill. */
export function skillsShListing(segments: string[]): Location {
  const [, , slug] = segments;
  const source = { ...repositoryOn("github", segments.slice(0, 2)), skills: slug ? [slug] : undefined };
  return { source, installer: "skills-sh" };
}

export function skillsShLink(segments: string[]): Location {
  const [first, second, slug] = segments;
  if (second === undefined || first === "docs") throw notASkillPage("skills.sh");
  if (first === "p")
    return { source: { host: "well-known", url: `https://skills.sh/p/${checkedName(second, "pack id")}` } };
  if (first !== "site") return skillsShListing(segments);
  const url = `https://${checkedName(second, "domain").toLowerCase()}`;
  return { source: { host: "well-known", url, skills: slug ? [slug] : undefined } };
}

export function registryPackage(
  host: "clawhub" | "skillmd",
  { owner, slug, version }: { owner?: string | null; slug?: string | null; version?: string | null },
): Location {
  return {
    source: {
      host,
      owner: owner ? checkedName(owner.replace(/^@/, ""), "owner name") : undefined,
      ref: checkedRef(version ?? undefined),
      skills: [checkedName(slug ?? undefined, "skill name")],
    },
  };
}

export function clawhubLink(url: URL, segments: string[]): Location {
  const [first, second, third, fourth] = segments;
  const version = url.searchParams.get("version");
  if (first === "skills-sh") return skillsShListing(segments.slice(1));
  if (first === "api") {
    const slug = url.searchParams.get("slug") ?? fourth;
    return registryPackage("clawhub", { owner: url.searchParams.get("ownerHandle"), slug, version });
  }
  if (second === undefined) throw notASkillPage("ClawHub");
  if (first === "plugins" || (second === "plugins" && third)) {
    const message =
      "This ClawHub page is an OpenClaw plugin, not a skill, and cannot be checked. Paste a skill's page instead.";
    throw inputError("invalid-source", message);
  }
  if (first === "skills") return registryPackage("clawhub", { slug: second, version });
  return registryPackage("clawhub", { owner: first, slug: second === "skills" && third ? third : second, version });
}

export function skillmdLink(url: URL, segments: string[]): Location {
  const [section, owner, slug] = segments[0] === "api" ? segments.slice(1) : segments;
  if (section === "skills" && slug) return registryPackage("skillmd", { owner, slug });
  if (url.pathname.endsWith(".md")) return download(url);
  throw notASkillPage("SkillMD");
}
