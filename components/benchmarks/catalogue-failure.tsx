import { CloudOff, FlaskConicalOff } from "lucide-react";
import type { ReactNode } from "react";
import type { SkillbentoError } from "@/lib/model/errors";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { EmptyState } from "../ui/empty-state";

export function CatalogueFailure({ error, retryLink }: { error: SkillbentoError; retryLink: string }): ReactNode {
  return (
    <Card className="mt-3">
      <div role="status">{explanation(error, retryLink)}</div>
    </Card>
  );
}

function explanation({ code, status, message }: SkillbentoError, retryLink: string): ReactNode {
  if (status === 404) {
    const action = <ButtonLink href="/benchmarks">Search the catalogue</ButtonLink>;
    return (
      <EmptyState icon={FlaskConicalOff} title="Not tested" action={action}>
        {message}
      </EmptyState>
    );
  }
  if (code === "offline") {
    return (
      <EmptyState
        icon={CloudOff}
        title="This server is offline"
        action={<ButtonLink href="/">Check a skill</ButtonLink>}
      >
        {message} Pasted and uploaded skills can still be checked.
      </EmptyState>
    );
  }
  const retry = <ButtonLink href={retryLink}>Try again</ButtonLink>;
  return status === 429 ? (
    <EmptyState icon={CloudOff} title="Too many requests" action={retry}>
      {message}
    </EmptyState>
  ) : (
    <EmptyState icon={CloudOff} title="SkillTester is unavailable" action={retry}>
      {message} This is an outage: results may well exist.
    </EmptyState>
  );
}
