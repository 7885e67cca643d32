//! Kinds of room, from `data/rooms/`.

use kinstead_foundation::data::{DataError, Listed, Word, any_case};
use kinstead_foundation::{ObjectId, RoomId};
use serde::Deserialize;

use super::{Flooring, InteriorContent, NeighbourhoodWealth};

#[derive(Clone, Debug)]
pub struct RoomKind {
    pub label: String,
    /// What the room must have. Each item lists the kinds of object that would do.
    pub needs: Vec<Vec<ObjectId>>,
    /// What the room may have besides, in the same form.
    pub may_have: Vec<Vec<ObjectId>>,
    /// Whether people keep out of it unless they have a use for it.
    pub private: bool,
    pub(super) floor: Flooring,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawRoom {
    pub(super) id: Word,
    label: Option<String>,
    #[serde(deserialize_with = "any_case")]
    floor: Flooring,
    #[serde(default)]
    private: bool,
    #[serde(default)]
    needs: Vec<Word>,
    #[serde(default)]
    may_have: Vec<Word>,
}

impl InteriorContent {
    pub(super) fn compile_room(
        &self,
        id: RoomId,
        Listed { file, item }: &Listed<RawRoom>,
    ) -> Result<RoomKind, DataError> {
        let needed = |word| {
            let choices = self.tagged(*file, word, "needs", true)?;
            let is_met =
                |wealth| choices.iter().any(|it| self.objects[*it].quarters.contains(wealth));
            let problem =
                "modest, middling and rich quarters must each have an object with this tag";
            if NeighbourhoodWealth::ALL.iter().all(is_met) {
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
