import { type ComponentType, createContext, type ReactNode, use } from "react";

export type IslandName =
  | "bars"
  | "copy-button"
  | "delete-control"
  | "gauge"
  | "model-panel"
  | "print-button"
  | "radar"
  | "refresh-benchmark"
  | "setup-strip";

/** True where the server draws HTML that React will not take over in the browser. */
export const IsStatic = createContext(false);

/** Updates the page in place to what the server has at an address. It throws if the server cannot be reached. */
export const ShowPage = createContext<(address: string) => Promise<void>>(async (address) =>
  window.location.replace(address),
);

/** In static HTML, marks a component for `hydrateIslands`; its props must then be JSON. Elsewhere it adds nothing. */
export function island<Props extends object>(name: IslandName, Component: ComponentType<Props>): ComponentType<Props> {
  return function Island(props: Props): ReactNode {
    if (!use(IsStatic)) return <Component {...props} />;
    return (
      <div className="contents" data-island={name} data-props={JSON.stringify(props)}>
        <IsStatic value={false}>
          <Component {...props} />
        </IsStatic>
      </div>
    );
  };
}
