import { mount } from 'svelte';
import '../ui/tokens.css';
import Tv from './Tv.svelte';

mount(Tv, { target: document.body });
