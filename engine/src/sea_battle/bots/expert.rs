use crate::sea_battle::cell::Cell;
use crate::sea_battle::census::Census;
use crate::sea_battle::chart::Chart;
use crate::sea_battle::odds::Odds;
use rand::rngs::SmallRng;

pub(super) fn aim(chart: &Chart, rng: &mut SmallRng) -> Option<Cell> {
    let census = Census::take(chart, None, 500, rng);
    chart.best(&Odds::new(chart, &census).heat(chart), rng)
}
