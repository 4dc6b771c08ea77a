// Run by Node when the site is built: a list of [TeX, is it displayed] in, a list of HTML out.
import { readFileSync } from "node:fs";
import katex from "katex";

const formulas = JSON.parse(readFileSync(0, "utf8"));
const typeset = ([tex, displayMode]) => katex.renderToString(tex, { displayMode, strict: false });
console.log(JSON.stringify(formulas.map(typeset)));
