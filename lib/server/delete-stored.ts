import { SkillbentoError } from "@/lib/model/errors";
import type { StoredKind } from "@/lib/model/report";
import type { Context } from "./context";
import { isOperator, matchesHash } from "./tokens";

/** For its maker, or for the operator, who has to be able to take anything down. */
export async function deleteStored(
  { store, settings, log }: Context,
  kind: StoredKind,
  id: string,
  token: string | undefined,
): Promise<void> {
  const hash = await store.removal.tokenHash(kind, id);
  if (token === undefined) {
    const message = `Send the delete token that came with this ${kind}, as \`Authorization: Bearer <token>\`.`;
    throw new SkillbentoError("token-required", 401, message);
  }
  if (hash === null) {
    const message = "This report is part of a collection. Delete the collection, which takes its reports with it.";
    throw new SkillbentoError("part-of-collection", 403, message);
  }
  const byOperator = isOperator(settings, token);
  if (!byOperator && !matchesHash(token, hash)) {
    const message = `That is not this ${kind}'s delete token. Use the one that came with it.`;
    throw new SkillbentoError("wrong-token", 403, message);
  }
  await store.removal.delete(kind, id);
  log.info({ kind, byOperator }, "deleted");
}
