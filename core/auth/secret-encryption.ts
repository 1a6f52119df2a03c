import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto'

// The name is stored with each value, so that a later release can change the algorithm.
const CIPHER_ALGORITHM = 'aes-256-gcm'
const CIPHER_OPTIONS = { authTagLength: 16 }

function deriveCipherKey(key: string): Buffer {
  return Buffer.from(hkdfSync('sha256', key, '', 'cybersafe authenticators', 32))
}

/**
 * Encrypts `plaintext` with the first key, with `ownerId` as associated data. Returns it unchanged if there is no key.
 */
export function encryptSecret([key]: string[], ownerId: string, plaintext: string): string {
  if (!key) return plaintext
  const nonce = randomBytes(12)
  const cipher = createCipheriv(CIPHER_ALGORITHM, deriveCipherKey(key), nonce, CIPHER_OPTIONS).setAAD(
    Buffer.from(ownerId),
  )
  const ciphertext = Buffer.concat([cipher.update(plaintext), cipher.final()])
  return [
    CIPHER_ALGORITHM,
    ...[nonce, ciphertext, cipher.getAuthTag()].map((part) => part.toString('base64url')),
  ].join(':')
}

export function isEncryptedSecret(storedValue: string): boolean {
  return storedValue.startsWith(`${CIPHER_ALGORITHM}:`)
}

/** Returns undefined if none of `keys` decrypts `storedValue`. */
export function decryptSecret(keys: string[], ownerId: string, storedValue: string): string | undefined {
  if (!isEncryptedSecret(storedValue)) return storedValue
  const [, nonce = '', ciphertext = '', tag = ''] = storedValue.split(':')
  for (const key of keys) {
    try {
      const decipher = createDecipheriv(
        CIPHER_ALGORITHM,
        deriveCipherKey(key),
        Buffer.from(nonce, 'base64url'),
        CIPHER_OPTIONS,
      )
      decipher.setAAD(Buffer.from(ownerId)).setAuthTag(Buffer.from(tag, 'base64url'))
      return decipher.update(ciphertext, 'base64url', 'utf8') + decipher.final('utf8')
    } catch {
      // Try the next key.
    }
  }
  return undefined
}
