//! The lines of a commands file that rename people and places.

use super::tile;
use kinstead_sim::{Command, PersonRef, RenameTarget};

const FORMS: &str = "write `rename town NAME`, `rename given WHO NAME`, `rename family WHO NAME`, \
    or `rename place|street|district X Y NAME`";

/// `words` follow the verb, and `typed` is the same words in their own letter case.
pub(super) fn command(words: &[&str], typed: &[&str]) -> Result<Command, String> {
    let (what, before_name) = match *words {
        ["town", _, ..] => (RenameTarget::Town, 1),
        ["given", who, _, ..] => (RenameTarget::GivenName(PersonRef::Called(who.into())), 2),
        ["family", who, _, ..] => (RenameTarget::FamilyName(PersonRef::Called(who.into())), 2),
        ["place", x, y, _, ..] => (RenameTarget::Place(tile(x, y)?), 3),
        ["street", x, y, _, ..] => (RenameTarget::Street(tile(x, y)?), 3),
        ["district", x, y, _, ..] => (RenameTarget::District(tile(x, y)?), 3),
        _ => return Err(FORMS.into()),
    };
    Ok(Command::Rename { what, name: typed[before_name..].join(" ") })
}
