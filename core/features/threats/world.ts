import { geoArea, geoNaturalEarth1, geoPath } from 'd3-geo'
import type { Feature, MultiPolygon, Polygon } from 'geojson'
import { feature } from 'topojson-client'
import type { GeometryCollection, Topology } from 'topojson-specification'
import outline from 'world-atlas/countries-110m.json?raw'
import detailed from 'world-atlas/countries-50m.json?raw'
import { findCountryByNumericCode } from '#schemas/features/threats/countries'
import { MAP_SIZE } from './map-size'

const ANTARCTICA = 'AQ'
const projection = geoNaturalEarth1()
  .rotate([-10, 0])
  .scale(MAP_SIZE.width / 5.1)
  .translate([MAP_SIZE.width * 0.485, MAP_SIZE.height * 0.605])
const path = geoPath(projection)

type Shape = Feature<Polygon | MultiPolygon>

/** A country's shape is decoded lazily, since the detailed atlas is large. */
function parseCountries(json: string): { code?: string; getShape(): Shape }[] {
  const topology = JSON.parse(json) as Topology<{ countries: GeometryCollection<{ name: string }> }>
  return topology.objects.countries.geometries.map((geometry) => ({
    // Kosovo has no ISO number.
    code:
      (geometry.properties as { name?: string }).name === 'Kosovo'
        ? 'XK'
        : findCountryByNumericCode(geometry.id),
    getShape: () => feature(topology, geometry) as Shape,
  }))
}

/** Uses the largest polygon, so that France's point is not in the Atlantic. */
function computeCentroid({ geometry }: Shape): { area: number; point: number[] } {
  const rings = geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates
  const polygons = rings.map((coordinates): Polygon => ({ type: 'Polygon', coordinates }))
  const polygonAreas = polygons.map((polygon) => ({ piece: polygon, area: geoArea(polygon) }))
  const { piece: polygon, area } = polygonAreas.reduce((largest, candidate) =>
    candidate.area > largest.area ? candidate : largest,
  )
  return { area, point: path.centroid(polygon).map(Math.round) }
}

let detailedAtlas: ReturnType<typeof parseCountries> | undefined
const points = new Map<string, number[] | undefined>()

/** Returns a country's map coordinates. The detailed atlas also has those too small to draw, such as Singapore. */
export function findCountryPoint(code: string): number[] | undefined {
  if (!points.has(code)) {
    detailedAtlas ??= parseCountries(detailed)
    const centroids = detailedAtlas
      .filter((country) => country.code === code)
      .map(({ getShape }) => computeCentroid(getShape()))
    points.set(code, centroids.sort((a, b) => b.area - a.area)[0]?.point)
  }
  return points.get(code)
}

const roundToHalf = (coordinate: string): number => Math.round(2 * Number(coordinate)) / 2

/** Uses relative coordinates, which compress far better than absolute ones. */
function buildOutlinePath(shape: Shape): string {
  let previous = { x: 0, y: 0 }
  return (path(shape) ?? '').replace(
    /([ML])([-\d.]+),([-\d.]+)/g,
    (_, command, left: string, top: string) => {
      const [x, y] = [roundToHalf(left), roundToHalf(top)]
      const step = command === 'M' ? `M${x} ${y}l` : ` ${x - previous.x} ${y - previous.y}`
      previous = { x, y }
      return step
    },
  )
}

/** Outlines without colours. Pages draw `#land`, and any country by its code, with `<use>`. */
export function renderWorldSvg(): string {
  const outlines = parseCountries(outline)
    .filter(({ code }) => code !== ANTARCTICA)
    .map(({ code, getShape }) => ({ code, steps: buildOutlinePath(getShape()) }))
  // One path is far quicker to lay out than a group of them, and the repeat compresses to little.
  const land = `<path id="land" d="${outlines.map(({ steps: pathData }) => pathData).join('')}"/>`
  const countries = outlines.map(({ code, steps: pathData }) =>
    code ? `<path id="${code}" d="${pathData}"/>` : '',
  )
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${MAP_SIZE.width} ${MAP_SIZE.height}">${land}<defs>${countries.join('')}</defs></svg>`
}
