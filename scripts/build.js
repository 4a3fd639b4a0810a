import { install } from './lib/install.js';
import { build } from './lib/run.js';

install();
build();
