import { mount } from 'svelte';
import '../ui/tokens.css';
import '../ui/controls.css';
import App from './App.svelte';
import { connect } from './connect.ts';

// Not a top-level await, which would make the bundler split the start into many files.
void connect().then(() => mount(App, { target: document.body }));
