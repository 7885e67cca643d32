//! The two fields that speak to the merge, and are no part of the content.

use kinstead_foundation::data::{DataError, DataFiles, Node, Position, Scalar, Value};

pub(super) const REMOVE: &str = "remove";
/// Takes a value as it is written, even if a release had it.
pub(super) const PIN: &str = "pin";

/// What `remove` or `pin` applies to.
#[derive(PartialEq)]
pub(super) enum Directive {
    Absent,
    /// The directive is `true`, and applies to the map that it is in.
    Whole,
    Fields(Vec<(String, Position)>),
}

impl Directive {
    pub(super) fn read(map: &Node, name: &str, files: &DataFiles) -> Result<Self, DataError> {
        let Some(node) = map.get(name) else { return Ok(Self::Absent) };
        let wrong = || {
            let problem =
                format!("in `{name}`: write `true`, or a list of fields such as `[rate]`");
            files.error(node.position, problem)
        };
        match &node.value {
            Value::Scalar(Scalar::Bool(true), _) => Ok(Self::Whole),
            Value::Scalar(Scalar::Bool(false), _) => Ok(Self::Absent),
            Value::List(items) => {
                let field = |it: &Node| Some((it.text()?.trim().to_lowercase(), it.position));
                items.iter().map(field).collect::<Option<_>>().map(Self::Fields).ok_or_else(wrong)
            }
            _ => Err(wrong()),
        }
    }

    pub(super) fn fields(&self) -> &[(String, Position)] {
        if let Self::Fields(fields) = self { fields } else { &[] }
    }
}

pub(super) fn without_directives(node: &Node) -> Node {
    let mut node = node.clone();
    if let Value::Map(fields) = &mut node.value {
        fields.remove(REMOVE);
        fields.remove(PIN);
    }
    node
}
