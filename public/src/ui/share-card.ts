// The frame of a picture for sharing, which results and champions have in common.
import { t } from "../i18n/words.ts";

export const [WIDTH, HEIGHT, MARGIN] = [1080, 1350, 80];
export const INNER = WIDTH - 2 * MARGIN;

let pictures: HTMLImageElement[] = [];

/** Call this from a screen that offers a card. A share must follow its tap at once, so it cannot wait for a picture. */
export function preloadCard() {
  if (!pictures.length)
    pictures = ["hero", "medal"].map((name) => Object.assign(new Image(), { src: `/img/${name}.svg` }));
}

/** The value of a colour in tokens.css. */
export const colour = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

type TextOptions = { x?: number; y: number; size: number; ink: string; align?: CanvasTextAlign; maxWidth?: number };

/** Shrinks a text that is wider than `maxWidth`. */
export function drawText(ctx: CanvasRenderingContext2D, text: string, options: TextOptions) {
  const { x = WIDTH / 2, y, size, ink, align = "center", maxWidth = INNER } = options;
  const font = (pixels: number) => `800 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  ctx.font = font(size);
  ctx.font = font(size * Math.min(1, maxWidth / ctx.measureText(text).width));
  Object.assign(ctx, { fillStyle: colour(ink), textAlign: align });
  ctx.fillText(text, x, y);
}

/** The game's name, its picture and its address, around what `draw` adds in the lower half. */
export async function renderCard(
  { medalSize, invitation }: { medalSize: number; invitation: string },
  draw: (ctx: CanvasRenderingContext2D) => void,
): Promise<Blob | null> {
  const [scene, medal] = pictures.map((image) => image.complete && image.naturalWidth > 0 && image);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const ctx = canvas.getContext("2d");
  if (!ctx) return null;
  Object.assign(ctx, { direction: document.dir, fillStyle: colour("night") });
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  if (scene) ctx.drawImage(scene, -500, 90, 2080, 520);
  if (medal) ctx.drawImage(medal, (WIDTH - medalSize) / 2, 510, medalSize, medalSize);
  drawText(ctx, t("title"), { y: 140, size: 96, ink: "brass" });
  draw(ctx);
  drawText(ctx, `${invitation} \u2066${location.host}\u2069`, { y: HEIGHT - 45, size: 40, ink: "brass" });
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
}
