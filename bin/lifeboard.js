#!/usr/bin/env node
const args = process.argv.slice(2);
require('./program.js')
  .loadProgram(args[0] === 'run' ? 'run' : 'cli')
  .main(args);
