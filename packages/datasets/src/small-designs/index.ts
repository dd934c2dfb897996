export { tenPoints } from './ten-points.js';
export { syntheticWear, uniformDesign16 } from './uniform-design.js';
