import type { ReactNode } from "react";

interface CardProps {
  title?: string;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Card({ title, id, className = "", children }: CardProps): ReactNode {
  return (
    <section id={id} className={`min-w-0 rounded-tile border border-line bg-surface p-5 sm:p-6 ${className}`}>
      {title && <h2 className="mb-3 font-display text-xl font-bold tracking-tight">{title}</h2>}
      {children}
    </section>
  );
}
