import './zod-setup.ts';
import { randomDie } from './random.ts';
import { startApp } from './shell/app.ts';

startApp({ random: randomDie, now: Date.now });
