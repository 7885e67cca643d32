//! A data file as a tree, in which each value remembers where it was written.

/// A line of one of the files in a [`DataFiles`](super::DataFiles).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub(super) source: u32,
    pub(super) line: u32,
}

/// Two nodes are equal if they mean the same, wherever and however they were written.
#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// `null`, or nothing at all.
    Empty,
    /// What it means, and how it was spelt, which is what a field that takes text reads.
    Scalar(Scalar, Box<str>),
    List(Vec<Node>),
    Map(Fields),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Text,
    Bool(bool),
    /// A whole number. `2.0` counts as one.
    Whole(i128),
    Fraction(f64),
}

/// The fields of a map, in order of name.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<Field>);

#[derive(Clone, Debug)]
pub struct Field {
    /// The field's name, in lower case.
    pub name: String,
    /// Where the name is written. The value may be on a later line.
    pub position: Position,
    pub node: Node,
}

impl Node {
    /// The spelling of a scalar.
    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar(_, text) = &self.value { Some(text) } else { None }
    }

    /// Returns the items of a list, or nothing for any other node.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Returns the fields of a map, or nothing for any other node.
    pub fn fields(&self) -> &[Field] {
        if let Value::Map(fields) = &self.value { &fields.0 } else { &[] }
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        if let Value::Map(fields) = &self.value { fields.get(name) } else { None }
    }

    /// Returns the node's `id`, as [`Names`](super::Names) will have it.
    pub fn id(&self) -> Option<String> {
        Some(self.get("id")?.text()?.trim().to_lowercase())
    }

    /// How many nodes there are in it, counting itself.
    pub fn size(&self) -> usize {
        let children = self.items().iter().chain(self.fields().iter().map(|field| &field.node));
        1 + children.map(Self::size).sum::<usize>()
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Empty, Value::Empty) => true,
            (Value::Scalar(Scalar::Text, a), Value::Scalar(Scalar::Text, b)) => a == b,
            (Value::Scalar(a, _), Value::Scalar(b, _)) => a == b,
            (Value::List(a), Value::List(b)) => a == b,
            (Value::Map(a), Value::Map(b)) => a.0 == b.0,
            _ => false,
        }
    }
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.node == other.node
    }
}

impl Fields {
    /// Fails with the second of two fields that have one name.
    pub(super) fn new(mut fields: Vec<Field>) -> Result<Self, Field> {
        fields.sort_by(|a, b| a.name.cmp(&b.name));
        match fields.windows(2).position(|pair| pair[0].name == pair[1].name) {
            Some(first) => Err(fields.swap_remove(first + 1)),
            None => Ok(Self(fields)),
        }
    }

    pub fn get(&self, name: &str) -> Option<&Node> {
        self.search(name).ok().map(|index| &self.0[index].node)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|field| field.name.as_str())
    }

    /// The names must be left as they are.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Field> {
        self.0.iter_mut()
    }

    /// Adds a field, in place of any with the same name.
    pub fn set(&mut self, field: Field) {
        match self.search(&field.name) {
            Ok(index) => self.0[index] = field,
            Err(index) => self.0.insert(index, field),
        }
    }

    pub fn retain(&mut self, keep: impl FnMut(&Field) -> bool) {
        self.0.retain(keep);
    }

    pub fn remove(&mut self, name: &str) -> Option<Node> {
        self.search(name).ok().map(|index| self.0.remove(index).node)
    }

    fn search(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|field| field.name.as_str().cmp(name))
    }
}
