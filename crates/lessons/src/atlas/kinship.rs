//! What makes one shape the ancestor of another: it is a *minor* of it, as graph theory says.

use hanbeon_sudoku::discovery::{Group, Shape};

/// The place of the largest of `shapes` that is smaller than `child`, and a minor of it.
pub(super) fn parent(child: &Shape, shapes: &[&Shape]) -> Option<usize> {
    let size = |shape: &Shape| (shape.truths(), shape.links(), shape.groups().len());
    let is_ancestor = |&place: &usize| {
        let shape = shapes[place];
        size(shape) < size(child) && merges(shape, child, &mut Vec::new())
    };
    let mut places = Vec::from_iter(0..shapes.len());
    places.sort_by_key(|&place| std::cmp::Reverse(size(shapes[place])));
    places.into_iter().find(is_ancestor)
}

/// Whether `child` turns into `minor` once links are merged, and groups and truths erased. `merged`
/// has, for the child's first links, the link of the minor that each becomes.
fn merges(minor: &Shape, child: &Shape, merged: &mut Vec<usize>) -> bool {
    if merged.len() == child.links() {
        let links = |group: Group| set(group.links().map(|link| merged[link]));
        return links(child.target()) == set(minor.target().links())
            && keeps(minor, child, &links, &mut Vec::new());
    }
    (0..minor.links()).any(|link| with(merged, link, |merged| merges(minor, child, merged)))
}

/// The same with the links settled. `kept` has the child's truth for each of the minor's first truths.
fn keeps(
    minor: &Shape,
    child: &Shape,
    links: &dyn Fn(Group) -> u32,
    kept: &mut Vec<usize>,
) -> bool {
    let is_left = |wanted: &Group| {
        let truths = set(wanted.truths().map(|truth| kept[truth]));
        child.groups().iter().any(|&group| {
            set(group.truths().filter(|truth| kept.contains(truth))) == truths
                && links(group) == set(wanted.links())
        })
    };
    let is_settled = |group: &&Group| group.truths().all(|truth| truth < kept.len());
    if !minor.groups().iter().filter(is_settled).all(is_left) {
        return false;
    }
    kept.len() == minor.truths()
        || (0..child.truths()).any(|truth| {
            !kept.contains(&truth) && with(kept, truth, |kept| keeps(minor, child, links, kept))
        })
}

fn with(list: &mut Vec<usize>, next: usize, test: impl FnOnce(&mut Vec<usize>) -> bool) -> bool {
    list.push(next);
    let holds = test(list);
    list.pop();
    holds
}

fn set(numbers: impl Iterator<Item = usize>) -> u32 {
    numbers.fold(0, |set, number| set | 1 << number)
}
