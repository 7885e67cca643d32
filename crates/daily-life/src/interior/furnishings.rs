//! Objects, the rooms that ask for them and the layouts of those rooms, compiled together.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use kinstead_foundation::data::{
    DataError, DataFile, DataFiles, Listed, Names, Word, any_case, choose,
};
use kinstead_foundation::{ActionId, Cents, IdVec, Key, LayoutId, ObjectId, RoomId};
use serde::Deserialize;

use super::{Cell, Cells, Floor, ObjectKind, Plan, Quarter, object};
use crate::rules::Prices;
use crate::{Action, Vocabulary};

/// No room of a layout may come to fewer cells than this.
const SMALLEST_ROOM: f32 = 4.0;
/// How many furnished plans each layout has for each quarter.
pub(super) const VARIANTS: usize = 8;

#[derive(Clone, Debug)]
pub struct Furnishings {
    pub names: Names<ObjectId>,
    pub objects: IdVec<ObjectId, ObjectKind>,
    pub room_names: Names<RoomId>,
    pub rooms: IdVec<RoomId, RoomKind>,
    /// The objects that are carried.
    pub(crate) belongings: Vec<ObjectId>,
    pub(super) layouts: IdVec<LayoutId, Layout>,
    /// By kind of building.
    pub(super) layouts_for: BTreeMap<String, Vec<LayoutId>>,
    pub(super) prices: Prices,
}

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

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) key: Key,
    pub(super) size: [i8; 2],
    /// Each with its share of the floor. The first has the front door.
    pub(super) rooms: Vec<(RoomId, f32)>,
    /// By quarter, and then by variant.
    pub(super) stock: Vec<OnceLock<Plan>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRoom {
    id: Word,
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenLayout {
    id: Word,
    #[serde(rename = "for")]
    suits: Vec<Word>,
    size: [i8; 2],
    rooms: Vec<Word>,
}

impl Furnishings {
    /// What all the furniture on a floor cost new.
    pub fn worth(&self, plan: &Plan) -> Cents {
        plan.items().iter().map(|item| self.objects[item.kind].price).sum()
    }

    /// Whether something of all that its rooms were meant to have is still there, and within reach.
    pub fn is_complete(&self, plan: &Plan) -> bool {
        let mut needs = plan.room_kinds.iter().flat_map(|kind| &self.rooms[*kind].needs);
        needs.all(|choices| {
            plan.items().iter().any(|it| it.is_reachable && choices.contains(&it.kind))
        })
    }

    /// What a room would be called, going by what is in it; none if nothing in it tells.
    pub fn kind_of_room(&self, plan: &Plan, room: Cells) -> Option<RoomId> {
        let is_there = |choices: &&Vec<ObjectId>| {
            plan.items().iter().any(|it| room.contains(it.corner) && choices.contains(&it.kind))
        };
        let fit = |kind: &RoomId| {
            let needs = &self.rooms[*kind].needs;
            let met = needs.iter().filter(is_there).count();
            (met * 100 / needs.len().max(1), met)
        };
        plan.room_kinds.iter().copied().max_by_key(fit).filter(|kind| fit(kind).1 > 0)
    }

    /// The kinds of room in the layouts for some kinds of building.
    pub fn rooms_in(&self, buildings: &[&str]) -> Vec<RoomId> {
        let layouts = buildings.iter().filter_map(|it| self.layouts_for.get(*it)).flatten();
        let mut rooms = Vec::new();
        for (room, _) in layouts.flat_map(|layout| &self.layouts[*layout].rooms) {
            rooms.extend(Some(*room).filter(|room| !rooms.contains(room)));
        }
        rooms
    }

    pub(crate) fn load(
        files: &DataFiles,
        words: Vocabulary,
        prices: Prices,
        [objects, rooms]: [&[String]; 2],
    ) -> Result<Self, DataError> {
        let (names, written_objects) = Names::index(
            "object",
            files.list::<object::Written>("objects")?,
            |it| &it.id,
            objects,
        )?;
        let (room_names, written_rooms) =
            Names::index("room", files.list::<WrittenRoom>("rooms")?, |it| &it.id, rooms)?;
        let (layout_names, layouts) = Names::<LayoutId>::index(
            "layout",
            files.list::<WrittenLayout>("layouts")?,
            |it| &it.id,
            &[],
        )?;
        let objects = IdVec::try_build(&written_objects, |id, it| {
            ObjectKind::compile(id, it, &names, words.goods)
        })?;
        let belongings = objects.ids().filter(|id| objects[*id].size.is_none()).collect();
        let (rooms, layouts_for) = Default::default();
        let mut all = Self {
            names,
            objects,
            room_names,
            rooms,
            belongings,
            layouts: IdVec::default(),
            layouts_for,
            prices,
        };
        all.rooms = IdVec::try_build(&written_rooms, |id, it| all.compile_room(id, it))?;
        for (listed, (id, name)) in layouts.iter().zip(layout_names.iter()) {
            all.layouts.push(Layout::compile(listed, Key::of(name), &all.room_names)?);
            for word in &listed.item.suits {
                let known = words.buildings.iter().map(|name| (name.as_str(), name));
                let building = choose("kind of building", &word.value, known)
                    .map_err(|it| listed.file.error(word, "for", it))?;
                all.layouts_for.entry(building.clone()).or_default().push(id);
            }
        }

        for (id, Listed { file, item }) in all.objects.ids().zip(&written_objects) {
            let mut asked_for =
                all.rooms.iter().flat_map(|(_, it)| it.needs.iter().chain(&it.may_have));
            if all.objects[id].size.is_some() && !asked_for.any(|choices| choices.contains(&id)) {
                return Err(file.error(&item.id, "tag", "no room asks for this tag"));
            }
        }
        for (id, Listed { file, item }) in all.rooms.ids().zip(&written_rooms) {
            if !all
                .layouts
                .iter()
                .any(|(_, layout)| layout.rooms.iter().any(|(room, _)| *room == id))
            {
                return Err(file.error(&item.id, "id", "no layout has this room"));
            }
        }
        Ok(all)
    }

    /// A belonging that no action takes would never be used, or wear out.
    pub(crate) fn check_belongings(
        &self,
        actions: &IdVec<ActionId, Action>,
    ) -> Result<(), DataError> {
        let idle = self
            .belongings
            .iter()
            .find(|id| !actions.iter().any(|(_, it)| it.carrying.contains(id)));
        idle.map_or(Ok(()), |id| {
            let problem =
                format!("no action is done `carrying` the tag of `{}`", self.names.name(*id));
            Err(DataError::about("objects", problem))
        })
    }

    /// The furniture, or else the belongings, that have a tag.
    pub(crate) fn tagged(
        &self,
        file: DataFile,
        word: &Word,
        field: &str,
        is_furniture: bool,
    ) -> Result<Vec<ObjectId>, DataError> {
        let fit = self.objects.iter().filter(|(_, it)| it.size.is_some() == is_furniture);
        let tags = fit.clone().map(|(_, it)| (it.tag.as_str(), &it.tag));
        let what = if is_furniture { "furniture with the tag" } else { "belonging with the tag" };
        let tag = choose(what, &word.value, tags).map_err(|it| file.error(word, field, it))?;
        Ok(fit.filter(|(_, it)| it.tag == *tag).map(|(id, _)| id).collect())
    }

    fn compile_room(
        &self,
        id: RoomId,
        Listed { file, item }: &Listed<WrittenRoom>,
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

impl Layout {
    fn compile(
        Listed { file, item }: &Listed<WrittenLayout>,
        key: Key,
        rooms: &Names<RoomId>,
    ) -> Result<Self, DataError> {
        if !item.size.iter().all(|cells| (4..=Cell::MOST_ACROSS).contains(cells)) {
            return Err(file.error(&item.id, "size", "a floor is 4 to 11 cells each way"));
        }
        let rooms = rooms.resolve_amounts(*file, &item.rooms, "rooms", 100.0)?;
        let cells_per_share = f32::from(item.size[0] * item.size[1])
            / rooms.iter().map(|(_, share)| share).sum::<f32>();
        if rooms.is_empty()
            || rooms.iter().any(|(_, share)| share * cells_per_share < SMALLEST_ROOM)
        {
            return Err(file.error(
                &item.id,
                "rooms",
                "it needs a room, and each must come to 4 cells or more",
            ));
        }
        Ok(Self {
            key,
            size: item.size,
            rooms,
            stock: vec![OnceLock::new(); VARIANTS * Quarter::ALL.len()],
        })
    }
}
