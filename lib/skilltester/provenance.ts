import type { CatalogueDetail } from "@/lib/model/catalogue";
import type { Origin } from "@/lib/model/package";

const GITHUB_FRONTS = new Set(["github.com", "raw.githubusercontent.com", "codeload.github.com", "skills.sh"]);
/** Hosts that many publishers share, where the first path segment names one. */
const SHARED_HOSTS = new Set(["gitlab.com", "gist.github.com", "clawhub.ai"]);

/** Who publishes at this address, such as `github.com/acme/skills`; null when it is no address. */
function publisherOf(address: string | undefined): string | null {
  if (address === undefined || !URL.canParse(address)) return null;
  const url = new URL(address);
  const host = url.hostname.replace(/^www\./, "").replace("clawdhub.com", "clawhub.ai");
  const segments = url.pathname.toLowerCase().split("/").filter(Boolean);
  if (host === "skills.sh" && segments[0] === "site") return segments[1] ?? host;
  if (GITHUB_FRONTS.has(host)) return ["github.com", ...segments.slice(0, 2)].join("/").replace(/\.git$/, "");
  const namesOwner = SHARED_HOSTS.has(host) && segments.length > 1 && !["api", "skills"].includes(segments[0] ?? "");
  return namesOwner ? `${host}/${segments[0]}` : host;
}

/** The publisher that SkillTester records, where that is not the one whose skill is being checked. */
export function otherPublisher({ skill, result }: CatalogueDetail, origin: Origin | undefined): string | null {
  const current = publisherOf(origin?.url ?? (origin?.historyKey && `https://${origin.historyKey}`));
  const recorded = [skill?.skill_url, skill?.download_url, result?.meta?.skill_url, result?.meta?.download_url]
    .map(publisherOf)
    .filter((publisher) => publisher !== null);
  if (current === null || recorded.some((publisher) => `${current}/`.startsWith(`${publisher}/`))) return null;
  return recorded[0] ?? null;
}
