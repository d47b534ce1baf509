// The build turns `.a:has(> b, c)` into `.a[data-has~="…"]`, where the value encodes
// [".a", "> b", "c"]. This keeps that attribute true. The usual polyfill asks every element of the
// page about every rule at every change, which is too much for a television.

const MARK = /\[data-has~="?([^"\]]+)"?\]/g;

let questions: { mark: string; subject: string; relatives: string[] }[] = [];

export function readHas(rules: CSSStyleRule[]): void {
  const marks = rules.flatMap((rule) => [...rule.selectorText.matchAll(MARK)]);
  questions = [...new Set(marks.map(([, mark]) => mark as string))].map((mark) => {
    const [subject, ...relatives] = JSON.parse(decodeURIComponent(mark));
    return { mark, subject, relatives };
  });
}

function has(element: Element, relative: string): boolean {
  const parent = element.parentElement;
  if (!parent || !/^[+~]/.test(relative)) return !!element.querySelector(`:scope ${relative}`);
  const place = [...parent.children].indexOf(element) + 1;
  return !!parent.querySelector(`:scope > :nth-child(${place}) ${relative}`);
}

export function markHas(): void {
  const marked = new Map<Element, string>();
  for (const element of document.querySelectorAll("[data-has]")) marked.set(element, "");
  for (const { mark, subject, relatives } of questions) {
    for (const element of document.querySelectorAll(subject)) {
      if (relatives.some((relative) => has(element, relative)))
        marked.set(element, `${marked.get(element) ?? ""} ${mark}`);
    }
  }
  for (const [element, marks] of marked) {
    if (element.getAttribute("data-has") !== marks) element.setAttribute("data-has", marks);
  }
}
