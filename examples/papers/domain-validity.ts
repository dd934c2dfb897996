// "The Validity Analysis of Regression": a held-out run tests a model fairly only if it lies inside
// the domain of the other runs. The paper's measurements could not be found, so the response is synthetic.
import { dataset } from '@ridgeline/core';
import { syntheticWear } from '@ridgeline/datasets';
import { convexHull, enclosingSimplex, enclosingSphere } from '@ridgeline/domain';
import { heldOutError, insideDomain, leaveOneOut, study } from '@ridgeline/pipelines';
import { ols, svr } from '@ridgeline/smoothers';

export default study({
  scenarios: {
    'synthetic wear on the 16-run uniform design': dataset({
      x: syntheticWear.x,
      y: syntheticWear.responses.syntheticWear,
    }),
  },
  models: { svr: svr(), quadratic: ols() },
  measures: {
    'every run': heldOutError({ resampling: leaveOneOut() }),
    'inside SEH': heldOutError({ resampling: insideDomain(enclosingSphere({ gamma: 1 })) }),
    'inside ES': heldOutError({ resampling: insideDomain(enclosingSimplex()) }),
    'inside the hull': heldOutError({ resampling: insideDomain(convexHull()) }),
  },
});
