//! Choosing a household to play, and describing a new one.

use std::collections::BTreeMap;

use egui::{ScrollArea, Sense, Slider, Ui, vec2};
use kinstead_sim::{
    Attraction, Clothes, Command, Dice, Household, Key, Looks, Means, NewFamily, NewFamilyMember,
    Sex, Traits, World,
};
use kinstead_stories::{self as stories, Appearance, capitalised};

use super::confirm;
use crate::game::Game;
use crate::intent::{Dialog, Intent};
use crate::ui::widgets::{
    icon_button, labelled_button, name_over_note, named, section, slider, take_idle_keyboard,
    text_field,
};
use crate::ui::{icons, portrait, theme};

const OFFERED: usize = 6;
const YOUNG_ADULT: u8 = 21;
const NAME_WIDTH: f32 = 170.0;

/// What has been chosen and typed so far.
pub(crate) struct FamilyForm {
    family: NewFamily,
    /// Which member is being described.
    member: usize,
    /// Counts the times that other households were asked for, and looks rolled.
    rolls: i64,
    /// What has been chosen for each member to wear, by their place.
    pub(crate) clothes: BTreeMap<usize, Clothes>,
}

impl Default for FamilyForm {
    fn default() -> Self {
        let members = vec![stranger(0, 30)];
        Self {
            family: NewFamily {
                surname: String::new(),
                members,
                married: false,
                key: None,
                drawn_to: None,
                means: Means::Usual,
            },
            member: 0,
            rolls: 0,
            clothes: BTreeMap::new(),
        }
    }
}

impl FamilyForm {
    fn likeness(&self, world: &World, place: usize) -> (kinstead_sim::Person, Appearance) {
        let likeness = self.family.preview(place, world.now());
        let looks = Appearance::of(&likeness, world.now());
        (likeness, self.clothes.get(&place).map_or(looks, |it| looks.wearing(*it)))
    }
}

/// The three ways to begin a life.
pub(super) fn begin(ui: &mut Ui, world: &World, form: &mut FamilyForm) -> Option<Intent> {
    ui.weak(format!(
        "This is {}. Everyone in it has a past, wants things, and answers for their own reasons.",
        world.name()
    ));
    let youngest = world.households().residents().max_by_key(|it| world.people()[*it].born);
    let baby = youngest.map(|it| {
        format!(
            "{} has just been born. Until 14, you decide for the family",
            world.people()[it].name
        )
    });
    let ways = [
        (
            "Make someone",
            Some("Come to town with nothing, or with plenty".into()),
            Intent::OpenDialog(Dialog::NewFamily),
        ),
        (
            "Be a resident",
            Some("Take over a life that is under way".into()),
            Intent::OpenDialog(Dialog::Households),
        ),
        ("Be a newborn", baby, Intent::Play(youngest)),
    ];
    let mut chosen = None;
    for (name, note, intent) in ways {
        let Some(note) = note else { continue };
        let button = egui::Button::new((name_over_note(ui, name, 16.0, &note), egui::Atom::grow()));
        if named(ui.add(button.min_size(vec2(ui.available_width(), 54.0))), name).clicked() {
            form.family.members[0].age = YOUNG_ADULT;
            chosen = Some(intent);
        }
    }
    chosen
}

