// Puts the screen's printout on paper in place of the canvas, which shows only what is in view.

/** `printout` gives the screen as HTML, or nothing. Returns a function that opens the print dialog. */
export function watchPrinting(printout) {
  const clear = () => document.getElementById("printout")?.remove();
  addEventListener("beforeprint", () => {
    clear();
    const innerHTML = printout();
    // It goes first, since print.css hides whatever follows it.
    if (innerHTML) document.body.prepend(Object.assign(document.createElement("article"), { id: "printout", innerHTML }));
  });
  addEventListener("afterprint", clear);
  // The dialog blocks the page and asks Python for the printout, so Python's own call must have ended.
  return () => setTimeout(print);
}
