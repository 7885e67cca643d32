//! What the played person is doing and has been told to do next. A click cancels any of it.

use egui::{Align2, Button, RichText, Ui, vec2};
use kinstead_sim::{ActionId, Command, Motive, PersonId, World};
use kinstead_stories::{activity_words, capitalised};

use crate::intent::Intent;
use crate::ui::widgets::named;
use crate::ui::{PanelContext, icons, inspector, theme};

pub(super) fn show(ui: &Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let Some(now) = world.activity(person).filter(|_| !context.game.is_fast_forwarding()) else {
        return;
    };
    let waiting =
        world.daily_life().orders(person).iter().map(|it| (it.action, it.with, Motive::Order));
    let area = egui::Area::new(egui::Id::unique("queue"))
        .anchor(Align2::LEFT_TOP, vec2(super::LEFT, theme::TOP));
    area.fade_in(false).show(ui.ctx(), |ui| {
        ui.set_max_width(ui.ctx().content_rect().width() - super::LEFT - inspector::WIDTH - 50.0);
        ui.horizontal_wrapped(|ui| {
            for (place, (action, with, motive)) in
                (0..).zip([(now.action, now.with, now.motive)].into_iter().chain(waiting))
            {
                let is_order = motive == Motive::Order;
                let is_own = !matches!(
                    motive,
                    Motive::Asked
                        | Motive::Invited
                        | Motive::Waiting
                        | Motive::Minding
                        | Motive::Dependent
                );
                let name = match activity_words(world, person).filter(|_| !is_own) {
                    Some((words, other)) => naming(world, &words, other),
                    None => wording(world, action, with),
                };
                let (fill, ink) =
                    if is_order { (theme::LINK, theme::PAPER) } else { (theme::PAPER, theme::INK) };
                let until = if place == 0 {
                    format!(", until {}", now.ends.clock())
                } else {
                    String::new()
                };
                let face = RichText::new(format!("{name}{until}  {}", icons::CLOSE)).color(ink);
                let button = ui
                    .add(Button::new(face).fill(fill).corner_radius(16).min_size(vec2(0.0, 32.0)));
                let meaning = match motive {
                    Motive::Order => "Your order. Click to cancel it.",
                    Motive::Duty => {
                        "A duty. Click to call them off it; missed shifts can cost a job."
                    }
                    Motive::Asked | Motive::Invited => {
                        "They agreed to it. Click to have them leave."
                    }
                    _ => "Their own idea. Click to stop it; any order takes its place.",
                };
                if named(button, &format!("Cancel {name}")).on_hover_text(meaning).clicked() {
                    context.emit(Intent::Execute(Command::Cancel {
                        who: world.person_ref(person),
                        place,
                    }));
                }
            }
        });
    });
}

/// "Chat with Ana".
pub(super) fn wording(world: &World, action: ActionId, with: Option<PersonId>) -> String {
    let action = &world.content().daily.actions[action];
    naming(world, &action.label, with.filter(|_| action.is_meeting()))
}

fn naming(world: &World, words: &str, other: Option<PersonId>) -> String {
    match other {
        Some(other) => format!("{} {}", capitalised(words), world.people()[other].name.given),
        None => capitalised(words),
    }
}
