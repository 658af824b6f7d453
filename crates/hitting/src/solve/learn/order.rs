//! Which variable to decide next, by VSIDS: the one most involved in recent conflicts.

const ABSENT: usize = usize::MAX;
/// How much less a conflict counts than the one after it.
const DECAY: f64 = 0.98;

/// A binary heap of variables by activity.
pub(super) struct Order {
    heap: Vec<usize>,
    /// By variable: its index in `heap`, or [`ABSENT`].
    places: Vec<usize>,
    activity: Vec<f64>,
    weights: Vec<u8>,
    increment: f64,
}

impl Order {
    #[inline]
    pub(super) fn new(weights: Vec<u8>) -> Self {
        let count = weights.len();
        let all: Vec<usize> = (0..count).collect();
        Self { heap: all.clone(), places: all, activity: vec![0.0; count], weights, increment: 1.0 }
    }

    #[inline]
    pub(super) fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable);
            self.sift_up(variable, self.heap.len() - 1);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let (top, last) = (*self.heap.first()?, self.heap.pop()?);
        self.places[top] = ABSENT;
        if top != last {
            self.sift_down(last);
        }
        Some(top)
    }

    #[inline]
    pub(super) fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment * f64::from(self.weights[variable]);
        if self.places[variable] != ABSENT {
            self.sift_up(variable, self.places[variable]);
        }
    }

    #[inline]
    pub(super) fn decay(&mut self) {
        self.increment /= DECAY;
        if self.increment > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.increment);
            self.increment = 1.0;
        }
    }

    #[inline]
    fn sift_up(&mut self, variable: usize, mut place: usize) {
        while place > 0 && self.activity[self.heap[(place - 1) / 2]] < self.activity[variable] {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    #[inline]
    fn sift_down(&mut self, variable: usize) {
        let mut place = 0;
        loop {
            let activity =
                |place| self.heap.get(place).map_or(-1.0, |&at: &usize| self.activity[at]);
            let left = 2 * place + 1;
            let child = left + usize::from(activity(left + 1) > activity(left));
            if activity(child) <= self.activity[variable] {
                return self.put(variable, place);
            }
            self.put(self.heap[child], place);
            place = child;
        }
    }

    #[inline]
    fn put(&mut self, variable: usize, place: usize) {
        (self.heap[place], self.places[variable]) = (variable, place);
    }
}
