import type { ReactNode } from "react";

interface PageHeaderProps {
  title: string;
  eyebrow?: ReactNode;
  actions?: ReactNode;
  /** One or two sentences under the title. */
  children?: ReactNode;
}

export function PageHeader({ title, eyebrow, actions, children }: PageHeaderProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4 px-1 pt-5 pb-6 sm:pt-8">
      <div className="min-w-0">
        {eyebrow && <p className="mb-2 text-sm font-medium text-muted">{eyebrow}</p>}
        <h1 className="font-display text-3xl font-bold tracking-tight text-balance sm:text-5xl">{title}</h1>
        {children && <p className="mt-3 max-w-2xl text-pretty text-muted sm:text-lg">{children}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2 print:hidden">{actions}</div>}
    </div>
  );
}
