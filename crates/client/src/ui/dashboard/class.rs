//! Who has the most, and who has risen or fallen from where their parents stood.

use egui::Ui;
use kinstead_sim::Cents;
use kinstead_stories::Climb;

use super::Months;
use crate::ui::PanelContext;
use crate::ui::widgets::{figure, percent, section};

const MOST_NAMED: usize = 8;
/// A change of fewer places in a hundred than this is neither a rise nor a fall.
const TELLING: f32 = 20.0;

pub(super) fn show([left, middle, right]: &mut [Ui; 3], context: &mut PanelContext, _: &Months) {
    let world = context.world;
    let mut worths = Vec::from_iter(
        world.households().iter().map(|(_, it)| (world.worth_of(&it.members).net(), it.members[0])),
    );
    worths.sort_unstable_by_key(|it| std::cmp::Reverse(*it));
    let total = |some: &[(Cents, _)]| some.iter().map(|it| it.0).sum::<Cents>().0 as f32;
    section(left, "Today");
    figure(
        left,
        "Middle household",
        worths.get(worths.len() / 2).map_or(Cents::ZERO, |it| it.0),
        "Its savings, homes and business, less its debts. Half have less",
    );
    figure(
        left,
        "The richest tenth have",
        percent(total(&worths[..worths.len() / 10]) / total(&worths).max(1.0)),
        "Of all that the town's households are worth",
    );
    let climbs = Climb::all(world);
    section(left, "Who reaches the top third");
    for (third, name) in [
        (0, "Of those raised poor"),
        (1, "Of those raised in between"),
        (2, "Of those raised well off"),
    ] {
        let [began, reached] = Climb::reaching_the_top(&climbs, third);
        figure(
            left,
            name,
            format!("{reached} of {began}"),
            "Residents of 26 and over, by the third of the town that they grew up in. Marks at school and college decide much of it",
        );
    }
    section(left, "The richest households");
    for (worth, head) in worths.into_iter().take(MOST_NAMED) {
        context.person_row(left, head, &worth.to_string());
    }
    list(
        middle,
        context,
        "Who rose",
        climbs.iter().rev().take_while(|it| it.to - it.from >= TELLING),
    );
    list(right, context, "Who fell", climbs.iter().take_while(|it| it.from - it.to >= TELLING));
}

fn list<'a>(
    ui: &mut Ui,
    context: &mut PanelContext,
    title: &str,
    climbs: impl Iterator<Item = &'a Climb>,
) {
    section(ui, title);
    let climbs = Vec::from_iter(climbs.take(MOST_NAMED));
    for climb in &climbs {
        context.person_row(ui, climb.person, &climb.summary());
        context.prose(ui, &climb.story(context.world));
    }
    if climbs.is_empty() {
        ui.weak("Nobody has yet. It takes a generation to tell.");
    }
}
