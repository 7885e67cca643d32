//! Choosing among options, and finding what decided it.

/// Besides the decisive, so many of the heaviest reasons are kept on each side.
const MOST_KEPT: usize = 3;

/// From this [reluctance](Candidate::reluctance), being overruled goes against the grain.
pub const GRUDGING: f32 = 12.0;

/// One concrete option, with its points. The default one is leaving things as they are.
#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub(crate) threshold: f32,
    pub(crate) whim: f32,
    /// By the place of the consideration that gives them.
    pub(crate) points: Vec<(usize, f32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The places of the candidates, the chosen one first.
    pub ranking: Vec<usize>,
    /// The points by which it beat the next.
    pub lead: f32,
    pub by_whim: bool,
    /// The decisive first, and then the heaviest.
    pub reasons: Vec<Weight>,
}

/// What one consideration of one candidate did for the choice, or if below 0 against it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    pub consideration: usize,
    pub candidate: usize,
    pub points: f32,
    pub is_decisive: bool,
}

/// Takes the candidate with the best total, and of equals the first. A consideration is decisive if
/// the choice would change without it. Where no single one is, the fewest of the heaviest are that
/// together would change it.
pub fn weigh(candidates: &[Candidate]) -> Verdict {
    let total = |place: usize| candidates[place].score();
    let mut ranking = Vec::from_iter(0..candidates.len());
    ranking.sort_by(|a, b| total(*b).total_cmp(&total(*a)));
    let chosen = ranking[0];
    let winner_without = |left_out: &[usize]| best(candidates, |it| it.total(left_out) + it.whim);

    // The rivals that matter are the runner-up, and any that one consideration kept from winning.
    let all = candidates.iter().flat_map(|it| &it.points);
    let kept_down = Vec::from_iter(all.map(|(it, _)| winner_without(&[*it])));
    let rivals = ranking
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(rank, it)| *rank == 1 || kept_down.contains(it));
    let mut reasons = Vec::from_iter(candidates[chosen].weights(chosen, 1.0));
    for (_, &rival) in rivals {
        for weight in candidates[rival].weights(rival, -1.0) {
            let is_told = |it: &Weight| {
                it.consideration == weight.consideration && (it.points > 0.0 || weight.points < 0.0)
            };
            if !reasons.iter().any(is_told) {
                reasons.push(weight);
            }
        }
    }
    reasons.sort_by(|a, b| b.points.abs().total_cmp(&a.points.abs()));

    let in_favour =
        Vec::from_iter(reasons.iter().filter(|it| it.points > 0.0).map(|it| it.consideration));
    let tips_it = |left_out: &[usize]| winner_without(left_out) != chosen;
    let mut decisive = Vec::from_iter(in_favour.iter().copied().filter(|it| tips_it(&[*it])));
    if decisive.is_empty() {
        let mut heaviest = (1..=in_favour.len()).map(|count| &in_favour[..count]);
        decisive.extend(heaviest.find(|it| tips_it(it)).unwrap_or_default());
    }
    let mut kept = [0, 0];
    reasons.retain_mut(|it| {
        it.is_decisive = it.points > 0.0 && decisive.contains(&it.consideration);
        let side = &mut kept[usize::from(it.points > 0.0)];
        *side += 1;
        it.is_decisive || *side <= MOST_KEPT
    });
    reasons.sort_by_key(|it| !it.is_decisive);
    Verdict {
        lead: ranking.get(1).map_or(0.0, |next| total(chosen) - total(*next)),
        by_whim: best(candidates, |it| it.total(&[])) != chosen,
        ranking,
        reasons,
    }
}

/// The verdict when a choice is made for someone. None of their reasons is decisive.
pub fn overrule(candidates: &[Candidate], chosen: usize) -> Verdict {
    let Verdict { mut ranking, .. } = weigh(candidates);
    let leaning = ranking[0];
    ranking.sort_by_key(|it| *it != chosen);
    let own = candidates[chosen].weights(chosen, 1.0);
    let mut reasons = Vec::from_iter(
        own.chain(candidates[leaning].weights(leaning, -1.0).filter(|_| leaning != chosen)),
    );
    reasons.sort_by(|a, b| b.points.abs().total_cmp(&a.points.abs()));
    reasons.truncate(2 * MOST_KEPT);
    let lead =
        ranking.get(1).map_or(0.0, |next| candidates[chosen].score() - candidates[*next].score());
    Verdict { ranking, lead, by_whim: false, reasons }
}

