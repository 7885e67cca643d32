//! Which keys are down, by their place on the keyboard.
//!
//! egui knows a key by what it types. That changes with Shift and AltGr between the press and the
//! release, so its own record of held keys and repeats goes wrong on most layouts.

mod labels;

use egui::{Context, Event, Id, Key};

pub(crate) use self::labels::KeyLabels;

/// egui's buttons and dialogs read these too, so their repeats are taken out of its input.
const NEVER_REPEATED: [Key; 5] = [Key::Escape, Key::Enter, Key::Space, Key::F1, Key::F11];
/// These keys mean the same everywhere, wherever a layout puts them, and cannot be bound.
pub(crate) const RESERVED: [Key; 9] = [
    Key::Escape,
    Key::Enter,
    Key::Tab,
    Key::F1,
    Key::F11,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    /// What it types.
    pub(crate) key: Key,
    /// The key that is in its place on a US keyboard.
    pub(crate) position: Key,
    /// Whether Ctrl or Cmd was down.
    pub(crate) is_shortcut: bool,
    pub(crate) is_repeat: bool,
}

impl Press {
    pub(crate) fn of(event: &Event) -> Option<Self> {
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = *event else {
            return None;
        };
        Some(Self {
            key,
            position: position(key, physical_key),
            is_shortcut: modifiers.command || modifiers.ctrl,
            is_repeat: repeat,
        })
    }
}

/// Takes in a frame's key events, and marks the repeats among them, before anything else reads
/// them.
pub(crate) fn begin_frame(context: &Context) {
    let mut held = held(context);
    context.input_mut(|input| input.events.retain_mut(|event| track(&mut held, event)));
    context.data_mut(|data| data.insert_temp(Id::unique("held keys"), held));
}

/// The keys that are down, each as it was first pressed.
pub(crate) fn held(context: &Context) -> Vec<Press> {
    context.data(|data| data.get_temp(Id::unique("held keys"))).unwrap_or_default()
}

/// The keys that went down and up again within this frame.
pub(crate) fn tapped(context: &Context) -> Vec<Press> {
    let held = held(context);
    let is_up = |press: &Press| held.iter().all(|it| it.position != press.position);
    context.input(|input| input.events.iter().filter_map(Press::of).filter(is_up).collect())
}

/// Returns whether the event stays in the input.
fn track(held: &mut Vec<Press>, event: &mut Event) -> bool {
    match event {
        Event::Key { key, physical_key, pressed: true, repeat, .. } => {
            *repeat = held.iter().any(|it| it.position == position(*key, *physical_key));
            if *repeat {
                return !NEVER_REPEATED.contains(key);
            }
            held.extend(Press::of(event));
        }
        Event::Key { key, physical_key, .. } => {
            held.retain(|it| it.position != position(*key, *physical_key));
        }
        Event::WindowFocused(false) => held.clear(),
        _ => {}
    }
    true
}

fn position(key: Key, physical_key: Option<Key>) -> Key {
    physical_key.filter(|_| !RESERVED.contains(&key)).unwrap_or(key)
}
