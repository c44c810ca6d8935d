import * as Plot from "@observablehq/plot";
import { unique } from "../../collections.js";
import type { Axis, Bars, IntervalPlot } from "../findings.js";
import { formatNumber } from "../format.js";
import type { Canvas } from "./style.js";
import { legend, looksOf, numberScale, rowLabels, seriesOf } from "./style.js";

const LANE = 18;
const MARGIN_BOTTOM = 44;

interface Rows {
  points: readonly { label: string; series?: string }[];
  axis: Axis;
  /** Whether each series has a lane of its own within a row. */
  lanes: boolean;
}

/** A chart with a row per label. `draw` gets each series, its number and its offset from the row's middle. */
function rowChart(
  { points, axis, lanes }: Rows,
  width: number,
  draw: (series: string, index: number, dy: number) => Plot.Markish,
): Plot.PlotOptions {
  const labels = unique(points.map(({ label }) => label));
  const series = seriesOf(points);
  const { marginTop, marks } = legend(series, width);
  const { marginLeft, height, options } = rowLabels(labels, width);
  const laneCount = lanes ? series.length : 1;
  return {
    height: marginTop + MARGIN_BOTTOM + labels.length * (Math.max(laneCount * LANE, height) + 20),
    marginTop,
    marginLeft,
    marginRight: 56,
    marginBottom: MARGIN_BOTTOM,
    x: numberScale(axis, (width - marginLeft - 56) / 90),
    y: { type: "point", domain: labels },
    marks: [
      Plot.axisY(options),
      Plot.ruleX([0]),
      ...series.map((name, index) => draw(name, index, lanes ? (index - (laneCount - 1) / 2) * LANE : 0)),
      ...marks,
    ],
  };
}

export function intervalPlot({ points, axis }: IntervalPlot, { width, href }: Canvas): Plot.PlotOptions {
  return rowChart({ points, axis, lanes: true }, width, (name, index, dy) => {
    const ofSeries = points.filter(({ series = "" }) => series === name);
    const { colour, symbol } = looksOf(index);
    const text = ({ value }: { value: number }): string => formatNumber(value, axis.unit);
    return [
      Plot.ruleY(ofSeries, { y: "label", x1: "low", x2: "high", dy, stroke: colour, strokeWidth: 2.5 }),
      Plot.dot(ofSeries, { y: "label", x: "value", dy, fill: colour, symbol, r: 5.5 }),
      Plot.text(ofSeries, {
        y: "label",
        x: ({ high }) => Math.max(high, 0),
        dy,
        dx: 8,
        text,
        href,
        textAnchor: "start",
      }),
    ];
  });
}

export function barChart({ bars, axis, stacked = false }: Bars, { width, href }: Canvas): Plot.PlotOptions {
  const ends = new Map<string, number>();
  const placed = bars.map((bar) => {
    const pile = `${bar.label}\n${bar.value < 0}`;
    const start = stacked ? (ends.get(pile) ?? 0) : 0;
    ends.set(pile, start + bar.value);
    return { ...bar, start, end: start + bar.value };
  });
  const longest = Math.max(...placed.map(({ end }) => Math.abs(end)));
  const holdsSymbol = ({ value }: { value: number }): boolean => Math.abs(value) > 0.04 * longest;
  return rowChart({ points: bars, axis, lanes: !stacked }, width, (name, index, dy) => {
    const ofSeries = placed.filter(({ series = "" }) => series === name);
    const { colour, symbol } = looksOf(index);
    const at = { y: "label", dy };
    const text = ({ value }: { value: number }): string => formatNumber(value, axis.unit);
    const shifted = (bound: "low" | "high") => (bar: (typeof placed)[number]) =>
      bar.start + (bar[bound] ?? Number.NaN);
    const marked = seriesOf(bars).length > 1 ? ofSeries.filter(holdsSymbol) : [];
    return [
      Plot.ruleY(ofSeries, {
        ...at,
        x1: "start",
        x2: "end",
        stroke: colour,
        strokeWidth: stacked ? 22 : 14,
        title: text,
        href,
      }),
      Plot.dot(marked, { ...at, x: ({ start, end }) => (start + end) / 2, symbol, fill: "white", r: 3 }),
      Plot.ruleY(ofSeries, {
        ...at,
        dy: stacked ? 13 + 3 * (index % 3) : dy,
        x1: shifted("low"),
        x2: shifted("high"),
        stroke: stacked ? colour : "currentColor",
        strokeWidth: 1.5,
      }),
      stacked
        ? null
        : Plot.text(ofSeries, {
            ...at,
            x: ({ end, high }) => Math.max(0, high ?? end),
            dx: 6,
            text,
            textAnchor: "start",
          }),
    ];
  });
}
