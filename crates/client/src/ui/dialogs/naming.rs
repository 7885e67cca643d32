//! The form for renaming a person, a place or the town.

use egui::Ui;
use kinstead_sim::{Command, RenameTarget, World};

use super::{WIDTH, confirm};
use crate::intent::Intent;
use crate::navigation::Page;
use crate::ui::widgets::{section, take_idle_keyboard, text_field};

#[derive(Default)]
pub(crate) struct NameForm(Vec<Field>);

struct Field {
    label: &'static str,
    what: RenameTarget,
    was: String,
    typed: String,
}

impl NameForm {
    /// The form for the subject of a page, or with none for the town.
    pub(crate) fn of(world: &World, page: Option<Page>) -> Self {
        let names = match page {
            None => vec![("The town's name", RenameTarget::Town, world.name().into())],
            Some(Page::Person(person, _)) => {
                let who = world.person_ref(person);
                let name = &world.people()[person].name;
                vec![
                    ("Given name", RenameTarget::GivenName(who.clone()), name.given.to_string()),
                    ("Family name", RenameTarget::FamilyName(who), name.family.to_string()),
                ]
            }
            Some(Page::District(id)) => {
                let district = &world.civic().districts()[id];
                vec![(
                    "The district's name",
                    RenameTarget::District(kinstead_sim::site_to_tile(district.seat)),
                    district.name.clone(),
                )]
            }
            Some(page) => {
                let standing =
                    page.building(world).filter(|it| world.map()[*it].demolished.is_none());
                let tenant = standing.and_then(|it| world.businesses().tenant(it));
                // A business that has given way to another is past renaming.
                let present = standing
                    .filter(|_| !matches!(page, Page::Business(id, _) if Some(id) != tenant));
                let fields = |building| {
                    let tile = world.map()[building].tile;
                    let name = tenant.map_or_else(
                        || world.address(building),
                        |it| world.businesses()[it].name.clone(),
                    );
                    [
                        ("Its name", RenameTarget::Place(tile), name),
                        ("Its street", RenameTarget::Street(tile), world.street_name(building)),
                    ]
                };
                present.into_iter().flat_map(fields).collect()
            }
        };
        Self(
            names
                .into_iter()
                .map(|(label, what, was)| Field { label, what, typed: was.clone(), was })
                .collect(),
        )
    }

    pub(crate) fn can_name(world: &World, page: Page) -> bool {
        !Self::of(world, Some(page)).0.is_empty()
    }
}

pub(super) fn show(ui: &mut Ui, NameForm(fields): &mut NameForm) -> Option<Intent> {
    for (place, field) in fields.iter_mut().enumerate() {
        section(ui, field.label);
        let field = text_field(ui, &mut field.typed, field.label, WIDTH, Command::LONGEST_NAME);
        if place == 0 {
            take_idle_keyboard(&field);
        }
    }
    let is_blank = fields.iter().any(|field| field.typed.trim().is_empty());
    let changed = fields.iter().filter(|field| field.typed.trim() != field.was);
    let commands = changed
        .map(|field| Command::Rename { what: field.what.clone(), name: field.typed.clone() });
    confirm(ui, "Use these names", is_blank.then_some("A name cannot be blank."), !is_blank)
        .then(|| Intent::Rename(commands.collect()))
}
