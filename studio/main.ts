import { renderStudio } from 'sanity'
import config from '../sanity.config'
import { HOSTED_CONFIG } from './connection/hosted-config'
import { installStreamSocket } from './connection/stream-socket'
import { redirectIfSessionExpired } from './staff-api'

if (!HOSTED_CONFIG) {
  // Browsers do not expose why a WebSocket was rejected, so check the session after each disconnect.
  installStreamSocket(`${location.origin}/lake`, () => void redirectIfSessionExpired())
  // All streams share one WebSocket, so the Studio's HTTP/1.1 warning does not apply.
  localStorage.setItem('_sanity_debugProtocol', 'h2')
}

renderStudio(document.getElementById('sanity'), config, { reactStrictMode: false })
