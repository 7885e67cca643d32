//! How someone stands toward a thing that is no option of a decision, such as a policy.

use kinstead_foundation::data::{DataError, DataFile, Number, Word, choose};
use serde::Deserialize;

use crate::decision::weight_in;
use crate::{Candidate, MindContent, Situation, Terms};

#[derive(Clone, Debug)]
pub struct Stance {
    /// The points that its reasons must make up before someone is for it.
    threshold: f32,
    /// The places of its considerations, each with its points at full strength.
    pub considerations: Vec<(usize, f32)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawStance {
    threshold: Number<-1000, 1000>,
    #[serde(rename = "for")]
    in_favour: Vec<Word>,
    #[serde(default)]
    against: Vec<Word>,
}

impl RawStance {
    pub fn compile<T: Terms>(
        &self,
        file: DataFile,
        minds: &MindContent<T>,
    ) -> Result<Stance, DataError> {
        let names = || minds.considerations.iter().enumerate().map(|(at, it)| (it.id.as_str(), at));
        let sides = [(&self.in_favour, "for", 1.0), (&self.against, "against", -1.0)];
        let weights = sides.into_iter().flat_map(|(words, field, sign)| {
            words.iter().map(move |word| {
                weight_in(&word.value, |name| choose("consideration", name, names()))
                    .map(|(place, points)| (place, sign * points))
                    .map_err(|problem| file.error(word, field, problem))
            })
        });
        Ok(Stance {
            threshold: self.threshold.0,
            considerations: weights.collect::<Result<_, _>>()?,
        })
    }
}

impl<T: Terms> MindContent<T> {
    /// They are for it if its [merit](Candidate::merit) is above 0. There is no whim.
    pub fn judge(&self, stance: &Stance, situation: &impl Situation<T::Fact>) -> Candidate {
        let points = self.points(&stance.considerations, situation);
        Candidate { threshold: stance.threshold, whim: 0.0, points }
    }
}
