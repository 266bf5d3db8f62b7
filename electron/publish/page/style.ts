/** Without nesting or other recent CSS: it is read on phones of any age. */
export const STYLE = `
:root { --night: #0a1222; --glow: #17315c; --panel: #111d35; --raised: #1b2d52; --line: #27395f; --text: #eef4ff; --muted: #9db0d0;
  --ice: #5cc8ff; --red: #ff4757; --gold: #ffc745; --green: #4ade9b; --mine: #3a3420;
  --c0: #ffc745; --c1: #5cc8ff; --c2: #ff8490; --c3: #4ade9b; --c4: #b79cf0; --c5: #eef4ff }
@media print, (prefers-color-scheme: light) {
  :root { --night: #eef3fa; --glow: #cfe3fb; --panel: #fff; --raised: #e4edf9; --line: #d3deee; --text: #0a1222; --muted: #4b5e80;
    --ice: #075fa5; --red: #d62839; --gold: #855a00; --green: #0b7548; --mine: #fff3cf;
    --c0: #a86f00; --c1: #075fa5; --c2: #d62839; --c3: #0b7548; --c4: #6a3fc4; --c5: #0a1222 } }
* { box-sizing: border-box; margin: 0 }
[hidden] { display: none !important }
html { scroll-padding-top: 3.4rem; -webkit-text-size-adjust: 100% }
body { background: radial-gradient(40rem 16rem at 50% -3rem, var(--glow), transparent) no-repeat var(--night); color: var(--text);
  font: 1rem/1.3 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word }
header, main, nav { padding: 0 max(.75rem, 50vw - 34rem) }
header { padding-top: 1.4rem; padding-bottom: .7rem }
header p, small, footer, thead, .muted { color: var(--muted) }
h1, h2, .headline { font-style: italic; font-weight: 800 }
h1, h2 { line-height: 1.12; letter-spacing: .02em; text-transform: uppercase }
h1 { font-size: 1.7rem; margin-bottom: .25rem }
h2 { font-size: 1.15rem; margin: 1.6rem 0 .7rem; padding-left: .55rem; border-left: .28rem solid var(--red) }
h3 { font-size: 1rem; color: var(--ice); padding: .7rem .8rem .4rem }
h4, .caption { font-size: .72rem; font-weight: 700; letter-spacing: .07em; text-transform: uppercase; color: var(--muted) }
ol, ul { padding: 0; list-style: none }
abbr { text-decoration: none }
footer { padding: 2rem; text-align: center; font-size: .8rem }
:focus-visible { outline: .16rem solid var(--gold); outline-offset: -.16rem }
nav { position: sticky; top: 0; z-index: 2; display: flex; overflow-x: auto; border-bottom: 1px solid var(--line); background: var(--night) }
nav a { flex: 1 0 auto; max-width: 9rem; padding: .8rem .35rem; color: inherit; font-size: .88rem; font-weight: 700; text-align: center; text-decoration: none }
#offline { position: sticky; top: 3.2rem; z-index: 2; margin-top: .7rem; padding: .6rem .8rem; border-radius: .6rem; background: #b3202f; color: #fff }
#find { width: 100%; padding: .75rem .9rem; border: 1px solid var(--muted); border-radius: .8rem; background: var(--panel); color: inherit; font: inherit; font-size: 1.1rem }
#find::placeholder { color: var(--muted) }
#nobody { padding: .7rem }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); gap: .7rem; align-items: start }
.card { min-width: 0; overflow: hidden; border: 1px solid var(--line); border-radius: .9rem; background: var(--panel) }
.whole { grid-column: 1 / -1 }
.card > p { padding: .6rem .8rem }
summary { padding: .8rem; font-weight: 700; cursor: pointer }
details.card { margin-top: .45rem }
.person[open] { border-color: var(--gold) }
.person[open] > summary { font-size: 1.25rem; padding-bottom: .2rem; list-style: none }
.next { display: flex; align-items: center; gap: .9rem; padding: .4rem .8rem }
.next > div { min-width: 0 }
.next strong { display: block; font-size: 1.2rem }
.next .table { flex: none; width: 5rem; padding: .5rem 0; border-radius: .7rem; background: #ffc745; color: #0a1222; text-align: center }
.next .table .caption { color: inherit }
.next .headline { display: block; font-size: 2.5rem; line-height: 1 }
.game { display: grid; grid-template-columns: 2.1rem minmax(0, 1fr) auto; gap: .1rem .6rem; align-items: center; padding: .45rem .8rem; border-top: 1px solid var(--line) }
.game > .at { grid-row: span 2; padding: .35rem 0; border-radius: .5rem; background: var(--raised); color: var(--ice); text-align: center }
.game > .at:empty { visibility: hidden }
.game > .headline:not(.at) { text-align: right }
.game > small { grid-column: 2 / -1 }
#now .game > small.when { display: none }
.lost { color: var(--muted) }
.won { font-weight: 700 }
.me, .me th { background: var(--mine) }
table { width: 100%; border-collapse: collapse }
th, td { padding: .5rem .3rem; text-align: right; white-space: nowrap }
tr > :first-child { padding-left: .7rem }
tr > :last-child { padding-right: .8rem }
tbody tr { border-top: 1px solid var(--line) }
thead { font-size: .72rem }
th.name { width: 100%; padding-left: .5rem; text-align: left; white-space: normal; overflow-wrap: anywhere }
tbody th { font-weight: 500 }
tr.cut { border-bottom: 2px solid var(--ice) }
.through { color: var(--green) }
.key { color: var(--ice); font-weight: 800 }
@media (max-width: 30rem) { .detail { display: none } }
.wide { overflow-x: auto }
.wide th.name { min-width: 9.5rem }
.bracket { display: flex; gap: .8rem; width: max-content; min-width: 100%; padding: .2rem .8rem .8rem }
.round { display: flex; flex: 1; flex-direction: column; width: 14.5rem; max-width: 20rem }
.round > ul { display: flex; flex: 1; flex-direction: column; justify-content: space-around }
.series { margin-top: .45rem; padding: .35rem .6rem; border-radius: .6rem; background: var(--raised) }
.series.me { background: var(--mine) }
.series > div { display: flex; justify-content: space-between; gap: .5rem; padding: .1rem 0 }
.series span { min-width: 0 }
.medal { display: inline-block; width: 1.7rem; border-radius: 50%; color: #0a1222; line-height: 1.7rem; text-align: center }
.gold { background: #ffc745 } .silver { background: #c9d4e6 } .bronze { background: #e0a070 }
.star { display: flex; align-items: center; justify-content: space-between; gap: .8rem; padding: .8rem }
.star > div { min-width: 0 }
.star .caption { display: block; color: var(--gold) }
.star strong { display: block; font-size: 1.1rem }
.star .headline { font-size: 1.9rem; white-space: nowrap }
.race { display: block; width: 100%; max-height: 24rem }
.race text { fill: var(--muted); font-size: 11px }
.race line { stroke: var(--line) }
.race polyline { fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linejoin: round; stroke-linecap: round }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1rem; padding: .4rem .8rem .8rem; font-weight: 700 }
${[0, 1, 2, 3, 4, 5].map((line) => `.c${line} { color: var(--c${line}) }`).join(' ')}
@media print { nav, #me { display: none } }
`;
