//! How many threads a town is lived on. The town is the same on any number.

use std::num::NonZeroUsize;
use std::str::FromStr;

use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};

const MOST: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threads(NonZeroUsize);

impl Threads {
    pub fn count(self) -> NonZeroUsize {
        self.0
    }

    /// Sets the number for the whole program, before any town is made. Otherwise it is one a core.
    pub fn start(self) -> Result<(), ThreadPoolBuildError> {
        ThreadPoolBuilder::new().num_threads(self.0.get()).build_global()
    }
}

impl FromStr for Threads {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let count = text.trim().parse().ok().filter(|it: &NonZeroUsize| it.get() <= MOST);
        count.map(Self).ok_or(format!("give a whole number from 1 to {MOST}"))
    }
}
