//! Merging a list within an entry, such as a job's ranks, one item at a time.

use kinstead_foundation::data::{DataError, Node};

use super::{Earlier, Merger, step};
use crate::data::ModChangeKind::{Changes, Deletes};
use crate::data::pairing::{is_list_of_maps, pair, unpaired};

/// Items with no ids can be told apart only by comparing a copy with its original.
pub(super) fn can_merge(mine: &Node, earlier: &Earlier) -> bool {
    let have_ids = || mine.items().iter().all(|item| item.id().is_some());
    is_list_of_maps(mine) && (earlier.original().is_some_and(is_list_of_maps) || have_ids())
}

pub(super) fn merge(
    merger: &mut Merger,
    what: &str,
    built_in: &[Node],
    mine: &Node,
    earlier: &Earlier,
) -> Result<Vec<Node>, DataError> {
    merger.refuse_repeated_ids(mine.items())?;
    let originals = earlier.original().map_or(&[][..], Node::items);
    let copies = pair(mine.items(), originals);
    let slots_of_originals = pair(originals, built_in);
    let mut slots = Vec::from_iter(built_in.iter().cloned().map(Some));
    let mut my_order = Vec::new();
    for (index, (item, copy)) in mine.items().iter().zip(&copies).enumerate() {
        let id = item.id();
        let is_item = |other: &Node| id.is_some() && other.id() == id;
        let (known, earlier) = match *copy {
            Some(copy) => (slots_of_originals[copy], Earlier::Copy(&originals[copy])),
            None => (
                built_in.iter().position(is_item),
                earlier.part(|list| list.items().iter().find(|it| is_item(it))),
            ),
        };
        let slot = known.unwrap_or_else(|| {
            slots.push(None);
            slots.len() - 1
        });
        slots[slot] = merger.merge(&step(what, item, index), slots[slot].take(), item, &earlier)?;
        my_order.push(slot);
    }
    for deleted in unpaired(&copies, originals.len()) {
        if slots_of_originals[deleted].and_then(|slot| slots[slot].take()).is_some() {
            merger.note(Deletes, &step(what, &originals[deleted], deleted), mine.position);
        }
    }

    let built_in_order = Vec::from_iter(0..built_in.len());
    let order = if copies.iter().flatten().is_sorted() {
        interleave(built_in_order, &my_order)
    } else {
        merger.note(Changes, &format!("{what} > order"), mine.position);
        interleave(my_order, &built_in_order)
    };
    Ok(order.into_iter().filter_map(|slot| slots[slot].take()).collect())
}

/// Adds to `order` what only `other` has, each beside its neighbour there, or else at the end.
fn interleave(mut order: Vec<usize>, other: &[usize]) -> Vec<usize> {
    let place = |order: &[usize], slot| order.iter().position(|it| it == slot);
    let mut next = other.iter().find_map(|slot| place(&order, slot)).unwrap_or(order.len());
    for slot in other {
        match place(&order, slot) {
            Some(found) => next = found,
            None => order.insert(next, *slot),
        }
        next += 1;
    }
    order
}
