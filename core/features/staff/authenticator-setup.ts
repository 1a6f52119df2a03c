import { TOTP } from 'otpauth'

export interface AuthenticatorSetup {
  secret: string
  /** A data URL of the QR code for the authenticator app. */
  qrCode: string
}

export async function buildAuthenticatorSetup(
  secret: string,
  issuer: string,
  label: string,
): Promise<AuthenticatorSetup> {
  const { renderSVG } = await import('uqr')
  const svg = renderSVG(new TOTP({ issuer, label, secret }).toString(), { border: 3 })
  return { secret, qrCode: `data:image/svg+xml,${encodeURIComponent(svg)}` }
}
