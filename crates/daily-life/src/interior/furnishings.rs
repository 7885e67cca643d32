//! Objects, the rooms that ask for them and the layouts of those rooms, compiled together.

use std::collections::BTreeMap;

use kinstead_foundation::data::{DataError, DataFile, DataFiles, Listed, Names, Word, choose};
use kinstead_foundation::{ActionId, Cents, IdVec, Key, LayoutId, ObjectId, RoomId};

use super::layout::{self, Layout};
use super::{Cells, FloorPlan, ObjectKind, RoomKind, object, room};
use crate::rules::{BuildingPrices, DailyRules, ExtraFurniture};
use crate::{Action, DailyVocabulary};

#[derive(Clone, Debug)]
pub struct InteriorContent {
    pub names: Names<ObjectId>,
    pub objects: IdVec<ObjectId, ObjectKind>,
    pub room_names: Names<RoomId>,
    pub rooms: IdVec<RoomId, RoomKind>,
    /// The objects that are carried.
    pub(crate) belongings: Vec<ObjectId>,
    pub(super) layouts: IdVec<LayoutId, Layout>,
    /// The layouts that suit each kind of building.
    pub(super) layouts_for: BTreeMap<String, Vec<LayoutId>>,
    pub(super) prices: BuildingPrices,
    pub(super) extra_furniture: ExtraFurniture,
}

impl InteriorContent {
    /// What all the furniture on a floor cost new.
    pub fn furniture_value(&self, plan: &FloorPlan) -> Cents {
        plan.items().iter().map(|item| self.objects[item.kind].price).sum()
    }

    /// Whether something of all that its rooms were meant to have is still there, and within reach.
    pub fn is_complete(&self, plan: &FloorPlan) -> bool {
        let mut needs = plan.room_kinds.iter().flat_map(|kind| &self.rooms[*kind].needs);
        needs.all(|choices| {
            plan.items().iter().any(|it| it.is_reachable && choices.contains(&it.kind))
        })
    }

    /// What a room would be called, going by what is in it; none if nothing in it tells.
    pub fn kind_of_room(&self, plan: &FloorPlan, room: Cells) -> Option<RoomId> {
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
            if !rooms.contains(room) {
                rooms.push(*room);
            }
        }
        rooms
    }

    pub(crate) fn load(
        files: &DataFiles,
        vocabulary: DailyVocabulary,
        rules: &DailyRules,
        [objects, rooms]: [&[String]; 2],
    ) -> Result<Self, DataError> {
        let raw = files.list::<object::RawObject>("objects")?;
        let (names, raw_objects) = Names::index("object", raw, |it| &it.id, objects)?;
        let raw = files.list::<room::RawRoom>("rooms")?;
        let (room_names, raw_rooms) = Names::index("room", raw, |it| &it.id, rooms)?;
        let raw = files.list::<layout::RawLayout>("layouts")?;
        let (layout_names, layouts) = Names::<LayoutId>::index("layout", raw, |it| &it.id, &[])?;

        let objects = IdVec::try_build(&raw_objects, |id, it| {
            ObjectKind::compile(id, it, &names, vocabulary.goods)
        })?;
        let mut all = Self {
            belongings: objects.ids().filter(|id| objects[*id].size.is_none()).collect(),
            rooms: IdVec::default(),
            layouts: IdVec::default(),
            layouts_for: BTreeMap::new(),
            names,
            objects,
            room_names,
            prices: rules.prices.clone(),
            extra_furniture: rules.chance_of_extra_furniture,
        };
        all.rooms = IdVec::try_build(&raw_rooms, |id, it| all.compile_room(id, it))?;
        for (listed, (_, name)) in layouts.iter().zip(layout_names.iter()) {
            all.add_layout(listed, Key::of(name), vocabulary.buildings)?;
        }
        all.check_furniture(&raw_objects)?;
        all.check_rooms(&raw_rooms)?;
        Ok(all)
    }

    fn add_layout(
        &mut self,
        listed: &Listed<layout::RawLayout>,
        key: Key,
        buildings: &[String],
    ) -> Result<(), DataError> {
        let id = self.layouts.push(Layout::compile(listed, key, &self.room_names)?);
        for word in &listed.item.suits {
            let known = buildings.iter().map(|name| (name.as_str(), name));
            let building = choose("kind of building", &word.value, known)
                .map_err(|it| listed.file.error(word, "for", it))?;
            self.layouts_for.entry(building.clone()).or_default().push(id);
        }
        Ok(())
    }

    /// Furniture that no room asks for would never be seen.
    fn check_furniture(&self, raw: &[Listed<object::RawObject>]) -> Result<(), DataError> {
        let asked_for = self.rooms.iter().flat_map(|(_, it)| it.needs.iter().chain(&it.may_have));
        for ((id, object), Listed { file, item }) in self.objects.iter().zip(raw) {
            if object.size.is_some() && !asked_for.clone().any(|choices| choices.contains(&id)) {
                return Err(file.error(&item.id, "tag", "no room asks for this tag"));
            }
        }
        Ok(())
    }

    /// A room that is in no layout would never be built.
    fn check_rooms(&self, raw: &[Listed<room::RawRoom>]) -> Result<(), DataError> {
        let laid_out = self.layouts.iter().flat_map(|(_, layout)| &layout.rooms);
        for (id, Listed { file, item }) in self.rooms.ids().zip(raw) {
            if !laid_out.clone().any(|(room, _)| *room == id) {
                return Err(file.error(&item.id, "id", "no layout has this room"));
            }
        }
        Ok(())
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
}
