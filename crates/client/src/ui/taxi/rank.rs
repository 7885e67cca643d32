//! The dialog that leads into a shift, with the town's signs and the leaderboard.

use egui::{Button, RichText, Ui, vec2};
use kinstead_sim::taxi::Leaderboard;
use kinstead_sim::{
    Account, BuildingId, Command, Sign, SignHolder, SignKind, Span, TaxiAction, World,
};
use kinstead_stories::{capitalised, counted};

use crate::game::{ShiftKind, seed_of_today};
use crate::intent::Intent;
use crate::ui::dialogs::{WIDTH, confirm};
use crate::ui::widgets::{figure, grouped, name_over_note, named, section, tabs, text_field};

const SHIFT_KINDS: [(ShiftKind, &str, &str); 3] = [
    (
        ShiftKind::Real,
        "Drive a shift",
        "Five minutes, and two hours of the town's. Whatever you do, you do to its people.",
    ),
    (
        ShiftKind::Practice,
        "Practise",
        "The same in a copy of the town, which is thrown away afterwards.",
    ),
    (
        ShiftKind::Challenge,
        "Today's challenge",
        "The morning rush of a town that is the same for everyone today.",
    ),
];
const MORNING_RUSH: Span = Span(7 * 60);
/// Outside these hours few are about.
const BUSY_HOURS: std::ops::Range<i64> = 6..21;
const MOST_SCORES: usize = 6;

#[derive(Default)]
pub(crate) struct TaxiForm {
    pub(crate) leaderboard: Leaderboard,
    pub(crate) tab: usize,
    storefront: Option<BuildingId>,
    words: String,
}

pub(crate) fn rank(
    ui: &mut Ui,
    world: &World,
    form: &mut TaxiForm,
    everyone_dodges: &mut bool,
) -> Option<Intent> {
    tabs(ui, &mut form.tab, ["Drive", "Signs", "Leaderboard"].into_iter().enumerate());
    match form.tab {
        0 => drive(ui, world, everyone_dodges),
        1 => signs(ui, world, form),
        _ => {
            scores(ui, &form.leaderboard);
            None
        }
    }
}

fn drive(ui: &mut Ui, world: &World, everyone_dodges: &mut bool) -> Option<Intent> {
    let mut chosen = None;
    for (shift_kind, name, meaning) in SHIFT_KINDS {
        let face = name_over_note(ui, name, 15.5, meaning);
        if named(ui.add(Button::new(face).wrap().min_size(vec2(WIDTH, 52.0))), name).clicked() {
            chosen = Some(Intent::Drive(shift_kind));
        }
    }
    ui.checkbox(everyone_dodges, "Everyone dodges")
        .on_hover_text("Nobody can be hit. Children never can be");
    let now = world.now();
    if !BUSY_HOURS.contains(&(now.within(Span::DAY).0 / Span::HOUR.0)) {
        ui.weak(format!("At {} few people want a taxi.", now.clock()));
        if ui.button("Wait for the morning rush").clicked() {
            chosen = Some(Intent::Wait((now - MORNING_RUSH).next(Span::DAY) + MORNING_RUSH - now));
        }
    }
    earnings(ui, world);
    chosen
}

fn earnings(ui: &mut Ui, world: &World) {
    figure(
        ui,
        "The taxi has earned",
        world.ledger().balance(Account::Taxi),
        "Fares and tips in this town, less fines and signs",
    );
}

fn signs(ui: &mut Ui, world: &World, form: &mut TaxiForm) -> Option<Intent> {
    ui.weak("Businesses rent these, and gain custom by their views. Choose a storefront to make it your own.");
    egui::ScrollArea::vertical().max_height(270.0).min_scrolled_height(270.0).show(ui, |ui| {
        ui.set_width(WIDTH - 12.0);
        ui.spacing_mut().item_spacing.y = 1.0;
        for medium in [SignKind::Storefront, SignKind::Screen, SignKind::Billboard, SignKind::Fare]
        {
            section(ui, &format!("{}s", medium.label()));
            for sign in world.signs().of(medium) {
                let text = RichText::new(describe(world, sign)).size(13.0);
                let at = sign.at.filter(|_| medium == SignKind::Storefront);
                let row = Button::selectable(at.is_some() && at == form.storefront, text)
                    .truncate()
                    .small();
                if ui.add(row).clicked() && at.is_some() {
                    form.storefront = at;
                }
            }
        }
    });
    earnings(ui, world);
    let storefront = form.storefront.and_then(|it| world.signs().at(it)?.at)?;
    text_field(ui, &mut form.words, "What it is to say", WIDTH, TaxiAction::LONGEST_SIGN);
    let command = Command::Taxi(TaxiAction::Paint {
        at: world.map()[storefront].tile,
        words: form.words.clone(),
    });
    let (action, refusal) = match world.quote(&command) {
        Ok(quote) if quote.price.0 == 0 => ("Repaint it".into(), None),
        quote => (
            format!("Buy it for {}", world.content().taxi.signs.price_of_a_storefront.0),
            quote.err().map(|it| capitalised(&format!("{it}."))),
        ),
    };
    confirm(ui, &action, refusal.as_deref(), refusal.is_none()).then_some(Intent::Execute(command))
}

fn describe(world: &World, sign: &Sign) -> String {
    let holder = match &sign.holder {
        SignHolder::Tenant { business, .. } => world.businesses()[*business].name.clone(),
        SignHolder::Player(words) => format!("yours, “{words}”"),
        SignHolder::Nobody if sign.medium == SignKind::Screen => "the town's news".into(),
        SignHolder::Nobody => "to let".into(),
    };
    match sign.at {
        Some(at) => format!(
            "{}: {holder}, {} views a month",
            world.address(at),
            grouped(sign.views as usize)
        ),
        None => capitalised(&holder),
    }
}

fn scores(ui: &mut Ui, leaderboard: &Leaderboard) {
    ui.weak("A shift is listed once it has been driven again from its inputs, to the same score.");
    for (heading, challenge) in
        [("Today's challenge", Some(seed_of_today())), ("Your own towns", None)]
    {
        section(ui, heading);
        for (place, it) in leaderboard.of(challenge).take(MOST_SCORES).enumerate() {
            let shift = format!(
                "{}.  {:.24}, {}: {}",
                place + 1,
                it.town,
                it.minute.date(),
                counted(it.fares, "fare", "fares")
            );
            figure(ui, &shift, it.score, &format!("Its replay and its card are \"{}\"", it.name));
        }
        if leaderboard.of(challenge).next().is_none() {
            ui.weak("No shift has been driven yet.");
        }
    }
}
