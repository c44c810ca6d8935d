import * as Plot from "@observablehq/plot";
import { unique } from "../../collections.js";
import type { HeatMap, Lines, Point, Scatter } from "../findings.js";
import { formatCell } from "../format.js";
import type { Canvas } from "./style.js";
import { legend, looksOf, numberScale, rowLabels, seriesOf, textWidth } from "./style.js";

function planeChart(
  { x, y, points }: Lines | Scatter,
  width: number,
  draw: (points: Point[], index: number) => Plot.Markish,
): Plot.PlotOptions {
  const series = seriesOf(points);
  const { marginTop, marks } = legend(series, width);
  const drawn = series.map((name, index) =>
    draw(
      points.filter((point) => (point.series ?? "") === name),
      index,
    ),
  );
  return {
    height: marginTop + 330,
    marginTop,
    marginLeft: 68,
    marginRight: 36,
    marginBottom: 44,
    x: numberScale(x, (width - 68) / 100),
    y: { ...numberScale(y, 6), insetBottom: 10, labelOffset: 62 },
    marks: [...drawn, ...marks],
  };
}

export function lineChart(chart: Lines, { width }: Canvas): Plot.PlotOptions {
  return planeChart(chart, width, (points, index) => {
    const { colour, symbol, dash } = looksOf(index);
    return [
      Plot.line(points, { x: "x", y: "y", stroke: colour, strokeDasharray: dash }),
      Plot.dot(points, { x: "x", y: "y", fill: colour, symbol, r: 3 }),
    ];
  });
}

/** The points whose label would overprint no earlier one. The others keep theirs as a tooltip. */
function withRoom(points: readonly Point[], width: number): Point[] {
  const spanOf = (values: number[]): number => Math.max(...values) - Math.min(...values) || 1;
  // Axes are rounded outward, so the points may fill little more than half the frame.
  const across = (0.6 * (width - 104)) / spanOf(points.map(({ x }) => x));
  const down = (0.6 * 286) / spanOf(points.map(({ y }) => y));
  const kept: Point[] = [];
  for (const point of points.filter(({ label }) => label)) {
    const collides = ({ x, y, label = "" }: Point): boolean =>
      Math.abs(y - point.y) * down < 16 &&
      Math.abs(x - point.x) * across < 0.95 * textWidth([label, point.label ?? ""]);
    if (!kept.some(collides)) kept.push(point);
  }
  return kept;
}

export function scatterPlot(chart: Scatter, { width, href }: Canvas): Plot.PlotOptions {
  const named = new Set(withRoom(chart.points, width));
  const options = planeChart(chart, width, (points, index) => {
    const { colour, symbol } = looksOf(index);
    const title = ({ label, series }: Point): string | undefined => label ?? series;
    return [
      Plot.dot(points, { x: "x", y: "y", fill: colour, symbol, r: 5.5, title, href }),
      Plot.text(
        points.filter((point) => named.has(point)),
        { x: "x", y: "y", text: "label", dy: -12, fontSize: 12 },
      ),
    ];
  });
  if (!chart.line) return options;
  const { slope, intercept } = chart.line;
  const xs = chart.points.map(({ x }) => x);
  const ends = [Math.min(...xs), Math.max(...xs)].map((x) => [x, slope * x + intercept]);
  return { ...options, marks: [Plot.line(ends, { strokeDasharray: "5 4" }), ...(options.marks ?? [])] };
}

export function heatMap({ cells, rowName, columnName, unit }: HeatMap, { width }: Canvas): Plot.PlotOptions {
  const rows = unique(cells.map(({ row }) => row));
  const columns = unique(cells.map(({ column }) => column));
  const { marginLeft, height, options } = rowLabels(rows, width);
  const text = ({ value }: HeatMap["cells"][number]): string => formatCell(value, unit);
  const cellWidth = (width - marginLeft - 20) / columns.length;
  const slanted = textWidth(columns) > cellWidth;
  const marginTop = slanted ? 40 + Math.min(150, textWidth(columns) * 0.75) : 48;
  const fontSize = Math.min(13, (12 * cellWidth) / (textWidth(cells.map(text)) + 4));
  return {
    height: marginTop + rows.length * (height + 12) + 8,
    marginTop,
    marginLeft: marginLeft + 20,
    marginRight: slanted ? 60 : 0,
    marginBottom: 8,
    x: {
      type: "band",
      domain: columns,
      axis: "top",
      label: columnName,
      tickSize: 0,
      tickRotate: slanted ? -45 : 0,
    },
    y: { type: "band", domain: rows },
    opacity: { type: "linear", range: [0.06, 0.7] },
    marks: [
      Plot.axisY({ ...options, label: rowName }),
      Plot.cell(cells, {
        x: "column",
        y: "row",
        fill: looksOf(0).colour,
        fillOpacity: { value: "value", scale: true },
      }),
      Plot.text(cells, { x: "column", y: "row", text, fontSize }),
    ],
  };
}
