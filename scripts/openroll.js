#!/usr/bin/env node
// The command that npm installs. The app was built by then, and Electron's binary is fetched at first use.
import { installRuntime } from './lib/install.js';
import { launch } from './lib/launch.js';

installRuntime();
launch(process.argv.slice(2));
