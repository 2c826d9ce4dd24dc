// Loaded first, and in plain old JavaScript, so that an old Node.js gets a sentence and no stack trace.
// Boardwork loads ES modules with require, which came with Node.js 20.19 and 22.12.
if (!process.features.require_module) {
  console.error(
    `Boardwork needs Node.js 20.19, 22.13, 24 or later, and this is ${process.version}.\n` +
      'Install the LTS version from https://nodejs.org, and then open a new terminal.',
  );
  process.exit(2);
}
