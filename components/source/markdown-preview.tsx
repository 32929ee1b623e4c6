import type { Nodes, Parents, Root, Table as TableNode } from "mdast";
import { Fragment, type ReactNode } from "react";
import { revealInvisible } from "@/lib/model/words";
import type { SectionMark } from "@/lib/model/quality";
import { Table } from "../ui/table";
import { MarkedRuns } from "./marked-runs";

const HEADING_SIZES = ["text-3xl", "text-2xl", "text-xl"];

function childrenOf({ children }: Parents): ReactNode {
  return children.map((child, index) => <Fragment key={index}>{render(child)}</Fragment>);
}

function table({ children: rows }: TableNode): ReactNode {
  return (
    <Table label="Table from the file">
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className={index === 0 ? "font-semibold" : undefined}>
            {row.children.map((cell, column) => (
              <td key={column}>{childrenOf(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** An agent reads HTML, comments and addresses as text, so they are shown as text. Nothing is loaded or linked. */
function render(node: Nodes): ReactNode {
  switch (node.type) {
    case "text":
      return revealInvisible(node.value);
    case "paragraph":
      return <p>{childrenOf(node)}</p>;
    case "heading":
      // One level for all: a stranger's file may skip levels, and the page's outline must not.
      return (
        <h3 className={`pt-2 font-display font-bold tracking-tight ${HEADING_SIZES[node.depth - 1] ?? ""}`}>
          {node.children.length > 0 ? childrenOf(node) : "#"}
        </h3>
      );
    case "strong":
      return <strong>{childrenOf(node)}</strong>;
    case "emphasis":
      return <em>{childrenOf(node)}</em>;
    case "delete":
      return <del>{childrenOf(node)}</del>;
    case "break":
      return <br />;
    case "thematicBreak":
      return <hr className="border-line" />;
    case "blockquote":
      return <blockquote className="space-y-2 border-l-2 border-edge pl-4 text-muted">{childrenOf(node)}</blockquote>;
    case "list":
      return node.ordered ? (
        <ol start={node.start ?? undefined} className="list-decimal space-y-1 pl-6">
          {childrenOf(node)}
        </ol>
      ) : (
        <ul className="list-disc space-y-1 pl-5">{childrenOf(node)}</ul>
      );
    case "listItem":
      return (
        <li
          className={`space-y-1 ${typeof node.checked === "boolean" ? (node.checked ? "list-['☑_']" : "list-['☐_']") : ""}`}
        >
          {childrenOf(node)}
        </li>
      );
    case "table":
      return table(node);
    case "inlineCode":
    case "html":
      return (
        <code className="rounded bg-sunken px-1 font-mono text-[0.85em] whitespace-pre-wrap">
          {revealInvisible(node.value)}
        </code>
      );
    case "code":
    case "yaml":
      return (
        <pre className="rounded-2xl bg-sunken p-4 font-mono text-xs leading-5 whitespace-pre-wrap">
          {revealInvisible(node.value)}
        </pre>
      );
    case "link":
      return (
        <>
          <u className="decoration-edge underline-offset-3">{childrenOf(node)}</u>
          {!node.children.some((child) => child.type === "text" && child.value === node.url) && aside(`(${node.url})`)}
        </>
      );
    case "image":
      return aside(`[image: ${node.alt ?? ""} ${node.url}]`);
    case "imageReference":
      return aside(`[image: ${node.alt ?? node.identifier}]`);
    case "definition":
      return <p>{aside(`[${node.identifier}]: ${node.url} ${node.title ?? ""}`)}</p>;
    case "footnoteReference":
      return aside(`[^${node.identifier}]`);
    default:
      return "children" in node ? childrenOf(node) : null;
  }
}

function aside(text: string): ReactNode {
  return <span className="font-mono text-xs text-muted"> {revealInvisible(text)}</span>;
}

export function MarkdownPreview({ tree, marks }: { tree: Root; marks: SectionMark[] }): ReactNode {
  const pieces = tree.children.map((child, index) => {
    const line = child.position?.start.line ?? 1;
    return { line, node: <div key={index}>{render(child)}</div> };
  });
  return (
    <MarkedRuns pieces={pieces} marks={marks} className="space-y-3 pb-4 pl-4 text-[0.9375rem] leading-7 md:pl-6" />
  );
}
