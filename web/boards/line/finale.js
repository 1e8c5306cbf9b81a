// The end of a game: a current runs down the line and the bomb falls asleep, or the bomb goes off.
import { say } from "../../ui/words.js";
import { between, box, disc, eased, grain, inset, middle, placed } from "../drawing.js";
import { around, bomb, fitted, INK, ORIGIN, spark } from "./art.js";
import { FUSE, rectOf } from "./circuit.js";

/** @import { Point } from "../types.js" */
/** @import { Moment, Seat } from "./circuit.js" */
/** @typedef {CanvasRenderingContext2D} Context */

const CONFETTI = [INK.safe, INK.wire, "#fff", "#ff9d5c", "#7cc4ff"];
const DEBRIS = [INK.soot, "#f0512c", INK.wire];

/** @type {(context: Context, from: Point, size: number, share: number, colours: string[]) => void} */
const scatter = (context, from, size, share, colours) => {
  for (let at = 0; at < 30; at++) {
    const [turn, reach] = [
      Math.PI * (0.9 + 0.7 * grain(at + 1)),
      size * (1 + 3.5 * grain(at + 40)) * eased(share, 0, 1),
    ];
    const place = { x: from.x + Math.cos(turn) * reach, y: from.y + Math.sin(turn) * reach + size * share ** 2 };
    placed(context, { ...place, turn: at + share * 9, alpha: 1 - share ** 4 }, () =>
      box(context, around(ORIGIN, size * 0.16, size * 0.09), 2, { fill: colours[at % colours.length] }),
    );
  }
};

/** A player who resigned was not late. @type {(view: Moment["view"]) => boolean} */
export const hasVerdict = ({ near, far }) => [near, far].every(({ bomb }) => bomb === "defused" || bomb === "exploded");

/** Stamp the verdict above a board, where it covers no card. @type {(context: Context, seat: Seat, share: number) => void} */
const paintStamp = (context, { place: { board, name, small, turned }, bomb: fate }, share) => {
  const [text, colour] = fate === "defused" ? [say("DEFUSED!"), INK.safe] : [say("TOO LATE"), "#ff9d8f"];
  const area = small && name ? inset(name, 3) : { ...board, y: board.y - 42, height: 42 };
  placed(context, { ...middle(area), scale: 2 - share, turn: turned ? Math.PI : 0, alpha: share }, () => {
    box(context, around(ORIGIN, area.width, area.height), 12, { fill: colour, stroke: INK.soot, width: 3 });
    fitted(context, text, { ...ORIGIN, width: area.width - 20 }, area.height * 0.86, INK.soot);
  });
};

/** @type {(context: Context, moment: Moment, seat: Seat) => void} */
export const paintFinale = (context, moment, seat) => {
  const share = moment.progress.of("finale");
  if (!seat.board || !["defused", "exploded"].includes(seat.bomb) || share < 0) return;
  const { wire } = seat.board;
  const last = moment.view.rows.flat().at(-1) ?? "";
  const cell = rectOf(seat.cells, last);
  const after = (share - FUSE) / (1 - FUSE);
  if (after < 0 && seat.bomb === "defused") {
    const chain = [last];
    while (chain[0] in wire) chain.unshift(wire[chain[0]]);
    const along = (share / FUSE) * (chain.length - 1);
    const [from, to] = chain.slice(Math.floor(along)).map((name) => middle(rectOf(seat.cells, name)));
    spark(context, { ...between(from, to, along % 1), scale: cell.width / 50, turn: along * 3 });
  } else if (after < 0) {
    disc(context, middle(cell), cell.width * (0.4 + 0.3 * (share / FUSE)), { fill: "#ff3b2460" });
  } else if (after < 1) {
    const swell = 1 + (seat.bomb === "defused" ? 0.7 : 2.2) * Math.sin(Math.PI * eased(after, 0, 1));
    const centre = between(middle(cell), middle(seat.place.board), (swell - 1) * 0.3);
    scatter(context, middle(cell), cell.width, after, seat.bomb === "defused" ? CONFETTI : DEBRIS);
    bomb(context, around(centre, cell.width * swell), seat.bomb);
  }
  if (after > 0.4 && hasVerdict(moment.view)) paintStamp(context, seat, eased(after, 0.4, 0.7));
};
