//! Laying one of a mod's values over a built-in one, field by field.

mod directive;
mod items;

use std::collections::{BTreeMap, BTreeSet};

use kinstead_foundation::data::{
    DataError, DataFiles, Field, Fields, Node, Position, Value, suggestion_for,
};

use self::directive::{Directive, PIN, REMOVE};
use super::ModChange;
use super::ModChangeKind::{self, Adds, Changes, Deletes, Ignores, Removes};
use super::pairing::is_list_of_maps;

/// A curve has exactly one of these, so a mod's shape takes the place of the built-in one.
const CURVE_SHAPES: [&str; 4] = ["step", "linear", "logistic", "root"];

/// What was built in where a mod's value goes, which that value may be only a copy of.
pub(super) enum Earlier<'a> {
    /// The mod's value began as a copy of this, so what it lacks was deleted.
    Copy(&'a Node),
    /// What each baseline had there.
    Releases(Vec<&'a Node>),
}

impl<'a> Earlier<'a> {
    pub(super) fn includes(&self, node: &Node) -> bool {
        self.nodes().contains(&node)
    }

    fn nodes(&self) -> &[&'a Node] {
        match self {
            Self::Copy(original) => std::slice::from_ref(original),
            Self::Releases(nodes) => nodes,
        }
    }

    fn original(&self) -> Option<&'a Node> {
        if let Self::Copy(original) = self { Some(original) } else { None }
    }

    /// The same for a part of the value.
    fn part(&self, pick: impl Fn(&'a Node) -> Option<&'a Node>) -> Self {
        match self.original().and_then(&pick) {
            Some(original) => Self::Copy(original),
            None => Self::Releases(self.nodes().iter().filter_map(|node| pick(node)).collect()),
        }
    }
}

/// Merges values, and keeps a list of what that changes.
pub(super) struct Merger<'a> {
    pub(super) files: &'a DataFiles,
    pub(super) changes: Vec<ModChange>,
    /// For each new entry whose id may be a slip for a built-in one, a question that says so.
    pub(super) hints: BTreeMap<Position, String>,
}

impl<'a> Merger<'a> {
    pub(super) fn new(files: &'a DataFiles) -> Self {
        Self { files, changes: Vec::new(), hints: BTreeMap::new() }
    }

    /// What the `built_in` value becomes under `mine`, or none if it is removed. Whatever the mod has
    /// a hand in takes the mod's position, so that errors name the line to edit.
    pub(super) fn merge(
        &mut self,
        what: &str,
        built_in: Option<Node>,
        mine: &Node,
        earlier: &Earlier,
    ) -> Result<Option<Node>, DataError> {
        if built_in.as_ref() == Some(mine) {
            return Ok(Some(mine.clone()));
        }
        if earlier.includes(mine) {
            if earlier.original().is_none() && built_in.is_some() {
                self.note(Ignores, what, mine.position);
            }
            return Ok(built_in);
        }
        let [remove, pin] = [REMOVE, PIN].map(|name| Directive::read(mine, name, self.files));
        let remove = remove?;
        let pin = pin?;
        let value = match built_in {
            None if remove != Directive::Absent => return self.remove_nothing(what, mine, earlier),
            Some(_) if remove == Directive::Whole => {
                self.note(Removes, what, mine.position);
                return Ok(None);
            }
            Some(Node { value: Value::Map(fields), .. })
                if pin != Directive::Whole && has_fields_for(mine, &fields) =>
            {
                let mut fields = self.merge_fields(what, fields, mine, earlier, &pin)?;
                self.remove_fields(what, &mut fields, &remove, earlier)?;
                Value::Map(fields)
            }
            Some(list) if is_list_of_maps(&list) && items::can_merge(mine, earlier) => {
                Value::List(items::merge(self, what, list.items(), mine, earlier)?)
            }
            _ => {
                self.note(if built_in.is_some() { Changes } else { Adds }, what, mine.position);
                return Ok(Some(directive::without_directives(mine)));
            }
        };
        Ok(Some(Node { value, position: mine.position }))
    }

