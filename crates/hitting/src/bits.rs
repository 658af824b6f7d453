//! Sets of small numbers, as slices of words.

pub(crate) fn has(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 == 1
}

pub(crate) fn set(words: &mut [u64], index: usize) {
    words[index / 64] |= 1 << (index % 64);
}

pub(crate) fn clear(words: &mut [u64], index: usize) {
    words[index / 64] &= !(1 << (index % 64));
}

/// The numbers in the set, in ascending order.
pub(crate) fn ones(words: &[u64]) -> impl Iterator<Item = usize> + '_ {
    words.iter().enumerate().flat_map(|(index, &word)| ones_in(index, word))
}

/// The same for the word at `index` alone.
pub(crate) fn ones_in(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(index * 64 + bit)
    })
}

/// Lists of small numbers, end to end in one allocation.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Lists {
    pub(crate) fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = usize>) {
        self.items.extend(list.into_iter().map(|item| item as u32));
        self.starts.push(self.items.len() as u32);
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn get(&self, list: usize) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        let range = self.starts[list] as usize..self.starts[list + 1] as usize;
        self.items[range].iter().map(|&item| item as usize)
    }

    #[inline]
    pub(crate) fn item(&self, list: usize, place: usize) -> usize {
        self.items[self.starts[list] as usize + place] as usize
    }

    /// For each number below `count`, the lists that hold it.
    pub(crate) fn transposed(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.items.iter().for_each(|&item| starts[item as usize] += 1);
        (1..=count).for_each(|item| starts[item] += starts[item - 1]);
        let mut items = vec![0; self.items.len()];
        for list in (0..self.len()).rev() {
            for item in self.get(list) {
                starts[item] -= 1;
                items[starts[item] as usize] = list as u32;
            }
        }
        Self { starts, items }
    }
}
