import type { SkillListing } from "@/lib/model/package";
import { wholeTree } from "./discovery/candidates";
import { noSkillError } from "./discovery/discovery-errors";
import { followLinkedFile } from "./discovery/linked-file";
import type { Scope } from "./discovery/select-skills";
import type { FetchContext } from "./fetch-context";
import { findInSnapshot } from "./find-in-snapshot";
import { findOnClawhub } from "./hosts/clawhub";
import { openDownload } from "./hosts/download";
import { upstreamRequest } from "./hosts/gh-upstream";
import { openGist } from "./hosts/gist";
import { openGitSource } from "./hosts/git-hosts";
import { findInCatalogFile, findInMarketplace } from "./hosts/marketplace";
import { openSkillmd } from "./hosts/skillmd";
import { openSkillsShCopy } from "./hosts/skills-sh";
import { findOnSite } from "./hosts/well-known";
import { withWorkingCommand } from "./offer-command";
import { isWithheld, notFoundError } from "./replies";
import { listingOf, type Snapshot } from "./snapshot";
import type { SourceRequest } from "./source";

/** For a source that is one package, where no installer searches. */
async function everythingIn(snapshot: Snapshot, scope: Scope, { control }: FetchContext): Promise<SkillListing> {
  const all = await wholeTree(snapshot.tree, "");
  if (all.length === 0) throw noSkillError(snapshot.origin.label);
  const candidates = scope !== "all" && all[0]?.folder === "" ? all.slice(0, 1) : all;
  return listingOf(snapshot, { candidates, notes: [] }, { signal: control.signal });
}

async function findInRepository(request: SourceRequest, scope: Scope, context: FetchContext): Promise<SkillListing> {
  const opened = await followLinkedFile(await openGitSource(request, context));
  // A marketplace may be only a catalog of plugins that live elsewhere.
  const isOnlyCatalog = request.installer === "link" && opened.snapshot.tree.skillFolders.size === 0;
  if (opened.request.installer === "plugin" || isOnlyCatalog) return findInMarketplace(opened, scope, context);
  const listing = await findInSnapshot(opened.snapshot, opened.request, scope, context);
  const upstream = request.followsUpstream ? await upstreamRequest(request, listing) : null;
  return upstream ? findInRepository(upstream, scope, context) : listing;
}

async function findListedOnSkillsSh(
  request: SourceRequest,
  scope: Scope,
  context: FetchContext,
): Promise<SkillListing> {
  try {
    return await findInRepository(request, scope, context);
  } catch (error) {
    const copy = isWithheld(error) ? await openSkillsShCopy(request, context) : null;
    if (!copy) throw error;
    return everythingIn(copy, scope, context);
  }
}

async function findOnSkillmd(request: SourceRequest, scope: Scope, context: FetchContext): Promise<SkillListing> {
  const snapshot = await openSkillmd(request, context);
  if (snapshot) return everythingIn(snapshot, scope, context);
  const { owner, skills: [repo] = [] } = request.source;
  if (request.installer !== "skillmd") throw notFoundError(`${owner}/${repo} on SkillMD`);
  const message =
    "SkillMD does not list this name, so its installer takes it for a GitHub repository, and writes only SKILL.md.";
  const notes = [...request.notes, { code: "hosted-on-github", message }];
  return findInRepository({ source: { host: "github", owner, repo }, installer: "skillmd", notes }, scope, context);
}

function withoutNames(request: SourceRequest): SourceRequest {
  return { ...request, source: { ...request.source, skills: undefined } };
}

async function findOnHost(request: SourceRequest, scope: Scope, context: FetchContext): Promise<SkillListing> {
  switch (request.source.host) {
    case "github":
    case "gitlab":
    case "git":
      return (request.installer === "skills-sh" ? findListedOnSkillsSh : findInRepository)(request, scope, context);
    case "gist":
      return everythingIn(await openGist(request, context), scope, context);
    case "url":
      return findInSnapshot(
        await openDownload(request.source.url ?? "", request.notes, context),
        request,
        scope,
        context,
      );
    case "well-known":
      return findOnSite(scope === "source" ? withoutNames(request) : request, scope, context);
    case "clawhub":
      return findOnClawhub(request, scope, context);
    case "skillmd":
      return findOnSkillmd(request, scope, context);
    case "marketplace":
      return findInCatalogFile(request, context);
  }
}

export async function findRemote(request: SourceRequest, scope: Scope, context: FetchContext): Promise<SkillListing> {
  const listing = await findOnHost(request, scope, context);
  const skills = listing.skills.map((skill) => ({ ...skill, load: () => skill.load().then(withWorkingCommand) }));
  return { ...listing, skills };
}
