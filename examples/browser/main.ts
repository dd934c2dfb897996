/// <reference lib="dom" />
import { fixedBandwidth } from '@ridgeline/bandwidth-selectors';
import { dataset } from '@ridgeline/core';
import { chemicalYield } from '@ridgeline/datasets';
import { convexHull } from '@ridgeline/domain';
import { maximize, nelderMead, recommend } from '@ridgeline/optimizers';
import { llr } from '@ridgeline/smoothers';

const optimizer = nelderMead();
const data = dataset({ x: chemicalYield.x, y: chemicalYield.responses.yield });
const answer = recommend({
  models: { yield: llr({ bandwidths: fixedBandwidth({ optimizer }) }).fit(data) },
  goals: [maximize('yield')],
  domain: convexHull().fit(data.x),
  optimizer,
});
document
  .querySelector('output')
  ?.append(JSON.stringify(answer.met ? answer.settings : answer.unmet));
