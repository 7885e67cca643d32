//! Where on a floor each person does what they are doing.

use glam::Vec2;
use kinstead_render::art::{self, Stance};
use kinstead_sim::{
    Action, Activity, Cell, Cells, Edge, Facing, FloorPlan, HomeLevel, Key, Motive, ObjectKind,
    PersonId, PlacedObject, Pose, World,
};

/// The height of a seat, in metres.
const SEAT_HEIGHT: f32 = 0.42;
const BED_HEIGHT: f32 = 0.5;
const TOP_BUNK_HEIGHT: f32 = 1.16;
/// Beyond so many people, only those who have furniture to be at are shown.
const CROWD: usize = 10;
/// Two people are never put closer than this.
const ELBOW_ROOM: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Station {
    pub(super) at: Vec2,
    pub(super) heading: Vec2,
    pub(super) stance: Stance,
    /// The floor that it is reached from.
    pub(super) stands_on: Cell,
}

pub(super) struct Stations<'a> {
    world: &'a World,
    plan: &'a FloorPlan,
    level: HomeLevel,
    /// The rooms that anyone might idle in.
    common: Cells,
    held: Vec<(PersonId, Station)>,
}

impl Station {
    pub(super) fn at_door(plan: &FloorPlan) -> Self {
        let inside = Self::standing(plan.entrance.edge(Facing::Front), Pose::Stand);
        Self { at: inside.at + Vec2::Y, ..inside }
    }

    /// A station on a cell, facing one of its sides.
    fn standing(Edge { cell, side }: Edge, pose: Pose) -> Self {
        let stance = Stance { pose: Some(pose), rests_at: 0.0, phase: 0.0, is_asleep: false };
        Self {
            at: art::middle_of_cell(cell),
            heading: art::metres(side.step()),
            stance,
            stands_on: cell,
        }
    }
}

impl<'a> Stations<'a> {
    pub(super) fn new(world: &'a World, plan: &'a FloorPlan, level: HomeLevel) -> Self {
        let furnishings = &world.content().daily.interiors;
        let is_common = |room: &Cells| {
            furnishings.kind_of_room(plan, *room).is_none_or(|it| !furnishings.rooms[it].private)
        };
        let common = plan
            .rooms()
            .iter()
            .copied()
            .filter(is_common)
            .fold(Cells::default(), |all, room| all | room);
        Self { world, plan, level, common, held: Vec::new() }
    }

    pub(super) fn hold(&mut self, person: PersonId, station: Station) {
        self.held.push((person, station));
    }

    /// The best free place for an activity; none if the floor is full.
    pub(super) fn find(
        &mut self,
        person: PersonId,
        activity: &Activity,
        spell: i64,
    ) -> Option<Station> {
        let action = &self.world.content().daily.actions[activity.action];
        // Those who sit down together make for the same table.
        let chance = match activity.motive {
            Motive::Invited => Key::of("table").with(activity.ends.0),
            _ => self.world.people()[person].key.with(activity.departs.0 + spell),
        };
        let pose = if activity.failure.is_some() { Pose::Stand } else { action.pose };
        let beside = activity.with.filter(|_| activity.motive != Motive::Invited);
        let companion = self.held.iter().find(|(other, _)| Some(*other) == beside);
        // Whoever puts a baby down goes to the baby's bed.
        let sleeper = activity.with.unwrap_or(person);
        let own = activity.item.or_else(|| self.bed_of(sleeper));
        let mut items: Vec<PlacedObject> =
            self.plan.items().iter().copied().filter(|it| it.is_reachable).collect();
        items.sort_by_key(|item| {
            let is_theirs = own.is_some_and(|cell| item.cells().contains(cell));
            let luck = chance.with(i64::from(item.corner.x) * 16 + i64::from(item.corner.z));
            (!is_theirs, self.rank(action, *item, person), luck)
        });
        let used = items.iter().filter(|item| action.uses.contains(&item.kind));
        let anything = items.iter().filter(|item| self.common.contains(item.corner)).flat_map(
            |item| match pose {
                Pose::Sit | Pose::Lie => self.rests(*item, pose),
                _ => self.beside(*item, pose).take(1).collect(),
            },
        );
        let by_companion = companion.into_iter().flat_map(|(_, theirs)| self.near(*theirs, pose));
        let has_room = self.held.len() < CROWD;
        // A second cook stands at the first one's elbow.
        let busy = used.clone().take(1).filter(|_| has_room && pose != Pose::Lie);
        let at_an_elbow = busy
            .filter_map(|item| self.beside(*item, pose).next())
            .flat_map(|theirs| self.near(theirs, pose));
        let floor = self.plan.walkable().iter().filter(|_| has_room).map(|cell| {
            Station::standing(
                cell.edge(Facing::Back),
                if pose == Pose::Lie { pose } else { Pose::Stand },
            )
        });
        let mut choices = by_companion
            .chain(used.flat_map(|item| self.using(*item, pose)))
            .chain(at_an_elbow)
            .chain(anything)
            .chain(floor);
        let mut station = choices.find(|it| self.is_free(it))?;
        station.stance.is_asleep = action.is_sleep && activity.failure.is_none();
        self.hold(person, station);
        Some(station)
    }

    /// The floor beside someone, for a baby whom they put down.
    pub(super) fn at_the_feet_of(&mut self, baby: PersonId, theirs: Station) -> Option<Station> {
        let mut station = self.near(theirs, Pose::Stand).into_iter().find(|it| self.is_free(it))?;
        station.stance.pose = Some(Pose::Sit);
        self.hold(baby, station);
        Some(station)
    }

