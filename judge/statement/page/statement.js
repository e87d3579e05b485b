;for (const formula of document.querySelectorAll('.math'))
    katex.render(formula.textContent, formula, {
        displayMode: formula.classList.contains('display'),
        output: 'htmlAndMathml', throwOnError: false, trust: false, strict: false, maxSize: 50,
    });
