// Paper can neither scroll nor use the reader's fonts.
function refuseLettersWithoutFont() {
    const canvas = new OffscreenCanvas(48, 48).getContext('2d', {willReadFrequently: true});
    canvas.font = '24px serif';
    const draw = letter => {
        canvas.clearRect(0, 0, 48, 48);
        canvas.fillText(letter, 12, 32);
        return canvas.getImageData(0, 0, 48, 48).data.join();
    };
    const emptyBox = draw('\u{10FFFD}');
    for (const part of document.querySelectorAll('article, .cover'))
        for (const letter of new Set(part.textContent.match(/[^\0-\x7f\p{Z}\p{C}]/gu)))
            if (draw(letter) === emptyBox)
                refuse(part, letter, `no font here has the letter ${letter}; install one, ` +
                    'such as fonts-noto-core or fonts-noto-cjk');
}

function shrinkToFit() {
    const SMALLEST = 0.55;
    for (const block of document.querySelectorAll('article > *')) {
        const width = document.body.clientWidth;
        const lines = [...block.querySelectorAll('pre')];
        const scale = Math.min(width / block.scrollWidth,
            ...lines.map(pre => pre.clientWidth / pre.scrollWidth));
        if (scale < SMALLEST) {
            const first = block.querySelector('.math, th');
            refuse(block, first?.title || (first ?? block).textContent, 'this is too wide for a page');
        }
        if (scale < 1)
            block.style.zoom = scale * 0.99;
    }
}

refuseLettersWithoutFont();
addEventListener('beforeprint', shrinkToFit);
