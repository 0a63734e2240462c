// What the page says by itself, as before the program runs or after it has stopped. All else is in assets/strings.

const texts = {
  loading: { en: "Loading…", zh: "正在载入…" },
  tryIt: { en: "Try it", zh: "试一试" },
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
  forbidden: {
    en: "Glassnet cannot start, because this site's content policy forbids WebAssembly. It needs 'wasm-unsafe-eval' in script-src.",
    zh: "Glassnet 无法启动：这个网站的内容安全策略禁止 WebAssembly。需要在 script-src 中加入 'wasm-unsafe-eval'。",
  },
  cannotUnpack: {
    en: "This browser is too old for a one-file page, which needs Safari or iOS 16.4, Chrome 97 or Firefox 113.",
    zh: "这个浏览器太旧了。单文件网页需要 Safari 或 iOS 16.4、Chrome 97、Firefox 113 或更新的版本。",
  },
  damagedFile: {
    en: "This file has been changed on its way. Ask for it again, perhaps in a zip.",
    zh: "这个文件在传送途中被改动了。请重新获取，最好打包成 zip 再发送。",
  },
  restarting: {
    en: "The browser has taken the graphics away, so Glassnet is starting again with the work as it is.",
    zh: "浏览器收回了图形资源，Glassnet 正在带着当前内容重新启动。",
  },
  otherBuild: { en: "Glassnet has just been updated. Reload the page.", zh: "Glassnet 刚刚更新过，请刷新页面。" },
  fault: {
    en: "Glassnet has stopped because of a fault. Reload the page to go on.",
    zh: "Glassnet 因故障停止了。刷新页面即可继续。",
  },
  rescue: { en: "Download your scene", zh: "下载你的场景" },
  noClipboard: {
    en: "The browser did not let Glassnet copy this. Press Copy, or select the text and copy it yourself.",
    zh: "浏览器不允许 Glassnet 直接复制。请点“复制”，或选中文字后自己复制。",
  },
  appSavesNothing: {
    en: "The browser inside this app does not save files.",
    zh: "微信等应用内置的浏览器不能保存文件。",
  },
  frameMaySaveNothing: {
    en: "The site round this frame may have blocked the download.",
    zh: "外层的网站可能拦截了这次下载。",
  },
  holdPicture: { en: "To keep the picture, hold it or right-click it.", zh: "长按或右键点击图片即可保存。" },
  copyFile: { en: "You can copy {0} as text instead.", zh: "可以改为复制 {0} 的文字内容。" },
  openElsewhere: {
    en: "For this file, open the page by itself in an ordinary browser. Share gives a link that takes your work along.",
    zh: "要保存这个文件，请在普通浏览器里单独打开本页。用“分享”里的链接可以带上当前内容。",
  },
  textToCopy: { en: "The text to copy", zh: "要复制的文字" },
  copy: { en: "Copy", zh: "复制" },
  copied: { en: "Copied", zh: "已复制" },
  tryDownload: { en: "Try to download", zh: "尝试下载" },
  close: { en: "Close", zh: "关闭" },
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
