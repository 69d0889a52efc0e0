# Writes PAGE to OUTPUT with the bundled script and style in their places.
file(READ bundle/main.js SCRIPT)
file(READ bundle/style.css STYLE)
file(READ bundle/gate.js GATE)
file(READ ${PAGE} page)
string(REPLACE "/* GATE */" "${GATE}" page "${page}")
string(REPLACE "/* STYLE */" "${STYLE}" page "${page}")
string(REPLACE "/* SCRIPT */" "${SCRIPT}" page "${page}")
file(WRITE ${OUTPUT} "${page}")
