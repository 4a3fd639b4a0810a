import { mount } from 'svelte';
import '../ui/tokens.css';
import '../ui/controls.css';
import App from './App.svelte';
import { connect } from './connect.ts';

await connect();
mount(App, { target: document.body });
