//! What has to be looked at again once some cells have changed.

use crate::model::Cell;

/// In order and each once, those of `count` things that have a changed cell. `at` lists them by cell.
pub(crate) fn touched(
    changed: &[Cell],
    at: &[Vec<usize>],
    count: usize,
) -> impl Iterator<Item = usize> + use<> {
    let mut is_touched = vec![false; count];
    changed.iter().flat_map(|cell| &at[cell.index()]).for_each(|&each| is_touched[each] = true);
    (0..count).filter(move |&each| is_touched[each])
}