    pub(super) fn refuse_repeated_ids(&self, items: &[Node]) -> Result<(), DataError> {
        let mut seen = BTreeSet::new();
        match items.iter().find(|item| item.id().is_some_and(|id| !seen.insert(id))) {
            Some(item) => Err(self.files.error(item.position, "in `id`: this list has it twice")),
            None => Ok(()),
        }
    }

    pub(super) fn note_in(&mut self, kind: ModChangeKind, what: &str, place: String) {
        self.changes.push(ModChange { kind, what: what.into(), place });
    }

    fn note(&mut self, kind: ModChangeKind, what: &str, position: Position) {
        self.note_in(kind, what, self.files.place(position));
    }

    fn merge_fields(
        &mut self,
        what: &str,
        mut fields: Fields,
        mine: &Node,
        earlier: &Earlier,
        pin: &Directive,
    ) -> Result<Fields, DataError> {
        if let Some((name, at)) = pin.fields().iter().find(|(name, _)| mine.get(name).is_none()) {
            return Err(self
                .files
                .error(*at, format!("in `{PIN}`: give `{name}` a value beside it")));
        }
        for field in mine.fields().iter().filter(|it| it.name != REMOVE && it.name != PIN) {
            let name = field.name.as_str();
            let what = format!("{what} > {}", field.name);
            let built_in = fields.remove(name);
            let node = if name == "id" {
                // It matched, though perhaps in another letter case.
                Some(Node {
                    position: field.node.position,
                    ..built_in.unwrap_or(field.node.clone())
                })
            } else if pin.fields().iter().any(|(pinned, _)| pinned == name) {
                self.note(Changes, &what, field.position);
                Some(field.node.clone())
            } else {
                self.merge(&what, built_in, &field.node, &earlier.part(|it| it.get(name)))?
            };
            if let Some(node) = node {
                fields.set(Field { name: name.into(), position: field.position, node });
            }
        }
        for Field { name, .. } in earlier.original().map_or(&[][..], Node::fields) {
            if mine.get(name).is_none() && fields.remove(name).is_some() {
                self.note(Deletes, &format!("{what} > {name}"), mine.position);
            }
        }
        Ok(fields)
    }

    fn remove_fields(
        &mut self,
        what: &str,
        fields: &mut Fields,
        remove: &Directive,
        earlier: &Earlier,
    ) -> Result<(), DataError> {
        for (name, position) in remove.fields() {
            if fields.remove(name).is_some() {
                self.note(Removes, &format!("{what} > {name}"), *position);
            } else if earlier.nodes().iter().all(|node| node.get(name).is_none()) {
                let hint = suggestion_for(name, fields.names());
                let problem = format!("in `{REMOVE}`: `{what}` has no field `{name}`; {hint}");
                return Err(self.files.error(*position, problem));
            }
        }
        Ok(())
    }

    /// Handles a `remove` of something that is not there. That is a mistake, unless it was there in
    /// an earlier release.
    fn remove_nothing(
        &self,
        what: &str,
        mine: &Node,
        earlier: &Earlier,
    ) -> Result<Option<Node>, DataError> {
        if !earlier.nodes().is_empty() {
            return Ok(None);
        }
        let hint = self.hints.get(&mine.position).map(|it| format!("; {it}")).unwrap_or_default();
        Err(self.files.error(mine.position, format!("in `{REMOVE}`: there is no `{what}`{hint}")))
    }
}

/// The way down to an item of a list: by its id, or else by its number.
pub(super) fn step(list: &str, item: &Node, index: usize) -> String {
    format!("{list} > {}", item.id().unwrap_or_else(|| format!("item {}", index + 1)))
}

/// Whether `mine` is a map whose fields can go among these.
fn has_fields_for(mine: &Node, fields: &Fields) -> bool {
    let is_new_shape = |shape: &&str| mine.get(shape).is_some() && fields.get(shape).is_none();
    matches!(mine.value, Value::Map(_)) && !CURVE_SHAPES.iter().any(is_new_shape)
}
