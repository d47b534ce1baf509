// Chooses the build that this browser can run, or says that it is too old for either.
// Every browser must be able to parse this, so it is ES5, and is served as it is written.
// The build calls it with each build's files, and the sentences in each language.
// biome-ignore-all format: it would add trailing commas to calls
// biome-ignore-all lint: the rules ask for newer syntax
function gate(files, sentences) {
  function supports(condition) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(condition));
  }

  function add(parent, tag, properties) {
    var element = document.createElement(tag);
    for (var name in properties) element[name] = properties[name];
    return parent.appendChild(element);
  }

  function language() {
    var wanted = [].concat(navigator.languages || navigator.language || []);
    for (var index = 0; index < wanted.length; index++) {
      var code = wanted[index].split("-")[0];
      if (sentences[code]) return code;
    }
    return "en";
  }

  var modern =
    supports("selector(:has(a))") &&
    supports("(container-type: size) and (translate: 0) and (height: 1dvh)");
  var legacy =
    supports("(width: min(1px, 1vw))") &&
    window.HTMLDialogElement &&
    window.ResizeObserver &&
    window.Intl &&
    Intl.ListFormat;

  if (modern) {
    add(document.head, "script", { type: "module", src: files.modern });
    return;
  }
  document.head.removeChild(document.querySelector("link[rel=stylesheet]"));
  if (legacy) {
    add(document.head, "link", { rel: "stylesheet", href: files.legacyStyles }).onload =
      function () {
        add(document.head, "script", { type: "module", src: files.legacy });
      };
    return;
  }
  document.documentElement.lang = language();
  document.body.style.cssText =
    "max-width: 32em; margin: 15% auto; padding: 1em; background: #17493a; color: #faf2dd;" +
    "font: 20px/1.4 sans-serif; font-size: calc(16px + 1vw); text-align: center";
  var notice = add(document.getElementById("parlour"), "main", {});
  add(notice, "h1", { textContent: sentences[language()].title });
  add(notice, "p", { textContent: sentences[language()].advice });
}
