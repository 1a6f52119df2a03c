export const MAP_SIZE = { width: 960, height: 450 }
