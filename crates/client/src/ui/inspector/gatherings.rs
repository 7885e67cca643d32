//! The gatherings that someone is invited to or has lately been, with each guest's answer.

use egui::{CollapsingHeader, RichText, Ui};
use kinstead_sim::{Answer, Gathering, GatheringStage, PersonId};
use kinstead_stories::{Prose, describe_answer, describe_gathering};

use crate::ui::PanelContext;
use crate::ui::widgets::section;

pub(in crate::ui) fn show(
    ui: &mut Ui,
    context: &mut PanelContext,
    person: PersonId,
    is_wanted: impl Fn(&Gathering) -> bool,
) {
    let world = context.world;
    let mut gatherings = world.gatherings_of(person);
    gatherings.retain(is_wanted);
    // When days go by in seconds, the list would jump about.
    if gatherings.is_empty() || context.game.is_fast_forwarding() {
        return;
    }
    section(ui, "Gatherings");
    for gathering in &gatherings {
        context.prose(ui, &describe_gathering(world, gathering));
        let invited = gathering.guests.len();
        let has_answers = gathering.guests.iter().any(|it| it.answer != Answer::Awaited);
        let count = match gathering.stage {
            GatheringStage::Held => format!("{} of {invited} came", gathering.coming().count()),
            GatheringStage::Planned if has_answers => {
                format!("{} of {invited} are coming", gathering.coming().count())
            }
            _ => format!("{invited} invited"),
        };
        CollapsingHeader::new(RichText::new(count).weak())
            .id_salt((gathering.action, gathering.begins.0))
            .show(ui, |ui| {
                for guest in &gathering.guests {
                    let role = if guest.is_host { ", host" } else { "" };
                    let answer = describe_answer(world, gathering, guest);
                    let line = Prose::default().person(world, guest.person);
                    context.prose(ui, &line.text(format!("{role}, {answer}")));
                }
            });
    }
}
