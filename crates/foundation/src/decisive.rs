//! Finding, among the things that pushed toward an outcome, those without which it would not have come.

/// How many of some `pushes`, which are in order with the strongest first, were decisive: each that is
/// alone as great as the `margin` by which the outcome came, or else the fewest that are together. The
/// pushes add up, so a multiplier is given as its logarithm.
pub fn count_decisive(pushes: impl Iterator<Item = f32> + Clone, margin: f32) -> usize {
    let pushes = pushes.take_while(|it| *it > 0.0);
    let alone = pushes.clone().take_while(|it| *it >= margin).count();
    let mut together = 0.0;
    let fewest = pushes.into_iter().position(|it| {
        together += it;
        together >= margin
    });
    fewest.map_or(0, |last| alone.max(last + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_push_is_decisive_if_the_margin_would_be_gone_without_it() {
        let count = |margin| count_decisive([4.0, 3.0, 1.5, -0.5].into_iter(), margin);
        assert_eq!([1.2, 2.0, 3.5, 6.0, 8.0, 9.0].map(count), [3, 2, 1, 2, 3, 0]);
    }
}
