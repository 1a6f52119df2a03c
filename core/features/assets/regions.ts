export interface Region {
  left: number
  top: number
  width: number
  height: number
}

export function parseRect(rect: string): Region {
  const [left = 0, top = 0, width = 0, height = 0] = rect.split(',').map(Number)
  return { left, top, width, height }
}

export function getArea({ width, height }: Region): number {
  return width * height
}

function intersectRegions(a: Region, b: Region): Region {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)]
  const width = Math.max(0, Math.min(a.left + a.width, b.left + b.width) - left)
  const height = Math.max(0, Math.min(a.top + a.height, b.top + b.height) - top)
  return { left, top, width, height }
}

/** The largest part of `requested` that lies within one of `rects`, or undefined if there is none. */
export function findLargestOverlap(requested: Region, rects: string[]): Region | undefined {
  return rects
    .map((rect) => intersectRegions(requested, parseRect(rect)))
    .filter((overlap) => getArea(overlap) > 0)
    .sort((a, b) => getArea(b) - getArea(a))[0]
}