pub(super) fn choose(ui: &mut Ui, game: &Game, form: &mut FamilyForm) -> Option<Intent> {
    let world = game.world();
    let last = game.last_played.and_then(|it| world.households().of(it));
    let is_last = |household: &Household| last.is_some_and(|it| it.key == household.key);
    let households = world.households().iter().map(|(_, it)| it);
    let mut others = Vec::from_iter(households.filter(|it| it.home.is_some() && !is_last(it)));
    // Families come to mind more readily than people who live alone.
    others
        .sort_by_cached_key(|it| it.key.with(form.rolls).0 / it.members.len().min(4).pow(2) as u64);
    let has_more = others.len() >= OFFERED;
    ui.weak(if others.is_empty() && last.is_none() {
        "Nobody has a home here yet."
    } else {
        "Here are a few. Any other can be played from its own page: click its house, or search for a name."
    });
    let mut chosen = None;
    for household in last.into_iter().chain(others).take(OFFERED) {
        let name = stories::household_name(world, household);
        let about = format!(
            "{}{}, with {}",
            if is_last(household) { "Last played. " } else { "" },
            household.home.map_or("No home".into(), |it| world.address(it)),
            world.ledger().savings(&household.members)
        );
        let face = name_over_note(ui, &name, 15.0, &about);
        let button = ui.add(
            egui::Button::new((face, egui::Atom::grow()))
                .min_size(vec2(ui.available_width(), 50.0)),
        );
        for (place, member) in household.members.iter().take(5).enumerate() {
            portrait::paint(
                ui.painter(),
                button.rect.right_center() - vec2(22.0 + 26.0 * place as f32, 0.0),
                15.0,
                world,
                *member,
            );
        }
        if named(button, &name).clicked() {
            chosen = Some(Intent::Play(
                household
                    .members
                    .iter()
                    .copied()
                    .min_by_key(|it| !world.people()[*it].is_adult(world.now())),
            ));
        }
    }
    ui.horizontal(|ui| {
        if has_more && labelled_button(ui, icons::DICE, "Show others").clicked() {
            form.rolls += 1;
        }
        labelled_button(ui, icons::NEW_PERSON, "Create a family")
            .clicked()
            .then_some(Intent::OpenDialog(Dialog::NewFamily))
    })
    .inner
    .or(chosen)
}

pub(super) fn describe(ui: &mut Ui, world: &World, form: &mut FamilyForm) -> Option<Intent> {
    // A key of its own keeps the faces still while the names are typed.
    form.family.key = Some(Key::of("described").with(world.log().next_seq().0.into()));
    ui.horizontal(|ui| {
        let surname = &mut form.family.surname;
        let field = text_field(ui, surname, "Surname", NAME_WIDTH, NewFamily::LONGEST_NAME);
        if surname.is_empty() {
            take_idle_keyboard(&field);
        }
        if form.family.members.len() > 1 {
            ui.checkbox(&mut form.family.married, "The first two are married");
        }
    });
    form.family.married &= form.family.members.len() > 1;
    start(ui, &mut form.family);
    roster(ui, world, form);
    ScrollArea::vertical()
        .max_height(ui.ctx().content_rect().height() - 400.0)
        .min_scrolled_height(200.0)
        .show(ui, |ui| member(ui, world, form));

    let command = Command::CreateFamily(form.family.clone());
    let refusal =
        world.quote(&command).err().map(|it| format!("{}.", capitalised(&it.to_string())));
    let is_unnamed = form
        .family
        .members
        .iter()
        .map(|it| &it.given)
        .chain([&form.family.surname])
        .any(|it| it.trim().is_empty());
    if is_unnamed {
        ui.label("Give the family a surname, and everyone a given name.");
    }
    ui.weak(match world.home_for_a_new_family(form.family.means) {
        Some(home) => {
            format!("They will rent {}, for {} a month.", world.address(home), world.rent(home))
        }
        None => "No dwelling is empty, so they will be homeless until you build one.".into(),
    });
    confirm(ui, "Move in", refusal.as_deref().filter(|_| !is_unnamed), refusal.is_none())
        .then_some(Intent::Execute(command))
}

/// What they come with, and whom the first of them is drawn to.
fn start(ui: &mut Ui, family: &mut NewFamily) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.label("Comes with ");
        for (means, name) in [
            (Means::Nothing, "Nothing"),
            (Means::Usual, "A little"),
            (Means::Comfortable, "Plenty"),
        ] {
            ui.selectable_value(&mut family.means, means, name);
        }
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.label("Drawn to ");
        let (other, same) = family.members[0].sex.choose(("Men", "Women"), ("Women", "Men"));
        let kinds = [
            (Attraction::OtherSex, other),
            (Attraction::SameSex, same),
            (Attraction::Either, "Either"),
        ];
        for (attraction, name) in kinds
            .map(|(it, name)| (Some(it), name))
            .into_iter()
            .chain([(None, "Leave it to chance")])
        {
            ui.selectable_value(&mut family.drawn_to, attraction, name);
        }
    });
}

