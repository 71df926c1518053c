// Rounds as pupils are taught to, with a half going up. The twin of engine/rounding.py.

// A float such as 100 * 0.2875 falls just short of the half that it stands for.
const FLOAT_PLACES = 9;
const ONE_PLACE = new Intl.NumberFormat("en-GB", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});

/** "6.3", "1,250.0". @param {number} number */
export function decimal(number) {
  const tenths = Math.round(Number(Math.abs(10 * number).toFixed(FLOAT_PLACES)));
  return ONE_PLACE.format(tenths && Math.sign(number) * tenths / 10);
}

/** A share of 1, as "27.8%". @param {number} share */
export function percentage(share) {
  return `${decimal(100 * share)}%`;
}
