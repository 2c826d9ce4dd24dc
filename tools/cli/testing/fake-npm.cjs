// Stands in for npm. It goes on until the test writes its exit code to a file.
const fs = process.getBuiltinModule('node:fs');

fs.appendFileSync('installs.log', `${process.argv[2]}\n`);
console.log('npm has begun');

const waiting = setInterval(() => {
  // The test has ended, and has removed its folder.
  if (!fs.existsSync('installs.log')) process.exit(1);
  const code = fs.existsSync('exit-code') ? fs.readFileSync('exit-code', 'utf8') : '';
  if (code === '') return;
  clearInterval(waiting);
  fs.rmSync('exit-code');
  process.exitCode = Number(code);
  if (code !== '0') return;
  fs.mkdirSync('node_modules', { recursive: true });
  fs.writeFileSync('node_modules/.package-lock.json', '{}');
}, 20);
