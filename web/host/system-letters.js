// Draws a name in the system's fonts, for the scripts that the game's own fonts lack.
export function systemLetters(text, size, colour, baseline, height) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  const font = `600 ${size}px system-ui, sans-serif`;
  pen.font = font;
  canvas.width = Math.ceil(pen.measureText(text).width) || 1;
  canvas.height = height;
  pen.font = font;
  pen.fillStyle = colour;
  pen.fillText(text, 0, baseline);
  return pen.getImageData(0, 0, canvas.width, height);
}
