//! Kinds of room, from `data/rooms/`.

use kinstead_foundation::data::{DataError, Listed, Word, any_case};
use kinstead_foundation::{ObjectId, RoomId};
use serde::Deserialize;

use super::{Floor, Furnishings, Quarter};

#[derive(Clone, Debug)]
pub struct RoomKind {
    pub label: String,
    /// Each item of these two is the kinds of object that would do.
    pub needs: Vec<Vec<ObjectId>>,
    pub may_have: Vec<Vec<ObjectId>>,
    /// Whether people keep out of it unless they have a use for it.
    pub private: bool,
    pub(super) floor: Floor,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    pub(super) id: Word,
    label: Option<String>,
    #[serde(deserialize_with = "any_case")]
    floor: Floor,
    #[serde(default)]
    private: bool,
    #[serde(default)]
    needs: Vec<Word>,
    #[serde(default)]
    may_have: Vec<Word>,
}

impl Furnishings {
    pub(super) fn compile_room(
        &self,
        id: RoomId,
        Listed { file, item }: &Listed<Written>,
    ) -> Result<RoomKind, DataError> {
        let needed = |word| {
            let choices = self.tagged(*file, word, "needs", true)?;
            let is_met =
                |quarter| choices.iter().any(|it| self.objects[*it].quarters.contains(quarter));
            let problem =
                "modest, middling and rich quarters must each have an object with this tag";
            if Quarter::ALL.iter().all(is_met) {
                Ok(choices)
            } else {
                Err(file.error(word, "needs", problem))
            }
        };
        Ok(RoomKind {
            label: self.room_names.label(id, item.label.as_ref()),
            floor: item.floor,
            private: item.private,
            needs: item.needs.iter().map(needed).collect::<Result<_, _>>()?,
            may_have: item
                .may_have
                .iter()
                .map(|it| self.tagged(*file, it, "may_have", true))
                .collect::<Result<_, _>>()?,
        })
    }
}
