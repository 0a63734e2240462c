// Says why the page's modules cannot run, where they cannot say so themselves. It is a classic script for that reason.
(() => {
  const inChinese = (/[#&]lang=(en|zh)/.exec(location.hash) || [])[1] === "zh" || navigator.language.startsWith("zh");

  /**
   * @param {string} english
   * @param {string} chinese
   */
  function refuse(english, chinese) {
    const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
    const message = document.createElement("div");
    message.dataset.id = "message";
    message.setAttribute("role", "alert");
    message.textContent = inChinese ? chinese : english;
    loading.className = "refused";
    loading.appendChild(message);
  }

  // These are the newest things that the page cannot do without.
  if (!("hasOwn" in Object && "findLastIndex" in [])) {
    refuse("This browser is too old for Glassnet, which needs Safari or iOS 15.4, Chrome 97 or Firefox 104.",
      "这个浏览器太旧了。Glassnet 需要 Safari 或 iOS 15.4、Chrome 97、Firefox 104 或更新的版本。");
    return;
  }
  addEventListener("error", ({ target }) => {
    if (!(target instanceof HTMLScriptElement) || target.type !== "module") return;
    if (origin === "null") {
      refuse("Glassnet cannot load from a disk, or in a frame that is sandboxed without allow-same-origin. "
        + "Serve its folder, allow that, or export a one-file page.",
      "Glassnet 的网站不能从磁盘直接打开，也不能在没有 allow-same-origin 的沙盒框架里载入。请用服务器提供它、加上这项许可，或改用导出的单文件网页。");
    } else {
      refuse("Glassnet could not be downloaded. Check the connection, and reload the page.",
        "无法下载 Glassnet。请检查网络连接，然后刷新页面。");
    }
  }, { capture: true });
  // A one-file page has its scripts, and then its licences, after its files.
  addEventListener("load", () => {
    if (!document.querySelector("script[data-file]") || document.getElementById("licences")) return;
    refuse("This file has been cut short on its way. Ask for it again, perhaps in a zip.",
      "这个文件在传送途中被截断了。请重新获取，最好打包成 zip 再发送。");
  });
})();
