// What the page says before the program runs, or after it has stopped. All else is in assets/strings.

const texts = {
  loading: { en: "Loading…", zh: "正在载入…" },
  play: { en: "▶ Play", zh: "▶ 开始" },
  noWebGL: {
    en: "Glassnet needs WebGL 2, which this browser lacks or has switched off. "
      + "Try another browser, or turn on hardware acceleration.",
    zh: "Glassnet 需要 WebGL 2，但这个浏览器不支持或已将其关闭。请换一个浏览器，或打开硬件加速。",
  },
  cannotRun: {
    en: "Glassnet cannot start, because this browser lacks WebAssembly or is short of memory. "
      + "Close other tabs, or try another browser.",
    zh: "Glassnet 无法启动：这个浏览器不支持 WebAssembly，或者内存不足。请关掉其他标签页，或换一个浏览器。",
  },
  noDownload: {
    en: "Glassnet could not be downloaded. Check the connection, and reload the page.",
    zh: "无法下载 Glassnet。请检查网络连接，然后刷新页面。",
  },
  otherBuild: { en: "Glassnet has just been updated. Reload the page.", zh: "Glassnet 刚刚更新过，请刷新页面。" },
  fault: {
    en: "Glassnet has stopped because of a fault. Reload the page to go on.",
    zh: "Glassnet 因故障停止了。刷新页面即可继续。",
  },
  rescue: { en: "Download your scene", zh: "下载你的场景" },
};

function language() {
  // The program sets the page's language once it runs.
  if (document.querySelector("canvas")) return document.documentElement.lang;
  return /[#&]lang=(en|zh)/.exec(location.hash)?.[1] ?? navigator.language;
}

/** @param {keyof typeof texts} key */
export function say(key) {
  return language().startsWith("zh") ? texts[key].zh : texts[key].en;
}
