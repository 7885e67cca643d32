//! What one person is good at, and where each point of it came from.

use std::cmp::Reverse;

use egui::{Align, Color32, Layout, Sense, Ui, vec2};
use kinstead_render::art::palette::hex;
use kinstead_sim::{Level, PersonId, Proficiency, SkillSource, World};
use kinstead_stories::{capitalised, diploma_title};

use crate::ui::widgets::section;
use crate::ui::{PanelContext, theme};

/// The name and colour of each source, in the order of [`Source::ALL`].
const SOURCES: [(&str, Color32); 6] = [
    ("school", theme::BLUE),
    ("courses", hex(0x2B3A67)),
    ("training", theme::GOLD),
    ("work", theme::GREEN),
    ("elsewhere", hex(0xA89F8E)),
    ("home", theme::ACCENT),
];
const BAR_WIDTH: f32 = 110.0;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let careers = &context.world.content().careers;
    let record = world.careers().of(person);
    let mut held: Vec<Proficiency> =
        record.abilities.all().iter().copied().filter(|it| it.level().points() >= 1.0).collect();
    if held.is_empty() {
        let is_small =
            world.households().is_resident(person) && !world.people()[person].is_adult(world.now());
        ui.weak(if is_small {
            "None yet. School begins at seven."
        } else {
            "The town has no record of their skills."
        });
        return;
    }
    held.sort_by_key(|it| Reverse(it.level()));

    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (name, colour) in SOURCES {
            let (swatch, _) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
            ui.painter().rect_filled(swatch, 2, colour);
            ui.small(format!("{name} "));
        }
    });
    if !record.diplomas.is_empty() {
        let titles =
            Vec::from_iter(record.diplomas.iter().map(|it| diploma_title(world, person, it)));
        ui.label(format!("Qualified in {}.", titles.join(", and in ")));
    }

    let in_use = world
        .workforce()
        .post(person)
        .map_or(&[][..], |post| &careers.ranks[post.opening.rank].uses);
    let group = |it: &Proficiency| {
        if in_use.contains(&it.skill) {
            0
        } else {
            1 + usize::from(careers.skills[it.skill].is_basic())
        }
    };
    for (place, title) in ["Used at work", "Abilities", "Basics"].into_iter().enumerate() {
        let mut members = held.iter().filter(|it| group(it) == place).peekable();
        if members.peek().is_some() {
            section(ui, title);
        }
        members.for_each(|it| row(ui, world, *it));
    }
}

fn row(ui: &mut Ui, world: &World, held: Proficiency) {
    let skills = &world.content().careers.skills;
    let row = ui.horizontal(|ui| {
        ui.label(capitalised(&skills[held.skill].label));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (mut bar, _) = ui.allocate_exact_size(vec2(BAR_WIDTH, 9.0), Sense::hover());
            ui.painter().rect_filled(bar, 0, theme::PARCHMENT);
            for (source, (_, colour)) in SkillSource::ALL.into_iter().zip(SOURCES) {
                bar.set_width(
                    BAR_WIDTH * held.gained_from(source).points() / Level::HIGHEST.points(),
                );
                ui.painter().rect_filled(bar, 0, colour);
                bar.min.x = bar.max.x;
            }
            ui.label(egui::RichText::new(held.level().to_string()).font(theme::bold(14.5)));
        });
    });
    ui.interact(row.response.rect, row.response.id.with("hover"), Sense::hover()).on_hover_ui(
        |ui| {
            let gains = SkillSource::ALL
                .into_iter()
                .zip(SOURCES)
                .map(|(source, (name, _))| (held.gained_from(source).points(), name));
            let gains: Vec<_> = gains
                .filter(|(points, _)| *points >= 0.05)
                .map(|(points, name)| format!("{points:.1} from {name}"))
                .collect();
            ui.label(format!("Out of 100: {}.", gains.join(", ")));
            let needs: Vec<_> = skills[held.skill]
                .needs
                .iter()
                .map(|it| format!("{} {}", skills[it.skill].label, it.level))
                .collect();
            if !needs.is_empty() {
                ui.weak(format!("It builds on {}.", needs.join(" and ")));
            }
        },
    );
}
