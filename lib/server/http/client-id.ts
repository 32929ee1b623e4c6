import { sha256 } from "@/lib/store/ids";
import { getServices } from "../services";
import { clientOf } from "./client-address";

/** Whom limits count a request against. A hash, since a job keeps it while it waits. */
export function clientIdOf(headers: Pick<Headers, "get">): string {
  return sha256(clientOf(headers, getServices().settings.trustedProxies));
}
