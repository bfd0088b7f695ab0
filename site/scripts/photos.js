// The site's Pillow reads neither HEIC nor AVIF, but many browsers do.

const BRAND = /^....ftyp(hei[cxms]|hev[cx]|m[is]f1|avi[fs])/s;
const QUALITY = 0.92;

/**
 * @param {Blob} file
 * @returns {Promise<Blob | null>} A file that Python can read, or null for a photo that this browser cannot decode.
 */
export async function readable(file) {
  if (!BRAND.test(String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer())))) return file;
  const photo = await createImageBitmap(file).catch(() => null);
  if (!photo) return null;
  const canvas = new OffscreenCanvas(photo.width, photo.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, photo.width, photo.height);
  context.drawImage(photo, 0, 0);
  photo.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}
