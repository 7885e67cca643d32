//! Laying out five generations around one person so that no two cards or families collide.
//!
//! The rows are grandparents; parents, with their other partners; the person, with partners and
//! siblings; children, with their partners; and grandchildren. Children sit under the couple that
//! they belong to, in the order of those couples, so that each family stays together.

use kinstead_sim::{People, PersonId};

/// The layout of a family tree: a card for each person, and the families that join them.
#[derive(Clone, Debug, Default)]
pub struct FamilyTree {
    pub cards: Vec<TreeCard>,
    pub families: Vec<TreeFamily>,
    /// The index of the card that the tree is about.
    pub focus: usize,
    /// The tree's width, in card widths.
    width: f32,
}

/// One person's position in a tree.
#[derive(Clone, Copy, Debug)]
pub struct TreeCard {
    pub person: PersonId,
    /// The position of the card's middle, in card widths.
    pub x: f32,
    /// The card's row, from -2 for grandparents to 2 for grandchildren.
    pub generation: i8,
}

/// Two parents' cards in one row, the left one first, and their children's cards in the next. If
/// only one parent is known, that card is given twice.
#[derive(Clone, Debug)]
pub struct TreeFamily {
    pub parents: [usize; 2],
    pub couple: CoupleStatus,
    pub children: Vec<usize>,
    /// The lines down to the children leave from between the card at this `x` and its neighbour.
    pub stem: f32,
    /// Families that share a row take different lanes, so that their lines can be told apart.
    pub lane: u8,
}

/// What two parents in a tree are to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoupleStatus {
    /// The two are still married, or were until one died.
    Married,
    Unmarried,
    Parted,
    /// The other parent is not known.
    Alone,
}

impl FamilyTree {
    pub fn around(people: &People, focus: PersonId) -> Self {
        let own = descendants(people, focus, 0);
        let parents =
            Vec::from_iter([people[focus].father, people[focus].mother].into_iter().flatten());
        let row = match parents[..] {
            [father, mother] => PartnerRow::of_both(people, father, mother),
            [parent] => PartnerRow::of(people, parent),
            _ => return own,
        };

        let mut own = Some(own);
        let mut focus_card = 0;
        let mut tree = Self::row(people, &row, -1, |child, first_card| {
            let subtree =
                own.take_if(|_| child == focus).inspect(|own| focus_card = first_card + own.focus);
            subtree.unwrap_or_else(|| Self::leaf(child, 0))
        });
        tree.focus = focus_card;
        for (card, offset) in (row.focus..).zip([-1.0, 0.0]).take(parents.len()) {
            tree.add_grandparents(people, card, offset);
        }
        tree
    }

    fn leaf(person: PersonId, generation: i8) -> Self {
        Self {
            cards: vec![TreeCard { person, x: 0.5, generation }],
            families: Vec::new(),
            focus: 0,
            width: 1.0,
        }
    }

    /// Lays out a row of partners over their children's subtrees. `below` makes each subtree, and
    /// is given the index that its first card will have. The row's own cards come first.
    fn row(
        people: &People,
        &PartnerRow { partners: ref row, ref couples, focus }: &PartnerRow,
        generation: i8,
        mut below: impl FnMut(PersonId, usize) -> Self,
    ) -> Self {
        let cards =
            row.iter().map(|person| TreeCard { person: *person, x: 0.0, generation }).collect();
        let mut tree = Self { cards, families: Vec::new(), focus, width: 0.0 };
        let mut own_families = Vec::new();
        for (lane, parents) in (0..).zip(couples.iter().copied()) {
            let [left, right] = parents.map(|card| row[card]);
            let children = children_of(people, left, right).map(|child| {
                let subtree = below(child, tree.cards.len());
                tree.append(subtree)
            });
            let children = children.collect();
            // The stem is beside whichever partner is the outer one.
            let stem = match parents {
                [a, b] if a == b => a as f32 + 0.5,
                [a, b] if b <= focus => a as f32 + 1.0,
                [_, b] => b as f32,
            };
            own_families.push(TreeFamily {
                parents,
                couple: couple(people, left, right),
                children,
                stem,
                lane,
            });
        }

        let row_width = row.len() as f32;
        let below_width = tree.width;
        tree.shift((row_width - below_width).max(0.0) / 2.0);
        let left = (below_width - row_width).max(0.0) / 2.0;
        for card in 0..row.len() {
            tree.cards[card].x = left + card as f32 + 0.5;
        }
        tree.families.extend(
            own_families
                .into_iter()
                .map(|family| TreeFamily { stem: left + family.stem, ..family }),
        );
        tree.width = row_width.max(below_width);
        tree
    }

