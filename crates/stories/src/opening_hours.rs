//! When a business serves, which is whenever someone who can do its work is on shift.

use kinstead_sim::{BusinessId, ErrandTarget, Span, World};

use crate::gatherings::day_and_hour;

pub struct OpeningHours {
    /// "Open until 18:00".
    pub now: String,
    /// A line for each spell of the week ahead.
    pub week: Vec<String>,
}

impl OpeningHours {
    /// It is `None` for a business that nobody comes to, or that needs nobody to serve them.
    pub fn of(world: &World, business: BusinessId) -> Option<Self> {
        let blueprint = world.blueprint(business);
        let errands = [
            Some(ErrandTarget::Trade(world.businesses()[business].blueprint)),
            blueprint.sells.map(ErrandTarget::Good),
        ];
        let is_visited =
            errands.iter().flatten().any(|it| world.content().daily.counters.contains(it));
        let spells = world
            .daily_life()
            .opening_hours(business)
            .filter(|_| is_visited || blueprint.is_school())?;
        let now = match spells.iter().find(|[_, until]| world.now() < *until) {
            Some([from, until]) if world.now() < *from => {
                format!("Shut. It opens {}, until {}", day_and_hour(world, *from), until.clock())
            }
            Some([_, until]) if *until - world.now() < Span::DAY => {
                format!("Open until {}", until.clock())
            }
            Some(_) => "Open day and night".into(),
            None if spells.is_empty() => "Shut, with nobody to do its work".into(),
            None => "Shut until next week".into(),
        };
        let lines = spells.iter().map(|[from, until]| {
            let last_day = if *until - *from < Span::DAY {
                String::new()
            } else {
                format!("{} ", until.weekday_name())
            };
            format!("{} {} to {last_day}{}", from.weekday_name(), from.clock(), until.clock())
        });
        Some(Self { now, week: lines.collect() })
    }
}
