const { ipcRenderer } = require('electron');

addEventListener('input', ({ target }) => (document.querySelector('#preview').textContent = target.value));
addEventListener('keydown', ({ key, target }) => key === 'Enter' && ipcRenderer.send('roll', target.value));
ipcRenderer.on('roll', (_event, line) => (document.querySelector('section').textContent = line));