    /// The middle of a baby's bed, which leaves each side of a double one free.
    pub(super) fn in_bed(&self, baby: PersonId) -> Option<Station> {
        let bed = self.plan.item_at(self.bed_of(baby)?)?;
        let side = *self.rests(bed, Pose::Lie).first().filter(|_| bed.extent == [2, 2])?;
        Some(Station {
            at: art::middle_of_item(bed),
            stance: Stance { is_asleep: true, ..side.stance },
            ..side
        })
    }

    /// Awake in its cot, or in the bed that it shares.
    pub(super) fn laid_down(&self, baby: PersonId) -> Option<Station> {
        let bed = self.plan.item_at(self.bed_of(baby)?)?;
        let station = self.in_bed(baby).or_else(|| self.rests(bed, Pose::Lie).first().copied())?;
        Some(Station { stance: Stance { is_asleep: false, ..station.stance }, ..station })
    }

    /// Someone's bed, if it is on this level.
    fn bed_of(&self, person: PersonId) -> Option<Cell> {
        let (level, cell) = self.world.daily_life().resident(person)?.bed()?.with_level();
        (level == self.level).then_some(cell)
    }

    fn is_free(&self, station: &Station) -> bool {
        let place = |it: &Station| it.at.extend(it.stance.rests_at.max(BED_HEIGHT));
        self.held.iter().all(|(_, other)| place(other).distance(place(station)) >= ELBOW_ROOM)
    }

    /// Which of an action's furniture someone would rather use. Children leave the wide beds alone.
    fn rank(&self, action: &Action, item: PlacedObject, person: PersonId) -> (bool, usize) {
        let tag_of = |kind| &self.world.content().daily.interiors.objects[kind].tag;
        let is_wide_bed = self.kind(item).rest == Some(Pose::Lie) && item.extent == [2, 2];
        let is_child = !self.world.people()[person].is_adult(self.world.now());
        (
            is_wide_bed && is_child,
            action
                .uses
                .iter()
                .position(|it| tag_of(*it) == tag_of(item.kind))
                .unwrap_or(usize::MAX),
        )
    }

    /// The stations on an object, on a seat near it, or else in front of it.
    fn using(&self, item: PlacedObject, pose: Pose) -> Vec<Station> {
        let mut stations = self.rests(item, pose);
        let is_resting = matches!(pose, Pose::Sit | Pose::Lie);
        let cannot_stand = pose == Pose::Lie || is_resting && self.held.len() >= CROWD;
        if pose == Pose::Sit && stations.is_empty() {
            let room = self.plan.room_at(item.corner);
            let middle = art::middle_of_item(item);
            let seats = self.plan.items().iter().filter(|it| self.plan.room_at(it.corner) == room);
            stations.extend(seats.flat_map(|seat| self.rests(*seat, pose)));
            stations.sort_by(|a, b| a.at.distance(middle).total_cmp(&b.at.distance(middle)));
        }
        if !cannot_stand {
            stations.extend(self.beside(item, if is_resting { Pose::Stand } else { pose }).take(2));
        }
        stations
    }

    /// The places to sit or lie on an object, side by side.
    fn rests(&self, item: PlacedObject, pose: Pose) -> Vec<Station> {
        let ahead = art::metres(item.facing.step());
        let middle = art::middle_of_item(item);
        let across = art::metres(item.extent).dot(ahead.perp().abs());
        let (places, heading, rests_at) = match (self.kind(item).rest, pose) {
            (Some(Pose::Sit), Pose::Sit) => (across, ahead, SEAT_HEIGHT),
            (Some(Pose::Lie), Pose::Lie) => (across, ahead, BED_HEIGHT),
            (Some(Pose::Sit), Pose::Lie) if across > 1.0 => (1.0, ahead.perp(), SEAT_HEIGHT),
            _ => return Vec::new(),
        };
        let Some(approach) = self.plan.approaches(item).next() else { return Vec::new() };
        let standing = Station::standing(approach, pose);
        let place = |n: u8| middle + ahead.perp() * (f32::from(n) - (places - 1.0) / 2.0) * 0.76;
        // A bed that fits more than lie side by side is a bunk, whose top is taken first.
        let is_a_bunk =
            pose == Pose::Lie && self.kind(item).fits.is_some_and(|it| f32::from(it) > places);
        let heights = is_a_bunk.then_some(TOP_BUNK_HEIGHT).into_iter().chain([rests_at]);
        let berth = |rests_at| {
            let stance = Stance { rests_at, ..standing.stance };
            (0..places as u8).map(move |n| Station { at: place(n), heading, stance, ..standing })
        };
        heights.flat_map(berth).collect()
    }

    fn beside(&self, item: PlacedObject, pose: Pose) -> impl Iterator<Item = Station> {
        self.plan.approaches(item).map(move |edge| Station::standing(edge, pose))
    }

    /// The floor within a few steps of someone, nearest first, and facing them.
    fn near(&self, theirs: Station, pose: Pose) -> Vec<Station> {
        let room = self.plan.room_at(theirs.stands_on).unwrap_or_default() & self.plan.walkable();
        let pose = if pose == Pose::Sit { Pose::Stand } else { pose };
        let facing =
            |it: Station| Station { heading: (theirs.at - it.at).normalize_or(it.heading), ..it };
        let mut stations: Vec<_> = room
            .iter()
            .map(|cell| facing(Station::standing(cell.edge(Facing::Front), pose)))
            .collect();
        let apart = |it: &Station| it.at.distance(theirs.at + theirs.heading * 0.5);
        stations.sort_by(|a, b| apart(a).total_cmp(&apart(b)));
        stations
    }

    fn kind(&self, item: PlacedObject) -> &ObjectKind {
        &self.world.content().daily.interiors.objects[item.kind]
    }
}
