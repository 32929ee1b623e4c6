import type { ReactNode } from "react";
import { Illustration } from "../blocks/illustration";
import { ButtonLink } from "./button";

const TITLES: Record<number, string> = {
  400: "That address has a mistake",
  404: "Nothing in this box",
  410: "This was deleted",
};

export const SERVER_FAULT = {
  status: 500,
  message: "Something went wrong on the server. Nothing that you saved is lost.",
};

interface ProblemPageProps {
  error: { status: number; message: string };
  /** Further actions. */
  children?: ReactNode;
}

/** Stands in for a whole page. */
export function ProblemPage({ error: { status, message }, children }: ProblemPageProps): ReactNode {
  return (
    <div className="mx-auto grid max-w-lg justify-items-center gap-4 py-16 text-center sm:py-24">
      <Illustration preset={status === 404 || status === 410 ? "neutral" : "warning"} className="w-36" />
      <h1 className="font-display text-4xl font-bold tracking-tight">
        {TITLES[status] ?? "This page could not be shown"}
      </h1>
      <p className="text-muted">{message}</p>
      <div className="mt-2 flex flex-wrap justify-center gap-2">
        {children}
        <ButtonLink href="/" look="primary">
          Check a skill
        </ButtonLink>
      </div>
    </div>
  );
}
