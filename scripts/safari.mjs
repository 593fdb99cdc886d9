// Fails if the site's JavaScript or CSS uses something that Safari 15.0 lacks, going by MDN's tables.
// Usage: node scripts/safari.mjs [FOLDER]

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

// The host with no server needs what Pyodide does. Older browsers get only its gate.
const oldestFor = (file) => (/offline[\\/]static[\\/](?!gate)/.test(file) ? 16.4 : 15);
let oldest;
const LANGUAGE = 2022; // Safari 15.0 has all of its syntax but static blocks.

/** What may be used even so, and what happens without it. */
const HARMLESS = {
  "-webkit-text-size-adjust": "Only a Mac lacks it, and a Mac does not resize text.",
  "@media forced-colors": "Apple's systems have no forced colours.",
  "forced-color-adjust": "The same.",
  "@media scripting": "With scripts off, the loading card shows under the notice that says so.",
  "@page": "The browser's own margins are used.",
  "break-after: avoid": "A printed heading may end a page.",
  "text-wrap": "A prompt's last line may be short.",
  "accent-color": "Tick boxes are the system's blue.",
  "align-content: start": "It is only flex boxes that lack it, and we use it on grids.",
  "cursor: default": "A touch screen has no pointer.",
  "cursor: pointer": "The same.",
  resize: "A text box keeps its size on a touch screen.",
  autocapitalize: "Only a Mac lacks it, and a Mac does not capitalise.",
  autofocus: "The field takes a tap.",
  inert: "A veil takes the taps, and panels.js and following.js hold back the keys.",
};

/** Whether a Mac or an iPad lacks it. A partial implementation counts as one. */
function lacks(feature, prefix) {
  if (!feature?.__compat) return false;
  return ["safari", "safari_ios"].some(
    (browser) =>
      ![feature.__compat.support[browser]].flat().some((entry) => {
        const since = parseFloat(String(entry.version_added).replace("≤", ""));
        const gone = parseFloat(entry.version_removed) <= oldest;
        const named = entry.prefix === prefix && !entry.alternative_name;
        return since <= oldest && !gone && named && !entry.flags;
      }),
  );
}

