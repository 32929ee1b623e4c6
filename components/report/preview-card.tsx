import type { ReactNode } from "react";
import type { Fact, Tone } from "@/lib/bento/panels";
import { isLatin } from "@/lib/bento/drawable";
import { shorten } from "@/lib/model/words";
import { Logo } from "../ui/logo";

export interface PreviewCardProps {
  title: string;
  /** Stands in for a title that the font cannot draw. */
  untitled: string;
  subtitle: string;
  verdict?: { word: string; line: string; tone: Tone };
  score?: { value: number; max: number };
  facts: Fact[];
}

// The image renderer reads no stylesheet, so these repeat the `.lacquer` palette.
const INK = "#f3f3ea";
const GREEN = { lid: "#12261f", cell: "#1c382e", line: "#2f4d41", muted: "#a9b7ad" };
const LIDS: Partial<Record<Tone, typeof GREEN>> = {
  warning: { lid: "#292313", cell: "#3b331d", line: "#50462a", muted: "#c0b8a0" },
  error: { lid: "#331315", cell: "#481e20", line: "#5f2d2e", muted: "#d0b4b1" },
};
const TONES: Record<Tone, string> = {
  success: "#9adfa1",
  warning: "#f5d078",
  error: "#ffab94",
  neutral: INK,
  highlight: "#b0bdff",
};

const RADIUS = 120;
const ARC_LENGTH = 1.5 * Math.PI * RADIUS;

function Dial({ value, max, tone }: { value: number; max: number; tone: Tone }): ReactNode {
  const lid = LIDS[tone] ?? GREEN;
  const arc = {
    cx: 140,
    cy: 140,
    r: RADIUS,
    fill: "none",
    strokeWidth: 26,
    strokeLinecap: "round",
    transform: "rotate(135 140 140)",
  } as const;
  return (
    <div
      style={{
        display: "flex",
        flexDirection: "column",
        alignItems: "center",
        justifyContent: "center",
        width: 280,
        height: 280,
      }}
    >
      <svg width="280" height="280" viewBox="0 0 280 280" style={{ position: "absolute", top: 0, left: 0 }}>
        <circle {...arc} stroke={lid.line} strokeDasharray={`${ARC_LENGTH} 1000`} />
        <circle
          {...arc}
          stroke={TONES.highlight}
          strokeDasharray={`${ARC_LENGTH * Math.min(Math.max(value / max, 0), 1)} 1000`}
        />
      </svg>
      <span style={{ fontSize: String(value).length > 2 ? 72 : 96, fontWeight: 700, lineHeight: 1 }}>{value}</span>
      <span style={{ fontSize: 28, color: lid.muted }}>{`of ${max}`}</span>
    </div>
  );
}

/** The 1200 by 630 image that stands for a link in chats and feeds. */
export function PreviewCard({
  title,
  untitled,
  subtitle,
  verdict,
  score,
  facts,
  drawable,
}: PreviewCardProps & { drawable: (text: string) => string }): ReactNode {
  // Chinese characters and emoji are twice as wide as letters.
  const fitted = (text: string, letters: number): string =>
    shorten(drawable(text), isLatin(text) ? letters : Math.ceil(letters / 2));
  const name = fitted(title, 64) || untitled;
  const width = isLatin(name) ? name.length : name.length * 2;
  const mood = verdict?.tone ?? "neutral";
  const [colour, lid] = [TONES[mood], LIDS[mood] ?? GREEN];
  return (
    <div
      style={{
        display: "flex",
        flexDirection: "column",
        width: "100%",
        height: "100%",
        padding: 28,
        background: lid.lid,
        color: INK,
        fontFamily: "Bricolage",
      }}
    >
      <div style={{ display: "flex", flex: 1, alignItems: "center", gap: 40, padding: "0 36px 12px" }}>
        <div style={{ display: "flex", flexDirection: "column", flex: 1, gap: 18 }}>
          <div style={{ display: "flex", alignItems: "center", gap: 14, fontSize: 30 }}>
            <Logo size={48} />
            <span style={{ fontWeight: 700 }}>Skillbento</span>
            <span style={{ color: lid.muted, fontSize: 26 }}>{fitted(subtitle, 38)}</span>
          </div>
          <div
            style={{
              fontSize: width > 34 ? 56 : width > 16 ? 78 : 96,
              fontWeight: 700,
              lineHeight: 1.02,
              letterSpacing: -2,
              wordBreak: "break-word",
            }}
          >
            {name}
          </div>
          {verdict && (
            <div
              style={{ display: "flex", alignItems: "center", gap: 26, marginTop: 14, fontSize: 36, fontWeight: 700 }}
            >
              <span
                style={{
                  padding: "6px 20px",
                  border: `5px solid ${colour}`,
                  borderRadius: 18,
                  color: colour,
                  transform: "rotate(-3deg)",
                }}
              >
                {drawable(verdict.word.toUpperCase())}
              </span>
              <span>{fitted(verdict.line, 28)}</span>
            </div>
          )}
        </div>
        {score && <Dial {...score} tone={mood} />}
      </div>
      <div style={{ display: "flex", gap: 10 }}>
        {facts.slice(0, 4).map(({ label, value, tone = "neutral" }, index) => (
          <div
            key={index}
            style={{
              display: "flex",
              flexDirection: "column",
              flex: 1,
              padding: "22px 26px",
              borderRadius: 26,
              background: lid.cell,
            }}
          >
            <span style={{ fontSize: 23, color: lid.muted }}>{fitted(label, 20)}</span>
            <span style={{ fontSize: 32, fontWeight: 700, color: TONES[tone] }}>{fitted(value, 15)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
