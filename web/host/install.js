// Keeps the browser's offer to install the site as an app, which may come before the game has started.
import { isKiosk } from "../kiosk/kiosk.js";

let offer;
let onChange = () => {};

function keep(event) {
  offer = event;
  onChange();
}

addEventListener("beforeinstallprompt", (event) => {
  if (isKiosk()) event.preventDefault();
  keep(event);
});
addEventListener("appinstalled", () => keep(undefined));

export function watchInstallOffer(changed) {
  onChange = changed;
  return {
    canInstall: () => offer !== undefined && !isKiosk(),
    install() {
      offer?.prompt().catch(() => {});
      // An offer can be shown only once.
      offer = undefined;
    },
  };
}
