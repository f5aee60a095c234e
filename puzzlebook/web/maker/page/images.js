// What Pillow does for the server, the browser does for the static site: reading and writing bitmaps.

const HERO_PIXELS = 600, SHAPE_PIXELS = 300, PNG_PIXELS = 2000, DPI = 300;
const FAINT = 20, CONTRAST = 40; // of 255

export const base64 = (blob) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(blob);
});

export const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function decoded(blob) {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

function painted(image, longest, ground, [left, top, width, height] = [0, 0, image.width, image.height]) {
  const canvas = document.createElement("canvas");
  const scale = longest / Math.max(width, height);
  [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = canvas.getContext("2d");
  context.fillStyle = ground;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, -left * scale, -top * scale, image.width * scale, image.height * scale);
  return canvas;
}

// Rows of pixels, true for those that are not clear, or else that differ from the ground.
function mask(canvas, ground, contrast) {
  const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const isCutOut = data.some((level, at) => at % 4 === 3 && level < FAINT);
  const shows = (at) => isCutOut
    ? data[at + 3] > contrast
    : [0, 1, 2].some((part) => Math.abs(data[at + part] - (ground ?? data[part])) > contrast);
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => shows(4 * (y * width + x))));
}

const spans = (rows) => rows.map((row) => (row.includes(true) ? [row.indexOf(true), row.lastIndexOf(true) + 1] : null));
const encoded = (canvas, type) => canvas.toDataURL(type, 0.9).split(",")[1];

export async function asHero(file) {
  const image = await decoded(file);
  const whole = painted(image, HERO_PIXELS, "transparent");
  const found = spans(mask(whole, 255, FAINT));
  const top = found.findIndex(Boolean), bottom = found.findLastIndex(Boolean) + 1;
  if (!bottom) throw new Error("blank");
  const left = Math.min(...found.filter(Boolean).map((it) => it[0])), right = Math.max(...found.filter(Boolean).map((it) => it[1]));
  const box = [left, top, right - left, bottom - top];
  const canvas = painted(whole, Math.max(box[2], box[3]), "white", box);
  const data = encoded(canvas, "image/jpeg");
  const context = canvas.getContext("2d");
  context.globalCompositeOperation = "saturation"; // with white, which has none
  context.fillRect(0, 0, canvas.width, canvas.height);
  const rows = found.slice(top, bottom).map((span) => span && span.map((x) => x - left));
  return { name: "picture.jpg", data, grey: encoded(canvas, "image/jpeg"), width: canvas.width, rows };
}

// As a text mask, with all that the picture's lines enclose.
export async function asShape(file) {
  const rows = mask(painted(await decoded(file), SHAPE_PIXELS, "transparent"), null, CONTRAST);
  const marks = rows.map((row) => row.map(() => "#"));
  const outside = rows.flatMap((row, y) => row.flatMap((_, x) => (x % (row.length - 1) && y % (rows.length - 1) ? [] : [[x, y]])));
  while (outside.length) {
    const [x, y] = outside.pop();
    if (marks[y]?.[x] !== "#" || rows[y][x]) continue;
    marks[y][x] = ".";
    outside.push([x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]);
  }
  if (!marks.some((row) => row.includes("#"))) throw new Error("blank");
  return { name: "mask.txt", data: btoa(marks.map((row) => row.join("")).join("\n")) };
}

export async function asPng(svg) {
  const image = await decoded(new Blob([svg], { type: "image/svg+xml" }));
  const hasTrueSize = /^<svg[^>]*width="[\d.]+mm"/.test(svg);
  const longest = hasTrueSize ? (Math.max(image.width, image.height) * DPI) / 96 : PNG_PIXELS;
  return encoded(painted(image, longest, "white"), "image/png");
}
