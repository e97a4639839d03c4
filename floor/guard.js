// Runs first, in any browser however old, and says why a page cannot work. So it keeps to ES5.
(function () {
  var given = /** @type {HTMLElement} */ (document.currentScript);
  /** @type {(name: string) => string} */
  var setting = function (name) {
    return given.getAttribute('data-' + name) || '';
  };

  /** @type {(parent: Element, tag: string, text?: string) => HTMLElement} */
  var add = function (parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text || '';
    return element;
  };

  function explainFiles() {
    var body = document.body;
    body.textContent = '';
    body.style.cssText = 'max-width:34em;margin:3em auto;padding:1em;font:1.2em/1.5 sans-serif';
    add(body, 'h1', setting('title'));
    var file = setting('single-file');
    var name = file.slice(file.lastIndexOf('/') + 1);
    var around = setting('open').split(name);
    var advice = add(body, 'p', around[0]);
    add(advice, 'a', name).setAttribute('href', file);
    add(advice, 'span', around[1]);
    add(body, 'p', setting('serve'));
  }

  function explainAge() {
    var islands = document.querySelectorAll('.island');
    for (var index = 0; index < islands.length; index++) {
      var island = /** @type {Element} */ (islands[index]);
      island.textContent = '';
      add(island, 'p', setting('too-old')).className = 'too-old';
    }
  }

  // Before anything is drawn, so that the site's header never shows in someone else's page.
  if (/[?&]embed=1(&|$)/.test(location.search))
    document.documentElement.setAttribute('data-embedded', '');

  if (location.protocol === 'file:' && setting('single-file')) {
    addEventListener('DOMContentLoaded', explainFiles);
  } else if (!window.CSSLayerBlockRule || !window.HTMLDialogElement || !window.structuredClone) {
    if (setting('styles')) {
      var link = add(document.head, 'link');
      link.setAttribute('rel', 'stylesheet');
      link.setAttribute('href', setting('styles'));
    }
    addEventListener('DOMContentLoaded', explainAge);
  } else {
    // For styles, which cannot ask `@media (scripting)` in the oldest supported browsers.
    document.documentElement.setAttribute('data-scripted', '');
    // A browser is slow to make its first formatters, and is idle now, while the styles download.
    var locale = document.documentElement.lang;
    new Intl.PluralRules(locale);
    new Intl.ListFormat(locale);
    new Intl.NumberFormat(locale);
  }
})();
