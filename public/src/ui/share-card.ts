// What the pictures that are shared have in common.
import { t } from "../i18n/words.ts";

export const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 80];
export const INNER = WIDTH - 2 * MARGIN;

/** Fetched ahead: a share must follow its tap at once, so the card does without any that has not come. */
const PICTURES = ["hero", "medal"].map((name) => Object.assign(new Image(), { src: `/img/${name}.svg` }));

/** @param name a token of the page's styles */
export const colour = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

/** A text that is too long is made smaller. */
export function write(
  pen: CanvasRenderingContext2D,
  text: string,
  {
    x = WIDTH / 2,
    y,
    size,
    ink,
    align = "center",
    room = INNER,
  }: { x?: number; y: number; size: number; ink: string; align?: CanvasTextAlign; room?: number },
) {
  const font = (pixels: number) => `800 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
  Object.assign(pen, { fillStyle: colour(ink), textAlign: align });
  pen.fillText(text, x, y);
}

/** The game's name, its picture and its address, around what `draw` adds in the lower half. */
export async function card(
  { medalSize, invitation }: { medalSize: number; invitation: string },
  draw: (pen: CanvasRenderingContext2D) => void,
): Promise<Blob | null> {
  const [scene, medal] = PICTURES.map((image) => image.complete && image.naturalWidth > 0 && image);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  Object.assign(pen, { direction: document.dir, fillStyle: colour("night") });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  if (scene) pen.drawImage(scene, -500, 90, 2080, 520);
  if (medal) pen.drawImage(medal, (WIDTH - medalSize) / 2, 510, medalSize, medalSize);
  write(pen, t("title"), { y: 140, size: 96, ink: "brass" });
  draw(pen);
  write(pen, `${invitation} \u2066${location.host}\u2069`, { y: HEIGHT - 45, size: 40, ink: "brass" });
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
}
