# Writes PAGE to OUTPUT with the bundled script and style in their places.
file(READ bundle/main.js SCRIPT)
file(READ bundle/style.css STYLE)
file(READ bundle/browser_check.js BROWSER_CHECK)
file(READ ${PAGE} page)
string(REPLACE "/* BROWSER_CHECK */" "${BROWSER_CHECK}" page "${page}")
string(REPLACE "/* STYLE */" "${STYLE}" page "${page}")
string(REPLACE "/* SCRIPT */" "${SCRIPT}" page "${page}")
file(WRITE ${OUTPUT} "${page}")
