const TESTS = '\\.(test|bench)\\.ts$|/testing/';
const SYSTEM_FOLDER = '/(age|savage)/';

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'shared-is-plain',
      comment: 'Both processes load it, so it may use zod and nothing else.',
      from: { path: '^src-shared' },
      to: { pathNot: '^src-shared|node_modules/zod/' },
    },
    {
      name: 'rules-are-pure',
      from: { path: '^src-main/rules' },
      to: { pathNot: '^src-(shared|main/rules)' },
    },
    {
      name: 'only-the-shell-knows-electron',
      from: { pathNot: '^src-main/(shell|preload)/' },
      to: { path: 'node_modules/electron/' },
    },
    {
      name: 'windows-know-only-the-contract',
      from: { path: '^src-renderer' },
      to: { path: '^src-main' },
    },
    {
      name: 'windows-have-no-node',
      from: { path: '^src-renderer' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'main-has-no-pages',
      from: { path: '^src-main' },
      to: { path: '^src-renderer' },
    },
    {
      name: 'tv-knows-only-the-scene',
      from: { path: '^src-renderer/tv/' },
      to: { path: '^src-renderer/(gm|systems)/|^src-shared/contract/', reachable: true },
    },
    {
      name: 'systems-stay-behind-registries',
      from: { pathNot: `${SYSTEM_FOLDER}|/registry\\.ts$` },
      to: { path: `^src-.*${SYSTEM_FOLDER}` },
    },
    { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
    { name: 'no-missing-files', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: TESTS },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['svelte', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
