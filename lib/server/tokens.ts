import { timingSafeEqual } from "node:crypto";
import { SkillbentoError } from "@/lib/model/errors";
import type { ModelOffer } from "@/lib/model/job";
import { sha256 } from "@/lib/store/ids";
import type { Settings } from "./settings";

/** Tokens are 128 random bits or more, so a fast hash is enough. Only the hash is stored. */
export function hashToken(token: string): string {
  return sha256(token);
}

export function matchesHash(token: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(token)), Buffer.from(hash));
}

export function isOperator({ operatorToken }: Settings, token: string): boolean {
  return operatorToken !== undefined && matchesHash(token, hashToken(operatorToken));
}

/** Model work spends the operator's money, so only a server that nobody else can reach does it for the asking. */
export function modelAccess(settings: Settings): ModelOffer["access"] {
  if (settings.operatorToken !== undefined) return "token";
  const { host, publicUrl, trustedProxies, allowedHosts } = settings;
  const names = [host, ...allowedHosts, ...(publicUrl === undefined ? [] : [new URL(publicUrl).hostname])];
  return trustedProxies.length === 0 && names.every(isLoopback) ? "open" : "closed";
}

export function requireModelAccess(settings: Settings, token: string | undefined): void {
  const access = modelAccess(settings);
  if (access === "open") return;
  if (access === "closed") {
    const message =
      "This server is open to others, so it runs a model only for its operator, who must first set SKILLBENTO_OPERATOR_TOKEN.";
    throw new SkillbentoError("model-closed", 403, message);
  }
  if (token === undefined) {
    const message = "Running a model here needs the operator's token. Send it as `Authorization: Bearer <token>`.";
    throw new SkillbentoError("token-required", 401, message);
  }
  if (!isOperator(settings, token)) {
    throw new SkillbentoError(
      "wrong-token",
      403,
      "That is not the operator's token. Ask whoever runs this server for it.",
    );
  }
}

function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|::1|\[::1\])$/i.test(host);
}
