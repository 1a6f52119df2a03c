// Runs in a single process, so that a signal sent to npm reaches the server.
await import('./prepare.js')
process.argv.push('serve')
await import('../build/host/cli.js')