fn roster(ui: &mut Ui, world: &World, form: &mut FamilyForm) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for place in 0..form.family.members.len() {
            let (rect, response) = ui.allocate_exact_size(vec2(46.0, 46.0), Sense::click());
            ui.painter().circle_filled(
                rect.center(),
                23.0,
                if place == form.member { theme::ACCENT } else { theme::RULE },
            );
            let (likeness, looks) = form.likeness(world, place);
            portrait::paint_likeness(ui.painter(), rect.center(), 20.0, &likeness, looks);
            if named(response, &format!("Member {}", place + 1)).clicked() {
                form.member = place;
            }
        }
        let count = form.family.members.len();
        // The words give way to a long row of faces.
        let button = if count < NewFamily::LARGEST - 2 { labelled_button } else { icon_button };
        if count < NewFamily::LARGEST && button(ui, icons::NEW_PERSON, "Add someone").clicked() {
            form.family.members.push(stranger(count as i64, if count == 1 { 31 } else { 6 }));
            form.member = count;
            form.family.married = form.family.married || count == 1;
        }
    });
}

fn member(ui: &mut Ui, world: &World, form: &mut FamilyForm) {
    let (likeness, looks) = form.likeness(world, form.member);
    let FamilyForm { family, member: place, rolls, clothes } = form;
    let parents = family.parents_of(*place).into_iter().flatten().map(|at| {
        match family.members[at].given.trim() {
            "" => format!("member {}", at + 1),
            given => given.into(),
        }
    });
    let parents = parents.collect::<Vec<_>>().join(" and ");
    let is_alone = family.members.len() == 1;
    let who = &mut family.members[*place];
    let mut is_removed = false;
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(96.0, 92.0), Sense::hover());
        portrait::paint_likeness(ui.painter(), rect.center(), 44.0, &likeness, looks);
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                text_field(ui, &mut who.given, "Given name", NAME_WIDTH, NewFamily::LONGEST_NAME);
                if icon_button(ui, icons::DICE, "Other looks and nature").clicked() {
                    *rolls += 1;
                    let NewFamilyMember { looks, traits, .. } = stranger(*rolls + 100, 0);
                    who.looks = looks;
                    who.traits = traits;
                }
                is_removed = !is_alone && icon_button(ui, icons::BIN, "Leave them out").clicked();
            });
            ui.horizontal(|ui| {
                ui.selectable_value(&mut who.sex, Sex::Female, "Female");
                ui.selectable_value(&mut who.sex, Sex::Male, "Male");
                if !parents.is_empty() {
                    let note = egui::RichText::new(format!("Child of {parents}")).small();
                    ui.add(egui::Label::new(note).truncate());
                }
            });
            slider(ui, Slider::new(&mut who.age, 0..=NewFamily::OLDEST).text("Age"));
        });
    });
    let chosen = crate::ui::home::wardrobe::choose(ui, looks, clothes.get(place).copied());
    clothes.extend(chosen.map(|it| (*place, it)));
    scales(ui, who);
    if is_removed {
        let later = clothes.split_off(place).into_iter().filter(|(at, _)| at != place);
        clothes.extend(later.map(|(at, it)| (at - 1, it)));
        family.members.remove(std::mem::take(place));
    }
}

/// A slider for each part of their looks and their nature.
fn scales(ui: &mut Ui, who: &mut NewFamilyMember) {
    let Looks { skin, hair, eyes, curl, height } = &mut who.looks;
    let Traits { sociability, ambition, temper, daring } = &mut who.traits;
    let looks = vec![
        (skin, "Darker skin"),
        (hair, "Darker hair"),
        (eyes, "Darker eyes"),
        (curl, "Curlier"),
        (height, "Taller"),
    ];
    let nature = vec![
        (sociability, "Sociable"),
        (ambition, "Ambitious"),
        (temper, "Hot-tempered"),
        (daring, "Daring"),
    ];
    ui.columns(2, |columns| {
        for (ui, (heading, scales)) in
            columns.iter_mut().zip([("Looks", looks), ("Nature", nature)])
        {
            section(ui, heading);
            for (value, name) in scales {
                ui.add(Slider::new(value, 0..=100).show_value(false).text(name));
            }
        }
    });
}

/// Someone to start from, who has no name yet.
fn stranger(roll: i64, age: u8) -> NewFamilyMember {
    let mut dice = Dice::new(Key::of("stranger").with(roll));
    let sex = if roll % 2 == 0 { Sex::Female } else { Sex::Male };
    NewFamilyMember {
        given: String::new(),
        sex,
        age,
        looks: Looks::of_founder(&mut dice),
        traits: Traits::of_founder(&mut dice),
    }
}
