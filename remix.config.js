/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  appDirectory: 'web',
  buildDirectory: 'build/web',
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // Both have known vulnerabilities that will not be fixed in Remix 2.
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
  },
}
