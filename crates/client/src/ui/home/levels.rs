//! Going upstairs or into the garden, and the work on a house's shell that only its owner can order.

use egui::{Button, Ui};
use kinstead_sim::{Command, Facing, HomeLevel, Improvement, Interior, Refusal, Tenure};
use kinstead_stories::capitalised;

use crate::game::{HomeMode, HomeSeat};
use crate::intent::Intent;
use crate::ui::widgets::named;
use crate::ui::{PanelContext, icons};

const LEVELS: [&str; 3] = ["Downstairs", "Upstairs", "Garden"];
const WALLS: [(Facing, &str); 4] = [
    (Facing::Left, "Left"),
    (Facing::Right, "Right"),
    (Facing::Front, "Front"),
    (Facing::Back, "Back"),
];

pub(super) fn are_several(context: &PanelContext) -> bool {
    context.game.is_at_home() && open_to_them(context).len() > 1
}

pub(super) fn choose(ui: &mut Ui, context: &mut PanelContext, seat: &HomeSeat) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for interior in open_to_them(context) {
        let level = interior.level();
        let is_open = context.game.open_level() == Some(level);
        let has_walls = level != HomeLevel::Garden;
        if (has_walls || seat.mode != HomeMode::Build)
            && ui.selectable_label(is_open, LEVELS[level as usize]).clicked()
        {
            context.emit(Intent::LookInside(interior));
        }
    }
}

pub(super) fn build(ui: &mut Ui, context: &mut PanelContext, seat: &HomeSeat) {
    let world = context.world;
    let command = |work| Command::Improve { who: world.person_ref(seat.person), work };
    let Some(home) = context.game.home_interior() else { return };
    let trial =
        world.quote(&command(Improvement::MoveWall { side: Facing::Back, is_outward: true }));
    if let Err(refusal @ (Refusal::NotAHouse | Refusal::NotTheOwner)) = trial {
        ui.weak(format!("Building on: {refusal}."));
        return;
    }
    ui.spacing_mut().button_padding.x = 7.0;
    match (world.floor_plan(home.on(HomeLevel::Upstairs)), world.floor_plan(home)) {
        (None, Some(ground)) => {
            // A storey is slow to draw up, so it is tried only when it is ordered.
            let price = world.content().daily.interiors.price_of_a_storey(ground);
            let button = Button::new(format!("{}  Add a storey, {price}", icons::FLATS));
            let pressed = named(
                ui.add_enabled(price <= world.household_savings(seat.person), button),
                "Add a storey",
            );
            let pressed = pressed
                .on_hover_text("Two bedrooms and a bathroom, with stairs up to them")
                .on_disabled_hover_text("The household has not so much put by");
            if pressed.clicked() {
                context.emit(Intent::Execute(command(Improvement::AddStorey)));
            }
        }
        _ => choose(ui, context, seat),
    }
    ui.separator();
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.label("Outside walls ");
    for (side, name) in WALLS {
        ui.weak(format!(" {name}"));
        for (is_outward, icon, way) in [(false, icons::LESS, "in"), (true, icons::MORE, "out")] {
            let (command, act) = (
                command(Improvement::MoveWall { side, is_outward }),
                format!("Move the {} wall {way}", name.to_lowercase()),
            );
            let quote = world.quote(&command);
            let pressed = named(ui.add_enabled(quote.is_ok(), Button::new(icon).small()), &act);
            let pressed = match quote {
                Ok(quote) => {
                    pressed.on_hover_text(format!("{act} by a metre, for {}", quote.price))
                }
                Err(refusal) => pressed.on_disabled_hover_text(capitalised(&refusal.to_string())),
            };
            if pressed.clicked() {
                context.emit(Intent::Execute(command));
            }
        }
    }
}

/// The levels of the played home. A tenant has no say over the garden.
fn open_to_them(context: &PanelContext) -> Vec<Interior> {
    let (world, Some(home)) = (context.world, context.game.home_interior()) else {
        return Vec::new();
    };
    let household = context.game.home.as_ref().and_then(|it| world.households().id_of(it.person));
    let is_owned = household.and_then(|it| world.tenure(it)) == Some(Tenure::Own);
    world
        .levels_of(home)
        .filter(|(it, _)| is_owned || *it != HomeLevel::Garden)
        .map(|(it, _)| home.on(it))
        .collect()
}
