//! The window of everything that the played person could decide now.

use egui::{RichText, Ui};
use kinstead_sim::{Key, Place, Topic};
use kinstead_stories::{Dilemma, ShutOption, ToldOption};

use super::options;
use crate::game::WindowContent;
use crate::intent::Intent;
use crate::navigation::{Matter, Window};
use crate::ui::layout::{scrolled, window_frame};
use crate::ui::widgets::{grouped, tabs};
use crate::ui::{PanelContext, theme};

const TABS: [(Matter, &str); 8] = [
    (Matter::Love, "Love and children"),
    (Matter::Work, "Jobs"),
    (Matter::Business, "Business"),
    (Matter::Study, "Courses"),
    (Matter::Home, "Homes"),
    (Matter::Money, "Money and wills"),
    (Matter::Goals, "Goals"),
    (Matter::Rest, "Everything else"),
];
/// A decision lists no more options than this, the best first.
const MOST_LISTED: usize = 40;

pub(in crate::ui) fn show(ui: &Ui, context: &mut PanelContext, matter: Matter) -> bool {
    let (Some(WindowContent::Dilemmas(all)), Some(seat)) =
        (&context.game.story_cache.content, &context.game.home)
    else {
        return false;
    };
    let name = &context.world.people()[seat.person].name.given;
    window_frame(ui, &format!("What will {name} do?"), 760.0, context.is_inspecting(), |ui| {
        let mut chosen = matter;
        tabs(ui, &mut chosen, TABS);
        if chosen != matter {
            context.emit(Intent::OpenWindow(Window::Decide(chosen)));
        }
        scrolled(ui, format!("{matter:?}"), |ui| {
            let mut heading = "";
            let mut listed = Vec::from_iter(all.iter().map(|it| (it, offered(it, matter))));
            listed.sort_by_key(|(dilemma, (open, _))| {
                let appeals = open.iter().any(|it| it.is_leaning);
                std::cmp::Reverse((
                    !open.is_empty(),
                    dilemma.is_a_turning_point,
                    appeals,
                    open.len() > 2,
                ))
            });
            for (dilemma, (open, shut)) in listed {
                if open.is_empty() && shut.is_empty() {
                    continue;
                }
                if std::mem::replace(&mut heading, &dilemma.title) != dilemma.title {
                    ui.add_space(4.0);
                    ui.label(RichText::new(&dilemma.title).font(theme::display(17.0)));
                }
                for option in open.iter().take(MOST_LISTED) {
                    if options::open(ui, context, option) {
                        context.emit(Intent::Decide(option.command.clone()));
                    }
                }
                if open.len() > MOST_LISTED {
                    ui.weak(format!(
                        "And {} more, which suit {name} less.",
                        grouped(open.len() - MOST_LISTED)
                    ));
                }
                shut.into_iter().for_each(|it| options::shut(ui, it));
            }
            if heading.is_empty() {
                ui.weak(nothing(name, matter));
            }
        });
    })
}

/// What is shut is listed only for a turning point, or if it is the one decision asked about.
fn offered(dilemma: &Dilemma, matter: Matter) -> (Vec<&ToldOption>, Vec<&ShutOption>) {
    // Among goals it would not be clear which one was being let go.
    let can_be_declined = dilemma.is_waiting && dilemma.topic.is_some();
    let options = &dilemma.options[usize::from(!can_be_declined)..];
    // A home is listed once, however many reasons there are to move to it.
    let is_repeat = |at: usize, it: &ToldOption| {
        matches!((it.place, it.other), (Some(Place::Building(_)), None))
            && dilemma.decision == "move_home"
            && options[..at].iter().any(|earlier| earlier.place == it.place)
    };
    let open = options.iter().enumerate().filter(|(at, it)| !is_repeat(*at, it)).map(|(_, it)| it);
    let shut = dilemma.blocked.iter();
    match matter {
        Matter::Person(person) => (
            open.filter(|it| it.other == Some(person)).collect(),
            shut.filter(|it| dilemma.is_a_turning_point && it.other == Some(person)).collect(),
        ),
        Matter::Dwelling(home) => {
            (open.filter(|it| it.place == Some(Place::Building(home))).collect(), Vec::new())
        }
        Matter::Decision(key) if Key::of(&dilemma.decision) == key => {
            (open.collect(), shut.collect())
        }
        _ if tab_of(dilemma) == matter => {
            (open.collect(), shut.filter(|_| dilemma.is_a_turning_point).collect())
        }
        _ => Default::default(),
    }
}

fn tab_of(dilemma: &Dilemma) -> Matter {
    match dilemma.topic {
        None => Matter::Goals,
        Some(Topic::Love | Topic::Birth) => Matter::Love,
        Some(Topic::Work) => Matter::Work,
        Some(Topic::Business) => Matter::Business,
        Some(Topic::Money) => Matter::Money,
        Some(Topic::Study) => Matter::Study,
        Some(Topic::Home) => Matter::Home,
        Some(_) => Matter::Rest,
    }
}

fn nothing(name: &str, matter: Matter) -> String {
    match matter {
        Matter::Person(_) => format!(
            "There is nothing for {name} to decide about them. To be asked out, someone must be free, of about the same age, and known to {name}: have them meet first."
        ),
        Matter::Dwelling(_) => format!(
            "{name} can neither rent nor buy there now. To buy takes a deposit, and a home with tenants must be paid for outright."
        ),
        Matter::Goals => {
            format!("{name} can take up no other goal now. Nobody pursues more than three.")
        }
        _ => format!(
            "There is nothing of that kind for {name} to decide now. A child's choices begin at 14."
        ),
    }
}
