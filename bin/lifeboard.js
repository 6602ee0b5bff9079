#!/usr/bin/env node
require('./program.js').loadProgram().main(process.argv.slice(2));
