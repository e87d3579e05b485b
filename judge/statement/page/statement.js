;
// printing.c finds this in the browser's log, and looks for the words in the statement.
function refuse(element, words, why) {
    const article = [...document.querySelectorAll('article')].indexOf(element.closest('article'));
    const line = text => text.replace(/\s/g, ' ').trim();
    console.error(`\nassize-refuses ${Math.max(article, 0)}\n${line(words)}\n${line(why)}\n`);
}

// A line may break after a formula, but the next must not open with a comma.
function keepPunctuation(formula) {
    const next = formula.nextSibling, end = [...formula.querySelectorAll('.base')].at(-1);
    const signs = next?.nodeType === Node.TEXT_NODE && next.data.match(/^[,.;:!?)]+/)?.[0];
    if (!signs || !end || formula.matches('.display') || formula.closest('[dir=rtl]'))
        return;
    end.append(Object.assign(document.createElement('span'), {className: 'stop', textContent: signs}));
    next.data = next.data.slice(signs.length);
}

for (const formula of document.querySelectorAll('.math')) {
    const tex = formula.title = formula.textContent;
    try {
        katex.render(tex, formula, {
            displayMode: formula.classList.contains('display'), strict: false, maxSize: 50,
            trust: ({command}) => { throw new Error(`${command} is not allowed`); },
        });
        keepPunctuation(formula);
    } catch (error) {
        formula.textContent = tex;
        formula.classList.add('mistake');
        refuse(formula, tex, `a formula has a mistake: ${error.rawMessage ?? error.message}`);
    }
}
