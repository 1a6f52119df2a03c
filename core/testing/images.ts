import sharp from 'sharp'

export function createTestPng(width = 1800, height = 1200) {
  return sharp({ create: { width, height, channels: 3, background: '#2a6f97' } })
    .png()
    .toBuffer()
}
