//! A deterministic automaton, unrolled over words of one length.

/// From a state, on a symbol, to a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The state before.
    pub from: i64,
    /// The symbol.
    pub symbol: usize,
    /// The state after.
    pub to: i64,
}

/// The words of one length that a deterministic automaton accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    /// By place in the word: the transitions that some accepted word takes there.
    pub(super) layers: Vec<Vec<Transition>>,
}

impl Automaton {
    /// Unrolls an automaton over words of `length` symbols, at least one. It starts in state 0, and
    /// `next(place, state, symbol)` is the state after a symbol, or `None` if it cannot stand there.
    #[inline]
    pub fn unroll(
        length: usize,
        symbol_count: usize,
        next: &dyn Fn(usize, i64, usize) -> Option<i64>,
        accepts: &dyn Fn(i64) -> bool,
    ) -> Self {
        let (mut layers, mut states) = (Vec::new(), vec![0]);
        for place in 0..length {
            let mut layer = Vec::new();
            for from in states {
                for symbol in 0..symbol_count {
                    layer.extend(next(place, from, symbol).map(|to| Transition {
                        from,
                        symbol,
                        to,
                    }));
                }
            }
            states = distinct(&layer, &|transition| Some(transition.to));
            layers.push(layer);
        }
        // Going backwards, drop the transitions that lead to no accepted word.
        states.retain(|&state| accepts(state));
        for layer in layers.iter_mut().rev() {
            layer.retain(|transition| states.binary_search(&transition.to).is_ok());
            states = distinct(layer, &|transition| Some(transition.from));
        }
        Self { layers }
    }

    /// By place in the word: the transitions that some accepted word takes there, ordered by their
    /// first state and then by symbol.
    #[inline]
    pub fn layers(&self) -> &[Vec<Transition>] {
        &self.layers
    }

    /// Whether some accepted word has, in each place, a symbol that `fits(place, symbol)`.
    #[inline]
    pub fn accepts_some(&self, fits: &dyn Fn(usize, usize) -> bool) -> bool {
        let mut states = vec![0];
        for (place, layer) in self.layers.iter().enumerate() {
            states = distinct(layer, &|&Transition { from, symbol, to }| {
                (states.binary_search(&from).is_ok() && fits(place, symbol)).then_some(to)
            });
        }
        !states.is_empty()
    }
}

/// The states that `pick` gives for a layer's transitions, once each and in ascending order.
#[inline]
pub(super) fn distinct(
    layer: &[Transition],
    pick: &dyn Fn(&Transition) -> Option<i64>,
) -> Vec<i64> {
    let mut states = Vec::new();
    for state in layer.iter().filter_map(pick) {
        if let Err(place) = states.binary_search(&state) {
            states.insert(place, state);
        }
    }
    states
}
