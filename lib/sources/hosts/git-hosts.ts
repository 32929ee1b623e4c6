import { SkillbentoError } from "@/lib/model/errors";
import type { FetchContext } from "../fetch-context";
import type { OpenedSource } from "../git/open-repository";
import type { SourceRequest } from "../source";
import { openGithub } from "./github";
import { openGitlab } from "./gitlab";

export function openGitSource(request: SourceRequest, context: FetchContext): Promise<OpenedSource> {
  const { host, url } = request.source;
  if (host === "github") return openGithub(request, context);
  if (host === "gitlab") return openGitlab(request, context);
  const message =
    `Only repositories on GitHub and GitLab can be fetched${url ? `, not those on ${new URL(url).host}` : ""}. ` +
    "Download the skill and upload its folder or zip. For a GitLab of your own, paste a link with /-/tree/ in it.";
  throw new SkillbentoError("unsupported-host", 422, message);
}
