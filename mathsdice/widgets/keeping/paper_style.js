// The hand-in's styles. As a .css file they would be applied to the lesson too.

export const PAPER_STYLE = `
body { margin: 0; background: #fff; color: #20262e; font: 16px/1.4 system-ui, sans-serif; }
main { max-width: 56em; margin: auto; padding: 16px; overflow-wrap: anywhere; }
h1, p, dl, figure { margin: 0 0 0.6em; }
h2 { margin: 1.2em 0 0.5em; border-bottom: 2px solid #0b5cad; }
h3 { margin: 0.9em 0 0.3em; font-size: 1.05em; }
h2, h3, .game p { break-after: avoid; }
tr, figure, dl div, .game { break-inside: avoid; }
table { margin-bottom: 1em; border-collapse: collapse; }
th, td { padding: 3px 12px; border-bottom: 1px solid #d5cdb8; text-align: left; vertical-align: top; }
th { border-bottom-color: #525b66; }
.card :is(th, td) { text-align: right; font-variant-numeric: tabular-nums; }
.card tbody tr:last-child { border-top: 2px solid #525b66; font-weight: 700; }
.tries { width: 100%; }
.tries th:last-child { width: 30%; min-width: 8em; }
dt, .soft, figcaption { color: #525b66; }
dd { margin: 2px 0 0.7em; padding-left: 10px; border-left: 3px solid #d5cdb8; white-space: pre-wrap; }
.right { color: #15653a; }
.wrong { color: #9c2a00; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr)); gap: 0 24px; }
.charts svg { width: 100%; height: auto; }
@media print { body { font-size: 10.5pt; } main { max-width: none; padding: 0; } }
@page { margin: 15mm; }
`;
