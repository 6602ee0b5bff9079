#!/usr/bin/env node
require('./require-node.js');
require('../dist/cli.js').main(process.argv.slice(2));