    /// Puts a subtree to the right of those already added, and returns its focus.
    fn append(&mut self, mut subtree: Self) -> usize {
        let first = self.cards.len();
        subtree.shift(self.width);
        for family in &mut subtree.families {
            for card in family.parents.iter_mut().chain(&mut family.children) {
                *card += first;
            }
        }
        self.cards.extend(subtree.cards);
        self.families.extend(subtree.families);
        self.width += subtree.width;
        first + subtree.focus
    }

    fn shift(&mut self, by: f32) {
        for card in &mut self.cards {
            card.x += by;
        }
        for family in &mut self.families {
            family.stem += by;
        }
    }

    fn add_grandparents(&mut self, people: &People, parent: usize, offset: f32) {
        let TreeCard { person, x, .. } = self.cards[parent];
        let known =
            Vec::from_iter([people[person].father, people[person].mother].into_iter().flatten());
        let (Some(left), Some(right)) = (known.first(), known.last()) else { return };
        let first = self.cards.len();
        let stem = x + offset + 0.5;
        let leftmost = stem - (known.len() - 1) as f32 / 2.0;
        for (index, person) in known.iter().copied().enumerate() {
            self.cards.push(TreeCard { person, x: leftmost + index as f32, generation: -2 });
        }
        self.families.push(TreeFamily {
            parents: [first, self.cards.len() - 1],
            couple: couple(people, *left, *right),
            children: vec![parent],
            stem,
            lane: 0,
        });
    }
}

/// Partners side by side, and which of them are couples.
struct PartnerRow {
    partners: Vec<PersonId>,
    couples: Vec<[usize; 2]>,
    focus: usize,
}

impl PartnerRow {
    /// Makes the row of a person and their partners. The earlier half of the partners go to the
    /// left.
    fn of(people: &People, person: PersonId) -> Self {
        let mut partners = partners(people, person);
        let focus = partners.len() / 2;
        partners.insert(focus, person);
        let is_lone_parent = children_of(people, person, person).next().is_some();
        let others = (0..partners.len()).filter(|card| *card != focus || is_lone_parent);
        let couples = others.map(|card| [card.min(focus), card.max(focus)]).collect();
        Self { partners, couples, focus }
    }

    /// Makes the row of two parents, each with their other partners on their own side. The father
    /// is the focus.
    fn of_both(people: &People, father: PersonId, mother: PersonId) -> Self {
        let others =
            |parent, not| partners(people, parent).into_iter().filter(move |it| *it != not);
        let mut partners: Vec<PersonId> = others(father, mother).collect();
        let focus = partners.len();
        partners.extend([father, mother].into_iter().chain(others(mother, father)));
        let his = (0..focus).map(|card| [card, focus]);
        let hers = (focus + 2..partners.len()).map(|card| [focus + 1, card]);
        Self { couples: his.chain([[focus, focus + 1]]).chain(hers).collect(), partners, focus }
    }
}

fn descendants(people: &People, person: PersonId, generation: i8) -> FamilyTree {
    if generation == 2 {
        return FamilyTree::leaf(person, generation);
    }
    FamilyTree::row(people, &PartnerRow::of(people, person), generation, |child, _| {
        descendants(people, child, generation + 1)
    })
}

/// Lists the children whose known parents are exactly `a` and `b`, who may be the same person.
fn children_of(people: &People, a: PersonId, b: PersonId) -> impl Iterator<Item = PersonId> {
    let is_theirs = move |child: &PersonId| {
        people.children(b).contains(child) && people[*child].parents().all(|it| it == a || it == b)
    };
    people.children(a).iter().copied().filter(is_theirs)
}

/// Lists everyone whom a person married, had a child with or is with now, earliest first.
fn partners(people: &People, person: PersonId) -> Vec<PersonId> {
    let mut partners = Vec::new();
    for union in people.unions_of(person) {
        let other = union.other(person);
        let have_child =
            people.children(person).iter().any(|child| people.children(other).contains(child));
        if (union.is_marriage() || union.ended.is_none() || have_child)
            && !partners.contains(&other)
        {
            partners.push(other);
        }
    }
    partners
}

fn couple(people: &People, a: PersonId, b: PersonId) -> CoupleStatus {
    match people.unions_of(a).rfind(|union| union.other(a) == b) {
        _ if a == b => CoupleStatus::Alone,
        Some(union) if union.is_parted() => CoupleStatus::Parted,
        Some(union) if union.is_marriage() => CoupleStatus::Married,
        _ => CoupleStatus::Unmarried,
    }
}
