//! A directed graph of rooms, or of sets of rooms. Nothing here recurses, since a corridor may be as
//! long as the world.

/// The nodes are numbered from 0.
pub(super) struct Graph {
    pub forward: Vec<Vec<usize>>,
    pub backward: Vec<Vec<usize>>,
}

impl Graph {
    pub(super) fn new(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Self {
        let none = vec![Vec::new(); nodes];
        let mut graph = Self { forward: none.clone(), backward: none };
        for (from, to) in edges {
            graph.forward[from].push(to);
            graph.backward[to].push(from);
        }
        graph
    }

    /// The largest sets of nodes within which each leads to every other, each in order. No set comes
    /// before one that leads to it. This is Kosaraju's method.
    pub(super) fn components(&self) -> Vec<Vec<usize>> {
        let mut seen = vec![false; self.forward.len()];
        let firsts = self.finishing_order().into_iter().rev();
        let components = firsts.map(|first| flood(&[&self.backward], [first], &mut seen));
        let mut components: Vec<_> = components.filter(|nodes| !nodes.is_empty()).collect();
        components.iter_mut().for_each(|nodes| nodes.sort_unstable());
        components
    }

    /// The order in which a depth-first walk is done with each node.
    fn finishing_order(&self) -> Vec<usize> {
        let mut seen = vec![false; self.forward.len()];
        let mut order = Vec::with_capacity(self.forward.len());
        let mut path = Vec::new();
        for root in 0..self.forward.len() {
            if !std::mem::replace(&mut seen[root], true) {
                path.push((root, self.forward[root].iter()));
            }
            while let Some((node, ways)) = path.last_mut() {
                if let Some(&next) = ways.find(|&&next| !seen[next]) {
                    seen[next] = true;
                    path.push((next, self.forward[next].iter()));
                } else {
                    order.push(*node);
                    path.pop();
                }
            }
        }
        order
    }
}

/// Marks as `seen`, and gives, the unseen nodes that `starts` are or lead to by any of `edges`.
pub(super) fn flood(
    edges: &[&[Vec<usize>]],
    starts: impl IntoIterator<Item = usize>,
    seen: &mut [bool],
) -> Vec<usize> {
    let mut pending: Vec<_> = starts.into_iter().collect();
    let mut found = Vec::new();
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut seen[node], true) {
            found.push(node);
            pending.extend(edges.iter().flat_map(|edges| &edges[node]));
        }
    }
    found
}
