// The new selector against the paper's three, on the paper's simulated surfaces.
import {
  adaptiveBandwidth,
  fixedBandwidth,
  pointAdaptiveBandwidth,
} from '@ridgeline/bandwidth-selectors';
import { rippledPolynomial } from '@ridgeline/datasets';
import { nelderMead } from '@ridgeline/optimizers';
import { study, truthError } from '@ridgeline/pipelines';
import { llr } from '@ridgeline/smoothers';
import { neighbourBandwidth } from './src/index.js';

const search = { optimizer: nelderMead({ tolerance: 1e-3 }), starts: 2 };

export default study({
  scenarios: {
    'one input': rippledPolynomial(1, 1).draw,
    'two inputs': rippledPolynomial(3, 1).draw,
  },
  models: {
    neighbour: llr({ bandwidths: neighbourBandwidth() }),
    FB: llr({ bandwidths: fixedBandwidth(search) }),
    AB: llr({ bandwidths: adaptiveBandwidth(search) }),
    PAB: llr({ bandwidths: pointAdaptiveBandwidth(search) }),
  },
  measures: { error: truthError() },
  replicates: 50,
});
