//! Floor plans, from a grid of 11 cells each way onto one of 14.

use kinstead_records::{v1, v2};

const OLD: usize = 11;
const NEW: usize = 14;

pub(super) fn interiors(old: v1::Interiors) -> v2::Interiors {
    let changes = old.changes.into_iter().map(|v1::Change { interior, made, before, receipt }| {
        let before = vec![(v1::Interior { ..interior }, before.map(plan))];
        v2::Change { interior, made, before, receipt }
    });
    v2::Interiors {
        changed: old.changed.into_iter().map(|(interior, it)| (interior, plan(it))).collect(),
        changes: changes.collect(),
    }
}

fn plan(old: v1::Plan) -> v2::Plan {
    let bare = || v1::Surface { floor: v1::Floor::Boards, paint: 0 };
    let mut surfaces = Vec::from_iter(std::iter::repeat_with(bare).take(NEW * NEW));
    for (index, surface) in (0..OLD * OLD).zip(old.surfaces) {
        surfaces[index / OLD * NEW + index % OLD] = surface;
    }
    v2::Plan {
        size: old.size,
        entrance: old.entrance,
        room_kinds: old.room_kinds,
        partitions: old.partitions.map(|sides| sides.map(cells)),
        surfaces,
        items: old.items,
        rooms: old.rooms.into_iter().map(cells).collect(),
        walkable: cells(old.walkable),
    }
}

fn cells(v1::Cells(bits): v1::Cells) -> v2::Cells {
    let row = |z: usize| (bits >> (z * OLD)) as u16 & ((1 << OLD) - 1);
    v2::Cells(std::array::from_fn(|z| if z < OLD { row(z) } else { 0 }))
}
