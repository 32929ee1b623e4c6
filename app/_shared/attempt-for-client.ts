import { headers } from "next/headers";
import { onBehalfOf } from "@/lib/capacity/client";
import { clientIdOf } from "@/lib/server/http/client-id";
import { attempt, type Attempt } from "./attempt";

/** For costly work, which counts against the reader's limits. */
export async function attemptForClient<Value>(load: () => Promise<Value>): Promise<Attempt<Value>> {
  const client = clientIdOf(await headers());
  return attempt(() => onBehalfOf(client, load));
}
