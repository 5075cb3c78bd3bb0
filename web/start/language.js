// Chooses the language of the page's own sentences.
import { askedLanguage, browserLanguage, speaks, translate } from "./sentences.js";

let gameHasSpoken = false;

/** The game's word is final. */
export function speak(code) {
  gameHasSpoken = true;
  translate(code);
}

/** Chooses as the game will: the address, or else the setting, or else the browser. */
export async function guessLanguage(storedSettings) {
  const asked = askedLanguage();
  translate(asked || browserLanguage());
  const chosen = await storedSettings.then((text) => JSON.parse(text).language).catch(() => "");
  if (!asked && !gameHasSpoken && speaks(chosen)) translate(chosen);
}
