"""Finds words that cannot be read in full, as happens with large text and in long languages."""

# `page.evaluate(CUT_OFF, names)` gives a line for each fault. Only the people in `names` may end
# in an ellipsis. What can be scrolled to is not cut off, but only strips may scroll sideways.
CUT_OFF = """(names) => {
    const HOLDERS = `button, .button, .main-button, .paper, .wish, .pocket, .card-paper, .envelope,
        .print, .top-bar, .prompt`;
    const STRIPS = ".hand-envelopes, .score-strip";
    const LAID_OVER = `.stage, .stop, .reminder, .pause-cover, .pointer, .face-tag, .finder-hint,
        .for-whom, .onlooker`;
    const SLACK = 2;
    const scrolls = (overflow) => /auto|scroll/.test(overflow);
    const beyond = (line, box, from, to) =>
        line[from] < box[from] - SLACK || line[to] > box[to] + SLACK;
    const isLayer = (element, style) =>
        element.matches(LAID_OVER) || /fixed|sticky/.test(style.position)
        || scrolls(style.overflowY);

    const faultOf = (element, line) => {
        const holder = element.closest(HOLDERS);
        let [across, down] = [true, true];
        for (let around = element; around; around = around.parentElement) {
            const [style, box] = [getComputedStyle(around), around.getBoundingClientRect()];
            const wide = across && beyond(line, box, "left", "right");
            const tall = down && beyond(line, box, "top", "bottom");
            if (style.textOverflow === "ellipsis" && around.scrollWidth > around.clientWidth) {
                const named = (names ?? []).some((name) => around.textContent.includes(name));
                return named ? "" : "ends in an ellipsis";
            }
            if (around.matches(STRIPS)) across = false;
            else if (wide && style.overflowX !== "visible") return "is clipped at the side";
            if (scrolls(style.overflowY)) {
                if (down && line.top < box.top - around.scrollTop - SLACK) return "is out of reach";
                down = false;
            } else if (tall && style.overflowY !== "visible") return "is clipped above or below";
            const spills = (wide && across) || (tall && down);
            if (around === holder && spills && !element.closest(".pointer, .for-whom")) {
                return `is outside its ${holder.classList[0] ?? holder.localName}`;
            }
            if (style.position === "fixed") break;
        }
        const off = across && beyond(line, {left: 0, right: innerWidth}, "left", "right");
        return off ? "is off the screen" : "";
    };

    const [faults, lines] = [new Set(), []];
    const top = document.querySelector("dialog[open]") ?? document.body;
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const [node, element] = [texts.currentNode, texts.currentNode.parentElement];
        const words = node.data.trim().slice(0, 40);
        const shown = element.checkVisibility({visibilityProperty: true, opacityProperty: true});
        if (!words || !shown || element.closest(".unseen, .board, [inert], select")) continue;
        let layer = element;
        while (layer !== top && !isLayer(layer, getComputedStyle(layer))) {
            layer = layer.parentElement;
        }
        const range = document.createRange();
        range.setStart(node, node.data.search(/\\S/));
        range.setEnd(node, node.data.trimEnd().length);
        const room = element.closest(".clipped")?.getBoundingClientRect().right ?? Infinity;
        for (const {left, right, top, bottom, height} of range.getClientRects()) {
            // A line's box is a good deal taller than its letters.
            const line = {left, right, top: top + height / 4, bottom: bottom - height / 4};
            const fault = faultOf(element, line);
            if (fault) faults.add(`“${words}” ${fault}`);
            else lines.push({...line, right: Math.min(right, room), words, node, layer});
        }
    }
    const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK;
    for (const [index, a] of lines.entries()) {
        for (const b of lines.slice(index + 1)) {
            if (a.node === b.node || a.layer !== b.layer) continue;
            if (shared(a, b, "left", "right") && shared(a, b, "top", "bottom")) {
                faults.add(`“${a.words}” overlaps “${b.words}”`);
            }
        }
    }
    return [...faults];
}"""
