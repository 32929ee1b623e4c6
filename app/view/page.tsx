import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { PageHeader } from "@/components/ui/page-header";
import { Viewer } from "@/components/viewer/viewer";

export const metadata: Metadata = {
  title: "Bento viewer",
  description: "Turn Bento JSON from any skill evaluator into a report that people can read.",
};

export default function ViewerPage(): ReactNode {
  return (
    <>
      <PageHeader title="Bento viewer" actions={<ButtonLink href="/api/bento.schema.json">JSON Schema</ButtonLink>}>
        Turn Bento JSON from any tool into a report. It stays in your browser unless you share it.
      </PageHeader>
      <Viewer />
    </>
  );
}