fn best(candidates: &[Candidate], total: impl Fn(&Candidate) -> f32) -> usize {
    let places = 0..candidates.len();
    places.min_by(|a, b| total(&candidates[*b]).total_cmp(&total(&candidates[*a]))).unwrap_or(0)
}

impl Candidate {
    /// Its total with the whim. Leaving things as they are scores 0.
    pub fn score(&self) -> f32 {
        self.total(&[]) + self.whim
    }

    /// Its total without the whim.
    pub fn merit(&self) -> f32 {
        self.total(&[])
    }

    /// The points of each consideration, by its place.
    pub fn points(&self) -> &[(usize, f32)] {
        &self.points
    }

    /// Takes on a share of the points of something that comes with it, as a policy does with a mayor.
    pub fn take_on(&mut self, other: &Self, share: f32) {
        for (place, points) in other.points.iter().map(|(place, points)| (*place, share * points)) {
            match self.points.iter_mut().find(|(it, _)| *it == place) {
                Some((_, own)) => *own += points,
                None => self.points.push((place, points)),
            }
        }
        self.points.retain(|(_, points)| points.abs() >= 0.5);
    }

    /// The place of the consideration that does most for it.
    pub fn best_reason(&self) -> Option<usize> {
        let in_favour = self.points.iter().filter(|(_, points)| *points > 0.0);
        in_favour.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| *place)
    }

    /// How far it goes against someone's nature to take this in place of their `leaning`. Having no
    /// great reason to do a thing is no reason against it, so its threshold does not count.
    pub fn reluctance(&self, leaning: &Self) -> f32 {
        leaning.score() - (self.score() + self.threshold.max(0.0))
    }

    fn total(&self, left_out: &[usize]) -> f32 {
        let counted = self.points.iter().filter(|(it, _)| !left_out.contains(it));
        counted.fold(0.0 - self.threshold, |sum, (_, points)| sum + points)
    }

    fn weights(&self, candidate: usize, sign: f32) -> impl Iterator<Item = Weight> {
        self.points.iter().map(move |&(consideration, points)| Weight {
            consideration,
            candidate,
            points: sign * points,
            is_decisive: false,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn option(threshold: f32, whim: f32, points: &[(usize, f32)]) -> Candidate {
        Candidate { threshold, whim, points: points.into() }
    }

    /// The choice between carrying on and these options, and each decisive consideration with the
    /// option that it was about.
    fn outcome(options: &[Candidate]) -> (usize, Vec<(usize, usize)>) {
        let verdict = weigh(&[&[Candidate::default()], options].concat());
        let decisive = verdict.reasons.iter().filter(|it| it.is_decisive);
        (verdict.ranking[0], decisive.map(|it| (it.consideration, it.candidate)).collect())
    }

    #[test]
    fn only_what_the_choice_would_change_without_is_decisive() {
        let leaving = option(20.0, 0.0, &[(0, 30.0), (1, 8.0), (2, -5.0)]);
        assert_eq!(outcome(&[leaving]), (1, vec![(0, 1)]));
    }

    #[test]
    fn where_no_one_reason_is_decisive_the_fewest_of_the_heaviest_are() {
        let leaving = option(20.0, 0.0, &[(0, 10.0), (1, 30.0), (2, 25.0)]);
        assert_eq!(outcome(&[leaving]), (1, vec![(1, 1), (2, 1)]));
    }

    #[test]
    fn the_reasons_for_a_refusal_are_those_against_the_offer() {
        let accepting = option(0.0, 0.0, &[(0, 10.0), (1, -25.0)]);
        assert_eq!(outcome(&[accepting]), (0, vec![(1, 1)]));
    }

    #[test]
    fn what_ruled_out_a_better_option_is_decisive_however_far_down_it_put_it() {
        let second_best = option(10.0, 0.0, &[(0, 20.0)]);
        let ruled_out = option(10.0, 0.0, &[(0, 40.0), (1, -60.0)]);
        assert_eq!(outcome(&[second_best, ruled_out]), (1, vec![(1, 2), (0, 1)]));
    }

    #[test]
    fn a_choice_is_by_whim_only_if_the_whim_changed_it() {
        let by_whim =
            |points| weigh(&[Candidate::default(), option(20.0, 3.0, &[(0, points)])]).by_whim;
        assert_eq!([16.0, 18.0, 21.0].map(by_whim), [false, true, false]);
    }
}