const UNITS = [
  [/^[dsl]v(h|w|i|b|min|max)$/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];
const FUNCTIONS = { ...mdn.css.types, ...mdn.css.types.color, ...mdn.css.types.gradient };

function lackingInDeclaration({ property, value }) {
  const prefix = property.match(/^-webkit-/)?.[0];
  const feature = mdn.css.properties[property.slice(prefix?.length)];
  if (lacks(feature, prefix)) return [property];
  const found = [];
  css.walk(value, ({ type, name, unit }) => {
    if (type === "Identifier" && lacks(feature?.[name], undefined) && !prefix)
      found.push(`${property}: ${name}`);
    if (type === "Function" && lacks(FUNCTIONS[name])) found.push(`${name}()`);
    if (type === "Dimension") {
      const family = UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit;
      if (lacks(mdn.css.types.length[family])) found.push(unit);
    }
  });
  return found;
}

/** An earlier declaration of the same property, or a prefixed one, is a fallback. */
function hasFallback(declaration, block) {
  const all = block?.children.toArray() ?? [];
  const earlier = all.slice(0, all.indexOf(declaration));
  // With var() in it, a value is dropped too late for an earlier one to take its place.
  const droppedLate = css.find(declaration.value, ({ name }) => name === "var");
  return earlier.some(
    (other) =>
      (other.property === `-webkit-${declaration.property}` ||
        (other.property === declaration.property && !droppedLate)) &&
      lackingInDeclaration(other).length === 0,
  );
}

/** Where such a rule is dropped, a tap shows the focus ring too. */
function onlyHidesFocus(rule) {
  const hides = (selector) => css.generate(selector).includes(":focus:not(:focus-visible)");
  return rule?.prelude.children.toArray().every(hides);
}

function checkStyles(text, report) {
  const sheet = css.parse(text, { positions: true, parseCustomProperty: true });
  css.walk(sheet, function (node) {
    const { type, name } = node;
    const found = (what) => report(node.loc.start.line, what);
    if (type === "Declaration" && this.block && !hasFallback(node, this.block))
      lackingInDeclaration(node).forEach(found);
    if (/^Pseudo/.test(type) && lacks(mdn.css.selectors[name]) && !onlyHidesFocus(this.rule))
      found(`:${name}`);
    if (type === "Atrule" && lacks(mdn.css["at-rules"][name])) found(`@${name}`);
    if (type === "Feature" && lacks(mdn.css["at-rules"].media[name])) found(`@media ${name}`);
    if (type === "FeatureRange") found("a range in a media query");
    if ((type === "Rule" && this.rule) || (type === "Raw" && node.value.includes("{")))
      found("nesting");
  });
}

/** Without types, a member is known only by its name: it is lacking if all that bear it are. */
const MEMBERS = new Map();
const OUR_METHODS = ["side"];
const GLOBALS = {
  crypto: "Crypto",
  document: "Document",
  navigator: "Navigator",
  window: "Window",
};
const OWNERS = { ...mdn.api, ...mdn.javascript.builtins };

function holdTo(version) {
  if (version === oldest) return;
  oldest = version;
  MEMBERS.clear();
  for (const owner of Object.values(OWNERS).filter((each) => !lacks(each))) {
    for (const [name, feature] of Object.entries(owner))
      MEMBERS.set(name, (MEMBERS.get(name) ?? true) && lacks(feature));
  }
}

function checkScript(text, report) {
  let program;
  try {
    program = parse(text, { ecmaVersion: LANGUAGE, sourceType: "module", locations: true });
  } catch (error) {
    return report(error.loc.line, `syntax newer than ES${LANGUAGE}`);
  }
  const called = new Set();
  full(program, ({ callee }) => called.add(callee));
  full(program, (node) => {
    const found = (what) => report(node.loc.start.line, what);
    if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [node.object.name ?? "", node.property.name];
      const known = OWNERS[GLOBALS[owner] ?? owner];
      const feature = known?.[`${name}_static`] ?? known?.[name];
      const isOurs = !called.has(node) && /^[a-z]+$/.test(name); // Such as `.hand` or `.at`.
      if (feature ? lacks(feature) : MEMBERS.get(name) && !isOurs && !OUR_METHODS.includes(name))
        found(`.${name}`);
    }
    if (node.type === "Identifier" && lacks(OWNERS[node.name] ?? mdn.api.Window[node.name]))
      found(node.name);
    if (node.type === "StaticBlock") found("static blocks");
    const words = node.regex?.pattern ?? node.value?.cooked ?? node.value;
    if (typeof words !== "string") return;
    if (/\(\?<[=!]/.test(words)) found("lookbehind");
    for (const [, name] of words.matchAll(/:([a-z-]+)/g))
      if (lacks(mdn.css.selectors[name])) found(`:${name}`);
    if (words === "inert" || words === "popover") found(words);
  });
}

function checkTemplate(text, report) {
  text.split("\n").forEach((line, index) => {
    for (const [, tag, rest] of line.matchAll(/<([a-z]+)([^>]*)/g)) {
      const element = mdn.html.elements[tag];
      if (lacks(element)) report(index + 1, `<${tag}>`);
      for (const [, name] of rest.replace(/"[^"]*"|{[{%].*?[%}]}/g, "").matchAll(/\s([a-z]+)/g))
        if (lacks(element?.[name] ?? mdn.html.global_attributes[name])) report(index + 1, name);
    }
  });
}

const folder = process.argv[2] ?? "src";
const files = readdirSync(folder, { recursive: true })
  .filter((name) => !name.includes("built"))
  .map((name) => join(folder, name));
const checks = { css: checkStyles, js: checkScript, html: checkTemplate };
for (const file of files.sort()) {
  holdTo(oldestFor(file));
  const report = (line, what) => {
    if (what in HARMLESS) return;
    console.log(`${file}:${line}: Safari ${oldest} lacks ${what}`);
    process.exitCode = 1;
  };
  checks[file.split(".").pop()]?.(readFileSync(file, "utf8"), report);
}
