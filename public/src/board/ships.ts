// Each kind of ship from above, bow to the right, 40 units to a cell. ships.css colours them.

import { html, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { ShipType } from "../game/fleet.ts";
import { shapeOf } from "../game/grid.ts";
import type { Ship } from "../protocol.ts";

const turret = (
  x: number,
  facing: 1 | -1,
  size = 1,
) => svg`<g transform="translate(${x} 20) scale(${facing * size} ${size})">
  <path class="gun" d="M4-2.5h13M4 2.5h13"/><path class="house" d="M-6-6h8l5 3v6l-5 3h-8a9 9 0 0 1 0-12z"/></g>`;

const plane = (x: number, y: number) =>
  svg`<path class="house" transform="translate(${x} ${y})" d="M7 0 1-1.5-2-6h-2l1 4.5L-6-3v6l3-1.5L-4 6h2l3-4.5z"/>`;

const DRAWINGS = {
  carrier: svg`<path class="hull" d="M6 10 30 8l8-4h104l12 5 32 3q11 3 11 8t-11 8l-32 3-12 5H38l-8-4-24-2q-3-10 0-20z"/>
    <path class="tarmac" d="M10 13 31 11l8-4h102l12 5 32 3v10l-32 3-12 5H39l-8-4-21-2z"/>
    <path class="paint" stroke-dasharray="8 6" d="M15 20h166"/>
    <rect class="house" x="96" y="27" width="32" height="9" rx="2"/><path class="gun" d="M103 31.5h7m6 0h5"/>
    ${plane(52, 13)}${plane(72, 13)}${plane(52, 27)}${plane(136, 14)}`,
  battleship: svg`<path class="hull" d="M4 20C4 9 20 5 50 5h46c28 0 48 7 61 15-13 8-33 15-61 15H50C20 35 4 31 4 20z"/>
    <path class="teak" d="M8 20c0-8 15-11.5 42-11.5h46c24 0 41 5 53 11.5-12 6.5-29 11.5-53 11.5H50C23 31.5 8 28 8 20z"/>
    <path class="house" d="M46 14l5-3h30l8 5v8l-8 5H51l-5-3z"/>
    <circle class="dark" cx="56" cy="20" r="3.5"/><circle class="dark" cx="67" cy="20" r="3.5"/><path class="gun" d="M78 15q6 5 0 10"/>
    ${turret(32, -1, 1.1)}${turret(124, 1)}${turret(100, 1, 1.1)}`,
  cruiser: svg`<path class="hull" d="M5 12q16-5 44-5h20c22 0 37 7 48 13-11 6-26 13-48 13H49q-28 0-44-5-2-8 0-16z"/>
    <path class="deck" d="M8 14.5q15-4 41-4h20c17 0 30 4 40 9.5-10 5.5-23 9.5-40 9.5H49q-26 0-41-4z"/>
    <circle class="paint" cx="19" cy="20" r="5.5"/><path class="paint" d="M17 17.5v5m4-5v5m-4-2.5h4"/>
    <path class="house" d="M33 13h33l7 4v6l-7 4H33z"/><rect class="dark" x="39" y="16.5" width="12" height="7" rx="3.5"/>
    <path class="gun" d="M63 16q5 4 0 8"/>${turret(86, 1, 0.9)}`,
  submarine: svg`<path class="hull" d="M7 9h6l7 9v4l-7 9H7l2-11zM88 6h5l3 7v14l-3 7h-5z"/>
    <path class="hull" d="M3 20c14-6 26-10 44-10h48c14 0 21 5 21 10s-7 10-21 10H47C29 30 17 26 3 20z"/>
    <path class="tarmac" d="M16 20q16-5 31-5h48q14 0 14 5t-14 5H47q-15 0-31-5z"/>
    <path class="paint" stroke-dasharray="0.1 7" stroke-width="3.5" d="M34 20h22"/>
    <path class="house" d="M61 20q6-5.5 17-5.5a5.5 5.5 0 0 1 0 11q-11 0-17-5.5z"/><circle class="dark" cx="77" cy="20" r="2"/>`,
  destroyer: svg`<path class="hull" d="M5 11q12-3 32-3c18 0 31 6 40 12-9 6-22 12-40 12q-20 0-32-3-2-9 0-18z"/>
    <path class="deck" d="M8 13.5q11-2 29-2c14 0 24 4 33 8.5-9 4.5-19 8.5-33 8.5q-18 0-29-2z"/>
    <path class="house" d="M16 14h19l6 3.5v5L35 26H16z"/><circle class="dark" cx="23" cy="20" r="3"/>
    <path class="gun" d="M32 16.5q4 3.5 0 7"/>${turret(51, 1, 0.72)}`,
};

export function shipArt({ kind, length }: ShipType, across = true) {
  const box = across ? `0 0 ${length * 40} 40` : `0 0 40 ${length * 40}`;
  const transform = across ? "" : "translate(40) rotate(90)";
  return html`<svg class="ship" viewBox=${box} aria-hidden="true"><g transform=${transform}>${DRAWINGS[kind]}</g></svg>`;
}

/** A ship, positioned on a board. */
export function hull(type: ShipType, ship: Ship, className: string) {
  const { x, y, length, across } = shapeOf(ship);
  const position = `--x:${x};--y:${y};--w:${across ? length : 1};--h:${across ? 1 : length}`;
  // Keyed, so that a ship that moves plays its animation.
  return keyed(
    ship + className,
    html`<div class="placed-ship ${className}" .style=${position}>${shipArt(type, across)}</div>`,
  );
}
