// What the page says before the program runs, or after it has stopped. All else is in assets/strings.

const texts = {
  loading: ["Loading…", "正在载入…"],
  play: ["▶ Play", "▶ 开始"],
  noWebGL: [
    "Glassnet needs WebGL 2, which this browser lacks or has switched off. Try another browser, or turn on hardware acceleration.",
    "Glassnet 需要 WebGL 2，但这个浏览器不支持或已将其关闭。请换一个浏览器，或打开硬件加速。",
  ],
  noDownload: ["Glassnet could not be downloaded. Check the connection, and reload the page.", "无法下载 Glassnet。请检查网络连接，然后刷新页面。"],
  otherBuild: ["Glassnet has just been updated. Reload the page.", "Glassnet 刚刚更新过，请刷新页面。"],
  fault: ["Glassnet has stopped because of a fault. Reload the page to go on.", "Glassnet 因故障停止了。刷新页面即可继续。"],
  rescue: ["Download your scene", "下载你的场景"],
};

/** @param {keyof typeof texts} key */
export function say(key) {
  // The program sets the page's language once it runs.
  const known = document.querySelector("canvas") ? document.documentElement.lang : /[#&]lang=(en|zh)/.exec(location.hash)?.[1];
  return texts[key][(known ?? navigator.language).startsWith("zh") ? 1 : 0];
}
