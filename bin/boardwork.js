#!/usr/bin/env node
require('./install.js').installIfMissing();
require('./build.js').build();
require('../dist/cli/main.js');
