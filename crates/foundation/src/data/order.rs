//! Putting content in an order in which each item follows all that it depends on.

use petgraph::algo::toposort;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::Id;

/// The first `count` ids, with the first of each pair before the second. If no order can do that,
/// the error is an id that depends on itself.
pub fn dependency_order<I: Id>(
    count: usize,
    pairs: impl Iterator<Item = (I, I)>,
) -> Result<Vec<I>, I> {
    let mut graph = DiGraph::<I, ()>::new();
    (0..count).for_each(|index| _ = graph.add_node(I::from_index(index)));
    for (before, after) in pairs {
        graph.add_edge(NodeIndex::new(before.index()), NodeIndex::new(after.index()), ());
    }
    let order = toposort(&graph, None).map_err(|cycle| graph[cycle.node_id()])?;
    Ok(order.into_iter().map(|node| graph[node]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GoodId;

    fn order(pairs: &[(u16, u16)]) -> Result<Vec<GoodId>, GoodId> {
        dependency_order(3, pairs.iter().map(|(a, b)| (GoodId(*a), GoodId(*b))))
    }

    #[test]
    fn each_item_follows_what_it_depends_on() {
        assert_eq!(order(&[(2, 0), (0, 1)]), Ok([2, 0, 1].map(GoodId).into()));
    }

    #[test]
    fn a_cycle_is_refused_by_one_of_its_members() {
        assert!(matches!(order(&[(1, 2), (2, 1)]), Err(GoodId(1 | 2))));
    }
}
