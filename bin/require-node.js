// Ends the process with one clear line if Node is too old. An old Node would meet the rest of the
// program with a syntax error, so this file and lifeboard.js keep to ES5.
var OLDEST_NODE = 20;

if (parseInt(process.versions.node, 10) < OLDEST_NODE) {
  var needed = 'Lifeboard needs Node ' + OLDEST_NODE + ' or later';
  console.error(needed + ', and this is ' + process.version + '.');
  process.exit(1);
}
