// An article's figure has a second picture, drawn for a phone's width. This runs before glassnet.js shows either.
if (matchMedia("(width < 560px)").matches) {
  for (const figure of document.querySelectorAll("[data-narrow-poster]")) {
    figure.setAttribute("poster", figure.getAttribute("data-narrow-poster") ?? "");
  }
}
