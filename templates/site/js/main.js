// Starts a page. The single file starts with single-file.js instead.
const { find } = require("./core.js");
const { openPage } = require("./features.js");

openPage(find(document, ".page"));
