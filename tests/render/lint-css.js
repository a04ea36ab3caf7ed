// Checks style sheets against the CSS grammar, and that every variable in use is defined.
"use strict";

const { readFileSync } = require("fs");
const css = require("css-tree");

const sheets = process.argv.slice(2).map((path) => ({ path, text: readFileSync(path, "utf8") }));

function complain(path, line, message) {
  process.stderr.write(`${path}:${line}: ${message}\n`);
  process.exitCode = 1;
}

function faultOf(declaration) {
  if (declaration.property.startsWith("--")) return null;
  const variables = css.generate(declaration.value).match(/--[a-z-]+/g);
  if (!variables) return css.lexer.matchDeclaration(declaration).error;
  const missing = variables.find((name) => !sheets.some(({ text }) => text.includes(`${name}:`)));
  return missing ? `${missing} is not defined` : css.lexer.checkPropertyName(declaration.property);
}

for (const { path, text } of sheets) {
  const onParseError = (error) => complain(path, error.line, error.message);
  css.walk(css.parse(text, { positions: true, onParseError }), {
    visit: "Declaration",
    enter(declaration) {
      const fault = faultOf(declaration);
      if (fault) complain(path, declaration.loc.start.line, fault);
    },
  });
}
