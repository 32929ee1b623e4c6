import { isSkillbentoError } from "@/lib/model/errors";
import { withSkills } from "./installers/command";
import { hasTypography, withoutDebris } from "./parse/debris";
import { inputError } from "./parse/input-errors";
import { findInvocations, parseInvocations } from "./parse/invocations";
import { addressesIn, parseLooseLinks } from "./parse/loose-links";
import { commandDiffers, type Source, type SourceRequest } from "./source";

/** Room for a README's whole install section. */
export const MAX_COMMAND_CHARACTERS = 8_000;

function placeOf({ source: { host, owner, repo, ref, path, url, skills } }: SourceRequest): string {
  const slug = host === "clawhub" || host === "skillmd" ? skills : undefined;
  return JSON.stringify([host, owner?.toLowerCase(), repo?.toLowerCase(), ref, path, url, slug]);
}

/** Several commands for one source are one request for all that they name. */
function merge(first: SourceRequest, next: SourceRequest): SourceRequest {
  if (placeOf(first) !== placeOf(next)) {
    throw inputError("several-sources", "This names more than one source. Check them one at a time.");
  }
  const plugins = [...new Set([...(first.plugins ?? []), ...(next.plugins ?? [])])];
  const marketplaceNames = [...(first.marketplaceNames ?? []), ...(next.marketplaceNames ?? [])];
  const merged = { ...first, plugins: plugins.length > 0 ? plugins : undefined, marketplaceNames };
  return withSkills(merged, next.source.skills ?? []);
}

/** Prose can look like a command ("of all the skills I found, https://…"). Its link then says more. */
function commandsIn(text: string): SourceRequest[] {
  try {
    return parseInvocations(findInvocations(text));
  } catch (error) {
    const namesNoSource = isSkillbentoError(error) && ["no-source", "unknown-marketplace"].includes(error.code);
    if (namesNoSource && addressesIn(text).length > 0) return [];
    throw error;
  }
}

/** Reads a pasted link or install command. Nothing is run, expanded or fetched. */
export function parseRequest(pasted: string): SourceRequest {
  if (pasted.length > MAX_COMMAND_CHARACTERS) {
    const limit = MAX_COMMAND_CHARACTERS.toLocaleString("en");
    throw inputError("input-too-long", `A link or command is at most ${limit} characters. Paste only that line.`);
  }
  const text = withoutDebris(pasted);
  const commands = commandsIn(text);
  if (commands.length === 0) return parseLooseLinks(text).reduce(merge);

  const request = commands.reduce(merge);
  if (!hasTypography(pasted)) return request;
  const note = commandDiffers("An editor has changed the command's dashes or quotes, so a shell would misread it.");
  return { ...request, notes: [...request.notes, note] };
}

export function parseSource(pasted: string): Source {
  const { source } = parseRequest(pasted);
  return {
    host: source.host,
    ...Object.fromEntries(Object.entries(source).filter(([, value]) => value !== undefined)),
  };
}
