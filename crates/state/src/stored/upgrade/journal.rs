//! The acts of format 1, in which a new family had no key of its own.

use kinstead_records::v1::{self, Command as Old};
use kinstead_records::v2::{self, Command as New};

pub(super) fn act(old: v1::Act) -> v2::Act {
    v2::Act {
        minute: old.minute,
        command: command(old.command),
        entry: old.entry,
        rules: old.rules,
    }
}

fn command(old: Old) -> New {
    match old {
        Old::BuildRoad { from, to, paving } => New::BuildRoad { from, to, paving },
        Old::Fit { at, fixture } => New::Fit { at, fixture },
        Old::BuildCarPark { at } => New::BuildCarPark { at },
        Old::BuildHome { at, form } => New::BuildHome { at, form },
        Old::BuildWorkplace { at, trade } => New::BuildWorkplace { at, trade },
        Old::Zone { at, zone } => New::Zone { at, zone },
        Old::BuildPark { at } => New::BuildPark { at },
        Old::BuildPlant { at } => New::BuildPlant { at },
        Old::Bulldoze { at } => New::Bulldoze { at },
        Old::Tax(rate) => New::Tax(rate),
        Old::Order { who, action, with, item } => New::Order { who, action, with, item },
        Old::Cancel { who, place } => New::Cancel { who, place },
        Old::Remodel { who, edit } => New::Remodel { who, edit },
        Old::Undo { who } => New::Undo { who },
        Old::CreateFamily(v1::NewFamily { surname, members, married }) => {
            New::CreateFamily(v2::NewFamily {
                surname,
                members,
                married,
                key: None,
                drawn_to: None,
                means: v2::Means::Usual,
            })
        }
        Old::Rename { what, name } => New::Rename { what, name },
        Old::Decree(decree) => New::Decree(decree),
        Old::Taxi(deed) => New::Taxi(deed),
    }
}
