// A walk of the gap that never turns back. Half the walks keep to the top two rows once there, which
// leaves tiles near home but tangled, and so misleads an estimate most.
use snippets::Rng;

fn main() {
    let (mut rng, size) = Rng::from_args();
    let mut tiles: Vec<_> = (1..=16).map(|tile| (tile % 16).to_string()).collect();
    let (mut gap, mut last, tangled) = (15_usize, 15, rng.percent(50));
    for _ in 0..rng.length(3 * size, 0..=45) {
        let is_beside = |at: usize| (at / 4).abs_diff(gap / 4) + (at % 4).abs_diff(gap % 4) == 1;
        let is_allowed = |at: usize| at != last && !(tangled && gap < 8 && at >= 8);
        let choices: Vec<_> = (0..16).filter(|&at| is_beside(at) && is_allowed(at)).collect();
        (last, gap) = (gap, rng.pick(&choices));
        tiles.swap(last, gap);
    }
    tiles.chunks(4).for_each(|row| println!("{}", row.join(" ")));
}
