import { Menu } from "lucide-react";
import type { ReactNode } from "react";
import { Logo } from "./logo";
import { SiteLinks } from "./site-nav";

function SiteHeader(): ReactNode {
  return (
    <header className="flex items-center justify-between gap-4 py-3 sm:py-4 print:pt-0">
      <a href="#content" className="sr-only rounded-full bg-ink text-paper focus:not-sr-only focus:px-4 focus:py-2">
        Skip to content
      </a>
      <a href="/" className="flex items-center gap-2 rounded-lg font-display text-xl font-bold tracking-tight">
        <Logo size={30} />
        Skillbento
      </a>
      <nav aria-label="Site" className="print:hidden">
        <SiteLinks className="hidden lg:flex" />
        <details className="relative lg:hidden">
          <summary className="flex list-none items-center gap-2 rounded-full border border-line bg-surface px-3.5 py-2 text-sm font-medium">
            <Menu size={16} />
            Menu
          </summary>
          <SiteLinks className="absolute right-0 z-20 mt-2 w-48 rounded-tile border border-line bg-surface p-2 shadow-xl" />
        </details>
      </nav>
    </header>
  );
}

function SiteFooter(): ReactNode {
  return (
    <footer
      id="site-footer"
      className="mt-14 flex flex-wrap justify-between gap-x-8 gap-y-2 border-t border-line py-6 text-sm text-muted print:hidden"
    >
      <p>Every claim has evidence. What was not checked says so.</p>
      <p className="flex gap-5">
        <a href="/rules" className="hover:text-ink">
          Rules
        </a>
        <a href="/api/openapi.json" className="hover:text-ink">
          API
        </a>
        <a href="/api/bento.schema.json" className="hover:text-ink">
          Bento schema
        </a>
      </p>
    </footer>
  );
}

export function SiteBody({ children }: { children: ReactNode }): ReactNode {
  return (
    <body className="mx-auto flex min-h-dvh max-w-[78rem] flex-col px-3 sm:px-6 print:block print:px-0">
      <SiteHeader />
      <main id="content" className="min-w-0 flex-1">
        {children}
      </main>
      <SiteFooter />
    </body>
  );
}
