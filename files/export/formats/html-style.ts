import { COLOURS } from './colours.ts';

export const PAGE_STYLE = `
:root { --page: #f3f2ec; --paper: ${COLOURS.paper}; --ink: ${COLOURS.ink}; --soft: ${COLOURS.soft}; --line: ${COLOURS.line};
  --felt: ${COLOURS.felt}; --shade: ${COLOURS.shade}; --stripe: ${COLOURS.stripe}; --lost: ${COLOURS.lost}; color-scheme: light dark; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #0f1513; --paper: #18201d; --ink: #e9efeb; --soft: #a3b2aa; --line: #2f3b36; --felt: #5bd48c;
    --shade: #173526; --stripe: #1c2622; --lost: #36201f; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.45 Inter, system-ui, "Segoe UI", Roboto, sans-serif; }
header { background: repeating-linear-gradient(90deg, #11603a 0 5rem, #0f5834 5rem 10rem); color: #fff; padding: 2.25rem 0 1.75rem; }
header > *, main, footer { max-width: 62rem; margin: 0 auto; padding: 0 1rem; }
h1 { font-size: clamp(1.6rem, 5vw, 2.5rem); line-height: 1.15; letter-spacing: -.02em; overflow-wrap: anywhere; }
header p { margin-top: .4rem; color: #d5eadd; }
nav { display: flex; flex-wrap: wrap; gap: .5rem; }
header nav { margin-top: 1.1rem; }
nav a { padding: .3rem .85rem; border: 1px solid #ffffff70; border-radius: 1rem; color: #fff; font-size: .9rem; text-decoration: none; }
nav a:hover { background: #ffffff22; }
h2 { margin: 2rem 0 .75rem; font-size: 1.35rem; }
.card { margin: .75rem 0; border: 1px solid var(--line); border-radius: .75rem; background: var(--paper); overflow-x: auto; break-inside: avoid; }
.rounds { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr)); gap: .75rem; align-items: start; }
.rounds .card { margin: 0; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
caption, figcaption { padding: .7rem .9rem .4rem; color: var(--felt); font-weight: 700; text-align: left; }
th, td { padding: .5rem .6rem; font-weight: 400; }
tr > :first-child { padding-left: .9rem; }
tr > :last-child { padding-right: .9rem; }
thead th { border-bottom: 2px solid var(--felt); color: var(--soft); font-size: .8rem; font-weight: 600; white-space: nowrap; }
abbr { text-decoration: none; }
tbody tr + tr { border-top: 1px solid var(--line); }
tbody tr:nth-child(even) { background: var(--stripe); }
tbody tr.marked, .won { background: var(--shade); }
.left { text-align: left; } .center { text-align: center; } .right { text-align: right; }
.figure { width: 1%; white-space: pre; }
.name { min-width: 7rem; overflow-wrap: anywhere; }
.strong { font-weight: 650; } .soft { color: var(--soft); } .lost { background: var(--lost); } .blocked { background: var(--line); }
.table .figure.center { min-width: 3.2rem; }
.grid { font-size: .8rem; }
.grid th, .grid td, .grid tr > :last-child { padding: .3rem .25rem; }
.grid .name { min-width: 9rem; }
.grid .center { min-width: 2.1rem; border-left: 1px solid var(--line); }
.grid.roomy { font-size: 1rem; } .grid.roomy .center { min-width: 4rem; padding: .5rem; }
.fixtures { font-size: .85rem; } .fixtures td { padding: .4rem; }
.fixtures thead { position: absolute; clip-path: inset(50%); height: 1px; width: 1px; overflow: hidden; }
.fixtures .name { width: 50%; min-width: 5rem; } .fixtures .figure.soft { min-width: 5.5rem; font-size: .75rem; white-space: normal; }
.prose { max-width: 42rem; white-space: pre-line; } .form .name { white-space: pre-line; } .sheet + .sheet { break-before: page; }
.note { margin: .5rem .1rem; color: var(--soft); font-size: .85rem; }
.card .note { margin: .3rem .9rem .6rem; }
figure div { padding: .3rem .9rem .9rem; box-sizing: content-box; }
svg { display: block; } svg text { fill: var(--ink); } svg text.soft { fill: var(--soft); }
svg path { stroke: var(--soft); } svg .winner { fill: var(--shade); }
footer { padding-block: 1.5rem 2.5rem; color: var(--soft); font-size: .85rem; }
@media (max-width: 34rem) {
  body { font-size: .875rem; } th, td { padding: .45rem .4rem; } .minor { display: none; } .table .figure.center { min-width: 0; }
  tr > :first-child { padding-left: .5rem; } tr > :last-child { padding-right: .5rem; }
}
@media print {
  body { background: none; } header { background: none; color: inherit; padding: 0; } header p { color: var(--soft); }
  nav { display: none; } h2 { break-after: avoid; } .card { overflow: visible; }
}
`;

export const SITE_STYLE = `header { padding-top: 1rem; }
header nav.site { align-items: center; gap: .25rem .4rem; margin: 0 auto 1.5rem; }
.site a { border: 0; font-weight: 550; padding-inline: .55rem; }
.site a:first-child { display: flex; align-items: center; gap: .6rem; margin-right: auto; padding-left: 0; font-size: 1.1rem; font-weight: 750; overflow-wrap: anywhere; }
.site img { height: 2.5rem; max-width: 8rem; object-fit: contain; padding: .2rem; border-radius: .5rem; background: #fff; }
@media (max-width: 34rem) { .site a:first-child { width: 100%; } .site a { padding-inline: 0 .8rem; } .table .name { min-width: 5.5rem; } }
main a { color: inherit; text-decoration-color: var(--felt); text-underline-offset: .2em; }
`;
