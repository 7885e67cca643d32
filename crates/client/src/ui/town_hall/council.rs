//! What the player can decree: the term, the council's policy, inspections, loans and settings.

use egui::{Button, RichText, Ui};
use kinstead_sim::civic::{Figure, Lender, Setting};
use kinstead_sim::{Command, Decree};
use kinstead_stories::{counted, describe_effect, describe_office};

use crate::intent::{Dialog, Intent};
use crate::navigation::Window;
use crate::ui::widgets::{figure, primary, section};
use crate::ui::{PanelContext, theme};

/// A setting, its name, what it means, and the values on offer.
type Choices = (Setting, &'static str, &'static str, &'static [(u16, &'static str)]);

const SETTINGS: [Choices; 4] = [
    (
        Setting::Term,
        "Length of a term",
        "A year has 360 days",
        &[(360, "One year"), (720, "Two"), (1440, "Four")],
    ),
    (
        Setting::Rate,
        "Incidents",
        "How often they begin",
        &[(0, "Off"), (50, "Few"), (100, "Usual"), (150, "Many"), (250, "Endless")],
    ),
    (
        Setting::Discovery,
        "Discovery",
        "How soon hidden faults are found",
        &[(50, "Quick"), (100, "Usual"), (150, "Slow"), (250, "Very slow")],
    ),
    (
        Setting::Cascade,
        "Risk of cascades",
        "How readily one failure brings on another",
        &[(50, "Low"), (100, "Usual"), (150, "High"), (250, "Severe")],
    ),
];

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext) {
    let [left, middle, right] = columns else { return };
    let civic = context.world.civic();
    let charter = &context.world.content().civic;
    term(left, context);
    section(left, "The council's policy, while you are not mayor");
    for policy in &charter.policies {
        let radio = left.radio(
            civic.policy(charter).id == policy.id,
            RichText::new(&policy.label).font(theme::bold(14.5)),
        );
        if radio.clicked() {
            context.emit(decree(Decree::Policy(policy.id.clone())));
        }
        left.label(RichText::new(&policy.summary).small().weak());
    }

    section(middle, "Inspections");
    middle.weak("They find hidden faults sooner.");
    for level in charter.inspections() {
        let words = format!("{}: {} a month", level.label, civic.inspection_cost(level));
        let radio = middle.radio(civic.inspection(charter).id == level.id, words).on_hover_text(
            format!("A fault stays hidden for {:.0}% of the usual time", level.delay.0 * 100.0),
        );
        if radio.clicked() {
            context.emit(decree(Decree::Inspections(level.id.clone())));
        }
    }
    section(middle, "Loans");
    figure(
        middle,
        "Overdraft for remedies",
        civic.overdraft(charter),
        "How far into debt a remedy may take the treasury",
    );
    charter.lenders().iter().for_each(|lender| loan(middle, context, lender));

    context.intents.extend(settings(right, context.world));
    section(right, "Pause when an incident is found");
    right.horizontal_wrapped(|ui| {
        for (choice, name) in
            [(Some(true), "Always"), (None, "While mayor"), (Some(false), "Never")]
        {
            let label = ui.selectable_label(context.game.alerts.pause == choice, name);
            if label.clicked() {
                context.emit(Intent::PauseOnAlerts(choice));
            }
        }
    });
}

/// The four settings, each a row of values.
pub(crate) fn settings(ui: &mut Ui, world: &kinstead_sim::World) -> Option<Intent> {
    let mut chosen = None;
    for (setting, name, meaning, values) in SETTINGS {
        let present = world.civic().setting(setting);
        section(ui, name);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            for (value, label) in values {
                let button = Button::selectable(present == *value, *label);
                let button = ui
                    .add_enabled(present == *value || !world.has_fixed_terms(), button)
                    .on_hover_text(meaning)
                    .on_disabled_hover_text(
                        "These are fixed in a career, and until a scenario ends.",
                    );
                if button.clicked() && present != *value {
                    chosen = Some(decree(Decree::Set(setting, *value)));
                }
            }
            // A scenario or a commands file may have set any other.
            if values.iter().all(|(value, _)| *value != present) {
                _ = ui.selectable_label(
                    true,
                    format!("{present}{}", if setting == Setting::Term { " days" } else { "%" }),
                );
            }
        });
    }
    chosen
}

fn term(ui: &mut Ui, context: &mut PanelContext) {
    let civic = context.world.civic();
    let hour = context.world.civic_context();
    section(ui, "The mayor");
    if civic.present_term().is_some() {
        let days = civic.read_figure(hour, Figure::DaysLeft).ceil() as usize;
        ui.label(format!("You are mayor, with {} left.", counted(days, "day", "days")));
    } else {
        context.prose(ui, &describe_office(context.world));
    }
    ui.horizontal_wrapped(|ui| {
        if civic.present_term().is_some() {
            if ui.button("Briefing").clicked() {
                context.emit(Intent::OpenDialog(Dialog::Briefing));
            }
            offer(ui, context, "Retire", Decree::Retire);
            ui.menu_button("Resign", |ui| {
                offer(ui, context, "Yes, resign: it counts as a loss", Decree::Resign)
            });
        } else if context.world.is_out_of_power() {
            offer(ui, context, "Run for mayor", Decree::Stand);
        } else if ui.add(primary("Stand for mayor")).clicked() {
            context.emit(Intent::OpenDialog(Dialog::Briefing));
        }
        if civic.term().is_some() && ui.button("Review").clicked() {
            context.emit(Intent::OpenWindow(Window::Review));
        }
    });
}

fn loan(ui: &mut Ui, context: &mut PanelContext, lender: &Lender) {
    let world = context.world;
    let civic = context.world.civic();
    ui.label(RichText::new(&lender.label).font(theme::bold(14.5)));
    if let Some(loan) = civic.loans().iter().find(|it| it.lender == lender.id) {
        let next = loan.next_instalment();
        ui.label(format!(
            "{} is owed over {} months. The next payment is {}.",
            loan.owed,
            loan.months_left,
            next.principal + next.interest
        ));
        return;
    }
    let effects =
        lender.effects.iter().map(|it| format!(" {}.", describe_effect(world, it, None).text));
    ui.label(format!(
        "At {}% a year, over {} months.{}",
        lender.interest.0,
        lender.months.0,
        effects.collect::<String>()
    ));
    let sum = civic.loan_from(&world.content().civic, lender).owed;
    offer(ui, context, &format!("Borrow {sum}"), Decree::Borrow(lender.id.clone()));
}

fn offer(ui: &mut Ui, context: &mut PanelContext, name: &str, what: Decree) {
    context.command_button(ui, Button::new(name), Command::Decree(what), "");
}

fn decree(decree: Decree) -> Intent {
    Intent::Execute(Command::Decree(decree))
}
